// Rolls and shuffles from ChaCha8. Each stream has a nonce of its own, and counts the words that it has used.
import { BLOCK_LENGTH, chachaBlock, WORDS } from "./chacha";
import { at } from "./lists";
import type { Generator, Luck, Seed } from "./luck";
import { recent } from "./recent";
import { spend } from "./work-budget";

const NO_KEY = [0, 0, 0, 0, 0, 0, 0, 0];
const SHUFFLES = 0;
const BOTS = 1;
const FIRST_DICE = 2;
/** One word decides several steps of a shuffle, as long as they have no more outcomes than this. */
const MOST_OUTCOMES = 0x40000000;
/** The words that one move can need: to shuffle two packs, and to roll six dice. */
const SHUFFLE_WORDS = 32;
const DICE_WORDS = 6;
const BLOCKS_KEPT = 4;
/** The approximate instruction count for shuffling one item. */
const SHUFFLE_COST = 90;

type Blocks = Partial<Record<number, number[]>>;

/** A block is expensive in Lua, so each stream's last few are kept. */
const blocksOf = recent<Seed, Partial<Record<number, Blocks>>>(2, () => ({}));

function blockOf(start: Seed, stream: number, block: number): number[] {
  const blocks = (blocksOf(start)[stream] ??= {});
  if (blocks[block] === undefined) blocks[block - BLOCKS_KEPT] = undefined;
  return (blocks[block] ??= chachaBlock(start.key ?? NO_KEY, [stream, start.seed], block));
}

/** Precomputes the words that the next move may need, to keep that work out of the move's frame. */
export function prepareWords({ start, streams }: Luck): void {
  const prepare = (stream: number, used: number, count: number): void => {
    for (let block = Math.floor(used / BLOCK_LENGTH); block * BLOCK_LENGTH < used + count; block++)
      blockOf(start, stream, block);
  };
  prepare(SHUFFLES, streams.shuffles, SHUFFLE_WORDS);
  streams.dice.forEach((used, seat) => {
    // In some games nobody ever rolls.
    if (used > 0) prepare(FIRST_DICE + seat, used, DICE_WORDS);
  });
}

export class ChaChaGenerator implements Generator {
  /** The stream position after the last word that `below` used. */
  private used = 0;
  private block: number[] = [];
  private blockStart = -1;
  private blockStream = -1;

  constructor(
    private readonly luck: Luck,
    private readonly seat: number,
  ) {}

  die(): number {
    const { dice } = this.luck.streams;
    const face = this.below(6, FIRST_DICE + this.seat, at(dice, this.seat)) + 1;
    dice[this.seat] = this.used;
    return face;
  }

  pick(count: number): number {
    const { streams } = this.luck;
    const number = this.below(count, SHUFFLES, streams.shuffles);
    streams.shuffles = this.used;
    return number;
  }

  pickForBot(count: number): number {
    const { streams } = this.luck;
    const number = this.below(count, BOTS, streams.bots);
    streams.bots = this.used;
    return number;
  }

  /** A Fisher-Yates shuffle. One random number supplies several steps, as the digits of a mixed radix. */
  shuffle(items: unknown[]): void {
    let left = items.length;
    spend(SHUFFLE_COST * left);
    while (left > 1) {
      let outcomes = left;
      let rest = left - 1;
      for (; rest > 1 && outcomes * rest <= MOST_OUTCOMES; rest--) outcomes *= rest;
      for (let choices = this.pick(outcomes); left > rest; left--) {
        const other = choices % left;
        choices = (choices - other) / left;
        const item = items[left - 1];
        items[left - 1] = items[other];
        items[other] = item;
      }
    }
  }

  /** Returns a number from 0 to `count - 1`. It rejects the few words that would bias the result. */
  private below(count: number, stream: number, position: number): number {
    const offset = position % BLOCK_LENGTH;
    if (position - offset !== this.blockStart || stream !== this.blockStream) {
      this.block = blockOf(this.luck.start, stream, Math.floor(position / BLOCK_LENGTH));
      this.blockStart = position - offset;
      this.blockStream = stream;
    }
    const word = this.block[offset] as number;
    this.used = position + 1;
    return word < WORDS - (WORDS % count) ? word % count : this.below(count, stream, position + 1);
  }
}
