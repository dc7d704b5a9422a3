// The one panel that slides over the console. It follows the lesson while it is open.

import { Board, emptyBoard } from "../../../games/board.js";
import { fill, find } from "../../../site/js/dom.js";
import { hasRealBlocks } from "../../watching/tables.js";
import { lesson, show } from "../lesson.js";
import { endPage, finishPage, nextRoundPage } from "./endings.js";
import { latecomerPage } from "./latecomers.js";
import { markers } from "./playing.js";
import { pupilPage, seatPage } from "./pupil.js";
import { questionsPage } from "./questions.js";
import { classPage, unclaimedPage } from "./roll.js";
import { tablePage } from "./table.js";

/** @import { Child, Leaf } from "../../../site/js/dom.js" */
/** @import { Colour, ConsoleCommand } from "../../live/types.js" */
/** @import { Table } from "../lesson.js" */
/**
 * @typedef {object} Topic
 * @property {"table" | "seat" | "pupil" | "latecomer" | "class" | "start" | "resume" | "end"
 *   | "next-round" | "finish" | "questions"} about
 * @property {number} [table]
 * @property {Colour} [colour]
 * @property {number} [pupil]
 * @property {ConsoleCommand} [command] What she is asked to confirm.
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
    // An open panel is a step in the browser's history, so that Back only closes it.
    this.steppingBack = false;
    if (history.state === "panel") history.replaceState(null, "");
    addEventListener("popstate", () => {
      if (!this.steppingBack) this.hide();
      else if (this.topic) history.pushState("panel", ""); // She has opened another meanwhile.
      this.steppingBack = false;
    });
  }

  /**
   * @param {Topic} topic
   * @param {HTMLElement} opener
   */
  open(topic, opener) {
    if (!this.topic) this.opener = opener;
    if (!this.topic && !this.steppingBack) history.pushState("panel", "");
    this.topic = topic;
    fill(this.body);
    this.backdrop.hidden = false;
    this.draw();
    this.sheet.scrollTop = 0;
    this.title.focus();
  }

  close() {
    if (this.topic && !this.steppingBack) {
      this.steppingBack = true;
      history.back();
    }
    this.hide();
  }

  hide() {
    if (!this.topic) return;
    this.topic = null;
    this.backdrop.hidden = true;
    this.opener?.focus({ preventScroll: true });
  }

  draw() {
    if (!this.topic) return;
    const page = this.page(this.topic);
    if (!page) return this.close();
    show(this.title, page.title);
    show(this.body, page.body);
    this.figure.hidden = !page.table?.game || hasRealBlocks(page.table);
    if (page.table?.game) {
      this.board.draw(page.table.game);
      this.board.mark(markers(page.table));
    }
  }

  /**
   * Nothing, if what the topic was about has gone.
   * @param {Topic} topic
   */
  page({ about, table: id, colour, pupil = 0, command }) {
    const table = lesson.tablesById.get(id ?? 0);
    const seat = table?.seats.find((other) => other.colour === colour);
    switch (about) {
      case "table":
        return table && tablePage(table, this.board);
      case "seat":
        return table && seat && seatPage(table, seat, this.board);
      case "end":
        return table && table.state !== "over" ? endPage(table) : null;
      case "next-round":
        return table?.state === "over" && command ? nextRoundPage(table, command) : null;
      case "questions":
        return table && questionsPage(table);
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
