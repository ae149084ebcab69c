const LABELS: Readonly<Record<string, string>> = {
  ARROWLEFT: '←',
  ARROWRIGHT: '→',
  ARROWUP: '↑',
  ARROWDOWN: '↓',
  PAGEUP: 'PgUp',
  PAGEDOWN: 'PgDn',
  DELETE: 'Del',
  ESCAPE: 'Esc',
};

/**
 * In capitals, and the same with Shift as without. A digit goes by its place, and so does a letter on a keyboard
 * without Latin ones.
 */
export function keyName({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (code.startsWith('Digit') || (code.startsWith('Key') && key.charCodeAt(0) > 127)) return code.slice(-1);
  return { ' ': 'SPACE', '=': '+', _: '-' }[key] ?? key.toUpperCase();
}

export function keyLabel(name: string): string {
  return LABELS[name] ?? name.slice(0, 1) + name.slice(1).toLowerCase();
}
