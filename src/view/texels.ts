import type Phaser from 'phaser';
import type { Size } from './camera.ts';

/** Makes or replaces a texture of RGBA data. `textures.addUint8Array` would flip the rows and multiply by alpha. */
export function uploadTexels(
  { textures, renderer }: Phaser.Scene,
  key: string,
  texels: Uint8Array,
  { width, height }: Size,
  sampling: 'smooth' | 'tiling' | 'exact' = 'smooth',
): void {
  const webgl = renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const { NEAREST, LINEAR, LINEAR_MIPMAP_NEAREST, REPEAT, CLAMP_TO_EDGE, RGBA } = webgl.gl;
  const grow = sampling === 'exact' ? NEAREST : LINEAR;
  const [shrink, wrap] = sampling === 'tiling' ? [LINEAR_MIPMAP_NEAREST, REPEAT] : [grow, CLAMP_TO_EDGE];
  if (textures.exists(key)) textures.remove(key);
  textures.addGLTexture(
    key,
    webgl.createTexture2D(0, shrink, grow, wrap, wrap, RGBA, texels, width, height, false, false, false),
  );
}

/** Sends some rows of a texture again, after the texels that it was made from have changed. */
export function refreshRows({ textures, renderer }: Phaser.Scene, key: string, top: number, bottom: number): void {
  const { gl, glTextureUnits, glWrapper } = renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  const texture = textures.get(key).source[0].glTexture;
  if (!texture || bottom <= top) return;
  const rows = (texture.pixels as Uint8Array).subarray(top * texture.width * 4, bottom * texture.width * 4);
  glTextureUnits.bind(texture, 0);
  glWrapper.updateTexturing({ texturing: { flipY: false, premultiplyAlpha: false } });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, top, texture.width, bottom - top, gl.RGBA, gl.UNSIGNED_BYTE, rows);
}
