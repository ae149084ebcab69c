import { Route, StepBack, StepForward, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Viewer } from '../../view/replay/viewer.ts';
import { Button } from '../controls.tsx';
import { PaceControls } from '../pace-controls.tsx';
import { Timeline } from './timeline.tsx';

export function ReplayBar({ viewer }: { viewer: Viewer }): JSX.Element {
  return (
    <footer class="replay-bar">
      <PaceControls pace={viewer.pace} keys={{ pause: 'Space', slower: '-', faster: '+' }}>
        <Button label="One tick back" icon={StepBack} hotkey="," look="icon" onClick={() => viewer.step(-1)} />
        <Button label="One tick on" icon={StepForward} hotkey="." look="icon" onClick={() => viewer.step(1)} />
      </PaceControls>
      <Timeline viewer={viewer} />
      {viewer.programme.fights.length > 0 && <NextFight viewer={viewer} />}
      {viewer.isSimulated.value && (
        <Button
          label="Routes"
          icon={Route}
          hotkey="R"
          pressed={viewer.showRoutes.value}
          onClick={() => viewer.toggleRoutes()}
        />
      )}
    </footer>
  );
}

function NextFight({ viewer }: { viewer: Viewer }): JSX.Element {
  const isLast = viewer.fightBeside(1) === undefined;
  return <Button label="Next fight" icon={Swords} hotkey="N" disabled={isLast} onClick={() => viewer.goToFight(1)} />;
}
