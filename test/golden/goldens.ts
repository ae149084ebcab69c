import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

export const GOLDENS = ['four-players', 'battle', 'sandbox'];

export const fileOf = (name) => new URL(`${name}.jsonl.gz`, import.meta.url);
export const textOf = (name) => gunzipSync(readFileSync(fileOf(name))).toString();
