// `npm run models` makes these files again.
import { type Model, openModel, type Rules, type View } from "uno-arena/strategy";
import classic2 from "./classic-2.json" with { type: "json" };
import classic4 from "./classic-4.json" with { type: "json" };
import sesame2 from "./sesame-2.json" with { type: "json" };
import sesame4 from "./sesame-4.json" with { type: "json" };
import simple2 from "./simple-2.json" with { type: "json" };
import simple4 from "./simple-4.json" with { type: "json" };

const SIMPLE = [simple2, simple4].map(openModel);
const SESAME = [sesame2, sesame4].map(openModel);
const CLASSIC = [classic2, classic4].map(openModel);

const NUMBER = /^[BGRY]\d$/;
const SESAME_CARD = /^([BGRY](\d|\+[12])|W)$/;
const chosen = new WeakMap<Rules, Model[]>();

/** Those of the first built-in rule set that has all these kinds of card, and as much freedom to draw. */
function modelsFor({ deck, openHands, voluntaryDraw, sevenZero }: Rules): Model[] {
  const hasOnly = (cards: RegExp): boolean => Object.keys(deck).every((card) => cards.test(card));
  if (openHands && voluntaryDraw && !sevenZero && hasOnly(NUMBER)) return SIMPLE;
  return !voluntaryDraw && hasOnly(SESAME_CARD) ? SESAME : CLASSIC;
}

/** For the table as it stands, which players may have left. */
export function modelFor(view: View): Model {
  const { rules } = view;
  if (!chosen.has(rules)) chosen.set(rules, modelsFor(rules));
  return (chosen.get(rules) as Model[])[Number(view.next !== view.seatBefore(view.seat))];
}
