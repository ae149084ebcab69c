import { useState } from 'preact/hooks';
import { reasonOf } from '../../host/connection.ts';
import { type Entry, LIBRARY_CHANNEL, listEntries } from '../../host/library/store.ts';
import type { FileLaunch } from '../../view/library/launch.ts';
import { useLifetime } from '../lifetime.ts';
import { start } from '../route.ts';

export const LONGEST_NAME: number = 80;

/** Neither is there while the library is being read. */
export interface Listing {
  entries?: Entry[];
  problem?: string;
}

/** The library, kept up to date with whatever this tab or another does to it. */
export function useEntries(): Listing {
  const [listing, setListing] = useState<Listing>({});
  useLifetime((lifetime) => {
    const refresh = (): void => {
      listEntries().then(
        (entries) => setListing({ entries }),
        (error) => setListing({ problem: `The library cannot be read: ${reasonOf(error)}.` }),
      );
    };
    const channel = new BroadcastChannel(LIBRARY_CHANNEL);
    channel.addEventListener('message', refresh);
    lifetime.addEventListener('abort', () => channel.close());
    refresh();
  }, []);
  return listing;
}

export function openEntry({ id, name, mode }: Entry, action: FileLaunch['action']): void {
  start({ action, stage: mode === 'sandbox' ? 'sandbox' : 'match', file: id, name });
}
