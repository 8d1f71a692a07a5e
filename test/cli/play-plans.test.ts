import { describe, expect, it } from 'vitest';
import { parseLine } from '../../src/cli/play/input.js';
import { useApi } from '../support/api.js';
import { start, TERMINAL } from './play-terminal.js';

const api = useApi();
const offline = () => start('escape', { seed: 'a', name: 'Ada' });
const after = (output, typed) => output.slice(output.lastIndexOf(`> ${typed}\n`));
const eventsIn = (output) => output.match(/^\* .*/gm);
const [STAY_BRUTE, STAY_SPRINTER] = ['stay with brute', 'stay with sprinter'];

/** A game that waits on `first`, and a way to open a client for either player. */
async function duel() {
  const { game, first, second } = await api.duel();
  const clientOf = ({ token }, terminal?) => start(undefined, { server: api.url, game: game.id, token }, terminal);
  const planOf = async (player) => (await player.get(`/v1/games/${game.id}/plan`)).body;
  const stepsOf = async (player) => (await planOf(player)).steps.map(({ command }) => command);
  return { game, first, second, clientOf, planOf, stepsOf };
}

it.each(['pl', 'pla', 'pla dodge', 'play dodge', 'plank', 'go', 'g1', 'or', 'drop axe'])(
  'leaves `%s` to the game',
  (typed) => {
    expect(parseLine(typed)).toEqual({ kind: 'move', steps: [typed] });
  },
);

it.each([
  ['Plan accept.', { kind: 'plan', text: 'accept' }],
  ['plan.', { kind: 'plan', text: '' }],
  ['Goals!', { kind: 'goals' }],
  ['orders forced auto.', { kind: 'orders', text: 'forced auto' }],
  ['say Well played.', { kind: 'say', text: 'Well played.' }],
])('reads `%s` whatever its last mark', (typed, parsed) => {
  expect(parseLine(typed)).toEqual(parsed);
});

describe('with no server', () => {
  it('marks the goals that cannot be played now', async () => {
    const list = after(await offline().finish('roll brute', 'goals'), 'goals').replace(/\s+/g, ' ');

    expect(list).toMatch(/Run the Sprinter for the exit \(plan only\)/);
    expect(list).not.toMatch(/Run the Brute for the exit \(plan only\)/);
  });

  it('takes alerts in a sentence', async () => {
    const output = await offline().finish('plan stop on killed and wounded.');

    expect(output.match(/\[x\] \w+/g)).toEqual(['[x] killed', '[x] wounded']);
  });

  it('lists the goals by group, and plays one by its number or its words', async () => {
    const list = after(await offline().finish('goals'), 'goals');
    const [, number] = new RegExp(`^Brute\\n[\\s\\S]*?(\\d+)\\. ${STAY_BRUTE}`, 'm').exec(list);

    const events = eventsIn(await offline().finish(`goal ${number}`));

    expect(events).toContain("* Ada's Brute ends its round.");
    expect(events).toEqual(eventsIn(await offline().finish(STAY_BRUTE)));
  });

  it.each([
    ['escape', []],
    ['dungeon', ['adventurers=knight,scout']],
  ])("plays the suggested plan of %s at once, and marks its moves but not the bot's", async (ruleset, option) => {
    const output = after(await start(ruleset, { seed: 'a', name: 'Ada', option }).finish('plan accept'), 'plan accept');

    expect(output).toMatch(/^\* \[plan\] Ada/m);
    expect(output).toMatch(/^\* Steady bot/m);
  });

  it('says once why a plan stopped', async () => {
    const output = await offline().finish('plan roll brute; end; end', 'say hello', 'roll sprinter');
    expect(output.match(/^Your plan stopped at `end`\. \w.*/gm)).toHaveLength(1);
  });

  it.each([
    ['goal 999', 'There is no goal 999'],
    ['plan 1', 'A plan cannot hold a menu number'],
    ['plan add', 'Give at least one step'],
    ['plan remove 1', 'You have no plan'],
    ['plan stop on rain', 'A plan cannot stop on rain. Choose from killed, wounded'],
    [`plan ${STAY_BRUTE}; xyzzy`, 'Step 2, "xyzzy", cannot be planned'],
  ])('explains why `%s` is refused, and makes no move', async (typed, reason) => {
    const output = after(await offline().finish(typed), typed);
    expect([output, eventsIn(output)]).toEqual([expect.stringContaining(reason), null]);
  });
});

describe('on a server', () => {
  it('offers a plan when the turn ends, and shows its moves when the turn comes back', async () => {
    const { game, first, second, clientOf, planOf } = await duel();
    const client = clientOf(first, TERMINAL);
    client.type('roll brute; end');
    await client.prints(/Plan my next turn\? Suggested:\n {2}- [\s\S]*`plan accept`/);
    const { suggestedSteps } = await planOf(first);

    client.type('plan accept');
    await client.prints(/Your plan:\n/);
    expect((await planOf(first)).steps).toEqual(suggestedSteps);
    await second.act(game, 'roll brute; end');

    await client.prints(/^\* \[plan\] .* rolls/m);
    await client.finish();
  });

  it("runs a script's plan commands while it waits, and makes it no offer", async () => {
    const { second, clientOf, stepsOf } = await duel();

    const output = await clientOf(second).finish(
      `plan ${STAY_BRUTE}`,
      `PLAN add ${STAY_SPRINTER}; end`,
      'plan remove 1',
      'plan',
    );

    expect(await stepsOf(second)).toEqual([STAY_SPRINTER, 'end']);
    expect(after(output, 'plan')).toMatch(/Your plan:\n +1\. stay with sprinter[\s\S]*2\. end[\s\S]*Suggested:/);
    expect(await clientOf(second).finish('plan clear')).not.toContain('Plan my next turn');
    expect(await stepsOf(second)).toEqual([]);
  });

  it('applies the chosen alerts to the next plan, and to a stored one', async () => {
    const { second, clientOf, planOf } = await duel();

    const output = await clientOf(second).finish('plan stop on wounded', 'plan goal 1 for 2 rounds');
    const { steps, stopOn, goals } = await planOf(second);
    await clientOf(second).finish('plan stop on none');

    expect(output).toMatch(/\[ \] killed.*\n +\[x\] wounded/);
    expect([stopOn, steps[0].command]).toEqual([['wounded'], `${goals[0].command} for 2 rounds`]);
    expect(await planOf(second)).toMatchObject({ steps, stopOn: [] });
  });

  it('tells a waiting player, and one who comes back, why the plan stopped', async () => {
    const { game, first, second, clientOf, planOf } = await duel();
    const client = clientOf(second, TERMINAL);
    client.type('plan pass');
    await client.prints(/Your plan:\n/);

    await first.act(game, 'roll brute; end');

    const reason = `Your plan stopped at \`pass\`. ${(await planOf(second)).stopped.detail}`;
    await client.prints(/Your plan stopped/);
    expect(await client.finish()).toContain(reason);
    expect(await clientOf(second).finish()).toContain(reason);
  });

  it('shows a suggestion that has changed before it stores it', async () => {
    const { game, first, second, clientOf, stepsOf } = await duel();
    const client = clientOf(second, TERMINAL);
    await client.prints(/Plan my next turn/);
    await first.act(game, 'roll brute; end');
    await second.act(game, 'roll brute');
    await client.prints(/Spend the Brute's dice/);

    expect(await client.finish('plan accept')).toContain('The suggestion has changed since you saw it');
    expect(await stepsOf(second)).toEqual([]);
  });
});
