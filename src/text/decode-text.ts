const SNIFFED_BYTES = 8000;

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
  const pairs = Math.min(bytes.length, SNIFFED_BYTES) >> 1;
  let little = 0;
  let big = 0;
  for (let pair = 0; pair < pairs; pair += 1) {
    const [first, second] = [bytes[2 * pair], bytes[2 * pair + 1]];
    if (first === 0 && second === 0) return null;
    if (second === 0) little += 1;
    if (first === 0) big += 1;
  }
  if (little > pairs / 4 && big <= little / 8) return 'utf-16le';
  return big > pairs / 4 && little <= big / 8 ? 'utf-16be' : null;
}

export function isBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) && utf16Order(bytes) === null;
}

function isMostlyUtf8(text: string): boolean {
  if (!text.includes('\uFFFD')) return true;
  const wide = text.replace(/\p{ASCII}+/gu, '');
  return wide.replaceAll('\uFFFD', '').length >= wide.length / 2;
}

/** Text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const order = bytes.subarray(0, SNIFFED_BYTES).includes(0) || (bytes[0] ?? 0) >= 0xfe ? utf16Order(bytes) : null;
  if (order !== null) return new TextDecoder(order).decode(bytes);
  const text = new TextDecoder().decode(bytes);
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which lacks the quotes and dashes.
  return isMostlyUtf8(text) ? text : new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
