// Turns touches into clicks. A browser gives no click while a second finger or a palm is on the
// glass, and two for a double tap; a class of six-year-olds needs the opposite.

const PALM_PX = 110;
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

function clickOnTouches() {
  /** @type {Map<number, PointerEvent>} Touches that may yet be taps. */
  const touches = new Map();
  let liftedAt = -Infinity;

  addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") liftedAt = -Infinity;
    else if (!isPalm(event)) touches.set(event.pointerId, event);
  });
  addEventListener("pointermove", (event) => isPalm(event) && touches.delete(event.pointerId));
  addEventListener("pointercancel", (event) => touches.delete(event.pointerId));
  addEventListener("pointerup", (event) => {
    if (event.pointerType !== "touch") return;
    const start = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    liftedAt = event.timeStamp;
    if (!start || !isNear(start, event) || event.timeStamp - start.timeStamp > RESTING_MS) return;
    const { clientX, clientY } = start;
    const target = document.elementFromPoint(clientX, clientY);
    // What appeared under a finger after it came down was not what it meant.
    if (!tappable(target) || tappable(target) !== tappable(start.target)) return;
    // Whatever else is on the glass was resting there, and must confirm nothing when it lifts.
    touches.clear();
    const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    target?.dispatchEvent(new MouseEvent("click", click));
  });
  // The browser's own click for the same touch. A screen reader's comes without one, and passes.
  addEventListener(
    "click",
    (event) => {
      const echo = event.isTrusted && event.detail > 0 && event.timeStamp - liftedAt < ECHO_MS;
      if (echo && tappable(event.target)) drop(event);
    },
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

export function forgiveFingers() {
  clickOnTouches();
  ignoreDoubleTaps();
  // A slow press is a tap, not a request for the browser's menu.
  addEventListener("contextmenu", (event) => tappable(event.target) && event.preventDefault());
}
