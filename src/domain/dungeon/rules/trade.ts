/** Giving cards to, and asking for cards from, someone in the same room (D14). */
import { call, done, wait } from '../../engine/next.js';
import { removeOne } from '../../shared/deck.js';
import { cardName } from '../pack/lookup.js';
import { cellOf, currentTurn, memberAt, membersIn } from '../party.js';
import type { FrameOf, Member, World } from '../state.js';
import type { Next, Offer, Position, Prompt, RuleContext, RulesOf } from '../types.js';
import { PASS, passOffer } from './snacks.js';
import { buildWording, memberPhrases, pickCardWording } from './wording.js';

const tradable = (world: World, owner: Member) =>
  owner.hand.filter((card) => !currentTurn(world).traded.includes(card));

export function tradeOffers({ world }: Position, hero: Member): Offer[] {
  const partners = membersIn(world, [cellOf(hero)]).filter(({ seat }) => seat !== hero.seat);
  return partners.flatMap((partner) =>
    [true, false].flatMap((giving): Offer[] => {
      const [from, to] = giving ? [hero, partner] : [partner, hero];
      if (tradable(world, from).length === 0) return [];
      const say: Offer['say'] = (nameOf) => {
        const label = giving ? `Give ${nameOf(partner.seat)} a card` : `Ask ${nameOf(partner.seat)} for a card`;
        return buildWording(label, [giving ? 'give' : 'ask'], memberPhrases(nameOf, partner));
      };
      const take: Offer['take'] = (context) => {
        context.emit({ type: 'dungeon.trade-began', seat: hero.seat, partner: partner.seat, giving });
        return call({ kind: 'trade', from: from.seat, to: to.seat, card: null });
      };
      return [
        {
          action: giving ? { type: 'dungeon.give', to: to.seat } : { type: 'dungeon.ask', from: from.seat },
          say,
          take,
        },
      ];
    }),
  );
}

function handOver(context: RuleContext, { from, to }: FrameOf<'trade'>, card: string): Next {
  removeOne(memberAt(context.world, from).hand, card);
  memberAt(context.world, to).hand.push(card);
  context.emit({ type: 'dungeon.traded', from, to, card });
  return done();
}

function cardPrompt(frame: FrameOf<'trade'>, { pack, world }: Position): Prompt {
  const { seat, traded } = currentTurn(world);
  const giving = frame.from === seat;
  const owner = memberAt(world, frame.from);
  const offers = tradable(world, owner).map(
    (card): Offer => ({
      action: { type: 'dungeon.pick-card', card },
      say: () => pickCardWording(pack, owner.hand, card, giving ? 'give' : 'ask', giving ? 'Give' : 'Ask for'),
      take(context) {
        traded.push(card);
        if (giving) return handOver(context, frame, card);
        frame.card = card;
        context.emit({ type: 'dungeon.card-asked', seat, partner: owner.seat, card });
        return call();
      },
    }),
  );
  const text: Prompt['text'] = (nameOf) =>
    giving ? `Choose a card for ${nameOf(frame.to)}` : `Choose one of ${nameOf(frame.from)}'s cards`;
  return { seat, blocking: true, text, offers };
}

function consentPrompt(frame: FrameOf<'trade'>, { pack }: Position, card: string): Prompt {
  const agree: Offer = {
    action: { type: 'dungeon.agree' },
    say: () => buildWording('Hand it over', ['agree', 'yes', 'give']),
    take: (context) => handOver(context, frame, card),
  };
  const refuse = passOffer('Keep it', (context) => {
    context.emit({ type: 'dungeon.declined', seat: frame.from, what: 'trade' });
    return done();
  });
  const text: Prompt['text'] = (nameOf) => `${nameOf(frame.to)} asks for your ${cardName(pack, card)}`;
  return { seat: frame.from, blocking: true, text, offers: [agree, refuse], reaction: { decline: PASS } };
}

export const trade: RulesOf<'trade'> = {
  advance: () => wait,
  prompts: (frame, position) => [
    frame.card === null ? cardPrompt(frame, position) : consentPrompt(frame, position, frame.card),
  ],
};
