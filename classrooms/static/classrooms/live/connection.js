// A screen's line to the server: a WebSocket where one works, and plain POSTs where none does.

import { find } from "../../site/js/dom.js";
import { Outbox } from "./outbox.js";
import { Socket } from "./socket.js";

/** @import { Command } from "./outbox.js" */
/** @import { Received, Sent } from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(message: Extract<Received, {type: "table"}>) => void} [table]
 * @property {(message: Extract<Received, {type: "session"}>) => void} [session]
 * @property {(message: Extract<Received, {type: "pulse"}>) => void} [pulse]
 * @property {(online: boolean) => void} [status] Called when the server is lost, and when it is back.
 */

// Every time here is a `performance.now()`: a tablet's own clock may be wrong, or jump.
const TICK_MS = 250;
const HEARTBEAT_MS = 3000;
const POLL_MS = 1000;
const POST_SILENCE_MS = 4000;
const POST_TIMEOUT_MS = 10000;

export class Connection {
  /**
   * Connects to the path in the page's `data-live`.
   * @param {Listeners} listeners
   */
  constructor(listeners) {
    const { live = "", csrf = "" } = find("[data-live]").dataset;
    this.path = live;
    this.csrf = csrf;
    this.listeners = listeners;
    /** @type {Record<string, number>} The revisions on show, by table id and "session". */
    this.seen = {};
    this.online = true;
    this.stopped = false;
    this.beatAt = performance.now();
    /** @type {number | null} Since when a POST has gone unanswered. */
    this.postedAt = null;
    this.outbox = new Outbox((message) => this.transmit(message));
    this.socket = new Socket(live, {
      opened: () => this.socket.send(this.heartbeat()),
      received: (message) => this.receive(message),
      lost: (silent) => this.fallBack(silent),
    });
    this.timer = setInterval(() => this.tick(), TICK_MS);
    this.socket.tend();
    // A socket takes three round trips to bring the first view, and this takes one.
    this.post(this.heartbeat());
    addEventListener("online", () => this.wake());
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
  }

  /**
   * Sends a command until the server has committed or refused it. Never rejects.
   * @param {Command} command
   */
  send(command) {
    return this.outbox.add(command);
  }

  /** @returns {Sent} */
  heartbeat() {
    return { type: "heartbeat", seen: this.seen };
  }

  tick() {
    const now = performance.now();
    this.socket.tend();
    this.outbox.sendIfDue();
    const unanswered = !this.socket.works && this.postedAt !== null;
    if (unanswered && now - (this.postedAt ?? now) > POST_SILENCE_MS) this.setOnline(false);
    // Polls slow down while one is unanswered, so that they don't pile up on a poor Wi-Fi.
    const pace = this.socket.works || unanswered ? HEARTBEAT_MS : POLL_MS;
    if (now - this.beatAt >= pace) {
      this.beatAt = now;
      this.transmit(this.heartbeat());
    }
  }

  /** After a sleep the socket may be dead without knowing it, so ask by both roads. */
  wake() {
    if (this.stopped) return;
    this.socket.hurry();
    this.socket.send(this.heartbeat());
    this.post(this.heartbeat());
  }

  /** @param {boolean} silent */
  fallBack(silent) {
    if (silent) this.setOnline(false);
    this.post(this.heartbeat());
    this.outbox.sendNow();
  }

  /** @param {Sent} message */
  transmit(message) {
    if (this.socket.works) this.socket.send(message);
    else this.post(message);
  }

  /** @param {Sent} message */
  async post(message) {
    const abort = new AbortController();
    const timeout = setTimeout(() => abort.abort(), POST_TIMEOUT_MS);
    this.postedAt ??= performance.now();
    /** @type {Received[] | null} */
    const answers = await fetch(this.path, {
      method: "POST",
      headers: { "Content-Type": "application/json", "X-CSRFToken": this.csrf },
      body: JSON.stringify(message),
      signal: abort.signal,
    })
      .then((response) => response.json())
      .catch(() => null);
    clearTimeout(timeout);
    // A POST that timed out says nothing of those sent since.
    if (abort.signal.aborted) return;
    this.postedAt = null;
    if (Array.isArray(answers)) answers.forEach((answer) => this.receive(answer));
    else if (!this.socket.works) this.setOnline(false);
  }

  /** @param {Received} message */
  receive(message) {
    if (this.stopped) return;
    this.postedAt = null;
    this.setOnline(true);
    switch (message.type) {
      case "table":
        if (this.isNews(message.table.id, message.table.revision)) this.listeners.table?.(message);
        break;
      case "session":
        if (this.isNews("session", message.session.revision)) this.listeners.session?.(message);
        break;
      case "pulse":
        this.listeners.pulse?.(message);
        if (message.ahead || this.isUpgraded(message.build)) this.reload();
        break;
      case "done":
      case "refused":
        this.outbox.settle(message);
        break;
      case "leave":
        this.stop();
        location.replace(message.url);
    }
  }

  /**
   * @param {string | number} subject
   * @param {number} revision
   */
  isNews(subject, revision) {
    if (revision < (this.seen[subject] ?? -1)) return false;
    this.seen[subject] = revision;
    return true;
  }

  /**
   * Waits for the outbox to empty, so that an upgrade loses no tap.
   * @param {string} build
   */
  isUpgraded(build) {
    return build !== document.documentElement.dataset.build && this.outbox.isEmpty;
  }

  reload() {
    this.stop();
    location.reload();
  }

  /** @param {boolean} online */
  setOnline(online) {
    if (online === this.online || this.stopped) return;
    this.online = online;
    if (online) this.socket.hurry();
    this.listeners.status?.(online);
  }

  stop() {
    this.stopped = true;
    clearInterval(this.timer);
    this.socket.close();
  }
}
