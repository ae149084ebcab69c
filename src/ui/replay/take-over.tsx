import { Hand } from 'lucide-preact';
import type { JSX } from 'preact';
import { reasonOf } from '../../host/connection.ts';
import type { Point } from '../../nav/index.ts';
import type { FileLaunch } from '../../view/library/launch.ts';
import { TEAMS } from '../../view/palette.ts';
import type { Viewer } from '../../view/replay/viewer.ts';
import { Button } from '../controls.tsx';
import { start } from '../route.ts';

interface TakeOverProps {
  viewer: Viewer;
  launch: FileLaunch;
  /** The game opens on the same place. */
  camera: Point;
  /** The sandbox has none. */
  player?: number;
  disabled?: boolean;
}

export function TakeOverButton({ viewer, launch, camera, player, disabled }: TakeOverProps): JSX.Element {
  const { game } = viewer;
  const takeOver = async (): Promise<void> => {
    try {
      const file = await game.takeOver(player ?? 0);
      start({ ...launch, action: 'load', file, focus: { x: camera.x, y: camera.y } });
    } catch (error) {
      game.notice.value = { text: `Cannot take over: ${reasonOf(error)}.`, sticky: true };
    }
  };
  const label = player === undefined ? 'Take over' : `Take over as ${TEAMS[player].name}`;
  return (
    <Button label={label} icon={Hand} disabled={disabled || viewer.isSeeking.value} onClick={takeOver}>
      Take over
    </Button>
  );
}
