// The observation grid. A tap shows at once, and reaches the server when it can.

import { el, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate, ngettext, usePageLanguage } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { deliver, deliverLeftovers, keep, waiting } from "./outbox.js";
import { drawGroups, drawHelps, drawSheet, drawUnwatched } from "./sheet.js";

/** @import { Sheet } from "./sheet.js" */
/** @import { Grid, Labels } from "./types.js" */

const REFRESH_MILLISECONDS = 5000;

const { taps: address = "", notes = "" } = find("#observing").dataset;
/** @type {Labels} */
const labels = JSON.parse(find("#labels").textContent ?? "");
/** @type {Grid} */
let grid = JSON.parse(find("#grid").textContent ?? "");
/** How far the server's clock is ahead of this one, which may be wrong. */
let ahead = grid.now - Date.now() / 1000;
let lastTap = 0;
let help = "alone";
let trouble = "";
let lost = 0;
let sending = false;

function ownTaps() {
  return waiting().flatMap((one) => (one.address === address ? [one.tap] : []));
}

/** The address remembers it, so that a reload or Back finds the same table. */
function groupOnShow() {
  const asked = new URLSearchParams(location.search);
  const ofTable = grid.groups.filter(({ table }) => String(table ?? "") === asked.get("table"));
  return ofTable.find(({ label }) => label === asked.get("part")) ?? ofTable[0] ?? grid.groups[0];
}

/** @type {Sheet["openGroup"]} */
function openGroup({ table, label }) {
  const asked = new URLSearchParams(location.search);
  asked.set("table", String(table ?? ""));
  asked.set("part", label);
  history.replaceState(null, "", `?${asked}`);
  draw();
  scrollTo(0, 0);
}

/** @type {Sheet["chooseHelp"]} */
function chooseHelp(chosen) {
  help = chosen;
  draw();
}

/** @type {Sheet["mark"]} */
function mark(child, row, taken) {
  lastTap = Math.max(Date.now() / 1000 + ahead, lastTap + 0.001);
  keep(address, { day: grid.day, pupil: child.id, row, help: taken, at: lastTap });
  lost = 0;
  draw();
  send();
}

async function send() {
  if (sending) return;
  sending = true;
  const answer = await deliver(address, location.search);
  sending = false;
  if (answer === "gone") return location.reload();
  trouble = typeof answer === "string" ? answer : "";
  if (typeof answer !== "string") {
    grid = answer.grid;
    ahead = grid.now - Date.now() / 1000;
    lost += answer.lost;
  }
  draw();
  if (!trouble && ownTaps().length) send();
}

function delivery() {
  const count = ownTaps().length;
  if (trouble === "signed-out") {
    const link = el("a", { href: location.href }, gettext("Sign in again"));
    return [picture("icon-lock"), gettext("Your taps are kept on this device."), " ", link];
  }
  if (trouble) {
    const kept = ngettext(
      "No connection. %(count)s tap is kept on this device, and will be sent.",
      "No connection. %(count)s taps are kept on this device, and will be sent.",
      count,
    );
    const text = count ? interpolate(kept, { count }) : gettext("No connection. You can go on.");
    return [picture("icon-offline"), text];
  }
  const refused = ngettext(
    "%(count)s tap was not kept: its pupil or goal is no longer there.",
    "%(count)s taps were not kept: their pupil or goal is no longer there.",
    lost,
  );
  return lost > 0 && [picture("icon-warning"), interpolate(refused, { count: lost })];
}

function draw() {
  const group = groupOnShow();
  find("#nobody").hidden = Boolean(group);
  for (const part of ["#sheet", "#thumb", "#unwatched"]) find(part).hidden = !group;
  if (!group) return;
  const boxes = { ...grid.boxes };
  for (const tap of ownTaps()) {
    if (tap.day === grid.day) boxes[`${tap.pupil} ${tap.row}`] = tap.help;
  }
  /** @type {Sheet} */
  const sheet = { grid, labels, group, help, boxes, mark, openGroup, chooseHelp };
  const unwatched = drawUnwatched(sheet);
  find("#unwatched").hidden = !unwatched.count;
  patch(find("#unwatched > summary"), unwatched.summary);
  patch(find("#unwatched > div"), unwatched.lists);
  patch(find("#date"), grid.date);
  patch(find("#sheet"), drawSheet(sheet, notes));
  patch(find("#helps"), drawHelps(sheet));
  patch(find("#groups"), drawGroups(sheet));
  patch(find("#delivery"), delivery());
}

function catchUp() {
  if (document.hidden && !waiting().length) return;
  send();
  deliverLeftovers(address);
}

usePageLanguage().then(() => {
  draw();
  catchUp();
  setInterval(catchUp, REFRESH_MILLISECONDS);
  addEventListener("online", catchUp);
  document.addEventListener("visibilitychange", catchUp);
});
