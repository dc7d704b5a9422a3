// What the server tells a screen about a game. The browser knows no rules: it shows this.

/** @typedef {"red" | "blue" | "yellow" | "green" | "purple" | "black"} Colour */
/** @typedef {string} Square A square of the board, or "base". */
/** @typedef {1 | 2 | 3 | 4 | 5 | 6 | "back"} Face */

/**
 * An action as a command carries it. A roll is sent without its face: the server throws the die.
 * @typedef {object} Action
 * @property {"draw" | "choose" | "roll" | "stop" | "move" | "give"
 *   | "lay" | "point" | "entrust" | "reveal" | "rewind" | "hint" | "agree" | "build" | "pass"
 *   | "designate" | "settle" | "adjust" | "skip" | "end"} do
 * @property {Colour | "master" | "table"} by A table speaks as one to its dealer.
 * @property {Square} [from]
 * @property {string} [to] A square for a move, a colour for a gift.
 * @property {number} [card]
 * @property {Square} [square]
 * @property {Colour} [player]
 * @property {Colour} [colour] The block laid or pointed at.
 * @property {Colour} [asked_by] Who ended the game at its goal.
 * @property {number} [roll] The one that a mission goes back to, counted from 0.
 * @property {Record<string, unknown>} [settings]
 */

/**
 * A legal action, with what a screen needs to show it.
 * @typedef {object} Option
 * @property {Action} action
 * @property {Square[]} [path] A move's steps, from the first to the landing.
 * @property {"joins" | "captures" | "safe" | "home"} [effect] What a move does. On a gift, "joins"
 *   says that this teammate could reach a tower with the roll.
 * @property {{picture: string, steps: number, passed: boolean}} [near] The silver square nearest to
 *   a landing, and whether the block is moving away from it.
 * @property {{picture: string, steps: number}} [start] Likewise for the square that a move leaves.
 * @property {number} [steps] For a choice: how far this colour has to go to that square. For a
 *   cooperative move: how far from the landing to the nearest tower that the block fits.
 */

/**
 * Something that just happened, to animate and announce.
 * @typedef {object} Step
 * @property {number} number The game's version once it had happened.
 * @property {(Action & {face?: Face}) | {do: "undo", by: Colour | "master"}} action
 * @property {"holder" | "helped" | "teacher" | "robot"} actor
 * @property {Square} [start] Where a block or stack set off: on a move, and on a "back" roll.
 * @property {Square[]} [path]
 * @property {{card: number, colour: Colour}[]} [joined] Blocks that joined a tower, in order.
 * @property {number[]} [built] Cards whose tower this finished.
 * @property {number} [agreed] The card whose square this settled.
 * @property {Colour[]} [captured] The stack that was taken, bottom to top.
 * @property {Colour[]} [jailed] Prisoners brought home.
 * @property {number} [freed] One's own blocks that were rescued and brought home.
 * @property {boolean} [spare] The roll won the spare block.
 * @property {boolean} [missed_spare] The roll was for the spare block, and no six.
 * @property {boolean} [secret] The card was drawn face down.
 * @property {Colour[]} [mismatch] What the listeners built instead of it.
 * @property {Colour[]} [shown] The secret card that this turned over.
 * @property {boolean} [forced] The giver had no move of their own.
 * @property {boolean} [wasted] Nobody could use the roll.
 */

/**
 * A loose block, a tower or a stack. Several pieces may stand on one square.
 * @typedef {object} Piece
 * @property {Square} square
 * @property {Colour[]} blocks Bottom to top; empty for a tower not yet begun.
 * @property {number} [card] Present on a tower: its card.
 */

/**
 * @typedef {object} Card
 * @property {Colour[]} colours
 * @property {boolean} ordered
 * @property {Square | null} square
 * @property {Colour[]} blocks What stands, bottom to top.
 * @property {Colour[]} missing
 * @property {boolean} [earlier] It was built before this mission began.
 * @property {Partial<Record<Colour, Square>>} choices While its square is being discussed.
 */

/**
 * What everyone may know of a secret card.
 * @typedef {object} Telling
 * @property {Colour} teller
 * @property {Colour} listener Who lays the next block.
 * @property {number} height
 * @property {Colour[]} blocks Bottom to top.
 * @property {Colour | null} pointed
 * @property {Colour[]} tried The last tower that didn't match.
 */

/**
 * @typedef {object} SceneOfAnyGame
 * @property {number} id
 * @property {number} version
 * @property {string} board
 * @property {"draw" | "tell" | "agree" | "roll" | "move" | "stuck" | "over"} phase A mission is stuck
 *   once its rolls have run out.
 * @property {Colour | null} player Who is awaited; null while agreeing and once over.
 * @property {Colour} turn Whose turn it is: after a gift, the giver.
 * @property {Colour} first
 * @property {number | null} roll The roll waiting for its move.
 * @property {boolean} extra_roll
 * @property {boolean} ended The game master ended it.
 * @property {{colour: Colour, base: string}[]} seats
 * @property {Piece[]} pieces
 * @property {Option[]} options Every player's legal actions.
 * @property {Step[]} recent The last steps, oldest first.
 */

/**
 * @typedef {object} CooperativeParts
 * @property {"cooperative"} mode
 * @property {Card[]} cards The drawn cards.
 * @property {number} undrawn
 * @property {Telling | null} telling
 * @property {Colour[]} needed The colours that a tower in play still lacks.
 * @property {boolean} special_die
 * @property {boolean} helping
 * @property {{rolls: number, left: number, met: boolean} | null} challenge
 * @property {boolean} first_steps One block each, and one tower for all.
 */

/**
 * @typedef {object} Mission
 * @property {number} number
 * @property {string | null} idea Once a hint has told it, or the table has won.
 * @property {{face: Face, by: Colour, acted: Colour[], given_to: Colour | null}[]} rolls Each
 *   with who gave or moved it.
 * @property {number} used
 * @property {boolean} can_hint
 * @property {{for?: Colour, from?: Square, path?: Square[], back_to?: number} | null} hint
 */

/** @typedef {Omit<CooperativeScene, "mode"> & {mode: "mission", mission: Mission}} MissionScene */

/**
 * @typedef {object} CompetitiveParts
 * @property {"competitive"} mode
 * @property {Partial<Record<Colour, Colour[]>>} prisoners
 * @property {Partial<Record<Colour, {spare: boolean, tries: number}>>} out Players who are not
 *   free: whether they can still roll for their spare, and how often they have.
 * @property {Record<Square, Square[]>} ways_home For each stack that may go home, its shortest way.
 * @property {Colour[]} winners
 * @property {boolean} short
 */

/**
 * A tower of real blocks that has been begun.
 * @typedef {object} Site
 * @property {Colour[]} colours Each is "wood" where the table drew a card of its own.
 * @property {boolean} ordered
 * @property {boolean} discussed
 * @property {boolean} built
 */

/**
 * @typedef {object} RealBlocksParts
 * @property {"real_blocks"} mode
 * @property {Site[]} sites
 * @property {number} undrawn
 * @property {Face | null} face What the dealer has rolled.
 * @property {boolean} helping
 * @property {boolean} secret_cards The drawer takes one from the box, and the dealer shows none.
 * @property {boolean} tables_step The last step was the table's own, so it may take it back.
 */

/** @typedef {SceneOfAnyGame & RealBlocksParts} RealBlocksScene */
/** @typedef {SceneOfAnyGame & CooperativeParts} CooperativeScene */
/** @typedef {SceneOfAnyGame & CompetitiveParts} CompetitiveScene */
/** @typedef {CooperativeScene | MissionScene | CompetitiveScene | RealBlocksScene} Scene */

export {};
