/** What the rules and the drawings do with cards that the built-in packs do not have. */
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { tryPack } from '../../scripts/support/pack-trial.js';
import { botGame } from '../../scripts/support/self-play.js';
import { catalog } from '../../src/domain/catalog.js';
import { editorSchema } from '../../src/packs/editor-schema.js';
import { packYaml } from '../../src/packs/export.js';
import { boardSvg } from '../../src/render/picture.js';
import { boardLines } from '../../src/render/text.js';
import { scene as dungeonScene, monster, snack } from '../dungeon/scene.js';
import { scene as sewerScene } from '../escape/scene.js';
import { spotsOf, textsOf } from '../render/reading.js';
import { nameOf } from '../support/table.js';
import { packOf, warningsOf } from './verdicts.js';

const EXAMPLES = { escape: ['flooded-sewer', 'swimmer'], dungeon: ['mushroom-caves', 'mould-queen'] };
const guide = readFileSync('docs/packs.md', 'utf8');
const reference = readFileSync('docs/pack-reference.md', 'utf8');

/** Every schema within a schema. */
const partsOf = (schema) => [
  schema,
  ...[...Object.values(schema.properties ?? {}), ...(schema.anyOf ?? []), ...[schema.items ?? []].flat()].flatMap(
    partsOf,
  ),
];

describe.each(catalog.map((ruleset) => [ruleset.id, ruleset]))('packs for %s', (id, ruleset) => {
  const [file, newcomer] = EXAMPLES[id];
  const example = readFileSync(`examples/packs/${file}.yaml`, 'utf8');

  it('have a bound on every number, text and list', () => {
    const bounds = { integer: 'maximum', string: 'maxLength', array: 'maxItems' };
    const isOpen = (part) =>
      part.type in bounds && !(bounds[part.type] in part || part.enum || part.const || part.readOnly);

    expect(partsOf(ruleset.schemas.pack).filter(isOpen)).toEqual([]);
  });

  it('have every effect in the reference, with its fields', () => {
    const section = reference.split(/^## /m).find((part) => part.startsWith(ruleset.name));
    const { anyOf } = partsOf(ruleset.schemas.pack).find(({ title }) => title?.endsWith('Effect'));

    for (const {
      properties: { kind, ...fields },
    } of anyOf) {
      const row = section.split('\n').find((line) => line.startsWith(`| \`${kind.const}\` |`));
      expect(row, kind.const).toMatch(
        new RegExp(
          Object.keys(fields)
            .map((field) => `(?=.*\`${field}\`)`)
            .join(''),
        ),
      );
    }
  });

  it('have an example in the guide that is valid, and plays to the end', () => {
    const { snapshot } = botGame({ ...ruleset, pack: packOf(example) }, { seed: 'example', levels: ['steady'] });

    expect(guide).toContain(example.slice(example.indexOf('extends:')));
    expect(warningsOf(example)).toEqual([]);
    expect(JSON.stringify(snapshot.state.world)).toContain(newcomer);
  });

  it('have a schema for editors that takes a whole pack or an extension, and nothing in between', () => {
    const fits = new Ajv().compile(editorSchema(ruleset));
    const { extends: _base, ...changes } = parse(example, { merge: true });

    expect(fits(parse(packYaml({ ruleset, pack: ruleset.pack })))).toBe(true);
    expect(fits({ extends: id, ...changes })).toBe(true);
    expect(fits(changes)).toBe(false);
    expect(fits({ extends: id, die: ['seven', 7.5] })).toBe(false);
  });

  it('break no game or picture when they are generated', () => {
    const trials = [1, 2, 3].map((seed) => tryPack(ruleset, `pack-${seed}`, { checked: 1, played: 4 }));

    expect(trials.filter(({ playedMoves }) => playedMoves > 0).length).toBeGreaterThan(0);
  });
});

describe('in Escape!', () => {
  const card = (when, ...effects) => ({ id: 'mine', name: 'Mine', nickname: 'mine', copies: 1, when, effects });

  it('a card for both your round and any choice is offered once', () => {
    const cards = [card(['own-round', 'any-choice'], { kind: 'draw-card' })];

    expect(sewerScene(['. B'], { cards, hands: [['mine']], dice: ['hit'] }).offered('play')).toEqual([
      'play mine brute',
    ]);
  });

  it('a boggart that dies of its own answer takes no more damage', () => {
    const cards = [card(['before-damage'], { kind: 'die' })];
    const game = sewerScene(['b B'], { cards, hands: [[], ['mine', 'dodge']], dice: ['hit'] }).play(
      'attack west; play mine',
    );

    expect([game.events('escape.died').length, game.events('escape.wounded'), game.asked()]).toEqual([1, [], [0]]);
  });
});

describe('in Shuffle Dungeons', () => {
  it('a snack cannot loot a snack that loots the burn pile, although an ability can (D15)', () => {
    const fromBurnPile = { kind: 'loot', from: 'burn' };
    const ada = { hand: [snack('crumbs', fromBurnPile)], powers: { ability: [fromBurnPile] } };
    const game = () => dungeonScene({ S4: 'NS' }, { ada, burnPile: ['apple', snack('scraps', fromBurnPile)] });

    expect(game().play('snack crumbs').commands()).toEqual(['loot apple']);
    expect(game().play('use knack').commands()).toEqual(['loot apple', 'loot scraps']);
  });

  it('monsters that share a nickname go by their cells', () => {
    const goblin = (id, facing) => monster(id, { nickname: 'goblin', facing });

    expect(
      dungeonScene({ S3: goblin('left', 'south'), S4: 'NS', S5: goblin('right', 'north') }).offered('attack'),
    ).toEqual(['attack S3', 'attack S5']);
  });

  it('a talent whose name cannot be typed is used as `ability`', () => {
    const ada = { talent: 'Hack; Slash', powers: { ability: [{ kind: 'loot', from: 'deck' }] } };

    expect(dungeonScene({ S4: 'NS' }, { ada }).offered('use')).toEqual(['use ability']);
  });

  it('a map that has spread far is drawn around whoever has the turn', () => {
    const game = dungeonScene({ S4: 'NS', S900E900: 'NS' }, { ada: { at: 'S900E900' }, ben: {} });
    const [view, { pack }] = [game.view(), game.rules];
    const lines = boardLines(view, pack, nameOf);
    const svg = boardSvg({
      title: 'Far',
      status: '',
      names: ['Ada', 'Ben'],
      waitingOn: [0],
      you: 0,
      view,
      pack,
      recent: [],
    });

    expect(lines).toContain('The far rooms are not shown.');
    expect(lines.length).toBeLessThan(150);
    expect(textsOf(svg)).toContain('The far rooms are not shown');
    expect(spotsOf(svg).has('S900E900')).toBe(true);
    expect(svg.length).toBeLessThan(300_000);
  });
});
