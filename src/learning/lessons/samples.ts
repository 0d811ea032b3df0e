import { INPUTS } from "../model/inputs.js";

/** A sample's targets: the chance of winning the hand, and the points that are expected to be won and to be lost. */
export const TARGETS = 3;

/** Positions, `INPUTS` bytes each, and their targets. */
export interface Samples {
  readonly inputs: Uint8Array;
  /** NaN where the player never heard how its game ended. */
  readonly targets: Float32Array;
}

const FIRST_ROOM = 4096;

/** Collects samples in the order of their moves. */
export class SampleBuffer {
  inputs = new Uint8Array(FIRST_ROOM * INPUTS);
  targets = new Float32Array(FIRST_ROOM * TARGETS);
  private count = 0;

  /** Gives the new sample's index. */
  add(): number {
    if (this.count * TARGETS === this.targets.length) {
      const { inputs, targets } = this;
      this.inputs = new Uint8Array(2 * inputs.length);
      this.targets = new Float32Array(2 * targets.length);
      this.inputs.set(inputs);
      this.targets.set(targets);
    }
    this.targets[this.count * TARGETS] = Number.NaN;
    return this.count++;
  }

  /** Takes back the last `add`. */
  drop(): void {
    this.count--;
  }

  /** Copies the samples out, and starts afresh. */
  take(): Samples {
    const { count } = this;
    this.count = 0;
    return { inputs: this.inputs.slice(0, count * INPUTS), targets: this.targets.slice(0, count * TARGETS) };
  }
}
