// Keyboards and switches. With one switch the focus moves by itself, and Space or Enter chooses.
// With two, Space moves it and Enter chooses. The arrows move it in every mode.

/** @import { Aids } from "../../live/types.js" */
/** @typedef {Aids["input"]} Input */

// After a choice nothing is lit for a moment, so that a trembling hand doesn't choose twice.
const SETTLE_MS = 250;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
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

export class Switches {
  /** @param {() => HTMLElement[]} reachable What can be chosen now, the likeliest first. */
  constructor(reachable) {
    this.reachable = reachable;
    /** @type {Input} */
    this.input = "touch";
    this.seconds = 2;
    this.timer = 0;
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
    return this.input !== "touch" && !typing && (key === " " || key === "Enter");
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
    } else if (this.isSwitch(event)) {
      event.preventDefault();
      if (this.input === "two-switches" && event.key === " ") this.step(1);
      else this.choose();
    }
  }

  choose() {
    if (classList.contains("settling")) return;
    const lit = this.reachable().find((element) => element === document.activeElement);
    if (!lit) return this.step(1);
    classList.add("settling");
    setTimeout(() => classList.remove("settling"), SETTLE_MS);
    this.scanIn(SETTLE_MS + this.seconds * 1000);
    lit.click();
  }

  /** @param {number} direction */
  step(direction) {
    const all = this.reachable();
    const at = all.findIndex((element) => element === document.activeElement);
    all[at < 0 ? 0 : (at + direction + all.length) % all.length]?.focus();
    this.scanIn(this.seconds * 1000);
  }

  /** Goes to the likeliest choice, and stays twice as long: the page is new and must be taken in. */
  restart() {
    const all = this.reachable();
    this.restarting = true;
    (all.find((element) => "likely" in element.dataset) ?? all[0])?.focus();
    this.restarting = false;
    this.scanIn(this.seconds * 2000);
  }

  /** @param {number} ms */
  scanIn(ms) {
    clearTimeout(this.timer);
    if (this.input === "one-switch") this.timer = window.setTimeout(() => this.step(1), ms);
  }
}
