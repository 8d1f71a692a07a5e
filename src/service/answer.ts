/** Applies one action or typed command for a seat, or says exactly why not. */
import { meanings } from '../domain/engine/commands.js';
import { promptsOf, type Rules, waitingOn } from '../domain/engine/kernel.js';
import { promptId } from '../domain/engine/match.js';
import type { Prompt, Seat, Types } from '../domain/engine/ruleset.js';
import { wordsOf } from '../domain/engine/words.js';
import { listed } from '../domain/shared/phrases.js';
import type { StoredGame } from '../persistence/records.js';
import { type Draft, play } from './draft.js';
import { choicesOf, legalEntry, matchOf } from './present.js';
import { Problem } from './problem.js';
import { namesAt, requireNotOver } from './seats.js';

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

function refusal(game: StoredGame, prompts: Prompt[], seat: Seat, answer: Answer): Problem {
  const prompt = prompts.find((candidate) => candidate.seat === seat);
  const legal = choicesOf(game, prompt).map(legalEntry);
  if (!prompt?.blocking) {
    const waiting = `The game is waiting on ${listed(waitingOn(prompts).map(namesAt(game)))}.`;
    return new Problem('not-your-turn', prompt ? `${waiting} Meanwhile you can: ${someCommands(legal)}.` : waiting, {
      legal,
    });
  }
  const reason = prompt.explain?.(wordsOfAnswer(answer)) ?? 'That is not on offer now.';
  return new Problem('illegal-action', `${reason} You can: ${someCommands(legal)}.`, { legal });
}

function actionMeant(game: StoredGame, prompt: Prompt | undefined, command: string): Types['action'] | undefined {
  const choices = choicesOf(game, prompt);
  const candidates = meanings(command, choices);
  if (candidates.length <= 1) return candidates[0]?.action;
  throw new Problem('ambiguous-command', `That could mean: ${someCommands(candidates)}.`, {
    legal: choices.map(legalEntry),
    candidates: candidates.map(legalEntry),
  });
}

/** Leaves the draft as it was if it throws a Problem. */
export function applyAnswer(draft: Draft, rules: Rules, seat: Seat, answer: Answer, answering?: string): void {
  const { game } = draft;
  requireNotOver(game);
  if (game.status === 'lobby') throw new Problem('not-started', 'The game starts when its last seat fills.');

  const match = matchOf(game, rules);
  if (answering !== undefined && answering !== promptId(match, seat)) {
    throw new Problem('stale-prompt', 'That question is no longer open. Look at the game again.');
  }

  const prompts = () => promptsOf(rules, match.state);
  const action =
    'action' in answer
      ? answer.action
      : actionMeant(
          game,
          prompts().find((prompt) => prompt.seat === seat),
          answer.command,
        );
  if (!action || play(draft, rules, { seat, action, by: 'player' })) throw refusal(game, prompts(), seat, answer);
}
