/** The page's routes. They are in the URL fragment, which browsers never send, so they may contain secrets. */
import { createStore } from './store.js';

export type Route =
  | { screen: 'home' | 'profile' | 'unknown' }
  | { screen: 'new'; rulesetId: string; packId?: string }
  | { screen: 'game'; gameId: string }
  | { screen: 'join'; gameId: string; invite: string }
  | { screen: 'identity'; token: string };

export const paths = {
  home: '#/',
  profile: '#/me',
  newGame: (rulesetId: string, packId?: string) => `#/new/${rulesetId}${packId ? `/${packId}` : ''}`,
  game: (gameId: string) => `#/games/${gameId}`,
  join: (gameId: string, invite = '') => `#/games/${gameId}/join/${invite}`,
  identity: (token: string) => `#/identity/${token}`,
};

function routeOf(hash: string): Route {
  // A link copied from a sentence often ends with that sentence's punctuation.
  const [, section, id, step, invite = ''] = hash.replace(/[.,;:!?)]+$/, '').split('/');
  if (!section || (section === 'identity' && !id)) return { screen: 'home' };
  if (section === 'me') return { screen: 'profile' };
  if (!id) return { screen: 'unknown' };
  if (section === 'new') return { screen: 'new', rulesetId: id, packId: step || undefined };
  if (section === 'identity') return { screen: 'identity', token: id };
  if (section !== 'games') return { screen: 'unknown' };
  return step === 'join' ? { screen: 'join', gameId: id, invite } : { screen: 'game', gameId: id };
}

export const route = createStore(routeOf(location.hash));

addEventListener('hashchange', () => {
  route.set(routeOf(location.hash));
  scrollTo(0, 0);
});

export function navigate(path: string): void {
  location.hash = path;
}

/** Navigates, and removes the current URL from the browser's history. */
export function redirect(path: string): void {
  history.replaceState(null, '', path);
  route.set(routeOf(path));
  scrollTo(0, 0);
}

export const linkTo = (path: string): string => location.origin + location.pathname + path;
