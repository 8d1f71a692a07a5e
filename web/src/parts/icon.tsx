/** The page's line icons, and the mark of a seat. */

const OUTLINES = {
  back: 'M15 5l-7 7 7 7',
  forward: 'M9 5l7 7-7 7',
  up: 'M6 15l6-6 6 6',
  down: 'M6 9l6 6 6-6',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  help: 'M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4c-.8.5-1.3 1-1.3 1.9M12 17v.01',
  undo: 'M8 4L3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4',
  history: 'M3.5 9A9 9 0 1 1 3 13M3 4v5h5M12 7.5V12l3 2',
  hint: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 2',
  person: 'M12 4a4 4 0 1 0 .01 0M4 21a8 6.5 0 0 1 16 0',
  play: 'M7 4.5v15l12-7.5z',
};

export function Icon({ name }: { name: keyof typeof OUTLINES }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[name]} />
    </svg>
  );
}

/** The colour and shape that the seat has in the board's picture. */
export function SeatMark({ seat }: { seat: number }) {
  return <span class={`seat-mark seat-${seat % 4}`} aria-hidden="true" />;
}
