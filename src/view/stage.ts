import Phaser from 'phaser';
import { type Atlas, paintPropAtlas, paintUnitAtlas } from './atlas.ts';
import { KeyControls } from './key-controls.ts';
import { Minimap } from './minimap.ts';
import { Overlay } from './overlay.ts';
import { watchPixelSize } from './pixel-size.ts';
import { PointerControls } from './pointer-controls.ts';
import { PropLayer } from './prop-layer.ts';
import type { Sandbox } from './sandbox.ts';
import { TerrainLayer } from './terrain-layer.ts';
import { UnitLayer } from './unit-layer.ts';

/** In CSS pixels. */
const PAN_A_MS: number = 1.1;
const ZOOM_A_MS: number = 0.002;
/** A stall must not fling the camera across the map. */
const MAX_STEER_MS: number = 100;

export interface StageElements {
  world: HTMLElement;
  minimap: HTMLElement;
}

/** Starts drawing the sandbox and listening to the mouse and the keys. */
export async function startStage(sandbox: Sandbox, elements: StageElements): Promise<void> {
  const [units, props] = await Promise.all([paintUnitAtlas(), paintPropAtlas()]);
  new Phaser.Game({
    type: Phaser.WEBGL,
    parent: elements.world,
    backgroundColor: '#0c1011',
    banner: false,
    autoFocus: false,
    audio: { noAudio: true },
    // The controls listen to the DOM, which works in CSS pixels whatever the size of the drawing buffer.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scale: { mode: Phaser.Scale.NONE, width: 16, height: 16, expandParent: false },
    render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR', powerPreference: 'high-performance' },
    scene: new WorldScene(sandbox, elements, { units, props }),
  });
}

class WorldScene extends Phaser.Scene {
  private readonly sandbox: Sandbox;
  private readonly elements: StageElements;
  private readonly atlases: { units: Atlas; props: Atlas };
  private terrain!: TerrainLayer;
  private props!: PropLayer;
  private units!: UnitLayer;
  private overlay!: Overlay;
  private minimap!: Minimap;
  private pointer!: PointerControls;
  private keys!: KeyControls;

  constructor(sandbox: Sandbox, elements: StageElements, atlases: WorldScene['atlases']) {
    super('world');
    this.sandbox = sandbox;
    this.elements = elements;
    this.atlases = atlases;
  }

  create(): void {
    const { sandbox, elements, atlases } = this;
    this.terrain = new TerrainLayer(this);
    this.props = new PropLayer(this, atlases.props);
    this.units = new UnitLayer(this, atlases.units);
    this.overlay = new Overlay(sandbox, elements.world);
    this.minimap = new Minimap(sandbox, elements.minimap);
    this.pointer = new PointerControls(sandbox, elements.world);
    this.keys = new KeyControls(sandbox);
    this.cameras.main.setOrigin(0, 0);
    watchPixelSize(elements.world, (css, device) => {
      sandbox.camera.resize(css);
      this.scale.resize(device.width, device.height);
      this.overlay.resize(device);
      this.minimap.resize();
      elements.world.dataset.ready = 'true';
    });
  }

  override update(time: number): void {
    const { sandbox } = this;
    const { camera } = sandbox;
    // Phaser's own delta is smoothed and capped, which would make units lag on a slow machine.
    const elapsedMs = this.game.loop.rawDelta;
    sandbox.update(elapsedMs);
    this.steerCamera(Math.min(elapsedMs, MAX_STEER_MS));
    const game = sandbox.game.value;
    if (!game) return;

    const { view } = camera;
    const { plan } = this.pointer;
    this.cameras.main.setZoom(this.scale.width / view.width, this.scale.height / view.height).setScroll(view.x, view.y);
    this.terrain.draw(game.map, view, this.scale);
    this.props.draw(game, plan, time);
    this.units.draw(game.army, camera);
    this.overlay.draw(this.pointer, plan);
    this.minimap.draw(game, elapsedMs);
  }

  private steerCamera(elapsedMs: number): void {
    const { camera } = this.sandbox;
    const { pan, zoom } = this.keys;
    const { edgePush } = this.pointer;
    const pixels = PAN_A_MS * elapsedMs;
    camera.panBy((pan.x || edgePush.x) * pixels, (pan.y || edgePush.y) * pixels);
    if (zoom !== 0) camera.zoomAt(camera.toScreen(camera), Math.exp(zoom * ZOOM_A_MS * elapsedMs));
  }
}
