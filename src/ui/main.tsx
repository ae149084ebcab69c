import '@fontsource/alegreya-sans/latin-500.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/cinzel/latin-700.css';
import './base.css';
import './hud.css';
import './messages.css';
import { render } from 'preact';
import { Sandbox } from '../view/sandbox.ts';
import { App } from './app.tsx';
import { Failure } from './messages.tsx';

declare global {
  interface Window {
    /** For the browser's console and for tests. */
    marchland: Sandbox;
  }
}

function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

const root = document.getElementById('app') ?? document.body;
if (hasWebGl()) {
  const sandbox = new Sandbox();
  window.marchland = sandbox;
  const noteVisibility = (): void => {
    sandbox.hidden.value = document.hidden;
  };
  noteVisibility();
  document.addEventListener('visibilitychange', noteVisibility);
  render(<App sandbox={sandbox} />, root);
} else {
  render(
    <Failure title="Marchland needs WebGL">
      This browser has WebGL switched off or does not support it. Turn on hardware acceleration in its settings, or try
      another browser.
    </Failure>,
    root,
  );
}
