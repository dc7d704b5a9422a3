// The panel of a pupil, and that of a seat with whoever is on it.

import { chip } from "../../../games/blocks.js";
import { bdi, el, find } from "../../../site/js/dom.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { hasRealBlocks, portrait, seatName, tableName } from "../../watching/tables.js";
import { CLOSES, form, hint, nameField, part, row, sends, tells, withIcon } from "../controls.js";
import { isFollowed, lesson, placeOf, workingTablets } from "../lesson.js";
import { sharing } from "../needs.js";
import { latecomerPart, placeButton } from "./latecomers.js";
import { playForPart } from "./playing.js";
import { easyLandingButton } from "./rules.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Person, Seat } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/** @import { Page } from "./panel.js" */

/**
 * The other tablets at the pupil's table, known by who is on them.
 * @param {Person} person
 * @param {Table} table
 */
function tabletPart({ id: pupil }, table) {
  const own = placeOf(table, pupil)?.device;
  const others = workingTablets(table)
    .filter(({ device }) => device !== own)
    .map(({ device, names }) => sends(sharing(names), { do: "hand-over", pupil, device }, CLOSES));
  if (!own && !others.length) return null;
  const free = gettext("Free the seat for any tablet");
  return part(
    gettext("Change tablet"),
    row(others, !!own && sends(free, { do: "hand-over", pupil, device: null }, CLOSES)),
  );
}

/**
 * @param {Person} person
 * @param {Table} [own]
 */
function moveParts({ id: pupil }, own) {
  const tables = lesson.tables
    .filter((table) => table !== own)
    .map((table) => sends(tableName(table), { do: "place", pupil, table: table.id }, CLOSES));
  const seats = own?.seats
    .filter((seat) => !seat.people.some(({ id }) => id === pupil))
    .map((seat) => placeButton(own, seat, pupil));
  return [
    tables.length > 0 &&
      part(
        gettext("Move to"),
        hint(gettext("A free seat or a robot’s place if there is one; otherwise the next round.")),
        row(tables),
      ),
    seats && part(gettext("Change seat"), row(seats)),
  ];
}

/**
 * Nothing is asked first, as she can let the pupil back in.
 * @param {Person} person
 */
function removeButton({ id: pupil, name }) {
  const done = gettext("%(name)s can no longer join. You can take that back under “Pupils”.");
  return sends(
    gettext("Remove from the session"),
    { do: "remove", pupil },
    { class: "danger", ...tells(interpolate(done, { name })) },
  );
}

/**
 * @param {Person} person
 * @param {Table} [table]
 */
function pupilParts(person, table) {
  const pupil = person.id;
  const notes = `${find("[data-notes]").dataset.notes}?pupil=${pupil}`;
  return [
    table && tabletPart(person, table),
    ...moveParts(person, table),
    part(
      gettext("This pupil"),
      form(
        { do: "rename", pupil },
        nameField(gettext("Name"), person.name),
        el("button", {}, gettext("Rename")),
      ),
      row(
        el("a", { class: "button", href: notes }, withIcon("note", gettext("Write a note"))),
        table && sends(gettext("Mark absent"), { do: "absent", pupil, absent: true }, CLOSES),
        table && removeButton(person),
      ),
    ),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {Board} board
 * @returns {Page}
 */
export function seatPage(table, seat, board) {
  const { colour, people } = seat;
  const robot = !table.staff.stand_ins.includes(colour);
  const standIn = sends(
    withIcon("robot", robot ? gettext("A robot stands in") : gettext("Hand the seat back")),
    { do: "stand-in", table: table.id, colour, robot },
    CLOSES,
  );
  const playing = isFollowed(table) && playForPart(table, colour, board);
  // A pair's two pupils fit in the panel; a team's nine would not.
  const fold = (/** @type {Person} */ person) =>
    el(
      "details",
      { "data-key": person.id, open: people.length === 2 },
      el("summary", {}, portrait(person)),
      pupilParts(person, table),
    );
  return {
    title: [chip(colour), bdi(seatName(seat))],
    table: playing ? table : undefined,
    body: [
      people.length > 0 && !hasRealBlocks(table) && row(standIn, easyLandingButton(table, colour)),
      playing,
      ...(people.length === 1 ? pupilParts(people[0], table) : people.map(fold)),
      !people.length && latecomerPart(table, colour),
    ],
  };
}

/**
 * @param {number} id
 * @returns {Page | null}
 */
export function pupilPage(id) {
  const pupil = lesson.pupils.find((other) => other.id === id);
  if (!pupil) return null;
  const table = pupil.status === "present" ? lesson.tablesById.get(pupil.table ?? 0) : undefined;
  return { title: portrait(pupil), body: pupilParts(pupil, table) };
}
