/** A strategy file whose `choose` has this body. */
export const bot = (body, before = "", more = "") =>
  `${before}\nexport default { ${more} create: ({ rng, params, rules }) => ({ choose(view, legal) {\n${body}\n} }) };\n`;

export const GOOD = "return legal[0];";

/** True at one decision in a few games, and at the same ones in every run. */
export const RARELY = "view.turns < 2 && view.handSize(view.seat) === 5 && rng() < 0.03";

/** A Node program that speaks the bot protocol, and runs this at each question. */
export const program = (body, before = "") => `
import { createInterface } from "node:readline";
${before}
let seed;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  const { view, legal } = message;
  if (message.type === "start") seed = message.seed;
  if (message.type === "choose") { ${body} }
}`;

export const ANSWER = "console.log(legal[0]);";

/** A Node program of protocol 2. This runs for each decision, and returns its move. */
export const batchProgram = (body, before = "") => `
import { createInterface } from "node:readline";
${before}
console.log(JSON.stringify({ protocol: 2 }));
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === "batch")
    console.log(JSON.stringify(message.decisions.map(({ game, seed, view, events, legal }) => { ${body} })));
}`;

/** The same as `bot`, but its `choose` may await. */
export const asyncBot = (body, before = "") => bot(body, before).replace("choose(", "async choose(");
