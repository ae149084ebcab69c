import type Phaser from 'phaser';
import { type Atlas, frameCorner } from './atlas.ts';

/** Where a member of a SpriteGPULayer keeps each value, in floats. The three after each are for Phaser's animation. */
const X: number = 0;
const Y: number = 4;
const ROTATION: number = 8;
const SCALE_X: number = 12;
const SCALE_Y: number = 16;
const ALPHA: number = 20;
const FRAME: number = 24;

/** Square sprites from one atlas in one draw call, listed afresh for each picture. */
export class SpriteBatch {
  private readonly layer: Phaser.GameObjects.SpriteGPULayer;
  private readonly frameSide: number;
  private readonly stride: number;
  private floats: Float32Array = new Float32Array(0);
  private count: number = 0;

  constructor(scene: Phaser.Scene, key: string, atlas: Atlas) {
    const texture = scene.textures.addCanvas(key, atlas.canvas);
    if (!texture) throw new Error(`the texture ${key} exists already`);
    atlas.names.forEach((name, index) => {
      texture.add(name, 0, ...frameCorner(atlas, index), atlas.frameSide, atlas.frameSide);
    });
    this.layer = scene.add.spriteGPULayer(texture, 1);
    this.frameSide = atlas.frameSide;
    this.stride = this.layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
    this.reserve(256);
  }

  frameOf(name: string): number {
    const frame = (this.layer.frameDataIndices as Record<string, number | undefined>)[name];
    if (frame === undefined) throw new Error(`there is no drawing named ${name}`);
    return frame;
  }

  /** `side` is in cells. Writes straight into the layer's buffer, which costs far less than a call to `patchMember`. */
  add(frame: number, x: number, y: number, side: number, rotation: number = 0, alpha: number = 1): void {
    if (this.count === this.layer.size) this.reserve(Math.ceil(this.count * 1.5));
    const { floats } = this;
    const at = this.count++ * this.stride;
    floats[at + X] = x;
    floats[at + Y] = y;
    floats[at + ROTATION] = rotation;
    floats[at + SCALE_X] = floats[at + SCALE_Y] = side / this.frameSide;
    floats[at + ALPHA] = alpha;
    floats[at + FRAME] = frame;
  }

  /** Shows what was added since the last call. */
  flush(): void {
    this.layer.memberCount = this.count;
    this.layer.setAllSegmentsNeedUpdate();
    this.count = 0;
  }

  private reserve(size: number): void {
    const { layer } = this;
    layer.resize(size);
    layer.memberCount = this.count;
    while (layer.memberCount < size) layer.addMember({});
    this.floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
  }
}
