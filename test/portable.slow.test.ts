import { expect, test } from "vitest";
import * as uno from "../dist/src/index.js";
import * as players from "../dist/src/players.js";
import { CHROMIUM, launchBrowser, watchedPage } from "./support/browser.js";
import { bundle, kilobytesWith } from "./support/bundled.mjs";
import { ROOT, readText } from "./support/cli.js";

const MODEL = readText(ROOT, "strategies/learned/classic-4.json");

/** Every built-in player, a tuned one and a model, in a match with an invented card, each with what it says. */
function playMatch({ createPlayer, createRng, createView, startGame, UnoHand }, players, model) {
  const rules = { extends: "classic", matchTo: 150, cards: { WH: { shuffleHands: true } }, deckChanges: { WH: 2 } };
  const { search, hard, ...quick } = players;
  const sources = [
    ...Object.keys(quick)
      .sort()
      .map((name) => quick[name]),
    ...[search, hard].map((strategy) => ({ strategy, params: { iterations: 20 } })),
    { format: 1, strategy: "easy", params: { slip: 0.5 } },
    model,
  ];
  const game = startGame({ rules, players: 3, seed: "Zoë" });
  const [rng, said] = [createRng(1), []];
  const note = (text) => said.push(typeof text === "function" ? text() : text);
  for (let step = 0; !game.isOver; step++) {
    const { seat, history, scores } = JSON.parse(JSON.stringify(game.view()));
    const { view, legal } = createView({ rules, players: 3, seat, history, scores });
    said.push(String(createPlayer(sources[step % sources.length], { rules, rng, note }).choose(view, legal)));
    game.play(said.at(-1));
  }
  const hand = new UnoHand();
  hand.insertOne(7, "red");
  return [said, game.scores, String(hand)];
}

/** React Native has no WebAssembly and no toSorted, and its compiler makes private fields ordinary ones. */
const asInReactNative = (code) =>
  `delete self.WebAssembly; delete Array.prototype.toSorted; ${code.replace(/#(?=[\w$])/g, "private_")}`;

const SETTINGS = {
  "with WebAssembly": {},
  "as in React Native": { change: asInReactNative },
  "where the page's policy forbids WebAssembly": { policy: "script-src blob:" },
};

test.skipIf(!CHROMIUM)("bundled into a web worker, the players make the moves that they make in Node", async () => {
  const program = bundle(
    ROOT,
    `import * as uno from "uno-arena"; import * as players from "uno-arena/players";
    let hasWebAssembly = true;
    try { new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)); } catch { hasWebAssembly = false; }
    postMessage([hasWebAssembly, (${playMatch})(uno, players, ${MODEL})]);`,
  );
  const expected = playMatch(uno, players, JSON.parse(MODEL));
  const browser = await launchBrowser();
  try {
    for (const [name, { change = String, policy }] of Object.entries(SETTINGS)) {
      const { page } = await watchedPage(browser);
      await page.setContent(policy ? `<meta http-equiv="Content-Security-Policy" content="${policy}">` : "");
      const answer = await page.evaluate((code) => {
        const worker = new Worker(URL.createObjectURL(new Blob([code])));
        return new Promise((resolve) => {
          worker.onmessage = worker.onerror = ({ data, message }) => resolve(data ?? message);
        });
      }, change(program));
      expect(answer, name).toEqual([name === "with WebAssembly", expected]);
    }
  } finally {
    await browser.close();
  }
});

test("an app pays for the networks only if it imports a player that has them", () => {
  expect(kilobytesWith(ROOT, "medium")).toBeLessThan(60);
  expect(kilobytesWith(ROOT, "hard")).toBeLessThan(265);
});
