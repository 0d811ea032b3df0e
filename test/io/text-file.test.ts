import { join } from "node:path";
import { expect, test } from "vitest";
import { readLines } from "../../src/io/text-file.js";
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
