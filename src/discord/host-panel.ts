/** The host's private controls, and the forms that they open. */
import { ComponentType } from 'discord-api-types/v10';
import type { Schemas } from '../library/client.js';
import { type Game, LIMITS } from './api.js';
import { BOT_LEVELS } from './commands.js';
import { formatDuration } from './duration.js';
import { clockLine, seatLabel, seatLines } from './lobby-message.js';
import {
  button,
  escaped,
  idOf,
  type Message,
  menuRow,
  type Row,
  rowsOf,
  statusLine,
  textForm,
  titleOf,
} from './message.js';

export type HostVerb =
  'name-form' | 'name' | 'clock-form' | 'clock' | 'weekends' | 'remove' | 'bot' | 'start' | 'ask-cancel' | 'cancel';

const hostId = (game: Game, verb: HostVerb) => idOf('host', game.id, verb);

/** Identifies who has a seat, so that a menu which is out of date cannot remove someone else. */
export const occupantOf = ({ playerId, keptFor, level }: Schemas['Seat']) => playerId ?? keptFor?.id ?? level ?? '';

function removalLabel({ host }: Game, { playerId, keptFor, name }: Schemas['Seat']): string {
  if (playerId === host.id) return 'Give up your own seat, and stay the host';
  return keptFor ? `Stop keeping a seat for ${keptFor.name}` : `Remove ${name}`;
}

function seatMenus(game: Game): Row[] {
  const removals = game.seats
    .filter((seat) => occupantOf(seat) !== '')
    .map((seat) => ({
      label: removalLabel(game, seat),
      description: seatLabel(seat),
      value: `${seat.seat}:${occupantOf(seat)}`,
    }));
  const bots = game.seats
    .filter(({ kind }) => kind === 'open')
    .flatMap((seat) =>
      BOT_LEVELS.map((level) => ({
        label: `A ${level} bot${seat.keptFor ? `, in place of ${seat.keptFor.name}` : ''}`,
        description: seatLabel(seat),
        value: `${seat.seat}:${level}`,
      })),
    );
  return [
    ...menuRow({ custom_id: hostId(game, 'remove'), placeholder: 'Remove someone', options: removals }),
    ...menuRow({ custom_id: hostId(game, 'bot'), placeholder: 'Give a seat to a bot', options: bots }),
  ];
}

/** The API lists removed players by id alone, so the host picks from Discord's own menu of users. */
function readmitMenu({ id, removed }: Game): Row[] {
  if (removed.length === 0) return [];
  const menu = { custom_id: idOf('readmit', id), placeholder: 'Let someone whom you removed come back' };
  return [{ type: ComponentType.ActionRow, components: [{ ...menu, type: ComponentType.UserSelect }] }];
}

function controlRows(game: Game): Row[] {
  const control = (label: string, style: Parameters<typeof button>[1], verb: HostVerb, ...detail: string[]) =>
    button(label, style, 'host', game.id, verb, ...detail);
  const rename = control('Rename', 'secondary', 'name-form');
  const cancel = control('Cancel the game', 'danger', 'ask-cancel');
  if (game.status !== 'lobby')
    return rowsOf(game.status === 'active' && game.you === null ? [rename, cancel] : [rename]);

  const weekends =
    game.clock?.weekends === 'pause'
      ? control('Count weekends', 'secondary', 'weekends', 'run')
      : control('Pause at weekends', 'secondary', 'weekends', 'pause');
  const buttons = [
    rename,
    control('Change the clock', 'secondary', 'clock-form'),
    ...(game.clock?.seconds ? [weekends] : []),
    control('Start now', 'success', 'start'),
    cancel,
  ];
  return [...rowsOf(buttons), ...seatMenus(game), ...readmitMenu(game)];
}

/** `note` says why the last click did nothing. */
export function hostPanelOf(game: Game, note?: string): Message {
  const lines = [
    `${titleOf(game)} · ${statusLine(game, 300)}`,
    ...seatLines(game),
    clockLine(game),
    ...(game.status === 'lobby' ? ['-# Start now drops the seats that are open or kept.'] : []),
    ...(note ? [`⚠️ ${escaped(note, 400)}`] : []),
  ];
  return { content: lines.join('\n'), rows: controlRows(game) };
}

export function cancelQuestion(game: Game): Message {
  const buttons = [
    button('Cancel the game', 'danger', 'host', game.id, 'cancel'),
    button('Keep it', 'secondary', 'host', game.id),
  ];
  return { content: `Cancel ${titleOf(game)} for everyone? That cannot be undone.`, rows: rowsOf(buttons) };
}

export function nameForm(game: Game) {
  return textForm(hostId(game, 'name'), 'Rename the game', 'Name', {
    value: game.name,
    max_length: 2 * LIMITS.gameName,
  });
}

export function clockForm(game: Game) {
  const value = game.clock?.seconds ? formatDuration(game.clock.seconds) : 'none';
  const input = { value, placeholder: '2 days, 36h, 1h 30m or none', max_length: 100 };
  return textForm(hostId(game, 'clock'), 'Change the clock', 'The time for each turn', input);
}
