import { createServer, type RequestListener } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { Agent } from 'undici';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { refuseCutPrompt } from '../../src/review/backends/cut-prompt.js';
import { createRepository } from '../support/repository.js';
import { APIS } from '../support/review/model-server.js';
import { BASE, CONTRACT, messagesOf, REPORT, SOUND, sha256 } from '../support/review/project.js';
import { careful, pullRequest, underReview } from '../support/review/statements.js';

// OpenAI's SDK has the address of its token endpoint built in, so it is pointed at the test's server here.
const tokenEndpoint = vi.hoisted(() => ({ url: '' }));
vi.mock('../../src/review/backends/fetch.js', async (original) => {
  const { modelFetch } = await original<{ modelFetch: typeof fetch }>();
  return {
    modelFetch: (input: string, init: RequestInit) =>
      modelFetch(String(input).startsWith('https:') ? tokenEndpoint.url : input, init),
  };
});

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

async function listen(listener?: RequestListener) {
  const http = createServer(listener);
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void http.close().closeAllConnections());
  return { http, url: `http://127.0.0.1:${(http.address() as AddressInfo).port}` };
}

test.each(APIS)('%s streams, with no limit on silence, and a stream that breaks off is no answer', async (api) => {
  const dispatch = vi.spyOn(Agent.prototype, 'dispatch');
  const { push, server } = await underReview(careful(), api);
  expect((await push()).review).toMatchObject({ failure: null, tokens: 2200, cachedTokens: 1600 });
  expect(server.requests[0]?.body.stream).toBe(true);
  expect(dispatch.mock.calls[0]?.[0]).toMatchObject({ headersTimeout: 0, bodyTimeout: 0 });
  server.breaksOff = true;
  expect((await push({ report: 'A direct read follows each miss.' })).review?.failure).toEqual(expect.any(String));
});

test.each(APIS)('%s goes through the proxy', async (api) => {
  const { push, server } = await underReview(careful(), api);
  const { port, pathname } = new URL(server.inputs['reviewer-url'] ?? '');
  const [proxy, asked] = [await listen(), new Set<string | undefined>()];
  proxy.http.on('connect', (request, socket) => {
    asked.add(request.url);
    const target = connect(Number(port), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => undefined)
      .pipe(target.on('error', () => undefined))
      .pipe(socket);
  });
  for (const [name, value] of Object.entries({ http_proxy: proxy.url, no_proxy: '', NO_PROXY: '' }))
    vi.stubEnv(name, value);
  expect((await push({ settings: { reviewerUrl: `http://model.invalid:81${pathname}` } })).review?.failure).toBeNull();
  expect([...asked]).toEqual(['model.invalid:81']);
});

test('a server that does not stream still answers', async () => {
  const { push, server } = await underReview();
  server.sendsWhole = true;
  expect((await push()).review).toMatchObject({ failure: null, control: 'passed' });
});

test('a prompt that the server cut is said to be, and its answer is dropped', async () => {
  const { push, server } = await underReview();
  server.alter = ({ usage }) => Object.assign(usage, { prompt_tokens: 4096 });
  const { review } = await push({ files: { 'long.js': 'total += price * count;\n'.repeat(2000) } });
  expect(review).toMatchObject({
    rows: [],
    failure: expect.stringMatching(/cut the prompt short.*OLLAMA_CONTEXT_LENGTH/),
  });
});

test.each([
  [5000, 4096, true],
  [20_000, 3000, true],
  [5000, 5200, false],
  [20_000, 0, false],
])('%i words counted as %i tokens: cut is %s', (words, counted, isCut) => {
  const check = expect(() => refuseCutPrompt('word '.repeat(words), counted));
  (isCut ? check : check.not).toThrow('cut the prompt');
});

async function grantIdToken() {
  const { url } = await listen(({ url, headers }, response) => {
    const audience = new URL(url ?? '', 'http://127.0.0.1').searchParams.get('audience');
    response.end(JSON.stringify({ value: `${headers.authorization} for ${audience}` }));
  });
  vi.stubEnv('ACTIONS_ID_TOKEN_REQUEST_URL', `${url}/token?api-version=2`);
  vi.stubEnv('ACTIONS_ID_TOKEN_REQUEST_TOKEN', 'job');
}

test.each([
  [
    'anthropic',
    ['organization=o', 'rule=r'],
    { assertion: 'Bearer job for https://api.anthropic.com', federation_rule_id: 'r' },
  ],
  [
    'openai',
    ['provider=p', 'service-account=s', 'audience=ours'],
    { subject_token: 'Bearer job for ours', identity_provider_id: 'p' },
  ],
] as const)("%s takes the workflow's token in place of a key", async (api, reviewerOidc, exchange) => {
  await grantIdToken();
  const { push, server } = await underReview(careful(), api);
  tokenEndpoint.url = new URL('/oauth/token', server.inputs['reviewer-url']).href;
  const secrets = { githubToken: null, reviewerApiKey: null, signingKey: null };
  expect((await push({ secrets, settings: { reviewerOidc } })).review?.failure).toBeNull();
  expect(server.exchanges[0]).toMatchObject(exchange);
  expect(server.requests[0]?.headers.authorization).toBe('Bearer short-lived');
  await expect(push({ settings: { reviewerOidc, testCommand: 'node -e 0' } })).rejects.toThrow('no command may run');
  await expect(push({ settings: { reviewerOidc: ['rule'] } })).rejects.toThrow('lists NAME=VALUE');
});

test("beside the workflow's token, a criterion's command is not run either", async () => {
  await grantIdToken();
  const contract = CONTRACT.replace('each script.', 'each script. Command: `node -e 0`');
  const repository = createRepository({ ...BASE, 'CONTRACT.md': contract });
  repository.commit(SOUND);
  const settings = { reviewer: 'anthropic' as const, reviewerModel: 'm', reviewerOidc: ['organization=o', 'rule=r'] };
  const { url } = await listen((_, response) => response.writeHead(400).end());
  const { push } = pullRequest(
    repository,
    { ...settings, reviewerUrl: url },
    REPORT.replace(sha256(CONTRACT), sha256(contract)),
  );
  expect(messagesOf(await push(), 'contract-unmet')[0]).toContain('no code of the pull request may run in this job');
});
