import { existsSync } from "node:fs";
import { basename, dirname, extname, isAbsolute, join, resolve } from "node:path";
import { z } from "zod";
import {
  type Card,
  deckOf,
  findRuleSet,
  freezeRules,
  namedRules,
  parseCard,
  parseSwitchName,
  parseSwitchValue,
  RULE_SET_NAMES,
  RULE_SETS,
  type Rules,
  ruleFileIn,
  SWITCH_NAMES,
  withSettings,
  withWords,
} from "../../core/index.js";
import { checkFormat, type Data, readData, scalar } from "../../input/data-file.js";
import { quote } from "../../input/errors.js";
import { LIMITS } from "../../input/limits.js";
import { nearest } from "../../input/nearest.js";
import { parseCount } from "../../input/numbers.js";
import { oneLine } from "../../output/text.js";

const deckSchema = (key: string): z.ZodType =>
  z.union([z.array(z.string()), z.record(z.string(), z.string())], {
    error: `${key} must give the copies of each card, like {B1: 2, W: 4}, or list the cards, like [B1, B1, W].`,
  });

const OWN_KEYS = {
  format: z.unknown().optional(),
  name: scalar("name", (text) => oneLine(text, LIMITS.nameLength)).optional(),
  extends: scalar("extends", String).optional(),
  deck: deckSchema("deck").optional(),
  deckChanges: deckSchema("deckChanges").optional(),
  // So that the rules in a result can be saved as a rule file.
  changes: z.array(z.string(), "changes must be a list. Leave it out.").optional(),
};
const ruleFileSchema = z.looseObject(OWN_KEYS, 'rules must be "key: value" pairs, such as "extends: classic".');

function copiesIn(deck: Data | undefined): Map<Card, number> {
  const copies = new Map<Card, number>();
  for (const [key, part] of deck?.parts ?? []) {
    const isListed = typeof key === "number";
    const card = part.blame(() => parseCard(String(isListed ? part.value : key)));
    if (!isListed && copies.has(card)) part.refuse(`${card} is given twice. Keep one.`);
    const count = (): number => parseCount(String(part.value), `the copies of ${card}`, 0, LIMITS.deckCards);
    copies.set(card, isListed ? (copies.get(card) ?? 0) + 1 : part.blame(count));
  }
  return copies;
}

function settingsIn(data: Data): Record<string, unknown> {
  const ownKeys = Object.keys(OWN_KEYS);
  const settings: Record<string, unknown> = {};
  for (const [key, part] of data.parts) {
    if (ownKeys.includes(String(key))) continue;
    const guess = nearest(String(key), [...SWITCH_NAMES, ...ownKeys]) ?? "";
    if (ownKeys.includes(guess)) part.refuse(`unknown key ${quote(String(key))}. Did you mean "${guess}"?`);
    const name = parseSwitchName(String(key), ` in ${part.where}`);
    settings[name] = part.blame(() => parseSwitchValue(name, part.value));
  }
  return settings;
}

/** Without `extends` there is nothing to fall back on, so everything must be stated. */
function standaloneBase(data: Data, settings: Record<string, unknown>): Rules {
  const missing = [...SWITCH_NAMES, "deck"].find((key) => !data.parts.has(key));
  if (missing) data.refuse(`"extends" is missing. Add it, with one of ${RULE_SET_NAMES.join(", ")} or another file.`);
  return { ...RULE_SETS.simple.rules, ...settings, name: "custom" };
}

/** `chain` holds the rule files being read, outermost first. Paths in `path` are relative to its folder. */
function rulesReferredTo(data: Data, path: string, chain: readonly string[]): Rules {
  const text = String(data.value);
  const file = ruleFileIn(text);
  if (!file) return data.blame(() => namedRules(text));
  const target = isAbsolute(file.path) ? file.path : join(dirname(path), file.path);
  if (chain.includes(resolve(target))) data.refuse(`${target} extends itself. Extend a built-in rule set instead.`);
  if (chain.length >= LIMITS.ruleFiles) data.refuse(`over ${LIMITS.ruleFiles} files extend one another. Merge some.`);
  if (!existsSync(target)) data.refuse(`there is no file ${target}. Give its path from this file's folder.`);
  const base = readRuleFile(target, chain);
  return data.blame(() => withWords(base, file.words));
}

function rulesOfKeys(data: Data, path: string, chain: readonly string[], defaultName?: string): Rules {
  checkFormat(data);
  const given = data.check(ruleFileSchema);
  const settings = settingsIn(data);
  const base =
    given.extends === undefined ? standaloneBase(data, settings) : rulesReferredTo(data.at("extends"), path, chain);
  const ownDeck = given.deck ? copiesIn(data.at("deck")) : undefined;
  const changed = copiesIn(data.parts.get("deckChanges"));
  const deck = deckOf((card) => changed.get(card) ?? (ownDeck ? ownDeck.get(card) : base.deck[String(card)]) ?? 0);
  const name = given.name || defaultName;
  const changes = ownDeck || changed.size > 0 ? [...base.changes, "its own deck"] : base.changes;
  const rules = data.blame(() => withSettings({ ...base, deck, changes, name: name ?? base.name }, settings));
  if (name === undefined) return rules;
  // Results are labelled by name, so other rules must not pass for a built-in set.
  return freezeRules({ ...rules, name: findRuleSet(name) ? `${name} (${basename(path)})` : name, changes: [] });
}

function readRuleFile(path: string, chain: readonly string[]): Rules {
  return rulesOfKeys(readData(path, "rules"), path, [...chain, resolve(path)], basename(path, extname(path)));
}

/** The `rules` of a scenario in the file `path`: a name, a rule file, or what a rule file would hold. */
export function rulesIn(data: Data, path: string): Rules {
  return typeof data.value === "string" ? rulesReferredTo(data, path, []) : rulesOfKeys(data, path, []);
}

/** A rule set's name or a rule file's path, with any switches joined on. */
export function rulesNamed(text: string): Rules {
  const file = ruleFileIn(text);
  return file ? withWords(readRuleFile(file.path, []), file.words) : namedRules(text);
}
