// What a screen lays over the pieces: landings, paths, and the children's choices.

import { svg, use } from "../site/js/dom.js";
import { block, counter } from "./blocks.js";
import { BASE, pointList, translate } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Colour, Option, Square } from "./types.js" */

/**
 * @typedef {object} Marker
 * @property {"landing" | "origin" | "path" | "badge" | "suggestion"} kind
 * @property {Square} square Where it stands; for a path, where it starts.
 * @property {Colour} colour
 * @property {Square[]} [path]
 * @property {Option["effect"]} [effect] Shown as a picture on a landing.
 * @property {string} [face] The picture of whoever suggests.
 * @property {boolean} [chosen]
 * @property {boolean} [faint]
 * @property {string | number} [text] Beside a badge, or in the middle of a landing.
 */

export const EFFECT_ICONS = { joins: "star", captures: "capture", safe: "shield", home: "base" };
const LAYERS = ["path", "origin", "landing", "badge", "suggestion"];
/** How far a pin's head is from its square, and the ways in which it may lean. */
const PIN = { reach: 68, angles: [0, 45, 90, 135, 180, 225, 270, 315] };

/** @param {Marker} marker */
function stateOf({ chosen, faint }) {
  if (chosen) return "chosen";
  return faint ? "faint" : "";
}

/**
 * The chosen one lies over its neighbours, whose rings would hide its picture.
 * @param {Marker} marker
 */
function height({ kind, chosen }) {
  return LAYERS.indexOf(kind) + (chosen ? 0.5 : 0);
}

/**
 * @param {Marker} marker
 * @param {Geometry} geometry
 */
function radius({ square, colour }, geometry) {
  if (square !== BASE) return 44;
  return geometry.baseOf(colour).shared ? 50 : 78;
}

/**
 * @param {Marker} marker
 * @param {Geometry} geometry
 */
function glow(marker, geometry) {
  const { x, y } = geometry.centre(marker.square, marker.colour);
  return svg("circle", { class: stateOf(marker), cx: x, cy: y, r: radius(marker, geometry) + 6 });
}

/**
 * @param {Marker} marker
 * @param {Geometry} geometry
 */
function ring(marker, geometry) {
  const { square, colour, effect, text } = marker;
  const r = radius(marker, geometry);
  return svg(
    "g",
    { transform: translate(geometry.centre(square, colour)) },
    svg("circle", { class: "rim", r }),
    svg("circle", { class: "ring", r }),
    effect && svg("circle", { class: "disc", cx: 36, cy: -36, r: 24 }),
    effect && use(`icon-${EFFECT_ICONS[effect]}`, { x: 17, y: -55, width: 38, height: 38 }),
    text !== undefined && counter(text, { x: 0, y: 0 }, 34),
  );
}

/**
 * Footsteps, numbered so that a child can count along.
 * @param {Marker} marker
 * @param {Geometry} geometry
 */
function trail({ square, path = [], colour, faint }, geometry) {
  if (!path.length) return [];
  const steps = path.map((step) => geometry.centre(step, colour));
  const start = geometry.centre(square, colour);
  // The line sets off beside the block, not on its symbol.
  const edge = { x: (start.x + steps[0].x) / 2, y: (start.y + steps[0].y) / 2 };
  const points = pointList([edge, ...steps]);
  // On a silver landing the picture matters more than the count.
  const counted = geometry.squares.get(path[path.length - 1])?.picture ? steps.slice(0, -1) : steps;
  return [
    !faint && svg("polyline", { class: "rim", points }),
    svg("polyline", { class: "ring", points }),
    ...(faint ? [] : counted.map((step, index) => counter(index + 1, step, 19))),
  ];
}

/**
 * Badges fan out around their square, on the side that faces the middle of the board.
 * @param {Marker} marker
 * @param {Geometry} geometry
 * @param {Marker[]} all
 */
function badge(marker, geometry, all) {
  const { square, colour, text } = marker;
  const fellows = all.filter((other) => other.kind === "badge" && other.square === square);
  const { x, y } = geometry.centre(square, colour);
  const turn = Math.min(1.1, 4 / fellows.length);
  const angle = Math.atan2(-y, -x) + (fellows.indexOf(marker) - (fellows.length - 1) / 2) * turn;
  const spot = { x: x + Math.cos(angle) * 80, y: y + Math.sin(angle) * 80 };
  return [
    block(colour, spot, 54, "token"),
    text !== undefined &&
      counter(text, { x: spot.x + Math.cos(angle) * 42, y: spot.y + Math.sin(angle) * 42 }, 21),
  ];
}

/**
 * A friend's face on a pin stuck in the landing. It leans clear of the other squares.
 * @param {Marker} marker
 * @param {Geometry} geometry
 * @param {Marker[]} all
 */
function suggestion(marker, geometry, all) {
  const { square, colour, face } = marker;
  const centre = geometry.centre(square, colour);
  const others = [...geometry.squares.values()].filter((other) => other !== centre);
  const edge = Math.max(...others.map(({ x }) => x)) + PIN.reach / 2;
  const leans = PIN.angles
    .map((angle) => {
      const x = centre.x + Math.cos((angle * Math.PI) / 180) * PIN.reach;
      const y = centre.y + Math.sin((angle * Math.PI) / 180) * PIN.reach;
      const room = Math.min(...others.map((other) => Math.hypot(other.x - x, other.y - y)));
      return { angle, x, y, room: Math.max(Math.abs(x), Math.abs(y)) > edge ? 0 : room };
    })
    .sort((one, other) => other.room - one.room);
  const fellows = all.filter((other) => other.kind === "suggestion" && other.square === square);
  const { angle, x, y } = leans[fellows.indexOf(marker)];
  return [
    svg("path", {
      class: "pin",
      d: `M8 0 ${PIN.reach - 25}-30a39 39 0 1 1 0 60z`,
      transform: `${translate(centre)} rotate(${angle})`,
    }),
    face && svg("circle", { class: "disc", cx: x, cy: y, r: 31 }),
    use(face ?? `symbol-${colour}`, { x: x - 26, y: y - 26, width: 52, height: 52 }),
  ];
}

const DRAWINGS = { landing: ring, origin: ring, path: trail, badge, suggestion };

/**
 * @param {Marker[]} markers
 * @param {Geometry} geometry
 */
export function drawMarkers(markers, geometry) {
  const landings = markers.filter(({ kind }) => kind === "landing");
  // The glows pulse as one: a layer for each would slow every frame of an old tablet.
  const glows = svg(
    "g",
    { class: "glows", "data-pulsing": landings.length > 0 && !landings.some(stateOf) },
    landings.map((marker) => glow(marker, geometry)),
  );
  const drawn = [...markers]
    .sort((one, other) => height(one) - height(other))
    .map((marker) => {
      const { kind, square, colour } = marker;
      return svg(
        "g",
        { class: `marker ${colour} ${stateOf(marker)}`, "data-kind": kind, "data-square": square },
        DRAWINGS[kind](marker, geometry, markers),
      );
    });
  return [glows, ...drawn];
}
