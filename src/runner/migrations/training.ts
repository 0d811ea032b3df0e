// A training's checkpoint of format 1 had no weights for points. They start at 0.

const FLOAT_BYTES = 4;
/** The floats of the weights, and of each of the four blocks of the network's state: in format 1, and in format 2. */
const WEIGHTS = { from: 14_401, to: 14_467 };
const BLOCK = { from: 14_416, to: 14_480 };

/** Anything that is not whole blocks is left for the schema to refuse. */
function widen(text: unknown, { from, to }: typeof BLOCK): unknown {
  const old = Buffer.from(String(text), "base64");
  const blocks = old.length / (from * FLOAT_BYTES);
  if (!Number.isInteger(blocks)) return text;
  const wide = Buffer.alloc(blocks * to * FLOAT_BYTES);
  for (let block = 0; block < blocks; block++)
    old.copy(wide, block * to * FLOAT_BYTES, block * from * FLOAT_BYTES, (block + 1) * from * FLOAT_BYTES);
  return wide.toString("base64");
}

export function migrateTraining(checkpoint: { network?: unknown; earlier?: unknown }): object {
  const earlier = [checkpoint.earlier].flat().map((weights) => widen(weights, WEIGHTS));
  return { ...checkpoint, network: widen(checkpoint.network, BLOCK), earlier };
}
