// The teacher's console: shows what the server sends, and sends what she taps.

import { find } from "../../site/js/dom.js";
import { gettext, interpolate, usePageLanguage } from "../../site/js/i18n.js";
import { arrange } from "../../site/js/patch.js";
import { Connection } from "../live/connection.js";
import { newNotice, noticeWords } from "../live/notice.js";
import { reloadAfterSleep, reloadIfLaidAnew } from "../watching/page.js";
import { playerName } from "../watching/tables.js";
import { Card } from "./card.js";
import { drawLead, drawTimer } from "./lead.js";
import { lesson, show } from "./lesson.js";
import { needsMayDiffer, needsOf, reason } from "./needs.js";
import { giveWayTo, keepPlace, tablesInOrder } from "./order.js";
import { Panel } from "./panel/panel.js";
import { drawToolbar } from "./toolbar.js";

/** @import { ConsoleCommand } from "../live/types.js" */
/** @import { Table } from "./lesson.js" */

const TOAST_MILLISECONDS = 8000;
/** One pulse serves a whole class that joins at once. */
const GATHER_MILLISECONDS = 100;
/** If one seems later than this, the server's clock has been put back. */
const LATEST_PULSE_MILLISECONDS = 60_000;

const words = usePageLanguage();
const panel = new Panel();
/** @type {Map<number, Card>} */
const cards = new Map();
/** @type {Set<number>} The tables whose cards are out of date. */
const changed = new Set();
let drawing = 0;
let toasting = 0;
let asking = 0;
let lastPulse = "";
/** @type {number | null} The server's clock less this page's. */
let clockGap = null;

const live = new Connection({
  session({ session }) {
    reloadIfLaidAnew(session);
    if (!lesson.hasCodes) askForNeeds();
    lesson.session = session;
    drawSoon(session.tables);
  },
  table({ table, staff }) {
    if (!staff) return;
    const before = lesson.tablesById.get(table.id);
    const now = { ...table, staff };
    lesson.tablesById.set(table.id, now);
    if (before && needsMayDiffer(before, now)) askForNeeds();
    if (before) announceUndo(before, now);
    drawSoon([table.id]);
  },
  pulse({ needs = {}, gone = [], here = [], has_codes: hasCodes = true, another_day, now = 0 }) {
    reloadAfterSleep();
    if (clockGap === null && !hasCodes) live.send({ do: "attend" }).then(askForNeeds);
    // A pulse that is read late makes the gap look smaller, and would make her next tap look old.
    const gap = now - performance.now();
    if (clockGap === null || gap > clockGap || gap < clockGap - LATEST_PULSE_MILLISECONDS) {
      clockGap = gap;
    }
    lesson.now = now;
    if (lesson.session) drawTimer(lesson.session);
    const told = { needs, gone, here, hasCodes, anotherDay: Boolean(another_day) };
    if (JSON.stringify(told) === lastPulse) return;
    lastPulse = JSON.stringify(told);
    const before = lesson.needs;
    Object.assign(lesson, told);
    announceCalls(before);
    drawSoon([...lesson.tablesById.keys()]);
  },
  status: (online) => (find("#offline").hidden = online),
});

/** Needs come with a pulse. Asking for one now shows a call at once, not at the next heartbeat. */
function askForNeeds() {
  asking ||= setTimeout(() => {
    asking = 0;
    live.transmit(live.heartbeat());
  }, GATHER_MILLISECONDS);
}

/** @param {number[]} tables */
function drawSoon(tables) {
  tables.forEach((id) => changed.add(id));
  words.then(() => (drawing ||= requestAnimationFrame(draw)));
}

function draw() {
  drawing = 0;
  if (!lesson.session) return;
  const elements = tablesInOrder().map((table) => {
    const card = cards.get(table.id) ?? new Card(table.id);
    cards.set(table.id, card);
    if (changed.delete(table.id)) card.draw(table);
    return card.element;
  });
  arrange(find("#tables"), elements);
  find("#loading").hidden = elements.length > 0;
  drawToolbar(lesson.session);
  drawLead(lesson.session);
  panel.draw();
}

/**
 * A call must reach her wherever she has scrolled to, and through an open panel.
 * @param {typeof lesson.needs} before
 */
function announceCalls(before) {
  for (const table of lesson.tables) {
    const call = needsOf(table).find(({ why }) => why === "call");
    if (!call || before[table.id]?.some(({ why }) => why === "call")) continue;
    giveWayTo(table);
    toastAbout(table, reason(table, call));
  }
}

/**
 * @param {Table} before
 * @param {Table} now
 */
function announceUndo(before, now) {
  const notice = newNotice(before, now);
  if (notice?.by) toastAbout(now, noticeWords(notice, playerName.bind(null, now)));
}

/**
 * @param {Table} table
 * @param {string} reason
 */
function toastAbout({ number }, reason) {
  toast(interpolate(gettext("Table %(number)s: %(reason)s"), { number, reason }));
}

/** @param {string} [text] */
function toast(text) {
  show(find("#toast"), text);
  clearTimeout(toasting);
  if (text) toasting = setTimeout(toast, TOAST_MILLISECONDS);
}

/**
 * Sends a control's commands, and tells whether they were all done.
 * @param {HTMLElement} control
 * @param {object} fields
 */
async function send(control, fields) {
  if (control.classList.contains("sending")) return false;
  /** @type {ConsoleCommand[]} */
  const commands = [JSON.parse(control.dataset.command ?? "[]")].flat();
  toast();
  control.classList.add("sending");
  const tapped_at = clockGap === null ? null : Math.round(performance.now() + clockGap);
  const seen = { revision: lesson.session?.revision, tapped_at };
  const answers = await Promise.all(
    commands.map((command) => live.send({ ...command, ...fields, ...seen })),
  );
  control.classList.remove("sending");
  const refusal = answers.find((answer) => answer.type === "refused");
  if (refusal) toast(refusal.message);
  return !refusal;
}

document.addEventListener("click", async ({ target, detail }) => {
  const button = /** @type {Element} */ (target).closest("button");
  // The second half of a double tap would undo twice, or hit a button that has just appeared.
  if (button?.type !== "button" || detail > 1) return;
  const { topic, command, closes, tells, forChild } = button.dataset;
  const touched = lesson.tables.find(({ id }) => cards.get(id)?.element.contains(button));
  if (touched) keepPlace(touched, () => drawSoon([]));
  if (topic) return panel.open(JSON.parse(topic), button);
  const chooser = /** @type {HTMLInputElement | null} */ (
    document.querySelector("[name=chosen_by]:checked")
  );
  const opened = panel.topic;
  const done =
    !command || (await send(button, forChild === undefined ? {} : { chosen_by: chooser?.value }));
  if (done && tells) toast(tells);
  if (done && closes !== undefined && panel.topic === opened) panel.close();
});

// These folds end the page, so what they hold would open out of sight.
for (const fold of document.querySelectorAll("#codes, .phone")) {
  fold.addEventListener("toggle", () => {
    if (fold.hasAttribute("open")) fold.scrollIntoView({ block: "nearest" });
  });
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.command) return;
  event.preventDefault();
  const { name, text, colour, adult, ...answers } = Object.fromEntries(new FormData(form));
  const fields = { name, text, answers, ...(colour && { colour }), ...(adult && { adult: true }) };
  if (await send(form, fields)) form.reset();
});
