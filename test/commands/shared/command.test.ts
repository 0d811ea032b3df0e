// Nothing that a user wrote is ignored, whichever function or command it is given to.
import { expect, test } from "vitest";
import * as api from "../../../dist/src/index.js";
import { expectRefusal } from "../../support/in-process.js";

const FUNCTIONS =
  `addToLadder analyze check checkBaseline compare createEnv find removeFromLadder replay report run runScenarios
  saveBaseline showLadder sweep tournament train tune verify`.split(/\s+/);

test.each(FUNCTIONS)("%s refuses a key that it does not know", async (name) => {
  await expect(async () => Reflect.get(api, name)({ tableTop: 4 })).rejects.toThrow(`${name} has no option "tableTop"`);
});

test("a key that is undefined says nothing, and a second object of options is refused", async () => {
  const options = { strategies: ["first", "random"], games: 2, seed: 1 };
  expect((await api.run({ ...options, tableTop: undefined })).games).toBe(2);
  await expect(api.run(options, { rules: "classic" })).rejects.toThrow(/takes one object of options/);
});

test.each([
  ["tournament first random saver --seats 3", /no flag "--seats"/],
  ["play --record game.jsonl", /no flag "--record"/],
  ["verify --log games.jsonl", /no flag "--log"/],
  ["run first random --strategies saver", /no flag "--strategies"/],
  ["compare first random saver", /unknown argument: saver/],
  ["ladder show here there", /unknown argument: there/],
  ["list strategies", /unknown argument: strategies/],
  ["play --rules simple --rules sesame", /one rule set/],
  ["play --port 1", /--port is for the browser game/],
  ["find here --ascending", /--ascending needs something to order by/],
  ["analyze here --bom", /--bom needs a folder/],
  ["analyze here --overwrite", /--overwrite has nothing to replace/],
  ["analyze here --game 0 --games 5", /Give one/],
  ["run first random --out here --resume --overwrite", /Give one/],
  [
    "run first random --queue redis://127.0.0.1:1 --workers 2",
    /--workers would do nothing. Give it to uno-arena worker/,
  ],
  ["run first random --queue redis://127.0.0.1:1 --concurrency 2", /--concurrency would do nothing/],
  ['run first random --rules {"extends":"classic","cards":{"A":{}}}', /the deck has no A. Add copies/],
  ["verify games.jsonl --move-timeout 50", /--move-timeout would do nothing/],
  ["env --python-path --rules classic", /takes no other flag/],
])("%s is refused", (line, message) => expectRefusal(line, message));
