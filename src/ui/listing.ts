import { useState } from 'preact/hooks';
import { reasonOf } from '../host/connection.ts';
import type { Shelf, Shelved } from '../host/library/shelf.ts';
import { useLifetime } from './lifetime.ts';

/** Neither is there while the shelf is being read. */
export interface Listing<Entry> {
  entries?: Entry[];
  problem?: string;
}

/** What is on a shelf, kept up to date with whatever this tab or another does to it. */
export function useListing<Entry extends Shelved, Contents>(
  shelf: Shelf<Entry, Contents>,
  title: string,
): Listing<Entry> {
  const [listing, setListing] = useState<Listing<Entry>>({});
  useLifetime((lifetime) => {
    const refresh = (): void => {
      shelf.list().then(
        (entries) => setListing({ entries }),
        (error) => setListing({ problem: `${title} cannot be read: ${reasonOf(error)}.` }),
      );
    };
    const channel = new BroadcastChannel(shelf.channel);
    channel.addEventListener('message', refresh);
    lifetime.addEventListener('abort', () => channel.close());
    refresh();
  }, []);
  return listing;
}
