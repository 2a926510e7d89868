import { createServer, request as forward } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { describe, expect, it, onTestFinished } from 'vitest';
import { checkOut, type GitHub, runAction } from '../support/github/index.js';
import { pullJson } from '../support/github/routes.js';
import { conclusions, FALSE_REPORT, openPull, reviewText, TRUE_REPORT } from './scene.js';

/** A proxy that leads every tunnel and request to one loopback port, and notes where each was bound. */
async function startProxy(port: string) {
  const tunnels: string[] = [];
  const requests: string[] = [];
  const proxy = createServer((request, response) => {
    const { url: path = '', method, headers } = request;
    requests.push(path);
    const upstream = forward({ host: '127.0.0.1', port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(upstream.on('error', () => response.destroy()));
  }).on('connect', (request, socket, head) => {
    tunnels.push(request.url ?? '');
    const upstream = connect(Number(port), '127.0.0.1', () => {
      socket.write('HTTP/1.1 200 Connection Established\r\n\r\n');
      upstream.write(head);
      upstream.pipe(socket).pipe(upstream);
    });
    for (const end of [socket, upstream]) end.on('error', () => undefined);
  });
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void proxy.close());
  return { tunnels, requests, url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}

describe('other servers', () => {
  it('GitHub Enterprise Server keeps its API under /api/v3, and its own address in links', async () => {
    const github = await openPull(FALSE_REPORT, { enterprise: true });
    github.viewer = 'gatekeeper[bot]';
    await runAction(github);
    expect((await runAction(github)).outputs.contradicted).toBe('1');
    expect(reviewText(github)).toContain(`(${github.url}/acme/shop/blob/`);
    expect(github.calls.map(({ url }) => url.pathname)).toContain('/api/graphql');
  });

  it("a proxy carries the API calls and git's fetches", async () => {
    const github = await openPull(FALSE_REPORT);
    const { port } = new URL(github.url);
    const proxy = await startProxy(port);
    // Actions never send `localhost` or 127.0.0.1 through a proxy, but this other name for loopback they do.
    const server = `http://github.localhost:${port}`;
    const env = { GITHUB_API_URL: server, GITHUB_SERVER_URL: server, http_proxy: proxy.url, no_proxy: '127.0.0.1' };
    expect((await runAction(github, { env })).outputs.contradicted).toBe('1');
    expect(new Set(proxy.tunnels)).toEqual(new Set([`github.localhost:${port}`]));
    expect(proxy.requests).toContain(`${server}/acme/shop.git/git-upload-pack`);
    expect(github.reviews).toHaveLength(1);
  });
});

describe('a server with only the common REST routes and fields', () => {
  async function openBarePull(): Promise<GitHub> {
    const github = Object.assign(await openPull(FALSE_REPORT), { token: 'test-token', gitServer: 'plain' });
    github.fail(/graphql|\/user$|compare|commits|events|actions|^PATCH/, { status: 404, times: Infinity });
    github.route('GET /repos/{owner}/{repo}/pulls/{pull_number}', () => {
      const { number, body, labels, head, base } = pullJson(github);
      return { body: { number, body, labels, head: { sha: head.sha }, base: { ref: base.ref } } };
    });
    return github;
  }

  it('gets one review and finished checks, and nothing new once the label is gone', async () => {
    const github = await openBarePull();
    const options = { workspace: checkOut(github), payload: { pull_request: { number: github.pull.number } } };
    expect((await runAction(github, options)).code).toBe(1);
    github.pull.body = TRUE_REPORT;
    expect((await runAction(github, options)).code).toBe(0);
    github.unlabel('agent-generated');
    const removal = { action: 'unlabeled', label: { name: 'agent-generated' }, sender: { login: 'maintainer' } };

    expect((await runAction(github, { ...options, payload: removal })).outputs.conclusion).toBe('skipped');
    expect(conclusions(github)).toEqual(['failure', 'success']);
    expect(reviewText(github)).toContain('claimcheck: withdrawn');
  });

  it('gets its check run after a passing fault', async () => {
    const github = await openBarePull();
    github.fail(/POST .*check-runs/, { status: 502 });
    await runAction(github);
    expect(conclusions(github)).toEqual(['failure']);
  });
});
