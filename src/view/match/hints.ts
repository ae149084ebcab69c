import { MINE_DIGGERS, UNITS } from '../../sim/rules/index.ts';
import type { ActionId } from './key-bindings.ts';
import type { Readout } from './readout.ts';

interface Hint {
  /** A name in braces stands for that action's key. */
  text: string;
  /** The button to draw the eye to. */
  button?: ActionId;
}

interface Step extends Hint {
  isDone(deeds: ReadonlySet<string>, readout: Readout): boolean;
}

const FIRST_ARMY: number = 10;

const ATTACK: Step = {
  text: 'Press {army} to select your army. Then press {attack} and click the question mark on the minimap. They fight whatever they meet.',
  button: 'attack',
  isDone: (deeds) => deeds.has('attack'),
};

const STEPS: Readonly<Record<'skirmish' | 'battle', readonly Step[]>> = {
  battle: [ATTACK],
  skirmish: [
    {
      text: `Drag a box round some workers, then right-click a gold mine. ${MINE_DIGGERS} can dig in each at once.`,
      isDone: (deeds, { gatherers }) => deeds.has('gather mine') || gatherers.gold > 0,
    },
    {
      text: 'Buildings take wood. Drag a box round a few workers, then right-click a tree.',
      isDone: (deeds) => deeds.has('gather tree') || deeds.has('rally tree'),
    },
    {
      text: 'Click your keep and press {worker} to train a worker. Keep them coming.',
      button: 'worker',
      isDone: (deeds) => deeds.has('train worker'),
    },
    {
      text: 'People need room. Select a worker, press {house} and click open ground to build a house.',
      button: 'house',
      isDone: (deeds) => deeds.has('build house'),
    },
    {
      text: 'Select a worker and press {barracks} to build a barracks.',
      button: 'barracks',
      isDone: (deeds) => deeds.has('build barracks'),
    },
    {
      text: 'When the barracks is finished, click it and train spearmen with {spearman} and archers with {archer}.',
      button: 'spearman',
      isDone: (deeds) => UNITS.some(({ name, works }) => !works && deeds.has(`train ${name}`)),
    },
    {
      text: `Raise about ${FIRST_ARMY} soldiers, with more houses as you need them. {idleWorker} finds workers with nothing to do.`,
      isDone: (_, { soldiers }) => soldiers >= FIRST_ARMY,
    },
    { ...ATTACK, text: `${ATTACK.text} Raze every building to win.` },
  ],
};

/** The first step that is still to do, with its number. There is none after the first attack. */
export function nextHint(
  mode: keyof typeof STEPS,
  deeds: ReadonlySet<string>,
  readout: Readout,
): (Hint & { step: number; steps: number }) | undefined {
  const steps = STEPS[mode];
  if (ATTACK.isDone(deeds, readout)) return undefined;
  const at = steps.findIndex(({ isDone }) => !isDone(deeds, readout));
  return { ...steps[at], step: at + 1, steps: steps.length };
}
