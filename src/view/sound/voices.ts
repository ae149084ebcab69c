/** One of ZzFX's sounds, by the parameters that are used here. Times are in seconds. */
export interface Tone {
  /** From the start of the effect. */
  at?: number;
  volume: number;
  hertz: number;
  attack?: number;
  sustain?: number;
  release: number;
  /** A sine, unless it is 1 (triangle), 2 (saw) or 4 (noise). */
  shape?: number;
  /** The change of pitch, in 500 Hz a second. */
  slide?: number;
  /** Negative cuts off what is above twice this many hertz, and positive what is below. */
  filter?: number;
}

export interface Voice {
  tones: readonly Tone[];
  /** It is not heard again any sooner, however much is going on. */
  restMs: number;
  /** How far its pitch may stray, as a share, so that repeats do not sound like a machine. */
  stray?: number;
}

function knock(hertz: number, volume: number, release: number, at: number = 0): Tone {
  return { at, volume, hertz, release, slide: -hertz / 1400 / release };
}

function hiss(filter: number, volume: number, release: number, at: number = 0, attack: number = 0): Tone {
  return { at, volume, hertz: 900, attack, release, shape: 4, filter };
}

/** Struck metal, whose overtones are out of tune with each other. */
function clang(hertz: number, volume: number, release: number, at: number = 0): Tone[] {
  return [1, 1.51, 2.27].map((ratio) => ({
    at,
    volume: volume / ratio,
    hertz: hertz * ratio,
    release: release / ratio,
  }));
}

/** Notes in semitones from middle C, one a beat, with the last held. */
function horn(notes: readonly number[], beat: number, held: number, volume: number): Tone[] {
  return notes.map((note, i) => ({
    at: i * beat,
    volume,
    hertz: 261.63 * 2 ** (note / 12),
    attack: 0.03,
    sustain: i === notes.length - 1 ? held : beat * 0.6,
    release: i === notes.length - 1 ? held : beat * 0.5,
    shape: 2,
    filter: -650,
  }));
}

function pluck(hertz: number, volume: number, release: number, at: number = 0): Tone {
  return { at, volume, hertz, attack: 0.004, release, shape: 1 };
}

export const VOICES = {
  blow: { restMs: 110, stray: 0.2, tones: [hiss(900, 0.1, 0.04), knock(190, 0.16, 0.06), ...clang(1450, 0.06, 0.15)] },
  bow: { restMs: 140, stray: 0.15, tones: [pluck(240, 0.1, 0.05), hiss(1500, 0.05, 0.11, 0.01, 0.03)] },
  arrow: { restMs: 160, stray: 0.2, tones: [knock(330, 0.12, 0.04), hiss(-1100, 0.06, 0.03)] },
  hurl: { restMs: 350, stray: 0.1, tones: [knock(130, 0.3, 0.12), hiss(-450, 0.2, 0.3, 0.03, 0.08)] },
  stone: { restMs: 280, stray: 0.15, tones: [knock(95, 0.4, 0.28), hiss(-330, 0.4, 0.35)] },
  death: {
    restMs: 380,
    stray: 0.22,
    tones: [
      { volume: 0.11, hertz: 190, attack: 0.02, sustain: 0.04, release: 0.14, shape: 2, slide: -0.8, filter: -380 },
      knock(110, 0.16, 0.08, 0.2),
    ],
  },
  chop: { restMs: 210, stray: 0.12, tones: [knock(420, 0.12, 0.045), hiss(-900, 0.08, 0.04)] },
  dig: { restMs: 260, stray: 0.1, tones: [...clang(2150, 0.04, 0.1), hiss(1200, 0.03, 0.03)] },
  hammer: { restMs: 210, stray: 0.08, tones: [knock(620, 0.11, 0.035), knock(260, 0.11, 0.05)] },
  timber: {
    restMs: 700,
    stray: 0.12,
    tones: [
      ...[0, 0.09, 0.15].map((at) => knock(280, 0.08, 0.03, at)),
      hiss(-800, 0.1, 0.3, 0.4, 0.25),
      knock(90, 0.2, 0.15, 0.75),
    ],
  },
  collapse: {
    restMs: 600,
    stray: 0.12,
    tones: [hiss(-220, 0.5, 1.1, 0, 0.04), ...[0, 0.16, 0.4, 0.58].map((at) => knock(130 - at * 90, 0.25, 0.16, at))],
  },
  built: { restMs: 900, tones: [392, 523, 659].map((hertz, i) => pluck(hertz, 0.16, 0.3, i * 0.1)) },
  trained: { restMs: 1200, tones: [pluck(440, 0.1, 0.12), pluck(587, 0.1, 0.22, 0.08)] },
  improved: { restMs: 900, tones: [523, 659, 784, 1047].flatMap((hertz, i) => clang(hertz, 0.07, 0.5, i * 0.11)) },
  alarm: { restMs: 8000, tones: horn([-3, 4, -3, 4], 0.17, 0.25, 0.2) },
  select: { restMs: 60, stray: 0.04, tones: [pluck(660, 0.1, 0.06)] },
  order: { restMs: 60, stray: 0.04, tones: [pluck(392, 0.12, 0.05), pluck(523, 0.1, 0.07, 0.045)] },
  attack: {
    restMs: 90,
    stray: 0.05,
    tones: [knock(150, 0.25, 0.1), hiss(2200, 0.05, 0.12, 0, 0.04), ...clang(1900, 0.04, 0.25, 0.04)],
  },
  place: { restMs: 60, stray: 0.05, tones: [knock(170, 0.3, 0.1), knock(240, 0.2, 0.07, 0.08), hiss(-600, 0.1, 0.1)] },
  refuse: { restMs: 300, tones: [pluck(196, 0.22, 0.1), pluck(147, 0.22, 0.18, 0.1)] },
  click: { restMs: 30, tones: [knock(900, 0.1, 0.025)] },
  victory: {
    restMs: 3000,
    tones: [...horn([-5, 0, 4, 7, 4, 7, 12], 0.19, 0.7, 0.2), ...horn([-12, -8, -5], 0.57, 0.7, 0.1)],
  },
  defeat: {
    restMs: 3000,
    tones: [...horn([2, 0, -2, -3, -10], 0.42, 0.8, 0.2), ...horn([-10, -14, -22], 0.84, 0.8, 0.1)],
  },
} satisfies Record<string, Voice>;

export type VoiceName = keyof typeof VOICES;
