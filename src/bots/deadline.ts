import { performance } from "node:perf_hooks";
import { clearImmediate, clearTimeout, setImmediate, setTimeout } from "node:timers";

/** The games that this thread has under way. */
export const underWay = { games: 0 };

/**
 * Calls `onExpiry` when a bot that is awaited has had its time, unless the function that it gives is called first.
 * Time in which this thread is busy is divided among its games, so that other games' thinking times nobody out.
 */
export function startDeadline(milliseconds: number, onExpiry: () => void): () => void {
  const start = performance.now();
  const idleBefore = performance.nodeTiming.idleTime;
  const gamesBefore = underWay.games;
  let lastChance: NodeJS.Immediate | undefined;
  let timer = setTimeout(check, milliseconds);

  function check(): void {
    const idle = performance.nodeTiming.idleTime - idleBefore;
    const busy = performance.now() - start - idle;
    const left = milliseconds - idle - busy / Math.max(1, gamesBefore, underWay.games);
    if (left >= 1) timer = setTimeout(check, left);
    // An answer that came while this thread was busy is read first.
    else lastChance = setImmediate(onExpiry);
  }

  return () => {
    clearTimeout(timer);
    clearImmediate(lastChance);
  };
}

export const TOO_LATE = Symbol("too late");

/** What the promise gives, or `TOO_LATE`. */
export function within<Value>(milliseconds: number, promise: PromiseLike<Value>): Promise<Value | typeof TOO_LATE> {
  return new Promise((resolve, reject) => {
    const cancel = startDeadline(milliseconds, () => resolve(TOO_LATE));
    Promise.resolve(promise).then(resolve, reject).then(cancel);
  });
}
