import { showBotOutput } from "../../bots/bot-output.js";
import type { Loader } from "../../bots/loader.js";
import { findStrategies } from "../../bots/naming.js";
import { checkParams } from "../../bots/params.js";
import type { Loaded } from "../../bots/seated-bot.js";
import { catalog } from "../../catalog.js";
import { errorMessage, InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import type { EnvSetup, Opponent } from "./setup.js";

/** Loads files and programs, with as many copies of each as the games need. */
export async function loadOpponents(
  opponents: readonly string[],
  setup: EnvSetup,
  loader: Loader,
): Promise<Opponent[]> {
  const { envs, rules, limits } = setup;
  const gamesOfDeal = setup.duplicate ? setup.players : 1;
  const where = { catalog, folder: process.cwd(), warn: (text: string) => showBotOutput(`warning: ${text}\n`) };
  const seated: Opponent[] = [];
  let processes = 0;
  for (const label of opponents) {
    const [{ source, given }, another] = await findStrategies(label, where);
    if (another) throw new InputError(`${label} holds several strategies. Name one file for each opponent.`);
    const isProgram = source.kind === "program";
    // A program needs a process for each row, and a row meets a deal twice only if there are fewer rows than seats.
    const perRow = isProgram && envs >= gamesOfDeal ? 1 : gamesOfDeal;
    if (isProgram) processes += envs * perRow;
    if (processes > LIMITS.envPrograms) {
      const problem = `a program needs a process for each game, and that is over the limit of ${LIMITS.envPrograms} processes`;
      throw new InputError(`${problem}. Lower envs.`);
    }
    const refuse = (error: unknown): never => {
      throw new InputError(`${label} cannot load: ${errorMessage(error)}. Mend it, and try again.`);
    };
    const needsSpecs = !isProgram || Object.keys(given).length > 0;
    const { specs } = needsSpecs ? await loader.inspect(source, rules, limits).catch(refuse) : { specs: {} };
    const copies: Loaded[] = [];
    while (copies.length < (isProgram ? envs : 1) * perRow) copies.push(await loader.freshCopy(source).catch(refuse));
    const copiesFor = (row: number): Loaded[] => (isProgram ? copies.slice(row * perRow, (row + 1) * perRow) : copies);
    seated.push({ label, specs, params: checkParams(label, specs, given), copiesFor });
  }
  return seated;
}
