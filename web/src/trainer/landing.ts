// Where the app opens. It is decided from what the browser holds, so that nothing waits for it.
import { stored } from '../app/stored';
import { sitting } from '../play/sitting';
import { today } from '../school/days';

const firstVisit = stored('first-visit', (found) => (typeof found === 'string' ? found : ''));

/** A newcomer, a link and a game in progress all get their board. */
export function landOnToday(): boolean {
  if (!firstVisit.peek()) firstVisit.value = today();
  const view = sitting.peek()?.view;
  const isUnderWay = view !== undefined && view.line.moves.length > 0 && !view.here.outcome;
  return /^#?\/?$/.test(location.hash) && firstVisit.peek() < today() && !isUnderWay;
}
