// A running game holds a Web Lock on its entry, which the browser releases when its worker or its tab ends.
// A page that is served over plain HTTP has no locks. There no claim succeeds, so every game takes a new entry.

/** Long enough for a game that has just been left to write its last autosave. */
const PATIENCE_MS: number = 2000;
const PREFIX: string = 'marchland.entry.';

/** Resolves to whether the entry is now this worker's, for as long as it lives. */
export function claim(id: string): Promise<boolean> {
  if (!navigator.locks) return Promise.resolve(false);
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(true));
    navigator.locks
      .request(PREFIX + id, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold)
      .catch(() => resolve(false));
  });
}

export async function isClaimed(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === PREFIX + id) ?? false;
}
