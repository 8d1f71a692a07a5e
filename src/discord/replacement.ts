/** `/turnkeep replace`: the private panel in which a player votes to replace another with a bot. */

import { listed } from '../domain/shared/phrases.js';
import { dataOf } from '../library/client.js';
import { type Game, readGame, userError, writeParams } from './api.js';
import { requireSeat } from './find-game.js';
import { type Context, panelPlacement, type Reply } from './interaction.js';
import { button, escaped, rowsOf, titleOf } from './message.js';
import { noteFor } from './moves.js';

const RULES =
  'A bot takes a seat once every other player has voted for that, and its holder cannot come back. ' +
  'It takes at least two voters, and votes are public.';

/** Includes someone who has left, and could take the seat back. */
const peopleIn = ({ seats }: Game) =>
  seats.flatMap((seat) => {
    if (seat.keptFor) return [{ ...seat, name: seat.keptFor.name, playerId: seat.keptFor.id }];
    return seat.kind === 'human' ? [seat] : [];
  });

function votePanel({ interaction }: Context, game: Game, note?: string): Reply {
  const you = requireSeat(game);
  if (game.status !== 'active') throw userError('A player can be replaced only in a running game.');
  const people = peopleIn(game);
  const others = people.filter(({ seat }) => seat !== you);
  const tallies = people.flatMap(({ name, replacementVotes: votes }) => {
    const voters = listed(votes?.map((voter) => game.seats[voter]?.name ?? '') ?? []);
    return votes ? [escaped(`Votes to replace ${name}: ${voters}.`, 280)] : [];
  });
  const buttons = others.map(({ seat, name, playerId = '', replacementVotes }) =>
    replacementVotes?.includes(you)
      ? button(`Take back the vote on ${name}`, 'secondary', 'vote', game.id, seat, playerId, 'withdraw')
      : button(`Vote to replace ${name}`, 'danger', 'vote', game.id, seat, playerId, 'cast'),
  );
  const lines = [`${titleOf(game)} · ${RULES}`, ...tallies, ...(note ? [`⚠️ ${escaped(note, 300)}`] : [])];
  return { placement: panelPlacement(interaction), content: lines.join('\n'), rows: rowsOf(buttons) };
}

export async function showVotes(context: Context, gameId: string): Promise<Reply> {
  return votePanel(context, await readGame(context.api, gameId));
}

/** The button names the player as well as the seat, so that an old one cannot count against a substitute. */
export async function vote(context: Context, id: string, seat: number, playerId = '', choice = ''): Promise<Reply> {
  const { api, key } = context;
  const before = await readGame(api, id);
  const targetIn = (game: Game) =>
    peopleIn(game).find((person) => person.seat === seat && person.playerId === playerId);
  const target = targetIn(before);
  if (!target) return votePanel(context, before, 'They no longer have that seat.');
  const path = { id, seat };
  const sent =
    choice === 'cast'
      ? api.POST('/v1/games/{id}/seats/{seat}/replace', { params: { ...writeParams(id, key), path }, body: {} })
      : api.DELETE('/v1/games/{id}/seats/{seat}/replace', { params: { path } });
  try {
    const { game } = await dataOf(sent);
    if (targetIn(game)) return votePanel(context, game);
    const content = `A bot has taken the seat of ${escaped(target.name)}.`;
    return { placement: panelPlacement(context.interaction), content };
  } catch (error) {
    return votePanel(context, before, noteFor(error));
  }
}
