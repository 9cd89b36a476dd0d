import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(...names: string[]): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`${names[0]} is not on PATH`);
  return found;
}
