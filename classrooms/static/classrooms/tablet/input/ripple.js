// A ring around the finger. It needs no painting, so an old tablet shows it before it has had time
// to work out what the tap does.

import { find } from "../../../site/js/dom.js";

/** @import { Acknowledge } from "./taps.js" */

const LIT_MS = 200;
/** A tap never waits behind the input that follows it, nor for a frame that will not come. */
const CANNOT_WAIT = ["pointerdown", "keydown", "visibilitychange"];

/** @returns {Acknowledge} */
export function ripples() {
  const { style, classList } = find(".ripple");
  let fading = 0;
  let release = () => {};
  CANNOT_WAIT.forEach((type) => addEventListener(type, () => release(), true));

  return ({ clientX, clientY }) => {
    style.transform = `translate(${clientX}px, ${clientY}px)`;
    classList.add("lit");
    clearTimeout(fading);
    return new Promise((shown) => {
      release = shown;
      requestAnimationFrame(() => {
        // A timer set during a frame runs once that frame is drawn.
        setTimeout(shown, 1);
        clearTimeout(fading);
        fading = window.setTimeout(() => classList.remove("lit"), LIT_MS);
      });
    });
  };
}
