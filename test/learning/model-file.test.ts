import { join } from "node:path";
import { expect, test } from "vitest";
import { InputError, openModel, startGame } from "../../dist/src/index.js";
import { ROOT, readJson, readText, scratch } from "../support/cli.js";
import { cliJson, expectRefusal } from "../support/in-process.js";

const TEXT = readText(ROOT, "test/fixtures/learning/model.json");
const MODEL = JSON.parse(TEXT);

// A change to any input, or to the order of a sum, fails this. It needs a new format, and a way to open this one.
test.each([
  ["sesame", 2, 570.969824404392],
  ["classic", 4, 1194.4444745833866],
  ["simple", 2, 1132.300451835055],
])("a model of format 1 gives the chances that it gave when it was saved, under %s", (rules, players, expected) => {
  let sum = 0;
  for (let deal = 0; deal < 20; deal++) {
    const game = startGame({ rules, players, seed: "model", deal });
    const evaluator = openModel(MODEL).evaluator(game.view().rules);
    for (let step = 0; !game.isOver && step < 60; step++) {
      const legal = game.legalMoves();
      for (const chance of evaluator.chances(game.view(), legal)) sum += chance;
      game.play(legal[step % 5 === 0 ? legal.length - 1 : 0]);
    }
  }
  expect(sum).toBe(expected);
});

test("a model of format 2 gives the values that it gave when it was saved, in a match", () => {
  const model = openModel(readJson(ROOT, "test/fixtures/model-format-2/model.json"));
  const sums = [0, 0];
  for (let deal = 0; deal < 12; deal++) {
    const game = startGame({ rules: "classic+matchTo=200", players: 2 + (deal % 3), seed: "model", deal });
    const evaluator = model.evaluator(game.view().rules);
    for (let step = 0; !game.isOver && step < 150; step++) {
      const legal = game.legalMoves();
      for (const chance of evaluator.chances(game.view(), legal)) sums[0] += chance;
      for (const value of evaluator.values(game.view(), legal)) sums[1] += value;
      game.play(legal[0]);
    }
  }
  expect(sums).toEqual([1709.844247522054, 1806.3922378599648]);
});

// The figures are those of version 1.0.0.
test.each([
  ["classic+matchTo=200", 2, 2279],
  ["classic", 8, 803],
])("a model of format 1 plays the games that it played under %s with %i players", (rules, players, expected) => {
  let turns = 0;
  for (let deal = 0; deal < 10; deal++) {
    const game = startGame({ rules, players, seed: "model", deal });
    game.playOut(Array.from({ length: players }, () => openModel(MODEL).player({ rules: game.view().rules })));
    turns += game.turns;
  }
  expect(turns).toBe(expected);
});

test("a model is named as a strategy is, with a BOM and CRLF too", async () => {
  const cwd = scratch({ "Saved.JSON": `\uFEFF${TEXT.replaceAll("\n", "\r\n")}` });
  const { players } = await cliJson("run Saved.JSON first --rules sesame --games 600 --seed 1 --workers 1", { cwd });
  expect(players[0].ci[0]).toBeGreaterThan(0.53);
});

test.each([
  ["cut short", TEXT.slice(0, 9000), /bad\.json.* a model/],
  ["cut short, without its kind", TEXT.replace('"kind"', '"Kind"').slice(0, 9000), /bad\.json is not a model/],
  ["given a trailing comma", TEXT.replace(/\s*\}\s*$/, ",}"), /not JSON \(.* position \d+/],
  ["of a later format", JSON.stringify({ ...MODEL, format: 3 }), /format 3/],
  [
    "short of weights",
    JSON.stringify({ ...MODEL, layers: MODEL.layers.with(2, { scale: 1, weights: "" }) }),
    /33 weights/,
  ],
])("a model that is %s is refused", (_, text, message) =>
  expectRefusal("run bad.json first", message, { cwd: scratch({ "bad.json": text }) }),
);

test.each([undefined, join("a", "path.json"), { ...MODEL, layers: MODEL.layers.slice(1) }])(
  "openModel refuses what is not a model (%#)",
  (value) => expect(() => openModel(value)).toThrow(InputError),
);
