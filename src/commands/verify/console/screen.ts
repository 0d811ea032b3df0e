// Finds the tables in what a console program prints, in either of the brief's layouts and whatever its spacing.
import { stripVTControlCharacters } from "node:util";

/** Initials that look like no card, no action and no word of a prompt. */
export const NAMES = ["JR", "CG", "MG", "TK"];

export interface PrintedTable {
  /** Cards as they were printed, in capitals. */
  readonly top: string;
  readonly hands: readonly (readonly string[])[];
  readonly starred: readonly number[];
  /** All that was printed between the last table and this one. */
  readonly before: string;
  /** The same with what was typed, and then the table itself, as a person would have seen them. */
  readonly seen: { readonly before: string; readonly table: string };
}

/** Only the end of a longer line is looked at. */
const LONGEST_LINE = 2000;
const COLOR = "blue|green|red|yellow";
const CARD = `(?:(?:${COLOR})[ :_-]{0,3}\\d+|[A-Z] ?-?\\d+)`;
// A prompt has no line break after it, and nothing echoes our answer, so `Up:` may come in the middle of a line.
const UP_LINE = new RegExp(
  `^(.*)(?:up|top|face|current|discard)[ -]?(?:card|pile)?(?: is)?(?: now)?[^\\p{L}\\d]*(${CARD})[^\\p{L}\\d]*$`,
  "iu",
);
const ROW = new RegExp(`^(?:'s)?(?:[\\p{L} ]{0,12}:)?((?:[^\\p{L}\\d]|UNO|${CARD})*)$`, "iu");

const CARD_COUNT = /\b\d+ cards?\b|\(\d+\)/i;
/** A line that says whose turn it is would read as a hand with no cards. */
const ABOUT_TURN = /turn|current|next|play|move|action/i;

/** A last line that only waits for Enter, unlike "Type your initials and press Enter". */
export const PAUSE =
  /(?<!(?:and|then) )\b(?:press|hit)\W+(?:the\W+)?(?:enter|return|any key|a key)\b(?:\W+key)?(?:[^\p{L}]*|\W+(?:to|for|when)\b.*\s*)$/iu;

const cardText = (text: string): string =>
  text
    .replace(new RegExp(`^(?=${COLOR})(.)\\D*`, "i"), "$1")
    .replace(" ", "")
    .toUpperCase();

export const namePattern = (players: number): RegExp =>
  new RegExp(`(?<!\\p{L})(${NAMES.slice(0, players).join("|")})(?!\\p{L})`, "giu");

export class Screen {
  /** All that has been printed since the last table. */
  private gap = "";
  private unfinished = "";
  /** The finished lines since the last table, with what was typed, and how much of the unfinished one they hold. */
  private seen = "";
  private seenOfLine = 0;
  private open:
    | { top: string; rows: Map<number, { cards: string[]; isStarred: boolean }>; before: string; from: number }
    | undefined;
  private readonly names: RegExp;

  constructor(private readonly players: number) {
    this.names = namePattern(players);
  }

  get rest(): string {
    return this.gap + stripVTControlCharacters(this.unfinished);
  }

  /** `rest`, with what was typed. */
  get seenSince(): string {
    return this.seen + stripVTControlCharacters(this.unfinished.slice(this.seenOfLine));
  }

  /** A terminal would show it. */
  echo(typed: string): void {
    this.seen = `${this.seenSince}«${typed}»\n`;
    this.seenOfLine = this.unfinished.length;
  }

  /** The tables that this text completes. */
  add(text: string): PrintedTable[] {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() as string;
    return lines.flatMap((line) => {
      const from = this.seen.length;
      const fresh = stripVTControlCharacters(line.slice(this.seenOfLine).slice(-LONGEST_LINE));
      if (fresh.trim() !== "") this.seen += `${fresh}\n`;
      this.seenOfLine = 0;
      return this.addLine(stripVTControlCharacters(line.slice(-LONGEST_LINE)), from) ?? [];
    });
  }

  /** `from` is the line's place in `seen`. */
  private addLine(line: string, from: number): PrintedTable | undefined {
    const up = UP_LINE.exec(line);
    if (up) this.open = { top: cardText(up[2]), rows: new Map(), before: this.gap + up[1], from };
    this.gap += `${line}\n`;
    if (up || !this.open) return undefined;
    const [name] = line.matchAll(this.names);
    const row = name && ROW.exec(line.slice(name.index + name[0].length).replace(CARD_COUNT, ""));
    if (!row) return undefined;
    const { top, rows, before } = this.open;
    const cards = (row[1].replace(/UNO/gi, "").match(new RegExp(CARD, "gi")) ?? []).map(cardText);
    if (cards.length === 0 && ABOUT_TURN.test(line)) return undefined;
    const isStarred = line.replace(/\*+ ?UNO\W*$/i, "").includes("*");
    rows.set(NAMES.indexOf(name[0].toUpperCase()), { cards, isStarred });
    if (rows.size < this.players) return undefined;
    const seats = [...rows].sort(([a], [b]) => a - b).map(([, seat]) => seat);
    const seen = { before: this.seen.slice(0, this.open.from), table: this.seen.slice(this.open.from) };
    this.open = undefined;
    this.gap = "";
    this.seen = "";
    return {
      top,
      hands: seats.map((seat) => seat.cards),
      starred: seats.flatMap(({ isStarred }, seat) => (isStarred ? seat : [])),
      before,
      seen,
    };
  }
}
