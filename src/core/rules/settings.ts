import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { suggest } from "../../io/nearest.js";
import { parseCount } from "../../io/numbers.js";
import { findCard, parseCard } from "../cards/card-table.js";
import type { Card } from "../cards/cards.js";
import { keepingRules } from "./kept-rules.js";
import { buildDeck, findRuleSet, freezeRules, isFrozenRules, RULE_SET_NAMES, type Rules } from "./rule-sets.js";
import { parseSwitchName, parseSwitchValue, SWITCH_NAMES, type Switches } from "./switches.js";
import { checkRules, hasCardsFor } from "./validate.js";

/** Switches as a user gave them: names and values are yet to be checked. */
export type Settings = Readonly<Record<string, unknown>>;

/** Switches, and copies of cards as in `{ "deck.W": 8 }`. */
export type SwitchSettings = Partial<Switches> & { readonly [card: `deck.${string}`]: number };

/** The card's text in a name such as `deck.W+4`. */
const cardIn = (name: string): string | undefined => /^deck\.(.*)$/i.exec(name)?.[1].trim().toUpperCase();

/** A switch's name, checked, or `deck.` and a card, which can be checked only against some rules. */
function parseSettingName(name: string): string {
  const card = cardIn(name);
  return card === undefined ? parseSwitchName(name) : `deck.${card}`;
}

export function parseCopies(card: Card, value: unknown): number {
  return parseCount(String(value), `the copies of ${card}`, 0, LIMITS.deckCards);
}

/** Whether the rules have the cards that the setting is about. */
export function isSettingFor(name: string, rules: Rules): boolean {
  const card = cardIn(name);
  return card === undefined ? hasCardsFor(parseSwitchName(name), rules) : findCard(card, rules) !== undefined;
}

/** Reads `handSize=7` words. A bare name, as in `classic+stacking`, means true. */
export function parseSettings(words: readonly string[]): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const word of words) {
    const [typed, ...rest] = word.split("=");
    const name = parseSettingName(typed.trim());
    const value = rest.length === 0 ? "true" : rest.join("=");
    if (name in settings && settings[name] !== value) {
      throw new InputError(`${name} is set to both ${quote(settings[name])} and ${quote(value)}. Keep one.`);
    }
    settings[name] = value;
  }
  return settings;
}

export function withSettings(base: Rules, settings: Settings): Rules {
  const given = Object.entries(settings);
  if (given.length === 0 && isFrozenRules(base)) return base;
  const switches: Record<string, unknown> = {};
  const copies = new Map<Card, number>();
  for (const [name, value] of given) {
    const text = cardIn(name);
    const card = text === undefined ? undefined : parseCard(text, base);
    if (card) copies.set(card, parseCopies(card, value));
    else switches[name] = parseSwitchValue(parseSwitchName(name), value);
  }
  const copiesOf = (card: Card): number => base.deck[String(card)] ?? 0;
  const changed = SWITCH_NAMES.filter((name) => name in switches && switches[name] !== base[name]);
  const news = [
    ...changed.map((name) => [name, switches[name]]),
    ...[...copies].filter(([card, count]) => count !== copiesOf(card)).map(([card, count]) => [`deck.${card}`, count]),
  ];
  const kept = base.changes.filter((change) => !news.some(([name]) => change.startsWith(`${name}=`)));
  const deck = copies.size === 0 ? base.deck : buildDeck((card) => copies.get(card) ?? copiesOf(card), base);
  const rules = { ...base, ...switches, deck, changes: [...kept, ...news.map((pair) => pair.join("="))] };
  checkRules(rules, changed);
  return freezeRules(rules);
}

/** Splits at each + that joins on a switch, and not at one in a card such as `deck.W+4`. */
const wordsIn = (text: string): string[] => text.split(/\+(?!\d)/);

/** Joins on switches, which become part of the name: `classic+stacking`. */
export function withWords(base: Rules, words: readonly string[]): Rules {
  if (words.length === 0) return base;
  const name = [base.name, ...words.map((word) => word.trim())].join("+");
  return freezeRules({ ...withSettings(base, parseSettings(words)), name, changes: [] });
}

/** A built-in rule set with any switches joined on: `sesame`, `classic+stacking+handSize=5`. */
export const namedRules = keepingRules((text) => {
  const [name, ...words] = wordsIn(text);
  const base = findRuleSet(name.trim());
  if (!base) throw new InputError(`unknown rule set ${quote(name)}. ${suggest(name, RULE_SET_NAMES)}`);
  return withWords(base, words);
});

/** Splits `house.yaml+stacking` into the file and the switches joined on. Gives undefined for a rule set's name. */
export function ruleFileIn(text: string): { path: string; words: string[] } | undefined {
  const match = /^(.+\.(?:ya?ml|json))((?:\+[^+/\\]*)*)$/i.exec(text.trim());
  if (match) return { path: match[1], words: wordsIn(match[2]).slice(1) };
  return /[/\\]/.test(text) ? { path: text.trim(), words: [] } : undefined;
}
