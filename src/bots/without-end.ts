import type { Loaded } from "./seated-bot.js";
import type { Strategy } from "./strategy.js";

/** For games that are played again only to be compared. A bot that counts or learns in `end` must hear of each once. */
export function withoutEnd(loaded: Loaded): Loaded {
  if (!("strategy" in loaded)) return loaded;
  const { strategy } = loaded;
  const create: Strategy["create"] = (context) => {
    const player = strategy.create(context);
    return typeof player?.choose === "function" ? { choose: (view, legal) => player.choose(view, legal) } : player;
  };
  return { strategy: { params: strategy.params, defaultsFor: strategy.defaultsFor?.bind(strategy), create } };
}
