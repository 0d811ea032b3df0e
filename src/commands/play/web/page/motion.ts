import type { SeenCard } from "../protocol.js";
import { cardElement } from "./cards.js";
import { byId } from "./dom.js";

const pace = byId<HTMLSelectElement>("pace");
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

pace.value = localStorage.getItem("pace") ?? pace.value;
pace.addEventListener("change", () => localStorage.setItem("pace", pace.value));

const paced = (milliseconds: number): number => milliseconds * Number(pace.value);

/** Time to read and to follow. Reduced motion does not shorten it; the speed control does. */
export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, paced(milliseconds)));
}

async function animate(target: Element, frames: Keyframe[], milliseconds: number): Promise<void> {
  if (prefersStillness.matches || paced(milliseconds) === 0) return;
  target.animate(frames, { duration: paced(milliseconds), easing: "ease-in-out", fill: "none" });
  // A timer and not the animation's own promise, which stalls in a hidden tab.
  await pause(milliseconds);
}

function poseOver(box: DOMRect, card: HTMLElement): Keyframe {
  const left = box.x + (box.width - card.offsetWidth) / 2;
  const top = box.y + (box.height - card.offsetHeight) / 2;
  return { transform: `translate(${left}px, ${top}px) scale(${box.height / card.offsetHeight})`, opacity: 1 };
}

/** Sends a copy of a card across the table. The real one, `standsFor`, is hidden meanwhile. */
export async function fly(
  face: SeenCard,
  from: Element,
  to: Element,
  milliseconds: number,
  standsFor?: Element,
): Promise<void> {
  const card = cardElement(face);
  card.classList.add("flying");
  card.ariaHidden = "true";
  document.body.append(card);
  standsFor?.classList.add("away");
  const poses = [from, to].map((place) => poseOver(place.getBoundingClientRect(), card));
  await animate(card, poses, milliseconds);
  standsFor?.classList.remove("away");
  card.remove();
}

export function wobble(target: Element): Promise<void> {
  const frames = [0, -7, 6, -4, 0].map((degrees) => ({ rotate: `${degrees}deg` }));
  return animate(target, frames, 400);
}

/** A big word over the table. */
export async function shout(text: string): Promise<void> {
  const bubble = byId("shout");
  bubble.textContent = text;
  await pause(1200);
  bubble.textContent = "";
}
