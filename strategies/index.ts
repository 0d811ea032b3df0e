import type { Strategy } from "uno-arena/strategy";
import blocker from "./blocker.js";
import easy from "./easy.js";
import first from "./first.js";
import hard from "./hard.js";
import heuristic from "./heuristic.js";
import learned from "./learned.js";
import medium from "./medium.js";
import random from "./random.js";
import * as oldLevels from "./retired/casual.js";
import * as oldSearch from "./retired/search.js";
import saver from "./saver.js";
import search from "./search.js";

/** To add a built-in strategy, put it in a file of its name here and list it below. */
export const strategies = { random, first, blocker, saver, heuristic, learned, search, easy, medium, hard };

/**
 * When a released strategy's play changes, its old code is listed here, as "search@1" for example. Stored runs that
 * it played in are then resumed and replayed with that code.
 */
export const retired: Record<string, Strategy> = {
  "search@1": oldSearch.search,
  "hard@1": oldSearch.hard,
  "easy@1": oldLevels.easy,
  "medium@1": oldLevels.medium,
};

/** Those that think for milliseconds a move. */
export const slow: string[] = ["search", "hard", "search@1", "hard@1"];
