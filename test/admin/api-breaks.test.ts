import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { breaksBetween } from '../../scripts/support/openapi-diff.js';

const read = () => JSON.parse(readFileSync('openapi/openapi.json', 'utf8'));

/** The document with all these changes made. */
function changed(changes) {
  const document = read();
  const game = (route) => Object.values(document.paths[`/v1/games/{id}/${route}`])[0];
  for (const change of changes) change({ ...document.components.schemas, paths: document.paths, game });
  return document;
}

const text = () => ({ type: 'string' });
const query = (name, required) => ({ in: 'query', name, required, schema: text() });
const named = (operation, name) => operation.parameters.find((parameter) => parameter.name === name);
const tagged = (type) => ({ type: 'object', required: ['type'], properties: { type: { const: type } } });
const set = Object.assign;
const drop = (list, item) => list.splice(list.indexOf(item), 1);

/** Each is in a place of its own, so that one comparison can show them all. */
const BREAKS = [
  ['a route removed', /leave.* was removed/, ({ paths }) => delete paths['/v1/games/{id}/leave']],
  ['a method removed', /v1\/me\/patch/, ({ paths }) => delete paths['/v1/me'].patch],
  ['an operation renamed', /operationId.*'other'/, ({ game }) => set(game('undo'), { operationId: 'other' })],
  ['a status removed', /join.*`409` was removed/, ({ game }) => delete game('join').responses[409]],
  ['an error code removed', /code game-full/, ({ ProblemCode }) => drop(ProblemCode.enum, 'game-full')],
  [
    'a media type removed',
    /image\/png/,
    ({ game }) => set(game('board.png').responses[200], { content: { 'image/gif': {} } }),
  ],
  ['a reply header removed', /forks.*429/, ({ game }) => delete game('forks').responses[429].headers],
  [
    'a token newly needed',
    /rulesets.*security/,
    ({ paths }) => set(paths['/v1/rulesets'].get, { security: [{ token: [] }] }),
  ],
  [
    'a parameter removed',
    /`format`.*removed/,
    ({ game }) => drop(game('recap').parameters, named(game('recap'), 'format')),
  ],
  [
    'a parameter made required',
    /`after`.*required/,
    ({ game }) => set(named(game('events'), 'after'), { required: true }),
  ],
  ['a required parameter added', /`size`/, ({ game }) => game('board.svg').parameters.push(query('size', true))],
  ['a parameter narrowed', /maximum.*'<= 7'/, ({ game }) => set(named(game('events'), 'limit').schema, { maximum: 7 })],
  [
    'a body made required',
    /join.*body became required/,
    ({ game }) => set(game('join').requestBody, { required: true }),
  ],
  ['a request field removed', /`seed` of `NewGame`/, ({ NewGame }) => delete NewGame.properties.seed],
  ['a request field made required', /became required: `ref`/, ({ NewGame }) => NewGame.required.push('ref')],
  ['a request field shortened', /NewGame.*maxLength/, ({ NewGame }) => set(NewGame.properties.name, { maxLength: 9 })],
  [
    'a request field given a limit',
    /JoinRequest.*minLength/,
    ({ JoinRequest }) => set(JoinRequest.properties.invite, { minLength: 5 }),
  ],
  [
    'a request field given a pattern',
    /ActionRequest.*pattern/,
    ({ ActionRequest }) => set(ActionRequest.properties.command, { pattern: '^a' }),
  ],
  [
    'a request field given choices',
    /NewGame\/properties\/pack/,
    ({ NewGame }) => set(NewGame.properties.pack, { enum: ['a'] }),
  ],
  [
    'a request field retyped',
    /ForkRequest.*Type/,
    ({ ForkRequest }) => set(ForkRequest.properties.seat, { type: 'boolean' }),
  ],
  [
    'a request value removed',
    /lost values: 'dungeon'/,
    ({ NewGame }) => drop(NewGame.properties.ruleset.enum, 'dungeon'),
  ],
  ['a kind of action removed', /Action\/oneOf.*removed/, ({ Action }) => Action.oneOf.pop()],
  ['a reply field removed', /`canUndo` of `Game`/, ({ Game }) => delete Game.properties.canUndo],
  ['a reply field made optional', /no longer required: `seedHash`/, ({ Game }) => drop(Game.required, 'seedHash')],
  [
    'a reply field made nullable',
    /Game\/properties\/name/,
    ({ Game }) => set(Game.properties, { name: { anyOf: [text(), { type: 'null' }] } }),
  ],
  [
    'a reply field made nullable by its type',
    /Prompt\/properties\/id/,
    ({ Prompt }) => set(Prompt.properties.id, { type: ['string', 'null'] }),
  ],
  ['a reply field retyped', /Game\/properties\/version/, ({ Game }) => set(Game.properties.version, text())],
  [
    'a reply field given another type',
    /Game\/properties\/ref/,
    ({ Game }) => Game.properties.ref.anyOf.push({ type: 'integer' }),
  ],
  [
    "an event's field removed",
    /GameMessageEvent/,
    ({ GameMessageEvent }) => delete GameMessageEvent.properties.data.properties.text,
  ],
  ["a notification's field removed", /`timestamp`/, ({ Notification }) => delete Notification.properties.timestamp],
];

const ADDITIONS = [
  ({ paths }) => set(paths, { '/v1/news': { get: { responses: { 200: { description: 'News.' } } } } }),
  ({ game }) => game('events').parameters.unshift(query('kind', false)),
  ({ game }) => set(game('join').responses, { 418: { description: 'No.' } }),
  ({ game }) => set(game('board.png').responses[200].content, { 'image/gif': {} }),
  ({ NewGame }) => set(NewGame.properties, { mood: text() }),
  ({ NewGame }) => set(NewGame.properties.name, { maxLength: 999, description: 'Other words.' }),
  ({ NewGame }) => NewGame.properties.ruleset.enum.push('chess'),
  ({ NewGame }) => drop(NewGame.required, 'seats'),
  ({ Game }) => set(Game.properties, { mood: text() }) && Game.required.push('mood'),
  ({ ProblemCode }) => ProblemCode.enum.push('too-late'),
  ({ Event }) => Event.oneOf.unshift(tagged('game.cheered')),
  ({ Action }) => Action.oneOf.push(tagged('chess.castle')),
];

describe('the check on changes to the API', () => {
  let found = [];
  beforeAll(async () => {
    found = await breaksBetween(read(), changed(BREAKS.map(([, , change]) => change)));
  });

  it.each(BREAKS)('fails on %s', (_name, line) => expect(found).toContainEqual(expect.stringMatching(line)));

  it('passes additions', async () => expect(await breaksBetween(read(), changed(ADDITIONS))).toEqual([]));
});
