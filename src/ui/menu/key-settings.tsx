import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keyLabel, keyName } from '../../view/key-names.ts';
import { bindingsFrom, isBindable, KEY_ACTIONS, type KeyAction, rebind } from '../../view/match/key-bindings.ts';
import { settings } from '../../view/settings.ts';
import { Button } from '../controls.tsx';

const SCOPES: readonly string[] = [...new Set(KEY_ACTIONS.map(({ scope }) => scope))];
const ADVICE: string = 'Click a key to change it.';
/** These are held on the way to another key, or move the focus. */
const PASSED_OVER: readonly string[] = ['SHIFT', 'CONTROL', 'ALT', 'META', 'TAB'];

/** Binds the key, and returns what to tell the player. */
function bind(action: KeyAction, key: string): string {
  const { keys, displaced } = rebind(settings.value.keys, action, key);
  settings.change({ keys });
  const moves = displaced.map(({ id, label }) =>
    keys[id] ? `“${label}” had it, and is now ${keyLabel(keys[id])}.` : `“${label}” had it, and now has no key.`,
  );
  return [`“${action.label}” is now ${keyLabel(key)}.`, ...moves].join(' ');
}

export function KeySettings(): JSX.Element {
  const { keys } = settings.value;
  const [asking, setAsking] = useState<KeyAction>();
  const [status, setStatus] = useState(ADVICE);
  const tell = (text: string, action?: KeyAction): void => {
    setStatus(text);
    setAsking(action);
  };
  const answer = (event: KeyboardEvent): void => {
    const key = keyName(event);
    if (!asking || PASSED_OVER.includes(key)) return;
    event.preventDefault();
    if (key === 'ESCAPE') tell(ADVICE);
    else if (event.ctrlKey || event.altKey || event.metaKey) tell('Press a key by itself.', asking);
    else if (isBindable(key)) tell(bind(asking, key));
    else
      tell(
        `${keyLabel(key)} is kept for ${/^\d$/.test(key) ? 'control groups' : 'the browser'}. Press another key.`,
        asking,
      );
  };
  const reset = (): void => {
    settings.change({ keys: bindingsFrom({}) });
    tell('The keys are as they were at first.');
  };

  return (
    <section class="key-settings" aria-label="Keys">
      <header>
        <h2>Keys</h2>
        <small role="status">{status}</small>
        <Button label="Reset keys" icon={RotateCcw} onClick={reset} />
      </header>
      <div class="key-list">
        {SCOPES.map((scope) => (
          <fieldset key={scope}>
            <legend>{scope}</legend>
            {KEY_ACTIONS.filter((action) => action.scope === scope).map((action) => (
              <button
                key={action.id}
                type="button"
                aria-pressed={action === asking}
                onClick={({ currentTarget }) => {
                  currentTarget.focus();
                  tell(`Press a key for “${action.label}”, or Esc to keep it.`, action);
                }}
                onKeyDown={answer}
                onBlur={() => action === asking && tell(ADVICE)}
              >
                <span>{action.label}</span>{' '}
                <kbd class={keys[action.id] ? '' : 'missing'}>
                  {action === asking ? '…' : keyLabel(keys[action.id]) || 'None'}
                </kbd>
              </button>
            ))}
          </fieldset>
        ))}
      </div>
    </section>
  );
}
