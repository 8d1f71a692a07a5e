/** Every way in which a game can change. Each takes a game and returns a `Change`, or throws a `Problem`. */
export { act, parseChain } from './act.js';
export { MAX_SEARCHED_MOVES, playStrongTurn, runDue } from './background.js';
export { create, fork, newLobby, type Origin } from './create.js';
export { importRecord } from './import.js';
export { setOrders } from './orders.js';
export { dropPlan, setPlan } from './plan.js';
export { acceptsInvite, join, leave } from './seating.js';
export { offerSeat } from './substitutes.js';
export { say } from './talk.js';
export { isDecidingVote, undo, versionBeforeUndo, voteToRewind } from './undo.js';
