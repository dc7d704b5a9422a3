import { competitive } from "./competitive/game.js";
import { cooperative } from "./cooperative/game.js";

/**
 * The only place on the tablet that asks which game is being played.
 * @param {{mode: import("./types.js").Scene["mode"]}} played A game, or a table that has none yet.
 * @returns {import("./types.js").Game}
 */
export function gameOf({ mode }) {
  return { cooperative, competitive }[mode];
}
