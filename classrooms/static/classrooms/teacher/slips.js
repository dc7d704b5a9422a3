// Guards the teacher's forms against a tap on the wrong button, and against a double tap.

const DOUBLE_TAP_MS = 2000;
/** @type {WeakMap<EventTarget, number>} */
const sentAt = new WeakMap();

for (const button of document.querySelectorAll("[data-confirm]")) {
  button.addEventListener("click", (event) => {
    if (!confirm(String(button.getAttribute("data-confirm")))) event.preventDefault();
  });
}

for (const form of document.forms) {
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - (sentAt.get(form) ?? -Infinity) < DOUBLE_TAP_MS) event.preventDefault();
    else sentAt.set(form, event.timeStamp);
  });
}
