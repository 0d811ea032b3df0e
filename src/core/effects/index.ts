import { discardColor } from "./discard-color.js";
import { draw } from "./draw.js";
import type { Effect } from "./effect.js";
import { passHands, swapHands } from "./exchange-hands.js";
import { shuffleHands } from "./shuffle-hands.js";
import { reverse, skip } from "./turn-order.js";

/** A card's effects take place in this order. */
export const EFFECTS: readonly Effect[] = [discardColor, reverse, swapHands, passHands, shuffleHands, skip, draw];

/** By type of log entry. */
export const REVEALS: Effect["reveals"][] = [];
for (const { reveals } of EFFECTS) if (reveals) REVEALS[reveals.logged] = reveals;
