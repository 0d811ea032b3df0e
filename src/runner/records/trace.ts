// A trace shows every hand at every decision, so it grows with the square of a long game's length. It is therefore
// written and read in pieces, and is never sure to fit in one string.
import { createHash } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { Referee, type Rules, viewSnapshot } from "../../core/index.js";
import type { LongLine } from "../../io/text-file.js";
import { type GameRecord, gameLine, parseGameLine } from "./record.js";
import { checksum, seal } from "./sealed-file.js";

const BLOCK_LENGTH = 2 ** 20;
const TRACE = ',"trace":[';
const SEAL_LENGTH = seal(checksum("")).length;

const hasTrace = (line: string): boolean => line.includes(TRACE);

/** Each decision as its seat saw it. `events` are those that the seat has not been told of before. */
function* decisionsIn(rules: Rules, record: GameRecord): Generator<object> {
  const referee = Referee.fromStart(rules, record);
  const views = record.players.map((_, seat) => referee.view(seat));
  const told = views.map(() => 0);
  for (const move of record.moves) {
    const { turn: seat, handNumber } = referee;
    const events = views[seat].historyFrom(told[seat]);
    told[seat] += events.length;
    yield { seat, view: viewSnapshot(views[seat]), events, legal: referee.legalMoves(), move };
    referee.apply(move);
    // A view's history begins again with each hand of a match.
    if (referee.handNumber !== handNumber) told.fill(0);
  }
}

/** The pieces of a game's line with its trace, from the line without. */
function* tracedPieces(line: string, rules: Rules, record: GameRecord): Generator<string> {
  const hash = createHash("sha256");
  const hashed = (text: string): string => {
    hash.update(text);
    return text;
  };
  yield hashed(line.trimEnd().slice(0, -SEAL_LENGTH) + TRACE);
  let separator = "";
  for (const decision of decisionsIn(rules, record)) {
    yield hashed(separator + JSON.stringify(decision));
    separator = ",";
  }
  yield `]${seal(checksum("]}", hash))}\n`;
}

/** A game's line with its trace, or undefined if that would have more than `longest` characters. */
export function tracedGameLine(rules: Rules, record: GameRecord, longest: number): string | undefined {
  let line = "";
  for (const piece of tracedPieces(gameLine(record), rules, record)) {
    line += piece;
    if (line.length > longest) return undefined;
  }
  return line;
}

/** Appends games' lines, with the traces that a worker had no room for. False means that the signal came. */
export async function appendTraced(
  append: (text: string) => void,
  lines: string,
  rules: Rules,
  signal: AbortSignal,
): Promise<boolean> {
  let block = "";
  for (const line of lines.split("\n").slice(0, -1)) {
    for (const piece of hasTrace(line) ? [`${line}\n`] : tracedPieces(line, rules, parseGameLine(line, rules))) {
      block += piece;
      if (block.length < BLOCK_LENGTH) continue;
      append(block);
      block = "";
      await setImmediate();
      if (signal.aborted) return false;
    }
  }
  append(block);
  return true;
}

/** Reads past a trace that is too long to keep, and gives the game without it. A wrong checksum stays wrong. */
export function skipTrace(start: string): LongLine | undefined {
  if (!hasTrace(start)) return undefined;
  const head = start.slice(0, start.indexOf(TRACE));
  const hash = createHash("sha256");
  let tail = start;
  const add = (text: string): void => {
    tail += text;
    hash.update(tail.slice(0, -SEAL_LENGTH));
    tail = tail.slice(-SEAL_LENGTH);
  };
  return {
    add,
    end(text) {
      add(text);
      return head + (tail === seal(checksum("}", hash)) ? seal(checksum(`${head}}`)) : seal(""));
    },
  };
}
