import { join } from "node:path";
import { run } from "../../dist/src/index.js";
import { scratch } from "./cli.js";

export const NO_FAULTS = { illegal: 0, crash: 0, timeout: 0 };
export const FIRST_LEGAL = { name: "mine", create: () => ({ choose: (_, legal) => legal[0] }) };

/** A function that runs strategies, where "@" in a name stands for a new folder with these files. */
export function withFiles(files) {
  const folder = scratch(files);
  const play = async (names, options = {}) => {
    const [warnings, games] = [[], []];
    const { timing, command, ...result } = await run({
      strategies: names.map((name) => (typeof name === "string" ? name.replace("@", `${folder}/`) : name)),
      games: 40,
      seed: 1,
      workers: 1,
      rules: "sesame",
      onWarning: (text) => warnings.push(text),
      onGame: ({ winner, turns }) => games.push([winner, turns]),
      ...options,
    });
    return { ...result, warnings, endings: games };
  };
  return Object.assign(play, { folder, pathOf: (name) => join(folder, name) });
}
