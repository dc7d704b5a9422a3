import { competitive } from "./competitive/game.js";
import { cooperative } from "./cooperative/game.js";

/**
 * The only place on the tablet that asks which game is being played.
 * @param {import("./types.js").TableView} table
 * @returns {import("./types.js").Game}
 */
export function gameOf(table) {
  return { cooperative, competitive }[(table.game ?? table).mode];
}
