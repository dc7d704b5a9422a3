// Puts the pieces on each of a report's boards.

import { Board } from "../games/board.js";
import { usePageLanguage } from "../site/js/i18n.js";

usePageLanguage().then(() => {
  for (const frame of document.querySelectorAll(".final")) {
    const [board, scene] = frame.children;
    new Board(board).draw(JSON.parse(scene.textContent ?? ""));
  }
});
