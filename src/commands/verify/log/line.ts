// One line of a log into a game.
import { isPairs } from "../../../core/index.js";
import { atPlace, InputError } from "../../../io/errors.js";
import { checkVersion, tryParseJson } from "../../../io/stored.js";
import type { FirstTable, Step, TheirGame } from "../game.js";
import { type Fields, KEYS } from "../keys.js";
import { type Reader, refuseValue } from "../reader.js";

export const IF_PROGRAM = 'If it is a program, add --console, or write "cmd:" before an adapter.';

/** Words such as `null` may be in another letter case too. */
function parseFields(text: string): Fields {
  const fields = tryParseJson(text) ?? tryParseJson(text.toLowerCase());
  if (isPairs(fields)) return fields;
  if (text.startsWith("#!")) throw new InputError(`this is not a log. ${IF_PROGRAM}`);
  const cause = fields === undefined ? "this is not JSON, or is cut short" : "this is not a game";
  throw new InputError(`${cause}. Write each game as one JSON object on one line, with hands, top, turn and steps.`);
}

function readSteps({ steps }: Fields, players: number, reader: Reader): Step[] {
  if (!Array.isArray(steps)) refuseValue("steps", steps, 'List the moves, each like {"move": "R2", "hands": …}.');
  return steps.map((step: unknown, index) =>
    atPlace(`in step ${index + 1}, `, () => {
      if (isPairs(step)) return reader.step(KEYS.step(step), players);
      throw new InputError('a step must be an object, like {"move": "R2", "hands": …, "top": "R2", "turn": 1}.');
    }),
  );
}

/** A program may have a key of this name for its own ends, such as the number of players, and that is let be. */
function readNames({ players: names }: Fields): string[] | undefined {
  return Array.isArray(names) && names.every((name) => typeof name === "string") ? names : undefined;
}

/**
 * `isDeal` decides for a line that does not say whether its table has just been dealt.
 * An `InputError` names the cause and the fix, and the caller adds the place.
 */
export function parseGame(
  text: string,
  reader: Reader,
  isDeal: (table: Pick<FirstTable, "hands" | "top">) => boolean,
): TheirGame {
  const given = parseFields(text);
  if ("checksum" in given && !("hands" in given))
    throw new InputError("this is a file of our own records, and not a log. See uno-arena replay or baseline check.");
  const fields = KEYS.game(given);
  checkVersion(fields, "this game", 1);
  const start = reader.firstTable(fields, isDeal);
  const players = start.hands.length;
  return {
    names: readNames(fields),
    start,
    steps: readSteps(fields, players, reader),
    end: reader.ending(fields, players),
    match: reader.match(fields, players),
  };
}
