// A slow connection.
import type { App } from './app';

/** Before the page is opened. The files that match do not arrive until the result is called. */
export async function holdBack(app: App, files: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await app.page.route(files, (route) => released.then(() => route.fallback()));
  return release;
}
