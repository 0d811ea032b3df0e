import { type Card, findCard, findColor, type Rules } from "../../../core/index.js";

const WILD = /^w(ild)?$/i;
const SPELT_OUT: Readonly<Record<string, string>> = { skip: "S", reverse: "R" };

/** The letter of a colour or of the wilds, from that letter or the whole word. */
export function readColorLetter(text: string): string | undefined {
  return WILD.test(text) ? "W" : findColor(text)?.[0].toUpperCase();
}

/** A card from its colour and its value, as people type them: `B` and `03`, `red` and `skip`, `w` and `4`. */
export function readCard(color: string, value: string, rules: Rules): Card | undefined {
  const letter = readColorLetter(color);
  if (!letter || value === "") return undefined;
  if (letter === "W" && WILD.test(value)) return findCard("W");
  const face = value.replaceAll(" ", "").replace(/^(\+?)0+(?=\d)/, "$1");
  const spellings = [value, face, SPELT_OUT[face.toLowerCase()] ?? face, `+${face}`];
  const repeatsColor = face.toUpperCase().startsWith(letter);
  return [...spellings, ...(repeatsColor ? [face.slice(1)] : [])]
    .map((text) => findCard(letter + text, rules))
    .find(Boolean);
}

/** A card that is typed at once: `B3`, `b 3`, `blue 3` or `W`. */
export function readWholeCard(text: string, rules: Rules): Card | undefined {
  if (WILD.test(text)) return findCard("W");
  const [, color, value] = /^(blue|green|red|yellow|wild|.)\s*(.*)$/i.exec(text) ?? [];
  return color === undefined ? undefined : (findCard(text, rules) ?? readCard(color, value, rules));
}
