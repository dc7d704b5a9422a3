// Everything that reaches a child by ear: the screen reader's log, the device's voice, the chimes.

import { el, find } from "../../../site/js/dom.js";
import { language } from "../../../site/js/i18n.js";
import { withNames } from "../../../site/js/names.js";
import { chime, wakeAudio } from "./sounds.js";
import { hush, speak } from "./voice.js";

/** @import { Child } from "../types.js" */
/** @import { Tune } from "./sounds.js" */

const LOG_LENGTH = 20;

export class Announcer {
  constructor() {
    this.log = find(".log");
    /** @type {HTMLElement | undefined} The log's entry that is being written. */
    this.open = undefined;
    /** @type {string[]} */
    this.names = [];
    this.aloud = false;
    this.chimes = false;
    this.lastPrompt = "";
    this.lastCue = "";
    this.hasSpoken = false;
  }

  /**
   * An iPad stays mute until each kind of sound has first been made during a touch.
   * @param {boolean} mayRead A button on show would read something out.
   */
  wake(mayRead) {
    if (this.chimes) wakeAudio();
    if (this.hasSpoken || !(this.aloud || mayRead)) return;
    speak(" ");
    this.hasSpoken = true;
  }

  /** @param {string[]} sentences */
  tell(sentences) {
    for (const sentence of sentences) {
      const words = withNames(sentence, this.names);
      this.entry().append(el("p", { lang: language(), role: "none" }, words), " ");
    }
    this.read(sentences);
  }

  /** All that one view has to tell is one entry: of two that come together, Orca may drop one. */
  entry() {
    if (!this.open) {
      this.open = this.log.appendChild(el("div"));
      queueMicrotask(() => (this.open = undefined));
      [...this.log.children].slice(0, -LOG_LENGTH).forEach((old) => old.remove());
    }
    return this.open;
  }

  /** @param {string[]} sentences */
  read(sentences) {
    if (this.aloud) sentences.forEach(speak);
  }

  /**
   * Tells a prompt once, however often the page is drawn.
   * @param {Child} line
   * @param {string} subject Tells apart two goes that have the same prompt.
   */
  prompt(line, subject) {
    const parts = [line].flat(2).map((part) => (part instanceof Node ? part.textContent : part));
    const text = parts.join("");
    if (text && text + subject !== this.lastPrompt) this.tell([text]);
    this.lastPrompt = text + subject;
  }

  /**
   * Says a button's name to a child who listens rather than reads.
   * @param {Element} button
   * @param {boolean} cutIn Rather than wait for the news and the prompt to be said.
   */
  name(button, cutIn) {
    if (cutIn && this.aloud) hush();
    this.read([button.getAttribute("aria-label") ?? button.textContent ?? ""]);
  }

  /** @param {Tune} tune */
  sound(tune) {
    if (this.chimes) chime(tune);
  }

  /**
   * Chimes when a state begins, and not again while it lasts.
   * @param {Tune | undefined} tune
   * @param {string} whose
   */
  cue(tune, whose) {
    if (tune && tune + whose !== this.lastCue) this.sound(tune);
    this.lastCue = tune + whose;
  }
}
