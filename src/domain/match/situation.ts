/** A position with its rules and its players' names: what each seat is offered, and whether an answer is accepted. */
import type { Game, LegalAction } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { Driver } from '../engine/autoplay.js';
import { matchCommand } from '../engine/commands.js';
import type { Piece } from '../engine/explainer.js';
import type { SeatContext } from '../engine/goals.js';
import { cachedPrompts, positionOf, type Rules, waitingOn } from '../engine/kernel.js';
import type { NameOf, Prompt, Seat, Types, Viewer, Wording } from '../engine/ruleset.js';
import { type Played, playMove, promptId, type Snapshot } from '../engine/snapshot.js';
import { upgradeState } from '../engine/upgrade.js';
import { wordsOf } from '../engine/words.js';
import { listed } from '../shared/phrases.js';
import { type DrivenPosition, isFinal } from './finality.js';
import type { GameModel } from './model.js';
import { holderOf, namesAt } from './seats.js';

export interface Situation extends DrivenPosition {
  nameOf: NameOf;
}

/** An action, or one typed command. */
export type Answer = { action: Types['action'] } | { command: string };

type Choice = Wording & { action: Types['action'] };

const MAX_COMMANDS_LISTED = 8;
const VACANT: Driver = { bot: null, reactions: 'ask' };

export function snapshotOf({ state, stateFormat, version, draws, askedAt }: GameModel, { ruleset }: Rules): Snapshot {
  return { state: upgradeState(ruleset, state, stateFormat), version, draws, askedAt };
}

export function situationOf(game: GameModel, rules: Rules): Situation {
  const driverOf = (seat: Seat) => holderOf(game, seat) ?? VACANT;
  return { rules, snapshot: snapshotOf(game, rules), nameOf: namesAt(game), driverOf };
}

export const promptsIn = ({ rules, snapshot }: Situation): Prompt[] => cachedPrompts(rules, snapshot.state);

export const awaitedSeats = (situation: Situation): Seat[] => waitingOn(promptsIn(situation));

export function turnKeyOf({ rules, snapshot }: Situation): string {
  return rules.ruleset.turnKey(positionOf(rules, snapshot.state));
}

export function viewOf({ rules, snapshot }: Situation, viewer: Viewer): Game['view'] {
  return rules.ruleset.view(positionOf(rules, snapshot.state), viewer);
}

export const promptTo = (situation: Situation, viewer: Viewer) =>
  promptsIn(situation).find(({ seat }) => seat === viewer);

function choicesIn({ nameOf }: Situation, prompt: Prompt | undefined): Choice[] {
  return (prompt?.offers ?? []).map((offer) => {
    const { command, label, aliases = [] } = offer.say(nameOf);
    return { action: offer.action, command, label, aliases };
  });
}

function legalActions(situation: Situation, prompt: Prompt, context: SeatContext<Types>): LegalAction[] {
  const { ruleset } = situation.rules;
  const choices = choicesIn(situation, prompt);
  const allNotes = ruleset.explainer.offers(context, choices);
  return choices.map(({ action, command, label }, index) => {
    const notes = allNotes[index];
    if (!notes) throw new Error(`${ruleset.id} does not explain the command ${command}`);
    const { short, group, detail, cards, warning } = notes;
    const final = isFinal(situation, prompt.seat, action, notes.final);
    const entry: LegalAction = { action, command, label, short, group, detail, final };
    const spot = ruleset.spotOf(context.view, action);
    if (spot !== null) entry.spot = spot;
    if (cards?.length) entry.cards = cards;
    if (warning) entry.warning = warning;
    return entry;
  });
}

export function piecesFor(situation: Situation, viewer: Viewer): Piece[] {
  const { rules, nameOf } = situation;
  return rules.ruleset.explainer.pieces({ view: viewOf(situation, viewer), pack: rules.pack, seat: viewer, nameOf });
}

/** What one viewer sees, and what it is asked. */
export function presentPosition(situation: Situation, viewer: Viewer): Pick<Game, 'prompt' | 'legal' | 'view'> {
  const { rules, snapshot, nameOf } = situation;
  const view = viewOf(situation, viewer);
  const prompt = promptTo(situation, viewer);
  if (!prompt) return { prompt: null, legal: [], view };
  const { seat, blocking, offers } = prompt;
  const context = { view, pack: rules.pack, seat, nameOf };
  const kind = rules.ruleset.explainer.promptKind(
    context,
    offers.map(({ action }) => action),
  );
  return {
    prompt: { id: promptId(snapshot, seat), text: prompt.text(nameOf), blocking, kind },
    legal: legalActions(situation, prompt, context),
    view,
  };
}

function listCommands(choices: { command: string }[]): string {
  const shown = choices.slice(0, MAX_COMMANDS_LISTED).map(({ command }) => command);
  return shown.join(', ') + (choices.length > shown.length ? ', and more' : '');
}

/** An action is read as the words of its type and values, so that one explanation serves both kinds of answer. */
function wordsOfAnswer(answer: Answer): string[] {
  if ('command' in answer) return wordsOf(answer.command);
  const { type, ...fields } = answer.action;
  const values = Object.values(fields).filter((value) => typeof value === 'string');
  return wordsOf([type.split('.').at(-1), ...values].join(' '));
}

export function illegalAction(situation: Situation, seat: Seat, reason: string): Problem {
  return new Problem('illegal-action', reason, { legal: presentPosition(situation, seat).legal });
}

function refusalOf(situation: Situation, seat: Seat, answer: Answer): Problem {
  if (situation.snapshot.state.outcome) return new Problem('game-over', 'The game is over.');
  const prompt = promptTo(situation, seat);
  const { legal } = presentPosition(situation, seat);
  if (prompt?.blocking) {
    const reason = prompt.explain?.(wordsOfAnswer(answer)) ?? 'That is not on offer now.';
    return new Problem('illegal-action', `${reason} You can: ${listCommands(legal)}.`, { legal });
  }
  const waiting = `The game is waiting on ${listed(awaitedSeats(situation).map(situation.nameOf))}.`;
  const detail = prompt ? `${waiting} Meanwhile you can: ${listCommands(legal)}.` : waiting;
  return new Problem('not-your-turn', detail, { legal });
}

/** The one offer that a command means. Otherwise throws a `Problem` that says why there is none. */
export function requireChoice(situation: Situation, seat: Seat, command: string): Choice {
  const candidates = matchCommand(command, choicesIn(situation, promptTo(situation, seat)));
  const [first] = candidates;
  if (!first) throw refusalOf(situation, seat, { command });
  if (candidates.length === 1) return first;
  const { legal } = presentPosition(situation, seat);
  throw new Problem('ambiguous-command', `That could mean: ${listCommands(candidates)}.`, {
    legal,
    candidates: legal.filter((entry) => candidates.some((candidate) => candidate.command === entry.command)),
  });
}

/** Plays one answer, or throws a `Problem` that says why it is refused. */
export function playAnswer(
  situation: Situation,
  seed: string,
  seat: Seat,
  answer: Answer,
): { action: Types['action']; played: Played } {
  const action = 'action' in answer ? answer.action : requireChoice(situation, seat, answer.command).action;
  const played = playMove(situation.rules, situation.snapshot, seed, seat, action);
  if ('refused' in played) throw refusalOf(situation, seat, answer);
  return { action, played };
}
