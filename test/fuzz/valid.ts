/** Makes a request that fits an operation of the OpenAPI document, out of real values where there are any. */
import { resolved } from '../support/contract.js';

const TEXTS = [
  'a',
  'Zoë 🎲',
  "'; DROP TABLE games; --",
  '<b>@everyone</b>',
  '%s {0} $1 \\',
  '__proto__',
  ' 7 ',
  '名前',
];
const DEEPEST = 8;

function typeOf(value) {
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

/** A rough type test: enough to tell a pack from a pack's id. */
function couldBe(value, reference) {
  const schema = resolved(reference);
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return members.some((member) => couldBe(value, member));
  if (schema.enum) return schema.enum.includes(value);
  return typeOf(value) === schema.type && (schema.required ?? []).every((field) => field in value);
}

function textFor({ format, pattern = '', maxLength = 40 }, random) {
  if (format === 'date-time') return new Date(Date.now() + random.below(40) * 86_400_000).toISOString();
  const texts = [...TEXTS, 'x'.repeat(maxLength), '🎲'.repeat(maxLength)];
  const fitting = texts.filter((text) => [...text].length <= maxLength && new RegExp(pattern, 'u').test(text));
  return random.pick(fitting.length > 0 ? fitting : texts);
}

/** `facts` lists real values by the name of the field that takes them. */
function valueFor(reference, name, context, depth = 0) {
  const { random, facts } = context;
  const schema = resolved(reference);
  const real = (facts[name] ?? []).filter((value) => couldBe(value, schema));
  if (real.length > 0 && random.percent(90)) return structuredClone(random.pick(real));
  if (schema.examples && random.percent(10)) return structuredClone(random.pick(schema.examples));
  if ('const' in schema) return schema.const;
  if (schema.enum) return random.pick(schema.enum);
  const members = schema.oneOf ?? schema.anyOf;
  if (members) return valueFor(random.pick(members), name, context, depth);
  if (depth > DEEPEST) return null;

  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([field]) => schema.required?.includes(field) || random.percent(35),
      );
      return Object.fromEntries(fields.map(([field, inner]) => [field, valueFor(inner, field, context, depth + 1)]));
    }
    case 'array': {
      const length = Math.min(schema.maxItems ?? 4, (schema.minItems ?? 0) + random.below(5));
      return Array.from({ length }, () => valueFor(schema.items ?? {}, `${name}[]`, context, depth + 1));
    }
    case 'integer':
    case 'number': {
      const { minimum = 0, maximum = 1000 } = schema;
      return random.pick([minimum, maximum, Math.min(maximum, minimum + 1 + random.below(9))]);
    }
    case 'boolean':
      return random.percent(50);
    case 'string':
      return textFor(schema, random);
    default:
      return null;
  }
}

/** A parameter of the path is known by the segment before it, as in `games/`, or else by its own name. */
export function validRequest({ method, template, parameters = [], requestBody }, context) {
  const { random, facts, signature } = context;
  const request = { method, template, path: {}, query: {}, header: { ...signature } };
  for (const { name, in: place, required, schema } of parameters) {
    if (!required && !random.percent(place === 'header' ? 10 : 35)) continue;
    const collection = new RegExp(`(\\w+/){${name}}`).exec(template)?.[1];
    request[place][name] = valueFor(schema, collection in facts ? collection : name, context);
  }
  if (requestBody && (requestBody.required || random.percent(70))) {
    const [[mediaType, { schema }]] = Object.entries(requestBody.content);
    request.header['Content-Type'] = mediaType;
    request.body = valueFor(schema, 'body', context);
  }
  return request;
}
