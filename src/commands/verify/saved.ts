// The rule file of --save: the rules that a program plays, and the differences that no switch explains.
import { createHash } from "node:crypto";
import { stringify } from "yaml";
import {
  changesBetween,
  hasCardsFor,
  parseSettings,
  parseSwitchValue,
  RULE_SETS,
  type Rules,
  type SwitchName,
} from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { writeAtomically } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { checkNotInputs, checkOutputFile } from "../../io/overwriting.js";
import { readText } from "../../io/text-file.js";
import { flowYaml } from "../scenario/writing.js";
import { changedSettings, isIdle } from "./inference/settings.js";
import type { VerifyResult } from "./result.js";

/** It holds the checksum of the rest, so that a file with a user's edits is not saved over. */
const FIRST_LINE = "# Saved by uno-arena verify";
const KIND = { what: "a rule file", start: new RegExp(`^\\W*${FIRST_LINE}`) };

const firstLineFor = (body: string): string =>
  `${FIRST_LINE} (${createHash("sha256").update(body).digest("hex").slice(0, 8)}).\n`;

/** The file stands alone, as the one that the check began with may be replaced by it. */
function ruleLines(rules: Rules, { causes }: VerifyResult): string[] {
  const distance = (base: Rules): number => changesBetween(base, rules).length;
  const [base] = Object.values(RULE_SETS)
    .map((set) => set.rules)
    .sort((a, b) => distance(a) - distance(b));
  const switches = changedSettings(rules, base).flatMap(([name, value]) => {
    const { alternatives = [] } = causes.find(({ fix }) => fix?.startsWith(`${name}=`)) ?? {};
    const doubt = alternatives.length > 0 ? ` # or ${alternatives.join(" or ")}: the games cannot tell` : "";
    return isIdle(name, rules) || !hasCardsFor(name, rules) ? [] : `${name}: ${value}${doubt}`;
  });
  const cards = Object.keys({ ...base.deck, ...rules.deck }).filter((card) => base.deck[card] !== rules.deck[card]);
  return [
    `extends: ${base.name}`,
    ...switches,
    ...(Object.keys(rules.cards).length > 0 ? [`cards: ${flowYaml(rules.cards)}`] : []),
    ...(cards.length > 0
      ? [`deckChanges: ${flowYaml(Object.fromEntries(cards.map((card) => [card, rules.deck[card] ?? 0])))}`]
      : []),
  ];
}

function savedText(given: Rules, result: VerifyResult): string {
  const { causes, known, untested = [] } = result;
  const settings = Object.entries(parseSettings(causes.flatMap(({ fix }) => fix ?? [])));
  const values = settings.map(([name, value]) => [name, parseSwitchValue(name as SwitchName, value)]);
  const lines = [...known, ...causes.filter(({ fix }) => !fix)].map(
    ({ what }) => `  - ${stringify(what, { lineWidth: 0 }).trim()}`,
  );
  const body = [
    "format: 1",
    ...ruleLines({ ...given, ...Object.fromEntries(values) }, result),
    ...(untested.length > 0
      ? [`# The games could not settle these, so they are unchanged: ${untested.join(", ")}.`]
      : []),
    ...(lines.length > 0
      ? ["", "# Differences that no switch explains. Delete a line, and verify fails on it again.", "known:", ...lines]
      : []),
    "",
  ].join("\n");
  return firstLineFor(body) + body;
}

/** Refuses, before any work is done, a path where something would be lost, and gives the function that writes. */
export function rulesWriter(
  path: string,
  inputs: readonly string[],
  overwrite: boolean,
): (given: Rules, result: VerifyResult) => void {
  if (!/\.ya?ml$/i.test(path))
    throw new InputError(`--save writes YAML. Give it a name such as engine.yaml, not ${path}.`);
  checkNotInputs([path], inputs);
  function check(): void {
    if (!checkOutputFile(path, KIND) || overwrite) return;
    const text = readText(path, LIMITS.dataFileBytes);
    const body = text.slice(text.indexOf("\n") + 1);
    if (text !== firstLineFor(body) + body)
      throw new InputError(
        `${path} has been edited since verify saved it. Choose another name, or add --overwrite to drop the edits.`,
      );
  }
  check();
  return (given, result) => {
    check();
    writeAtomically(path, savedText(given, result));
  };
}
