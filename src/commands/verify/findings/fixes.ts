// Looks among our switches for the setting under which another program's games are right.
import {
  parseSettings,
  type Rules,
  SWITCH_NAMES,
  type SwitchName,
  switchNamed,
  withSettings,
} from "../../../core/index.js";
import { unlessBadInput } from "../../../io/errors.js";
import { agreeingSteps, type Followed, follow } from "../following/follow.js";
import type { Habits } from "../following/follower.js";
import type { Difference, TheirGame } from "../game.js";

/** A range up to this size is tried whole. */
const SMALL_RANGE = 20;
/** The first games are kept, up to this many steps, to try a setting on when a later game suggests it. */
const KEPT_STEPS = 20_000;

/** These explain what a narrower switch does, and more that no game may have shown. The first wins a tie. */
const SWEEPING: readonly SwitchName[] = ["scoring", "unlimitedDeck", "maxTurns"];
const NARROWEST_FIRST = [...SWITCH_NAMES.filter((name) => !SWEEPING.includes(name)), ...SWEEPING];

/** By setting: how many of one fault's games it explains. A setting that leaves the fault as it is drops out. */
export type Suspects = Map<string, number>;

function valuesToTry(name: SwitchName, { game, follower, difference }: Followed): readonly unknown[] {
  const { choices, range } = switchNamed(name);
  if (!range) return choices ?? [true, false];
  const [min, max] = range;
  if (max - min <= SMALL_RANGE) return Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
  if (name === "handSize") return game.start.hands.map(({ length }) => length);
  if (name !== "maxTurns") return [min, max, Math.round((min + max) / 2)];
  // Any limit would explain a difference at a game's last step, by ending the game there.
  const { turns, isOver } = follower.referee;
  if (isOver) return [turns + 1, max];
  return difference?.programDid === "the game ends unfinished" ? [turns] : [];
}

export class Fixes {
  private readonly variants = new Map<string, Rules | undefined>();
  private readonly kept: { game: TheirGame; reach: number }[] = [];
  private keptSteps = 0;
  /** Settings that explain something: true for as long as no game agrees less under them than under the rules. */
  private readonly holds = new Map<string, boolean>();

  constructor(
    private readonly rules: Rules,
    private readonly habits: Habits,
  ) {}

  /** Every game goes through here, as one that agrees with the rules may speak against a setting. */
  witness(followed: Followed): void {
    const { game } = followed;
    const reach = agreeingSteps(followed);
    for (const [setting, holds] of this.holds)
      if (holds && this.reachUnder(setting, game) < reach) this.holds.set(setting, false);
    this.keptSteps += game.steps.length + 1;
    if (this.keptSteps <= KEPT_STEPS) this.kept.push({ game, reach });
  }

  /** Every value of every switch. */
  suspectsFor(followed: Followed): Suspects {
    const settings = NARROWEST_FIRST.flatMap((name) =>
      valuesToTry(name, followed).flatMap((value) => (value === this.rules[name] ? [] : `${name}=${value}`)),
    );
    return new Map(settings.filter((setting) => this.rulesWith(setting)).map((setting) => [setting, 0]));
  }

  narrow(suspects: Suspects, game: TheirGame, difference: Difference): void {
    for (const [setting, explained] of suspects) {
      const left = this.holds.get(setting) === false ? difference : this.followUnder(setting, game).difference;
      if (!left || left.step > difference.step) {
        suspects.set(setting, explained + 1);
        const holds =
          this.holds.get(setting) ?? this.kept.every((old) => this.reachUnder(setting, old.game) >= old.reach);
        this.holds.set(setting, holds);
      } else if (left.step < difference.step || [left.key, ...(left.symptomOf ?? [])].includes(difference.key)) {
        // Another difference at the same step may be a second fault, and does not count against the setting.
        suspects.delete(setting);
      }
    }
  }

  /** Those that explain most of the fault's games, and that no game speaks against. */
  confirmed(suspects: Suspects, games: number): string[] {
    return [...suspects]
      .filter(([setting, explained]) => explained > 0.75 * games && this.holds.get(setting))
      .map(([setting]) => setting);
  }

  followUnder(setting: string, game: TheirGame): Followed {
    return follow(game, this.rulesWith(setting) as Rules, this.habits);
  }

  private reachUnder(setting: string, game: TheirGame): number {
    return agreeingSteps(this.followUnder(setting, game));
  }

  /** Undefined if the setting makes no sense with these rules. */
  private rulesWith(setting: string): Rules | undefined {
    if (!this.variants.has(setting)) {
      const rules = unlessBadInput(() => withSettings(this.rules, parseSettings([setting])));
      this.variants.set(setting, rules);
    }
    return this.variants.get(setting);
  }
}
