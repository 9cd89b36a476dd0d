import { href } from '../app/router';
import { Button, Caution, Page } from '../ui';
import { words } from '../words';

/** Why a link leads to no game. */
export function DeadEnd({ why, onRetry }: { why: string; onRetry?: (() => void) | undefined }) {
  return (
    <div class="friend-column">
      <Page title={words.friend.title}>
        <Caution text={why} />
        <div class="row">
          {onRetry && <Button kind="primary" label={words.play.askAgain} onClick={onRetry} />}
          <Button label={words.keys.newGame} href={href('friend')} />
        </div>
      </Page>
    </div>
  );
}
