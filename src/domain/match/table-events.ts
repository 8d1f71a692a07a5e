/** The events that all rulesets share, and their sentences. */
import { LIMITS } from '../../contract/common.js';
import type { REDACTIONS, SETTINGS } from '../../contract/events.js';
import type { StandIn } from '../engine/autoplay.js';
import type { Weight } from '../engine/explainer.js';
import type { Viewer } from '../engine/ruleset.js';
import { listed } from '../shared/phrases.js';
import { formatUtc } from './clock.js';
import type { GameHeader, Tenure } from './model.js';
import { HOST, tenureName } from './names.js';

/** The ways in which a tenure ends. */
export const DEPARTURES = ['game.left', 'game.replaced', 'game.removed', 'game.moved'] as const;
export type Departure = (typeof DEPARTURES)[number];

export type Redaction = (typeof REDACTIONS)[number];

const REDACTION_SENTENCES: Record<Redaction, string> = {
  'message-removed': "The server's operator removes a message.",
  'player-renamed': "The server's operator renames a player.",
  'player-removed': "A player's account is deleted.",
};

/** An event about the players or the log, not the rules. It stores a tenure's number, so that the log holds no names. */
export type TableEvent =
  | { type: 'game.started' }
  | { type: 'game.abandoned' | 'game.paused' | 'game.resumed' }
  | { type: 'game.expiring' | 'game.expired' | 'game.cancelled' | 'game.seat-opened' | 'game.rematch-offered' }
  | { type: 'game.changed'; settings: (typeof SETTINGS)[number][] }
  | { type: 'game.joined' | Departure | 'game.timed-out' | 'game.returned' | 'game.rematch-offered'; tenure: number }
  | { type: 'game.removed'; tenure: number; wasHost?: true; hadLeft?: true }
  | { type: 'game.replacement-asked' | 'game.replacement-withdrawn'; tenure: number; against: number }
  | { type: 'game.host-message'; text: string }
  | { type: 'game.redacted'; cause: Redaction }
  | { type: 'game.message'; tenure: number; text: string }
  | { type: 'game.deadline-moved'; tenure: number; deadline: string }
  | { type: 'game.stood-in'; tenure: number; by: StandIn }
  | { type: 'game.undone' | 'game.rewind-asked'; tenure: number; toVersion: number }
  | { type: 'game.rewind-declined' | 'game.rewind-withdrawn'; tenure: number }
  | { type: 'game.rewound'; toVersion: number }
  | { type: 'game.forked'; keptFor: Viewer };

export const isTableEvent = (event: { type: string }): event is TableEvent => event.type.startsWith('game.');

/** So that talk cannot pass for other events in a list of sentences. */
const onOneLine = (text: string) => text.replace(/\s+/g, ' ');

/** `name` is the player whom the event is about, and `target` the one whom a vote is against. */
function sentence(event: TableEvent, version: number, name = HOST, target = ''): string {
  switch (event.type) {
    case 'game.started':
      return 'The game begins.';
    case 'game.abandoned':
      return 'The game is abandoned.';
    case 'game.paused':
      return 'Everyone keeps running out of time, so the game is paused until someone returns.';
    case 'game.resumed':
      return 'The clocks run again.';
    case 'game.joined':
      return version > 0 ? `${name} takes over the seat.` : `${name} sits down.`;
    case 'game.left':
      return `${name} leaves the game.`;
    case 'game.replaced':
      return `${name} makes way for a substitute.`;
    case 'game.moved':
      return `${name} moves to another seat.`;
    case 'game.removed':
      return version > 0 ? `By the other players' vote, ${name} is replaced.` : `The host removes ${name}.`;
    case 'game.seat-opened':
      return 'A seat is no longer kept, and anyone with the invite can take it.';
    case 'game.changed':
      return `The game has a new ${listed(event.settings)}.`;
    case 'game.expiring':
      return `This lobby closes in ${LIMITS.lobbyNoticeDays} days, unless someone joins, talks or starts the game.`;
    case 'game.expired':
      return `The lobby is closed, because nothing has happened in it for ${LIMITS.idleLobbyDays} days.`;
    case 'game.cancelled':
      return 'The host cancels the game.';
    case 'game.replacement-asked':
      return `${name} votes to replace ${target} with a bot.`;
    case 'game.replacement-withdrawn':
      return `${name} no longer wants ${target} replaced.`;
    case 'game.rematch-offered':
      return `${name} offers a rematch.`;
    case 'game.timed-out':
      return `${name} runs out of time.`;
    case 'game.deadline-moved':
      return `${name}'s holiday plans move the deadline to ${formatUtc(event.deadline)}.`;
    case 'game.returned':
      return `${name} is back.`;
    case 'game.message':
    case 'game.host-message':
      return `${name} says: ${onOneLine(event.text)}`;
    case 'game.redacted':
      return REDACTION_SENTENCES[event.cause];
    case 'game.stood-in':
      return `The ${event.by} plays for ${name}.`;
    case 'game.undone':
      return `${name} takes back a move.`;
    case 'game.rewind-asked':
      return `${name} asks to go back to move ${event.toVersion}.`;
    case 'game.rewind-declined':
      return `${name} does not agree to go back.`;
    case 'game.rewind-withdrawn':
      return `${name} no longer wants to go back.`;
    case 'game.rewound':
      return `By agreement the game goes back to move ${event.toVersion}, with its decks reshuffled.`;
    case 'game.forked':
      return 'The game begins as a practice copy of another, with the hidden cards dealt anew.';
  }
}

function tenureNumbered({ tenures }: Pick<GameHeader, 'tenures'>, number: number): Tenure {
  const tenure = tenures[number];
  if (!tenure) throw new Error(`There is no tenure ${number}`);
  return tenure;
}

export function narrateTableEvent(
  game: Pick<GameHeader, 'tenures'>,
  event: TableEvent,
  version: number,
): { data: { type: string }; text: string } {
  if (!('tenure' in event)) return { data: event, text: sentence(event, version) };
  const { tenure: number, ...facts } = event;
  const tenure = tenureNumbered(game, number);
  const name = tenureName(game, tenure);
  if (!('against' in facts)) {
    const data = { seat: tenure.seat, ...facts };
    return { data, text: sentence(event, version, name) };
  }
  const { against, ...rest } = facts;
  const target = tenureNumbered(game, against);
  const data = { seat: tenure.seat, target: target.seat, ...rest };
  return { data, text: sentence(event, version, name, tenureName(game, target)) };
}

export const TABLE_WEIGHTS: Partial<Record<TableEvent['type'], Weight>> = {
  'game.joined': 'minor',
  'game.returned': 'minor',
  'game.moved': 'minor',
  'game.removed': 'major',
  'game.replacement-asked': 'major',
  'game.expiring': 'major',
  'game.expired': 'major',
  'game.abandoned': 'major',
  'game.paused': 'major',
  'game.timed-out': 'major',
  'game.rewind-asked': 'major',
  'game.rewound': 'major',
};
