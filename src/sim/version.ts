import * as rules from './rules/index.ts';
import { hashJson } from './state/hash.ts';

/** Raise this whenever a change to the code makes a golden replay's hashes change. */
const ENGINE_VERSION = 2;

/** Two simulations with the same rules version play alike. A change to a figure in the rules tables changes it by itself. */
export function rulesVersion(): string {
  const figures = Object.entries(rules).sort(([a], [b]) => (a < b ? -1 : 1));
  const json = JSON.stringify(figures, (key, value) => (key === 'about' ? undefined : value));
  return `${ENGINE_VERSION}.${hashJson(json)}`;
}
