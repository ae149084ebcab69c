// The parts of Phaser that the game uses, taken from its sources: the whole is three times the size.
// A part that is imported for its effect registers itself with every scene. vite.config.ts sets the feature flags.
import 'phaser/src/events/EventEmitter.js';
import 'phaser/src/cameras/2d/CameraManager.js';
import 'phaser/src/gameobjects/DisplayList.js';
import 'phaser/src/gameobjects/GameObjectCreator.js';
import 'phaser/src/gameobjects/UpdateList.js';
import 'phaser/src/gameobjects/shader/ShaderFactory.js';
import 'phaser/src/gameobjects/spritegpulayer/SpriteGPULayerFactory.js';
import 'phaser/src/scene/ScenePlugin.js';
import 'phaser/src/time/Clock.js';
import type Phaser from 'phaser';
import constants from 'phaser/src/const.js';
import gameEvents from 'phaser/src/core/events/index.js';
import game from 'phaser/src/core/Game.js';
import hexStringToColor from 'phaser/src/display/color/HexStringToColor.js';
import shader from 'phaser/src/gameobjects/shader/Shader.js';
import randomDataGenerator from 'phaser/src/math/random-data-generator/RandomDataGenerator.js';
import rendererEvents from 'phaser/src/renderer/events/index.js';
import scene from 'phaser/src/scene/Scene.js';

export const { WEBGL } = constants as typeof Phaser;
export const Game = game as typeof Phaser.Game;
export const GameEvents = gameEvents as typeof Phaser.Core.Events;
export const HexStringToColor = hexStringToColor as typeof Phaser.Display.Color.HexStringToColor;
export const RandomDataGenerator = randomDataGenerator as typeof Phaser.Math.RandomDataGenerator;
export const RendererEvents = rendererEvents as typeof Phaser.Renderer.Events;
export const Scene = scene as typeof Phaser.Scene;
export const Shader = shader as typeof Phaser.GameObjects.Shader;
