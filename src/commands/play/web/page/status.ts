import { byId } from "./dom.js";

/** The line in the middle of the table. Screen readers get events from the log instead, so that none comes twice. */
export function say(text: string): void {
  byId("now").textContent = text;
  byId("help").textContent = "";
  byId("prompt").textContent = "";
}

/** Says what the person is to do now, to screen readers too. */
export function ask(text: string, help = ""): void {
  say(text);
  byId("help").textContent = help;
  byId("prompt").textContent = `${help} ${text}`;
}

/** A note that stays until the person's next move. */
export function notify(text: string, tone: "oops" | "tip" = "tip"): void {
  byId("notice").textContent = text;
  byId("notice").className = tone;
}

export function showScores(scores: string | null): void {
  byId("scores").hidden = !scores;
  byId("scores").textContent = scores;
}

export function sayStopped(): void {
  ask("The game has stopped.");
  notify("Check that uno-arena is still running in its terminal, then reload this page.", "oops");
}
