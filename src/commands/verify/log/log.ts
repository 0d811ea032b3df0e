// Checks a log: one game a line, read as a stream.
import { existsSync, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Referee, Rules } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { NotTextError, readLines } from "../../../io/text-file.js";
import { Findings, type Verdict } from "../findings/findings.js";
import { follow } from "../following/follow.js";
import type { TheirGame } from "../game.js";
import { Reader } from "../reader.js";
import { HabitSurvey } from "./habits.js";
import { IF_PROGRAM, parseGame } from "./line.js";
import { MatchChecker } from "./match.js";

const GAMES_BETWEEN_PAUSES = 500;

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: (games: number, total: number) => void;
}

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

function readGame({ text, where }: LogLine, reader: Reader, infersDeals: boolean): TheirGame {
  try {
    return parseGame(text, reader, infersDeals);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

/** Reads the first lines, and gives them back, since a pipe cannot be read twice. */
function survey(lines: Iterator<LogLine>, reader: Reader): { first: LogLine[]; found: HabitSurvey } {
  const first: LogLine[] = [];
  const found = new HabitSurvey();
  for (let next = lines.next(); !next.done; next = lines.next()) {
    first.push(next.value);
    found.add(readGame(next.value, reader, true));
    if (found.isComplete) break;
  }
  return { first, found };
}

export async function verifyLog(
  paths: readonly string[],
  rules: Rules,
  { signal, onProgress }: Watch,
): Promise<Verdict> {
  const lines = readLogLines(paths);
  const matches = new MatchChecker(rules.matchTo);
  const size = paths.reduce((sum, path) => sum + (existsSync(path) ? statSync(path).size : 0), 0);
  try {
    const reader = new Reader(rules);
    const { first, found } = survey(lines, reader);
    const { habits } = found;
    const spare: Referee[] = [];
    const findings = new Findings(rules, habits);
    findings.counter.expectAllUnder(rules);
    findings.notes.push(...found.notesUnder(rules));
    let read = 0;
    let cut = 0;
    for (const part of [first, lines]) {
      for (const line of part) {
        if (signal?.aborted) break;
        const followed = follow(readGame(line, reader, found.startsWithDeals), rules, habits, spare);
        const { game, follower, difference, isCut } = followed;
        findings.add(followed, line.where, matches.check(game, difference || isCut ? undefined : follower.referee));
        if (isCut) cut++;
        read += line.text.length;
        if (findings.games % GAMES_BETWEEN_PAUSES > 0) continue;
        onProgress?.(findings.games, Math.round(findings.games * Math.max(1, size / read)));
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
