import type { Scores } from "../protocol.js";
import { part } from "./dom.js";

/** The line in the middle of the table. Screen readers get events from the log instead, so that none comes twice. */
export function say(text: string): void {
  part("now").textContent = text;
  part("help").textContent = "";
  part("prompt").textContent = "";
}

/** Says what the person is to do now, to screen readers too. */
export function ask(text: string, help = ""): void {
  say(text);
  part("help").textContent = help;
  part("prompt").textContent = `${help} ${text}`;
}

/** A note that stays until the person's next move. */
export function notify(text: string, tone: "oops" | "tip" = "tip"): void {
  part("notice").textContent = text;
  part("notice").className = tone;
}

export function showScores(scores: Scores | null): void {
  part("scores").hidden = !scores;
  part("scores").textContent = scores && `You ${scores.you} · Computer ${scores.computer} · first to ${scores.goal}`;
}

export function sayStopped(): void {
  ask("The game has stopped.");
  notify("Check that uno-arena is still running in its terminal, then reload this page.", "oops");
}
