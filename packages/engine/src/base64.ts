/** The bytes of all the texts, one after another. */
export function decodeBase64(...texts: string[]): Uint8Array<ArrayBuffer> {
  const binary = texts.map((text) => atob(text)).join('');
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
