// Reading aloud. Only the device's own voices are used: any other would send names to a server.

import { language } from "../../../site/js/i18n.js";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
const RATE = 0.9;

/** Apple's joke and robot voices. Their names are translated, and their addresses are not. */
const NOVELTY = new RegExp(
  "eloquence|\\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|eddy|flo|fred|" +
    "good ?news|grandma|grandpa|hysterical|jester|junior|kathy|organ|princess|ralph|reed|" +
    "rocko|sandy|shelley|superstar|trinoids|whisper|wobble|zarvox)\\b",
  "i",
);

/** @param {string} tag Android writes "fr_FR". */
function tidy(tag) {
  return tag.toLowerCase().split(/[-_]/, 2).join("-");
}

/** The device's own region first, then the language's home. Safari calls every voice the default. */
function localVoice() {
  const code = language();
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang, voiceURI }) =>
      localService && tidy(lang).split("-")[0] === code && !NOVELTY.test(voiceURI),
  );
  const regions = [...navigator.languages, code === "en" ? "en-GB" : `${code}-${code}`].map(tidy);
  const region = regions.find((tag) => voices.some(({ lang }) => tidy(lang) === tag));
  const near = voices.filter(({ lang }) => !region || tidy(lang) === region);
  return near.find((voice) => voice.default) ?? near[0];
}

export function hasVoice() {
  return localVoice() !== undefined;
}

/**
 * Browsers list their voices some time after the page has loaded.
 * @param {() => void} listener
 */
export function onVoicesChanged(listener) {
  if (synthesis) synthesis.onvoiceschanged = listener;
}

/** @param {string} text */
export function speak(text) {
  const voice = localVoice();
  if (!voice || !text) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang: voice.lang,
    rate: RATE,
  });
  utterance.voice = voice;
  synthesis?.speak(utterance);
}

export function hush() {
  if (synthesis?.speaking) synthesis.cancel();
}
