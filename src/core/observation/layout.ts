import { COLORS } from "../cards/cards.js";
import { hasPlaces } from "../game/features.js";
import { Phase } from "../game/phase.js";
import { perRules } from "../rules/per-rules.js";
import { kindsInDeck, type Rules } from "../rules/rule-sets.js";
import { ActionIndex } from "./actions.js";

/** Trained models depend on every number's place and meaning, and on the order of the actions. A change needs a new version. */
export const OBSERVATION_VERSION = 1;

/** Every number is whole and fits in a byte, so it is the same in JSON, on a pipe and as a float. */
const LARGEST_COUNT = 255;
export const WHOLE_MATCH = 100;

/** A run of numbers in an observation, each from 0 to `max`. */
export interface ObservationField {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
  readonly max: number;
}

function fieldShapes(kinds: number, players: number, rules: Rules) {
  const flags = (size: number) => ({ size, max: 1 });
  const counts = (size: number) => ({ size, max: LARGEST_COUNT });
  const opponents = players - 1;
  const ifSeveral = (size: number): number => (opponents > 1 ? size : 0);
  return {
    hand: counts(kinds),
    top: flags(kinds),
    color: flags(COLORS.length),
    phase: flags(Phase.over),
    penalty: counts(1),
    colorBefore: flags(COLORS.length),
    handSizes: counts(players),
    losesTurn: flags(opponents),
    lastPlayed: flags(opponents * COLORS.length),
    lastDrewOn: flags(opponents * COLORS.length),
    discards: counts(kinds),
    pileSize: counts(1),
    scores: { size: players, max: WHOLE_MATCH },
    seat: flags(ifSeveral(players)),
    reversed: flags(ifSeveral(1)),
    sizesBySeat: counts(ifSeveral(players)),
    openHands: counts(rules.openHands ? opponents * kinds : 0),
    jump: flags(Number(rules.jumpIn)),
    more: flags(Number(rules.playSeveral)),
    places: { size: hasPlaces(rules) ? players : 0, max: players },
  };
}

type FieldName = keyof ReturnType<typeof fieldShapes>;

/** Where each number of an observation lies, and what each action is, for one rule set and table size. */
export class ObservationLayout {
  readonly actions: ActionIndex;
  readonly fields: readonly ObservationField[];
  readonly offsets: Readonly<Record<FieldName, number>>;
  readonly size: number;
  /** The number of kinds of card in the deck, and by card id each one's place among them. */
  readonly kinds: number;
  readonly placeOf: Uint8Array;

  constructor(rules: Rules, players: number) {
    const cards = kindsInDeck(rules);
    let size = 0;
    const fields = Object.entries(fieldShapes(cards.length, players, rules)).map(([name, shape]) => {
      size += shape.size;
      return Object.freeze({ name, offset: size - shape.size, ...shape });
    });
    this.actions = new ActionIndex(rules, players);
    this.fields = Object.freeze(fields.filter((field) => field.size > 0));
    this.offsets = Object.fromEntries(fields.map(({ name, offset }) => [name, offset])) as Record<FieldName, number>;
    this.size = size;
    this.kinds = cards.length;
    this.placeOf = new Uint8Array(Math.max(...cards.map(({ id }) => id)) + 1);
    for (const [place, { id }] of cards.entries()) this.placeOf[id] = place;
  }
}

const layoutsUnder = perRules((): ObservationLayout[] => []);

export function observationLayout(rules: Rules, players: number): ObservationLayout {
  const byPlayers = layoutsUnder(rules);
  byPlayers[players] ??= new ObservationLayout(rules, players);
  return byPlayers[players];
}
