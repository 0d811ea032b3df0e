import first from "./first.js";
import random from "./random.js";

/** To add a built-in strategy, put it in a file of its name here and list it below. */
export const strategies = { random, first };

/** Those that think for milliseconds a move. */
export const slow: string[] = [];
