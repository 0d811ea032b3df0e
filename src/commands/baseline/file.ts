import { z } from "zod";
import { isLongSeed, parseCard } from "../../core/index.js";
import { atPlace, InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import type { FileKind } from "../../io/overwriting.js";
import { rulesSchema } from "../../io/rule-files/schema.js";
import { migrateSeed } from "../../runner/migrations/format-1.js";
import type { GameRecord } from "../../runner/records/record.js";
import { gameStart } from "../../runner/records/record-file.js";
import { endLine, readSealed, sealedLine } from "../../runner/records/sealed-file.js";
import { interval } from "../shared/result-parts.js";

export const BASELINE_FILE: FileKind = { what: "a baseline", start: /^\W*"format":\d+,"type":"baseline"/ };

/** What was asked for, as it was typed in `folder`, which is a path from the baseline's own. */
const requestSchema = z
  .object({
    strategies: z.array(z.string()),
    rules: z.array(z.string()).min(1),
    set: z.record(z.string(), z.unknown()),
    folder: z.string(),
    games: z.int().min(1).max(LIMITS.baselineGames),
    seed: z.string(),
    /** Stored with a long seed alone. One that lacks it was not hashed. */
    isSeedHashed: z.boolean().optional(),
    duplicate: z.boolean(),
  })
  .transform(({ isSeedHashed, ...request }) =>
    isSeedHashed ? request : { ...request, seed: migrateSeed(request.seed) },
  );

const headSchema = z.object({
  rules: rulesSchema,
  players: z.array(z.object({ strategy: z.string(), hash: z.string(), winRate: z.number(), ci: interval })),
  turns: z.object({ mean: z.number().nullable(), ci: interval.nullable() }),
});

const gameSchema = gameStart.extend({ steps: z.string().transform((steps) => steps.split(";")) });

export type BaselineGame = Pick<GameRecord, "game" | "players" | "first" | "cards" | "unnoticed"> & {
  readonly steps: readonly string[];
};
/** The games of one rule set, with their summary. */
export type BaselinePart = z.infer<typeof headSchema> & { readonly games: BaselineGame[] };

export interface Baseline {
  readonly request: z.infer<typeof requestSchema>;
  readonly parts: readonly BaselinePart[];
}

/** A line for each game, so that git shows which ones changed. */
export function baselineText({ request, parts }: Baseline): string {
  const lines = parts.flatMap(({ games, ...head }) => [
    sealedLine("rules", head),
    ...games.map((game) => sealedLine("game", { ...game, cards: game.cards.join(" "), steps: game.steps.join(";") })),
  ]);
  const { duplicate, ...asked } = request;
  const head = { ...asked, isSeedHashed: isLongSeed(request.seed) || undefined, duplicate };
  return sealedLine("baseline", head) + lines.join("") + endLine(lines.length - parts.length);
}

export function readBaseline(path: string): Baseline {
  let request: Baseline["request"] | undefined;
  const parts: BaselinePart[] = [];
  const refuse = (where: string): never => {
    throw new InputError(`${where}: a line is missing or out of place. Restore the file, or save it again.`);
  };
  let lastPlace = path;
  for (const { type, where, read } of readSealed(path, "a baseline", ["baseline", "rules", "game"])) {
    lastPlace = where;
    if (type === "baseline") request = request ? refuse(where) : read(requestSchema);
    else if (type === "rules") parts.push({ ...read(headSchema), games: [] });
    else {
      const { rules, games, players } = parts.at(-1) ?? refuse(where);
      const game = read(gameSchema);
      const isInOrder = game.game === parts.reduce((sum, part) => sum + part.games.length, 0);
      if (!isInOrder || game.players.length !== players.length || game.first >= players.length) refuse(where);
      games.push({ ...game, cards: atPlace(`${where}: `, () => game.cards.map((card) => parseCard(card, rules))) });
    }
  }
  return request?.rules.length === parts.length ? { request, parts } : refuse(lastPlace);
}
