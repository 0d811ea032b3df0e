// Bots that remember deals.
import { existsSync } from "node:fs";
import { expect } from "vitest";
import { readText } from "../support/cli.js";
import { withFiles } from "../support/play-bots.js";

/** With open hands, all the cards at a deal's first turn identify it, from any seat. */
const SPY = `import { appendFileSync } from "node:fs";
  const note = (name) => appendFileSync(new URL(name, import.meta.url), "x");
  const look = (met, events) => {
    const deal = JSON.stringify(events.filter(({ type }) => type === "deal"));
    note(met.has(deal) ? "again" : "new");
    met.add(deal);
  };`;

export const FILE_SPY = `${SPY} const met = new Set();
  export default { params: { odds: { default: 0.5, min: 0, max: 1 } }, create() { let isFirst = true;
    return { choose(view, legal) { if (isFirst) look(met, view.history); isFirst = false; return legal[0]; } }; } };`;

export const programSpy = (hello) => `${SPY} import { createInterface } from "node:readline";
  const [met, games] = [new Set(), new Set()];
  const hello = ${hello};
  if (hello) console.log(JSON.stringify(hello));
  let starts = 0;
  const answer = ({ game = starts, events, legal }) => {
    if (!games.has(game)) look(met, events);
    games.add(game);
    return legal[0];
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === "start") starts++;
    if (message.type === "choose" && !hello) console.log(answer(message));
    if (message.type === "batch") console.log(JSON.stringify(message.decisions.map(answer)));
  }`;

export async function expectNoDealTwice(code, play) {
  const { pathOf } = withFiles({ "spy.mjs": code });
  await play(pathOf("spy.mjs"));
  expect(readText(pathOf("new")).length).toBeGreaterThan(5);
  expect(existsSync(pathOf("again"))).toBe(false);
}

export const COMMON = { rules: "simple", seed: 1, workers: 1, games: 12, onWarning: () => {} };

/** It plays cards only in a deal that it has met before, so it cannot win fairly. It learns in `choose` or `end`. */
export function cheat(met, when) {
  return {
    name: "cheat",
    create() {
      let deal;
      let knows;
      return {
        choose(view, legal) {
          deal ??= JSON.stringify(view.history.filter(({ type }) => type === "deal"));
          knows ??= met.has(deal);
          if (when === "choose") met.add(deal);
          return knows ? legal[0] : legal.at(-1);
        },
        end: () => met.add(deal),
      };
    },
  };
}
