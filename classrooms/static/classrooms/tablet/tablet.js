// The pupil's screen: takes views from the server, shows the page that fits, and sends commands.

import { Board } from "../../games/board.js";
import { el, find, set } from "../../site/js/dom.js";
import { gettext, isLoaded, loadLanguage, useLanguage } from "../../site/js/i18n.js";
import { Connection } from "../live/connection.js";
import { addressee, aidsFor, situationOf } from "./child.js";
import { Display } from "./display.js";
import { gameOf } from "./games.js";
import { morph } from "./morph.js";
import { narration } from "./narration.js";
import { Notices, offlineWords } from "./notices.js";
import { Playback } from "./playback.js";
import { prefers } from "./preferences.js";
import { screenFor } from "./screens/choose.js";
import { newMessages, news } from "./senses/news.js";
import { chime, tuneOf } from "./senses/sounds.js";
import { hush, onVoicesChanged, speak } from "./senses/voice.js";
import { sheet, tool, toolbar } from "./toolbar.js";
import { Tutorial, graduation } from "./tutorial.js";

/** @import { Command, Context, Notes, Page, TableView, View } from "./types.js" */

export class Tablet {
  constructor() {
    /** @type {View | undefined} The latest from the server. */
    this.live = undefined;
    /** @type {Tutorial | undefined} */
    this.tutorial = undefined;
    /** @type {Notes} */
    this.notes = {};
    /** @type {{context: Context<any>, page: Page, aids: ReturnType<typeof aidsFor>} | undefined} */
    this.shown = undefined;
    this.committed = false;
    this.lastPrompt = "";
    this.lastMarkers = "";
    this.board = new Board(find(".board"));
    this.display = new Display();
    this.notices = new Notices(() => this.draw());
    this.playback = new Playback(this.board, {
      changed: () => this.draw(),
      started: (step) => this.sound(tuneOf(step)),
      momentAfter: (step, scene) =>
        this.shown && gameOf(this.shown.context.table).moment?.({ ...this.shown.context, scene }, step),
    });
    this.connection = new Connection({
      table: ({ table, mine }) => mine && this.receive({ table, mine }),
      status: (online) => this.setOnline(online),
    });
    find(".arena").append(this.playback.tray);
    find(".arena").addEventListener("click", (event) => this.tapBoard(event));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.note({ sheet: undefined }));
    addEventListener("focusin", ({ target }) => this.readOut(target));
    addEventListener("resize", () => this.draw());
    onVoicesChanged(() => this.draw());
  }

  get view() {
    return this.tutorial?.view ?? this.live;
  }

  /** @param {View} view */
  receive(view) {
    const { table, mine } = view;
    const before = this.live?.table;
    this.live = view;
    this.committed = false;
    for (const { language } of [mine, ...Object.values(mine.seats)]) {
      if (!isLoaded(language)) loadLanguage(language).then(() => this.draw());
    }
    if (before?.id !== table.id || before.state !== table.state || before.round !== table.round) {
      this.notes = {};
      if (this.tutorial) this.setTutorial(undefined);
    }
    if (!this.tutorial) this.advance(before?.id === table.id ? before : undefined, table);
  }

  /**
   * @param {TableView | undefined} before
   * @param {TableView} table
   */
  advance(before, table) {
    const { game, goal, towers } = table;
    const context = this.contextFor(/** @type {View} */ (this.view)).context;
    const isNewGame = game?.id !== before?.game?.id;
    if (game && (isNewGame || game.version !== before?.game?.version)) {
      const opens = isNewGame && (before !== undefined || game.version === 0) && !this.tutorial;
      this.notes.goal = Boolean(before && goal && before.towers < goal && goal <= towers);
      this.playback.add(game, opens ? gameOf(table).opening?.(context) : undefined);
    }
    if (before) {
      newMessages(before, table).forEach((message) => {
        this.notices.message(table, message);
        this.sound("message");
      });
      this.tell(news(before, table, this.board));
    }
    this.draw();
  }

  /** @param {View} view */
  contextFor(view) {
    const situation = situationOf(view, this.notes);
    const screen = screenFor(situation);
    const actor = screen.actor?.(situation);
    const child = addressee(situation, actor);
    useLanguage(view.mine.seats[child]?.language ?? view.mine.language);
    const { id: game = 0, version = 0 } = view.table.game ?? {};
    /** @type {Context<any>} */
    const context = {
      ...situation,
      child,
      acting: actor === child,
      board: this.board,
      note: (notes) => this.note(notes),
      send: (command) => this.send(command),
      commit: (command) => this.commit(command),
      act: (action) => this.commit({ do: "act", game, version, action }),
      practise: () => this.setTutorial(new Tutorial(view, child)),
    };
    return { context, screen };
  }

  draw() {
    const { view, display, playback, tutorial } = this;
    morph(find(".notices"), this.notices.draw(view?.table));
    if (!view) return;
    const focused = document.activeElement;
    const { context, screen } = this.contextFor(view);
    const { table, scene, notes, child, acting } = context;
    const leave = () => this.setTutorial(undefined);
    const page = tutorial?.isDone ? graduation(screen.page(context), leave) : screen.page(context);
    const aids = aidsFor(context, child, acting);
    const playing = table.state === "playing" && scene;
    const prompt = (table.state !== "paused" && narration(playback, context)) || page;
    const onShow = this.board.scene?.id === scene?.id ? this.board.scene : scene;
    const base = scene?.seats.find((/** @type {{colour: string}} */ it) => it.colour === prompt.about)?.base;
    this.shown = { context, page, aids };

    display.adapt(aids);
    display.prompt(context, prompt, playing && prefers(table, "facing") ? (base ?? "se") : undefined);
    display.fill({
      page: playback.isIdle || table.state === "paused" ? page : { ...page, stage: null },
      score: playing && (page.score ?? gameOf(table).score({ ...context, scene: onShow })),
      tools: tutorial ? tool("quit", "close", gettext("Back to the game"), leave) : toolbar(context),
      sheet: sheet(context, page),
    });
    morph(find(".moment"), playback.moment && el("div", {}, playback.moment.picture));
    set(display.root, {
      "data-screen": playing ? scene.phase : table.state,
      "data-version": scene?.version,
      "data-acting": acting ? child : null,
      "data-playback": !playback.isIdle,
      "data-sent": this.committed,
    });
    this.mark(onShow?.version === scene?.version ? (page.markers ?? []) : []);
    display.point(Boolean(tutorial) && playback.isIdle);
    const first = display.reachable().find((it) => it.closest(".stage, .actions"))?.dataset.key;
    const subject = acting || !playing || notes.goal ? `${child}-${first}` : "";
    display.focus(notes.sheet ?? subject, focused);
    this.tellPrompt(page, acting);
  }

  /** @param {import("./types.js").Marker[]} markers */
  mark(markers) {
    const wanted = JSON.stringify(markers);
    if (wanted !== this.lastMarkers) this.board.mark(markers);
    this.lastMarkers = wanted;
  }

  /** @param {Notes} notes */
  note(notes) {
    const closing = "sheet" in notes && !notes.sheet;
    Object.assign(this.notes, notes, closing && { child: undefined });
    if (notes.picked) {
      this.playback.hurry();
      this.sound("pick");
    }
    this.draw();
    if (notes.picked) this.readOut(document.querySelector('.choice[aria-pressed="true"]'), true);
  }

  /** @param {Command} command */
  async send(command) {
    const answer = await this.connection.send(command);
    if (answer.type === "done") return;
    this.committed = false;
    this.notices.refusal(answer.message);
    this.tell([answer.message]);
    this.draw();
  }

  /** @param {Command} command */
  commit(command) {
    if (this.committed) return;
    this.playback.hurry();
    hush();
    this.notes.focused = this.notes.child = undefined;
    if (this.tutorial) {
      const before = this.tutorial.view.table;
      this.tutorial.advance();
      return this.advance(before, this.tutorial.view.table);
    }
    this.committed = true;
    this.send(command);
    set(this.display.root, { "data-sent": true });
  }

  /** @param {Tutorial | undefined} tutorial */
  setTutorial(tutorial) {
    this.playback.hurry();
    this.tutorial = tutorial;
    this.notes = {};
    if (this.view) this.advance(undefined, this.view.table);
  }

  /** @param {MouseEvent} event */
  tapBoard({ clientX, clientY, target }) {
    // A button of the stage has acted already, and may have left the page.
    if (!(target instanceof Element) || !target.isConnected || target.closest(".stage")) return;
    this.playback.hurry();
    this.board.nearest(clientX, clientY, this.shown?.page.places ?? [])?.tap();
  }

  /** @param {boolean} online */
  setOnline(online) {
    this.notices.online = online;
    this.tell([online ? gettext("The connection is back.") : offlineWords()]);
    this.draw();
  }

  /** @param {string[]} sentences */
  tell(sentences) {
    this.display.announce(sentences);
    if (this.shown?.aids.speech) sentences.forEach(speak);
  }

  /**
   * What the others are doing is told as it happens, so only a child's own prompts are added.
   * @param {Page} page
   * @param {boolean} acting
   */
  tellPrompt({ line, about }, acting) {
    const text = el("p", {}, line).textContent ?? "";
    const { table, scene } = /** @type {View & Context} */ (this.shown?.context);
    const prompt = scene?.phase === "roll" ? `${text} ${scene.version}` : text;
    if (prompt === this.lastPrompt) return;
    this.lastPrompt = prompt;
    if (acting || !about) this.tell([text]);
    if (table.state === "over" && !acting) this.sound("win");
  }

  /**
   * Says a button's name to a child who listens rather than reads.
   * @param {EventTarget | null} target
   */
  readOut(target, tapped = false) {
    const byKey = document.documentElement.classList.contains("keys");
    if (!this.shown?.aids.speech || !(target instanceof HTMLButtonElement) || !(byKey || tapped)) return;
    // The first choice waits for the news and the prompt to be said; a later one cuts in.
    if (tapped || target !== this.display.reachable()[0]) hush();
    speak(target.getAttribute("aria-label") ?? target.textContent ?? "");
  }

  /** @param {Parameters<typeof chime>[0]} tune */
  sound(tune) {
    if (this.live && prefers(this.live.table, "sound") && !this.shown?.aids.calm) chime(tune);
  }
}
