// Puts a page on the glass, and keeps the focus where a keyboard or a switch needs it.

import { el, find, set } from "../../site/js/dom.js";
import { gettext, language } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { gameOf } from "./games.js";
import { Batches } from "./input/batches.js";
import { Switches, group, stops } from "./input/switches.js";
import { portrait, sharers } from "./players.js";
import { prefers } from "./preferences.js";

/** @import { Board } from "../../games/board.js" */
/** @import { Aids } from "../live/types.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Child, Page, Prompt, Scene } from "./types.js" */
/** @typedef {import("./types.js").Context<Scene | null>} Context */

/** @type {(keyof Aids)[]} */
const LOOKS = ["large", "contrast", "patterns", "calm"];
/** On a phone the squares are too small to tap, and on a whiteboard too high. */
const HARD_TO_TAP = matchMedia("(max-width: 576px), (max-height: 480px), (min-width: 1600px)");
const MORE_PX = 12;
/** Longer than a slow double tap, and shorter than it takes to read a question. */
const WARY_MS = 800;
/** A hidden page draws no frame. */
const LONGEST_FRAME_MS = 150;
const SCANNED = [".actions .lead", ".stage", ".gifts[data-forced]", ".actions", ".tools"];
const POINTED_AT = [".fan > :nth-child(2)", ".main", '.marker[data-kind="landing"] .ring'];

/**
 * A button's key, less the state of a toggle.
 * @param {Element} element
 */
function familyOf(element) {
  return element.getAttribute("data-key")?.replace(/-(true|false)$/, "");
}

export class Display {
  /**
   * @param {Board} board
   * @param {() => void} redraw
   */
  constructor(board, redraw) {
    this.board = board;
    this.root = find(".tablet");
    this.arena = find(".arena");
    this.sheet = find(".sheet");
    this.switches = new Switches(() => this.reachable());
    this.batches = new Batches(() => {
      redraw();
      this.switches.restart();
    });
    this.subject = "";
    /** @type {unknown[]} What the score was last drawn from. */
    this.scored = [];
    this.sheet.addEventListener("scroll", () => this.showMore(), true);
  }

  /** Tablets hide their scroll bars, so an arrow says that a sheet goes on. */
  showMore() {
    const body = this.sheet.querySelector(".sheet-body");
    const below = body ? body.scrollHeight - body.clientHeight - body.scrollTop : 0;
    set(this.sheet, { "data-more": below > MORE_PX });
  }

  /** What to do now comes first, the tools last. Keys need no second press to confirm. */
  reachable() {
    if (!this.sheet.hidden) return stops(this.sheet);
    const all = SCANNED.flatMap((it) => [...this.root.querySelectorAll(it)]).flatMap(stops);
    return [...new Set(all)].filter((it) => !it.matches('[data-key^="confirm-"], .for-fingers'));
  }

  /** @param {Partial<Aids>} aids */
  adapt(aids) {
    const html = document.documentElement;
    LOOKS.forEach((name) => html.classList.toggle(name, Boolean(aids[name])));
    html.classList.toggle("buttons", aids.buttons || HARD_TO_TAP.matches);
    if (html.lang !== language()) html.lang = language();
    this.switches.use(aids.input ?? "touch", aids.scan_seconds ?? 2);
  }

  /**
   * @param {Context} context
   * @param {Page} page
   * @param {object} around
   * @param {Prompt} around.prompt
   * @param {Playback} around.playback
   * @param {Child} around.tools
   * @param {HTMLElement | null} around.sheet
   * @param {boolean} around.sent
   */
  show(context, page, { prompt, playback, tools, sheet, sent }) {
    const { table, scene, notes, child, acting } = context;
    const focused = document.activeElement;
    const inPlay = table.state === "playing" ? scene : null;
    // The stage, the cards and the markers wait for the board, so as not to give away a move.
    const stays = Boolean(page.staged) && this.onShow(scene)?.phase === scene?.phase;
    const settled = playback.isIdle || table.state === "paused" || stays;
    set(this.root, {
      "data-screen": inPlay ? inPlay.phase : table.state,
      "data-mode": scene?.mode,
      "data-version": scene?.version,
      "data-acting": acting ? child : null,
      "data-staged": settled && (!inPlay || table.at_goal || stays),
      "data-playback": !playback.isIdle,
      "data-covered": Boolean(sheet),
      "data-wary": page.wary,
    });
    this.showSent(sent);
    patch(find(".stage"), settled && page.stage);
    patch(find(".moment"), playback.moment && el("div", {}, playback.moment.picture));
    this.showScore({ ...context, scene: inPlay && this.onShow(scene) }, page);
    patch(set(find(".tools"), { "aria-label": gettext("Menu") }), tools);
    patch(set(this.sheet, { hidden: !sheet }), sheet);
    if (sheet) this.showMore();
    this.showPrompt(context, prompt);
    this.showChoices(context, page, playback);
    const wary = sheet ? "wary" in sheet.dataset : Boolean(page.wary);
    const subject = page.staged && !settled ? "" : page.subject;
    // Until a go is answered, the next child's likeliest choice is not known.
    this.focus(notes.sheet ?? (sent ? this.subject : subject) ?? "", focused, wary);
  }

  /**
   * All that changes when a choice is picked or lit.
   * @param {Context} context
   * @param {Page} page
   * @param {Playback} playback
   */
  showChoices(context, page, playback) {
    this.showActions(page);
    this.showMarkers(context, page);
    this.point(context.learning && playback.isIdle);
  }

  /**
   * Until the choices follow, the main button would confirm the earlier pick, so it takes no tap.
   * @param {import("./types.js").Marker[]} markers
   */
  showPathAhead(markers) {
    set(find(".actions"), { "data-outdated": true });
    this.board.markPick(markers);
  }

  /**
   * @param {Context} context
   * @param {Page} page
   */
  showMarkers({ scene }, { markers = [] }) {
    this.board.mark(this.onShow(scene)?.version === scene?.version ? markers : []);
  }

  /**
   * The board may still be on its way to a scene.
   * @param {Scene | null} scene
   */
  onShow(scene) {
    return this.board.scene?.id === scene?.id ? this.board.scene : scene;
  }

  /** @returns {Promise<unknown>} Resolves once what has been shown is on the glass. */
  painted() {
    return new Promise((resolve) => {
      setTimeout(resolve, LONGEST_FRAME_MS);
      // A timer set during a frame runs once that frame is drawn.
      requestAnimationFrame(() => setTimeout(resolve, 1));
    });
  }

  /**
   * The main button goes down, which needs no painting. The other choices fade a frame later.
   * @param {boolean} sent
   */
  showSent(sent, waiting = sent) {
    set(this.root, { "data-sent": sent, "data-unanswered": waiting });
  }

  /**
   * The cards are the dearest thing to draw, and no tap changes them.
   * @param {Context} context
   * @param {Page} page
   */
  showScore(context, page) {
    const { table, scene } = context;
    const sources = [table, scene, language()];
    if (sources.every((source, n) => source === this.scored[n])) return;
    this.scored = sources;
    patch(find(".score"), scene && (page.score?.() ?? gameOf(scene).score(context)));
  }

  /** @param {Page} page */
  showActions({ aside, list, main, others, othersLabel = gettext("Other choices") }) {
    const choices = [list?.()].flat(2).filter((it) => it instanceof HTMLElement);
    const listed = choices.length > 0;
    const bySwitch = this.switches.input !== "touch";
    const naming = listed ? { role: "group", "aria-label": gettext("Choices") } : {};
    const folded = listed && bySwitch ? group(othersLabel) : {};
    // When the focused button goes, Orca moves in silence to the first thing beside it.
    const heading = listed && el("h2", { class: "visually-hidden" }, gettext("Choices"));
    const shown = bySwitch ? this.batches.of(choices) : choices;
    set(this.root, { "data-list": listed });
    patch(
      set(find(".actions"), { "data-outdated": false }),
      el("div", { class: "aside" }, aside),
      el("div", { class: "list", ...naming }, heading, shown),
      el("div", { class: "lead" }, main),
      el("div", { class: "others", ...folded }, others),
    );
  }

  /**
   * @param {Context} context
   * @param {Prompt} prompt
   */
  showPrompt({ table, scene, held }, { line, picture, about, person }) {
    const ours = about !== undefined && held.includes(about);
    const banner = el(
      "div",
      { class: `banner ${about ?? ""}`, "data-ours": ours, "data-key": about },
      about && portrait(table, about, person),
      el("h1", {}, line),
      about && !person && sharers(table, about),
      el("span", { class: "figure", "aria-hidden": true }, picture),
    );
    const facing = table.state === "playing" && prefers(table, "facing");
    const side = scene?.seats.find(({ colour }) => colour === about)?.base;
    patch(set(find(".facing"), { "data-side": side }), facing && side && banner.cloneNode(true));
    patch(find(".prompt"), banner);
    const { arena } = this;
    set(arena, { "data-facing": facing });
    if (facing) set(arena, { "--side": `${Math.min(arena.clientWidth, arena.clientHeight)}px` });
  }

  /**
   * The tutorial's hand, on the next thing to tap, and clear of the way out.
   * @param {boolean} shown
   */
  point(shown) {
    const target = shown && POINTED_AT.map((it) => this.root.querySelector(it)).find(Boolean);
    const hand = set(find(".pointer"), { hidden: !target });
    if (!target) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height * 0.6];
    const quit = find(".tools").getBoundingClientRect();
    const size = hand.offsetHeight;
    const beside = across + size < quit.left || across - size > quit.right;
    const covers = !beside && down < quit.bottom && down + size > quit.top;
    set(hand, { "--x": `${across}px`, "--y": `${down}px`, "data-from-above": covers });
  }

  /**
   * A new thing to decide takes the focus. Otherwise it stays, or returns to its button.
   * @param {string} subject What is being decided, or nothing while the child only watches.
   * @param {Element | null} before What had the focus before the page was drawn.
   * @param {boolean} wary
   */
  focus(subject, before, wary) {
    const previous = this.subject;
    this.subject = subject;
    if (subject && subject !== previous) {
      if (wary) this.switches.settle(WARY_MS);
      return this.switches.restart();
    }
    if (!before || before.isConnected) return;
    const heirs = [familyOf(before), previous];
    const heir = this.reachable().find((it) => heirs.includes(familyOf(it)));
    if (heir) return heir.focus();
    if (!subject) return;
    // A press that was meant for the button that has gone must not choose another.
    if (this.switches.input !== "touch") this.switches.settle(WARY_MS);
    this.switches.restart();
  }
}
