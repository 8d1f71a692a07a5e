/** Stand-in sewer tiles: the rulebook prints none. Tiles join on rows B, C and D. */
import type { Pack } from './schema.js';

// biome-ignore format: each face is a picture
export const tiles: Pack['tiles'] = {
  starter: [
    { id: 'cistern', name: 'Cistern', rows: [
      '#####',
      'sss..',
      'sss.O',
      'sss..',
      '#####',
    ] },
    { id: 'drain', name: 'Drain', rows: [
      '#...#',
      'sss.#',
      'sss.O',
      'sss.#',
      '#...#',
    ] },
  ],
  middle: [
    [
      { id: 'gallery', name: 'Gallery', rows: [
        '#.$.#',
        '...^.',
        '.....',
        '.^...',
        '#...#',
      ] },
      { id: 'sluice', name: 'Sluice', rows: [
        '#####',
        '..#^.',
        '.....',
        '.^#..',
        '#####',
      ] },
    ],
    [
      { id: 'fork', name: 'Fork', rows: [
        '#.^#',
        '....',
        '.##.',
        '....',
        '#^.#',
      ] },
      { id: 'pillars', name: 'Pillars', rows: [
        '#$##',
        '..^.',
        '.#..',
        '.^..',
        '####',
      ] },
    ],
    [
      { id: 'hoard', name: 'Hoard', rows: [
        '#$^$#',
        '..#..',
        '.....',
        '..^..',
        '#####',
      ] },
      { id: 'culvert', name: 'Culvert', rows: [
        '#####',
        '..^..',
        '.....',
        '...#.',
        '#$^##',
      ] },
    ],
  ],
  exit: [
    { id: 'grate', name: 'Grate', rows: [
      '####',
      'E...',
      'E.^.',
      'E...',
      '##$#',
    ] },
    { id: 'burrow', name: 'Burrow', rows: [
      'E.##',
      'E...',
      '#^..',
      '#$..',
      '####',
    ] },
  ],
};
