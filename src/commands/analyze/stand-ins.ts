// Who plays each real player's part in imagined games: its own code if that is at hand and quick, or else a stand-in.
import type { Entrant } from "../../bots/entrant.js";
import { parseStrategy } from "../../bots/naming.js";
import { createRng, type EngineMove, type Player, perRules, type Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { groupBy, sumBy } from "../../io/lists.js";
import type { Arena } from "../../runner/arena.js";
import { changesSince } from "../../runner/folder/stored-run.js";
import { withoutCopyNumber } from "../shared/copies.js";
import type { Analyst } from "./analyst.js";
import { gainGuesser } from "./guess.js";
import { type ImaginedSeats, playerMaker } from "./judging/imagined.js";
import { moveBy, plainForm } from "./judging/opinion.js";
import { PACE, tryOut } from "./judging/task.js";
import type { PickedGames } from "./pick-games.js";
import { aboutGame, ownDecisions, playerIn, type Seat, seatsIn } from "./seats.js";

const STAND_INS = ["learned", "heuristic", "medium", "easy", "saver", "blocker", "first", "random"];
/** A stand-in is chosen on this many of a player's decisions, and each candidate is asked this often in each. */
const FIT = { decisions: 400, answers: 4 };
/** A strategy is tried out in the game with most choices among this many. */
const TRY_OUT_GAMES = 10;

/** A record has only names, so only a built-in strategy that goes by its own name can be told. */
async function builtInCalled(name: string, rules: Rules, arena: Arena): Promise<Entrant[]> {
  const { catalog, isObject } = arena.options;
  const text = withoutCopyNumber(name);
  try {
    const { base } = parseStrategy(text, { catalog, folder: "." });
    if (!Object.hasOwn(catalog.strategies, base) || isObject?.(base)) return [];
    return (await arena.enter([text], rules)).map(({ entrant }) => ({ ...entrant, label: name }));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** The strategies of the real players, as far as they are known. The names in a log are another program's. */
async function knownEntrants({ run, games, isLog }: PickedGames, arena: Arena): Promise<Entrant[]> {
  if (isLog) return [];
  const { catalog, isObject } = arena.options;
  const names = [...new Set(games.flatMap(({ record }) => record.players))];
  const all =
    run?.job.entrants ?? (await Promise.all(names.map((name) => builtInCalled(name, games[0].rules, arena)))).flat();
  return all.filter(
    ({ label, source: { kind, name } }) =>
      names.includes(label) && (kind !== "builtin" || (Object.hasOwn(catalog.strategies, name) && !isObject?.(name))),
  );
}

/** Whether it still plays as it did, with one set of parameters. */
function isUnchanged(entrant: Entrant, { run }: PickedGames, arena: Arena): boolean {
  if (!run) return true;
  const index = run.job.entrants.indexOf(entrant);
  const isVaried = run.batches.some(
    ({ params, paramsFor, players }) => params && (paramsFor ?? [players[0]]).includes(index),
  );
  return !isVaried && !entrant.loadFailure && changesSince(run, [entrant], arena.options.catalog).length === 0;
}

export interface Part {
  readonly entrant: Entrant;
  readonly isItself: boolean;
  /** The built-in strategy that plays most like it. */
  readonly mostAlike: Entrant;
}

export class StandIns {
  private readonly parts = new Map<string, Part>();
  /** The strategies of the real players, as far as they are known. */
  entrants: readonly Entrant[] = [];

  private constructor(
    private readonly picked: PickedGames,
    private readonly analyst: Analyst,
    private readonly seed: string,
  ) {}

  /** `standIn` takes the part of every file, and of everyone who cannot play their own. */
  static async of(picked: PickedGames, analyst: Analyst, seed: string, standIn?: Entrant): Promise<StandIns> {
    const { arena } = analyst;
    const standIns = new StandIns(picked, analyst, seed);
    standIns.entrants = await knownEntrants(picked, arena);
    const candidates: Entrant[] = [];
    for (const name of STAND_INS) candidates.push(...(await builtInCalled(name, picked.games[0].rules, arena)));
    for (const seats of groupBy(picked.games.flatMap(seatsIn), playerIn)) {
      const own = standIns.entrants.find(({ label }) => label === playerIn(seats[0]));
      const hasHung = seats.some(
        ({ game: { record }, seat }) => record.fault?.seat === seat && record.fault.kind === "timeout",
      );
      const isAtHand = own !== undefined && isUnchanged(own, picked, arena) && !hasHung;
      const isItself = isAtHand && !(standIn && own.source.kind === "file") && (await standIns.isQuick(own, seats));
      const mostAlike = isItself && own.source.kind === "builtin" ? own : standIns.bestFit(candidates, seats);
      standIns.parts.set(playerIn(seats[0]), { entrant: isItself ? own : (standIn ?? mostAlike), isItself, mostAlike });
    }
    return standIns;
  }

  partOf(name: string): Part {
    return this.parts.get(name) as Part;
  }

  /** The table of this seat, with `judge` in it if one is given. */
  imaginedSeats({ game, seat }: Seat, judge?: Entrant): ImaginedSeats {
    const entrants = game.record.players.map((name, at) => (at === seat && judge) || this.partOf(name).entrant);
    return { entrants, seat, hasJudge: judge !== undefined };
  }

  /** Whether it can make the millions of moves of imagined games. */
  async isQuick(entrant: Entrant, seats = this.picked.games.flatMap(seatsIn)): Promise<boolean> {
    const { kind, name } = entrant.source;
    const { catalog, isObject } = this.analyst.arena.options;
    if (kind === "program") return false;
    if (kind === "builtin" && !isObject?.(name)) return !catalog.slow.includes(name);
    const tries = seats.slice(0, TRY_OUT_GAMES).map((seat) => ({
      ...aboutGame(seat.game, this.seed),
      steps: Array.from(ownDecisions([seat]), ([{ step }]) => step),
    }));
    const [longest] = tries.sort((a, b) => b.steps.length - a.steps.length);
    const verdict = await this.analyst.ask(tryOut, { ...longest, entrants: [entrant] }).catch((error: unknown) => {
      if (error instanceof InputError) return "unfit";
      throw error;
    });
    // A stand-in here would give other figures on a faster machine.
    if (verdict === "slow")
      throw new InputError(
        `${entrant.label} takes over ${PACE.perMove} ms a move, which is too slow for the millions of moves of imagined games. Add --playout learned, and that will play them in its place.`,
      );
    return verdict === "fit";
  }

  /** Gives new players of a built-in strategy, on this thread. */
  playersOf(builtIn: Entrant): (rules: Rules) => Player {
    const strategy = this.analyst.arena.options.catalog.strategies[builtIn.source.name];
    const rng = createRng(this.seed);
    const makerFor = perRules((rules) => playerMaker(strategy, builtIn, rules, rng));
    return (rules) => makerFor(rules)();
  }

  /**
   * By the energy score, which is best for the candidate whose chances of each move are the player's. Two moves are as
   * far apart as their worth, so that a habit which matters outweighs any number of choices between equal cards.
   */
  private bestFit(candidates: readonly Entrant[], seats: readonly Seat[]): Entrant {
    const fits = candidates.map((entrant) => ({ entrant, newPlayer: this.playersOf(entrant), distance: 0 }));
    let left = FIT.decisions;
    for (const [{ played, seat }, referee] of ownDecisions(seats)) {
      const view = referee.view(seat);
      const guess = gainGuesser(view, played);
      for (const fit of fits) {
        const player = fit.newPlayer(view.rules);
        const gains = Array.from({ length: FIT.answers }, () =>
          guess(plainForm(referee, moveBy(player, view, referee.legalMoves()) as EngineMove)),
        );
        const spread = sumBy(gains, (gain) => sumBy(gains, (other) => Math.abs(gain - other)));
        fit.distance += 2 * sumBy(gains, Math.abs) - spread / (FIT.answers - 1);
      }
      if (--left === 0) break;
    }
    return fits.sort((a, b) => a.distance - b.distance)[0].entrant;
  }
}
