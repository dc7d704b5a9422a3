// Shows only the choices that belong to the chosen game.

import { find } from "../../site/js/dom.js";

const form = /** @type {HTMLFormElement} */ (find("#set-up"));

function show() {
  const mode = new FormData(form).get("mode");
  for (const part of form.querySelectorAll("[data-mode]")) {
    part.toggleAttribute("hidden", part.getAttribute("data-mode") !== mode);
  }
}

form.addEventListener("change", show);
addEventListener("pageshow", show);
show();
