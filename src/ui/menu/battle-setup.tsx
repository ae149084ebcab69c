import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { formatCount } from '../../view/wording.ts';
import { Button } from '../controls.tsx';
import { startMatch } from '../route.ts';
import { ARMY_SIZES, choices, DIFFICULTIES, freshSeed } from './choices.ts';
import { ChoiceField, SliderField } from './fields.tsx';
import { MenuPage } from './menu-page.tsx';

export function BattleSetup(): JSX.Element {
  const { armySize, battleAi } = choices.value;
  const start = (): void =>
    startMatch({ mode: 'battle', seed: freshSeed(), armySize, seats: [{ team: 0 }, { team: 1, ai: battleAi }] });
  return (
    <MenuPage title="Grand battle" footer={<Button label="Start" icon={Swords} look="primary" onClick={start} />}>
      <div class="form battle-setup">
        <p>
          Two equal armies face each other, with nothing to gather or build. Spearmen beat knights, knights beat archers
          and catapults, and archers beat spearmen. The last side standing wins.
        </p>
        <SliderField
          label="Units a side"
          min={ARMY_SIZES.least}
          max={ARMY_SIZES.most}
          step={ARMY_SIZES.least}
          value={armySize}
          text={formatCount(armySize)}
          choose={(size) => choices.change({ armySize: size })}
        />
        <ChoiceField
          label="Opponent"
          options={DIFFICULTIES}
          value={battleAi}
          choose={(ai) => choices.change({ battleAi: ai })}
        />
      </div>
    </MenuPage>
  );
}
