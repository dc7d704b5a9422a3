// Builds elements. Text always stays text.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {string | number | boolean | null | undefined | ((event: any) => unknown)} Value */
/** @typedef {Record<string, Value>} Attributes */

const SVG = "http://www.w3.org/2000/svg";
const PICTURES = new URL("../../games/pictures.svg", import.meta.url).href;
/** @type {Set<string>} */
const embedded = new Set();

/**
 * Replaces an element's children. Lists are flattened; null, undefined and false are left out.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const leaves = /** @type {Leaf[]} */ (children.flat(2));
  element.replaceChildren(
    ...leaves
      .filter((leaf) => leaf !== null && leaf !== undefined && leaf !== false)
      .map((leaf) => (leaf instanceof Node ? leaf : String(leaf))),
  );
  return element;
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  set(element, attributes);
  return children.length ? fill(element, ...children) : element;
}

/**
 * Sets attributes. `onclick` and the like are listeners, and `--name` is a CSS variable. False
 * leaves an attribute out, except for ARIA's, which spell it.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.slice(2), value);
    else if (value === null || value === undefined) element.removeAttribute(key);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else if (typeof value === "boolean" && !key.startsWith("aria-"))
      element.toggleAttribute(key, value);
    else element.setAttribute(key, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function el(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[T]}
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG, tag), attributes, children);
}

/**
 * A symbol of a picture sheet, to place inside an SVG with x, y, width and height.
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function use(id, attributes = {}, sheet = PICTURES) {
  return svg("use", { href: `${embedded.has(sheet) ? "" : sheet}#${id}`, ...attributes });
}

/**
 * Copies a picture sheet into the page. Each reference to another file goes through the browser's
 * loader, which on an old tablet is most of the cost of a redraw. Pictures show even if this fails.
 */
export async function embedPictures(sheet = PICTURES) {
  const response = await fetch(sheet).catch(() => null);
  const source = response?.ok && (await response.text().catch(() => null));
  if (!source) return;
  const { documentElement } = new DOMParser().parseFromString(source, "image/svg+xml");
  document.body.append(el("div", { hidden: true }, documentElement));
  embedded.add(sheet);
}

/**
 * A symbol of a picture sheet, to place in a page. Screen readers skip it.
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export function picture(id, attributes = {}, sheet = PICTURES) {
  const standard = { class: "picture", viewBox: "0 0 100 100", "aria-hidden": true };
  return svg("svg", { ...standard, ...attributes }, use(id, {}, sheet));
}

/**
 * A person's name, kept from the browser's translator and from the direction of the text around it.
 * @param {string} name
 */
export function bdi(name) {
  return el("bdi", { translate: "no" }, name);
}

/**
 * An element that the page's template is known to hold.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (found);
}
