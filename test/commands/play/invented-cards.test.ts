import { join } from "node:path";
import { expect, test } from "vitest";
import { saveGamesTo } from "../../../src/commands/play/saving.js";
import { readRecords } from "../../../src/runner/records/record-file.js";
import { findReplayMismatch } from "../../../src/runner/records/replay.js";
import { scratch, start } from "../../support/cli.js";
import { INVENTED, playTyped, sitAtWeb } from "./sessions.js";

const dealOf = (table) => `rules: ${INVENTED}\n${table}`;

test("the console explains invented cards, and plays them", async () => {
  const deal = dealOf("hands: [B+5 RA RD R1 WS, G5 G6, Y1 Y2 Y3]\ntop: R9");
  const answers = ["3", "AA", "BB", "CC", "help", "help b+5", "help B+9", "ra", "P", "W", "S", "G", "CC"];
  const { stdout } = await playTyped(deal, answers);
  expect(stdout).toContain("  GD RD: Your other cards of its colour are discarded with it. It is worth 20 points.");
  expect(stdout).toContain("\nB+5: The next player draws 5 cards and misses a turn.");
  expect(stdout).toContain('This deck has no card "B+9"');
  expect(stdout).toMatch(
    /BB misses a turn\.\nCC misses a turn\.[\s\S]*Value \(W, \+4, S or X\)[\s\S]*AA swaps hands with CC/,
  );
});

test("the console asks for UNO when a card takes its colour with it", async () => {
  const { stdout } = await playTyped(dealOf("hands: [RD R1 R2 B3, G5]\ntop: R9"), ["2", "AA", "BB", "RD", "Y"]);
  expect(stdout).toMatch(/Call UNO[\s\S]*AA discards R1 and R2\.\nAA calls UNO!/);
});

test("the console does not offer to keep a card that must be played", async () => {
  const deal = "rules: { extends: classic, mustPlayDrawn: true }\nhands: [B1 B2, G5]\ntop: R9\npile: [R1]";
  const { stdout } = await playTyped(deal, ["2", "AA", "BB", "D"]);
  expect(stdout).toMatch(/R1 fits, so you must play it\.\n\nUp: R1/);
});

test("a match in the console gives the totals after each hand, and a new computer player for each", async () => {
  const bot = `export default { create() { console.log("created"); return { choose: (view, legal) => legal[0] }; } };`;
  const cwd = scratch({ "bot.js": bot });
  // This person only ever draws, and whichever of these answers fits the question is taken.
  const input = `2\nME\n${"D\nK\nA\nB\n".repeat(500)}`;
  const line = "play --rules classic --set matchTo=400 --opponent bot.js --seed 1 --save match.jsonl";
  const { stdout, stderr } = await start(line, { cwd, input }).done;
  const totals = [...stdout.matchAll(/HAND OVER\*\*\*\n.*The totals are ME 0, C1 (\d+)/g)].map(([, total]) =>
    Number(total),
  );
  expect(totals.length).toBeGreaterThan(1);
  expect(totals.filter((total) => total >= 400)).toEqual(totals.slice(-1));
  expect(stdout).toContain(`C1 Wins!\nC1 scores ${totals.at(-1)} points in ${totals.length} hands.`);
  expect(stderr.match(/created/g)).toHaveLength(totals.length);
  const [{ rules, record }] = readRecords(join(cwd, "match.jsonl"));
  expect([record.score, findReplayMismatch(rules, record)]).toEqual([totals.at(-1), undefined]);
});

test("a match with invented cards is played to its end in the browser, and its record replays", async () => {
  const path = join(scratch(), "match.jsonl");
  const deal = dealOf("hands: [WX R1 R2, R3 R4 R6]\ntop: R9");
  const { send, move } = await sitAtWeb(deal, saveGamesTo(path, expect.unreachable));
  let { scene } = await move("WX red");
  expect(scene.story.slice(-2).map(({ text }) => text)).toEqual(["The computer gets 3 cards.", "You get 2 cards."]);
  expect(scene.story.at(-2).cards).toEqual([null, null, null]);
  while (!scene.ending) ({ scene } = await (scene.phase === "wait" ? send("wait") : move(scene.legal[0])));

  const [{ rules, record }] = readRecords(path);
  expect(findReplayMismatch(rules, record)).toBeUndefined();
  expect(scene.story.at(-1)).toMatchObject({ type: "hand-end", scores: scene.scores });
  expect(scene.scores).toMatch(new RegExp(`(You|Computer) ${record.score} ·`));
  expect(scene.ending.text).toMatch(new RegExp(`^The match ends ${record.score} to \\d+, after \\d+ hands`));
});
