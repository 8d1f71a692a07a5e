/** The 201 response of the routes that create, fork or import a game. */
import type { FastifyReply } from 'fastify';
import type { Game } from '../../contract/games.js';

export function sendNewGame<Reply extends Pick<FastifyReply, 'status'>>(reply: Reply, game: Game): Reply {
  reply.status(201).header('location', `/v1/games/${game.id}`).send(game);
  return reply;
}
