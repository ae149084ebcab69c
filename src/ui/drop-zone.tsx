import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SandboxProps } from './controls.tsx';
import { fileSource } from './map-sources.ts';

/** Opens a file that is dropped anywhere on the page. */
export function DropZone({ sandbox }: SandboxProps): JSX.Element {
  const [hovering, setHovering] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void => {
      const listener = (event: DragEvent): void => {
        // Otherwise the browser leaves the game to show what was dropped.
        event.preventDefault();
        handle(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragover', (event) => setHovering(event.dataTransfer?.types.includes('Files') ?? false));
    on('dragleave', () => setHovering(false));
    on('drop', (event) => {
      setHovering(false);
      const file = event.dataTransfer?.files[0];
      if (file) sandbox.open(fileSource(file));
    });
    return () => listening.abort();
  }, [sandbox]);

  return (
    <div class="drop-zone" hidden={!hovering}>
      Drop a .map or .csv file to open it
    </div>
  );
}
