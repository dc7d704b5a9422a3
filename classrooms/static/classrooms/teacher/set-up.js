// Shows only the choices that belong to the chosen game.

import { find } from "../../site/js/dom.js";

const form = /** @type {HTMLFormElement} */ (find("#set-up"));

function show() {
  const chosen = new FormData(form);
  for (const part of form.querySelectorAll("[data-mode], [data-not-at]")) {
    const { mode, notAt } = /** @type {HTMLElement} */ (part).dataset;
    const otherGame = mode !== undefined && !mode.split(" ").includes(`${chosen.get("mode")}`);
    const excluded = [chosen.get("mode"), chosen.get("level")].some((it) => it === notAt);
    part.toggleAttribute("hidden", otherGame || excluded);
  }
}

form.addEventListener("change", show);
addEventListener("pageshow", show);
show();
