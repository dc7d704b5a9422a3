// Says so as soon as a tablet has reached the site, and goes on: she may try them all.

import { find } from "../../site/js/dom.js";

const ASK_EVERY_MS = 1500;

async function ask() {
  try {
    const answer = await fetch(String(find("#status").dataset.url));
    const { reached, too_old } = await answer.json();
    find("#waiting").hidden = reached || too_old;
    find("#reached").hidden = !reached;
    find("#too-old").hidden = !too_old;
  } catch {
    // She may be changing network, which is what this page is for.
  }
  setTimeout(ask, ASK_EVERY_MS);
}

ask();
