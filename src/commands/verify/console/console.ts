// Puts one console program through the brief: whole games, wrong answers, and the chance in its deals.

import { setTimeout } from "node:timers/promises";
import pLimit from "p-limit";
import { type Card, COLORS, createRng, DRAW, PASS, Refused, RULE_SETS } from "../../../core/index.js";
import { CoverageCounter } from "../../shared/coverage/coverage.js";
import { HANGS, trouble } from "../findings/troubles.js";
import { judge as judgeGames } from "../findings/verdict.js";
import { DealSurvey } from "../following/habits.js";
import { AT_START, type Entry, type Plan, type Wording } from "../game.js";
import type { Verdict } from "../result.js";
import { type Launch, withProgram } from "./building.js";
import { CONSOLE_HABITS, Judge } from "./judge.js";
import { MESSAGE_SITUATIONS, Messages } from "./messages.js";
import type { ConsoleProgram } from "./programs.js";
import { NO_TABLE, type Quirks, type Script, Session, type SessionContext } from "./session.js";
import { VALIDATIONS } from "./validations.js";

const RULES = RULE_SETS.simple.rules;
/** Console programs are mostly waited for, so several run at once. */
const AT_ONCE = 4;
const SIZES = [2, 3, 4];
const LONGEST_GAME = 300;
/** Some games begin with this many draws each, as long hands hold equal cards and test the order of a hand. */
const HOARD = 12;
/** Each costs a whole timeout, so no more whole games are played after this many. The other checks still run. */
const MOST_HANGS = 3;
const MISTAKES = [Refused.notHeld, Refused.noMatch];
/** A fair deck leaves a value out of this many draws once in ten million times. */
const MANY_DRAWS = 160;
/** `srand(time(NULL))` deals the same cards until the clock's second changes. */
const CLOCK_TICK = 1100;

const tableSituation = (players: number): string => `a table of ${players}`;
const RANDOM_DEAL = "another deal in another run";
const RANDOM_STARTER = "another first player in another run";
const ALL_CARDS = "every colour and every value";

class Examination {
  private readonly entries: Entry[] = [];
  private readonly notes: string[] = [];
  /** For each run or check, the situations that it met besides those of the rules. */
  private readonly met: string[][] = [];
  /** The sentences of what has been found. */
  private readonly found: string[] = [];
  private readonly messages = new Messages();
  private readonly context: SessionContext;
  private readonly cardsSeen = new Set<Card>();
  private readonly starters = new Set<number>();
  private readonly survey = new DealSurvey();
  /** The different deals to four players, and when the last new one was seen. */
  private readonly deals = new Set<string>();
  private newDealAt = 0;

  constructor(launch: Launch, plan: Plan) {
    const quirks: Quirks = { holdsOutput: false, pauses: "never", slowest: 0, silences: new Map() };
    this.context = { ...plan, ...launch, quirks, rng: createRng(plan.seed) };
  }

  /** Nothing can be tried on a program that shows no table. */
  async examine(): Promise<void> {
    await this.playGames(await this.tryMistakes());
    if (this.starters.size === 0) return;
    await this.tryWrongAnswers();
    await this.checkStarts();
    await this.checkDeck();
    const { situations, silences } = this.messages.verdict;
    this.met.push(situations);
    if (silences.length > 0) this.add(undefined, silences);
  }

  async verdict(): Promise<Verdict> {
    const validations = VALIDATIONS.map(({ situation }) => situation);
    const verdict = await judgeGames(
      { habits: CONSOLE_HABITS, hasFixedRules: true, entries: () => this.entries },
      this.context,
      () => {
        const counter = new CoverageCounter()
          .expect(SIZES.map(tableSituation))
          .expectAllUnder(RULES)
          .expect([...validations, ...MESSAGE_SITUATIONS, RANDOM_DEAL, RANDOM_STARTER, ALL_CARDS]);
        for (const situations of this.met) counter.count(situations);
        return counter;
      },
    );
    return { ...verdict, notes: [...verdict.notes, ...this.notes] };
  }

  add(game: Judge["game"], troubles: readonly Wording[]): void {
    if (this.isStopped) return;
    this.entries.push({ game, troubles, where: `run ${this.entries.length + 1}` });
    this.found.push(...troubles.map(({ what }) => what));
    if (game) this.survey.add(game);
  }

  /** Each kind has a short run of its own. It gives those that the program survives, which the games may then make. */
  private async tryMistakes(): Promise<string[]> {
    // A first move without a mistake shows whether it waits for Enter.
    if (!(await this.run({ players: 2, moves: 1 })).game) return MISTAKES;
    const harmless = [];
    for (const kind of MISTAKES) {
      const judge = await this.run({ players: 2, mistakes: { kinds: [kind], isAlways: true }, moves: 2 });
      this.record(judge);
      if (!judge.hasFailed) harmless.push(kind);
    }
    return harmless;
  }

  private async playGames(kinds: readonly string[]): Promise<void> {
    const { games } = this.context;
    const hangs = (): number => this.found.filter((what) => what === HANGS).length;
    for (let number = 0; number < games && !this.isStopped; number++) {
      const players = SIZES[number % SIZES.length];
      const firstMoves = Array(number % 4 === 1 ? HOARD * players : 0).fill(DRAW);
      this.record(await this.run({ players, firstMoves, mistakes: { kinds }, moves: LONGEST_GAME }));
      if (this.starters.size === 0 && (number + 1 >= SIZES.length || hangs() > 0)) return;
      if (hangs() < MOST_HANGS || number + 1 === games) continue;
      this.notes.push(`It hung ${MOST_HANGS} times, so only ${number + 1} of ${games} whole games were begun.`);
      return;
    }
  }

  /** What goes wrong here, and did not in the games, is put down to the wrong answer. */
  private async tryWrongAnswers(): Promise<void> {
    const known = [...this.found];
    /** One way of failing a check is enough, and may cost a timeout. */
    const failed = new Set<string>();
    for (const { situation, what, unless, typed, script } of VALIDATIONS) {
      if (this.isStopped) return;
      if (failed.has(what) || (unless && failed.has(unless))) continue;
      const judge = await this.run(script);
      const found = judge.failure ?? judge.difference;
      // Once there is a table, the wrong answers before it are behind us.
      const step = judge.game?.steps[judge.difference?.step ?? AT_START];
      const isNews = judge.failure
        ? !known.includes(judge.failure.what)
        : step && (step.move === PASS || known.length === 0);
      const isBlamed = found && (script.firstMoves ? judge.game && isNews : !judge.game);
      if (isBlamed || found?.what === HANGS) failed.add(what);
      if (isBlamed || !found) this.met.push([situation]);
      if (!isBlamed) {
        this.record(judge);
        continue;
      }
      const outcome = found.what === NO_TABLE ? "never gets to a game between JR and CG" : found.programDid;
      const transcript = found.transcript ?? step?.transcript;
      this.add(undefined, [
        { ...trouble(what, `after ${typed}, the question comes again`, `after ${typed}: ${outcome}`), transcript },
      ]);
    }
  }

  /** More runs are needed only for as long as every deal or every first player has been the same. */
  private async checkStarts(): Promise<void> {
    const { deals, starters, survey } = this;
    while (!this.isStopped && (deals.size < 2 || (starters.size < 2 && !survey.habits.firstSeats))) {
      const known = deals.size;
      const mustDiffer = performance.now() > this.newDealAt + CLOCK_TICK;
      const judge = await this.run({ players: 4, moves: 0 });
      if (!judge.game) return;
      if (deals.size > known) this.record(judge);
      else if (!mustDiffer) await setTimeout(CLOCK_TICK / 4);
      else {
        this.notes.push(
          "It deals the same cards in every run. Unless its seed is fixed on purpose, it lacks srand(time(NULL)).",
        );
        return;
      }
    }
    if (!this.isStopped) this.met.push([RANDOM_DEAL, RANDOM_STARTER]);
  }

  private async checkDeck(): Promise<void> {
    const missing = (): (string | number)[] => {
      const seen: unknown[] = [...this.cardsSeen].flatMap(({ color, value }) => [color, value]);
      return [...COLORS, ...Array(10).keys()].filter((part) => !seen.includes(part));
    };
    if (missing().length > 0 && !this.isStopped) {
      const judge = await this.run({ players: 4, firstMoves: Array(MANY_DRAWS).fill(DRAW), moves: MANY_DRAWS });
      if (missing().length > 0 && judge.tables <= MANY_DRAWS) return;
      const did = `shows no ${missing().join(" and no ")} in ${MANY_DRAWS} draws`;
      const wording = trouble("Some cards are never dealt.", "cards are B, G, R or Y, from 0 to 9", did);
      if (missing().length > 0) this.add(undefined, [judge.withTranscript(wording)]);
    }
    if (!this.isStopped) this.met.push([ALL_CARDS]);
  }

  private get isStopped(): boolean {
    return Boolean(this.context.signal?.aborted);
  }

  private async run(script: Script): Promise<Judge> {
    const { quirks } = this.context;
    const didPause = quirks.pauses !== "never";
    const judge = new Judge(this.messages);
    const session = new Session(this.context, script, judge);
    await session.run();
    // Its pauses have swallowed some of what was typed ahead.
    if (judge.isTypedAhead && !didPause && quirks.pauses !== "never") return this.run(script);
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

  private record({ game, flaws, failure, difference }: Judge): void {
    if (game) this.met.push([tableSituation(game.start.hands.length)]);
    if (difference) this.found.push(difference.what);
    this.add(game, [...flaws.values(), ...(failure ? [failure] : [])]);
  }
}

function examine(program: ConsoleProgram, plan: Plan): Promise<Verdict> {
  return withProgram(program, plan.signal, async (launch) => {
    const examination = new Examination("what" in launch ? { command: "" } : launch, plan);
    if ("what" in launch) examination.add(undefined, [launch]);
    else await examination.examine();
    return examination.verdict();
  });
}

export function verifyConsoles(programs: readonly ConsoleProgram[], plan: Plan): Promise<[program: string, Verdict][]> {
  let done = 0;
  return pLimit(AT_ONCE).map(programs, async (program): Promise<[string, Verdict]> => {
    const verdict = await examine(program, plan);
    plan.onProgress?.({ games: ++done * plan.games, total: programs.length * plan.games });
    return [program.name, verdict];
  });
}
