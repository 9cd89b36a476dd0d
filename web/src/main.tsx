import './style/index.css';
// The host takes the server's secret out of the address before the router reads it.
import './app/host';
import { render } from 'preact';
import { keepNotes } from './analysis/keeping';
import { noticeKeyboard, onShortcut } from './app/keys';
import { askForLastingStorage } from './app/lasting-storage';
import { fetchLaterScreens } from './app/later';
import { listenForPastes } from './app/paste';
import { address, href } from './app/router';
import { Shell } from './app/shell';
import { keepFieldInView } from './app/window';
import { finishSaving } from './play/store';
import { followLanguage } from './settings/language';
import { syncSettings } from './settings/sync';
import { followTheme } from './settings/theme';
import { landOnToday } from './trainer/landing';
import { reviewInBackground } from './trainer/reviewing';
import { countRepeatsOnce } from './ui/single-press';

followLanguage();
followTheme();
syncSettings();
finishSaving();
keepNotes();
askForLastingStorage();
listenForPastes();
reviewInBackground();
if (landOnToday()) {
  location.replace(href('today'));
  address.value = { ...address.peek(), screen: 'today' };
}
countRepeatsOnce();
keepFieldInView();
addEventListener('keydown', noticeKeyboard, { capture: true });
addEventListener('keydown', onShortcut);
render(<Shell />, document.querySelector('#app') ?? document.body);
void fetchLaterScreens();
