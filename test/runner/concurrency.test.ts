import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { batchProgram } from "../support/bots.js";
import { readText } from "../support/cli.js";
import { FIRST_LEGAL, NO_FAULTS, withFiles } from "../support/play-bots.js";

const mine = (choose) => ({ name: "mine", create: ({ rng }) => ({ choose: (_, legal) => choose(legal, rng) }) });

test("a bot that awaits plays the games that it plays at once, with as many going as are asked for", async () => {
  let [waiting, most] = [0, 0];
  let allAreGoing;
  const gate = new Promise((resolve) => {
    allAreGoing = resolve;
  });
  const awaits = mine(async (legal, rng) => {
    most = Math.max(most, ++waiting);
    if (waiting === 7) allAreGoing();
    await gate;
    // Games overtake one another.
    for (const _ of legal) await setImmediate();
    waiting--;
    return rng.pick(legal);
  });
  const play = withFiles({});
  const atOnce = await play([mine((legal, rng) => rng.pick(legal)), "first"]);
  expect(await play([awaits, "first"], { concurrency: 7 })).toEqual(atOnce);
  expect(most).toBe(7);
});

test("a promise that is rejected, wrong or never settled costs that game only, at any concurrency", async () => {
  const slips = [() => Promise.reject(new Error("no")), async () => "nonsense", () => new Promise(() => {})];
  const shaky = mine((legal, rng) => (rng() < 0.02 ? rng.pick(slips)() : Promise.resolve(legal[0])));
  // A promise that is already settled is read before any timer, however short the limit.
  const play = (concurrency) => withFiles({})([shaky, "first"], { concurrency, moveTimeout: 1, games: 60 });
  const alone = await play(1);
  expect(Object.values(alone.players[0].faults)).not.toContain(0);
  expect([alone.players[0].forfeits, alone.players[1].faults]).toEqual([0, NO_FAULTS]);
  expect(await play(16)).toEqual(alone);
});

test("a program of protocol 2 gets many games in a message, and plays as it does alone", async () => {
  const note = 'import { appendFileSync } from "node:fs";';
  const body = 'appendFileSync(process.argv[1] + ".sizes", message.decisions.length + " "); return legal[0];';
  const play = withFiles({ "bot.mjs": batchProgram(body, note) });
  const { endings, problems } = await play(["mine=cmd:node @bot.mjs", "random"], { concurrency: 8 });
  expect([endings, problems]).toEqual([(await play([FIRST_LEGAL, "random"])).endings, []]);
  expect(Math.max(...readText(play.pathOf("bot.mjs.sizes")).split(" ").map(Number))).toBeGreaterThan(4);
});
