/** Carries out a reply to a game's mail, as its player. Each write has a key from the message, so it happens once. */

import { LIMITS } from '../../contract/common.js';
import { Problem } from '../../contract/problem-error.js';
import { MessageText } from '../../contract/requests.js';
import { checkerFor } from '../../contract/validation.js';
import type { Seat } from '../../domain/engine/ruleset.js';
import type { Change, MatchContext } from '../../domain/match/change.js';
import type { GameModel } from '../../domain/match/model.js';
import { suggestedPlan } from '../../domain/match/present-plan.js';
import { attendanceOf, requireRunning, tenureOf } from '../../domain/match/seats.js';
import { situationOf } from '../../domain/match/situation.js';
import * as match from '../../domain/match/transitions/index.js';
import { type StepReader, stepReader } from '../../domain/match/typed-steps.js';
import type { IncomingMail } from '../../mail/reading/message.js';
import { readReply } from '../../mail/reading/reply.js';
import type { AnswerNotice } from '../../persistence/records.js';
import { changeAsSeat } from '../games/change.js';
import { loadMatchContext, runTask } from '../games/match-context.js';
import type { Receipt } from '../games/reply.js';
import { say } from '../games/talk.js';
import type { Shown } from '../notifications/mails/codes.js';
import { authenticate, type Caller, requireVisibleGame } from '../players/request-context.js';
import type { Service } from '../service.js';
import { type Instructions, type Keyword, readInstructions } from './instructions.js';

export interface GameReply {
  mail: IncomingMail;
  /** The same each time that this message is delivered. */
  key: string;
  playerId: string;
  gameId: string;
  shown: Shown;
}

export type Answer = Pick<AnswerNotice, 'remarks' | 'afterSeq'> & { keywords: Keyword[] };

const NOTHING_PLAYED = 'Nothing was played.';
const OLD_TURN = 'You answered an earlier mail, and the game has moved on since. This is the present position.';
const MAX_QUOTED_LENGTH = 80;

const talkFaults = checkerFor(MessageText);

function quoted(text: string): string {
  const characters = [...text.replace(/\p{C}/gu, ' ')];
  return `"${characters.slice(0, MAX_QUOTED_LENGTH).join('')}${characters.length > MAX_QUOTED_LENGTH ? '…' : ''}"`;
}

const nothingPlayed = (...reasons: string[]): Answer => ({
  remarks: [[NOTHING_PLAYED, ...reasons].join(' ')],
  afterSeq: null,
  keywords: [],
});

const callerFor = ({ playerId, key }: GameReply, part: 'talk' | 'move'): Caller => ({
  token: null,
  playerId,
  as: null,
  idempotencyKey: `mail ${key} ${part}`,
});

/** A mail that asked nothing stays current until the seat is asked, or moves. */
function isCurrent(game: GameModel, seat: Seat, shown: Shown): boolean {
  if ('askedAt' in shown) return game.askedAt[seat] === shown.askedAt;
  return !game.waitingOn.includes(seat) && (attendanceOf(game, seat).actedSeq ?? 0) <= shown.lastSeq;
}

function transitionFor({ shown }: GameReply, { steps, plan }: Instructions) {
  return async (game: GameModel, context: MatchContext, seat: Seat): Promise<Change> => {
    requireRunning(game);
    if (plan === 'drop') return match.dropPlan(game, context.now, seat);
    if (!isCurrent(game, seat, shown)) throw new Problem('stale-prompt', OLD_TURN);
    const situation = situationOf(game, context.rules);
    const command = plan === 'suggested' ? suggestedPlan(situation, seat)?.command : steps.join('; ');
    if (command === undefined) throw new Problem('illegal-action', 'There is no plan to suggest now.');
    const isPlan = plan !== undefined || stepReader(situation, seat).arePlan(steps);
    return runTask(
      game.host,
      isPlan
        ? match.setPlan(game, context, seat, { command })
        : match.act(game, context, seat, match.parseChain({ command })),
    );
  };
}

function describeReceipt({ afterSeq, lastSeq, stopped }: Receipt): string {
  if (stopped) return `Your reply was played as far as ${quoted(stopped.command)}. ${stopped.detail}`;
  return lastSeq > afterSeq ? 'Your reply was played.' : 'Your plan has been updated.';
}

/** A refusal is part of the answer. An outage is not, so that the mail is tried again. */
function reasonOf(error: unknown): string {
  if (!(error instanceof Problem) || error.body.code === 'unavailable') throw error;
  return error.body.detail;
}

async function carryOut(
  service: Service,
  reply: GameReply,
  instructions: Instructions,
  start: number,
): Promise<Answer> {
  const { gameId } = reply;
  const { talk, steps, plan, keywords } = instructions;
  const answer: Answer = { remarks: [], afterSeq: null, keywords };
  // Talk goes first, so that it is in the mail that the move sends to the next player.
  if (talk.length > 0) {
    try {
      await say(service, callerFor(reply, 'talk'), gameId, talk.join('\n'));
      answer.remarks.push('Your message was posted to the table.');
      answer.afterSeq = start;
    } catch (error) {
      answer.remarks.push(`Your message was not posted. ${reasonOf(error)}`);
    }
  }
  if (steps.length === 0 && plan === undefined) return answer;

  try {
    const intent = { operation: 'mail', gameId, body: {} };
    const { receipt } = await changeAsSeat(
      service,
      callerFor(reply, 'move'),
      intent,
      transitionFor(reply, instructions),
    );
    answer.remarks.unshift(describeReceipt(receipt));
    answer.afterSeq ??= receipt.afterSeq;
  } catch (error) {
    answer.remarks.unshift(`${NOTHING_PLAYED} ${reasonOf(error)}`);
  }
  return answer;
}

/** Why the reply cannot be taken as it stands. It is checked as a whole, so that a line of prose stops the moves above it too. */
function whyUnclear(instructions: Instructions, reader: StepReader | undefined): string | undefined {
  const { talk, steps, plan, keywords, refused } = instructions;
  if (refused) return `Your reply ${refused}.`;
  if (talk.length + steps.length + keywords.length === 0 && !plan)
    return 'Your reply has no text outside the quoted mail and your signature.';
  if (talk.length > 0 && talkFaults(talk.join('\n')).length > 0)
    return `Table talk may have at most ${LIMITS.message} characters, needs a visible one, and may have no control characters.`;
  if (steps.length > LIMITS.chain || steps.join('; ').length > LIMITS.commandText)
    return `A reply may have at most ${LIMITS.chain} steps and ${LIMITS.commandText} characters, besides its talk.`;
  if (steps.length === 0 && plan === 'set') return 'Write the steps after "plan", or send "plan suggested".';
  if (steps.length > 0 && (plan === 'drop' || plan === 'suggested'))
    return 'Send "plan suggested" or "plan none" without other steps.';

  const unknown = reader?.firstUnknown(steps);
  if (!unknown) return undefined;
  const advice = 'To talk to the table, start the line with "say". To end your moves, add a line with only "--".';
  return `${quoted(unknown.step)} was not understood. ${unknown.reason} ${advice}`;
}

export async function playReply(
  service: Service,
  reply: GameReply,
  sender: { name: string; address: string },
): Promise<Answer> {
  const { mail, gameId, shown } = reply;
  const request = await authenticate(service, callerFor(reply, 'move'), gameId);
  // The move was made, and the server stopped before it could queue the answer.
  const receipt = request.earlier?.receipt as Receipt | undefined;
  if (receipt) return { remarks: [describeReceipt(receipt)], afterSeq: receipt.afterSeq, keywords: [] };

  const game = requireVisibleGame(request);
  const seat = game.status === 'active' ? tenureOf(game, request.player)?.seat : undefined;
  const { rules } = await loadMatchContext(service, game);
  const reader = seat === undefined ? undefined : stepReader(situationOf(game, rules), seat);
  const playerNames = [request.player.name, mail.fromName];

  function isCommand(line: string): boolean {
    if (line.length > LIMITS.commandText || playerNames.includes(line)) return false;
    const { talk, steps, plan, keywords } = readInstructions([line]);
    return talk.length + keywords.length > 0 || plan !== undefined || (reader?.isStep(steps[0] ?? '') ?? false);
  }
  const written = readReply(mail.body, { ownAddress: sender.address, ownName: sender.name, playerNames, isCommand });
  if ('unclear' in written) return nothingPlayed(written.unclear);

  const instructions = readInstructions(written.lines);
  // The steps of an old turn may mean nothing now, and the reader needs to know only that it is old.
  const unclear = whyUnclear(instructions, seat !== undefined && isCurrent(game, seat, shown) ? reader : undefined);
  if (unclear) return { ...nothingPlayed(unclear), keywords: instructions.keywords };
  return carryOut(service, reply, instructions, game.lastSeq);
}
