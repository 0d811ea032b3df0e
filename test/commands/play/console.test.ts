import { expect, test } from "vitest";
import { bot } from "../../support/bots.js";
import { cli, printedInTerminal, ROOT, readText, scratch, start, until } from "../../support/cli.js";
import { findTool } from "../../support/tools.js";
import { playTyped } from "./sessions.js";

const SAMPLE = readText(ROOT, "test/commands/play/sample-game.txt").trim().split("\n");
const PLAY_SAMPLE = "play --deal test/commands/play/sample-deal.yaml";
const ANSWERED = /^(Action \(D or P\):|Color:|Value:|) ?(\w{1,2})$/;
const TYPED = SAMPLE.flatMap((line) => ANSWERED.exec(line)?.[2] ?? []);
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

function playDeal(deal, answers, flags = "", files = {}) {
  const cwd = scratch({ "deal.yaml": deal, ...files });
  return cli(`play --deal deal.yaml --seed 1 ${flags}`.trim(), {
    cwd,
    input: `${answers.replaceAll(" ", "\n")}\n`,
  }).then((result) => ({ ...result, cwd }));
}

test.each([
  ["as they stand", TYPED.join("\n")],
  ["in lower case, with stray spaces and CRLF", TYPED.map((answer) => `  ${answer.toLowerCase()} \r\n`).join("")],
])("the sample's inputs, %s, give the sample's output word for word", async (_, input) => {
  const { code, stdout, stderr } = await cli(PLAY_SAMPLE, { input });
  expect(linesOf(stdout)).toEqual(linesOf(SAMPLE.map((line) => line.replace(ANSWERED, "$1")).join("\n")));
  expect([code, stderr]).toEqual([0, ""]);
});

test("it asks again until an answer is valid, and repeats the turn for a card that is not held or does not play", async () => {
  const { code, stdout } = await playDeal("hands: [B1 R2, G5]\ntop: R9", "1 five 5 2 A ABC AA BB P Y 3 P B 1 P R 2");
  expect(stdout.match(/how many players/g)).toHaveLength(4);
  expect(stdout.match(/exactly two characters/g)).toHaveLength(2);
  expect(stdout).toMatch(
    /do not have that card[\s\S]*AA: \* B1 R2[\s\S]*cannot be played[\s\S]*AA: \* B1 R2[\s\S]*AA: B1 UNO!/,
  );
  expect([code, linesOf(stdout).at(-1)]).toEqual([0, "The input has ended, so the game stops here."]);
});

test("two players cannot have the same initials, nor a computer's", async () => {
  const { stdout } = await playTyped("hands: [B1, G5, Y2]\ntop: R9", ["3", "AA", "aa", "C1", "BB"], ["first"]);
  expect(stdout).toMatch(/Another player is AA[^\n]*\nAnother player is C1[^\n]*\nBB: G5\nC1: Y2/);
});

test.each([
  [["P", "B", "03"], "B3"],
  [["P", "B3"], "B3"],
  [["P", "B", "b3"], "B3"],
  [["b3"], "B3"],
  [["play blue 3"], "B3"],
  [["P", "blue", "skip"], "BS"],
  [["P", "w", "4", "R"], "W+4 red"],
  [["w4", "R"], "W+4 red"],
  [["P", "w", "w", "G"], "W green"],
])("the answers %j play %s", async (answers, top) => {
  const { stdout } = await playTyped("rules: classic\nhands: [B3 BS W W+4, G5]\ntop: B9", [
    "2",
    "AA",
    "BB",
    ...answers,
  ]);
  expect(stdout).toContain(`Up: ${top}\n`);
  expect(stdout).not.toMatch(/Invalid|do not have/);
});

test("a complaint is about what was typed", async () => {
  const { stdout } = await playTyped("hands: [B3, G5]\ntop: B9", ["2", "AA", "BB", "P", "w", "4", "P", "X", "\x1b"]);
  expect(stdout).toMatch(/W\+4 is not in the hand[\s\S]*No card has the color "X" and the value "\\u001b"/);
  expect(stdout).not.toContain("B7");
});

test("help and quit work at every question", async () => {
  const answers = ["help", "2", "?", "AA", "BB", "HELP", "P", "help", "quit", "B", "3"];
  const { stdout } = await playTyped("hands: [B3, G5]\ntop: B9", answers);
  expect(stdout.match(/D draws a card/g)).toHaveLength(4);
  expect(stdout).not.toMatch(/Invalid|exactly two|Wins/);
  expect(linesOf(stdout).at(-1)).toBe("You have left the game.");
});

test("sesame asks for a colour, a target, a drawn card and UNO, and keeps the computer's cards hidden", async () => {
  const deal = "rules: sesame\nhands: [W G+2, Y6 Y7, B6 B7]\ntop: R5\npile: [R1, R2, R3, R4, Y1, Y2, Y3, G1, G2]";
  const { stdout } = await playDeal(deal, "3 ME P W G N P G +2 2 D K", "--opponent first --opponent first");
  expect(stdout).toMatch(
    /C1: \(2 cards\)[\s\S]*New color[\s\S]*Call UNO[\s\S]*did not call UNO[\s\S]*Target \(1 for C1 or 2 for C2\)[\s\S]*C2 must take 2 cards\./,
  );
  expect(stdout).not.toMatch(/[YB][67]/);
  expect((await playDeal("rules: sesame\nhands: [B1, G2]\ntop: R5\npile: [R1]", "2 AA BB D P Y")).stdout).toMatch(
    /Play or keep R1[\s\S]*Up: R1/,
  );
});

test("classic offers a challenge, and a saved game replays", async () => {
  const deal = "rules: classic\nhands: [B1, R9 W+4 G2]\ntop: R5\nturn: 1\npile: [Y1, Y2, Y3, Y4]";
  const files = { "bluffer.js": bot('return "W+4 blue";') };
  const { stdout, cwd } = await playDeal(deal, "2 ME C P B 1", "--opponent bluffer.js --save game.jsonl", files);
  expect(stdout).toMatch(
    /a bluff if its player still had a red card.*you take 6[\s\S]*C to challenge[\s\S]*a bluff[\s\S]*GAME OVER\*\*\*\nME Wins!\nME scores 21 points/,
  );
  expect(await cli("replay game.jsonl", { cwd })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/ME Wins![\s\S]*agrees with the record/),
  });
});

test.each([
  ["for (;;);", /C1 forfeits the game, because it ran out of time/, 300],
  ['throw new Error("boom");', /C1 forfeits the game, because it crashed.*boom/, 60_000],
])("an opponent that does %s forfeits", async (body, words, limit) => {
  const { code, stdout } = await playDeal(
    "hands: [B1, G2]\ntop: R5\nturn: 1",
    "2 ME",
    `--opponent bad.js --move-timeout ${limit}`,
    { "bad.js": bot(body) },
  );
  expect([code, stdout]).toEqual([0, expect.stringMatching(words)]);
});

test("--seed repeats a deal, and the computer's moves", async () => {
  const play = async (seed) =>
    (await cli(`play --seed ${seed} --opponent random`, { input: `2\nME\n${"D\n".repeat(20)}` })).stdout;
  const first = await play(1);
  expect(await play(1)).toBe(first);
  expect(await play(2)).not.toBe(first);
});

test("Ctrl-C exits cleanly", async () => {
  const { child, seen, done } = start("play --opponent hard", { input: null });
  await until(() => seen.stdout.includes("how many players"));
  child.kill("SIGINT");
  expect(await done).toMatchObject({ code: 130, stderr: "" });
});

test.skipIf(!findTool("python3")).each([
  ["", true],
  ["1", false],
])("in a terminal, with NO_COLOR=%j, cards are coloured: %s", (NO_COLOR, isColored) => {
  const stdout = printedInTerminal(PLAY_SAMPLE, {
    input: `${TYPED.join("\n")}\n`,
    env: { ...process.env, NO_COLOR, TERM: "xterm" },
  });
  expect([stdout.includes("MG Wins!"), stdout.includes("\x1b[1;94mB7")]).toEqual([true, isColored]);
});
