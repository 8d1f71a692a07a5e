/** Short names for the API's types. */
import type { Schemas } from '../../../src/library/client.js';

export type { Schemas };
export type CardText = Schemas['CardText'];
export type Credentials = Schemas['Credentials'];
export type Game = Schemas['Game'];
export type GameEvent = Schemas['Event'];
export type GameSummary = Schemas['GameSummary'];
export type GlossaryEntry = Schemas['GlossaryEntry'];
export type Goal = Schemas['Goal'];
export type Hook = Schemas['Hook'];
export type LegalAction = Schemas['LegalAction'];
export type Orders = Schemas['Orders'];
export type Plan = Schemas['Plan'];
export type PlanStep = Schemas['PlanStep'];
export type Ruleset = Schemas['Ruleset'];
export type Seat = Schemas['Seat'];
