import type { VNode } from 'preact';
import { paragraph } from '../../base/i18n/messages.ts';
import { settings } from '../../base/preferences/settings.ts';
import { speaker } from '../../base/sound/sound.ts';
import { Button } from '../../base/ui/button.tsx';
import { t } from './messages.ts';

/** The test must be heard even with the volume turned right down. */
const LEAST_TEST_VOLUME = 0.6;

export function SoundCheck(): VNode {
  const { sound, volume } = settings.value;
  const isOff = !sound || volume === 0;
  const state = isOff && speaker.state.value === 'running' ? 'off' : speaker.state.value;
  const test = (): void => {
    speaker.unlock();
    void speaker.play('capture', Math.max(LEAST_TEST_VOLUME, settings.peek().volume));
  };
  return (
    <div class="stack sound-check">
      <h3>
        {t('soundCheck')} <output data-state={state}>{t(state)}</output>
      </h3>
      <p class="soft">
        {isOff ? t('offAdvice') : paragraph(t(`${state}Advice`), t('deviceAdvice'))}
      </p>
      <Button icon="sound" onClick={test}>
        {t('testSound')}
      </Button>
    </div>
  );
}
