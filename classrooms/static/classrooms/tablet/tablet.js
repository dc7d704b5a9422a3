// The pupil's screen: takes views from the server, shows the page that fits, and sends commands.

import { Board } from "../../games/board.js";
import { find } from "../../site/js/dom.js";
import { gettext, isLoaded, loadLanguage, useLanguage } from "../../site/js/i18n.js";
import { Connection } from "../live/connection.js";
import { addressee, aidsFor, settingsOf, situationOf } from "./child.js";
import { Display } from "./display.js";
import { gameOf } from "./games.js";
import { switchesFromJoining } from "./input/handover.js";
import { keysInUse } from "./input/switches.js";
import { narration } from "./narration.js";
import { Notices, offlineWords } from "./notices.js";
import { Playback } from "./playback.js";
import { peopleAt } from "./players.js";
import { prefers } from "./preferences.js";
import { screenFor } from "./screens/choose.js";
import { news } from "./senses/news.js";
import { tuneOf } from "./senses/sounds.js";
import { Announcer } from "./senses/announcer.js";
import { hush, onVoicesChanged } from "./senses/voice.js";
import { sheet } from "./sheets/sheet.js";
import { toolbar } from "./toolbar.js";
import { Tutorial } from "./tutorial.js";

/** @import { Command, Context, Notes, Page, TableView, Trial, View } from "./types.js" */

export class Tablet {
  constructor() {
    /** @type {View | undefined} The latest from the server. */
    this.live = undefined;
    /** @type {Tutorial | undefined} */
    this.tutorial = undefined;
    /** @type {Notes} */
    this.notes = {};
    /** @type {Page | undefined} None while a pick's way is ahead of its choices. */
    this.page = undefined;
    /** @type {Command | undefined} The go that is on its way to the server. */
    this.committed = undefined;
    /** @type {Promise<unknown>} Its button goes down before the answer, dear to draw, is shown. */
    this.pressed = Promise.resolve();
    this.board = new Board(find(".board"), { layered: true });
    this.display = new Display(this.board, () => this.draw());
    this.announcer = new Announcer();
    this.notices = new Notices();
    this.playback = new Playback(this.board, {
      changed: () => this.draw(),
      started: (step) => this.announcer.sound(tuneOf(step)),
      momentAfter: (step, scene) => {
        const { context } = this.situate();
        return gameOf(scene).moment?.({ ...context, scene }, step);
      },
    });
    this.connection = new Connection({
      table: ({ table, mine }) => mine && this.pressed.then(() => this.receive({ table, mine })),
      status: (online) => {
        this.notices.setOnline(online);
        this.announcer.tell([online ? gettext("The connection is back.") : offlineWords()]);
      },
    });
    this.listen();
  }

  listen() {
    find(".arena").addEventListener("click", (event) => this.tapBoard(event));
    find(".actions").addEventListener("click", () => this.catchUp(), true);
    // Any key brings up the list of choices.
    addEventListener("keydown", ({ key }) =>
      this.note(key === "Escape" ? { sheet: undefined } : {}),
    );
    addEventListener("focusin", ({ target }) => {
      if (!(target instanceof Element) || !keysInUse()) return;
      this.announcer.name(target, !this.display.switches.restarting);
    });
    addEventListener("touchend", () => this.announcer.wake(this.notes.sheet === "help"));
    addEventListener("resize", () => this.draw());
    onVoicesChanged(() => this.draw());
  }

  get view() {
    return /** @type {View} */ (this.tutorial?.view ?? this.live);
  }

  /** @param {View} view */
  receive(view) {
    const { table, mine } = view;
    const before = this.live?.table;
    const justSeated = this.live?.mine.late && !mine.late;
    this.announcer.tell(this.notices.setAsked(this.live?.mine.asked ?? [], mine.asked));
    this.live = view;
    this.committed = undefined;
    this.announcer.names = peopleAt(table).map(({ name }) => name);
    [mine.late ?? mine, ...Object.values(mine.seats)].forEach(({ language }) => this.learn(language));
    if (!before) switchesFromJoining(table).forEach((command) => this.send(command));
    if (justSeated || before?.state !== table.state || before.round !== table.round) {
      this.notes = {};
      if (this.tutorial) return this.setTutorial(undefined);
    }
    if (!this.tutorial) this.advance(before, table);
  }

  /** @param {string} language */
  learn(language) {
    if (!isLoaded(language)) loadLanguage(language).then(() => this.draw());
  }

  /**
   * Plays and tells what has happened from one view to the next.
   * @param {TableView | undefined} before
   * @param {TableView} table
   */
  advance(before, table) {
    const { game } = table;
    const { context } = this.situate();
    const isNewGame = game?.id !== before?.game?.id;
    if (game && (isNewGame || game.version !== before?.game?.version)) {
      // Robots may have played by the time a tablet first sees a game.
      const justBegun = before ? game.version <= game.recent.length : game.version === 0;
      const opens = isNewGame && justBegun && !this.tutorial;
      this.playback.add(game, opens ? gameOf(game).opening?.(context) : undefined);
    }
    if (before) {
      if (this.notices.hear(before, table)) this.announcer.sound("message");
      this.announcer.tell(news(before, table, this.board));
    }
    this.draw();
  }

  /** Picks the screen, and the child to speak to, whose language is then in use. */
  situate() {
    const { view } = this;
    const situation = situationOf(view, this.notes);
    const screen = screenFor(situation);
    const actor = screen.actor?.(situation);
    const child = addressee(situation, actor);
    useLanguage(settingsOf(situation.mine, child)?.language ?? view.mine.language);
    const { id: game = 0, version = 0 } = view.table.game ?? {};
    /** @type {Context<any>} */
    const context = {
      ...situation,
      child,
      acting: actor === child,
      learning: Boolean(this.tutorial),
      board: this.board,
      note: (notes) => this.note(notes),
      pick: (key, way) => this.pick(key, way),
      send: (command) => this.send(command),
      commit: (command, notes) => this.commit(command, notes),
      act: (action, notes) => this.commit({ do: "act", game, version, action }, notes),
      practise: () =>
        this.setTutorial(new Tutorial(view, child, () => this.setTutorial(undefined))),
    };
    return { context, screen };
  }

  draw() {
    if (!this.live) return;
    const { display, playback, announcer, tutorial } = this;
    const { context, screen } = this.situate();
    const { table, child, acting } = context;
    const aids = aidsFor(context, child, acting);
    display.adapt(aids);
    const page = tutorial ? tutorial.guide(screen.page(context)) : screen.page(context);
    this.page = page;
    announcer.aloud = Boolean(aids.speech);
    announcer.chimes = prefers(table, "sound") && !aids.calm;
    // What the others are doing is told as it happens, so only a child's own prompts are added.
    announcer.prompt(acting || !page.about ? page.line : "", page.subject ?? "");
    if (playback.isIdle)
      announcer.cue(table.state === "over" ? "win" : acting ? "go" : undefined, child);
    display.show(context, page, {
      prompt: narration(playback, context) ?? page,
      playback,
      tools: tutorial ? tutorial.tools() : toolbar(context),
      sheet: sheet(context, page),
      sent: Boolean(this.committed),
    });
  }

  /** The page as it would now be drawn, and its context. */
  turnPage() {
    const { context, screen } = this.situate();
    this.page = screen.page(context);
    return /** @type {const} */ ([context, this.page]);
  }

  /**
   * The tap that a child makes most. Its way is cheap to draw, and goes a frame ahead.
   * @param {string} picked
   * @param {import("./types.js").Marker[]} way
   */
  async pick(picked, way) {
    const { display, playback } = this;
    Object.assign(this.notes, { picked, focused: undefined });
    playback.hurry();
    if (way.length && playback.isIdle) {
      this.page = undefined;
      display.showPathAhead(way);
      await display.painted();
      if (this.notes.picked !== picked) return;
    }
    display.showChoices(...this.turnPage(), playback);
    const button = document.querySelector('.choice[aria-pressed="true"]');
    if (!button) return;
    this.announcer.sound("pick");
    this.announcer.name(button, true);
  }

  /** A tap that comes before a pick's second frame is for the choices as they now are. */
  catchUp() {
    if (this.live && !this.page) this.display.showChoices(...this.turnPage(), this.playback);
  }

  /** @param {Trial} trial */
  beginTrial(trial) {
    if (trial.language) this.learn(trial.language);
    setTimeout(() => {
      const unanswered = this.notes.trial === trial && this.notes.sheet === "trial";
      if (unanswered) this.note({ sheet: "settings", trial: undefined });
    }, trial.seconds * 1000);
  }

  /** @param {Notes} notes */
  note(notes) {
    const closing = "sheet" in notes && !notes.sheet;
    Object.assign(this.notes, notes, closing && { child: undefined, trial: undefined });
    if (notes.trial) this.beginTrial(notes.trial);
    if (notes.focused) this.display.showChoices(...this.turnPage(), this.playback);
    else this.draw();
    if (notes.sheet === "help") this.announcer.read(this.page?.help().map(([, tip]) => tip) ?? []);
  }

  /** @param {Command} command */
  async send(command) {
    const answer = await this.connection.send(command);
    await this.pressed;
    if (answer.type === "refused") {
      this.notices.refuse(answer.message);
      this.announcer.tell([answer.message]);
    }
    if (this.committed !== command) return;
    this.committed = undefined;
    this.draw();
  }

  /**
   * @param {Command} command
   * @param {Notes} [notes] To hold for the page that follows.
   */
  commit(command, notes) {
    if (this.committed) return;
    this.playback.hurry();
    hush();
    Object.assign(this.notes, { picked: undefined, focused: undefined, child: undefined }, notes);
    if (this.tutorial) {
      const before = this.view.table;
      this.tutorial.advance();
      this.advance(before, this.view.table);
    } else {
      this.committed = command;
      this.display.showSent(true, false);
      this.pressed = this.display.painted();
      this.pressed.then(() => this.committed === command && this.display.showSent(true));
      this.send(command);
    }
  }

  /** @param {Tutorial | undefined} tutorial */
  setTutorial(tutorial) {
    this.playback.hurry();
    this.tutorial = tutorial;
    this.notes = {};
    this.advance(undefined, this.view.table);
  }

  /** @param {MouseEvent} event */
  tapBoard({ clientX, clientY, target }) {
    // A button of the stage has acted already, and may have left the page.
    if (!(target instanceof Element) || !target.isConnected || target.closest(".stage")) return;
    this.playback.hurry();
    this.catchUp();
    this.board.nearest(clientX, clientY, this.page?.targets ?? [])?.tap();
  }
}
