// Puts a notice in place of the page where a browser is too old for the game.
// It is no module, and keeps to ES5, so that it runs in the very browsers that it turns away.

(function () {
  // New syntax can't be tried without `eval`. Styles that came with it, in Safari 15, stand for it.
  var isRecent =
    "WebSocket" in window &&
    "PointerEvent" in window &&
    "replaceAll" in String.prototype &&
    "replaceChildren" in Element.prototype &&
    CSS.supports("aspect-ratio", "1");
  var notice = document.getElementById("too-old");
  var page = document.querySelector("main");
  if (isRecent || !notice || !page) return;
  page.innerHTML = notice.innerHTML;
  var report = notice.getAttribute("data-report");
  if (report) location.replace(report);
})();
