// A child's aids, and the tablet's own settings.

import { el, find } from "../../../site/js/dom.js";
import { gettext, interpolate, language } from "../../../site/js/i18n.js";
import { named } from "../../../site/js/names.js";
import { sender, settingsOf } from "../child.js";
import { group } from "../input/switches.js";
import { button, icon, ownIcon } from "../parts.js";
import { labelOf, whoIsIt } from "../players.js";
import { prefers, togglePreference } from "../preferences.js";
import { hasVoice } from "../senses/voice.js";
import { trialSeconds } from "./trial.js";

/** @import { Aids } from "../../live/types.js" */
/** @import { Preference } from "../preferences.js" */
/** @import { Child, Trial } from "../types.js" */
/** @typedef {import("../types.js").Context<any>} Context */

const SCAN_SECONDS = [1, 1.5, 2, 3, 4, 6, 8];
/** The languages whose flag is in `icons.svg`, for a child who can't read their names. */
const FLAGS = ["en", "fr"];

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
  const look = { class: "tiles", ...group(title) };
  return el("section", {}, el("h3", {}, title), el("div", look, ...tiles));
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
 * @param {(sign: string, input: {input: Aids["input"]}) => void} tryOut
 */
function inputTiles({ input, scan_seconds: seconds }, change, tryOut) {
  /** @type {[Aids["input"], string, string][]} */
  const inputs = [
    ["touch", "finger", gettext("Touch or keyboard")],
    ["one-switch", "one-switch", gettext("One switch")],
    ["two-switches", "two-switches", gettext("Two switches")],
  ];
  const tiles = inputs.map(([name, sign, words]) => {
    const choose = () => name !== input && tryOut(sign, { input: name });
    return tile(name, name === input, choose, ownIcon(sign), words);
  });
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
function childSections({ mine, child: by, send, note }) {
  const seat = settingsOf(mine, by);
  if (!seat) return [];
  const change = (/** @type {Partial<Aids>} */ aids) =>
    send({ do: "aids", by: sender(mine, by), aids });
  /** @type {[string, string][]} */
  const languages = JSON.parse(find("#languages").textContent ?? "");
  const seconds = trialSeconds(seat.aids);
  /** @type {(sign: string, setting: Pick<Trial, "input" | "language">) => void} */
  const tryOut = (sign, setting) =>
    note({ sheet: "trial", child: by, trial: { by, sign, seconds, ...setting } });
  const tongues = languages.map(([code, name]) => {
    const sign = FLAGS.includes(code) ? `flag-${code}` : "talk";
    return tile(
      `language-${code}`,
      code === seat.language,
      () => code !== seat.language && tryOut(sign, { language: code }),
      ownIcon(sign),
      el("span", { lang: code, translate: "no" }, name),
    );
  });
  return [
    section(gettext("What helps me"), comfortTiles(seat.aids, change)),
    section(gettext("How I play"), [...inputTiles(seat.aids, change, tryOut), ...tongues]),
  ];
}

/** @param {Context} context */
function tabletTiles(context) {
  const { table, mine, held, note } = context;
  /** @type {[Preference, string, string][]} */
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
    (held.length > 0 || mine.late) &&
      button("leave", leave, { class: "tile" }, icon("leave"), gettext("Leave this tablet")),
  ];
}

/** @param {Context} context */
export function settingsSheet(context) {
  const { table, held, child } = context;
  return {
    title: held.length
      ? named(gettext("Settings for %(name)s"), { name: labelOf(table, child) })
      : gettext("Settings"),
    body: [
      whoIsIt(context),
      ...childSections(context),
      section(gettext("This tablet"), tabletTiles(context)),
    ],
  };
}
