// Text on the page, with its lines broken only where a reader expects it.
import { type Markup, markup } from "../io/markup.js";
import { splitAtBreaks } from "./lettering.js";

/** Shorter words fit any column. */
const LONG_WORD = /(\S{17,})/;
const LONGEST_UNBROKEN = 28;
const FLAG_AND_VALUE = /((?<!\S)--[a-z]\S*(?: [^\s-]\S*)?)/;

/** A long name may wrap after its separators. Only a part that no phone could show whole may break anywhere. */
function withBreaks(text: string): Markup {
  const part = (letters: string, index: number): Markup =>
    markup`${index > 0 && markup`<wbr>`}${letters.length > LONGEST_UNBROKEN ? markup`<span class="endless">${letters}</span>` : letters}`;
  return markup`${text.split(LONG_WORD).map((run, index) => (index % 2 === 0 ? run : splitAtBreaks(run).map(part)))}`;
}

/** A flag stays in one piece, though a browser would break a line after any hyphen. */
export function wrappable(text: string): Markup {
  const flag = (run: string): Markup => markup`<span class="flag">${withBreaks(run)}</span>`;
  return markup`${text.split(FLAG_AND_VALUE).map((run, index) => (index % 2 === 0 ? withBreaks(run) : flag(run)))}`;
}
