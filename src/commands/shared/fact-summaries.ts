// From the counts of facts to means and split win rates.
import type { FactCounts, RatioCounts } from "../../facts/counts.js";
import { type FactSpec, factUnit } from "../../facts/fact.js";
import { perGame } from "../../runner/tally/measures.js";
import { type Tally, WHOLE_SHARE } from "../../runner/tally/tally.js";
import { estimateMean, estimateRate, type Sums } from "../../stats/intervals.js";
import type { FactResult, FactResults, SplitResult } from "./result-parts.js";
import type { Appearance } from "./summaries.js";

type Seated = readonly (readonly [strategy: string, appearances: readonly Appearance[]])[];

/** Where some counts are: in which table's tally, and at which index of a fact's lists. */
interface Place {
  readonly tally: Tally;
  readonly index: number;
}

const NOTHING: RatioCounts<bigint> = { x: 0n, y: 0n, xx: 0n, xy: 0n, yy: 0n };
const NO_MEAN = { value: null, ci: null };

const countsIn = (tally: Tally, { name }: FactSpec): FactCounts<bigint> => tally.facts?.[name] as FactCounts<bigint>;
const gamesIn = (strata: readonly RatioCounts<bigint>[]): number => strata.reduce((sum, { x }) => sum + Number(x), 0);
const gamesAt = (places: readonly Place[]): number => places.reduce((sum, { tally }) => sum + Number(tally.games), 0);

/** `unit` is the `y` that counts as one. */
function scaledSums({ deals }: Tally, { x, y, xx, xy, yy }: RatioCounts<bigint>, unit: number): Sums {
  const scale = BigInt(unit);
  return { n: deals, x: x * scale, y, xx: xx * scale * scale, xy: xy * scale, yy, unit: scale };
}

function pooled(strata: readonly Sums[]): Sums {
  const total = (key: "n" | keyof RatioCounts<bigint>): bigint => strata.reduce((sum, sums) => sum + sums[key], 0n);
  return { n: total("n"), x: total("x"), y: total("y"), xx: total("xx"), xy: total("xy"), yy: total("yy") };
}

/** Numbers rise, labels go by their code points, and the games without a value come last. */
function sortedValues(spec: FactSpec, places: readonly Place[]): (number | string | null)[] {
  const keys = new Set(places.flatMap(({ tally }) => Object.keys(countsIn(tally, spec).values)));
  const values: (number | string | null)[] = [...keys].map((key) => JSON.parse(key));
  return values.sort((a, b) => (a === null ? 1 : b === null || a < b ? -1 : 1));
}

function withValue(spec: FactSpec, { tally, index }: Place, value: number | string | null): RatioCounts<bigint> {
  return countsIn(tally, spec).values[JSON.stringify(value)]?.[index] ?? NOTHING;
}

function labelShares(spec: FactSpec, strategy: string | null, places: readonly Place[]): FactResult[] {
  const labels = sortedValues(spec, places).filter((value) => typeof value === "string");
  const games = gamesAt(places);
  const missing = games - gamesIn(labels.flatMap((label) => places.map((place) => withValue(spec, place, label))));
  return labels.map((label) => {
    const strata = places.map((place) => {
      const { x, xx } = withValue(spec, place, label);
      return perGame(place.tally, { sum: x, squares: xx, byFinished: 0n });
    });
    const { value: mean, ci } = estimateRate(...strata);
    return { fact: spec.name, strategy, label, isRate: true, games, missing, mean, ci };
  });
}

function meanOfFact(spec: FactSpec, strategy: string | null, places: readonly Place[], isRate: boolean): FactResult {
  const counts = places.map(({ tally, index }) => countsIn(tally, spec).means[index]);
  const strata = places.map(({ tally }, at) => scaledSums(tally, counts[at], factUnit(spec)));
  const games = gamesIn(counts);
  const least = places.some(({ tally }) => countsIn(tally, spec).negatives > 0n) ? -Infinity : 0;
  const { value, ci } = games === 0 ? NO_MEAN : isRate ? estimateRate(...strata) : estimateMean(pooled(strata), least);
  return { fact: spec.name, strategy, label: null, isRate, games, missing: gamesAt(places) - games, mean: value, ci };
}

function splitWinRate(spec: FactSpec, places: readonly Place[]): Omit<SplitResult, "strategy">[] {
  return sortedValues(spec, places).flatMap((value) => {
    const counts = places.map((place) => withValue(spec, place, value));
    const games = gamesIn(counts);
    if (games === 0) return [];
    const { value: winRate, ci } = estimateRate(
      ...places.map(({ tally }, at) => scaledSums(tally, counts[at], WHOLE_SHARE)),
    );
    return [{ fact: spec.name, value, games, winRate, ci }];
  });
}

/** `tallies` are the tables, each once, and `seated` says where each strategy sat at them. */
export function summarizeFacts(
  specs: readonly FactSpec[] = [],
  tallies: readonly Tally[],
  seated: Seated,
): FactResults {
  if (specs.length === 0) return {};
  const together = tallies.map((tally) => ({ tally, index: 0 }));
  const toPlaces = (appearances: readonly Appearance[], first: number): Place[] =>
    appearances.map(({ tally, player }) => ({ tally, index: first + player }));

  const facts = specs.flatMap((spec) => {
    const has = (type: "numbers" | "booleans" | "labels"): boolean =>
      tallies.some((tally) => countsIn(tally, spec)[type] > 0n);
    const [isLabel, isRate] = [has("labels"), has("booleans") && !has("numbers")];
    if (spec.of === "game")
      return isLabel ? labelShares(spec, null, together) : [meanOfFact(spec, null, together, isRate)];
    return seated.flatMap(([strategy, own]) =>
      isLabel ? labelShares(spec, strategy, toPlaces(own, 1)) : [meanOfFact(spec, strategy, toPlaces(own, 0), isRate)],
    );
  });
  const splitting = specs.filter(({ splits }) => splits);
  if (splitting.length === 0) return { facts };
  const by = splitting.flatMap((spec) =>
    seated.flatMap(([strategy, own]) =>
      splitWinRate(spec, toPlaces(own, 1)).map(({ fact, value, ...rate }) => ({ fact, value, strategy, ...rate })),
    ),
  );
  const byAll = splitting.flatMap((spec) => (spec.of === "player" ? splitWinRate(spec, together) : []));
  const dealFacts = splitting.filter(({ isOfDeal }) => isOfDeal).map(({ name }) => name);
  return { facts, by, byAll, ...(dealFacts.length > 0 && { dealFacts }) };
}
