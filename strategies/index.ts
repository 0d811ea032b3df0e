import first from "./first.js";
import random from "./random.js";

/** To add a built-in strategy, put it in a file of its name here and list it below. */
export const catalog = {
  url: import.meta.url,
  strategies: { random, first },
  slow: [],
};
