// A ring around the finger as it lands. It needs no painting, so an old tablet shows it at once.

import { find } from "../../../site/js/dom.js";

const LIT_MS = 200;

/** @returns {import("./taps.js").Acknowledge} */
export function ripples() {
  const { style, classList } = find(".ripple");
  let fading = 0;
  return ({ clientX, clientY }) => {
    style.transform = `translate(${clientX}px, ${clientY}px)`;
    classList.add("lit");
    clearTimeout(fading);
    requestAnimationFrame(() => {
      clearTimeout(fading);
      fading = window.setTimeout(() => classList.remove("lit"), LIT_MS);
    });
  };
}
