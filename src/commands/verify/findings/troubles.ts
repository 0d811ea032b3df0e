// In words: what can go wrong with a program, apart from its rules.
import { quote } from "../../../io/errors.js";
import { formatCount } from "../../../io/numbers.js";
import type { Wording } from "../game.js";

export const trouble = (what: string, rulesSay: string, programDid: string): Wording => ({
  what,
  rulesSay,
  programDid,
});

/** The end of what a program printed, on one line. */
export function lastWords(text: string): string {
  const line = text.trimEnd().slice(-400).replace(/\s+/g, " ").trim();
  return quote(line.length > 60 ? `…${line.slice(-58).replace(/^\S{1,20} /, " ")}` : line);
}

export const crashes = (due: string, how: string): Wording => trouble("It crashes.", due, how);

export const cannotStart = (due: string, why: string): Wording => trouble("It cannot be started.", due, why);

export const HANGS = "It hangs.";

export const hangs = (due: string, milliseconds: number): Wording =>
  trouble(HANGS, due, `does not get there within ${formatCount(milliseconds)} ms`);

export const floods = (due: string, text: string): Wording =>
  trouble("It prints without end.", due, `prints ${lastWords(text)} and goes on`);
