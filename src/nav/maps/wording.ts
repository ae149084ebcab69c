const LONGEST_EXCERPT = 24;

/** Text from a file, short and in quotes, for a message. */
export function excerpt(text: string): string {
  return JSON.stringify(text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text);
}

export function cellCount(count: number): string {
  return count === 1 ? '1 cell' : `${count} cells`;
}
