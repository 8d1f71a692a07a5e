/** Sorts the lines of a reply into keywords, table talk and steps. It knows no game. */
import { LIMITS } from '../../contract/common.js';
import { readCommandText } from '../../domain/engine/command-text.js';

const KEYWORDS = ['board', 'help', 'games', 'confirm', 'unsubscribe'] as const;
export type Keyword = (typeof KEYWORDS)[number];

const SAY = /(?:^|[;；])\s*say(?:\s*:\s*|\s+)(?=\S)/i;
const PLAN = /^plan(?:\s*:\s*|\s+|$)/i;
const NO_PLAN = /^(none|off|drop|clear|cancel|stop)\W*$/i;
const SUGGESTED_PLAN = /^suggested\W*$/i;
const LIST_MARK = /^(?:\d+[.)]|[-*•])\s+/;
/** Leaves room for quotes and markup around the longest chain. */
const MAX_LENGTH = 2 * LIMITS.commandText;

export interface Instructions {
  keywords: Keyword[];
  talk: string[];
  steps: string[];
  /** Set if the reply uses the word `plan`. */
  plan: 'set' | 'suggested' | 'drop' | undefined;
  /** Why none of the reply can be read, such as a quote that is not closed. It follows "Your reply". */
  refused?: string;
}

function readPart(part: string, found: Instructions): void {
  const word = part.toLowerCase().replace(/^["“'`]|["”'`.!?]{1,3}$/g, '');
  const keyword = KEYWORDS.find((known) => known === word);
  const step = part.replace(PLAN, '');
  if (keyword) found.keywords.push(keyword);
  else if (step === part) found.steps.push(part);
  else if (NO_PLAN.test(step)) found.plan = 'drop';
  else if (SUGGESTED_PLAN.test(step)) found.plan = 'suggested';
  else {
    found.plan = 'set';
    if (step !== '') found.steps.push(step);
  }
}

/** `say` takes the rest of its line, so that talk can have a `;` or markup in it. */
export function readInstructions(lines: string[]): Instructions {
  const found: Instructions = { keywords: [], talk: [], steps: [], plan: undefined };
  // Talk is replaced by a numbered marker, which is lost if it turns out to be inside a quote.
  const talk = new Map<string, string>();
  const marked = lines.map((whole, index) => {
    const line = whole.replace(LIST_MARK, '');
    const say = SAY.exec(line);
    if (!say) return whole;
    talk.set(`say ${index}`, line.slice(say.index + say[0].length));
    return `${line.slice(0, say.index)};say ${index}`;
  });

  const text = marked.join('\n');
  if (text.length > MAX_LENGTH) return { ...found, refused: `has more than ${LIMITS.commandText} characters of steps` };
  const reading = readCommandText(text);
  if ('refused' in reading) return { ...found, refused: reading.refused };
  for (const part of reading.commands) {
    const said = talk.get(part);
    if (said === undefined) readPart(part, found);
    else found.talk.push(said);
  }
  return found;
}
