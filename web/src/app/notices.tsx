import { X } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { Button } from '../ui';
import { words } from '../words';
import { announce, notice, notify, spoken } from './announce';
import { host, hostStatus } from './host';

const readingMilliseconds = (text: string) => 3000 + 60 * text.length;

export function dismissNotice(): void {
  notice.value = null;
}

/** A failure, a warning or an offer stays until it is closed; anything else goes once it can have been read. */
function Notice() {
  const shown = notice.value;
  useEffect(() => {
    if (!shown || (shown.tone ?? 'plain') !== 'plain' || shown.action) return;
    const timer = setTimeout(dismissNotice, readingMilliseconds(shown.text));
    return () => clearTimeout(timer);
  }, [shown]);
  if (!shown) return null;

  const act = () => {
    dismissNotice();
    shown.action?.run();
  };
  return (
    <div class={`notice ${shown.tone ?? 'plain'}`}>
      <p>{shown.text}</p>
      {shown.action && <Button label={shown.action.label} onClick={act} />}
      <Button kind="quiet" iconOnly icon={X} label={words.app.close} onClick={dismissNotice} />
    </div>
  );
}

function HostTrouble() {
  const { connection, updateReady } = hostStatus.value;
  const troubles = { ...words.app.trouble, reconnecting: words.app.reconnecting[host.kind] };
  const trouble = connection === 'connecting' || connection === 'ready' ? '' : troubles[connection];
  useEffect(() => {
    if (trouble) announce(trouble);
  }, [trouble]);
  useEffect(() => {
    const action = { label: words.app.reload, run: () => host.applyUpdate() };
    if (updateReady) notify(words.app.updateReady, { action });
  }, [updateReady]);
  return trouble ? (
    <div class="notice bad">
      <p>{trouble}</p>
    </div>
  ) : null;
}

/** Once something waits for it. The board and the lessons do not. */
function EngineDownload() {
  const { download, hasSearched, newlyKept } = hostStatus.value;
  useEffect(() => {
    if (newlyKept && !notice.peek()) notify(words.app.worksOffline);
  }, [newlyKept]);
  if (!download || !hasSearched) return null;
  return (
    <div class={`notice download ${download.failing ? 'warn' : 'plain'}`}>
      <p>
        {download.failing ? words.app.engineFailing : words.app.fetchingEngine(download.percent)}
      </p>
    </div>
  );
}

export function Notices() {
  return (
    <footer class="notices">
      <HostTrouble />
      <EngineDownload />
      <Notice />
      <div class="visually-hidden" role="log" aria-live="polite">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </footer>
  );
}
