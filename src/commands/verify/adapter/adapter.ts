// Plays another engine through its adapter: a program that starts a game or tries a move, and answers with its table.

import { Subprocess } from "../../../bots/subprocess.js";
import { createRng, type Move, PASS } from "../../../core/index.js";
import { InputError, quote } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { tryParseJson } from "../../../io/stored.js";
import { Findings } from "../findings/findings.js";
import { crashes, floods, HANGS, hangs, MOST_HANGS, trouble } from "../findings/troubles.js";
import { isAtOwnLimit } from "../following/follow.js";
import type { Plan, Step, TheirGame, Wording } from "../game.js";
import { type Fields, isFields, KEYS } from "../keys.js";
import { Reader } from "../reader.js";
import type { Verdict } from "../result.js";
import { Steering } from "./steering.js";

/** A game that is steered away from its end is left after this many steps. */
const LONGEST_GAME = 1000;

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
    private readonly plan: Plan,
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

/** The table sizes take turns. */
export async function verifyAdapter(command: string, sizes: readonly number[], plan: Plan): Promise<Verdict> {
  const { rules, signal } = plan;
  const adapter = new Adapter(command, plan);
  const reader = new Reader(rules);
  const rng = createRng(plan.seed);
  const steering = new Steering(rng);
  const findings = new Findings(rules, { asksToPass: true, omitsPass: false });
  findings.counter.expectAllUnder(rules);

  /** The game as far as it went, and what went wrong with the program, if anything did. */
  async function play(players: number, seed: number): Promise<{ game?: TheirGame; failure?: Wording }> {
    const steps: Step[] = [];
    let game: TheirGame | undefined;
    let legal: Move[] | undefined;
    try {
      const start = await adapter.ask({ type: "start", players, seed, rules }, "start", (given) => {
        const fields = KEYS.startAnswer(given);
        const table = reader.firstTable(fields, () => true);
        if (table.hands.length !== players)
          throw new InputError(`${players} players were asked for. Deal to that many.`);
        legal = reader.legal(fields);
        return table;
      });
      game = { start, steps };
      let { follower, difference } = findings.follow(game);
      while (!difference && (!follower.referee.isOver || follower.awaitsPass) && steps.length < LONGEST_GAME) {
        const move = follower.awaitsPass ? PASS : steering.next(follower.referee);
        const step = await adapter.ask({ type: "move", move }, `${move} on ${follower.referee.topText}`, (given) => {
          const fields = KEYS.moveAnswer(given);
          const answer = { ...reader.step({ ...fields, move: String(move) }, players), legal };
          if (!answer.refused) legal = reader.legal(fields);
          return answer;
        });
        steps.push(step);
        // The game may yet agree under another reading of its first table.
        if (follower.follow(step) && !isAtOwnLimit(follower)) ({ follower, difference } = findings.follow(game));
      }
      if (difference) steering.blameLast();
      return { game };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      steering.blameLast();
      await adapter.stop();
      return { game, failure: error.wording };
    }
  }

  try {
    for (let number = 0; number < plan.games && !signal?.aborted; number++) {
      const players = sizes[number % sizes.length];
      const seed = rng.int(2 ** 31);
      steering.startGame(number);
      const { game, failure } = await play(players, seed);
      if (signal?.aborted) break;
      if (failure && !adapter.hasAnswered) {
        const fix = failure.programDid.endsWith(".")
          ? ""
          : ". It must answer each line with one line of JSON, and flush.";
        throw new InputError(`the adapter ${quote(command)} gave no first table. It ${failure.programDid}${fix}`);
      }
      const where = `game ${number} (${players} players, seed ${seed})`;
      findings.add(game && findings.follow(game), where, failure && [failure]);
      plan.onProgress?.({ games: findings.games, total: plan.games });
      if (findings.timesFound(HANGS) < MOST_HANGS) continue;
      findings.notes.push(`No more games were played once it had hung ${MOST_HANGS} times.`);
      break;
    }
  } finally {
    await adapter.stop();
  }
  return findings.verdict;
}
