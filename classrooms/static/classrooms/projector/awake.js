// Browsers can keep a display on only at localhost or over HTTPS, which is where a projector is.

const QUIET_MILLISECONDS = 30 * 60 * 1000;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let lastNews = 0;

/** Something has happened in the lesson. */
export function noteNews() {
  lastNews = Date.now();
  stayAwake();
}

/** Called at each pulse too: a hidden page loses its lock, and a forgotten one must let go. */
export function stayAwake() {
  if (Date.now() - lastNews > QUIET_MILLISECONDS) {
    lock?.then((held) => held?.release());
    return;
  }
  const forget = () => (lock = undefined);
  // eslint-disable-next-line compat/compat -- Older browsers go without.
  lock ??= navigator.wakeLock?.request("screen").then((held) => {
    held.addEventListener("release", forget);
    return held;
  }, forget);
}
