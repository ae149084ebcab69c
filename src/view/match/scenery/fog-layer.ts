import type Phaser from 'phaser';
import fragmentSource from '../../../../assets/terrain/fog.frag?raw';
import type { Rect } from '../../../nav/index.ts';
import { FOG_CELL, type FogView, Sight } from '../../../sim/match/types.ts';
import { uploadTexels } from '../../texels.ts';

/** Sight changes a square at a time, which would flicker if it were shown at once. */
const CHANGE_MS: number = 260;

/** One shader quad over the view. It borrows the terrain's noise. */
export class FogLayer {
  private readonly quad: Phaser.GameObjects.Shader;
  private fog: FogView | undefined;
  private texels: Uint8Array = new Uint8Array(0);
  private change: number = 1;

  constructor(scene: Phaser.Scene) {
    const config = { name: 'fog', fragmentSource, initialUniforms: { uFog: 0, uNoise: 1 } };
    this.quad = scene.add.shader(config).setOrigin(0).setVisible(false);
  }

  draw(fog: FogView, { x, y, width, height }: Rect, elapsedMs: number): void {
    const { quad } = this;
    if (fog !== this.fog) this.accept(fog);
    this.change = Math.min(1, this.change + elapsedMs / CHANGE_MS);
    quad.setPosition(x, y).setSize(width, height);
    quad.setUniform('uView', [x / FOG_CELL, y / FOG_CELL, width / FOG_CELL, height / FOG_CELL]);
    quad.setUniform('uFogSize', [fog.width, fog.height]);
    quad.setUniform('uChange', this.change);
  }

  private accept(fog: FogView): void {
    const { sight } = fog;
    const isFirst = this.texels.length !== sight.length * 4;
    if (isFirst) this.texels = new Uint8Array(sight.length * 4);
    const { texels, change } = this;
    for (let square = 0, at = 0; square < sight.length; square++, at += 4) {
      texels[at] += (texels[at + 2] - texels[at]) * change;
      texels[at + 1] += (texels[at + 3] - texels[at + 1]) * change;
      texels[at + 2] = sight[square] === Sight.visible ? 255 : 0;
      texels[at + 3] = sight[square] === Sight.unexplored ? 0 : 255;
    }
    this.fog = fog;
    this.change = isFirst ? 1 : 0;
    uploadTexels(this.quad.scene, 'fog', texels, fog);
    this.quad.setTextures(['fog', 'noise']).setVisible(true);
  }
}
