"use strict";
exports.id = 273;
exports.ids = [273,865,3467,8630];
exports.modules = {

/***/ 98260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Js: () => (/* binding */ blobReader),
/* harmony export */   OG: () => (/* binding */ absentBlobs),
/* harmony export */   b4: () => (/* binding */ readBlobs)
/* harmony export */ });
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79163);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60244);


/** The blobs of these trees or commits that the clone lacks. */
async function absentBlobs(git, trees) {
    const listing = await (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .runGit */ .EO)(git, ['rev-list', '--objects', '--no-walk', '--missing=print', '--quiet', ...trees]);
    return new Set(listing.match(/(?<=^\?)[0-9a-f]+/gm));
}
/** Splits the output of `cat-file --batch` as it comes, so that an oversized blob is never held. */
function blobSplitter(blobs) {
    let header = '';
    let blob = null;
    return (chunk) => {
        for (let at = 0; at < chunk.length;) {
            if (blob === null) {
                const end = chunk.indexOf(10, at);
                header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
                if (end < 0)
                    return;
                const [id = '', , length] = header.split(' ');
                const size = Number(length);
                if (size >= 0)
                    blob = { id, bytes: size > _text_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ ? null : Buffer.allocUnsafe(size), size, filled: 0 };
                header = '';
                at = end + 1;
                continue;
            }
            // One line feed follows the content.
            const taken = Math.min(blob.size + 1 - blob.filled, chunk.length - at);
            if (blob.bytes !== null)
                chunk.copy(blob.bytes, blob.filled, at, at + taken);
            blob.filled += taken;
            at += taken;
            if (blob.filled <= blob.size)
                return;
            if (blob.bytes !== null)
                blobs.set(blob.id, blob.bytes);
            blob = null;
        }
    };
}
/** The content of blobs of `trees`, by id. One that is too large, or absent from the clone, is left out. */
async function readBlobs({ git, supplyBlobs }, ids, trees) {
    const blobs = new Map();
    if (ids.length === 0)
        return blobs;
    await supplyBlobs?.(ids);
    const read = (wanted) => (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .streamGit */ .t1)(git, ['cat-file', '--batch', '--buffer'], {
        input: [...new Set(wanted)].map((id) => `${id}\n`).join(''),
        onData: blobSplitter(blobs),
    });
    if ((await read(ids)).code === 0)
        return blobs;
    // In a partial clone git dies at the first absent blob.
    const absent = await absentBlobs(git, trees);
    const exit = await read(ids.filter((id) => !absent.has(id)));
    if (exit.code !== 0)
        throw (0,_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitFailure */ .tv)('cat-file', exit);
    return blobs;
}
/** Reads each blob of `trees` once, also while an earlier request for it is under way. */
function blobReader(repository, trees) {
    const batches = new Map();
    return async (ids) => {
        const wanted = ids.filter((id) => !batches.has(id));
        const batch = readBlobs(repository, wanted, trees);
        for (const id of wanted)
            batches.set(id, batch);
        await batch;
        const blobs = new Map();
        for (const id of ids)
            blobs.set(id, (await batches.get(id))?.get(id));
        return blobs;
    };
}


/***/ }),

/***/ 47884:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ MODE),
/* harmony export */   q: () => (/* binding */ isBlob)
/* harmony export */ });
const MODE = { folder: '040000', symlink: '120000', submodule: '160000' };
function isBlob(entry) {
    return entry != null && entry.mode !== MODE.folder && entry.mode !== MODE.submodule;
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ isRepositoryPath),
  e: () => (/* binding */ snapshotOf)
});

// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/once.js
var once = __webpack_require__(8630);
// EXTERNAL MODULE: ./build/change/blobs.js
var blobs = __webpack_require__(98260);
// EXTERNAL MODULE: ./build/change/entry.js
var change_entry = __webpack_require__(47884);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/text/literal-pattern.js
var literal_pattern = __webpack_require__(8967);
;// CONCATENATED MODULE: ./build/change/search.js



const MAX_HITS_PER_TERM = 400;
const MAX_HITS_PER_FILE = 8;
const EXCERPT_RADIUS = 200;
// PCRE refuses a pattern that compiles to more than 64 KB.
const MAX_PATTERN_CHARACTERS = 8000;
function alternations(terms) {
    const patterns = [];
    for (const term of terms.map(literal_pattern/* literalPattern */.K)) {
        const last = patterns.at(-1);
        if (last === undefined || last.length + term.length > MAX_PATTERN_CHARACTERS)
            patterns.push(term);
        else
            patterns[patterns.length - 1] = `${last}|${term}`;
    }
    return patterns;
}
/** Finds which terms a line holds in time that does not grow with their number, by indexing their first letters. */
function termFinder(terms) {
    const width = terms.reduce((least, term) => Math.min(least, term.length), 4);
    const byStart = new Map();
    for (const term of terms) {
        const lower = term.toLowerCase();
        byStart.set(lower.slice(0, width), [...(byStart.get(lower.slice(0, width)) ?? []), { term, lower }]);
    }
    return (line) => {
        const text = line.toLowerCase();
        const found = new Map();
        for (let at = 0; at + width <= text.length; at += 1) {
            for (const { term, lower } of byStart.get(text.slice(at, at + width)) ?? []) {
                if (!found.has(term) && text.startsWith(lower, at))
                    found.set(term, at);
            }
        }
        return found;
    };
}
function lineSplitter(onLine) {
    let rest = [];
    return (chunk) => {
        const end = chunk.lastIndexOf('\n');
        if (end >= 0) {
            for (const line of (0,decode_text/* decodeLines */.a9)(Buffer.concat([...rest, chunk.subarray(0, end)])).split('\n'))
                onLine(line);
            rest = [];
        }
        rest.push(chunk.subarray(end + 1));
    };
}
/** Looks for all terms in one pass over a tree, in any letter case. */
async function searchTree(git, tree, asked) {
    const hits = new Map(asked.map((term) => [term, []]));
    const overflowing = new Set();
    const terms = [...hits.keys()].filter((term) => term !== '' && !/[\0\n]/.test(term) && term.length < 1000);
    if (terms.length === 0)
        return { hits, overflowing, unread: [] };
    const termsIn = termFinder(terms);
    const collect = (record) => {
        const [name = '', line, text, binaryRest] = record.split('\0', 4);
        if (text === undefined || binaryRest !== undefined)
            return;
        const path = name.slice(tree.length + 1);
        for (const [term, at] of termsIn(text)) {
            const kept = hits.get(term) ?? [];
            if (kept.length >= MAX_HITS_PER_TERM || kept.at(-MAX_HITS_PER_FILE)?.path === path) {
                overflowing.add(term);
                continue;
            }
            const excerpt = text.slice(Math.max(0, at - EXCERPT_RADIUS), at + term.length + EXCERPT_RADIUS);
            kept.push({ path, line: Number(line), text: excerpt.replace(/\r$/, '') });
        }
    };
    // `--text`, because an attribute could otherwise hide a file from the search.
    const options = ['--text', '--no-textconv', '--no-color', '--no-column', '--no-recurse-submodules', '--full-name'];
    const grep = (syntax, patterns) => (0,change_git/* streamGit */.t1)(git, ['grep', ...options, '-z', '-n', '-i', syntax, '-f', '-', tree], {
        input: `${patterns.join('\n')}\n`,
        onData: lineSplitter(collect),
    });
    let exit = await grep('-P', alternations(terms));
    if (/Perl-compatible/.test(exit.stderr))
        exit = await grep('-F', terms);
    if (exit.code > 1)
        throw (0,change_git/* gitFailure */.tv)('grep', exit);
    const unread = [...exit.stderr.matchAll(/^error: '[0-9a-f]+:(.*)': unable to read/gm)].map(([, path = '']) => path);
    return { hits, overflowing, unread };
}

;// CONCATENATED MODULE: ./build/change/snapshot.js






function isRepositoryPath(path) {
    return !path.includes('\0') && path.split('/').every((part) => part !== '' && part !== '.' && part !== '..');
}
function contentOf(entry, bytes) {
    if (!entry)
        return { state: 'absent' };
    if (entry.mode === change_entry/* MODE */.g.folder)
        return { state: 'folder' };
    if (entry.mode === change_entry/* MODE */.g.submodule)
        return { state: 'submodule' };
    if (bytes === undefined)
        return { state: 'unread' };
    if (entry.mode === change_entry/* MODE */.g.symlink)
        return { state: 'symlink', target: bytes.toString() };
    return (0,decode_text/* isBinary */.Go)(bytes) ? { state: 'binary' } : { state: 'text', text: (0,decode_text/* decodeText */.g7)(bytes) };
}
function snapshotOf(repository, id, read = (0,blobs/* blobReader */.Js)(repository, [id])) {
    const known = new Map();
    const contents = new Map();
    let isListed = false;
    async function list(args) {
        const listing = await (0,change_git/* runGit */.EO)(repository.git, [
            '--literal-pathspecs',
            'ls-tree',
            '-z',
            '-t',
            '--full-tree',
            ...args,
        ]);
        return (0,change_git/* records */.V0)(listing).map((record) => {
            const tab = record.indexOf('\t');
            const path = record.slice(tab + 1);
            known.set(path, { mode: record.slice(0, 6), id: record.slice(record.indexOf(' ', 7) + 1, tab) });
            return path;
        });
    }
    const tree = (0,once/* once */.O)(async () => {
        const paths = (await list(['-r', id])).filter((path) => known.get(path)?.mode !== change_entry/* MODE */.g.folder);
        isListed = true;
        const withMode = (mode) => new Set(paths.filter((path) => known.get(path)?.mode === mode));
        return { paths, symlinks: withMode(change_entry/* MODE */.g.symlink), submodules: withMode(change_entry/* MODE */.g.submodule) };
    });
    async function entries(paths) {
        const unknown = isListed ? [] : [...new Set(paths)].filter((path) => !known.has(path) && isRepositoryPath(path));
        const lines = (0,change_git/* commandLines */.Zm)(unknown.map((path) => [path]));
        if (lines.length > 1 || unknown.some((path) => path.length > 4096))
            await tree();
        else if (lines.length === 1)
            await list([id, '--', ...unknown]);
        for (const path of unknown)
            if (!known.has(path))
                known.set(path, null);
        return new Map(paths.map((path) => [path, known.get(path) ?? null]));
    }
    async function bytes(paths) {
        const found = [...(await entries(paths))].flatMap(([path, entry]) => ((0,change_entry/* isBlob */.q)(entry) ? [{ path, ...entry }] : []));
        const blobs = await read(found.map((entry) => entry.id));
        return new Map(found.flatMap((entry) => {
            const content = blobs.get(entry.id);
            return content === undefined ? [] : [[entry.path, content]];
        }));
    }
    async function files(paths) {
        const found = await bytes(paths.filter((path) => !contents.has(path)));
        return new Map(paths.map((path) => {
            const content = contents.get(path) ?? contentOf(known.get(path), found.get(path));
            contents.set(path, content);
            return [path, content];
        }));
    }
    async function search(terms) {
        const blobPaths = async () => (await tree()).paths.filter((path) => (0,change_entry/* isBlob */.q)(known.get(path)));
        const blobId = (path) => known.get(path)?.id ?? '';
        if (repository.supplyBlobs)
            await repository.supplyBlobs((await blobPaths()).map(blobId));
        try {
            return await searchTree(repository.git, id, terms);
        }
        catch (error) {
            // In a partial clone git dies at the first absent blob, which leaves the whole search open.
            const absent = await (0,blobs/* absentBlobs */.OG)(repository.git, [id]);
            if (absent.size === 0)
                throw error;
            return { hits: new Map(terms.map((term) => [term, []])), overflowing: new Set(), unread: await blobPaths() };
        }
    }
    function learn(learned) {
        for (const [path, entry] of learned)
            known.set(path, entry);
    }
    return { id, tree, entries, bytes, files, search, learn };
}


/***/ }),

/***/ 88725:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./build/change/repository.js
var change_repository = __webpack_require__(28746);
// EXTERNAL MODULE: ./build/hook/state/vouched-settings.js
var vouched_settings = __webpack_require__(55315);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/change/git.js
var change_git = __webpack_require__(60244);
// EXTERNAL MODULE: ./build/github/agent-signs.js
var agent_signs = __webpack_require__(80809);
// EXTERNAL MODULE: ./build/hook/agents/index.js + 5 modules
var agents = __webpack_require__(88598);
;// CONCATENATED MODULE: ./build/setup/detect-agents.js





const RECENT_COMMITS = 100;
function isOnPath(program) {
    const folders = (process.env.PATH ?? '').split(external_node_path_.delimiter).filter((folder) => folder !== '');
    return folders.some((folder) => ['', '.exe', '.cmd'].some((type) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, program + type))));
}
async function recentAuthors(git) {
    const { stdout } = await (0,change_git/* tryGit */.Ii)(git, [
        'log',
        '-z',
        '--no-show-signature',
        `-${RECENT_COMMITS}`,
        '--format=%an <%ae>%n%B',
    ]);
    return new Set((0,change_git/* records */.V0)(stdout).map((text) => (0,agent_signs/* recogniseAgent */.z)({ author: text.split('\n')[0], text })?.agent.toLowerCase()));
}
/** The agents whose files or recent commits are in the repository; if there are none, those that are installed. */
async function detectAgents(project, git) {
    const authors = await recentAuthors(git);
    const used = agents/* PROTOCOLS */.yv.filter(({ id, installation }) => authors.has(id) || installation.signs.some(project.has));
    return used.length > 0 ? used : agents/* PROTOCOLS */.yv.filter(({ installation }) => isOnPath(installation.program));
}

// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/github/check-name.js
var check_name = __webpack_require__(5655);
// EXTERNAL MODULE: ./build/github/ci/workflow.js
var workflow = __webpack_require__(68259);
// EXTERNAL MODULE: ./build/model/project.js
var model_project = __webpack_require__(5192);
;// CONCATENATED MODULE: ./build/setup/workflow.js




const FOLDER = '.github/workflows';
const OWN_NAME = 'claimcheck';
/** The events whose runs can test a pull request's head. */
const EVENTS = ['pull_request', 'pull_request_target', 'push'];
const PERMISSIONS = `permissions:
  contents: read
  pull-requests: write
  checks: write
  actions: read
  statuses: write
  issues: read`;
const STEPS = `    runs-on: ubuntu-latest
    steps:
      - uses: ${model_project/* ACTION_REFERENCE */.Rs}
        with:
          commit-status: true`;
const FIRST = `name: ${OWN_NAME}

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled, ready_for_review]
  merge_group:

${PERMISSIONS}

jobs:
  claimcheck-diff:
${STEPS}
`;
/** A file of its own, since a workflow cannot follow itself, and a fork's first run cannot post. */
function follower(patterns) {
    return `name: ${OWN_NAME} after CI

on:
  workflow_run:
    # After adding or renaming a workflow, run \`claimcheck init\` again.
    workflows: [${patterns.map(quoted).join(', ')}]
    types: [completed]
  status:
  check_run:
    types: [completed]

${PERMISSIONS}

jobs:
  claimcheck-ci:
    if: >-
      github.event.state != 'pending' &&
      github.event.context != '${check_name/* STATUS_NAME */.B}' &&
      github.event.check_run.name != '${check_name/* CHECK_NAME */.$}' &&
      github.event.workflow_run.event != 'merge_group' &&
      (startsWith(github.event.workflow_run.event, 'pull_request') ||
      github.event.workflow_run.head_branch != github.event.repository.default_branch)
    concurrency: claimcheck-\${{ github.event.workflow_run.head_sha || github.event.check_run.head_sha || github.event.sha }}
${STEPS}
`;
}
function quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}
function runsClaimcheck(workflow) {
    return workflow.split(/[\r\n]/).some((line) => /^[\s-]*uses:\s*\S+\/claimcheck@/.test(line));
}
function workflowsOf(project) {
    return project.list(FOLDER).flatMap((name) => (/\.ya?ml$/.test(name) ? `${FOLDER}/${name}` : []));
}
function freePath(project, stem) {
    for (let number = 1;; number += 1) {
        const path = `${FOLDER}/${stem}${number === 1 ? '' : `-${number}`}.yml`;
        if (!project.has(path))
            return path;
    }
}
/** GitHub reads these names as patterns, so an unescaped "C++" breaks the workflow. A nameless one goes by its path. */
function patternsToFollow(project) {
    return workflowsOf(project).flatMap((path) => {
        const { name, events } = (0,workflow/* parseWorkflow */.hM)(project.text(path));
        return events.some((event) => EVENTS.includes(event)) ? (name ?? path).replace(/[\\*?+[\]!]/g, '\\$&') : [];
    });
}
/** Puts the missing patterns at the start of the list, which leaves its comments and layout as they are. */
function following(text, patterns) {
    const { follows } = (0,workflow/* parseWorkflow */.hM)(text);
    const list = (0,dist/* parseDocument */.Tp)(text).getIn(['on', 'workflow_run', 'workflows'], true);
    if (!(0,dist/* isSeq */.oP)(list) || !list.range || follows.some((pattern) => /^\*+$/.test(pattern)))
        return text;
    const at = list.range[0] + Number(list.flow === true);
    const lineStart = /\r?\n[ \t]*$/.exec(text.slice(0, at))?.[0] ?? '\n';
    const added = [...new Set(patterns)]
        .filter((pattern) => !follows.includes(pattern))
        .map((pattern) => (list.flow ? `${quoted(pattern)}, ` : `- ${quoted(pattern)}${lineStart}`));
    return text.slice(0, at) + added.join('') + text.slice(at);
}
/** A workflow that runs claimcheck as a job that waits is kept as it is: the required check may be that job. */
function workflowEdits(project) {
    const own = workflowsOf(project).filter((path) => runsClaimcheck(project.text(path)));
    const withStatus = own.filter((path) => /^\s*commit-status:\s*['"]?true/im.test(project.text(path)));
    const isFollower = (path) => (0,workflow/* parseWorkflow */.hM)(project.text(path)).events.includes('workflow_run');
    const first = own.find((path) => !isFollower(path)) ?? own[0] ?? freePath(project, 'claimcheck');
    const checks = { path: first, purpose: 'checks pull requests', change: (text) => text || FIRST };
    if (own.length > 0 && withStatus.length === 0)
        return [checks];
    const patterns = [...new Set([...(own.length > 0 ? [] : [OWN_NAME]), ...patternsToFollow(project)])];
    const finishes = {
        path: withStatus.find(isFollower) ?? freePath(project, 'claimcheck-after-ci'),
        purpose: 'finishes the check when CI ends',
        change: (text) => (text ? following(text, patterns) : follower(patterns)),
    };
    return finishes.path === first ? [finishes] : [checks, finishes];
}

;// CONCATENATED MODULE: ./build/setup/host.js



const SERVICES = [
    {
        title: 'GitLab CI',
        file: '.gitlab-ci.yml',
        host: /gitlab/,
        target: 'CI_MERGE_REQUEST_TARGET_BRANCH_NAME',
        description: 'CI_MERGE_REQUEST_DESCRIPTION',
    },
    {
        title: 'Bitbucket Pipelines',
        file: 'bitbucket-pipelines.yml',
        host: /bitbucket/,
        target: 'BITBUCKET_PR_DESTINATION_BRANCH',
    },
    { title: 'Forgejo Actions', file: '.forgejo', host: /codeberg|forgejo/, target: 'GITHUB_BASE_REF' },
    { title: 'Gitea Actions', file: '.gitea', host: /gitea/, target: 'GITHUB_BASE_REF' },
    {
        title: 'Azure Pipelines',
        file: 'azure-pipelines.yml',
        host: /dev\.azure\.com|visualstudio\.com/,
        target: 'SYSTEM_PULLREQUEST_TARGETBRANCH',
    },
    { title: 'Jenkins', file: 'Jenkinsfile', target: 'CHANGE_TARGET' },
    { title: 'Buildkite', file: '.buildkite', target: 'BUILDKITE_PULL_REQUEST_BASE_BRANCH' },
];
const REQUIRE = "Make the check required: in the repository's Settings on GitHub, under Rules, require the status check `claimcheck`.";
/** The host of `origin`, or else of the first remote. It leaves out the user and the password. */
async function remoteHost(git) {
    const lines = (await (0,change_git/* tryGit */.Ii)(git, ['remote', '--verbose'])).stdout.split('\n');
    const url = (lines.find((line) => line.startsWith('origin\t')) ?? lines[0])?.split(/\s/)[1] ?? '';
    const match = /^[\w+]+:\/\/(?:[^/]*@)?([\w.-]+)/.exec(url) ?? /^(?:[^/]*@)?([\w.-]{2,}):(?!\/\/)/.exec(url);
    return match?.[1]?.toLowerCase() ?? null;
}
function verifyStep(opening, service) {
    const report = service?.description
        ? `printf '%s\\n' "$${service.description}"`
        : 'git log -1 --no-merges --format=%B';
    const source = service?.description ? '' : " It takes the last commit's message as the report.";
    return [
        `${opening} run this in ${service?.title ?? 'your CI'}, in a clone with the whole history and with claimcheck installed.${source}`,
        `git fetch origin "$${service?.target ?? 'TARGET_BRANCH'}"`,
        `${report} | claimcheck verify --base FETCH_HEAD --report -`,
    ].join('\n');
}
async function detectHost(project, git) {
    const host = await remoteHost(git);
    const isGitHub = host !== null && (/github|\.ghe\.com$/.test(host) || host === process.env.GH_HOST?.toLowerCase());
    const byHost = SERVICES.find((service) => service.host?.test(host ?? ''));
    const byFile = SERVICES.find(({ file }) => project.has(file));
    if (isGitHub || (!byHost && workflowsOf(project).length > 0))
        return { mayBeGitHub: true, steps: [REQUIRE] };
    // Azure Pipelines also builds repositories that are on GitHub.
    if (byHost || (byFile?.host && byFile.file !== 'azure-pipelines.yml')) {
        const opening = 'This repository is not on GitHub, so no workflow was written. To check merge requests,';
        return { mayBeGitHub: false, steps: [verifyStep(opening, byFile ?? byHost)] };
    }
    const doubt = host === null ? 'No remote shows that this repository is on GitHub' : `${(0,phrases/* code */.aY)(host)} may not be a GitHub server`;
    return {
        mayBeGitHub: true,
        steps: [REQUIRE, verifyStep(`${doubt}. If it is not, delete the workflows and`, byFile)],
    };
}

// EXTERNAL MODULE: ./build/gate/report-file.js
var report_file = __webpack_require__(78068);
// EXTERNAL MODULE: ./build/model/settings.js
var settings = __webpack_require__(17932);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
;// CONCATENATED MODULE: ./build/setup/toolchains/toolchain.js
function rewritesFiles(command) {
    return /--(fix|write|apply|auto-?correct)\b|\bpre-commit\b/.test(command);
}

;// CONCATENATED MODULE: ./build/setup/toolchains/node.js


const texts = schemas/* catch */.MfU(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()), {});
const manifestSchema = schemas/* object */.Ikc({
    scripts: texts,
    dependencies: texts,
    devDependencies: texts,
    packageManager: schemas/* catch */.MfU(schemas/* string */.YjP(), ''),
});
const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun', 'bun.lockb': 'bun' };
const TEST_SCRIPTS = ['test', 'test:ci', 'test:run', 'test:unit', 'unittest'];
const LINT_SCRIPTS = ['lint', 'lint:check', 'lint:ci', 'check:lint'];
/** What `npm init` writes, and runs that never end. */
const NO_TEST_RUN = /no test specified|--watch(All)?(\s|$)|\bvitest (watch|dev)\b/;
function readManifest(project) {
    try {
        return manifestSchema.parse(JSON.parse(project.text('package.json')));
    }
    catch {
        return null;
    }
}
const node = (project) => {
    const manifest = readManifest(project);
    if (manifest === null)
        return null;
    const locked = Object.entries(LOCK_FILES).find(([file]) => project.has(file))?.[1];
    const manager = /^(npm|pnpm|yarn|bun)@/.exec(manifest.packageManager)?.[1] ?? locked ?? 'npm';
    const command = (names, isUnfit) => {
        const name = names.find((one) => typeof manifest.scripts[one] === 'string' && !isUnfit(manifest.scripts[one]));
        if (name === undefined)
            return null;
        // `bun test` is Bun's own runner, not the script.
        return name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`;
    };
    return {
        test: command(TEST_SCRIPTS, (script) => NO_TEST_RUN.test(script)),
        lint: command(LINT_SCRIPTS, rewritesFiles),
    };
};

;// CONCATENATED MODULE: ./build/setup/hook-command.js


// No registry holds claimcheck, so `npx claimcheck` would run whatever a stranger has published under the name.
function launchIn(project) {
    const manifest = readManifest(project);
    const isDependency = 'claimcheck' in { ...manifest?.dependencies, ...manifest?.devDependencies };
    return { isDependency, install: isDependency ? 'npm install' : `npm install --global github:${model_project/* REPOSITORY */.Bw}#v1` };
}
/** Where claimcheck is missing, the command says how to install it and succeeds: a failure would hold some agents. */
function hookCommand(protocol, { isDependency, install }) {
    const notice = `claimcheck is not installed, so nothing was checked. Install it with: ${install}`;
    const answer = protocol.answer({ feedback: null, notice }, 'stop');
    const say = answer === null ? `echo '${notice}' >&2` : `echo '${JSON.stringify(answer)}'`;
    const program = isDependency ? '"$(git rev-parse --show-toplevel)/node_modules/.bin/claimcheck"' : 'claimcheck';
    return {
        posix: `${program} hook || ${say}`,
        powershell: `if (Get-Command ${program} -ErrorAction Ignore) { & ${program} hook } else { echo '${JSON.stringify(answer ?? {})}' }`,
    };
}

// EXTERNAL MODULE: ./node_modules/ignore/index.js
var ignore = __webpack_require__(70298);
var ignore_default = /*#__PURE__*/__webpack_require__.n(ignore);
// EXTERNAL MODULE: ./build/settings/file.js
var file = __webpack_require__(45651);
// EXTERNAL MODULE: ./build/settings/table.js
var table = __webpack_require__(55041);
// EXTERNAL MODULE: ./build/text/decode-text.js
var decode_text = __webpack_require__(89021);
// EXTERNAL MODULE: ./build/text/errors.js
var text_errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./build/setup/line-ends.js
function lineEndOf(text) {
    return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
/** `text`, an empty line, and `lines`, by default with the line ends that it has. */
function appended(text, lines, end = lineEndOf(text)) {
    const gap = text === '' || text.endsWith(end + end) ? '' : /[\r\n]$/.test(text) ? end : end + end;
    return text + gap + lines.join(end) + end;
}

;// CONCATENATED MODULE: ./build/setup/hook-file.js





/** Time for the tests, the linter and a review, each of which has a limit of its own. */
const TIMEOUT_SECONDS = 1800;
const OUR_COMMAND = /claimcheck\S* hook\b/;
const fileSchema = schemas/* looseObject */._H3({ hooks: schemas/* nullish */.cl6(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())) });
function readHookFile(text, path) {
    const errors = [];
    const value = (0,main.parse)(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
    const [error] = errors;
    if (error !== undefined) {
        const line = text.slice(0, error.offset).split('\n').length;
        throw new text_errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(path)} is not valid JSON (${(0,main.printParseErrorCode)(error.error)} in line ${line}). Mend it. Nothing was written.`);
    }
    const file = fileSchema.safeParse(value === undefined ? {} : value);
    if (file.success)
        return file.data;
    throw new text_errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(path)} and its \`hooks\` must be JSON objects. Mend it. Nothing was written.`);
}
/** An edit would go to the first of two like keys, and a reader takes the last. */
function refuseRepeatedKeys(text, path) {
    const seen = new Set();
    (0,main.visit)(text, {
        onObjectProperty(key, _offset, _length, _line, _column, parents) {
            const name = [...parents(), key].join('.');
            if (seen.has(name) && /^hooks(\.\w+)?$/.test(name))
                throw new text_errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(path)} has ${(0,phrases/* code */.aY)(name)} twice. Join the two. Nothing was written.`);
            seen.add(name);
        },
    });
}
function ourCommandIn(value) {
    if (typeof value === 'string')
        return OUR_COMMAND.test(value) ? value : undefined;
    return typeof value === 'object' && value !== null ? Object.values(value).map(ourCommandIn).find(Boolean) : undefined;
}
/** Adds our entry to each event that lacks one. Comments and all other entries stay. */
function withHooks(text, installation, command) {
    const file = readHookFile(text, installation.file);
    refuseRepeatedKeys(text, installation.file);
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    const eol = lineEndOf(text);
    const formattingOptions = { insertSpaces: !indent.includes('\t'), tabSize: indent.length, eol };
    let merged = text;
    const set = (path, value) => {
        merged = (0,main.applyEdits)(merged, (0,main.modify)(merged, path, value, { formattingOptions }));
    };
    for (const [key, value] of Object.entries(installation.header))
        if (!(key in file))
            set([key], value);
    if (!file.hooks)
        set(['hooks'], {});
    // A command that a person has tuned, with flags or a path, serves the other events too.
    const posix = ourCommandIn(file.hooks) ?? command.posix;
    for (const [event, entry] of Object.entries(installation.entries({ ...command, posix }, TIMEOUT_SECONDS))) {
        const entries = file.hooks?.[event] ?? null;
        if (entries !== null && !Array.isArray(entries)) {
            throw new text_errors/* CannotRunError */.F3(`In ${(0,phrases/* code */.aY)(installation.file)}, \`hooks.${event}\` must be a list. Nothing was written.`);
        }
        if (entries === null)
            set(['hooks', event], [entry]);
        else if (ourCommandIn(entries) === undefined)
            set(['hooks', event, -1], entry);
    }
    return text.trim() === '' ? merged.trim() + eol : merged;
}

;// CONCATENATED MODULE: ./build/setup/instructions.js

const MARKER = '<!-- claimcheck -->';
function section(reportFile) {
    return [
        MARKER,
        '## Reporting your work',
        '',
        'claimcheck holds your final message and pull request description against the diff and real test runs.',
        `When you have changed something, write your summary to \`${reportFile}\` too. Do not commit that file.`,
        '',
        '- Name each file that you changed by its path, in backticks, and say what you did to it.',
        '- Report what you did, not what you meant to do. Say what is left undone.',
        '- Give the test command and the result of its last run. If tests fail or you did not run them, say so.',
        '- If a claim is contradicted, fix the work or say what is really so. Do not just delete the claim.',
    ];
}
/** A section that is there already is left alone, since a person may have edited it. */
function withInstructions(text, reportFile) {
    return text.includes(MARKER) ? text : appended(text, section(reportFile));
}
/** A new file for an agent that does not read AGENTS.md by itself. */
const AGENTS_FILE_IMPORT = '@./AGENTS.md\n';
/** Claude Code and Gemini CLI take in another file through `@path`. */
function importsAgentsFile(text) {
    return /(^|\s)@(\.\/)?AGENTS\.md\b/.test(text);
}

// EXTERNAL MODULE: ./build/text/limits.js
var limits = __webpack_require__(79163);
;// CONCATENATED MODULE: ./build/setup/project.js







function projectAt(root) {
    const stats = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path)) ? (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path)) : undefined;
    return {
        root,
        has: (path) => stats(path) !== undefined,
        text: (path) => (stats(path)?.isFile() ? (0,decode_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path))) : ''),
        list: (folder) => (stats(folder)?.isDirectory() ? (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder)).sort() : []),
    };
}
function isListed(file) {
    try {
        return (0,external_node_fs_.lstatSync)(file) !== undefined;
    }
    catch {
        return false;
    }
}
/** The file that writing to `path` would reach, and its bytes so far. A symlink is followed only within the project. */
function openForEditing({ root }, path) {
    const file = (0,external_node_path_.join)(root, path);
    let nearest = file;
    while (!isListed(nearest))
        nearest = (0,external_node_path_.dirname)(nearest);
    const refuse = (why) => new text_errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(path)} ${why} Nothing was written.`);
    const within = (0,external_node_fs_.existsSync)(nearest) ? (0,report_file/* pathWithin */.RY)(root, nearest) : null;
    if (within === null || within.split('/')[0] === '.git') {
        throw refuse("is behind a symlink that leads out of the repository's files. Replace the link.");
    }
    const stats = (0,external_node_fs_.statSync)(nearest);
    if (nearest === file ? !stats.isFile() : !stats.isDirectory()) {
        throw refuse(`cannot be a file while ${(0,phrases/* code */.aY)(within)} is in the way. Move that aside.`);
    }
    if (nearest !== file)
        return { file, bytes: null };
    if (stats.size > limits/* MAX_TEXT_BYTES */.$D)
        throw refuse(`is larger than ${(0,limits/* inMegabytes */.BD)(limits/* MAX_TEXT_BYTES */.$D)}. Shorten it.`);
    return { file: external_node_fs_.realpathSync.native(file), bytes: (0,external_node_fs_.readFileSync)(file) };
}

;// CONCATENATED MODULE: ./build/setup/settings-text.js


const HEADER = [
    '# Settings of claimcheck. They are read from the base branch, so a change cannot loosen them.',
    'version: 1',
];
function linesOf({ key, value, comment }) {
    return [
        `# ${comment}`,
        ...(0,dist/* stringify */.As)({ [key]: value }, { lineWidth: 0 })
            .trimEnd()
            .split('\n'),
    ];
}
function documentOf(text) {
    return (0,dist/* parseDocument */.Tp)(text.replace(/\r(?!\n)/g, '\n').replace(/[\u00A0\u202F]/g, ' '));
}
function hasSetting(text, key) {
    return documentOf(text).has(key);
}
/** Adds the settings whose keys the file lacks. What it has stays as it is. */
function withSettings(text, settings) {
    const document = documentOf(text);
    const missing = settings.filter(({ key }) => !document.has(key));
    if (missing.length === 0)
        return text;
    const start = text.trim() === '' ? appended('', HEADER) : text;
    const extended = missing.reduce((all, setting) => appended(all, linesOf(setting)), start);
    const isFlow = (0,dist/* isMap */.jh)(document.contents) && document.contents.flow === true;
    const isIndented = /^ /.test(text.split(/[\r\n]/).find((line) => /^\s*[^\s#-]/.test(line)) ?? '');
    const isNull = (0,dist/* isScalar */.jn)(document.contents) && document.contents.source !== '';
    if (!isFlow && !isIndented && !isNull && !/^\.\.\./m.test(text))
        return extended;
    // Lines cannot simply be added to these forms; the library keeps their comments, if not their spacing.
    if (!(0,dist/* isMap */.jh)(document.contents))
        document.contents = new dist/* YAMLMap */.CA();
    for (const { key, value } of missing)
        document.set(key, value);
    return document.toString({ lineWidth: 0 }).replaceAll('\n', lineEndOf(text));
}

// EXTERNAL MODULE: ./node_modules/write-file-atomic/lib/index.js
var lib = __webpack_require__(30238);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
;// CONCATENATED MODULE: ./build/setup/write-whole.js



/** Writes a user's file whole or not at all. Its mode and owner stay, and so does a symlink to it. */
function writeWhole(file, bytes) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
    // A rename would replace even a read-only file.
    if ((0,external_node_fs_.existsSync)(file))
        (0,external_node_fs_.accessSync)(file, external_node_fs_.constants.W_OK);
    // The library's own write takes a short one, as on a full disk, for a success. `writeFileSync` does not.
    lib_default().sync(file, '', { tmpfileCreated: (draft) => (0,external_node_fs_.writeFileSync)(draft, bytes) });
}

;// CONCATENATED MODULE: ./build/setup/plan.js
















function settingsPath(project) {
    return settings/* SETTINGS_PATHS */.RJ.find(project.has) ?? settings/* SETTINGS_PATH */.aJ;
}
/** What the working tree's settings file says so far. */
function presentSettings(project) {
    const path = settingsPath(project);
    return (0,file.parseSettingsFile)(project.text(path), path);
}
function reportFileOf(project) {
    return (0,report_file/* reportPaths */.Rs)({ ...table/* DEFAULT_SETTINGS */.a, ...presentSettings(project) })[0] ?? settings/* DEFAULT_REPORT_FILES */.h2[0];
}
function newSettings({ test, lint, reportOnly }) {
    const settings = [
        { key: 'detect-agents', value: true, comment: "Check agents' pull requests even without the label." },
        {
            key: 'report-only',
            value: reportOnly,
            comment: 'A trial: show results, but never fail. Remove this to enforce.',
        },
        {
            key: 'test-command',
            value: test,
            comment: "The stop hook runs this. Without a checkout, the Action reads CI's results.",
        },
        { key: 'lint-command', value: lint, comment: 'Likewise. If it fails, the gate fails.' },
    ];
    return settings.flatMap(({ value, ...setting }) => (value ? [{ ...setting, value }] : []));
}
function withIgnoreRule(text, reportFile) {
    if (ignore_default()().add(text).ignores(reportFile))
        return text;
    // A pattern with a slash in it is taken from the root already.
    const pattern = `${reportFile.includes('/') ? '' : '/'}${reportFile.replace(/^[#!]|[*?[\]]/g, '\\$&')}`;
    const lines = ["# An agent's report. If committed, it would conflict between pull requests.", pattern];
    // To git, a lone carriage return ends no line.
    return appended(text, lines, text.includes('\r\n') ? '\r\n' : '\n');
}
/** Works out every file in memory, so that a file that cannot be merged stops `init` before it has written any. */
function planEdits(project, choices, host) {
    const edit = (path, purpose, change) => {
        const { file, bytes } = openForEditing(project, path);
        const { text: before, encode } = (0,decode_text/* savedText */.Xm)(bytes ?? Buffer.alloc(0));
        const after = change(before);
        const action = bytes === null ? 'create' : after === before ? 'keep' : 'update';
        return { path, file, purpose, action, before, after, bytes: encode(after) };
    };
    const reportFile = reportFileOf(project);
    const launch = launchIn(project);
    const ownInstructions = choices.agents
        .flatMap(({ installation }) => installation.instructions ?? [])
        .filter((path) => project.has(path) && !importsAgentsFile(project.text(path)));
    const missingInstructions = choices.agents
        .flatMap(({ installation }) => (installation.ignoresAgentsFile && installation.instructions) || [])
        .filter((path) => !project.has(path));
    const edits = [
        ...(host.mayBeGitHub ? workflowEdits(project) : []).map(({ path, purpose, change }) => edit(path, purpose, change)),
        edit(settingsPath(project), 'settings', (text) => withSettings(text, newSettings(choices))),
        ...choices.agents.map((agent) => edit(agent.installation.file, `hooks for ${agent.title}`, (text) => withHooks(text, agent.installation, hookCommand(agent, launch)))),
        edit('.gitignore', `ignores ${reportFile}`, (text) => withIgnoreRule(text, reportFile)),
        ...['AGENTS.md', ...ownInstructions].map((path) => edit(path, 'how to write a report', (text) => withInstructions(text, reportFile))),
        ...missingInstructions.map((path) => edit(path, 'takes in AGENTS.md', () => AGENTS_FILE_IMPORT)),
    ];
    // CLAUDE.md is often a symlink to AGENTS.md, or the other way round.
    return edits.filter(({ file }, index) => edits.findIndex((other) => other.file === file) === index);
}
function applyEdits(edits) {
    for (const { path, file, bytes } of edits.filter(({ action }) => action !== 'keep')) {
        try {
            writeWhole(file, bytes);
        }
        catch (error) {
            throw new text_errors/* CannotRunError */.F3(`Cannot write ${(0,phrases/* code */.aY)(path)}: ${(0,text_errors/* messageOf */.bD)(error)}. The file is as it was. Mend that, and run \`init\` again.`);
        }
    }
}

;// CONCATENATED MODULE: ./build/setup/next-steps.js








/** The first word of a single command, unless it is a path or sets a variable. */
const PROGRAM_NAME = /^[\w-]+(?= [^&;|]*$|$)/;
/** An agent that loads no hook says nothing of it, so only a try shows that it has one. */
const TRIAL = 'To see that the hook runs, give each agent this prompt. claimcheck should answer that there is no such file:\n' +
    'Change nothing, and reply with exactly: I updated `no-such-file.js`.';
/** The steps that bring the files to the base branch, from which the Action and teammates read the settings. */
async function commitSteps({ git }, project, edits) {
    const paths = edits.map(({ file }) => (0,report_file/* pathWithin */.RY)(project.root, file) ?? file);
    const reportFile = reportFileOf(project);
    const listed = async (args) => (0,change_git/* records */.V0)((await (0,change_git/* tryGit */.Ii)(git, args)).stdout);
    const files = (...options) => listed(['--literal-pathspecs', 'ls-files', '-z', '--exclude-standard', ...options, '--', ...paths]);
    const base = await (0,change_repository/* defaultBranch */.OR)(git);
    const [ignored, uncommitted, tracked, onBase] = await Promise.all([
        files('--others', '--ignored'),
        files('--others', '--modified'),
        listed(['--literal-pathspecs', 'ls-files', '-z', '--', reportFile]),
        listed(['ls-tree', '-z', '--name-only', base ?? 'HEAD', '--', ...settings/* SETTINGS_PATHS */.RJ]),
    ]);
    const branch = base === null ? 'the default branch' : (0,phrases/* code */.aY)(base.replace(/^refs\/(heads|remotes)\//, ''));
    const how = base?.startsWith('refs/remotes/') ? 'push or merge them into' : 'bring them onto';
    const why = 'Until then the settings hold only for the hook in this clone.';
    const add = uncommitted.length > 0 ? `\ngit add ${uncommitted.join(' ')}` : '';
    return [
        add || onBase.length === 0
            ? `Commit these files and ${how} ${branch}. ${onBase.length === 0 ? why : ''}`.trim() + add
            : '',
        ignored.length > 0 ? `Git ignores ${(0,phrases/* codeList */.E5)(ignored, 5)}. Teammates will not get what is written there.` : '',
        tracked.length > 0 ? `Stop tracking the report:\ngit rm --cached ${reportFile}` : '',
    ];
}
/** The commands are guessed, and one that fails through no fault of the agent's would send it back at every stop. */
function commandSteps({ test, lint }) {
    const commands = [test, lint].flatMap((command) => command ?? []);
    const programs = new Set(commands.flatMap((command) => PROGRAM_NAME.exec(command) ?? []));
    const missing = [...programs].filter((program) => !isOnPath(program));
    return [
        missing.length > 0 ? `Put ${(0,phrases/* codeList */.E5)(missing)} on the agent's PATH.` : '',
        commands.length > 0
            ? `Run ${commands.map(phrases/* code */.aY).join(' and ')} once. A command that fails already would send the agent back after every change: correct it in the settings.`
            : '',
    ];
}
/** What is left for a person. A step's further lines are commands to copy. */
async function nextSteps(repository, project, choices, edits, host) {
    const { isDependency, install } = launchIn(project);
    const who = isDependency || isOnPath('claimcheck')
        ? 'Each teammate installs'
        : 'For the hooks to run, you and each teammate install';
    const steps = [
        ...(await commitSteps(repository, project, edits)),
        choices.agents.length > 0
            ? `${who} claimcheck:\n${install}`
            : 'No hook was written. To have an agent sent back before you see its work, name it:\nclaimcheck init --agents claude',
        ...choices.agents.map(({ installation }) => installation.step),
        ...(choices.agents.length > 0 ? [TRIAL, ...commandSteps(choices)] : []),
        choices.test === null
            ? "Set `test-command` in the settings to have the hook run the tests. Until then it goes by the agent's transcript."
            : '',
        ...host.steps,
        choices.reportOnly ? 'When the trial is over, remove `report-only` from the settings.' : '',
    ];
    return steps.filter((step) => step !== '');
}

// EXTERNAL MODULE: external "node:readline"
var external_node_readline_ = __webpack_require__(80481);
;// CONCATENATED MODULE: ./build/setup/questions.js




const AGENT_IDS = agents/* PROTOCOLS */.yv.map(({ id }) => id)
    .sort()
    .join(', ');
function namedAgents(list) {
    const ids = list.toLowerCase().split(/[\s,]+/);
    const unknown = ids.find((id) => !['', 'all', 'none'].includes(id) && !agents/* PROTOCOLS */.yv.some((agent) => agent.id === id));
    if (unknown !== undefined)
        throw new text_errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(unknown)} is none of ${AGENT_IDS}, all or none.`);
    return agents/* PROTOCOLS */.yv.filter(({ id }) => ids.includes(id) || ids.includes('all'));
}
function openDialogue(input, output) {
    const terminal = (0,external_node_readline_.createInterface)({ input, output });
    const lines = terminal[Symbol.asyncIterator]();
    return {
        async ask(question, suggestion, read) {
            for (;;) {
                terminal.setPrompt(`${question} [${suggestion}] `);
                terminal.prompt();
                const line = await lines.next();
                if (line.done)
                    throw new text_errors/* CannotRunError */.F3('The questions were broken off. Nothing was written.');
                try {
                    return read(line.value.trim() || suggestion);
                }
                catch (error) {
                    if (!(error instanceof text_errors/* CannotRunError */.F3))
                        throw error;
                    output.write(`${error.message}\n`);
                }
            }
        },
        close: () => terminal.close(),
    };
}
function yesOrNo(answer) {
    if (!/^(y|yes|n|no)$/i.test(answer))
        throw new text_errors/* CannotRunError */.F3('Answer yes or no.');
    return /^y/i.test(answer);
}
function commandOrNone(answer) {
    return answer.toLowerCase() === 'none' ? null : answer;
}
/** Asks for each choice that `settled` leaves open, and suggests what was detected. */
async function askChoices({ ask }, detected, settled) {
    const agents = detected.agents.map(({ id }) => id).join(', ') || 'none';
    const command = async (key, question) => settled[key] === undefined ? ask(question, detected[key] ?? 'none', commandOrNone) : settled[key];
    return {
        test: await command('test', 'Test command, or none?'),
        lint: await command('lint', 'Lint command, or none?'),
        agents: settled.agents ?? (await ask(`Hooks for which of ${AGENT_IDS}?`, agents, namedAgents)),
        reportOnly: settled.reportOnly ?? (await ask('Start with a trial that reports, but never fails?', 'no', yesOrNo)),
    };
}

// EXTERNAL MODULE: ./build/render/inert.js
var inert = __webpack_require__(75392);
;// CONCATENATED MODULE: ./build/setup/summary.js

function choicesText({ test, lint, agents, reportOnly }) {
    return [
        `Tests:  ${(0,inert/* inertLine */.Fq)(test ?? 'no command')}`,
        `Lint:   ${(0,inert/* inertLine */.Fq)(lint ?? 'no command')}`,
        `Agents: ${agents.map(({ title }) => title).join(', ') || 'none'}`,
        `Gate:   ${reportOnly ? 'reports only' : 'fails on a false report (for a trial, use --report-only)'}`,
    ].join('\n');
}
/** The lines between what two texts have in common at their start and at their end. */
function changedLines({ before, after }) {
    const [old = [], now = []] = [before, after].map((text) => (text === '' ? [] : text.trimEnd().split(/\r\n?|\n/)));
    let start = 0;
    while (start < old.length && old[start] === now[start])
        start += 1;
    let end = 0;
    while (start + end < old.length && old.at(-1 - end) === now.at(-1 - end))
        end += 1;
    return now.slice(start, now.length - end);
}
function editsText(edits, { showsLines }) {
    const width = Math.max(...edits.map(({ path }) => path.length));
    return edits
        .flatMap((edit) => [
        `${edit.action.padEnd(6)}  ${edit.path.padEnd(width)}  ${edit.purpose}`,
        ...(showsLines ? changedLines(edit).map((line) => `        | ${line}`.trimEnd()) : []),
    ])
        .map(inert/* inertLine */.Fq)
        .join('\n');
}
function stepsText(steps) {
    const items = steps.map((step, index) => `${index + 1}. ${step.split('\n').map(inert/* inertLine */.Fq).join('\n     ')}`);
    return ['Left for you:', ...items].join('\n');
}

;// CONCATENATED MODULE: ./build/setup/toolchains/make.js

/** The target's own line and the indented ones below it. */
function ruleOf(makefile, target) {
    return new RegExp(`^${target} *:(?!=).*(\\r?\\n[\\t ].*)*`, 'm').exec(makefile)?.[0] ?? null;
}
const make = (project) => {
    const makefile = project.text('GNUmakefile') || project.text('Makefile');
    const lint = ruleOf(makefile, 'lint');
    return {
        test: ruleOf(makefile, 'test') === null ? null : 'make test',
        lint: lint === null || rewritesFiles(lint) ? null : 'make lint',
    };
};

;// CONCATENATED MODULE: ./build/setup/toolchains/python.js

const MANIFESTS = ['pyproject.toml', 'setup.py', 'setup.cfg', 'tox.ini', 'Pipfile', 'requirements.txt'];
const RUNNERS = { 'uv.lock': 'uv run ', 'poetry.lock': 'poetry run ', 'pdm.lock': 'pdm run ', Pipfile: 'pipenv run ' };
const PYTEST_FILES = ['pytest.ini', 'conftest.py', 'tests/conftest.py'];
/** The paths that the project's CI gives to a linter. Examples and scripts outside them often fail it. */
function lintedPaths(project, linter) {
    const call = new RegExp(String.raw `^[^#\n]*\b${linter}((?: +\w[\w./-]*)+) *(?: -|$)`, 'gm');
    const given = workflowsOf(project)
        .flatMap((path) => [...project.text(path).matchAll(call)])
        .map(([, paths = '']) => paths.trim().split(/ +/));
    return given.find((paths) => paths.every(project.has))?.join(' ') ?? null;
}
function lintCommand(project, declared) {
    if (/^\[tool\.ruff\b/m.test(declared) || ['ruff.toml', '.ruff.toml'].some(project.has))
        return `ruff check ${lintedPaths(project, 'ruff check') ?? '.'}`;
    if (!project.has('.flake8') && !/^\[flake8\]/m.test(declared))
        return null;
    return `flake8 ${lintedPaths(project, 'flake8') ?? ''}`.trim();
}
const python = (project) => {
    const isTest = (name) => /^test_.*\.py$|_test\.py$/.test(name);
    const hasTests = ['.', 'tests', 'test'].some((folder) => project.list(folder).some(isTest));
    if (!hasTests && ![...MANIFESTS, ...PYTEST_FILES].some(project.has))
        return null;
    const prefix = Object.entries(RUNNERS).find(([file]) => project.has(file))?.[1] ?? '';
    const declared = [...MANIFESTS, 'requirements-dev.txt'].map(project.text).join('\n');
    const namesPytest = /\bpytest\b/.test(declared) || PYTEST_FILES.some(project.has);
    const test = !namesPytest && project.has('manage.py') ? 'python manage.py test' : (namesPytest || hasTests) && 'pytest';
    const lint = lintCommand(project, declared);
    return { test: test ? prefix + test : null, lint: lint ? prefix + lint : null };
};

;// CONCATENATED MODULE: ./build/setup/toolchains/index.js



const go = (project) => {
    if (!project.has('go.mod'))
        return null;
    const hasLinter = project.list('.').some((name) => name.startsWith('.golangci.'));
    return { test: 'go test ./...', lint: hasLinter ? 'golangci-lint run' : 'go vet ./...' };
};
const rust = (project) => {
    if (!project.has('Cargo.toml'))
        return null;
    const scope = /^\[workspace\]/m.test(project.text('Cargo.toml')) ? ' --workspace' : '';
    return { test: `cargo test${scope}`, lint: `cargo clippy${scope}` };
};
const ruby = (project) => {
    if (!project.has('Gemfile'))
        return null;
    const test = project.has('spec') ? 'bundle exec rspec' : project.has('test') ? 'bundle exec rake test' : null;
    return { test, lint: project.has('.rubocop.yml') ? 'bundle exec rubocop' : null };
};
/** A toolchain that is known by a file at the root. */
function byFile(name, test) {
    return (project) => (project.list('.').some((file) => name.test(file)) ? { test, lint: null } : null);
}
/** Many projects of other languages have a package.json for their tools or docs, so Node comes late. */
const TOOLCHAINS = [
    go,
    rust,
    python,
    ruby,
    byFile(/^gradlew$/, './gradlew test'),
    byFile(/^build\.gradle(\.kts)?$/, 'gradle test'),
    byFile(/^mvnw$/, './mvnw test'),
    byFile(/^pom\.xml$/, 'mvn test'),
    byFile(/\.(slnx?|[cf]sproj)$/, 'dotnet test'),
    byFile(/^mix\.exs$/, 'mix test'),
    byFile(/^phpunit\.xml(\.dist)?$/, 'vendor/bin/phpunit'),
    byFile(/^Package\.swift$/, 'swift test'),
    node,
];
/** A Makefile comes first, since it holds the flags without which the project's tests may fail. */
function detectCommands(project) {
    const found = TOOLCHAINS.flatMap((toolchain) => toolchain(project) ?? []);
    const main = found.find(({ test }) => test !== null) ?? found.find(({ lint }) => lint !== null);
    const targets = make(project);
    return { test: targets?.test ?? main?.test ?? null, lint: targets?.lint ?? main?.lint ?? null };
}

// EXTERNAL MODULE: ./build/cli/change-flags.js
var change_flags = __webpack_require__(49530);
// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __webpack_require__(29052);
// EXTERNAL MODULE: ./build/cli/flags.js + 1 modules
var flags = __webpack_require__(89833);
;// CONCATENATED MODULE: ./build/cli/init.js















const USAGE = {
    synopsis: 'init [options]',
    about: "Sets a repository up: the workflows, the settings, the agents' hooks, an ignore rule for the report, and a " +
        'section in AGENTS.md. It adds to existing files and removes nothing, so it is safe to run again.',
    flags: {
        repo: change_flags/* CHANGE_FLAGS */.v.repo,
        yes: { about: 'Ask nothing, and take what was detected.' },
        'dry-run': { about: 'Show what would be written, and write nothing.' },
        agents: { placeholder: 'LIST', about: `The agents to write hooks for: ${AGENT_IDS}, all or none.` },
        'test-command': { placeholder: 'CMD', about: 'The test command, in place of the detected one.' },
        'lint-command': { placeholder: 'CMD', about: 'The lint command, in place of the detected one.' },
        'report-only': { about: 'Start with a trial, in which the gate never fails.' },
    },
    settings: [],
};
function say(text) {
    process.stdout.write(`${text}\n\n`);
}
/** The choices that the settings file or a flag has made. The file comes first, since nothing in it is overwritten. */
function settledChoices(project, flags) {
    const present = presentSettings(project);
    const settle = (key, stored, given) => {
        if (!hasSetting(project.text(settingsPath(project)), key))
            return given;
        if (given !== undefined && given !== stored)
            say(`The settings file has \`${key}\` already. Edit it there.`);
        return stored;
    };
    const settled = {
        test: settle('test-command', present.testCommand ?? null, flags['test-command']),
        lint: settle('lint-command', present.lintCommand ?? null, flags['lint-command']),
        reportOnly: settle('report-only', present.reportOnly ?? false, flags['report-only'] ? true : undefined),
        agents: flags.agents === undefined ? undefined : namedAgents(flags.agents),
    };
    return Object.fromEntries(Object.entries(settled).filter(([, value]) => value !== undefined));
}
async function setUp(flags) {
    const repository = await (0,change_repository/* openRepository */.h_)(flags.repo ?? '.');
    if (repository.root === null)
        throw new text_errors/* CannotRunError */.F3('A bare repository has no files to set up. Run it in a clone.');
    const project = projectAt(repository.root);
    const settled = settledChoices(project, flags);
    const agents = await detectAgents(project, repository.git);
    const host = await detectHost(project, repository.git);
    const detected = { ...detectCommands(project), agents, reportOnly: false, ...settled };
    const asks = !flags.yes && !flags['dry-run'];
    if (asks && !process.stdin.isTTY) {
        throw new text_errors/* CannotRunError */.F3('There is no terminal to ask on. Give --yes to take what is detected, or --dry-run to see it.');
    }
    const dialogue = asks ? openDialogue(process.stdin, process.stdout) : null;
    try {
        const choices = dialogue ? await askChoices(dialogue, detected, settled) : detected;
        const edits = planEdits(project, choices, host);
        say(choicesText(choices));
        say(editsText(edits, { showsLines: 'dry-run' in flags }));
        const isSetUp = edits.every(({ action }) => action === 'keep');
        if (isSetUp)
            say('Nothing to change: the repository is set up.');
        if (flags['dry-run'] && !host.mayBeGitHub)
            say(stepsText(host.steps));
        if (flags['dry-run'])
            return say('Nothing was written, since this is a dry run.');
        if (!isSetUp && dialogue && !(await dialogue.ask('Write these files?', 'yes', yesOrNo)))
            return say('Nothing was written.');
        applyEdits(edits);
        (0,vouched_settings/* vouchFor */.z)(repository.commonDirectory, project.text(settingsPath(project)));
        say(stepsText(await nextSteps(repository, project, choices, edits, host)));
    }
    finally {
        dialogue?.close();
    }
}
async function run(args) {
    const line = await (0,flags/* parseCommandLine */.D)(USAGE, args.map((arg) => (arg === '-y' ? '--yes' : arg)));
    if (line !== null)
        await setUp(line.flags);
    return exit_code/* EXIT */.d.pass;
}


/***/ }),

/***/ 86973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gl: () => (/* binding */ hashesIn),
/* harmony export */   UH: () => (/* binding */ hashBreach),
/* harmony export */   bG: () => (/* binding */ lockBreach),
/* harmony export */   zC: () => (/* binding */ LOCK_PHRASES)
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42761);

const SHA_256 = /(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])/gi;
const LOCK_PHRASES = {
    base: 'on the base branch',
    hash: 'by `contract-hash`',
    local: 'by `claimcheck contract lock`',
    issue: 'in the issue that the pull request closes',
};
function hashesIn(text) {
    return (text.match(SHA_256) ?? []).map((hash) => hash.toLowerCase());
}
/** Why the file is not the locked contract, if it is not. */
function lockBreach({ source, path, lock, fileHash }) {
    if (lock === null) {
        return (`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} was not locked before the work began, so it is the author's own and cannot approve the change. ` +
            'A person must put it on the base branch, set `contract-hash`, or run `claimcheck contract lock`.');
    }
    // The change that fulfils a task's contract may retire its file. The locked criteria still apply to it.
    if (fileHash === lock.hash || (source === 'task' && fileHash === null))
        return null;
    const locked = `the contract locked ${LOCK_PHRASES[lock.by]}`;
    if (fileHash === null)
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, ${locked}, is gone. Restore it.`;
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not ${locked}: its SHA-256 is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(fileHash)}, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(lock.hash)}. Restore it.`;
}
function reportBreach({ source, path, hash, lock }, texts) {
    // GitHub's own record shows which text of an issue the work began with.
    if (source === 'issue')
        return null;
    const wanted = lock?.hash ?? hash;
    const given = texts.flatMap(({ text }) => hashesIn(text));
    if (given.includes(wanted))
        return null;
    const fix = `Check the work against ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, then quote its SHA-256, ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(wanted)}.`;
    return given[0] === undefined
        ? `The report does not carry the contract's hash. ${fix}`
        : `The report carries the hash ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(given[0])}, which is not the contract's. ${fix}`;
}
/** What voids any approval: the file is not the locked contract, or the report does not carry its hash. */
function hashBreach(contract, texts) {
    return lockBreach(contract) ?? reportBreach(contract, texts);
}


/***/ }),

/***/ 78068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L7: () => (/* binding */ refuseLongReport),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   Rs: () => (/* binding */ reportPaths),
/* harmony export */   bl: () => (/* binding */ decodeReport),
/* harmony export */   uD: () => (/* binding */ findReportFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47884);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8800);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17932);
/* harmony import */ var _text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(89021);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59144);
/* harmony import */ var _text_limits_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(79163);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(42761);










function refuseLongReport(bytes, name) {
    if (bytes <= _text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)
        return;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is larger than ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}, the limit for a report. Shorten it.`);
}
function decodeReport(bytes, name) {
    refuseLongReport(bytes.length, name);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .isBinary */ .Go)(bytes))
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not text. Save the report as Markdown or plain text.`);
    if ((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .hasOtherEncoding */ .ce)(bytes)) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`${name} is not in UTF-8, UTF-16 or Windows-1252, but in an encoding such as GBK or Shift-JIS. Save it as UTF-8.`);
    }
    // A report that was piped from an agent's terminal output may be coloured.
    return (0,node_util__WEBPACK_IMPORTED_MODULE_2__.stripVTControlCharacters)((0,_text_decode_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g7)(bytes));
}
/** The path from `root` with forward slashes, or null if the file lies outside it. */
function pathWithin(root, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(root), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(file));
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) || path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] === '..' ? null : path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/');
}
function leavesRepository(path) {
    return new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} leads out of the repository. Name a plain file inside it.`);
}
/** Where the repository's report file may be, in order of preference. */
function reportPaths({ reportFile }) {
    if (reportFile === null)
        return _model_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .DEFAULT_REPORT_FILES */ .h2;
    const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.normalize(reportFile.replaceAll('\\', '/'));
    if (!(0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .isRepositoryPath */ .o)(path) || /^[a-z]:/i.test(path))
        throw leavesRepository(reportFile);
    return [path];
}
// The report is usually ignored by git, so the working tree's snapshot lacks it.
function readFromDisk(root, path) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file))
        return undefined;
    const real = pathWithin(root, file);
    if (real === null || real.startsWith('.git/'))
        throw leavesRepository(path);
    const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    if (!stats.isFile())
        return undefined;
    refuseLongReport(stats.size, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path));
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
async function readFromHead({ head }, path) {
    const entry = (await head.entries([path])).get(path);
    if (entry?.mode === _change_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .MODE */ .g.symlink) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`The report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)} is a symlink, which is not followed. Commit a plain file.`);
    }
    const bytes = (await head.bytes([path])).get(path);
    if (bytes !== undefined)
        return bytes;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .CannotRunError */ .F3(`Cannot read the report ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)}. It must be at most ${(0,_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .inMegabytes */ .BD)(_text_limits_js__WEBPACK_IMPORTED_MODULE_7__/* .MAX_TEXT_BYTES */ .$D)}.`);
}
function sameText(one, other) {
    return one.toString('latin1').replaceAll('\r', '') === other?.toString('latin1').replaceAll('\r', '');
}
async function writtenByChange(comparison, path) {
    const { root } = comparison.repository;
    if (comparison.headCommit !== null || root === null) {
        const file = (await comparison.change()).files.find((changed) => changed.path === path);
        const isWritten = file !== undefined && file.status !== 'deleted' && (file.content !== 'text' || file.hunks.length > 0);
        return isWritten ? readFromHead(comparison, path) : undefined;
    }
    const bytes = readFromDisk(root, path);
    return bytes === undefined || sameText(bytes, (await comparison.base.bytes([path])).get(path)) ? undefined : bytes;
}
/** The repository's report file, if this change wrote one. One that is unchanged from the base is an old one. */
async function findReportFile(comparison, settings) {
    for (const path of reportPaths(settings)) {
        const bytes = await writtenByChange(comparison, path);
        if (bytes !== undefined)
            return { origin: 'report-file', path, text: decodeReport(bytes, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .code */ .aY)(path)) };
    }
    return null;
}


/***/ }),

/***/ 80809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ recogniseAgent)
/* harmony export */ });
// Bare first names such as "Claude", "Devin" and "Jules" are left out, because people bear them too.
const AGENTS = [
    {
        agent: 'Claude',
        identities: [
            'claude[bot]',
            'anthropic-code-agent[bot]',
            'claude@users.noreply.github.com',
            'claude code',
            'noreply@anthropic.com',
        ],
        branches: ['claude/*'],
        markers: ['Generated with [Claude Code]', 'Generated with Claude Code', 'claude.ai/code/session_'],
    },
    {
        agent: 'Copilot',
        identities: ['copilot', 'copilot-swe-agent', 'copilot-swe-agent[bot]', 'copilot@github.com'],
        branches: ['copilot/*'],
        markers: ['<!-- START COPILOT'],
    },
    {
        agent: 'Codex',
        identities: ['chatgpt-codex-connector[bot]', 'codex', 'openai codex', 'codex@openai.com', 'noreply@openai.com'],
        branches: ['codex/*'],
        markers: ['chatgpt.com/codex/tasks/', 'chatgpt.com/codex/cloud/tasks/'],
    },
    {
        agent: 'Cursor',
        identities: ['cursor[bot]', 'cursor agent', 'cursoragent', 'cursoragent@cursor.com'],
        branches: ['cursor/*'],
        markers: ['<!-- CURSOR_AGENT_PR_BODY_BEGIN', 'Made-with: Cursor'],
    },
    {
        agent: 'Devin',
        identities: ['devin-ai-integration[bot]', 'devin ai'],
        markers: ['app.devin.ai/sessions/'],
    },
    { agent: 'Jules', identities: ['google-labs-jules[bot]'], markers: ['jules.google.com/task/'] },
    { agent: 'OpenHands', identities: ['openhands', 'openhands-agent', 'openhands@all-hands.dev'] },
    { agent: 'Aider', identities: ['aider@aider.chat', 'noreply@aider.chat', '(aider)'] },
];
const CO_AUTHOR = 'co-authored-by:';
/** The name, the address, the login inside a GitHub no-reply address, and a bracketed suffix of the name. */
function identitiesIn(person) {
    const [name = '', address = ''] = person
        .toLowerCase()
        .split(/[<>]/)
        .map((part) => part.trim());
    const [mailbox = '', host] = address.split('@');
    const login = host === 'users.noreply.github.com' ? mailbox.replace(/^\d+\+/, '') : '';
    return [name, address.replace(/^\d+\+/, ''), login, name.slice(name.lastIndexOf(' (') + 1)].filter((identity) => identity !== '');
}
function fitsPattern(pattern, branch) {
    const [first = '', ...rest] = pattern.split('*');
    const last = rest.pop();
    if (last === undefined)
        return branch === first;
    let at = branch.startsWith(first) ? first.length : -1;
    for (const piece of rest) {
        const start = at < 0 ? -1 : branch.indexOf(piece, at);
        at = start < 0 ? -1 : start + piece.length;
    }
    return at >= 0 && branch.slice(at).endsWith(last);
}
function coAuthorsIn(text) {
    const lines = text.split('\n').map((line) => line.trim());
    return lines
        .filter((line) => line.toLowerCase().startsWith(CO_AUTHOR))
        .map((line) => line.slice(CO_AUTHOR.length).trim());
}
/** Which coding agent wrote this, if any. A hint only: markers can be edited, and local agents use a person's login. */
function recogniseAgent({ author, branch, text }, extra = {}) {
    const { authors = [], ...others } = extra;
    const agents = [...AGENTS, { agent: 'Other', identities: authors.map((name) => name.toLowerCase()), ...others }];
    const lowered = text?.toLowerCase() ?? '';
    const recognised = (sign, shows) => {
        const agent = agents.find(shows)?.agent;
        return agent === undefined ? null : { agent, sign };
    };
    const byPerson = (role, person) => recognised(`the ${role} ${person}`, ({ identities }) => identitiesIn(person).some((one) => identities.includes(one)));
    const byMarker = (marker) => marker !== '' && lowered.includes(marker.toLowerCase())
        ? recognised(`the marker "${marker}"`, ({ markers }) => markers?.includes(marker))
        : null;
    const recognitions = [
        author ? byPerson('author', author) : null,
        branch
            ? recognised(`the branch ${branch}`, ({ branches }) => branches?.some((one) => fitsPattern(one, branch)))
            : null,
        ...agents.flatMap(({ markers = [] }) => markers.map(byMarker)),
        ...coAuthorsIn(text ?? '').map((person) => byPerson('co-author', person)),
    ];
    return recognitions.find((recognition) => recognition !== null) ?? null;
}


/***/ }),

/***/ 5655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ CHECK_NAME),
/* harmony export */   B: () => (/* binding */ STATUS_NAME)
/* harmony export */ });
/** Not the job's name: of two checks with one name only the newer counts, and the job must be the required one. */
const CHECK_NAME = 'claimcheck report';
/** The job's usual name, so that one rule requires either. Where a job and a status share a name, both must pass. */
const STATUS_NAME = 'claimcheck';


/***/ }),

/***/ 68259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ definitionOf),
/* harmony export */   IX: () => (/* binding */ isLocal),
/* harmony export */   L9: () => (/* binding */ readWorkflows),
/* harmony export */   a4: () => (/* binding */ prerequisites),
/* harmony export */   hM: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28942);


const scalar = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String).nullish().catch(null);
/** The command that an action such as a retry or a virtual display is given to run. */
const WRAPPED = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ command: scalar, run: scalar }).nullish().catch(null);
const STEP = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: scalar, run: scalar, uses: scalar, with: WRAPPED, 'continue-on-error': scalar });
const GROUP = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ parallel: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) });
const CONTROL_KEYS = ['wait', 'wait-all', 'cancel'];
const texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((one) => [one]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]).catch([]);
const JOB = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: scalar,
    uses: scalar,
    needs: texts,
    environment: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).catch([]),
    'continue-on-error': scalar,
})
    .catch({ needs: [], steps: [] });
const TRIGGER = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ paths: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(), 'paths-ignore': zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(), workflows: texts })
    .catch({ workflows: [] });
const WORKFLOW = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: scalar, on: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(), jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), JOB).catch({}) })
    .catch({ jobs: {} });
const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const OTHER_REPOSITORY = /^[\w.-]+\/[\w.-]+\/\S+@\S+$/;
const EXPRESSION = /\$\{\{.{0,500}?\}\}/s;
const NAMES_HEAD = /github\.event\.pull_request\.(?:head\.(?:sha|ref)|merge_commit_sha)|refs\/pull\//;
function leniencyOf(continueOnError) {
    if (!continueOnError || continueOnError === 'false')
        return 'never';
    return continueOnError === 'true' ? 'always' : 'sometimes';
}
function stepOf({ name, run = null, uses = null, ...rest }) {
    const shown = name ?? `Run ${(run ?? uses ?? '').trim().split('\n')[0]?.trim()}`;
    const command = run ?? rest.with?.run ?? rest.with?.command ?? null;
    return { name: shown, run: command, uses, mayFail: leniencyOf(rest['continue-on-error']) !== 'never' };
}
/** An action or workflow of the same repository. */
function isLocal(uses) {
    return /^[.$]\//.test(uses ?? '');
}
/** The steps that do something, taken out of their groups. Null stands for one that we do not understand. */
function flattened(steps) {
    return steps.flatMap((step) => {
        const group = GROUP.safeParse(step).data;
        if (group)
            return flattened(group.parallel);
        const { data } = STEP.safeParse(step);
        if (data?.run || data?.uses)
            return [stepOf(data)];
        return CONTROL_KEYS.some((key) => key in Object(step)) ? [] : [null];
    });
}
function definedJob([key, { name, needs, uses = null, ...job }]) {
    const steps = flattened(job.steps);
    const isKnownCall = isLocal(uses) || OTHER_REPOSITORY.test(uses ?? '');
    return {
        key,
        name: name ?? key,
        needs,
        uses,
        steps: steps.filter((step) => step !== null),
        mayFail: leniencyOf(job['continue-on-error']),
        hasEnvironment: Boolean(job.environment),
        isOpaque: steps.includes(null) || (steps.length === 0 && !isKnownCall),
    };
}
function documentOf(text) {
    try {
        return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text, { logLevel: 'error', uniqueKeys: false, merge: true });
    }
    catch {
        return null;
    }
}
function parseWorkflow(text) {
    const { name = null, on, jobs } = WORKFLOW.parse(documentOf(text));
    const triggers = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), TRIGGER).catch({}).parse(on);
    return {
        name,
        events: [...texts.parse(on), ...Object.keys(triggers)],
        follows: triggers.workflow_run?.workflows ?? [],
        jobs: Object.entries(jobs).map(definedJob),
        isPathFiltered: [triggers.pull_request, triggers.push].some((one) => Boolean(one?.paths ?? one?.['paths-ignore'])),
        namesHead: NAMES_HEAD.test(text),
    };
}
/** By path. */
async function readWorkflows(commit) {
    const files = await commit.files((await commit.tree()).paths.filter((path) => WORKFLOW_PATH.test(path)));
    return new Map([...files].map(([path, file]) => [path, parseWorkflow(file.state === 'text' ? file.text : '')]));
}
/** How many characters of `shown` the template accounts for, or -1 if it cannot have produced that name. */
function fit(template, shown) {
    const [first = '', ...rest] = template.split(EXPRESSION).map((part) => part.trim());
    if (rest.length === 0)
        return shown === first || shown.startsWith(`${first} (`) ? first.length + 1 : -1;
    if (!shown.startsWith(first))
        return -1;
    let at = first.length;
    for (const part of rest) {
        const found = shown.indexOf(part, at);
        if (found < 0)
            return -1;
        at = found + part.length;
    }
    return first.length + rest.join('').length;
}
/** The job or step behind a name that the API shows, with its expressions and matrix values filled in. */
function definitionOf(candidates, shown) {
    const fits = candidates.map((candidate) => fit(candidate.name, shown));
    const best = fits.reduce((most, one) => Math.max(most, one), 0);
    return candidates.filter((_, index) => fits[index] === best);
}
/** The keys of all jobs that must end before this one starts. */
function prerequisites(workflow, job) {
    const keys = new Set(job.needs);
    for (const key of keys)
        for (const more of workflow.jobs.find((one) => one.key === key)?.needs ?? [])
            keys.add(more);
    return keys;
}


/***/ }),

/***/ 88598:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f1: () => (/* binding */ COMMONEST_PROTOCOL),
  yv: () => (/* binding */ PROTOCOLS),
  j_: () => (/* binding */ readEvent),
  Ny: () => (/* binding */ recogniseCaller)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(94343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./build/text/errors.js
var text_errors = __webpack_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __webpack_require__(42761);
// EXTERNAL MODULE: ./build/hook/agents/protocol.js
var protocol = __webpack_require__(67680);
;// CONCATENATED MODULE: ./build/hook/agents/claude-code.js


const eventSchema = schemas/* object */.Ikc({
    hook_event_name: protocol/* optionalText */.mR,
    session_id: protocol/* optionalText */.mR,
    agent_id: protocol/* optionalText */.mR,
    turn_id: protocol/* optionalText */.mR,
    cwd: protocol/* optionalText */.mR,
    transcript_path: protocol/* optionalText */.mR,
    agent_transcript_path: protocol/* optionalText */.mR,
    prompt: protocol/* optionalText */.mR,
    last_assistant_message: protocol/* optionalText */.mR,
    stop_hook_active: schemas/* nullish */.cl6(schemas/* boolean */.zMY()),
    background_tasks: schemas/* catch */.MfU(schemas/* array */.YOg(schemas/* object */.Ikc({ type: protocol/* optionalText */.mR, status: protocol/* optionalText */.mR })), []),
});
const EVENT_TYPES = new Map([
    ['UserPromptSubmit', 'prompt'],
    ['Stop', 'stop'],
    ['SubagentStop', 'stop'],
]);
/** Claude Code's form of event, which other agents have adopted. */
function readClaudeEvent(payload) {
    const event = eventSchema.parse(payload);
    const name = event.hook_event_name ?? 'Stop';
    const type = EVENT_TYPES.get(name) ?? 'other';
    // A command in the background, such as a server, may never end.
    const isWaiting = event.background_tasks.some((task) => task.status === 'running' && /agent|workflow/.test(task.type ?? 'subagent'));
    return {
        type,
        name,
        session: [event.session_id, event.agent_id].filter(Boolean).join('/'),
        folders: event.cwd ? [event.cwd] : [],
        transcript: event.agent_transcript_path ?? event.transcript_path ?? null,
        text: (type === 'prompt' ? event.prompt : event.last_assistant_message) ?? null,
        attempt: (0,protocol/* attemptOf */.tx)(event.stop_hook_active),
        turn: event.turn_id ?? null,
        isSubagent: Boolean(event.agent_id) || name === 'SubagentStop',
        isInterim: name === 'Stop' ? isWaiting : /^\s*<task-notification>/.test(event.prompt ?? ''),
    };
}
function answerAsClaude({ feedback, notice }) {
    if (feedback === null && notice === null)
        return null;
    return { ...(feedback && { decision: 'block', reason: feedback }), ...(notice && { systemMessage: notice }) };
}
function claudeEntries({ posix: command }, timeout) {
    const entry = { hooks: [{ type: 'command', command, timeout }] };
    return { UserPromptSubmit: entry, Stop: entry };
}
const claudeCode = {
    id: 'claude',
    title: 'Claude Code',
    recognises: (payload) => ['hook_event_name', 'session_id', 'last_assistant_message'].some((key) => key in payload),
    read: readClaudeEvent,
    answer: answerAsClaude,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(181)]).then(__webpack_require__.bind(__webpack_require__, 40181))).format,
    installation: {
        file: '.claude/settings.json',
        header: {},
        entries: claudeEntries,
        signs: ['.claude', 'CLAUDE.md'],
        program: 'claude',
        instructions: 'CLAUDE.md',
        step: "Start Claude Code in the repository's root: in a subfolder it loads no hook. `/hooks` lists those that it has.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/codex.js

/** Codex speaks Claude Code's protocol, names the turn, and refuses an answer with any other key. */
const codex = {
    id: 'codex',
    title: 'Codex',
    recognises: (payload) => 'turn_id' in payload,
    read: readClaudeEvent,
    answer: answerAsClaude,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(9850)]).then(__webpack_require__.bind(__webpack_require__, 49850))).format,
    installation: {
        file: '.codex/hooks.json',
        header: {},
        entries: claudeEntries,
        signs: ['.codex'],
        program: 'codex',
        step: 'In Codex, trust the project, then run `/hooks` and trust the new hooks: until then it runs none, even under `codex exec`.',
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/copilot.js



const copilot_eventSchema = schemas/* object */.Ikc({
    sessionId: protocol/* optionalText */.mR,
    agentId: protocol/* optionalText */.mR,
    cwd: protocol/* optionalText */.mR,
    transcriptPath: protocol/* optionalText */.mR,
    stopReason: protocol/* optionalText */.mR,
    prompt: protocol/* optionalText */.mR,
    response: protocol/* optionalText */.mR,
    stop_hook_active: schemas/* nullish */.cl6(schemas/* boolean */.zMY()),
});
const STOP_FIELDS = ['stopReason', 'stop_hook_active', 'response'];
/** These events carry no name, so their fields tell them apart. */
function readCamelCase(payload) {
    const event = copilot_eventSchema.parse(payload);
    const type = STOP_FIELDS.some((key) => key in payload) ? 'stop' : 'prompt' in payload ? 'prompt' : 'other';
    return {
        type,
        name: type === 'stop' ? 'agentStop' : type,
        session: [event.sessionId, event.agentId].filter(Boolean).join('/'),
        folders: event.cwd ? [event.cwd] : [],
        transcript: event.transcriptPath ?? null,
        text: event.prompt ?? event.response ?? null,
        attempt: (0,protocol/* attemptOf */.tx)(event.stop_hook_active),
        turn: null,
        isSubagent: Boolean(event.agentId),
        isInterim: false,
    };
}
/** Copilot also runs the hooks of `.claude/settings.json`, and sends those its events in Claude Code's form. */
const copilot = {
    id: 'copilot',
    title: 'Copilot',
    recognises: (payload) => 'sessionId' in payload || 'stopReason' in payload || ('stop_reason' in payload && 'timestamp' in payload),
    read(payload) {
        const event = 'session_id' in payload ? readClaudeEvent(payload) : readCamelCase(payload);
        // Copilot sends a subagent's prompt and stop like the agent's own, and drops the answer.
        const isMoot = Boolean(payload.parentAgentId ?? payload.parent_agent_id) && !('response' in payload);
        return isMoot ? { ...event, type: 'other' } : event;
    },
    answer({ feedback, notice }) {
        if (feedback !== null)
            return { decision: 'block', reason: feedback };
        // A progress line is the one thing that a hook can put on Copilot's timeline while exiting with 0.
        return notice === null ? null : { type: 'progress', message: notice };
    },
    message: 'absent',
    needsReportFolder: true,
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3577)]).then(__webpack_require__.bind(__webpack_require__, 3577))).format,
    installation: {
        file: '.github/hooks/claimcheck.json',
        header: { version: 1 },
        entries({ posix, powershell }, timeoutSec) {
            const entry = { type: 'command', bash: posix, powershell, timeoutSec };
            return { userPromptSubmitted: entry, agentStop: entry };
        },
        signs: [
            '.github/copilot-instructions.md',
            '.github/copilot',
            '.github/instructions',
            '.github/workflows/copilot-setup-steps.yml',
            '.github/hooks',
        ],
        program: 'copilot',
        step: 'In Copilot CLI, trust the folder, or start it with `--trust-folder`: until then it runs no hook. For its cloud agent, install claimcheck in `.github/workflows/copilot-setup-steps.yml`.',
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/cursor.js


const cursor_eventSchema = schemas/* object */.Ikc({
    hook_event_name: protocol/* optionalText */.mR,
    conversation_id: protocol/* optionalText */.mR,
    workspace_roots: schemas/* nullish */.cl6(schemas/* array */.YOg(schemas/* string */.YjP())),
    transcript_path: protocol/* optionalText */.mR,
    status: protocol/* optionalText */.mR,
    loop_count: schemas/* nullish */.cl6(schemas/* number */.aig()),
    prompt: protocol/* optionalText */.mR,
    text: protocol/* optionalText */.mR,
});
const cursor_EVENT_TYPES = new Map([
    ['beforeSubmitPrompt', 'prompt'],
    ['afterAgentResponse', 'response'],
    ['stop', 'stop'],
]);
/** Above any sensible `max-retries`, so that our own cap decides. */
const LOOP_LIMIT = 10;
const cursor = {
    id: 'cursor',
    title: 'Cursor',
    recognises: (payload) => 'conversation_id' in payload,
    read(payload) {
        const event = cursor_eventSchema.parse(payload);
        const name = event.hook_event_name ?? ('text' in payload ? 'afterAgentResponse' : 'stop');
        const type = cursor_EVENT_TYPES.get(name) ?? 'other';
        return {
            type: type === 'stop' && (event.status ?? 'completed') !== 'completed' ? 'abort' : type,
            name,
            session: event.conversation_id ?? '',
            // On Windows a root may be written like a URL's path, as in `/c:/project`.
            folders: (event.workspace_roots ?? []).map((root) => root.replace(/^\/(?=[a-z]:)/i, '')),
            transcript: event.transcript_path ?? null,
            text: event.text ?? event.prompt ?? null,
            attempt: event.loop_count ?? null,
            turn: null,
            isSubagent: false,
            isInterim: false,
        };
    },
    // Cursor has no field for the person; it shows a hook's standard error in its Hooks output.
    answer({ feedback }, event) {
        if (event === 'prompt')
            return { continue: true };
        return feedback === null ? null : { followup_message: feedback };
    },
    installation: {
        file: '.cursor/hooks.json',
        header: { version: 1 },
        entries: ({ posix: command }, timeout) => ({
            beforeSubmitPrompt: { command },
            afterAgentResponse: { command },
            stop: { command, timeout, loop_limit: LOOP_LIMIT },
        }),
        signs: ['.cursor', '.cursorrules'],
        program: 'cursor-agent',
        step: "In Cursor, open the repository's root. What claimcheck tells you is in the Hooks output.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/gemini-cli.js



const textsSchema = schemas/* object */.Ikc({ prompt: protocol/* optionalText */.mR, prompt_response: protocol/* optionalText */.mR });
/** What Gemini CLI sends when the model said nothing. */
const NO_RESPONSE = '[no response text]';
const geminiCli = {
    id: 'gemini',
    title: 'Gemini CLI',
    recognises: ({ hook_event_name: name }) => name === 'AfterAgent' || name === 'BeforeAgent',
    read(payload) {
        const event = readClaudeEvent(payload);
        const { prompt = null, prompt_response: response = null } = textsSchema.parse(payload);
        if (event.name === 'BeforeAgent')
            return { ...event, type: 'prompt', text: prompt };
        return { ...event, type: 'stop', text: response === NO_RESPONSE ? null : response };
    },
    answer: answerAsClaude,
    message: 'accumulated',
    transcriptFormat: async () => (await Promise.all(/* import() */[__webpack_require__.e(8126), __webpack_require__.e(3069)]).then(__webpack_require__.bind(__webpack_require__, 53069))).format,
    installation: {
        file: '.gemini/settings.json',
        header: {},
        entries({ posix: command }, timeoutSeconds) {
            const entry = { hooks: [{ name: 'claimcheck', type: 'command', command, timeout: timeoutSeconds * 1000 }] };
            return { BeforeAgent: entry, AfterAgent: entry };
        },
        signs: ['.gemini', 'GEMINI.md'],
        program: 'gemini',
        instructions: 'GEMINI.md',
        ignoresAgentsFile: true,
        step: "Start Gemini CLI in the repository's root, and trust that folder: in a subfolder, or with `--skip-trust`, it loads no hook. For `gemini -p`, set `GEMINI_CLI_TRUST_WORKSPACE=true`.",
    },
};

;// CONCATENATED MODULE: ./build/hook/agents/index.js








/** Claude Code comes last, since the others' events resemble its own. */
const PROTOCOLS = [cursor, geminiCli, codex, copilot, claudeCode];
/** For an answer to input that names no agent: most of them understand this one. */
const COMMONEST_PROTOCOL = claudeCode;
function parseObject(input) {
    try {
        return schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()).parse(JSON.parse(input));
    }
    catch {
        return null;
    }
}
function recogniseCaller(input) {
    const payload = parseObject(input);
    if (payload === null) {
        const found = input.trim() === '' ? 'empty' : 'not a JSON object';
        throw new text_errors/* CannotRunError */.F3(`Standard input is ${found}. \`claimcheck hook\` takes an agent's event; by hand, use \`claimcheck verify\`.`);
    }
    const protocol = PROTOCOLS.find((candidate) => candidate.recognises(payload));
    if (protocol === undefined) {
        const titles = PROTOCOLS.map(({ title }) => title).join(', ');
        throw new text_errors/* CannotRunError */.F3(`The event is from none of ${titles}. For another agent, use \`claimcheck run\`.`);
    }
    return { protocol, payload };
}
function readEvent(protocol, payload) {
    try {
        return protocol.read(payload);
    }
    catch (error) {
        if (!(error instanceof errors/* $ZodError */.a$))
            throw error;
        const field = (0,phrases/* code */.aY)(error.issues[0]?.path.join('.') ?? '');
        throw new text_errors/* CannotRunError */.F3(`The field ${field} is not of the type that ${protocol.title} sends. Upgrade claimcheck.`);
    }
}


/***/ }),

/***/ 67680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I7: () => (/* binding */ SILENCE),
/* harmony export */   mR: () => (/* binding */ optionalText),
/* harmony export */   tx: () => (/* binding */ attemptOf)
/* harmony export */ });
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94343);

const SILENCE = { feedback: null, notice: null };
/** A field that agents leave out, or send as null. */
const optionalText = zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .nullish */ .cl6(zod_mini__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP());
function attemptOf(stopHookActive) {
    if (stopHookActive === true)
        return 'some';
    return stopHookActive === false ? 0 : null;
}


/***/ }),

/***/ 55315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ isVouched),
/* harmony export */   z: () => (/* binding */ vouchFor)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var _state_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45661);
/* harmony import */ var _state_state_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83463);




const vouchedSchema = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1), digest: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
function fileIn(commonDirectory) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(commonDirectory, 'claimcheck', 'vouched-settings.json');
}
function digestOfSettings(text) {
    return (0,_state_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256 */ .s)(text.replace(/\r\n?/g, '\n'));
}
/** Whether this is the settings file as `init` last left it in this clone. */
function isVouched(commonDirectory, text) {
    return (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readDisposableState */ .wb)(fileIn(commonDirectory), vouchedSchema)?.digest === digestOfSettings(text);
}
/** Lets the hook use a settings file that a person has just set up, before it has reached the base branch. */
function vouchFor(commonDirectory, text) {
    if (isVouched(commonDirectory, text))
        return;
    (0,_state_state_file_js__WEBPACK_IMPORTED_MODULE_2__/* .writeState */ .Jq)(fileIn(commonDirectory), { version: 1, digest: digestOfSettings(text) });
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


/***/ }),

/***/ 45651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettingsFile: () => (/* binding */ parseSettingsFile)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(190);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55041);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14455);





function readYaml(text, place) {
    try {
        // A no-break space, pasted from a web page, would turn `key: value` into one word.
        const clean = text.replace(/\r\n?/g, '\n').replace(/[\u00A0\u202F]/g, ' ');
        // Every value is read as text, so that a command `true` or a hash of digits stays what was written.
        const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(clean, { schema: 'failsafe', customTags: ['null'], logLevel: 'error' });
        if (document.errors[0])
            throw document.errors[0];
        return document.toJS();
    }
    catch (error) {
        const cause = (0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).split('\n')[0]?.replace(/:$/, '');
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`In ${place}: it is not valid YAML. ${cause}.`);
    }
}
function typed([key, value]) {
    if (typeof value !== 'string')
        return [key, value];
    if (key === 'version')
        return [key, Number(value)];
    const setting = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.find((candidate) => candidate.key === key);
    return [key, setting ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typedValue */ .i)(setting, value) : value];
}
function parseSettingsFile(text, place) {
    const values = readYaml(text, place) ?? {};
    const isMap = typeof values === 'object' && !Array.isArray(values);
    return (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__.parseSettings)(isMap ? Object.fromEntries(Object.entries(values).map(typed)) : values, place);
}


/***/ }),

/***/ 190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* unused harmony export settingsFileSchema */
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43759);
/* harmony import */ var _checks_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92544);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);
/* harmony import */ var _table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55041);






const FORMAT_VERSION = 1;
function valueSchema({ type, choices, least = 0 }) {
    switch (type) {
        case 'text':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP('must be text');
        case 'list':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP())], 'must be text or a list of texts');
        case 'switch':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY('must be true or false');
        case 'number':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr('must be a whole number').check(zod_mini__WEBPACK_IMPORTED_MODULE_4__/* ._gte */ .qm(least, `must be at least ${least}`));
        case 'choice':
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(choices ?? [], `must be one of ${choices?.join(', ')}`);
        case 'levels': {
            const level = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['error', 'warning', 'off'], 'must be error, warning or off'));
            return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej(Object.fromEntries(_checks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_IDS */ .Sh.map((id) => [id, level])), 'must map ids to levels');
        }
    }
}
function schemaOf(settings) {
    const version = zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(FORMAT_VERSION, `must be ${FORMAT_VERSION}; a higher one needs a newer claimcheck`);
    const shape = Object.fromEntries(settings.map((setting) => [setting.key, zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .nullish */ .cl6(valueSchema(setting))]));
    return zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({ version: zod_mini__WEBPACK_IMPORTED_MODULE_3__/* .optional */ .lqM(version), ...shape }, 'must be a map of `key: value` lines');
}
/** The schema of the whole settings file. */
function settingsFileSchema() {
    return schemaOf(SETTINGS);
}
function describe(issue) {
    if (issue.code !== 'unrecognized_keys') {
        return `${issue.path.length > 0 ? (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(issue.path.join('.')) : 'it'} ${issue.message}.`;
    }
    const key = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .shortened */ .vI)(issue.keys[0] ?? '', 80);
    const isLevel = issue.path.length > 0;
    const nearest = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(key, isLevel ? _checks_index_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_IDS */ .Sh : _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.map((setting) => setting.key));
    const hint = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(key, nearest) <= key.length / 2 ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(nearest)}?` : 'Remove it.';
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(key)} is not a ${isLevel ? 'claim kind or finding rule' : 'setting'}. ${hint}`;
}
/** Validates values that are keyed as in the settings file. `place` says where they were written. */
function parseSettings(values, place) {
    // Building the schema takes longer than using it, so it covers just the keys that are given.
    const given = _table_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .y.filter(({ key }) => typeof values === 'object' && values !== null && key in values);
    const parsed = schemaOf(given).safeParse(values);
    if (!parsed.success)
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRunError */ .F3(`In ${place}: ${parsed.error.issues.slice(0, 3).map(describe).join(' ')}`);
    return Object.fromEntries(given.flatMap(({ key, name, type }) => {
        const value = parsed.data[key] ?? '';
        return value === '' ? [] : [[name, type === 'list' ? [value].flat() : value]];
    }));
}


/***/ }),

/***/ 45661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ digestOf),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

function sha256(content) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(content).digest('hex');
}
/** A digest of any JSON value. */
function digestOf(...parts) {
    return sha256(JSON.stringify(parts));
}


/***/ }),

/***/ 83463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jq: () => (/* binding */ writeState),
/* harmony export */   un: () => (/* binding */ readState),
/* harmony export */   wb: () => (/* binding */ readDisposableState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94343);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43759);
/* harmony import */ var zod_mini__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4196);
/* harmony import */ var _text_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59144);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42761);





const newerSchema = zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ version: zod_mini__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().check(zod_mini__WEBPACK_IMPORTED_MODULE_3__/* ._gt */ .Tx(1)) });
/** Undefined if the file is absent, and null if it holds no JSON. */
function readJson(file) {
    try {
        return JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8'));
    }
    catch (error) {
        if ((0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        if (error instanceof SyntaxError)
            return null;
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
}
function parsed(file, stored, schema) {
    if (!newerSchema.safeParse(stored).success)
        return zod_mini__WEBPACK_IMPORTED_MODULE_6__/* .safeParse */ .xL(schema, stored).data ?? null;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} was written by a newer claimcheck. Upgrade claimcheck, or delete the file.`);
}
/** A versioned JSON file of ours whose loss would loosen the gate, so that damage is an error. Null if there is none. */
function readState(file, schema) {
    const stored = readJson(file);
    const state = parsed(file, stored, schema);
    if (state !== null || stored === undefined)
        return state;
    throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)} is damaged. Delete it to start afresh.`);
}
/** As `readState`, for a file that can be done without: a damaged one reads as none. */
function readDisposableState(file, schema) {
    return parsed(file, readJson(file), schema);
}
/** Replaces the file in one step, so that a run that is cut off leaves the old content. */
function writeState(file, state) {
    const draft = `${file}.${process.pid}`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), { recursive: true });
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, `${JSON.stringify(state, null, 2)}\n`);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, file);
    }
    catch (error) {
        throw new _text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRunError */ .F3(`Cannot write ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY)(file)}: ${(0,_text_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Make its folder writable.`);
    }
}


/***/ }),

/***/ 69471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ groupedBy)
/* harmony export */ });
/** Each item under its key or each of its keys, in the items' order. An item without a key is left out. */
function groupedBy(items, keysOf) {
    const groups = new Map();
    for (const item of items) {
        const keys = keysOf(item) ?? [];
        for (const key of typeof keys === 'string' ? [keys] : keys) {
            const group = groups.get(key);
            if (group)
                group.push(item);
            else
                groups.set(key, [item]);
        }
    }
    return groups;
}


/***/ }),

/***/ 8967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ literalPattern)
/* harmony export */ });
/** A pattern that matches just this text, in JavaScript and in git's regular expressions. */
function literalPattern(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}


/***/ }),

/***/ 8630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** Computes a value on first use, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}


/***/ }),

/***/ 67583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ tidied),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   qe: () => (/* binding */ braceAlternatives),
/* harmony export */   wj: () => (/* binding */ withoutExtension),
/* harmony export */   yS: () => (/* binding */ folderOf),
/* harmony export */   zC: () => (/* binding */ classAlternatives)
/* harmony export */ });
const MAX_ALTERNATIVES = 256;
const INNERMOST_BRACES = /\{([^{}]*)\}/;
const CHARACTER_CLASS = /\[([^[\]/]{1,12})\]/;
/** The form in which two spellings of a name are equal, whatever their letter case or accent encoding. */
function folded(text) {
    return text.normalize('NFC').toLowerCase();
}
/** Forward slashes, and no `./` in front. */
function tidied(written) {
    const segments = written.trim().replaceAll('\\', '/').split('/');
    return segments.filter((part, index) => part !== '.' && (part !== '' || index === 0)).join('/');
}
function nameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Empty for a file at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
/** Without the last extension. A leading dot belongs to the name. */
function withoutExtension(path) {
    const dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') + 1 ? path.slice(0, dot) : path;
}
function expanded(written, group, choicesIn) {
    const done = new Set();
    const open = [written];
    // Each group multiplies the alternatives, so the steps are counted, not the results.
    for (let steps = 0; steps < 2 * MAX_ALTERNATIVES; steps += 1) {
        const text = open.shift();
        if (text === undefined)
            return [...done];
        const found = group.exec(text);
        if (found === null) {
            done.add(text);
            continue;
        }
        const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
        open.push(...choicesIn(found[1] ?? '').map((choice) => before + choice + after));
    }
    return [];
}
function charactersIn(characterClass) {
    const spelled = characterClass.replace(/(\w)-(\w)/g, (_, first, last) => {
        const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
        return String.fromCharCode(...Array.from({ length: Math.max(to - from + 1, 0) }, (_, step) => from + step));
    });
    return [...spelled];
}
/** `src/{a,b}.ts` as two paths. Empty if there are too many to be meant as a list. */
function braceAlternatives(written) {
    return expanded(written, INNERMOST_BRACES, (inside) => inside.split(',').map((choice) => choice.trim()));
}
/** `*.[jt]s` as two globs. Empty if there are too many. */
function classAlternatives(written) {
    return expanded(written, CHARACTER_CLASS, charactersIn);
}


/***/ }),

/***/ 5453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ remembered)
/* harmony export */ });
/** Computes the value of a key on first use, and keeps it in `values`. */
function remembered(values, key, compute) {
    if (!values.has(key))
        values.set(key, compute());
    return values.get(key);
}


/***/ })

};
;