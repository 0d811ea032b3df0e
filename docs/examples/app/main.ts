// The page. The person has seat 0, and bots have the other three.
import { chooseAction, type Level } from "./bot.js";
import { type Action, type Card, COLORS, Game } from "./game.js";

const PLAYERS = 4;
const PAUSE_MS = 700;
const SYMBOLS: Record<string, string> = { skip: "⊘", reverse: "⇄", wild: "★" };

const part = (id: string) => document.getElementById(id) as HTMLElement;
const level = part("level") as HTMLSelectElement;
let game = new Game(PLAYERS);
let timer: ReturnType<typeof setTimeout> | undefined;

function button(text: string, className: string, onclick?: () => void): HTMLButtonElement {
  return Object.assign(document.createElement("button"), { textContent: text, className, onclick, disabled: !onclick });
}

function cardButton({ face, color }: Card, onclick?: () => void): HTMLButtonElement {
  const card = button(SYMBOLS[face] ?? String(face), `card ${color ?? ""}`, onclick);
  return Object.assign(card, { ariaLabel: `${color ?? ""} ${face}` });
}

function act(action: Action): void {
  game.act(action);
  show();
}

function play(card: Card): void {
  if (card.color) act({ card });
  else part("choices").replaceChildren(...COLORS.map((color) => button(color, color, () => act({ card, color }))));
}

function show(): void {
  const { hands, turn, winner, penalty, drawn } = game;
  const isMine = winner === undefined && turn === 0;
  const sizes = hands.slice(1).map(({ length }, index) => `Bot ${index + 1}: ${length}`);
  part("bots").textContent = sizes.join(game.direction === 1 ? " → " : " ← ");
  part("top").replaceChildren(cardButton({ ...game.top, color: game.color }));
  part("hand").replaceChildren(
    ...hands[0].map((card) => cardButton(card, isMine && game.mayPlay(card) ? () => play(card) : undefined)),
  );
  const decline = drawn ? "Keep it" : `Draw ${penalty || 1}`;
  part("choices").replaceChildren(...(isMine ? [button(decline, "", () => act({}))] : []));
  if (winner !== undefined) part("status").textContent = winner === 0 ? "You win." : `Bot ${winner} wins.`;
  else part("status").textContent = isMine ? "Your turn." : `Bot ${turn} is thinking.`;
  clearTimeout(timer);
  if (winner === undefined && !isMine)
    timer = setTimeout(() => act(chooseAction(level.value as Level, game)), PAUSE_MS);
}

part("new").onclick = () => {
  game = new Game(PLAYERS);
  show();
};
show();
