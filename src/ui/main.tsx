import '@fontsource/alegreya-sans/latin-500.css';
import '@fontsource/alegreya-sans/latin-700.css';
import '@fontsource/cinzel/latin-700.css';
import './base.css';
import './messages.css';
import './menu/menu.css';
import './menu/forms.css';
import './library/library.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { followAddress } from './route.ts';

followAddress();
render(<App />, document.getElementById('app') ?? document.body);
