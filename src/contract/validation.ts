/** Validates values against schemas, and formats each error as a readable message. */
import { Ajv, type ErrorObject, type SchemaValidateFunction, type ValidateFunction } from 'ajv';
import addFormats from 'ajv-formats';
import { hasVisibleCharacter } from '../domain/shared/visible-text.js';
import { readTime } from '../domain/shared/written-time.js';
import type { Fault } from './problems.js';

const MAX_ERRORS = 10;

const END_OF_9999 = Date.UTC(10_000, 0);

const isRfc3339 = addFormats.default(new Ajv(), ['date-time']).compile({ type: 'string', format: 'date-time' });

/** RFC 3339 also allows times that JavaScript cannot parse, such as a leap second, or that PostgreSQL cannot store. */
function isTime(text: string): boolean {
  const time = Date.parse(text);
  return isRfc3339(text) && time >= 0 && time < END_OF_9999;
}

/** Replaces a time with its RFC 3339 form, before the `format` is checked. */
const rewriteTime: SchemaValidateFunction = (_isOn, text: string, _schema, place) => {
  const reading = readTime(text);
  if ('fault' in reading) rewriteTime.errors = [{ keyword: 'x-any-notation', message: reading.fault, params: {} }];
  else if (place?.parentData) place.parentData[place.parentDataProperty] = new Date(reading.instant).toISOString();
  return 'instant' in reading;
};

function createAjv(allErrors: boolean): Ajv {
  const ajv = new Ajv({ allErrors, verbose: true, discriminator: true, keywords: ['x-rule', 'x-large', 'x-optional'] });
  ajv.addKeyword({ keyword: 'x-visible', type: 'string', schema: false, errors: false, validate: hasVisibleCharacter });
  ajv.addKeyword({
    keyword: 'x-any-notation',
    type: 'string',
    before: 'format',
    modifying: true,
    validate: rewriteTime,
  });
  return ajv.addFormat('date-time', isTime);
}

const allErrorsAjv = createAjv(true);
/** For a schema marked `x-large`, whose values could have millions of errors. */
const firstErrorAjv = createAjv(false);

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'an array',
  object: 'an object',
};

function discriminatorValues({ parentSchema, params }: ErrorObject): string[] {
  const members: { properties: Record<string, { const: string }> }[] = parentSchema?.oneOf ?? [];
  return members.flatMap((member) => member.properties[params.tag]?.const ?? []);
}

/** The message for an error, and the offending field if Ajv reports the error on its parent. */
function describeError(error: ErrorObject): { field?: string; detail: string } {
  const { keyword, params, parentSchema } = error;
  switch (keyword) {
    case 'required':
      return { field: params.missingProperty, detail: 'is required' };
    case 'additionalProperties': {
      const known = Object.keys(parentSchema?.properties ?? {}).join(', ');
      return { field: params.additionalProperty, detail: `is not a known field${known && ` (known: ${known})`}` };
    }
    case 'discriminator':
      return { field: params.tag, detail: `must be one of: ${discriminatorValues(error).join(', ')}` };
    case 'enum':
      return { detail: `must be one of: ${params.allowedValues.join(', ')}` };
    case 'type':
      return { detail: `must be ${TYPE_NAMES[params.type] ?? `a ${params.type}`}` };
    case 'minLength':
      return { detail: 'must not be empty' };
    case 'x-visible':
      return { detail: 'must have a visible character: it has only spaces, invisible characters or combining marks' };
    case 'maxLength':
      return { detail: `must be at most ${params.limit} characters` };
    case 'maxItems':
      return { detail: `must have at most ${params.limit} entries` };
    case 'minItems':
      return { detail: `must have ${params.limit} or more entries` };
    case 'minimum':
      return { detail: `must be at least ${params.limit}` };
    case 'maximum':
      return { detail: `must be at most ${params.limit}` };
    default:
      return { detail: parentSchema?.['x-rule'] ?? error.message ?? 'is not valid' };
  }
}

export function pointerTo(parent: string, field: string): string {
  return `${parent}/${field.slice(0, 100).replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

/** Compiles a validator that returns at most one error for each field. `root` is prefixed to each pointer. */
export function checkerFor(schema: object, root = ''): (value: unknown) => Fault[] {
  let validate: ValidateFunction | undefined;
  return (value) => {
    // On first use, because a process needs few of its schemas, and compiling all would slow its start.
    validate ??= ('x-large' in schema ? firstErrorAjv : allErrorsAjv).compile(schema);
    if (validate(value)) return [];
    const faults = new Map<string, Fault>();
    for (const error of validate.errors ?? []) {
      // For a nullable value, Ajv reports these in addition to the useful error.
      if (error.keyword === 'anyOf' || error.params.type === 'null') continue;
      const { field, detail } = describeError(error);
      const pointer = field === undefined ? root + error.instancePath : pointerTo(root + error.instancePath, field);
      if (!faults.has(pointer)) faults.set(pointer, { pointer, detail });
      if (faults.size === MAX_ERRORS) break;
    }
    return [...faults.values()];
  };
}

/**
 * Query parameters and settings arrive as strings. This converts well-formed integers and booleans where the schema
 * expects them, and leaves the rest to fail validation. Ajv's own coercion would accept `Infinity`.
 */
export function coerceStrings(schema: object, fields: object): object {
  const { properties = {} } = schema as { properties?: Record<string, { type?: string } | undefined> };
  const convert = (type: string | undefined, text: unknown) => {
    if (type === 'integer' && typeof text === 'string' && /^-?\d+$/.test(text)) return Number(text);
    return type === 'boolean' && (text === 'true' || text === 'false') ? text === 'true' : text;
  };
  return Object.fromEntries(
    Object.entries(fields).map(([field, text]) => [field, convert(properties[field]?.type, text)]),
  );
}
