import type { Progress } from "../commands/shared/options/shared.js";
import { formatCount } from "../io/numbers.js";

export interface ProgressBar {
  update(progress: Progress): void;
  stop(): void;
}

/** The speed is averaged over about this many seconds, since tables differ in speed. */
const RECENT_SECONDS = 20;

function clockText(seconds: number): string {
  if (!Number.isFinite(seconds)) return "?";
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} min`;
  return seconds < 172_800 ? `${(seconds / 3600).toFixed(1)} h` : `${Math.round(seconds / 86_400)} days`;
}

/** A bar on stderr, if that is a terminal. It appears with the first update, which is where a resumed run starts. */
export async function progressBar(): Promise<ProgressBar | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { SingleBar, Presets } = (await import("cli-progress")).default;
  const format = "{bar} {percentage}% | {games} games | {rate}/s | {left} left";
  const bar = new SingleBar(
    { format, barsize: 20, clearOnComplete: true, linewrap: true, forceRedraw: true },
    Presets.shades_classic,
  );
  const marks: { at: number; games: number }[] = [];
  return {
    update({ games, total }) {
      const at = performance.now();
      if (marks.length === 0) {
        marks.push({ at, games });
        bar.start(total, games, { games: formatCount(games), rate: "?", left: "?" });
        return;
      }
      if (at - marks[marks.length - 1].at >= 1000) marks.push({ at, games });
      if (marks.length > RECENT_SECONDS) marks.shift();
      const rate = (games - marks[0].games) / ((at - marks[0].at) / 1000);
      bar.setTotal(Math.max(games, total));
      bar.update(games, {
        games: formatCount(games),
        rate: formatCount(Math.round(rate)),
        left: clockText(Math.max(0, total - games) / rate),
      });
    },
    stop: () => bar.stop(),
  };
}
