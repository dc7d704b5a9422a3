// Tells how many sheets the kit will take, whenever she changes her mind.

import { fill, find } from "../site/js/dom.js";

const form = /** @type {HTMLFormElement} */ (find("form.kit"));
const told = find("#sheets");
let asked = 0;

async function count() {
  const turn = ++asked;
  const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const response = await fetch(`?part=kit&count=1&${query}`, { redirect: "error" }).catch(() => null);
  const sentence = response?.ok && (await response.text());
  if (turn === asked) fill(told, sentence);
}

form.addEventListener("input", count);
// After Back, a browser restores her choices without a word.
addEventListener("pageshow", count);
