// Names inside sentences: safe from the browser's translator, and never parted from their comma.

import { bdi, el } from "./dom.js";
import { compose } from "./i18n.js";

/** @import { Child } from "./dom.js" */

/** French puts a no-break space before some marks. */
const PUNCTUATION = /^[\u00a0\u202f]?[,.!?:;]+/;
const WORDS_EDGE = "[^\\p{L}\\p{N}]";

/**
 * @param {string[]} parts Text and names in turn, starting and ending with text.
 * @returns {(string | HTMLElement)[]}
 */
function setApart(parts) {
  return parts.map((part, n) => {
    if (n % 2 === 0) return n ? part.replace(PUNCTUATION, "") : part;
    return el("span", { class: "named" }, bdi(part), parts[n + 1].match(PUNCTUATION)?.[0]);
  });
}

/**
 * Fills a sentence whose placeholders all stand for names.
 * @param {string} sentence
 * @param {Record<string, string>} names
 */
export function named(sentence, names) {
  return setApart(compose(sentence, names));
}

/**
 * The same for a finished text, in which any of these names may stand.
 * @param {string} text
 * @param {string[]} names
 */
export function withNames(text, names) {
  const escaped = names
    .filter((name) => name && text.includes(name))
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  if (escaped.length === 0) return [text];
  // Before 16.4, Safari can't look behind: the mark before a name is matched, and given back.
  const pattern = new RegExp(`(^|${WORDS_EDGE})(${escaped.join("|")})(?=$|${WORDS_EDGE})`, "gu");
  return setApart(text.replace(pattern, "$1\0$2\0").split("\0"));
}

/**
 * The same for every text among these children, however deep.
 * @param {string[]} names
 * @param {...Child} children
 */
export function withNamesWithin(names, ...children) {
  const holder = el("div", {}, ...children);
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  for (const text of texts) {
    const parts = withNames(text.data, names);
    const parent = text.parentElement;
    if (parts.length === 1 || !parent || parent.closest("[translate=no], svg")) continue;
    if (parent.localName === "option") parent.setAttribute("translate", "no");
    // In one piece, or a flex box would spread the sentence's parts out.
    else text.replaceWith(el("span", {}, parts));
  }
  return [...holder.childNodes];
}
