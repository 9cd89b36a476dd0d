import { settings } from './store';

const wantsContrast = matchMedia('(prefers-contrast: more)');
const wantsDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme(): void {
  const chosen = settings.peek().theme;
  const system = wantsContrast.matches ? 'contrast' : wantsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = chosen === 'system' ? system : chosen;
  const { board, discs } = settings.peek();
  Object.assign(document.documentElement.dataset, { board, discs });
  const page = getComputedStyle(document.body).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
}

export function followTheme(): void {
  settings.subscribe(applyTheme);
  wantsContrast.addEventListener('change', applyTheme);
  wantsDark.addEventListener('change', applyTheme);
}
