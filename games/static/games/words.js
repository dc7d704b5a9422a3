// The game in words, for captions, screen readers and the device's voice. The sentences speak of
// the players and never to them, so they suit pupils and teachers alike.

import { gettext, interpolate, listed, ngettext, pgettext } from "../site/js/i18n.js";

/** @import { Board } from "./board.js" */
/** @import { Action, Card, Colour, Face, Step } from "./types.js" */
/** @typedef {(colour: Colour) => string} NameOf */

/** @param {Colour} colour */
export function colourName(colour) {
  return {
    red: pgettext("colour", "Red"),
    blue: pgettext("colour", "Blue"),
    yellow: pgettext("colour", "Yellow"),
    green: pgettext("colour", "Green"),
    purple: pgettext("colour", "Purple"),
    black: pgettext("colour", "Black"),
  }[colour];
}

/** @param {string | null} picture */
export function pictureName(picture) {
  /** @type {Record<string, string>} */
  const names = {
    house: pgettext("silver square", "the house"),
    boat: pgettext("silver square", "the boat"),
    tree: pgettext("silver square", "the tree"),
    train: pgettext("silver square", "the train"),
    key: pgettext("silver square", "the key"),
    fish: pgettext("silver square", "the fish"),
    flower: pgettext("silver square", "the flower"),
    apple: pgettext("silver square", "the apple"),
  };
  return names[picture ?? ""] ?? "";
}

/**
 * @param {Card} card
 * @param {Board} board
 */
export function describeCard(card, board) {
  const values = {
    colours: listed(card.colours.map(colourName)),
    missing: listed(card.missing.map(colourName)),
    square: pictureName(board.pictureOf(card.square)),
  };
  const progress = card.missing.length
    ? gettext("Meeting square: %(square)s. Still missing: %(missing)s.")
    : gettext("Meeting square: %(square)s. The tower is built.");
  return [
    card.ordered
      ? gettext("Tower of %(colours)s, in that order.")
      : gettext("Tower of %(colours)s."),
    card.square ? progress : gettext("No meeting square yet."),
  ]
    .map((sentence) => interpolate(sentence, values))
    .join(" ");
}

/** @param {Step} step */
function whatWasDone({ action, path = [], secret }, seen = true) {
  switch (action.do) {
    case "draw":
      return secret ? gettext("%(name)s draws a secret card.") : gettext("%(name)s draws a card.");
    case "lay":
      return gettext("%(name)s lays a block: %(colour)s.");
    case "point":
      return gettext("%(name)s points at a block: %(colour)s.");
    case "entrust":
      return gettext("%(name)s lets %(other)s tell the card.");
    case "reveal":
      return gettext("The card is turned over.");
    case "choose":
      return gettext("%(name)s chooses %(square)s.");
    case "roll":
      if (action.face !== "back") return gettext("%(name)s rolls a %(face)s.");
      return path.length || !seen
        ? gettext("%(name)s rolls the arrow and goes back.")
        : gettext("%(name)s rolls the arrow, but has no block to move back.");
    case "move":
      return action.to === "base"
        ? gettext("%(name)s goes home.")
        : ngettext(
            "%(name)s moves %(steps)s square.",
            "%(name)s moves %(steps)s squares.",
            path.length,
          );
    case "give":
      return gettext("%(name)s gives the roll to %(other)s.");
    case "stop":
      return gettext("%(name)s does not roll again.");
    case "rewind":
      return action.roll ? gettext("A move is taken back.") : gettext("The mission starts again.");
    case "hint":
      return gettext("Here is a hint.");
    case "agree":
      return gettext("The table has agreed where to build.");
    case "build":
    case "pass":
      return "";
    case "designate":
      return gettext("%(other)s will draw the next card.");
    case "settle":
      return gettext("The game master chooses %(square)s.");
    case "adjust":
      return gettext("The game master changes the rules.");
    case "skip":
      return gettext("The game master passes the turn on.");
    case "end":
      if (action.asked_by) return gettext("The table has reached its goal, and finishes.");
      return gettext("The game master ends the game.");
    case "undo":
      if (action.by !== "master") return gettext("%(name)s takes the move back.");
      return gettext("The game master takes back the last action.");
  }
}

/**
 * A step and what came of it.
 * @param {Step} step
 * @param {Board} board
 * @param {NameOf} [nameOf]
 */
export function sentences(step, board, nameOf = colourName) {
  const action = /** @type {Action & {face?: Face}} */ (step.action);
  const taken = step.captured?.length ?? 0;
  const passes = action.do === "give" || action.do === "entrust";
  const receiver = passes ? /** @type {Colour} */ (action.to) : action.player;
  const other = receiver ?? step.captured?.[taken - 1];
  const jailed = step.jailed?.length ?? 0;
  const values = {
    name: action.by === "master" || action.by === "table" ? "" : nameOf(action.by),
    other: other ? nameOf(other) : "",
    square: pictureName(board.pictureOf(action.square)),
    face: action.face ?? "",
    colour: action.colour ? colourName(action.colour) : "",
    steps: step.path?.length ?? 0,
    count: taken || jailed,
  };
  const told = [
    whatWasDone(step, board.geometry.squares.size > 0),
    step.mismatch && gettext("It is not the same tower yet."),
    step.shown && action.do === "lay" && gettext("It is the same tower as on the card!"),
    action.square && step.agreed !== undefined && gettext("The meeting square is %(square)s."),
    taken &&
      ngettext(
        "%(name)s captures %(count)s block from %(other)s.",
        "%(name)s captures %(count)s blocks from %(other)s.",
        taken,
      ),
    jailed &&
      ngettext("%(name)s keeps %(count)s prisoner.", "%(name)s keeps %(count)s prisoners.", jailed),
    step.spare && gettext("%(name)s wins the spare block!"),
    step.missed_spare && gettext("No six, so no spare block this time."),
    step.wasted && action.face !== "back" && gettext("No move is possible."),
  ].flatMap((sentence) => (sentence ? [interpolate(sentence, values)] : []));
  const joined = (step.joined ?? []).map(({ colour }) =>
    interpolate(gettext("%(name)s adds a block to the tower."), { name: nameOf(colour) }),
  );
  const built = (step.built ?? []).map(() => gettext("The tower is built!"));
  return [...told, ...joined, ...built];
}
