import './library.css';
import {
  ArchiveRestore,
  ArrowLeft,
  ChartLine,
  ChevronLeft,
  ChevronRight,
  Download,
  LibraryBig,
  SearchX,
  Trash2,
  Upload,
} from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { GameFilter, ListedGame } from '../api/messages';
import { report } from '../app/announce';
import { usePaste } from '../app/paste';
import { type Address, href, replaceAddress } from '../app/router';
import { Button, EmptyState, Page } from '../ui';
import { words } from '../words';
import { filterOf, searchIn } from './filter';
import { GameTable, titleOf } from './games';
import { importGames } from './importing';
import { SearchForm } from './search-form';
import { emptyBin, remove, undelete, useLibrary } from './store';
import { ExportSheet, ImportReport, ImportSheet } from './transfer';

const text = words.library;
const pageSize = 25;

/** One page of the games, or of the bin if there is no filter. The page's number is in the address. */
function usePage({ parameter, query }: Address, filter?: GameFilter) {
  const page = Math.max(1, Number.parseInt(query.get('page') ?? '', 10) || 1);
  const skip = (page - 1) * pageSize;
  const found = useLibrary('library.search', { filter, deleted: !filter, skip, limit: pageSize });
  const turnTo = (number: number) =>
    replaceAddress(parameter ? `library/${parameter}` : 'library', {
      ...Object.fromEntries(query),
      page: number > 1 ? number : undefined,
    });
  // Deleting may have taken the last page away.
  if (found.isCurrent && found.games?.length === 0 && page > 1) {
    queueMicrotask(() => turnTo(Math.ceil((found.total ?? 0) / pageSize)));
  }
  return { ...found, page, skip, turnTo };
}

function Pager({
  list,
  children,
}: {
  list: ReturnType<typeof usePage>;
  children?: ComponentChildren;
}) {
  const { page, skip, total = 0, turnTo } = list;
  return (
    <div class="library-pager row spread">
      <span class="small soft figures">
        {text.range(skip + 1, Math.min(skip + pageSize, total), total)}
      </span>
      <div class="row">
        {children}
        {total > pageSize && (
          <>
            <Button
              kind="quiet"
              iconOnly
              icon={ChevronLeft}
              label={text.newer}
              disabled={page === 1}
              onClick={() => turnTo(page - 1)}
            />
            <Button
              kind="quiet"
              iconOnly
              icon={ChevronRight}
              label={text.older}
              disabled={skip + pageSize >= total}
              onClick={() => turnTo(page + 1)}
            />
          </>
        )}
      </div>
    </div>
  );
}

function gameActions(game: ListedGame) {
  return (
    <>
      <Button
        kind="quiet"
        iconOnly
        icon={ChartLine}
        label={text.review(titleOf(game))}
        disabled={game.moves === 0}
        href={href('review', { game: game.id })}
      />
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

function Games({ address }: { address: Address }) {
  const search = searchIn(address.query);
  const isSearch = Object.keys(search).length > 0;
  const filter = filterOf(search);
  const list = usePage(address, filter);
  const [sheet, setSheet] = useState<'import' | 'export'>();
  const close = () => setSheet(undefined);
  const { total = 0 } = list;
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
        disabled={!list.total}
        onClick={() => setSheet('export')}
      />
      <Button icon={Trash2} label={text.bin} href={href('library/bin')} />
    </>
  );
  return (
    <Page title={text.title} intro={text.intro} actions={actions}>
      <ImportReport />
      {list.games && !isBare && (
        <SearchForm search={search} onChange={(next) => replaceAddress('library', next)} />
      )}
      {list.games && (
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
      {isSearch && total > 1 && (
        <div>
          <Button
            kind="danger"
            label={text.removeAll(total)}
            disabled={!list.isCurrent}
            onClick={() => remove({ filter }).catch(report)}
          />
        </div>
      )}
      {sheet === 'import' && <ImportSheet onClose={close} />}
      {sheet === 'export' && <ExportSheet filter={filter} count={total} onClose={close} />}
    </Page>
  );
}

function binActions(game: ListedGame) {
  return (
    <Button
      kind="quiet"
      iconOnly
      icon={ArchiveRestore}
      label={text.restore(titleOf(game))}
      onClick={() => undelete([game.id]).catch(report)}
    />
  );
}

function Bin({ address }: { address: Address }) {
  const list = usePage(address);
  const [isSure, setSure] = useState(false);
  const onEmpty = ({ detail: clicks }: MouseEvent) => {
    // A double click is one thought, not a second one.
    if (isSure && clicks < 2) emptyBin().catch(report);
    setSure(true);
  };
  const back = <Button icon={ArrowLeft} label={text.leaveBin} href={href('library')} />;
  return (
    <Page title={text.bin} actions={back}>
      <ImportReport />
      {list.games && (
        <div class="card library-list">
          {list.total === 0 ? (
            <EmptyState icon={Trash2} title={text.binEmpty} />
          ) : (
            <>
              <Pager list={list}>
                <Button
                  kind={isSure ? 'danger' : 'quiet'}
                  label={isSure ? text.confirmEmptyBin(list.total ?? 0) : text.emptyBin}
                  onClick={onEmpty}
                />
              </Pager>
              <GameTable games={list.games} canOpen={false} actionsFor={binActions} />
            </>
          )}
        </div>
      )}
    </Page>
  );
}

export function LibraryScreen({ address }: { address: Address }) {
  usePaste(importGames);
  return address.parameter === 'bin' ? <Bin address={address} /> : <Games address={address} />;
}
