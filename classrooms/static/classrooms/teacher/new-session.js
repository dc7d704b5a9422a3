// Shows only the questions that her choice of lesson, and of what they play with, leaves open.

import { find } from "../../site/js/dom.js";

const form = /** @type {HTMLFormElement} */ (find("#new-session"));

function showWhatApplies() {
  const chosen = new FormData(form);
  const [kind, way] = [chosen.get("lesson") ? "lesson" : "free-play", `${chosen.get("plays_with")}`];
  for (const part of form.querySelectorAll("[data-for]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-for") !== kind);
  }
  for (const part of form.querySelectorAll("[data-with]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-with")?.includes(way));
  }
}

form.addEventListener("change", showWhatApplies);
// After Back, a browser restores her choices once this script has run.
addEventListener("pageshow", showWhatApplies);
showWhatApplies();
