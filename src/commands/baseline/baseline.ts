import { dirname, isAbsolute, join } from "node:path";
import { changesBetween, Referee, type Rules, type Settings } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import type { Arena } from "../../runner/arena.js";
import { requireLoaded } from "../../runner/entrants.js";
import { tableLines } from "../../runner/records/table-text.js";
import { withRecords } from "../../runner/schedule/recorded.js";
import { command as runCommand } from "../run/command.js";
import { planRun } from "../run/plan.js";
import type { RunResult } from "../run/result.js";
import { type Coverage, CoverageCounter } from "../shared/coverage/coverage.js";
import type { Request } from "../shared/plan.js";
import { repeatCommand } from "../shared/repeat.js";
import type { Baseline, BaselineGame, BaselinePart } from "./file.js";
import { describeStep, movesIn, situationsIn, transcribe } from "./transcript.js";

/** Plays the games that a baseline stores, and gives them with their results. */
export async function playParts(
  request: Request,
  arena: Arena,
): Promise<{ parts: BaselinePart[]; results: RunResult[] }> {
  const experiment = await planRun(request, arena);
  const { entrants } = experiment.job;
  requireLoaded(entrants);
  const command = repeatCommand(runCommand.name, runCommand.options, request);
  const { result: results, records } = await withRecords(arena, experiment, (scheduler) =>
    experiment.run(scheduler, command),
  );
  const parts = results.map(({ rules, players, turns, games }) => ({
    rules,
    players: players.map(({ strategy, winRate, ci }, index) => ({ strategy, hash: entrants[index].hash, winRate, ci })),
    turns: { mean: turns.mean, ci: turns.ci },
    games: records.splice(0, games).map((record) => {
      const { game, players, first, cards, unnoticed, moves } = record;
      return { game, players, first, cards, unnoticed, steps: transcribe(rules, record, moves) };
    }),
  }));
  return { parts, results };
}

/** `rules`: the same cards and moves go otherwise. `strategy`: another move is chosen. `deal`: other cards come. */
export type Cause = "rules" | "strategy" | "deal";

interface Divergence {
  readonly cause: Cause;
  readonly game: BaselineGame;
  /** 0 for the deal. */
  readonly move: number;
  readonly steps: readonly string[];
}

export interface FirstDifference {
  readonly cause: Cause;
  readonly game: number;
  readonly move: number;
  /** Before the move. There is none before the deal. */
  readonly table: readonly string[];
  readonly old: Readonly<Record<string, string>>;
  readonly new: Readonly<Record<string, string>>;
}

export interface PartCheck {
  readonly games: number;
  readonly differing: number;
  readonly causes: Readonly<Record<Cause, number>>;
  readonly ruleChanges: readonly string[];
  readonly changedStrategies: readonly string[];
  readonly first: FirstDifference | null;
  readonly coverage: Coverage;
  readonly old: Omit<BaselinePart, "games">;
  readonly new: Omit<BaselinePart, "games">;
}

function firstMismatch(old: readonly string[], now: readonly string[]): number {
  const index = old.findIndex((step, at) => step !== now[at]);
  return index < 0 && now.length > old.length ? old.length : index;
}

const sameDeal = (game: BaselineGame, other: BaselineGame): boolean =>
  game.first === other.first &&
  game.cards.every((card, index) => index >= other.cards.length || String(card) === String(other.cards[index]));

/** The old game's own cards and moves are tried on today's rules first, as that leaves the strategies out of it. */
function findDivergence(
  game: BaselineGame,
  fresh: BaselineGame,
  rules: Rules,
  blame: (cause: Cause) => Cause,
): Divergence | undefined {
  const move = firstMismatch(game.steps, fresh.steps);
  if (move < 0 && sameDeal(game, fresh)) return undefined;
  const replayed = transcribe(rules, game, movesIn(game.steps, rules));
  const broken = firstMismatch(game.steps, replayed);
  if (broken >= 0) return { cause: "rules", game, move: broken, steps: replayed };
  const [chosen, choosesNow] = [game.steps, fresh.steps].map((steps) => steps[move]?.split(">")[0]);
  const isChoice = move > 0 && chosen !== choosesNow && (sameDeal(game, fresh) || isSameOffer(chosen, choosesNow));
  return { cause: blame(isChoice ? "strategy" : "deal"), game, move: Math.max(0, move), steps: fresh.steps };
}

const isSameOffer = (a = "", b = ""): boolean => a.replace(/\*| no-uno/g, "") === b.replace(/\*| no-uno/g, "");

function describe({ cause, game, move, steps }: Divergence, rules: Rules): FirstDifference {
  const referee = Referee.fromStart(rules, game);
  for (const earlier of movesIn(game.steps, rules).slice(0, Math.max(0, move - 1))) referee.apply(earlier);
  const [old, now] = [game.steps, steps].map((all) => describeStep(all[move], move, game.players));
  return { cause, game: game.game, move, table: move === 0 ? [] : tableLines(referee, game.players), old, new: now };
}

function checkPart({ games, ...old }: BaselinePart, { games: fresh, ...now }: BaselinePart): PartCheck {
  const ruleChanges = changesBetween(old.rules, now.rules);
  const changedStrategies = now.players
    .filter(({ hash }, index) => hash !== old.players[index].hash)
    .map(({ strategy }) => strategy);
  // New rules explain other cards, and other choices by a strategy whose code is as it was.
  const blame = (cause: Cause): Cause =>
    ruleChanges.length > 0 && (cause === "deal" || changedStrategies.length === 0) ? "rules" : cause;
  const found = games.flatMap((game, index) => findDivergence(game, fresh[index], now.rules, blame) ?? []);
  const causes = { rules: 0, strategy: 0, deal: 0 };
  for (const { cause } of found) causes[cause]++;
  const first = found.length > 0 ? describe(found[0], now.rules) : null;
  const counter = new CoverageCounter().expectAllUnder(now.rules);
  for (const game of games) counter.count(situationsIn(now.rules, game));
  return {
    games: games.length,
    differing: found.length,
    causes,
    ruleChanges,
    changedStrategies,
    first,
    coverage: counter.coverage,
    old,
    new: now,
  };
}

/** Plays the baseline read from `path` again, with `set` on top of its rules. */
export async function checkParts(
  { request, parts }: Baseline,
  path: string,
  set: Settings,
  arena: Arena,
): Promise<PartCheck[]> {
  const folder = isAbsolute(request.folder) ? request.folder : join(dirname(path), request.folder);
  const fresh = await playParts({ ...request, set: { ...request.set, ...set }, folder }, arena);
  const sizes = (all: readonly BaselinePart[]): string =>
    String(all.map((part) => [part.games.length, part.players.length]));
  if (sizes(parts) !== sizes(fresh.parts))
    throw new InputError(`${path} was saved with another number of strategies or games. Save it again.`);
  return parts.map((part, index) => checkPart(part, fresh.parts[index]));
}
