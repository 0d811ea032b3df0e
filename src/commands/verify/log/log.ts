// A log: one game a line, read as a stream.

import { statSync } from "node:fs";
import type { Rules } from "../../../core/index.js";
import { atPlace, InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";
import { plural } from "../../../io/text.js";
import { NotTextError, readLines } from "../../../io/text-file.js";
import { type Habits, surveyHabits } from "../following/habits.js";
import { linkHands } from "../following/match.js";
import { looksDealt } from "../following/opening.js";
import type { Entry, FirstTable, TheirGame } from "../game.js";
import { Reader } from "../reader.js";
import { IF_PROGRAM, parseGame } from "./line.js";
import { Spool } from "./spool.js";

/** Habits are taken from the first games, up to so many steps. */
const SURVEY_STEPS = 20_000;
/** Fewer games that all start alike may be positions laid by hand. */
const FEWEST_DEALS = 10;
const MOST_OF_THEM = 0.9;

const smallestHand = ({ hands }: Pick<FirstTable, "hands">): number => Math.min(...hands.map(({ length }) => length));
const looksLikeDeal = (table: Pick<FirstTable, "hands" | "top">): boolean => looksDealt(table, smallestHand(table));
const isPlayedOut = ({ steps, end }: TheirGame): boolean =>
  end?.winner !== undefined || steps.at(-1)?.hands?.some(({ length }) => length === 0) === true;

export class Log {
  readonly habits: Habits;
  readonly notes: string[] = [];
  /** The share of the files that has been read. */
  share = 0;
  private readonly reader: Reader;
  /** The size of hand that shows a game to start with its deal, if the log leaves that unsaid. */
  private dealtSize: number | undefined;
  private readonly spools = new Map<string, Spool>();

  /** It must be closed. */
  constructor(
    private readonly paths: readonly string[],
    rules: Rules,
  ) {
    this.reader = new Reader(rules);
    const first: TheirGame[] = [];
    let steps = 0;
    try {
      for (const { game } of this.entries()) {
        steps += game.steps.length + 1;
        if (first.push(game) >= FEWEST_DEALS && steps >= SURVEY_STEPS) break;
      }
    } catch (error) {
      this.close();
      throw error;
    }
    this.habits = surveyHabits(first);
    if (this.habits.omitsPass && rules.playDrawn)
      this.notes.push("The log has no pass steps, so a turn that ends after a draw is read as a pass.");
    if (first.length >= FEWEST_DEALS) this.surveyDeals(first, rules);
  }

  *entries(): Generator<Entry & { game: TheirGame }> {
    const link = linkHands();
    const isDeal = (table: Pick<FirstTable, "hands" | "top">): boolean =>
      smallestHand(table) === this.dealtSize && looksLikeDeal(table);
    const size = this.paths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
    let read = 0;
    for (const path of this.paths) {
      const before = read;
      for (const { text, number } of this.linesOf(path)) {
        const where = `${path}, line ${number}`;
        read += text.length;
        this.share = Math.min(1, read / size);
        yield { where, game: link(atPlace(`${where}: `, () => parseGame(text, this.reader, isDeal))) };
      }
      if (read === before) throw new InputError(`${path}, line 1: the log is empty. Write one game a line in it.`);
    }
  }

  close(): void {
    for (const spool of this.spools.values()) spool.remove();
  }

  private *linesOf(path: string): Generator<{ text: string; number: number }> {
    try {
      const lines = readLines(path, LIMITS.lineLength);
      if (statSync(path, { throwIfNoEntry: false })?.isFile() !== false) return yield* lines;
      const spool = this.spools.get(path) ?? new Spool();
      if (!this.spools.has(path)) {
        this.spools.set(path, spool);
        for (const { text, number } of lines) spool.add(`${number} ${text}`);
      }
      for (const line of spool.lines())
        yield { text: line.slice(line.indexOf(" ") + 1), number: Number.parseInt(line, 10) };
    } catch (error) {
      throw error instanceof NotTextError ? new InputError(`${error.message} ${IF_PROGRAM}`) : error;
    }
  }

  /** Hands of another size than the rules deal are deals only in games that are played to their end. */
  private surveyDeals(games: readonly TheirGame[], { handSize }: Rules): void {
    const areMost = (test: (game: TheirGame) => boolean): boolean =>
      games.filter(test).length >= MOST_OF_THEM * games.length;
    const size = games.map(({ start }) => smallestHand(start)).sort((a, b) => a - b)[games.length >> 1];
    if (!areMost(({ start }) => smallestHand(start) === size && looksLikeDeal(start))) return;
    if (size === handSize || areMost(isPlayedOut)) this.dealtSize = size;
    else if (!games.some(({ start }) => start.deal)) {
      this.notes.push(
        `The games start with ${plural(size, "card")} a hand, and the rules deal ${handSize}, so they are taken as ` +
          'positions. To have them checked as deals, add "deal": true to each.',
      );
    }
  }
}
