import { addressOf } from '../route.ts';

const PREFIX: string = `${addressOf('lab')}?scene=`;

export function addressWith(code?: string): string {
  return code ? PREFIX + code : addressOf('lab');
}

export function codeInAddress(): string | undefined {
  return location.hash.startsWith(PREFIX) ? location.hash.slice(PREFIX.length) : undefined;
}
