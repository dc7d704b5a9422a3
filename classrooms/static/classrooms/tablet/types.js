// The tablet picks one screen for the view that it was sent, and that screen describes a page.

/** @typedef {import("../../games/types.js").Colour} Colour */
/** @typedef {import("../../games/types.js").Scene} Scene */
/** @typedef {import("../../games/types.js").Step} Step */
/** @typedef {import("../../games/types.js").Option} Option */
/** @typedef {import("../../games/markers.js").Marker} Marker */
/** @typedef {import("../../site/js/dom.js").Child} Child */
/** @typedef {import("../live/types.js").TableView} TableView */
/** @typedef {import("../live/types.js").TabletCommand} Command */
/** @typedef {{table: TableView, mine: import("../live/types.js").Mine}} View */

/**
 * What only this tablet knows. A reload forgets it, and loses nothing that matters.
 * @typedef {object} Notes
 * @property {string} [picked] The choice that was tapped once.
 * @property {string} [hinted] The choice that a mission's hint names.
 * @property {string} [focused] The choice under the keyboard's or the switch's focus.
 * @property {string} [asking] At a dealer, the question that a button has led to.
 * @property {Colour} [child] The child who took a shared tablet out of turn.
 * @property {{card: number, by: Colour, square: string}} [chose] The last square chosen here.
 * @property {{key: string, version: number, step?: "covered" | "looking" | "pointing" | "telling"}}
 *   [secret] How far the teller of this secret card has got, and when they last said so.
 * @property {boolean} [cheered] The celebration has been seen, and the questions may follow.
 * @property {View["mine"]["questions"][0]} [answered] The last question answered here.
 * @property {View["mine"]["questions"][0]} [again] The one that a child has gone back to.
 * @property {"help" | "settings" | "messages" | "leave" | "trial"} [sheet]
 * @property {Trial} [trial]
 */

/**
 * A setting that is not saved yet.
 * @typedef {object} Trial
 * @property {Colour} by
 * @property {import("../live/types.js").Aids["input"]} [input]
 * @property {string} [language]
 * @property {string} sign Its picture.
 * @property {number} seconds After which it undoes itself.
 */

/**
 * What a screen is chosen from.
 * @template {Scene | null} [S=Scene]
 * @typedef {object} Situation
 * @property {TableView} table
 * @property {View["mine"]} mine
 * @property {S} scene
 * @property {Colour[]} held The colours played on this tablet, in turn order.
 * @property {Notes} notes
 */

/**
 * @typedef {object} Means
 * @property {Colour} child Whom the tablet is speaking to.
 * @property {boolean} acting It is that child's go.
 * @property {boolean} learning This is the tutorial.
 * @property {import("../../games/board.js").Board} board
 * @property {(key: string, way: Marker[]) => void} pick
 * @property {(notes: Notes) => void} note
 * @property {(command: Command) => Promise<void>} send
 * @property {(command: Command, notes?: Notes) => void} commit Sends, and takes no other until the
 *   page changes.
 * @property {(action: Option["action"], notes?: Notes) => void} act
 * @property {() => void} practise
 */

/**
 * @template {Scene | null} [S=Scene]
 * @typedef {Situation<S> & Means} Context
 */

/** @typedef {{square: string, colour: Colour, tap(): void}} Target A spot of the board to tap. */
/** @typedef {[pictures: Element[], sentence: string]} Tip The pictures tell what the sentence does. */

/**
 * @typedef {object} Prompt
 * @property {Child} line Who is to do what now.
 * @property {Child} picture The same, for a child who can't read.
 * @property {Colour} [about] Whose go it is.
 * @property {import("../live/types.js").Person} [person] Which child of that seat.
 */

/** @typedef {Prompt & PageParts} Page */

/**
 * @typedef {object} PageParts
 * @property {() => Tip[]} help
 * @property {string} [subject] Names what there is to decide. A new one takes the focus.
 * @property {Child} [stage] Shown in front of the board.
 * @property {boolean} [staged] The stage takes the board's place for the whole of this phase.
 * @property {() => Child} [score] Shown instead of the game's score.
 * @property {Child} [aside] What to know before choosing.
 * @property {() => Child} [list] The board's choices, as buttons.
 * @property {Child} [others] Lesser buttons. Beside a list, they are one stop for a switch.
 * @property {string} [othersLabel] That stop's name.
 * @property {boolean} [wary] It comes up under the finger that left the last page, so it takes no
 *   tap or press until it has been seen.
 * @property {Child} [main] The one main button.
 * @property {Marker[]} [markers]
 * @property {Target[]} [targets]
 */

/**
 * @template {Scene | null} [S=Scene]
 * @typedef {object} Screen
 * @property {(situation: Situation<S>) => Colour | undefined} [actor] Whose go it is, on this tablet.
 * @property {(context: Context<S>) => Page} page
 */

/**
 * One of several things to choose from: a first tap shows it, a second does it.
 * @typedef {object} Choice
 * @property {string} key
 * @property {() => string} label Everything about it, for a child who can't see the board.
 * @property {() => Child} face
 * @property {Child} confirm What the main button says once it is picked.
 * @property {() => void} take
 * @property {string} [square]
 * @property {boolean} [likely] Where a keyboard or a switch starts.
 * @property {number} [rank] After that, a switch gets the lowest first.
 * @property {Marker[]} [markers] Shown while it is picked.
 */

/** @typedef {{line: Child, picture: Child, milliseconds?: number}} Moment Shown large, in passing. */
/** @typedef {Moment & {winners?: Colour[], others?: Child}} Ending */

/**
 * One stage of the tutorial: what the table looks like, and what led there.
 * @typedef {Partial<Scene> & {steps?: Omit<Step, "number">[]}} Beat
 */

/**
 * All that differs between modes.
 * @template {Scene} [S=any]
 * @typedef {object} Game
 * @property {Record<string, Screen<S>>} screens By phase.
 * @property {(context: Context<S>) => Child} score
 * @property {(context: Context<S>) => Ending} ending
 * @property {(context: Context<S>) => Moment} [opening]
 * @property {(context: Context<S>, step: Step) => Moment | undefined} [moment] Shown after a step.
 * @property {(context: Context<any>) => Tip[]} aim
 * @property {(learner: Colour, friends: Colour[], board: string) => Beat[]} [tutorial]
 */

export {};
