import { Check } from 'lucide-preact';
import { useId } from 'preact/hooks';
import type { SuggestedLevel } from '../api/messages';
import { useAnswer } from '../app/host';
import { listOf, words } from '../words';
import { Bird } from './bird';
import { levels } from './names';

const text = words.newGame;

/** From the games that were saved when the calling component appeared. */
export const useStanding = (): SuggestedLevel | undefined => useAnswer('levels.suggest', {});

interface LadderProps {
  label: string;
  value: number | undefined;
  onChange: (level: number) => void;
}

/** The opponents to choose from: who is beaten, and who is next. */
export function Ladder({ label, value, onChange }: LadderProps) {
  const id = useId();
  const { level: next, beaten = [] } = useStanding() ?? {};
  const chosen = levels().find(({ level }) => level === (value ?? next));
  return (
    <div class="level-picker">
      <fieldset class="field">
        <legend class="field-label">{label}</legend>
        <div class="ladder">
          {levels().map(({ level, name }) => (
            <label key={level} class={level === next ? 'rung next' : 'rung'}>
              <input
                type="radio"
                name={id}
                aria-label={`${level}`}
                title={listOf([
                  name,
                  beaten.includes(level) && text.beaten,
                  level === next && text.suggested,
                ])}
                checked={level === chosen?.level}
                onChange={() => onChange(level)}
              />
              <Bird level={level} />
              <span class="rung-number figures">{level}</span>
              {beaten.includes(level) && <Check class="rung-beaten" size={16} strokeWidth={3.5} />}
            </label>
          ))}
        </div>
      </fieldset>
      <p class="row">
        <strong>{chosen?.name}</strong>
        {beaten.includes(chosen?.level ?? 0) && <span class="badge good">{text.beaten}</span>}
        {next !== undefined && (
          <span class={`badge${next === chosen?.level ? ' warn' : ''}`}>
            {next === chosen?.level ? text.suggested : text.suggestion(next)}
          </span>
        )}
      </p>
      <p class="small soft">{chosen?.description}</p>
    </div>
  );
}
