// What `uno-arena` exports outside Node: in a page, a web worker or React Native. Its types are those of index.ts.
import easy from "../strategies/easy.js";
import heuristic from "../strategies/heuristic.js";
import type { strategies } from "../strategies/index.js";
import medium from "../strategies/medium.js";
import type { Strategy } from "./bots/index.js";
import { IN_MEMORY } from "./core/index.js";
import { type CreatedPlayer, createPlayerIn, type PlayerOptions, type PlayerSource } from "./create-player.js";

export { defineStrategy, openModel } from "./bots/index.js";
export * from "./core.js";

/** A tuned file gives only a name, so the small players that can be tuned come with `createPlayer`. */
const BUILT_INS: Record<keyof typeof strategies, Strategy | null> = {
  heuristic,
  easy,
  medium,
  ...{ random: null, first: null, blocker: null, saver: null, learned: null, search: null, hard: null },
};

export function createPlayer(source: PlayerSource, options: PlayerOptions): CreatedPlayer {
  return createPlayerIn(IN_MEMORY, BUILT_INS, source, options);
}
