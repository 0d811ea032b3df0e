// How strong the players are on snapshots alone. It prints the figures that docs/measurements.md shows.
import { describe, expect, test } from "vitest";
import { createPlayer, createView, run } from "../dist/src/index.js";

/** It is told only what a snapshot needs, and perhaps the discards. */
const onSnapshots = (name, hasDiscards) => ({
  name: "snapshots",
  create(context) {
    const player = createPlayer(name, context);
    return {
      choose(seen, moves) {
        if (moves.length === 1 && moves[0].kind !== "play") return moves[0];
        const { rules, seat, hand, hands, top, color, handSizes, direction, penalty, phase } = seen;
        const table = { rules, seat, hand, hands, top, color, handSizes, direction, penalty };
        const drawn = phase === "drawn" ? moves[0].card : undefined;
        const { view, legal } = createView({ ...table, drawn, discards: hasDiscards ? seen.discards : undefined });
        return player.choose(view, legal);
      },
    };
  },
});

const SEATINGS = {
  "with the history": (name, opponent) => [name, opponent],
  "with discards": (name, opponent) => [onSnapshots(name, true), opponent],
  "without discards": (name, opponent) => [onSnapshots(name, false), opponent],
  "both without discards": (name, opponent) => [onSnapshots(name, false), onSnapshots(opponent, false)],
};

/** By seating: the rate that the interval must lie above. A seating that has none is not played. */
describe.each([
  ["medium", "first", "classic", 2, 10_000, [0.48, 0.46, 0.46]],
  ["medium", "first", "sesame", 2, 10_000, [0.48, 0.46, 0.45]],
  ["learned", "heuristic", "classic", 2, 10_000, [0.57, 0.5, 0.5]],
  ["learned", "heuristic", "classic", 4, 20_000, [0.28, 0.25, 0.25]],
  ["learned", "heuristic", "sesame", 2, 20_000, [0.52, 0.5, 0.48, 0.5]],
  ["learned", "heuristic", "simple", 2, 500, [0.9, undefined, 0.9]],
  ["hard:iterations=300", "heuristic", "classic", 2, 1000, [undefined, undefined, 0.48]],
])("%s against %s under %s at a table of %i", (name, opponent, rules, players, games, floors) => {
  const seatings = Object.keys(SEATINGS).map((seating, index) => [seating, floors[index]]);
  test.each(seatings.filter(([, floor]) => floor))("%s", async (seating, floor) => {
    const strategies = SEATINGS[seating](name, opponent);
    const [{ winRate, ci }] = (await run({ strategies, rules, players, games, seed: "snapshots", workers: 1 })).players;
    const [rate, low, high] = [winRate, ...ci].map((share) => (100 * share).toFixed(1));
    console.log(`${name}, ${rules}, ${players} players, ${seating}: ${rate} (${low} to ${high})`);
    expect(ci[0]).toBeGreaterThan(floor);
  });
});
