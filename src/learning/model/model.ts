import type { Move, Player, Rules, View } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { type Evaluator, NetworkEvaluator, type SelfPlay, type Trained } from "./evaluator.js";
import { LAYERS, Network, WEIGHTS } from "./network.js";

export const MODEL_FORMAT = 2;
/** A model that does not count points stores only these. Format 1 had no more, and no `selfPlay`. */
const HAND_LAYERS = 3;
const WEIGHT_BYTES = 2;
const LARGEST_WEIGHT = 2 ** (8 * WEIGHT_BYTES - 1) - 1;
/** These are far beyond any that training gives, and small enough that no sum overflows. */
const LARGEST_SCALE = 1;
const LARGEST_FIT = 1e6;

/** What a model file holds, besides its notes for people. */
export interface StoredModel {
  readonly format: number;
  readonly players: number;
  readonly drawsByChoice: boolean;
  readonly selfPlay?: SelfPlay;
  /** A weight is `scale` times a 16-bit integer. They are stored row by row, low byte first, in base64. */
  readonly layers: readonly { readonly scale: number; readonly weights: string }[];
}

export function packWeights(weights: Float32Array, countsPoints: boolean): StoredModel["layers"] {
  let end = 0;
  return LAYERS.slice(0, countsPoints ? undefined : HAND_LAYERS).map(({ rows, columns }) => {
    const layer = weights.subarray(end, end + rows * columns);
    end += layer.length;
    const scale = (layer.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) || 1) / LARGEST_WEIGHT;
    const bytes = Buffer.alloc(layer.length * WEIGHT_BYTES);
    for (const [index, weight] of layer.entries()) bytes.writeInt16LE(Math.round(weight / scale), index * WEIGHT_BYTES);
    return { scale, weights: bytes.toString("base64") };
  });
}

export function unpackWeights(layers: StoredModel["layers"]): Float32Array {
  const all = new Float32Array(WEIGHTS);
  let count = 0;
  for (const { scale, weights } of layers) {
    const bytes = atob(weights);
    for (let at = 0; at < bytes.length; at += WEIGHT_BYTES)
      all[count++] = scale * (((bytes.charCodeAt(at + 1) << 24) >> 16) | bytes.charCodeAt(at));
  }
  return all;
}

/** What `train` learned. */
export interface Model {
  /** For one game. */
  evaluator(rules: Rules): Evaluator;
  /** For one game: it makes the move with the best value, and notes the chances if `note` is given. */
  player(context: PlayerContext): Player;
}

interface PlayerContext {
  readonly rules: Rules;
  note?(text: () => string): void;
}

const MOST_NOTED = 6;

function listChances(evaluator: Evaluator, view: View, moves: readonly Move[], values: readonly number[]): string {
  const best = [...moves.keys()].sort((a, b) => values[b] - values[a]).slice(0, MOST_NOTED);
  const listed = best.map((index) => `${moves[index]} ${(100 * evaluator.chanceFor(view, values[index])).toFixed(1)}%`);
  return `${listed.join(", ")} (${evaluator.assumption})`;
}

class ModelPlayer implements Player {
  constructor(
    private readonly evaluator: Evaluator,
    private readonly context: PlayerContext,
  ) {}

  choose(view: View, legal: Move[]): Move {
    const moves = this.evaluator.candidates(view, legal);
    if (moves.length === 1) return moves[0];
    const values = this.evaluator.values(view, moves);
    let best = 0;
    for (let index = 1; index < moves.length; index++) if (values[index] > values[best]) best = index;
    this.context.note?.(() => listChances(this.evaluator, view, moves, values));
    return moves[best];
  }
}

export function createModel(load: () => Trained): Model {
  let trained: Trained | undefined;
  const evaluator = (rules: Rules): Evaluator => {
    trained ??= load();
    return new NetworkEvaluator(trained, rules);
  };
  return { evaluator, player: (context) => new ModelPlayer(evaluator(context.rules), context) };
}

const isWithin = (value: unknown, least: number, most: number): boolean =>
  typeof value === "number" && value >= least && value <= most;

/** What keeps some JSON from being a model. It uses no schema, so that a page's bundle needs no library for it. */
export function findDamage(stored: StoredModel | undefined): string | undefined {
  const { format, players, drawsByChoice, selfPlay, layers } = stored ?? {};
  if (format !== 1 && format !== MODEL_FORMAT) return `its format must be 1 or ${MODEL_FORMAT}`;
  if (!Number.isInteger(players) || !isWithin(players, 2, LIMITS.players))
    return `players must be from 2 to ${LIMITS.players}`;
  if (typeof drawsByChoice !== "boolean") return "drawsByChoice must be true or false";
  const { slope, shift, pace = 1 } = selfPlay ?? { slope: 1, shift: 0 };
  if (
    ![slope, pace].every((value) => isWithin(value, 1 / LARGEST_FIT, LARGEST_FIT)) ||
    !isWithin(shift, -LARGEST_FIT, LARGEST_FIT)
  )
    return "selfPlay is damaged";
  if (!Array.isArray(layers) || !isWithin(layers.length, HAND_LAYERS, LAYERS.length))
    return `it needs ${HAND_LAYERS} or ${LAYERS.length} layers`;
  const counts = LAYERS.map(({ rows, columns }) => rows * columns);
  const bad = layers.findIndex(
    (layer, index) =>
      !isWithin(layer?.scale, 0, LARGEST_SCALE) || countBytes(layer.weights) !== counts[index] * WEIGHT_BYTES,
  );
  return bad < 0 ? undefined : `layer ${bad} needs a scale and ${counts[bad]} weights`;
}

function countBytes(base64: unknown): number {
  const [, digits = ""] =
    (typeof base64 === "string" && base64.length % 4 === 0 && /^([A-Za-z\d+/]*)={0,2}$/.exec(base64)) || [];
  return Math.floor((digits.length * 3) / 4);
}

export function unpackModel({ players, drawsByChoice, selfPlay, layers }: StoredModel): Trained {
  const countsPoints = layers.length > HAND_LAYERS;
  return { network: new Network(unpackWeights(layers)), players, drawsByChoice, countsPoints, selfPlay };
}

/** The model in a file that `train` saved, given as parsed JSON. Its weights are unpacked when it is first used. */
export function openModel(stored: StoredModel): Model {
  const damage = findDamage(stored);
  if (damage) throw new InputError(`openModel needs the parsed JSON of a whole model file: ${damage}.`);
  return createModel(() => unpackModel(stored));
}
