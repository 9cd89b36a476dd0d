// Who played a game, where and when, and the collections that it is in.
import { Tags } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { ApiError } from '../api/host';
import type { GameDetails } from '../api/messages';
import { report } from '../app/announce';
import { isEqual } from '../app/equal';
import { host } from '../app/host';
import { CollectionChooser } from '../library/collections';
import { endingOf } from '../library/games';
import { Button, Sheet, TextField } from '../ui';
import { sentence, words } from '../words';
import { changeDetails } from './notes';
import { hasUnsent } from './outbox';
import { type Study, wasPlayedHere } from './study';

const text = words.details;

type Field = keyof typeof text.fields & keyof GameDetails;

const fields = Object.keys(text.fields) as Field[];
const examples: Partial<Record<Field, string>> = text.examples;

function DetailsSheet({ study, onClose }: { study: Study; onClose: () => void }) {
  const { details, view } = study;
  // Only what is typed here, so that a field that another tab has changed is not put back.
  const [typed, setTyped] = useState<Partial<Record<Field, string>>>({});
  const [collections, setCollections] = useState<string[]>();
  const [fault, setFault] = useState<{ field: Field; cause: string }>();

  const save = async () => {
    const change: GameDetails = {};
    for (const field of fields)
      if (field in typed) change[field] = typed[field]?.trim() || undefined;
    if (change.result) change.ending = undefined;
    if (collections && !isEqual(collections, details.collections ?? []))
      change.collections = collections;
    // Writing the game out has the program check the details before they are on their way.
    const changed = { ...details, ...change };
    await host.request('game.write', { game: view.game, details: changed, format: 'sgf' });
    await changeDetails(change);
    onClose();
  };
  const explain = (error: unknown) => {
    const named = error instanceof ApiError ? error : undefined;
    const field = fields.find((each) => named?.field === `details.${each}`);
    if (named && field) setFault({ field, cause: sentence(named.message) });
    else report(error);
  };
  const onSubmit = (event: Event) => {
    event.preventDefault();
    save().catch(explain);
  };

  return (
    <Sheet title={text.title} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <div class="field-pair">
          {fields
            .filter((field) => field !== 'result' || !wasPlayedHere(study))
            .map((field) => (
              <TextField
                key={field}
                label={text.fields[field]}
                placeholder={examples[field]}
                fault={fault?.field === field ? fault.cause : undefined}
                value={typed[field] ?? details[field] ?? ''}
                onChange={(value) => setTyped({ ...typed, [field]: value })}
              />
            ))}
        </div>
        <CollectionChooser given={details.collections} onChange={setCollections} />
        <div class="sheet-foot">
          <Button submit kind="primary" label={text.save} />
        </div>
      </form>
    </Sheet>
  );
}

/** One line above the moves: what is known of the game, and whether the library has it. */
export function DetailsLine({ study }: { study: Study }) {
  const [editedKey, edit] = useState<string>();
  const { event, date, result, ending, collections = [] } = study.details;
  const facts = [ending ? endingOf(ending) : result, event, date, ...collections].filter(Boolean);
  const standing = hasUnsent(study) ? 'saving' : study.id === undefined ? 'outside' : 'saved';
  return (
    <div class="details-line">
      <p>
        {facts.length > 0 && <bdi>{facts.join(' · ')}</bdi>}
        <span class="soft">{text.standing[standing]}</span>
      </p>
      <Button kind="quiet" icon={Tags} label={text.title} onClick={() => edit(study.key)} />
      {editedKey === study.key && <DetailsSheet study={study} onClose={() => edit(undefined)} />}
    </div>
  );
}
