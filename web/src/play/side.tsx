import type { Colour, GameView } from '../api/messages';
import { Player } from '../board';
import { Bird } from '../ladder/bird';
import { levelName } from '../ladder/names';
import { settings } from '../settings/store';
import { words } from '../words';
import { Clock } from './clock';
import type { Sitting } from './sitting';

const text = words.play;

export function Side({ game, shown, colour }: { game: Sitting; shown: GameView; colour: Colour }) {
  const { match, person } = game;
  const { level, name: given } = match[colour];
  const personName = colour === person ? given || settings.value.name || text.you : given;
  const name = level === undefined ? personName : levelName(level);
  const detail = level === undefined ? name && words.board.colours[colour] : text.level(level);
  const here = match.ending ? { ...shown.here, to_move: undefined } : shown.here;
  return (
    <Player
      colour={colour}
      here={here}
      name={name}
      detail={detail}
      portrait={level && <Bird level={level} />}
    >
      {match.clocks && <Clock game={game} colour={colour} />}
    </Player>
  );
}
