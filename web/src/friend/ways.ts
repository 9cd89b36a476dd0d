import { useEffect, useState } from 'preact/hooks';
import { host } from '../app/host';

/** The most that can be done from where the page is served. Offline, there is no telling. */
export type Ways = 'live' | 'links' | 'offline' | 'none';

async function findWays(): Promise<Ways> {
  if (host.kind === 'server') return 'none';
  const answer = await fetch('host.json', { signal: AbortSignal.timeout(5000) }).catch(() => {});
  if (!answer || answer.status >= 500) return 'offline';
  // A plain file host has no such file, and may send a page in its place.
  const said = await answer.json().catch(() => {});
  return said?.rooms === 1 ? 'live' : 'links';
}

export function useWays(): Ways | undefined {
  const [ways, setWays] = useState<Ways>();
  useEffect(() => void findWays().then(setWays), []);
  return ways;
}
