import type { Scores } from "../protocol.js";
import { part } from "./dom.js";

export function showScores(scores: Scores | null): void {
  part("scores").hidden = !scores;
  part("scores").textContent = scores && `You ${scores.you} · Computer ${scores.computer} · first to ${scores.goal}`;
}
