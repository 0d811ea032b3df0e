import { expect, test } from "vitest";
import { randomise } from "../../src/commands/train/optimiser.js";
import { INPUT_SCALE, INPUTS } from "../../src/learning/model/inputs.js";
import { packWeights, unpackWeights } from "../../src/learning/model/model.js";
import { LAYERS, Network, sigmoid, WEIGHTS } from "../../src/learning/model/network.js";
import { dot } from "../../src/stats/matrix.js";
import { rngFor } from "../core/random-games.js";

const POINT_WEIGHTS = LAYERS[3].rows * LAYERS[3].columns;

function anyNetwork(seed) {
  const [network, rng] = [new Network(), rngFor(seed)];
  randomise(network, rng);
  for (let index = WEIGHTS - POINT_WEIGHTS; index < WEIGHTS; index++) network.weights[index] = 0.2 * rng() - 0.1;
  for (let input = 0; input < INPUTS; input++) network.inputs[input] = rng() < 0.3 ? 1 + rng.int(255) : 0;
  return network;
}

/** The same network as plain sums of doubles: the log-odds of its three outputs. */
function plainForward(weights, inputs) {
  let values = Array.from(inputs, (byte) => byte / INPUT_SCALE);
  let at = 0;
  const outputs = [];
  for (const [layer, { rows, columns }] of LAYERS.entries()) {
    if (layer === 1 || layer === 2) values = [...values.map((value) => Math.max(0, value)), 1];
    const sums = Array(columns).fill(0);
    for (let row = 0; row < rows; row++)
      for (let column = 0; column < columns; column++) sums[column] += values[row] * weights[at++];
    if (layer < 2) values = sums;
    else outputs.push(...sums);
  }
  return outputs;
}

test.each([1, 2, 3])("the kernels give what plain sums give (%i)", (seed) => {
  const network = anyNetwork(seed);
  const [chance, won, lost] = plainForward(network.weights, network.inputs);
  expect(network.forward()).toBeCloseTo(chance, 5);
  network.forwardPoints();
  expect([network.ifWon, network.ifLost]).toEqual([won, lost].map((sum) => expect.closeTo(sigmoid(sum - 2), 5)));
});

test("the gradient is the numerical one, in every layer", () => {
  const network = anyNetwork(4);
  const [errors, nudge] = [[-0.75, 0.5, 0.25], 1e-6];
  network.forward();
  network.backward(...errors);
  const weights = Float64Array.from(network.weights);
  const outputWith = (index, change) =>
    dot(errors, plainForward(weights.with(index, weights[index] + change), network.inputs));
  let end = 0;
  for (const { rows, columns } of LAYERS) {
    const start = end;
    end += rows * columns;
    let moving = 0;
    // Back from the layer's last weight, so that its biases are among them.
    for (let index = end - 1; index >= start; index -= 1 + 2 * Math.floor((end - start) / 400)) {
      const slope = (outputWith(index, nudge) - outputWith(index, -nudge)) / (2 * nudge);
      expect(network.gradient[index]).toBeCloseTo(slope, 5);
      moving += Number(Math.abs(slope) > 1e-3);
    }
    expect(moving).toBeGreaterThan(8);
  }
});

test("two steps are those of Adam, and each spends the gradient", () => {
  const network = anyNetwork(5);
  const [index, rate, l2] = [WEIGHTS - 1, 0.01, 0.1];
  let [weight, mean, square] = [network.weights[index], 0, 0];
  for (const gradient of [0.5, -0.2]) {
    const slope = gradient + l2 * weight;
    mean = 0.9 * mean + 0.1 * slope;
    square = 0.999 * square + 0.001 * slope ** 2;
    weight -= (rate * mean) / Math.sqrt(square);
    network.gradient[index] = gradient;
    network.step(rate, l2);
    expect(network.weights[index]).toBeCloseTo(weight, 5);
    expect(network.gradient[index]).toBe(0);
  }
});

test("stored weights come back nearly as they were", () => {
  const { weights } = anyNetwork(6);
  const stored = unpackWeights(packWeights(weights, true));
  expect(Math.max(...weights.map((weight, index) => Math.abs(weight - stored[index])))).toBeLessThan(1e-5);
});
