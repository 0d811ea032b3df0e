import { isAbsolute, join } from "node:path";
import {
  isSettingFor,
  namedRules,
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
  const given = Object.entries(settings);
  const resolved = bases.map((base) => {
    const own = given.filter(([name]) => isSettingFor(name, base) || !bases.some((other) => isSettingFor(name, other)));
    return withSettings(base, Object.fromEntries(own));
  });
  const titles = resolved.map(titleOf);
  const twice = titles.find((title, index) => titles.indexOf(title) < index);
  if (twice) throw new InputError(`two rule sets are called ${twice}. Leave one out, or give its file another name.`);
  return resolved;
}
