import { type Key, Stream } from "../random/stream.js";

/** No hand of a match has this number, so the stream is unrelated to every deck's. */
const STREAM_TAG = 1023;

/** Decides whether a missed UNO call is noticed. It has a stream of its own, so it never changes the cards. */
export class Onlookers {
  private readonly stream = new Stream();
  private missed = 0;
  private script: readonly number[] | undefined = undefined;

  constructor(private readonly percent: number) {}

  restart(key: Key, deal: number): void {
    if (this.percent === 100) return;
    this.stream.restart(key, deal, STREAM_TAG);
    this.missed = 0;
  }

  /** For a stored game: which of its missed calls, counted from 0, went unnoticed. */
  follow(unnoticed: readonly number[] | undefined): void {
    this.script = unnoticed;
  }

  notice(): boolean {
    if (this.percent === 100) return true;
    return this.script ? !this.script.includes(this.missed++) : this.stream.below(100) < this.percent;
  }

  copyFrom(other: Onlookers): void {
    this.stream.copyFrom(other.stream);
    this.missed = other.missed;
    this.script = other.script;
  }
}
