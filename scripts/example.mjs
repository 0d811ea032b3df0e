// npm run example: writes the example in reports/, and the chart of it that the README shows.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { analysisReport } from "../dist/src/commands/analyze/report/report.js";
import { readResults, writePage } from "../dist/src/commands/shared/report/files.js";
import { command as tournament } from "../dist/src/commands/tournament/command.js";

const FOLDER = "reports/example";
const FACTS = "--facts reshuffles,lead_changes,winner_deficit --by opening_wilds,max_deficit";
const TOURNAMENT = `tournament random first blocker saver heuristic --games 5000 ${FACTS} --seed example --no-games-csv --out ${FOLDER}`;
const GUIDE = [
  "run random first --rules classic --games 100 --seed example --out reports/example-guide",
  "analyze reports/example-guide --player random --worst 0",
];

const unoArena = (line) =>
  execFileSync(process.execPath, ["dist/src/cli/main.js", ...line.split(" "), "--json"], { stdio: [0, "pipe", 2] });
const remove = (path) => rmSync(path, { recursive: true, force: true });

remove(FOLDER);
unoArena(TOURNAMENT);
// It holds hashes of the code, which change with every edit.
for (const name of ["job.json", "batches.jsonl"]) remove(`${FOLDER}/${name}`);

const [, analysis] = GUIDE.map((line) => JSON.parse(unoArena(line)));
remove("reports/example-guide");
const guide = {
  ...analysisReport(analysis).sections.find(({ title }) => title === "Advice for random"),
  title: "A strategy guide for classic: what random should do to beat first",
  listing: GUIDE.map((line) => `uno-arena ${line}`).join("\n"),
};
const report = tournament.files.report(await readResults(FOLDER, tournament.files));
const page = await writePage(FOLDER, { ...report, sections: [...report.sections, guide] });

const [, chart] = /Win rate by max_deficit">(<svg[\s\S]*?<\/svg>)/.exec(readFileSync(page, "utf8"));
writeFileSync("docs/chart.svg", `${chart}\n`);
