/** The browser needs the address only until it has begun to write. */
const ADDRESS_MS: number = 60_000;

export function download(content: Uint8Array | string, fileName: string): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName.replaceAll(':', '.') }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_MS);
}
