import blocker from "./blocker.js";
import easy from "./easy.js";
import first from "./first.js";
import hard from "./hard.js";
import heuristic from "./heuristic.js";
import learned from "./learned.js";
import medium from "./medium.js";
import random from "./random.js";
import saver from "./saver.js";
import search from "./search.js";

/** To add a built-in strategy, put it in a file of its name here and list it below. */
export const strategies = { random, first, blocker, saver, heuristic, learned, search, easy, medium, hard };

/** Those that think for milliseconds a move. */
export const slow: string[] = ["search", "hard"];
