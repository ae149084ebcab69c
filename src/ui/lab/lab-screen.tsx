import type { JSX } from 'preact';
import { Loading } from '../messages.tsx';

export function LabScreen(): JSX.Element {
  return <Loading />;
}
