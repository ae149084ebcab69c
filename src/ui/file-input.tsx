import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLifetime } from './lifetime.ts';

interface FileProps {
  open(file: File): void;
  /** Several files can be given at once, and each is opened. */
  multiple?: boolean;
}

function openAll(files: FileList | null | undefined, { open, multiple }: FileProps): void {
  for (const file of [...(files ?? [])].slice(0, multiple ? undefined : 1)) open(file);
}

/** Opens a file that is dropped anywhere on the page. */
export function DropZone({ open, multiple, children }: FileProps & { children: ComponentChildren }): JSX.Element {
  const [hovering, setHovering] = useState(false);

  useLifetime(
    (signal) => {
      const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
        const listener = (event: DragEvent): void => {
          // Otherwise the browser leaves the game to show what was dropped.
          event.preventDefault();
          handle(event);
        };
        window.addEventListener(type, listener, { signal });
      };
      on('dragover', (event) => setHovering(event.dataTransfer?.types.includes('Files') ?? false));
      on('dragleave', () => setHovering(false));
      on('drop', (event) => {
        setHovering(false);
        openAll(event.dataTransfer?.files, { open, multiple });
      });
    },
    [open, multiple],
  );

  return (
    <div class="drop-zone" hidden={!hovering}>
      {children}
    </div>
  );
}

/** `children` makes the button, given what its click should call. */
export function FileChooser({
  open,
  multiple,
  children,
}: FileProps & { children(choose: () => void): JSX.Element }): JSX.Element {
  const chooser = useRef<HTMLInputElement>(null);
  const openChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    openAll(input.files, { open, multiple });
    // So that the same file can be chosen again once it has been corrected.
    input.value = '';
  };
  return (
    <>
      {children(() => chooser.current?.click())}
      <input ref={chooser} type="file" multiple={multiple} hidden onChange={openChosen} />
    </>
  );
}
