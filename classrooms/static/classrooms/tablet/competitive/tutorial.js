// The tutorial's script: capture a block, then bring it home.

/** @import { Game, Option } from "../types.js" */

const OUT = ["r20", "r21", "r22"];
const HOME = ["r21", "r20", "base"];

/** @type {NonNullable<Game["tutorial"]>} */
export function tutorial(me, [rival]) {
  /** @type {Option["action"]} */
  const capture = { do: "move", by: me, from: "base", to: "r22" };
  const goHome = { ...capture, from: "r22", to: "base" };
  const near = { picture: "train", steps: 2, passed: false };
  return [
    {
      phase: "roll",
      pieces: [
        { square: "base", blocks: [me] },
        { square: "r22", blocks: [rival] },
      ],
      prisoners: {},
      out: {},
      ways_home: {},
      winners: [],
    },
    {
      steps: [{ action: { do: "roll", by: me, face: 3 }, actor: "holder" }],
      phase: "move",
      roll: 3,
      options: [{ action: capture, path: OUT, effect: "captures", near }],
    },
    {
      steps: [{ action: capture, actor: "holder", start: "base", path: OUT, captured: [rival] }],
      phase: "roll",
      pieces: [{ square: "r22", blocks: [rival, me] }],
      ways_home: { r22: HOME },
    },
    {
      steps: [{ action: { do: "roll", by: me, face: 4 }, actor: "holder" }],
      phase: "move",
      roll: 4,
      options: [{ action: goHome, path: HOME, effect: "home", start: near }],
    },
    {
      steps: [{ action: goHome, actor: "holder", start: "r22", path: HOME, jailed: [rival] }],
      phase: "over",
      pieces: [{ square: "base", blocks: [me] }],
      prisoners: { [me]: [rival] },
      ways_home: {},
      winners: [me],
    },
  ];
}
