import { expect, it } from 'vitest';
import { standardPack as pack } from '../../src/domain/dungeon/pack/standard.js';
import { foeClauses, itemText, powersText, roomText, sentences } from '../../src/domain/dungeon/pack/text.js';

const INTRO = `# Cards of Shuffle Dungeons

*Shuffle Dungeons* is by Zero Strategy Games, and Turnkeep is unofficial. Every card here is a stand-in made for
Turnkeep. The [rules](rules-dungeon.md) explain the terms. This page is generated from the pack by
\`npx vitest run test/dungeon/card-list --update\`.

Doors and areas are given with the card upright, and doors by the initials of their sides. An area is drawn row by row
from the top: \`@\` is the card and \`x\` a cell of its area. A monster's bottom edge faces the door that it is placed at.`;

const picture = (area) => area.map((row) => `\`${row}\``).join('<br>');

function section(title, headings, rows) {
  const line = (cells) => `| ${cells.join(' | ')} |`;
  return [`## ${title}\n`, line(headings), line(headings.map(() => '---')), ...rows.map(line)].join('\n');
}

function twoSided(title, kind, [itemHeading, roomHeading]) {
  const rows = pack.cards
    .filter(({ item }) => item.kind === kind)
    .map(({ nickname, item, room }) => [
      `${item.name} (\`${nickname}\`)`,
      itemText(item),
      room.name,
      `\`${room.doors}\``,
      roomText(room) + (room.area ? `<br>${picture(room.area)}` : ''),
    ]);
  return section(title, [itemHeading, 'As an item', roomHeading, 'Doors', 'As a room'], rows);
}

it('keeps the card list in the docs in step with the pack', async () => {
  const page = [
    INTRO,
    section(
      'Adventurers',
      ['Adventurer', 'Speed', 'Attack', 'Health', 'Ability'],
      pack.adventurers.map(({ name, speed, attack, health, talent, powers }) => [
        name,
        speed,
        attack,
        health,
        `${talent}: ${powersText(powers)}`,
      ]),
    ),
    section(
      'Bosses',
      ['Boss', 'Attack for 1 to 4', 'Health for 1 to 4', 'Pips', 'Area', 'Ability'],
      pack.bosses.map((boss) => [
        boss.name,
        boss.attack.join(', '),
        boss.health.join(', '),
        boss.pips,
        picture(boss.area),
        sentences(...foeClauses(boss)),
      ]),
    ),
    section(
      'Monsters',
      ['Monster', 'Attack', 'Health', 'Loot', 'Pips', 'Area', 'Ability'],
      pack.monsters.map((foe) => [
        foe.name,
        foe.attack,
        foe.health,
        foe.loot,
        foe.pips,
        picture(foe.area),
        sentences(...foeClauses(foe)),
      ]),
    ),
    section(
      'Difficulty',
      [
        'Difficulty',
        "Added to a boss's attack, for 1 to 4",
        "A boss's health, for 1 to 4",
        "Added to a monster's attack",
      ],
      Object.entries(pack.difficulties).map(([level, { bossAttack, bossHealthPercent, monsterAttack }]) => [
        level,
        bossAttack.join(', '),
        bossHealthPercent.map((percent) => `${percent}%`).join(', '),
        monsterAttack,
      ]),
    ),
    twoSided('Spells and shrines', 'spell', ['Spell', 'Shrine']),
    twoSided('Armor and wards', 'armor', ['Armor', 'Ward']),
    twoSided('Weapons and traps', 'weapon', ['Weapon', 'Trap']),
    twoSided('Snacks and corridors', 'snack', ['Snack', 'Corridor']),
  ];

  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/cards-dungeon.md');
});
