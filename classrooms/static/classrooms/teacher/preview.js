// Keeps the preview of a class list in step with her choices. The server checks them all again.

import { find } from "../../site/js/dom.js";

const NEW = "0";
const found = find("#found");

/** Each row shows only what applies to it, and a pupil who has a row is not offered to leave. */
function tidy() {
  const chosen = new Set();
  for (const row of found.querySelectorAll("tbody tr")) {
    const keep = row.querySelector("input");
    const who = row.querySelector("select");
    row.classList.toggle("out", keep?.checked === false);
    row.classList.toggle("known", who !== null && who.value !== NEW);
    if (keep?.checked) chosen.add(who?.value);
  }
  const leaving = document.getElementById("leaving");
  if (!leaving) return;
  const boxes = [...leaving.querySelectorAll("input")];
  for (const box of boxes) box.closest("div")?.toggleAttribute("hidden", chosen.has(box.value));
  leaving.hidden = boxes.every((box) => chosen.has(box.value));
}

found.addEventListener("change", tidy);
window.addEventListener("pageshow", tidy);
tidy();

// Once she changes how the list is read, the pupils on show are no longer the ones it gives.
find("#reading").addEventListener("change", () => {
  found.classList.add("stale");
  for (const control of document.querySelectorAll("#found :enabled, [name=confirm]")) {
    control.setAttribute("disabled", "");
  }
  find("#show").hidden = false;
});
