// Choosing in two taps: the first shows what would happen, the second does it.

import { el } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { keysInUse } from "./input/switches.js";
import { button, glow, icon, ownIcon } from "./parts.js";
import { ownButton } from "./players.js";

/** @import { Choice, Context, Marker, Target, Tip } from "./types.js" */

/** Out of sight, the list serves only screen readers, and its pictures would just slow each tap. */
export function listIsShown() {
  return document.documentElement.matches(".buttons, .keys");
}

/**
 * How to choose, for a child who does not tap.
 * @param {Context} context
 * @returns {Tip | undefined}
 */
export function keysTip({ mine, child }) {
  const input = mine.seats[child]?.aids.input;
  if (input === "one-switch") {
    return [[ownIcon(input), icon("check")], gettext("Press when your choice lights up.")];
  }
  if (input === "two-switches") {
    const pictures = [ownIcon(input), icon("next"), icon("check")];
    return [pictures, gettext("Light up your choice, then choose it.")];
  }
  if (!keysInUse()) return undefined;
  return [[icon("next"), icon("check")], gettext("Use the arrows, then Enter.")];
}

export class Picking {
  /**
   * @param {Context} context
   * @param {Choice[]} choices
   */
  constructor(context, choices) {
    const { picked, focused } = context.notes;
    this.context = context;
    this.choices = choices;
    // A lone choice is as good as picked, except where the two taps are being taught.
    const lone = choices.length === 1 && !context.learning;
    this.picked = lone ? choices[0] : choices.find(({ key }) => key === picked);
    this.shown = choices.find(({ key }) => key === focused) ?? this.picked;
  }

  /** @param {Choice} choice */
  tap(choice) {
    if (choice === this.picked) choice.take();
    else this.context.pick(choice.key, this.wayTo(choice));
  }

  /**
   * @param {Choice} choice
   * @returns {Marker[]}
   */
  wayTo({ square, markers = [] }) {
    if (!square) return [];
    const path = markers.filter(({ kind }) => kind === "path");
    return [...path, { kind: "landing", square, colour: this.context.child, chosen: true }];
  }

  /**
   * A key or a switch has seen the choice by reaching it, so one press is enough.
   * @param {Choice} choice
   */
  button(choice) {
    const element = button(
      choice.key,
      (event) => (event.detail === 0 ? choice.take() : this.tap(choice)),
      {
        class: "choice",
        "aria-label": choice.label(),
        "aria-pressed": choice === this.picked ? true : null,
        "data-square": choice.square,
        "data-likely": choice.likely || choice.key === this.context.notes.hinted,
        "data-rank": choice.rank,
      },
      (!choice.square || listIsShown()) && choice.face(),
    );
    element.onfocus = () => {
      if (keysInUse()) this.context.note({ focused: choice.key });
    };
    return element;
  }

  /**
   * Until something is picked, a hint keeps the button's place: nothing moves between two taps.
   * @param {string} hint
   */
  main(hint) {
    const { picked, context } = this;
    if (picked) return ownButton(context, `confirm-${picked.key}`, picked.take, picked.confirm);
    const [[sign], words] = keysTip(context) ?? [[glow()], hint];
    return el("p", { class: "awaiting", "aria-hidden": true }, sign, words);
  }

  /** Where several choices end on one square, it stands for the picked one, or else the first. */
  get targets() {
    const { child: colour } = this.context;
    /** @type {Map<string, Target>} */
    const targets = new Map();
    for (const choice of this.choices) {
      const { square } = choice;
      if (square && (choice === this.picked || !targets.has(square))) {
        targets.set(square, { square, colour, tap: () => this.tap(choice) });
      }
    }
    return [...targets.values()];
  }
}
