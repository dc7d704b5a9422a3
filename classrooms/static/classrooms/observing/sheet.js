// The grid as she sees it: a column for each child of one table, and a row for each sign.

import { bdi, el, picture } from "../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../site/js/i18n.js";

/** @import { Child, Grid, Group, Labels } from "./types.js" */
/**
 * @typedef {object} Sheet
 * @property {Grid} grid
 * @property {Labels} labels
 * @property {Group} group The open one.
 * @property {string} help What the next tick says.
 * @property {Record<string, string>} boxes With the taps that are still on their way.
 * @property {(child: Child, row: string | number, help: string) => void} mark
 * @property {(group: Group) => void} openGroup
 * @property {(help: string) => void} chooseHelp
 */

/** @type {Record<string, string>} */
const TICKS = { alone: "icon-check", helped: "icon-hand" };

/**
 * @param {string} key
 * @param {() => void} action
 * @param {import("../../site/js/dom.js").Attributes} attributes
 * @param {...import("../../site/js/dom.js").Child} children
 */
function button(key, action, attributes, ...children) {
  const made = el("button", { type: "button", "data-key": key, ...attributes }, ...children);
  made.onclick = action;
  return made;
}

/**
 * @param {Sheet} sheet
 * @param {Child} child
 */
function isWatched({ boxes }, { id }) {
  return Object.entries(boxes).some(([box, help]) => help && box.startsWith(`${id} `));
}

/**
 * Nobody is missed for being away.
 * @param {Sheet} sheet
 * @param {Group} group
 */
function missed(sheet, { table, children }) {
  return table ? children.filter((child) => !isWatched(sheet, child)) : [];
}

/** @param {number} count */
function notWatched(count) {
  const text = ngettext("%(count)s not watched yet", "%(count)s not watched yet", count);
  return interpolate(text, { count });
}

/** @param {Child} child */
function face({ picture: name }) {
  return picture(`pupil-${name}`);
}

/**
 * @param {Sheet} sheet
 * @param {Child} child
 */
function head(sheet, child) {
  const unseen = missed(sheet, sheet.group).includes(child);
  return el(
    "a",
    { class: `child ${child.colour}`, href: child.journal, "data-key": child.id },
    face(child),
    el("span", { id: `child-${child.id}` }, bdi(child.name)),
    unseen &&
      el(
        "span",
        { class: child.watched_lately ? "unseen" : "unseen long" },
        picture("icon-eye"),
        el("span", { class: "visually-hidden" }, gettext("Not watched yet")),
      ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {[string, string]} sign
 */
function signRow({ group, boxes, labels, help, mark }, [sign, label]) {
  const next = sign === "nothing" ? "alone" : help;
  const box = (/** @type {Child} */ child) => {
    const [id, held] = [`box-${child.id}-${sign}`, boxes[`${child.id} ${sign}`]];
    const words = held === "helped" && labels.sign_help.find(([value]) => value === held)?.[1];
    const attributes = {
      id,
      class: `box ${held || next}`,
      "aria-pressed": Boolean(held),
      "aria-labelledby": `child-${child.id} sign-${sign} ${id}`,
    };
    return button(
      id,
      () => mark(child, sign, held ? "" : next),
      attributes,
      held ? picture(TICKS[held]) : face(child),
      el("span", { class: "visually-hidden" }, words),
    );
  };
  return el(
    "div",
    { class: "sign", "data-key": sign },
    el("span", { id: `sign-${sign}` }, label),
    group.children.map(box),
  );
}

/**
 * @param {Sheet} sheet
 * @param {Child} child
 * @param {Child["goals"][number]} goal
 */
function goalRow({ boxes, labels, mark }, child, { id, text }) {
  const held = boxes[`${child.id} ${id}`];
  return el(
    "div",
    { class: "goal", role: "group", "aria-labelledby": `goal-${id}`, "data-key": `goal-${id}` },
    el("p", { id: `goal-${id}` }, face(child), el("strong", {}, bdi(child.name)), " ", bdi(text)),
    labels.goal_help.map(([help, label]) =>
      button(
        help,
        () => mark(child, id, held === help ? "" : help),
        { "aria-pressed": held === help },
        label,
      ),
    ),
  );
}

/**
 * @param {Sheet} sheet
 * @param {string} notes The address of the session's notes.
 */
export function drawSheet(sheet, notes) {
  const { children, table } = sheet.group;
  return el(
    "div",
    { class: "card", "--children": children.length },
    el(
      "div",
      { class: "children" },
      children.map((child) => head(sheet, child)),
    ),
    sheet.labels.signs.map((sign) => signRow(sheet, sign)),
    children.flatMap((child) => child.goals.map((goal) => goalRow(sheet, child, goal))),
    el(
      "p",
      { class: "row spread muted" },
      gettext("Tap a name to set that child’s goals."),
      table &&
        el(
          "a",
          { class: "button quiet", href: `${notes}?table=${table}` },
          picture("icon-note"),
          gettext("Write a note"),
        ),
    ),
  );
}

/** @param {Sheet} sheet */
export function drawHelps({ labels, help, chooseHelp }) {
  return labels.sign_help.map(([value, label]) =>
    button(
      value,
      () => chooseHelp(value),
      { class: value, "aria-pressed": value === help },
      picture(TICKS[value]),
      label,
    ),
  );
}

/** @param {Group} group */
function groupName({ table, label }) {
  return table ? interpolate(gettext("Table %(number)s"), { number: label }) : label;
}

/** @param {Sheet} sheet */
export function drawGroups(sheet) {
  return sheet.grid.groups.map((group) => {
    const count = missed(sheet, group).length;
    const said = [
      groupName(group),
      group.calling && gettext("asks for help"),
      count && notWatched(count),
    ];
    return button(
      group.label,
      () => sheet.openGroup(group),
      {
        class: group.calling ? "calling" : null,
        "aria-pressed": group === sheet.group,
        "aria-label": said.filter(Boolean).join(", "),
      },
      group.calling && picture("icon-help-me"),
      group.label,
      count > 0 && el("small", {}, count),
    );
  });
}

/**
 * Whom she has not watched on this day, and first those whom she has not watched lately.
 * @param {Sheet} sheet
 */
export function drawUnwatched(sheet) {
  const all = sheet.grid.groups.flatMap((group) =>
    missed(sheet, group).map((child) => ({ child, group })),
  );
  /** @param {string} title @param {boolean} lately */
  const list = (title, lately) => {
    const buttons = all
      .filter(({ child }) => child.watched_lately === lately)
      .map(({ child, group }) =>
        button(
          String(child.id),
          () => sheet.openGroup(group),
          {},
          face(child),
          bdi(child.name),
          el("small", {}, [groupName(group), child.last_watched].filter(Boolean).join(" · ")),
        ),
      );
    return buttons.length ? [el("h2", {}, title), el("div", { class: "row" }, buttons)] : [];
  };
  return {
    count: all.length,
    summary: [el("span", { class: "unseen" }, picture("icon-eye")), notWatched(all.length)],
    lists: [
      ...list(gettext("Not in the last three weeks either"), false),
      ...list(gettext("Watched lately"), true),
    ],
  };
}
