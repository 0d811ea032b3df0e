// One line of a log into a game.
import type { Rules } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { checkVersion } from "../../io/stored.js";
import type { Step, TheirGame } from "./game.js";
import { looksDealt } from "./opening.js";
import { type Fields, isFields, jsonIn, Reader, refuseValue } from "./reader.js";
import { StepScanner } from "./step-scanner.js";

const STEPS_KEY = /"steps" *:/;
/** Stands where the steps were, to show that they were the game's own and not those of some object inside it. */
const SCANNED = -0.123456789;

/** Keys and words such as `null` may be in another letter case too. */
function fieldsIn(text: string): Fields {
  const value = jsonIn(text);
  const fields = isFields(value) && "steps" in value ? value : jsonIn(text.toLowerCase());
  if (isFields(fields)) return fields;
  if (text.includes("\0") || text.startsWith("#!"))
    throw new InputError('this is a program, and not a log. Add --console, or write "cmd:" before an adapter.');
  const cause = fields === undefined ? "this is not JSON, or is cut short" : "this is not a game";
  throw new InputError(`${cause}. Write each game as one JSON object on one line, with hands, top, turn and steps.`);
}

function fitsTable({ hands, turn, winner }: Step, players: number): boolean {
  return (hands?.length ?? players) === players && (turn ?? 0) < players && (winner ?? 0) < players;
}

/** Each method throws an `InputError` that names the cause and the fix. The caller adds the place. */
export class LineReader {
  private readonly reader: Reader;
  private readonly scanner: StepScanner;

  /** With `infersDeals`, hands of the size that is dealt are a deal, unless the line says otherwise. */
  constructor(
    private readonly rules: Rules,
    private readonly infersDeals: boolean,
  ) {
    this.reader = new Reader(rules);
    this.scanner = new StepScanner(rules);
  }

  game(text: string): TheirGame {
    return this.scanned(text) ?? this.parsed(text);
  }

  /** The fast way, which gives up on what is unusual. */
  scanned(text: string): TheirGame | undefined {
    const key = STEPS_KEY.exec(text);
    const from = key ? key.index + key[0].length : 0;
    const steps = key && this.scanner.steps(text.slice(from));
    const fields = steps && jsonIn(`${text.slice(0, from)}${SCANNED} ${text.slice(from + this.scanner.at)}`);
    if (!steps || !isFields(fields) || fields.steps !== SCANNED) return undefined;
    const game = this.gameOf(fields, () => steps);
    return steps.every((step) => fitsTable(step, game.start.hands.length)) ? game : undefined;
  }

  parsed(text: string): TheirGame {
    const fields = fieldsIn(text);
    return this.gameOf(fields, (players) => this.stepsIn(fields, players));
  }

  private gameOf(fields: Fields, stepsFor: (players: number) => Step[]): TheirGame {
    const { reader, rules } = this;
    if ("checksum" in fields && !("hands" in fields)) {
      throw new InputError("this is a file of our own records, and not a log. See uno-arena replay or baseline check.");
    }
    checkVersion(fields, "this game", 1);
    const start = reader.firstTable(fields, (table) => this.infersDeals && looksDealt(table, rules));
    const players = start.hands.length;
    return {
      start,
      steps: stepsFor(players),
      end: reader.ending(fields, players),
      match: reader.match(fields, players),
    };
  }

  private stepsIn({ steps }: Fields, players: number): Step[] {
    if (!Array.isArray(steps)) refuseValue("steps", steps, 'List the moves, each like {"move": "R2", "hands": …}.');
    return steps.map((step: unknown, index) => {
      try {
        if (isFields(step)) return this.reader.step(step, players);
        throw new InputError('a step must be an object, like {"move": "R2", "hands": …, "top": "R2", "turn": 1}.');
      } catch (error) {
        throw error instanceof InputError ? new InputError(`in step ${index + 1}, ${error.message}`) : error;
      }
    });
  }
}
