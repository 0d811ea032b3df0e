import type { Context } from "../../bots/strategy.js";
import { oneLine } from "../../io/text.js";
import type { Note } from "../records/record.js";

const LONGEST_NOTE = 400;
/** This is generous, because a search may write a note for every line that it tries. */
const NOTES_PER_MOVE = 20;

/** What the players of one game `note`, each with the index of the move that was being chosen. */
export class Notebook {
  private written: Note[] = [];

  /** `moves` is the game's own list, which grows as it is played. */
  constructor(private readonly moves: readonly unknown[]) {}

  get notes(): readonly Note[] | undefined {
    return this.written.length > 0 ? this.written : undefined;
  }

  clear(): void {
    this.written = [];
  }

  /** One player's `note`. It never throws, since a game must go the same way whether or not notes are kept. */
  penFor(seatOf: () => number): Context["note"] {
    return (given) => {
      const move = this.moves.length;
      if (this.written.at(-NOTES_PER_MOVE)?.move === move) return;
      this.written.push({ move, seat: seatOf(), text: oneLine(wordNote(given), LONGEST_NOTE) });
    };
  }
}

function wordNote(given: Parameters<Context["note"]>[0]): string {
  try {
    return String(typeof given === "function" ? given() : given);
  } catch {
    return "(this note threw an error)";
  }
}
