// The messages between a screen and the server. They are internal and may change with any release.

/** @typedef {import("../../games/types.js").Colour} Colour */
/** @typedef {import("../../games/types.js").Scene} Scene */
/** @typedef {import("../../games/types.js").Action} Action */
/** @typedef {import("../../games/types.js").Option} Option */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name Empty for a team with no names: say its colour.
 * @property {string} picture The id of a symbol in the picture sheet, less "pupil-".
 */

/**
 * @typedef {object} Seat
 * @property {Colour} colour
 * @property {Person[]} people One pupil, a pair, a team, or nobody.
 * @property {boolean} claimed A device holds it.
 * @property {boolean} robot A robot plays it for now.
 */

/**
 * @typedef {object} Talk
 * @property {{by: Colour, from: string, to: string}[]} suggestions For the move being chosen.
 * @property {Colour[]} asks Who asks for the roll.
 * @property {Colour[]} calls Who has called the teacher.
 * @property {{number: number, by: Colour, picture: PictureMessage, to: Colour | null}[]} messages
 *   The last few. Thanks for a roll are `to` its giver.
 * @property {{number: number, what: string, by: Action["by"] | ""} | null} [notice] What the
 *   teacher did in that revision: she is "coming", or she has undone this action of `by`.
 */

/** @typedef {"well-done" | "thank-you" | "wait" | "help-me"} PictureMessage */
/** @typedef {"listened" | "helped" | "enjoyed"} Question */

/**
 * What every screen may know of a table.
 * @typedef {object} TableView
 * @property {number} id
 * @property {number} number
 * @property {number} revision Rises with every change: a lower one is late, and is dropped.
 * @property {"waiting" | "playing" | "paused" | "over" | "finished" | "damaged"} state "over" is
 *   the end of a game, "finished" the end of the day.
 * @property {number} round 0 before the first.
 * @property {Scene["mode"]} mode
 * @property {string} board That of its game, or of the one to come.
 * @property {number | null} goal Towers that count as a success.
 * @property {boolean} challenge Whether she lets it see the jar, in a game that has one.
 * @property {boolean} planning Its pupils have yet to say that they have a plan for their mission.
 * @property {number | null} mission_on_offer The one that its pupils may start now.
 * @property {number} towers Towers built in this round.
 * @property {boolean} at_goal Its pupils have yet to choose between finishing and playing on.
 * @property {Colour | null} take_back Who may take back their last move.
 * @property {{by: Colour, to: Colour} | null} to_thank A roll that has just been given.
 * @property {Colour[][]} earlier The towers of its earlier rounds.
 * @property {Seat[]} seats
 * @property {Person[]} waiting Latecomers who sit in from the next round.
 * @property {Person[]} late_callers Those of them who have called the teacher.
 * @property {Talk} talk
 * @property {Scene | null} game
 */

/**
 * @typedef {object} Aids
 * @property {"touch" | "one-switch" | "two-switches"} input
 * @property {number} scan_seconds
 * @property {boolean} buttons The choices as a list of large buttons.
 * @property {boolean} speech
 * @property {boolean} large
 * @property {boolean} contrast
 * @property {boolean} patterns Colours told by pattern as well as by symbol.
 * @property {boolean} calm
 * @property {boolean} fewer
 * @property {boolean} messages Picture messages; only the teacher sets this.
 */

/**
 * What one tablet alone is told.
 * @typedef {object} Mine
 * @property {Partial<Record<Colour, {aids: Aids, language: string, useful?: number[],
 *   secret?: Colour[]}>>} seats A `secret` is the card that this seat is telling. The
 *   seats it holds. With the "fewer" aid, `useful` indexes the options to offer, best first.
 * @property {{colour: Colour, person: Person, question: Question, number: number, count: number}[]}
 *   questions Still to answer, each with its place among that child's.
 * @property {{people: Person[], aids: Aids, language: string, calling: boolean} | null} late The
 *   latecomers on a tablet that holds no seat. Their "call" and "aids" commands have no `by`.
 * @property {Person[]} asked Who has asked to move to this tablet, until the teacher answers.
 * @property {string} language The session's.
 * @property {string | null} join Where another child can join this tablet, while joining is open.
 */

/**
 * What the teacher alone is told of a table.
 * @typedef {object} Staff
 * @property {string} code
 * @property {string} level
 * @property {string} next_level What suits the table next.
 * @property {number | null} next_mission Null after the last.
 * @property {boolean} free_missions
 * @property {Record<string, unknown>} settings The game's present settings.
 * @property {Record<string, unknown> | null} held Her change, waiting for a move to end.
 * @property {Action[]} actions The game master's legal actions, less "adjust".
 * @property {boolean} eased She has made this round's rules easier for all.
 * @property {boolean} can_undo
 * @property {Colour[]} answering Who has closing questions left, and a tablet to answer on.
 * @property {Mine["questions"]} questions With real blocks, those that she may put herself.
 * @property {Colour[]} stand_ins
 * @property {boolean} seats_freed For a new day: she has yet to say who plays for the missing.
 * @property {{pupil: number, device: number | null, wanted_by: number | null, waits: boolean}[]}
 *   places
 */

/**
 * @typedef {object} SessionView
 * @property {number} revision
 * @property {"open" | "finished"} state
 * @property {string} stage What the projector shows: one of `Session.Stage`.
 * @property {{from: number, minutes: number} | null} timer From the server's milliseconds.
 * @property {number} class_goal In towers, or 0.
 * @property {string} resolution
 * @property {boolean} locked
 * @property {string} code
 * @property {number[]} tables
 * @property {(Person & {table: number | null, status: "present" | "absent" | "removed"})[]} [pupils]
 *   For the console only.
 */

/**
 * Why a table needs the teacher, the most urgent first.
 * @typedef {object} Need
 * @property {"damaged" | "call" | "seat-wanted" | "device-gone" | "left-behind" | "latecomer"
 *   | "unclaimed" | "stuck-telling" | "stuck-agreeing" | "long-wait" | "no-captures" | "goal-reached"
 *   | "stuck-planning" | "round-over"} why
 * @property {Colour[]} colours
 */

/**
 * A tablet's commands. `game` and `version` are those of the scene that the child saw.
 * @typedef {{do: "act", game: number, version: number, action: Action}
 *   | {do: "step-back", game: number, version: number}
 *   | {do: "suggest", game: number, version: number, by: Colour, from: string, to: string}
 *   | {do: "ask" | "take-back", game: number, version: number, by: Colour}
 *   | {do: "finished" | "play-on" | "mission" | "have-a-plan", game: number, by: Colour}
 *   | {do: "thank", by: Colour}
 *   | {do: "call", by?: Colour, calling: boolean}
 *   | {do: "say", by: Colour, picture: PictureMessage}
 *   | {do: "answer", pupil: number, question: Question, answer: "yes" | "partly" | "no" | "pass",
 *      again?: boolean}
 *   | {do: "aids", by?: Colour, aids: Partial<Aids>, language?: string, pupil?: number}
 *   | {do: "leave", pupil: number}} TabletCommand
 */

/**
 * The console's commands. Without `table`, start, pause and resume are for every table.
 * "act" takes the game master's actions, and a child's with `chosen_by`.
 * "place" moves, readmits or seats a pupil: on `colour` (a robot's place, or as a partner), else on
 * a free seat or from the next round. "add" does the same for a typed name.
 * "hand-over" moves a pupil to a device; null frees the seat for any tablet.
 * "replace-tablet" frees all who are on a device together. "attend" says that a console has opened.
 * Each also carries the session's `revision` that she saw, and when it was `tapped_at` by the
 * server's clock, so that a late one is refused.
 * @typedef {{do: "start" | "resume", table?: number, robots?: boolean}
 *   | {do: "pause", table?: number}
 *   | {do: "finish" | "reopen" | "take-codes" | "attend"}
 *   | {do: "lock", locked: boolean}
 *   | {do: "show", stage: string}
 *   | {do: "timer", minutes: number}
 *   | {do: "resolve", text: string}
 *   | {do: "act", table: number, game: number, version: number, action: Action,
 *      chosen_by?: "child" | "teacher"}
 *   | {do: "undo", table: number, game: number, version: number}
 *   | {do: "next-round", table: number, game: number, mode: string, level: string, short?: boolean,
 *      mission?: number}
 *   | {do: "allow", table?: number, challenge?: boolean, free_missions?: boolean}
 *   | {do: "answer-call", table: number}
 *   | {do: "answers", table: number, game: number, pupil: number, answers: Record<string, string>}
 *   | {do: "stand-in", table: number, colour: Colour, robot: boolean, until_here?: boolean}
 *   | {do: "replace-tablet", table: number, device: number}
 *   | {do: "hand-over", pupil: number, device: number | null}
 *   | {do: "turn-down" | "wait", pupil: number}
 *   | {do: "place", pupil: number, table: number, colour?: Colour}
 *   | {do: "add", name: string, adult?: boolean, table: number, colour?: Colour}
 *   | {do: "rename", pupil: number, name: string}
 *   | {do: "absent", pupil: number, absent: boolean}
 *   | {do: "remove", pupil: number}} ConsoleCommand
 */

/**
 * From a screen. A heartbeat, sent on connecting and every 3 s, names the revisions on show by
 * table id (and "session"); the server sends whatever is newer.
 * @typedef {{type: "heartbeat", seen: Record<string, number>}
 *   | ({type: "command", id: string} & (TabletCommand | ConsoleCommand))} Sent
 */

/**
 * From the server. "pulse" answers every heartbeat; a console's also carries each table's needs, the
 * devices that have gone quiet, the tables that are played `here` in this browser, whether the
 * class's codes lead to this session, whether it was last played `another_day`, and the time `now`.
 * A screen is `ahead` of the server once a backup is restored, and must reload.
 * "done" means committed, also for a repeat. "later" means that
 * nothing was decided: send the command again. "leave" ends this screen's access.
 * @typedef {{type: "table", table: TableView, mine?: Mine, staff?: Staff}
 *   | {type: "session", session: SessionView}
 *   | {type: "pulse", build: string, ahead?: true, needs?: Record<string, Need[]>,
 *      gone?: number[], here?: number[], has_codes?: boolean, another_day?: boolean, now?: number}
 *   | {type: "done", id: string}
 *   | {type: "refused", id: string | null, reason: string, message: string}
 *   | {type: "later", id: string | null}
 *   | {type: "leave", url: string}} Received
 */

export {};
