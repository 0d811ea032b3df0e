import { formatCount } from "./numbers.js";

// Control characters other than tab and line feed, and the marks that reorder text.
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Escapes the characters that a terminal would act on. Valid JSON stays valid, and means the same. */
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

/** Writes a path so that it cannot be mistaken for a flag. */
export const pathArgument = (path: string): string => (path.startsWith("-") ? `./${path}` : path);

/** A command of `shellWord`s that still works when it is copied from a terminal or a page, which hide some characters. */
export function pasteable(command: string): string {
  const octal = (character: string): string =>
    [...new TextEncoder().encode(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const printed = (character: string): string => `'"$(printf '${octal(character)}')"'`;
  return command.replace(UNSAFE, printed).replace(/\t/g, printed);
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}
