import { expect, test } from "vitest";
import { run } from "../../dist/src/index.js";

/** The games of a bot whose `choose` also gets what `create` was given. */
async function gamesOf(choose, rules = "sesame") {
  const bot = { name: "bot", create: (context) => ({ choose: (view, legal) => choose(view, legal, context) }) };
  const { players, turns, problems } = await run({ strategies: [bot, "heuristic"], rules, games: 6, seed: 1 });
  return { players, turns, problems };
}

const takeFirst = (_view, legal) => legal[0];

function wreck(value, seen = new Set()) {
  if (Object(value) !== value || seen.has(value)) return;
  seen.add(value);
  const getters = Array.isArray(value) ? [] : Object.getOwnPropertyNames(Object.getPrototypeOf(value) ?? {});
  for (const key of [...Object.keys(value), ...getters.filter((name) => !(name in Object.prototype))]) {
    if (typeof value[key] === "function") continue;
    wreck(value[key], seen);
    Reflect.set(value, key, 0);
  }
  if (Array.isArray(value)) Reflect.set(value, "length", 0);
}

test.each(["simple", "classic"])(
  "under %s, wrecking all that a bot is handed, now or later, changes no game",
  async (rules) => {
    const untouched = await gamesOf(takeFirst, rules);
    const kept = [];
    const vandal = (view, legal, context) => {
      const [move] = legal;
      kept.push(view, legal);
      for (const thing of [context.rules, context.params, ...kept.slice(-4)]) wreck(thing);
      return move;
    };
    expect(await gamesOf(vandal, rules)).toEqual(untouched);
  },
);

test("a move added to the list is still illegal", async () => {
  let kept;
  const { problems } = await gamesOf((_view, legal) => {
    kept ??= legal[0];
    legal.push(kept);
    return kept;
  });
  expect(problems).toMatchObject([{ kind: "illegal" }]);
});

test("a strategy's use of chance, or of sampled worlds, never changes the cards", async () => {
  const busy = (view, legal, { rng }) => {
    for (let draws = rng.int(9); draws > 0; draws--) rng();
    view.sample(rng).playOut({ choose: takeFirst });
    return legal[0];
  };
  expect(await gamesOf(busy)).toEqual(await gamesOf(takeFirst));
});

test("a player is created afresh for each game", async () => {
  const ends = [];
  const create = () => {
    const player = { choose: takeFirst, end: () => ends.push(player) };
    return player;
  };
  await run({ strategies: [{ create }, "first"], games: 6, seed: 1 });
  expect([ends.length, new Set(ends).size]).toEqual([6, 6]);
});
