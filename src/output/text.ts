import { formatCount } from "../input/numbers.js";

// Control characters other than tab and line feed, and the marks that reorder text.
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Text that a terminal shows and does not obey. Valid JSON stays valid, and means the same. */
export function terminalSafe(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** One line of bounded length, for a name or a message that came from a user's code. */
export function oneLine(text: string, longest: number): string {
  const line = terminalSafe(text.slice(0, longest + 1).replace(/\s+/g, " ")).trim();
  return text.length > longest ? `${line.slice(0, longest - 1)}…` : line;
}

/** A word that a POSIX shell passes on as it is. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
