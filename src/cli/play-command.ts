import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { reasonFor, type Terminal } from './terminal.ts';

const LOOPBACK: string = '127.0.0.1';

export interface PlayFlags {
  port: number;
}

/** Resolves once the built game in `folder` is being served, to this machine alone. */
export async function runPlay(folder: string, { port }: PlayFlags, { stdout }: Terminal): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) throw new Error('the game is not built: run "npm run build" first');
  // `dev` looks for each file when it is asked for, so a new build is served without a restart.
  const serve = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The game asks for whole files only, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    serve(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening').catch((error: unknown) => {
    throw new Error(`port ${port}: ${reasonFor(error)}. Choose another with --port`, { cause: error });
  });
  stdout.write(`Marchland is at http://localhost:${(server.address() as AddressInfo).port}/\nPress Ctrl+C to stop.\n`);
  return server;
}
