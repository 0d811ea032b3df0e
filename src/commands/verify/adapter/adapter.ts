// An adapter: a program that starts a game of another engine or tries a move, and answers with its table.

import { Subprocess } from "../../../bots/subprocess.js";
import { isPairs } from "../../../core/index.js";
import { InputError, quote } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { tryParseJson } from "../../../io/stored.js";
import { crashes, floods, hangs, trouble } from "../findings/troubles.js";
import type { Plan, Wording } from "../game.js";
import type { Fields } from "../keys.js";

export class Failure extends Error {
  constructor(readonly wording: Wording) {
    super(wording.what);
  }
}

export class Adapter {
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
      if (!isPairs(fields)) throw new InputError("that is not a JSON object. Print all else to stderr.");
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
