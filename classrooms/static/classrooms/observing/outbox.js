// Taps wait in the phone's storage until the server has them, through a reload or a closed tab.
// They hold numbers and never a name. The server takes a repeat for what it is.

import { find } from "../../site/js/dom.js";

/** @import { Grid, Tap } from "./types.js" */
/** @typedef {{key: string, stored: string, address: string, tap: Tap}} Waiting */

const MOST_AT_ONCE = 200;
const PATIENCE_MILLISECONDS = 8000;

/** Two teachers may share a phone. */
function prefix() {
  return `observed ${find("[data-teacher]").dataset.teacher} `;
}

/**
 * A later tap on the same box takes the earlier one's place.
 * @param {string} address
 * @param {Tap} tap
 */
export function keep(address, tap) {
  const key = `${prefix()}${address} ${tap.day} ${tap.pupil} ${tap.row}`;
  localStorage.setItem(key, JSON.stringify({ address, tap }));
}

/** @returns {Waiting[]} */
export function waiting() {
  const own = prefix();
  return Object.entries(localStorage)
    .filter(([key]) => key.startsWith(own))
    .map(([key, stored]) => ({ key, stored, ...JSON.parse(stored) }));
}

/**
 * Sends what waits for one session.
 * @param {string} address
 * @returns {Promise<{grid: Grid, lost: number} | "offline" | "signed-out" | "gone">}
 */
export async function deliver(address, query = "") {
  const batch = waiting()
    .filter((one) => one.address === address)
    .slice(0, MOST_AT_ONCE);
  const forget = () =>
    batch
      .filter(({ key, stored }) => localStorage.getItem(key) === stored)
      .forEach(({ key }) => localStorage.removeItem(key));
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MILLISECONDS);
  try {
    const response = await fetch(address + query, {
      method: "POST",
      headers: { "X-CSRFToken": find("[data-csrf]").dataset.csrf ?? "" },
      body: JSON.stringify(batch.map(({ tap }) => tap)),
      signal: giveUp.signal,
    });
    if (response.redirected || response.status === 403) return "signed-out";
    if (response.status === 404) {
      forget();
      return "gone";
    }
    const answer = await response.json();
    forget();
    return answer;
  } catch {
    return "offline";
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} [except] The session whose grid is open, and sends its own. */
export async function deliverLeftovers(except) {
  const addresses = new Set(waiting().map(({ address }) => address));
  await Promise.all([...addresses].filter((one) => one !== except).map((one) => deliver(one)));
}
