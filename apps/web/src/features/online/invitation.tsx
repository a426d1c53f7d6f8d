import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { link } from '../../base/router.ts';
import { useSharedAddress } from '../../base/server.ts';
import { IconButton } from '../../base/ui/button.tsx';
import { copyText } from '../../base/ui/clipboard.ts';
import { Drawing } from '../../game/drawing.tsx';
import { t } from './messages.ts';

export function Invitation({ code }: { code: string }): VNode {
  const url = useSharedAddress(link(`room/${code}`));
  const picture = useMemo(() => renderSVG(url, { border: 2 }), [url]);
  return (
    <div class="invitation">
      <Drawing svg={picture} alt={t('qrCode')} />
      <div>
        <strong class="room-code">{code}</strong>
        <p class="soft">{t('inviteText')}</p>
      </div>
      <div class="with-button">
        <input
          type="text"
          readOnly
          aria-label={t('link')}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <IconButton icon="copy" label={t('copyLink')} onClick={() => copyText(url)} />
      </div>
    </div>
  );
}
