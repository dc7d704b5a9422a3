// Keyboards and switches. With one switch the focus moves by itself, and Space or Enter chooses.
// With two, Space moves it and Enter chooses. The arrows move it in every mode.
// For a switch, the buttons inside a `data-group` are one stop, and choosing it goes through them
// once. Those inside a `data-menu` count as part of the group that is the page's menu.

import { el } from "../../../site/js/dom.js";
import { listed } from "../../../site/js/i18n.js";

/** @import { Aids } from "../../live/types.js" */
/** @typedef {Aids["input"]} Input */

// After a choice nothing is lit for a moment, so that a trembling hand doesn't choose twice.
const SETTLE_MS = 250;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const IN_MENU = "[data-menu], .actions .who";
const HALF = 3;
const CHOOSING = [" ", "Enter"];
const { classList } = document.documentElement;

/** Whether the child is going by the focus, and not by touch. */
export function keysInUse() {
  return classList.contains("keys");
}

/** @param {ParentNode} within */
export function stops(within) {
  /** @type {NodeListOf<HTMLElement>} */
  const all = within.querySelectorAll("button:enabled, a[href]");
  return [...all].filter((element) => element.getClientRects().length > 0);
}

/** @param {Element} element */
function groupOf(element) {
  const menu = element.closest(IN_MENU) && document.querySelector("[data-group=menu]");
  return /** @type {HTMLElement | null} */ (menu || element.closest("[data-group]"));
}

/**
 * The attributes that make an element one stop.
 * @param {string} label
 */
export function group(label) {
  return { "data-group": true, role: "group", "aria-label": label, tabindex: -1 };
}

/**
 * A switch goes through five or six buttons by halves.
 * @param {HTMLElement[]} buttons Each has an `aria-label`.
 */
export function byHalves(buttons) {
  if (buttons.length <= HALF + 1) return buttons;
  return [buttons.slice(0, HALF), buttons.slice(HALF)].map((half) =>
    el("div", group(listed(half.map((it) => it.getAttribute("aria-label") ?? ""))), half),
  );
}

/** @param {HTMLElement} element */
function isLikely({ dataset }) {
  return "likely" in dataset;
}

/**
 * The likeliest choice comes first, and the menu last.
 * @param {HTMLElement} element
 */
function rank(element) {
  return isLikely(element) ? -1 : Number(groupOf(element)?.dataset.group === "menu");
}

export class Switches {
  /** @param {() => HTMLElement[]} reachable What can be chosen now, the likeliest first. */
  constructor(reachable) {
    this.reachable = reachable;
    /** @type {Input} */
    this.input = "touch";
    this.seconds = 2;
    this.timer = 0;
    this.settling = 0;
    this.restarting = false;
    addEventListener("keydown", (event) => this.press(event));
    // A browser clicks a button when Space comes back up.
    addEventListener("keyup", (event) => this.isSwitch(event) && event.preventDefault());
    addEventListener("pointerdown", () => classList.toggle("keys", this.input !== "touch"));
  }

  /**
   * @param {Input} input
   * @param {number} seconds
   */
  use(input, seconds) {
    if (input === this.input && seconds === this.seconds) return;
    this.input = input;
    this.seconds = seconds;
    classList.toggle("switches", input !== "touch");
    classList.toggle("keys", input !== "touch");
    this.scanIn(seconds * 1000);
  }

  /** @param {KeyboardEvent} event */
  isSwitch({ key, target }) {
    const typing = target instanceof HTMLInputElement;
    return this.input !== "touch" && !typing && CHOOSING.includes(key);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    classList.add("keys");
    if (event.key in ARROWS && !(event.target instanceof HTMLInputElement)) {
      event.preventDefault();
      this.step(ARROWS[event.key]);
    } else if (event.repeat && (event.key === "Enter" || this.isSwitch(event))) {
      event.preventDefault();
    } else if (this.settling && this.input === "touch" && CHOOSING.includes(event.key)) {
      event.preventDefault();
    } else if (this.isSwitch(event)) {
      event.preventDefault();
      if (this.input === "two-switches" && event.key === " ") this.step(1);
      else this.choose();
    }
  }

  /**
   * Each stop, with the buttons that it stands for. The likeliest choice is never folded, and with
   * nothing to decide, none is.
   */
  round() {
    const all = this.reachable();
    if (this.input !== "touch") all.sort((one, other) => rank(one) - rank(other));
    const groups = all.map((it) => (this.input === "touch" || isLikely(it) ? null : groupOf(it)));
    /** @type {Map<HTMLElement, HTMLElement[]>} */
    const round = new Map();
    for (const [n, element] of all.entries()) {
      const members = all.filter((_, other) => groups[other] === groups[n]);
      const host = members.length > 1 && members.length < all.length && groups[n];
      round.set(host || element, host ? members : []);
    }
    return round;
  }

  choose() {
    if (this.settling) return;
    const lit = /** @type {HTMLElement} */ (document.activeElement);
    const [firstMember] = this.round().get(lit) ?? [];
    if (!firstMember && !this.reachable().includes(lit)) return this.step(1);
    this.settle();
    this.scanIn(SETTLE_MS + this.seconds * 1000);
    if (firstMember) firstMember.focus();
    else lit.click();
  }

  /** Takes no choice for a moment. */
  settle(ms = SETTLE_MS) {
    clearTimeout(this.settling);
    classList.add("settling");
    this.settling = window.setTimeout(() => {
      this.settling = 0;
      classList.remove("settling");
    }, ms);
  }

  /** @param {number} direction */
  step(direction) {
    const lit = /** @type {HTMLElement} */ (document.activeElement);
    const round = this.round();
    const all = [...round.keys()];
    const members = [...round.values()].find((each) => each.includes(lit));
    const at = all.indexOf(lit);
    const next = members
      ? members[members.indexOf(lit) + direction]
      : at >= 0 && all[(at + direction + all.length) % all.length];
    (next || all[0])?.focus();
    this.scanIn(this.seconds * 1000);
  }

  /** Goes to the likeliest choice, and stays twice as long: the page is new and must be taken in. */
  restart() {
    const round = [...this.round().keys()];
    this.restarting = true;
    (round.find(isLikely) ?? round[0])?.focus();
    this.restarting = false;
    this.scanIn(this.seconds * 2000);
  }

  /** @param {number} ms */
  scanIn(ms) {
    clearTimeout(this.timer);
    if (this.input === "one-switch") this.timer = window.setTimeout(() => this.step(1), ms);
  }
}
