import { useEffect } from 'preact/hooks';

/** An effect that cleans up through a signal, which is aborted when the inputs change or the component goes. */
export function useLifetime(start: (lifetime: AbortSignal) => void, inputs: readonly unknown[]): void {
  useEffect(() => {
    const controller = new AbortController();
    start(controller.signal);
    return () => controller.abort();
  }, inputs);
}
