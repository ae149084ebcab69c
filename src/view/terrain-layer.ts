import type Phaser from 'phaser';
import fragmentSource from '../../assets/terrain/terrain.frag?raw';
import type { GridMap, Rect } from '../nav/index.ts';
import type { Size } from './camera.ts';
import { NOISE_SIDE, paintNoise } from './noise.ts';
import { RandomDataGenerator, RendererEvents, Shader } from './phaser.ts';
import { paintField, patchField, type TerrainField, windowFor } from './terrain-field.ts';
import { refreshRows, uploadTexels } from './texels.ts';

const COPY_SHADER: string = `
precision highp float;
uniform sampler2D uPicture;
varying vec2 outTexCoord;
void main() { gl_FragColor = texture2D(uPicture, outTexCoord); }`;

/**
 * The ground and the cliffs: one shader quad that fills the view, over a texture with a texel for each cell.
 * Its picture is kept while the camera rests, because it is most of the cost of a frame on a weak GPU.
 */
export class TerrainLayer {
  private readonly scene: Phaser.Scene;
  private readonly screen: Phaser.GameObjects.Shader;
  private painter: Phaser.GameObjects.Shader | undefined;
  private painted: { map: GridMap; area: Rect; field: TerrainField } | undefined;
  /** The view in the kept picture, as text that is easy to compare. */
  private keptView: string | undefined;

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
    const random = new RandomDataGenerator(['marchland']);
    const noise = paintNoise(() => random.frac());
    uploadTexels(scene, 'noise', noise, { width: NOISE_SIDE, height: NOISE_SIDE }, 'tiling');
    const config = { name: 'copy', fragmentSource: COPY_SHADER, initialUniforms: { uPicture: 0 } };
    this.screen = scene.add.shader(config).setOrigin(0).setVisible(false);
    scene.renderer.on(RendererEvents.RESTORE_WEBGL, () => {
      this.keptView = undefined;
    });
  }

  /** `pixels` is the size of the view in the drawing buffer, and `edits` are where the map has changed in place. */
  draw(map: GridMap, view: Rect, pixels: Size, edits: readonly Rect[]): void {
    const field = this.fieldFor(map, view, edits);
    const painter = this.painterFor(pixels);
    const wantedView = [...Object.values(view), pixels.width, pixels.height].join();
    if (wantedView === this.keptView) return;
    this.keptView = wantedView;
    // Counted from the field's corner, because far out on a long map a float has too few digits left for a pixel.
    painter.setUniform('uView', [view.x - field.x, view.y - field.y, view.width, view.height]);
    painter.setUniform('uFieldRect', [field.x, field.y, field.width, field.height]);
    painter.setUniform('uMapSize', [map.width, map.height]);
    painter.setUniform('uPixel', view.width / pixels.width);
    painter.setTextures(['field', 'noise']).renderImmediate();
    this.screen.setVisible(true).setPosition(view.x, view.y).setSize(view.width, view.height);
  }

  private painterFor({ width, height }: Size): Phaser.GameObjects.Shader {
    if (this.painter) return this.painter.setSize(width, height);
    const config = { name: 'terrain', fragmentSource, initialUniforms: { uField: 0, uNoise: 1 } };
    this.painter = new Shader(this.scene, config, 0, 0, width, height, ['field', 'noise']);
    this.painter.setRenderToTexture('terrain');
    this.screen.setTextures(['terrain']);
    return this.painter;
  }

  private fieldFor(map: GridMap, view: Rect, edits: readonly Rect[]): Rect {
    const held = this.painted?.map.blocked === map.blocked ? this.painted : undefined;
    const area = windowFor(map, view, held?.area);
    if (area === held?.area) {
      for (const edit of edits) {
        const { top, bottom } = patchField(held.field, map, edit);
        refreshRows(this.scene, 'field', top, bottom);
        this.keptView = undefined;
      }
      return held.field;
    }
    const field = paintField(map, area);
    uploadTexels(this.scene, 'field', field.texels, field);
    this.keptView = undefined;
    this.painted = { map, area, field };
    return field;
  }
}
