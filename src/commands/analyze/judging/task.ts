// The questions that a worker answers for an analysis.
import { toCrash } from "../../../bots/crash.js";
import type { Entrant } from "../../../bots/entrant.js";
import type { Loader } from "../../../bots/loader.js";
import type { Loaded } from "../../../bots/seated-bot.js";
import type { Strategy } from "../../../bots/strategy.js";
import { type Game, internRules, Referee, type Rules, seedKeys, type View } from "../../../core/index.js";
import { luckInGame } from "../../../facts/luck.js";
import { InputError } from "../../../io/errors.js";
import { parseGameLine } from "../../../runner/records/record.js";
import { stepThrough } from "../../../runner/records/replay.js";
import { type Heartbeat, markLoading, NOBODY, packBeat, Slot } from "../../../runner/table/heartbeat.js";
import type { CommandInput, Handler } from "../../../runner/workers/tasks.js";
import type { RuleOfThumb } from "../advice/vocabulary.js";
import type { Effort } from "../effort.js";
import { type ImaginedSeats, ImaginedTable } from "./imagined.js";
import { askOpinion, type Opinion } from "./opinion.js";
import { type Choice, type Measurement, measureChoices } from "./playouts.js";

interface AboutGame extends CommandInput {
  readonly rules: Rules;
  /** The game as a line of a record. */
  readonly game: string;
  readonly seed: string;
}

/** A file gets a copy for each `role` in a deal, so that what it remembers of one tells it nothing in another. */
async function loadAll(
  entrants: readonly Entrant[],
  deal: number,
  role: (index: number) => string,
  loader: Loader,
  heartbeat: Heartbeat,
): Promise<Loaded[]> {
  const loaded: Loaded[] = [];
  for (const [index, { source, label }] of entrants.entries()) {
    markLoading(heartbeat, index);
    try {
      loaded.push(await loader.copyFor(source, deal, role(index)));
    } catch (error) {
      throw new InputError(`${label} cannot load: ${toCrash(error).message}. Mend it, and try again.`);
    }
  }
  heartbeat[Slot.game] = 0;
  heartbeat[Slot.beat] = NOBODY;
  return loaded;
}

const strategyIn = (loaded: Loaded): Strategy => (loaded as { strategy: Strategy }).strategy;

function openGame({ rules: given, game, seed }: AboutGame) {
  const rules = internRules(given);
  const record = parseGameLine(game, rules);
  return { rules, record, before: stepThrough(rules, record), keys: seedKeys(seed, `analysis of game ${record.game}`) };
}

/** What would each entrant play in place of these moves? They count from 1, and must not go backwards. */
export const askOpinions: Handler<AboutGame & { readonly steps: readonly number[] }, Opinion[][]> = {
  name: "opinions",
  async perform(task, loader, heartbeat) {
    const { record, before, keys } = openGame(task);
    const opinions: Opinion[][] = [];
    for (const [asked, step] of task.steps.entries()) {
      const referee = before(step);
      const role = (): string => `${record.game} ${referee.turn}`;
      const loaded = await loadAll(task.entrants, record.deal, role, loader, heartbeat);
      const chance = { key: keys.seats[referee.turn], step, again: asked - task.steps.indexOf(step) };
      opinions.push([]);
      for (const [index, entrant] of task.entrants.entries()) {
        heartbeat[Slot.beat] = packBeat(asked + 1, index);
        opinions[asked].push(await askOpinion(referee, entrant, loaded[index], chance, task.limits));
      }
    }
    return opinions;
  },
};

interface PlayoutsTask extends AboutGame, ImaginedSeats {
  readonly choices: readonly Choice[];
  readonly effort: Effort;
  readonly advice: readonly RuleOfThumb[];
}

/** What chance of winning does each move leave? */
export const playOutMoves: Handler<PlayoutsTask, Measurement[]> = {
  name: "playouts",
  async perform(task, loader, heartbeat) {
    const { entrants, seat, choices, effort, advice } = task;
    const { rules, record, before, keys } = openGame(task);
    const role = (at: number): string => `${record.game} ${seat} ${at === seat ? "judged" : "opponent"}`;
    const loaded = await loadAll(entrants, record.deal, role, loader, heartbeat);
    const table = new ImaginedTable(rules, task, loaded.map(strategyIn), heartbeat, advice);
    return measureChoices(choices, before, effort, table, keys.deck);
  },
};

interface DealsTask extends CommandInput, ImaginedSeats {
  readonly rules: Rules;
  readonly seed: string;
  /** Each purpose has deals of its own. */
  readonly purpose: string;
  readonly firstDeal: number;
  readonly deals: number;
  readonly advice: readonly RuleOfThumb[];
}

/** How does a seat fare on fresh deals? It replies with its share of each game. */
export const playFreshDeals: Handler<DealsTask, { shares: number[]; work: number }> = {
  name: "fresh deals",
  async perform(task, loader, heartbeat) {
    const { entrants, seat, firstDeal, deals, advice } = task;
    const rules = internRules(task.rules);
    const role = (at: number): string => JSON.stringify([task.purpose, advice, at === seat]);
    const loaded = await loadAll(entrants, -1 - firstDeal, role, loader, heartbeat);
    const table = new ImaginedTable(rules, task, loaded.map(strategyIn), heartbeat, advice);
    const { deck, seats } = seedKeys(task.seed, task.purpose);
    const referee = new Referee(rules, entrants.length);
    const game = referee.asGame();
    const shares = Array.from({ length: deals }, (_, index) => {
      referee.deal(deck, firstDeal + index);
      table.restart(seats[0], firstDeal + index);
      return table.playOut(game);
    });
    return { shares, work: table.work };
  },
};

/** What did the cards give each seat? */
export const measureLuck: Handler<AboutGame & { readonly playouts: number }, number[]> = {
  name: "luck",
  async perform(task) {
    const { record, before } = openGame(task);
    return luckInGame(before(1), record.moves, record.deal, task.playouts);
  },
};

/** Some round of all the positions has to go at this pace before the time is up, in milliseconds. */
export const PACE = { perMove: 0.25, patience: 2000 };

/** The same strategy, but each of its moves ends in `onSample` if it starts to imagine games. */
function stoppedAtSample(strategy: Strategy, onSample: () => never): Strategy {
  const watched = (view: View): View =>
    new Proxy(view, {
      get(target, key) {
        const value: unknown = key === "sample" ? onSample : Reflect.get(target, key);
        return typeof value === "function" ? value.bind(target) : value;
      },
    });
  return {
    params: strategy.params,
    create(context) {
      const player = strategy.create(context);
      return { choose: (view, legal) => player.choose(watched(view), legal) };
    },
  };
}

/**
 * Can the one entrant play imagined games? It is `unfit` unless it takes over these positions, answers at once, and
 * imagines no games of its own. Only `slow` comes from the clock, so no figure may depend on that.
 */
export const tryOut: Handler<AboutGame & { readonly steps: readonly number[] }, "fit" | "unfit" | "slow"> = {
  name: "try-out",
  async perform(task, loader, heartbeat) {
    const { rules, record, before } = openGame(task);
    const games = task.steps.map((step) => before(step).clone().asGame());
    const [loaded] = await loadAll(task.entrants, record.deal, () => "try-out", loader, heartbeat);
    const seating = { entrants: record.players.map(() => task.entrants[0]), seat: 0, hasJudge: false };
    const tableOf = (strategy: Strategy): ImaginedTable =>
      new ImaginedTable(
        rules,
        seating,
        record.players.map(() => strategy),
        heartbeat,
      );

    let searches = false;
    const watchedTable = tableOf(
      stoppedAtSample(strategyIn(loaded), () => {
        searches = true;
        throw new Error("it searches");
      }),
    );
    for (const game of games) {
      watchedTable.choiceIn(game);
      if (searches) return "unfit";
    }

    const table = tableOf(strategyIn(loaded));
    const end = performance.now() + PACE.patience;
    for (let round = 0; round < 2 || performance.now() < end; round++) {
      const start = performance.now();
      const moves = games.map((game) => table.choiceIn(game)?.withoutUno);
      const isLegal = (game: Game, at: number): boolean =>
        game.legalMoves().some(({ withoutUno }) => withoutUno === moves[at]);
      if (round === 0 && !games.every(isLegal)) return "unfit";
      if (performance.now() - start <= PACE.perMove * Math.max(1, games.length)) return "fit";
    }
    return "slow";
  },
};

export const ANALYSIS_HANDLERS = [askOpinions, playOutMoves, playFreshDeals, measureLuck, tryOut];
