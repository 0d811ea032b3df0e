// Looks for the switches under which a sample of a program's games has the fewest differences.
import type { Rules, SwitchName } from "../../../core/index.js";
import { follow } from "../following/follow.js";
import type { Habits } from "../following/habits.js";
import { type Difference, type TheirGame, totalWeight, type Wording } from "../game.js";
import {
  changedSettings,
  isIdle,
  isValid,
  type Setting,
  settingsToTry,
  settingText,
  type Variants,
} from "./settings.js";

/** Most switches show within so many steps, and are found there at little cost. */
const FIRST_STEPS = 300;
/** The kinds of difference that are looked into at a time, the commonest first. */
const MOST_KINDS = 20;
/** A difference may take a few more steps to show what it is. */
const STEPS_AFTER = 2;

/** Some settings cannot go with others, and are then tried with each of these. */
const CLASH_REPAIRS: readonly Setting[] = [
  ["opening", "any"],
  ["drawToMatch", false],
  ["drawAgain", false],
  ["mustPlayDrawn", false],
  ["playAnyAfterDraw", false],
  ["knockOutAt", 0],
];

/** The start of a game, as far as one difference. */
interface Witness {
  readonly game: TheirGame;
  readonly difference: Difference;
}

function firstGames(games: readonly TheirGame[], steps: number): TheirGame[] {
  let left = steps;
  return games.filter((game) => {
    const hasRoom = left > 0;
    left -= game.steps.length + 1;
    return hasRoom;
  });
}

/** The same function, worked out once for each game and key, for as long as the game is kept. */
function perGame<Key, Value>(make: (game: TheirGame, key: Key) => Value): (game: TheirGame, key: Key) => Value {
  const made = new WeakMap<TheirGame, Map<Key, Value>>();
  return (game, key) => {
    const values = made.get(game) ?? new Map<Key, Value>();
    made.set(game, values);
    if (!values.has(key)) values.set(key, make(game, key));
    return values.get(key) as Value;
  };
}

const cutAfter = perGame((game, steps: number) =>
  steps < game.steps.length ? { ...game, steps: game.steps.slice(0, steps), end: undefined } : game,
);

export class Search {
  /** Settings that some game speaks against, as text. */
  readonly refuted = new Set<string>();
  readonly differences = perGame((game, rules: Rules) => follow(game, rules, this.habits).differences);
  private settings: Setting[] = [];

  constructor(
    readonly variants: Variants,
    readonly habits: Habits,
    private readonly isKnown: (wording: Wording) => boolean,
  ) {}

  /** The best rules that can be reached from these, with no setting that explains nothing. */
  improve(from: Rules, games: readonly TheirGame[]): Rules {
    const { variants } = this;
    const refuted = changedSettings(from, variants.base).filter((setting) => this.refuted.has(settingText(setting)));
    let rules = refuted.reduce((left, [name]) => variants.without(left, name), from);
    if (!isValid(rules)) rules = variants.base;
    this.settings = settingsToTry(rules, games, this.habits);
    if (rules === variants.base) rules = this.changeOneByOne(rules, firstGames(games, FIRST_STEPS));
    for (let next: Rules | undefined = rules; next; next = this.changeTwo(rules, games)) {
      next = this.changeOneByOne(next, games);
      // The numbers that are worth trying depend on the other switches.
      do {
        rules = next;
        this.settings = settingsToTry(rules, games, this.habits);
        next = this.changeOneByOne(rules, games);
      } while (next !== rules);
    }
    return this.prune(rules, games);
  }

  /** The rules that differ from these in one switch, and if that cannot go with the rest, in one of `repairs` too. */
  neighbours(
    rules: Rules,
    isOpen = (_: SwitchName): boolean => true,
    repairs: readonly Setting[] = [],
  ): [Setting, Rules][] {
    return this.settings.flatMap((setting) => {
      const [name, value] = setting;
      if (rules[name] === value || !isOpen(name) || isIdle(name, rules)) return [];
      const other = this.variants.with(rules, setting);
      const allowed = repairs.filter((repair) => repair[0] !== name && !this.refuted.has(settingText(repair)));
      const ways = isValid(other) ? [other] : allowed.map((repair) => this.variants.with(other, repair));
      return ways.filter(isValid).map((way): [Setting, Rules] => [setting, way]);
    });
  }

  /** The weight of the differences that are not known. It gives up once that has passed `bound`. */
  cost(rules: Rules, games: readonly TheirGame[], bound = Number.POSITIVE_INFINITY): number {
    let cost = 0;
    for (const game of games) {
      cost += totalWeight(this.unknownIn(game, rules));
      if (cost > bound) break;
    }
    return cost;
  }

  private unknownIn(game: TheirGame, rules: Rules): Difference[] {
    return this.differences(game, rules).filter((difference) => !this.isKnown(difference));
  }

  shows({ game, difference }: Witness, rules: Rules): boolean {
    return this.differences(game, rules).some(({ what, step }) => what === difference.what && step === difference.step);
  }

  /** For each kind of difference, the game in which it comes soonest. */
  findWitnesses(rules: Rules, games: readonly TheirGame[]): Witness[] {
    const kinds = new Map<string, Witness & { times: number }>();
    for (const game of games) {
      for (const difference of this.unknownIn(game, rules)) {
        const kind = difference.wider?.at(-1) ?? difference.what;
        const old = kinds.get(kind);
        const sooner = old && old.difference.step <= difference.step ? old : { game, difference };
        kinds.set(kind, { ...sooner, times: (old?.times ?? 0) + 1 });
      }
    }
    const commonest = [...kinds.values()].sort((a, b) => b.times - a.times);
    return commonest.map(({ game, difference }) => ({
      difference,
      game: cutAfter(game, difference.step + 1 + STEPS_AFTER),
    }));
  }

  /** Whether the other rules do better on the games. They are given up as soon as they are clearly behind. */
  private isBetter(other: Rules, rules: Rules, games: readonly TheirGame[]): boolean {
    let [theirs, ours] = [0, 0];
    const least = this.cost(rules, games);
    for (const game of games) {
      theirs += this.cost(other, [game]);
      ours += this.cost(rules, [game]);
      if (theirs >= least || theirs > 1.5 * ours + 20) return false;
    }
    return true;
  }

  /** Of the changes to `from` that help the witness, the one that does best on all games, if any beats `rules`. */
  private bestChange(
    rules: Rules,
    from: Rules,
    witness: Witness,
    games: readonly TheirGame[],
    isOpen?: (name: SwitchName) => boolean,
  ): Rules {
    const own = Math.min(...[rules, from].map((some) => this.cost(some, [witness.game])));
    let best = rules;
    for (const [setting, other] of this.neighbours(from, isOpen, CLASH_REPAIRS)) {
      if (this.refuted.has(settingText(setting))) continue;
      if (this.cost(other, [witness.game]) < own && this.isBetter(other, best, games)) best = other;
    }
    return best;
  }

  /** Changes one switch at a time for as long as that helps. */
  private changeOneByOne(from: Rules, games: readonly TheirGame[]): Rules {
    let rules = from;
    for (const witness of this.findWitnesses(from, games).slice(0, MOST_KINDS))
      if (this.shows(witness, rules)) rules = this.bestChange(rules, rules, witness, games);
    return rules === from ? rules : this.changeOneByOne(rules, games);
  }

  /** Two switches at once, of which the first only changes a difference, or lets the second have an effect. */
  private changeTwo(rules: Rules, games: readonly TheirGame[]): Rules | undefined {
    const witnesses = this.findWitnesses(rules, games).slice(0, MOST_KINDS);
    if (witnesses.length === 0) return undefined;
    const few = firstGames(games, FIRST_STEPS);
    const tolerable = 1.25 * this.cost(rules, few) + 2;
    for (const [setting, first] of this.neighbours(rules, undefined, CLASH_REPAIRS)) {
      if (this.refuted.has(settingText(setting))) continue;
      const gainsEffect = (name: SwitchName): boolean =>
        (isIdle(name, rules) && !isIdle(name, first)) ||
        // A knock-out hides the cards that led to it.
        (setting[0] === "knockOutAt" && (name === "drawToMatch" || name === "unoPenalty"));
      for (const witness of witnesses) {
        const isChanged = !this.shows(witness, first) && this.cost(first, few, tolerable) <= tolerable;
        const best = this.bestChange(
          rules,
          first,
          witness,
          games,
          (name) => name !== setting[0] && (isChanged || gainsEffect(name)),
        );
        if (best !== rules) return best;
      }
    }
    return undefined;
  }

  /** Gives each switch the first value that does as well: the one that was given, or else in the order of `settings`. */
  private prune(from: Rules, games: readonly TheirGame[]): Rules {
    const { variants } = this;
    const least = this.cost(from, games);
    for (const [name, value] of changedSettings(from, variants.base).reverse()) {
      const own = this.settings.filter((setting) => setting[0] === name && !this.refuted.has(settingText(setting)));
      const place = own.findIndex((setting) => setting[1] === value);
      const earlier = own.slice(0, place < 0 ? own.length : place).map((setting) => variants.with(from, setting));
      const simpler = [variants.without(from, name), ...earlier].find(
        (rules) => isValid(rules) && this.cost(rules, games, least) <= least,
      );
      if (simpler) return this.prune(simpler, games);
    }
    return from;
  }
}
