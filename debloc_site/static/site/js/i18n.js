// Translation over Django's JSON catalogues. Several languages are held at once, because a shared
// tablet speaks the language of the child whose go it is.

/** @typedef {Record<string, string | string[]>} Catalogue */

const SOURCE_LANGUAGE = "en";
const CONTEXT_MARK = "\x04";
const PLACEHOLDER = /%\((\w+)\)[sd]/;
/** @type {Intl.LDMLPluralRule[]} The order in which gettext lists a language's forms. */
const PLURAL_ORDER = ["zero", "one", "two", "few", "many", "other"];

/** @type {Map<string, Catalogue>} */
const catalogues = new Map([[SOURCE_LANGUAGE, {}]]);
/** @type {Map<string, Promise<void>>} */
const fetching = new Map();
/** @type {Map<string, {plural(count: number): number, list: Intl.ListFormat}>} */
const grammars = new Map();
let current = SOURCE_LANGUAGE;

/**
 * Fetches a language's words, once. If that fails, texts stay in English until the next call.
 * @param {string} code
 */
export async function loadLanguage(code) {
  if (catalogues.has(code)) return;
  if (!fetching.has(code)) fetching.set(code, fetchCatalogue(code));
  await fetching.get(code);
}

/** @param {string} code */
async function fetchCatalogue(code) {
  const address = (document.documentElement.dataset.words ?? "").replace(/LANG(?=\.json)/, code);
  try {
    const response = await fetch(address);
    catalogues.set(code, (await response.json()).catalog);
  } catch {
    fetching.delete(code);
  }
}

/** @param {string} code */
export function isLoaded(code) {
  return catalogues.has(code);
}

/**
 * Makes a loaded language the one that `gettext` and its kin answer in.
 * @param {string} code
 */
export function useLanguage(code) {
  current = catalogues.has(code) ? code : SOURCE_LANGUAGE;
}

/** Loads and uses the language that the server wrote the page in. */
export async function usePageLanguage() {
  const code = document.documentElement.lang || SOURCE_LANGUAGE;
  await loadLanguage(code);
  useLanguage(code);
}

export function language() {
  return current;
}

/** The rules of the language in use. Building them is slow on an old tablet, so it is done once. */
function grammar() {
  let known = grammars.get(current);
  if (!known) {
    const rules = new Intl.PluralRules(current);
    const { pluralCategories } = rules.resolvedOptions();
    const kinds = PLURAL_ORDER.filter((kind) => pluralCategories.includes(kind));
    // Without a region, English takes the American comma before "and".
    const list = new Intl.ListFormat(current === SOURCE_LANGUAGE ? "en-GB" : current);
    known = { plural: (count) => kinds.indexOf(rules.select(count)), list };
    grammars.set(current, known);
  }
  return known;
}

/**
 * @param {string} key
 * @param {number} [count]
 */
function lookUp(key, count = 1) {
  const forms = catalogues.get(current)?.[key];
  if (!Array.isArray(forms)) return typeof forms === "string" ? forms : undefined;
  return forms[Math.min(grammar().plural(count), forms.length - 1)];
}

/** @param {string} text */
export function gettext(text) {
  return lookUp(text) || text;
}

/**
 * @param {string} context
 * @param {string} text
 */
export function pgettext(context, text) {
  return lookUp(context + CONTEXT_MARK + text) || text;
}

/**
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 */
export function ngettext(singular, plural, count) {
  return lookUp(singular, count) || (count === 1 ? singular : plural);
}

/**
 * Fills a sentence's `%(name)s` placeholders with text or elements, as children for `el`.
 * @template T
 * @param {string} sentence
 * @param {Record<string, T>} values
 * @returns {(T | string)[]}
 */
export function compose(sentence, values) {
  return sentence.split(PLACEHOLDER).map((part, index, parts) => {
    if (index % 2) return values[part] ?? "";
    // The full stop of "Adam M." also ends its sentence.
    const before = values[parts[index - 1]];
    return typeof before === "string" && before.endsWith(".") ? part.replace(/^\./, "") : part;
  });
}

/**
 * Fills a sentence's `%(name)s` placeholders with text.
 * @param {string} sentence
 * @param {Record<string, string | number>} values
 */
export function interpolate(sentence, values) {
  return compose(sentence, values).join("");
}

/**
 * "Ana, Bo and Cy", in the language in use.
 * @param {string[]} items
 */
export function listed(items) {
  return grammar().list.format(items);
}
