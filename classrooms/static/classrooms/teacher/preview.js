// Once she changes how the list is read, the pupils on show are no longer the ones it gives.

import { find } from "../../site/js/dom.js";

find("#reading").addEventListener("change", () => {
  document.querySelector("#found")?.remove();
  const show = find("#show");
  show.hidden = false;
  show.classList.add("primary");
});
