import type { ObservationLayout } from "../../core/index.js";

const SINGLE_BYTE_COLUMNS = 5;

/** What a reset or a step gives, with a row for each game. It is one block of bytes, in the order that `env` sends them. */
export class Frame {
  readonly bytes: Uint8Array;
  readonly games: Float64Array;
  readonly observations: Uint8ClampedArray;
  readonly masks: Uint8Array;
  readonly seats: Uint8Array;
  readonly rewards: Int8Array;
  readonly dones: Uint8Array;
  readonly truncated: Uint8Array;
  readonly winners: Int8Array;

  static byteLength(rows: number, { size, actions }: ObservationLayout): number {
    return rows * (Float64Array.BYTES_PER_ELEMENT + size + actions.moves.length + SINGLE_BYTE_COLUMNS);
  }

  constructor(
    rows: number,
    layout: ObservationLayout,
    buffer: ArrayBufferLike = new ArrayBuffer(Frame.byteLength(rows, layout)),
  ) {
    let end = 0;
    function next<Column extends ArrayBufferView>(
      Kind: new (buffer: ArrayBufferLike, offset: number, length: number) => Column,
      width = 1,
    ): Column {
      const column = new Kind(buffer, end, rows * width);
      end += column.byteLength;
      return column;
    }
    this.bytes = new Uint8Array(buffer);
    this.games = next(Float64Array<ArrayBufferLike>);
    this.observations = next(Uint8ClampedArray<ArrayBufferLike>, layout.size);
    this.masks = next(Uint8Array<ArrayBufferLike>, layout.actions.moves.length);
    this.seats = next(Uint8Array<ArrayBufferLike>);
    this.rewards = next(Int8Array<ArrayBufferLike>);
    this.dones = next(Uint8Array<ArrayBufferLike>);
    this.truncated = next(Uint8Array<ArrayBufferLike>);
    this.winners = next(Int8Array<ArrayBufferLike>);
  }
}
