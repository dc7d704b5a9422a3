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
  return { table, mine, scene: table.game, held, notes };
}

/**
 * The child whose go it is; between goes, the one who took the tablet, or else the next to play.
 * A sheet is for whoever opened it, even in another child's go.
 * @param {Situation<Scene | null>} situation
 * @param {Colour | undefined} actor
 * @returns {Colour}
 */
export function addressee({ table, scene, mine, held, notes }, actor) {
  const taker = held.find((colour) => colour === notes.child);
  const order = (scene?.seats ?? table.seats).map(({ colour }) => colour);
  const turn = scene ? order.indexOf(scene.turn) : 0;
  const next = [...order.slice(turn), ...order].find((colour) => held.includes(colour));
  const standingBy = order.find((colour) => colour in mine.seats) ?? order[0];
  return (notes.sheet && taker) || actor || taker || next || standingBy;
}

/**
 * Calm for one child is calm for all. Outside a child's own go, any switch must still work.
 * @param {Situation<any>} situation
 * @param {Colour} child
 * @param {boolean} acting
 * @returns {Partial<Aids>}
 */
export function aidsFor({ mine, notes }, child, acting) {
  const own = mine.seats[child]?.aids;
  const all = Object.values(mine.seats).map(({ aids }) => aids);
  const keys =
    acting && !notes.sheet ? own : [own, ...all].find((it) => it && it.input !== "touch");
  return {
    ...own,
    calm: all.some(({ calm }) => calm),
    input: keys?.input,
    scan_seconds: keys?.scan_seconds,
  };
}
