/** The page's routes. They are in the URL fragment, which browsers never send, so they may contain secrets. */
import { createStore } from './store.js';

type MailLinkKind = 'confirm' | 'unsubscribe';

export type Route =
  | { screen: 'home' | 'profile' | 'unknown' }
  | { screen: 'new'; rulesetId: string; packId?: string; seriesId?: string }
  | { screen: 'series'; seriesId: string }
  | { screen: 'game'; gameId: string }
  | { screen: 'join'; gameId: string; invite: string }
  | { screen: 'identity'; token: string }
  | { screen: 'sign-in'; code: string; gameId?: string }
  | { screen: MailLinkKind; code: string };

export const paths = {
  home: '#/',
  profile: '#/me',
  newGame: (rulesetId: string, packId?: string) => `#/new/${rulesetId}${packId ? `/${packId}` : ''}`,
  series: (seriesId: string) => `#/series/${seriesId}`,
  newGameInSeries: (seriesId: string, rulesetId: string) => `#/series/${seriesId}/new/${rulesetId}`,
  game: (gameId: string) => `#/games/${gameId}`,
  join: (gameId: string, invite = '') => `#/games/${gameId}/join/${invite}`,
  identity: (token: string) => `#/identity/${token}`,
  signIn: (code: string, gameId?: string) => `#/sign-in/${code}${gameId ? `/${gameId}` : ''}`,
  mailLink: (kind: MailLinkKind, code: string) => `#/${kind}/${code}`,
};

function routeOf(hash: string): Route {
  // A link copied from a sentence often ends with that sentence's punctuation.
  const [, section, id, step, last = ''] = hash.replace(/[.,;:!?)]+$/, '').split('/');
  if (!section || (section === 'identity' && !id)) return { screen: 'home' };
  if (section === 'me') return { screen: 'profile' };
  if (section === 'sign-in') return { screen: section, code: id ?? '', gameId: step || undefined };
  if (section === 'confirm' || section === 'unsubscribe') return { screen: section, code: id ?? '' };
  if (!id) return { screen: 'unknown' };
  if (section === 'new') return { screen: 'new', rulesetId: id, packId: step || undefined };
  if (section === 'identity') return { screen: 'identity', token: id };
  if (section === 'series')
    return step === 'new' ? { screen: 'new', rulesetId: last, seriesId: id } : { screen: 'series', seriesId: id };
  if (section !== 'games') return { screen: 'unknown' };
  return step === 'join' ? { screen: 'join', gameId: id, invite: last } : { screen: 'game', gameId: id };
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

/** Replaces the address with one that has no secret in it, and stays on the same screen. */
export const hideSecret = (path: string): void => history.replaceState(null, '', path);

export const linkTo = (path: string): string => location.origin + location.pathname + path;
