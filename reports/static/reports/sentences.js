// The class's sentences: boxes that fit their words, copying, and no edit lost by leaving.

import { find } from "../site/js/dom.js";

const form = document.querySelector("#sentences");
const boxes = [...document.querySelectorAll("textarea")];

/** @param {HTMLTextAreaElement} box */
function fit(box) {
  box.style.height = "";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

/** @param {Element} button A child's copies their sentence; the class's, a line for each. */
function wordsFor(button) {
  const own = button.closest("section")?.querySelector("textarea");
  const line = (/** @type {HTMLTextAreaElement} */ box) =>
    `${box.labels[0].textContent}\t${box.value.replace(/\s*[\n\t]\s*/g, " ")}`;
  return own ? own.value : boxes.map(line).join("\n");
}

/** @param {string} words Over plain HTTP, there is no `navigator.clipboard`. */
function copy(words) {
  const carrier = document.createElement("textarea");
  Object.assign(carrier, { value: words, readOnly: true, className: "visually-hidden" });
  carrier.style.cssText = "position: fixed; top: 0";
  document.body.append(carrier);
  carrier.select();
  const copied = words !== "" && document.execCommand("copy");
  carrier.remove();
  return copied;
}

/** @param {BeforeUnloadEvent} event */
function warn(event) {
  if (boxes.some((box) => box.value !== box.defaultValue)) {
    event.preventDefault();
    event.returnValue = true;
  }
}

for (const box of boxes) box.addEventListener("input", () => fit(box));
for (const kind of ["load", "resize"]) addEventListener(kind, () => boxes.forEach(fit));

for (const button of document.querySelectorAll("button")) {
  if (!button.hasAttribute("data-copy")) continue;
  const status = find("#copied");
  button.addEventListener("click", () => {
    status.textContent = String(status.dataset[copy(wordsFor(button)) ? "done" : "failed"]);
    button.focus();
  });
  button.addEventListener("blur", () => status.replaceChildren());
}

form?.addEventListener("input", () => addEventListener("beforeunload", warn));
form?.addEventListener("submit", () => removeEventListener("beforeunload", warn));
