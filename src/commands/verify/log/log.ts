// Checks a log: one game a line, read as a stream.

import { existsSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { atPlace, InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { NotTextError, readLines } from "../../../io/text-file.js";
import { Findings } from "../findings/findings.js";
import type { Plan, TheirGame } from "../game.js";
import { Reader } from "../reader.js";
import type { Verdict } from "../result.js";
import { isEnoughToTell, surveyHabits } from "./habits.js";
import { IF_PROGRAM, parseGame } from "./line.js";
import { MatchChecker } from "./match.js";

const GAMES_BETWEEN_PAUSES = 500;

interface LogLine {
  readonly text: string;
  readonly where: string;
}

function* readLogLines(paths: readonly string[]): Generator<LogLine> {
  for (const path of paths) {
    let isEmpty = true;
    for (const { text, number } of readLines(path, LIMITS.lineLength)) {
      isEmpty = false;
      yield { text, where: `${path}, line ${number}` };
    }
    if (isEmpty) throw new InputError(`${path}, line 1: the log is empty. Write one game a line in it.`);
  }
}

export async function verifyLog(paths: readonly string[], { rules, signal, onProgress }: Plan): Promise<Verdict> {
  const lines = readLogLines(paths);
  const reader = new Reader(rules);
  const readGame = ({ text, where }: LogLine, infersDeals: boolean): TheirGame =>
    atPlace(`${where}: `, () => parseGame(text, reader, infersDeals));
  const matches = new MatchChecker(rules.matchTo);
  const size = paths.reduce((sum, path) => sum + (existsSync(path) ? statSync(path).size : 0), 0);
  try {
    // The first lines are read twice, and are kept for that, since a pipe cannot be.
    const first: LogLine[] = [];
    const sample: TheirGame[] = [];
    for (let next = lines.next(), steps = 0; !next.done; next = lines.next()) {
      const game = readGame(next.value, true);
      first.push(next.value);
      steps += game.steps.length;
      if (isEnoughToTell(sample.push(game), steps)) break;
    }
    const survey = surveyHabits(sample, rules);
    const findings = new Findings(rules, survey.habits);
    findings.counter.expectAllUnder(rules);
    findings.notes.push(...survey.notes);
    let read = 0;
    let cut = 0;
    for (const part of [first, lines]) {
      for (const line of part) {
        if (signal?.aborted) break;
        const followed = findings.follow(readGame(line, survey.startsWithDeals));
        const { game, follower, difference, isCut } = followed;
        findings.add(followed, line.where, matches.check(game, difference || isCut ? undefined : follower.referee));
        if (isCut) cut++;
        read += line.text.length;
        if (findings.games % GAMES_BETWEEN_PAUSES > 0) continue;
        onProgress?.({ games: findings.games, total: Math.round(findings.games * Math.max(1, size / read)) });
        await setImmediate();
      }
    }
    if (cut > 0) {
      const limit = `${formatCount(rules.maxTurns)} turns`;
      findings.notes.push(
        `${plural(cut, "game")} went on to our limit of ${limit}, and no further step was checked. Raise maxTurns.`,
      );
    }
    return findings.verdict;
  } catch (error) {
    throw error instanceof NotTextError ? new InputError(`${error.message} ${IF_PROGRAM}`) : error;
  } finally {
    // This closes the file.
    lines.return(undefined);
  }
}
