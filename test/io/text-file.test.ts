import { join } from "node:path";
import { expect, test } from "vitest";
import { readLines, readText } from "../../src/io/text-file.js";
import { scratch } from "../support/cli.js";

const BLOCK = 64 * 1024;

test.each(["\n", "\r\n", "\r"])("a line end of %j counts once, wherever a block ends", (end) => {
  for (const length of [BLOCK - 2, BLOCK - 1, BLOCK, 3 * BLOCK - 1]) {
    const texts = ["x".repeat(length), "y".repeat(2 * BLOCK), "z"];
    const folder = scratch({ "lines.txt": texts.join(end) + end });
    expect([...readLines(join(folder, "lines.txt"), 4 * BLOCK)]).toEqual(
      texts.map((text, at) => ({ text, number: at + 1 })),
    );
  }
});

const fileOf = (content) => join(scratch({ file: content }), "file");

test("a byte order mark is dropped, and a character may lie across two blocks", () => {
  const text = `${"x".repeat(BLOCK - 4)}é\u2028y`;
  expect([...readLines(fileOf(`\ufeff${text}\n`), 2 * BLOCK)]).toEqual([{ text, number: 1 }]);
});

test("UTF-16 with its mark reads as UTF-8 does, in either byte order", () => {
  const text = `${"x".repeat(BLOCK / 2 - 2)}🂠 règles\nname: house\n`;
  const bytes = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
  expect(readText(fileOf(bytes), 2 * BLOCK)).toBe(text);
  expect(readText(fileOf(bytes.swap16()), 2 * BLOCK)).toBe(text);
});

test.each([
  ["Windows-1252", Buffer.from("name: règles\n", "latin1")],
  ["Windows-1252 in its last byte", Buffer.from("name: café", "latin1")],
  ["UTF-16 that is cut short", Buffer.from("\ufeffname: house\n", "utf16le").subarray(0, -1)],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0])],
  ["UTF-16 without its mark", Buffer.from("name: house\n", "utf16le")],
])("%s is refused, and not misread", (_, bytes) => {
  expect(() => readText(fileOf(bytes), BLOCK)).toThrow(/file is not UTF-8 text. Save it as UTF-8/);
});

test("a line past the limit is refused by its number", () => {
  expect(() => [...readLines(fileOf(`a\n\n${"x".repeat(3 * BLOCK)}`), BLOCK)]).toThrow(/line 3 is over the limit/);
});
