// The steps that the server writes: the debrief, and a lesson's slides.

import { find } from "../../site/js/dom.js";
import { patch } from "../../site/js/patch.js";

const LIVE_STAGES = ["join", "boards"];
/** @type {Record<string, number>} A presenter's clicker sends the page keys. */
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

let stale = true;
let requests = 0;

export function outdateSlide() {
  stale = true;
}

/** @param {string} stage */
export async function fetchSlide(stage) {
  if (LIVE_STAGES.includes(stage) || !stale) return;
  stale = false;
  const [frame, request] = [find(stage === "debrief" ? "#debrief" : "#slide"), ++requests];
  if (frame.dataset.shows !== stage) frame.replaceChildren();
  frame.dataset.shows = stage;
  try {
    const response = await fetch(frame.dataset.source ?? "", { redirect: "error" });
    if (!response.ok) throw new Error(response.statusText);
    const written = new DOMParser().parseFromString(await response.text(), "text/html");
    if (request === requests) patch(frame, [...written.body.children]);
  } catch {
    // The next pulse tries again.
    stale = true;
  }
}

/**
 * Where she is signed in, the arrows step through the lesson without her phone.
 * @param {HTMLElement} screen
 */
export function stepByHand(screen) {
  const arrows = document.getElementById("by-hand");
  if (!arrows) return;
  const { show = "", stages = "" } = arrows.dataset;
  const order = stages.trim().split(" ");
  const step = (/** @type {number} */ by) => {
    const stage = by && order[order.indexOf(screen.dataset.stage ?? "") + by];
    if (!stage) return;
    const body = new URLSearchParams({ stage, csrfmiddlewaretoken: screen.dataset.csrf ?? "" });
    fetch(show, { method: "POST", body }).catch(() => (find("#offline").hidden = false));
  };
  for (const button of arrows.querySelectorAll("button[value]")) {
    button.addEventListener("click", () => step(Number(button.getAttribute("value"))));
  }
  document.addEventListener("keydown", ({ key, repeat }) => repeat || step(KEYS[key]));
}
