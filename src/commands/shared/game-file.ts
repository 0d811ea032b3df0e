// A file of games: a record, which has its rules, or another program's log, which has to be told them.
import { statSync } from "node:fs";
import { remembered } from "../../bots/remembered.js";
import { rulesTitle } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { isFolder } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { readKnown } from "../../io/rule-files/known.js";
import { resolveRules } from "../../io/rule-files/resolve.js";
import { pasteable } from "../../io/text.js";
import { readLines } from "../../io/text-file.js";
import { readRecords, type StoredGame } from "../../runner/records/record-file.js";
import { findReplayMismatch } from "../../runner/records/replay.js";
import { requiredPath, text } from "./options/kinds.js";
import type { Checked } from "./options/option.js";
import { optionalRuleSet } from "./options/rule-list.js";
import { repeatCommand } from "./repeat.js";

const RULES = optionalRuleSet("classic");
export const LOG_RULES = { ...RULES, rules: { ...RULES.rules, help: `for a log: ${RULES.rules.help}` } };

/** If a greater share of a log's games cannot be replayed, the rules are likely wrong, and the rest are no fair sample. */
const MOST_SKIPPED = 0.01;

export type GamePath = Checked<typeof LOG_RULES> & { readonly path: string };

export interface GameFile {
  readonly isLog: boolean;
  /** Where the games are that have been left out so far. */
  readonly skipped?: ReadonlySet<string>;
  /** Reads it from the start. */
  games(): Iterable<StoredGame>;
}

/** A record begins with its rules, and a log with a game. A pipe cannot be read twice, so there the flags tell. */
function holdsLog(path: string, hasRules: boolean): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return hasRules && !isFolder(path);
  const [line] = readLines(path, LIMITS.lineLength);
  if (line === undefined || /"type"\s*:\s*"rules"|"checksum"/.test(line.text)) return false;
  return hasRules || /^\s*\[|"(hands|steps)"\s*:/.test(line.text);
}

/** Undefined for a folder. */
export async function openGameFile(
  options: GamePath & { onWarning?(text: string): void },
): Promise<GameFile | undefined> {
  const { path, rules, set, onWarning: warn = process.emitWarning } = options;
  const hasRules = rules !== undefined || Object.keys(set).length > 0;
  if (!holdsLog(path, hasRules)) {
    if (hasRules) throw new InputError(`${path} is not a log, and has its own rules. Leave out --rules and --set.`);
    return isFolder(path) ? undefined : { isLog: false, games: () => readRecords(path) };
  }
  const [text] = rules ?? ["classic"];
  const [ruleSet] = await resolveRules([text], set);
  const { readLogGames } = await import("../verify/log/records.js");
  const isKnownToDiffer = readKnown(text).known.length > 0;
  const skipped = new Set<string>();
  // People type one name in several ways, and the first counts.
  const spellings = new Map<string, string>();
  const spelling = (name: string): string =>
    remembered(spellings, name.normalize().toLowerCase().replace(/\s+/g, " ").trim(), () => name.trim());
  function* games(): Generator<StoredGame> {
    let [replayed, failed] = [0, 0];
    function skip(where: string, why: string): void {
      const problem = `${where}: this game cannot be replayed under ${rulesTitle(ruleSet)}. ${why}`;
      if (++failed > Math.ceil(MOST_SKIPPED * replayed) && !isKnownToDiffer)
        throw new InputError(`${problem} Name the log's --rules, which uno-arena verify --save can work out.`);
      if (skipped.size === 0) warn(`${problem} Such games are left out.`);
      skipped.add(where);
    }
    for (const game of readLogGames(path, ruleSet, skip)) {
      replayed++;
      yield { ...game, record: { ...game.record, players: game.record.players.map(spelling) } };
    }
  }
  return { isLog: true, skipped, games };
}

export function checkReplays({ rules, record, where }: StoredGame): void {
  const mismatch = findReplayMismatch(rules, record);
  if (mismatch) throw new InputError(`${where} goes differently today: ${mismatch}. Play the games again.`);
}

const REPLAY = { path: requiredPath("<path>", ""), ...LOG_RULES, game: text(""), step: text("") };

/** The command that shows a game, or one move of it. */
export const replayCommand = ({ path, rules, set }: GamePath, game: number, step?: number): string =>
  pasteable(repeatCommand("replay", REPLAY, { path, rules, set, game, step }));
