import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reasonOf } from '../host/connection.ts';
import { BattleSetup } from './menu/battle-setup.tsx';
import { MainMenu } from './menu/main-menu.tsx';
import { MenuPage } from './menu/menu-page.tsx';
import { SettingsForm } from './menu/settings-form.tsx';
import { SkirmishSetup } from './menu/skirmish-setup.tsx';
import { Failure, Loading } from './messages.tsx';
import { type Route, route } from './route.ts';

const SCREENS: Readonly<Record<Route, () => JSX.Element>> = {
  menu: MainMenu,
  skirmish: SkirmishSetup,
  battle: BattleSetup,
  settings: () => (
    <MenuPage title="Settings">
      <SettingsForm />
    </MenuPage>
  ),
  sandbox: () => <Staged load={async () => (await import('./sandbox/sandbox-screen.tsx')).SandboxScreen} />,
  match: () => <Staged load={async () => (await import('./match/match-screen.tsx')).MatchScreen} />,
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

/** A screen with a stage. Its script is fetched only now, so that the menu appears at once. */
function Staged({ load }: { load: () => Promise<FunctionComponent> }): JSX.Element {
  const [shown, show] = useState(<Loading />);
  useEffect(() => {
    if (hasWebGl()) {
      load().then(
        (Screen) => show(<Screen />),
        (error) => show(<Failure title="Marchland could not start">{reasonOf(error)}</Failure>),
      );
      return;
    }
    show(
      <Failure title="Marchland needs WebGL">
        This browser has WebGL switched off or does not support it. Turn on hardware acceleration in its settings, or
        try another browser.
      </Failure>,
    );
  }, [load]);
  return shown;
}
