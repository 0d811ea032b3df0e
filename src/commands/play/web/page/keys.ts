import { byId } from "./dom.js";

const SHORTCUTS: Readonly<Record<string, string>> = { d: "draw", h: "hint", u: "uno" };
const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function moveFocus(step: number, within: Element): void {
  const controls = [...within.querySelectorAll<HTMLElement>("button, a")].filter(({ offsetWidth }) => offsetWidth > 0);
  const place = controls.indexOf(document.activeElement as HTMLElement);
  controls.at(place < 0 && step < 0 ? -1 : (place + step) % controls.length)?.focus();
}

function onKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  document.body.classList.add("keyboard");
  const dialog = document.querySelector("dialog[open]");
  const shortcut = SHORTCUTS[event.key.toLowerCase()];
  if (event.key in STEPS) moveFocus(STEPS[event.key], dialog ?? byId("table"));
  // A key that is held down would otherwise play one card after another.
  else if (event.repeat && event.key === "Enter") event.preventDefault();
  else if (shortcut && !event.repeat && !dialog && !byId(shortcut).hidden) byId(shortcut).click();
}

/** The second click of a double click would land on whatever the first one brought under the pointer. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function listenToKeysAndClicks(): void {
  document.addEventListener("keydown", onKey);
  document.addEventListener("pointerdown", () => document.body.classList.remove("keyboard"));
  document.addEventListener("click", dropSecondClick, { capture: true });
}
