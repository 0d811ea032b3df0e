import { part } from "./dom.js";

/** The line in the middle of the table. Screen readers get events from the log instead, so that none comes twice. */
export function say(text: string): void {
  part("now").textContent = text;
  part("prompt").textContent = "";
}

/** Says what the person is to do now, to screen readers too. */
export function ask(text: string): void {
  say(text);
  part("prompt").textContent = text;
}

/** A note that stays until the person's next move. */
export function notify(text: string, tone: "oops" | "tip" = "tip"): void {
  part("notice").textContent = text;
  part("notice").className = tone;
}
