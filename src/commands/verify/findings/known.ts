import { allSentences, type Wording } from "../game.js";

/** A person may have typed the line. */
const plainForm = (sentence: string): string => sentence.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "");

/** Gives a function that finds the known differences that a difference is one of. */
export function knownLookup(known: readonly string[]): (wording: Wording) => string[] {
  const byForm = new Map(known.map((line) => [plainForm(line), line]));
  if (byForm.size === 0) return () => [];
  return (wording) => allSentences(wording).flatMap((sentence) => byForm.get(plainForm(sentence)) ?? []);
}
