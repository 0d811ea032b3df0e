import { checkTable, chooseSeed, type Game, type Switches, seededGame, withSettings } from "./core/index.js";
import { LIMITS } from "./input/limits.js";
import { parseCount } from "./input/numbers.js";
import { rulesNamed } from "./storage/rules/rule-file.js";

interface TableOptions {
  /** As for `--rules`: "sesame", "classic+stacking" or a rule file's path. By default "simple". */
  readonly rules?: string;
  readonly set?: Partial<Switches>;
  /** By default a fresh one. */
  readonly seed?: string | number;
}

export interface GameOptions extends TableOptions {
  /** By default 2. */
  readonly players?: number;
  /** Which of the seed's deals, as `run` numbers them. By default 0. */
  readonly deal?: number;
}

const seedOf = ({ seed }: TableOptions): string => chooseSeed(seed?.toString());

/** A dealt game, to step through by hand. */
export function startGame(options: GameOptions = {}): Game {
  const { players = 2, deal = 0 } = options;
  const rules = withSettings(rulesNamed(options.rules ?? "simple"), options.set ?? {});
  checkTable(rules, players);
  return seededGame(rules, players, seedOf(options), parseCount(deal, "deal", 0, LIMITS.gamesPerCommand));
}
