// Leading one of the term's lessons: the step on show, the timer, and the class's resolution.

import { bdi, el, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate } from "../../site/js/i18n.js";
import { patch } from "../../site/js/patch.js";
import { minutesGone, timeLeftInWords } from "../watching/timer.js";
import { opens, playHere, sends, withIcon } from "./controls.js";
import { lesson } from "./lesson.js";
import { goButton, tablesToStart } from "./rounds.js";

/** @import { SessionView } from "../live/types.js" */

const MORE_MINUTES = 5;

const oneScreen = document.querySelector("#lead[data-one-screen]") !== null;
const steps = [...document.querySelectorAll("#lead [data-step]")].map((element) => {
  const { step: stage = "", name = "" } = /** @type {HTMLElement} */ (element).dataset;
  return { element, stage, name };
});

/** @param {SessionView} session */
export function drawLead(session) {
  if (!steps.length) return;
  const at = steps.findIndex(({ stage }) => stage === session.stage);
  steps.forEach(({ element }, index) => element.toggleAttribute("hidden", index !== at));
  const [before, after] = [steps[at - 1], steps[at + 1]];
  const back = { "aria-label": gettext("Previous step") };
  const [table] = lesson.tables;
  const playsHere = oneScreen && session.state === "open" && session.stage === "boards";
  patch(find("#stepping"), [
    before && sends(picture("icon-back"), { do: "show", stage: before.stage }, back),
    after && onward(session, after),
  ]);
  patch(find("#play-here"), playsHere && table && playHere(table));
  drawTimer(session);
  drawResolution(session);
}

/**
 * Going on to play starts the tables. Going on to the debrief ends the day's play.
 * @param {SessionView} session
 * @param {{stage: string, name: string}} step
 */
function onward({ state }, { stage, name }) {
  const text = interpolate(gettext("Next: %(step)s"), { step: name });
  const begun = lesson.tables.some(({ round }) => round > 0);
  if (state === "open" && stage === "boards" && !begun && !oneScreen && tablesToStart().length) {
    return goButton(text, "start");
  }
  if (state === "open" && stage === "debrief") {
    if (begun) return opens(withIcon("next", text), { about: "finish" }, { class: "primary" });
    // The projector has come to play ahead of the tables.
    return !oneScreen && goButton(gettext("Start all"), "start");
  }
  return sends(withIcon("next", text), { do: "show", stage }, { class: "primary" });
}

/** @param {SessionView} session */
export function drawTimer({ timer, state }) {
  if (!steps.length) return;
  if (!timer || !lesson.now || state === "finished") return patch(find("#timing"), null);
  const minutes = Math.max(timer.minutes, Math.ceil(minutesGone(timer, lesson.now))) + MORE_MINUTES;
  patch(find("#timing"), [
    el("strong", {}, timer.minutes ? timeLeftInWords(timer, lesson.now) : gettext("No timer")),
    sends(gettext("+5 min"), { do: "timer", minutes }, { "data-key": "more" }),
    timer.minutes > 0 && sends(gettext("Hide"), { do: "timer", minutes: 0 }, { class: "quiet" }),
  ]);
}

/** @param {SessionView} session */
function drawResolution({ resolution }) {
  for (const button of find("#resolutions").querySelectorAll("button")) {
    const { text } = button.dataset;
    button.dataset.command = JSON.stringify({ do: "resolve", text });
    button.setAttribute("aria-pressed", String(text === resolution));
  }
  patch(
    find("#kept"),
    resolution !== "" && [
      el("p", {}, gettext("Kept for next time:"), " ", el("strong", {}, bdi(resolution))),
      sends(gettext("Remove"), { do: "resolve", text: "" }, { class: "quiet" }),
    ],
  );
}
