import { ArrowLeft, Check, Copy, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../controls.tsx';
import { Dialog } from '../dialog.tsx';
import { download } from '../download.ts';
import { stemOf } from '../library/download.ts';
import { SheetTitle } from '../menu/menu-page.tsx';
import { addressWith } from './lab-address.ts';
import type { LabProps } from './lab-parts.tsx';

export function ShareDialog({ lab, onClose }: LabProps & { onClose(): void }): JSX.Element {
  const [isCopied, setCopied] = useState(false);
  const code = lab.code.value;
  const link = code ? new URL(addressWith(code), location.href).href : '';
  const saveFile = async (): Promise<void> =>
    download(await lab.format(), `${stemOf(lab.opened.value.name)}.scene.json`);
  return (
    <Dialog label="Share this scene" kind="share" onClose={onClose}>
      <SheetTitle text="Share this scene" />
      <div class="sheet-body form">
        {code === undefined ? (
          <p>This scene is too large for a link. Download it as a file, which opens when it is dropped on the lab.</p>
        ) : (
          <>
            <p>The link holds the map, the query and the settings. Nothing is stored on a server.</p>
            <div class="row">
              <input
                aria-label="Link"
                readOnly
                value={link}
                placeholder="Making the link…"
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
              {navigator.clipboard && (
                <Button
                  label={isCopied ? 'Copied' : 'Copy'}
                  icon={isCopied ? Check : Copy}
                  disabled={!link}
                  onClick={() => navigator.clipboard.writeText(link).then(() => setCopied(true))}
                />
              )}
            </div>
          </>
        )}
      </div>
      <footer>
        <Button label="Back" icon={ArrowLeft} onClick={onClose} />
        <Button
          label="Download the scene"
          icon={Download}
          look={code === undefined ? 'primary' : 'plain'}
          disabled={code === null}
          onClick={saveFile}
        />
      </footer>
    </Dialog>
  );
}
