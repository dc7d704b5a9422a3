// Finding a seat for someone who has none.

import { chip } from "../../../games/blocks.js";
import { colourName } from "../../../games/words.js";
import { el } from "../../../site/js/dom.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { portrait, seatName } from "../../watching/tables.js";
import { CLOSES, form, nameField, opens, part, row, sends, withIcon } from "../controls.js";
import { lesson } from "../lesson.js";

/** @import { Colour, Seat } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/** @import { Page } from "./panel.js" */

/** @param {Seat} seat */
function seatOffer(seat) {
  if (seat.people.length) return interpolate(gettext("Play with %(name)s"), { name: seatName(seat) });
  const offer = seat.robot
    ? gettext("In the robot’s place (%(colour)s)")
    : gettext("On the free seat (%(colour)s)");
  return interpolate(offer, { colour: colourName(seat.colour) });
}

/**
 * Puts a pupil on this seat.
 * @param {Table} table
 * @param {Seat} seat
 * @param {number} pupil
 * @param {string | null} [style]
 */
export function placeButton(table, seat, pupil, style) {
  return sends(
    [chip(seat.colour), seatOffer(seat)],
    { do: "place", pupil, table: table.id, colour: seat.colour },
    { ...CLOSES, class: style },
  );
}

/**
 * Gives someone a place at this table: one of the class who has none, or a new name.
 * @param {Table} table
 * @param {Colour} [colour]
 */
export function latecomerPart(table, colour) {
  const unseated = lesson.pupils.filter((pupil) => pupil.status !== "present" || !pupil.table);
  const seats = el(
    "select",
    { name: "colour" },
    el("option", { value: "" }, gettext("A free seat, or the next round")),
    table.seats.map((seat) => el("option", { value: seat.colour }, seatOffer(seat))),
  );
  return part(
    gettext("Seat a latecomer"),
    row(
      [...(colour ? table.waiting : []), ...unseated].map((pupil) =>
        sends(portrait(pupil), { do: "place", pupil: pupil.id, table: table.id, colour }),
      ),
    ),
    form(
      { do: "add", table: table.id, colour },
      nameField(gettext("First name")),
      !colour && el("label", {}, gettext("Seat"), seats),
      el(
        "label",
        { class: "tick" },
        el("input", { type: "checkbox", name: "adult" }),
        gettext("An adult"),
      ),
      el("button", {}, withIcon("plus", gettext("Add"))),
    ),
  );
}

/**
 * The ways into a game that has begun: a robot's place first, as it needs no sharing.
 * @param {Table} table
 * @param {number} pupil
 * @returns {Page | null}
 */
export function latecomerPage(table, pupil) {
  const person = table.waiting.find(({ id }) => id === pupil);
  if (!person) return null;
  const offers = [...table.seats]
    .sort((one, other) => one.people.length - other.people.length)
    .map((seat) => placeButton(table, seat, pupil, seat.people.length ? null : "primary"));
  const wait = withIcon("clock", gettext("Wait for the next round"));
  return {
    title: interpolate(gettext("Seat %(name)s"), { name: person.name }),
    body: [
      el(
        "div",
        { class: "options" },
        offers,
        sends(wait, { do: "wait", pupil }, CLOSES),
        opens(gettext("Another table, and more"), { about: "pupil", pupil }, { class: "quiet" }),
      ),
    ],
  };
}
