// What a changed baseline says.
import { rulesTitle } from "../../core/index.js";
import { formatCount } from "../../io/numbers.js";
import { plural } from "../../io/text.js";
import { changeText, NO_FIGURE, pointsText, turnsText, winRateText } from "../../report/figures.js";
import { indented, sideBySide } from "../../report/terminal.js";
import type { Cause, FirstDifference, PartCheck } from "./baseline.js";

function causeLines({ causes, ruleChanges, changedStrategies }: PartCheck): string[] {
  const code =
    changedStrategies.length > 0
      ? `The code of ${changedStrategies.join(" and ")} has changed.`
      : "Look at its parameters, and at what it reads.";
  const texts: Record<Cause, string> = {
    rules: `A rule changed: ${ruleChanges.join(", ") || "the switches are as they were, so it is the engine"}.`,
    strategy: `A strategy changed: it makes another choice at the same table. ${code}`,
    deal: "The shuffle changed: the same seed deals other cards.",
  };
  return Object.entries(texts).flatMap(([cause, text]) => {
    const games = causes[cause as Cause];
    return games > 0 ? [`  ${text} (${plural(games, "game")})`] : [];
  });
}

function firstDifferenceLines({ game, move, table, old, new: now }: FirstDifference): string[] {
  const rows = [...new Set([...Object.keys(old), ...Object.keys(now)])].map((key) => [
    key,
    old[key] ?? NO_FIGURE,
    now[key] ?? NO_FIGURE,
  ]);
  const place =
    move === 0
      ? [`  The first is game ${game}, at the deal:`]
      : [`  The first is game ${game}, at move ${move}. The table before it:`, indented(table), ""];
  return [...place, sideBySide(["old", "new"], rows)];
}

function movedText({ old, new: now }: PartCheck): string {
  const rates = old.players.map((player, index) => {
    const moved = pointsText({ value: now.players[index].winRate - player.winRate, ci: null });
    return [`win rate of ${player.strategy}`, winRateText(player), winRateText(now.players[index]), moved];
  });
  const moved = old.turns.mean === null || now.turns.mean === null ? null : now.turns.mean - old.turns.mean;
  return sideBySide(
    ["old", "new", "moved"],
    [...rates, ["turns a game", turnsText(old.turns), turnsText(now.turns), changeText({ value: moved, ci: null })]],
  );
}

export function baselineCheckText(check: PartCheck): string {
  const { games, differing, first, ruleChanges, old } = check;
  if (!first) {
    const despite = ruleChanges.length > 0 ? `, although a rule changed (${ruleChanges.join(", ")})` : "";
    return `${rulesTitle(old.rules)}: no change in ${plural(games, "game")}${despite}.`;
  }
  const heading = `${rulesTitle(old.rules)}: ${formatCount(differing)} of ${plural(games, "game")} differ.`;
  return [
    heading,
    ...causeLines(check),
    ...firstDifferenceLines(first),
    "  How far the figures moved, with 95% intervals:",
    movedText(check),
  ].join("\n");
}
