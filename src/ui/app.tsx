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
  const leadsToMatch = ['skirmish', 'battle', 'library'].includes(route.value);
  useEffect(() => {
    // A failure here is told when the match is opened.
    if (leadsToMatch) prepareMatch().catch(() => undefined);
  }, [leadsToMatch]);
  return <Screen />;
}

/** Fetches a match's code and paints its drawings while the player is still choosing one. */
async function prepareMatch(): Promise<void> {
  const [{ paintAtlases }] = await Promise.all([
    import('../view/match/scenery/atlases.ts'),
    import('../view/match/match-stage.ts'),
  ]);
  await paintAtlases();
}

let isWebGlKnown: boolean = false;

function hasWebGl(): boolean {
  if (isWebGlKnown) return true;
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  isWebGlKnown = context !== null;
  return isWebGlKnown;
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
