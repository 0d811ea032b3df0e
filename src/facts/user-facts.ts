// Loading and calling the functions of a user's file of facts, and checking all that it gives.
import { toCrash } from "../bots/crash.js";
import type { Source } from "../bots/entrant.js";
import type { Loader } from "../bots/loader.js";
import { InputError } from "../io/errors.js";
import { LIMITS } from "../io/limits.js";
import { formatCount } from "../io/numbers.js";
import { oneLine } from "../io/text.js";
import { FACT_OWNERS, type FactSpec, type FactValue, factUnit } from "./fact.js";
import { type Facts, onlyTheDeal, type PlayedGame } from "./played-game.js";

export type UserFact = (game: PlayedGame, seat: number) => unknown;
/** `read` are the paths that its file read while it loaded. */
export type FactName = Pick<FactSpec, "name" | "of" | "isOfDeal"> & { readonly read: readonly string[] };

const SECTIONS: readonly string[] = [...FACT_OWNERS, "deal"];
const EXAMPLE = "Write export default { game: { is_short: (game) => game.turns < 20 } }";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Whether a module's export is meant as facts. `listFacts` says what is wrong with it, if anything. */
const isFacts = (value: unknown): value is Facts => isObject(value) && SECTIONS.some((key) => isObject(value[key]));

const factsIn = async (source: Source, loader: Pick<Loader, "loadExports">): Promise<Facts | undefined> =>
  (await loader.loadExports(source)).exports.find(isFacts);

const findFact = (facts: Facts | undefined, { name, of, isOfDeal }: Omit<FactName, "read">): UserFact | undefined =>
  (isOfDeal ? facts?.deal : facts)?.[of]?.[name];

function checkKeys(section: object, known: readonly string[], prefix: string): void {
  const stray = Object.keys(section).find((key) => !known.includes(key));
  if (stray !== undefined)
    throw new Error(`it exports ${prefix}${stray}, but facts go under ${prefix}game or ${prefix}player. ${EXAMPLE}`);
}

export async function listFacts(source: Source, loader: Loader): Promise<FactName[]> {
  const { read } = await loader.loadExports(source);
  const facts = await factsIn(source, loader);
  checkKeys(facts?.deal ?? {}, FACT_OWNERS, "deal.");
  const names = [facts, facts?.deal].flatMap((section, index) =>
    FACT_OWNERS.flatMap((of) =>
      Object.keys(section?.[of] ?? {}).map((name) => ({ name, of, read, ...(index > 0 && { isOfDeal: true }) })),
    ),
  );
  if (!facts || names.length === 0) throw new Error(`it exports no facts. ${EXAMPLE}`);
  checkKeys(facts, [...SECTIONS, "default"], "");
  const broken = names.find((name) => typeof findFact(facts, name) !== "function");
  if (broken) throw new Error(`${broken.name} is not a function. ${EXAMPLE}`);
  return names;
}

/** A failed fact stops the run, because a mean of the games in which it happened to work would mislead. */
export function factFailure({ name, file }: FactSpec, game: number | undefined, problem: string): InputError {
  const when = game === undefined ? "to load" : `in game ${game}`;
  return new InputError(`the fact ${name} of ${file?.source.name} failed ${when}: ${problem}. Mend it, and run again.`);
}

export async function loadFact(spec: FactSpec, source: Source, loader: Pick<Loader, "loadExports">): Promise<UserFact> {
  const facts = await factsIn(source, loader).catch((error: unknown) => {
    throw factFailure(spec, undefined, toCrash(error).message);
  });
  const fact = findFact(facts, spec);
  if (typeof fact !== "function") throw factFailure(spec, undefined, "the file no longer has it");
  return fact;
}

function checked(answer: unknown, unit: number): FactValue {
  if (answer === undefined || answer === null || answer === "") return null;
  if (typeof answer === "boolean") return answer;
  if (typeof answer === "string") {
    if (answer.length <= LIMITS.nameLength) return oneLine(answer, LIMITS.nameLength) || null;
    throw new Error(`its label is over the limit of ${LIMITS.nameLength} characters`);
  }
  if (typeof answer !== "number") {
    const kind =
      answer instanceof Promise ? "a promise" : Array.isArray(answer) ? "a list" : `a value of type ${typeof answer}`;
    throw new Error(`it gave ${kind}, and not a number, a boolean, text or null`);
  }
  if (Math.abs(answer) <= LIMITS.factSize) return Math.round(answer * unit) / unit;
  throw new Error(
    `it gave ${answer}, and a number must be within ±${formatCount(LIMITS.factSize)}. Give null where there is no value`,
  );
}

/** `number` is the game's, for the error. */
export function askFact(spec: FactSpec, fact: UserFact, game: PlayedGame, seat: number, number: number): FactValue {
  try {
    return checked(fact(spec.isOfDeal ? onlyTheDeal(game) : game, seat), factUnit(spec));
  } catch (error) {
    throw factFailure(spec, number, toCrash(error).message);
  }
}

/** A fact that uses chance or remembers earlier games would give figures that depend on the workers. */
export function checkRepeats(spec: FactSpec, number: number, first: FactValue, second: FactValue): void {
  if (first === second) return;
  const both = `${JSON.stringify(first)} and then ${JSON.stringify(second)}`;
  throw factFailure(spec, number, `asked twice, it gave ${both}, but it must depend on the game alone`);
}
