// Plays another engine through its adapter: a program that starts a game or tries a move, and answers with its table.
import type { TimeLimits } from "../../../bots/entrant.js";
import { Subprocess } from "../../../bots/subprocess.js";
import { createRng, type Move, PASS, type Rules } from "../../../core/index.js";
import { InputError, quote } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { Findings, type Verdict } from "../findings/findings.js";
import { crashes, floods, HANGS, hangs, trouble } from "../findings/troubles.js";
import { isAtOwnLimit } from "../following/follow.js";
import type { Step, TheirGame, Wording } from "../game.js";
import { type Fields, isFields, KEYS } from "../keys.js";
import type { Watch } from "../log/log.js";
import { Reader, tryParseJson } from "../reader.js";
import { Steering } from "./steering.js";

/** A game that is steered away from its end is left after this many steps. */
const LONGEST_GAME = 1000;
/** Each costs a whole timeout, so the run stops at this many. */
const MOST_HANGS = 2;

export interface AdapterPlan extends Watch {
  readonly rules: Rules;
  readonly games: number;
  /** Table sizes, which take turns. */
  readonly players: readonly number[];
  readonly seed: string;
  readonly limits: TimeLimits;
}

class Failure extends Error {
  constructor(readonly wording: Wording) {
    super(wording.what);
  }
}

class Adapter {
  hasAnswered = false;
  private child: Subprocess | undefined;

  constructor(
    private readonly command: string,
    private readonly plan: AdapterPlan,
  ) {}

  /** Whatever keeps `read` from its answer throws a `Failure`. */
  async ask<Answer>(message: object, about: string, read: (fields: Fields) => Answer): Promise<Answer> {
    const due = `a table in answer to ${about}`;
    const line = await this.lineFor(message, due);
    try {
      const fields = tryParseJson(line);
      if (!isFields(fields)) throw new InputError("that is not a JSON object. Print all else to stderr.");
      const answer = read(fields);
      this.hasAnswered = true;
      return answer;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new Failure(
        trouble("It answers with something that is not a table.", due, `answers ${quote(line)}: ${error.message}`),
      );
    }
  }

  async stop(): Promise<void> {
    this.child?.kill();
    await this.child?.closed;
    this.child = undefined;
  }

  private async lineFor(message: object, due: string): Promise<string> {
    const { limits, signal } = this.plan;
    const allowed = limits.move + (this.child ? 0 : limits.load);
    this.child ??= new Subprocess(this.command, { signal, maxUnread: LIMITS.botReplyBytes });
    const { child } = this;
    child.write(`${JSON.stringify(message)}\n`);
    const line = await child.readLine(allowed);
    if (child.hasFlooded) throw new Failure(floods(due, child.unread));
    if (line === undefined) throw new Failure(child.exit ? crashes(due, child.exit.how) : hangs(due, allowed));
    if (child.unread.trim() === "") return line;
    const did = `prints ${quote(line, 40)} and more. Print all else to stderr.`;
    throw new Failure(trouble("It answers with more than one line.", due, did));
  }
}

class AdapterRun {
  readonly findings: Findings;
  private readonly reader: Reader;
  private readonly steering: Steering;
  private readonly rng;
  private game: (TheirGame & { steps: Step[] }) | undefined;

  constructor(
    private readonly adapter: Adapter,
    private readonly plan: AdapterPlan,
  ) {
    this.findings = new Findings(plan.rules, { asksToPass: true, omitsPass: false });
    this.findings.counter.expectAllUnder(plan.rules);
    this.reader = new Reader(plan.rules);
    this.rng = createRng(plan.seed);
    this.steering = new Steering(this.rng);
  }

  /** Gives what went wrong with the program, if anything did. */
  async playGame(number: number): Promise<Wording | undefined> {
    const players = this.plan.players[number % this.plan.players.length];
    const seed = this.rng.int(2 ** 31);
    let failure: Wording | undefined;
    this.game = undefined;
    this.steering.startGame(number);
    try {
      await this.play(players, seed);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      failure = error.wording;
      this.steering.blameLast();
      await this.adapter.stop();
    }
    if (this.plan.signal?.aborted) return undefined;
    this.findings.add(
      this.game && this.findings.follow(this.game),
      `game ${number} (${players} players, seed ${seed})`,
      failure ? [failure] : [],
    );
    return failure;
  }

  private async play(players: number, seed: number): Promise<void> {
    const { adapter, reader, findings } = this;
    let legal: Move[] | undefined;
    const start = await adapter.ask({ type: "start", players, seed, rules: this.plan.rules }, "start", (given) => {
      const fields = KEYS.startAnswer(given);
      const table = reader.firstTable(fields, () => true);
      if (table.hands.length !== players) throw new InputError(`${players} players were asked for. Deal to that many.`);
      legal = reader.legal(fields);
      return table;
    });
    const game = { start, steps: [] as Step[] };
    this.game = game;
    let { follower, difference } = findings.follow(game);
    while (!difference && (!follower.referee.isOver || follower.awaitsPass) && game.steps.length < LONGEST_GAME) {
      const move = follower.awaitsPass ? PASS : this.steering.next(follower.referee);
      const table = `${move} on ${follower.referee.topText}`;
      const step = await adapter.ask({ type: "move", move }, table, (given) => {
        const fields = KEYS.moveAnswer(given);
        const answer = { ...reader.step({ ...fields, move: String(move) }, players), legal };
        if (!answer.refused) legal = reader.legal(fields);
        return answer;
      });
      game.steps.push(step);
      // The game may yet agree under another reading of its first table.
      if (follower.follow(step) && !isAtOwnLimit(follower)) ({ follower, difference } = findings.follow(game));
    }
    if (difference) this.steering.blameLast();
  }
}

export async function verifyAdapter(command: string, plan: AdapterPlan): Promise<Verdict> {
  const adapter = new Adapter(command, plan);
  const run = new AdapterRun(adapter, plan);
  const { findings } = run;
  try {
    for (let number = 0; number < plan.games && !plan.signal?.aborted; number++) {
      const failure = await run.playGame(number);
      if (failure && !adapter.hasAnswered) {
        const hint = failure.programDid.endsWith(".")
          ? ""
          : ". It must answer each line with one line of JSON, and flush.";
        throw new InputError(`the adapter ${quote(command)} gave no first table. It ${failure.programDid}${hint}`);
      }
      plan.onProgress?.(findings.games, plan.games);
      if (findings.timesFound(HANGS) < MOST_HANGS) continue;
      findings.notes.push(`No more games were played once it had hung ${MOST_HANGS} times.`);
      break;
    }
  } finally {
    await adapter.stop();
  }
  return findings.verdict;
}
