// `outflank host`, alone or as two behind nginx with the configuration that we ship. All on loopback.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { vi } from 'vitest';
import type { RunningHost } from './hosts';

const { OUTFLANK_BIN: program = '', OUTFLANK_SITE: site = '' } = process.env;
export const canHost = Boolean(program && site);

// Where `scripts/install nginx` puts it.
const unpackedNginx = `${process.env.XDG_CACHE_HOME ?? `${homedir()}/.cache`}/outflank/nginx/usr/sbin`;

/** `pause` kills it. */
export async function startRoomHost(...options: string[]): Promise<RunningHost> {
  const home = await mkdtemp(join(tmpdir(), 'outflank-rooms-'));
  const start = async (port: number) => {
    const child = spawn(
      program,
      ['host', '--json', '--site', site, '--port', `${port}`, ...options],
      {
        env: { ...process.env, OUTFLANK_HOME: home },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    );
    const exited = once(child, 'exit');
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
    const printed: { address: string; port: number } = JSON.parse(line);
    const kill = async () => {
      child.kill('SIGKILL');
      await exited;
    };
    return { ...printed, kill };
  };
  let running = await start(0);
  return {
    address: running.address,
    pause: () => running.kill(),
    resume: async () => {
      running = await start(running.port);
    },
    end: async () => {
      await running.kill();
      await rm(home, { recursive: true });
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export async function startNginx(): Promise<
  RunningHost & { hostsOfRooms(): Promise<Set<string>> }
> {
  const folder = await mkdtemp(join(tmpdir(), 'outflank-nginx-'));
  const proxied = () => startRoomHost('--proxy', '127.0.0.1');
  const hosts = [await proxied(), await proxied()] as const;
  const port = await freePort();
  const certificate = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost';
  execFileSync('openssl', `${certificate} -keyout privkey.pem -out fullchain.pem`.split(' '), {
    cwd: folder,
    stdio: 'ignore',
  });
  const shipped = await readFile(new URL('../../../packaging/nginx.conf', import.meta.url), 'utf8');
  const ours = shipped
    .replace('127.0.0.1:8881', new URL(hosts[0].address).host)
    .replace('127.0.0.1:8882', new URL(hosts[1].address).host)
    .replace('listen 80', `listen unix:${folder}/plain`)
    .replace('access_log off;', '')
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('/etc/ssl/outflank', folder);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
  await writeFile(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {}
     http {
       ${scratch.map((kind) => `${kind}_temp_path ${kind};`).join(' ')}
       log_format routes '$uri $upstream_addr'; access_log routes.log routes;
       error_log stderr crit;
       ${ours}
     }`,
  );
  const nginx = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    env: { PATH: `${process.env.PATH}:${unpackedNginx}` },
    stdio: 'inherit',
  });
  const exited = once(nginx, 'exit');
  await vi.waitFor(() => once(connect(port, '127.0.0.1').end(), 'connect'), { timeout: 20_000 });
  const onBoth = (step: 'pause' | 'resume' | 'end') => async () =>
    void (await Promise.all(hosts.map((host) => host[step]())));
  return {
    address: `https://127.0.0.1:${port}/`,
    pause: onBoth('pause'),
    resume: onBoth('resume'),
    hostsOfRooms: async () => {
      const log = await readFile(join(folder, 'routes.log'), 'utf8');
      return new Set([...log.matchAll(/^\/rooms\/\w+ (\S+)$/gm)].map((found) => found[1] ?? ''));
    },
    end: async () => {
      nginx.kill('SIGTERM');
      await Promise.all([exited, onBoth('end')()]);
      await rm(folder, { recursive: true });
    },
  };
}
