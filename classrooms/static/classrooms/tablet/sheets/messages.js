// Picture messages, for a child who doesn't speak.

import { el } from "../../../site/js/dom.js";
import { gettext, pgettext } from "../../../site/js/i18n.js";
import { button, icon } from "../parts.js";
import { whoIsIt } from "../players.js";

/** @import { PictureMessage } from "../../live/types.js" */
/** @import { Context, Situation } from "../types.js" */

/** @returns {Record<PictureMessage, string>} */
export function messageWords() {
  return {
    "well-done": pgettext("pupil", "Well done!"),
    "thank-you": pgettext("pupil", "Thank you!"),
    wait: pgettext("pupil", "Wait!"),
    "help-me": pgettext("pupil", "Help me!"),
  };
}

/** @param {Situation<any>} situation */
export function messengers({ mine, held }) {
  return held.filter((colour) => mine.seats[colour]?.aids.messages);
}

/** @param {Context<any>} context */
export function messagesSheet(context) {
  const { child, send, note } = context;
  const tiles = Object.entries(messageWords()).map(([name, words]) => {
    const say = () => {
      send({ do: "say", by: child, picture: /** @type {PictureMessage} */ (name) });
      note({ sheet: undefined });
    };
    return button(`say-${name}`, say, { class: "tile" }, icon(name), words);
  });
  return {
    title: gettext("Say it with a picture"),
    body: [el("div", { class: "tiles pictures" }, tiles), whoIsIt(context, messengers(context))],
  };
}
