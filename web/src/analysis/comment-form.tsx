import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { MoveMark } from '../api/messages';
import { isEscape } from '../app/keys';
import { lineSoFar, movesOf, plyOf } from '../board';
import { Button, Choice, TextField } from '../ui';
import { words } from '../words';
import { type CommentField, markMove, writeComment } from './notes';
import type { Study } from './study';

const text = words.notes;

const markOptions = Object.entries(text.moveMarks).map(([value, { sign, name }]) => ({
  value: value as MoveMark,
  label: sign,
  name,
}));

function Comment({ study, field }: { study: Study; field: CommentField }) {
  const written = study.view.nodes[study.view.game.current]?.[field] ?? '';
  // The game has the text without the space that has just been typed, and may be some keys behind.
  const [draft, setDraft] = useState(written);
  const keysAhead = useRef(0);
  useLayoutEffect(() => {
    if (keysAhead.current === 0 && written !== draft.trim()) setDraft(written);
  }, [written]);
  const onChange = async (typed: string) => {
    setDraft(typed);
    keysAhead.current++;
    await writeComment(study, field, typed.trim());
    keysAhead.current--;
  };
  // Words before a move come from files. They can be changed here, but are not offered.
  const [isOffered] = useState(field === 'comment' || written !== '');
  if (!isOffered) return null;
  const played = movesOf(study.view)[plyOf(study.view) - 1];
  const label = text.fields[field](played && words.graph.move(played));
  return <TextField label={label} rows={2} value={draft} onChange={onChange} />;
}

/** It follows the moves while it is open, and what is typed is saved as it is typed. */
export function CommentForm({ study, onDone }: { study: Study; onDone: () => void }) {
  const form = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    [...(form.current?.querySelectorAll('textarea') ?? [])].at(-1)?.focus();
  }, []);
  const node = study.view.nodes[study.view.game.current];
  const place = `${study.key} ${lineSoFar(study.view).moves}`;
  return (
    <fieldset
      ref={form}
      class="tree-foot comment-form"
      aria-label={text.title}
      onKeyDown={(event) => isEscape(event) && onDone()}
    >
      <Comment key={`lead-in ${place}`} study={study} field="lead_in" />
      <Comment key={place} study={study} field="comment" />
      <div class="comment-form-foot">
        {node?.move && (
          <Choice
            label={text.moveMark}
            value={node.move_mark ?? 'none'}
            options={markOptions}
            onChange={markMove}
          />
        )}
        <Button label={text.done} onClick={onDone} />
      </div>
    </fieldset>
  );
}
