// Text on the page, with its lines broken only where a reader expects it.
import { type Markup, markup } from "../io/markup.js";
import { splitAtBreaks } from "./lettering.js";

/** Shorter words fit any column. */
const LONG_WORD = /(\S{17,})/;
const LONGEST_UNBROKEN = 28;
const FLAG_OR_WORD = /(--\S+ [^\s-]\S*|\S+)/;

/** A long name may wrap after its separators. Only a part that no phone could show whole may break anywhere. */
export function wrappable(text: string): Markup {
  const part = (letters: string, index: number): Markup =>
    markup`${index > 0 && markup`<wbr>`}${letters.length > LONGEST_UNBROKEN ? markup`<span class="endless">${letters}</span>` : letters}`;
  return markup`${text.split(LONG_WORD).map((run, index) => (index % 2 === 0 ? run : splitAtBreaks(run).map(part)))}`;
}

/** A browser would break a line after any hyphen, even those that begin a flag. */
export function commandHtml(command: string): Markup {
  const words = command
    .split(FLAG_OR_WORD)
    .map((run, index) => (index % 2 === 0 ? run : markup`<span>${wrappable(run)}</span>`));
  return markup`<code class="command">${words}</code>`;
}
