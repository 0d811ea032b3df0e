// The settings that are worth trying on a program's games.
import {
  cardsInDeck,
  checkRules,
  freezeRules,
  hasCardsFor,
  perRules,
  RULE_SETS,
  type Rules,
  SWITCH_NAMES,
  type Switches,
  type SwitchName,
  switchNamed,
} from "../../../core/index.js";
import { unlessBadInput } from "../../../io/errors.js";
import { estimateRate } from "../../../stats/intervals.js";
import { cardsBeyond } from "../../shared/cards.js";
import { follow } from "../following/follow.js";
import type { Habits } from "../following/habits.js";
import { allCards, type Hands, type TheirGame } from "../game.js";

export type Value = Switches[SwitchName];
export type Setting = readonly [name: SwitchName, value: Value];

export const settingText = ([name, value]: Setting): string => `${name}=${value}`;

/** No table shows these, or the log's reader needs them beforehand. */
const UNSEEN: readonly SwitchName[] = ["maxPlayers", "openHands", "matchTo", "challengeShowsHand"];
/** These explain what a narrower switch does, and more that no game may have shown. The earlier one wins a tie. */
const SWEEPING: readonly SwitchName[] = ["numberFinish", "scoring", "unlimitedDeck", "maxTurns"];
const NARROWEST_FIRST = [...SWITCH_NAMES.filter((name) => ![...UNSEEN, ...SWEEPING].includes(name)), ...SWEEPING];

/**
 * An unlimited deck would excuse any card, so it must show about as many without a copy as it should, in the part of
 * each game that a real deck would last.
 */
function mayBeUnlimited(rules: Rules, games: readonly TheirGame[]): boolean {
  const deck = cardsInDeck(rules);
  let [seen, expected] = [0, 0];
  for (const { start, steps } of games) {
    const tables = [start, ...steps].flatMap(({ hands }) => (hands ? [allCards(hands)] : []));
    const cards = [start.top.card, ...tables.flatMap((held, index) => cardsBeyond(held, tables[index - 1] ?? []))];
    const left = { ...rules.deck };
    let spent = 0;
    for (const text of cards.slice(0, deck.length).map(String)) {
      expected += spent / deck.length;
      if (--left[text] < 0) seen++;
      if (left[text] === 0) spent += rules.deck[text];
    }
  }
  return seen >= expected / 3 - 1;
}

/** The share of missed calls that were noticed, and the ends of its interval. A rare slip is a fault, and no rule. */
function chancesOfNotice(rules: Rules, games: readonly TheirGame[], habits: Habits): number[] {
  const missedIn = ({ steps }: TheirGame): boolean => steps.some(({ move }) => move.card && move === move.withoutUno);
  const byChance = freezeRules({ ...rules, unoCaught: 50, unoPenalty: rules.unoPenalty || 2 });
  const readings = games.filter(missedIn).map((game) => follow(game, byChance, habits).follower.reading);
  const unnoticed = readings.flatMap((reading) => reading.unnoticed).length;
  const noticed = readings
    .flatMap(({ referee }) => referee.history("all"))
    .filter(({ type }) => type === "missed-uno").length;
  if (unnoticed <= noticed / 10) return [];
  const [n, y] = [noticed + unnoticed, noticed].map(BigInt);
  const { value, ci } = estimateRate({ n, x: n, xx: n, y, xy: y, yy: y });
  return [value, ...ci].map((share) => Math.min(99, Math.max(1, Math.round(100 * share))));
}

const largestHand = (hands: Hands = []): number => Math.max(0, ...hands.map(({ length }) => length));

function numbersToTry(name: SwitchName, rules: Rules, games: readonly TheirGame[], habits: Habits): number[] {
  const [min, max] = switchNamed(name).range as [number, number];
  if (name === "handSize") return games.map(({ start }) => Math.min(...start.hands.map(({ length }) => length)));
  if (name === "unoCaught") return [100, 0, ...chancesOfNotice(rules, games, habits)];
  if (name === "knockOutAt") {
    // A game's last draw knocks nobody out.
    const tables = games.flatMap(({ start, steps }) => [start, ...steps.slice(0, -1)]);
    const largest = tables.reduce((most, { hands }) => Math.max(most, largestHand(hands)), 0);
    return [0, largest + 1, largest + 2];
  }
  if (name !== "maxTurns") return Array.from({ length: Math.min(max, 7) - min + 1 }, (_, offset) => min + offset);
  // Any limit would explain a game's last difference, by ending the game there.
  const unfinished = games.filter(
    ({ steps, end }) => steps.at(-1)?.turn === null && (steps.at(-1)?.winner ?? end?.winner) == null,
  );
  // The shorter ones may have ended because nobody could move.
  const limits = unfinished
    .sort((a, b) => b.steps.length - a.steps.length)
    .slice(0, 3)
    .map((game) => follow(game, freezeRules({ ...rules, maxTurns: max }), habits).follower.referee.turns);
  // Without a limit, the last move may not have been read as a turn.
  return [...limits.flatMap((turns) => [turns, turns + 1]), RULE_SETS.classic.rules.maxTurns, max];
}

/** Every value of every switch that the games could show. */
export function settingsToTry(rules: Rules, games: readonly TheirGame[], habits: Habits): Setting[] {
  return NARROWEST_FIRST.filter((name) => hasCardsFor(name, rules)).flatMap((name) => {
    const { choices, range } = switchNamed(name);
    const isLimited = name === "unlimitedDeck" && !mayBeUnlimited(rules, games);
    // A W+4 that nothing shows to be barred is taken as free.
    const words = choices?.toSorted((a, b) => Number(b === "free") - Number(a === "free"));
    const values = range ? numbersToTry(name, rules, games, habits) : (words ?? (isLimited ? [false] : [true, false]));
    const isInRange = (value: unknown): boolean => !range || (Number(value) >= range[0] && Number(value) <= range[1]);
    return [...new Set<unknown>(values)].filter(isInRange).map((value): Setting => [name, value as Value]);
  });
}

/** The switches in which the rules differ from `base`. */
export const changedSettings = (rules: Rules, base: Rules): Setting[] =>
  SWITCH_NAMES.flatMap((name): Setting[] => (rules[name] === base[name] ? [] : [[name, rules[name]]]));

/** Whether the switch can have no effect under these rules. */
export const isIdle = (name: SwitchName, rules: Rules): boolean =>
  switchNamed(name).requires?.test({ ...rules }) === false;

/** Whether the switches can go together. */
export const isValid = perRules(
  (rules) =>
    unlessBadInput(() => {
      checkRules(rules, []);
      return true;
    }) ?? false,
);

/** A rule set costs its lookup tables, so the same switches give the same object. */
export class Variants {
  private readonly made = new Map<string, Rules>();

  constructor(readonly base: Rules) {
    this.made.set("", base);
  }

  with(rules: Rules, [name, value]: Setting): Rules {
    const draft = { ...rules, [name]: value };
    const key = String(changedSettings(draft, this.base));
    if (!this.made.has(key)) this.made.set(key, freezeRules(draft));
    return this.made.get(key) as Rules;
  }

  /** With this switch as it was given. */
  without(rules: Rules, name: SwitchName): Rules {
    return this.with(rules, [name, this.base[name]]);
  }
}
