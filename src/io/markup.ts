import { terminalSafe } from "./text.js";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** HTML or XML that is safe to put in a page as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | undefined | readonly Part[];

function escapedPart(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(escapedPart).join("");
  if (part === false || part === undefined) return "";
  return terminalSafe(String(part)).replace(/[&<>"'\ufffe\uffff]/g, (character) => ENTITIES[character] ?? "\ufffd");
}

/** A template whose values stay text, unless they are markup themselves. */
export function markup(literals: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(literals.map((literal, index) => literal + escapedPart(parts[index])).join(""));
}
