import { paintPropAtlas } from '../atlas.ts';
import { DraftLayer } from '../draft/draft-layer.ts';
import type { MapImage } from '../map-image.ts';
import { markMap } from '../map-marks.ts';
import { type Stage, type StageElements, startStage } from '../stage.ts';
import type { Editor } from './editor.ts';
import { editorGestures, editorKeyMap } from './editor-input.ts';
import { drawEditorOverlay } from './editor-overlay.ts';

export async function stageEditor(editor: Editor, elements: StageElements, lifetime: AbortSignal): Promise<void> {
  const atlas = await paintPropAtlas();
  const { camera, desk } = editor;
  const setUp = (stage: Stage): ((elapsedMs: number) => void) => {
    const layer = new DraftLayer(stage.scene, atlas);
    return (elapsedMs) => {
      const [work, hand] = [desk.work.value, editor.hand.value];
      if (!work || !hand) return;
      const { map } = work.draft;
      const { at } = stage.pointer;
      const preview = at && hand.preview(at);
      layer.draw(map, stage.scene.time.now, preview?.placement?.refusal ? undefined : preview?.placement?.things);
      drawEditorOverlay(stage, camera, work, hand, preview);
      const paintGround = (image: MapImage): void => markMap(image, map, map.starts.length);
      stage.minimap.draw({ map: map.grid, groundVersion: [map], paintGround }, elapsedMs);
    };
  };
  const show = {
    camera,
    gestures: editorGestures(editor),
    keyMap: editorKeyMap(editor),
    update: () => editor.update(),
    takeEdits: () => desk.work.value?.takeEdits() ?? [],
    setUp,
  };
  startStage(show, elements, lifetime);
}
