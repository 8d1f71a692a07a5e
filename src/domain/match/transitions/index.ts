/** Every way in which a game can change. Each takes a game and returns a `Change`, or throws a `Problem`. */

export { unchanged } from '../draft.js';
export { act, parseChain } from './act.js';
export { MAX_SEARCHED_MOVES, playStrongTurn, runDue } from './background.js';
export { create, fork, newLobby, type Origin } from './create.js';
export { cancel, changeSeat, changeSettings, startNow } from './hosting.js';
export { importRecord } from './import.js';
export { announceRedaction, type Moderation, moderate } from './moderation.js';
export { setOrders } from './orders.js';
export { dropPlan, setPlan } from './plan.js';
export { createRematch, offerRematch, requireRematchable } from './rematch.js';
export { voteToReplace, withdrawVoteToReplace } from './replacement.js';
export { acceptsInvite, join, leave } from './seating.js';
export { offerSeat } from './substitutes.js';
export { say, sayAsHost } from './talk.js';
export { isDecidingVote, refuseRewind, undo, versionBeforeUndo, voteToRewind } from './undo.js';
