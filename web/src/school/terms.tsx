// Any word of the game, wherever it is said, opens its glossary entry.
import { type ComponentChildren, createPortal } from 'preact';
import { useState } from 'preact/hooks';
import type { GlossaryEntry } from '../api/messages';
import { askedOnce } from '../app/host';
import { href } from '../app/router';
import { SquareText } from '../board';
import { Button, Sheet } from '../ui';
import { words } from '../words';
import { findTerms } from './term-finder';

const list = askedOnce('glossary.list', {});
export const glossary = (): readonly GlossaryEntry[] => list.read()?.entries ?? [];

/** `name` is an entry's id or the name of one of the coach's concepts. */
export function Term({ name, children }: { name: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const entry = glossary().find(({ id, concepts }) => id === name || concepts.includes(name));
  if (!entry) return children;
  const close = () => setOpen(false);
  return (
    <>
      <button type="button" class="term" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {children}
      </button>
      {open &&
        createPortal(
          <Sheet title={entry.term} onClose={close}>
            <p>{entry.meaning}</p>
            <div class="row">
              <Button
                kind="primary"
                label={words.glossary.lesson}
                href={href(`learn/${entry.lesson}`)}
                onClick={close}
              />
              <Button label={words.glossary.all} href={href('glossary')} onClick={close} />
            </div>
          </Sheet>,
          document.body,
        )}
    </>
  );
}

/** Text whose squares light up and whose terms open the glossary. */
export function Prose({ text }: { text: string }) {
  return findTerms(text, glossary()).map((piece, index) =>
    piece.entry ? (
      <Term key={piece.entry.id} name={piece.entry.id}>
        {piece.text}
      </Term>
    ) : (
      <SquareText key={index} text={piece.text} />
    ),
  );
}
