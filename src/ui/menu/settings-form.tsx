import type { JSX } from 'preact';
import { SCROLL_SPEEDS, type Settings, settings } from '../../view/settings.ts';
import { ChoiceField, SliderField } from './fields.tsx';
import { KeySettings } from './key-settings.tsx';

const ON_OFF: readonly [boolean, string][] = [
  [true, 'On'],
  [false, 'Off'],
];

function bound<Name extends keyof Settings>(
  name: Name,
): { value: Settings[Name]; choose(value: Settings[Name]): void } {
  return { value: settings.value[name], choose: (value) => settings.change({ [name]: value }) };
}

export function SettingsForm(): JSX.Element {
  const { volume, scrollSpeed } = settings.value;
  return (
    <div class="settings">
      <section class="form" aria-label="General">
        <h2>Sound and display</h2>
        <SliderField
          label="Volume"
          min={0}
          max={1}
          step={0.05}
          text={`${Math.round(volume * 100)}%`}
          {...bound('volume')}
        />
        <ChoiceField
          label="Health bars"
          options={[
            ['hurt', 'When hurt'],
            ['always', 'Always'],
          ]}
          {...bound('healthBars')}
        />
        <ChoiceField label="Hints" options={ON_OFF} {...bound('hints')} />
        <h2>Camera</h2>
        <SliderField
          label="Scroll speed"
          min={SCROLL_SPEEDS.least}
          max={SCROLL_SPEEDS.most}
          step={0.25}
          text={`${scrollSpeed}×`}
          {...bound('scrollSpeed')}
        />
        <ChoiceField
          label="Edge scrolling"
          options={[
            ['always', 'Always'],
            ['full-screen', 'Full screen'],
            ['never', 'Never'],
          ]}
          {...bound('edgeScroll')}
        />
        <ChoiceField
          label="Wheel"
          options={[
            ['auto', 'Automatic'],
            ['zoom', 'Zooms'],
            ['pan', 'Pans'],
          ]}
          {...bound('wheel')}
        />
        <small>Automatic zooms with a mouse wheel and pans with a trackpad. A pinch always zooms.</small>
        <ChoiceField label="Cursor lock" options={ON_OFF} {...bound('lockCursor')} />
        <small>In full screen, it keeps the cursor from leaving for another monitor.</small>
      </section>
      <KeySettings />
    </div>
  );
}
