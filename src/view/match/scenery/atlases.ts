import { paintPropAtlas, paintUnitAtlas } from '../../atlas.ts';
import { type Atlas, paintAtlas } from '../../atlas-painter.ts';
import type { SpriteBatch } from '../../sprite-batch.ts';

const EFFECTS = ['block', 'puff', 'chip', 'spark', 'flame', 'arrow', 'stone', 'crater', 'flag'] as const;
export type Effect = (typeof EFFECTS)[number];

export type Atlases = Record<'units' | 'props' | 'effects', Atlas>;

export async function paintAtlases(): Promise<Atlases> {
  const pictures = EFFECTS.map((name) => ({
    name,
    drawing: `effects/${name}`,
    pixels: 128,
    isPlain: name === 'block',
  }));
  const [units, props, effects] = await Promise.all([
    paintUnitAtlas(),
    paintPropAtlas(),
    paintAtlas('effects', pictures),
  ]);
  return { units, props, effects };
}

export function effectFrames(batch: SpriteBatch): Record<Effect, number> {
  return Object.fromEntries(EFFECTS.map((name) => [name, batch.frameOf(name)])) as Record<Effect, number>;
}
