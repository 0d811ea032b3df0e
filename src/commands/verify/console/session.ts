// One run of a console program. We answer each prompt as it comes; if nothing comes, we type the rest ahead.

import { stripVTControlCharacters } from "node:util";
import { Subprocess } from "../../../bots/subprocess.js";
import { DRAW, type Move, type Rng } from "../../../core/index.js";
import { LIMITS } from "../../../io/limits.js";
import { cannotStart, crashes, floods, hangs, lastWords, trouble } from "../findings/troubles.js";
import type { Plan } from "../game.js";
import type { Judge } from "./judge.js";
import { NAMES, PAUSE, Screen } from "./screen.js";
import { answersFor, blindMoves, type Mistakes, turnAt } from "./typing.js";
import { namedSeats } from "./winner.js";

/** How long we wait before typing on. These decide only how a game is typed, and never what is found. */
const WAIT = { firstPrompt: 2000, table: 1000, prompt: 200, noPrompt: 2, message: 10, exit: 1000 };
/** After this many answers of a kind that brought no prompt, none is waited for. */
const SILENCES = 3;
/** The last part of what is typed ahead only pushes the tables before it out of the program's buffer. */
const AHEAD = { moves: 9000, padding: 3000 };

/** A prompt that is taken for a pause by mistake comes again and again. */
const PAUSES_IN_A_ROW = 3;

export const NO_TABLE = "It shows no table that can be read.";

export interface Script {
  readonly players: number;
  /** Wrong answers to give first, which must be asked again. */
  readonly badCounts?: readonly string[];
  /** By seat. */
  readonly badInitials?: readonly (readonly string[])[];
  readonly firstMoves?: readonly Move[];
  readonly mistakes?: Mistakes;
  /** The game is left after this many moves. */
  readonly moves: number;
}

/** What is learnt about a program from one run to the next. */
export interface Quirks {
  holdsOutput: boolean;
  /** Whether it waits for Enter between turns, and if so, whether it says that in words that we know. */
  pauses: "never" | "in words" | "otherwise";
  /** The longest that a table has taken to come, in milliseconds. */
  slowest: number;
  readonly silences: Map<string, number>;
}

export interface SessionContext extends Plan {
  readonly command: string;
  readonly folder?: string;
  readonly quirks: Quirks;
  readonly rng: Rng;
}

export class Session {
  /** It wrote to stderr while the game was on. */
  wroteErrors = false;
  private readonly child: Subprocess;
  private readonly screen: Screen;
  /** The pauses that were ended since the last answer, and what has been printed since either. */
  private pauses = 0;
  private prompt = "";
  /** How much of what follows the last table came before we typed ahead. */
  private heardLive = 0;
  private tablesLive = 0;
  private hasPrinted = false;
  private afterEnd = "";
  /** Since the last new table. */
  private printed = 0;
  private since = performance.now();

  constructor(
    private readonly context: SessionContext,
    private readonly script: Script,
    private readonly judge: Judge,
  ) {
    this.child = new Subprocess(context.command, { signal: context.signal, folder: context.folder });
    this.screen = new Screen(script.players);
  }

  /** What is found is left with the judge. */
  async run(): Promise<void> {
    try {
      await this.converse();
      await this.until(() => this.since + this.allowed);
      await this.conclude();
      this.judge.failure &&= this.judge.withTranscript(this.judge.failure, this.screen.seenSince + this.afterEnd);
      // Tables that came only once we typed ahead were in a buffer, and need not be waited for again.
      if (this.tablesLive > 0 && this.judge.tables > this.tablesLive + 1) this.context.quirks.holdsOutput = true;
    } finally {
      this.child.kill();
      await this.child.closed;
    }
  }

  private get allowed(): number {
    const { move, load } = this.context.limits;
    return this.judge.tables === 0 ? Math.max(move, load) : move;
  }

  private get patience(): number {
    return Math.min(WAIT.table + 2 * this.context.quirks.slowest, this.allowed / 2);
  }

  private get hasSeenEnough(): boolean {
    const { judge, script } = this;
    return (
      judge.hasFailed ||
      (judge.tables > script.moves && !judge.referee?.isOver) ||
      (judge.isTypedAhead && judge.typed.length < AHEAD.padding)
    );
  }

  private get isCutShort(): boolean {
    return this.hasSeenEnough || this.printed > LIMITS.botOutputBytes || Boolean(this.context.signal?.aborted);
  }

  private get isFinished(): boolean {
    return this.isCutShort || this.judge.hasAnnounced(this.screen.rest);
  }

  private async converse(): Promise<void> {
    const { judge, script, context } = this;
    const { players, badCounts = [], badInitials = [], firstMoves = [] } = script;
    const initials = NAMES.slice(0, players).flatMap((name, seat) => [...(badInitials[seat] ?? []), name]);
    const answers = [...badCounts, String(players), ...initials];
    const moves = [...firstMoves];
    if (!context.quirks.holdsOutput && (await this.within(WAIT.firstPrompt, () => this.hasPrinted))) {
      await this.within(WAIT.message, () => false);
      while (answers.length > 0) await this.answer(answers.shift() as string, "seating");
      let isAnswered = await this.untilTable(() => judge.tables > 0);
      while (isAnswered && judge.referee && !this.isFinished) isAnswered = await this.takeTurn(moves);
    }
    if (this.isFinished || this.child.exit) return;
    // A program that was only slow to start will have printed by its next run.
    context.quirks.holdsOutput = !this.hasPrinted;
    const ahead = [...moves, ...blindMoves(context.rng, AHEAD.moves)];
    judge.typed.push(...ahead);
    judge.isTypedAhead = true;
    this.tablesLive = judge.tables;
    this.heardLive = this.screen.rest.length;
    // Whatever time has gone, it gets some to answer this.
    this.since = Math.max(this.since, performance.now() - this.allowed / 2);
    const enter = context.quirks.pauses === "never" ? [] : [""];
    for (const answer of answers) this.screen.echo(answer);
    this.child.write(`${[...answers, ...ahead.flatMap((move) => [...answersFor(move), ...enter])].join("\n")}\n`);
    this.child.endInput();
  }

  /** Says whether a new table came. */
  private async takeTurn(firstMoves: Move[]): Promise<boolean> {
    const { judge, context } = this;
    const { referee, tables } = judge;
    if (!referee || referee.isOver) return this.within(WAIT.table, () => false);
    const planned = firstMoves.splice(0, 1);
    if (planned.length > 0 && !referee.isLegal(planned[0]))
      planned.push(firstMoves.shift() ?? turnAt(referee, context.rng)[0]);
    const moves = planned.length > 0 ? planned : turnAt(referee, context.rng, this.script.mistakes);
    for (const move of moves) {
      if (judge.tables > tables) break;
      const { repeats } = judge;
      await this.type(move);
      if (move === moves.at(-1)) break;
      // A pause may follow the message, and would swallow the next answer.
      const isShown = (): boolean => judge.tables > tables || judge.repeats > repeats;
      if (!(await this.within(WAIT.message, isShown)) && context.quirks.pauses === "otherwise" && move.card)
        await this.answer("", "pause");
    }
    const asked = performance.now();
    await this.untilTable(() => judge.tables > tables || judge.repeats >= moves.length);
    if (judge.tables > tables || judge.winner !== undefined || this.isFinished) return judge.tables > tables;
    // It is slow, or has refused the move. A draw tells which, and costs a slow program less than typing ahead would.
    await this.type(DRAW);
    if (await this.within(this.allowed / 2, () => judge.tables > tables))
      context.quirks.slowest = Math.max(context.quirks.slowest, performance.now() - asked);
    await this.within(this.patience, () => judge.due < 0);
    return judge.tables > tables && judge.due < 0;
  }

  /** A program that has said something and shows no table may be waiting for Enter. */
  private async untilTable(isShown: () => boolean): Promise<boolean> {
    const { quirks } = this.context;
    const hasSpoken = (): boolean => this.prompt.trim() !== "";
    await this.within(this.patience, () => isShown() || (quirks.pauses === "otherwise" && hasSpoken()));
    if (await this.within(WAIT.message, isShown)) return true;
    if (!hasSpoken() || this.isFinished || this.judge.winner !== undefined) return false;
    this.send("");
    const wasPaused = await this.within(quirks.pauses === "otherwise" ? this.patience : WAIT.prompt, isShown);
    if (wasPaused) quirks.pauses = "otherwise";
    return wasPaused;
  }

  private send(line: string): void {
    this.child.write(`${line}\n`);
    this.screen.echo(line || "Enter");
    this.prompt = "";
  }

  private async type(move: Move): Promise<void> {
    this.judge.typed.push(move);
    for (const [index, line] of answersFor(move).entries()) await this.answer(line, `${move.kind} ${index}`);
  }

  /** Some programs lose a line that comes before its prompt, so the next one waits for output. */
  private async answer(line: string, kind: string): Promise<void> {
    const { silences } = this.context.quirks;
    const silent = silences.get(kind) ?? 0;
    if (this.isCutShort) return;
    this.send(line);
    this.pauses = 0;
    const text = await this.child.read(silent < SILENCES ? WAIT.prompt : WAIT.noPrompt);
    silences.set(kind, text === "" ? silent + 1 : Math.max(0, silent - 1));
    this.take(text);
  }

  private within(milliseconds: number, isMet: () => boolean): Promise<boolean> {
    const deadline = performance.now() + milliseconds;
    return this.until(() => deadline, isMet);
  }

  private async until(deadline: () => number, isMet = (): boolean => false): Promise<boolean> {
    while (!isMet() && !this.isFinished) {
      const text = await this.child.read(deadline() - performance.now());
      this.take(text);
      if (text === "" || performance.now() > deadline()) break;
    }
    return isMet();
  }

  private take(text: string): void {
    const { judge } = this;
    const { tables } = judge;
    this.hasPrinted ||= text !== "";
    this.printed += text.length;
    for (const table of this.screen.add(text)) {
      if (judge.hasAnnounced(table.before)) judge.overhear(table.before);
      else if (!this.hasSeenEnough) judge.see(table);
    }
    this.endPause(text);
    if (judge.tables === tables) return;
    this.wroteErrors ||= this.child.stderr !== "" && judge.winner === undefined;
    this.printed = 0;
    this.since = performance.now();
  }

  private endPause(text: string): void {
    const { judge, context } = this;
    this.prompt = (this.prompt + text).slice(judge.isTypedAhead ? 0 : -200);
    const lines = judge.isTypedAhead ? this.prompt.split(/[\n.:]/) : [stripVTControlCharacters(this.prompt)];
    if (judge.isTypedAhead) this.prompt = "";
    if (!lines.some((line) => PAUSE.test(line)) || judge.winner !== undefined) return;
    if (context.quirks.pauses === "never") context.quirks.pauses = "in words";
    if (!judge.isTypedAhead && this.pauses++ < PAUSES_IN_A_ROW) this.send("");
  }

  private async conclude(): Promise<void> {
    const { judge, child, screen } = this;
    if (this.hasSeenEnough) return;
    const { referee, winner, typed, due } = judge;
    const move = typed[due];
    const expected =
      referee && move ? `a new table after ${move} on ${referee.topText}` : "a table with the up-card and every hand";
    const hasEnded = child.exit?.kind === "normal" || child.exit?.kind === "error";
    const hasFlooded = this.printed > LIMITS.botOutputBytes;
    // Many a program floods or spins once its input has ended, which no person would see.
    const isOutOfInput = judge.isTypedAhead && hasFlooded;
    // What it printed before we typed ahead was no table, and nor is what came since.
    const hasGoneOn = isOutOfInput || hasEnded || (!child.exit && !hasFlooded && screen.rest.length > this.heardLive);
    const isNamed = namedSeats(screen.rest).includes(winner as number);
    if (
      winner !== undefined &&
      (child.exit?.kind === "normal" || judge.hasAnnounced(screen.rest) || (isNamed && (hasEnded || isOutOfInput)))
    ) {
      this.afterEnd = await this.letExit();
      judge.end(screen.rest + this.afterEnd);
      if (child.exit?.kind === "killed")
        judge.failure ??= crashes("a clean end after the winner is named", child.exit.how);
    } else if (!referee && this.heardLive > 0 && hasGoneOn) {
      judge.failure = trouble(NO_TABLE, expected, `prints ${lastWords(screen.rest.slice(0, this.heardLive))}`);
    } else if (hasFlooded) {
      judge.failure = floods(expected, screen.rest);
    } else if (!child.exit) {
      judge.failure = hangs(expected, this.allowed);
    } else if (child.exit.kind === "not started") {
      judge.failure = cannotStart(expected, child.exit.how);
    } else if (child.exit.kind !== "normal") {
      judge.failure = crashes(expected, child.exit.how);
    } else {
      const what = referee ? "It ends the game although nobody has gone out." : NO_TABLE;
      judge.failure = trouble(what, expected, `prints ${lastWords(screen.rest)} and exits`);
    }
  }

  /** It may well wait for a key, or offer another game. Only a crash on the way out counts. */
  private async letExit(): Promise<string> {
    const deadline = performance.now() + WAIT.exit;
    let printed = "";
    this.child.endInput();
    while (performance.now() < deadline && printed.length < LIMITS.botOutputBytes) {
      const text = await this.child.read(deadline - performance.now());
      if (text === "") break;
      printed += text;
    }
    // The name may follow the word that we stopped at.
    return stripVTControlCharacters(printed.slice(0, 2000));
  }
}
