import { join } from "node:path";
import { expect, test } from "vitest";
import { saveGamesTo } from "../../../src/commands/play/saving.js";
import { cli, scratch } from "../../support/cli.js";
import { INVENTED, sitAtWeb } from "./sessions.js";

const storyOf = ({ scene }) => scene.story.map(({ text }) => text).join("\n");

test("a call holds through the computer's turn, and lapses when the hand grows", async () => {
  const { send, move } = await sitAtWeb("rules: sesame\nhands: [R1 R2 R3, R4 R+1 Y7 Y6]\ntop: R5\npile: [B1]");
  expect((await send("uno")).problem).toMatch(/a card that leaves you with one/);
  expect((await move("R1")).scene.uno).toBe("due");
  await send("uno");
  expect((await send("wait")).scene.uno).toBe("called");
  expect(storyOf(await move("R2"))).toContain("You call UNO!");

  const hit = await sitAtWeb("rules: sesame\nhands: [R1 R2, R+1 Y7 Y6]\ntop: R5\nturn: 1");
  await hit.send("uno");
  expect((await hit.send("wait")).scene.uno).toBe(null);
});

test("a call is too late once the card has gone, even if the penalty leaves two cards again", async () => {
  const { send, move } = await sitAtWeb("rules: { extends: sesame, unoPenalty: 1 }\nhands: [R1 R2, Y6 Y7]\ntop: R5");
  const { at } = (await send("look")).scene;
  await move("R1");
  expect(await send("uno", { at })).toMatchObject({
    problem: expect.stringMatching(/^Too late/),
    scene: { uno: "due" },
  });
  expect((await send("uno")).scene.uno).toBe("called");
});

test.each([
  ["classic", "Take 4 cards or challenge"],
  ["classic+stacking", "Take 4 cards, challenge or pass them on with a draw card of your own"],
])("under %s a challenge is explained, in the words of the buttons", async (rules, choices) => {
  const { send, move } = await sitAtWeb(`rules: ${rules}\nhands: [B1 W+4, W+4 G4 G6]\ntop: R5\nturn: 1`);
  expect((await send("wait")).scene.question).toEqual({
    text: `${choices}?`,
    help: expect.stringMatching(/bluff if the computer still had a red card.*takes the 4 cards.*you take 6/),
    buttons: [
      ["challenge", "Challenge"],
      ["accept", "Take 4"],
    ],
  });
  for (const refused of ["draw", "B1"]) expect((await move(refused)).problem).toBe(`${choices} first.`);
  expect(storyOf(await move("challenge"))).toContain("the card was fair: the computer had no red card");
});

test("a missed call after a card that takes its colour with it is not put down to a second-to-last card", async () => {
  const { send, move } = await sitAtWeb(`rules: ${INVENTED}\nhands: [RD R1 R2 B3, Y6 Y7]\ntop: R5\npile: [G1, G2]`);
  const { at } = (await send("look")).scene;
  expect(storyOf(await move("RD"))).toContain("You did not call UNO before going down to one card.");
  expect((await send("uno", { at })).problem).toMatch(/^Too late! .* a card that leaves you with one/);
});

test("a match waits at the end of a hand until the person asks for the next", async () => {
  const { send, move } = await sitAtWeb(`rules: ${INVENTED}\nhands: [R1, Y6 Y7]\ntop: R5`);
  expect((await send("look")).scene.pauseAt).toBe(null);
  await move("R1");
  const { story, pauseAt } = (await send("look")).scene;
  expect(story[pauseAt].type).toBe("hand-end");
  expect((await send("next-hand")).scene.pauseAt).toBe(null);
});

test("a page that is behind is told so, and can still save the game that it saw end", async () => {
  const { session, send, move } = await sitAtWeb("hands: [R1, Y6]\ntop: R5");
  const { at } = (await move("R1")).scene;
  const fresh = (await send("start", { opponent: 0 })).scene.at;
  expect((await send("move", { at: { ...at, moves: 0 }, move: "R1" })).problem).toMatch(/moved on/);
  expect([session.savedGame(at.game), session.savedGame(fresh.game)]).toEqual([
    expect.stringContaining('"win"'),
    undefined,
  ]);
});

test("replay shows a game that was played out before one that was abandoned", async () => {
  const path = join(scratch(), "games.jsonl");
  const { send, move } = await sitAtWeb("hands: [R1, Y6]\ntop: R5", saveGamesTo(path, expect.unreachable));
  await send("start", { opponent: 0 });
  await move("R1");
  await send("start", { opponent: 0 });
  expect((await cli(["replay", path])).stdout).toMatch(/^Game 1,[\s\S]*person Wins!/);
});
