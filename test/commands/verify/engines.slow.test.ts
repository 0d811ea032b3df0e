// From the first check of an engine to a regression test of it.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { beforeAll, describe, expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { scratch } from "../../support/cli.js";
import { logText } from "./own-games.js";
import { FAULT_NAMES, withFault } from "./planted.js";
import { smallGames } from "./small-engine.js";

const ADAPTER = "docs/examples/uno-engine-adapter.mjs";
const NEW_DECK = "Once the pile has run out, it deals a card of which the deck has no copy left.";

/** Each player tries their cards in turn, and then draws or passes. */
async function unoEngineGames(count, firstSeed) {
  const child = spawn(process.execPath, [ADAPTER], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ask = async (message) => {
    child.stdin.write(`${JSON.stringify(message)}\n`);
    return JSON.parse((await lines.next()).value);
  };
  const games = [];
  for (let number = 0; number < count; number++) {
    const start = await ask({ type: "start", players: 2 + (number % 3), seed: firstSeed + number });
    const steps = [];
    for (let table = start; table.winner === null; ) {
      const plays = table.hands[table.turn].map((card) => (card[0] === "W" ? `${card} red` : card));
      for (const move of [...plays, "pass", "draw"]) {
        const answer = await ask({ type: "move", move });
        if (answer.refused) continue;
        table = answer;
        steps.push({ move, ...answer });
        break;
      }
    }
    games.push({ ...start, winner: steps.at(-1).winner, steps });
  }
  child.stdin.end();
  return games;
}

const named = ({ causes }) => causes.map(({ what, fix }) => fix ?? what).sort();

describe.each([
  [
    "an engine like rlcard",
    (count, seed) => smallGames("rlcard", count, seed),
    [
      "After a W+4 that was just drawn, the victim draws nothing instead of 4, and the turn goes to the next player.",
      "After an opening on a +2, the first player keeps the turn.",
      "It ends the turn after drawing a card of the same number or symbol, although that may be played.",
      "It plays a drawn card at once, and leaves the player no choice.",
      "reverseSkips=false",
      "starter=seat-0",
      "voluntaryDraw=false",
      "wildFour=last-resort",
    ],
  ],
  [
    "an engine like bennuttall/uno",
    (count, seed) => smallGames("bennuttall", count, seed),
    [
      "It plays on before an opening wild has been given a colour.",
      "opening=any",
      "playDrawn=false",
      "reverseSkips=false",
      "starter=seat-0",
      "wildFour=free",
    ],
  ],
  [
    "uno-engine",
    (count, seed) => unoEngineGames(count, 1000 - seed),
    [NEW_DECK, "finalDraw=false", "opening=number", "wildFour=free"],
  ],
])("%s", (_, play, differences) => {
  const folder = scratch();
  const rules = join(folder, "engine.yaml");
  let [first, fresh] = [];
  const check = (games, options) => {
    writeFileSync(join(folder, "games.jsonl"), logText(games));
    return verify({ source: join(folder, "games.jsonl"), ...options });
  };

  beforeAll(async () => {
    first = await check(await play(60, 0), { save: rules });
    fresh = await play(60, 1000);
  }, 600_000);

  test("has each of its differences found once, and no other", () => expect(named(first)).toEqual(differences));

  test("passes on fresh games with the saved file", async () =>
    expect(await check(fresh, { rules })).toMatchObject({ games: 60, differing: 0, causes: [] }));

  test.each(FAULT_NAMES)("fails with it when %s", async (fault) => {
    const { differing, causes } = await check([...fresh.slice(0, 10), withFault(fresh, fault)], { rules });
    expect({ differing, causes }).toMatchObject({
      differing: 1,
      causes: [{ where: expect.stringContaining("line 11,") }],
    });
  });
});

test("through its adapter, uno-engine shows what its logs cannot, and with another seed only one rare fault more", {
  timeout: 600_000,
}, async () => {
  const [source, rules] = [`cmd:node ${ADAPTER}`, join(scratch(), "engine.yaml")];
  expect(named(await verify({ source, seed: 1, games: 100, save: rules }))).toEqual([
    NEW_DECK,
    "drawAgain=true",
    "finalDraw=false",
    "opening=number",
    "playAnyAfterDraw=true",
    "wildFour=free",
  ]);
  // It lets a missed call go now and then, which the first games never met.
  expect(named(await verify({ source, seed: 2, games: 100, rules }))).toEqual([
    "After a missed UNO call, the player draws nothing instead of 2.",
  ]);
});
