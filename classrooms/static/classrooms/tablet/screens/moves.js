// A move in words and pictures, for a child who doesn't use the board.

import { pictureName } from "../../../games/words.js";
import { el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { icon } from "../parts.js";

/** @typedef {import("../types.js").Option} Option */

const EFFECT_ICONS = { joins: "tower", captures: "capture", safe: "shield", home: "home" };

/** @param {Option} move */
function landingName({ near, action }) {
  if (!near || action.to === "base") return gettext("your base");
  const place = pictureName(near.picture);
  const count = near.steps;
  if (count === 0) return place;
  const sentence = near.passed
    ? ngettext("%(count)s step past %(place)s", "%(count)s steps past %(place)s", count)
    : ngettext("%(count)s step before %(place)s", "%(count)s steps before %(place)s", count);
  return interpolate(sentence, { count, place });
}

/** @param {Option} move */
function startSentence({ start }) {
  if (!start) return gettext("A block leaves your base.");
  const count = start.steps;
  const sentence = count
    ? ngettext(
        "Your block is now %(count)s step from %(place)s.",
        "Your block is now %(count)s steps from %(place)s.",
        count,
      )
    : gettext("Your block is now on %(place)s.");
  return interpolate(sentence, { count, place: pictureName(start.picture) });
}

/** @param {Option} move */
function effectSentence({ effect, steps }) {
  if (effect === "joins") return gettext("It joins the tower!");
  if (effect === "captures") return gettext("It captures!");
  if (effect === "safe") return gettext("It is safe there.");
  if (effect === "home") return gettext("It brings its stack home!");
  if (!steps) return "";
  const sentence = ngettext(
    "Then %(count)s step to a tower.",
    "Then %(count)s steps to a tower.",
    steps,
  );
  return interpolate(sentence, { count: steps });
}

/** @param {Option} move */
export function moveLabel(move) {
  const sentences = [`${landingName(move)}.`, effectSentence(move), startSentence(move)];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Option} move */
export function moveFace(move) {
  const { near, effect, action } = move;
  return [
    near && action.to !== "base" && picture(`square-${near.picture}`),
    el("span", { class: "words" }, landingName(move)),
    effect && el("span", { class: "effect" }, icon(EFFECT_ICONS[effect])),
  ];
}
