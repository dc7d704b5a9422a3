// Whom a tablet is speaking to, and so whose aids and language it takes.

/** @import { Aids } from "../live/types.js" */
/** @import { Colour, Notes, Scene, Situation, View } from "./types.js" */

/**
 * @param {View} view
 * @param {Notes} notes
 * @returns {Situation<any>}
 */
export function situationOf({ table, mine }, notes) {
  const order = table.game?.seats ?? table.seats;
  const robots = table.seats.filter(({ robot }) => robot).map(({ colour }) => colour);
  const held = order
    .map(({ colour }) => colour)
    .filter((it) => it in mine.seats && !robots.includes(it));
  return { table, mine: tried(mine, notes), scene: table.game, held, notes };
}

/**
 * A child's aids and language. A latecomer has no colour, and is spoken to under any.
 * @param {View["mine"]} mine
 * @param {Colour} child
 */
export function settingsOf(mine, child) {
  return mine.late ?? mine.seats[child];
}

/**
 * The `by` of a call, or of a change of aids.
 * @param {View["mine"]} mine
 * @param {Colour} child
 */
export function sender(mine, child) {
  return mine.late ? undefined : child;
}

/**
 * A setting on trial is in force on this tablet alone.
 * @param {View["mine"]} mine
 * @param {Notes} notes
 */
function tried(mine, { trial }) {
  const seat = trial && settingsOf(mine, trial.by);
  if (!seat) return mine;
  const { by, input = seat.aids.input, language = seat.language } = trial;
  const changed = { ...seat, language, aids: { ...seat.aids, input } };
  if (mine.late) return { ...mine, late: { ...mine.late, ...changed } };
  return { ...mine, seats: { ...mine.seats, [by]: changed } };
}

/**
 * The child whose go it is; between goes, the one who took the tablet, or else one who has a switch
 * and can't take it, or else the next to play. A sheet is for whoever opened it.
 * @param {Situation<Scene | null>} situation
 * @param {Colour | undefined} actor
 * @returns {Colour}
 */
export function addressee({ table, scene, mine, held, notes }, actor) {
  // A dealer also holds the colours that nobody sits on, which have no settings.
  const peopled = table.seats.filter(({ people }) => people.length).map(({ colour }) => colour);
  if (notes.sheet === "settings") held = held.filter((colour) => peopled.includes(colour));
  if (notes.sheet === "settings" && actor && !held.includes(actor)) actor = undefined;
  const taker = held.find((colour) => colour === notes.child);
  const order = (scene?.seats ?? table.seats).map(({ colour }) => colour);
  const turn = scene ? order.indexOf(scene.turn) : 0;
  const next = [...order.slice(turn), ...order].find((colour) => held.includes(colour));
  const bySwitch = held.find((colour) => mine.seats[colour]?.aids.input !== "touch");
  const standingBy = order.find((colour) => colour in mine.seats) ?? order[0];
  return (notes.sheet && taker) || actor || taker || bySwitch || next || standingBy;
}

/**
 * Calm for one child is calm for all. Outside a child's own go, any switch must still work.
 * @param {Situation<any>} situation
 * @param {Colour} child
 * @param {boolean} acting
 * @returns {Partial<Aids>}
 */
export function aidsFor({ mine, notes }, child, acting) {
  const own = settingsOf(mine, child)?.aids;
  const all = Object.values(mine.seats).map(({ aids }) => aids);
  const alone = notes.sheet ? notes.sheet === "trial" : acting;
  const keys = alone ? own : [own, ...all].find((it) => it && it.input !== "touch");
  return {
    ...own,
    calm: [own, ...all].some((it) => it?.calm),
    input: keys?.input,
    scan_seconds: keys?.scan_seconds,
  };
}
