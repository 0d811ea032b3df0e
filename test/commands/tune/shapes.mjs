// Bots whose best parameters are known. `miss` is 0 at the best, and grows to at most 1 away from it.
const unit = (start) => ({ default: start, min: 0, max: 1 });
const square = (value) => value * value;
const idle = (count) => Object.fromEntries(Array.from({ length: count }, (_, index) => [`idle${index}`, unit(0.5)]));

export const SHAPES = {
  "a smooth bowl": {
    params: { a: unit(0.2), b: unit(0.8), c: unit(0.5), n: { default: 2, min: 1, max: 9, type: "integer" } },
    best: { a: 0.7, b: 0.3, c: 0.9, n: 6 },
    miss: ({ a, b, c, n }) => square(a - 0.7) + square(b - 0.3) + square(c - 0.9) + square((n - 6) / 9),
  },
  "a narrow window on a log scale": {
    params: { rate: { default: 0.1, min: 1e-6, max: 1, log: true } },
    best: { rate: 1e-4 },
    miss: ({ rate }) => Number(rate < 3e-5 || rate > 3e-4),
  },
  "a ridge": {
    params: { x: unit(0.1), y: unit(0.1), z: unit(0.1) },
    best: { x: 0.8, y: 0.8, z: 0.8 },
    miss: ({ x, y, z }) => 6 * (square(x - y) + square(y - z)) + square((x + y + z) / 3 - 0.8),
  },
  "a choice with a switch": {
    params: {
      style: { default: "calm", choices: ["calm", "rash", "sly", "bold", "wary"] },
      eager: { default: false },
      level: unit(0.2),
    },
    best: { style: "bold", eager: true, level: 0.7 },
    // The best style lies between the two worst, and the switch helps only it.
    miss: ({ style, eager, level }) =>
      ({ calm: [0.3, 0.4], rash: [0.5, 0.6], sly: [0.7, 0.7], bold: [0.25, 0], wary: [0.7, 0.7] })[style][
        Number(eager)
      ] + square(level - 0.7),
  },
  "three that matter among sixteen": {
    params: { a: unit(0.2), b: unit(0.8), c: unit(0.5), ...idle(13) },
    best: { a: 0.7, b: 0.3, c: 0.9 },
    miss: ({ a, b, c }) => square(a - 0.7) + square(b - 0.3) + square(c - 0.9),
  },
};
