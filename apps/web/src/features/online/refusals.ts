import type { Refusal } from '@xq/protocol/client';
import { t } from './messages.ts';

/** In the user's language, but for faults that only a modified client can cause. */
export function refusalText({ code, reason, message }: Refusal): string {
  switch (code) {
    case 'room-not-found':
    case 'room-closed':
    case 'replaced':
    case 'rate-limited':
    case 'full':
    case 'no-offer':
    case 'unavailable':
    case 'internal':
      return t(code);
    case 'bad-message':
    case 'bad-settings':
      return message;
    default:
      return t(reason ?? 'not-allowed');
  }
}
