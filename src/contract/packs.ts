/** Storing and reading packs, and the limits on them. */
import { type Static, Type } from 'typebox';
import { catalog } from '../domain/catalog.js';
import type { Types } from '../domain/engine/ruleset.js';
import { strictObject, stringEnum } from '../domain/engine/schema.js';
import { perRuleset } from './common.js';
import { RulesetInfo } from './games.js';

export const PACK_LIMITS = {
  /** Of a file, or of a request's body. */
  bytes: 1024 * 1024,
  nesting: 16,
  aliases: 1000,
  /** Numbers, texts, lists and groups of fields, counting an alias as all that it stands for. */
  values: 30_000,
  /** In one key or text. Each field has a lower limit of its own, whose fault does not stop the check. */
  characters: 4000,
  /** What a file is cut into before it is understood: words, marks, escapes, line ends, runs of spaces. */
  pieces: 150_000,
  /** The most that one check reports. */
  faults: 100,
  perAccount: 200,
} as const;

export const PackFault = strictObject(
  {
    pointer: Type.String({
      description: 'A JSON Pointer into the body. It goes on into a pack that was sent as text.',
    }),
    detail: Type.String(),
    line: Type.Optional(Type.Integer({ description: 'Counted from 1, in a pack that was sent as text.' })),
    fix: Type.String({ description: 'What would most likely mend it.' }),
  },
  { title: 'PackFault' },
);
export type PackFault = Static<typeof PackFault>;

const ignored = Type.Optional(Type.Unknown({ description: 'Ignored, so that a pack that was read can be sent back.' }));

export const NewPack = strictObject(
  {
    ruleset: Type.Optional(
      stringEnum(
        catalog.map(({ id }) => id),
        { description: 'Worked out from the pack unless told.' },
      ),
    ),
    pack: Type.Unsafe<unknown>({
      anyOf: [{ type: 'object', additionalProperties: true }, { type: 'string' }],
      description: 'As an object, or as YAML or JSON text. `GET /v1/rulesets/{id}/pack-schema` gives its shape.',
      examples: [{ extends: 'escape', name: 'Slow Ooze', ooze: { dice: 2 } }],
    }),
    id: ignored,
    cards: ignored,
  },
  { title: 'NewPack' },
);
export type NewPack = Static<typeof NewPack>;

const PackId = Type.String({ description: 'A hash of the complete pack. Give it as `pack` when creating a game.' });

export const PackReceipt = strictObject(
  {
    id: PackId,
    ruleset: Type.String(),
    warnings: Type.Array(PackFault, { description: 'What is allowed, but was probably not meant.' }),
  },
  { title: 'PackReceipt' },
);
export type PackReceipt = Static<typeof PackReceipt>;

export const PackInfo = strictObject(
  { id: PackId, ruleset: Type.String(), cards: RulesetInfo.properties.cards, pack: perRuleset<Types['pack']>('Pack') },
  { title: 'PackInfo' },
);
export type PackInfo = Static<typeof PackInfo>;
