import type Phaser from 'phaser';
import { type Atlas, type Frame, KEY_COLOUR } from './atlas-painter.ts';

/** Where a member of a SpriteGPULayer keeps each value, in words. The gaps are for Phaser's animation. */
const X: number = 0;
const Y: number = 4;
const ROTATION: number = 8;
const SCALE_X: number = 12;
const SCALE_Y: number = 16;
const ALPHA: number = 20;
const FRAME: number = 24;
const CORNER_TINTS: number = 32;
const ORIGIN: number = 36;
const TINT_MODE: number = 38;

/**
 * Takes the place of Phaser's tinting. `key` is how much of the key colour a texel holds. It is linear, and about nought
 * for greys, browns and greens, so it stays right where mipmaps have blended them. The tint mode carries the light.
 */
const RECOLOUR: Phaser.Types.Renderer.WebGL.ShaderAdditionConfig = {
  name: 'Recolour',
  additions: {
    fragmentProcess: `
      float key = max((fragColor.r + fragColor.b) * 0.5 - fragColor.g, 0.0);
      vec3 colour = fragColor.rgb + key * (outTint.bgr - vec3(1.0, 0.0, 1.0));
      float light = outTintEffect.a / 255.0;
      vec3 towards = vec3(light > 0.0 ? fragColor.a : dot(colour, vec3(0.16)));
      fragColor = vec4(mix(colour, towards, abs(light) * fragColor.a * fragColor.a), fragColor.a) * outTint.a;`,
  },
};

/** Sprites from one atlas in one draw call, listed afresh for each picture. Each batch lies above those made before. */
export class SpriteBatch {
  private readonly layer: Phaser.GameObjects.SpriteGPULayer;
  /** By the layer's own numbers. */
  private readonly frames: Frame[] = [];
  private readonly stride: number;
  private floats: Float32Array = new Float32Array(0);
  private words: Int32Array = new Int32Array(0);
  private count: number = 0;
  /** Where the sprite that was added last begins. */
  private last: number = 0;

  constructor(scene: Phaser.Scene, { key, canvas, frames }: Atlas) {
    if (!scene.textures.exists(key)) {
      // `addCanvas` would keep a second copy of every pixel.
      const texture = scene.textures.addImage(key, canvas as unknown as HTMLImageElement);
      for (const { name, x, y, pixels } of frames) texture?.add(name, 0, x, y, pixels, pixels);
    }
    this.layer = scene.add.spriteGPULayer(key, 1);
    this.layer.submitterNode.programManager.replaceAddition('Tint', RECOLOUR);
    for (const frame of frames) this.frames[this.frameOf(frame.name)] = frame;
    this.stride = this.layer.getDataByteSize() / Float32Array.BYTES_PER_ELEMENT;
    this.reserve(256);
  }

  frameOf(name: string): number {
    const frame = (this.layer.frameDataIndices as Record<string, number | undefined>)[name];
    if (frame === undefined) throw new Error(`there is no drawing named ${name}`);
    return frame;
  }

  /**
   * `side` is in cells, and `colour` is 0xrrggbb. The methods below adjust the sprite. They are apart so that each is
   * small enough to be inlined, and all write straight into the layer's buffer, which costs far less than `patchMember`.
   */
  add(frame: number, x: number, y: number, side: number, colour: number = KEY_COLOUR): this {
    const at = this.begin(frame, colour);
    const { floats } = this;
    floats[at + X] = x;
    floats[at + Y] = y;
    floats[at + SCALE_X] = floats[at + SCALE_Y] = side * this.frames[frame].scale;
    return this;
  }

  turn(radians: number): this {
    this.floats[this.last + ROTATION] = radians;
    return this;
  }

  fade(alpha: number): this {
    this.floats[this.last + ALPHA] = alpha;
    return this;
  }

  /** From -1, a dark grey, to 1, white. */
  light(amount: number): this {
    this.floats[this.last + TINT_MODE] = amount;
    return this;
  }

  mirror(): this {
    this.floats[this.last + SCALE_X] *= -1;
    return this;
  }

  /** Multiplies its height. */
  stretch(factor: number): this {
    this.floats[this.last + SCALE_Y] *= factor;
    return this;
  }

  /** Shows what was added since the last call. */
  flush(): void {
    this.layer.memberCount = this.count;
    this.layer.setAllSegmentsNeedUpdate();
    this.count = 0;
  }

  private begin(frame: number, colour: number): number {
    if (this.count === this.layer.size) this.reserve(Math.ceil(this.count * 1.5));
    const { floats, words } = this;
    const at = this.count++ * this.stride;
    floats[at + FRAME] = frame;
    floats[at + ROTATION] = floats[at + TINT_MODE] = 0;
    floats[at + ALPHA] = 1;
    floats[at + ORIGIN] = this.frames[frame].originX;
    floats[at + ORIGIN + 1] = this.frames[frame].originY;
    for (let corner = 0; corner < 4; corner++) words[at + CORNER_TINTS + corner] = colour | (0xff << 24);
    this.last = at;
    return at;
  }

  private reserve(size: number): void {
    const { layer } = this;
    layer.resize(size);
    layer.memberCount = this.count;
    while (layer.memberCount < size) layer.addMember({});
    this.floats = layer.submitterNode.instanceBufferLayout.buffer.viewF32 as Float32Array;
    this.words = new Int32Array(this.floats.buffer);
  }
}
