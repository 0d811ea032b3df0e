// Every parser of ours gives a value or a clear error, whatever it is handed.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judgeAnswer } from "../../src/bots/answer.js";
import { readProgramDeclaration } from "../../src/bots/declaration.js";
import { findStrategies } from "../../src/bots/naming.js";
import { checkParams } from "../../src/bots/params.js";
import { moveInReply, parseHello } from "../../src/bots/protocol.js";
import { parseStrategyText, singleValues } from "../../src/bots/strategy-text.js";
import { catalog } from "../../src/catalog.js";
import { serveRequests } from "../../src/commands/env/wire.js";
import { listNames } from "../../src/commands/find/names.js";
import { Query } from "../../src/commands/find/query.js";
import { GameRow, Header } from "../../src/commands/find/rows.js";
import { parseScenarios } from "../../src/commands/scenario/file.js";
import { runScenario } from "../../src/commands/scenario/run.js";
import { knownLookup } from "../../src/commands/verify/findings/known.js";
import { follow } from "../../src/commands/verify/following/follow.js";
import { ANY_HABITS } from "../../src/commands/verify/following/habits.js";
import { parseGame } from "../../src/commands/verify/log/line.js";
import { Reader } from "../../src/commands/verify/reader.js";
import { parseMove } from "../../src/core/game/move.js";
import { parseCard } from "../../src/core/index.js";
import { namedRules } from "../../src/core/rules/settings.js";
import { createPlayer, createRng, createView, openModel, run, startGame } from "../../src/index.js";
import { parseData } from "../../src/io/data-file.js";
import { InputError, unlessBadInput } from "../../src/io/errors.js";
import { formatCount, parseCount, parseFraction } from "../../src/io/numbers.js";
import { readKnown } from "../../src/io/rule-files/known.js";
import { rulesNamed } from "../../src/io/rule-files/rule-file.js";
import { readModelFile } from "../../src/learning/model/model-file.js";
import { parseAddress } from "../../src/runner/queue/address.js";
import { readRecords } from "../../src/runner/records/record-file.js";
import { findReplayMismatch } from "../../src/runner/records/replay.js";
import { sealedLine } from "../../src/runner/records/sealed-file.js";
import { dealt } from "../core/random-games.js";
import { ROOT, readJson, readText, scratch } from "../support/cli.js";
import { effort } from "../support/effort.js";

const folder = scratch();
const PIECES =
  'B 7 W +4 + red @ 2 no-uno draw , . e k % - = : / cmd: search iterations classic stacking handSize __proto__ " { [ \\ redis:// .json'.split(
    " ",
  );
const texts = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.array(fc.constantFrom(...PIECES, " ", "\0", "\n"), { maxLength: 7 }).map((pieces) => pieces.join("")),
);

/** `good` is an input that must be read, since a parser that refuses everything would pass the rest. */
async function expectValueOrClearError(inputs, read, numRuns, good) {
  await read(good);
  let refusals = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      expect(error.message).toMatch(/^[\s\S]{20,900}[.?]$/);
      refusals++;
    }
  });
  await fc.assert(property, { numRuns: effort(Math.ceil(numRuns / 12), numRuns) });
  expect(refusals).toBeGreaterThan(0);
}

test.each([
  ["cards", parseCard, "B7"],
  ["moves", parseMove, "W red"],
  ["counts", (text) => parseCount(text, "--games", 1, 1e12), "100k"],
  ["rates", (text) => parseFraction(text, "--target", 0, 1), "50%"],
  ["rule names", (text) => namedRules(`classic+${text}`), "stacking"],
  ["strategy names", (text) => findStrategies(text, { catalog, folder, warn() {} }), "search:iterations=2"],
  ["queue URLs", parseAddress, "redis://:a%25b@host/1"],
])("%s", (_, read, good) => expectValueOrClearError(texts, read, 2000, good));

test("conditions of find", () => {
  const words = fc.constantFrom(
    ..."turns winner won seat_1 max_hand nonsense this null true 0 1.5 1e999 'a' ' and or not ( ) [ ] . , ? : = == < >= + - * / % ! ~ ** ?? && constructor".split(
      " ",
    ),
  );
  const row = new GameRow(
    new Header("game,turns,winner,winner_seat,seat_0,seat_1,max_hand_0,max_hand_1"),
    "0,9,a,0,a,b,7,",
  );
  const job = { entrants: [{ label: "a" }, { label: "b" }], rules: [] };
  const names = listNames(job, [{ name: "max_hand", of: "player", splits: false }], 2);
  const read = (text) => {
    const match = new Query({ where: text, sort: text, names, shown: [], seats: 2 }).match(row);
    expect(match === undefined || Number.isFinite(match.key)).toBe(true);
  };
  const phrases = fc.array(words, { maxLength: 7 }).map((list) => list.join(" "));
  return expectValueOrClearError(fc.oneof(texts, phrases, phrases), read, 3000, "turns > 1");
});

test("requests to env", () => {
  const bytes = fc.array(fc.oneof(fc.constantFrom(0, 0, 4, 82, 83), fc.nat(255)));
  const perform = ({ type }) => expect(["reset", "step", "deal"]).toContain(type);
  const games = { frame: { bytes: Buffer.alloc(0) }, perform };
  const read = (list) => serveRequests({}, games, [Buffer.from(list)], { write() {} });
  return expectValueOrClearError(bytes, read, 1000, [83, 4, 0, 0, 0, 7, 0, 0, 0]);
});

test("a count that we print reads back as itself", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e12 }), (count) => parseCount(formatCount(count), "", 1, 1e12) === count),
  );
});

test("a program's first line", () => {
  const hellos = fc.record({ protocol: fc.oneof(fc.constant(2), fc.jsonValue()), fields: fc.jsonValue() });
  fc.assert(
    fc.property(fc.oneof(texts, fc.json(), hellos.map(JSON.stringify)), (line) => {
      const hello = parseHello(line);
      return hello === undefined || hello.severity === "load" || hello.fields.every((name) => typeof name === "string");
    }),
  );
  expect(parseHello('{"protocol": 2, "fields": ["view"]}')).toEqual({ fields: ["view"] });
});

test("bots' replies and answers", () => {
  const state = dealt(namedRules("classic"), 3, 0);
  const isVerdict = (answer) => answer.kind === "illegal" || String(parseMove(String(answer))) === String(answer);
  fc.assert(
    fc.property(texts, (line) => isVerdict(moveInReply(line))),
    { numRuns: 2000 },
  );
  fc.assert(
    fc.property(fc.oneof(texts, fc.anything({ withBigInt: true, withNullPrototype: true })), (answer) =>
      isVerdict(judgeAnswer(state, answer)),
    ),
    { numRuns: 2000 },
  );
});

const spliced = (text) =>
  fc
    .tuple(fc.nat(text.length), fc.nat(6), texts)
    .map(([at, dropped, added]) => text.slice(0, at) + added + text.slice(at + dropped));

test("scenario files", () => {
  const sample = readText(ROOT, "test/fixtures/format-1/scenario.yaml");
  const path = join(ROOT, "test/fixtures/format-1/fuzzed.yaml");
  return expectValueOrClearError(
    fc.noBias(spliced(sample)),
    (text) => parseScenarios(parseData(text, path, "a scenario"), path).map((scenario) => runScenario(scenario)),
    1000,
    sample,
  );
});

test("lines of another program's log", () => {
  const [, sample] = readText(ROOT, "test/fixtures/verify-log-1.jsonl").split("\n");
  const rules = namedRules("classic");
  const reader = new Reader(rules);
  const fields = JSON.parse(sample);
  const values = fc.oneof(
    fc.jsonValue(),
    texts,
    fc.nat(2),
    fc.constantFrom("W", "draw", "accept", [[], []], ["R0", "R0"]),
  );
  const keys = fc.constantFrom(
    ...Object.keys({ ...fields, ...fields.steps[0] }),
    "deal",
    "discards",
    "match",
    "refused",
  );
  const changed = fc.tuple(keys, values, fc.boolean()).map(([key, value, isInStep]) =>
    JSON.stringify({
      ...fields,
      ...(isInStep ? { steps: [{ ...fields.steps[0], [key]: value }] } : { [key]: value }),
    }),
  );
  const read = (line) =>
    follow(
      parseGame(line, reader, () => false),
      rules,
      ANY_HABITS,
      true,
    ).differences;
  return expectValueOrClearError(fc.oneof(spliced(sample), changed), read, 500, sample);
});

/** The object with the value at any one place in it replaced, or left out. */
function withAnyValue(sample, likely = []) {
  const pathsIn = (value) =>
    Object.entries(value).flatMap(([key, part]) => [
      [key],
      ...(Object(part) === part ? pathsIn(part).map((path) => [key, ...path]) : []),
    ]);
  const values = fc.oneof(
    fc.jsonValue().filter((value) => !JSON.stringify(value).includes("toString")),
    texts,
    fc.integer({ min: -1, max: 12 }),
    fc.constantFrom(undefined, ...likely),
  );
  return fc.tuple(fc.noBias(fc.constantFrom(...pathsIn(sample))), values).map(([path, value]) => {
    const copy = structuredClone(sample);
    path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
    return copy;
  });
}

const damaged = (text) => fc.oneof(fc.noBias(spliced(text)), withAnyValue(JSON.parse(text)).map(JSON.stringify));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describe.each(["learning", "model-format-2"])("the model in %s", (fixture) => {
  const { training, ...model } = readJson(ROOT, "test/fixtures", fixture, "model.json");
  const game = startGame({ rules: "classic+matchTo=500", seed: 1 });
  const ask = (stored) => {
    const values = openModel(stored).evaluator(game.view().rules).values(game.view(), game.legalMoves());
    expect(values.filter((value) => !(value >= 0 && value <= 1))).toEqual([]);
  };
  const text = JSON.stringify(model);

  test("as a file", () =>
    expectValueOrClearError(damaged(text), (given) => ask(readModelFile(saved("model.json", given))), 300, text));

  test("as parsed JSON", () => expectValueOrClearError(withAnyValue(model), ask, 600, model));
});

test("tuned files, and the rules that they bring", () => {
  const text = readText(ROOT, "docs/examples/app/easy.json");
  const read = (given) => run({ strategies: [saved("tuned.json", given), "first"], games: 2, seed: 1, workers: 1 });
  return expectValueOrClearError(damaged(text), read, 300, text);
});

test("rule files that invent cards", () => {
  const text = readText(ROOT, "docs/examples/no-mercy.yaml").replace(/^#.*\n/gm, "");
  const read = (given) => startGame({ rules: saved("rules.yaml", given), seed: 1 });
  return expectValueOrClearError(fc.noBias(spliced(text)), read, 600, text);
});

test("a rule file's known differences", () => {
  const sample = readText(ROOT, "test/fixtures/verify-saved-1/engine.yaml");
  const withAnyList = fc
    .oneof(fc.jsonValue(), fc.array(texts))
    .map((known) => `extends: classic\nknown: ${JSON.stringify(known)}`);
  const read = (text) => {
    const path = saved("engine.yaml", text);
    rulesNamed(path);
    const { known } = readKnown(path);
    for (const what of known) expect(knownLookup(known)({ what })).toHaveLength(1);
  };
  return expectValueOrClearError(fc.oneof(fc.noBias(spliced(sample)), withAnyList), read, 300, sample);
});

test("what a strategy declares, and the values that are typed for it", () => {
  const params = {
    style: { default: "calm", choices: ["calm", "a,b"] },
    rate: { default: 0.1, min: 0.001, max: 1, log: true },
    depth: { default: 2, min: 1, max: 9, type: "integer", fixed: true },
  };
  const read = ([declared, typed]) => {
    // These messages are stored as part of a fault's, which has no full stop.
    const { specs } = unlessBadInput(() => readProgramDeclaration({ params: declared })) ?? { specs: {} };
    const text = `bot:style=${typed}`;
    checkParams(
      "bot",
      specs,
      singleValues(
        parseStrategyText(text, (name) => name === "bot"),
        text,
      ),
    );
  };
  const inputs = fc.oneof(fc.tuple(withAnyValue(params), fc.constant("calm")), fc.tuple(fc.constant(params), texts));
  return expectValueOrClearError(inputs, read, 2000, [params, '"a,b"']);
});

test.each(["snapshot", "history"])("a %s for createView", (kind) => {
  const { options } = readJson(ROOT, "test/fixtures/release-2/views.json")[kind];
  const read = (given) => {
    const { view, legal } = createView(given);
    expect(legal).toContain(createPlayer("heuristic", { rules: view.rules, rng: createRng(1) }).choose(view, legal));
    view.sample(createRng(1)).playOut({ choose: (_, moves) => moves[0] });
  };
  return expectValueOrClearError(
    withAnyValue(options, ["W", "W+4 red", "R5", "jump", "swap", []]),
    read,
    3000,
    options,
  );
});

test("records, damaged or sealed around any content", () => {
  const [rules, game] = readText(ROOT, "test/fixtures/format-1/run/games.jsonl").split("\n");
  const { format: _, checksum: __, type, ...fields } = JSON.parse(game);
  const values = fc.oneof(fc.jsonValue(), texts, fc.nat(12), fc.array(texts));
  const resealed = fc
    .tuple(fc.constantFrom(...Object.keys(fields), "position", "fault"), values)
    .map(([key, value]) => sealedLine(type, { ...fields, [key]: value }));
  const read = (line) => {
    writeFileSync(join(folder, "record"), `${rules}\n${line}\n${sealedLine("end", { games: 1 })}`);
    for (const stored of readRecords(join(folder, "record"))) findReplayMismatch(stored.rules, stored.record);
  };
  return expectValueOrClearError(fc.oneof(spliced(game), resealed), read, 1000, game);
});
