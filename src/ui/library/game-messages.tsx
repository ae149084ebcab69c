import { Download, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { AnyGame } from '../../view/game.ts';
import { libraryNotice } from '../../view/library/library-notice.ts';
import { Button } from '../controls.tsx';
import { NoticeMessage } from '../messages.tsx';
import { downloadGame } from './download.ts';

/** What has gone wrong with a game's simulation, its recording or its autosaves. */
export function GameMessages({ game, restart }: { game: AnyGame; restart(): void }): JSX.Element {
  const failure = game.failure.value;
  const fetchReplay = async (): Promise<void> => downloadGame(await game.fileOf('replay'), 'Marchland error', 'replay');
  return (
    <>
      {failure !== undefined && (
        <div class="message problem" role="alert">
          <p>The simulation stopped with an error: {failure}</p>
          {!game.programme && <Button label="Download the replay" icon={Download} onClick={fetchReplay} />}
          {!game.programme && <Button label="Restart" icon={RotateCcw} onClick={restart} />}
        </div>
      )}
      <NoticeMessage notice={game.notice} tone="remark" />
      <NoticeMessage notice={libraryNotice} />
    </>
  );
}
