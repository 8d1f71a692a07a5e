/** Measures the built server. Usage: TEST_DATABASE_URL=postgresql://… npm run bench -- [PART…] */

import { length, memory, size } from './growth.js';
import { machine } from './report.js';
import { engine, throughput } from './speed.js';

const PARTS: Record<string, () => Promise<void>> = { throughput, engine, length, size, memory };
const asked = process.argv.length > 2 ? process.argv.slice(2) : ['throughput', 'engine', 'length'];

const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part ${unknown}. Try: ${Object.keys(PARTS).join(', ')}.`);
for (const name of asked) await PARTS[name]?.();
console.log(machine());
