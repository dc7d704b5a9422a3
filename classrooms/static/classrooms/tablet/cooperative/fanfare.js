// A tower is finished: it rises block by block, each beside the child who brought it.

import { towerPicture } from "../../../games/cards.js";
import { bdi, el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { icon } from "../parts.js";
import { labelOf, naming, portrait } from "../players.js";

/** @import { CooperativeScene } from "../../../games/types.js" */
/** @import { Colour, Context, Moment, Step } from "../types.js" */

/**
 * @param {Context<CooperativeScene>} context
 * @param {Step} step
 * @returns {Moment}
 */
export function fanfare({ table, scene }, { number, built = [] }) {
  const floors = scene.cards[built[0]].blocks.map((colour, n) =>
    el(
      "li",
      { "--n": n },
      portrait(table, colour),
      towerPicture([colour]),
      bdi(labelOf(table, colour)),
    ),
  );
  const before = scene.recent.find((step) => step.number === number - 1)?.action;
  const giver = before?.do === "give" && /** @type {Colour} */ (before.by);
  const later = scene.recent.flatMap((step) => (step.number > number && step.built) || []);
  const count = scene.cards.filter(({ missing }) => !missing.length).length - later.length;
  const aim = table.goal && count <= table.goal ? table.goal : scene.cards.length + scene.undrawn;
  const stars = Array.from({ length: aim }, (_, n) =>
    el("span", { "data-won": n < count, "data-new": n === count - 1 }, icon("star")),
  );
  const credit = giver && [
    icon("give"),
    portrait(table, giver),
    el("span", {}, naming(gettext("With a roll from %(name)s!"), table, giver)),
  ];
  return {
    line: gettext("A tower is finished!"),
    picture: el(
      "div",
      { class: "fanfare" },
      el("i", { class: "rays" }),
      el("p", { class: "stars" }, stars),
      el("ul", {}, floors),
      credit && el("p", { class: "credit" }, credit),
    ),
    milliseconds: 3000,
  };
}
