// A mission's rolls and hints, as every screen shows them.

import { el, picture } from "../site/js/dom.js";
import { gettext, interpolate } from "../site/js/i18n.js";
import { chip } from "./blocks.js";
import { dieFace } from "./die.js";
import { colourName } from "./words.js";

/** @import { Marker } from "./markers.js" */
/** @import { Mission } from "./types.js" */
/** @import { NameOf } from "./words.js" */

export const MISSIONS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @param {number} number */
export function missionName(number) {
  return interpolate(gettext("Mission %(number)s"), { number });
}

/**
 * @param {Mission} mission
 * @param {NameOf} nameOf
 */
export function rollWords({ rolls, used }, nameOf) {
  return rolls.map(({ face, by }, n) => {
    const said = n < used ? gettext("%(name)s: a %(face)s, used.") : gettext("%(name)s: a %(face)s.");
    return interpolate(said, { name: nameOf(by), face });
  });
}

/**
 * Each die over the colour whose roll it is. One that was given away also shows to whom.
 * @param {Mission} mission
 * @param {NameOf} [nameOf]
 */
export function rollStrip(mission, nameOf = colourName) {
  const { rolls, used } = mission;
  const words = rollWords(mission, nameOf);
  const dice = rolls.map(({ face, by, given_to: receiver }, n) =>
    el(
      "li",
      { "data-used": n < used, "aria-current": n === used ? "step" : null },
      dieFace(face),
      el("span", { class: "whose" }, chip(by), receiver && [picture("icon-next"), chip(receiver)]),
      el("span", { class: "visually-hidden" }, words[n]),
    ),
  );
  return el("ol", { class: "roll-strip", "aria-label": gettext("The rolls, in order") }, dice);
}

/**
 * The one thing to see in a mission.
 * @param {Mission} mission
 */
export function ideaOf({ idea }) {
  /** @type {Record<string, string>} */
  const ideas = {
    give: gettext("A friend can need your roll more than you do."),
    swap: gettext("Two friends can swap their rolls."),
    "big-roll": gettext("The big roll is for the block that is farthest away."),
    "add-up": gettext("Two rolls can add up to just the right number."),
    "bottom-first": gettext("The bottom block has to arrive first."),
    farthest: gettext("The block that is farthest away needs more than one roll."),
    past: gettext("A block can go past the tower, then come back."),
    "other-tower": gettext("The nearest tower is not always the right one."),
  };
  return ideas[idea ?? ""];
}

/**
 * @param {Mission} mission
 * @param {NameOf} [nameOf]
 */
export function hintWords(mission, nameOf = colourName) {
  const { hint } = mission;
  if (!hint) return ideaOf(mission);
  if (!hint.for) return gettext("Good try! Go back, and look for another way.");
  const sentence = hint.path
    ? gettext("This roll is for %(name)s, along the numbers.")
    : gettext("This roll is for %(name)s.");
  return interpolate(sentence, { name: nameOf(hint.for) });
}

/**
 * @param {Mission} mission
 * @returns {Marker[]}
 */
export function hintMarkers({ hint }) {
  if (!hint?.for || !hint.from) return [];
  const start = { square: hint.from, colour: hint.for };
  return [
    { ...start, kind: "origin", chosen: true },
    { ...start, kind: "path", path: hint.path },
  ];
}
