// A switch gets a long list a few choices at a time, so that each is large and soon comes round.

import { gettext } from "../../../site/js/i18n.js";
import { button, ownIcon } from "../parts.js";

const MOST_STOPS = 4;

/** @param {HTMLElement} choice */
function rank({ dataset }) {
  return "likely" in dataset ? -Infinity : Number(dataset.rank ?? 0);
}

export class Batches {
  /** @param {() => void} turned Called when another batch is wanted. */
  constructor(turned) {
    this.turned = turned;
    this.number = 0;
    this.leader = "";
  }

  /**
   * The likeliest come first. A new leader, such as a teammate's square, goes back to them.
   * @param {HTMLElement[]} choices
   */
  of(choices) {
    const ranked = [...choices].sort((one, other) => rank(one) - rank(other) || 0);
    const leader = ranked[0]?.dataset.key ?? "";
    if (leader !== this.leader) this.number = 0;
    this.leader = leader;
    if (ranked.length <= MOST_STOPS) return ranked;
    const size = MOST_STOPS - 1;
    const from = (this.number % Math.ceil(ranked.length / size)) * size;
    const turn = () => {
      this.number += 1;
      this.turned();
    };
    const look = { class: "more", "aria-label": gettext("Other choices") };
    return [...ranked.slice(from, from + size), button("more", turn, look, ownIcon("more"))];
  }
}
