import type Phaser from 'phaser';
import type { GridMap, Rect } from '../nav/index.ts';
import type { Camera, Size } from './camera.ts';
import { KeyControls, type KeyMap } from './key-controls.ts';
import { Minimap } from './minimap.ts';
import { Overlay } from './overlay.ts';
import { Game, GameEvents, Scene, WEBGL } from './phaser.ts';
import { watchPixelSize } from './pixel-size.ts';
import { type Gestures, PointerControls } from './pointer-controls.ts';
import { settings } from './settings.ts';
import { TerrainLayer } from './terrain-layer.ts';

/** In CSS pixels. */
const PAN_A_MS: number = 1.1;
const ZOOM_A_MS: number = 0.002;
/** A stall must not fling the camera across the map. */
const MAX_STEER_MS: number = 100;

export interface StageElements {
  world: HTMLElement;
  minimap: HTMLElement;
}

export interface Stage {
  scene: Phaser.Scene;
  pointer: PointerControls;
  overlay: Overlay;
  minimap: Minimap;
  /** Whatever `make` adds to the scene shows in that pane alone. */
  inPane<Layer>(index: number, make: () => Layer): Layer;
}

/** What one screen puts on the stage. The stage itself moves the camera and draws the terrain. */
export interface Show {
  camera: Camera;
  gestures: Gestures;
  keyMap: KeyMap;
  /** Called before each picture. Returns the ground to draw, if there is any yet. */
  update(elapsedMs: number): GridMap | undefined;
  /** Hands over the areas of the ground that have changed in place since the last call. */
  takeEdits?(): readonly Rect[];
  /** Adds its layers above the terrain, and returns what draws them. */
  setUp(stage: Stage): (elapsedMs: number) => void;
}

/** Draws a show and listens to the mouse and the keys, until `lifetime` ends. */
export function startStage(show: Show, elements: StageElements, lifetime: AbortSignal): void {
  if (lifetime.aborted) return;
  const game = new Game({
    type: WEBGL,
    parent: elements.world,
    backgroundColor: '#0c1011',
    banner: false,
    autoFocus: false,
    // The controls listen to the DOM, which works in CSS pixels whatever the size of the drawing buffer.
    input: { keyboard: false, mouse: false, touch: false, gamepad: false },
    scale: { width: 16, height: 16, expandParent: false },
    render: { antialiasGL: false, mipmapFilter: 'LINEAR_MIPMAP_LINEAR', powerPreference: 'high-performance' },
    scene: new WorldScene(show, elements, lifetime),
  });
  lifetime.addEventListener('abort', () => {
    const { gl } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    // A page may have only a few contexts, and Phaser leaves its own to the garbage collector.
    game.events.once(GameEvents.DESTROY, () =>
      queueMicrotask(() => gl.getExtension('WEBGL_lose_context')?.loseContext()),
    );
    game.destroy(true);
  });
}

class WorldScene extends Scene {
  private readonly show: Show;
  private readonly elements: StageElements;
  private readonly lifetime: AbortSignal;
  private terrain!: TerrainLayer;
  private pointer!: PointerControls;
  private minimap!: Minimap;
  private keys!: KeyControls;
  private draw!: (elapsedMs: number) => void;

  constructor(show: Show, elements: StageElements, lifetime: AbortSignal) {
    super('world');
    this.show = show;
    this.elements = elements;
    this.lifetime = lifetime;
  }

  create(): void {
    const { show, elements, lifetime } = this;
    const { camera, gestures } = show;
    if (lifetime.aborted) return;
    this.terrain = new TerrainLayer(this);
    this.pointer = new PointerControls(gestures, camera, elements.world, lifetime);
    this.keys = new KeyControls(show.keyMap, lifetime);
    const overlay = new Overlay(camera, elements.world);
    const minimap = new Minimap(gestures, camera, elements.minimap, lifetime);
    this.minimap = minimap;
    this.draw = show.setUp({ scene: this, pointer: this.pointer, overlay, minimap, inPane: this.inPane.bind(this) });
    watchPixelSize(elements.world, lifetime, (css, device) => {
      camera.resize(css);
      this.scale.resize(device.width, device.height);
      overlay.resize(device);
      minimap.resize();
      elements.world.dataset.ready = 'true';
    });
  }

  override update(): void {
    if (this.lifetime.aborted) return;
    // Phaser's own delta is smoothed and capped, which would make units lag on a slow machine.
    const elapsedMs = this.game.loop.rawDelta;
    const map = this.show.update(elapsedMs);
    this.steerCamera(Math.min(elapsedMs, MAX_STEER_MS));
    if (!map) return;

    const edits = this.show.takeEdits?.() ?? [];
    this.terrain.draw(map, this.show.camera.view, this.aimCameras(), edits);
    if (edits.length > 0) this.minimap.repaintTerrain();
    this.draw(elapsedMs);
  }

  /** Returns the size of a pane in the drawing buffer. */
  private aimCameras(): Size {
    const { view, viewport, stage, panes } = this.show.camera;
    const [across, down] = [this.scale.width / stage.width, this.scale.height / stage.height];
    const [width, height] = [Math.round(viewport.width * across), Math.round(viewport.height * down)];
    this.cameras.cameras.forEach((lens, i) => {
      lens.setVisible(i < panes.length);
      if (!lens.visible) return;
      lens.setOrigin(0, 0).setViewport(Math.round(panes[i].x * across), Math.round(panes[i].y * down), width, height);
      lens.setZoom(width / view.width, height / view.height).setScroll(view.x, view.y);
    });
    return { width, height };
  }

  private inPane<Layer>(index: number, make: () => Layer): Layer {
    const { cameras, children } = this;
    while (cameras.cameras.length <= index) cameras.add();
    const before = children.length;
    const layer = make();
    for (const child of children.list.slice(before)) child.cameraFilter = ~cameras.cameras[index].id;
    return layer;
  }

  private steerCamera(elapsedMs: number): void {
    const { camera } = this.show;
    const { pan, zoom } = this.keys;
    const { edgePush } = this.pointer;
    const pixels = PAN_A_MS * elapsedMs * settings.value.scrollSpeed * camera.magnification;
    camera.panBy((pan.x || edgePush.x) * pixels, (pan.y || edgePush.y) * pixels);
    if (zoom !== 0) camera.zoomAt(camera.toScreen(camera), Math.exp(zoom * ZOOM_A_MS * elapsedMs));
  }
}
