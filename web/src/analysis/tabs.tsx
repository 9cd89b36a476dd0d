// The two tabs of Analysis that are only controls: Share and Board.
import {
  Copy,
  Download,
  FlipHorizontal2,
  Grid3x3,
  Image,
  Link,
  ListOrdered,
  NotebookPen,
  RefreshCw,
  RotateCw,
} from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Format, SavedGame } from '../api/messages';
import { report } from '../app/announce';
import { copyText, download } from '../app/files';
import { useLatestAnswer } from '../app/host';
import { turnBoard } from '../board/state';
import { FormatLoss } from '../library/format-loss';
import { PaperSheet } from '../library/paper-sheet';
import { layerSwitches, Switches } from '../settings/switches';
import { DiagramButton } from '../trainer/diagram-sheet';
import { Button, Choice, optionsOf, Switch } from '../ui';
import { words } from '../words';
import { Opener } from './opener';
import { copyBoard, copyLink, copyMoves, copyPicture } from './share';
import { turnGame } from './store';
import type { Study } from './study';

const text = words.share;

/** It is written beforehand, so that whatever the format cannot hold is known before it is used. */
function WholeGame({ view, details }: SavedGame) {
  const [format, setFormat] = useState<Format>('pgn');
  const { game } = view;
  const { answer, isCurrent } = useLatestAnswer('game.write', { game, details, format });
  const { text: written = '', warning } = answer ?? {};
  return (
    <>
      <Choice<Format>
        label={text.wholeGame}
        value={format}
        options={optionsOf(text.formats)}
        onChange={setFormat}
      />
      {warning && <FormatLoss warning={warning} />}
      <div class="share-buttons">
        <Button
          icon={Copy}
          label={text.copyGame}
          disabled={!isCurrent}
          onClick={() => copyText(written, text.copied.game)}
        />
        <Button
          icon={Download}
          label={text.saveGame}
          disabled={!isCurrent}
          onClick={() => download(`outflank.${format}`, written)}
        />
      </div>
    </>
  );
}

export function ShareTab({ study }: { study: Study }) {
  const { view } = study;
  const [isTyping, setTyping] = useState(false);
  return (
    <div class="padded stack">
      <div class="share-buttons">
        <Button icon={ListOrdered} label={text.moves} onClick={() => copyMoves(view)} />
        <Button icon={Grid3x3} label={text.board} onClick={() => copyBoard(view)} />
        <Button icon={Link} label={text.link} onClick={() => copyLink(view)} />
        <Button icon={Image} label={text.picture} onClick={() => copyPicture(view).catch(report)} />
      </div>
      <DiagramButton view={view} details={study.details} />
      <WholeGame view={view} details={study.details} />
      <Opener label={text.open} />
      <Button icon={NotebookPen} label={words.paperSheet.open} onClick={() => setTyping(true)} />
      {isTyping && (
        <PaperSheet action={words.paperSheet.analyse} onClose={() => setTyping(false)} />
      )}
    </div>
  );
}

export function BoardTab({
  scores,
  onScores,
}: {
  scores: boolean;
  onScores: (on: boolean) => void;
}) {
  return (
    <div class="padded stack">
      <div class="share-buttons">
        <Button icon={RotateCw} label={words.keys.turn} onClick={turnBoard} />
        <Button
          icon={RefreshCw}
          label={words.analysis.turnGame}
          onClick={() => turnGame('half_turn')}
        />
        <Button
          icon={FlipHorizontal2}
          label={words.analysis.mirrorGame('a1', 'h8')}
          onClick={() => turnGame('transpose')}
        />
        <Button
          icon={FlipHorizontal2}
          label={words.analysis.mirrorGame('h1', 'a8')}
          onClick={() => turnGame('anti_transpose')}
        />
      </div>
      <Switch label={words.analysis.showScores} value={scores} onChange={onScores} />
      <Switches names={['book', ...layerSwitches]} />
    </div>
  );
}
