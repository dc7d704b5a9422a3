// For the console: she may have left the grid before the Wi-Fi came back.

import { deliverLeftovers } from "./outbox.js";

const EVERY_MILLISECONDS = 10_000;

deliverLeftovers();
setInterval(() => deliverLeftovers(), EVERY_MILLISECONDS);
