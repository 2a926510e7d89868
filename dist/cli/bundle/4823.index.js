"use strict";
exports.id = 4823;
exports.ids = [4823,865];
exports.modules = {

/***/ 6855:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyPullRequest: () => (/* binding */ verifyPullRequest)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/change/blobs.js
var blobs = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/change/comparison.js
var comparison = __webpack_require__(26799);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./build/change/remote.js



const BACKOFF_MS = [500, 1500, 4000];
const REFUSED = /could not read Username|Authentication failed|error: 40[134]\b|repository .* not found/i;
const TOO_PLAIN = /unadvertised object|not our ref|does not support shallow/i;
/** The server hands out only the whole history of a ref, unlike GitHub. */
class PlainServerError extends errors/* CannotRunError */.F3 {
}
/** Settings travel in the environment of the fetch alone, so that the token is in no argument and no file. */
function connected(git, { url, token }) {
    const config = [
        ['remote.origin.url', url],
        // Given here and not stored, these keep every other command from fetching absent blobs one by one.
        ['remote.origin.promisor', 'true'],
        ['remote.origin.partialCloneFilter', 'blob:none'],
        ['fetch.negotiationAlgorithm', 'noop'],
        ['credential.helper', ''],
        ['http.lowSpeedLimit', '1'],
        ['http.lowSpeedTime', '120'],
    ];
    if (token !== null && /^https?:/.test(url)) {
        const header = `http.${new URL(url).origin}/.extraHeader`;
        // The empty value drops headers that are configured already; GitHub refuses a second Authorization.
        config.push([header, ''], [header, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`]);
    }
    return (0,change_git/* extended */.uQ)((0,change_git/* configured */.tw)(git, config), { env: { GIT_ALLOW_PROTOCOL: 'https:http:ssh:file', GIT_ASKPASS: '' } });
}
/** Fetches these object ids or refspecs in one request, and no blob that is not named. */
async function fetchObjects(git, remote, wanted, options = []) {
    const args = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--filter=blob:none', ...options];
    for (let attempt = 0;; attempt += 1) {
        const exit = await (0,change_git/* tryGit */.Ii)(connected(git, remote), [...args, '--stdin', 'origin'], `${wanted.join('\n')}\n`);
        if (exit.code === 0)
            return;
        if (REFUSED.test(exit.stderr)) {
            throw new errors/* CannotRunError */.F3(`Cannot fetch from ${remote.url}: the token needs the permission \`contents: read\`.`);
        }
        if (TOO_PLAIN.test(exit.stderr))
            throw new PlainServerError((0,change_git/* gitFailure */.tv)('fetch', exit).message);
        const backoff = BACKOFF_MS[attempt];
        if (backoff === undefined)
            throw (0,change_git/* gitFailure */.tv)('fetch', exit);
        await (0,promises_.setTimeout)(backoff);
    }
}

// EXTERNAL MODULE: ./build/change/repository.js
var repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/change/scratch.js
var scratch = __webpack_require__(61578);
;// CONCATENATED MODULE: ./build/change/fetch.js











/** The last of these fetches takes all that is still absent, so no run makes more. */
const MAX_BLOB_FETCHES = 6;
const SHA256_LENGTH = 64;
function isShallow({ commonDirectory }) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(commonDirectory, 'shallow'));
}
async function scratchRepository(head, lender) {
    const directory = (0,scratch/* makeScratch */.lP)();
    const format = `--object-format=${head.length === SHA256_LENGTH ? 'sha256' : 'sha1'}`;
    await (0,change_git/* runGit */.EO)((0,change_git/* gitIn */.uM)(directory), ['init', '--quiet', '--bare', '--template=', format]);
    if (lender !== null) {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(directory, 'objects', 'info'), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, 'objects', 'info', 'alternates'), `${(0,external_node_path_.join)(lender.commonDirectory, 'objects')}\n`);
        if (isShallow(lender))
            (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(lender.commonDirectory, 'shallow'), (0,external_node_path_.join)(directory, 'shallow'));
    }
    return (0,change_git/* extended */.uQ)((0,change_git/* gitIn */.uM)(directory), { config: ['safe.bareRepository=all'] });
}
async function fetchCommits(git, remote, commits) {
    // A treeless clone has commits without their trees, so it is the trees that count.
    const trees = await (0,change_git/* runGit */.EO)(git, ['cat-file', '--batch-check'], commits.map((id) => `${id}^{tree}\n`).join(''));
    const lines = trees.split('\n');
    const absent = commits.filter((_, index) => !lines[index]?.includes(' tree '));
    if (absent.length > 0)
        await fetchObjects(git, remote, absent, ['--depth=1']);
}
async function baseCommitsIn(git, tipNames, head) {
    const [headCommit, ...tips] = await (0,repository/* resolveCommits */.J9)(git, [head, ...tipNames]);
    const baseTip = tips.find((tip) => tip !== null);
    const base = baseTip && headCommit ? await (0,repository/* mergeBase */.wu)(git, baseTip, head) : null;
    return baseTip && base ? { baseTip, base } : null;
}
/** From the first of `tipNames` that the checkout has. Null unless it holds the whole history. */
async function baseCommitsOf(checkout, tipNames, head) {
    return checkout === null || isShallow(checkout) ? null : baseCommitsIn(checkout.git, tipNames, head);
}
async function fetchHistory({ remote, head, baseBranch }, options) {
    // It borrows nothing, since a shallow lender's cut would hide that history.
    const git = await scratchRepository(head, null);
    const tip = `refs/remotes/origin/${baseBranch}`;
    await fetchObjects(git, remote, [`+refs/heads/${baseBranch}:${tip}`, head], options);
    const found = await baseCommitsIn(git, [tip], head);
    if (found !== null)
        return { git, ...found };
    throw new errors/* CannotRunError */.F3(`The change has no common ancestor with ${(0,phrases/* code */.aY)(baseBranch)}. Rebase it on that branch.`);
}
/** Each commit that the change is read from. */
function commitsToRead({ baseTip, base, commits = [] }, head) {
    const steps = commits.flatMap(({ id, parents }) => (parents.length === 1 ? [id, ...parents] : []));
    return [...new Set([baseTip, base, head, ...steps])];
}
async function fetchEnds(change) {
    const { remote, head, baseCommits, checkout } = change;
    if (baseCommits === null)
        return fetchHistory(change, []);
    const git = await scratchRepository(head, checkout);
    try {
        await fetchCommits(git, remote, commitsToRead(baseCommits, head));
        return { git, ...baseCommits };
    }
    catch (error) {
        if (!(error instanceof PlainServerError))
            throw error;
        return fetchHistory(change, ['--no-filter']);
    }
}
function blobSupplier(git, remote, commits) {
    const listAbsent = (0,once/* once */.O)(() => (0,blobs/* absentBlobs */.OG)(git, commits));
    let fetches = 0;
    async function supply(ids) {
        const absent = await listAbsent();
        const asked = [...new Set(ids)].filter((id) => absent.has(id));
        if (asked.length === 0)
            return;
        fetches += 1;
        const wanted = fetches < MAX_BLOB_FETCHES ? asked : [...absent];
        await fetchObjects(git, remote, wanted);
        for (const id of wanted)
            absent.delete(id);
    }
    // One at a time, or two callers would fetch the same blobs.
    let queue = Promise.resolve();
    return (ids) => {
        const supplied = queue.then(() => supply(ids));
        queue = supplied.catch(() => undefined);
        return supplied;
    };
}
/** Brings a change into a scratch repository: its commits and trees at once, its blobs in batches as they are read. */
async function fetchChange(change) {
    const { remote, head, checkout } = change;
    const { git, ...ends } = await fetchEnds(change);
    const repository = {
        git,
        root: checkout?.root ?? null,
        gitDirectory: git.directory,
        commonDirectory: git.directory,
        supplyBlobs: blobSupplier(git, remote, commitsToRead(ends, head)),
    };
    return (0,comparison/* comparisonOf */.j)(repository, { ...ends, head, headCommit: head, checkedOut: checkout?.commit ?? null });
}

// EXTERNAL MODULE: ./build/commands/local-source.js
var local_source = __webpack_require__(23043);
// EXTERNAL MODULE: ./build/gate/gate.js + 3 modules
var gate = __webpack_require__(60420);
// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
;// CONCATENATED MODULE: ./build/github/ci/index.js

/** The local source, with the commit's other jobs behind it. GitHub is asked only when a check rests on them. */
function ciSource(options) {
    const { local, settings } = options;
    if (!settings.ciEvidence)
        return local;
    const notices = new Map();
    const outcomes = new Map();
    const tests = {};
    const ci = (0,once/* once */.O)(async () => {
        const { openCi } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(663), __webpack_require__.e(3562), __webpack_require__.e(7966)]).then(__webpack_require__.bind(__webpack_require__, 57966));
        return openCi(options, (notice) => notices.set(notice.message, notice));
    });
    return {
        ...local,
        async tests(demand) {
            const own = await local.tests(demand);
            if (own.runs.length > 0)
                return own;
            if (demand !== 'at-hand')
                tests[demand] ??= tests.needed ?? ci().then((source) => source.tests(demand));
            return tests.needed ?? tests.wanted ?? own;
        },
        baseTests: (0,once/* once */.O)(async () => {
            const own = await local.baseTests();
            return own.runs.length > 0 ? own : (await ci()).baseTests();
        }),
        async commands(query, demand) {
            const own = await local.commands(query, demand);
            if ((own.length > 0 && query.role !== 'all') || demand !== 'needed')
                return own;
            const key = JSON.stringify([query.role, query.quoted]);
            const answer = outcomes.get(key) ?? ci().then((source) => source.commands(query));
            outcomes.set(key, answer);
            return [...own, ...(await answer)];
        },
        notices: () => [...local.notices(), ...notices.values()],
    };
}

;// CONCATENATED MODULE: ./build/github/ci-pull.js
/** The pull request as the reader of CI jobs wants it. */
function ciPullOf({ repository }, pull, { baseTip, base }) {
    return {
        ...repository,
        headSha: pull.head,
        baseBranch: pull.baseBranch,
        baseTipSha: baseTip.id,
        mergeBaseSha: base.id,
    };
}

// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 22 modules
var dist_src = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/model/project.js
var project = __webpack_require__(5192);
// EXTERNAL MODULE: ./build/github/proxy.js
var proxy = __webpack_require__(14003);
// EXTERNAL MODULE: ./build/github/retry.js
var retry = __webpack_require__(14745);
;// CONCATENATED MODULE: ./build/github/client.js




const API_VERSION = '2022-11-28';
function createClient({ token, apiUrl, pause = retry/* silentPause */._5 }) {
    const ignore = () => undefined;
    const client = new dist_src/* Octokit */.E({
        auth: token ?? undefined,
        baseUrl: apiUrl.replace(/\/$/, ''),
        userAgent: `claimcheck/${project/* VERSION */.xv}`,
        request: { fetch: (0,retry/* retrying */.R$)(proxy/* proxiedFetch */.i, pause) },
        // Octokit would print every refused request, also those that we expect and handle.
        log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
    });
    client.hook.before('request', ({ headers }) => {
        headers['x-github-api-version'] = API_VERSION;
    });
    return client;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 3 modules
var schemas = __webpack_require__(28942);
// EXTERNAL MODULE: ./build/github/api-error.js
var api_error = __webpack_require__(17416);
// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
;// CONCATENATED MODULE: ./build/github/pull-request.js



/** Ids go on to git, so nothing else may pass for one. */
const commitIdSchema = schemas/* string */.YjP().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const repositorySchema = schemas/* object */.Ikc({ full_name: schemas/* string */.YjP().optional(), clone_url: schemas/* string */.YjP().optional() }).nullish();
const pullRequestSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP().nullish(),
    body: schemas/* string */.YjP().nullish(),
    state: schemas/* string */.YjP().optional(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    labels: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP() })).default([]),
    head: schemas/* object */.Ikc({ sha: commitIdSchema, ref: schemas/* string */.YjP().optional(), repo: repositorySchema }),
    base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP(), sha: commitIdSchema.nullable().catch(null), repo: repositorySchema }),
})
    .transform(({ number, title, body, state, user, labels, head, base }) => ({
    number,
    title: title ?? '',
    body: body ?? '',
    isOpen: state !== 'closed',
    author: user?.login ?? null,
    labels: labels.map(({ name }) => name),
    head: head.sha,
    branch: head.ref ?? null,
    isFork: head.repo?.full_name !== base.repo?.full_name,
    baseBranch: base.ref,
    notedBase: base.sha,
    cloneUrl: base.repo?.clone_url ?? null,
}));
const commitSchema = schemas/* object */.Ikc({
    sha: commitIdSchema,
    parents: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: commitIdSchema })),
    commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP() }),
})
    .transform(({ sha, parents, commit }) => ({
    id: sha,
    parents: parents.map((parent) => parent.sha),
    subject: commit.message.split('\n', 1)[0] ?? '',
}));
const comparisonSchema = schemas/* object */.Ikc({
    total_commits: schemas/* int */.Whr().catch(0),
    commits: schemas/* array */.YOg(commitSchema).catch([]),
    base_commit: schemas/* object */.Ikc({ sha: commitIdSchema }),
    merge_base_commit: schemas/* object */.Ikc({ sha: commitIdSchema }),
});
/** GitHub ignores letter case in labels and logins. */
function pull_request_sameName(one, other) {
    return one?.toLowerCase() === other.toLowerCase();
}
function hasLabel({ labels }, label) {
    return labels.some((name) => pull_request_sameName(name, label));
}
function sameWords(one, other) {
    return one.title === other.title && one.body === other.body;
}
function sameChange(one, other) {
    return one.head === other.head && one.baseBranch === other.baseBranch;
}
function textsOf({ title, body }) {
    return [
        { origin: 'title', path: null, text: title },
        { origin: 'body', path: null, text: body },
    ];
}
async function readPullRequest({ client, repository }, number) {
    try {
        return pullRequestSchema.parse((await client.rest.pulls.get({ ...repository, pull_number: number })).data);
    }
    catch (error) {
        throw (0,api_error/* apiFailure */.tF)(error, `read pull request ${number}`, 'pull-requests: read');
    }
}
/** From the list of open ones, since GitHub finds no pull request for a fork's commit. */
async function findPullRequest({ client, repository }, pushed) {
    const { branch, heads } = pushed;
    const filter = branch === null ? { sort: 'updated', direction: 'desc' } : { head: branch };
    const isMeant = (pull) => heads.includes(pull.head) && (branch?.endsWith(`:${pull.branch}`) ?? true);
    try {
        const pages = client.paginate.iterator(client.rest.pulls.list, { ...repository, ...filter, per_page: 100 });
        for await (const { data } of pages) {
            const found = z.array(pullRequestSchema).parse(data).find(isMeant);
            if (found)
                return found;
        }
        return null;
    }
    catch (error) {
        if (statusOf(error) === 404)
            return null;
        throw apiFailure(error, "list the branch's pull requests", 'pull-requests: read');
    }
}
/**
 * The other open pull requests with this head. GitHub finds none for a fork's commit, so there the last hundred that
 * changed are searched. A stranger's copy is left out, or anyone could fail a pull request's check.
 */
async function findTwins({ client, repository }, pull) {
    const query = { ...repository, per_page: 100 };
    try {
        const { data } = await (pull.isFork
            ? client.rest.pulls.list({ ...query, sort: 'updated', direction: 'desc' })
            : client.rest.repos.listPullRequestsAssociatedWithCommit({ ...query, commit_sha: pull.head }));
        return z
            .array(pullRequestSchema)
            .parse(data)
            .filter(({ number, head, isOpen }) => number !== pull.number && head === pull.head && isOpen)
            .filter(({ isFork, author }) => !isFork || author === pull.author);
    }
    catch (error) {
        // 422 is its answer for a commit that it has not taken in yet.
        if (isOutOfReach(error) || statusOf(error) === 422)
            return [];
        throw apiFailure(error, "list the commit's pull requests", 'pull-requests: read');
    }
}
/**
 * The base branch's tip as it is now, which the pull request's `base.sha` is not, the merge base, and the pull
 * request's commits if one page holds them. Null if GitHub cannot tell, as when a very large comparison times out.
 */
async function readBaseCommits({ client, repository }, { baseBranch, head }) {
    const query = { ...repository, basehead: `${baseBranch}...${head}`, per_page: limits/* MAX_COMMITS */.MP };
    const answer = await client.rest.repos.compareCommitsWithBasehead(query).catch(() => null);
    const { data } = comparisonSchema.safeParse(answer?.data);
    if (!data)
        return null;
    const commits = data.commits.length === data.total_commits ? data.commits : [];
    return { baseTip: data.base_commit.sha, base: data.merge_base_commit.sha, commits };
}

;// CONCATENATED MODULE: ./build/github/labelling.js



const actorSchema = schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() });
const eventsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    event: schemas/* string */.YjP().optional(),
    created_at: schemas/* string */.YjP().default(''),
    actor: actorSchema.nullish(),
    label: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }).nullish(),
    performed_via_github_app: schemas/* object */.Ikc({}).nullish(),
}));
function isBot({ login, type }) {
    return type === 'Bot' || login.endsWith('[bot]');
}
/** Who last added or removed the label. Null if GitHub does not show that, or not yet. */
async function lastLabelling({ client, repository }, number, label) {
    try {
        const query = { ...repository, issue_number: number, per_page: 100 };
        const events = eventsSchema.parse(await client.paginate(client.rest.issues.listEvents, query));
        const last = events.findLast((one) => /^(un)?labeled$/.test(one.event ?? '') && sameName(one.label?.name, label));
        if (!last?.actor)
            return null;
        const isAutomated = isBot(last.actor) || Boolean(last.performed_via_github_app);
        return { label, isRemoval: last.event === 'unlabeled', by: last.actor.login, at: last.created_at, isAutomated };
    }
    catch (error) {
        if (isOutOfReach(error))
            return null;
        throw apiFailure(error, 'tell who added or removed a label', 'pull-requests: read');
    }
}
/** Triage access is enough to add a label, so the label alone proves nothing. */
async function hasWriteAccess({ client, repository }, username) {
    try {
        const { data } = await client.rest.repos.getCollaboratorPermissionLevel({ ...repository, username });
        return ['admin', 'maintain', 'write'].includes(schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }).parse(data).permission);
    }
    catch (error) {
        if ((0,api_error/* statusOf */.c2)(error) === 404)
            return false;
        throw (0,api_error/* apiFailure */.tF)(error, 'tell whether a label was changed by someone with write access', 'metadata: read');
    }
}

;// CONCATENATED MODULE: ./build/github/closed-issues.js





// Only GraphQL knows which issues a merge will close, and when an issue's text was last edited.
const QUERY = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    isPrivate
    pullRequest(number: $number) {
      createdAt
      author { login }
      commits(first: 1) { nodes { commit { authoredDate } } }
      closingIssuesReferences(first: 100) {
        nodes { number title body createdAt lastEditedAt author { login } editor { login } repository { nameWithOwner } }
      }
    }
  }
}`;
const time = schemas/* string */.YjP().transform(Date.parse);
const actor = schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable();
const issueSchema = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP(),
    createdAt: time,
    lastEditedAt: time.nullable(),
    author: actor,
    editor: actor,
    repository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }),
});
const answerSchema = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({
        isPrivate: schemas/* boolean */.zMY(),
        pullRequest: schemas/* object */.Ikc({
            createdAt: time,
            author: actor,
            commits: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ authoredDate: time }) })) }),
            closingIssuesReferences: schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(issueSchema) }),
        }),
    }),
});
/** A token that may only read cannot tell, and then nobody is trusted. */
async function isOutsider(api, person) {
    try {
        return person === null || !(await hasWriteAccess(api, person.login));
    }
    catch (error) {
        if (error instanceof Error && (0,api_error/* isForbidden */.US)(error.cause))
            return true;
        throw error;
    }
}
async function readClosedIssues(api, number) {
    const { client, repository } = api;
    try {
        const answer = answerSchema.parse(await client.graphql(QUERY, { ...repository, number }));
        const { isPrivate, pullRequest: pull } = answer.repository;
        // The author sets a commit's date, so it can only make the start earlier.
        const began = Math.min(pull.createdAt, ...pull.commits.nodes.map(({ commit }) => commit.authoredDate));
        const issues = pull.closingIssuesReferences.nodes
            .filter((issue) => pull_request_sameName(issue.repository.nameWithOwner, `${repository.owner}/${repository.repo}`))
            .map(async ({ number, title, body, createdAt, lastEditedAt, author, editor }) => ({
            number,
            title,
            body,
            isAuthorsOwn: [author, editor].some((one) => one !== null && pull_request_sameName(pull.author?.login, one.login)),
            isOutsiders: !isPrivate && (await isOutsider(api, editor ?? author)),
            isLate: (lastEditedAt ?? createdAt) > began,
        }));
        return await Promise.all(issues);
    }
    catch (error) {
        // GraphQL refuses with the status 200.
        if (error instanceof Error && /not accessible by/i.test(error.message))
            Object.assign(error, { status: 403 });
        throw (0,api_error/* apiFailure */.tF)(error, `read the issues that pull request ${number} closes`, 'issues: read');
    }
}
/** The issues are read only if something asks for them. */
function taskOf(api, { number, branch }) {
    return { pullRequest: number, branch, issues: (0,once/* once */.O)(() => readClosedIssues(api, number)) };
}

;// CONCATENATED MODULE: ./build/github/pull-url.js


const PULL_PATH = /^\/([\w.-]+)\/([\w.-]+)\/pull\/([1-9]\d{0,9})(?:$|[/.])/;
const PUBLIC_HOST = 'github.com';
const PUBLIC_API = 'https://api.github.com';
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;
function usualApiUrl({ host, origin }) {
    return host === PUBLIC_HOST || host.endsWith('.ghe.com') ? `https://api.${host}` : `${origin}/api/v3`;
}
function parsePullUrl(given, env) {
    const written = given.trim().replace(/^(?!\w+:\/\/)/, 'https://');
    const url = URL.canParse(written) ? new URL(written.replace('://www.github.com/', '://github.com/')) : null;
    const [, owner, repo, number] = PULL_PATH.exec(url?.pathname ?? '') ?? [];
    if (url === null || !/^https?:$/.test(url.protocol) || !owner || !repo) {
        const example = (0,phrases/* code */.aY)('https://github.com/OWNER/NAME/pull/12');
        throw new errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(given)} is not a pull request's address. Give one such as ${example}.`);
    }
    // A job on github.com always has this variable, and it says nothing about other servers.
    const named = env.GITHUB_API_URL === PUBLIC_API ? undefined : env.GITHUB_API_URL;
    return {
        repository: { owner, repo },
        number: Number(number),
        repositoryUrl: `${url.origin}/${owner}/${repo}`,
        apiUrl: named || usualApiUrl(url),
        isTrusted: Boolean(named) || [PUBLIC_HOST, env.GH_HOST].includes(url.host) || LOOPBACK.test(url.hostname),
    };
}

// EXTERNAL MODULE: ./build/settings/index.js
var build_settings = __webpack_require__(13329);
// EXTERNAL MODULE: ./build/settings/secrets.js
var settings_secrets = __webpack_require__(6792);
// EXTERNAL MODULE: ./build/cli/progress.js
var progress = __webpack_require__(71915);
;// CONCATENATED MODULE: ./build/cli/verify-pull-request.js
















const shownPause = (milliseconds, why) => (0,progress/* showProgress */.R)(`Waiting because of ${why}`, () => (0,retry/* silentPause */._5)(milliseconds, why));
async function readOrAdvise(api, address, token) {
    try {
        return await readPullRequest(api, address.number);
    }
    catch (error) {
        if (token !== null)
            throw error;
        const setting = address.isTrusted ? 'GITHUB_TOKEN' : `GITHUB_TOKEN and GITHUB_API_URL=${address.apiUrl}`;
        throw new errors/* CannotRunError */.F3(`${(0,errors/* messageOf */.bD)(error)} No token was sent; to send one, set ${setting}.`);
    }
}
/** The repository may be a stranger's, so its settings can neither name files on this machine nor spend or get our keys. */
async function previewSettings({ baseTip }, overrides) {
    const settings = await (0,build_settings/* loadSettings */.M)(baseTip, {
        testResults: [],
        baseTestResults: [],
        review: 'contract',
        ...overrides,
    });
    if (settings.reviewerUrl === null || overrides.reviewerUrl !== undefined)
        return settings;
    throw new errors/* CannotRunError */.F3(`The repository's settings would send your reviewer key to ${(0,phrases/* code */.aY)(settings.reviewerUrl)}. ` +
        'If you trust that address, give it with --reviewer-url.');
}
/** Checks a pull request as the Action would, but runs none of its code, waits for no job and posts nothing. */
async function verifyPullRequest(url, overrides, explain) {
    const address = parsePullUrl(url, process.env);
    const secrets = (0,settings_secrets/* secretsFromEnvironment */.$)();
    const token = address.isTrusted ? secrets.githubToken : null;
    const client = createClient({ token, apiUrl: address.apiUrl, pause: shownPause });
    const api = { client, repository: address.repository };
    const pull = await readOrAdvise(api, address, token);
    const remote = { url: pull.cloneUrl ?? `${address.repositoryUrl}.git`, token };
    const comparison = await (0,progress/* showProgress */.R)('Fetching the change', async () => {
        const baseCommits = await readBaseCommits(api, pull);
        return fetchChange({ remote, head: pull.head, baseBranch: pull.baseBranch, baseCommits, checkout: null });
    });
    const settings = await previewSettings(comparison, overrides);
    const report = await (0,report_file/* findReportFile */.uD)(comparison, settings);
    const context = { comparison, settings, secrets, progress: progress/* showProgress */.R };
    const forbidden = "With --pr none of the pull request's code is run.";
    const local = (0,local_source/* localSource */.j)({ ...context, directory: process.cwd(), forbidden });
    const ciPull = ciPullOf(api, pull, comparison);
    const runs = ciSource({ ...context, local, client, pull: ciPull, self: null, head: comparison.head });
    const texts = [...textsOf(pull), ...(report ? [report] : [])];
    const result = await (0,gate.runGate)({ ...context, texts, task: taskOf(api, pull), runs, mayRunCommands: false, explain });
    return { result, links: { repositoryUrl: address.repositoryUrl, runUrl: null } };
}


/***/ }),

/***/ 17416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hh: () => (/* binding */ isOutOfReach),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   tF: () => (/* binding */ apiFailure)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(961);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42761);



/** The HTTP status of a failed request. Octokit gives a lost connection 500. */
function statusOf(thrown) {
    return thrown instanceof Error && 'status' in thrown && typeof thrown.status === 'number' ? thrown.status : null;
}
function isRateLimit(thrown) {
    return statusOf(thrown) === 429 || (statusOf(thrown) === 403 && /rate limit/i.test((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(thrown)));
}
/** The token lacks a permission. */
function isForbidden(thrown) {
    return statusOf(thrown) === 403 && !isRateLimit(thrown);
}
/** The thing does not exist, or not for this token. */
function isOutOfReach(thrown) {
    return isForbidden(thrown) || statusOf(thrown) === 404;
}
function causeOf(thrown, permission) {
    const status = statusOf(thrown);
    const said = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(thrown).replace(/\s+/g, ' '), 300);
    if (isRateLimit(thrown))
        return "GitHub's rate limit is used up. Run it again later.";
    if (status === 401)
        return 'GitHub does not accept the token. Give a valid one.';
    if (status === 403) {
        if (/authenticate via a GitHub App/i.test(said))
            return "a personal token cannot do that. Use the workflow's own.";
        // Single sign-on and address lists also answer 403, and only GitHub's own words tell those apart.
        const more = /not accessible by/i.test(said) ? '' : ` GitHub said: ${said}`;
        return `the token lacks the permission ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(permission)}. Grant it, unless this is a fork's run.${more}`;
    }
    if (status === 404)
        return `GitHub did not find it. If it is private, the token needs ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(permission)}.`;
    if (thrown instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodError */ .G)
        return "the answer is not what GitHub's API gives. Check the API's address.";
    const isAnswer = thrown instanceof Error && 'response' in thrown && thrown.response !== undefined;
    return `${isAnswer ? `GitHub answered ${status}` : 'GitHub could not be reached'} (${said}). Run it again.`;
}
/** `doing` completes "Cannot ...", and `permission` is what the request needs, such as `checks: write`. */
function apiFailure(thrown, doing, permission) {
    if (thrown instanceof _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3)
        return thrown;
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .CannotRunError */ .F3(`Cannot ${doing}: ${causeOf(thrown, permission)}`, { cause: thrown });
}


/***/ }),

/***/ 14003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxiedFetch)
/* harmony export */ });
/** `fetch` through the proxy that `https_proxy`, `http_proxy` and `no_proxy` name, as other Actions read them. */
const proxiedFetch = async (input, init) => {
    const { https_proxy, HTTPS_PROXY, http_proxy, HTTP_PROXY } = process.env;
    if (!(https_proxy || HTTPS_PROXY || http_proxy || HTTP_PROXY))
        return fetch(input, init);
    return (await Promise.all(/* import() */[__webpack_require__.e(4942), __webpack_require__.e(1767)]).then(__webpack_require__.bind(__webpack_require__, 81767))).fetchByProxyRules(input, init);
};


/***/ }),

/***/ 14745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R$: () => (/* binding */ retrying),
/* harmony export */   _5: () => (/* binding */ silentPause),
/* harmony export */   o5: () => (/* binding */ BACKOFF_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** The pauses between attempts after a server fault or a lost connection. */
const BACKOFF_MS = [500, 1500, 4000];
/** How long one client waits for rate limits in all. */
const PATIENCE_MS = 5 * 60_000;
const UNTOLD_LIMIT_MS = 60_000;
const ANSWER_TIMEOUT_MS = 60_000;
const silentPause = (milliseconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(milliseconds);
/** How long GitHub wants us to wait, in the order that its documentation gives. Null if this is no rate limit. */
async function rateLimitWait(response, attempt) {
    if (response.status !== 403 && response.status !== 429)
        return null;
    const header = (name) => Number.parseInt(response.headers.get(name) ?? '', 10);
    if (header('retry-after') >= 0)
        return header('retry-after') * 1000;
    if (header('x-ratelimit-remaining') === 0 && header('x-ratelimit-reset') > 0) {
        // The server's clock, since the runner's may be off.
        const now = Date.parse(response.headers.get('date') ?? '') || Date.now();
        return Math.max(header('x-ratelimit-reset') * 1000 - now, 0) + 1000;
    }
    const isLimit = response.status === 429 || /rate limit/i.test(await response.clone().text());
    return isLimit ? UNTOLD_LIMIT_MS * 2 ** attempt : null;
}
/** Reads a JSON answer whole, so that one that breaks off counts as a lost connection. Downloads stay streams. */
async function answerOf(send, ...[input, init]) {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error('GitHub did not answer in time')), ANSWER_TIMEOUT_MS);
    try {
        const signal = init?.signal ? AbortSignal.any([init.signal, timeout.signal]) : timeout.signal;
        const response = await send(input, { ...init, signal });
        if (response.headers.get('content-type')?.includes('json'))
            await response.clone().arrayBuffer();
        return response;
    }
    finally {
        clearTimeout(timer);
    }
}
/**
 * Retries rate limits, server faults and lost connections. A POST or PATCH that met one of the last two may have
 * taken effect all the same, so it is not repeated here: `writeOnce` looks first.
 */
function retrying(send, pause) {
    let patience = PATIENCE_MS;
    return async (input, init) => {
        const isRepeatable = init?.method !== 'POST' && init?.method !== 'PATCH';
        for (let attempt = 0;; attempt += 1) {
            const backoff = BACKOFF_MS[attempt];
            const outcome = await answerOf(send, input, init).then((response) => ({ response }), (error) => ({ response: null, error }));
            const limited = outcome.response && (await rateLimitWait(outcome.response, attempt));
            const isFault = outcome.response === null || outcome.response.status >= 500;
            if (backoff !== undefined && limited !== null && limited <= patience) {
                patience -= limited;
                await pause(limited, "GitHub's rate limit");
            }
            else if (backoff !== undefined && isFault && isRepeatable && !init?.signal?.aborted) {
                await pause(backoff, 'a failed request to GitHub');
            }
            else if ('error' in outcome) {
                throw outcome.error;
            }
            else {
                return outcome.response;
            }
        }
    };
}


/***/ }),

/***/ 30865:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ CLAIM_KINDS)
/* harmony export */ });
const CLAIM_KINDS = [
    'file',
    'symbol',
    'dependency',
    'value',
    'number',
    'snippet',
    'scope',
    'documentation',
    'compatibility',
    'usage',
    'commit',
    'citation',
    'tests-pass',
    'test-count',
    'tests-added',
    'coverage',
    'pre-existing',
    'lint',
    'typecheck',
    'build',
    'command',
    'criterion',
];


/***/ })

};
;