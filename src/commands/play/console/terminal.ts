import type { Card } from "../../../core/index.js";
import { InputError } from "../../../io/errors.js";
import { LIMITS } from "../../../io/limits.js";

const CLEAR_SCREEN = "\x1b[H\x1b[2J\x1b[3J";
const PAINTS: Readonly<Record<Card["color"], number>> = { blue: 94, green: 92, red: 91, yellow: 93, wild: 95 };

/** Thrown by a question that will get no answer. Its message says why. */
export class PlayerLeft extends Error {}

type Input = AsyncIterable<Uint8Array> & { readonly isTTY?: boolean };
type Output = { write(text: string): unknown; readonly isTTY?: boolean };

/** Not `readline`, which would hold an endless line in memory for as long as it came. */
async function* readTypedLines(input: Input): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let rest = "";
  for await (const piece of input) {
    const lines = (rest + decoder.decode(piece, { stream: true })).split(/\r\n?|\n/);
    rest = lines.pop() ?? "";
    yield* lines;
    if (rest.length > LIMITS.typedLineLength)
      throw new InputError("a line of input is too long. Give one answer a line.");
  }
  if (rest !== "") yield rest;
}

/** Questions and answers, with a person or through pipes. */
export class Terminal {
  /** Whether someone is typing at a screen, which then shows their answers by itself. */
  readonly isInteractive: boolean;
  /** What to print when `help` is typed, with whatever follows the word. */
  help: (topic: string) => string[] = () => [];
  private readonly lines: AsyncGenerator<string>;
  private readonly hasColor: boolean;

  constructor(
    private readonly input: Input,
    private readonly output: Output,
    env: NodeJS.ProcessEnv,
  ) {
    this.lines = readTypedLines(input);
    this.isInteractive = Boolean(input.isTTY && output.isTTY);
    this.hasColor = Boolean(output.isTTY) && !env.NO_COLOR && env.TERM !== "dumb";
  }

  readonly paint = (text: string, color: Card["color"]): string =>
    this.hasColor ? `\x1b[1;${PAINTS[color]}m${text}\x1b[0m` : text;

  print(...lines: string[]): void {
    this.output.write(lines.map((line) => `${line}\n`).join(""));
  }

  clear(): void {
    this.output.write(CLEAR_SCREEN);
  }

  /** The next answer, without the spaces around it. `help` and `quit` work at every question. */
  async ask(prompt = ""): Promise<string> {
    for (;;) {
      const answer = await this.nextLine(prompt);
      if (/^(quit|exit)$/i.test(answer)) throw new PlayerLeft("You have left the game.");
      const plea = /^(?:help(?:\s+(.*))?|\?)$/i.exec(answer);
      if (!plea) return answer;
      this.print(...this.help(plea[1] ?? ""));
    }
  }

  /** Blank lines in piped input are no answers. */
  private async nextLine(prompt: string): Promise<string> {
    this.output.write(prompt);
    let line = await this.lines.next();
    while (!line.done && !this.input.isTTY && line.value.trim() === "") line = await this.lines.next();
    if (prompt !== "" && (line.done || !this.isInteractive)) this.print("");
    if (line.done) throw new PlayerLeft("The input has ended, so the game stops here.");
    return line.value.trim();
  }

  /** Asks until `read` makes something of the answer. */
  async askUntil<Answer>(prompt: string, read: (answer: string) => Answer | undefined): Promise<Answer> {
    for (;;) {
      const answer = read(await this.ask(prompt));
      if (answer !== undefined) return answer;
      this.print("Invalid Choice!");
    }
  }

  /** Lets go of the input, which would otherwise keep the program running. */
  async close(): Promise<void> {
    await this.lines.return(undefined);
  }
}
