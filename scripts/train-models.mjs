// npm run models [NAME...]: trains the models of `learned` again. The same code gives the same bytes.
import { spawnSync } from "node:child_process";

const file = (name) => `strategies/learned/${name}.json`;
const from = (name) => `--from ${file(name)}`;
const forMatches = (name) => `${from(name)} --self-play 0.75 --against ${file(name)} heuristic first --confirm 1200`;

// Under `simple`, two strong players seldom finish a game, so self-play is slow and teaches little.
const RECIPES = {
  "simple-2": "--games 200000 --confirm 8000 --self-play 0.2 --against heuristic heuristic:patience=2000 first random",
  "simple-4": "--games 120000 --confirm 6000 --self-play 0.2",
  "sesame-2": "--games 2000000 --confirm 60000",
  "sesame-4": "--games 300000 --confirm 12000",
  "classic-2": "--games 600000 --confirm 15000",
  "classic-4": "--games 200000 --confirm 12000",
  "classic-8": `${from("classic-4")} --games 100000 --confirm 24000 --self-play 0.2`,
  "match-2": `${forMatches("classic-2")} --games 200000`,
  "match-4": `${forMatches("classic-4")} --games 1200000`,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(RECIPES);
const unknown = names.find((name) => !Object.hasOwn(RECIPES, name));
if (unknown) {
  console.error(`There is no model ${unknown}. Name any of ${Object.keys(RECIPES).join(", ")}.`);
  process.exit(2);
}
for (const name of names) {
  const [game, players] = name.split("-");
  const rules = game === "match" ? "classic+matchTo=500" : game;
  const line = `train --rules ${rules} --players ${players} ${RECIPES[name]} --seed models --save ${file(name)}`;
  const { status } = spawnSync(process.execPath, ["dist/src/cli/main.js", ...line.split(" ")], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
