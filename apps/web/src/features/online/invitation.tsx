import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { link } from '../../base/router.ts';
import { fetchJson } from '../../base/server.ts';
import { IconButton } from '../../base/ui/button.tsx';
import { copyText } from '../../base/ui/clipboard.ts';
import { Drawing } from '../../game/drawing.tsx';
import { t } from './messages.ts';

/** A link to `localhost` is of no use to a friend, so the server is asked for its address on the LAN. */
function usePageAddress(): string {
  const [address, setAddress] = useState(location.origin + location.pathname);
  useEffect(() => {
    fetchJson<{ addresses: string[] }>('server').then(
      (body) => body?.addresses[0] && setAddress(`${body.addresses[0]}/`),
      () => {},
    );
  }, []);
  return address;
}

export function Invitation({ code }: { code: string }): VNode {
  const url = usePageAddress() + link(`room/${code}`);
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
