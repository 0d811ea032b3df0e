// Saves judged positions as scenarios, so that a leak that has been mended stays mended.

import { dirname, join, relative, resolve } from "node:path";
import type { Entrant } from "../../bots/entrant.js";
import { strategyText } from "../../bots/strategy-text.js";
import { parseMove, type Referee, type Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { writeAtomically } from "../../io/files.js";
import { LIMITS } from "../../io/limits.js";
import { checkOutputFile } from "../../io/overwriting.js";
import { shellWord } from "../../io/text.js";
import { stepThrough } from "../../runner/records/replay.js";
import { rulesData, scenarioYaml } from "../scenario/writing.js";
import { cardsBeyond } from "../shared/cards.js";
import { MISTAKES } from "./kinds.js";
import type { PickedGame } from "./pick-games.js";
import type { JudgedMove } from "./result.js";

/** As a file in this folder would name it. */
function nameFrom(folder: string, { source, params }: Entrant): string {
  const from = (path: string): string => relative(folder, path).replaceAll("\\", "/");
  const home = from(source.folder);
  const base = {
    builtin: source.name,
    file: from(join(source.folder, source.name)).replace(/^(?!\.\.\/)/, "./"),
    program: `cmd:${home ? `cd ${shellWord(home)} && ` : ""}${source.name}`,
  }[source.kind];
  return strategyText(base, Object.entries(params));
}

/** The table at the start of the latest turn, and the moves since. What the players had shown before is lost. */
function laidStart({ rules, record }: PickedGame, step: number): object {
  const before = stepThrough(rules, record);
  let [table, from] = [before(1).clone(), 1];
  // A scenario cannot start with a seat that has left.
  const canStartFrom = ({ phase, hands }: Referee): boolean =>
    phase === "turn" && hands.every(({ length }) => length > 0);
  for (let at = 2; at <= step; at++) if (canStartFrom(before(at))) [table, from] = [before(at).clone(), at];
  const drawn = before(step).chance.cards.slice(table.chance.cards.length);
  return {
    hands: table.hands.map((hand) => hand.join(" ")),
    top: table.color ? table.topText : String(table.top),
    discards: table.view(0).discards.slice(-LIMITS.deckCards).join(" ") || undefined,
    pile: [...drawn, ...(rules.unlimitedDeck ? [] : cardsBeyond(table.pile, drawn))].join(" "),
    turn: table.turn,
    direction: table.direction,
    scores: rules.matchTo > 0 ? table.scores : undefined,
    moves: record.moves.slice(from - 1, step - 1).map(String),
  };
}

/** From the deal wherever a scenario can say it, because a bot may go by all that has happened. */
function dealtOrLaidStart(game: PickedGame, step: number): object {
  const { rules, record } = game;
  const { first, cards, unnoticed = [] } = stepThrough(rules, record)(step).chance;
  if (record.position || unnoticed.length > 0 || cards.length > LIMITS.deckCards) return laidStart(game, step);
  const players = record.players.length;
  return {
    deal: { players, first: rules.starter === "random" ? first : undefined, cards: cards.join(" ") },
    moves: record.moves.slice(0, step - 1).map(String),
  };
}

/** A mistake is to be avoided: a wild that is spent badly, in any colour. Any other move is to be kept. */
function expectation({ played, kind, isMistake }: JudgedMove, rules: Rules): object {
  if (!isMistake) return { chooses: [played] };
  const isAboutCard = kind !== "color" && kind !== "target" && kind !== "uno";
  return { avoids: [String((isAboutCard && parseMove(played, rules).card) || played)] };
}

function scenarioText(move: JudgedMove, game: PickedGame, strategy: string | undefined): string {
  const { step, kind, isMistake, table, better } = move;
  const scenario = scenarioYaml({
    format: 1,
    name: `game ${move.game}, move ${step}${kind && isMistake ? `: ${MISTAKES[kind]}` : ""}`,
    strategy,
    rules: rulesData(game.rules),
    ...dealtOrLaidStart(game, step),
    expect: expectation(move, game.rules),
  });
  const comment = [...table, `The judge chooses ${better}.`].map((line) => `# ${line.replace(/\s+/g, " ")}\n`);
  return `${comment.join("")}${scenario}\n`;
}

/** Refuses a path that will not do, before any work is done, and gives the function that writes it. */
export function scenarioWriter(
  path: string | undefined,
  overwrite: boolean,
  warn: (text: string) => void,
): (positions: readonly { move: JudgedMove; game: PickedGame }[], entrants: readonly Entrant[]) => void {
  if (path === undefined) return () => {};
  if (!/\.ya?ml$/i.test(path)) throw new InputError(`${path} is not a YAML file's name. Give one like leaks.yaml.`);
  if (checkOutputFile(path, { what: "a file of scenarios", start: /^# The judge chooses /m }) && !overwrite)
    throw new InputError(`${path} already exists. Choose another name, or add --overwrite to replace it.`);
  return (positions, entrants) => {
    if (positions.length === 0) return warn(`no decision was a clear mistake, so ${path} was not written.`);
    const texts = positions.map(({ move, game }) => {
      const entrant = entrants.find(({ label }) => label === move.strategy);
      return scenarioText(move, game, entrant && nameFrom(resolve(dirname(path)), entrant));
    });
    writeAtomically(path, texts.join("\n"));
    if (positions.some(({ move }) => entrants.every(({ label }) => label !== move.strategy)))
      warn(`the games do not say where each player's code is. Run ${path} with --strategy.`);
  };
}
