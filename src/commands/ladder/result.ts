// What `ladder add` and `ladder show` print with --json. docs/formats.md explains each field.
import type { Rules } from "../../core/index.js";
import type { Estimate, Interval } from "../../stats/intervals.js";
import type { Elo } from "../shared/result-parts.js";

export interface LadderStanding {
  readonly rank: number;
  readonly strategy: string;
  readonly name: string;
  readonly version: number;
  readonly added: string;
  /** Its copied files, from the ladder's folder. */
  readonly files: readonly string[];
  /** Those in which it sat alone, which its win rate is of. */
  readonly games: number;
  /** Null for an anchor that has not played yet. */
  readonly winRate: number | null;
  readonly ci: Interval | null;
  readonly elo: Elo;
  /** Its lead in Elo over the version before it, or null if there is none. */
  readonly gain: Estimate | null;
  readonly aheadOfNext: boolean | null;
}

export interface LadderMeeting {
  readonly strategy: string;
  readonly opponent: string;
  readonly games: number;
  readonly winRate: number;
  readonly ci: Interval;
  /** The run folder of these games, from the ladder's folder. */
  readonly folder: string;
}

export interface LadderResult {
  readonly format: 1;
  readonly kind: "ladder";
  readonly version: string;
  readonly commands: readonly string[];
  readonly seed: string;
  readonly rules: Rules;
  readonly tableSize: number;
  readonly gamesPerPairing: number;
  /** The games that this call played. */
  readonly played: number;
  /** Whether this call was interrupted. */
  readonly partial: boolean;
  /** The games of all finished pairings. */
  readonly games: number;
  readonly unfinished: number;
  /** How many pairings are not finished. */
  readonly missing: number;
  readonly anchor: string | null;
  readonly standings: readonly LadderStanding[];
  /** The entrants that no finished pairing links to the anchor. */
  readonly unrated: readonly string[];
  readonly headToHead: readonly LadderMeeting[];
  readonly problems: readonly (Pick<LadderMeeting, "strategy" | "opponent" | "games" | "folder"> & {
    readonly message: string;
  })[];
}
