import { expect, test } from "vitest";
import { verify } from "../../../dist/src/index.js";
import { expectRefusal } from "../../support/in-process.js";

const adapter = (words) => `cmd:node test/commands/verify/programs/adapter.mjs ${words}`;

test("a correct engine gets no finding, and is tried with illegal moves and an empty pile", async () => {
  const { games, causes, coverage } = await verify({ source: adapter("classic"), games: 14, seed: 1 });
  expect({ games, causes }).toEqual({ games: 14, causes: [] });
  expect(Object.keys(coverage.met)).toEqual(
    expect.arrayContaining(["refusing a second draw in one turn", "a reshuffle", "a draw with nothing left to draw"]),
  );
});

test("another rule is found and named", async () => {
  const { causes } = await verify({ source: adapter("sesame+drawCardsOn=match"), rules: "sesame", games: 9, seed: 1 });
  expect(causes).toMatchObject([{ fix: "drawCardsOn=match" }]);
});

test("an adapter that never gives a table is bad input", () =>
  expectRefusal(["verify", "cmd:echo hello"], /gave no first table.*"hello".*stderr/));

test("a misspelt key in an answer is refused", () => {
  const table = JSON.stringify({ hands: [["R1"], ["G3"]], top: "R5", turn: 0, legals: ["R1"] });
  return expectRefusal(["verify", `cmd:echo '${table}'`], /unknown key "legals". Did you mean "legal"\?/);
});
