import { describe, expect, it } from 'vitest';
import { bodyOf } from '../../src/discord/message.js';
import { panelOf } from '../../src/discord/panel.js';
import { seenOf } from '../../src/discord/plan-controls.js';
import { planFormOf, planPanelOf } from '../../src/discord/plan-panel.js';
import { openAccount } from '../../src/service/notifications/in-process.js';
import { messageFaults, modalFaults } from './limits.js';
import { APPLICATION_ID, BOT_TOKEN } from './stand-in.js';
import { useBot } from './table.js';
import { buttonsOf, commandOf, isPrivate, menuOf, movesOf, userOf } from './users.js';

const { discord, api, postedIn, startGame } = await useBot();

const [STAY_BRUTE, STAY_SPRINTER] = ['stay with brute', 'stay with sprinter'];
/** Each game has its own dice, and so its own first page of goals. */
const stayIn = ({ options }) => options.find(({ value }) => value.startsWith('stay')).value;
const labelled = (panel, label) => buttonsOf(panel).find((button) => button.label === label);
const embedOf = ({ embeds }, title) => embeds.find((embed) => embed.title === title)?.description;
const commandsOf = ({ steps }) => steps.map(({ command }) => command);

async function startPlanning() {
  const table = await startGame();
  const { token } = await openAccount(api.service, 'Discord', APPLICATION_ID, BOT_TOKEN);
  const read = async (user, what) =>
    (await api.nobody.withToken(token).as(user.id).get(`/v1/games/${table.game.id}/${what}`)).body;
  const countRolls = async () =>
    (await api.nobody.story(table.game)).filter(({ text }) => /'s \w+ rolls/.test(text)).length;
  async function endRound(user, boggart = 'brute') {
    const panel = await user.command(table.thread, 'do', { command: `roll ${boggart}; end` });
    await api.wait(0);
    return panel;
  }
  return { ...table, read, countRolls, endRound, planOf: (user) => read(user, 'plan') };
}

describe('a goal', () => {
  it('is offered as a move only if it can be played now', async () => {
    const { first, thread } = await startPlanning();
    const panel = await first.command(thread, 'do', { command: 'roll sprinter' });

    expect([...new Set(menuOf(panel, 'goal').options.map(({ description }) => description.split(' ')[0]))]).toEqual([
      'Sprinter',
    ]);
  });

  it('plays the turn from the menu, once for a doubled choice', async () => {
    const { first, thread, planOf, countRolls } = await startPlanning();
    const panel = await first.click(postedIn(thread)[0], 'Play');
    const menu = menuOf(panel, 'goal');
    const listed = (await planOf(first)).goals.filter(({ boardOnly, playable }) => playable && !boardOnly);
    expect(menu.options.map(({ value }) => value)).toEqual(commandsOf({ steps: listed.slice(0, 25) }));

    await first.choose(panel, menu, [stayIn(menu)]);
    expect(panel.content).toContain('ends its round');
    await first.choose(panel, menu, [stayIn(menu)]);

    expect([await countRolls(), panel.content]).toEqual([1, expect.stringContaining('The game has moved on')]);
  });

  it('is completed as a move only for the awaited player, and as a step for any player', async () => {
    const { first, second, thread } = await startPlanning();

    expect(await first.complete(thread, 'do', { command: 'stay brute' })).toEqual([STAY_BRUTE]);
    expect(await second.complete(thread, 'do', { command: 'stay brute' })).toEqual([]);
    expect((await second.complete(thread, 'plan', { steps: '' }))[0]).toBe('suggested');
    expect(await second.complete(thread, 'plan', { steps: `${STAY_BRUTE} ‹Keep it›;stay spr` })).toEqual([
      `${STAY_BRUTE}; ${STAY_SPRINTER}`,
    ]);
    expect(await userOf(discord, 'Eve').complete(thread, 'plan', { steps: '' })).toEqual([]);
  });
});

describe('a plan', () => {
  it('is offered when the turn ends, accepted with one click, and its moves are marked in private', async () => {
    const { first, second, thread, planOf, endRound } = await startPlanning();
    const panel = await endRound(first);
    const { suggestedSteps } = await planOf(first);
    expect(labelled(panel, 'Plan my next turn')).toBeDefined();
    expect(embedOf(panel, 'Suggested plan').split('\n')).toHaveLength(suggestedSteps.length);

    await first.click(panel, 'Accept the suggested plan');
    expect(commandsOf(await planOf(first))).toEqual(commandsOf({ steps: suggestedSteps }));
    await endRound(second);

    expect((await first.click(postedIn(thread).at(-1), 'Play')).content).toMatch(/rolls .* \(by plan\)/);
    expect(postedIn(thread).at(-1).content).not.toMatch(/\bplan\b/i);
  });

  it('is built from the menu, edited in a form, shortened and dropped', async () => {
    const { second, thread, planOf } = await startPlanning();
    const panel = await second.command(thread, 'plan');
    const stored = async () => commandsOf(await planOf(second));
    const goal = stayIn(menuOf(panel, 'add'));

    await second.choose(panel, menuOf(panel, 'add'), [goal]);
    const form = await second.openForm(panel, 'Edit the steps');
    expect([form.text, await stored()]).toEqual([goal, [goal]]);
    expect(await form.submit(`${STAY_BRUTE}\n${form.text}`)).toBe(panel);
    expect(embedOf(panel, 'Your plan')).toMatch(/^\*\*1.*Brute.*\n\*\*2.*Keep.*$/);
    await second.click(panel, 'Remove the last step');
    expect(await stored()).toEqual([STAY_BRUTE]);
    await second.click(panel, 'Drop the plan');

    expect([await stored(), panel.content]).toEqual([[], expect.stringContaining('You have no plan')]);
  });

  it('keeps the alerts that were chosen before or after it was stored, and forced moves can be set', async () => {
    const { second, thread, planOf, read } = await startPlanning();
    const panel = await second.command(thread, 'plan');

    await second.choose(panel, menuOf(panel, 'alerts'), ['wounded']);
    await second.click(panel, 'Forced moves: ask me');
    await second.click(panel, 'Accept the suggested plan');
    const { stopOn, steps } = await planOf(second);
    await second.choose(panel, menuOf(panel, 'alerts'), []);

    expect([stopOn, (await read(second, 'orders')).forcedMoves]).toEqual([['wounded'], 'auto']);
    expect(await planOf(second)).toMatchObject({ steps, stopOn: [] });
    expect(labelled(panel, 'Forced moves: made for me')).toBeDefined();
  });

  it('with a bad step is refused with the cause and the typed text, and the earlier one is kept', async () => {
    const { second, thread, planOf } = await startPlanning();
    const panel = await second.command(thread, 'plan', { steps: STAY_BRUTE });

    await (await second.openForm(panel, 'Edit the steps')).submit(`${STAY_SPRINTER}\n@everyone **fly**`);

    expect(panel.content).toMatch(/⚠️ Step 2, .*cannot be planned.*You typed: stay with sprinter; @\u200beveryone \\\*/);
    expect(commandsOf(await planOf(second))).toEqual([STAY_BRUTE]);
  });
});

describe('a stale or doubled click', () => {
  it('adds a goal once, removes one step, and does not drop a newer plan', async () => {
    const { second, thread, planOf } = await startPlanning();
    const panel = await second.command(thread, 'plan', { steps: `${STAY_BRUTE}; ${STAY_BRUTE}` });
    const [menu, oldDrop] = [menuOf(panel, 'add'), labelled(panel, 'Drop the plan')];

    await Promise.all([1, 2].map(() => second.choose(panel, menu, [stayIn(menu)])));
    await second.choose(panel, menu, [stayIn(menu)]);
    await second.click(panel, oldDrop);
    expect(commandsOf(await planOf(second))).toEqual([STAY_BRUTE, STAY_BRUTE, stayIn(menu)]);
    expect(panel.content).toContain('Your plan has changed');

    const remove = labelled(panel, 'Remove the last step');
    for (let clicks = 0; clicks < 2; clicks++) await second.click(panel, remove);
    expect(commandsOf(await planOf(second))).toEqual([STAY_BRUTE, STAY_BRUTE]);
  });

  const TWICE = {
    async 'a menu'({ first }, panel) {
      const menu = menuOf(panel, 'add');
      return () => first.choose(panel, menu, [stayIn(menu)]);
    },
    async 'a form'({ first }, panel) {
      const { submit } = await first.openForm(panel, 'Type a plan');
      return () => submit(STAY_SPRINTER);
    },
    async 'a command'({ first, thread }) {
      const repeated = { id: discord.newId() };
      return () => first.command(thread, 'plan', { steps: STAY_SPRINTER }, repeated);
    },
  };

  it.each(Object.keys(TWICE))('of %s does not store again a plan that was played at once', async (control) => {
    const table = await startPlanning();
    const { first, thread, planOf, countRolls } = table;
    const send = await TWICE[control](table, await first.command(thread, 'plan'));

    expect((await send()).content).toContain('ends its round. (by plan)');
    await send();

    expect([await countRolls(), (await planOf(first)).steps]).toEqual([1, []]);
  });

  it('does not accept a suggestion from an earlier position', async () => {
    const { first, second, planOf, endRound } = await startPlanning();
    const panel = await endRound(first);
    await endRound(second);

    await first.click(panel, 'Accept the suggested plan');

    expect([(await planOf(first)).steps, panel.content]).toEqual([
      [],
      expect.stringContaining('The game has moved on'),
    ]);
  });
});

describe('secrecy', () => {
  it('shows a plan and why it stopped only to its owner, and pings as it does without one', async () => {
    const { first, second, thread, game, endRound, planOf } = await startPlanning();
    const [turn] = postedIn(thread);
    const firstMessage = discord.messages.length;
    const seenByFirst = async () => [
      await first.complete(thread, 'plan', { steps: '' }),
      bodyOf(await first.command(thread, 'plan')),
    ];
    const before = await seenByFirst();

    await second.command(thread, 'plan', { steps: 'pass' });
    await second.click(turn, { custom_id: `plan:${game.id}:open` });
    await (await second.openForm(turn, { custom_id: `plan:${game.id}:form` })).submit('pass; end');
    await api.wait(0);
    expect([await seenByFirst(), postedIn(thread), turn.edits]).toEqual([before, [turn], 0]);
    const others = await endRound(first);

    const ping = postedIn(thread).at(-1);
    const { stopped } = await planOf(second);
    expect(embedOf(await second.click(ping, 'Play'), 'Your plan stopped').replaceAll('\\', '')).toContain(
      stopped.detail,
    );
    expect(JSON.stringify(others)).not.toContain('stopped');
    expect([ping.pinged, ping.components]).toEqual([[second.id], turn.components]);
    expect(ping.content.split('\n').at(-1)).toBe(turn.content.split('\n').at(-1).replace(first.id, second.id));
    await second.command(thread, 'board');
    const shownToAll = discord.messages.slice(firstMessage).filter((message) => !isPrivate(message));
    expect(shownToAll).toHaveLength(2);
    expect(JSON.stringify(shownToAll)).not.toMatch(/\b(plan|stopped)\b/i);
  });
});

it("stays within Discord's limits and reaches every goal and action, however long the lists and texts", async () => {
  const {
    game: { id },
  } = await startGame();
  const long = (count) => '*😀'.repeat(count);
  const entries = (count, width) =>
    Array.from({ length: count }, (_, index) => ({
      command: `${index}`.padEnd(width, 'x'),
      label: long(200),
      group: long(99),
      playable: true,
    }));
  const goals = entries(80, 100);
  const alerts = entries(20, 9).map(({ command, label }) => ({ id: command, label }));
  const steps = entries(20, 120);
  const stopped = { command: long(99), detail: long(999) };
  const plan = {
    steps,
    goals: [...entries(1, 101), ...goals],
    suggested: 'x',
    suggestedSteps: steps,
    stopped,
    stopOn: [],
    alerts,
  };
  const game = {
    ...(await api.nobody.see({ id })),
    name: long(50),
    version: 999_999,
    legal: entries(47, 60).map((entry) => ({ ...entry, short: long(8), detail: long(999) })),
    canUndo: true,
    prompt: { id: 'p99999-3', text: long(999), blocking: true },
    view: { hand: Array(40).fill({ name: long(30), text: long(300) }) },
  };
  const waiting = { ...game, prompt: { ...game.prompt, blocking: false } };
  const extras = { recap: Array(99).fill(long(30)), note: long(999) };
  const pagesOf = (draw) => [0, 1, 2, 3].map((page) => bodyOf(draw({ ...extras, page })));

  const panels = pagesOf((shown) => panelOf(null, game, { ...shown, plan }));
  const planPanels = pagesOf((shown) => planPanelOf(null, { game, plan, orders: {} }, shown));
  const offers = pagesOf((shown) => panelOf(null, waiting, { ...shown, plan: { ...plan, steps: [] } }));

  expect([...panels, ...planPanels, ...offers].flatMap((panel) => messageFaults(panel))).toEqual([]);
  expect(modalFaults(planFormOf(id, plan, seenOf(game, plan), '9'.repeat(20)))).toEqual([]);
  const offered = (pages, part) => pages.flatMap((panel) => menuOf(panel, part).options.map(({ value }) => value));
  for (const values of [offered(panels, 'goal'), offered(planPanels, 'add')])
    expect(values).toEqual(commandsOf({ steps: goals }));
  expect(panels.flatMap(movesOf).map(commandOf)).toEqual(commandsOf({ steps: game.legal }));
});
