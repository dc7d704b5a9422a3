// The buttons and signs that the tablet's screens are made of.

import { el, picture } from "../../site/js/dom.js";

/** @import { Attributes } from "../../site/js/dom.js" */
/** @import { Child } from "./types.js" */

export const OWN_ICONS = new URL("icons.svg", import.meta.url).href;

/** @param {string} name */
export function icon(name) {
  return picture(`icon-${name}`);
}

/**
 * An icon that no other screen needs.
 * @param {string} name
 */
export function ownIcon(name) {
  return picture(name, {}, OWN_ICONS);
}

/**
 * The key tells a button from the one that takes its place. Its action is a property and not a
 * listener, so that `patch` can hand it to the button already on screen.
 * @param {string} key
 * @param {(event: MouseEvent) => void} action
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function button(key, action, attributes, ...children) {
  const element = el("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.onclick = action;
  return element;
}

/**
 * @param {string} key
 * @param {() => void} action
 * @param {...Child} children
 */
export function mainButton(key, action, ...children) {
  return button(key, action, { class: "primary main" }, ...children);
}

/** @param {number} steps */
export function footsteps(steps) {
  return el("span", { class: "footsteps" }, ownIcon("steps"), steps);
}

/**
 * A picture over the sign of who or what stands for it.
 * @param {Element} subject
 * @param {Element} sign
 */
export function vote(subject, sign) {
  return el("span", { class: "vote" }, subject, sign);
}

/** Stands for any of the silver squares. */
export function silverSquare() {
  return el("span", { class: "silver-sign" }, picture("square-boat"));
}

/** The ring that the board puts on a square to tap. */
export function glow() {
  return el("span", { class: "halo-sign" }, ownIcon("finger"));
}
