// npm run tune: finds the built-in players' weights again, and writes them to strategies/heuristic/tuned.ts.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

const HAND = "colorLength colorsKept reach lastPair facesKept followUp goingOut answered answeredLate answeredLast";
const OPEN = "blockers blockAgain freeRun followAnswers followToGoOut followLast cornered corneredLast";
const DRAW = "draw drawLate drawShort";
const SPECIAL = "wild action chain attack keepDrawn";
const WILD_FOUR = "wildFour bluff challenge challengeLate";

const CROWD = "drawInCrowd actionInCrowd colorInCrowd challengeInCrowd nextInCrowd";

/** Each tunes from zero the weights that its rule set brings up, and then those for a crowd at a table of four. */
const RECIPES = {
  simple: { rules: "simple", rival: "blocker", games: 6000, population: 48, groups: [HAND, OPEN, DRAW] },
  sesame: { rules: "sesame", rival: "saver", games: 10_000, population: 40, groups: [HAND, SPECIAL] },
  classic: { rules: "classic", rival: "saver", games: 8000, population: 48, groups: [HAND, SPECIAL, DRAW, WILD_FOUR] },
};

/** The weights are where the search ended. A confirmation of one deal proves no further change, so none is taken. */
function tune(given, flags, groups) {
  const only = groups.join(" ").split(" ");
  const pairs = Object.entries(given).map((pair) => pair.join("="));
  const line = `tune heuristic${pairs.length > 0 ? `:${pairs}` : ""} ${flags} --only ${only} --from-zero --confirm 1 --seed weights --json`;
  const printed = execFileSync(process.execPath, ["dist/src/cli/main.js", ...line.split(" ")], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const { found } = JSON.parse(printed);
  return Object.fromEntries(only.map((name) => [name, found[name]]));
}

const tuned = {};
for (const [name, { rules, rival, games, population, groups }] of Object.entries(RECIPES)) {
  const flags = `--rules ${rules} --games ${games}`;
  const forTwo = tune(
    {},
    `${flags} --against random first ${rival} --generations 70 --population ${population}`,
    groups,
  );
  // Three random players bluff so often that they would teach it to challenge everyone.
  const forFour = tune(forTwo, `${flags} --against first ${rival} --players 4 --generations 25 --population 20`, [
    CROWD,
  ]);
  tuned[name] = { ...forTwo, ...forFour };
}
const source = JSON.stringify(tuned, null, 2)
  .replaceAll('"', "")
  .replace(/([\d}])\n/g, "$1,\n");
writeFileSync("strategies/heuristic/tuned.ts", `// Written by npm run tune.\nexport const TUNED = ${source};\n`);
