import { ZZFX } from 'zzfx';
import type { Noise } from './listener.ts';
import { type Tone, VOICES, type Voice, type VoiceName } from './voices.ts';

// Every tone has a volume of its own.
ZZFX.volume = 1;

const SAMPLES: Map<VoiceName, Float32Array> = new Map();

export function sound(name: VoiceName, { loudness, pan }: Noise): void {
  const { tones, stray = 0 }: Voice = VOICES[name];
  const samples = SAMPLES.get(name) ?? mix(tones);
  SAMPLES.set(name, samples);
  if (ZZFX.audioContext.state === 'suspended') ZZFX.audioContext.resume();
  ZZFX.playSamples([samples], loudness, 1 + (Math.random() * 2 - 1) * stray, pan);
}

/** Lets the sound device rest until the next sound. */
export function hush(): void {
  ZZFX.audioContext.suspend();
}

function mix(tones: readonly Tone[]): Float32Array {
  const parts = tones.map(({ at = 0, volume, hertz, attack, sustain, release, shape, slide, filter }) => {
    const parameters = [volume, 0, hertz, attack, sustain, release, shape, 1, slide];
    // It is the last of ZzFX's 21.
    parameters[20] = filter;
    return { start: Math.round(at * ZZFX.sampleRate), samples: ZZFX.buildSamples(...parameters) };
  });
  const sum = new Float32Array(Math.max(...parts.map(({ start, samples }) => start + samples.length)));
  for (const { start, samples } of parts) for (let i = 0; i < samples.length; i++) sum[start + i] += samples[i];
  return sum;
}
