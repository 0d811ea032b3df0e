import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { createEnv, createPlayer, find, replay, run, startGame } from "../../dist/src/index.js";
import { scratch } from "../support/cli.js";

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

async function play(rules, strategies, options = {}) {
  const games = [];
  const onGame = (game) => games.push(game);
  return { ...(await run({ rules, strategies, games: 120, seed: 1, workers: 1, onGame, ...options })), games };
}

/** It plays its first legal move, until its view shows that it is time to crash. */
const crashing = (isTime) => ({
  name: "crasher",
  create: () => ({ choose: (view, legal) => (isTime(view) ? null : legal[0]) }),
});

test.each(["classic+playOn", "classic+drawToMatch+knockOutAt=12"])(
  "under %s the mean place is that of the rows, which a player's end hears too",
  async (rules) => {
    const [out, heard] = [join(scratch(), "run"), []];
    const end = ({ places }) => heard.push(places);
    const mine = { name: "mine", create: () => ({ choose: (_, legal) => legal[0], end }) };
    const { games, players } = await play(rules, [mine, "random", "saver", "first"], { out });
    const csv = (name) => parse(readFileSync(join(out, name)), { columns: true });
    expect(heard).toEqual(games.map(({ places }) => places));
    expect(csv("games.csv").map((row) => [0, 1, 2, 3].map((seat) => Number(row[`place_${seat}`])))).toEqual(heard);
    for (const [index, { strategy, place }] of players.entries()) {
      const own = mean(games.map(({ places, players }) => places[players.indexOf(strategy)]));
      expect([place.value, Number(csv("summary.csv")[index].place)]).toEqual([own, expect.closeTo(own, 3)]);
      expect(place.ci[0] < own && own < place.ci[1]).toBe(true);
    }
    const last = await find({ folder: out, where: "strategy == 'saver' and place == 4" });
    expect(last.matches).toBe(games.filter(({ places, players }) => places[players.indexOf("saver")] === 4).length);
  },
);

test("a fault after the first player went out leaves the win where it is", async () => {
  const out = join(scratch(), "run");
  const play4 = (bot, options) => play("classic+playOn", [bot, "first", "saver", "blocker"], options);
  const sound = await play4(crashing(() => false));
  const { games, players, faulted } = await play4(crashing(({ places }) => places.includes(1)));
  expect(faulted).toBeGreaterThan(60);
  expect(players.map(({ wins, winRate }) => [wins, winRate])).toEqual(
    sound.players.map(({ wins }) => [wins, wins / 120]),
  );
  expect(games.map(({ winner }) => winner)).toEqual(sound.games.map(({ winner }) => winner));
  for (const { outcome, places, players } of games.filter(({ outcome }) => outcome !== "win"))
    expect([outcome, places[players.indexOf("crasher")], mean(places)]).toEqual(["fault", 4, 2.5]);

  const { games: cut } = await play("classic+playOn+maxTurns=60", ["first", "saver", "blocker"], { out });
  const { game, winnerSeat } = cut.find(({ outcome, winner }) => outcome === "unfinished" && winner);
  expect(await replay({ path: out, game })).toMatchObject({
    outcome: "unfinished",
    winner: winnerSeat,
    mismatch: null,
  });
});

test("a player who was knocked out has no share of a game that a fault ends", async () => {
  const bot = crashing(({ opponents }) => opponents.length === 1);
  const { games, players } = await play("classic+drawToMatch+knockOutAt=10", [bot, "first", "saver"]);
  expect(games.filter(({ outcome }) => outcome === "fault").length).toBeGreaterThan(20);
  for (const { strategy, winRate } of players)
    expect(winRate).toBeCloseTo(
      mean(games.map(({ places, players }) => +(places[players.indexOf(strategy)] === 1))),
      9,
    );
});

test("the facts pass over a seat that has left", async () => {
  const rules = "classic+sevenZero+knockOutAt=10+playOn";
  const facts = ["max_hand", "max_deficit", "cards_left"];
  const { games } = await play(rules, ["first", "first", "first", "first"], { facts, games: 24, duplicate: false });
  for (const { deal, facts } of games) {
    const game = startGame({ rules, players: 4, seed: 1, deal });
    const deficits = [0, 0, 0, 0];
    for (const player = createPlayer("first", { rules }); !game.isOver; ) {
      const { handSizes } = game.view();
      const fewest = Math.min(...handSizes.filter((size) => size > 0));
      for (const [seat, size] of handSizes.entries()) deficits[seat] = Math.max(deficits[seat], size - fewest);
      game.play(player.choose(game.view(), game.legalMoves()));
    }
    const { history } = game.view();
    for (const [seat, deficit] of deficits.entries()) {
      const lost = history.filter((event) => event.type === "discard" && event.seat === seat).length;
      expect(facts[`cards_left_${seat}`]).toBe(lost + game.view().handSize(seat));
      expect(facts[`max_hand_${seat}`]).toBeGreaterThanOrEqual(lost);
      // The hands are also measured as a seat leaves, in the middle of a move.
      if (!lost && history.findIndex(({ type }) => type === "out") < 0)
        expect(facts[`max_deficit_${seat}`]).toBe(deficit);
      else expect(facts[`max_deficit_${seat}`]).toBeGreaterThanOrEqual(deficit);
    }
  }
});

test.each(["classic+playOn+maxTurns=70", "classic+knockOutAt=10+maxTurns=30", "classic+jumpIn+playSeveral"])(
  "under %s the environment rewards the win, and truncates only a game that is open for the learner",
  async (rules) => {
    const learner = { name: "learner", create: () => ({ choose: (view) => lowest(view.observe()) }) };
    const lowest = ({ mask, actions }) => actions[mask.indexOf(1)];
    const { games } = await play(rules, [learner, "first", "saver"], { games: 30, duplicate: false });
    const env = createEnv({ rules, opponents: ["first", "saver"], seed: 1 });
    let state = env.reset();
    for (const { winnerSeat, players, places } of games) {
      do state = env.step([state.masks.indexOf(1)]);
      while (!state.dones[0]);
      const seat = players.indexOf("learner");
      const isOpen = winnerSeat === null && places[seat] === Math.min(...places);
      const reward = isOpen ? 0 : winnerSeat === seat ? 1 : -1;
      expect([state.rewards[0], state.truncated[0], state.winners[0]]).toEqual([reward, +isOpen, winnerSeat ?? -1]);
    }
  },
);
