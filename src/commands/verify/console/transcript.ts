import { oneLine } from "../../../io/text.js";

const KEPT = { first: 24, last: 16, width: 160 };

/** Short enough to read. Of a long one, the start has the table, and the end what came of it. */
export function excerpt(transcript: string): string {
  const lines = transcript.trimEnd().split("\n");
  const cut = lines.length - KEPT.first - KEPT.last;
  if (cut > 1) lines.splice(KEPT.first, cut, `… ${cut} more lines …`);
  return lines.map((line) => oneLine(line, KEPT.width)).join("\n");
}
