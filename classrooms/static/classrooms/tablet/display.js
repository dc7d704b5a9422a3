// Puts a page on the glass, and keeps the focus where a keyboard or a switch needs it.

import { el, find, set } from "../../site/js/dom.js";
import { gettext, language } from "../../site/js/i18n.js";
import { Switches, stops } from "./input/switches.js";
import { morph } from "./morph.js";
import { portrait } from "./parts.js";

/** @import { Child, Context, Page } from "./types.js" */

/** @type {(keyof import("../live/types.js").Aids)[]} */
const LOOKS = ["large", "contrast", "patterns", "calm"];
/** On a phone the squares are too small to tap, and on a whiteboard too high. */
const HARD_TO_TAP = matchMedia("(max-width: 576px), (max-height: 480px), (min-width: 1600px)");
const LOG_LENGTH = 20;

export class Display {
  constructor() {
    this.root = find(".tablet");
    this.arena = find(".arena");
    this.sheet = find(".sheet");
    this.switches = new Switches(() => this.reachable());
    this.subject = "";
  }

  /** What to do now comes first, the tools last. */
  reachable() {
    if (!this.sheet.hidden) return stops(this.sheet);
    const confirming = (/** @type {HTMLElement} */ it) => it.dataset.key?.startsWith("confirm-");
    const all = [".stage", ".actions", ".tools"].flatMap((part) => stops(find(part)));
    return all.filter((it) => !confirming(it) && !it.matches(".for-fingers"));
  }

  /** @param {Partial<import("../live/types.js").Aids>} aids */
  adapt(aids) {
    const html = document.documentElement;
    LOOKS.forEach((name) => html.classList.toggle(name, Boolean(aids[name])));
    html.classList.toggle("buttons", aids.buttons || HARD_TO_TAP.matches);
    if (html.lang !== language()) html.lang = language();
    this.switches.use(aids.input ?? "touch", aids.scan_seconds ?? 2);
  }

  /**
   * @param {Context<any>} context
   * @param {Pick<Page, "line" | "picture" | "about" | "person">} prompt
   * @param {string | undefined} side The base that the prompt should also face.
   */
  prompt({ table, held }, { line, picture, about, person }, side) {
    const ours = about !== undefined && held.includes(about);
    const banner = (/** @type {"h1" | "p"} */ tag) =>
      el(
        "div",
        { class: `banner ${about ?? ""}`, "data-ours": ours, "data-key": about },
        about && portrait(table, about, person),
        el(tag, {}, line),
        el("span", { class: "figure", "aria-hidden": true }, picture),
      );
    morph(find(".prompt"), banner("h1"));
    morph(set(find(".facing"), { "data-side": side }), side !== undefined && banner("p"));
    set(this.arena, { "data-facing": side !== undefined });
    if (side === undefined) return;
    set(this.arena, { "--side": `${Math.min(this.arena.clientWidth, this.arena.clientHeight)}px` });
  }

  /**
   * @param {object} parts
   * @param {Page} parts.page
   * @param {Child} parts.score
   * @param {Child} parts.tools
   * @param {HTMLElement | null} parts.sheet
   */
  fill({ page, score, tools, sheet }) {
    const list = [page.list].flat().some(Boolean);
    morph(find(".stage"), page.stage);
    morph(find(".score"), score);
    morph(
      find(".actions"),
      el("div", { class: "aside" }, page.aside),
      el("div", { class: "list", role: list ? "group" : null, "aria-label": list ? gettext("Choices") : null }, page.list),
      el("div", { class: "lead" }, page.main),
      el("div", { class: "others" }, page.others),
    );
    morph(find(".tools"), tools);
    morph(set(this.sheet, { hidden: !sheet }), sheet);
    set(this.root, { "data-covered": Boolean(sheet), "data-list": list });
  }

  /**
   * A new thing to decide takes the focus. Otherwise it stays, or follows its button.
   * @param {string} subject What is being decided, or nothing while the child only watches.
   * @param {Element | null} before What had the focus before the page was drawn.
   */
  focus(subject, before) {
    const isNew = subject !== this.subject;
    this.subject = subject;
    if (subject && isNew) return this.switches.restart();
    if (!before || before.isConnected) return;
    const family = (/** @type {Element} */ it) => it.getAttribute("data-key")?.replace(/-(true|false)$/, "");
    const heir = this.reachable().find((it) => family(it) === family(before));
    if (heir) heir.focus();
    else if (subject) this.switches.restart();
  }

  /**
   * The tutorial's hand, on the next thing to tap.
   * @param {boolean} shown
   */
  point(shown) {
    const wanted = ['.marker[data-kind="landing"]', ".fan > :nth-child(2)", ".main"];
    const target = shown ? wanted.map((it) => this.root.querySelector(it)).find(Boolean) : null;
    const hand = set(find(".pointer"), { hidden: !target });
    if (!target) return;
    const { x, y, width, height } = (target.querySelector(".ring") ?? target).getBoundingClientRect();
    set(hand, { "--x": `${x + width / 2}px`, "--y": `${y + height / 2}px` });
  }

  /** @param {string[]} sentences For screen readers. */
  announce(sentences) {
    const log = find(".log");
    log.append(...sentences.map((sentence) => el("p", { lang: language() }, sentence)));
    [...log.children].slice(0, -LOG_LENGTH).forEach((old) => old.remove());
  }
}
