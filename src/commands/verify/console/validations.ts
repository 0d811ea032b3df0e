// The wrong answers that the brief says must be asked again.
import { DRAW, PASS } from "../../../core/index.js";
import type { Script } from "./session.js";

interface Validation {
  readonly situation: string;
  /** The finding, if the program fails it. */
  readonly what: string;
  /** A finding that would make this one no news. */
  readonly unless?: string;
  readonly typed: string;
  readonly script: Script;
}

const COUNT = {
  situation: "a number of players outside 2 to 4",
  what: "It does not ask again for a number of players outside 2 to 4.",
};
const LETTER = {
  situation: "a letter for the number of players",
  what: "It does not ask again when the number of players is a letter.",
  unless: COUNT.what,
};
const INITIALS = {
  situation: "initials that are not two characters",
  what: "It does not ask again for initials that are not two characters.",
};
const ACTION = {
  situation: "an action other than D or P",
  what: "It does not ask again after an action other than D or P.",
};

const quoteAnswers = (answers: readonly string[]): string => answers.map((answer) => `"${answer}"`).join(" and then ");

const counts = (kind: typeof COUNT, ...badCounts: string[]): Validation => ({
  ...kind,
  typed: quoteAnswers(badCounts),
  script: { players: 2, badCounts, moves: 0 },
});

const initials = (...badInitials: string[][]): Validation => ({
  ...INITIALS,
  typed: quoteAnswers(badInitials.flat()),
  script: { players: 2, badInitials, moves: 0 },
});

/** A pass stands for the action X. */
const action = (players: number, ...firstMoves: NonNullable<Script["firstMoves"]>): Validation => ({
  ...ACTION,
  typed: quoteAnswers(["X"]),
  script: { players, firstMoves, moves: 1 },
});

/** Two wrong answers in a row catch an `if` where a loop is due. */
export const VALIDATIONS: readonly Validation[] = [
  counts(COUNT, "1"),
  counts(COUNT, "5"),
  counts(COUNT, "0", "7"),
  counts(LETTER, "x"),
  initials(["A"]),
  initials(["ABC"]),
  initials([], ["ABCD", "E"]),
  action(2, PASS, DRAW),
  // Before a draw, an X that is taken for one would not show.
  ...[2, 3, 4].map((players) => action(players, PASS)),
];
