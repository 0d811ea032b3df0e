// The network's inner loops. WebAssembly fixes the result of every f32 operation, and these use a fixed order and no
// fused multiply-add, so they give the same bits on every processor. All arguments are addresses or counts.
//
// Most of a layer's inputs are 0, so a layer works from a list of the others. A list is the address of its own end,
// and then an index and a value for each entry. It is never empty, since every layer has a bias that is always on.
import { assemble, type Code, doWhile, f32, f32x4, i32, type Routine, type Variable } from "./wasm.js";

export interface Kernels {
  /** Lists the bytes that are not 0, each with the number that `table` has for it. `count` is a multiple of 8. */
  listBytes(bytes: number, count: number, table: number, list: number): void;
  /** Lists the floats that are above 0, which is a ReLU. `count` is a multiple of 8. */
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
const VECTOR_BYTES = 16;
const VECTORS = [...Array(STRIP / 4).keys()];
const UNROLLED = [...Array(8).keys()];

const plus = (value: Code, constant: number): Code => i32.add(value, i32.const(constant));
const times4 = (index: Code): Code => i32.shiftLeft(index, i32.const(2));

/** Every item is written, and only a kept one moves the end on: a branch here would often be mispredicted. */
function listing(
  count: Code,
  list: Code,
  index: Variable,
  end: Variable,
  item: (step: number) => [Code, Code],
): Code[] {
  const steps = UNROLLED.flatMap((step) => {
    const [bits, isKept] = item(step);
    const grown = i32.add(end, i32.mul(isKept, i32.const(ENTRY_BYTES)));
    return [i32.store(end, plus(index, step)), i32.store(end, bits, 4), end.set(grown)];
  });
  return [
    end.set(plus(list, ENTRY_BYTES)),
    doWhile([...steps, index.set(plus(index, UNROLLED.length))], i32.lessThan(index, count)),
    i32.store(list, end),
  ];
}

const listBytes: Routine = (parameter, local) => {
  const [bytes, count, table, list] = [parameter("i32"), parameter("i32"), parameter("i32"), parameter("i32")];
  const index = local("i32");
  return listing(count, list, index, local("i32"), (step) => {
    const byte = i32.loadByte(i32.add(bytes, index), step);
    return [i32.load(i32.add(table, times4(byte))), i32.greaterThan(byte, i32.const(0))];
  });
};

const listPositive: Routine = (parameter, local) => {
  const [floats, count, list] = [parameter("i32"), parameter("i32"), parameter("i32")];
  const index = local("i32");
  return listing(count, list, index, local("i32"), (step) => {
    // A float is above 0 exactly when its bits are, read as an integer.
    const bits = i32.load(i32.add(floats, times4(index)), 4 * step);
    return [bits, i32.greaterThan(bits, i32.const(0))];
  });
};

/** Declares the three parameters that the row kernels begin with, and gives their loop over the list. */
function overRows(parameter: Parameters<Routine>[0], local: Parameters<Routine>[1]) {
  const [entry, rows, stride] = [parameter("i32"), parameter("i32"), parameter("i32")];
  return (body: (row: Code, value: Code, index: Code) => Code[]): Code[] => {
    const [end, row, value] = [local("i32"), local("i32"), local("v128")];
    const next = entry.set(plus(entry, ENTRY_BYTES));
    const read = [row.set(i32.add(rows, i32.mul(i32.load(entry), stride))), value.set(f32x4.loadSplat(entry, 4))];
    const loop = doWhile([...read, ...body(row, value, i32.load(entry)), next], i32.lessThan(entry, end));
    return [end.set(i32.load(entry)), next, loop];
  };
}

const combine: Routine = (parameter, local) => {
  const forEachRow = overRows(parameter, local);
  const out = parameter("i32");
  const sums = VECTORS.map(() => local("v128"));
  return [
    ...forEachRow((row, value) =>
      sums.map((sum, at) => sum.set(f32x4.add(sum, f32x4.mul(value, f32x4.load(row, at * VECTOR_BYTES))))),
    ),
    ...sums.map((sum, at) => f32x4.store(out, sum, at * VECTOR_BYTES)),
  ];
};

const spread: Routine = (parameter, local) => {
  const forEachRow = overRows(parameter, local);
  const delta = parameter("i32");
  const parts = VECTORS.map(() => local("v128"));
  return [
    ...parts.map((part, at) => part.set(f32x4.load(delta, at * VECTOR_BYTES))),
    ...forEachRow((row, value) =>
      parts.map((part, at) =>
        f32x4.store(row, f32x4.add(f32x4.load(row, at * VECTOR_BYTES), f32x4.mul(value, part)), at * VECTOR_BYTES),
      ),
    ),
  ];
};

const project: Routine = (parameter, local) => {
  const forEachRow = overRows(parameter, local);
  const [delta, out] = [parameter("i32"), parameter("i32")];
  const sum = local("v128");
  const lanes = [0, 1, 2, 3].map((lane) => f32x4.lane(sum, lane));
  return forEachRow((row, _, index) => {
    const products = VECTORS.map((at) =>
      f32x4.mul(f32x4.load(row, at * VECTOR_BYTES), f32x4.load(delta, at * VECTOR_BYTES)),
    );
    return [
      sum.set(products.reduce((total, product) => f32x4.add(total, product))),
      f32.store(
        i32.add(out, times4(index)),
        lanes.reduce((total, lane) => f32.add(total, lane)),
      ),
    ];
  });
};

const adam: Routine = (parameter, local) => {
  const { add, sub, mul, div, sqrt, load, store, splat, zero } = f32x4;
  const [weight, bytes] = [parameter("i32"), parameter("i32")];
  const [rate, decay1, decay2, l2, floor] = Array.from({ length: 5 }, () => splat(parameter("f32")));
  const [end, slope, mean, square] = [local("i32"), local("v128"), local("v128"), local("v128")];
  const [gradient, first, second] = [1, 2, 3].map((copy) => i32.add(weight, i32.mul(bytes, i32.const(copy))));
  const towards = (value: Code, old: Code, decay: Code): Code => add(value, mul(decay, sub(old, value)));
  const step = [
    slope.set(add(load(gradient), mul(l2, load(weight)))),
    mean.set(towards(slope, load(first), decay1)),
    square.set(towards(add(mul(slope, slope), floor), load(second), decay2)),
    store(gradient, zero),
    store(first, mean),
    store(second, square),
    store(weight, sub(load(weight), div(mul(rate, mean), sqrt(square)))),
    weight.set(plus(weight, VECTOR_BYTES)),
  ];
  return [end.set(i32.add(weight, bytes)), doWhile(step, i32.lessThan(weight, end))];
};

let module: WebAssembly.Module | undefined;

export function kernelsOn(memory: WebAssembly.Memory): Kernels {
  module ??= assemble({ listBytes, listPositive, combine, spread, project, adam });
  return new WebAssembly.Instance(module, { host: { memory } }).exports as unknown as Kernels;
}
