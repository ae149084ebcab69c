import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface DialogProps {
  label: string;
  kind: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered. */
export function Dialog({ label, kind, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    document.exitPointerLock();
    dialog.current?.showModal();
  }, []);
  return (
    <dialog ref={dialog} class={`panel sheet ${kind}`} aria-label={label} onClose={onClose}>
      {children}
    </dialog>
  );
}
