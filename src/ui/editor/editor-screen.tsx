import type { JSX } from 'preact';
import { Loading } from '../messages.tsx';

export function EditorScreen(): JSX.Element {
  return <Loading />;
}
