/** Why something that a player tried in a boggart's round is not on offer. Only ever shown to that player. */
import { wordsOf } from '../../engine/words.js';
import { DIRECTIONS, isDiagonal } from '../../shared/compass.js';
import { counted, ONE_STEP_AT_A_TIME } from '../../shared/phrases.js';
import { OOZE } from '../names.js';
import { momentsText } from '../pack/text.js';
import { squareToward, stepWays } from '../sewer.js';
import type { Boggart, Round } from '../state.js';
import type { Position } from '../types.js';
import { starsOf } from './dice.js';
import { figureAt, handOf, kindOf, sewerAt } from './figures.js';
import { attackOffers, namesPayment, stepPayments } from './spending.js';
import { openSteps } from './step.js';

const MID_STRIDE = "Take the critical's second step first, or give it up with `stop`.";

const namesPlace = (word: string) => /^[a-z]\d+$/.test(word) || /^(north|south|east|west)/.test(word);

function whyNoStep(position: Position, round: Round, boggart: Boggart, words: string[]): string {
  if (boggart.stuck) return 'Difficult Ground has stopped this boggart for the round.';
  if (stepPayments(round).length === 0) return 'No die is left that can pay for a step.';

  const direction = DIRECTIONS.find(
    (way) =>
      words.includes(way.name.replace('-', '')) || words.includes(squareToward(boggart.square, way).toLowerCase()),
  );
  if (!direction) return `A step goes to a square next to ${boggart.square}.`;
  const to = squareToward(boggart.square, direction);
  if (isDiagonal(direction) && round.diagonals === 0) return 'A boggart steps diagonally only after Sidestep.';
  if (!stepWays(sewerAt(position), boggart.square, true).some((way) => way.to === to)) {
    return `A wall blocks the way ${direction.name} of ${boggart.square}.`;
  }
  if (figureAt(position.world, to) === OOZE) return 'Nobody steps onto the Ooze.';
  if (!openSteps(position, boggart).some((way) => way.to === to))
    return `The boggart at ${to} has nowhere to be pushed.`;
  if (!namesPayment(words)) return ONE_STEP_AT_A_TIME;
  if (round.midStride) return MID_STRIDE;
  return `That die cannot pay for the step: you have ${round.dice.join(', ') || 'none'}.`;
}

function whyNoCard({ pack, world }: Position, boggart: Boggart, words: string[]): string | undefined {
  const card = pack.actionCards.find(({ nickname }) => wordsOf(nickname).every((word) => words.includes(word)));
  if (!card) return undefined;
  if (!handOf(world, boggart.seat).includes(card.id)) return `You do not hold ${card.name}.`;
  const fitsNow = card.when.includes('own-round') || card.when.includes('any-choice');
  return fitsNow ? `${card.name} would do nothing now.` : `${card.name} is played ${momentsText(card)}.`;
}

export function whyNot(position: Position, round: Round, boggart: Boggart, words: string[]): string | undefined {
  const [verb = ''] = words;
  const { name, maxShields, special } = kindOf(position, boggart);
  if (verb === 'move' || namesPlace(verb)) return whyNoStep(position, round, boggart, words);
  if (round.midStride) return MID_STRIDE;
  switch (verb) {
    case 'attack':
      if (starsOf(round.dice) === 0) return 'An attack needs a hit or a critical.';
      return attackOffers(position, round, boggart).length === 0 ? 'No foe is within reach.' : undefined;
    case 'shield':
      return round.dice.includes('shield')
        ? `The ${name} carries at most ${counted(maxShields, 'shield')}.`
        : 'No shield die is left.';
    case 'shove':
      return special === 'shove'
        ? 'A shove needs a shield and a neighbour with room to go.'
        : `The ${name} cannot shove.`;
    case 'roll':
    case 'activate':
      return `End the ${name}'s round first.`;
    default:
      return whyNoCard(position, boggart, words);
  }
}
