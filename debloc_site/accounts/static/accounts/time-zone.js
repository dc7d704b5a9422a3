// A new account takes its time zone from the browser.

for (const input of document.querySelectorAll("input[data-time-zone]")) {
  input.setAttribute("value", Intl.DateTimeFormat().resolvedOptions().timeZone);
}
