// Offers "Move here" while pupils are ticked.

import { find } from "../../site/js/dom.js";

const form = find("#seating");
const show = () => form.classList.toggle("picking", Boolean(form.querySelector(":checked")));

form.addEventListener("change", show);
form.addEventListener("reset", () => form.classList.remove("picking"));
addEventListener("pageshow", show);
