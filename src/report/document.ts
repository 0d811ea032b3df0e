// What a report says, apart from how the terminal or the page shows it.
import type { Rules } from "../core/index.js";
import type { Cell } from "../io/csv.js";
import type { Interval } from "../stats/intervals.js";

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** How many columns at the left hold words. The rest hold figures, and are set to the right. */
  readonly textColumns: number;
  /** For a heat map: by row, a value from -1 to 1 for each figure, which the page shows as its colour. */
  readonly heat?: readonly (readonly number[])[];
}

export interface Measure {
  readonly title: string;
  readonly isRate?: boolean;
}

export const WIN_RATE: Measure = { title: "win rate", isRate: true };

export interface Point {
  readonly series: string;
  readonly x: number;
  readonly y: number;
  /** Whether a triangle draws the eye to it. */
  readonly isMarked?: boolean;
  readonly ci?: Interval | null;
}

/** A reference line in a chart. */
export interface Guide {
  readonly value: number;
  readonly label: string;
}

export interface IntervalChart {
  readonly type: "intervals";
  readonly title: string;
  readonly measure: Measure;
  readonly rows: readonly { readonly label: string; readonly value: number; readonly ci: Interval | null }[];
  readonly guide?: number;
}

export interface LineChart {
  readonly type: "lines";
  readonly title: string;
  readonly x: string;
  readonly measure: Measure;
  readonly points: readonly Point[];
  readonly guides?: readonly Guide[];
  /** Whether it has so many points that it takes the page's whole width. */
  readonly isWide?: boolean;
  /** Whether each point is a measurement of its own, with a dot and a bar, and not part of a curve with a band. */
  readonly marksPoints?: boolean;
}

export type Chart = IntervalChart | LineChart;

/** One position, with what is to be said of it. */
export interface Exhibit {
  readonly title: string;
  readonly text: string;
  /** The table and the players' notes, in a fixed-width font. */
  readonly lines: readonly string[];
  readonly command: string;
}

export interface Section {
  readonly title: string;
  readonly table?: Table;
  readonly note?: string;
  /** Text whose lines and spaces matter, such as a file to copy. */
  readonly listing?: string;
  readonly charts?: readonly Chart[];
  readonly exhibits?: readonly Exhibit[];
  /** Whether it is left out of the terminal's text, because it is too large. */
  readonly isPageOnly?: boolean;
}

/** Its keys are the header. */
export type CsvRow = Readonly<Record<string, Cell>>;

/** What is particular to one kind of result. */
export interface Story {
  readonly title: string;
  /** The answer to what the user asked, in at most `MOST_FINDINGS` short parts. */
  readonly findings: readonly string[];
  /** What a reader must know to understand them. */
  readonly note?: string;
  readonly sections: readonly Section[];
  readonly rules: readonly Rules[];
  /** By file name. */
  readonly csv: Readonly<Record<string, readonly CsvRow[]>>;
}

export interface Report extends Story {
  /** Faults, unfinished games, and whatever else bears on how far the figures can be trusted. */
  readonly warnings: readonly string[];
  /** What the page says where there are no warnings, if not that no game was unfinished or at fault. */
  readonly reassurance?: string;
  /** There is none if no game was played. */
  readonly seed: string | null;
  readonly version: string;
  readonly command: string;
}
