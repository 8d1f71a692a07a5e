/** The only source of randomness that rules and bots may use. */
import { createHash, createHmac } from 'node:crypto';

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
const WORD_RANGE = 2 ** 32;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** The same seed and stream name always give the same draws; different streams are unrelated. */
export function seededChance(seed: string, stream: string): SeededChance {
  const drawn: number[] = [];
  let block = Buffer.alloc(0);
  let blocksMade = 0;

  function nextWord(): number {
    if (block.length === 0) {
      block = createHmac('sha256', seed).update(`${stream}:${blocksMade++}`).digest();
    }
    const word = block.readUInt32BE(0);
    block = block.subarray(WORD_BYTES);
    return word;
  }

  function take<Item>(items: readonly Item[]): number {
    if (items.length === 0) throw new Error('Cannot draw from nothing');
    // Words past the last whole multiple would favour the low numbers.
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
