/** Tells the player why something did not happen. */
export interface Notice {
  text: string;
  /** It stays until it is dismissed. */
  sticky: boolean;
}
