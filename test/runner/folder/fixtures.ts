// The files in test/fixtures/format-1 were written by the release that brought format 1. They must never be edited.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT, readText, scratch, withoutTiming } from "../../support/cli.js";
import { cli } from "../../support/in-process.js";

export function copyOfFixtures() {
  const cwd = scratch();
  cpSync(join(ROOT, "test/fixtures/format-1"), cwd, { recursive: true });
  return cwd;
}

const FORMS = {
  "a BOM": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replace(/\r?\n/g, "\r\n"),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
};

export async function expectSameHoweverSaved(file, line) {
  const cwd = copyOfFixtures();
  const text = readText(cwd, file);
  const read = async () => {
    const { code, stdout } = await cli(line, { cwd });
    return { code, stdout: withoutTiming(stdout) };
  };
  const clean = await read();
  expect(clean.code).toBe(0);
  const lowerCaseCards = (yaml) => yaml.replace(/\b([BGRY][\dSR+]|W\b)/g, (card) => card.toLowerCase());
  const pasted = (yaml) => yaml.replaceAll(" ", "\u00a0");
  for (const [form, save] of Object.entries(file.endsWith("yaml") ? { ...FORMS, lowerCaseCards, pasted } : FORMS)) {
    writeFileSync(join(cwd, file), save(text));
    expect(await read(), form).toEqual(clean);
  }
}
