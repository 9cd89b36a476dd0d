// Taking a position out of the app.
import type { GameView } from '../api/messages';
import { notify } from '../app/announce';
import { copyText, download } from '../app/files';
import { host } from '../app/host';
import { href } from '../app/router';
import { gameSoFar, lineSoFar } from '../board';
import { words } from '../words';
import { queryFromLine } from './link';

const text = words.share;
const pictureWidth = 1024;

/** Moves from a set-up position mean nothing without it, so it goes in front. */
export function copyMoves(view: GameView): Promise<void> {
  const { start } = queryFromLine(lineSoFar(view));
  return copyText(start ? `${start};${view.transcript}` : view.transcript, text.copied.moves);
}

export const copyBoard = (view: GameView): Promise<void> =>
  copyText(view.here.position, text.copied.board);

export function copyLink(view: GameView): Promise<void> {
  const link = href('analysis', queryFromLine(lineSoFar(view)));
  return copyText(
    location.origin + location.pathname + link,
    host.kind === 'server' ? text.copied.privateLink : text.copied.link,
  );
}

async function drawPicture(view: GameView): Promise<Blob> {
  const svg = await host.request('game.write', { game: gameSoFar(view), format: 'svg' });
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg.text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(
    pictureWidth,
    Math.round((pictureWidth * image.height) / image.width),
  );
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Where the clipboard takes no pictures, it is saved as a file. */
export async function copyPicture(view: GameView): Promise<void> {
  const picture = drawPicture(view);
  try {
    // Safari wants the write to begin during the click, and so takes a promise.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': picture })]);
    notify(text.copied.picture);
  } catch {
    download('outflank.png', await picture);
  }
}
