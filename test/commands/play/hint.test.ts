import { expect, test } from "vitest";
import { WebSession } from "../../../dist/src/commands/play/web/web-session.js";
import { namedRules, parseCard } from "../../../dist/src/core/index.js";

async function hintAgainst(name, hands, kind = "builtin") {
  const rules = namedRules("sesame");
  const opponent = { name, entrant: { source: { kind, name }, params: {} } };
  const position = {
    hands: hands.map((hand) => hand.split(" ").map((card) => parseCard(card))),
    top: parseCard("R5"),
    discards: [],
    pile: [],
    turn: 0,
    direction: 1,
  };
  const session = new WebSession({ rules, seed: "1", position }, [opponent]);
  const { scene } = await session.answer({ type: "start", opponent: 0 });
  const { text } = (await session.answer({ type: "hint", at: scene.at })).hint;
  return { text, percent: Number(/about (\d+)%/.exec(text)[1]) };
}

const EVEN = ["R1 B2 G3 Y4 B6", "Y1 Y2 G6 G7 B7"];

test("the hint's chance is against the opponent at the table, whom it names", async () => {
  const [easy, hard] = [await hintAgainst("easy", EVEN), await hintAgainst("hard", EVEN)];
  expect(easy.text).toMatch(/to win against easy is about/);
  expect(easy.percent).toBeGreaterThan(hard.percent + 10);
});

test("it gives nothing of the hidden cards away, and says when it has not asked the opponent", async () => {
  const hint = await hintAgainst("bot.js", EVEN, "file");
  expect(hint.text).toMatch(/against a strong player/);
  expect(await hintAgainst("bot.js", [EVEN[0], "W W W W Y+2"], "file")).toEqual(hint);
});
