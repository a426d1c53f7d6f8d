/** Long enough for a slow phone to have begun the download. */
const KEEP_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, content: Blob): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(content);
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), KEEP_MS);
}
