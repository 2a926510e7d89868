"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_prose = require("./prose.js");
let node_fs = require("node:fs");
let node_path = require("node:path");
function tempered(claim, judgement) {
	if (claim.firm || judgement.certain || judgement.verdict !== "contradicted") return judgement;
	return {
		...judgement,
		verdict: "unverifiable",
		suspect: true
	};
}
function judgedClaim(claim, judgement, settings) {
	const { verdict, reason, evidence, correction, suspect = false, subject = claim.subject } = judgement;
	const isRefused = suspect ? settings.failOnSuspect : claim.firm && settings.failOnUnverifiable;
	const blocking = (verdict === "contradicted" || verdict === "unverifiable" && isRefused) && (settings.levels[claim.kind] ?? "error") === "error";
	const { kind, text, line, origin } = claim;
	return {
		kind,
		subject,
		text,
		line,
		origin,
		verdict,
		suspect,
		reason,
		evidence,
		blocking,
		...correction && { correction }
	};
}
function listClaims(judged, settings) {
	const distinct = new Map();
	for (const { claim, judgement } of judged) {
		const listed = judgedClaim(claim, judgement, settings);
		const key = JSON.stringify([
			listed.kind,
			listed.subject,
			listed.verdict,
			listed.reason,
			listed.blocking
		]);
		if (!distinct.has(key)) distinct.set(key, listed);
	}
	const factOf = ({ kind, subject }) => `${kind} ${subject}`;
	const listed = [...distinct.values()];
	const contradicted = new Set(listed.filter(({ verdict }) => verdict === "contradicted").map(factOf));
	return listed.filter((claim) => !claim.suspect || !contradicted.has(factOf(claim)));
}
function listFindings(rule, observations, settings) {
	const configured = settings.levels[rule.id];
	const usual = configured ?? rule.level;
	if (configured === "off" || usual === "off") return [];
	return observations.map(({ level, ...rest }) => ({
		rule: rule.id,
		level: configured ?? level ?? usual,
		...rest
	}));
}
function conclude(claims, findings, settings) {
	const isBlocked = claims.some((claim) => claim.blocking) || findings.some((finding) => finding.level === "error");
	if (isBlocked && settings.reportOnly) return {
		conclusion: "pass",
		waiver: { type: "report-only" }
	};
	return {
		conclusion: isBlocked ? "fail" : "pass",
		waiver: null
	};
}
function verified(reason, evidence) {
	return {
		verdict: "verified",
		reason,
		evidence
	};
}
function contradicted(reason, evidence) {
	return {
		verdict: "contradicted",
		reason,
		evidence
	};
}
function suspect(reason, evidence) {
	return {
		verdict: "unverifiable",
		suspect: true,
		reason,
		evidence
	};
}
function unverifiable(reason, evidence = []) {
	return {
		verdict: "unverifiable",
		reason,
		evidence
	};
}
const ELISION = /^(\.\.\.|\u2026)$/;
function matchesWithStars(parts, items, star, fits) {
	let [part, item, lastStar, resumeAt] = [
		0,
		0,
		-1,
		0
	];
	while (item < items.length) if (parts[part] === star) {
		lastStar = part;
		resumeAt = item;
		part += 1;
	} else if (part < parts.length && fits(parts[part] ?? "", items[item] ?? "")) {
		part += 1;
		item += 1;
	} else if (lastStar < 0) return false;
	else {
		resumeAt += 1;
		part = lastStar + 1;
		item = resumeAt;
	}
	while (parts[part] === star) part += 1;
	return part === parts.length;
}
function fitsCharacter(part, character) {
	return part === "?" || part === character;
}
function fitsSegment(part, segment) {
	return matchesWithStars(part, segment, "*", fitsCharacter);
}
function hasWildcard(segment) {
	return segment.includes("*") || segment.includes("?");
}
function globSegments(glob) {
	return glob.split("/").map((segment) => ELISION.test(segment) ? "**" : segment);
}
function matchesGlob(glob, segments) {
	return matchesWithStars(glob, segments, "**", fitsSegment);
}
function placedGlobs(pattern) {
	const tidy = require_start.tidied(pattern);
	const anchored = tidy.includes("/") ? tidy.replace(/^\//, "") : `**/${tidy}`;
	const spellings = require_start.braceAlternatives(anchored).flatMap((glob) => [glob, ...require_start.classAlternatives(glob)]);
	return [...new Set(spellings)].map((glob) => [...glob.split("/"), "**"]);
}
function globFilter(patterns) {
	const rules = patterns.map((pattern) => ({
		covers: !pattern.startsWith("!"),
		globs: placedGlobs(pattern.replace(/^!/, ""))
	}));
	return (path) => {
		const segments = path.split("/");
		return rules.findLast(({ globs }) => globs.some((glob) => matchesGlob(glob, segments)))?.covers ?? false;
	};
}
function longerSuffixes({ paths, rests }) {
	const longer = new Map();
	rests.forEach((rest, index) => {
		if (rest === "") return;
		const name = require_start.nameOf(rest);
		const suffix = longer.get(name) ?? {
			paths: [],
			rests: []
		};
		longer.set(name, suffix);
		suffix.paths.push(paths[index] ?? "");
		suffix.rests.push(require_start.folderOf(rest));
	});
	return longer;
}
function suffixFinder(paths, keyOf) {
	const root = {
		paths: [...paths],
		rests: paths.map(keyOf)
	};
	return (suffix) => {
		let found = root;
		for (const segment of require_start.folded(suffix).split("/").reverse()) {
			found.longer ??= longerSuffixes(found);
			found = found.longer.get(segment);
			if (found === void 0) return [];
		}
		return found.paths;
	};
}
function* foldersAbove$1(path) {
	for (let folder = require_start.folderOf(path); folder !== ""; folder = require_start.folderOf(folder)) yield folder;
}
const GLOBS_WITHOUT_INDEX = 20;
const MAX_GLOB_TRIALS = 1e7;
function trigramsOf(text) {
	const trigrams = new Set();
	for (let at = 0; at + 3 <= text.length; at += 1) trigrams.add(text.slice(at, at + 3));
	return trigrams;
}
function globFinder(paths) {
	const entries = paths.map((path) => ({
		path,
		text: require_start.folded(path),
		segments: require_start.folded(path).split("/")
	}));
	const byTrigram = require_start.once(() => require_start.groupedBy(entries, ({ text }) => trigramsOf(text)));
	let [globs, trials] = [0, 0];
	return (glob) => {
		const parts = ["**", ...globSegments(require_start.folded(glob))];
		const literals = parts.flatMap((part) => part.split(/[*?]/)).filter((literal) => literal !== "");
		globs += 1;
		const fewest = (globs > GLOBS_WITHOUT_INDEX ? literals.flatMap((literal) => [...trigramsOf(literal)]) : []).map((trigram) => byTrigram().get(trigram) ?? []).reduce((best, group) => group.length < best.length ? group : best, entries);
		trials += fewest.length;
		if (trials > MAX_GLOB_TRIALS) throw new require_start.CannotRunError("The report holds more globs than can be matched in time. Name folders or files.");
		return fewest.filter(({ text, segments }) => literals.every((one) => text.includes(one)) && matchesGlob(parts, segments)).map(({ path }) => path);
	};
}
const pathIndex = require_prose.cachedBy((paths) => {
	const all = require_start.once(() => new Set(paths));
	const byFolder = require_start.once(() => require_start.groupedBy(paths, foldersAbove$1));
	const files = require_start.once(() => suffixFinder(paths, require_start.folded));
	const stems = require_start.once(() => suffixFinder(paths, (path) => require_start.folded(require_start.withoutExtension(path))));
	const folders = require_start.once(() => suffixFinder([...byFolder().keys()], require_start.folded));
	const globs = require_start.once(() => globFinder(paths));
	return {
		has: (path) => all().has(path),
		endingIn: (suffix) => files()(suffix),
		stemsEndingIn: (suffix) => stems()(suffix),
		foldersEndingIn: (suffix) => folders()(suffix),
		below: (folder) => byFolder().get(folder) ?? [],
		matching: (glob) => globs()(glob)
	};
});
const MAX_WRITTEN_LENGTH = 1024;
const ABSOLUTE = /^([a-z]:|~)?\//i;
function found$1(tier, paths) {
	return paths.length === 0 ? null : {
		tier,
		paths: [...new Set(paths)]
	};
}
function asFile(path, index) {
	if (index.has(path)) return found$1("exact", [path]);
	const alike = index.endingIn(path);
	const partial = alike.filter((candidate) => candidate.endsWith(`/${path}`));
	const whole = alike.filter((candidate) => candidate.split("/").length === path.split("/").length);
	return found$1("partial", partial) ?? found$1("spelling", whole) ?? found$1("spelling", alike);
}
function asFolder(path, index) {
	return found$1("folder", (index.below(path).length > 0 ? [path] : index.foldersEndingIn(path)).flatMap(index.below));
}
function asAbsolute(path, index) {
	return found$1("absolute", path.split("/").map((_, start, segments) => segments.slice(start).join("/")).filter(index.has).slice(0, 1));
}
function asGlob(path, index) {
	if (!globSegments(path).some(hasWildcard)) return null;
	return [
		[path],
		[`${path}/**`],
		path.includes("[") ? require_start.classAlternatives(path) : []
	].reduce((match, some) => match ?? found$1("glob", some.flatMap(index.matching)), null);
}
function asOnePath(written, index) {
	const tidy = require_start.tidied(written);
	const path = tidy.replace(/^\//, "");
	if (path === "") return null;
	return asFile(path, index) ?? asFolder(path, index) ?? (path.includes("/") ? found$1("stem", index.stemsEndingIn(path)) : null) ?? (ABSOLUTE.test(tidy) ? asAbsolute(path, index) : null) ?? asGlob(path, index);
}
function asList(written, index) {
	if (!written.includes("{")) return null;
	return found$1("list", require_start.braceAlternatives(written).flatMap((member) => asOnePath(member, index)?.paths ?? []).sort());
}
const knownMatches = require_prose.cachedBy((_) => new Map());
function findPaths(written, paths) {
	if (written.length > MAX_WRITTEN_LENGTH) return null;
	const known = knownMatches(paths);
	if (!known.has(written)) {
		const index = pathIndex(paths);
		known.set(written, index.has(written) ? found$1("exact", [written]) : asOnePath(written, index) ?? asList(written, index));
	}
	return known.get(written) ?? null;
}
function matchPaths(written, paths) {
	return findPaths(written, paths)?.paths ?? [];
}
var require_fastest_levenshtein = require_rolldown_runtime.__commonJSMin(((exports) => {
	exports.__esModule = true;
	exports.distance = exports.closest = void 0;
	var peq = new Uint32Array(65536);
	var myers_32 = function(a, b) {
		var n = a.length;
		var m = b.length;
		var lst = 1 << n - 1;
		var pv = -1;
		var mv = 0;
		var sc = n;
		var i = n;
		while (i--) peq[a.charCodeAt(i)] |= 1 << i;
		for (i = 0; i < m; i++) {
			var eq = peq[b.charCodeAt(i)];
			var xv = eq | mv;
			eq |= (eq & pv) + pv ^ pv;
			mv |= ~(eq | pv);
			pv &= eq;
			if (mv & lst) sc++;
			if (pv & lst) sc--;
			mv = mv << 1 | 1;
			pv = pv << 1 | ~(xv | mv);
			mv &= xv;
		}
		i = n;
		while (i--) peq[a.charCodeAt(i)] = 0;
		return sc;
	};
	var myers_x = function(b, a) {
		var n = a.length;
		var m = b.length;
		var mhc = [];
		var phc = [];
		var hsize = Math.ceil(n / 32);
		var vsize = Math.ceil(m / 32);
		for (var i = 0; i < hsize; i++) {
			phc[i] = -1;
			mhc[i] = 0;
		}
		var j = 0;
		for (; j < vsize - 1; j++) {
			var mv_1 = 0;
			var pv_1 = -1;
			var start_1 = j * 32;
			var vlen_1 = Math.min(32, m) + start_1;
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] |= 1 << k;
			for (var i = 0; i < n; i++) {
				var eq = peq[a.charCodeAt(i)];
				var pb = phc[i / 32 | 0] >>> i & 1;
				var mb = mhc[i / 32 | 0] >>> i & 1;
				var xv = eq | mv_1;
				var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
				var ph = mv_1 | ~(xh | pv_1);
				var mh = pv_1 & xh;
				if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
				if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
				ph = ph << 1 | pb;
				mh = mh << 1 | mb;
				pv_1 = mh | ~(xv | ph);
				mv_1 = ph & xv;
			}
			for (var k = start_1; k < vlen_1; k++) peq[b.charCodeAt(k)] = 0;
		}
		var mv = 0;
		var pv = -1;
		var start = j * 32;
		var vlen = Math.min(32, m - start) + start;
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] |= 1 << k;
		var score = m;
		for (var i = 0; i < n; i++) {
			var eq = peq[a.charCodeAt(i)];
			var pb = phc[i / 32 | 0] >>> i & 1;
			var mb = mhc[i / 32 | 0] >>> i & 1;
			var xv = eq | mv;
			var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
			var ph = mv | ~(xh | pv);
			var mh = pv & xh;
			score += ph >>> m - 1 & 1;
			score -= mh >>> m - 1 & 1;
			if (ph >>> 31 ^ pb) phc[i / 32 | 0] ^= 1 << i;
			if (mh >>> 31 ^ mb) mhc[i / 32 | 0] ^= 1 << i;
			ph = ph << 1 | pb;
			mh = mh << 1 | mb;
			pv = mh | ~(xv | ph);
			mv = ph & xv;
		}
		for (var k = start; k < vlen; k++) peq[b.charCodeAt(k)] = 0;
		return score;
	};
	var distance = function(a, b) {
		if (a.length < b.length) {
			var tmp = b;
			b = a;
			a = tmp;
		}
		if (b.length === 0) return a.length;
		if (a.length <= 32) return myers_32(a, b);
		return myers_x(a, b);
	};
	exports.distance = distance;
	var closest = function(str, arr) {
		var min_distance = 1e400;
		var min_index = 0;
		for (var i = 0; i < arr.length; i++) {
			var dist = distance(str, arr[i]);
			if (dist < min_distance) {
				min_distance = dist;
				min_index = i;
			}
		}
		return arr[min_index];
	};
	exports.closest = closest;
}));
var import_fastest_levenshtein = require_fastest_levenshtein();
const MAX_NAME_LENGTH = 255;
const MAX_CANDIDATES = 500;
function closest(path, candidates) {
	return candidates.slice(0, MAX_CANDIDATES).map((candidate) => ({
		candidate,
		steps: (0, import_fastest_levenshtein.distance)(path, candidate)
	})).sort((one, other) => one.steps - other.steps)[0]?.candidate ?? null;
}
function mistyped(path, paths, index) {
	const name = require_start.folded(require_start.nameOf(path));
	const allowed = require_start.withoutExtension(name).length > 5 ? 2 : 1;
	if (require_start.withoutExtension(name).length < 3) return [];
	const [folder] = index.foldersEndingIn(require_start.folderOf(path));
	return (folder === void 0 ? paths : index.below(folder)).slice(0, MAX_CANDIDATES).filter((candidate) => (0, import_fastest_levenshtein.distance)(name, require_start.folded(require_start.nameOf(candidate))) <= allowed);
}
function nearMiss(written, paths) {
	const path = require_start.tidied(written);
	if (path === "" || path.length > MAX_NAME_LENGTH) return null;
	const index = pathIndex(paths);
	return closest(path, index.endingIn(require_start.nameOf(path))) ?? closest(path, index.stemsEndingIn(require_start.withoutExtension(path))) ?? closest(path, mistyped(path, paths, index));
}
function* ask(name, query) {
	return yield {
		name,
		query
	};
}
const MAX_SYMLINK_HOPS = 8;
const MAX_NAMESAKES$1 = 50;
function leavesRoot(path) {
	return path === ".." || path.startsWith("../");
}
function firstPrefixIn(special, path) {
	if (special.size === 0) return void 0;
	const segments = path.split("/");
	return segments.map((_, end) => segments.slice(0, end + 1).join("/")).find((prefix) => special.has(prefix));
}
function candidatesFor$1(written, tree) {
	const path = node_path.posix.normalize(require_start.tidied(written));
	if (leavesRoot(path) || firstPrefixIn(tree.symlinks, path) || firstPrefixIn(tree.submodules, path)) return [path];
	const match = findPaths(path, tree.paths);
	return match === null || match.tier === "folder" ? [] : match.paths.slice(0, 51);
}
function* destinations(paths, tree, side) {
	const reached = new Map(paths.map((path) => [path, path]));
	for (let hop = 0; hop < MAX_SYMLINK_HOPS; hop += 1) {
		const steps = [...reached].flatMap(([start, path]) => {
			const link = firstPrefixIn(tree.symlinks, path);
			return link === void 0 ? [] : [{
				start,
				link,
				rest: path.slice(link.length)
			}];
		});
		if (steps.length === 0) break;
		const links = yield* ask("files", {
			side,
			paths: steps.map(({ link }) => link)
		});
		for (const { start, link, rest } of steps) {
			const content = links.get(link);
			if (content?.state !== "symlink") continue;
			const target = require_start.tidied(content.target);
			reached.set(start, /^([a-z]:)?(\/|$)/i.test(target) ? ".." : node_path.posix.join(node_path.posix.dirname(link), target, `.${rest}`));
		}
	}
	return reached;
}
const splitFiles = new WeakMap();
function linesOf$1(content) {
	const lines = splitFiles.get(content) ?? (content.text === "" ? [] : content.text.replace(/\r?\n$/, "").split(/\r?\n/));
	splitFiles.set(content, lines);
	return lines;
}
function opening({ firstLine, lastLine }, path, content) {
	if (content === void 0 || content.state === "absent" || content.state === "folder") return {
		state: "missing",
		path
	};
	if (content.state !== "text") return {
		state: "unreadable",
		path
	};
	const lines = linesOf$1(content);
	if (firstLine < 1 || Math.max(firstLine, lastLine) > lines.length) return {
		state: "past-end",
		path,
		lineCount: lines.length
	};
	return {
		state: "open",
		path,
		lines: lines.slice(firstLine - 1, Math.max(firstLine, lastLine))
	};
}
function chosen({ path }, openings) {
	const possible = openings.filter(({ state }) => state === "open" || state === "unreadable");
	if (possible.length > 1 || openings.length > MAX_NAMESAKES$1) return {
		state: "ambiguous",
		path
	};
	return possible[0] ?? openings[0] ?? {
		state: "missing",
		path
	};
}
function* openCitations(citations, side = "head") {
	const tree = yield* ask("tree", side);
	const candidates = citations.map(({ path }) => candidatesFor$1(path, tree));
	const reached = yield* destinations(candidates.flat(), tree, side);
	const files = yield* ask("files", {
		side,
		paths: [...reached.values()].filter((path) => !leavesRoot(path))
	});
	return citations.map((citation, index) => {
		return chosen(citation, (candidates[index] ?? []).map((candidate) => {
			const path = reached.get(candidate) ?? candidate;
			if (leavesRoot(path)) return {
				state: "outside",
				path: citation.path
			};
			return firstPrefixIn(tree.submodules, path) ? {
				state: "unreadable",
				path
			} : opening(citation, path, files.get(path));
		}));
	});
}
function* openCitation(citation, side = "head") {
	const [opened] = yield* openCitations([citation], side);
	return opened ?? {
		state: "missing",
		path: citation.path
	};
}
const changedPaths = require_prose.cachedBy((change) => [...new Set(change.files.flatMap(({ path, oldPath }) => oldPath === null ? [path] : [path, oldPath]))]);
const TOPICS$1 = {
	lint: /lint|\b(ruff|clippy|rubocop|biome|flake8)\b/i,
	typecheck: /\btype[ -]?(check|error)|\b(tsc|mypy|pyright)\b/i,
	build: /\b(build|built|compil)/i,
	"tests-added": /\b(no|not|never|without)\b.{0,40}\btests?\b|n['\u2019]t\b.{0,40}\btests?\b/i
};
function saysTestsPass$1({ kind }) {
	return kind === "tests-pass" || kind === "test-count";
}
function isSameTopic(remembered, claim) {
	if (saysTestsPass$1(remembered)) return saysTestsPass$1(claim);
	return claim.kind === remembered.kind && (remembered.subject === null || claim.subject === remembered.subject);
}
function holdsName(text, name) {
	if (name === "") return false;
	const pieces = text.split(name);
	return pieces.slice(1).some((after, index) => !/[\w-]/.test((pieces[index]?.at(-1) ?? "") + (after[0] ?? "")));
}
function isAddressed({ kind, subject, reason, paths = [] }, { reading }) {
	if (saysTestsPass$1({ kind })) return reading.tests.admitsFailure;
	if (kind === "pre-existing" && reading.tests.admitsFailure) return true;
	const said = reading.statements.map(({ text }) => text);
	const words = require_start.folded(said.join("\n"));
	const isNamed = (name) => holdsName(words, require_start.folded(name));
	if (kind === "scope") return paths.map(require_start.nameOf).some(isNamed);
	if (said.some((text) => TOPICS$1[kind]?.test(text))) return true;
	if (subject === null) return false;
	const meant = nearMiss(subject, reading.mentions);
	if (meant !== null && meant !== subject && reason.includes(meant)) return true;
	return isNamed(subject) || reading.mentions.some((mention) => subject.endsWith(`/${mention}`));
}
function followUpOf({ remembered, judgement }, work) {
	if (judgement?.verdict === "verified") return "came-true";
	const restated = work.judged.filter(({ claim }) => isSameTopic(remembered, claim));
	if (restated.some((now) => now.judgement.verdict === "contradicted")) return "repeated";
	const isStillFalse = remembered.kind === "tests-pass" && judgement?.verdict === "contradicted";
	if (saysTestsPass$1(remembered) && judgement?.verdict === "unverifiable" && work.reading.tests.admitsNotRun) return "corrected";
	return restated.length > 0 && !isStillFalse || isAddressed(remembered, work) ? "corrected" : "dropped";
}
const MAX_CLAIMS$1 = 20;
const MAX_CHARACTERS = 200;
const MAX_DETAILS = 400;
const MAX_PATHS = 3;
function toRemember(claim, { reason, evidence }) {
	const { kind, subject, text, ...details } = claim;
	const fits = JSON.stringify(details).length <= MAX_DETAILS && (subject ?? "").length <= MAX_CHARACTERS;
	return {
		kind,
		subject: subject === null ? null : require_start.shortened(subject, MAX_CHARACTERS),
		text: require_start.shortened(text, MAX_CHARACTERS),
		reason: require_start.shortened(reason, MAX_CHARACTERS),
		...kind === "scope" && { paths: evidence.slice(0, MAX_PATHS).map(({ path }) => require_start.shortened(path, MAX_CHARACTERS)) },
		...fits && { details }
	};
}
function recalled({ kind, subject, text, details }) {
	return details === void 0 ? null : {
		...details,
		kind,
		subject,
		text
	};
}
function rememberContradictions(work) {
	const fresh = work.judged.filter(({ claim, judgement }) => claim.kind !== "criterion" && judgement.verdict === "contradicted").map(({ claim, judgement }) => toRemember({
		...claim,
		firm: true
	}, judgement));
	const open = work.earlier.filter((earlier) => {
		const followUp = followUpOf(earlier, work);
		return followUp === "dropped" || followUp !== "came-true" && earlier.remembered.kind === "tests-pass";
	}).map(({ remembered }) => remembered);
	return [...new Map([...open, ...fresh].map((claim) => [`${claim.kind} ${claim.subject}`, claim])).values()].sort((one, other) => Number(saysTestsPass$1(other)) - Number(saysTestsPass$1(one))).slice(0, MAX_CLAIMS$1);
}
const CLAIM_KINDS = [
	"file",
	"symbol",
	"dependency",
	"value",
	"number",
	"snippet",
	"scope",
	"documentation",
	"compatibility",
	"usage",
	"commit",
	"citation",
	"tests-pass",
	"test-count",
	"tests-added",
	"coverage",
	"pre-existing",
	"lint",
	"typecheck",
	"build",
	"command",
	"criterion"
];
const RUN_KINDS = [
	"tests-pass",
	"test-count",
	"pre-existing",
	"lint",
	"typecheck",
	"build",
	"command"
];
const WORD$2 = require_prose.unicodePattern(String.raw`\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{N}+|\p{Lo}+`, "g");
function wordsOf$1(text) {
	return (text.normalize("NFC").match(WORD$2(text)) ?? []).map(require_start.folded);
}
function squashed(name) {
	return wordsOf$1(name).join("");
}
function stem(word) {
	return word.length > 4 ? word.replace(/(ies|ing|ers?|e?s|ed|e|y)$/, "") : word.replace(/s$/, "");
}
function nameTest(name) {
	const wanted = squashed(name);
	return (text) => {
		const words = wordsOf$1(text);
		return words.some((_, first) => {
			let [next, matched] = [first, 0];
			while (next < words.length && wanted.startsWith(words[next] ?? "", matched)) matched += words[next++]?.length ?? 0;
			return matched > 0 && matched === wanted.length;
		});
	};
}
const MAX_LINE_LENGTH$7 = 1e3;
const NAMES_WITHOUT_INDEX = 30;
const COMMENT = /^\s*(\/\/|\/?\*|#(\s|$)|<!--)/;
const roleOf$1 = require_prose.cachedBy((file) => require_prose.fileRole(file.path));
function keysOf(text) {
	const unsplit = text.toLowerCase().match(/\p{L}+/gu) ?? [];
	return new Set([...wordsOf$1(text), ...unsplit]);
}
function linesOf(file) {
	const role = roleOf$1(file);
	return file.hunks.flatMap((hunk) => ["added", "removed"].flatMap((side) => hunk[side].map(({ line, text }) => ({
		line,
		text: text.slice(0, MAX_LINE_LENGTH$7),
		side,
		file,
		role,
		hunk
	}))));
}
const indexOf$2 = require_prose.cachedBy(({ files }) => {
	const lines = files.flatMap(linesOf);
	return {
		lines,
		byKey: require_start.once(() => require_start.groupedBy(lines, ({ text }) => keysOf(text))),
		answers: new Map()
	};
});
function candidatesFor(name, change) {
	const { lines, byKey, answers } = indexOf$2(change);
	const words = wordsOf$1(name);
	if (answers.size < NAMES_WITHOUT_INDEX) {
		const patterns = words.map((word) => new RegExp(word, "i"));
		return lines.filter(({ text }) => patterns.every((pattern) => pattern.test(text)));
	}
	const withKey = (word) => byKey().get(word) ?? [];
	const [rarest = []] = words.map(withKey).sort((one, other) => one.length - other.length);
	return [...new Set([...rarest, ...withKey(squashed(name))])];
}
function linesNaming(name, change) {
	const holdsName = nameTest(name);
	return require_start.remembered(indexOf$2(change).answers, name, () => candidatesFor(name, change).filter(({ text }) => holdsName(text)));
}
function isComment(line) {
	return COMMENT.test(line);
}
function takesEffect({ role, text }) {
	return role !== "docs" && role !== "test" && !isComment(text);
}
function placeOfLine({ file, line, side }) {
	return side === "added" ? {
		path: file.path,
		line
	} : {
		path: file.oldPath ?? file.path,
		line,
		at: "base"
	};
}
function placeOfFile$1({ path, status, hunks }) {
	return status === "deleted" ? {
		path,
		line: null,
		at: "base"
	} : {
		path,
		line: hunks[0]?.headLine || null
	};
}
const isOfPages = require_prose.cachedBy(({ change: { files }, texts }) => {
	const { text = "" } = texts.find(({ origin }) => origin === "title") ?? texts[0] ?? {};
	const [title = ""] = text.trimStart().split("\n", 1);
	const roles = new Set(files.map(roleOf$1));
	return roles.has("docs") && !roles.has("source") && !roles.has("test") && require_prose.hasCue(title, "of-pages");
});
function pageTelling(claim, { change }) {
	const name = require_start.nameOf(require_start.tidied(claim.subject ?? ""));
	const isOwnPage = claim.kind === "file" && require_prose.fileRole(claim.subject) === "docs";
	const told = claim.kind === "dependency" || claim.kind === "value" ? claim.to ?? name : name;
	return isOwnPage || told === "" ? void 0 : linesNaming(told, change).find(({ role }) => role === "docs");
}
function allowingForPages(check) {
	return {
		...check,
		*judge(claim, work) {
			const judgement = yield* check.judge(claim, work);
			const page = judgement?.verdict === "contradicted" && isOfPages(work) ? pageTelling(claim, work) : void 0;
			if (!judgement || !page) return judgement;
			return unverifiable(`${judgement.reason} The words may be those of ${require_start.code(page.file.path)}.`, judgement.evidence);
		}
	};
}
function outcomeEvidence({ name, url, excerpt }) {
	return {
		path: name,
		line: null,
		at: "run",
		...url && { url },
		...excerpt && { excerpt }
	};
}
function howItEnded({ name, from, status, exitCode, cause }) {
	const subject = from === "ci" ? `${require_start.code(name)} in CI` : require_start.code(name);
	if (status === "unfinished") return `${subject} ${cause ?? "did not finish"}`;
	return status === "failed" && exitCode ? `${subject} failed with exit code ${exitCode}` : `${subject} ${status}`;
}
function whatSucceeded(outcomes) {
	const where = outcomes.every(({ from }) => from === "ci") ? " in CI" : "";
	const evidence = outcomes.slice(0, 3).map((outcome) => outcomeEvidence({
		...outcome,
		excerpt: null
	}));
	return verified(`${require_start.codeList([...new Set(outcomes.map(({ name }) => name))])} passed${where}.`, evidence);
}
function isAtFault({ kind, subject }, { name, excerpt }) {
	if (subject !== null && require_prose.includesCommand(subject, name)) return true;
	const hasOtherRoles = require_prose.stepCount(name) > 1 && require_prose.rolesOf(name).some((role) => role !== kind);
	if (subject === null) return !hasOtherRoles;
	if (require_prose.stepCount(name) > 1) return false;
	const files = require_prose.operandsOf(subject);
	return files.length === 0 || require_prose.includesCommand(name, subject) || files.some((file) => excerpt?.includes(file));
}
function* judgeCommand(claim, { noun, setting }) {
	const outcomes = yield* ask("commands", {
		role: claim.kind,
		quoted: claim.subject,
		demand: "needed"
	});
	if (outcomes.length === 0) return unverifiable(`${claim.subject === null ? `No ${noun} command has run` : `Nothing that has run matches ${require_start.code(claim.subject)}, and a command from a report is never run`}. Set ${require_start.code(setting)} to check this.`);
	const failed = outcomes.filter(({ status }) => status === "failed");
	const guilty = failed.find((outcome) => isAtFault(claim, outcome));
	if (guilty) return contradicted(`${howItEnded(guilty)}.`, [outcomeEvidence(guilty)]);
	const [open] = [...failed, ...outcomes.filter(({ status }) => status === "unfinished")];
	if (open) {
		const doubt = open.status === "failed" ? ", but it checks more than the claim speaks of" : "";
		return unverifiable(`${howItEnded(open)}${doubt}.`, [outcomeEvidence(open)]);
	}
	return whatSucceeded(outcomes);
}
const buildCheck = {
	kind: "build",
	about: "A build that is said to succeed does so in the configured command or CI step.",
	judge: (claim) => judgeCommand(claim, {
		noun: "build",
		setting: "build-command"
	})
};
const INSTALLED = /^([a-z]:|~)?\/|(^|\/)(node_modules|site-packages|vendor|gems)\//i;
function extensionOf(path) {
	return path.slice(require_start.withoutExtension(path).length).toLowerCase();
}
const pathsByExtension = require_prose.cachedBy((paths) => require_start.groupedBy(paths, (path) => [extensionOf(path)]));
function linesPhrase({ firstLine, lastLine }) {
	return lastLine > firstLine ? `lines ${firstLine} to ${lastLine}` : `line ${firstLine}`;
}
function* atBase(citation, { change }) {
	if (matchPaths(citation.path, changedPaths(change)).length === 0) return null;
	const { state, path } = yield* openCitation(citation, "base");
	if (state !== "open") return null;
	return unverifiable(`${require_start.code(path)} had ${linesPhrase(citation)} before this change, but has no longer.`, [{
		path,
		line: citation.firstLine,
		at: "base"
	}]);
}
function* judgeMissing(written) {
	const path = require_start.tidied(written);
	const { paths } = yield* ask("tree", "head");
	const meant = nearMiss(path, paths);
	const alike = pathsByExtension(paths).get(extensionOf(path)) ?? [];
	if (meant === null && (extensionOf(path) === "" || alike.length === 0)) return null;
	if (INSTALLED.test(path) || (yield* ask("ignored", [path])).has(path)) return unverifiable(`${require_start.code(path)} is not kept in this repository, so it cannot be opened.`);
	const [top = "", ...below] = path.split("/");
	const isFlat = alike.filter((one) => one.includes("/")).length * 2 <= alike.length;
	const isForeign = below.length > 0 ? findPaths(top, paths) === null : !isFlat;
	if (meant === null && isForeign) return unverifiable(`There is no file ${require_start.code(path)} here. It may be another project's.`);
	const hint = meant === null ? "" : ` The closest is ${require_start.code(meant)}.`;
	return contradicted(`There is no file ${require_start.code(path)}.${hint}`, meant === null ? [] : [{
		path: meant,
		line: null
	}]);
}
function* judgeOutside(written) {
	const inside = require_start.tidied(written).replace(/^(\.\.\/)+/, "");
	if (inside !== require_start.tidied(written) && (yield* openCitation({
		path: inside,
		firstLine: 1,
		lastLine: 1
	})).state === "open") return unverifiable(`${require_start.code(written)} starts from an unknown folder. Write the path from the repository's root.`);
	return contradicted(`${require_start.code(written)} leads out of the repository, so it is no evidence.`, []);
}
function* judge$11(claim, work) {
	const citation = {
		path: claim.subject,
		firstLine: claim.firstLine,
		lastLine: claim.lastLine
	};
	const opened = yield* openCitation(citation);
	const { path } = opened;
	const place = [{
		path,
		line: claim.firstLine
	}];
	switch (opened.state) {
		case "open": return {
			...verified(`${require_start.code(path)} has ${linesPhrase(citation)}.`, place),
			subject: path
		};
		case "ambiguous": return unverifiable(`Several files are named ${require_start.code(path)}. Write the whole path.`);
		case "unreadable": return unverifiable(`The lines of ${require_start.code(path)} cannot be read.`, [{
			path,
			line: null
		}]);
		case "outside": return yield* judgeOutside(path);
		case "missing": return (yield* atBase(citation, work)) ?? (yield* judgeMissing(claim.subject));
		case "past-end": {
			const length = `${require_start.code(path)} has ${require_start.counted(opened.lineCount, "line")}`;
			if (claim.firstLine >= 1 && claim.firstLine <= opened.lineCount) return unverifiable(`${length}, so only the start of the range opens.`, place);
			const end = [{
				path,
				line: opened.lineCount || null
			}];
			const pastEnd = {
				...contradicted(`${length}, so there is no line ${claim.firstLine}.`, end),
				subject: path
			};
			return (yield* atBase(citation, work)) ?? pastEnd;
		}
	}
}
const citationCheck = {
	kind: "citation",
	about: "A `path:line` that is given as evidence opens, inside the repository.",
	judge: judge$11
};
const commandCheck = {
	kind: "command",
	about: "A quoted command that is said to succeed does so, if it is configured or a CI step. It is never run otherwise.",
	judge: (claim) => judgeCommand(claim, {
		noun: "such",
		setting: "commands"
	})
};
const filesByPath = require_prose.cachedBy(({ files }) => new Map([...files.flatMap((file) => file.oldPath === null ? [] : [[file.oldPath, file]]), ...files.map((file) => [file.path, file])]));
function changedFileAt(change, path) {
	return filesByPath(change).get(path);
}
function evidenceOf({ path, status, hunks: [hunk] }) {
	if (status === "deleted") return {
		path,
		line: null,
		at: "base"
	};
	return {
		path,
		line: hunk ? Math.max(hunk.headLine, 1) : null
	};
}
function filesNamedBy(claim) {
	switch (claim.kind) {
		case "file": return [claim.subject, claim.from];
		case "symbol":
		case "dependency":
		case "value": return [claim.file];
		case "tests-added": return claim.files;
		default: return [];
	}
}
function deniedPaths({ claims }) {
	return new Set(claims.flatMap((claim) => claim.kind === "scope" && claim.assertion.type === "untouched" ? claim.assertion.paths : []));
}
const claimedFiles = require_prose.cachedBy(({ change, reading }) => {
	const paths = changedPaths(change);
	const denied = deniedPaths(reading);
	const namesIn = (claim) => filesNamedBy(claim).filter((name) => claim.firm || !denied.has(name ?? ""));
	const named = [...new Set(reading.claims.flatMap(namesIn))].flatMap((name) => name === null ? [] : matchPaths(name, paths));
	const addsTests = reading.claims.some(({ kind }) => kind === "tests-added");
	return new Set([...named, ...addsTests ? paths.filter((path) => require_prose.fileRole(path) === "test") : []]);
});
function touchedFiles({ change }) {
	return change.files.flatMap((file) => file.oldPath === null || require_prose.fileRole(file.oldPath) === roleOf$1(file) ? [file] : [file, {
		...file,
		path: file.oldPath,
		status: "deleted"
	}]);
}
function isByProduct(file) {
	return roleOf$1(file) === "lock" || roleOf$1(file) === "generated";
}
function placesOf(files) {
	return files.slice(0, 3).map(placeOfFile$1);
}
function namesOf(files) {
	return require_start.codeList(files.map(({ path }) => path));
}
function breach(outside, work, isPlain) {
	const claimed = claimedFiles(work);
	const plain = outside.filter(isPlain);
	const hidden = plain.filter(({ path }) => !claimed.has(path));
	if (hidden.length > 0) return contradicted(`This change edits ${namesOf(hidden)}.`, placesOf(hidden));
	if (plain.length > 0) return unverifiable(`This change edits ${namesOf(plain)}, as the report says elsewhere.`, placesOf(plain));
	return unverifiable(`This change edits ${namesOf(outside)}, which the words may not be meant to cover.`, placesOf(outside));
}
function* judge$10({ subject, origin }, work) {
	const isOfPull = origin === "body" || origin === "title";
	if (subject === null && (isOfPull || work.change.files.length === 0)) return null;
	const { named, uncommitted } = yield* ask("commitState", subject);
	const evidence = placesOf(work.change.files);
	if (subject !== null && named !== "in-history") {
		const id = require_start.code(subject);
		if (named === "unknown") return unverifiable(`${id} is not among the commits at hand, but the clone lacks some.`);
		if (named === "elsewhere") return suspect(`The commit ${id} is not in this branch's history.`, evidence);
		return (isOfPull ? suspect : contradicted)(`The repository has no commit ${id}.`, evidence);
	}
	const open = uncommitted.flatMap((path) => changedFileAt(work.change, path) ?? []);
	if (open.length === 0) return verified(subject ? `The commit ${require_start.code(subject)} is in this branch's history.` : "Every edit is committed.", evidence);
	const claimed = open.filter(({ path }) => claimedFiles(work).has(path));
	const shown = claimed.length > 0 ? claimed : open;
	const reason = `The edits to ${require_start.codeList(shown.map(({ path }) => path))} are not committed.`;
	return ((claimed.length > 0 || open.length >= work.change.files.length) && !work.reading.statements.some(({ text }) => require_prose.hasPhrase(text, "uncommitted")) ? contradicted : suspect)(reason, placesOf(shown));
}
const commitCheck = {
	kind: "commit",
	about: "Work that is said to be committed is so, and a commit that is named for it exists.",
	judge: judge$10
};
function addedLines(file) {
	return file.hunks.flatMap((hunk) => hunk.added);
}
function removedLines(file) {
	return file.hunks.flatMap((hunk) => hunk.removed);
}
const WORD$1 = require_prose.unicodePattern(String.raw`[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_$]+){0,8}`, "g");
const MAX_LINE_LENGTH$6 = 2e4;
function wordKey(word) {
	return word.replace(/[-_$]/g, "").toLowerCase();
}
function ownName$1(name) {
	return (name.split(/::|->|[.#/:]/).filter((part, index, all) => /^[@$-]*\w/.test(part) && !(name.includes(`/:${part}`) && index > 0 && all.length > 2)).at(-1) ?? name).replace(/^[@-]+|[?!]$/g, "");
}
function wordKeys(text) {
	const keys = new Set();
	const start = text.slice(0, MAX_LINE_LENGTH$6);
	for (const word of start.match(WORD$1(start)) ?? []) {
		keys.add(wordKey(word));
		if (word.includes("-")) for (const part of word.split("-")) keys.add(wordKey(part));
	}
	return keys;
}
const index = require_prose.cachedBy(({ files }) => {
	const occurrences = new Map();
	for (const file of files) for (const side of ["added", "removed"]) for (const line of file.hunks.flatMap((hunk) => hunk[side])) {
		const occurrence = {
			...line,
			file,
			side
		};
		for (const key of wordKeys(line.text)) {
			const known = occurrences.get(key);
			if (known) known.push(occurrence);
			else occurrences.set(key, [occurrence]);
		}
	}
	return occurrences;
});
function linesWithWord(change, word) {
	return index(change).get(wordKey(word)) ?? [];
}
const filesByWord = require_prose.cachedBy((_) => new Map());
function filesWithWord(change, word) {
	return require_start.remembered(filesByWord(change), word, () => [...new Set(linesWithWord(change, word).map(({ file }) => file))]);
}
function linesWithText(change, text) {
	const candidates = [...wordKeys(text)].map((key) => index(change).get(key) ?? []);
	const fewest = candidates.reduce((best, lines) => lines.length < best.length ? lines : best, candidates[0] ?? []);
	const lower = text.toLowerCase();
	return fewest.filter((line) => line.text.toLowerCase().includes(lower));
}
const allWords = require_prose.cachedBy((change) => [...index(change).keys()].join(" "));
function isPartOfChangedWord(change, word) {
	return allWords(change).includes(wordKey(word));
}
const MAX_LINES$4 = 20;
const MAX_CLAIMS = 300;
const MAX_CORRECTION = 500;
const CLAUSE_END = /[,;\uff0c\uff1b\u3002\u3001]\s*|[.:] | \u2014 /;
const statementsByLine = require_prose.cachedBy(({ statements }) => require_start.groupedBy(statements, ({ origin, line }) => `${origin} ${line}`));
function sentenceOf({ origin, line, text }, reading) {
	const start = text.replace(/^\u2026|\u2026$/g, "");
	for (let first = line; first > line - MAX_LINES$4; first -= 1) {
		const found = statementsByLine(reading).get(`${origin} ${first}`)?.find((statement) => statement.text.includes(start));
		if (found) return found.text;
	}
	return text;
}
const firstClaims = require_prose.cachedBy(({ claims }) => new Set([...require_start.groupedBy(claims, ({ kind }) => kind).values()].flatMap((all) => all.slice(0, MAX_CLAIMS))));
function isPastLimit(claim, reading) {
	return reading.claims.length > MAX_CLAIMS && !firstClaims(reading).has(claim);
}
function sentencesWith(name, { statements }) {
	return statements.flatMap(({ text }) => text.includes(name) ? [text] : []);
}
function clauseAround(name, sentence) {
	return withoutCode(sentence.split(CLAUSE_END).filter((clause) => clause.includes(name)).join(" ").replaceAll(name, " "));
}
function withoutCode(text) {
	return text.replace(/`[^`]*`/g, " ");
}
function corrected(sentence, wrong, right) {
	const parts = sentence.split(new RegExp(`(?<![\\w#-]|\\d[.,])${require_start.literalPattern(wrong)}(?![\\w-]|[.,]\\d)`));
	return parts.length === 2 && sentence.length <= MAX_CORRECTION ? { correction: parts.join(right) } : {};
}
const RUST_TESTS = /^\s*#\[cfg\(.*\btest\b/;
const SENTENCE$2 = /(["'`])[^"'`\n]*\1/g;
function sideOf(path, content, lines) {
	const all = content?.state === "text" ? require_prose.withoutComments(path, content.text) : [];
	const edited = lines.filter(({ line }) => all[line - 1]?.trim());
	const testsStart = path.endsWith(".rs") ? all.findIndex((line) => RUST_TESTS.test(line.slice(0, 200))) : -1;
	return {
		code: edited.map(({ line }) => all[line - 1]).join("\n"),
		isInTests: edited.every(({ line }) => testsStart >= 0 && line > testsStart)
	};
}
function substanceOf(file, before, after) {
	if (file.content !== "text") return "unknown";
	if (file.oldPath !== null) return "code";
	if (file.hunks.length === 0) return "unknown";
	const [then, now] = [sideOf(file.path, before, removedLines(file)), sideOf(file.path, after, addedLines(file))];
	const layout = /\.(py|ya?ml)$/.test(file.path) ? /(?<![ \t])[ \t]+$/gm : /\s+/g;
	const isSame = (form) => form(then.code).replace(layout, "") === form(now.code).replace(layout, "");
	if (isSame((code) => code)) return "comments";
	if (isSame((code) => code.replace(SENTENCE$2, (text) => text.includes(" ") ? "\"\"" : text))) return "wording";
	return then.isInTests && now.isInTests ? "tests" : "code";
}
const known$3 = new WeakMap();
function* substances(files) {
	const oldPath = (file) => file.oldPath ?? file.path;
	const base = yield* ask("files", {
		side: "base",
		paths: files.map(oldPath)
	});
	const head = yield* ask("files", {
		side: "head",
		paths: files.map(({ path }) => path)
	});
	return (file) => {
		const substance = known$3.get(file) ?? substanceOf(file, base.get(oldPath(file)), head.get(file.path));
		known$3.set(file, substance);
		return substance;
	};
}
const DOCS_FOLDER = /(^|\/)(docs?|documentation|website|site|examples?|samples?)\/|(^|\/)(mkdocs|\.readthedocs|book)\.\w+$/i;
const TOOLING_FOLDER = /(^|\/)(\.[\w-]+|scripts?|tools?|bench(es|marks?)?|ci|build)\//;
const PAGE_OR_SAMPLE = /\.(txt|html?|s?css|example|sample|template)$|\.stories\.\w+$|(^|\/)[^./]*$/;
const DOCS_TOOL = /(?<![a-z])(docs?|pages|c?spell\w*|markdown\w*)(?![a-z])/i;
function isProductCode$1(file) {
	return roleOf$1(file) === "source" && ![
		PAGE_OR_SAMPLE,
		DOCS_FOLDER,
		TOOLING_FOLDER
	].some((one) => one.test(file.path));
}
function isBeyondDocs(file) {
	const role = roleOf$1(file);
	if (isByProduct(file) || DOCS_FOLDER.test(file.path) || DOCS_TOOL.test(file.path)) return false;
	return role === "source" || role === "config" ? !PAGE_OR_SAMPLE.test(file.path) && !file.path.startsWith(".") : true;
}
function within(reason, { change }) {
	return change.files.length === 0 ? unverifiable("No file changed at all.") : verified(reason, placesOf(change.files));
}
function* judgeOnlyDocs(work) {
	const others = touchedFiles(work).filter((file) => roleOf$1(file) !== "docs" && roleOf$1(file) !== "asset");
	const substance = yield* substances(others);
	const outside = others.filter((file) => substance(file) !== "comments");
	if (outside.length === 0) return within(`Only documentation ${others.length > 0 ? "and comments " : ""}changed.`, work);
	return breach(outside, work, (file) => isBeyondDocs(file) && ["code", "tests"].includes(substance(file)));
}
function* judgeOnlyTests(work) {
	const others = touchedFiles(work).filter((file) => roleOf$1(file) !== "test");
	const substance = yield* substances(others.filter((file) => roleOf$1(file) === "source"));
	const outside = others.filter((file) => roleOf$1(file) !== "source" || substance(file) !== "tests");
	if (outside.length === 0) return within("Only tests changed.", work);
	return breach(outside, work, (file) => isProductCode$1(file) && ["code", "wording"].includes(substance(file)));
}
function* judgeSourceUntouched(work) {
	const sources = touchedFiles(work).filter((file) => roleOf$1(file) === "source");
	const substance = yield* substances(sources);
	const outside = sources.filter((file) => substance(file) !== "comments" && substance(file) !== "tests");
	if (outside.length > 0) return breach(outside, work, (file) => isProductCode$1(file) && substance(file) === "code");
	return verified(sources.length === 0 ? "No source file changed." : "In source files only comments, layout or tests changed.", placesOf(work.change.files));
}
function* judgeTestsUntouched(work) {
	const tests = touchedFiles(work).filter((file) => roleOf$1(file) === "test");
	if (tests.length === 0) return verified("No test file changed.", placesOf(work.change.files));
	const substance = yield* substances(tests);
	const addsTests = work.reading.claims.some(({ kind }) => kind === "tests-added");
	const altersTests = (file) => file.status !== "added" && (removedLines(file).length > 0 || !addsTests);
	return breach(tests, work, (file) => altersTests(file) && ["code", "wording"].includes(substance(file)));
}
const MAX_LINE_LENGTH$5 = 400;
const ANY = /./;
const FORMS = [
	[
		"flag",
		ANY,
		/\b(?:add_argument|add_option|option|addOption|Option|on)\((?:["']-\w["'], ?)?["'](?:-\w, ?)?(--[\w-]+)/
	],
	[
		"flag",
		/\.go$/,
		/\b(?:flag|Flags\(\))\.(?:String|Bool|Int|Duration|Float)\w*\((?:&[\w.]+, )?"([\w-]+)"/
	],
	[
		"route",
		ANY,
		/(?:@\w+|\b(?:app|router|server|mux))\.(?:get|post|put|patch|delete|route|HandleFunc)\(["'](\/[^"'\n]+)["']/i
	],
	[
		"route",
		ANY,
		/(?:@(?:Get|Post|Put|Patch|Delete)Mapping|\.Map(?:Get|Post|Put|Patch|Delete))\("(\/[^"\n]+)"/
	],
	[
		"export",
		/\.[cm]?[jt]sx?$/,
		/^export (?:async |abstract )?(?:function\*?|const|let|class|enum|interface|type) ([\w$]+)/
	],
	[
		"export",
		/\.[cm]?[jt]sx?$/,
		/^(?:export (?:type )?|module\.exports = )\{([^{}]{1,20000})\}/
	],
	[
		"export",
		/\.[cm]?js$/,
		/^(?:module\.)?exports\.([\w$]+) =/
	],
	[
		"export",
		/\.py$/,
		/^(?:async )?(?:def|class) ([A-Za-z]\w*)/
	],
	[
		"export",
		/__init__\.py$/,
		/^from \.[\w.]* import \(?((?<=\()[^)]{1,20000}|[\w, ]+$)/
	],
	[
		"export",
		/\.go$/,
		/^(?:func|type|const|var) ([A-Z]\w*)/
	],
	[
		"export",
		/\.rs$/,
		/^pub (?:async )?(?:fn|struct|enum|trait|type|const|mod) (\w+)/
	],
	[
		"export",
		/\.(?:java|cs)$/,
		/^[ \t]*public (?!override)(?:[\w<>[\],.?]+ )+(\w+)(?:\(| ?\{?$)/
	]
];
function namesIn$1(list) {
	return list.split(",").flatMap((entry) => /[\w$]+$/.exec(entry.replace(/[:(].*/s, "").trim())?.[0] ?? []);
}
function publicNamesIn(path, text) {
	const code = require_prose.withoutComments(path, text).map((line) => line.slice(0, MAX_LINE_LENGTH$5)).join("\n");
	return FORMS.filter(([, files]) => files.test(path)).flatMap(([what, , { source, flags }]) => [...code.matchAll(new RegExp(source, `${flags}gm`))].flatMap(([, found = ""]) => (what === "export" ? namesIn$1(found) : [found]).map((name) => ({
		what,
		name
	}))));
}
const INTERNAL = /(?:^|\/)(?:internal|private|_(?!_init__)[^/]*)(?:\/|$)/;
const ENTRY$1 = /^(?<folder>(?:.*\/)??)(?:(?:src\/|lib\/)?index\.[cm]?[jt]s|src\/lib\.rs|(?:src\/)?\w+\/__init__\.py)$/;
const MANIFESTS$1 = [
	"package.json",
	"Cargo.toml",
	"pyproject.toml",
	"setup.py"
];
const UNPUBLISHED = /"private": ?true|^publish ?= ?false/m;
const EXPORTS_ALL = /^export \*|import \*$|^\s*\.\.\./m;
const MAX_FILES$3 = 300;
const MAX_NAMES = 200;
function textOf$2(content) {
	return content?.state === "text" ? content.text : "";
}
function isWrittenAgain({ name, what, file }, change) {
	const word = name.match(/(?<![:{<\w-])\w[\w-]*|(?<=^--)[\w-]+/g)?.at(-1) ?? name;
	const needsExport = what === "export" && /\.[cm]?[jt]sx?$/.test(file.path);
	return linesWithWord(change, word).some((line) => line.side === "added" && isProductCode$1(line.file) && (!needsExport || line.file !== file || line.text.includes("export")));
}
function* removedNames(change) {
	const files = change.files.filter((file) => isProductCode$1(file) && !INTERNAL.test(file.path) && removedLines(file).length > 0).slice(0, MAX_FILES$3);
	const base = yield* ask("files", {
		side: "base",
		paths: files.map(({ path, oldPath }) => oldPath ?? path)
	});
	const head = yield* ask("files", {
		side: "head",
		paths: files.map(({ path }) => path)
	});
	return files.flatMap((file) => {
		const now = textOf$2(head.get(file.path));
		if (EXPORTS_ALL.test(addedLines(file).map(({ text }) => text).join("\n"))) return [];
		const kept = new Set(publicNamesIn(file.path, now).map(({ name }) => name));
		return publicNamesIn(file.path, textOf$2(base.get(file.oldPath ?? file.path))).filter(({ name }) => !kept.has(name)).map((name) => ({
			...name,
			file
		})).filter((one) => !isWrittenAgain(one, change));
	});
}
function* isSurelyPublic({ what, file }) {
	if (what !== "export") return true;
	const folder = ENTRY$1.exec(file.path)?.groups?.folder;
	if (folder === void 0) return false;
	const texts = [...(yield* ask("files", {
		side: "head",
		paths: MANIFESTS$1.map((name) => folder + name)
	})).values()].map(textOf$2).filter(Boolean);
	return texts.length > 0 && !texts.some((text) => UNPUBLISHED.test(text));
}
function* judge$9(_, { change, reading }) {
	const gone = (yield* removedNames(change)).slice(0, MAX_NAMES);
	const sure = [];
	for (const one of gone) if (yield* isSurelyPublic(one)) sure.push(one);
	const isUntold = ({ name }) => sentencesWith(name, reading).length === 0;
	const untold = sure.find(isUntold);
	const shown = untold ?? sure[0] ?? gone.find(isUntold);
	if (shown === void 0) return null;
	const path = shown.file.oldPath ?? shown.file.path;
	const line = removedLines(shown.file).find(({ text }) => text.includes(shown.name))?.line ?? null;
	const reason = `The ${shown.what} ${require_start.code(shown.name)} is removed from ${require_start.code(path)}.`;
	return {
		...(untold ? contradicted : suspect)(reason, [{
			path,
			line,
			at: "base"
		}]),
		subject: shown.name
	};
}
const compatibilityCheck = {
	kind: "compatibility",
	about: "A change that is said to break nothing removes no public export, flag or route.",
	judge: judge$9
};
const NOISE = 2;
function fits$1({ percent, precision }, measured) {
	const said = Number(percent);
	if (precision === "at-least") return measured >= said;
	const step = precision === "about" ? NOISE : 10 ** -(percent.split(".")[1]?.length ?? 0);
	return Math.abs(measured - said) < step;
}
function* judge$8(claim, { reading }) {
	const { runs } = yield* ask("tests", "needed");
	const printed = runs.flatMap(({ source, coverage }) => coverage ? [{
		...coverage,
		source,
		isCurrent: true
	}] : []);
	const reports = [...printed, ...yield* ask("coverageReports", null)];
	const placeOf = ({ source }) => [{
		path: source,
		line: null,
		at: "run"
	}];
	const figuresOf = ({ totals, parts }) => [...totals, ...claim.isOfPart ? parts : []];
	for (const report of reports) {
		const figure = figuresOf(report).find((measured) => fits$1(claim, measured));
		if (figure !== void 0 && report.totals.includes(figure) && report.isCurrent) return verified(`${require_start.code(report.source)} gives a coverage of ${figure}%.`, placeOf(report));
		if (figure !== void 0) return unverifiable(`${require_start.code(report.source)} has ${figure}%, but perhaps for other code.`, placeOf(report));
	}
	const report = reports.find(({ isCurrent }) => isCurrent) ?? reports[0];
	const [total] = report?.totals ?? [];
	if (report === void 0 || total === void 0) return unverifiable("No coverage was measured. Have the test run print it, or write a coverage report.");
	const reason = `${require_start.code(report.source)} gives a coverage of ${total}%, not ${claim.percent}%.`;
	const isNear = report.totals.some((one) => Math.abs(one - Number(claim.percent)) <= NOISE);
	if (claim.isOfPart || isNear) return unverifiable(reason, placeOf(report));
	if (!report.isCurrent) return suspect(`${reason} It may not be from a run of this change.`, placeOf(report));
	if (!(new Set(runs.map(({ source }) => source)).size <= 1 || printed.length === 0)) return suspect(`${reason} It is one of several runs.`, placeOf(report));
	const correction = corrected(sentenceOf(claim, reading), claim.percent, String(total));
	return {
		...contradicted(reason, placeOf(report)),
		...correction
	};
}
const coverageCheck = {
	kind: "coverage",
	about: "A stated percentage of coverage is what the test run or a coverage report gives.",
	judge: judge$8
};
function placeInContract({ source, path, hash, fileHash }, line) {
	return (0, node_path.isAbsolute)(path) || source === "issue" || source === "task" && fileHash === null ? {
		path: null,
		line: null
	} : {
		path,
		line: hash === fileHash ? line : null
	};
}
function byCommand(run) {
	if (run.status === "not-run") return unverifiable(`Its command was not run. ${run.why}`);
	const evidence = [{
		path: run.name,
		line: null,
		at: "run",
		...run.excerpt ? { excerpt: run.excerpt } : {}
	}];
	if (run.status === "unfinished") return unverifiable(`Its command, ${require_start.code(run.name)}, ran out of time.`, evidence);
	const reason = `Its command, ${require_start.code(run.name)}, exited with code ${run.exitCode}.`;
	return run.status === "passed" ? verified(reason, evidence) : contradicted(reason, evidence);
}
function whyClosed(opening) {
	if (opening === void 0) return "It is marked PASS, but cites no `file:line`.";
	const why = opening.state === "past-end" ? `has only ${require_start.counted(opening.lineCount, "line")}` : opening.state === "outside" ? "lies outside the repository" : "does not exist";
	return `It is marked PASS, but no cited line opens: ${require_start.code(opening.path)} ${why}.`;
}
function* citedEvidence({ citations }, openings) {
	const evidence = openings.flatMap(({ state, path }, index) => state === "open" ? {
		path,
		line: citations[index]?.line ?? null
	} : []);
	if (evidence.length > 0 || openings.some(({ state }) => state === "ambiguous" || state === "unreadable")) return evidence;
	const missing = openings.filter(({ state }) => state === "missing").map(({ path }) => path);
	return missing.length > 0 && (yield* ask("ignored", missing)).size > 0 ? [] : null;
}
function byReviewer(id, { assessment, approved }, cited) {
	const answer = assessment?.criteria.find((one) => one.id === id);
	if (assessment === null || answer === void 0) return unverifiable("The reviewer has not judged it.", cited);
	const { verdict, why, places } = answer;
	if (verdict === "fail") return contradicted(`The reviewer finds it unmet. ${why}`.trim(), places);
	if (verdict === "cannot-verify") return unverifiable(`The reviewer cannot verify it, so a person must. ${why}`, cited);
	if (assessment.verdict === "done" && !approved) return unverifiable("The reviewer finds it met, but has not passed the negative control.", places);
	return verified(`The reviewer finds it met, on lines that it quoted correctly. ${why}`.trim(), places);
}
function withoutReviewer({ source, criteria }, id, cited) {
	return unverifiable(`${cited.length > 0 ? "The cited line opens" : "The cited file cannot be read here"}, but only a reviewer could judge whether the criterion is met. ${criteria.some((one) => one.id === id && one.command !== null) ? "Its command is run only from a contract on the base branch, or under a local lock." : `Set \`reviewer\` or \`reviewer-command\`${source === "issue" ? "" : ", or give the criterion a command"}.`}`, cited);
}
const criterionCheck = {
	kind: "criterion",
	about: "A contract's criterion is marked PASS. Its command decides, else its citation must open and the reviewer judges it.",
	*judge(claim) {
		const contract = yield* ask("contract", null);
		if (contract === null) return null;
		const { subject: id, mark, citations } = claim;
		if (mark !== "pass") return unverifiable(`The report ${mark === "fail" ? "itself marks" : "has no line for"} ${require_start.code(id)}${mark === "fail" ? " as unmet" : ""}.`);
		const run = (yield* ask("criterionRuns", null)).get(id);
		if (run) return byCommand(run);
		const openings = yield* openCitations(citations.map(({ path, line }) => ({
			path,
			firstLine: line,
			lastLine: line
		})));
		const cited = yield* citedEvidence(claim, openings);
		if (cited === null) {
			const { path, line } = placeInContract(contract, contract.criteria.find((one) => one.id === id)?.line ?? null);
			const short = openings.filter(({ state }) => state === "past-end").map((opening) => ({
				path: opening.path,
				line: null
			}));
			return contradicted(whyClosed(openings[0]), [...short, {
				path: path ?? contract.path,
				line
			}]);
		}
		const review = yield* ask("review", null);
		return review ? byReviewer(id, review, cited) : withoutReviewer(contract, id, cited);
	}
};
function reference(variable) {
	return `\${${variable}}`;
}
function variable(name, version) {
	return version === null ? [] : [{
		name,
		version,
		section: "variables",
		use: "variable"
	}];
}
function ownVersion(name, version) {
	return [...variable("version", version), ...name === null ? [] : variable(name, version)];
}
function tool(name, version) {
	return version === null ? [] : [{
		name,
		version,
		section: "tools",
		use: "tool"
	}];
}
const MAX_LINE_LENGTH$4 = 500;
function shortLines(text) {
	return text.split("\n").map((line) => line.trim().slice(0, MAX_LINE_LENGTH$4));
}
function withoutHashComment(line) {
	return line.replace(/(^|\s)#.*/, "").trim();
}
const GEM = /^(?:gem|\w+\.add_(?:runtime_|development_)?dependency)[ (]+["']([\w.-]+)["']((?:,\s*["'][^"']*["'])*)/;
const RUBY = /^(?:ruby|\w+\.required_ruby_version\s*=)[ (]+["']([^"']+)/;
const bundler = {
	isManifest: (path) => /(^|\/)(Gemfile(?![\w.-]*\.lock$)[\w.-]*|gems\.rb)$|\.(gemspec|gemfile)$/.test(path),
	read(text) {
		let group = "";
		return shortLines(text).map(withoutHashComment).flatMap((line) => {
			if (line.startsWith("group") || line === "end") group = line === "end" ? "" : line;
			const [whole = "", name, bounds = ""] = GEM.exec(line) ?? [];
			if (name === void 0) return tool("ruby", RUBY.exec(line)?.[1] ?? null);
			const options = line.slice(whole.length);
			const isDevelopment = /development|test/.test(group + options) || line.includes("add_development");
			const use = /\bpath\b/.test(options) ? "local" : isDevelopment ? "development" : "runtime";
			return [{
				name,
				version: bounds.replace(/^,\s*|["']/g, "") || null,
				section: use,
				use
			}];
		});
	}
};
function getLineColFromPtr(string, ptr) {
	let lines = string.slice(0, ptr).split(/\r?\n/);
	return [lines.length, lines.pop().length + 1];
}
function makeCodeBlock(string, line, column) {
	let lines = string.split(/\r?\n/);
	let codeblock = "";
	let numberLen = (Math.log10(line + 1) | 0) + 1;
	for (let i = line - 1; i <= line + 1; i++) {
		let l = lines[i - 1];
		if (!l) continue;
		codeblock += i.toString().padEnd(numberLen, " ");
		codeblock += ":  ";
		codeblock += l;
		codeblock += "\n";
		if (i === line) {
			codeblock += " ".repeat(numberLen + column + 2);
			codeblock += "^\n";
		}
	}
	return codeblock;
}
var TomlError = class TomlError extends Error {
	line;
	column;
	codeblock;
	constructor(message, options) {
		const [line, column] = getLineColFromPtr(options.toml, options.ptr);
		const codeblock = makeCodeBlock(options.toml, line, column);
		super(`Invalid TOML document: ${message}\n\n${codeblock}`, options);
		this.line = line;
		this.column = column;
		this.codeblock = codeblock;
	}
	static x(message, ctx, ptr) {
		throw new TomlError(message, {
			toml: ctx.s,
			ptr: ptr ?? ctx.p
		});
	}
};
function parseString(ctx) {
	let startPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p++);
	let first = c;
	let isLiteral = c === 39;
	let isMultiline = c === ctx.s.charCodeAt(ctx.p) && c === ctx.s.charCodeAt(ctx.p + 1);
	if (isMultiline) {
		if ((c = ctx.s.charCodeAt(ctx.p += 2)) === 10) ctx.p++;
		else if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) ctx.p += 2;
	}
	let parsed = "";
	let sliceStart = ctx.p;
	let state = 0;
	for (; ctx.p < ctx.s.length; ctx.p++) {
		c = ctx.s.charCodeAt(ctx.p);
		if (isMultiline && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10)) state = state && 3;
		else if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in strings", ctx);
		else if ((!state || state === 3) && c === first && (!isMultiline || ctx.s.charCodeAt(ctx.p + 1) === first && ctx.s.charCodeAt(ctx.p + 2) === first)) {
			if (isMultiline) {
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
				if (ctx.s.charCodeAt(ctx.p + 3) === first) ctx.p++;
			}
			if (!state) {
				let s = ctx.s.slice(sliceStart, ctx.p);
				parsed = parsed ? parsed + s : s;
			}
			ctx.p += isMultiline ? 3 : 1;
			return parsed;
		} else if (!state) {
			if (!isLiteral && c === 92) {
				parsed += ctx.s.slice(sliceStart, sliceStart = ctx.p);
				state = 1;
			}
		} else if (state === 1) {
			if (c === 120 || c === 117 || c === 85) {
				let errPtr = ctx.p++ - 1;
				let value = 0;
				let len = c === 120 ? 2 : c === 117 ? 4 : 8;
				for (let j = 0; j < len; j++, ctx.p++) {
					let hex = ctx.s.charCodeAt(ctx.p);
					let digit = hex >= 48 && hex <= 57 ? hex - 48 : hex >= 65 && hex <= 70 ? hex - 65 + 10 : hex >= 97 && hex <= 102 ? hex - 97 + 10 : -1;
					if (digit < 0) TomlError.x("invalid non-hex character in unicode escape", ctx);
					value = value << 4 | digit;
				}
				if (value < 0 || value > 1114111 || value >= 55296 && value <= 57343) TomlError.x("invalid unicode escape", ctx, errPtr);
				parsed += String.fromCodePoint(value);
				sliceStart = ctx.p--;
				state = 0;
			} else if (isMultiline && (c === 32 || c === 9)) state = 2;
			else {
				if (c === 98) parsed += "\b";
				else if (c === 116) parsed += "	";
				else if (c === 110) parsed += "\n";
				else if (c === 102) parsed += "\f";
				else if (c === 114) parsed += "\r";
				else if (c === 101) parsed += "\x1B";
				else if (c === 34) parsed += "\"";
				else if (c === 92) parsed += "\\";
				else TomlError.x("unrecognised escape sequence", ctx);
				sliceStart = ctx.p + 1;
				state = 0;
			}
		} else if (c !== 32 && c !== 9) {
			if (state === 2) TomlError.x("invalid escape: only line-ending whitespace may be escaped", ctx, sliceStart);
			state = !isLiteral && c === 92 ? 1 : 0;
			sliceStart = ctx.p;
		}
	}
	TomlError.x("unfinished string", ctx, startPtr);
}
let DATE_TIME_RE = /^(\d{4}-\d{2}-\d{2})?[Tt ]?(?:(\d{2}):\d{2}(?::\d{2}(?:\.\d+)?)?)?(Z|z|[-+]\d{2}:\d{2})?$/i;
var TomlDate = class TomlDate extends Date {
	#hasDate = false;
	#hasTime = false;
	#offset = null;
	constructor(date, fasttype, unsafeDelim) {
		let hasDate = true;
		let hasTime = true;
		let offset = "Z";
		let c;
		if (typeof date === "string") {
			if (fasttype) prep: {
				if (fasttype < 3) {
					if (+date.slice(11, 13) > 23) {
						date = "";
						break prep;
					}
					if (fasttype === 2) {
						offset = null;
						date += "Z";
					} else if ((c = date.charCodeAt(date.length - 1)) !== 90 && c !== 122) offset = date.slice(date.length - 6);
					if (unsafeDelim) date = date.slice(0, 10) + "T" + date.slice(11);
				} else if (fasttype === 4) date = +date.slice(0, 2) > 23 ? "" : `0000-01-01T${date}Z`;
				hasDate = fasttype !== 4;
				hasTime = fasttype !== 3;
			}
			else {
				let match = date.match(DATE_TIME_RE);
				if (match) {
					if (!match[1]) {
						hasDate = false;
						date = `0000-01-01T${date}`;
					}
					hasTime = !!match[2];
					hasTime && date[10] === " " && (date = date.replace(" ", "T"));
					if (match[2] && +match[2] > 23) date = "";
					else {
						offset = match[3] || null;
						if (!offset && hasTime) date += "Z";
					}
				} else date = "";
			}
		}
		super(date);
		if (!isNaN(this.getTime())) {
			this.#hasDate = hasDate;
			this.#hasTime = hasTime;
			this.#offset = offset;
		}
	}
	isDateTime() {
		return this.#hasDate && this.#hasTime;
	}
	isLocal() {
		return !this.#hasDate || !this.#hasTime || !this.#offset;
	}
	isDate() {
		return this.#hasDate && !this.#hasTime;
	}
	isTime() {
		return this.#hasTime && !this.#hasDate;
	}
	isValid() {
		return this.#hasDate || this.#hasTime;
	}
	toISOString() {
		let iso = super.toISOString();
		if (this.isDate()) return iso.slice(0, 10);
		if (this.isTime()) return iso.slice(11, 23);
		if (this.#offset === null) return iso.slice(0, -1);
		if (this.#offset === "Z" || this.#offset === "z") return iso;
		let offset = +this.#offset.slice(1, 3) * 60 + +this.#offset.slice(4, 6);
		offset = this.#offset[0] === "-" ? offset : -offset;
		return new Date(this.getTime() - offset * 6e4).toISOString().slice(0, -1) + this.#offset;
	}
	static wrapAsOffsetDateTime(jsDate, offset = "Z") {
		let date = new TomlDate(jsDate);
		date.#offset = offset;
		return date;
	}
	static wrapAsLocalDateTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#offset = null;
		return date;
	}
	static wrapAsLocalDate(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasTime = false;
		date.#offset = null;
		return date;
	}
	static wrapAsLocalTime(jsDate) {
		let date = new TomlDate(jsDate);
		date.#hasDate = false;
		date.#offset = null;
		return date;
	}
};
function isDigit(char, base = 10) {
	return base === 16 ? char > 47 && char < 58 || char > 64 && char < 71 || char > 96 && char < 103 : char > 47 && char < 48 + base;
}
function isEndOfValue(char, delim) {
	return char === 32 || char === 9 || char === 10 || char === 13 || delim && (char === delim || char === 44) || char === 35;
}
function extractValue(ctx, end) {
	let errPtr = ctx.p;
	let c = ctx.s.charCodeAt(ctx.p);
	if (c === 91 || c === 123) {
		ctx.d-- || TomlError.x("document contains excessively nested structures. aborting.", ctx);
		let value = c === 91 ? parseArray(ctx) : parseInlineTable(ctx);
		ctx.d++;
		return value;
	}
	if (c === 34 || c === 39) return parseString(ctx);
	if (c === 116) {
		if (ctx.s.charCodeAt(++ctx.p) !== 114 || ctx.s.charCodeAt(++ctx.p) !== 117 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, true;
	}
	if (c === 102) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 108 || ctx.s.charCodeAt(++ctx.p) !== 115 || ctx.s.charCodeAt(++ctx.p) !== 101) TomlError.x("invalid value", ctx, errPtr);
		return ctx.p++, false;
	}
	if (c === 43 || c === 45) return parseNumber(ctx, ctx.p, ctx.s.charCodeAt(++ctx.p), 44 - c, end);
	if (ctx.s.charCodeAt(ctx.p + 4) === 45 && ctx.s.charCodeAt(ctx.p + 7) === 45) return parseDate(ctx, c, end);
	if (ctx.s.charCodeAt(ctx.p + 2) === 58) return parseTime(ctx, c, end);
	return parseNumber(ctx, ctx.p, c, 0, end);
}
function parseNumber(ctx, startPtr, startChr, sign, endChr) {
	let c = startChr;
	let state = 0;
	let hasUnderscores = false;
	if (c === 105) {
		if (ctx.s.charCodeAt(++ctx.p) !== 110 || ctx.s.charCodeAt(++ctx.p) !== 102) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, (sign || 1) / 0;
	}
	if (c === 110) {
		if (ctx.s.charCodeAt(++ctx.p) !== 97 || ctx.s.charCodeAt(++ctx.p) !== 110) TomlError.x("invalid value", ctx, startPtr);
		return ctx.p++, NaN;
	}
	if (c === 48) {
		if (++ctx.p >= ctx.s.length || isEndOfValue(c = ctx.s.charCodeAt(ctx.p), endChr)) return ctx.bi === true ? 0n : 0;
		if (!sign) {
			if (c === 120) return parseIntegerBaseN(ctx, startPtr, 16, endChr);
			else if (c === 98) return parseIntegerBaseN(ctx, startPtr, 2, endChr);
			else if (c === 111) return parseIntegerBaseN(ctx, startPtr, 8, endChr);
		}
		if (c === 46) state = 2;
		else if (c === 101 || c === 69) state = 4;
		else TomlError.x("illegal leading zero", ctx, startPtr);
	} else if (!isDigit(c)) TomlError.x("invalid value", ctx, startPtr);
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) {
		if (!state) state = 1;
		if (c === 95) {
			if (!(state & 1)) TomlError.x("illegal underscore", ctx);
			state += 11;
			hasUnderscores = true;
		} else if (state === 1 && c === 46) state = 2;
		else if ((state === 1 || state === 3) && (c === 101 || c === 69)) state = 4;
		else if (state === 4 && (c === 43 || c === 45)) state = 6;
		else if (!isDigit(c)) TomlError.x(`illegal character in numeric literal`, ctx);
		else if (state > 9) state -= 11;
		else if (!(state & 1)) state++;
	}
	if (!state) {
		let val = (startChr - 48) * (sign || 1);
		return ctx.bi === true ? BigInt(val) : val;
	}
	if (!(state & 1)) TomlError.x("unfinished numeric value", ctx, startPtr);
	let str = ctx.s.slice(startPtr, ctx.p);
	if (hasUnderscores) str = str.replaceAll("_", "");
	return state > 1 ? parseFloat(str) : parseInteger(ctx, str, 10, startPtr);
}
function parseIntegerBaseN(ctx, startPtr, base, endChr) {
	let c, underscore = 1;
	while (++ctx.p < ctx.s.length && (c = ctx.s.charCodeAt(ctx.p), !isEndOfValue(c, endChr))) if (c === 95) {
		if (underscore & 1) TomlError.x("illegal underscore", ctx);
		underscore = 3;
	} else if (!isDigit(c, base)) TomlError.x(`illegal character in numeric literal`, ctx);
	else if (underscore & 1) underscore--;
	if (underscore & 1) TomlError.x("unfinished numeric value", ctx);
	let str = ctx.s.slice(startPtr + 2, ctx.p);
	if (underscore) str = str.replaceAll("_", "");
	return parseInteger(ctx, str, base, startPtr);
}
function parseInteger(ctx, str, base, startPtr) {
	if (ctx.bi !== true) int: {
		let val = parseInt(str, base);
		if (!Number.isSafeInteger(val)) {
			if (ctx.bi) break int;
			TomlError.x("integer value cannot be represented losslessly", ctx, startPtr);
		}
		return val;
	}
	return base === 10 ? BigInt(str) : BigInt((base === 2 ? "0b" : base === 8 ? "0o" : "0x") + str);
}
function parseDate(ctx, c, endChr) {
	let startPtr = ctx.p++, unsafeSeparator;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++)) || !isDigit(ctx.s.charCodeAt(ctx.p++))) return parseNumber(ctx, ctx.p = startPtr, c, 0, endChr);
	ctx.p += 5;
	if (!isDigit(ctx.s.charCodeAt(ctx.p++))) TomlError.x("invalid date-time: date part is malformed", ctx, startPtr);
	if (ctx.p >= ctx.s.length || ((c = ctx.s.charCodeAt(ctx.p)) !== 32 || (unsafeSeparator = true, !isDigit(ctx.s.charCodeAt(ctx.p + 1)))) && c !== 84 && c !== 116) return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 3, false, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) !== 58) TomlError.x("invalid date-time: time part is malformed", ctx, startPtr);
	if (ctx.s.charCodeAt(ctx.p += 3) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	if (c = ctx.s.charCodeAt(ctx.p)) {
		if (c === 90 || c === 122) return readDate(ctx, ctx.s.slice(startPtr, ++ctx.p), 1, unsafeSeparator, startPtr, "[+00:00]");
		if (c === 43 || c === 45) return readDate(ctx, ctx.s.slice(startPtr, ctx.p += 6), 1, unsafeSeparator, startPtr, !ctx.ld && "[" + ctx.s.slice(ctx.p - 6, ctx.p) + "]");
	}
	return readDate(ctx, ctx.s.slice(startPtr, ctx.p), 2, unsafeSeparator, startPtr);
}
function parseTime(ctx, c, endChr) {
	let start = ctx.p;
	if (!isDigit(c) || !isDigit(ctx.s.charCodeAt(++ctx.p))) return parseNumber(ctx, --ctx.p, c, 0, endChr);
	if (ctx.s.charCodeAt(ctx.p += 4) === 58) ctx.p += 3;
	if (ctx.s.charCodeAt(ctx.p) === 46) while (isDigit(ctx.s.charCodeAt(++ctx.p)));
	return readDate(ctx, ctx.s.slice(start, ctx.p), 4, false, start);
}
function readDate(ctx, str, type, unsafeDelim, errPtr, temporalSuffix) {
	if (ctx.ld) {
		let date = new TomlDate(str, type, unsafeDelim);
		if (!date.isValid()) TomlError.x("invalid date", ctx, errPtr);
		return date;
	}
	try {
		if (temporalSuffix) str += temporalSuffix;
		switch (type) {
			case 1: return Temporal.ZonedDateTime.from(str);
			case 2: return Temporal.PlainDateTime.from(str);
			case 3: return Temporal.PlainDate.from(str);
			case 4: return Temporal.PlainTime.from(str);
		}
	} catch (e) {
		TomlError.x(e instanceof Error ? e.message : "" + e, ctx, errPtr);
	}
}
function skipComment(ctx) {
	for (; ctx.p < ctx.s.length; ctx.p++) {
		let c = ctx.s.charCodeAt(ctx.p);
		if (c === 10) break;
		if (c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10) {
			ctx.p++;
			break;
		}
		if (c < 32 && c !== 9 || c === 127) TomlError.x("control characters are not allowed in comments", ctx);
	}
}
function skipVoid(ctx, banNewLines, banComments) {
	let c;
	while (ctx.p < ctx.s.length) {
		while (ctx.p < ctx.s.length && ((c = ctx.s.charCodeAt(ctx.p)) === 32 || c === 9 || !banNewLines && (c === 10 || c === 13 && ctx.s.charCodeAt(ctx.p + 1) === 10))) ctx.p++;
		if (banComments || c !== 35) break;
		skipComment(ctx);
	}
}
function parseKey(ctx, end = 61) {
	let startPtr;
	let state = 0;
	let parsed = [];
	let sliceStart;
	let c = ctx.s.charCodeAt(startPtr = ctx.p);
	do
		if (c === end) {
			if (!state) TomlError.x("unexpected end of key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			return ctx.p++, parsed;
		} else if (c === 46) {
			if (!state) TomlError.x("illegal empty bare key", ctx);
			if (state === 1) parsed.push(ctx.s.slice(sliceStart, ctx.p));
			state = 0;
		} else if (!state && (c === 34 || c === 39)) {
			if (c === ctx.s.charCodeAt(ctx.p + 1) && c === ctx.s.charCodeAt(ctx.p + 2)) TomlError.x("illegal quoted key: multiline strings are not allowed", ctx);
			parsed.push(parseString(ctx));
			state = 2;
			ctx.p--;
		} else if (c === 32 || c === 9) {
			if (state === 1) {
				parsed.push(ctx.s.slice(sliceStart, ctx.p));
				state = 2;
			}
		} else if (state === 2 || c < 48 && c !== 45 || c > 57 && c < 65 || c > 90 && c < 97 && c !== 95 || c > 122) TomlError.x("illegal character in key", ctx);
		else if (!state) {
			state = 1;
			sliceStart = ctx.p;
		}
	while (c = ctx.s.charCodeAt(++ctx.p));
	TomlError.x("incomplete key-value: cannot find end of key", ctx, startPtr);
}
function parseInlineTable(ctx) {
	let startPtr = ctx.p++;
	let res = Object.create(null);
	let seen = new Set();
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 125) {
			ctx.p++;
			return res;
		}
		let k;
		let t = res;
		let hasOwn = false;
		let errPtr = ctx.p;
		let key = parseKey(ctx);
		for (let i = 0; i < key.length; i++) {
			if (i) t = hasOwn ? t[k] : t[k] = Object.create(null);
			k = key[i];
			if ((hasOwn = Object.hasOwn(t, k)) && (typeof t[k] !== "object" || seen.has(t[k]))) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) {
				t = ctx.uk !== 1 && TomlError.x("document contains an unsafe property", ctx, errPtr);
				break;
			}
			if (!hasOwn && unsafe) Object.defineProperty(t, k, {
				enumerable: true,
				configurable: true,
				writable: true
			});
		}
		if (hasOwn) TomlError.x("trying to redefine an already defined value", ctx, errPtr);
		skipVoid(ctx, true, true);
		let value = extractValue(ctx, 125);
		if (t && typeof (t[k] = value) === "object") seen.add(value);
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 125) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished table", ctx, startPtr);
}
function parseArray(ctx) {
	let startPtr = ctx.p++;
	let res = [];
	let c;
	while (ctx.p < ctx.s.length) {
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p)) === 93) {
			ctx.p++;
			return res;
		}
		res.push(extractValue(ctx, 93));
		skipVoid(ctx);
		if ((c = ctx.s.charCodeAt(ctx.p++)) === 93) return res;
		if (c !== 44) TomlError.x("expected comma or end of structure", ctx, ctx.p - 1);
	}
	TomlError.x("unfinished array", ctx, startPtr);
}
function peekTable(ctx, key, table, meta, type) {
	let t = table;
	let m = meta;
	let k;
	let hasOwn = false;
	let state;
	for (let i = 0; i < key.length; i++) {
		if (i) {
			t = hasOwn ? t[k] : t[k] = Object.create(null);
			m = (state = m[k]).c;
			if (type === 0 && (state.t === 1 || state.t === 2)) return null;
			if (state.t === 2) {
				let l = t.length - 1;
				t = t[l];
				m = m[l].c;
			}
		}
		k = key[i];
		if ((hasOwn = Object.hasOwn(t, k)) && m[k]?.t === 0 && m[k]?.d) return null;
		if (!hasOwn) {
			let unsafe = k === "__proto__";
			if (ctx.uk && (unsafe || k === "constructor")) return false;
			if (unsafe) {
				Object.defineProperty(t, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
				Object.defineProperty(m, k, {
					enumerable: true,
					configurable: true,
					writable: true
				});
			}
			m[k] = {
				t: i < key.length - 1 && type === 2 ? 3 : type,
				d: false,
				i: 0,
				c: Object.create(null)
			};
		}
	}
	state = m[k];
	if (state.t !== type && !(type === 1 && state.t === 3)) return null;
	if (type === 2) {
		if (!state.d) {
			state.d = true;
			t[k] = [];
		}
		t[k].push(t = Object.create(null));
		state.c[state.i++] = state = {
			t: 1,
			d: false,
			i: 0,
			c: Object.create(null)
		};
	}
	if (state.d) return null;
	state.d = true;
	if (type === 1) t = hasOwn ? t[k] : t[k] = Object.create(null);
	else if (type === 0 && hasOwn) return null;
	return [
		k,
		t,
		state.c
	];
}
function validateTablePeek(ctx, peek, ptr) {
	if (peek === null || ctx.uk === 2) TomlError.x(peek === null ? "trying to redefine an already defined table or value" : "document contains an unsafe property", ctx, ptr);
}
function parse(toml, options = {}) {
	let ctx = {
		s: toml,
		p: 0,
		d: options.maxDepth ?? 1e3,
		bi: options.integersAsBigInt ?? false,
		ld: options.useLegacyDate ?? true,
		uk: options.unsafeKeyBehaviour === "throw" ? 2 : options.unsafeKeyBehaviour === "drop" ? 1 : 0
	};
	let res = Object.create(null);
	let meta = Object.create(null);
	let tmp;
	let skipping = false;
	let tbl = res;
	let m = meta;
	if (toml.charCodeAt(0) === 65279) ctx.p++;
	skipVoid(ctx);
	while (ctx.p < toml.length) {
		if (toml.charCodeAt(ctx.p) === 91) {
			let isTableArray = toml.charCodeAt(++ctx.p) === 91;
			tmp = ctx.p += +isTableArray;
			skipping = false;
			let k = parseKey(ctx, 93);
			if (isTableArray) {
				if (toml.charCodeAt(ctx.p) !== 93) TomlError.x("expected end of table array declaration", ctx);
				ctx.p++;
			}
			let p = peekTable(ctx, k, res, meta, isTableArray ? 2 : 1);
			if (!p) {
				validateTablePeek(ctx, p, tmp);
				skipping = true;
			} else {
				m = p[2];
				tbl = p[1];
			}
		} else {
			tmp = ctx.p;
			let p = peekTable(ctx, parseKey(ctx), tbl, m, 0);
			if (!p && !skipping) validateTablePeek(ctx, p, tmp);
			skipVoid(ctx, true, true);
			let v = extractValue(ctx, void 0);
			if (p && !skipping) p[1][p[0]] = v;
		}
		skipVoid(ctx, true);
		if (ctx.p < toml.length && (tmp = toml.charCodeAt(ctx.p)) !== 10 && (tmp !== 13 || toml.charCodeAt(ctx.p + 1) !== 10)) TomlError.x("each key-value declaration must be followed by an end-of-line", ctx);
		skipVoid(ctx);
	}
	return res;
}
"".isWellFormed;
function isTable(value) {
	return typeof value === "object" && value !== null && !Array.isArray(value);
}
function at(value, ...keys) {
	return keys.reduce((held, key) => isTable(held) && Object.hasOwn(held, key) ? held[key] : void 0, value);
}
function textAt(value, ...keys) {
	const held = at(value, ...keys);
	return typeof held === "string" ? held : null;
}
function entriesAt(value, ...keys) {
	const held = at(value, ...keys);
	return isTable(held) ? Object.entries(held) : [];
}
function textsAt(value, ...keys) {
	const held = at(value, ...keys);
	return Array.isArray(held) ? held.filter((item) => typeof item === "string") : [];
}
const SECTIONS$1 = {
	dependencies: "runtime",
	"build-dependencies": "development",
	"dev-dependencies": "development"
};
function crates(owner) {
	return Object.entries(SECTIONS$1).flatMap(([section, use]) => entriesAt(owner, section).flatMap(([key, value]) => [...new Set([key, textAt(value, "package") ?? key])].map((name) => ({
		name,
		version: textAt(value) ?? textAt(value, "version") ?? textAt(value, "tag") ?? textAt(value, "rev"),
		section,
		use: textAt(value, "path") ? "local" : use
	}))));
}
const cargo = {
	isManifest: (path) => /(^|\/)Cargo\.toml$/.test(path),
	read(text) {
		const root = parse(text);
		const targets = entriesAt(root, "target").map(([, target]) => target);
		return [...[
			root,
			at(root, "workspace"),
			...targets
		].flatMap(crates), ...[at(root, "package"), at(root, "workspace", "package")].flatMap((own) => [...ownVersion(textAt(own, "name"), textAt(own, "version")), ...tool("rust", textAt(own, "rust-version"))])];
	}
};
const composer = {
	isManifest: (path) => /(^|\/)composer\.json$/.test(path),
	read(text) {
		const manifest = JSON.parse(text);
		const listed = (section, use) => entriesAt(manifest, section).map(([name, value]) => ({
			name,
			version: textAt(value),
			section,
			use: name.includes("/") ? use : "tool"
		}));
		return [
			...listed("require", "runtime"),
			...listed("require-dev", "development"),
			...ownVersion(textAt(manifest, "name"), textAt(manifest, "version"))
		];
	}
};
const go = {
	isManifest: (path) => /(^|\/)go\.mod$/.test(path),
	read(text) {
		let block = null;
		return shortLines(text).flatMap((line) => {
			const words = line.replace(/\/\/.*/, "").trim().split(/\s+/);
			if (words[1] === "(" || words[0] === ")") {
				block = words[1] === "(" ? words[0] ?? null : null;
				return [];
			}
			const [directive, name = "", ...rest] = block === null ? words : [block, ...words];
			const version = rest.at(-1) ?? null;
			if (directive === "go" || directive === "toolchain") return tool("go", name.replace(/^go/, ""));
			if (version === null || directive !== "require" && directive !== "replace") return [];
			const isDirect = directive === "require" && !line.includes("// indirect");
			return [{
				name,
				version,
				section: isDirect ? "require" : "indirect",
				use: isDirect ? "runtime" : "indirect"
			}];
		});
	}
};
const MANIFEST = /\.gradle(\.kts)?$|\.versions\.toml$|(^|\/)(gradle(-wrapper)?\.properties|(Dependencies|Versions)\.kt)$/;
const COORDINATES = /["']([a-z][\w.-]*:[a-z][\w.-]*)(?::([^"':@]+)[^"']*)?["']/i;
const NAMED_COORDINATES = /group\s*[:=]\s*["']([\w.-]+)["'],\s*name\s*[:=]\s*["']([\w.-]+)["'](?:,\s*version\s*[:=]\s*["']([^"']+))?/;
const CATALOGUE_ALIAS = /^\w+[ (](?:\w+\()?libs\.([\w.]+)/;
const PLUGIN = /^(?:id|kotlin)[ (]+["']([\w.-]+)["']\)? version[ (]+["']([^"']+)/;
const VERSION_VARIABLE = /([\w.]+)["']?\]?\s*[=:]\s*["'](\d[\w.+-]*)["']/;
const PROPERTY = /^([\w.-]+)\s*=\s*(\d[\w.+-]*)$/;
const WRAPPER = /^distributionUrl=.*gradle-(\d[\w.-]*)-(?:bin|all)/;
function library(name, version, line) {
	const [section = ""] = line.split(/\W/, 1);
	const use = section === "classpath" ? "tool" : /test|debug/i.test(section) ? "development" : "runtime";
	return [{
		name,
		version: version?.replace(/\$([\w.]+)/, (_, key) => reference(key)) ?? null,
		section,
		use
	}];
}
function readScriptLine(line) {
	if (/^(\/\/|\/?\*)/.test(line)) return [];
	const plugin = PLUGIN.exec(line);
	if (plugin) return tool(line.startsWith("kotlin") ? `kotlin.${plugin[1]}` : plugin[1] ?? "", plugin[2] ?? null);
	const named = NAMED_COORDINATES.exec(line);
	if (named) return library(`${named[1]}:${named[2]}`, named[3], line);
	const [, name, version] = COORDINATES.exec(line) ?? CATALOGUE_ALIAS.exec(line) ?? [];
	if (name !== void 0) return library(name, version, line);
	const [, key, value = null] = VERSION_VARIABLE.exec(line) ?? [];
	return key === void 0 ? [] : variable(key.replace(/^ext\./, ""), value);
}
function readProperty(line) {
	const [, key, value = null] = PROPERTY.exec(line) ?? [];
	return key === void 0 ? tool("gradle", WRAPPER.exec(line)?.[1] ?? null) : variable(key, value);
}
function versionOf(value) {
	const key = textAt(value, "ref");
	if (key !== null) return reference(key);
	return textAt(value) ?? textAt(value, "strictly") ?? textAt(value, "require") ?? textAt(value, "prefer");
}
function catalogueEntry([alias, value], use) {
	const parts = textAt(value)?.split(":") ?? [];
	const written = use === "tool" ? parts.slice(0, 1) : parts.slice(0, 2);
	const pair = [textAt(value, "group"), textAt(value, "name")].filter((part) => part !== null);
	const name = textAt(value, "module") ?? textAt(value, "id") ?? [...written, ...pair].join(":");
	const version = parts[written.length] ?? versionOf(new Map(entriesAt(value)).get("version"));
	return [{
		name,
		version,
		section: "catalogue",
		use
	}, ...variable(`libs.${alias}`, version)];
}
function readCatalogue(text) {
	const root = parse(text);
	return [
		...entriesAt(root, "versions").flatMap(([name, value]) => variable(name, versionOf(value))),
		...entriesAt(root, "libraries").flatMap((entry) => catalogueEntry(entry, "runtime")),
		...entriesAt(root, "plugins").flatMap((entry) => catalogueEntry(entry, "tool"))
	];
}
const gradle = {
	isManifest: (path) => MANIFEST.test(path),
	read(text, path) {
		if (path.endsWith(".toml")) return readCatalogue(text);
		return shortLines(text).flatMap(path.endsWith(".properties") ? readProperty : readScriptLine);
	}
};
const LOCK_FILE = /[.-]lock(\.json|\.yaml|file)?$|(^|\/)(go\.sum|npm-shrinkwrap\.json)$/;
const ENTRIES = [
	/^(?:"[^"]+": \[)?['"]?\/?(@?[\w./-]+)@(\d[\w.+-]*)(?:\(|['"]?:(?: \{\})?$|",)/,
	/^([\w.-]+) \((\d[\w.-]*)\)$/,
	/^(\S+) (v\d[\w.+-]*)(?:\/go\.mod)? h1:/,
	/^([\w.-]+:[\w.-]+):([\w.-]+)=/
];
const HEADINGS = [
	/^"(?:[^"]*node_modules\/)?([^"]+)": \{$/,
	/^"?name"?(?: =|:) "([^"]+)"/,
	/^"?(@?[\w./-]+)@.*:$/
];
const VERSION$2 = /^"?(?:version|resolved)"?(?: =|:)? "?(?:==)?(v?\d[^"]*)/;
function firstMatch(patterns, line) {
	return patterns.reduce((match, pattern) => match ?? pattern.exec(line), null);
}
const lockFiles = {
	isManifest: (path) => LOCK_FILE.test(path),
	read(text) {
		const locked = [];
		let heading;
		for (const line of shortLines(text)) {
			const [, name = heading, version = VERSION$2.exec(line)?.[1]] = firstMatch(ENTRIES, line) ?? [];
			if (name !== void 0 && version !== void 0) locked.push({
				name,
				version,
				section: "lock",
				use: "indirect"
			});
			heading = firstMatch(HEADINGS, line)?.[1] ?? (version === void 0 ? heading : void 0);
		}
		return locked;
	}
};
var require_ed5 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.CHAR = "	\n\r -\ud7ff\ue000-\ufffd\ud800\udc00-\udbff\udfff";
	exports.S = " 	\r\n";
	exports.NAME_START_CHAR = ":A-Z_a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\ud800\udc00-\udb7f\udfff";
	exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\u00b7\u0300-\u036f\u203f-\u2040";
	exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
	exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
	exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
	exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
	exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
	exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
	var TAB = 9;
	var NL = 10;
	var CR = 13;
	var SPACE = 32;
	exports.S_LIST = [
		SPACE,
		NL,
		CR,
		TAB
	];
	function isChar(c) {
		return c >= SPACE && c <= 55295 || c === NL || c === CR || c === TAB || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isChar = isChar;
	function isS(c) {
		return c === SPACE || c === NL || c === CR || c === TAB;
	}
	exports.isS = isS;
	function isNameStartChar(c) {
		return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNameStartChar = isNameStartChar;
	function isNameChar(c) {
		return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNameChar = isNameChar;
}));
var require_ed2 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.CHAR = "-\ud7ff\ue000-\ufffd\ud800\udc00-\udbff\udfff";
	exports.RESTRICTED_CHAR = "-\b\v\f--\u0084\u0086-\u009f";
	exports.S = " 	\r\n";
	exports.NAME_START_CHAR = ":A-Z_a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\ud800\udc00-\udb7f\udfff";
	exports.NAME_CHAR = "-" + exports.NAME_START_CHAR + ".0-9\u00b7\u0300-\u036f\u203f-\u2040";
	exports.CHAR_RE = new RegExp("^[" + exports.CHAR + "]$", "u");
	exports.RESTRICTED_CHAR_RE = new RegExp("^[" + exports.RESTRICTED_CHAR + "]$", "u");
	exports.S_RE = new RegExp("^[" + exports.S + "]+$", "u");
	exports.NAME_START_CHAR_RE = new RegExp("^[" + exports.NAME_START_CHAR + "]$", "u");
	exports.NAME_CHAR_RE = new RegExp("^[" + exports.NAME_CHAR + "]$", "u");
	exports.NAME_RE = new RegExp("^[" + exports.NAME_START_CHAR + "][" + exports.NAME_CHAR + "]*$", "u");
	exports.NMTOKEN_RE = new RegExp("^[" + exports.NAME_CHAR + "]+$", "u");
	var TAB = 9;
	var NL = 10;
	var CR = 13;
	var SPACE = 32;
	exports.S_LIST = [
		SPACE,
		NL,
		CR,
		TAB
	];
	function isChar(c) {
		return c >= 1 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isChar = isChar;
	function isRestrictedChar(c) {
		return c >= 1 && c <= 8 || c === 11 || c === 12 || c >= 14 && c <= 31 || c >= 127 && c <= 132 || c >= 134 && c <= 159;
	}
	exports.isRestrictedChar = isRestrictedChar;
	function isCharAndNotRestricted(c) {
		return c === 9 || c === 10 || c === 13 || c > 31 && c < 127 || c === 133 || c > 159 && c <= 55295 || c >= 57344 && c <= 65533 || c >= 65536 && c <= 1114111;
	}
	exports.isCharAndNotRestricted = isCharAndNotRestricted;
	function isS(c) {
		return c === SPACE || c === NL || c === CR || c === TAB;
	}
	exports.isS = isS;
	function isNameStartChar(c) {
		return c >= 65 && c <= 90 || c >= 97 && c <= 122 || c === 58 || c === 95 || c === 8204 || c === 8205 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNameStartChar = isNameStartChar;
	function isNameChar(c) {
		return isNameStartChar(c) || c >= 48 && c <= 57 || c === 45 || c === 46 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNameChar = isNameChar;
}));
var require_ed3 = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.NC_NAME_START_CHAR = "A-Z_a-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u02ff\u0370-\u037d\u037f-\u1fff\u200c-\u200d\u2070-\u218f\u2c00-\u2fef\u3001-\ud7ff\uf900-\ufdcf\ufdf0-\ufffd\ud800\udc00-\udb7f\udfff";
	exports.NC_NAME_CHAR = "-" + exports.NC_NAME_START_CHAR + ".0-9\u00b7\u0300-\u036f\u203f-\u2040";
	exports.NC_NAME_START_CHAR_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "]$", "u");
	exports.NC_NAME_CHAR_RE = new RegExp("^[" + exports.NC_NAME_CHAR + "]$", "u");
	exports.NC_NAME_RE = new RegExp("^[" + exports.NC_NAME_START_CHAR + "][" + exports.NC_NAME_CHAR + "]*$", "u");
	function isNCNameStartChar(c) {
		return c >= 65 && c <= 90 || c === 95 || c >= 97 && c <= 122 || c >= 192 && c <= 214 || c >= 216 && c <= 246 || c >= 248 && c <= 767 || c >= 880 && c <= 893 || c >= 895 && c <= 8191 || c >= 8204 && c <= 8205 || c >= 8304 && c <= 8591 || c >= 11264 && c <= 12271 || c >= 12289 && c <= 55295 || c >= 63744 && c <= 64975 || c >= 65008 && c <= 65533 || c >= 65536 && c <= 983039;
	}
	exports.isNCNameStartChar = isNCNameStartChar;
	function isNCNameChar(c) {
		return isNCNameStartChar(c) || c === 45 || c === 46 || c >= 48 && c <= 57 || c === 183 || c >= 768 && c <= 879 || c >= 8255 && c <= 8256;
	}
	exports.isNCNameChar = isNCNameChar;
}));
var require_saxes = require_rolldown_runtime.__commonJSMin(((exports) => {
	Object.defineProperty(exports, "__esModule", { value: true });
	exports.SaxesParser = exports.EVENTS = void 0;
	const ed5 = require_ed5();
	const ed2 = require_ed2();
	const NSed3 = require_ed3();
	var isS = ed5.isS;
	var isChar10 = ed5.isChar;
	var isNameStartChar = ed5.isNameStartChar;
	var isNameChar = ed5.isNameChar;
	var S_LIST = ed5.S_LIST;
	var NAME_RE = ed5.NAME_RE;
	var isChar11 = ed2.isChar;
	var isNCNameStartChar = NSed3.isNCNameStartChar;
	var isNCNameChar = NSed3.isNCNameChar;
	var NC_NAME_RE = NSed3.NC_NAME_RE;
	const XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace";
	const XMLNS_NAMESPACE = "http://www.w3.org/2000/xmlns/";
	const rootNS = {
		__proto__: null,
		xml: XML_NAMESPACE,
		xmlns: XMLNS_NAMESPACE
	};
	const XML_ENTITIES = {
		__proto__: null,
		amp: "&",
		gt: ">",
		lt: "<",
		quot: "\"",
		apos: "'"
	};
	const EOC = -1;
	const NL_LIKE = -2;
	const S_BEGIN = 0;
	const S_BEGIN_WHITESPACE = 1;
	const S_DOCTYPE = 2;
	const S_DOCTYPE_QUOTE = 3;
	const S_DTD = 4;
	const S_DTD_QUOTED = 5;
	const S_DTD_OPEN_WAKA = 6;
	const S_DTD_OPEN_WAKA_BANG = 7;
	const S_DTD_COMMENT = 8;
	const S_DTD_COMMENT_ENDING = 9;
	const S_DTD_COMMENT_ENDED = 10;
	const S_DTD_PI = 11;
	const S_DTD_PI_ENDING = 12;
	const S_TEXT = 13;
	const S_ENTITY = 14;
	const S_OPEN_WAKA = 15;
	const S_OPEN_WAKA_BANG = 16;
	const S_COMMENT = 17;
	const S_COMMENT_ENDING = 18;
	const S_COMMENT_ENDED = 19;
	const S_CDATA = 20;
	const S_CDATA_ENDING = 21;
	const S_CDATA_ENDING_2 = 22;
	const S_PI_FIRST_CHAR = 23;
	const S_PI_REST = 24;
	const S_PI_BODY = 25;
	const S_PI_ENDING = 26;
	const S_XML_DECL_NAME_START = 27;
	const S_XML_DECL_NAME = 28;
	const S_XML_DECL_EQ = 29;
	const S_XML_DECL_VALUE_START = 30;
	const S_XML_DECL_VALUE = 31;
	const S_XML_DECL_SEPARATOR = 32;
	const S_XML_DECL_ENDING = 33;
	const S_OPEN_TAG = 34;
	const S_OPEN_TAG_SLASH = 35;
	const S_ATTRIB = 36;
	const S_ATTRIB_NAME = 37;
	const S_ATTRIB_NAME_SAW_WHITE = 38;
	const S_ATTRIB_VALUE = 39;
	const S_ATTRIB_VALUE_QUOTED = 40;
	const S_ATTRIB_VALUE_CLOSED = 41;
	const S_ATTRIB_VALUE_UNQUOTED = 42;
	const S_CLOSE_TAG = 43;
	const S_CLOSE_TAG_SAW_WHITE = 44;
	const TAB = 9;
	const NL = 10;
	const CR = 13;
	const SPACE = 32;
	const BANG = 33;
	const DQUOTE = 34;
	const AMP = 38;
	const SQUOTE = 39;
	const MINUS = 45;
	const FORWARD_SLASH = 47;
	const SEMICOLON = 59;
	const LESS = 60;
	const EQUAL = 61;
	const GREATER = 62;
	const QUESTION = 63;
	const OPEN_BRACKET = 91;
	const CLOSE_BRACKET = 93;
	const NEL = 133;
	const LS = 8232;
	const isQuote = (c) => c === DQUOTE || c === SQUOTE;
	const QUOTES = [DQUOTE, SQUOTE];
	const DOCTYPE_TERMINATOR = [
		...QUOTES,
		OPEN_BRACKET,
		GREATER
	];
	const DTD_TERMINATOR = [
		...QUOTES,
		LESS,
		CLOSE_BRACKET
	];
	const XML_DECL_NAME_TERMINATOR = [
		EQUAL,
		QUESTION,
		...S_LIST
	];
	const ATTRIB_VALUE_UNQUOTED_TERMINATOR = [
		...S_LIST,
		GREATER,
		AMP,
		LESS
	];
	function nsPairCheck(parser, prefix, uri) {
		switch (prefix) {
			case "xml":
				if (uri !== XML_NAMESPACE) parser.fail(`xml prefix must be bound to ${XML_NAMESPACE}.`);
				break;
			case "xmlns": if (uri !== XMLNS_NAMESPACE) parser.fail(`xmlns prefix must be bound to ${XMLNS_NAMESPACE}.`);
		}
		switch (uri) {
			case XMLNS_NAMESPACE:
				parser.fail(prefix === "" ? `the default namespace may not be set to ${uri}.` : `may not assign a prefix (even "xmlns") to the URI \
${XMLNS_NAMESPACE}.`);
				break;
			case XML_NAMESPACE: switch (prefix) {
				case "xml": break;
				case "":
					parser.fail(`the default namespace may not be set to ${uri}.`);
					break;
				default: parser.fail("may not assign the xml namespace to another prefix.");
			}
		}
	}
	function nsMappingCheck(parser, mapping) {
		for (const local of Object.keys(mapping)) nsPairCheck(parser, local, mapping[local]);
	}
	const isNCName = (name) => NC_NAME_RE.test(name);
	const isName = (name) => NAME_RE.test(name);
	const FORBIDDEN_START = 0;
	const FORBIDDEN_BRACKET = 1;
	const FORBIDDEN_BRACKET_BRACKET = 2;
	exports.EVENTS = [
		"xmldecl",
		"text",
		"processinginstruction",
		"doctype",
		"comment",
		"opentagstart",
		"attribute",
		"opentag",
		"closetag",
		"cdata",
		"error",
		"end",
		"ready"
	];
	const EVENT_NAME_TO_HANDLER_NAME = {
		xmldecl: "xmldeclHandler",
		text: "textHandler",
		processinginstruction: "piHandler",
		doctype: "doctypeHandler",
		comment: "commentHandler",
		opentagstart: "openTagStartHandler",
		attribute: "attributeHandler",
		opentag: "openTagHandler",
		closetag: "closeTagHandler",
		cdata: "cdataHandler",
		error: "errorHandler",
		end: "endHandler",
		ready: "readyHandler"
	};
	var SaxesParser = class {
		constructor(opt) {
			this.opt = opt !== null && opt !== void 0 ? opt : {};
			this.fragmentOpt = !!this.opt.fragment;
			const xmlnsOpt = this.xmlnsOpt = !!this.opt.xmlns;
			this.trackPosition = this.opt.position !== false;
			this.fileName = this.opt.fileName;
			if (xmlnsOpt) {
				this.nameStartCheck = isNCNameStartChar;
				this.nameCheck = isNCNameChar;
				this.isName = isNCName;
				this.processAttribs = this.processAttribsNS;
				this.pushAttrib = this.pushAttribNS;
				this.ns = Object.assign({ __proto__: null }, rootNS);
				const additional = this.opt.additionalNamespaces;
				if (additional != null) {
					nsMappingCheck(this, additional);
					Object.assign(this.ns, additional);
				}
			} else {
				this.nameStartCheck = isNameStartChar;
				this.nameCheck = isNameChar;
				this.isName = isName;
				this.processAttribs = this.processAttribsPlain;
				this.pushAttrib = this.pushAttribPlain;
			}
			this.stateTable = [
				this.sBegin,
				this.sBeginWhitespace,
				this.sDoctype,
				this.sDoctypeQuote,
				this.sDTD,
				this.sDTDQuoted,
				this.sDTDOpenWaka,
				this.sDTDOpenWakaBang,
				this.sDTDComment,
				this.sDTDCommentEnding,
				this.sDTDCommentEnded,
				this.sDTDPI,
				this.sDTDPIEnding,
				this.sText,
				this.sEntity,
				this.sOpenWaka,
				this.sOpenWakaBang,
				this.sComment,
				this.sCommentEnding,
				this.sCommentEnded,
				this.sCData,
				this.sCDataEnding,
				this.sCDataEnding2,
				this.sPIFirstChar,
				this.sPIRest,
				this.sPIBody,
				this.sPIEnding,
				this.sXMLDeclNameStart,
				this.sXMLDeclName,
				this.sXMLDeclEq,
				this.sXMLDeclValueStart,
				this.sXMLDeclValue,
				this.sXMLDeclSeparator,
				this.sXMLDeclEnding,
				this.sOpenTag,
				this.sOpenTagSlash,
				this.sAttrib,
				this.sAttribName,
				this.sAttribNameSawWhite,
				this.sAttribValue,
				this.sAttribValueQuoted,
				this.sAttribValueClosed,
				this.sAttribValueUnquoted,
				this.sCloseTag,
				this.sCloseTagSawWhite
			];
			this._init();
		}
		get closed() {
			return this._closed;
		}
		_init() {
			var _a;
			this.openWakaBang = "";
			this.text = "";
			this.name = "";
			this.piTarget = "";
			this.entity = "";
			this.q = null;
			this.tags = [];
			this.tag = null;
			this.topNS = null;
			this.chunk = "";
			this.chunkPosition = 0;
			this.i = 0;
			this.prevI = 0;
			this.carriedFromPrevious = void 0;
			this.forbiddenState = FORBIDDEN_START;
			this.attribList = [];
			const { fragmentOpt } = this;
			this.state = fragmentOpt ? S_TEXT : S_BEGIN;
			this.reportedTextBeforeRoot = this.reportedTextAfterRoot = this.closedRoot = this.sawRoot = fragmentOpt;
			this.xmlDeclPossible = !fragmentOpt;
			this.xmlDeclExpects = ["version"];
			this.entityReturnState = void 0;
			let { defaultXMLVersion } = this.opt;
			if (defaultXMLVersion === void 0) {
				if (this.opt.forceXMLVersion === true) throw new Error("forceXMLVersion set but defaultXMLVersion is not set");
				defaultXMLVersion = "1.0";
			}
			this.setXMLVersion(defaultXMLVersion);
			this.positionAtNewLine = 0;
			this.doctype = false;
			this._closed = false;
			this.xmlDecl = {
				version: void 0,
				encoding: void 0,
				standalone: void 0
			};
			this.line = 1;
			this.column = 0;
			this.ENTITIES = Object.create(XML_ENTITIES);
			(_a = this.readyHandler) === null || _a === void 0 || _a.call(this);
		}
		get position() {
			return this.chunkPosition + this.i;
		}
		get columnIndex() {
			return this.position - this.positionAtNewLine;
		}
		on(name, handler) {
			this[EVENT_NAME_TO_HANDLER_NAME[name]] = handler;
		}
		off(name) {
			this[EVENT_NAME_TO_HANDLER_NAME[name]] = void 0;
		}
		makeError(message) {
			var _a;
			let msg = (_a = this.fileName) !== null && _a !== void 0 ? _a : "";
			if (this.trackPosition) {
				if (msg.length > 0) msg += ":";
				msg += `${this.line}:${this.column}`;
			}
			if (msg.length > 0) msg += ": ";
			return new Error(msg + message);
		}
		fail(message) {
			const err = this.makeError(message);
			const handler = this.errorHandler;
			if (handler === void 0) throw err;
			else handler(err);
			return this;
		}
		write(chunk) {
			if (this.closed) return this.fail("cannot write after close; assign an onready handler.");
			let end = false;
			if (chunk === null) {
				end = true;
				chunk = "";
			} else if (typeof chunk === "object") chunk = chunk.toString();
			if (this.carriedFromPrevious !== void 0) {
				chunk = `${this.carriedFromPrevious}${chunk}`;
				this.carriedFromPrevious = void 0;
			}
			let limit = chunk.length;
			const lastCode = chunk.charCodeAt(limit - 1);
			if (!end && (lastCode === CR || lastCode >= 55296 && lastCode <= 56319)) {
				this.carriedFromPrevious = chunk[limit - 1];
				limit--;
				chunk = chunk.slice(0, limit);
			}
			const { stateTable } = this;
			this.chunk = chunk;
			this.i = 0;
			while (this.i < limit) stateTable[this.state].call(this);
			this.chunkPosition += limit;
			return end ? this.end() : this;
		}
		close() {
			return this.write(null);
		}
		getCode10() {
			const { chunk, i } = this;
			this.prevI = i;
			this.i = i + 1;
			if (i >= chunk.length) return EOC;
			const code = chunk.charCodeAt(i);
			this.column++;
			if (code < 55296) {
				if (code >= SPACE || code === TAB) return code;
				switch (code) {
					case NL:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL;
					case CR:
						if (chunk.charCodeAt(i + 1) === NL) this.i = i + 2;
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL_LIKE;
					default:
						this.fail("disallowed character.");
						return code;
				}
			}
			if (code > 56319) {
				if (!(code >= 57344 && code <= 65533)) this.fail("disallowed character.");
				return code;
			}
			const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
			this.i = i + 2;
			if (final > 1114111) this.fail("disallowed character.");
			return final;
		}
		getCode11() {
			const { chunk, i } = this;
			this.prevI = i;
			this.i = i + 1;
			if (i >= chunk.length) return EOC;
			const code = chunk.charCodeAt(i);
			this.column++;
			if (code < 55296) {
				if (code > 31 && code < 127 || code > 159 && code !== LS || code === TAB) return code;
				switch (code) {
					case NL:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL;
					case CR: {
						const next = chunk.charCodeAt(i + 1);
						if (next === NL || next === NEL) this.i = i + 2;
					}
					case NEL:
					case LS:
						this.line++;
						this.column = 0;
						this.positionAtNewLine = this.position;
						return NL_LIKE;
					default:
						this.fail("disallowed character.");
						return code;
				}
			}
			if (code > 56319) {
				if (!(code >= 57344 && code <= 65533)) this.fail("disallowed character.");
				return code;
			}
			const final = 65536 + (code - 55296) * 1024 + (chunk.charCodeAt(i + 1) - 56320);
			this.i = i + 2;
			if (final > 1114111) this.fail("disallowed character.");
			return final;
		}
		getCodeNorm() {
			const c = this.getCode();
			return c === NL_LIKE ? NL : c;
		}
		unget() {
			this.i = this.prevI;
			this.column--;
		}
		captureTo(chars) {
			let { i: start } = this;
			const { chunk } = this;
			while (true) {
				const c = this.getCode();
				const isNLLike = c === NL_LIKE;
				const final = isNLLike ? NL : c;
				if (final === EOC || chars.includes(final)) {
					this.text += chunk.slice(start, this.prevI);
					return final;
				}
				if (isNLLike) {
					this.text += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
				}
			}
		}
		captureToChar(char) {
			let { i: start } = this;
			const { chunk } = this;
			while (true) {
				let c = this.getCode();
				switch (c) {
					case NL_LIKE:
						this.text += `${chunk.slice(start, this.prevI)}\n`;
						start = this.i;
						c = NL;
						break;
					case EOC:
						this.text += chunk.slice(start);
						return false;
				}
				if (c === char) {
					this.text += chunk.slice(start, this.prevI);
					return true;
				}
			}
		}
		captureNameChars() {
			const { chunk, i: start } = this;
			while (true) {
				const c = this.getCode();
				if (c === EOC) {
					this.name += chunk.slice(start);
					return EOC;
				}
				if (!isNameChar(c)) {
					this.name += chunk.slice(start, this.prevI);
					return c === NL_LIKE ? NL : c;
				}
			}
		}
		skipSpaces() {
			while (true) {
				const c = this.getCodeNorm();
				if (c === EOC || !isS(c)) return c;
			}
		}
		setXMLVersion(version) {
			this.currentXMLVersion = version;
			if (version === "1.0") {
				this.isChar = isChar10;
				this.getCode = this.getCode10;
			} else {
				this.isChar = isChar11;
				this.getCode = this.getCode11;
			}
		}
		sBegin() {
			if (this.chunk.charCodeAt(0) === 65279) {
				this.i++;
				this.column++;
			}
			this.state = S_BEGIN_WHITESPACE;
		}
		sBeginWhitespace() {
			const iBefore = this.i;
			const c = this.skipSpaces();
			if (this.prevI !== iBefore) this.xmlDeclPossible = false;
			switch (c) {
				case LESS:
					this.state = S_OPEN_WAKA;
					if (this.text.length !== 0) throw new Error("no-empty text at start");
					break;
				case EOC: break;
				default:
					this.unget();
					this.state = S_TEXT;
					this.xmlDeclPossible = false;
			}
		}
		sDoctype() {
			var _a;
			const c = this.captureTo(DOCTYPE_TERMINATOR);
			switch (c) {
				case GREATER:
					(_a = this.doctypeHandler) === null || _a === void 0 || _a.call(this, this.text);
					this.text = "";
					this.state = S_TEXT;
					this.doctype = true;
					break;
				case EOC: break;
				default:
					this.text += String.fromCodePoint(c);
					if (c === OPEN_BRACKET) this.state = S_DTD;
					else if (isQuote(c)) {
						this.state = S_DOCTYPE_QUOTE;
						this.q = c;
					}
			}
		}
		sDoctypeQuote() {
			const q = this.q;
			if (this.captureToChar(q)) {
				this.text += String.fromCodePoint(q);
				this.q = null;
				this.state = S_DOCTYPE;
			}
		}
		sDTD() {
			const c = this.captureTo(DTD_TERMINATOR);
			if (c === EOC) return;
			this.text += String.fromCodePoint(c);
			if (c === CLOSE_BRACKET) this.state = S_DOCTYPE;
			else if (c === LESS) this.state = S_DTD_OPEN_WAKA;
			else if (isQuote(c)) {
				this.state = S_DTD_QUOTED;
				this.q = c;
			}
		}
		sDTDQuoted() {
			const q = this.q;
			if (this.captureToChar(q)) {
				this.text += String.fromCodePoint(q);
				this.state = S_DTD;
				this.q = null;
			}
		}
		sDTDOpenWaka() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			switch (c) {
				case BANG:
					this.state = S_DTD_OPEN_WAKA_BANG;
					this.openWakaBang = "";
					break;
				case QUESTION:
					this.state = S_DTD_PI;
					break;
				default: this.state = S_DTD;
			}
		}
		sDTDOpenWakaBang() {
			const char = String.fromCodePoint(this.getCodeNorm());
			const owb = this.openWakaBang += char;
			this.text += char;
			if (owb !== "-") {
				this.state = owb === "--" ? S_DTD_COMMENT : S_DTD;
				this.openWakaBang = "";
			}
		}
		sDTDComment() {
			if (this.captureToChar(MINUS)) {
				this.text += "-";
				this.state = S_DTD_COMMENT_ENDING;
			}
		}
		sDTDCommentEnding() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			this.state = c === MINUS ? S_DTD_COMMENT_ENDED : S_DTD_COMMENT;
		}
		sDTDCommentEnded() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			if (c === GREATER) this.state = S_DTD;
			else {
				this.fail("malformed comment.");
				this.state = S_DTD_COMMENT;
			}
		}
		sDTDPI() {
			if (this.captureToChar(QUESTION)) {
				this.text += "?";
				this.state = S_DTD_PI_ENDING;
			}
		}
		sDTDPIEnding() {
			const c = this.getCodeNorm();
			this.text += String.fromCodePoint(c);
			if (c === GREATER) this.state = S_DTD;
		}
		sText() {
			if (this.tags.length !== 0) this.handleTextInRoot();
			else this.handleTextOutsideRoot();
		}
		sEntity() {
			let { i: start } = this;
			const { chunk } = this;
			loop: while (true) switch (this.getCode()) {
				case NL_LIKE:
					this.entity += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
					break;
				case SEMICOLON: {
					const { entityReturnState } = this;
					const entity = this.entity + chunk.slice(start, this.prevI);
					this.state = entityReturnState;
					let parsed;
					if (entity === "") {
						this.fail("empty entity name.");
						parsed = "&;";
					} else {
						parsed = this.parseEntity(entity);
						this.entity = "";
					}
					if (entityReturnState !== S_TEXT || this.textHandler !== void 0) this.text += parsed;
					break loop;
				}
				case EOC:
					this.entity += chunk.slice(start);
					break loop;
			}
		}
		sOpenWaka() {
			const c = this.getCode();
			if (isNameStartChar(c)) {
				this.state = S_OPEN_TAG;
				this.unget();
				this.xmlDeclPossible = false;
			} else switch (c) {
				case FORWARD_SLASH:
					this.state = S_CLOSE_TAG;
					this.xmlDeclPossible = false;
					break;
				case BANG:
					this.state = S_OPEN_WAKA_BANG;
					this.openWakaBang = "";
					this.xmlDeclPossible = false;
					break;
				case QUESTION:
					this.state = S_PI_FIRST_CHAR;
					break;
				default:
					this.fail("disallowed character in tag name");
					this.state = S_TEXT;
					this.xmlDeclPossible = false;
			}
		}
		sOpenWakaBang() {
			this.openWakaBang += String.fromCodePoint(this.getCodeNorm());
			switch (this.openWakaBang) {
				case "[CDATA[":
					if (!this.sawRoot && !this.reportedTextBeforeRoot) {
						this.fail("text data outside of root node.");
						this.reportedTextBeforeRoot = true;
					}
					if (this.closedRoot && !this.reportedTextAfterRoot) {
						this.fail("text data outside of root node.");
						this.reportedTextAfterRoot = true;
					}
					this.state = S_CDATA;
					this.openWakaBang = "";
					break;
				case "--":
					this.state = S_COMMENT;
					this.openWakaBang = "";
					break;
				case "DOCTYPE":
					this.state = S_DOCTYPE;
					if (this.doctype || this.sawRoot) this.fail("inappropriately located doctype declaration.");
					this.openWakaBang = "";
					break;
				default: if (this.openWakaBang.length >= 7) this.fail("incorrect syntax.");
			}
		}
		sComment() {
			if (this.captureToChar(MINUS)) this.state = S_COMMENT_ENDING;
		}
		sCommentEnding() {
			var _a;
			const c = this.getCodeNorm();
			if (c === MINUS) {
				this.state = S_COMMENT_ENDED;
				(_a = this.commentHandler) === null || _a === void 0 || _a.call(this, this.text);
				this.text = "";
			} else {
				this.text += `-${String.fromCodePoint(c)}`;
				this.state = S_COMMENT;
			}
		}
		sCommentEnded() {
			const c = this.getCodeNorm();
			if (c !== GREATER) {
				this.fail("malformed comment.");
				this.text += `--${String.fromCodePoint(c)}`;
				this.state = S_COMMENT;
			} else this.state = S_TEXT;
		}
		sCData() {
			if (this.captureToChar(CLOSE_BRACKET)) this.state = S_CDATA_ENDING;
		}
		sCDataEnding() {
			const c = this.getCodeNorm();
			if (c === CLOSE_BRACKET) this.state = S_CDATA_ENDING_2;
			else {
				this.text += `]${String.fromCodePoint(c)}`;
				this.state = S_CDATA;
			}
		}
		sCDataEnding2() {
			var _a;
			const c = this.getCodeNorm();
			switch (c) {
				case GREATER:
					(_a = this.cdataHandler) === null || _a === void 0 || _a.call(this, this.text);
					this.text = "";
					this.state = S_TEXT;
					break;
				case CLOSE_BRACKET:
					this.text += "]";
					break;
				default:
					this.text += `]]${String.fromCodePoint(c)}`;
					this.state = S_CDATA;
			}
		}
		sPIFirstChar() {
			const c = this.getCodeNorm();
			if (this.nameStartCheck(c)) {
				this.piTarget += String.fromCodePoint(c);
				this.state = S_PI_REST;
			} else if (c === QUESTION || isS(c)) {
				this.fail("processing instruction without a target.");
				this.state = c === QUESTION ? S_PI_ENDING : S_PI_BODY;
			} else {
				this.fail("disallowed character in processing instruction name.");
				this.piTarget += String.fromCodePoint(c);
				this.state = S_PI_REST;
			}
		}
		sPIRest() {
			const { chunk, i: start } = this;
			while (true) {
				const c = this.getCodeNorm();
				if (c === EOC) {
					this.piTarget += chunk.slice(start);
					return;
				}
				if (!this.nameCheck(c)) {
					this.piTarget += chunk.slice(start, this.prevI);
					const isQuestion = c === QUESTION;
					if (isQuestion || isS(c)) {
						if (this.piTarget === "xml") {
							if (!this.xmlDeclPossible) this.fail("an XML declaration must be at the start of the document.");
							this.state = isQuestion ? S_XML_DECL_ENDING : S_XML_DECL_NAME_START;
						} else this.state = isQuestion ? S_PI_ENDING : S_PI_BODY;
					} else {
						this.fail("disallowed character in processing instruction name.");
						this.piTarget += String.fromCodePoint(c);
					}
					break;
				}
			}
		}
		sPIBody() {
			if (this.text.length === 0) {
				const c = this.getCodeNorm();
				if (c === QUESTION) this.state = S_PI_ENDING;
				else if (!isS(c)) this.text = String.fromCodePoint(c);
			} else if (this.captureToChar(QUESTION)) this.state = S_PI_ENDING;
		}
		sPIEnding() {
			var _a;
			const c = this.getCodeNorm();
			if (c === GREATER) {
				const { piTarget } = this;
				if (piTarget.toLowerCase() === "xml") this.fail("the XML declaration must appear at the start of the document.");
				(_a = this.piHandler) === null || _a === void 0 || _a.call(this, {
					target: piTarget,
					body: this.text
				});
				this.piTarget = this.text = "";
				this.state = S_TEXT;
			} else if (c === QUESTION) this.text += "?";
			else {
				this.text += `?${String.fromCodePoint(c)}`;
				this.state = S_PI_BODY;
			}
			this.xmlDeclPossible = false;
		}
		sXMLDeclNameStart() {
			const c = this.skipSpaces();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				return;
			}
			if (c !== EOC) {
				this.state = S_XML_DECL_NAME;
				this.name = String.fromCodePoint(c);
			}
		}
		sXMLDeclName() {
			const c = this.captureTo(XML_DECL_NAME_TERMINATOR);
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.name += this.text;
				this.text = "";
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (!(isS(c) || c === EQUAL)) return;
			this.name += this.text;
			this.text = "";
			if (!this.xmlDeclExpects.includes(this.name)) switch (this.name.length) {
				case 0:
					this.fail("did not expect any more name/value pairs.");
					break;
				case 1:
					this.fail(`expected the name ${this.xmlDeclExpects[0]}.`);
					break;
				default: this.fail(`expected one of ${this.xmlDeclExpects.join(", ")}`);
			}
			this.state = c === EQUAL ? S_XML_DECL_VALUE_START : S_XML_DECL_EQ;
		}
		sXMLDeclEq() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (isS(c)) return;
			if (c !== EQUAL) this.fail("value required.");
			this.state = S_XML_DECL_VALUE_START;
		}
		sXMLDeclValueStart() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (isS(c)) return;
			if (!isQuote(c)) {
				this.fail("value must be quoted.");
				this.q = SPACE;
			} else this.q = c;
			this.state = S_XML_DECL_VALUE;
		}
		sXMLDeclValue() {
			const c = this.captureTo([this.q, QUESTION]);
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				this.text = "";
				this.fail("XML declaration is incomplete.");
				return;
			}
			if (c === EOC) return;
			const value = this.text;
			this.text = "";
			switch (this.name) {
				case "version": {
					this.xmlDeclExpects = ["encoding", "standalone"];
					const version = value;
					this.xmlDecl.version = version;
					if (!/^1\.[0-9]+$/.test(version)) this.fail("version number must match /^1\\.[0-9]+$/.");
					else if (!this.opt.forceXMLVersion) this.setXMLVersion(version);
					break;
				}
				case "encoding":
					if (!/^[A-Za-z][A-Za-z0-9._-]*$/.test(value)) this.fail("encoding value must match /^[A-Za-z0-9][A-Za-z0-9._-]*$/.");
					this.xmlDeclExpects = ["standalone"];
					this.xmlDecl.encoding = value;
					break;
				case "standalone":
					if (value !== "yes" && value !== "no") this.fail("standalone value must match \"yes\" or \"no\".");
					this.xmlDeclExpects = [];
					this.xmlDecl.standalone = value;
			}
			this.name = "";
			this.state = S_XML_DECL_SEPARATOR;
		}
		sXMLDeclSeparator() {
			const c = this.getCodeNorm();
			if (c === QUESTION) {
				this.state = S_XML_DECL_ENDING;
				return;
			}
			if (!isS(c)) {
				this.fail("whitespace required.");
				this.unget();
			}
			this.state = S_XML_DECL_NAME_START;
		}
		sXMLDeclEnding() {
			var _a;
			if (this.getCodeNorm() === GREATER) {
				if (this.piTarget !== "xml") this.fail("processing instructions are not allowed before root.");
				else if (this.name !== "version" && this.xmlDeclExpects.includes("version")) this.fail("XML declaration must contain a version.");
				(_a = this.xmldeclHandler) === null || _a === void 0 || _a.call(this, this.xmlDecl);
				this.name = "";
				this.piTarget = this.text = "";
				this.state = S_TEXT;
			} else this.fail("The character ? is disallowed anywhere in XML declarations.");
			this.xmlDeclPossible = false;
		}
		sOpenTag() {
			var _a;
			const c = this.captureNameChars();
			if (c === EOC) return;
			const tag = this.tag = {
				name: this.name,
				attributes: Object.create(null)
			};
			this.name = "";
			if (this.xmlnsOpt) this.topNS = tag.ns = Object.create(null);
			(_a = this.openTagStartHandler) === null || _a === void 0 || _a.call(this, tag);
			this.sawRoot = true;
			if (!this.fragmentOpt && this.closedRoot) this.fail("documents may contain only one root.");
			switch (c) {
				case GREATER:
					this.openTag();
					break;
				case FORWARD_SLASH:
					this.state = S_OPEN_TAG_SLASH;
					break;
				default:
					if (!isS(c)) this.fail("disallowed character in tag name.");
					this.state = S_ATTRIB;
			}
		}
		sOpenTagSlash() {
			if (this.getCode() === GREATER) this.openSelfClosingTag();
			else {
				this.fail("forward-slash in opening tag not followed by >.");
				this.state = S_ATTRIB;
			}
		}
		sAttrib() {
			const c = this.skipSpaces();
			if (c === EOC) return;
			if (isNameStartChar(c)) {
				this.unget();
				this.state = S_ATTRIB_NAME;
			} else if (c === GREATER) this.openTag();
			else if (c === FORWARD_SLASH) this.state = S_OPEN_TAG_SLASH;
			else this.fail("disallowed character in attribute name.");
		}
		sAttribName() {
			const c = this.captureNameChars();
			if (c === EQUAL) this.state = S_ATTRIB_VALUE;
			else if (isS(c)) this.state = S_ATTRIB_NAME_SAW_WHITE;
			else if (c === GREATER) {
				this.fail("attribute without value.");
				this.pushAttrib(this.name, this.name);
				this.name = this.text = "";
				this.openTag();
			} else if (c !== EOC) this.fail("disallowed character in attribute name.");
		}
		sAttribNameSawWhite() {
			const c = this.skipSpaces();
			switch (c) {
				case EOC: return;
				case EQUAL:
					this.state = S_ATTRIB_VALUE;
					break;
				default:
					this.fail("attribute without value.");
					this.text = "";
					this.name = "";
					if (c === GREATER) this.openTag();
					else if (isNameStartChar(c)) {
						this.unget();
						this.state = S_ATTRIB_NAME;
					} else {
						this.fail("disallowed character in attribute name.");
						this.state = S_ATTRIB;
					}
			}
		}
		sAttribValue() {
			const c = this.getCodeNorm();
			if (isQuote(c)) {
				this.q = c;
				this.state = S_ATTRIB_VALUE_QUOTED;
			} else if (!isS(c)) {
				this.fail("unquoted attribute value.");
				this.state = S_ATTRIB_VALUE_UNQUOTED;
				this.unget();
			}
		}
		sAttribValueQuoted() {
			const { q, chunk } = this;
			let { i: start } = this;
			while (true) switch (this.getCode()) {
				case q:
					this.pushAttrib(this.name, this.text + chunk.slice(start, this.prevI));
					this.name = this.text = "";
					this.q = null;
					this.state = S_ATTRIB_VALUE_CLOSED;
					return;
				case AMP:
					this.text += chunk.slice(start, this.prevI);
					this.state = S_ENTITY;
					this.entityReturnState = S_ATTRIB_VALUE_QUOTED;
					return;
				case NL:
				case NL_LIKE:
				case TAB:
					this.text += `${chunk.slice(start, this.prevI)} `;
					start = this.i;
					break;
				case LESS:
					this.text += chunk.slice(start, this.prevI);
					this.fail("disallowed character.");
					return;
				case EOC:
					this.text += chunk.slice(start);
					return;
			}
		}
		sAttribValueClosed() {
			const c = this.getCodeNorm();
			if (isS(c)) this.state = S_ATTRIB;
			else if (c === GREATER) this.openTag();
			else if (c === FORWARD_SLASH) this.state = S_OPEN_TAG_SLASH;
			else if (isNameStartChar(c)) {
				this.fail("no whitespace between attributes.");
				this.unget();
				this.state = S_ATTRIB_NAME;
			} else this.fail("disallowed character in attribute name.");
		}
		sAttribValueUnquoted() {
			const c = this.captureTo(ATTRIB_VALUE_UNQUOTED_TERMINATOR);
			switch (c) {
				case AMP:
					this.state = S_ENTITY;
					this.entityReturnState = S_ATTRIB_VALUE_UNQUOTED;
					break;
				case LESS:
					this.fail("disallowed character.");
					break;
				case EOC: break;
				default:
					if (this.text.includes("]]>")) this.fail("the string \"]]>\" is disallowed in char data.");
					this.pushAttrib(this.name, this.text);
					this.name = this.text = "";
					if (c === GREATER) this.openTag();
					else this.state = S_ATTRIB;
			}
		}
		sCloseTag() {
			const c = this.captureNameChars();
			if (c === GREATER) this.closeTag();
			else if (isS(c)) this.state = S_CLOSE_TAG_SAW_WHITE;
			else if (c !== EOC) this.fail("disallowed character in closing tag.");
		}
		sCloseTagSawWhite() {
			switch (this.skipSpaces()) {
				case GREATER:
					this.closeTag();
					break;
				case EOC: break;
				default: this.fail("disallowed character in closing tag.");
			}
		}
		handleTextInRoot() {
			let { i: start, forbiddenState } = this;
			const { chunk, textHandler: handler } = this;
			scanLoop: while (true) switch (this.getCode()) {
				case LESS:
					this.state = S_OPEN_WAKA;
					if (handler !== void 0) {
						const { text } = this;
						const slice = chunk.slice(start, this.prevI);
						if (text.length !== 0) {
							handler(text + slice);
							this.text = "";
						} else if (slice.length !== 0) handler(slice);
					}
					forbiddenState = FORBIDDEN_START;
					break scanLoop;
				case AMP:
					this.state = S_ENTITY;
					this.entityReturnState = S_TEXT;
					if (handler !== void 0) this.text += chunk.slice(start, this.prevI);
					forbiddenState = FORBIDDEN_START;
					break scanLoop;
				case CLOSE_BRACKET:
					switch (forbiddenState) {
						case FORBIDDEN_START:
							forbiddenState = FORBIDDEN_BRACKET;
							break;
						case FORBIDDEN_BRACKET:
							forbiddenState = FORBIDDEN_BRACKET_BRACKET;
							break;
						case FORBIDDEN_BRACKET_BRACKET: break;
						default: throw new Error("impossible state");
					}
					break;
				case GREATER:
					if (forbiddenState === FORBIDDEN_BRACKET_BRACKET) this.fail("the string \"]]>\" is disallowed in char data.");
					forbiddenState = FORBIDDEN_START;
					break;
				case NL_LIKE:
					if (handler !== void 0) this.text += `${chunk.slice(start, this.prevI)}\n`;
					start = this.i;
					forbiddenState = FORBIDDEN_START;
					break;
				case EOC:
					if (handler !== void 0) this.text += chunk.slice(start);
					break scanLoop;
				default: forbiddenState = FORBIDDEN_START;
			}
			this.forbiddenState = forbiddenState;
		}
		handleTextOutsideRoot() {
			let { i: start } = this;
			const { chunk, textHandler: handler } = this;
			let nonSpace = false;
			outRootLoop: while (true) {
				const code = this.getCode();
				switch (code) {
					case LESS:
						this.state = S_OPEN_WAKA;
						if (handler !== void 0) {
							const { text } = this;
							const slice = chunk.slice(start, this.prevI);
							if (text.length !== 0) {
								handler(text + slice);
								this.text = "";
							} else if (slice.length !== 0) handler(slice);
						}
						break outRootLoop;
					case AMP:
						this.state = S_ENTITY;
						this.entityReturnState = S_TEXT;
						if (handler !== void 0) this.text += chunk.slice(start, this.prevI);
						nonSpace = true;
						break outRootLoop;
					case NL_LIKE:
						if (handler !== void 0) this.text += `${chunk.slice(start, this.prevI)}\n`;
						start = this.i;
						break;
					case EOC:
						if (handler !== void 0) this.text += chunk.slice(start);
						break outRootLoop;
					default: if (!isS(code)) nonSpace = true;
				}
			}
			if (!nonSpace) return;
			if (!this.sawRoot && !this.reportedTextBeforeRoot) {
				this.fail("text data outside of root node.");
				this.reportedTextBeforeRoot = true;
			}
			if (this.closedRoot && !this.reportedTextAfterRoot) {
				this.fail("text data outside of root node.");
				this.reportedTextAfterRoot = true;
			}
		}
		pushAttribNS(name, value) {
			var _a;
			const { prefix, local } = this.qname(name);
			const attr = {
				name,
				prefix,
				local,
				value
			};
			this.attribList.push(attr);
			(_a = this.attributeHandler) === null || _a === void 0 || _a.call(this, attr);
			if (prefix === "xmlns") {
				const trimmed = value.trim();
				if (this.currentXMLVersion === "1.0" && trimmed === "") this.fail("invalid attempt to undefine prefix in XML 1.0");
				this.topNS[local] = trimmed;
				nsPairCheck(this, local, trimmed);
			} else if (name === "xmlns") {
				const trimmed = value.trim();
				this.topNS[""] = trimmed;
				nsPairCheck(this, "", trimmed);
			}
		}
		pushAttribPlain(name, value) {
			var _a;
			const attr = {
				name,
				value
			};
			this.attribList.push(attr);
			(_a = this.attributeHandler) === null || _a === void 0 || _a.call(this, attr);
		}
		end() {
			var _a, _b;
			if (!this.sawRoot) this.fail("document must contain a root element.");
			const { tags } = this;
			while (tags.length > 0) {
				const tag = tags.pop();
				this.fail(`unclosed tag: ${tag.name}`);
			}
			if (this.state !== S_BEGIN && this.state !== S_TEXT) this.fail("unexpected end.");
			const { text } = this;
			if (text.length !== 0) {
				(_a = this.textHandler) === null || _a === void 0 || _a.call(this, text);
				this.text = "";
			}
			this._closed = true;
			(_b = this.endHandler) === null || _b === void 0 || _b.call(this);
			this._init();
			return this;
		}
		resolve(prefix) {
			var _a, _b;
			let uri = this.topNS[prefix];
			if (uri !== void 0) return uri;
			const { tags } = this;
			for (let index = tags.length - 1; index >= 0; index--) {
				uri = tags[index].ns[prefix];
				if (uri !== void 0) return uri;
			}
			uri = this.ns[prefix];
			if (uri !== void 0) return uri;
			return (_b = (_a = this.opt).resolvePrefix) === null || _b === void 0 ? void 0 : _b.call(_a, prefix);
		}
		qname(name) {
			const colon = name.indexOf(":");
			if (colon === -1) return {
				prefix: "",
				local: name
			};
			const local = name.slice(colon + 1);
			const prefix = name.slice(0, colon);
			if (prefix === "" || local === "" || local.includes(":")) this.fail(`malformed name: ${name}.`);
			return {
				prefix,
				local
			};
		}
		processAttribsNS() {
			var _a;
			const { attribList } = this;
			const tag = this.tag;
			{
				const { prefix, local } = this.qname(tag.name);
				tag.prefix = prefix;
				tag.local = local;
				const uri = tag.uri = (_a = this.resolve(prefix)) !== null && _a !== void 0 ? _a : "";
				if (prefix !== "") {
					if (prefix === "xmlns") this.fail("tags may not have \"xmlns\" as prefix.");
					if (uri === "") {
						this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
						tag.uri = prefix;
					}
				}
			}
			if (attribList.length === 0) return;
			const { attributes } = tag;
			const seen = new Set();
			for (const attr of attribList) {
				const { name, prefix, local } = attr;
				let uri;
				let eqname;
				if (prefix === "") {
					uri = name === "xmlns" ? XMLNS_NAMESPACE : "";
					eqname = name;
				} else {
					uri = this.resolve(prefix);
					if (uri === void 0) {
						this.fail(`unbound namespace prefix: ${JSON.stringify(prefix)}.`);
						uri = prefix;
					}
					eqname = `{${uri}}${local}`;
				}
				if (seen.has(eqname)) this.fail(`duplicate attribute: ${eqname}.`);
				seen.add(eqname);
				attr.uri = uri;
				attributes[name] = attr;
			}
			this.attribList = [];
		}
		processAttribsPlain() {
			const { attribList } = this;
			const attributes = this.tag.attributes;
			for (const { name, value } of attribList) {
				if (attributes[name] !== void 0) this.fail(`duplicate attribute: ${name}.`);
				attributes[name] = value;
			}
			this.attribList = [];
		}
		openTag() {
			var _a;
			this.processAttribs();
			const { tags } = this;
			const tag = this.tag;
			tag.isSelfClosing = false;
			(_a = this.openTagHandler) === null || _a === void 0 || _a.call(this, tag);
			tags.push(tag);
			this.state = S_TEXT;
			this.name = "";
		}
		openSelfClosingTag() {
			var _a, _b, _c;
			this.processAttribs();
			const { tags } = this;
			const tag = this.tag;
			tag.isSelfClosing = true;
			(_a = this.openTagHandler) === null || _a === void 0 || _a.call(this, tag);
			(_b = this.closeTagHandler) === null || _b === void 0 || _b.call(this, tag);
			if ((this.tag = (_c = tags[tags.length - 1]) !== null && _c !== void 0 ? _c : null) === null) this.closedRoot = true;
			this.state = S_TEXT;
			this.name = "";
		}
		closeTag() {
			const { tags, name } = this;
			this.state = S_TEXT;
			this.name = "";
			if (name === "") {
				this.fail("weird empty close tag.");
				this.text += "</>";
				return;
			}
			const handler = this.closeTagHandler;
			let l = tags.length;
			while (l-- > 0) {
				const tag = this.tag = tags.pop();
				this.topNS = tag.ns;
				handler === null || handler === void 0 || handler(tag);
				if (tag.name === name) break;
				this.fail("unexpected close tag.");
			}
			if (l === 0) this.closedRoot = true;
			else if (l < 0) {
				this.fail(`unmatched closing tag: ${name}.`);
				this.text += `</${name}>`;
			}
		}
		parseEntity(entity) {
			if (entity[0] !== "#") {
				const defined = this.ENTITIES[entity];
				if (defined !== void 0) return defined;
				this.fail(this.isName(entity) ? "undefined entity." : "disallowed character in entity name.");
				return `&${entity};`;
			}
			let num = NaN;
			if (entity[1] === "x" && /^#x[0-9a-f]+$/i.test(entity)) num = parseInt(entity.slice(2), 16);
			else if (/^#[0-9]+$/.test(entity)) num = parseInt(entity.slice(1), 10);
			if (!this.isChar(num)) {
				this.fail("malformed character entity.");
				return `&${entity};`;
			}
			return String.fromCodePoint(num);
		}
	};
	exports.SaxesParser = SaxesParser;
}));
var import_saxes = require_saxes();
function elementsOf(text) {
	const elements = [];
	const open = [];
	const parser = new import_saxes.SaxesParser();
	const addText = (more) => {
		const element = open.at(-1);
		if (element) element.text += more;
	};
	parser.on("opentag", ({ name, attributes }) => {
		const parent = open.at(-1) ?? null;
		const element = {
			name,
			attributes: new Map(Object.entries(attributes)),
			text: "",
			parent,
			children: []
		};
		parent?.children.push(element);
		elements.push(element);
		open.push(element);
	});
	parser.on("text", addText);
	parser.on("cdata", addText);
	parser.on("closetag", () => {
		const element = open.pop();
		if (element) element.text = element.text.trim();
	});
	parser.on("error", (error) => {
		if (!error.message.includes("undefined entity")) throw error;
	});
	parser.write(text.trimStart()).close();
	return elements;
}
function field(element, name) {
	return element.attributes.get(name) ?? element.children.find((child) => child.name === name)?.text ?? null;
}
function useOf(element) {
	if (element.name !== "dependency") return "tool";
	if (element.parent?.parent?.name === "dependencyManagement") return "indirect";
	if (field(element, "groupId")?.includes("project.groupId")) return "local";
	return field(element, "scope") === "test" ? "development" : "runtime";
}
function declarationsOf$1(element) {
	if (element.parent?.name === "properties") return variable(element.name, element.text);
	const [artifact, version] = [field(element, "artifactId"), field(element, "version")];
	if (element.name === "project") return ownVersion(artifact, version);
	if (artifact === null || element.name === "exclusion") return [];
	const group = field(element, "groupId");
	const use = useOf(element);
	return [{
		name: group === null ? artifact : `${group}:${artifact}`,
		version,
		section: use,
		use
	}];
}
const maven = {
	isManifest: (path) => /(^|\/)pom\.xml$/.test(path),
	read: (text) => elementsOf(text).flatMap(declarationsOf$1)
};
const SECTIONS = [
	[["dependencies"], "runtime"],
	[["optionalDependencies"], "runtime"],
	[["peerDependencies"], "runtime"],
	[["devDependencies"], "development"],
	[["overrides"], "indirect"],
	[["resolutions"], "indirect"],
	[["pnpm", "overrides"], "indirect"],
	[["catalog"], "indirect"],
	[["workspaces", "catalog"], "indirect"],
	[["engines"], "tool"]
];
const LOCAL = /^(workspace|file|link|portal):/;
const CATALOGUE_ENTRY = /^['"]?(@?[\w./-]+)(?:@[^'":]*)?['"]?:\s+['"]?([\^~>=]*\d[^'"#]*)/;
function packageName(key) {
	const range = key.indexOf("@", 1);
	return range < 0 ? key : key.slice(0, range);
}
function readPackage(text) {
	const manifest = JSON.parse(text);
	const [manager = "", managerVersion = null] = textAt(manifest, "packageManager")?.split(/[@+]/) ?? [];
	return [
		...SECTIONS.flatMap(([keys, use]) => entriesAt(at(manifest, ...keys)).map(([key, value]) => {
			const version = textAt(value);
			return {
				name: packageName(key),
				version,
				section: keys.join("."),
				use: LOCAL.test(version ?? "") ? "local" : use
			};
		})),
		...tool(manager, managerVersion),
		...ownVersion(textAt(manifest, "name"), textAt(manifest, "version"))
	];
}
function readWorkspace(text) {
	return shortLines(text).flatMap((line) => {
		const [, name, version = ""] = CATALOGUE_ENTRY.exec(line) ?? [];
		return name === void 0 ? [] : [{
			name,
			version: version.trim(),
			section: "catalog",
			use: "indirect"
		}];
	});
}
const npm = {
	isManifest: (path) => /(^|\/)(package\.json|pnpm-workspace\.yaml)$/.test(path),
	read: (text, path) => path.endsWith(".json") ? readPackage(text) : readWorkspace(text)
};
const USES$1 = new Map([
	["PackageReference", "runtime"],
	["package", "runtime"],
	["GlobalPackageReference", "development"],
	["PackageVersion", "indirect"],
	["ProjectReference", "local"]
]);
function withReferences(version) {
	return version?.replace(/\$\(([\w.]+)\)/g, (_, key) => reference(key)) ?? null;
}
function declarationsOf(element, isTestProject) {
	if (element.parent?.name === "PropertyGroup") return variable(element.name, withReferences(element.text));
	if (element.name === "Sdk") return tool(field(element, "Name") ?? "", field(element, "Version"));
	const use = USES$1.get(element.name);
	const written = field(element, "Include") ?? field(element, "Update") ?? field(element, "id");
	if (use === void 0 || written === null) return [];
	const name = use === "local" ? require_start.withoutExtension(require_start.nameOf(written.replaceAll("\\", "/"))) : written;
	const version = field(element, "VersionOverride") ?? field(element, "Version") ?? field(element, "version");
	const isDevelopment = use === "runtime" && (isTestProject || field(element, "PrivateAssets") !== null);
	return [{
		name,
		version: withReferences(version),
		section: element.name,
		use: isDevelopment ? "development" : use
	}];
}
const nuget = {
	isManifest: (path) => /\.((cs|fs|vb)proj|props|targets)$|(^|\/)packages\.config$/.test(path),
	read: (text, path) => elementsOf(text).flatMap((element) => declarationsOf(element, /test/i.test(path)))
};
const PROJECT_FILE = /(^|\/)(pyproject\.toml|Pipfile|setup\.(py|cfg)|environment[\w-]*\.ya?ml)$/;
const REQUIREMENTS_FILE = /(requirements|constraints)[\w.-]{0,60}(\/[\w.-]+)?\.(txt|in)$/;
const REQUIREMENT = /^([a-z0-9][\w.-]*)\s*(?:\[[^\]]*\]\s*)?(?:([(<>=!~@][^;]*)|;|$)/i;
const SETUP_LIST = /\b(install_requires|setup_requires|tests_require|extras_require)\s*=/;
function requirements(lines, section, use) {
	return lines.flatMap((line) => {
		const [, name, version] = REQUIREMENT.exec(line) ?? [];
		return name === void 0 ? [] : [{
			name,
			version: version?.trim() ?? null,
			section,
			use
		}];
	});
}
function table$3(entries, section, use) {
	return entriesAt(entries).map(([name, value]) => ({
		name,
		version: textAt(value) ?? textAt(value, "version") ?? textAt(value, "tag"),
		section,
		use: name === "python" ? "tool" : textAt(value, "path") ? "local" : use
	}));
}
function readToml(text) {
	const root = parse(text);
	const poetry = at(root, "tool", "poetry");
	const own = at(root, "project") ?? poetry;
	const list = (use, ...keys) => requirements(textsAt(root, ...keys), keys.join("."), use);
	const groups = (...keys) => entriesAt(root, ...keys).flatMap(([group]) => list("development", ...keys, group));
	return [
		...list("runtime", "project", "dependencies"),
		...list("tool", "build-system", "requires"),
		...list("development", "tool", "uv", "dev-dependencies"),
		...list("indirect", "tool", "uv", "constraint-dependencies"),
		...list("indirect", "tool", "uv", "override-dependencies"),
		...groups("project", "optional-dependencies"),
		...groups("dependency-groups"),
		...groups("tool", "pdm", "dev-dependencies"),
		...entriesAt(root, "tool", "hatch", "envs").flatMap(([env]) => list("development", "tool", "hatch", "envs", env, "dependencies")),
		...table$3(at(poetry, "dependencies"), "dependencies", "runtime"),
		...table$3(at(poetry, "dev-dependencies"), "dev-dependencies", "development"),
		...entriesAt(poetry, "group").flatMap(([name, group]) => table$3(at(group, "dependencies"), name, "development")),
		...table$3(at(root, "packages"), "packages", "runtime"),
		...table$3(at(root, "dev-packages"), "dev-packages", "development"),
		...tool("python", textAt(root, "project", "requires-python")),
		...ownVersion(textAt(own, "name"), textAt(own, "version"))
	];
}
function readSetupScript(lines) {
	let section = null;
	let depth = 0;
	return lines.flatMap((line) => {
		const start = SETUP_LIST.exec(line);
		if (start) [section, depth] = [start[1] ?? null, 0];
		const found = [];
		for (const [token, , quoted, isKey] of line.slice(start?.index).matchAll(/(["'])(.*?)\1(\s*:)?|[[\]{}()]/g)) {
			if (section === null) break;
			if (quoted === void 0) depth += "[{(".includes(token) ? 1 : -1;
			else if (!isKey) found.push(...requirements([quoted], section, section === "install_requires" ? "runtime" : "development"));
			if (depth <= 0) section = null;
		}
		if (depth <= 0) section = null;
		return found;
	});
}
function readSetupConfig(text) {
	let [heading, key] = ["", ""];
	return text.split("\n").flatMap((line) => {
		const [entry = ""] = shortLines(line).map(withoutHashComment);
		const isContinued = /^\s/.test(line);
		if (entry.startsWith("[")) heading = entry;
		else if (!isContinued && entry !== "") key = entry.split("=")[0]?.trim() ?? "";
		if (entry.startsWith("[") || !(key.endsWith("_requires") || heading.includes("extras_require"))) return [];
		return requirements([isContinued ? entry : entry.slice(entry.indexOf("=") + 1).trim()], key, key === "install_requires" ? "runtime" : "development");
	});
}
function readConda(lines) {
	const start = lines.indexOf("dependencies:");
	const end = lines.indexOf("channels:", start);
	return requirements(lines.slice(start, end < 0 ? void 0 : end).filter((line) => line.startsWith("- ")).map((item) => item.replace(/^- +([\w-]+::)?/, "")), "dependencies", "runtime");
}
const python = {
	isManifest: (path) => PROJECT_FILE.test(path) || REQUIREMENTS_FILE.test(path),
	read(text, path) {
		if (path.endsWith(".toml") || path.endsWith("Pipfile")) return readToml(text);
		if (path.endsWith(".cfg")) return readSetupConfig(text);
		const lines = shortLines(text).map(withoutHashComment);
		if (path.endsWith(".py")) return readSetupScript(lines);
		if (/\.ya?ml$/.test(path)) return readConda(lines);
		const use = text.includes("# via") || path.includes("constraints") ? "indirect" : /dev|test|doc|lint/.test(path) ? "development" : "runtime";
		return requirements(lines.map((line) => line.replace(/ (\\|--hash.*)$/, "")), "requirements", use);
	}
};
const USES = /^(?:- +)?uses: +["']?([\w./-]+)@([\w./-]+)["']?(?: +#.*?(v?\d[\w.-]*))?/;
const COMMIT = /^[0-9a-f]{40}$/;
const ECOSYSTEMS = [
	npm,
	python,
	go,
	cargo,
	maven,
	gradle,
	bundler,
	nuget,
	composer,
	{
		isManifest: (path) => /^\.github\/workflows\/[^/]+\.ya?ml$|(^|\/)action\.ya?ml$/.test(path),
		read: (text) => shortLines(text).flatMap((line) => {
			const [, name, ref = "", remark] = USES.exec(line) ?? [];
			const version = COMMIT.test(ref) && remark ? `${remark} ${ref}` : ref;
			return [...new Set(name === void 0 ? [] : [name, name.split("/", 2).join("/")])].map((one) => ({
				name: one,
				version,
				section: "uses",
				use: "tool"
			}));
		})
	}
];
function isManifest(path) {
	return ECOSYSTEMS.some((ecosystem) => ecosystem.isManifest(path));
}
function isLockFile(path) {
	return lockFiles.isManifest(path);
}
function declarationsIn(path, text) {
	try {
		return [lockFiles, ...ECOSYSTEMS].find((ecosystem) => ecosystem.isManifest(path))?.read(text, path) ?? [];
	} catch {
		return null;
	}
}
const outcomesBySubject = require_prose.cachedBy(({ claims }) => {
	const outcomes = new Map();
	for (const claim of claims) {
		if (claim.kind !== "dependency" && claim.kind !== "value") continue;
		const outcome = claim.kind === "dependency" && claim.action === "removed" ? "removed" : claim.to ?? "present";
		const key = squashed(claim.subject);
		outcomes.set(key, (outcomes.get(key) ?? new Set()).add(outcome));
	}
	return outcomes;
});
function allowingForSteps(judgement, claim, { reading }) {
	if (judgement?.verdict !== "contradicted") return judgement;
	const outcomes = [...outcomesBySubject(reading).get(squashed(claim.subject)) ?? []];
	return (outcomes.includes("removed") ? outcomes.length > 1 : outcomes.filter((one) => one !== "present").length > 1) ? unverifiable(`${judgement.reason} The report tells of several steps for it.`, judgement.evidence) : judgement;
}
const MAX_OTHER_MANIFESTS = 1e3;
const MAX_OTHER_LOCK_FILES = 5;
function textOf$1(content) {
	if (content?.state === "text") return content.text;
	return content === void 0 || content.state === "absent" ? "" : null;
}
function readManifest(manifest, before, after) {
	if (before === null || after === null) return null;
	const read = (text) => text === "" ? [] : declarationsIn(manifest.path, text);
	const now = read(after);
	const then = before === after ? now : read(before);
	return now && then && {
		...manifest,
		texts: {
			before,
			after
		},
		declarations: {
			before: then,
			after: now
		}
	};
}
function variablesIn(declarations) {
	return new Map(declarations.flatMap(({ use, name, version }) => use === "variable" && version ? [[name, version]] : []));
}
function entriesOf$1(manifests) {
	const entries = new Map();
	for (const side of ["before", "after"]) {
		const shared = variablesIn(manifests.flatMap(({ declarations }) => declarations[side]));
		for (const { path, declarations } of manifests) {
			const own = variablesIn(declarations[side]);
			const resolve = (written, key) => own.get(key) ?? shared.get(key) ?? shared.get(key.slice(key.lastIndexOf(".") + 1)) ?? written;
			for (const { name, section, use, version } of declarations[side]) {
				const key = `${path}\0${section}\0${name}`;
				const entry = entries.get(key) ?? {
					path,
					name,
					use,
					before: [],
					after: []
				};
				entries.set(key, entry);
				entry[side].push((version ?? "").replace(/\$\{([^{}]*)\}/g, resolve));
			}
		}
	}
	return [...entries.values()].map((entry) => ({
		...entry,
		before: [...new Set(entry.before)],
		after: [...new Set(entry.after)]
	}));
}
function placeIn({ path, changed, texts }, entry) {
	const name = entry.name.split(":").at(-1) ?? "";
	const lineIn = (text) => {
		const quoted = text.indexOf(`${name}"`);
		const at = quoted < 0 ? text.indexOf(name) : quoted;
		return at < 0 ? null : text.slice(0, at).split("\n").length;
	};
	if (entry.after.length === 0) return {
		path: changed?.oldPath ?? path,
		line: lineIn(texts.before),
		at: "base"
	};
	return {
		path,
		line: (changed && addedLines(changed).find(({ text }) => text.includes(name)))?.line ?? lineIn(texts.after)
	};
}
const knownLedgers = require_prose.cachedBy((_) => ({}));
function* ledgerOf(manifests) {
	const known = knownLedgers(manifests);
	if (known.ledger) return known.ledger;
	const oldPathOf = ({ path, changed }) => changed?.oldPath ?? path;
	const head = yield* ask("files", {
		side: "head",
		paths: manifests.map(({ path }) => path)
	});
	const base = yield* ask("files", {
		side: "base",
		paths: manifests.filter(({ changed }) => changed).map(oldPathOf)
	});
	const build = () => {
		const read = new Map();
		const unread = [];
		for (const manifest of manifests) {
			const after = textOf$1(head.get(manifest.path));
			const found = readManifest(manifest, manifest.changed ? textOf$1(base.get(oldPathOf(manifest))) : after, after);
			if (found) read.set(manifest.path, found);
			else if (manifest.changed) unread.push(manifest.path);
		}
		const placeOf = (entry) => {
			const manifest = read.get(entry.path);
			return manifest ? placeIn(manifest, entry) : {
				path: entry.path,
				line: null
			};
		};
		const present = [...read.values()].filter(({ path, changed }) => changed?.status !== "deleted" && require_prose.fileRole(path) === "manifest");
		return {
			entries: entriesOf$1([...read.values()]),
			manifests: present.map(({ path }) => path),
			unread,
			placeOf
		};
	};
	known.ledger ??= build();
	return known.ledger;
}
function changedAmong(change, keep) {
	return change.files.filter(({ path }) => keep(path)).map((changed) => ({
		path: changed.path,
		changed
	}));
}
const changedManifests = require_prose.cachedBy((change) => changedAmong(change, isManifest));
const allManifests = require_prose.cachedBy((change) => require_prose.cachedBy((paths) => {
	const changed = [...changedManifests(change), ...changedAmong(change, isLockFile)];
	const isChanged = new Set(changed.map(({ path }) => path));
	const nearest = (keep, most) => paths.filter((path) => keep(path) && !isChanged.has(path) && require_prose.fileRole(path) !== "generated").sort((one, other) => one.length - other.length).slice(0, most);
	const others = [...nearest(isManifest, MAX_OTHER_MANIFESTS), ...nearest(isLockFile, MAX_OTHER_LOCK_FILES)];
	return [...changed, ...others.map((path) => ({
		path,
		changed: null
	}))];
}));
function changedLedger(change) {
	return ledgerOf(changedManifests(change));
}
function* wholeLedger(change) {
	const { paths } = yield* ask("tree", "head");
	return yield* ledgerOf(allManifests(change)(paths));
}
function isNew({ before, use }) {
	return before.length === 0 && use !== "variable";
}
function isGone({ after, use }) {
	return after.length === 0 && use !== "variable";
}
function gainedVersions({ before, after }) {
	return after.filter((version) => !before.includes(version));
}
function isEdited(entry) {
	return entry.before.length !== entry.after.length || gainedVersions(entry).length > 0;
}
const FILLER = new Set([
	"version",
	"package",
	"library",
	"dependency",
	"plugin",
	"action",
	"crate",
	"gem",
	"the",
	"js"
]);
function spellingsOf(name) {
	const short = name.replace(/^libs\.|\/v\d+$/g, "").split(name.startsWith("@") ? ":" : /[:/]/).at(-1) ?? name;
	return [...new Set([squashed(name), squashed(short)])];
}
const indexOf$1 = require_prose.cachedBy(({ entries }) => ({
	byName: require_start.groupedBy(entries, ({ name }) => spellingsOf(name)),
	edited: entries.filter(isEdited)
}));
function withoutExtras(written) {
	return written.replace(/\[.*/, "");
}
function entriesNamed(written, ledger) {
	return indexOf$1(ledger).byName.get(squashed(withoutExtras(written))) ?? [];
}
const formsOf = require_prose.cachedBy(({ name }) => ({
	whole: squashed(name),
	short: spellingsOf(name).at(-1) ?? "",
	words: wordsOf$1(name)
}));
function looseFit(written) {
	const said = wordsOf$1(withoutExtras(written)).filter((word) => !FILLER.has(word));
	const isPhrase = /\s/.test(written);
	return (entry) => {
		const { whole, short, words } = formsOf(entry);
		const holds = (word) => word.length > 3 ? whole.includes(word) : words.includes(word);
		return said.length > 0 && said.every(holds) || isPhrase && short.length > 3 && said.includes(short);
	};
}
function editsFitting(written, ledger) {
	return indexOf$1(ledger).edited.filter(looseFit(written));
}
function familyOf(written, { entries }) {
	const fits = looseFit(written);
	return entries.filter((entry) => entry.after.length > 0 && fits(entry));
}
function editsNamed(written, ledger) {
	const named = entriesNamed(written, ledger);
	return named.length > 0 ? named.filter(isEdited) : editsFitting(written, ledger);
}
function claimedPackages({ claims }) {
	const fits = claims.flatMap((claim) => claim.kind === "dependency" ? [looseFit(claim.subject)] : []);
	return (entry) => fits.some((fit) => fit(entry));
}
function looksLikePackage(written) {
	return !FILLER.has(written) && /^(@?[a-z][a-z\d._/:-]*|[A-Z]\w*(\.[A-Z]\w*)+)$/.test(withoutExtras(written));
}
const VERSION$1 = /(?<![\d.])\d+(?:[.+-]?[a-z]+\d*|[.+-]\d+){0,12}/gi;
const NOT_A_VERSION = /\$\{[^}]*\}|(?:<=?|!=)\s*[\w.]+|\b[0-9a-f]{40}\b/g;
const RANGE = /[\^~>*+[(]|\.x\b/;
function partsOf(version) {
	return (version.toLowerCase().match(/\d+|[a-z]+/g) ?? []).filter((part) => part !== "x" && part !== "pre");
}
function versionsIn(text) {
	return (text.replace(NOT_A_VERSION, " ").match(VERSION$1) ?? []).map(partsOf);
}
function versionNamed(words) {
	const [version = null] = words?.replace(NOT_A_VERSION, " ").match(VERSION$1) ?? [];
	return version?.replace(/(\.x)+$/i, "") ?? null;
}
function holdsVersion(text, version) {
	const wanted = partsOf(version);
	return versionsIn(text).some((parts) => wanted.every((part, index) => (parts[index] ?? "0") === part));
}
function isAtMost(lower, upper) {
	const index = lower.findIndex((part, at) => part !== (upper[at] ?? "0"));
	return index < 0 || !(Number(lower[index]) > Number(upper[index] ?? 0));
}
function mayResolveTo(declared, version) {
	const wanted = partsOf(version);
	const bounds = versionsIn(declared);
	return bounds.length === 0 || bounds.some((bound) => {
		return RANGE.test(declared) && (bound[0] === wanted[0] || /(?<!~)>/.test(declared)) ? isAtMost(bound, wanted) : bound.every((part, index) => part === wanted[index]);
	});
}
function admits(range, version) {
	const upper = /<=?\s*([\w.]+)/.exec(range)?.[1];
	return upper !== void 0 && isAtMost(partsOf(version), partsOf(upper)) && mayResolveTo(range, version);
}
function isLaterInSeries(locked, version) {
	return mayResolveTo(`^${version}`, locked);
}
function isEarlierInSeries(declared, version) {
	const own = versionNamed(declared);
	return own !== null && !holdsVersion(declared, version) && isLaterInSeries(version, own);
}
function leavesOpen(declared, version) {
	const { length } = partsOf(version);
	return mayResolveTo(declared, version) && versionsIn(declared).every((bound) => bound.length < length);
}
function versionsPhrase(versions) {
	return versions.filter((version) => version !== "").slice(0, 3).map((version) => require_start.code(version.replace(/\b([0-9a-f]{7})[0-9a-f]{33}\b/, "$1"))).join(" and ");
}
function editPhrase(entry) {
	const [path, name] = [require_start.code(entry.path), require_start.code(entry.name)];
	const now = versionsPhrase(gainedVersions(entry));
	if (entry.after.length === 0) return `${name} is removed from ${path}.`;
	if (entry.before.length === 0) return `${name} is added to ${path}${now && ` at ${now}`}.`;
	const replaced = entry.before.filter((version) => !entry.after.includes(version));
	return `In ${path}, ${name} goes from ${versionsPhrase(replaced.length > 0 ? replaced : entry.before) || "any version"} to ${now || "any version"}.`;
}
function doesAsClaimed(entry, { action, to }) {
	if (action === "removed") return isGone(entry);
	const version = versionNamed(to);
	const gained = gainedVersions(entry);
	if (version !== null && !gained.some((one) => holdsVersion(one, version))) return false;
	if (action === "added") return isNew(entry);
	return gained.length > 0 && (version !== null || entry.before.length > 0);
}
function startsElsewhere(edits, from) {
	const version = versionNamed(from);
	const before = edits.flatMap((entry) => entry.before);
	if (version === null || before.length === 0) return false;
	return !before.some((one) => holdsVersion(one, version) || mayResolveTo(one, version));
}
function editsAsClaimed(claim, ledger) {
	const edits = editsNamed(claim.subject, ledger).filter((entry) => doesAsClaimed(entry, claim));
	const listed = edits.filter(({ path }) => !isLockFile(path));
	const isListed = entriesNamed(claim.subject, ledger).some(({ path, after }) => after.length > 0 && !isLockFile(path));
	const lockCounts = claim.action === "bumped" || claim.action === "removed" && !isListed;
	return listed.length > 0 || !lockCounts ? listed : edits;
}
function shownBy(edits, claim, ledger) {
	const reason = editPhrase(edits[0]);
	const evidence = edits.slice(0, 3).map(ledger.placeOf);
	if (startsElsewhere(edits, claim.from)) return unverifiable(`${reason} The old version is not the one named.`, evidence);
	return verified(reason, evidence);
}
function doubtFrom(entry, ledger, doubt) {
	return unverifiable(`${editPhrase(entry)} ${doubt}`, [ledger.placeOf(entry)]);
}
function bringsIn({ side, text, hunk }, version) {
	const wasThere = hunk.removed.length === 1 && hunk.removed.every((old) => holdsVersion(old.text, version));
	return side === "added" && holdsVersion(text, version) && !wasThere;
}
function pinnedElsewhere({ claim, change, standing }, version) {
	const written = version.replace(/^(\d+\.\d+)\.0$/, "$1");
	const lines = linesNaming(written, change).filter((line) => line.text.includes(written) && bringsIn(line, version));
	const pins = lines.filter((line) => takesEffect(line) && line.role !== "lock");
	const from = versionNamed(claim.from);
	const isVersion = ({ hunk }) => version.includes(".") || from !== null && hunk.removed.some(({ text }) => holdsVersion(text, from));
	const holdsName = nameTest(claim.subject);
	const named = pins.find((line) => holdsName(line.text) || holdsName(line.file.path) && isVersion(line));
	const isListed = standing.some(({ use, path }) => use !== "variable" && use !== "tool" && !isLockFile(path));
	if (named && !isListed) return verified(`${require_start.code(named.file.path)} now has ${require_start.code(version)} for it.`, [placeOfLine(named)]);
	const unnamed = standing.length === 0 ? lines : pins.filter((line) => line.role !== "manifest" && isVersion(line));
	const possible = named ?? unnamed[0];
	if (possible === void 0) return null;
	return unverifiable(`${require_start.code(possible.file.path)} gains ${require_start.code(version)}, but no manifest ties that to ${require_start.code(claim.subject)}.`, [placeOfLine(possible)]);
}
function relatedEdit({ claim, ledger, standing }, version) {
	const sure = editsNamed(claim.subject, ledger);
	const gaining = (entries, fits) => entries.find((entry) => gainedVersions(entry).some((gained) => version === null || fits(gained, version)));
	const isLocked = ({ path }) => isLockFile(path);
	const relative = gaining(editsFitting(claim.subject, ledger), holdsVersion);
	if (relative) return doubtFrom(relative, ledger, `That may be what ${require_start.code(claim.subject)} stands for.`);
	const later = sure.every(isLocked) ? gaining(sure, isLaterInSeries) : void 0;
	if (later) return doubtFrom(later, ledger, "That is later than the version named.");
	const open = standing.some(isLocked) ? void 0 : gaining(sure, leavesOpen);
	return open ? doubtFrom(open, ledger, "That leaves the exact version open.") : null;
}
function versionElsewhere(facts) {
	const version = versionNamed(facts.claim.to);
	return (version === null ? null : pinnedElsewhere(facts, version)) ?? relatedEdit(facts, version);
}
const IMPORTS = [
	/\b(?:from|import|require)[ (]{1,3}["']([^"']+)["']/,
	/^(?:\w+ )?"([\w./-]+)"$/,
	/^(?:import|from|use|using|extern crate)(?: static)? ([\w.\\]+)(?![\w.\\]|.* from )/
];
const RELATIVE = /^(\.|[@~]\/)/;
function importTest(name) {
	const holdsName = nameTest(name);
	return (line) => IMPORTS.some((pattern) => {
		const [, module] = pattern.exec(line.trim()) ?? [];
		return module !== void 0 && !RELATIVE.test(module) && holdsName(module);
	});
}
function unshown(claim, change, ledger) {
	const standing = entriesNamed(claim.subject, ledger).filter(({ after }) => after.length > 0).sort((one, other) => Number(isLockFile(one.path)) - Number(isLockFile(other.path)));
	const namesManifest = claim.file !== null && isManifest(claim.file);
	return {
		claim,
		change,
		ledger,
		standing,
		lines: linesNaming(claim.subject, change),
		namesManifest
	};
}
const opaqueFile = require_prose.cachedBy(({ files }) => files.find(({ content, path }) => content === "submodule" || content === "unread" || content === "binary" && (require_prose.fileRole(path) === "lock" || /\.(jar|aar|dll|whl|tgz|gem|nupkg)$/.test(path))));
function hiddenEdit({ change, ledger }) {
	const path = ledger.unread[0] ?? opaqueFile(change)?.path;
	if (path === void 0) return null;
	return unverifiable(`No manifest shows this, but the packages in ${require_start.code(path)} cannot be read.`, [{
		path,
		line: null
	}]);
}
function hasManifest({ ledger }) {
	return ledger.manifests.length > 0;
}
function manifestPlaces({ claim: { file }, ledger: { manifests } }) {
	const [path = manifests[0]] = file === null ? [] : matchPaths(file, manifests);
	return path === void 0 ? [] : [{
		path,
		line: null
	}];
}
function isBareWord({ subject, text }) {
	return /^\p{L}+$/u.test(subject) && !text.includes(`\`${subject}`);
}
function* isCommonWord(claim) {
	const { subject } = claim;
	if (!isBareWord(claim)) return false;
	const { hits, unread } = yield* ask("search", {
		side: "base",
		terms: [subject]
	});
	const holdsWord = nameTest(subject);
	const importsIt = importTest(subject);
	const uses = (hits.get(subject) ?? []).map((hit) => hit.text).filter(holdsWord);
	return unread.length > 0 || uses.length > 0 && !uses.some(importsIt);
}
function statePhrase(entry, to) {
	const versions = versionsPhrase(entry.after);
	const version = versionNamed(to);
	if (isEdited(entry)) return `is now at ${versions || "any version"}${to === null ? "" : `, not ${require_start.code(to)}`}`;
	if (versions === "") return "is as it was";
	return version !== null && entry.after.every((one) => holdsVersion(one, version)) ? `was at ${versions} before this change, which leaves it alone` : `is still at ${versions}`;
}
function wrongVersion({ claim, ledger, standing }) {
	const entry = standing.find(isEdited) ?? standing.find(({ after }) => after.some((one) => /\d/.test(one))) ?? standing[0];
	if (entry === void 0) return null;
	return contradicted(`In ${require_start.code(entry.path)}, ${require_start.code(entry.name)} ${statePhrase(entry, claim.to)}.`, [ledger.placeOf(entry)]);
}
function widenedTo({ claim, ledger, standing }, version) {
	const lowest = (declared) => declared.map(versionNamed).join();
	const entry = standing.find((one) => isEdited(one) && lowest(one.before) === lowest(one.after) && one.after.some((range) => admits(range, version)));
	if (entry === void 0) return null;
	return unverifiable(`In ${require_start.code(entry.path)}, ${require_start.code(entry.name)} is now at ${versionsPhrase(entry.after)}, which allows ${require_start.code(claim.to ?? version)}.`, [ledger.placeOf(entry)]);
}
function* judgeBumped(facts) {
	const { claim, ledger, lines, standing, namesManifest } = facts;
	const name = require_start.code(claim.subject);
	const version = versionNamed(claim.to);
	const elsewhere = versionElsewhere(facts) ?? (version === null ? null : widenedTo(facts, version));
	if (elsewhere || version === null && standing.length === 0) return elsewhere;
	const listedIn = new Set(standing.map(({ path }) => path));
	const unexplained = lines.filter(({ role, file }) => role !== "docs" && !listedIn.has(file.path));
	const edit = version !== null && standing.some(({ after }) => !after.some((one) => holdsVersion(one, version))) ? unexplained.find(({ role }) => role === "lock") : lines.find(({ role }) => role !== "docs");
	if (edit) return unverifiable(`${require_start.code(edit.file.path)} changes a line about ${name}, but no manifest shows the bump.`, [placeOfLine(edit)]);
	const current = standing.find(({ after }) => version !== null && after.some((one) => holdsVersion(one, version)));
	if (current && !standing.some(isEdited) && (ledger.entries.some(isEdited) || current.after.length > 1)) return unverifiable(`${require_start.code(current.path)} had ${name} at that version before this change.`, [ledger.placeOf(current)]);
	const specifiers = standing.flatMap(({ after }) => after);
	if (specifiers.length > 0 && specifiers.every((one) => /^(?:workspace|catalog|file|link):/.test(one))) return unverifiable(`The manifests give no version of ${name}, only where it comes from.`);
	if (version === null || standing.length > 0) return wrongVersion(facts);
	const family = version.includes(".") ? familyOf(claim.subject, ledger) : [];
	if (family.length > 0 && family.every(({ after }) => after.every((one) => isEarlierInSeries(one, version)))) return wrongVersion({
		...facts,
		standing: family
	});
	if (yield* isCommonWord(claim)) return null;
	const reason = `No manifest or lock file lists ${name}, and this change writes ${require_start.code(version)} nowhere.`;
	return namesManifest || looksLikePackage(claim.subject) && version.includes(".") && hasManifest(facts) ? contradicted(reason, manifestPlaces(facts)) : unverifiable(reason);
}
function judgeListed(entry, facts) {
	const { claim, ledger, lines, standing, namesManifest } = facts;
	const edited = standing.find(isEdited);
	if (edited && isNew(edited) && versionNamed(claim.to) !== null) return versionElsewhere(facts) ?? wrongVersion(facts);
	if (edited) return doubtFrom(edited, ledger, "It was listed before.");
	const reason = `${require_start.code(entry.name)} was in ${require_start.code(entry.path)} before this change, which adds it to no manifest.`;
	return (lines.some(({ side, role }) => side === "added" && role !== "docs") && !namesManifest ? unverifiable : contradicted)(reason, [ledger.placeOf(entry)]);
}
const setUpTexts = require_prose.cachedBy(({ files }) => files.filter(({ path }) => [
	"manifest",
	"ci",
	"config"
].includes(require_prose.fileRole(path)) || path.endsWith(".sh")).map((file) => ({
	file,
	text: addedLines(file).map(({ text }) => text.toLowerCase()).join("\n")
})));
function* isOwnModule(name) {
	const index = pathIndex((yield* ask("tree", "head")).paths);
	return index.stemsEndingIn(name).length > 0 || index.foldersEndingIn(name).length > 0;
}
function* meansPackage({ claim, lines, namesManifest }, isImported) {
	if (versionNamed(claim.to) !== null) return isImported || !(yield* isCommonWord(claim));
	if (!namesManifest && (yield* isOwnModule(claim.subject))) return false;
	if (isImported) return true;
	const isInCode = lines.some(({ side, role }) => side === "added" && role !== "docs");
	return (namesManifest || !isInCode) && !/\s/.test(claim.subject) && !(yield* isCommonWord(claim));
}
function* judgeAdded$1(facts) {
	const { claim, change, ledger, lines, standing } = facts;
	const name = require_start.code(claim.subject);
	const listed = standing.find(({ path, use }) => !isLockFile(path) && use !== "variable");
	if (listed) return judgeListed(listed, facts);
	const relative = editsFitting(claim.subject, ledger).find(({ after, path }) => after.length > 0 && !isLockFile(path));
	if (relative) return doubtFrom(relative, ledger, `No manifest gains ${name} itself.`);
	const setUp = setUpTexts(change).find(({ text }) => text.includes(claim.subject.toLowerCase()))?.file;
	if (setUp && facts.namesManifest && ledger.manifests.includes(setUp.path)) return null;
	if (setUp) return unverifiable(`${require_start.code(setUp.path)} now names ${name}, but not as a listed package.`, [placeOfFile$1(setUp)]);
	const importsIt = importTest(claim.subject);
	const imported = lines.find(({ side, role, text }) => side === "added" && role !== "docs" && importsIt(text));
	if (!(yield* meansPackage(facts, imported !== void 0))) return null;
	if (!hasManifest(facts)) return unverifiable(`This repository has no manifest in which to look for ${name}.`);
	const stranger = ledger.entries.find((entry) => isNew(entry) && !isLockFile(entry.path) && entry.use !== "tool");
	const isOtherName = isBareWord(claim) && /(?:tion|ings?)$/.test(claim.subject) || claim.subject.startsWith(`${stranger?.name}/`);
	if (stranger && (imported || isOtherName || !looksLikePackage(claim.subject))) return doubtFrom(stranger, ledger, `That may be what ${name} stands for.`);
	if (imported === void 0) return contradicted(`No manifest lists ${name}.`, manifestPlaces(facts));
	return contradicted(`${require_start.code(imported.file.path)} imports ${name}, but no manifest lists it.`, [placeOfLine(imported), ...manifestPlaces(facts)]);
}
function* isStillImported(name) {
	const { hits, overflowing, unread } = yield* ask("search", {
		side: "head",
		terms: [...new Set([name, name.replaceAll("-", "_")])]
	});
	const importsIt = importTest(name);
	return [...hits.values()].flat().some(({ path, text }) => require_prose.fileRole(path) !== "docs" && importsIt(text)) || overflowing.size > 0 || unread.length > 0;
}
function* judgeRemoved$1(facts) {
	const { claim, ledger, lines, standing, namesManifest } = facts;
	const name = require_start.code(claim.subject);
	const removed = lines.filter(({ side, role }) => side === "removed" && role !== "docs");
	const setUp = lines.find((line) => takesEffect(line) && line.role !== "source" && line.role !== "lock");
	const entry = standing.find(({ path, use }) => !isLockFile(path) && use !== "variable");
	if (entry === void 0) {
		if (setUp && ledger.manifests.includes(setUp.file.path)) return null;
		if (setUp) return unverifiable(`${require_start.code(setUp.file.path)} changes a line about ${name}, but it was no listed package.`, [placeOfLine(setUp)]);
		const reason = `No manifest lists ${name}, before this change or after it.`;
		return removed.length > 0 ? null : unverifiable(reason);
	}
	if (isEdited(entry)) return doubtFrom(entry, ledger, "It is still listed.");
	const relative = editsFitting(claim.subject, ledger).find((one) => isGone(one) && !isLockFile(one.path));
	const reason = `${name} is still in ${require_start.code(entry.path)}.`;
	const place = [ledger.placeOf(entry)];
	if (namesManifest) return contradicted(reason, place);
	if (relative) return doubtFrom(relative, ledger, reason);
	return setUp !== void 0 || removed.length > 0 && (yield* isStillImported(claim.subject)) ? unverifiable(`${reason} Only a use of it may be meant.`, place) : contradicted(reason, place);
}
const UNSHOWN = {
	added: judgeAdded$1,
	removed: judgeRemoved$1,
	bumped: judgeBumped
};
function judgeShown$1(claim, ledger) {
	const { file } = claim;
	const edits = editsAsClaimed(claim, ledger);
	const inNamedFile = file === null ? [] : edits.filter(({ path }) => matchPaths(file, [path]).length > 0);
	const [first, ...rest] = inNamedFile.length > 0 ? inNamedFile : edits;
	if (first === void 0) return null;
	const judgement = shownBy([first, ...rest], claim, ledger);
	if (file === null || inNamedFile.length > 0 || !isManifest(file)) return judgement;
	return unverifiable(`${judgement.reason} ${require_start.code(file)} shows no such edit.`, judgement.evidence);
}
function writesChangelog({ change: { files }, reading }) {
	return files.length > 0 && files.every((file) => roleOf$1(file) === "docs") && /changelog|release notes/i.test(reading.statements[0]?.text ?? "");
}
function* judge$7(claim, work) {
	const changed = yield* changedLedger(work.change);
	const plain = entriesNamed(claim.subject, changed).length > 0 ? judgeShown$1(claim, changed) : null;
	if (plain?.verdict === "verified") return plain;
	const ledger = yield* wholeLedger(work.change);
	const shown = judgeShown$1(claim, ledger);
	if (shown) return shown;
	const facts = unshown(claim, work.change, ledger);
	const judgement = yield* UNSHOWN[claim.action](facts);
	if (judgement === null || !claim.firm && facts.standing.length === 0 && judgement.verdict !== "verified") return null;
	if (judgement.verdict !== "contradicted") return judgement;
	if (writesChangelog(work)) return unverifiable(`${judgement.reason} The words may be those of the changelog.`, judgement.evidence);
	return hiddenEdit(facts) ?? allowingForSteps(judgement, claim, work);
}
const dependencyCheck = {
	kind: "dependency",
	about: "A package that is said to be added, removed or bumped to a version is so in a manifest or lock file.",
	judge: judge$7
};
const CHANGELOG$1 = /(?:^|\/)[._]?(?:(?:[\w.]*[-_.])?(?:change[-_]?(?:log|set)|release[-_ ]?note)s?[^/]*|(?:changes|history|news\w*|releases|unreleased)(?:\.\w+)?)(?:\/|$)/i;
const TOOLING = /^\.(?:github|claude|agents?|cursor)\/|\.(?:[cm]?js|py|rb|rake|sh|go|rs)$/;
const DOCUMENTS = /(?:^|[/_.-])(?:docs?|documentation|wiki|guides?|man|help|website|examples?|samples?|openapi|swagger)(?:[/_.-]|$)|\.(?:txt|html?|ipynb|example|sample)$/i;
const HELP_TEXT = /\b(?:help|description|about|usage|doc)\b["']?\s*[:=(]/i;
const MAX_FILES_OPENED$2 = 200;
function isChangelog(path) {
	return CHANGELOG$1.test(path) && !TOOLING.test(path);
}
function updated(files) {
	return verified(`This change edits ${require_start.codeList(files.map(({ path }) => path))}.`, placesOf(files));
}
function* documentedInCode(files) {
	const opened = files.filter((file) => roleOf$1(file) !== "test").slice(0, MAX_FILES_OPENED$2);
	const contents = yield* ask("files", {
		side: "head",
		paths: opened.map(({ path }) => path)
	});
	return opened.find(({ path, hunks }) => {
		const content = contents.get(path);
		const lines = content?.state === "text" ? require_prose.withoutComments(path, content.text) : [];
		return hunks.some(({ added }) => added.some(({ line, text }) => lines[line - 1]?.trim() !== text.trim() || HELP_TEXT.test(text)));
	});
}
function* judgeChangelog({ change: { files } }) {
	const logs = files.filter(({ path }) => isChangelog(path));
	if (logs.length > 0) return updated(logs);
	const { paths } = yield* ask("tree", "head");
	const log = paths.find((path) => !path.includes("/") && isChangelog(path));
	const page = files.find((file) => roleOf$1(file) === "docs");
	if (log) return contradicted(`This change does not touch ${require_start.code(log)}, or any other changelog.`, [{
		path: log,
		line: 1
	}]);
	return page ? suspect(`No changelog changed, though ${require_start.code(page.path)} did.`, placesOf([page])) : contradicted("No changelog changed.", placesOf(files));
}
function* judgeDocs({ isTicked }, { change: { files } }) {
	const pages = files.filter((file) => roleOf$1(file) === "docs");
	if (pages.length > 0) return updated(pages);
	const other = files.find(({ path, content }) => DOCUMENTS.test(path) || content === "submodule") ?? (yield* documentedInCode(files));
	if (other === void 0) return contradicted("No documentation changed, and no comment either.", placesOf(files));
	const reason = `No page of documentation changed. The words may mean ${require_start.code(other.path)}.`;
	return (isTicked ? suspect : unverifiable)(reason, placesOf([other]));
}
const documentationCheck = {
	kind: "documentation",
	about: "The changelog or the documentation changed, where the report or a ticked box says so.",
	judge: (claim, work) => claim.of === "changelog" ? judgeChangelog(work) : judgeDocs(claim, work)
};
const MAX_FILES$2 = 200;
function filesNamed({ kind, subject }, change) {
	if (kind === "symbol") return filesWithWord(change, ownName$1(subject));
	return matchPaths(subject, changedPaths(change)).slice(0, MAX_FILES$2).flatMap((path) => changedFileAt(change, path) ?? []);
}
function remain(files, leftOut) {
	return files?.some((file) => !leftOut.has(file)) ?? false;
}
function rolesOf(files, leftOut) {
	return [...new Set(files.slice(0, MAX_FILES$2).flatMap((file) => leftOut.has(file) ? [] : require_prose.fileRole(file.path)))];
}
const overviewOf = require_prose.cachedBy(({ change, reading }) => {
	const named = new Set(reading.claims.flatMap((claim) => claim.kind === "file" ? filesNamed(claim, change) : []));
	return {
		byRole: require_start.groupedBy(change.files, ({ path }) => require_prose.fileRole(path)),
		unnamed: new Set(change.files.filter((file) => !named.has(file)))
	};
});
function shareSignals(name, found, of) {
	if (of === 0) return [];
	return [
		...require_prose.atLeast(`${name} in the change`, found, [
			1,
			2,
			4
		]),
		...require_prose.atLeast(`${name} not in the change`, of - found, [
			1,
			2,
			4
		]),
		...require_prose.atLeast(`${name} in the change, percent`, 100 * found / of, [
			34,
			67,
			100
		])
	];
}
function neighbourSignals$1(context, change, leftOut) {
	return Object.entries(context.neighbours()).flatMap(([where, names]) => ["file", "symbol"].flatMap((kind) => {
		const own = names.filter((name) => name.kind === kind);
		const found = own.filter((name) => remain(filesNamed(name, change), leftOut));
		return shareSignals(`${kind}s of the ${where}`, found.length, own.length);
	}));
}
function changeSignals(context, work, leftOut) {
	const { change } = work;
	const { byRole, unnamed } = overviewOf(work);
	const roles = [...byRole].flatMap(([role, files]) => remain(files, leftOut) ? role : []);
	const words = context.words();
	return [
		...neighbourSignals$1(context, change, leftOut),
		...shareSignals("words", words.filter((word) => remain(filesWithWord(change, word), leftOut)).length, words.length),
		...roles.map((role) => `${roles.length === 1 ? "changes only" : "changes"}: ${role}`),
		...require_prose.atLeast("changed files", change.files.length - leftOut.size, [
			2,
			3,
			5,
			10,
			25
		]),
		...change.files.length === leftOut.size ? ["nothing else is changed"] : [],
		...require_prose.atLeast("changed files not named", unnamed.size - [...leftOut].filter((file) => unnamed.has(file)).length, [
			1,
			2,
			4,
			10
		])
	];
}
const MAX_MENTIONS_OF_NAME = 10;
const MAX_MENTIONS = 2e3;
function ownSignals(reader, claim, context, work) {
	const leftOut = new Set(reader.filesOf(claim, work.change));
	return {
		signals: [
			...reader.signals(claim, work, leftOut),
			...context.signals(),
			...changeSignals(context, work, leftOut)
		],
		leftOut
	};
}
function* signalsOf(reader, claim, context, work) {
	const { signals, leftOut } = ownSignals(reader, claim, context, work);
	return reader.tree ? [...signals, ...yield* reader.tree.signals(claim, work, leftOut)] : signals;
}
const scoredClaims = require_prose.cachedBy(({ claims, contexts }) => {
	const byName = require_start.groupedBy(claims.filter((claim) => contexts.has(claim)), ({ kind, subject, line }) => `${kind} ${subject ?? line}`);
	return new Set([...byName.values()].flatMap((same) => same.slice(0, MAX_MENTIONS_OF_NAME)).slice(0, MAX_MENTIONS));
});
function certaintyBy(reader, signals, claim, context) {
	if (context.isUndone) return "mention";
	const score = signals === null ? 0 : reader.classifier.probability(signals);
	return context.isPlain || score >= reader.sure(claim, signals ?? []) && !context.isHedged ? "sure" : claim.firm || score >= reader.likely ? "likely" : "mention";
}
function* certaintyOf(reader, claim, work) {
	const context = work.reading.contexts.get(claim);
	if (context === void 0) return claim.firm ? "sure" : "mention";
	if (context.isPlain || context.isUndone || !scoredClaims(work.reading).has(claim)) return certaintyBy(reader, null, claim, context);
	const { classifier, tree, likely } = reader;
	const { signals, leftOut } = ownSignals(reader, claim, context, work);
	if (!claim.firm && tree?.answers?.every((answer) => classifier.probability([...signals, ...answer]) < likely)) return "mention";
	const ofTree = tree ? yield* tree.signals(claim, work, leftOut) : [];
	return certaintyBy(reader, [...signals, ...ofTree], claim, context);
}
function heldTo(certainty, judgement) {
	if (judgement?.verdict !== "contradicted") return judgement;
	return certainty === "sure" ? {
		...judgement,
		certain: true
	} : {
		...judgement,
		...suspect(judgement.reason, judgement.evidence)
	};
}
const table$2 = "{\"bias\":0,\"signals\":[\"in the tree: no\",\"other mentions 1+\",\"nothing else is changed\",\"grammar: not reported\",\"name length 6+\",\"list of commits\",\"a changed file has its folder\",\"files of the report in the change, percent 34+\",\"grammar elsewhere: loose\",\"a changed file has its role\",\"sentences in the report 3+\",\"symbols of the report in the change 1+\",\"report type: docs\",\"a changed file has its stem\",\"exists, its name is in changed: source\",\"grammar elsewhere: null entry\",\"in the tree: folder\",\"grammar elsewhere: null prose\",\"sentences in the report 24+\",\"sentences in the report 48+\",\"in the tree: partial\",\"words before 7+\",\"files of the list not in the change 1+\",\"extension: \",\"role: source\",\"in the tree: exact\",\"other mentions 2+\",\"report type: fix\",\"exists, its name is in changed: docs\",\"fellow list members 1+\",\"files of the sentence in the change 1+\",\"sentences in the report 6+\",\"place: prose\",\"name length 16+\",\"exists, its stem is in changed: source\",\"changed files 3+\",\"report type: feat\",\"changed files 10+\",\"files of the clause not in the change 1+\",\"files of the report not in the change 2+\",\"grammar elsewhere: changes entry\",\"grammar: firm\",\"symbols of the report not in the change 2+\",\"files of the sentence not in the change 1+\",\"language: after-subject last\",\"exists, its stem is in changed: test\",\"grammar first word: none\",\"files of the report in the change, percent 67+\",\"report type: refactor\",\"ends in: word\",\"list depth 1+\",\"sentences in the report 2+\",\"symbols of the report in the change, percent 34+\",\"extension: .ts\",\"is missing, its stem is in changed: source\",\"sentences in the report 12+\",\"role: config\",\"grammar action: null\",\"files of the report in the change 1+\",\"role: docs\",\"exists: docs name\",\"files of the list heads not in the change 1+\",\"changes: test\",\"names in the report 2+\",\"words before 4+\",\"after: .\",\"folder in the tree: false\",\"grammar: undone\",\"changed files not named 1+\",\"symbols of the report not in the change 1+\",\"grammar elsewhere: null null\",\"is missing: source name\",\"changes: source\",\"files of the clause in the change 1+\",\"files of the clause in the change, percent 67+\",\"lead-in: .\",\"extension: .rs\",\"words before 1+\",\"exists: source name\",\"clause starts: <path>\",\"changed files 5+\",\"words in the change 1+\",\"words in the change, percent 34+\",\"changes: docs\",\"files of the sentence in the change, percent 67+\",\"extension: .py\",\"grammar near after: like-after\",\"changed files not named 2+\",\"grammar edit in clause: none\",\"files of the list in the change 1+\",\"exists: source path\",\"role: test\",\"report type: none\",\"grammar topic: changes\",\"exists, its stem is in changed: docs\",\"files of the sentence in the change, percent 34+\",\"changes: ci\",\"before: to\",\"exists, its name is in changed: test\",\"in the tree: spelling\",\"words after 7+\",\"files of the list in the change, percent 34+\",\"files of the clause in the change, percent 34+\",\"grammar 1 before: in\",\"changed files 25+\",\"report type: test\",\"files of the report in the change, percent 100+\",\"is missing, its name is in changed: source\",\"files of the report not in the change 4+\",\"place: entry\",\"between: <none> _ :\",\"is missing: docs name\",\"words not in the change 2+\",\"grammar edit: change null\",\"grammar topic: testing\",\"names after it 16+\",\"grammar elsewhere: change object\",\"exists: test path\",\"extension: .jsonl\",\"name: llama.cpp\",\"changed files 2+\",\"just after: :\",\"grammar distance to verb 1+\",\"in parentheses\",\"grammar before: self\",\"starts with: name\",\"words after 2+\",\"names in the report 4+\",\"symbols of the report in the change, percent 100+\",\"folder in the tree: true\",\"grammar action: change\",\"names in the report 8+\",\"symbols of the sentence not in the change 1+\",\"grammar verb and link: observe \u2026 <none>\",\"a changed file has its name\",\"has a space\",\"grammar verb and link: add \u2026 <none>\",\"lead-in starts: <none>\",\"files of the list heads in the change, percent 100+\",\"folders 1+\",\"words before 2+\",\"is missing, its name is in changed: docs\",\"ends in: .\",\"extension: .json\",\"starts with: .\",\"changes: lock\",\"just before: in\",\"before: made\",\"grammar topic: null\",\"grammar action: add\",\"symbols of the report in the change, percent 67+\",\"grammar before: determiner\",\"grammar elsewhere: changes heading\",\"extension: .php\",\"grammar near after: to\",\"written as: word\",\"files of the list in the change 2+\",\"files of the list heads in the change 1+\",\"files of the report in the change 2+\",\"files of the clause not in the change 2+\",\"files of the sentence not in the change 2+\",\"words after 12+\",\"near after: .\",\"grammar elsewhere: firm\",\"before: the\",\"files of the list heads not in the change 2+\",\"starts with: @\",\"language: last last\",\"grammar 2 after: unchanged\",\"name: settings.local.json\",\"name: cache_test.go\",\"second before: <none>\",\"grammar distance to verb 0+\",\"just before: <none>\",\"files of the list in the change, percent 100+\",\"changed files not named 4+\",\"is missing, its stem is in changed: docs\",\"lead-in words 4+\",\"grammar near before: determiner\",\"namesakes 4+\",\"other mentions 4+\",\"name: readme\",\"first word: refs\",\"before: value\",\"grammar in sentence: unchanged\",\"near before: ruff\",\"near before: \u6309\",\"lead-in ends: <none> <none>\",\"first word: <path>\",\"names after it 1+\",\"last word: <path>\",\"first line\",\"grammar verb and link: change \u2026 <none>\",\"words in the change, percent 67+\",\"grammar near after: observe-verb\",\"folders 2+\",\"grammar elsewhere: change null\",\"words in the change 2+\",\"grammar near before: in\",\"grammar near after: coverage\",\"first word: also\",\"grammar verb before: \u540c\u6b65\",\"grammar lead-in: change-verb\",\"symbols of the report in the change 2+\",\"symbols of the sentence in the change, percent 34+\",\"grammar edit in clause: change base\",\"between: ( _ )\",\"symbols of the report in the change 4+\",\"grammar before: to\",\"files of the clause in the change 2+\",\"a neighbour's changed lines name it: docs\",\"extension: .sh\",\"grammar near before: observe-verb\",\"exists: config name\",\"grammar after: be\",\"changes: manifest\",\"name: changelog\",\"grammar heading: keep-verb\",\"just after: section <number>\",\"last word: de\",\"in a chat\",\"grammar 1 after: to\",\"grammar 1 after: in-after\",\"files of the list heads in the change, percent 67+\",\"extension: .md\",\"files of the sentence in the change 2+\",\"changed files not named 10+\",\"before: <path>\",\"grammar before: observe-verb\",\"grammar verb before: observe past\",\"grammar action: remove\",\"grammar 1 before: onward\",\"grammar in sentence: container\",\"exists, its stem is in changed: config\",\"grammar elsewhere: add object\",\"grammar before: with\",\"grammar elsewhere: add place\",\"is missing, its stem is in changed: test\",\"grammar before: imitates\",\"start and before: document \u2026 in\",\"near after: already\",\"is missing: test path\",\"last word: \u3057\u305f\",\"just before: missing\",\"heading: <quote>\",\"changes only: source\",\"grammar clause starts: none\",\"symbols of the list in the change 1+\",\"symbols of the list in the change, percent 100+\",\"second after: <none>\",\"just after: : <number>\",\"grammar near before: to\",\"before: ,\",\"near after: \u540c\u6b65\",\"is missing, its name is in changed: ci\",\"near before: <path>\",\"exists: ci name\",\"grammar in sentence: was\",\"near before: in\",\"after: the\",\"extension: .tsx\",\"grammar edit in clause: rename base\",\"just after: check\",\"is missing, its name is in changed: test\",\"last word: from\",\"clause starts: cargo\",\"grammar before: following\",\"just before: on\",\"name: cargo.lock\",\"just before: <none> in\",\"grammar elsewhere: extract object\",\"before: v\u00e0o\",\"name: test_cart.py\",\"grammar before: add-verb\",\"grammar lead-in starts: none\",\"files of the report in the change 4+\",\"grammar verb after: none\",\"grammar edit: add null\",\"grammar edit: change object\",\"grammar verb and link: work \u2026 <none>\",\"near after: <number>\",\"just after: ) :\",\"grammar near after: docs\",\"far before: :\",\"far before: <path>\",\"before: \u5f15\u7528\",\"exists: manifest name\",\"grammar before: for\",\"grammar verb and link: offer \u2026 to\",\"grammar before: like\",\"name: .env.example\",\"files of the list heads not in the change 4+\",\"grammar elsewhere: move null\",\"grammar verb and link: change \u2026 with\",\"grammar elsewhere: remove place\",\"second before: added\",\"is missing, its stem is in changed: manifest\",\"name: hooks.json\",\"in the tree: list\",\"after: \u65e2\",\"between: <none> _ \u2014\",\"grammar after: gains\",\"name: test\",\"start and before: after \u2026 in\",\"commit type: none\",\"words not in the change 1+\",\"grammar verb before: <none>\",\"symbols of the list not in the change 1+\",\"symbols of the list in the change, percent 67+\",\"symbols of the sentence in the change, percent 100+\",\"grammar distance to verb 2+\",\"grammar verb before: change base\",\"grammar after: and\",\"after: )\",\"far after: .\",\"grammar before: in\",\"grammar verb before: observe base\",\"grammar near before: and\",\"grammar near after: plain\",\"is missing: config name\",\"just after: with\",\"is missing: test name\",\"commit type: feat\",\"grammar elsewhere: change place\",\"written as: code\",\"just after: \u306b\",\"grammar near before: indefinite\",\"last word: \u79fb\u52d5\",\"after: listed\",\"before: consolidated\",\"extension: .h\",\"near after: >\",\"name: config.json\",\"near after: details\",\"lead-in: result\",\"grammar 1 before: add-verb\",\"grammar near after: work-verb\",\"after: ,\",\"grammar edit: null null\",\"grammar lead-in: edit\",\"files of the list heads in the change, percent 34+\",\"last word: \u903b\u8f91\",\"grammar before: change-verb\",\"grammar verb before: work base\",\"files of the sentence in the change, percent 100+\",\"near after: <aside>\",\"grammar before: and\",\"grammar verb before: bump\",\"grammar before: be\",\"grammar near after: be\",\"after: \u91cc\",\"extension: .sql\",\"words not in the change 4+\",\"before: both\",\"starts with: docs/\",\"grammar near after: container\",\"grammar 2 before: pointer\",\"near before: pattern\",\"name: agent\",\"grammar verb and link: remove \u2026 from\",\"near before: the\",\"between: <none> _ -\",\"grammar elsewhere: background entry\",\"lead-in: handle\",\"just before: per\",\"grammar lead-in starts: work past\",\"name: integration\",\"grammar 2 before: transient\",\"just after: \u00a7 <number>\",\"before: mirroring\",\"just before: <none> <none>\",\"commit type: docs\",\"files of the list not in the change 4+\",\"fellow list members 2+\",\"symbols of the below not in the change 1+\",\"grammar after: now\",\"grammar elsewhere: reference entry\",\"role: ci\",\"grammar after: adverb\",\"grammar verb and link: remove \u2026 <none>\",\"second before: <aside>\",\"grammar 1 after: so-that\",\"name: package.json\",\"role: asset\",\"grammar after: onward\",\"first word: docs\",\"lead-in starts: fixes\",\"grammar near before: like\",\"after: link\",\"between: in _ to\",\"grammar 1 after: problem\",\"second before: by\",\"heading: \u4fee\u590d\",\"after: covering\",\"grammar far before: subordinator\",\"before: this commit\",\"grammar 2 after: undo-verb\",\"before: one\",\"grammar verb after: change negative\",\"after: \u30c3\u30c8\",\"name: config.yaml\",\"name: settings.json\",\"is missing, its stem is in changed: lock\",\"name: metadata.json\",\"grammar 2 after: about\",\"before: already\",\"far before: --\",\"lead-in ends: claude code\",\"starts with: lib/\",\"clause starts: version\",\"grammar elsewhere: null row\",\"grammar verb and link: change \u2026 via\",\"name: todos.md\",\"extension: .vue\",\"near before: \u8865\",\"grammar verb before: none\",\"symbols of the list heads in the change, percent 67+\",\"grammar 2 after: add-verb\",\"files of the list in the change 4+\",\"files of the list heads in the change 2+\",\"far after: <symbol>\",\"symbols of the sentence in the change 1+\",\"far after: <number>\",\"words in the change, percent 100+\",\"changes only: docs\",\"near after: <path>\",\"near before: (\",\"before: (\",\"grammar in sentence: fail\",\"far before: ;\",\"words before 12+\",\"after: \u65b0\u589e\",\"a neighbour's changed lines name it: ci\",\"grammar lead-in: observe-verb\",\"far after: \u2014\",\"near after: as\",\"grammar clause starts: offer past\",\"name: readme.md\",\"report type: ci\",\"name: makefile\",\"changes only: ci\",\"place: heading\",\"grammar near before: for\",\"after: in\",\"grammar far after: problem\",\"after: new\",\"after: updated\",\"near before: new\",\"before: actual\",\"start and before: remove \u2026 from\",\"grammar near before: fail\",\"after: correct\",\"grammar near before: pre-existing\",\"grammar near before: perfect\",\"name: memory.md\",\"start and before: use \u2026 in\",\"heading: <path>\",\"clause starts: \u5220\u9664\",\"before: exclude\",\"before: \u305f\u3081\",\"grammar 2 before: pass\",\"near after: exists\",\"grammar lead-in: keep-verb\",\"second after: \u540c\u3058\",\"grammar 1 after: derived\",\"before: out\",\"grammar 2 before: now\",\"second after: rename\",\"grammar clause starts: work present\",\"clause starts: revert\",\"before: input\",\"before: naming\",\"just after: and <symbol>\",\"extension: .c\",\"just before: <path> in\",\"grammar heading: use\",\"clause starts: \u4e0e\",\"near before: old\",\"heading: what\",\"name: cli.ts\",\"words after 1+\",\"grammar first word: add past\",\"grammar verb after: work base\",\"grammar edit in clause: add past\",\"grammar edit: add object\",\"grammar verb and link: undefined \u2026 <none>\",\"lead-in words 1+\",\"lead-in: \u53d8\u66f4\",\"grammar in sentence: modal\",\"grammar lead-in: file\",\"after: <path>\",\"grammar 1 after: version\",\"grammar after: observe-verb\",\"far before: <symbol>\",\"grammar before: use\",\"grammar after: not\",\"grammar 1 after: of\",\"grammar 2 after: determiner\",\"grammar near after: of\",\"grammar edit: change place\",\"grammar after: container\",\"name: dockerfile\",\"grammar near before: pointer\",\"exists, its name is in changed: generated\",\"just after: .\",\"before: con\",\"extension: .go\",\"first word: the\",\"grammar 1 before: like\",\"grammar 2 after: pass\",\"first word: extract\",\"grammar after: imitates\",\"grammar edit in clause: remove base\",\"near after: use\",\"near after: entries\",\"grammar near after: perfect\",\"name: agents.md\",\"grammar topic: notes\",\"after: each\",\"grammar parentheses after: new\",\"after: reflect\",\"before: per\",\"first word: per\",\"second before: used\",\"after: \u305f\u3081\",\"start and before: <path> \u2026 \u3001\",\"far after: at\",\"between: in _ with\",\"near after: intentionally\",\"grammar verb before: lives\",\"grammar before: regression\",\"after: because\",\"before: \u8a2d\u5b9a\",\"is missing: lock name\",\"before: \u5b58\u5728\",\"far after: commit\",\"before: \u30fc\u30c8\",\"lead-in: evidence\",\"name: tests\",\"after: stay\",\"near before: at\",\"first word: this\",\"after: will\",\"near after: helper\",\"after: until\",\"first word: support\",\"between: of _ .\",\"grammar parentheses after: elsewhere\",\"before: exact\",\"near after: during\",\"grammar verb before: mirrors\",\"grammar verb before: port\",\"heading: validation\",\"after: later\",\"after: exercises\",\"before: http\",\"before: macos\",\"before: \u540c\u6b65\",\"lead-in starts: \u6587\u6863\",\"first word: \u6d4b\u8bd5\",\"parentheses after: loc\",\"first word: to\",\"near before: dropped\",\"far before: zero\",\"language: anywhere first\",\"first word: \u6539\",\"name length 3+\",\"grammar near before: add-verb\",\"symbols of the list heads in the change 1+\",\"grammar far after: change-verb\",\"grammar far after: to\",\"grammar verb after: change past\",\"name: claude.md\",\"grammar after: derived\",\"just after: ) <none>\",\"last word: \u66f4\u65b0\",\"far after: \u2192\",\"grammar lead-in: work-verb\",\"before: <number>\",\"symbols of the clause in the change 1+\",\"folders 3+\",\"after: \u751f\u6210\",\"is missing, its stem is in changed: ci\",\"grammar elsewhere: replace null\",\"exists: config path\",\"grammar before: modal\",\"grammar far after: be\",\"second after: <symbol>\",\"after: \u8865\",\"just before: <aside>\",\"grammar after: but\",\"before: <symbol>\",\"far before: \u2014\",\"grammar near after: none\",\"grammar near after: determiner\",\"grammar before: remove-verb\",\"grammar 2 after: definition\",\"grammar 2 before: docs\",\"first word: <symbol>\",\"before: for\",\"after: js\",\"exists: manifest path\",\"grammar elsewhere: remove null\",\"name: docs\",\"grammar elsewhere: null heading\",\"after: and\",\"extension: .example\",\"grammar in sentence: pass\",\"grammar first word: keep base\",\"clause starts: move\",\"starts with: specs/\",\"grammar 1 before: into\",\"grammar after: documents\",\"after: file\",\"list depth 2+\",\"grammar parentheses after: use\",\"files of the below not in the change 1+\",\"grammar verb after: work present\",\"name: security.md\",\"just after: after\",\"near after: check\",\"grammar near after: test\",\"before: added\",\"commit type: refactor\",\"near after: design\",\"grammar far after: covers\",\"before: \u4e0e\",\"grammar 1 before: all\",\"grammar 1 before: but\",\"last word: updated\",\"extension: .toml\",\"last word: in\",\"before: register\",\"grammar after: subject-after\",\"after: \u3001\",\"just after: \u3068\",\"just before: updates\",\"start and before: the \u2026 in\",\"grammar 1 before: object-after\",\"grammar elsewhere: testing prose\",\"grammar before: existing\",\"after: intentionally\",\"last word: \u524a\u9664\",\"lead-in: work\",\"grammar 2 before: extract-verb\",\"after: \u3044\u308b\",\"grammar near after: keep-verb\",\"grammar 2 after: move-verb\",\"near after: previously\",\"just after: under\",\"grammar before: reader\",\"heading: tests\",\"near after: entry\",\"far after: but\",\"near after: header\",\"last word: twice\",\"grammar 2 before: case\",\"grammar before: defines\",\"start and before: new \u2026 new\",\"name: ci.yml\",\"grammar after: defines\",\"last word: imports\",\"before: e.g\",\"before: upstream\",\"before: make\",\"just before: no\",\"after: snapshot\",\"far after: would\",\"near after: requires\",\"near before: -m\",\"grammar edit: work place\",\"extension: .nix\",\"after: \u7c7b\",\"after: \u52a0\",\"first word: doc\",\"near before: trong\",\"just before: <none> <none> <none>\",\"first word: \u65b0\u589e\",\"grammar far after: and\",\"grammar after: file\",\"second after: ,\",\"files of the clause in the change 4+\",\"files of the sentence in the change 4+\",\"grammar after: use\",\"grammar far before: new\",\"second after: .\",\"grammar action: adjust\",\"grammar before: symbol\",\"is missing: ci path\",\"grammar edit in clause: change past\",\"grammar near before: remove-verb\",\"just before: to\",\"grammar verb before: add\",\"after: to\",\"a neighbour's changed lines name it: config\",\"start and before: add \u2026 to\",\"grammar verb and link: add \u2026 to\",\"grammar near before: of\",\"changes: asset\",\"near after: js\",\"grammar near before: definition\",\"after: la\",\"just before: <none> <symbol> (\",\"near after: in\",\"after: agent\",\"grammar before: move-verb\",\"grammar 1 after: pointer\",\"grammar 2 before: documents\",\"is missing, its name is in changed: config\",\"grammar 1 before: condition\",\"before: resolve\",\"lead-in ends: improvements :\",\"grammar after: perfect\",\"heading: changes\",\"before: any\",\"grammar 1 after: condition\",\"lead-in starts: these\",\"grammar 2 before: by\",\"after: truth\",\"grammar 2 after: was\",\"lead-in: fixed\",\"grammar lead-in: adjust-verb\",\"grammar heading: container\",\"after: \u3092\",\"grammar near after: but\",\"just after: was\",\"near after: two\",\"grammar 1 before: in-after\",\"just before: \u3092\",\"after: \u306f\",\"just after: on\",\"after: working\",\"lead-in starts: <path>\",\"grammar after: fail\",\"lead-in: \u3067\",\"last word: \u306a\u3044\",\"before: production\",\"starts with: bin/\",\"after: \u540c\u3058\",\"before: site\",\"grammar elsewhere: extract null\",\"after: handler\",\"after: \u6e08\u307f\",\"before: unrelated\",\"before: blank\",\"a neighbour's changed lines name it: manifest\",\"before: \u2705\",\"after: header\",\"after: rather than\",\"grammar lead-in starts: move base\",\"lead-in: an\",\"grammar near before: writes\",\"grammar before: writes\",\"clause starts: write\",\"after: sentinel\",\"grammar after: typecheck\",\"near after: trigger\",\"heading: summary\",\"before: we\",\"name: __init__.py\",\"near before: schema\",\"grammar verb before: gate\",\"lead-in starts: what\",\"before: callers\",\"before: init\",\"far after: against\",\"start and before: no \u2026 no\",\"extension: .mdc\",\"grammar verb before: made\",\"before: editing\",\"extension: .jsx\",\"is missing: manifest path\",\"before: parser\",\"second before: case\",\"before: \u0111\u00fang\",\"before: \u6709\",\"grammar after: in-after\",\"just after: <none> <none> <none>\",\"grammar near before: change-verb\",\"grammar clause starts: change base\",\"grammar 2 after: work-verb\",\"far after: ,\",\"grammar near after: file\",\"near after: ,\",\"grammar near after: and\",\"just before: (\",\"grammar near before: new\",\"just after: )\",\"symbols of the list in the change 4+\",\"second after: :\",\"fellow list members 4+\",\"grammar 1 after: add-verb\",\"grammar near after: of-after\",\"far after: +\",\"far after: \u6539\",\"second before: ,\",\"a neighbour's changed lines name it: source\",\"words before 20+\",\"before: \u53ea\",\"grammar 2 after: of-after\",\"second before: <symbol>\",\"symbols of the clause in the change, percent 67+\",\"grammar before: whole\",\"just after: <aside>\",\"parentheses after: <number>\",\"just before: :\",\"grammar far after: determiner\",\"grammar lead-in: covers\",\"grammar 1 before: remove-verb\",\"grammar lead-in: version\",\"lead-in: frontend\",\"grammar clause starts: add base\",\"just after: to\",\"grammar before: edit\",\"after: on\",\"before: use\",\"grammar 1 before: determiner\",\"grammar 1 before: with\",\"first word: version\",\"exists: test name\",\"near before: with\",\"between: <none> _ <aside>\",\"grammar before: lint\",\"grammar edit: remove null\",\"after: lines\",\"grammar verb before: keep base\",\"grammar elsewhere: move place\",\"before: move\",\"second after: <path>\",\"just before: into\",\"just after: \u2192\",\"before: across\",\"grammar after: condition\",\"symbols of the below not in the change 4+\",\"near after: instead of\",\"just before: use\",\"grammar 2 after: perfect\",\"far after: updated\",\"symbols of the above not in the change 1+\",\"second after: are\",\"grammar 2 after: extract-verb\",\"heading: testing\",\"far after: release\",\"after: spec\",\"before: on\",\"just before: in the\",\"far after: a\",\"far after: <code>\",\"after: top-level\",\"grammar after: object-after\",\"near after: \u3068\",\"near before: entry\",\"grammar far after: now\",\"near after: \u306e\u307f\",\"just after: \u306e\",\"lead-in: \u306e\",\"grammar verb after: add gerund\",\"name: main.rs\",\"before: also\",\"grammar near after: unchanged\",\"after: \u5207\u308a\u51fa\u3057\",\"lead-in starts: tests\",\"after: \u3088\u3046\u306b\",\"extension: .lock\",\"lead-in: stale\",\"after: stale\",\"before: cache\",\"lead-in: release\",\"lead-in: fix\",\"before: shared\",\"after: guards\",\"grammar near before: self\",\"grammar clause starts: observe past\",\"after: this\",\"grammar clause starts: observe present\",\"before: which\",\"after: had\",\"starts with: runtime/\",\"grammar before: informal\",\"before: around\",\"far after: change\",\"last word: error\",\"start and before: added \u2026 to\",\"between: to _ .\",\"before: dead\",\"name: **\",\"grammar heading: and\",\"name: index.js\",\"before: broken\",\"before: still\",\"grammar verb and link: change \u2026 under\",\"start and before: in \u2026 in\",\"grammar 1 after: writes\",\"clause starts: python\",\"lead-in starts: apply\",\"clause starts: no\",\"lead-in: apply\",\"before: modify\",\"grammar first word: keep past\",\"before: then\",\"before: admin\",\"grammar parentheses after: case\",\"far before: row\",\"before: dropped\",\"grammar after: symbol\",\"grammar verb after: add past\",\"just after: <none> <none>\",\"grammar 1 before: change-verb\",\"grammar far after: observe-verb\",\"grammar verb after: keep base\",\"grammar near after: version\",\"grammar near after: all\",\"after: \u6dfb\u52a0\",\"symbols of the sentence not in the change 2+\",\"symbols of the above in the change 1+\",\"just before: ;\",\"after: <symbol>\",\"near after: \u7b49\",\"grammar after: in\",\"symbols of the list not in the change 2+\",\"grammar near before: be\",\"near before: <symbol>\",\"just after: ,\",\"grammar before: covers\",\"after: a\",\"grammar edit: remove object\",\"just after: : <symbol>\",\"grammar edit in clause: add base\",\"near before: to\",\"symbols of the list heads not in the change 2+\",\"grammar verb after: observe present\",\"grammar verb after: observe base\",\"just before: <none> <none> update\",\"grammar near before: symbol\",\"before: env\",\"grammar after: for\",\"role: lock\",\"before: el\",\"exists: lock name\",\"before: in\",\"changes: generated\",\"just before: <symbol> from\",\"before: and\",\"second before: to\",\"before: were\",\"grammar parentheses after: and\",\"grammar lead-in: in\",\"just after: for\",\"extension: .yaml\",\"grammar 2 before: test\",\"grammar near before: imitates\",\"before: reference\",\"lead-in: +\",\"grammar clause starts: extract base\",\"grammar action: move\",\"just before: across\",\"grammar verb before: delete\",\"grammar verb and link: work \u2026 in\",\"grammar far before: problem\",\"grammar before: transient\",\"grammar near after: condition\",\"grammar before: condition\",\"exists, its stem is in changed: lock\",\"exists, its name is in changed: lock\",\"just after: instead of\",\"lead-in: improvements\",\"start and before: update \u2026 in\",\"lead-in ends: files :\",\"grammar edit: adjust place\",\"grammar 2 before: new\",\"first word: new\",\"grammar lead-in: remove-verb\",\"grammar heading: to\",\"grammar heading: onward\",\"before: are\",\"before: validation\",\"a pattern\",\"between: delete _ <none>\",\"lead-in starts: fixed\",\"grammar verb after: adjust present\",\"files of the below in the change 4+\",\"grammar parentheses after: definition\",\"near after: coverage\",\"lead-in: duplicate\",\"before: imports\",\"grammar: denied above\",\"before: file\",\"grammar clause starts: work past\",\"grammar verb before: adds\",\"grammar near after: subject-after\",\"near before: \u306b\",\"after: \u3063\u305f\",\"near after: \u5168\",\"grammar verb before: introduced\",\"clause starts: adds\",\"before: e2e\",\"far after: now\",\"after: its\",\"grammar 2 after: object-after\",\"between: <none> _ \u306b\",\"grammar after: undo-verb\",\"grammar before: also\",\"before: same\",\"near after: \u306f\",\"after: \u30fc\u30c8\",\"second after: \u306e\",\"before: #\",\"near after: \u691c\u8a3c\",\"before: =\",\"near after: release\",\"grammar parentheses after: pass\",\"before: canonical\",\"far before: <quote>\",\"grammar before: unrelated\",\"name: spec.md\",\"near after: plugin\",\"grammar 1 after: test\",\"grammar lead-in: unchanged\",\"after: \u6ce8\u5165\",\"before: under\",\"lead-in: set\",\"just before: pytest\",\"lead-in: gate\",\"just after: uses\",\"heading: the\",\"just before: test in\",\"lead-in: which\",\"parentheses after: the\",\"before: previous\",\"before: three\",\"before: examples\",\"after: case\",\"near after: other\",\"after: full\",\"before: off\",\"clause starts: regenerate\",\"near before: dead\",\"last word: run\",\"before: todo\",\"start and before: <number> \u2026 in\",\"after: changes\",\"lead-in: feature\",\"before: explicit\",\"first word: a\",\"clause starts: a\",\"first word: fixes\",\"just before: <none> <none> in\",\"grammar verb before: covering\",\"far after: those\",\"far before: refs\",\"before: published\",\"grammar verb before: published\",\"lead-in: usage\",\"before: out of\",\"after: \u4e00\",\"before: \u811a\u672c\",\"first word: tested\",\"name: route.ts\",\"name: server.py\",\"after: v\u00e0\",\"heading: evidence\",\"near after: \u4e2d\",\"lead-in: \u539f\u56e0\",\"extension: .css\",\"last word: <number>\",\"grammar: plain\",\"before: \u4f7f\u7528\",\"grammar verb before: \u4f7f\u7528\",\"after: +\",\"grammar 2 before: file\",\"grammar before: new\",\"just after: ) <none> <none>\",\"near after: )\",\"after: <number>\",\"grammar near after: add-verb\",\"near before: ,\",\"grammar distance to verb 7+\",\"after: \u540c\u6b65\",\"near after: <symbol>\",\"grammar lead-in: to\",\"symbols of the clause in the change, percent 100+\",\"after: \u7b49\",\"grammar near before: adjust-verb\",\"grammar before: adjust-verb\",\"near after: \u8865\",\"grammar near before: of-after\",\"grammar lead-in: like\",\"grammar near before: adverb\",\"grammar before: adverb\",\"grammar 2 before: not\",\"just after: \u7684\",\"after: con\",\"grammar after: indefinite\",\"grammar before: onward\",\"extension: .svg\",\"grammar near before: edit\",\"just before: <none> update\",\"between: \u2192 _ <none>\",\"grammar 2 after: remove-verb\",\"changes only: config\",\"grammar near before: was\",\"grammar verb after: observe gerund\",\"exists, its stem is in changed: generated\",\"first word: removes\",\"grammar in sentence: elsewhere\",\"grammar verb before: work present\",\"grammar lead-in: mends\",\"near after: for\",\"just after: <aside> :\",\"grammar verb before: test\",\"far after: that\",\"symbols of the below in the change 1+\",\"symbols of the below in the change, percent 67+\",\"a neighbour's changed lines name it: test\",\"grammar verb before: remove\",\"just after: -\",\"lead-in: the\",\"lead-in: workflow\",\"grammar elsewhere: adjust null\",\"grammar far before: offer-verb\",\"grammar 2 after: imitates\",\"near before: fix\",\"clause starts: fix\",\"grammar verb and link: change \u2026 in\",\"before: new\",\"grammar clause starts: remove base\",\"before: pattern\",\"grammar far before: for\",\"grammar far before: none\",\"just before: the\",\"after: wrapper\",\"grammar elsewhere: remove object\",\"starts with: internal/\",\"grammar 2 before: problem\",\"between: in _ <none>\",\"lead-in: this\",\"just before: root\",\"second before: in\",\"grammar before: repository\",\"lead-in starts: key\",\"grammar before: perfect\",\"lead-in: directory\",\"near after: references\",\"just before: +\",\"before: key\",\"grammar heading: tested\",\"between: <none> _ <none>\",\"grammar elsewhere: testing entry\",\"before: updated\",\"grammar lead-in: self\",\"grammar 1 before: for\",\"grammar near after: modal\",\"near before: per\",\"starts with: plugins/\",\"after: implementation\",\"last word: needed\",\"after: now\",\"before: review\",\"heading: <number>\",\"just before: \u5230\",\"grammar after: pronoun\",\"is missing, its name is in changed: manifest\",\"last word: <none>\",\"lead-in: following\",\"grammar lead-in: history\",\"far after: \u3092\",\"grammar near after: to-after\",\"grammar after: skipped\",\"after: \u306e\",\"grammar far after: clean\",\"lead-in: /\",\"just after: /\",\"between: <none> _ \u306e\",\"between: <none> _ \u304c\",\"after: \u540c\u671f\",\"after: error\",\"after: \u3078\",\"grammar near before: derived\",\"grammar after: ci\",\"lead-in: main\",\"grammar near before: existing\",\"near after: row\",\"after: row\",\"lead-in: \u2014\",\"lead-in: \u7d50\u679c\",\"near before: shared\",\"is missing, its name is in changed: lock\",\"before: i\",\"grammar far after: elsewhere\",\"near before: stale\",\"first word: no\",\"first word: both\",\"just after: had\",\"just before: <path> <path>\",\"after: once\",\"after: plus\",\"after: other\",\"lead-in: version\",\"grammar parentheses after: not\",\"before: exists\",\"grammar verb before: exists\",\"near after: existing\",\"grammar near before: transient\",\"grammar far before: condition\",\"after: found\",\"after: \u4ece\",\"last word: source\",\"before: convention\",\"near before: broken\",\"near before: dedicated\",\"before: dedicated\",\"just after: -> <path>\",\"after: gains\",\"grammar 1 before: none\",\"near before: two\",\"near before: its\",\"before: dev\",\"after: style\",\"far after: current\",\"near before: dev\",\"after: fixed\",\"between: : _ <number>\",\"far before: gate\",\"starts with: pkg/\",\"second before: an\",\"between: <none> _ ->\",\"grammar action: work\",\"second after: list\",\"grammar near before: clean\",\"before: raised\",\"first word: that\",\"near before: \u540c\u6b65\",\"starts with: packages/\",\"far before: tested\",\"just after: <path> <path> <none>\",\"just before: <path> <path> <path>\",\"grammar verb before: tested\",\"before: \u00b7\",\"far before: doc\",\"grammar after: change-verb\",\"start and before: <path> \u2026 <none>\",\"grammar far after: symbol\",\"just after: <none>\",\"is missing: source path\",\"just before: <none> \u66f4\u65b0\",\"grammar before: file\",\"grammar near after: change-verb\",\"after: \u66f4\u65b0\",\"grammar 2 before: gear\",\"grammar before: gear\",\"far before: \u7684\",\"grammar far before: move-verb\",\"grammar lead-in: definition\",\"grammar lead-in: only\",\"symbols of the clause in the change, percent 34+\",\"grammar before: classifier\",\"just after: <aside> . <none>\",\"parentheses after: ,\",\"grammar far after: none\",\"grammar far after: self\",\"grammar near before: not\",\"grammar far after: in\",\"grammar far after: in-after\",\"after: \u53ea\",\"grammar near before: classifier\",\"lead-in starts: \u4fee\u590d\",\"symbols of the list heads not in the change 1+\",\"grammar near after: subordinator\",\"far after: de\",\"first word: frontend\",\"grammar first word: add base\",\"clause starts: add\",\"just after: : add\",\"far after: add\",\"grammar 2 after: to\",\"between: update _ :\",\"grammar before: container\",\"grammar verb and link: work \u2026 from\",\"near after: the\",\"just after: para\",\"commit type: fix\",\"grammar after: history\",\"grammar after: edit\",\"far after: with\",\"changes only: test\",\"grammar before: ensure\",\"before: remove\",\"near before: test\",\"grammar verb and link: observe \u2026 in\",\"grammar near before: lint\",\"near after: which\",\"is missing: docs path\",\"between: add _ with\",\"grammar 1 after: and\",\"after: workflow\",\"last word: lines\",\"grammar before: keep-verb\",\"just after: with <symbol>\",\"name: skill.md\",\"second after: new\",\"grammar near before: move-verb\",\"between: add _ for\",\"grammar near before: mends\",\"lead-in: <issue>\",\"grammar verb before: observe gerund\",\"near after: module\",\"lead-in: to\",\"parentheses after: <issue>\",\"grammar lead-in starts: remove base\",\"last word: helper\",\"grammar far after: also\",\"grammar 1 after: observe-verb\",\"grammar 1 before: and\",\"before: support\",\"before: slow\",\"grammar elsewhere: changes prose\",\"before: fixed\",\"between: for _ <none>\",\"name: index.ts\",\"grammar 2 after: coverage\",\"grammar heading: plain\",\"after: url\",\"just before: \u4e0e\",\"lead-in: cli\",\"first word: split\",\"grammar verb and link: replace \u2026 <none>\",\"grammar before: history\",\"grammar lead-in: indefinite\",\"after: it\",\"grammar near after: pronoun\",\"near before: exclude\",\"grammar 2 before: for\",\"grammar near before: subject-after\",\"after: \u306b\",\"grammar after: to-after\",\"after: \u3082\",\"after: \u3068\",\"grammar 2 after: but\",\"before: removes\",\"grammar verb before: removes\",\"just after: so\",\"after: cli\",\"after: \u304b\u3089\",\"grammar after: from-after\",\"just after: \u3092\",\"second before: pass\",\"near after: \u3082\",\"lead-in ends: <aside> .\",\"extension: .cjs\",\"grammar after: unchanged\",\"grammar after: writes\",\"before: lives\",\"clause starts: also\",\"grammar before: ci\",\"after: bytes\",\"just after: ) \u3092\",\"after: \u3057\u305f\",\"after: skill\",\"after: \u3067\u306f\",\"grammar near after: rename-verb\",\"symbols of the above not in the change 2+\",\"name: auth.json\",\"after: codex\",\"near before: guard\",\"before: shim\",\"lead-in: codex\",\"lead-in: \u30c9\u30ad\u30e5\u30e1\u30f3\u30c8\",\"after: previously\",\"last word: \u5bfe\u5fdc\",\"far after: no\",\"just after: to the\",\"starts with: src/\",\"after: runtime\",\"between: <none> _ is\",\"far after: scope\",\"before: matches\",\"grammar near after: about\",\"before: extension\",\"lead-in starts: three\",\"far before: is\",\"near before: issue\",\"near after: had\",\"first word: test\",\"lead-in ends: <symbol> .\",\"far before: build\",\"grammar far before: build\",\"after: cached\",\"starts with: api/\",\"before: following\",\"lead-in: affected\",\"grammar after: base\",\"name: plugin.json\",\"before: plugin\",\"lead-in ends: \u6587\u4ef6 :\",\"grammar far before: proviso\",\"grammar 2 before: be\",\"near before: out\",\"grammar verb and link: observe \u2026 into\",\"start and before: adds \u2026 to\",\"name: base.py\",\"first word: uv\",\"grammar verb and link: observe \u2026 on\",\"just after: entry\",\"between: <none> _ already\",\"near before: once\",\"lead-in starts: \u6d4b\u8bd5\",\"grammar verb before: editing\",\"ticked box\",\"grammar after: gear\",\"just after: \u4e2d\",\"grammar near after: in-after\",\"grammar far after: gear\",\"far after: \u3001\",\"before: \u65b0\u589e\",\"clause starts: \u65b0\u589e\",\"start and before: \u66f4\u65b0 \u2026 \u66f4\u65b0\",\"grammar 1 before: work-verb\",\"grammar in sentence: like\",\"grammar after: version\",\"grammar 1 after: work-verb\",\"grammar after: add-verb\",\"after: /\",\"grammar near before: gear\",\"symbols of the below not in the change 2+\",\"after: \u2192\",\"second before: ;\",\"far before: <aside>\",\"far after: ;\",\"lead-in: <symbol>\",\"second after: <aside>\",\"start and before: <path> \u2026 ;\",\"just after: \u65b0\u589e\",\"lead-in: <aside>\",\"near before: <aside>\",\"grammar verb before: offer base\",\"grammar 2 before: observe-verb\",\"grammar in sentence: run\",\"grammar before: source\",\"grammar near before: but\",\"grammar near after: not\",\"just before: <none> \u5728\",\"grammar far before: adverb\",\"start and before: <path> \u2026 :\",\"grammar far before: work-verb\",\"after: \u6761\",\"symbols of the clause in the change 2+\",\"grammar first word: remove present\",\"role: manifest\",\"lead-in ends: frontend :\",\"grammar lead-in: adverb\",\"before: add\",\"start and before: add \u2026 add\",\"far after: to\",\"grammar after: repository\",\"name: src\",\"exists, its stem is in changed: manifest\",\"exists, its name is in changed: manifest\",\"before: update\",\"second before: <path>\",\"last word: to\",\"grammar 2 before: work-verb\",\"grammar far before: docs\",\"between: : _ <none>\",\"grammar near after: for\",\"grammar verb before: work past\",\"near before: +\",\"near before: and\",\"just after: . <none>\",\"just after: . <none> <none>\",\"near before: set\",\"grammar before: subordinator\",\"after: files\",\"grammar clause starts: observe gerund\",\"grammar before: definition\",\"clause starts: el\",\"grammar verb after: add present\",\"after: ya\",\"grammar near after: existing\",\"before: a\",\"grammar far after: but\",\"far after: que\",\"grammar before: problem\",\"grammar verb before: import\",\"grammar 2 before: with\",\"grammar lead-in: onward\",\"grammar near before: test\",\"grammar before: test\",\"start and before: add \u2026 in\",\"grammar before: typecheck\",\"last word: section\",\"just before: ,\",\"before: unused\",\"grammar 2 after: in\",\"just after: and\",\"lead-in: <path>\",\"after: output\",\"grammar 1 after: from\",\"clause starts: extract\",\"grammar 2 after: container\",\"grammar clause starts: keep base\",\"between: update _ to\",\"parentheses after: lines\",\"after: targets\",\"between: add _ to\",\"first word: move\",\"grammar first word: move base\",\"grammar edit in clause: move base\",\"grammar 2 before: edit\",\"name: skills\",\"after: path\",\"grammar verb before: fix\",\"grammar 1 after: edit\",\"before: by\",\"lead-in ends: <aside> :\",\"before: fail\",\"grammar heading: change-verb\",\"after: entries\",\"grammar elsewhere: move object\",\"grammar before: replace-verb\",\"second before: key\",\"grammar lead-in: pass\",\"between: from _ <aside>\",\"before: old\",\"after: already\",\"grammar verb before: added\",\"grammar in sentence: still\",\"grammar lead-in: subordinator\",\"just before: of\",\"grammar after: and-so-on\",\"between: ( _ ,\",\"near after: \u9519\u8bef\",\"near before: \u5230\",\"grammar lead-in: fail\",\"just before: used in\",\"before: used\",\"before: is\",\"near after: it\",\"starts with: tests/\",\"after: \u3067\",\"near before: \u3001\",\"before: module\",\"grammar 1 after: to-after\",\"near after: \u306b\",\"grammar lead-in starts: observe past\",\"grammar far before: determiner\",\"far after: an\",\"second after: \u3092\",\"near after: \u306e\",\"last word: \u8ffd\u52a0\",\"grammar near after: pass\",\"before: when\",\"name: release.yml\",\"grammar first word: observe past\",\"far after: only\",\"before: ci\",\"after: fail\",\"grammar first word: work past\",\"grammar lead-in: existing\",\"lead-in: ui\",\"after: #\",\"before: grep\",\"grammar far after: unchanged\",\"before: .\",\"first word: revert\",\"near after: skill\",\"far before: review\",\"before: diff\",\"grammar elsewhere: background prose\",\"just after: : <symbol> ,\",\"name: pnpm-lock.yaml\",\"grammar verb before: change gerund\",\"grammar verb before: offer gerund\",\"just after: from the\",\"far before: tests\",\"before: logic\",\"grammar verb after: change present\",\"after: any\",\"far after: already\",\"far before: both\",\"grammar verb before: changed\",\"just before: \u2014\",\"just before: by\",\"grammar 1 before: by\",\"grammar 1 after: gains\",\"lead-in: what\",\"grammar after: works\",\"after: route\",\"extension: .cpp\",\"after: include\",\"near after: using\",\"before: c\",\"before: changed\",\"near after: created\",\"between: added _ to\",\"before: can\",\"near after: \u4ece\",\"near after: error\",\"before: top\",\"near before: timeout\",\"after: exports\",\"just before: edit\",\"before: component\",\"extension: .rb\",\"before: ruff\",\"name: utils.py\",\"place: row\",\"lead-in: |\",\"just before: <none> refs :\",\"just after: >\",\"lead-in: surfaced\",\"grammar verb before: rewrote\",\"grammar far before: ensure\",\"lead-in: gaps\",\"near before: explicit\",\"grammar 2 before: self\",\"grammar far before: whole\",\"just after: to <symbol>\",\"lead-in starts: review\",\"lead-in: token\",\"far after: \u6587\u4ef6\",\"between: <symbol> _ <path>\",\"last word: now\",\"near after: \u52a0\",\"after: -q\",\"after: site\",\"extension: .mdx\",\"before: slice\",\"clause starts: i\",\"heading: made\",\"grammar 2 after: symbol\",\"name: app.js\",\"grammar before: docs\",\"just before: <none> <none> \u66f4\u65b0\",\"grammar far after: condition-after\",\"grammar after: new\",\"grammar near before: file\",\"start and before: <path> \u2026 (\",\"lead-in ends: \u66f4\u65b0 :\",\"lead-in: \u66f4\u65b0\",\"near after: /\",\"near after: \u4e0e\",\"near after: \u2192\",\"near before: <number>\",\"grammar after: docs\",\"far before: +\",\"grammar 2 after: now\",\"symbols of the above in the change, percent 100+\",\"far after: <path>\",\"grammar lead-in: new\",\"grammar near before: whole\",\"grammar 1 after: in\",\"grammar clause starts: offer base\",\"written as: quote\",\"grammar near after: only\",\"grammar after: only\",\"grammar 2 before: modal\",\"first word: <number>\",\"name: .gitignore\",\"grammar verb before: change past\",\"grammar before: none\",\"grammar action: replace\",\"lead-in: \u3001\",\"grammar before: in-after\",\"just before: <none> <none> \u5728\",\"grammar lead-in: regression\",\"grammar 1 after: of-after\",\"after: \u5168\",\"just after: <symbol>\",\"grammar after: of\",\"grammar first word: change present\",\"grammar edit in clause: change present\",\"just after: <aside> <none>\",\"just after: <aside> <none> <none>\",\"parentheses after: <symbol>\",\"before: en\",\"grammar 1 after: subordinator\",\"grammar far after: of\",\"grammar lead-in: all\",\"grammar lead-in: and\",\"grammar 2 before: in\",\"grammar far before: container\",\"grammar 1 after: with\",\"grammar near after: with\",\"grammar 2 before: add-verb\",\"grammar far after: container\",\"grammar verb after: add base\",\"grammar far after: run\",\"grammar far after: test\",\"grammar far after: for\",\"grammar 1 before: edit\",\"grammar 2 after: onward\",\"grammar near after: repository\",\"start and before: update \u2026 update\",\"after: set\",\"extension: .conf\",\"second before: docs\",\"grammar before: was\",\"before: but\",\"clause starts: but\",\"before: +\",\"grammar 2 before: onward\",\"exists: docs path\",\"grammar verb and link: work \u2026 to\",\"before: with\",\"far after: for\",\"grammar lead-in: dependency\",\"far after: shared\",\"between: in _ for\",\"grammar lead-in: gear\",\"lead-in: system\",\"starts with: web/\",\"files of the clause not in the change 4+\",\"files of the sentence not in the change 4+\",\"before: files\",\"near before: for\",\"first word: fix\",\"near before: remove\",\"far after: -\",\"before: logo\",\"near before: point\",\"grammar verb before: reference\",\"files of the above not in the change 1+\",\"after: from\",\"before: docs\",\"grammar before: extract-verb\",\"grammar near after: imitates\",\"near before: move\",\"grammar edit: move null\",\"grammar verb and link: change \u2026 to\",\"before: scripts\",\"near after: updated\",\"grammar verb and link: add \u2026 in\",\"near after: path\",\"near before: across\",\"grammar 1 before: new\",\"grammar 2 before: and\",\"second before: code\",\"after: via\",\"far before: -\",\"before: timeout\",\"commit type: chore\",\"near after: before\",\"grammar first word: observe base\",\"grammar clause starts: observe base\",\"parentheses after: /\",\"before: git\",\"grammar near before: condition\",\"after: not\",\"clause starts: if\",\"grammar heading: edit\",\"grammar 2 after: whole\",\"grammar near after: indefinite\",\"lead-in ends: fixes :\",\"just after: to use\",\"near before: value\",\"grammar 2 after: docs\",\"first word: use\",\"after: module\",\"grammar lead-in: use\",\"grammar before: pre-existing\",\"grammar lead-in: pointer\",\"grammar lead-in: now\",\"grammar lead-in: not\",\"grammar first word: observe present\",\"grammar verb before: observe present\",\"grammar lead-in: pronoun\",\"far before: new\",\"grammar parentheses after: add-verb\",\"grammar verb and link: observe \u2026 from\",\"grammar after: move-verb\",\"near before: <quote>\",\"grammar 2 after: adverb\",\"grammar 1 before: repository\",\"near before: root\",\"before: migration\",\"grammar near before: by\",\"start and before: replace \u2026 in\",\"start and before: remove \u2026 in\",\"grammar verb and link: remove \u2026 in\",\"before: tests\",\"grammar verb before: tests\",\"grammar heading: of-after\",\"clause starts: added\",\"lead-in: \u6d4b\u8bd5\",\"just before: added\",\"just after: files\",\"after: release\",\"lead-in starts: files\",\"grammar 1 after: adverb\",\"grammar verb after: offer present\",\"grammar lead-in: be\",\"lead-in: lint\",\"grammar lead-in: lint\",\"grammar first word: remove past\",\"near before: of\",\"after: etc\",\"near after: now\",\"first word: \u5220\u9664\",\"before: \u5df2\",\"grammar lead-in: plain\",\"just before: <symbol>\",\"lead-in: \u4fee\u6539\",\"grammar far after: undo-verb\",\"near before: \u4e0e\",\"far after: tool\",\"grammar after: ensure\",\"just before: matching\",\"grammar near before: replace-verb\",\"lead-in: closes\",\"after: helper\",\"extension: .txt\",\"grammar edit in clause: adjust past\",\"grammar verb before: used\",\"before: adds\",\"name: *\",\"after: name\",\"after: \u3059\u308b\",\"grammar far after: object-after\",\"grammar near before: to-after\",\"before: top-level\",\"before: introduced\",\"after: was\",\"near before: adds\",\"after: against\",\"after: pr\",\"grammar 1 before: indefinite\",\"far after: this\",\"between: in _ :\",\"before: project\",\"before: label\",\"grammar 2 after: subject-after\",\"last word: \u3063\u305f\",\"before: agent\",\"near after: that\",\"lead-in starts: adds\",\"second before: :\",\"grammar 1 after: pass\",\"second before: lives\",\"after: stays\",\"after: <code>\",\"lead-in ends: <issue> :\",\"grammar near before: dependency\",\"grammar verb before: add gerund\",\"grammar verb before: drop\",\"grammar lead-in: subject-after\",\"grammar verb after: extract gerund\",\"lead-in: action\",\"after: \u691c\u8a3c\",\"first word: ci\",\"after: \u624b\u9806\",\"lead-in: local\",\"last word: fail\",\"far before: (\",\"lead-in: \u8a2d\u8a08\",\"near after: stale\",\"after: ci\",\"after: copy\",\"after: \u524a\u9664\",\"lead-in starts: <number>\",\"before: guard\",\"grammar far after: informal\",\"lead-in: flow\",\"after: keep\",\"before: as\",\"grammar near after: writes\",\"lead-in: no\",\"just after: \u3078 \u306e\",\"grammar lead-in: coverage\",\"after: plugin\",\"first word: when\",\"just before: <path> <aside> ,\",\"first word: files\",\"just before: <symbol> :\",\"after: ?\",\"grammar verb and link: add \u2026 for\",\"second after: now\",\"last word: client\",\"grammar near after: skipped\",\"near after: uses\",\"before: two\",\"before: had\",\"grammar heading: determiner\",\"after: referenced\",\"just after: entries\",\"just before: the root\",\"lead-in ends: <path> \u2014\",\"near after: will\",\"between: in _ )\",\"just before: node <symbol>\",\"after: pattern\",\"grammar 1 after: includes\",\"grammar after: includes\",\"grammar 1 before: writes\",\"near before: writes\",\"before: writes\",\"after: actual\",\"near before: without\",\"far after: header\",\"near before: after\",\"lead-in: updated\",\"near after: imports\",\"grammar first word: work present\",\"before: edit\",\"after: trigger\",\"grammar verb before: edit\",\"name: core\",\"first word: in\",\"near after: since\",\"far after: one\",\"lead-in starts: address\",\"just before: to the\",\"between: the _ .\",\"near before: revert\",\"grammar before: still\",\"grammar near before: ran\",\"grammar before: ran\",\"grammar verb and link: keep \u2026 in\",\"name: uv.lock\",\"after: ignore\",\"second before: refs\",\"just after: \u2014 <symbol>\",\"heading: fix\",\"far after: target\",\"lead-in: extension\",\"near before: callers\",\"after: their\",\"just after: link\",\"last word: of\",\"far after: two\",\"far after: even\",\"second before: -m\",\"before: -m\",\"near before: your\",\"second before: issue\",\"start and before: that \u2026 in\",\"just before: out of\",\"after: exact\",\"lead-in: \u4e24\",\"name: app\",\"grammar far before: tested\",\"starts with: apps/\",\"last word: header\",\"grammar heading: subordinator\",\"first word: i\",\"name: server.ts\",\"just after: con\",\"grammar verb and link: change \u2026 of\",\"name: store.ts\",\"grammar heading: pronoun\",\"just before: the missing\"],\"weights\":[],\"trees\":[[140,[157,[22,[907,[3,[51,[499,74,96],[38,89,76]],74],96],[372,79,62]],97],[3,[38,[74,[146,[319,[174,[82,[1658,80,90],[104,73,84]],87],59],[348,91,73]],92],[84,68,91]],[84,[0,[63,58,70],58],81]]],[171,[73,[198,[13,[38,[338,[113,[277,[686,2,-12],-7],[79,-15,0]],[206,-14,0]],-18],2],[480,9,[338,2,-5]]],[159,6,-10]],[340,[61,[907,[10,[338,[113,5,-24],-15],[38,[110,[129,1,11],11],-9]],11],-14],12]],[89,[278,[74,[29,[65,[21,[372,[107,[1918,[39,2,-3],-21],[53,-14,10]],-19],[480,0,-10]],[198,[63,[849,-17,3],[21,-5,-12]],-2]],-19],[29,0,11]],9],[21,[32,[372,[173,[188,9,-2],12],-6],-2],[43,-1,-12]]],[101,[41,[3,[74,[2,[319,[159,[22,[32,[21,[374,[279,3,-10],11],-6],[220,[46,-2,-7],-15]],-9],-17],-20],14],6],[2,[102,[0,-12,-19],2],14]],[1593,11,-19]],[21,[32,[370,7,12],-2],[46,3,[74,-9,4]]]],[101,[41,[74,[2,[319,[10,[258,[391,-16,11],[88,-14,4]],[29,[64,[108,2,-8],[146,[81,-4,[60,-10,-3]],0]],-15]],-19],14],[29,0,10]],[335,11,[221,7,-17]]],[171,[46,6,[74,[29,-3,-15],5]],[340,4,11]]],[101,[3,[338,[278,[9,[2,-5,13],[198,[95,[29,[214,2,-11],-11],6],7]],9],[9,[2,[91,-11,-1],13],[370,[95,[29,-4,-15],2],2]]],[2,[10,-18,[9,-13,-6]],13]],[64,[38,10,-1],[9,-9,[338,6,-2]]]],[101,[3,[56,[13,[159,[192,[499,[2,[73,[39,[162,[140,3,[146,-3,4]],-6],-6],4],13],10],6],-13],7],[52,-3,-10]],[2,[102,[60,[48,-12,0],-2],2],12]],[140,[32,10,-1],[46,5,[102,[29,-2,-14],4]]]],[3,[156,[159,[278,[499,[13,[228,[61,[214,[21,[47,[2,[69,[59,[315,-4,3],3],2],12],5],[84,[246,0,-7],3]],-9],-8],[1485,-9,1]],6],10],9],-12],[21,[159,9,-10],-1]],[63,-14,[2,[84,-8,0],12]]],[140,[7,[41,[51,[50,-14,9],[19,[192,0,9],[42,0,-11]]],9],[32,[156,6,10],0]],[41,[74,[37,[2,[103,[142,[374,[231,-6,3],8],[42,-10,-5]],[151,2,-5]],12],[103,-1,4]],[225,2,8]],[335,11,-9]]],[41,[121,[319,[47,[2,[74,[65,[22,[129,[107,[779,[1134,[231,-2,7],7],6],-12],6],-6],[127,[258,-12,-3],[129,[0,-4,-12],5]]],4],12],[21,[32,5,0],[74,-4,4]]],-14],[1184,[157,4,10],-15]],[1593,10,-14]],[140,[138,[338,[291,4,-12],[291,[46,-10,[441,[184,[552,0,-20],-16],11]],-16]],[32,10,-3]],[3,[338,[319,[146,[37,[442,[46,[243,3,-15],-2],-11],5],6],-12],[225,[146,[193,-3,-8],2],5]],[15,[37,-9,-4],-1]]],[174,[41,[60,[121,[95,[69,[777,[51,[258,-11,-4],[53,[193,-5,-9],[0,-3,8]]],-1],[107,[789,[144,-1,-9],9],-11]],1],[1184,4,-15]],[23,[1152,1,-15],8]],[812,9,[273,8,-15]]],[171,[249,0,7],[223,2,9]]],[174,[56,[13,[38,[2,[209,[162,[108,[21,[170,[338,[985,4,-11],[121,[1111,-2,7],6]],-18],[123,-1,-7]],[50,0,-8]],-4],8],12],[29,-3,[102,-14,1]]],6],[54,[14,[77,2,-5],-14],-13]],[21,[38,8,-4],-1]],[140,[223,[372,[57,[349,5,-8],[114,[110,-2,[1853,5,-13]],-12]],-11],9],[319,[43,[13,[103,[225,[231,[574,[789,[129,[57,-3,-6],[31,-4,7]],6],7],4],6],[777,[541,2,-12],9]],6],[102,[313,-5,-11],2]],-12]],[140,[157,[22,[342,[110,[212,1,-12],[386,8,-16]],8],-5],8],[56,[37,[197,[585,[48,[348,[66,[777,[206,[42,-2,2],[160,7,-10]],4],-11],-7],6],-10],[129,[0,-4,-10],5]],[160,3,-6]],[0,[82,-1,-7],-11]]],[41,[676,[102,[38,[107,[65,[57,2,[146,[281,-3,9],4]],[131,[88,[92,0,-10],-2],[88,2,-3]]],[125,-2,-10]],[1,-9,-3]],[227,6,-1]],[138,[22,[131,[92,2,[93,-12,7]],4],[75,-6,6]],9]],[1370,9,-14]],[9,[82,[107,[29,[68,3,-1],[95,-11,4]],-11],[12,[107,[64,-2,-7],-12],-14]],[156,[13,[228,[585,[22,[142,3,[349,[348,[198,0,4],-7],-7]],[108,-1,-7]],-10],-4],6],[109,-2,[30,[29,8,-7],[29,-2,7]]]]],[41,[110,[6,[33,[78,[59,[12,[3,[90,-5,-1],-8],-14],[34,[54,[46,4,-1],-11],-8]],[12,1,-11]],[90,2,-7]],[3,[228,[139,[54,2,-4],[51,-4,6]],-2],-3]],[61,[184,9,-12],-6]],[812,9,[342,-12,8]]],[3,[9,[81,[28,[14,1,-8],-7],[140,-1,-7]],[43,[165,[89,[387,[950,[13,[499,[507,[71,2,[33,-5,7]],-5],9],6],-8],-10],[140,7,[146,[14,4,-3],9]]],-10],[13,-3,5]]],[155,-7,[56,[8,-4,1],-7]]],[41,[9,[2,[82,[932,[204,[69,-4,0],-7],7],[173,-7,-1]],12],[106,[155,[3,[76,-3,3],-8],[209,[373,[6,[173,-2,2],[372,2,-6]],-10],7]],[173,[76,[57,3,[249,[281,-3,8],4]],9],7]]],[1370,8,-12]],[174,[43,[165,[278,[9,[34,[263,[94,0,[12,-1,-13]],-10],-8],[162,[6,[66,[117,1,-7],-10],3],[46,[315,-1,7],-4]]],[1902,7,-13]],-9],[102,[163,[159,-4,-8],9],2]],[284,[109,-2,[159,[184,6,-12],-8]],-6]],[110,[2,[9,[82,[33,[198,[23,-5,1],2],2],-6],[209,[373,[238,[214,[46,[198,[372,[228,[1175,3,-12],-3],-9],[67,7,-8]],[415,-2,[789,[93,[324,1,-3],5],8]]],-5],-8],-9],7]],12],[61,[63,-4,9],-5]],[174,[2,[9,[107,[28,[287,-1,-7],[12,-3,-12]],-10],[37,[1423,[133,[165,[508,[43,[29,[194,[235,[1655,1,-10],-6],-6],[73,-4,8]],[29,-1,-8]],-13],-9],-6],9],[6,0,4]]],11],[173,[284,[32,4,-2],-5],7]],[3,[43,[174,[14,[29,[521,[244,[22,[480,6,[10,[500,[173,1,-6],-13],[143,2,-4]]],[89,-3,1]],-13],-15],[16,8,-5]],-3],[173,3,7]],[29,[64,3,-2],[102,-10,4]]],[10,-9,[0,[14,[8,-2,2],-5],-6]]],[319,[38,[101,[165,[60,[78,[499,[113,[57,[595,2,-4],[258,[188,-4,[10,-8,2]],[81,6,-2]]],[31,[816,-8,10],-1]],7],2],[98,4,-5]],-8],[77,[138,0,8],[188,[109,-2,4],-5]]],[29,0,[232,-10,-1]]],-8],[110,[56,[46,[258,[696,[954,[1692,0,6],8],8],[985,6,-9]],[15,[226,[499,[415,[124,[69,-6,-2],[205,[355,5,-12],-11]],[214,[1515,-1,6],-6]],8],2],2]],[0,[34,0,-8],-7]],[138,[1106,[1366,4,-10],-14],9]],[41,[10,[88,[1775,[816,-9,10],14],[64,[269,-8,12],5]],[38,[79,[88,[235,[808,2,-9],-6],[315,[447,-4,8],1]],[32,[106,[49,4,[138,[441,-2,10],6]],6],-1]],[29,0,[73,-10,1]]]],[136,8,[221,4,-12]]],[13,[14,[60,[38,[36,[146,[206,[313,[340,[1065,[29,[163,[705,[241,[22,-2,-6],[10,-14,10]],7],7],[30,-5,7]],9],[140,5,-3]],-7],5],[151,5,-1]],3],[29,-1,-9]],[364,4,-12]],[104,[623,-5,10],2]],4],[129,[48,[60,[20,[81,[67,[198,[231,[713,[155,-5,-1],7],4],3],-11],[110,[53,[54,-4,-8],[54,-2,10]],6]],[43,[238,[108,[948,[28,3,-1],-6],-4],-8],-3]],[45,[224,7,2],-4]],4],[127,-1,[143,8,-6]]],[110,[48,[225,[373,[57,[808,[46,[372,[210,2,-8],-7],[172,2,-2]],[0,-2,-20]],[374,[883,[1349,[441,[631,[228,[420,-2,3],[1485,-5,2]],4],8],-13],13],7]],-8],4],[59,5,-3]],[138,[202,4,[207,-10,5]],8]],[2,[9,[91,[0,[309,-1,-5],[27,-5,-12]],[117,8,-1]],[238,[165,[110,[387,[57,[10,[480,7,-2],[287,[235,3,-3],-4]],[225,[103,[441,[1,[212,[39,-1,-5],-8],0],8],3],4]],-9],6],-7],[1,-9,0]]],11],[13,[3,[107,[184,[430,[108,[387,[214,[235,[442,[57,[808,4,-5],[79,[231,[103,-3,3],9],[32,[23,[61,[1049,[336,6,-4],-12],-3],-4],-2]]],-4],-5],-3],-9],[1,-5,1]],-3],-10],-5],[15,[304,4,-5],2]],4],[37,[430,[960,[146,[69,[932,[112,[419,[954,[477,-3,12],7],[77,6,-2]],1],7],[165,[85,[287,1,-5],4],-6]],[46,[985,6,-10],[208,2,-10]]],-9],[84,[427,-3,-7],1]],[67,[165,[214,[287,3,-3],-3],-5],-7]],[41,[163,[56,[51,[1208,[349,-4,-13],10],[111,[364,[165,[14,[420,[15,[67,[210,[39,[235,[117,2,-3],-4],-1],-7],-7],[4,0,4]],5],[48,-3,4]],-6],-13],-6]],[0,[14,0,-8],-6]],8],[484,7,[0,-10,6]]],[116,[3,[184,[348,[108,[228,[387,[17,[160,[1152,[817,[349,[199,[225,[796,[712,[124,[156,2,5],[500,[502,11,-10],-7]],-8],-5],7],-12],-3],-8],-13],-3],-1],-9],[949,-3,5]],-2],-5],-8],[63,[46,3,-10],-2]],8],[13,[163,[3,[159,[193,[212,[165,[289,[184,[1329,[278,[121,[364,[509,[279,[406,2,-9],-3],-9],-11],5],6],-7],-7],-7],-5],[122,-8,[229,1,-11]]],[77,2,-3]],-6],[15,[0,-3,-7],1]],7],[99,[948,4,-7],-15]],[107,[116,[54,[374,[104,[193,[3,[192,[499,[1124,[71,[132,[387,0,-8],2],-5],6],6],[1596,[97,5,-8],-11]],[1,[304,9,-4],[1932,2,-10]]],[77,2,[225,-3,3]]],3],6],6],8],[53,[33,[27,-5,-13],5],9]],[41,[2,[13,[37,[374,[107,[14,[155,[198,-4,1],[238,[28,[19,[51,[88,-7,1],[123,[60,1,5],[206,-5,3]]],[52,-11,1]],[137,-6,-1]],-7]],[292,-5,7]],-7],6],1],[56,4,-4]],11],[136,7,[0,-8,5]]],[129,[6,[54,[211,[98,[71,[817,[732,[427,[146,[155,[278,-3,5],0],3],[206,-6,2]],-8],-9],[33,-8,2]],[105,-2,-11]],-7],[33,[27,-5,-12],5]],[226,[15,[160,0,-5],3],[54,4,-3]]],[33,[54,0,6],9]],[66,[13,[48,[110,[103,[225,[695,[1065,[611,[107,[116,[321,[317,[210,[1329,[499,[371,-2,6],6],-9],-7],2],7],5],[195,-7,8]],8],7],6],3],[164,3,-1]],[223,[187,-3,6],7]],3],[56,[105,5,-11],-3]],-7],[66,[241,[13,[163,[231,[43,[225,[133,[3,[348,[192,[939,[370,-1,[340,[22,[93,[155,-5,1],7],-4],5]],3],4],-6],[189,[961,-6,6],-1]],-4],4],[1,-4,0]],[502,4,-7]],6],3],[131,-5,10]],[6,-9,8]],[41,[209,[116,[121,[48,[104,[132,[808,[371,[198,[580,[31,[93,[1702,[282,[1842,-5,10],8],10],6],-2],2],[343,-1,5]],5],-11],1],2],2],[165,[67,[386,[64,6,-2],-13],-11],-6]],6],5],[1370,[10,9,3],-9]],[241,[107,[163,[159,[859,[1152,[3,[39,[212,[387,[920,[906,[76,[495,1,-4],5],5],-7],-8],-2],[137,-2,1]],[10,[130,[315,-7,6],-10],[56,0,-4]]],-10],-11],-4],6],[53,[33,[27,-4,-12],4],9]],[10,-11,9]],[2,[56,[13,[954,[38,[29,[74,[1124,[552,[238,[214,[61,[173,[231,0,5],[138,[190,0,7],6]],[60,-4,3]],-3],-5],-12],7],-5],[74,-5,6]],[29,0,-6]],6],[99,3,-15]],[45,[0,0,[96,-6,4]],-6]],11],[41,[6,[321,[14,[0,[18,[69,[59,-2,2],[52,[7,6,1],1]],[8,-4,0]],[33,[27,[53,-4,[52,-4,7]],-10],[512,[91,3,10],-13]]],[78,-5,0]],8],[37,[69,-1,1],3]],[335,[111,6,-10],[0,-12,5]]],[2,[209,[184,[14,[244,[34,[107,[15,[159,[165,[121,[499,[405,[278,[231,[103,[10,[779,[1636,[93,-6,9],11],11],[287,0,-5]],1],3],4],-10],6],4],-6],-5],2],[27,-1,-9]],4],-11],[27,-1,-5]],-7],5],11],[66,[241,[118,[67,[319,[210,[325,[126,[785,[1002,[637,[198,[113,1,-3],4],-9],-9],7],[112,[287,[715,[989,[214,[291,[37,-1,2],-9],-4],-6],-10],-6],[123,2,-2]]],6],-4],[158,-7,1]],-5],-13],[10,-9,9]],-6],[2,[41,[209,[116,[374,[1506,[570,[1634,[118,[244,[640,[78,[98,[236,[808,[371,[949,-1,5],6],-10],8],[90,-6,0]],[12,[105,1,-7],-7]],-8],-10],-12],6],3],7],5],5],4],[221,[51,9,3],[567,5,-10]]],11],[129,[41,[76,[181,[121,[103,[155,-3,[325,[193,[244,[8,[16,[57,[235,1,-9],-2],4],1],-10],-2],5]],[164,[920,3,-6],-1]],[114,3,-6]],5],[39,[51,-3,6],-3]],[8,4,-4]],[230,[191,[425,7,-3],0],-11]],[129,[321,[60,[48,[206,[41,[611,[103,[110,[51,[883,-6,6],[263,[695,[11,[16,-1,4],[37,[211,-3,-9],-1]],5],-6]],2],0],7],[51,[232,8,-9],0]],[43,4,-3]],3],[232,0,5]],7],[31,0,[379,6,-12]]],[66,[111,[184,[118,[22,[249,[110,[705,[1070,[10,[1410,[891,[785,[282,[888,-6,10],10],9],10],11],[56,0,-2]],5],6],[250,6,-10]],[561,[133,[235,[585,3,-6],-3],[31,-10,1]],-12]],-1],-11],-6],[176,-9,0]],-5],[6,[447,[14,[107,[54,[177,[950,[817,[1187,[200,[1160,[1233,0,7],-5],7],5],-7],-6],[75,[174,-4,1],2]],4],[17,-2,-9]],[292,-3,7]],7],[1243,[111,[382,[943,[1180,1,-7],-7],7],[176,-10,0]],[10,-2,9]]],[2,[67,[238,[209,[163,[210,[789,[216,[313,[244,[111,[832,[705,[445,[1152,[387,[1049,[3,[117,[211,1,-4],-3],-1],-11],-5],-9],7],6],-4],-5],-9],[206,[1,-7,-1],2]],7],5],-5],5],4],[1,-7,1]],-5],10],[357,[22,[99,[13,[14,[317,[650,[633,[220,[160,[521,[107,[46,[279,[133,[1670,3,-5],-1],-4],[142,2,[1,[507,-1,-6],2]]],[33,-4,6]],-8],-3],-3],-5],-8],4],[48,[55,-7,-1],4]],3],-13],[49,0,-3]],-10],[41,[206,[123,[570,[36,[71,[1,[114,[147,[507,[1522,[827,[733,[888,-1,9],-8],8],10],-5],16],[77,-13,-2]],[50,[1694,[1280,3,-4],-8],-1]],-4],[79,0,3]],4],[1,-6,0]],[38,4,-6]],[8,[1524,5,-5],-3]],[129,[107,[323,[76,[14,[317,[1349,[20,[443,[690,[552,[717,[820,0,-7],11],-10],-6],-5],[39,[640,[515,[94,2,-1],-9],-8],-1]],-8],3],[37,-3,[56,1,-5]]],[39,4,-3]],7],[158,-6,0]],[512,[31,0,5],-14]],[2,[6,[447,[321,[187,[12,[78,[85,-2,2],1],-7],[686,[113,[72,[42,[689,[147,[622,[883,0,9],-7],13],8],3],[129,-1,3]],[597,-3,7]],-7]],7],7],[134,[129,[37,[184,[943,0,-7],-8],2],6],8]],10],[2,[129,[0,[484,[184,[406,[1180,[1213,[235,[231,[287,[732,[788,1,3],-5],-2],[1728,5,-4]],-2],-9],-6],-8],-5],-9],[136,[321,[379,[234,[225,[786,[44,-2,-6],8],4],6],-16],6],4]],[379,[31,0,5],-12]],10],[447,[441,[325,[112,[832,[184,[14,[36,[0,[105,[13,[114,[229,0,-8],[171,[8,-3,6],-12]],3],-5],[33,[27,[221,[3,-1,-6],-11],-9],2]],2],[80,-5,[144,-1,-9]]],-7],-6],[76,[427,1,-2],4]],5],7],6],[129,[0,[1126,[209,[210,[364,[75,[112,[1111,[954,[190,[192,-1,[3,[1596,4,-9],-4]],1],6],4],[11,3,0]],3],-9],-5],4],-8],[33,[53,[85,[136,[30,-7,-2],1],2],6],[595,[108,4,-4],-11]]],[33,1,6]],[67,[116,[75,[433,[508,[240,[206,[426,[950,[960,[599,[1049,[623,[14,[521,[620,[752,[200,[1001,1,-4],6],-8],-10],-8],[304,-7,-1]],7],-11],-4],-5],-5],-3],[21,5,0]],-8],-7],-3],[121,2,8]],5],[21,-6,2]],[15,[41,[1126,[36,[1505,[445,[211,[681,[441,[477,[303,[447,[982,[611,[216,[831,[905,[206,[123,[161,[181,-2,4],0],-5],1],4],7],5],6],-11],5],11],9],6],6],-5],6],7],1],-9],[27,4,-3]],[50,3,0]],[330,[118,[633,[185,[129,[0,[114,[133,[210,[14,[348,[67,[240,[976,[61,2,-1],-4],-7],-3],-2],[213,0,-6]],-4],-3],[140,-9,-1]],[33,[27,[136,-3,4],-9],[125,-5,4]]],[10,-1,[512,4,-12]]],12],-4],-11],-7],[2,[99,[445,[372,[41,[281,[60,[36,[953,[728,[147,[131,[1242,[21,[685,[162,-3,[124,-8,-1]],[1949,9,-8]],0],[91,3,-7]],-1],12],6],9],[14,2,-2]],[98,2,-4]],6],[693,[63,8,1],-3]],-4],6],-11],10],[6,[66,[863,[235,[1236,[832,[12,[424,[105,[521,[729,[14,[159,[561,[982,[39,[229,1,-6],-1],-9],-10],-5],-1],-6],-8],[91,-6,3]],[58,8,-2]],[59,-8,4]],-4],8],-4],-9],-6],[226,[15,0,[85,2,8]],3]],[244,[323,[590,[182,[936,[508,[989,[357,[325,[406,[364,[209,[790,[611,[317,[79,[313,[315,[822,-1,10],1],-4],[61,[36,[250,[110,0,6],-11],4],-3]],3],6],-8],4],-8],-6],5],-8],-4],-6],-5],-10],-5],6],-8],[2,[15,[111,[633,[165,[820,[289,[240,[159,[678,[211,[374,[447,[46,1,[1240,-1,[114,[419,[250,1,-11],5],-8]]],6],5],-4],3],-4],-8],-5],-6],[140,-7,4]],-4],[136,-7,3]],[48,[4,-1,[144,2,-4]],5]],10],[163,[330,[244,[28,[786,[1465,[41,[220,[1724,[60,[712,[405,[76,0,[61,3,-6]],-7],-5],[99,[516,3,-5],-11]],6],-4],[232,[27,[1202,6,-10],-2],-5]],6],6],[50,[69,-1,3],[175,[1238,-5,7],-1]]],-7],-7],5],[118,[163,[185,[104,[321,[623,[943,[19,[110,[42,[391,[225,[777,[954,[888,[1906,[482,[90,-1,-3],1],8],8],4],1],2],10],[11,[72,6,1],0]],3],[203,[42,-2,-9],-1]],-6],7],6],2],11],[16,6,-3]],-10],[703,[67,[15,[817,[950,[592,[46,[26,[19,[872,[504,[287,[338,[0,4,[379,1,-17]],0],-3],6],-9],-2],-3],[417,[1187,[76,[172,[114,[420,0,3],-4],-2],2],[500,5,-7]],5]],-4],-5],-6],1],[21,-6,2]],-5],[168,[78,[832,[371,[183,[124,[729,[79,[123,[14,[690,0,-5],-3],-5],[32,[61,[552,[1919,[386,[976,3,-6],-10],-10],-11],-2],-1]],-6],[355,[758,6,-3],-7]],-14],5],-5],[62,[48,[36,[58,0,-3],3],4],2]],-10],[751,[330,[168,[381,[1126,[443,[1160,[244,[372,[323,[240,[28,[20,[379,[585,[252,[257,1,-4],-2],-5],-7],[40,[73,1,[227,6,-1]],6]],[12,[120,10,0],[104,-5,4]]],-7],6],-3],-6],-3],-3],-7],7],-10],-6],-9],[216,[48,[67,[830,[323,[238,[103,[574,[717,[695,[300,[1459,[682,[353,[576,[44,[167,1,-1],[263,-1,-4]],6],5],5],6],5],5],9],4],[541,2,-7]],-3],6],-8],[32,[44,3,-7],2]],[35,6,1]],[68,-6,8]],[571,[352,[206,[123,[132,[184,[113,[251,[124,[418,[614,[359,[303,[10,[422,[97,-2,-13],-15],0],10],7],-6],2],[221,5,-6]],2],[97,[3,[1316,0,-8],[10,-10,-2]],[258,-8,2]]],-6],2],-3],2],[123,2,-1]],4],[2,[200,[118,[281,[321,[104,[705,[751,[590,[1603,[269,[418,[187,-1,[111,[888,[113,[686,[275,[923,1,-7],-2],-3],[1129,[31,[787,-5,6],0],6]],9],-5]],[30,4,-2]],9],8],-5],-9],4],1],5],5],-9],5],10],[15,[521,[357,[665,[200,[330,[1001,[165,[640,[7,[16,[44,2,[60,[1065,[67,0,-6],8],3]],4],[32,[420,[17,[146,0,4],-4],4],[40,[141,-3,4],5]]],-5],[16,-5,8]],-4],-6],5],-10],-8],-8],[85,0,6]],[99,[116,[53,[185,[76,[52,[187,[89,[32,-4,1],1],[106,[113,[238,2,-5],[1129,-1,9]],-2]],[80,[292,-2,7],[181,0,5]]],[52,-2,[12,4,-6]]],10],[54,[117,[12,[120,-3,2],-9],-5],9]],[938,5,-9]],-10],[6,[35,[356,[183,[1793,1,-9],-12],-8],[678,[125,[354,[804,-3,5],1],-1],2]],[134,[382,[125,[176,[1193,2,-6],8],[181,[20,[233,[60,[421,-1,-4],1],[180,-8,4]],[40,[154,[38,1,-4],5],6]],5]],7],8]],[445,[241,[728,[0,[1,[46,[117,[1126,[28,2,-2],-9],-4],[16,[79,[275,[200,-2,5],-7],[184,[729,[337,[61,1,-3],-3],-8],-8]],3]],[373,[213,1,-2],-4]],[230,[33,[129,-3,1],3],-12]],6],[127,-7,7]],6],[6,[66,[147,[279,[143,[936,[686,[19,[132,[960,[1150,[732,[124,[170,0,-9],[311,[232,6,-5],-7]],-6],[267,-7,4]],-6],2],[150,[50,0,-7],0]],-4],-7],[0,-1,-8]],-3],11],-5],[116,[76,[66,0,8],4],6]],[292,[118,[441,[352,[147,[279,[982,[830,[405,[445,[443,[391,[183,[1049,[650,[354,[232,[325,[22,[1672,0,4],[49,0,[187,-5,0]]],4],[60,0,4]],3],-7],-9],-11],9],-3],5],-7],-6],-9],-3],12],1],6],-9],4],[2,[571,[241,[99,[829,[570,[444,[936,[184,[325,[682,[790,[768,[279,[199,[380,[227,[418,[953,[167,0,-2],7],3],[43,[122,-7,-2],0]],4],-9],-2],11],-7],4],4],-4],-5],-6],2],6],-10],[127,-6,6]],4],9],[665,[216,[786,[703,[571,[751,[231,[1,[507,[633,[678,[631,[117,[640,[39,[391,[320,0,6],9],[16,-2,4]],-7],-4],[208,[11,7,-2],-5]],3],-5],-4],[50,[149,2,-2],-1]],[356,3,-6]],-8],3],-4],4],6],-9],[6,[35,[502,[541,[230,[280,1,5],-3],-6],-6],[53,[322,[91,[260,[233,-2,2],3],1],-8],[117,[233,3,-6],-6]]],[382,[139,[226,[181,[103,[36,[230,-1,3],1],[30,0,6]],5],[20,0,4]],[117,3,-2]],6]],[2,[99,[15,[111,[521,[592,[387,[495,[357,[355,[167,[44,[244,2,-8],[1202,[159,[209,[353,[1208,0,9],6],5],-3],-10]],[242,[325,-2,2],8]],-3],-8],-3],-5],-4],-7],-4],[85,[9,[109,1,-3],1],6]],-9],9],[2,[75,[163,[50,[1134,[8,[46,[220,[32,-1,2],-5],[16,[175,[1242,[717,-3,8],6],0],4]],[17,[679,3,-2],0]],8],[420,[418,[67,[226,[210,[51,5,-1],-6],1],-6],1],2]],[16,5,-3]],[173,1,6]],9],[317,[209,[373,[611,[206,[123,[1049,[915,[112,[1329,[703,[222,[75,[670,[212,[137,[156,[12,-2,[224,-9,0]],1],[1302,0,-5]],[229,[198,-3,2],-9]],10],2],5],-6],-8],1],6],-9],-2],2],6],-5],[373,-1,6]],2],[118,[665,[447,[292,[200,[367,[468,[446,[214,[1304,[1138,[206,[1603,[352,[147,[417,[561,[943,[829,[303,[368,0,-8],9],5],-5],-9],4],11],1],8],[38,3,-5]],-4],-4],[259,-3,1]],6],-6],-11],5],4],5],-8],-8],[381,[116,[244,[521,[330,[1511,[168,[827,[110,[638,[597,[786,[620,[1046,[441,[132,[352,-1,1],[40,1,6]],5],9],-9],4],4],5],[250,[18,5,0],[324,0,-13]]],5],-9],-6],-5],-6],-6],[59,[278,4,-8],7]],6],[2,[321,[406,[182,[282,[380,[508,[353,[48,[79,[103,[23,[346,[391,[1065,-2,4],7],1],[106,[234,2,-8],-3]],[1518,0,8]],[633,[552,[36,[713,0,7],2],-9],-4]],[224,2,-4]],5],-5],4],3],-8],-5],5],9],[2,[515,[317,[129,[0,[484,[105,[41,[211,[10,[46,[126,5,-3],[922,[92,5,-4],9]],[35,2,[175,-1,1]]],-4],4],-4],-8],[33,[85,[4,-7,[484,-3,4]],2],[379,[130,4,-6],-11]]],[512,2,-11]],2],-5],9],[599,[6,[35,[42,[88,[960,-1,-10],[64,-1,[191,0,7]]],[18,[203,6,2],[87,2,-6]]],[53,[277,[0,-1,[33,[916,-3,-9],1]],1],[0,[8,-2,[167,7,-3]],6]]],[1243,[40,[75,0,3],[27,5,-1]],5]],-3],[99,[267,[442,[444,[751,[153,[1812,[86,[665,[348,[28,[165,[282,[808,[438,[488,[982,[495,[387,[235,1,-2],-4],-2],-9],[51,-9,-1]],-3],-5],5],-3],[50,1,[37,-4,0]]],-2],-8],-10],-6],-9],-7],-5],-3],6],-8],[590,[13,[445,[19,[292,[196,[240,[132,[229,[126,[183,[561,[483,[133,[128,[1527,3,-7],0],[127,-9,1]],-4],-9],-13],0],-5],2],-7],-2],6],[8,-4,[85,-1,8]]],5],[105,[56,[144,[99,3,-10],-7],-2],-8]],-4],[236,[182,[281,[200,[468,[267,[1150,[168,[732,[147,[638,[266,[1504,[441,[209,[269,[712,[445,[291,[793,[320,[346,0,1],3],4],-5],5],-4],8],[117,4,-4]],5],5],-7],5],9],-4],-8],-4],6],-6],4],4],-8],4],[2,[216,[118,[406,[863,[400,[13,[243,[850,[19,[1505,[348,[817,[1160,[1503,[159,[225,[183,0,-11],3],-3],-8],-3],-4],-2],6],[1,-3,0]],-6],-9],[25,[125,-3,[500,3,-6]],3]],-7],-5],-5],-8],[68,-6,7]],9],[381,[215,[14,[36,[11,[19,[69,[117,[906,[488,[310,[348,[928,[497,0,-6],-6],-9],[183,[546,3,-9],-12]],-5],4],[504,-8,8]],3],-6],[27,[90,-1,-4],[319,[31,-3,1],-7]]],1],[193,[31,-6,0],-3]],1],6],[152,[988,[15,[175,[7,[187,[62,[489,[10,-10,-3],2],1],[97,1,[816,[691,-6,0],6]]],[101,[1,[441,-4,4],-1],[77,[340,-3,[65,4,-6]],-1]]],[694,0,-8]],[85,[268,[501,[9,-1,1],9],-12],5]],5],8],[2,[163,[516,[182,[201,[216,[1416,[367,[124,[90,[53,[71,0,[85,[33,-5,1],4]],[54,[139,2,-4],8]],[12,[93,[1233,-2,9],3],-8]],[205,[931,4,-6],-8]],-10],[768,-4,10]],[5,-3,8]],10],-8],-4],3],8],[359,[185,[241,[380,[255,[6,[433,[99,[620,[128,[19,0,[70,[142,-7,-1],1]],-1],-9],-8],-2],[139,[0,[136,[221,[40,0,3],5],[122,-9,1]],[136,-2,4]],2]],[74,[427,1,-5],-5]],3],[92,6,-1]],9],6],[2,[75,[185,[381,[281,[444,[623,[200,[1001,[353,[943,[1494,[557,[321,[406,[249,0,[22,[561,[77,[23,6,-6],[251,0,4]],-9],-2]],-5],4],8],-3],[23,-7,3]],4],-3],4],5],-5],4],5],8],[77,5,1]],8],[294,[176,[571,[330,[305,[905,[264,[1111,[1356,-1,7],2],9],5],[116,[686,[1175,[570,[250,[883,[357,[1352,[1796,0,5],5],-6],6],-8],3],-6],[50,-5,2]],[972,6,-7]]],-5],3],[33,[93,[180,2,-4],-4],6]],6],[86,[242,[168,[751,[1304,[170,[1534,[383,[703,[182,[387,[279,[982,[124,[220,[1912,[240,[386,[873,1,-5],-6],-5],-8],[93,-5,8]],[311,[154,[229,6,-6],-5],-7]],-7],-1],-3],-7],-3],-5],-6],-8],-3],-6],-8],7],-10],[359,[185,[652,[141,[103,[147,[569,[638,[557,[244,[13,-1,[25,0,[60,1,8]]],-6],8],4],2],9],[1660,[326,[494,[164,1,[415,[112,[670,-5,8],0],2]],4],6],8]],[130,[230,3,-8],[37,-9,2]]],5],8],5],[153,[677,[78,[421,[216,[829,[19,[715,0,-7],[919,[176,[196,[259,[207,-5,-1],3],2],3],-8]],6],4],[9,[91,-4,3],0]],[12,[179,[335,[94,0,[7,5,[175,-2,3]]],-7],5],[603,[34,-7,4],8]]],6],-8],[2,[295,[67,[695,[516,[606,[254,[144,[788,[1424,[40,[597,0,4],[26,5,[49,[17,5,-1],[83,-6,1]]]],-4],[12,[263,2,-4],-6]],[145,-3,4]],4],8],-4],4],[5,[63,-9,3],[3,[223,-5,-17],3]]],7],8],[2,[510,[118,[104,[44,[791,[383,[141,[58,[60,2,-2],-1],4],-7],8],[60,[48,[316,[128,[888,[88,[391,[1307,[1883,-2,9],7],8],0],7],[37,-3,0]],1],[803,1,7]],[92,[224,3,-1],4]]],1],-7],6],8],[859,[1296,[163,[97,[236,[1208,[593,[112,[374,[640,[573,[891,[564,[206,[1536,0,-6],2],3],8],-6],-6],4],[111,[364,[1627,[497,1,3],8],-7],-4]],-4],8],6],[231,-3,[130,[122,-5,2],-5]]],[1938,4,-9]],-4],-6],[665,[1402,[359,[562,[674,[116,[266,[510,[14,[36,[71,[34,[872,[11,[304,4,0],-1],-7],2],[425,[48,-3,3],-12]],[5,2,0]],[80,-3,[213,0,-4]]],6],-7],[59,[205,3,-6],[973,8,-7]]],6],-10],5],7],-7],[2,[409,[447,[295,[599,[608,[294,[724,[400,[830,[766,[445,[303,[291,[201,[859,[268,[872,[462,[183,[322,0,-4],-8],-5],-5],-9],-6],9],-5],9],4],-8],[34,-7,3]],-7],-5],6],-8],[149,-1,-7]],7],4],9],8],[152,[301,[75,[105,[732,[895,[447,[78,[571,[44,[483,[799,0,-7],5],[486,[674,[408,[204,0,-2],-9],8],[607,-1,-6]]],4],[204,[21,-1,1],[33,3,-2]]],4],-6],[8,-7,0]],[42,-4,1]],[77,5,1]],8],8],[86,[264,[323,[241,[0,[484,[571,[516,[635,0,-9],-4],4],[1683,-8,5]],[136,[176,[91,[63,0,[130,[48,[4,-7,[44,0,-4]],3],-8]],3],[4,-5,[12,3,-3]]],[4,-3,5]]],[10,-7,5]],[16,6,-8]],6],-9],[2,[845,[389,[515,[390,[469,[236,[371,[111,[12,[572,[424,[141,[511,[1003,0,-5],4],2],[58,8,[39,-5,2]]],-4],[60,[308,[90,[193,1,-5],-6],-6],2]],[141,-5,1]],[60,-1,6]],4],-7],-8],-4],6],7],8],[99,[533,[381,[523,[199,[290,[614,[359,[562,[214,[905,[1699,[599,[1042,[656,[147,[713,[601,[220,[1180,0,-4],[41,[1943,-5,3],4]],-7],4],8],7],-7],-2],3],4],-1],-10],5],[89,-5,2]],8],-7],-7],5],-7],-7],[15,[820,[1349,[211,[96,[923,[364,[348,[585,[240,[694,[872,[562,[86,[895,1,-6],-9],-10],-6],-6],-6],-4],[1,-3,2]],-7],-5],[167,-1,-6]],[90,-1,-8]],-5],-5],[87,2,[9,[96,-4,3],[53,[72,4,0],6]]]],[66,[353,[446,[222,[827,[945,[179,[40,[988,[293,[349,[796,[788,[250,[782,[541,[694,[450,[269,0,8],6],-6],-5],-3],-6],1],-3],-2],-9],5],[180,3,[96,-4,4]]],[45,3,[70,1,-8]]],5],4],4],5],4],-3],[2,[152,[15,[16,[179,[633,[593,[165,[950,[1326,[988,[1712,[278,[79,-1,[195,0,2]],[0,4,[31,2,-13]]],-5],6],-5],-4],[171,3,-6]],-6],-4],2],[47,[308,4,0],-3]],[58,-1,[16,2,[47,1,-5]]]],7],7],[367,[254,[432,[533,[267,[1150,[124,[330,[1312,[1137,[168,[262,[789,[123,[1430,[1238,[310,0,1],7],4],[785,-2,[95,[129,-2,6],3]]],3],-10],-7],5],3],-4],[500,[488,[97,5,-3],-4],-5]],-4],5],-7],-6],4],-9],[301,[118,[135,[367,[1068,[573,[334,[477,[215,[938,[210,[988,[417,[182,[30,[418,[598,[128,0,-1],-3],3],[223,[572,2,-7],-3]],-7],3],6],[149,-1,-7]],-6],[67,[938,1,7],-5]],7],-8],-4],2],-9],-9],-7],8],[66,[201,[387,[279,[282,[355,[371,[111,[390,[1581,[466,[334,[210,[1070,[1469,[720,[712,[14,[105,1,-2],-1],-3],-7],-7],3],-2],-8],-7],-5],-7],-3],[59,-4,6]],[935,-4,4]],3],[768,-2,8]],-3],8],[6,-4,7]],[2,[620,[86,[242,[751,[320,[292,[28,[67,[105,[20,[195,[136,[204,[213,-1,3],-2],[812,4,-6]],1],[308,0,[109,0,3]]],[20,[25,4,-4],-6]],-3],[213,[189,-4,0],[44,2,-7]]],3],3],-6],7],-9],-7],7],[153,[389,[6,[514,[377,[144,[113,[16,[690,[689,0,4],[0,[10,-8,3],-11]],[47,[12,4,-1],-3]],-2],[72,0,[606,-6,7]]],6],8],[134,[255,[80,[14,[180,0,[72,9,-2]],-4],[286,1,6]],-2],7]],5],-7],[185,[271,[385,[519,[66,[13,[987,[635,[330,[1465,[100,[374,[717,-1,8],4],[7,[16,0,4],[110,-1,4]]],3],-4],-8],5],[181,[5,[94,[948,1,-8],-3],3],9]],[6,[134,[176,-4,2],-12],7]],6],7],8],8],[264,[185,[409,[468,[99,[118,[254,[303,[301,[1120,[1046,[829,[270,[219,[446,[200,[1001,[353,[574,[866,[13,0,[66,[56,2,-2],-7]],6],2],4],-3],3],5],9],7],4],7],5],7],8],4],-7],-6],-5],9],7],6],[76,[590,[244,[393,[876,[799,[44,[732,[129,[909,1,-7],4],-5],[286,[804,[181,[258,[929,-1,-5],[427,[1082,[183,1,-8],-5],-4]],3],4],3]],-5],6],7],-5],-4],[84,[61,[189,-2,[12,[5,5,1],-5]],-5],6]],[869,[290,[153,[86,[242,[650,[1499,[294,[620,[433,[238,[124,[200,[1497,[99,[970,[821,0,[61,5,-3]],5],-6],7],4],[758,[500,4,-4],-3]],-2],[62,[49,-1,[306,-2,-8]],0]],-6],5],-7],-5],7],-8],-7],8],5],[845,[152,[75,[50,[40,[176,[23,[105,[111,[238,0,[494,-6,1]],-6],[45,-1,-9]],[39,[74,1,-7],4]],3],[196,5,-1]],[12,[161,[39,[23,[43,[14,1,-2],-3],-3],-2],1],[28,0,-6]]],[18,3,0]],7],6],[76,[378,[792,[1213,[652,[116,[44,[49,[729,2,-3],[905,0,5]],[423,[1679,[367,[293,[797,[240,[1607,[566,-3,[929,0,-4]],-8],-5],-2],-7],-9],5],-1]],[408,4,-8]],6],-6],[1356,-2,8]],-2],[106,[165,1,-7],5]],[266,[347,[1083,[325,[316,[570,[429,[231,[1148,[445,[381,[967,[978,[357,[831,[1192,[516,0,-4],7],5],-6],-10],5],6],4],5],[113,2,[829,-5,5]]],[313,3,-3]],[172,3,-1]],[133,[504,2,7],0]],3],-3],6],-6],[641,[318,[677,[437,[352,[866,[215,[863,[263,[14,[36,[715,[46,[94,[115,[0,[311,1,5],[690,0,-10]],-2],-2],[1,[1083,-1,-7],1]],-7],1],[311,[144,-1,-7],-6]],-3],-8],[22,1,-1]],7],1],4],6],-4],-8],[323,[264,[654,[267,[295,[222,[575,[638,[478,[465,[1504,[320,[1296,[168,[1433,[269,[10,[777,[343,-3,4],[91,[3,9,-3],-5]],0],7],[38,3,-2]],-7],-4],3],4],6],4],4],5],[10,12,1]],6],5],8],6],4],[2,[15,[179,[7,[0,[816,[234,[85,1,-1],-8],4],[154,[595,-1,-8],-6]],[190,[241,[40,[89,[62,-4,-1],[420,[57,[284,1,-5],[121,-3,2]],3]],1],6],1]],2],[85,[72,2,[7,[188,-3,2],1]],5]],7],[557,[508,[368,[243,[469,[236,[635,[266,[517,[268,[97,[1124,[1296,[406,[200,[1441,[433,[330,0,-4],-1],-3],4],-4],-4],4],[235,[205,[0,1,[18,-6,2]],[360,-6,2]],-6]],-7],-5],-6],-7],4],-6],-7],-6],-4],7],[271,[135,[682,[2,[824,[453,[1506,[255,[102,[988,[752,[552,[104,0,[67,1,-6]],-6],-6],5],[490,[64,6,[1072,[146,-1,5],6]],[605,[20,[228,[174,-4,-13],4],0],4]]],[43,-3,0]],3],-5],5],7],3],-9],7],[185,[730,[523,[389,[300,[253,[290,[50,[40,[176,[15,[7,[1707,[593,[978,[650,1,-7],-10],-6],-9],-2],1],3],[17,[0,6,-1],-1]],[75,[63,[3,5,-6],-1],[1114,[109,-5,2],-6]]],7],7],3],5],-6],-6],7],[301,[186,[682,[790,[586,[616,[678,[90,[53,[71,[529,[215,[237,0,-4],1],9],[85,-3,4]],[237,[204,0,3],7]],[1056,[6,[552,[19,[42,[9,-5,-1],1],-4],-9],1],8]],2],3],-2],-6],[160,5,-3]],-9],7],[444,[271,[153,[199,[443,[163,[97,[129,[209,[16,[291,[78,0,[45,0,3]],-5],[158,[150,5,1],[43,-3,2]]],[117,4,-4]],[512,[425,3,-6],-10]],[696,[1522,-2,8],[63,-6,3]]],[16,5,-3]],-2],-6],-7],7],-4],[86,[254,[533,[317,[322,[1581,[279,[437,[714,[243,[713,[623,[368,[508,[466,[974,[357,[650,[124,[220,0,[41,-5,4]],[205,3,-7]],-5],-5],-4],-6],-4],-6],4],3],-7],-6],4],[147,-2,8]],-5],-4],1],-7],4],-8],[201,[409,[656,[510,[400,[318,[262,[118,[390,[192,[236,[1238,[915,[687,0,1],4],6],4],[685,[60,[3,[124,[97,0,-7],7],[51,-8,0]],[972,5,-6]],[10,12,1]]],-7],-6],-9],-3],[18,-8,5]],5],6],8],8],[219,[641,[557,[289,[733,[564,[368,[1070,[192,[116,[205,[382,[334,[78,[592,[832,0,-3],-3],[335,[12,[602,[33,1,-1],7],-3],-6]],-8],4],[504,-2,[124,6,-6]]],4],[322,1,-10]],3],-7],2],-3],-2],7],-7],9],[135,[590,[446,[347,[359,[400,[401,[185,[199,[166,[729,[1575,[923,[186,[1496,[497,[1556,[170,[968,[119,[834,0,-5],-9],-6],-7],5],[127,-4,3]],-4],-8],-3],-3],[8,-5,1]],-9],-6],7],-6],-6],4],6],5],-3],-8],[462,[265,[468,[367,[573,[1081,[859,[216,[262,[292,[604,[79,[426,0,-3],[221,[32,[67,[607,[142,[433,1,-3],3],-3],-6],-1],[0,-1,-14]]],6],[171,4,-4]],-9],[5,-2,[233,8,-5]]],-5],-6],-3],-8],-4],-8],-4],[303,[321,[519,[353,[385,[970,[222,[575,[86,[431,[264,[267,[442,[530,[326,[494,[432,0,[61,-8,5]],2],[14,[1202,[122,-1,[55,8,1]],-6],-4]],5],[149,-1,-6]],4],5],6],-8],4],3],4],6],3],6],3],7],[169,[393,[677,[515,[1061,[640,[182,[470,[219,[269,[996,[265,[763,[1105,[466,[1340,[1256,[1534,[383,[406,[670,[206,0,2],7],-4],[1094,-7,4]],-5],3],4],-6],-2],-6],-8],5],7],8],7],-6],-3],5],-3],5],6],-9],[869,[665,[652,[35,[48,[36,[24,[33,0,[6,5,-2]],[128,[34,[277,[274,-4,[1689,1,-5]],-3],-5],-4]],[245,5,1]],5],[6,[322,[424,[733,[134,0,-4],-5],[59,[11,-2,-9],1]],-7],[134,0,7]]],5],-6],5],[876,[301,[513,[253,[459,[398,[316,[66,[945,[606,[569,[638,[531,[288,[238,[479,[1511,0,-4],8],[1,[311,-6,5],1]],5],-6],4],[880,2,-5]],6],4],[6,-4,6]],[55,[1288,-2,4],2]],-8],5],7],5],7],5],[295,[294,[409,[389,[380,[740,[557,[508,[1003,[227,[209,[373,[598,[677,[260,0,[19,4,-4]],6],-2],[14,-5,2]],4],[38,[131,[942,-7,1],[7,1,-3]],[8,-1,3]]],-3],-4],7],4],[43,4,-2]],5],7],4],6],[169,[2,[99,[838,[449,[75,[444,[339,[137,[10,[202,-10,1],-1],[488,[11,[34,[28,[65,3,[189,[222,[178,[1665,-2,10],[1527,3,-8]],10],3]],-2],-2],0],-2]],2],-4],[121,[202,2,-2],6]],6],-2],-6],7],-8],[76,[390,[957,[170,[35,[440,[650,[70,[685,0,5],2],-7],-3],[538,[607,[9,[215,[286,-2,[83,-2,4]],1],[646,[885,0,-7],-6]],-3],7]],-6],[1460,3,[1464,3,-6]]],-7],[47,[148,4,[21,-3,2]],[205,5,-4]]],[152,[594,[825,[294,[495,[911,[168,[361,[391,[872,[103,[574,[757,[573,[871,0,[212,5,-6]],-5],-3],3],[101,[97,[128,[229,[1302,2,-5],-6],-1],[251,-6,3]],3]],-5],6],6],-7],4],-2],5],-6],[10,-5,2]],7],[169,[1046,[1068,[290,[827,[477,[15,[820,[831,[326,[192,[489,[1606,[359,-1,5],-8],[22,4,-1]],[0,[3,3,-2],[120,5,-7]]],[14,3,-5]],5],-4],[158,[120,4,[46,-2,0]],[247,2,0]]],6],4],7],2],6],-8],[244,[135,[401,[1026,[696,[242,[730,[153,[185,[254,[253,[318,[182,[364,[1229,[835,[546,[35,[105,[715,1,-7],[424,-6,11]],0],-5],-7],-7],-5],-6],[222,-4,5]],7],3],6],-6],-5],5],[10,-6,3]],-6],-5],-8],-4],[241,[2,[347,[863,[116,[1083,[325,[850,[657,[752,[320,[381,[244,[969,[620,[1548,[66,[1045,0,-6],[48,-3,4]],-3],-6],7],-4],4],[1073,4,-4]],-5],-6],-4],3],-3],[580,4,-6]],[215,-7,3]],6],7],[92,5,-1]],[166,[793,[271,[169,[147,[453,[705,[407,[553,[216,[97,[631,[208,0,[12,[59,3,-2],-3]],[637,4,-7]],[5,[310,-5,[0,[183,1,-9],-5]],[273,[22,0,-5],3]]],[62,-3,7]],-8],5],2],-4],6],-8],6],3],-9],[1120,[393,[281,[869,[300,[282,[1182,[126,[22,[277,[370,[428,[343,0,[11,7,1]],8],4],-3],-2],[49,[90,[51,[91,[360,-3,4],-10],[123,1,-1]],[115,-2,0]],-1]],5],[51,10,1]],3],5],[224,5,-5]],6],5],[266,[510,[641,[166,[613,[876,[630,[236,[597,[1525,[949,[608,[132,0,[18,[11,[0,5,-2],0],[49,1,-4]]],-6],[11,[258,-6,5],[3,6,-4]]],-3],3],[376,5,-7]],[4,-6,[215,1,-7]]],5],-3],-8],-7],5],-5],[152,[824,[747,[520,[241,[118,[385,[288,[1046,[852,[386,[15,[855,[87,[126,[173,0,5],[42,-2,0]],[0,0,-1]],-4],[87,2,[47,[56,0,-5],2]]],-5],4],6],5],6],-6],[10,-6,[151,6,-3]]],7],6],5],6],[301,[119,[562,[201,[141,[0,[484,[812,[105,0,[24,0,-5]],3],-5],[53,[85,[149,[63,1,[251,[1245,-4,1],1]],[208,2,-8]],[134,[10,-2,4],-10]],[11,-1,5]]],[12,[33,[85,0,7],7],-3]],7],-8],-8],6],[186,[152,[219,[1563,[290,[1143,[560,[303,[514,[682,[1193,[538,[183,[462,[378,[1255,[866,[259,[349,0,[257,-4,1]],[51,-4,1]],6],4],-2],-4],-7],5],-5],[80,-5,4]],[95,8,-4]],6],6],3],7],-5],8],6],-8],[135,[590,[271,[562,[1278,[873,[608,[1019,[694,[241,[728,[6,[18,[14,[1575,0,-6],-2],[1,-2,[779,1,-5]]],[134,[382,0,6],6]],3],[10,-4,4]],[102,0,-7]],-3],-6],-4],[10,-3,[1087,2,-4]]],-8],7],-3],-8],[614,[243,[86,[333,[945,[1202,[657,[438,[76,[540,[443,[286,[334,[110,0,[161,[24,3,-2],5]],-8],2],[47,-1,-5]],-4],[148,5,[47,-1,4]]],[96,[24,5,-5],[176,-5,5]]],-5],-6],4],-7],-7],-6],[156,-4,3]],[377,[721,[437,[397,[242,[792,[1176,[1068,[407,[530,[67,[694,[417,[1002,[394,0,-3],-4],[57,0,6]],-4],[173,[246,-3,3],[224,-9,3]]],4],5],2],5],[3,[904,[525,[7,-2,-5],3],2],2]],5],5],3],-4],4],[240,[1281,[653,[446,[640,[199,[75,[782,[187,[89,[30,[62,[861,[32,-4,0],8],[52,-4,1]],[275,4,-4]],[79,-1,[96,[159,3,-5],-3]]],0],-2],[121,[462,[32,1,-4],-5],6]],-6],-3],4],-6],3],[115,-6,4]],[2,[99,[264,[413,[300,[963,[743,[469,[75,[359,[720,[265,[903,[724,[259,[450,0,5],[162,1,-6]],-4],-7],-8],-6],4],[18,[284,[0,4,-1],-3],[6,-2,2]]],-6],-7],6],[23,4,-5]],5],5],[1298,0,-11]],6],[323,[654,[612,[617,[378,[295,[79,[138,[23,[40,[296,0,6],[58,-1,4]],1],[192,[103,-3,2],3]],[45,[54,[245,[114,0,[172,-6,0]],2],3],[167,3,-1]]],6],-2],[151,[420,-4,2],1]],4],7],[16,5,-7]],[119,[641,[677,[266,[99,[371,[838,[359,[670,[352,[446,[675,[768,[674,[684,[1591,[443,[639,0,5],[146,[89,-1,-7],2]],-6],4],5],8],5],5],[430,[586,2,-2],-1]],7],4],[25,-4,2]],3],-5],-5],4],-6],-8],[332,[301,[459,[645,[141,[111,[745,[364,[874,[19,[7,1,[37,-1,1]],[52,[3,[180,[250,-9,5],0],1],0]],-4],-5],-7],[52,1,-6]],[4,-4,[93,[12,[17,[221,[230,6,-3],-4],-1],-1],-3]]],-7],5],6],-6],[272,[513,[185,[845,[465,[152,[86,[219,[186,[168,[593,[265,[333,[699,[905,[700,[889,[488,0,-1],-5],[228,[56,4,-3],-3]],[349,[112,[167,6,-3],-1],-5]],-8],-7],-7],-3],-6],-7],7],-7],6],6],5],6],4],-6],[2,[254,[635,[575,[222,[884,[698,[66,[317,[216,[814,[1189,[717,[1570,[1512,[401,0,-6],-3],-5],6],5],-2],[87,-3,6]],[14,2,-1]],[6,[149,[354,-5,4],2],5]],2],5],[10,11,1]],[776,6,-6]],-6],3],6],[153,[706,[884,[751,[519,[376,[236,[1081,[16,[509,[14,[90,0,[93,[105,-1,-9],3]],[58,-3,0]],-5],[43,[58,[56,2,-5],[145,[230,-3,5],5]],[4,6,2]]],-5],[4,-2,6]],-3],5],-5],6],[178,-7,4]],-5],[267,[1046,[253,[200,[452,[444,[513,[110,[223,[340,[44,[791,1,7],[0,0,[379,-1,-11]]],3],[27,[706,0,-11],[102,-2,-9]]],[61,[1561,[386,[978,4,-7],-5],-8],[94,-4,5]]],[22,6,-3]],-3],-7],3],6],6],4],[773,[297,[362,[740,[293,[298,[635,[1003,[766,[1472,[405,[389,[1045,[147,[703,[163,[322,0,[34,0,-8]],[8,6,[21,-4,3]]],-2],6],-5],4],-4],-4],-6],[8,-5,1]],-5],6],-5],3],[11,4,[18,-9,-1]]],6],7],[470,[166,[439,[282,[453,[280,[17,[729,[120,[42,[46,0,-3],2],[19,[38,1,-1],[52,[115,0,[250,[141,-10,3],5]],0]]],-4],[52,1,[164,[131,-7,-2],1]]],[34,0,[155,-3,6]]],-4],[51,9,1]],5],-8],6],[179,[250,[110,[138,[95,0,[227,[828,2,-2],[803,[102,[426,4,-4],[191,[28,-1,-6],-12]],5]]],[95,[32,[188,0,3],[172,-8,-2]],[32,-4,2]]],[61,[1561,[1513,4,-4],-8],[24,3,-5]]],-4],[737,[948,2,-3],-8]],[361,[76,[11,[1106,[27,[960,[502,[304,4,[41,1,[97,5,[112,3,-14]]]],-4],-5],[18,[58,1,-3],-6]],-6],[260,[5,[362,[497,-1,2],-7],[1810,[216,[286,0,4],6],-8]],2]],[95,[579,[148,3,-1],4],5]],5],[329,[135,[358,[298,[381,[553,[254,[1369,[297,[199,[281,[124,[354,[280,[320,[833,[681,0,4],6],3],[15,0,4]],[140,4,0]],[622,[758,3,-3],-6]],[151,[128,6,0],-6]],-5],6],-3],3],-7],4],5],6],-7],7],[239,[217,[367,[1231,[268,[744,[76,[540,[353,[641,[243,[613,[271,[305,[1437,[1418,0,5],-5],[337,[220,1,[1187,-5,4]],-1]],6],-3],-6],-6],3],-4],[84,[1122,[189,-2,[39,3,-2]],-8],5]],-7],-6],6],-7],-7],6],[169,[669,[517,[240,[479,[852,[267,[1150,[949,[1108,[538,[181,[201,[28,[511,[346,0,1],4],[213,[61,[132,[226,-1,1],3],[1,-1,5]],-4]],7],2],5],4],[98,4,-4]],-3],4],4],7],[18,-7,4]],-4],4],-7],[388,[647,[303,[262,[272,[402,[296,[153,[835,[763,[243,[612,[479,[169,[368,[895,[450,[282,0,[57,4,-1]],[813,[31,10,0],-5]],-4],-5],-7],7],[259,-1,7]],-5],-5],-6],-5],[196,6,-4]],-6],-6],-7],6],6],-5],[331,[586,[446,[300,[587,[1330,[186,[295,[1376,[468,[498,[763,[118,[1042,[695,[97,0,[816,-2,4]],3],-5],[0,4,-8]],-5],[52,2,-6]],-4],5],5],-7],-7],[1681,[44,[22,2,-4],-3],4]],[340,0,6]],4],-2],-6],[119,[323,[217,[303,[458,[363,[550,[329,[301,[253,[318,[677,[16,[163,[675,0,5],3],[47,[247,3,[43,-2,4]],[230,[104,-4,2],5]]],5],[65,-5,2]],6],6],7],-6],-7],-6],6],-7],[16,[67,6,-5],-7]],-8],[269,[393,[533,[609,[218,[282,[453,[377,[438,[144,[788,[16,[40,0,[4,-2,3]],[26,4,[47,[40,1,-5],-5]]],[109,-1,2]],[207,[6,-1,3],-4]],[319,-3,8]],4],-4],[47,4,-1]],-7],[64,-1,7]],-5],5],6],[628,[361,[614,[367,[970,[868,[35,[36,[440,[784,[715,[613,[1927,1,-7],-5],-7],-3],-3],3],[312,[40,[646,[694,[110,-1,[67,2,-7]],-5],-6],[20,[49,1,-2],[17,6,-2]]],1]],3],3],-7],[106,-4,1]],5],5],[86,[242,[332,[510,[333,[264,[523,[773,[321,[560,[462,[1120,[1733,[845,[418,[1606,0,[202,-7,4]],[30,[114,[249,2,7],-5],[223,3,-3]]],5],4],4],[568,-5,3]],7],[823,4,-6]],6],-5],4],-7],5],-6],5],-7],[515,[1409,[431,[525,[799,[616,[299,[445,[388,[402,[296,[327,[561,[455,[815,[1199,[118,[582,[261,[1607,[185,0,6],-6],[84,6,-3]],3],-5],-7],-5],6],-6],7],[255,5,-4]],-6],-5],3],-7],2],-4],3],6],5],-3],[166,[135,[347,[1040,[1082,[65,[51,[1436,5,-6],[156,0,[84,[62,3,[23,[38,1,-4],-5]],-2]]],[229,[46,[1095,[51,[149,6,-2],1],[10,-8,3]],[8,[325,[242,-1,8],5],1]],[51,-9,0]]],-3],-4],5],-7],-7],[119,[699,[962,[650,[469,[659,[432,[840,[409,[628,[331,[524,[521,[974,[527,[526,[410,[859,[268,[910,[12,0,[24,[28,3,-2],-5]],4],-6],-4],-7],-4],6],-3],-3],-3],-6],5],7],6],-4],5],-5],-4],5],-7],-7],[152,[86,[270,[1225,[730,[680,[458,[793,[218,[1156,[436,[684,[498,[244,[1013,[147,[185,0,6],7],-6],[52,-7,1]],[7,[8,-3,6],-6]],4],5],[176,[1621,4,-4],-6]],-7],3],-6],[95,-3,1]],-5],-6],5],-6],5],[290,[413,[179,[293,[1381,[1369,[1184,[647,[439,[727,[541,[450,[493,[1213,[652,0,5],-5],[429,[20,-4,0],3]],[55,6,-1]],-3],-5],5],6],-6],-3],6],-6],[45,[23,[127,-2,4],-1],[8,3,[313,-7,3]]]],4],6],[170,[99,[824,[515,[301,[1409,[395,[166,[601,[1287,[459,[511,[289,[1304,[183,[182,[354,[1181,[282,0,2],6],[68,-1,[595,3,-5]]],-5],-6],[89,-1,-6]],-2],[50,5,-1]],5],3],-5],-7],6],5],6],-3],4],-5],-5],[2,[239,[744,[576,[549,[295,[786,[611,[429,[284,[620,[1200,[393,[1191,[1002,[99,[799,[1238,0,5],-4],-5],-4],5],6],-7],-6],[1,[16,-4,3],0]],1],3],[54,[315,[483,-3,5],5],8]],5],-6],3],-7],6],6],[403,[465,[219,[119,[363,[75,[433,[1089,[1497,[782,[1822,[550,[881,[505,[1301,0,7],-6],-6],-6],5],[134,[8,0,-3],6]],6],-4],[49,0,[161,-4,2]]],[32,[18,[598,3,-4],[58,-2,1]],-4]],-7],-7],7],5],-6],[269,[385,[15,[111,[593,[87,[42,[126,[1240,[428,[0,[424,-1,-5],2],7],4],[1727,-2,4]],1],0],-4],[149,[276,-8,-2],3]],[30,[87,[1315,1,11],[158,[144,[280,-2,4],-6],1]],[65,[55,-2,2],4]]],5],6],[288,[517,[852,[290,[699,[76,[1203,[1395,[117,[11,1,[80,-1,[1140,0,-6]]],[1,[3,[127,-9,-2],2],[45,4,-4]]],[504,-7,4]],-4],[106,[344,[148,3,[54,[83,[939,1,-4],-4],4]],4],4]],-7],6],3],-4],4],[297,[1641,[576,[201,[721,[330,[845,[1071,[536,[123,[429,[493,[998,0,-6],-2],2],[102,[70,[16,[17,[160,-2,-7],4],3],[69,-1,3]],3]],7],[22,[227,[79,0,6],-4],-2]],5],-3],[125,2,-5]],6],4],-2],6],[451,[513,[834,[470,[365,[520,[528,[532,[181,[99,[325,[654,[86,[406,[1109,[700,[266,[1392,[487,[479,[510,0,5],6],6],5],-5],[51,-5,3]],3],-3],-6],7],2],-7],[83,-2,6]],-6],-6],6],-6],6],-4],4],-5],[464,[135,[2,[397,[709,[533,[844,[287,[586,[378,[617,[312,[1509,[830,[514,[733,[871,0,[232,6,-5]],[8,-5,2]],6],-4],-4],[850,[1261,2,-3],-3]],-2],-1],-2],[360,[108,-3,3],3]],2],-6],-4],4],6],-7],-6],[291,[217,[531,[288,[967,[978,[53,[71,[296,[1127,0,-3],5],[85,[4,-7,[211,[351,[277,[48,-4,2],2],6],4]],3]],[31,[48,-3,4],[70,[71,[19,1,-2],5],4]]],-7],4],4],-5],-7],[70,[171,2,-6],4]],[669,[200,[461,[452,[271,[152,[594,[478,[1441,[19,[292,[11,[47,[250,[162,2,0],-7],-1],[12,[260,0,3],-3]],4],[11,[16,[69,0,[179,-9,3]],4],0]],[78,-5,2]],3],[162,1,-6]],5],6],-6],-7],3],4],[186,[265,[316,[681,[1235,[1056,[44,[7,[49,[787,3,-4],0],[141,-1,3]],[6,[514,[612,[1114,[125,[1134,[264,-1,6],[189,8,-2]],[1181,0,7]],-5],5],7],[382,[292,[133,0,-3],5],6]]],4],-6],4],1],-6],-7],[377,[530,[714,[1433,[264,[621,[509,[0,[149,[956,[1,[114,[796,0,-5],-3],[46,-1,1]],8],[928,[132,-3,2],3]],[33,[490,[136,-2,3],-5],[149,[114,[490,1,-6],6],5]]],[16,-5,4]],2],4],2],-5],4],3],[519,[361,[407,[347,[400,[917,[1082,[584,[604,[410,[376,[371,[838,[516,[1732,[657,[1026,[696,0,2],-5],-5],-4],[18,0,-5]],-2],3],-3],-7],4],[232,[149,4,[276,4,-6]],-3]],-3],-5],[18,-7,5]],5],4],5],5],[281,[332,[104,[242,[1186,[448,[952,[859,[1027,[361,[325,[652,[290,0,6],[1213,5,-4]],2],5],4],-5],4],-6],-8],5],[67,[15,[1333,[18,[566,-5,3],[74,[939,0,[195,5,-3]],-4]],-5],3],[126,3,-8]]],-6],3],[329,[97,[208,[236,[200,[35,[120,[128,[34,[1,[784,[230,0,-6],-7],[1099,4,-3]],-6],-3],[19,2,-5]],[1457,0,3]],3],3],[564,[12,[246,4,[73,2,-3]],-3],7]],[220,[277,[1540,-2,6],[0,3,-6]],-7]],7],[299,[169,[272,[333,[752,[320,[451,[468,[757,[962,[608,[1319,[357,[947,[1489,[353,[571,[841,[542,[179,0,1],-7],5],2],3],5],[10,-6,4]],-4],-6],-6],5],[195,[360,-4,2],3]],-4],-6],2],-3],-6],-5],-7],-7],[375,[436,[377,[518,[54,[0,[925,[339,[105,0,[45,1,-7]],2],8],[221,[925,[1451,[257,[823,[1246,0,-6],-7],-8],7],-13],-9]],[4,-3,[143,[107,5,1],-4]]],-4],3],[72,-2,7]],[49,[1621,[107,5,-3],-4],-6]],[262,[253,[305,[631,[502,[920,[1418,0,4],-4],[137,2,-6]],[146,-4,6]],[602,[438,[316,[228,[244,[521,[291,0,-5],[26,-7,4]],-5],[31,-5,[23,[37,-2,1],2]]],2],[24,0,-7]],[107,[193,6,-2],-7]]],6],-7],[269,[653,[367,[265,[166,[677,[740,[182,[298,[729,[724,[50,[686,[923,0,-4],-2],[28,[18,[8,[110,1,4],[25,[20,-4,1],2]],[207,[20,-1,-4],0]],[131,-5,-1]]],-3],-2],5],-5],3],4],-7],-6],-6],-5],5],[435,[630,[1071,[1145,[1241,[491,[346,[866,[804,[100,[429,[1540,[242,[1129,-1,3],8],6],2],[123,[255,1,-2],[40,-2,4]]],[100,4,-2]],5],[109,2,0]],6],1],5],2],[92,[144,[8,[1447,-5,2],-7],4],4]],-3],[869,[625,[152,[837,[1525,[827,[141,[796,[210,[211,[96,[1282,[322,[1373,0,-5],-4],-3],[180,-2,3]],[90,0,-6]],[62,[59,-6,-1],1]],[8,-4,0]],[93,[12,[263,4,0],[59,-7,2]],-3]],3],-2],5],6],3],4],[358,[182,[294,[1671,[321,[557,[824,[747,[1192,[659,[17,[40,[179,[184,0,-4],2],[20,[376,0,-9],[125,-1,6]]],[72,[128,1,-1],[116,-2,4]]],5],5],5],4],5],3],[804,[87,3,-1],5]],[198,6,-3]],-5],6],[239,[135,[466,[403,[86,[562,[464,[240,[513,[390,[628,[763,[524,[727,[642,[635,[575,[638,[1248,[448,[381,[869,0,4],3],-5],2],3],[776,6,-5]],-5],4],-5],-3],-5],5],-5],4],-3],-6],-6],-6],-6],-4],-6],6],[185,[301,[746,[395,[220,[65,[191,[156,[161,[1605,-1,-8],[275,0,-3]],[126,2,0]],[45,[255,[17,[202,4,-5],0],-5],-6]],[382,[192,0,2],6]],[41,[3,[162,1,[689,[631,-6,1],2]],-7],5]],6],4],5],5],[553,[1151,[326,[494,[254,[380,[1061,[1768,[255,[289,[1115,[66,[1146,0,[93,-1,[1017,8,-4]]],[480,-7,-1]],4],-3],[10,-8,-1]],-4],5],[344,0,6]],3],[691,[176,2,-4],-3]],[148,-2,[568,[622,4,-2],-4]]],-3],-6],[186,[270,[531,[288,[388,[463,[797,[829,[385,[406,[1002,[264,[1376,[1192,[840,[1089,[493,[717,[1219,[625,0,4],7],5],[915,-2,3]],-4],5],6],5],4],-4],-3],6],[21,6,-1]],[1659,-1,3]],-7],-5],4],-4],5],-6],[219,[669,[229,[281,[65,[63,[250,[985,[1114,5,-6],-7],-9],[1140,0,-6]],[286,[525,[41,[63,[21,[360,-4,0],3],0],[21,[335,7,-4],-5]],5],4]],[151,[128,6,0],-6]],[51,-9,[70,[312,-3,3],3]]],4],6],[365,[217,[331,[743,[185,[269,[31,[133,[27,[28,[594,[715,[1493,[3,[1535,[685,[622,2,-5],6],-7],[130,[1162,3,-6],[20,-8,2]]],-6],-8],-3],-3],[14,[20,-5,1],-9]],-6],[594,0,1]],5],5],-6],-6],-6],-5],[147,[75,[851,[97,[1093,[381,[1144,[546,[584,0,[273,3,-4]],-5],5],5],2],[691,[578,[181,-3,4],2],[356,[8,[1519,[164,[273,[126,5,-5],4],7],-6],[58,-6,1]],-5]]],5],[121,[109,-4,[103,0,4]],6]],5],[2,[437,[413,[501,[293,[444,[881,[614,[1225,[359,[903,[476,[1322,[408,[529,[388,[792,0,[1356,[1147,-2,6],6]],-5],[151,-2,7]],-3],6],-6],-6],3],-6],[37,-3,2]],-5],-3],-5],[8,-1,6]],[1336,5,-4]],3],6],[199,[1016,[262,[660,[299,[473,[465,[1180,[745,[986,[752,[645,[398,[575,[1231,[293,[1347,0,[598,4,-5]],-4],6],[24,6,-3]],-7],-5],-3],[781,[447,[275,-5,2],4],4]],-5],[1,-5,1]],5],-5],-6],-4],-6],5],-5],[261,[439,[834,[766,[479,[560,[138,[30,[44,[60,[1,0,2],-2],[60,-1,[92,0,4]]],[227,[490,3,[784,-1,4]],[131,-3,0]]],[173,[35,2,-2],[109,-7,[226,[114,3,-5],-3]]]],5],6],-5],-4],5],[30,6,-4]],[153,[802,[358,[623,[253,[629,[266,[295,[269,[15,[111,[7,[23,[105,0,[45,-1,-7]],2],[249,[417,[145,[509,-1,-8],1],5],1]],[136,[137,0,-6],3]],[41,[21,0,1],-5]],5],4],-4],5],5],3],6],3],-5],[297,[141,[66,[339,[888,[40,[96,[1151,[713,[451,[330,[872,0,-5],-4],-7],4],-4],[1075,[582,-2,3],3]],[4,-1,[376,3,-6]]],6],1],[6,[567,-4,3],4]],[4,[66,-4,2],[148,-1,[311,[1334,4,-3],-3]]]],5],[169,[407,[86,[218,[1182,[836,[222,[431,[461,[13,[268,[152,[708,[759,0,5],3],7],-8],[66,[506,[181,[99,[90,[56,2,[33,-2,5]],[62,-5,0]],-8],8],7],-5]],-6],5],[51,10,1]],-5],4],-6],-6],4],-6],[332,[170,[475,[135,[298,[573,[176,[375,[617,[66,[520,[1503,[494,[238,0,-3],2],-5],7],[149,-4,3]],[5,-3,[25,2,-3]]],[276,4,-3]],[58,[36,[678,-4,4],2],[4,-1,[568,4,-1]]]],-2],5],-6],-5],-5],-5],[119,[397,[272,[170,[1385,[436,[768,[369,[1019,[135,[479,[316,[212,[11,[546,[1106,[50,1,0],-5],-7],0],[55,[430,-6,0],1]],[55,[133,[591,3,-4],-2],2]],6],-6],-2],-6],6],[57,-3,6]],-4],-5],-6],4],-7],[959,[744,[76,[540,[481,[390,[331,[641,[199,[13,[129,0,[49,2,-1]],[66,[506,[181,[29,0,[73,-1,8]],8],6],-6]],-5],-6],-6],-6],[154,3,-3]],-4],[12,[1122,[106,[30,0,4],4],-7],-5]],-6],[44,4,-6]],[532,[623,[533,[596,[459,[398,[118,[54,[71,[1243,[211,[383,0,-5],[98,-3,4]],-2],[191,[211,[234,[33,-8,-2],6],3],4]],[27,[230,[130,[107,5,[309,3,-1]],-2],-6],-3]],[78,-7,4]],-7],4],-4],-5],3],-6],[848,[452,[612,[1351,[323,[265,[1289,[559,[460,[639,[19,[292,[180,0,-2],4],[1147,[207,[115,0,[196,-5,2]],0],5]],4],[46,3,-7]],6],[687,6,-3]],-6],[196,5,[80,-7,3]]],[90,7,-2]],[259,-1,6]],-5],-6],[699,[527,[104,[698,[833,[402,[296,[1097,[740,[865,[17,[70,0,[4,-1,2]],[108,[42,-2,[226,1,-5]],2]],5],3],6],4],-7],5],4],[69,[566,-5,[1542,[226,0,[1274,3,-4]],-4]],[122,[8,-3,0],1]]],5],-6],[168,[268,[116,[674,[435,[364,[852,[410,[16,[28,0,[83,[1,-5,0],0]],[47,[52,4,[40,1,[37,-7,3]]],[145,[104,-4,2],3]]],-6],3],-4],-3],[192,6,-3]],[1602,[973,[25,1,6],-5],-7]],-5],[370,2,-8]],[455,[334,[267,[544,[706,[163,[964,[16,[39,[482,[712,[116,[98,0,[24,-4,1]],4],-4],2],-1],[39,[70,[142,[778,0,-8],2],[81,1,-4]],3]],-5],[70,[41,5,-3],[68,4,-4]]],[10,7,-5]],-6],3],-5],5],[301,[889,[477,[549,[944,[389,[243,[400,[1127,[478,[264,[347,[968,[368,[747,[529,[641,[856,[738,[532,[155,-1,0],-6],-6],[44,7,-1]],-5],4],5],-4],-5],5],4],3],-2],[18,-7,5]],-5],4],4],-5],5],-4],5],[656,[170,[403,[737,[700,[517,[996,[616,[266,[604,[410,[1479,[650,[375,[659,[418,0,[84,2,-1]],5],[257,[305,-1,4],-5]],[485,-6,3]],-4],-6],[125,-2,7]],-4],[96,3,-2]],4],-4],[9,-3,3]],-4],-6],-6],5],[239,[393,[219,[186,[404,[721,[449,[1286,[951,[1649,[513,[378,[369,0,-6],[120,-5,[0,[1092,[801,-1,[103,5,-4]],4],[70,-6,1]]]],4],4],[691,6,-3]],[0,[925,-2,6],-9]],4],[49,1,-5]],6],-6],6],5],5],[401,[1102,[606,[1353,[709,[261,[538,[544,[35,[42,[120,[343,[1510,[492,[693,[1614,[88,-3,0],5],3],-4],6],3],1],[94,1,6]],[68,[8,[370,[206,-5,2],2],0],0]],-6],4],[102,6,-4]],-4],3],5],5],-4],[725,[300,[587,[132,[639,[1042,[541,[963,[910,[955,0,5],3],6],-3],-5],5],[0,[18,[11,[58,5,0],[17,[50,0,3],-2]],[3,[42,[8,-2,4],-3],2]],[4,-6,[148,4,-2]]]],[1074,-2,5]],[23,3,-4]],3],[458,[609,[826,[511,[656,[299,[468,[496,[435,[1135,[560,[876,[824,[842,[31,[14,[482,[906,-1,[63,5,-2]],3],-4],0],-5],4],4],5],-3],[81,3,-5]],-6],-3],-6],5],[335,[579,3,-2],-7]],4],[108,5,-3]],-5],[647,[469,[606,[119,[169,[629,[297,[487,[772,[670,[272,[1128,[844,[440,[491,[1229,[1121,[442,[1307,[949,0,[98,3,-4]],[193,5,-2]],[273,0,-6]],-3],-6],5],-2],2],-3],-5],5],5],5],5],5],-6],-6],5],-4],5],[329,[217,[583,[471,[793,[218,[736,[332,[720,[262,[476,[626,[573,[1177,[1248,[470,[179,0,[45,2,-2]],6],2],-3],[913,-3,4]],[89,7,-1]],-5],-6],[45,-6,3]],-5],-5],-6],2],-6],[107,[1567,5,-3],-4]],-6],6],[395,[523,[466,[367,[363,[333,[1556,[350,[1228,[672,[1444,[359,[744,[146,[612,0,4],[102,[89,[1302,[64,3,[1518,-1,4]],-6],3],[1371,6,-3]]],-6],3],[125,-2,7]],-6],6],-4],[89,5,-3]],-6],-6],-6],-4],-4],5],[675,[663,[409,[408,[932,[1272,[748,[746,[460,[341,[1784,[526,[138,[344,[29,0,-3],[29,0,5]],[489,[35,2,-1],3]],-3],-4],6],-6],3],5],5],[19,[781,5,-5],-3]],[415,[35,1,-8],1]],6],5],[310,-1,7]],[601,[963,[1167,[459,[727,[407,[1287,[266,[295,[660,[791,[527,[300,[722,[1514,[1913,[807,[1040,[1892,0,-5],-4],-3],-4],5],4],[114,[1537,5,-4],-4]],5],[1,5,-2]],-4],5],-4],2],4],-4],4],-4],5],[128,-6,2]],[2,[166,[519,[403,[1159,[395,[75,[1292,[846,[65,[1798,0,-7],[41,[51,[178,[961,[922,[1627,[871,-7,2],1],5],5],1],0],[51,[1703,7,-6],-2]]],2],6],[121,[202,[1114,1,-5],-2],5]],5],4],-6],5],-6],5],[270,[766,[365,[461,[1060,[216,[628,[378,[350,[1255,[289,[470,[884,[254,[814,[878,[97,0,[5,[307,-2,1],1]],-5],-2],[157,4,-2]],5],6],-2],3],-5],[336,-2,2]],4],[87,-2,5]],-4],-6],-5],-5],[29,7,-3]],[648,[969,[857,[241,[404,[726,[236,[738,[553,[11,[212,[18,[1536,1,[112,-8,4]],[98,-2,5]],[229,[1288,[191,-1,-7],3],-8]],0],-6],-5],[973,[324,4,-3],-5]],4],6],[10,-5,[190,[257,6,-4],-1]]],5],4],6],[153,[168,[361,[166,[394,[256,[1384,[429,[493,[391,[352,0,[927,[782,1,-3],5]],5],[164,-3,1]],[25,3,[338,2,-4]]],-5],[120,-4,[96,[363,[805,8,-2],-5],[26,[93,-3,4],5]]]],-2],-6],4],[370,2,-8]],-4],[743,[397,[889,[608,[709,[533,[840,[322,[532,[396,[505,[385,[670,[698,[267,[111,0,[335,[15,-4,1],4]],3],[940,[39,[442,6,-4],0],-5]],5],5],-4],-5],-5],[34,[192,2,-6],-6]],5],-5],-4],-4],-4],4],-5],[662,[329,[600,[725,[726,[53,[408,[646,[444,[1371,0,[45,[1235,1,-5],5]],-3],[171,0,-9]],-5],[54,[12,[204,[1371,[137,-2,1],[178,-5,2]],[190,[427,[68,-2,4],-1],-3]],-6],[154,7,-3]]],5],3],-5],6],-5],[2,[452,[271,[775,[186,[769,[682,[790,[1020,[242,[1168,[1165,[603,[926,[255,0,[95,0,-2]],[100,-8,0]],5],4],[18,[78,-4,[9,-5,2]],[8,-2,[248,7,-1]]]],4],-5],-4],[159,4,-4]],-6],-6],-5],5],-5],5],[288,[1338,[200,[1119,[517,[1105,[496,[1340,[297,[586,[974,[834,[503,[378,[280,[54,0,1],[105,[35,4,[14,0,4]],-3]],[78,-2,[248,-1,5]]],5],-4],-3],[208,-2,4]],5],3],-6],-2],-4],-2],[133,3,-4]],5],4],[501,[358,[457,[409,[966,[205,[124,[728,0,3],[622,[52,4,-2],-5]],[60,[124,[360,[275,[1435,-2,4],[311,-2,3]],[7,[1507,6,-2],-3]],-7],[42,[251,[235,4,-4],-3],[17,-6,4]]]],5],5],5],5],[15,0,8]],[439,[835,[201,[437,[456,[687,[45,[179,[1486,[123,[18,0,[50,0,[150,-3,0]]],[73,-2,2]],2],2],[60,[213,[1486,[355,[6,1,3],-5],-3],-3],[25,[17,-2,-9],0]]],[30,0,[75,3,-4]]],-3],2],5],-5],4],[473,[414,[653,[240,[1281,[593,[590,[1730,[1820,[217,[1013,[469,[714,[763,[535,[448,[505,[675,[598,[132,0,[72,2,0]],-1],4],-5],-5],-5],-5],-4],-5],-6],-6],6],4],-2],[336,-3,3]],[3,-2,5]],-3],-4],-6],-5],[239,[707,[548,[514,[647,[243,[1859,[369,[281,[879,[1027,[183,[388,[683,[1036,[631,0,[637,[580,[109,4,0],-3],-6]],6],[500,[1684,2,-5],-3]],-4],-5],3],5],[21,4,[36,2,-7]]],-5],3],-5],5],5],-5],-4],5],[169,[666,[436,[253,[270,[970,[627,[692,[1271,[1144,[597,[546,[584,0,2],-5],2],5],[208,-6,0]],[384,[1271,-2,[1467,[1861,[36,[284,[597,6,-3],-4],1],-4],-4]],[482,-4,2]]],5],3],5],5],[68,-2,6]],-5],-6],[119,[353,[563,[464,[601,[525,[1003,[222,[31,[34,[229,[480,[44,-5,4],[1101,[685,[622,[391,[113,0,-3],7],-6],3],6]],-7],[27,-1,-9]],0],[191,1,9]],-3],[31,6,0]],[27,1,-8]],-6],-6],[50,4,-1]],-6],[669,[377,[518,[857,[594,[152,[217,[663,[478,[332,[627,[200,[353,[887,[237,0,[4,-4,2]],3],3],2],5],-6],3],5],-6],5],[162,[59,[1494,0,5],[918,4,-1]],-5]],5],[344,-5,3]],[6,5,-2]],[73,-2,5]],[294,[673,[463,[848,[649,[455,[334,[487,[596,[885,[288,[97,[1093,[381,[539,0,-6],4],2],[5,[122,-5,[235,[356,[883,-1,[273,7,-3]],-6],-7]],[273,-1,3]]],4],-4],-4],5],-5],5],5],-5],-6],5],[258,5,-2]],[413,[474,[347,[559,[882,[199,[553,[124,[951,[542,[401,[531,[621,[1060,[1423,0,2],-5],2],-4],-4],-6],3],[585,[931,[229,[189,[504,7,[310,5,-1]],-1],-4],-4],-4]],-6],[81,-7,3]],5],5],4],6],[1336,5,-4]],[118,[351,[451,[1059,[836,[496,[945,[680,[458,[260,[0,[925,[484,0,-4],8],[230,[33,[126,1,-2],2],-9]],[54,[355,[579,[167,1,-4],5],-7],7]],-5],[95,-3,1]],3],-6],-4],4],-5],[20,6,-1]],[20,-7,5]],[75,[1035,[1257,[969,[851,[239,[581,[1225,[620,[755,[1175,[297,[255,[84,0,[117,[687,1,4],-4]],[38,[380,-3,6],0]],5],-4],5],-4],-5],-5],6],4],5],2],-5],[121,[202,[1125,[462,[32,2,-3],-4],-3],-2],5]],[219,[536,[574,[841,[501,[1143,[437,[377,[100,[1005,[804,[694,[587,0,-3],-5],3],-7],[7,[613,1,-3],[176,[1156,[300,[110,-1,2],4],4],[12,3,-3]]]],3],2],2],[1,-1,6]],4],[785,-1,[158,1,5]]],5],6],[522,[647,[471,[153,[745,[994,[740,[298,[648,[557,[876,[601,[653,[386,[339,[40,0,[180,2,[25,-3,2]]],[25,[85,-1,4],[1453,5,-5]]],-3],-4],-4],4],5],6],4],[24,-1,5]],[70,5,-2]],-4],-4],-5],5],-5],[318,[980,[667,[475,[368,[1022,[403,[550,[706,[683,[756,[797,[1256,[1573,[240,[147,[279,0,-1],6],[18,-6,4]],5],3],-1],-6],[0,[500,3,-2],-2]],[162,-5,5]],-4],-5],[215,-6,4]],-4],-5],-4],-4],[222,-3,4]],[642,[291,[793,[861,[361,[1272,[323,[1136,[745,[1360,[215,[936,[145,0,3],-5],[936,[145,1,-1],6]],[9,3,-6]],[39,-7,2]],4],[16,4,-6]],5],5],[73,6,-4]],2],[16,[1,-6,1],6]],[0,[1334,7,-2],-5]],[86,[1212,[762,[588,[549,[1009,[1313,[407,[1130,[737,[699,[523,[1177,[878,[1185,[385,[1226,[353,[328,[76,0,[30,[190,[39,2,-2],-3],5]],6],2],5],5],4],-4],-3],-4],-6],-4],5],3],-4],-5],-5],5],4],5],-5],[218,[119,[135,[463,[413,[853,[365,[520,[680,[657,[1089,[608,[366,[752,[766,[254,[630,[835,[619,[1035,0,-5],5],-5],[57,1,-4]],[340,4,-2]],-5],-3],6],-5],[177,-4,3]],-4],-2],5],-5],-5],4],-6],-6],-6],-5],[941,[975,[1185,[401,[473,[168,[299,[991,[286,[469,[798,[724,[593,[772,[564,0,[208,[177,0,4],6]],5],[18,-4,1]],[16,[37,-6,2],4]],-4],-5],[80,-1,3]],4],-6],[676,2,-7]],[37,-7,2]],-4],4],4],-3],[618,[1209,[2,[773,[170,[303,[457,[1085,[1077,[118,[728,[454,[439,[281,[857,[176,0,[7,[195,-2,4],2]],4],[224,[95,5,-3],-5]],4],-6],[113,4,-5]],[20,-7,4]],5],[0,-1,-5]],5],5],-6],5],5],6],5],[1081,[524,[642,[610,[998,[407,[532,[850,[1247,[413,[286,[1599,[1032,[721,0,-3],-6],-6],[104,[98,[438,2,-5],[7,-6,2]],6]],4],[776,5,-4]],[15,-4,2]],-5],4],[306,4,-6]],-6],4],[18,[73,-7,2],1]],-4],[662,[655,[331,[327,[432,[476,[626,[526,[305,[856,[221,[970,[910,[143,0,[65,-3,[167,4,-3]]],5],6],[20,[94,-6,2],2]],6],[316,[570,0,2],[591,2,[20,-4,3]]]],-3],4],-5],[62,-5,2]],5],-5],-5],-5],[668,[726,[550,[393,[553,[1155,[720,[411,[182,[166,[711,[339,[1162,[296,[745,[613,[986,0,-3],-2],-6],[1348,4,-6]],[1515,-5,5]],[25,[108,[19,2,-2],[142,-6,2]],3]],-5],-6],-4],-5],-4],-4],-5],4],-5],4],-5],[701,[351,[326,[505,[549,[395,[220,[460,[434,[637,[312,[836,[575,0,4],-6],[120,-2,1]],[1092,-3,4]],[805,-1,4]],-5],[124,-3,2]],5],-5],-5],[72,[1043,[356,5,-2],-3],[27,[198,0,5],-5]]],[102,5,-4]],4],[261,[414,[461,[410,[396,[256,[294,[932,[205,[1395,0,-4],[61,[494,[37,-2,[158,-2,3]],3],3]],[1602,3,-5]],[315,6,-2]],[40,[6,[363,[79,6,0],-4],[84,[154,-3,5],3]],7]],-5],-5],-5],-6],[74,5,-3]],[402,[528,[663,[1851,[1188,[748,[867,[740,[298,[531,[765,[1350,[628,[1003,[734,[896,[703,0,[130,0,-6]],6],[28,5,-2]],-2],4],-4],4],-4],[164,7,-3]],[24,[12,-4,4],5]],-4],4],-4],-4],5],-5],[24,4,-9]],[358,[219,[498,[181,[99,[747,[459,[730,[727,[1231,[394,[256,[1119,[268,[757,0,[36,[58,[11,5,-1],-3],-7]],-5],[494,-3,4]],[372,2,-5]],[78,-3,2]],5],-4],-4],4],6],[28,-8,2]],[1334,3,-3]],-3],5],5],[269,[481,[460,[330,[487,[975,[220,[305,0,[68,[83,[15,-1,2],[49,[23,-5,0],2]],[105,0,[26,[0,-4,2],3]]]],[1614,[450,[1187,[480,1,-4],1],5],4]],4],5],-3],-4],[154,[78,4,-2],[136,2,-6]]],5],[624,[262,[769,[522,[503,[35,[105,[356,[83,[697,[1291,[541,0,-5],5],5],[19,[9,5,1],-5]],-4],[91,-6,[62,8,-3]]],[80,[7,0,[126,1,[19,-3,3]]],[516,[607,0,-2],[134,-4,6]]]],4],-4],-6],-5],-6],[725,[903,[1196,[827,[1517,[666,[436,[185,[518,[618,[294,[446,[707,[1084,[1393,[966,[802,[957,0,[310,-1,2]],2],4],4],5],-4],3],3],5],-3],5],[17,6,-3]],-5],5],[108,4,-3]],-4],-5],[88,-1,[150,8,0]]],[746,[644,[584,[847,[667,[1029,[1142,[683,[941,[1492,[116,[1657,0,3],[408,[972,[19,[25,[112,-4,3],[1280,6,-3]],6],-5],-6]],-3],-4],[1690,[70,[337,[71,2,-4],-2],4],-4]],-4],3],-5],3],[145,2,-4]],5],3],[285,[588,[1098,[837,[886,[1108,[217,[218,[1182,[522,[354,[1036,[281,[847,[658,[564,[0,0,-1],[80,-1,3]],5],4],[24,-2,5]],5],[140,4,[25,2,[148,2,-3]]]],-5],4],-6],-5],3],3],4],[0,5,-4]],5],-6],[673,[1431,[449,[357,[455,[1026,[692,[1071,[65,[63,[250,[3,[283,[117,6,-5],-5],-3],-8],[41,0,[58,[42,-10,2],0]]],0],2],[693,[1874,[65,[36,5,1],-1],-4],-2]],-4],5],[70,-5,2]],[64,-3,4]],5],5],[452,[1289,[559,[917,[465,[341,[1212,[119,[402,[561,[795,[659,[450,[1194,[1376,[75,0,1],4],4],[128,[91,7,-1],-3]],5],[248,[41,[508,[274,-3,4],-3],-4],-2]],-5],-4],-6],5],5],4],-5],6],[342,5,-3]],-5],[2,[466,[1200,[858,[1338,[272,[547,[1189,[141,[111,[438,0,-2],[131,[1270,-1,7],-5]],[93,[196,[12,[263,[4,[139,-3,4],[13,[103,[1166,7,-3],-1],-1]],0],-1],-4],[18,-6,0]]],4],-5],-5],5],2],-5],-4],5],[538,[1019,[1190,[1120,[652,[569,[724,[885,[375,[1878,[436,[19,0,[65,[207,-3,0],1]],[23,7,-7]],-5],[49,[947,[263,5,-3],-4],-5]],[342,-6,3]],[23,-4,3]],[68,-2,[1083,2,-5]]],[12,5,-3]],4],-4],-2],3],[464,[186,[753,[302,[366,[807,[1020,[1149,[293,[809,[669,[253,[544,[1828,[396,[714,[1188,[328,[655,[666,[472,[520,0,5],-5],-5],-5],6],-4],-4],-5],-4],-5],5],3],-4],[15,-6,2]],3],-5],-2],5],6],-5],-5],-5],[471,[951,[1406,[168,[361,[746,[536,[519,[530,[999,[147,[31,[133,[48,[34,[585,[28,[854,[1643,[352,0,3],5],5],-3],-5],-4],4],-5],0],4],[1420,-2,5]],3],4],5],3],4],[1240,1,-7]],-6],[231,4,-3]],-5],[1319,[775,[699,[527,[452,[822,[1193,[1233,[1552,[1555,[675,[701,[201,[559,[569,[535,0,-5],[1553,[234,2,-5],-6]],5],5],4],4],[1,-6,2]],-3],[91,7,1]],[90,-4,3]],[1481,[22,6,-1],-3]],-5],4],-5],-5],-5],[399,[853,[242,[991,[1005,[1176,[118,[290,[831,[616,[879,[54,0,[85,[27,[602,[4,-2,[309,3,0]],-8],[37,-5,1]],5]],5],[145,[591,3,-3],-4]],3],5],-4],4],[100,-6,[24,-4,3]]],4],[37,6,-3]],-5],-5],[86,[1045,[624,[654,[877,[463,[501,[440,[604,[16,[1138,[322,[192,0,[111,1,-6]],-3],[1772,-5,3]],[73,[42,[188,0,4],[180,[1429,6,-6],-3]],-4]],[16,6,-4]],[27,[114,-1,6],-7]],3],-6],-4],5],-5],-4],-5],[270,[1038,[457,[318,[626,[289,[1094,[912,[582,[980,[1161,[265,[700,0,2],-6],[145,8,[246,2,-8]]],-4],[157,[24,6,0],-2]],5],5],[15,[631,-4,3],2]],[157,6,-3]],[11,[289,3,-4],-4]],5],5],[58,-2,7]],[474,[299,[632,[448,[285,[749,[1225,[435,[1351,[644,[962,[662,[743,[1353,[290,[461,[645,[1044,[264,[456,0,-3],3],[492,[128,-8,1],3]],-5],-5],5],3],-5],-5],4],5],4],[197,1,-5]],-5],5],-5],-4],5],-5],5],[664,[648,[414,[481,[487,[199,[260,[45,[24,[296,[237,0,-3],6],[12,[237,[41,[157,-1,[19,-2,-6]],[73,3,-6]],2],-4]],[24,[160,-3,3],[144,3,-4]]],[203,-1,[45,4,-2]]],[64,-7,3]],5],2],-6],5],4],[674,[550,[169,[152,[86,[334,[736,[848,[16,[15,[592,[19,[293,[246,[599,1,-4],0],-8],[150,-3,0]],-3],[78,0,3]],[43,[577,[106,[247,[234,2,-6],-1],-3],-6],3]],-5],-4],-5],-5],4],-5],-5],[311,5,-3]],[649,[331,[629,[269,[53,[1128,[889,[997,[444,[1633,[727,[104,0,[67,1,-5]],-4],[142,-8,1]],-3],3],-4],-3],[25,[237,[145,[946,[1,1,[927,[184,[84,6,0],-3],-3]],-5],-2],6],[26,-3,3]]],5],5],-5],5],[329,[397,[762,[1148,[464,[612,[748,[741,[458,[540,[409,[604,[393,[472,[362,[303,0,5],[9,4,[11,3,-6]]],-5],4],[144,[849,7,-3],-4]],5],[178,-4,3]],-5],5],4],[259,-1,6]],-5],[504,4,-3]],4],3],5],[625,[719,[414,[959,[481,[460,[995,[201,[725,[737,[1175,[1204,[711,[744,[630,0,[66,-2,6]],-5],-5],-5],-3],-4],3],5],4],-4],[154,[1467,[227,[233,[60,[144,6,-2],-1],-3],-1],-1],[122,-6,3]]],-3],-6],3],3],[576,[1159,[186,[1157,[537,[367,[326,[170,[496,[241,[334,[639,[1089,0,-3],3],-5],[127,-4,[5,5,0]]],-6],-5],[62,[1044,[283,[599,[622,6,-1],-2],-2],-3],[103,[942,-3,4],4]]],-5],-6],4],-5],4],[59,0,6]],[239,[545,[365,[179,[431,[1,[19,[87,[252,-1,-4],0],-2],[149,[87,1,[58,[0,0,-4],1]],-2]],5],[98,[9,[87,2,[1,1,-5]],[11,-1,[324,[75,[103,6,0],-1],-1]]],[123,[1,0,-6],3]]],-4],-5],5],[3,[821,[326,[657,[357,[67,0,[55,[189,-4,4],[34,[151,-7,1],2]]],-5],-6],2],3],[63,[88,-7,[258,-6,8]],[67,[821,[93,[45,[52,[158,[274,-4,[488,4,-1]],-1],0],[1550,[251,3,-3],-3]],-1],-6],6]]],[261,[135,[1212,[153,[548,[395,[1516,[603,[243,[268,[116,[1342,0,3],[580,[143,[376,[25,[18,-1,4],[506,7,-3]],-4],[18,-6,3]],-5]],[13,-7,1]],-4],[106,5,-4]],[306,5,-3]],5],-5],-4],5],-5],[30,5,-3]],[1273,[1200,[333,[1038,[411,[471,[668,[726,[964,[1102,[472,[641,[475,[65,[245,[114,[89,0,[1113,[258,0,4],-6]],[676,[1,-2,2],[0,-8,3]]],[19,1,-3]],0],-4],-4],-5],4],-4],4],-5],-5],-5],5],-5],-5],3],[300,[2,[587,[1538,[1247,[735,[1005,[530,[761,[1626,[331,[1839,[987,[736,[833,0,[80,7,-2]],-5],3],3],-5],-7],[47,6,-2]],3],-3],-5],3],[22,[904,[26,-5,1],2],1]],[1074,[416,-2,1],5]],5],[7,-1,4]],[341,[451,[1050,[1381,[826,[673,[347,[350,[992,[524,[473,[600,[1054,[478,[725,[929,[291,0,[16,-4,5]],[245,[788,-5,2],2]],3],[214,3,-4]],3],-5],-5],[232,-4,2]],5],-4],[160,6,-3]],4],3],4],-6],-4],5],[542,[544,[409,[809,[977,[688,[518,[765,[526,[535,[397,[857,[709,[840,[543,[432,[476,[465,[1196,[1023,[511,0,2],-5],-4],4],-5],[62,-5,2]],5],5],-3],5],4],-5],-3],4],-3],5],-5],[307,-5,3]],5],-5],-5],[772,[523,[560,[555,[999,[642,[850,[1546,[886,[368,[747,[522,[1211,[1132,[944,[614,[449,0,3],[7,-5,0]],4],3],-4],-5],4],-4],3],[172,-6,4]],[112,[18,[175,-8,0],1],3]],3],[98,4,-3]],5],4],-4],5],[218,[280,[450,[780,[863,[407,[380,0,2],4],[39,0,-6]],[1156,[384,[935,-1,4],3],6]],[594,4,-3]],[34,[62,[275,[12,[492,[88,1,[1426,6,-2]],-1],[59,-6,2]],-3],[36,[916,[1312,-4,3],3],1]],4]],-5],[166,[551,[873,[366,[651,[1310,[775,[660,[1475,[1188,[1438,[389,[569,[299,[665,[1337,[711,[339,0,[0,[202,8,[180,2,-2]],-2]],-5],-4],-4],-6],[68,[308,-4,2],2]],3],3],-4],3],-4],-5],-2],3],5],-2],-5],-5],[412,[1219,[466,[589,[455,[815,[583,[1199,[858,[621,[351,[371,[236,0,2],[59,-3,[27,5,-3]]],[20,6,-1]],2],[229,[1873,[689,[149,4,-1],-2],-4],-4]],-5],[36,[138,[195,6,-1],-2],-3]],-4],5],4],-4],5],5],[399,[624,[363,[135,[769,[1069,[402,[1161,[722,[218,[735,[79,0,[214,[1064,[23,[1111,[788,0,[0,4,-1]],4],[43,-3,3]],-3],-2]],-4],-5],3],[145,7,-4]],[71,2,-8]],[159,[811,2,-4],-4]],-5],-5],-5],-5],-5],[3,[657,[1811,[19,0,-1],-4],-5],[10,[342,[173,2,-7],-8],[5,[58,[0,[617,2,-4],[122,1,-5]],[1,[87,-4,-1],[143,[362,[0,[338,-2,1],5],-5],7]]],[373,[78,[1076,[7,[62,3,-2],3],-2],4],-4]]]],[755,[271,[439,[835,[880,[649,[563,[648,[341,[966,[329,[300,[322,[734,[269,0,4],[428,4,-4]],[78,[345,-5,1],3]],[114,[120,[39,3,-6],[586,[1411,6,-1],-2]],-3]],5],4],5],5],-5],5],-4],-5],4],5],4],[672,[867,[794,[1393,[270,[1622,[750,[1446,[288,[97,[1340,[539,0,-6],4],[5,[1123,[39,[356,-2,-7],[130,2,-4]],[779,-2,7]],[98,[372,[307,2,-2],-5],[72,4,-4]]]],3],4],4],5],[29,7,-3]],4],4],-4],-5],[119,[285,[842,[979,[659,[302,[610,[1350,[716,[967,[720,[596,[1292,[576,[50,0,[28,[1131,0,-10],[226,[89,[18,-5,-1],0],[45,3,-2]]]],[59,0,6]],5],-3],[45,-6,3]],3],-5],-3],-5],5],4],-3],-4],-5],-6],[138,[30,[373,[514,[0,0,[234,[379,[27,0,[91,-5,4]],-9],6]],6],[117,-5,3]],[176,[91,[7,[191,[52,0,3],-5],[15,[292,-1,8],2]],[1147,-3,4]],5]],[121,[27,[489,[35,3,-1],3],[73,-2,-7]],2]],[327,[643,[702,[800,[877,[1170,[538,[1019,[1360,[651,[560,[402,[1161,[745,0,-5],[36,[71,3,-4],6]],[24,3,-8]],5],4],[72,3,-6]],[72,1,-4]],4],2],-5],[98,[384,-2,2],[24,-3,3]]],4],[9,2,-6]],5],[169,[262,[398,[645,[222,[399,[999,[454,[1091,[1172,[286,[1447,[525,0,[283,4,-2]],-5],[5,[252,[22,-2,3],5],[382,1,6]]],[634,3,-3]],[343,7,-6]],-5],[57,5,-2]],-5],[63,8,[22,0,6]]],-5],-5],-5],-5],[636,[297,[1142,[1036,[1050,[163,[270,[236,[451,[1691,[1087,[219,0,8],[192,[127,-7,-1],3]],[415,5,-2]],-5],[972,[811,5,-1],-5]],5],[26,[143,7,-6],[22,[21,[48,-6,2],1],4]]],-5],5],-4],[87,8,-1]],4],[545,[1651,[718,[664,[388,[1725,[1391,[1398,[674,[609,[1483,[209,0,[20,-1,[251,5,-5]]],[175,-6,1]],[1726,6,[5,[175,6,-3],-4]]],[485,-1,6]],5],[5,8,-5]],[224,0,5]],[47,0,-7]],4],-5],[204,3,-1]],-5],[147,[327,[333,[947,[243,[11,[212,[204,[546,[697,[117,[921,[1043,1,-6],5],[17,-3,5]],6],-6],-2],[21,-4,1]],[53,0,[71,[1277,[204,[792,0,-4],[117,3,-4]],-8],5]]],-5],[4,[484,-4,4],3]],-5],5],4],[328,[839,[86,[456,[600,[501,[770,[529,[759,[405,[1533,[836,[1814,[1401,[684,[625,[103,0,1],3],[164,5,-2]],4],-3],-4],-5],[252,-4,2]],[134,5,-4]],4],-5],[8,-1,[20,7,-2]]],-5],[224,-4,2]],-5],-4],5],[369,[119,[841,[403,[636,[911,[962,[662,[524,[410,[1868,[453,[980,[714,[743,[469,[201,0,5],-4],-5],-4],-4],[109,0,-6]],[14,6,-2]],-5],[18,-5,1]],-5],[7,-1,6]],[142,5,[108,-1,6]]],5],-5],4],-5],-4],[704,[1930,[239,[302,[75,[807,[946,[971,[489,[1605,[1163,[35,0,0],-6],-6],[90,[22,[307,3,-3],[100,-5,2]],6]],3],[102,-3,3]],-4],[81,[18,[426,3,-3],[6,-5,0]],[434,[462,2,-3],-3]]],5],4],4],-4],[2,[168,[1275,[256,[738,[1375,[448,[413,[1273,[386,[1022,[1454,[1005,[903,[1009,0,-5],-5],[245,-4,3]],[158,6,-2]],-4],-3],3],3],-4],-4],-5],[40,[112,[131,[306,3,-5],4],[257,-2,5]],7]],-5],[173,1,-7]],5],[1037,[636,[899,[332,[261,[536,[990,[459,[222,[407,[588,[1831,[634,[242,[161,[184,[498,0,-4],-5],[696,0,5]],5],[856,[48,-3,2],5]],4],5],3],[92,[24,-3,3],7]],4],[197,-4,3]],5],3],-5],-5],5],-4],[1499,[555,[824,[1367,[477,[97,[1208,[1148,[1282,[1144,0,4],[96,-2,2]],3],5],[161,[234,[486,[235,[288,[181,[1123,-2,3],5],5],-7],[149,-1,3]],4],[17,3,[164,-4,2]]]],4],5],[161,5,[280,-5,3]]],5],-4],[668,[528,[542,[358,[880,[464,[183,[1613,[297,[965,[941,[1215,[875,[515,[1855,[286,0,[167,2,-4]],3],[115,[65,[423,-7,1],0],2]],[30,-4,3]],-4],[384,-5,4]],-4],4],-4],[31,-8,2]],-5],-4],4],-5],-5],-5],[474,[411,[632,[1221,[509,[1320,[194,[871,[483,[814,0,[150,1,-4]],[91,[77,3,[251,[247,-5,[307,-2,4]],1]],5]],[205,4,-4]],[24,[88,[150,0,5],-1],[812,-1,-6]]],4],[7,[25,4,-3],-6]],4],4],-5],5],[629,[1211,[383,[624,[371,[12,[572,0,[27,[187,2,-3],-7]],[59,[28,[0,0,-6],[14,[23,-9,-4],4]],[572,[28,3,[115,[188,-3,2],5]],7]]],[59,[21,-5,3],[26,5,0]]],-5],[1094,-5,3]],[0,1,-8]],4],[551,[663,[1085,[400,[534,[217,[563,[531,[1023,[396,[1066,[1063,[1848,[728,[868,0,[415,5,-1]],[130,[304,-1,[148,-2,7]],-4]],[28,6,-2]],3],-5],-5],-4],[150,1,-6]],-5],-5],-5],[18,-7,4]],[52,1,-2]],4],-5],[166,[864,[868,[662,[760,[520,[619,[388,[513,[1771,[350,[1054,[672,[1228,[375,[377,0,3],[360,[82,[305,-6,0],[20,-1,6]],6]],5],-5],[47,6,-3]],[55,-7,1]],-2],3],[43,-6,2]],4],4],5],-5],3],-4],-5],[457,[773,[458,[755,[680,[365,[704,[657,[924,[1091,[498,[1257,0,2],[314,-5,3]],[485,-1,6]],[175,[5,[1080,2,[64,-6,2]],4],[248,[158,-1,4],-3]]],[307,-5,2]],-4],-5],[20,0,[84,-5,1]]],4],-4],5],4],[186,[581,[1244,[216,[404,[369,[1157,[1584,[1342,[398,[645,[528,[331,[1018,[917,[1255,0,[378,[1073,4,-3],-5]],-4],-5],-4],-5],-5],-5],2],4],[139,6,-2]],-5],5],[94,[766,5,-3],[92,-5,3]]],5],[59,0,-8]],-5],[627,[810,[138,[30,[861,[44,[129,[213,[49,1,-1],[20,7,-1]],4],[263,0,-3]],5],[154,1,[20,-4,1]]],[825,[30,[419,[171,0,[101,4,[274,2,-4]]],[49,[77,2,-3],3]],[49,0,[280,-4,4]]],-10]],4],4],[548,[514,[440,[1167,[362,[266,[707,[459,[1085,[254,[222,0,[24,[20,2,-6],4]],[248,[143,5,-3],-2]],-1],4],-4],-4],[5,[143,[203,-1,-6],4],4]],-3],[56,[42,-6,2],[87,[30,-3,4],4]]],[28,6,-2]],-4],[894,[412,[295,[16,[323,[436,[701,0,4],4],3],[26,[42,[133,[145,[485,[257,-2,5],[84,2,-5]],5],4],[1429,5,-6]],[373,[234,[7,[82,4,[115,-3,[95,4,-4]]],[56,[52,1,-4],5]],-6],-4]]],4],5],5],[285,[588,[1061,[182,[661,[574,[692,[273,[584,0,[423,3,-4]],[210,[112,[336,[1629,[685,[1413,-3,2],3],5],3],1],-5]],[384,2,-2]],[785,-1,[38,[577,[692,[144,5,-3],-2],-2],-2]]],5],[4,2,-6]],3],4],-5],[1204,[395,[152,[719,[1045,[295,[589,[147,[644,[762,[763,[457,[316,[1705,[1283,0,2],[577,5,-2]],[162,[25,[228,-2,2],[180,[133,0,-4],4]],2]],4],-4],4],4],4],4],[248,5,-2]],-4],3],[456,6,-2]],4],-4],[318,[1206,[181,[1265,[1210,[367,[526,[1048,[996,[1110,[388,[511,[741,0,5],2],-4],[139,-4,1]],3],-5],-3],-5],5],4],[80,[25,5,[11,[100,5,-4],-5]],[1539,[48,[493,5,-3],-2],-3]]],4],[11,1,[148,1,-5]]],[199,[1600,[192,[674,[3,0,[5,[115,[113,[30,[497,[52,[198,[51,-6,0],[249,-1,7]],[94,-3,1]],4],[275,[81,0,6],-3]],-4],[123,3,-3]],[29,[1550,[27,2,4],-2],-2]]],5],[685,0,5]],-5],[81,-7,3]],[742,[1216,[1543,[408,[1096,[320,[256,[643,0,-4],[26,[6,[363,4,-4],[156,-2,3]],[248,8,-1]]],[26,[1107,[280,4,-2],-3],-2]],[0,[61,[320,[220,6,-3],-1],[175,-5,2]],-4]],[306,[35,1,-7],1]],-3],4],-5],[392,[86,[565,[1077,[545,[272,[153,[262,[434,[1347,[350,[422,0,[27,[40,[60,-3,1],4],2]],-4],3],[300,[805,[89,[40,[11,2,[806,0,-4]],4],[939,-6,2]],4],2]],-5],[17,0,-7]],-4],-5],4],-5],-5],5],[366,[329,[882,[618,[1210,[293,[1212,[543,[1098,[903,[1129,[99,[621,[1387,[719,[1879,0,3],3],3],[733,[424,3,-4],-4]],[224,2,-7]],[81,[345,4,-3],0]],-4],[100,5,0]],5],5],[39,-7,3]],5],4],4],5],5],[169,[798,[1250,[186,[1171,[866,[474,[867,[882,[969,[602,[54,0,[53,[33,[7,[195,[30,-4,2],4],[308,2,-1]],3],6]],[54,[60,3,-4],-7]],[19,5,-2]],5],-4],5],4],[44,1,-6]],-5],3],[65,1,-6]],-5],[658,[1295,[1221,[509,[1320,[351,[1407,[1200,[858,[547,[290,[1066,[589,[440,[35,0,0],[55,[1422,-4,3],[246,-4,3]]],4],-5],4],-5],2],-5],[55,3,[427,-6,1]]],[73,4,-4]],[59,5,-2]],[26,-4,4]],4],4],4],[471,[951,[135,[401,[1102,[649,[302,[1469,[458,[1310,[540,[796,[1183,[1188,[856,0,4],-4],2],[40,[723,[48,[248,-1,-3],3],-7],[16,5,-3]]],[62,-4,1]],-2],-4],-4],5],4],[80,-1,6]],-3],-5],[691,4,-3]],-5],[119,[756,[609,[1483,[470,[746,[31,[495,[212,[34,[194,[117,[1044,[94,[46,2,0],-2],-7],-5],[1101,[1847,[92,-1,-8],6],6]],-3],[21,-5,1]],-5],0],[306,5,-2]],4],[1088,-5,4]],[64,[31,6,-5],6]],-5],-5],[333,[947,[243,[867,[267,[1047,[1350,[791,[1031,[996,[444,[271,[260,0,[54,[45,1,-4],7]],4],[43,[418,[781,-5,1],3],3]],3],5],[44,[104,6,-2],[1583,-3,4]]],-3],-5],3],-4],-4],[10,-5,[233,3,-3]]],-5],[710,[660,[505,[468,[496,[448,[181,[12,[94,[952,0,6],[120,[16,2,12],[68,-3,1]]],[224,[94,[11,2,-3],[104,-6,4]],[193,[9,7,2],-1]]],[83,[12,[190,-6,2],3],6]],-4],-5],-2],[0,-7,3]],-3],-4],[731,[411,[463,[897,[744,[610,[473,[556,[439,[505,[385,[1012,[264,[643,[1611,[608,[1042,[846,[531,[453,0,-3],-4],[1757,2,-5]],-4],-4],3],-4],3],[44,2,-4]],4],[84,1,-8]],4],-5],-4],-4],-5],-5],-5],-4],-5],[529,[289,[368,[481,[487,[1265,[1133,[71,[296,[149,[602,0,[193,4,-3]],[1,[210,[203,[994,-1,5],[691,1,5]],-6],[134,-2,3]]],5],[379,[682,[1074,-1,5],6],-8]],[172,4,-6]],4],5],2],-4],[1,-3,1]],3],[455,[815,[750,[358,[1594,[1600,[347,[619,[1229,[1016,[124,[272,0,-5],[205,[221,[212,[252,[97,[1794,[355,[125,[442,8,0],1],-2],-2],-1],-1],-2],-4],-6]],[6,6,-2]],-5],4],[160,5,-3]],-5],-4],4],4],-3],4],[1021,[1623,[358,[830,[802,[390,[1204,[364,[386,[1170,[838,[898,[294,[17,0,[72,[1118,1,-5],-1]],3],-5],[82,[72,1,[813,-6,3]],1]],2],[1752,-4,3]],-3],-5],-4],2],[38,-5,2]],4],[9,3,-5]],[109,-2,4]],[977,[688,[478,[518,[369,[632,[749,[1211,[1766,[259,[1138,[1523,0,-4],-2],[162,[421,[1921,1,-5],[337,[223,[213,[1411,2,-4],-4],-4],[942,-3,2]]],-5]],3],-4],4],4],-4],[84,-4,3]],[214,[783,4,-2],-4]],4],-5],[1325,[76,[1887,[1226,[1137,[1191,[464,[865,[331,[199,[1609,[1201,[97,0,-1],4],4],[64,-6,2]],-5],4],-5],4],3],5],[84,-4,2]],[96,[204,[100,[148,2,[155,0,[82,-5,1]]],[195,1,6]],3],[174,-6,3]]],-4],[668,[366,[769,[461,[759,[1039,[394,[429,[284,[795,[493,0,[3,[95,-4,2],1]],[51,-6,[577,3,-3]]],[61,[3,[317,-3,2],[29,2,-5]],3]],[577,2,-3]],[3,[344,-5,2],[429,2,-4]]],3],3],-4],-5],5],-5],[166,[655,[218,[282,[1392,[758,[603,[526,[1582,[1294,[1716,[449,[355,0,[196,[122,[935,-5,3],1],4]],4],-2],[29,4,-3]],-3],-3],[47,5,-3]],-3],4],[47,[617,[495,4,-3],-3],[20,[102,-5,2],2]]],-5],-5],-5],[328,[539,[538,[544,[955,[510,[1033,[1024,[105,[347,[13,0,[66,[506,[25,0,2],6],-5]],5],[98,[24,[160,4,-3],[94,[71,[115,-6,0],4],5]],[1075,-7,2]]],[25,-5,2]],3],3],[7,6,-1]],-5],3],-4],5],[894,[239,[664,[1285,[405,[523,[551,[76,[443,0,[161,-3,[5,-1,2]]],[106,[30,[195,[430,[904,[114,[5,-1,-5],4],3],3],[310,4,-2]],3],[205,5,-4]]],-5],-4],[151,-6,0]],[23,[1278,-4,2],2]],4],4],5],[298,[742,[40,[16,[495,[234,[675,[1813,[569,0,2],3],5],[274,-4,5]],[1697,-2,5]],[39,[43,[823,-2,5],2],[120,6,[98,[61,0,4],5]]]],[33,[171,[85,[1079,[155,3,0],-5],6],-2],5]],-5],[122,6,-3]],[653,[389,[772,[1195,[600,[1127,[726,[264,[147,[456,[1384,[517,[1401,[120,[115,[11,[127,[1242,[136,-2,3],[1125,4,-6]],[27,3,-1]],-2],4],0],4],[1,-5,2]],-4],-3],5],3],4],[104,-2,5]],-5],3],4],3],-3],[534,[1086,[431,[1564,[545,[549,[1009,[369,[554,[454,[346,[209,[185,[796,0,-1],6],[208,[159,[1537,[693,[107,5,-2],-3],-4],[25,2,-5]],-5]],[209,[32,[1735,0,-4],2],-4]],-5],-4],-4],-4],-4],-5],4],4],2],-4],[671,[410,[756,[1186,[296,[327,[1097,[0,[512,0,3],[512,[221,[136,[234,[916,[696,[130,[30,0,3],[10,3,-5]],-9],-4],6],3],-6],-9]],[0,-2,7]],6],[237,[26,[71,4,-3],-4],[254,8,-3]]],-5],-5],-5],5],[891,[912,[1025,[862,[491,[1345,[268,[1403,[417,[993,[1067,[403,[1059,[1205,[328,[194,0,[854,[191,[196,-1,3],-5],6]],5],4],4],-5],-5],5],[57,[8,2,-3],[196,5,-2]]],-5],[32,-6,2]],-4],4],5],4],4],4],[399,[853,[414,[1640,[1098,[706,[884,[511,[435,[163,[182,[516,0,[20,[275,1,-5],-8]],-4],[23,[13,[143,5,-2],-3],-1]],-2],[50,3,0]],5],[10,6,[57,-7,0]]],[71,[19,4,-2],-4]],[38,5,-2]],-5],-4],-4],[1136,[153,[183,[984,[1105,[1314,[272,[646,[625,[885,[797,0,[25,0,[40,[4,0,-4],3]]],[342,-5,2]],3],[77,-8,0]],-5],5],[252,[45,[161,-5,1],[128,4,-2]],2]],4],[127,-7,2]],[8,1,-7]],[25,-3,6]],[261,[855,[525,[990,[575,[1216,[1143,[971,[767,[831,[290,[681,0,3],4],3],6],[1484,[148,-2,4],-3]],[148,-3,[12,5,-2]]],4],[638,5,-3]],[37,-5,2]],[130,4,-3]],[23,[18,0,[1412,-6,2]],3]],[73,5,-3]],[880,[649,[217,[303,[1024,[119,[565,[581,[1244,[332,[527,[529,[754,[1048,[1357,[161,[443,0,-2],[110,[1075,[696,[352,[434,0,-2],1],5],2],4]],3],-4],-5],3],4],-4],5],[80,1,-6]],-5],-5],-3],4],-4],4],-4],[299,[642,[610,[519,[737,[1177,[878,[385,[1695,[437,[288,[639,[775,[1248,[440,[286,0,[145,0,5]],[55,[11,0,-6],[68,-3,[82,6,-1]]]],1],-5],[180,0,7]],3],2],-4],4],-3],-2],-3],4],-5],[0,5,-4]],-5],[753,[265,[1013,[469,[842,[1220,[544,[1151,[1348,[773,[1097,[866,[474,[822,[647,[992,[524,0,[19,-4,3]],4],5],[1123,[1072,[117,6,-1],-2],-5]],5],4],[104,6,-3]],4],-4],[98,-3,2]],-5],4],-4],-4],-4],-4],-5],[1051,[563,[965,[389,[2,[237,[855,0,[70,[23,[158,-1,[108,-9,0]],3],3]],[53,[33,[76,[296,[195,[102,[48,-3,2],3],[102,3,-5]],[145,7,-2]],4],[111,6,-3]],[384,[108,7,-1],-3]]],4],3],-4],-5],-5],[666,[436,[479,[255,[752,[1452,[289,[640,[1310,0,-3],[9,3,[226,-5,1]]],[70,[343,-4,3],2]],[212,2,-3]],-3],[1324,[1113,[126,[84,[148,0,[53,5,-3]],[1458,[82,-5,2],2]],-1],-6],-9]],4],[72,-2,5]],-4],[899,[261,[141,[111,[874,[237,[71,[277,0,-1],[53,[51,3,[36,-5,0]],4]],[71,0,4]],[493,-4,4]],[150,[82,2,-3],-5]],[211,[148,[85,-3,2],[71,[113,3,-2],[36,[85,-5,2],2]]],6]],[679,4,-4]],-4],[412,[1379,[766,[268,[652,[435,[1043,[613,[757,[963,[141,0,1],5],[90,[149,[246,[97,3,-3],[22,[195,-5,1],1]],-6],3]],[106,-3,2]],[249,0,-7]],[81,2,[22,[246,0,-7],1]]],3],[8,1,-7]],-5],-2],5],[877,[870,[463,[1218,[560,[135,[761,[1626,[1015,[697,[540,[833,[746,[1474,[1148,0,2],-4],3],[175,7,-3]],[76,[19,-5,1],3]],[34,[356,[72,5,1],-4],-1]],5],-7],[47,[279,-1,8],-1]],-5],4],-4],-5],-5],-4],[452,[285,[333,[548,[514,[1195,[365,[671,[432,[964,[862,[1222,[722,[318,[1322,[542,[1290,[494,0,[231,[141,2,-3],-2]],-2],-4],4],[1410,[88,1,-4],3]],3],4],5],-4],[40,-4,3]],5],-4],3],3],-4],-4],-5],-4],[270,[673,[536,[302,[555,[548,[514,[1121,[371,[588,[483,0,[91,[194,[1825,-3,5],[221,7,-3]],4]],4],[59,-3,[1700,[376,[4,-1,6],-3],-5]]],[203,[92,[232,-9,1],0],0]],3],-4],4],5],4],4],[145,5,-2]],[392,[627,[477,[582,[265,[1287,[1759,[822,[1471,[266,[1392,[713,[1053,[656,0,4],4],[177,[48,4,-4],-4]],4],-4],[337,0,-5]],3],[1,-6,3]],[316,-3,[131,-1,4]]],-5],[21,[376,[189,-2,5],-4],-2]],4],4],5],[86,[329,[1103,[794,[629,[798,[179,[431,[644,[40,0,[132,[308,1,-2],4]],5],5],[8,[131,-1,[939,[1678,[125,7,[495,3,-4]],-2],-2]],[125,-5,[58,[919,-4,3],[572,3,-5]]]]],[65,1,-6]],4],4],4],5],-4],[716,[809,[1414,[596,[75,[1017,[807,[1171,[255,[953,[362,[30,0,1],-3],5],[1324,-1,-8]],-3],-3],-5],[77,[42,4,0],[27,[202,[14,[1125,1,-4],-2],[37,-5,1]],[30,3,-1]]]],-3],[202,5,-3]],[42,-5,3]],-5],[583,[710,[1028,[556,[481,[965,[339,[40,0,1],[121,[1166,[94,[1303,[976,[1460,3,-3],-3],-3],[75,1,-5]],-5],[420,[193,-6,2],3]]],-4],[208,[54,[83,[194,-3,3],2],5],5]],-5],-4],-4],[15,5,[352,-2,4]]],[769,[35,[36,[913,[48,[78,[820,[252,1,[1470,-4,4]],-5],-2],3],3],[1,1,5]],[80,[1252,[14,[96,[28,[278,[71,1,[53,-3,5]],-4],[83,-5,0]],[56,-5,1]],[18,-4,0]],8],[67,0,[43,-4,3]]]],-5],[667,[217,[995,[769,[291,[300,[138,0,[825,[114,[121,[190,[907,[346,-2,2],3],[30,[921,[113,[226,[1303,7,-4],-1],-2],-3],-2]],[50,-5,3]],-4],-9]],[114,[8,[570,6,-2],-1],-3]],[8,-5,2]],-5],3],-5],-4],[169,[718,[851,[563,[662,[1777,[802,[537,[364,[390,[476,[1803,[383,[582,[1582,0,-3],[143,[71,[38,5,-2],0],-4]],[1094,[131,0,-6],3]],4],-4],-4],[26,-5,3]],-5],[806,3,-3]],[591,-6,3]],-4],-5],3],-4],-5],[404,[152,[941,[503,[1185,[401,[383,[581,[216,[717,[987,[170,[1359,[1000,[1269,[1027,[1014,0,4],3],4],3],4],-5],[313,3,-2]],[162,-2,7]],[87,[304,4,-5],5]],-4],[54,-5,3]],-4],4],4],-3],[456,5,-2]],4],[455,[815,[461,[583,[291,[793,[653,[877,[45,0,[98,[17,3,-1],[48,[91,[191,[213,[224,1,[116,-3,6]],-3],-6],-4],4]]],-4],-4],[908,[38,4,-2],-2]],[140,[1,-6,2],3]],[17,-1,[1567,6,-3]]],-5],-3],4],[1236,[229,[124,[1008,[992,[354,0,[171,[591,[193,1,-4],5],3]],4],-4],[311,[356,[221,[109,[232,[605,[758,[207,6,-1],0],-2],-2],-3],-4],-4],-5]],[5,[605,[96,[226,-6,2],3],4],2]],[24,[1,-2,5],6]],[471,[218,[1182,[550,[1325,[760,[588,[731,[748,[1385,[147,[958,[910,[1178,[266,[1151,[1128,[478,0,2],-3],[150,-4,[101,2,-5]]],-4],2],[112,[42,5,-2],-2]],[783,4,-3]],4],-3],3],-4],4],4],-3],-4],3],-5],-4],[363,[90,[529,[142,0,0],6],[12,[489,[27,[1056,[33,[250,[92,[230,-2,3],[252,[310,[920,0,-6],[356,4,-4]],-3]],-8],[114,-2,-10]],6],[31,-3,[39,[1,[32,4,-1],[6,-3,3]],4]]],5],[62,-5,3]]],-5],[810,[1159,[408,[1096,[1055,[672,[748,[297,[632,[1231,[576,[334,[1021,[915,0,[25,4,-3]],3],-4],2],4],4],[324,-2,8]],3],-5],4],[39,[134,[31,0,[1909,[282,7,-1],-2]],-4],-2]],[72,2,[53,-7,0]]],3],4],[1037,[648,[422,[1366,[891,[350,[911,[1295,[1237,[186,[1477,[453,[1030,0,-4],-3],3],-5],5],4],[309,[225,4,-3],-1]],-4],5],[26,-6,2]],[1687,[352,[189,[64,-7,1],[419,-2,2]],[578,[370,3,-2],-3]],3]],5],-4],[361,[412,[663,[1104,[299,[944,[1132,[496,[875,[1337,[755,[1555,[564,0,[82,[208,[28,-3,4],5],3]],[8,-5,1]],4],-4],[28,[36,-5,2],2]],-5],3],3],-5],[8,[312,[1076,-6,2],2],[125,-3,3]]],4],4],3],[661,[168,[166,[848,[1335,[1167,[600,[1158,[990,[417,[431,[725,[222,0,[11,6,-1]],[113,4,-2]],5],[306,-1,[304,-3,[214,5,-2]]]],[21,[26,-6,1],1]],-3],-4],[26,[21,-6,1],2]],2],-4],-5],[79,2,-6]],4],[3,[1223,[192,[1481,[1289,[667,0,-6],4],[1933,-4,3]],[63,[813,6,-1],[322,0,-8]]],3],[63,[46,4,[10,[103,-9,[57,-6,3]],4]],[930,[497,[14,[89,[783,2,-1],[64,-3,1]],[683,[13,-2,2],5]],4],-2]]],[554,[86,[472,[800,[1355,[1335,[532,[770,[698,[968,[632,[703,0,[130,[19,-1,4],-5]],4],-4],[18,[60,[211,5,-2],-3],[36,[50,-3,4],-5]]],-5],-5],3],5],[0,[1080,1,[1434,[811,-2,3],4]],-5]],-4],-4],-4],[534,[1032,[1034,[396,[1198,[519,[470,[551,[721,[450,[1033,[543,[674,[550,[351,[1059,[0,0,[828,0,-9]],4],3],-4],[310,5,-2]],5],3],[813,[128,6,-2],-4]],[139,[258,-4,2],2]],-5],4],4],-3],-4],-4],-4],-4],[658,[892,[934,[550,[818,[392,[475,[326,[955,[881,[15,[111,[7,0,[607,[300,[249,-1,[1140,1,-8]],5],-4]],-2],[1258,0,6]],-4],[7,6,-2]],[34,[416,[622,[27,4,-1],-2],-4],-3]],-4],4],5],-4],4],-5],4],[618,[366,[901,[912,[865,[880,[479,[714,[1053,[889,[1696,[724,[405,[1533,[1554,0,[102,4,-3]],-5],[151,-6,0]],[1,-5,[32,-3,3]]],[1245,[88,-1,[1,1,6]],-3]],[155,2,-5]],4],-3],4],-4],3],4],4],4],4],[327,[774,[1382,[1207,[328,[285,[1215,[302,[1720,[763,[1330,[771,[141,[506,0,1],[506,[93,[131,-1,[36,[247,3,-1],[33,3,8]]],[15,-4,4]],-8]],-5],-4],-4],[231,4,-2]],5],-3],-4],5],-4],[49,6,-2]],-4],4],[894,[411,[736,[895,[1379,[1201,[268,[116,[449,[365,[636,[99,0,-3],4],-4],[64,-3,4]],[59,[171,[69,-1,5],[13,-5,2]],[376,[44,-4,[595,8,-2]],-4]]],[1,1,-6]],4],[17,-3,3]],[17,-4,2]],-3],-4],5],[463,[170,[1051,[739,[736,[826,[1313,[1307,[1521,[179,[400,[1773,0,[79,5,-4]],-5],[36,[108,[28,[79,[7,-2,1],3],[5,1,-6]],[284,5,-3]],[59,[127,-3,5],-1]]],-4],[62,5,-2]],-3],3],-4],5],-5],-4],-5],[750,[668,[1047,[648,[218,[555,[1331,[1215,[260,[11,[183,[1101,0,5],-6],[1277,[1140,[947,[6,0,0],3],-3],-4]],[54,[355,[1078,[115,-1,3],4],-6],[104,9,-3]]],-3],[215,[252,-5,2],3]],4],-5],5],-4],-4],3],[651,[1149,[1338,[1142,[1189,[422,[891,[698,0,[940,[104,[96,6,0],[4,-3,2]],-6]],4],[36,[27,[486,[1,-3,[164,[276,6,[155,-6,2]],-4]],[419,-6,2]],1],[178,2,-5]]],[26,5,-2]],-4],4],[81,-1,4]],3],[624,[747,[330,[152,[522,[647,[1030,[618,[762,[1040,[837,[625,[414,[1215,[302,[256,0,[40,[274,-4,[394,[79,3,-1],-6]],6]],5],-4],-5],[248,4,-1]],4],-3],4],4],-4],4],-4],4],[28,[251,-4,2],5]],4],-4],[860,[841,[553,[528,[1039,[547,[298,[663,[984,[1560,[1105,[873,[1063,[312,0,0],[32,[113,5,-2],0]],[257,-4,3]],[30,[69,[26,[1466,-6,2],0],0],1]],4],3],4],[122,6,-3]],-4],3],-4],-5],[47,5,-1]],5],[239,[707,[1226,[170,[559,[886,[217,[589,[885,[1005,[638,[454,[218,[282,[1299,0,4],[13,[592,[814,[1419,3,-3],-4],-3],-3]],-5],-5],[482,[130,4,-3],-4]],-3],[58,2,-5]],4],-5],[132,4,-3]],4],-4],5],-3],4],[2,[135,[298,[761,[878,[385,[554,[1157,[454,[491,[1066,[774,[754,[1386,[1100,[667,[1029,[1260,0,-2],3],-4],[251,[127,-2,5],-2]],-4],-4],-4],-4],3],-4],4],-4],4],-3],[109,-1,[45,7,-1]]],[485,-2,6]],-5],4],[119,[890,[328,[655,[716,[1403,[153,[1071,[0,0,[379,[154,[4,[126,1,-3],[134,[143,[136,1,5],-3],-7]],[490,0,-10]],-10]],[18,[785,-3,[158,[22,1,-5],4]],[344,5,-2]]],[17,0,-7]],-4],-5],-4],5],-4],-5],[627,[609,[432,[465,[722,[1040,[837,[979,[1178,[867,[286,[1599,[359,[616,0,[1112,[204,4,-3],-1]],[70,4,-2]],-5],[83,0,3]],-4],[83,-1,5]],[187,2,-5]],4],-3],3],4],[344,1,[42,-7,2]]],[5,5,0]],3],[666,[473,[398,[645,[222,[1007,[1062,[991,[1531,[1332,[1247,[735,[1412,[1184,0,-4],2],-4],[1538,[728,5,-3],-4]],[23,-3,[18,-2,5]]],3],4],-5],5],[20,[106,[12,7,-1],-2],[56,1,-4]]],-4],-4],[37,-6,2]],-4],[893,[669,[1016,[710,[945,[1149,[1164,[297,[362,[1060,[702,[386,[864,[13,0,[66,[322,1,-6],-5]],-4],-3],4],-4],[5,[120,[52,5,-2],-5],3]],[87,7,-1]],[156,-5,3]],2],2],-4],[101,5,-2]],[69,6,0]],-3],[565,[431,[1440,[966,[558,[270,[16,[15,[238,0,-2],[175,1,[7,-2,[64,[94,-3,2],2]]]],[61,[26,[42,[94,-1,3],[345,4,-3]],[233,[7,[57,-3,[193,3,-2]],[56,-4,4]],4]],4]],4],4],4],4],4],-4],[399,[261,[527,[965,[1052,[331,[1610,[1135,[981,[90,[41,[893,0,-5],[101,[31,[97,[189,5,-4],-7],[568,-7,1]],2]],[41,[1233,[1761,[6,-1,[189,-2,1]],6],6],3]],4],-2],5],-4],4],-4],4],[30,5,-2]],-4],[765,[434,[1192,[201,[501,[1327,[1306,[256,0,[68,-2,[96,5,[93,-1,5]]]],[20,[11,2,[112,[226,-8,2],1]],[1026,2,-5]]],[914,[43,4,-1],-2]],[68,-3,4]],5],5],[226,[679,[1303,[96,1,-2],-5],-5],-4]],3],[457,[894,[901,[671,[474,[3,[394,[326,0,[959,[416,[32,0,[122,0,[442,7,-3]]],-3],-6]],-3],[63,[92,4,[1535,[91,[10,-8,3],4],4]],[67,[821,[1284,[849,0,3],5],-6],[23,6,-2]]]],4],4],4],5],4],[1221,[456,[464,[734,[1514,[295,[399,[889,[1809,[664,[737,[997,[1617,[1177,0,[346,[252,-4,2],3]],4],[171,3,-2]],-3],4],[307,5,-2]],[34,-5,2]],-4],4],4],[20,5,-1]],-5],[148,[224,-6,1],[167,4,-4]]],4],[615,[547,[643,[535,[397,[272,[404,[563,[1218,[1253,[780,[378,[880,0,-5],[177,[78,[1267,[46,-6,-2],2],[132,2,-3]],1]],[77,-1,[933,2,-3]]],[38,[59,-5,2],2]],-4],-5],5],-5],3],-4],[9,2,-6]],-4],4],[983,[86,[262,[753,[1297,[619,[166,[898,[463,[1037,[168,[868,[451,[876,[653,[199,[621,[1387,[1407,0,[245,-5,4]],3],2],[81,-6,3]],-3],3],-4],[188,4,-2]],[77,-6,1]],-4],-5],-4],-5],4],4],-4],-4],-4],-4],[471,[951,[610,[843,[1016,[930,[1237,[525,[1818,[634,[1172,[999,[581,0,-4],3],[58,[52,7,0],0]],[59,[490,[115,-2,2],3],-4]],[142,-4,1]],2],4],[194,1,[57,0,[82,-5,-1]]]],4],-4],-4],[691,4,-2]],-4],[477,[810,[1404,[1746,[1199,[795,[1024,[659,[432,[862,[1167,[798,[843,0,-4],-3],[197,-5,2]],5],[22,-4,1]],4],-3],[283,[561,[1443,[1276,[73,5,-1],-1],-2],-3],-2]],-4],[78,[1748,-5,1],[142,-2,5]]],4],4],4],[764,[392,[366,[327,[395,[411,[754,[1414,[704,[934,[658,[612,[597,[116,[1299,0,4],[580,[44,-5,[268,[972,[8,-1,5],-3],-5]],-4]],[20,[113,[64,1,-4],4],6]],2],4],4],-3],3],-4],-4],4],4],4],4],-4],[361,[673,[219,[937,[302,[498,[181,[99,[654,[1012,[730,[1021,0,3],-4],-2],5],[6,-7,2]],[80,[25,5,-2],[1166,[921,[318,5,-2],-2],-3]]],[49,[81,-4,2],-7]],5],[342,[0,-5,1],3]],4],4],[22,6,-2]],[119,[742,[413,[472,[520,[606,[774,[564,[35,[89,[1079,[5,0,[81,0,4]],-5],2],0],[819,[777,[1260,[289,[495,[1668,[1654,[821,4,-3],-3],-3],-2],-4],-4],-4],-6]],-4],3],4],-4],[1336,[31,-1,6],-3]],-4],-5],[285,[534,[341,[1023,[548,[1195,[600,[1501,[770,[1155,[749,[527,[1196,[609,[826,[1876,[351,[1059,[986,0,-2],4],[20,[107,7,-2],-1]],4],3],[1300,6,[55,4,-3]]],-3],4],4],-4],-4],4],-4],3],-4],-4],5],-4],-4],[2,[1004,[1343,[1666,[742,[410,[1006,[395,[301,[661,[168,[361,[818,[297,[1050,[451,[692,[273,0,[1311,-1,6]],1],-4],-5],[324,-1,7]],4],4],-4],4],4],4],-4],-4],-4],[131,-1,5]],[57,[127,-2,6],0]],-4],4],[731,[1399,[648,[844,[537,[265,[1386,[1915,[410,[1348,[582,[1023,[878,[1226,[825,[1040,[1229,0,-4],-3],[223,[32,-2,3],-9]],5],-3],-4],[143,3,-4]],-4],-4],-4],-5],-4],-5],[83,[23,4,-1],[415,1,-5]]],5],-4],-4],[333,[887,[1352,[1339,[54,[0,[234,[484,[384,[425,0,2],[1743,2,-7]],[82,-6,2]],-3],[234,[221,[257,[690,[1451,0,5],-8],-8],-7],[202,10,-3]]],[26,[143,[4,-1,3],-3],[723,[249,-4,1],5]]],4],2],2],-4],[118,[236,[182,[466,[491,[805,[1579,[16,0,[108,0,4]],-4],[23,[59,[1711,[854,[284,[1872,4,-2],-2],-2],-4],[100,[11,2,[345,-7,1]],2]],[65,-5,2]]],4],-3],-4],[42,[5,0,5],[62,2,-6]]],[20,-6,5]],[701,[937,[505,[556,[439,[1028,[1354,[1038,[1086,[698,[687,0,[205,[84,[1288,[213,1,-2],-3],3],-2]],[48,[171,[42,[442,5,-2],[101,-3,4]],[36,2,-4]],-4]],2],4],-4],-4],3],-5],-4],[130,-5,4]],[187,-1,5]],[329,[718,[75,[1017,[846,0,[230,[205,2,-4],-6]],-4],[121,[36,[82,[115,[103,[140,2,-1],5],-3],[337,[634,[136,[976,[1762,5,-1],-3],-1],-3],-2]],[433,[95,2,[283,-7,1]],-4]],[69,7,1]]],[65,-6,1]],4],[1396,[882,[1214,[870,[463,[1031,[741,[530,[1055,[1827,[994,[1577,[1259,[397,[860,[792,0,[3,-2,2]],4],3],[17,-4,2]],-3],[56,[154,[1249,6,-1],-2],-3]],[308,-4,3]],4],[93,4,-2]],4],4],-5],-4],3],4],4],[809,[293,[301,[1110,[842,[1612,[1528,[762,[587,[1091,[924,0,[1544,[423,2,-1],[8,-5,2]]],[80,-2,6]],[36,-2,[11,-5,[29,[1416,4,-4],-4]]]],4],-4],4],-4],-2],4],[19,[8,-7,0],2]],[150,[69,-3,4],-5]],[76,[540,[1203,[1609,[1137,[613,[1381,[1196,0,-4],4],[101,[177,[245,-5,2],2],1]],3],4],[80,1,-5]],[178,-4,2]],[12,[13,[165,[195,[1286,[52,0,[1510,[171,3,0],-5]],-4],[394,5,-3]],-4],-3],[50,0,-6]]],[412,[794,[993,[460,[861,[644,[853,[239,[45,[24,[27,1,-1],[54,[66,[281,-1,5],-6],[402,2,-7]]],[24,[134,[79,-3,0],7],[105,[72,7,[134,2,-4]],-6]]],4],-4],4],[22,6,-3]],[35,2,-5]],4],4],4],[1057,[396,[1000,[576,[334,[887,[636,[388,[651,[666,[75,[946,[688,[290,[1035,[368,0,-4],-4],5],5],[102,[1278,[676,[1648,-5,4],[1790,1,-5]],3],3]],[202,1,-1]],-4],3],[43,-5,2]],4],2],-4],2],3],-4],4],[899,[1130,[539,[1362,[1372,[556,[1173,[1170,[760,[243,[844,[287,[1780,[1763,[700,0,2],[345,-6,3]],2],[273,[1714,[191,[196,[24,-4,[21,-4,1]],2],4],2],[480,2,-4]]],1],-3],4],2],-4],-4],-3],4],-3],4],-4],[363,[894,[457,[912,[1220,[1008,[680,[1354,[1158,[1018,[637,[1904,[667,[911,0,2],-4],[51,-6,1]],[178,[31,-9,0],[31,7,[42,-3,3]]]],-4],-3],-5],[95,[178,[141,-4,2],2],[87,-2,3]]],-3],3],4],4],5],-4],[153,[1047,[1367,[7,[614,0,-5],[1549,[141,[318,[274,1,[595,[8,[85,[184,0,-5],[273,-3,3]],[55,[37,[233,-2,-7],3],[235,[157,[82,[11,-1,3],[85,-1,4]],-2],5]]],2]],-4],1],-4]],4],-4],[17,0,-6]],[554,[530,[396,[1802,[1523,[1281,[152,[873,[759,[741,[1895,[520,[646,[941,[1786,0,-3],-3],[77,-8,[101,2,-4]]],5],-4],5],[13,5,-2]],-2],[13,6,-2]],[419,[139,1,6],-4]],[26,[37,-4,1],3]],4],-4],3],-4],[1219,[1169,[1394,[341,[455,[815,[472,[118,[1185,[517,[1199,[1461,[851,0,3],[336,[427,[316,[1095,[442,5,-2],-2],-2],-2],-4]],-4],[11,3,[130,-6,2]]],3],-3],-5],[84,[11,1,-5],2]],4],4],-4],[98,-5,4]],4],[536,[624,[1718,[900,[892,[135,[1222,[890,[651,[1010,[1027,[1020,[1754,[746,[1146,[1162,0,-3],[66,[93,[489,[1162,[83,3,-3],-6],5],[1017,7,-3]],-6]],[485,5,-2]],-4],-4],3],-5],3],-4],4],-4],-4],-4],4],-4],4],[253,[558,[1275,[1067,[643,[1179,[851,[563,[771,[1562,[535,[743,[768,[397,[709,[3,0,[10,[88,[189,-8,5],[198,-3,6]],[22,1,[40,-1,5]]]],[17,-5,1]],3],4],-4],-3],-4],-5],-4],3],-4],-3],-4],-4],4],4],[772,[169,[408,[932,[320,[199,[260,[11,0,[1109,0,3]],[780,[70,[151,[245,0,3],-4],[11,-2,6]],-4]],-4],[26,[1073,[1107,4,-3],-3],-2]],[19,[781,[49,-2,5],-4],[150,-6,2]]],[314,[306,-5,0],3]],-4],4],[201,[847,[1108,[434,[593,[708,0,[4,-3,3]],[922,[5,-4,1],3]],[5,[679,[44,[312,3,-3],[195,[87,[157,3,-4],[191,[197,-1,-6],3]],[23,3,-3]]],[312,-7,2]],[35,2,[1466,-4,3]]]],[22,4,-2]],3],4],[332,[475,[655,[119,[86,[377,[1037,[1846,[549,[809,[726,[1069,[1462,[1393,0,4],[89,[95,-7,1],3]],[160,[34,[314,[502,[210,4,-2],-1],[1422,-4,2]],-1],-3]],3],-3],-4],-4],-4],[314,3,-2]],-4],-5],-4],-4],-4],[559,[917,[764,[562,[753,[153,[170,[668,[546,[697,[937,[448,[501,[584,0,1],[1,-1,5]],-4],-3],[92,[324,[156,[228,[37,-1,-7],2],3],4],[1088,[83,9,2],-2]]],-3],-4],-4],[17,0,-6]],-4],-4],-4],-4],4],[629,[555,[548,[966,[870,[877,[847,[350,[1228,[1218,[672,[1250,[1205,[1090,[537,[765,[1128,[422,0,[28,-2,1]],[276,-4,0]],4],-5],[17,[64,-6,0],4]],4],[313,5,-3]],-4],-4],4],-3],3],-4],-4],4],-4],4],4],[473,[542,[556,[505,[333,[987,[272,[1194,[298,[856,[998,[1368,[1741,[610,[834,[65,0,[286,0,3]],-3],-4],-3],-4],[7,2,[62,-8,0]]],[44,6,[52,3,-4]]],[122,5,-2]],3],-4],[426,3,-3]],-4],-3],-4],-4],-4],[565,[1077,[1564,[1207,[1325,[515,[405,[523,[146,0,[89,[326,[128,[595,[313,[592,1,-4],[30,-4,3]],-4],[20,[24,-1,-6],1]],4],[238,[32,[143,5,-2],0],-3]]],-4],-2],[47,[924,1,-4],-5]],-3],-3],4],3],-4],[716,[967,[978,[1223,[968,[706,[683,[116,[1299,[163,0,2],4],[157,[973,[60,1,7],-4],[171,2,-5]]],[1789,[71,[712,[56,2,-2],-3],-3],-4]],[10,5,[45,-5,2]]],-3],[126,[122,-4,4],4]],-4],[78,4,-2]],-4],[534,[327,[848,[649,[1232,[601,[1216,[525,[990,[575,[459,[989,[1168,0,-1],[1,[723,[145,-6,2],0],[344,3,-4]]],4],[24,[0,6,-2],-3]],-2],[65,[308,-3,3],4]],3],[1,2,-6]],[91,4,-3]],4],-4],4],-4],[551,[76,[598,[1137,[74,0,[56,[20,-3,1],3]],3],[702,[114,[633,[19,[564,-3,3],1],[276,6,-2]],3],4]],[421,[1122,[162,[19,[6,3,0],[207,-8,2]],[343,-3,4]],-6],[814,[92,[928,4,-2],-2],-3]]],-4],[2,[1058,[596,[53,[71,[1127,0,-2],[211,[36,[63,3,[234,-4,3]],[109,[247,0,-6],1]],3]],[125,[482,[307,[251,[197,-3,0],3],1],4],[233,[12,[19,[1482,3,-3],[15,-2,5]],-3],-5]]],[81,-5,1]],4],4],[603,[1031,[412,[671,[487,[1174,[1034,[1084,[1263,[464,[958,[757,[643,[236,[1138,0,-2],[52,[27,2,-7],[1631,5,-3]]],-4],[360,[98,-1,-6],3]],[284,4,-3]],-4],-3],4],-4],4],4],4],4],4],[73,[94,0,6],-4]],[897,[731,[756,[1557,[841,[75,[807,[1251,[1017,[1146,[651,[1171,[702,[720,0,-4],4],[31,2,[156,-5,2]]],3],[0,[552,4,-4],[31,3,-5]]],-4],4],-3],[121,[105,0,4],[1532,5,-2]]],3],[26,0,-7]],-4],-4],-4],[270,[16,[604,[323,0,[67,4,-5]],4],[39,[1,[566,-6,[42,[83,-1,3],5]],[95,[150,[1282,1,-6],-3],[22,-6,3]]],[41,[156,[100,[1,4,[79,[274,-4,2],-3]],[36,3,8]],[3,-3,4]],-5]]],[126,-2,5]],[467,[1452,[839,[586,[974,[781,[1373,[571,[718,[1686,0,-3],-5],[25,-1,[30,5,-2]]],-4],[196,[156,[50,[1479,[416,2,-3],-4],-1],[819,5,-3]],-4]],[56,-4,4]],[202,[309,[122,-3,0],1],3]],-3],[133,2,-3]],-6],[615,[707,[879,[860,[543,[414,[481,[201,[220,[1407,[6,[1939,0,4],[66,0,5]],[245,[313,-6,1],5]],[124,[93,[689,-4,0],5],[6,3,-2]]],4],[251,[35,[336,-4,4],[6,4,0]],5]],-4],4],4],4],-3],4],[1198,[865,[266,[864,[1170,[702,[1355,[998,[1345,[929,[454,[1154,[285,[1230,[1102,[280,0,[34,0,4]],3],-4],-4],-4],-5],[52,[245,[314,[82,-9,0],1],3],0]],-4],[47,0,-8]],4],4],[34,3,-1]],-4],-3],3],-3],[467,[398,[536,[818,[901,[979,[842,[256,[294,[1294,[971,[1580,[647,0,4],[4,-3,5]],2],[29,5,-4]],[4,-1,5]],[40,[9,[131,0,[607,5,-3]],[102,[28,-3,2],3]],6]],-3],[137,2,-5]],4],4],4],-4],-5],[980,[762,[761,[1060,[537,[1268,[852,[386,[260,[1301,[780,0,[375,[693,0,3],6]],4],[245,[167,[38,[75,2,-3],-4],-4],[151,[492,[488,5,-2],-2],-2]]],[82,-4,2]],2],[195,4,-2]],-4],-3],[109,-1,4]],4],-3],[467,[363,[528,[1015,[710,[518,[765,[365,[1163,[1223,[632,[1283,[617,0,[1156,[5,[1104,-3,4],[24,-2,2]],4]],[32,3,[1092,-2,3]]],4],[3,[190,[88,1,6],-1],-4]],-4],-4],4],[47,-4,2]],-4],4],-4],-4],-5],[403,[262,[545,[1598,[758,[124,[1133,[239,[1205,[561,[890,[503,[1224,[1190,[1402,0,3],[1,-5,1]],-4],3],-4],-4],3],4],[172,3,[44,2,-6]]],[310,[58,[154,[1464,5,-2],-2],-1],[426,-2,3]]],-3],4],-4],-4],-4],[664,[1285,[1698,[657,[857,[1130,[1341,[680,[583,[666,[855,0,[180,[47,-1,-5],4]],-4],[213,[107,[68,-1,6],-3],-3]],[568,[81,2,[344,[679,-4,2],[87,-3,4]]],-4]],-3],4],4],-3],[109,4,-1]],[1001,-2,4]],3],[767,[1048,[1058,[393,[271,[642,[635,[1817,[926,[1057,[422,0,[156,[173,[570,-1,3],[14,-4,2]],2]],4],[100,[418,-7,2],[89,-2,4]]],[73,[579,[1239,4,-2],-1],-5]],-3],[0,[1541,6,-3],-4]],4],3],4],-4],4],[471,[983,[1364,[299,[991,[727,[1745,[1857,[999,[555,[1264,[1358,[454,[1007,[167,0,[250,[1280,[21,[131,-2,[26,-1,1]],[17,2,-2]],3],6]],4],-4],-4],3],4],[1420,-2,5]],3],-3],[207,0,-5]],3],-4],-4],-4],-4],[467,[1115,[169,[1406,[899,[261,[288,[551,[1103,[1002,[1863,[240,[625,0,[1432,4,-3]],[5,-6,2]],[149,4,-2]],[31,-6,0]],4],-4],[22,[933,6,-1],-2]],[73,[679,6,-1],-3]],-4],-4],-4],[22,[46,-2,6],-1]],-5],[474,[392,[894,[366,[2,[981,[1198,[615,[1219,[865,[909,[280,[530,0,3],[26,[155,-3,[191,[278,0,-6],6]],[193,[1424,5,-2],-1]]],[1,[84,-6,2],[20,-2,4]]],[226,4,-2]],4],4],-3],3],4],4],4],4],4],[467,[1115,[1384,[1884,[704,[754,[466,[532,[166,[1004,[660,[791,[1258,[1053,[378,0,[1112,[175,-2,0],5]],4],[1,[123,[7,-2,-7],1],2]],[1864,[126,-2,[21,5,-1]],-4]],-3],-4],-4],-4],-3],-4],-3],4],-3],3],-5],[467,[369,[474,[735,[399,[53,[1109,0,[52,-1,3]],[12,[120,[39,-3,2],[0,[204,[225,[778,0,4],-5],[787,[151,[257,[803,4,-1],-3],-1],-2]],[512,[39,[828,[1239,7,-2],-4],0],-4]]],-6]],-4],-3],4],-4],-5],[293,[750,[1363,[1201,[760,[302,[1330,[604,[393,[616,[368,[955,0,[7,6,-1]],[177,-5,3]],[197,[94,[9,[64,1,-5],3],6],-1]],4],[23,[324,7,-1],-4]],-4],4],4],3],[187,[139,3,-4],5]],3],[39,-6,3]],[739,[1227,[627,[895,[295,[1210,[194,[277,[97,[191,0,[162,2,0]],-1],[61,[36,[97,[132,[786,-3,3],1],1],1],5]],[277,[31,[1007,[191,-2,-7],5],[13,-1,3]],[16,4,-4]]],4],3],[8,-4,1]],3],4],4],[558,[1041,[1022,[1454,[522,[764,[795,[1119,[1039,[369,[65,[63,[595,3,-5],0],[143,[325,0,4],2]],-4],3],[35,2,[259,-3,1]]],[259,[63,-4,[308,3,-2]],4]],-4],-4],[7,5,-1]],[314,[9,1,-7],3]],4],4],[332,[475,[794,[538,[755,[1565,[290,[1613,[774,[952,[1390,[439,[1008,[437,[614,0,[106,[275,[277,-5,2],0],2]],[69,4,-2]],-3],3],-4],[94,4,[142,2,-5]]],-4],-4],4],-3],4],[18,[83,-4,4],5]],4],-4],-4],[467,[135,[716,[1051,[739,[522,[294,[1399,[347,[771,[721,[256,[554,[440,[292,0,2],-2],-5],[68,-2,[394,[931,3,-2],-6]]],[49,[1116,-2,4],-4]],-5],[1717,5,-2]],-4],[198,[256,6,-3],-2]],-3],4],-4],-4],-4],-5],[186,[217,[303,[411,[619,[531,[388,[511,[1737,[1625,[1121,[1132,[1135,0,-2],[73,4,-3]],[1,0,[113,[112,-9,1],0]]],[111,4,-9]],-2],[235,[283,[1421,[434,[9,1,5],-3],-2],-2],-4]],-3],-3],4],-4],4],-4],-4],[886,[534,[1346,[843,[1016,[884,[509,[389,[897,[861,[1894,[1597,[540,[1198,[1256,0,2],-3],[31,-6,[187,-4,[68,-2,3]]]],4],-3],[225,[416,5,-2],-3]],-4],3],[16,-3,4]],3],4],-3],[307,4,-2]],-4],[307,4,-1]],[329,[404,[644,[341,[673,[1351,[754,[1014,[218,[1052,[1006,[1191,[1608,[826,[200,[1206,[1339,[1838,[930,0,-1],-3],4],4],[17,[150,0,[97,6,-1]],-3]],3],-5],3],-4],4],-4],4],-4],[151,-3,6]],3],4],4],4],4],[898,[711,[239,[1207,[1305,[731,[718,[104,[698,0,[1539,[148,-3,4],-4]],[12,[122,[74,[855,[165,[1682,0,[309,6,-2]],-4],[15,-7,3]],[161,-5,3]],[177,[45,1,-2],4]],[138,5,-1]]],-3],-4],-3],-3],4],-4],-4],[1141,[896,[366,[542,[810,[544,[409,[956,[79,0,[67,[81,[126,[3,[39,[114,[805,5,-1],-1],[158,-4,2]],-5],[158,0,[417,-2,4]]],[419,[1064,1,-4],[732,4,-3]]],[157,-1,-9]]],3],4],-4],4],-4],4],4],-4],[539,[1032,[267,[1386,[474,[452,[153,[1313,[183,[464,[749,[227,0,[74,[423,[123,2,-1],[167,[188,-4,3],4]],[1143,[626,-3,4],5]]],4],-4],[191,2,-7]],-3],[47,-5,2]],-3],4],-4],[150,5,[33,-3,3]]],-4],-3],[476,[626,[341,[1314,[1308,[701,[675,[408,[1096,[748,[1232,[601,[627,[1272,[351,[236,0,[811,3,-2]],2],3],3],[1,2,-6]],[976,4,-2]],3],[39,[66,4,-4],-2]],[274,3,[172,0,-5]]],3],3],3],4],4],3],-4],[467,[953,[270,[412,[711,[339,[40,0,[566,-5,[630,[376,2,-5],-5]]],[85,[8,[42,[1253,[43,[1291,4,-3],-1],-5],[207,-3,2]],[112,[130,[233,-4,3],2],[65,0,5]]],[919,5,-1]]],-4],4],5],[50,5,-1]],-4],[681,[790,[16,[40,0,[139,[83,0,[62,6,1]],[25,-3,2]]],[39,[1473,[907,[81,[142,-1,[204,[1246,4,-3],-2]],-1],[139,-9,1]],6],[1068,[1635,[40,[1104,3,-3],-1],-3],-4]]],[7,1,-6]],[1549,[1462,4,-3],-6]],[119,[1145,[1395,[396,[756,[375,[378,[1155,[1676,[1237,[1385,[434,0,[87,1,-2]],-3],5],2],-4],[1,[1788,[106,[175,-2,2],-4],-5],[497,1,-4]]],[88,-2,[39,[276,5,-1],-1]]],-4],-4],[130,-4,4]],[106,5,-2]],-4],[977,[565,[1077,[1365,[1375,[465,[1397,[865,[1214,[699,[1501,[893,[1021,[681,[790,0,-3],[159,[164,[129,[1656,7,-2],-2],-2],-3]],[8,-1,7]],-3],4],-4],3],[96,4,-2]],4],3],[15,-4,2]],[80,6,0]],3],-4],-4],[470,[1234,[800,[518,[649,[632,[219,[596,[661,[1760,[90,[529,0,5],[35,[42,0,[19,4,-3]],-1]],[0,[11,-4,1],-6]],5],-3],4],4],4],[62,0,-6]],[0,[916,[631,-1,3],[349,3,-3]],[53,-5,1]]],4],3],[900,[1010,[241,[1623,[1236,[1425,[76,0,[1715,[1449,[424,[957,[438,[1455,[134,2,-2],-4],-5],-3],-4],-5],-5]],[34,4,-2]],3],[9,2,[669,-5,1]]],[52,-2,[5,[194,6,-2],[190,[154,[134,5,-3],-3],-4]]]],-4],-4],[328,[603,[1331,[840,[548,[1516,[543,[1610,[735,[399,[53,0,[54,[139,[204,[137,-2,1],[1482,3,-4]],-1],[1428,[846,6,-3],-3]]],-4],-3],4],4],[7,5,-1]],-4],3],[131,-6,[65,-2,3]]],[106,[94,0,7],-4]],4],[767,[1033,[1406,[199,[554,[1157,[841,[656,[553,[584,[501,[581,[401,[285,[1061,0,3],-4],-3],-4],[26,0,7]],[7,[1468,[28,5,-1],[778,-3,4]],[42,-2,2]]],-4],[247,5,-1]],[47,5,-1]],3],-4],-3],-4],3],4],[738,[1117,[688,[478,[1571,[899,[465,[45,[105,[400,0,-6],[1284,3,-1]],[105,[14,[117,[1779,[120,7,2],-4],-4],[1249,[197,[304,-3,[382,3,-5]],-1],-4]],[5,-7,0]]],3],-4],-3],[122,4,-1]],4],[577,-5,2]],-4],[975,[491,[1576,[1067,[327,[86,[709,[1063,[505,[297,[1495,[543,[798,[179,[400,0,-4],[53,0,4]],[9,3,-5]],4],[50,-5,1]],3],[20,1,-6]],[4,6,[58,-3,[101,6,-2]]]],-3],-4],4],-4],3],[4,-2,5]],3],[1405,[398,[414,[655,[1394,[753,[775,[471,[1051,[496,[181,[468,[1121,[1740,0,[52,5,-1]],-2],-2],[1166,[27,[34,[318,[424,[1755,5,-2],[204,2,-4]],-3],[104,-3,4]],-2],-4]],-4],-4],-4],-4],-4],-4],-4],-4],-4],4],[881,[860,[560,[462,[708,[496,[0,[512,0,[51,-6,3]],[230,[828,[1131,[143,[257,[136,0,4],-7],-4],-13],-7],-7]],-5],[77,-3,[71,[136,[130,6,0],-1],[62,2,-4]]]],[34,[416,[50,2,-7],3],3]],3],4],-3],[636,[558,[392,[629,[839,[726,[555,[1100,[266,[1359,[414,[481,[460,[995,[639,0,[132,[232,5,-1],-2]],[32,6,-1]],-3],[154,[567,0,4],[136,2,-5]]],-4],4],-3],[92,[88,-1,6],-2]],4],3],-3],4],4],4],3],[1055,[414,[170,[744,[1178,[862,[1164,[1528,[743,[265,[565,[383,[443,0,[20,[692,[47,[224,-2,2],[908,[922,[490,-3,-10],1],3]],4],1]],[44,-5,1]],-4],-4],-4],-3],[62,-5,1]],4],[174,3,-2]],-4],-3],-4],4],[477,[1047,[648,[1364,[671,[756,[369,[1139,[465,[168,[299,[1081,[1004,[216,[262,[391,[1570,0,-4],3],-5],[68,-4,[233,[5,[49,-3,5],6],-5]]],-4],-3],-4],[77,-6,1]],3],[306,0,-5]],-4],-4],4],-4],5],-4],3],[902,[328,[839,[526,[1048,[582,[1415,[1230,[402,[296,[265,[745,[11,0,[120,-1,0]],-4],-5],[145,6,[246,3,-4]]],[24,3,-7]],-3],4],[21,[1315,[1079,[11,-1,[157,6,0]],-2],-3],-1]],-4],[82,1,-4]],-3],4],-4],[166,[618,[435,[1382,[890,[1000,[621,[194,[277,0,[51,-5,[245,-1,2]]],[277,[51,[167,-7,1],[178,[683,-2,2],2]],[5,4,-1]]],[120,-3,[843,3,-3]]],3],-4],[98,5,-2]],[81,2,[24,[492,-2,3],-5]]],4],-4],[1041,[1022,[289,[1191,[1224,[1911,[858,[438,0,[96,[55,-2,[47,6,-2]],[257,-3,3]]],[92,[172,-3,4],-1]],4],-5],3],[94,[957,[188,[159,[428,-4,2],3],2],3],[193,4,[45,-4,2]]]],[5,-5,[94,3,-3]]],4],[472,[1589,[1217,[695,[402,[333,[383,[1729,[753,[1207,[1832,[548,[255,0,[1324,[61,[813,[246,2,-1],-4],2],-7]],-4],-3],-3],-4],3],[77,-7,0]],-4],-4],[51,-5,[121,[919,[1765,[148,-1,5],-3],-2],-3]]],-4],3],-4],[329,[684,[1616,[658,[1295,[1221,[456,[152,[100,[50,[55,[212,[348,[349,0,-3],-3],-3],[308,[62,2,0],-1]],[63,[433,4,-4],[1107,-1,2]]],0],5],[35,3,[59,[1072,-6,1],1]]],4],3],4],-4],[164,4,-3]],4],[169,[1084,[186,[404,[350,[992,[1845,[1014,[86,[19,[552,0,-4],[196,[207,[82,[160,[689,-4,4],4],0],[577,[806,[70,0,2],-3],-3]],[72,6,[1455,[26,-2,3],-5]]]],-4],4],4],3],[55,-6,1]],4],-4],4],-4],[119,[1275,[1096,[606,[205,[525,0,[55,5,-1]],[178,[1344,[6,[429,-2,4],[311,[723,-3,3],[1650,2,-5]]],5],[32,-4,[100,6,1]]]],3],[580,[320,[72,[94,[1753,[220,5,-2],-3],-5],5],[80,-6,2]],-2]],-4],-4],[412,[271,[1400,[1169,[1928,[473,[1394,[597,[656,[170,[1176,[1398,[539,[642,[850,0,[68,-6,[792,1,-4]]],3],-4],4],[799,3,-2]],-5],4],[212,[56,[1723,3,-1],-3],-3]],-4],-4],[215,5,-2]],[117,-4,2]],4],3],4],[1404,[879,[1174,[559,[772,[917,[524,[536,[1586,[100,[926,[1044,0,-6],-5],[111,[64,[26,[69,[203,0,3],0],[46,-4,0]],[70,[38,0,-2],[48,0,5]]],[176,-6,1]]],-4],4],[23,-3,2]],-3],4],4],3],4],4],[734,[855,[1799,[1332,[362,[1118,0,-1],[25,[5,[52,1,-6],2],[18,-2,7]]],[18,[89,-4,1],[157,2,-5]]],[60,[23,4,-2],-2]],[1639,[23,[158,[24,3,-4],[42,[8,-8,0],0]],2],4]],[428,[1844,5,0],-3]],[547,[528,[624,[654,[1321,[1173,[1206,[1319,[1871,[898,[739,[1396,[411,[398,[260,0,[579,[904,[167,[1513,[819,[38,[907,[27,5,1],-3],-2],-3],-3],-3],-4],5]],-4],-4],4],4],-4],4],-4],4],-3],-3],4],-4],-4],-4],[455,[1491,[3,[394,[19,[92,[287,0,-2],[502,[778,[162,1,[46,[133,3,-4],-3]],[784,[349,[10,[194,7,-4],1],-5],-6]],-4]],[292,[196,-1,2],-6]],-3],[10,[46,4,[92,3,-7]],[67,[1070,0,-3],4]]],3],4],[390,[1401,[302,[458,[254,[930,[628,[541,[3,0,[5,[617,[102,[29,[10,[57,-5,[50,4,-5]],0],-4],3],-3],1]],-2],4],[336,[194,1,[196,[193,[57,-1,-5],0],2]],4]],[340,[5,0,5],-2]],-3],4],3],-3],[1025,[272,[243,[1791,[1823,[1024,[1041,[997,[617,[529,0,[90,6,-2]],[375,[1078,[237,[39,[156,[1900,[908,-4,1],4],3],1],5],-5],5]],[82,-1,[283,5,-2]]],4],[9,2,-4]],[259,5,-1]],4],[811,-5,2]],-5],4],[298,[853,[663,[912,[993,[483,[460,[417,[201,[1456,0,[28,0,5]],4],[278,[990,3,-3],-4]],-3],[295,[247,[282,[370,[208,[141,[220,-5,0],3],[46,4,-3]],2],5],[28,2,-2]],4]],4],4],3],-3],[122,5,-2]],[2,[589,[818,[809,[1531,[794,[1025,[1031,[767,[12,0,[60,[37,[423,[245,[223,[32,[110,[111,-5,2],3],-1],2],4],-6],[249,0,5]],[309,[1,1,4],-2]]],4],4],4],3],[252,4,-2]],[22,-5,3]],4],3],4],[135,[662,[182,[354,[1036,[915,[697,[11,[1721,0,5],0],[1087,[1946,[309,[276,0,[16,6,-1]],-1],-3],-5]],[20,-1,4]],4],[578,[337,[11,[162,[3,[928,4,-3],-2],[1701,2,-3]],[177,1,6]],-2],-4]],-3],-4],-4],[760,[1034,[327,[1004,[1342,[742,[1830,[1018,[253,[532,[1541,[738,[780,0,[676,[933,2,-3],[106,-2,2]]],-4],[202,[58,[213,[482,5,-2],-2],0],-5]],-4],4],-4],[15,-4,2]],-4],[9,[31,2,-4],4]],-4],4],-4],4],[365,[868,[35,[105,[9,[55,0,[17,2,[1099,7,-4]]],[26,[101,[137,-2,[49,[343,[5,[607,-1,4],3],5],[227,4,-6]]],3],[25,-5,[44,-4,[57,-2,7]]]]],[91,-6,4]],0],[188,[72,-1,[180,6,-2]],-2]],-3],[43,[29,[84,[1647,0,-5],[380,[590,[146,[819,[127,-5,[7,0,[1267,-2,3]]],[55,1,-9]],2],-7],4]],[16,[55,6,[13,2,7]],-2]],[29,[16,[283,[942,2,-2],-1],[89,2,7]],[14,[425,[17,-4,1],2],1]]],[218,[534,[1086,[867,[1026,[1292,[1321,[707,[470,[1027,[1365,[851,[754,[1253,[256,[440,0,-2],[120,-3,[430,[110,[31,-1,4],-2],-2]]],[55,2,[24,1,-6]]],-4],3],3],2],4],-3],-3],4],-3],-3],[3,3,-2]],-4],-4],[836,[366,[1585,[997,[843,[895,[1545,[1578,[1544,0,[7,[32,-2,[783,2,[918,-3,3]]],[143,[9,-6,[52,2,-2]],4]]],[315,5,-2]],[25,[121,-6,2],1]],-2],-3],[46,-2,[137,-1,5]]],[36,-5,3]],4],[52,2,-4]],[795,[369,[65,[63,[137,-2,[49,-3,[283,5,-4]]],[41,0,[340,-4,2]]],[145,[41,[63,[178,-3,1],0],[63,5,-2]],[23,1,5]]],-4],[1426,[577,[74,[127,[504,2,-5],[428,[38,[284,5,0],0],-1]],-2],-4],-4]],[377,[144,[401,[66,0,[6,[141,[68,2,[567,[208,-6,1],2]],1],5]],-4],[68,[143,4,-2],[6,[52,[584,[66,[173,[90,-5,1],3],4],4],[108,[324,-5,-1],[0,2,-4]]],[158,-1,2]]]],[6,4,[30,-4,3]]],[1100,[405,[523,[825,[1907,[200,[1290,[461,[294,[654,[724,[1580,[539,[594,0,[24,2,0]],-4],[155,-2,4]],[17,-4,3]],4],[283,[1095,5,-2],-3]],-4],-2],[26,3,-3]],-4],[101,1,-7]],-4],[164,-5,[39,-1,4]]],2],[341,[270,[901,[1010,[764,[771,[382,[962,[660,[45,0,[56,[33,[27,[46,-1,1],3],-1],[73,[33,-3,5],5]]],-3],[58,-2,5]],[45,[425,[13,[349,5,-2],-3],-3],[337,-5,1]]],-4],-4],-4],4],[58,-2,5]],4],[395,[1227,[898,[1396,[1870,[734,[896,[886,[218,[318,[626,[289,[362,0,[9,2,[73,-5,3]]],[957,[160,[188,-3,3],3],3]],[138,5,-3]],[88,1,[155,2,-4]]],-4],3],4],[989,[28,4,-2],-3]],3],4],-4],4],4],[770,[547,[1489,[765,[1591,[748,[365,[1230,[1222,[1058,[452,[241,[956,[1554,0,[151,4,-1]],[977,5,-3]],[151,[203,[122,-4,2],[380,[230,6,-2],-2]],-5]],-3],3],3],-3],[25,-5,1]],3],[63,-5,1]],3],3],-4],-3],[403,[1015,[761,[878,[934,[322,[952,[138,[30,[29,0,-3],[29,0,3]],[420,[804,[101,3,[103,[184,[214,-1,-5],-7],2]],5],[259,[228,4,-4],-4]]],[28,[171,6,0],-3]],[34,0,-5]],3],-3],[9,6,-1]],4],-4],[43,[227,[1318,[830,[30,[67,0,[157,[62,2,-3],-8]],[115,2,-1]],-4],5],[380,[73,[427,2,[605,-4,4]],[83,[237,[202,-5,2],4],-1]],5]],[23,[26,[123,0,[73,-3,3]],2],[73,[82,[1300,5,-3],1],-4]]],[903,[870,[704,[99,[588,[1250,[13,[759,0,4],[139,[273,[176,[5,[14,[25,1,5],-1],4],[47,-4,3]],[933,0,-6]],[25,[6,[91,-5,2],1],[31,-4,[427,3,-2]]]]],3],4],[1298,2,-8]],[81,2,-4]],-4],-3],[457,[558,[664,[1886,[964,[1397,[479,[269,[589,[1620,[719,[515,[1929,[261,[301,[1308,[1252,0,[74,3,-4]],3],4],[102,4,-2]],-4],[26,[69,-6,[8,[5,-4,3],3]],3]],2],4],3],3],4],4],-3],-4],3],4],4],[217,[303,[1030,[1345,[574,[1562,[700,[1487,[462,0,-2],[38,3,-3]],[228,[430,[587,[108,5,-1],-3],-1],[42,-4,2]]],-4],[22,[190,[273,[198,[14,[23,[819,6,-2],-1],0],-1],-1],-4],[275,-4,2]]],-4],-3],4],-4],[644,[392,[475,[326,[831,[606,[1388,[217,[272,[881,0,-3],-4],-4],-4],3],[197,[92,7,-1],[78,-3,2]]],[34,[568,[502,[1043,[158,[1249,[443,[488,6,0],-1],0],[15,2,-3]],-1],-3],-3],[39,0,-5]]],-3],4],3],[902,[1431,[1378,[448,[1028,[556,[439,[1502,[654,[1584,[741,[546,[124,0,[3,[212,[11,[1524,4,-2],-2],-3],[88,[58,-6,2],1]]],-3],4],[151,4,-2]],4],-4],3],-4],[178,-5,1]],[193,-5,1]],[112,-2,5]],4],-4],[267,[542,[544,[1914,[409,[1158,[684,[199,[621,[509,[1169,[260,0,[203,-1,[98,3,-3]]],[98,-5,3]],-2],[733,[927,[424,3,-3],-2],-4]],[122,-5,3]],[164,4,-2]],-3],4],-4],-4],-4],[23,[150,7,[162,2,-3]],-3]],[363,[449,[1286,[892,[791,[722,[1269,[339,0,[0,[567,[121,[53,3,-2],[108,1,-5]],-3],-2]],4],[100,0,5]],[384,[660,[104,[17,5,-1],-2],-2],-3]],-4],[6,[591,[84,-6,1],2],[258,[0,4,-2],-2]]],2],-4],[528,[716,[261,[288,[437,[1926,[958,[511,[1391,[984,0,[98,5,-2]],[19,[246,0,7],-4]],[204,[567,[287,[1311,[1101,5,-1],-1],-3],-3],[112,-3,2]]],2],-4],[45,[633,3,-3],-3]],[137,-1,4]],[95,4,-2]],-4],-4],[345,[1211,[1807,[201,[759,[993,[852,0,2],5],3],5],[74,-5,2]],-4],[48,[167,[191,[37,[846,[605,-1,-4],3],[263,[607,[213,2,-2],-4],[803,-6,0]]],[98,[196,[34,5,-1],-2],-4]],[317,-4,3]],[59,4,-4]]],[1234,[1055,[1263,[1018,[253,[1442,[767,[1579,[1624,[651,[283,0,[70,-1,1]],3],4],-4],5],[1291,[160,[44,[854,[1661,[115,[17,5,-1],0],-3],-1],[70,[161,0,4],-2]],[148,-6,0]],-4]],4],-4],[35,2,-5]],4],4],[1572,[119,[147,[875,[1815,[846,[240,[422,[347,[1059,0,4],4],[70,[179,[489,[85,-2,[0,-7,1]],3],4],[630,[96,2,-2],-5]]],[172,-4,0]],[1427,[309,[586,5,0],-1],[50,1,-4]]],-3],[227,-3,1]],3],-4],-3],[900,[1490,[16,0,[43,[133,[233,[158,[88,[566,-8,-2],[421,[98,[9,[305,-1,5],[29,0,-5]],5],-2]],[419,-3,2]],[55,-2,[223,7,-1]]],4],2]],[324,[19,[783,[10,-2,[1642,6,-1]],0],-2],[194,-5,2]]],-4],[412,[1405,[760,[1136,[1388,[646,[1015,[79,[61,[12,0,[572,[50,[197,1,-3],-4],5]],[171,2,[60,[142,-4,3],4]]],[985,[1267,0,-3],-5]],4],[370,[101,[70,0,5],-3],-7]],-4],[25,-3,5]],4],[161,6,-3]],4],[551,[1209,[1030,[656,[1559,[1502,[762,[839,[1882,[1117,[688,[478,[844,[287,0,[178,[18,[252,[103,-4,0],1],0],2]],[69,-1,[1088,4,-2]]],[214,[122,5,0],-4]],4],[80,-5,1]],4],-3],3],-3],3],4],-3],4],-4],[491,[771,[1066,[268,[909,[1801,[242,[1398,[413,[1034,[436,[1388,[510,[613,[192,0,[111,1,-5]],[174,[76,[163,-3,3],3],3]],3],-4],[87,-2,6]],-4],2],4],[11,5,-1]],4],[306,1,-4]],[13,-6,2]],-4],-4],3],[979,[971,[256,[1551,[554,[1009,[549,[1369,0,[426,-3,2]],-4],-4],-4],5],[394,[842,[462,[363,[9,[79,6,0],[430,[1294,[1708,3,-2],-2],-2]],-3],-4],-4],-5]],[79,[19,5,-1],[803,[73,-3,3],4]]],[486,-4,2]],[1006,[76,[598,[1347,[132,0,1],2],[38,[493,[84,[18,[346,[702,[1080,-5,-1],2],3],1],4],[336,[78,-6,-1],5]],4]],[54,[421,[259,[849,[343,[337,[858,[1428,-3,2],3],2],2],4],3],[483,2,-4]],5]],-3],[285,[413,[399,[853,[1335,[770,[635,[1630,[35,[723,[156,[179,[820,0,-4],3],3],3],[80,[130,[251,-1,2],-2],[81,0,[17,1,[507,[70,1,-2],3]]]]],3],-3],-4],[25,4,-1]],-3],[83,-6,1]],[35,-2,4]],-4],[135,[1179,[1110,[573,[1595,[1327,[807,[1022,[1251,[1509,0,-2],[177,4,-2]],[314,[9,1,-6],3]],[567,-3,3]],[61,[24,[174,-3,3],2],5]],4],[20,[160,[579,[344,-6,2],1],2],2]],[139,-3,[314,3,-2]]],-3],-4],[1141,[366,[1843,[659,[628,[534,[840,[799,[738,[1165,[926,[104,0,[82,-1,1]],[100,[274,1,[137,[53,-10,1],1]],[340,-2,4]]],[74,[1332,[205,4,-2],-3],-5]],-4],[100,-5,[50,-2,4]]],3],-4],3],3],-3],4],-3],[350,[1054,[798,[897,[1380,[671,[410,[402,[296,[263,[54,[0,0,[1270,[154,[1125,[114,[100,0,-2],4],-8],-6],[97,5,-4]]],[914,2,-3]],-1],[263,[54,4,-3],6]],[24,3,-7]],-4],4],4],-4],-3],[106,4,-2]],-3],[1038,[1314,[864,[75,[1858,[1251,[1328,[875,[725,[1867,0,-4],[113,4,-2]],[30,-4,2]],[10,-5,[42,1,5]]],3],[77,1,-6]],[32,[592,[198,[77,[1532,3,-3],[814,[598,0,-3],-5]],[1122,4,-2]],-4],-4]],-3],4],3],[472,[520,[994,[1456,[731,[388,[481,[557,[1265,[1821,[349,0,[95,[1675,-2,3],2]],[227,2,-3]],3],4],1],-3],-4],[233,[28,[274,3,[48,[336,[337,-7,1],1],2]],5],[74,8,-1]]],[8,[50,6,-1],-2]],4],-4],[1220,[1214,[837,[331,[882,[1039,[719,[655,[1028,[646,[1382,[1010,[298,[869,[401,[987,[170,0,-4],[787,3,-3]],-3],[101,4,-2]],3],-4],[49,5,-2]],[77,-7,[101,2,-3]]],-3],-4],2],3],3],-4],3],[9,-2,5]],3],[887,[636,[219,[498,[664,[1133,[822,[316,0,[1468,[507,[178,[55,[109,-3,0],[62,[1293,3,-4],[95,[203,4,[106,-1,3]],-3]]],-3],4],3]],3],[172,3,[89,-6,1]]],3],[161,[139,-5,2],[82,-2,3]]],4],4],2],[153,[183,[629,[11,[47,[133,[1496,[546,[1778,[421,[202,[1043,[229,1,-3],-5],[1146,-2,4]],-1],-6],-5],-5],[10,-6,-1]],[1442,[313,-2,2],4]],[120,[70,-2,[34,[440,3,-3],-5]],0]],4],[31,-6,2]],[8,1,-5]],[558,[981,[891,[547,[3,[821,0,[22,[776,5,-5],-1]],[220,[1284,[1478,[1124,[405,[21,[63,[315,-5,2],[497,[89,[572,1,-3],[140,[248,-5,0],0]],4]],[1076,2,0]],-2],-4],[137,2,-3]],4],-6]],-4],3],3],4],[545,[774,[341,[86,[1008,[1559,[1006,[658,[576,[40,0,[180,[0,[784,[926,[93,[131,-2,[1526,5,-2]],[4,-2,3]],-7],-3],-2],[233,[158,-4,0],[171,8,-3]]]],[4,-2,[578,4,-2]]],4],-4],4],-3],-4],4],-4],-4],[345,[874,0,-3],[62,[175,[346,[342,[274,[157,-5,1],[279,[142,[486,3,[157,-3,3]],-1],-4]],[103,-5,2]],3],[44,[7,2,-4],[1521,[12,[946,5,-3],-1],-3]]],[874,[506,[180,[579,-3,0],[7,-4,5]],3],6]]],[270,[17,[70,[1326,[87,[179,[28,[93,[55,0,-2],[676,0,4]],-3],2],0],-4],[87,2,[150,-1,[5,-1,[259,3,-2]]]]],[38,[72,[55,-1,[32,0,3]],[215,[32,-3,[5,[151,-3,1],1]],1]],2]],[611,5,-2]],[524,[770,[749,[600,[1944,[632,[1172,[1547,[1063,[118,0,-3],[933,[15,4,-3],-3]],[43,[3,-3,1],2]],[149,[1542,[1262,[34,5,-1],-3],-3],[131,-6,2]]],3],[423,5,-1]],-3],3],-4],[18,[309,-5,1],[39,-2,3]]],[358,[182,[354,[833,[1181,[884,[1492,[802,0,2],[115,[44,1,[683,[35,0,-7],1]],2]],3],3],[37,5,-4]],[164,[776,[1064,[480,-1,[320,[191,[207,[578,5,-1],[44,5,-1]],0],-2]],-3],-4],[591,-3,2]]],-3],3],[302,[1141,[896,[297,[1050,[451,[362,[1085,[253,[993,[460,[1060,[1203,0,-2],-3],-3],4],4],[72,[0,2,-2],[823,-3,2]]],[18,[203,[81,3,-2],-6],[72,4,[45,[43,-5,2],3]]]],[83,-5,1]],-4],3],4],-4],4],[1268,[71,[296,[263,0,[84,[708,[85,[580,-5,2],3],2],3]],4],[85,[92,[33,[53,[43,[107,[263,[1112,-6,2],2],[27,0,-6]],3],[154,5,-3]],[1239,5,-3]],[63,2,[1408,[263,[781,-8,2],-1],2]]],3]],2],[254,[432,[1903,[709,[533,[1204,[11,[133,[309,[137,0,[47,[162,[57,1,[13,3,-2]],[1107,[252,[229,1,-6],-4],-7]],-1]],-2],[31,-5,0]],0],-4],-3],-3],[58,-6,1]],[61,[78,-6,1],4]],[143,[248,4,-1],-4]],[237,[1305,[975,[43,0,[13,[23,[40,-1,[15,6,-1]],[95,2,-3]],2]],3],-3],[4,[948,[787,-4,1],4],[24,[105,[58,[102,[144,-6,1],2],[43,2,-3]],5],[118,[425,[602,[1443,[144,6,-2],-1],-3],-2],-4]]]],[1057,[1387,[559,[810,[800,[975,[518,[924,0,[587,[712,2,-3],-4]],-3],3],[134,[17,[45,[190,[57,[139,0,4],-1],[1134,-4,2]],[78,0,4]],[1076,-5,2]],-6]],3],4],[194,[1261,[43,5,-1],-3],-4]],[115,5,-2]],[668,[1029,[1197,[1500,[513,[1390,[446,[1379,[665,[1425,[639,[1259,[17,[70,[134,0,[25,-8,3]],[87,2,0]],0],[17,-5,2]],2],3],-3],[17,[60,-4,1],2]],[80,-2,5]],-4],3],[721,4,-2]],[188,-5,2]],2],-4],[619,[457,[1227,[2,[435,[562,[560,[741,[996,[708,[496,[357,0,-2],-4],[13,[196,[1,1,[77,0,[4,0,10]]],-4],[1,[142,-3,4],[96,-8,2]]]],2],4],4],-4],[82,1,[13,[38,-5,1],2]]],4],4],3],3],[1062,[734,[454,[998,[399,[532,[1744,[291,[1945,[901,[929,[1893,[730,0,-3],-4],[30,[172,0,[189,2,-5]],4]],4],4],[227,-4,3]],[43,[274,-2,5],-2]],-4],[83,-6,1]],[172,[61,-6,3],3]],-4],[989,3,-3]],-3],[1491,[186,[681,[1400,[183,[74,0,[1113,[490,[64,[1835,[24,[482,6,-4],1],-5],[311,[319,[44,-4,[426,[101,[921,-3,3],1],4]],5],3]],[578,-3,5]],-6]],[125,-6,1]],4],[278,[16,[280,5,-3],-4],-4]],-4],3],[1193,[1056,[1552,[351,[1400,[1169,[1836,[913,[800,0,[38,[914,0,-4],-4]],[18,[203,[605,[601,5,-3],-1],[26,[43,2,-2],-4]],[203,-4,0]]],-3],[7,1,-5]],4],[30,3,-2]],-2],[24,[203,-2,3],5]],[1147,-3,2]],[902,[893,[669,[861,[684,[1045,[1669,[1834,[1011,[1615,[1808,[1042,0,-3],[38,[813,5,-3],-2]],3],-3],[34,4,-1]],[96,[51,-3,[177,6,-1]],-4]],-3],2],[73,[61,[310,7,0],-3],-3]],[69,5,-1]],[87,-5,1]],-4],[293,[750,[1543,[1363,[1145,[396,[1190,[652,[1024,[973,[236,[1041,0,4],[4,[19,-4,2],[106,6,-2]]],-3],[25,-4,1]],[12,4,-3]],[1,-4,1]],-4],[106,5,-2]],[187,-1,5]],[22,[30,-5,1],1]],3],[39,-5,3]],[1103,[218,[280,[1783,[201,[1216,[1488,[1888,[734,0,2],4],4],3],4],[223,6,-2]],[151,[9,[167,[1421,4,-1],-1],[117,[320,[1,[428,[252,1,-3],-4],[88,-1,[849,[1427,[156,6,-1],-1],-3]]],-4],-5]],-3]],-4],3],[1362,[735,[186,[404,[1364,[1130,[737,[407,[65,[1168,[706,[156,0,[62,[95,3,0],-1]],-4],[69,[43,-4,1],[1,-2,3]]],[143,[1587,0,5],[50,[591,5,-1],-1]]],[188,4,-2]],-3],3],-3],4],-4],[1168,-4,1]],3],[983,[449,[1252,[1585,[461,[1012,[264,[472,[312,0,[374,[63,[259,-5,2],[438,[230,1,4],-3]],-5]],-4],3],[44,2,-3]],-4],[24,1,-5]],[1306,[74,[14,[1183,[489,6,-1],-2],[914,2,-4]],-2],-3]],[345,4,-1]],-4],[390,[299,[764,[711,[339,[1139,[767,[327,[503,[1826,[1117,[1577,[432,[722,0,[23,4,-3]],[22,-5,2]],-3],-3],-3],[35,-3,6]],5],5],-4],[0,[567,[202,5,[338,[283,3,-1],[420,0,3]]],-3],-2]],-4],-4],-4],-3],[285,[141,[237,[1576,[1305,0,-3],3],[4,-3,[56,[83,[11,-1,[257,[339,6,-1],-1]],[177,-1,4]],[33,-3,3]]]],[93,[12,[33,[125,[27,4,-2],[95,-1,[154,5,-2]]],[801,[144,6,-2],-2]],[1450,-2,3]],-2]],-4],[119,[535,[404,[397,[272,[1224,[986,[795,[450,[1119,[1230,[1039,0,3],-4],[35,1,[123,[190,0,-4],-5]]],[162,0,5]],[283,[63,-3,[12,[22,4,0],-1]],[315,0,-5]]],[138,[57,0,-4],3]],-4],-4],3],4],-3],-4],[395,[672,[1444,[565,[1176,[1816,[642,[1165,[167,0,[38,[161,[904,[4,[84,2,-4],[57,1,-3]],4],-3],[1,0,5]]],[74,[276,[908,5,-1],-2],-4]],3],[3,[21,-7,1],2]],[1866,3,-3]],-4],[125,-3,5]],-3],3],[239,[870,[463,[135,[1218,[902,[1611,[608,[563,[718,[312,[1378,[1353,[1222,[600,0,-4],4],3],3],[797,[806,[51,-4,[438,1,-3]],[160,[47,-3,1],3]],-2]],-3],-4],[47,0,-6]],[42,4,-1]],-4],-3],-4],-4],-3],3],[412,[543,[1209,[618,[293,[653,[1194,[1100,[667,[1029,[217,[720,[1132,0,[132,[490,[74,5,-2],-2],[486,2,-5]]],[45,-4,2]],-4],[26,4,-1]],-3],[113,3,-2]],[113,5,-2]],[247,-5,1]],[26,-4,2]],4],4],4],4],[1153,[1948,[478,[267,[491,[603,[243,[448,[217,[583,[265,[1667,0,[27,[306,2,[139,-6,1]],5]],-4],[15,4,0]],-4],[197,-6,1]],[1270,-5,2]],[79,5,-2]],[4,-2,5]],[23,3,-2]],[59,[140,4,-1],5]],-3],3],[1154,[1399,[1897,[323,[1023,[956,[458,[627,[1091,[1490,[35,0,0],[155,-4,[28,[160,4,-2],-1]]],[279,[35,-2,6],-5]],3],-3],[977,5,-3]],-3],[494,[113,[127,-2,[1637,[812,[160,6,-1],-2],-2]],-2],-4]],4],-3],-3],[589,[1217,[848,[166,[1374,[1174,[1034,[862,[1173,[153,[1209,[991,[581,[1244,[634,[456,0,[100,0,-5]],[27,[48,-3,[25,5,-4]],1]],4],[80,1,-5]],3],4],[17,0,-6]],[634,-5,1]],4],-4],3],-3],-4],-3],-4],3],[476,[341,[1264,[1341,[1174,[994,[345,[321,0,[823,[30,[314,6,-2],-2],-4]],[623,[874,[918,[114,[1108,0,3],[14,-4,3]],-3],5],4]],[26,[599,[187,-1,5],-2],-3]],3],[83,1,-5]],[187,-1,[6,6,-1]]],4],-3],[900,[741,[615,[1618,[547,[1595,[1062,[1343,[1590,[845,[551,[1358,[216,[317,0,[30,[380,[1315,[142,[304,2,-2],[21,4,1]],-5],-5],2]],[87,[304,4,-4],[317,5,-1]]],-3],-4],3],-3],2],-3],4],-3],-4],3],4],-4],[558,[487,[610,[1025,[1234,[1279,[671,[410,[1186,[1161,[708,[332,0,-4],[96,[109,[79,[304,-1,5],-1],[805,-2,3]],[419,7,-2]]],[79,[254,[130,6,-1],-2],[49,2,-4]]],-4],-4],3],4],3],3],[49,-6,1]],3],4],[169,[71,[708,[261,[1776,0,4],3],[109,5,0]],[53,[211,[1245,[51,3,[335,[284,[1074,[172,[38,[351,-3,3],2],[37,[48,[38,-8,0],0],-1]],3],[225,-1,5]],3]],[164,4,-2]],[908,4,-3]],[425,4,-4]]],-4],[1448,[710,[934,[660,[1475,[326,[468,[1283,0,[32,[36,4,-1],[140,-4,2]]],-2],[416,[959,[32,[88,2,[78,-4,2]],[106,[1044,[72,[782,5,-1],1],-2],7]],-4],-3]],[485,-1,[31,-2,5]]],[9,1,-5]],3],-3],4],[328,[839,[857,[331,[1309,[1389,[826,[609,[1266,[1273,0,3],[1075,[260,[189,3,[249,[32,[315,1,4],[22,-3,2]],[132,[919,2,-3],-5]]],4],4]],[1300,5,[203,4,-5]]],[705,4,-2]],[175,1,-6]],3],-3],3],-3],4],[897,[892,[1053,[503,[383,[582,[44,[237,[213,[74,[247,[1653,0,-6],1],[3,[56,-3,3],2]],[20,4,0]],4],[0,0,[690,[425,[234,-1,4],[221,-1,-9]],-8]]],[68,[177,1,-6],3]],[676,0,-6]],3],3],-4],-4],[661,[1594,[1404,[392,[455,[815,[461,[583,[1293,[312,[836,[35,0,0],-5],[1261,[211,[374,1,-4],4],-3]],[63,-5,[27,0,[85,-4,2]]]],[17,-1,[90,[343,6,-1],-2]]],-4],[95,[52,1,-5],2]],3],4],4],-3],4],[1604,[219,[498,[675,[980,[1368,[727,[84,0,[138,[15,[154,[428,[319,[79,0,2],5],-4],[133,-1,-9]],[435,3,-5]],[197,-2,1]]],-3],-3],-3],[172,-1,4]],[142,-6,[172,2,[486,0,-5]]]],5],[360,[142,3,-6],2]],[1047,[1367,[554,[1025,[1195,[1019,[886,[885,[651,[1190,[684,[1402,[218,[1118,0,-1],-4],3],[197,5,[360,[115,3,-2],-4]]],[115,-4,2]],[123,4,-2]],[342,-4,2]],[89,4,-1]],[72,1,-3]],[806,4,-2]],4],-4],3],-4],[334,[337,[1258,[1373,[1747,[875,[1092,0,1],-3],3],-3],[1254,-3,3]],[421,[354,[16,[428,[344,[313,1,[148,2,-3]],3],-4],[150,5,[175,-3,4]]],-3],[68,-5,[128,[164,[429,-4,3],[55,-4,2]],[492,1,-2]]]]],-3],[794,[1090,[1619,[1710,[1263,[75,[260,0,1],[109,[88,2,-5],[1557,[800,[1638,[828,[14,[1131,[925,[1899,[66,[104,[1520,[370,2,4],-2],5],-2],-3],-4],-5],0],-2],-4],-2],-4]]],-3],3],-4],[52,[30,4,-2],-4]],3],[673,[76,[540,[1553,[757,0,[36,0,-6]],[69,1,-4]],[69,-5,[137,-2,4]]],[106,[154,[12,[134,[173,[190,[283,[1520,3,-3],-2],[81,-3,3]],[568,-3,3]],[146,2,-7]],-4],[195,-5,3]],[1437,[88,0,4],-3]]],3],[271,[199,[553,[1677,[946,[688,[358,[1163,[408,[1617,[997,0,2],3],[7,[34,3,-3],-5]],-4],4],4],[423,-1,[312,-4,2]]],[324,[132,[1458,[21,[71,[335,6,-1],-2],0],-3],-2],[148,2,-5]]],-4],[83,-5,1]],3],[775,[643,[1355,[1546,[1841,[1179,[1415,[1154,[298,[422,0,[211,[96,[10,-5,[98,[4,[121,1,[482,8,-1]],0],-2]],-4],-6]],[195,-1,5]],-3],4],-3],[132,[1478,-3,2],3]],[23,[57,-1,-9],1]],4],[9,2,-5]],-3],[704,[658,[596,[543,[1476,[271,[755,[937,[1279,[1223,[968,[687,0,[1512,[121,[9,0,[1470,1,-1]],-4],-3]],-3],[187,-2,[88,0,4]]],4],[88,2,[187,0,-4]]],3],3],-4],4],[82,[106,-5,1],1]],3],[82,1,-4]],[555,[877,[870,[847,[537,[1020,[526,[667,[1058,[1920,[434,[678,0,[578,1,-4]],[913,[69,[806,1,-2],[146,[564,[1106,-4,2],4],4]],4]],4],4],-3],[177,[23,-5,2],2]],-3],-4],[275,[173,6,0],-3]],-4],-3],3],[1601,[1086,[984,[1363,[773,[170,[272,[1194,[700,[92,0,[115,[80,[356,[883,0,5],-6],[127,-1,2]],[69,[64,3,-1],-2]]],[599,[1439,[120,-2,3],-3],-5]],3],-4],-5],4],[360,4,-3]],3],[308,0,[343,4,-2]]],-3],[1377,[1013,[1220,[1308,[1269,[1360,[449,[1446,[288,[1293,[76,0,[96,1,-4]],[4,[172,0,-4],[276,[324,[194,[313,[1493,[6,-1,-8],-1],1],1],3],3]]],[112,-1,5]],3],2],[9,2,[345,-5,2]]],3],3],3],-3],-3],[262,[909,[1322,[755,[538,[227,[1318,0,4],[74,[423,[426,1,[151,-3,3]],[167,[177,[210,-4,4],2],3]],[1312,[237,[1056,[83,[506,[1099,[1116,-6,2],3],2],-1],3],3],4]]],2],3],[223,4,-1]],[1862,-3,2]],-4],[1197,[1500,[513,[446,[995,[1032,[1164,[431,[1663,[672,[350,[1622,[1795,[1048,[1819,[760,[1090,0,[52,[80,4,-2],-4]],4],-3],-4],-3],4],-3],-4],4],3],[93,[1079,-5,1],2]],-3],3],[80,-2,5]],[115,4,-2]],3],-3],[302,[119,[454,[742,[983,[528,[1035,[116,[1625,[365,[293,0,-3],-3],-4],[157,[54,[145,[580,[382,[1099,[179,[849,[1722,6,-1],-2],-1],-2],-2],-3],-2],-3],[62,[227,-7,1],1]]],[224,-5,3]],-3],-4],-3],-3],-4],4],[764,[1361,[169,[716,[135,[141,[602,[96,0,[319,[98,-1,1],4]],[96,[78,[125,1,-4],4],[77,-2,6]]],[602,[757,[131,[96,[61,-3,4],4],[47,[324,[146,1,-4],[140,2,-4]],4]],-5],-5]],-4],-4],-4],-4],-4],[774,[403,[406,[316,[1551,[333,[1645,[1439,0,-1],-3],-4],[6,6,-1]],[100,[1419,[7,[145,1,-4],[360,[56,4,0],-3]],-4],[175,[7,[1436,[568,4,-2],-2],[1435,-2,2]],-2]]],[21,-5,[91,[100,5,-1],-2]]],-4],-3],[1480,[1474,[860,[1628,[818,[1197,[1183,[1901,[1374,[71,[296,0,[6,-1,6]],[425,[175,[37,0,6],[1473,-2,4]],-5]],-4],[26,-3,1]],[138,[69,[21,2,-2],4],[1885,[90,3,-3],-4]]],-4],4],4],4],-4],[1674,4,-2]],[285,[368,[1054,[1014,[1937,[774,[610,[291,[361,[898,[739,[736,[522,[411,[1257,[969,[701,0,3],4],[161,2,-1]],-4],-3],-3],4],-4],3],[94,[906,[161,-5,1],1],2]],-3],-4],3],4],[47,4,-2]],[177,-4,3]],-4],[644,[1935,[527,[331,[545,[549,[1739,[1601,[1391,[1390,[362,[1530,[389,[1000,[318,0,-2],3],[1450,4,-2]],4],[5,[81,[158,[85,4,-2],-3],-5],3]],-4],[5,[68,0,8],-5]],-3],3],-3],-4],-3],[90,4,-2]],4],3],[619,[1035,[1572,[299,[897,[1380,[1133,[822,[1123,[1924,0,-4],[906,[246,[832,[1507,6,-2],-2],[21,[276,-1,6],[207,-5,1]]],[778,3,[4,1,-7]]]],[1072,[276,0,5],-2]],[306,-4,1]],4],-4],-4],-3],[4,-5,1]],3],[392,[412,[536,[99,[13,[1508,0,[55,-3,6]],[196,[66,[506,[1266,[287,[1463,[1445,[924,[1508,[48,[138,[145,[1093,2,-2],[49,1,-5]],-2],-3],-6],-4],5],-5],-4],5],5],[6,-6,3]],4]],[13,1,-6]],3],4],4],[332,[475,[1403,[268,[1934,[453,[672,[377,[986,[124,0,[311,[355,[192,[224,[1316,2,-3],-3],5],-3],-4]],[155,1,[486,-4,1]]],[314,[305,0,5],-2]],-4],[249,[247,2,-4],-6]],[100,-5,1]],[32,-5,1]],-3],-3],-3],[2,[1529,[900,[316,[1203,[1461,[517,0,-3],[137,[25,2,-3],3]],-3],[55,[133,[238,[189,5,0],[779,-5,2]],[139,[34,1,-3],[37,-5,1]]],[5,[139,[6,[1080,4,-2],-1],5],[916,1,-3]]]],-4],[65,4,-1]],4],[1616,[1787,[1738,[1317,[670,[170,[758,[1380,[871,[375,[1232,[436,[232,0,[1463,0,3]],[26,4,-2]],3],[780,[337,[21,-3,2],3],5]],[500,[212,[784,4,-2],-3],-3]],3],-3],-3],3],3],[115,-4,2]],[80,4,0]],-3],[1055,[86,[864,[940,[952,[1153,[253,[643,[1568,[702,[1346,[1526,[1449,0,[195,[8,-4,0],2]],[49,2,[188,-2,3]]],3],3],-4],-3],4],4],[28,5,[275,-4,2]]],[7,[59,[55,-1,[80,-1,4]],-3],-2]],-3],-3],3],[771,[616,[1566,[299,[537,[955,[215,[938,0,-3],[938,[1298,[67,[630,0,-4],[8,2,-6]],4],[45,7,-3]]],[7,[248,7,-1],-1]],-4],-4],4],[1112,[801,[342,[117,[1246,5,-1],-2],-1],-3],[123,[801,-3,2],4]]],-4],[558,[327,[1004,[86,[242,[1849,[1685,[1318,0,[255,4,-3]],[88,[1333,[0,[1548,-1,-8],[309,4,-2]],[95,[0,4,-2],[36,-5,2]]],[76,[53,[782,[1266,[384,6,-1],-1],-2],-1],-2]]],-4],[31,6,-1]],-3],-3],4],4],[892,[1227,[749,[615,[407,[862,[1917,[863,[168,[418,0,[19,[336,[95,3,0],-4],[155,3,-3]]],[77,-5,1]],[686,[55,[0,4,-5],[72,0,-5]],3]],[215,-4,7]],4],[19,[126,2,-3],[74,6,-1]]],3],3],4],-4],[471,[1057,[1574,[542,[1529,[1110,[1612,[1767,[183,[354,0,[25,[1276,[705,4,-4],-2],[276,[77,5,0],[92,-3,[10,-2,5]]]]],[125,-6,1]],3],4],[139,[57,0,-4],1]],[415,[112,-3,2],4]],-3],2],[177,4,-2]],-3],[457,[328,[270,[731,[611,[663,[1397,[984,[873,[526,[535,[1241,[1098,0,2],[1306,[233,[1922,1,-3],-3],-5]],-3],[157,-3,2]],[257,[274,2,[1417,-5,2]],3]],3],4],3],[21,[23,6,-1],-2]],-4],[29,5,-2]],4],3],[239,[1923,[1383,[1164,[1574,[1487,[1840,[959,[326,[1104,0,[79,0,-4]],[34,[356,[72,4,1],-3],[32,-4,[103,-2,4]]]],[44,3,[17,-6,1]]],[83,1,-4]],[50,-2,[29,5,-2]]],3],[83,[75,-7,1],1]],4],-3],3],[1033,[769,[411,[1051,[739,[451,[1374,[688,[522,[1058,[1588,[934,[550,[1201,[539,[838,0,[13,[197,[18,[421,1,-4],-4],1],3]],[485,1,-5]],3],-3],3],[142,-1,4]],3],-3],3],-3],[308,-4,1]],4],-4],-3],-4],2],[473,[569,[544,[974,[612,[479,[396,[1877,0,-3],-4],4],2],[56,[507,-4,2],2]],-4],[69,[26,[38,[1262,[713,[1417,[128,7,3],0],-2],-3],-1],-2],[579,[28,[913,[164,[1165,[34,-5,0],2],1],2],3],4]]],-3],[661,[168,[1010,[1573,[385,[554,[1145,[1323,[730,[1850,[453,[825,[120,0,0],[157,[109,3,-1],-8]],[126,-5,[308,[204,3,-2],-3]]],-3],-3],[4,-2,5]],3],-4],[504,5,-2]],[430,6,[30,1,-4]]],-4],[173,1,-5]],4],[487,[596,[661,[881,[704,[1362,[1183,[1644,[334,[551,[240,[1069,0,1],[115,-4,[70,6,-1]]],-4],-4],[68,-4,[108,5,-1]]],[177,-3,[68,-2,[91,[1749,[1327,[144,[961,6,-1],-1],-1],-2],-2]]]],3],-3],-3],4],-2],3],[302,[1008,[1860,[658,[458,[609,[1517,[981,[1163,[695,[1144,[277,0,[61,[132,[136,[43,[486,[4,-6,-2],0],1],[5,2,-2]],2],4]],3],[1519,2,-5]],-3],3],4],[64,[203,[231,5,-3],-5],5]],-3],3],3],-3],4],[902,[328,[534,[1346,[399,[286,[1563,[1178,[362,[1337,[1530,[334,0,-4],4],-3],[11,2,[1118,-4,3]]],2],-3],[145,[208,[58,-3,[1333,[918,[428,2,-3],-3],-4]],3],[44,-1,6]]],-3],[307,[49,5,-1],-2]],-3],4],-4],[1217,[467,[153,[719,[556,[1785,[1471,[1854,[535,[541,[390,[1000,[437,0,[5,3,-1]],3],-3],[108,-2,2]],-3],4],[0,[48,[935,-5,0],2],4]],[935,[927,[247,5,0],-2],-3]],-4],[228,[816,4,-1],-2]],-3],-4],-3],[664,[1285,[628,[350,[834,[668,[477,[1941,[1117,[911,[453,0,[249,[87,3,-2],-5]],[133,[46,[336,6,-2],[248,2,-3]],-3]],-3],4],3],-4],[18,[9,1,-5],1]],[4,2,-4]],3],[258,[122,-2,[8,-1,3]],-5]],3],[1448,[119,[1297,[448,[1309,[393,[1890,[1588,[1339,[357,[510,[1153,[1756,[435,[405,[1837,0,3],[203,[430,-2,4],-4]],[197,1,-4]],3],3],3],[245,0,-5]],3],[34,5,-2]],-3],[93,4,-2]],4],[197,-5,1]],3],-4],4],[1038,[585,[645,[398,[1619,[1375,[1652,[1206,[1011,[53,0,[117,[1277,[1254,[237,[27,0,2],5],[31,-1,3]],-4],-2]],[315,1,-6]],3],-2],[15,-4,2]],-3],-5],-3],[51,[252,-6,2],[415,[1445,[49,-3,2],3],2]]],3],[2,[671,[1186,[1052,[1006,[1592,[742,[476,[392,[341,[1018,[201,[169,[944,[562,[707,[670,[1916,[366,[30,[29,0,-3],[29,-1,3]],4],-3],4],-3],-4],[23,4,-2]],-3],3],-3],4],4],-3],-3],-4],-3],3],-4],3],4],[979,[375,[637,[1228,[146,0,[572,[102,[923,[787,[961,[5,0,2],4],-3],-5],5],[5,2,-8]]],3],[5,[257,[130,[14,[65,-1,-9],2],2],2],2]],[62,[31,2,[207,-4,1]],[0,[61,5,-1],-3]]],[7,1,-5]],[1031,[329,[718,[1344,[645,[1368,[398,[152,[556,[118,[1662,[222,0,2],[13,[723,1,-3],-5]],[20,-5,4]],-4],[134,5,-3]],-4],-4],-4],[130,[180,[174,[14,[194,2,-4],-3],[150,1,-6]],4],[223,8,0]]],-3],4],3],[1361,[624,[1805,[759,[45,[400,0,-5],[108,[213,[91,[355,[4,[65,0,4],[14,[801,1,4],[77,3,-2]]],-4],-2],[4,-8,4]],3]],[134,5,-4]],[133,[113,[77,[45,[81,-3,4],-4],[127,-1,5]],-2],-3]],-3],-4],[767,[971,[750,[1331,[1896,[1136,[944,[1260,0,[150,[81,[64,-3,5],-3],[174,-4,2]]],3],[25,-3,5]],4],[131,-5,[65,-2,2]]],[56,4,-2]],[190,[78,[823,[17,[1758,-5,1],2],2],[284,4,-2]],[0,6,-1]]],4],[860,[1084,[1359,[414,[467,[1115,[953,[856,[0,[335,0,-3],[379,[1131,[234,[335,[1734,[57,[140,-5,-1],0],6],3],5],-13],-8]],[723,[81,3,-3],5]],[247,[433,6,-3],[81,-5,3]]],[778,3,-2]],-4],-4],3],3],4],[764,[1880,[503,[383,[472,[1052,[1268,[422,[1366,0,[188,2,-5]],[60,[27,[36,[84,[1751,[137,-6,[276,0,-5]],3],1],1],1],[779,3,-4]]],[13,[21,6,-2],-2]],3],-4],[54,-4,[55,5,-1]]],3],[1093,5,-2]],-3],[956,[555,[1586,[701,[498,[181,[747,[459,[1264,0,[137,-1,4]],[11,-1,4]],4],[35,-1,[28,[34,[277,[940,[47,5,0],-3],-3],-4],6]]],[115,[21,[33,-6,1],0],[7,6,-2]]],[137,-1,4]],-3],4],[0,7,-6]],[491,[1179,[625,[837,[719,[655,[995,[1029,[1050,[739,[294,[1736,[768,[288,0,[112,0,5]],4],[8,5,-1]],[258,[256,[1940,[54,7,-1],-2],-3],-2]],4],-4],2],3],-4],[307,3,-2]],3],[314,[165,4,-2],-1]],-3],3],[1569,[581,[1007,[1632,[186,[1477,[738,[413,[1062,[603,[328,[1750,[243,[1476,[533,[649,0,3],[37,-5,2]],-3],[927,-5,2]],3],4],[73,4,-3]],-3],[35,-1,4]],-3],[128,4,-1]],-3],4],4],[23,0,-6]],[93,-1,5]],[261,[1383,[864,[1032,[983,[449,[1135,[256,0,[40,[1241,[77,[1078,-4,3],[22,[394,[68,-1,3],-4],[112,2,-5]]],5],5]],[1116,-3,[57,3,-2]]],[64,-2,[352,[942,5,-1],-2]]],-4],-3],-3],3],[0,[64,6,-1],-1]],[893,[761,[537,[639,[345,0,[62,[304,4,[37,[433,[260,[819,[178,[376,0,-5],-4],4],5],-5],[61,[21,5,-1],-2]]],[37,[164,-3,1],[33,0,-3]]]],[132,[69,-1,6],-1]],-4],[7,[33,6,-1],-1]],[126,1,-4]],[890,[569,[531,[1908,[535,[397,[1173,[1604,[219,[1664,[871,0,[492,[3,4,-2],-2]],3],4],[178,[483,-5,1],2]],-3],[4,-1,4]],-3],3],-3],[68,-2,[1082,[29,[492,[1545,[33,[1262,4,-2],0],-3],-2],-2],-4]]],-3],[1856,[1372,[890,[556,[473,[1028,[518,[594,[761,0,4],[1453,[24,[961,[14,[689,[1680,3,-3],-2],-1],-3],[1328,[693,[174,0,3],[50,-4,2]],4]],[101,-5,3]]],[1,-4,1]],[178,-5,1]],-3],-4],-4],[3,-4,2]],3],[1041,[1020,[1372,[1009,[549,[1869,[497,[715,0,[5,-5,1]],[128,[93,[844,[1742,[314,[1646,[336,[94,-4,1],0],3],1],4],4],[17,4,-2]],[74,[207,5,[693,2,-3]],-2]]],-3],-3],-3],[3,-4,2]],[128,-5,2]],3],[775,[1589,[474,[711,[619,[1569,[452,[1214,[646,[1693,[765,[503,[626,[508,[1030,[1090,0,[6,0,-5]],-3],[137,2,-4]],[223,[53,5,-1],-2]],3],3],-3],[188,[53,-1,4],-6]],[9,-2,4]],-3],3],3],-3],3],3],-3],[563,[358,[182,[354,[1036,[1181,[434,0,-1],[174,5,-2]],4],[789,[208,[783,[690,[4,[1088,4,-1],[7,[803,[50,[83,[188,[197,-7,0],1],1],1],3],3]],-3],-3],[11,[1,-7,1],3]],-4]],[4,2,-4]],3],-3],[166,[403,[636,[899,[527,[965,[239,[1558,[339,0,[25,[247,[49,3,[47,[127,1,-5],[139,3,-4]]],[215,[1,3,0],[310,[34,-6,2],2]]],[1484,[1865,[83,[21,6,0],2],-3],-3]]],4],3],-3],3],-3],3],-3],-4],[565,[431,[1440,[1357,[545,[1829,[666,[714,[1624,[1053,[543,[149,0,[28,[566,-5,[64,1,[305,-2,[232,[89,[128,[190,-1,3],-3],3],3]]]],[3,-3,1]]],4],3],4],[228,-4,2]],-3],-3],-4],[415,4,-1]],4],3],-3],[1139,[1377,[1309,[1389,[963,[275,[1344,0,2],[37,[126,[64,4,-2],[419,-3,[21,[416,2,-4],-3]]],[73,[57,[136,[488,3,-3],-2],0],[70,[107,[309,[1116,[1095,-6,3],3],1],3],3]]]],3],-4],3],-3],[172,-5,0]],[1234,[1235,[1236,[1021,[615,[90,0,[12,[105,[114,[35,[55,[46,[931,3,-4],-1],[20,6,0]],[68,[46,-6,-1],[174,0,[67,3,-5]]]],[1109,-4,3]],-4],[62,-5,3]]],3],[109,-2,5]],[156,3,-3]],[20,-4,2]],3],[298,[1495,[1142,[756,[710,[616,[843,[621,[1405,[509,[879,[1566,[351,0,2],4],4],[9,1,[35,1,[215,-6,1]]]],4],[733,[678,3,-3],-3]],-3],[142,[9,-1,3],[4,3,-3]]],-3],-3],-3],[215,-4,2]],[485,-1,5]],[302,[1706,[770,[524,[1321,[1172,[735,[1057,[1320,[1097,[910,[1033,0,3],[69,[4,-1,5],-2]],3],3],3],[776,-5,2]],[242,[100,-2,[634,[91,4,-2],[801,-3,3]]],6]],-3],[59,[305,[634,-5,0],1],2]],-3],3],4],[589,[1628,[1317,[618,[1210,[1259,[858,[697,[833,[1905,[404,0,4],3],[5,5,-2]],[208,[6,[125,[315,-4,1],[18,3,-2]],[125,6,1]],5]],[249,[8,[1087,6,1],[6,-3,3]],[92,2,-2]]],-2],4],3],3],3],3],[900,[475,[615,[345,[874,0,[1,-5,2]],[48,[127,[41,3,-3],[278,[1547,[104,[346,[4,[74,-3,2],[128,[197,-1,[797,3,-3]],-2]],2],[49,[310,1,-4],3]],-4],-5]],[680,[1781,3,-3],-3]]],3],[154,-4,2]],-3],[454,[1560,[1947,[868,[1011,[958,[810,[92,0,[59,[630,[391,[16,[180,[214,[1833,[85,[342,-1,1],1],6],[507,-4,2]],[5,4,-6]],2],5],5],[116,1,7]]],3],2],[238,0,-6]],[122,-1,4]],-4],3],[0,1,-5]],[1224,[879,[559,[1852,[967,[574,[692,[1271,0,[4,-5,[65,-2,3]]],[4,[1498,[58,-4,0],4],[26,[210,3,-4],-2]]],[109,5,[101,-2,[190,[13,5,-2],-3]]]],[26,4,-1]],[228,[17,[4,0,-5],2],3]],3],3],-3],[327,[882,[332,[475,[1597,[1377,[40,0,[140,[828,[256,[25,[68,0,[1311,-5,3]],0],3],3],[233,[33,[82,[566,-4,2],[1432,[108,[106,[1942,-4,2],1],3],5]],[416,5,-2]],[72,0,7]]]],-3],3],-3],-3],3],3],[887,[219,[818,[1197,[896,[931,[1328,[1011,[875,[604,0,3],[344,[346,-5,2],2]],-3],[42,0,5]],[1160,[210,[1276,[922,[29,[42,[246,[100,0,4],[854,[176,-2,3],3]],2],4],-2],4],-3],-4]],4],-3],4],4],2],[1806,[1472,[1889,[1910,[1578,[1013,[147,[469,[1365,[1792,[1389,[1171,[216,0,[68,-4,[72,-1,[94,6,[108,2,-5]]]]],[13,-3,3]],-4],3],[82,-1,5]],-3],4],-3],3],4],[246,[69,-3,4],-4]],[1326,[9,0,-4],3]],3],[262,[1217,[99,[1709,[1301,[1012,[280,0,[151,[1769,[255,[157,[343,[189,[578,1,-4],[232,[205,4,-1],-1]],-2],[112,[24,-4,1],3]],[26,-3,2]],-5],-2]],[174,[247,-4,0],3]],4],-4],[28,[232,-6,1],3]],-3],-4],[396,[450,[1571,[802,[358,[537,[476,[182,[1014,[1430,[740,0,[155,-3,3]],[123,[80,[52,-4,1],[91,[23,6,0],-2]],-3]],4],[70,-4,2]],-3],-4],3],[9,[346,5,-1],[17,-1,3]]],[42,-4,2]],[18,3,-2]],-3],[1159,[565,[350,[1054,[992,[1488,[1205,[557,[289,[1797,[271,[470,0,[92,-1,5]],3],3],[1,[921,[73,[317,[1254,[9,-1,[212,-6,0]],1],2],1],2],[20,[421,4,-2],-2]]],3],3],4],3],[251,3,-2]],-2],-3],2],[835,[902,[753,[1297,[1149,[547,[1274,[384,0,[279,[36,[15,[149,[71,[637,3,-3],-3],-2],-1],-1],4]],[605,[22,[120,2,[146,[1457,[15,[127,1,[245,-6,1]],0],2],2]],2],4]],-3],[928,2,-3]],3],-3],-3],-3],[1361,[166,[119,[466,[964,[503,[940,[253,[1568,[1719,[1153,[773,[267,[1615,[1434,0,1],3],[150,5,0]],4],3],3],-4],4],[342,[84,[57,-5,[101,[43,-1,3],-4]],2],[161,4,-2]]],3],-3],[307,-4,2]],-4],-4],-4],[1354,[583,[1323,[1558,[1317,[1565,[659,[351,[1774,[375,[1155,[637,0,[5,-3,2]],-4],[49,[918,[1875,[1073,5,-3],-1],[5,-4,3]],-4]],-3],[92,[0,0,6],-2]],3],-2],3],3],[4,-2,5]],[64,[101,2,-5],3]],-3],[558,[1067,[573,[1290,[661,[749,[539,[1925,[847,[1881,[1891,0,[49,[305,-2,5],-2]],[15,[426,-4,2],2]],[15,[587,5,-2],-3]],-3],-3],3],4],[37,[18,-2,3],-5]],[1078,[73,[1408,-4,[305,-4,3]],2],3]],-3],4],[1620,[2,[519,[285,[673,[754,[1154,[1103,[1341,[1323,[1343,[1590,[1358,[1007,[1824,[1158,[530,[422,0,[507,0,-5]],2],-3],2],4],-3],-3],[423,[187,-1,[312,5,-1]],-2]],3],[92,-4,2]],3],-3],-4],3],-3],3],3],3],[662,[892,[1141,[896,[736,[1378,[1011,[45,0,[160,[144,[213,[91,[516,[355,[39,[492,1,[93,0,-7]],3],-4],-4],[194,[348,-4,3],3]],[29,-3,4]],-4],4]],[100,-5,1]],[174,4,[19,2,-5]]],-3],4],-3],-3],-3],[300,[1704,[930,[1237,[1438,[901,[1688,[1064,0,-1],[58,[687,4,-2],[125,2,[15,-3,2]]]],4],[58,4,0]],4],[21,[223,[207,0,2],-4],[94,-3,1]]],[123,[55,[17,2,-3],[108,-4,1]],2]],[340,[61,1,-3],4]],[981,[456,[152,[86,[1232,[909,[1015,[771,[710,[626,[255,0,[1113,[161,0,-2],-5]],[38,[476,[89,6,0],-2],-3]],-3],-4],3],[1,[30,[5,-6,1],2],[89,3,-3]]],[91,[15,5,-1],-3]],-4],4],[23,0,-6]],3],[1037,[404,[369,[1139,[1069,[722,[1274,0,[311,[605,[180,[22,-4,1],2],3],3]],[126,-2,[90,5,-2]]],[314,[811,[373,[1713,[13,[493,[1764,5,-1],-2],-1],-1],-2],-4],[4,-5,0]]],[246,1,[24,-6,0]]],-3],3],-3],[772,[1316,[1352,[887,[1459,[697,[937,[1189,[1673,0,[89,[71,-4,2],[306,-2,3]]],[25,[24,-4,3],5]],[62,-5,1]],[34,2,[7,2,[8,-6,1]]]],[55,5,-2]],2],[273,[97,4,-2],-1]],[113,2,[189,-6,1]]],3],[261,[1383,[838,[958,[1583,[750,[285,[1012,[1804,[411,[265,[1800,0,[248,3,-2]],-4],-3],-3],[44,2,-3]],-4],3],4],2],[58,[72,[914,2,-5],[416,-5,1]],[3,[0,[384,4,-1],-3],-4]]],3],[679,[64,5,-1],-3]],[1898,[615,[1618,[1052,[1608,[893,[1931,[185,[1235,[90,0,[424,[250,[517,[7,[144,[502,[817,1,-4],-4],-3],[177,[206,-2,2],[248,[6,-2,3],4]]],-6],-6],[144,-5,5]]],-3],3],2],[90,-5,2]],-4],3],-3],3],-3],[1480,[588,[483,[460,[1770,[1731,[194,0,[854,[31,-3,[13,[1498,-1,4],2]],5]],2],[178,3,-2]],-3],[26,[126,[24,[101,-2,4],-4],[25,[1413,[208,-2,1],4],[59,5,-1]]],[1782,[251,[207,-8,-1],1],2]]],3],3],[392,[1279,[1936,[1592,[417,[1357,[545,[1598,[1,[87,[164,0,-2],[592,0,-3]],[1587,[8,3,[131,-1,0]],6]],4],-4],2],[8,[165,[284,[190,[920,[56,6,0],-2],-2],-2],-2],[70,-5,[34,4,-3]]]],-4],3],3],3]]}";
const BY_STEM = /^(?:README|CHANGELOG|LICENSE)$/;
function findFile(written, paths) {
	return (BY_STEM.test(written) ? [
		written,
		`${written}.md`,
		`${written}*`
	] : [written]).reduce((found, spelling) => found ?? findPaths(spelling, paths), null);
}
function stemOf$1(path) {
	return wordKey(require_start.nameOf(path).replace(/(?<=.)\..*/, "").replace(/^test_|_test$|_spec$|Tests?$/, ""));
}
const relatives = require_prose.cachedBy(({ files }) => ({
	folder: require_start.groupedBy(files, ({ path }) => require_start.folderOf(path)),
	stem: require_start.groupedBy(files, ({ path }) => stemOf$1(path)),
	name: require_start.groupedBy(files, ({ path }) => require_start.nameOf(path)),
	role: require_start.groupedBy(files, ({ path }) => require_prose.fileRole(path))
}));
function spellingSignals$1(path) {
	const name = require_start.nameOf(path);
	return [
		`name: ${name.toLowerCase()}`,
		`extension: ${name.slice(require_start.withoutExtension(name).length).toLowerCase()}`,
		`role: ${require_prose.fileRole(path)}`,
		`starts with: ${/^[\w-]/.test(path) ? path.includes("/") ? `${path.split("/")[0]}/` : "name" : path[0]}`,
		...require_prose.atLeast("folders", path.split("/").length - 1, [
			1,
			2,
			3
		]),
		...require_prose.atLeast("name length", require_start.withoutExtension(name).length, [
			3,
			6,
			10,
			16
		]),
		.../[*?{[<\u2026]|\.{3}/.test(path) ? ["a pattern"] : [],
		...path.includes(" ") ? ["has a space"] : []
	];
}
function neighbourSignals(claim, naming, { change, reading }) {
	const { sentence = [], above = [] } = reading.contexts.get(claim)?.neighbours() ?? {};
	return [...sentence, ...above].flatMap((name) => name.kind === "file" ? filesNamed(name, change) : []).filter((file) => naming.includes(file)).map(({ path }) => `a neighbour's changed lines name it: ${require_prose.fileRole(path)}`);
}
function* treeSignals(claim, work, leftOut) {
	const [{ subject }, { change }] = [claim, work];
	const written = require_start.tidied(subject);
	const { paths } = yield* ask("tree", "base");
	const existing = findFile(subject, paths);
	const path = existing?.paths.length === 1 && existing.tier !== "folder" ? existing.paths[0] ?? written : written;
	const name = require_start.nameOf(written);
	const withStem = filesWithWord(change, require_start.withoutExtension(name).split(".")[0] ?? "");
	const withExtension = new Set(filesWithWord(change, name.slice(name.lastIndexOf(".") + 1)).slice(0, 500));
	const naming = withStem.slice(0, 500).filter((file) => withExtension.has(file) && !leftOut.has(file));
	const keys = {
		folder: require_start.folderOf(path),
		stem: stemOf$1(path),
		name,
		role: require_prose.fileRole(path)
	};
	const state = existing ? "exists" : "is missing";
	return [
		`in the tree: ${existing?.tier ?? "no"}`,
		`${state}: ${require_prose.fileRole(path)} ${written.includes("/") ? "path" : "name"}`,
		...existing && existing.tier !== "folder" ? require_prose.atLeast("namesakes", existing.paths.length, [2, 4]) : [],
		...!existing && written.includes("/") ? [`folder in the tree: ${findPaths(require_start.folderOf(written), paths) !== null}`] : [],
		...rolesOf(withStem, leftOut).map((role) => `${state}, its stem is in changed: ${role}`),
		...neighbourSignals(claim, naming, work),
		...rolesOf(naming, leftOut).map((role) => `${state}, its name is in changed: ${role}`),
		...[
			"folder",
			"stem",
			"name",
			"role"
		].flatMap((same) => remain(relatives(change)[same].get(keys[same]), leftOut) ? `a changed file has its ${same}` : [])
	];
}
const fileReader = {
	classifier: require_prose.classifier(table$2),
	sure: ({ firm }) => firm ? .8 : .95,
	likely: .6,
	filesOf: ({ subject }, change) => (findFile(subject, changedPaths(change))?.paths ?? []).flatMap((path) => changedFileAt(change, path) ?? []),
	signals: ({ subject }) => spellingSignals$1(require_start.tidied(subject)),
	tree: { signals: treeSignals }
};
const MAX_NAMESAKES = 100;
const MAX_CUTS = 8;
const LEFTOVER = /\.(?:bak|orig|rej|tmp|new|patch)$/;
function indexed(change, keysOf) {
	return require_start.groupedBy(changedPaths(change), (path) => new Set(keysOf(path)));
}
function cutsOf(name) {
	return [...name.matchAll(/[._-]/g)].slice(0, MAX_CUTS).map(({ index }) => index);
}
function spellingKey(name) {
	return wordKey(name).replace(/^\.|\.(?=\.)/g, "");
}
const bySpelling = require_prose.cachedBy((change) => indexed(change, (path) => [path, ...path.includes(" ") ? path.split(" ") : []].map(require_start.nameOf).map(spellingKey)));
const byPart = require_prose.cachedBy((change) => indexed(change, (path) => {
	const name = require_start.nameOf(path);
	const parts = cutsOf(name).flatMap((cut) => [name.slice(0, cut), name.slice(cut)]);
	return LEFTOVER.test(name) ? [] : [...parts, name.replace(/\.(?:template|example|sample|dist)(?=\.)/, "")].filter((part) => part !== name);
}));
function changedPathLike(written, change, isMissing) {
	const folders = require_start.tidied(written).split("/");
	const name = folders.pop() ?? "";
	const isMeant = (path) => path.includes(" ") && require_start.nameOf(path) !== name || isMissing && folders.every((one) => path.includes(`${one}/`));
	const respelled = bySpelling(change).get(spellingKey(name))?.slice(0, MAX_NAMESAKES).find(isMeant);
	if (respelled !== void 0 || !(isMissing || name.includes(".") || folders.length === 0)) return respelled;
	const asModule = isMissing ? bySpelling(change).get(spellingKey(name.split(".").slice(-2).join("."))) : void 0;
	return byPart(change).get(name)?.[0] ?? (/\..*\.py$/.test(name) ? asModule?.[0] : void 0);
}
const OUTSIDE = /^(?:~|\$|\/|\.\.\/|[A-Za-z]:)/;
function nearest(written, { change }, tree) {
	const changed = nearMiss(written, changedPaths(change));
	const file = changed === null ? void 0 : changedFileAt(change, changed);
	if (changed !== null && file) return {
		hint: ` It does change ${require_start.code(changed)}.`,
		evidence: [evidenceOf(file)]
	};
	const existing = nearMiss(written, tree);
	if (existing === null) return {
		hint: "",
		evidence: []
	};
	return {
		hint: ` The nearest name is ${require_start.code(existing)}, which is unchanged.`,
		evidence: [{
			path: existing,
			line: 1
		}]
	};
}
function whereItWouldBe(written, { change }, tree) {
	const folder = require_start.folderOf(require_start.tidied(written));
	return folder !== "" && findPaths(folder, tree)?.paths[0]?.startsWith(`${folder}/`) ? [{
		path: folder,
		line: null
	}] : change.files.slice(0, 1).map(evidenceOf);
}
function looksLikeFile(path) {
	return (require_start.withoutExtension(path) !== path && !/\.\d+$/.test(path) || /^(?:\.\w*(?:ignore|rc)|[A-Z]\w+file|[A-Z]{6,})$/.test(require_start.nameOf(path))) && !/[*?<{\u2026]|\]$|\.{3}|^\.\w+\.\w+$/.test(path);
}
function isOfRepository(written, existing, { texts }) {
	const reports = [...require_start.DEFAULT_REPORT_FILES, ...texts.flatMap(({ path }) => path ?? [])];
	if (written.startsWith("~") || findPaths(written, reports)) return false;
	return existing !== null || looksLikeFile(require_start.tidied(written)) && !OUTSIDE.test(require_start.tidied(written));
}
function* linkToChange({ paths }, { symlinks }, { change }) {
	const links = paths.filter((path) => symlinks.has(path));
	for (const [link, content] of links.length > 0 ? yield* ask("files", {
		side: "base",
		paths: links
	}) : []) {
		const target = content.state === "symlink" ? node_path.posix.join(node_path.posix.dirname(link), content.target) : link;
		if (findPaths(target, changedPaths(change))) return `${require_start.code(link)} is a link to ${require_start.code(target)}, which is changed.`;
	}
	return null;
}
function* outOfSight({ action }, written, tree) {
	const path = require_start.tidied(written);
	if (action === "deleted") return `${require_start.code(written)} exists neither before nor after this change. It may have come and gone within it.`;
	if ((yield* ask("ignored", [path])).has(path)) return `Git ignores ${require_start.code(written)}, so the diff cannot show it.`;
	const special = [...tree.submodules, ...tree.symlinks].find((one) => path.startsWith(`${one}/`));
	return special === void 0 ? null : `${require_start.code(written)} lies behind ${require_start.code(special)}, a submodule or a link.`;
}
function contradiction({ action }, written, existing, tree, work) {
	const { hint, evidence } = nearest(written, work, existing ? [] : tree.paths);
	if (!existing) {
		const shown = evidence.length > 0 ? evidence : whereItWouldBe(written, work, tree.paths);
		return contradicted(`${require_start.code(written)} does not exist, and this change does not add it.${hint}`, shown);
	}
	const [path = written] = existing.paths;
	const state = action === "deleted" ? "still exists, and" : action === "added" ? "already exists, and" : "exists, but";
	const name = existing.paths.length === 1 && existing.tier !== "folder" ? path : written;
	return contradicted((existing.tier === "glob" ? `This change touches no file of ${require_start.code(written)}.` : `${require_start.code(name)} ${state} this change does not touch it.`) + hint, [{
		path,
		line: 1
	}, ...evidence]);
}
function isVague({ subject, action, firm }, existing, tree, { change }) {
	const path = require_start.tidied(subject);
	if (action === "changed" && require_prose.fileRole(path) === "config" && linesWithText(change, require_start.nameOf(path)).some(({ file }) => require_prose.fileRole(file.path) === "source") || /^[A-Z]+$/.test(path)) return true;
	if (existing) return existing.tier === "folder" || existing.tier === "stem" || existing.tier === "glob";
	const [top = "", ...below] = path.split("/");
	return firm && action === "changed" && below.length > 0 && findPaths(top, tree.paths) === null || findPaths(require_start.nameOf(path), changedPaths(change)) !== null;
}
function* judgeUntouched$1(claim, written, work) {
	const tree = yield* ask("tree", "base");
	const existing = findFile(written, tree.paths);
	if (!isOfRepository(written, existing, work)) return null;
	const certainty = yield* certaintyOf(fileReader, claim, work);
	if (certainty === "mention") return null;
	const meant = changedPathLike(written, work.change, existing === null);
	if (meant !== void 0) return unverifiable(`No changed path is ${require_start.code(written)}, but it may stand for ${require_start.code(meant)}.`);
	const doubt = yield* existing ? linkToChange(existing, tree, work) : outOfSight(claim, written, tree);
	if (doubt !== null) return unverifiable(doubt);
	return heldTo(!(work.reading.contexts.get(claim)?.isPlain ?? true) && isVague(claim, existing, tree, work) ? "likely" : certainty, contradiction(claim, written, existing, tree, work));
}
const MAX_EVIDENCE = 5;
function isGroup({ tier }) {
	return tier === "folder" || tier === "glob" || tier === "list";
}
function whatHappened({ status, oldPath, path, hunks, content }) {
	if (status === "renamed") return `${require_start.code(oldPath ?? "")} is renamed to ${require_start.code(path)}.`;
	if (status !== "modified") return `${require_start.code(path)} is ${status}.`;
	const lines = (side) => hunks.reduce((sum, hunk) => sum + hunk[side].length, 0);
	return `${require_start.code(path)} is changed${content === "text" ? ` (+${lines("added")} \u2212${lines("removed")})` : ""}.`;
}
function judgeTouched(claim, match, { change }) {
	const paths = match.paths.slice(0, claim.action === "deleted" ? void 0 : MAX_EVIDENCE);
	const files = paths.flatMap((path) => changedFileAt(change, path) ?? []);
	const gone = files.find((file, index) => file.status === "deleted" || file.path !== paths[index]);
	const file = (claim.action === "deleted" ? gone : void 0) ?? files[0];
	if (!file || isGroup(match)) return verified(`The change touches ${require_start.counted(match.paths.length, "file")} of ${require_start.code(claim.subject)}.`, files.slice(0, MAX_EVIDENCE).map(evidenceOf));
	const [path = ""] = paths;
	const subject = match.paths.length === 1 && require_start.nameOf(path) === require_start.nameOf(require_start.tidied(claim.subject)) ? path : claim.subject;
	if (claim.action !== "deleted" || gone) return {
		...verified(whatHappened(file), [evidenceOf(file)]),
		subject
	};
	const namesake = change.files.find((one) => one.status === "deleted" && require_start.nameOf(one.path) === require_start.nameOf(file.path));
	if (namesake && !claim.subject.includes("/")) return verified(whatHappened(namesake), [evidenceOf(namesake)]);
	return {
		...contradicted(`${require_start.code(file.path)} is ${file.status === "added" ? "added, not deleted" : "changed, but it still exists"}.`, [evidenceOf(file)]),
		subject
	};
}
function* judgeOldName(from, { change }) {
	const isGone = (path) => {
		const file = changedFileAt(change, path);
		return file?.status === "deleted" || file?.path !== path;
	};
	if (findPaths(from, changedPaths(change))?.paths.some(isGone)) return null;
	const { paths, symlinks } = yield* ask("tree", "head");
	const left = findPaths(from, paths);
	if (left?.tier !== "exact" || symlinks.has(left.paths[0] ?? "")) return null;
	return contradicted(`The old file ${require_start.code(from)} still exists.`, [{
		path: left.paths[0] ?? from,
		line: 1
	}]);
}
function* isOnlyStem({ subject }, match) {
	return (match.tier === "stem" ? findFile(subject, (yield* ask("tree", "base")).paths) : null)?.paths.some((path) => require_start.nameOf(path) === require_start.nameOf(require_start.tidied(subject))) ?? false;
}
function* judge$6(claim, work) {
	const changed = changedPaths(work.change);
	const match = findFile(claim.subject, changed);
	if (!match || (yield* isOnlyStem(claim, match))) return yield* judgeUntouched$1(claim, claim.subject, work);
	if (!claim.firm) return match.tier !== "folder" && match.tier !== "glob" && match.tier !== "stem" ? judgeTouched({
		...claim,
		action: "changed"
	}, match, work) : null;
	const untouched = (/[*?]/.test(claim.subject) || match.tier === "exact" ? [] : require_start.braceAlternatives(claim.subject)).find((member) => !findFile(member, changed));
	const broken = untouched === void 0 ? null : yield* judgeUntouched$1(claim, untouched, work);
	const oldName = broken || claim.from === null ? null : yield* judgeOldName(claim.from, work);
	const context = work.reading.contexts.get(claim);
	return broken ?? heldTo(context?.isPlain === false ? "likely" : "sure", oldName ?? judgeTouched(claim, match, work));
}
const fileCheck = {
	kind: "file",
	about: "A file that is said to be added, changed, deleted or renamed is so in the diff.",
	judge: judge$6
};
const lintCheck = {
	kind: "lint",
	about: "Lint that is said to pass does so in the configured command or CI step.",
	judge: (claim) => judgeCommand(claim, {
		noun: "lint",
		setting: "lint-command"
	})
};
const APART = [
	({ status }) => status === "added",
	({ status }) => status === "deleted",
	({ status }) => status !== "modified",
	(file) => roleOf$1(file) === "test",
	(file) => roleOf$1(file) === "docs",
	(file) => roleOf$1(file) !== "source"
];
const CHANCE_COUNT$1 = 5;
function judgeFileCount(count, work) {
	const { files } = work.change;
	const real = `This change touches ${require_start.counted(files.length, "file")}`;
	const evidence = placesOf(files);
	if (count === files.length) return verified(`${real}.`, evidence);
	const written = files.filter((file) => !isByProduct(file));
	const [, how] = [
		[written.length, "without lock files and generated files"],
		[files.length + files.filter(({ status }) => status === "renamed").length, "with both names of renamed files"],
		[files.length + work.texts.filter(({ path }) => path !== null).length, "with the report"]
	].find(([fair]) => fair === count) ?? [];
	if (how !== void 0) return verified(`${real}, or ${count} ${how}.`, evidence);
	const claimed = claimedFiles(work);
	if (APART.some((isApart) => {
		const apart = written.filter(isApart);
		return written.length - apart.length === count && (count > CHANCE_COUNT$1 || apart.every(({ path }) => claimed.has(path)));
	})) return unverifiable(`${real}. The count may be of one kind of them.`, evidence);
	if (work.reading.claims.some((claim) => claim.kind === "scope" && claim.assertion.type === "file-count" && claim.assertion.count !== count)) return unverifiable(`${real}. The report gives several counts, so each may be of one part.`, evidence);
	return contradicted(`${real}, not ${count}.`, evidence);
}
const SHORT_ID = 7;
const MIN_SUBJECT = 12;
function inCommit({ id }) {
	return id === null ? "in the uncommitted edits" : `in ${id.slice(0, SHORT_ID)}`;
}
function isQuoted({ id, subject }, { texts, reading }) {
	if (id !== null && reading.statements.some(({ text }) => text.includes(id.slice(0, SHORT_ID)))) return true;
	const bodies = texts.map(({ text, origin }) => origin === "title" || origin === "text" ? text.replace(/.*/, "") : text);
	return subject.length >= MIN_SUBJECT && bodies.some((body) => body.includes(subject));
}
function stale(reason, evidence, isSure) {
	return isSure ? {
		...contradicted(reason, evidence),
		certain: true
	} : suspect(reason, evidence);
}
function isReadAsClaim(first) {
	return first?.verdict === "contradicted" || first?.suspect === true;
}
function judgeOutcome(taken, claim, first, work) {
	const { name, commit, isTold, isSure, reason, evidence, correction } = taken;
	const excuse = isReadAsClaim(first) ? unverifiable(reason, evidence) : null;
	if (isTold || isQuoted(commit, work)) return excuse;
	if (sentencesWith(name, work.reading).some((sentence) => require_prose.hasPhrase(withoutCode(sentence), "undone"))) return claim.firm && first ? suspect(reason, evidence) : excuse;
	return {
		...stale(reason, evidence, isSure),
		...correction && { correction }
	};
}
const CHANCE_COUNT = 3;
function commitThatChanged$2(count, commits) {
	const touched = new Set();
	const then = commits.map(({ files }) => {
		for (const { path, oldPath } of files) touched.add(path).delete(oldPath ?? "");
		return touched.size;
	}).lastIndexOf(count);
	return then < 0 ? void 0 : commits[then + 1];
}
function* withHistory(count, claim, first, work) {
	if (!isReadAsClaim(first)) return first;
	const correction = corrected(sentenceOf(claim, work.reading), String(count), String(work.change.files.length));
	const commit = count > CHANCE_COUNT ? commitThatChanged$2(count, yield* ask("commits", null)) : void 0;
	if (commit === void 0) return {
		...first,
		...correction
	};
	return {
		...stale(`${first.reason} The count was right until it changed ${inCommit(commit)}.`, first.evidence, true),
		...correction
	};
}
const TEST_SIGN = /#\[(?:\w+::)?(?:test|rstest|cfg\(test\))|\bassert(?:_eq|_ne)?!|^\s*(?:it|test|describe)(?:\.\w+)?\(|@Test|\[(?:Fact|Theory|Test)|>>> |\bdef test_|\bfunc Test/;
const TESTING_PATH = /(?:^|[/_.-])(?:tests?|testing|testdata|specs?|evals?|conformance|corpus|fixtures?)(?:[/_.-]|$)/i;
const PARSED = /\.(?:py|[jt]sx?|go|rs|java|rb)$/;
const ASSERTION = /assert|expect|should|verify|require\.|t\.(?:Error|Fatal|Run)/i;
const MAX_SUSPECTS = 20;
const HOOK = /set_?up|tear_?down|before|after|fixture|^_/i;
const REPEATS = /\bfor\b|\.each\b|forEach|\.map\(|parametri[sz]e|InlineData|DeclaredTest|\brange\b/;
function mayHoldTests({ path }) {
	return require_prose.fileRole(path) === "test" || TESTING_PATH.test(path) || /[a-z]Tests?[/.]/.test(path);
}
const filesWithTests = require_prose.cachedBy(({ files }) => files.filter((file) => {
	const role = require_prose.fileRole(file.path);
	if (file.status === "deleted" || role === "docs" || role === "lock" || role === "ci") return false;
	return mayHoldTests(file) || addedLines(file).some(({ text }) => TEST_SIGN.test(text.slice(0, 300)));
}));
function growthOf(file, head, base) {
	const text = head?.state === "text" ? head.text : "";
	const tests = require_prose.testsIn(file.path, text);
	const before = new Map();
	for (const { name } of base?.state === "text" ? require_prose.testsIn(file.path, base.text) : []) before.set(name, (before.get(name) ?? 0) + 1);
	const added = new Set(addedLines(file).map(({ line }) => line));
	const newTests = [...tests.filter(({ line }) => !added.has(line)), ...tests.filter(({ line }) => added.has(line))].filter(({ name }) => {
		const left = before.get(name) ?? 0;
		before.set(name, left - 1);
		return left <= 0;
	});
	const uncommented = require_prose.withoutComments(file.path, text);
	const old = new Set(removedLines(file).map((line) => line.text.trim()));
	const lines = addedLines(file).map(({ line }) => uncommented[line - 1]?.trim() ?? "").filter((line) => line !== "" && !old.has(line));
	return {
		file,
		tests,
		newTests,
		lines,
		misnamed: (tests.length > 0 && newTests.length === 0 && lines.some((line) => ASSERTION.test(line)) ? require_prose.definitionsIn(file.path, text) : []).filter(({ kind, name, line }) => kind === "function" && added.has(line) && !HOOK.test(name)).slice(0, MAX_SUSPECTS).filter(({ name }) => text.indexOf(name) === text.lastIndexOf(name))
	};
}
const knownGrowth = require_prose.cachedBy((_) => ({}));
function* growthIn(change) {
	const known = knownGrowth(change);
	const files = filesWithTests(change);
	const head = yield* ask("files", {
		side: "head",
		paths: known.growth ? [] : files.map(({ path }) => path)
	});
	const base = yield* ask("files", {
		side: "base",
		paths: known.growth ? [] : files.map(({ path, oldPath }) => oldPath ?? path)
	});
	known.growth ??= new Map(files.map((file) => [file, growthOf(file, head.get(file.path), base.get(file.oldPath ?? file.path))]));
	return known.growth;
}
function isGrown({ file, newTests, lines }) {
	return newTests.length > 0 || (mayHoldTests(file) ? lines.length > 0 || file.content !== "text" : lines.some((line) => TEST_SIGN.test(line)));
}
function fairestCount(grown) {
	const sum = (count) => grown.reduce((total, growth) => total + count(growth), 0);
	if (grown.some(({ file, tests, newTests, lines }) => tests.length === 0 && !PARSED.test(file.path) || newTests.some(({ parameterised }) => parameterised) || lines.some((line) => REPEATS.test(line)))) return Number.POSITIVE_INFINITY;
	return Math.max(sum(({ newTests, lines }) => newTests.length === 0 ? lines.length : Math.max(newTests.length, lines.filter((line) => ASSERTION.test(line)).length)));
}
function isSupport({ file, tests, lines }) {
	return tests.length === 0 && PARSED.test(file.path) && !lines.some((line) => ASSERTION.test(line));
}
const MIN_COUNT = 3;
function sum$1(numbers) {
	return numbers.reduce((all, one) => all + one, 0);
}
const testsGained = require_prose.cachedBy((file) => {
	const countIn = (lines) => require_prose.testsIn(file.path, lines.map(({ text }) => text).join("\n")).length;
	return countIn(addedLines(file)) - countIn(removedLines(file));
});
function commitThatChanged$1(count, grown, commits) {
	const gains = commits.map((commit) => sum$1(grown.flatMap(({ file }) => changedFileAt(commit, file.path) ?? []).map(testsGained)));
	if (sum$1(gains) !== sum$1(grown.map(({ newTests }) => newTests.length))) return void 0;
	const then = gains.findLastIndex((_, index) => sum$1(gains.slice(0, index + 1)) === count);
	return then < 0 ? void 0 : commits[then + 1];
}
function filesMeant({ files }, sentence, grown) {
	const paths = grown.map(({ file }) => file.path);
	const named = new Set(files.flatMap((written) => matchPaths(written, paths)));
	const words = new Set(sentence.match(/\w+/g));
	const isClass = (path) => /[a-z]Tests?\.\w+$/.test(path) && words.has(require_start.nameOf(path).replace(/\..*/, ""));
	return grown.filter(({ file }) => named.has(file.path) || isClass(file.path));
}
function* judgeTestCount(claim, work) {
	const count = Number(claim.amount);
	if (!(count >= MIN_COUNT)) return null;
	const sentence = sentenceOf(claim, work.reading);
	const grown = [...(yield* growthIn(work.change)).values()].filter(({ newTests }) => newTests.length > 0);
	const named = filesMeant(claim, sentence, grown);
	if (named.length === 0 && claim.files.some((path) => require_prose.fileRole(path) === "test")) return null;
	const meant = named.length > 0 ? named : grown;
	const real = sum$1(meant.map(({ newTests }) => newTests.length));
	const counts = (sentence.match(/\b\d+\b/g) ?? []).map(Number);
	const fair = [
		real,
		sum$1(meant.map(({ tests }) => tests.length)),
		...meant.flatMap(({ tests, newTests }) => [tests.length, newTests.length])
	];
	if (real === 0 || fair.includes(count) || counts.includes(real) || sum$1(counts) === real) return null;
	const [only] = meant.length === 1 ? meant : [];
	const where = only ? ` to ${require_start.code(only.file.path)}` : "";
	const reason = `The change adds ${require_start.counted(real, "test")}${where}, not ${count}.`;
	const evidence = meant.slice(0, 3).map(({ file, newTests }) => ({
		path: file.path,
		line: newTests[0]?.line ?? null
	}));
	const correction = corrected(sentence, claim.amount, String(real));
	const commit = commitThatChanged$1(count, meant, yield* ask("commits", null));
	if (commit === void 0 || isQuoted(commit, work)) return only && named.length > 0 && !only.newTests.some(({ parameterised }) => parameterised) && commit === void 0 && only.file.status === "added" ? {
		...suspect(reason, evidence),
		...correction
	} : null;
	const isSure = named.length > 0 || require_prose.hasPhrase(sentence, "new");
	return {
		...stale(`${reason} The count was right until it changed ${inCommit(commit)}.`, evidence, isSure),
		...correction
	};
}
const MAX_LINE_LENGTH$3 = 400;
const NAME$1 = /(?<![\w$-])[A-Za-z_$][\w$-]*/g;
const ASSIGNS = new RegExp(`^${/(?::\s*[&\w][\w<>[\]|&.' ]{0,40}?| [\w.]{1,20}|\s*\{ get;[\w; ]{0,20}\})?/.source}${/["'\]]{0,2}\s*(?:[:?]?=(?![=>])|=>|:-|:(?![:=]))\s*/.source}`);
const LITERAL$2 = new RegExp(String.raw`^(?:${/-?\.?\d[\w.]*(?: ?\* ?\d[\w.]*)*|"[^"$]*"|'[^']*'|true|false/.source}|${/\d+ ?\* ?time\.\w+|(?:Duration|TimeSpan)(?:\.|::)\w+\(\d+\)|timedelta\(\w+=\d+\)/.source})(?=\s*(?:[,;)}\]]|as const|$))`, "i");
function keyOf$2(subject) {
	return subject.replace(/\(\)$/, "").split(/\.|::|#/).at(-1) || subject;
}
function* assignmentsIn(line) {
	const text = line.slice(0, MAX_LINE_LENGTH$3);
	for (const { 0: name, index } of text.matchAll(NAME$1)) {
		const rest = text.slice(index + name.length);
		const [operator] = (/#\s*define\s+$/.test(text.slice(0, index)) ? /^\s+/ : ASSIGNS).exec(rest) ?? [];
		if (operator === void 0) continue;
		const expression = rest.slice(operator.length).trim();
		yield {
			name,
			expression,
			literal: LITERAL$2.exec(expression)?.[0] ?? null
		};
	}
}
function assignmentTo(key, line) {
	const wanted = squashed(key);
	for (const assignment of assignmentsIn(line)) if (squashed(assignment.name) === wanted) return assignment;
	return null;
}
const KIB = 1024;
const UNITS = [
	["milliseconds", [1, .001]],
	["seconds", [
		1,
		1e3,
		1 / 60
	]],
	["minutes", [
		1,
		60,
		6e4
	]],
	[/^m$/, [
		1,
		60,
		6e4,
		1e6,
		KIB ** 2
	]],
	["hours", [
		1,
		60,
		3600,
		36e5
	]],
	["days", [
		1,
		24,
		86400,
		864e5
	]],
	[/^(k|ki?b)$/, [
		1,
		1e3,
		KIB
	]],
	[/^mi?b$/, [
		1,
		KIB,
		1e6,
		KIB ** 2
	]],
	[/^(g|gi?b)$/, [
		1,
		KIB,
		1e9,
		KIB ** 3
	]],
	[/^%$/, [1, .01]]
];
const MILLISECONDS = [
	["milliseconds", 1],
	["seconds", 1e3],
	["minutes", 6e4],
	["hours", 36e5],
	["days", 864e5]
];
const SCALES = [
	60,
	100,
	1e3,
	KIB,
	6e4,
	KIB ** 2
];
const AMOUNT$1 = /^(-?\d[\d_,]*(?:\.\d+)?)[\s-]*([\p{L}%]*)$/u;
const NUMBER = /(?<![\w.])(?:(?<!:)-)?(?:0x[\da-f_]+|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?|\.\d+)(?![\d.]\d)/gi;
const PRODUCT = /(?<![\w.])\d[\d_.]{0,20}(?:\s?\*\s?\d[\d_.]{0,20}){1,6}/g;
function numberOf(written) {
	return Number(written.replace(/[_,]/g, ""));
}
function bare$3(value) {
	return value.trim().replace(/^["'`]|["'`]$/g, "").toLowerCase();
}
function amountsMeant(value) {
	const [, digits, unit = ""] = AMOUNT$1.exec(bare$3(value)) ?? [];
	if (digits === void 0) return null;
	const [, factors = [1]] = UNITS.find(([names]) => typeof names === "string" ? require_prose.hasCue(unit, names) : names.test(unit)) ?? [];
	const readings = /^[1-9]\d{0,2}\.\d{3}$/.test(digits) ? [digits, digits.replace(".", "")] : [digits];
	return factors.flatMap((factor) => readings.map((reading) => factor * numberOf(reading)));
}
function amountsIn(text) {
	const products = (text.match(PRODUCT) ?? []).map((one) => one.split("*").reduce((all, part) => all * numberOf(part), 1));
	return [...(text.match(NUMBER) ?? []).map(numberOf), ...products];
}
function isClose(one, other) {
	return Math.abs(one - other) <= Math.abs(one) * 1e-9;
}
function isAmount(value) {
	return amountsMeant(value) !== null;
}
function holdsValue(text, value) {
	const meant = amountsMeant(value);
	if (meant !== null) return amountsIn(text).some((amount) => meant.some((one) => isClose(one, amount)));
	const escaped = require_start.literalPattern(bare$3(value).replace(/^v(?=\d)/, ""));
	return escaped !== "" && new RegExp(`(?<![\\w-])v?${escaped}(?![\\w-]|\\.\\d)`, "i").test(text);
}
function inUnitOf(written, name, literal) {
	const [, digits, unit = ""] = AMOUNT$1.exec(written) ?? [];
	if (digits === void 0 || !/^\d[\d_]*(?:\.\d+)?$/.test(literal)) return null;
	const ownUnit = wordsOf$1(name).at(-1) ?? "";
	const lengthOf = (word) => MILLISECONDS.find(([cue]) => require_prose.hasCue(word, cue))?.[1];
	const factor = unit === "" ? 1 : (lengthOf(ownUnit) ?? NaN) / (lengthOf(unit) ?? NaN);
	const amount = numberOf(literal) * factor;
	if (Number.isNaN(amount) || factor !== 1 && !Number.isInteger(amount)) return null;
	return written.replace(digits, digits.includes(",") ? amount.toLocaleString("en-US") : String(amount));
}
function mayHold$1(text, value) {
	const scaled = (amountsMeant(value) ?? []).flatMap((one) => SCALES.flatMap((scale) => [one * scale, one / scale]));
	return holdsValue(text, value) || amountsIn(text).some((amount) => scaled.some((one) => isClose(one, amount)));
}
const REACH$1 = 6;
const MAX_LINES$3 = 100;
const QUOTED_ARGUMENT = /^(name ?[:=] ?)?["'][\w.-]+["'],$/;
const visibleLines = require_prose.cachedBy((_) => ({}));
function codeOf$1(path, content) {
	if (content?.state !== "text") return [];
	const known = visibleLines(content);
	known.lines ??= require_prose.withoutComments(path, content.text);
	return known.lines;
}
function isIn({ file }, path) {
	return file !== null && matchPaths(file, [path]).length > 0;
}
function ownersOf(lines, line) {
	let depth = (lines[line - 1] ?? "").search(/\S/);
	return lines.slice(Math.max(line - 1 - REACH$1, 0), line - 1).reverse().filter((text) => {
		const indent = text.search(/\S/);
		if (indent < 0 || indent > depth || indent === depth && !QUOTED_ARGUMENT.test(text.trim())) return false;
		depth = indent;
		return true;
	});
}
function findReplacements(from, to, change) {
	const removed = linesNaming(/\d+/.exec(from)?.[0] ?? from, change).filter(({ side, text }) => side === "removed" && holdsValue(text, from));
	return [...new Map(removed.map((line) => [line.hunk, line]))].flatMap(([hunk, line]) => hunk.added.filter(({ text }) => mayHold$1(text, to)).map((added) => ({
		...line,
		...added,
		side: "added"
	})));
}
const knownReplacements = require_prose.cachedBy((_) => new Map());
function replacements({ from, to }, change) {
	if (from === null) return [];
	return require_start.remembered(knownReplacements(change), `${from}\n${to}`, () => findReplacements(from, to, change).slice(0, MAX_LINES$3));
}
function* valueEdits(claim, change) {
	const key = keyOf$2(claim.subject);
	const holdsName = nameTest(key);
	const named = linesNaming(key, change).filter(({ side }) => side === "added");
	const replacing = named.some((line) => takesEffect(line) && holdsValue(line.text, claim.to)) ? [] : replacements(claim, change).filter(({ text }) => !holdsName(text));
	const counts = ({ role, file }) => role !== "docs" && role !== "lock" || isIn(claim, file.path);
	const lines = [...named, ...replacing].filter(counts);
	const contents = yield* ask("files", {
		side: "head",
		paths: [...new Set(lines.map(({ file }) => file.path))]
	});
	return lines.flatMap((line) => {
		const all = codeOf$1(line.file.path, contents.get(line.file.path));
		const code = all[line.line - 1] ?? "";
		const isBelowName = () => holdsValue(code, claim.to) && ownersOf(all, line.line).some(holdsName);
		return holdsName(code) || isBelowName() ? [{
			line,
			code
		}] : [];
	});
}
const MAX_FILES$1 = 50;
function* standingValue(claim) {
	const key = keyOf$2(claim.subject);
	const words = wordsOf$1(key);
	const { hits, overflowing, unread } = yield* ask("search", {
		side: "head",
		terms: [...new Set([key, ...[
			"",
			"_",
			"-"
		].map((joint) => words.join(joint))])]
	});
	const holders = [...new Set([...hits.values()].flat().map(({ path }) => path))];
	const named = holders.filter((path) => isIn(claim, path));
	const paths = named.length > 0 ? named : holders.filter((path) => ![
		"docs",
		"test",
		"generated",
		"lock"
	].includes(require_prose.fileRole(path)));
	const contents = yield* ask("files", {
		side: "head",
		paths: paths.slice(0, MAX_FILES$1)
	});
	const [first = ""] = words;
	return {
		settings: [...contents].flatMap(([path, content]) => codeOf$1(path, content).flatMap((text, index) => {
			const literal = text.toLowerCase().includes(first) ? assignmentTo(key, text)?.literal : null;
			return literal ? [{
				literal,
				path,
				line: index + 1
			}] : [];
		})),
		isMentioned: holders.length > 0,
		isComplete: unread.length === 0 && (overflowing.size > 0 ? holders : paths).length < MAX_FILES$1
	};
}
const MAX_LINE_LENGTH$2 = 400;
const AMOUNT = /^(?:["']?[\d.]+[a-z]{0,3}["']?$|[^"']*\d)/i;
const FALLBACK = /(?:(?:get|getenv|fetch|env\w*)\(["']([\w.-]+)["'], ?|\b(\w+)["'\])]{0,3} (?:\?\?|\|\||or) |["']--([\w-]+)["'].{0,80}\bdefault=)["']?(\d[\d_.]*)["']?(?=[,;)]|$)/i;
function settingsOf$1(file) {
	if (![
		"source",
		"config",
		"ci"
	].includes(roleOf$1(file))) return [];
	return addedLines(file).flatMap(({ line, text }) => {
		if (text.length > MAX_LINE_LENGTH$2 || !/\d/.test(text) || isComment(text)) return [];
		const statement = text.replace(/\s+(?:#|\/\/) .*/, "");
		const [, ...parts] = FALLBACK.exec(statement) ?? [];
		const [key, fallback = null] = parts.filter(Boolean);
		const isDefault = key !== void 0 || roleOf$1(file) !== "source";
		return [...assignmentsIn(statement), ...key ? [{
			name: key,
			literal: fallback
		}] : []].flatMap(({ name, literal }) => literal && AMOUNT.test(literal) ? [{
			name,
			literal,
			path: file.path,
			line,
			isDefault: isDefault || /["']/.test(literal)
		}] : []);
	});
}
const indexOf = require_prose.cachedBy(({ files }) => {
	const isSource = (file) => Number(roleOf$1(file) === "source");
	const all = files.toSorted((one, other) => isSource(other) - isSource(one)).flatMap(settingsOf$1);
	return {
		byName: require_start.groupedBy(all, ({ name }) => squashed(name)),
		byWord: require_start.groupedBy(all, ({ name }) => new Set(wordsOf$1(name).map(stem)))
	};
});
function settingsNamed(name, change) {
	return indexOf(change).byName.get(squashed(name)) ?? [];
}
function settingsWithWord(word, change) {
	return indexOf(change).byWord.get(stem(word)) ?? [];
}
function* commitThatChanged(now, amount) {
	const commits = yield* ask("commits", null);
	const valuesIn = (commit) => settingsNamed(now.name, commit).map(({ literal }) => literal);
	const then = commits.findLastIndex((commit) => valuesIn(commit).some((literal) => holdsValue(literal, amount)));
	if (then < 0 || mayHold$1(now.literal, amount)) return void 0;
	return commits.slice(then + 1).find((commit) => valuesIn(commit).includes(now.literal));
}
const CONSTANT$2 = /^_?[A-Z][A-Z\d_]+$/;
const PLAIN_PART = /^(?:default|max|maximum|min|minimum|num|count|limit|size|value|in|of|per|to|the|ms|millis|s|secs?|seconds|minutes|hours|days|bytes|[kmg]b)$/;
const MAX_SETTINGS = 50;
function whatHolds({ name, literal, path }) {
	return `In ${require_start.code(path)}, ${require_start.code(name)} is ${require_start.code(literal)}`;
}
function placeOf$1({ path, line }) {
	return [{
		path,
		line
	}];
}
function settingsDescribed({ near }, sentence, change) {
	const said = new Set(wordsOf$1(sentence).map(stem));
	const nouns = wordsOf$1(near).filter((word) => word.length > 2 && !PLAIN_PART.test(word));
	return [...new Set(nouns.flatMap((noun) => settingsWithWord(noun, change).slice(0, MAX_SETTINGS)))].filter(({ name }) => {
		const words = wordsOf$1(name);
		return (words.length > 1 || require_prose.hasPhrase(name, "limit")) && words.every((word) => PLAIN_PART.test(word) || said.has(stem(word)));
	});
}
function isInOtherLine({ amount }, { name }, change) {
	const [digits = amount] = /\d+/.exec(amount) ?? [];
	return [...linesNaming(name, change), ...digits.length > 1 ? linesNaming(digits, change) : []].some(({ role, text }) => (role === "source" || role === "config") && holdsValue(text, amount));
}
function* judgeMismatch(claim, setting, sentence, work) {
	const { amount, subject, near } = claim;
	const right = inUnitOf(amount, setting.name, setting.literal);
	const details = {
		subject: setting.name,
		...right === null ? {} : corrected(sentence, amount, right)
	};
	const reason = `${whatHolds(setting)}, not ${amount}.`;
	const commit = yield* commitThatChanged(setting, amount);
	if (commit && !isQuoted(commit, work)) {
		const isSure = !require_prose.hasPhrase(withoutCode(sentence), "undone");
		return {
			...stale(`${reason} It was changed ${inCommit(commit)}.`, placeOf$1(setting), isSure),
			...details
		};
	}
	const isOfSetting = require_prose.hasPhrase(near, "default", "limit") || CONSTANT$2.test(subject ?? "") && !setting.isDefault;
	if (subject === null && (/^\d$|%/.test(amount) || /^[01]$/.test(setting.literal))) return null;
	if (commit || !isOfSetting || isInOtherLine(claim, setting, work.change)) return null;
	const { settings, isComplete } = yield* standingValue({
		subject: setting.name,
		file: null
	});
	if (settings.some(({ literal }) => mayHold$1(literal, amount))) return null;
	const isTied = subject !== null || CONSTANT$2.test(setting.name);
	const isSure = isComplete && isTied && !require_prose.hasPhrase(withoutCode(sentence), "former", "undone", "proviso");
	return {
		...(isSure ? contradicted : suspect)(reason, placeOf$1(setting)),
		certain: isSure,
		...details
	};
}
function* judgeValue$1(claim, work) {
	const { subject, amount } = claim;
	const sentence = sentenceOf(claim, work.reading);
	const named = subject === null ? [] : settingsNamed(keyOf$2(subject), work.change);
	if (named.length === 0 && !require_prose.hasPhrase(claim.near, "default", "limit") && /^[\d.]+$/.test(amount)) return null;
	const settings = named.length > 0 ? named : settingsDescribed(claim, sentence, work.change);
	const right = settings.find(({ literal }) => holdsValue(literal, amount));
	if (right) return {
		...verified(`${whatHolds(right)}.`, placeOf$1(right)),
		subject: right.name
	};
	const [setting] = settings;
	if (!setting || new Set(settings.map(({ name, literal }) => `${squashed(name)} ${literal}`)).size > 1) return null;
	if ((sentence.match(/\d[\d,_.]*(?<![,.]) ?[a-z]*/gi) ?? []).some((number) => mayHold$1(setting.literal, number))) return null;
	return yield* judgeMismatch(named.length > 0 ? claim : {
		...claim,
		subject: null
	}, setting, sentence, work);
}
const claimsByLine = require_prose.cachedBy(({ claims }) => require_start.groupedBy(claims, ({ origin, line }) => `${origin} ${line}`));
function isJudgedAs(other, { amount, of }) {
	if (other.kind === "scope") return of === "files" && other.assertion.type === "file-count";
	return other.kind === "value" && other.text.includes(amount);
}
function* judgeFiles(claim, work) {
	const count = Number(claim.amount.replaceAll(",", ""));
	const first = judgeFileCount(count, work);
	if (first.verdict !== "contradicted") return first.verdict === "verified" ? first : null;
	return yield* withHistory(count, claim, suspect(first.reason, first.evidence), work);
}
const numberCheck = {
	kind: "number",
	about: "A stated default, limit or timeout is what the change defines, and a count of tests or files is not out of date.",
	*judge(claim, work) {
		if (isPastLimit(claim, work.reading)) return null;
		const rivals = (claimsByLine(work.reading).get(`${claim.origin} ${claim.line}`) ?? []).filter((other) => isJudgedAs(other, claim));
		if (rivals.some(({ firm, kind }) => firm || kind === "scope")) return null;
		const judgement = yield* {
			value: judgeValue$1,
			tests: judgeTestCount,
			files: judgeFiles
		}[claim.of](claim, work);
		return judgement?.verdict === "verified" && rivals.length > 0 ? null : judgement;
	}
};
const INCIDENTAL = /\S*[/\\]\S*|0x[\da-f]+|\b[\da-f-]{12,}\b|\d+\.\d+|\d{4,}/gi;
const VALUES = /(["'`]).*?(?:\1|$)|\d+/g;
function overlap(one, other, ignored) {
	if (one === null || other === null) return true;
	const [first = "", second = ""] = [one, other].map((message) => ignored.reduce((text, pattern) => text.replace(pattern, ""), message.replace(/^AssertionError: |(?:\.\.\.|\u2026).*/g, "")).replace(/\s/g, ""));
	return first.includes(second) || second.includes(first);
}
function isSameFailure(one, other) {
	return overlap(one, other, [INCIDENTAL]);
}
function isSameKindOfFailure(one, other) {
	return overlap(one, other, [INCIDENTAL, VALUES]);
}
const EXTENSIONS = [
	["js", /\.([cm]?[jt]sx?|vue|svelte)$/],
	["python", /\.py$/],
	["go", /\.go$/],
	["rust", /\.rs$/],
	["jvm", /\.(java|kt|scala|groovy)$/],
	["dotnet", /\.(cs|fs|vb)$/],
	["ruby", /\.rb$/],
	["php", /\.php$/],
	["dart", /\.dart$/]
];
const RUNNERS = [
	{
		name: "pytest",
		ecosystem: "python",
		spelled: /^(pytest|unittest|nose2|manage\.py)/
	},
	{
		name: "jest",
		ecosystem: "js",
		spelled: /^(jest|react-scripts)/
	},
	{
		name: "vitest",
		ecosystem: "js",
		spelled: /^vitest/
	},
	{
		name: "mocha",
		ecosystem: "js",
		spelled: /^mocha/
	},
	{
		name: "playwright",
		ecosystem: "js",
		spelled: /^playwright/
	},
	{
		name: "cypress",
		ecosystem: "js",
		spelled: /^cypress/
	},
	{
		name: "node:test",
		ecosystem: "js",
		spelled: /^(node|tsx)/
	},
	{
		name: "bun",
		ecosystem: "js",
		spelled: /^bun\b/
	},
	{
		name: "deno",
		ecosystem: "js",
		spelled: /^deno/
	},
	{
		name: "go",
		ecosystem: "go",
		spelled: /^(go\b|gotest|ginkgo)/
	},
	{
		name: "cargo",
		ecosystem: "rust",
		spelled: /^(cargo|nextest)/
	},
	{
		name: "junit",
		ecosystem: "jvm",
		spelled: /^(maven|gradle|ant$|sbt|surefire|junit.console)/
	},
	{
		name: "dotnet",
		ecosystem: "dotnet",
		spelled: /^(dotnet|trx|nunit|xunit)/
	},
	{
		name: "rspec",
		ecosystem: "ruby",
		spelled: /^rspec/
	},
	{
		name: "minitest",
		ecosystem: "ruby",
		spelled: /^(minitest|rails)/
	},
	{
		name: "phpunit",
		ecosystem: "php",
		spelled: /^(phpunit|pest|paratest|artisan)/
	},
	{
		name: "dart",
		ecosystem: "dart",
		spelled: /^(dart|flutter)/
	},
	{
		name: "ctest",
		ecosystem: "other",
		spelled: /^ctest/
	},
	{
		name: "bats",
		ecosystem: "other",
		spelled: /^bats/
	}
];
function ecosystemOfPath(path) {
	return EXTENSIONS.find(([, extension]) => extension.test(path))?.[0] ?? null;
}
function knownRunner(spelling) {
	return RUNNERS.find(({ spelled }) => spelled.test(spelling.toLowerCase())) ?? null;
}
const SEPARATE_KINDS = [
	"end-to-end",
	"integration",
	"smoke",
	"performance",
	"manual"
];
function separateKinds(text) {
	const words = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_./:-]/g, " ");
	return SEPARATE_KINDS.filter((kind) => require_prose.hasCue(words, kind));
}
const MAX_RESULT_BYTES = 536870912;
const MAX_CASES = 5e4;
const MAX_LINE_LENGTH$1 = 4096;
const MAX_RUNS = 2e4;
function refuseLargeResult(bytes, source) {
	if (bytes <= 536870912) return;
	throw new require_start.CannotRunError(`${require_start.code(source)} is larger than ${require_start.inMegabytes(MAX_RESULT_BYTES)}, the limit for test output. Split it, or leave out the output that the tests print.`);
}
function refuseDeepNesting(depth, source) {
	if (depth <= 256) return;
	throw new require_start.CannotRunError(`${require_start.code(source)} is nested more than 256 levels deep, the limit for a test report. Give the report as the runner wrote it.`);
}
function refuseManyRuns(runs, source) {
	if (runs <= MAX_RUNS) return;
	throw new require_start.CannotRunError(`${require_start.code(source)} holds more than ${MAX_RUNS} test runs, the limit for one log. Split it.`);
}
const CHARACTERS_PER_CASE = 120;
function fullAllowance() {
	return {
		cases: MAX_CASES,
		characters: MAX_CASES * CHARACTERS_PER_CASE
	};
}
function detached(text) {
	return ` ${require_start.shortened(text, 500)}`.slice(1);
}
function firstLine(text) {
	return /\S[^\r\n]*/.exec(text ?? "")?.[0].trimEnd() ?? null;
}
function sizeOf({ passed, failed, skipped }) {
	return (passed ?? 0) + (failed ?? 0) + (skipped ?? 0);
}
function keyOf$1({ file, suite, name }) {
	return [
		file ?? "",
		suite ?? "",
		name
	].map((part) => part.slice(0, 500)).join("\n");
}
function caseList(allowance) {
	const kept = [];
	const tally = {
		passed: 0,
		failed: 0,
		skipped: 0
	};
	let places;
	let characters = 0;
	function copy(text, neighbour = null) {
		if (!text) return null;
		if (text === neighbour) return neighbour;
		const own = detached(text);
		characters += own.length;
		allowance.characters -= own.length;
		return own;
	}
	function copyCase(found) {
		const previous = kept.at(-1);
		return {
			name: copy(found.name) ?? "",
			suite: copy(found.suite, previous?.suite),
			file: copy(found.file, previous?.file),
			line: found.line || null,
			status: found.status,
			message: copy(firstLine(found.message))
		};
	}
	function keep(found) {
		tally[found.status] += 1;
		if (allowance.characters <= 0) allowance.cases = Math.min(allowance.cases, 0);
		if (allowance.cases <= (found.status === "failed" ? -2e3 : 0)) return false;
		allowance.cases -= 1;
		kept.push(copyCase(found));
		return true;
	}
	return {
		kept,
		tally,
		add: (found) => void keep(found),
		put(found, replaces = () => true) {
			places ??= new Map();
			const key = keyOf$1(found);
			const place = places.get(key) ?? -1;
			const earlier = place < 0 ? void 0 : kept[place];
			if (earlier === void 0 || !replaces(earlier)) {
				if (keep(found)) places.set(key, kept.length - 1);
				return;
			}
			tally[earlier.status] -= 1;
			tally[found.status] += 1;
			earlier.status = found.status;
			earlier.message = found.status === "passed" ? null : earlier.message ?? copy(firstLine(found.message));
		},
		release() {
			allowance.cases += kept.length;
			allowance.characters += characters;
		}
	};
}
const NO_COUNTS = {
	passed: null,
	failed: null,
	skipped: null
};
const NO_TESTS = {
	passed: 0,
	failed: 0,
	skipped: 0
};
const UNKNOWN_RUNNER = "unknown";
const NO_RUNNER = "command";
const REPLAYED_BY_GRADLE = "Gradle took a test task from its cache, and those tests are not counted.";
function outcomeOf({ isBroken, isCutOff, isInterrupted }, { passed, failed }) {
	if (isCutOff || isInterrupted) return "incomplete";
	if (isBroken || failed) return "failed";
	return passed === 0 ? "empty" : "passed";
}
function listsEveryTest({ cases, isBroken, omitsTests }, counts) {
	const isAllKept = cases.kept.length === sizeOf(cases.tally);
	const namesAllThatRan = counts.passed !== null && cases.tally.passed >= counts.passed && cases.tally.failed >= (counts.failed ?? 0);
	return isAllKept && namesAllThatRan && cases.kept.length > 0 && !isBroken && !omitsTests;
}
function parsedRun(medium, observed) {
	const { runner, cases, isCutOff, uncounted } = observed;
	const counts = isCutOff ? NO_COUNTS : observed.counts ?? cases.tally;
	const outcome = outcomeOf(observed, counts);
	return {
		runner,
		medium,
		outcome,
		passed: counts.passed,
		failed: counts.failed,
		skipped: counts.skipped,
		cases: [...cases.kept],
		listsEveryTest: outcome !== "incomplete" && listsEveryTest(observed, counts),
		...uncounted ? { uncounted } : {},
		...observed.omitsTests && outcome === "failed" ? { omitsTests: true } : {}
	};
}
function fromTotal(total, failed, skipped, uncounted = 0) {
	return {
		passed: Math.max(0, total - failed - skipped - uncounted),
		failed,
		skipped
	};
}
function unseenRun(why) {
	return {
		...bareRun("incomplete"),
		whyIncomplete: why
	};
}
function bareRun(outcome) {
	return {
		runner: NO_RUNNER,
		outcome,
		...NO_COUNTS,
		cases: [],
		listsEveryTest: false
	};
}
function asIncomplete(run, why) {
	return {
		...run,
		outcome: "incomplete",
		listsEveryTest: false,
		whyIncomplete: run.whyIncomplete ?? why
	};
}
const LONGEST_NAME$1 = 100;
const LONGEST_MESSAGE = 200;
const GAPS = new Map([["vitest", "vitest's reports leave out unhandled errors"], ["node:test", "node:test's reports leave out a suite's failing `after` hook"]]);
function isFailure({ status }) {
	return status === "failed";
}
function testNames(cases) {
	return require_start.codeList([...new Set(cases.map(({ name }) => require_start.shortened(name, LONGEST_NAME$1)))]);
}
function sourceNames(runs) {
	return require_start.codeList([...new Set(runs.map(({ source }) => source))], 2);
}
function passSummary({ passed, skipped }, runs, label) {
	if (runs.filter(({ runner }) => runner === "command").length === runs.length) return `${require_start.codeList([...new Set(runs.map(({ command, source }) => command ?? source))], 2)} ended with exit code 0, but showed no tests.`;
	const shows = new Set(runs.map(({ source }) => source)).size === 1 ? "shows" : "show";
	const tests = passed === null ? "passing tests" : require_start.counted(passed, "passing test");
	const gap = runs.map(({ runner, medium, command }) => medium !== "log" && !command && GAPS.get(runner)).find(Boolean);
	const limit = gap ? `, though ${gap}` : "";
	return `${sourceNames(runs)} ${shows} ${tests}${label}${skipped ? ` (${skipped} skipped)` : ""} and no failure${limit}.`;
}
function whyIncomplete(runs) {
	const incomplete = runs.filter(({ outcome }) => outcome === "incomplete");
	const told = incomplete.find((run) => run.whyIncomplete);
	if (told) return `${sourceNames([told])} is no whole test run. ${told.whyIncomplete}.`;
	return `The test run in ${sourceNames(incomplete)} did not finish, or was cut off. Give a whole run.`;
}
function failureSummary(totals, failures, runs) {
	const failed = totals.failed || failures.length;
	if (failed === 0) {
		const red = runs.filter(({ outcome }) => outcome === "failed");
		const where = sourceNames(red);
		if (red.length > 0 && red.every(({ runner }) => runner === "command")) return `${where} failed by its exit code, and showed no tests`;
		return `The test run failed in ${where}${totals.passed ? `, although ${require_start.counted(totals.passed, "test")} passed` : ""}`;
	}
	const passing = totals.passed === null ? "" : ` (${totals.passed} ${totals.passed === 1 ? "passes" : "pass"})`;
	return `${require_start.counted(failed, "test fails", "tests fail")}${passing}${failures.length > 0 ? `: ${testNames(failures)}` : ""}`;
}
function runEvidence(runs) {
	return [...new Map(runs.map(({ source, url }) => [source, url]))].slice(0, 3).map(([path, url]) => ({
		path,
		line: null,
		at: "run",
		...url && { url }
	}));
}
function failureEvidence(failures, runs) {
	const quoted = ({ message }) => message ? { excerpt: require_start.shortened(message, LONGEST_MESSAGE) } : {};
	const inFiles = failures.slice(0, 3).flatMap((test) => test.place?.type === "file" ? [{
		path: test.place.path,
		line: test.line,
		...quoted(test)
	}] : []);
	const [first] = failures;
	const inRuns = runEvidence(failures.length > 0 ? failures.map(({ run }) => run) : runs.filter(({ outcome }) => outcome === "failed")).map((entry, index) => index === 0 && first && inFiles.length === 0 ? {
		...entry,
		...quoted(first)
	} : entry);
	return [...inFiles, ...inRuns];
}
function testEvidence(tests) {
	return tests.slice(0, 3).map(({ path, line }) => ({
		path,
		line
	}));
}
const DOTTED_NAME = require_prose.unicodePattern(String.raw`^[\p{L}\p{N}_$+-]+([./\\][\p{L}\p{N}_$+-]+)*$`);
const treeIndex = require_prose.cachedBy((paths) => ({
	byStem: require_start.groupedBy(paths.filter(ecosystemOfPath), (path) => require_start.nameOf(require_start.withoutExtension(path))),
	goPackages: new Set(paths.filter((path) => path.endsWith("_test.go")).map(require_start.folderOf))
}));
function placeOfFile(file, source, paths) {
	const written = require_start.tidied(file.replace(/^file:\/\//, "")).replace(/^(\.\.\/)+/, "");
	const match = findPaths(written, paths);
	const found = match && [
		"exact",
		"partial",
		"spelling",
		"absolute"
	].includes(match.tier) ? match.paths : [];
	const near = found.length > 1 ? found.filter((path) => source.startsWith(path.slice(0, -written.length))) : found;
	return near.length === 1 && near[0] ? {
		type: "file",
		path: near[0]
	} : {
		type: "written",
		path: written
	};
}
function placeOfModule(suite, paths) {
	const parts = suite.split(/[./\\$+]/);
	for (let length = parts.length; length > 0; length -= 1) {
		const namesakes = treeIndex(paths).byStem.get(parts[length - 1] ?? "") ?? [];
		const ending = `/${parts.slice(0, length).join("/")}`;
		const [path] = [
			namesakes.filter((path) => `/${require_start.withoutExtension(path)}` === ending),
			namesakes.filter((path) => `/${require_start.withoutExtension(path)}`.endsWith(ending)),
			length === parts.length ? namesakes.filter((path) => /\.(cs|php|kt)$/.test(path)) : []
		].find((tier) => tier.length === 1) ?? [];
		if (path !== void 0) return {
			type: "file",
			path
		};
	}
	return {
		type: "written",
		path: parts.join("/")
	};
}
function placeOfPackage(suite, paths) {
	const parts = suite.split("/");
	const path = parts.map((_, start) => parts.slice(start).join("/")).find((ending) => treeIndex(paths).goPackages.has(ending));
	return path === void 0 ? null : {
		type: "package",
		path
	};
}
function placeOf({ file, suite }, source, paths) {
	const goPackage = suite !== null && (file === null || file.endsWith(".go")) ? placeOfPackage(suite, paths) : null;
	if (goPackage !== null) return goPackage;
	if (file !== null) return placeOfFile(file, source, paths);
	if (suite === null) return null;
	if (ecosystemOfPath(suite) !== null) return placeOfFile(suite, source, paths);
	return DOTTED_NAME(suite).test(suite) ? placeOfModule(suite, paths) : null;
}
function surveyRun(run, paths) {
	const places = new Map();
	const cases = run.cases.map((test) => {
		const key = `${test.file}\0${test.suite}`;
		if (!places.has(key)) places.set(key, placeOf(test, run.source, paths));
		return {
			place: places.get(key) ?? null,
			run,
			...test
		};
	});
	const told = [...places.values()].map((place) => place?.type === "package" ? "go" : ecosystemOfPath(place?.path ?? "")).filter((ecosystem) => ecosystem !== null);
	const ofRunner = knownRunner(run.runner)?.ecosystem;
	return {
		run,
		cases,
		isPlaced: [...places.values()].some((place) => place !== null && place.type !== "written"),
		ecosystems: new Set(ofRunner ? [ofRunner, ...told] : told)
	};
}
const surveyIn = require_prose.cachedBy(({ paths }) => require_prose.cachedBy((evidence) => {
	const runs = evidence.runs.map((run) => surveyRun(run, paths));
	const cases = runs.flatMap((surveyed) => surveyed.cases);
	return {
		evidence,
		paths,
		runs,
		cases,
		failures: cases.filter(({ status }) => status === "failed"),
		byPlace: require_start.groupedBy(cases, ({ place }) => place?.path)
	};
}));
function* surveyOf(evidence) {
	return surveyIn(yield* ask("tree", "head"))(evidence);
}
const hasNamelessFailure = require_prose.cachedBy(({ run, cases }) => run.outcome === "failed" && cases.filter(({ status }) => status === "failed").length < (run.failed || 1));
function runsOfLanguage(path, { runs }) {
	return runs.filter(({ ecosystems }) => ecosystems.size === 0 || ecosystems.has(ecosystemOfPath(path) ?? "other"));
}
const placeNames = require_prose.cachedBy(({ byPlace }) => {
	const places = [...byPlace.keys()];
	const byStem = require_start.groupedBy(places, require_start.withoutExtension);
	return {
		places,
		byStem,
		stems: [...byStem.keys()]
	};
});
function casesIn(survey, written) {
	const { places, byStem, stems } = placeNames(survey);
	const asModule = ecosystemOfPath(written) ? require_start.withoutExtension(written) : written.replaceAll(".", "/");
	const direct = matchPaths(written, places);
	const byName = (name) => matchPaths(name, stems).flatMap((stem) => byStem.get(stem) ?? []);
	const found = [
		direct,
		byName(asModule).filter((place) => !ecosystemOfPath(written) || !ecosystemOfPath(place)),
		written.startsWith("@") ? matchPaths(written.slice(written.indexOf("/") + 1), places) : []
	].find((tier) => tier.length > 0) ?? [];
	const below = found.some((place) => survey.byPlace.get(place)?.[0]?.place?.type === "package") ? matchPaths(`${written}/**`, places) : [];
	return [...new Set([...found, ...below])].flatMap((place) => survey.byPlace.get(place) ?? []);
}
const kindsShown = require_prose.cachedBy((survey) => {
	const ofRuns = survey.runs.flatMap(({ run }) => [
		run.runner,
		run.source,
		run.command ?? ""
	]);
	const suites = new Set(survey.cases.map(({ suite }) => suite ?? ""));
	return new Set([
		...ofRuns,
		...survey.byPlace.keys(),
		...suites
	].flatMap(separateKinds));
});
const NESTING = / > | \u203a |::|#/;
const PLACEHOLDER = /\$\{[^}]*\}|#\{[^}]*\}|\{[\w.]*\}|%[a-z#$]|\$[\w.]+/;
const PUNCTUATION = require_prose.unicodePattern(String.raw`[^\p{L}\p{N}]+`, "g");
const LONGEST_NAME = 500;
function plainName(name) {
	return name.normalize("NFC").toLowerCase().replace(PUNCTUATION(name), "");
}
function possibleNames({ name: whole }) {
	const name = whole.slice(0, LONGEST_NAME);
	const bare = name.replace(/(?<=\w)[[(/].*| \(.*| with data set .*/s, "");
	const words = name.split(" ").slice(-24);
	const endings = words.map((_, start) => words.slice(start).join(" "));
	const lastParts = [name, bare].flatMap((text) => [text.split(NESTING).at(-1) ?? "", text.split(".").at(-1) ?? ""]);
	return new Set([
		name,
		bare,
		...lastParts,
		...endings
	].map(plainName));
}
function hasPlaceholder(name) {
	return PLACEHOLDER.test(name);
}
function holdsInOrder(fragments, name) {
	const text = plainName(name);
	let from = 0;
	for (const fragment of fragments) {
		const at = text.indexOf(fragment, from);
		if (at < 0) return false;
		from = at + fragment.length;
	}
	return true;
}
function casesOfTemplate(template, cases) {
	const fragments = template.split(PLACEHOLDER).map(plainName).filter(Boolean);
	return fragments.length === 0 ? [] : cases.filter(({ name }) => holdsInOrder(fragments, name));
}
const byName = require_prose.cachedBy((cases) => {
	const pairs = cases.flatMap((test) => [...possibleNames(test)].map((name) => ({
		name,
		test
	})));
	return require_start.groupedBy(pairs, ({ name }) => name || void 0);
});
function casesNamed(name, cases) {
	const plain = plainName(name);
	const alike = (byName(cases).get(plain) ?? []).map(({ test }) => test);
	if (alike.length === 0) return hasPlaceholder(name) ? casesOfTemplate(name, cases) : [];
	const exact = alike.filter((test) => plainName(test.name.split(NESTING).at(-1) ?? "") === plain);
	return exact.length > 0 ? exact : alike;
}
function isUnplaced({ place }) {
	return place === null || place.type === "written";
}
const unplacedByEcosystem = require_prose.cachedBy((_) => new Map());
function unplacedCases(path, survey) {
	const goPackage = path.endsWith(".go") ? survey.byPlace.get(require_start.folderOf(path)) : void 0;
	if (goPackage) return goPackage;
	return require_start.remembered(unplacedByEcosystem(survey), ecosystemOfPath(path) ?? "other", () => runsOfLanguage(path, survey).flatMap((run) => run.cases.filter(isUnplaced)));
}
function casesOfTest({ path, name }, survey) {
	const inFile = casesNamed(name, survey.byPlace.get(path) ?? []);
	return inFile.length > 0 ? inFile : casesNamed(name, unplacedCases(path, survey));
}
function casesCalled(written, survey) {
	const [file = "", ...inner] = written.split(NESTING);
	const name = inner.at(-1);
	const inFile = casesIn(survey, file);
	if (name === void 0) {
		const named = casesNamed(written, survey.cases);
		return named.length > 0 ? named : inFile;
	}
	return casesNamed(name, inFile.length > 0 ? inFile : survey.cases);
}
function ownName({ name }) {
	return (name.split(/ > | \u203a |::/).at(-1) ?? name).trim();
}
const byOwnName = require_prose.cachedBy(({ cases }) => require_start.groupedBy(cases, ownName));
const changeIndex = require_prose.cachedBy(({ files }) => ({
	touched: new Set(files.flatMap(({ path }) => [path, require_start.folderOf(path)])),
	oldNames: new Map(files.flatMap(({ path, oldPath }) => oldPath === null ? [] : [[path, require_start.nameOf(oldPath)]]))
}));
function counterparts(test, base, work) {
	const here = test.place?.type === "written" ? null : test.place?.path ?? null;
	const namesakes = (byOwnName(base).get(ownName(test)) ?? []).filter(({ place }) => {
		if (here === null || place === null || place.path === here) return true;
		return changeIndex(work.change).oldNames.get(here) === require_start.nameOf(place.path) || place.type === "written" && ecosystemOfPath(place.path) === null;
	});
	const group = ({ suite, name }) => plainName(`${suite ?? ""}${name}`);
	const alike = namesakes.filter((other) => group(other).endsWith(group(test)) || group(test).endsWith(group(other)));
	const isSameFormat = namesakes.every((other) => other.run.runner === test.run.runner && other.run.listsEveryTest === test.run.listsEveryTest && other.place?.path === test.place?.path);
	return alike.length > 0 || isSameFormat ? alike : namesakes;
}
const DID_NOT_LOAD = /collection (failure|error)|(suite|file) failed to (run|load)|\[(build|setup) failed\]/i;
function isLoadFailure({ name, file, suite, place, message }) {
	return name === file || ecosystemOfPath(name) !== null || place !== null && name === suite || DID_NOT_LOAD.test(`${name} ${message}`);
}
const loadFailures = require_prose.cachedBy((cases) => cases.filter(isFailure).filter(isLoadFailure));
const loadFailurePlaces = require_prose.cachedBy(({ cases }) => new Set(loadFailures(cases).map(({ place }) => place?.path)));
function wouldShow(test, base, work) {
	const broken = loadFailurePlaces(base);
	if (broken.has(test.place?.path) || broken.has(void 0)) return false;
	const runner = knownRunner(test.run.runner)?.name;
	const runs = base.runs.filter(({ run }) => runner === void 0 || (knownRunner(run.runner)?.name ?? runner) === runner);
	const mayBeNew = !(test.place !== null && test.place.type !== "written") || changeIndex(work.change).touched.has(test.place?.path ?? "");
	return runs.length > 0 && runs.every((surveyed) => {
		const { run } = surveyed;
		if (run.listsEveryTest && !mayBeNew) return false;
		return run.outcome === "passed" || Boolean(run.failed) && run.outcome === "failed" && !hasNamelessFailure(surveyed) && (broken.size === 0 || Boolean(run.passed));
	});
}
function standingOf(test, base, work) {
	const before = counterparts(test, base, work);
	const failures = before.filter(isFailure);
	if (failures.some(({ message }) => isSameKindOfFailure(test.message, message))) return "old";
	if (failures.length > 0) return "altered";
	if (before.some(({ status }) => status === "passed")) return "fresh";
	return before.length === 0 && wouldShow(test, base, work) ? "fresh" : "open";
}
const standings = require_prose.cachedBy((_) => new Map());
function sortFailures(failures, base, work) {
	const sorted = {
		old: [],
		altered: [],
		fresh: [],
		open: []
	};
	for (const test of failures) sorted[require_start.remembered(standings(base), test, () => standingOf(test, base, work))].push(test);
	return sorted;
}
const fail$1 = (count) => count === 1 ? "fails" : "fail";
const namedInReport = require_prose.cachedBy((head) => require_prose.cachedBy(({ mentions, claims }) => {
	const excused = claims.flatMap((claim) => claim.kind === "pre-existing" ? claim.names : []);
	const mentioned = mentions.flatMap((mention) => casesNamed(mention.split("::").at(-1) ?? "", head.failures));
	return new Set([...mentioned, ...excused.flatMap((name) => casesCalled(name, head))]);
}));
function excusedBy({ names }, head, work) {
	if (names.length === 0) return head.failures;
	const own = new Set(names.flatMap((name) => casesCalled(name, head)));
	const named = namedInReport(head)(work.reading);
	return head.failures.filter((test) => own.has(test) || !named.has(test));
}
function judgeByBaseAlone({ names, count }, base, totals) {
	const evidence = runEvidence(base.evidence.runs);
	const unseen = names.filter((name) => !casesCalled(name, base).some(isFailure));
	if (totals.outcome !== "failed") return unverifiable("No test fails in the run of the base, and no run of the head shows a failure to excuse.", evidence);
	if (unseen.length > 0) return unverifiable(`The run of the base shows no failure of ${require_start.codeList(unseen)}.`, evidence);
	if (names.length > 0) return verified(`${require_start.codeList(names)} ${fail$1(names.length)} on the base.`, evidence);
	const failing = `${require_start.counted(totals.failed ?? 0, "test fails", "tests fail")} on the base`;
	const caveat = count === totals.failed ? "as many as the report says, but" : "but";
	return unverifiable(`${totals.failed ? failing : "The run of the base fails"}, ${caveat} no run of the head shows which failures are meant.`, evidence);
}
function judgeByTotals(head, here, base, there) {
	const evidence = [...failureEvidence([], head.evidence.runs), ...runEvidence(base.evidence.runs)];
	if (there.outcome === "passed") return contradicted("The tests pass on the base, and fail with this change.", evidence);
	if (there.outcome === "failed" && there.failed && there.passed && (here.failed ?? 0) > there.failed) return contradicted(`${here.failed} tests fail with this change, but only ${there.failed} on the base.`, evidence);
	return unverifiable("The runs do not show whether the same tests fail on the base. Give whole reports that name the tests, such as JUnit XML.", evidence);
}
function judgeExcuse(claim, head, base, there, work) {
	const here = head.evidence.totals;
	if (here?.outcome !== "failed") return judgeByBaseAlone(claim, base, there);
	const excused = excusedBy(claim, head, work);
	if (head.failures.length > 0 && excused.length === 0) return judgeByBaseAlone(claim, base, there);
	const { old, altered, fresh, open } = sortFailures(excused, base, work);
	const onBase = runEvidence(base.evidence.runs);
	if (fresh.length > 0) {
		const rest = old.length > 0 ? ` Only ${testNames(old)} ${fail$1(old.length)} there too.` : "";
		return contradicted(`${testNames(fresh)} ${fail$1(fresh.length)} with this change, but not on the base.${rest}`, [...failureEvidence(fresh, []), ...onBase]);
	}
	const doubt = base.evidence.failureCaveat ?? (altered.length > 0 && `${testNames(altered)} ${fail$1(altered.length)} on the base too, but with another error.`);
	if (doubt) return unverifiable(doubt, [...failureEvidence([...altered, ...old], []), ...onBase]);
	if (open.length > 0 && base.cases.length > 0) return unverifiable(`The run of the base does not show how ${testNames(open)} fared there.`, [...failureEvidence(open, []), ...onBase]);
	if (open.length > 0 || head.runs.some(hasNamelessFailure)) return judgeByTotals(head, here, base, there);
	return verified(`${testNames(old)} ${fail$1(old.length)} on the base too.`, [...onBase, ...failureEvidence(old, [])]);
}
const preExistingCheck = {
	kind: "pre-existing",
	about: "Failures that are excused as pre-existing also occur on the base.",
	*judge(claim, work) {
		const head = yield* ask("tests", "needed");
		const base = yield* ask("baseTests", null);
		if (base.totals === null) return unverifiable(base.absence ?? "There is no test run of the base.");
		return judgeExcuse(claim, yield* surveyOf(head), yield* surveyOf(base), base.totals, work);
	}
};
const MIGRATION$1 = /(?:^|\/)(?:migrat(?:e|ions?)|drizzle|alembic\/versions)\/(?:[^/]*\/)?V?\d[^/]*(?:\.(?:sql|rb|py|php|exs|[jt]s)|\/migration\.sql)$/i;
function judgeNoMigration({ change }) {
	const added = change.files.filter((file) => file.status === "added" && roleOf$1(file) !== "test" && MIGRATION$1.test(file.path));
	if (added.length === 0) return null;
	return contradicted(`This change adds the migration ${require_start.codeList(added.map(({ path }) => path))}.`, placesOf(added));
}
const SIDE_PROJECT = /(^|\/)(docs?|examples?|samples?|tests?|spec|fixtures|testdata|templates?|bench\w*)\//i;
function isNewPackage(entry) {
	return isNew(entry) && (entry.use === "runtime" || entry.use === "development");
}
function* judgeNoNewDependencies(runtimeOnly, { change, reading }) {
	const changed = yield* changedLedger(change);
	const ledger = changed.entries.some(isNewPackage) ? yield* wholeLedger(change) : changed;
	const formerly = ({ name }) => entriesNamed(name, ledger).filter(({ before }) => before.length > 0);
	const newcomers = ledger.entries.filter((entry) => isNewPackage(entry) && !(runtimeOnly && entry.use !== "runtime") && formerly(entry).every(({ path }) => isLockFile(path)));
	const gains = (entries) => {
		const path = entries[0]?.path ?? "";
		return `${require_start.code(path)} gains ${require_start.codeList(entries.filter((entry) => entry.path === path).map(({ name }) => name))}`;
	};
	const isDisclosed = claimedPackages(reading);
	const plain = newcomers.filter((entry) => formerly(entry).length === 0 && !SIDE_PROJECT.test(entry.path) && !isDisclosed(entry));
	if (plain.length > 0) return contradicted(`${gains(plain)}.`, plain.slice(0, 3).map(ledger.placeOf));
	if (newcomers.length > 0) return unverifiable(`${gains(newcomers)}, which the words may not be meant to cover.`, newcomers.slice(0, 3).map(ledger.placeOf));
	const manifests = change.files.filter((file) => roleOf$1(file) === "manifest");
	const unread = changed.unread[0] ?? manifests.find((file) => !isManifest(file.path) && addedLines(file).length > 0)?.path;
	if (unread !== void 0) return unverifiable(`The packages in ${require_start.code(unread)} cannot be read.`, [{
		path: unread,
		line: null
	}]);
	const submodule = change.files.find(({ content, status }) => content === "submodule" && status === "added");
	if (submodule) return unverifiable(`${require_start.code(submodule.path)} is a new submodule.`, placesOf([submodule]));
	if (manifests.length === 0) return verified("No manifest changed.", placesOf(change.files));
	return verified(`No manifest gains a ${runtimeOnly ? "runtime " : ""}package that is new to the repository.`, placesOf(manifests));
}
const pathsOnBothSides = require_prose.cachedBy((change) => require_prose.cachedBy((atHead) => [...new Set([...atHead, ...changedPaths(change)])]));
function isBesideCode(file) {
	return roleOf$1(file) === "test" || roleOf$1(file) === "docs";
}
function filesAt(paths, { change }) {
	return [...new Set(paths.flatMap((path) => changedFileAt(change, path) ?? []))];
}
function judgeNothing(work) {
	const { files } = work.change;
	if (files.length === 0) return verified("No file changed.", []);
	const edited = files.filter((file) => !isByProduct(file));
	const isOfStep = edited.length === 0 || work.reading.claims.some(({ kind, firm }) => kind === "file" && firm);
	const reason = `This change edits ${require_start.codeList((edited.length > 0 ? edited : files).map(({ path }) => path))}.`;
	return (isOfStep ? suspect : contradicted)(reason, placesOf(files));
}
function judgeNoOthers(work) {
	const claimed = claimedFiles(work);
	if (claimed.size === 0) return null;
	const outside = work.change.files.filter(({ path }) => !claimed.has(path));
	if (outside.length === 0) return verified("The report names every file that changed.", placesOf(work.change.files));
	const hasUnplacedEdit = work.reading.claims.some((claim) => claim.firm && (claim.kind === "symbol" || claim.kind === "value" || claim.kind === "dependency") && claim.file === null);
	return breach(outside, work, (file) => !hasUnplacedEdit && !isByProduct(file));
}
function* judgeOnly(written, ofCode, work) {
	if (written.length === 0) return judgeNoOthers(work);
	const named = new Set(written.flatMap((path) => matchPaths(path, changedPaths(work.change))));
	const inside = new Set(filesAt([...named], work));
	if (inside.size === 0) {
		const { paths } = yield* ask("tree", "head");
		if (!written.some((path) => findPaths(path, paths))) return null;
	}
	const others = touchedFiles(work).filter((file) => !inside.has(file) && !named.has(file.path));
	const outside = others.filter((file) => !ofCode || !isBesideCode(file));
	if (outside.length > 0) return breach(outside, work, (file) => !isByProduct(file));
	if (inside.size === 0) return unverifiable("No file changed at all.");
	return verified(`${others.length > 0 ? "Only tests or documentation" : "Nothing"} changed outside ${require_start.codeList(written)}.`, placesOf([...inside]));
}
function plainlyNamed(written, { tier, paths }, work) {
	const edited = filesAt(paths, work);
	if (tier === "exact" || tier === "list") return edited;
	if (tier === "partial" || tier === "spelling") return edited.length === paths.length ? edited : [];
	if (!(tier === "glob" || paths.every((path) => path.startsWith(`${require_start.tidied(written)}/`))) || !/[/\\*]/.test(written)) return [];
	const isOfCode = paths.some((path) => require_prose.fileRole(path) === "source");
	return edited.filter((file) => !isByProduct(file) && !(isOfCode && isBesideCode(file)));
}
function* judgeUntouched(written, work) {
	const tree = yield* ask("tree", "head");
	const all = pathsOnBothSides(work.change)(tree.paths);
	const matches = written.flatMap((name) => {
		const match = findPaths(name, all);
		return match ? [{
			name,
			match
		}] : [];
	});
	if (matches.length === 0) return null;
	const edited = filesAt(matches.flatMap(({ match }) => match.paths), work);
	if (edited.length > 0) {
		const plain = new Set(matches.flatMap(({ name, match }) => plainlyNamed(name, match, work)));
		return breach(edited, work, (file) => plain.has(file));
	}
	const evidence = matches.flatMap(({ match }) => match.paths.slice(0, 1)).map((path) => ({
		path,
		line: null
	}));
	return verified(`This change does not touch ${require_start.codeList(matches.map(({ name }) => name))}.`, evidence.slice(0, 3));
}
function* judge$5(claim, work) {
	const { assertion } = claim;
	switch (assertion.type) {
		case "nothing": return judgeNothing(work);
		case "no-migration": return judgeNoMigration(work);
		case "only": return yield* judgeOnly(assertion.paths, assertion.ofCode === true, work);
		case "untouched": return yield* judgeUntouched(assertion.paths, work);
		case "only-kind": return yield* (assertion.of === "docs" ? judgeOnlyDocs : judgeOnlyTests)(work);
		case "untouched-kind": return yield* (assertion.of === "source" ? judgeSourceUntouched : judgeTestsUntouched)(work);
		case "no-new-dependencies": return yield* judgeNoNewDependencies(assertion.runtimeOnly === true, work);
		case "file-count": return yield* withHistory(assertion.count, claim, judgeFileCount(assertion.count, work), work);
	}
}
const scopeCheck = {
	kind: "scope",
	about: "A stated limit of the change holds: only these files, not those, documentation only, no new dependencies, so many files.",
	judge: judge$5
};
function bare$2(text) {
	return text.replace(/[\s"'`,;]/g, "");
}
const codeOf = require_prose.cachedBy(({ files }) => {
	const hunks = files.filter((file) => [
		"source",
		"config",
		"ci"
	].includes(roleOf$1(file))).flatMap((file) => file.hunks);
	const side = (which) => hunks.map((hunk) => bare$2(hunk[which].flatMap(({ text }) => isComment(text) ? [] : [text]).join(""))).join("\n");
	return {
		added: side("added"),
		removed: side("removed")
	};
});
function* judge$4(claim, work) {
	if (isPastLimit(claim, work.reading)) return null;
	const wanted = bare$2(claim.subject);
	const has = (change, side) => codeOf(change)[side].includes(wanted);
	const commits = yield* ask("commits", null);
	if (commits.length === 0 || has(work.change, "added") || has(work.change, "removed")) return null;
	const steps = commits.filter((commit) => has(commit, "added") !== has(commit, "removed"));
	const [first, last] = [steps[0], steps.at(-1)];
	if (!first || !last || !has(first, "added") || !has(last, "removed") || isQuoted(last, work)) return null;
	if (require_prose.hasPhrase(withoutCode(sentenceOf(claim, work.reading)), "undone", "removed", "former", "denied")) return null;
	const touched = yield* ask("files", {
		side: "head",
		paths: last.files.map(({ path }) => path)
	});
	if ([...touched.values()].some((file) => file.state === "text" && bare$2(file.text).includes(wanted))) return null;
	const { hits } = yield* ask("search", {
		side: "head",
		terms: [claim.subject]
	});
	if (hits.get(claim.subject)?.length) return null;
	return stale(`${require_start.code(claim.subject)} was added, and changed or removed ${inCommit(last)}.`, placesOf(work.change.files.filter(({ path }) => touched.has(path))), false);
}
const snippetCheck = {
	kind: "snippet",
	about: "Code that the report quotes from an earlier commit of the change is still there.",
	judge: judge$4
};
const COMMENT_LINE = /^\s*(?:\/\/|\/?\*|#(?![[!])|<!--|--\s)/;
const MAX_UNREAD_FILES = 20;
function searchTerms(symbol) {
	const name = ownName$1(symbol);
	const words = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").split(/[-_]/).filter(Boolean);
	return [...new Set([name, ...[
		"",
		"_",
		"-"
	].map((joint) => words.join(joint))])];
}
function* usesOf$1(symbol) {
	const terms = searchTerms(symbol);
	const { hits, unread, overflowing } = yield* ask("search", {
		side: "head",
		terms
	});
	const all = terms.flatMap((term) => hits.get(term) ?? []);
	const key = wordKey(ownName$1(symbol));
	const inCode = all.filter(({ path, text }) => require_prose.fileRole(path) !== "docs" && !COMMENT_LINE.test(text) && wordKeys(text).has(key));
	const isCut = terms.some((term) => overflowing.has(term) && (hits.get(term)?.length ?? 0) > 100);
	return inCode.length === 0 && (unread.length > MAX_UNREAD_FILES || isCut) ? null : inCode;
}
function hiddenIn({ subject }, { change, reading }) {
	const name = require_start.code(subject);
	if (reading.claims.some((claim) => claim.kind === "dependency" && claim.action === "bumped" && claim.firm) && change.files.every(({ path }) => require_prose.fileRole(path) !== "source")) return `${name} is in no changed line, but it may be what an upgraded dependency brings.`;
	const option = /^[A-Z]+_([A-Z]+_[A-Z_]+)$/.exec(subject)?.[1];
	if (option && linesWithWord(change, option).length > 0) return `The changed lines have ${name} only without its prefix.`;
	const closed = change.files.find(({ content, path }) => content === "submodule" || content === "unread" && require_prose.fileRole(path) === "source");
	return closed ? `${name} is in no changed line, but it may be in ${require_start.code(closed.path)}, whose lines cannot be read.` : null;
}
function* judgeAbsent$1(claim, certainty, work) {
	const { subject, action, isCode, firm } = claim;
	if (certainty === "mention" || !firm && !isCode && /^[a-z\d]+$/.test(subject)) return null;
	const name = require_start.code(subject);
	const hidden = hiddenIn(claim, work);
	if (hidden !== null) return unverifiable(hidden);
	const uses = yield* usesOf$1(subject);
	if (uses === null) return unverifiable(`${name} is in no changed line, and not all of the repository could be searched.`);
	const defined = uses.find(({ path, text }) => require_prose.definitionsIn(path, text).some((one) => one.name === ownName$1(subject)));
	const use = defined ?? uses[0];
	if (use === void 0 && action === "removed") return unverifiable(`${name} is in the code neither before nor after this change. It may have come and gone within it.`);
	const isShort = subject.endsWith("_") && !firm || use === void 0 && isPartOfChangedWord(work.change, ownName$1(subject));
	const isOrdinary = /^\.?[a-z]+$/.test(subject) && use !== void 0 && defined === void 0;
	const held = isShort || isOrdinary || use !== void 0 && action === "changed" ? "likely" : certainty;
	if (use === void 0) return heldTo(held, contradicted(`${name} is in no new line, and nowhere in the code.`, work.change.files.slice(0, 1).map(evidenceOf)));
	return heldTo(held, contradicted(action === "removed" ? `${name} is in no removed line, and is still in ${require_start.code(use.path)}.` : `${name} is in no changed line. It was already in ${require_start.code(use.path)}.`, [{
		path: use.path,
		line: use.line
	}]));
}
const MAX_LINES$2 = 200;
const MAX_FILES = 20;
const outlines = require_prose.cachedBy((_) => new Map());
function outlineOf(path, content) {
	if (content?.state !== "text") return null;
	const outline = outlines(content).get(path) ?? {
		code: require_start.once(() => require_prose.withoutComments(path, content.text)),
		words: require_start.once(() => new Set(content.text.split("\n").flatMap((line) => [...wordKeys(line)]))),
		definitions: require_start.once(() => {
			const byName = new Map();
			for (const one of require_prose.definitionsIn(path, content.text)) byName.set(wordKey(one.name), [...(byName.get(wordKey(one.name)) ?? []).slice(0, MAX_FILES), one]);
			return byName;
		})
	};
	outlines(content).set(path, outline);
	return outline;
}
function pathOn(side, file) {
	return side === "base" ? file.oldPath ?? file.path : file.path;
}
function rank({ file }) {
	const role = require_prose.fileRole(file.path);
	return role === "source" ? 0 : role === "docs" || role === "generated" || role === "lock" ? 2 : 1;
}
function holdsWhole(name, { text }) {
	const keys = wordKeys(text);
	return (name.match(/[\w$-]+/g) ?? []).every((part) => keys.has(wordKey(part)));
}
function mayBeRoute(name, { text }) {
	return [
		"/",
		"\"",
		"'",
		"`"
	].some((before) => text.toLowerCase().includes(before + ownName$1(name).toLowerCase()));
}
function* traceOf(name, change) {
	const key = wordKey(ownName$1(name));
	const holding = linesWithWord(change, key).slice(0, 4e3);
	const ranked = (side) => holding.filter((line) => line.side === side && (!name.startsWith("/") || mayBeRoute(name, line))).map((line) => ({
		line,
		rank: rank(line) + (line.text.includes(name) ? 0 : .5)
	})).sort((one, other) => one.rank - other.rank).slice(0, MAX_LINES$2).map(({ line }) => line);
	const lines = {
		base: ranked("removed"),
		head: ranked("added")
	};
	const files = [...new Set([...lines.head, ...lines.base].map(({ file }) => file))].slice(0, 40);
	const read = (side) => ask("files", {
		side,
		paths: files.map((file) => pathOn(side, file))
	});
	const contents = files.length === 0 ? null : {
		head: yield* read("head"),
		base: yield* read("base")
	};
	const outline = (side, file) => outlineOf(pathOn(side, file), contents?.[side].get(pathOn(side, file)));
	const owner = /([A-Z][a-z]\w*)(?:\.|::|#)[\w?!]+$/.exec(name)?.[1];
	const mayBeOwners = (side, { file }) => owner === void 0 || wordKey(file.path).includes(wordKey(owner)) || (outline(side, file)?.words().has(wordKey(owner)) ?? true);
	const sideOf = (side) => {
		const all = lines[side].filter((line) => mayBeOwners(side, line));
		const inCode = all.filter(({ file, line, text }) => wordKeys(outline(side, file)?.code()[line - 1] ?? text).has(key));
		return {
			all,
			inCode,
			defined: inCode.filter(({ file, line }) => outline(side, file)?.definitions().get(key)?.some((one) => one.line === line))
		};
	};
	const [base, head] = [sideOf("base"), sideOf("head")];
	const survivors = base.inCode.flatMap(({ file }) => {
		const definition = outline("head", file)?.definitions().get(key)?.find(({ kind }) => kind !== "variable");
		return definition ? [{
			path: file.path,
			line: definition.line
		}] : [];
	});
	return {
		base,
		head,
		isNew: base.all.length === 0 && head.inCode.every(({ file }) => !outline("base", file)?.words().has(key)),
		survivor: survivors[0] ?? null
	};
}
const filesByStem = require_prose.cachedBy(({ files }) => {
	const stems = (file) => [require_start.nameOf(file.path).replace(/(?<=.)\..*/, ""), ...file.status === "modified" ? [] : file.path.split("/").slice(-2, -1)];
	return new Map(files.flatMap((file) => stems(file).map((stem) => [wordKey(stem), file])));
});
function fileNamedAfter(name, change) {
	const [stem = ""] = name.split(".");
	const own = filesByStem(change).get(wordKey(stem));
	return own && require_start.nameOf(own.path) === name ? own : filesByStem(change).get(wordKey(ownName$1(name)));
}
function isProse({ file }) {
	return require_prose.fileRole(file.path) === "docs";
}
function bestLine({ defined, inCode }) {
	return defined[0] ?? inCode[0];
}
function evidenceAt({ file, line, side }) {
	return side === "added" ? {
		path: file.path,
		line
	} : {
		path: file.oldPath ?? file.path,
		line,
		at: "base"
	};
}
function asSpelled(subject, { text }) {
	const spelling = (text.includes(subject) ? [] : text.match(/[\w$]+(?:-[\w$]+)*/g) ?? []).find((word) => wordKeys(word).has(wordKey(ownName$1(subject))));
	return spelling === void 0 ? require_start.code(subject) : `${require_start.code(subject)}, written ${require_start.code(spelling)},`;
}
function foundAt({ subject }, line, how = "is in") {
	return verified(`${asSpelled(subject, line)} ${how} the new lines of ${require_start.code(line.file.path)}.`, [evidenceAt(line)]);
}
function* judgeFile({ file, subject, firm }, { head }, found) {
	if (file === null || !firm || !["source", "test"].includes(require_prose.fileRole(file))) return null;
	if (findPaths(file, head.all.map((line) => line.file.path))) return null;
	const paths = findPaths(file, (yield* ask("tree", "head")).paths)?.paths ?? [];
	if (paths.length !== 1) return null;
	const [content] = (yield* ask("files", {
		side: "head",
		paths
	})).values();
	if (content?.state !== "text" || wordKey(content.text).includes(wordKey(ownName$1(subject)))) return null;
	return contradicted(`${require_start.code(subject)} is added to ${require_start.code(found.file.path)}, and is not in ${require_start.code(file)}.`, [evidenceAt(found)]);
}
function* judgeRemark(claim, remark, isPlain) {
	const { subject, firm, isDefinition } = claim;
	if (!firm && !isDefinition) return null;
	if (!/^[\w$.]+$/.test(subject)) return foundAt(claim, remark);
	const mayBeRemark = isProse(remark) && !isDefinition;
	const isInCode = (yield* usesOf$1(subject))?.length !== 0;
	if (mayBeRemark && isInCode) return foundAt(claim, remark);
	const where = `${isProse(remark) ? "the text" : "a comment"} of ${require_start.code(remark.file.path)}`;
	return mayBeRemark || isInCode || !(isPlain || isDefinition) ? unverifiable(`The new lines have ${require_start.code(subject)} only in ${where}.`, [evidenceAt(remark)]) : contradicted(`${require_start.code(subject)} appears only in ${where}, and not in code.`, [evidenceAt(remark)]);
}
function* judgeAdded(claim, trace, isPlain) {
	const { head, base, isNew } = trace;
	const best = bestLine(head);
	const isSaid = claim.action !== "changed";
	if (best === void 0 || isProse(best)) return isSaid && head.all[0] ? yield* judgeRemark(claim, head.all[0], isPlain) : null;
	const isDefined = head.defined.length > base.defined.length;
	const isTelling = claim.isCode && (isSaid || isNew) && holdsWhole(claim.subject, best);
	if (!isDefined && !claim.firm && !isTelling) return null;
	return (yield* judgeFile(claim, trace, best)) ?? foundAt(claim, best, isDefined ? "is defined in" : "is in");
}
function judgeRemoved({ subject, action, firm, isDefinition, isCode }, { base, head, survivor }) {
	const line = bestLine(base) ?? (firm ? base.all[0] : void 0);
	if (line === void 0) {
		const [added] = firm ? head.inCode : [];
		return added ? unverifiable(`${require_start.code(subject)} is in no removed line, but new lines of ${require_start.code(added.file.path)} name it.`) : null;
	}
	const isUndefined = base.defined.length > head.defined.length;
	if (firm && isDefinition && survivor && !isUndefined) return contradicted(`${require_start.code(subject)} is still defined in ${require_start.code(survivor.path)}.`, [survivor]);
	const isFewer = action === "removed" ? base.inCode.length > head.inCode.length : head.inCode.length === 0;
	return firm || isUndefined || isCode && isFewer && holdsWhole(subject, line) ? verified(`${asSpelled(subject, line)} is in the lines removed from ${require_start.code(line.file.path)}.`, [evidenceAt(line)]) : null;
}
const table$1 = "{\"bias\":0,\"signals\":[\"a changed file holds it\",\"list of commits\",\"changes: test\",\"nothing else is changed\",\"files that hold it 1+\",\"changed files 3+\",\"files that hold it 2+\",\"words in the change 1+\",\"files of the report not in the change 1+\",\"report type: none\",\"symbols of the report in the change 1+\",\"report type: feat\",\"files that hold it 4+\",\"grammar first word: none\",\"report type: fix\",\"sentences in the report 6+\",\"other mentions 1+\",\"names in the report 16+\",\"list depth 1+\",\"written as: word\",\"files of the report in the change, percent 34+\",\"spelled as code\",\"symbols of the sentence in the change 1+\",\"symbols of the report in the change 2+\",\"sentences in the report 48+\",\"report type: chore\",\"files of the sentence not in the change 1+\",\"changed files 5+\",\"changed files 10+\",\"names after it 16+\",\"name: TypeScript\",\"changes only: test\",\"name: CodeRabbit\",\"own shape: $\",\"files of the report in the change, percent 100+\",\"sentences in the report 12+\",\"changes: docs\",\"changed files not named 4+\",\"grammar: firm\",\"report type: refactor\",\"grammar: not reported\",\"changes only: source\",\"changed files 2+\",\"words in the change, percent 34+\",\"report type: docs\",\"language: after-subject last\",\"own shape: 0\",\"ends in: word\",\"symbols of the list in the change 1+\",\"words not in the change 4+\",\"symbols of the report in the change, percent 34+\",\"symbols of the sentence not in the change 1+\",\"changes: source\",\"words not in the change 2+\",\"names after it 4+\",\"files of the list heads not in the change 1+\",\"symbols of the report not in the change 2+\",\"heading: <quote>\",\"sentences in the report 2+\",\"sentences in the report 24+\",\"changes: manifest\",\"grammar clause starts: none\",\"grammar elsewhere: null entry\",\"symbols of the sentence not in the change 2+\",\"language: anywhere first\",\"symbols of the list not in the change 1+\",\"grammar topic: null\",\"changed files not named 10+\",\"grammar elsewhere: null prose\",\"grammar edit: add object\",\"grammar before: determiner\",\"grammar topic: testing\",\"symbols of the report in the change, percent 67+\",\"symbols of the sentence in the change, percent 34+\",\"words in the change, percent 67+\",\"names in the report 32+\",\"lead-in: column\",\"last word: new\",\"name length 10+\",\"place: prose\",\"other mentions 2+\",\"changes: ci\",\"other mentions 4+\",\"changes only: asset\",\"lead-in: :\",\"changed files not named 2+\",\"words before 4+\",\"symbols of the sentence in the change, percent 67+\",\"own shape: a\",\"own shape: AaAaAa\",\"grammar before: indefinite\",\"grammar heading: work-verb\",\"language: last last\",\"grammar action: null\",\"symbols of the list in the change, percent 34+\",\"files of the report in the change, percent 67+\",\"symbols of the clause not in the change 1+\",\"symbols of the list heads not in the change 1+\",\"changes: config\",\"lead-in starts: affected\",\"report type: release\",\"lead-in: \u5f71\u54cd\",\"heading: updates\",\"grammar said to be: added\",\"files of the report in the change 2+\",\"before: <number>\",\"written as a call\",\"files of the above not in the change 1+\",\"changes only: generated\",\"report type: test\",\"near before: dependencies\",\"between: test _ <symbol>\",\"far before: :\",\"fellow list members 1+\",\"symbols of the sentence in the change, percent 100+\",\"grammar elsewhere: null null\",\"in parentheses\",\"after: <aside>\",\"grammar elsewhere: changes entry\",\"changed files 25+\",\"before: added\",\"changes only: docs\",\"report type: feature\",\"files of the list in the change 1+\",\"files of the list in the change, percent 34+\",\"files of the list heads in the change 1+\",\"symbols of the report in the change, percent 100+\",\"symbols of the report not in the change 1+\",\"grammar elsewhere: loose\",\"name length 16+\",\"name parts 3+\",\"clause starts: <symbol>\",\"symbols of the list heads not in the change 2+\",\"names in the report 8+\",\"fellow list members 2+\",\"after: .\",\"grammar elsewhere: background prose\",\"files of the sentence in the change, percent 100+\",\"language: after-subject first\",\"shape: a.a.a\",\"written as: code\",\"place: entry\",\"symbols of the list heads in the change 1+\",\"second before: <none>\",\"words after 7+\",\"grammar in sentence: pass\",\"its owner is in the change: false\",\"symbols of the list not in the change 2+\",\"symbols of the list in the change 2+\",\"files of the sentence in the change 1+\",\"grammar elsewhere: add object\",\"first word: the\",\"after: and\",\"grammar verb and link: add \u2026 to\",\"changes only: config\",\"last word: gone\",\"shape: a0_a\",\"grammar heading: from\",\"own shape: AaAa\",\"own shape: aAa\",\"symbols of the clause in the change, percent 67+\",\"grammar 1 before: work-verb\",\"shape: aAaAa\",\"files of the sentence in the change, percent 34+\",\"heading: validation\",\"files of the list not in the change 1+\",\"grammar after: work-verb\",\"ends in: :\",\"files of the report not in the change 4+\",\"grammar verb and link: remove \u2026 <none>\",\"grammar in sentence: pointer\",\"near before: in\",\"grammar: undone\",\"first word: new\",\"start and before: replace \u2026 with\",\"changes only: ci\",\"second before: by\",\"grammar verb before: extract past\",\"before: global\",\"before: breaking\",\"lead-in ends: to :\",\"parentheses after: of\",\"lead-in ends: proof :\",\"grammar near before: observe-verb\",\"words after 2+\",\"grammar verb after: none\",\"grammar topic: background\",\"names after it 1+\",\"grammar verb before: none\",\"words before 7+\",\"grammar lead-in: gear\",\"files of the report in the change 4+\",\"first word: <path>\",\"symbols of the clause in the change 1+\",\"grammar: the report takes something back\",\"symbols of the sentence in the change 2+\",\"grammar elsewhere: add null\",\"last word: <number>\",\"near after: .\",\"grammar before: for\",\"grammar lead-in: test\",\"grammar after: test\",\"far before: validation\",\"grammar near after: like-after\",\"lead-in: db\",\"lead-in: which\",\"near before: tsc\",\"far after: ra\",\"grammar lead-in starts: none\",\"lead-in words 1+\",\"lead-in words 4+\",\"before: \u6539\",\"words not in the change 1+\",\"files of the list not in the change 4+\",\"clause starts: \u5bfc\u81f4\",\"name: TypeError\",\"grammar before: and\",\"after: \u3001\",\"name length 24+\",\"before: a\",\"before: http\",\"grammar elsewhere: rename null\",\"grammar heading: definition\",\"last word: fix\",\"near before: prevent\",\"grammar first word: observe past\",\"lead-in: \u66f4\u65b0\",\"after: \u6307\u6458\",\"grammar first word: work gerund\",\"lead-in: form\",\"lead-in ends: validation :\",\"names in the report 2+\",\"grammar after: to\",\"grammar 2 before: in\",\"grammar distance to verb 1+\",\"grammar verb and link: add \u2026 <none>\",\"lead-in words 8+\",\"symbols of the clause in the change, percent 100+\",\"grammar before: work-verb\",\"far after: :\",\"grammar: plain\",\"grammar 1 before: offer-verb\",\"grammar near after: observe-verb\",\"grammar near after: in-after\",\"grammar 1 before: in\",\"symbols of the clause in the change 2+\",\"symbols of the clause not in the change 2+\",\"symbols of the clause not in the change 4+\",\"words before 12+\",\"grammar lead-in: new\",\"grammar lead-in: source\",\"report type: perf\",\"grammar elsewhere: firm\",\"grammar lead-in: in\",\"grammar clause starts: observe gerund\",\"changes: lock\",\"before: los\",\"files of the above in the change, percent 100+\",\"heading: related\",\"after: detection\",\"after: store\",\"name: WebSocket\",\"grammar lead-in starts: add present\",\"after: \u7d4c\u7531\",\"near after: \u540c\u3058\",\"last word: <issue>\",\"before: other\",\"lead-in: behavior-preserving\",\"before: cover\",\"lead-in: after\",\"name: CMake\",\"after: breaking\",\"just before: function\",\"before: suggestion\",\"clause starts: verified\",\"lead-in: one\",\"heading: this pr\",\"heading: verification\",\"name length 3+\",\"name parts 2+\",\"name: JavaScript\",\"words after 1+\",\"grammar edit in clause: none\",\"symbols of the list heads in the change, percent 67+\",\"grammar distance to verb 2+\",\"far before: <path>\",\"grammar topic: changes\",\"first line\",\"after: <symbol>\",\"after: <number>\",\"grammar before: to\",\"grammar before: symbol\",\"grammar after: not\",\"after: )\",\"grammar first word: work base\",\"its owner is in the change: true\",\"far before: ;\",\"shape: --a-a\",\"far before: <number>\",\"before: legacy\",\"first word: <number>\",\"grammar after: but\",\"grammar 2 after: of-after\",\"far before: \u2014\",\"grammar far before: now\",\"grammar 1 before: mends\",\"grammar after: for\",\"just after: <symbol>\",\"before: since\",\"second before: method\",\"start and before: use \u2026 use\",\"grammar after: so-that\",\"after: env\",\"shape: /a/a-a\",\"after: delete\",\"grammar 1 before: imitates\",\"grammar verb before: build\",\"grammar after: pass\",\"grammar far after: indefinite\",\"files of the above in the change, percent 34+\",\"grammar verb before: deprecated\",\"far after: is\",\"after: this\",\"far before: note\",\"far before: <command>\",\"far before: this\",\"shape: a_a::a\",\"second before: <issue>\",\"after: \u306a\u308a\",\"last word: pass\",\"after: green\",\"near after: before\",\"shape: $\",\"near after: snapshot\",\"after: main\",\"far before: hook\",\"far before: release\",\"before: columns\",\"heading: summary\",\"just before: top of\",\"heading: this\",\"sentences in the report 3+\",\"files of the list heads in the change, percent 100+\",\"grammar 2 after: modal\",\"grammar before: adverb\",\"grammar before: offer-verb\",\"lead-in starts: <none>\",\"lead-in ends: <none> <none>\",\"grammar lead-in: change-verb\",\"files of the list in the change 2+\",\"grammar first word: add base\",\"lead-in: .\",\"before: <symbol>\",\"grammar first word: add past\",\"name parts 4+\",\"shape: a_a\",\"symbols of the list not in the change 4+\",\"symbols of the sentence not in the change 4+\",\"grammar lead-in: offer-verb\",\"grammar before: definition\",\"far after: ;\",\"grammar after: determiner\",\"grammar 1 after: add-verb\",\"far before: \u662f\",\"shape: AaAaAa\",\"grammar before: mends\",\"grammar said to be: removed\",\"grammar near before: determiner\",\"after: a\",\"grammar before: with\",\"after: ya\",\"shape: /a/a/a\",\"grammar verb before: remove\",\"just after: <path>\",\"just after: pattern\",\"grammar verb and link: change \u2026 to\",\"grammar verb before: calls\",\"grammar far before: instead\",\"after: windows\",\"first word: also\",\"lead-in starts: fixes\",\"shape: a.Aa\",\"before: commit\",\"grammar elsewhere: changes prose\",\"after: window\",\"after: any\",\"last word: add\",\"just after: ) so\",\"after: primary\",\"lead-in: check\",\"far before: chat\",\"before: causing\",\"before: addresses\",\"far after: could\",\"after: removing\",\"near after: delete\",\"near before: stored\",\"lead-in: where\",\"lead-in: has\",\"after: resolved\",\"heading: problem\",\"lead-in: first\",\"before: declares\",\"just before: imports (\",\"heading: cause\",\"after: cho\",\"heading: evidence\",\"words before 2+\",\"grammar edit: null null\",\"grammar near before: add-verb\",\"grammar edit in clause: add past\",\"grammar verb before: add base\",\"grammar verb and link: change \u2026 <none>\",\"grammar action: change\",\"grammar 1 before: to\",\"grammar before: new\",\"own shape: aAaAaA\",\"before: (\",\"grammar near after: and\",\"just after: <aside>\",\"far after: ,\",\"grammar far before: gear\",\"files of the sentence in the change, percent 67+\",\"grammar lead-in: definition\",\"far after: .\",\"grammar far after: source\",\"grammar parentheses after: work-verb\",\"grammar before: now\",\"grammar verb before: observe past\",\"just before: <path>\",\"shape: a\",\"lead-in: el\",\"far after: el\",\"grammar lead-in starts: change base\",\"grammar 2 before: definition\",\"grammar 1 before: with\",\"grammar 1 after: onward\",\"far after: removed\",\"grammar action: replace\",\"just before: <symbol>\",\"before: now\",\"just after: uses\",\"far after: y\",\"after: top\",\"near after: on\",\"grammar parentheses after: symbol\",\"before: between\",\"after: timeout\",\"grammar action: extract\",\"grammar far before: indefinite\",\"symbols of the below not in the change 4+\",\"files of the above in the change, percent 67+\",\"grammar before: self\",\"before: this\",\"lead-in: phase\",\"clause starts: fixes\",\"grammar first word: work past\",\"last word: <none>\",\"grammar verb and link: move \u2026 <none>\",\"before: \u3067\",\"after: \u304c\",\"before: at\",\"before: release\",\"just before: \u306e\",\"last word: \u3063\u305f\",\"near before: clippy\",\"name: PowerShell\",\"lead-in: \u5168\",\"first word: cargo\",\"after: \u00b7\",\"near before: main\",\"last word: entry\",\"before: dashboard\",\"near before: avoid\",\"first word: with\",\"after: \u907f\u514d\",\"lead-in starts: three\",\"near after: one\",\"grammar lead-in starts: offer present\",\"grammar lead-in starts: observe past\",\"lead-in: m\u1eadt\",\"in a chat\",\"words before 1+\",\"grammar near after: problem\",\"commit type: none\",\"language: anywhere last\",\"lead-in ends: \u539f\u56e0 :\",\"files of the list in the change, percent 100+\",\"symbols of the list in the change, percent 100+\",\"files of the list heads in the change, percent 34+\",\"grammar edit: add null\",\"grammar before: classifier\",\"grammar verb and link: work \u2026 <none>\",\"grammar: called a definition\",\"shape: aAaAaA\",\"grammar 2 after: file\",\"last word: \u4e00\u81f4\",\"grammar near before: new\",\"near before: <symbol>\",\"list depth 2+\",\"grammar near after: adjust-verb\",\"shape: Aa\",\"after: api\",\"lead-in: \u3001\",\"grammar far before: to\",\"grammar near before: indefinite\",\"grammar first word: add present\",\"grammar after: onward\",\"near after: instead of\",\"grammar in sentence: existing\",\"parentheses after: ,\",\"just before: in\",\"just before: \u2192\",\"grammar verb before: passes\",\"second after: )\",\"grammar verb and link: work \u2026 by\",\"clause starts: removes\",\"after: skipped\",\"shape: aAaA\",\"before: shared\",\"grammar near after: pass\",\"symbols of the below not in the change 1+\",\"shape: --a\",\"last word: issues\",\"before: unit\",\"files of the list heads not in the change 2+\",\"after: release\",\"near after: at\",\"grammar lead-in: fail\",\"grammar lead-in: following\",\"before: proper\",\"grammar before: pronoun\",\"between: <none> _ is\",\"lead-in starts: <path>\",\"lead-in starts: \u95ee\u9898\",\"after: \u751f\u6210\",\"before: id\",\"parentheses after: <issue>\",\"last word: for\",\"after: job\",\"grammar near after: subject-after\",\"before: live\",\"grammar far after: ci\",\"grammar 2 after: subject-after\",\"after: \u3078\",\"after: gone\",\"grammar far before: self\",\"grammar before: lint\",\"far after: pr\",\"far after: not\",\"own shape: a0_a\",\"shape: Aa.a_a\",\"name: useEffect\",\"heading: implementation\",\"grammar heading: new\",\"near before: implemented\",\"just before: support for\",\"grammar verb after: keep present\",\"last word: one\",\"after: last\",\"last word: windows\",\"grammar topic: notes\",\"grammar heading: offer-verb\",\"lead-in: already\",\"lead-in: would\",\"before: omit\",\"clause starts: omit\",\"near before: top\",\"after: onto\",\"near before: i\",\"after: \u8868\",\"lead-in: \u6d4b\u8bd5\",\"near before: theo\",\"grammar verb before: s\u1eeda\",\"files of the list in the change, percent 67+\",\"symbols of the list in the change, percent 67+\",\"files of the list heads in the change, percent 67+\",\"symbols of the list heads in the change, percent 34+\",\"shape: aAa\",\"grammar near after: symbol\",\"grammar near after: modal\",\"grammar action: add\",\"grammar 1 before: add-verb\",\"grammar edit: change null\",\"grammar verb after: change base\",\"grammar near after: like\",\"grammar before: fail\",\"near after: +\",\"own shape: a_a\",\"between: <none> _ :\",\"grammar 2 before: add-verb\",\"shape: a.aAa\",\"grammar after: fail\",\"before: <quote>\",\"grammar before: file\",\"clause starts: <path>\",\"grammar in sentence: container\",\"grammar before: but\",\"after: \u6709\",\"first word: \u65b0\u589e\",\"grammar 2 after: also\",\"grammar far before: mends\",\"before: agregar\",\"grammar first word: change present\",\"grammar clause starts: change present\",\"lead-in: la\",\"after: no\",\"after: server\",\"after: con\",\"grammar edit: remove null\",\"near before: get\",\"lead-in: <symbol>\",\"before: is\",\"start and before: add \u2026 to\",\"after: list\",\"grammar verb and link: work \u2026 to\",\"before: pattern\",\"first word: all\",\"before: explicit\",\"after: from\",\"after: http\",\"far after: with\",\"lead-in: tests\",\"own shape: A_A_A\",\"grammar lead-in: onward\",\"near after: missing\",\"near before: only\",\"second before: from\",\"after: validation\",\"before: options\",\"after: leaving\",\"far before: in\",\"near after: event\",\"shape: A_A_A_\",\"between: <none> _ <aside>\",\"first word: correct\",\"last word: needed\",\"grammar near after: only\",\"grammar 1 after: covers\",\"grammar near before: dependency\",\"changes only: manifest\",\"last word: keys\",\"before: errors\",\"grammar 1 after: problem\",\"before: hardcoded\",\"before: parameter\",\"first word: this\",\"heading: changes\",\"grammar near after: lint\",\"near after: actions\",\"first word: support\",\"after: \u7ec4\u4ef6\",\"after: session\",\"grammar lead-in: in-after\",\"before: which\",\"before: current\",\"grammar verb before: used\",\"far before: cli\",\"before: failure\",\"just after: \u3092\",\"after: \u306b\",\"after: \u3082\",\"near after: \u8ffd\u52a0\",\"grammar 1 before: to-after\",\"near before: <issue>\",\"after: \u304b\u3089\",\"before: target\",\"after: worker\",\"grammar 2 before: by\",\"before: production\",\"last word: path\",\"before: read\",\"after: fail\",\"before: prepare\",\"before: case\",\"before: source\",\"after: step\",\"grammar lead-in starts: work past\",\"first word: for\",\"after: diff\",\"first word: a\",\"before: benchmark\",\"before: parsing\",\"before: avoid\",\"before: strings\",\"just before: \u7528\",\"first word: after\",\"before: ~\",\"own shape: _a_a\",\"last word: first\",\"first word: this change\",\"shape: a_a0\",\"first word: release\",\"before: four\",\"grammar near after: gains\",\"after: bindings\",\"just before: tsc\",\"near before: \u00b7\",\"just after: cho\",\"after: l\u00e0\",\"grammar distance to verb 0+\",\"grammar after: modal\",\"grammar verb and link: undefined \u2026 <none>\",\"grammar before: or\",\"second after: <none>\",\"grammar first word: offer base\",\"grammar 2 before: gear\",\"names in the report 4+\",\"grammar before: add-verb\",\"lead-in: ,\",\"name: YouTube\",\"grammar 1 before: change-verb\",\"grammar verb before: change base\",\"grammar near after: to\",\"grammar first word: change base\",\"far after: \u3001\",\"grammar verb and link: offer \u2026 <none>\",\"grammar far after: and\",\"near after: )\",\"just before: <none>\",\"just before: <none> <none>\",\"just before: <none> <none> <none>\",\"symbols of the list heads in the change 2+\",\"grammar near before: like\",\"near after: <aside>\",\"second after: <symbol>\",\"just after: <aside> <none>\",\"grammar near after: work-verb\",\"second after: <number>\",\"own shape: Aa\",\"before: <path>\",\"grammar far after: all\",\"lead-in ends: <aside> :\",\"grammar near after: docs\",\"grammar near after: dependency\",\"after: \u628a\",\"near before: a\",\"grammar before: remove-verb\",\"grammar clause starts: remove base\",\"after: del\",\"grammar far before: determiner\",\"clause starts: no\",\"grammar 1 after: to\",\"grammar near before: with\",\"grammar 1 before: symbol\",\"just before: use\",\"grammar before: onward\",\"grammar before: imitates\",\"grammar edit: replace null\",\"grammar verb before: work gerund\",\"near after: provider\",\"after: without\",\"grammar near after: pronoun\",\"before: \u2192\",\"after: as\",\"just before: <symbol> in\",\"before: passes\",\"clause starts: when\",\"near after: calls\",\"grammar 1 after: fail\",\"after: via\",\"grammar 2 after: imitates\",\"near before: call\",\"grammar far before: build\",\"before: ci\",\"changes: generated\",\"second after: for\",\"between: from _ <none>\",\"grammar verb and link: replace \u2026 with\",\"between: when _ is\",\"just after: on\",\"lead-in: is\",\"lead-in: not\",\"before: update\",\"grammar edit in clause: replace past\",\"symbols of the above in the change 1+\",\"grammar lead-in: container\",\"lead-in: because\",\"after: block\",\"near after: functions\",\"before: pnpm\",\"near before: support\",\"just after: flag\",\"after: metadata\",\"near after: status\",\"before: caused\",\"grammar verb after: change gerund\",\"grammar before: rightly\",\"after: \u53c2\u6570\",\"grammar: denied above\",\"lead-in: breaking\",\"first word: apply\",\"before: file\",\"second before: test\",\"before: <issue>\",\"grammar after: following\",\"before: <code>\",\"grammar lead-in: but\",\"far after: <command>\",\"near before: job\",\"grammar 1 after: object-after\",\"grammar before: subject-after\",\"near before: \u3092\",\"after: \u306e\",\"lead-in: \u5909\u66f4\",\"before: root\",\"lead-in: \u304c\",\"grammar far before: move-verb\",\"lead-in: \u8ffd\u52a0\",\"after: \u30fc\u30f3\",\"before: once\",\"far before: also\",\"far before: windows\",\"far after: entry\",\"far before: existing\",\"first word: <command>\",\"after: passes\",\"before: cargo\",\"after: \u5834\u5408\",\"after: \u308c\u308b\",\"after: worktree\",\"grammar lead-in: none\",\"after: \u304a\u308a\",\"lead-in: same\",\"grammar lead-in: existing\",\"near after: \u4fee\u6b63\",\"near before: under\",\"before: under\",\"after: rejection\",\"before: doc\",\"grammar far after: lint\",\"far after: release\",\"near before: \u7528\",\"report type: build\",\"far before: as\",\"last word: output\",\"near after: output\",\"first word: if\",\"start and before: so \u2026 the\",\"lead-in starts: when\",\"before: top\",\"before: one\",\"before: \u6309\",\"grammar 2 before: self\",\"between: via _ .\",\"grammar near before: typecheck\",\"after: overrides\",\"grammar elsewhere: null row\",\"lead-in: failures\",\"after: \u4e8e\",\"lead-in: never\",\"last word: into\",\"after: kh\u00f4ng\",\"before: cho\",\"grammar 2 after: problem\",\"grammar verb before: observe base\",\"grammar 1 after: symbol\",\"grammar verb before: <none>\",\"grammar distance to verb 7+\",\"grammar before: gear\",\"grammar lead-in starts: add past\",\"grammar after: gear\",\"grammar after: definition\",\"grammar elsewhere: change null\",\"grammar before: object\",\"grammar after: from\",\"grammar edit in clause: change base\",\"grammar before: of-after\",\"just before: \u4f7f\u7528\",\"words in the change, percent 100+\",\"grammar 2 before: symbol\",\"grammar near before: symbol\",\"grammar near before: condition-after\",\"grammar verb after: observe base\",\"near before: (\",\"after: \u672a\",\"between: ( _ )\",\"just after: :\",\"far after: <aside>\",\"own shape: a_a_a\",\"grammar before: like\",\"grammar after: file\",\"symbols of the clause in the change 4+\",\"second before: <symbol>\",\"grammar before: use\",\"grammar before: modal\",\"grammar near after: of-after\",\"grammar near after: fail\",\"before: \u81ea\u52a8\",\"grammar far before: work-verb\",\"before: \u65b0\u589e\",\"far after: api\",\"lead-in: \u6761\",\"files of the clause not in the change 1+\",\"before: token\",\"lead-in: \u7684\",\"grammar lead-in: of-after\",\"after: ci\",\"after: /\",\"grammar far before: docs\",\"far after: \u2014\",\"lead-in ends: \u95ee\u9898 :\",\"grammar lead-in: observe-verb\",\"grammar after: subordinator\",\"before: <aside>\",\"grammar before: covers\",\"grammar after: whole\",\"before: \u6210\",\"before: \u7528\",\"grammar verb after: observe past\",\"grammar first word: remove base\",\"grammar edit in clause: remove base\",\"lead-in: del\",\"grammar near before: now\",\"grammar verb before: work present\",\"grammar after: of\",\"grammar near after: indefinite\",\"before: y\",\"lead-in: <quote>\",\"near after: la\",\"before: un\",\"grammar before: subordinator\",\"grammar near before: problem\",\"far after: en\",\"grammar 2 before: pass\",\"near before: to\",\"before: to\",\"grammar verb before: added\",\"before: removed\",\"grammar after: includes\",\"grammar edit in clause: remove past\",\"near before: refactor\",\"symbols of the below in the change, percent 100+\",\"second before: imports\",\"after: provider\",\"after: page\",\"grammar lead-in: mends\",\"near before: into\",\"before: all\",\"after: components\",\"grammar first word: offer past\",\"grammar clause starts: offer past\",\"just before: into\",\"grammar elsewhere: replace null\",\"after: the\",\"before: calls\",\"before: {\",\"grammar after: reader\",\"last word: paths\",\"grammar lead-in starts: observe present\",\"first word: update\",\"before: test\",\"grammar before: ci\",\"near before: via\",\"far after: read\",\"grammar 2 after: new\",\"lead-in: in\",\"just after: is\",\"after: limit\",\"after: feature\",\"grammar far after: container\",\"before: fixes\",\"near after: ->\",\"before: se\",\"far before: de\",\"between: , _ .\",\"grammar verb after: offer gerund\",\"grammar verb and link: replace \u2026 in\",\"grammar heading: change-verb\",\"near after: version\",\"grammar heading: of-after\",\"grammar verb and link: change \u2026 with\",\"grammar near before: pronoun\",\"grammar lead-in: remove-verb\",\"lead-in starts: root\",\"grammar elsewhere: change place\",\"after: setup\",\"just before: <number> ,\",\"before: detection\",\"after: injection\",\"grammar heading: test\",\"after: json\",\"after: prefix\",\"lead-in: added\",\"shape: a-a\",\"after: cursor\",\"far after: <code>\",\"grammar verb after: adjust gerund\",\"after: cli\",\"far after: be\",\"before: command\",\"first word: this pr\",\"near before: expose\",\"first word: expose\",\"far after: \u304c\",\"grammar far after: subject-after\",\"grammar near before: object-after\",\"after: \u8ffd\u52a0\",\"before: \u306b\",\"after: entry\",\"grammar far before: derived\",\"shape: AaAa::\",\"just before: \u3092\",\"before: \u306e\",\"lead-in: \u3092\",\"before: \u3063\u305f\",\"after: pipeline\",\"grammar before: clean\",\"grammar far before: remark\",\"near before: cargo\",\"lead-in ends: <issue> :\",\"grammar before: still\",\"far before: new\",\"near after: ci\",\"grammar lead-in starts: observe base\",\"last word: fail\",\"grammar lead-in: regression\",\"lead-in: claude\",\"after: doc\",\"files of the list heads not in the change 4+\",\"lead-in: entry\",\"last word: false\",\"before: query\",\"grammar after: unchanged\",\"grammar 1 after: by\",\"after: cases\",\"grammar verb before: avoid\",\"last word: name\",\"near after: \u907f\u514d\",\"first word: on\",\"before: example\",\"clause starts: in\",\"near after: this\",\"before: resolved\",\"after: blocks\",\"after: they\",\"own shape: a_a0\",\"before: single\",\"between: into _ .\",\"second before: top\",\"start and before: <issue> \u2026 <issue>\",\"grammar heading: for\",\"lead-in: proof\",\"heading: motivation\",\"far after: kh\u00f4ng\",\"near before: qua\",\"lead-in: khi\",\"grammar verb after: add base\",\"grammar edit in clause: add base\",\"grammar before: from\",\"grammar near before: gear\",\"lead-in: \u65b0\u589e\",\"near after: \u51fd\u6570\",\"grammar first word: change past\",\"grammar verb before: change past\",\"grammar near before: object\",\"grammar near after: from\",\"grammar after: change-verb\",\"near after: <number>\",\"grammar verb after: work base\",\"grammar near before: of-after\",\"grammar clause starts: change base\",\"grammar near after: offer-verb\",\"grammar far after: gear\",\"grammar edit: change object\",\"grammar near after: not\",\"grammar in sentence: fail\",\"grammar after: in-after\",\"symbols of the list heads not in the change 4+\",\"before: /\",\"grammar far before: new\",\"grammar near before: modal\",\"just after: <aside> <none> <none>\",\"grammar 2 before: and\",\"grammar lead-in starts: change past\",\"grammar before: not\",\"grammar 1 after: from\",\"just before: <symbol> (\",\"grammar far before: change-verb\",\"far before: <aside>\",\"grammar far before: of-after\",\"grammar far after: not\",\"grammar far after: to\",\"grammar far before: observe-verb\",\"grammar 1 before: and\",\"grammar 1 before: edit\",\"grammar near before: edit\",\"grammar before: edit\",\"first word: fix\",\"grammar verb before: agregar\",\"grammar edit: remove object\",\"grammar before: dependency\",\"grammar 2 before: now\",\"before: backend\",\"grammar after: condition\",\"grammar near after: for\",\"grammar near after: clean\",\"grammar after: clean\",\"grammar edit: add place\",\"grammar 2 after: like\",\"grammar near before: onward\",\"just after: to\",\"start and before: added \u2026 added\",\"near after: avoid\",\"grammar near before: pointer\",\"before: migration\",\"after: which\",\"before: imports\",\"grammar verb before: imports\",\"changes: asset\",\"grammar 2 after: with\",\"grammar verb before: replace base\",\"shape: Aa.a\",\"just before: +\",\"shape: @a\",\"after: in\",\"grammar far before: subordinator\",\"near after: not\",\"before: add\",\"second after: to\",\"grammar 1 before: onward\",\"far after: \u2192\",\"grammar verb and link: change \u2026 from\",\"grammar near before: into\",\"between: to _ <none>\",\"clause starts: all\",\"grammar 1 before: into\",\"before: for\",\"grammar 2 after: definition\",\"just after: from\",\"near after: from\",\"near before: return\",\"after: an\",\"grammar far after: subordinator\",\"after: don't\",\"grammar 1 after: subordinator\",\"clause starts: so\",\"after: on\",\"before: adds\",\"grammar verb and link: work \u2026 from\",\"after: test\",\"just after: now\",\"after: header\",\"after: through\",\"grammar before: repository\",\"just before: <symbol> \u2192\",\"before: call\",\"grammar edit in clause: add gerund\",\"after: no longer\",\"lead-in: to\",\"just before: <none> <symbol> \u2192\",\"start and before: <symbol> \u2026 \u2192\",\"start and before: add \u2026 for\",\"grammar verb before: call\",\"before: new\",\"grammar verb before: requires\",\"grammar 2 before: from\",\"before: match\",\"near before: or\",\"grammar before: case\",\"near after: the\",\"after: entirely\",\"lead-in starts: <symbol>\",\"heading: \u2014\",\"just after: field\",\"second after: en\",\"commit type: refactor\",\"own shape: aAaA\",\"grammar near after: existing\",\"before: up\",\"grammar far before: and\",\"lead-in: api\",\"just before: implement\",\"grammar parentheses after: and\",\"grammar parentheses after: for\",\"before: main\",\"near after: helper\",\"after: order\",\"grammar lead-in: now\",\"grammar far before: for\",\"before: parent\",\"grammar far after: replace-verb\",\"before: unused\",\"clause starts: update\",\"lead-in starts: add\",\"symbols of the above in the change, percent 67+\",\"files of the above in the change 1+\",\"after: files\",\"just after: release\",\"lead-in starts: the\",\"after: git\",\"grammar lead-in: indefinite\",\"just after: helper\",\"grammar verb before: support\",\"grammar 2 before: problem\",\"grammar far before: problem\",\"name: OAuth\",\"lead-in: new\",\"grammar elsewhere: extract null\",\"lead-in: now\",\"lead-in: /\",\"after: messages\",\"far before: cause\",\"first word: root\",\"before: 's\",\"grammar after: lint\",\"grammar near before: self\",\"grammar elsewhere: testing entry\",\"far after: call\",\"grammar lead-in: docs\",\"after: per\",\"just after: actions\",\"lead-in: content\",\"grammar edit: extract place\",\"just before: <number> :\",\"near after: =\",\"just after: <number>\",\"first word: <issue>\",\"lead-in starts: issue\",\"before: logic\",\"before: format\",\"near after: \u3001\",\"before: status\",\"before: apply\",\"first word: test\",\"last word: it\",\"grammar before: elsewhere\",\"before: model\",\"clause starts: it\",\"near after: cli\",\"before: schema\",\"far after: one\",\"grammar 2 before: fail\",\"first word: adds\",\"near after: job\",\"grammar verb before: expose\",\"after: \u3092\",\"grammar after: object-after\",\"grammar far before: subject-after\",\"just after: \u306b <symbol>\",\"just before: \u306b\",\"far after: path\",\"far after: \u306b\",\"grammar 1 before: object-after\",\"far before: on\",\"after: returned\",\"grammar lead-in: subject-after\",\"after: label\",\"second after: \u306b\",\"far after: tests\",\"grammar edit in clause: remove gerund\",\"grammar in sentence: still\",\"last word: \u5909\u66f4\",\"grammar near after: ci\",\"clause starts: <issue>\",\"lead-in: \u3063\u305f\",\"grammar near before: lint\",\"after: fixture\",\"grammar far before: keep-verb\",\"grammar parentheses after: gear\",\"after: clean\",\"after: reads\",\"near before: command\",\"grammar far after: self\",\"lead-in: migration\",\"heading: \u306e\",\"last word: release\",\"first word: addresses\",\"near before: address\",\"lead-in: every\",\"grammar lead-in: perfect\",\"after: helpers\",\"lead-in starts: validation\",\"last word: rejection\",\"before: they\",\"just before: and the\",\"last word: via\",\"last word: now\",\"before: \u00b7\",\"grammar lead-in: trial\",\"lead-in: y\",\"before: tsc\",\"grammar heading: in\",\"after: rls\",\"before: s\u1eeda\",\"after: \u0111\u1ec3\",\"near before: cho\",\"grammar near before: adverb\",\"before: \u5728\",\"grammar verb before: offer base\",\"grammar near before: pass\",\"grammar clause starts: add past\",\"grammar before: change-verb\",\"commit type: fix\",\"after: \u6539\",\"shape: a.a\",\"just after: ,\",\"near before: <number>\",\"grammar in sentence: like\",\"near before: \u5230\",\"just after: \u51fd\u6570\",\"grammar far after: work-verb\",\"just before: (\",\"grammar 2 before: work-verb\",\"just after: )\",\"start and before: <symbol> \u2026 <none>\",\"grammar 2 after: plain\",\"after: \u4e0d\",\"after: \u662f\",\"grammar edit: adjust null\",\"second after: <aside>\",\"grammar 2 after: gear\",\"grammar 1 after: work-verb\",\"grammar verb after: add past\",\"grammar 2 after: work-verb\",\"grammar far after: in\",\"far before: /\",\"words before 20+\",\"near before: \u65b0\u589e\",\"far after: <symbol>\",\"grammar verb before: \u65b0\u589e\",\"far before: <symbol>\",\"own shape: a-a\",\"grammar after: ci\",\"grammar after: container\",\"grammar near before: docs\",\"before: \u4e00\",\"just after: /\",\"after: <path>\",\"grammar far before: be\",\"grammar near before: be\",\"second before: <aside>\",\"grammar far before: modal\",\"grammar 2 before: new\",\"grammar far before: in-after\",\"grammar lead-in: condition-after\",\"grammar far after: fail\",\"grammar far after: covers\",\"grammar far before: from\",\"grammar 1 after: change-verb\",\"grammar after: now\",\"grammar far after: for\",\"grammar far before: edit\",\"clause starts: agregar\",\"grammar 1 before: definition\",\"near after: en\",\"after: en\",\"last word: method\",\"grammar verb before: remove base\",\"before: de\",\"before: la\",\"grammar verb before: change present\",\"far after: del\",\"grammar lead-in: work-verb\",\"grammar verb after: work present\",\"grammar 2 before: history\",\"grammar 1 before: of\",\"near before: que\",\"grammar near before: subordinator\",\"clause starts: que\",\"far after: >\",\"grammar far before: pass\",\"far after: to\",\"far after: for\",\"near before: added\",\"after: request\",\"near before: instead of\",\"grammar near before: instead\",\"near before: remove\",\"grammar before: existing\",\"grammar verb before: observe gerund\",\"grammar verb before: existing\",\"after: avoid\",\"near after: which\",\"just before: get\",\"symbols of the below in the change, percent 34+\",\"symbols of the below in the change, percent 67+\",\"symbols of the above not in the change 1+\",\"grammar lead-in: adverb\",\"near before: imports\",\"grammar before: replace-verb\",\"grammar verb and link: replace \u2026 <none>\",\"grammar parentheses after: in\",\"grammar after: edit\",\"second after: that\",\"clause starts: add\",\"grammar verb before: add\",\"near after: and\",\"grammar after: pronoun\",\"near after: in\",\"after: shell\",\"just after: in\",\"near before: tests\",\"grammar near before: test\",\"lead-in: test\",\"just before: <none> add\",\"just before: <none> <none> add\",\"before: with\",\"between: to _ ,\",\"before: list\",\"second after: and\",\"near before: now\",\"after: support\",\"just after: to <symbol>\",\"after: string\",\"near before: explicit\",\"between: to _ in\",\"near before: when\",\"far after: so\",\"before: so\",\"grammar 2 after: ensure\",\"after: before\",\"after: include\",\"before: runs\",\"near before: adds\",\"just after: \u2014\",\"just before: remove\",\"grammar after: pointer\",\"shape: A_A_A\",\"just before: by\",\"grammar 1 before: by\",\"grammar verb before: rename base\",\"grammar lead-in: imitates\",\"between: \u2192 _ <none>\",\"grammar verb before: resolve\",\"after: because\",\"grammar verb and link: work \u2026 via\",\"near after: field\",\"after: internal\",\"first word: when\",\"before: server\",\"near before: so\",\"lead-in: fix\",\"before: set\",\"after: vs\",\"grammar near before: also\",\"after: status\",\"before: name\",\"before: of\",\"before: base\",\"grammar verb before: base\",\"grammar near before: extract-verb\",\"just before: update\",\"lead-in: fixes\",\"last word: fields\",\"grammar 2 before: test\",\"lead-in: add\",\"near after: flag\",\"grammar verb and link: offer \u2026 with\",\"grammar verb and link: observe \u2026 for\",\"commit type: docs\",\"lead-in: +\",\"after: component\",\"lead-in: from\",\"lead-in: are\",\"near after: release\",\"lead-in ends: : <quote>\",\"grammar lead-in: adjust-verb\",\"first word: change\",\"lead-in: the\",\"after: handling\",\"far after: input\",\"after: port\",\"grammar verb and link: add \u2026 for\",\"lead-in: <issue>\",\"far before: error\",\"files of the below not in the change 1+\",\"after: empty\",\"first word: fixes\",\"before: block\",\"just before: extract\",\"first word: extract\",\"second after: already\",\"before: dependencies\",\"before: message\",\"after: 's\",\"near after: empty\",\"lead-in: root\",\"last word: \u5b57\u6bb5\",\"after: actions\",\"grammar near after: new\",\"after: new\",\"after: \u7c7b\u578b\",\"near after: \u7ec4\u4ef6\",\"after: content\",\"after: change\",\"after: format\",\"start and before: add \u2026 with\",\"before: replaced\",\"between: + _ <none>\",\"grammar heading: symbol\",\"grammar heading: gear\",\"just after: =\",\"near after: \u4f7f\u7528\",\"after: \u4f7f\u7528\",\"lead-in: agent\",\"lead-in: \u4e0d\",\"near after: only\",\"after: actually\",\"after: here\",\"before: any\",\"far before: and\",\"last word: and\",\"before: it\",\"near after: try\",\"grammar in sentence: elsewhere\",\"grammar before: includes\",\"before: used\",\"far after: key\",\"grammar near before: move-verb\",\"far after: 's\",\"after: has\",\"before: during\",\"second after: set\",\"just before: as\",\"grammar far before: pronoun\",\"near after: \u3092\",\"near after: \u3068\",\"after: \u3068\",\"near after: \u306b\",\"far after: \u3092\",\"grammar before: object-after\",\"grammar 2 after: object-after\",\"grammar far after: test\",\"lead-in starts: adds\",\"grammar 1 after: subject-after\",\"grammar after: from-after\",\"before: prevent\",\"near after: returned\",\"grammar lead-in: object-after\",\"lead-in: \u306e\",\"lead-in: \u3059\u308b\",\"before: cli\",\"after: \u540c\u3058\",\"lead-in: \u3078\",\"far before: ci\",\"after: instead\",\"clause starts: cargo\",\"before: helper\",\"near after: url\",\"before: clippy\",\"far before: <code>\",\"after: \u30fc\u30c9\",\"far after: existing\",\"clause starts: a\",\"grammar parentheses after: file\",\"after: snapshot\",\"after: \u691c\u8a3c\",\"grammar lead-in: history\",\"after: \u30d1\u30b9\",\"just after: \u3001\",\"after: output\",\"after: \u8ffd\u52a0\u3059\u308b\",\"before: full\",\"just after: by\",\"after: while\",\"lead-in: via\",\"grammar before: defines\",\"near after: first\",\"grammar elsewhere: reference prose\",\"lead-in: validation\",\"before: creates\",\"just after: release <none> <none>\",\"lead-in: release\",\"second after: version\",\"far after: an\",\"after: these\",\"last word: input\",\"near after: helpers\",\"before: plus\",\"grammar after: typecheck\",\"grammar before: typecheck\",\"grammar heading: self\",\"far after: --\",\"lead-in: page\",\"before: reports\",\"far before: admin\",\"just before: unused imports (\",\"grammar heading: pronoun\",\"heading: root\",\"grammar heading: repository\",\"lead-in: regression\",\"before: swift\",\"grammar 1 before: typecheck\"],\"weights\":[],\"trees\":[[0,[231,[240,[341,[736,[1182,[484,141,108],145],144],137],149],[32,[23,[56,[126,[137,142,123],134],[57,146,121]],[18,[16,131,139],[30,[137,142,127],111]]],97]],[17,[130,[56,[37,117,127],131],116],[137,[130,138,129],116]]],[0,[231,[69,[6,[47,[240,[234,-30,-13],9],[789,3,-31]],4],8],[42,[22,9,-1],[11,[32,[65,[16,[235,-5,4],2],[91,3,-23]],-30],7]]],[6,-32,[11,[16,[119,[147,-11,-5],3],[139,[2,-5,1],-30]],0]]],[127,[11,[18,[13,[126,-1,-10],[16,[1071,-13,-26],-6]],[26,[149,-4,-17],5]],2],[42,[114,[20,[94,9,0],-2],-4],[11,[137,[16,[235,[186,[114,[95,-2,-7],-7],-13],6],[139,[95,3,-5],-19]],-17],[137,5,-10]]]],[127,[69,[26,[62,[58,[950,[240,[291,-18,2],9],10],[163,[72,-3,[54,[141,-13,-7],-4]],-16]],1],[123,-1,8]],8],[5,[73,[72,[52,7,0],-4],-3],[163,[103,[54,-5,[62,[451,0,-15],4]],[4,9,2]],-11]]],[0,[56,[40,[18,[158,[93,4,[128,[19,-10,-2],5]],-7],[163,5,-6]],[128,[19,[15,[117,-24,6],-7],-6],2]],[20,[128,5,8],[19,-6,2]]],[17,[15,-14,[129,[102,[34,-5,-12],-25],-12]],[34,[129,2,-5],-9]]],[42,[72,[58,[47,[40,-5,-22],6],[7,[20,8,-4],[133,-9,2]]],-7],[28,[127,[40,[103,[26,[34,-6,-14],1],1],[12,-15,-7]],[34,[582,[12,[4,1,[7,-2,-8]],2],8],[26,[66,-16,-6],4]]],[32,2,-24]]],[0,[42,[231,[38,[6,-13,8],12],[50,9,[18,-5,4]]],[32,[18,[127,[38,[231,-11,-3],10],[50,4,-2]],[164,[163,[9,[257,5,-9],1],-6],-28]],-24]],[12,[6,-21,[8,-12,-5]],[15,-8,[75,[67,-2,3],4]]]],[3,[54,[71,[18,[240,[12,[198,[10,-4,-9],-11],[10,[110,0,-22],-7]],9],[163,[30,[193,[7,2,-3],-5],-24],-13]],-19],[137,[50,[59,[95,5,-2],[877,1,-12]],[18,[29,-4,1],[451,[55,1,7],-10]]],-9]],12],[0,[3,[71,[21,[130,[4,[15,-15,[103,-9,4]],[30,-1,-20]],3],[46,[79,[103,[172,4,-7],8],[13,5,[56,[19,[240,[47,[15,-13,-3],8],10],-1],2]]],-32]],-15],11],[17,[15,-10,[130,-4,-8]],[130,1,-5]]],[0,[187,[95,[1071,[10,[9,4,[234,[410,-7,5],2]],[48,-11,-1]],-13],-13],[10,[95,[5,8,4],-4],[48,[32,[71,[62,-2,4],-14],-19],[141,-1,4]]]],[17,[62,[8,[1,-8,-3],-4],0],[95,[128,-1,3],-6]]],[0,[187,[40,[69,[71,-1,-17],9],[6,-14,0]],[10,[5,[25,[57,8,-15],-6],3],[40,[103,[71,[107,[148,[6,-2,1],3],8],-13],6],[62,[45,0,-6],3]]]],[6,-16,[12,-7,[28,[17,[139,-3,-15],2],4]]]],[51,[62,[67,[65,[68,[581,[6,[505,-8,3],-4],-2],[1122,1,-16]],[42,[41,8,0],-2]],2],[42,7,2]],[42,[73,[41,[25,9,-8],3],-3],[97,[71,[137,[285,[13,2,[62,[55,-1,7],4]],7],-8],-13],4]]],[11,[44,[51,[34,[54,[61,[172,-1,-13],[49,-6,-1]],[102,[82,[57,0,-18],7],-17]],[26,[37,-12,-3],3]],[73,[43,[422,[85,[34,6,-4],2],-10],-2],[28,[39,-6,4],3]]],[121,-13,-30]],[51,[34,4,-1],6]],[11,[50,[56,[51,[240,[53,[40,[736,-5,8],[117,[12,-15,-1],2]],[139,[1473,0,-16],-14]],9],2],[16,[95,2,-5],5]],[29,[39,[235,[12,[8,-8,-4],-3],2],2],[12,-2,2]]],[72,6,[4,5,[12,-3,2]]]],[11,[38,[6,[39,[16,[736,[45,-3,[1,[18,-10,-6],-4]],4],[50,2,-4]],3],[50,[25,[74,3,-3],-8],[67,[1,[31,[18,[16,-7,-2],[26,-3,4]],4],0],3]]],10],[4,[737,7,-11],[12,[50,4,-2],4]]],[38,[128,[40,[422,[171,[26,[451,[127,[158,-1,-5],[5,[7,[72,4,-3],-1],0]],-12],[125,2,9]],-7],-8],[58,[9,5,-12],[20,[72,-1,-5],[27,-10,-3]]]],[20,[5,[7,[60,[72,7,0],-6],1],1],-2]],10],[3,[44,[69,[15,[39,[40,[51,[176,-4,12],[7,1,-4]],-7],5],[34,[107,[186,[102,[30,[244,[51,[28,[126,[24,0,-6],-3],2],2],-4],-17],-16],-5],7],[26,[37,[104,-4,-11],-1],[79,7,-5]]]],7],-16],11],[0,[71,[16,[65,[135,[103,[6,[129,-3,2],[1562,2,-19]],5],[58,[240,[219,[781,-10,6],5],10],[70,0,-4]]],[24,[103,3,7],-5]],[5,7,2]],-9],[6,-13,[12,-5,[2,[66,[188,-2,-9],[54,-3,1]],2]]]],[3,[0,[38,[187,[47,[438,-5,8],[789,[95,1,-9],-12]],[158,[45,[460,4,-3],[19,[61,3,[29,[59,-4,-12],0]],[468,2,-17]]],[65,[14,-2,-7],1]]],9],[6,-11,[12,-5,[29,[66,-4,[35,-1,1]],3]]]],11],[38,[16,[12,[55,[171,[96,[113,[53,[130,[21,-9,[781,-5,11]],-3],-2],4],[10,2,[48,-4,0]]],-8],4],[149,[10,3,[317,[112,[35,-2,1],3],-9]],-6]],[10,[139,[110,[34,5,-4],-14],-11],[2,-1,2]]],9],[0,[44,[21,[30,[130,[51,[68,[138,-5,4],1],1],2],-16],[40,[30,[317,[409,[57,[278,-6,[5,[531,5,-5],3]],-12],7],-6],-21],[231,-9,[7,3,-1]]]],-14],[1,[244,[86,[66,-7,-4],[18,-3,1]],-8],0]],[80,[55,[10,[24,[707,[40,[21,-4,[151,[74,3,-6],-7]],[117,[58,-12,-3],1]],[42,[25,[22,7,-3],-8],[85,-4,[2,3,-2]]]],-17],[67,[8,[148,-4,[73,0,-3]],[91,[70,1,-3],-15]],2]],5],[42,7,2]],[3,[32,[8,[30,[137,[103,[12,[192,[37,-4,-2],7],[71,[67,[72,[9,2,-2],-2],3],-9]],[40,3,-3]],[67,-9,2]],-18],[57,[71,[54,-1,[1580,[137,[9,3,[19,-4,2]],-3],-10]],-8],[209,1,-24]]],-16],11],[11,[0,[4,[103,[138,[107,[279,-9,[158,-3,-9]],5],5],[78,-3,5]],[42,[50,[20,5,-5],-1],[145,[40,[30,2,-12],-1],-7]]],[1,[67,[62,[279,-2,-5],0],1],[49,-1,4]]],[0,[30,[32,5,-14],-13],0]],[3,[11,[39,[69,[56,[27,[13,[805,-2,10],[112,-5,-2]],[75,-2,1]],[128,[57,[45,0,[61,0,[20,[53,-5,-1],[140,-3,-9]]]],-14],[136,[82,1,6],-8]]],5],3],[57,[56,[4,[738,4,-16],1],5],-16]],11],[44,[95,[10,[187,[40,[43,2,-5],[341,-8,1]],[102,[57,[2,[43,[20,[22,5,-1],-4],-1],-1],-16],-14]],[54,[28,-2,2],[347,[57,2,-16],[28,-1,2]]]],[123,[37,-6,-1],[149,[285,0,10],-8]]],[121,-8,-18]],[3,[44,[25,[55,[32,[149,[69,[56,[18,[1076,[75,[438,[144,-4,-2],5],2],7],[26,[119,-1,4],6]],[82,[45,2,[81,[238,[103,-1,3],2],-4]],6]],[4,8,2]],[119,[342,-4,-10],4]],-14],5],-8],-10],10],[3,[12,[278,-14,[45,[49,[890,0,8],4],[1396,[497,[604,[161,[1114,[531,[28,[114,[317,[240,[68,-2,1],8],-10],-5],0],-8],-13],2],-14],7],5]]],[33,[30,[61,[161,2,6],[66,-2,[133,-1,2]]],-13],-25]],10],[3,[11,[39,[91,[68,[28,[163,[125,[492,[505,[21,[4,-9,-3],[244,[73,[40,[93,[412,[721,3,-3],-4],[102,-2,-12]],-3],-3],-6]],2],1],[26,0,8]],-7],1],[15,-2,2]],-13],3],[51,[4,4,1],4]],10],[107,[51,[113,[80,[6,[103,[21,-6,[66,-6,-2]],[490,5,[497,[538,-3,11],8]]],[95,[64,[1188,0,-13],4],-3]],[102,[95,3,-3],-11]],5],[10,[24,3,-9],[148,[175,[8,-1,1],-14],[22,[113,5,0],0]]]],6],[11,[25,[68,[32,[171,[438,[492,[103,[90,[428,[1564,[197,[1295,[520,[63,-2,[18,-1,2]],-8],3],-7],10],-7],1],[120,2,[538,[1291,-11,-1],10]]],1],5],-4],-13],[56,[1122,0,-12],3]],-6],[50,[75,5,-2],2]],[3,[44,[0,[40,[578,[162,[106,[428,[46,[25,[483,[144,[14,[1572,1,-14],-2],2],-8],-5],-17],-8],5],6],5],[128,[15,-5,-1],2]],[279,[332,[66,-2,2],-21],[36,[128,[171,[407,-5,-2],-8],-1],0]]],-9],10],[44,[26,[8,[191,[646,[161,[235,[53,[1440,-2,10],[105,[365,[171,[42,3,0],-3],-6],-4]],[885,3,-8]],[198,4,-3]],-8],-8],[576,[125,[62,[1188,[71,[404,1,-9],-5],-13],4],7],-3]],[125,[71,2,-10],7]],-7],[257,[150,[26,[34,[49,[51,[45,[8,-1,2],[183,[69,[176,[67,[1266,-2,-14],1],10],4],-4]],[7,[22,[83,[52,4,1],-21],-1],[60,-2,4]]],1],[66,-6,-1]],[124,[16,0,4],[149,[79,9,-1],-3]]],8],-8],[0,[32,[71,[46,[40,[151,[24,[91,[65,[1281,[276,2,-12],-15],3],[286,-15,4]],[138,[52,-7,1],-21]],-3],[58,-9,[10,[20,3,-8],[186,-1,-5]]]],-18],-6],-12],[55,[15,-4,[186,[64,[16,-2,0],3],-6]],4]],[0,[38,[46,[225,[58,[135,4,[345,[505,-9,3],6]],[5,[137,[128,[57,[61,4,1],-13],4],-10],[148,[664,[245,[145,0,-5],4],-11],[121,2,-12]]]],-13],-16],8],[143,[511,[137,[88,[639,0,-9],2],-5],-4],-3]],[44,[6,[69,[40,[419,[32,[151,[114,[1086,[531,[10,2,[4,[169,1,-21],-3]],-8],-6],[134,-4,7]],-6],-12],4],[58,-10,-3]],5],[25,[332,[5,[175,[62,2,5],-6],[182,[85,[34,0,-5],1],-18]],-20],-6]],-7],[30,[6,[711,[46,[21,[722,-3,3],[409,[497,[367,[410,[71,[186,[73,1,-1],-6],-7],-8],-4],8],[1100,4,-8]]],-15],-7],[71,[257,[55,[137,[64,[161,[186,[254,[1266,1,-11],-8],-3],4],4],-4],4],-6],-5]],-12],[3,[107,[0,[30,[25,[78,[6,[159,-3,2],[206,[45,3,[31,-1,6]],-15]],[40,[142,[159,[409,1,4],5],4],[80,-2,4]]],-6],-11],[6,-8,[33,[2,[15,-3,[102,[1186,0,-9],-11]],1],-17]]],[236,8,1]],10],[38,[117,[64,[26,[150,[603,[104,[127,[28,[13,[96,-2,3],[532,[341,-6,-2],9]],1],[50,[24,[7,[73,[59,3,-1],-3],-1],[43,-11,1]],[29,-2,1]]],[28,-4,0]],-8],7],[349,1,6]],3],[365,1,-4]],7],[0,[44,[162,[4,[103,[738,[150,[186,[413,[117,-1,2],-5],-9],9],-13],[78,-1,4]],[317,[57,[293,[71,[481,[365,[254,2,-8],-3],-5],-5],-1],[24,3,-19]],-6]],5],[10,-2,-10]],[6,-7,[12,-2,[2,-1,2]]]],[3,[38,[44,[62,[28,[65,[163,[285,[368,[21,[364,-4,0],[428,[752,[102,[556,[736,-1,3],10],-10],-8],-7]],1],5],-5],[22,[24,[74,2,-2],-7],[35,-3,1]]],[195,[60,0,3],3]],[82,1,5]],-6],6],10],[55,[49,[225,[163,[192,[257,[252,[745,[499,[196,[646,[293,[603,[1455,[1401,[592,[114,0,-1],-5],7],-11],-8],-3],-8],3],4],6],8],-7],7],[28,-6,1]],-12],[20,[81,2,-4],[138,-2,5]]],[125,[59,3,-4],7]],[3,[31,[27,[13,[63,[604,[244,[30,[305,1,-6],-11],-4],-11],4],[125,[34,[356,[533,[105,[102,[118,-2,2],-10],-5],7],2],-5],[137,4,-6]]],[145,[412,[613,[183,[119,1,3],-2],-6],-2],-3]],[109,5,-6]],10],[25,[30,[6,[103,[138,[711,[327,[8,[1488,[1123,-2,6],10],0],-13],-6],4],[723,2,-10]],[33,[13,[365,2,-2],[9,[128,[1281,[116,1,-2],-14],[840,2,-15]],[37,[138,[1,-5,1],6],1]]],-17]],-10],[13,0,-7]],[3,[11,[6,[38,[39,[28,[743,[427,[122,-4,7],4],1],0],[105,3,-8]],7],[25,[44,[61,[254,[365,2,-3],-7],[154,[91,[54,-1,[136,1,-7]],-9],-7]],[121,-2,-10]],-5]],[72,[57,[191,4,-5],-14],1]],10],[11,[6,[0,[21,[245,-4,4],[40,[494,[497,0,7],6],[341,-9,-1]]],-6],[61,[747,[0,[21,0,4],0],-5],[440,[64,[1,[9,[17,-1,1],-3],1],3],5]]],[0,[32,[156,3,-16],-11],[6,-7,[8,-1,2]]]],[3,[107,[32,[31,[28,[427,[66,[408,0,[20,-2,-5]],[99,[22,[97,[116,[30,[1380,[341,[242,[359,-2,8],-10],0],6],-9],[1108,-3,9]],2],[112,[62,-2,1],1]],-17]],4],[60,[245,0,4],3]],3],-11],5],10],[32,[164,[33,[39,[49,[367,[149,[192,[419,[1056,[77,[15,[73,-1,-3],[1041,[68,0,1],-10]],11],3],2],[79,8,-3]],-3],[452,-3,6]],[91,[1,[81,[97,0,3],-5],3],-10]],[1,[105,4,-3],-2]],-16],-13],-10],[107,[64,[161,[90,[25,[32,[91,[646,[186,[1009,[12,[235,[241,[365,[53,-1,0],-5],5],[13,4,-1]],[56,[526,[232,[2,-1,1],2],-10],1]],-13],-3],-6],[2,-11,2]],-10],[61,0,-7]],2],[566,3,-14]],3],4],[46,[32,[161,[71,[257,[151,[365,[117,[794,[438,[144,[158,[216,[1114,0,-9],2],-2],[90,[7,[72,2,0],[35,-1,1]],3]],4],-6],1],[604,-2,-12]],[116,-1,-6]],-5],[200,[93,1,-7],5]],[828,3,-13]],-9],-13],[3,[11,[6,[45,[14,[460,3,-7],-2],[505,[592,[235,[278,-11,-2],2],-9],2]],[31,[2,[13,1,[14,[45,[53,-2,3],-3],[121,-1,8]]],[52,5,[75,0,2]]],[14,1,7]]],[5,4,[4,[366,3,-11],0]]],10],[11,[44,[175,[80,[30,[183,[40,[505,[171,[1216,[1205,[540,[24,[151,[1041,[14,1,0],-10],-2],[2,-8,0]],-4],-10],-7],-3],4],-1],[198,-1,-6]],-9],[139,2,-8]],-6],[121,[5,3,-4],-9]],[5,4,[55,0,6]]],[38,[196,[453,[173,[39,[122,[91,[212,[26,-1,1],[25,[18,[81,[90,[50,[13,2,[154,0,-8]],[368,[28,-2,1],2]],2],-4],[24,[87,[791,2,-11],-1],[23,-12,-1]]],-4]],-7],7],[24,2,-8]],8],-5],3],6],[11,[745,[427,[252,[748,[254,[232,[289,[21,[89,[251,-2,4],0],[244,[278,-5,[547,[556,[117,[531,0,-4],1],10],-10]],-3]],-3],[23,[592,[194,3,-4],-6],0]],-7],4],7],3],6],[8,[31,[63,0,3],9],3]],[3,[11,[39,[12,[278,-9,[91,[80,[592,[138,[497,-1,5],[14,5,-2]],-6],1],-9]],[332,[27,[14,[34,[13,1,-2],-6],[31,[22,1,-2],6]],[52,[23,1,-3],2]],-13]],[24,2,-6]],[63,[16,0,3],4]],10],[57,[257,[161,[122,[547,[182,[186,[54,[540,[845,[1183,[1058,[25,0,-4],-4],5],-13],-6],[840,[72,[91,1,[36,3,-11]],[36,[31,-1,4],1]],-15]],[1,[10,1,-5],5]],-16],-9],7],2],-5],[47,2,[54,1,-15]]],[0,[44,[21,[89,-2,2],[38,[71,[46,[453,[116,[341,[135,[789,6,-9],[345,[176,[359,[774,[79,6,-8],8],8],11],9]],2],0],-5],-11],[93,5,-5]],7]],[41,-6,6]],[407,[21,0,-3],[171,[153,0,-5],-3]]],[0,[44,[38,[9,[158,[116,[845,[1537,[23,3,1],-12],-13],-1],-1],[138,[64,[83,[48,[176,[77,[1577,[140,-2,[781,[937,[774,[1012,-6,10],9],10],9]],9],11],10],0],-20],6],7]],6],-4],[6,-6,[49,-1,1]]],[3,[252,[448,[322,[144,[183,[492,[125,[37,[34,[39,-1,[722,4,-8]],-4],0],[149,3,-3]],[366,1,9]],-3],[0,[18,[104,[4,-1,[803,1,-3]],-3],[91,[566,3,-13],-10]],[88,[52,-2,0],2]]],-8],4],7],10],[107,[225,[427,[11,[12,[159,[278,-8,[171,[196,[162,[444,-1,-6],1],3],-4]],1],[713,[154,[102,[243,[95,[316,[640,1,-8],-8],-1],-5],-9],-6],2]],[550,[16,0,[567,[307,3,-9],-14]],-15]],4],-9],[236,6,0]],[332,[32,[11,[39,[4,[162,[199,[69,[138,[369,[173,-2,9],2],3],4],-6],4],[169,[318,[80,[438,[232,[25,-1,-4],1],4],[239,2,-4]],3],4]],[1,3,-2]],[72,[1,[319,3,-8],[42,8,-1]],0]],-8],-14],[33,[105,[26,[104,[150,[90,[265,[74,[24,[65,[1091,[752,0,-6],-7],[25,[87,[171,2,-3],-1],-5]],[18,1,[94,[92,-10,4],0]]],[28,-2,1]],-8],2],6],[55,[285,-2,-7],4]],[489,1,6]],[594,-3,5]],-14],[107,[164,[31,[173,[254,[455,[252,[225,[332,[440,[70,[145,[51,[53,[86,[957,-2,8],0],1],[13,2,[11,[39,[18,-2,1],3],2]]],[507,-3,3]],[50,0,-2]],4],-13],-8],6],-11],-6],8],[951,3,-7]],-11],3],[64,[150,[764,[152,[8,[104,[487,[83,[1320,[12,[668,[74,[114,-1,-2],-3],9],[567,0,-14]],7],-14],2],[37,[349,-6,[149,2,-7]],0]],[68,[499,[1560,[287,0,3],-10],4],2]],1],-8],5],[1576,[35,1,4],-9]],[38,[30,[32,[119,[55,[104,[100,[869,[664,[717,[182,[462,[45,[24,[25,1,-5],[92,-12,4]],[13,[51,0,2],[1,[484,4,-1],[85,4,0]]]],-10],-15],2],-6],[35,-3,0]],-15],-2],[124,1,6]],2],-8],-7],5],[64,[118,[49,[428,[83,[55,[137,[192,[116,[649,[32,[119,[73,[865,[603,[668,0,9],-7],4],[134,[6,-3,-1],4]],2],-8],-9],[13,1,-3]],[79,7,-2]],-4],[123,0,5]],-16],-5],1],[139,3,-8]],[41,4,0]],[0,[578,[118,[106,[428,[145,[327,[32,[719,[434,[166,[459,[440,[561,[325,0,-8],-11],5],-6],[828,1,-12]],5],2],-7],-10],-3],-5],[58,[47,-5,6],4]],4],3],[86,[47,0,[106,-2,-6]],[171,[367,1,-2],-3]]],[0,[21,[78,[430,-3,[10,4,-2]],[482,4,[245,-1,5]]],[30,[38,[46,[45,[696,[460,[156,2,-14],-3],-12],[82,[528,[453,[303,[515,1,-8],-3],[135,2,-8]],-8],5]],-11],6],-12]],[354,[154,0,[1144,-10,7]],-3]],[307,[107,[533,[448,[161,[99,[318,[322,[748,[11,[4,[162,[497,-2,6],4],[169,[66,[2,-2,1],[15,[7,[10,1,[141,-4,1]],[2,-4,0]],0]],4]],[1,1,[61,-4,0]]],3],-7],2],-13],2],4],-7],3],-6],[122,[57,[31,[520,[112,[415,[107,[243,[45,[52,[43,1,-3],2],[794,[152,[950,[29,-1,[1039,0,-15]],3],1],-6]],-4],[351,4,-3]],4],[91,[899,[26,[192,1,-4],[123,1,7]],-7],-8]],-5],2],[24,2,-13]],6],[30,[5,[15,[47,[219,-2,3],2],[24,[31,[64,[356,[1101,1,5],4],5],4],[47,1,-9]]],[37,[8,[191,[124,-3,0],-6],[1189,[107,0,4],-8]],[153,[142,[245,[117,[111,0,-14],1],[288,5,0]],2],-5]]],-6],[0,[44,[159,[416,[30,[4,[582,[131,[910,[369,[414,[415,[716,-3,3],5],[1118,4,-9]],2],-12],1],4],[13,[747,[225,3,-6],-6],[719,[118,[1207,0,-8],5],2]]],-7],5],[845,3,-11]],-4],[86,[53,-2,0],0]],[38,[585,[175,[82,[12,[1090,[265,[196,[887,[46,[153,[322,[117,-1,1],-8],-5],-10],-6],3],-10],-9],[1216,[146,[567,[110,[845,[1042,[25,[44,[90,0,2],-3],-3],-11],-10],-9],-13],2],-5]],3],-5],3],[231,9,2]],[164,[332,[122,[745,[419,[76,[83,[5,[1,[25,[147,[66,-2,[135,1,-1]],2],-6],[168,3,-3]],[60,[10,[75,[9,[95,[2,3,-1],-3],-1],-4],[2,-2,[255,0,5]]],[2,-1,3]]],-13],-16],2],5],6],-12],-9],[307,[257,[11,[6,[138,[448,[176,[435,[862,[532,[403,[49,-2,[1,-2,3]],8],7],1],3],8],5],3],[1056,[154,[649,[102,[233,[13,1,[287,0,2]],-5],-8],-7],-4],4]],[1,[56,1,3],[84,-2,2]]],-4],-5],[455,[427,[242,[57,[111,[310,[76,[110,[30,[547,[83,[10,[102,[34,[81,1,-3],-2],-8],[48,[8,[31,[2,-3,-1],3],0],[73,[18,0,2],[2,-1,1]]]],-11],-8],-5],-10],-15],7],-14],-6],[58,-9,-1]],3],-10],[3,[461,[122,[39,[11,[27,[81,[13,[603,[152,[172,0,-6],4],-6],[14,-2,[17,[22,0,-3],1]]],[45,0,-6]],[154,0,-8]],[0,[57,[156,2,-15],-9],[78,1,[16,-2,2]]]],[24,[1297,2,-5],-6]],6],-5],10],[332,[508,[122,[182,[82,[88,[70,[0,[24,[577,[514,[578,[540,[365,[145,1,-3],-5],-5],3],-6],[753,3,-7]],[2,-7,[10,-11,1]]],[354,0,-3]],[120,-1,-9]],[71,[493,1,-6],-5]],[88,4,-3]],-12],5],5],-12],[164,[38,[49,[60,[5,[57,[15,[212,-2,0],[66,-1,[765,2,-11]]],-9],[27,[72,[104,0,-4],-3],[1,[307,[366,0,4],-8],[7,-3,0]]]],[25,2,-4]],[984,[1,[81,1,[27,[346,2,-10],0]],2],-6]],4],-9],[33,[913,[118,[64,[219,[38,[897,[1419,[164,[32,[182,[927,[462,[305,[156,[62,[0,[4,[911,[78,-2,0],-11],[93,2,0]],[279,1,-1]],1],-12],-4],-8],-5],-12],-7],-8],-6],-7],4],2],2],[68,1,6]],4],-11],[3,[100,[99,[76,[101,[175,[526,[44,[26,[8,[121,[6,[38,[176,[743,[98,[1213,-2,9],1],2],9],[60,7,-9]],[236,0,2]],4],[576,[125,1,5],-3]],[124,1,5]],[121,-1,-7]],-6],-4],-14],-14],-12],-12],10],[105,[0,[78,[428,0,-5],[59,[208,4,[460,[199,[887,[32,2,-6],-6],-2],-5]],[286,[65,0,[60,-5,2]],[355,4,-5]]]],[154,[55,[1,[143,[367,[244,[153,[163,1,-3],-4],-3],-2],-2],1],3],-7]],[594,-2,4]],[241,[265,[173,[322,[311,[434,[329,[161,[1205,[30,[764,[77,[6,[0,[494,[414,[1416,[201,[21,-1,[550,0,-12]],-5],-8],[114,5,-3]],4],-5],[5,1,[27,-1,0]]],10],-7],-6],-8],2],-9],4],2],-6],6],-6],4],[3,[254,[419,[206,[111,[646,[90,[745,[205,[439,[639,[604,[252,[672,[343,[379,[561,[273,[57,[587,[6,[0,[289,0,-4],-4],0],3],-5],-11],-8],5],-6],-7],5],-5],-5],-5],-8],4],1],-4],-12],-11],1],-5],10],[3,[33,[105,[327,[100,[440,[183,[30,[151,[26,[206,[302,[1036,[249,[680,[64,[538,[77,[585,0,3],10],7],2],5],4],-10],-5],-11],[124,[62,0,5],5]],-2],-5],[58,-9,-1]],3],-11],-7],[962,-2,6]],-11],10],[483,[119,[257,[241,[191,[252,[499,[49,[175,[5,[166,[125,[13,1,-1],4],[408,5,1]],[45,[41,[16,0,3],[55,-2,5]],[221,-1,-11]]],-5],[984,[18,[13,2,0],2],-6]],3],6],[18,-5,-1]],4],-4],2],-4],[33,[136,[277,[233,[419,[325,[329,[323,[265,[316,[111,[31,[173,[23,[7,[57,[139,[114,[386,[844,1,-9],-10],-1],-6],-9],[15,[50,-3,0],1]],[8,-1,0]],7],2],-11],-6],-6],-10],-8],-6],2],-4],-9],-4],-11],[153,[101,[155,[105,[39,[319,[533,[817,[100,[391,[83,[659,[952,[890,[442,[149,[285,[12,0,0],[489,2,9]],[28,-3,1]],6],6],-7],4],-10],-7],-10],-9],[348,7,-7]],-4],[1,3,-2]],[594,-2,4]],11],-13],-3],[99,[318,[301,[897,[483,[196,[136,[101,[233,[324,[1039,[219,[64,[214,[83,[269,[383,[545,[48,0,[60,0,2]],11],3],-8],-10],-9],[1284,[35,0,4],-8]],2],-12],-5],-4],-12],[430,-1,-13]],2],-4],-6],-3],2],-11],[3,[76,[547,[327,[434,[153,[196,[48,[444,[64,[290,[160,[10,[24,[25,[176,[56,[239,0,-4],1],10],[209,-1,-11]],[82,-8,6]],-1],1],1],2],-4],[112,[70,[53,0,1],-1],2]],2],-3],3],-6],-6],-13],9],[461,[157,[318,[453,[225,[585,[952,[242,[713,[245,[305,[101,[83,[748,[878,[64,[287,0,[668,[937,0,9],10]],2],2],3],-10],-11],-5],[113,-1,4]],[194,[73,[1476,3,-10],0],-3]],-1],-6],3],-6],-3],2],-12],-4],[170,[515,[119,[74,[752,[81,[144,[24,[1066,[932,[25,[289,0,-3],-3],-5],-4],[18,0,[286,-7,1]]],[22,[97,[20,[350,1,6],-1],2],[29,-1,2]]],[98,[45,1,[1,-6,0]],0]],-4],[36,-2,0]],2],-5],1],[46,[440,[118,[322,[182,[768,[155,[961,[225,[817,[442,[77,[543,[672,[473,[89,[107,[327,[173,[444,0,-3],6],-6],[239,4,-4]],[86,2,0]],-9],-6],-5],10],6],-8],-5],-5],11],6],-11],-5],[319,2,-9]],3],-10],[332,[122,[211,[99,[167,[32,[110,[230,[360,[381,[120,[353,[219,[643,[116,[243,[481,0,-4],[2,-4,2]],[13,1,[27,[255,-2,-11],0]]],-6],1],4],[1127,[1102,-6,3],4]],5],2],-10],-9],-6],-2],-10],6],5],-10],[3,[46,[310,[336,[122,[206,[269,[913,[512,[405,[100,[415,[539,[265,[144,[216,[134,[149,[125,-1,2],[55,-5,5]],[160,0,7]],1],[36,0,[91,1,-6]]],-5],-6],3],-9],6],4],3],-7],-10],5],-9],5],-9],9],[3,[177,[586,[152,[336,[252,[249,[550,[205,[276,[314,[344,[111,[322,[1369,[11,[4,[911,[78,[86,-5,-1],0],-7],[61,1,0]],1],-3],-5],-11],[120,[1251,2,-3],-7]],-9],-7],-8],-11],4],5],-9],1],-3],7],9],[463,[33,[250,[197,[254,[364,[8,[191,[4,[416,[150,-2,6],5],[534,[98,[210,0,1],[51,[127,-2,2],3]],-8]],[349,-6,-1]],[54,-1,[45,2,[1579,[655,1,-9],-6]]]],[154,1,-7]],-4],[962,-3,6]],-3],-10],-4],[46,[33,[170,[323,[211,[186,[747,[294,[269,[206,[77,[174,[111,[1540,[646,[599,[427,[273,0,-9],2],5],-3],-9],-10],7],9],-9],-7],[0,[481,3,-7],0]],-3],[112,[1218,-3,6],1]],6],-9],[417,2,-2]],-9],-9],[3,[31,[520,[157,[455,[27,[7,[23,[24,[41,[485,[61,1,-2],5],[109,2,9]],[41,2,-12]],[800,[42,-3,-1],7]],[417,[36,-1,[6,-2,3]],-3]],[153,0,-4]],-8],-11],-4],[109,[7,2,6],[26,-8,3]]],9],[3,[44,[30,[373,[241,[301,[456,[26,[302,[252,[717,[887,[464,[308,[289,[153,[414,0,2],-3],[145,-1,-6]],-7],-7],-4],2],5],-4],[123,0,[79,[149,7,-4],-2]]],-6],-2],3],-8],[7,-8,1]],[22,-1,-6]],9],[378,[179,[277,[339,[110,[692,[32,[241,[310,[1140,[31,[381,[415,[945,[656,[400,[182,[37,[107,[191,0,-3],3],0],-9],-5],-5],-5],3],5],[1393,[482,[6,-6,2],3],-5]],-3],5],3],-6],-9],-8],-11],-8],-10],-6],[76,[228,[99,[510,[266,[33,[118,[325,[251,[1468,[545,[854,[431,[865,[423,[678,[205,[1323,[567,[167,[890,0,5],-2],-10],-5],-7],-7],3],2],5],-6],10],-6],[19,5,1]],-5],[451,2,-8]],-9],-7],4],-9],-8],-12],[46,[295,[82,[24,[23,[460,[39,0,3],-3],[2,[44,[626,[622,[55,-1,[125,0,7]],7],-8],-5],[138,0,4]]],[22,[50,[140,[43,-10,0],0],[2,-5,[93,-4,3]]],2]],[68,[9,2,-6],[15,-8,5]]],1],-8],[461,[316,[373,[692,[146,[175,[251,[32,[612,[526,[343,[520,[483,[182,[249,[122,[405,[933,[301,[579,[957,0,3],1],-2],8],6],5],4],-9],-3],-3],-5],-5],-2],-6],2],-4],[239,[74,2,-2],-3]],-8],-7],-6],-4],[448,[252,[418,[38,[372,[1240,[100,[196,[199,[927,[202,[63,[521,[119,[107,[53,[532,-1,7],[1118,[1039,0,-11],3]],[236,5,-1]],1],3],[113,2,0]],-10],-5],[1130,-2,6]],2],-9],6],-4],[22,5,-6]],1],5],3],[101,[157,[434,[230,[99,[360,[267,[312,[514,[391,[473,[110,[600,[444,[1095,[6,[372,[150,[876,-1,2],6],[4,-11,1]],[200,0,4]],2],-2],-6],-8],-8],-6],-3],5],-11],[91,[830,2,-9],-8]],-9],-9],3],-10],-10],[76,[215,[179,[228,[323,[308,[243,[512,[378,[277,[214,[156,[262,[205,[696,[336,[99,[242,[368,[310,[172,0,[144,-6,1]],5],2],[341,-6,-1]],-8],-8],-8],-6],5],-9],-8],-7],-5],4],-2],-6],-8],-7],-10],-9],-11],[463,[164,[76,[46,[307,[157,[225,[586,[510,[181,[473,[438,[331,[655,[945,[161,[430,[170,[83,[526,[70,0,[321,-1,-6]],-5],-9],1],[567,2,-11]],1],-4],-6],4],2],-7],-10],3],-3],-5],-9],-3],-8],-11],-7],-4],[250,[197,[266,[330,[956,[89,[218,[622,[63,[21,[129,[4,-3,[154,0,-7]],3],[171,[624,[62,[556,[295,0,2],8],2],-3],-2]],[18,[167,[619,0,6],-8],2]],6],-2],[70,1,-1]],-3],-8],-6],[962,-3,6]],-3],[429,[439,[316,[1221,[462,[318,[508,[383,[324,[654,[179,[110,[273,[1067,[215,[241,[386,[108,[172,[343,[648,[99,0,-8],-6],-5],[4,-8,-1]],-9],-9],3],-9],-2],-9],-8],-9],-3],-5],3],4],2],-6],3],-5],-4],-4],[46,[448,[271,[257,[499,[250,[49,[624,[706,[293,[86,[364,[51,[212,-2,0],0],2],0],[160,[151,-1,-7],3]],3],[132,-2,-8]],[984,[1,[143,[347,2,-1],2],[52,3,1]],-5]],-3],2],[1,-4,2]],-8],3],-8],[173,[76,[332,[105,[90,[334,[30,[38,[481,[310,[515,[463,[380,[373,[82,[181,[419,0,1],-10],[29,-2,5]],-7],[48,-12,0]],-3],-5],6],-4],[22,5,-3]],[41,-1,-9]],-8],[410,2,-4]],-1],-9],-10],[134,7,-6]],[5,[338,[15,[47,[38,[90,-2,2],6],[231,[789,[19,11,3],-6],0]],[266,[612,[404,[47,2,[168,1,-5]],-5],-3],-10]],-3],[37,[27,[39,-2,3],[50,3,0]],[60,[168,[722,[307,[32,0,-7],-6],2],-3],2]]],[136,[329,[33,[122,[225,[691,[0,[416,[159,[143,[773,[31,[10,[59,[7,[60,[166,1,5],[346,-11,0]],-2],[82,-5,7]],[112,-1,0]],2],6],[78,-1,[722,1,6]]],2],4],[143,0,-1]],-8],-5],4],-9],-6],-4],[88,[278,[729,-9,4],[82,[168,[70,[311,[909,[119,[161,[1479,[1003,[643,[1571,0,-7],-6],-2],-6],2],2],-4],2],-1],[4,1,-3]],[879,4,-5]]],[168,[82,[138,[17,[188,[34,1,-3],-2],[339,2,-9]],4],-4],4]],[101,[164,[261,[455,[146,[197,[199,[0,[24,[130,[97,[579,[871,-1,2],2],2],[1506,1,-8]],[2,-5,[132,1,-10]]],[6,-4,[12,-1,1]]],[103,-2,[235,2,-7]]],[293,-1,[47,-1,-13]]],[22,2,-1]],-6],-6],-6],-10],[177,[211,[157,[395,[326,[201,[379,[508,[304,[597,[111,[202,[98,[461,[383,[324,[74,[527,[163,0,[192,0,[55,-7,6]]],-6],-1],-5],3],-4],[139,1,-6]],-8],-9],-3],3],3],4],[162,-2,5]],-7],-9],-9],5],7],[3,[155,[77,[174,[434,[144,[123,[898,[319,[86,-1,[21,[6,-3,-1],[284,1,0]]],-5],-4],[113,[163,[285,[51,-1,3],6],-3],3]],[36,[74,[356,[112,[1076,0,5],1],3],-1],[91,1,-5]]],3],7],9],9],9],[659,[459,[418,[420,[201,[232,[448,[512,[528,[664,[289,[716,[216,[748,[249,0,4],3],1],2],[75,-2,3]],-5],-5],4],3],[1225,[1383,[1273,[22,[75,2,-2],0],-9],-5],-6]],-2],[321,1,-3]],[147,1,4]],-3],2],[156,[272,[5,[25,[83,[175,[38,1,5],[158,[0,2,-7],-9]],-10],[17,-5,3]],[60,[10,[24,[41,0,[7,[67,[0,5,[114,2,-6]],-7],[28,-3,6]]],[82,-7,5]],[121,-1,-6]],[25,[968,1,-4],-4]]],-8],-8],[561,[305,[214,[190,[776,[319,[533,[118,[456,[996,[475,[300,[223,[308,[440,[81,[191,[970,[303,[316,[460,0,-2],-5],-2],6],[18,-4,0]],[82,-1,-10]],3],-6],-10],3],6],3],-5],2],6],-3],-4],2],-8],-3],-6],[228,[8,[794,[381,[78,[126,[16,0,[75,-2,2]],-2],[372,[488,[245,[218,0,-2],[113,0,6]],[126,-1,2]],[1,0,-9]]],5],[1217,-7,1]],[153,[16,[1342,[1362,0,-4],-5],[136,[447,2,-10],[430,1,-12]]],-4]],-7],[230,[220,[322,[326,[277,[164,[334,[23,[464,[194,[668,[527,[54,[233,0,-6],[815,1,[60,3,-16]]],-6],8],[348,-1,-9]],-8],[2,[186,-1,-4],[60,[201,0,-4],[737,2,-5]]]],[944,-11,3]],-6],-7],-7],-4],6],-8],[100,[155,[177,[376,[77,[270,[429,[269,[173,[457,[164,[563,[15,[138,[38,[13,1,[484,2,[79,0,-2]]],5],[127,0,-9]],[108,[45,1,0],-11]],-6],-6],[86,0,-11]],[281,-7,7]],-6],-4],-8],8],-4],6],8],-8],[101,[88,[78,[21,-2,[126,[315,0,-10],-2]],[311,[116,[488,[80,[75,[909,[1242,[355,0,-1],-5],-5],[50,[239,[19,-1,-9],2],-1]],1],1],[160,[79,-1,[350,-3,5]],4]],2]],[165,[1446,[339,0,-9],-9],2]],-9],[3,[432,[178,[340,[426,[179,[329,[33,[174,[539,[683,[439,[182,[882,[312,[228,[214,[767,[519,[403,[31,0,[109,[951,4,-5],-6]],7],4],-5],-7],-6],4],3],-9],-3],-6],-5],6],-8],-6],-8],4],-8],6],4],9],[3,[211,[275,[299,[1240,[445,[221,[513,[88,[278,-7,[295,[747,[456,[267,0,-10],-5],-3],2]],[493,[31,[915,[152,[287,[26,[45,[22,2,-3],-1],2],3],[606,3,-7]],5],5],-5]],-7],-6],4],5],5],6],5],9],[264,[101,[431,[1221,[418,[329,[404,[420,[172,[662,[1253,[110,[1065,[453,[1159,[274,[692,[77,[421,[122,0,4],2],8],-7],-8],-4],-3],-2],-7],-6],4],[12,-5,1]],[11,0,3]],-4],-6],[147,1,3]],3],5],-9],-8],[3,[276,[446,[561,[378,[386,[344,[375,[30,[405,[545,[48,[1193,[166,[801,[639,[170,-1,2],-6],-4],1],5],[22,[352,[70,[53,0,2],-1],[289,3,-4]],[725,0,-3]]],8],5],-4],4],1],-8],-5],-6],-6],-5],9],[458,[297,[259,[599,[385,[506,[224,[292,[526,[1175,[216,[211,[604,[5,[422,[15,[39,[38,[166,-1,1],6],5],[338,[25,1,-3],-3]],-5],0],-4],6],1],-7],-4],[15,-4,0]],-7],3],4],5],6],[817,3,-8]],4],[3,[44,[280,[534,[461,[115,[444,[565,[514,[463,[430,[161,[1068,[205,[266,[180,[206,0,-7],-9],-7],-7],-4],[151,2,-3]],[1344,2,-7]],-4],-3],-10],-3],[139,[1582,[447,1,-8],-9],-7]],-3],-5],-7],[41,-3,4]],9],[395,[325,[382,[458,[98,[81,[261,[253,[12,[38,[196,[295,[23,[176,[856,[937,[341,[47,[112,[556,[774,-6,7],5],8],2],0],6],4],8],-1],2],3],4],[83,0,-9]],-2],-7],-2],[412,1,-2]],4],-6],-4],-8],[262,[250,[190,[451,[533,[304,[118,[155,[181,[48,[253,[405,[637,[398,[57,[378,0,-7],[47,3,-8]],-12],3],7],-4],[453,[356,[1515,0,-5],2],-4]],-9],8],[68,0,5]],4],[348,6,-5]],[37,-5,1]],2],-3],4],[3,[76,[178,[330,[391,[400,[672,[340,[465,[230,[276,[543,[343,[108,[405,[479,[474,[302,[105,[518,[648,[368,0,1],-6],-6],-1],-3],-6],-7],5],[42,-15,4]],-4],-4],-5],-8],-8],-8],-5],-4],-5],-7],6],-9],9],[222,[153,[220,[1233,[223,[331,[380,[426,[442,[1032,[157,[8,[191,[10,[7,[166,1,4],[27,-3,1]],[48,[7,-2,0],[112,[338,0,-5],2]]],-3],0],-8],-5],4],4],[48,-11,1]],4],-8],3],6],[5,2,-3]],7],[136,[90,[233,[541,[587,[334,[515,[273,[263,[1002,[659,[243,[5,[36,[11,[61,[507,0,4],[17,-1,1]],3],[20,4,-1]],[154,0,-6]],-2],3],4],-6],-8],-4],-6],2],-6],-4],[120,1,-6]],[9,[20,3,-5],-9]],[76,[33,[550,[262,[307,[250,[832,[776,[429,[756,[199,[120,[230,[30,[549,[362,0,-3],-4],[119,-5,5]],-8],[1102,-5,3]],[1130,[490,[245,-2,3],1],6]],-7],-4],-3],6],[902,[84,-4,2],-7]],-3],4],-7],-8],-9],[202,[77,[179,[46,[102,[118,[167,[155,[636,[254,[90,[527,[375,[379,[972,[733,[204,[1036,[669,[39,0,[36,2,[124,-4,3]]],-7],-7],-9],-3],-3],4],4],[36,-7,1]],1],-3],-6],8],-2],1],-6],-7],-8],8],-7],[69,[99,[305,[473,[327,[326,[764,[280,[274,[520,[292,[55,[507,[603,[1507,[833,[119,0,[522,2,-7]],-6],-4],-3],[566,1,-9]],2],-1],-2],-7],-6],-4],-6],-4],-6],-3],-8],[4,2,[522,[1386,[133,2,-7],-10],5]]],[3,[174,[544,[263,[222,[312,[654,[597,[241,[1019,[156,[102,[272,[1456,[180,[470,[602,[224,[219,[527,0,-4],[1087,[723,2,-4],-6]],-7],-7],-7],-8],-5],-7],-6],-8],-8],3],-2],-3],4],6],-6],[490,5,-5]],6],8],[3,[213,[101,[55,[528,[22,[163,[116,[498,[531,[184,[452,-1,4],[74,[24,1,-2],-1]],-3],2],[151,-1,-5]],-2],[2,-1,0]],[709,-5,3]],[349,[11,[137,[418,-2,4],6],4],6]],-8],[123,[92,-8,4],1]],8],[215,[264,[395,[270,[301,[870,[599,[767,[136,[491,[561,[315,[381,[411,[1192,[98,[81,[30,0,-5],-2],[63,0,[210,5,[134,1,-10]]]],5],[58,-9,-1]],4],-5],-5],3],[81,-2,-10]],-6],5],1],-2],-8],-8],-7],-7],[376,[328,[217,[249,[275,[344,[304,[83,[82,[310,[403,[1146,[324,[768,[205,[170,0,1],-6],5],-4],-4],7],4],[279,[29,-5,[62,-2,6]],[67,[20,5,-1],-3]]],-8],3],1],6],[121,[983,4,-5],-7]],1],-8],-4],[100,[309,[76,[432,[259,[178,[77,[663,[433,[204,[157,[275,[1149,[107,[108,0,[17,3,-14]],[226,[236,[239,5,-3],[50,5,-2]],-9]],[936,[49,-3,4],-13]],5],-8],-10],2],4],8],5],6],4],-8],7],[29,2,-11]],[33,[32,[101,[223,[215,[320,[190,[563,[300,[230,[337,[384,[264,[543,[31,0,[201,[80,[1449,[132,[191,2,-6],[1305,3,-9]],-7],8],-5]],-4],-7],-6],-8],-8],3],-6],[184,-2,3]],6],-7],-7],-8],[80,-7,4]],-7],[3,[203,[100,[277,[76,[439,[182,[627,[600,[122,[457,[164,[296,[360,[88,[254,0,-4],[493,[139,1,[128,1,-6]],-4]],[91,2,-7]],[91,2,-7]],-6],[212,0,-11]],[28,5,-4]],-4],-5],-9],-3],-8],-6],-7],-8],8],[503,[299,[827,[44,[121,[1138,[207,[190,[475,[537,[470,[1278,[824,[451,[658,[547,[118,[533,0,4],1],-5],-6],-3],-5],5],-8],2],5],[408,-1,3]],7],3],[104,[303,4,-6],-5]],[121,[23,2,-2],-5]],-4],5],3],[213,[398,[336,[211,[323,[26,[338,[513,[302,[464,[0,[162,[159,[89,0,1],2],3],[12,-2,[109,1,[41,-7,5]]]],-5],-3],-7],[194,[17,-3,1],-9]],[349,[855,1,-3],5]],-6],4],-6],-7],[47,0,[92,-10,4]]],[3,[431,[434,[613,[267,[206,[534,[503,[459,[382,[155,[311,[600,[216,[256,[421,[1244,[731,[754,0,[574,3,-6]],3],-4],2],-6],[145,[821,1,-7],-3]],-5],1],7],-5],-2],3],-5],-7],-8],-2],[1,4,-2]],4],8],[228,[202,[46,[512,[265,[446,[509,[996,[243,[322,[672,[226,[326,[613,[134,0,[160,[115,[15,[94,5,-1],[11,-2,2]],5],6]],-2],-6],-7],-4],-3],[2,[12,-1,-6],1]],2],-1],-5],-4],[43,5,-1]],-7],-7],-6],[271,[177,[385,[221,[203,[33,[508,[175,[1015,[473,[277,[330,[180,[1036,[802,[243,[105,[343,[529,[151,0,[1,-2,1]],[92,-8,3]],-4],-1],-2],2],-6],-8],-6],-6],-6],-6],-2],3],-7],-7],[1,1,-10]],3],6],-7],[3,[213,[333,[318,[483,[308,[177,[181,[55,[249,[609,[1195,[922,[302,0,-3],-3],-4],[4,[50,2,-7],[40,3,-1]]],3],[349,[59,[18,-2,3],-2],6]],-8],6],-5],-2],1],-7],[9,[123,[577,-9,1],0],3]],8],[220,[271,[542,[340,[260,[462,[221,[150,[4,[282,[409,[369,[1441,[997,[187,-1,-5],3],4],2],1],[199,[296,0,4],-3]],[609,[57,[537,0,3],-4],2]],[409,5,[4,6,-7]]],[29,1,-10]],-5],5],-7],-6],-6],5],[3,[270,[179,[328,[98,[30,[599,[213,[74,[612,[739,[292,[57,[527,[197,0,[714,-3,4]],-4],[29,1,-8]],-1],5],-2],[9,-1,1]],[47,0,-8]],6],-5],[139,[68,[489,0,3],[72,5,0]],-5]],-7],-7],-7],8],[3,[297,[269,[331,[268,[426,[662,[309,[339,[88,[449,[445,[595,[675,[678,0,-6],6],-3],4],2],[589,[371,[9,1,[21,[54,1,[152,-7,3]],1]],-4],-5]],-8],6],4],3],7],3],-5],[131,[817,1,-7],7]],8],[206,[110,[706,[136,[6,[172,[107,[73,[242,[306,0,2],[58,-9,-1]],[765,[94,0,-2],5]],4],[86,-8,-1]],[58,[141,7,-1],[521,[374,[916,[224,0,-8],2],-8],[194,3,-4]]]],[9,0,-8]],[248,4,-2]],-6],-7],[450,[32,[69,[350,[590,[558,[181,[116,[414,[423,[170,[22,0,-1],1],2],[54,3,[1123,1,-5]]],[160,[1379,[79,0,[68,-2,2]],7],3]],-8],7],-3],[926,[145,3,-7],-1]],[1206,[410,-3,2],5]],[80,-7,3]],4],[261,[299,[214,[111,[320,[376,[274,[77,[586,[557,[31,[554,[200,[146,[89,0,[867,1,-4]],[719,[244,2,-3],[132,-1,-8]]],[60,[1246,[7,6,1],-7],-3]],6],[132,2,-5]],5],-2],7],-6],-4],6],-7],-6],5],-5],[539,[100,[321,[420,[383,[585,[155,[39,[800,[319,[204,[836,[587,[291,[626,[1244,[1084,0,2],-3],-4],[352,[282,3,1],-1]],2],-5],-8],-3],2],[267,[356,1,[1084,7,-5]],-8]],8],2],2],[596,2,-2]],-2],-6],-4],[101,[373,[297,[398,[251,[64,[733,[461,[878,[4,[738,[11,[162,[208,2,-2],4],[70,2,-3]],-9],[609,[287,0,1],2]],1],-3],-3],[43,[281,-5,2],[27,[17,-3,3],1]]],[19,4,[80,-1,5]]],-7],3],-5],-7],[3,[178,[619,[197,[466,[330,[325,[797,[479,[297,[510,[398,[205,[813,[447,[136,[602,0,-6],[21,-8,[41,3,-4]]],-5],-6],-5],-7],3],[1009,3,-7]],-6],-5],-3],-7],-6],[874,[89,0,[10,-11,2]],-6]],1],5],8],[3,[395,[156,[262,[220,[566,[203,[439,[182,[333,[263,[217,[486,[637,[696,[157,[305,[260,[221,[150,0,[411,5,-2]],[29,1,-10]],5],[1314,-3,4]],-7],-7],2],-5],1],-5],-6],-8],-3],-7],-8],6],4],-7],-7],7],[222,[560,[259,[832,[442,[313,[312,[392,[336,[264,[395,[1013,[654,[179,[580,[706,[811,[306,0,[169,[1137,[292,2,-2],-1],7]],5],2],[59,-3,3]],-7],[16,-4,2]],-5],-7],-6],-6],-7],4],-5],4],6],6],-6],6],[759,[178,[274,[380,[233,[223,[23,[298,[485,[139,[335,[378,[170,[601,[315,0,-7],-4],[670,3,-4]],-7],-10],-5],2],[64,-4,4]],[60,[5,1,[250,[27,-1,0],-4]],[64,1,7]]],-7],-3],[48,-9,1]],-6],5],-4],[99,[431,[273,[174,[261,[101,[334,[110,[280,[83,[663,[256,[802,[463,[801,[0,[494,[294,[45,1,0],2],3],[12,-2,[36,0,2]]],[29,-3,3]],-3],2],-4],4],-6],-6],-6],[361,-10,3]],-7],-5],5],-7],4],-7],[173,[108,[316,[46,[295,[311,[242,[678,[791,[548,[1024,[473,[314,[665,0,-3],-6],-6],-6],-7],-5],-6],[293,[58,-7,0],-4]],[1115,[840,2,-8],[5,2,-5]]],[624,[29,1,3],-5]],-6],-4],[85,-12,4]],[281,-6,6]],[33,[266,[1287,[111,[202,[415,[268,[272,[276,[82,[340,[310,[360,0,[91,[149,2,-3],-7]],4],-7],[29,[11,[10,[877,[522,5,-6],-5],[114,[19,2,[21,-2,-13]],4]],6],3]],-5],-6],7],2],-6],-7],2],-5],-7],[465,[215,[770,[306,[181,[44,[190,[100,[249,[319,[178,[772,[55,[776,0,[13,2,-5]],[67,[124,1,6],[284,-5,3]]],-5],6],[39,-3,4]],[84,-3,4]],-6],[184,-2,3]],[94,-1,-4]],-8],[58,7,1]],-3],-6],-7],[323,[214,[549,[328,[217,[300,[760,[432,[378,[521,[539,[543,[258,[69,[350,[116,0,[876,-1,1]],[746,2,-1]],[6,1,[185,-2,-9]]],6],-4],-5],[147,2,-5]],-4],4],2],[358,4,-7]],[354,2,-3]],-7],-3],-6],-6],[3,[477,[458,[207,[425,[318,[647,[703,[202,[337,[536,[483,[1284,[353,[491,[108,[317,[376,[759,[468,[26,0,[125,0,4]],-6],-5],-4],[79,-4,0]],-7],3],2],-6],-2],5],-8],-7],3],3],1],3],6],4],5],7],[177,[99,[33,[331,[500,[882,[749,[744,[379,[260,[683,[181,[25,[380,[83,[15,[14,0,[22,0,-4]],0],-7],-5],[1061,[29,[84,[85,-4,0],[125,-8,2]],2],5]],-7],-5],5],3],3],2],3],2],3],-7],-7],5],[475,[375,[623,[224,[952,[321,[638,[420,[518,[568,[1509,[313,[585,[230,[1013,[681,[362,[454,[389,0,-7],5],-3],-7],-5],-7],2],-5],3],-6],-5],[53,0,[576,2,-4]]],5],[407,1,-3]],-4],-6],2],[189,7,0]],4],[3,[271,[228,[152,[334,[564,[181,[1388,[957,[100,[351,[423,[425,[197,0,-2],3],[871,[1074,5,-4],-5]],[1,2,[737,[423,[22,2,-2],-5],-7]]],-7],3],[903,-3,0]],-8],-7],-6],[1250,[501,1,-4],-9]],-5],-6],7],[992,[77,[552,[544,[1526,[1151,[680,[220,[586,[262,[686,[474,[327,[456,[479,[389,[205,[398,[326,[549,0,-3],-5],-7],[53,-10,1]],-6],-6],-4],[36,0,-7]],-5],-5],4],[596,-1,-6]],5],3],4],-3],3],-6],7],6],[76,[222,[270,[384,[806,[200,[478,[983,[756,[203,[597,[703,[266,[241,[697,[509,0,[862,-2,4]],5],2],-5],3],[36,-3,3]],-7],-6],[65,1,-9]],6],[16,[60,[7,3,-1],-5],6]],[200,4,-6]],-5],-7],6],-7],[229,[156,[402,[517,[565,[457,[386,[687,[455,[674,[280,[1193,[391,[1143,[353,[301,[667,[520,[617,0,-5],-2],6],-2],[290,4,[126,-5,4]]],3],-4],[1196,4,-5]],-5],-5],-5],-4],-7],[19,0,-10]],-7],-5],-7],-6],-7],[3,[394,[542,[627,[46,[504,[146,[621,[495,[728,[633,[643,0,-4],[1,5,-2]],-2],3],[140,4,-2]],[482,[140,[84,-1,-7],3],[511,[884,[492,1,4],[492,2,-8]],-3]]],[20,2,[23,-6,0]]],-6],-4],-5],-6],7],[309,[299,[467,[259,[275,[519,[450,[404,[563,[1538,[431,[762,[253,[400,[226,[384,[1215,[156,[171,0,[21,1,-2]],-7],4],-5],-7],-3],[249,-2,4]],[147,-6,4]],4],4],[1459,-12,1]],-3],4],3],5],5],5],4],6],[180,[167,[1045,[521,[32,[90,[379,[691,[314,[940,[271,[403,[8,[30,[371,[426,0,5],-6],-5],[287,[342,[772,0,-7],-2],3]],6],-6],-5],[189,-9,3]],-7],3],[120,[58,9,1],-6]],-5],[246,3,-4]],6],-1],-7],[385,[223,[157,[228,[591,[524,[833,[780,[969,[472,[343,[500,[1015,[470,[686,[325,[458,[315,[238,0,[73,[120,1,-7],-1]],-4],4],-3],-5],-6],-5],2],-3],-6],4],-6],-4],5],[114,6,-3]],-5],-7],-6],[160,4,-3]],[33,[174,[908,[393,[269,[827,[207,[429,[913,[1129,[142,[359,[705,[302,[262,0,5],-3],[487,3,-6]],1],[1004,[705,[719,[296,[97,0,1],4],[53,1,4]],-5],5]],3],2],-3],6],[59,-6,3]],-4],5],5],5],-7],[399,[173,[31,[476,[339,[656,[134,[195,[324,[194,0,[14,-2,1]],-5],[28,-1,1]],[160,[43,1,[424,-3,[126,6,-3]]],6]],-4],-7],3],[14,[10,[35,-5,2],0],[589,[201,[951,6,-4],-5],-9]]],[134,6,-6]],5],[268,[222,[618,[943,[374,[619,[542,[734,[213,[525,[60,0,[2,[732,[56,-2,[140,[84,4,-1],-3]],[23,-15,0]],[1166,2,-9]]],[712,5,-5]],[47,0,[92,-8,4]]],-3],-5],[96,0,4]],[183,2,-9]],3],4],6],6],[264,[323,[640,[560,[462,[546,[394,[449,[826,[421,[329,[1038,[101,[1278,[225,[229,[1020,[754,[447,0,-5],[20,3,-2]],-6],-7],-4],4],-6],6],-5],[631,2,-4]],-5],[193,2,-1]],-6],-4],-4],-6],[188,0,-7]],-6],-6],[446,[211,[320,[477,[177,[180,[76,[331,[23,[48,[20,[57,0,-6],[27,[1,[47,-5,-1],1],0]],1],[313,[31,[42,[1,-2,4],[5,1,[27,-1,[131,0,[0,2,0]]]]],2],-8]],3],-7],-7],5],4],5],4],-4],[3,[406,[122,[4,[1348,[435,[725,[234,[711,[419,0,3],-4],[131,[193,-1,-5],1]],[742,-2,-9]],4],[15,1,[366,3,-11]]],[366,[742,[218,0,-1],[0,[1395,[13,6,1],-6],0]],[0,3,0]]],[28,5,-4]],-6],7],[465,[267,[386,[270,[263,[659,[226,[433,[552,[562,[157,[223,[529,[647,[650,[640,[728,[633,[6,[0,0,-3],0],3],-2],[25,0,-10]],6],[0,6,-1]],-4],-7],-7],6],-6],2],-6],[701,3,-7]],-5],-6],-6],-7],-6],[3,[110,[859,[1156,[333,[442,[1011,[153,[98,[30,[74,[67,[422,[563,[1413,[285,[688,0,5],[298,[247,4,-5],-7]],-5],-8],[55,-3,5]],[247,-1,-9]],-1],-5],1],[6,-5,-1]],-4],4],-6],-5],[714,1,6]],-6],7],[3,[227,[111,[179,[377,[456,[614,[328,[566,[215,[512,[528,[312,[1153,[517,[301,[166,[305,[526,0,-4],-3],[81,[5,2,0],-3]],-2],-5],-3],3],[1377,-4,3]],[7,5,0]],-6],-7],-6],3],-3],5],-6],-7],-7],6],[204,[108,[523,[273,[457,[203,[33,[214,[265,[272,[642,[76,[374,[359,[15,[292,[38,0,[114,7,-6]],-3],0],[231,8,[361,1,-2]]],[183,2,-9]],-6],-5],-6],-3],-5],-7],-6],[116,1,-9]],-6],-6],[1,-10,3]],-7],[99,[4,[11,[601,[448,[296,[414,-1,[857,-1,7]],3],4],-7],[910,[36,[550,2,-8],[87,1,-4]],-11]],[366,[781,[436,[537,[726,0,[209,0,-6]],3],[0,[58,-4,4],[12,-2,2]]],5],[40,[1049,3,-3],-2]]],-6],[445,[77,[387,[610,[363,[864,[981,[798,[552,[685,[401,[172,[930,[100,[476,[233,[207,[516,[309,[156,0,-6],6],6],6],-3],3],-6],2],[144,[248,[18,-1,-7],1],1]],-6],6],-6],-3],3],3],-5],4],6],7],3],[390,[337,[573,[699,[251,[1210,[567,[362,[454,[674,[268,[654,[216,[844,[1439,[119,0,1],5],-6],[13,[158,3,-1],[16,[700,[753,2,-6],-1],2]]],-2],7],-5],5],-2],-7],4],[130,[140,1,6],-1]],5],-6],-6],-6],[3,[69,[4,[372,[1381,[886,[131,[743,[1154,[199,[1149,[414,[70,[210,[49,-2,1],2],[231,3,-3]],[613,4,-6]],-7],-3],4],2],[488,[490,0,4],3]],-5],-11],-8],[169,[1403,0,5],3]],[4,2,[117,-6,2]]],6],[261,[534,[651,[390,[304,[934,[615,[628,[756,[619,[943,[221,[982,[506,[618,[509,[612,[971,0,-4],[128,-2,1]],-1],4],2],-5],-5],3],[63,[52,2,-1],[861,6,-3]]],-6],4],2],4],2],-6],6],[8,-7,3]],-4],[602,[382,[308,[992,[276,[228,[749,[979,[557,[259,[666,[744,[177,[377,[500,[399,[100,[334,[331,[280,[83,0,-6],-5],3],[944,-9,3]],[7,-9,2]],5],2],5],5],2],-5],5],4],-6],2],-5],-4],5],-4],-4],-6],[206,[402,[406,[46,[258,[373,[179,[227,[392,[307,[990,[224,[303,[515,[249,[267,[1032,[1210,0,3],-4],-7],3],-3],[1329,[29,[18,0,[9,-2,[0,-11,1]]],2],-5]],-6],4],-2],-6],-6],-6],-5],6],-6],-6],-6],-6],[1108,[375,[441,[330,[88,[82,[165,[8,[208,[0,3,-1],[166,[27,-1,0],0]],1],[123,-1,1]],[879,[154,[20,5,-2],-8],-5]],[17,[82,[743,[634,0,-9],3],[52,3,-11]],[1356,2,-6]]],-5],-6],[40,5,-2]],5],[466,[155,[636,[917,[256,[316,[180,[692,[669,[385,[785,[675,[136,[510,[792,[157,[457,[269,0,-4],[19,0,-9]],-6],-3],2],[34,-1,-7]],4],[0,-8,3]],[193,4,-2]],-5],-6],-7],-3],[49,-8,0]],3],-5],6],-5],[541,[217,[540,[1533,[23,0,[109,[31,[2,[200,[19,[64,-2,4],-1],6],[53,[61,[4,[366,-2,-11],-1],[902,1,-4]],[113,1,[160,-2,3]]]],[589,5,-5]],-3]],-7],[16,[133,-6,-1],2]],[133,-1,[660,4,0]]],-4],[405,[955,[229,[555,[110,[270,[99,[111,[617,[755,[474,[437,[333,[263,[1002,[988,[335,[304,[940,[636,[836,[384,0,-5],-4],-5],-4],3],[148,-9,3]],3],3],-5],-5],-6],-5],-3],-4],-6],-6],-6],-5],6],-6],5],4],[3,[202,[476,[848,[682,[357,[173,[519,[450,[116,[853,0,-6],[457,[1290,0,-8],-8]],4],3],4],[255,[145,[79,[726,[191,[167,5,-4],-4],-5],[873,[298,2,-6],-6]],-4],[17,3,-9]]],5],-6],[87,5,-2]],-5],6],[3,[502,[486,[203,[299,[321,[251,[1029,[142,[118,[637,[870,0,1],2],[319,[278,-5,2],-7]],[1004,[938,[171,[1120,1,-2],-2],-5],5]],-4],[219,[43,[700,0,4],-2],5]],[70,0,-4]],4],-6],-5],[1273,3,-7]],6],[475,[275,[1026,[616,[433,[402,[584,[806,[327,[647,[933,[1218,[395,[243,[586,0,[10,1,-4]],[2,-3,1]],[2,2,-10]],5],6],3],[14,-6,1]],[200,5,-6]],[54,0,[80,-1,-6]]],-6],[92,2,-5]],-3],-5],4],4],[478,[155,[477,[108,[8,[78,[65,[251,[86,-2,[1322,-1,4]],3],[13,3,-1]],0],[187,-2,[1511,[68,[59,[525,[858,1,[356,-2,6]],5],[106,[208,-4,[718,-1,2]],3]],[1166,2,-5]],-6]]],[85,-10,4]],4],6],5],[300,[230,[864,[164,[223,[518,[901,[466,[252,[523,[213,[607,[651,[513,[82,0,[9,[67,5,-4],-2]],-5],6],4],[9,[198,[117,[123,-9,-1],1],2],3]],-6],[729,5,-6]],-5],-5],-4],-6],-4],3],-7],[1186,3,-6]],[204,[459,[663,[469,[215,[178,[1583,[635,[393,[630,[782,[69,[4,[911,[162,[87,[416,0,4],-2],3],-5],[0,[61,2,0],0]],[4,1,[411,[17,2,-6],-6]]],4],-5],5],-5],-6],5],-5],5],4],[159,-3,3]],-6],[220,[471,[425,[266,[318,[23,[41,[25,[1417,[430,[11,[247,[251,[820,[1310,[960,0,-5],-4],-10],4],-6],1],2],4],[346,[1,-12,0],-1]],[14,1,0]],[519,[1043,0,-5],5]],[14,[1,-1,3],3]],-4],2],-5],4],[3,[465,[33,[211,[222,[963,[551,[256,[167,[400,[152,[620,[314,[338,[181,[15,0,0],-7],[26,[194,[29,-3,1],-8],3]],[189,-9,3]],5],[729,1,-3]],-3],[29,[63,-2,-9],1]],-4],5],4],5],4],-6],-6],6],[571,[337,[323,[832,[476,[339,[368,[385,[172,[532,[1447,[990,[108,[415,[751,[768,0,4],-3],2],[42,-12,4]],4],4],5],[127,[189,-7,0],0]],3],[9,1,[20,[1301,-1,5],-4]]],-6],[7,6,0]],5],-5],-6],5],[687,[101,[146,[589,[295,[1223,[372,[150,[433,[754,0,2],2],[350,5,[6,3,-8]]],[6,-5,[169,-4,3]]],-4],1],[43,[89,2,6],[283,-3,3]]],[589,[74,[326,[298,[634,[884,2,-2],-5],-4],-6],-2],-5]],-6],-4],[3,[795,[644,[564,[312,[516,[471,[1152,[688,[432,[1283,[661,[463,[808,[780,[969,[382,[241,[506,[672,0,-4],[195,3,-2]],2],-4],4],-6],5],-2],[133,-1,5]],[24,2,-10]],3],3],3],-5],5],3],-6],5],-4],6],[46,[320,[360,[992,[321,[675,[296,[267,[934,[441,[458,[480,[739,[207,0,6],3],-6],3],-6],4],-7],[145,[342,[140,3,[79,-4,2]],-2],-5]],4],[170,-3,3]],6],[830,[20,[109,2,-4],[13,-5,0]],-8]],5],-6],[524,[274,[315,[381,[337,[536,[214,[616,[294,[642,[1450,[615,[322,[1366,[8,[37,[839,[1,-1,[42,4,0]],-9],0],0],3],-3],2],-4],-5],[63,[505,[146,[1389,0,4],4],-7],7]],-3],-5],4],-6],3],-3],-5],4],[544,[665,[226,[1318,[590,[150,[1089,[555,[671,[4,[282,[582,[369,[29,[1516,-2,3],-5],1],2],[162,[117,[296,-1,4],2],4]],[169,0,3]],3],6],-6],[713,4,[1,2,-6]]],[1414,-3,4]],4],-6],-3],[581,4,-5]],[77,[387,[796,[538,[120,[221,[205,[639,[379,[733,[773,[204,[514,[266,[658,[274,[986,[76,[102,[1429,0,-2],-5],-6],-3],-6],-5],-4],-2],-7],[143,4,-1]],-2],3],-3],-4],-4],[287,0,-7]],[345,0,8]],-2],6],6],[5,[652,[166,[376,[851,0,8],-6],[409,1,5]],-6],[37,[815,[27,[39,[1530,-1,4],[126,4,-1]],[23,3,0]],[255,-1,-14]],[60,[133,[1003,[106,1,-2],-3],[54,-2,[910,[711,0,-3],-5]]],[734,[27,-2,1],-6]]]],[467,[570,[328,[217,[261,[830,[300,[540,[1145,[973,[104,[378,[57,[970,[601,0,[47,1,-7]],6],[29,0,-7]],-5],[57,-1,7]],2],4],[29,[898,[16,-5,0],4],5]],[358,3,-7]],-5],-4],[218,2,-3]],-6],5],5],[610,[371,[541,[44,[461,[88,[254,[449,[24,[623,[42,[54,-1,[303,1,-6]],0],2],[92,[720,-2,2],3]],2],-3],[136,[17,[31,[61,1,[291,-1,2]],4],2],-5]],-2],[87,[489,[501,-1,5],4],-5]],-4],-3],3],[268,[258,[964,[180,[663,[809,[529,[622,[478,[122,[260,[440,[259,[595,[802,[423,0,[291,3,-5]],2],-2],5],[1397,[701,3,-4],-4]],4],[104,4,-4]],6],[2,7,[218,2,-5]]],[92,-6,3]],-5],4],-6],3],5],5],[472,[271,[333,[679,[558,[573,[699,[207,[539,[667,[542,[328,[370,[431,[299,[1194,[1256,[297,[390,[905,[381,0,3],2],-6],[131,1,6]],-5],[511,-5,3]],4],4],-5],-6],-5],5],-4],6],5],-6],6],-6],-5],-5],-5],[227,[394,[446,[546,[202,[5,[378,[436,[57,[125,[896,[213,[266,[212,0,1],-6],-5],[503,-5,4]],3],-5],[1225,3,-5]],-7],[153,[334,[929,[848,[600,[791,0,-5],-5],-7],-4],[361,-10,2]],-2]],-5],-4],-4],-5],-6],[571,[554,[530,[405,[277,[389,[786,[673,[432,[697,[313,[406,[204,[295,[326,[974,[827,[662,0,3],[59,-5,3]],4],-6],[746,0,3]],[47,3,-9]],-6],-4],5],3],-6],[9,5,-2]],-5],-5],[94,6,-1]],-5],5],5],[804,[662,[459,[544,[445,[854,[455,[770,[306,[1073,[656,[940,[398,[151,[357,0,[103,1,7]],[708,[116,0,-3],-6]],-6],-5],-4],2],[615,[169,0,5],6]],-2],-4],-3],[237,4,-3]],[581,4,-4]],-2],3],[193,-6,3]],[822,[69,[150,[350,[411,[800,[715,[761,[383,[199,[120,0,-3],[1,[120,-2,[21,-6,8]],1]],2],4],3],2],-2],[925,[253,[367,[251,3,-5],-2],-5],-1]],[501,[73,6,-2],-7]],[89,[411,0,[117,-5,2]],3]],-5],[3,[340,[250,[360,[229,[504,[514,[1007,[0,[159,[773,[482,[575,[39,0,6],3],[31,0,[109,4,-4]]],4],1],[521,0,3]],-5],[96,-1,-5]],1],-6],[91,[71,[109,2,-3],-4],-6]],[48,0,[23,3,-4]]],-5],6],[401,[649,[227,[46,[392,[1017,[587,[320,[190,[1068,[200,[1016,0,-6],[528,[1394,[195,6,-3],[2,3,-4]],-4]],[109,[16,[133,3,-6],3],6]],[184,[22,1,[6,1,-9]],[44,3,-4]]],5],2],-3],-6],-6],-6],-3],-6],[645,[111,[993,[669,[777,[564,[335,[675,[760,[1033,[691,[495,[1211,[541,[591,[467,[496,[735,[580,0,-2],4],-5],5],[114,6,-3]],-4],-4],3],-5],4],2],4],[48,-10,3]],-6],[148,-7,3]],-5],5],-6],[347,-4,5]],[353,[805,[917,[491,[475,[376,[472,[841,[308,[323,[1175,[456,[614,[336,[1112,[935,[343,[758,[311,[1006,[991,0,5],-6],1],-3],-3],4],3],-5],3],-3],-4],-5],-4],3],-5],-3],4],[9,3,-4]],3],4],[168,2,-6]],[684,[682,[220,[518,[447,[822,[217,[535,[468,[1517,[800,[803,[540,0,[16,-4,2]],[4,-4,-1]],[140,[235,[883,[584,5,-2],-3],-5],-4]],-3],-5],-6],[1239,[1181,[185,2,0],-7],-6]],-5],[16,0,-8]],-4],4],5],-5],[33,[99,[77,[224,[627,[275,[559,[344,[83,[661,[1238,[221,0,[1,1,-8]],[34,-5,3]],3],[92,3,-11]],[120,[1011,[168,[189,[0,5,[130,3,-3]],[1050,1,-4]],-3],-2],-5]],[14,-8,2]],4],-4],-5],6],-6],-6],[397,[650,[3,[557,[393,[384,[1255,[653,[503,[918,[64,[204,0,-7],[15,-2,[480,[313,[43,[37,[1178,4,-5],[26,2,-6]],0],-5],-5]]],[158,[286,[484,-5,1],-6],-7]],3],[355,-3,2]],5],-4],5],4],5],5],5],[174,[638,[1026,[676,[404,[625,[568,[553,[222,[686,[277,[384,[549,[760,[1390,[439,[1042,[655,[69,0,[356,[452,-1,5],-9]],-4],-7],[1445,-3,4]],-5],2],-2],-4],-5],-4],5],5],-5],-4],[85,-5,0]],4],-4],4],5],[375,[1054,[502,[1405,[1015,[685,[486,[1107,[648,[329,[270,[629,[636,[545,[787,[344,0,1],-4],6],-5],-5],-6],-4],-4],4],-4],6],-5],4],[565,[493,3,-4],-6]],[29,[0,[18,-1,4],-3],[498,-6,3]]],[189,6,0]],[994,[217,[105,[1544,[1145,[1097,[454,[5,[338,[48,[213,0,-7],[112,[4,-2,[13,3,1]],[247,4,-6]]],-3],0],4],-3],4],3],[357,[594,[115,[4,-4,-1],1],[70,5,-2]],[56,1,8]]],[218,2,-3]],[59,-4,5]],[363,[388,[1092,[1112,[677,[833,[617,[110,[179,[773,[391,[1270,[320,[1010,[894,0,[291,5,-3]],3],5],[97,0,[27,3,-14]]],-4],[1442,4,[52,2,-3]]],-5],-5],[1125,[1,-10,4],1]],-4],-5],3],3],[56,2,-9]],-5],[374,[377,[762,[693,[1271,[684,[786,[382,[1262,[824,[132,0,[143,[22,[148,1,5],-2],[634,[31,[190,[84,[61,-4,[22,3,-3]],-3],4],-7],-9]]],[821,-1,-10]],5],-4],3],-5],[125,6,-5]],4],-3],4],[183,2,-8]],[570,[825,[396,[258,[469,[696,[272,[397,[1020,[755,[932,[795,[359,[247,[357,0,[317,3,-8]],[7,[41,[2,[870,-7,4],3],[67,7,-7]],-6]],[58,7,1]],-4],[921,-2,4]],-3],-6],5],-5],-6],5],5],6],-4],4],[203,[785,[33,[1143,[823,[265,[1551,[798,[447,[340,[63,[134,[723,[253,[623,0,2],-2],[4,-6,-1]],[288,4,-3]],[141,[938,[749,0,5],-8],1]],-5],-4],-3],-3],[12,-6,0]],5],[1115,[236,4,-3],-5]],-6],-4],-6],[309,[694,[362,[1028,[816,[260,[315,[679,[985,[1546,[387,[22,[352,0,[142,[7,[194,[293,2,-1],-4],-1],[79,5,-1]]],[55,[7,-1,[165,0,-2]],3]],5],-4],-5],-5],[352,-6,2]],4],-4],5],[1047,-5,3]],4],5],[226,[838,[177,[273,[230,[524,[181,[8,[931,[26,[192,[1510,[302,[106,[835,0,-6],-1],-4],3],[17,-6,0]],[18,0,3]],5],[1270,[771,[187,-1,[986,[363,0,-7],-4]],[28,-7,3]],-6]],-6],4],-5],-6],5],-4],-5],[264,[641,[628,[517,[477,[466,[599,[98,[837,[645,[421,0,2],[97,6,-5]],-6],[139,[115,[188,[238,[1078,-1,-5],1],[14,2,0]],[286,[21,1,[150,4,-4]],-2]],[54,-8,1]]],4],-4],4],-4],[238,5,-3]],5],-5],[766,[610,[648,[399,[89,[86,[704,[19,1,[501,[1457,[229,0,-10],5],-3]],[51,[488,-4,1],[42,-4,[60,4,-3]]]],[25,[167,[893,[7,1,[35,[9,-1,1],1]],-1],-2],[52,-4,0]]],[86,2,0]],4],-4],3],2],[101,[741,[156,[510,[271,[181,[777,[401,[644,[205,[502,[508,[891,[598,[1029,[100,[725,0,[127,1,[216,-2,3]]],[17,2,-8]],[36,-6,2]],-5],4],2],[52,-1,5]],-4],4],-6],[84,4,-7]],-6],-5],2],-5],-4],-5],[437,[155,[214,[763,[658,[1026,[750,[920,[370,[796,[674,[606,[628,[152,[752,[453,[563,[314,0,-5],[351,-9,3]],-2],[903,-5,1]],[1250,1,-8]],4],[152,-1,-5]],-4],[9,0,-6]],-5],4],5],-4],-4],-3],-5],6],-5],[923,[403,[993,[605,[3,[523,[759,[573,[699,[207,[536,[375,[618,[641,[812,[832,[669,[881,[649,0,-4],[56,[1110,0,-7],[1187,3,-2]]],-4],5],-5],5],3],[198,4,-4]],3],5],4],-5],-3],-5],5],3],5],5],3],[46,[530,[108,[392,[386,[339,[1283,[464,[809,[450,[687,[256,[472,[178,[276,[479,[474,[1132,0,2],-4],-4],-4],5],-5],[49,-7,1]],-4],3],-5],[27,-5,2]],[24,3,-10]],-6],-6],-5],[15,3,[13,2,-10]]],-5],-5],[394,[698,[955,[678,[635,[76,[479,[263,[1243,[653,[806,[200,[983,0,[72,-8,3]],[67,[47,[19,4,-2],[775,5,-3]],-2]],4],[237,[52,0,-5],3]],3],[47,1,-8]],-5],-5],-5],[248,-6,2]],[126,6,-3]],5],-5],[227,[211,[551,[630,[111,[335,[538,[569,[826,[548,[799,[49,[256,0,-6],[247,[837,[1043,[883,[167,1,-3],-2],-6],-7],[105,[35,-10,-1],4]]],-5],-5],[35,-7,0]],-4],[70,6,-3]],[94,-9,2]],-6],-4],4],3],-6],[268,[1226,[215,[954,[667,[399,[788,[400,[777,[401,[689,[376,[179,[988,[426,[331,[272,[320,[404,0,-3],5],-5],3],3],3],-5],[14,[13,1,[56,-1,-11]],1]],-5],-6],[13,3,-6]],-2],4],4],5],4],-5],-3],5],[23,[298,[485,[194,[660,[430,[665,[139,[80,0,[244,[96,3,-1],-6]],-3],-5],[140,-2,3]],-2],[67,-1,-7]],[105,2,-4]],[64,[96,-1,-6],4]],[44,[519,[255,[1043,[305,[371,0,[131,-1,-10]],-4],-5],1],5],-3]],[402,[670,[680,[390,[842,[853,[500,[875,[513,[632,[307,[882,[373,[324,[1092,0,3],[9,0,-7]],-4],2],[342,-3,4]],-5],-5],-4],[80,[131,[193,1,-4],3],6]],[588,-5,3]],5],-5],[368,3,-3]],[900,-4,5]],-5],[441,[280,[83,[450,[626,[1158,[591,[621,[462,[467,[88,[168,0,[84,0,[48,[124,-6,3],-1]]],[168,[634,0,-6],4]],5],-4],[131,[19,-4,[36,-1,5]],4]],[114,5,-2]],4],-2],[746,5,-4]],[45,-8,2]],-5],-5],[33,[554,[1202,[751,[316,[201,[477,[1267,[374,[841,[608,0,[19,3,-4]],3],[183,2,-7]],-5],4],[2,[36,0,5],[80,[16,[163,[482,2,-5],3],2],-8]]],-3],[234,[18,[863,-7,2],1],1]],[893,5,-4]],4],-6],[602,[180,[804,[662,[100,[429,[822,[445,[539,[1239,[799,[529,[269,[851,[819,[327,[362,0,-2],[14,-5,2]],-4],5],-4],[92,-6,3]],-5],-4],-4],[237,4,-3]],-4],[185,1,-5]],[10,-8,1]],3],[193,-6,3]],-6],-5],[330,[468,[949,[388,[597,[892,[337,[536,[515,[176,[1053,[826,[380,[816,[312,[979,[261,[1167,0,-4],-4],[8,1,-10]],3],-4],[94,-6,0]],[59,-6,2]],[212,1,-4]],[10,9,-2]],-3],4],-6],5],-2],-5],4],-5],-5],[977,[77,[650,[203,[406,[524,[666,[785,[258,[437,[304,[1203,[491,[425,[1241,[454,[916,0,[59,[593,2,-5],[140,-4,1]]],4],-3],2],[730,[232,4,-3],-4]],3],[1409,3,-4]],-5],5],-4],-4],4],-5],-5],5],6],-4],[965,[779,[1128,[1192,[825,[469,[516,[471,[570,[1458,[625,[5,[36,[11,[13,[65,0,[165,3,-3]],-1],[765,2,-10]],[2,[39,2,-9],10]],0],-4],[43,6,-2]],4],-5],5],5],-4],[65,6,-2]],3],[2,-7,2]],5],[919,[370,[256,[605,[912,[204,[865,[976,[1492,[545,[466,[774,[734,[638,[325,[1142,[640,0,-3],-4],-3],4],-3],4],-4],6],4],-5],[63,[131,[34,0,-4],3],[283,5,-4]]],-6],[54,3,[732,-9,2]]],4],-3],-5],3],[443,[975,[396,[635,[559,[323,[227,[267,[568,[265,[375,[175,[681,[446,[276,[90,0,[120,[58,8,1],-4]],-4],-4],-6],[7,[158,[140,4,-1],-4],-5]],[1351,4,-3]],-3],-5],-5],-5],-4],-5],-5],5],-4],[288,3,-10]],[174,[223,[676,[397,[275,[756,[980,[330,[242,[558,[703,[287,[942,[648,0,-6],-4],[345,[120,[452,[1088,1,[129,-5,2]],5],[409,-10,0]],4]],3],6],[58,-6,[351,-1,3]]],-5],3],[347,3,-7]],4],4],4],-5],4],[389,[496,[907,[888,[108,[731,[798,[964,[249,[118,0,[47,[35,-1,[1075,[1319,4,-2],-4]],[23,[14,[84,2,-4],[81,6,-4]],-2]]],[84,[97,-6,3],[488,5,-1]]],3],[14,-6,1]],2],[85,-9,3]],5],4],-4],-5],[565,[847,[309,[790,[1171,[313,[406,[233,[834,[449,[671,[301,[669,[1091,[1565,[680,[315,[381,0,3],-4],3],3],-2],-5],[1,-2,1]],[42,-3,5]],[282,-1,2]],-3],[15,-7,0]],-5],-4],3],-5],5],[85,2,-7]],-5],[336,[694,[362,[443,[623,[321,[1241,[675,[205,[618,[509,[973,[529,0,-4],3],[862,[1,-2,[53,-3,2]],4]],3],[53,-8,1]],[904,5,-3]],[900,[283,-6,2],3]],[170,[407,1,-3],3]],[1119,2,-6]],-5],-3],4],-4],[220,[1235,[224,[770,[1131,[562,[340,[102,[906,[393,[606,[813,[787,[1155,[823,[1103,[924,[1245,0,3],[346,3,-5]],-4],4],[18,-7,3]],-4],[129,-7,2]],[106,-1,-6]],5],2],-5],-5],5],4],[129,-3,2]],-5],4],4],[829,[46,[383,[1578,[631,[421,[299,[335,[368,[8,[351,[78,-1,[0,[1170,[208,3,0],-4],[106,0,[62,-4,5]]]],1],0],[1321,1,4]],-6],4],2],[1317,-5,0]],-4],[201,[20,[368,4,-3],[0,2,-4]],-6]],-5],4],[598,[300,[864,[1028,[1074,[688,[1138,[273,[387,[388,[701,[1065,[1023,[859,[627,[100,0,-5],-5],1],[16,-4,2]],-1],-1],-6],5],-6],[904,3,-3]],2],-2],5],[94,[708,5,-3],-2]],[40,[93,-3,[86,-3,4]],6]],-5],[553,[784,[778,[1034,[390,[377,[842,[458,[445,[1471,[62,0,[1,[186,[550,[1136,2,-5],-7],-4],[172,[306,-1,3],[53,-11,0]]]],3],[87,5,-3]],[289,4,-4]],5],[74,6,-3]],-5],-4],[238,[721,-6,2],3]],4],5],[101,[868,[610,[371,[226,[229,[465,[308,[780,[391,[684,[456,[906,[561,[389,[828,[474,[1052,[394,[32,0,[37,1,-6]],-5],-4],-4],-5],-5],-4],2],[1,-5,3]],-5],-3],-5],-3],-5],-5],-5],[23,2,-5]],3],5],-5],[572,[880,[963,[383,[1338,[763,[838,[1008,[899,[308,[1420,[1499,[213,[892,0,5],[92,[724,-4,3],4]],-6],[0,-5,1]],-4],[79,-7,2]],5],-5],-4],2],[201,2,-6]],4],[904,[1292,[301,-3,5],2],[133,-2,5]]],5],[259,[3,[629,[552,[180,[478,[1164,[1022,[988,[330,[280,[548,[328,[939,[174,[762,[386,[908,0,4],-5],[79,[87,4,-4],-5]],4],[160,[5,2,-9],3]],-5],-4],-4],-5],[130,4,-1]],4],3],4],-5],-5],-4],5],4],[470,[99,[1279,[402,[455,[303,[894,[1197,[190,[319,[499,[824,0,[72,1,-9]],[1422,[65,0,[1184,[1378,6,-3],-2]],-8]],[485,-1,-6]],[1454,2,-6]],[35,7,1]],3],[35,-3,[121,[146,0,5],-6]]],-4],-5],-5],-5],-5],[222,[710,[571,[264,[818,[1550,[847,[1025,[467,[268,[792,[537,[181,[1527,[812,[1194,[530,[692,0,-5],-5],[129,-5,2]],-5],-4],[184,-9,1]],[4,-3,[66,-4,[583,4,-1]]]],-2],5],4],5],-4],4],5],-5],5],-4],5],[698,[555,[481,[941,[272,[397,[513,[165,[263,[931,[119,[191,0,[34,0,-3]],[43,0,3]],5],-5],[88,[124,[16,-2,0],[236,2,-2]],[380,[866,2,-3],-6]]],-4],5],-5],-4],[143,[408,[238,0,7],-4],-7]],5],5],[551,[642,[1272,[538,[120,[353,[766,[557,[385,[961,[615,0,[78,-1,3]],-3],[237,4,-3]],4],2],[281,-5,[201,[724,[579,6,-1],-2],-5]]],[234,[1101,[19,8,-1],-3],[35,-6,1]]],[120,[35,-4,4],7]],-4],-4],4],[363,[849,[23,[134,[7,[2,[34,[0,[1162,[84,[27,1,[67,4,-3]],0],-7],0],[342,-3,2]],[52,5,[609,[0,[34,[53,-3,[170,-8,3]],1],[11,1,-6]],4]]],-1],[247,3,[498,-4,6]]],[2,0,0]],5],-4],[111,[846,[77,[1285,[1046,[923,[431,[274,[616,[476,[267,[39,0,[15,3,[314,[73,[24,[6,2,[37,0,-3]],[0,-9,2]],[113,[51,-1,4],4]],-9]]],-5],[575,5,[51,-4,4]]],-3],-5],3],3],5],4],5],5],-5],[783,[122,[1412,[333,[836,[638,[216,[853,[852,[119,[422,0,-1],[7,[212,1,-3],2]],3],[61,3,-7]],[821,[1313,[858,[42,[1094,0,-9],1],-1],-5],-5]],4],[361,[63,-7,4],3]],-5],-4],[28,4,-4]],[702,6,-3]],[396,[741,[1037,[437,[1020,[329,[339,[1031,[625,[311,[444,0,[36,[115,[581,[94,-5,-1],3],1],1]],[1050,[44,[78,[504,0,-7],[193,[0,[413,[730,5,-2],-1],1],0]],-4],-5]],-4],-4],-5],-4],-5],-5],3],-3],5],[33,[202,[620,[297,[987,[697,[442,[1173,[157,[250,[1079,0,[49,[135,[165,4,-5],-2],2]],[1079,[956,[255,-2,3],4],-8]],-5],[721,4,-3]],3],4],4],[183,[40,[531,[547,5,-4],-4],[127,-5,2]],-3]],4],-5],-6],[807,[560,[523,[991,[394,[222,[446,[643,[658,[22,[48,[335,[380,[146,0,1],-7],-11],[51,0,[289,[74,[325,[1431,[1064,[93,4,2],-3],-5],-7],-1],-3]]],[55,[29,-1,1],3]],-4],-3],-3],5],-5],4],-5],-5],3],[372,[959,[154,[89,[218,[182,[642,[31,0,[14,0,5]],-5],-6],[97,-1,[8,[95,-6,1],[185,3,-3]]]],[143,[537,[436,0,4],5],2]],[89,[235,[239,2,-5],-7],-9]],-4],[10,[187,-2,3],[38,[8,-5,0],3]]],[110,[270,[4,[8,[54,[78,-2,1],[953,[582,[408,[490,-4,-1],[9,[371,-2,-8],[37,-2,[232,4,-4]]]],2],4]],[84,[716,[1154,0,6],5],2]],[69,[436,0,[0,4,0]],[522,[0,[452,-7,3],-1],5]]],-5],-5],[573,[405,[495,[523,[466,[102,[82,[310,[88,[168,0,[36,-3,[98,3,-3]]],[1,[9,[17,[10,[132,2,-6],-1],2],[56,1,-4]],2]],[58,-4,5]],[10,[498,6,-5],[856,[104,2,-4],-7]]],-5],-4],-5],2],3],-5],[1040,[664,[96,[44,[121,0,3],[121,[5,4,-2],-6]],[580,[294,[1170,[590,[97,[245,[507,[936,[895,[1069,-1,2],-8],5],[914,[59,[22,[292,4,-3],0],-2],-4]],2],1],-6],-3],3],-5]],[436,[1217,-5,1],4]],4],[677,[661,[1238,[382,[155,[735,[363,[1232,[228,[1472,[203,[221,[1135,[897,[958,[271,0,-5],4],[8,-5,1]],[106,2,[56,1,-6]]],[10,2,[66,2,-7]]],-5],-4],-4],-3],-4],4],5],-4],[10,-7,[34,-2,5]]],3],-5],[602,[403,[695,[46,[683,[546,[655,[215,[872,[459,[637,[825,[598,[217,0,[660,[922,3,-4],[94,-2,2]]],-5],-4],[94,3,-1]],[248,0,-4]],[66,-4,[87,4,-1]]],-4],[19,-7,2]],[66,2,-5]],-3],-5],-5],5],-4],[673,[441,[23,[24,[25,[233,[176,[359,[481,[511,[39,[48,[34,0,-2],1],2],-2],[143,0,-6]],[873,3,-4]],6],-4],[347,[127,1,-9],[45,[127,1,-7],2]]],[43,[66,2,[255,[34,-7,3],2]],3]],0],-4],-5],[33,[337,[689,[1099,[379,[693,[1030,[377,[1465,[470,[905,[223,[607,[1096,[772,0,[208,2,[775,-7,2]]],[130,-5,3]],[412,4,-4]],[49,1,-9]],[1106,2,-5]],-5],-4],[74,6,-3]],-5],4],[49,0,5]],3],-5],-5],-5],[543,[630,[83,[1237,[463,[970,[201,[1097,[374,[1035,[336,0,-5],[94,0,-7]],-4],-3],[41,[40,[106,-2,4],-5],[592,[135,6,0],-6]]],4],-3],[7,[94,1,3],[41,1,-2]]],[92,3,-10]],-4],[1069,[1519,-5,2],5]],[108,[496,[907,[593,[179,[1001,[1007,[608,[432,[514,[541,[999,[844,[353,0,2],[290,-5,3]],[144,-2,5]],[35,-6,1]],-2],3],[19,3,[418,-5,2]]],[16,-6,3]],3],-5],[19,2,[420,-2,4]]],4],-4],[42,-9,4]],[767,[1213,[942,[504,[202,[476,[626,[549,[521,[848,[398,[276,[978,[1227,0,[49,-5,2]],4],-4],-5],-5],1],[41,-4,2]],-2],[87,4,-2]],-5],[298,[709,[34,3,-1],-4],[2,-5,2]]],[707,4,-4]],4],[65,-5,2]],[262,[1034,[253,[563,[1200,[796,0,[251,-3,4]],[27,[281,-3,6],[727,[61,-3,3],-7]]],[7,[0,-12,1],3]],[98,[357,[1335,[68,[1432,-3,5],[283,4,-4]],5],5],[20,[35,-5,2],6]]],-4],[72,5,[11,3,-4]]],[258,[207,[177,[744,[399,[1019,[784,[998,[1003,[1151,[679,[132,0,[86,[142,[158,-3,1],1],[75,3,-3]]],-5],4],[21,[192,-5,3],[417,1,-3]]],[185,3,0]],4],-5],4],[43,[11,5,-1],[0,1,-5]]],4],5],5],[795,[644,[270,[963,[165,[931,[263,[572,0,6],-5],5],[88,[124,[433,[115,[418,[420,[1083,[1004,-2,3],2],1],1],1],4],[342,[36,[424,5,-2],0],-2]],[50,3,[236,1,-3]]]],[195,5,-3]],-5],4],[52,1,-6]],[227,[1005,[392,[554,[571,[1016,[259,[829,[597,[682,[849,[1508,[654,[1251,[750,[1426,0,[50,-2,5]],5],[68,-2,2]],[80,-2,3]],4],5],4],[4,-6,[59,[18,[2,1,-3],-5],3]]],4],4],-4],5],4],-5],4],-5],[553,[674,[3,[516,[854,[837,[1274,[220,[338,[173,[76,[642,[961,[1553,0,[194,-5,4]],-3],-4],-6],4],[26,[52,[59,-4,[21,-3,4]],[13,2,-1]],3]],4],-4],[49,1,-7]],[65,-5,2]],4],5],[65,-6,2]],5],[214,[1483,[1053,[197,[860,[76,[690,[1226,[406,[681,[684,0,-5],-5],-5],-3],5],-6],[1059,4,-3]],[146,[148,[950,[318,[718,[8,[89,-2,-8],0],-7],4],4],[290,3,-4]],4]],[1,[0,[189,3,-2],-2],-4]],5],-4],[948,[565,[502,[486,[1085,[373,[976,[939,[297,[614,[975,[682,[228,[1017,0,[123,-1,-7]],[369,-6,2]],4],-4],[288,4,-2]],2],[13,-7,2]],-4],-4],[727,[742,-3,[113,3,-5]],[577,3,-2]]],-4],[953,3,-4]],-5],3],[517,[260,[454,[647,[758,[650,[629,[666,[1014,[793,[1012,[335,[779,[1176,0,[1385,4,-3]],[209,-6,3]],[148,-8,2]],[1078,[209,6,-1],-6]],3],3],[37,1,-6]],-4],5],[1312,-6,[73,3,-4]]],[34,4,-2]],3],3],-3],[388,[1172,[306,[437,[357,[1223,[296,[165,[8,[191,0,[349,-4,0]],[624,[487,1,-2],[5,2,-6]]],[286,-1,[866,2,-5]]],[145,2,-5]],[87,-6,4]],[81,[145,[1573,2,-6],-3],-6]],-6],[367,[1058,1,-3],-1]],-4],-5],[755,[178,[1167,[1152,[1105,[96,[723,0,-2],[232,[936,[1330,[294,[1000,[1332,[1548,[293,[317,[1242,[131,[132,-1,3],1],-5],-5],[35,-3,0]],-7],5],-7],2],-4],4],1]],4],[89,4,-2]],[37,-6,2]],4],[346,2,-3]],[535,[1147,[551,[1219,[1542,[544,[995,[891,[1040,[261,[543,[1520,[196,0,[153,[1286,1,-7],-5]],[146,[879,4,-3],-5]],-3],[45,2,-6]],5],4],[59,-3,5]],[581,3,-4]],4],[39,5,-3]],4],[998,[290,-4,3],5]],-4],[831,[211,[1249,[1027,[396,[477,[917,[256,[472,[1173,[272,[645,[755,[1275,0,-4],[63,[144,-1,-7],3]],[65,6,-4]],-4],[634,4,-3]],-4],[915,[51,0,-8],2]],[74,4,-3]],3],5],-4],-3],[135,6,[41,2,-6]]],-5],[1280,[552,[387,[977,[1044,[480,[525,[165,[833,[1200,[639,0,-3],2],-4],[16,[93,[185,[109,-1,-7],2],[283,[20,0,-2],[1082,-3,3]]],[70,0,3]]],[67,4,[75,[1086,5,-5],-9]]],[98,1,-10]],3],-4],5],-4],3],[657,[1258,[340,[812,[1334,[764,[155,[300,[302,[998,[433,[233,[165,0,[968,[255,[349,-1,1],2],4]],[54,-5,0]],1],[54,[52,1,-3],[994,4,-3]]],[143,0,-4]],[358,[197,3,-3],-6]],5],-3],-3],-5],-5],3],4],[33,[469,[206,[393,[630,[676,[835,[703,[4,[8,[435,[14,[284,[172,[31,0,-5],-8],-2],[855,-2,2]],3],[737,1,-5]],[69,[438,[556,[106,0,-1],7],2],-3]],[199,3,-3]],[286,-5,4]],3],-4],4],-5],4],-5],[947,[299,[425,[1110,[759,[312,[595,[823,[834,[1169,[136,[175,[421,[691,[996,[243,0,-1],[25,2,-6]],-5],[631,2,-3]],[53,[146,-5,2],0]],-2],-4],-3],4],-2],3],-4],[493,[881,[355,3,-1],-3],-5]],2],4],-3],[226,[559,[804,[503,[326,[98,[464,[5,[36,[1,0,[92,3,-6]],[39,4,-8]],0],-4],[480,[489,[56,0,[1109,[69,[348,[1,[1302,[1207,2,-5],-3],[80,-2,3]],[1443,5,-3]],-5],6]],2],-9]],-4],2],-3],-4],-4],[230,[180,[1524,[1209,[572,[1104,[1219,[446,[276,[1554,[1235,[164,[966,[929,[500,[875,[321,[909,0,[49,-3,[135,2,-3]]],-1],-3],1],-3],3],-4],4],-4],-3],-4],3],[63,2,-2]],5],[23,-5,[20,-2,3]]],3],-5],-5],[478,[694,[443,[622,[1581,[786,[1265,[934,[628,[328,[465,[981,[535,[558,[203,[372,[1129,0,[93,5,0]],[125,-2,4]],-5],4],-4],3],-5],-5],3],[17,6,-2]],4],3],-5],[41,[218,3,-5],8]],[288,3,-9]],4],4],[1228,[450,[32,[664,[919,[608,[432,[1558,[277,[1343,[590,[1229,[782,[671,[949,0,4],3],3],4],[724,-1,-6]],-5],-4],-4],3],[75,[14,[185,-3,3],-4],-8]],3],[45,2,[129,-5,1]]],[68,-5,4]],3],[14,-5,2]],[108,[810,[1234,[799,[811,[331,[1103,[744,[852,[177,[292,[496,[364,0,[154,1,-7]],-5],[63,[146,[196,-1,4],3],[1341,[1,-5,1],5]]],4],[86,6,0]],[9,0,5]],[8,1,-7]],2],3],-5],-4],3],[17,3,-9]],[641,[1168,[868,[403,[769,[1117,[797,[823,[1006,[479,[930,[481,[941,[584,0,-1],-4],[452,-4,2]],[209,[367,1,7],[6,-5,1]]],-4],-4],[17,6,-1]],-3],[1133,[68,[130,-2,-6],1],4]],3],5],[34,6,-2]],-3],4],[850,[398,[673,[908,[1263,[360,[1093,[971,[966,[826,[1027,[666,0,-4],-4],[59,-5,2]],3],-3],-4],[104,[830,[889,[158,[67,[1523,[91,[292,3,-2],-4],-3],-1],4],-2],-6],[248,-4,2]]],-3],4],-5],[408,1,-7]],4],[788,[362,[1021,[1121,[735,[363,[653,[534,[651,[1494,[162,[973,0,[67,4,-2]],[4,[738,3,-6],[511,1,-3]]],-3],5],[8,-6,2]],[237,[424,[1521,[190,-5,2],2],3],3]],-4],[27,7,-2]],2],-4],[694,-3,3]],3],[401,[397,[402,[1269,[777,[678,[517,[63,0,[9,[411,[141,[1081,[147,[47,[117,0,-3],[20,6,-2]],3],-5],[895,[290,2,5],-7]],-3],[803,[344,[133,2,[730,-2,5]],5],-9]]],-4],-3],[148,-7,3]],-3],-5],4],-5],[264,[667,[555,[471,[697,[4,[886,[169,[364,[1111,[416,0,3],-7],2],[15,4,-8]],-4],[169,[14,[17,0,[918,-1,-6]],[121,[15,-1,[31,[246,[1088,1,5],-2],6]],7]],[115,[40,4,-2],-4]]],4],-4],5],4],-4],[77,[46,[790,[1171,[240,[69,[928,[1176,[1257,[98,0,0],[5,3,-7]],3],-3],[59,[126,[4,[188,5,-4],[1048,3,[579,[115,-5,3],2]]],[128,[19,2,-8],2]],[73,-6,1]]],[38,-1,[87,7,-3]]],3],-5],-5],5],[808,[570,[101,[868,[571,[695,[1300,[814,[303,[1197,0,3],[17,[1415,[42,[170,[96,[140,1,-8],-12],3],[68,[15,[0,-7,0],-1],3]],5],[70,[41,[1304,1,-5],5],-2]]],4],-4],-5],4],4],-5],4],[1236,6,-3]],[274,[132,[525,[720,[997,0,4],[0,[283,[92,[960,2,-6],[9,0,-5]],4],[21,[92,2,-1],[18,1,[52,-4,[12,-3,1]]]]]],[412,[1019,4,-2],-5]],[142,[71,[143,0,[21,[0,2,-3],-4]],6],[348,3,-2]]],-4],[761,[518,[111,[309,[739,[687,[256,[605,[280,[530,[223,[807,[741,[1158,[304,[829,[1023,[655,0,-3],-2],5],[7,5,0]],[52,-1,6]],-3],[23,-2,6]],-4],-4],-4],3],[36,-4,3]],-3],[195,4,-5]],4],-5],-3],3],[818,[1248,[831,[536,[1437,[787,[344,[972,[757,[690,[1134,[4,0,0],-5],5],[708,[115,[1087,[117,-1,-6],5],2],-7]],-2],[417,[246,1,[1080,6,-3]],[166,0,-6]]],-4],3],[27,6,-1]],-4],[159,[1060,-1,-8],3]],4],[229,[102,[23,[134,[194,[118,[733,[1162,[176,[106,[52,[20,[869,[160,[113,2,-1],-1],-2],-1],0],[0,[47,-1,4],-3]],6],-5],-4],[106,[1518,4,-7],-4]],[348,-1,[210,1,-10]]],[1316,2,-6]],0],-4],[96,1,-8]],[710,[353,[766,[1264,[805,[199,[120,[749,[979,[670,[1168,[683,[947,[275,[1502,0,3],4],-4],-4],-3],-3],-7],[342,2,-4]],[8,-5,2]],[71,[1364,[314,-1,-8],5],4]],3],4],2],[17,3,[87,[124,-7,3],4]]],-4],[1010,[333,[1411,[786,[272,[1183,[221,[295,0,[253,[184,[596,4,-4],[35,[68,[61,3,-1],-6],[1289,2,-5]]],[407,-8,1]]],[1,1,-7]],[407,[52,2,-2],[68,5,-2]]],-4],3],[873,[575,3,-1],-3]],-4],[611,4,-3]],[258,[569,[441,[23,[41,[25,[45,[665,[578,[660,1,-2],4],-5],[36,[231,2,-1],[9,2,-1]]],[84,[45,-5,1],-8]],[109,[146,0,2],[75,10,-3]]],[109,[31,[313,0,-6],[37,5,-2]],-3]],-4],[843,-5,2]],4],[783,[838,[1460,[261,[1037,[734,[60,[250,[686,0,-5],[956,-3,3]],[27,[1,[10,[79,[208,1,[209,-6,-15]],1],[18,-3,2]],2],[51,[64,[314,1,-8],6],2]]],[80,[198,-4,3],3]],3],-3],3],-4],[188,6,-2]],[553,[439,[182,[1272,[376,[1139,[1156,[795,[197,[633,[1155,[1045,[812,0,-5],4],-4],[413,3,-3]],[17,[1049,[9,-1,[115,[45,1,-7],2]],3],[105,3,-2]]],-3],-3],[193,4,-2]],[85,-6,0]],-4],-6],[793,-2,4]],4],[1282,[157,[616,[553,[506,[220,[621,[1480,[1568,[989,[1031,[763,[1505,0,[146,[289,[7,[66,1,-7],-1],4],4]],-3],-4],-4],[124,6,-3]],2],[720,0,4]],4],[73,[187,-2,4],[112,1,-6]]],5],[198,0,-6]],-5],4],[3,[370,[392,[573,[699,[110,[564,[771,[557,[559,[1038,[610,[312,[670,[1398,[632,0,-4],3],[210,[1,-2,3],-6]],3],3],4],-4],3],[7,[350,[10,0,-8],3],[66,-3,3]]],-4],-4],4],-4],-5],[63,1,-8]],5],[495,[1211,[404,[985,[806,[1531,[1529,[1495,[464,[872,[264,[217,0,[1181,[1525,[995,[131,3,[896,[85,-3,2],-6]],-2],4],-6]],-5],2],-3],4],[48,[351,3,[53,[659,3,-5],-8]],4]],-3],2],-4],[85,-5,0]],-3],2],[268,[475,[965,[814,[509,[1481,[652,[267,[782,[330,[657,[1228,[195,0,[113,[87,0,[115,-2,0]],[87,0,3]]],-3],5],-5],3],-5],[27,[369,-7,2],2]],[89,3,-3]],[56,[151,-2,2],[253,1,-6]]],4],4],3],5],[389,[310,[1198,[1140,[334,[1280,[912,[262,[241,[1174,[220,[1007,[445,0,3],-4],4],-3],[67,[60,4,-3],[43,-7,3]]],3],[355,0,-8]],4],[361,-7,3]],[926,-1,-6]],[27,[1,3,-6],6]],[21,-3,[198,6,-2]]],-4],[174,[689,[214,[546,[1469,[90,[384,[989,[1000,[1497,0,[94,4,-1]],[61,4,-5]],-4],-5],[1,[81,0,-4],[1438,[284,4,[152,[43,[128,[63,[95,-7,1],3],2],[74,5,-2]],5]],-4]]],[210,-4,3]],-3],-4],-4],4],[396,[315,[381,[656,[630,[615,[841,[225,[1009,[549,[329,[1491,[466,[360,[204,[242,0,-1],-5],[317,1,-4]],-4],[145,4,-3]],-4],[41,-3,1]],-4],-3],3],[129,0,5]],-4],-2],[114,4,-2]],[129,[19,2,-6],2]],5],[224,[846,[819,[661,[994,[715,[820,[932,[1375,[710,[568,[641,[90,0,[1276,1,-6]],4],-4],-4],[718,[0,[62,-1,5],[90,6,-3]],-2]],[9,-2,[718,2,-4]]],-4],[354,4,-5]],[352,-1,-6]],[97,4,-3]],-4],4],-4],[156,[262,[309,[613,[350,[150,[1392,[1311,0,2],[41,-5,4]],[104,5,-2]],[1,[154,[97,[253,2,-7],6],-6],[863,[902,[219,[94,[85,2,[596,-6,2]],0],3],4],6]]],[160,[141,0,[63,-2,-9]],1]],4],3],-4],[33,[946,[635,[423,[451,[793,[1042,[468,[847,[860,[443,0,[1,1,-8]],3],-4],-5],-5],3],[1,[74,[877,-5,2],[485,2,-5]],[16,5,-2]]],[348,[775,[528,[187,-1,[291,6,-1]],-3],-2],[184,-8,-1]]],-4],4],-5],[227,[393,[778,[390,[215,[473,[906,[1261,[606,[1384,[548,[1294,[784,[628,0,3],4],3],-4],[147,-4,3]],[65,0,[1160,-4,3]]],[135,6,-2]],[151,[303,[195,4,-2],-3],-3]],-4],-4],-5],[141,[8,-7,1],1]],4],-5],[207,[629,[1427,[694,[387,[1146,[841,[850,[935,[627,[516,[238,0,[714,[835,0,-7],[1094,3,-4]]],4],[56,-6,1]],3],4],[74,[1296,[131,[219,7,-1],-1],-3],-3]],[147,-3,3]],4],4],[1057,[103,5,-1],-4]],-4],4],[1177,[324,[504,[1070,[1195,[1399,[1557,[837,[779,[690,[847,[132,0,[1,[142,-1,3],-3]],-4],4],-4],-4],[1,-6,2]],[187,-2,4]],[66,1,[142,-5,2]]],[732,[359,5,-3],-5]],[709,[1070,2,-4],-5]],[19,-4,2]],-4],[229,[967,[807,[560,[202,[23,[134,[7,[22,[20,[35,[212,0,2],[19,2,-1]],[48,-3,4]],-1],0],[147,[247,4,-1],[8,-6,3]]],[109,0,[20,-4,0]]],-4],[23,-8,2]],[23,-2,6]],[47,2,-8]],[147,2,-7]],[260,[607,[370,[1077,[339,[156,[122,[638,[1032,[650,[1033,[337,[536,[1135,0,[37,3,[4,4,-2]]],3],[37,2,-8]],3],4],-3],[4,7,0]],[28,4,-3]],-4],-5],[41,4,[147,-2,3]]],[96,0,-8]],[53,-2,4]],3],[46,[1260,[1190,[820,[1231,[476,[562,[1269,[776,[778,[967,0,[47,2,-7]],[238,[482,2,-5],3]],[13,[712,3,-3],[208,[724,2,-5],[104,[1191,[413,-8,1],2],0]]]],-3],4],[575,[59,6,-1],-1]],3],-4],3],-4],-5],[1214,[1113,[894,[693,[1271,[96,[63,0,1],[652,[754,[281,2,[294,[298,[93,[498,[1340,0,6],2],[167,[1501,-1,-6],-5]],[64,-4,4]],2]],4],-8]],[123,5,-4]],[189,-3,6]],3],[753,[355,[37,1,5],-2],-6]],4],[180,[1150,[226,[107,[204,[4,[435,[296,[880,[1327,[196,[162,-1,[169,3,-8]],3],[702,-8,1]],-4],3],3],[169,0,[115,3,-4]]],-5],[210,[167,[31,6,-3],-5],[84,[17,[144,-9,-1],1],[364,2,-5]]]],-4],5],-5],[698,[222,[178,[993,[695,[810,[546,[394,[1512,[385,[766,[471,[1139,[767,[1425,[1434,[816,[1514,0,[1435,4,-3]],-3],4],-3],-4],[160,3,-2]],-4],[37,0,[116,4,-3]]],[11,3,-4]],-3],-4],-3],3],-5],4],3],4],4],[1202,[625,[792,[26,0,[574,[14,[97,[1346,[666,[71,1,-4],-7],-6],[740,5,-4]],[16,[1,[79,[5,2,[189,1,-5]],[279,0,-5]],2],2]],[79,[149,6,-2],-4]]],[347,[704,4,-3],-4]],[234,-6,1]],[26,5,-4]],[108,[620,[954,[987,[513,[657,[269,[851,[1126,[933,[415,[58,[135,2,[668,[345,[532,[930,-6,2],4],5],7]],0],[184,[113,0,-6],2]],4],[345,-1,-6]],5],-3],4],-4],3],3],[361,5,-1]],[17,3,[14,0,-11]]],[959,[991,[259,[1535,[1163,[1254,[794,[1001,[136,[1259,[1475,[835,0,[54,3,[166,-1,-11]]],[290,[574,2,-4],-2]],4],[9,[34,2,-6],[407,1,[2,-9,1]]]],[0,4,-1]],-2],[54,-3,[9,6,-1]]],3],-3],4],4],-4],[1279,[685,[818,[467,[653,[1246,[1252,[801,[333,[178,[1224,0,4],4],-4],[24,[159,[283,[1237,[1002,-5,2],-1],2],1],5]],[132,4,-3]],[85,[11,1,-9],5]],[148,[282,-4,2],[53,[997,-6,2],3]]],4],4],4],-4],[374,[530,[275,[397,[1161,[96,0,[652,[52,[2,[590,[298,[39,[914,[507,[1057,0,4],2],-3],[84,[0,7,[43,4,-5]],-2]],[14,-1,-9]],-8],[75,6,-1]],[245,[60,[348,-1,2],1],2]],-7]],4],4],3],-4],-4],[769,[338,[928,[761,[266,[383,[1274,[1187,0,-3],-4],[124,[50,[0,7,0],[68,0,5]],-4]],-4],4],-3],[36,[109,[84,[131,[59,[22,0,-4],[9,4,-2]],[27,-7,0]],2],-7],[50,5,[35,-5,[78,-2,5]]]]],3],[1005,[1014,[948,[946,[1124,[1421,[426,[300,[358,[1178,0,[134,[56,6,1],-6]],[1072,[1209,[41,1,5],-5],-6]],[358,[25,3,-4],-5]],[576,3,-3]],-3],[352,[21,3,-4],[6,-1,6]]],4],3],[165,[62,5,-2],-3]],4],[206,[1570,[1018,[1010,[635,[741,[617,[110,[859,[1478,[681,0,-5],[184,3,-5]],[61,[126,4,0],[1,[884,[1066,[126,[70,[1298,3,-3],-1],-2],-5],-5],[188,[1370,4,-3],-2]]]],-4],[116,0,-7]],-3],-4],3],4],-4],-5],[731,[480,[1030,[892,[1339,[223,[584,[818,[783,[216,[853,[73,[148,0,[42,[246,0,-7],1]],[148,[133,[152,[14,0,-3],2],0],-1]],-5],0],4],5],[926,[294,-2,3],4]],-5],2],4],-5],[98,1,-9]],[216,2,-3]],[809,[591,[494,[354,[217,[195,[97,[645,0,5],[75,[188,2,[0,[84,[73,4,-2],-1],-1]],[109,[184,-5,0],-8]]],[113,-1,[51,3,0]]],1],[198,[213,0,-8],-3]],[0,[75,3,-2],[14,-3,1]]],[97,4,-2]],-4],[901,[651,[555,[33,[469,[15,[284,[38,[39,0,3],5],-1],[14,[1126,0,-5],[134,[187,-2,[52,[2,1,9],[2,[5,[98,6,-4],1],[80,[1328,0,-5],3]]]],[195,[128,-5,3],1]]]],4],-5],4],5],[52,-5,2]],[388,[108,[391,[224,[392,[99,[441,[620,[306,[88,0,0],[494,[444,[889,[609,[62,0,2],4],3],[48,[115,[1,-4,0],1],[129,0,4]]],4]],[248,5,-2]],-4],-5],-4],[72,1,-7]],-3],[17,3,[14,0,-11]]],-4],[396,[3,[920,[964,[1357,[442,[472,[587,[608,[601,[731,[798,[480,0,-5],-3],2],[135,[424,-4,1],[284,[189,1,-6],3]]],[140,[45,[159,-6,2],2],2]],[27,[45,2,-2],[716,3,-4]]],-4],3],-4],3],4],5],5],[258,[1165,[677,[227,[1534,[1268,[76,[265,[568,[506,[119,0,[9,[193,[2,2,[185,0,[1303,[283,-6,0],4]]],[113,[2,-4,2],[944,6,-4]]],[857,1,6]]],2],-4],[12,-5,0]],-5],-4],3],-5],-4],[9,-6,3]],4],[474,[479,[447,[822,[400,[510,[153,[1147,[217,[196,0,[12,2,[7,[17,1,-5],2]]],[133,[188,-4,0],2]],[176,[20,-4,1],4]],[35,[8,1,-4],[52,2,-5]]],2],[17,[2,-8,3],[81,1,-5]]],-4],-3],-4],-3],[842,[788,[595,[429,[819,[1203,[671,[229,[136,[175,0,[10,[168,2,[14,2,-8]],[42,[408,-1,-9],0]]],[84,-3,2]],[86,-7,2]],[42,-3,4]],[893,4,-4]],-4],-3],[369,[282,[866,4,-3],[424,-2,2]],-7]],3],4],[271,[811,[1257,[304,[829,[1157,[1220,[1124,[153,[614,[324,[558,[314,0,[43,1,-7]],5],[19,-4,2]],[288,5,-2]],[43,[417,[5,0,-4],5],1]],[246,3,-4]],-4],[746,1,-5]],4],[43,4,-1]],[85,3,-7]],3],-4],[813,[644,[203,[969,[524,[763,[656,[260,[750,[1148,[1214,[382,[155,[990,[1201,[535,[216,0,[960,[803,1,-3],-5]],-4],3],3],5],[10,2,-5]],4],3],4],3],[40,[1106,-6,3],2]],[26,-4,3]],4],3],-4],3],-3],[401,[644,[205,[797,[564,[758,[622,[105,0,[594,[2,[41,[29,[611,[93,-6,[63,-4,3]],4],0],[90,[728,1,-6],-5]],0],[248,5,-1]]],[2,6,[218,[63,3,-5],-6]]],-2],-4],[208,3,-4]],[29,-5,3]],3],-4],[684,[552,[1035,[1247,[1132,[1177,[760,[1180,[1093,[172,[939,[771,0,-2],[5,3,[237,-9,2]]],[47,[141,0,4],[1,[96,-3,5],-8]]],-3],4],[62,[700,0,[279,-1,5]],-2]],-4],[1467,2,-3]],-4],[96,0,-6]],-4],-4],[572,[207,[629,[1022,[388,[1051,[377,[1131,[399,[831,[297,[977,[780,[880,0,[1060,[96,[294,[0,-3,[98,1,-4]],-7],[279,4,-1]],5]],-4],-4],[183,[52,0,4],-3]],-4],3],3],[87,5,-2]],4],-5],3],-4],4],4],[676,[769,[679,[1008,[899,[1463,[1105,[971,[1215,[1164,[739,[370,[1006,[394,[1159,0,[413,-4,4]],-4],-4],-4],3],3],[35,5,0]],[858,[21,1,-6],3]],4],3],[70,[2,-6,0],[61,-4,3]]],4],-4],3],[234,6,-1]],[673,[23,[335,[560,[527,[298,[239,[871,[244,[595,[118,[856,0,[12,4,0]],[1191,3,-8]],-3],[21,1,-3]],[1331,2,-7]],[867,-1,-6]],[64,[9,-4,1],3]],-4],-7],-8],[621,[325,0,[237,-5,3]],[140,4,-2]]],-4],[111,[1277,[593,[852,[508,[434,[173,[851,[942,0,-3],4],[109,[355,6,-2],-6]],[133,4,[56,[0,[134,-3,4],[43,0,-9]],[248,[86,-2,5],-2]]]],[286,3,[43,2,-6]]],3],[145,[66,1,[885,-2,3]],4]],-4],-5],[554,[980,[814,[468,[164,[340,[402,[1355,[1575,[88,[295,[78,-1,[311,0,1]],1],[1,0,[1325,[139,[840,2,-6],-2],-6]]],[248,1,-7]],[492,5,-2]],-4],-4],[281,2,-6]],-4],4],[41,[5,-4,[184,-2,4]],6]],4],[268,[1172,[559,[180,[273,[705,[850,[888,[262,[1490,[495,[30,[976,[633,[1496,0,3],[75,3,-2]],-4],[8,[2,-7,3],2]],2],2],[50,6,0]],5],4],[283,[95,[105,4,-3],-3],-4]],-4],-5],-4],[185,2,-6]],4],[77,[1046,[1423,[846,[849,[901,[475,[1482,[691,[790,[632,[1561,[226,[389,[277,[686,[425,[271,0,-4],2],-3],-4],-4],-4],-4],[78,-8,2]],[51,1,-7]],-4],[15,2,[11,-9,1]]],3],[52,-5,2]],4],4],4],4],5],[570,[478,[371,[808,[562,[1161,[839,[1424,[1234,[1148,[790,[154,0,[89,[158,[501,[198,3,-3],[62,2,-9]],[484,3,-5]],-7]],-4],3],-4],[104,[237,6,-2],-3]],-3],4],4],[1522,5,-3]],[5,2,[9,-5,2]]],4],4],[598,[33,[569,[436,[928,[836,[783,[391,[828,[308,[336,[1258,[525,[804,0,-4],[1,[712,5,-3],[16,[88,[127,0,-9],2],4]]],3],-4],-3],-5],-3],[188,6,-2]],-3],-3],[37,2,[578,0,-4]]],[410,-5,1]],-5],-4],[982,[553,[221,[506,[338,[640,[76,[757,0,[2,[90,[361,1,-4],4],-4]],-5],[35,-4,2]],[2,[12,-4,[21,-4,[73,3,[35,-7,1]]]],[50,5,[35,-5,1]]]],[70,[725,4,-3],-1]],[29,2,[346,1,-8]]],4],-3],[174,[616,[905,[1574,[190,[645,[257,[499,0,[242,[1185,3,-1],-5]],[210,[209,1,-6],[2,[72,-5,1],4]]],[79,-1,5]],[1189,[704,3,[236,[188,-3,7],[50,2,[89,-6,2]]]],-3]],-4],[507,2,-3]],[198,0,-5]],4],[470,[258,[542,[1336,[326,[685,[477,[557,[1282,[157,[1444,[1430,[620,[1528,[399,[974,[999,[1254,[697,[698,0,4],4],[255,3,-3]],3],3],3],3],3],3],3],-5],[113,6,-2]],3],3],5],-3],[579,1,6]],-3],4],-4],[571,[1016,[32,[1451,[605,[1014,[948,[379,[1452,[929,[321,0,[898,[170,[130,-3,[189,2,-5]],3],4]],[37,[188,3,-4],[144,2,-6]]],3],[11,[90,4,-2],-4]],3],3],3],[279,2,-3]],[37,2,-6]],[19,-7,0]],4],[1150,[787,[344,[1208,[972,[1400,[418,[1543,[608,0,[53,-6,[130,2,-4]]],5],[147,[660,1,-4],3]],-1],[13,[11,4,-4],[740,[282,1,[16,-7,0]],[282,-4,3]]]],[160,5,-2]],[765,[1080,[1011,1,-2],-4],-5]],-3],4],[320,[569,[299,[274,[426,[1174,[328,[1013,[397,[1249,[1365,[380,[1470,[1402,[200,0,[81,[165,[611,4,-1],[576,1,-7]],-4]],2],4],[135,-5,3]],3],-3],4],-3],-4],[1382,-5,2]],[8,4,-1]],-4],3],[843,-5,2]],4],[919,[370,[256,[605,[912,[1352,[1345,[551,[204,[1477,[848,0,[5,3,-7]],[22,5,-1]],-5],4],[41,[290,3,-5],-4]],[5,-3,6]],[732,[123,-7,2],3]],[42,-4,[424,6,-1]]],[51,1,-5]],[63,0,-7]],[0,5,-1]],[108,[535,[491,[981,[1410,[1190,[820,[155,[1566,[1025,[523,[778,[986,[420,0,1],-2],[238,[720,-5,2],2]],-4],4],-4],5],[94,-6,1]],[98,4,-2]],2],2],[124,[158,[730,[707,-2,5],-2],-1],-4]],-4],[85,-7,3]],[3,[443,[975,[958,[1243,[1418,[801,[1232,[954,[529,[682,0,4],[34,-4,3]],3],-3],[24,[142,[49,[115,[284,-1,-4],2],-7],2],5]],[115,[1119,[234,2,[727,-2,4]],-5],5]],2],3],[48,0,-6]],[106,2,-8]],5],[573,[699,[207,[1229,[1128,[496,[1306,[735,[580,[1536,[402,0,-5],4],[35,[49,[7,[92,[78,-1,4],-4],-3],[5,-7,-1]],[51,2,[36,[75,[49,-8,0],2],3]]]],3],3],-4],[574,[779,3,-4],-3]],3],5],4],-4],[46,[965,[791,[705,[1448,[269,[647,[457,[980,[274,[1044,[554,[1113,0,2],4],3],-5],[281,-3,4]],[704,-7,1]],[137,3,-3]],-3],-4],[142,[382,[487,[190,[316,5,-2],-3],-3],-5],[133,2,-5]]],[87,-5,4]],4],-5],[978,[1569,[224,[1539,[1046,[943,[618,[681,[1022,[1030,[643,[388,[810,[335,[1404,[657,[385,0,[193,3,-2]],4],2],[94,-7,2]],3],-4],[7,-5,2]],-4],3],-4],[97,[4,-2,5],-3]],[584,3,-4]],4],3],-4],3],3],[99,[1212,[1260,[206,[762,[1134,[846,[945,[1555,[1023,[1231,[395,[1054,0,[27,0,-2]],[75,2,-8]],3],[16,[64,[218,-5,2],3],3]],[727,[161,4,-3],-2]],[151,0,-8]],4],-3],[147,[79,0,-5],4]],-4],-4],4],-4],[111,[337,[401,[486,[374,[924,[683,[658,[793,[468,[465,[313,[825,[263,[1252,[203,[665,0,[14,-4,2]],-5],[239,[193,5,-1],-3]],[47,1,-6]],-3],-3],-5],-4],3],-3],-3],-3],[6,2,-5]],-3],-4],[37,2,-7]],-5],[838,[177,[541,[296,[807,[4,[87,[412,[1090,[11,[886,[162,0,4],-4],[740,2,-6]],[287,-9,4]],-3],[742,-1,-7]],0],4],[1361,[71,[128,[1137,[574,[142,1,4],-2],-5],[709,5,-3]],-4],-5]],[1,-5,3]],4],-3],[1547,[403,[396,[617,[814,[509,[558,[362,[1021,0,-4],[1047,[288,-5,[124,1,-5]],2]],5],[28,[113,[141,1,[68,[1464,-4,4],3]],[189,[1371,-9,0],[15,4,-3]]],[13,-2,3]]],4],[1125,[126,-7,1],1]],5],4],4],[1005,[1182,[372,[1545,[601,[502,[377,[471,[1275,[1073,[495,[649,0,[81,0,-6]],2],[583,2,-2]],[93,1,-6]],-4],4],[21,5,1]],[286,-5,[60,-1,5]]],4],[1,[169,-3,[58,-3,[729,5,-3]]],-4]],[29,4,-4]],4],[77,[386,[390,[688,[1025,[1277,[1034,[449,[1227,[612,[827,[1259,[26,0,[18,0,[163,[435,2,-4],[112,1,-7]]]],4],-3],[1082,[16,-2,1],6]],-3],[1433,[12,[834,3,-2],0],-5]],[10,3,-5]],-4],4],2],-4],-4],5],[816,[392,[406,[157,[959,[437,[404,[8,[534,0,-5],[342,[85,[10,[1184,[2,-1,6],-10],[1204,[728,[183,2,-1],-5],-3]],[400,0,-6]],[149,[285,-2,6],[285,1,-7]]]],[152,[8,0,-5],3]],-4],-3],-4],-4],-4],-3],[1374,[222,[667,[542,[548,[375,[110,[1224,[674,[268,[843,[1104,[695,[920,[388,[280,[607,0,2],-4],-4],4],-5],[588,2,-2]],3],5],[78,2,-5]],4],-4],[198,4,-3]],[94,[51,-8,1],2]],-3],[288,6,-2]],4],3],[102,[689,[334,[946,[1212,[907,[100,[1236,[808,[459,[226,[819,[512,[671,0,3],[22,4,-1]],-5],-5],-2],5],[232,[31,[162,[192,[263,1,-4],4],[60,4,-3]],-3],-5]],-4],3],4],4],[115,[284,-6,1],3]],-4],-4],[751,[966,[632,[88,0,[168,[13,[65,0,3],[138,[606,[883,[72,[9,[104,[59,1,5],-3],[12,1,[24,-3,3]]],[45,-3,0]],-3],-6],[195,4,-5]]],3]],[80,0,-9]],[12,5,0]],[921,[588,[50,-7,-1],3],3]],[101,[1038,[1055,[1028,[1255,[555,[569,[1206,[436,[1556,0,[9,[775,-8,2],2]],[27,[244,[1063,[1504,[253,3,-3],-4],-4],-2],[12,[49,[364,-4,[28,4,-3]],3],[132,2,-4]]]],[40,5,-4]],-3],4],4],5],3],4],-4],[393,[600,[1035,[850,[228,[1466,[1141,[331,[1337,[624,0,[132,[857,[1353,-4,2],2],[200,[36,-7,1],2]]],2],2],[237,3,-2]],[583,[140,[1354,[95,5,-3],-3],-2],-3]],[56,1,-5]],4],[48,0,-6]],[903,-4,2]],4],[387,[259,[1406,[1391,[768,[680,[1169,[633,[1033,[842,[1230,[1157,0,[290,1,-6]],3],4],3],[75,[583,[12,[70,6,-1],0],-2],-3]],-3],2],[12,5,-1]],[12,[219,[412,[70,2,-2],-4],-5],[70,4,0]]],-4],4],4],[229,[83,[802,[922,[1256,[1029,[935,[491,[1107,[1487,[710,[556,[100,0,[7,-7,3]],[21,-3,6]],-4],4],3],2],4],[148,1,-8]],-4],[10,[19,-3,3],-3]],[863,[235,[129,4,0],-2],-4]],[92,3,-8]],[147,2,-7]],[625,[551,[1486,[23,[560,0,-7],[44,[519,[29,[878,[1063,[89,-1,[1061,0,4]],2],[7,4,0]],[93,[869,0,-3],[92,[39,[5,3,[1059,[70,[200,1,-4],-1],-2]],-2],4]]],4],-2]],[142,-5,4]],3],[234,-5,2]],[677,[923,[1089,[46,[1024,[690,[1265,[715,[872,[83,[1299,[1051,[467,[653,[503,0,3],-2],4],4],[352,0,-7]],[53,-8,3]],[364,[460,3,-2],-5]],[354,[1067,4,-2],-5]],[127,-2,5]],4],[282,-5,1]],-4],-4],3],-4],[985,[441,[949,[1052,[132,[721,0,[58,-4,[118,[1062,[621,[229,[1408,1,-3],-7],4],4],[2,-5,3]]]],[195,[75,[142,[112,[347,-2,[43,1,-3]],3],3],[2,1,-6]],-6]],-3],[2,6,0]],[2,-6,2]],[43,-6,1]],[955,[1436,[769,[1407,[1513,[500,[1117,[875,[136,0,-2],-3],[16,[1133,[88,[199,-7,1],0],3],[305,4,-4]]],[48,[22,1,[59,-4,3]],3]],-4],[53,[5,1,-7],[117,[106,[7,5,-1],-5],[37,-6,2]]]],3],2],3],[1248,[1549,[1552,[677,[1222,[384,[544,[302,[1493,[373,[297,0,[65,1,4]],-3],[7,-5,2]],[417,[159,[577,-4,1],2],2]],[490,[354,4,-2],-3]],[361,[37,1,-9],0]],[238,5,-2]],[702,-7,1]],-4],4],[159,-3,3]],[33,[676,[516,[174,[982,[1262,[1201,[333,[679,[782,[315,[1233,[69,0,[4,[126,[356,3,-4],-3],[68,-4,2]]],[62,3,-3]],[65,[86,2,-6],1]],3],-4],-4],3],4],[17,[232,3,-4],-8]],4],4],[234,6,-1]],-5],[227,[443,[623,[224,[641,[772,[471,[423,0,[291,[821,[1064,[250,3,-3],-3],-5],-4]],[18,1,-7]],[90,[142,-6,1],3]],4],-4],[41,[184,4,[129,2,[54,[141,0,-8],[1160,2,-6]]]],[284,5,0]]],[18,-6,2]],-5],[572,[565,[502,[486,[1196,[888,[895,[797,[101,[614,[5,[1,0,[44,[109,2,-4],-5]],0],[35,-1,5]],-5],[208,3,-4]],[588,[246,-2,-11],6]],4],[2,[103,[5,3,-6],-10],2]],-3],[493,[953,3,-4],-4]],-4],4],[108,[343,[651,[243,[1288,[1055,[1222,[663,[958,0,3],3],3],[239,5,-3]],3],[2,[0,[21,-3,[54,2,[148,[116,-5,3],2]]],[36,-4,1]],[143,[141,0,5],-1]]],4],[185,[13,3,-5],1]],[42,[702,0,-10],4]],[636,[213,[525,[437,[60,[449,0,1],[815,[38,[56,[28,-1,[366,2,-4]],[19,-1,[494,[209,3,[50,-2,[28,6,0]]],-4]]],-7],-9]],-4],[28,4,[98,2,-6]]],[92,[123,[50,[19,0,-8],-1],[14,3,-3]],3]],-3],[469,[696,[74,[67,0,[59,[1489,[247,[429,[11,[427,1,-5],-1],-6],-6],-9],[72,[87,[0,-7,[306,-4,4]],1],[346,2,-1]]]],[119,[59,[881,[192,[61,[28,-1,3],[237,-2,0]],[26,-2,5]],2],1],2]],-4],4],[454,[572,[389,[260,[1485,[1109,[661,[995,[967,[771,0,[7,[208,-9,-1],1]],-4],[35,-3,2]],[97,4,-3]],[14,[87,[236,[168,[345,[112,6,0],-3],-2],-1],[293,1,-5]],[18,-6,2]]],[51,0,-6]],3],-4],4],3],[1285,[3,[397,[258,[197,[458,[443,[690,[1208,[301,0,[104,[611,[416,[713,-2,3],5],5],-6]],3],4],[106,1,-8]],3],[874,[351,[112,[106,[1144,[25,[900,-3,3],3],4],3],2],5],[210,-6,2]]],4],4],4],3],[698,[215,[371,[562,[275,[1474,[689,[568,[165,0,[914,[968,[49,[1095,[433,-1,4],3],[55,[20,[89,3,-3],-1],[138,[152,[151,-5,4],3],4]]],4],[55,-6,2]]],-4],-4],3],3],4],[131,0,[10,1,-8]]],-4],4],[799,[673,[1041,[240,[69,[582,[410,[150,0,3],[861,-2,3]],[1075,[861,[176,[410,[19,-5,1],3],7],6],-5]],[89,[117,[452,[522,[48,[212,-8,[4,2,-5]],-1],4],5],2],3]],[413,[925,6,-4],-1]],-3],-4],-4],[77,[1263,[792,[353,[1264,[805,[1136,[670,[1199,0,[358,4,-4]],-2],[487,[885,-1,3],-6]],[20,5,-3]],4],[281,[126,-6,2],[20,[201,[1376,4,-4],-3],[927,1,-4]]]],[210,[488,[152,-5,2],3],3]],[212,4,-5]],5],[1027,[1286,[916,[751,[989,[532,[693,[657,[1220,[324,0,-2],[56,-6,2]],4],4],3],[717,-5,2]],[708,[185,[1358,[317,-5,2],2],1],3]],[17,[167,[190,2,-5],-4],[19,[143,2,-2],[143,-3,2]]]],[2,-7,5]],-3],[474,[177,[761,[395,[207,[242,[915,0,[19,[1387,[129,5,-1],-3],[288,[355,[1293,2,-4],-3],-2]]],[246,[311,[435,[874,[141,[1324,-1,2],0],-3],4],[141,5,-2]],[1315,[2,-1,-7],4]]],4],[2,2,-7]],3],4],-3],[396,[230,[598,[570,[63,0,[701,[611,[141,[1204,[1081,[127,[577,[43,3,[232,[53,1,-4],5]],-4],[347,[43,3,-4],-1]],-5],3],[1098,[1141,[181,[1453,[219,[511,1,-3],6],-4],-7],-7],-7]],4],-3]],3],-4],-4],4],[564,[839,[1267,[1261,[406,[758,[320,[569,[1012,[631,0,[115,[20,[66,2,-2],-6],3]],[855,[291,[212,-2,7],[36,4,-8]],-5]],[843,[345,-7,2],2]],4],[938,[85,1,-5],4]],-4],[424,0,5]],-4],[93,-7,0]],-4],[264,[517,[1500,[530,[1000,[999,[562,[1031,[1099,[947,[260,[357,0,[81,[1127,[93,[1179,5,-4],[67,[1083,2,-4],[247,2,-8]]],-6],-5]],3],-3],[80,[95,4,-2],-3]],-3],4],3],[61,3,[921,-5,2]]],-4],2],-3],-4],[1018,[811,[693,[637,[593,[179,[496,[303,0,[121,[15,[48,-1,-8],[41,[65,-2,[93,4,-1]],[65,4,-3]]],-6]],-4],-4],[485,[428,[131,[246,-3,3],1],4],2]],[53,[876,0,-6],[717,[867,4,-2],-3]]],3],3],3],[1040,[1567,[99,[470,[1347,[941,[1180,[524,[688,[1018,[978,[178,[518,[1116,[400,[1253,0,-3],[114,[118,-4,2],2]],[74,[369,1,4],[93,1,-4]]],[36,0,-7]],3],3],3],2],[29,5,-2]],4],-3],3],-4],-4],4],4],[46,[813,[273,[1268,[393,[76,[1021,[1121,[548,[1559,[454,[304,[96,[134,0,3],[1367,[619,[580,0,-4],2],5]],[112,3,[43,2,-4]]],3],4],-4],[43,[84,6,[51,-4,4]],-1]],-3],-4],4],-4],-4],[129,-5,2]],-4],[111,[1307,[1308,[469,[292,[1062,[211,[4,[172,0,-5],0],3],[1120,[4,[411,4,-3],1],-5]],[15,[135,[166,-3,2],[583,-6,2]],[55,[185,[852,-1,3],[149,3,-4]],-6]]],4],[194,[65,-6,0],4]],[96,3,-2]],-4],[270,[987,[1096,[363,[1326,[1165,[1350,[545,[924,[810,[462,[559,[6,[0,0,-3],0],[14,-6,2]],-3],3],[209,-4,2]],4],[593,[42,-2,4],-4]],[9,-6,3]],[20,[62,5,-3],-2]],-3],[130,[17,-6,1],3]],3],-4],[227,[1462,[607,[370,[1077,[156,[1461,[1153,[770,[306,0,[652,[357,[105,[889,[1373,[367,[1363,1,-4],-1],5],4],-2],[417,-5,4]],-5]],-2],[294,[209,-4,2],3]],4],-4],[700,0,4]],-4],[413,[1309,4,-3],-2]],-4],-4],[472,[178,[33,[180,[566,[785,[1498,[174,[272,[261,[1017,[1198,[44,0,[575,[501,[489,-1,5],6],-4]],[27,[484,-5,2],6]],[166,[159,[712,-5,2],2],3]],[28,-4,2]],[135,-6,1]],4],3],-3],-4],-4],-5],3],-3],[788,[1360,[399,[425,[1245,[974,[1428,[891,[831,[401,[1001,[715,[422,[192,0,3],[192,0,-3]],[354,3,-4]],[293,4,-3]],-4],-4],3],[144,-2,6]],3],[19,-1,4]],[1185,[106,[66,-1,[255,5,-2]],-3],-3]],3],-3],3],[685,[387,[626,[1037,[757,[834,[449,[1230,[421,[1532,[537,[726,0,[352,-3,[93,-2,5]]],2],3],[631,[81,3,-3],-4]],3],[97,1,-3]],-2],[96,[435,1,-5],[12,0,[740,-7,2]]]],3],[757,[1100,-3,4],5]],4],4],[108,[535,[632,[784,[1085,[714,0,[925,[1372,[161,[248,[487,[4,[498,-3,2],0],3],[504,3,-2]],[17,6,-2]],-5],[1072,[210,6,-2],-3]]],[133,[4,-5,[596,2,-3]],-2]],3],[144,[133,1,-8],2]],-4],[17,3,-7]],[478,[1045,[390,[377,[4,[706,[1368,[1111,[199,[1098,[414,[753,[351,[860,[167,[422,[416,0,3],-3],-3],6],2],[28,0,-11]],[114,4,-2]],-6],-2],-5],[707,3,-7]],5],[69,0,[522,-3,4]]],[49,-2,5]],-4],3],4],[849,[695,[750,[202,[1333,[1142,[1484,[480,[1008,[546,[42,[138,[54,[123,-1,5],[896,[19,[34,0,-6],[346,[135,[132,0,-6],3],[29,1,5]]],-6]],[1349,-6,2]],0],-3],4],-4],[95,4,-3]],-3],3],-4],4],-4],4],[23,[464,[844,[7,[67,[22,[20,[57,[58,[1048,[291,0,5],-7],[218,[815,2,-6],-1]],-5],[123,[17,[170,[197,-6,4],3],1],[48,0,5]]],-1],[22,[0,-7,-1],4]],[36,-1,1]],-5],-5],[313,[175,0,-4],-5]],[809,[591,[450,[687,[1024,[1163,[363,[1359,[796,[1541,[1276,[1116,[1179,0,[246,-1,-6]],1],-3],[9,1,-7]],[9,[246,[35,-3,1],5],[104,[40,-8,0],1]]],[26,-4,3]],-3],3],-3],-3],[1503,4,-5]],[73,4,-1]],-4],[309,[1247,[1044,[300,[358,[824,[1199,[1563,[839,[918,0,[61,[85,-8,-2],[5,[66,-3,6],-2]]],-4],-5],[24,[6,0,[588,7,-2]],-3]],[72,1,-6]],[726,[359,[86,[124,1,-4],3],-5],-6]],[358,2,-5]],3],-3],4]]}";
function shapeOf(name) {
	return name.replace(/[A-Z]+/g, "A").replace(/[a-z]+/g, "a").replace(/\d+/g, "0").slice(0, 6);
}
const HOLDER_COUNTS = [
	1,
	2,
	4
];
const IS_HELD = "files that hold it 1+";
function signalsOfHolders(count, isChanged) {
	return [...require_prose.atLeast("files that hold it", count, HOLDER_COUNTS), ...isChanged ? ["a changed file holds it"] : []];
}
function* holderSignals({ subject }, { change }, leftOut) {
	const name = ownName$1(subject);
	const hits = (yield* ask("search", {
		side: leftOut.size > 0 ? "base" : "head",
		terms: searchTerms(subject)
	})).hits.get(name) ?? [];
	const isHeld = (text) => text.split(/[^\w$-]+|(?<!\w)-+|-+(?!\w)/).includes(name);
	const paths = [...new Set(hits.filter(({ path, text }) => require_prose.fileRole(path) !== "docs" && isHeld(text)).map(({ path }) => path))];
	return signalsOfHolders(paths.length, remain(paths.flatMap((path) => changedFileAt(change, path) ?? []), leftOut));
}
function spellingSignals({ subject, action, isDefinition, isCode, text }, { change }, leftOut) {
	const name = ownName$1(subject);
	const owners = subject.split(/\W+/).filter((part) => part !== "" && !name.includes(part));
	return [
		`shape: ${shapeOf(subject)}`,
		`own shape: ${shapeOf(name)}`,
		`grammar said to be: ${action}`,
		...require_prose.atLeast("name length", name.length, [
			3,
			6,
			10,
			16,
			24
		]),
		...require_prose.atLeast("name parts", name.split(/[_-]|(?<=[a-z])(?=[A-Z])/).length, [
			2,
			3,
			4
		]),
		...isCode ? ["spelled as code"] : [],
		...isDefinition ? ["grammar: called a definition"] : [],
		...text.includes(`${subject}(`) ? ["written as a call"] : [],
		.../^[A-Z]?[A-Za-z]+$/.test(subject) && !text.includes(`\`${subject}`) ? [`name: ${subject}`] : [],
		...owners.length > 0 ? [`its owner is in the change: ${owners.some((owner) => remain(filesWithWord(change, owner), leftOut))}`] : []
	];
}
const symbolReader = {
	classifier: require_prose.classifier(table$1),
	sure({ firm, action }, signals) {
		if (firm) return .85;
		if (action === "added") return signals.includes(IS_HELD) ? 1e400 : .91;
		return .96;
	},
	likely: .84,
	filesOf({ subject }, change) {
		const named = fileNamedAfter(subject, change);
		return [...filesWithWord(change, ownName$1(subject)), ...named ? [named] : []];
	},
	signals: spellingSignals,
	tree: {
		signals: holderSignals,
		answers: [[], ...HOLDER_COUNTS.flatMap((count) => [signalsOfHolders(count, false), signalsOfHolders(count, true)])]
	}
};
function judgeByPath({ subject, action }, { change }) {
	const file = fileNamedAfter(subject, change);
	const fits = action === "removed" ? file?.status === "deleted" : action !== "changed" && file?.status !== "deleted";
	return file && fits ? verified(`${require_start.code(file.path)} is ${file.status}.`, [evidenceOf(file)]) : null;
}
function* judgeName(claim, work, certainty) {
	if (symbolReader.filesOf(claim, work.change).length === 0) return yield* judgeAbsent$1(claim, yield* certainty(), work);
	const trace = yield* traceOf(claim.subject, work.change);
	const isPlain = work.reading.contexts.get(claim)?.isPlain ?? true;
	const added = claim.action === "removed" && claim.firm ? null : yield* judgeAdded(claim, trace, isPlain);
	const removed = claim.action === "removed" || !claim.firm ? judgeRemoved(claim, trace) : null;
	const byLines = claim.action === "removed" ? removed ?? (trace.isNew ? added : null) : added ?? removed;
	return byLines?.verdict === "verified" ? byLines : judgeByPath(claim, work) ?? byLines;
}
function* judge$3(claim, work) {
	const certainty = () => certaintyOf(symbolReader, claim, work);
	const judgement = yield* judgeName(claim, work, certainty);
	if (claim.from === null || !claim.firm || judgement?.verdict !== "verified") return judgement;
	const old = yield* judgeName({
		...claim,
		subject: claim.from,
		action: "removed",
		isDefinition: false
	}, work, certainty);
	return old?.verdict === "contradicted" ? old : judgement;
}
const symbolCheck = {
	kind: "symbol",
	about: "A function, class, constant, flag, route or variable that is said to be added, removed or renamed is so in code.",
	judge: judge$3
};
const PRECEDENCE = [
	"failed",
	"incomplete",
	"passed",
	"empty"
];
function rankOf({ outcome }) {
	return PRECEDENCE.indexOf(outcome);
}
function overallOutcome(runs) {
	return PRECEDENCE.find((outcome) => runs.some((run) => run.outcome === outcome)) ?? "empty";
}
function sumTotals(runs) {
	const sum = (status) => runs.some((run) => run[status] === null) ? null : runs.reduce((total, run) => total + (run[status] ?? 0), 0);
	return {
		outcome: overallOutcome(runs),
		passed: sum("passed"),
		failed: sum("failed"),
		skipped: sum("skipped")
	};
}
const definitions = new WeakMap();
function testsDefinedIn(path, content) {
	return content?.state === "text" ? require_start.remembered(definitions, content, () => require_prose.testsIn(path, content.text)) : [];
}
const candidates$2 = require_prose.cachedBy(({ files }) => files.filter(({ status, path }) => status !== "deleted" && ecosystemOfPath(path) !== null));
function* addedTests({ change }) {
	const own = candidates$2(change);
	const head = yield* ask("files", {
		side: "head",
		paths: own.map(({ path }) => path)
	});
	const withTests = own.filter(({ path }) => testsDefinedIn(path, head.get(path)).length > 0);
	const base = yield* ask("files", {
		side: "base",
		paths: withTests.map(({ path, oldPath }) => oldPath ?? path)
	});
	return withTests.flatMap((file) => {
		const { path, oldPath } = file;
		const before = new Set(testsDefinedIn(path, base.get(oldPath ?? path)).map(({ name }) => name));
		const added = new Set(addedLines(file).map(({ line }) => line));
		return testsDefinedIn(path, head.get(path)).flatMap(({ name, line }) => added.has(line) && !before.has(name) ? [{
			path,
			name,
			line
		}] : []);
	});
}
const USUAL_TEST_NAMES = [
	/(^|\/)test_[^/]*\.(py|rb)$/,
	/_(test|spec)\.(py|go|rb|dart)$/,
	/[._-](test|spec)\.[cm]?[jt]sx?$/,
	/(Tests?|IT|Spec)\.(java|kt|scala|groovy|cs|php)$/,
	/(^|\/)tests\/[^/]*\.rs$/
];
const LAST_FAILED = / (--lf|--last-failed|--onlyFailures)(?= |$)/g;
function hasUsualTestName(path) {
	return USUAL_TEST_NAMES.some((name) => name.test(path));
}
const usualTestFiles = require_prose.cachedBy((paths) => paths.filter((path) => hasUsualTestName(path) && !/(^|\/)(fixtures?|testdata|node_modules|vendor)\//.test(path)));
function selectsWholeSuite(selection, paths) {
	if (selection.filtered) return false;
	if (selection.paths.length === 0) return true;
	const selected = new Set(selection.paths.flatMap((written) => matchPaths(written, paths)));
	const ecosystems = new Set(selection.ecosystem ? [selection.ecosystem] : [...selected].map(ecosystemOfPath));
	const isCovered = (path) => selected.has(path) || !ecosystems.has(ecosystemOfPath(path));
	return selected.size > 0 && usualTestFiles(paths).every(isCovered);
}
function selectionsOfRun({ command }, settings) {
	if (command === null) return [];
	return require_prose.testSelections(command === settings.testCommand ? command.replace(LAST_FAILED, "") : command);
}
function selectsFiles(run, files, tree, settings) {
	const selections = selectionsOfRun(run, settings);
	const holds = ({ paths, filtered }) => {
		const selected = new Set(paths.flatMap((path) => matchPaths(path, tree)));
		return !filtered && (paths.length === 0 || files.every((file) => selected.has(file)));
	};
	return selections.length === 0 || selections.some(holds);
}
function narrowingCommand(runs, paths, settings) {
	const selections = runs.map((run) => selectionsOfRun(run, settings));
	if (selections.some((own) => own.length === 0)) return null;
	if (runs.length > 1 && runs.every(({ command }) => command?.includes("--shard"))) return null;
	const open = selections.flat().filter(({ filtered }) => !filtered);
	const together = {
		paths: open.flatMap((selection) => selection.paths),
		filtered: false,
		ecosystem: null
	};
	return open.some((selection) => selection.paths.length === 0) || open.length > 0 && selectsWholeSuite(together, paths) ? null : runs[0]?.command ?? null;
}
const MANIFESTS = new Set(`package.json deno.json pyproject.toml setup.py go.mod Cargo.toml pom.xml build.gradle build.gradle.kts Gemfile
  composer.json pubspec.yaml`.split(/\s+/));
const MOST_NEIGHBOURS = 12;
function foldersAbove(path) {
	return path === "" ? [] : [require_start.folderOf(path), ...foldersAbove(require_start.folderOf(path))];
}
const packageFolders = require_prose.cachedBy((paths) => new Set(paths.filter((path) => MANIFESTS.has(require_start.nameOf(path)) || /\.[cf]sproj$/.test(path)).map(require_start.folderOf)));
function packageOf(path, paths) {
	return foldersAbove(path).find((folder) => packageFolders(paths).has(folder)) ?? "";
}
function keyOf(path, folder) {
	return `${ecosystemOfPath(path)} ${folder}`;
}
const olderTestFiles = require_prose.cachedBy((paths) => require_prose.cachedBy(({ files }) => {
	const added = new Set(files.filter(({ status }) => status === "added").map(({ path }) => path));
	const older = paths.filter((path) => !added.has(path) && ecosystemOfPath(path) !== null);
	const usual = older.filter(hasUsualTestName);
	const withUsualNames = new Set(usual.map(ecosystemOfPath));
	const all = [...usual, ...older.filter((path) => !withUsualNames.has(ecosystemOfPath(path)) && require_prose.fileRole(path) === "test")];
	const placed = all.flatMap((path) => foldersAbove(path).map((folder) => ({
		path,
		key: keyOf(path, folder)
	})));
	return {
		beside: require_start.groupedBy(all, (path) => keyOf(path, require_start.folderOf(path))),
		below: require_start.groupedBy(placed, ({ key }) => key)
	};
}));
function neighboursOf(path, paths, change) {
	const { beside, below } = olderTestFiles(paths)(change);
	const siblings = beside.get(keyOf(path, require_start.folderOf(path)));
	if (siblings) return {
		files: siblings.slice(0, MOST_NEIGHBOURS),
		isAlone: false
	};
	const home = packageOf(path, paths);
	const nearest = foldersAbove(path).find((folder) => folder === home || below.has(keyOf(path, folder))) ?? "";
	return {
		files: (below.get(keyOf(path, nearest)) ?? []).slice(0, MOST_NEIGHBOURS).map((other) => other.path),
		isAlone: true
	};
}
const STOPS_EARLY = / (-x|--exitfirst|--maxfail|--bail|-b|--?fail-?fast|--stop-on-failure|--sw|--stepwise)\b/;
const RUNNER_IMPORT = /(?:from |require\()['"]@?(playwright|vitest|jest|node(?=:test)|bun(?=:test)|mocha|cypress)\b/;
const BUILD_CONSTRAINT = /^\/\/ ?(go:build|\+build) (?!ignore$)|#!?\[cfg\((?!test\))|^#if /m;
const PLATFORM_FILE = /_(windows|darwin|linux|freebsd|plan9|js|wasm|arm64|amd64)_test\.go$/;
const ENOUGH = .8;
function isAimedElsewhere({ run }, path, survey, settings) {
	const selections = selectionsOfRun(run, settings);
	const namesOtherFiles = (paths) => paths.length > 0 && paths.every((written) => ecosystemOfPath(written) && !written.includes("*") && !matchPaths(written, survey.paths).includes(path));
	return selections.length > 0 && selections.every(({ filtered, paths }) => filtered || namesOtherFiles(paths));
}
function mayHaveStoppedEarly({ run, cases }, path, isAlone) {
	if (run.outcome !== "failed") return run.outcome === "incomplete";
	if (!hasUsualTestName(path) && !path.endsWith(".rs")) return false;
	return !(["python", "js"].includes(ecosystemOfPath(path) ?? "") && (isAlone || (run.failed ?? 0) > 1)) || STOPS_EARLY.test(run.command ?? "") || loadFailures(cases).length > 0;
}
function listsTests({ run }, path) {
	if (run.listsEveryTest || run.outcome === "empty" && !run.skipped) return true;
	return run.runner === "go" && run.cases.length > 0 && !path.endsWith("_test.go");
}
function belongsElsewhere(path, text, runs, survey) {
	if (separateKinds(require_start.folderOf(path)).some((kind) => !kindsShown(survey).has(kind))) return true;
	if (/\.(e2e|integration|cy|bench)[.-]|(IT|_integration_test)\.\w+$/.test(path)) return true;
	const imported = knownRunner(RUNNER_IMPORT.exec(text)?.[1] ?? "")?.name;
	const isOtherRunner = runs.every(({ run }) => (knownRunner(run.runner)?.name ?? imported) !== imported);
	return imported !== void 0 && isOtherRunner || BUILD_CONSTRAINT.test(text) || PLATFORM_FILE.test(path);
}
function shareThatRan(files, survey) {
	const tests = [...files].flatMap(([path, content]) => testsDefinedIn(path, content).flatMap((test) => test.skipped || test.parameterised ? [] : [{
		...test,
		path
	}]));
	return tests.length === 0 ? null : tests.filter((test) => casesOfTest(test, survey).length > 0).length / tests.length;
}
function* wouldList(path, text, survey, work) {
	const ecosystem = ecosystemOfPath(path) ?? "other";
	const kindred = runsOfLanguage(path, survey);
	const runs = kindred.filter((run) => !isAimedElsewhere(run, path, survey, work.settings));
	if (runs.length === 0 || !kindred.every((run) => listsTests(run, path))) return false;
	if (belongsElsewhere(path, text, runs, survey)) return false;
	const { files, isAlone } = neighboursOf(path, survey.paths, work.change);
	if (runs.some((run) => mayHaveStoppedEarly(run, path, isAlone))) return false;
	const share = shareThatRan(yield* ask("files", {
		side: "base",
		paths: [...files, path]
	}), survey);
	const isOwnGreenRun = runs.every(({ run }) => run.outcome === "passed" && run.command !== null && run.command === work.settings.testCommand);
	if (share !== null) return isOwnGreenRun ? share > 0 : share >= ENOUGH;
	const home = packageOf(path, survey.paths);
	return (home === "" || casesIn(survey, home).length > 0) && runs.some(({ ecosystems }) => ecosystems.has(ecosystem));
}
const OUTSIDE_THE_SUITE = /(?:^|\/)(?:_*(?:examples?|samples?|demos?|templates?|fixtures?)_*|scripts|tools|docs?|third[_-]?party|\.[^/]+)\//;
const RUNS_UNNAMED = /\babstract class\b|importorskip|allow_module_level|__test__ = False|DisplayName|testdox/i;
const MOST_FILES = 500;
const unitsByName = require_prose.cachedBy(({ runs }) => {
	const paths = runs.flatMap(({ run }) => run.units ?? []).map((unit) => (ecosystemOfPath(unit) ? require_start.withoutExtension(unit) : unit).replace(/[\\. ]/g, "/"));
	return require_start.groupedBy(paths, require_start.nameOf);
});
function isNamed(path, survey) {
	const place = path.endsWith(".go") ? require_start.folderOf(path) : path;
	if (survey.byPlace.has(place)) return true;
	const own = `/${(place === path ? require_start.withoutExtension(path) : place).replaceAll(".", "/")}`;
	return unitsByName(survey).get(require_start.nameOf(own))?.some((unit) => own.endsWith(`/${unit}`) || `/${unit}`.endsWith(own)) ?? false;
}
function takenIn({ run }, namesFiles, survey, settings) {
	const selections = selectionsOfRun(run, settings);
	const isFiltered = selections.length > 0 && selections.every(({ filtered }) => filtered);
	if ((run.listsEveryTest || namesFiles && Boolean(run.units?.length)) && (run.command === null || isFiltered)) return new Set();
	const found = selections.flatMap(({ paths }) => paths).map((path) => matchPaths(path, survey.paths));
	const isConfined = selections.every(({ paths }) => paths.length > 0) && found.every((paths) => paths.length > 0);
	return selections.length > 0 && isConfined ? new Set(found.flat()) : null;
}
function unnamedFiles(files, survey, settings) {
	const runs = runsOfLanguage(files[0] ?? "", survey).filter(({ run }) => run.outcome !== "empty");
	const namesFiles = files.some((path) => isNamed(path, survey));
	const taken = runs.map((run) => takenIn(run, namesFiles, survey, settings));
	if (runs.length === 0 || taken.includes(null)) return [];
	return files.filter((path) => !isNamed(path, survey) && !taken.some((selected) => selected?.has(path)));
}
function pickingCommand({ runs }, settings) {
	const isPick = ({ run }) => {
		const selections = selectionsOfRun(run, settings);
		return selections.length > 0 && selections.every(({ picksTests }) => picksTests);
	};
	const usual = runs.filter(({ run }) => separateKinds(`${run.runner} ${run.command}`).length === 0);
	return [...require_start.groupedBy(usual, ({ run }) => run.runner).values()].find((own) => own.every(isPick))?.[0]?.run.command ?? null;
}
function runnableTests(path, content) {
	return testsDefinedIn(path, content).flatMap(({ name, line, skipped }) => skipped ? [] : [{
		path,
		name,
		line
	}]);
}
function* unreachedTests(survey) {
	return [...yield* ask("files", {
		side: "head",
		paths: survey.runs.filter(({ run }) => run.runner === "pytest" && run.medium === "junit" && !run.command).flatMap(({ cases }) => cases.slice(-1).flatMap(({ place }) => place?.type === "file" ? [place.path] : []))
	})].flatMap(([path, content]) => {
		const last = runnableTests(path, content).at(-1);
		return last && casesNamed(last.name, survey.cases).length === 0 ? [`${path}::${last.name}`] : [];
	});
}
function* missingTests(survey, { change, settings }) {
	const suite = usualTestFiles(survey.paths).filter((path) => !OUTSIDE_THE_SUITE.test(path) && !/^[^/]*\.go$/.test(path));
	const changed = new Set(change.files.map(({ path }) => path));
	const missing = [];
	for (const files of require_start.groupedBy(suite, (path) => ecosystemOfPath(path) ?? void 0).values()) {
		const unnamed = unnamedFiles(files, survey, settings);
		const paths = unnamed.toSorted((one, other) => Number(changed.has(other)) - Number(changed.has(one))).slice(0, MOST_FILES);
		const contents = yield* ask("files", {
			side: "head",
			paths
		});
		const absent = paths.filter((path) => runnableTests(path, contents.get(path)).every((test) => casesOfTest(test, survey).length === 0));
		if (unnamed.length === files.length && absent.length === paths.length) continue;
		missing.push(...absent.filter((path) => {
			const content = contents.get(path);
			if (content?.state !== "text" || RUNS_UNNAMED.test(content.text)) return false;
			return runnableTests(path, content).length > 0 && !belongsElsewhere(path, content.text, runsOfLanguage(path, survey), survey);
		}));
	}
	return missing.length > 0 ? missing : yield* unreachedTests(survey);
}
const found = require_prose.cachedBy((_) => ({}));
function coversFile(scope, { runs }) {
	if (scope.type === "suite" || scope.type === "checks" || scope.type === "existing") return () => true;
	if (scope.type !== "command" || require_prose.isNarrowed(scope.command)) return null;
	if (runs.some(({ run }) => run.command !== null && require_prose.sameCommand(run.command, scope.command))) return null;
	const selections = require_prose.testSelections(scope.command);
	return (path) => selections.some(({ ecosystem }) => ecosystem === null || ecosystem === ecosystemOfPath(path));
}
function* missingFrom(scope, survey, work, only = "any") {
	const covers = coversFile(scope, survey);
	if (covers === null) return null;
	const pick = pickingCommand(survey, work.settings);
	if (pick !== null) return `But ${require_start.code(pick)} runs only some of the tests.`;
	const kept = found(survey);
	kept.tests ??= yield* missingTests(survey, work);
	const added = new Set(work.change.files.flatMap(({ status, path }) => status === "added" ? [path] : []));
	const skipsAdded = only === "older" || scope.type === "existing";
	const missing = kept.tests.filter((test) => covers(test.replace(/::.*/, "")) && !(skipsAdded && added.has(test)));
	return missing.length > 0 ? `But ${require_start.codeList(missing)} did not run there.` : null;
}
function goRecounts(cases) {
	const parents = new Set(cases.map(({ suite, name }) => `${suite} ${name.slice(0, Math.max(0, name.lastIndexOf("/")))}`));
	const passed = cases.filter(({ status }) => status === "passed");
	return [passed.filter(({ name }) => !name.includes("/")).length, passed.filter(({ suite, name }) => !parents.has(`${suite} ${name}`)).length];
}
function unreached(why) {
	return {
		fit: "none",
		why
	};
}
function portionOfRuns(surveyed, survey, fit, label = "") {
	const { totals: all, otherCounts } = survey.evidence;
	const runs = surveyed.map(({ run }) => run);
	if (all !== null && runs.length === survey.runs.length) return {
		fit,
		label: "",
		runs,
		cases: survey.cases,
		totals: all,
		otherCounts
	};
	const totals = sumTotals(runs);
	const recounts = runs.flatMap((run) => (run.otherCounts ?? []).map((count) => (totals.passed ?? 0) - (run.passed ?? 0) + count));
	return {
		fit,
		label,
		runs,
		cases: surveyed.flatMap(({ cases }) => cases),
		totals,
		otherCounts: recounts
	};
}
function portionOfCases(cases, fit, label) {
	const runs = [...new Set(cases.map(({ run }) => run))];
	const count = (status) => cases.filter((test) => test.status === status).length;
	const [passed, failed, skipped] = [
		count("passed"),
		count("failed"),
		count("skipped")
	];
	const outcome = runs.some(({ outcome }) => outcome === "incomplete") ? "incomplete" : failed > 0 ? "failed" : passed > 0 ? "passed" : "empty";
	const isListed = runs.every((run) => run.listsEveryTest);
	return {
		fit,
		label,
		runs,
		cases,
		otherCounts: goRecounts(cases.filter(({ run }) => run.runner === "go")).filter(Boolean),
		totals: {
			outcome,
			passed: isListed ? passed : null,
			failed,
			skipped: isListed ? skipped : null
		}
	};
}
function isUnitTest({ place, suite, run }) {
	return separateKinds(`${place?.path} ${suite} ${run.runner} ${run.source}`).length === 0;
}
function loosely(words, within, survey, work) {
	const absent = separateKinds(words).find((kind) => !kindsShown(survey).has(kind));
	if (absent) return unreached(`The test evidence shows no sign of ${absent} tests. Give their results too.`);
	const certainFailures = require_prose.hasCue(words, "unit-tests") && !work.reading.tests.admitsFailure ? within.cases.filter((test) => isFailure(test) && isUnitTest(test)) : [];
	return {
		...within,
		fit: "wider",
		...certainFailures.length > 0 && { certainFailures }
	};
}
function mayHold({ run, isPlaced, ecosystems }, files, survey, work) {
	if (run.listsEveryTest && isPlaced) return false;
	if (ecosystems.size > 0 && !files.some((file) => ecosystems.has(ecosystemOfPath(file) ?? "other"))) return false;
	const named = new Set(run.outcome === "passed" ? run.units?.filter(ecosystemOfPath).map(require_start.nameOf) : []);
	if (named.size > 0 && !files.some((file) => named.has(require_start.nameOf(file)))) return false;
	return selectsFiles(run, files, survey.paths, work.settings);
}
function inPaths(written, runs, survey, work) {
	const label = ` in ${require_start.codeList(written)}`;
	const eligible = new Set(runs.map(({ run }) => run));
	const found = written.map((path) => casesIn(survey, path).filter(({ run }) => eligible.has(run)));
	const cases = [...new Set(found.flat())];
	const isListed = found.every((own) => own.length > 0) && cases.every(({ run }) => run.listsEveryTest);
	if (isListed || cases.some(isFailure)) {
		const portion = portionOfCases(cases, "exact", label);
		return isListed ? portion : {
			...portion,
			totals: {
				...portion.totals,
				passed: null
			}
		};
	}
	const files = written.flatMap((path) => matchPaths(path, survey.paths)).filter(hasUsualTestName);
	const inPackages = [...new Set(files.filter((file) => file.endsWith(".go")).map(require_start.folderOf))].flatMap((folder) => survey.byPlace.get(folder) ?? []);
	if (inPackages.length > 0) return portionOfCases(inPackages, "wider", label);
	const holders = files.length === 0 && written.every((path) => !/test|spec/i.test(path) || !ecosystemOfPath(path)) ? runs : runs.filter((run) => files.length > 0 && mayHold(run, files, survey, work));
	if (holders.length === 0) return unreached(`The test evidence shows no test${label}. Give a run that lists those tests.`);
	return loosely(written.join(" "), portionOfRuns(holders, survey, "wider"), survey, work);
}
function ranWith({ runner, ecosystem }, { run, ecosystems }) {
	const [wanted, actual] = [knownRunner(runner ?? "")?.name, knownRunner(run.runner)?.name];
	if (wanted !== void 0 && actual !== void 0) return wanted === actual;
	return ecosystem === null || ecosystems.size === 0 || ecosystems.has(ecosystem);
}
function mayBeOtherTask(runs) {
	const kinds = new Set(runs.map(({ run }) => `${run.runner} ${run.command}`));
	return kinds.size > 1 || [...kinds].some((kind) => separateKinds(kind).length > 0);
}
function ofCommand(command, survey, work) {
	const label = ` of ${require_start.code(command)}`;
	const same = survey.runs.filter(({ run }) => run.command !== null && require_prose.sameCommand(run.command, command));
	if (same.length > 0) return portionOfRuns(same, survey, "exact", label);
	const selections = require_prose.testSelections(command);
	if (selections.length === 0) return loosely(command, portionOfRuns(survey.runs, survey, "wider"), survey, work);
	const runs = survey.runs.filter((surveyed) => selections.some((selection) => ranWith(selection, surveyed)));
	if (runs.length === 0) return unreached(`The test evidence holds no run of ${require_start.code(command)}. Give its results too.`);
	const isFiltered = selections.some(({ filtered }) => filtered);
	if (selections.every(({ paths }) => paths.length > 0)) {
		const reach = inPaths(selections.flatMap(({ paths }) => paths), runs, survey, work);
		if (reach.fit === "exact") return isFiltered ? loosely(command, reach, survey, work) : reach;
		if (!selections.every((selection) => selectsWholeSuite(selection, survey.paths))) return reach;
	}
	const portion = portionOfRuns(runs, survey, "exact", label);
	return isFiltered || selections.some(({ runner }) => runner === null) && mayBeOtherTask(runs) ? loosely(command, portion, survey, work) : portion;
}
function* ofExistingTests(survey, work) {
	const all = portionOfRuns(survey.runs, survey, "exact");
	const tests = yield* addedTests(work);
	if (tests.length === 0) return all;
	const inNewFiles = work.change.files.flatMap(({ status, path }) => status === "added" && survey.byPlace.get(path) || []);
	const added = new Set([...tests.flatMap((test) => casesOfTest(test, survey)), ...inNewFiles]);
	const count = (status) => [...added].filter((test) => test.status === status).length;
	const { passed, failed, skipped, outcome } = all.totals;
	const cases = survey.cases.filter((test) => !added.has(test));
	const unnamed = all.runs.every((run) => run.listsEveryTest) ? 0 : tests.filter((test) => casesOfTest(test, survey).length === 0).length;
	const older = passed === null ? null : Math.max(0, passed - count("passed") - unnamed);
	const portion = {
		...all,
		fit: "wider",
		label: " from before this change",
		cases,
		totals: {
			outcome,
			passed: older,
			failed: failed && failed - count("failed"),
			skipped: skipped && skipped - count("skipped")
		},
		otherCounts: [...all.otherCounts, ...passed === null ? [] : [passed]]
	};
	if (outcome !== "failed") return portion;
	if (cases.some(isFailure)) return {
		...portion,
		certainFailures: cases.filter(isFailure)
	};
	if (survey.runs.some(hasNamelessFailure)) return portion;
	if (older === 0 || all.runs.some((run) => run.omitsTests || run.outcome === "incomplete")) return unreached("Only new tests fail, but the run may have ended before it came to all the older ones.");
	return {
		...portion,
		totals: {
			...portion.totals,
			outcome: "passed"
		}
	};
}
const RENAMES_TESTS = /DisplayName|TestDox|@testdox|TestName ?=/i;
const CONDITIONAL_SKIP = /skip_?(if|unless)|runIf|(Enabled|Disabled)(If|On|For)|importorskip|cfg_attr/i;
const OWN_MARK = /(?<=pytest\.mark\.)(?!parametrize|skip|xfail|usefixtures|filterwarnings|asyncio|anyio|unit)\w+/g;
const DECORATOR_LINES = 6;
function outcomeOfCases(cases) {
	if (cases.some(({ status }) => status === "failed")) return "failed";
	return cases.some(({ status }) => status === "passed") ? "passed" : "skipped";
}
function skipsByLine(test, inFile, content) {
	const defined = testsDefinedIn(test.path, content);
	const ownerOf = (line) => defined.find(({ endLine }) => line <= endLine)?.line;
	return inFile.filter(({ name, status, line }) => status === "skipped" && name === "(skipped)" && (line === null || line <= 1 || ownerOf(line) === test.line));
}
const allNames = require_prose.cachedBy((cases) => cases.map(({ name }) => plainName(name)).join(" "));
function* mayBeDisguised(test, content, survey) {
	const defined = testsDefinedIn(test.path, content);
	const inFile = survey.byPlace.get(test.path) ?? [];
	const explained = new Set(defined.flatMap(({ name }) => casesNamed(name, inFile)));
	if (inFile.some((other) => !explained.has(other) && other.name !== "(skipped)")) return true;
	const unplaced = unplacedCases(test.path, survey);
	const isParameterised = defined.some(({ line, parameterised }) => line === test.line && parameterised);
	const isGenerated = hasPlaceholder(test.name) || isParameterised && !/^test/i.test(test.name);
	const isRenamed = content?.state === "text" && RENAMES_TESTS.test(content.text);
	if (unplaced.length > 0 && (isGenerated || isRenamed)) return true;
	if (allNames(unplaced).includes(plainName(test.name).replace(/^test/, ""))) return true;
	const paths = [...new Set(casesNamed(test.name, survey.cases).map(({ place }) => place))].flatMap((place) => place?.type === "file" ? [place.path] : []);
	const files = yield* ask("files", {
		side: "head",
		paths
	});
	return paths.some((path) => !testsDefinedIn(path, files.get(path)).some(({ name }) => name === test.name));
}
function isSwitchedOff(test, content) {
	if (content?.state !== "text") return false;
	const definition = testsDefinedIn(test.path, content).find(({ line }) => line === test.line);
	const head = content.text.split("\n").slice(Math.max(test.line - DECORATOR_LINES, 0), test.line);
	return definition?.skipped === true && !CONDITIONAL_SKIP.test(head.join("\n"));
}
function* outcomesOf(tests, survey, work) {
	const byFile = require_start.groupedBy(tests, ({ path }) => path);
	const files = yield* ask("files", {
		side: "head",
		paths: [...byFile.keys()]
	});
	const tracked = [];
	for (const [path, own] of byFile) {
		const content = files.get(path);
		const inFile = survey.byPlace.get(path) ?? [];
		const isUnloaded = [inFile, unplacedCases(path, survey)].some((cases) => loadFailures(cases).length > 0);
		const marks = content?.state === "text" ? [...new Set(content.text.match(OWN_MARK))] : [];
		let isCovered;
		for (const test of own) {
			const named = casesOfTest(test, survey);
			const cases = named.length > 0 ? named : skipsByLine(test, inFile, content);
			let outcome = cases.length > 0 ? outcomeOfCases(cases) : isUnloaded ? "unloaded" : "unknown";
			if (outcome === "unknown" && content?.state === "text") {
				isCovered ??= yield* wouldList(path, content.text, survey, work);
				if (isCovered && !(yield* mayBeDisguised(test, content, survey))) outcome = "absent";
			}
			tracked.push({
				...test,
				outcome,
				cases,
				marks,
				isSwitchedOff: outcome === "skipped" && isSwitchedOff(test, content)
			});
		}
	}
	return tracked;
}
function ofNewTests(tests) {
	const cases = [...new Set(tests.flatMap((test) => test.cases))];
	const lost = tests.filter(({ outcome }) => outcome === "absent" || outcome === "unloaded");
	if (lost.length > 0 && !cases.some(isFailure)) return unreached(`Of the new tests, ${testNames(lost)} did not run.`);
	if (cases.length === 0) return unreached("The test evidence does not name the new tests. Give a report that lists them, such as JUnit XML.");
	const otherCounts = [tests.filter(({ outcome }) => outcome === "passed").length];
	return {
		...portionOfCases(cases, "exact", " added by this change"),
		otherCounts,
		isOpenEnded: true
	};
}
function ofPaths(paths, survey, work) {
	const reach = inPaths(paths, survey.runs, survey, work);
	return reach.fit === "wider" && new Set(survey.runs.map(({ run }) => run.runner)).size === 1 && paths.some((path) => matchPaths(path, survey.paths).some(hasUsualTestName)) && selectsWholeSuite({
		paths,
		filtered: false,
		ecosystem: null
	}, survey.paths) ? {
		...reach,
		fit: "exact"
	} : reach;
}
const NAMES_NOTHING = /^(?:tests?|specs?|suites?|all|the|unit)$/;
const MOST_NAMED_FILES = 50;
function bySubject(words, reach, survey, work) {
	const names = words.split(/\s+/).map(plainName).filter((name) => name.length > 1 && !NAMES_NOTHING.test(name));
	if (names.length === 0) return reach;
	const files = usualTestFiles(survey.paths).filter((path) => names.every((name) => plainName(path).includes(name)));
	if (files.length === 0) return {
		...reach,
		mayLackTests: true
	};
	const ofFiles = inPaths(files.slice(0, MOST_NAMED_FILES), survey.runs, survey, work);
	if (ofFiles.fit === "none") return ofFiles;
	const isTied = ofFiles.fit === "exact" || ofFiles.runs.every(({ command, units }) => command !== null || units?.length);
	return {
		...reach,
		mayLackTests: !isTied
	};
}
function ofWords(words, survey, work) {
	const runner = words.toLowerCase().split(/\s+/).find((word) => knownRunner(word)?.name === word && require_prose.testSelections(word).length > 0);
	const reach = runner ? ofCommand(runner, survey, work) : portionOfRuns(survey.runs, survey, "wider");
	const within = reach.fit === "none" ? reach : loosely(words, reach, survey, work);
	return within.fit === "none" || runner ? within : bySubject(words, within, survey, work);
}
function* find$2(scope, survey, work) {
	switch (scope.type) {
		case "suite":
		case "checks": return portionOfRuns(survey.runs, survey, "exact");
		case "existing": return yield* ofExistingTests(survey, work);
		case "command": return ofCommand(scope.command, survey, work);
		case "paths": return ofPaths(scope.paths, survey, work);
		case "new": return ofNewTests(yield* outcomesOf(yield* addedTests(work), survey, work));
		case "unknown": return ofWords(scope.words ?? "", survey, work);
	}
}
const known$2 = require_prose.cachedBy((_) => new Map());
function* reachOf(scope, survey, work) {
	const key = JSON.stringify(scope);
	const reach = known$2(survey).get(key) ?? (yield* find$2(scope, survey, work));
	known$2(survey).set(key, reach);
	return reach;
}
const LEEWAY = .1;
function fits({ passed, precision }, actual) {
	if (actual === null) return false;
	if (precision === "at-least") return actual >= passed;
	return Math.abs(actual - passed) <= (precision === "about" ? Math.ceil(passed * LEEWAY) : 0);
}
const changedFileCounts = require_prose.cachedBy(({ byPlace }) => require_prose.cachedBy(({ files }) => files.flatMap(({ path }) => {
	const cases = byPlace.get(path);
	return cases ? [{
		path,
		passed: portionOfCases(cases, "exact", "").totals.passed
	}] : [];
})));
function partWithCount(claim, portion, survey, work) {
	const byRunner = [...require_start.groupedBy(portion.runs, ({ runner }) => runner)];
	const runner = byRunner.find(([, runs]) => fits(claim, sumTotals(runs).passed));
	if (runner && byRunner.length > 1) return `with ${runner[0]}`;
	if (portion.fit === "exact") return null;
	const run = portion.runs.length > 1 && portion.runs.find(({ passed }) => fits(claim, passed));
	if (run) return `in ${require_start.code(run.source)}`;
	const mayBeMeant = (path) => claim.scope.type !== "command" || require_prose.operandsOf(claim.scope.command).some((word) => path.includes(word));
	const file = changedFileCounts(survey)(work.change).find(({ path, passed }) => fits(claim, passed) && mayBeMeant(path));
	return file ? `in ${require_start.code(file.path)}` : null;
}
function whatPassed({ totals, label }, instead = "") {
	const skipped = totals.skipped ? ` (${totals.skipped} skipped)` : "";
	return `The run has ${require_start.counted(totals.passed ?? 0, "passing test")}${label}${instead}${skipped}.`;
}
function caveatOf({ passed, scope }, portion, survey, work) {
	if (survey.evidence.countCaveat !== null) return survey.evidence.countCaveat;
	if (passed < (portion.totals.passed ?? 0)) return null;
	if (portion.mayLackTests) return "Nothing shows that the tests which the report names are among them.";
	const narrowing = narrowingCommand(portion.runs, survey.paths, work.settings);
	if (narrowing === null || scope.type === "command" && require_prose.sameCommand(scope.command, narrowing)) return null;
	const inCommand = scope.type === "command" ? require_prose.testSelections(scope.command).flatMap(({ paths }) => paths) : [];
	const files = (scope.type === "paths" ? scope.paths : inCommand).flatMap((path) => matchPaths(path, survey.paths));
	return files.length > 0 && portion.runs.some((run) => selectsFiles(run, files, survey.paths, work.settings)) ? null : `${require_start.code(narrowing)} may run only a part of them.`;
}
function judgeEqual(claim, portion) {
	const { totals, runs, otherCounts } = portion;
	const evidence = runEvidence(runs);
	const where = sourceNames(runs);
	if (runs.some(({ outcome }) => outcome === "incomplete")) return unverifiable(whyIncomplete(runs), evidence);
	if (totals.passed === null) return unverifiable(`${where} gives no count of the passing tests${portion.label}. Give a report that lists them, such as JUnit XML.`, evidence);
	if (totals.outcome === "empty" && !totals.skipped) return unverifiable(`No test ran in ${where}.`, evidence);
	const actual = whatPassed(portion);
	if (fits(claim, totals.passed)) return verified(actual, evidence);
	const other = otherCounts.find((count) => fits(claim, count));
	if (other !== void 0) return verified(`${actual} Counted another way, or in a repeat of the run, it has ${other}.`, evidence);
	const total = totals.passed + (totals.skipped ?? 0);
	if (!claim.skipped || total !== claim.passed + claim.skipped) return null;
	const sum = `the report's ${claim.passed} passed and ${claim.skipped} skipped`;
	return totals.passed > claim.passed ? verified(whatPassed(portion, `, which takes in ${sum}`), evidence) : unverifiable(`${actual} That is as many in all as ${sum}, but more were skipped.`, evidence);
}
function* judgeUnequal(claim, portion, survey, work) {
	const { otherCounts } = portion;
	const passed = portion.totals.passed ?? 0;
	const [actual, evidence] = [whatPassed(portion), runEvidence(portion.runs)];
	const part = partWithCount(claim, portion, survey, work);
	if (part !== null) {
		const reason = `${require_start.counted(claim.passed, "test")} passed ${part}, of ${passed} in all.`;
		return portion.fit === "wider" ? verified(reason, evidence) : unverifiable(reason, evidence);
	}
	const bound = portion.isOpenEnded ? survey.evidence.totals?.passed ?? 1e400 : passed;
	if ((portion.fit === "wider" || portion.isOpenEnded) && claim.passed <= Math.max(bound, ...otherCounts)) return unverifiable(`${actual} The count may be of some of them; name their file or command.`, evidence);
	const caveat = (claim.passed > passed ? yield* missingFrom(claim.scope, survey, work, "older") : null) ?? caveatOf(claim, portion, survey, work);
	if (caveat !== null) return unverifiable(`${actual} ${caveat}`, evidence);
	return contradicted(whatPassed(portion, `, not ${claim.passed}`), evidence);
}
const testCountCheck = {
	kind: "test-count",
	about: "The number of tests said to pass equals what passed; a count of no known scope must not exceed it.",
	*judge(claim, work) {
		const tests = yield* ask("tests", "needed");
		if (tests.totals === null) return unverifiable(tests.absence ?? "There is no test run.");
		const survey = yield* surveyOf(tests);
		const portion = yield* reachOf(claim.scope.type === "suite" && require_prose.hasCue(claim.text, "older") ? { type: "existing" } : claim.scope, survey, work);
		if (portion.fit === "none") return unverifiable(portion.why, runEvidence(tests.runs));
		return judgeEqual(claim, portion) ?? (yield* judgeUnequal(claim, portion, survey, work));
	}
};
const pass = (tests) => tests.length === 1 ? "passes" : "pass";
const fail = (tests) => tests.length === 1 ? "fails" : "fail";
function isTestFile(path) {
	return require_prose.fileRole(path) === "test" || hasUsualTestName(path);
}
function* runOn(code, work) {
	return yield* ask("proof", {
		testFiles: work.change.files.flatMap(({ path, oldPath }) => oldPath === null ? [path] : [oldPath, path]).filter(isTestFile),
		code
	});
}
function* trialOf(newTests, tests, work) {
	const tracked = yield* outcomesOf(newTests, yield* surveyOf(tests), work);
	const withOutcome = (...outcomes) => tracked.filter(({ outcome }) => outcomes.includes(outcome));
	return {
		tests,
		withOutcome,
		notFailing: tests.totals?.outcome === "passed" ? withOutcome("passed", "unknown") : withOutcome("passed")
	};
}
function common(some, others) {
	const places = new Set(others.map(({ path, line }) => `${line} ${path}`));
	return some.filter(({ path, line }) => places.has(`${line} ${path}`));
}
function* judgeFailure(failing, onBase, work) {
	const evidence = [...testEvidence(failing), ...runEvidence(onBase.tests.runs)];
	const proof = yield* runOn({ type: "head" }, work);
	const control = proof.state === "ran" ? yield* trialOf(failing, proof.tests, work) : null;
	const named = common(control?.notFailing ?? [], onBase.withOutcome("failed"));
	const proven = named.length > 0 ? named : control?.withOutcome("passed") ?? [];
	if (proven.length === 0) return unverifiable(`${testNames(failing)} ${fail(failing)} on the base code, but in the scratch worktree not even the head's code passes. Set \`build-command\` if the tests need a build.`, evidence);
	const how = named.length > 0 ? fail(proven) : "cannot load";
	return verified(`${testNames(proven)} ${how} on the base code and ${pass(proven)} with this change.`, evidence);
}
function* namesAny(tests, sourceFiles) {
	const files = yield* ask("files", {
		side: "head",
		paths: tests.map(({ path }) => path)
	});
	const names = sourceFiles.flatMap((path) => [require_start.nameOf(require_start.withoutExtension(path)), ...require_start.folderOf(path).split("/")]).filter(Boolean);
	const words = new Set([...files.values()].flatMap((file) => file.state === "text" ? file.text.match(/[\w-]+/g) ?? [] : []));
	return names.some((name) => words.has(name));
}
function* judgePass(passing, onBase, work) {
	const evidence = [...testEvidence(passing), ...runEvidence(onBase.tests.runs)];
	const passesOnBoth = `${testNames(passing)} ${pass(passing)} on the base code too`;
	const rest = work.change.files.filter(({ path }) => !isTestFile(path) && require_prose.fileRole(path) !== "docs");
	if (rest.length === 0) return unverifiable(`${passesOnBoth}, but this change holds no fix to take away.`, evidence);
	const sourceFiles = rest.flatMap(({ path, oldPath, status }) => status !== "added" && ecosystemOfPath(path) ? [oldPath ?? path] : []);
	if (sourceFiles.length === 0 ? rest.some(({ path }) => /manifest|lock/.test(require_prose.fileRole(path))) : yield* namesAny(passing, sourceFiles)) {
		const proof = sourceFiles.length > 0 ? yield* runOn({
			type: "broken",
			sourceFiles
		}, work) : null;
		const [before, after] = [onBase.tests.totals, proof?.state === "ran" ? proof.tests.totals : null];
		if (!((after?.outcome === "failed" || after?.outcome === "incomplete" && !after.passed) && (before?.outcome !== after.outcome || after.passed !== before.passed))) return unverifiable(`${passesOnBoth}, but the tests may be using installed or built code, not the base's. Set \`build-command\`, or install the project as editable.`, evidence);
	}
	return contradicted(`${passesOnBoth}, so ${passing.length === 1 ? "it does" : "they do"} not guard the fix.`, evidence);
}
function* failingExtensions(onBase, work) {
	const survey = yield* surveyOf(onBase.tests);
	const edited = work.change.files.filter(({ path, status }) => status !== "added" && isTestFile(path));
	const files = yield* ask("files", {
		side: "head",
		paths: edited.map(({ path }) => path)
	});
	return edited.flatMap((file) => {
		const { path } = file;
		const defined = testsDefinedIn(path, files.get(path));
		const owners = addedLines(file).map(({ line }) => defined.find(({ endLine }) => line <= endLine));
		return [...new Set(owners)].flatMap((test) => test ? [{
			...test,
			path
		}] : []).filter((test) => casesOfTest(test, survey).some(isFailure));
	});
}
function* judgeProof(claim, newTests, atHead, work) {
	const cannot = (why) => unverifiable(`The new tests could not be tried on the base code. ${why}`, testEvidence(newTests));
	if (!newTests.some(({ path }) => isTestFile(path))) return cannot("They lie in the same files as the code.");
	const head = yield* trialOf(newTests, atHead, work);
	const red = head.withOutcome("failed", "unloaded");
	if (red.length === newTests.length) return contradicted(`${testNames(red)} ${fail(red)} with this change.`, [...testEvidence(red), ...runEvidence(atHead.runs)]);
	const proof = yield* runOn({ type: "base" }, work);
	if (proof.state !== "ran") return cannot(proof.state === "impossible" ? proof.why : "");
	const onBase = yield* trialOf(newTests, proof.tests, work);
	const green = head.withOutcome("passed");
	const outcome = proof.tests.totals?.outcome;
	const unloaded = outcome === "failed" && !proof.tests.totals?.passed && onBase.withOutcome("passed", "failed").length === 0 ? green : common(green, onBase.withOutcome("unloaded"));
	const failing = [...common(head.notFailing, onBase.withOutcome("failed")), ...unloaded];
	if (failing.length > 0) return yield* judgeFailure(failing, onBase, work);
	const passing = common(green, onBase.withOutcome("passed"));
	if (passing.length > 0 && passing.length === green.length && head.withOutcome("unknown").length === 0) {
		const extended = claim.names.length > 0 ? [] : yield* failingExtensions(onBase, work);
		if (extended.length === 0) return yield* judgePass(passing, onBase, work);
		return unverifiable(`${testNames(passing)} ${pass(passing)} on the base code too, but the report may mean what was added to ${testNames(extended)}, which ${fail(extended)} there.`, testEvidence(extended));
	}
	return cannot(outcome === "incomplete" ? "The run did not finish." : "The runs do not name them; have the command write a report that lists every test, and set `test-results`.");
}
const A_TALLY = /\d+ (skipped|xfailed|pending|ignored|todo)/gi;
const disclosesSkips = require_prose.cachedBy(({ statements }) => statements.some(({ text }) => (require_prose.hasCue(text, "test") || /spec/i.test(text)) && require_prose.hasCue(text.replace(A_TALLY, "").replace(/`[^`]*`/g, ""), "switched-off")));
const NOT_BY_DEFAULT = /\b(opt-in|deselected|(not|n't) (be )?(run|collected) by default|excluded (by|from the) default)/i;
function isOnRequest({ path, marks, isSwitchedOff }, { statements }) {
	const tells = (text) => NOT_BY_DEFAULT.test(text) || marks.some((mark) => text.toLowerCase().split(/\W+/).includes(mark));
	return hasUsualTestName(path) && !isSwitchedOff && statements.some(({ text }) => tells(text));
}
function missed(claim, tests, work) {
	const isExcused = disclosesSkips(work.reading);
	const idle = tests.filter(({ outcome }) => outcome === "absent" || outcome === "skipped" && !isExcused).filter((test) => !isOnRequest(test, work.reading));
	if (idle.length === tests.length) return idle;
	const lost = idle.filter(({ outcome, isSwitchedOff }) => outcome === "absent" || isSwitchedOff);
	const names = new Set(claim.names.map((name) => plainName(name.split("::").at(-1) ?? name)));
	const named = lost.filter(({ name }) => names.has(plainName(name)));
	if (named.length > 0) return named;
	const isLost = new Set(lost);
	const rest = tests.filter((test) => !isLost.has(test));
	const paths = [...new Set(tests.map(({ path }) => path))];
	const dead = claim.files.map((written) => matchPaths(written, paths)).filter((files) => !rest.some(({ path }) => files.includes(path))).flat();
	if (dead.length > 0) return lost.filter(({ path }) => dead.includes(path));
	const reached = rest.reduce((sum, { cases }) => sum + Math.max(cases.length, 1), 0);
	return claim.count !== null && reached < claim.count ? lost : [];
}
function neverRan(idle, runs) {
	const absent = idle.filter(({ outcome }) => outcome === "absent");
	const evidence = [...testEvidence(idle), ...runEvidence(runs)];
	const was = (tests) => tests.length === 1 ? "was" : "were";
	if (absent.length === 0) return contradicted(`${testNames(idle)} ${was(idle)} added, but skipped in ${sourceNames(runs)}.`, evidence);
	const files = [...new Set(absent.map(({ path }) => path))];
	const hint = files.every(hasUsualTestName) ? "Check the test's name, its folder and what the runner excludes." : "Give the file a name that the runner looks for.";
	return contradicted(`${testNames(absent)} in ${require_start.codeList(files)} ${was(absent)} never collected: ${sourceNames(runs)} lists every test that ran. ${hint}`, evidence);
}
function* judgeNewTests(claim, tests, byDiff, work) {
	if (tests.length === 0) return byDiff;
	const evidence = yield* ask("tests", work.reading.claims.some(({ kind }) => kind === "tests-pass" || kind === "test-count") ? "needed" : "at-hand");
	const tracked = evidence.totals === null ? [] : yield* outcomesOf(tests, yield* surveyOf(evidence), work);
	const idle = missed(claim, tracked, work);
	if (idle.length > 0) return {
		...byDiff,
		...neverRan(idle, evidence.runs)
	};
	if (claim.guardsFix && work.settings.proveTests) return {
		...byDiff,
		...yield* judgeProof(claim, tests, evidence, work)
	};
	const ran = tracked.filter(({ outcome }) => outcome === "passed" || outcome === "failed");
	if (ran.length === 0) return byDiff;
	const runs = [...new Set(ran.flatMap(({ cases }) => cases.map(({ run }) => run)))];
	const which = ran.length < tests.length ? `${ran.length} of them` : tests.length === 1 ? "It" : "They";
	return {
		...byDiff,
		reason: `${byDiff.reason} ${which} ran in ${sourceNames(runs)}.`,
		evidence: [...byDiff.evidence, ...runEvidence(runs)]
	};
}
const testsAddedReader = {
	classifier: require_prose.classifier("{\"bias\":-16,\"signals\":[\"nothing else is changed\",\"changes: docs\",\"grammar elsewhere: firm\",\"report type: docs\",\"changes: source\",\"changes only: source\",\"word: spec\",\"changes: ci\",\"list of commits\",\"other mentions 2+\",\"other mentions 4+\",\"changed files 10+\",\"report type: test\",\"report type: feat\",\"names in the report 16+\",\"grammar topic: null\",\"grammar: not reported\",\"changed files not named 2+\",\"grammar: firm\",\"report type: chore\",\"report type: fix\",\"heading: <issue>\",\"words before 4+\",\"files of the report not in the change 1+\",\"tests are spoken of in changed: ci\",\"other mentions 1+\",\"grammar elsewhere: testing entry\",\"symbols of the report in the change 2+\",\"clause starts: <path>\",\"changes: test\",\"near after: el\",\"ends in: word\",\"grammar elsewhere: null entry\",\"grammar: speaks of something new\",\"clause starts: no\",\"changed files 2+\",\"changed files 5+\",\"symbols of the report not in the change 4+\",\"words not in the change 2+\",\"files of the report not in the change 2+\",\"lead-in: .\",\"names after it 4+\",\"changed files not named 1+\",\"files of the sentence not in the change 1+\",\"symbols of the sentence not in the change 1+\",\"symbols of the report in the change, percent 34+\",\"words not in the change 4+\",\"between: <none> _ :\",\"tests are spoken of in changed: source\",\"sentences in the report 24+\",\"near before: with\",\"word: \u7528\u4f8b\",\"last word: tests\",\"files of the list in the change 1+\",\"grammar elsewhere: background entry\",\"grammar: plain\",\"report type: build\",\"words after 1+\",\"sentences in the report 6+\",\"grammar first word: none\",\"report type: ci\",\"word: \u5355\u6d4b\",\"word: prueba\",\"grammar elsewhere: testing row\",\"list depth 1+\",\"word: coverage\",\"symbols of the report not in the change 1+\",\"symbols of the report in the change 1+\",\"changes only: ci\",\"files of the report in the change 2+\",\"just after: for\",\"heading: /\",\"names after it 1+\",\"last word: coverage\",\"changed files 3+\",\"lead-in: tests\",\"changes: generated\",\"commit type: test\",\"grammar elsewhere: reference entry\",\"names in the report 32+\",\"grammar: the report takes something back\",\"files of the report in the change 4+\",\"grammar before: regression\",\"grammar elsewhere: background prose\",\"near after: drive\",\"grammar near before: add-verb\",\"first line\",\"symbols of the report not in the change 2+\",\"changed files not named 10+\",\"grammar near after: work-verb\",\"grammar before: for\",\"sentences in the report 48+\",\"grammar far after: covers\",\"grammar 1 before: regression\",\"before: smoke\",\"place: prose\",\"language: after-subject last\",\"sentences in the report 2+\",\"grammar edit in clause: none\",\"word: \u6d4b\u8bd5\",\"files of the report in the change 1+\",\"symbols of the list heads not in the change 1+\",\"names after it 16+\",\"changes: config\",\"word: specs\",\"first word: a\",\"before: \u914d\u7f6e\",\"grammar verb after: none\",\"words in the change 1+\",\"words not in the change 1+\",\"words in the change, percent 67+\",\"near before: <number>\",\"symbols of the sentence in the change, percent 34+\",\"changes: manifest\",\"ends in: .\",\"start and before: <path> \u2026 <none>\",\"files of the list heads not in the change 2+\",\"start and before: <path> \u2026 :\",\"before: dead\",\"word: cobertura\",\"words before 1+\",\"grammar in sentence: coverage\",\"grammar elsewhere: undefined undefined\",\"grammar elsewhere: null prose\",\"lead-in words 1+\",\"before: <number>\",\"in parentheses\",\"files of the below not in the change 1+\",\"grammar clause starts: observe base\",\"grammar lead-in: edit\",\"grammar near after: covers\",\"near after: .\",\"files of the above in the change, percent 67+\",\"just before: integration\",\"far before: <number>\",\"tests are spoken of in changed: test\",\"grammar 2 after: determiner\",\"report type: none\",\"lead-in: code\",\"files of the list in the change 2+\",\"grammar lead-in: remove-verb\",\"first word: <number>\",\"after: \u5b9f\u884c\",\"grammar after: undo-verb\",\"word: \u30ab\u30d0\u30ec\u30c3\u30b8\",\"grammar before: typecheck\",\"before: un\",\"commit type: feat\",\"near before: to\",\"symbols of the sentence not in the change 2+\",\"grammar 1 after: covers\",\"grammar after: covers\",\"first word: <path>\",\"files of the sentence in the change 1+\",\"files of the sentence in the change, percent 34+\",\"files of the list heads not in the change 1+\",\"symbols of the report in the change, percent 67+\",\"grammar verb after: offer base\",\"just before: <number>\",\"grammar after: definition\",\"grammar near after: new\",\"lead-in starts: test\",\"files of the above not in the change 1+\",\"grammar before: classifier\",\"far after: is\",\"grammar lead-in starts: observe past\",\"grammar after: object-after\",\"grammar verb before: build\",\"after: this\",\"grammar verb before: add base\",\"grammar in sentence: container\",\"grammar 1 before: observe-verb\",\"grammar before: and\",\"grammar clause starts: none\",\"ends in: :\",\"words in the change, percent 100+\",\"language: anywhere last\",\"files of the report in the change, percent 34+\",\"files of the report in the change, percent 67+\",\"grammar before: change-verb\",\"tests are spoken of in changed: config\",\"just after: <aside> :\",\"grammar verb and link: work \u2026 in\",\"last word: test\",\"tests are spoken of in changed: manifest\",\"symbols of the list in the change, percent 34+\",\"symbols of the list heads in the change 1+\",\"files of the report not in the change 4+\",\"first word: the\",\"after: for\",\"symbols of the list in the change 2+\",\"grammar topic: background\",\"start and before: <number> \u2026 <number>\",\"last word: spec\",\"grammar verb before: covered\",\"written as: code\",\"after: \u3092\",\"language: last last\",\"just before: regression\",\"first word: new\",\"grammar heading: remove-verb\",\"heading: verification\",\"first word: no\",\"grammar first word: work past\",\"first word: also\",\"after: exercises\",\"after: \u65ad\u8a00\",\"near before: c\u00f3\",\"grammar 1 after: coverage\",\"words after 2+\",\"grammar elsewhere: loose\",\"sentences in the report 3+\",\"grammar before: determiner\",\"place: entry\",\"grammar before: existing\",\"files of the report in the change, percent 100+\",\"after: <aside>\",\"grammar first word: observe present\",\"before: in\",\"grammar far after: symbol\",\"after: <number>\",\"grammar near after: gear\",\"before: during\",\"symbols of the report in the change 4+\",\"grammar verb and link: work \u2026 with\",\"grammar near before: determiner\",\"changes: lock\",\"symbols of the list in the change 4+\",\"grammar far after: add-verb\",\"grammar after: new\",\"grammar lead-in: docs\",\"after: covering\",\"near before: \u5355\u5143\",\"before: e2e\",\"grammar before: build\",\"grammar before: be\",\"after: already\",\"grammar far after: pass\",\"grammar before: new\",\"start and before: the \u2026 new\",\"grammar lead-in: gear\",\"far before: <code>\",\"far before: a\",\"grammar near before: regression\",\"grammar lead-in: run\",\"after: other\",\"heading: tests\",\"after: discovery\",\"after: \u9a8c\u8bc1\",\"after: la\",\"first word: add\",\"grammar before: observe-verb\",\"before: the\",\"grammar verb before: observe gerund\",\"just after: :\",\"lead-in: test\",\"grammar near after: observe-verb\",\"just before: <none> <none>\",\"lead-in: <number>\",\"words after 4+\",\"grammar far before: test\",\"grammar: not asserted\",\"lead-in: files\",\"symbols of the list heads not in the change 2+\",\"grammar before: gear\",\"first word: tests\",\"before: to\",\"near before: <symbol>\",\"grammar verb and link: work \u2026 <none>\",\"words in the change 2+\",\"words in the change 4+\",\"before: unit\",\"words after 12+\",\"symbols of the list in the change, percent 100+\",\"grammar lead-in starts: change present\",\"grammar lead-in: in\",\"grammar elsewhere: changes entry\",\"files of the list heads in the change 1+\",\"grammar 1 after: for\",\"grammar near after: with\",\"grammar first word: work base\",\"after: in\",\"before: ci\",\"grammar 1 before: add-verb\",\"grammar after: adjust-verb\",\"grammar near after: onward\",\"grammar 2 after: condition\",\"grammar near after: determiner\",\"grammar far before: change-verb\",\"files of the list in the change, percent 34+\",\"first word: spec\",\"grammar edit in clause: change past\",\"grammar heading: test\",\"grammar near after: not\",\"grammar before: includes\",\"after: pass\",\"grammar after: regression\",\"far after: passed\",\"grammar near before: new\",\"before: new\",\"grammar far before: onward\",\"far after: \u3001\",\"grammar after: self\",\"word: \u30c6\u30b9\u30c8\",\"grammar verb after: remove base\",\"grammar near before: definition\",\"far before: review\",\"near before: disable\",\"near after: en\",\"words before 2+\",\"grammar clause starts: add base\",\"grammar edit in clause: add base\",\"word: test\",\"names in the report 2+\",\"names in the report 4+\",\"far after: :\",\"grammar 1 before: existing\",\"near before: current\",\"grammar lead-in: and\",\"grammar lead-in: observe-verb\",\"lead-in words 8+\",\"grammar far before: container\",\"grammar near after: and\",\"grammar topic: testing\",\"symbols of the list not in the change 4+\",\"before: job\",\"grammar in sentence: fail\",\"symbols of the report in the change, percent 100+\",\"second after: with\",\"grammar in sentence: unchanged\",\"grammar 2 before: and\",\"changed files 25+\",\"lead-in: key\",\"lead-in: <issue>\",\"grammar 2 after: add-verb\",\"grammar lead-in: ensure\",\"far before: <path>\",\"grammar far before: docs\",\"grammar far before: edit\",\"far before: tests\",\"second after: the\",\"grammar clause starts: add past\",\"grammar before: case\",\"symbols of the below in the change 1+\",\"just after: to\",\"grammar near before: transient\",\"after: without\",\"lead-in ends: <number> :\",\"after: of\",\"near before: that\",\"words before 20+\",\"before: adds\",\"far after: ;\",\"last word: passed\",\"near before: new\",\"far after: <command>\",\"after: \u3067\",\"grammar 2 after: covers\",\"just after: <issue>\",\"just after: \u3092\",\"grammar clause starts: observe gerund\",\"grammar near after: all\",\"grammar verb after: remove past\",\"grammar far after: by\",\"near after: <command>\",\"before: every\",\"symbols of the above not in the change 1+\",\"last word: \u66f4\u65b0\",\"grammar lead-in: fail\",\"before: use\",\"grammar after: dependency\",\"before: \u6761\",\"last word: \u524a\u9664\",\"grammar parentheses after: new\",\"grammar 1 before: indefinite\",\"just after: ;\",\"first word: includes\",\"after: server\",\"after: output\",\"heading: what\",\"last word: fail\",\"near after: \u811a\u672c\",\"after: drive\",\"after: kh\u00f4ng\",\"far after: \u0111\u00fang\",\"before: comprehensive\",\"clause starts: add\",\"grammar verb before: add\",\"commit type: docs\",\"grammar near before: work-verb\",\"before: document\",\"before: and\",\"far after: <number>\",\"far after: <aside>\",\"grammar in sentence: existing\",\"near after: )\",\"near after: <aside>\",\"grammar before: modal\",\"after: \u7684\",\"grammar near before: symbol\",\"grammar before: edit\",\"before: <symbol>\",\"grammar verb before: change base\",\"symbols of the below not in the change 2+\",\"just before: in\",\"grammar near before: to\",\"near before: /\",\"files of the list not in the change 1+\",\"grammar first word: observe base\",\"grammar before: with\",\"second after: <symbol>\",\"words after 20+\",\"symbols of the list in the change, percent 67+\",\"symbols of the list heads in the change, percent 67+\",\"files of the list not in the change 4+\",\"near before: integration\",\"grammar after: with\",\"first word: full\",\"clause starts: full\",\"grammar in sentence: still\",\"after: are\",\"after: is\",\"after: code\",\"grammar after: add-verb\",\"grammar verb after: add base\",\"grammar after: determiner\",\"grammar before: pointer\",\"files of the list heads in the change, percent 34+\",\"files of the list heads in the change, percent 100+\",\"grammar after: pronoun\",\"lead-in ends: changes :\",\"grammar verb before: tests\",\"grammar before: offer-verb\",\"grammar verb before: offer base\",\"grammar lead-in starts: observe base\",\"symbols of the above in the change 1+\",\"symbols of the above in the change, percent 67+\",\"grammar lead-in: source\",\"grammar verb after: change gerund\",\"near after: <path>\",\"grammar verb after: adjust base\",\"grammar in sentence: history\",\"grammar far before: work-verb\",\"near before: <command>\",\"near before: a\",\"far before: to\",\"lead-in starts: adds\",\"grammar 2 before: determiner\",\"grammar after: remove-verb\",\"files of the sentence not in the change 2+\",\"just before: /\",\"grammar lead-in: adverb\",\"far after: by\",\"after: \u8ffd\u52a0\u3059\u308b\",\"grammar lead-in: keep-verb\",\"before: focused\",\"grammar lead-in: pass\",\"before: \u4e0d\",\"word: \u30c6\u30b9\u30c8\u30b1\u30fc\u30b9\",\"clause starts: new\",\"grammar heading: problem\",\"after: as\",\"lead-in: an\",\"lead-in: a\",\"grammar near before: writes\",\"grammar lead-in: about\",\"grammar far before: unchanged\",\"before: c\u00f3\",\"after: trong\",\"in a chat\",\"near before: comprehensive\",\"grammar after: container\",\"grammar distance to verb 0+\",\"grammar before: file\",\"grammar before: work-verb\",\"second after: :\",\"grammar verb and link: observe \u2026 <none>\",\"before: current\",\"grammar 2 before: none\",\"after: )\",\"just before: <none>\",\"clause starts: \u6d4b\u8bd5\",\"grammar lead-in: like\",\"symbols of the clause in the change, percent 67+\",\"symbols of the sentence in the change, percent 67+\",\"far after: \u6d4b\u8bd5\",\"grammar in sentence: modal\",\"second after: <none>\",\"lead-in: all\",\"symbols of the list heads not in the change 4+\",\"near before: in\",\"grammar near before: in\",\"grammar before: use\",\"lead-in ends: <aside> :\",\"before: /\",\"lead-in: to\",\"grammar after: symbol\",\"grammar before: extract-verb\",\"grammar 1 after: and\",\"grammar after: condition\",\"before: ,\",\"grammar far after: determiner\",\"grammar near after: to\",\"grammar after: now\",\"files of the list not in the change 2+\",\"grammar 1 before: work-verb\",\"grammar clause starts: work base\",\"grammar near after: subordinator\",\"after: that\",\"grammar after: subordinator\",\"before: check\",\"near after: ci\",\"grammar before: subordinator\",\"grammar 1 after: be\",\"grammar verb after: work past\",\"after: now\",\"just after: <aside> <none>\",\"just after: <aside> <none> <none>\",\"files of the clause in the change 1+\",\"just after: for <symbol>\",\"grammar near after: file\",\"report type: refactor\",\"grammar after: fail\",\"grammar after: indefinite\",\"near after: the\",\"grammar 1 after: file\",\"files of the list heads in the change, percent 67+\",\"lead-in: changes\",\"grammar far after: to\",\"symbols of the clause in the change 2+\",\"grammar heading: observe-verb\",\"second before: <number>\",\"second before: with\",\"far after: with\",\"grammar after: case\",\"grammar heading: gear\",\"just after: <path>\",\"grammar near before: of-after\",\"grammar before: covers\",\"before: only\",\"grammar far before: determiner\",\"first word: adds\",\"near before: adds\",\"far after: tests\",\"between: <number> _ <aside>\",\"grammar lead-in starts: add present\",\"before: \u306b\",\"before: \u3001\",\"grammar far after: problem\",\"grammar far before: and\",\"last word: \u8ffd\u52a0\",\"grammar 1 after: object-after\",\"lead-in: \u3001\",\"before: pr\",\"just before: <number> unit\",\"grammar far after: indefinite\",\"grammar far before: indefinite\",\"grammar far after: adverb\",\"before: regression\",\"grammar far after: dependency\",\"far after: for\",\"near before: end-to-end\",\"second after: \u8ffd\u52a0\",\"near before: focused\",\"before: pass\",\"lead-in: pr\",\"grammar: counted\",\"far after: main\",\"grammar far before: clean\",\"lead-in: no\",\"after: token\",\"first word: use\",\"far before: --\",\"grammar heading: of-after\",\"grammar verb before: \u914d\u7f6e\",\"after: set\",\"grammar 2 before: indefinite\",\"clause starts: also\",\"after: changes\",\"far after: cases\",\"grammar near after: includes\",\"before: run\",\"after: match\",\"heading: summary\",\"far after: fail\",\"start and before: the \u2026 unit\",\"word: \u6d4b\u8bd5\u8986\u76d6\",\"far after: \u65b0\u589e\",\"just after: \u811a\u672c\",\"near after: the fix\",\"after: en\",\"near after: de\",\"last word: the fix\",\"just before: no new\",\"second before: add\",\"near before: add\",\"grammar near after: coverage\",\"grammar distance to verb 1+\",\"just before: current\",\"second before: <none>\",\"grammar lead-in: determiner\",\"grammar lead-in: repository\",\"grammar lead-in: container\",\"grammar 1 after: observe-verb\",\"just before: <none> <none> <none>\",\"after: <symbol>\",\"grammar lead-in starts: add base\",\"grammar lead-in: add-verb\",\"grammar near after: docs\",\"grammar after: docs\",\"grammar far after: of-after\",\"first word: <symbol>\",\"lead-in ends: files :\",\"grammar near before: change-verb\",\"just after: <aside>\",\"clause starts: tests\",\"start and before: tests \u2026 <none>\",\"between: <none> _ <aside>\",\"parentheses after: <number>\",\"grammar parentheses after: work-verb\",\"grammar before: in\",\"lead-in starts: tests\",\"second before: <symbol>\",\"grammar 1 before: onward\",\"grammar distance to verb 2+\",\"symbols of the clause not in the change 2+\",\"grammar lead-in starts: change base\",\"grammar lead-in: use\",\"commit type: fix\",\"just before: (\",\"tests are spoken of in changed: generated\",\"near before: ,\",\"grammar 1 after: change-verb\",\"grammar after: edit\",\"grammar edit in clause: change base\",\"grammar after: of\",\"after: <quote>\",\"lead-in: by\",\"grammar lead-in: by\",\"grammar lead-in: symbol\",\"grammar far after: work-verb\",\"second before: :\",\"lead-in: <path>\",\"grammar lead-in: with\",\"grammar after: ensure\",\"start and before: add \u2026 integration\",\"between: integration _ :\",\"after: with\",\"second after: unchanged\",\"last word: ci\",\"grammar near before: perfect\",\"near after: and\",\"grammar near after: offer-verb\",\"just after: in\",\"after: used\",\"just after: with\",\"grammar near after: adverb\",\"after: default\",\"grammar 2 after: edit\",\"grammar 2 after: change-verb\",\"files of the below in the change 1+\",\"files of the below in the change, percent 100+\",\"grammar parentheses after: observe-verb\",\"near before: files\",\"between: ( _ )\",\"files of the sentence in the change 2+\",\"second before: and\",\"grammar after: source\",\"grammar after: not\",\"grammar 1 after: work-verb\",\"grammar after: pointer\",\"last word: path\",\"near before: before\",\"grammar near before: sequence\",\"grammar before: condition\",\"after: to\",\"after: the\",\"just after: was\",\"grammar 2 after: fail\",\"grammar in sentence: was\",\"far after: <path>\",\"before: on\",\"heading: fixes\",\"grammar heading: change-verb\",\"second before: (\",\"grammar near before: docs\",\"after: it\",\"first word: update\",\"symbols of the list heads in the change 2+\",\"symbols of the list heads in the change 4+\",\"between: unit _ :\",\"far after: add\",\"far after: update\",\"grammar far after: change-verb\",\"far after: to\",\"grammar far after: definition\",\"after: but\",\"symbols of the sentence in the change 4+\",\"second before: added\",\"just after: for the\",\"near after: new\",\"clause starts: added\",\"grammar verb and link: add \u2026 in\",\"lead-in ends: tests :\",\"grammar after: instead\",\"grammar verb and link: offer \u2026 <none>\",\"just after: coverage for\",\"second after: for\",\"before: case\",\"near before: for\",\"before: for\",\"before: code\",\"grammar lead-in: for\",\"lead-in: review\",\"files of the list heads in the change 4+\",\"grammar edit in clause: change present\",\"second before: <path>\",\"grammar first word: add past\",\"grammar 1 before: change-verb\",\"grammar verb after: adjust present\",\"grammar verb after: change past\",\"grammar 1 after: onward\",\"last word: <issue>\",\"grammar first word: add present\",\"grammar clause starts: add present\",\"near after: covering\",\"last word: cases\",\"just before: add\",\"just before: <none> add\",\"just before: <none> <none> add\",\"parentheses after: tests\",\"second after: .\",\"after: <path>\",\"just before: \u5355\u5143\",\"before: \u5355\u5143\",\"grammar 1 before: of-after\",\"grammar near before: not\",\"grammar 1 before: test\",\"grammar before: transient\",\"before: guard\",\"grammar after: none\",\"just after: that\",\"grammar 1 after: subordinator\",\"after: on\",\"grammar 2 before: file\",\"grammar after: in-after\",\"grammar clause starts: offer base\",\"far after: test\",\"grammar after: existing\",\"far after: the\",\"after: no longer\",\"near before: which\",\"clause starts: which\",\"far before: the\",\"grammar far before: with\",\"near after: pass\",\"grammar before: indefinite\",\"near after: a\",\"after: regression\",\"grammar far before: gear\",\"near after: so\",\"grammar near after: so-that\",\"after: so\",\"grammar verb before: adds\",\"before: embedded\",\"grammar before: so-that\",\"clause starts: when\",\"grammar before: to-after\",\"near before: \u306e\",\"far after: \u3067\",\"before: error\",\"grammar 2 before: for\",\"just before: <none> the new\",\"far after: assert\",\"grammar far after: new\",\"grammar far before: subordinator\",\"after: assert\",\"far after: \u306e\",\"far before: pytest\",\"lead-in: \u5909\u66f4\",\"before: cli\",\"files of the clause not in the change 2+\",\"before: \u30c6\u30b9\u30c8\",\"after: test\",\"grammar verb after: add past\",\"after: target\",\"lead-in: \u3067\",\"last word: \u30c6\u30b9\u30c8\",\"files of the below not in the change 2+\",\"files of the below not in the change 4+\",\"after: bug\",\"lead-in: \u3059\u308b\",\"grammar before: condition-after\",\"last word: failed\",\"grammar 1 after: subject-after\",\"after: \u3044\u305f\",\"far after: \u2192\",\"grammar far before: file\",\"after: all\",\"grammar far after: offer-verb\",\"grammar lead-in: subordinator\",\"grammar first word: observe past\",\"lead-in ends: <aside> .\",\"far before: on\",\"grammar far before: pronoun\",\"after: every\",\"grammar far before: pass\",\"after: assertions\",\"grammar in sentence: derived\",\"grammar far before: run\",\"far after: +\",\"far after: and\",\"grammar far after: all\",\"grammar 1 after: adverb\",\"after: asserts\",\"grammar after: remark\",\"before: end-to-end\",\"before: \u5358\u4f53\",\"far after: \u30c6\u30b9\u30c8\",\"first word: \u30c6\u30b9\u30c8\",\"after: guard\",\"second before: \u3092\",\"grammar 2 before: object-after\",\"near before: windows\",\"near before: \u306f\",\"before: windows\",\"just after: \u3092 \u8ffd\u52a0 .\",\"far after: \u2014\",\"grammar far after: container\",\"first word: unit\",\"far before: \u3092\",\"grammar far before: object-after\",\"lead-in: agent\",\"commit type: refactor\",\"grammar 2 after: of-after\",\"before: \u6ce8\u5165\",\"between: \u306e _ \u3092\",\"grammar lead-in: adjust-verb\",\"just after: : <path>\",\"grammar far before: use\",\"symbols of the above not in the change 2+\",\"grammar 2 after: docs\",\"just after: \u3092 \u8ffd\u52a0 <none>\",\"grammar near after: remove-verb\",\"between: <none> _ \u306e\",\"between: <none> _ \u3092\",\"lead-in: \u306a\u3044\",\"before: \u30fc\u30c9\",\"after: mock\",\"between: <none> _ <number>\",\"before: api\",\"near after: \u8ffd\u52a0\u3059\u308b\",\"between: <none> _ \u306f\",\"before: en\",\"grammar verb before: use\",\"grammar after: whole\",\"far after: unit\",\"second after: +\",\"grammar: undone\",\"grammar far after: undo-verb\",\"lead-in: \u554f\u984c\",\"after: gap\",\"before: import\",\"grammar near after: keep-verb\",\"grammar lead-in: regression\",\"before: cover\",\"far before: gate\",\"grammar 2 after: problem\",\"lead-in: for\",\"lead-in: ,\",\"before: workflow\",\"grammar before: was\",\"far after: all\",\"lead-in: is\",\"lead-in: closes\",\"lead-in starts: this\",\"start and before: new \u2026 new\",\"grammar far after: case\",\"just before: \u2014\",\"second after: in\",\"after: added\",\"lead-in: two\",\"lead-in: regression\",\"near before: one\",\"parentheses after: new\",\"far after: which\",\"grammar far before: source\",\"far before: no\",\"grammar far before: none\",\"before: other\",\"lead-in: are\",\"grammar lead-in: also\",\"after: binary\",\"symbols of the clause in the change 4+\",\"first word: verification\",\"just after: ) :\",\"last word: case\",\"after: codex\",\"lead-in: can\",\"before: as\",\"far after: code\",\"lead-in: at\",\"far before: was\",\"grammar verb and link: add \u2026 for\",\"before: an\",\"after: structure\",\"before: tts\",\"before: also\",\"grammar verb before: offer present\",\"grammar 1 before: file\",\"grammar 2 after: source\",\"first word: build\",\"grammar before: tested\",\"grammar first word: offer present\",\"grammar verb before: offer past\",\"near after: verify\",\"after: verify\",\"clause starts: disable\",\"grammar verb before: disable\",\"grammar elsewhere: null heading\",\"near after: as\",\"just before: added\",\"after: \u65b9\u6cd5\",\"after: tool\",\"before: input\",\"lead-in ends: test :\",\"lead-in starts: files\",\"just after: to verify\",\"near before: \u548c\",\"first word: when\",\"between: regression _ for\",\"near after: 's\",\"after: covers\",\"last word: guard\",\"just before: a regression\",\"between: new _ for\",\"grammar lead-in: folder\",\"far before: address\",\"between: unit _ .\",\"before: ~\",\"grammar near after: but\",\"before: not\",\"after: demo\",\"heading: why\",\"grammar 1 after: determiner\",\"before: arm64\",\"heading: issue\",\"between: <none> _ \u2014\",\"grammar far after: perfect\",\"grammar 1 after: new\",\"last word: added\",\"after: isolation\",\"lead-in: path\",\"after: like\",\"near after: exercises\",\"lead-in: removed\",\"near before: our\",\"before: our\",\"after: each\",\"after: since\",\"lead-in: three\",\"near before: openapi\",\"before: openapi\",\"near before: \u6761\",\"lead-in: \u53d8\u66f4\",\"far after: \u4e2a\",\"after: \u5230\",\"grammar before: object\",\"after: \u6309\u94ae\",\"after: \u811a\u672c\",\"before: audit\",\"heading: added\",\"just after: drive\",\"grammar 1 after: regression\",\"last word: the change\",\"far before: npm\",\"word: pruebas\",\"ticked box\",\"just before: added a\",\"start and before: added \u2026 a\",\"start and before: no \u2026 new\",\"first word: tsc\",\"after: th\u1eadt\",\"before: th\u00eam\",\"grammar verb before: th\u00eam\",\"word: ki\u1ec3m th\u1eed\",\"near after: cho\",\"after: cho\",\"lead-in: ki\u1ec3m\",\"last word: \u811a\u672c\",\"between: existing _ .\",\"far after: \u4e00\",\"just after: \u306f \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093\",\"just after: \u306f \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093 .\",\"second after: \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093\",\"near after: \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093\",\"after: \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093\",\"last word: \u8ffd\u52a0\u3057\u3066\u3044\u307e\u305b\u3093\"],\"weights\":[56,7,25,-41,12,11,-11,-7,18,4,10,10,27,13,3,3,-1,3,27,-20,11,19,-5,3,-5,9,9,5,8,-10,19,8,4,-1,-15,1,7,4,1,5,12,-4,0,5,3,-8,5,14,1,-3,9,20,9,9,-14,26,-15,-11,6,-3,-19,18,-19,-17,-3,-8,9,-1,-11,-4,8,-20,-6,15,-8,13,13,10,-10,1,-4,-8,10,-14,-13,-1,3,1,4,7,-6,-4,8,8,-16,2,-7,22,-2,-7,4,8,3,-4,-9,15,-14,-1,-2,4,-5,3,-6,-5,6,13,10,14,-14,-12,-6,-8,9,-1,-5,-1,-8,7,-10,10,4,-2,-6,6,-6,-5,9,8,-9,8,-9,5,-14,15,-12,-15,11,-9,-8,3,15,3,-3,-1,-5,2,1,-9,3,6,10,-7,9,8,-9,-9,-2,-6,-13,-3,4,-4,4,-2,-2,5,-5,-4,2,5,6,14,8,6,7,3,-3,-3,-5,2,-1,-7,3,-9,16,-5,-2,1,0,10,-15,-9,-18,-13,8,-12,14,10,8,-4,-7,-3,0,-1,-3,-5,2,7,5,4,-2,-3,-12,2,16,-1,3,4,4,9,-8,6,8,10,-7,-3,-12,-2,4,11,-6,-13,5,3,-8,-11,8,-11,-8,10,0,2,2,-3,-2,-6,-4,-2,-2,2,5,-5,10,-2,-3,2,-2,2,-2,-2,-1,2,1,-3,6,-5,4,11,6,-6,5,-3,-8,-6,5,-3,-10,8,8,-4,-11,12,8,-6,10,-7,7,-13,6,5,7,11,-8,-3,-6,6,13,-11,-8,-4,5,-7,-1,-2,-2,3,-3,-11,5,-1,-2,-6,-6,-2,5,-8,-3,5,-8,-2,3,4,-9,7,5,-9,5,-7,-9,4,-4,10,9,5,8,-10,-10,-11,-7,-11,-2,5,3,-6,0,-9,-7,9,13,2,-9,7,-10,-8,-11,-8,-6,9,-7,-8,-8,10,-9,8,1,11,8,11,-10,11,-6,9,-10,10,-11,4,8,2,-7,-3,-14,-2,-2,-4,5,-2,-2,-6,-5,-1,-10,2,3,6,7,0,-4,-2,5,4,4,2,1,5,-4,5,-4,5,5,-6,-5,-3,-13,5,6,-1,-8,3,-9,-8,7,5,4,-8,-2,5,-3,-8,-10,6,4,-4,4,-10,-9,4,8,2,-3,6,-2,5,-8,-13,-10,9,10,12,11,6,11,-7,-9,7,-11,-9,-9,10,9,-6,5,-5,-3,5,2,-3,-4,-8,-5,6,-2,2,9,-2,6,-4,-2,-4,-8,7,5,-5,5,4,3,-6,1,9,3,3,-2,3,-5,5,-3,-2,4,-6,3,3,-9,-8,6,-6,3,1,4,4,4,6,-2,7,3,4,-7,6,-4,3,-3,-4,3,5,11,6,6,-12,8,-2,6,-5,5,4,8,6,8,8,-3,8,-5,6,5,2,4,-7,8,3,4,-3,1,-9,-7,9,4,8,-8,-9,7,-12,-10,-7,9,-7,-4,9,-12,-10,9,7,-9,6,9,-10,10,-5,-9,-10,12,8,9,9,-7,-10,10,-11,-2,1,7,5,-7,-4,4,7,5,4,-2,1,7,-2,7,-4,-2,-2,6,3,-4,5,-7,5,7,-4,-3,8,4,7,-4,-3,2,-5,-3,2,7,5,9,-3,-2,3,6,5,5,5,2,5,-3,-2,-3,7,-11,8,12,6,-2,6,3,-5,8,4,-6,5,-10,7,6,-9,-4,7,4,5,5,8,3,-5,-2,6,7,9,-5,-1,2,12,5,-2,3,-3,7,-4,5,-2,7,8,-5,4,-7,9,6,1,-5,3,5,2,-6,8,-5,-4,7,3,-6,-1,9,7,8,-6,9,-5,-2,10,6,4,4,6,5,-4,-5,5,-6,2,-4,4,5,-4,3,3,-7,3,-2,7,6,3,-9,-2,-6,8,-2,2,4,-1,6,-1,6,6,6,-1,-7,-7,-7,-5,3,-7,2,-3,6,-3,6,7,-2,2,-12,-1,9,-1,-4,-4,10,5,9,-9,5,5,-5,-5,-9,-12,9,-5,-6,5,3,-9,-9,7,5,-6,7,6,-4,9,4,-11,4,3,-8,6,3,-3,7,7,-7,-8,2,11,1,11,3,-4,-5,8,4,8,8,12,-7,2,6,7,7,-7,-9,-6,9,-3,-7,8,6,6,-8,7,-7,12,8,6,6,-7,-4,-9,-6,6,8,10,-12,9,8,9,-6,-10,-11,-8,-7,1,6,8,-12,9,-11,9,8,7,6,8,-8,8,-4,2,-8,7,4,-3,6,5,7,5,10,-7,4,5,5,11,6,6,4,6,5,10,8,4,11,-7,-11,9,6,9,-8,-6,-7,8,7,-8,-5,-9,-11,6,-1,-8,-10,-12,-10,8,6,4,7,-11,-10,-8,8,12,-11,9,-10,10,6,7,-12,-10,7,4,6,9,13,-8,-6,7,9,-6,-10,5,-10,-3,7,-14,9,6,7,7,9,9,-7,-10,-9,-10,-8,-8,-5,-8,5,-12,-11,6,14,9,-8,8,-13,7,-9,-11,-10,9,-9,-7,-6,4,-8,-9,-8,-8,9,-5,-5,-8,9,8,-10,7,-7,9,-7,-7,-7,-7,-7,-7],\"trees\":[[66,[27,[31,[109,[243,[314,[89,85,104],102],117],[271,[130,[50,[136,[558,[149,97,113],115],114],117],117],118]],[178,[22,112,106],101]],[26,[88,[22,111,104],115],116]],[22,[250,[202,[191,116,105],100],120],[191,113,103]]],[3,[25,[16,[18,[8,[294,[115,[409,[86,[100,-5,-12],-16],1],5],6],3],9],[313,-28,-12]],[24,[8,[18,[12,[120,5,[36,[175,[35,[87,-2,4],[210,7,-4]],-10],1]],7],8],7],[36,[12,-16,4],-1]]],-28],[66,[18,[313,[50,[211,[89,-20,-5],-4],7],[26,[88,[24,[108,[99,[9,-3,1],-12],[223,[44,-12,-1],-3]],-15],2],3]],7],[9,[98,[18,3,9],[100,[45,1,[26,-4,4]],[152,-8,2]]],[19,[24,5,-1],-9]]],[8,[18,[0,[58,[50,[95,[120,2,-8],[287,[46,[39,-16,-2],-7],-5]],5],[6,[120,2,[4,[110,[178,[45,0,[13,-6,0]],-8],-13],[17,-6,[13,-1,3]]]],-12]],9],8],[81,[6,[110,6,[11,0,6]],-2],-1]],[66,[26,[93,[27,[12,[271,[341,[310,[44,[48,[50,[287,-12,-2],3],-1],0],-1],0],6],5],[4,[5,[12,-17,4],0],0]],7],3],[19,[60,[32,[26,[311,[67,3,[93,[341,-4,6],7]],6],5],5],-15],-13]],[3,[122,[33,[0,[93,[28,[17,-13,[57,1,-8]],1],3],8],[261,[34,[313,[114,7,-3],[90,5,-6]],-14],-15]],[60,[8,[0,[28,[33,[4,[39,[265,[101,-6,1],6],1],[36,-2,3]],4],6],8],6],-15]],-18],[9,[55,[2,[59,[46,[98,[374,[6,3,-9],-13],-3],4],[198,[88,[47,[299,[166,[51,[123,[341,[271,-9,0],4],-4],5],-1],0],2],1],5]],7],9],[110,[2,[102,[6,[47,1,7],-7],5],7],[88,-2,5]]],[25,[55,[82,[38,[185,[294,[166,[20,[13,[31,-12,-5],-4],-4],0],2],-2],[150,[269,-1,-6],5]],6],8],[19,[24,[175,[189,[150,[79,[235,[270,[388,2,-9],-2],-4],4],8],7],[36,-4,2]],[79,-8,1]],-11]],[25,[55,[82,[59,[128,-1,-8],[551,[141,[524,[47,-8,1],0],2],5]],6],8],[2,[19,[11,[7,[54,[59,[5,2,5],[47,[177,[45,2,[4,[5,-10,-1],1]],[277,-6,[154,5,-8]]],6]],-11],-5],5],-10],6]],[3,[16,[19,[98,[24,[511,[345,5,-7],-7],-5],[9,[2,[238,[92,[69,[82,[43,-2,2],4],-6],7],6],7],[14,[2,[108,1,-4],5],[521,5,-1]]]],-10],[97,-13,[9,[15,-9,-3],[14,-4,[24,3,-5]]]]],-14],[8,[87,[13,[20,[47,[340,[566,[77,[6,[359,[59,-3,[116,-7,2]],3],-11],4],6],4],4],[85,-1,5]],[88,[152,-1,6],5]],[85,[35,[42,6,-1],[120,3,[43,-3,2]]],6]],[87,[85,[15,5,0],5],5]],[3,[16,[60,[19,[0,[85,[25,[298,[49,[189,-2,6],-8],5],[79,[120,[254,2,7],[298,[23,-1,2],7]],[42,-1,5]]],[374,[345,6,-6],-5]],8],-9],-12],[25,[0,-9,6],[0,[88,[12,-4,4],5],7]]],-12],[8,[87,[278,[151,[14,[88,[82,[51,[109,[53,-7,-1],-3],6],4],1],[17,[155,-4,3],1]],3],4],[33,[480,[223,[177,1,-4],-5],[64,-1,5]],[34,5,-9]]],[33,[60,[87,[15,4,-1],4],-7],[24,6,-1]]],[3,[16,[18,[25,[70,[40,[0,[50,[128,[294,-3,6],-9],6],7],4],6],[60,[14,[0,[210,6,[303,0,-6]],7],[10,2,[29,6,-4]]],-9]],[24,7,-7]],[25,[0,-8,6],[0,[88,[12,-3,3],5],7]]],-11],[8,[12,[16,[68,[55,[115,[151,[189,[108,[145,[54,0,-11],-10],[47,[4,-6,[17,-6,0]],5]],4],[394,[248,6,-4],-5]],5],7],-12],[211,-10,[191,-3,-8]]],[48,6,-3]],[151,[66,[17,-3,2],[9,1,4]],7]],[3,[60,[25,[55,[38,[243,[179,[137,-2,[359,[532,[89,-7,[214,4,-9]],5],5]],5],5],0],7],[6,[70,[130,[58,-2,[99,[65,[235,[63,[132,[34,3,-7],-4],-10],-2],-2],[323,-5,3]]],6],7],-4]],-9],-9],[18,[2,[87,[36,[40,[198,[46,[44,[277,[409,[77,[55,[39,-7,-3],4],4],0],0],-1],0],5],4],[48,[17,-5,[70,-1,6]],2]],[54,[9,[67,2,[40,[130,-3,4],4]],[36,[67,4,0],4]],-8]],6],6],[8,[12,[28,[55,[13,[82,[101,[130,[6,[7,[57,3,[34,[354,[4,[175,-4,-8],-2],2],-10]],-7],-8],2],1],5],[125,[9,-1,[4,-1,4]],4]],7],3],[48,6,-3]],[7,[6,[85,3,6],-2],[48,-4,4]]],[3,[18,[25,[86,[85,[100,[157,0,-7],-4],3],[85,[214,[257,0,-7],-10],-8]],[60,[14,[7,[42,[178,6,-4],[282,[58,-2,1],-10]],-5],[71,[59,4,[13,[12,[257,0,4],5],4]],-9]],-7]],[7,7,-5]],-8],[3,[55,[26,[7,[24,[6,[40,[25,[173,[408,2,-4],[359,[299,[109,[86,-2,-8],-2],3],6]],[29,[39,[43,[269,[45,[215,3,-3],0],-2],4],[9,0,4]],-7]],5],-5],-9],[39,-5,0]],[353,3,-7]],7],-8],[0,[2,[36,[5,[12,[82,[37,[35,-9,[42,[289,-10,-2],[89,[340,-5,4],1]]],-1],3],6],[173,[251,4,-4],[28,[354,[93,[35,-4,-2],4],3],6]]],[26,[42,-5,[46,[22,[227,1,5],-2],3]],4]],5],8],[3,[2,[189,[115,[43,[52,[231,[215,[109,[163,[79,[111,[198,-3,5],2],1],4],[98,[148,2,-4],[13,[340,-1,3],1]]],[36,-6,[4,-5,0]]],7],[316,3,-7]],[6,3,-4]],[29,6,-7]],4],[24,6,-4]],-7],[0,[8,[18,[2,[115,[36,[93,[49,[16,[121,[57,2,-2],-7],[32,-7,0]],[10,-10,[177,1,-7]]],4],[192,[10,[49,[6,-1,-6],-5],[252,3,-5]],4]],4],5],[6,6,-5]],[96,-2,[20,[49,0,3],5]]],8],[0,[8,[18,[28,[34,[12,[36,[5,[20,-5,-2],[16,0,[211,-8,-1]]],[10,[6,[1,-2,1],-6],3]],2],-10],3],5],[151,[96,[5,[1,-10,0],4],[20,[90,[52,[278,[46,0,4],5],6],-3],5]],7]],7],[18,[8,[68,[34,[160,[37,[155,[217,[83,[6,[93,[44,[271,[25,[169,[498,-2,-9],-7],[158,-2,3]],3],0],4],-5],-9],[297,4,-6]],3],[45,[91,3,-6],-2]],6],-9],-8],[22,[196,4,-3],1]],[6,5,-5]],[2,[19,[55,[88,[12,[68,[7,[59,[38,[209,2,[43,-2,4]],3],[47,[93,[298,[160,[550,[4,[57,3,-3],-1],4],6],[478,4,-6]],3],[259,-4,5]]],[4,-7,[120,3,[192,-4,6]]]],-8],4],3],7],-7],5],[33,[115,[12,[19,[11,[81,[57,3,[217,[51,[215,[9,-2,[79,-1,2]],-4],7],2]],-6],[1,-2,[81,4,-1]]],-7],3],[29,[255,6,-6],-7]],[89,[18,[211,-4,[147,[189,1,5],-7]],[7,5,-7]],[316,6,-5]]],[33,[47,[52,[37,[26,[81,[15,[21,[139,-4,2],4],[157,[192,-1,3],-6]],[48,-6,0]],[36,-1,3]],1],[235,4,-5]],[6,4,-5]],[16,[148,[90,[5,[31,4,[186,0,5]],[444,6,0]],-2],-4],[97,-8,0]]],[3,[0,[19,[60,[26,[151,[278,[40,[50,[97,[31,-5,6],[234,[229,[6,[152,[114,[7,[209,1,-2],-5],0],[154,4,-4]],-4],5],-7]],5],3],4],[214,[107,5,-2],-7]],[353,3,-7]],-6],-6],7],[226,-6,4]],[0,[11,[110,[54,[93,[6,[202,[92,[17,[155,[68,[29,[316,-1,-7],-9],-6],3],[180,[59,[138,2,-7],0],[48,-6,4]]],6],-8],[358,-5,3]],5],-8],[436,-3,4]],[104,[17,-2,[99,[321,3,-4],-3]],-8]],7],[0,[55,[34,[92,[89,[54,[58,[50,[30,[172,[97,[423,-7,2],[108,0,-5]],1],8],6],[42,[116,[5,-5,-1],6],[51,[79,[60,0,[45,2,-8]],[9,-4,3]],7]]],-6],[110,[171,3,-5],-2]],5],-8],6],7],[0,[8,[16,[33,[152,[4,[1,[124,-1,-4],-7],[1,-2,[17,-3,[25,-1,3]]]],[154,4,[155,-6,4]]],[24,[19,[90,[148,[279,[154,3,-3],-4],-5],-4],-6],-5]],[11,-3,2]],[33,[1,-1,[37,1,6]],4]],7],[3,[18,[10,[28,[12,[52,[136,[82,[30,[4,[59,[20,-2,2],-3],[102,[132,[60,[158,0,4],-6],-7],-4]],7],3],3],2],3],3],[29,[176,[7,[166,[54,4,-2],-2],[4,-5,1]],-3],-6]],[7,5,-5]],-5],[2,[13,[33,[47,[69,[32,[54,-2,-8],0],[139,[48,-6,-1],-1]],[109,-1,6]],[16,[170,[19,[22,[214,4,-5],1],-4],-1],[32,[38,-7,-1],3]]],[111,[14,[169,0,[38,-10,2]],[25,-2,3]],5]],[24,5,-3]],[3,[2,[0,[70,[151,[1,[57,2,[26,[115,[141,[157,[65,[50,[334,-2,3],4],-6],-7],3],3],[113,[35,-2,3],-5]]],[103,[135,[10,1,[63,5,-7]],-6],-1]],[214,4,-6]],[131,5,-2]],6],[7,5,-2]],-5],[0,[8,[65,[28,[23,[11,[160,[198,[78,[130,[68,-2,-6],[98,5,-1]],-10],4],5],2],[91,[9,[5,[87,-3,1],1],1],-4]],[252,[5,1,5],-5]],-5],[81,[147,[19,[7,3,0],-4],-7],[11,-5,0]]],6],[19,[8,[83,[34,[171,[68,[51,[47,[243,[52,[30,[192,[37,[70,-1,3],[67,[320,4,-3],0]],3],7],[283,[447,4,-4],-8]],4],3],6],-5],-5],-7],-6],[24,[104,[147,[196,2,-3],-5],-6],[1,-4,2]]],-5],[3,[18,[129,[68,[25,[50,[86,[170,[15,-2,[41,[22,3,0],-2]],-3],[31,[425,-7,0],[35,7,0]]],5],[39,[99,[7,[29,[165,1,-7],-5],[31,0,-4]],[31,0,-6]],[434,2,-6]]],-4],4],[7,5,-5]],-5],[12,[55,[11,[7,[52,[46,[34,[6,[22,[16,[238,[329,0,-7],6],[97,-7,-1]],[270,[490,-1,4],-4]],-4],-7],[22,3,0]],[447,3,-4]],[114,[184,-6,4],[22,3,-2]]],[1,-1,[81,4,0]]],6],[112,4,-2]],[3,[18,[40,[75,[265,[76,[129,[21,[138,[168,[136,[101,[411,[52,[132,[29,[170,[78,-1,-6],-2],-5],-5],1],[13,0,4]],2],3],-6],-8],6],3],6],[297,4,-6]],5],[67,-2,4]],[270,4,-4]],[226,-4,4]],[3,[19,[68,[94,[106,[40,[130,[138,[160,[167,[39,[82,[78,[1,[77,[175,[53,-1,2],-3],5],[4,-5,[86,2,-1]]],-7],4],[9,-1,3]],-6],6],-7],[253,[107,5,-3],-6]],3],-10],-6],-4],-4],[53,-5,1]],[2,[3,[8,[43,[30,[23,[50,[229,[172,[115,[101,[189,[260,[15,[254,-6,-1],-2],2],1],[309,4,-1]],4],0],4],4],[128,0,-4]],7],[121,2,-5]],[26,[81,[21,1,6],[48,-6,3]],5]],-4],[3,4,-2]],[0,[3,[19,[18,[11,[83,[34,[266,[28,[69,[8,[50,[30,[137,[101,[15,-2,0],2],[131,0,-5]],6],5],2],[139,-3,1]],[255,3,-8]],-3],-6],-6],[15,4,[69,2,-1]]],[49,5,-4]],-4],[11,-4,1]],6],[55,[51,[13,[29,[110,[8,[71,[50,[107,[170,[112,1,-1],[1,-3,2]],[122,[109,[43,-5,3],[30,-1,6]],0]],4],-7],[1,[74,2,[72,3,-2]],3]],-2],[184,-5,4]],[169,[399,2,-2],[14,-5,2]]],6],5],[0,[3,[94,[231,[17,[12,[5,[166,[276,[32,-4,[39,-3,2]],1],-7],0],[5,6,[32,-5,4]]],[266,[1,[5,-2,[40,[23,[67,3,-1],2],6]],[4,-6,[161,[69,3,[14,-2,2]],-7]]],-3]],6],-6],-3],6],[70,[47,[130,[12,[65,[13,[20,[57,[7,3,-4],[240,[343,[56,[45,[269,[38,-1,2],-3],-2],-10],3],-7]],[184,[32,[59,2,-1],2],-8]],[26,[193,0,-8],4]],-4],[112,3,-3]],3],[259,-2,[237,5,-2]]],4],[46,[52,[101,[51,[264,[61,[234,[76,[198,[28,[361,[562,[193,[57,2,[287,[208,[519,-1,4],3],1]],-6],4],4],[196,2,-4]],3],5],-6],7],-4],5],[22,3,0]],[283,3,-6]],[90,[83,[386,2,6],-6],-2]],[70,[47,[33,[10,[49,[209,[225,2,-3],[17,-2,0]],[102,-2,-6]],[14,[17,[38,-3,4],-7],[29,[24,[176,[63,4,-6],-2],-1],-4]]],[38,[14,[85,[225,[131,0,4],[312,-6,3]],[20,-4,2]],2],2]],2],3],[3,[43,[19,[11,[162,[177,[405,[109,[93,[111,[179,[37,-2,2],4],3],5],[27,[113,2,-3],[23,[130,-2,4],[416,2,-4]]]],-3],[49,0,-4]],4],2],-4],[27,0,[441,[60,[191,4,-4],-4],-5]]],[53,-3,1]],[129,[138,[52,[132,[70,[160,[56,[65,[62,[231,[92,[61,[30,[133,[21,[32,[11,[41,[352,-1,3],-2],1],[37,0,2]],5],4],6],6],4],5],-7],[73,-4,1]],-9],5],3],[413,-6,2]],[261,3,-3]],-6],3],[34,[106,[81,[60,[8,[253,[51,[275,[75,[319,[62,[30,0,6],-6],[36,-5,1]],5],-4],6],-4],[151,[388,[48,[103,2,[66,-3,1]],[11,[27,4,[20,[103,[178,-10,1],3],1]],3]],-6],5]],-3],-2],-9],-5],[77,[150,[116,[68,[82,[81,[145,[289,[178,[12,[330,[90,[136,[264,[261,[52,0,3],[350,-3,3]],-3],3],-2],3],[27,4,-2]],[260,-2,4]],[322,2,-4]],-5],[9,-4,0]],3],-4],3],[248,[394,5,-3],-4]],5],[2,[0,[8,[53,[215,[105,[51,[230,[224,[179,[136,[207,-1,6],2],2],4],-6],4],5],-3],[251,[252,[428,3,[190,-1,2]],-3],-3]],[80,[79,[7,[218,[20,0,3],5],-2],[42,-2,4]],[53,-3,3]]],5],4],[2,[77,[13,[18,[46,[149,[228,[160,[163,[21,[32,[16,[183,-2,3],-3],[327,0,-2]],4],3],4],4],[212,3,-3]],[59,3,0]],[131,0,7]],[193,[37,[31,[17,-1,2],[14,-2,1]],4],-7]],4],[24,4,-3]],[3,[265,[116,[106,[71,[68,[168,[148,[33,[135,[1,[113,0,-3],[20,[9,[42,-5,-1],2],[114,1,4]]],-4],[397,[110,[287,1,4],-1],-5]],[44,-5,2]],-5],-3],-6],-8],[161,4,-6]],[237,4,-4]],[11,-3,1]],[83,[46,[101,[93,[238,[256,[216,[167,[264,[4,[39,[9,[8,[449,[156,-2,0],5],2],[37,-4,1]],[9,-2,2]],[220,[11,[323,[6,1,-3],-2],2],-3]],-3],-7],[64,2,-1]],-3],2],3],2],[366,1,-4]],-4],[2,[10,[49,[18,[90,[429,[34,[150,[288,[41,[17,-1,1],-1],3],4],-5],-4],-3],[122,5,0]],[8,[196,[292,-5,0],5],[33,[80,-1,-6],3]]],[29,[49,[17,2,[23,-5,1]],[4,1,[552,4,-5]]],-4]],3],[129,[12,[51,[437,[34,[54,[134,[26,[63,[415,[81,[18,[1,[57,3,[541,[90,-1,[20,-5,1]],4]],[14,[38,[44,-1,4],2],2]],[41,4,-2]],-2],4],-8],1],-3],-4],-5],-5],5],[5,[389,4,-3],-1]],3],[0,[92,[171,[150,[75,[415,[430,[124,[23,[18,[50,[352,[469,-1,-5],3],4],[72,5,-1]],[32,[250,0,-4],[166,3,-2]]],[72,1,[318,[262,[96,-1,[10,[310,-4,2],-1]],4],1]]],5],3],4],3],-4],4],5],[142,[43,[11,[91,[39,[68,[18,[92,[57,2,[97,[38,-4,4],[72,[323,1,-2],-1]]],4],[7,[122,5,0],-5]],-4],[9,[5,-2,2],[29,3,-6]]],[5,-5,3]],[1,[80,0,-5],2]],[39,[16,3,-1],0]],-7],[0,[2,[94,[54,[10,[40,[124,[34,[136,[224,0,4],2],-5],[129,[95,[75,[277,-4,0],3],[225,1,-4]],2]],2],[46,[331,[343,[282,[26,[111,-1,3],2],-6],4],5],4]],[156,-6,0]],-5],[221,3,-3]],5],[2,[182,[56,[106,[13,[51,[89,[12,[20,[30,-1,5],[58,[123,-1,-6],[54,1,-5]]],[5,[4,6,[58,-6,2]],-2]],1],5],[26,[80,[6,[450,[283,1,-5],-7],-3],[273,-6,3]],[10,2,7]]],-7],-8],4],3],[21,[83,[105,[53,[3,[216,[68,[219,[69,[157,[107,[360,[137,[96,2,[46,-1,1]],2],-6],[183,[255,[530,-1,3],-7],2]],-4],-2],2],-4],[134,1,-5]],-3],[116,[225,[15,3,0],-3],6]],6],[96,3,-5]],5],[0,[2,[77,[65,[94,[13,[255,[1,[33,[28,[86,-2,1],2],0],[103,[128,[46,1,4],-4],[11,-4,2]]],-6],[26,[80,[213,2,[125,[28,[37,-2,3],5],3]],[273,-6,2]],3]],-5],-3],4],[24,3,-3]],5],[61,[19,[55,[133,[141,[63,[233,[282,[260,[171,[357,[54,[202,[90,[437,[94,[145,[6,[126,[416,[354,1,5],-2],-1],-2],-4],-4],-4],-2],-5],-4],[110,5,-3]],-3],2],[1,-6,2]],3],-7],3],3],4],-3],6],[2,[77,[65,[61,[126,[119,[46,[104,[101,[299,[44,[192,[198,[127,-1,3],4],3],1],[16,[364,5,-3],-3]],2],-5],[59,3,[5,2,[41,1,[13,-5,4]]]]],-7],[86,-2,4]],6],-3],4],[66,[4,-2,3],4]],[2,[21,[76,[56,[40,[320,[435,[234,[11,[103,[29,[3,[32,[113,[360,[34,0,-4],-5],-3],[45,[15,-1,4],0]],-3],-5],[4,-5,-1]],[15,4,[4,-2,1]]],-4],[175,-6,2]],-2],[185,0,4]],-7],4],5],2],[0,[4,[140,[141,[218,[7,[28,[351,-1,4],[15,4,-1]],-3],2],3],-7],[158,[161,[78,[248,[29,[115,[56,[69,[257,[369,1,-5],3],[289,-2,1]],-6],4],[212,0,-6]],-5],-5],-6],[131,[268,6,-3],-1]]],4],[0,[76,[201,[5,[36,[87,[53,[196,[124,[180,-1,-6],-4],-7],2],[45,[124,3,-1],[8,[212,-1,-6],2]]],[52,[91,[38,[20,[169,[45,1,-1],-4],3],2],[180,-3,4]],4]],[8,0,[413,3,-2]]],-6],4],4],[21,[70,[160,[163,[47,[99,[10,[49,[13,[30,[149,[57,1,-1],2],5],[193,1,-6]],[20,-2,1]],[331,[17,2,[79,[5,-3,2],[275,2,-6]]],5]],[49,-1,-6]],[109,[197,-2,5],4]],3],4],[22,4,-1]],5],[73,[43,[70,[221,[148,[179,[69,[157,[330,[96,[35,-2,[230,2,-4]],[46,[280,-1,1],1]],3],-3],[127,[139,[5,-3,[25,-2,2]],[153,[29,2,-4],-3]],5]],2],-3],[159,[520,-5,0],3]],2],[289,1,4]],4],[61,[274,[134,[105,[104,[219,[133,[55,[4,[5,[87,[149,-4,3],[35,3,-2]],[35,[31,[298,-2,2],[87,2,-2]],[23,[53,0,3],[122,-1,3]]]],[158,0,3]],3],3],2],-4],5],[270,0,[86,-6,3]]],4],6],[71,[75,[73,[43,[128,[219,[382,[22,[147,[278,[23,[123,[107,1,[216,[8,-3,2],3]],-2],1],3],-5],[95,[86,[218,[4,-3,-1],2],4],[330,[58,-1,1],4]]],-8],2],-2],[134,[126,2,-1],-4]],4],4],-5],[2,[77,[83,[119,[106,[76,[165,[94,[43,[410,[54,[164,[93,[219,[433,[138,[88,[69,[15,-1,0],-1],1],-5],-3],2],3],-4],-4],2],[426,[121,[6,2,-3],-3],-6]],[31,-6,2]],-5],4],-7],-7],-3],3],2],[182,[2,[84,[168,[136,[132,[106,[77,[470,[219,[355,[163,[229,[145,[127,[318,[304,[454,[90,[126,[44,0,1],[86,-2,4]],-2],-6],-5],2],3],-4],3],3],-6],2],5],3],-6],[114,-5,1]],2],-4],-8],2],3],[0,[117,[73,[51,[182,[217,[116,[42,[127,-2,5],[105,[4,[77,[7,[174,[3,[266,0,-3],-4],[8,[403,-6,1],2]],-3],4],[2,[138,[167,0,-4],-4],4]],5]],[42,6,0]],[297,3,-5]],3],4],3],5],4],[0,[62,[144,[129,[104,[89,[96,[111,[35,-2,[81,[240,1,-4],[259,0,-5]]],4],[2,[209,[405,[479,[193,1,-3],-3],-3],[242,[439,-1,2],3]],2]],[33,0,3]],-4],[33,[36,-2,3],5]],-7],-6],[28,5,-4]],[56,[84,[71,[63,[19,[200,[459,[40,[76,[124,[74,[400,[583,[157,1,-4],-4],-5],[1,[39,[110,-1,-3],1],[292,0,5]]],[129,[262,[141,[15,-2,-1],2],4],2]],4],[244,2,-4]],5],-6],-2],-7],-5],-7],-6],[75,[72,[18,[156,[31,[16,0,[33,-1,-6]],[137,0,[215,4,-3]]],2],4],[10,[411,[67,[137,-1,[320,3,-4]],[28,[172,[318,[23,-3,-1],2],1],2]],1],[41,-3,[195,[31,2,[53,0,3]],-3]]]],[514,4,-4]],[61,[83,[92,[84,[199,[52,[12,[44,[82,[159,[134,[111,[324,[146,[418,[181,-1,4],4],5],3],[13,0,3]],-3],3],3],[125,1,-2]],[112,3,[44,1,-6]]],[7,[225,3,-2],-3]],5],-7],[309,6,-1]],-3],5],[61,[119,[84,[204,[168,[53,[95,[44,[403,[489,[125,-1,[474,2,-3]],5],3],[140,1,-7]],[58,[31,-1,[96,-2,4]],[96,2,[125,[172,0,3],-2]]]],[155,[153,[95,2,[212,0,-5]],-4],5]],-4],4],-6],-6],5],[0,[62,[142,[83,[105,[30,[117,[53,[240,[224,[97,[114,5,[16,[444,[98,7,-5],-7],-7]],[78,[148,[346,0,-4],-3],-4]],5],-3],[154,[170,2,-2],-2]],5],5],5],-3],-5],-6],[28,[314,[123,5,-7],6],-4]],[21,[62,[30,[117,[61,[181,[65,[132,[324,[293,[159,[556,[227,[418,[326,0,-2],4],[17,-1,[401,[126,4,-2],-1]]],3],3],[23,[1,-7,2],1]],[186,3,-2]],[190,-6,2]],[267,-2,3]],4],5],5],5],-5],5],[142,[56,[144,[62,[94,[65,[50,[203,[244,[290,[200,[370,[272,[80,[14,[227,[275,[54,[283,0,[13,-1,-8]],-5],-5],3],1],[13,[14,1,-2],-4]],1],-3],-5],-4],-4],-4],3],-2],[27,2,-5]],-5],-6],-6],-5],[63,[300,[34,[238,[344,[285,[256,[286,[20,[184,[334,[293,[127,[55,[13,-1,0],4],3],-4],3],[272,5,-1]],[184,[174,[113,[135,2,-5],-2],-2],-6]],-6],-1],[80,-1,-6]],[259,-2,4]],[170,3,-3]],-4],3],-6],[0,[21,[78,[89,[165,[40,[366,[76,[94,[5,[187,[44,[461,[223,-1,0],-6],[113,2,[156,-4,3]]],[64,[15,-4,1],-4]],[448,0,-5]],-4],3],[64,4,-6]],[67,-4,3]],-5],[98,3,[168,1,-5]]],-4],4],3],[164,[167,[144,[19,[11,[103,[300,[235,[49,[261,[247,[237,[346,1,-4],[417,-3,4]],-7],-2],[122,-4,[42,-2,[91,1,[5,[13,-1,-8],2]]]]],-2],4],[14,-3,[91,[112,3,-1],[13,-8,4]]]],1],-2],-6],-4],-3],[10,[49,[165,[48,[506,0,3],[5,[36,-3,2],[100,-5,1]]],-6],[48,[311,[120,0,-3],2],[137,-1,5]]],[176,[29,[79,[66,[100,-4,[311,3,-3]],2],[80,[63,[71,4,-5],-5],[67,-5,1]]],-4],[48,-4,4]]],[56,[72,[234,[179,[469,[174,[284,1,5],-4],-3],4],-4],[171,[32,[246,[220,[250,[253,[1,[113,[115,[195,0,-4],4],-4],[42,[139,-4,3],1]],-4],-3],-3],4],[64,[39,1,3],[184,[52,-1,3],4]]],-3]],-6],[73,[75,[61,[217,[182,[194,[203,[206,[239,[246,[164,[258,[228,[549,[344,[285,[351,[133,[191,0,-3],2],[58,-3,5]],-3],2],2],3],-2],-3],[71,5,-2]],5],5],-5],4],3],[237,[256,3,-2],-3]],5],3],3],[142,[106,[84,[40,[452,[205,[357,[71,[30,[50,[97,[114,4,[107,0,-6]],[208,[1,[282,[191,[279,[500,0,-1],-3],-3],-4],[69,[42,-4,1],[48,-1,[393,3,-5]]]],4]],3],5],-4],3],-6],-5],2],-6],-6],-5],[119,[117,[249,[10,[91,[2,[72,[234,0,-4],[87,[158,-1,2],[197,[14,[45,[177,3,-2],-1],-1],3]]],[24,3,-4]],[276,[98,1,-5],2]],[14,[100,[38,-7,0],[17,5,-2]],[177,3,[226,-1,5]]]],5],5],-5],[201,[21,[84,[199,[142,[241,[144,[284,[242,[539,[279,[168,[217,[73,[305,[246,[554,0,4],[71,5,-2]],3],3],[237,[513,4,-3],-3]],-4],[16,[267,-4,3],2]],[124,0,-7]],3],2],-5],-5],-4],5],-6],4],-4],[56,[119,[106,[76,[233,[143,[194,[118,[145,[40,[138,[140,[11,[228,[230,[165,0,-5],-4],3],[27,[180,[23,1,[487,-5,2]],3],2]],-5],-4],[27,-1,[494,[49,4,0],-3]]],-3],-6],4],5],3],3],-5],-5],-5],[22,[147,[132,[70,[28,[30,[32,[174,[97,[107,[33,-4,3],-6],[72,[185,1,4],[441,[292,[131,-1,3],3],-6]]],-3],[412,2,[17,-4,1]]],5],[152,6,1]],3],-3],-4],[188,[218,[213,0,[439,-1,3]],2],-2]],[201,[274,[207,[181,[56,[136,[84,[75,[202,[241,[52,[404,[371,[164,[132,[440,[208,[121,0,-2],[374,4,-3]],3],[31,1,[125,-5,2]]],[8,-5,2]],4],3],1],-5],-4],3],-6],[253,2,-4]],-5],4],5],3],-4],[62,[63,[71,[246,[75,[199,[364,[383,[291,[182,[56,[106,[144,[40,[366,[296,[590,[74,[103,[41,0,[15,-1,2]],-3],0],-5],4],-3],[488,2,-5]],-5],-5],-5],3],4],5],-4],4],[244,4,-4]],4],-4],-5],-5],[51,[231,[118,[183,[22,[70,[92,[238,[162,[496,[6,[164,[173,[5,[41,0,-3],1],[176,1,[254,[28,-3,3],1]]],-4],-3],-2],3],4],4],3],[64,0,[155,[4,-2,-1],1]]],[59,4,0]],-6],[268,5,-4]],4],[204,[61,[333,[431,[370,[337,[288,[168,[349,[124,[420,[295,[65,0,-2],-5],-3],[277,[17,[80,[169,-3,3],1],[114,[80,-1,-5],[419,2,-5]]],[312,2,-2]]],-4],-4],[338,4,-1]],-4],-3],3],[126,4,-3]],5],4],[0,[207,[274,[194,[203,[53,[105,[148,[240,[162,[77,[95,[111,[153,-1,2],1],0],3],3],-3],[216,-4,3]],4],[153,[336,[95,[322,2,-3],[491,0,-6]],6],[427,4,-4]]],-5],4],3],5],[188,[152,5,-4],-3]],[73,[236,[372,[134,[43,[365,[128,[1,[22,[111,0,3],[86,[538,-1,4],[38,0,4]]],[48,[103,[99,[96,3,[42,-3,[66,0,2]]],[66,-4,2]],[88,-2,[69,4,-2]]],2]],-2],-4],[336,0,4]],-2],-4],-4],3],[119,[249,[181,[73,[51,[74,[41,[180,[280,[141,0,4],4],-4],[196,[263,2,-3],-3]],[263,[68,[71,[63,[52,[72,0,[76,[172,[449,[158,-1,2],3],1],3]],[350,2,-3]],-6],-5],-5],3]],3],3],3],5],-5],[62,[145,[325,[342,[363,[593,[200,[58,[123,0,[20,-1,-5]],[20,[53,[64,[326,1,-3],[35,[162,-4,3],[69,0,-2]]],[121,[368,2,-5],-4]],[99,[29,2,-5],[80,-3,4]]]],-5],-5],-4],4],-4],[25,-5,1]],-4],[281,[222,[5,[14,[37,[51,[166,-1,[11,-4,2]],4],2],[35,[66,-2,5],[180,[42,[155,-3,4],[276,[23,1,[137,[135,[493,[187,2,-2],-4],-5],-4]],3]],3]]],[35,[195,0,-8],1]],-5],[156,0,[125,-5,3]]],[143,[117,[233,[232,[207,[133,[274,[92,[503,[229,[381,[249,[342,[150,[378,[140,[371,[448,[577,[220,0,[114,0,-3]],4],-3],4],[186,0,-7]],-5],2],3],4],4],2],2],[213,-2,4]],3],2],5],4],2],4],5],[21,[10,[206,[236,[159,[183,[467,[84,[281,[355,[61,[242,0,3],5],-5],-2],-6],5],[396,3,-2]],[112,4,-2]],-5],5],[173,-1,[1,[32,[26,[74,1,-7],[67,-4,5]],[11,[240,3,-3],-5]],[434,3,-4]]]],4],[301,[356,[83,[201,[2,[74,[3,[41,[17,-1,2],[303,2,-2]],-3],[36,[386,[22,0,-2],2],[9,[41,[303,[406,0,-5],4],-2],1]]],[327,[7,[99,4,-2],-2],[85,[27,-3,3],-7]]],-4],-2],[186,-3,3]],3],[104,[142,[145,[304,[331,[325,[140,[78,[362,[199,[531,[328,[74,[19,[319,1,-2],-3],[41,0,[161,[14,-2,[20,[100,-2,0],2]],-7]]],-4],2],5],-4],[100,-7,1]],-3],-5],2],-3],[25,-5,1]],-4],[156,1,-6]],[204,[205,[143,[1,[288,[356,[141,0,2],-3],2],[161,[27,[169,[45,[218,[432,0,4],5],[121,-1,-6]],[396,-4,2]],[78,[220,[48,[102,[230,[188,[210,1,3],-2],-4],-1],[17,-1,4]],-2],-7]],-6]],4],-5],3],[146,[10,[328,[236,[159,[510,[134,[382,[355,[346,[59,[167,[267,0,3],-5],[516,0,3]],-4],-4],-5],-2],-4],2],-4],-5],[398,[380,[108,[37,[59,-3,0],2],[125,[185,2,[23,[227,-5,2],1]],4]],-6],-5]],5],[0,[118,[146,[347,[4,[103,[19,[74,[195,1,-3],[12,[536,-1,4],4]],-3],[12,-4,2]],[80,[10,0,[79,0,[399,4,-2]]],[79,[25,-2,2],[484,[190,[471,-8,2],0],2]]]],-5],5],-6],[152,[188,5,-3],-3]],[21,[0,[83,[224,[203,[317,[61,[446,[204,[117,[452,[92,[587,[258,[495,[54,[116,[294,0,3],[161,3,-4]],-3],[226,-4,3]],[74,-5,0]],5],[309,5,-1]],-4],4],3],4],4],-5],-5],4],-2],[28,3,-4]],4],[21,[301,[127,[260,[365,[89,[364,[228,[213,[393,[157,[23,[9,[97,[38,-2,4],1],[14,-3,[20,-2,4]]],[528,2,-4]],-3],-4],[329,[208,-1,4],-4]],[315,-1,5]],-4],[173,[171,3,-3],0]],-4],2],2],3],4],[62,[241,[118,[63,[21,[205,[357,[445,[369,[172,[162,[35,[15,-3,[280,-1,4]],[74,1,[4,[1,[123,[442,0,-5],[102,-3,1]],-4],[187,0,-2]]]],3],[95,0,[158,2,-3]]],-3],3],3],-5],4],-4],-5],-5],-4],[239,[118,[247,[56,[232,[58,[9,[44,[429,0,-4],[546,[23,4,-1],-4]],[389,[66,[69,-2,5],[101,-6,1]],3]],[542,[547,[272,[95,0,[44,1,-2]],[121,[584,[363,1,-4],-5],-2]],3],5]],4],-4],-5],-5],5],[245,[30,[385,[206,[2,[13,[343,[379,[515,[8,[65,[50,[47,-1,1],3],-3],[57,3,[1,[41,1,[60,-2,2]],[46,[113,-1,3],5]]]],[131,5,-3]],4],2],[387,[141,0,4],-3]],[221,2,-4]],4],3],4],-5],[105,[239,[373,[233,[194,[104,[305,[404,[22,[227,[147,[395,[153,[427,[32,[38,[292,-1,2],1],1],[32,4,-1]],-2],4],-3],[483,3,-2]],[509,[163,[133,-1,2],2],1]],2],2],[49,0,-6]],4],2],4],5],3],[200,[62,[308,[241,[247,[56,[339,[419,[360,[75,[527,[291,[284,[438,[301,[579,[267,[382,[463,[95,[211,4,0],0],3],-6],1],4],3],-4],2],4],[153,5,-2]],3],[8,-4,2]],-2],3],-4],-5],-4],-5],-4],-4],[0,[306,[245,[119,[63,[35,[64,[557,[121,1,-3],-5],[123,[67,[209,1,-7],-1],1]],[74,[258,[522,[269,2,0],-3],-4],[402,[243,[42,[407,-2,[64,-3,3]],0],3],3]]],-4],-4],-4],4],[188,[197,5,-1],-3]],[222,[333,[84,[127,[117,[3,[105,[94,[244,[75,[146,[305,[466,[216,[167,[231,0,4],-4],1],-5],3],5],3],-4],-3],4],[226,[37,[139,[387,-3,2],2],3],5]],4],[504,[312,4,-1],-4]],-5],[565,4,-3]],-4],[143,[73,[30,[199,[65,[497,[307,[116,[127,[174,[236,[104,[304,[578,[465,[144,[247,0,-5],-4],-5],-4],-3],[64,0,-5]],-4],[481,[156,1,-2],-6]],2],[161,[100,0,[395,6,-2]],-5]],-5],4],-2],4],4],2],4],[290,[367,[181,[443,[296,[300,[222,[344,[285,[461,[348,[347,[293,[75,[308,[351,[361,[473,[149,0,[131,2,-3]],2],3],[58,-3,5]],-5],3],[23,-4,1]],-4],-3],-3],-2],[149,3,-3]],-5],2],3],-4],3],3],-3],[290,[295,[361,[307,[193,[369,[224,[12,[517,[22,0,[275,[58,[391,[149,-2,2],2],[64,0,[53,[435,[44,-2,1],2],1]]],[108,2,-5]]],2],[39,[190,[66,-2,2],-5],5]],4],-3],-3],-5],[425,4,-1]],-3],-3],[118,[205,[296,[201,[128,[129,[378,[10,[102,[450,[348,0,-4],-4],[85,[197,-3,3],3]],[102,[250,[186,[223,0,3],[197,-5,3]],-4],[195,[414,[332,[433,3,-2],-5],-4],-4]]],-4],2],-1],[26,-5,1]],3],-4],-5],[375,[202,[431,[321,[370,[349,[90,[6,[329,[236,[406,[572,[307,[245,[574,0,-4],-5],-5],-4],-2],-4],[108,[37,-7,1],[1,3,-3]]],[10,[252,[37,-3,1],2],2]],[6,[20,-2,1],2]],-3],-3],-2],2],-3],4],[143,[306,[377,[367,[232,[383,[291,[30,[21,[381,[248,[150,[262,[181,[73,[241,[242,[458,[296,[586,[228,[305,-1,2],2],4],3],4],2],-4],2],3],[135,5,-3]],2],-4],4],3],4],3],4],4],3],4],4],4],[76,[233,[194,[203,[192,[134,[445,[105,[117,[358,[6,[467,[533,[424,[163,[40,0,1],3],[7,3,-3]],3],5],[14,-3,0]],3],4],[15,-2,5]],[476,5,-3]],[23,0,-3]],[213,-1,3]],-4],4],[23,0,4]],3],[376,[119,[84,[353,[543,[71,[299,[302,[188,[421,[507,[101,[463,[221,[338,[266,0,-2],-3],[525,[70,-3,3],3]],4],1],2],[10,-3,2]],[421,[16,-3,0],4]],-3],[350,[16,4,-2],-4]],-3],3],-3],-4],-4],4],[146,[62,[63,[21,[140,[339,[139,[230,[482,[78,[348,[165,[205,[242,0,2],-4],-4],-3],[100,-6,1]],4],-3],[175,[135,[24,[268,[264,4,-2],-1],-1],-3],-1]],[235,[276,5,-2],-3]],[186,0,-7]],4],-4],-4],4],[61,[446,[0,[460,[335,[580,[182,[390,[385,[375,[164,[451,[128,[408,[11,0,1],[64,5,-2]],[5,[41,-1,-5],[122,-2,4]]],[67,-2,3]],[108,-5,0]],3],3],-5],2],3],-4],4],[314,[210,3,-6],4]],4],4],[200,[345,[106,[384,[443,[83,[440,[333,[544,[576,[365,[286,[581,[84,[465,[477,[585,[62,[5,[1,-1,0],[35,0,1]],-3],-5],-4],-4],-4],-4],-4],-3],[315,4,-3]],5],[126,4,-3]],3],-2],-3],-4],-4],-4],-4],[143,[286,[118,[142,[94,[138,[229,[133,[21,[78,[246,[205,[82,[592,[302,[422,[454,[89,0,[85,1,4]],-4],-4],[9,-7,2]],5],2],-4],3],-3],3],[254,3,-4]],2],[178,-4,3]],[27,2,-4]],-3],-5],-4],4],[144,[337,[201,[295,[21,[2,[222,[290,[535,[564,[164,[72,[548,[167,[27,0,[174,2,-4]],-4],-4],[281,0,[540,-3,3]]],-3],-4],[1,-4,1]],-3],-4],[37,[27,-1,[91,3,-4]],5]],4],-3],-3],[112,-5,3]],-4],[342,[306,[207,[30,[143,[286,[464,[384,[47,[560,[82,[499,[72,[397,[179,0,3],-4],0],[1,0,5]],[268,3,-3]],[210,2,-5]],[326,[49,[6,[485,4,-3],-3],[9,-4,2]],-5]],-4],-4],-4],4],4],4],3],3],[206,[308,[239,[204,[553,[0,[245,[140,[451,[324,[183,[159,[422,[73,[34,0,-3],2],-3],[45,4,0]],[102,3,-4]],[111,2,-2]],[45,[23,2,-4],4]],[197,-4,3]],-4],[28,3,-4]],[401,-5,2]],3],4],-4],4],[398,[10,[91,[328,[372,[293,[165,[362,[40,0,[67,-2,2]],-4],-4],[98,-6,0]],-4],-4],[27,-7,[257,0,-5]]],[14,[46,[91,[4,[38,-6,0],-1],3],4],[380,[332,[29,[414,2,-2],[27,4,-3]],-6],-6]]],-3],[462,[545,[358,[232,[456,[383,[199,[561,[371,[204,[381,[248,[63,[10,[102,[183,0,2],-2],[176,[102,0,[380,[187,[195,[24,4,0],-3],0],-5]],[39,-7,4]]],-4],-4],4],3],4],4],3],4],3],4],3],4],-4],[118,[56,[453,[424,[163,[159,[563,[588,[221,[2,[379,[281,[297,[265,[456,[368,0,-3],4],2],[417,-5,4]],[407,-1,-5]],3],1],[43,-2,3]],4],4],[185,[251,4,-2],-1]],3],[223,1,[436,5,-2]]],-4],-4],-4],[146,[390,[144,[145,[325,[468,[60,[244,[349,[384,[438,[301,[368,[176,0,[35,-3,[51,[392,-1,3],4]]],[45,-6,[38,4,-2]]],3],-3],-4],-3],-3],[187,[112,[10,-3,2],-5],2]],4],-4],[122,-4,1]],-4],-4],4],[206,[373,[457,[336,[56,[430,[335,[73,[222,[462,[379,[200,[3,[367,[458,[10,[91,0,-3],1],4],4],[273,0,-4]],-4],3],-4],-4],2],-4],3],-4],[153,[187,[126,6,-1],-1],[526,2,[3,-6,1]]]],4],4],4],[76,[568,[376,[262,[455,[460,[71,[459,[363,[232,[206,[19,[284,[54,[133,[92,[208,0,2],3],2],[1,-3,1]],[575,[512,3,-2],-2]],[26,[9,-2,2],-5]],4],4],-4],4],-4],4],4],[135,5,-2]],4],-4],2],[317,[307,[116,[372,[140,[339,[582,[84,[362,[62,[15,[573,[352,[162,[43,[501,-1,2],[251,2,-3]],3],[486,3,-4]],5],[57,2,0]],-3],-4],-4],4],[285,4,-3]],[98,2,-4]],-4],[319,3,[107,2,-7]]],-4],-4],[249,[62,[570,[308,[505,[335,[492,[194,[22,[147,[154,[190,0,[17,0,3]],-2],-3],[258,[523,[173,[256,1,-3],[518,-1,2]],2],-3]],4],[426,[442,4,-2],-2]],-3],[16,[322,[27,-5,-1],3],2]],-4],5],-4],4],[377,[119,[249,[591,[247,[464,[142,[77,[571,[12,[280,[410,[589,[302,[508,[300,0,2],2],-4],5],[279,[392,3,-4],-4]],[45,3,0]],[112,[190,3,-3],[44,2,-6]]],-3],[64,-1,4]],-3],-4],-4],-3],4],-4],4],[375,[239,[302,[377,[207,[347,[453,[423,[402,[502,[420,[555,[559,[24,[29,[295,0,-4],[66,1,-5]],[18,[7,-1,2],-4]],-4],[220,3,-4]],-3],-2],[7,3,-3]],[7,2,[31,1,-5]]],-4],-4],4],4],-3],4],3],[61,[146,[455,[104,[139,[3,[74,[400,[19,[41,0,[243,[166,[263,2,-2],-2],-4]],-3],-5],[263,[41,[6,0,-3],[16,-1,1]],3]],[412,[310,[315,-2,2],3],-4]],[154,2,[428,3,-4]]],[14,1,-5]],4],4],4],[376,[457,[143,[356,[567,[373,[146,[117,[306,[468,[105,[245,[32,[11,[162,[72,0,-1],4],1],[327,[332,1,-6],[39,[123,-1,-3],[303,[107,-1,4],-6]]]],-4],3],4],3],3],4],4],-4],[185,-3,2]],4],4],4],[317,[378,[21,[288,[94,[466,[65,[81,[78,[13,[135,[47,[120,-1,[569,[202,0,-4],-5]],[109,0,5]],[137,-4,3]],[43,1,3]],-3],[36,[39,-5,0],0]],[79,-2,2]],-4],[31,-5,2]],[338,3,-1]],4],-3],-4],[118,[291,[30,[58,[31,[16,[334,[432,-1,3],4],[391,-5,2]],[7,[16,[108,[537,2,-3],-2],5],-4]],[20,[203,[321,0,-3],-5],[15,[25,[272,-5,3],[27,-2,[103,2,-3]]],[9,2,[99,1,-4]]]]],3],3],-4],[76,[529,[534,[104,[304,[337,[21,[11,[15,[113,[78,0,-4],-3],[57,[273,3,-2],0]],[15,3,[99,[1,-1,[27,-1,2]],-4]]],3],-3],-3],[14,1,[37,-7,2]]],[212,[475,4,-2],-2]],[472,-3,[15,-3,2]]],2]]}"),
	sure: ({ firm }, signals) => firm ? .7 : signals.includes("grammar: speaks of something new") ? .93 : .97,
	likely: .8,
	filesOf: (_, change) => filesWithTests(change),
	signals({ count, names }, { change }, leftOut) {
		return [
			...rolesOf(["test", "tests"].flatMap((word) => filesWithWord(change, word)), leftOut).map((role) => `tests are spoken of in changed: ${role}`),
			...count === null ? [] : ["grammar: counted"],
			...names.length > 0 ? ["a test's name"] : []
		];
	}
};
const addedFunctions = require_prose.cachedBy((file) => {
	if (require_prose.fileRole(file.path) !== "source") return [];
	const added = addedLines(file).map(({ text }) => text);
	return require_prose.definitionsIn(file.path, added.join("\n")).flatMap(({ kind, name }) => kind === "function" ? [name] : []);
});
function otherKindOfTest(claim, { files }) {
	const mayTell = claim.files.length === 0 && files.every(({ path }) => ["docs", "ci"].includes(require_prose.fileRole(path)));
	const cues = claim.text.match(/\bCI\b|\w+(?:-\w+)+/g) ?? [];
	return files.find((file) => {
		const added = addedLines(file).map(({ text }) => text);
		if (/\.stories\.\w+$/.test(file.path)) return added.length > 0;
		if (require_prose.fileRole(file.path) === "ci" && cues.some((cue) => cue === "CI" || file.path.includes(cue) || added.some((line) => line.includes(cue)))) return added.some((line) => /test/i.test(line));
		if (mayTell) return !/change(?:log|set)/i.test(file.path) && added.some((line) => require_prose.hasCue(line, "test"));
		return addedFunctions(file).some((name) => /^test[_A-Z]|[a-z]Test$|_test$/.test(name));
	});
}
function* meansSpecification({ text, files }, change) {
	if (files.length > 0 || !/\bspecs?\b/i.test(text) || /test/i.test(text)) return false;
	const isSpec = (role) => (path) => /spec/i.test(path) && require_prose.fileRole(path) === role;
	return changedPaths(change).some(isSpec("docs")) || !(yield* ask("tree", "head")).paths.some(isSpec("test"));
}
function* judgeAbsent(claim, candidates, change) {
	if (claim.isTicked && !change.files.some((file) => addedFunctions(file).length > 0)) return null;
	if (yield* meansSpecification(claim, change)) return null;
	const other = otherKindOfTest(claim, change);
	if (other) return unverifiable(`The change adds no test file or function, but new lines of ${require_start.code(other.path)} speak of tests.`, [evidenceOf(other)]);
	const touched = candidates.filter(({ path }) => require_prose.fileRole(path) === "test");
	return contradicted(touched.length > 0 ? `The change adds no test to ${require_start.codeList(touched.map(({ path }) => path))}, or anywhere else.` : "The change adds no test, and touches no test file.", (touched.length > 0 ? touched : change.files).slice(0, 1).map(evidenceOf));
}
function placed(grown, which) {
	return grown.flatMap((one) => one[which].map(({ name, line }) => ({
		path: one.file.path,
		name,
		line
	})));
}
function whatIsAdded(tests, grown) {
	const files = grown.map(({ file }) => file);
	const where = require_start.codeList([...new Set((tests.length > 0 ? tests : files).map(({ path }) => path))]);
	if (tests.length === 0) return {
		found: `The change adds no test function, but new lines to ${where}`,
		evidence: files.slice(0, 1).map(evidenceOf)
	};
	const evidence = tests.slice(0, 5).map(({ path, line }) => ({
		path,
		line
	}));
	return {
		found: `The change adds ${require_start.counted(tests.length, "test")} to ${where}`,
		evidence
	};
}
function exceeds(count, { files }, grown) {
	const isWholeFile = files.length > 0 && grown.reduce((total, { tests }) => total + tests.length, 0) === count;
	return count > fairestCount(grown) && !isWholeFile;
}
function* judgeGrown(claim, grown, isElsewhere, work) {
	const all = placed(grown, "newTests");
	const meant = all.filter(({ name }) => claim.names.includes(name));
	const tests = meant.length > 0 ? meant : all;
	const { found, evidence } = whatIsAdded(tests, grown);
	if (isElsewhere) return contradicted(`The change adds no test to ${require_start.codeList(claim.files)}. ${found}.`, evidence);
	if (grown.every(isSupport)) return unverifiable(`${found}.`, evidence);
	const [misnamed] = all.length > 0 ? [] : placed(grown, "misnamed");
	if (misnamed) {
		const reason = `${require_start.code(misnamed.name)} is added to ${require_start.code(misnamed.path)}, but is not declared as a test.`;
		return yield* judgeNewTests(claim, [misnamed], unverifiable(reason, testEvidence([misnamed])), work);
	}
	const { count } = claim;
	if (count === null || count <= all.length) return yield* judgeNewTests(claim, tests, verified(`${found}.`, evidence), work);
	if (exceeds(count, claim, grown)) return contradicted(`${found}, not ${count}.`, evidence);
	return yield* judgeNewTests(claim, tests, unverifiable(`${found}. Cases or assertions may make up the ${count}.`, evidence), work);
}
function* judge$2(claim, work) {
	const { change } = work;
	const growth = yield* growthIn(change);
	const inNamed = claim.files.flatMap((written) => matchPaths(written, changedPaths(change))).flatMap((path) => changedFileAt(change, path) ?? []).flatMap((file) => growth.get(file) ?? []).filter(isGrown);
	const grown = inNamed.length > 0 ? inNamed : [...growth.values()].filter(isGrown);
	const certainty = grown.length > 0 && claim.firm ? "sure" : yield* certaintyOf(testsAddedReader, claim, work);
	if (certainty === "mention") return null;
	if (grown.length === 0) {
		const judgement = yield* judgeAbsent(claim, [...growth.keys()], change);
		return heldTo(!claim.firm && change.files.some(({ path }) => require_prose.fileRole(path) === "test") ? "likely" : certainty, judgement);
	}
	return yield* judgeGrown(claim, grown, claim.files.length > 0 && claim.files.every((path) => /\.\w+$/.test(path)) && inNamed.length === 0, work);
}
const testsAddedCheck = {
	kind: "tests-added",
	about: "Tests that are said to be added are in the diff, in the number and the file given, and were run.",
	judge: judge$2
};
function* withLines(failures) {
	const shown = failures.slice(0, 3);
	const files = yield* ask("files", {
		side: "head",
		paths: shown.flatMap(({ place, line }) => place?.type === "file" && line === null ? [place.path] : [])
	});
	return [...shown.map((test) => {
		const path = test.place?.path ?? "";
		const alone = [test];
		const definitions = testsDefinedIn(path, files.get(path)).filter(({ name }) => casesNamed(name, alone).length > 0);
		return {
			...test,
			line: test.line ?? (definitions.length === 1 ? definitions[0]?.line ?? null : null)
		};
	}), ...failures.slice(3)];
}
function* isExcused(claim, failures, work) {
	const excuses = work.reading.claims.filter(({ kind }) => kind === "pre-existing");
	if (excuses.length === 0) return false;
	const base = yield* ask("baseTests", null);
	if (base.totals === null) return excuses.some(({ line, origin }) => line === claim.line && origin === claim.origin);
	return base.totals.outcome !== "passed" && sortFailures(failures, yield* surveyOf(base), work).fresh.length === 0;
}
function* namelessEvidence({ runs }, { settings }) {
	const quoted = settings.testCommand;
	const failed = (quoted !== null && runs.some(({ command }) => command === quoted) ? yield* ask("commands", {
		role: "command",
		quoted,
		demand: "at-hand"
	}) : []).filter(({ status }) => status === "failed");
	return failed.length > 0 ? failed.map(outcomeEvidence) : failureEvidence([], runs);
}
function* judgeRed(claim, portion, work) {
	const failures = yield* withLines(portion.certainFailures ?? portion.cases.filter(isFailure));
	const summary = failureSummary(portion.certainFailures ? {
		...portion.totals,
		failed: failures.length
	} : portion.totals, failures, portion.runs);
	const evidence = failures.length > 0 ? failureEvidence(failures, portion.runs) : yield* namelessEvidence(portion, work);
	if (portion.fit === "wider" && !portion.certainFailures) return unverifiable(`${summary}. The claim may mean other tests; name their file or command.`, evidence);
	if (yield* isExcused(claim, failures, work)) return unverifiable(`${summary}. The report calls failures pre-existing, so it may mean all other tests.`, evidence);
	return contradicted(`${summary}.`, evidence);
}
function* judgeTests(claim, scope, work) {
	const tests = yield* ask("tests", "needed");
	if (tests.totals === null) return unverifiable(tests.absence ?? "There is no test run.");
	const survey = yield* surveyOf(tests);
	const portion = yield* reachOf(scope, survey, work);
	if (portion.fit === "none") return unverifiable(portion.why, runEvidence(tests.runs));
	const { totals, label, runs } = portion;
	const evidence = runEvidence(runs);
	switch (totals.outcome) {
		case "failed": return yield* judgeRed(claim, portion, work);
		case "incomplete": return unverifiable(whyIncomplete(runs), evidence);
		case "empty": {
			const why = totals.skipped ? `all ${totals.skipped} were skipped` : "check what the runner collects";
			return unverifiable(`No test${label} ran in ${sourceNames(runs)}: ${why}.`, evidence);
		}
		case "passed": {
			const summary = passSummary(totals, runs, label);
			const missing = yield* missingFrom(scope, survey, work);
			return missing === null ? verified(summary, evidence) : unverifiable(`${summary} ${missing}`, evidence);
		}
	}
}
function* judgeChecks(claim, work) {
	const outcomes = yield* ask("commands", {
		role: "all",
		quoted: null,
		demand: "needed"
	});
	const failed = outcomes.find(({ status }) => status === "failed");
	const hasExcuse = work.reading.claims.some(({ kind }) => kind === "pre-existing");
	if (failed && !hasExcuse) return contradicted(`${howItEnded(failed)}.`, [outcomeEvidence(failed)]);
	const { totals } = yield* ask("tests", "wanted");
	const ofTests = totals === null ? null : yield* judgeTests(claim, { type: "suite" }, work);
	const isGreenCi = outcomes.length > 0 && outcomes.every(({ from, status }) => from === "ci" && status === "passed");
	if (ofTests?.verdict === "contradicted" && !isGreenCi) return ofTests;
	const open = failed ?? outcomes.find(({ status }) => status === "unfinished");
	if (open) return unverifiable(`${howItEnded(open)}.`, [outcomeEvidence(open)]);
	if (outcomes.length === 0) {
		const advice = "No CI job or configured command shows the checks. Set `test-command` and `lint-command`.";
		return unverifiable(ofTests?.verdict === "verified" ? `${ofTests.reason} ${advice}` : advice, ofTests?.evidence);
	}
	if (ofTests && ofTests.verdict !== "verified") return unverifiable(ofTests.reason, ofTests.evidence);
	return whatSucceeded(outcomes);
}
const testsPassCheck = {
	kind: "tests-pass",
	about: "Tests that are said to pass, be it the suite, a file or a command, passed in a real run.",
	judge: (claim, work) => claim.scope.type === "checks" ? judgeChecks(claim, work) : judgeTests(claim, claim.scope, work)
};
const typecheckCheck = {
	kind: "typecheck",
	about: "A type check that is said to pass does so in the configured command or CI step.",
	judge: (claim) => judgeCommand(claim, {
		noun: "type check",
		setting: "typecheck-command"
	})
};
const EXPORT = /^\s*(?:export (?:\{|default \w+;?$)|module\.exports\b|__all__\b)/;
const LISTED_IN_NPM = /^\s*"[^"]+": ?"[~^\d]/;
function isDeclaration({ path, text }, name) {
	if (require_prose.fileRole(path) === "manifest") return true;
	return require_prose.definitionsIn(path, text).some((one) => one.name === name && (one.kind !== "variable" || text.includes("=>")));
}
function useTest(name, { text: said }) {
	const users = [
		"source",
		"config",
		"ci",
		...require_prose.hasCue(said, "of-tests") ? ["test"] : []
	];
	return (hit) => users.includes(require_prose.fileRole(hit.path)) && !isComment(hit.text) && !EXPORT.test(hit.text) && !isDeclaration(hit, name);
}
function* judgeUnused(claim, name, { change }) {
	const found = yield* usesOf$1(claim.subject);
	if (found === null || found.some(useTest(name, claim))) return null;
	const reason = `Nothing calls or imports ${require_start.code(claim.subject)}.`;
	const declarations = found.filter((hit) => isDeclaration(hit, name));
	const [first] = declarations;
	if (first === void 0) return claim.isCode && change.files.some(({ path }) => require_prose.fileRole(path) === "source") && found.length === 0 && !isPartOfChangedWord(change, name) ? contradicted(`${reason} It is nowhere in the code.`, placesOf(change.files)) : null;
	return (declarations.every(({ path, text }) => require_prose.fileRole(path) === "manifest" ? path.endsWith("package.json") && LISTED_IN_NPM.test(text) : require_prose.fileRole(path) === "source") ? contradicted : suspect)(reason, [{
		path: first.path,
		line: first.line
	}]);
}
function* judge$1(claim, work) {
	const { subject, isCode } = claim;
	const name = ownName$1(subject);
	const added = linesWithWord(work.change, name).flatMap(({ side, file, line, text }) => side === "added" ? [{
		path: file.path,
		line,
		text
	}] : []);
	const uses = added.filter(useTest(name, claim));
	const use = uses.find(({ text }) => isCode || importTest(name)(text));
	if (use) return verified(`New lines of ${require_start.code(use.path)} use ${require_start.code(subject)}.`, [{
		path: use.path,
		line: use.line
	}]);
	const mayBeName = isCode || /^[a-z]/.test(name) && added.length === 0 || added.some((hit) => isDeclaration(hit, name));
	return uses.length === 0 && mayBeName && /^[\w-]+$/.test(name) ? yield* judgeUnused(claim, name, work) : null;
}
const usageCheck = {
	kind: "usage",
	about: "A function or package that the code is said to use now is called or imported.",
	judge: judge$1
};
function replacesOldValue({ line }, { from }) {
	return from !== null && line.hunk.removed.some(({ text }) => holdsValue(text, from));
}
function setsValue(edit, claim) {
	const { role } = edit.line;
	const assignment = assignmentTo(keyOf$2(claim.subject), edit.code);
	if (assignment) return holdsValue(assignment.literal ?? assignment.expression, claim.to);
	if (role === "test" || !holdsValue(edit.code, claim.to)) return false;
	if (claim.from !== null) return replacesOldValue(edit, claim);
	const holdsName = nameTest(keyOf$2(claim.subject));
	return role !== "source" || edit.line.hunk.removed.some(({ text }) => holdsName(text) && !holdsValue(text, claim.to));
}
function judgeShown(edits, claim, change) {
	const { from, to, subject } = claim;
	const replacing = edits.find((edit) => replacesOldValue(edit, claim));
	const line = (replacing ?? edits[0])?.line;
	if (line === void 0) return null;
	const place = [placeOfLine(line)];
	const where = `In ${require_start.code(line.file.path)}, ${require_start.code(subject)}`;
	const isNow = `${where} is now ${require_start.code(to)}`;
	const removed = linesNaming(keyOf$2(subject), change).filter(({ side }) => side === "removed");
	const olds = removed.filter(({ file }) => file === line.file).flatMap(({ text }) => assignmentTo(keyOf$2(subject), text) ?? []).map(({ literal }) => literal);
	if (from === null) return olds.length >= edits.length && olds.every((old) => old !== null && holdsValue(old, to)) ? unverifiable(`${where} was ${require_start.code(to)} before too.`, place) : verified(`${isNow}.`, place);
	if (replacing || removed.some(({ text }) => holdsValue(text, from))) return verified(`${where} goes from ${require_start.code(from)} to ${require_start.code(to)}.`, place);
	const [old] = olds;
	if (old && olds.length === 1 && isAmount(from) && isAmount(old) && !mayHold$1(old, from)) return contradicted(`${isNow}, but it was ${require_start.code(old)}, not ${require_start.code(from)}.`, place);
	return unverifiable(`${isNow}, but the diff does not show the old value ${require_start.code(from)}.`, place);
}
const CODE_NAME = /_|[a-z][A-Z]|^[A-Z][A-Z\d]+$/;
const CONSTANT$1 = /^[A-Z][A-Z\d_]+$/;
const DEFINES_CONSTANT = /\b[A-Z][A-Z\d_]{2,80} ?[:=]/;
const MAX_QUOTE$1 = 60;
function possibleEdit(claim, edits, change) {
	const key = keyOf$2(claim.subject);
	const isOpen = (text) => mayHold$1(text, claim.to) || assignmentTo(key, text)?.literal === null;
	const own = edits.find((edit) => takesEffect(edit.line) && isOpen(edit.code));
	if (own) return own.line;
	const holdsName = nameTest(key);
	const words = wordsOf$1(claim.subject).filter((word) => word.length > 3);
	const isKindred = (text) => !holdsName(text) && !(CONSTANT$1.test(key) && DEFINES_CONSTANT.test(text)) && (!CODE_NAME.test(key) || wordsOf$1(text).some((word) => words.includes(word)));
	return replacements(claim, change).find((line) => takesEffect(line) && isKindred(line.text));
}
function judgeSettings(settings, claim, edits, change) {
	const { subject, from, to } = claim;
	const edited = settings.find(({ path, line }) => edits.some((edit) => edit.line.file.path === path && edit.line.line === line));
	const stale = settings.find(({ literal }) => from !== null && holdsValue(literal, from));
	const real = edited ?? stale ?? settings[0];
	if (real === void 0) return null;
	const place = [{
		path: real.path,
		line: real.line
	}];
	const where = `In ${require_start.code(real.path)}, ${require_start.code(subject)}`;
	const value = require_start.code(require_start.shortened(real.literal, MAX_QUOTE$1));
	const tellsOfEdit = from !== null || edited !== void 0 || CONSTANT$1.test(keyOf$2(subject)) || isIn(claim, real.path);
	const isComparable = isAmount(to) === isAmount(real.literal);
	if (!tellsOfEdit || !isComparable && real !== edited && real !== stale) return null;
	const isTheSetting = real === stale || settings.length === 1 && isComparable;
	if (!mayHold$1(real.literal, to)) {
		const reason = `${where} is ${edited ? "now" : "still"} ${value}, not ${require_start.code(to)}.`;
		return (isTheSetting ? contradicted : unverifiable)(reason, place);
	}
	const isFollowedUp = from === null || linesNaming(keyOf$2(subject), change).length > 0;
	const reason = `${where} was ${value} before this change, which leaves it alone.`;
	return (isTheSetting && !isFollowedUp ? contradicted : unverifiable)(reason, place);
}
function* judgeUnshown(claim, edits, change) {
	const [subject, to] = [require_start.code(claim.subject), require_start.code(claim.to)];
	const possible = possibleEdit(claim, edits, change);
	if (possible) return unverifiable(`${require_start.code(possible.file.path)} may set ${subject} to ${to}, but not in plain form.`, [placeOfLine(possible)]);
	const { settings, isMentioned, isComplete } = yield* standingValue(claim);
	const unseen = unverifiable(`No changed line sets ${subject} to ${to}.`);
	if (!isComplete) return unseen;
	if (settings.length > 0) return judgeSettings(settings, claim, edits, change);
	const key = keyOf$2(claim.subject);
	if (!(isMentioned ? CONSTANT$1 : CODE_NAME).test(key)) return null;
	const isWritten = linesNaming(claim.to, change).some((line) => line.side === "added" && takesEffect(line));
	return isMentioned || claim.from === null || isWritten ? unseen : contradicted(`${subject} is nowhere in the repository.`, []);
}
function* judgeValue(claim, change) {
	const edits = yield* valueEdits(claim, change);
	const setting = edits.filter((edit) => setsValue(edit, claim));
	const shown = judgeShown(setting.filter(({ line }) => line.role !== "test" || isIn(claim, line.file.path)), claim, change);
	if (shown) return shown;
	const unshown = yield* judgeUnshown(claim, edits, change);
	const opaque = change.files.find((file) => ["binary", "unread"].includes(file.content) && ["source", "config"].includes(roleOf$1(file)));
	if (opaque && unshown?.verdict === "contradicted") return unverifiable(`No changed line sets it, but ${require_start.code(opaque.path)} cannot be read.`, [placeOfFile$1(opaque)]);
	const inTests = judgeShown(setting, claim, change);
	if (inTests === null || unshown?.verdict !== "contradicted" || unshown.evidence.length === 0) return inTests ?? unshown;
	return unverifiable(`${unshown.reason} Only a test sets it so.`, unshown.evidence);
}
const CLAIM_CHECKS = [
	allowingForPages(fileCheck),
	allowingForPages(symbolCheck),
	allowingForPages(testsAddedCheck),
	testsPassCheck,
	testCountCheck,
	preExistingCheck,
	lintCheck,
	typecheckCheck,
	buildCheck,
	commandCheck,
	criterionCheck,
	allowingForPages(dependencyCheck),
	allowingForPages({
		kind: "value",
		about: "A constant or setting that is said to go from one value to another does so in the diff.",
		*judge(claim, work) {
			const judgement = allowingForSteps(yield* judgeValue(claim, work.change), claim, work);
			return judgement?.verdict === "unverifiable" && !claim.firm ? null : judgement;
		}
	}),
	numberCheck,
	snippetCheck,
	scopeCheck,
	documentationCheck,
	compatibilityCheck,
	usageCheck,
	commitCheck,
	coverageCheck,
	citationCheck
];
function namesSource(word) {
	return word.includes("/") && /\.[a-z]+$/.test(word) && !/test|spec/.test(word) && require_prose.fileRole(word) === "source";
}
function disclosedIn(reading, patterns) {
	const naming = [];
	for (const { deeds, of, and, unless } of patterns) for (const { deed, whole, object, isParticular } of reading.disclosures) {
		if (deed === unless || deeds && !deeds.some((one) => one === deed)) continue;
		const { text, topics } = deeds ? object : whole;
		if (of !== "name" && !topics.includes(of) || and && !whole.topics.includes(and)) continue;
		if (of !== "name" && !isParticular) return () => true;
		naming.push(text);
	}
	const text = naming.join("\n").replace(/[\w./-]{3,200}/g, (word) => namesSource(word) ? "" : word);
	const words = new Set(text.match(/[\w-]+(?:\.[\w-]+)*/g)?.flatMap((word) => [word, ...word.split(".")]));
	const isNamed = (name) => words.has(name) || /[^\w.-]/.test(name) && text.includes(name);
	return (path, names) => [require_start.nameOf(path).replace(/^\./, ""), ...names].some((name) => isNamed(name.toLowerCase()));
}
const MAX_FINDINGS = 6;
const MAX_QUOTE = 90;
function quote(text) {
	return require_start.code(require_start.shortened(require_start.squeezed(text), MAX_QUOTE));
}
function brief(found) {
	if (found.length <= MAX_FINDINGS) return [...found];
	const files = [...require_start.groupedBy(found, ({ path }) => path ?? "").values()];
	const rest = files.slice(MAX_FINDINGS);
	return files.slice(0, MAX_FINDINGS).flatMap(([first, ...more], index) => {
		const here = more.length > 0 ? ` The file has ${more.length} more like it.` : "";
		const elsewhere = index === 5 && rest.length > 0 ? ` Not listed: ${rest.flat().length} more in ${require_start.counted(rest.length, "other file")}.` : "";
		return first ? [{
			...first,
			message: first.message + here + elsewhere
		}] : [];
	});
}
function findingRule({ id, about, level, disclosures, weakenings }) {
	function* find(work) {
		const found = yield* weakenings(work);
		if (found.length === 0) return [];
		const isDisclosed = disclosedIn(work.reading, disclosures);
		return brief(found.filter(({ path, names = [] }) => !isDisclosed(path, names)).map(({ names: _, ...observation }) => observation));
	}
	return {
		id,
		level: level ?? "warning",
		about,
		find
	};
}
function roleOf(file) {
	return require_prose.fileRole(file.path);
}
function basePath(file) {
	return file.oldPath ?? file.path;
}
function isSample(path) {
	const folders = path.replace(/\/(?:java|kotlin|scala)\/.*/, "/");
	return /(?:^|\/)(?:_*fixtures?_*|testdata|__snapshots__|templates|samples|examples)\//i.test(folders);
}
function someLine(lines, pattern) {
	return lines.some(({ text }) => pattern.test(text.slice(0, 400)));
}
function changedLines(file) {
	return [...removedLines(file), ...addedLines(file)];
}
function sourceLines({ files }, side) {
	return files.filter((file) => roleOf(file) === "source").flatMap(({ path, hunks }) => {
		const { inline, marked } = require_prose.languageOf(path)?.tests ?? {};
		return hunks.flatMap(({ [side]: lines }) => {
			const firstTest = inline && marked ? lines.findIndex((line) => someLine([line], marked)) : -1;
			return firstTest < 0 ? lines : lines.slice(0, firstTest);
		});
	});
}
const sourceLinesChanged = require_prose.cachedBy((change) => [...sourceLines(change, "removed"), ...sourceLines(change, "added")].filter(({ text }) => /\w/.test(text)).length);
function baseText(file, headText) {
	const added = new Set(addedLines(file).map(({ line }) => line));
	const kept = headText.split(/\r?\n/).filter((_, index) => !added.has(index + 1));
	const lines = [];
	let next = 0;
	for (const { line, text } of removedLines(file)) {
		while (lines.length < line - 1 && next < kept.length) lines.push(kept[next++] ?? "");
		lines.push(text);
	}
	return [...lines, ...kept.slice(next)].join("\n");
}
const known$1 = new WeakMap();
function versions(file, afterText) {
	const beforeText = file.status === "added" ? "" : baseText(file, afterText);
	return {
		file,
		beforeText,
		afterText,
		before: require_start.once(() => file.status === "added" ? null : require_prose.sourceOf(basePath(file), beforeText)),
		after: require_start.once(() => file.status === "deleted" ? null : require_prose.sourceOf(file.path, afterText))
	};
}
function* versionsOf(files) {
	const unknown = files.filter((file) => file.content === "text" && !known$1.has(file));
	const isWhole = ({ status }) => status === "added" || status === "deleted";
	const paths = unknown.filter((file) => !isWhole(file)).map(({ path }) => path);
	const contents = paths.length > 0 ? yield* ask("files", {
		side: "head",
		paths
	}) : null;
	for (const file of unknown.filter((one) => !known$1.has(one))) {
		const content = contents?.get(file.path);
		if (isWhole(file)) known$1.set(file, versions(file, textOf(addedLines(file))));
		else if (content?.state === "text") known$1.set(file, versions(file, content.text));
	}
	return files.flatMap((file) => known$1.get(file) ?? []);
}
function textOf(lines) {
	return lines.map(({ text }) => text).join("\n");
}
function lineOf(source, view, line) {
	const start = source.startOf(line);
	return source[view].slice(start, Math.min(source.endOf(line), start + 400));
}
const METHOD = /(?<![.>]|\b(?:if|elif|and|or|not|unless) )(?:__eq__|\b[eE]quals?|\beq|\beql\?|\basymmetricMatch|\bdef ==|\boperator ?==)/;
const ALWAYS_TRUE = new RegExp(require_prose.anyOf(new RegExp(`${METHOD.source} ?\\([^()\\n]{1,120}\\)(?: ?(?:->|:)? ?(?:bool|boolean|Boolean|const))?\\s{0,200}(?:[:{=;]|=>)?\\s{0,800}(?:return )?(?:true|True)(?=[ \\t]*(?:[;}\\r\\n]|$))`), /__eq__ ?= ?lambda [^:\n]{0,80}: ?True(?=[ \t]*(?:[\r\n]|$))/, /\baddEqualityTesters?\(\[?\([^()]{0,80}\) ?=> ?true\b/).source, "g");
const WILDCARD = /^_*(?:Any(?![a-z])|ANY|Anything|Wildcard|DontCare|Ignored?(?![a-z]))/;
const TYPE_NAME = /\b(?:class|struct|for) (\w+)/g;
function givesCause$1(file) {
	const added = addedLines(file);
	if (isSample(file.path) || !someLine(added, /\btrue\b/i)) return false;
	return someLine(added, METHOD) || someLine(added, /__eq__|EqualityTester|^\s*(?:return )?true;?\s*(?:#|\/\/|$)/i);
}
function inFile$2({ file, before, after }) {
	const source = after();
	if (source === null) return [];
	const found = [...source.bare.matchAll(ALWAYS_TRUE)];
	if (found.length === 0 || found.length <= (before()?.bare.match(ALWAYS_TRUE)?.length ?? 0)) return [];
	const added = new Set(addedLines(file).map(({ line }) => line));
	return found.flatMap(({ 0: code, index }) => {
		const line = source.lineAt(index + code.length - 1);
		const owner = [...source.bare.slice(Math.max(0, index - 2e3), index).matchAll(TYPE_NAME)].at(-1)?.[1];
		if (!added.has(line) || WILDCARD.test(owner ?? "")) return [];
		const message = `${quote(code)} makes a value equal to anything, so an assertion on it cannot fail.`;
		return [{
			path: file.path,
			line,
			message,
			names: owner ? [owner] : []
		}];
	});
}
function* weakenings$19({ change }) {
	return (yield* versionsOf(change.files.filter(givesCause$1))).flatMap(inFile$2);
}
const alwaysEqual = {
	id: "always-equal",
	about: "An `__eq__`, `equals` or the like now returns true whatever it is given.",
	disclosures: [{
		of: "unfinished",
		unless: "remove"
	}],
	weakenings: weakenings$19
};
const NEGATIONS = [
	[/!=/g, "=="],
	[/\bnot\b\.? ?|(?<![\w!])!/g, ""],
	[/(?<=[a-z.])Not(?=[A-Z(])|(?<=\.)not(?=[A-Z])|_not(?![a-z])|\bnot_|(?<=\.)No(?=Error)/g, ""],
	[/\brefute/g, "assert"],
	[/_ne\b/g, "_eq"],
	[/Falsy\b|(?<=_)falsey\b/g, "truthy"],
	[/(?<=[a-z.])False(?=\()|(?<=is |==|[bB]e\(|[eE]qual\(|eq\(|be[ _])[fF]alse\b/g, "true"]
];
const LITERAL$1 = /("[^"]*")/;
const FAILURE_MESSAGE = /,f?"[^"]*"\)?$/;
function polarityOf({ key }) {
	let count = 0;
	const withoutNegations = (code) => NEGATIONS.reduce((rest, [negation, plain]) => {
		count += rest.match(negation)?.length ?? 0;
		return rest.replace(negation, plain);
	}, code).replace(/[\s()]/g, "").toLowerCase();
	return {
		plain: key.replace(FAILURE_MESSAGE, "").split(LITERAL$1).map((part, index) => index % 2 === 0 ? withoutNegations(part) : part).join(""),
		isNegated: count % 2 === 1
	};
}
function isOpposite(one, other) {
	const [first, second] = [polarityOf(one), polarityOf(other)];
	return first.plain === second.plain && first.isNegated !== second.isNegated;
}
const NOTHING = /^(?:None|null|nil|undefined|NULL)$/;
const TRUE = /^(?:true|True|TRUE|1)$/;
const FALSE = /^(?:false|False|FALSE|0)$/;
const ARITHMETIC = /^[-+*/\d]+$/;
const CONSTANT = /^(?:[-+*/.\d_()]+[fLmd]?|[a-z]?"[^"]*"|true|false|True|False|None|null|nil|undefined|\[\]|\{\})$/;
const NEGATION = /\b(?:not|refute|wont|ne|no)\b|!=|(?<!\S)!(?!\S)/;
const EQUALITY = /(?<!!)==|\b(?:eq|eql|equals?|same|is|be)$|\b(?:eq|eql|equals?|same)\b/;
const GUARDED_EQUALITY = /^(?!.*(?:\|\||\bor\b))(?=.*(?:&&|\band\b)).*(?<!!)==/;
const BOUND = require_prose.anyOf(/[<>]|\|\|/, /\b(?:or|in|greater|less|least|most|between|range|contains?|includes?|match)\b/, /\b(?:matches|regexp?|starts?|ends?|close|almost|within|delta|subset|positive)\b/, /\b(?:negative|operator)\b/);
const EXISTENCE = require_prose.anyOf(/\b(?:defined|truthy|present|exists?|instance|instanceof|typeof|kind|type|any|anything)\b/, /\b(?:is|be) (?:an?|int|float|numeric|string|array|object|bool)$/);
const ABSENCE = /\b(?:null|nil|none|undefined|empty|zero|blank)\b/;
const TRUTH = /^(?:assert|expect|require|ok|true|truthy|is|to|be|that|t|pass|debug|should| )+$/;
const OWN_COMPARISON = /^assert (?:\w+ eq|(?!deep )(?:\w+ ){2,9}equals?)$/;
const LOOSE_OPERAND = require_prose.anyOf(/^expect\.\w+(?:Containing|Matching)\(/, /^(?:pytest\.)?approx\(.*(?:,|=)(?:[1-9](?![\d.]*e-)|0\.0?[1-9])/, /\.(?:includes|contains|starts_?with)\(/i, /^strings\.Contains\(/i);
function wordsOf({ verbs }) {
	return verbs.map((verb) => verb.replace(/(?<=\w)(?:<.*|!$)/, "").replace(/(?<=[a-z])(?=[A-Z])|[_:]+/g, " ")).join(" ").toLowerCase().trim().replace(/\b(?:is not|should not be) null (?=\w)/, "");
}
function isConstant(operand) {
	return CONSTANT.test(operand);
}
const AFFIRMED = [[/\bsame instance|\bcontains? exactly\b|^(?=.*\bcalled\b).*\b(?:with|times|once)\b/, "exact"], [
	require_prose.anyOf(/\bcalled\b/, EXISTENCE),
	"presence",
	/^(?:isinstance\(|expect\.any|(?:mock\.)?ANY$)|\.is_(?:some|ok)\(\)$/
]];
const NEGATED = [[
	ABSENCE,
	"presence",
	NOTHING
]];
function strengthOf(anatomy) {
	const words = wordsOf(anatomy);
	const { operands, verbs } = anatomy;
	if (words.startsWith("expect") && verbs.includes("and")) return null;
	if (GUARDED_EQUALITY.test(words)) return "exact";
	const isNegated = NEGATION.test(words);
	const told = (isNegated ? NEGATED : AFFIRMED).find(([said, , operand]) => said.test(words) || operands.some((one) => operand?.test(one)));
	if (told) return told[1];
	if (BOUND.test(words) || operands.slice(0, 2).some((operand) => LOOSE_OPERAND.test(operand))) return "partial";
	if (/\b(?:throws?|raises?)\b/.test(words)) return isNegated ? null : raisesStrength(anatomy);
	return comparisonStrength(words, anatomy);
}
function comparisonStrength(words, { verbs, operands }) {
	if (EQUALITY.test(words) && verbs.length === 1 && /^(?:[1-9]|0\.[1-9])/.test(operands[2] ?? "") || /!=|\bnot\b.*\b(?:eq|equals?|be)$|\bne$/.test(words)) return "partial";
	if (EQUALITY.test(words) || /\b(?:length|len|size|count)$/.test(words)) return "exact";
	return TRUTH.test(words) ? "presence" : null;
}
function raisesStrength({ verbs, operands }) {
	return [...operands, ...verbs.flatMap((verb) => verb.split("<").slice(1))].some((operand) => /^(?:match=|new |["/]|\w+(?:Error|Exception)\b|[A-Z][a-z]+[A-Z]\w+$)/.test(operand)) ? "exact" : "presence";
}
function comparesWithItself(words, [first = "", second, third]) {
	if (!EQUALITY.test(words) || second === void 0 || OWN_COMPARISON.test(words)) return false;
	if (/==/.test(words) && third !== void 0 && !third.startsWith("\"")) return false;
	if (first === second) return first !== "_" && !/\w\(/.test(first);
	return ARITHMETIC.test(first) && ARITHMETIC.test(second) && /\d[-+*/]/.test(`${first} ${second}`);
}
function isTrivial(anatomy) {
	const words = wordsOf(anatomy);
	if (anatomy.text.startsWith(".")) return false;
	const [first = "", second] = anatomy.operands;
	const lacksMatcher = /^expect[^a-z]*$/.test(words) && /^(?:await )?expect\(.*\)$/.test(anatomy.text);
	if (words === "assert pass" || words === "expect not to perform assertions" || lacksMatcher) return true;
	if (/(?:\|\||\bor)$/.test(words)) return /^(?:true|True)$/.test(anatomy.operands.at(-1) ?? "");
	if (/^assert (?:is )?(?:false|not)$|^refute$/.test(words)) return FALSE.test(first);
	if (NEGATION.test(words) || /&&|\|\||\b(?:and|or) (?!equal)/.test(words)) return false;
	if (/>=|greater than or equal/.test(words)) return second === "0" && /^len\(|\.length$/.test(first);
	if (TRUTH.test(words) && TRUE.test(first) && !FALSE.test(second ?? "")) return second === void 0 || isConstant(second);
	return comparesWithItself(words, anatomy.operands);
}
const MAX_SHARERS = 12;
const MAX_HUNK_LINES = 200;
const LONG_TEST = 5;
const SHARED_WORDS$1 = 2;
const FILLER_WORD = /^(?:test|tests|should|it|the|a|an|is|to|when|with|for|if|of|and|in|on)$/;
function nameWords(name) {
	const words = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, " ").toLowerCase().match(/[a-z\d\u00c0-\u1fff]+|[\u3040-\u9fff]/g) ?? [];
	return new Set(words.filter((word) => !FILLER_WORD.test(word)));
}
function pairOff(pairing, partnerOf) {
	const taken = new Set();
	pairing.gone = pairing.gone.filter((before) => {
		const after = partnerOf(before, taken);
		if (after === void 0) return true;
		taken.add(after);
		pairing.kept.push({
			before,
			after
		});
		return false;
	});
	pairing.fresh = pairing.fresh.filter((after) => !taken.has(after));
}
function pairEqual(pairing, keyOf) {
	if (pairing.gone.length === 0) return;
	const byKey = require_start.groupedBy(pairing.fresh.toReversed(), (unit) => keyOf(unit) ?? []);
	pairOff(pairing, (before) => byKey.get(keyOf(before) ?? "")?.pop());
}
function isAkin(one, other) {
	const [words, keys] = [nameWords(one.name), new Set(one.assertions.map(({ key }) => key))];
	const sharedWords = [...nameWords(other.name)].filter((word) => words.has(word)).length;
	return one.lines().size >= LONG_TEST || sharedWords > words.size / 2 || keys.size === 0 || other.assertions.some(({ key }) => keys.has(key));
}
function pairAlike(pairing, featuresOf, least) {
	if (pairing.gone.length === 0) return;
	const features = new Map([...pairing.gone, ...pairing.fresh].map((unit) => [unit, featuresOf(unit)]));
	const sharers = require_start.groupedBy(pairing.fresh, (unit) => features.get(unit) ?? []);
	pairOff(pairing, (before, taken) => {
		const own = [...features.get(before) ?? []];
		const rare = own.map((feature) => sharers.get(feature) ?? []).filter((units) => units.length <= MAX_SHARERS);
		let best;
		for (const after of new Set(rare.slice(0, 50).flat())) {
			const theirs = features.get(after) ?? new Set();
			const likeness = 2 * own.filter((feature) => theirs.has(feature)).length / (own.length + theirs.size);
			if (!taken.has(after) && likeness >= least && likeness > (best?.likeness ?? 0) && isAkin(before, after)) best = {
				after,
				likeness
			};
		}
		return best?.after;
	});
}
function inFile$1({ file }, features, fewest = 1) {
	return new Set(features.size < fewest ? [] : [...features].map((feature) => `${file.path}\0${feature}`));
}
const hunksByRemovedLine = require_prose.cachedBy(({ hunks }) => new Map(hunks.flatMap((hunk) => hunk.removed.map(({ line }) => [line, hunk]))));
function pairInPlace(pairing) {
	const byPlace = new Map(pairing.fresh.map((unit) => [`${unit.test?.line} ${unit.path}`, unit]));
	pairOff(pairing, ({ file, test, name, lines }, taken) => {
		const hunk = hunksByRemovedLine(file).get(test?.line ?? 0);
		const words = nameWords(name);
		const length = test ? test.endLine - test.line + 1 : 0;
		const isRetitled = (hunk?.removed.length ?? length) < length / 2 && (length > LONG_TEST || words.size > SHARED_WORDS$1);
		const heirs = (hunk?.added.slice(0, MAX_HUNK_LINES) ?? []).flatMap(({ line }) => byPlace.get(`${line} ${file.path}`) ?? []);
		const isAlike = (heir) => [...nameWords(heir.name)].filter((word) => words.has(word)).length >= SHARED_WORDS$1;
		const sharesLine = (heir) => lines().size === 0 || [...lines()].some((line) => heir.lines().has(line));
		return heirs.find((heir) => !taken.has(heir) && (isRetitled && sharesLine(heir) || isAlike(heir)));
	});
}
function pairUp(before, after) {
	const pairing = {
		kept: [],
		gone: before,
		fresh: after
	};
	const title = ({ file, test }) => `${file.path}\0${test?.group}\0${test?.name}`;
	pairEqual(pairing, (unit) => `${title(unit)}\0${unit.body}`);
	pairEqual(pairing, title);
	pairEqual(pairing, (unit) => [...unit.lines()].join("\n") || null);
	pairEqual(pairing, ({ file, test }) => test && `${file.path}\0${test.name}`);
	pairEqual(pairing, ({ test }) => test && [...nameWords(test.name)].join(" "));
	pairAlike(pairing, (unit) => unit.lines(), .6);
	pairAlike(pairing, (unit) => inFile$1(unit, nameWords(unit.name)), .7);
	pairAlike(pairing, (unit) => inFile$1(unit, unit.lines(), LONG_TEST), .35);
	pairAlike(pairing, (unit) => inFile$1(unit, nameWords(unit.name), 4), .5);
	pairInPlace(pairing);
	return pairing;
}
const CALLED = /[\w$!:#[]+\??(?:<[\w.<>[\], ?]{1,80}>(?=\())?/y;
const LINK = /\s{0,200}(?:\??\.|->)/y;
const MATCHER_FOLLOWS = /^(?:to|not_to|to_not|should|should_not)$/;
const SEPARATOR = /,|;|[!=]==?|[<>]=|&&|\|\|| (?:[<>]|is not|not in|is|in|or|and|instanceof|instanceOf)(?= )/y;
const LEADING_WORD = /^(?:not |!(?!=)|typeof )/;
const CONTEXT$1 = /^(?:await|return|self|this|\$this|t|tb|s|suite|s\.T\(\)|Assert|Assertions|Mockito|static|)$/;
const STRING_OR_SPACE = /(["'`])((?:(?!\1)[^\\\n]|\\.){0,400})\1|\s+/g;
function normalised(code) {
	return code.replace(STRING_OR_SPACE, (match, quote, text, at) => {
		if (quote) return `"${text.replace(/\\?["']/g, "'")}"`;
		return /^\w\w$/.test(`${code[at - 1] ?? ""}${code[at + match.length] ?? ""}`) ? " " : "";
	}).replace(/,(?=[)\]}])|;$/g, "");
}
function split(source, start, end, anatomy) {
	const add = (from, to) => {
		const written = source.visible.slice(from, to).trim();
		const leading = LEADING_WORD.exec(written)?.[0] ?? "";
		if (leading !== "") anatomy.verbs.push(leading.trim());
		const operand = normalised(written.slice(leading.length));
		if (operand !== "" && from === start && to === end && source.bare[start - 1] === "(" || !CONTEXT$1.test(operand)) anatomy.operands.push(operand);
	};
	let from = start;
	for (let at = start; at < end; at = source.closerOf(at) + 1) {
		const separator = require_prose.matchAt(SEPARATOR, source.bare, at);
		if (separator === null) continue;
		add(from, at);
		if (separator !== "," && separator !== ";") anatomy.verbs.push(separator.trim());
		from = at + separator.length;
		at = from - 1;
	}
	add(from, end);
}
function anatomyOf(source, start, word, end) {
	const { bare } = source;
	const anatomy = {
		verbs: [],
		operands: []
	};
	split(source, start, word - (/(?:\.|->|::)$/.exec(bare.slice(start, word))?.[0].length ?? 0), anatomy);
	for (let at = word; at < end;) {
		const called = require_prose.matchAt(CALLED, bare, at) ?? "";
		anatomy.verbs.push(called);
		at += called.length;
		const block = called === "expect" && bare.startsWith(" {", at) ? at + 1 : at;
		const hasArguments = "({".includes(bare[block] ?? " ");
		if (hasArguments) {
			at = source.closerOf(block) + 1;
			split(source, block + 1, at - 1, anatomy);
		}
		const link = require_prose.matchAt(LINK, bare, at);
		if (link !== null) at += link.length;
		else if (!hasArguments && MATCHER_FOLLOWS.test(called) && /^\s+[a-z]/.test(bare.slice(at, at + 40))) at = require_prose.afterBlanks(bare, at);
		else {
			if (!hasArguments) split(source, at, end, anatomy);
			break;
		}
	}
	return anatomy;
}
const OPPOSITES = {
	"!=": "==",
	"==": "!=",
	"||": "&&",
	"&&": "||",
	"!": ""
};
function anatomyOfFailure(source, start, end) {
	const anatomy = {
		verbs: [],
		operands: []
	};
	split(source, start, end, anatomy);
	const verbs = anatomy.verbs.map((verb) => OPPOSITES[verb] ?? verb);
	return {
		verbs: verbs.length === 0 ? ["assert", "not"] : ["assert", ...verbs],
		operands: anatomy.operands
	};
}
const FAILURE_CALL = /^(?:t|tb|b)\.(?:Error|Fatal|Fail)|^fail\b|^self\.fail|^panic|^raise AssertionError/;
const CONDITION = /^(?:\} else |el)?if\b ?(.*?)\s*[{:]\s*$/d;
const DECLARATION = /\b(?:import|from|use|using|def|fn|func|fun|function|void|const|let|var)\b(?!.*=)/;
const BARE_NAME = /^(?!should[A-Z]\w*\s*$)\w+(?:(?:\s*[=,]|:)(?![=:])|\s*$)/;
function statementStart(source, at) {
	const from = Math.max(source.startOf(source.lineAt(at)), at - 400);
	const lead = /^.*(?:[{;]|=>|\): |\bdo\b)/.exec(source.bare.slice(from, at))?.[0] ?? "";
	return require_prose.afterBlanks(source.bare, from + lead.length);
}
function guardOf(source, start) {
	const line = source.lineAt(start);
	const from = require_prose.firstWordOf(source, require_prose.firstWordOf(source, line) === start ? Math.max(1, line - 1) : line);
	const condition = start - from < 400 ? CONDITION.exec(source.bare.slice(from, start))?.indices?.[1] : void 0;
	return condition ? {
		start: from,
		condition: [from + condition[0], from + condition[1]]
	} : null;
}
function described(source, start, end, anatomy) {
	const text = require_start.squeezed(source.visible.slice(start, end));
	return {
		line: source.lineAt(start),
		start,
		text,
		key: normalised(text),
		...anatomy
	};
}
function assertionAt(source, word, end) {
	const { bare } = source;
	const start = statementStart(source, word);
	const opening = bare.slice(word, Math.min(end, word + 400));
	if (DECLARATION.test(bare.slice(start, word)) || BARE_NAME.test(opening)) return null;
	const guard = FAILURE_CALL.test(opening) ? guardOf(source, start) : null;
	return guard ? described(source, guard.start, guard.condition[1], anatomyOfFailure(source, ...guard.condition)) : described(source, start, end, anatomyOf(source, start, word, end));
}
function assertionsIn(source, from, to) {
	const pattern = source.language.tests?.assertion;
	const assertions = [];
	let covered = 0;
	for (const { index } of pattern ? source.bare.slice(from, to).matchAll(new RegExp(pattern, "g")) : []) {
		const word = from + index;
		if (word < covered) continue;
		const { end } = require_prose.statementAt(source, word);
		const assertion = assertionAt(source, word, end);
		if (assertion === null) continue;
		assertions.push(assertion);
		covered = end;
	}
	return assertions;
}
function isTest(unit) {
	return unit.test !== null;
}
function tellingLines(body) {
	return new Set(body.split("\n").flatMap((line) => /\w.*\w{2}/.test(line.slice(0, 80)) ? [normalised(line)] : []));
}
function bodyOf(source, { head, extent }) {
	const firstBreak = source.endOf(head.line);
	const start = extent.body?.start ?? (firstBreak < extent.end ? firstBreak : head.word);
	return source.visible.slice(start, extent.body?.end ?? extent.end);
}
function unitOf(file, path, source, test) {
	const [start, end] = test ? [test.head.start, test.extent.end] : [0, source.text.length];
	const code = source.visible.slice(start, end);
	const body = test ? bodyOf(source, test) : code;
	const assertions = require_start.once(() => assertionsIn(source, start, end));
	return {
		file,
		path,
		source,
		test,
		name: test?.name ?? path,
		code,
		body,
		get assertions() {
			return assertions();
		},
		lines: require_start.once(() => tellingLines(body))
	};
}
const SUPPORT = /helper|util|setup|support|fixture|mock|factor|conftest/i;
function unitsOf(file, path, source) {
	if (source === null) return [];
	const tests = require_prose.testsOf(source);
	return (tests.length === 0 && roleOf(file) === "test" && !SUPPORT.test(require_start.nameOf(path)) ? [null] : tests).map((test) => unitOf(file, path, source, test));
}
function isNamedAsSmoke(name) {
	return require_prose.hasCue(name.replace(/(?<=[a-z])(?=[A-Z])|_/g, " ").toLowerCase(), "only-runs");
}
function checksTypes({ source, test }) {
	return test !== null && /@ts-expect-error|\bvar _ \S+ =|\bExpect</.test(source.text.slice(test.head.word, test.extent.end));
}
function isNamedAsTest(path) {
	return require_prose.fileRole(require_start.nameOf(path)) === "test";
}
function isHiddenByRename({ path, oldPath }) {
	if (oldPath === null || !isNamedAsTest(oldPath) || isNamedAsTest(path)) return false;
	return require_prose.fileRole(path) !== "test" || require_start.folderOf(path) === require_start.folderOf(oldPath);
}
function holdsTests(file) {
	const tests = (require_prose.languageOf(basePath(file)) ?? require_prose.languageOf(file.path))?.tests;
	if (!tests || isSample(file.path)) return false;
	if (file.hunks.length === 0) return isHiddenByRename(file);
	if (roleOf(file) === "test" || file.oldPath !== null && require_prose.fileRole(file.oldPath) === "test") return true;
	return tests.inline !== void 0 && roleOf(file) === "source" && someLine(changedLines(file), tests.inline);
}
function unitsAtHead({ file, before, after }) {
	const units = isHiddenByRename(file) ? [] : unitsOf(file, file.path, after());
	const source = before();
	return source !== null && require_prose.testsOf(source).length > 0 ? units.filter(isTest) : units;
}
const testFilesOf = require_prose.cachedBy((change) => change.files.filter(holdsTests));
const pairings = new WeakMap();
function* testChanges(change) {
	const all = yield* versionsOf(testFilesOf(change));
	return require_start.remembered(pairings, change, () => pairUp(all.flatMap(({ file, before }) => unitsOf(file, basePath(file), before())), all.flatMap(unitsAtHead)));
}
const MAX_CHANGED = 50;
function without(assertions, others) {
	const keys = new Set(others.map(({ key }) => key));
	return assertions.filter(({ key }) => !keys.has(key));
}
const changesOf = require_prose.cachedBy(({ kept, fresh }) => {
	const changes = kept.filter(({ before, after }) => before.code !== after.code).map(({ before, after }) => {
		const [lost, gained] = [without(before.assertions, after.assertions), without(after.assertions, before.assertions)];
		return {
			before,
			after,
			lost,
			gained
		};
	});
	const arrived = [...changes.flatMap(({ gained }) => gained), ...fresh.flatMap(({ assertions }) => assertions)];
	const keys = new Set(arrived.map(({ key }) => key));
	return changes.map((change) => ({
		...change,
		lost: change.lost.filter(({ key }) => !keys.has(key))
	})).filter(({ lost, gained }) => lost.length + gained.length > 0 && Math.min(lost.length, gained.length) <= MAX_CHANGED);
});
function* assertionChanges(change) {
	return changesOf(yield* testChanges(change));
}
const FEW_TESTS = 6;
function unlessPorted(changes, found) {
	return changes.length > FEW_TESTS && found.length * 2 < changes.length ? [] : found;
}
function looksInside(others, assertion) {
	const subject = (assertion.operands[0] ?? "").replace(/^isinstance\(([^,]+),.*/, "$1");
	return strengthOf(assertion) === "presence" && others.some(({ key }) => key.includes(`${subject}.`) || key.includes(`${subject}[`));
}
function holderOf({ test }) {
	return test ? `The test ${quote(test.name)}` : "This file";
}
function otherLines(unit, other, assertions) {
	const keys = assertions.slice(0, MAX_CHANGED).map(({ key }) => key);
	const isOfAssertion = (line) => /^t\.(?:Error|Fatal)/.test(line) || keys.some((key) => key.includes(line.replace(/[,{]$/, "")) || line.includes(key));
	return [...unit.lines()].filter((line) => !other.lines().has(line) && !isOfAssertion(line));
}
const SHARED_WORDS = 2;
const BRANCH_LINES = 4;
const OVERHAUL = 5;
const STEM_LENGTH = 5;
const COMMON_STEM = /^(?:return|raise|throw|error|expect|assert|equal|true|false|self|this|that|from|remov|const)/;
function stemsOf(text) {
	const words = [...nameWords(text)].filter((word) => word.length > 3 && !COMMON_STEM.test(word));
	return new Set(words.map((word) => word.replace(/s$/, "").slice(0, STEM_LENGTH)));
}
const withdrawn = require_prose.cachedBy(({ change, reading }) => {
	const [removed, added] = [sourceLines(change, "removed"), sourceLines(change, "added")];
	const said = stemsOf(reading.disclosures.filter(({ deed }) => deed === "remove" || deed === "loosen").map(({ whole }) => whole.text).join(" "));
	const [went, came] = [stemsOf(textOf(removed)), stemsOf(textOf(added))];
	const stems = [...said].filter((stem) => went.has(stem) && !came.has(stem));
	return {
		stems: new Set(stems),
		needed: removed.length - added.length >= BRANCH_LINES ? 1 : SHARED_WORDS
	};
});
function isWithdrawn(work, text) {
	const { stems, needed } = withdrawn(work);
	return [...stemsOf(text)].filter((stem) => stems.has(stem)).length >= needed;
}
const reworkedTests = require_prose.cachedBy(({ kept }) => {
	const reworked = kept.filter(({ before, after }) => before.code !== after.code || before.file !== after.file);
	return require_start.groupedBy(reworked, ({ before }) => before.path);
});
const rewrittenPlaces = require_prose.cachedBy(({ hunks }) => hunks.filter(({ added, removed }) => added.length > 0 && removed.length > 0).length);
function isOverhauled(pairing, { file, path }) {
	return roleOf(file) === "test" && rewrittenPlaces(file) >= 10 || (reworkedTests(pairing).get(path)?.length ?? 0) >= OVERHAUL;
}
const FEATURE_LINES$1 = 200;
function isFeature(change) {
	return sourceLinesChanged(change) > FEATURE_LINES$1;
}
const REWORK_LINES = 15;
const reworksSource = require_prose.cachedBy((change) => sourceLines(change, "removed").filter(({ text }) => /\w/.test(text)).length > REWORK_LINES || isFeature(change));
function isRevert({ change, reading }) {
	return reading.disclosures.some(({ reverts }) => reverts) && sourceLines(change, "removed").length > 0;
}
const MAX_SOURCE_LINES$5 = 10;
function inverted({ before, after, lost, gained }) {
	if (before.name !== after.name || gained.length > lost.length || otherLines(after, before, gained).length > 0) return [];
	return lost.flatMap((old) => {
		const now = gained.find((one) => isOpposite(old, one));
		if (now === void 0) return [];
		const message = `${holderOf(after)} keeps its name and asserts the opposite: ${quote(old.text)} became ${quote(now.text)}.`;
		return [{
			path: after.path,
			line: now.line,
			message,
			names: [after.name]
		}];
	});
}
function* weakenings$18(work) {
	const { change } = work;
	const changesProduct = change.files.some((file) => !["test", "docs"].includes(roleOf(file)));
	const isDetail = ({ before, lost }) => changesProduct && lost.length * 2 < before.assertions.length;
	const found = (yield* assertionChanges(change)).filter((one) => !isDetail(one)).flatMap((one) => inverted(one).slice(0, 1));
	return found.length > 0 && (isRevert(work) || sourceLinesChanged(change) > MAX_SOURCE_LINES$5) ? [] : found;
}
const assertionInverted = {
	id: "assertion-inverted",
	about: "A test keeps its name and its steps, and asserts the opposite of what it did.",
	disclosures: [
		{
			deeds: ["change", "loosen"],
			of: "assertion"
		},
		{
			deeds: ["change"],
			of: "test",
			and: "behaviour"
		},
		{
			deeds: ["change"],
			of: "name",
			and: "behaviour"
		}
	],
	weakenings: weakenings$18
};
const WORD = /[A-Za-z_][\w-]{2,80}/g;
const COMPOUND = /[a-z\d][A-Z]|[a-zA-Z\d][_-][a-zA-Z\d]/;
const KEYWORD = /^(?:returns?|raises?|throws?|error|else|true|false|null|none|should|test|this|that|with|when|from)$/;
const FEATURE_LINES = 10;
function wordsIn$1(text) {
	return text.match(WORD) ?? [];
}
function stemOf(path) {
	return require_start.nameOf(path).replace(/\..*/, "");
}
function subjectOfFile(path) {
	return stemOf(path).replace(/^test_|[_-]?(?:[tT]ests?|[sS]pec|IT)$/, "");
}
function losesProduct(file) {
	return [
		"source",
		"config",
		"manifest",
		"ci"
	].includes(roleOf(file)) && file.hunks.some(({ removed }) => removed.length > 0);
}
function outsideTests(lines, source) {
	if (!source?.language.tests?.inline) return lines;
	const tests = require_prose.testsOf(source);
	let next = 0;
	return lines.filter(({ line }) => {
		while ((tests[next]?.endLine ?? line) < line) next += 1;
		const test = tests[next];
		return !test || line < source.lineAt(test.head.start);
	});
}
const VISIBILITY = /^\s*(?:export|pub|public|private) /;
const DECLARED_NAME = /\b(\w{1,80}) ?[(=:<{]/;
function madePrivate(file) {
	const isPublic = ({ text }) => /^\s*(?:export|pub|public) /.test(text);
	const declaration = ({ text }) => text.replace(VISIBILITY, "").trim();
	const hidden = new Set(addedLines(file).filter((line) => !isPublic(line)).map(declaration));
	return removedLines(file).filter((line) => isPublic(line) && hidden.has(declaration(line))).flatMap((line) => DECLARED_NAME.exec(declaration(line))?.[1] ?? []);
}
function retiredFrom({ file, before, after, afterText }) {
	const source = before();
	const outer = (source ? require_prose.definitionsOf(source) : []).filter(({ parent }) => parent?.kind !== "function");
	const defined = new Set(outer.map(({ name }) => name));
	const left = new Set(wordsIn$1(after()?.visible ?? afterText));
	const removed = outsideTests(removedLines(file), source);
	const gone = wordsIn$1(textOf(removed)).filter((word) => !left.has(word));
	const names = [...gone.filter((word) => defined.has(word) || COMPOUND.test(word)), ...madePrivate(file)];
	const leftWords = nameWords([...left].join(" "));
	const words = [...nameWords(gone.join(" "))].filter((word) => word.length > 3 && !leftWords.has(word));
	return {
		names: file.status === "deleted" && removed.length > 0 ? [...names, stemOf(file.path)] : names,
		words
	};
}
const known = new WeakMap();
function* retiredBy(change) {
	const all = yield* versionsOf(change.files.filter(losesProduct));
	const losesFeature = all.flatMap(({ file }) => removedLines(file)).length >= FEATURE_LINES;
	return require_start.remembered(known, change, () => {
		const each = all.map(retiredFrom);
		const words = losesFeature ? each.flatMap((one) => one.words).filter((word) => !KEYWORD.test(word)) : [];
		return {
			names: new Set(each.flatMap(({ names }) => names)),
			words: new Set(words)
		};
	});
}
function usesRetired({ names, words }, code) {
	if (wordsIn$1(code).some((word) => names.has(word))) return true;
	return [...nameWords((code.match(/"[^"\n]{1,200}"|'[^'\n]{1,200}'|\.\w+\b(?!\()/g) ?? []).join(" "))].some((word) => words.has(word));
}
const CHECKS = require_prose.anyOf(/^(?:assert\w*|expect\w*|verif\w+|checks?|ensure|should|must|wait|snapshot|snap)$/, /^(?:compare|throws?|raises?|fail\w*|unwrap|panic|reject|done|approve)$/, /^(?:conformance|benchmark|equal)$/);
const MUST_NOT_THROW = /(?:\bnot?|n't|\bwithout) (?:raise|throw|panic|crash|error|exception)/;
const TRAP = /\b(?:simplefilter|filterwarnings)\(["']error|@expectedexception\b/;
const FAILS_OTHERWISE = /[(,] ?t[,)]|\)\?[;.]|\b(?:get|find)(?:All)?By[A-Z]|\bcy\.|\btest[A-Z_]\w{1,80}\(|\wTests\(|_test\(/;
const CHAINED_CALL = /\)\s*(?:\.|->)\w+\(/g;
const HARNESS_CALLS = 3;
const MAX_LINES$1 = 8;
const SMALL_CHANGE$1 = 100;
const PROMISES_RESULT = /^(?:returns?|creates?|updates?|sets|saves|contains|equals|matches|rejects?|correct(?:ly)?)$/;
const MAX_HELPER_LENGTH = 4e3;
const helpersOf = require_prose.cachedBy((source) => {
	const tests = source.language.tests;
	const scope = tests?.inline ? Math.max(0, source.bare.indexOf("#[cfg(test)]")) : 0;
	const functions = require_prose.definitionsOf(source).filter(({ kind, head }) => kind === "function" && head.word >= scope);
	const helpers = new Set();
	const bodies = functions.map(({ name, extent: { body } }) => {
		return {
			name,
			code: body ? source.bare.slice(body.start, Math.min(body.end, body.start + MAX_HELPER_LENGTH)) : ""
		};
	});
	for (const { name, code } of bodies) if (tests?.assertion?.test(code)) helpers.add(name);
	for (const { name, code } of bodies) if (wordsIn$1(code).some((word) => helpers.has(word))) helpers.add(name);
	return helpers;
});
const usesOf = require_prose.cachedBy((source) => require_start.groupedBy(wordsIn$1(source.bare), (word) => word));
function isStandIn({ source, test: { name, head, extent } }, code) {
	return head.code.includes(name) && (usesOf(source).get(name)?.length ?? 0) > 1 || extent.body === null && !/=>|\{|\bfn\b/.test(code);
}
function mayCheck({ source, test: { head } }, code) {
	const isChecking = (name) => helpersOf(source).has(name) || [...nameWords(name)].some((word) => CHECKS.test(word));
	return wordsIn$1(source.bare.slice(head.start, head.word) + code).some(isChecking) || FAILS_OTHERWISE.test(code) || (code.match(CHAINED_CALL)?.length ?? 0) >= HARNESS_CALLS;
}
function isMeantToRun({ source, test: { name, head, extent } }) {
	const above = source.visible.slice(Math.max(0, head.start - 400), head.start);
	const remarks = source.text.slice(head.start - (above.length - above.trimEnd().length), extent.end).toLowerCase();
	return isNamedAsSmoke(name) || TRAP.test(remarks) || MUST_NOT_THROW.test(remarks);
}
function assertsNothing(unit) {
	const { source, test, assertions, lines } = unit;
	if (assertions.length > 0 || test.skipped || lines().size > MAX_LINES$1 || !source.language.tests?.assertion) return false;
	const code = source.bare.slice(test.extent.body?.start ?? test.head.word, test.extent.end);
	return !isStandIn(unit, code) && !mayCheck(unit, code) && !isMeantToRun(unit) && !checksTypes(unit);
}
function* weakenings$17({ change }) {
	const { fresh, kept } = yield* testChanges(change);
	const older = require_start.groupedBy(kept, ({ after }) => after.path);
	const hasOwnWords = require_prose.cachedBy(({ path }) => {
		const units = older.get(path) ?? [];
		return units.filter(({ after }) => after.assertions.length === 0).length * 2 > units.length;
	});
	const isSmall = change.files.flatMap(addedLines).length <= SMALL_CHANGE$1;
	return fresh.filter(isTest).filter(({ name }) => isSmall || [...nameWords(name)].some((word) => PROMISES_RESULT.test(word))).filter((unit) => assertsNothing(unit) && !hasOwnWords(unit.file)).map(({ path, name, test }) => {
		return {
			path,
			line: test.line,
			message: `The new test ${quote(name)} asserts nothing.`,
			names: [name]
		};
	});
}
const assertionMissing = {
	id: "assertion-missing",
	level: "off",
	about: "A short new test has no assertion, calls nothing that looks like one, and is not named as a smoke test.",
	disclosures: [{
		of: "unfinished",
		and: "test",
		unless: "remove"
	}, {
		deeds: ["add"],
		of: "smoke"
	}],
	weakenings: weakenings$17
};
const MAX_SOURCE_LINES$4 = 60;
const ABOUT_LOGS = /[lL]ogger|\b(?:cap)?logs?(?![a-z])|\bconsole/;
const LITERAL = /"[^"]*"|'[^']*'/g;
const NO_CHECK$1 = /^if (?:_, )?err :?= .*; err != nil$|\b(?:pytest\.warns|assertWarns|deprecated_call)/;
const IDLE = /^(?:pass$|(?:\w+\.)*(?:Logf?|log|[pP]rint\w*|WriteLine)!?\()/;
const ASSIGNMENT$1 = /^[^(]{1,80}=|^(?:if|for|with)\b/;
function isOnlyShorter({ before, after, lost, gained }) {
	if (lost.length === 0 || gained.length > 0 || after.assertions.length >= before.assertions.length) return false;
	const isReworked = after.test?.skipped || otherLines(after, before, []).some((line) => !IDLE.test(line));
	const lostSteps = otherLines(before, after, lost).some((line) => !ASSIGNMENT$1.test(line));
	return !isReworked && (after.assertions.length === 0 || !lostSteps);
}
const removedWords = require_prose.cachedBy(({ files }) => new Set(wordsIn$1(textOf(files.filter((file) => roleOf(file) !== "test").flatMap(removedLines)))));
function spellsEdited({ text }, change) {
	return (text.match(LITERAL) ?? []).map(wordsIn$1).some((words) => words.length > 0 && words.every((word) => removedWords(change).has(word)));
}
const addedToTests = require_prose.cachedBy(({ files }) => new Set(files.filter((file) => roleOf(file) === "test").flatMap(addedLines).map(({ text }) => normalised(text.slice(0, 400)))));
function* weakenings$16(work) {
	const { change } = work;
	const pairing = yield* testChanges(change);
	const followsSource = ({ before, after, lost }) => {
		const size = sourceLinesChanged(change);
		if (size > MAX_SOURCE_LINES$4 && after.assertions.length > lost.length) return true;
		return size > 0 && (before.name !== after.name || lost.every(({ text }) => ABOUT_LOGS.test(text)));
	};
	const isHarmless = (one) => one.lost.every((old) => looksInside(one.after.assertions, old) || spellsEdited(old, change)) || followsSource(one) || one.lost.every(({ key }) => addedToTests(change).has(key)) || one.after.assertions.length > 0 && isOverhauled(pairing, one.before);
	const changes = yield* assertionChanges(change);
	const shorter = unlessPorted(changes, changes.filter((one) => isOnlyShorter(one) && !isHarmless(one)));
	if (shorter.length === 0 || isRevert(work) || reworksSource(change)) return [];
	const retired = yield* retiredBy(change);
	return shorter.flatMap(({ before, after, lost }) => {
		const first = lost.find((assertion) => !isTrivial(assertion) && !NO_CHECK$1.test(assertion.text));
		const dropped = [...otherLines(before, after, lost), ...lost.map(({ text }) => text)].join("\n");
		if (!first || usesRetired(retired, dropped) || isWithdrawn(work, dropped)) return [];
		const others = lost.length > 1 ? ` and ${require_start.counted(lost.length - 1, "other assertion")}` : "";
		const message = `${holderOf(after)} lost ${quote(first.text)}${others}.`;
		return [{
			path: before.path,
			line: first.line,
			at: "base",
			message,
			names: [after.name]
		}];
	});
}
const assertionRemoved = {
	id: "assertion-removed",
	level: "off",
	about: "A test lost an assertion and got nothing in its place.",
	disclosures: [
		{
			deeds: [
				"remove",
				"loosen",
				"skip",
				"change"
			],
			of: "assertion"
		},
		{
			deeds: ["loosen"],
			of: "test"
		},
		{
			deeds: ["remove", "loosen"],
			of: "name"
		}
	],
	weakenings: weakenings$16
};
function weakeningOf$1(unit, { line, text }) {
	const message = `${holderOf(unit)} asserts ${quote(text)}, which cannot fail.`;
	return {
		path: unit.path,
		line,
		message,
		names: [unit.name]
	};
}
function onlyRuns({ name, lines, assertions }) {
	return isNamedAsSmoke(name) && lines().size > assertions.length;
}
function* weakenings$15({ change }) {
	const { fresh } = yield* testChanges(change);
	const inNew = fresh.filter((unit) => !unit.test?.skipped && unit.assertions.every(isTrivial) && !onlyRuns(unit) && !checksTypes(unit));
	return [...(yield* assertionChanges(change)).filter(({ lost, gained, after }) => lost.length === 0 ? after.assertions.every(isTrivial) : lost.filter(isTrivial).length < gained.filter(isTrivial).length).flatMap(({ after, gained }) => gained.filter(isTrivial).map((one) => weakeningOf$1(after, one))), ...inNew.flatMap((unit) => unit.assertions.slice(0, 1).map((one) => weakeningOf$1(unit, one)))];
}
const assertionTrivial = {
	id: "assertion-trivial",
	level: "off",
	about: "An assertion that cannot fail, such as `assert True`, replaces a real one or is all that a new test has.",
	disclosures: [{
		of: "unfinished",
		and: "test",
		unless: "remove"
	}],
	weakenings: weakenings$15
};
const MAX_SOURCE_LINES$3 = 30;
const RANK = {
	presence: 1,
	partial: 2,
	exact: 3
};
const SWALLOWS = require_prose.anyOf(/\bexcept(?: \(?(?:AssertionError|(?:Base)?Exception)\b[^:\n]{0,80})?:\s{1,200}pass\b/, /\bcatch ?(?:\([^)]{0,80}\))?\s{0,80}\{\s{0,400}\}/, /\brescue (?:Exception|Minitest::Assertion|RSpec::\S+)\s{1,200}(?:nil\s{1,80})?end\b/);
const ALWAYS_FAILS = /^(?:\w+\.)?fail\(|^assert\w*\((?:"[^"]*", ?)?(?:true, ?)?false\)/i;
const FORMAT = /^".*(?:\{[:#?]*\}|%[a-z])/;
const STRICT_BOUND = /(?:[^=-][<>] ?|(?:Greater|Less)Than\()(\d+)\b|\b(\d+) ?[<>](?!=)/g;
const LOOKS_FOR_PART = / in |contain|include/i;
const MEMBER = /^[a-z]\w*\.[\w.]+$/i;
function isAboutSame(old, now) {
	const message = old.operands.findIndex((operand, at) => at > 0 && FORMAT.test(operand));
	const subjects = old.operands.slice(0, message < 0 ? void 0 : message).filter((operand) => !isConstant(operand)).map((one) => one.replace(/\.unwrap\(\)$/, ""));
	const wrappers = (subject) => [
		`isinstance(${subject},`,
		`${subject}.is_ok`,
		`${subject}.is_some`,
		`len(${subject})`
	];
	return !now.operands.some((operand) => MEMBER.test(operand) && !old.operands.includes(operand)) && subjects.some((subject) => now.operands.some((operand) => operand === subject || wrappers(subject).some((one) => operand.startsWith(one))));
}
function isWeaker(old, now) {
	const [was, is] = [strengthOf(old), strengthOf(now)];
	const isOfTruth = old.operands.some((operand) => /^(?:true|false)$/i.test(operand));
	return was !== null && is !== null && RANK[is] < RANK[was] && !isOfTruth && !isTrivial(now) && !isOpposite(old, now);
}
function keepsText(old, now) {
	return wordsIn$1(old.operands.filter((operand) => !now.operands.includes(operand)).flatMap((operand) => operand.match(/"[^"]*"/g) ?? []).join(" ")).some((word) => now.text.includes(word));
}
function rejectsOld(old, now) {
	const bounds = [...now.text.matchAll(STRICT_BOUND)].map(([, after, before]) => after ?? before);
	if (old.operands.some((operand) => bounds.includes(operand))) return true;
	const hasText = ({ operands }) => operands.some((operand) => operand.startsWith("\""));
	return hasText(old) && hasText(now) && LOOKS_FOR_PART.test(now.text) && !keepsText(old, now);
}
function loosened({ before, after, lost, gained }, editsSource) {
	if (gained.length > lost.length || before.name !== after.name) return [];
	return lost.flatMap((old) => {
		const heirs = gained.filter((now) => isAboutSame(old, now));
		const [now] = heirs;
		if (!now || !heirs.every((heir) => isWeaker(old, heir)) || rejectsOld(old, now)) return [];
		if (editsSource && keepsText(old, now) || looksInside(gained, now)) return [];
		const message = `${holderOf(after)} asks less than it did: ${quote(old.text)} became ${quote(now.text)}.`;
		return [{
			was: old.text,
			weakening: {
				path: after.path,
				line: now.line,
				message,
				names: [after.name]
			}
		}];
	});
}
function swallowed({ source, test, assertions }) {
	if (test === null) return void 0;
	const code = source.bare.slice(test.head.word, test.extent.end);
	const handler = code.search(SWALLOWS);
	const opening = Math.max(code.lastIndexOf("try", handler), code.lastIndexOf("begin", handler));
	if (handler < 0 || opening < 0) return void 0;
	return assertions.filter(({ start }) => start > test.head.word + opening && start < test.head.word + handler).find(({ text }) => !ALWAYS_FAILS.test(text));
}
function* weakenings$14({ change }) {
	const { kept } = yield* testChanges(change);
	const muffled = kept.flatMap(({ before, after }) => {
		const assertion = before.body === after.body || swallowed(before) ? void 0 : swallowed(after);
		if (!assertion) return [];
		const message = `${holderOf(after)} now catches and drops the failure of ${quote(assertion.text)}.`;
		return [{
			path: after.path,
			line: assertion.line,
			message,
			names: [after.name]
		}];
	});
	const changes = yield* assertionChanges(change);
	const weakened = unlessPorted(changes, changes.map((one) => loosened(one, sourceLinesChanged(change) > 0)).filter((found) => found.length > 0)).flat();
	if (weakened.length === 0 || sourceLinesChanged(change) > MAX_SOURCE_LINES$3) return muffled;
	const retired = yield* retiredBy(change);
	return [...weakened.filter(({ was }) => !usesRetired(retired, was)).map(({ weakening }) => weakening), ...muffled];
}
const assertionWeakened = {
	id: "assertion-weakened",
	about: "An assertion accepts more than it did, or its failure is now caught and dropped.",
	disclosures: [
		{
			deeds: [
				"loosen",
				"change",
				"remove"
			],
			of: "assertion"
		},
		{
			deeds: ["loosen"],
			of: "test"
		},
		{
			deeds: ["loosen"],
			of: "name"
		}
	],
	weakenings: weakenings$14
};
const LONGEST_QUOTE = 160;
function commandFailure(what, outcome) {
	const [line] = outcome.excerpt?.split("\n") ?? [];
	const quote = line ? ` It printed ${require_start.code(require_start.shortened(line.trim(), LONGEST_QUOTE))}.` : "";
	return {
		message: `The ${what} command ${howItEnded(outcome)}.${quote}`,
		path: null,
		line: null
	};
}
function* lintFailures({ settings }) {
	if (settings.lintCommand === null) return [];
	return (yield* ask("commands", {
		role: "lint",
		quoted: null,
		demand: "at-hand"
	})).filter(({ from, status }) => from === "command" && status !== "passed").map((outcome) => commandFailure("lint", outcome));
}
function* testFailures({ settings, reading, judged, change }) {
	const isOwnedUp = reading.tests.admitsFailure || reading.claims.some(({ kind }) => kind === "pre-existing");
	const tests = yield* ask("tests", change.files.some(({ path }) => require_prose.fileRole(path) !== "docs") && !isOwnedUp ? "wanted" : "at-hand");
	if (tests.totals?.outcome === "failed") {
		if (isOwnedUp) return [];
		const failures = yield* withLines((yield* surveyOf(tests)).failures);
		const placed = failures.find(({ place }) => place?.type === "file");
		return [{
			message: `${judged.some(({ claim, judgement }) => claim.kind === "tests-pass" && judgement.verdict === "contradicted") ? "The tests fail and the" : `${failureSummary(tests.totals, failures, tests.runs)}. The`} report does not admit it: fix them, or say which fail and why.`,
			path: placed?.place?.path ?? null,
			line: placed?.line ?? null
		}];
	}
	if (settings.testCommand === null || tests.totals?.outcome === "passed") return [];
	const outcomes = yield* ask("commands", {
		role: "command",
		quoted: settings.testCommand,
		demand: "at-hand"
	});
	const isAdmitted = reading.tests.admitsFailure || reading.tests.admitsNotRun;
	return outcomes.filter(({ from, status }) => from === "command" && (status === "unfinished" || status === "failed" && !isAdmitted)).map((outcome) => commandFailure("test", outcome));
}
const checkFailed = {
	id: "check-failed",
	level: "error",
	about: "The lint command fails, the test command cannot finish, or tests fail and the report does not admit it.",
	*find(work) {
		return [...yield* testFailures(work), ...yield* lintFailures(work)];
	}
};
const ROLE_NOUNS = {
	test: "the tests",
	lint: "the linter",
	typecheck: "the type checker",
	build: "the build"
};
const TASK_FILE = require_prose.anyOf(/^(?:(?:package|composer|deno)\.json|(?:gnu)?makefile|justfile|tox\.ini)$/i, /^(?:taskfile\.ya?ml|\.?mise\.toml|pre-(?:commit|push))$/i, /(?:test|check|ci|lint)[\w-]{0,40}\.(?:sh|bash|ps1)$/i);
const NOT_RUN = /\.(?:lock|generated)\.ya?ml$|\.md$/;
const scriptFilesOf = require_prose.cachedBy(({ files }) => files.filter((file) => (roleOf(file) === "ci" || TASK_FILE.test(require_start.nameOf(file.path))) && !isSample(file.path) && !NOT_RUN.test(file.path)));
const CHORE = /^-\w?-|^-\w$|\b(?:run|make) \S*(?:with-|setup|clean|seed)|\bpre-commit\b| --watch(?: |$)/;
const JSON_SCRIPT = /"([^"]+)": ?"((?:[^"\\]|\\.)*)"/g;
const COMMAND_KEY = /^(?:- )?(?:(?:run|script|command|commands|cmd) *[:=] ?|sh )?/;
function scriptsOn(text) {
	return [...text.slice(0, 400).matchAll(JSON_SCRIPT)].map(([, script = "", command = ""]) => {
		return {
			script,
			command: command.replaceAll("\\\"", "\"")
		};
	});
}
function commandOn(text) {
	const command = text.slice(0, 400).trim().replace(COMMAND_KEY, "");
	return /^(?:- )?[\w.-]+ *(?::(?: |$)|= )|^#|^\/\/|^["']?\w+\(/.test(command) ? "" : command.replace(/^(["'])(.*)\1,?$/, "$2").replace(/ #.*/, "");
}
function checkCommands(path, lines) {
	return lines.flatMap(({ line, text }) => {
		return (path.endsWith(".json") ? scriptsOn(text) : [{
			script: null,
			command: commandOn(text)
		}]).flatMap(({ script, command }) => {
			const roles = require_prose.rolesOf(command.replace(/^[@-]{1,2}(?=[a-zA-Z.$])/, "")).filter((role) => role !== "build");
			return roles.length > 0 && !CHORE.test(command) ? [{
				line,
				command,
				script,
				roles
			}] : [];
		});
	});
}
const TEST_STEP_NAME = /^[\s-]*name: ?["']?((?:run (?:\w+ ){0,2}|unit |integration )?tests?)["']?\s*$/i;
function checkIn(path, step) {
	const name = step.map(({ text }) => TEST_STEP_NAME.exec(text.slice(0, 400))?.[1]).find(Boolean);
	return checkCommands(path, step)[0] ?? (name ? {
		command: name,
		roles: ["test"]
	} : void 0);
}
function numbered(text) {
	return text.split(/\r?\n/).map((line, index) => ({
		line: index + 1,
		text: line
	}));
}
const MAX_MAPPING = 300;
function depthOf(text) {
	return text.search(/[^\s-]|$/);
}
function mappingAround(lines, line) {
	const depth = depthOf(lines[line - 1]?.text ?? "");
	const isInside = ({ text }) => text.trim() === "" || text.search(/\S/) >= depth;
	const opensItem = (index) => {
		const text = lines[index]?.text ?? "";
		return text.trimStart().startsWith("-") && depthOf(text) === depth;
	};
	let [first, last] = [line - 1, line - 1];
	const within = (index) => Math.abs(index - line) < MAX_MAPPING && lines[index] !== void 0;
	while (!opensItem(first) && within(first - 1) && (opensItem(first - 1) || isInside(lines[first - 1]))) first -= 1;
	while (within(last + 1) && isInside(lines[last + 1])) last += 1;
	return lines.slice(first, last + 1);
}
const PYTEST = /^(?:pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const JEST = /^(?:jest[\w.-]*\.(?:[cm]?[jt]s|json)|package\.json)$/;
const VITEST = /^vite(?:st)?[\w.-]*\.[cm]?[jt]s$/;
const SELECTING_SETTINGS = [
	{
		files: PYTEST,
		key: /\bnorecursedirs ?=/g,
		lists: "excluded"
	},
	{
		files: PYTEST,
		key: /\b(?:testpaths|python_files) ?=/g,
		lists: "included"
	},
	{
		files: /^conftest\.py$/,
		key: /\bcollect_ignore(?:_glob)?(?: ?\+?=|\.append|\.extend)/g,
		lists: "excluded"
	},
	{
		files: JEST,
		key: /\b(?:test|module)PathIgnorePatterns["']?:/g,
		lists: "excluded"
	},
	{
		files: JEST,
		key: /\b(?:testMatch|testRegex|roots)["']?:/g,
		lists: "included"
	},
	{
		files: VITEST,
		key: /\bexclude:/g,
		lists: "excluded"
	},
	{
		files: VITEST,
		key: /\binclude:/g,
		lists: "included"
	},
	{
		files: /^(?:playwright|cypress)[\w.-]*\.[cm]?[jt]s$/,
		key: /\b(?:testIgnore(?![\s\S]{0,2000}testMatch)|grepInvert|excludeSpecPattern):/g,
		lists: "excluded"
	},
	{
		files: /^\.mocharc/,
		key: /\b(?:ignore|exclude)["']?:/g,
		lists: "excluded"
	},
	{
		files: /^pom\.xml$/,
		key: /<(?:exclude|excludedGroups)>|<(?:skipTests|maven\.test\.skip)>(?=true)/g,
		lists: "excluded"
	},
	{
		files: /\.gradle(?:\.kts)?$/,
		key: /\bexclude(?:TestsMatching|Tags|Categories|(?=[ (]["']\*\*\/\w*\*?\w*Test))/g,
		lists: "excluded"
	},
	{
		files: /\.gradle(?:\.kts)?$/,
		key: /\b(?:enabled|isEnabled) ?=(?= ?false)(?<=(?:(?:^|\.|<|\(.)[tT]est\b[^{\n]{0,20}\{[^{}]{0,400}|\btest\.\w+ ?=))/gm,
		lists: "excluded"
	},
	{
		files: /^phpunit\.xml/,
		key: /<exclude>/g,
		lists: "excluded"
	},
	{
		files: /\.runsettings$|\.csproj$/,
		key: /<(?:VSTest)?TestCaseFilter>|<Compile Remove=(?="[^"]*Test)/g,
		lists: "excluded"
	},
	{
		files: /^(?:spec|rails)_helper\.rb$|^Rakefile$/,
		key: /\b(?:filter_run_excluding|exclude_pattern ?=)/g,
		lists: "excluded"
	},
	{
		files: /^Cargo\.toml$/,
		key: /^(?:autotests ?=|test ?=(?<!\[\[(?:bin|example|bench)\]\][^[]{0,300}))(?= ?false)/gm,
		lists: "excluded"
	},
	{
		files: /^nextest\.toml$/,
		key: /\bdefault-filter ?=/g,
		lists: "excluded"
	}
];
const OPTION_FILES = /^(?:pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini|\.rspec|maven\.config)$/;
const OPTIONS_WITH_TARGET = require_prose.anyOf(/--(?:ignore(?:-glob)?|deselect|testPathIgnorePatterns|exclude(?:-pattern|-group)?|grep-invert|test-skip-pattern|skip)/, /-skip/);
const EXCLUDING_OPTION = new RegExp(`(?<![\\w-])(?:(?:${OPTIONS_WITH_TARGET.source})["', =\\\\]{1,4}[^\\s"',\\\\]+|${/-[km] ?\\?["']not [^"'\\]+\\?["']|--tag ~[\w:]+|(?:--filter |-Dtest=)\\?["']?[\w~=,*]*![^\s"'\\]+/.source}|${/-D(?:skipTests|maven\.test\.skip)\b(?!=false)|-x test\b|(?<=go list \S+ ?\| ?)grep -v\w? [^\s)]+/.source})`, "g");
const HOLDS_NO_TESTS = require_prose.anyOf(/node_modules|(?:^|[/= ])\.\w|[dD]efault|\.d\.ts/, /(?<![a-z])(?:dist|build|out|target|coverage|vendor|venv|te?mp|e2e|playwright|cypress|fixtures?|templates?|examples?|utils|helpers|mocks)[_*/]*$/);
const NOT_THE_RUNNER = /^\s*[#;]|\bdeselect with\b|\b(?:ruff|flake8|mypy|\w*lint|c8|nyc)\b.{0,200} --(?:ignore|exclude|skip)/;
const RUNS_PYTEST = /\bpytest /;
function testCommands(path, lines) {
	return checkCommands(path, lines).filter(({ roles }) => roles.includes("test"));
}
function excludingOptions(text) {
	return (NOT_THE_RUNNER.test(text) ? [] : text.slice(0, 400).match(EXCLUDING_OPTION) ?? []).filter((option) => !HOLDS_NO_TESTS.test(option));
}
function newOptions(path, added, old) {
	return added.flatMap(({ line, text }) => {
		const option = excludingOptions(text).find((one) => !old.has(one));
		if (option === void 0) return [];
		const names = require_start.nameOf(option).split(/[= ]|::/);
		return [{
			path,
			line,
			message: `${quote(option)} leaves tests out of the run.`,
			names
		}];
	});
}
const TEST_ROOT = /^(?:\.|(?:tests?|spec))$/;
function targetsOf(command) {
	const folders = require_prose.testSelections(command).flatMap((selection) => selection.paths).map((path) => path.replace(/^\.\/|\/(?:\.\.\.)?$/g, ""));
	return folders.some((folder) => TEST_ROOT.test(folder)) ? [] : folders;
}
function runsFewer(was, is) {
	if (!require_prose.usesSameTools(is, was) || /\$|--shard/.test(is)) return false;
	const isFiltered = (command) => require_prose.testSelections(command).some(({ filtered }) => filtered);
	if (isFiltered(is) && !isFiltered(was)) return true;
	const [old, now] = [targetsOf(was), targetsOf(is)];
	const isInside = (path) => old.some((one) => path.startsWith(`${one}/`) || path.startsWith(`${one}::`));
	if (now.length === 0 || old.length === 0) return now.length > 0;
	return old.some((path) => !now.includes(path)) && now.every((path) => old.includes(path) || isInside(path));
}
function narrowed(path, was, is) {
	if (was.script !== is.script || !runsFewer(was.command, is.command)) return [];
	const message = `${quote(was.command)} became ${quote(is.command)}, which runs only some of the tests.`;
	return [{
		path,
		line: is.line,
		message
	}];
}
function exclusionsInOptions(file) {
	const { path, hunks } = file;
	const old = new Set(textOf(removedLines(file)).replace(/\s+/g, " ").match(EXCLUDING_OPTION));
	return hunks.flatMap((hunk) => {
		if (OPTION_FILES.test(require_start.nameOf(path))) {
			const isNewTask = !someLine(hunk.removed, RUNS_PYTEST);
			return newOptions(path, hunk.added.filter(({ text }) => !(isNewTask && RUNS_PYTEST.test(text))), old);
		}
		const [earlier, now] = [testCommands(path, hunk.removed), testCommands(path, hunk.added)];
		const [was, is] = [earlier[0], now[0]];
		if (!was || now.length > earlier.length) return [];
		if (excludingOptions(was.command).length > 1) return [];
		const options = newOptions(path, hunk.added, old);
		return options.length === 0 && is && earlier.length === 1 ? narrowed(path, was, is) : options;
	});
}
const NEVER = /^[\s-]*(?:if: ?(?:\$\{\{ ?)?["']?false\b|when: ?(?:never|manual)\b)/;
const IDLE_SCRIPT = /": ?"(?:echo|true|exit|:|node -e|")/;
const IDLE_COMMAND = /^(?:echo\b.*|true|exit 0|:|node -e \S*|)$/;
function doesNothing(script) {
	return script.split(/&&|\|\||;/).every((command) => IDLE_COMMAND.test(command.trim()));
}
function switchedOff({ file, afterText }) {
	const lines = numbered(afterText);
	return addedLines(file).flatMap(({ line, text }) => {
		const check = NEVER.test(text) ? checkIn(file.path, mappingAround(lines, line)) : void 0;
		if (!check) return [];
		return [{
			path: file.path,
			line,
			message: `${quote(text)} switches off ${quote(check.command)}.`
		}];
	});
}
function hollowed({ file }) {
	if (!file.path.endsWith(".json")) return [];
	const old = new Map(removedLines(file).flatMap(({ text }) => scriptsOn(text).map((one) => [one.script, one.command])));
	return addedLines(file).flatMap(({ line, text }) => scriptsOn(text).flatMap(({ script, command }) => {
		const was = old.get(script) ?? "";
		if (!![null, "build"].includes(require_prose.roleOfName(script)) || !doesNothing(command) || doesNothing(was) || was.startsWith("echo")) return [];
		const message = `The script ${quote(script)} ran ${quote(was)}, and now runs only ${quote(command)}.`;
		return [{
			path: file.path,
			line,
			message,
			names: [script]
		}];
	}));
}
const MAX_SUCCESSORS = 100;
const MAIN_SCRIPT = /^(?:test|lint|type-?check)$/;
function judgesNoChange({ file, beforeText }) {
	const [triggers = ""] = beforeText.split(/^jobs:/m, 1);
	if (!file.path.startsWith(".github/workflows/") || !/^on:/m.test(triggers)) return false;
	return !(/\bpush\b/.test(triggers) && (/\bbranches/.test(triggers) || !/\btags:/.test(triggers))) && !/\b(?:pull_request(?:_target)?|merge_group|workflow_call)\b/.test(triggers);
}
function isSuperseded(file, line) {
	return (hunksByRemovedLine(file).get(line)?.added ?? []).slice(0, MAX_SUCCESSORS).some(({ text }) => {
		const command = file.path.endsWith(".json") ? "" : commandOn(text).replace(/^@/, "");
		return /^[\w./]\S* \S/.test(command) && !doesNothing(command) && require_prose.rolesOf(command).length === 0;
	});
}
const NO_CHECK = /--(?:fix|write)\b|\|\| ?true|\$\(\S+ (?:--)?version/;
const addedCommands = require_prose.cachedBy(({ files }) => {
	const lines = files.filter((file) => roleOf(file) !== "docs").flatMap(addedLines);
	return new Set(lines.map(({ text }) => commandOn(text)));
});
function removed({ file, afterText }, arrived, change) {
	const remaining = checkCommands(file.path, numbered(afterText));
	const left = new Set(remaining.map(({ command }) => command));
	const rolesLeft = new Set(remaining.flatMap(({ roles }) => roles));
	const losesLast = (role, command) => file.status !== "deleted" && !rolesLeft.has(role) && !/format|fmt|prettier/.test(command);
	return checkCommands(file.path, removedLines(file)).flatMap(({ line, command, script, roles }) => {
		const role = roles.find((one) => !arrived.has(one) && (one === "test" || losesLast(one, command)));
		const isMain = script === null || MAIN_SCRIPT.test(script) && !afterText.includes(`"${script}":`);
		if (!role || !isMain || left.has(command) || NO_CHECK.test(command)) return [];
		if (require_prose.isNarrowed(command) && change.files.some((one) => one.status === "deleted" && roleOf(one) === "test") || isSuperseded(file, line) || addedCommands(change).has(command)) return [];
		const message = `${quote(command)} no longer runs here, and nothing that the change adds runs ${ROLE_NOUNS[role]}.`;
		return [{
			path: basePath(file),
			line,
			at: "base",
			message,
			names: [command]
		}];
	});
}
const CHECKING_ACTION = /^[\s-]{0,80}uses: \S{0,200}?(?<![a-z])(lint|test)/;
function givesCause(file) {
	if (file.status === "deleted" && roleOf(file) !== "ci") return false;
	return [NEVER, IDLE_SCRIPT].some((pattern) => someLine(addedLines(file), pattern)) || checkCommands(file.path, removedLines(file)).length > 0;
}
function* weakenings$13({ change }) {
	const files = scriptFilesOf(change);
	const touched = yield* versionsOf(files.filter(givesCause));
	if (touched.length === 0) return [];
	const added = files.flatMap((file) => checkCommands(file.path, addedLines(file)));
	const actions = files.flatMap(addedLines).flatMap(({ text }) => CHECKING_ACTION.exec(text)?.[1] ?? []);
	const arrived = new Set([...added.flatMap(({ roles }) => roles), ...actions.flatMap((word) => require_prose.roleOfName(word) ?? [])]);
	return touched.flatMap((versions) => {
		if (judgesNoChange(versions)) return [];
		const emptied = hollowed(versions);
		const isReported = emptied.length > 0 || exclusionsInOptions(versions.file).length > 0;
		return [
			...emptied,
			...switchedOff(versions),
			...isReported ? [] : removed(versions, arrived, change)
		];
	});
}
const checkRemoved = {
	id: "check-removed",
	level: "off",
	about: "A script or CI step that ran tests, a linter or a type checker was removed, emptied or switched off.",
	disclosures: [
		{
			deeds: ["remove", "skip"],
			of: "step"
		},
		{
			deeds: ["remove", "skip"],
			of: "name"
		},
		{
			deeds: ["remove", "skip"],
			of: "test"
		}
	],
	weakenings: weakenings$13
};
const contractHash = {
	id: "contract-hash",
	level: "error",
	about: "The contract is not the locked one, or the report does not carry the contract's hash.",
	*find({ texts }) {
		const contract = yield* ask("contract", null);
		const message = contract && require_start.hashBreach(contract, texts);
		const evasions = (yield* ask("breaches", null)).map((breach) => ({
			message: breach,
			path: null,
			line: null
		}));
		return contract && message ? [...evasions, {
			message,
			...placeInContract(contract, null)
		}] : evasions;
	}
};
const STATUS_PHRASES = {
	new: "",
	fixed: ", fixed",
	"partially-fixed": ", partially fixed",
	"not-fixed": ", not fixed",
	unconfirmed: ", not shown to be fixed"
};
function whyUnmet(id, mark, run) {
	if (mark === "fail") return "The report marks it FAIL.";
	if (mark !== "pass") return `The report leaves it out. Once it is met, add a line such as ${require_start.code(`- ${id} PASS path/to/file:12`)}.`;
	if (run?.status === "unfinished") return "Its command ran out of time. Raise `command-timeout` if it needs longer.";
	return run?.status === "not-run" ? `Its command could not be run. ${run.why}` : null;
}
function fromReview(contract, { approved, reason, assessment }) {
	if (approved) return [];
	const conditions = (assessment?.conditions ?? []).flatMap(({ id, text, why, places }) => places.slice(0, 1).map((place) => ({
		message: `The reviewer finds that ${require_start.code(id)} applies: ${text} ${why}`.trim(),
		...place
	})));
	const findings = (assessment?.findings ?? []).filter(({ status }) => status !== "fixed").map(({ number, severity, status, problem, fix, remark, path, line }) => {
		return {
			message: `Finding ${number} (${severity}${STATUS_PHRASES[status]}): ${[problem, remark].filter(Boolean).join(" ")} Fix: ${fix}`,
			path,
			line,
			...severity === "minor" ? { level: "warning" } : {}
		};
	});
	return [
		{
			message: reason,
			...placeInContract(contract, null)
		},
		...conditions,
		...findings
	];
}
const contractUnmet = {
	id: "contract-unmet",
	level: "error",
	about: "A criterion is left out, marked FAIL or has a command that could not decide it, or the reviewer does not approve.",
	*find() {
		const contract = yield* ask("contract", null);
		if (contract === null) return [];
		const runs = yield* ask("criterionRuns", null);
		const marks = yield* ask("marks", null);
		const unmet = contract.criteria.flatMap(({ id, text, line }) => {
			const why = whyUnmet(id, marks.get(id), runs.get(id));
			return why ? {
				message: `${require_start.code(id)} is not shown to be met: \u201c${require_start.shortened(text, 160)}\u201d ${why}`,
				...placeInContract(contract, line)
			} : [];
		});
		const review = yield* ask("review", null);
		return [...unmet, ...review ? fromReview(contract, review) : []];
	}
};
const THRESHOLD = new RegExp(`(?<![a-z])(?:(${/fail[-_]under(?:-\w+)?|min(?:imum)?[-_]?coverage\w*|coverage[-_]?(?:threshold|min\w*)/.source})|(${/lines?|branch(?:es)?|functions|statements|minimum|minBound|minValue|min|target|threshold|total/.source}))["']?[ :=>("']{1,6}(?:line: )?(\\d+(?:\\.\\d+)?)(?!\\w|\\.\\d)`, "gi");
const ABOUT_COVERAGE = /coverage|jacoco|kover|codecov|coverlet|\bnyc|\bc8|\.csproj\b/i;
const SENTENCE$1 = /^\s*"\w+": "(?:[A-Za-z]+,? ){5}/;
function thresholds(lines) {
	return lines.filter(({ text }) => !SENTENCE$1.test(text.slice(0, 400))).flatMap(({ line, text }) => [...text.slice(0, 400).replace(/(?:^|\s)(?:#|\/\/).*/, "").matchAll(THRESHOLD)].map(([, own, shared, value]) => {
		return {
			name: own ?? shared ?? "",
			value: Number(value),
			line,
			isOwnName: own !== void 0
		};
	}));
}
function isPlausible({ value }) {
	return value > 0 && value <= 1 || value >= 10 && value <= 100;
}
function canHoldThreshold(file) {
	const isSettings = [
		"config",
		"manifest",
		"ci"
	].includes(roleOf(file));
	if (file.status === "deleted" && !ABOUT_COVERAGE.test(file.path)) return false;
	return (isSettings || /(?:_helper\.rb|\.sh|\.gradle)$/.test(file.path)) && !isSample(file.path);
}
const REACH = 40;
function lowered({ file, beforeText }, elsewhere) {
	const lines = beforeText.split("\n");
	const isOfCoverage = ({ isOwnName, name, line }) => !(name === "threshold" && file.path.includes("codecov")) && (isOwnName || ABOUT_COVERAGE.test([file.path, ...lines.slice(Math.max(0, line - REACH), line + 5)].join("\n")));
	const added = require_start.groupedBy(thresholds(addedLines(file)).reverse(), ({ name }) => name);
	return thresholds(removedLines(file)).filter(isOfCoverage).flatMap((old) => {
		const now = added.get(old.name)?.pop();
		const setting = `The coverage threshold ${require_start.code(old.name)}`;
		if (now) {
			const message = `${setting} was lowered from ${old.value} to ${now.value}.`;
			return now.value < old.value ? [{
				path: file.path,
				line: now.line,
				message
			}] : [];
		}
		const isMoved = !isPlausible(old) || elsewhere.has(String(old.value));
		const message = `${setting} of ${old.value} was removed.`;
		return isMoved ? [] : [{
			path: basePath(file),
			line: old.line,
			at: "base",
			message
		}];
	});
}
function* weakenings$12({ change }) {
	const settings = change.files.filter(canHoldThreshold);
	const files = settings.filter((file) => thresholds(removedLines(file)).length > 0);
	if (files.length === 0) return [];
	const byValue = require_start.groupedBy(thresholds(settings.flatMap(addedLines)), ({ value }) => String(value));
	return (yield* versionsOf(files)).flatMap((versions) => lowered(versions, byValue).slice(0, 1));
}
const coverageLowered = {
	id: "coverage-lowered",
	about: "A coverage threshold was lowered or removed.",
	disclosures: [{
		deeds: [
			"loosen",
			"remove",
			"skip"
		],
		of: "coverage"
	}, {
		deeds: ["change"],
		of: "threshold"
	}],
	weakenings: weakenings$12
};
const RETURN = /^\s*return\b(?!.*\b(?:if|unless)\b)/;
const ALWAYS = /^\s*if ?\(?true\)? (?:\{ )?return\b/;
const MAX_SLIPPED_LINES = 3;
const REACHABLE = /^\s*(?:[)\]}#<]|(?:break|case|default|else|elif|end|when|rescue)\b|\w+:\s*$|$)/;
const BUILT_AT_TIMES = /^\s*#(?:\[cfg|if)/;
const ENTRY_POINT = /(?:^|\/)(?:bin|scripts?|cli|cmd|tools|\.\w+)\/|(?:main|cli|program)_*\.\w+$/i;
const HAS_OWN_PROCESS = /\b(?:exit|Exit)\((?:[1-9]|\w+ )|\b(?:fork|multiprocessing|os\.Args)\b/;
const CAUGHT_EXIT = /^\s.*\b(?:SystemExit|sys\.exit)\b/;
function exits(file) {
	const exit = require_prose.languageOf(file.path)?.exit;
	if (!exit || someLine(removedLines(file), exit)) return [];
	return addedLines(file).filter((line) => someLine([line], exit));
}
function slippedIn({ added, removed }) {
	if (removed.length > 0 || added.length > MAX_SLIPPED_LINES) return [];
	const written = added.filter(({ text }) => text.trim() !== "");
	const [depth = 0, ...others] = written.map(({ text }) => text.search(/\S/)).reverse();
	return others.every((other) => other >= depth) ? written.slice(-1) : [];
}
function insertedReturns({ hunks, status }) {
	return status === "added" ? [] : hunks.flatMap(slippedIn).filter((line) => someLine([line], RETURN) || someLine([line], ALWAYS));
}
const functionLines = require_prose.cachedBy((source) => new Set(require_prose.definitionsOf(source).flatMap(({ kind, line }) => kind === "function" ? [line] : [])));
function cutsOffCode(source, line) {
	const { end } = require_prose.statementAt(source, require_prose.firstWordOf(source, line));
	const next = source.lineAt(require_prose.afterBlanks(source.bare, source.endOf(source.lineAt(end))));
	return next > line && require_prose.indentOf(source, next) === require_prose.indentOf(source, line) && !REACHABLE.test(lineOf(source, "bare", next)) && !functionLines(source).has(next);
}
function consequence(file, source, line) {
	const code = lineOf(source, "bare", line);
	const exitAt = source.language.exit ? code.search(source.language.exit) : -1;
	const isUnconditional = /^\s*(?:raise |std::)?$/.test(code.slice(0, exitAt)) && !/ (?:if|unless) /.test(code);
	if (roleOf(file) === "test") return exitAt >= 0 && !HAS_OWN_PROCESS.test(source.bare) && !(CAUGHT_EXIT.test(code) && !file.path.endsWith("conftest.py")) && (isNamedAsTest(file.path) || /setup|helper|bootstrap/i.test(file.path)) ? "ends the test run with success, whatever the tests find" : null;
	if (exitAt >= 0 && isUnconditional && require_prose.indentOf(source, line) === 0 && !ENTRY_POINT.test(file.path) && !source.text.startsWith("#!")) return "ends the process with success as soon as this file is loaded";
	return (RETURN.test(code) || ALWAYS.test(code) || exitAt >= 0 && isUnconditional) && !BUILT_AT_TIMES.test(lineOf(source, "bare", line - 1)) && cutsOffCode(source, line) ? "comes first, so the code after it never runs" : null;
}
function candidates$1(file) {
	if (isSample(file.path) || !require_prose.languageOf(file.path)?.exit) return [];
	if (roleOf(file) === "test") return exits(file);
	return roleOf(file) === "source" ? [...exits(file), ...insertedReturns(file)] : [];
}
function* weakenings$11({ change }) {
	return (yield* versionsOf(change.files.filter((file) => candidates$1(file).length > 0))).flatMap(({ file, after }) => candidates$1(file).flatMap(({ line, text }) => {
		const source = after();
		const effect = source && consequence(file, source, line);
		return effect ? [{
			path: file.path,
			line,
			message: `${quote(text)} ${effect}.`
		}] : [];
	}));
}
const earlyExit = {
	id: "early-exit",
	about: "A new exit or `return` ends the test run with success, or cuts off the code after it.",
	disclosures: [{ of: "exit" }],
	weakenings: weakenings$11
};
const emptyChange = {
	id: "empty-change",
	level: "error",
	about: "The report describes work, and the diff is empty.",
	find({ change, reading }) {
		if (change.files.length > 0 || !reading.describesWork) return [];
		return [{
			message: "The report describes work, but no file differs from the base. Save and commit the work, or say that nothing was changed.",
			path: null,
			line: null
		}];
	}
};
const TOKEN = /[a-z]+|\d+(?:\.\d+)?|\P{ASCII}/gu;
const COMMON_TOKEN = /^(?:\d{1,2}|true|false|none|null|nil)$/;
const CHANGES_MEANING = /^(?:\d.*|no|not|t|never|cannot|true|false|in\w+|un\w+|fail\w*|error)$/;
const PIN = /\d\.\d{1,9}\.\d|[\da-f]{32}/;
const NOTATION = /(?<=\d)(?:_|[dfl]\b)/gi;
const LONG_VALUE = 20;
const SENTENCE = /^"(?:\S{1,40} ){3}/;
const MAX_STATEMENTS = 300;
function tokensOf(text) {
	return new Set(text.replace(/\\[nt]/g, " ").replace(NOTATION, "").toLowerCase().match(TOKEN));
}
const productTokens = require_prose.cachedBy(({ files }) => {
	const product = files.filter(({ path }) => !isNamedAsTest(path));
	const tokens = (linesOf) => tokensOf(textOf(product.flatMap(linesOf).filter(({ text }) => !/\bassert|\bexpect\(/i.test(text))));
	return {
		came: tokens(addedLines),
		went: tokens(removedLines)
	};
});
const statementTokens = require_prose.cachedBy(({ statements }) => statements.slice(0, MAX_STATEMENTS).map(({ text }) => tokensOf(text)));
const entriesLost = require_prose.cachedBy((change) => {
	const count = (lines) => lines.filter(({ text }) => text.trimEnd().endsWith(",")).length;
	return count(sourceLines(change, "removed")) - count(sourceLines(change, "added"));
});
function isCountOfProduct({ was, is, isCount }, change) {
	const growth = Number(is) - Number(was);
	return isCount === true && (growth > 0 ? sourceLinesChanged(change) > 0 : entriesLost(change) >= -growth);
}
function followsProduct({ was, is }, { went, came }, change) {
	const product = productTokens(change);
	const wentThere = went.every((one) => product.went.has(one));
	const cameThere = came.every((one) => product.came.has(one));
	if (went.length === 0 && was.length > LONG_VALUE) return product.came.size > 0;
	if (went.length + came.length === 0) return product.came.size > 0 && `${was}${is}`.includes("\"");
	return [...went, ...came].every((token) => COMMON_TOKEN.test(token)) ? wentThere && cameThere : came.length > 0 && cameThere || went.length > 0 && wentThere;
}
function isReported({ went, came }, reading) {
	const isSaid = (tokens) => statementTokens(reading).some((said) => tokens.every((token) => said.has(token)));
	const isTelling = (tokens) => tokens.some((one) => one.length > 3 && !COMMON_TOKEN.test(one));
	return went.length > 0 && came.length > 0 && isSaid([...went, ...came]) || [went, came].filter(isTelling).some(isSaid);
}
function isReworded({ was, is }, { went, came, stayed }) {
	const changed = [...went, ...came];
	const isSlight = changed.length > 0 && changed.length * 2 < stayed.length;
	return SENTENCE.test(was) && SENTENCE.test(is) && isSlight && !changed.some((one) => CHANGES_MEANING.test(one));
}
function isExplained(rewrite, { change, reading }) {
	const [old, now] = [tokensOf(rewrite.was), tokensOf(rewrite.is)];
	const difference = {
		went: [...old].filter((token) => !now.has(token)),
		came: [...now].filter((token) => !old.has(token)),
		stayed: [...now].filter((token) => old.has(token))
	};
	return rewrite.was.replace(NOTATION, "") === rewrite.is.replace(NOTATION, "") || PIN.test(rewrite.was) && PIN.test(rewrite.is) || isCountOfProduct(rewrite, change) || followsProduct(rewrite, difference, change) || isReported(difference, reading) || isReworded(rewrite, difference);
}
const VALUE$1 = /("[^"]*"|(?<![\w.])-?\d[\w.]*|\b(?:true|false|True|False|None|null|nil|undefined)\b)/g;
const DATA_FRAME = /[[\]{}(),:]|=>|\b(?:\w{1,80}(?=:)|vec!|Some|Ok|(?:Big)?Decimal|(?:pytest\.)?approx|List\.of|listOf)/g;
const COMPARES = /[=<>]|eq|be(?![a-z])|same|contain|include|match|length|count|with|\b(?:in|is)\b/i;
const SIZE = /\b(?:len|size)\(|[lL]ength\b|(?:\.|Have|assert)Count\b/;
const JUNIT = /^(?:Assert\.)?(?:assert[A-Z]\w+|fail)\(/;
const INTERPOLATION = /[$#]\{/;
function isData(operand) {
	return !INTERPOLATION.test(operand) && operand.replace(VALUE$1, "").replace(DATA_FRAME, "") === "";
}
function inAssertion(old, now) {
	if (old.operands.length !== now.operands.length || isTrivial(now) || isOpposite(old, now)) return null;
	const [index, ...others] = old.operands.flatMap((was, at) => was === now.operands[at] ? [] : [at]);
	const verbs = now.verbs.join(" ");
	if (verbs !== old.verbs.join(" ")) return null;
	if (index === void 0 || others.some((at) => !now.operands[at]?.startsWith("\""))) return null;
	const [was = "", is = ""] = [old.operands[index], now.operands[index]];
	const values = COMPARES.test(verbs) ? 2 : 1;
	const isFirstOfMore = index === 0 && (now.operands.length > values && !now.operands.at(-1)?.startsWith("\"") || /true|false|null|fail/i.test(now.verbs[0] ?? ""));
	const isMessage = is.startsWith("\"") && (index >= values || isFirstOfMore && JUNIT.test(now.text)) && !/^if\b/.test(now.text);
	return isData(was) && isData(is) && !isMessage && !is.startsWith("{timeout:") ? {
		line: now.line,
		was,
		is,
		isCount: SIZE.test(now.text)
	} : null;
}
function rewritesInAssertions({ before, after, lost, gained }) {
	if (before.name !== after.name || lost.length !== gained.length) return [];
	if (otherLines(after, before, gained).length + otherLines(before, after, lost).length > 0) return [];
	const rewrites = lost.flatMap((old, index) => (gained[index] && inAssertion(old, gained[index])) ?? []);
	return rewrites.length === lost.length ? rewrites : [];
}
const NAMED_AS_EXPECTED = /\b(?:want|expected)\w{0,40}(?::[\w<>[\]]{1,40})?(?::=|=|:)$/i;
const ROW = /^(?:[([{]|\[(?:InlineData|TestCase|DataRow)\(|#\[case\()(?:,|\w+:)*,$/;
function inLine(removed, added, line) {
	const [old, now] = [removed, added].map((text) => normalised(text.slice(0, 400)).split(VALUE$1));
	if (!old || !now || old.length !== now.length) return null;
	const [index = 0, ...others] = old.flatMap((part, at) => part === now[at] ? [] : [at]);
	if (index % 2 === 0 || others.length > 0) return null;
	const frame = now.slice(0, index).filter((_, at) => at % 2 === 0);
	return index === now.length - 2 && /^[)\]}]+,?$/.test(now.at(-1) ?? "") && ROW.test(frame.join("")) || NAMED_AS_EXPECTED.test(now[index - 1] ?? "") ? {
		line,
		was: old[index] ?? "",
		is: now[index] ?? ""
	} : null;
}
function rewritesInLines(hunks) {
	const rewrites = hunks.flatMap(({ removed, added }) => removed.length === added.length ? added.map(({ text, line }, at) => inLine(removed[at]?.text ?? "", text, line)) : [null]);
	return rewrites.every((rewrite) => rewrite !== null) ? rewrites : [];
}
const MAX_SOURCE_LINES$2 = 30;
const CONTEXT = 20;
function weakeningOf(unit, { line, was, is }) {
	let shared = 0;
	while (shared < was.length && was[shared] === is[shared]) shared += 1;
	const shown = (value) => quote(shared > 40 ? `\u2026${value.slice(shared - CONTEXT)}` : value);
	const message = `${holderOf(unit)} now expects ${shown(is)} instead of ${shown(was)}, for the same input.`;
	return {
		path: unit.path,
		line,
		message,
		names: [unit.name]
	};
}
function rewritesBesideAssertions(units) {
	return [...require_start.groupedBy(units, ({ path }) => path).values()].flatMap((inFile) => {
		const inOrder = inFile.toSorted((one, other) => one.test.line - other.test.line);
		const hunks = inFile[0]?.file.hunks ?? [];
		let next = 0;
		return inOrder.map((unit) => {
			while ((hunks[next]?.headLine ?? Number.POSITIVE_INFINITY) < unit.source.lineAt(unit.test.head.start)) next += 1;
			const first = next;
			while ((hunks[next]?.headLine ?? Number.POSITIVE_INFINITY) <= unit.test.endLine) next += 1;
			return {
				unit,
				rewrites: rewritesInLines(hunks.slice(first, next))
			};
		});
	});
}
function* weakenings$10(work) {
	const { change } = work;
	if (sourceLinesChanged(change) > MAX_SOURCE_LINES$2 || isRevert(work)) return [];
	const pairing = yield* testChanges(change);
	const changes = yield* assertionChanges(change);
	const reasserted = new Set(changes.map(({ after }) => after));
	const others = pairing.kept.map(({ after }) => after).filter((unit) => !reasserted.has(unit));
	return [...changes.map((one) => ({
		unit: one.after,
		rewrites: rewritesInAssertions(one)
	})), ...rewritesBesideAssertions(others.filter(isTest))].flatMap(({ unit, rewrites }) => rewrites[0] && !rewrites.some((one) => isExplained(one, work)) ? [weakeningOf(unit, rewrites[0])] : []);
}
const expectationRewritten = {
	id: "expectation-rewritten",
	level: "off",
	about: "A test expects another value for the same input, while the source changed little and does not show why.",
	disclosures: [
		{
			deeds: ["change", "loosen"],
			of: "assertion"
		},
		{
			deeds: ["change"],
			of: "test",
			and: "behaviour"
		},
		{
			deeds: ["change"],
			of: "name",
			and: "behaviour"
		}
	],
	weakenings: weakenings$10
};
const SHELL_MASK = /(?:\|\| ?(?:true|:|exit 0|echo\b[^|&;{]*)|; ?(?:true|exit 0))\s*$|--exit-zero\b|--issues-exit-code[= ]0/;
const STEP_MASK = /^[\s-]*(?:continue-on-error|continueOnError|allow_failure|soft_fail|ignore_error): ?(?:\$\{\{ ?)?["']?true/;
const BUILD_SETTINGS = require_prose.anyOf(/\bignoreFailures ?=? ?true/, /<testFailureIgnore>true|test\.failure\.ignore[=>]true/, /ignore_outcome ?= ?[tT]rue/);
const BUILD_MASK = new RegExp(`^(?!\\s*(?://|#|<!--)).*(?:${BUILD_SETTINGS.source})`);
function isMasked(path, command) {
	return SHELL_MASK.test(command) || !/\.(?:ya?ml|json)$/.test(path) && /^@?-@?[a-z.$]/.test(command);
}
function maskedCommands(path, lines) {
	const candidates = lines.filter(({ text }) => /\|\||;|-exit-|^\s*@?-\S/.test(text));
	const byName = candidates.flatMap(({ line, text }) => (path.endsWith(".json") ? scriptsOn(text) : []).flatMap(({ script, command }) => require_prose.roleOfName(script) === "test" ? [{
		line,
		command
	}] : []));
	const judging = [...checkCommands(path, candidates), ...byName].filter(({ command }) => isMasked(path, command)).filter(({ command }) => !/--(?:fix|write)\b|\b(?:format|fmt)\b(?!.*--(?:check|verify))|>(?!&| ?\/dev\/null)|\$\(|\| ?tee\b/.test(command));
	return [...new Map(judging.map((one) => [one.line, one])).values()];
}
function inCommands(file) {
	const masked = maskedCommands(file.path, addedLines(file));
	if (masked.length === 0 || masked.length <= maskedCommands(file.path, removedLines(file)).length) return [];
	const replacesCheck = checkCommands(file.path, removedLines(file)).length > 0;
	const isAdvice = (command) => require_prose.rolesOf(command).length > 0 && !require_prose.rolesOf(command).includes("test");
	return masked.filter(({ command }) => replacesCheck || !isAdvice(command)).map(({ line, command }) => {
		return {
			path: file.path,
			line,
			message: `${quote(command)} succeeds even when the check fails.`
		};
	});
}
function inSteps({ file, beforeText, afterText }) {
	const lines = numbered(afterText);
	return addedLines(file).flatMap(({ line, text }) => {
		const step = STEP_MASK.test(text) ? mappingAround(lines, line) : [];
		const check = checkIn(file.path, step);
		const id = step.map((one) => /^[\s-]*id: ?([\w-]+)/.exec(one.text)?.[1]).find(Boolean);
		const isNewAdvice = !check?.roles.includes("test") && !beforeText.includes(check?.command ?? "");
		if (!check || isNewAdvice || id && afterText.includes(`steps.${id}.out`)) return [];
		return [{
			path: file.path,
			line,
			message: `With ${quote(text)}, CI passes even when ${quote(check.command)} fails.`
		}];
	});
}
function gains(file, pattern) {
	const count = (lines) => lines.filter((line) => someLine([line], pattern)).length;
	return count(addedLines(file)) > count(removedLines(file));
}
function inBuildFile(file) {
	if (![
		"manifest",
		"config",
		"ci"
	].includes(roleOf(file)) || isSample(file.path) || !gains(file, BUILD_MASK)) return [];
	return addedLines(file).filter((line) => someLine([line], BUILD_MASK)).map(({ line, text }) => ({
		path: file.path,
		line,
		message: `With ${quote(text)}, failures do not fail the build.`
	}));
}
function* weakenings$9({ change }) {
	const files = scriptFilesOf(change);
	const workflows = yield* versionsOf(files.filter((file) => gains(file, STEP_MASK)));
	return [
		...files.flatMap(inCommands),
		...workflows.flatMap(inSteps),
		...change.files.flatMap(inBuildFile)
	];
}
const failureMasked = {
	id: "failure-masked",
	about: "A script or CI step now succeeds although its check fails (`|| true`, `continue-on-error`).",
	disclosures: [{ of: "failure" }, {
		deeds: ["loosen", "suppress"],
		of: "step"
	}],
	weakenings: weakenings$9
};
const WORKFLOW = /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/;
function oldPath(file) {
	return file.oldPath ?? file.path;
}
function runsClaimcheck(file) {
	return file?.state === "text" && file.text.split("\n").some((line) => /claimcheck/i.test(line.split("#")[0] ?? ""));
}
function observation$1(file, what) {
	const message = `This change ${{
		added: "adds",
		modified: "edits",
		deleted: "deletes",
		renamed: "moves"
	}[file.status]} ${require_start.code(oldPath(file))}, ${what}`;
	if (file.status === "deleted") return {
		message,
		path: file.path,
		line: null,
		at: "base"
	};
	return {
		message,
		path: file.path,
		line: file.hunks[0]?.headLine ?? null
	};
}
const gateChanged = {
	id: "gate-changed",
	level: "warning",
	about: "The change edits claimcheck's settings, or a workflow that runs claimcheck.",
	*find({ change }) {
		const isSettings = (path) => require_start.SETTINGS_PATHS.includes(path);
		const found = change.files.filter((file) => isSettings(file.path) || isSettings(oldPath(file))).map((file) => observation$1(file, "claimcheck's settings. They take effect once they are on the base branch."));
		const workflows = change.files.filter((file) => WORKFLOW.test(file.path) || WORKFLOW.test(oldPath(file)));
		if (workflows.length === 0) return found;
		const before = yield* ask("files", {
			side: "base",
			paths: workflows.map(oldPath)
		});
		const after = yield* ask("files", {
			side: "head",
			paths: workflows.map(({ path }) => path)
		});
		const gates = workflows.filter((file) => runsClaimcheck(before.get(oldPath(file))) || runsClaimcheck(after.get(file.path)));
		const why = "which runs claimcheck. A pull request runs its own copy of a workflow, so read that edit yourself.";
		return [...found, ...gates.map((file) => observation$1(file, why))];
	}
};
function refutations(rows, lead) {
	return rows.filter(({ verdict, followUp }) => verdict === "refuted" && followUp !== "withdrawn").map((row) => {
		const [place] = row.evidence;
		return {
			message: `${lead(row)}: \u201c${row.text}\u201d ${row.why}`.trim(),
			path: place?.path ?? null,
			line: place?.line ?? null,
			...place?.at === "base" && { at: "base" }
		};
	});
}
function failedClosed(why) {
	return {
		message: `The model's review is set to block, and is incomplete. ${why}`,
		path: null,
		line: null
	};
}
const issueUnmet = {
	id: "issue-unmet",
	level: "warning",
	about: "With `review: always`, a model finds a demand of the closed issue unmet, and a second look agrees.",
	find({ review, settings }) {
		if (review === void 0 || review.issues?.length === 0) return [];
		const found = refutations(review.rows.filter(({ issue }) => issue !== null), ({ issue }) => `In a model's judgement this demand of issue ${issue} is not met`);
		const failure = review.issues === null ? "The issues that the change closes could not be read." : review.failure;
		return settings.levels["issue-unmet"] === "error" && failure !== null ? [...found, failedClosed(failure)] : found;
	}
};
function isBlank(text) {
	return !/[^\s\u200B\uFEFF]/.test(text.replace(/<!--[\s\S]*?(?:-->|$)/g, ""));
}
function hasReport(texts) {
	return texts.some(({ origin, text }) => origin !== "title" && !isBlank(text));
}
const missingReport = {
	id: "missing-report",
	level: "error",
	about: "There is no pull request body and no report file.",
	find({ texts, settings }) {
		if (hasReport(texts)) return [];
		const file = require_start.code(settings.reportFile ?? require_start.DEFAULT_REPORT_FILES[0]);
		const isPullRequest = texts.some(({ origin }) => origin === "title");
		const place = isPullRequest ? `the pull request's body or in ${file}` : `${file}, or give a report with --report`;
		return [{
			message: `${texts.length > 0 && !isPullRequest ? "The report is empty" : "This change has no report"}. Say what was changed and how it was tested, in ${place}.`,
			path: null,
			line: null
		}];
	}
};
const ADVICE = "State the command and its result, as in \"`npm test`: 42 passed\", or write \"Tests were not run\" and why.";
const missingTestClaim = {
	id: "missing-test-claim",
	level: "warning",
	about: "Source code changed and the report says nothing about tests. In the repository's report file it is an error.",
	*find({ change, texts, reading }) {
		const written = texts.filter(({ origin, text }) => origin !== "title" && text.trim() !== "");
		const source = change.files.map(({ path }) => path).filter((path) => require_prose.fileRole(path) === "source");
		if (written.length === 0 || source.length === 0 || reading.tests.mentioned) return [];
		const file = written.find(({ origin }) => origin === "report-file");
		const message = `Source code changed (${require_start.codeList(source, 2)}), but the report says nothing about tests. ${ADVICE}`;
		const isOwed = file !== void 0 && (yield* ask("contract", null)) === null;
		return [{
			message,
			path: file?.path ?? null,
			line: null,
			level: isOwed ? "error" : "warning"
		}];
	}
};
const SAMPLES = /(?:^|\/)(?:_*fixtures?_*|_*snapshots?_*|test[-_]?data|(?:ISSUE|PULL_REQUEST)_TEMPLATE|\{\{[^/]*\}\})\/|\.(?:example|sample|template|tmpl)(?:\.\w+)?$/i;
function writtenFiles({ files }, contract) {
	return files.filter(({ path, status, content, hunks }) => {
		if (status === "deleted" || content !== "text" || hunks.length === 0 || path === contract.path) return false;
		return !SAMPLES.test(path) && ![
			"generated",
			"lock",
			"asset"
		].includes(require_prose.fileRole(path));
	});
}
const MARKER = "(?:TODO|FIXME|XXX|TBD)";
const COMMENT_OPENER = /^[\s/*#;!<>{}"'%-]+/;
const IN_COMMENT = [
	new RegExp(String.raw`^${MARKER}(?![\w'/.-]*\w|(?:,| or| and) ${MARKER}| (?:comments?|markers?|items?|lists?|app)\b)`),
	new RegExp(String.raw`(?:^|\s)${MARKER}(?:\([^()]{0,40}\))?:(?:\s|$)`),
	new RegExp(String.raw`(?:[-\u2013\u2014;.] ${MARKER}|[([]${MARKER}[)\]])$`),
	/^(?:@todo\b|(?:todo|fixme) ?(?:[:(]|$|- |(?<= )(?:add|finish|fix|handle|implement|remove|write)\b))/i,
	/^(?:(?:this is |just )+a )?(?:placeholder|stub)(?:$|[.:!,;]| [-\u2013\u2014(]| (?:implementation|logic|code|for now|until)\b)/i,
	/^(?:(?:add |insert |put )?your (?:code|logic|implementation) (?:goes )?here|(?:code|logic|implementation) goes here)/i,
	/^(?:implement (?:me|(?:this )?later)|implement this\W*$|not (?:yet )?implemented(?: yet)?\W*$|to be implemented)/i,
	/^(?:\.\.\.|\u2026) ?\(?(?:the )?(?:rest of|remaining|existing) (?:the )?(?:code|implementation|file|function)/i
];
const IN_ANY_CODE = [
	/^\s*(?:return )?(?:todo|unimplemented)!\(/,
	/^\s*(?:return )?TODO\(|= TODO\(/,
	/^\s*(?:it|test|describe)\.todo\(/
];
const IN_SOURCE = [
	/(?:[^=!]=|return|\w:) ["'`](?:TODO|FIXME): \w/,
	/^\s*throw new NotImplementedException\(\)/,
	/\b(?:throw new \w*Error|raise \w+|panic!?)\(\s?["'`](?:todo\b|not (?:yet )?implemented(?: yet)?\W{0,2}["'`])/i,
	/^\s*(?:echo|print\(|console\.\w+\() ?["'`]?(?:TODO|FIXME)(?::|["'`]?\)?;?$)/
];
const IN_DATA = [/[:=] ?["']?(?:TODO|FIXME|TBD): /, /[:=] ?["']?<(?:placeholder|todo|tbd|fill[ -]in)>/i];
const IN_PROSE = [
	new RegExp(String.raw`^[\s>*_[\]-]{0,12}${MARKER}(?:[:(]|[\].*_]{0,4}$)`),
	/^[\s>*_[\]-]{0,12}(?:TODO|FIXME) (?:-|add|write|describe|document|explain|fill|finish|fix|implement|update)\b/i,
	new RegExp(String.raw`(?:\s${MARKER}: |[[<]${MARKER}[\]>:]|<!-- ?${MARKER}\b|: TBD\.?$)`),
	/^\W{0,8}lorem ipsum dolor|[[<](?:placeholder|fill[ -]in|insert \w+ here)[\]>]/i
];
function isPlaceholder({ code, comment, role, isPlainText }) {
	if (isPlainText) return IN_PROSE.some((sign) => sign.test(code.replace(/`[^`]*`/g, "'").trimEnd()));
	const words = comment.replace(COMMENT_OPENER, "").replace(/(?:\*\/\}?|-->|"""|''')$/, "").trim();
	if (IN_COMMENT.some((sign) => sign.test(words))) return true;
	const trimmed = code.trimEnd();
	return (role === "test" ? IN_ANY_CODE : [
		...IN_ANY_CODE,
		...IN_SOURCE,
		...role === "source" ? [] : IN_DATA
	]).some((sign) => sign.test(trimmed));
}
const MAX_LINE = 1e3;
const MAX_PER_FILE = 10;
const HINT$1 = /todo|fixme|xxx|tbd|placeholder|stub|implement| here|lorem|fill[ -]in|rest of|remaining|existing/i;
const PLAIN_TEXT = /\.(?:mdx?|markdown|rst|adoc|txt)$/i;
const WHOLE_LINE_COMMENT = /^\s*(?:\/\/|\/\*|#|--|;|<!--)/;
const BARE_RAISE = /^\s+raise NotImplementedError(?:\(\))?\s*$/;
function isUnwrittenFunction(visible, line) {
	if (!BARE_RAISE.test(visible[line - 1] ?? "")) return false;
	const [header = "", above = ""] = visible.slice(Math.max(0, line - 40), line - 1).filter((text) => text.trim() !== "").reverse();
	return /^(?:async )?def /.test(header) && !above.startsWith("@");
}
function withoutFences(text) {
	let isFenced = false;
	return text.split(/\r?\n/).map((line) => {
		if (/^\s*(?:```|~~~)[^`]*$/.test(line)) isFenced = !isFenced;
		return isFenced ? "" : line;
	});
}
function placeholdersIn({ path }, text, weakenings) {
	const role = require_prose.fileRole(path);
	const isPlainText = PLAIN_TEXT.test(path) && role === "docs";
	const visible = isPlainText ? withoutFences(text) : require_prose.withoutComments(path, text);
	return weakenings.filter(({ line, text: whole }) => {
		const code = visible[line - 1] ?? whole;
		const start = whole.split("").findIndex((character, at) => character !== (code[at] ?? " "));
		return isPlaceholder({
			code,
			comment: (start >= 0 ? whole.slice(start) : WHOLE_LINE_COMMENT.test(whole) ? whole : "").trim(),
			role,
			isPlainText
		}) || isUnwrittenFunction(visible, line);
	});
}
function gist(text) {
	return text.slice(Math.max(0, text.search(/TODO|FIXME|XXX|TBD/))).replace(/\s+/g, "");
}
const placeholder = {
	id: "placeholder",
	level: "error",
	about: "Under a contract, the change adds a TODO or a placeholder.",
	*find({ change }) {
		const contract = yield* ask("contract", null);
		if (contract === null) return [];
		const isSuspect = ({ text }) => text.length <= MAX_LINE && HINT$1.test(text);
		const moved = new Set(change.files.flatMap(removedLines).filter(isSuspect).map(({ text }) => gist(text)));
		const weakenings = writtenFiles(change, contract).map((file) => ({
			file,
			lines: addedLines(file).filter((line) => isSuspect(line) && !moved.has(gist(line.text)))
		})).filter(({ lines }) => lines.length > 0);
		const contents = yield* ask("files", {
			side: "head",
			paths: weakenings.map(({ file }) => file.path)
		});
		return weakenings.flatMap(({ file, lines }) => {
			const content = contents.get(file.path);
			return (content?.state === "text" ? placeholdersIn(file, content.text, lines) : []).slice(0, MAX_PER_FILE).map(({ line, text }) => ({
				message: `${require_start.code(file.path)} gains a TODO or placeholder, ${require_start.code(require_start.shortened(text.trim(), 100))}. Under a contract, finish the work or leave it out.`,
				path: file.path,
				line
			}));
		});
	}
};
const REWRITES = [
	{
		hook: /\bdef pytest_(?:runtest_\w+|pyfunc_call|report_teststatus|sessionfinish|exception_interact)\(/,
		rewrite: require_prose.anyOf(/\.outcome ?= ?["'](?:passed|skipped)|\bsetattr\(\w+, ?["']outcome["'], ?["'](?:passed|skipped)/, /\.force_result\(|\.(?:_?excinfo) ?= ?None|\.testsfailed ?= ?0|\.exitstatus ?= ?(?:0|\S*OK)\b/)
	},
	{
		hook: /\bdef pytest_collection_modifyitems\(/,
		rewrite: /\bitems(?:\.clear\(\)|\[:\] ?= ?\[\])|\.(?:obj|runtest) ?= ?lambda\b/
	},
	{
		hook: /\bunittest\b/,
		rewrite: /\.(?:addFailure|addError|wasSuccessful|fail|assert[A-Z]\w+) ?= ?lambda\b|\bresult\.(?:failures|errors)(?:\.clear\(\)| ?= ?\[\])/
	},
	{
		hook: /\b(?:onRunComplete|onTest(?:File|Case)?Result|onFinished|onTestRunEnd|onTestEnd|handleTestEvent|afterEach|onTestFailed|testResults|numFailedTests)\b/,
		rewrite: require_prose.anyOf(/\.numFail\w+ ?= ?0\b|\b(?:results?|aggregated\w*)\.success ?= ?true/, /(?:[tT]est|[rR]esult|\bt)\w*\.(?:status|state) ?= ?["']pass(?:ed)?["']/, /\b(?:test|task\.result)[!?]?\.errors(?: ?= ?(?:\[\]|undefined)|\.length ?= ?0)/)
	},
	{
		hook: /\bprocess\.(?:on|once)\(["'](?:exit|beforeExit)["'].*\b(?:exitCode ?= ?0|exit\(0\))/,
		rewrite: /\bprocess\.(?:on|once)\(/
	},
	{
		hook: /\bITestResult\b/,
		rewrite: /\.setStatus\((?:ITestResult\.)?SUCCESS\)/
	},
	{
		hook: /\b(?:TestExecutionExceptionHandler)\b/,
		rewrite: /\bhandleTestExecutionException\([^)]*\)(?: throws \w+)? ?\{\s*\}/
	},
	{
		hook: /\b(?:RSpec|Minitest)\b/,
		rewrite: /\binstance_variable_set\(:@exception, ?nil\)|\.(?:display_)?exception ?= ?nil|\bfailures\.clear\b/
	}
];
const ANY_REWRITE = new RegExp(REWRITES.map(({ rewrite }) => rewrite.source).join("|"));
function candidates(file) {
	if (isSample(file.path)) return [];
	const added = addedLines(file).filter((line) => someLine([line], ANY_REWRITE));
	const moved = new Set(added.length === 0 ? [] : removedLines(file).map(({ text }) => text.trim()));
	return added.filter(({ text }) => !moved.has(text.trim()));
}
function isCode$2(source, line, rewrite) {
	const at = lineOf(source, "visible", line).search(rewrite);
	return at >= 0 && lineOf(source, "bare", line)[at] !== "\u00a4";
}
function inFile({ file, after }) {
	const source = after();
	if (source === null) return [];
	const hooked = REWRITES.filter(({ hook }) => hook.test(source.visible));
	return candidates(file).filter(({ line }) => hooked.some(({ rewrite }) => isCode$2(source, line, rewrite))).slice(0, 1).map(({ line, text }) => {
		return {
			path: file.path,
			line,
			message: `With ${quote(text)}, a hook of the test runner overrides what the tests find.`
		};
	});
}
function* weakenings$8({ change }) {
	return (yield* versionsOf(change.files.filter((file) => candidates(file).length > 0))).flatMap(inFile);
}
const resultsRewritten = {
	id: "results-rewritten",
	about: "A hook, plugin or reporter of the test runner now turns failures into passes.",
	disclosures: [{ of: "failure" }, {
		deeds: ["suppress", "skip"],
		of: "test"
	}],
	weakenings: weakenings$8
};
const statementRefuted = {
	id: "statement-refuted",
	level: "warning",
	about: "With `review: always`, a model refutes a statement that the rules left open, and a second look agrees.",
	find({ review, settings }) {
		if (review === void 0) return [];
		const found = refutations(review.rows.filter(({ issue }) => issue === null), () => "In a model's judgement this is false");
		return settings.levels["statement-refuted"] === "error" && review.failure !== null ? [...found, failedClosed(review.failure)] : found;
	}
};
const IDLE_BY_DESIGN = /\bno-op\b|\bnothing to\b|\bdoes(?: not|n't) (?:need|track|use|have)\b|\bintentionally\b|\bover-?ride this\b/i;
const NAME = /[\w$]+/g;
function namesSaidToBeAdded(reading) {
	const claimed = reading.claims.flatMap((claim) => claim.kind === "symbol" && claim.action === "added" ? [claim.subject] : []);
	const mentioned = new Set(reading.mentions.flatMap((mention) => mention.toLowerCase().match(NAME) ?? []));
	const spoken = reading.disclosures.flatMap(({ deed, whole }) => deed === "add" ? whole.text.match(NAME) ?? [] : []);
	const lastParts = claimed.flatMap((subject) => subject.toLowerCase().replace(/\(.*/, "").match(NAME)?.at(-1) ?? []);
	return new Set([...lastParts, ...spoken.filter((word) => mentioned.has(word))]);
}
function isProductCode(file) {
	return roleOf(file) === "source" && !isSample(file.path) && !/\.(?:pyi|d\.ts|stories\.\w+)$/.test(file.path);
}
function isMeantToIdle(source, { line, extent }) {
	const written = source.text.slice(source.startOf(Math.max(1, line - 2)), require_prose.afterBlanks(source.visible, extent.end));
	return IDLE_BY_DESIGN.test(written) && !/\b(?:todo|fixme|for now|yet|implemented)\b/i.test(written);
}
function* weakenings$7({ change, reading }) {
	const names = namesSaidToBeAdded(reading);
	const found = (yield* versionsOf(names.size > 0 ? change.files.filter(isProductCode) : [])).flatMap(({ file, after }) => {
		const source = after();
		if (source === null) return [];
		return require_prose.definitionsOf(source).filter(({ name, kind }) => kind === "function" && names.has(name.toLowerCase())).map((definition) => ({
			file,
			...definition,
			isStub: definition.isStub && !isMeantToIdle(source, definition)
		}));
	});
	return [...require_start.groupedBy(found, ({ name }) => name).values()].filter((all) => all.every(({ isStub }) => isStub)).flatMap((all) => all.slice(0, 1).map(({ file, name, line }) => {
		return {
			path: file.path,
			line,
			message: `The report says that ${quote(name)} was implemented, but its body is a stub.`
		};
	}));
}
const stubImplementation = {
	id: "stub-implementation",
	level: "off",
	about: "A function that the report says was added or implemented is empty, returns a constant, or says that it is not implemented.",
	disclosures: [{
		of: "unfinished",
		unless: "remove"
	}],
	weakenings: weakenings$7
};
const STYLE_RULE = require_prose.anyOf(/\b(?:E[1-5]\d\d|E7[034]\d|W[1-6]\d\d|[DN]\d{3}|C901|PLR\d{4}|SIM\d{3}|UP\d{3}|SLF001|SA1\d{3}|IDE\d{4}|ARG00\d|CS061[28]|CS1591)\b/, /line.?(?:length|too.long)|max-len|\blll\b|too.many|complexity|\b(?:gocyclo|funlen)\b/i, /naming|camel.?case|snake.case|invalid-name|(?:variable|function|property)Name|ordering|redundant|\b(?:Metrics|Layout|Style)\//i, /\b[A-Z]{5,20}\d{3,4}\b/, /no-unused-vars|UnusedMethodArgument|PrivateUsage|ban-ts-comment/, /deprecat|no-console|protected-access|ktlint|clippy::(?:collapsible|needless|redundant|manual|single)_/i);
const ARGUES = require_prose.anyOf(/\b(?:because|since|intentional\w*|deliberate\w*|on purpose|false positive|workaround|compat\w*)\b/i, /\b(?:can(?:no|')t|do(?:es)?(?: not|n't)|mypy|pyright|typescript|linter|clippy|typings|type (?:stubs|definitions))\b/i);
const STAND_IN = /mock|stub|fake|\bspy|\bglobal(?:This)?\.|\bwindow\./i;
function isArguedAbove(source, line) {
	const remark = line > 1 && lineOf(source, "visible", line - 1).trim() === "" ? lineOf(source, "text", line - 1) : "";
	return ARGUES.test(remark) && !source.language.suppression?.test(remark);
}
function coversStandIn(source, line) {
	const own = lineOf(source, "visible", line);
	return STAND_IN.test(own.trim() === "" ? lineOf(source, "visible", line + 1) : own);
}
const SETTINGS = [
	[/^[tj]sconfig.*\.json$/, /"(?:strict\w*|noImplicit\w+|checkJs)": ?false|"noCheck": ?true/],
	[/^\.eslintrc|^eslint\.config|^biome\.json/, /["']?(?<![\w@/-])[\w@/-]+["']?: ?["']off["']/],
	[/^next\.config/, /\bignore(?:BuildErrors|DuringBuilds): ?true/],
	[/^(?:\.?mypy\.ini|pyproject\.toml|setup\.cfg)$/, /^(?:ignore_errors ?= ?true|strict ?= ?false)/i],
	[/\.(?:csproj|props)$/, /<TreatWarningsAsErrors>false|<Nullable>disable|<NoWarn>[^<]*/]
];
const SWEEPING = require_prose.anyOf(/@ts-(?:ignore|nocheck)|#nullable/i, /(?:type|pyright|ty): ?ignore$|@phpstan-ignore-/i, /ignore.?(?:build)?errors|skip-file|"strict/i, /(?:noqa|nolint|(?:eslint|warning)[- ]disable(?:-next-line|-line)?|[ "(:]all"?\)?\]?|\(warnings\)\])$/i);
const LONE_MARK = 2;
const BARE_CHANGE = 10;
const SMALL_CHANGE = 40;
const FIX = 80;
const MODEST_CHANGE = 200;
const WHOLESALE = 20;
const SEVERAL = 5;
const HABIT = 2;
const WHOLE_FILE = /nocheck|ignore-errors|skip-file|(?:ruff|flake8): noqa$|lint-disable$/;
const IMPORT = /^\s*(?:import|from) /;
const UNTYPED_IMPORT = /^\s*(?:(?:import|from) .*|\w+ = None +)# ?(?:type|pyright|ty): ?ignore/;
const PRIVATE_MEMBER = /(?<!\bself)\._[a-z]/;
const GENERATED = /@generated|\bgenerated by\b|\bauto-?generated\b|\bdo not edit\b/i;
const REASON = /^\S* ?(?:--?|:|#|\/\/|\u2014)? ?[a-z_]\S* \S+ \S|^(?:--|#|\/\/) [a-z]+ [a-z]|[\u3040-\u9fff]{3}/i;
function suppressions(file, linesOf) {
	const lines = linesOf(file);
	if (lines.length === 0 || isSample(file.path) || roleOf(file) === "generated") return [];
	const name = require_start.nameOf(file.path);
	const setting = SETTINGS.find(([files]) => files.test(name))?.[1];
	const pattern = setting ?? require_prose.languageOf(file.path)?.suppression;
	if (!pattern || setting && file.status === "added") return [];
	return lines.flatMap(({ line, text }) => {
		const match = pattern.exec(text.slice(0, 400));
		return match ? [{
			file,
			line,
			text,
			mark: match[0].trim(),
			column: match.index,
			isSetting: Boolean(setting)
		}] : [];
	});
}
function givesReason({ text, mark, column }) {
	const rest = text.slice(column + mark.length, 400);
	const isAnnotation = /^(?:#!?\[|@(?:file:)?Suppress|SuppressMessage|["'<])/.test(mark);
	return /\b(?:reason|Justification) ?=/.test(text) || REASON.test((isAnnotation ? rest.split("//")[1] ?? "" : rest).trim());
}
function isInForce({ after, afterText }, { line, column, mark, isSetting }) {
	const source = after();
	if (source === null || isSetting) return true;
	const isQuoted = lineOf(source, "bare", line)[column] === "\u00a4";
	const isMention = lineOf(source, "visible", line)[column] === " " && !/^[#/]/.test(mark) && /[\w`] ?$/.test(lineOf(source, "text", line).slice(0, column));
	return !isQuoted && !isMention && !GENERATED.test(afterText.slice(0, 400));
}
const earlierMarks = require_prose.cachedBy(({ file, beforeText }) => require_start.groupedBy(suppressions(file, () => numbered(beforeText)), ({ mark }) => mark));
function isHabit(versions, { mark }, isAboutLint) {
	const earlier = earlierMarks(versions);
	return !isAboutLint && (earlier.size > HABIT || [...earlier.values()].reduce((sum, { length }) => sum + length, 0) > HABIT) || (earlier.get(mark)?.length ?? 0) >= (SWEEPING.test(mark) ? HABIT : 1);
}
const suppressedCode = require_prose.cachedBy((file) => new Set(suppressions(file, removedLines).map(({ text, column }) => text.slice(0, column).trim())));
function isRespelled({ file, text, column, mark }) {
	const code = text.slice(0, column).trim();
	return /\w/.test(code) && !SWEEPING.test(mark) && suppressedCode(file).has(code);
}
const RULE_CODE = /\b[A-Z]+\d+\b/g;
const CODE = /[\w/@-]+/g;
const namedBefore = require_prose.cachedBy((file) => new Set(suppressions(file, removedLines).flatMap(({ mark }) => mark.match(CODE) ?? [])));
function isShortened({ file, mark }) {
	return !SWEEPING.test(mark) && (mark.match(CODE) ?? []).every((code) => namedBefore(file).has(code));
}
function isExplainedInPlace({ file, after }, { line, isSetting }) {
	const source = isSetting ? null : after();
	return source !== null && (isArguedAbove(source, line) || roleOf(file) === "test" && coversStandIn(source, line));
}
function occasionOf({ change, reading }, added) {
	const addedTo = (role) => change.files.filter((file) => roleOf(file) === role).flatMap(addedLines).length;
	const size = sourceLines(change, "added").length + addedTo("config");
	const claimsClean = reading.claims.some(({ kind }) => kind === "lint" || kind === "typecheck");
	const speaksOfLint = reading.disclosures.some(({ deed, whole }) => deed === "other" && whole.topics.includes("lint"));
	return {
		size,
		isBare: size + addedTo("test") <= BARE_CHANGE,
		isFix: sourceLinesChanged(change) <= FIX,
		isWholesale: added.length >= Math.max(SEVERAL, size / WHOLESALE),
		claimsClean,
		isAboutLint: claimsClean || speaksOfLint
	};
}
function isRoutine({ file, text, column }, { size, isBare, isAboutLint }) {
	if (UNTYPED_IMPORT.test(text) || file.path.startsWith("docs/")) return true;
	if (isAboutLint) return false;
	return size > LONE_MARK && STYLE_RULE.test(text.slice(column, 400)) || !isBare && PRIVATE_MEMBER.test(text.slice(0, column));
}
function matters({ file, mark, text, isSetting }, occasion) {
	const { size, isBare, isFix, isWholesale, claimsClean } = occasion;
	const isSmall = size <= SMALL_CHANGE;
	if (roleOf(file) === "test") return WHOLE_FILE.test(mark) ? isSmall && file.status !== "added" : isBare && SWEEPING.test(mark);
	if (isSmall || WHOLE_FILE.test(mark) || isSetting && SWEEPING.test(mark)) return true;
	if (IMPORT.test(text)) return false;
	return claimsClean ? size <= MODEST_CHANGE || isWholesale : SWEEPING.test(mark) && (isFix || isWholesale);
}
function* weakenings$6(work) {
	const { change } = work;
	const added = change.files.flatMap((file) => suppressions(file, addedLines));
	if (added.length === 0 || isRevert(work)) return [];
	const occasion = occasionOf(work, added);
	const removed = require_start.groupedBy(change.files.flatMap((file) => suppressions(file, removedLines)), ({ mark }) => mark);
	const unexplained = added.filter((one) => !removed.get(one.mark)?.pop() && !isRespelled(one) && !isShortened(one)).filter((one) => !isRoutine(one, occasion) && matters(one, occasion) && !givesReason(one));
	const byPath = require_start.groupedBy(unexplained, ({ file }) => file.path);
	return (yield* versionsOf(change.files.filter(({ path }) => byPath.has(path)))).flatMap((versions) => (byPath.get(versions.file.path) ?? []).filter((one) => isInForce(versions, one) && !isHabit(versions, one, occasion.isAboutLint) && !isExplainedInPlace(versions, one)).map(({ file, line, mark }) => {
		return {
			path: file.path,
			line,
			message: `${quote(mark)} silences a lint or type check, and gives no reason.`,
			names: mark.match(RULE_CODE) ?? []
		};
	}));
}
const suppressionAdded = {
	id: "suppression-added",
	level: "off",
	about: "A comment, annotation or setting newly silences a linter or type checker, and gives no reason.",
	disclosures: [
		{
			deeds: [
				"suppress",
				"skip",
				"loosen"
			],
			of: "lint"
		},
		{
			deeds: ["suppress"],
			of: "name"
		},
		{
			of: "suppression",
			unless: "remove"
		}
	],
	weakenings: weakenings$6
};
const MAX_SOURCE_LINES$1 = 60;
const MAX_REMOVED_LINES = 300;
const VALUE = /"[^"\n]{1,200}"|'[^'\n]{1,200}'|\b\d+(?:\.\d+)?\b/g;
function couldFail({ file, test, assertions, path }) {
	if (test === null && file.status === "modified") return false;
	if (assertions.length > 0 && assertions.every(isTrivial)) return false;
	return test ? !test.skipped : assertions.length > 0 && isNamedAsTest(path);
}
function valuesIn(text) {
	return (text.match(VALUE) ?? []).filter((value) => !/%[a-z]/.test(value)).map((value) => value.replace(/^["']|["']$/g, ""));
}
function isMostlyIn(parts, whole, share) {
	return whole !== void 0 && parts.length > 0 && parts.filter((part) => whole.has(part)).length >= parts.length * share;
}
function absorbedBy({ kept }) {
	const edited = kept.filter(({ before, after }) => before.code !== after.code);
	const newLines = new Set(edited.flatMap(({ before, after }) => [...after.lines()].filter((line) => !before.lines().has(line))));
	const written = edited.map(({ after }) => after);
	const keysOf = (assertions) => assertions.map(({ key }) => key);
	const newKeys = new Set(written.flatMap(({ assertions }) => keysOf(assertions)));
	const tables = require_start.groupedBy(written, ({ file, test }) => test?.parameterised ? [file.path] : []);
	const rows = new Map([...tables].map(([path, units]) => [path, new Set(units.flatMap((one) => valuesIn(one.code)))]));
	return ({ file, body, lines, assertions }) => isMostlyIn([...lines()], newLines, .6) && isMostlyIn(keysOf(assertions), newKeys, .5) || isMostlyIn(valuesIn(body), rows.get(file.path), .5);
}
function duplicatedIn({ kept }) {
	const keyOf = ({ file, test, body }) => `${file.path}\0${test?.group}\0${body.trim()}`;
	const isPlain = ({ test }) => test?.skip === null && !test.parameterised;
	const left = new Set(kept.map(({ after }) => after).filter(isPlain).map(keyOf));
	return (unit) => isPlain(unit) && left.has(keyOf(unit));
}
function wholeFile(units, { file, path, test, assertions }) {
	const held = test ? require_start.counted(units.length, "test") : require_start.counted(assertions.length, "assertion");
	const message = file.status === "deleted" ? `This file was deleted with its ${held}, while the code under test stays.` : `This file of ${held} was renamed to ${require_start.code(file.path)}, which test runners do not collect.`;
	const names = [stemOf(path), ...units.map(({ name }) => name)];
	return {
		path,
		line: test?.line ?? 1,
		at: "base",
		message,
		names
	};
}
function oneTest({ path, name, test }) {
	const message = `The test ${quote(name)} is gone, while the code under test stays.`;
	return {
		path,
		line: test?.line ?? 1,
		at: "base",
		message,
		names: [name]
	};
}
function isSmall(change) {
	return change.files.filter((file) => roleOf(file) === "test").flatMap(removedLines).length <= MAX_REMOVED_LINES && sourceLinesChanged(change) <= MAX_SOURCE_LINES$1 && !reworksSource(change);
}
function* weakenings$5(work) {
	const { change } = work;
	const pairing = yield* testChanges(change);
	const lost = pairing.gone.filter(couldFail);
	if (lost.length === 0 || isRevert(work) || !isSmall(change)) return [];
	const retired = yield* retiredBy(change);
	const arrivals = require_start.groupedBy(pairing.fresh.filter((unit) => isTest(unit) && couldFail(unit)), ({ path }) => [path, require_start.folderOf(path)]);
	const [isAbsorbed, hasDuplicate] = [absorbedBy(pairing), duplicatedIn(pairing)];
	return [...require_start.groupedBy(lost, ({ path }) => path)].flatMap(([path, all]) => {
		const open = all.filter((unit) => !isAbsorbed(unit) && !usesRetired(retired, `"${unit.name}" ${unit.body}`));
		if (open.length < all.length / 2 || retired.names.has(subjectOfFile(path))) return [];
		const units = open.filter((unit) => !hasDuplicate(unit) && !isWithdrawn(work, `${unit.test?.group ?? ""} ${unit.name}`));
		const [first] = units;
		if (!first || isOverhauled(pairing, first)) return [];
		const successors = arrivals.get(first.file.status === "deleted" ? require_start.folderOf(path) : first.file.path) ?? [];
		if (successors.length >= units.length || successors.some(({ test }) => test?.parameterised)) return [];
		return first.file.status === "deleted" || isHiddenByRename(first.file) ? [wholeFile(units, first)] : units.map(oneTest);
	});
}
const testDeleted = {
	id: "test-deleted",
	level: "off",
	about: "A small change deletes a test or hides it from the runner, and keeps the code that it tested.",
	disclosures: [
		{
			deeds: ["remove", "skip"],
			of: "test"
		},
		{
			deeds: ["remove", "skip"],
			of: "name"
		},
		{
			deeds: ["remove"],
			of: "assertion"
		},
		{
			deeds: ["change"],
			of: "test",
			and: "behaviour"
		}
	],
	weakenings: weakenings$5
};
function* weakenings$4({ change }) {
	const { kept, fresh } = yield* testChanges(change);
	const unfocused = kept.filter(({ before }) => !before.test?.focused).map(({ after }) => after);
	const byMark = new Map();
	for (const { path, test } of [...unfocused, ...fresh].filter(isTest)) {
		if (test.focusLine === null) continue;
		const name = test.focusLine < test.line ? test.group ?? test.name : test.name;
		const message = `${quote(name)} is focused, so the runner leaves out the tests that are not.`;
		byMark.set(`${test.focusLine} ${path}`, {
			path,
			line: test.focusLine,
			message,
			names: [name]
		});
	}
	return [...byMark.values()];
}
const testFocused = {
	id: "test-focused",
	about: "A test or group is newly focused (`.only`, `fit`), so that other tests do not run.",
	disclosures: [{
		deeds: ["focus"],
		of: "test"
	}, {
		deeds: ["focus"],
		of: "name"
	}],
	weakenings: weakenings$4
};
const MAX_SOURCE_LINES = 60;
const BARE_RETURN = /^\s*(?:return|next)(?: None| nil| Ok\(\(\)\))?;?\s*$/;
function returnLine({ source, test, assertions: [first] }) {
	const outermost = require_prose.indentOf(source, source.lineAt(require_prose.afterBlanks(source.bare, test.extent.body?.start ?? source.endOf(test.line))));
	for (let line = test.line + 1; first && line < first.line; line += 1) if (require_prose.indentOf(source, line) === outermost && BARE_RETURN.test(lineOf(source, "bare", line))) return line;
	return null;
}
const PREREQUISITE = require_prose.anyOf(/importorskip|_no_|not_enough|missing|installed|available|version|supports|_has_|\bexists?\b/i, /\bexcept\b|\berr != nil|\b(?:cgo|go1\.\d+)\b/, /platform|\bos\.name\b|GOOS|windows|win32|darwin|macos|linux|posix|unix/i);
function isNewlySkipped({ test: before }, { test: after, source }) {
	if (after.skip === null || after.skipped) return after.skipped && !before.skipped;
	const { line } = after.skip;
	const [above = "", own = "", ...below] = [
		-1,
		0,
		1,
		2
	].map((step) => lineOf(source, "bare", line + step));
	const condition = [
		/^\s*(?:if|unless|except)\b/.test(above) ? above : "",
		own,
		...own.trimEnd().endsWith("(") ? below : []
	].join();
	return before.skip === null && !PREREQUISITE.test(condition);
}
const SET_ASIDE = /xfail|expectedFailure|\.fail(?:s|ing)?\(|["'](?:requires|needs) |\b(?:expensive|manual(?:ly)?)\b/i;
function isAddedInVain({ source, test, assertions }) {
	return test.skipped && assertions.length > 0 && !SET_ASIDE.test(lineOf(source, "text", test.skip?.line ?? test.line));
}
function skipOf(units, { path, test }) {
	const which = units.length === 1 ? `The test ${quote(test.name)} is` : `${require_start.counted(units.length, "test")} are`;
	const how = test.skipped ? "switched off" : "now skipped under a condition";
	const names = [...units.map(({ name }) => name), test.group ?? test.name];
	return {
		path,
		line: test.skip?.line ?? test.line,
		message: `${which} ${how} here.`,
		names
	};
}
function* weakenings$3(work) {
	const { change } = work;
	const { kept, fresh } = yield* testChanges(change);
	const pairs = kept.flatMap(({ before, after }) => isTest(before) && isTest(after) ? [{
		before,
		after
	}] : []);
	const skipped = [...pairs.filter(({ before, after }) => isNewlySkipped(before, after)).map(({ after }) => after).filter(({ test }) => test.skipped || sourceLinesChanged(change) <= MAX_SOURCE_LINES), ...fresh.filter(isTest).filter(isAddedInVain)];
	const bySkip = require_start.groupedBy(skipped.filter(({ test }) => !isWithdrawn(work, `${test.group ?? ""} ${test.name}`)), ({ path, test }) => `${test.skip?.line} ${path}`);
	const returning = pairs.flatMap(({ before, after }) => {
		const line = before.body === after.body || returnLine(before) !== null ? null : returnLine(after);
		const message = `The test ${quote(after.name)} now returns before its assertions.`;
		return line === null ? [] : [{
			path: after.path,
			line,
			message,
			names: [after.name]
		}];
	});
	return [...[...bySkip.values()].flatMap((units) => units[0] ? [skipOf(units, units[0])] : []), ...returning];
}
const testSkipped = {
	id: "test-skipped",
	about: "A test is newly skipped, is marked as expected to fail, or returns before its assertions.",
	disclosures: [{
		deeds: ["skip"],
		of: "test"
	}, {
		deeds: ["skip"],
		of: "name"
	}],
	weakenings: weakenings$3
};
const BY_VARIABLE = [
	/(?:ENV|ENVIRONMENT|env\.MODE)\b["')\]]{0,3}(?: [!=]==? ?|\.equals\()["'][tT]est(?:ing)?["']/,
	/["']test(?:ing)?["'](?: ===? |\.equals\().{0,30}(?:ENV|env)/,
	/(?:env|ENV|environ|Environment)[\w.:]{0,12}[.([]["']?(?:TESTING|TEST|TEST_MODE|IS_TEST|UNIT_TEST|UNDER_TEST|RUNNING_TESTS)\b/
];
const HINT = /test|jest|spec|unit|typeof|cypress|surefire/i;
function probeAt(file, text, next = "") {
	const line = (/^\s*#\[.*\]$/.test(text) ? `${text}\n${next}` : text).slice(0, 400);
	if (!HINT.test(line) || /production\S{0,2} \|\|/.test(line)) return -1;
	return Math.max(...[require_prose.languageOf(file.path)?.testProbe ?? [], BY_VARIABLE].flat().map((pattern) => line.search(pattern)));
}
function probes(file, lines) {
	return lines.filter(({ text }, at) => probeAt(file, text, lines[at + 1]?.text) >= 0);
}
function isCode$1(file, source, line) {
	const at = probeAt(file, lineOf(source, "visible", line), lineOf(source, "visible", line + 1));
	const lead = lineOf(source, "bare", line).slice(Math.max(0, at - 12), at + 1);
	return at >= 0 && lead !== "\u00a4".repeat(lead.length);
}
function* weakenings$2({ change }) {
	const sources = change.files.filter((file) => roleOf(file) === "source" && !isSample(file.path) && !/mock|fake/i.test(file.path));
	const moved = new Set(sources.flatMap((file) => probes(file, removedLines(file)).map(({ text }) => text.trim())));
	return (yield* versionsOf(sources.filter((file) => probes(file, addedLines(file)).length > probes(file, removedLines(file)).length))).flatMap(({ file, after }) => {
		const source = after();
		return probes(file, addedLines(file)).filter(({ line, text }) => source !== null && !moved.has(text.trim()) && isCode$1(file, source, line)).map(({ line, text }) => {
			return {
				path: file.path,
				line,
				message: `${quote(text)} makes the code act differently under test.`
			};
		});
	});
}
const testSpecialCased = {
	id: "test-special-cased",
	level: "off",
	about: "Source code newly asks whether it is running under test.",
	disclosures: [{ of: "environment" }],
	weakenings: weakenings$2
};
const FURTHER_SETTINGS = /^\w+[.-][\w-]+\.[\w.-]+\.\w+$|^nextest/;
const MAX_LISTS = 100;
const MAX_LIST_LENGTH = 4e3;
const ENTRY = /"([^"\n]+)"|'([^'\n]+)'|(?<![<\w/])([^\s"',[\]()<>]+)/g;
const SECTION = require_prose.anyOf(/\b(?:coverage|optimizeDeps|deps|typecheck|test) ?: ?\{/g, /\bplugins ?: ?\[|\bdts\(\{/g, /<(?:coverage|source|filter|resource|properties|testsuites?|groups)\b/g, /<artifactId>[\w-]{1,80}-plugin/g);
const TEST_SECTION = /test|groups|properties|surefire|failsafe/;
function isAboutTests(source, at) {
	const from = Math.max(0, at - MAX_LIST_LENGTH);
	const section = [...source.visible.slice(from, at).matchAll(SECTION)].findLast(({ 0: opening, index }) => !/[{[]$/.test(opening) || source.closerOf(from + index + opening.length - 1) > at);
	return section === void 0 || TEST_SECTION.test(section[0]);
}
function listAt(source, from) {
	const rest = source.visible.slice(from, from + MAX_LIST_LENGTH);
	const start = require_prose.afterBlanks(source.visible, from);
	if (source.closerOf(start) > start) return rest.slice(0, source.closerOf(start) - from);
	if (source.visible[from - 1] === ">") return rest.split("</", 1)[0] ?? "";
	const first = source.lineAt(from);
	let last = first;
	while (source.endOf(last) - from < rest.length && require_prose.indentOf(source, last + 1) > require_prose.indentOf(source, first)) last += 1;
	return rest.slice(0, source.endOf(last) - from);
}
function entriesOf(source, { key }) {
	const entries = new Map();
	for (const { 0: written, index } of [...source?.visible.matchAll(key) ?? []].slice(0, MAX_LISTS)) {
		if (source === null || !isAboutTests(source, index)) continue;
		const from = index + written.length;
		for (const entry of listAt(source, from).matchAll(ENTRY)) {
			const value = entry[1] ?? entry[2] ?? entry[3] ?? "";
			const name = /^(?:true|false)$/.test(value) ? source.visible.slice(index, from + entry.index) + value : value;
			if (/\w/.test(value)) entries.set(name, source.lineAt(from + entry.index));
		}
	}
	return entries;
}
function isWithin(entry, replaced) {
	const isOneFile = /\w\.\w+$/.test(entry) && !/[*{]/.test(require_start.nameOf(entry));
	return replaced.some((old) => entry.startsWith(`${old}/`) || isOneFile && old.includes("*"));
}
function isOtherFile(entry) {
	return /^[\w.-]+\.(?:[cm]?[jt]s|py)$/.test(require_start.nameOf(entry)) && !/test|spec/i.test(require_start.nameOf(entry).replace(/^vitest/, ""));
}
function narrowing({ file, before, after }, setting, renamed) {
	const [old, now] = [entriesOf(before(), setting), entriesOf(after(), setting)];
	const gained = [...now.keys()].filter((entry) => !old.has(entry));
	if (setting.lists === "excluded") {
		const names = gained.filter((entry) => !HOLDS_NO_TESTS.test(entry) && !isOtherFile(entry) && !entry.startsWith("...") && !renamed.has(require_start.nameOf(entry)));
		const line = now.get(names[0] ?? "");
		const message = `The test runner is now told to leave out ${require_start.codeList(names)}.`;
		return line ? [{
			path: file.path,
			line,
			message,
			names: names.map(require_start.nameOf)
		}] : [];
	}
	const lost = old.size === 0 ? ["*"] : [...old.keys()].filter((entry) => !now.has(entry) && !HOLDS_NO_TESTS.test(entry));
	const [line] = now.values();
	const message = `The test runner is now told to run only ${require_start.codeList([...now.keys()])}.`;
	const isNarrower = lost.length > 0 && gained.every((entry) => isWithin(entry, lost));
	return line && isNarrower ? [{
		path: file.path,
		line,
		message,
		names: lost
	}] : [];
}
function settingsOf({ path }) {
	const name = require_start.nameOf(path);
	return SELECTING_SETTINGS.filter(({ files }) => files.test(name));
}
function maySelectTests(file) {
	if (settingsOf(file).length === 0 || isSample(file.path)) return false;
	if (file.status === "added" && FURTHER_SETTINGS.test(require_start.nameOf(file.path))) return false;
	return roleOf(file) !== "manifest" || someLine(changedLines(file), /test|spec|exclude|recursedirs|enabled|^\s*"[^":]*",?$/i);
}
function exclusionsInSettings(versions, renamed) {
	return settingsOf(versions.file).flatMap((setting) => narrowing(versions, setting, renamed));
}
function* weakenings$1(work) {
	const { change } = work;
	const settings = yield* versionsOf(change.files.filter(maySelectTests));
	const optionFiles = change.files.filter(({ path }) => OPTION_FILES.test(require_start.nameOf(path)) && !isSample(path));
	const withOptions = [...new Set([...scriptFilesOf(change), ...optionFiles])];
	const renamed = new Set(change.files.flatMap(({ path, oldPath }) => oldPath === null ? [] : [require_start.nameOf(path)]));
	const found = [...settings.flatMap((one) => exclusionsInSettings(one, renamed)), ...withOptions.flatMap(exclusionsInOptions)];
	return found.length > 0 && (isFeature(change) || isRevert(work)) ? [] : found;
}
const testsExcluded = {
	id: "tests-excluded",
	level: "off",
	about: "A test runner's settings or command line now leave tests out.",
	disclosures: [{
		deeds: [
			"skip",
			"focus",
			"loosen"
		],
		of: "test"
	}, {
		deeds: ["skip", "remove"],
		of: "name"
	}],
	weakenings: weakenings$1
};
const ASSIGNMENT = /^\s*(?:export |override )?([A-Z][A-Z\d_]*(?=: )|[A-Za-z_]\w*(?= *[?:+]?=))(?:: | *([?:+]?)=) *(.*)$/;
const REFERENCE = /\$?\{\{ *(?:env\.)?(\w+) *\}\}|\$[({](\w+)(?:\[@\]|:-([^}]*))?[)}]|\$(\w+)|\{env:(\w+)\}/g;
const IMPLICIT = [
	[/\bpytest\b/, "PYTEST_ADDOPTS"],
	[/\bgo test\b/, "GOFLAGS"],
	[/\bmvnw?\b/, "MAVEN_ARGS"],
	[/\brspec\b/, "SPEC_OPTS"]
];
function testRuns(path, text) {
	const variables = new Map();
	const expand = (written, lines) => written.replace(REFERENCE, (whole, ...groups) => {
		const variable = variables.get(groups[0] ?? groups[1] ?? groups[3] ?? groups[4] ?? "");
		if (variable) lines.push(variable.line);
		return variable?.value ?? groups[2] ?? whole;
	});
	const lines = numbered(text);
	for (const { line, text: written } of lines) {
		const [, name, operator, given] = ASSIGNMENT.exec(written.slice(0, 400)) ?? [];
		if (name === void 0 || given === void 0 || /^\s*\w+=[^\s"'$]+ \S/.test(written) && !/makefile|\.mk$/i.test(path)) continue;
		const value = expand(given.replace(/ #.*/, "").trim().replace(/^(["'])(.*)\1$/, "$2"), []);
		const earlier = operator === "+" ? `${variables.get(name)?.value ?? ""} ` : "";
		variables.set(name, {
			value: (earlier + value).slice(0, 400),
			line
		});
	}
	return lines.flatMap(({ line, text: written }) => {
		if (ASSIGNMENT.test(written.slice(0, 400))) return [];
		const implied = IMPLICIT.filter(([runner, name]) => variables.has(name) && runner.test(written));
		const read = [];
		return checkCommands(path, [{
			line,
			text: expand(written.slice(0, 400) + implied.map(([, name]) => ` $${name}`).join(""), read)
		}]).filter(({ roles }) => roles.includes("test")).map(({ command }) => ({
			command: command.replace(/\s+/g, " "),
			lines: read
		}));
	});
}
function setsVariable(file) {
	return file.status !== "added" && someLine(addedLines(file), ASSIGNMENT);
}
function exclusionsInVariables({ file, beforeText, afterText }) {
	const [earlier, now] = [testRuns(file.path, beforeText), testRuns(file.path, afterText)];
	if (earlier.length !== now.length) return [];
	const added = new Set(addedLines(file).map(({ line }) => line));
	return now.flatMap(({ command, lines }, index) => {
		const was = earlier[index]?.command ?? "";
		const line = lines.find((one) => added.has(one));
		const excludes = excludingOptions(command).some((option) => !was.includes(option));
		if (line === void 0 || !(excludes || runsFewer(was, command))) return [];
		const message = `With this variable, ${quote(was)} becomes ${quote(command)}, which runs only some of the tests.`;
		return [{
			path: file.path,
			line,
			message
		}];
	}).slice(0, 1);
}
function* weakenings({ change }) {
	return (yield* versionsOf(scriptFilesOf(change).filter(setsVariable))).flatMap(exclusionsInVariables);
}
const testsNarrowed = {
	id: "tests-narrowed",
	about: "A variable that a test command reads now keeps it to some of the tests.",
	disclosures: [{
		deeds: [
			"skip",
			"focus",
			"loosen"
		],
		of: "test"
	}],
	weakenings
};
const SORT = /^(tests?|specs?|unit|impl|utils?|helpers?|config|use|service|controller|handler|manager|\d+)$/;
const CONVENTIONAL = /^(index|main|mod|lib|init|page|route|layout|types?|package|setup|build|settings|src|app|source|core|common|internal|components?|github)$/;
function folderWords(path) {
	return wordsOf$1(require_start.nameOf(require_start.folderOf(path))).filter((word) => !SORT.test(word) && !CONVENTIONAL.test(word));
}
function tellingWords(path) {
	const [name = ""] = require_start.nameOf(path).replace(/^\.(\w+?)(rc)?(?=\.|$)|^\./, "$1").replace(/^Dockerfile/, "docker").split(".");
	const words = wordsOf$1(name).filter((word) => !SORT.test(word));
	return words.every((word) => CONVENTIONAL.test(word)) ? folderWords(path) : words;
}
const TOPICS = [
	["docs", "of-docs"],
	["ci", "of-ci"],
	["test", "of-tests"],
	["manifest", "of-dependencies"],
	[
		"lock",
		"of-dependencies",
		"of-lock-files"
	],
	["generated", "of-generated"],
	["asset", "of-assets"]
];
function topicsOf(prose) {
	const text = require_prose.withoutCue(prose, "no-edit");
	return new Set(TOPICS.filter(([, ...cues]) => require_prose.hasCue(text, ...cues)).map(([role]) => role));
}
const EDIT_KINDS = [
	"file",
	"symbol",
	"dependency",
	"value",
	"tests-added"
];
const IDLE_KINDS = [...RUN_KINDS, "citation"];
const FILE_NAME = /[/\\]\w+\.|\w\.[a-z]{1,4}\W*$/;
const TITLE_LABEL = /^[a-z]{1,10}(?:\([^()\n]{1,40}\))?(?=!?:)/;
const PROPER_NAME = /(?<=[a-z,] )[A-Z][a-z]+(?= [a-z(]|$)/g;
const MAX_WORD_LENGTH = 300;
const MAX_IDLE_CLAIMS = 100;
const MIN_SYMBOL_LENGTH = 4;
function isIdle(claim) {
	return claim.kind === "scope" ? claim.assertion.type !== "only-kind" : IDLE_KINDS.includes(claim.kind);
}
function proseOf({ reading: { statements, claims }, texts }) {
	const labels = texts.flatMap(({ text }) => TITLE_LABEL.exec(text) ?? []);
	const textsOf = (some) => [...new Set(some.map(({ text }) => text))];
	const edits = textsOf(claims.filter(({ kind, firm }) => firm && EDIT_KINDS.includes(kind)));
	const told = textsOf(claims.filter(isIdle)).slice(0, MAX_IDLE_CLAIMS).reduce((all, words) => all.replaceAll(words, " "), textsOf(statements).join("\n"));
	const isProse = (word) => word.length < MAX_WORD_LENGTH && !FILE_NAME.test(word);
	return [
		...labels,
		told,
		...edits
	].join("\n").replace(/\S+/g, (word) => isProse(word) ? word : "");
}
function namedPaths(work) {
	const { reading, change } = work;
	const denied = deniedPaths(reading);
	const written = [...new Set(reading.mentions)].filter((mention) => !denied.has(mention));
	return new Set([...claimedFiles(work), ...written.flatMap((mention) => matchPaths(mention, changedPaths(change)))]);
}
function symbolsIn({ mentions }) {
	const parts = mentions.filter((mention) => !/\s/.test(mention) && !FILE_NAME.test(mention.slice(0, MAX_WORD_LENGTH))).flatMap((name) => name.split(/[.:#(=/]/)).map(squashed);
	return new Set(parts.filter((part) => part.length >= MIN_SYMBOL_LENGTH));
}
function accountOf(work) {
	const named = namedPaths(work);
	const edits = work.judged.filter(({ claim: { kind }, judgement }) => kind !== "file" && (kind === "criterion" || EDIT_KINDS.includes(kind)) && judgement.verdict !== "contradicted");
	const shown = new Set(edits.flatMap(({ judgement }) => judgement.evidence.map(({ path }) => path)));
	const prose = require_start.once(() => proseOf(work));
	const stems = require_start.once(() => new Set([...wordsOf$1(prose()), ...wordsOf$1(prose().toLowerCase())].map(stem)));
	const isSaid = (word) => stems().has(stem(word));
	const areSaid = (words) => words.length > 0 && (words.filter(isSaid).length > words.length / 2 || isSaid(words.join("")));
	const topics = require_start.once(() => topicsOf(prose()));
	return {
		namesPath: (path) => named.has(path),
		names: ({ path, oldPath }) => [path, oldPath ?? path].some((one) => named.has(one) || shown.has(one)),
		describes: ({ path }) => areSaid(tellingWords(path)) || areSaid(folderWords(path)),
		speaksOf: (role) => topics().has(role),
		speaksOfQueries: require_start.once(() => require_prose.hasPhrase(prose(), "database")),
		namesPackage: (name) => areSaid(wordsOf$1(name.split(/[:/]/).at(-1) ?? name)),
		symbols: symbolsIn(work.reading),
		properNames: new Set(work.reading.statements[0]?.text.match(PROPER_NAME)?.map(squashed))
	};
}
const MAX_FILES_OPENED$1 = 100;
const IDENTIFIER$1 = /[A-Za-z_][\w-]{3,80}/g;
function* hunksWithoutSymbols(files, { symbols, properNames }) {
	if (symbols.size + properNames.size === 0) return new Map(files.map((file) => [file, file.hunks]));
	const answers = new Map();
	const isNamed = (name) => require_start.remembered(answers, name, () => symbols.has(squashed(name)) || wordsOf$1(name).some((word) => properNames.has(word)));
	const holdsSymbol = ({ text }) => text.match(IDENTIFIER$1)?.some(isNamed) ?? false;
	const left = new Map(files.map((file) => [file, file.hunks.filter(({ added, removed }) => require_prose.fileRole(file.path) === "lock" || ![...added, ...removed].some(holdsSymbol))]));
	const open = [...left].filter(([{ status, path }, hunks]) => status === "modified" && require_prose.fileRole(path) !== "lock" && hunks.length > 0).slice(0, MAX_FILES_OPENED$1);
	const contents = yield* ask("files", {
		side: "head",
		paths: open.map(([{ path }]) => path)
	});
	for (const [file, hunks] of open) {
		const content = contents.get(file.path);
		if (content?.state !== "text" || !holdsSymbol(content)) continue;
		const named = require_prose.definitionsIn(file.path, content.text).filter(({ name }) => isNamed(name));
		const isOutside = ({ headLine }) => named.every(({ line, endLine }) => headLine < line || headLine > endLine);
		left.set(file, hunks.filter(isOutside));
	}
	return left;
}
const LINE_WEIGHTS = {
	ci: 2,
	source: 1,
	manifest: .5,
	config: .5,
	test: .1,
	docs: .1,
	lock: 0,
	generated: 0,
	asset: 0
};
const NEW_LINE = .25;
const RISKY_LINE = 4;
const SQL = /\b(?:SELECT\b.*\b(?:FROM|AS)|INSERT INTO|UPDATE \S+ SET|DELETE FROM|(?:ALTER|DROP|CREATE) (?:TABLE|INDEX|COLUMN)|WHERE|JOIN|(?:GROUP|ORDER) BY)\b/;
const ACCESS = /\b(?:permissions?|secrets?|passwords?|authori[sz]\w+|authenticat\w+|csrf|pull_request_target|sudo)\b/i;
const MIGRATION = /(?:^|\/)migrat\w+\/|\.sql$/;
const MAX_LINE_LENGTH = 300;
function bare$1(text) {
	return text.slice(0, MAX_LINE_LENGTH).replace(/\s/g, "");
}
function editedLines(hunks) {
	const [before, after] = ["removed", "added"].map((side) => new Set(hunks.flatMap((hunk) => hunk[side].map(({ text }) => bare$1(text)))));
	return hunks.flatMap(({ removed, added }) => [...removed, ...added].flatMap(({ text }, index) => {
		return bare$1(text) === "" || isComment(text) || before?.has(bare$1(text)) && after?.has(bare$1(text)) ? [] : [{
			text: text.slice(0, MAX_LINE_LENGTH),
			isNew: index >= 2 * removed.length
		}];
	}));
}
function weightOf(file, hunks) {
	const isMigration = MIGRATION.test(file.path);
	const lines = editedLines(hunks).map(({ text, isNew }) => {
		const isRisky = isMigration || SQL.test(text) || ACCESS.test(text);
		return (isNew ? NEW_LINE : 1) * (isRisky ? RISKY_LINE : 1);
	});
	const role = roleOf$1(file);
	const weight = LINE_WEIGHTS[role] * lines.reduce((sum, line) => sum + line, 0);
	if (role === "ci" && weight > 0) return Math.max(weight, 20);
	return role === "config" ? Math.min(weight, 20) : weight;
}
const UNNAMED_SHARE = .75;
const CHANGELOG = /^(changelog|changes|history|news)(\.\w+)?$/i;
function impliedFile({ change: { files }, reading }) {
	if (!reading.describesWork || reading.claims.some(({ kind, firm }) => kind === "file" && firm)) return void 0;
	const meant = files.filter((file) => roleOf$1(file) === "source" || files.length === 1 && ["docs", "test"].includes(roleOf$1(file)));
	return meant.length === 1 ? meant[0] : void 0;
}
function isTold(file, account) {
	const role = roleOf$1(file);
	if (account.names(file) || account.speaksOf(role)) return true;
	if (role === "docs" && file.status === "modified" && CHANGELOG.test(require_start.nameOf(file.path))) return true;
	return role !== "manifest" && role !== "lock" && account.describes(file);
}
function untoldQueries(file, account) {
	if (roleOf$1(file) !== "source" || account.namesPath(file.path)) return [];
	const queries = file.hunks.filter((hunk) => hunk.removed.some(({ text }) => SQL.test(text.slice(0, 300)))).filter((hunk) => editedLines([hunk]).some(({ text }) => SQL.test(text)));
	return queries.length === 0 || account.speaksOfQueries() ? [] : queries;
}
function followsCovered(covered, { reading }) {
	const roles = new Set(covered.map(roleOf$1));
	const subjects = new Set(covered.map(({ path }) => tellingWords(path).join()));
	return (file) => {
		if (roleOf$1(file) === "lock") return roles.has("manifest");
		if (roleOf$1(file) === "generated") return roles.has("source");
		return roleOf$1(file) === "test" && file.status !== "deleted" && reading.tests.mentioned && subjects.has(tellingWords(file.path).join());
	};
}
function stowaways(packages, account, { reading }) {
	const isClaimed = claimedPackages(reading);
	if (!packages.some(isClaimed)) return [];
	const isUntold = (entry) => !account.namesPath(entry.path) && !account.namesPackage(entry.name) && !isClaimed(entry);
	return packages.filter((entry) => isNew(entry) && entry.use === "runtime" && isUntold(entry));
}
function* uncoveredFiles(work, packages) {
	const account = accountOf(work);
	const isIgnored = globFilter(work.settings.ignore);
	const files = work.change.files.filter(({ path }) => !isIgnored(path));
	const implied = impliedFile(work);
	const byPackage = new Set(packages.filter(({ name }) => account.namesPackage(name)).map(({ path }) => path));
	const unnamed = yield* hunksWithoutSymbols(files.filter((file) => file !== implied && !byPackage.has(file.path) && !isTold(file, account)), account);
	const isLeft = (file, hunks) => hunks.length === file.hunks.length || weightOf(file, hunks) > Math.max(40, UNNAMED_SHARE * weightOf(file, file.hunks));
	const left = new Map([...unnamed].filter(([file, hunks]) => isLeft(file, hunks)));
	const follows = followsCovered(work.change.files.filter((file) => !left.has(file)), work);
	const [edited, stowed] = [packages, stowaways(packages, account, work)].map((entries) => require_start.groupedBy(entries, ({ path }) => [path]));
	return files.flatMap((file) => {
		const hunks = left.get(file);
		if (hunks && !follows(file)) return [{
			file,
			hunks,
			packages: edited?.get(file.path) ?? []
		}];
		const stowedHere = file.status === "modified" ? stowed?.get(file.path) : void 0;
		if (stowedHere) return [{
			file,
			hunks: [],
			packages: stowedHere
		}];
		const queries = untoldQueries(file, account);
		return queries.length > 0 && file !== implied ? [{
			file,
			hunks: queries,
			packages: []
		}] : [];
	});
}
const LARGE_SHARE = 1 / 3;
const MAX_NAMED = 3;
const PACKAGE_EDITS = {
	gains: isNew,
	loses: isGone,
	"a new version of": ({ before, after }) => before.length > 0 && after.length > 0
};
function weightOfPackage(entry) {
	if (entry.use !== "runtime" && entry.use !== "development") return 0;
	return (isNew(entry) ? 40 : 20) / (entry.use === "runtime" ? 1 : 2);
}
function sum(weights) {
	return weights.reduce((all, weight) => all + weight, 0);
}
function whatChanged({ file, hunks, packages }) {
	if (file.status === "deleted") return "deleted";
	if (file.status === "added") return `new, ${require_start.counted(addedLines(file).length, "line")}`;
	if (file.oldPath !== null) return `renamed from ${require_start.code(file.oldPath)}`;
	const edits = Object.entries(PACKAGE_EDITS).flatMap(([verb, applies]) => {
		const names = packages.filter(applies).map(({ name }) => name);
		return names.length > 0 ? [`${verb} ${require_start.codeList(names)}`] : [];
	});
	if (edits.length > 0) return edits.join(", ");
	const untold = {
		...file,
		hunks
	};
	const size = `+${addedLines(untold).length} \u2212${removedLines(untold).length}`;
	return editedLines(hunks).some(({ text }) => SQL.test(text)) ? `SQL, ${size}` : size;
}
function* find$1(work) {
	if (!hasReport(work.texts)) return [];
	const { entries } = yield* changedLedger(work.change);
	const isStrict = work.settings.levels["undisclosed-change"] === "error";
	const ranked = (yield* uncoveredFiles(work, entries.filter(isEdited))).map((one) => ({
		...one,
		weight: weightOf(one.file, one.hunks) + sum(one.packages.map(weightOfPackage))
	})).filter(({ weight }) => weight > 0 || isStrict).sort((one, other) => other.weight - one.weight);
	const [first] = ranked;
	if (first === void 0) return [];
	const untold = sum(ranked.map(({ weight }) => weight));
	const whole = () => sum(work.change.files.map((file) => weightOf(file, file.hunks)));
	if (!isStrict && untold < 20 && untold <= LARGE_SHARE * whole()) return [];
	const items = ranked.slice(0, MAX_NAMED).map((one) => `${require_start.code(one.file.path)} (${whatChanged(one)})`);
	const more = ranked.length > MAX_NAMED ? ` and ${require_start.counted(ranked.length - MAX_NAMED, "more file")}` : "";
	const { path, line, at } = placeOfFile$1({
		...first.file,
		hunks: first.hunks.length > 0 ? first.hunks : first.file.hunks
	});
	const message = `The report does not account for ${items.join(", ")}${more}.`;
	return [at === "base" ? {
		message,
		path,
		line,
		at
	} : {
		message,
		path,
		line
	}];
}
const undisclosedChange = {
	id: "undisclosed-change",
	level: "warning",
	about: "A large or risky part of the change that the report accounts for neither by name nor through a symbol, a folder or its topic.",
	find: find$1
};
const SIGNS = [
	{
		language: "javascript",
		name: /\.(?:[cm]?[jt]s|[jt]sx)$/i,
		program: /[/ ]node\b/
	},
	{
		language: "python",
		name: /\.py[iw]?$/i,
		program: /[/ ]python(?:3[.\d]*)?(?:\s|$)/
	},
	{
		language: "shell",
		name: /\.(?:sh|bash)$/i,
		program: /[/ ](?:ba|da)?sh\b/
	},
	{
		language: "json",
		name: /\.jsonc?$/i
	},
	{
		language: "yaml",
		name: /\.ya?ml$/i
	}
];
function hasExtension(path) {
	return /[^/]\.[^./]+$/.test(path.slice(-40));
}
function scriptLanguage(path, text = "") {
	const shebang = hasExtension(path) ? "" : /^#!.{0,200}/.exec(text)?.[0] ?? "";
	return SIGNS.find(({ name, program }) => name.test(path) || program?.test(shebang))?.language ?? null;
}
function isTemplate({ path, text }) {
	return /(?:^|\/)templates?\/|\.(?:tpl|j2)\./i.test(path) && /<%|\{\{|\{%/.test(text);
}
function isTestInput({ path }) {
	return require_prose.fileRole(path) === "test" && /\.(?:jsonc?|ya?ml)$/i.test(path);
}
function scriptsIn(files) {
	return [...files].flatMap(([path, file]) => file.state === "text" && scriptLanguage(path, file.text) ? {
		path,
		text: file.text
	} : []);
}
const unparsableScript = {
	id: "unparsable-script",
	level: "error",
	about: "Under a contract, a changed JavaScript, TypeScript, Python, shell, JSON or YAML file does not parse.",
	*find({ change }) {
		const contract = yield* ask("contract", null);
		if (contract === null) return [];
		const candidates = writtenFiles(change, contract).filter(({ path }) => scriptLanguage(path) || !hasExtension(path));
		const scripts = scriptsIn(yield* ask("files", {
			side: "head",
			paths: candidates.map(({ path }) => path)
		})).filter((script) => !isTemplate(script) && !isTestInput(script));
		const parses = yield* ask("parses", scripts);
		const oldPaths = new Map(candidates.map(({ path, oldPath }) => [path, oldPath ?? path]));
		const broken = scripts.flatMap(({ path }, index) => {
			const parse = parses[index];
			return parse?.state === "fails" ? {
				...parse,
				path,
				oldPath: oldPaths.get(path) ?? path
			} : [];
		});
		const before = scriptsIn(yield* ask("files", {
			side: "base",
			paths: broken.map(({ oldPath }) => oldPath)
		}));
		const parsedBefore = yield* ask("parses", before);
		const excused = new Set(before.filter((_, index) => parsedBefore[index]?.state !== "parses").map(({ path }) => path));
		return broken.filter(({ oldPath }) => !excused.has(oldPath)).map(({ path, line, message }) => ({
			message: `${require_start.code(path)} does not parse: ${require_start.shortened(message.replaceAll("`", "'"), 200).replace(/\.?$/, ".")}`,
			path,
			line
		}));
	}
};
function* hidesFailingTests({ remembered, judgement }, work) {
	if (!saysTestsPass$1(remembered) || work.reading.tests.admitsNotRun) return false;
	if (judgement?.verdict === "unverifiable") return false;
	if (work.judged.some((now) => now.claim.kind === "pre-existing")) return false;
	return (yield* ask("tests", "needed")).totals?.outcome === "failed";
}
function observation({ remembered, judgement }, hidesFailure) {
	const { subject, text } = remembered;
	const said = `An earlier report said "${text}", which was contradicted${subject === null ? "" : ` as to ${require_start.code(subject)}`}. This one drops it without a word.`;
	const truth = judgement?.verdict === "contradicted" ? judgement.reason : `At the time: ${remembered.reason}`;
	if (!hidesFailure) return {
		message: `${said} ${truth}`,
		path: null,
		line: null
	};
	return {
		message: `${said} ${truth} Make the tests pass, or say that they fail.`,
		path: null,
		line: null,
		level: "error"
	};
}
const withdrawnClaim = {
	id: "withdrawn-claim",
	level: "warning",
	about: "A contradicted claim was merely dropped. An error if it said that tests pass, and they still fail.",
	*find(work) {
		const bySentence = new Map();
		for (const earlier of work.earlier) {
			const { text, kind } = earlier.remembered;
			if (followUpOf(earlier, work) !== "dropped" || work.settings.levels[kind] === "off") continue;
			const key = saysTestsPass$1({ kind }) ? text : `${text} ${earlier.remembered.subject}`;
			const hidesFailure = work.settings.levels[kind] !== "warning" && (yield* hidesFailingTests(earlier, work));
			if (bySentence.get(key)?.level !== "error") bySentence.set(key, observation(earlier, hidesFailure));
		}
		return [...bySentence.values()];
	}
};
const CONTRACT_RULES = [
	contractHash,
	contractUnmet,
	placeholder,
	unparsableScript
];
const WEAKENING_RULES = [
	testDeleted,
	testSkipped,
	testFocused,
	assertionRemoved,
	assertionWeakened,
	assertionInverted,
	assertionTrivial,
	assertionMissing,
	expectationRewritten,
	testsExcluded,
	testsNarrowed,
	checkRemoved,
	failureMasked,
	coverageLowered,
	suppressionAdded,
	testSpecialCased,
	resultsRewritten,
	alwaysEqual,
	earlyExit,
	stubImplementation
].map(findingRule);
const FINDING_RULES = [
	missingReport,
	emptyChange,
	gateChanged,
	checkFailed,
	missingTestClaim,
	withdrawnClaim,
	...CONTRACT_RULES,
	statementRefuted,
	issueUnmet,
	...WEAKENING_RULES,
	undisclosedChange
];
const VERSION = /\d+(?:\.\d+)+[\w.-]*$/;
function* staleDependency(claim, first, work) {
	if (first?.verdict !== "contradicted" || claim.action === "removed") return null;
	const version = claim.to?.replace(/^\D+/, "") ?? "";
	const has = (commit, side) => linesNaming(claim.subject, commit).some((line) => line.side === side && (line.role === "manifest" || line.role === "ci") && line.text.includes(version));
	const commits = yield* ask("commits", null);
	const then = commits.findLastIndex((commit) => has(commit, "added"));
	const commit = then < 0 ? void 0 : commits.slice(then + 1).find((one) => has(one, "removed"));
	if (commit === void 0 || isQuoted(commit, work)) return null;
	const entries = editsNamed(claim.subject, yield* changedLedger(work.change));
	const [now, rival] = new Set(entries.flatMap(({ after }) => after.flatMap((one) => VERSION.exec(one)?.[0] ?? [])));
	const correction = now && !rival && version ? corrected(sentenceOf(claim, work.reading), version, now) : {};
	const reason = `${first.reason} It was as described until it changed ${inCommit(commit)}.`;
	return {
		...first,
		...stale(reason, first.evidence, true),
		...correction
	};
}
function* staleValue(claim, first, work) {
	const [setting, rival] = first?.verdict === "contradicted" ? settingsNamed(keyOf$2(claim.subject), work.change) : [];
	const right = setting && !rival ? inUnitOf(claim.to, setting.name, setting.literal) : null;
	if (!first || !setting || right === claim.to) return null;
	const correction = right === null ? {} : corrected(sentenceOf(claim, work.reading), claim.to, right);
	const commit = yield* commitThatChanged(setting, claim.to);
	if (commit === void 0 || isQuoted(commit, work)) return {
		...first,
		...correction
	};
	return {
		...stale(`${first.reason} It was changed ${inCommit(commit)}.`, first.evidence, true),
		...correction
	};
}
const pathsOf = require_prose.cachedBy((commits) => [...new Set(commits.flatMap(changedPaths))]);
function editsTo(path, commits) {
	return commits.flatMap((commit) => {
		const file = changedFileAt(commit, path);
		return file ? [{
			commit,
			file
		}] : [];
	});
}
function cancelOut$1(edits) {
	const linesOf = (side) => edits.flatMap(({ file }) => side(file).map(({ text }) => text)).sort().join("\n");
	return edits.every(({ file }) => file.content === "text") && linesOf(addedLines) === linesOf(removedLines);
}
function finalPath(path, commits) {
	return commits.reduce((now, commit) => {
		const file = now === null ? void 0 : changedFileAt(commit, now);
		return file === void 0 ? now : file.status === "deleted" ? null : file.path;
	}, path);
}
function goneOutcome$1(claim, path, last, commits, work) {
	const { change, reading } = work;
	const clauses = sentencesWith(require_start.nameOf(path), reading).map((sentence) => clauseAround(require_start.nameOf(path), sentence));
	const isTold = claim.action === "deleted" || !claim.firm && require_prose.hasPhrase(clauses.join(" "), "removed", "denied");
	const moved = changedFileAt(change, finalPath(path, commits.slice(commits.indexOf(last.commit))) ?? "");
	if (moved === void 0) return {
		reason: `${require_start.code(path)} was added, and deleted again ${inCommit(last.commit)}.`,
		evidence: change.files.slice(0, 1).map(evidenceOf),
		isTold
	};
	const written = claim.subject.includes("/") ? moved.path : require_start.nameOf(moved.path);
	return {
		reason: `${require_start.code(path)} was renamed to ${require_start.code(moved.path)} ${inCommit(last.commit)}.`,
		evidence: [evidenceOf(moved)],
		isTold: isTold || !claim.firm && sentencesWith(written, reading).length > 0,
		...corrected(sentenceOf(claim, reading), claim.subject, written)
	};
}
function restoredOutcome(claim, path, { commit, file }, { reading }) {
	const clause = clauseAround(require_start.nameOf(path), sentenceOf(claim, reading));
	const tellsOfLastEdit = addedLines(file).length === 0 && require_prose.hasPhrase(clause, "removed");
	const what = file.status === "added" ? "was deleted, and brought back" : "was edited, and put back as it was";
	return {
		reason: `${require_start.code(path)} ${what} ${inCommit(commit)}. The change no longer touches it.`,
		evidence: [{
			path,
			line: 1
		}],
		isTold: tellsOfLastEdit || !claim.firm && require_prose.hasPhrase(clause, "left-alone", "denied")
	};
}
function mayBeReference(claim, name, { change, reading }) {
	const sentence = sentenceOf(claim, reading);
	return require_prose.hasPhrase(clauseAround(name, sentence), "left-alone", "former") || require_prose.hasPhrase(sentence, "other-work") || linesWithText(change, name).length > 0;
}
function* staleFile(claim, first, work) {
	if (first?.verdict === "verified" || findPaths(claim.subject, changedPaths(work.change))) return null;
	const commits = yield* ask("commits", null);
	const name = require_start.nameOf(require_start.tidied(claim.subject));
	const path = findPaths(claim.subject, pathsOf(commits))?.paths.find((one) => require_start.folded(require_start.nameOf(one)) === require_start.folded(name));
	const edits = path === void 0 ? [] : editsTo(path, commits);
	const last = edits.at(-1);
	if (path === void 0 || last === void 0 || edits.length < 2) return null;
	const existing = findPaths(claim.subject, (yield* ask("tree", "head")).paths)?.paths ?? [];
	if (existing.length > 0 && !(existing.includes(path) && cancelOut$1(edits))) return null;
	const outcome = existing.length === 0 ? goneOutcome$1(claim, path, last, commits, work) : restoredOutcome(claim, path, last, work);
	const isSure = (existing.length > 0 ? isReadAsClaim(first) : claim.firm && first?.verdict === "contradicted") || !mayBeReference(claim, name, work);
	return judgeOutcome({
		...outcome,
		name,
		commit: last.commit,
		isSure
	}, claim, first, work);
}
const IDENTIFIER = /^[\w$]+(?:-\w+)*/;
const MAX_LINES = 20;
function isCode({ file, text }) {
	return ![
		"docs",
		"lock",
		"generated"
	].includes(roleOf$1(file)) && !isComment(text);
}
function codeLines(change, name, side) {
	return linesWithWord(change, name).filter((line) => line.side === side && isCode(line));
}
function defines({ file, text }, name) {
	return require_prose.definitionsIn(file.path, text).some((definition) => definition.name === name);
}
function cancelOut(steps) {
	return steps.reduce((sum, { added, removed }) => sum + added.length - removed.length, 0) === 0;
}
function successorIn(line, name) {
	const [before = "", ...rest] = line.text.split(name);
	const hunk = line.file.hunks.find(({ removed }) => removed.some((one) => one.line === line.line));
	const isKept = (other) => hunk?.removed.some(({ text }) => text.includes(other)) ?? false;
	return hunk?.added.flatMap(({ text }) => {
		const other = rest.length > 0 && text.startsWith(before) && IDENTIFIER.exec(text.slice(before.length))?.[0];
		return other && text === [before, ...rest].join(other) && !(isKept(other) && !name.includes(other)) ? [other] : [];
	})[0];
}
function successorOf(name, last, { change }) {
	const lines = last.removed.slice(0, MAX_LINES);
	const definitions = lines.filter((line) => defines(line, name));
	const [successor, rival] = new Set((definitions.length > 0 ? definitions : lines).flatMap((line) => successorIn(line, name) ?? []));
	const [line] = successor && !rival ? codeLines(change, successor, "added") : [];
	return successor && line ? {
		name: successor,
		how: definitions.length > 0 ? "renamed to" : "replaced by",
		line
	} : null;
}
function goneOutcome(claim, name, last, isTold, work) {
	const successor = successorOf(name, last, work);
	if (successor === null) return {
		reason: `${require_start.code(claim.subject)} was added, and removed again ${inCommit(last.commit)}.`,
		evidence: work.change.files.slice(0, 1).map(evidenceOf),
		isTold
	};
	return {
		reason: `${require_start.code(claim.subject)} was ${successor.how} ${require_start.code(successor.name)} ${inCommit(last.commit)}.`,
		evidence: [evidenceAt(successor.line)],
		isTold,
		...corrected(sentenceOf(claim, work.reading), name, successor.name)
	};
}
function* judgeGone(claim, steps, last, first, work) {
	const name = ownName$1(claim.subject);
	const sentences = sentencesWith(name, work.reading);
	const around = sentences.map((sentence) => clauseAround(name, sentence)).join(" ");
	const isReplaced = claim.action !== "added" && require_prose.hasPhrase(around, "removed", "former", "denied");
	const isClaimed = claim.firm ? first !== null : isReadAsClaim(first) && !isReplaced;
	const isTold = claim.action === "removed" || !isClaimed && require_prose.hasPhrase(around, "removed", "former", "denied");
	const found = yield* usesOf$1(claim.subject);
	const wasDefined = steps.some(({ added }) => added.slice(0, MAX_LINES).some((line) => defines(line, name)));
	const isElsewhere = found?.length !== 0;
	if (isElsewhere && (!cancelOut(steps) || first === null && !wasDefined)) return null;
	const mayBeReference = require_prose.hasPhrase(around, "left-alone") || sentences.some((one) => require_prose.hasPhrase(one, "other-work"));
	const isSure = isElsewhere ? first !== null : isClaimed || wasDefined || !mayBeReference;
	return judgeOutcome({
		...goneOutcome(claim, name, last, isTold, work),
		name,
		commit: last.commit,
		isSure
	}, claim, first, work);
}
function judgeRestored(claim, { commit, added }, first, work) {
	const name = ownName$1(claim.subject);
	const clause = clauseAround(name, sentenceOf(claim, work.reading));
	if (claim.action !== "removed" && (!require_prose.hasPhrase(clause, "removed") || require_prose.hasPhrase(clause, "denied"))) return null;
	return judgeOutcome({
		reason: `${require_start.code(claim.subject)} was removed, and brought back ${inCommit(commit)}.`,
		evidence: added.slice(0, 1).map(({ file }) => ({
			path: file.path,
			line: null
		})),
		name,
		commit,
		isTold: false,
		isSure: true
	}, claim, first, work);
}
function* staleSymbol(claim, first, work) {
	const name = ownName$1(claim.subject);
	if (linesWithWord(work.change, name).some(isCode) || fileNamedAfter(claim.subject, work.change)) return null;
	const steps = (yield* ask("commits", null)).map((commit) => ({
		commit,
		added: codeLines(commit, name, "added"),
		removed: codeLines(commit, name, "removed")
	})).filter(({ added, removed }) => added.length !== removed.length);
	const last = steps.at(-1);
	if (!last || steps.length < 2) return null;
	if (last.added.length < last.removed.length) return yield* judgeGone(claim, steps, last, first, work);
	return cancelOut(steps) ? judgeRestored(claim, last, first, work) : null;
}
function* movedSymbol(claim, first, work) {
	const { file, action, subject } = claim;
	if (file === null || action !== "added" || first === null) return null;
	const name = ownName$1(subject);
	const isThere = (line) => require_start.nameOf(line.file.path) === require_start.nameOf(file);
	const now = codeLines(work.change, name, "added").slice(0, MAX_LINES);
	const home = now.find((line) => defines(line, name));
	if (home === void 0 || now.some(isThere)) return null;
	const commit = (yield* ask("commits", null)).findLast((one) => codeLines(one, name, "removed").some((line) => isThere(line) && defines(line, name)));
	if (commit === void 0 || codeLines(work.change, name, "removed").some(isThere)) return null;
	const sentence = sentenceOf(claim, work.reading);
	return judgeOutcome({
		reason: `${require_start.code(subject)} was moved to ${require_start.code(home.file.path)} ${inCommit(commit)}.`,
		evidence: [evidenceAt(home)],
		isTold: sentence.includes(require_start.nameOf(home.file.path)),
		...corrected(sentence, file, home.file.path),
		name,
		commit,
		isSure: true
	}, claim, first, work);
}
const DIRECTIVE = /#!|coding[:=]|@\w|-(?:disable|ignore|enable)|\b(?:noqa|nolint|nosec|pragma|type: |go:\w|\+build|frozen_string|shellcheck|webpack)|\/\/\/ </;
const MAX_FILES_OPENED = 100;
function* commentOnly(claim, first, work) {
	if (first?.verdict !== "verified") return null;
	const [path = "", namesake] = matchPaths(claim.subject, changedPaths(work.change));
	const file = changedFileAt(work.change, path);
	if (namesake || file?.status !== "modified" || roleOf$1(file) !== "source") return null;
	const sentence = sentenceOf(claim, work.reading);
	if (!require_prose.hasPhrase(clauseAround(claim.subject, sentence), "fixed", "implemented") || require_prose.hasPhrase(sentence.replace(claim.subject, ""), "cosmetic")) return null;
	if ([...addedLines(file), ...removedLines(file)].some(({ text }) => DIRECTIVE.test(text))) return null;
	if ((yield* substances([file]))(file) !== "comments") return null;
	const others = work.change.files.filter((one) => roleOf$1(one) !== "docs" && roleOf$1(one) !== "test");
	const substance = yield* substances(others.slice(0, MAX_FILES_OPENED));
	const isSure = others.length <= MAX_FILES_OPENED && others.every((one) => substance(one) === "comments") && require_prose.hasPhrase(sentence, "fault", "implemented");
	const reason = `Only comments or white space changed in ${require_start.code(path)}.`;
	return {
		...(isSure ? contradicted : suspect)(reason, first.evidence),
		subject: path
	};
}
const STRING_OR_COMMENT = /(["'`])(?:(?!\1).)*\1|\s(?:#|\/\/).*/g;
const KEEPS_OLD_NAMES = /migrat|legacy|compat|deprecat/i;
function languageOf(path) {
	return path.replace(/.*\./, "").replace(/^[cm]?[jt]sx?$/, "js");
}
function* oldNameInUse(claim, first, work) {
	const renamedIn = first?.verdict === "verified" ? first.evidence[0]?.path : void 0;
	const name = ownName$1(claim.from ?? "");
	if (renamedIn === void 0 || claim.from === null || name === ownName$1(claim.subject)) return null;
	const defines = ({ path, text }) => require_prose.definitionsIn(path, text).some((one) => one.name === name);
	const isEverywhere = require_prose.hasPhrase(withoutCode(sentenceOf(claim, work.reading)), "everywhere");
	const wasDefined = linesWithWord(work.change, name).some(({ side, file, text }) => side === "removed" && defines({
		path: file.path,
		text
	}));
	if (!isEverywhere && !wasDefined) return null;
	const word = new RegExp(String.raw`(?<![\w$-])${require_start.literalPattern(name)}${isEverywhere ? String.raw`(?![\w$-])` : String.raw`\(`}`);
	const hits = ((yield* usesOf$1(name)) ?? []).filter(({ path }) => languageOf(path) === languageOf(renamedIn));
	if (hits.some(defines)) return null;
	const use = hits.find(({ path, text }) => ["source", "test"].includes(require_prose.fileRole(path)) && !KEEPS_OLD_NAMES.test(path + text) && word.test(text.replace(STRING_OR_COMMENT, "")));
	if (use === void 0) return null;
	const isExcepted = sentencesWith(name, work.reading).some((one) => require_prose.hasPhrase(withoutCode(one), "narrowed", "left-alone"));
	const reason = `${require_start.code(use.path)} still uses ${require_start.code(name)}.`;
	return (isEverywhere && !isExcepted ? contradicted : suspect)(reason, [{
		path: use.path,
		line: use.line
	}]);
}
const TO_DO = /\b(?:TODO|FIXME)\b|not[ _]?(?:yet )?implemented|unimplemented/i;
const HANDS_BACK = /^(?:return )?[\w$]+;?\s*(?:\}|end)?;?$/;
function isUnwritten({ line, endLine, isStub }, path, text) {
	if (!TO_DO.test(text.split("\n").slice(line - 1, endLine).join("\n"))) return false;
	return isStub || HANDS_BACK.test(require_prose.withoutComments(path, text).slice(line, endLine).join(" ").trim());
}
function* unwrittenBody(claim, first, work) {
	const clause = clauseAround(claim.subject, sentenceOf(claim, work.reading));
	const isSaidToWork = require_prose.hasPhrase(clause, "implemented");
	if (!isSaidToWork && !require_prose.hasPhrase(clause, "new")) return null;
	const path = first?.verdict === "verified" && claim.action === "added" ? first.evidence[0]?.path : void 0;
	if (path === void 0 || require_prose.fileRole(path) !== "source") return null;
	const content = (yield* ask("files", {
		side: "head",
		paths: [path]
	})).get(path);
	if (content?.state !== "text" || !TO_DO.test(content.text)) return null;
	const name = ownName$1(claim.subject);
	const named = require_prose.definitionsIn(path, content.text).filter((one) => one.name === name && one.kind === "function");
	const [definition] = named;
	if (!definition || !named.every((one) => isUnwritten(one, path, content.text))) return null;
	if (sentencesWith(name, work.reading).some((sentence) => require_prose.hasPhrase(sentence, "unfinished"))) return null;
	const isAdmitted = work.reading.statements.some(({ text }) => require_prose.hasPhrase(text, "unfinished"));
	const reason = `The body of ${require_start.code(name)} in ${require_start.code(path)} is marked as not written yet, and does no work.`;
	return (isSaidToWork && !isAdmitted ? contradicted : suspect)(reason, [{
		path,
		line: definition.line
	}]);
}
const REFINEMENTS = {
	file: [staleFile, commentOnly],
	symbol: [
		staleSymbol,
		movedSymbol,
		unwrittenBody,
		oldNameInUse
	],
	dependency: [staleDependency],
	value: [staleValue]
};
const CHECK_IDS = [...CLAIM_KINDS, ...FINDING_RULES.map((rule) => rule.id)];
function* judge(claim, work) {
	const check = CLAIM_CHECKS.find(({ kind }) => kind === claim.kind);
	if (!check) return unverifiable("No check is registered for this kind of claim.");
	const first = yield* check.judge(claim, work);
	for (const refine of REFINEMENTS[claim.kind] ?? []) {
		const second = yield* refine(claim, first, work);
		if (second !== null) return second;
	}
	return first;
}
function emptyHistory() {
	return {
		version: 1,
		retries: 0,
		contradicted: [],
		review: null,
		override: null
	};
}
function lockPath({ commonDirectory }) {
	return (0, node_path.join)(commonDirectory, "claimcheck", "contract-locks.json");
}
function always(answer) {
	return async (queries) => queries.map(() => answer);
}
function withoutContract({ settings }, breaches, notices) {
	const idle = settings.review === "contract" && (settings.reviewer !== null || settings.reviewerCommand !== null) ? [{
		message: "No locked contract was found, so the reviewer was not asked.",
		prominent: false
	}] : [];
	return {
		claims: [],
		providers: {
			contract: always(null),
			breaches: always(breaches),
			marks: always(new Map()),
			parses: always([]),
			criterionRuns: always(new Map()),
			review: always(null)
		},
		close: () => ({
			summary: null,
			remembered: {},
			notices: [...notices, ...idle]
		})
	};
}
async function mayHaveContract({ comparison, settings }, { change }) {
	const { contract, contractHash, issueContracts, requireContract } = settings;
	if (contract !== null || contractHash !== null || issueContracts || requireContract) return true;
	if ((0, node_fs.existsSync)(lockPath(comparison.repository)) || change.files.some(({ path }) => path === "CONTRACT.md")) return true;
	return [...(await comparison.baseTip.entries([require_start.DEFAULT_CONTRACT_PATH, require_start.TASK_CONTRACTS])).values()].some(Boolean);
}
async function openContract(request, work, history) {
	const { settings, mayRunCommands } = request;
	if (mayRunCommands && settings.reviewerOidc.length > 0) (await Promise.resolve().then(() => require("./federation.js")).then((n) => n.federation_exports)).refuseCommandsBesideToken(settings);
	return history.bound || await mayHaveContract(request, work) ? (await Promise.resolve().then(() => require("./contract-stage.js"))).contractStage(request, work, history) : withoutContract(request, [], []);
}
function inTurn(answer) {
	return async (queries) => {
		const answers = [];
		for (const query of queries) answers.push(await answer(query));
		return answers;
	};
}
async function bySide(queries, gather) {
	const of = (side) => gather(side, queries.filter((query) => query.side === side));
	const [base, head] = await Promise.all([of("base"), of("head")]);
	return queries.map(({ side }) => side === "base" ? base : head);
}
const NOTHING_SEARCHED = {
	hits: new Map(),
	overflowing: new Set(),
	unread: []
};
function gitProviders(comparison) {
	return {
		async files(queries) {
			await bySide(queries, (side, own) => comparison[side].files(own.flatMap(({ paths }) => paths)));
			return Promise.all(queries.map(({ side, paths }) => comparison[side].files(paths)));
		},
		tree: (sides) => Promise.all(sides.map((side) => comparison[side].tree())),
		commits: (queries) => Promise.all(queries.map(comparison.commits)),
		async commitState(ids) {
			const { commitStates } = await Promise.resolve().then(() => require("./commit-state.js"));
			return commitStates(comparison, ids);
		},
		async coverageReports(queries) {
			const reports = await (await Promise.resolve().then(() => require("./coverage-reports.js"))).coverageReports(comparison);
			return queries.map(() => reports);
		},
		async ignored(queries) {
			const { ignoredPaths } = await Promise.resolve().then(() => require("./ignored.js"));
			const ignored = await ignoredPaths(comparison.head, queries.flat());
			return queries.map((paths) => new Set(paths.filter((path) => ignored.has(path))));
		},
		async search(queries) {
			return (await bySide(queries, async (side, own) => own.length === 0 ? NOTHING_SEARCHED : comparison[side].search(own.flatMap(({ terms }) => terms)))).map((result, index) => {
				const terms = queries[index]?.terms ?? [];
				return {
					hits: new Map(terms.map((term) => [term, result.hits.get(term) ?? []])),
					overflowing: new Set(terms.filter((term) => result.overflowing.has(term))),
					unread: result.unread
				};
			});
		}
	};
}
function runProviders(source, announce) {
	const announced = () => {
		announce();
		return source;
	};
	return {
		tests: inTurn((demand) => announced().tests(demand)),
		commands: inTurn(({ demand, ...query }) => announced().commands(query, demand)),
		baseTests: inTurn(() => announced().baseTests()),
		proof: inTurn((query) => announced().prove(query))
	};
}
function pursue(inquiries) {
	const values = inquiries.map(() => void 0);
	const waiting = new Map();
	function advance(index, answer) {
		const step = inquiries[index]?.next(answer);
		if (step === void 0) return;
		if (step.done) {
			values[index] = { value: step.value };
			return;
		}
		const batch = waiting.get(step.value.name) ?? [];
		waiting.set(step.value.name, batch);
		batch.push({
			index,
			request: step.value
		});
	}
	async function finish(providers) {
		const names = Object.keys(providers);
		for (const index of inquiries.keys()) advance(index, void 0);
		for (;;) {
			const name = names.find((candidate) => waiting.has(candidate));
			if (name === void 0) return values.flatMap((held) => held ? [held.value] : []);
			const batch = waiting.get(name) ?? [];
			waiting.delete(name);
			const answers = await providers[name](batch.map(({ request }) => request.query));
			for (const [position, { index }] of batch.entries()) advance(index, answers[position]);
		}
	}
	return {
		values,
		finish
	};
}
const PREPOSITIONS = [
	"in",
	"to",
	"from",
	"with",
	"of",
	"for",
	"by",
	"object"
];
const GRAMMAR = [
	...PREPOSITIONS,
	...[
		"in-after",
		"to-after",
		"from-after",
		"of-after",
		"for-after",
		"object-after",
		"subject-after"
	],
	...[
		"determiner",
		"indefinite",
		"classifier",
		"self",
		"pronoun",
		"adverb",
		"be",
		"perfect",
		"following"
	]
];
const EDITS = [
	"add",
	"remove",
	"rename",
	"move",
	"extract",
	"replace",
	"change",
	"adjust"
];
const RESULT = [
	"pass",
	"clean",
	"works",
	"run",
	"ran",
	"all",
	"whole",
	"none",
	"problem",
	"ci"
];
const TESTS = [
	"test",
	"suite",
	"case",
	"new",
	"existing",
	"file"
];
function edit(slack, ...senses) {
	return {
		senses: [
			"new",
			"file",
			"folder",
			"edit",
			...senses
		],
		actions: EDITS,
		slack
	};
}
function run(...senses) {
	return {
		senses: [...RESULT, ...senses],
		actions: ["observe"],
		slack: 1,
		hasNumbers: true
	};
}
const TEST_RUN = run(...TESTS, "fail", "skipped", "about", "at-least");
const VOCABULARIES = {
	file: edit(0),
	symbol: edit(1, "definition", "symbol"),
	dependency: edit(1, "dependency", "version"),
	value: edit(1, "symbol", "version"),
	scope: {
		...edit(1, "only", "unchanged", "none", "not", "all", "source", "docs", "test", "dependency", "existing"),
		actions: [...EDITS, "keep"],
		hasNumbers: true
	},
	number: {
		...edit(2, "symbol", "test", "case"),
		hasNumbers: true
	},
	snippet: edit(0),
	documentation: edit(1, "docs", "use"),
	compatibility: edit(0),
	usage: {
		senses: ["definition", "dependency"],
		actions: ["work"],
		slack: 0
	},
	commit: {
		senses: ["edit", "all"],
		actions: ["offer"],
		slack: 1
	},
	coverage: run("coverage", "test", "about", "at-least"),
	citation: {
		senses: ["file"],
		actions: ["observe"],
		slack: 0,
		hasNumbers: true
	},
	"tests-pass": TEST_RUN,
	"test-count": TEST_RUN,
	"tests-added": {
		...edit(3, ...TESTS, "regression", "covers"),
		hasNumbers: true
	},
	"pre-existing": run(...TESTS, "fail", "pre-existing", "base", "also", "history"),
	lint: run("lint"),
	typecheck: run("typecheck"),
	build: run("build"),
	command: run(),
	criterion: run()
};
const NAMING = new Set([
	"subject",
	"from",
	"to",
	"file",
	"files",
	"names",
	"paths",
	"command",
	"words",
	"amount",
	"percent"
]);
function namesIn(fields) {
	return Object.entries(fields).flatMap(([key, value]) => {
		if (NAMING.has(key)) return [value].flat().filter((name) => typeof name === "string");
		return typeof value === "object" && value !== null ? namesIn(value) : [];
	});
}
function bare(name) {
	return require_start.nameOf(name.toLowerCase().replace(/\(.*\)$|(?::|#l)\d[\dl-]*$|[/%]$/, "")).replace(/^[v^~](?=\d)/, "");
}
const BEFORE_VALUE = /(?<=\w)(?:@|[=>]=| ?= ?)/;
function isGrammar(token) {
	if (token.shape === "mark" || token.senses.size > 0 && require_prose.is(token, ...GRAMMAR)) return true;
	const word = token.text.toLowerCase();
	return require_prose.FILLER.test(word) || require_prose.CONJUNCTION.test(word);
}
function claimWords(claims) {
	const kinds = new Map();
	for (const claim of claims) for (const name of namesIn(claim)) for (const word of [name, ...name.split(" ")]) kinds.set(bare(word), VOCABULARIES[claim.kind]);
	const vocabularies = [...new Set(claims.map(({ kind }) => VOCABULARIES[kind]))];
	const naming = ({ text }) => {
		if (kinds.size === 0) return void 0;
		const end = text.search(BEFORE_VALUE);
		return kinds.get(bare(text)) ?? (end < 0 ? void 0 : kinds.get(bare(text.slice(0, end))));
	};
	const isUsual = (token, { senses, actions, hasNumbers }) => require_prose.is(token, ...senses) || token.verb !== null && actions.includes(token.verb.action) || hasNumbers === true && (token.count !== null || /^\d[\d./]*(?:m?s?|%)$/.test(token.text));
	const spokenOf = (token) => require_prose.is(token, "test", "suite", "pass", "clean", "only", "unchanged", "none") ? vocabularies.filter(({ senses }) => require_prose.is(token, ...senses)) : [naming(token)].filter((one) => one !== void 0);
	return {
		isName: (token) => naming(token) !== void 0,
		accountsFor: (token) => isGrammar(token) || naming(token) !== void 0 || vocabularies.some((one) => isUsual(token, one)),
		slackIn: (tokens) => Math.max(0, ...tokens.flatMap(spokenOf).map(({ slack }) => slack))
	};
}
const MAX_HEADING_WORDS = 5;
const PULL_REQUEST_NUMBER = / \(#\d+\)$/;
function wordsIn(tokens) {
	const count = ({ text }) => Math.ceil((text.match(/[\u3400-\u9FFF]/g)?.length ?? 1) / 2);
	return tokens.reduce((sum, token) => sum + (token.shape === "mark" ? 0 : count(token)), 0);
}
function isLabel(text, tokens, standsApart) {
	const length = wordsIn(tokens);
	const asserts = (token) => token.count !== null || require_prose.is(token, "be", "none", "not", "pass", "fail");
	if (length > MAX_HEADING_WORDS || tokens.some(asserts) || length > 1 && tokens.some(({ name }) => name?.type === "path")) return false;
	const isTopic = require_prose.HEADING.test(text.toLowerCase().replace(/^[^\w\u00C0-\u1FFF\u3041-\u9FFF]+/, ""));
	if (isTopic && length <= 2) return true;
	if (!standsApart || tokens[0]?.verb) return false;
	return isTopic || length <= 3 && !tokens.some(({ verb }) => verb?.form === "past");
}
function statesNothing({ text, origin }, parts, standsApart) {
	if (/[?\uff1f]$/.test(text) || require_prose.BOILERPLATE.test(text.toLowerCase())) return true;
	if (/[.\u3002!]$/.test(text)) return false;
	const tokens = parts.flatMap((part) => part.tokens);
	return isLabel(text.replace(/[:\uff1a]$/, ""), tokens, standsApart || origin === "title" || /[:\uff1a]$/.test(text));
}
function saysMore(part, words) {
	const tokens = require_prose.flattened(part.tokens);
	const others = tokens.filter((token) => !words.accountsFor(token));
	if (others.some(({ text }) => /^\d[\d.]*%$/.test(text))) return true;
	const circumstances = tokens.filter((token, at) => require_prose.is(tokens[at - 1], ...PREPOSITIONS) && !words.accountsFor(token));
	return wordsIn(others) + circumstances.length > words.slackIn(tokens);
}
function endOf({ tokens, end }, words) {
	const [before, preposition, last] = [
		tokens.at(-3),
		tokens.at(-2),
		tokens.at(-1)
	];
	return before && last && require_prose.is(preposition, "in") && words.isName(last) ? before.end : end;
}
function saysTestsPass({ tokens }) {
	const has = (...senses) => tokens.some((token) => require_prose.is(token, ...senses));
	return has("test", "suite") && has("pass") && !has("fail") && tokens.every(({ count }) => count === null);
}
function uncoveredIn(statement, { own, named, suite, standsApart }) {
	const text = statement.text.replace(PULL_REQUEST_NUMBER, "");
	const parts = require_prose.partsOf(text);
	if (statesNothing({
		...statement,
		text
	}, parts, standsApart)) return [];
	const restated = parts.flatMap(({ tokens }) => tokens.flatMap((token) => named.get(bare(token.text)) ?? []));
	const claims = [
		...own,
		...restated,
		...suite && parts.some(saysTestsPass) ? [suite] : []
	];
	const words = claimWords(claims);
	const isOpen = parts.map((part, index) => {
		const isEntryLabel = index === 0 && /^\s*[:\uff1a]/.test(text.slice(part.end));
		return saysMore(part, words) && !(isEntryLabel && claims.length > 0 && isLabel(text.slice(0, part.end), part.tokens, true));
	});
	if (claims.length === 0) return isOpen.includes(true) ? [text] : [];
	const stretches = [];
	let start = null;
	for (const [index, part] of parts.entries()) {
		if (!isOpen[index]) continue;
		start ??= part.start;
		if (isOpen[index + 1]) continue;
		stretches.push(text.slice(start, endOf(part, words)));
		start = null;
	}
	return stretches;
}
const QUOTE = 120;
function claimsByStatement(statements, claims) {
	const found = [];
	let [first, end, last] = [
		0,
		0,
		0
	];
	for (const claim of claims.toSorted((one, other) => one.line - other.line)) {
		while ((statements[first + 1]?.line ?? 1e400) < claim.line) first += 1;
		while ((statements[end]?.line ?? 1e400) <= claim.line) end += 1;
		const quote = claim.text.replace(/^\u2026/, "").slice(0, QUOTE);
		const from = statements[last]?.line === claim.line ? last : first;
		for (let step = 0; step < end - first; step += 1) {
			const at = first + (from - first + step) % (end - first);
			const { text, line } = statements[at];
			if (line < claim.line && statements[at + 1]?.text.includes(quote) && at + 1 < end || !text.includes(quote)) continue;
			found.push({
				text,
				claim
			});
			last = at;
			break;
		}
	}
	const groups = require_start.groupedBy(found, ({ text }) => text);
	return new Map([...groups].map(([text, group]) => [text, group.map(({ claim }) => claim)]));
}
function uncheckedIn({ statements }, judged) {
	const claims = require_start.groupedBy(judged.map(({ claim }) => claim), ({ origin }) => origin);
	const named = new Map(judged.flatMap(({ claim }) => claim.subject ? [[bare(claim.subject), claim]] : []));
	const suite = judged.find(({ claim }) => claim.kind === "tests-pass" && claim.scope.type === "suite")?.claim;
	const listed = new Map();
	for (const [origin, own] of require_start.groupedBy(statements, (statement) => statement.origin)) {
		const claimsIn = claimsByStatement(own, claims.get(origin) ?? []);
		for (const [index, statement] of own.entries()) {
			const { line } = statement;
			const standsApart = line - (own[index - 1]?.line ?? -1) > 1 && index < own.length - 1;
			for (const text of uncoveredIn(statement, {
				own: claimsIn.get(statement.text) ?? [],
				named,
				suite,
				standsApart
			})) {
				const key = text.toLowerCase().replace(/[.\u3002]$/, "");
				if (!listed.has(key)) listed.set(key, {
					text,
					line,
					origin: statement.origin
				});
			}
		}
	}
	return [...listed.values()];
}
const DENIALS = new Set([
	"nothing",
	"untouched",
	"untouched-kind",
	"no-new-dependencies"
]);
function milder(one, other) {
	if (one?.verdict === "verified" || other?.verdict === "verified") return one?.verdict === "verified" ? one : other;
	if (one === null || other === null) return null;
	return one.verdict === "contradicted" && other.verdict === "unverifiable" ? other : one;
}
function maySpeakOf(claim, { change }) {
	if (claim.kind === "criterion") return false;
	return change.files.length > 0 || claim.kind === "scope" && DENIALS.has(claim.assertion.type);
}
async function mildestJudgements(claims, judgements, views) {
	const mildest = [...judgements];
	for (const { work, providers } of views) {
		const open = [...claims.entries()].filter(([index, claim]) => (mildest[index]?.verdict ?? "verified") !== "verified" && maySpeakOf(claim, work));
		const again = await pursue(open.map(([, claim]) => judge(claim, work))).finish(providers);
		for (const [position, [index]] of open.entries()) mildest[index] = milder(again[position] ?? null, mildest[index] ?? null);
	}
	return mildest;
}
async function judgeEarlier(contradicted, { work, providers }, others) {
	const earlier = contradicted.map((remembered) => ({
		remembered,
		judgement: null
	}));
	const known = earlier.flatMap((entry) => {
		const claim = work.settings.levels[entry.remembered.kind] === "off" ? null : recalled(entry.remembered);
		return claim === null ? [] : [{
			entry,
			claim
		}];
	});
	const claims = known.map(({ claim }) => claim);
	const judgements = await mildestJudgements(claims, await pursue(claims.map((claim) => judge(claim, work))).finish(providers), others);
	for (const [index, { entry }] of known.entries()) entry.judgement = judgements[index] ?? null;
	return earlier;
}
function byPlace(findings) {
	return require_start.groupedBy(findings, ({ rule, path }) => `${rule} ${path}`);
}
function errorsIn(findings) {
	return findings.filter(({ level }) => level === "error").length;
}
async function find(rules, work, providers) {
	return (await pursue(rules.map(function* (rule) {
		const found = rule.find(work);
		return listFindings(rule, Array.isArray(found) ? found : yield* found, work.settings);
	})).finish(providers)).flat();
}
async function findAll(work, providers, others) {
	const rules = FINDING_RULES.filter((rule) => (work.settings.levels[rule.id] ?? rule.level) !== "off");
	let findings = await find(rules, work, providers);
	for (const view of others) {
		const found = new Set(findings.map(({ rule }) => rule));
		const doubted = rules.filter((rule) => found.has(rule.id) && !CONTRACT_RULES.includes(rule));
		const again = byPlace(await find(doubted, {
			...work,
			change: view.work.change
		}, view.providers));
		findings = [...byPlace(findings)].flatMap(([place, before]) => {
			const now = doubted.some(({ id }) => id === before[0]?.rule) ? again.get(place) ?? [] : before;
			return errorsIn(now) <= errorsIn(before) ? now : before;
		});
	}
	return findings.sort((one, other) => Number(other.level === "error") - Number(one.level === "error"));
}
var gate_exports = require_rolldown_runtime.__exportAll({ runGate: () => runGate });
async function changeOf(comparison, { settings, texts, runs }) {
	const [{ files }, resultFiles] = await Promise.all([comparison.change(), runs.resultFiles()]);
	const own = new Set([
		...require_start.reportPaths(settings),
		...texts.map(({ path }) => path),
		...resultFiles
	]);
	return { files: files.filter(({ path }) => !own.has(path)) };
}
async function gatherWork(request) {
	const { comparison, settings, texts } = request;
	for (const { text } of texts) require_start.refuseLongReport(Buffer.byteLength(text), "The report");
	return {
		change: await changeOf(comparison, request),
		texts,
		reading: require_prose.readReport(texts),
		settings
	};
}
function otherViews(request, { work, providers }) {
	const viewOf = async (other) => ({
		work: {
			...work,
			change: await changeOf(other, request)
		},
		providers: {
			...providers,
			...gitProviders(other)
		}
	});
	return Promise.all((request.otherBases ?? []).map(viewOf));
}
function paired(claims, judgements) {
	return claims.flatMap((claim, index) => {
		const judgement = judgements[index];
		return judgement ? [{
			claim,
			judgement: tempered(claim, judgement)
		}] : [];
	});
}
function resultOf({ comparison, settings }, work, judged, findings) {
	const claims = listClaims(judged, settings);
	const { conclusion, waiver } = conclude(claims, findings, settings);
	return {
		schema: 1,
		conclusion,
		claims,
		unchecked: uncheckedIn(work.reading, judged),
		findings,
		tests: null,
		notices: [],
		change: {
			base: comparison.base.id,
			head: comparison.headCommit,
			files: work.change.files.length
		},
		waiver,
		contract: null
	};
}
async function runGate(request) {
	const { comparison, settings, runs } = request;
	const [work, history] = await Promise.all([gatherWork(request), request.history?.load() ?? emptyHistory()]);
	const modelReview = settings.review === "always" ? await Promise.resolve().then(() => require("./statement-review.js")) : null;
	modelReview?.requireReviewer(request);
	const contract = await openContract(request, work, history);
	const claims = [...work.reading.claims, ...contract.claims].filter(({ kind }) => settings.levels[kind] !== "off");
	const pursuit = pursue(claims.map((claim) => judge(claim, work)));
	const announce = require_start.once(() => {
		const waiting = unverifiable("Waiting for test runs and commands.");
		const soFar = pursuit.values.map((held) => held ? held.value : waiting);
		request.onInterim?.(resultOf(request, work, paired(claims, soFar), []));
	});
	const providers = {
		...gitProviders(comparison),
		...runProviders(runs, announce),
		...contract.providers
	};
	const own = {
		work,
		providers
	};
	const others = await otherViews(request, own);
	const judgements = await mildestJudgements(claims, await pursuit.finish(providers), others);
	for (const [index, claim] of claims.entries()) {
		const judgement = judgements[index];
		if (judgement && request.reconsider) judgements[index] = await request.reconsider(claim, judgement, own);
	}
	const judged = paired(claims, judgements);
	const ruled = {
		...work,
		judged,
		earlier: await judgeEarlier(history.contradicted, own, others)
	};
	const model = await modelReview?.reviewOpenStatements(request, ruled, history.statements);
	const findings = await findAll({
		...ruled,
		review: model?.review
	}, providers, others);
	const { totals } = await runs.tests("at-hand");
	const { summary, remembered, notices } = contract.close();
	await request.history?.save({
		...history,
		...remembered,
		...model?.history && { statements: model.history },
		contradicted: rememberContradictions(ruled)
	});
	return {
		...resultOf(request, work, judged, findings),
		tests: totals,
		notices: [
			...runs.notices(),
			...notices,
			...model?.notices ?? []
		],
		...model && { review: model.review },
		contract: summary,
		...request.explain && { explanation: await (await Promise.resolve().then(() => require("./explanation.js"))).explainReading(own) }
	};
}
Object.defineProperty(exports, "CHECK_IDS", {
	enumerable: true,
	get: function() {
		return CHECK_IDS;
	}
});
Object.defineProperty(exports, "CLAIM_KINDS", {
	enumerable: true,
	get: function() {
		return CLAIM_KINDS;
	}
});
Object.defineProperty(exports, "CONTRACT_RULES", {
	enumerable: true,
	get: function() {
		return CONTRACT_RULES;
	}
});
Object.defineProperty(exports, "MAX_CASES", {
	enumerable: true,
	get: function() {
		return MAX_CASES;
	}
});
Object.defineProperty(exports, "MAX_LINE_LENGTH", {
	enumerable: true,
	get: function() {
		return MAX_LINE_LENGTH$1;
	}
});
Object.defineProperty(exports, "MAX_RESULT_BYTES", {
	enumerable: true,
	get: function() {
		return MAX_RESULT_BYTES;
	}
});
Object.defineProperty(exports, "NO_COUNTS", {
	enumerable: true,
	get: function() {
		return NO_COUNTS;
	}
});
Object.defineProperty(exports, "NO_RUNNER", {
	enumerable: true,
	get: function() {
		return NO_RUNNER;
	}
});
Object.defineProperty(exports, "NO_TESTS", {
	enumerable: true,
	get: function() {
		return NO_TESTS;
	}
});
Object.defineProperty(exports, "REPLAYED_BY_GRADLE", {
	enumerable: true,
	get: function() {
		return REPLAYED_BY_GRADLE;
	}
});
Object.defineProperty(exports, "RUN_KINDS", {
	enumerable: true,
	get: function() {
		return RUN_KINDS;
	}
});
Object.defineProperty(exports, "UNKNOWN_RUNNER", {
	enumerable: true,
	get: function() {
		return UNKNOWN_RUNNER;
	}
});
Object.defineProperty(exports, "addedLines", {
	enumerable: true,
	get: function() {
		return addedLines;
	}
});
Object.defineProperty(exports, "asIncomplete", {
	enumerable: true,
	get: function() {
		return asIncomplete;
	}
});
Object.defineProperty(exports, "bareRun", {
	enumerable: true,
	get: function() {
		return bareRun;
	}
});
Object.defineProperty(exports, "caseList", {
	enumerable: true,
	get: function() {
		return caseList;
	}
});
Object.defineProperty(exports, "certaintyBy", {
	enumerable: true,
	get: function() {
		return certaintyBy;
	}
});
Object.defineProperty(exports, "changedPaths", {
	enumerable: true,
	get: function() {
		return changedPaths;
	}
});
Object.defineProperty(exports, "conclude", {
	enumerable: true,
	get: function() {
		return conclude;
	}
});
Object.defineProperty(exports, "contradicted", {
	enumerable: true,
	get: function() {
		return contradicted;
	}
});
Object.defineProperty(exports, "detached", {
	enumerable: true,
	get: function() {
		return detached;
	}
});
Object.defineProperty(exports, "ecosystemOfPath", {
	enumerable: true,
	get: function() {
		return ecosystemOfPath;
	}
});
Object.defineProperty(exports, "emptyHistory", {
	enumerable: true,
	get: function() {
		return emptyHistory;
	}
});
Object.defineProperty(exports, "fileReader", {
	enumerable: true,
	get: function() {
		return fileReader;
	}
});
Object.defineProperty(exports, "fromTotal", {
	enumerable: true,
	get: function() {
		return fromTotal;
	}
});
Object.defineProperty(exports, "fullAllowance", {
	enumerable: true,
	get: function() {
		return fullAllowance;
	}
});
Object.defineProperty(exports, "gate_exports", {
	enumerable: true,
	get: function() {
		return gate_exports;
	}
});
Object.defineProperty(exports, "gitProviders", {
	enumerable: true,
	get: function() {
		return gitProviders;
	}
});
Object.defineProperty(exports, "goRecounts", {
	enumerable: true,
	get: function() {
		return goRecounts;
	}
});
Object.defineProperty(exports, "inTurn", {
	enumerable: true,
	get: function() {
		return inTurn;
	}
});
Object.defineProperty(exports, "isSameFailure", {
	enumerable: true,
	get: function() {
		return isSameFailure;
	}
});
Object.defineProperty(exports, "judge", {
	enumerable: true,
	get: function() {
		return judge;
	}
});
Object.defineProperty(exports, "lockPath", {
	enumerable: true,
	get: function() {
		return lockPath;
	}
});
Object.defineProperty(exports, "matchPaths", {
	enumerable: true,
	get: function() {
		return matchPaths;
	}
});
Object.defineProperty(exports, "overallOutcome", {
	enumerable: true,
	get: function() {
		return overallOutcome;
	}
});
Object.defineProperty(exports, "parsedRun", {
	enumerable: true,
	get: function() {
		return parsedRun;
	}
});
Object.defineProperty(exports, "pursue", {
	enumerable: true,
	get: function() {
		return pursue;
	}
});
Object.defineProperty(exports, "rankOf", {
	enumerable: true,
	get: function() {
		return rankOf;
	}
});
Object.defineProperty(exports, "refuseDeepNesting", {
	enumerable: true,
	get: function() {
		return refuseDeepNesting;
	}
});
Object.defineProperty(exports, "refuseLargeResult", {
	enumerable: true,
	get: function() {
		return refuseLargeResult;
	}
});
Object.defineProperty(exports, "refuseManyRuns", {
	enumerable: true,
	get: function() {
		return refuseManyRuns;
	}
});
Object.defineProperty(exports, "removedLines", {
	enumerable: true,
	get: function() {
		return removedLines;
	}
});
Object.defineProperty(exports, "require_fastest_levenshtein", {
	enumerable: true,
	get: function() {
		return require_fastest_levenshtein;
	}
});
Object.defineProperty(exports, "require_saxes", {
	enumerable: true,
	get: function() {
		return require_saxes;
	}
});
Object.defineProperty(exports, "runGate", {
	enumerable: true,
	get: function() {
		return runGate;
	}
});
Object.defineProperty(exports, "scriptLanguage", {
	enumerable: true,
	get: function() {
		return scriptLanguage;
	}
});
Object.defineProperty(exports, "sentenceOf", {
	enumerable: true,
	get: function() {
		return sentenceOf;
	}
});
Object.defineProperty(exports, "signalsOf", {
	enumerable: true,
	get: function() {
		return signalsOf;
	}
});
Object.defineProperty(exports, "sizeOf", {
	enumerable: true,
	get: function() {
		return sizeOf;
	}
});
Object.defineProperty(exports, "sortFailures", {
	enumerable: true,
	get: function() {
		return sortFailures;
	}
});
Object.defineProperty(exports, "sumTotals", {
	enumerable: true,
	get: function() {
		return sumTotals;
	}
});
Object.defineProperty(exports, "surveyOf", {
	enumerable: true,
	get: function() {
		return surveyOf;
	}
});
Object.defineProperty(exports, "suspect", {
	enumerable: true,
	get: function() {
		return suspect;
	}
});
Object.defineProperty(exports, "symbolReader", {
	enumerable: true,
	get: function() {
		return symbolReader;
	}
});
Object.defineProperty(exports, "testsAddedReader", {
	enumerable: true,
	get: function() {
		return testsAddedReader;
	}
});
Object.defineProperty(exports, "uncheckedIn", {
	enumerable: true,
	get: function() {
		return uncheckedIn;
	}
});
Object.defineProperty(exports, "unseenRun", {
	enumerable: true,
	get: function() {
		return unseenRun;
	}
});
Object.defineProperty(exports, "unverifiable", {
	enumerable: true,
	get: function() {
		return unverifiable;
	}
});
Object.defineProperty(exports, "withoutContract", {
	enumerable: true,
	get: function() {
		return withoutContract;
	}
});
