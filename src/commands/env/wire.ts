// The messages of `uno-arena env`: a letter, the length of the body as four bytes with the lowest first, and the body.
import { chooseSeed } from "../../core/index.js";
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";
import type { EnvRequest, Games } from "./setup.js";

export const WIRE_FORMAT = 1;
const HEAD_BYTES = 5;
const ACTION_BYTES = Int32Array.BYTES_PER_ELEMENT;
const LONGEST_REQUEST = LIMITS.envs * ACTION_BYTES;

/** A description, a frame or an error. */
function reply(letter: "D" | "F" | "E", body: Uint8Array): Buffer {
  const message = Buffer.allocUnsafe(HEAD_BYTES + body.length);
  message.write(letter);
  message.writeUInt32LE(body.length, 1);
  message.set(body, HEAD_BYTES);
  return message;
}

export const errorReply = ({ message }: Error): Buffer => reply("E", Buffer.from(message));

function refuse(problem: string): never {
  throw new InputError(`${problem}. env speaks a binary protocol, which docs/environment.md describes.`);
}

/** Where the first request in these bytes ends, or undefined if some of it is still to come. */
function findEnd(bytes: Buffer): number | undefined {
  if (bytes.length === 0) return undefined;
  const letter = String.fromCharCode(bytes[0]);
  if (!"RSNQ".includes(letter)) refuse(`a request starts with R, S, N or Q, not with byte ${bytes[0]}`);
  if (bytes.length < HEAD_BYTES) return undefined;
  const length = bytes.readUInt32LE(1);
  if (length > LONGEST_REQUEST)
    refuse(`a request of ${formatCount(length)} bytes is over the limit of ${formatCount(LONGEST_REQUEST)}`);
  if (letter === "S" && length % ACTION_BYTES !== 0)
    refuse(`a step has four bytes for each action, not ${length} in all`);
  return bytes.length < HEAD_BYTES + length ? undefined : HEAD_BYTES + length;
}

function parseRequest(letter: string, body: Buffer): EnvRequest {
  if (letter === "N") return { type: "deal" };
  if (letter === "R") return { type: "reset", seed: body.length === 0 ? undefined : chooseSeed(body.toString()) };
  const actions = new Int32Array(body.length / ACTION_BYTES);
  for (let row = 0; row < actions.length; row++) actions[row] = body.readInt32LE(row * ACTION_BYTES);
  return { type: "step", actions };
}

function answer(games: Games, letter: string, body: Buffer): Buffer {
  try {
    games.perform(parseRequest(letter, body));
    return reply("F", games.frame.bytes);
  } catch (error) {
    if (error instanceof InputError) return errorReply(error);
    throw error;
  }
}

/** Answers until it is told to quit or the input ends. After bytes that are no request it cannot go on, and throws. */
export async function serveRequests(
  description: object,
  games: Games,
  input: AsyncIterable<Buffer>,
  output: { write(bytes: Buffer): unknown },
): Promise<void> {
  output.write(reply("D", Buffer.from(JSON.stringify({ format: WIRE_FORMAT, ...description }))));
  let unread: Buffer = Buffer.alloc(0);
  for await (const bytes of input) {
    unread = unread.length === 0 ? bytes : Buffer.concat([unread, bytes]);
    for (let end = findEnd(unread); end !== undefined; end = findEnd(unread)) {
      const letter = String.fromCharCode(unread[0]);
      if (letter === "Q") return;
      output.write(answer(games, letter, unread.subarray(HEAD_BYTES, end)));
      unread = unread.subarray(end);
    }
  }
  if (unread.length > 0) refuse("the input ended in the middle of a request");
}
