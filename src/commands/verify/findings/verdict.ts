// From a program's games to the verdict. They are gone through once if none differs, and else until the rules that a
// sample suggests have held for all of them, so memory does not grow with the games.

import { setImmediate } from "node:timers/promises";
import type { Rules } from "../../../core/index.js";
import { formatCount } from "../../../io/numbers.js";
import { plural } from "../../../io/text.js";
import { CoverageCounter } from "../../shared/coverage/coverage.js";
import { follow } from "../following/follow.js";
import { DealSurvey, type Habits } from "../following/habits.js";
import { chanceDifferences } from "../following/opening.js";
import type { Entry, Plan, TheirGame, Wording } from "../game.js";
import { Audit, refuteLuckyFits, refuteSettings } from "../inference/audit.js";
import { Search } from "../inference/search.js";
import { Variants } from "../inference/settings.js";
import type { Verdict } from "../result.js";
import { listCauses } from "./causes.js";
import { knownLookup } from "./known.js";

const GAMES_BETWEEN_PAUSES = 200;
/** The sample is the first games, up to so many steps, and then those that show something new, up to so many in all. */
const SAMPLE_STEPS = { first: 4000, most: 40_000 };
/** A kind of difference is new until this many games of the sample show it. */
const WITNESSES = 2;

export interface Games {
  readonly habits: Habits;
  /** No switch is looked for, as the program was written to the rules that are given. */
  readonly hasFixedRules?: boolean;
  /** It starts from the first each time. */
  entries(): Iterable<Entry>;
  /** Says how many of them have been gone through. */
  onProgress?(games: number): void;
}

class Sample {
  /** By their place among all the games. */
  readonly entries = new Map<number, Entry>();
  private steps = 0;
  private witnesses = new Map<string, number>();

  get games(): TheirGame[] {
    return [...this.entries.values()].flatMap(({ game }) => game ?? []);
  }

  startPass(): void {
    this.witnesses = new Map();
  }

  /** Says whether it took the game. */
  offer(index: number, entry: Entry, unexplained: readonly Wording[], isWanted: boolean): boolean {
    const kinds = [...new Set(unexplained.map(({ what }) => what))];
    const isNew = kinds.some((what) => (this.witnesses.get(what) ?? 0) < WITNESSES);
    const hasRoom = this.steps < (isNew ? SAMPLE_STEPS.most : SAMPLE_STEPS.first);
    const takes = !this.entries.has(index) && (isWanted || hasRoom);
    if (takes) this.entries.set(index, entry);
    if (takes) this.steps += (entry.game?.steps.length ?? 0) + 1;
    if (this.entries.has(index))
      for (const what of kinds) this.witnesses.set(what, (this.witnesses.get(what) ?? 0) + 1);
    return takes;
  }
}

/** What going through all the games once has found. */
interface Pass {
  readonly audit: Audit;
  readonly counts: Omit<Verdict, "causes">;
  readonly deals: DealSurvey;
  /** Whether it came upon games that the search had not seen. */
  readonly hasNews: boolean;
}

class Verification {
  private readonly sample = new Sample();
  private readonly findKnown: (wording: Wording) => string[];
  private readonly signal: AbortSignal | undefined;
  private search: Search;

  constructor(
    private readonly games: Games,
    private readonly plan: Plan,
    private readonly counterFor: () => CoverageCounter,
  ) {
    this.findKnown = knownLookup(plan.known);
    this.search = new Search(new Variants(plan.rules), games.habits, this.isKnown);
    // Games that were played before an interruption are still judged.
    this.signal = plan.signal?.aborted ? undefined : plan.signal;
  }

  async verdict(): Promise<Verdict> {
    const { rules: given, listsUntested } = this.plan;
    let pass = await this.pass(this.audit(given, false));
    const habits = { ...this.games.habits, ...pass.deals.habits };
    this.search = new Search(this.search.variants, habits, this.isKnown);
    const dealt = this.sample.games.find(({ start, match }) => start.deal && !match?.hand);
    const lacksChance = dealt && chanceDifferences(dealt, given, habits).length > 0;
    let isStale = Boolean(lacksChance) || listsUntested;
    for (let isOpen = isStale || pass.counts.differing > 0; isOpen && !this.signal?.aborted; isStale = false) {
      const rules = this.settle(pass.audit.rules);
      if (rules === pass.audit.rules && !isStale) break;
      const next = await this.pass(this.audit(rules, listsUntested));
      if (!this.signal?.aborted) pass = next;
      isOpen = next.hasNews;
    }
    const untested = listsUntested ? pass.audit.untested : undefined;
    return { ...pass.counts, causes: listCauses(pass.audit, given, habits), untested };
  }

  private readonly isKnown = (wording: Wording): boolean => this.findKnown(wording).length > 0;

  private audit(rules: Rules, listsUntested: boolean): Audit {
    return new Audit(rules, this.search, this.isKnown, this.sample.games, listsUntested);
  }

  /** The best rules for the sample that none of its games speaks against. */
  private settle(from: Rules): Rules {
    const { search, sample } = this;
    if (this.games.hasFixedRules) return from;
    const rules = search.improve(from, sample.games);
    const refuted = search.refuted.size;
    for (const game of sample.games) refuteSettings(search, rules, game);
    refuteLuckyFits(search, rules, sample.games);
    return search.refuted.size > refuted ? this.settle(rules) : rules;
  }

  private async pass(audit: Audit): Promise<Pass> {
    const { plan, sample, search } = this;
    const [counter, deals] = [this.counterFor(), new DealSurvey()];
    const known = new Map(plan.known.map((what) => [what, 0]));
    const cut = { turns: 0, readings: 0 };
    let [games, differing, hasNews] = [0, 0, false];
    sample.startPass();
    for (const read of this.games.entries()) {
      if (this.signal?.aborted) break;
      // The search remembers what it has found in the sample's own copy.
      const entry = sample.entries.get(games) ?? read;
      const followed = entry.game && follow(entry.game, plan.rules, search.habits, true);
      const wordings = [...(entry.troubles ?? []), ...(followed?.differences ?? [])];
      if (!wordings.every(this.isKnown)) differing++;
      for (const what of new Set(wordings.flatMap(this.findKnown))) known.set(what, (known.get(what) ?? 0) + 1);
      if (followed?.cutBy) cut[followed.cutBy]++;
      if (entry.game) deals.add(entry.game);
      counter.count(followed?.follower.reading.situations ?? []);
      const refuted = search.refuted.size;
      const unexplained = audit.add(entry, followed?.differences);
      const isRefuting = search.refuted.size > refuted;
      hasNews = sample.offer(games, entry, unexplained, isRefuting) || isRefuting || hasNews;
      if (++games % GAMES_BETWEEN_PAUSES > 0) continue;
      this.games.onProgress?.(games);
      await setImmediate();
    }
    const limit = `${formatCount(plan.rules.maxTurns)} turns`;
    const partly = (count: number, why: string, fix: string): string[] =>
      count === 0 ? [] : [`${plural(count, "game")} ${why}, and no further step was checked. ${fix}`];
    const notes = [
      ...partly(cut.turns, `went on to our limit of ${limit}`, "Raise maxTurns."),
      ...partly(cut.readings, "could be read in too many ways", "Log the legal moves of each step."),
    ];
    const counts = {
      games,
      differing,
      known: [...known].map(([what, games]) => ({ what, games })),
      coverage: counter.coverage,
      notes,
    };
    return { audit, counts, deals, hasNews };
  }
}

/** `counterFor` gives a counter that has all the coverage besides the games' own. */
export function judge(
  games: Games,
  plan: Plan,
  counterFor = (): CoverageCounter => new CoverageCounter().expectAllUnder(plan.rules),
): Promise<Verdict> {
  return new Verification(games, plan, counterFor).verdict();
}

/** The rules that these games seem to be played by. */
export function guessRules(games: readonly TheirGame[], rules: Rules, habits: Habits): Rules {
  return new Search(new Variants(rules), habits, () => false).improve(rules, games);
}
