import type { Scene } from "../protocol.js";
import { part } from "./dom.js";
import { wobble } from "./motion.js";
import { notify } from "./words.js";

const uno = part("uno");
let gameId = "";

const holdsTwoCards = (): boolean => part("you-hand").childElementCount === 2;

/** The press is kept in the tab's storage, so that a reload does not undo it. */
export const isUnoPressed = (): boolean => sessionStorage.getItem("uno") === gameId;

function show(): void {
  uno.ariaPressed = String(isUnoPressed());
  uno.classList.toggle("due", holdsTwoCards() && !isUnoPressed());
}

export function releaseUno(): void {
  sessionStorage.removeItem("uno");
  show();
}

export function showUno({ id, unoPenalty }: Scene): void {
  gameId = id;
  uno.hidden = unoPenalty === 0;
  if (holdsTwoCards()) show();
  else releaseUno();
}

uno.addEventListener("click", () => {
  if (holdsTwoCards()) {
    sessionStorage.setItem("uno", gameId);
    notify("UNO! Now you can play your second-to-last card.");
    show();
  } else {
    notify("Press UNO! when you have two cards, just before you play one of them.");
    void wobble(uno);
  }
});
