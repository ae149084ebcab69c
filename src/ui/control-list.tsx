import { Fragment, type JSX } from 'preact';

export type Controls = readonly [action: string, how: string][];

export function ControlList({ controls }: { controls: Controls }): JSX.Element {
  return (
    <dl class="control-list">
      {controls.map(([action, how]) => (
        <Fragment key={action}>
          <dt>{action}</dt>
          <dd>{how}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
