/** Applies an action or a chain of typed commands for a seat, or says exactly why not. */

import type { LegalAction } from '../../contract/games.js';
import { Problem } from '../../contract/problem-error.js';
import type { Stopped } from '../../contract/problems.js';
import { meanings } from '../engine/commands.js';
import { positionOf, type Rules, waitingOn } from '../engine/kernel.js';
import type { Seat, Types } from '../engine/ruleset.js';
import { promptId } from '../engine/snapshot.js';
import { wordsOf } from '../engine/words.js';
import { listed } from '../shared/phrases.js';
import { play, settle } from './automatic-moves.js';
import type { Draft } from './draft.js';
import type { GameModel } from './model.js';
import { choicesOf, legalEntries, matchOf, promptsIn } from './present.js';
import { namesAt, requireRunning } from './seats.js';

export type Answer = { action: Types['action'] } | { command: string };

const MOST_COMMANDS_SHOWN = 8;

function someCommands(choices: { command: string }[]): string {
  const shown = choices.slice(0, MOST_COMMANDS_SHOWN).map(({ command }) => command);
  return shown.join(', ') + (choices.length > shown.length ? ', and more' : '');
}

/** An action reads as the words of its type and values, so that one explanation serves both kinds of answer. */
function wordsOfAnswer(answer: Answer): string[] {
  if ('command' in answer) return wordsOf(answer.command);
  const { type, ...values } = answer.action;
  return wordsOf(
    [type.split('.').at(-1), ...Object.values(values).filter((value) => typeof value === 'string')].join(' '),
  );
}

function asLegal(game: GameModel, rules: Rules, seat: Seat, choices: LegalAction[]): LegalAction[] {
  return legalEntries(rules, choices, rules.ruleset.view(positionOf(rules, matchOf(game, rules).state), seat));
}

function refusal(game: GameModel, rules: Rules, seat: Seat, answer: Answer): Problem {
  const prompts = promptsIn(game, rules);
  const prompt = prompts.find((candidate) => candidate.seat === seat);
  const legal = asLegal(game, rules, seat, choicesOf(game, prompt));
  if (!prompt?.blocking) {
    const waiting = `The game is waiting on ${listed(waitingOn(prompts).map(namesAt(game)))}.`;
    return new Problem('not-your-turn', prompt ? `${waiting} Meanwhile you can: ${someCommands(legal)}.` : waiting, {
      legal,
    });
  }
  const reason = prompt.explain?.(wordsOfAnswer(answer)) ?? 'That is not on offer now.';
  return new Problem('illegal-action', `${reason} You can: ${someCommands(legal)}.`, { legal });
}

function actionMeant(game: GameModel, rules: Rules, seat: Seat, command: string): Types['action'] | undefined {
  const prompt = promptsIn(game, rules).find((candidate) => candidate.seat === seat);
  const choices = choicesOf(game, prompt);
  const candidates = meanings(command, choices);
  if (candidates.length <= 1) return candidates[0]?.action;
  throw new Problem('ambiguous-command', `That could mean: ${someCommands(candidates)}.`, {
    legal: asLegal(game, rules, seat, choices),
    candidates: asLegal(game, rules, seat, candidates),
  });
}

/** Leaves the draft as it was if it throws a Problem. */
function applyAnswer(draft: Draft, rules: Rules, seat: Seat, answer: Answer, answering?: string): void {
  const { game } = draft;
  requireRunning(game);

  const match = matchOf(game, rules);
  if (answering !== undefined && answering !== promptId(match, seat)) {
    throw new Problem('stale-prompt', 'That question is no longer open. Look at the game again.');
  }

  const action = 'action' in answer ? answer.action : actionMeant(game, rules, seat, answer.command);
  if (!action || play(draft, rules, { seat, action, by: 'player' })) throw refusal(game, rules, seat, answer);
}

/** Bots move between the answers. If one after the first fails, those before it stand, and the stop is given. */
export async function applyChain(
  draft: Draft,
  rules: Rules,
  seat: Seat,
  answers: Answer[],
  mostBotMoves: number,
  answering?: string,
): Promise<Stopped | undefined> {
  for (const [index, answer] of answers.entries()) {
    if (index > 0) await settle(draft, rules, mostBotMoves);
    try {
      applyAnswer(draft, rules, seat, answer, index === 0 ? answering : undefined);
    } catch (error) {
      if (index === 0 || !(error instanceof Problem) || !('command' in answer)) throw error;
      return { command: answer.command, code: error.body.code, detail: error.body.detail };
    }
  }
  return undefined;
}
