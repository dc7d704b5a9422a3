// Reading aloud. Only the device's own voices are used: any other would send names to a server.

import { language } from "../../../site/js/i18n.js";

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;
const RATE = 0.9;

function localVoice() {
  const voices = (synthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === language(),
  );
  return voices.find((voice) => voice.default) ?? voices[0];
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
