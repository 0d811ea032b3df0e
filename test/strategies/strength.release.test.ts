// Floors well under the figures in docs/measurements.md, so that a weakened player is noticed in a few seconds.
import { expect, test } from "vitest";
import { cliJson } from "../support/cli.js";

const firstPlayer = async (line) => (await cliJson(`run ${line} --seed strength`)).players[0];

test.each([
  ["heuristic random --rules simple --games 10k", 0.9],
  ["heuristic random --rules sesame --games 10k", 0.68],
  ["heuristic random --rules classic --games 10k", 0.72],
  ["heuristic first first first --rules simple --games 20k", 0.27],
  ["heuristic first first first --rules sesame --games 20k", 0.26],
  ["heuristic first first first --rules classic --games 20k", 0.26],
  ["learned heuristic --rules simple --games 1k", 0.93],
  ["learned heuristic --rules sesame --games 20k", 0.525],
  ["learned heuristic --rules classic --games 10k", 0.575],
  ["learned random --rules simple --games 2k", 0.97],
  ["learned first first first --rules classic --games 10k", 0.285],
  ["learned ./strategies/examples/hoarder.ts --rules simple --games 100", 0.6],
  ["learned first --players 8 --rules classic --games 24k", 0.14],
  ["learned ./strategies/learned/classic-2.json --rules classic+matchTo=500 --games 1k", 0.6],
  ["heuristic:points=4 heuristic --rules classic+matchTo=500 --games 4k", 0.51],
  ["hard:iterations=8 learned --rules simple+maxTurns=500 --games 40", 0.2],
  ["search:iterations=10 heuristic --rules simple --games 100", 0.85],
  ["search:iterations=60 heuristic --rules sesame --games 3000", 0.52],
])("%s wins over %f", async (line, floor) => {
  expect((await firstPlayer(line)).ci[0]).toBeGreaterThan(floor);
});

test.each([
  ["easy", "simple", 0.35],
  ["easy", "sesame", 0.35],
  ["easy", "classic", 0.35],
  ["medium", "classic", 0.5],
  ["medium", "simple", 0.5],
  ["medium", "sesame", 0.5],
])("%s against first under %s wins about %f", async (level, rules, aim) => {
  for (const end of (await firstPlayer(`${level} first --rules ${rules} --games 20k`)).ci)
    expect(Math.abs(end - aim)).toBeLessThan(0.03);
});
