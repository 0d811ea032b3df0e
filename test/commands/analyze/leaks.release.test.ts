// Whether analyze finds what is really there: planted flaws, and the order and the gaps of a long tournament.
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyze, COLORS, createPlayer, run, tournament } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";

const only = (legal, isWanted) => (legal.some(isWanted) ? legal.filter(isWanted) : legal);

function rarestColor({ hand }) {
  const held = (color) => hand.filter((card) => card.color === color).length;
  return COLORS.toSorted((a, b) => held(a) - held(b))[0];
}

/** Each takes a good player's way to choose among some moves, and spoils it. */
const FLAWS = {
  uno: (best, _view, legal) => best(legal).withoutUno,
  "wild-early": (best, _view, legal) => best(only(legal, ({ card }) => card?.value === "wild")),
  bluff: (best, _view, legal) => best(only(legal, ({ card }) => card?.value === "wild+4")),
  "no-challenge": (best, _view, legal) => best(only(legal, ({ kind }) => kind !== "challenge")),
  draw: (best, view, legal) => best(only(legal, ({ kind }) => kind === "draw" && view.turns % 5 === 0)),
  color(best, view, legal) {
    const move = best(legal);
    return legal.find(({ card, color }) => card === move.card && color === rarestColor(view)) ?? move;
  },
};

const flawed = (base, flaw) => ({
  name: "flawed",
  create(context) {
    const player = createPlayer(base, context);
    return { choose: (view, legal) => flaw((moves) => player.choose(view, moves), view, legal) };
  },
});

// The judge is another player than the flawed one's base, so the flaw has to stand out among honest differences.
// Under classic, never challenging costs under 3 of the 10 points to the judge. With MANY_BLUFFS it costs 8 of 12.
const MANY_BLUFFS = { "deck.W+4": 16, voluntaryDraw: false, mustPlayDrawn: true };

test.each([
  ["uno", "heuristic", {}],
  ["wild-early", "heuristic", {}],
  ["bluff", "heuristic", {}],
  ["draw", "heuristic", {}],
  ["color", "heuristic", {}],
  ["no-challenge", "random", MANY_BLUFFS],
])("the planted flaw %s is the costliest kind, against %s", async (kind, opponent, set) => {
  const out = join(scratch(), "run");
  await run({
    strategies: [flawed("heuristic", FLAWS[kind]), opponent],
    rules: "classic",
    set,
    games: 300,
    seed: 1,
    record: true,
    out,
  });
  const { players } = await analyze({ path: out, player: "flawed", games: 300, worst: 0, samples: 3 });
  expect(players[0].kinds[0].kind).toBe(kind);
  expect(players[0].kinds[0].ci[0]).toBeGreaterThan(0);
});

test("a judge that uses random numbers loses nothing to itself, although it often differs", async () => {
  const out = join(scratch(), "run");
  await run({ strategies: ["random", "first"], rules: "sesame", games: 200, seed: 1, out });
  const [own] = (await analyze({ path: out, games: 200, player: "random", judge: "random", worst: 0, samples: 10 }))
    .players;
  expect(own.differences).toBeGreaterThan(300);
  expect(own.lossPerGame.ci[0]).toBeLessThan(0);
  expect(own.lossPerGame.ci[1]).toBeGreaterThan(0);
});

test("loss ranks the built-in players as a long tournament does", async () => {
  const out = join(scratch(), "run");
  const strategies = ["random", "first", "heuristic", "learned"];
  const { standings } = await tournament({ strategies, rules: "classic", games: 4000, seed: 1, out, gamesCsv: false });
  const { players } = await analyze({ path: out, games: 600, worst: 0, samples: 2 });
  expect(players.map(({ strategy }) => strategy)).toEqual(standings.map(({ strategy }) => strategy));
});
