/** The alt text for a position of Shuffle Dungeons. */
import { SLOTS } from '../../domain/dungeon/pack/effects.js';
import { itemName } from '../../domain/dungeon/pack/lookup.js';
import type { Pack } from '../../domain/dungeon/pack/schema.js';
import type { MemberView, View } from '../../domain/dungeon/view-schema.js';
import { byId } from '../../domain/shared/deck.js';
import { counted, listed } from '../../domain/shared/phrases.js';
import type { SceneOf } from '../shared/scene.js';
import { notices } from './notices.js';
import { seatOf } from './roster.js';

function describeBoss({ awake, name, attack, health }: View['boss']): string {
  if (!awake) return 'The boss sleeps at the centre.';
  return health === 0
    ? `The ${name} is dead.`
    : `The ${name} is awake at the centre: attack ${attack}, ${health} health.`;
}

function describeMember({ view, pack, names }: SceneOf<View, Pack>, member: MemberView): string {
  const { seat, cell, stats, gear } = member;
  const who = `${names[seat]}, the ${byId(pack.adventurers, member.adventurer).name},`;
  if (cell === null) return `${who} ${view.round > 0 ? 'is out' : 'is ready'}.`;
  const worn = SLOTS.flatMap((slot) => gear[slot] ?? []).map((card) => itemName(pack, card));
  const inDanger = [view.boss, ...view.monsters].some(({ area }) => area.includes(cell));
  const danger = inDanger ? ", in a foe's reach," : '';
  return `${who} is at ${cell}${danger} with ${listed([`${stats.health} health`, ...worn])}.`;
}

export function describe(scene: SceneOf<View, Pack>): string[] {
  const { view } = scene;
  if (view.pending?.kind === 'adventurer') {
    const free = scene.pack.adventurers.filter(({ id }) => seatOf(view, id) === undefined);
    const chosen = (view.pending.chosen ?? view.party.map(({ adventurer }) => adventurer)).flatMap((id, seat) =>
      id === null ? [] : [`${scene.names[seat]}, the ${byId(scene.pack.adventurers, id).name}, is ready.`],
    );
    return ['The seats are choosing adventurers.', ...chosen, `On offer: ${listed(free.map(({ name }) => name))}.`];
  }
  const specialRooms = (['trap', 'ward', 'shrine'] as const).flatMap((kind) => {
    const cells = view.rooms.filter((room) => room.kind === kind).map(({ cell }) => cell);
    return cells.length > 0 ? [`${counted(cells.length, kind)} at ${listed(cells)}.`] : [];
  });
  return [
    `Round ${view.round} of ${view.roundLimit}.`,
    ...notices(view),
    `The dungeon has ${counted(view.rooms.length, 'room')}, and the deck ${counted(view.deck, 'card')}.`,
    describeBoss(view.boss),
    ...view.party.map((member) => describeMember(scene, member)),
    ...view.monsters.map(({ name, cell, attack, health }) => `${name} at ${cell}: attack ${attack}, ${health} health.`),
    ...specialRooms,
  ];
}
