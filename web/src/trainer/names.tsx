// Which of the library's games are the user's own.
import { useState } from 'preact/hooks';
import { notify, report } from '../app/announce';
import { host, useLatestAnswer } from '../app/host';
import { href } from '../app/router';
import { libraryChanged, libraryRevision } from '../library/store';
import { Button, Card, TextField } from '../ui';
import { words } from '../words';
import { reviewing } from './reviewing';

const text = words.myGames;
const gamesSampled = 50;

async function saveNames(names: string[]): Promise<void> {
  await host.request('trainer.names', { names });
  libraryChanged();
  if (names.length > 0) notify(text.namesSaved);
}

export function ReviewProgress() {
  if (!reviewing.value) return null;
  const { done, all } = reviewing.value;
  return (
    <label class="row small soft figures">
      <progress value={done} max={all} />
      {text.reviewing(done, all)}
    </label>
  );
}

/** Offers the name that most of the last games have. */
export function NameOffer({ imported }: { imported: number }) {
  const { answer } = useLatestAnswer('trainer.names', { imported }, libraryRevision.value);
  const [declined, setDeclined] = useState<string>();
  if (!answer?.likely || answer.likely === declined) return null;
  const { names, likely } = answer;
  return (
    <div class="card row spread">
      <p>{text.areYou(likely)}</p>
      <div class="row">
        <Button
          kind="primary"
          label={text.yes}
          onClick={() => saveNames([...names, likely]).catch(report)}
        />
        <Button kind="quiet" label={text.no} onClick={() => setDeclined(likely)} />
      </div>
    </div>
  );
}

const useNames = () => useLatestAnswer('trainer.names', {}, libraryRevision.value).answer?.names;

/** For someone who imported their games earlier, and has given no name yet. */
export function FirstNameOffer() {
  return useNames()?.length === 0 ? <NameOffer imported={gamesSampled} /> : null;
}

export function OwnNames() {
  const names = useNames();
  const [typed, setTyped] = useState<string>();
  if (!names) return null;
  const save = async () => {
    const lines = (typed ?? '').split('\n').map((line) => line.trim());
    await saveNames(lines.filter((line) => line));
    setTyped(undefined);
  };
  return (
    <Card title={text.title}>
      <TextField
        label={text.names}
        note={text.namesNote}
        rows={2}
        value={typed ?? names.join('\n')}
        onChange={setTyped}
      />
      <div class="row">
        <Button
          label={text.save}
          disabled={typed === undefined}
          onClick={() => save().catch(report)}
        />
        <Button kind="quiet" label={text.import} href={href('library')} />
      </div>
    </Card>
  );
}
