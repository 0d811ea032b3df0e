import fc from "fast-check";
import { expect, test } from "vitest";
import { CARDS } from "../../src/core/cards/cards.js";
import { UnoCard } from "../../src/core/cards/uno-card.js";
import { UnoHand } from "../../src/core/cards/uno-hand.js";
import { InputError } from "../../src/io/errors.js";

const COLOR_ORDER = ["blue", "green", "red", "yellow", "wild"];
const VALUE_ORDER = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "+1", "+2", "skip", "reverse", "wild", "wild+4"];
const placeOf = ({ color, value }) => COLOR_ORDER.indexOf(color) * 100 + VALUE_ORDER.indexOf(value);

// A few kinds at a time, so that copies and successful removals are common.
const anySteps = fc
  .uniqueArray(fc.constantFrom(...CARDS), { minLength: 1, maxLength: 8 })
  .chain((kinds) => fc.array(fc.tuple(fc.boolean(), fc.constantFrom(...kinds)), { size: "medium" }));

function linkedCards(hand) {
  const cards = [];
  for (let node = hand.first; node !== null; node = node.getNextCard()) cards.push([node.getValue(), node.getColor()]);
  return cards;
}

test("a hand's linked list behaves as a sorted array does", () => {
  fc.assert(
    fc.property(anySteps, (steps) => {
      const hand = new UnoHand();
      const array = [];
      for (const [inserts, card] of steps) {
        if (inserts) {
          hand.insertOne(card.value, card.color);
          array.push(card);
          array.sort((a, b) => placeOf(a) - placeOf(b));
        } else {
          expect(hand.removeOne(card.value, card.color)).toBe(array.includes(card));
          if (array.includes(card)) array.splice(array.indexOf(card), 1);
        }
        expect([linkedCards(hand), hand.size, hand.isEmpty(), String(hand)]).toEqual([
          array.map(({ value, color }) => [value, color]),
          array.length,
          array.length === 0,
          array.join(" "),
        ]);
      }
    }),
    { numRuns: 80 },
  );
});

test("print writes each card and a space, with no line break", () => {
  const hand = new UnoHand();
  for (const text of "R5 G5 R3 B8 G2 R3".split(" ")) hand.insertOne(Number(text[1]), text[0]);
  const written = [];
  hand.print({ write: (text) => written.push(text) });
  expect(written.join("")).toBe("B8 G2 G5 R3 R3 R5 ");
});

test("a card that does not exist cannot be inserted, and is not found", () => {
  const hand = new UnoHand();
  expect(() => hand.insertOne(10, "blue")).toThrow(InputError);
  expect(() => hand.insertOne(7, "wild")).toThrow(InputError);
  expect([hand.removeOne(7, "purple"), hand.isEmpty()]).toEqual([false, true]);
});

test("a card has two constructors, and getters that give what its setters took", () => {
  expect([String(new UnoCard()), new UnoCard().getNextCard()]).toEqual(["B0", null]);
  const colored = fc.constantFrom(...CARDS.filter((card) => !card.isWild));
  fc.assert(
    fc.property(colored, colored, (before, after) => {
      const [card, next] = [new UnoCard(before.value, before.color), new UnoCard()];
      card.setValue(after.value);
      expect([card.getValue(), card.getColor()]).toEqual([after.value, before.color]);
      card.setColor(after.color);
      card.setNextCard(next);
      expect(String(card)).toBe(String(after));
      expect(card.getNextCard()).toBe(next);
    }),
  );
});

test("a hand holds any number of copies of a card", () => {
  const hand = new UnoHand();
  for (let copy = 0; copy < 600; copy++) hand.insertOne(copy % 2 === 0 ? 3 : 4, "red");
  for (let copy = 0; copy < 299; copy++) hand.removeOne(3, "red");
  expect(String(hand)).toBe(`R3${" R4".repeat(300)}`);
});
