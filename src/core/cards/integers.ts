// Typed arrays are cut from shared blocks, because a buffer of its own takes longer to make than a deal takes.
const BLOCK_LENGTH = 16_384;

let block = new ArrayBuffer(0);
let used = BLOCK_LENGTH;

/** An array of zeros that nothing else uses. */
export function newIntegers(length: number): Int32Array {
  if (length > BLOCK_LENGTH / 8) return new Int32Array(length);
  if (used + length > BLOCK_LENGTH) {
    block = new ArrayBuffer(BLOCK_LENGTH * Int32Array.BYTES_PER_ELEMENT);
    used = 0;
  }
  used += length;
  return new Int32Array(block, (used - length) * Int32Array.BYTES_PER_ELEMENT, length);
}

/** A copy with twice the room. */
export function doubled(integers: Int32Array): Int32Array {
  const copy = newIntegers(2 * integers.length);
  copy.set(integers);
  return copy;
}
