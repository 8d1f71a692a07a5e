/** Pack checks that the schema cannot express. Tiles are checked in `tile-checks.ts`. */
import type { Finding, IsValid, PackRules } from '../../engine/pack-rules.js';
import { distinct } from '../../shared/deck.js';
import {
  clashes,
  duplicateIds,
  duplicates,
  fieldOf,
  type Located,
  untypableNicknames,
  warning,
  withPaths,
} from '../../shared/pack-checks.js';
import { commonSpellings } from '../../shared/pack-schema.js';
import { counted } from '../../shared/phrases.js';
import { sum } from '../../shared/ranking.js';
import { GANG_COLOURS } from '../options.js';
import { STARS } from '../rules/dice.js';
import { TERRAIN } from '../sewer.js';
import type { Escape } from '../types.js';
import type { ActionCard, Effect, Moment, Pack, TileCard } from './schema.js';
import { facesOf, marked, tileFindings } from './tile-checks.js';

const GANGS = GANG_COLOURS.length;
const MAX_DECK_SIZE = 100;
const IN_A_ROUND: Moment[] = ['own-round', 'any-choice'];

/** The effects that do something only at certain moments. */
const WORKS_AT: Partial<Record<Effect['kind'], Moment[]>> = {
  'prevent-damage': ['before-damage', 'before-attack'],
  'cancel-push': ['before-push'],
  'divert-ooze': ['before-swallow'],
  'extra-steps': IN_A_ROUND,
  'diagonal-step': IN_A_ROUND,
  'extra-damage': IN_A_ROUND,
  reach: IN_A_ROUND,
  reroll: IN_A_ROUND,
  'change-die': IN_A_ROUND,
};

const deckSize = (cards: { copies: number }[]) => sum(cards.map(({ copies }) => copies));

function* namingFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  const [boggarts, cards] = [withPaths(pack.boggarts, 'boggarts'), withPaths(pack.actionCards, 'actionCards')];
  const typedIds = (verb: string, entries: Located<{ id: string }>[]) =>
    entries
      .filter(({ value }, index) => entries.findIndex((other) => other.value.id === value.id) === index)
      .map(({ value: { id }, path }) => ({ command: `${verb} ${id}`, owner: id, path: [...path, 'id'] }));
  const plays = cards.flatMap(({ value: { id, nickname, when }, path }) => {
    const forWhom = when.includes('any-choice') ? distinct(pack.boggarts.map((kind) => ` ${kind.id}`)) : [];
    return ['', ...forWhom].map((whom) => ({
      command: `play ${nickname}${whom}`,
      owner: id,
      path: [...path, 'nickname'],
    }));
  });

  yield* duplicateIds(boggarts, isValid);
  yield* duplicateIds(facesOf(pack), isValid);
  yield* duplicateIds([...cards, ...withPaths(pack.tileCards, 'tileCards')], isValid);
  yield* untypableNicknames(cards);
  const alikeKinds = clashes(typedIds('roll', boggarts), isValid);
  yield* alikeKinds;
  yield* clashes(typedIds('lay', facesOf(pack)), isValid);
  if (alikeKinds.length === 0 && boggarts.every(({ path }) => isValid([...path, 'id']))) yield* clashes(plays, isValid);

  const letters = boggarts.map((kind) => fieldOf(kind, 'letter'));
  for (const [{ value, path }, first] of duplicates(letters, (letter) => letter.value, isValid)) {
    const detail = `Two kinds of boggart have the letter ${value}, so the text board cannot tell them apart.`;
    yield { path, also: [first.path], detail, fix: 'Give one of them another letter.' };
  }
}

function* supplyFindings(pack: Pack, isValid: IsValid): Iterable<Finding> {
  const { boggarts, goodsTokens, startingGoods, startingCards } = pack;
  const isCounted = (deck: 'actionCards' | 'tileCards') =>
    pack[deck].every((_, index) => isValid([deck, index, 'copies']));

  const [cards, dealt] = [deckSize(pack.actionCards), GANGS * startingCards];
  if (isCounted('actionCards') && cards < dealt) {
    const detail = `There are too few action cards to set up: ${GANGS} gangs are dealt ${dealt}, and the deck has ${cards}.`;
    yield {
      path: ['actionCards'],
      also: [['startingCards']],
      detail,
      fix: 'Add cards or copies, or lower `startingCards`.',
    };
  }
  for (const deck of ['actionCards', 'tileCards'] as const) {
    const detail = `\`${deck}\` comes to ${deckSize(pack[deck])} cards, and a deck holds at most ${MAX_DECK_SIZE}.`;
    if (deckSize(pack[deck]) > MAX_DECK_SIZE) yield { path: [deck], detail, fix: 'Lower some `copies`.' };
  }

  const carried = GANGS * boggarts.length * startingGoods;
  if (goodsTokens < carried) {
    const detail = `There are too few goods to set up: ${GANGS} gangs start with ${carried}, and there are ${goodsTokens}.`;
    const fix = `Raise \`goodsTokens\` to at least ${carried}, or lower \`startingGoods\`.`;
    yield { path: ['goodsTokens'], also: [['startingGoods'], ['boggarts']], detail, fix };
  }
  for (const { value, path } of withPaths(boggarts, 'boggarts')) {
    if (value.maxGoods === null || value.maxGoods >= startingGoods) continue;
    const detail = `\`${value.id}\` starts with ${startingGoods} goods, but can carry only ${value.maxGoods}.`;
    yield {
      path: [...path, 'maxGoods'],
      also: [['startingGoods']],
      detail,
      fix: 'Raise its `maxGoods`, or lower `startingGoods`.',
    };
  }

  if (
    isCounted('tileCards') &&
    pack.tileCards.length === 0 &&
    facesOf(pack).some((face) => marked(face, TERRAIN.rubble).length > 0)
  )
    yield warning(['tileCards'], 'There are no tile cards, so rubble hides nothing.', 'Add some, or draw no `^`.');
}

function* dieFindings({ die }: Pack, isValid: IsValid): Iterable<Finding> {
  if (!isValid(['die']) || distinct(die.map((face) => STARS[face])).length > 1) return;
  yield {
    path: ['die'],
    detail: 'Every face of the die is worth the same, so a tie for initiative would be rolled again for ever.',
    fix: 'Give it at least a `hit` and a `blank`.',
  };
}

/** Why an effect can never do anything on a card that is played at these moments, if so. */
function whyUseless(effect: Effect, moments: Moment[], { die }: Pack): [reason: string, fix: string] | undefined {
  const needed = WORKS_AT[effect.kind];
  if (needed && !needed.some((moment) => moments.includes(moment)))
    return [`it works only at \`${needed[0]}\``, `Put it on an action card with \`${needed[0]}\` in its \`when\`.`];
  if (effect.kind === 'reach' && effect.squares === 1) return ['attacks always reach 1 square', 'Raise `squares`.'];
  if (effect.kind !== 'change-die') return undefined;
  if (effect.from === effect.to) return ['`from` and `to` are the same', 'Change one of them.'];
  return die.includes(effect.from) ? undefined : [`the die has no ${effect.from} face`, 'Name a face that it has.'];
}

function* effectFindings(
  { value: card, path }: Located<ActionCard | TileCard>,
  pack: Pack,
  isValid: IsValid,
): Iterable<Finding> {
  if (card.effects.length === 0 && 'when' in card)
    yield warning([...path, 'effects'], `\`${card.id}\` has no effects, so it can never be played.`, 'Give it one.');

  for (const { value: effect, path: place } of withPaths(card.effects, ...path, 'effects')) {
    if (!('when' in card) && (effect.kind === 'swap' || effect.kind === 'teleport')) {
      yield {
        path: place,
        detail: `\`${card.id}\` can loop for ever: its \`${effect.kind}\` can land a boggart on this card again, and cannot be declined.`,
        fix: `Use \`boost\` here, or put the \`${effect.kind}\` on an action card.`,
      };
    }
    const canJudge = [place, [...path, 'when'], ['die']].every(isValid);
    const useless = canJudge && whyUseless(effect, 'when' in card ? card.when : IN_A_ROUND, pack);
    if (useless)
      yield warning(place, `The \`${effect.kind}\` of \`${card.id}\` does nothing, since ${useless[0]}.`, useless[1]);
  }

  const after = card.effects.length - 1 - card.effects.findIndex(({ kind }) => kind === 'die');
  if (after > 0 && after < card.effects.length) {
    const detail = `\`${card.id}\` has ${counted(after, 'effect')} after \`die\`, where nothing more happens.`;
    yield warning([...path, 'effects'], detail, 'Put `die` last.');
  }
}

export const packRules: PackRules<Escape> = {
  *findings(pack, isValid) {
    yield* namingFindings(pack, isValid);
    yield* dieFindings(pack, isValid);
    yield* supplyFindings(pack, isValid);
    yield* tileFindings(pack, isValid);
    for (const card of [...withPaths(pack.actionCards, 'actionCards'), ...withPaths(pack.tileCards, 'tileCards')])
      yield* effectFindings(card, pack, isValid);
  },
  spellings: {
    ...commonSpellings,
    letter: (letter) => letter.toUpperCase(),
    rows: (row) => row.replaceAll(' ', '').replaceAll('…', '...').toUpperCase().replaceAll('S', TERRAIN.start),
  },
  gridFields: ['rows'],
  gridMarks: '.…#^$soe',
  comments: {
    die: 'One entry for each face: hit, critical, shield or blank.',
    boggarts: 'Every gang has one of each, starting in this order from the front. null is no limit, or no special.',
    tiles:
      'Each tile is a list of its faces. The exit is to the left, and all edges that meet are open on the same rows.\n' +
      ". floor   # wall   ^ rubble   $ goods   s a boggart's start   O the Ooze's start   E exit",
    actionCards: 'Held in the hand. The nickname is typed after "play".',
    tileCards: 'Found under rubble.',
  },
  earlierIds: ['73a1450c036e28ed7f5fec989f553e91'],
};
