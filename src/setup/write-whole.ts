import { accessSync, constants, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

/** Writes a user's file whole or not at all. Its mode and owner stay, and so does a symlink to it. */
export function writeWhole(file: string, bytes: Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  // A rename would replace even a read-only file.
  if (existsSync(file)) accessSync(file, constants.W_OK);
  // The library's own write takes a short one, as on a full disk, for a success. `writeFileSync` does not.
  writeFileAtomic.sync(file, '', { tmpfileCreated: (draft) => writeFileSync(draft, bytes) });
}
