// A WebSocket that is trusted only while it answers, and is replaced when it doesn't.

/** @import { Received, Sent } from "./types.js" */

const SILENCE_MS = 4000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 8000;

export class Socket {
  /**
   * @param {string} path
   * @param {{opened(): void, received(message: Received): void, lost(silent: boolean): void}} on
   */
  constructor(path, on) {
    this.address = new URL(path, location.href).href.replace(/^http/, "ws");
    this.on = on;
    /** @type {WebSocket | null} */
    this.socket = null;
    /** A proxy may let a socket open and then pass nothing, so only an answer counts. */
    this.works = false;
    /** @type {number | null} Since when an answer has been due. */
    this.waitingSince = null;
    this.retryAt = 0;
    this.retryMs = FIRST_RETRY_MS;
  }

  /** Opens a socket when one is due, and gives up on one that has gone silent. */
  tend() {
    const now = performance.now();
    if (!this.socket) {
      if (now >= this.retryAt) this.open();
    } else if (this.waitingSince !== null && now - this.waitingSince > SILENCE_MS) {
      this.lose(true);
    }
  }

  hurry() {
    this.retryAt = 0;
    this.retryMs = FIRST_RETRY_MS;
  }

  open() {
    const socket = new WebSocket(this.address);
    this.socket = socket;
    this.waitingSince = performance.now();
    socket.onopen = () => this.on.opened();
    socket.onclose = () => this.lose(false);
    socket.onmessage = ({ data }) => {
      this.works = true;
      this.waitingSince = null;
      this.retryMs = FIRST_RETRY_MS;
      this.on.received(JSON.parse(data));
    };
  }

  /** @param {Sent} message */
  send(message) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.waitingSince ??= performance.now();
    this.socket.send(JSON.stringify(message));
  }

  /** @param {boolean} silent */
  lose(silent) {
    const worked = this.works;
    this.close();
    // The spread keeps a whole school from knocking at one instant after a restart.
    this.retryAt = performance.now() + this.retryMs * (0.5 + Math.random());
    this.retryMs = Math.min(this.retryMs * 2, LAST_RETRY_MS);
    this.on.lost(silent && worked);
  }

  close() {
    if (this.socket) {
      this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = this.waitingSince = null;
    this.works = false;
  }
}
