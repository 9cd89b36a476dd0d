import { Download, Microscope, Telescope } from 'lucide-preact';
import type { Colour, GameDetails, Review, ReviewedMove } from '../api/messages';
import { download } from '../app/files';
import { colours, DiscIcon } from '../board';
import { shownName } from '../ladder/names';
import { LeftRepertoire } from '../trainer/repertoire-links';
import { Button } from '../ui';
import { words } from '../words';
import { verdictMarks } from './verdicts';

interface OverviewProps {
  review: Review;
  details: GameDetails;
  selected: ReviewedMove | undefined;
  onSelect: (move: ReviewedMove) => void;
  onAnalyse: () => void;
  /** Nothing, once it has. */
  onDeeper: (() => void) | undefined;
}

function headline({ move, verdict, reasons: [reason] }: ReviewedMove): string {
  if (!reason || ['best-line', 'exception'].includes(reason.concept))
    return words.coach.verdicts[verdict];
  return reason.move === move || reason.concept === 'spare-move'
    ? reason.title
    : words.review.missed(reason.title);
}

function Moment({ move, ...props }: OverviewProps & { move: ReviewedMove }) {
  const { review, selected, onSelect } = props;
  const isBest = move.number === review.best_moment;
  const when =
    move.colour === review.player
      ? words.review.yourMoment(move.number)
      : words.review.moment(move.number, move.colour);
  return (
    <li>
      <button type="button" aria-current={move === selected} onClick={() => onSelect(move)}>
        <DiscIcon colour={move.colour} />
        <span class="review-moment-words">
          <strong>
            {move.move}
            {isBest ? '!' : verdictMarks[move.verdict]} {headline(move)}
          </strong>
          <span class="soft small">
            {when}
            {!isBest && ` · ${words.review.cost(Math.round(move.loss), move.exact)}`}
          </span>
        </span>
        {move.number === review.turning_point && (
          <span class="badge bad">{words.review.turningPoint}</span>
        )}
        {isBest && <span class="badge good">{words.review.bestMoment}</span>}
      </button>
    </li>
  );
}

function Moments(props: OverviewProps) {
  const { turning_point, key_moments, best_moment, moves } = props.review;
  const numbers = new Set([turning_point, ...key_moments, best_moment]);
  return (
    <>
      {key_moments.length === 0 && <p class="soft">{words.review.noMoments}</p>}
      <ol class="review-moments">
        {[...numbers].map((number) => {
          const move = moves[(number ?? 0) - 1];
          return move && <Moment key={number} move={move} {...props} />;
        })}
      </ol>
    </>
  );
}

function Totals({ review, details }: OverviewProps) {
  const phases = Object.entries(words.review.phases) as [
    keyof typeof words.review.phases,
    string,
  ][];
  const percent = (figure: number | undefined) =>
    figure === undefined ? '–' : words.review.percent(figure);
  const row = (colour: Colour) => {
    const { accuracy, blunders, mistakes, inaccuracies } = review[`${colour}_totals`];
    const name = colour === review.player ? words.review.you : shownName(details, colour);
    return (
      <tbody key={colour}>
        <tr>
          <th scope="row" class="review-name">
            <DiscIcon colour={colour} /> <strong>{name || words.board.colours[colour]}</strong>
          </th>
          <td class="number">
            <strong>{percent(accuracy.game)}</strong>
          </td>
          {phases.map(([phase]) => (
            <td key={phase} class="number">
              {percent(accuracy[phase])}
            </td>
          ))}
        </tr>
        <tr>
          <td colSpan={5} class="soft small review-slips">
            {words.review.slips(blunders, mistakes, inaccuracies)}
          </td>
        </tr>
      </tbody>
    );
  };
  return (
    <table class="table review-totals">
      <thead>
        <tr>
          <td />
          <th class="number" title={words.review.accuracyMeans}>
            {words.review.accuracy}
          </th>
          {phases.map(([phase, label]) => (
            <th key={phase} class="number">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      {colours.map(row)}
    </table>
  );
}

/** What follows the graph, once the review is done. */
export function Overview(props: OverviewProps) {
  const { review, onAnalyse, onDeeper } = props;
  const line = {
    rules: review.rules,
    start: review.start,
    moves: review.moves.map(({ move }) => move),
  };
  const share = () => download('review.html', new Blob([review.html ?? ''], { type: 'text/html' }));
  return (
    <div class="padded stack">
      <Totals {...props} />
      <h2 class="review-heading">{words.review.moments}</h2>
      <Moments {...props} />
      {review.opening_remark && <p class="soft small">{review.opening_remark}</p>}
      {(review.player ? [review.player] : colours).map((colour) => (
        <LeftRepertoire key={colour} colour={colour} line={line} />
      ))}
      {review.disc_lead && <p class="soft small">{review.disc_lead}</p>}
      <div class="coach-buttons">
        <Button icon={Download} label={words.review.share} onClick={share} />
        <Button icon={Microscope} label={words.review.analyse} onClick={onAnalyse} />
        {onDeeper && <Button icon={Telescope} label={words.review.deeper} onClick={onDeeper} />}
      </div>
    </div>
  );
}
