import type { Camera } from '../camera.ts';
import type { MatchPicture } from '../match/picture.ts';

export type Cue = 'select' | 'order' | 'attack' | 'place' | 'refuse' | 'click' | 'victory' | 'defeat';

export class Sounds {
  /** 0 to 1. */
  volume: number = 1;

  /** Call once for each picture. */
  hear(_picture: MatchPicture, _camera: Camera): void {}

  play(_cue: Cue): void {}

  close(): void {}
}
