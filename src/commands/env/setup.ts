import type { Entrant, TimeLimits } from "../../bots/entrant.js";
import type { Loaded } from "../../bots/seated-bot.js";
import type { Rules } from "../../core/index.js";
import type { Frame } from "./frame.js";

/** When a finished game's row is dealt again. These are Gymnasium's two conventions. */
export const AUTORESETS = ["same-step", "next-step"] as const;

/** An environment's checked options, as plain data that can cross to a thread. */
export interface EnvSetup {
  readonly rules: Rules;
  readonly players: number;
  readonly envs: number;
  readonly seed: string;
  readonly duplicate: boolean;
  readonly autoreset: (typeof AUTORESETS)[number];
  readonly limits: TimeLimits;
}

export interface Opponent extends Pick<Entrant, "label" | "specs" | "params"> {
  /** Its code for each row, since a program needs a process for each game in play. */
  readonly loaded: readonly Loaded[];
}

/** The games of an environment, here or on a thread. Each call fills `frame` anew, unless it throws. */
export interface Games {
  readonly frame: Frame;
  reset(seed: string | undefined): void;
  step(actions: ArrayLike<number>): void;
  close(): void;
}
