// The routines of kernels.wat. Their arguments are addresses and counts, apart from the settings of Adam.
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

let module: WebAssembly.Module | undefined;

export function kernelsOn(memory: WebAssembly.Memory): Kernels {
  module ??= new WebAssembly.Module(BINARY);
  return new WebAssembly.Instance(module, { host: { memory } }).exports as unknown as Kernels;
}
