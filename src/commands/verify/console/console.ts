// Puts one console program through the brief: whole games, wrong answers, and the chance in its deals.

import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { type Card, COLORS, createRng, DRAW, RULE_SETS } from "../../../core/index.js";
import { Findings } from "../findings/findings.js";
import { cannotStart, HANGS, MOST_HANGS, trouble } from "../findings/troubles.js";
import type { Plan, Wording } from "../game.js";
import type { Verdict } from "../result.js";
import { Judge } from "./judge.js";
import { MESSAGE_SITUATIONS, Messages } from "./messages.js";
import type { ConsoleProgram } from "./programs.js";
import { NAMES } from "./screen.js";
import { NO_TABLE, type Script, Session, type SessionContext } from "./session.js";
import { VALIDATIONS } from "./validations.js";

const RULES = RULE_SETS.simple.rules;
/** Console programs are mostly waited for, so several run at once. */
const AT_ONCE = 4;
const SIZES = [2, 3, 4];
const LONGEST_GAME = 300;
/** Some games begin with this many draws each, as long hands hold equal cards and test the order of a hand. */
const HOARD = 12;
/** A fair choice among four gives the same seat this often in a row once in a million times. */
const SAME_STARTERS = 11;
/** A fair deck leaves a value out of this many draws once in ten million times. */
const MANY_DRAWS = 160;
/** `srand(time(NULL))` deals the same cards until the clock's second changes. */
const CLOCK_TICK = 1100;

const tableSituation = (players: number): string => `a table of ${players}`;
const RANDOM_DEAL = "another deal in another run";
const RANDOM_STARTER = "another first player in another run";
const ALL_CARDS = "every colour and every value";

class Examination {
  readonly findings = new Findings(RULES, { asksToPass: false, omitsPass: false });
  private readonly messages = new Messages();
  private readonly context: SessionContext;
  private readonly cardsSeen = new Set<Card>();
  private readonly starters = new Set<number>();
  /** The different deals to four players, and when the last new one was seen. */
  private readonly deals = new Set<string>();
  private newDealAt = 0;

  constructor(command: string, plan: Plan) {
    const quirks = { holdsOutput: false, slowest: 0, silences: new Map() };
    this.context = { ...plan, command, quirks, rng: createRng(plan.seed) };
    const validations = VALIDATIONS.map(({ situation }) => situation);
    this.findings.counter
      .expect(SIZES.map(tableSituation))
      .expectAllUnder(RULES)
      .expect([...validations, ...MESSAGE_SITUATIONS, RANDOM_DEAL, RANDOM_STARTER, ALL_CARDS]);
  }

  /** Says whether the program shows a table at all. Nothing else can be tried on one that does not. */
  async playGames(games: number): Promise<boolean> {
    for (let number = 0; number < games && !this.isStopped; number++) {
      const players = SIZES[number % SIZES.length];
      const firstMoves = Array(number % 4 === 1 ? HOARD * players : 0).fill(DRAW);
      this.record(await this.run({ players, firstMoves, moves: LONGEST_GAME }));
      if (number + 1 >= SIZES.length && this.starters.size === 0) break;
      if (this.hangs > 0) break;
    }
    return this.starters.size > 0;
  }

  /** What goes wrong here, and did not in the games, is put down to the wrong answer. */
  async tryWrongAnswers(): Promise<void> {
    const { findings } = this;
    const known = findings.keys;
    for (const { situation, what, symptomOf, typed, script } of VALIDATIONS) {
      if (this.isStopped) return;
      // One way of failing a check is enough, and may cost a timeout.
      if (findings.timesFound(what) > 0) continue;
      const judge = await this.run(script);
      const found = judge.failure ?? judge.difference;
      // Once there is a table, the wrong answers before it are behind us.
      const isBlamed = found && (script.firstMoves ? judge.game && !known.includes(found.key) : !judge.game);
      if (isBlamed || !found) findings.counter.count([situation]);
      const outcome = found?.key === NO_TABLE ? "never gets to a game between JR and CG" : found?.programDid;
      const did = `after ${typed}: ${outcome}`;
      if (isBlamed)
        this.add(undefined, [{ ...trouble(what, `after ${typed}, the question comes again`, did), symptomOf }]);
      else this.record(judge);
    }
  }

  /** More runs are needed only for as long as every deal or every first player has been the same. */
  async checkStarts(): Promise<void> {
    const { findings, deals, starters } = this;
    while (!this.isStopped && (deals.size < 2 || (starters.size < 2 && deals.size < SAME_STARTERS))) {
      const known = deals.size;
      const mustDiffer = performance.now() > this.newDealAt + CLOCK_TICK;
      const judge = await this.run({ players: 4, moves: 0 });
      if (!judge.game) return;
      if (deals.size > known) continue;
      if (mustDiffer) {
        findings.notes.push(
          "It deals the same cards in every run. Unless its seed is fixed on purpose, it lacks srand(time(NULL)).",
        );
        return;
      }
      await setTimeout(CLOCK_TICK / 4);
    }
    if (this.isStopped) return;
    findings.counter.count([RANDOM_DEAL, RANDOM_STARTER]);
    const did = `${NAMES[[...starters][0]]} starts in each of ${deals.size} different deals to four players`;
    if (starters.size < 2)
      this.add(undefined, [trouble("The same player always starts.", "the first turn goes to a random player", did)]);
  }

  async checkDeck(): Promise<void> {
    const missing = (): (string | number)[] => {
      const seen: unknown[] = [...this.cardsSeen].flatMap(({ color, value }) => [color, value]);
      return [...COLORS, ...Array(10).keys()].filter((part) => !seen.includes(part));
    };
    if (missing().length > 0 && !this.isStopped) {
      const { tables } = await this.run({ players: 4, firstMoves: Array(MANY_DRAWS).fill(DRAW), moves: MANY_DRAWS });
      if (missing().length > 0 && tables <= MANY_DRAWS) return;
      const did = `shows no ${missing().join(" and no ")} in ${MANY_DRAWS} draws`;
      if (missing().length > 0)
        this.add(undefined, [trouble("Some cards are never dealt.", "cards are B, G, R or Y, from 0 to 9", did)]);
    }
    if (!this.isStopped) this.findings.counter.count([ALL_CARDS]);
  }

  checkMessages(): void {
    if (this.hangs > 0) this.findings.notes.push("It hung, so the check was cut short.");
    const { situations, silences } = this.messages.verdict;
    this.findings.counter.count(situations);
    if (silences.length > 0) this.add(undefined, silences);
  }

  private get hangs(): number {
    return this.findings.timesFound(HANGS);
  }

  private get isStopped(): boolean {
    return Boolean(this.context.signal?.aborted) || this.hangs >= MOST_HANGS;
  }

  private async run(script: Script): Promise<Judge> {
    const judge = new Judge(this.findings, this.messages);
    const session = new Session(this.context, script, judge);
    await session.run();
    this.messages.mayBeElsewhere ||= session.wroteErrors;
    for (const card of judge.cardsSeen) this.cardsSeen.add(card);
    const start = judge.game?.start;
    if (start && !script.badCounts && !script.badInitials) {
      this.starters.add(start.turn);
      const deal = start.hands.join("|");
      if (script.players === 4 && !this.deals.has(deal)) {
        this.deals.add(deal);
        this.newDealAt = performance.now();
      }
    }
    return judge;
  }

  private record({ game, flaws, failure }: Judge): void {
    if (game) this.findings.counter.count([tableSituation(game.start.hands.length)]);
    this.add(game, [...flaws.values(), ...(failure ? [failure] : [])]);
  }

  private add(game: Judge["game"], troubles: readonly Wording[]): void {
    if (!this.isStopped)
      this.findings.add(game && this.findings.follow(game), `run ${this.findings.games + 1}`, troubles);
  }
}

async function examine(program: ConsoleProgram, plan: Plan): Promise<Verdict> {
  const examination = new Examination(program.command, plan);
  if (program.obstacle) {
    examination.findings.add(undefined, program.name, [cannotStart("a program that runs", program.obstacle)]);
  } else if (await examination.playGames(plan.games)) {
    await examination.tryWrongAnswers();
    await examination.checkStarts();
    await examination.checkDeck();
    examination.checkMessages();
  }
  return examination.findings.verdict;
}

export function verifyConsoles(programs: readonly ConsoleProgram[], plan: Plan): Promise<[program: string, Verdict][]> {
  let done = 0;
  return pLimit(AT_ONCE).map(programs, async (program): Promise<[string, Verdict]> => {
    const verdict = await examine(program, plan);
    plan.onProgress?.({ games: ++done * plan.games, total: programs.length * plan.games });
    return [program.name, verdict];
  });
}
