// Sorts the differences of many games by their causes, in memory that does not grow with the games.
import { allSentences, type Difference, type Entry, type Wording } from "../game.js";

/** A sentence that fits no difference exactly stands for a cause once it fits this many, each with another detail. */
const enoughDetails = (sentence: string): number => (sentence.startsWith("After a number card") ? 2 : 3);

export interface Example {
  readonly entry: Entry;
  /** A trouble has no step. */
  readonly wording: Wording | Difference;
}

export interface Group {
  readonly what: string;
  readonly games: number;
  readonly example: Example;
}

/** The differences of which the same sentences are true. */
interface Kind {
  readonly sentences: readonly string[];
  times: number;
  example: Example;
}

function tableSize({ entry: { game }, wording }: Example): number {
  const table = ("step" in wording && game?.steps[wording.step]) || game?.start;
  return (table?.hands ?? game?.start.hands ?? []).reduce((sum, hand) => sum + hand.length + 2, 0);
}

const timesIn = (kinds: readonly Kind[]): number => kinds.reduce((sum, { times }) => sum + times, 0);

export class Tally {
  games = 0;
  private readonly kinds = new Map<string, Kind>();
  private readonly gamesBySentence = new Map<string, number>();

  add(entry: Entry, wordings: readonly Wording[]): void {
    if (wordings.length === 0) return;
    this.games++;
    for (const sentence of new Set(wordings.flatMap(allSentences)))
      this.gamesBySentence.set(sentence, (this.gamesBySentence.get(sentence) ?? 0) + 1);
    for (const wording of wordings) {
      const [sentences, example] = [allSentences(wording), { entry, wording }];
      const kind = this.kinds.get(String(sentences)) ?? { sentences, times: 0, example };
      this.kinds.set(String(sentences), kind);
      kind.times++;
      if (tableSize(example) < tableSize(kind.example)) kind.example = example;
    }
  }

  /** Each difference goes by the sentence that is true of the most. The commonest cause comes first. */
  get groups(): Group[] {
    const groups: Group[] = [];
    for (let left = [...this.kinds.values()]; left.length > 0; ) {
      const candidates = [...new Set(left.flatMap(({ sentences }) => sentences))].flatMap((what) => {
        const kinds = left.filter(({ sentences }) => sentences.includes(what));
        const exact = kinds.filter(({ sentences }) => sentences[0] === what);
        const details = new Set(kinds.flatMap(({ example }) => example.wording.detail ?? []));
        return exact.length > 0 || details.size >= enoughDetails(what) ? { what, kinds, exact } : [];
      });
      const { what, kinds, exact } = candidates.reduce((a, b) => (timesIn(b.kinds) > timesIn(a.kinds) ? b : a));
      const examples = (exact.length > 0 ? exact : kinds).map(({ example }) => example);
      const example = examples.reduce((a, b) => (tableSize(b) < tableSize(a) ? b : a));
      groups.push({ what, games: this.gamesBySentence.get(what) as number, example });
      left = left.filter((kind) => !kinds.includes(kind));
    }
    return groups;
  }
}
