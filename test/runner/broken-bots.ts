import { expect } from "vitest";
import { cliJson, readCsv, scratch } from "../support/cli.js";

/** Only for the bots that are meant to run out of time, and long enough for a busy machine. */
export const LIMITED = ["--seed", "1", "--move-timeout", "2000", "--load-timeout", "8000"];
export const flagsFor = (kind) => (kind === "timeout" ? LIMITED : ["--seed", "1", "--move-timeout", "60000"]);
export const PROGRAM = "cmd:node bot.mjs";

export async function runBot(code, { name = "./bot.mjs", flags = LIMITED, games = "200" } = {}) {
  const cwd = scratch({ "bot.mjs": code });
  const result = await cliJson(["run", name, "random", "--games", games, "--out", "out", "--workers", "1", ...flags], {
    cwd,
  });
  const faults = readCsv(cwd, "out/faults.csv");
  expect(readCsv(cwd, "out/games.csv")).toHaveLength(result.games);
  expect(result.players[0].wins + result.players[1].wins + faults.length).toBe(Number(games));
  expect(result.players[0].winRate + result.players[1].winRate).toBeCloseTo(1, 12);
  expect(result.players[1].faults).toEqual({ illegal: 0, crash: 0, timeout: 0 });
  return { cwd, result, faults, player: result.players[0] };
}

export function expectOnly({ player, faults, result }, kind, message) {
  expect(faults.length).toBeGreaterThan(0);
  expect(player.faults).toEqual({ illegal: 0, crash: 0, timeout: 0, [kind]: faults.length });
  expect(faults[0].message).toMatch(message);
  expect(result.reproducible).toBe(kind !== "timeout");
}
