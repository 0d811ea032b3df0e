import { setImmediate } from "node:timers/promises";
import type { Rng } from "../../core/index.js";
import type { Samples } from "../../learning/lessons/samples.js";
import { INPUTS } from "../../learning/model/inputs.js";
import { LAYERS, type Network, sigmoid } from "../../learning/model/network.js";

/** By layer: the largest first weight. The last layer's are small, so that all moves start out about equal. */
const FIRST_SPREADS = [0.15, 0.25, 0.1];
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
  const places = new Int32Array(2 * parts.reduce((sum, { targets }) => sum + targets.length, 0));
  let end = 0;
  for (const [part, { targets }] of parts.entries()) {
    for (let index = 0; index < targets.length; index++) {
      if (Number.isNaN(targets[index])) continue;
      const other = 2 * rng.int(end / 2 + 1);
      places[end++] = places[other];
      places[end++] = places[other + 1];
      places[other] = part;
      places[other + 1] = index;
    }
  }
  return places.subarray(0, end);
}

/** Adds the gradient of these samples' mean cross-entropy. */
function addGradient(network: Network, parts: readonly Samples[], places: Int32Array): void {
  for (let at = 0; at < places.length; at += 2) {
    const { inputs, targets } = parts[places[at]];
    const index = places[at + 1];
    network.inputs.set(inputs.subarray(index * INPUTS, (index + 1) * INPUTS));
    network.backward((sigmoid(network.forward()) - targets[index]) / BATCH);
  }
}

/** Learns from each sample once, in a random order. */
export async function learnFrom(network: Network, parts: readonly Samples[], rate: number, rng: Rng): Promise<void> {
  const places = shuffled(parts, rng);
  for (let batch = 0; 2 * batch * BATCH < places.length; batch++) {
    if (batch % BATCHES_AT_ONCE === 0) await setImmediate();
    addGradient(network, parts, places.subarray(2 * batch * BATCH, 2 * (batch + 1) * BATCH));
    network.step(rate, L2);
  }
}
