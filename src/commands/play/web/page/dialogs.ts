import type { Color } from "../../../../core/index.js";
import type { Ending, Scene, ShownStep } from "../protocol.js";
import { cardElement } from "./cards.js";
import { art, button, byId, element } from "./dom.js";

const LEVELS = ["easy", "medium", "hard"];
const CONFETTI_COLORS = ["blue", "green", "red", "yellow"];
const CONFETTI_PIECES = 28;

const dialogs = [...document.querySelectorAll("dialog")];

for (const dialog of dialogs) dialog.querySelector(".closes")?.addEventListener("click", () => dialog.close());

export function closeDialogs(): void {
  for (const dialog of dialogs) dialog.close();
}

export function drawPortrait(opponent: string): SVGElement {
  return art(LEVELS.includes(opponent) ? opponent : "robot", "picture");
}

export function displayName(opponent: string): string {
  return LEVELS.includes(opponent) ? opponent[0].toUpperCase() + opponent.slice(1) : opponent;
}

function open(id: string): void {
  closeDialogs();
  byId<HTMLDialogElement>(id).showModal();
}

export function showGuide(scene: Scene | null): void {
  const { guide = [], houseRules = "" } = scene ?? {};
  byId("house-rules").textContent = houseRules;
  byId("guide-cards").replaceChildren(...guide.map(({ face, text }) => element("li", "", cardElement(face), text)));
  open("guide");
}

export function offerOpponents(opponents: readonly string[], hasGame: boolean, choose: (index: number) => void): void {
  const tiles = opponents.map((name, index) => {
    const stars = element("span", "stars", "★".repeat(LEVELS.indexOf(name) + 1));
    stars.ariaHidden = "true";
    return button("tile", () => choose(index), drawPortrait(name), element("span", "", displayName(name)), stars);
  });
  byId("opponents").replaceChildren(...tiles);
  byId("menu-back").hidden = !hasGame;
  open("menu");
}

export function offerColors(colors: readonly Color[], choose: (color: Color) => void): void {
  const tiles = colors.map((color) => button(`tile ${color}`, () => choose(color), art(color, "shape"), color));
  byId("colors").replaceChildren(...tiles);
  open("picker");
}

/** Resolves when the person is ready for the next hand. */
export function showHandEnd({ side, text }: ShownStep): Promise<unknown> {
  const winner = side === "you" ? "You win" : side ? "The computer wins" : "Nobody wins";
  byId("hand-title").textContent = `${winner} this hand`;
  byId("hand-text").textContent = text;
  open("hand-end");
  return new Promise((resolve) => byId("hand-end").addEventListener("close", resolve, { once: true }));
}

function confetti(): HTMLElement[] {
  return Array.from({ length: CONFETTI_PIECES }, (_, index) => {
    const color = CONFETTI_COLORS[index % CONFETTI_COLORS.length];
    const piece = element("span", color, art(color, "shape"));
    piece.style.left = `${(index / CONFETTI_PIECES) * 100}%`;
    piece.style.animationDelay = `${Math.random() * 2}s`;
    return piece;
  });
}

export function showEnding({ title, text, isWin }: Ending, opponent: string): void {
  byId("ending-title").textContent = title;
  byId("ending-text").textContent = text;
  byId("ending-picture").replaceChildren(isWin ? art("cup", "picture") : drawPortrait(opponent));
  byId("confetti").replaceChildren(...(isWin ? confetti() : []));
  open("ending");
}
