import { Redis } from "ioredis";
import { InputError, messageOf } from "../../input/errors.js";

export const QUEUE_NAME = "uno-arena";
/** The list on which a run's workers put their answers. */
export const answersKey = (run: string): string => `${QUEUE_NAME}:answers:${run}`;

const CONNECT_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 500;

/** The server's address without any password, which is all of the URL that is ever shown. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (
    parsed?.hostname &&
    /^rediss?:$/.test(parsed.protocol) &&
    /^(\/\d*)?$/.test(parsed.pathname) &&
    !parsed.hash &&
    !parsed.search.includes("@")
  ) {
    return `${parsed.protocol}//${parsed.host}`;
  }
  throw new InputError(
    "--queue must be a URL like redis://localhost:6379 or redis://:password@host:6379/0. Percent-encode a password's punctuation.",
  );
}

/** Fails at once if there is no server now. Later it reconnects for as long as it takes, and says so. */
export async function connect(url: string, warn: (message: string) => void): Promise<Redis> {
  const address = addressOf(url);
  // BullMQ needs commands to wait for a lost server, and not to fail after some tries.
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MILLISECONDS,
  });
  let cause: unknown;
  redis.on("error", (error) => {
    cause ??= error;
  });
  const timer = setTimeout(() => redis.disconnect(), CONNECT_MILLISECONDS);
  try {
    await redis.connect();
    if (cause) throw cause;
  } catch {
    redis.disconnect();
    const reason = cause ? messageOf(cause) || "connection refused" : "no answer";
    throw new InputError(
      `cannot use a Redis at ${address} (${reason}). Start one with redis-server, or check the URL.`,
    );
  } finally {
    clearTimeout(timer);
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) warn(`lost the Redis at ${address}. Waiting for it to come back.`);
    isLost = true;
  });
  redis.on("ready", () => {
    isLost = false;
  });
  return redis;
}
