// Turns touches into clicks. A browser gives no click while a second finger or a palm is on the
// glass, and two for a double tap; a class of six-year-olds needs the opposite.

/** @typedef {(touch: PointerEvent) => void} Acknowledge Shows that a touch was felt. */
/** @typedef {{start: PointerEvent, meant: Element}} Touch It may yet be a tap. */

/** On an iPad a flat finger is up to 130 wide, and a hand 230 or more. */
const PALM_PX = 180;
const SLIP_PX = 40;
const RESTING_MS = 3000;
const DOUBLE_TAP_MS = 350;
const ECHO_MS = 600;
const TAPPABLE = "button, a[href], [data-taps]";

/** @param {PointerEvent} touch */
function isPalm(touch) {
  return Math.max(touch.width, touch.height) > PALM_PX;
}

/**
 * @param {MouseEvent} first
 * @param {MouseEvent} second
 */
function isNear(first, second) {
  return Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) < SLIP_PX;
}

/** @param {EventTarget | null} target */
function tappable(target) {
  return target instanceof Element ? target.closest(TAPPABLE) : null;
}

/**
 * Clicks what the finger came down on, wherever that has moved, and never what took its place.
 * @param {PointerEvent} start
 * @param {Element} meant
 * @param {number} liftedAt
 */
function clickOn({ target, clientX, clientY }, meant, liftedAt) {
  const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
  // A double tap is timed by the finger, however long a slow tablet took over its first half.
  const click = Object.defineProperty(new MouseEvent("click", how), "timeStamp", {
    value: liftedAt,
  });
  if (meant.isConnected) (tappable(target) === meant ? target : meant)?.dispatchEvent(click);
}

/** @param {Acknowledge} acknowledge */
function clickOnTouches(acknowledge) {
  /** @type {Map<number, Touch>} */
  const touches = new Map();
  let liftedAt = -Infinity;
  const isEcho = (/** @type {Event} */ { target, timeStamp }) =>
    timeStamp - liftedAt < ECHO_MS && tappable(target);

  addEventListener("pointerdown", (start) => {
    const meant = tappable(start.target);
    if (start.pointerType !== "touch") liftedAt = -Infinity;
    else if (meant && !isPalm(start)) {
      touches.set(start.pointerId, { start, meant });
      acknowledge(start);
    }
  });
  addEventListener("pointermove", (event) => isPalm(event) && touches.delete(event.pointerId));
  addEventListener("pointercancel", (event) => touches.delete(event.pointerId));
  addEventListener("pointerup", (end) => {
    if (end.pointerType !== "touch") return;
    const touch = touches.get(end.pointerId);
    touches.delete(end.pointerId);
    liftedAt = end.timeStamp;
    if (!touch) return;
    const { start, meant } = touch;
    if (!isNear(start, end) || end.timeStamp - start.timeStamp > RESTING_MS) return;
    // Whatever else is on the glass was resting there, and must confirm nothing when it lifts.
    touches.clear();
    clickOn(start, meant, end.timeStamp);
  });
  // Spares the browser acting out a finger as a mouse, which would hold up the next frame.
  addEventListener("touchend", (end) => end.cancelable && isEcho(end) && end.preventDefault());
  // Some browsers click all the same. A screen reader's click comes without a touch, and passes.
  addEventListener(
    "click",
    (click) => click.isTrusted && click.detail > 0 && isEcho(click) && drop(click),
    true,
  );
}

/** The second half of a double tap must not press what the first half brought up. */
function ignoreDoubleTaps() {
  /** @type {{click: MouseEvent, on: Element | null} | null} */
  let last = null;
  addEventListener(
    "click",
    (click) => {
      if (click.detail === 0) return;
      const on = tappable(click.target);
      const soon = last && click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS;
      // The system counts a mouse's or a whiteboard pen's clicks itself.
      const second = click.isTrusted ? click.detail > 1 : soon;
      if (last && second && isNear(last.click, click) && on !== last.on) drop(click);
      else last = { click, on };
    },
    true,
  );
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {Acknowledge} [acknowledge] */
export function forgiveFingers(acknowledge = () => {}) {
  clickOnTouches(acknowledge);
  ignoreDoubleTaps();
  // A slow press is a tap, not a request for the browser's menu.
  addEventListener("contextmenu", (event) => tappable(event.target) && event.preventDefault());
}
