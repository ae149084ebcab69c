import type { JSX } from 'preact';
import type { Sandbox } from '../../view/sandbox/sandbox.ts';
import { drawingUrl } from '../drawing-url.ts';

export interface SandboxProps {
  sandbox: Sandbox;
}

export function Portrait({ of, name }: { of: 'units' | 'props'; name: string }): JSX.Element {
  return <img class={`drawing ${of}`} src={drawingUrl(of, name)} alt="" draggable={false} />;
}
