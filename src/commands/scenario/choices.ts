import { Analyst } from "../analyze/analyst.js";
import { type Running, withArena } from "../shared/arena.js";
import type { StrategyWithParams } from "../shared/options/strategies.js";
import { wrongChoiceIn } from "./choice.js";
import { type Scenario, testsChoice } from "./file.js";
import type { ScenarioFailure } from "./run.js";

/** Asks the strategies of those scenarios that test a move and have not failed already, and adds their failures. */
export function checkChoices(
  results: readonly { readonly file: string; readonly scenario: Scenario; failure?: ScenarioFailure }[],
  options: Running & { readonly strategy?: StrategyWithParams },
): Promise<void> {
  return withArena(options, async (arena, namesOf) => {
    const analyst = new Analyst(arena);
    const given = options.strategy && namesOf([options.strategy])[0];
    try {
      for (const result of results)
        if (testsChoice(result.scenario)) result.failure ??= await wrongChoiceIn(result, given, arena, analyst);
    } finally {
      await analyst.close();
    }
  });
}
