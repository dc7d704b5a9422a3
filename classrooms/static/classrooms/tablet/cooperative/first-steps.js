// What a five-year-old needs to see at a glance: what we are doing now, and what comes next.

import { el, picture } from "../../../site/js/dom.js";
import { gettext, pgettext } from "../../../site/js/i18n.js";
import { icon, ownIcon } from "../parts.js";

/** @import { CooperativeScene } from "../../../games/types.js" */

const STEP_OF = { draw: 0, tell: 0, agree: 1, roll: 2, move: 2, stuck: 2, over: 3 };

/** @param {import("../types.js").Context<CooperativeScene>} context */
export function nowAndNext({ scene, board }) {
  if (!scene.first_steps) return null;
  const agreed = board.pictureOf(scene.cards[0]?.square);
  const steps = [
    [icon("cards"), pgettext("first steps", "Card")],
    [agreed ? picture(`square-${agreed}`) : ownIcon("talk"), pgettext("first steps", "Meet")],
    [icon("tower"), pgettext("first steps", "Build")],
    [icon("star"), pgettext("first steps", "Finished")],
  ];
  const now = STEP_OF[scene.phase];
  return el(
    "ul",
    { class: "now-and-next", "aria-label": gettext("Now and next") },
    steps.map((step, n) =>
      el("li", { "aria-current": n === now ? "step" : null }, step, n < now && icon("check")),
    ),
  );
}
