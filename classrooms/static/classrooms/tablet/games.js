import { competitive } from "./competitive/game.js";
import { cooperative } from "./cooperative/game.js";
import { dealer } from "./dealer/game.js";
import { mission } from "./mission/game.js";

/** @import { Game, Scene } from "./types.js" */

/**
 * The only place on the tablet that asks which game is being played.
 * @param {{mode: Scene["mode"]}} played A game, or a table that has none yet.
 * @returns {Game}
 */
export function gameOf({ mode }) {
  return { cooperative, mission, competitive, real_blocks: dealer }[mode];
}
