/** `/turnkeep forget-me`: deletes the user's player, after asking. */
import { dataOf } from '../library/client.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { button, rowsOf } from './message.js';

const QUESTION = [
  'Delete your player, in every server where you play with me? That cannot be undone.',
  '- Games that nobody else is in are deleted.',
  '- In the others, a bot takes your seat, and your name and messages are removed.',
  '- What I have already posted in Discord stays.',
].join('\n');

export async function askToForget({ user }: Context): Promise<Reply> {
  const rows = rowsOf([button('Delete my player', 'danger', 'forget', user.id)]);
  return { placement: 'private', content: QUESTION, rows };
}

/** It is sent as the user. The same request from the bot's own account would be about every player. */
export async function forget({ api, interaction }: Context): Promise<Reply> {
  const sent = api.DELETE('/v1/me');
  await dataOf(sent);
  const isComplete = (await sent).response.status === 204;
  const state = isComplete ? 'Your player is deleted.' : 'Your player is locked, and will be deleted shortly.';
  return { placement: panelPlacement(interaction), content: `${state} If you play again, you start afresh.` };
}
