/** The cards, and pairs of cards, that the search for loops tries. */
import { changesRoll, type Effect, type Slot } from '../pack/effects.js';
import { upgradedPowers } from '../pack/lookup.js';
import type { Adventurer, Card, Pack, Powers, RoomSide } from '../pack/schema.js';

/** One side of a card, or a talent. */
export type Part = { name: string } & (
  | { place: 'adventurer'; adventurer: Adventurer }
  | { place: Slot; powers: Powers }
  | { place: 'room'; room: RoomSide }
  | { place: 'snack'; effects: Effect[] }
);

function partsOfCard({ item, room }: Card): Part[] {
  const rooms: Part[] = room.kind === 'corridor' ? [] : [{ name: room.name, place: 'room', room }];
  if (item.kind === 'snack') return [{ name: item.name, place: 'snack', effects: item.effects }, ...rooms];
  const upgraded = upgradedPowers(item);
  return [
    { name: item.name, place: item.kind, powers: item.powers },
    ...(upgraded ? [{ name: `${item.name} (upgraded)`, place: item.kind, powers: upgraded }] : []),
    ...rooms,
  ];
}

function powersIn(part: Part): Powers {
  if (part.place === 'adventurer') return part.adventurer.powers;
  return 'powers' in part ? part.powers : {};
}

function effectsOf(part: Part): Effect[] {
  if (part.place === 'snack') return part.effects;
  if (part.place !== 'room') {
    const { ability = [], onWin = [], onLoss = [] } = powersIn(part);
    return [...ability, ...onWin, ...onLoss];
  }
  const { room } = part;
  if (room.kind === 'trap') return [...room.success, ...room.failure];
  return 'ability' in room ? room.ability : [];
}

const has = (test: (effect: Effect) => boolean) => (part: Part) => effectsOf(part).some(test);
const strikes = has(({ kind }) => kind === 'strike');
const heals = has(({ kind }) => kind === 'heal');
const loots = has((effect) => effect.kind === 'loot' && effect.from !== 'monster');
const improvesRoll = has((effect) => changesRoll(effect) || (effect.kind === 'boost' && effect.stat === 'attack'));
const undoesLoss = (part: Part) => (powersIn(part).onLoss ?? []).some(({ kind }) => kind === 'heal' || kind === 'loot');
const isArmor = ({ place }: Part) => place === 'armor';
const isSnack = ({ place }: Part) => place === 'snack';

/** Two snacks or two rooms go together, but an adventurer has one talent and one card in each slot. */
const fitTogether = (first: Part, second: Part) =>
  first !== second && (first.place !== second.place || first.place === 'snack' || first.place === 'room');

function pairs(firsts: Part[], seconds: Part[]): Part[][] {
  return firsts.flatMap((first) =>
    seconds.filter((second) => fitTogether(first, second)).map((second) => [first, second]),
  );
}

/** Copies of a card give the same combination, in either order. */
function withoutRepeats(combos: Part[][]): Part[][] {
  const keyOf = (combo: Part[]) => JSON.stringify(combo.map((part) => JSON.stringify(part)).sort());
  return [...new Map(combos.map((combo) => [keyOf(combo), combo])).values()];
}

export function combosIn({ adventurers, cards }: Pack): Record<'harmful' | 'recycling' | 'losing', Part[][]> {
  const parts = [
    ...adventurers.map((adventurer): Part => ({ name: adventurer.name, place: 'adventurer', adventurer })),
    ...cards.flatMap(partsOfCard),
  ];
  const lasting = parts.filter((part) => !isSnack(part));
  const snacks = parts.filter(isSnack);
  const addsAttack = (part: Part) => part.place === 'adventurer' || (powersIn(part).attack ?? 0) > 0;
  const harms = (part: Part) => strikes(part) || improvesRoll(part);
  return {
    harmful: withoutRepeats([
      ...lasting.filter((part) => harms(part) || addsAttack(part)).map((part) => [part]),
      // A snack comes back if something loots it, and the wounds of a lost attack are no risk if something heals them.
      ...pairs(snacks.filter(harms), lasting.filter(loots)),
      ...pairs(lasting.filter(strikes), lasting.filter(heals)),
    ]),
    recycling: withoutRepeats(pairs(snacks.filter(loots), snacks.filter(loots))),
    losing: withoutRepeats([
      ...lasting.filter(undoesLoss).map((part) => [part]),
      // A second armor starts in the hand, so two of them go together.
      ...lasting
        .filter(undoesLoss)
        .filter(loots)
        .flatMap((first) =>
          lasting.filter((second) => second !== first && isArmor(second)).map((second) => [first, second]),
        ),
    ]),
  };
}
