// Versions that play almost alike share their luck on shared deals, which the ratings' intervals must allow for.
import { join } from "node:path";
import { expect, test } from "vitest";
import { pairingTables, readLadder, writePairing } from "../../../dist/src/commands/ladder/ladder-file.js";
import { rateLadder } from "../../../dist/src/commands/ladder/standings.js";
import { addToLadder } from "../../../dist/src/index.js";
import { seeded } from "../../support/chance.js";
import { scratch } from "../../support/cli.js";

const ELOS = [0, 100, 110, 120, 130];
const DEALS = 200;
const chanceOf = (lead, seats) => 1 / (1 + (seats - 1) * 10 ** (-lead / 400));

test.each([2, 4, 10])("at %i seats, ratings and changes cover the truth when pairings share luck", async (seats) => {
  const folder = join(scratch(), "ladder");
  const strategies = ["random", ...["first", "saver", "blocker", "heuristic"].map((name) => `bot=${name}`)];
  await addToLadder({ folder, strategies, players: seats, games: 1, seed: 1, rules: "classic" });
  const ladder = { ...readLadder(folder), deals: DEALS };
  const rng = seeded("ladder");
  const covered = { elo: 0, gain: 0 };
  const repeats = 600;
  for (let repeat = 0; repeat < repeats; repeat++) {
    const luck = Array.from({ length: DEALS }, () => Array.from({ length: seats }, () => rng()));
    for (const [later, elo] of ELOS.entries()) {
      for (let earlier = 0; earlier < later; earlier++) {
        // Against the anchor, four games in five go by the deal's own luck.
        const wins = pairingTables(seats).map(([side]) => {
          const chance = chanceOf((1 - 2 * side) * (elo - ELOS[earlier]), seats);
          const isWon = (own) => (earlier === 0 && rng() < 0.8 ? own : rng()) < chance;
          return luck.map((games) => seats * (seats - 1) * games.filter(isWon).length);
        });
        const players = [later, earlier].map((index) => ladder.entrants[index].label);
        writePairing(folder, [later, earlier], {
          format: 2,
          players,
          deals: DEALS,
          unfinished: 0,
          problems: [],
          wins,
        });
      }
    }
    const { elo, gain } = rateLadder(folder, ladder, {}).standings.find(({ version }) => version === 4);
    covered.elo += elo.ci[0] <= 130 && 130 <= elo.ci[1];
    covered.gain += gain.ci[0] <= 10 && 10 <= gain.ci[1];
  }
  console.log(seats, covered.elo / repeats, covered.gain / repeats);
  for (const count of Object.values(covered)) expect(Math.abs(count / repeats - 0.95)).toBeLessThan(0.025);
});
