// The tutorial's script: one card, one square, one roll, and a tower finished with two friends.

/** @import { Beat, Game, Option } from "../types.js" */

/** On each board: the learner's way to the train, then a friend's from the other side. */
const WAYS = {
  classic: ["r20 r21 r22 r23 r24", "r28 r27 r26 r25 r24"],
  small: ["r10 r11 r12", "r14 r13 r12"],
};

/** @type {NonNullable<Game["tutorial"]>} */
export function tutorial(me, [one, two], board) {
  const first_steps = board === "small";
  const [myWay, otherWay] = WAYS[first_steps ? "small" : "classic"].map((way) => way.split(" "));
  const steps = /** @type {3 | 5} */ (myWay.length);
  const train = myWay[steps - 1];
  const friendsWays = [otherWay, myWay.slice(2)];
  const colours = [one, two, me];
  /**
   * @param {typeof colours} blocks
   * @param {string | null} square
   */
  const cards = (blocks, square) => {
    const choices = square ? {} : { [one]: train, [two]: train };
    const missing = colours.slice(blocks.length);
    return [{ colours, ordered: false, square, blocks, missing, choices }];
  };
  const mine = { square: "base", blocks: [me] };
  /** @type {Option["action"]} */
  const choose = { do: "choose", by: me, card: 0, square: train };
  /** @type {Option["action"]} */
  const move = { do: "move", by: me, from: "base", to: train };
  /** @type {NonNullable<Beat["steps"]>} */
  const friendsArrive = [one, two].map((by, n) => {
    const start = n ? myWay[1] : "base";
    const joined = [{ card: 0, colour: by }];
    return {
      action: { ...move, by, from: start },
      actor: "robot",
      start,
      path: friendsWays[n],
      joined,
    };
  });
  return [
    {
      phase: "draw",
      cards: [],
      first_steps,
      undrawn: first_steps ? 1 : 3,
      pieces: [mine, { square: "base", blocks: [one] }, { square: myWay[1], blocks: [two] }],
    },
    {
      steps: [{ action: { do: "draw", by: me }, actor: "holder" }],
      phase: "agree",
      cards: cards([], null),
      undrawn: 0,
      options: [
        { action: choose, steps },
        { action: { ...choose, by: one }, steps },
        { action: { ...choose, by: two }, steps: steps - 2 },
      ],
    },
    {
      steps: [{ action: choose, actor: "holder", agreed: 0 }, ...friendsArrive],
      phase: "roll",
      cards: cards([one, two], train),
      pieces: [mine, { square: train, blocks: [one, two], card: 0 }],
    },
    {
      steps: [{ action: { do: "roll", by: me, face: steps }, actor: "holder" }],
      phase: "move",
      roll: steps,
      options: [
        {
          action: move,
          path: myWay,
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
          path: myWay,
          joined: [{ card: 0, colour: me }],
          built: [0],
        },
      ],
      phase: "over",
      cards: cards(colours, train),
      pieces: [{ square: train, blocks: colours, card: 0 }],
    },
  ];
}
