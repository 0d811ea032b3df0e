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
  readonly illegalLoses: boolean;
  readonly limits: TimeLimits;
}

export interface Opponent extends Pick<Entrant, "label" | "specs" | "params"> {
  /** Its code for a row: a copy for each rotation of the seats, so that none meets a deal twice, or one for them all. */
  copiesFor(row: number): readonly Loaded[];
}

export type EnvRequest =
  | { readonly type: "reset"; readonly seed: string | undefined }
  | { readonly type: "step"; readonly actions: ArrayLike<number> }
  /** Deals again the rows whose games have ended, and leaves the others as they are. */
  | { readonly type: "deal" };

/** The games of an environment, here or on a thread. */
export interface Games {
  readonly frame: Frame;
  /** Fills `frame` anew, unless it throws. */
  perform(request: EnvRequest): void;
  close(): void;
}
