// Puts a page on the glass, and keeps the focus where a keyboard or a switch needs it.

import { el, find, set } from "../../site/js/dom.js";
import { gettext, language } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { gameOf } from "./games.js";
import { Switches, stops } from "./input/switches.js";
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
const POINTED_AT = [".fan > :nth-child(2)", ".main", '.marker[data-kind="landing"] .ring'];

/**
 * A button's key, less the state of a toggle.
 * @param {Element} element
 */
function familyOf(element) {
  return element.getAttribute("data-key")?.replace(/-(true|false)$/, "");
}

export class Display {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.root = find(".tablet");
    this.arena = find(".arena");
    this.sheet = find(".sheet");
    this.switches = new Switches(() => this.reachable());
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
    const all = [".actions .lead", ".stage", ".actions", ".tools"].flatMap((it) => stops(find(it)));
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
    const settled = playback.isIdle || table.state === "paused";
    const onShow = this.board.scene?.id === scene?.id ? this.board.scene : scene;
    set(this.root, {
      "data-screen": inPlay ? inPlay.phase : table.state,
      "data-version": scene?.version,
      "data-acting": acting ? child : null,
      "data-staged": settled && (!inPlay || Boolean(notes.goal)),
      "data-playback": !playback.isIdle,
      "data-covered": Boolean(sheet),
    });
    this.showSent(sent);
    patch(find(".stage"), settled && page.stage);
    patch(find(".moment"), playback.moment && el("div", {}, playback.moment.picture));
    this.showScore({ ...context, scene: inPlay && onShow }, page);
    patch(find(".tools"), tools);
    patch(set(this.sheet, { hidden: !sheet }), sheet);
    if (sheet) this.showMore();
    this.showActions(page);
    this.showPrompt(context, prompt);
    this.board.mark(onShow?.version === scene?.version ? (page.markers ?? []) : []);
    this.point(context.learning && playback.isIdle);
    this.focus(notes.sheet ?? page.subject ?? "", focused);
  }

  /** @param {boolean} sent */
  showSent(sent) {
    set(this.root, { "data-sent": sent });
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
  showActions({ aside, list, main, others }) {
    const listed = [list].flat().some(Boolean);
    const naming = listed ? { role: "group", "aria-label": gettext("Choices") } : {};
    set(this.root, { "data-list": listed });
    patch(
      find(".actions"),
      el("div", { class: "aside" }, aside),
      el("div", { class: "list", ...naming }, list),
      el("div", { class: "lead" }, main),
      el("div", { class: "others" }, others),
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
   * The tutorial's hand, on the next thing to tap.
   * @param {boolean} shown
   */
  point(shown) {
    const target = shown && POINTED_AT.map((it) => this.root.querySelector(it)).find(Boolean);
    const hand = set(find(".pointer"), { hidden: !target });
    if (!target) return;
    const { x, y, width, height } = target.getBoundingClientRect();
    set(hand, { "--x": `${x + width / 2}px`, "--y": `${y + height * 0.6}px` });
  }

  /**
   * A new thing to decide takes the focus. Otherwise it stays, or returns to its button.
   * @param {string} subject What is being decided, or nothing while the child only watches.
   * @param {Element | null} before What had the focus before the page was drawn.
   */
  focus(subject, before) {
    const previous = this.subject;
    this.subject = subject;
    if (subject && subject !== previous) return this.switches.restart();
    if (!before || before.isConnected) return;
    const heirs = [familyOf(before), previous];
    const heir = this.reachable().find((it) => heirs.includes(familyOf(it)));
    if (heir) heir.focus();
    else if (subject) this.switches.restart();
  }
}
