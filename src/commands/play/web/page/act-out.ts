// Acts out what the server says has happened. It moves pictures about, and decides nothing.
import type { Face, Layout, Scene, SeenCard, ShownStep, Side } from "../protocol.js";
import { cardElement, findCardElement, showLayout } from "./cards.js";
import { showHandEnd } from "./dialogs.js";
import { byId, element } from "./dom.js";
import { fly, pause, shout, wobble } from "./motion.js";
import { post } from "./post.js";
import { notify, say, showScores } from "./status.js";

export function bareTable(pileSize: number | null): Layout {
  return { hands: { you: [], computer: [] }, discards: [], color: null, pileSize };
}

const SIDES = ["you", "computer"] as const;
let layout = bareTable(null);

export function lay(changes: Partial<Layout>): void {
  layout = { ...layout, ...changes };
  showLayout(layout);
}

function layHand(side: Side, cards: readonly SeenCard[]): void {
  lay({ hands: { ...layout.hands, [side]: cards } });
}

function takeFromPile(): void {
  if (layout.pileSize !== null) lay({ pileSize: Math.max(0, layout.pileSize - 1) });
}

export function writeInLog({ type, side, text, cards, color: named }: ShownStep): void {
  const log = byId("log");
  const color = type === "play" ? named : type === "deal" ? null : cards.at(-1)?.color;
  log.append(element("p", `${side ?? "table"} ${color ?? ""}`, text));
  log.scrollTop = log.scrollHeight;
}

async function give(side: Side, cards: readonly SeenCard[], milliseconds: number): Promise<void> {
  for (const card of cards) {
    takeFromPile();
    const hand = [...layout.hands[side], card].sort((a, b) => (a?.order ?? 0) - (b?.order ?? 0));
    layHand(side, hand);
    const slot = findCardElement(side, card);
    await fly(card, byId("draw-cards"), slot, milliseconds, slot);
  }
}

function without(hand: readonly SeenCard[], card: SeenCard): SeenCard[] {
  return hand.toSpliced(
    hand.findLastIndex((held) => held === null || held.code === card?.code),
    1,
  );
}

async function layDown(side: Side, card: Face, milliseconds: number): Promise<void> {
  const slot = findCardElement(side, card);
  await fly(card, slot, byId("discards"), milliseconds, slot);
  layHand(side, without(layout.hands[side], card));
}

async function gatherHands(): Promise<void> {
  const shouted = shout("Shuffle!");
  for (const side of SIDES) {
    await fly(null, findCardElement(side, null), byId("draw-cards"), 400);
    lay({ pileSize: layout.pileSize === null ? null : layout.pileSize + layout.hands[side].length });
    layHand(side, []);
  }
  await shouted;
}

/** The scene has the hands as they ended up, so the penalties that are still to be shown are taken out of them. */
function layExchanged(step: ShownStep, { hands, story }: Scene): void {
  const later = story.slice(story.indexOf(step)).filter(({ type }) => type === "penalty");
  for (const side of SIDES) {
    const toCome = later.filter((penalty) => penalty.side === side).flatMap(({ cards }) => cards);
    layHand(side, toCome.reduce(without, [...hands[side]]));
  }
}

async function endHand(step: ShownStep, scene: Scene): Promise<void> {
  showScores(step.scores ?? null);
  if (step === scene.story.at(-1)) return;
  await showHandEnd(step);
  await post({ type: "next-hand", at: scene.at });
  lay(bareTable(scene.deckSize));
}

async function turnUp(card: Face): Promise<void> {
  takeFromPile();
  await fly(card, byId("draw-cards"), byId("discards"), 400);
  lay({ discards: [...layout.discards, card], color: card.color === "wild" ? null : card.color });
  await pause(500);
}

function showCut(isShown: boolean): void {
  byId("cut").hidden = !isShown;
  byId("piles").hidden = isShown;
  if (!isShown) for (const side of SIDES) byId(`cut-${side}`).replaceChildren();
}

async function reshuffle({ deckSize }: Scene): Promise<void> {
  const shouted = shout("Shuffle!");
  lay({ discards: layout.discards.slice(-1) });
  for (let card = 0; card < 4; card++) await fly(null, byId("discards"), byId("draw-cards"), 200);
  lay({ pileSize: deckSize && deckSize - layout.hands.you.length - layout.hands.computer.length - 1 });
  await Promise.all([wobble(byId("draw-cards")), shouted]);
}

/** Gives the time to leave for reading afterwards. */
async function act(step: ShownStep, scene: Scene): Promise<number> {
  const { type, side: actor, cards, color } = step;
  const side = actor ?? "you";
  const faces = cards.filter((card) => card !== null);
  switch (type) {
    case "cut":
      showCut(true);
      if (side === "you") byId("cut-computer").replaceChildren();
      byId(`cut-${side}`).replaceChildren(cardElement(faces[0]));
      return 1100;
    case "first":
      await Promise.all([wobble(byId(`cut-${side}`)), pause(1400)]);
      showCut(false);
      return 0;
    case "deal":
      await give(side, cards, 800 / cards.length);
      return 0;
    case "turn-up":
      for (const face of faces) await turnUp(face);
      return 300;
    case "redeal":
      lay(bareTable(scene.deckSize));
      return 1200;
    case "play":
      await layDown(side, faces[0], 450);
      lay({ discards: [...layout.discards, faces[0]], color });
      return side === "you" ? 250 : 800;
    case "draw":
    case "penalty":
      await give(side, cards, 420);
      return 800;
    case "reshuffle":
      await reshuffle(scene);
      return 400;
    case "uno":
      await shout("UNO!");
      return 0;
    case "jump":
      await shout("Jump in!");
      return 0;
    case "knocked-out":
      await shout("Knocked out!");
      return 600;
    case "show":
      return 2500;
    case "missed-uno":
      if (side === "you") {
        const cost = scene.unoPenalty === 1 ? "1 card" : `${scene.unoPenalty} cards`;
        notify(`You forgot UNO, so you take ${cost}. Press UNO! before you go down to one card.`, "oops");
      }
      await shout("Oops!");
      return 600;
    case "swap":
    case "rotate":
      layExchanged(step, scene);
      await shout("Swap!");
      return 300;
    case "shuffle-hands":
      await gatherHands();
      return 300;
    case "discard":
      for (const face of faces) {
        await layDown(side, face, Math.min(300, 1500 / faces.length));
        lay({ discards: layout.discards.toSpliced(-1, 0, face) });
      }
      return 800;
    case "hand-end":
      await endHand(step, scene);
      return 0;
    default:
      return 1000;
  }
}

export async function actOut(step: ShownStep, scene: Scene): Promise<void> {
  say(step.text);
  writeInLog(step);
  await pause(await act(step, scene));
}
