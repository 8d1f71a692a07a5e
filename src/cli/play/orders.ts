/** The `orders` command, which shows and sets the seat's standing orders. */
import type { Game, Orders } from '../../contract/games.js';
import type { OrdersChange } from '../../contract/requests.js';
import { isOver } from '../../domain/match/model.js';
import type { Screen } from './screen.js';
import { type GameSession, inputError } from './session.js';

interface Setting {
  name: string;
  field: keyof Orders;
  choices: { word: string; value: Orders[keyof Orders]; meaning: string }[];
}

const SETTINGS: Setting[] = [
  {
    name: 'reactions',
    field: 'reactions',
    choices: [
      { word: 'ask', value: 'ask', meaning: 'Questions outside your turn are put to you.' },
      { word: 'auto', value: 'auto', meaning: 'Questions outside your turn are answered for you.' },
      { word: 'never', value: 'never', meaning: 'You pass on every question outside your turn.' },
    ],
  },
  {
    name: 'forced',
    field: 'forcedMoves',
    choices: [
      { word: 'ask', value: 'ask', meaning: 'You are asked even if there is only one move.' },
      { word: 'auto', value: 'auto', meaning: 'If only one move needs no hidden card, it is made for you.' },
    ],
  },
  {
    name: 'autopilot',
    field: 'autopilot',
    choices: [
      { word: 'on', value: true, meaning: 'A bot plays your seat.' },
      { word: 'off', value: false, meaning: 'You play your seat. With `on`, a bot plays every turn.' },
    ],
  },
];

const formOf = ({ name, choices }: Setting) => `\`orders ${name} ${choices.map(({ word }) => word).join('|')}\``;
const USAGE = `Type ${SETTINGS.map(formOf).join(', ')}.`;

/** Reads pairs such as `reactions ask` or `forced=auto`. The API's `forcedMoves` is accepted too. */
function parseOrders(text: string): OrdersChange {
  const spelledOut = text.toLowerCase().replace(/forced[ -]?moves/g, 'forced');
  const words = spelledOut.split(/[\s=,]+/).filter(Boolean);
  const change: Record<string, unknown> = {};
  for (let index = 0; index < words.length; index += 2) {
    const setting = SETTINGS.find(({ name }) => name === words[index]);
    if (!setting) throw inputError(`There is no order called ${words[index]}. ${USAGE}`);
    const choice = setting.choices.find(({ word }) => word === words[index + 1]);
    if (!choice) throw inputError(`Type ${formOf(setting)}.`);
    change[setting.field] = choice.value;
  }
  return change;
}

function showOrders(screen: Screen, orders: Orders, settings: Setting[]): void {
  for (const { name, field, choices } of settings) {
    const choice = choices.find(({ value }) => value === orders[field]);
    if (choice) screen.paragraph([`  ${name} ${choice.word}`.padEnd(19)], ['faint', choice.meaning]);
  }
}

export async function runOrders(session: GameSession, screen: Screen, text: string): Promise<void> {
  if (text === '') {
    screen.line('Your standing orders:');
    showOrders(screen, await session.getOrders(), SETTINGS);
    screen.note(USAGE);
    return;
  }
  const change = parseOrders(text);
  const changed = SETTINGS.filter(({ field }) => field in change);
  showOrders(screen, await session.setOrders(change), changed);
}

const hasOnlyBots = ({ seats, you }: Game) => seats.every(({ seat, kind }) => seat === you || kind === 'bot');

/**
 * A player among bots delays nobody by answering questions out of turn. Only a seat that was just taken is changed:
 * the orders of any other may have been chosen, and the API does not tell a chosen `auto` from the default.
 * Returns a note for the player if anything is being decided for them.
 */
export async function prepareOrders(session: GameSession, isNewSeat: boolean): Promise<string | undefined> {
  const game = await session.getGame();
  if (isOver(game) || game.you === null || game.seats.length === 1) return undefined;
  if (isNewSeat && hasOnlyBots(game)) await session.setOrders({ reactions: 'ask' });
  const { reactions, autopilot } = await session.getOrders();
  if (autopilot) return 'A bot is playing your seat. Type `orders autopilot off` to take it back.';
  return reactions === 'auto' ? 'Questions outside your turn are answered for you. See `orders`.' : undefined;
}
