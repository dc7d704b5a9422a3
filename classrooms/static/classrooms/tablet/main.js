import { embedPictures } from "../../site/js/dom.js";
import { usePageLanguage } from "../../site/js/i18n.js";
import { ripples } from "./input/ripple.js";
import { forgiveFingers } from "./input/taps.js";
import { OWN_ICONS } from "./parts.js";
import { Tablet } from "./tablet.js";

forgiveFingers(ripples());
Promise.all([usePageLanguage(), embedPictures(), embedPictures(OWN_ICONS)]).then(
  () => new Tablet(),
);
