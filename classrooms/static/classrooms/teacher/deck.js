// Draws each card's tower as she composes it, and counts the blocks of each colour.

import { fill, find } from "../../site/js/dom.js";

const BLOCKS_EACH = 3;
const form = find("#deck");
const floors = [...form.querySelectorAll("select")];

function draw() {
  for (const floor of floors) {
    const block = find(`[data-colour="${floor.value}"] .chip`).cloneNode(true);
    fill(find("span", floor.parentNode ?? form), block);
  }
  for (const tally of form.querySelectorAll("[data-colour]")) {
    const used = floors.filter(({ value }) => value === tally.getAttribute("data-colour")).length;
    fill(find("span", tally), `${used} / ${BLOCKS_EACH}`);
    tally.classList.toggle("error", used !== BLOCKS_EACH);
  }
}

form.addEventListener("change", draw);
addEventListener("pageshow", draw);
draw();
