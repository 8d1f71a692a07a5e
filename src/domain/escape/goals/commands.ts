/** Checks a single command that a plan queues for later, against everything that a seat could be offered on its turn. */
import { matchCommand } from '../../engine/commands.js';
import type { Refused } from '../../engine/goals.js';
import type { Wording } from '../../engine/ruleset.js';
import { wordsOf } from '../../engine/words.js';
import { DIRECTIONS } from '../../shared/compass.js';
import { byId } from '../../shared/deck.js';
import { figurePhrases, OOZE } from '../names.js';
import type { ActionCard } from '../pack/schema.js';
import { momentsText } from '../pack/text.js';
import { FACE_WORDS } from '../rules/wording.js';
import { columnOf, rowLetter } from '../sewer.js';
import { type GoalContext, isRunner, kindOf, nameOfFigure, ownRunners, squareOf } from './goal.js';
import { isSquareName } from './phrases.js';

/** `refusal` is set if the command is known, but cannot work in this plan. */
type Candidate = Wording & { refusal?: string | undefined };

export const STEP_PAYMENTS = ['free', 'burst', 'shields', 'shield', ...FACE_WORDS.hit, ...FACE_WORDS.critical];
const ATTACK_PAYMENTS = [...FACE_WORDS.hit, ...FACE_WORDS.critical];
const ANSWERED_BY_ORDERS = 'A plan does not answer threats: you or your standing orders do.';

function candidate(label: string, phrases: string[], refusal?: string): Candidate {
  const [command = '', ...aliases] = phrases;
  return { command, label, aliases, refusal };
}

const paidWith = (phrases: string[], payments: string[]) => [
  ...phrases,
  ...phrases.flatMap((phrase) => payments.map((payment) => `${phrase} ${payment}`)),
];

const IN_A_ROUND: Candidate[] = [
  candidate('End the round', ['end', 'end round', 'end turn', 'end move']),
  candidate("Give up a critical's second step", ['stop', 'stay']),
  candidate('Take a shield token', ['shield', 'take shield', 'defend']),
  ...Object.entries(FACE_WORDS).map(([face, words]) =>
    candidate(`Reroll a ${face}`, [...words.map((word) => `reroll ${word}`), ...(face === 'shield' ? [] : words)]),
  ),
];

const ANSWERS: Candidate[] = [
  candidate('Decline', ['pass', 'no', 'skip', 'decline']),
  candidate('Play on as the Ooze', ['take ooze', 'yes', 'ooze']),
  candidate('Block', ['block'], ANSWERED_BY_ORDERS),
];

/** Set if the step would be played when the seat is asked which boggart goes next. */
function whyNoRound(context: GoalContext, isFirst: boolean): string | undefined {
  const { round, pending } = context.view;
  const runners = ownRunners(context);
  const isUnderWay =
    runners.some(({ id }) => id === round?.boggart) || ['swap', 'teleport'].includes(pending?.kind ?? '');
  const kind = runners[0]?.kind;
  if (!isFirst || isUnderWay || !kind) return undefined;
  return `That needs a round in progress. Put \`roll ${kind}\` before it, or use a goal such as \`stay with ${kind}\`.`;
}

function whyNotSquare({ sewer, view }: GoalContext, square: string, isFirst: boolean): string | undefined {
  if (sewer.nodes.has(square)) return undefined;
  const isRow = square.charAt(0) <= rowLetter(sewer.rows.length - 1);
  const mayBeLaid = isRow && !isFirst && view.tilesToLay > 0 && columnOf(square) > sewer.columns;
  return mayBeLaid ? undefined : `${square} is a wall, or is not on the board.`;
}

function placeCandidates(place: string, refusal?: string): Candidate[] {
  const where = /\d/.test(place) ? `to ${place}` : place;
  return [
    candidate(`Step ${where}`, paidWith([`move ${place}`, place], STEP_PAYMENTS), refusal),
    candidate(`Push the boggart ${where}`, [`push ${place}`], refusal),
    candidate(`Take a boost ${where}`, [`boost ${place}`], refusal),
    candidate(`Teleport ${where}`, [`teleport ${place}`], refusal),
    ...targetCandidates(/\d/.test(place) ? `the figure at ${place}` : `the figure to the ${place}`, [place], refusal),
  ];
}

function targetCandidates(name: string, phrases: string[], refusal?: string): Candidate[] {
  const after = (verb: string) => phrases.map((phrase) => `${verb} ${phrase}`);
  return [
    candidate(`Make one attack on ${name}`, paidWith(after('attack'), ATTACK_PAYMENTS), refusal),
    candidate(`Shove ${name}`, paidWith(after('shove'), ['die', 'token']), refusal),
    candidate(`Swap with ${name}`, after('swap'), refusal),
  ];
}

function figureCandidates(context: GoalContext, figure: string, isFirst: boolean): Candidate[] {
  const name = nameOfFigure(context, figure);
  const phrases = figurePhrases(context.pack, context.nameOf, figure);
  const refusal = squareOf(context, figure) ? undefined : 'That figure is no longer in the sewer.';
  // After the swap amulet, a bare name chooses the partner. Otherwise a bare kind, the first phrase, rolls for it.
  const isSwapping = context.view.pending?.kind === 'swap';
  const mayBePartner = figure !== OOZE && (isSwapping || !isFirst);
  const bare = mayBePartner ? [candidate(`Swap with ${name}`, phrases.slice(isSwapping ? 0 : 1), refusal)] : [];
  return [...targetCandidates(name, phrases, refusal), ...bare];
}

function rollCandidates(context: GoalContext): Candidate[] {
  const gang = context.view.boggarts.filter(({ seat }) => seat === context.seat);
  return gang.map((boggart) => {
    const { id, name } = kindOf(context, boggart);
    const phrases = [...['roll', 'pick', 'activate', 'choose', 'move'].map((verb) => `${verb} ${id}`), id];
    const refusal = isRunner(boggart) ? undefined : `Your ${name} is no longer in the sewer.`;
    return candidate(`Roll for the ${name}`, phrases, refusal);
  });
}

/** Whether any rubble, laid or to come, or any card in the hand, could draw a card. */
function mayDraw({ view, pack }: GoalContext): boolean {
  const isHidden = view.tilesToLay > 0 || view.rubble.some(({ card }) => card === null);
  const tileCards = pack.tileCards.filter(({ id }) => isHidden || view.rubble.some(({ card }) => card?.id === id));
  const held = view.hand.map(({ id }) => byId(pack.actionCards, id));
  return [...tileCards, ...held].some(({ effects }) => effects.some(({ kind }) => kind === 'draw-card'));
}

function whyNotCard(context: GoalContext, card: ActionCard, isFirst: boolean): string | undefined {
  if (!card.when.includes('own-round') && !card.when.includes('any-choice'))
    return `${card.name} is played ${momentsText(card)}. ${ANSWERED_BY_ORDERS}`;
  const isHeld = context.view.hand.some(({ id }) => id === card.id);
  if (!isHeld && (isFirst || !mayDraw(context))) return `You do not hold ${card.name}.`;
  return card.when.includes('any-choice') ? undefined : whyNoRound(context, isFirst);
}

function cardCandidates(context: GoalContext, card: ActionCard, isFirst: boolean): Candidate[] {
  const forWhom = card.when.includes('any-choice') ? ownRunners(context) : [undefined];
  return forWhom.map((boggart) => {
    const names = [card.nickname, card.name, card.id].map((name) => (boggart ? `${name} ${boggart.kind}` : name));
    const label = `Play ${card.name}${boggart ? ` for the ${kindOf(context, boggart).name}` : ''}`;
    return candidate(label, [...names.map((name) => `play ${name}`), ...names], whyNotCard(context, card, isFirst));
  });
}

function candidatesFor(text: string, context: GoalContext, isFirst: boolean): Candidate[] {
  const { pack, view } = context;
  const squares = wordsOf(text)
    .filter(isSquareName)
    .map((word) => word.toUpperCase());
  const noTiles = view.tilesToLay > 0 ? undefined : 'Every tile has been laid.';
  const noRound = whyNoRound(context, isFirst);
  const inARound = [
    ...IN_A_ROUND,
    ...DIRECTIONS.flatMap(({ name }) => placeCandidates(name)),
    ...squares.flatMap((square) => placeCandidates(square, whyNotSquare(context, square, isFirst))),
    ...[...view.boggarts.map(({ id }) => id), OOZE].flatMap((figure) => figureCandidates(context, figure, isFirst)),
  ];
  return [
    ...ANSWERS,
    ...rollCandidates(context),
    ...inARound.map((known) => ({ ...known, refusal: known.refusal ?? noRound })),
    ...pack.actionCards.flatMap((card) => cardCandidates(context, card, isFirst)),
    ...[...pack.tiles.middle.flat(), ...pack.tiles.exit].map(({ id, name }) =>
      candidate(`Lay the ${name}`, [`lay ${id}`, id], noTiles),
    ),
  ];
}

function whyUnknown(text: string, context: GoalContext): string {
  if (wordsOf(text)[0] === 'play') return 'There is no such card.';
  const kind = ownRunners(context)[0]?.kind;
  const examples = kind ? `\`run ${kind} to exit\`, \`send ${kind} to C7\` or \`roll ${kind}\`` : '`hunt nearest`';
  return `That is neither a goal nor a command. Try ${examples}.`;
}

export function readCommand(text: string, context: GoalContext, isFirst: boolean): { label: string } | Refused {
  const candidates = candidatesFor(text, context, isFirst);
  // The commands that can work are matched alone first, as they would be when the step is played.
  const possible = candidates.filter(({ refusal }) => refusal === undefined);
  const [match, ...others] = matchCommand(text, possible);
  if (match) return { label: others.length === 0 ? match.label : `Give the command "${text}"` };
  return { refused: matchCommand(text, candidates)[0]?.refusal ?? whyUnknown(text, context) };
}
