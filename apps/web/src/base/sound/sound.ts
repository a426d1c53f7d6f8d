import { settings } from '../preferences/settings.ts';
import { Speaker } from './speaker.ts';
import type { SoundName } from './synth.ts';

export const speaker = new Speaker(
  () => new AudioContext(),
  () => performance.now(),
);

/** Plays a sound unless the user switched sound off. */
export function playSound(name: SoundName): void {
  const { sound, volume } = settings.peek();
  if (sound) void speaker.play(name, volume);
}

/** A finger going down does not count as a gesture; only its lifting does. */
function isActivation(event: Event): boolean {
  if (!event.isTrusted) return false;
  if (event instanceof KeyboardEvent) return event.key !== 'Escape';
  return event.type !== 'pointerdown' || (event as PointerEvent).pointerType === 'mouse';
}

export function unlockSoundOnGestures(): void {
  const unlock = (event: Event): void => {
    if (isActivation(event)) speaker.unlock();
  };
  // Capturing, so that the context is there when the same gesture goes on to make a move.
  for (const type of ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']) {
    addEventListener(type, unlock, { capture: true, passive: true });
  }
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void speaker.resume();
  });
}
