import { download } from '../download.ts';

const ENDINGS = { replay: '.replay.jsonl', save: '.save.zip' } as const;

export function downloadGame(bytes: Uint8Array, name: string, type: keyof typeof ENDINGS): void {
  download(bytes, name + ENDINGS[type]);
}

/** A file's name without the ending that a download gave it, or any other. */
export function stemOf(fileName: string): string {
  return fileName.replace(/(\.replay|\.save)?\.\w+$/, '') || fileName;
}
