/** The concrete schemas of every ruleset's options, pack, view, actions and events, gathered from the catalog. */
import { type TObject, type TSchema, Type } from 'typebox';
import { catalog } from '../domain/catalog.js';
import type { Ruleset } from '../domain/engine/ruleset.js';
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
    {
      ...eventFields,
      type: { ...type, description: 'What happened.' } as TSchema,
      data: strictObject(data, { description: 'The facts, as this viewer may know them.' }),
    },
    { title: titleOf(member, 'Event'), description },
  );
}

const EmptyView = strictObject(
  {
    type: Type.Literal('empty'),
    hand: Type.Array(
      strictObject({
        id: Type.String({ description: "The card's id." }),
        name: Type.String({ description: 'Its name.' }),
      }),
      { maxItems: 0, description: 'Always empty, since nothing has been dealt.' },
    ),
  },
  { title: 'EmptyView', description: 'The view of a game that has not started.' },
);

const schemas = catalog.map((ruleset) => ruleset.schemas);
const actions = schemas
  .flatMap((own) => own.actions)
  .map((action) => ({ ...action, title: titleOf(action, 'Action') }));

/** A generated validator would fill in a default, even that of another ruleset's option. So it is only described. */
function optionSchemas({ id, schemas: { options } }: Ruleset): [string, object][] {
  return Object.entries(options.properties).map(([name, schema]) => {
    const { default: initial, description, ...rest } = schema as { default: unknown; description: string };
    return [name, { ...rest, description: `For \`${id}\`. ${description} Default: \`${JSON.stringify(initial)}\`.` }];
  });
}

const allOptions = catalog.flatMap(optionSchemas);
if (new Map(allOptions).size < allOptions.length) throw new Error('Two rulesets have an option of the same name');

/**
 * Options have no field that names their ruleset, so a generated validator reads them all as the union's first member,
 * and drops the fields that it lacks. That member therefore has every ruleset's options.
 */
const Options = {
  title: 'Options',
  description: "A request may omit any option. A response has all those of the game's ruleset, and no others.",
  anyOf: [
    { title: 'AnyOptions', type: 'object', properties: Object.fromEntries(allOptions), additionalProperties: false },
    ...schemas.map(({ options }) => ({ ...options, required: [] })),
  ],
};

export const concreteSchemas: Record<string, object> = {
  Action: discriminatedUnion('type', actions, { title: 'Action' }),
  Event: discriminatedUnion('type', [...tableEvents, ...schemas.flatMap((own) => own.events)].map(eventSchema), {
    title: 'Event',
  }),
  View: discriminatedUnion('type', [EmptyView, ...schemas.map((own) => own.view)], { title: 'View' }),
  Options,
  Pack: { title: 'Pack', anyOf: schemas.map((own) => own.pack) },
};
