/** The API's schemas for packs, and the limits on packs. */
import { type Static, Type } from 'typebox';
import { catalog } from '../domain/catalog.js';
import type { Types } from '../domain/engine/ruleset.js';
import { strictObject, stringEnum } from '../domain/engine/schema.js';
import { perRuleset } from './common.js';
import { Cards, Guide } from './pieces.js';

export const PACK_LIMITS = {
  /** Of a file, or of a request's body. */
  bytes: 1024 * 1024,
  nesting: 16,
  aliases: 1000,
  /** Scalars, lists and mappings, with every alias expanded. */
  values: 30_000,
  /** In one key or string. Each field also has a lower limit, which is reported without stopping validation. */
  characters: 4000,
  /** Lexer tokens in a file: words, punctuation, escapes, line breaks and runs of spaces. */
  pieces: 150_000,
  /** Errors reported by one validation. */
  faults: 100,
  perAccount: 200,
} as const;

export const PackFault = strictObject(
  {
    pointer: Type.String({
      description: 'A JSON Pointer into the body. For a pack sent as text, it continues into the parsed pack.',
    }),
    detail: Type.String(),
    line: Type.Optional(Type.Integer({ description: 'The line number, from 1, if the pack was sent as text.' })),
    fix: Type.String({ description: 'A suggested fix.' }),
  },
  { title: 'PackFault' },
);
export type PackFault = Static<typeof PackFault>;

const ignored = Type.Optional(
  Type.Unknown({ description: 'Ignored, so that the response of `GET /v1/packs/{id}` can be posted back.' }),
);

export const NewPack = strictObject(
  {
    ruleset: Type.Optional(
      stringEnum(
        catalog.map(({ id }) => id),
        { description: 'Default: inferred from the pack.' },
      ),
    ),
    pack: Type.Unsafe<unknown>({
      anyOf: [{ type: 'object', additionalProperties: true }, { type: 'string' }],
      description: 'An object, or YAML or JSON text. `GET /v1/rulesets/{id}/pack-schema` returns its schema.',
      examples: [{ extends: 'escape', name: 'Slow Ooze', ooze: { dice: 2 } }],
    }),
    id: ignored,
    cards: ignored,
    guide: ignored,
  },
  { title: 'NewPack' },
);
export type NewPack = Static<typeof NewPack>;

const PackId = Type.String({ description: 'A hash of the complete pack. Pass it as `pack` when creating a game.' });

export const PackReceipt = strictObject(
  {
    id: PackId,
    ruleset: Type.String(),
    warnings: Type.Array(PackFault, { description: 'Values that are valid but probably mistakes.' }),
  },
  { title: 'PackReceipt' },
);
export type PackReceipt = Static<typeof PackReceipt>;

export const PackInfo = strictObject(
  { id: PackId, ruleset: Type.String(), cards: Cards, guide: Guide, pack: perRuleset<Types['pack']>('Pack') },
  { title: 'PackInfo' },
);
export type PackInfo = Static<typeof PackInfo>;
