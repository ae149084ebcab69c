import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { UnitName } from '../../sim/rules/index.ts';
import type { Sandbox } from '../../view/sandbox/sandbox.ts';
import { drawingUrl, portraitUrl } from '../drawing-url.ts';

export interface SandboxProps {
  sandbox: Sandbox;
}

export function Portrait({ of, name }: { of: 'units' | 'props'; name: string }): JSX.Element {
  const url = useMemo(() => (of === 'units' ? portraitUrl(name as UnitName) : drawingUrl(of, name)), [of, name]);
  return <img class="drawing" src={url} alt="" draggable={false} />;
}
