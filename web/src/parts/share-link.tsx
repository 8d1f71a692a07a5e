/** A link that can be copied, shared, or scanned as a QR code. */
import { useId, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { linkTo } from '../state/routes.js';

const isOnlyLocal = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** Over plain HTTP there is no clipboard API, but the older command still copies a selection. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  input.focus();
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return document.execCommand('copy');
  }
}

export function ShareLink({ label, path, hasQrCode }: { label: string; path: string; hasQrCode?: boolean }) {
  const url = linkTo(path);
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy() {
    const isCopied = input.current !== null && (await copyFrom(input.current));
    setOutcome(isCopied ? 'Copied.' : 'The link is selected. Copy it from there.');
  }
  // Closing the share sheet rejects, which is not an error.
  const share = () => navigator.share({ url }).catch(() => {});

  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class="joined">
        <input id={id} ref={input} readOnly value={url} onFocus={(event) => event.currentTarget.select()} />
        <button type="button" class={hasQrCode ? 'primary' : undefined} onClick={copy}>
          Copy
        </button>
        {'share' in navigator && (
          <button type="button" onClick={share}>
            Share
          </button>
        )}
      </div>
      <small role="status">{outcome}</small>
      {hasQrCode && !isOnlyLocal && <QrCode text={url} />}
      {hasQrCode && isOnlyLocal && (
        <small>
          This address works only on this computer. For other devices, start Turnkeep with <code>HOST=0.0.0.0</code> and
          open it by this computer’s network address.
        </small>
      )}
    </div>
  );
}
