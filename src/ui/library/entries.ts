import { type Entry, LIBRARY } from '../../host/library/store.ts';
import type { FileLaunch } from '../../view/library/launch.ts';
import { type Listing, useListing } from '../listing.ts';
import { start } from '../route.ts';

export const LONGEST_NAME: number = 80;

export function useEntries(): Listing<Entry> {
  return useListing(LIBRARY, 'The library');
}

export function openEntry({ id, name, mode }: Entry, action: FileLaunch['action']): void {
  start({ action, stage: mode === 'sandbox' ? 'sandbox' : 'match', file: id, name });
}
