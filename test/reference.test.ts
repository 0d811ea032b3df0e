import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { referencePage } from "../scripts/reference-page.mjs";
import { ROOT, readText, scratch } from "./support/cli.js";
import { cliJson } from "./support/in-process.js";

test("docs/reference.md is what npm run reference writes", async () => {
  expect(readText(ROOT, "docs/reference.md")).toBe(await referencePage());
});

test("the reference has every column that a run writes", async () => {
  const cwd = scratch();
  await cliJson("run first random --games 4 --seed 1 --by opening_wilds --out .", { cwd });
  const page = readText(ROOT, "docs/reference.md");
  const files = readdirSync(cwd).filter((name) => name.endsWith(".csv"));
  expect(files).toHaveLength(6);
  for (const file of files) {
    const [section] = page.split("\n### ").filter((text) => new RegExp(`^${file} of .*\\brun\\b`).test(text));
    const names = [...section.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name.replace(/[A-Z]+/, "\\w+"));
    const described = new RegExp(`^(${names.join("|")}|opening_wilds_\\d)(_low|_high)?$`);
    const columns = readText(cwd, file).split("\r\n")[0].split(",");
    expect(columns.filter((column) => !described.test(column))).toEqual([]);
  }
});
