// The panels about people: a seat, a pupil, latecomers, and the whole class.

import { chip } from "../../games/blocks.js";
import { colourName } from "../../games/words.js";
import { bdi, el, find } from "../../site/js/dom.js";
import { gettext, interpolate } from "../../site/js/i18n.js";
import { portrait, seatName, tableName } from "../watching/tables.js";
import { CLOSES, form, hint, opens, part, row, sends, withIcon } from "./controls.js";
import { lesson, placeOf, workingTablets } from "./lesson.js";
import { sharing } from "./needs.js";
import { playForPart } from "./playing.js";
import { question, rollLine } from "./rounds.js";

/** @import { Board } from "../../games/board.js" */
/** @import { Colour, Person, Seat } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */
/** @import { Page } from "./panel.js" */

/**
 * @param {string} label
 * @param {string} [value]
 */
function nameField(label, value) {
  const input = el("input", {
    name: "name",
    value,
    required: true,
    autocomplete: "off",
    dir: "auto",
  });
  return el("label", {}, label, input);
}

/** @param {Seat} seat */
function seatOffer(seat) {
  return seat.people.length
    ? interpolate(gettext("Play with %(name)s"), { name: seatName(seat) })
    : interpolate(gettext("In the robot's place (%(colour)s)"), {
        colour: colourName(seat.colour),
      });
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

/** @param {Person} person */
function movePart({ id: pupil }) {
  const lines = lesson.tables.map((table) => {
    const seats = table.seats
      .filter((seat) => !seat.people.some(({ id }) => id === pupil))
      .map((seat) => {
        const label = { ...CLOSES, "aria-label": seatOffer(seat), title: seatOffer(seat) };
        const command = /** @type {const} */ ({
          do: "place",
          pupil,
          table: table.id,
          colour: seat.colour,
        });
        return sends([chip(seat.colour), bdi(seatName(seat))], command, label);
      });
    const summary = interpolate(gettext("A chosen seat at table %(number)s"), {
      number: table.number,
    });
    return {
      anywhere: sends(tableName(table), { do: "place", pupil, table: table.id }, CLOSES),
      chosen: el(
        "details",
        { "data-key": table.id, open: table.waiting.some(({ id }) => id === pupil) },
        el("summary", {}, summary),
        row(seats),
      ),
    };
  });
  return part(
    gettext("Move to"),
    hint(gettext("A free seat or a robot's place if there is one; otherwise the next round.")),
    row(lines.map((line) => line.anywhere)),
    el(
      "div",
      { class: "chosen-seats" },
      lines.map((line) => line.chosen),
    ),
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
    movePart(person),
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
        table &&
          opens(
            gettext("Remove from the session"),
            { about: "remove", pupil },
            { class: "danger" },
          ),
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
  const playing = playForPart(table, colour, board);
  const folded = (/** @type {Person} */ person) =>
    el(
      "details",
      { "data-key": person.id },
      el("summary", {}, portrait(person)),
      pupilParts(person, table),
    );
  return {
    title: [chip(colour), bdi(seatName(seat))],
    table: playing ? table : undefined,
    body: [
      people.length > 0 && row(standIn),
      playing,
      ...(people.length === 1 ? pupilParts(people[0], table) : people.map(folded)),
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
    .map((seat) =>
      sends(
        [chip(seat.colour), seatOffer(seat)],
        { do: "place", pupil, table: table.id, colour: seat.colour },
        { ...CLOSES, class: seat.people.length ? null : "primary" },
      ),
    );
  const wait = withIcon("clock", gettext("Wait for the next round"));
  return {
    title: interpolate(gettext("Seat %(name)s"), { name: person.name }),
    body: [
      el(
        "div",
        { class: "options" },
        offers,
        el("button", { type: "button", ...CLOSES }, wait),
        opens(gettext("Another table, and more"), { about: "pupil", pupil }, { class: "quiet" }),
      ),
    ],
  };
}

/** @param {number} pupil */
export function removalPage(pupil) {
  const name = lesson.pupils.find(({ id }) => id === pupil)?.name ?? "";
  return question(
    interpolate(gettext("Remove %(name)s from the session?"), { name }),
    gettext("This pupil loses the seat and can't join again, unless you allow it under “Pupils”."),
    sends(gettext("Remove from the session"), { do: "remove", pupil }, { class: "danger" }),
  );
}

/** @returns {Page} */
export function classPage() {
  const lines = [...lesson.pupils]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((pupil) => {
      const table = lesson.tablesById.get(pupil.table ?? 0);
      const seated = table ? tableName(table) : gettext("No table");
      const where = pupil.status === "removed" ? gettext("Removed") : seated;
      const label = opens(
        [portrait(pupil), el("span", { class: "muted" }, where)],
        { about: "pupil", pupil: pupil.id },
        { class: "quiet" },
      );
      if (pupil.status !== "removed") return rollLine(pupil, label, pupil.status === "absent");
      const back =
        table && sends(gettext("Let back in"), { do: "place", pupil: pupil.id, table: table.id });
      return el("li", { "data-key": pupil.id }, label, back);
    });
  const nobody = el("p", { class: "empty" }, gettext("Pupils appear here as they join."));
  return {
    title: gettext("Pupils"),
    body: [lines.length ? el("ul", { class: "roll" }, lines) : nobody],
  };
}
