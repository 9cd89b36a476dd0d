import { SlidersHorizontal } from 'lucide-preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type ApiError, isCancelled } from '../api/host';
import { causeOf } from '../app/announce';
import { host } from '../app/host';
import { openingOptions } from '../app/openings';
import { address, href } from '../app/router';
import { Button, Choice, type Option, optionsOf, Select, TextField } from '../ui';
import { sentence, words } from '../words';
import { useCollectionNames } from './collections';
import { type Search, searchIn } from './filter';

const text = words.gameFilter;

interface SearchProps {
  search: Search;
  /** Of the search as it stands. */
  refusal: ApiError | undefined;
  onChange: (search: Search) => void;
}

export function SearchField({
  name,
  search,
  refusal,
  onChange,
}: SearchProps & { name: 'player' | 'tournament' | 'years' }) {
  return (
    <TextField
      label={text[name]}
      placeholder={name === 'years' ? text.yearsExample : undefined}
      maxLength={100}
      fault={refusal?.field === `filter.${name}` ? sentence(refusal.message) : undefined}
      value={search[name] ?? ''}
      onChange={(value) => onChange({ ...search, [name]: value })}
    />
  );
}

/** Once there is a player: which colour they had, and the way to their page. */
export function PlayerSide({ search, onChange }: SearchProps) {
  const name = search.player?.trim();
  if (!name) return null;
  return (
    <div class="stack">
      <Choice
        label={words.playerPage.side}
        value={search.side ?? ''}
        options={[{ value: '', label: words.playerPage.either }, ...optionsOf(words.myGames.as)]}
        onChange={(side) => onChange({ ...search, side })}
      />
      <a class="small" href={href('player', { name })}>
        {words.playerPage.link(name)}
      </a>
    </div>
  );
}

type ChoiceProps = SearchProps & {
  name: 'result' | 'opening' | 'origin' | 'collection';
  options: Option<string>[];
};

function SearchChoice({ name, options, search, onChange }: ChoiceProps) {
  // An opening is a position too, and takes the place of another.
  const kept = name === 'opening' ? { ...search, position: '', rules: '' } : search;
  return (
    <Select
      label={text[name]}
      value={search[name] ?? ''}
      options={[{ value: '', label: text.any }, ...options]}
      onChange={(value) => onChange({ ...kept, [name]: value })}
    />
  );
}

interface FormProps extends SearchProps {
  /** Whether a field holds text that cannot be read, and so is no part of the search. */
  onUnread: (isUnread: boolean) => void;
}

/** Takes moves or a board, which the program turns into the position searched for. */
function PositionField({ search, onChange, onUnread }: FormProps) {
  const [typed, setTyped] = useState({ text: '', position: '', fault: '' });
  const reading = useRef<AbortController | undefined>(undefined);
  const type = async (entered: string) => {
    reading.current?.abort();
    reading.current = new AbortController();
    setTyped({ ...typed, text: entered, position: search.position ?? '' });
    try {
      const { signal } = reading.current;
      const { view } = entered.trim()
        ? await host.request('game.read', { text: entered }, { signal })
        : {};
      const position = view?.here.position ?? '';
      setTyped({ text: entered, position, fault: '' });
      const { opening, ...kept } = searchIn(address.peek().query);
      onChange({ ...kept, position, rules: view?.game.rules });
    } catch (error) {
      if (isCancelled(error)) return;
      setTyped((before) => ({ ...before, fault: sentence(causeOf(error)) }));
    }
  };
  // The address may bring another position, as from the explorer.
  const isTyped = typed.position === (search.position ?? '');
  const fault = (isTyped && typed.fault) || undefined;
  useLayoutEffect(() => onUnread(fault !== undefined), [fault]);
  return (
    <TextField
      label={text.position}
      placeholder={text.positionExample}
      fault={fault}
      value={isTyped ? typed.text : (search.position ?? '')}
      onChange={type}
    />
  );
}

const namedOptions = (names: string[]) => names.map((name) => ({ value: name, label: name }));

/** On a phone, all but the player wait behind a button. */
export function SearchForm(props: FormProps) {
  const { player, ...others } = props.search;
  const [showsAll, setShowsAll] = useState(Object.keys(others).length > 0);
  const { collection } = props.search;
  // One that has just been emptied is still what is searched for.
  const collections = [...new Set([...useCollectionNames(), ...(collection ? [collection] : [])])];
  return (
    <search class={showsAll ? 'library-search all' : 'library-search'} aria-label={text.title}>
      <div class="library-search-first">
        <SearchField name="player" {...props} />
        <Button
          iconOnly
          icon={SlidersHorizontal}
          label={text.more}
          pressed={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        />
      </div>
      <PlayerSide {...props} />
      <SearchField name="tournament" {...props} />
      <SearchField name="years" {...props} />
      <SearchChoice name="result" options={optionsOf(text.results)} {...props} />
      <SearchChoice name="opening" options={openingOptions()} {...props} />
      <PositionField {...props} />
      <SearchChoice name="origin" options={optionsOf(text.origins)} {...props} />
      {collections.length > 0 && (
        <SearchChoice name="collection" options={namedOptions(collections)} {...props} />
      )}
    </search>
  );
}
