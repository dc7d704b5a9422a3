// The blind draw.

import { cardBack, cardFace } from "../../../games/cards.js";
import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { icon, ownIcon } from "../parts.js";
import { naming, ownButton } from "../players.js";
import { awaited, awaitedHere } from "../screens/turn.js";

/** @import { CooperativeScene } from "../../../games/types.js" */
/** @import { Colour, Context, Screen } from "../types.js" */

/** @type {Colour[]} The tower in the help's pictures. */
export const EXAMPLE = ["red", "blue", "yellow"];

/** @param {Context<any>} context */
export function cardTurning({ board }) {
  const card = { colours: EXAMPLE, missing: EXAMPLE, blocks: [], ordered: false, choices: {} };
  return [cardBack(), icon("next"), cardFace({ ...card, square: null }, board)];
}

/** @type {Screen<CooperativeScene>} */
export const draw = {
  actor: awaitedHere,
  page(context) {
    const { table, scene, acting, act } = context;
    const about = awaited(scene);
    const take = () => act({ do: "draw", by: about });
    // The draw is blind, so keys and switches lose nothing by having one button for all the cards.
    const fan = Array.from({ length: scene.undrawn }, (_, n) => {
      const slot = el("div", { "--n": n - (scene.undrawn - 1) / 2 }, cardBack());
      slot.onclick = acting ? take : null;
      return slot;
    });
    const line = acting
      ? gettext("%(name)s, pick a card!")
      : gettext("%(name)s is picking a card.");
    return {
      about,
      subject: acting ? `draw-${scene.version}` : undefined,
      line: naming(line, table, about),
      picture: icon("cards"),
      help: () => [
        [[cardBack(), cardBack(), ownIcon("finger")], gettext("When it is your go, tap any card.")],
        [cardTurning(context), gettext("It shows a tower to build together.")],
      ],
      stage: el(
        "div",
        {
          class: "fan",
          "data-key": `fan-${scene.undrawn}`,
          "data-open": acting,
          "aria-hidden": true,
        },
        fan,
      ),
      main:
        acting &&
        ownButton(context, `draw-${scene.undrawn}`, take, icon("cards"), gettext("Take a card")),
    };
  },
};
