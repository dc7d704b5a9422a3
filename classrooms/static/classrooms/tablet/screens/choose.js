import { gameOf } from "../games.js";
import { withAfterthoughts } from "./afterthoughts.js";
import { celebration, goal, questions } from "./endings.js";
import { damaged, latecomer, lobby, paused } from "./waiting.js";

/** @import { Scene, Screen, Situation } from "../types.js" */

/**
 * The one screen that fits the table's state and the game's phase.
 * @param {Situation<Scene | null>} situation
 * @returns {Screen<any>}
 */
export function screenFor({ table, scene, mine, notes }) {
  if (table.state === "damaged") return damaged;
  if (table.state === "paused") return paused;
  if (table.state === "over" || table.state === "finished") {
    return notes.again || (notes.cheered && mine.questions.length) ? questions : celebration;
  }
  if (table.state === "waiting" || !scene) return lobby;
  if (Object.keys(mine.seats).length === 0) return latecomer;
  if (table.at_goal) return goal;
  const screen = gameOf(scene).screens[scene.phase];
  // Agreeing fills the screen, and is no time to look back.
  return scene.phase === "agree" ? screen : withAfterthoughts(screen);
}
