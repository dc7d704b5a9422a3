// The teacher's hand in a game: the game master's choices, and playing for a child.

import { chip } from "../../../games/blocks.js";
import { colourName, pictureName } from "../../../games/words.js";
import { bdi, el, picture } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext } from "../../../site/js/i18n.js";
import { cardsOf, playerName, playerNames } from "../../watching/tables.js";
import { act, hint, part, row, sends, withIcon } from "../controls.js";

/** @import { Board } from "../../../games/board.js" */
/** @import { Marker } from "../../../games/markers.js" */
/** @import { Attributes } from "../../../site/js/dom.js" */
/** @import { Action, Colour, Option } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */

/** @param {Table} table */
function moves({ game }) {
  return (game?.options ?? [])
    .filter(({ action }) => action.do === "move")
    .map((option, index) => ({ ...option, letter: String.fromCharCode(65 + index) }));
}

/**
 * A letter at each landing, as on its button, and the squares that the children have chosen.
 * @param {Table} table
 * @returns {Marker[]}
 */
export function markers(table) {
  const landings = moves(table).flatMap(({ action, effect, path }, _, all) => {
    const letters = all.filter((move) => move.action.to === action.to).map((move) => move.letter);
    const place = { square: action.to ?? "", colour: /** @type {Colour} */ (action.by) };
    return /** @type {Marker[]} */ ([
      { ...place, kind: "path", square: action.from, path, faint: true },
      { ...place, kind: "landing", effect, text: letters.join("") },
    ]);
  });
  const choices = cardsOf(table)
    .flatMap((card) => Object.entries(card.choices))
    .map(([colour, square]) => /** @type {Marker} */ ({ kind: "badge", colour, square }));
  return [...landings, ...choices];
}

/**
 * A row of silver squares for each card that these actions concern.
 * @param {Table} table
 * @param {Action[]} actions
 * @param {Board} board
 * @param {(action: Action) => Attributes} [attributes]
 */
function squareButtons(table, actions, board, attributes) {
  return cardsOf(table).flatMap((card, index) => {
    const buttons = actions
      .filter((action) => action.card === index)
      .map((action) => {
        const place = board.pictureOf(action.square);
        return sends(picture(`square-${place}`), act(table, action), {
          "aria-label": pictureName(place),
          title: pictureName(place),
          ...attributes?.(action),
        });
      });
    if (!buttons.length) return [];
    const names = playerNames(table, card.colours);
    return el(
      "fieldset",
      { "data-key": index },
      el("legend", {}, card.colours.map(chip), " ", bdi(names)),
      el("div", { class: "squares" }, buttons),
    );
  });
}

/**
 * @param {Table} table
 * @param {Board} board
 */
export function masterParts(table, board) {
  const designations = table.staff.actions.filter((action) => action.do === "designate");
  const settlements = table.staff.actions.filter((action) => action.do === "settle");
  return [
    designations.length > 0 &&
      part(
        gettext("Who draws the next card?"),
        row(
          designations.map((action) => {
            const colour = /** @type {Colour} */ (action.player);
            const drawing = { "aria-pressed": table.game?.player === colour };
            return sends(
              [chip(colour), bdi(playerName(table, colour))],
              act(table, action),
              drawing,
            );
          }),
        ),
      ),
    table.game?.phase === "tell" &&
      part(
        gettext("Secret card"),
        hint(gettext("Only its drawer’s tablet shows it.")),
        row(sends(gettext("Turn the card over"), act(table, { do: "reveal", by: "master" }))),
      ),
    settlements.length > 0 &&
      part(
        gettext("Choose the square for them"),
        squareButtons(table, settlements, board),
      ),
  ];
}

/** @param {Option} move */
function describeStart({ start }) {
  if (!start) return gettext("Leave the base.");
  const sentence = start.steps
    ? gettext("Start near %(square)s.")
    : gettext("Start on %(square)s.");
  return interpolate(sentence, { square: pictureName(start.picture) });
}

/** @param {Option} move */
function describeLanding({ effect, near }) {
  if (effect === "home" || !near) return gettext("Go home.");
  const { steps, passed } = near;
  const distance = passed
    ? ngettext(
        "Land %(steps)s square past %(square)s.",
        "Land %(steps)s squares past %(square)s.",
        steps,
      )
    : ngettext(
        "Land %(steps)s square before %(square)s.",
        "Land %(steps)s squares before %(square)s.",
        steps,
      );
  const told = [
    interpolate(steps ? distance : gettext("Land on %(square)s."), {
      steps,
      square: pictureName(near.picture),
    }),
    effect === "joins" && gettext("The block joins its tower."),
    effect === "captures" && gettext("It is a capture."),
  ];
  return told.filter(Boolean).join(" ");
}

/**
 * @param {Table} table
 * @param {Action} action
 */
function plainLabel(table, action) {
  switch (action.do) {
    case "draw":
      return withIcon("cards", gettext("Draw a card"));
    case "roll":
      return withIcon("die", gettext("Roll the die"));
    case "stop":
      return withIcon("stop", gettext("Don’t roll again"));
    case "lay":
    case "point": {
      const colour = /** @type {Colour} */ (action.colour);
      const text =
        action.do === "lay" ? gettext("Lay: %(colour)s") : gettext("Point at: %(colour)s");
      return [chip(colour), interpolate(text, { colour: colourName(colour) })];
    }
    case "give": {
      const name = playerName(table, /** @type {Colour} */ (action.to));
      return withIcon("give", interpolate(gettext("Give the roll to %(name)s"), { name }));
    }
    default:
      return null;
  }
}

/**
 * @param {string} value
 * @param {string} text
 */
function chooser(value, text) {
  const input = el("input", {
    type: "radio",
    name: "chosen_by",
    value,
    checked: value === "child",
  });
  return el("label", {}, input, text);
}

/**
 * Everything that this colour may do now. The report tells whose choice it was.
 * @param {Table} table
 * @param {Colour} colour
 * @param {Board} board
 */
export function playForPart(table, colour, board) {
  const actions = (table.game?.options ?? [])
    .map(({ action }) => action)
    .filter(({ by }) => by === colour);
  if (!actions.length || table.state === "finished") return null;
  const forChild = { "data-for-child": true };
  const choices = actions.filter((action) => action.do === "choose");
  const section = part(
    interpolate(gettext("Play for %(name)s"), { name: playerName(table, colour) }),
    el(
      "div",
      { class: "row choosers", role: "radiogroup", "aria-label": gettext("Who chose?") },
      chooser("child", gettext("The child chose")),
      chooser("teacher", gettext("I chose")),
    ),
    choices.length > 0 && hint(gettext("Where to meet:")),
    squareButtons(table, choices, board, ({ card = 0, square }) => ({
      ...forChild,
      "aria-pressed": cardsOf(table)[card].choices[colour] === square,
    })),
    el(
      "div",
      { class: "options" },
      moves(table).map((move) =>
        sends(
          [
            el("span", { class: "letter" }, move.letter),
            `${describeStart(move)} ${describeLanding(move)}`,
          ],
          act(table, move.action),
          forChild,
        ),
      ),
      actions.flatMap((action) => {
        const label = plainLabel(table, action);
        return label ? sends(label, act(table, action), forChild) : [];
      }),
    ),
  );
  // "I chose" holds from a roll to its move, and is never carried over to another child.
  section.dataset.key = `play-for-${colour}`;
  return section;
}
