// Lets Back close a sheet, as people expect on a phone, by giving the sheet a step in the history.
import { useLayoutEffect } from 'preact/hooks';

// A step cannot be taken out again. One whose sheet has closed is used for the next sheet, and Back
// passes over it.
let spentAt: string | undefined;

addEventListener('popstate', () => {
  const hasLeftSpent = spentAt === location.hash && !history.state?.sheet;
  spentAt = history.state?.sheet ? location.hash : undefined;
  if (hasLeftSpent) history.back();
});

export function useBackToClose(onClose: () => void): void {
  useLayoutEffect(() => {
    if (!history.state?.sheet) history.pushState({ sheet: true }, '');
    spentAt = undefined;
    addEventListener('popstate', onClose);
    return () => {
      removeEventListener('popstate', onClose);
      if (history.state?.sheet) spentAt = location.hash;
    };
  }, []);
}
