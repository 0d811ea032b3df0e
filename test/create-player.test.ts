import { expect, test } from "vitest";
import { createPlayer, createRng, InputError, run, startGame } from "../dist/src/index.js";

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

test.each([
  ["hueristic", { rules: "simple" }, /Did you mean "heuristic"/],
  ["./bot.ts", { rules: "simple" }, /Import the strategy, and pass the object/],
  ["heuristic:blufff=1", { rules: "simple" }, /Did you mean "bluff"/],
  ["first", undefined, /needs the rules/],
  ["first", { rule: "simple" }, /Did you mean "rules"/],
])("createPlayer(%s, %j) is refused", (strategy, options, message) => {
  expect(() => createPlayer(strategy, options)).toThrow(message);
  expect(() => createPlayer(strategy, options)).toThrow(InputError);
});
