import { ArrowLeft, DoorOpen, Flag, Keyboard, Play, RotateCcw, Save, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ControlList, type Controls } from '../control-list.tsx';
import { Button } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { Saves } from '../library/saves.tsx';
import { SheetTitle } from '../menu/menu-page.tsx';
import { SettingsForm } from '../menu/settings-form.tsx';
import { MATCH_REPLAY_CONTROLS } from '../replay/replay-title.tsx';
import { go } from '../route.ts';
import { keyOf, type MatchProps, playAgain } from './parts.tsx';

type Page = 'Game menu' | 'Save or load' | 'Settings' | 'Controls' | 'Surrender' | 'Restart' | 'Quit';

function controls(): Controls {
  return [
    ['Select', 'Click or drag a box; Shift adds or drops'],
    ['Select one kind', 'Double-click or Ctrl-click'],
    ['Move, attack, gather, repair', 'Right-click the ground, a thing or the minimap'],
    ['Attack-move', `${keyOf('attack')}, then click`],
    ['Stop, hold, patrol', [keyOf('stop'), keyOf('hold'), keyOf('patrol')].join(', ')],
    ['Queue orders', 'Hold Shift'],
    ['Form a line', 'Drag with the right button'],
    ['Set a rally point', 'Right-click with a building selected'],
    ['Make or add to a group', 'Shift+number'],
    ['Replace a group', `${keyOf('setGroup')}, then the number; or Ctrl+number`],
    ['Select a group', 'Its number; twice to look at it'],
    ['Idle worker, army, keep', [keyOf('idleWorker'), keyOf('army'), keyOf('home')].join(', ')],
    ['Go to the last alert', keyOf('alert')],
    [
      'Scroll',
      `${keyOf('left')} ${keyOf('up')} ${keyOf('down')} ${keyOf('right')}, the edges, middle-drag or two fingers`,
    ],
    ['Zoom', `Wheel, pinch, ${keyOf('zoomIn')} and ${keyOf('zoomOut')}`],
    ['Pause, slower, faster', [keyOf('pause'), keyOf('slower'), keyOf('faster')].join(', ')],
  ];
}

export function GameMenu(props: MatchProps): JSX.Element | null {
  const { inMenu } = props.spectator;
  if (!inMenu.value) return null;
  return (
    <Dialog label="Game menu" kind="game-menu" onClose={() => (inMenu.value = false)}>
      <Pages {...props} />
    </Dialog>
  );
}

function Pages({ spectator, commander, plan }: MatchProps): JSX.Element {
  const [page, setPage] = useState<Page>('Game menu');
  const isPlaying = commander !== undefined && !spectator.outcome.value;
  const resume = (): void => {
    spectator.inMenu.value = spectator.pace.paused.value = false;
  };
  const surrender = (): void => {
    commander?.surrender();
    resume();
  };
  const endings: Partial<Record<Page, () => void>> = {
    Surrender: surrender,
    Restart: () => playAgain(plan),
    Quit: () => go(commander ? 'menu' : 'library'),
  };
  const turnTo = (next: Page): (() => void) => (!isPlaying && endings[next]) || (() => setPage(next));

  if (page === 'Game menu') {
    return (
      <>
        <SheetTitle text={page} />
        <div class="sheet-body entries">
          <Button label="Resume" icon={Play} look="primary" onClick={resume} />
          {commander && <Button label="Save or load" icon={Save} onClick={turnTo('Save or load')} />}
          <Button label="Controls" icon={Keyboard} onClick={turnTo('Controls')} />
          <Button label="Settings" icon={Settings} onClick={turnTo('Settings')} />
          {isPlaying && <Button label="Surrender" icon={Flag} onClick={turnTo('Surrender')} />}
          {commander && <Button label="Restart" icon={RotateCcw} onClick={turnTo('Restart')} />}
          <Button label="Quit" icon={DoorOpen} onClick={turnTo('Quit')} />
        </div>
      </>
    );
  }
  return (
    <>
      <SheetTitle text={endings[page] ? `${page}?` : page} />
      <div class="sheet-body">
        {page === 'Settings' && <SettingsForm />}
        {page === 'Controls' && <ControlList controls={commander ? controls() : MATCH_REPLAY_CONTROLS} />}
        {page === 'Save or load' && <Saves game={spectator.game} title={spectator.game.map.name} />}
        {endings[page] && (
          <p>
            {page === 'Surrender'
              ? 'This ends the match for you, and cannot be undone.'
              : 'This match is autosaved, so you can come back to it from the library.'}
          </p>
        )}
      </div>
      <footer>
        <Button label="Back" icon={ArrowLeft} onClick={turnTo('Game menu')} />
        {endings[page] && <Button label={page} look="primary" onClick={endings[page]} />}
      </footer>
    </>
  );
}
