// "How do I play?", for the present phase.

import { el } from "../../../site/js/dom.js";
import { gettext } from "../../../site/js/i18n.js";
import { gameOf } from "../games.js";
import { button, icon } from "../parts.js";
import { labelOf, members, portrait } from "../players.js";
import { hasVoice, hush, speak } from "../senses/voice.js";

/** @import { Context, Page } from "../types.js" */

/** Two rows of three fill a tablet. */
const ROOMY_TIPS = 6;

/**
 * @param {Context<any>} context
 * @param {Page} page
 */
export function helpSheet({ table, practise }, page) {
  const help = page.help();
  const listen = () => {
    hush();
    help.forEach(([, sentence]) => speak(sentence));
  };
  const tips = help.map(([pictures, sentence]) =>
    el("li", {}, el("span", { class: "figure", "aria-hidden": true }, pictures), sentence),
  );
  const teams = table.seats.flatMap((seat) => {
    const names = members(table, seat.colour);
    const title = el("span", { class: "visually-hidden" }, labelOf(table, seat.colour));
    return names ? [el("li", {}, portrait(table, seat.colour), title, names)] : [];
  });
  return {
    title: gettext("How do I play?"),
    body: [
      el("ol", { class: "tips", "data-many": tips.length > ROOMY_TIPS }, tips),
      teams.length > 0 && el("ul", { class: "teams" }, teams),
    ],
    buttons: [
      hasVoice() && button("listen", listen, {}, icon("speak"), gettext("Read it to me")),
      gameOf(table).tutorial &&
        button("practise", practise, {}, icon("play"), gettext("Learn to play")),
    ],
  };
}
