import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../host/connection.ts';
import type { Launch } from '../view/library/launch.ts';
import { BattleSetup } from './menu/battle-setup.tsx';
import { MainMenu } from './menu/main-menu.tsx';
import { MenuPage } from './menu/menu-page.tsx';
import { SettingsForm } from './menu/settings-form.tsx';
import { SkirmishSetup } from './menu/skirmish-setup.tsx';
import { Failure, Loading } from './messages.tsx';
import { launch, type Route, route } from './route.ts';

const loadLibrary = async (): Promise<FunctionComponent> =>
  (await import('./library/library-screen.tsx')).LibraryScreen;
const STAGES: Readonly<Record<Launch['stage'], () => Promise<FunctionComponent>>> = {
  sandbox: async () => (await import('./sandbox/sandbox-screen.tsx')).SandboxScreen,
  lab: async () => (await import('./lab/lab-screen.tsx')).LabScreen,
  editor: async () => (await import('./editor/editor-screen.tsx')).EditorScreen,
  match: async () => (await import('./match/match-screen.tsx')).MatchScreen,
};

const SCREENS: Readonly<Record<Route, () => JSX.Element>> = {
  menu: MainMenu,
  skirmish: SkirmishSetup,
  battle: BattleSetup,
  settings: () => (
    <MenuPage title="Settings">
      <SettingsForm />
    </MenuPage>
  ),
  library: () => <Lazy load={loadLibrary} />,
  sandbox: Staged,
  lab: Staged,
  editor: Staged,
  match: Staged,
  replay: Staged,
};

export function App(): JSX.Element {
  const Screen = SCREENS[route.value];
  return <Screen />;
}

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

function Staged(): JSX.Element {
  const [canDraw] = useState(hasWebGl);
  const stage = launch.value?.stage ?? (route.value as Launch['stage']);
  if (canDraw) return <Lazy key={stage} load={STAGES[stage]} />;
  return (
    <Failure title="Marchland needs WebGL">
      This browser has WebGL switched off or does not support it. Turn on hardware acceleration in its settings, or try
      another browser.
    </Failure>
  );
}

/** A screen whose script is fetched only now, so that the menu appears at once. */
function Lazy({ load }: { load: () => Promise<FunctionComponent> }): JSX.Element {
  const [shown, show] = useState(<Loading />);
  useEffect(() => {
    load().then(
      (Screen) => show(<Screen />),
      (error) => show(<Failure title="Marchland could not start">{reasonOf(error)}</Failure>),
    );
  }, [load]);
  return shown;
}
