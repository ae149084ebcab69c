import type { RefObject } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { reasonOf } from '../host/connection.ts';
import type { StageElements } from '../view/stage.ts';
import { useLifetime } from './lifetime.ts';

interface MountedStage {
  world: RefObject<HTMLDivElement | null>;
  minimap: RefObject<HTMLDivElement | null>;
  /** Why `start` failed, if it did. */
  failure: string | undefined;
}

/** Calls `start` once the two elements are on the page. The stage lasts as long as the component. */
export function useStage(start: (elements: StageElements, lifetime: AbortSignal) => Promise<void>): MountedStage {
  const world = useRef<HTMLDivElement>(null);
  const minimap = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<string>();
  useLifetime((lifetime) => {
    if (!world.current || !minimap.current) return;
    start({ world: world.current, minimap: minimap.current }, lifetime).catch((error) => setFailure(reasonOf(error)));
  }, []);
  return { world, minimap, failure };
}
