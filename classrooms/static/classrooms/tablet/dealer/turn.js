// A turn beside a real board. It takes one tap, or none: a tower can be told at any time.

import { chip } from "../../../games/blocks.js";
import { dieFace } from "../../../games/die.js";
import { describeSite, siteCard } from "../../../games/table-top.js";
import { el } from "../../../site/js/dom.js";
import { gettext, interpolate, ngettext, pgettext } from "../../../site/js/i18n.js";
import { byHalves } from "../input/switches.js";
import { button, footsteps, icon, mainButton, ownIcon } from "../parts.js";
import { nameOf, naming, ownButton } from "../players.js";
import { awaited, awaitedHere, givingTips } from "../screens/turn.js";
import { lesser, player, takeBack } from "./parts.js";

/** @import { RealBlocksScene as Scene } from "../../../games/types.js" */
/** @import { Child, Colour, Option, Screen, Tip } from "../types.js" */
/** @typedef {import("../types.js").Context<Scene>} Context */

/**
 * @param {Scene} scene
 * @param {Option["action"]["do"]} kind
 */
function legal({ options }, kind) {
  return options.map(({ action }) => action).filter((action) => action.do === kind);
}

/**
 * @param {Context} context
 * @returns {Tip[]}
 */
function help(context) {
  return [
    [
      [dieFace(3), chip(context.child), footsteps(3), icon("next")],
      gettext("Roll your die, move a real block, then tap “Next”."),
    ],
    [[dieFace(null), ownIcon("finger")], gettext("The screen can roll for you.")],
    ...givingTips(context),
    [[icon("tower"), ownIcon("finger")], gettext("Tell the screen when a tower is built.")],
  ];
}

/** @param {Scene} scene */
function instruction({ face }) {
  if (face === null) return gettext("%(name)s, it’s your turn!");
  if (face === "back") return gettext("%(name)s, go back two squares.");
  const sentence = ngettext("%(name)s, move %(count)s square.", "%(name)s, move %(count)s squares.", face);
  return sentence.replace("%(count)s", String(face));
}

/**
 * The second step of a gift or of a tower: which one?
 * @param {Context} context
 * @param {Child} line
 * @param {string} sign
 * @param {HTMLElement[]} choices
 */
function asking({ notes, note }, line, sign, choices) {
  const cancel = () => note({ asking: undefined });
  return {
    line,
    picture: icon(sign),
    subject: notes.asking,
    stage: el("div", { class: "dealer" }, el("div", { class: "which" }, byHalves(choices))),
    others: lesser(button("cancel", cancel, {}, icon("back"), pgettext("pupil", "Go back"))),
  };
}

/** @param {Context} context */
function toWhom(context) {
  const { table, scene, act } = context;
  const friends = legal(scene, "give").map((gift) => {
    const friend = /** @type {Colour} */ (gift.to);
    const label = interpolate(gettext("Give the roll to %(name)s"), { name: nameOf(table, friend) });
    return button(`give-${friend}`, () => act(gift), { "aria-label": label }, player(table, friend));
  });
  return asking(context, pgettext("pupil", "I give my roll to…"), "give", friends);
}

/** @param {Context} context */
function whichTower(context) {
  const { scene, act } = context;
  const towers = legal(scene, "build").map((build) => {
    const site = scene.sites[build.card ?? 0];
    const label = { "aria-label": describeSite(site) };
    return button(`built-${build.card}`, () => act(build), label, siteCard(site));
  });
  return asking(context, gettext("Which tower is built?"), "tower", towers);
}

/** @param {Context} context */
function whoseTurn(context) {
  const { table, scene, mine, act, note } = context;
  const { version, face } = scene;
  const about = awaited(scene);
  const [roll] = legal(scene, "roll");
  const [gifts, towers] = [legal(scene, "give"), legal(scene, "build")];
  const pass = () => act({ do: "pass", by: "table" });
  /** @type {(kind: string, actions: Option["action"][]) => () => void} */
  const choose = (kind, actions) => () =>
    actions.length > 1 ? note({ asking: `${kind}-${version}` }) : act(actions[0]);
  const next = [pgettext("pupil", "Next"), icon("next")];
  const rolling = face === null ? gettext("Roll for me") : gettext("Roll again");
  // A child who plays by switch can't throw a die, so the screen's comes first.
  const byScreen = face === null && mine.seats[about]?.aids.input !== "touch";
  const die = el("span", { class: "throw" }, dieFace(null));
  return {
    about,
    subject: `turn-${version}`,
    line: naming(instruction(scene), table, about),
    picture: dieFace(face),
    stage: el("div", { class: "dealer" }, el("div", {}, player(table, about), face && dieFace(face))),
    main: byScreen
      ? ownButton(context, `roll-${version}`, () => act(roll), die, pgettext("pupil", "Roll"))
      : mainButton(`next-${version}`, pass, next),
    others: lesser(
      byScreen && button(`next-${version}`, pass, {}, next.reverse()),
      !byScreen && roll && button(`roll-${version}`, () => act(roll), {}, icon("die"), rolling),
      gifts.length > 0 &&
        button("give", choose("give", gifts), {}, icon("give"), pgettext("pupil", "Give my roll")),
      button("built", choose("build", towers), {}, icon("tower"), pgettext("pupil", "Tower built!")),
      takeBack(context),
    ),
  };
}

/** @type {Screen<Scene>} */
export const turn = {
  actor: awaitedHere,
  page(context) {
    const { scene, notes } = context;
    const pages = { [`give-${scene.version}`]: toWhom, [`build-${scene.version}`]: whichTower };
    const page = pages[notes.asking ?? ""] ?? whoseTurn;
    return { ...page(context), help: () => help(context) };
  },
};
