import { INPUT_SCALE, INPUTS } from "./inputs.js";
import { createKernels, ENTRY_BYTES, type Kernels, STRIP } from "./kernels.js";

const FIRST = 2 * STRIP;
const SECOND = STRIP;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;

/**
 * Each layer's weights are a row for each input. The first layer's bias is one of its inputs, and the others' is last.
 * The fourth stands beside the third, and only a model that counts points has it.
 */
export const LAYERS = [
  { rows: INPUTS, columns: FIRST },
  { rows: FIRST + 1, columns: SECOND },
  { rows: SECOND + 1, columns: 1 },
  { rows: SECOND + 1, columns: 2 },
] as const;

const SECOND_AT = INPUTS * FIRST;
const LAST_AT = SECOND_AT + (FIRST + 1) * SECOND;
const POINTS_AT = LAST_AT + SECOND + 1;
export const WEIGHTS = POINTS_AT + 2 * (SECOND + 1);
/** The room for the weights, and for each array like them: a whole number of vectors. */
const BLOCK = Math.ceil(WEIGHTS / 16) * 16 * FLOAT;
export const STATE_FLOATS = (4 * BLOCK) / FLOAT;
/** The first layer's outputs, then the bias, in a whole number of vectors. */
const PADDED = FIRST + 4;

let used = 4 * BLOCK;
function reserve(bytes: number): number {
  used += bytes;
  return used - bytes;
}
const AT_FIRST = reserve(PADDED * FLOAT);
const AT_SECOND = reserve(SECOND * FLOAT);
const AT_FIRST_DELTA = reserve(PADDED * FLOAT);
const AT_SECOND_DELTA = reserve(SECOND * FLOAT);
const AT_BYTE_VALUES = reserve(256 * FLOAT);
const AT_INPUT_LIST = reserve((INPUTS + 2) * ENTRY_BYTES);
const AT_FIRST_LIST = reserve((PADDED + 2) * ENTRY_BYTES);
const AT_INPUTS = reserve(INPUTS);

const ADAM = { decay1: 0.9, decay2: 0.999, floor: 1e-12 } as const;

/** Outputs that have learned nothing then give about an eighth of the most that they can. */
const POINTS_BIAS = -2;

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** Two hidden layers of ReLUs, from the inputs of one position to the log-odds of winning from it. */
export class Network {
  /** Filled in before `forward`. `INPUT_SCALE` stands for 1. */
  readonly inputs: Uint8ClampedArray;
  readonly weights: Float32Array;
  /** Summed by `backward`, and spent by `step`. */
  readonly gradient: Float32Array;
  /** The weights, the gradient and Adam's moments: all that training has to remember. */
  readonly state: Float32Array;
  /** Set by `forwardPoints`: the hand's score if it is won and if it is lost, as shares of the most that is counted. */
  ifWon = 0;
  ifLost = 0;
  private readonly second: Float32Array;
  private readonly firstDelta: Float32Array;
  private readonly secondDelta: Float32Array;
  private readonly kernels: Kernels;

  constructor(weights?: Float32Array) {
    const { buffer, kernels } = createKernels(used);
    const floats = (at: number, count: number): Float32Array => new Float32Array(buffer, at, count);
    this.kernels = kernels;
    this.inputs = new Uint8ClampedArray(buffer, AT_INPUTS, INPUTS);
    this.weights = floats(0, WEIGHTS);
    this.gradient = floats(BLOCK, WEIGHTS);
    this.state = floats(0, STATE_FLOATS);
    this.second = floats(AT_SECOND, SECOND);
    this.firstDelta = floats(AT_FIRST_DELTA, PADDED);
    this.secondDelta = floats(AT_SECOND_DELTA, SECOND);
    floats(AT_FIRST, PADDED)[FIRST] = 1;
    floats(AT_BYTE_VALUES, 256).set(Array.from({ length: 256 }, (_, byte) => byte / INPUT_SCALE));
    if (weights) this.weights.set(weights);
  }

  forward(): number {
    const { kernels, weights, second } = this;
    kernels.listBytes(AT_INPUTS, INPUTS, AT_BYTE_VALUES, AT_INPUT_LIST);
    for (let at = 0; at < FIRST * FLOAT; at += STRIP * FLOAT) {
      kernels.combine(AT_INPUT_LIST, at, FIRST * FLOAT, AT_FIRST + at);
    }
    kernels.listPositive(AT_FIRST, PADDED, AT_FIRST_LIST);
    kernels.combine(AT_FIRST_LIST, SECOND_AT * FLOAT, SECOND * FLOAT, AT_SECOND);
    let sum = 0;
    // x + |x| is twice the ReLU, with no branch.
    for (let unit = 0; unit < SECOND; unit++) sum += (second[unit] + Math.abs(second[unit])) * weights[LAST_AT + unit];
    return sum / 2 + weights[LAST_AT + SECOND];
  }

  /** Follows `forward`. */
  forwardPoints(): void {
    const { weights, second } = this;
    let won = 0;
    let lost = 0;
    for (let unit = 0; unit < SECOND; unit++) {
      const twice = second[unit] + Math.abs(second[unit]);
      won += twice * weights[POINTS_AT + 2 * unit];
      lost += twice * weights[POINTS_AT + 2 * unit + 1];
    }
    this.ifWon = sigmoid(won / 2 + weights[WEIGHTS - 2] + POINTS_BIAS);
    this.ifLost = sigmoid(lost / 2 + weights[WEIGHTS - 1] + POINTS_BIAS);
  }

  /** Adds each error times the derivative of its output's log-odds, in the last `forward`, to the gradient. */
  backward(error: number, wonError = 0, lostError = 0): void {
    const { kernels, weights, gradient, second, secondDelta } = this;
    for (let unit = 0; unit < SECOND; unit++) {
      const isOn = +(second[unit] > 0);
      const value = isOn * second[unit];
      const at = POINTS_AT + 2 * unit;
      gradient[LAST_AT + unit] += error * value;
      gradient[at] += wonError * value;
      gradient[at + 1] += lostError * value;
      secondDelta[unit] =
        isOn * (error * weights[LAST_AT + unit] + wonError * weights[at] + lostError * weights[at + 1]);
    }
    gradient[LAST_AT + SECOND] += error;
    gradient[WEIGHTS - 2] += wonError;
    gradient[WEIGHTS - 1] += lostError;
    this.firstDelta.fill(0);
    kernels.project(AT_FIRST_LIST, SECOND_AT * FLOAT, SECOND * FLOAT, AT_SECOND_DELTA, AT_FIRST_DELTA);
    kernels.spread(AT_FIRST_LIST, BLOCK + SECOND_AT * FLOAT, SECOND * FLOAT, AT_SECOND_DELTA);
    for (let at = 0; at < FIRST * FLOAT; at += STRIP * FLOAT) {
      kernels.spread(AT_INPUT_LIST, BLOCK + at, FIRST * FLOAT, AT_FIRST_DELTA + at);
    }
  }

  /** Moves the weights against the gradient, and towards 0 by `l2`. */
  step(rate: number, l2: number): void {
    this.kernels.adam(0, BLOCK, rate, ADAM.decay1, ADAM.decay2, l2, ADAM.floor);
  }
}
