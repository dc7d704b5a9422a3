// A secret card: its drawer tells it, and the others take turns to build what they heard.

import { cardBack, cardFace, towerPicture } from "../../../games/cards.js";
import { colourName, describeCard } from "../../../games/words.js";
import { bdi, el, find } from "../../../site/js/dom.js";
import { gettext, interpolate } from "../../../site/js/i18n.js";
import { named } from "../../../site/js/names.js";
import { byHalves, group } from "../input/switches.js";
import { button, icon, ownIcon } from "../parts.js";
import { faceOf, labelOf, nameOf, naming, ownButton, portrait } from "../players.js";
import { hasVoice, speak } from "../senses/voice.js";
import { EXAMPLE } from "./draw.js";

/** @import { Card, CooperativeScene, Telling } from "../../../games/types.js" */
/** @import { Child, Colour, Moment, Page, Screen, Step, Tip } from "../types.js" */
/** @typedef {CooperativeScene & {telling: Telling}} Scene */
/** @typedef {import("../types.js").Situation<Scene>} Situation */
/** @typedef {import("../types.js").Context<Scene>} Context */

const ASIDE = { "data-menu": true };

/**
 * Notes name the secret that they are about, so that the next one starts covered.
 * @param {Scene} scene
 */
function secretKey({ cards, telling }) {
  return `${cards.length}-${telling.teller}`;
}

/** @param {Situation} situation */
function robotListens({ table, scene }) {
  return table.seats.some(({ colour, robot }) => robot && colour === scene.telling.listener);
}

/** @param {Situation} situation */
function usualStep({ scene, mine }) {
  return mine.seats[scene.telling.teller]?.aids.messages ? "pointing" : "telling";
}

/**
 * What the teller is doing, on their own tablet. Where it is shared, the card is covered but for
 * the moment when they have taken it.
 * @param {Situation} situation
 * @returns {"covered" | "looking" | "pointing" | "telling" | undefined}
 */
function tellersStep(situation) {
  const { scene, held, notes } = situation;
  const { teller, listener, pointed } = scene.telling;
  if (!held.includes(teller)) return undefined;
  const noted = notes.secret?.key === secretKey(scene) ? notes.secret : undefined;
  const step = noted?.step ?? (held.length > 1 ? "covered" : usualStep(situation));
  // The tablet goes to and fro by itself, unless the teller has asked to point again.
  const passedOn = pointed && held.includes(listener) && noted?.version !== scene.version;
  if (step === "pointing" && passedOn) return "telling";
  return step === "telling" && robotListens(situation) ? "pointing" : step;
}

/**
 * @param {Context} context
 * @param {ReturnType<typeof tellersStep>} step
 */
function goTo({ scene, note }, step) {
  return () => note({ secret: { key: secretKey(scene), version: scene.version, step } });
}

/**
 * @param {Pick<Card, "colours" | "ordered">} card
 * @returns {Card}
 */
function unbuilt({ colours, ordered }) {
  return { colours, ordered, missing: colours, blocks: [], square: null, choices: {} };
}

/** @param {Context} context */
function ownCard({ scene, mine }) {
  const secret = mine.seats[scene.telling.teller]?.secret;
  // It is told from the bottom up, whatever order it will be built in.
  return secret && unbuilt({ colours: secret, ordered: true });
}

/**
 * @param {Context} context
 * @param {Card | undefined} card Face down without one.
 */
function tellersSide({ table, scene, board }, card) {
  const { teller, pointed } = scene.telling;
  return el(
    "div",
    { class: "side" },
    card ? cardFace(card, board) : cardBack(),
    el(
      "p",
      {},
      portrait(table, teller),
      bdi(labelOf(table, teller)),
      el(
        "span",
        { class: "says", "data-key": pointed },
        pointed ? [ownIcon("finger"), towerPicture([pointed])] : ownIcon("talk"),
        pointed && el("span", { class: "visually-hidden" }, colourName(pointed)),
      ),
    ),
  );
}

/** @param {Context} context */
function scaffold({ table, scene }) {
  const { blocks, height, listener, tried } = scene.telling;
  // A team's portrait is just its block, which would look as if it had been laid.
  const awaited = faceOf(table, listener) ? portrait(table, listener) : "?";
  const floors = Array.from({ length: height }, (_, n) => {
    const colour = blocks[n];
    const next = n === blocks.length;
    const label = colour ? { role: "img", "aria-label": colourName(colour) } : {};
    return el(
      "span",
      { "data-key": `${n}-${colour}`, "data-next": next, "data-laid": Boolean(colour), ...label },
      colour ? towerPicture([colour]) : next ? awaited : n + 1,
    );
  });
  return [
    el("div", { class: "scaffold", "--floors": Math.max(3, height) }, floors),
    tried.length > 0 &&
      el("div", { class: "tried", "aria-hidden": true }, towerPicture(tried), icon("undo")),
  ];
}

/**
 * A block keeps its place once it is used, so that nothing moves under the next finger.
 * @param {Context} context
 * @param {"lay" | "point"} verb
 */
function palette({ scene, act }, verb) {
  const blocks = scene.seats.map(({ colour }) => {
    const option = scene.options.find(
      ({ action }) => action.do === verb && action.colour === colour,
    );
    return button(
      `${verb}-${scene.version}-${colour}`,
      () => option && act(option.action),
      {
        "aria-label": colourName(colour),
        disabled: !option,
        "data-likely": colour === scene.telling.pointed && verb === "lay",
      },
      towerPicture([colour]),
    );
  });
  return el("div", { class: "palette" }, byHalves(blocks));
}

/** @param {Context} context */
function partners({ table, scene, act }) {
  const offers = scene.options.filter(({ action }) => action.do === "entrust");
  const friends = offers.map(({ action }) => {
    const friend = /** @type {Colour} */ (action.to);
    const label = interpolate(gettext("Let %(name)s tell it"), { name: nameOf(table, friend) });
    const face = portrait(table, friend);
    return button(`entrust-${friend}`, () => act(action), { "aria-label": label }, face);
  });
  const title = gettext("Let a friend tell it");
  return el(
    "div",
    { class: "gifts", ...group(title) },
    el("p", { "aria-hidden": true }, ownIcon("talk"), title),
    friends,
  );
}

/**
 * @param {Context} context
 * @param {ReturnType<typeof tellersStep>} step
 */
function tellersButtons(context, step) {
  const { table, scene, held, act } = context;
  const reveal = scene.options.find(({ action }) => action.do === "reveal");
  const [pointing, shared] = [step === "pointing", held.length > 1];
  const heard = pointing && !robotListens(context);
  /** @type {(key: string, tap: () => void, sign: Child, words: string) => HTMLElement} */
  const offer = (key, tap, sign, words) =>
    button(key, tap, ASIDE, sign, el("span", { class: "words" }, words));
  const offers = [
    shared && offer("look-again", goTo(context, "covered"), icon("eye"), gettext("Look again")),
    !pointing &&
      offer("point", goTo(context, "pointing"), ownIcon("finger"), gettext("I’ll point")),
    heard && offer("talk", goTo(context, "telling"), ownIcon("talk"), gettext("I’ll say it")),
    reveal && offer("reveal", () => act(reveal.action), icon("cards"), gettext("Turn it over")),
  ];
  const whose = shared && portrait(table, scene.telling.teller);
  return [heard && partners(context), el("div", { class: "tellers" }, whose, offers)];
}

/**
 * Speech would give the secret away, so the card is read out only when the teller asks.
 * @param {Context} context
 * @param {Card | undefined} card
 */
function whisper({ scene, mine, board }, card) {
  if (!card || !mine.seats[scene.telling.teller]?.aids.speech || !hasVoice()) return null;
  const read = () => speak(describeCard(card, board));
  return button("whisper", read, {}, icon("speak"), gettext("Read it to me"));
}

/**
 * @param {Context} context
 * @returns {Tip[]}
 */
function tips({ table, scene }) {
  const { teller, listener } = scene.telling;
  return [
    [[portrait(table, teller), icon("eye"), cardBack()], gettext("Only one of you sees the card.")],
    [
      [ownIcon("talk"), towerPicture(EXAMPLE)],
      gettext("They tell its colours, from the bottom up. They can also point."),
    ],
    [
      [portrait(table, listener), ownIcon("finger"), towerPicture(["red"])],
      gettext("The others take turns to tap the blocks that they heard."),
    ],
    [[icon("undo"), icon("yes")], gettext("Not the same tower? Just try again.")],
  ];
}

/**
 * @param {Context} context
 * @param {ReturnType<typeof tellersStep>} step
 */
function request(context, step) {
  const { scene, child } = context;
  const { teller, blocks, tried, pointed } = scene.telling;
  const again = tried.length > 0 && blocks.length === 0;
  if (child !== teller) {
    if (pointed) return gettext("%(name)s, lay the block that %(teller)s is pointing at.");
    if (again) return gettext("Not the same yet. %(name)s, listen again!");
    return blocks.length
      ? gettext("%(name)s, listen! Which block comes next?")
      : gettext("%(teller)s tells. %(name)s, which block is at the bottom?");
  }
  if (pointed) return gettext("%(listener)s is going to lay that block.");
  if (again) return gettext("Not the same yet. %(name)s, start again from the bottom!");
  if (robotListens(context)) return gettext("%(name)s, show the robot the next block.");
  return step === "pointing"
    ? gettext("%(name)s, point at the next block.")
    : gettext("%(name)s, tell your tower. Don’t show it!");
}

/**
 * @param {Context} context
 * @param {boolean} looking
 * @returns {Pick<Page, "line" | "picture" | "stage" | "main" | "others">}
 */
function inPrivate(context, looking) {
  const { table, child } = context;
  const card = looking ? ownCard(context) : undefined;
  const onTheWall = find(".tablet").dataset.console;
  const takeIt = onTheWall
    ? gettext("A secret for %(name)s. Everyone else, close your eyes!")
    : gettext("%(name)s, take the tablet. The others don’t look!");
  const [key, next, sign, label] = looking
    ? /** @type {const} */ (["hide", usualStep(context), "check", gettext("Hide it")])
    : /** @type {const} */ (["look", "looking", "eye", gettext("Look at it")]);
  return {
    line: naming(looking ? gettext("%(name)s, remember it, then hide it.") : takeIt, table, child),
    picture: looking ? icon("eye") : ownIcon("eyes-shut"),
    stage: stage(key, tellersSide(context, card), !looking && ownIcon("eyes-shut")),
    others: whisper(context, card),
    main: ownButton(context, key, goTo(context, next), icon(sign), label),
  };
}

/**
 * @param {string} key
 * @param {...Child} parts
 */
function stage(key, ...parts) {
  return el("div", { class: "telling", "data-key": key }, el("div", { class: "scene" }, ...parts));
}

/** @type {Screen<any>} */
export const tell = {
  actor(situation) {
    const { teller, listener } = situation.scene.telling;
    const step = tellersStep(situation);
    if (step && step !== "telling") return teller;
    return [listener, teller].find((colour) => situation.held.includes(colour));
  },
  /** @param {Context} context */
  page(context) {
    const { table, scene, held, acting, child } = context;
    const { teller, listener, pointed } = scene.telling;
    const step = tellersStep(context);
    const page = {
      about: acting ? child : teller,
      subject: acting ? `tell-${scene.version}-${step}` : undefined,
      help: () => tips(context),
      staged: true,
    };
    if (step === "covered" || step === "looking") {
      return { ...page, wary: true, ...inPrivate(context, step === "looking") };
    }
    const card = step && held.length === 1 ? ownCard(context) : undefined;
    const shown = stage("building", tellersSide(context, card), scaffold(context));
    const sign = step === "pointing" ? "finger" : "talk";
    if (step === "pointing") shown.append(palette(context, "point"));
    else if (acting && child !== teller) shown.append(palette(context, "lay"));
    return {
      ...page,
      line: named(acting ? request(context, step) : gettext("Listen to %(name)s."), {
        name: nameOf(table, page.about),
        teller: nameOf(table, teller),
        listener: nameOf(table, listener),
      }),
      picture: acting && child === teller ? ownIcon(sign) : icon(pointed ? "eye" : "listened"),
      stage: shown,
      others: step && [whisper(context, card), tellersButtons(context, step)],
    };
  },
};

/**
 * @param {import("../types.js").Context<CooperativeScene>} context
 * @param {Step} step
 * @returns {Moment | undefined}
 */
export function turnedOver({ board }, { action, shown }) {
  if (!shown) return undefined;
  const card = cardFace(unbuilt({ colours: shown, ordered: false }), board);
  if (action.do === "reveal") return { line: gettext("Here is the card!"), picture: card };
  return {
    line: gettext("The same tower! Well told, and well heard."),
    picture: el("span", { class: "twins" }, card, icon("check"), towerPicture(shown)),
    milliseconds: 2200,
  };
}
