/** 128 bits that, with a deal's number, fix a stream. */
export type Key = readonly [number, number, number, number];

const WORD = 2 ** 32;
const TAGS = 1024;

/** A bijection on 32 bits in which every input bit moves every output bit (MurmurHash3's finaliser). */
function mix(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

/** Chris Doty-Humphrey's sfc32 generator, restarted for each game at the cost of a few multiplications. */
export class Stream {
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  /** Distinct (deal, tag) pairs give distinct states, for deals below 2^53 and tags below 1024. */
  restart(key: Key, deal: number, tag: number): this {
    const low = mix((deal | 0) ^ key[0]);
    const high = mix(((Math.floor(deal / WORD) * TAGS + tag) | 0) ^ key[1] ^ low);
    this.a = mix((low + high + key[2]) | 0);
    this.b = high;
    this.c = mix(this.a ^ key[3]);
    this.counter = mix((high + this.c) | 0);
    return this;
  }

  copyFrom(other: Stream): void {
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.counter = other.counter;
  }

  /** 32 random bits, as a signed integer. */
  word(): number {
    const { a, b, c } = this;
    const result = (a + b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result;
  }

  /** Uniform on [0, 1). */
  fraction(): number {
    return (this.word() >>> 0) * (1 / WORD);
  }

  /** Uniform on 0 … count - 1. */
  below(count: number): number {
    const word = this.word();
    if (count >= 1 << 15) return Math.floor((word >>> 0) * (count / WORD));
    // The top of word * count, in two halves, which is quicker than going through a double.
    return (Math.imul(word >>> 16, count) + (Math.imul(word & 0xffff, count) >>> 16)) >>> 16;
  }
}
