// Shows the person what they may do. Which moves are legal is the server's word alone.
import type { Color } from "../../../../core/index.js";
import type { Scene } from "../protocol.js";
import { offerColors } from "./dialogs.js";
import { button, byId } from "./dom.js";
import { ask } from "./status.js";

type Send = (move: string) => void;

const slots = (): HTMLElement[] => [...byId("you-hand").querySelectorAll("button")];
const legalPlays = ({ legal }: Scene, code: string): string[] => legal.filter((move) => move.split(" ")[0] === code);

function guideKeyboard(control: HTMLElement | null): void {
  if (document.body.classList.contains("keyboard")) control?.focus();
}

/** An unplayable card is sent too, so that the server can say why it does not fit. */
export function chooseCard(scene: Scene, code: string, send: Send): void {
  const plays = legalPlays(scene, code);
  if (plays.length < 2) send(code);
  else
    offerColors(
      plays.map((move) => move.split(" ")[1] as Color),
      (color) => send(`${code} ${color}`),
    );
}

function choiceButtons(scene: Scene, send: Send): HTMLElement[] {
  const { phase, legal, question } = scene;
  if (phase === "color") return [button("main", () => offerColors(legal as Color[], send), "Pick a colour")];
  return (question?.buttons ?? []).map(([move, label]) => {
    if (slots().some(({ dataset }) => dataset.card === move))
      return button("main", () => chooseCard(scene, move, send), label);
    const choice = button("", () => send(move), label);
    choice.dataset.move = move;
    return choice;
  });
}

export function offerTurn(scene: Scene, send: Send): void {
  const playable = slots().filter((slot) => legalPlays(scene, slot.dataset.card ?? "").length > 0);
  for (const slot of slots()) slot.ariaDisabled = String(!playable.includes(slot));
  byId("draw").ariaDisabled = String(!scene.legal.includes("draw"));
  byId("draw").classList.toggle("due", scene.phase === "turn" && playable.length === 0);
  const choices = choiceButtons(scene, send);
  byId("choices").replaceChildren(...choices);
  ask(scene.question?.text ?? "", scene.question?.help ?? "");
  guideKeyboard((scene.phase === "more" ? playable[0] : choices[0]) ?? playable[0] ?? byId("draw"));
}

/** The ending's own buttons, on the table too, since its dialog can be closed. */
export function offerEnding({ at }: Scene, playAgain: () => void): void {
  const save = byId<HTMLAnchorElement>("save");
  save.search = `game=${at.game}`;
  const copy = save.cloneNode(true) as HTMLElement;
  copy.removeAttribute("id");
  byId("choices").replaceChildren(button("main", playAgain, "Play again"), copy);
  ask("Game over.");
}

export function withdrawTurn(): void {
  for (const control of [...slots(), byId("draw")]) {
    control.ariaDisabled = "true";
    control.classList.remove("due", "hinted");
  }
  byId("choices").replaceChildren();
}

export function pointAt(move: string): void {
  const [word] = move.split(" ");
  const control =
    word === "draw"
      ? byId("draw")
      : document.querySelector<HTMLElement>(`[data-card="${word}"], [data-move="${word}"]`);
  control?.classList.add("hinted");
  guideKeyboard(control);
}
