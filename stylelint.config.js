// Holds the styles to the oldest browsers, which package.json lists.

import project from "./package.json" with { type: "json" };

/** By their names in MDN's data: what an old browser may skip, and still show a sound page. */
const MAY_BE_SKIPPED = [
  "at-rules.media.forced-colors",
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.color-scheme.only_light",
  "properties.contain",
  "properties.forced-color-adjust",
  "properties.overscroll-behavior",
  "properties.rx",
  "properties.text-size-adjust",
  // The browser then draws its own ring.
  "selectors.focus-visible",
  // The plugin takes every grid for a flexbox.
  "properties.align-items.flex_context.start_end",
];

const allow = { features: MAY_BE_SKIPPED, partialImplementation: true };

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { browserslist: project.browserslist, allow }] },
};
