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

/** A button opens it with `toggles="help"`. */
export function Help({ controls }: { controls: Controls }): JSX.Element {
  return (
    <section id="help" popover="auto" class="panel help" aria-label="Controls">
      <h2>Controls</h2>
      <ControlList controls={controls} />
    </section>
  );
}
