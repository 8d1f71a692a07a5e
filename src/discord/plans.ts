/** `/turnkeep plan` and the controls of the plan panel. Every reply is private. */
import { dataOf, ProblemError, type Schemas } from '../library/client.js';
import { type Game, idParams, type Plan, readGame, readPlan, userError, writeParams } from './api.js';
import { requireSeat } from './find-game.js';
import { type Context, panelPlacement, privateReply, type Reply } from './interaction.js';
import { noteFor, panelWithRecap } from './moves.js';
import { fingerprintOf, type PlanVerb, type Seen, stopOnFrom } from './plan-controls.js';
import { type PlanPanelExtras, planFormOf, planPanelOf } from './plan-panel.js';

/** Typed in place of steps, it accepts the suggested plan. */
export const SUGGESTED = 'suggested';

/** The game and the plan as they are before a click or a command takes effect. */
interface Current {
  context: Context;
  game: Game;
  plan: Plan;
  stopOn: string[];
}

/** It may return what the plan panel should show next. */
type Edit = (current: Current, seen: Seen, detail: string) => Promise<PlanPanelExtras | undefined>;

/** The game is read first, so its version is never newer than the steps that are sent back with it. */
async function readCurrent(context: Context, gameId: string, alertFlags = ''): Promise<Current> {
  const game = await readGame(context.api, gameId);
  requireSeat(game);
  const plan = await readPlan(context.api, gameId);
  return { context, game, plan, stopOn: plan.steps.length > 0 ? plan.stopOn : stopOnFrom(plan, alertFlags) };
}

const commandsOf = ({ steps }: Plan) => steps.map(({ command }) => command);

async function store(
  current: Current,
  steps: string[],
  version?: number,
  key = current.context.key,
): Promise<undefined> {
  const { context, game, stopOn } = current;
  const body = { command: steps.join('; '), stopOn, version };
  await dataOf(context.api.PUT('/v1/games/{id}/plan', { params: writeParams(game.id, key), body }));
}

function suggestedIn({ suggested }: Plan): string[] {
  if (suggested === null) throw userError('There is no suggested plan now.');
  return [suggested];
}

/** The form is gone once it is sent, so a refusal repeats its text. */
async function storeTyped(current: Current, seen: Seen, formKey: string): Promise<undefined> {
  const [typed = ''] = current.context.values;
  try {
    requireUnchanged(current, seen);
    await store(current, [typed], undefined, formKey);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    throw userError(`${error.message} You typed: ${typed.replace(/\s*\n\s*/g, '; ')}`);
  }
}

function requireUnchanged({ plan }: Current, seen: Seen): void {
  if (fingerprintOf(plan) !== seen.fingerprint)
    throw userError('Your plan has changed since then. This is how it stands now.');
}

function ifUnchanged(edit: Edit): Edit {
  return (current, seen, detail) => {
    requireUnchanged(current, seen);
    return edit(current, seen, detail);
  };
}

/**
 * An edit that brings new steps sends the version that the player saw, since its first click may have played them
 * already. The others only send back steps that are still stored, so other players' moves do not make them stale.
 */
const EDITS: Record<Exclude<PlanVerb, 'form'>, Edit> = {
  open: async (_current, _seen, page) => ({ page: Number(page) || 0 }),
  accept: ifUnchanged((current, seen) => store(current, suggestedIn(current.plan), seen.version)),
  add: ifUnchanged((current, seen) =>
    store(current, [...commandsOf(current.plan), ...current.context.values], seen.version),
  ),
  remove: ifUnchanged((current) => store(current, commandsOf(current.plan).slice(0, -1), current.game.version)),
  typed: storeTyped,
  drop: ifUnchanged(async ({ context, game }): Promise<undefined> => {
    await dataOf(context.api.DELETE('/v1/games/{id}/plan', { params: idParams(game.id) }));
  }),
  alerts: ifUnchanged(async (current) => {
    const { context, game, plan } = current;
    const stopOn = plan.alerts.map(({ id }) => id).filter((id) => context.values.includes(id));
    if (plan.steps.length > 0) await store({ ...current, stopOn }, commandsOf(plan), game.version);
    return { stopOn };
  }),
  async forced({ context, game }, _seen, choice): Promise<undefined> {
    const body = { forcedMoves: choice } as Schemas['OrdersChange'];
    await dataOf(context.api.PUT('/v1/games/{id}/orders', { params: idParams(game.id), body }));
  },
};

/** Shows the game's panel if the edit made moves, and otherwise the plan's. */
async function replyAfter(before: Current, edit: () => Promise<PlanPanelExtras | undefined>): Promise<Reply> {
  const { context, stopOn } = before;
  const { api, interaction } = context;
  let extras: PlanPanelExtras | undefined;
  try {
    extras = await edit();
  } catch (error) {
    extras = { note: noteFor(error) };
  }

  const game = await readGame(api, before.game.id);
  const hasMoved = extras?.note === undefined && game.version !== before.game.version;
  if (hasMoved || game.status !== 'active') {
    const isNew = ({ version }: Schemas['Event']) => version > before.game.version;
    return panelWithRecap(context, game, isNew, { note: extras?.note });
  }
  const [plan, orders] = await Promise.all([
    readPlan(api, game.id),
    dataOf(api.GET('/v1/games/{id}/orders', { params: idParams(game.id) })),
  ]);
  return { ...planPanelOf(api, { game, plan, orders }, { stopOn, ...extras }), placement: panelPlacement(interaction) };
}

export async function planCommand(context: Context, gameId: string, typed: string | undefined): Promise<Reply> {
  const current = await readCurrent(context, gameId);
  return replyAfter(current, async () => {
    if (typed === undefined) return undefined;
    return store(current, typed.trim().toLowerCase() === SUGGESTED ? suggestedIn(current.plan) : [typed]);
  });
}

export async function planClick(context: Context, gameId: string, ...args: string[]): Promise<Reply> {
  const [verb = '', version, fingerprint = '', alertFlags = '', detail = ''] = args;
  const current = await readCurrent(context, gameId, alertFlags);
  const seen = { version: Number(version), fingerprint, alertFlags };
  if (verb === 'form') {
    const modal = planFormOf(gameId, current.plan, { ...seen, fingerprint: fingerprintOf(current.plan) }, context.key);
    return { ...privateReply('The form took too long to open. Click again, or use /turnkeep plan.'), modal };
  }
  const edit = Object.hasOwn(EDITS, verb) ? EDITS[verb as keyof typeof EDITS] : EDITS.open;
  return replyAfter(current, () => edit(current, seen, detail));
}
