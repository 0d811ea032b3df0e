import { INPUT_SCALE } from "./inputs.js";

// These are kept small enough for V8 to inline always. Otherwise each fraction would be allocated to be passed.

/** A value from 0 to nearly 2. The array rounds it, and cuts off any other. */
export function put(inputs: Uint8ClampedArray, at: number, value: number): void {
  inputs[at] = value * INPUT_SCALE;
}

export function flag(inputs: Uint8ClampedArray, at: number, isSet: boolean): void {
  inputs[at] = +isSet * INPUT_SCALE;
}

/** Sets the place for this count, among `width` places of which the last stands for any more. For 0 it sets none. */
export function count(inputs: Uint8ClampedArray, at: number, width: number, value: number): void {
  if (value > 0) inputs[at + Math.min(value, width) - 1] = INPUT_SCALE;
}

/** `put(inputs, at, halves / 2)`, in whole numbers. */
export function putHalves(inputs: Uint8ClampedArray, at: number, halves: number): void {
  inputs[at] = halves * (INPUT_SCALE >> 1);
}

export function putQuarters(inputs: Uint8ClampedArray, at: number, quarters: number): void {
  inputs[at] = quarters * (INPUT_SCALE >> 2);
}
