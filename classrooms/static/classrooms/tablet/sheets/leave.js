// A child gives up their seat on this tablet.

import { el, picture } from "../../../site/js/dom.js";
import { gettext, pgettext } from "../../../site/js/i18n.js";
import { named } from "../../../site/js/names.js";
import { button } from "../parts.js";

/** @import { Context } from "../types.js" */

/** @param {Context<any>} context */
export function leaveSheet({ table, mine, held, send, note }) {
  const seats = mine.late ? [mine.late] : table.seats.filter(({ colour }) => held.includes(colour));
  const people = seats.flatMap((it) => it.people);
  const tiles = people.map(({ id, name, picture: own }) => {
    const leave = () => {
      send({ do: "leave", pupil: id });
      note({ sheet: undefined });
    };
    const words = named(pgettext("pupil", "%(name)s leaves"), { name });
    return button(
      `leave-${id}`,
      leave,
      { class: "tile" },
      picture(`pupil-${own}`),
      el("span", {}, words),
    );
  });
  return {
    title: gettext("Who is leaving this tablet?"),
    body: el("div", { class: "tiles pictures" }, tiles),
    close: /** @type {const} */ ("first"),
  };
}
