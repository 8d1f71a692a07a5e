import { describe, expect, it } from 'vitest';
import {
  burnCard,
  heal,
  jump,
  loot,
  reroll,
  slide,
  strike,
  upgradeWhen,
} from '../../src/domain/dungeon/pack/shorthand.js';
import { standardPack } from '../../src/domain/dungeon/pack/standard.js';
import { cardText } from '../../src/domain/dungeon/pack/text.js';
import { seededChance } from '../../src/domain/engine/chance.js';
import { promptsOf } from '../../src/domain/engine/kernel.js';
import { steadyAction } from '../../src/domain/engine/playout.js';
import { ADA, armor, BEN, LOSS, monster, scene, snack, spell, trap, WIN, weapon } from './scene.js';

const facing = (rat, settings) => scene({ S3: monster('rat', rat), S4: 'NS', S5: 'N' }, settings);

describe('an ability that changes a roll (D35)', () => {
  const rapier = weapon('rapier', { ability: [reroll('own')] });

  describe("beside a friend's snack", () => {
    const juice = snack('juice', { kind: 'add-to-roll', amount: 2 });
    const tied = (gear, ...rolls) =>
      facing(
        {},
        { ada: { gear: [gear], hand: ['apple'] }, ben: { at: 'S5', hand: [juice] }, rolls: [1, 1, ...rolls] },
      ).play('attack');

    it('comes first if it is free, so that no order spends the snack on a roll that it saves', () => {
      const game = tied(rapier, 6);

      expect([game.asked(), game.followOrders('auto')]).toEqual([[ADA], []]);
      game.play('use rapier').followOrders('auto');
      expect([game.monster('rat'), game.hand(BEN)]).toEqual([undefined, ['juice']]);
    });

    it.each(['use rapier', 'pass'])('leaves the snack to save the roll after "%s"', (answer) => {
      const game = tied(rapier, 1).play(answer);

      expect(game.asked()).toEqual([BEN]);
      game.followOrders('auto');
      expect([game.monster('rat'), game.hand(BEN)]).toEqual([undefined, []]);
    });

    it('is asked about at the same time if it has a price', () => {
      expect(tied(weapon('wand', { ability: [burnCard, reroll('own')] })).asked()).toEqual([ADA, BEN]);
    });
  });

  it('says when it is offered, if it is typed before a roll', () => {
    const game = facing({}, { ada: { gear: [rapier, spell('balm', { ability: [heal(1)] })] } });

    expect(game.whyNot('use rapier')).toBe(
      'That ability changes a roll, so it is offered just after a roll that you are losing.',
    );
    expect(game.whyNot('use balm')).toBe('Each ability works once a turn, and only when it would do something.');
  });

  it('is logged as keeping the roll when it is declined', () => {
    const game = facing({}, { ada: { gear: [rapier] }, rolls: LOSS })
      .play('attack')
      .play('pass');

    expect(game.events('dungeon.declined')).toMatchObject([{ seat: ADA, what: 'roll-change' }]);
    expect(game.told()[0]).toBe('Ada keeps the roll.');
  });

  it('is offered once a turn, after a losing roll and not before', () => {
    const game = facing({}, { ada: { gear: [rapier] }, rolls: [...LOSS, 2] });

    expect(game.offered('use')).toEqual([]);
    expect(game.play('attack').commands()).toEqual(['pass', 'use rapier']);
    expect(game.question()).toBe('Ada is losing against the Rat, 3 to 8. Change the roll?');
    expect(game.play('use rapier').events('dungeon.roll-changed')).toMatchObject([{ dice: [2] }]);
    expect([game.healths(), game.view().round]).toEqual([[4], 2]);
  });

  it('is not offered after a winning roll, on another turn, or under revision 1', () => {
    const pendingAfter = (settings, chain) => facing({}, settings).play(chain).view().pending.kind;

    expect(pendingAfter({ ada: { gear: [rapier] }, rolls: WIN }, 'attack')).toBe('turn');
    expect(pendingAfter({ ben: { gear: [rapier] }, rolls: [1, 1, 6] }, 'attack; assist')).toBe('turn');
    expect(pendingAfter({ ada: { gear: [rapier] }, rolls: LOSS, revision: 1 }, 'attack')).toBe('turn');
  });

  it("can be an adventurer's own, have a price, and beat a trap", () => {
    const ada = { hand: ['apple'], powers: { ability: [burnCard, { kind: 'add-to-roll', amount: 3 }] } };
    const game = scene({ S4: trap(6) }, { ada, rolls: [1] }).play('use knack; burn apple');

    expect([game.events('dungeon.roll-settled')[0].won, game.burned()]).toEqual([true, ['apple']]);
  });

  it('is used by the steady bot when it could win the roll', () => {
    const game = facing({}, { ada: { gear: [rapier] }, rolls: [1, 2] }).play('attack');
    const [prompt] = promptsOf(game.rules, game.state());

    expect(steadyAction(game.rules, game.state(), prompt, seededChance('seed', 'bot'))).toEqual({
      type: 'dungeon.use',
      source: 'rapier',
    });
  });
});

describe('an effect upon losing a fight (D23)', () => {
  const harness = weapon('harness', { onLoss: [loot('deck')] });

  it('applies to an attacker who loses, and not to a helper or a winner', () => {
    const hands = (settings, chain) => [ADA, BEN].map(facing({}, { ben: {}, ...settings }).play(chain).hand);

    expect(hands({ ada: { gear: [harness] }, rolls: LOSS }, 'attack; pass')).toEqual([['one'], []]);
    expect(hands({ ada: { gear: [harness] }, rolls: WIN }, 'attack; pass')).toEqual([[], []]);
    expect(hands({ ben: { gear: [harness] }, rolls: [1, 1, 6] }, 'attack; assist')).toEqual([[], []]);
  });

  it('comes last, even from armor that the loss broke, and can kill the winner', () => {
    const thorns = armor('thorns', { health: 1, onLoss: [strike(1)] });
    const game = facing({ pips: 1 }, { ada: { gear: [thorns] }, rolls: LOSS }).play('attack; armor');

    expect([game.healths(), game.burned(), game.monster('rat')]).toEqual([[4], ['thorns'], undefined]);
  });

  it('takes `away` from the foe that won', () => {
    const map = { S3: 'S', S4: 'NS', S5: monster('rat', { facing: 'north' }) };

    expect(
      scene(map, { ada: { powers: { onLoss: [jump(1, 'away')] } }, rolls: LOSS })
        .play('attack')
        .cells(),
    ).toEqual(['S3']);
  });
});

describe('a passive ability (D36)', () => {
  const withPassive = (passive, settings, rat = {}) => facing({ health: 5, passives: [passive], ...rat }, settings);

  it('`regenerate` heals as each round begins, up to full health', () => {
    const game = withPassive({ kind: 'regenerate', amount: 2 }, { ada: { at: 'S5' } }, { damage: 3 });

    expect([1, 2, 3].map(() => game.play('end').monster('rat').health)).toEqual([4, 5, 5]);
  });

  it.each([
    [3, 3],
    [0, 4],
  ])('`resist` 2 against +%i damage leaves %i health of 5', (damage, health) => {
    const game = withPassive({ kind: 'resist', amount: 2 }, { ada: { powers: { damage } }, rolls: WIN });

    expect(game.play('attack').monster('rat').health).toBe(health);
  });

  it('`extra-dice` shows in the odds and in the roll', () => {
    const game = withPassive({ kind: 'extra-dice', amount: 1 }, { rolls: [6, 2, 3] });

    expect(game.label('attack rat')).toBe('Attack the Rat (9% to win)');
    expect(game.play('attack').roll()).toMatchObject({ foeDice: [2, 3], toBeat: 7 });
  });

  it('`no-assist` asks nobody', () => {
    expect(withPassive({ kind: 'no-assist' }, { ben: {}, rolls: WIN }).play('attack').roll().dice).toEqual([6]);
  });

  it('`immune-to-cards` is no target for a card', () => {
    const settings = { ada: { powers: { ability: [strike(1)] } } };

    expect(facing({}, settings).offered('use')).toEqual(['use knack']);
    expect(withPassive({ kind: 'immune-to-cards' }, settings).offered('use')).toEqual([]);
  });

  it('works on a boss', () => {
    const boss = { awake: true, passives: [{ kind: 'no-assist' }] };
    const game = scene({ S1: 'N' }, { ada: { at: 'S1' }, ben: { at: 'S1' }, boss, rolls: LOSS });

    expect(game.play('attack').healths()).toEqual([4, 5]);
  });
});

describe('an upgrade on a condition (D18)', () => {
  const sword = (condition) => weapon('sword', {}, upgradeWhen(condition, { attack: 5 }));

  it.each([
    [{ kind: 'boss-awake' }, { S2: 'N' }, { at: 'S2' }, [], 'build apple north'],
    [{ kind: 'total-rooms', count: 2 }, { S4: 'N' }, {}, [], 'build apple north'],
    [{ kind: 'cleared-lairs', count: 1 }, { S3: monster('rat'), S4: 'N' }, {}, WIN, 'attack'],
    [{ kind: 'wounded', amount: 2 }, { S3: monster('rat'), S4: 'N' }, { damage: 1 }, LOSS, 'attack'],
  ])('begins when %j is met', (condition, map, ada, rolls, chain) => {
    const game = scene(map, { ada: { ...ada, hand: ['apple'], gear: [sword(condition)] }, rolls });

    expect([game.stats().attack, game.play(chain).stats().attack, game.hero().upgraded]).toEqual([2, 7, ['sword']]);
  });

  it('breaks armor whose upgrade ends by healing, or that the boss weakens by waking', () => {
    const coat = armor('coat', { health: 1 }, upgradeWhen({ kind: 'wounded', amount: 2 }, { health: 4 }));
    const healer = { gear: [coat], damage: 2, armorDamage: 1, powers: { ability: [heal(1)] } };
    const veil = armor('veil', { health: 4 }, upgradeWhen({ kind: 'boss-awake' }, { health: 1 }));
    const builder = { at: 'S2', gear: [veil], armorDamage: 1, hand: ['apple'] };

    expect(scene({ S4: 'N' }, { ada: healer }).play('use knack; heal 1').burned()).toEqual(['coat']);
    expect(scene({ S2: 'N' }, { ada: builder }).play('build apple north').burned()).toEqual(['veil']);
  });
});

describe('these kinds of card', () => {
  it('have generated text', () => {
    const powers = { ability: [reroll('own')], onLoss: [slide('away', 2)] };
    const passives = [
      { kind: 'regenerate', amount: 1 },
      { kind: 'extra-dice', amount: 2 },
    ];

    expect(cardText(spell('charm', powers, upgradeWhen({ kind: 'boss-awake' }, { attack: 1 })))).toContain(
      'once a turn, when you are losing a roll, you may reroll your die. After you lose an attack, slide up to 2 rooms away. ' +
        'Once the boss is awake, it is upgraded: instead, it gives +1 attack.',
    );
    expect(cardText(monster('rat', { passives }))).toContain(
      '. It heals 1 as each round begins. It rolls 2 extra dice.',
    );
  });

  it.each([/"ability":\[\{"kind":"reroll"/, /"onLoss"/, /"short-slide"/, /"passives"/, /"upgradeWhen"/])(
    'are in the built-in pack: %s',
    (kind) => expect(JSON.stringify(standardPack)).toMatch(kind),
  );
});
