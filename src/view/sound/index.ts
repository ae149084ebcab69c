import type { Camera } from '../camera.ts';
import type { MatchPicture } from '../match/picture.ts';
import { Listener, type Noise } from './listener.ts';
import { VOICES, type VoiceName } from './voices.ts';

export type Cue = 'select' | 'order' | 'attack' | 'place' | 'refuse' | 'click' | 'victory' | 'defeat';

/** Importing ZzFX opens an AudioContext, which a browser allows only after a click or a key. */
let synthesizer: Promise<typeof import('./synthesizer.ts') | undefined> | undefined;

export class Sounds {
  /** 0 to 1. */
  volume: number = 1;
  private readonly listener: Listener = new Listener();
  private readonly restsUntilMs: Map<VoiceName, number> = new Map();

  /** Call once for each picture. */
  hear(picture: MatchPicture, camera: Camera): void {
    for (const [voice, noise] of this.listener.noisesIn(picture, camera.view)) this.sound(voice, noise);
  }

  play(cue: Cue): void {
    this.sound(cue, { loudness: 1, pan: 0 });
  }

  close(): void {
    this.volume = 0;
    synthesizer?.then((loaded) => loaded?.hush());
  }

  private sound(voice: VoiceName, { loudness, pan }: Noise): void {
    const now = performance.now();
    if (this.volume <= 0 || now < (this.restsUntilMs.get(voice) ?? 0)) return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    // An uneven rest keeps a long fight from falling into a beat.
    this.restsUntilMs.set(voice, now + VOICES[voice].restMs * (1 + Math.random() * 0.7));
    // Without a sound device, the game goes on in silence.
    synthesizer ??= import('./synthesizer.ts').catch(() => undefined);
    const noise = { loudness: loudness * this.volume, pan };
    synthesizer.then((loaded) => loaded?.sound(voice, noise));
  }
}
