// A bot that asks a web service for each move. Try:
//   uno-arena run ./http.ts:url=http://localhost:8000/move random --concurrency 100
// It posts {"view", "legal", "seed"}, and the service answers {"move": "B7"}.
import { defineStrategy } from "uno-arena";

const FIRST_PAUSE_MILLISECONDS = 50;

/** A refusal such as 404 would only come again. */
class Refusal extends Error {}

async function post(url: string, body: string, milliseconds: number): Promise<string> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body, signal: AbortSignal.timeout(milliseconds) });
  const text = await response.text();
  if (response.ok) return JSON.parse(text).move;
  const mayPass = response.status === 429 || response.status >= 500;
  throw new (mayPass ? Error : Refusal)(`the service answered ${response.status}`);
}

export default defineStrategy({
  description: "Asks a web service for each move.",
  params: {
    url: { default: "", description: "where to post each question" },
    tries: { default: 3, min: 1, max: 10, type: "integer", fixed: true, description: "before the game is given up" },
    wait: { default: 3000, min: 1, max: 600_000, type: "integer", fixed: true, description: "milliseconds for a try" },
  },
  create({ params: { url, tries, wait }, rng }) {
    if (url === "") throw new Error("it needs a url, as in http.ts:url=http://localhost:8000/move");
    return {
      async choose(view, legal) {
        if (legal.length === 1) return legal[0];
        // A service that takes its random numbers from this seed gives games that can be replayed.
        const body = JSON.stringify({ view, legal, seed: rng.int(2 ** 31 - 1) });
        for (let tried = 1; ; tried++) {
          try {
            return await post(url, body, wait);
          } catch (error) {
            if (tried === tries || error instanceof Refusal) throw error;
          }
          await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MILLISECONDS * 2 ** (tried - 1)));
        }
      },
    };
  },
});
