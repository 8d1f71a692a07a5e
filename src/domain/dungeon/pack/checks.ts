/** Pack checks that the schema cannot express. Names are checked in `naming-checks.ts`, and effects in `effect-checks.ts`. */
import type { Finding, IsValid, PackRules } from '../../engine/pack-rules.js';
import { distinct } from '../../shared/deck.js';
import { type Located, warning } from '../../shared/pack-checks.js';
import { commonSpellings } from '../../shared/pack-schema.js';
import { counted } from '../../shared/phrases.js';
import { areaAround, beyond, CENTRE, initialOf, SIDES, type Side } from '../grid.js';
import { LINE_LENGTH } from '../rules/setup.js';
import type { Dungeon } from '../types.js';
import { effectFindings } from './effect-checks.js';
import { gearFindings } from './gear-checks.js';
import { namingFindings } from './naming-checks.js';
import type { Pack } from './schema.js';

const MAX_SEATS = SIDES.length;

/** What an area must reach, with the card upright (D4). */
const REQUIRED_AREAS: Record<'monsters' | 'bosses', { sides: readonly Side[]; what: string; fix: string }> = {
  monsters: { sides: ['south'], what: 'the cell that it faces', fix: 'Put an `x` just below the `@`.' },
  bosses: { sides: SIDES, what: 'all four of its gates', fix: 'Put an `x` on each side of the `@`.' },
};

function* areaFindings(
  { value: rows, path }: Located<string[]>,
  owner: string,
  required?: (typeof REQUIRED_AREAS)['bosses'],
): Iterable<Finding> {
  const uneven = rows.findIndex((row) => row.length !== rows[0]?.length);
  const cards = rows.join('').split('@').length - 1;
  if (uneven >= 0) {
    const detail = `The rows of the area of \`${owner}\` differ in width.`;
    yield { path: [...path, uneven], detail, fix: 'Pad them with `.`.' };
  }
  if (cards !== 1) {
    const detail = `The area of \`${owner}\` shows the card ${counted(cards, 'time')}.`;
    yield { path, detail, fix: 'Mark exactly one cell `@`.' };
  }
  if (!required || uneven >= 0 || cards !== 1) return;
  const cells = areaAround(rows, CENTRE, 0);
  if (!required.sides.every((side) => cells.includes(beyond(CENTRE, side))))
    yield {
      path,
      detail: `The area of \`${owner}\` must reach ${required.what}, or nobody could fight it there.`,
      fix: required.fix,
    };
}

function* allAreaFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  for (const list of ['bosses', 'monsters'] as const) {
    for (const [index, { id, area }] of pack[list].entries()) {
      const path = [list, index, 'area'];
      if (isValid(path)) yield* areaFindings({ value: area, path }, id, REQUIRED_AREAS[list]);
    }
  }
  for (const [index, { id, room }] of pack.cards.entries()) {
    const path = ['cards', index, 'room', 'area'];
    if (room.kind === 'ward' && isValid(path)) yield* areaFindings({ value: room.area, path }, id);
  }
}

function* setUpFindings({ cards, adventurers, die }: Pack, isValid: IsValid): Iterable<Finding> {
  const dealt = MAX_SEATS * LINE_LENGTH;
  if (cards.length < dealt) {
    const detail = `There are too few cards to set up: ${MAX_SEATS} seats can be dealt ${dealt}, and \`cards\` has ${cards.length}.`;
    yield { path: ['cards'], detail, fix: `Add ${dealt - cards.length} more.` };
  }
  if (adventurers.length < MAX_SEATS) {
    const detail = `With ${counted(adventurers.length, 'adventurer')}, a game can have no more seats than that.`;
    yield warning(['adventurers'], detail, `Have ${MAX_SEATS} or more, to seat a full party.`);
  }
  if (isValid(['die']) && distinct(die).length === 1) {
    const detail = 'Every face of the die is the same, so a tie for first turn would be rolled again for ever.';
    yield { path: ['die'], detail, fix: 'List each face once, as in `[1, 2, 3, 4, 5, 6]`.' };
  }
}

function* passiveFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  for (const list of ['bosses', 'monsters'] as const) {
    for (const [index, { id, passives = [], health }] of pack[list].entries()) {
      const path = [list, index, 'passives'];
      if (!isValid(path)) continue;
      const isFrail = isValid([list, index, 'health']) && [health].flat().every((points) => points === 1);
      for (const [place, { kind }] of passives.entries()) {
        if (passives.findIndex((other) => other.kind === kind) < place)
          yield { path: [...path, place], detail: `\`${id}\` has \`${kind}\` twice.`, fix: 'List each kind once.' };
        if (isFrail && (kind === 'regenerate' || kind === 'resist')) {
          const detail = `The \`${kind}\` of \`${id}\` does nothing, since any damage takes its 1 health.`;
          yield warning([...path, place], detail, 'Give it more health, or remove this.');
        }
      }
    }
  }
}

/** `south and north`, `S/N` and `sn` are all `NS`. */
function doorSpelling(text: string): string {
  const letters = text
    .toLowerCase()
    .replace(/^all$/, SIDES.join())
    .replace(/north|east|south|west/g, (side) => side.charAt(0))
    .replace(/\band\b|[\s,;/+&-]/g, '')
    .toUpperCase();
  const clockwise = SIDES.map(initialOf).join('');
  return [...letters].sort((left, right) => clockwise.indexOf(left) - clockwise.indexOf(right)).join('');
}

export const packRules: PackRules<Dungeon> = {
  *findings(pack, isValid) {
    yield* namingFindings(pack, isValid);
    yield* setUpFindings(pack, isValid);
    yield* allAreaFindings(pack, isValid);
    yield* gearFindings(pack, isValid);
    yield* passiveFindings(pack, isValid);
    yield* effectFindings(pack, isValid);
  },
  spellings: {
    ...commonSpellings,
    doors: doorSpelling,
    area: (row) => row.replaceAll(' ', '').replaceAll('…', '...').toLowerCase(),
  },
  gridFields: ['area'],
  gridMarks: '.…x@',
  setFields: ['doors'],
  absentFields: {
    copies:
      'Each entry is in the game once. To leave out a built-in one, write `remove: true`. For a copy, add an entry with another id.',
  },
  comments: {
    die: 'One entry for each face.',
    adventurers: 'A nickname is what is typed in commands. An ability works once a turn.',
    bosses:
      'Attack and health are for parties of one to four. In an area, @ is the card, x a cell that it reaches, . neither.',
    cards:
      'Each is in the deck once, and is used as its item or built as its room. Doors are given with the card upright.',
    monsters: 'Each is in the deck once, and faces the cell below its @.',
    difficulties: 'What the difficulty option changes. A list is for parties of one to four.',
  },
  earlierIds: ['5ab6b0d0c2db493403037b06699a3840', '588404ec1d146c4a4630b0cebd6e847e'],
  additions: [
    ['cards', 'short-sword', 'item', 'upgradeWhen'],
    ['cards', 'battle-axe', 'item', 'upgradeWhen'],
    ['cards', 'duelling-rapier', 'item', 'powers', 'ability'],
  ],
};
