import {
  ChartLine,
  Download,
  FolderMinus,
  FolderPlus,
  LibraryBig,
  Play,
  SearchX,
  Trash2,
  Upload,
} from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameFilter, ListedGame } from '../api/messages';
import { report } from '../app/announce';
import { usePaste } from '../app/paste';
import { type Address, href, replaceAddress } from '../app/router';
import { onReturn } from '../app/visibility';
import { goOnWithFriend } from '../friend/kept';
import { resume } from '../play/open';
import { NameOffer, ReviewProgress } from '../trainer/names';
import { Button, EmptyState, Page } from '../ui';
import { words } from '../words';
import { Bin } from './bin';
import { CollectSheet } from './collections';
import { filterOf, searchIn } from './filter';
import { GameTable, titleOf } from './games';
import { importGames, latestImport } from './importing';
import { Pager, usePage } from './pager';
import { PaperSheet } from './paper-sheet';
import { SearchForm } from './search-form';
import { collect, libraryChanged, remove } from './store';
import { ExportSheet, ImportReport, ImportSheet } from './transfer';

const text = words.library;

function gameActions(game: ListedGame) {
  return (
    <>
      {game.resumable ? (
        <Button
          kind="quiet"
          iconOnly
          icon={Play}
          label={text.resume(titleOf(game))}
          onClick={() => (game.details.own_colour ? goOnWithFriend(game.id) : resume(game.id))}
        />
      ) : (
        <span class="library-wide">
          <Button
            kind="quiet"
            iconOnly
            icon={ChartLine}
            label={text.review(titleOf(game))}
            disabled={game.moves === 0}
            href={href('review', { game: game.id })}
          />
        </span>
      )}
      <Button
        kind="quiet"
        iconOnly
        icon={Trash2}
        label={text.remove(titleOf(game))}
        onClick={() => remove({ ids: [game.id] }).catch(report)}
      />
    </>
  );
}

function NoGames({ isSearch }: { isSearch: boolean }) {
  return isSearch ? (
    <EmptyState icon={SearchX} title={text.noMatchTitle}>
      <Button label={words.gameFilter.clear} href={href('library')} />
    </EmptyState>
  ) : (
    <EmptyState icon={LibraryBig} title={text.emptyTitle}>
      <p>{text.emptyAdvice}</p>
      <Button label={text.playOne} href={href('play')} />
    </EmptyState>
  );
}

interface FoundProps {
  filter: GameFilter;
  total: number;
  disabled: boolean;
  onCollect: () => void;
}

/** What can be done to all the games that a search has found. */
function FoundActions({ filter, total, disabled, onCollect }: FoundProps) {
  const name = filter.collection;
  return (
    <div class="row">
      <Button
        icon={FolderPlus}
        label={words.collections.add}
        disabled={disabled}
        onClick={onCollect}
      />
      {name && (
        <Button
          icon={FolderMinus}
          label={words.collections.remove(name)}
          disabled={disabled}
          onClick={() => collect({ name, filter, remove: true }).catch(report)}
        />
      )}
      {total > 1 && (
        <Button
          kind="danger"
          label={text.removeAll(total)}
          disabled={disabled}
          onClick={() => remove({ filter }).catch(report)}
        />
      )}
    </div>
  );
}

function Games({ address }: { address: Address }) {
  const search = searchIn(address.query);
  const filter = filterOf(search);
  const isSearch = Object.keys(filter).length > 0;
  const list = usePage(address, filter);
  const [sheet, setSheet] = useState<'import' | 'paper' | 'export' | 'collect'>();
  const close = () => setSheet(undefined);
  const [hasUnread, setUnread] = useState(false);
  const { total = 0, refusal } = list;
  // Whatever acts on the list must act on the games that the fields describe, and no others.
  const isCurrent = list.isCurrent && !hasUnread;
  const isBare = list.total === 0 && list.isCurrent && !isSearch;
  const actions = (
    <>
      <Button
        kind="primary"
        icon={Upload}
        label={words.importing.title}
        onClick={() => setSheet('import')}
      />
      <Button
        icon={Download}
        label={text.exportTitle}
        disabled={total === 0 || !isCurrent}
        onClick={() => setSheet('export')}
      />
      <Button icon={Trash2} label={text.bin} href={href('library/bin')} />
    </>
  );
  return (
    <Page title={text.title} intro={text.intro} actions={actions}>
      <ImportReport />
      {latestImport.value && !latestImport.value.progress && latestImport.value.added > 1 && (
        <NameOffer imported={latestImport.value.added} />
      )}
      <ReviewProgress />
      {(list.games || refusal) && !isBare && (
        <SearchForm
          search={search}
          refusal={refusal}
          onUnread={setUnread}
          onChange={(next) => replaceAddress('library', next)}
        />
      )}
      {list.games && !refusal && (
        <div class="card library-list" aria-busy={!list.isCurrent}>
          {list.total === 0 ? (
            <NoGames isSearch={isSearch} />
          ) : (
            <>
              <Pager list={list} />
              <GameTable games={list.games} canOpen actionsFor={gameActions} />
            </>
          )}
        </div>
      )}
      {isSearch && total > 0 && !refusal && (
        <FoundActions
          {...{ filter, total }}
          disabled={!isCurrent}
          onCollect={() => setSheet('collect')}
        />
      )}
      {sheet === 'import' && <ImportSheet onPaper={() => setSheet('paper')} onClose={close} />}
      {sheet === 'paper' && <PaperSheet action={words.paperSheet.import} onClose={close} />}
      {sheet === 'collect' && <CollectSheet filter={filter} count={total} onClose={close} />}
      {sheet === 'export' && <ExportSheet filter={filter} count={total} onClose={close} />}
    </Page>
  );
}

export function LibraryScreen({ address }: { address: Address }) {
  usePaste(importGames);
  useEffect(() => onReturn(libraryChanged), []);
  return address.parameter === 'bin' ? <Bin address={address} /> : <Games address={address} />;
}
