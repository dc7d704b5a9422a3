// A child's aids, and the tablet's own settings.

import { bdi, el, find, picture } from "../../../site/js/dom.js";
import { compose, gettext, interpolate, language, pgettext } from "../../../site/js/i18n.js";
import { addFriend, button, icon, naming, ownIcon, whoIsIt } from "../parts.js";
import { prefers, togglePreference } from "../preferences.js";
import { hasVoice } from "../senses/voice.js";

/** @typedef {import("../types.js").Context<any>} Context */
/** @typedef {import("../../live/types.js").Aids} Aids */
/** @typedef {import("../types.js").Child} Child */

const SCAN_SECONDS = [1, 1.5, 2, 3, 4, 6, 8];

/**
 * @param {string} key
 * @param {boolean} on
 * @param {() => void} action
 * @param {...Child} face
 */
function tile(key, on, action, ...face) {
  const tick = el("span", { class: "tick" }, on && icon("check"));
  return button(key, action, { class: "tile", "aria-pressed": on }, ...face, tick);
}

/**
 * @param {string} title
 * @param {Child[]} tiles
 */
function section(title, tiles) {
  return el("section", {}, el("h3", {}, title), el("div", { class: "tiles" }, ...tiles));
}

/**
 * @param {Aids} aids
 * @param {(aids: Partial<Aids>) => void} change
 */
function comfortTiles(aids, change) {
  /** @type {[keyof Aids, Child, string][]} */
  const toggles = [
    [
      "speech",
      icon("speak"),
      hasVoice() ? gettext("Read aloud") : gettext("Read aloud: this device has no voice"),
    ],
    ["large", ownIcon("large"), gettext("Large text")],
    ["contrast", ownIcon("contrast"), gettext("High contrast")],
    ["patterns", ownIcon("patterns"), gettext("Patterns on colours")],
    ["calm", ownIcon("calm"), gettext("Calm mode")],
    ["fewer", ownIcon("fewer"), gettext("Fewer choices")],
    ["buttons", icon("list"), gettext("Choices as buttons")],
  ];
  return toggles.map(([name, sign, words]) =>
    tile(name, Boolean(aids[name]), () => change({ [name]: !aids[name] }), sign, words),
  );
}

/**
 * @param {Aids} aids
 * @param {(aids: Partial<Aids>) => void} change
 */
function inputTiles({ input, scan_seconds: seconds }, change) {
  /** @type {[Aids["input"], string, string][]} */
  const inputs = [
    ["touch", "finger", gettext("Touch or keyboard")],
    ["one-switch", "one-switch", gettext("One switch")],
    ["two-switches", "two-switches", gettext("Two switches")],
  ];
  const tiles = inputs.map(([name, sign, words]) =>
    tile(name, name === input, () => change({ input: name }), ownIcon(sign), words),
  );
  if (input !== "one-switch") return tiles;
  const slower = SCAN_SECONDS.find((each) => each > seconds) ?? seconds;
  const faster = SCAN_SECONDS.filter((each) => each < seconds).pop() ?? seconds;
  const pace = interpolate(gettext("%(seconds)s s"), {
    seconds: seconds.toLocaleString(language()),
  });
  return [
    ...tiles,
    el(
      "div",
      { class: "pace" },
      button("slower", () => change({ scan_seconds: slower }), {}, gettext("Slower")),
      el("output", {}, pace),
      button("faster", () => change({ scan_seconds: faster }), {}, gettext("Faster")),
    ),
  ];
}

/** @param {Context} context */
function childSections({ mine, child: by, send }) {
  const seat = mine.seats[by];
  if (!seat) return [];
  const change = (/** @type {Partial<Aids>} */ aids) => send({ do: "aids", by, aids });
  /** @type {[string, string][]} */
  const languages = JSON.parse(find("#languages").textContent ?? "");
  const tongues = languages.map(([code, name]) =>
    tile(
      `language-${code}`,
      code === seat.language,
      () => send({ do: "aids", by, aids: {}, language: code }),
      ownIcon("talk"),
      el("span", { lang: code, translate: "no" }, name),
    ),
  );
  return [
    section(gettext("What helps me"), comfortTiles(seat.aids, change)),
    section(gettext("How I play"), [...inputTiles(seat.aids, change), ...tongues]),
  ];
}

/** @param {Context} context */
function tabletTiles(context) {
  const { table, held, note } = context;
  /** @type {[import("../preferences.js").Preference, string, string][]} */
  const toggles = [["sound", "sound", gettext("Sounds")]];
  if (held.length > 1) toggles.push(["facing", "turn", gettext("Turn to face the player")]);
  const tiles = toggles.map(([name, sign, words]) => {
    const toggle = () => {
      togglePreference(table, name);
      note({});
    };
    return tile(name, prefers(table, name), toggle, icon(sign), words);
  });
  const leave = () => note({ sheet: "leave" });
  return [
    ...tiles,
    addFriend(context, "tile"),
    held.length > 0 &&
      button("leave", leave, { class: "tile" }, icon("leave"), gettext("Leave this tablet")),
  ];
}

/** @param {Context} context */
export function settingsSheet(context) {
  const { table, held, child } = context;
  return {
    title: held.length
      ? naming(gettext("Settings for %(name)s"), table, child)
      : gettext("Settings"),
    body: [
      whoIsIt(context),
      ...childSections(context),
      section(gettext("This tablet"), tabletTiles(context)),
    ],
  };
}

/** @param {Context} context */
export function leaveSheet({ table, held, send, note }) {
  const people = table.seats
    .filter(({ colour }) => held.includes(colour))
    .flatMap((it) => it.people);
  const tiles = people.map(({ id, name, picture: own }) => {
    const leave = () => {
      send({ do: "leave", pupil: id });
      note({ sheet: undefined });
    };
    const words = compose(pgettext("pupil", "%(name)s leaves"), { name: bdi(name) });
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
  };
}
