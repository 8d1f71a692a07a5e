/**
 * Measures the built server, and release 0.1.0 beside it.
 * Usage: TEST_DATABASE_URL=postgresql://… npm run bench -- [--no-baseline] [PART…]
 */
import { parseArgs } from 'node:util';
import { backlog, hooks, visits } from './by-post.js';
import { fairness } from './fairness.js';
import { install, memory, start } from './footprint.js';
import { inbox, size } from './many-games.js';
import { pictures } from './pictures.js';
import { baselineRelease, currentRelease, type Release } from './releases.js';
import { machine } from './report.js';
import { engine, throughput } from './speed.js';
import { disk } from './storage.js';

const PARTS: Record<string, (releases: Release[]) => Promise<void>> = {
  ...{ throughput, engine, hooks, visits, backlog, fairness, inbox, size },
  ...{ disk, pictures, memory, start, install },
};

const { values, positionals } = parseArgs({ options: { 'no-baseline': { type: 'boolean' } }, allowPositionals: true });
const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part ${unknown}. Try: ${Object.keys(PARTS).join(', ')}.`);

const releases = [...(values['no-baseline'] ? [] : [await baselineRelease()]), await currentRelease()];
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[name]?.(releases);
console.log(machine());
