import { Hand, Repeat, Shield, Trash2, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { UNITS } from '../../sim/rules/index.ts';
import { unitsWhere } from '../../view/selection.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { Portrait, type SandboxProps } from './sandbox-parts.tsx';

export function SelectionPanel({ sandbox }: SandboxProps): JSX.Element {
  const { selected } = sandbox.readout.value;
  const total = selected.reduce((sum, count) => sum + count, 0);
  const narrowTo = (kind: number): void =>
    sandbox.select((army) => unitsWhere(army, (i) => army.selected[i] === 1 && army.kind[i] === kind));
  return (
    <section class="panel" aria-label="Selection">
      <h2>{total === 0 ? 'Army' : `${formatCount(total)} selected`}</h2>
      <div class="row">
        <Button label="Select all" icon={Users} hotkey="F2" look="tile" onClick={() => sandbox.selectAll()} />
        {total > 0 && (
          <>
            <Button label="Stop" icon={Hand} hotkey="S" look="tile" onClick={() => sandbox.order('stop')} />
            <Button label="Hold" icon={Shield} hotkey="H" look="tile" onClick={() => sandbox.order('hold')} />
            <Button
              label="Patrol"
              icon={Repeat}
              hotkey="P"
              look="tile"
              pressed={sandbox.aimingPatrol.value}
              onClick={() => sandbox.aimPatrol()}
            />
            <Button label="Delete" icon={Trash2} hotkey="Del" look="tile" onClick={() => sandbox.order('dismiss')} />
            <hr />
          </>
        )}
        {UNITS.map(
          ({ name }, kind) =>
            selected[kind] > 0 && (
              <Button key={name} label={`Narrow to ${name} units`} look="tile" onClick={() => narrowTo(kind)}>
                <Portrait of="units" name={name} />
                <span>{formatCount(selected[kind])}</span>
              </Button>
            ),
        )}
      </div>
      {total > 0 && <small>Right-click moves or follows, right-drag forms a line, Shift queues.</small>}
    </section>
  );
}
