// Choosing in two taps: the first shows what would happen, the second does it.

import { el } from "../../site/js/dom.js";
import { gettext } from "../../site/js/i18n.js";
import { button, glow, icon, ownButton, ownIcon } from "./parts.js";

/** @typedef {import("./types.js").Choice} Choice */

/** Out of sight, the list serves only screen readers, and its pictures would just slow each tap. */
export function listIsShown() {
  return document.documentElement.matches(".buttons, .keys");
}

/**
 * How to choose, for a child who does not tap.
 * @param {import("./types.js").Context} context
 * @returns {import("./types.js").Tip | undefined}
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
  if (!document.documentElement.matches(".keys")) return undefined;
  return [[icon("next"), icon("check")], gettext("Use the arrows, then Enter.")];
}

export class Picking {
  /**
   * @param {import("./types.js").Context} context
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
    else this.context.note({ picked: choice.key, focused: undefined });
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
        "aria-label": choice.label,
        "aria-pressed": choice === this.picked ? true : null,
        "data-square": choice.square,
        "data-likely": choice.likely,
      },
      (!choice.square || listIsShown()) && choice.face(),
    );
    element.onfocus = () => {
      const byKey = document.documentElement.classList.contains("keys");
      if (byKey) this.context.note({ focused: choice.key });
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
  get places() {
    const { child: colour } = this.context;
    /** @type {Map<string, import("./types.js").Place>} */
    const places = new Map();
    for (const choice of this.choices) {
      const { square } = choice;
      if (square && (choice === this.picked || !places.has(square))) {
        places.set(square, { square, colour, tap: () => this.tap(choice) });
      }
    }
    return [...places.values()];
  }
}

/**
 * The options that a child is offered: with the "fewer" aid, only the most useful, and any
 * move that a friend suggests.
 * @param {import("./types.js").Context} context
 */
export function offered({ table, scene, mine, child }) {
  const useful = mine.seats[child]?.useful;
  const few = useful?.length ? useful.map((index) => scene.options[index]) : scene.options;
  const suggested = scene.options.filter((option) => suggesters(table, option).length > 0);
  return [...new Set([...few, ...suggested])].filter(({ action }) => action.by === child);
}

/**
 * @param {import("./types.js").TableView} table
 * @param {import("./types.js").Option} move
 */
export function suggesters({ talk }, { action }) {
  return talk.suggestions
    .filter(({ from, to }) => from === action.from && to === action.to)
    .map(({ by }) => by);
}
