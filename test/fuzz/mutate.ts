/** Turns a valid request into a nearly valid one, by one change. */

/** JSON that no JavaScript value is written as. `textOfBody` takes the marks off. */
const raw = (json) => `<raw>${json}</raw>`;

const TEXTS = [
  ...['', ' ', '\0', 'a\0b', '\ud800', 'a\udfff', '\uffff', '\u202e', '\r\n', '\ufeff', 'ß\u0130', '\\u0000'],
  ...['__proto__', 'constructor', 'toString', 'length', '/__proto__/x', '/constructor/prototype/x', 'null'],
  ...['%', '..', '../../x', '-1', '0x10', '1e3', '1.5', 'NaN', '2147483648', '9'.repeat(30), '"', '*', 'W/"'],
  ...['A'.repeat(22), `${'9'.repeat(13)}-${'A'.repeat(22)}`, `${'A'.repeat(22)}.Infinity.0`, `msg_${'0'.repeat(32)}`],
  ...['x'.repeat(256), 'é'.repeat(2001)],
];
const NUMBERS = [0, -1, 1, 4, 0.5, 255, 32_768, 2 ** 31 - 1, 2 ** 31, -(2 ** 31) - 1, 2 ** 53, 1e21, 1e308];
const RAW_NUMBERS = ['1e400', '-1e400', '-0', '1.0', '1e-400'].map(raw);
const TIMES = [
  ...['0000-01-01T00:00:00Z', '0001-01-01T00:00:00+23:59', '9999-12-31T23:59:59-23:59', '1969-12-31T23:59:59Z'],
  ...['2016-12-31T23:59:60Z', '2027-02-29T00:00:00Z', '2027-01-01T24:00:00Z', '2027-01-01 00:00:00z', '2027-01-01'],
  ...['2027-01-01T00:00:00+01', '2027-01-01t00:00:00+0100', `2027-01-01T00:00:00.${'9'.repeat(40)}Z`],
];
const SHAPES = [null, true, false, [], {}, [null], [[]], { type: 'constructor' }, { length: 1e9 }, { toString: 1 }];
const NESTED = [15, 5000].map((depth) => raw('['.repeat(depth) + ']'.repeat(depth)));
const ANYTHING = [TEXTS, NUMBERS, RAW_NUMBERS, TIMES, SHAPES, SHAPES, NESTED];
const FIELDS = ['__proto__', 'constructor', 'toJSON', 'toString', '', '\0', '\ud800', 'extra', 'seat', 'type'];

const MEDIA_TYPES = [
  ...[
    'text/plain',
    'application/yaml',
    'application/xml',
    'multipart/form-data; boundary=x',
    'application/json; charset=utf-16',
  ],
  ...['APPLICATION/JSON', 'application/merge-patch+json', 'application/x-www-form-urlencoded', 'json', ';', ''],
];
const SIGNATURES = ['', 'Bearer', 'Bearer tk_wrong', 'Bearer a b', 'Basic YTpi', 'Bearer ÿ'];
const HEADERS = [
  'Turnkeep-As',
  'Idempotency-Key',
  'If-None-Match',
  'Last-Event-ID',
  'X-Request-Id',
  'Accept',
  'Origin',
];

const BYTES = [
  (bytes) => bytes.subarray(0, bytes.length >> 1),
  (bytes) => Buffer.concat([Buffer.from('\ufeff'), bytes]),
  (bytes) => Buffer.concat([bytes, bytes]),
  (bytes) => Buffer.concat([bytes, Buffer.from([0xff])]),
  (bytes) => Buffer.concat([bytes, Buffer.alloc(70_000, ' ')]),
  (bytes) => Buffer.from(bytes.toString(), 'utf16le'),
];

/** Defined, since assigning to `__proto__` would make no field. */
const put = (holder, field, value) =>
  Object.defineProperty(holder, field, { value, enumerable: true, configurable: true, writable: true });

const kindOf = (value) => (typeof value === 'string' && /^\d{4}-\d\d-/.test(value) ? 'time' : typeof value);

/** Most are of the same type, so that they get past the schema. */
function oddValue(value, random) {
  if (random.percent(30)) return structuredClone(random.pick(random.pick(ANYTHING)));
  if (typeof value === 'number') return random.pick([value + 1, value - 1, ...NUMBERS, ...RAW_NUMBERS]);
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'string') return random.pick([null, Array.isArray(value) ? [] : {}]);
  if (kindOf(value) === 'time') return random.pick(TIMES);
  const text = random.pick(TEXTS);
  return random.pick([text, text, text, value + text, value.slice(1), value.toUpperCase()]);
}

/** Every `[holder, field]` in a value, grouped by its path with the indexes left out. */
function placesIn(holder, field, path = '', places = new Map()) {
  if (!places.has(path)) places.set(path, []);
  places.get(path).push([holder, field]);
  const value = holder[field];
  if (typeof value === 'object' && value !== null)
    for (const inner of Object.keys(value))
      placesIn(value, inner, `${path}/${Array.isArray(value) ? '' : inner}`, places);
  return places;
}

/** A depth and a kind are drawn first, so that the hundreds of fields deep in a record do not crowd out the rest. */
function mutateBody(request, random) {
  const deepest = random.pick([2, 4, 4, 6, 20]);
  const groups = [...placesIn(request, 'body')]
    .filter(([path]) => path.split('/').length <= deepest)
    .map(([, places]) => ({ places, kind: kindOf(Reflect.get(...places[0])) }));
  const wanted = random.pick([...new Set(groups.map(({ kind }) => kind))]);
  const { places } = random.pick(groups.filter(({ kind }) => kind === wanted));
  const [holder, field] = random.pick(places);

  const value = holder[field];
  const isHolder = typeof value === 'object' && value !== null;
  if (Array.isArray(value) && value.length > 0 && random.percent(70))
    return random.pick([() => value.push(value[0]), () => value.pop(), () => value.shift(), () => value.reverse()])();
  if (isHolder && !Array.isArray(value) && random.percent(70))
    return put(value, random.pick(FIELDS), random.percent(50) ? { polluted: true } : oddValue('', random));
  if (random.percent(12)) return delete holder[field];
  return put(holder, field, oddValue(value, random));
}

function mutateText(fields, names, random) {
  const name = random.pick(names);
  put(fields, name, oddValue(Object.hasOwn(fields, name) ? fields[name] : '', random));
}

export function mutate(request, { parameters = [] }, random) {
  const namesIn = (place) => parameters.filter((parameter) => parameter.in === place).map(({ name }) => name);
  const [path, query] = [namesIn('path'), namesIn('query')];
  const times = (count, change) => Array(count).fill(change);
  const hasFields = Object.keys(request.body ?? {}).length > 0;

  random.pick([
    ...times(hasFields ? 20 : 1, () => mutateBody(request, random)),
    ...times(path.length * 2, () => mutateText(request.path, path, random)),
    ...times(query.length * 3, () => mutateText(request.query, query, random)),
    () => mutateText(request.query, FIELDS, random),
    () => mutateText(request.header, HEADERS, random),
    () => put(request.header, 'Authorization', random.pick([undefined, ...SIGNATURES])),
    () => put(request.header, 'Content-Type', random.pick(MEDIA_TYPES)),
    () => put(request, 'mangle', random.pick(BYTES)),
  ])();
}

/** Chance seldom puts the one wrong value in the one weak field, so this lists every pair near the top of a body. */
export function sweepOf(request) {
  const valuesFor = { time: TIMES, number: [...NUMBERS, ...RAW_NUMBERS], string: TEXTS, object: SHAPES };
  const shallow = [...placesIn(request, 'body')].filter(([path]) => path.split('/').length <= 4);
  return shallow.flatMap(([path, places]) => {
    const kind = kindOf(Reflect.get(...places[0]));
    return (valuesFor[kind] ?? []).map((value) => ({
      kind,
      name: `${path} = ${JSON.stringify(value).slice(0, 40)}`,
      make() {
        const copy = structuredClone(request);
        put(...placesIn(copy, 'body').get(path)[0], value);
        return copy;
      },
    }));
  });
}

const textOfBody = (body) => JSON.stringify(body).replace(/"<raw>([^"]*)<\/raw>"/g, '$1');
const textOf = (value) =>
  (typeof value === 'string' ? value.replace(/<\/?raw>/g, '') : textOfBody(value)).slice(0, 1000);

/** `encodeURIComponent` refuses a lone surrogate, so one is given as the bytes that a careless client would send. */
const escaped = (value) =>
  textOf(value)
    .split(/\p{Surrogate}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%80');

/** The request as HTTP can carry it. A list in the query becomes a repeated parameter. */
export function onTheWire({ method, template, path, query, header, body, mangle = (bytes) => bytes }) {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    (Array.isArray(value) ? [value, value] : [value]).map((each) => `${escaped(name)}=${escaped(each)}`),
  );
  const headers = Object.entries(header)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, textOf(value).replace(/[^\t -~\x80-\xff]/g, 'ÿ')]);
  return {
    method,
    path:
      template.replace(/{(\w+)}/g, (_, name) => escaped(path[name])) + (pairs.length > 0 ? `?${pairs.join('&')}` : ''),
    headers: Object.fromEntries(headers),
    bytes: body === undefined ? undefined : mangle(Buffer.from(textOfBody(body))),
  };
}
