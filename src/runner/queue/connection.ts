import { once } from "node:events";
import { Redis } from "ioredis";
import { TOO_LATE, within } from "../../bots/deadline.js";
import { errorMessage, InputError } from "../../io/errors.js";
import { oneLine } from "../../io/text.js";
import { parseAddress } from "./address.js";

export const QUEUE_NAME = "uno-arena";
/** The list on which a run's workers put their answers. */
export const answersKey = (run: string): string => `${QUEUE_NAME}:answers:${run}`;

const ANSWER_MILLISECONDS = 5000;
const RETRY_MILLISECONDS = 500;

/** The replies of a server that is starting or busy. It would give any other error again. */
const PASSING = /^(LOADING|BUSY|TRYAGAIN|MASTERDOWN|NOSCRIPT|UNBLOCKED)\b/;
const FIXES: readonly [RegExp, string][] = [
  [/WRONGPASS|NOAUTH|\bAUTH\b/, "Check the user and the password in the URL."],
  [
    /NOPERM|can't run this command|can't access/,
    `Allow this user INFO, CLIENT, scripts, and the keys bull:${QUEUE_NAME}:* and ${QUEUE_NAME}:*.`,
  ],
  [/unknown (sub)?command/i, "Use a server on which that command has not been renamed or turned off."],
  [/cluster|CROSSSLOT|MOVED/i, "Use a single server, and not a cluster."],
  [/READONLY/, "Use the primary server, and not a replica."],
  [/DB index/, "Check the database's number at the end of the URL."],
  [/OOM/, "Give the server more memory."],
];

/** A connection that waits for a lost server for as long as it takes, and says so, but gives up on one that refuses. */
export class Connection {
  readonly redis: Redis;
  /** All of the URL that is ever shown. */
  readonly address: string;
  /** Comes when the server refuses something for good. Its reason is an error to show. */
  readonly refusal: AbortSignal;
  private readonly refusing = new AbortController();
  private pinger: NodeJS.Timeout | undefined;

  /** Fails at once if there is no server now, or if it will not do. `probe` tries a command that will be needed. */
  static async open(
    url: string,
    warn: (message: string) => void,
    probe: (redis: Redis) => Promise<unknown>,
  ): Promise<Connection> {
    const connection = new Connection(url);
    await connection.check(probe);
    connection.watch(warn);
    return connection;
  }

  private constructor(text: string) {
    const { shown, url, tls } = parseAddress(text);
    this.address = shown;
    this.refusal = this.refusing.signal;
    this.redis = new Redis(url, {
      tls,
      lazyConnect: true,
      // The ready check would print a warning of its own, where `check` gives an error.
      enableReadyCheck: false,
      // BullMQ needs commands to wait for a lost server, and not to fail after some tries.
      maxRetriesPerRequest: null,
      retryStrategy: () => RETRY_MILLISECONDS,
    }).on("error", this.notice);
  }

  /** Takes every error that comes of using the server. */
  readonly notice = (error: unknown): void => {
    if (error instanceof Error && error.name === "ReplyError" && !PASSING.test(error.message))
      this.refuse(error.message);
  };

  close(): void {
    clearInterval(this.pinger);
    this.redis.disconnect();
  }

  private refuse(reason: string): void {
    const fix = FIXES.find(([pattern]) => pattern.test(reason))?.[1] ?? "Check the server's settings.";
    this.refusing.abort(new InputError(`cannot use the Redis at ${this.address} (${oneLine(reason, 200)}). ${fix}`));
  }

  private async check(probe: (redis: Redis) => Promise<unknown>): Promise<void> {
    const { redis } = this;
    const failed = once(redis, "error").then(([error]) => Promise.reject(error));
    const tryOut = async (): Promise<void> => {
      await redis.connect();
      const info = await redis.info();
      if (/^cluster_enabled:1/m.test(info)) this.refuse("it is part of a cluster");
      else await probe(redis);
    };
    try {
      if ((await within(ANSWER_MILLISECONDS, Promise.race([failed, tryOut()]))) === TOO_LATE)
        throw new Error("no answer");
      this.refusal.throwIfAborted();
    } catch (error) {
      this.close();
      this.notice(error);
      this.refusal.throwIfAborted();
      const reason = oneLine(errorMessage(error), 200) || "connection refused";
      throw new InputError(
        `cannot use a Redis at ${this.address} (${reason}). Start one with redis-server, or check the URL.`,
      );
    }
  }

  /** A server that is frozen, or behind a cut cable, closes no connection. Only a ping shows that it is gone. */
  private watch(warn: (message: string) => void): void {
    let isLost = false;
    let isPinging = false;
    const lose = (): void => {
      if (!isLost) warn(`lost the Redis at ${this.address}. Waiting for it to come back.`);
      isLost = true;
    };
    this.redis.on("reconnecting", lose).on("ready", () => {
      isLost = false;
    });
    this.pinger = setInterval(async () => {
      if (isPinging) return lose();
      isPinging = true;
      // Any reply will do, even an error.
      await this.redis.ping().catch(() => {});
      isPinging = isLost = false;
    }, ANSWER_MILLISECONDS).unref();
  }
}
