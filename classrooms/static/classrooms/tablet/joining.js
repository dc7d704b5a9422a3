// The pages that lead to a seat. They work without this; it adds the keypad, switches and waiting.

import { find } from "../../site/js/dom.js";
import { loadLanguage } from "../../site/js/i18n.js";
import { rememberSwitches } from "./input/handover.js";
import { Switches, stops } from "./input/switches.js";
import { forgiveFingers } from "./input/taps.js";

const SCAN_SECONDS = 2;
const ASK_AGAIN_MS = 1500;
const SWITCH_KEYS = [" ", "Enter"];

/** Nobody is known yet, so the switches say what they are: one key twice, or both keys. */
function listenForSwitches() {
  const switches = new Switches(() => stops(find("main")));
  const question = find(".which-switches");
  let first = "";
  addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    if (switches.input !== "touch" || target !== document.body || !SWITCH_KEYS.includes(key))
      return;
    event.preventDefault();
    if (repeat) return;
    question.hidden = Boolean(first);
    if (!first) return void (first = key);
    switches.use(key === first ? "one-switch" : "two-switches", SCAN_SECONDS);
    switches.restart();
  });
  document.querySelectorAll("button[name=pupil], button[name=ask]").forEach((button) =>
    button.addEventListener("click", () => {
      const pupil = button.getAttribute("value") ?? "";
      if (switches.input !== "touch") rememberSwitches(pupil, switches.input);
    }),
  );
}

/** @param {HTMLElement} keypad */
function typeWith(keypad) {
  const field = /** @type {HTMLInputElement} */ (find("#code"));
  keypad.hidden = false;
  keypad.querySelectorAll("button").forEach((key) =>
    key.addEventListener("click", () => {
      field.value = key.value ? field.value + key.value : field.value.slice(0, -1);
    }),
  );
}

/** Asks quietly: reloading would take a screen reader back to the top every time. */
async function waitForTeacher() {
  const page = await fetch(location.href)
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (page === null || page.includes("data-waiting")) setTimeout(waitForTeacher, ASK_AGAIN_MS);
  else location.reload();
}

/** The game is fetched while the child looks for their name. Safari ignores `rel="prefetch"`. */
function fetchTheGame() {
  loadLanguage(document.documentElement.lang);
  for (const link of document.querySelectorAll("link[rel=prefetch]")) {
    fetch(link.getAttribute("href") ?? "")
      .then((response) => response.blob())
      .catch(() => {});
  }
}

addEventListener("load", fetchTheGame);
forgiveFingers();
listenForSwitches();
document.querySelectorAll(".keypad").forEach((it) => typeWith(/** @type {HTMLElement} */ (it)));
if (document.querySelector("[data-waiting]")) setTimeout(waitForTeacher, ASK_AGAIN_MS);
