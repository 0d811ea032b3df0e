// Tries one strategy for what would spoil a tournament: faults, chance from outside the seed, and memory of past games.

import type { Failure } from "../../bots/entrant.js";
import { largestTable, type Rules, rulesTitle } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { groupBy } from "../../io/lists.js";
import type { Arena } from "../../runner/arena.js";
import type { Batch, Job } from "../../runner/job.js";
import type { GameRecord } from "../../runner/records/record.js";
import { withRecords } from "../../runner/schedule/recorded.js";
import { winSums } from "../../runner/tally/measures.js";
import type { Tally } from "../../runner/tally/tally.js";
import { type Estimate, estimateRate } from "../../stats/intervals.js";
import { enterStrategies, makeJob, type Request, requestedRules } from "../shared/plan.js";

/** Larger tables, and each repeat of the two-player games, get this part of the games. */
const SIDE_SHARE = 0.1;

export interface Finding {
  readonly kind: Failure["kind"] | "load" | "chance" | "state";
  readonly message: string;
  readonly games: number;
  /** The first game that shows it. */
  readonly example?: { readonly rules: Rules; readonly record: GameRecord };
}

export interface CheckedTable {
  readonly rules: string;
  readonly players: number;
  readonly games: number;
  readonly faults: number;
  readonly winRate: Estimate;
  readonly microsecondsPerMove: number | null;
}

export interface Verdict {
  readonly strategy: string;
  readonly seed: string;
  readonly tables: readonly CheckedTable[];
  readonly findings: readonly Finding[];
  /** What was not tried, because of what was found first. */
  readonly untried: readonly ("chance" | "state")[];
  /** The globals and built-in classes that it changes, if any. That is allowed, but it can make runs slow. */
  readonly globals?: readonly string[];
}

type Game = NonNullable<Finding["example"]>;

function summariseTable({ rules }: Job, batch: Batch, tally: Tally): CheckedTable {
  const [{ faults, moves, nanoseconds }] = tally.players;
  return {
    rules: rulesTitle(rules[batch.rules]),
    players: batch.players.length,
    games: Number(tally.games),
    faults: Number(faults.reduce((sum, count) => sum + count)),
    winRate: estimateRate(winSums(tally, 0)),
    microsecondsPerMove: moves > 0n ? Number(nanoseconds / moves) / 1000 : null,
  };
}

async function play(
  arena: Arena,
  job: Job,
  batches: readonly Batch[],
): Promise<{ tallies: Tally[]; games: Game[]; isOut: boolean }> {
  const expected = batches.reduce((sum, { deals, players }) => sum + deals * players.length, 0);
  const { result, records } = await withRecords(
    arena,
    { job, games: expected, timeMoves: true },
    async (scheduler) => ({
      tallies: await scheduler.playAll(batches),
      isOut: scheduler.progress.strikes[0].out !== undefined,
    }),
  );
  const games = batches.flatMap(({ rules }, index) =>
    records.splice(0, Number(result.tallies[index].games)).map((record) => ({ rules: job.rules[rules], record })),
  );
  return { ...result, games };
}

/** One finding for each kind of fault and each line of code. */
function faultsIn(games: readonly Game[]): Finding[] {
  const faults = games.flatMap((example) => (example.record.fault ? { ...example.record.fault, example } : []));
  const groups = groupBy(faults, ({ kind, message }) => kind + (/\([^()]+:\d+\)$/.exec(message)?.[0] ?? ""));
  return groups.map(([{ kind, message, example }, ...others]) => ({
    kind,
    message,
    example,
    games: 1 + others.length,
  }));
}

const gameKey = ({ rules, record }: Game): string => `${rulesTitle(rules)} ${record.deal} ${record.players}`;

function differenceIn(kind: Finding["kind"], games: readonly Game[], again: readonly Game[]): Finding[] {
  const before = new Map(games.map((game) => [gameKey(game), game.record.moves]));
  const differing = again.filter((game) => String(before.get(gameKey(game))) !== String(game.record.moves));
  if (differing.length === 0) return [];
  const [{ rules, record }] = differing;
  const moves = before.get(gameKey(differing[0])) ?? [];
  const found = record.moves.findIndex((move, index) => move !== moves[index]);
  const at = found < 0 ? record.moves.length : found;
  const message = `at the same table it chose ${moves[at] ?? "no move"} once, and ${record.moves[at] ?? "no move"} another time`;
  const example = { rules, record: { ...record, moves: record.moves.slice(0, at) } };
  return [{ kind, message, games: differing.length, example }];
}

/**
 * The same games on two fresh workers differ only by outside chance. With other games between them, and after as many
 * as the check has, they differ by memory too.
 */
async function repeat(arena: Arena, job: Job, games: number): Promise<Pick<Verdict, "findings" | "untried">> {
  const [before, compared] = [Math.ceil(games / 2), Math.ceil((games * SIDE_SHARE) / 2)];
  // The deals only ascend, so that the same copies of the bot play them all.
  const span = before + 2 * compared;
  const all = job.rules.map((_, rules) => ({ rules, players: [0, 1], firstDeal: rules * span, deals: span }));
  const some = all.flatMap((batch) =>
    Array.from({ length: compared }, (_, index) => ({
      ...batch,
      firstDeal: batch.firstDeal + before + 2 * index,
      deals: 1,
    })),
  );
  const playAfresh = async (batches: Batch[]): Promise<Game[]> =>
    (await arena.withFreshWorker((fresh) => play(fresh, job, batches))).games;
  const first = await playAfresh(some);
  const keys = new Set(first.map(gameKey));
  const amongOthers = (await playAfresh(all)).filter((game) => keys.has(gameKey(game)));
  const state = differenceIn("state", first, amongOthers);
  const chance = state.length > 0 ? differenceIn("chance", first, await playAfresh(some)) : [];
  return chance.length > 0 ? { findings: chance, untried: ["state"] } : { findings: state, untried: [] };
}

export async function checkStrategy(request: Request & { readonly games: number }, arena: Arena): Promise<Verdict> {
  const { seed, games } = request;
  const allRules = await requestedRules(request);
  const sizes = allRules.map(largestTable);
  const opponents = Array<string>(Math.max(...sizes) - 1).fill("random");
  const entrants = await enterStrategies(arena, [...request.strategies, ...opponents], allRules[0], {
    mayForfeit: true,
  });
  if (entrants.length > opponents.length + 1)
    throw new InputError("check takes one strategy at a time. Name one file of the folder.");
  const [{ label: strategy, loadFailure }] = entrants;
  const untried = ["chance", "state"] as const;
  if (loadFailure)
    return {
      strategy,
      seed,
      tables: [],
      findings: [{ kind: "load", message: loadFailure.message, games: 0 }],
      untried,
    };

  const job = makeJob(request, arena, allRules, entrants);
  const batches = sizes.flatMap((largest, rules) =>
    Array.from({ length: largest - 1 }, (_, extra) => {
      const players = [...Array(2 + extra).keys()];
      const share = extra === 0 ? 1 : SIDE_SHARE;
      return { rules, players, firstDeal: 0, deals: Math.ceil((games * share) / players.length) };
    }),
  );
  const played = await play(arena, job, batches);
  const faults = faultsIn(played.games);
  const canRepeat = !played.isOut && faults.every(({ kind }) => kind !== "timeout");
  const repeated = canRepeat ? await repeat(arena, job, games) : { findings: [], untried };
  const tables = batches.map((batch, index) => summariseTable(job, batch, played.tallies[index]));
  const { changedGlobals } = arena.pool;
  const globals = changedGlobals.size > 0 ? [...changedGlobals].sort() : undefined;
  return { strategy, seed, tables, findings: [...faults, ...repeated.findings], untried: repeated.untried, globals };
}
