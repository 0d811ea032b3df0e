import { parseStrategy } from "../../bots/naming.js";
import { strategyText } from "../../bots/strategy-text.js";
import { checkTable, type Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import type { Arena } from "../../runner/arena.js";
import type { Batch } from "../../runner/job.js";
import type { Scheduler } from "../../runner/schedule/scheduler.js";
import { gamesPerDeal } from "../../runner/seating.js";
import { mergeBlocks } from "../../runner/tally/measures.js";
import { pairedDifference } from "../../stats/difference.js";
import { summarizeFacts } from "../shared/fact-summaries.js";
import { enterStrategies, makeJob, type Plan, requestedRules, roundToDeals } from "../shared/plan.js";
import { fillSeats } from "../shared/seats.js";
import { gameCounts, summarizeGames, summarizePlayer, summarizeRun, sumTallies } from "../shared/summaries.js";
import { measureChanges, type Paired } from "./changes.js";
import type { SweepRequest } from "./command.js";
import type { SweepResult } from "./result.js";

interface Axis {
  readonly name: string;
  readonly values: readonly string[];
}

interface Cell {
  /** Its value on each axis. */
  readonly values: ReadonlyMap<Axis, string>;
  readonly rules: Rules;
  /** Strategies as they would be typed. */
  readonly seats: readonly string[];
}

function expandGrid(axes: readonly Axis[]): Map<Axis, string>[] {
  const size = axes.reduce((product, { values }) => product * values.length, 1);
  if (size > LIMITS.sweepCells) {
    throw new InputError(
      `the grid has ${formatCount(size)} cells, over the limit of ${formatCount(LIMITS.sweepCells)}. Give fewer values.`,
    );
  }
  if (size < 2)
    throw new InputError(
      "there is nothing to sweep. Give several values, as in --set handSize=5,7,9 or --players 2,3,4.",
    );
  const repeating = axes.find(({ values }) => new Set(values).size < values.length);
  if (repeating) throw new InputError(`${repeating.name} has a value twice. Keep one.`);
  return axes.reduce(
    (cells, axis) => cells.flatMap((cell) => axis.values.map((value) => new Map([...cell, [axis, value]]))),
    [new Map<Axis, string>()],
  );
}

/** The axes of one strategy's parameters, and its text in a cell. */
interface SweptStrategy {
  readonly params: readonly Axis[];
  textIn(cell: Cell["values"]): string;
}

function sweptStrategies({ strategies }: SweepRequest, { options: { catalog } }: Arena): SweptStrategy[] {
  const parsed = strategies.map((text) => parseStrategy(text, { catalog, folder: "." }));
  const names = parsed.map(({ label, base }) => label ?? base);
  return parsed.map(({ label, base, lists }, index) => {
    const owner = names.indexOf(names[index]) < index ? `${names[index]}#${index + 1}` : names[index];
    const params = [...lists].map(([key, values]) => ({ key, name: `${owner}:${key}`, values }));
    const swept = params.filter(({ values }) => values.length > 1);
    function textIn(cell: Cell["values"]): string {
      const cellValues = (axes: typeof params) => axes.map((axis) => [axis.key, cell.get(axis)] as const);
      return strategyText(base, cellValues(params), label && strategyText(label, cellValues(swept)));
    }
    return { params, textIn };
  });
}

async function planCells(request: SweepRequest, arena: Arena): Promise<{ axes: Axis[]; cells: Cell[] }> {
  const bases = await requestedRules({ ...request, set: {} });
  const rulesAxis = { name: "rules", values: bases.map(({ name }) => name) };
  const seatsAxis = {
    name: "players",
    values: (request.players ?? [Math.max(2, request.strategies.length)]).map(String),
  };
  const switches = Object.entries(request.set).map(([name, list]) => ({
    name,
    values: String(list)
      .split(",")
      .map((value) => value.trim()),
  }));
  const strategies = sweptStrategies(request, arena);
  const axes = [rulesAxis, seatsAxis, ...switches, ...strategies.flatMap(({ params }) => params)];
  const cells: Cell[] = [];
  for (const values of expandGrid(axes)) {
    // All rule sets are resolved together, so that a switch for cards that only some have is set on those alone.
    const set = Object.fromEntries(switches.map((axis) => [axis.name, values.get(axis)]));
    const rules = (await requestedRules({ ...request, set }))[
      rulesAxis.values.indexOf(values.get(rulesAxis) as string)
    ];
    const size = Number(values.get(seatsAxis));
    checkTable(rules, size);
    const texts = strategies.map(({ textIn }) => textIn(values));
    cells.push({ values, rules, seats: fillSeats(texts, size) });
  }
  return { axes: axes.filter(({ values }) => values.length > 1), cells };
}

/** A grid of tables, all on the same deals, each compared with those that differ from it in one axis. */
export async function planSweep(request: SweepRequest, arena: Arena): Promise<Plan<SweepResult>> {
  const { games } = request;
  const { axes, cells } = await planCells(request, arena);
  const seatKey = (text: string, seat: number): string => `${seat} ${text}`;
  const texts = new Map(cells.flatMap(({ seats }) => seats.map((text, seat) => [seatKey(text, seat), text])));
  const entering = { most: LIMITS.sweepCells * LIMITS.players, mayForfeit: true };
  const entrants = await enterStrategies(arena, [...texts.values()], cells[0].rules, entering);
  if (entrants.length !== texts.size)
    throw new InputError("sweep takes one strategy for each seat, and not a folder. Name its files.");
  const keys = [...texts.keys()];
  const sizes = cells.map(({ seats }) => {
    const perDeal = gamesPerDeal(request.duplicate, seats.length);
    return { perDeal, ...roundToDeals(games, perDeal) };
  });
  const batches: Batch[] = cells.map(({ seats }, index) => ({
    rules: index,
    players: seats.map((text, seat) => keys.indexOf(seatKey(text, seat))),
    firstDeal: 0,
    deals: sizes[index].deals,
    blocks: true,
  }));
  const allRules = cells.map(({ rules }) => rules);

  async function run(scheduler: Scheduler, command: string): Promise<SweepResult[]> {
    const tallies = await scheduler.playAll(batches);
    if (tallies.length === 0) return [];
    const blocks = tallies.map((tally) => mergeBlocks(tally));
    const paired: Paired = (measure, cell, from) => {
      const key = measure === "turns" ? measure : "wins";
      return cell === from ? null : pairedDifference(blocks[cell][key], blocks[from][key]);
    };
    const played = tallies.map((tally, index) => {
      const { values, rules } = cells[index];
      const seated = batches[index].players.map(
        (entrant, player) => [entrants[entrant].label, [{ tally, player }]] as const,
      );
      return {
        values: axes.map((axis) => values.get(axis) as string),
        rules,
        ...gameCounts(tally),
        ...summarizeGames(tally, rules),
        players: seated.map(([label, appearances]) => summarizePlayer(label, rules, appearances)),
        winRateChange: paired("winRate", index, 0),
        turnsChange: paired("turns", index, 0),
        ...summarizeFacts(request.factSpecs, [tally], seated),
      };
    });
    const { timing, ...common } = summarizeRun("sweep", command, scheduler, sumTallies(tallies));
    const grid = { axes: axes.map(({ name, values }) => ({ name, values: [...values] })), cells: played };
    return [{ ...common, ...grid, changes: measureChanges(grid, paired), timing }];
  }

  const total = sizes.reduce((sum, { deals, perDeal }) => sum + deals * perDeal, 0);
  const shape = axes.map(({ name, values }) => `${values.length} of ${name}`).join(" × ");
  const notes = [`The grid has ${plural(cells.length, "cell")} (${shape}), ${plural(total, "game")} in all.`];
  notes.push(...new Set(sizes.flatMap((size) => size.notes)));
  return { job: makeJob(request, arena, allRules, entrants), games: total, notes, run };
}
