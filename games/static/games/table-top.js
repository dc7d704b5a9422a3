// Real blocks: we can't see their board, so we draw the table, with its towers on it.

import { svg, use } from "../site/js/dom.js";
import { gettext, interpolate, listed } from "../site/js/i18n.js";
import { counter, tower } from "./blocks.js";
import { PAPER, VIEW, floorOf } from "./cards.js";
import { translate } from "./geometry.js";
import { colourName } from "./words.js";

/** @import { Mode } from "./board.js" */
/** @import { RealBlocksScene, Site } from "./types.js" */

const IN_A_ROW = 3;

/** @param {Site} site */
export function describeSite({ colours, ordered }) {
  if (!colourName(colours[0])) return gettext("The tower on our own card.");
  const sentence = ordered
    ? gettext("Tower of %(colours)s, in that order.")
    : gettext("Tower of %(colours)s.");
  return interpolate(sentence, { colours: listed(colours.map(colourName)) });
}

/**
 * @param {Site} site
 * @param {number} x
 * @param {number} ground
 */
function standing({ colours, ordered, built }, x, ground) {
  const size = floorOf(colours);
  const foot = { x, y: ground - size / 2 };
  const numbers = colours.map((_, n) => counter(n + 1, { x: x - 31, y: foot.y - n * size }, 9));
  return [...tower(colours, [], foot, size), ...(ordered && !built ? numbers : [])];
}

/**
 * A card has no square here: the table marks it on the real board.
 * @param {Site} site
 */
export function siteCard(site) {
  const look = site.built ? "game-card built" : "game-card";
  return svg(
    "svg",
    { class: look, viewBox: VIEW, role: "img", "aria-label": describeSite(site) },
    svg("rect", PAPER),
    standing(site, 55, 127),
    site.built && use("icon-star", { x: 76, y: 8, width: 29, height: 29 }),
  );
}

/** @param {Site | undefined} site */
function plot(site) {
  const outline = { x: -33, y: -64, width: 66, height: 128, rx: 12 };
  if (!site) return [svg("rect", { ...outline, class: "to-come" })];
  if (site.built) return standing(site, 0, 57);
  const size = floorOf(site.colours);
  return tower([], site.colours, { x: 0, y: 57 - size / 2 }, size);
}

/** @type {Mode<RealBlocksScene>} */
export const tableTop = {
  draw({ sites, undrawn }) {
    const count = sites.length + undrawn;
    const rows = Math.ceil(count / IN_A_ROW);
    const columns = Math.ceil(count / rows);
    const scale = Math.min(4 / rows, 7 / columns);
    return Array.from({ length: count }, (_, n) => {
      const row = Math.floor(n / columns);
      const inRow = Math.min(columns, count - row * columns);
      const x = ((n % columns) - (inRow - 1) / 2) * 80 * scale;
      const y = (row - (rows - 1) / 2) * 142 * scale;
      const placed = svg("g", { transform: `${translate({ x, y })} scale(${scale})` }, plot(sites[n]));
      return svg("g", { "data-site": n }, placed);
    });
  },

  // No block ever travels here.
  drawLoad: () => svg("g"),
  lift: (scene) => ({ load: [], rest: scene }),
  land: (scene) => scene,

  async follow({ built = [] }, coming, board) {
    board.paint(coming);
    for (const card of built) await board.bounce(`[data-site="${card}"]`);
  },
};
