// Holds the rules that were worked out against every game: what each setting explains, and what speaks against it.
import type { Rules, SwitchName } from "../../../core/index.js";
import { Tally } from "../findings/tally.js";
import { type Difference, type Entry, type TheirGame, totalWeight, type Wording } from "../game.js";
import type { Search } from "./search.js";
import { changedSettings, type Setting, settingText } from "./settings.js";

/** A difference may show so many steps late, and leave a follower unsure for as many. */
const STEPS_LATE = 2;

/** A setting, and what the games say of it. */
export interface Claim {
  readonly setting: Setting;
  /** The same rules without it. */
  readonly without: Rules;
  /** The differences that it explains. */
  readonly explained: Tally;
  /** Other settings in its place, with their rules, that have done as well in every game so far. */
  rivals: [Setting, Rules][];
}

const isSame = (a: Difference, b: Difference): boolean => a.step === b.step && a.what === b.what;

/** Whether the first has all that is wrong in the second, and more. */
function isWorse(a: Difference, b: Difference): boolean {
  if (a.step !== b.step) return false;
  return a.what === b.what ? totalWeight([a]) > totalWeight([b]) : a.what.startsWith(`${b.what.slice(0, -1)}, and `);
}

/** Whether some step has more wrong with it under the first rules, while the second have nothing else wrong near it. */
function speaksAgainst(claimed: readonly Difference[], other: readonly Difference[]): boolean {
  const own = other.filter((one) => !claimed.some((same) => isSame(same, one) || isWorse(same, one)));
  return claimed
    .filter((one) => !other.some((same) => isSame(one, same) && !isWorse(one, same)))
    .some(({ step: at }) => !own.some(({ step }) => Math.abs(step - at) <= STEPS_LATE));
}

/** Notes each setting of the rules that the game speaks against, for any other value of its switch. */
export function refuteSettings(search: Search, rules: Rules, game: TheirGame): void {
  for (const setting of changedSettings(rules, search.variants.base)) {
    const claimed = search.differences(game, rules);
    if (claimed.length === 0) return;
    const [name] = setting;
    const others = [
      search.variants.without(rules, name),
      ...search.neighbours(rules, (other) => other === name).map(([, other]) => other),
    ];
    if (others.some((other) => speaksAgainst(claimed, search.differences(game, other))))
      search.refuted.add(settingText(setting));
  }
}

/** Notes each setting that fits only by luck, as most steps with the differences that it explains still differ. */
export function refuteLuckyFits(search: Search, rules: Rules, games: readonly TheirGame[]): void {
  for (const setting of changedSettings(rules, search.variants.base)) {
    const without = search.variants.without(rules, setting[0]);
    const all = games.flatMap((game) => {
      const left = search.differences(game, rules);
      return search
        .differences(game, without)
        .map(({ what, step }) => ({ what, isLeft: left.some((one) => one.step === step) }));
    });
    const explained = all.filter(({ isLeft }) => !isLeft);
    const kinds = new Set(explained.map(({ what }) => what));
    const missed = all.filter(({ what, isLeft }) => isLeft && kinds.has(what));
    if (missed.length > 2 * explained.length) search.refuted.add(settingText(setting));
  }
}

export class Audit {
  readonly claims: readonly Claim[];
  /** What no setting explains. */
  readonly rest = new Tally();
  private untestedRules: [Setting, Rules][];

  constructor(
    readonly rules: Rules,
    private readonly search: Search,
    private readonly isKnown: (wording: Wording) => boolean,
    sample: readonly TheirGame[],
    listsUntested: boolean,
  ) {
    const { variants } = search;
    const settings = changedSettings(rules, variants.base);
    const isFree = (name: SwitchName): boolean => rules[name] === variants.base[name];
    this.claims = settings.map((setting) => {
      const without = variants.without(rules, setting[0]);
      const others = search
        .neighbours(without, (name) => name === setting[0] || isFree(name))
        .filter(([, other]) => other !== rules);
      // The start of one game that shows the setting sorts out nearly all of them.
      const shown = search
        .findWitnesses(without, sample)
        .filter((witness) => !search.shows(witness, rules))
        .slice(0, 1);
      const rivals = others.filter(([, other]) => shown.every((witness) => !search.shows(witness, other)));
      return { setting, without, explained: new Tally(), rivals };
    });
    // Each is held against every game, so one number stands for all that a switch could have.
    const keyFor = (setting: Setting): string => (typeof setting[1] === "number" ? setting[0] : settingText(setting));
    const free = listsUntested ? search.neighbours(rules, isFree) : [];
    this.untestedRules = [...new Map(free.map((other) => [keyFor(other[0]), other])).values()];
  }

  /** The switches that were left as they are, and of which another value has done as well in every game. */
  get untested(): SwitchName[] {
    return [...new Set(this.untestedRules.map(([[name]]) => name))];
  }

  /** `given` are the game's differences from the rules that were given. It gives those that no setting explains. */
  add(entry: Entry, given?: readonly Difference[]): Difference[] {
    const { game, troubles = [] } = entry;
    const all = !game ? [] : given && this.claims.length === 0 ? given : this.search.differences(game, this.rules);
    const rest = all.filter((difference) => !this.isKnown(difference));
    this.rest.add(entry, [...troubles.filter((trouble) => !this.isKnown(trouble)), ...rest]);
    if (!game) return rest;
    const doesAsWell = ([, other]: [Setting, Rules]): boolean => this.search.cost(other, [game]) <= totalWeight(rest);
    this.untestedRules = this.untestedRules.filter(doesAsWell);
    for (const claim of this.claims) {
      const without = this.search.differences(game, claim.without);
      const isExplained = (old: Difference): boolean => !this.isKnown(old) && !all.some((same) => isSame(old, same));
      claim.explained.add(entry, without.filter(isExplained));
      claim.rivals = claim.rivals.filter(doesAsWell);
    }
    if (all.length > 0) refuteSettings(this.search, this.rules, game);
    return rest;
  }
}
