// Redraws by changing only what differs, so that a view arriving from the server never takes a
// button from under a finger, moves the focus, or restarts an animation.

import { el } from "../../site/js/dom.js";

/**
 * Makes an element's children like these.
 * @param {Element} element
 * @param {...import("./types.js").Child} children
 */
export function morph(element, ...children) {
  morphChildren(element, el("div", {}, ...children));
}

/**
 * @param {Element} shown
 * @param {Element} wanted
 */
function morphChildren(shown, wanted) {
  const before = [...shown.childNodes];
  const after = [...wanted.childNodes];
  after.forEach((node, index) => {
    const old = before[index];
    if (!old) shown.append(node);
    else if (old instanceof Element && node instanceof Element && isSame(old, node)) {
      morphElement(/** @type {HTMLElement} */ (old), /** @type {HTMLElement} */ (node));
    } else if (!old.isEqualNode(node)) old.replaceWith(node);
  });
  before.slice(after.length).forEach((node) => node.remove());
}

/**
 * @param {Element} one
 * @param {Element} other
 */
function isSame(one, other) {
  return (
    one.tagName === other.tagName && one.getAttribute("data-key") === other.getAttribute("data-key")
  );
}

/**
 * @param {HTMLElement} shown
 * @param {HTMLElement} wanted
 */
function morphElement(shown, wanted) {
  for (const { name } of [...shown.attributes]) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) === value) continue;
    // The content security policy refuses a style attribute, but allows the property.
    if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
  }
  shown.onclick = wanted.onclick;
  shown.onfocus = wanted.onfocus;
  morphChildren(shown, wanted);
}
