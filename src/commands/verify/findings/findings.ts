// Gathers the differences of many games into their causes, in memory that does not grow with the games.

import type { Rules } from "../../../core/index.js";
import { CoverageCounter } from "../../shared/coverage/coverage.js";
import { type Followed, follow } from "../following/follow.js";
import type { Habits } from "../following/follower.js";
import type { Difference, TheirGame, Wording } from "../game.js";
import type { Cause, Verdict } from "../result.js";
import { Fixes, type Suspects } from "./fixes.js";
import { toScenario } from "./scenario.js";
import { shrink } from "./shrink.js";

interface Example {
  readonly wording: Wording;
  readonly where: string;
  readonly size: number;
  readonly shown?: { readonly game: TheirGame; readonly difference: Difference };
}

/** The games that differ in one way. */
interface Group {
  games: number;
  example: Example;
  readonly suspects: Suspects;
  readonly symptomOf: Set<string>;
}

export class Findings {
  readonly counter = new CoverageCounter();
  readonly notes: string[] = [];
  games = 0;
  private differing = 0;
  private readonly groups = new Map<string, Group>();
  private readonly fixes: Fixes;

  constructor(
    readonly rules: Rules,
    private readonly habits: Habits,
  ) {
    this.fixes = new Fixes(rules, habits);
  }

  readonly follow = (game: TheirGame): Followed => follow(game, this.rules, this.habits);

  /** The ways in which games have differed so far. */
  get keys(): string[] {
    return [...this.groups.keys()];
  }

  /** How many games have differed in this way so far. */
  timesFound(key: string): number {
    return this.groups.get(key)?.games ?? 0;
  }

  /** `troubles` are what went wrong besides the moves. A game that never began is undefined. */
  add(followed: Followed | undefined, where: string, troubles: readonly Wording[] = []): void {
    const difference = followed?.difference;
    this.games++;
    if (difference || troubles.length > 0) this.differing++;
    for (const wording of troubles) this.group({ wording, where, size: 0 }, () => new Map());
    if (!followed) return;
    const { game } = followed;
    this.counter.count(followed.follower.situations);
    this.fixes.witness(followed);
    if (!difference) return;
    const { step } = difference;
    const place = step < 0 ? "at the start" : step < game.steps.length ? `step ${step + 1}` : "at the end";
    const size = followed.follower.referee.hands.reduce((sum, hand) => sum + hand.length + 2, 0);
    const example = { wording: difference, where: `${where}, ${place}`, size, shown: { game, difference } };
    const { suspects } = this.group(example, () => this.fixes.suspectsFor(followed));
    this.fixes.narrow(suspects, game, difference);
  }

  get verdict(): Verdict {
    const { games, differing, notes } = this;
    return { games, differing, causes: this.causes(), coverage: this.counter.coverage, notes };
  }

  private group(example: Example, suspects: () => Suspects): Group {
    const { key, symptomOf = [] } = example.wording;
    const group = this.groups.get(key) ?? { games: 0, example, suspects: suspects(), symptomOf: new Set() };
    this.groups.set(key, group);
    group.games++;
    if (example.size < group.example.size) group.example = example;
    for (const wider of symptomOf) if (wider !== key) group.symptomOf.add(wider);
    return group;
  }

  /** By key. Of several settings, the one that explains the most games in all. */
  private fixesByKey(): Map<string, string | undefined> {
    const confirmed = [...this.groups].map(([key, { suspects, games }]) => ({
      key,
      games,
      settings: this.fixes.confirmed(suspects, games),
    }));
    const weightOf = (setting: string): number =>
      confirmed.reduce((sum, { games, settings }) => sum + (settings.includes(setting) ? games : 0), 0);
    return new Map(
      confirmed.map(({ key, settings }) => [key, settings.toSorted((a, b) => weightOf(b) - weightOf(a))[0]]),
    );
  }

  /** Groups are one cause if one setting explains them, or if none does and one is a symptom of the other. */
  private causes(): Cause[] {
    const fixes = this.fixesByKey();
    const rootOf = (key: string): string => {
      const wider = [...(this.groups.get(key) as Group).symptomOf].findLast(
        (other) => fixes.has(other) && !fixes.get(other),
      );
      return wider === undefined ? key : rootOf(wider);
    };
    const merged = new Map<string, Group[]>();
    for (const [key, group] of this.groups) {
      const name = fixes.get(key) ?? rootOf(key);
      merged.set(name, [...(merged.get(name) ?? []), group]);
    }
    const causes = [...merged].map(([name, groups]) => {
      const { example } = this.groups.get(name) ?? groups.reduce((a, b) => (b.games > a.games ? b : a));
      const games = groups.reduce((sum, group) => sum + group.games, 0);
      return this.causeOf(example, games, fixes.get(example.wording.key));
    });
    return causes.sort((a, b) => b.games - a.games);
  }

  private causeOf({ wording, where, shown }: Example, games: number, fix: string | undefined): Cause {
    const asTheirs = fix === undefined ? undefined : (game: TheirGame) => this.fixes.followUnder(fix, game);
    const small = shown && shrink(shown.game, shown.difference, this.follow, asTheirs);
    const followed = small && this.follow(small);
    const { what, rulesSay, programDid } = followed?.difference ?? wording;
    const scenario = followed?.difference ? toScenario(followed) : null;
    return { what, games, scenario, fix: fix ?? null, rulesSay, programDid, where };
  }
}
