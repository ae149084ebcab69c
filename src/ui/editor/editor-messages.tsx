import type { JSX } from 'preact';
import { Button } from '../controls.tsx';
import { NoticeMessage } from '../messages.tsx';
import { EditorDialog, type EditorProps } from './editor-parts.tsx';

export function EditorMessages({ editor: { desk } }: EditorProps): JSX.Element {
  const [trouble, waiting] = [desk.trouble.value, desk.waiting.value];
  return (
    <div class="messages" aria-live="polite">
      {trouble && (
        <p class="message problem" role="alert">
          The draft cannot be stored: {trouble}. Export the map, or it goes with this page.
        </p>
      )}
      <NoticeMessage notice={desk.problem} />
      <NoticeMessage notice={desk.remark} tone="remark" />
      {desk.busy.value && <p class="message busy">Working…</p>}
      {waiting && (
        <EditorDialog
          title="Lose your changes?"
          close={() => desk.decide(false)}
          footer={<Button label="Open anyway" look="primary" onClick={() => desk.decide(true)} />}
        >
          <p>
            “{desk.work.value?.draft.map.name}” cannot be stored: {trouble}. To hold on to it, cancel and export it
            before you open “{waiting.draft.map.name}”.
          </p>
        </EditorDialog>
      )}
    </div>
  );
}
