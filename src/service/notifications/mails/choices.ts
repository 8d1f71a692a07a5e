/** The part of a game's mail that says what its reader can reply. */
import type { Game } from '../../../contract/games.js';
import type { Plan } from '../../../contract/plans.js';
import type { Block, Command } from '../../../render/mail.js';
import { heading, paragraph } from './draft.js';

/** How many are listed, unless the reader asks for `help`. Gmail cuts a mail off at about 100 KB. */
const MAX_LISTED = { goals: 8, legal: 12, withHelp: 60 };

const KEYWORDS: Command[] = [
  { command: 'say …', label: 'Talk to the table. It can go on a line of its own beside a move.' },
  { command: 'board', label: 'Get the present position' },
  { command: 'help', label: 'List every choice, and how replies work' },
];

const HELP = [
  'Write one command or goal on each line, above or below the quoted mail, and nothing else. Start a signature with a line that has only two dashes.',
  'A goal plays your whole turn, whatever the dice show. Commands are played in order, up to the first that is not possible.',
  'Start a line with "plan" to store steps for later turns, with ";" between them. Two or more goals are a plan too. "plan none" drops it.',
  'Always answer the latest mail: a reply to an earlier turn makes no move. "unsubscribe" stops these mails.',
];

interface ChoiceOptions {
  wantsHelp: boolean;
  /** The link that starts a reply with this command. */
  hrefOf(command: string): string;
}

export function choiceBlocks(game: Game, plan: Plan, { wantsHelp, hrefOf }: ChoiceOptions): Block[] {
  function group(title: string, choices: Command[], max: number): Block[] {
    if (choices.length === 0) return [];
    const shown = choices.slice(0, wantsHelp ? MAX_LISTED.withHelp : max);
    const commands = shown.map(({ command, label }) => ({ command, label, href: hrefOf(command) }));
    const more = `And ${choices.length - shown.length} more${wantsHelp ? ' of the same kinds.' : ': reply "help" for them.'}`;
    const blocks: Block[] = [paragraph(title), { kind: 'commands', commands }];
    return shown.length < choices.length ? [...blocks, { kind: 'small', text: more }] : blocks;
  }

  const isAsked = game.prompt?.blocking === true;
  const goals = plan.goals.filter(({ boardOnly, playable }) => !boardOnly && (isAsked ? playable : wantsHelp));
  const suggestion = {
    command: 'plan suggested',
    label: plan.suggestedSteps.map(({ label }) => label).join('; '),
  };
  const suggested = plan.suggested && plan.steps.length === 0 ? [suggestion] : [];
  return [
    heading('What you can reply'),
    ...group(isAsked ? 'A plan, for this turn and the next:' : 'A plan, so that nobody waits for you:', suggested, 1),
    ...group(isAsked ? 'A goal, which plays this whole turn:' : 'Goals for a plan:', goals, MAX_LISTED.goals),
    ...group(isAsked ? 'One step:' : 'While you wait:', game.legal, MAX_LISTED.legal),
    paragraph('At any time:'),
    {
      kind: 'commands',
      commands: KEYWORDS.map((keyword) => ({ ...keyword, href: hrefOf(keyword.command.replace('…', '')) })),
    },
    ...(wantsHelp ? [heading('How replies work'), { kind: 'list' as const, items: HELP }] : []),
  ];
}
