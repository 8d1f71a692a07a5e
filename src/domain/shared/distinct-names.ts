/** Numbers the names that a reader could not tell apart: "Sam", "Sam (2)". */
import { LRUCache } from 'lru-cache';
import unhomoglyph from 'unhomoglyph';

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cf}\u2800]/gu;
const UNNAMED = 'Unnamed player';

/** Two names look alike if they share one of these. Case is folded in only one, since `I` resembles `l` and `i` does not. */
function appearancesOf(name: string): string[] {
  const visible = name.normalize('NFKD').replace(INVISIBLE, '');
  return [unhomoglyph(visible), unhomoglyph(visible.toLowerCase())];
}

/** Cached, because the same names are compared again for every reply. */
const appearances = new LRUCache<string, string[]>({ max: 2000, memoMethod: appearancesOf });

/**
 * Returns a function that gives each person a name unlike `reserved` and unlike those given before, and the same name
 * each time. A name is cut if its number would make it longer than `maxLength` code points.
 */
export function distinctNamer(reserved: string[], maxLength: number): (person: string, name: string) => string {
  const taken = new Set<string>();
  function take(name: string): void {
    for (const appearance of appearances.memo(name)) taken.add(appearance);
  }
  reserved.forEach(take);
  const given = new Map<string, string>();

  function firstFree(name: string): string {
    for (let number = 1; ; number++) {
      const suffix = number > 1 ? ` (${number})` : '';
      const room = maxLength - suffix.length;
      const candidate = (name.length > room ? [...name].slice(0, room).join('') : name) + suffix;
      if (appearances.memo(candidate).some((appearance) => taken.has(appearance))) continue;
      take(candidate);
      return candidate;
    }
  }

  return (person, name) => {
    // Release 0.1.0 accepted some names that draw nothing.
    const distinct = given.get(person) ?? firstFree(name.replace(INVISIBLE, '') === '' ? UNNAMED : name);
    given.set(person, distinct);
    return distinct;
  };
}
