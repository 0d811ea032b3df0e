// Whom a console program calls the winner, in whatever words.
import { NAMES, namePattern } from "./screen.js";

const WINS = /\bw[io]ns?\b(?!['’]t)|(winner|congrat|victor|champion)/gi;
/** A name is looked for this far from the word. */
const REACH = 400;

function nearestName(text: string, from: number, to: number): number[] {
  const names = [...text.matchAll(namePattern(NAMES.length))];
  const distance = ({ index }: RegExpExecArray): number => {
    const gap = index < from ? text.slice(index + 2, from) : text.slice(to, index);
    // A name on the same line goes before any other.
    return gap.length + (gap.includes("\n") ? REACH : 0);
  };
  const [nearest] = names.sort((a, b) => distance(a) - distance(b));
  return nearest ? [NAMES.indexOf(nearest[0].toUpperCase())] : [];
}

/** The seats that are named beside a word such as "wins". */
export function calledWinners(text: string): number[] {
  return [...text.matchAll(WINS)].flatMap(({ 0: word, 1: noun, index }) => {
    const from = Math.min(index, REACH);
    const nearest = nearestName(text.slice(index - from, index + REACH), from, from + word.length);
    // "Winner:" may stand beneath a list of all the players, and above the name.
    return noun ? [...nearest, ...nearestName(text.slice(index, index + REACH), 0, 0)] : nearest;
  });
}

/** Without such a word, any mention will do. */
export function namedSeats(text: string): number[] {
  const called = calledWinners(text);
  if (called.length > 0) return called;
  return [...text.matchAll(namePattern(NAMES.length))].map(([name]) => NAMES.indexOf(name.toUpperCase()));
}
