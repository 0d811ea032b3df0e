// From the `opponents` option to an environment's games, on this thread where they can be.
import { parseStrategy } from "../../bots/naming.js";
import { catalog } from "../../catalog.js";
import { strategyAtHand } from "../../create-player.js";
import { InputError } from "../../io/errors.js";
import { builtPath } from "../../io/package.js";
import { typedStrategy } from "../shared/arena.js";
import type { StrategyWithParams } from "../shared/options/strategies.js";
import { EnvGames } from "./env-games.js";
import type { EnvSetup, Games } from "./setup.js";
import { ThreadGames } from "./thread-games.js";

const isAtHand = ({ strategy }: StrategyWithParams): boolean =>
  typeof strategy !== "string" ||
  Object.hasOwn(catalog.strategies, parseStrategy(strategy, { catalog, folder: "." }).base.toLowerCase());

export function gamesAgainst(opponents: readonly StrategyWithParams[], setup: EnvSetup): Games {
  if (opponents.every(isAtHand)) {
    const seated = opponents
      .map((given) => strategyAtHand(given, catalog.strategies))
      .map(({ name, strategy, params }) => ({
        label: name,
        specs: strategy.params ?? {},
        params,
        copiesFor: () => [{ strategy }],
      }));
    return new EnvGames(setup, seated);
  }
  const texts = opponents.map(({ strategy, ...rest }) => {
    if (typeof strategy === "string") return typedStrategy(strategy, rest);
    throw new InputError("a strategy object cannot play beside a file or a program. Put it in a file, and name that.");
  });
  return new ThreadGames(builtPath("src/commands/env/thread.js"), setup, texts);
}
