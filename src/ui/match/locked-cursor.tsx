import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CursorLock } from '../../view/cursor-lock.ts';
import { useLifetime } from '../lifetime.ts';

export function LockedCursor(): JSX.Element {
  const cursor = useRef<HTMLDivElement>(null);
  useLifetime((lifetime) => cursor.current && new CursorLock(cursor.current, lifetime), []);
  return <div class="locked-cursor" ref={cursor} hidden />;
}
