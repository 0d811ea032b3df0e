import { isAbsolute, join } from "node:path";
import {
  hasCardsFor,
  namedRules,
  parseSwitchName,
  parseSwitchValue,
  type Rules,
  ruleFileIn,
  type Settings,
  titleOf,
  withSettings,
} from "../../core/index.js";
import { InputError } from "../../input/errors.js";

/** The readers of YAML load only for a file, since they slow start-up. */
async function rulesCalled(text: string, folder: string): Promise<Rules> {
  if (!ruleFileIn(text)) return namedRules(text);
  return (await import("./rule-file.js")).rulesNamed(isAbsolute(text) || folder === "." ? text : join(folder, text));
}

/** What `--rules` and `--set` ask for. A switch for cards that only some of the decks have is set on those alone. */
export async function resolveRules(texts: readonly string[], settings: Settings = {}, folder = "."): Promise<Rules[]> {
  const bases: Rules[] = [];
  for (const text of texts) bases.push(await rulesCalled(text, folder));
  const given = Object.entries(settings).map(([key, value]) => {
    const name = parseSwitchName(key);
    return [name, parseSwitchValue(name, value)] as const;
  });
  const resolved = bases.map((base) => {
    const own = given.filter(([name]) => hasCardsFor(name, base) || !bases.some((other) => hasCardsFor(name, other)));
    return withSettings(base, Object.fromEntries(own));
  });
  const titles = resolved.map(titleOf);
  const twice = titles.find((title, index) => titles.indexOf(title) < index);
  if (twice) throw new InputError(`two rule sets are called ${twice}. Leave one out, or give its file another name.`);
  return resolved;
}
