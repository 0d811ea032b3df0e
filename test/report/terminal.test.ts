import { expect, test } from "vitest";
import { tableText } from "../../src/report/terminal.js";

test.each([
  ["plain", 5],
  ["名前", 4],
  ["ＢＯＴ", 6],
  ["e\u0301", 1],
  ["👩‍👩‍👧", 2],
])("%s takes %i columns of a table", (name, columns) => {
  const [line] = tableText(
    {
      head: [],
      rows: [
        [name, "1"],
        ["12345678", "2"],
      ],
      textColumns: 1,
    },
    "",
  ).split("\n");
  expect(line).toBe(`${name}${" ".repeat(10 - columns)}1`);
});
