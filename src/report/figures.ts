// Formats figures for people, with as many decimals as their intervals justify.
import { formatCount } from "../io/numbers.js";
import { fairShare } from "../stats/fair-share.js";
import { halfWidth, type Interval } from "../stats/intervals.js";

export interface Figure {
  readonly value: number | null;
  readonly ci: Interval | null;
}

export type Wins = Pick<Figure, "ci"> & { readonly winRate: number | null };
type Mean = Pick<Figure, "ci"> & { readonly mean: number | null };

export const winRateFigure = ({ winRate, ci }: Wins): Figure => ({ value: winRate, ci });
export const meanFigure = ({ mean, ci }: Mean): Figure => ({ value: mean, ci });

const MOST_DECIMALS = 6;
export const NO_FIGURE = "-";

interface Style {
  readonly scale?: number;
  readonly unit?: string;
  readonly decimals?: number;
  readonly isSigned?: boolean;
}

function figureText({ value, ci }: Figure, { scale = 1, unit = "", decimals: fewest = 1, isSigned }: Style): string {
  if (value === null) return NO_FIGURE;
  const margin = ci ? halfWidth(ci) * scale : 0;
  const decimals = margin > 0 ? Math.min(MOST_DECIMALS, Math.max(fewest, Math.ceil(-Math.log10(margin / 2)))) : fewest;
  const text = (number: number): string => {
    const digits = (number * scale).toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
    return isSigned && Number(digits) > 0 ? `+${digits}` : digits;
  };
  return ci ? `${text(value)}${unit} (${text(ci[0])} to ${text(ci[1])})` : `${text(value)}${unit}`;
}

export const rateText = (figure: Figure): string => figureText(figure, { scale: 100, unit: "%" });
export const winRateText = (wins: Wins): string => rateText(winRateFigure(wins));
export const meanText = (figure: Figure): string => figureText(figure, {});
export const turnsText = (turns: Mean): string => meanText(meanFigure(turns));
export const changeText = (figure: Figure): string => figureText(figure, { isSigned: true });
export const pointsText = (figure: Figure): string =>
  figureText(figure, { scale: 100, unit: " points", isSigned: true });

/** The figure of a player who won or lost everything is only a bound, and says so. */
export function eloText(elo: Figure & { extreme?: string | null }): string {
  const label = elo.extreme ? `, ${elo.extreme.replace("-", " ")}` : "";
  const isAnchor = elo.ci?.[0] === elo.ci?.[1];
  return figureText(isAnchor ? { ...elo, ci: null } : elo, { decimals: 0, isSigned: true }) + label;
}

export const countText = (count: number | null): string => (count === null ? NO_FIGURE : formatCount(count));
export const percentText = (rate: number): string => `${Number((rate * 100).toPrecision(6))}%`;

export const fairShareText = (seats: number): string => `${Number((100 * fairShare(seats)).toFixed(1))}%`;

export function durationText(microseconds: number | null | undefined): string {
  if (microseconds === null || microseconds === undefined) return NO_FIGURE;
  return microseconds < 1000 ? `${microseconds.toFixed(1)} µs` : `${(microseconds / 1000).toFixed(1)} ms`;
}
