import type { Face, Layout, SeenCard, Side } from "../protocol.js";
import { art, byId, element } from "./dom.js";

const MOST_BACKS_IN_PILE = 3;
/** The share of a card's width that stays in sight when its neighbour overlaps it. */
const LEAST_IN_SIGHT = 0.52;

export function cardElement(face: SeenCard): HTMLElement {
  if (!face) return element("span", "card back", art("yellow", "shape"));
  const card = element(
    "span",
    `card ${face.color}`,
    element("span", "corner", face.corner, art(face.color, "shape")),
    element("span", "window", face.picture ? art(face.picture, "picture") : element("span", "face", face.corner)),
    element("span", "name", face.name),
  );
  card.style.setProperty("--letters", String(face.corner.length));
  card.title = face.help;
  card.role = "img";
  card.ariaLabel = face.label;
  return card;
}

function drawSlot(side: Side, face: SeenCard): HTMLElement {
  if (side === "computer" || !face) return element("span", "slot", cardElement(face));
  const slot = element("button", "slot", cardElement(face));
  slot.dataset.card = face.code;
  slot.ariaLabel = face.label;
  slot.ariaDisabled = "true";
  return slot;
}

/** Fans a hand out, in rows of equal length if one row would hide the cards' corners. */
function spread(side: Side): void {
  const hand = byId(`${side}-hand`);
  const slots = [...hand.querySelectorAll<HTMLElement>(".slot")];
  const cardsAcross = byId("table").clientWidth / (slots[0]?.offsetWidth || 1) - 1;
  const rows = side === "you" ? Math.ceil(slots.length / Math.max(1, Math.floor(cardsAcross / LEAST_IN_SIGHT))) : 1;
  const inRow = Math.ceil(slots.length / rows) || 1;
  hand.style.setProperty("--in-row", String(inRow));
  for (const [index, slot] of slots.entries()) {
    const inThisRow = Math.min(inRow, slots.length - (index - (index % inRow)));
    slot.style.setProperty("--place", String(((index % inRow) - (inThisRow - 1) / 2) / inRow));
  }
}

addEventListener("resize", () => spread("you"));

function showHand(side: Side, faces: readonly SeenCard[]): void {
  byId(`${side}-hand`).replaceChildren(...faces.map((face) => drawSlot(side, face)));
  spread(side);
}

function showDiscards(discards: readonly Face[], color: Layout["color"]): void {
  const top = discards.at(-1);
  const pile = byId("discards");
  pile.replaceChildren(...discards.map(cardElement));
  pile.ariaLabel = top ? `Discard pile: ${top.label} on top` : "Discard pile: empty";
  pile.dataset.color = color ?? "";
  byId("color").className = `caption ${color ?? ""}`;
  byId("color").replaceChildren(...(color ? [art(color, "shape"), color] : ["Discards"]));
}

export function showLayout({ hands, discards, color, pileSize }: Layout): void {
  showHand("you", hands.you);
  showHand("computer", hands.computer);
  showDiscards(discards, color);
  byId("computer-count").textContent = hands.computer.length === 1 ? "1 card" : `${hands.computer.length} cards`;
  const backs = Math.min(pileSize ?? MOST_BACKS_IN_PILE, MOST_BACKS_IN_PILE);
  byId("draw-cards").replaceChildren(...Array.from({ length: backs }, () => cardElement(null)));
  byId("draw-count").textContent = pileSize === null ? "Draw" : `Draw · ${pileSize} left`;
}

/** Where a card lies in a hand: the last place that shows it, or else the last place. */
export function findCardElement(side: Side, face: SeenCard): HTMLElement {
  const hand = byId(`${side}-hand`);
  const slots = [...hand.querySelectorAll<HTMLElement>(".card")];
  return slots.findLast((card) => card.ariaLabel === face?.label) ?? slots.at(-1) ?? hand;
}
