import { expect, test } from "vitest";
import { parseData } from "../../src/io/data-file.js";

const parse = (...lines) => parseData(lines.join("\n"), "a.yaml", "rules");

test("an alias means the last anchor before the place where it is written", () => {
  const { value } = parse("- &hand [&card R2, *card]", "- &card R7", "- *hand", "- *card");
  expect(value).toEqual([["R2", "R2"], "R7", ["R2", "R2"], "R7"]);
});

test("a merge yields to the mapping's own keys, and to the merges before it", () => {
  const { value } = parse("- &a {x: 1, y: 1}", "- &b {y: 2, z: 2}", "- {x: 0, <<: [*a, *b]}", "- {<<: *b, z: 3}");
  expect(value.slice(2)).toEqual([
    { x: "0", y: "1", z: "2" },
    { y: "2", z: "3" },
  ]);
});

test("every scalar stays as it was typed", () => {
  const { value } = parse("a: [+2, Y, 010, null, !!int 5, ' x ']", "b:", "? c");
  expect(value).toEqual({ a: ["+2", "Y", "010", "null", "5", "x"], b: "", c: "" });
});

test("each part knows its line, across documents and aliases", () => {
  const data = parse("a: 1", "---", "list: &list", "  - x", "  - y", "again: *list");
  const paths = [[0], [1, "list"], [1, "list", 1], [1, "again", 1], [1, "list", "absent"]];
  expect(paths.map((path) => data.at(...path).where)).toEqual([1, 3, 5, 6, 3].map((line) => `a.yaml, line ${line}`));
});

test.each([300, 900, 1500, 4000])("%i levels of nesting are refused by the limit", (levels) => {
  expect(() => parse("a:", ` ${"[".repeat(levels)}${"]".repeat(levels)}`)).toThrow(/line 2: this is nested past/);
});

const MERGE_BOMB = Array.from({ length: 9 }, (_, at) => `- &a${at + 1} {<<: [${Array(20).fill(`*a${at}`)}]}`);

test.each([
  [["a: 1", "b: *c"], /line 2: the alias "c" has no anchor/],
  [["a: &c 1", "---", "b: *c"], /line 3: the alias "c" has no anchor/],
  [["a: 1", "a: 2"], /line 2: "a" is given twice/],
  [["a: &k b", "b: 1", "*k : 2"], /line 3: "b" is given twice/],
  [["a: 1", "[b]: 2"], /line 2: this cannot be a key/],
  [["a: &a [1]", "<<: *a"], /line 2: << takes in "key: value" pairs/],
  [["a: &a {<<: *a}"], /line 1: this is nested past the limit of 20/],
  [[`a: &a ${"[".repeat(12)}${"]".repeat(12)}`, `b: ${"[".repeat(12)}*a${"]".repeat(12)}`], /line 2: this is nested/],
  [["- &a0 {}", ...MERGE_BOMB], /line 6: the file is over the limit of 200,000 values/],
])("%j is refused", (lines, message) => expect(() => parse(...lines)).toThrow(message));
