import { clamp } from '../../nav/geometry.ts';
import type { Rect } from '../../nav/index.ts';
import { Activity, type MatchEvent } from '../../sim/match/types.ts';
import { UNIT } from '../../sim/rules/index.ts';
import { isNear } from '../culling.ts';
import type { MatchPicture } from '../match/picture.ts';
import { ticksSinceBlow } from '../unit-motion.ts';
import type { VoiceName } from './voices.ts';

/** In cells: how far beyond the view things are heard, and the width of view beyond which they grow faint. */
const EARSHOT: number = 5;
const CLOSE_VIEW: number = 60;
const STROKES: Readonly<Record<number, VoiceName>> = {
  [Activity.fighting]: 'blow',
  [Activity.mining]: 'dig',
  [Activity.chopping]: 'chop',
  [Activity.building]: 'hammer',
};

export interface Noise {
  /** About 1 for one thing close by. */
  loudness: number;
  /** From -1, left, to 1. */
  pan: number;
}

/** Sums up a picture as at most one noise of each voice. */
export class Listener {
  private heardTick: number | undefined;
  /** How many made each, and the sum of where they are across the map. */
  private readonly sources: Map<VoiceName, { count: number; x: number }> = new Map();

  noisesIn(picture: MatchPicture, view: Rect): Map<VoiceName, Noise> {
    const noises = new Map<VoiceName, Noise>();
    this.sources.clear();
    for (const event of picture.events) {
      const news = newsOf(event, picture.view.player);
      if (news) noises.set(news, { loudness: 1, pan: 0 });
      const voice = voiceOf(event);
      if (voice && isNear(view, event.x, event.y, EARSHOT)) this.note(voice, event.x);
    }
    this.noteStrokes(picture, view);
    const nearness = clamp(CLOSE_VIEW / view.width, 0.35, 1);
    for (const [voice, { count, x }] of this.sources) {
      const across = (x / count - view.x) / view.width;
      const loudness = nearness * Math.min(1 + Math.log10(count) * 0.3, 1.4);
      noises.set(voice, { loudness, pan: clamp((across - 0.5) * 1.4, -0.8, 0.8) });
    }
    return noises;
  }

  /** The blows and the strokes of tools that have fallen since the last picture. */
  private noteStrokes({ view: { units, tick: newest }, tick: shown }: MatchPicture, view: Rect): void {
    const tick = Math.floor(shown);
    const passed = tick - (this.heardTick ?? tick);
    this.heardTick = tick;
    if (passed <= 0) return;
    const { count, x, y, activity } = units;
    for (let i = 0; i < count; i++) {
      const since = ticksSinceBlow(units, i, tick, newest - tick);
      if (since >= 0 && since < passed && isNear(view, x[i], y[i], EARSHOT))
        this.note(STROKES[activity[i]], Math.round(x[i]));
    }
  }

  private note(voice: VoiceName, x: number): void {
    const source = this.sources.get(voice) ?? { count: 0, x: 0 };
    source.count++;
    source.x += x;
    this.sources.set(voice, source);
  }
}

/** What the player is told wherever it happens. */
function newsOf(event: MatchEvent, player: number): VoiceName | undefined {
  if (event.type === 'attacked') return 'alarm';
  if (event.type === 'made') return event.product in UNIT ? 'trained' : 'improved';
  if (event.type === 'built' && event.player === player && event.kind !== 'wall') return 'built';
  return undefined;
}

/** What is heard only from nearby. */
function voiceOf(event: MatchEvent): VoiceName | undefined {
  if (event.type === 'shot') return event.weapon === 'arrow' ? 'bow' : 'hurl';
  if (event.type === 'landed') return event.weapon;
  if (event.type === 'died') return UNIT[event.kind].weapon.type === 'stone' ? 'collapse' : 'death';
  if (event.type === 'razed' || event.type === 'mined-out') return 'collapse';
  return event.type === 'felled' ? 'timber' : undefined;
}
