// Redraws without replacing. Views arrive many times a second, and must not take away the focus,
// an open fold, a half-typed name or the button under a finger.

import { el } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * Makes an element's children like these. Of their listeners, only the `onclick` and `onfocus`
 * properties are carried over.
 * @param {Element} element
 * @param {...Child} children
 */
export function patch(element, ...children) {
  patchChildren(element, el("div", {}, ...children));
}

/**
 * Nodes of one kind stand for each other, and `data-key` keeps one button from turning into another.
 * A drawing has nothing to lose, and is quicker to replace than to alter: only its twin will do.
 * @param {Node} node
 * @param {Node} model
 */
function standsFor(node, model) {
  if (model instanceof SVGElement) return node.isEqualNode(model);
  return node.nodeName === model.nodeName && keyOf(node) === keyOf(model);
}

/** @param {Node} node */
function keyOf(node) {
  return node instanceof Element && node.getAttribute("data-key");
}

/**
 * @param {Element} element
 * @param {Element} model
 */
function patchChildren(element, model) {
  const spare = [...element.childNodes];
  const children = [...model.childNodes].map((wanted) => {
    const index = spare.findIndex((node) => standsFor(node, wanted));
    return index < 0 ? wanted : patchNode(spare.splice(index, 1)[0], wanted);
  });
  spare.forEach((node) => node.remove());
  arrange(element, children);
}

/**
 * @param {ChildNode} node
 * @param {ChildNode} model
 */
function patchNode(node, model) {
  if (node instanceof HTMLElement && model instanceof HTMLElement) {
    for (const name of new Set([...node.getAttributeNames(), ...model.getAttributeNames()])) {
      const value = model.getAttribute(name);
      if (name === "open" || value === node.getAttribute(name)) continue;
      if (value === null) node.removeAttribute(name);
      // The content security policy refuses a style attribute, but allows the property.
      else if (name === "style") node.style.cssText = value;
      else node.setAttribute(name, value);
    }
    node.onclick = model.onclick;
    node.onfocus = model.onfocus;
    patchChildren(node, model);
  } else if (node.nodeValue !== model.nodeValue) {
    node.nodeValue = model.nodeValue;
  }
  return node;
}

/**
 * Puts children in this order, moving as few as it can and keeping the focus.
 * @param {Element} element
 * @param {Node[]} children
 */
export function arrange(element, children) {
  const focused = document.activeElement;
  children.forEach((child, index) => {
    const present = element.childNodes[index] ?? null;
    if (present !== child) element.insertBefore(child, present);
  });
  if (focused instanceof HTMLElement && focused !== document.activeElement) {
    focused.focus({ preventScroll: true });
  }
}
