import { expect, test } from "vitest";
import { bot, GOOD } from "../support/bots.js";
import { scratch } from "../support/cli.js";
import { cliJson } from "../support/in-process.js";

async function gamesOf(code, rules) {
  const { players, turns, problems } = await cliJson(
    `run bot.js heuristic --rules ${rules} --games 6 --workers 1 --seed 1`,
    {
      cwd: scratch({ "bot.js": code }),
    },
  );
  return { players, turns, problems };
}

const VANDAL = `
const kept = [];
function wreck(value, seen = new Set()) {
  if (Object(value) !== value || seen.has(value)) return;
  seen.add(value);
  const getters = Array.isArray(value) ? [] : Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {});
  for (const key of [...Object.keys(value), ...getters.filter((name) => !(name in Object.prototype))]) {
    if (typeof value[key] === "function") continue;
    wreck(value[key], seen);
    try { value[key] = 0; } catch {}
  }
  try { if (Array.isArray(value)) value.length = 0; } catch {}
}`;

test.each(["simple", "classic"])(
  "under %s, wrecking all that a bot is handed, now or later, changes no game",
  async (rules) => {
    const body =
      "const move = legal[0]; kept.push(view, legal); for (const thing of [rules, params, ...kept.slice(-4)]) wreck(thing); return move;";
    expect(await gamesOf(bot(body, VANDAL), rules)).toEqual(await gamesOf(bot(GOOD), rules));
  },
);

test("a move added to the list is still illegal", async () => {
  const { problems } = await gamesOf(bot("kept ??= legal[0]; legal.push(kept); return kept;", "let kept;"), "sesame");
  expect(problems).toMatchObject([{ kind: "illegal" }]);
});

test("a strategy's use of chance, or of sampled worlds, never changes the cards", async () => {
  const busy = `for (let n = rng.int(9); n > 0; n--) rng(); view.sample(rng).playOut({ choose: (_, moves) => moves[0] }); ${GOOD}`;
  expect(await gamesOf(bot(busy), "sesame")).toEqual(await gamesOf(bot(GOOD), "sesame"));
});

test("a player is created afresh for each game", async () => {
  const code = `export default { create() { let last = -1; return { choose(view, legal) {
    if (view.turns < last) throw new Error("an earlier game's player"); last = view.turns; return legal[0]; } }; } };`;
  expect((await gamesOf(code, "sesame")).problems).toEqual([]);
});
