import { expect, test } from "vitest";
import { playTyped, sitAtWeb } from "./sessions.js";

const dealOf = (change, hands, rest = "pile: [Y1, Y2, Y3, Y4, Y6]") =>
  `rules: classic+${change}\nhands: [${hands}]\ntop: R9\n${rest}`;
const told = ({ story }, count) => story.slice(-count).map(({ text }) => text);
/** It never jumps in, and never goes on. */
const reluctant = (game) => (game.referee.isAskedInSecret ? game.legal.at(-1) : game.legal[0]);

test("in the console a person jumps in, and lays several cards", async () => {
  const deal = dealOf("jumpIn+playSeveral", "R5 G5 B5 B1 B2, Y7 Y8, G5 G1 G2");
  const { stdout } = await playTyped(deal, ["3", "AA", "BB", "CC", "R5", "B1", "G5", "K", "Y"]);
  expect(stdout).toMatch(/Action \(P to play another 5 or K to keep your cards\): \nThat card cannot be played!/);
  expect(stdout).toMatch(/Jump in with G5 \(Y or N\): \nCC jumps in!\n\nUp: G5\nAA: \*/);
});

test("the console shows who has left, and the places", async () => {
  const deal = dealOf("handSize=1+playOn+knockOutAt=4", "R+2, B1 B2, R1, G1 G2");
  const { stdout } = await playTyped(deal, ["4", "AA", "BB", "CC", "DD", "R+2", "R1"]);
  expect(stdout).toMatch(
    /AA goes out, in first place\.[\s\S]*BB holds too many cards, and is knocked out in fourth place/,
  );
  expect(stdout).toContain("AA: (out, place 1)\nBB: (out, place 4)\nCC: * R1");
  expect(stdout).toContain("AA Wins!\nFirst place: AA\nSecond place: CC\nThird place: DD\nFourth place: BB\n");
});

test("after a draw the console offers what the rules allow", async () => {
  const deal = dealOf("drawAgain+playAnyAfterDraw", "R1 B2 B3, G1 G2");
  const { stdout } = await playTyped(deal, ["2", "AA", "BB", "D", "D", "R1"]);
  expect(stdout).toMatch(/\(P to play a card, D to draw again or K to keep your cards\): \nAA draws Y2\.[\s\S]*Up: R1/);
});

test("in the browser a person is asked to jump in only where that differs from their turn", async () => {
  const ask = async (hands) => (await (await sitAtWeb(dealOf("jumpIn", hands, "turn: 1"))).send("wait")).scene;
  expect(await ask("R5 B1 B2, R5 G1 G2")).toMatchObject({ phase: "turn", legal: ["R5", "draw"] });
  expect((await ask("RS B1 B2, RS G1 G2")).question.buttons).toEqual([
    ["RS", "Jump in!"],
    ["pass", "Not now"],
  ]);
});

test("in the browser a person lays several cards, and is asked only while they hold another", async () => {
  const { move } = await sitAtWeb(dealOf("playSeveral", "R5 G5 B1 B2, Y7 Y8"));
  expect((await move("R5")).scene.question.text).toBe("Play another 5, or end your turn.");
  expect((await move("B1")).problem).toBe("Only another 5 can follow. Play one, or press End my turn.");
  const { scene } = await move("G5");
  expect([scene.phase, ...told(scene, 1)]).toEqual(["wait", "You add green 5 (Baby Bear)."]);
});

test.each([
  ["RS", "RS"],
  ["R5", "G5"],
])("after the person's %s, a computer that passes up its %s looks like one that has none", async (card, held) => {
  const replies = async (other) => {
    const deal = dealOf("jumpIn+playSeveral", `${card} B1 B2, ${other} Y5 Y8`);
    const { move, send } = await sitAtWeb(
      deal,
      undefined,
      (game) => game.legal.find((one) => `${one}` === "Y5") ?? reluctant(game),
    );
    const all = [await move(card), await send("wait")];
    return all.map(({ scene }) => ({ ...scene, at: scene.at.moves }));
  };
  expect(await replies(held)).toEqual(await replies("G1"));
});

test("the browser tells of a knock-out", async () => {
  const { scene } = await (await sitAtWeb(dealOf("handSize=2+knockOutAt=5", "R+2 B1 B2, Y7 Y8 Y9"))).move("R+2");
  expect(scene.ending.text).toMatch(/^The computer was knocked out/);
  expect(scene.houseRules).toBe("A player who holds 5 cards is knocked out.");
});
