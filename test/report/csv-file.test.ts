import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analysisReport } from "../../src/commands/analyze/report/report.js";
import { compareStory } from "../../src/commands/compare/report.js";
import { runStory } from "../../src/commands/run/report.js";
import { sweepStory } from "../../src/commands/sweep/report.js";
import { tournamentStory } from "../../src/commands/tournament/report.js";
import { trainStory } from "../../src/commands/train/report.js";
import { tuneStory } from "../../src/commands/tune/report.js";
import { csvLines } from "../../src/io/csv.js";
import { ROOT, readJson, readText } from "../support/cli.js";

test.each([
  ["run/run", runStory],
  ["match/run", runStory],
  ["tournament/tournament", tournamentStory],
  ["compare/compare", compareStory],
  ["sweep/sweep", sweepStory],
  ["tune/tune", tuneStory],
  ["train/train", trainStory],
  ["analysis/analyze", ([result]) => analysisReport(result)],
])(
  "the stored %s gives the CSV files that lie beside it, with its totals named as totals, and new columns last",
  (path, story) => {
    const [folder, kind] = path.split("/");
    const stored = `test/fixtures/format-2-more/${folder}`;
    const { csv, findings } = story([readJson(ROOT, `${stored}/${kind}.json`)].flat());
    const files = Object.entries(csv).filter(([name]) => existsSync(join(ROOT, stored, name)));
    expect(files).not.toEqual([]);
    for (const [name, rows] of files) {
      const expected = readText(ROOT, `${stored}/${name}`).replace(/played_\w+/g, "$&_total");
      const columns = expected.split("\n")[0].split(",").length;
      const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
      expect(csvLines(lines.map((cells) => cells.slice(0, columns)))).toBe(expected);
    }
    expect(findings.length).toBeLessThanOrEqual(3);
  },
);
