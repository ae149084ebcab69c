import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Losses, MapFormat } from '../../host/editor/formats.ts';
import { listed } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { download } from '../download.ts';
import { counted, EditorDialog, NOUNS, type SheetProps } from './editor-parts.tsx';

const FORMATS: readonly [MapFormat, string][] = [
  ['json', 'Skirmish map'],
  ['csv', 'CSV'],
  ['map', 'Moving AI'],
];

function describe(losses: Losses): string[] {
  const kinds = Object.keys(NOUNS) as (keyof typeof NOUNS)[];
  return [
    ...kinds.filter((kind) => losses[kind] > 0).map((kind) => counted(losses[kind], NOUNS[kind])),
    ...(losses.costs > 0 ? [`the cost of ${counted(losses.costs, 'cell')} of slow ground`] : []),
    ...(losses.about > 0 ? ['the description'] : []),
  ];
}

export function ExportDialog({ editor: { desk }, work, close }: SheetProps): JSX.Element {
  const [map] = useState(() => work.draft.snapshot());
  const [lost, setLost] = useState<Partial<Record<MapFormat, string[]>>>({ json: [] });
  useEffect(() => {
    desk.run('look over the map', async (api) => {
      const [csv, movingAi] = [await api.lossesOf(map, 'csv'), await api.lossesOf(map, 'map')];
      setLost({ json: [], csv: describe(csv), map: describe(movingAi) });
    });
  }, []);
  const save = (format: MapFormat): void => {
    desk.run('export the map', async (api) => download(await api.exportMap(map, format), `${map.name}.${format}`));
    close();
  };
  return (
    <EditorDialog title="Export the map" close={close}>
      {FORMATS.map(([format, title]) => {
        const parts = lost[format];
        return (
          <section key={format} class="format" aria-label={title}>
            <strong>
              {title} <small>.{format}</small>
            </strong>
            <p class={parts?.length ? 'refusal' : ''}>
              {!parts && 'Checking…'}
              {parts && (parts.length > 0 ? `Leaves out ${listed(parts)}.` : 'Holds all of this map.')}
            </p>
            <Button label="Download" icon={Download} disabled={!parts} onClick={() => save(format)} />
          </section>
        );
      })}
      <small>A CSV or Moving AI map has no name but that of its file.</small>
    </EditorDialog>
  );
}
