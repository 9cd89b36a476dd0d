import { Copy, Send } from 'lucide-preact';
import { encode } from 'uqr';
import { copyText } from '../app/files';
import { Button, Caution } from '../ui';
import { words } from '../words';

const text = words.friend;

export const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export const wholeLink = (fragment: string): string =>
  `${location.origin}${location.pathname}${fragment}`;

function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { border: 4 });
  const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  // A camera needs black on white, in every theme.
  return (
    <svg class="qr-code" role="img" aria-label={text.qrCode} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={cells.join('')} fill="#000" />
    </svg>
  );
}

/** Hands the link to a messenger where the device can, and otherwise to the clipboard. */
export function SendButton({ link, onSent }: { link: string; onSent?: () => void }) {
  const canShare = 'share' in navigator;
  const send = () => (canShare ? navigator.share({ url: link }) : copyText(link, text.copied));
  return (
    <Button
      kind="primary"
      icon={canShare ? Send : Copy}
      label={canShare ? text.share : text.copy}
      // Sharing is refused when the person changes their mind.
      onClick={() => send().then(onSent, () => {})}
    />
  );
}

export function Invitation(props: { link: string; hasButton: boolean; hasCode: boolean }) {
  const { link, hasButton, hasCode } = props;
  return (
    <div class="stack">
      <div class="friend-link">
        <input
          class="input"
          readOnly
          aria-label={text.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {hasButton && <SendButton link={link} />}
      </div>
      {hasCode && <QrCode link={link} />}
      {isLoopback && <Caution text={text.thisComputerOnly} />}
    </div>
  );
}
