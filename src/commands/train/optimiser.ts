import { setImmediate } from "node:timers/promises";
import type { Rng } from "../../core/index.js";
import { type Samples, TARGETS } from "../../learning/lessons/samples.js";
import type { Trained } from "../../learning/model/evaluator.js";
import { INPUTS } from "../../learning/model/inputs.js";
import { LAYERS, type Network, sigmoid } from "../../learning/model/network.js";

/** By layer: the largest first weight. The outputs' are small, so that all moves start out about equal. */
const FIRST_SPREADS = [0.15, 0.25, 0.1, 0];
/** Makes an error in the points count for about as much as one in the chance that costs the same in a match. */
const POINTS_WEIGHT = 4;
const BATCH = 256;
/** Too weak to hold back a weight that the samples bear on. It takes the others to 0, so that they do no harm under other rules. */
const L2 = 1e-6;
/** Between two pauses, in which the workers are given more to play. */
const BATCHES_AT_ONCE = 8;

export function randomise({ weights }: Network, rng: Rng): void {
  let at = 0;
  for (const [layer, { rows, columns }] of LAYERS.entries()) {
    for (const end = at + rows * columns; at < end; at++) weights[at] = (2 * rng() - 1) * FIRST_SPREADS[layer];
  }
}

/** Each sample's part and its index there, shuffled. The order does not depend on where the parts were cut. */
function shuffled(parts: readonly Samples[], rng: Rng): Int32Array {
  const places = new Int32Array(2 * parts.reduce((sum, { targets }) => sum + targets.length / TARGETS, 0));
  let end = 0;
  for (const [part, { targets }] of parts.entries()) {
    for (let index = 0; index * TARGETS < targets.length; index++) {
      if (Number.isNaN(targets[index * TARGETS])) continue;
      const other = 2 * rng.int(end / 2 + 1);
      places[end++] = places[other];
      places[end++] = places[other + 1];
      places[other] = part;
      places[other + 1] = index;
    }
  }
  return places.subarray(0, end);
}

/** Adds the gradient of these samples' mean cross-entropy. The points of a win count as far as it is one. */
function addGradient(network: Network, parts: readonly Samples[], places: Int32Array, countsPoints: boolean): void {
  for (let at = 0; at < places.length; at += 2) {
    const { inputs, targets } = parts[places[at]];
    const index = places[at + 1];
    network.inputs.set(inputs.subarray(index * INPUTS, (index + 1) * INPUTS));
    const chance = targets[index * TARGETS];
    const error = (sigmoid(network.forward()) - chance) / BATCH;
    if (!countsPoints) {
      network.backward(error);
      continue;
    }
    network.forwardPoints();
    const wonError = chance * network.ifWon - targets[index * TARGETS + 1];
    const lostError = (1 - chance) * network.ifLost - targets[index * TARGETS + 2];
    network.backward(error, (POINTS_WEIGHT * wonError) / BATCH, (POINTS_WEIGHT * lostError) / BATCH);
  }
}

/** Learns from each sample once, in a random order. */
export async function learnFrom(
  { network, countsPoints }: Trained,
  parts: readonly Samples[],
  rate: number,
  rng: Rng,
): Promise<void> {
  const places = shuffled(parts, rng);
  for (let batch = 0; 2 * batch * BATCH < places.length; batch++) {
    if (batch % BATCHES_AT_ONCE === 0) await setImmediate();
    addGradient(network, parts, places.subarray(2 * batch * BATCH, 2 * (batch + 1) * BATCH), countsPoints);
    network.step(rate, L2);
  }
}
