/** The concrete schemas of every ruleset's options, pack, view, actions and events, gathered from the catalog. */
import { type TObject, type TSchema, Type } from 'typebox';
import { catalog } from '../domain/catalog.js';
import { strictObject } from '../domain/engine/schema.js';
import { capitalised } from '../domain/shared/phrases.js';
import { discriminatedUnion } from './common.js';
import { eventFields, tableEvents } from './events.js';

/** `escape.take-ooze` and `Action` give `EscapeTakeOozeAction`. */
function titleOf(member: TObject, suffix: string): string {
  const tag = (member.properties.type as { const: string }).const;
  return tag.split(/[.-]/).map(capitalised).join('') + suffix;
}

function eventSchema(member: TObject): TObject {
  const { type, ...data } = member.properties;
  const { description } = member as { description?: string };
  return strictObject(
    { ...eventFields, type: type as TSchema, data: strictObject(data) },
    { title: titleOf(member, 'Event'), description },
  );
}

const EmptyView = strictObject(
  {
    type: Type.Literal('empty'),
    hand: Type.Array(strictObject({ id: Type.String(), name: Type.String() }), { maxItems: 0 }),
  },
  { title: 'EmptyView', description: 'The view of a game that has not started.' },
);

const schemas = catalog.map((ruleset) => ruleset.schemas);
const actions = schemas
  .flatMap((own) => own.actions)
  .map((action) => ({ ...action, title: titleOf(action, 'Action') }));

export const concreteSchemas: Record<string, object> = {
  Action: discriminatedUnion('type', actions, { title: 'Action' }),
  Event: discriminatedUnion('type', [...tableEvents, ...schemas.flatMap((own) => own.events)].map(eventSchema), {
    title: 'Event',
  }),
  View: discriminatedUnion('type', [EmptyView, ...schemas.map((own) => own.view)], { title: 'View' }),
  // Any option may be omitted from a request. A response has them all.
  Options: { title: 'Options', anyOf: schemas.map(({ options }) => ({ ...options, required: [] })) },
  Pack: { title: 'Pack', anyOf: schemas.map((own) => own.pack) },
};
