import type { Signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Notice } from '../view/notice.ts';
import { Button } from './controls.tsx';
import { EditorButton } from './leave-button.tsx';
import { go } from './route.ts';

const NOTICE_MS: number = 3500;

interface NoticeProps {
  notice: Signal<Notice | undefined>;
  tone?: 'problem' | 'remark';
}

export function NoticeMessage({ notice, tone = 'problem' }: NoticeProps): JSX.Element | null {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || shown.sticky) return undefined;
    // On a slow frame, the timer can come due after another notice has taken this one's place.
    const timer = setTimeout(() => {
      if (notice.peek() === shown) notice.value = undefined;
    }, NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice, shown]);

  if (!shown) return null;
  return (
    <div class={`message ${tone}`} role="alert">
      <p>{shown.text}</p>
      {shown.sticky && <Button label="Dismiss" icon={X} look="icon" onClick={() => (notice.value = undefined)} />}
    </div>
  );
}

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      Mustering…
    </p>
  );
}

/** Takes the place of the whole screen. */
export function Failure({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="panel failure" role="alert">
      <h1>{title}</h1>
      <p>{children}</p>
      <div class="row">
        <Button label="Main menu" onClick={() => go('menu')} />
        <EditorButton />
      </div>
    </div>
  );
}
