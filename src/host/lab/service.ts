import { transfer } from 'comlink';
import type { SkirmishMap } from '../../sim/maps/skirmish-map.ts';
import type { Answer } from './answer.ts';
import type { LabScene, OverlayName, Question } from './scene.ts';
import { decodeScene, encodeScene, formatScene, readScene, sceneOn } from './scene-file.ts';
import type { TableView } from './survey.ts';
import { type Changes, Workbench } from './workbench.ts';

export interface LabRequest {
  /** A whole map, or how the last one has changed. */
  ground: SkirmishMap | Changes;
  question: Question;
  /** The table to read out; `none` where the page's copy still holds. */
  overlay: OverlayName;
  isSettled: boolean;
}

export interface LabReply {
  answers: Answer[];
  table: TableView | undefined;
}

/** What the lab asks of its worker. */
export class LabService {
  private bench!: Workbench;

  readScene(text: string, name: string): LabScene {
    return readScene(text, name);
  }

  decodeScene(code: string): LabScene {
    return decodeScene(code);
  }

  sceneOn(map: SkirmishMap): LabScene {
    return sceneOn(map);
  }

  /** The first request must bring a whole map. */
  ask({ ground, question, overlay, isSettled }: LabRequest): LabReply {
    if ('grid' in ground) this.bench = new Workbench(ground);
    else this.bench.apply(ground);
    const answers = this.bench.answer(question, isSettled);
    const table = overlay === 'none' ? undefined : this.bench.viewTable(overlay, question.radius);
    const arrays = [...answers.flatMap(({ tape }) => Object.values(tape)), table?.values, table?.distances];
    return transfer(
      { answers, table },
      arrays.flatMap((array) => (array ? [array.buffer] : [])),
    );
  }

  /** On the map of the last request, as is `formatScene`. */
  encodeScene(scene: Omit<LabScene, 'map'>): string | undefined {
    return encodeScene({ ...scene, map: this.bench.map });
  }

  formatScene(scene: Omit<LabScene, 'map'>): string {
    return formatScene({ ...scene, map: this.bench.map });
  }
}
