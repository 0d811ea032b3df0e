// npm run example: writes the example in reports/, and the chart of it that the README shows.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";

const FOLDER = "reports/example";
const FACTS = "--facts reshuffles,lead_changes,winner_deficit --by opening_wilds,max_deficit";
const line = `tournament random first blocker saver heuristic --games 5000 ${FACTS} --seed example --no-games-csv --out ${FOLDER}`;
rmSync(FOLDER, { recursive: true, force: true });
execFileSync(process.execPath, ["dist/src/cli/main.js", ...line.split(" ")], { stdio: "inherit" });
// It holds hashes of the code, which change with every edit.
for (const name of ["job.json", "batches.jsonl"]) rmSync(`${FOLDER}/${name}`);

const [, chart] = /Win rate by max_deficit">(<svg[\s\S]*?<\/svg>)/.exec(readFileSync(`${FOLDER}/report.html`, "utf8"));
writeFileSync("docs/chart.svg", `${chart}\n`);
