// Rules from what a rule file holds, whether that was read from a file or given as an object.
import { InputError, quote } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { nearest } from "../../io/nearest.js";
import { type CardDefinitions, type HasCards, parseCard } from "../cards/card-table.js";
import type { Card, CardDefinition } from "../cards/cards.js";
import { checkInventedKinds, parseDefinition, parseFace } from "../cards/definition.js";
import {
  buildDeck,
  changesBetween,
  findRuleSet,
  freezeRules,
  RULE_SET_NAMES,
  RULE_SETS,
  type Rules,
} from "./rule-sets.js";
import { namedRules, parseCopies, withSettings } from "./settings.js";
import {
  parseSwitchName,
  parseSwitchValue,
  SWITCH_DEFAULTS,
  SWITCH_NAMES,
  SWITCHES,
  type Switches,
} from "./switches.js";

type Copies = Readonly<Record<string, number>> | readonly string[];

/** What a rule file holds. A view's `rules` will do too. */
export interface RuleFile extends Partial<Switches> {
  readonly extends?: string;
  readonly name?: string;
  readonly cards?: Readonly<Record<string, CardDefinition>>;
  readonly deck?: Copies;
  readonly deckChanges?: Copies;
  /** Differences that `verify` accepts. */
  readonly known?: readonly string[];
}

/** A name such as "classic+stacking", what a rule file holds, or a view's `rules`. The last type fits imported JSON. */
export type GivenRules = string | RuleFile | { readonly extends: string };

/** Where the rules were written. */
export interface RulesOrigin {
  /** The place of the part at this path, as in "house.yaml, line 3". An object has none. */
  placeOf(path: readonly PropertyKey[]): string | undefined;
  /** The rules that `extends` names. */
  baseOf(text: string): Rules;
  /** Whether games will be dealt, so that a card is of no use outside the deck. A file's always are. */
  readonly isForDealing?: boolean;
  /** A file's name with and without its ending. */
  readonly file?: { readonly name: string; readonly stem: string };
}

export const IN_MEMORY: RulesOrigin = { placeOf: () => undefined, baseOf: namedRules };

/** `changes` is there so that the rules in a result can be saved as a rule file. Only `verify` reads `known`. */
const OWN_KEYS = ["format", "name", "extends", "cards", "deck", "deckChanges", "changes", "known"];

class PlacedError extends InputError {}

export const isPairs = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

class RulesReader {
  constructor(
    private readonly given: Readonly<Record<string, unknown>>,
    private readonly origin: RulesOrigin,
  ) {}

  read(): Rules {
    const { given } = this;
    const settings = this.settings();
    const extended = this.text("extends");
    this.checkChanges(extended);
    const base = extended === undefined ? this.standaloneBase(settings) : this.origin.baseOf(extended);
    const cards = this.cards(base);
    const ownDeck = given.deck === undefined ? undefined : this.copies("deck", { cards });
    const changed = this.copies("deckChanges", { cards });
    const copiesOf = (card: Card): number =>
      changed.get(card) ?? (ownDeck ? ownDeck.get(card) : base.deck[String(card)]) ?? 0;
    const hasOwnDeck = ownDeck !== undefined || changed.size > 0 || cards !== base.cards;
    const changes = hasOwnDeck ? [...base.changes, "its own deck"] : base.changes;
    const name = this.text("name")?.replace(/\s+/g, " ").slice(0, LIMITS.nameLength) || this.origin.file?.stem;
    const draft = { ...base, cards, deck: buildDeck(copiesOf, { cards }), changes, name: name ?? base.name };
    const rules = this.at([], () => withSettings(draft, settings));
    return name === undefined ? rules : this.named(rules);
  }

  /** Results are labelled by name, so other rules must not pass for a built-in set. */
  private named(rules: Rules): Rules {
    const { name } = rules;
    const { file } = this.origin;
    const namesake = findRuleSet(name);
    if (file) return freezeRules({ ...rules, name: namesake ? `${name} (${file.name})` : name, changes: [] });
    const stated = Array.isArray(this.given.changes) ? this.given.changes.map(String) : [];
    return freezeRules({
      ...rules,
      changes: stated.length > 0 || !namesake ? stated : changesBetween(namesake, rules),
    });
  }

  private checkChanges(extended: string | undefined): void {
    const { changes = [] } = this.given;
    if (changes === "" || (Array.isArray(changes) && (changes.length === 0 || extended === undefined))) return;
    this.refuse(
      ["changes"],
      'changes sets nothing: it only labels saved rules. Write a switch as a key, like "handSize: 7".',
    );
  }

  private settings(): Record<string, unknown> {
    const settings: Record<string, unknown> = {};
    for (const [key, value] of Object.entries(this.given)) {
      if (OWN_KEYS.includes(key) || value === undefined) continue;
      // An app may state its rules at every move, and guessing took half the time of reading them.
      const guess = key in SWITCHES ? key : (nearest(key, [...SWITCH_NAMES, ...OWN_KEYS]) ?? "");
      if (OWN_KEYS.includes(guess)) this.refuse([key], `unknown key ${quote(key)}. Did you mean "${guess}"?`);
      const place = this.origin.placeOf([key]);
      const name = parseSwitchName(key, place ? ` in ${place}` : "");
      settings[name] = this.at([key], () => parseSwitchValue(name, value));
    }
    return settings;
  }

  /** Without `extends` everything must be stated, except for the switches that have a default. */
  private standaloneBase(settings: Record<string, unknown>): Rules {
    const isMissing = (key: string): boolean => this.given[key] === undefined && !(key in SWITCH_DEFAULTS);
    if ([...SWITCH_NAMES, "deck"].some(isMissing))
      this.refuse([], `"extends" is missing. Add it, with one of ${RULE_SET_NAMES.join(", ")} or another file.`);
    return { ...RULE_SETS.simple.rules, ...settings, name: "custom" };
  }

  private cards(base: Rules): CardDefinitions {
    const { cards: given, deck, deckChanges } = this.given;
    if (given === undefined || given === "") return base.cards;
    if (!isPairs(given)) this.refuse(["cards"], 'cards must give the effects of each face, like {"+5": {draw: 5}}.');
    const own = new Map<string, CardDefinition>();
    for (const [key, effects] of Object.entries(given)) {
      const face = this.at(["cards", key], () => parseFace(key));
      if (own.has(face)) this.refuse(["cards", key], `${face} is defined twice. Keep one.`);
      const atEffect = <Result>(effect: string, read: () => Result): Result => this.at(["cards", key, effect], read);
      own.set(
        face,
        this.at(["cards", key], () => parseDefinition(face, effects, atEffect)),
      );
      const isForDealing = this.origin.file ?? this.origin.isForDealing;
      if (isForDealing && deck === undefined && deckChanges === undefined && !(face in base.cards)) {
        const card = face.startsWith("W") ? face : `R${face}`;
        this.refuse(["cards", key], `the deck has no ${face}. Add copies, like deckChanges: {${card}: 2}.`);
      }
    }
    if (own.size === 0) return base.cards;
    const cards = { ...base.cards, ...Object.fromEntries(own) };
    this.at(["cards"], () => checkInventedKinds(cards));
    return cards;
  }

  private copies(key: "deck" | "deckChanges", known: HasCards): Map<Card, number> {
    const given = this.given[key] ?? [];
    const isListed = Array.isArray(given);
    if (typeof given !== "object" || Object.values(given).some((part) => typeof part === "object")) {
      const how = "must give the copies of each card, like {B1: 2, W: 4}, or list the cards, like [B1, B1, W].";
      this.refuse([key], `${key} ${how}`);
    }
    const copies = new Map<Card, number>();
    for (const [index, value] of isListed ? given.entries() : Object.entries(given)) {
      this.at([key, index], () => {
        const card = parseCard(String(isListed ? value : index), known);
        if (!isListed && copies.has(card)) throw new InputError(`${card} is given twice. Keep one.`);
        copies.set(card, isListed ? (copies.get(card) ?? 0) + 1 : parseCopies(card, value));
      });
    }
    return copies;
  }

  private text(key: string): string | undefined {
    const value = this.given[key];
    if (typeof value === "object") this.refuse([key], `${key} must be a single value, not a list or a set of keys.`);
    return value === undefined ? undefined : String(value);
  }

  private refuse(path: readonly PropertyKey[], message: string): never {
    const place = this.origin.placeOf(path);
    throw new PlacedError(place ? `${place}: ${message}` : message);
  }

  /** Runs `read`, and puts the part's place before any complaint that has none yet. */
  private at<Result>(path: readonly PropertyKey[], read: () => Result): Result {
    try {
      return read();
    } catch (error) {
      if (error instanceof InputError && !(error instanceof PlacedError)) this.refuse(path, error.message);
      throw error;
    }
  }
}

export function defineRules(given: unknown, origin = IN_MEMORY): Rules {
  if (isPairs(given)) return new RulesReader(given, origin).read();
  const place = origin.placeOf([]);
  throw new InputError(`${place ? `${place}: ` : ""}rules must be "key: value" pairs, such as "extends: classic".`);
}
