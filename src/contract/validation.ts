/** Checks values against schemas, and words each fault for a person. */
import { Ajv, type ErrorObject } from 'ajv';
import addFormats from 'ajv-formats';
import type { Fault } from './problems.js';

const MOST_FAULTS = 10;

const END_OF_9999 = Date.UTC(10_000, 0);

const isWrittenAsTime = addFormats.default(new Ajv(), ['date-time']).compile({ type: 'string', format: 'date-time' });

/** RFC 3339 can also write times that JavaScript cannot read, such as a leap second, or that PostgreSQL cannot. */
function isTime(text: string): boolean {
  const time = Date.parse(text);
  return isWrittenAsTime(text) && time >= 0 && time < END_OF_9999;
}

function validator(allErrors: boolean): Ajv {
  const ajv = new Ajv({ allErrors, verbose: true, discriminator: true, keywords: ['x-rule', 'x-large'] });
  return ajv.addFormat('date-time', isTime);
}

const thorough = validator(true);
/** For a schema marked `x-large`, whose values could hold millions of faults. */
const hasty = validator(false);

const A_VALUE: Record<string, string> = {
  integer: 'a whole number',
  boolean: 'true or false',
  array: 'an array',
  object: 'an object',
};

function tagsOf({ parentSchema, params }: ErrorObject): string[] {
  const members: { properties: Record<string, { const: string }> }[] = parentSchema?.oneOf ?? [];
  return members.flatMap((member) => member.properties[params.tag]?.const ?? []);
}

/** The field that is at fault, if the error is reported on its parent, and what is wrong with it. */
function explain(error: ErrorObject): { field?: string; detail: string } {
  const { keyword, params, parentSchema } = error;
  switch (keyword) {
    case 'required':
      return { field: params.missingProperty, detail: 'is required' };
    case 'additionalProperties': {
      const known = Object.keys(parentSchema?.properties ?? {}).join(', ');
      return { field: params.additionalProperty, detail: `is not a known field${known && ` (known: ${known})`}` };
    }
    case 'discriminator':
      return { field: params.tag, detail: `must be one of: ${tagsOf(error).join(', ')}` };
    case 'enum':
      return { detail: `must be one of: ${params.allowedValues.join(', ')}` };
    case 'type':
      return { detail: `must be ${A_VALUE[params.type] ?? `a ${params.type}`}` };
    case 'minLength':
      return { detail: 'must not be empty' };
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

/** A function that lists what is wrong with a value, one fault for each field, under the pointer `root`. */
export function checkerFor(schema: object, root = ''): (value: unknown) => Fault[] {
  const validate = ('x-large' in schema ? hasty : thorough).compile(schema);
  return (value) => {
    if (validate(value)) return [];
    const faults = new Map<string, Fault>();
    for (const error of validate.errors ?? []) {
      // A value that may be null and is not has its real fault reported beside these.
      if (error.keyword === 'anyOf' || error.params.type === 'null') continue;
      const { field, detail } = explain(error);
      const pointer = field === undefined ? root + error.instancePath : pointerTo(root + error.instancePath, field);
      if (!faults.has(pointer)) faults.set(pointer, { pointer, detail });
      if (faults.size === MOST_FAULTS) break;
    }
    return [...faults.values()];
  };
}

/**
 * Query strings and settings are all text. This converts the fields that plainly spell the whole number or
 * boolean that the schema wants, and leaves the rest to be refused. (Ajv's own conversion accepts `Infinity`.)
 */
export function fromText(schema: object, fields: object): object {
  const { properties = {} } = schema as { properties?: Record<string, { type?: string } | undefined> };
  const convert = (type: string | undefined, text: unknown) => {
    if (type === 'integer' && typeof text === 'string' && /^-?\d+$/.test(text)) return Number(text);
    return type === 'boolean' && (text === 'true' || text === 'false') ? text === 'true' : text;
  };
  return Object.fromEntries(
    Object.entries(fields).map(([field, text]) => [field, convert(properties[field]?.type, text)]),
  );
}
