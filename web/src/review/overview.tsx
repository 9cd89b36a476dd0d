import { Download, Microscope } from 'lucide-preact';
import type { GameDetails, Review, ReviewedMove, SideTotals } from '../api/messages';
import { download } from '../app/files';
import { colours, DiscIcon } from '../board';
import { Button } from '../ui';
import { words } from '../words';
import { keyMoments, verdictMarks } from './verdicts';

interface OverviewProps {
  review: Review;
  details: GameDetails;
  selected: ReviewedMove | undefined;
  onSelect: (move: ReviewedMove) => void;
  onAnalyse: () => void;
}

function headline({ move, verdict, reasons: [reason] }: ReviewedMove): string {
  if (!reason || ['best-line', 'exception'].includes(reason.concept))
    return words.coach.verdicts[verdict];
  return reason.move === move ? reason.title : words.review.missed(reason.title);
}

function Moments({ review, selected, onSelect }: OverviewProps) {
  const moments = keyMoments(review);
  if (moments.length === 0) return <p class="soft">{words.review.noMoments}</p>;
  return (
    <ol class="review-moments">
      {moments.map((move) => (
        <li key={move.number}>
          <button type="button" aria-current={move === selected} onClick={() => onSelect(move)}>
            <DiscIcon colour={move.colour} />
            <span class="review-moment-words">
              <strong>
                {move.move}
                {verdictMarks[move.verdict]} {headline(move)}
              </strong>
              <span class="soft small">
                {words.review.moment(move.number, move.colour)} ·{' '}
                {words.review.cost(Math.round(move.loss), move.exact)}
              </span>
            </span>
            {move.number === review.turning_point && (
              <span class="badge bad">{words.review.turningPoint}</span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Totals({ review, details }: OverviewProps) {
  const rows = Object.entries(words.review.rows) as [keyof SideTotals, string][];
  const figure = (totals: SideTotals, row: keyof SideTotals) =>
    `${row === 'loss' && totals.loss !== totals.exact_loss ? '~' : ''}${Math.round(totals[row])}`;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>{words.review.totals}</th>
          {colours.map((colour) => (
            <th key={colour} class="number">
              {words.board.colours[colour]}
              <span class="review-name">{details[colour]}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([row, label]) => (
          <tr key={row}>
            <td>{label}</td>
            {colours.map((colour) => (
              <td key={colour} class="number">
                {figure(review[`${colour}_totals`], row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What follows the graph, once the review is done. */
export function Overview(props: OverviewProps) {
  const { review, onAnalyse } = props;
  const share = () =>
    download(words.review.fileName, new Blob([review.html ?? ''], { type: 'text/html' }));
  return (
    <div class="padded stack">
      <h2 class="review-heading">{words.review.moments}</h2>
      <Moments {...props} />
      {review.disc_lead && <p class="soft small">{review.disc_lead}</p>}
      <Totals {...props} />
      <div class="coach-buttons">
        <Button icon={Download} label={words.review.share} onClick={share} />
        <Button icon={Microscope} label={words.review.analyse} onClick={onAnalyse} />
      </div>
    </div>
  );
}
