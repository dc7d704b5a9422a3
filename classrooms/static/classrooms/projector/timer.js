// A disc that slowly empties, with no figures and no sound.

import { find } from "../../site/js/dom.js";
import { minutesGone, timeLeftInWords } from "../watching/timer.js";

/**
 * @param {import("../live/types.js").SessionView} session
 * @param {number} now The server's clock, or 0 until it is known.
 */
export function drawTimer({ timer, state }, now) {
  const disc = document.getElementById("timer");
  const shown = timer && timer.minutes > 0 && now > 0 && state === "open";
  disc?.toggleAttribute("hidden", !shown);
  if (!disc || !shown) return;
  const left = Math.max(0, 1 - minutesGone(timer, now) / timer.minutes);
  disc.setAttribute("aria-label", timeLeftInWords(timer, now));
  find(".left", disc).setAttribute("stroke-dasharray", `${100 * left} 100`);
}
