// Says so as soon as a tablet has reached the site.

import { find } from "../../site/js/dom.js";

const ASK_EVERY_MS = 1500;

async function ask() {
  try {
    const answer = await fetch(String(find("#status").dataset.url));
    const { reached } = await answer.json();
    find("#waiting").hidden = reached;
    find("#reached").hidden = !reached;
    if (reached) return;
  } catch {
    // She may be changing network, which is what this page is for.
  }
  setTimeout(ask, ASK_EVERY_MS);
}

ask();
