import { FolderOpen } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { chooseFiles } from '../app/files';
import { openPasted } from '../app/paste';
import { Button, TextField } from '../ui';
import { words } from '../words';

const text = words.share;

async function openFile(): Promise<void> {
  const files = await chooseFiles();
  if (files.length > 0) openPasted({ files });
}

/** A box to paste into, as a phone has no Ctrl+V. */
export function Opener({ label }: { label: string }) {
  const [pasted, setPasted] = useState('');
  return (
    <div class="opener">
      <TextField
        label={label}
        placeholder={text.openPrompt}
        rows={2}
        value={pasted}
        onChange={setPasted}
      />
      <div class="share-buttons">
        <Button
          label={text.openText}
          disabled={!pasted.trim()}
          onClick={() => openPasted({ text: pasted })}
        />
        <Button icon={FolderOpen} label={text.openFile} onClick={openFile} />
      </div>
    </div>
  );
}
