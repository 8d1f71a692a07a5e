/** The board's spots: the targets for a pointer, with the marks that say what each is part of. */
import { boxOf, type Spot } from './geometry.js';

/** The names of the spots that have each mark. The keys are CSS classes. */
export interface Marks {
  /** It has a legal move. */
  lit: string[];
  'goal-spot': string[];
  /** It has a piece to look up. */
  occupied: string[];
  /** It is threatened or affected by a piece that is being looked up. */
  'in-area': string[];
  /** The move being replayed happened there. */
  replayed: string[];
  pointed: string[];
}

interface SpotsProps {
  spots: Spot[];
  marks: Marks;
  /** Changes whenever a tap on a spot would do something else. */
  meaning: string;
  onPoint(spot: Spot | undefined): void;
  onPick(spot: Spot): void;
}

export function Spots({ spots, marks, meaning, onPoint, onPick }: SpotsProps) {
  const classesOf = ({ name }: Spot) =>
    Object.entries<string[]>({ ...marks }).flatMap(([mark, names]) => (names.includes(name) ? [mark] : []));
  return (
    <g class="spots" onPointerLeave={() => onPoint(undefined)}>
      {spots.map((spot) => (
        // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has a cursor over the spots.
        <rect
          key={spot.name}
          {...boxOf(spot)}
          class={classesOf(spot).join(' ')}
          data-spot={spot.name}
          data-meaning={meaning}
          // A spot that slides under a resting mouse has not been pointed at.
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && onPoint(spot)}
          onClick={() => onPick(spot)}
        />
      ))}
    </g>
  );
}
