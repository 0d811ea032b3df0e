import { errorMessage } from "../io/errors.js";
import { oneLine } from "../io/text.js";
import type { ParamSpecs, Params } from "./strategy.js";

export const SOURCE_KINDS = ["builtin", "file", "program"] as const;

/** Where a strategy's code is. */
export interface Source {
  readonly kind: (typeof SOURCE_KINDS)[number];
  /** A built-in strategy's name, a file's name, or a command line. */
  readonly name: string;
  /** The absolute path of the file's folder, or of the one that the command runs in. Empty for a built-in one. */
  readonly folder: string;
  /** For a ladder's trial, on a worker of its own: the file in which to list all that the strategy reads. */
  readonly readLog?: string;
}

export const FAULT_KINDS = ["illegal", "crash", "timeout"] as const;

/** How costly a fault is, which decides how many are allowed before a forfeit. See strikes.ts. */
export const SEVERITIES = ["none", "restart", "stall", "load"] as const;

/** Something that a strategy did wrong. */
export interface Failure {
  readonly kind: (typeof FAULT_KINDS)[number];
  readonly message: string;
  readonly severity: (typeof SEVERITIES)[number];
  /** The same game may well go without it another time. A timeout always may. */
  readonly isErratic?: boolean;
}

const LONGEST_MESSAGE = 400;

export function failure(kind: Failure["kind"], cause: unknown, severity: Failure["severity"] = "none"): Failure {
  return { kind, message: oneLine(errorMessage(cause), LONGEST_MESSAGE), severity };
}

/** A strategy with its parameters, as plain data that can cross to a thread, a file or another machine. */
export interface Entrant {
  /** Its name in results, which no other entrant of the job has. */
  readonly label: string;
  readonly source: Source;
  /** The hash of its code. */
  readonly hash: string;
  /** The hashes of other files that it depends on, such as a model, by their paths from its folder. */
  readonly inputs?: Readonly<Record<string, string>>;
  readonly specs: ParamSpecs;
  /** The parameters that the user set. */
  readonly params: Params;
  readonly loadFailure?: Failure;
}

/** What says which version of a strategy, or of a file of facts, is meant. */
export type Code = Pick<Entrant, "source" | "hash" | "inputs">;

/** In milliseconds. */
export interface TimeLimits {
  readonly move: number;
  readonly load: number;
}

export const DEFAULT_TIME_LIMITS: TimeLimits = { move: 10_000, load: 10_000 };
