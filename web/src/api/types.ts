/** The names by which the page knows the contract's types. */
import type { components } from '../../../openapi/schema.js';

export type Schemas = components['schemas'];
export type Credentials = Schemas['Credentials'];
export type Game = Schemas['Game'];
export type GameEvent = Schemas['Event'];
export type GameSummary = Schemas['GameSummary'];
export type LegalAction = Schemas['LegalAction'];
export type Orders = Schemas['Orders'];
export type Ruleset = Schemas['Ruleset'];
export type Seat = Schemas['Seat'];
