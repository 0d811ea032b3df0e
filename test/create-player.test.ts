import { expect, test } from "vitest";
import { createPlayer, createRng, InputError, openModel, run, startGame } from "../dist/src/index.js";
import * as players from "../dist/src/players.js";
import * as portable from "../dist/src/portable.js";
import { strategies } from "../dist/strategies/index.js";
import { ROOT, readJson } from "./support/cli.js";

const TUNED = { format: 1, strategy: "medium", params: { slip: 1 }, tuning: { verdict: "on-target" } };

function movesOf(strategy, rules, seed = 1) {
  const game = startGame({ rules, seed: "s" });
  const players = [0, 1].map((seat) => createPlayer(strategy, { rules, rng: createRng(`${seed} ${seat}`) }));
  const moves = [];
  while (!game.isOver) {
    moves.push(String(players[game.turn].choose(game.view(), game.legalMoves())));
    game.play(moves.at(-1));
  }
  return { game, moves };
}

test("players made by hand play the game that a run plays", async () => {
  const { game } = movesOf("first", "classic");
  const { turns, players } = await run({
    strategies: ["first", "first"],
    rules: "classic",
    seed: "s",
    games: 1,
    duplicate: false,
  });
  expect([turns.max, players[game.winner].points.value]).toEqual([game.turns, game.score]);
});

test("a player takes its parameters, and its random numbers from rng alone", () => {
  const rules = { extends: "sesame", stacking: true };
  expect(movesOf("random", rules).moves).toEqual(movesOf("random", rules).moves);
  expect(movesOf("random", rules).moves).not.toEqual(movesOf("random", rules, 2).moves);
  const forgets = (strategy) => movesOf(strategy, rules).moves.some((move) => move.endsWith("no-uno"));
  expect([
    forgets("Heuristic"),
    forgets("heuristic:forgetUno=1"),
    forgets({ strategy: "heuristic", params: { forgetUno: 1 } }),
  ]).toEqual([false, true, true]);
});

test("a strategy that hands its context to a built-in one plays as that one does", async () => {
  const wrapper = { create: (context) => createPlayer("heuristic:bluff=-10", context) };
  const play = async (strategy) =>
    (await run({ strategies: [strategy, "random"], rules: "classic", games: 100, seed: 1 })).turns;
  expect(await play(wrapper)).toEqual(await play("heuristic:bluff=-10"));
});

test("uno-arena/players has every built-in strategy", () => {
  expect({ ...players }).toEqual(strategies);
});

test("the JSON of a tuned file plays with its parameters, for a built-in strategy or for one's own", () => {
  const { moves } = movesOf("medium:slip=1", "classic");
  expect(movesOf("medium", "classic").moves).not.toEqual(moves);
  expect(movesOf(TUNED, "classic").moves).toEqual(moves);
  const own = {
    params: { care: { default: 0, min: 0, max: 1 } },
    create: ({ params }) => ({ choose: () => `R${params.care * 10}` }),
  };
  const tuned = readJson(ROOT, "test/fixtures/format-2-more/tuned.json");
  const game = startGame({ rules: "classic", hands: ["R7 R0", "B1"], top: "R1" });
  const player = createPlayer({ ...tuned, strategy: own }, { rules: "classic" });
  expect(player.choose(game.view(), game.legalMoves())).toBe(game.legalMoves()[1]);
});

test("the JSON of a model plays as that model", () => {
  const model = readJson(ROOT, "strategies/learned/sesame-2.json");
  expect(movesOf(model, "sesame").moves).toEqual(movesOf({ create: openModel(model).player }, "sesame").moves);
});

test("outside Node, a large player is not known by its name, and the refusal says how to get it", () => {
  const create = (source) => () => portable.createPlayer(source, { rules: "classic" });
  expect(create({ ...TUNED, strategy: "hard", params: {} })).toThrow(
    /import it from "uno-arena\/players".*strategy: hard/,
  );
  expect(create(TUNED)()).toHaveProperty("choose");
});

test("a player refuses a view of other rules, and a call without the legal moves", () => {
  const game = startGame({ rules: "classic+stacking", seed: 1 });
  const player = createPlayer("first", { rules: "classic" });
  expect(() => player.choose(game.view(), game.legalMoves())).toThrow(
    /other rules than the player: stacking false → true/,
  );
  expect(() => player.choose({ view: game.view(), legal: game.legalMoves() })).toThrow(/as in choose\(view, legal\)/);
});

test.each([
  [{ ...TUNED, strategy: "./bot.ts" }, { rules: "simple" }, /createPlayer\({ ...tuned, strategy: bot }/],
  [{ ...TUNED, format: 99 }, { rules: "simple" }, /neither a model nor a tuned file/],
  [{ ...TUNED, params: { slip: 7 } }, { rules: "simple" }, /slip of medium must be a number from 0 to 1/],
  [JSON.stringify(TUNED), { rules: "simple" }, /Use JSON.parse/],
  [{ format: 1, kind: "model", layers: [] }, { rules: "simple" }, /a whole model file/],
  ["first", { rules: "simple", rng: Math.random }, /createRng/],
  ["hueristic", { rules: "simple" }, /Did you mean "heuristic"/],
  ["./bot.ts", { rules: "simple" }, /Import the strategy, and pass the object/],
  ["heuristic:blufff=1", { rules: "simple" }, /Did you mean "bluff"/],
  ["first", undefined, /needs the rules/],
  ["first", { rule: "simple" }, /Did you mean "rules"/],
])("createPlayer(%s, %j) is refused", (strategy, options, message) => {
  expect(() => createPlayer(strategy, options)).toThrow(message);
  expect(() => createPlayer(strategy, options)).toThrow(InputError);
});
