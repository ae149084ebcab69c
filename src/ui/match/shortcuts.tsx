import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Seated } from '../../view/match/match-stage.ts';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { keyOf, type MatchProps, Portrait } from './parts.tsx';

export function QuickPicks({ spectator, plan }: MatchProps): JSX.Element {
  const { idleWorkers, soldiers, player } = spectator.readout.value;
  return (
    <div class="row chips">
      {plan.mode === 'skirmish' && (
        <Button
          label={`Idle workers: ${idleWorkers}`}
          hotkey={keyOf('idleWorker')}
          kind={idleWorkers > 0 ? 'urgent' : ''}
          disabled={idleWorkers === 0}
          onClick={({ shiftKey, ctrlKey }) => spectator.selectIdleWorker(shiftKey || ctrlKey)}
        >
          <kbd>{keyOf('idleWorker')}</kbd>
          <Portrait name="worker" player={player} />
          {formatCount(idleWorkers)} idle
        </Button>
      )}
      <Button
        label={`Army: ${soldiers}`}
        hotkey={keyOf('army')}
        disabled={soldiers === 0}
        onClick={() => spectator.selectArmy()}
      >
        <kbd>{keyOf('army')}</kbd>
        <Swords aria-hidden />
        {formatCount(soldiers)}
      </Button>
    </div>
  );
}

/** The control groups that have members, and a button that makes the selection the next. */
export function Groups({ spectator }: Seated): JSX.Element {
  const { groups, selection, player } = spectator.readout.value;
  const free = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].find((digit) => groups.every((group) => group.digit !== digit));
  const isOffered = free !== undefined && selection.isOwn && !groups.some(({ isSelected }) => isSelected);
  return (
    <fieldset class="row chips groups" aria-label="Control groups">
      {groups.map(({ digit, kind, count, isSelected }) => (
        <Button
          key={digit}
          label={`Group ${digit}: ${count}`}
          pressed={isSelected}
          onClick={() => spectator.recallGroup(digit)}
        >
          <kbd>{digit}</kbd>
          <Portrait name={kind} player={player} />
          {formatCount(count)}
        </Button>
      ))}
      {isOffered && (
        <Button
          label={`Make group ${free}`}
          hotkey={`Shift+${free}`}
          kind="offer"
          onClick={() => spectator.setGroup(free, 'replace')}
        >
          <kbd>Shift+{free}</kbd> Group
        </Button>
      )}
    </fieldset>
  );
}
