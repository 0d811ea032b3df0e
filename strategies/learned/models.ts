// `npm run models` makes these files again.
import { type Model, openModel, type Rules, type View } from "uno-arena/strategy";
import classic2 from "./classic-2.json" with { type: "json" };
import classic4 from "./classic-4.json" with { type: "json" };
import classic8 from "./classic-8.json" with { type: "json" };
import match2 from "./match-2.json" with { type: "json" };
import match4 from "./match-4.json" with { type: "json" };
import sesame2 from "./sesame-2.json" with { type: "json" };
import sesame4 from "./sesame-4.json" with { type: "json" };
import simple2 from "./simple-2.json" with { type: "json" };
import simple4 from "./simple-4.json" with { type: "json" };

const SIMPLE = [simple2, simple4].map(openModel);
const SESAME = [sesame2, sesame4].map(openModel);
const CLASSIC = [classic2, classic4, classic8].map(openModel);
const MATCH = [match2, match4].map(openModel);
/** From this many players on, a table is more like one of eight than one of four. */
const CROWD = 6;

const NUMBER = /^[BGRY]\d$/;
const SESAME_CARD = /^([BGRY](\d|\+[12])|W)$/;
const chosen = new WeakMap<Rules, Model[]>();

/** Those of the first built-in rule set that has all these kinds of card, and as much freedom to draw. */
function modelsFor({ deck, openHands, voluntaryDraw, sevenZero, matchTo }: Rules): Model[] {
  const hasOnly = (cards: RegExp): boolean => Object.keys(deck).every((card) => cards.test(card));
  if (openHands && voluntaryDraw && !sevenZero && hasOnly(NUMBER)) return SIMPLE;
  if (!voluntaryDraw && hasOnly(SESAME_CARD)) return SESAME;
  return matchTo > 0 ? MATCH : CLASSIC;
}

/** For the table as it stands, which players may have left. */
export function modelFor(view: View): Model {
  const { rules } = view;
  if (!chosen.has(rules)) chosen.set(rules, modelsFor(rules));
  const [two, four, eight] = chosen.get(rules) as Model[];
  if (view.next === view.seatBefore(view.seat)) return two;
  return eight && view.players >= CROWD && view.opponents.length + 1 >= CROWD ? eight : four;
}
