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
}

/** Only the end of a longer line is looked at. */
const LONGEST_LINE = 2000;
const CARD = "[A-Z] ?-?\\d+";
// A prompt has no line break after it, and nothing echoes our answer, so `Up:` may come in the middle of a line.
const UP_LINE = new RegExp(
  `^(.*)(?:up|top|face|current|discard)[ -]?(?:card|pile)?(?: is)?(?: now)?[^\\p{L}\\d]*(${CARD})[^\\p{L}\\d]*$`,
  "iu",
);
const ROW = new RegExp(`^(?:'s)?(?:[\\p{L} ]{0,12}:)?((?:[^\\p{L}\\d]|UNO|${CARD})*)$`, "iu");

const CARD_COUNT = /\b\d+ cards?\b|\(\d+\)/i;
/** A line that says whose turn it is would read as a hand with no cards. */
const ABOUT_TURN = /turn|current|next|play|move|action/i;

const cardText = (text: string): string => text.replace(" ", "").toUpperCase();

export const namePattern = (players: number): RegExp =>
  new RegExp(`(?<!\\p{L})(${NAMES.slice(0, players).join("|")})(?!\\p{L})`, "giu");

export class Screen {
  /** All that has been printed since the last table. */
  private gap = "";
  private unfinished = "";
  private open: { top: string; rows: Map<number, { cards: string[]; isStarred: boolean }>; before: string } | undefined;
  private readonly names: RegExp;

  constructor(private readonly players: number) {
    this.names = namePattern(players);
  }

  get rest(): string {
    return this.gap + stripVTControlCharacters(this.unfinished);
  }

  /** The tables that this text completes. */
  add(text: string): PrintedTable[] {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.unfinished + lines[0];
    this.unfinished = lines.pop() as string;
    return lines.flatMap((line) => this.addLine(stripVTControlCharacters(line.slice(-LONGEST_LINE))) ?? []);
  }

  private addLine(line: string): PrintedTable | undefined {
    const up = UP_LINE.exec(line);
    if (up) this.open = { top: cardText(up[2]), rows: new Map(), before: this.gap + up[1] };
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
    this.open = undefined;
    this.gap = "";
    return {
      top,
      hands: seats.map((seat) => seat.cards),
      starred: seats.flatMap(({ isStarred }, seat) => (isStarred ? seat : [])),
      before,
    };
  }
}
