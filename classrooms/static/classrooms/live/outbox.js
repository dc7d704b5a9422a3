// Commands on their way to the server: one at a time, in order, until each is answered.

/** @import { ConsoleCommand, Received, Sent, TabletCommand } from "./types.js" */
/** @typedef {TabletCommand | ConsoleCommand} Command */
/** @typedef {Extract<Received, {type: "done" | "refused"}>} Answer */
/**
 * @typedef {object} Letter
 * @property {string} id
 * @property {Command} command
 * @property {number} writtenAt
 * @property {number} sentAt
 * @property {Promise<Answer>} answer
 * @property {(answer: Answer) => void} settle
 */

const RESEND_MS = 1500;
const DOUBLE_TAP_MS = 400;

/** `crypto.randomUUID` is missing over plain HTTP, which is what a classroom has. */
function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Outbox {
  /** @param {(message: Sent) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
    /** @type {Letter[]} */
    this.queue = [];
    /** @type {Letter | null} */
    this.latest = null;
  }

  get isEmpty() {
    return this.queue.length === 0;
  }

  /**
   * Queues a command. The same one again, unanswered or only just sent, is a double tap.
   * @param {Command} command
   */
  add(command) {
    const now = performance.now();
    const { latest } = this;
    if (latest && JSON.stringify(latest.command) === JSON.stringify(command)) {
      if (!this.isEmpty || now - latest.writtenAt < DOUBLE_TAP_MS) return latest.answer;
    }
    /** @type {Letter["settle"]} */
    let settle = () => {};
    /** @type {Promise<Answer>} */
    const answer = new Promise((resolve) => (settle = resolve));
    this.latest = { id: newId(), command, writtenAt: now, sentAt: -Infinity, answer, settle };
    this.queue.push(this.latest);
    this.sendIfDue();
    return answer;
  }

  sendIfDue() {
    const [next] = this.queue;
    if (next && performance.now() - next.sentAt >= RESEND_MS) this.sendNow();
  }

  sendNow() {
    const [next] = this.queue;
    if (!next) return;
    next.sentAt = performance.now();
    this.transmit({ type: "command", id: next.id, ...next.command });
  }

  /**
   * A refusal without an id is of a message too broken to read, which can only be the one in flight.
   * @param {Answer} answer
   */
  settle(answer) {
    const [next] = this.queue;
    if (!next || (answer.id !== null && answer.id !== next.id)) return;
    this.queue.shift();
    next.settle(answer);
    this.sendIfDue();
  }
}
