/** The page's addresses. All are in the fragment, which a browser never sends, so they may hold secrets. */
import { storeOf } from './store.js';

export type Route =
  | { screen: 'home' | 'profile' | 'unknown' }
  | { screen: 'new'; rulesetId: string; packId?: string }
  | { screen: 'game'; gameId: string }
  | { screen: 'join'; gameId: string; invite: string }
  | { screen: 'arrival'; token: string };

export const paths = {
  home: '#/',
  profile: '#/me',
  newGame: (rulesetId: string, packId?: string) => `#/new/${rulesetId}${packId ? `/${packId}` : ''}`,
  game: (gameId: string) => `#/games/${gameId}`,
  join: (gameId: string, invite = '') => `#/games/${gameId}/join/${invite}`,
  arrival: (token: string) => `#/identity/${token}`,
};

function routeOf(hash: string): Route {
  // A link pasted into a sentence often takes the punctuation after it along.
  const [, section, id, step, invite = ''] = hash.replace(/[.,;:!?)]+$/, '').split('/');
  if (!section || (section === 'identity' && !id)) return { screen: 'home' };
  if (section === 'me') return { screen: 'profile' };
  if (!id) return { screen: 'unknown' };
  if (section === 'new') return { screen: 'new', rulesetId: id, packId: step || undefined };
  if (section === 'identity') return { screen: 'arrival', token: id };
  if (section !== 'games') return { screen: 'unknown' };
  return step === 'join' ? { screen: 'join', gameId: id, invite } : { screen: 'game', gameId: id };
}

export const route = storeOf(routeOf(location.hash));

addEventListener('hashchange', () => {
  route.set(routeOf(location.hash));
  scrollTo(0, 0);
});

export function go(path: string): void {
  location.hash = path;
}

/** Leaves nothing of the present address in the bar or behind the Back button. */
export function goInstead(path: string): void {
  history.replaceState(null, '', path);
  route.set(routeOf(path));
  scrollTo(0, 0);
}

export const linkTo = (path: string): string => location.origin + location.pathname + path;
