/** Saves a file to the person's disk. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may read the URL only after it has asked where to save.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
