// The server judges a press. The button only shows what it said.
import type { Moment, Scene } from "../protocol.js";
import { byId } from "./dom.js";
import { wobble } from "./motion.js";
import { post } from "./post.js";
import { notify, sayStopped } from "./status.js";

const uno = byId("uno");
/** How far the table has been shown. The server may be further on, while a card is in the air. */
let shown: Moment | undefined;

export function showCall({ uno: call, unoPenalty }: Scene): void {
  uno.hidden = unoPenalty === 0;
  uno.ariaPressed = String(call === "called");
  uno.classList.toggle("due", call === "due");
}

export function setShown(at: Moment): void {
  shown = at;
}

async function press(at: Moment): Promise<void> {
  const { scene, problem } = await post({ type: "uno", at });
  if (problem || !scene) {
    notify(problem ?? "");
    await wobble(uno);
  } else {
    notify("UNO! Now you can play, and go down to one card.");
    showCall(scene);
  }
}

uno.addEventListener("click", () => shown && press(shown).catch(sayStopped));
