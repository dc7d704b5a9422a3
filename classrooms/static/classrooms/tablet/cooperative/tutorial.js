// The tutorial's script: one card, one square, one roll, and a tower finished with two friends.

/** @import { Beat, Game, Option } from "../types.js" */

const TRAIN = "r24";
const MY_WAY = ["r20", "r21", "r22", "r23", TRAIN];
const FRIENDS_WAYS = [
  ["r28", "r27", "r26", "r25", TRAIN],
  ["r22", "r23", TRAIN],
];

/** @type {Game["tutorial"]} */
export function tutorial(me, [one, two]) {
  const colours = [one, two, me];
  /**
   * @param {typeof colours} blocks
   * @param {string | null} square
   */
  const cards = (blocks, square) => {
    const choices = square ? {} : { [one]: TRAIN, [two]: TRAIN };
    const missing = colours.slice(blocks.length);
    return [{ colours, ordered: false, square, blocks, missing, choices }];
  };
  const mine = { square: "base", blocks: [me] };
  /** @type {Option["action"]} */
  const choose = { do: "choose", by: me, card: 0, square: TRAIN };
  /** @type {Option["action"]} */
  const move = { do: "move", by: me, from: "base", to: TRAIN };
  /** @type {NonNullable<Beat["steps"]>} */
  const friendsArrive = [one, two].map((by, n) => {
    const start = n ? "r21" : "base";
    const joined = [{ card: 0, colour: by }];
    return {
      action: { ...move, by, from: start },
      actor: "robot",
      start,
      path: FRIENDS_WAYS[n],
      joined,
    };
  });
  return [
    {
      phase: "draw",
      cards: [],
      undrawn: 3,
      pieces: [mine, { square: "base", blocks: [one] }, { square: "r21", blocks: [two] }],
    },
    {
      steps: [{ action: { do: "draw", by: me }, actor: "holder" }],
      phase: "agree",
      cards: cards([], null),
      undrawn: 0,
      options: [
        { action: choose, steps: 5 },
        { action: { ...choose, by: one }, steps: 5 },
        { action: { ...choose, by: two }, steps: 3 },
      ],
    },
    {
      steps: [{ action: choose, actor: "holder", agreed: 0 }, ...friendsArrive],
      phase: "roll",
      cards: cards([one, two], TRAIN),
      pieces: [mine, { square: TRAIN, blocks: [one, two], card: 0 }],
    },
    {
      steps: [{ action: { do: "roll", by: me, face: 5 }, actor: "holder" }],
      phase: "move",
      roll: 5,
      options: [
        {
          action: move,
          path: MY_WAY,
          effect: "joins",
          near: { picture: "train", steps: 0, passed: false },
        },
      ],
    },
    {
      steps: [
        {
          action: move,
          actor: "holder",
          start: "base",
          path: MY_WAY,
          joined: [{ card: 0, colour: me }],
          built: [0],
        },
      ],
      phase: "over",
      cards: cards(colours, TRAIN),
      pieces: [{ square: TRAIN, blocks: colours, card: 0 }],
    },
  ];
}
