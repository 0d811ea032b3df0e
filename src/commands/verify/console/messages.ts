// Whether a program says anything when it refuses an answer, in whatever words.
import { Refused } from "../../../core/index.js";
import { lastWords } from "../findings/troubles.js";
import type { Wording } from "../game.js";
import { NAMES, namePattern } from "./screen.js";

/** By the kind of refusal: how the brief puts it. An action that is neither D nor P stands as a pass. */
const OCCASIONS: Readonly<Record<string, string>> = {
  [Refused.notHeld]: "a card that is not in the hand",
  [Refused.noMatch]: "a card that cannot be played",
  [Refused.earlyPass]: "an action other than D or P",
};
const SAMPLES = 20;

const messageSituation = (kind: string): string => `a message for ${OCCASIONS[kind]}`;
export const MESSAGE_SITUATIONS = Object.keys(OCCASIONS).map(messageSituation);

/** Without what changes from turn to turn: initials, cards and numbers. */
function fixedWords(text: string): string[] {
  return (
    text
      .replace(namePattern(NAMES.length), "")
      .replace(/\b[BGRY]\d\b|\d/g, "")
      .match(/\S+/g) ?? []
  );
}

const adjacentPairs = (words: readonly string[]): string[][] =>
  words.slice(1).map((word, index) => [words[index], word]);

export class Messages {
  /** What follows what in the prompts of a turn on which nothing was refused, and the words that open such a turn. */
  private readonly promptPairs = new Set<string>();
  private readonly openings = new Set<string>();
  private readonly samples = new Map<string, string[]>();
  private readonly transcripts = new Map<string, string>();
  /** What goes to stderr cannot be placed among the prompts, and may be the messages. */
  mayBeElsewhere = false;

  /** `text` was printed in a turn in which answers of these kinds were refused. */
  add(refused: readonly string[], text: string, transcript: string): void {
    const words = fixedWords(text);
    if (refused.length === 0) {
      this.openings.add(words[0]);
      for (const pair of adjacentPairs(words)) this.promptPairs.add(String(pair));
    } else if (refused.length === 1) {
      this.samples.set(refused[0], [text, ...(this.samples.get(refused[0]) ?? [])].slice(0, SAMPLES));
      this.transcripts.set(refused[0], transcript);
    }
  }

  /** The situations that could be judged, and a finding for each in which only the prompts came again. */
  get verdict(): { situations: string[]; silences: Wording[] } {
    const judged =
      this.mayBeElsewhere || this.openings.size === 0 ? [] : [...this.samples].filter(([kind]) => kind in OCCASIONS);
    const isSilent = (text: string): boolean =>
      adjacentPairs(fixedWords(text)).every((pair) => this.promptPairs.has(String(pair)) || this.openings.has(pair[1]));
    const silences = judged
      .filter(([, texts]) => texts.every(isSilent))
      .map(([kind, [text]]) => ({
        what: `It says nothing when it refuses ${OCCASIONS[kind]}.`,
        rulesSay: "the player is told",
        programDid: `prints only ${lastWords(text)}`,
        transcript: this.transcripts.get(kind),
      }));
    return { situations: judged.map(([kind]) => messageSituation(kind)), silences };
  }
}
