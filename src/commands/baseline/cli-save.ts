import { libraryCommand } from "../../cli/library-command.js";
import { warn } from "../../cli/print.js";
import { titleOf } from "../../core/index.js";
import { plural } from "../../io/text.js";
import { warningsOf } from "../shared/report/report.js";
import { SAVE_BASELINE_OPTIONS, type SaveBaselineOptions, saveBaseline } from "./command.js";

export const command = libraryCommand({
  options: SAVE_BASELINE_OPTIONS,
  call: (options) => saveBaseline(options as SaveBaselineOptions),
  text(document, { file }) {
    const results = [document].flat();
    const saved = results.map(({ games, rules }) => `${plural(games, "game")} under ${titleOf(rules)}`);
    return `Saved ${saved.join(", ")} to ${file}, with the seed ${results[0].seed}.`;
  },
  after(document) {
    for (const warning of warningsOf([document].flat())) warn(warning);
  },
  examples: [
    [
      "baseline save house.baseline.jsonl first random --rules house.yaml --seed 1",
      "store games that guard a rule file against change",
    ],
  ],
});
