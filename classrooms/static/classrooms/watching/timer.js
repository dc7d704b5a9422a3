// The time left for play. It is only ever shown: running out stops nothing.

import { gettext, interpolate, ngettext } from "../../site/js/i18n.js";

/** @typedef {{from: number, minutes: number}} Timer */

/**
 * @param {Timer} timer
 * @param {number} now The server's clock.
 */
export function minutesGone({ from }, now) {
  return Math.max(0, now - from) / 60_000;
}

/**
 * @param {Timer} timer
 * @param {number} now
 */
export function timeLeftInWords(timer, now) {
  const count = Math.ceil(timer.minutes - minutesGone(timer, now));
  if (count <= 0) return gettext("Time to finish, with no hurry.");
  return interpolate(ngettext("%(count)s minute left", "%(count)s minutes left", count), { count });
}
