import { usePageLanguage } from "../../site/js/i18n.js";
import { forgiveFingers } from "./input/taps.js";
import { Tablet } from "./tablet.js";

forgiveFingers();
usePageLanguage().then(() => new Tablet());
