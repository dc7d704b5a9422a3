// What has happened between two views, in sentences, so that each event is told exactly once.

import { sentences } from "../../../games/words.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { newNotice, noticeWords } from "../../live/notice.js";
import { nameOf } from "../players.js";
import { moveLabel } from "../screens/moves.js";
import { messageWords } from "../sheets/messages.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Colour, TableView } from "../types.js" */

/**
 * @param {TableView} before
 * @param {TableView} after
 */
export function newMessages(before, after) {
  const seen = Math.max(-1, ...before.talk.messages.map(({ number }) => number));
  return after.talk.messages.filter(({ number }) => number > seen);
}

/**
 * @param {TableView} before
 * @param {TableView} after
 * @param {Board} board
 */
export function news(before, after, board) {
  const { game, talk } = after;
  const name = (/** @type {Colour} */ colour) => nameOf(after, colour);
  const seen = before.game && before.game.id === game?.id ? before.game.version : 0;
  const steps = (game?.recent ?? []).filter(({ number }) => number > seen);
  const suggested = talk.suggestions.filter(
    ({ by, to }) => !before.talk.suggestions.some((old) => old.by === by && old.to === to),
  );
  const callers = [
    ...talk.calls.filter((colour) => !before.talk.calls.includes(colour)).map(name),
    ...after.late_callers
      .filter(({ id }) => before.late_callers.every((old) => old.id !== id))
      .map((person) => person.name),
  ];
  const notice = newNotice(before, after);
  const told = steps.filter(({ action }) => !notice?.by || action.do !== "undo");
  return [
    ...(notice ? [noticeWords(notice, name)] : []),
    ...told.flatMap((step) => sentences(step, board, name)),
    ...suggested.map(({ by, from, to }) => {
      const move = game?.options.find(({ action }) => action.from === from && action.to === to);
      const values = { name: name(by), move: move ? moveLabel(move, board, after) : "" };
      return interpolate(gettext("%(name)s suggests: %(move)s"), values);
    }),
    ...talk.asks
      .filter((colour) => !before.talk.asks.includes(colour))
      .map((colour) => interpolate(gettext("%(name)s asks for the roll."), { name: name(colour) })),
    ...callers.map((caller) => interpolate(gettext("%(name)s called the teacher."), { name: caller })),
    ...newMessages(before, after).map((message) =>
      interpolate(gettext("%(name)s says: %(message)s"), {
        name: name(message.by),
        message: saying(message, after),
      }),
    ),
  ];
}

/**
 * @param {TableView["talk"]["messages"][0]} message
 * @param {TableView} table
 */
function saying({ picture, to }, table) {
  if (!to) return messageWords()[picture];
  return interpolate(gettext("Thank you, %(name)s!"), { name: nameOf(table, to) });
}
