import { join } from "node:path";
import { build } from "rolldown";
import { expect, test } from "vitest";
import * as core from "../../src/core.js";
import { CHROMIUM, launchBrowser, watchedPage } from "../support/browser.js";
import { ROOT } from "../support/cli.js";

function playMatch({ startGame, createRng, UnoHand }) {
  const rules = { extends: "classic", matchTo: 100, cards: { WH: { shuffleHands: true } }, deckChanges: { WH: 2 } };
  const game = startGame({ rules, players: 3, seed: "Zoë" });
  const rng = createRng(1);
  const sampled = game.view().sample(rng).view(1).hand.join();
  game.playOut({ choose: (_, legal) => (rng() < 0.8 ? legal[0] : rng.pick(legal)) });
  const hand = new UnoHand();
  hand.insertOne(7, "red");
  return [game.winner, game.turns, game.scores, sampled, String(hand)];
}

test.skipIf(!CHROMIUM)("the core, bundled, plays the same game in Chromium as in Node", async () => {
  const input = join(ROOT, "dist/src/core.js");
  const { output } = await build({ input, platform: "browser", write: false, output: { format: "iife", name: "uno" } });
  const browser = await launchBrowser();
  try {
    const { page, seen } = await watchedPage(browser);
    await page.addScriptTag({ content: output[0].code });
    expect(await page.evaluate(`(${playMatch})(uno)`)).toEqual(playMatch(core));
    expect(seen.errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
