export function capitalised(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

const COUNTS: Intl.NumberFormat = new Intl.NumberFormat('en');

export function formatCount(count: number): string {
  return COUNTS.format(count);
}

export function plural(name: string): string {
  return name.endsWith('man') ? `${name.slice(0, -2)}en` : `${name}s`;
}

export function listed(parts: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(parts);
}
