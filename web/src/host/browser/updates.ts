// The page's side of site/service-worker.ts: working offline, and moving to a new version.
import { languageCode } from '../../words/language';

export class Updates {
  private registration: ServiceWorkerRegistration | undefined;

  /** Does nothing without HTTPS, or where the browser refuses: the site then needs its host. */
  async watch(events: { onUpdateReady(): void; onKept(): void }): Promise<void> {
    if (!('serviceWorker' in navigator)) return;
    const workers = navigator.serviceWorker;
    const registration = await workers.register('service-worker.js').catch(() => undefined);
    if (!registration) return;
    this.registration = registration;
    void workers.ready.then(({ active }) => active?.postMessage({ language: languageCode }));

    let installed = workers.controller !== null || registration.active?.state === 'activated';
    const look = () => {
      if (registration.waiting && registration.active) events.onUpdateReady();
    };
    const follow = () => registration.installing?.addEventListener('statechange', look);
    registration.addEventListener('updatefound', follow);
    follow();
    look();

    // The old version's files are gone, so every tab moves on. A reload loses nothing.
    workers.addEventListener('controllerchange', () => {
      if (installed) location.reload();
      else events.onKept();
      installed = true;
    });
    // An installed app may stay open for weeks.
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  apply(): void {
    const waiting = this.registration?.waiting;
    if (waiting) waiting.postMessage('take over');
    else location.reload();
  }
}
