// The page's own build, with the WebAssembly host in place of the server's, and all that makes it
// an app that can be installed. scripts/site runs it.
import { cpSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { mergeConfig, type Plugin } from 'vite';
import pageConfig from '../vite.config.ts';
import { describeFile, describeFolder, serviceWorker, stampRelease } from './release.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

// A plain file host sends no policy of its own. Workers take stop tokens from blob: addresses.
const contentPolicy =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; " +
  "img-src 'self' data: blob:; connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; " +
  "form-action 'none'";

const languages = readdirSync(path('../src/words')).flatMap(
  (file) => /^(.*)\.po$/.exec(file)?.[1] ?? [],
);

const installable: Plugin = {
  name: 'installable',
  buildStart() {
    this.emitFile({ type: 'chunk', id: path('service-worker.ts'), fileName: serviceWorker });
  },
  transformIndexHtml: (html) =>
    html.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${contentPolicy}" />
    <link rel="manifest" href="./manifest.webmanifest" />
    <link rel="apple-touch-icon" href="./icon-maskable.png" />
    <title>`,
    ),
  writeBundle({ dir = '' }) {
    cpSync(path('public'), dir, { recursive: true });
    stampRelease(dir, languages);
  },
};

export default mergeConfig(pageConfig, {
  define: {
    programFiles: JSON.stringify({
      ...describeFolder(path('../../assets')),
      'outflank.wasm': describeFile(path('../../build/wasm/outflank.wasm')),
    }),
  },
  resolve: {
    alias: {
      './server/connect': path('../src/host/browser/connect.ts'),
      'outflank-wasm': path('../../build/wasm'),
    },
  },
  build: { outDir: path('../../build/site') },
  plugins: [installable],
});
