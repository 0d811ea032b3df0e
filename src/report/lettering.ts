// There is no font to measure with, so widths are estimated, for a wide font. That also draws alike on every machine.

/** Widths in ems. A character in none of these classes counts as a full square, as in Chinese. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ !'(),./:;Ifijlrt|-]/, 0.4],
  [/[%@MWmw]/, 1],
  [/[\p{Lu}#&+<=>^~]/u, 0.8],
  [/[ -\u052f]/, 0.64],
];

export function pixelWidth(text: string, fontSize: number): number {
  let ems = 0;
  for (const character of text) ems += WIDTHS.find(([members]) => members.test(character))?.[1] ?? 1;
  return Math.ceil(ems * fontSize);
}

/** The parts between which a line may end: after a space, or after a separator in a name such as `bot:a=1,b=2`. */
export const splitAtBreaks = (text: string): string[] => text.split(/(?<=[\s:/]|,(?!\d{3}))(?!\s)/);

/** The whole text in lines of at most this width. A word is broken only if it is wider than a line. */
export function wrap(text: string, fontSize: number, width: number): string[] {
  const fits = (line: string): boolean => pixelWidth(line, fontSize) <= width;
  const pieces = splitAtBreaks(text).flatMap((piece) => (fits(piece) ? [piece] : [...piece]));
  const lines = [""];
  for (const piece of pieces) {
    if (fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines;
}
