const ENDINGS = { replay: '.replay.jsonl', save: '.save.zip' } as const;
/** The browser needs the address only until it has begun to write. */
const ADDRESS_MS: number = 60_000;

export function download(bytes: Uint8Array, name: string, type: keyof typeof ENDINGS): void {
  const href = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name.replaceAll(':', '.') + ENDINGS[type] }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_MS);
}

/** A file's name without the ending that a download gave it, or any other. */
export function stemOf(fileName: string): string {
  return fileName.replace(/(\.replay|\.save)?\.\w+$/, '') || fileName;
}
