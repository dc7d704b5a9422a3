// A game, move by move, from the scenes that the server wrote into the page.

import { Board } from "../../games/board.js";
import { cardBack, cardFace, towerPicture } from "../../games/cards.js";
import { jar } from "../../games/challenge.js";
import { dieFace, tumble } from "../../games/die.js";
import { rollStrip } from "../../games/missions.js";
import { wait } from "../../games/motion.js";
import { colourName, sentences } from "../../games/words.js";
import { fill, find, picture } from "../../site/js/dom.js";
import { gettext, interpolate, listed, usePageLanguage } from "../../site/js/i18n.js";
import { withNames } from "../../site/js/names.js";

/** @import { Colour, Face, Scene, Step } from "../../games/types.js" */

const PAUSE_MILLISECONDS = 700;

/** @type {Scene[]} */
const scenes = JSON.parse(find("#scenes").textContent ?? "");
/** @type {{robots: Colour[], names: Partial<Record<Colour, string[]>>}[]} One for each scene. */
const players = JSON.parse(find("#players").textContent ?? "");
const board = new Board(find(".board"));
const slider = /** @type {HTMLInputElement} */ (find("#moment"));
const last = scenes.length - 1;
let shown = 0;
/** @type {object | null} The run of automatic play in progress. */
let playing = null;

/** @param {Scene} scene */
function lastStep({ recent }) {
  return /** @type {Step | undefined} */ (recent[recent.length - 1]);
}

/** @param {Step | undefined} step */
function faceOf(step) {
  return step && "face" in step.action ? step.action.face : undefined;
}

/**
 * A seat that several hold goes by its colour, as the sentences are in the singular.
 * @param {Colour} colour
 */
function holderOf(colour) {
  const { robots, names } = players[shown];
  const values = { colour: colourName(colour) };
  if (robots.includes(colour)) return interpolate(gettext("%(colour)s robot"), values);
  return names[colour]?.length === 1 ? names[colour][0] : values.colour;
}

/**
 * What was done, by whoever chose it, and at the end who won.
 * @param {Scene} scene
 * @param {Step} step
 */
function caption(scene, step) {
  const nameOf = (/** @type {Colour} */ colour) =>
    step.actor === "teacher" && step.action.by === colour
      ? interpolate(gettext("The teacher (for %(colour)s)"), { colour: colourName(colour) })
      : holderOf(colour);
  const winners = "winners" in scene ? scene.winners.map(holderOf) : [];
  const won = interpolate(gettext("Won by %(winners)s."), { winners: listed(winners) });
  return [...sentences(step, board, nameOf), ...(winners.length ? [won] : [])].join(" ");
}

/** @param {number} index */
async function goTo(index) {
  const forward = index === shown + 1 && index <= last;
  shown = Math.max(0, Math.min(last, index));
  const scene = scenes[shown];
  const step = shown ? lastStep(scene) : undefined;
  const told = step ? caption(scene, step) : gettext("The game is about to begin.");
  const progress = interpolate(gettext("Step %(step)s of %(count)s"), { step: shown, count: last });
  slider.value = String(shown);
  slider.setAttribute("aria-valuetext", progress);
  fill(find("#progress"), progress);
  fill(find("#caption"), withNames(told, Object.values(players[shown].names).flat()));
  const mission = "mission" in scene && scene.mission;
  const cards = "cards" in scene ? scene.cards.filter((card) => !card.earlier) : [];
  fill(
    find("#cards"),
    mission && rollStrip(mission, holderOf),
    "challenge" in scene && scene.challenge && jar(scene.challenge),
    cards.map((card) => cardFace(card, board)),
  );
  if ("telling" in scene && scene.telling) {
    find("#cards").append(cardBack(), towerPicture(step?.mismatch ?? scene.telling.blocks));
  }
  const rolls = scenes.slice(0, shown + 1).map((earlier) => faceOf(lastStep(earlier)));
  fill(find("#die"), dieFace(rolls.filter(Boolean).pop() ?? /** @type {Face | null} */ (scene.roll)));
  if (!forward) return board.draw(scene);
  board.hurry();
  const thrown = faceOf(step);
  await board.show(scene, () => thrown && tumble(find("#die"), thrown));
}

/** @param {boolean} on */
async function setPlaying(on) {
  const run = (playing = on ? {} : null);
  fill(
    find("#play"),
    picture(on ? "icon-pause" : "icon-play"),
    on ? gettext("Pause") : gettext("Play"),
  );
  if (!run) return;
  if (shown === last) goTo(0);
  while (playing === run && shown < last) {
    await goTo(shown + 1);
    await wait(PAUSE_MILLISECONDS);
  }
  if (playing === run) setPlaying(false);
}

/** @param {number} index */
function stopAt(index) {
  setPlaying(false);
  goTo(index);
}

usePageLanguage().then(() => {
  slider.max = String(last);
  slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
  find("#back").addEventListener("click", () => stopAt(shown - 1));
  find("#next").addEventListener("click", () => stopAt(shown + 1));
  find("#play").addEventListener("click", () => setPlaying(!playing));
  stopAt(0);
});
