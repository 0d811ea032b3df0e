// The messages of `uno-arena env`: a letter, the length of the body as four bytes with the lowest first, and the body.
import { InputError } from "../../io/errors.js";
import { LIMITS } from "../../io/limits.js";
import { formatCount } from "../../io/numbers.js";

export const WIRE_FORMAT = 1;
const HEAD_BYTES = 5;
const LONGEST_REQUEST = LIMITS.envs * Int32Array.BYTES_PER_ELEMENT;

export type WireRequest =
  | { readonly type: "reset"; readonly seed: string | undefined }
  | { readonly type: "step"; readonly actions: Int32Array };

/** A description, a frame or an error. */
export function wireMessage(letter: "D" | "F" | "E", body: Uint8Array): Buffer {
  const message = Buffer.allocUnsafe(HEAD_BYTES + body.length);
  message.write(letter);
  message.writeUInt32LE(body.length, 1);
  message.set(body, HEAD_BYTES);
  return message;
}

function requestOf(letter: string, body: Buffer): WireRequest {
  if (letter === "R") return { type: "reset", seed: body.length === 0 ? undefined : body.toString() };
  const actions = new Int32Array(body.length / Int32Array.BYTES_PER_ELEMENT);
  for (let row = 0; row < actions.length; row++) actions[row] = body.readInt32LE(row * Int32Array.BYTES_PER_ELEMENT);
  return { type: "step", actions };
}

function refuse(problem: string): never {
  throw new InputError(`${problem}. env speaks a binary protocol, which docs/environment.md describes.`);
}

/** Takes bytes as they come, and gives whole requests. After bytes that are no request it cannot go on. */
export class RequestReader {
  private unread: Buffer = Buffer.alloc(0);

  *read(bytes: Buffer): Generator<WireRequest> {
    this.unread = this.unread.length === 0 ? bytes : Buffer.concat([this.unread, bytes]);
    while (this.unread.length > 0) {
      const letter = String.fromCharCode(this.unread[0]);
      if (letter !== "R" && letter !== "S") refuse(`a request starts with R or S, not with byte ${this.unread[0]}`);
      if (this.unread.length < HEAD_BYTES) return;
      const length = this.unread.readUInt32LE(1);
      if (length > LONGEST_REQUEST)
        refuse(`a request of ${formatCount(length)} bytes is over the limit of ${formatCount(LONGEST_REQUEST)}`);
      if (letter === "S" && length % Int32Array.BYTES_PER_ELEMENT !== 0)
        refuse(`a step has four bytes for each action, not ${length} in all`);
      if (this.unread.length < HEAD_BYTES + length) return;
      const body = this.unread.subarray(HEAD_BYTES, HEAD_BYTES + length);
      this.unread = this.unread.subarray(HEAD_BYTES + length);
      yield requestOf(letter, body);
    }
  }

  end(): void {
    if (this.unread.length > 0) refuse("the input ended in the middle of a request");
  }
}
