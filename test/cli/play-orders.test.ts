import { describe, expect, it } from 'vitest';
import { useApi } from '../support/api.js';
import { start, TERMINAL } from './play-terminal.js';

const api = useApi();
const online = (flags, terminal?) => start(undefined, { server: api.url, ...flags }, terminal);
const offline = (terminal?) => start('escape', { seed: 'a', name: 'Ada' }, terminal);

describe('with no server', () => {
  it('asks a person at a terminal out of turn, and does not ask a script', async () => {
    const flags = { seed: 'a', seats: '4', bots: 'random', option: ['turnLimit=2'] };
    const rounds = ['scavenger', 'brute', 'sprinter'].map((boggart) => `roll ${boggart}; end`);
    const play = (terminal?) => start('escape', flags, terminal).finish(...rounds, ...rounds);
    const question = /is (about to take|pushing).*\n +1\. /;

    expect(await play(TERMINAL)).toMatch(question);
    const scripted = await play();
    expect(scripted).toMatch(/Random bot.* (attacks|pushes) Player/);
    expect(scripted).not.toMatch(question);
  });

  it('shows and sets each order, and keeps the others', async () => {
    const output = await offline().finish('orders Reactions=never', 'orders forced moves auto', 'orders');
    expect(output).toMatch(/orders:\n +reactions never .*\n +forced auto .*\n +autopilot off /);
  });

  it('makes a forced move, and plays to the end on autopilot', async () => {
    const lines = ['roll brute; end', 'roll sprinter; end'];
    const lastRoll = "* Ada's Scavenger rolls";

    expect(await offline().finish(...lines)).not.toContain(lastRoll);
    expect(await offline().finish('orders forced auto', ...lines)).toContain(lastRoll);
    expect(await offline().finish('orders autopilot on')).toMatch(/The autopilot plays for Ada[\s\S]*Game over/);
  });

  it.each([
    ['orders ask', 'There is no order called ask. Type `orders reactions ask|auto|never`'],
    ['orders forced never', 'Type `orders forced ask|auto`.'],
    ['orders reactions never autopilot', 'Type `orders autopilot on|off`.'],
  ])('explains why `%s` is refused, and changes nothing', async (typed, reason) => {
    const output = await offline().finish(typed, 'orders');

    expect(output).toContain(reason);
    expect(output).toMatch(/reactions auto .*\n +forced ask /);
  });
});

describe('on a server', () => {
  it.each([
    ['a person among bots', {}, TERMINAL, 'ask'],
    ['a script', {}, {}, 'auto'],
    ['a person who keeps a seat for a friend', { seats: '3', open: '1' }, TERMINAL, 'auto'],
  ])('gives %s the right default', async (_who, flags, terminal, reactions) => {
    const ada = await api.nobody.register('Ada');

    const [, id] = /--game (\w+)/.exec(await online({ token: ada.token, ...flags }, terminal).finish('quit'));

    expect((await ada.get(`/v1/games/${id}/orders`)).body.reactions).toBe(reactions);
  });

  it('does not ask someone who joins another person', async () => {
    const [ada, ben] = [await api.nobody.register('Ada'), await api.nobody.register('Ben')];
    const { id, invite } = await ada.create(['me', 'open']);

    expect(await online({ token: ben.token, game: id, invite }, TERMINAL).finish('orders')).toContain('reactions auto');
  });

  it('keeps the orders of a game that is resumed, and says what they decide', async () => {
    const ada = await api.nobody.register('Ada');
    const [, game] = /--game (\w+)/.exec(await online({ token: ada.token }, TERMINAL).finish('orders reactions auto'));

    const output = await online({ token: ada.token, game }, TERMINAL).finish('quit');

    expect(output).toContain('Questions outside your turn are answered for you. See `orders`.');
    expect((await ada.get(`/v1/games/${game}/orders`)).body.reactions).toBe('auto');
  });
});
