// The one panel that slides over the console. It follows the lesson while it is open.

import { Board, emptyBoard } from "../../../games/board.js";
import { fill, find } from "../../../site/js/dom.js";
import { patch } from "../../../site/js/patch.js";
import { lesson } from "../lesson.js";
import { endPage, finishPage } from "./endings.js";
import { latecomerPage } from "./latecomers.js";
import { markers } from "./playing.js";
import { pupilPage, seatPage } from "./pupil.js";
import { classPage, unclaimedPage } from "./roll.js";
import { tablePage } from "./table.js";

/** @import { Child, Leaf } from "../../../site/js/dom.js" */
/** @import { Colour } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/**
 * @typedef {object} Topic
 * @property {"table" | "seat" | "pupil" | "latecomer" | "class" | "start" | "resume" | "end"
 *   | "finish"} about
 * @property {number} [table]
 * @property {Colour} [colour]
 * @property {number} [pupil]
 */
/** @typedef {{title: Child, body: Leaf[], table?: Table}} Page With a table, its board shows. */

const FOCUSABLE = "button:enabled, a[href], input:not([type=hidden]), select, summary";

export class Panel {
  constructor() {
    this.backdrop = find("#panel");
    this.sheet = find("[role=dialog]", this.backdrop);
    this.title = find("h2", this.sheet);
    this.figure = find(".panel-board", this.sheet);
    this.body = find(".panel-body", this.sheet);
    this.board = new Board(emptyBoard());
    this.figure.append(this.board.root);
    /** @type {Topic | null} */
    this.topic = null;
    /** @type {HTMLElement | null} */
    this.opener = null;
    this.backdrop.addEventListener(
      "click",
      ({ target }) => target === this.backdrop && this.close(),
    );
    document.addEventListener("keydown", (event) => this.topic && this.keepKeys(event));
  }

  /**
   * @param {Topic} topic
   * @param {HTMLElement} opener
   */
  open(topic, opener) {
    if (!this.topic) this.opener = opener;
    this.topic = topic;
    fill(this.body);
    this.backdrop.hidden = false;
    this.draw();
    this.sheet.scrollTop = 0;
    this.title.focus();
  }

  close() {
    this.topic = null;
    this.backdrop.hidden = true;
    this.opener?.focus({ preventScroll: true });
  }

  draw() {
    if (!this.topic) return;
    const page = this.page(this.topic);
    if (!page) return this.close();
    patch(this.title, page.title);
    patch(this.body, page.body);
    this.figure.hidden = !page.table?.game;
    if (page.table?.game) {
      this.board.draw(page.table.game);
      this.board.mark(markers(page.table));
    }
  }

  /**
   * Nothing, if what the topic was about has gone.
   * @param {Topic} topic
   */
  page({ about, table: id, colour, pupil = 0 }) {
    const table = lesson.tablesById.get(id ?? 0);
    const seat = table?.seats.find((other) => other.colour === colour);
    switch (about) {
      case "table":
        return table && tablePage(table, this.board);
      case "seat":
        return table && seat && seatPage(table, seat, this.board);
      case "end":
        return table && table.state !== "over" ? endPage(table) : null;
      case "pupil":
        return pupilPage(pupil);
      case "latecomer":
        return table && latecomerPage(table, pupil);
      case "class":
        return classPage();
      case "finish":
        return finishPage();
      default:
        return unclaimedPage(about, id);
    }
  }

  /**
   * Escape closes, and Tab goes round inside: old tablets have no <dialog> to do it.
   * @param {KeyboardEvent} event
   */
  keepKeys(event) {
    if (event.key === "Escape") this.close();
    if (event.key !== "Tab") return;
    const stops = /** @type {HTMLElement[]} */ ([...this.sheet.querySelectorAll(FOCUSABLE)]).filter(
      (stop) => stop.localName === "summary" || !stop.closest("details:not([open])"),
    );
    const [first, last] = [stops[0], stops[stops.length - 1]];
    const focused = document.activeElement;
    const leaving = event.shiftKey ? focused === first || focused === this.title : focused === last;
    if (leaving || !this.sheet.contains(focused)) {
      event.preventDefault();
      (event.shiftKey ? last : first).focus();
    }
  }
}
