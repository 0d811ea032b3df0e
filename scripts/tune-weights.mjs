// npm run tune: finds the built-in players' weights again, and writes them to strategies/heuristic/tuned.ts.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const HAND = "colorLength colorsKept reach lastPair facesKept followUp goingOut answered answeredLate answeredLast";
const OPEN = "blockers blockAgain freeRun followAnswers followToGoOut followLast cornered corneredLast";
const DRAW = "draw drawLate drawShort";
const SPECIAL = "wild action chain attack keepDrawn";
const WILD_FOUR = "wildFour bluff challenge challengeLate";

/** Each tunes, from zero, the weights that its rule set brings up. */
const RECIPES = {
  simple: ["heuristic --rules simple --against random first blocker --games 8000", [HAND, OPEN, DRAW]],
  patient: ["heuristic:patience=400 --rules simple --against random first blocker --games 5000", [HAND, OPEN, DRAW]],
  sesame: ["heuristic --rules sesame --against random first saver --games 12000", [HAND, SPECIAL]],
  classic: ["heuristic --rules classic --against random first saver --games 10000", [HAND, SPECIAL, DRAW, WILD_FOUR]],
};

function tune([line, groups]) {
  const only = groups.join(" ").split(" ");
  const words = `dist/src/cli/main.js tune ${line} --only ${only} --from-zero --generations 70 --seed weights --json`;
  const { params } = JSON.parse(
    execFileSync(process.execPath, words.split(" "), { stdio: ["ignore", "pipe", "inherit"] }),
  );
  return Object.fromEntries(only.map((name) => [name, params[name]]));
}

const tuned = Object.fromEntries(Object.entries(RECIPES).map(([name, recipe]) => [name, tune(recipe)]));
const source = JSON.stringify(tuned, null, 2)
  .replaceAll('"', "")
  .replace(/([\d}])\n/g, "$1,\n");
writeFileSync("strategies/heuristic/tuned.ts", `// Written by npm run tune.\nexport const TUNED = ${source};\n`);
