// Scenarios that test a strategy's move: `strategy`, with `chooses` or `avoids`.

import { dirname } from "node:path";
import { type EngineMove, parseMove, Referee } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { gameLine, recordGame } from "../../runner/records/record.js";
import { tableLines } from "../../runner/records/table-text.js";
import { type Analyst, withAnalyst } from "../analyze/analyst.js";
import { plainForm } from "../analyze/judging/opinion.js";
import { askOpinions } from "../analyze/judging/task.js";
import type { Running } from "../shared/arena.js";
import type { StrategyWithParams } from "../shared/options/strategies.js";
import { enterStrategies } from "../shared/plan.js";
import { type Scenario, testsChoice } from "./file.js";
import type { Mismatch, ScenarioFailure } from "./run.js";
import type { Expectations } from "./schema.js";

/** With other random numbers each time, so that a bot that slips now and then does not pass by luck. */
const TRIES = 20;
const KEYS = ["chooses", "avoids"] as const;

/** A play that is written without its colour or its target stands for all of them. */
function covers(written: EngineMove, move: EngineMove): boolean {
  const { kind, card, color = move.color, target = move.target } = written;
  return kind === move.kind && card === move.card && color === move.color && target === (move.target ?? target);
}

function checkWritten({ expect, source }: Scenario, referee: Referee): void {
  const legal = referee.legalMoves();
  for (const key of KEYS) {
    if (expect[key]?.length === 0) source.at("expect", key).refuse(`${key} is empty. List a move, like [draw].`);
    const stranger = expect[key]?.find((written) => !legal.some((move) => covers(written, move)));
    const fix = referee.isOver ? "The game is over" : `The legal moves are ${legal.join(", ")}`;
    if (stranger) source.at("expect", key).refuse(`${stranger} is not legal here, so it tests nothing. ${fix}.`);
  }
}

function checkChoice({ chooses, avoids }: Expectations, referee: Referee, move: EngineMove): Mismatch | undefined {
  const callsUno = (written: EngineMove): boolean =>
    written.callsUno || plainForm(referee, move.withoutUno as EngineMove).callsUno;
  if (chooses && !chooses.some((written) => covers(written, move) && callsUno(written) === move.callsUno))
    return { what: "chooses", expected: chooses.join(" or "), actual: String(move) };
  if (avoids?.some((written) => covers(written, move) && (written.callsUno || !move.callsUno)))
    return { what: "avoids", expected: `not ${avoids.join(" or ")}`, actual: String(move) };
  return undefined;
}

/** For a scenario whose moves are legal. `given` names a strategy to test in place of the scenario's own. */
async function askStrategy(
  { file, scenario }: { file: string; scenario: Scenario },
  given: string | undefined,
  analyst: Analyst,
): Promise<ScenarioFailure | undefined> {
  const { rules, start, moves, source, expect } = scenario;
  const referee = Referee.fromStart(rules, start);
  for (const move of moves) referee.apply(move);
  checkWritten(scenario, referee);
  const text =
    given ??
    scenario.strategy ??
    source.refuse("this scenario tests a move, but names no strategy. Add strategy: ./bot.js, or give --strategy.");
  const entry = { folder: given ? "." : dirname(file), most: 1 };
  const entrants = await enterStrategies(analyst.arena, [text], rules, entry).catch((error: unknown) => {
    throw error instanceof InputError && !given ? source.at("strategy").refuse(error.message) : error;
  });

  const game = gameLine(recordGame(referee, moves, { ...start, game: 0, deal: 0 }));
  const steps = Array<number>(TRIES).fill(moves.length + 1);
  for (const [opinion] of await analyst.ask(askOpinions, { rules, game, entrants, steps, seed: "scenario" })) {
    const mismatch =
      "failure" in opinion
        ? { what: expect.chooses ? "chooses" : "avoids", expected: "a legal move", actual: opinion.failure.message }
        : checkChoice(expect, referee, parseMove(opinion.move, rules));
    if (!mismatch) continue;
    const notes = "notes" in opinion ? opinion.notes.map((note) => `${entrants[0].label} notes: ${note}`) : [];
    const table = [...tableLines(referee, start.players), ...notes];
    return { where: source.at("expect", mismatch.what).where, table, mismatches: [mismatch] };
  }
  return undefined;
}

/** Asks the strategies of those scenarios that test a move and have not failed already, and adds their failures. */
export function checkChoices(
  results: readonly { readonly file: string; readonly scenario: Scenario; failure?: ScenarioFailure }[],
  options: Running & { readonly strategy?: StrategyWithParams },
): Promise<void> {
  return withAnalyst(options, async (analyst, namesOf) => {
    const given = options.strategy && namesOf([options.strategy])[0];
    for (const result of results)
      if (testsChoice(result.scenario)) result.failure ??= await askStrategy(result, given, analyst);
  });
}
