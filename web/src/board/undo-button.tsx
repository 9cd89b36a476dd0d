import { Redo2, Undo2 } from 'lucide-preact';
import { Button } from '../ui';
import { words } from '../words';

const icons = { undo: Undo2, redo: Redo2 };

interface UndoButtonProps {
  way: keyof typeof icons;
  possible: boolean;
  onClick: () => void;
}

export function UndoButton({ way, possible, onClick }: UndoButtonProps) {
  return (
    <Button
      kind="tool"
      icon={icons[way]}
      repeats
      label={words.keys[way]}
      disabled={!possible}
      onClick={onClick}
    />
  );
}
