import { distance as editDistance } from "fastest-levenshtein";

const LONGEST_COMPARED = 64;

const sortedLetters = (word: string): string => [...word].sort().join("");

/** The choice that the user most likely meant, if any is close. */
export function nearest(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.slice(0, LONGEST_COMPARED).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, word.length / 2) + 0.5;
  for (const choice of choices) {
    const lower = choice.toLowerCase();
    const isStart = word.length >= 3 && lower !== word && lower.startsWith(word);
    // Two swapped letters are two edits, but a likelier mistake than most.
    const isShuffled =
      lower !== word && sortedLetters(lower) === sortedLetters(word) && editDistance(word, lower) === 2;
    const distance = isStart || isShuffled ? 1.5 : editDistance(word, lower);
    if (distance < bestDistance) [best, bestDistance] = [choice, distance];
  }
  return best;
}

/** The sentence that closes an error about an unknown name. */
export function suggest(typed: string, choices: readonly string[]): string {
  const guess = nearest(typed, choices);
  return guess === undefined ? `Choose from: ${choices.join(", ")}.` : `Did you mean "${guess}"?`;
}

/**
 * The choice that `typed` is a misspelling of. It is stricter than `nearest`, since an unknown word may be no mistake.
 */
export function nearMiss(typed: string, choices: readonly string[]): string | undefined {
  const word = typed.slice(0, LONGEST_COMPARED).toLowerCase().replace(/[-_]/g, "");
  return choices.find((choice) => {
    const lower = choice.toLowerCase();
    const mayDifferTwice = lower.length >= 8 || sortedLetters(word) === sortedLetters(lower);
    return editDistance(word, lower) <= (mayDifferTwice ? 2 : 1);
  });
}
