import type Phaser from 'phaser';
import searchSource from '../../../assets/terrain/search.frag?raw';
import tableSource from '../../../assets/terrain/table.frag?raw';
import type { TableView } from '../../host/lab/survey.ts';
import type { Tape } from '../../host/lab/tape.ts';
import type { Rect } from '../../nav/index.ts';
import type { Camera, Size } from '../camera.ts';
import { pixelOf } from '../map-image.ts';
import { HexStringToColor } from '../phaser.ts';
import { windowFor } from '../terrain-field.ts';
import { uploadTexels } from '../texels.ts';
import { SEARCH_COLOURS, TABLE_COLOURS } from './legend.ts';

/** A shader quad over the map, with some words of data for each cell in its texture. */
class CellSheet {
  protected readonly quad: Phaser.GameObjects.Shader;
  private readonly key: string;
  private readonly textures: string[];
  private held: { words: Uint32Array; area: Rect } | undefined;

  /** `key` names its texture, and `others` are further textures for the shader. */
  constructor(
    scene: Phaser.Scene,
    key: string,
    config: Phaser.Types.GameObjects.Shader.ShaderQuadConfig,
    others: string[] = [],
  ) {
    this.key = key;
    this.textures = [key, ...others];
    this.quad = scene.add.shader(config).setOrigin(0).setVisible(false);
  }

  hide(): void {
    this.quad.setVisible(false);
  }

  protected show(words: Uint32Array, map: Size, { view, scale }: Camera): void {
    const kept = this.held?.words === words ? this.held.area : undefined;
    const area = windowFor(map, view, kept);
    if (area !== kept) this.upload(words, map, area);
    const [x, y] = [Math.max(view.x, area.x), Math.max(view.y, area.y)];
    const width = Math.min(view.x + view.width, area.x + area.width) - x;
    const height = Math.min(view.y + view.height, area.y + area.height) - y;
    this.quad.setVisible(true).setPosition(x, y).setSize(width, height);
    this.quad.setUniform('uView', [x - area.x, y - area.y, width, height]);
    this.quad.setUniform('uSheetSize', [area.width, area.height]);
    this.quad.setUniform('uPixel', 1 / scale);
  }

  private upload(words: Uint32Array, map: Size, area: Rect): void {
    const each = words.length / (map.width * map.height);
    const width = area.width * each;
    let texels = words.subarray(area.y * width, (area.y + area.height) * width);
    if (area.width < map.width) {
      texels = new Uint32Array(width * area.height);
      for (let row = 0; row < area.height; row++) {
        const first = ((area.y + row) * map.width + area.x) * each;
        texels.set(words.subarray(first, first + width), row * width);
      }
    }
    uploadTexels(this.quad.scene, this.key, bytesOf(texels), { width, height: area.height }, 'exact');
    this.quad.setTextures(this.textures);
    this.held = { words, area };
  }
}

function bytesOf({ buffer, byteOffset, byteLength }: Uint32Array): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}

function channelsOf(colour: string): number[] {
  const { redGL, greenGL, blueGL } = HexStringToColor(colour);
  return [redGL, greenGL, blueGL];
}

/** The open, closed and scanned cells of one pane, and the lines of the grid. */
export class SearchSheet extends CellSheet {
  constructor(scene: Phaser.Scene, pane: number) {
    const initialUniforms = {
      uCells: 0,
      uOpen: channelsOf(SEARCH_COLOURS.open),
      uClosed: channelsOf(SEARCH_COLOURS.closed),
    };
    super(scene, `search ${pane}`, { name: 'search', fragmentSource: searchSource, initialUniforms });
  }

  /** `strength` is from 0 to 1. */
  draw({ marks, closed }: Tape, step: number, strength: number, map: Size, camera: Camera): void {
    this.show(marks, map, camera);
    this.quad.setUniform('uStep', Math.min(step, closed.length));
    this.quad.setUniform('uStrength', strength);
  }
}

/** The chosen overlay, in every pane. */
export class TableSheet extends CellSheet {
  private coloured: TableView['name'] | undefined;

  constructor(scene: Phaser.Scene) {
    const config = { name: 'table', fragmentSource: tableSource, initialUniforms: { uCells: 0, uColours: 1 } };
    super(scene, 'table', config, ['table colours']);
  }

  draw({ name, values }: TableView, map: Size, camera: Camera): void {
    const colours = TABLE_COLOURS[name];
    if (name !== this.coloured) {
      const texels = bytesOf(Uint32Array.from(colours, pixelOf));
      uploadTexels(this.quad.scene, 'table colours', texels, { width: colours.length, height: 1 }, 'exact');
      this.coloured = name;
    }
    this.show(values, map, camera);
    this.quad.setUniform('uCount', colours.length);
  }
}
