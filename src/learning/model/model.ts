import type { Move, Player, Rules, View } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { type Evaluator, NetworkEvaluator, type SelfPlay, type Trained } from "./evaluator.js";
import { LAYERS, Network, WEIGHTS } from "./network.js";

export const MODEL_FORMAT = 2;
/** A model that does not count points stores only these. Format 1 had no more, and no `selfPlay`. */
const HAND_LAYERS = 3;
export const WEIGHT_BYTES = 2;
const LARGEST_WEIGHT = 2 ** (8 * WEIGHT_BYTES - 1) - 1;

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

function hasEveryWeight(layers: StoredModel["layers"] | undefined): boolean {
  return LAYERS.slice(0, Math.max(HAND_LAYERS, layers?.length ?? 0)).every(
    ({ rows, columns }, layer) =>
      String(layers?.[layer]?.weights).length === 4 * Math.ceil((rows * columns * WEIGHT_BYTES) / 3),
  );
}

export function unpackModel({ players, drawsByChoice, selfPlay, layers }: StoredModel): Trained {
  const countsPoints = layers.length > HAND_LAYERS;
  return { network: new Network(unpackWeights(layers)), players, drawsByChoice, countsPoints, selfPlay };
}

/** The model in a file that `train` saved, given as parsed JSON. Its weights are unpacked when it is first used. */
export function openModel(stored: StoredModel): Model {
  if (!(stored?.format >= 1 && stored.format <= MODEL_FORMAT) || !hasEveryWeight(stored.layers))
    throw new InputError(`openModel needs the parsed JSON of a whole model file, of format 1 to ${MODEL_FORMAT}.`);
  return createModel(() => unpackModel(stored));
}
