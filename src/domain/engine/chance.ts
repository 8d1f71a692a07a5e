/** The only source of randomness that rules and bots may use. */
import { createHmac, hash } from 'node:crypto';

export interface Chance {
  /** One of `faces`, each equally likely. */
  roll<Face>(faces: readonly Face[]): Face;
  /** A copy of `items` in random order. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

export interface SeededChance extends Chance {
  /** Every number drawn so far, for the record of the move. */
  readonly drawn: readonly number[];
}

/** Stored with each game, so that a later method never changes a running game's dice. */
export const CHANCE_METHOD = 'hmac-sha256-v1';

const WORD_BYTES = 4;
const WORDS_PER_BLOCK = 8;
const WORD_RANGE = 2 ** 32;

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** The same seed and stream name always give the same draws; different streams are unrelated. */
export function seededChance(seed: string, stream: string): SeededChance {
  const drawn: number[] = [];
  let block: Buffer | undefined;
  let wordsTaken = 0;

  function nextWord(): number {
    const offset = (wordsTaken % WORDS_PER_BLOCK) * WORD_BYTES;
    if (!block || offset === 0) {
      block = createHmac('sha256', seed)
        .update(`${stream}:${wordsTaken / WORDS_PER_BLOCK}`)
        .digest();
    }
    wordsTaken += 1;
    return block.readUInt32BE(offset);
  }

  function take<Item>(items: readonly Item[]): number {
    if (items.length === 0) throw new Error('Cannot draw from an empty list');
    // Rejection sampling: words past the last whole multiple would favour the low numbers.
    const fairLimit = WORD_RANGE - (WORD_RANGE % items.length);
    let word = nextWord();
    while (word >= fairLimit) word = nextWord();
    drawn.push(word % items.length);
    return word % items.length;
  }

  return {
    drawn,
    roll: <Face>(faces: readonly Face[]) => faces[take(faces)] as Face,
    shuffle<Item>(items: readonly Item[]) {
      const left = [...items];
      const shuffled: Item[] = [];
      while (left.length > 1) shuffled.push(...left.splice(take(left), 1));
      return [...shuffled, ...left];
    },
  };
}

/** A fast generator for the search's playouts. It is predictable, so it must never be used for a real game's dice. */
export function fastChance(seed: number): Chance & { wasUsed(): boolean } {
  let counter = seed;
  function below(limit: number): number {
    counter = (counter + 0x9e3779b9) | 0;
    const once = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice >>> 8) % limit;
  }
  return {
    wasUsed: () => counter !== seed,
    roll: <Face>(faces: readonly Face[]) => faces[below(faces.length)] as Face,
    shuffle<Item>(items: readonly Item[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other] as Item, shuffled[last] as Item];
      }
      return shuffled;
    },
  };
}
