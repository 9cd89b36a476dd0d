import { Caution } from '../ui';
import { inARow, sentence, words } from '../words';

/** The program's warning names the format as the command line spells it. */
export function FormatLoss({ warning }: { warning: string }) {
  const said = sentence(
    warning.replace(/\b(pgn|sgf|ggf|csv|transcript)\b/, words.share.thisFormat),
  );
  return <Caution text={inARow(said, words.share.fullestFormat)} />;
}
