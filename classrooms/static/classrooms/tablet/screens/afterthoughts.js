// What a child may still do once their go is over: take their move back, or say thank you.

import { el } from "../../../site/js/dom.js";
import { gettext, interpolate, pgettext } from "../../../site/js/i18n.js";
import { button, icon } from "../parts.js";
import { nameOf, portrait } from "../players.js";

/** @import { Context, Screen } from "../types.js" */

/** @param {Context} context */
function takeBack({ table, scene, held, commit }) {
  const by = held.find((colour) => colour === table.take_back);
  if (!by) return null;
  const label = interpolate(gettext("Oops! Take back the move of %(name)s"), {
    name: nameOf(table, by),
  });
  return button(
    `take-back-${scene.version}`,
    () => commit({ do: "take-back", game: scene.id, version: scene.version, by }),
    { "aria-label": label, "data-menu": true },
    portrait(table, by),
    icon("undo"),
    el("span", { class: "words" }, gettext("Oops!")),
  );
}

/** @param {Context} context */
export function thanks({ table, held, send }) {
  const gift = table.to_thank;
  if (!gift || !held.includes(gift.to)) return null;
  const label = interpolate(gettext("Say thank you to %(name)s"), { name: nameOf(table, gift.by) });
  return button(
    "thank",
    () => send({ do: "thank", by: gift.to }),
    { class: "thank", "aria-label": label, "data-menu": true },
    icon("thank-you"),
    portrait(table, gift.by),
    el("span", { class: "words" }, pgettext("pupil", "Thank you!")),
  );
}

/**
 * @param {Screen} screen
 * @returns {Screen}
 */
export function withAfterthoughts(screen) {
  return {
    ...screen,
    page(context) {
      const page = screen.page(context);
      const buttons = context.learning ? [] : [thanks(context), takeBack(context)].filter(Boolean);
      if (!buttons.length) return page;
      const row = el("div", { class: "afterthoughts" }, buttons);
      return { ...page, others: [page.others, row].flat() };
    },
  };
}
