import type { Move, Player, Rng, Rules, View } from "../core/index.js";

export interface NumberSpec {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  readonly type?: "real" | "integer";
  /** `tune` looks as closely from 0.001 to 0.01 as from 0.1 to 1. It needs a `min` above 0. */
  readonly log?: boolean;
}

/** A number, a yes or no, or a text. Users set it as `name:key=value`. `tune` adjusts a text only if it has `choices`. */
export type ParamSpec = (
  | NumberSpec
  | { readonly default: boolean; readonly type?: "boolean" }
  | { readonly default: string; readonly type?: "string"; readonly choices?: readonly string[] }
) & {
  readonly description?: string;
  /** `tune` leaves it alone, unless `--only` names it. */
  readonly fixed?: boolean;
};

export type ParamSpecs = Readonly<Record<string, ParamSpec>>;
export type Params = Readonly<Record<string, number | boolean | string>>;

export type ParamsOf<Specs extends ParamSpecs> = {
  readonly [Name in keyof Specs]: Specs[Name]["default"] extends number
    ? number
    : Specs[Name]["default"] extends boolean
      ? boolean
      : Specs[Name] extends { readonly choices: readonly (infer Choice extends string)[] }
        ? Choice
        : Specs[Name]["default"] extends string
          ? string
          : Params[string];
};

export interface Context<Specs extends ParamSpecs = ParamSpecs> {
  readonly rng: Rng;
  readonly params: ParamsOf<Specs>;
  readonly rules: Rules;
  /** Explains the move being chosen, for `replay`. A function is called only when notes are kept, so it costs nothing. */
  note(text: string | (() => string)): void;
}

export interface Strategy<Specs extends ParamSpecs = ParamSpecs> {
  /** By default, the name of its file. */
  readonly name?: string;
  readonly description?: string;
  readonly params?: Specs;
  /** Defaults that depend on the rules. They replace the declared ones; values that the user sets replace both. */
  defaultsFor?(rules: Rules): Partial<ParamsOf<Specs>>;
  /** Where only one move is legal, it is made without asking the player, and with any UNO call. */
  readonly skipsForcedMoves?: boolean;
  /** Called afresh for every game. */
  create(context: Context<Specs>): Player;
}

/** What a player is told when its game, or a hand of a match, has ended. */
export type Ending = Parameters<NonNullable<Player["end"]>>[0];

/** A player that may await its move. `--concurrency` keeps other games going meanwhile. */
export interface AsyncPlayer extends Pick<Player, "end"> {
  choose(view: View, legal: Move[]): Move | string | PromiseLike<Move | string>;
}

export interface AsyncStrategy<Specs extends ParamSpecs = ParamSpecs> extends Omit<Strategy<Specs>, "create"> {
  create(context: Context<Specs>): AsyncPlayer;
}

/** Gives `params` their types. It returns the strategy as it is. */
export function defineStrategy<const Specs extends ParamSpecs = Record<never, ParamSpec>>(
  strategy: Strategy<Specs>,
): Strategy<Specs>;
export function defineStrategy<const Specs extends ParamSpecs = Record<never, ParamSpec>>(
  strategy: AsyncStrategy<Specs>,
): AsyncStrategy<Specs>;
export function defineStrategy(strategy: AsyncStrategy): AsyncStrategy {
  return strategy;
}

/** The built-in strategies. They are passed in by the library, so that the layers below do not import them. */
export interface Catalog {
  /** The file in which the build says how each of them plays. */
  readonly fingerprints: string;
  /** The script that a worker thread runs, which has them built in. */
  readonly workerScript: string;
  readonly strategies: Readonly<Record<string, Strategy>>;
  /** Those that think for milliseconds a move. They always get worker threads. */
  readonly slow: readonly string[];
}
