// The routines of kernels.wat. Their arguments are addresses and counts, apart from the settings of Adam.
import { InputError } from "../../io/errors.js";
import { BINARY } from "./kernels.generated.js";

export interface Kernels {
  /** Lists the bytes that are not 0, each with the number that `table` has for it. */
  listBytes(bytes: number, count: number, table: number, list: number): void;
  /** Lists the floats that are above 0, which is a ReLU. */
  listPositive(floats: number, count: number, list: number): void;
  /** out = Σ value × rows[index], over `STRIP` columns of rows that are `stride` bytes apart. */
  combine(list: number, rows: number, stride: number, out: number): void;
  /** rows[index] += value × delta, likewise. */
  spread(list: number, rows: number, stride: number, delta: number): void;
  /** out[index] = rows[index] · delta, likewise. */
  project(list: number, rows: number, stride: number, delta: number, out: number): void;
  /** One step of Adam, which also clears the gradient. It, and the two moments, follow the weights, `bytes` apart. */
  adam(weights: number, bytes: number, rate: number, decay1: number, decay2: number, l2: number, floor: number): void;
}

/** The columns that are worked on at once: as many as stay in the processor's registers. */
export const STRIP = 32;
export const ENTRY_BYTES = 8;

const PAGE_BYTES = 65_536;

let module: WebAssembly.Module | undefined;

/** Memory of this size, and the kernels that work on it. */
export function createKernels(bytes: number): { buffer: ArrayBuffer; kernels: Kernels } {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    const memory = new WebAssembly.Memory({ initial: pages });
    module ??= new WebAssembly.Module(BINARY);
    const { exports } = new WebAssembly.Instance(module, { host: { memory } });
    return { buffer: memory.buffer, kernels: exports as unknown as Kernels };
  } catch {
    // React Native has no WebAssembly, a page's security policy may forbid it, and older phones lack its vectors.
    const buffer = new ArrayBuffer(pages * PAGE_BYTES);
    return { buffer, kernels: plainKernels(buffer) };
  }
}

function refuseTraining(): never {
  throw new InputError("training needs WebAssembly. Run Node without --jitless.");
}

/** The kernels that playing needs. They round as kernels.wat does, and so give the same bits. */
function plainKernels(buffer: ArrayBuffer): Kernels {
  const [bytes, words, floats] = [new Uint8Array(buffer), new Int32Array(buffer), new Float32Array(buffer)];
  const list = (at: number, count: number, bitsAt: (index: number) => number): void => {
    let end = (at + ENTRY_BYTES) >> 2;
    for (let index = 0; index < count; index++) {
      words[end] = index;
      words[end + 1] = bitsAt(index);
      if (words[end + 1] > 0) end += 2;
    }
    words[at >> 2] = end << 2;
  };
  return {
    listBytes: (from, count, table, at) => list(at, count, (index) => words[(table >> 2) + bytes[from + index]]),
    listPositive: (from, count, at) => list(at, count, (index) => words[(from >> 2) + index]),
    combine(at, rows, stride, out) {
      const sums = out >> 2;
      floats.fill(0, sums, sums + STRIP);
      for (let entry = (at + ENTRY_BYTES) >> 2; entry < words[at >> 2] >> 2; entry += 2) {
        const row = (rows + words[entry] * stride) >> 2;
        const value = floats[entry + 1];
        for (let column = 0; column < STRIP; column++)
          floats[sums + column] += Math.fround(value * floats[row + column]);
      }
    },
    spread: refuseTraining,
    project: refuseTraining,
    adam: refuseTraining,
  };
}
