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
	const letters = [...squashed(name)];
	if (letters.length === 0) return () => false;
	const pattern = new RegExp(` ${letters.join(" ?")} `, "u");
	return (text) => pattern.test(` ${wordsOf$1(text).join(" ")} `);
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
function* judgeBumped(facts) {
	const { claim, ledger, lines, standing, namesManifest } = facts;
	const name = require_start.code(claim.subject);
	const version = versionNamed(claim.to);
	const elsewhere = versionElsewhere(facts);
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
function certaintyAt(reader, score, { firm }, context) {
	if (context.isUndone) return "mention";
	return context.isPlain || score >= (firm ? reader.sureIfFirm : reader.sure) && !context.isHedged ? "sure" : firm || score >= reader.likely ? "likely" : "mention";
}
function* certaintyOf(reader, claim, work) {
	const context = work.reading.contexts.get(claim);
	if (context === void 0) return claim.firm ? "sure" : "mention";
	if (context.isPlain || context.isUndone || !scoredClaims(work.reading).has(claim)) return certaintyAt(reader, 0, claim, context);
	const { classifier, tree, likely } = reader;
	const { signals, leftOut } = ownSignals(reader, claim, context, work);
	if (!claim.firm && tree?.answers?.every((answer) => classifier.probability([...signals, ...answer]) < likely)) return "mention";
	const ofTree = tree ? yield* tree.signals(claim, work, leftOut) : [];
	return certaintyAt(reader, classifier.probability([...signals, ...ofTree]), claim, context);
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
const table$2 = "{\"bias\":0,\"signals\":[\"in the tree: no\",\"nothing else is changed\",\"a changed file has its role\",\"other mentions 1+\",\"grammar elsewhere: null entry\",\"name length 6+\",\"exists, its name is in changed: source\",\"files of the report in the change, percent 34+\",\"role: config\",\"report type: fix\",\"in the tree: folder\",\"fellow list members 1+\",\"exists, its name is in changed: docs\",\"name length 10+\",\"symbols of the report in the change 1+\",\"sentences in the report 48+\",\"extension: \",\"ends in: .\",\"a changed file has its folder\",\"a changed file has its stem\",\"grammar: not reported\",\"changed files 10+\",\"report type: docs\",\"list of commits\",\"grammar elsewhere: changes entry\",\"changed files 3+\",\"extension: .ts\",\"place: prose\",\"grammar elsewhere: null prose\",\"grammar: undone\",\"grammar first word: none\",\"symbols of the report in the change, percent 67+\",\"sentences in the report 2+\",\"files of the report not in the change 2+\",\"is missing, its stem is in changed: source\",\"in the tree: spelling\",\"language: after-subject last\",\"sentences in the report 3+\",\"list depth 1+\",\"grammar action: null\",\"grammar: firm\",\"changed files not named 1+\",\"grammar elsewhere: loose\",\"files of the sentence not in the change 1+\",\"folder in the tree: true\",\"files of the sentence in the change 1+\",\"files of the sentence in the change, percent 34+\",\"words before 1+\",\"grammar 1 before: in\",\"exists, its stem is in changed: docs\",\"files of the list not in the change 1+\",\"files of the list heads not in the change 1+\",\"folder in the tree: false\",\"grammar near after: like-after\",\"name length 16+\",\"clause starts: <path>\",\"files of the report not in the change 1+\",\"report type: feat\",\"report type: test\",\"before: to\",\"exists, its name is in changed: test\",\"lead-in: .\",\"extension: .jsonl\",\"symbols of the report not in the change 2+\",\"just before: in\",\"files of the clause in the change 1+\",\"role: source\",\"starts with: name\",\"report type: none\",\"report type: refactor\",\"words before 7+\",\"is missing, its name is in changed: source\",\"is missing: docs name\",\"files of the clause in the change 2+\",\"second before: <none>\",\"role: docs\",\"other mentions 2+\",\"is missing: config name\",\"grammar after: be\",\"files of the clause in the change, percent 67+\",\"in the tree: partial\",\"files of the list in the change 1+\",\"changes: test\",\"changes: manifest\",\"namesakes 4+\",\"name: changelog\",\"before: made\",\"written as: word\",\"in parentheses\",\"changed files 2+\",\"exists, its stem is in changed: test\",\"files of the list in the change, percent 100+\",\"changed files not named 4+\",\"in the tree: exact\",\"folders 1+\",\"exists: source path\",\"extension: .py\",\"just before: no\",\"grammar elsewhere: change object\",\"files of the clause in the change, percent 34+\",\"names in the report 32+\",\"grammar before: imitates\",\"words after 2+\",\"place: entry\",\"grammar topic: testing\",\"files of the list heads in the change, percent 100+\",\"words in the change 1+\",\"grammar action: add\",\"near after: .\",\"grammar before: like\",\"files of the clause not in the change 1+\",\"grammar in sentence: unchanged\",\"has a space\",\"first word: refs\",\"name: llama.cpp\",\"name: test_cart.py\",\"grammar before: observe-verb\",\"far after: :\",\"between: ( _ )\",\"grammar action: change\",\"sentences in the report 6+\",\"names in the report 2+\",\"names in the report 8+\",\"names after it 16+\",\"symbols of the report not in the change 1+\",\"changes: docs\",\"changed files 5+\",\"grammar in sentence: container\",\"exists: docs name\",\"grammar edit: change object\",\"grammar elsewhere: firm\",\"words in the change, percent 67+\",\"changes only: docs\",\"files of the report not in the change 4+\",\"files of the sentence in the change, percent 67+\",\"sentences in the report 24+\",\"is missing: source name\",\"is missing, its name is in changed: docs\",\"exists, its name is in changed: ci\",\"changed files 25+\",\"extension: .rs\",\"name: claude.md\",\"grammar 2 after: unchanged\",\"words before 2+\",\"grammar distance to verb 0+\",\"grammar topic: changes\",\"words not in the change 1+\",\"grammar near before: in\",\"ends in: word\",\"name: readme\",\"grammar edit in clause: change base\",\"grammar before: determiner\",\"grammar before: self\",\"changed files not named 10+\",\"just before: on\",\"grammar elsewhere: remove place\",\"grammar elsewhere: extract object\",\"heading: <quote>\",\"name length 3+\",\"names in the report 4+\",\"role: test\",\"symbols of the sentence not in the change 1+\",\"words before 4+\",\"changed files not named 2+\",\"files of the list heads not in the change 2+\",\"is missing, its name is in changed: ci\",\"just after: -\",\"grammar elsewhere: changes heading\",\"grammar near after: coverage\",\"name: .env.example\",\"name: llms.txt\",\"near before: ruff\",\"names in the report 16+\",\"symbols of the report in the change 4+\",\"files of the list in the change, percent 67+\",\"is missing: test name\",\"grammar: the report takes something back\",\"grammar near before: and\",\"before: the\",\"words in the change, percent 34+\",\"extension: .json\",\"extension: .md\",\"grammar 1 before: onward\",\"a changed file has its name\",\"grammar lead-in: file\",\"grammar verb after: change past\",\"place: heading\",\"files of the sentence in the change 2+\",\"grammar elsewhere: change place\",\"last word: de\",\"grammar clause starts: none\",\"symbols of the below not in the change 1+\",\"just after: :\",\"between: <none> _ :\",\"lead-in words 1+\",\"grammar action: remove\",\"grammar elsewhere: null null\",\"grammar 1 before: add-verb\",\"files of the report in the change 4+\",\"changes: ci\",\"extension: .toml\",\"grammar verb and link: observe \u2026 <none>\",\"is missing: test path\",\"grammar before: for\",\"near after: <path>\",\"grammar before: be\",\"between: <none> _ \u2014\",\"last word: from\",\"before: both\",\"grammar verb before: observe past\",\"other mentions 4+\",\"files of the clause not in the change 2+\",\"first word: also\",\"grammar before: following\",\"near before: value\",\"before: v\u00e0o\",\"just before: <none>\",\"words after 4+\",\"words after 12+\",\"files of the list in the change, percent 34+\",\"files of the list in the change 2+\",\"exists, its stem is in changed: source\",\"language: last last\",\"grammar elsewhere: add place\",\"grammar verb and link: add \u2026 <none>\",\"grammar 1 after: in-after\",\"near after: already\",\"starts with: .\",\"changes: lock\",\"is missing, its name is in changed: test\",\"far after: \u2014\",\"extension: .js\",\"is missing, its stem is in changed: docs\",\"grammar elsewhere: remove null\",\"a neighbour's changed lines name it: docs\",\"is missing, its stem is in changed: manifest\",\"heading: checklist\",\"grammar 2 before: pointer\",\"name: settings.local.json\",\"near before: timeout\",\"extension: .h\",\"grammar verb before: \u540c\u6b65\",\"parentheses after: loc\",\"grammar verb and link: change \u2026 <none>\",\"grammar edit in clause: none\",\"files of the list heads in the change, percent 34+\",\"words not in the change 2+\",\"grammar after: subject-after\",\"symbols of the list in the change, percent 100+\",\"exists: manifest name\",\"grammar verb and link: work \u2026 <none>\",\"grammar elsewhere: add object\",\"files of the clause in the change, percent 100+\",\"lead-in words 4+\",\"second before: used\",\"name: agents.md\",\"grammar 1 after: now\",\"far before: <path>\",\"extension: .svg\",\"role: asset\",\"name: settings.json\",\"clause starts: version\",\"just before: per\",\"name: config.yaml\",\"clause starts: write\",\"second before: handling\",\"starts with: @\",\"just after: \u00a7 <number>\",\"starts with: specs/\",\"sentences in the report 12+\",\"symbols of the report in the change 2+\",\"files of the list heads in the change 1+\",\"grammar verb and link: remove \u2026 <none>\",\"just after: with\",\"between: <none> _ \u306b\",\"grammar in sentence: pass\",\"grammar 1 after: to\",\"grammar after: determiner\",\"exists: test path\",\"grammar elsewhere: move null\",\"grammar verb before: add\",\"exists, its name is in changed: config\",\"grammar in sentence: not\",\"just after: <symbol>\",\"grammar 1 before: to\",\"grammar 1 before: with\",\"near before: clean\",\"grammar verb and link: remove \u2026 from\",\"grammar after: now\",\"after: covering\",\"files of the sentence not in the change 2+\",\"near before: pattern\",\"files of the list not in the change 4+\",\"files of the list heads not in the change 4+\",\"before: unrelated\",\"near after: \u540c\u6b65\",\"before: we\",\"grammar heading: keep-verb\",\"before: per\",\"grammar elsewhere: null row\",\"language: after-subject first\",\"before: \u540c\u6b65\",\"lead-in: \u53d8\u66f4\",\"just after: section <number>\",\"just before: <none> <none>\",\"words after 7+\",\"symbols of the sentence in the change, percent 34+\",\"files of the list heads in the change, percent 67+\",\"words not in the change 4+\",\"changes: source\",\"grammar near before: perfect\",\"first line\",\"grammar edit in clause: remove base\",\"grammar after: to\",\"after: new\",\"grammar elsewhere: change null\",\"grammar after: work-verb\",\"between: in _ to\",\"commit type: refactor\",\"before: <path>\",\"last word: \u3057\u305f\",\"files of the list in the change 4+\",\"grammar edit: add object\",\"name: makefile\",\"grammar verb before: observe base\",\"second before: bug\",\"is missing, its stem is in changed: test\",\"grammar near after: be\",\"role: lock\",\"grammar near before: with\",\"near before: new\",\"grammar topic: notes\",\"grammar after: but\",\"grammar before: extract-verb\",\"words before 20+\",\"starts with: test/\",\"commit type: docs\",\"grammar 1 after: so-that\",\"fellow list members 2+\",\"after: listed\",\"first word: this\",\"just after: was\",\"name: cli.ts\",\"name: ci.yml\",\"grammar verb before: bump\",\"first word: docs\",\"name: config.json\",\"grammar 2 before: now\",\"grammar verb before: mirrors\",\"start and before: document \u2026 in\",\"name: test\",\"far before: --\",\"grammar verb before: reported\",\"just after: ) :\",\"after: )\",\"commit type: none\",\"grammar lead-in starts: none\",\"names after it 4+\",\"first word: <path>\",\"grammar lead-in: observe-verb\",\"words in the change 2+\",\"near before: in\",\"last word: <path>\",\"name: dockerfile\",\"grammar after: and\",\"just after: \u306b\",\"grammar first word: add past\",\"grammar near after: subject-after\",\"list depth 2+\",\"symbols of the report in the change, percent 100+\",\"after: ,\",\"grammar verb after: work present\",\"before: this commit\",\"grammar before: move-verb\",\"second after: <path>\",\"near before: <path>\",\"second before: <aside>\",\"grammar before: regression\",\"near after: during\",\"grammar near before: like\",\"grammar after: so-that\",\"just before: into\",\"grammar 2 before: offer-verb\",\"after: had\",\"role: ci\",\"name: main.rs\",\"grammar near before: lint\",\"before: shared\",\"near after: intentionally\",\"lead-in starts: fixes\",\"name: src\",\"grammar 1 after: pointer\",\"after: link\",\"after: updated\",\"grammar 2 before: self\",\"grammar before: defines\",\"near after: js\",\"start and before: but \u2026 in\",\"grammar elsewhere: replace null\",\"grammar near before: writes\",\"grammar verb and link: change \u2026 with\",\"before: register\",\"near after: design\",\"lead-in: result\",\"name: todos.md\",\"name: tests\",\"grammar after: gains\",\"is missing, its stem is in changed: lock\",\"before: \u65e2\u5b58\u306e\",\"grammar 1 before: object-after\",\"after: \u540c\u3058\",\"name: agent\",\"second after: :\",\"grammar distance to verb 1+\",\"far after: <symbol>\",\"grammar far after: change-verb\",\"grammar edit: null null\",\"symbols of the sentence in the change 1+\",\"symbols of the list in the change 1+\",\"symbols of the list in the change, percent 34+\",\"files of the list heads in the change 2+\",\"grammar after: observe-verb\",\"grammar in sentence: derived\",\"grammar near after: to\",\"exists: ci name\",\"grammar near after: determiner\",\"grammar near before: new\",\"start and before: <path> \u2026 \u3001\",\"grammar verb after: work base\",\"grammar far after: to\",\"exists, its stem is in changed: config\",\"grammar 2 after: imitates\",\"grammar near after: work-verb\",\"after: in\",\"grammar 2 after: was\",\"grammar before: to\",\"extension: .lock\",\"before: move\",\"grammar edit: adjust place\",\"far after: but\",\"grammar before: covers\",\"grammar clause starts: work present\",\"near before: set\",\"near after: use\",\"before: built\",\"grammar: plain\",\"grammar verb after: adjust present\",\"name: readme.md\",\"files of the sentence in the change 4+\",\"far after: at\",\"extension: .vue\",\"files of the above in the change, percent 34+\",\"exists: config path\",\"clause starts: \u65b0\u589e\",\"after: intentionally\",\"near after: \u4e2d\",\"lead-in ends: files :\",\"grammar near after: of\",\"just before: check in\",\"symbols of the above not in the change 2+\",\"grammar lead-in: keep-verb\",\"after: compile\",\"just before: <none> in\",\"just before: <none> <none> in\",\"after: packages\",\"before: under\",\"lead-in starts: review\",\"grammar first word: keep base\",\"before: upstream\",\"lead-in ends: | change\",\"name: security.md\",\"extension: .jsx\",\"after: previously\",\"grammar lead-in starts: move base\",\"lead-in: \u539f\u56e0\",\"near before: \u540c\u6b65\",\"after: \u65b0\u589e\",\"after: \u6574\u5408\",\"name: integration\",\"grammar verb after: change negative\",\"lead-in: \u3067\",\"after: la\",\"grammar 2 before: edit\",\"near before: (\",\"words after 1+\",\"grammar edit: change null\",\"symbols of the below in the change 1+\",\"just before: <none> <none> <none>\",\"start and before: <path> \u2026 <none>\",\"grammar verb after: observe present\",\"grammar in sentence: modal\",\"extension: .sh\",\"grammar verb before: work base\",\"grammar after: change-verb\",\"grammar verb before: remove base\",\"just before: <none> <none> update\",\"near after: to\",\"grammar near after: plain\",\"after: correct\",\"far after: add\",\"folders 3+\",\"far after: now\",\"near after: in\",\"grammar near before: work-verb\",\"grammar before: onward\",\"grammar action: adjust\",\"just before: to\",\"just after: <aside>\",\"start and before: <number> \u2026 in\",\"heading: tests\",\"before: new\",\"symbols of the list heads not in the change 2+\",\"near before: <aside>\",\"after: lines\",\"starts with: bin/\",\"name: index.ts\",\"grammar before: existing\",\"grammar verb and link: add \u2026 to\",\"grammar near after: modal\",\"first word: frontend\",\"grammar near after: but\",\"before: across\",\"starts with: packages/\",\"before: pattern\",\"before: already\",\"name: package.json\",\"grammar verb and link: add \u2026 for\",\"far after: entry\",\"grammar 1 after: test\",\"near before: ,\",\"before: also\",\"heading: what\",\"far before: ;\",\"far after: +\",\"just before: <aside>\",\"second before: added\",\"near before: revert\",\"in the tree: list\",\"grammar 2 before: pass\",\"commit type: feat\",\"heading: validation\",\"grammar parentheses after: pass\",\"near after: >\",\"grammar 1 before: all\",\"grammar after: writes\",\"before: slice\",\"far after: change\",\"last word: error\",\"before: mirroring\",\"grammar 2 after: undo-verb\",\"name: cargo.lock\",\"near after: requires\",\"grammar lead-in starts: keep past\",\"first word: that\",\"grammar parentheses after: case\",\"lead-in: set\",\"name: server.py\",\"last word: \u66f4\u65b0\",\"second after: \u306e\",\"just before: \u3092\",\"before: \u305f\u3081\",\"just after: \u3068\",\"far after: de\",\"start and before: <path> \u2026 (\",\"far after: <number>\",\"grammar far after: covers\",\"grammar verb before: <none>\",\"symbols of the sentence in the change, percent 100+\",\"symbols of the list in the change 4+\",\"symbols of the list in the change, percent 67+\",\"exists: test name\",\"grammar distance to verb 2+\",\"grammar distance to verb 4+\",\"grammar topic: null\",\"grammar near after: observe-verb\",\"grammar near after: docs\",\"symbols of the clause in the change, percent 34+\",\"symbols of the clause in the change, percent 100+\",\"grammar before: and\",\"changes only: source\",\"written as: code\",\"just after: \u306e\",\"grammar edit: add null\",\"first word: <symbol>\",\"grammar edit in clause: change past\",\"grammar clause starts: work past\",\"grammar 2 after: add-verb\",\"words in the change, percent 100+\",\"grammar after: typecheck\",\"symbols of the list heads in the change, percent 100+\",\"grammar verb before: test\",\"grammar verb after: add past\",\"grammar near before: for\",\"grammar near before: test\",\"grammar after: container\",\"files of the sentence in the change, percent 100+\",\"grammar near after: container\",\"grammar after: condition\",\"grammar verb and link: work \u2026 to\",\"grammar near before: pre-existing\",\"near after: <aside>\",\"far before: <symbol>\",\"grammar near before: definition\",\"first word: new\",\"is missing: source path\",\"heading: summary\",\"near before: retry\",\"near after: <number>\",\"grammar after: adverb\",\"just before: added\",\"grammar parentheses after: new\",\"grammar before: modal\",\"grammar verb after: keep base\",\"grammar lead-in: work-verb\",\"grammar after: indefinite\",\"grammar after: unchanged\",\"grammar elsewhere: null heading\",\"after: this\",\"symbols of the above in the change 1+\",\"near after: module\",\"grammar elsewhere: background entry\",\"grammar before: keep-verb\",\"just after: tests\",\"grammar verb and link: offer \u2026 into\",\"grammar verb before: adds\",\"before: site\",\"grammar 1 before: remove-verb\",\"after: rather than\",\"a neighbour's changed lines name it: manifest\",\"grammar far before: subordinator\",\"just after: : <symbol>\",\"after: handler\",\"just before: +\",\"grammar heading: and\",\"far after: an\",\"near after: had\",\"grammar: denied above\",\"grammar after: perfect\",\"before: were\",\"heading: <path>\",\"name: skill.md\",\"grammar near before: classifier\",\"after: \u4ece\",\"written as: quote\",\"before: exact\",\"after: once\",\"grammar near before: transient\",\"before: dropped\",\"grammar far before: build\",\"near before: callers\",\"clause starts: go\",\"second before: ;\",\"lead-in: duplicate\",\"last word: needed\",\"extension: .cjs\",\"near after: lockfile\",\"after: bytes\",\"near after: spec\",\"first word: per\",\"between: update _ :\",\"after: \u7c7b\",\"extension: .sql\",\"after: \u8865\",\"after: \u306f\",\"after: \u6e08\u307f\",\"last word: \u306a\u3044\",\"before: \u30fc\u30c8\",\"before: \u8a2d\u5b9a\",\"lead-in: \u7d50\u679c\",\"near before: trong\",\"grammar verb after: none\",\"ends in: :\",\"second after: <number>\",\"far after: that\",\"symbols of the list not in the change 1+\",\"grammar before: in\",\"grammar before: symbol\",\"grammar before: work-verb\",\"just after: <none>\",\"between: in _ <none>\",\"grammar near before: remove-verb\",\"grammar near after: file\",\"grammar near after: and\",\"grammar clause starts: remove base\",\"grammar 1 before: change-verb\",\"grammar after: imitates\",\"symbols of the list heads in the change, percent 67+\",\"grammar after: new\",\"grammar after: of-after\",\"after: \u3092\",\"grammar far after: problem\",\"grammar before: add-verb\",\"grammar elsewhere: extract null\",\"near after: \u3068\",\"near before: \u3092\",\"grammar edit: move null\",\"just after: ) <none> <none>\",\"grammar before: gear\",\"grammar 2 before: gear\",\"near after: ,\",\"grammar far before: new\",\"clause starts: fix\",\"after: error\",\"grammar after: not\",\"grammar in sentence: was\",\"after: is\",\"exists: lock name\",\"grammar near before: from\",\"just after: to <path>\",\"grammar near before: onward\",\"near after: as\",\"lead-in: the\",\"symbols of the above not in the change 1+\",\"far after: this\",\"grammar far after: but\",\"grammar near before: determiner\",\"grammar verb before: work present\",\"last word: in\",\"grammar near before: be\",\"before: env\",\"grammar 1 after: version\",\"near after: release\",\"far before: \u2014\",\"extension: .tsx\",\"grammar 2 before: problem\",\"near before: schema\",\"grammar before: repository\",\"before: any\",\"near before: at\",\"grammar after: fail\",\"grammar 1 before: for\",\"before: are\",\"report type: ci\",\"second after: ,\",\"after: each\",\"grammar near after: all\",\"first word: fixes\",\"grammar near after: now\",\"grammar near before: existing\",\"clause starts: also\",\"exists, its stem is in changed: lock\",\"is missing, its name is in changed: manifest\",\"grammar near after: condition\",\"clause starts: make\",\"grammar lead-in: fail\",\"second before: change\",\"before: missing\",\"lead-in: work\",\"lead-in: \u66f4\u65b0\",\"after: \u91cc\",\"near after: header\",\"after: header\",\"grammar lead-in: adjust-verb\",\"first word: files\",\"grammar 2 after: move-verb\",\"grammar first word: extract base\",\"before: applied\",\"grammar lead-in starts: change past\",\"before: reference\",\"start and before: remove \u2026 from\",\"grammar 1 before: but\",\"grammar verb and link: observe \u2026 on\",\"far after: those\",\"lead-in: an\",\"second after: are\",\"grammar lead-in: lint\",\"just after: to <symbol>\",\"just after: uses\",\"grammar verb and link: change \u2026 via\",\"grammar far before: proviso\",\"start and before: update \u2026 in\",\"starts with: runtime/\",\"grammar lead-in starts: observe past\",\"before: init\",\"before: actual\",\"after: plus\",\"near before: dead\",\"grammar after: undo-verb\",\"just before: import in\",\"far after: against\",\"grammar elsewhere: testing prose\",\"between: <none> _ now\",\"between: <none> _ ->\",\"before: blank\",\"heading: related\",\"far before: zero\",\"after: snapshot\",\"before: wired\",\"before: admin\",\"after: \u53ea\",\"before: \u5f15\u7528\",\"after: \u6ce8\u5165\",\"near after: \u8865\",\"after: \u52a0\",\"last word: \u5bfe\u5fdc\",\"name: store.ts\",\"just before: \u306e\",\"near before: en\",\"just before: (\",\"grammar near before: edit\",\"grammar near before: observe-verb\",\"grammar before: mends\",\"just after: : <number>\",\"words after 20+\",\"symbols of the sentence not in the change 2+\",\"grammar in sentence: pointer\",\"grammar before: perfect\",\"grammar before: remove-verb\",\"grammar near after: onward\",\"after: to\",\"grammar verb before: change base\",\"after: for\",\"grammar 1 after: to-after\",\"grammar after: object-after\",\"far after: \u3092\",\"far after: .\",\"after: <number>\",\"grammar after: gear\",\"grammar after: in-after\",\"starts with: src/\",\"grammar after: in\",\"grammar edit in clause: add past\",\"after: \u305f\u3081\",\"before: <symbol>\",\"grammar after: move-verb\",\"grammar action: move\",\"grammar near after: in-after\",\"just after: ) <none>\",\"far after: for\",\"grammar far after: in\",\"grammar 2 after: offer-verb\",\"clause starts: add\",\"grammar first word: add base\",\"grammar after: dependency\",\"far before: :\",\"start and before: <path> \u2026 :\",\"far after: target\",\"grammar far after: and\",\"grammar 1 after: symbol\",\"grammar near after: in\",\"grammar 1 after: be\",\"grammar first word: change past\",\"grammar verb before: change past\",\"before: for\",\"grammar 1 after: change-verb\",\"start and before: no \u2026 no\",\"grammar verb after: change present\",\"near after: entry\",\"a neighbour's changed lines name it: source\",\"grammar near before: to\",\"grammar before: docs\",\"grammar before: pre-existing\",\"grammar far after: also\",\"grammar heading: observe-verb\",\"second before: <symbol>\",\"heading: fix\",\"grammar elsewhere: reference entry\",\"just after: \u2192\",\"before: with\",\"grammar 2 after: pass\",\"parentheses after: the\",\"grammar near before: adverb\",\"near after: check\",\"just after: \u2014\",\"grammar elsewhere: testing entry\",\"grammar far before: problem\",\"grammar 2 after: definition\",\"exists: docs path\",\"grammar verb before: exists\",\"before: e2e\",\"grammar far before: determiner\",\"grammar before: also\",\"after: are\",\"symbols of the above in the change, percent 34+\",\"grammar 1 before: into\",\"grammar after: skipped\",\"grammar verb and link: offer \u2026 to\",\"after: truth\",\"just before: by\",\"grammar near after: not\",\"grammar lead-in: self\",\"before: agent\",\"near after: instead of\",\"after: stale\",\"after: js\",\"grammar 1 before: keep-verb\",\"starts with: docs/\",\"fellow list members 4+\",\"files of the clause in the change 4+\",\"grammar elsewhere: remove object\",\"grammar before: lint\",\"grammar near before: run\",\"grammar before: whole\",\"before: file\",\"changes: asset\",\"grammar after: documents\",\"grammar lead-in: indefinite\",\"files of the above in the change 1+\",\"a neighbour's changed lines name it: config\",\"grammar clause starts: offer past\",\"grammar first word: offer past\",\"name: **\",\"grammar edit: replace null\",\"grammar verb before: gate\",\"grammar verb before: change gerund\",\"lead-in: <aside>\",\"lead-in: which\",\"lead-in: ci\",\"grammar 1 before: only\",\"near before: explicit\",\"before: explicit\",\"clause starts: revert\",\"after: exports\",\"name: spec.md\",\"name: index.js\",\"grammar near after: perfect\",\"between: <none> _ is\",\"between: in _ with\",\"after: then\",\"just after: entry\",\"grammar 1 after: add-verb\",\"grammar 2 after: of-after\",\"heading: <number>\",\"near before: \u66f4\u65b0\",\"far after: would\",\"after: because\",\"near after: exists\",\"lead-in ends: claude code\",\"before: inline\",\"before: exclude\",\"near before: exclude\",\"last word: updated\",\"before: skip\",\"near after: imports\",\"between: from _ :\",\"is missing: lock name\",\"grammar after: defines\",\"before: editing\",\"just after: instead of\",\"near before: per\",\"name: metadata.json\",\"before: port\",\"grammar 2 after: perfect\",\"lead-in starts: address\",\"lead-in: stale\",\"before: callers\",\"just after: to the\",\"far after: commit\",\"near after: existing\",\"far before: -\",\"parentheses after: +\",\"near after: under\",\"lead-in ends: <issue> .\",\"lead-in ends: fallback .\",\"far after: inside\",\"after: copy\",\"near before: production\",\"extension: .example\",\"after: codex\",\"before: previous\",\"before: b\",\"between: <none> _ 's\",\"exists, its stem is in changed: generated\",\"exists, its name is in changed: generated\",\"lead-in: system\",\"after: sentinel\",\"lead-in: failed\",\"lead-in: token\",\"far before: refs\",\"changes only: asset\",\"before: \u4e0e\",\"clause starts: \u4e0e\",\"near after: \u7b49\",\"lead-in ends: \u8303\u56f4 :\",\"before: \u6709\",\"lead-in: \u306e\",\"after: \u3078\",\"last word: \u79fb\u52d5\",\"near after: \u3082\",\"after: \u3082\",\"after: \u81ea\u52d5\",\"starts with: api/\",\"name: core\",\"name: api.md\",\"just before: v\u00e0o\",\"near before: fixes\",\"grammar before: edit\",\"symbols of the below in the change, percent 34+\",\"grammar verb before: none\",\"grammar verb and link: undefined \u2026 <none>\",\"lead-in starts: tests\",\"grammar far after: gear\",\"just after: <none> <none>\",\"just after: <none> <none> <none>\",\"symbols of the list not in the change 2+\",\"near after: and\",\"just before: <none> update\",\"grammar after: onward\",\"after: <symbol>\",\"first word: update\",\"grammar 1 after: derived\",\"near after: for\",\"grammar after: derived\",\"symbols of the list heads not in the change 1+\",\"grammar near after: symbol\",\"grammar verb and link: change \u2026 in\",\"after: \u306e\",\"after: \u3001\",\"grammar edit: add place\",\"grammar near after: of-after\",\"between: <none> _ \u306e\",\"near after: <symbol>\",\"after: \u3067\",\"grammar after: build\",\"grammar after: pass\",\"just after: to\",\"grammar near after: test\",\"grammar elsewhere: changes prose\",\"grammar near before: add-verb\",\"grammar near before: object-after\",\"before: \u66f4\u65b0\",\"grammar before: container\",\"before: add\",\"grammar far after: now\",\"first word: fix\",\"name: conftest.py\",\"grammar near after: was\",\"grammar lead-in starts: change present\",\"grammar lead-in: edit\",\"grammar near before: condition\",\"grammar after: pronoun\",\"is missing: docs path\",\"grammar near before: none\",\"just before: from\",\"grammar 1 before: work-verb\",\"grammar near before: docs\",\"grammar before: use\",\"before: <number>\",\"before: ,\",\"place: row\",\"before: query\",\"lead-in words 8+\",\"grammar 2 before: observe-verb\",\"symbols of the list heads not in the change 4+\",\"grammar verb before: set\",\"symbols of the below not in the change 4+\",\"before: still\",\"start and before: the \u2026 in\",\"is missing, its stem is in changed: ci\",\"grammar after: rightly\",\"grammar after: subordinator\",\"after: release\",\"grammar near after: only\",\"between: <none> _ <aside>\",\"far after: <path>\",\"far before: <quote>\",\"grammar 1 after: and\",\"grammar edit: remove place\",\"grammar 1 before: like\",\"grammar verb before: observe gerund\",\"grammar lead-in: onward\",\"a pattern\",\"before: at\",\"before: exists\",\"grammar near after: covers\",\"just before: the\",\"grammar near after: unchanged\",\"last word: helper\",\"grammar in sentence: elsewhere\",\"grammar near before: move-verb\",\"grammar near before: indefinite\",\"grammar near after: pronoun\",\"just after: ,\",\"grammar before: history\",\"grammar before: transient\",\"start and before: add \u2026 to\",\"after: module\",\"exists: ci path\",\"lead-in: <number>\",\"files of the below not in the change 1+\",\"far after: passed\",\"commit type: chore\",\"heading: <issue>\",\"grammar heading: onward\",\"near before: adds\",\"grammar parentheses after: and\",\"just after: so\",\"grammar lead-in: for\",\"start and before: add \u2026 for\",\"far before: <aside>\",\"far before: ,\",\"grammar near before: whole\",\"between: to _ .\",\"between: , _ ,\",\"before: which\",\"is missing: ci path\",\"parentheses after: <number>\",\"lead-in: feature\",\"grammar action: replace\",\"grammar far before: run\",\"before: make\",\"after: set\",\"second before: in\",\"lead-in: workflow\",\"grammar 2 after: container\",\"before: can\",\"files of the above in the change 2+\",\"just after: \u7684\",\"heading: \u7684\",\"grammar 1 before: offer-verb\",\"after: will\",\"grammar before: informal\",\"grammar clause starts: extract base\",\"name: docs\",\"lead-in starts: <path>\",\"near after: are\",\"grammar 2 before: not\",\"grammar lead-in: derived\",\"name: lib.rs\",\"lead-in starts: add\",\"near before: fixed\",\"first word: removes\",\"between: add _ to\",\"before: out\",\"near before: two\",\"before: header\",\"files of the sentence not in the change 4+\",\"after: until\",\"clause starts: import\",\"grammar verb before: port\",\"grammar lead-in starts: remove base\",\"before: changed\",\"grammar 1 after: writes\",\"lead-in ends: <aside> :\",\"before: three\",\"second before: code\",\"start and before: that \u2026 that\",\"parentheses after: lines\",\"starts with: ui/\",\"grammar parentheses after: use\",\"near before: mirrors\",\"lead-in ends: <aside> .\",\"grammar lead-in: history\",\"grammar lead-in: existing\",\"grammar far after: undo-verb\",\"near before: dropped\",\"grammar verb and link: add \u2026 from\",\"changes: generated\",\"far after: tool\",\"after: manifest\",\"grammar lead-in: unchanged\",\"before: live\",\"lead-in starts: <number>\",\"heading: to\",\"near before: dev\",\"before: http\",\"before: shim\",\"grammar near after: gains\",\"lead-in ends: flow .\",\"first word: uv\",\"just before: pytest\",\"lead-in starts: \u6d4b\u8bd5\",\"after: \u4e00\u81f4\",\"before: \u4e09\",\"grammar 1 before: in-after\",\"near before: \u6309\",\"before: \u6309\",\"lead-in: \u3001\",\"after: \u8ffd\u52a0\",\"name: server.ts\",\"far after: \u306e\",\"after: \u624b\u9806\",\"grammar lead-in: object-after\",\"after: \u3044\u308b\",\"after: \u30fc\u30c8\",\"after: \u3063\u305f\",\"near before: \u305f\u3081\",\"near after: \u540c\u3058\",\"lead-in: \u8a2d\u8a08\",\"after: v\u00e0\",\"after: para\",\"near before: de\",\"starts with: pkg/\",\"name: limits.yml\",\"extension: .cs\",\"grammar near before: mends\",\"before: fixes\",\"near after: )\",\"symbols of the below in the change 4+\",\"changes only: test\",\"grammar in sentence: like\",\"grammar near before: symbol\",\"grammar first word: work base\",\"grammar clause starts: work base\",\"grammar verb and link: work \u2026 in\",\"after: file\",\"grammar edit: remove object\",\"near before: remove\",\"grammar 2 after: and\",\"after: and\",\"grammar first word: remove base\",\"before: update\",\"grammar near after: imitates\",\"after: section\",\"last word: <symbol>\",\"start and before: update \u2026 update\",\"grammar first word: change base\",\"grammar clause starts: change base\",\"grammar verb before: update\",\"grammar after: for\",\"symbols of the list heads in the change 2+\",\"grammar after: with\",\"grammar after: symbol\",\"grammar near after: to-after\",\"grammar after: to-after\",\"after: \u3068\",\"changes only: ci\",\"grammar 1 after: of-after\",\"near after: \u306e\",\"grammar near after: version\",\"near after: \u3092\",\"grammar near after: object-after\",\"grammar far after: condition-after\",\"after: \u3059\u308b\",\"before: one\",\"near after: test\",\"grammar after: all\",\"heading: \u5909\u66f4\",\"grammar before: of-after\",\"near after: \u304c\",\"far after: to\",\"far after: with\",\"just after: : add\",\"after: already\",\"grammar after: history\",\"just before: add\",\"first word: add\",\"start and before: add \u2026 add\",\"between: add _ with\",\"grammar edit in clause: add base\",\"after: targets\",\"starts with: tests/\",\"just before: :\",\"grammar far before: test\",\"grammar far before: observe-verb\",\"far before: new\",\"after: via\",\"grammar after: use\",\"changes only: config\",\"near after: error\",\"grammar before: problem\",\"grammar before: adjust-verb\",\"grammar 2 after: onward\",\"grammar verb and link: observe \u2026 for\",\"clause starts: no\",\"grammar edit in clause: change present\",\"grammar after: folder\",\"near before: from\",\"after: on\",\"after: as\",\"grammar 2 before: work-verb\",\"grammar before: pass\",\"parentheses after: ,\",\"grammar lead-in: source\",\"grammar lead-in: pronoun\",\"just before: \u2192\",\"grammar verb before: tests\",\"grammar verb and link: observe \u2026 in\",\"name: changelog.md\",\"just after: in\",\"near before: the\",\"before: a\",\"grammar near after: adverb\",\"grammar far after: docs\",\"last word: to\",\"grammar near before: adjust-verb\",\"just before: used in\",\"near before: still\",\"grammar near before: still\",\"before: used\",\"grammar before: adverb\",\"second after: the\",\"grammar verb before: used\",\"grammar heading: container\",\"grammar near after: subordinator\",\"between: added _ to\",\"grammar heading: file\",\"lead-in: release\",\"first word: tests\",\"between: in _ )\",\"just after: |\",\"grammar 2 after: about\",\"far after: |\",\"before: reads\",\"grammar clause starts: observe present\",\"grammar distance to verb 7+\",\"grammar far before: gear\",\"grammar far before: symbol\",\"between: from _ <none>\",\"grammar verb and link: remove \u2026 in\",\"after: from\",\"grammar verb after: remove base\",\"lead-in starts: key\",\"lead-in: to\",\"grammar lead-in: to\",\"grammar 1 before: determiner\",\"grammar near after: keep-verb\",\"first word: changed\",\"just before: at\",\"before: adds\",\"grammar 1 after: subordinator\",\"near after: that\",\"after: that\",\"grammar after: covers\",\"after: helper\",\"after: a\",\"grammar 1 before: and\",\"far before: the\",\"just after: <path>\",\"far after: new\",\"heading: changed\",\"before: same\",\"grammar 2 before: modal\",\"grammar near before: modal\",\"after: now\",\"between: to _ <aside>\",\"grammar verb and link: observe \u2026 to\",\"grammar 1 before: by\",\"grammar far before: offer-verb\",\"is missing: config path\",\"name: release.yml\",\"grammar near after: indefinite\",\"just before: regenerate\",\"just after: on\",\"grammar near before: but\",\"before: but\",\"clause starts: but\",\"just after: now\",\"grammar verb and link: work \u2026 from\",\"a neighbour's changed lines name it: ci\",\"just after: from\",\"grammar 1 after: from\",\"last word: lines\",\"just before: ,\",\"lead-in: and\",\"lead-in: <path>\",\"heading: verification\",\"start and before: also \u2026 in\",\"exists, its name is in changed: lock\",\"far after: only\",\"grammar heading: determiner\",\"files of the below in the change 4+\",\"grammar near after: documents\",\"just after: <aside> .\",\"just after: <aside> . <none>\",\"just before: ;\",\"before: use\",\"grammar lead-in: dependency\",\"grammar clause starts: replace base\",\"language: anywhere first\",\"second before: ,\",\"far before: gate\",\"grammar before: ensure\",\"extension: .css\",\"grammar lead-in starts: change base\",\"second before: docs\",\"grammar 2 before: add-verb\",\"grammar near after: about\",\"after: against\",\"first word: in\",\"grammar lead-in: of-after\",\"just before: missing\",\"near before: missing\",\"grammar near before: dependency\",\"grammar before: undo-verb\",\"near after: exports\",\"after: contract\",\"between: <none> _ <none>\",\"before: \u65b0\u589e\",\"first word: \u65b0\u589e\",\"role: generated\",\"starts with: config/\",\"near after: by\",\"before: so\",\"grammar verb before: keep base\",\"before: imports\",\"grammar 2 after: now\",\"lead-in: is\",\"grammar near before: pass\",\"before: \u2705\",\"just after: \u4e2d\",\"near after: \u5168\",\"first word: extract\",\"clause starts: extract\",\"grammar 1 before: move-verb\",\"near after: into\",\"before: bump\",\"before: fixed\",\"lead-in: claude\",\"before: support\",\"after: actual\",\"before: two\",\"second after: now\",\"after: stay\",\"grammar parentheses after: like\",\"start and before: i \u2026 in\",\"files of the clause not in the change 4+\",\"last word: once\",\"parentheses after: /\",\"lead-in: <command>\",\"grammar verb before: editing\",\"grammar far after: proviso\",\"before: lives\",\"lead-in: fix\",\"after: source\",\"before: branch\",\"near before: ->\",\"far before: build\",\"lead-in: review\",\"grammar lead-in starts: observe base\",\"start and before: this \u2026 in\",\"near before: branch\",\"just after: +\",\"grammar after: whole\",\"grammar verb before: skip\",\"after: top-level\",\"just before: that\",\"before: mirrors\",\"lead-in: /\",\"before: timeout\",\"grammar verb before: drop\",\"before: following\",\"lead-in: handle\",\"grammar after: coverage\",\"after: could\",\"grammar parentheses after: elsewhere\",\"near after: tool\",\"grammar 2 after: into\",\"second before: timeout\",\"exists: generated name\",\"before: grep\",\"near before: prettier\",\"near before: changed\",\"before: input\",\"grammar 1 after: repository\",\"grammar lead-in: only\",\"heading: evidence\",\"just after: \u00a7\",\"grammar 1 after: gains\",\"near after: gains\",\"lead-in starts: what\",\"start and before: <path> \u2026 --\",\"before: ruff\",\"lead-in ends: : <quote>\",\"clause starts: uv\",\"near before: blank\",\"second before: refs\",\"after: \u66f4\u65b0\",\"just after: \u65b0\u589e\",\"near before: \u4e0e\",\"grammar lead-in: in-after\",\"lead-in: \u6587\u6863\",\"lead-in: \u8303\u56f4\",\"near after: \u4e0e\",\"first word: \u6d4b\u8bd5\",\"after: \u672c\",\"far after: \u8ffd\u52a0\",\"just after: \u3092 \u8ffd\u52a0 <none>\",\"after: \u524a\u9664\",\"grammar after: like-after\",\"grammar before: subject-after\",\"between: \u3092 _ \u306b\",\"near after: \u306f\",\"just after: \u3078 \u306e\",\"lead-in: \u30c9\u30ad\u30e5\u30e1\u30f3\u30c8\",\"heading: \u691c\u8a3c\",\"just before: <none> refs :\",\"after: con\",\"just before: trong\",\"before: trong\",\"near after: para\",\"before: de\",\"after: -q\",\"in a chat\"],\"weights\":[],\"trees\":[[143,[81,[119,[117,[252,[1,80,97],92],[668,90,60]],92],[103,87,97]],[252,[43,[17,[91,[106,[679,[1,83,98],94],[0,80,70]],91],[1,[91,[80,73,78],84],97]],[1,[73,[244,72,64],88],96]],[319,95,87]]],[219,[43,[77,[50,[17,[129,[2,[41,5,-6],[636,4,-17]],11],[134,[19,[445,[108,[47,2,-7],[675,-17,-3]],13],5],4]],[133,-6,-15]],-22],[11,[77,-9,-24],[73,-21,4]]],[47,12,[43,[27,[358,8,-7],-3],-7]]],[74,[79,[48,[40,[19,[17,[39,-4,[66,-14,-5]],[211,[373,[87,-16,[116,-10,-16]],4],-21]],2],9],[190,[116,8,-3],[718,-1,-13]]],6],[245,[292,[39,[840,6,-16],[192,[304,-9,[486,-3,10]],[668,7,-16]]],-21],12]],[91,[110,[162,[133,[311,[192,[119,[2,-3,3],7],9],[17,1,[316,-14,3]]],[50,2,[220,-12,3]]],[65,[48,[1,[2,[1075,-14,6],[21,-9,-2]],13],[205,2,-11]],5]],[65,[1,-14,11],-4]],[162,10,[2,-9,4]]],[174,[143,[164,[116,[211,[327,[247,[39,7,3],-9],-8],-13],-17],-16],[134,[64,[360,[182,[191,[211,[1322,[39,-4,-8],-21],-15],7],2],[18,-14,[44,-8,8]]],[1073,1,-15]],3]],[143,[103,2,11],[39,5,[103,-8,0]]]],[174,[40,[8,[79,[162,[27,[50,4,[148,3,-6]],[21,[64,[41,1,-9],6],2]],[43,[21,[64,[849,-8,-1],[151,4,-6]],0],-10]],6],[77,[221,-6,-14],-17]],[1285,10,-13]],[162,[27,10,-1],[102,7,[64,-4,6]]]],[174,[70,[292,[8,[78,[18,[361,[495,[44,[67,[145,-6,3],0],[13,-1,9]],10],[636,6,-17]],[72,4,-7]],-7],[229,-5,-16]],-11],[187,[8,[354,[106,-2,[126,-10,-3]],-11],-13],4]],[70,[103,0,[487,7,11]],-3]],[74,[79,[11,[8,[48,[1,[506,[55,[244,[611,-2,-16],-8],[412,[696,[44,-4,8],8],11]],4],13],[101,4,-11]],[34,-7,-17]],-13],[11,-1,10]],[164,[81,[243,[192,[186,[107,-3,4],11],7],9],[103,0,10]],-13]],[91,[40,[2,[106,[34,[369,[194,[1381,2,-8],-4],-6],-14],[488,-11,-1]],[134,[27,[70,[51,[488,1,7],[7,-10,0]],-4],[4,[153,[147,-9,-3],0],1]],5]],[609,10,-9]],[70,[27,[257,9,-7],-1],[2,-12,0]]],[245,[110,[65,[244,[190,[128,3,8],[1323,[365,-3,8],-16]],[44,[118,[47,[133,1,-9],[64,[131,[3,-7,-3],-10],0]],2],[120,-3,8]]],[319,7,0]],[65,[3,-11,-5],0]],[162,[47,10,[244,7,-1]],[2,-10,-1]]],[174,[129,[290,[65,[11,[191,[611,[39,[108,[182,[143,3,-1],6],-4],[192,[64,[55,[16,-8,-2],-2],0],[668,5,-13]]],-13],8],-11],[11,-1,9]],[11,-5,-13]],7],[143,[27,9,-1],[257,[39,6,[27,1,-7]],-7]]],[20,[91,[211,[416,[2,[34,[6,[12,3,-7],-10],-14],[101,[329,5,-6],-7]],[192,[412,[73,[147,[488,-5,0],1],7],7],[164,7,-10]]],-10],[143,[271,2,9],[2,-6,[30,7,1]]]],[121,-18,[4,[0,-7,-13],-2]]],[74,[30,[147,[182,[2,-6,[99,[39,0,-6],5]],[485,8,-6]],[101,6,-7]],[21,[106,[150,[147,-3,[205,4,-8]],[32,-14,-2]],[2,-10,-6]],[2,-7,2]]],[307,[164,[39,[327,4,-8],[144,[87,-4,2],-8]],-10],9]],[20,[245,[40,[211,[51,[201,[78,[1058,[131,[209,[262,[626,[29,3,-6],-10],-14],-10],[126,-5,1]],-13],-5],[593,-7,4]],[47,-10,-2]],-10],[197,10,[313,6,-13]]],[74,[64,-2,7],[27,9,-4]]],[121,-16,[3,-8,-4]]],[20,[117,[39,[71,[290,[730,[329,[2,[12,[221,3,-6],-6],5],-7],-9],-6],[54,-9,6]],[19,[73,[338,[71,[102,[219,-1,6],[737,-4,8]],-9],-12],7],4]],[219,[1178,4,-10],9]],[32,-15,[0,-4,[54,-12,-1]]]],[143,[164,[192,[18,[1,[40,[1053,[540,-1,-19],6],6],12],5],8],-9],[19,[1,[40,[187,[18,[64,[180,[87,-8,[409,-4,8]],-11],[205,0,-10]],[153,[4,[70,-2,-6],1],3]],4],[197,10,-9]],14],[180,6,-8]]],[20,[43,[91,[77,[39,[592,[129,[178,[133,[946,4,-13],-2],[572,-3,3]],8],-6],[51,[216,-1,[192,2,8]],[245,-7,3]]],-9],[216,[39,6,0],8]],[88,[77,[18,[69,-4,5],1],-11],-8]],[120,-10,[149,-5,8]]],[20,[117,[40,[19,[71,[187,[48,[243,[47,[104,[105,[50,2,-5],7],-13],[284,[44,[139,-4,1],3],3]],3],3],5],[44,-10,4]],[8,6,-5]],7],[164,[105,4,9],-8]],[159,[355,6,-12],[8,[19,-4,3],-9]]],[20,[174,[1,[2,[129,[569,-3,-7],5],[116,[379,[133,[211,[80,[128,[272,[484,5,1],-10],6],4],-6],[128,-4,4]],-11],-3]],13],[47,[245,-2,8],[39,[2,-1,6],[79,-3,5]]]],[1,[37,-13,[2,-7,-3]],13]],[110,[174,[77,[202,[116,[80,[203,[75,[13,[484,3,-3],[104,3,-7]],[72,[35,4,-11],-7]],-7],[252,[157,[22,[8,3,-2],[66,1,-13]],-12],7]],-4],[37,-14,11]],-9],[70,[111,[77,6,-7],-13],0]],[290,-4,-8]],[193,[99,[338,[180,[39,[485,[119,[730,[190,[680,5,-3],[426,0,7]],-9],7],[108,[435,1,-5],-6]],[191,[42,[412,[184,[48,-4,0],4],5],[179,2,-2]],8]],-7],-12],[319,5,[187,-3,4]]],[105,[994,4,-6],9]],[117,[21,[131,[69,[48,[98,[445,[19,[87,[145,-7,[487,-3,7]],[12,[0,[128,-1,3],[44,-7,2]],-6]],3],8],7],[151,4,-1]],5],[2,-8,-3]],[2,-3,[19,[290,2,-5],6]]],[51,[55,1,[151,8,-6]],-5]],[20,[174,[71,[129,[191,[48,[4,[202,[116,[164,[379,[939,[615,[329,[1345,[568,0,4],-6],-8],-13],-13],-10],-7],-5],8],2],3],7],7],[180,-4,-11]],[47,7,[116,[48,2,8],-4]]],[3,[153,-7,0],[71,0,-9]]],[1,[219,[8,[51,[21,[69,[101,[129,[44,[80,[128,[64,[100,-5,0],0],[221,4,-9]],[369,2,-3]],[37,-4,6]],5],-10],5],3],-6],[34,[60,-2,-10],-10]],[70,[192,[102,6,[39,4,-1]],8],[21,-4,2]]],13],[110,[77,[81,[50,[37,[160,[993,[445,[64,[826,-6,11],1],9],8],-19],[44,[157,[191,[85,[116,[30,3,[47,3,-1]],-2],9],7],-13],8]],[194,-1,-6]],[257,[117,[17,4,0],7],-4]],-7],[11,0,[99,-11,3]]],[1,[19,[110,[220,[6,[50,[37,[992,[818,[445,[48,-7,0],9],11],5],[44,[203,[73,[192,[416,2,-1],6],8],-5],7]],[128,-4,3]],[69,[153,-7,0],4]],[27,[595,6,[73,-2,7]],-4]],[42,-6,-2]],4],13],[1,[20,[33,[27,[70,[77,[211,[839,[414,[48,4,8],8],-6],-6],-5],[99,-2,4]],[201,[46,[109,[327,[77,[237,1,-9],-8],-5],-10],3],-6]],[292,[202,[4,[39,0,-4],1],7],-6]],[4,[32,-11,-4],1]],12],[1,[40,[77,[98,[110,[11,[192,[69,[175,[186,[412,[314,[111,[381,[679,[159,[160,-4,-16],[262,[33,0,-3],-12]],5],8],-10],8],5],9],9],4],[105,0,8]],[10,8,-7]],[11,0,[45,-10,-3]]],8],-7],6],12],[1,[20,[19,[40,[193,[85,[44,[229,[98,[101,[147,[695,[243,[304,[517,-3,5],[105,-1,[27,7,-10]]],2],6],2],-8],7],-8],4],9],[50,7,[105,-5,8]]],[809,7,[243,-11,5]]],4],[3,[355,6,-6],-1]],12],[18,[180,[70,[147,[245,[129,[32,[677,-7,4],[44,[135,[161,[69,[369,-1,-4],5],4],[253,-2,-6]],4]],4],[487,-1,6]],[209,4,-10]],[14,[179,3,-3],[4,-5,0]]],-6],[21,[116,[111,[281,2,-5],-10],-3],4]],[1,[71,[33,[27,[55,[30,[244,[636,[285,4,-11],-9],[64,-3,5]],-2],[142,[367,[10,5,-3],-9],-16]],[134,[992,[246,-3,0],6],[10,4,-7]]],[194,0,[81,[355,3,-5],0]]],[160,[819,[69,-7,2],8],8]],11],[20,[110,[40,[55,[354,[64,[284,[32,-8,[243,[510,[409,-2,8],7],4]],4],[101,4,-6]],-6],[164,[540,[103,[827,0,10],[29,[81,[50,[1456,4,-11],-2],6],-12]],-13],-5]],6],[127,-4,1]],[32,-10,[8,-1,-5]]],[18,[71,[56,[63,[484,4,[36,1,[246,[185,-3,6],1]]],3],[89,[31,[579,7,0],-4],[73,[85,[130,-3,6],7],6]]],[13,[26,-11,5],[2,-6,3]]],[21,[149,[101,[451,1,-6],-7],8],[8,[78,4,-2],-1]]],[18,[6,[56,[205,[278,[327,[101,[8,[939,2,-11],[93,-3,3]],-6],-4],-5],-5],[89,[14,7,-2],[2,-4,[582,-2,3]]]],[21,[41,-1,-7],-1]],[21,[6,[111,[201,[205,2,-4],-4],-9],-4],[8,4,[6,0,-8]]]],[44,[229,[6,[128,[110,[111,[118,[88,[164,[414,[94,[26,[84,[5,-2,1],7],6],[108,[16,1,-4],-3]],5],-5],-5],5],-9],-4],[16,[262,2,-10],8]],[21,[279,-5,8],0]],[26,[54,-9,3],6]],[54,2,8]],[1,[19,[73,[110,[109,[426,[116,[219,[50,[298,[705,0,[246,-11,0]],-10],[17,[194,-2,-8],-1]],[257,[204,3,-7],-4]],[590,-3,4]],7],-8],[3,[16,-6,0],0]],6],[77,[18,[640,2,-9],[58,6,-8]],-6]],11],[98,[6,[72,[62,[290,[80,[205,[626,[742,[426,[26,[93,[160,-2,5],[177,[730,[540,1,-12],-8],8]],[93,8,-2]],8],-9],-10],-5],[292,[138,[99,2,[234,7,-5]],-6],-6]],-4],-14],-6],[66,-5,[21,-3,2]]],7],[1,[18,[52,[26,[131,[77,[33,[63,[201,[193,[484,3,-1],6],-6],2],-2],-6],[216,-4,2]],[34,[93,3,-3],11]],-9],[19,[140,[201,[525,[281,[109,[291,1,-9],-6],-4],7],-4],[33,8,-2]],[8,6,-2]]],11],[40,[29,[139,[69,[157,[57,[75,[132,[101,[77,[246,[27,-1,-3],0],-6],-8],[49,-2,-9]],[127,[60,[72,1,-6],-8],5]],[75,[8,[240,3,-7],-2],-2]],-11],[75,4,-4]],3],[70,-9,-1]],[197,7,[313,3,-11]]],[73,[52,[20,[109,[111,[203,[12,[71,[51,[116,[138,[29,[703,[35,[257,[247,3,-3],-2],-13],-3],-5],-5],[413,-5,1]],-2],[13,-7,3]],[2,-5,[153,-1,4]]],[154,-4,6]],-7],-7],[159,[68,2,-10],-1]],-6],6],[1,[2,[306,[34,[6,[338,[182,0,6],-7],-4],-6],-5],[98,[20,[104,[109,[523,[205,[64,[117,[186,[409,[129,[182,0,4],5],8],8],[668,4,-7]],4],-4],-11],-7],[87,-9,-1]],[87,[357,-9,-3],-1]],8]],11],[73,[44,[40,[111,[193,[318,[147,[284,[37,[145,-6,7],[353,[386,[203,[287,[684,[304,[307,[696,[16,-2,1],4],-5],0],2],7],-5],11],6]],2],1],8],[307,0,7]],-7],[322,6,-3]],[37,-2,[195,6,-14]]],5],[149,[69,[20,[71,[56,[327,[60,[178,[234,[109,[29,[247,[592,[946,[290,4,-3],-9],-3],-5],-5],-6],-5],-1],-2],[1026,-8,2]],[436,[451,0,-5],-11]],[54,-5,5]],[32,-9,[0,-1,[54,-6,1]]]],[25,7,2]],7],[1,[44,[149,[187,[98,[52,[157,[78,[211,[40,[85,[183,[117,[318,[177,[223,[147,[386,-2,10],1],8],3],7],[51,[47,5,0],-4]],5],7],[224,6,-3]],-5],-4],-11],-6],6],3],7],[13,0,[680,6,-12]]],11],[4,[101,[202,[329,[33,[78,[205,[140,[129,[147,[825,[837,[191,[287,[87,-3,0],8],6],4],7],[29,[209,3,-8],-8]],5],5],-5],-4],[15,-1,[148,-2,-6]]],-6],6],[758,-8,3]],[69,[5,-1,[180,3,-3]],7]],[62,[44,[0,[224,[58,[131,[285,[615,[278,[939,[20,2,[121,-8,1]],-9],-3],-8],-7],[304,[139,-2,2],3]],[60,-1,-10]],[423,-2,-14]],[224,[57,[58,[45,-7,-1],5],-1],4]],[5,-1,[683,[121,-2,5],-12]]],-12],[21,[191,[52,[124,[193,[49,[812,[678,[146,-3,[288,[808,[284,-2,4],3],8]],2],6],[38,-2,-6]],5],[56,[140,1,6],[38,[106,4,-1],[135,0,[106,-6,1]]]]],-6],6],[367,[56,[55,[60,2,-2],5],1],-6]],[1,[19,[4,[247,[211,[101,[205,[6,[133,[80,[184,[284,[510,[129,-1,4],7],4],5],[722,3,-7]],[148,0,-5]],-3],-5],-6],[11,0,-8]],-7],[328,[6,[71,3,-2],[66,[60,1,-8],2]],-10]],[52,3,-7]],10],[4,[367,[178,[78,[416,[592,[234,[157,[71,[182,[147,[858,2,-8],5],6],[26,-5,7]],-11],-6],-6],[26,[111,[113,[321,-1,3],-11],-8],2]],[341,-4,5]],[3,[152,[212,-4,6],3],0]],-7],[38,3,[29,1,-7]]],[149,[6,[57,[130,[40,[77,[177,[209,[29,[381,[308,[678,[256,[161,[139,[825,[191,-2,4],5],2],1],7],[56,4,-1]],1],8],-6],-7],3],-6],[609,5,-7]],7],[84,[56,3,1],7]],[139,[122,-7,-2],2]],6],[19,[240,[85,[40,[130,[202,[279,[186,[177,[246,[420,[79,[874,[300,-2,4],7],1],[45,4,-5]],[334,0,-3]],2],7],5],[159,-11,8]],6],[423,5,[107,3,-9]]],[23,-1,9]],-8],[8,[35,[227,4,-6],-13],-3]],[175,[0,[98,[12,[262,[164,[67,[184,[191,-1,6],6],[30,[116,[430,4,-3],-1],1]],-4],-11],[153,-2,[90,4,-2]]],6],[13,[67,-2,[96,[187,[1235,-9,3],3],2]],[680,[374,[180,[72,4,-2],-4],-10],-16]]],8],[19,[240,[229,[825,[175,[211,[101,[102,[109,[20,[209,[29,3,-7],-7],-2],-7],[161,[185,[111,[1324,[1316,[273,-1,4],4],5],-6],4],[1178,2,-8]]],[3,-7,1]],-4],8],5],[54,-6,4]],-7],[58,3,[66,5,-13]]],[1,[21,[63,[20,[58,[49,[205,[278,[64,[203,[78,[379,1,-8],[496,-6,8]],-6],[101,4,-7]],[37,-14,-1]],-6],-2],-6],[37,[68,3,-10],-2]],[133,[14,4,[486,0,6]],[148,1,-6]]],[78,[292,1,-4],-3]],10],[4,[285,[247,[178,[15,[117,[88,[147,[113,[284,[129,[57,[184,[1033,[37,[841,[217,-9,-2],9],[38,1,-2]],5],4],2],4],3],-11],3],[563,-6,[827,-2,6]]],3],[25,-9,-1]],-2],-5],-7],[96,[328,1,-8],7]],[62,[6,[510,[61,[130,[874,[118,[42,[135,[20,[798,[278,[285,[109,[718,[48,[237,1,-8],4],-7],-6],-8],-5],-6],[65,-3,6]],[137,[173,-5,-2],3]],[5,-2,2]],3],7],6],3],6],[279,[126,-5,-1],7]],-11],[18,[14,[335,1,-10],[426,[436,[8,[212,[44,[604,[414,[1031,[58,[72,[19,-1,2],-6],-5],-8],2],-8],2],7],-4],-10],6]],[19,[44,[525,[61,[73,[72,0,-5],5],3],7],[159,-3,7]],[8,[58,5,-8],-2]]],[1,[73,[314,[4,[523,[72,[516,[298,[191,[354,[177,[285,[113,[196,[293,[1346,[29,[201,[30,2,[193,0,3]],-3],-6],-10],-7],-2],-11],-7],3],[486,-3,5]],4],-8],-7],-5],-10],[2,-1,[10,3,-2]]],7],4],10],[149,[73,[69,[85,[71,[11,[22,[132,[55,[147,[381,[177,[171,[86,[517,-2,3],11],11],2],7],1],[27,[51,[142,3,-11],[218,-5,3]],-1]],5],[66,[49,3,-3],-9]],-2],[54,[125,-7,-2],4]],6],2],4],6],[62,[502,[516,[328,[142,[72,[77,[19,[240,[687,[351,[226,[379,[1126,[69,[332,[185,[186,[146,[78,0,-6],1],7],5],-5],3],-5],-5],-7],-6],6],-6],[58,3,-7]],[199,-5,4]],-4],-11],[83,-10,3]],-6],-5],-10],[157,[4,[1114,[101,[20,[250,[722,[109,[104,[742,[1009,[29,[205,[220,[131,[695,1,8],-1],3],-3],-5],[311,-3,8]],-6],[47,-9,[2,4,-2]]],-5],-5],-3],[97,-1,-11]],-4],-6],[96,[131,2,[83,-3,4]],6]],-8],[1,[18,[52,[22,[132,[433,[298,[340,[152,[837,[209,[60,[821,[71,0,[13,-6,1]],4],-2],-6],3],4],-7],-9],-4],[21,6,-6]],[128,[867,[1031,-9,4],4],4]],-6],[604,[9,[130,1,10],[71,-1,-9]],6]],10],[35,[6,[128,[29,[110,[426,[26,[71,[209,[702,[30,2,0],-8],-6],[54,[125,-7,-2],3]],[34,1,9]],7],[3,-4,1]],[148,-1,-9]],[127,[60,2,-5],[97,5,-7]]],[66,[60,-1,[183,-6,8]],[126,-3,1]]],-11],[1,[18,[36,[15,[367,[897,2,-5],-5],-5],[308,[256,[99,[338,[229,[86,[185,[94,[84,-1,4],[152,[124,[184,-5,2],[163,1,-3]],2]],4],11],-6],-8],[338,0,8]],7],1]],[19,[61,0,3],[158,-8,4]]],10],[140,[85,[202,[52,[6,[57,[234,[104,[229,[460,[30,[201,2,-4],[117,[355,5,-1],2]],-8],-4],[216,0,-12]],-5],2],[122,-6,[68,[69,-2,2],1]]],[232,-6,1]],[159,-10,7]],[41,-6,8]],[56,[122,0,7],-1]],[157,[62,[426,[35,[1112,[314,[88,[308,[29,[1059,[321,[373,[52,[183,[77,[812,[48,[32,[445,-4,7],[517,0,5]],1],4],-4],5],-4],5],3],-6],-5],2],[55,[3,-6,-1],[110,1,-4]]],6],7],-10],5],-10],-8],[98,[298,[250,[308,[705,[18,[185,[381,[225,[321,[368,[626,[365,[591,[67,-2,[485,0,-2]],4],4],-8],-6],3],5],6],4],[94,[183,[29,[898,0,-7],-5],9],[159,-3,[34,3,8]]]],-4],2],-2],-7],[706,5,-9]],[175,[171,[157,[300,[149,[365,[755,[687,[373,[429,[502,[85,[187,[84,[739,[111,[263,[334,[62,[215,-1,10],-9],-3],-10],-6],5],[141,[514,3,-9],-10]],2],[41,-6,7]],-5],3],4],5],7],4],5],4],-7],10],7],[291,[97,[399,[4,[247,[298,[292,[138,[12,[0,[58,[596,[226,[416,2,[54,1,-2]],-7],-4],-5],[54,[9,[107,[144,0,-5],3],-10],[107,2,8]]],[38,1,[125,-8,-2]]],-5],-4],-8],-4],[38,3,0]],-9],-10],-8],[186,[73,[887,[26,[6,[4,[57,[14,[15,[108,[636,[48,[705,2,-6],6],-8],[1338,[68,3,[152,[36,1,-6],1]],11]],-8],[221,[30,0,-3],3]],1],1],[135,[21,-5,1],-1]],[34,[94,2,-2],9]],-8],3],6],[171,[140,[426,[26,[14,[801,[25,[63,1,5],0],-4],[47,[307,-1,[27,5,-6]],[127,[80,[160,[9,-2,-5],2],[195,[65,[43,-1,-4],2],4]],1]]],[93,[22,3,-9],-2]],5],[33,[37,-1,[22,6,-7]],-3]],10],[1,[333,[118,[483,[61,[256,[1086,[968,[212,[386,[111,[420,[17,[359,[32,4,-1],-6],[36,[7,[53,5,-10],-1],[120,[40,[185,-4,5],4],0]]],[216,-1,5]],[218,-9,1]],7],5],-10],7],7],2],-4],2],6],9],[524,[314,[287,[4,[615,[48,[429,[140,[1075,[59,[97,[663,[15,[78,[693,[1122,[290,[73,0,4],-3],-9],-8],-3],[42,-4,1]],-5],-10],[1207,-2,-10]],5],[33,4,-4]],3],[1098,1,9]],-8],[38,2,0]],6],5],-6],[1,[157,[35,[175,[0,[322,[255,[3,[30,2,[10,[288,[530,[586,-2,5],6],8],[65,6,-5]]],[1061,1,-6]],-4],-10],[680,[150,[276,[180,[5,-3,[62,[232,[326,-1,4],4],-9]],-5],-9],-8],-15]],6],-10],-7],9],[328,[516,[186,[208,[559,[267,[139,[234,[755,[373,[71,[34,[136,[52,[58,[848,[115,[285,[1276,[220,0,2],-9],-5],-11],[42,-7,0]],[63,-5,2]],-5],-4],5],[44,-4,2]],4],7],-4],2],-9],6],5],6],-5],-5],[177,[35,[291,[72,[379,[157,[73,[328,[333,[57,[742,[88,[104,[968,[305,[102,[50,[47,6,1],-2],[256,-1,8]],[192,1,4]],-9],[47,-10,0]],[563,-4,0]],-5],1],5],-5],3],-6],-5],[224,-5,3]],-7],-10],2],[336,[22,[6,[138,[29,[298,[52,[24,[173,[82,[281,1,-4],-1],[221,[374,1,-6],4]],[5,-1,5]],-3],-7],-4],[210,-6,6]],[66,[138,[60,-2,-6],4],0]],[66,[12,3,[21,-4,4]],[1113,[221,-9,3],7]]],4],[130,[399,[381,[98,[262,[422,[254,[226,[22,[293,[132,[28,[111,[520,[211,[55,[354,0,-3],[276,2,-7]],-3],-7],-6],-1],[10,1,11]],-5],[66,[834,2,-4],[1113,-8,7]]],-6],-9],-3],-7],[328,5,-8]],6],-8],5],[1,[149,[441,[259,[333,[502,[85,[62,[516,[340,[78,[115,[263,[292,[6,[857,[1469,[1476,[1249,[72,1,-2],-8],-9],-10],-7],[8,0,-4]],-3],-8],-10],[341,-2,5]],-6],-5],-8],[23,-2,8]],-4],5],-7],-7],4],9],[175,[130,[208,[171,[250,[332,[601,[1447,[259,[142,[203,[540,[314,[507,[1044,[367,[225,[272,[1086,[61,[897,[59,0,-2],-3],2],6],-3],5],-3],-9],2],5],-6],-2],-9],-6],-7],-2],-5],[241,-3,9]],9],5],4],5],[330,[0,[95,[6,[315,[298,[41,-1,[413,[691,1,-8],[160,2,-1]]],-8],[338,4,-6]],[8,[139,-1,3],-4]],[90,[5,0,-3],1]],[54,[107,[44,[57,-6,-2],0],[180,2,-6]],[626,[243,[107,2,7],-7],-12]]],5],[330,[279,[177,[171,[97,[118,[0,[312,[157,[305,[584,[1377,[95,-1,-3],3],2],[637,1,-4]],-6],[712,6,-10]],[312,[13,[604,-4,-1],[119,[276,[160,[137,[136,-1,3],5],6],-6],-6]],-14]],2],-9],9],2],4],5],[330,[523,[399,[502,[130,[185,[78,[591,[284,[59,[409,[102,[50,[563,[216,1,[540,5,-7]],7],-2],[146,[37,-5,-1],0]],5],[37,-12,-3]],[50,[70,5,0],-2]],4],[32,-11,[1050,-3,1]]],3],4],-4],-7],-6],5],[35,[336,[72,[255,[240,[279,[621,[142,[62,[57,[318,[75,[150,[353,0,6],-3],[487,[113,[88,[38,2,0],-3],-8],4]],7],[6,[33,3,0],-1]],-7],-9],-5],[143,-4,6]],-5],-4],[137,-7,2]],[75,-5,6]],-8],[53,[24,[40,[61,[739,[101,[518,[14,[16,[1185,[209,[253,[48,[63,0,[164,4,-5]],4],-3],-7],-6],[7,6,-1]],[202,[153,[191,-1,4],[31,-2,1]],6]],-6],-4],5],2],[3,4,-4]],[76,5,[17,-2,2]]],-11],[1,[97,[98,[157,[300,[73,[338,[1337,[212,[84,[154,[871,[405,[208,[559,[267,[601,[40,[118,[88,0,-3],2],2],[532,-4,3]],-8],5],5],7],-4],7],2],4],7],-5],[338,0,6]],4],-6],[706,4,-7]],-8],9],[1,[4,[92,[369,[10,[858,[133,[30,[76,2,-5],[24,[420,[412,-2,5],[143,5,-3]],3]],[135,0,-5]],-6],3],[47,[420,-1,5],[41,-5,-2]]],[200,[24,0,4],-5]],[69,[10,[134,[706,1,-8],4],-2],4]],9],[1,[337,[4,[367,[523,[491,[287,[285,[142,[240,[695,[209,[379,[330,[298,0,-6],5],-5],-4],4],-5],-9],-5],7],[232,-5,4]],-7],-5],[460,[2,[103,2,[275,[5,-6,-1],7]],[28,3,[131,2,-3]]],-8]],6],9],[308,[597,[578,[186,[381,[207,[321,[83,[328,[36,[148,[247,2,-1],-1],[737,[185,[19,[326,[318,[12,[46,[717,-2,2],1],[38,-1,-4]],6],-5],1],3],4]],-8],1],[46,4,-3]],7],6],6],2],-3],[88,2,-1]],[1,[53,[35,[166,[337,[254,[368,[287,[85,[330,[149,[55,[88,0,-3],[104,[27,[33,[247,[389,[78,3,-4],-9],-6],[218,-1,3]],-1],[57,[47,-8,-1],3]]],3],4],[41,-5,6]],6],-4],-8],5],6],-8],-10],8],[115,[200,[332,[399,[512,[86,[234,[624,[72,[240,[533,[1122,[298,[1034,[617,[389,[516,[1035,[906,0,-7],3],-4],-6],-5],-3],-5],-7],4],-4],[232,[832,-7,2],1]],6],[82,-4,1]],9],3],-6],-4],[196,-1,-8]],-9],[155,[391,[379,[212,[208,[1452,[455,[152,[84,[516,[29,[83,[328,[321,[223,[77,[198,[369,[157,0,-6],[58,-1,-6]],-2],-4],6],2],-7],1],-3],-4],[141,[514,3,-8],-10]],[237,3,-7]],7],6],4],4],-4],-6],6],[1,[314,[4,[615,[451,[429,[285,[442,[101,[102,[50,[805,[284,[55,[40,0,5],4],6],-5],[81,-5,2]],[7,[17,-1,1],[140,[163,-3,-1],3]]],-3],-10],-5],3],-3],-6],[7,[163,3,[227,-1,-8]],2]],4],8],[1,[593,[333,[59,[337,[433,[632,[207,[351,[451,[130,[561,[533,[559,[583,[267,[226,[1071,[1036,[440,0,-5],3],-5],-5],-7],-3],5],4],-8],4],-2],-5],6],5],-3],7],[107,[437,-4,4],1]],4],[592,4,-5]],8],[301,[18,[67,[886,[384,[202,[7,[5,[15,[10,1,6],-6],-2],-3],[120,-7,6]],5],2],[84,[180,[263,[5,[10,[416,-4,0],[7,6,-2]],1],-8],-3],3]],[525,[94,[2,[10,-3,3],0],[357,-1,3]],7]],9],[1,[113,[175,[475,[250,[376,[109,[347,[208,[102,[50,[329,[523,2,-6],-4],[194,1,-3]],[202,[161,[23,[273,[104,[1255,-1,-6],-4],5],0],[176,2,[17,-8,1]]],[37,-7,6]]],4],-8],-4],4],-2],9],5],-7],8],[1,[53,[185,[637,[225,[95,[626,[843,[1266,[26,[71,[61,[451,[60,[3,[15,0,-3],1],[16,-2,2]],-3],[47,6,1]],[21,[15,-4,4],0]],[120,-3,3]],5],-3],-6],[184,[145,-2,1],5]],4],-4],3],-10],8],[62,[53,[441,[422,[241,[22,[141,[132,[109,[510,[86,[18,[67,[25,[122,-1,[148,4,-1]],-1],0],[525,[898,1,-6],7]],9],4],-4],[68,[25,11,2],-1]],[493,-5,3]],[66,[131,2,-2],-6]],9],-2],-6],-9],-7],[35,[19,[167,[9,[223,[40,[1254,[178,[712,[1354,[1030,[888,0,6],-4],5],-4],[146,-4,-1]],-7],[594,4,-5]],7],[71,[141,[173,-1,1],-9],-7]],9],[82,[105,[1418,1,-8],-5],[594,[227,[255,3,-7],-5],-6]]],-7],[177,[35,[259,[48,[55,[16,[225,[130,[32,-4,-1],5],6],[51,[228,[417,1,-3],5],7]],[987,[420,[568,[232,[39,1,[17,[191,-3,4],0]],4],2],3],[217,7,0]]],[65,[492,[1275,0,-7],4],5]],-6],-8],2],[188,[115,[200,[301,[431,[454,[261,[890,[215,[467,[155,[260,[53,[213,[288,[185,[437,[456,[161,[69,0,[198,2,-2]],1],5],4],3],[316,-1,7]],-7],-9],-6],6],-8],8],5],9],-8],6],9],[196,0,-8]],-9],6],[1,[38,[505,[98,[113,[340,[152,[232,[72,[256,0,7],-6],3],3],-4],-7],6],-3],[22,[148,[27,[125,3,0],-2],[1096,[56,[118,0,5],[81,[31,-4,-1],[257,1,-5]]],5]],[75,[221,-8,4],[47,6,-1]]]],8],[24,[336,[87,[40,-1,4],[44,[84,[16,[663,[133,[281,[138,[58,[738,[71,0,-2],-7],-3],[49,-7,3]],-4],-2],-5],[51,[134,[179,3,-1],-4],6]],2],[195,3,-9]]],4],[210,[71,4,-5],[138,[1017,-4,5],7]]],[97,[847,[112,[171,[38,[230,1,-2],[81,[46,[11,[51,-1,[127,-5,3]],-6],[11,[79,3,-4],5]],[46,[11,[27,[104,[889,[357,1,4],-9],-4],-3],-8],[11,[79,-2,[127,-8,2]],[79,-6,5]]]]],7],-10],6],-7],[524,[0,[322,[683,[61,[809,[42,[13,[327,[163,[145,-1,3],1],-4],[104,[182,-2,4],-6]],[17,-1,2]],[176,3,-3]],2],[176,6,-3]],[1366,-10,3]],[13,[94,[322,-5,3],-1],[807,[374,[119,3,-3],-9],-12]]],-5],[621,[97,[59,[709,[168,[240,[643,[693,[223,[25,[63,[58,1,-7],[253,4,[17,-4,4]]],[21,[7,[99,0,3],[580,-1,-3]],[249,[80,0,2],6]]],5],-4],-7],-4],-8],[30,7,0]],[119,[30,2,-3],-4]],-7],-4],[113,[242,[38,[63,[58,[282,[209,[1044,[1120,1,-6],-9],-5],-2],-4],[89,5,1]],[218,[231,[157,[57,[123,[49,[416,1,[362,-2,2]],[197,-2,-11]],[31,-5,-1]],1],-6],[587,-7,3]],[488,0,[110,4,-4]]]],7],-7],[24,[336,[624,[22,[232,[0,[197,[312,[58,0,[60,[76,-2,8],-7]],5],-7],[312,[175,[34,[251,-3,8],0],5],-12]],2],[2,[579,-5,6],[193,-1,7]]],5],4],[96,[0,[76,5,[153,[424,-2,8],6]],-4],7]],[254,[301,[422,[314,[337,[454,[702,[214,[524,[64,[386,[155,[1340,[394,[206,[207,[87,-1,0],6],4],6],-5],7],7],[65,[311,[81,-1,[30,6,0]],[718,[278,5,-7],-6]],6]],-5],-9],-6],-9],5],4],-2],8],-7],[86,[62,[391,[250,[226,[351,[376,[467,[590,[635,[755,[254,[317,[547,[9,0,[141,[80,[94,[85,-3,7],0],[572,0,4]],-8]],-7],6],-6],5],7],4],-7],[79,1,8]],-4],[100,-8,2]],[30,-4,0]],-5],-7],8],[1,[4,[138,[367,[15,[193,[63,[21,[86,[22,[184,-1,3],[12,[75,-3,3],[75,-10,-3]]],8],1],1],3],[315,[173,[63,-2,[277,-8,2]],-1],5]],-4],-4],[96,[139,[92,1,-2],[29,3,-6]],[50,7,0]]],7],[154,[1,[169,[53,[592,[583,[29,[332,[502,[291,[442,[561,[168,[113,[247,[61,[359,[101,1,-3],[82,-4,[3,-2,4]]],[216,1,6]],[3,-4,1]],-6],-8],-7],-8],-5],[246,-6,1]],-4],-3],-2],-2],-9],8],7],6],[24,[331,[336,[150,[129,[1471,[1181,[288,[87,[145,[503,[36,0,[64,-3,0]],3],[47,5,-1]],[632,[165,0,5],5]],[316,0,7]],6],6],5],-2],4],-6],[96,[52,[158,-6,[200,[1027,[131,3,0],-4],-7]],-9],7]],[263,[142,[115,[593,[154,[98,[212,[453,[441,[225,[497,[279,[55,[88,0,-3],[27,[276,[16,[975,[220,[46,1,4],3],-3],-2],-6],-1]],[15,6,-5]],-5],3],-5],6],4],[129,5,-2]],5],3],-8],-7],[100,-9,4]],[188,[112,[156,[6,[399,[366,[525,[1181,[702,[111,[389,[169,[668,[165,[77,[199,[58,0,-2],[732,[16,-1,3],-5]],[199,-3,4]],4],-6],7],-5],[218,-6,1]],-6],6],4],3],-6],[122,-4,[68,-1,1]]],7],-9],6],[140,[386,[0,[683,[24,[517,[691,[423,0,2],[435,-4,1]],4],[16,[148,5,0],-2]],5],[272,[54,[9,[233,[26,[419,0,-3],[120,-3,6]],-11],[26,-9,5]],[129,[75,4,0],-8]],-14]],6],[34,[1299,1,-8],7]],[301,[215,[167,[246,[1034,[109,[330,[200,[115,[335,[738,[701,[890,[716,[1372,[641,0,6],-7],-4],6],-5],-5],-4],-8],[39,0,-7]],5],[970,-6,[105,4,-6]]],-4],[555,[398,[234,[624,0,6],-3],6],-8]],7],7],8],[241,[62,[149,[365,[222,[36,[198,[157,2,-6],[46,0,-7]],[511,[80,[422,[741,[276,[1237,0,5],-3],6],-4],[134,[11,[712,[16,[24,0,4],-6],-5],[46,-6,1]],[11,0,7]]],-5]],[210,-2,5]],3],3],-6],8],[112,[188,[59,[504,[621,[331,[433,[14,[100,[108,[281,2,-3],[503,[37,[40,[717,[36,[842,-5,8],-8],2],5],3],5]],[49,-5,4]],[22,0,-3]],-2],-6],-5],3],[23,[506,[37,-11,-3],0],[50,2,-3]]],6],-9],[1,[35,[166,[52,[200,[24,[208,[7,[36,2,[45,[11,[77,[227,0,-4],-5],-5],3]],[92,[362,[319,-1,[65,-1,-8]],[488,0,6]],0]],5],[96,[161,[419,2,-2],5],6]],[196,0,-7]],[183,-1,-9]],6],-6],7],[53,[373,[337,[213,[155,[879,[263,[317,[150,[152,[586,[353,[890,[383,[166,0,5],6],4],3],3],[237,[276,5,-4],-7]],[495,[21,[482,[1220,-4,3],3],0],[292,4,-5]]],6],[2,-9,4]],-3],5],-6],5],3],-8],[308,[86,[29,[188,[169,[1321,[267,[137,[0,[197,[312,[496,[491,[1327,0,-7],-4],3],4],-8],[272,[197,[374,[54,-2,[50,3,-3]],-11],4],-12]],[145,[269,-1,[233,4,-8]],-3]],-6],-5],8],6],[17,-5,0]],9],1],[85,[156,[390,[207,[324,[726,[301,[901,[112,[957,[165,[500,[520,[429,[676,[447,[86,[250,0,-2],7],4],1],2],[100,-7,3]],[158,-8,[60,3,-3]]],4],6],-9],-6],7],-4],1],6],[7,9,-2]],7],[41,-5,5]],[4,[521,[138,[615,[209,[1379,[0,[224,[808,[195,[184,[25,1,[92,-2,[243,0,4]]],4],[147,5,-4]],3],[413,-7,0]],[195,[54,[9,[224,-1,4],-7],[119,3,-4]],[1257,-12,3]]],6],-4],-6],-3],7],[96,0,4]],[261,[242,[454,[308,[118,[354,[578,[48,[456,[155,[420,-1,[65,2,-4]],7],5],[205,[504,[584,[902,[74,1,7],8],[1307,8,-4]],[121,-10,-1]],-3]],1],[42,-4,0]],[99,[486,0,6],6]],[1004,1,-3]],-7],7],8],[1,[154,[203,[593,[467,[395,[208,[427,[455,[53,[399,[112,[530,[61,[1112,[186,[353,[130,[300,[19,-1,1],2],[74,5,-2]],4],4],5],[494,[192,1,6],-6]],3],-8],-5],-8],6],4],4],-6],-7],3],-2],5],7],[273,[98,[255,[437,[1,[17,[121,[29,4,-7],[191,[1096,-1,4],3]],[7,[121,[492,[225,[581,[86,[361,-4,0],8],8],9],8],[8,2,[65,[82,0,-5],6]]],0]],7],4],[172,1,-6]],[550,4,-7]],[133,4,-4]],[97,[215,[513,[344,[505,[436,[146,[137,[225,[0,[353,[996,[312,-1,4],4],6],[133,[41,4,[26,-3,3]],-8]],[173,6,-3]],2],[256,[157,[784,[262,[72,1,[173,0,-7]],-5],-7],-4],6]],-4],-2],6],5],7],-6],[431,[347,[150,[409,[129,[501,[115,[324,[533,[14,[237,[38,[33,[705,[148,[205,1,-4],4],-5],4],[123,0,[137,-5,5]]],-6],[26,[637,0,-4],1]],3],1],-7],5],4],5],[59,[999,-1,2],[1274,-5,6]]],-6],5],[167,[254,[261,[366,[4,[521,[72,[846,[390,[879,[663,[226,[434,[915,0,-5],6],[135,-8,3]],-4],-4],6],-5],-3],6],[96,[26,[223,[460,[567,[148,1,-1],[90,0,-5]],-7],6],4],[22,5,-4]]],3],7],-6],7],[35,[95,[532,[601,[558,[381,[300,[687,[267,[429,[235,[166,[607,[575,[323,0,7],3],[303,[194,4,[221,-2,5]],-6]],5],[136,7,-1]],2],-6],4],3],5],-5],-2],[88,3,-2]],[50,[1251,0,-6],[90,-4,1]]],-6],[448,[214,[6,[857,[22,[138,[52,[338,[85,[15,[540,[0,1,0],-6],[270,[63,-1,[17,-11,-1]],[864,0,6]]],5],[73,-6,5]],[18,-4,7]],[16,[23,-9,-1],4]],[75,-5,2]],-5],[138,-1,5]],-9],[290,5,-4]],[405,[140,[168,[19,[240,[681,[752,[696,[91,[283,0,4],[275,[689,[64,[182,[184,-1,3],4],3],-6],-9]],3],-5],-2],-4],[8,[94,[17,[5,-5,2],5],0],-2]],-8],[33,[108,[22,5,-4],-2],[277,-5,3]]],5],[97,[919,[345,[1,[62,[137,[72,[52,[383,[521,[215,[84,[263,0,-7],[16,[181,4,[82,3,-4]],-3]],7],5],5],[18,[309,0,-7],4]],[31,0,-6]],[13,[2,-5,0],[605,[89,-4,4],-5]]],-6],6],6],6],-6],[142,[241,[35,[524,[255,[95,[605,[688,[1309,[293,[62,[61,0,[487,[147,0,4],6]],-6],-4],5],[210,-2,4]],[68,-5,1]],[145,[5,0,[24,[104,[55,-3,0],[116,-9,2]],4]],2]],[172,2,-5]],-4],-6],7],-7],[332,[393,[279,[6,[84,[234,[280,[208,[209,[14,[15,[63,[278,1,-5],[38,6,1]],[63,1,-10]],[414,0,2]],-4],5],2],[34,[107,-2,-8],5]],2],[172,[21,-4,1],[47,3,-1]]],[15,[9,6,-3],-4]],5],-3],[113,[454,[289,[387,[340,[53,[320,[1059,[603,[332,[168,[29,[48,[742,[4,0,1],-4],[440,[1098,[584,[74,0,7],[59,6,-5]],7],-7]],[74,0,[269,1,-8]]],-7],-3],4],[91,-1,-7]],6],-7],-4],5],6],-7],-6],[167,[261,[156,[169,[206,[230,[383,[1115,[518,[4,[523,[182,[59,[596,[394,[851,[1472,[451,0,[253,-6,0]],-4],-7],7],-3],[311,-2,-10]],[237,3,-7]],-6],[148,[597,2,-4],0]],-4],-5],6],-3],3],7],6],7],6],[391,[685,[336,[98,[255,[443,[448,[887,[586,[476,[273,[168,[3,[1378,[101,[282,[84,[132,0,-3],3],-2],-4],6],[96,[107,0,-2],[620,4,-5]]],-8],3],6],[244,0,6]],-7],3],5],-3],[1332,4,-6]],3],3],-4],[97,[85,[513,[279,[616,[6,[29,[209,[413,[59,[51,[193,0,3],-2],-4],[41,-1,[203,[442,1,-8],-1]]],-3],[148,[135,4,-3],-6]],[120,[9,-1,-9],[251,0,-7]]],7],[90,1,7]],5],[41,-4,[281,7,-6]]],-6],[241,[115,[1,[165,[347,[441,[935,[155,[177,[1481,[109,[885,[459,[310,[531,[324,[1310,[518,[708,[318,[274,0,4],4],-5],[23,-6,2]],3],1],4],-5],-5],-6],-3],5],[27,0,3]],5],-6],-4],-6],3],6],-7],7],[154,[142,[597,[393,[260,[337,[348,[385,[501,[301,[427,[249,[97,[189,[510,[273,[168,[318,0,4],-7],3],3],7],-6],[41,-3,[23,1,6]]],4],6],5],6],-7],4],-5],5],[496,[124,-5,0],4]],-6],[124,-1,8]],[439,[213,[114,[391,[149,[365,[685,[405,[574,[186,[395,[512,[375,[113,[109,[259,[240,0,-3],-5],-3],-7],[252,[483,1,-5],[888,-6,3]]],2],-6],4],[121,-7,-1]],5],3],3],[365,[126,-1,6],-6]],-4],-8],-5],-6],[207,[390,[242,[460,[411,[295,[289,[632,[333,[409,[24,[624,[288,[1077,[331,[273,[621,[882,[208,0,3],-6],-4],[133,4,-3]],-6],5],[371,0,8]],4],[17,-1,[28,4,-1]]],3],3],3],6],7],7],-4],6],4],5],[112,[400,[115,[35,[396,[1157,[25,[57,[69,[58,[492,[577,[76,[89,0,2],[148,1,-5]],-4],4],[1241,[570,-7,2],5]],5],3],[155,[92,[3,-1,0],[227,[85,0,6],[228,-4,3]]],7]],6],-7],-5],-7],-5],-7],[215,[463,[95,[532,[300,[223,[381,[61,[273,[843,[14,[15,[32,[108,1,-3],1],-3],0],-3],3],[683,2,-5]],4],[856,6,-5]],3],2],[13,[76,1,[281,[26,-4,4],5]],[60,[500,[195,-5,4],1],2]]],6],6],[226,[1234,[443,[207,[380,[1030,[433,[731,[242,[86,[393,[78,[130,[491,0,-2],3],[341,[434,-2,4],5]],5],7],7],-4],[74,-1,-6]],[433,[120,-9,-2],3]],[496,[566,3,-1],-4]],5],5],[20,-1,6]],[23,-7,1]],[212,[617,[150,[129,[871,[441,[359,[643,[910,[1280,[189,[439,[232,[198,0,[595,0,-3]],[195,2,-7]],-6],9],-2],-6],-6],[82,[17,-5,0],0]],-4],[530,-4,2]],[121,7,0]],[0,[75,-1,2],[251,-6,4]]],-4],3],[10,[293,[188,[561,[154,[899,[6,[138,[889,[568,0,[87,-1,2]],-8],[49,-6,2]],[126,-3,[96,[83,[69,-2,3],1],4]]],5],5],-6],6],-5],[133,[42,[17,0,5],[228,[116,[110,-3,2],2],3]],[11,8,-3]]],[53,[169,[264,[388,[283,[165,[546,[935,[25,[69,[57,[58,[125,[576,0,[23,-5,3]],3],[12,-5,[82,9,-3]]],[579,[124,1,[1147,9,-3]],0]],[125,6,-2]],[425,[538,0,-8],1]],-6],-6],3],3],-7],-7],6],-7],[345,[114,[1,[351,[411,[142,[456,[696,[88,[0,[224,[7,[368,1,-6],0],[413,-6,2]],[272,[9,[224,[7,-1,1],4],-4],-12]],[79,[11,[181,[412,[76,-1,2],4],-4],-5],3]],2],4],-6],7],-3],6],-8],6],[254,[102,[310,[798,1,4],-7],[17,[187,[1226,[591,[480,[48,-1,1],4],3],4],[179,0,6]],[10,[95,[315,[428,[634,0,-6],2],2],[688,[9,[196,[185,-4,3],0],1],3]],[179,[187,5,-7],[31,4,-2]]]]],-6],[166,[296,[206,[0,[322,[312,[43,0,[91,[10,1,4],-2]],[675,5,-3]],-6],[204,[13,[44,[231,[280,[65,[15,-4,1],3],4],-9],0],[312,[227,[119,[704,[233,3,-7],-5],-2],-5],-9]],[423,-2,-13]]],3],-5],4],[167,[171,[295,[301,[342,[261,[212,[453,[250,[861,[189,[617,[379,[738,[425,[621,[15,[14,1,0],[14,[10,-6,4],0]],-4],[120,[316,[571,-7,1],1],2]],-3],-3],-4],8],-3],-1],5],3],7],6],6],6],6],6],[260,[366,[400,[406,[459,[335,[26,[18,[25,[210,1,-3],[95,[1208,[810,[424,0,5],-4],4],[430,-3,[100,-2,8]]]],[68,[430,[102,2,0],-3],[126,-1,3]]],[430,[37,-3,2],-6]],-3],-5],6],[33,-9,2]],2],-5],[113,[156,[266,[115,[53,[953,[759,[61,[359,[259,[509,[340,[152,[55,0,0],[150,[237,4,-5],-5]],-3],5],[258,-7,4]],-1],[729,[0,[6,[1158,[26,4,-1],-6],-1],-1],-7]],5],-7],-7],-7],-8],6],[13,3,-8]],[214,[213,[112,[343,[463,[957,[289,[385,[602,[693,[321,[83,[228,[198,[0,[251,0,-6],[54,-2,2]],[30,1,-2]],3],[29,[425,1,4],-5]],[46,[27,4,-2],[187,-4,4]]],-4],2],6],6],5],6],5],-7],-5],-7],[447,[241,[254,[152,[95,[17,[64,[118,[231,-1,-4],2],2],[30,[311,2,-3],[42,[41,[125,-2,-7],[57,-1,2]],[360,[595,[220,4,-2],-2],0]]]],[145,[13,[122,[1010,-3,6],0],-3],2]],[596,3,-5]],-5],7],3],[334,[226,[267,[17,[118,[32,3,[158,[15,-5,5],[220,[283,[927,-1,5],4],[483,[250,[15,2,-1],-4],-5]]]],2],[36,[663,2,-2],[159,[1194,[445,[1369,-3,5],5],3],[131,1,[22,0,-4]]]]],-5],[100,-7,2]],-1],[387,[260,[455,[166,[139,[320,[299,[369,[1341,[916,[285,[859,0,-5],-4],-6],-5],[132,[806,[58,0,[80,[36,6,-2],-6]],-7],-3]],-8],6],[249,[29,[4,[79,1,[573,3,[448,-6,3]]],3],-5],7]],4],5],-5],5],[171,[440,[347,[439,[114,[387,[490,[433,[185,[915,[384,[561,[557,[559,[222,0,[4,[274,[110,[146,-3,0],2],4],2]],4],5],-5],4],-4],[916,[32,8,1],-5]],[143,-5,0]],[32,-6,-1]],5],-7],-5],-5],-3],6],[24,[336,[141,[22,[132,[232,[199,[227,[568,0,[848,2,-4]],-2],-1],[28,3,-3]],[25,7,1]],[181,[16,-5,[31,2,-4]],1]],[22,[83,-7,1],4]],3],[28,[158,-6,[17,[125,-1,[23,6,0]],4]],[199,-3,6]]],[348,[266,[555,[86,[156,[501,[302,[295,[215,[588,[254,[317,[468,[166,[241,[212,[334,[632,[1068,[446,[83,[328,0,-6],1],-5],-3],4],[14,2,-2]],3],6],4],6],4],-5],6],6],6],6],4],6],6],-6],-7],-6],[454,[214,[1,[403,[373,[422,[558,[927,[559,[399,[348,[303,[115,[391,[44,[335,[156,[71,[526,0,-6],[9,0,-6]],7],[49,-5,3]],[276,2,-4]],-4],-6],-7],-6],-4],3],4],-4],-2],[1394,3,-3]],-6],6],-7],-6],[296,[262,[396,[35,[166,[268,[52,[200,[710,[377,[575,[619,[336,[872,[171,[17,[1229,[636,0,-5],-7],[737,0,4]],6],[46,-5,4]],3],-5],2],5],-3],[196,0,-6]],[183,0,-8]],-6],4],[640,1,-10]],-7],-4],-5],[431,[154,[781,[603,[323,[206,[230,[378,[772,[59,[435,[1405,[801,[1005,0,[178,6,-1]],[246,-5,1]],5],[30,[1206,6,-2],[14,4,0]]],[691,[876,-2,4],[32,-7,1]]],-5],-6],-2],3],5],3],5],[124,-1,7]],4],[140,[583,[1102,[846,[10,[703,[280,[1406,[293,[499,[558,[663,0,-3],-5],5],-4],-5],2],-2],[33,[42,[17,-1,5],-3],[38,[465,6,-2],1]]],-3],5],[198,-3,4]],[33,[108,[1024,4,-5],[103,-3,5]],[15,0,-7]]],[188,[950,[35,[646,[297,[112,[113,[238,[142,[206,[345,[86,[957,[555,[759,[440,[214,[1177,[296,[38,0,0],-4],-7],-6],-3],4],-6],5],6],6],[104,5,-3]],-5],-7],-5],-7],-7],-6],[640,1,-10]],4],[164,6,-3]],[53,[242,[406,[343,[455,[427,[1,[24,[10,[201,[452,[109,[293,0,-4],-3],3],-2],[7,3,[56,-5,1]]],[13,[125,[76,2,-4],[94,[60,[10,6,-1],0],[281,-4,6]]],[10,4,-4]]],6],3],5],5],6],6],-6],[167,[481,[544,[331,[314,[407,[349,[287,[84,[533,[3,[15,[722,[1114,[30,[316,[116,1,-2],4],[193,[288,-1,4],3]],-5],-4],-2],[107,[190,-1,[43,1,3]],-2]],3],[514,2,-7]],4],6],-6],3],-4],-5],5],6],[165,[102,[486,[81,[38,[59,1,[182,-6,1]],[33,0,[730,-3,5]]],[841,2,-6]],5],[517,[59,[155,[375,[26,[136,[235,[170,[999,0,3],-9],6],-2],[34,[306,-1,[335,3,-5]],7]],-2],6],-2],3]],[271,5,-2]],[62,[97,[847,[266,[213,[603,[366,[139,[380,[111,[59,[22,[35,[673,[844,0,-3],-4],-7],[75,[60,-5,3],[834,[2,7,2],-3]]],[413,-4,-1]],[47,-8,-1]],2],[850,[715,0,4],6]],2],4],-5],-7],5],-5],-5],[294,[86,[239,[296,[152,[120,[221,[201,[178,[1281,[282,[1071,[14,2,[69,[418,-4,0],5]],-6],-4],-5],-3],-5],-4],[202,[393,[277,[457,[102,1,0],-7],[230,1,-4]],6],[199,5,-4]]],[276,3,-5]],-5],7],6],-6],[382,[149,[291,[750,[365,[175,[344,[505,[459,[1168,[225,[497,[343,[765,[511,[256,0,[432,0,7]],-3],6],6],-4],[80,6,-1]],[80,1,[581,-10,1]]],-5],[95,-1,-7]],5],[998,4,-5]],2],6],-4],[125,-1,5]],3],[324,[407,[235,[0,[233,[104,[517,0,3],[55,0,[38,1,[24,-7,4]]]],[9,5,[24,3,-7]]],[374,[233,[9,[1200,[178,[180,[23,[723,2,8],[137,[52,-1,-7],3]],-3],-3],-8],[54,-6,1]],-9],-9]],5],-6],1],[114,[448,[214,[1159,[462,[295,[61,[318,[348,[681,[609,[1084,[43,[319,0,-3],1],5],-5],[220,-2,3]],-6],4],[216,[103,-5,[123,1,[106,-5,[460,2,-6]]]],[744,5,-4]]],6],6],6],-7],[126,-6,[870,5,-4]]],-7],[437,[396,[341,[78,[726,[171,[97,[242,[186,[17,[121,[20,[13,[120,8,-3],-3],-5],[220,[85,[1079,-1,3],5],1]],[36,1,[120,-2,[25,2,0]]]],4],6],-5],6],[270,1,-5]],[32,-5,-1]],4],-7],[1069,6,0]],[342,[169,[667,[475,[447,[727,[405,[368,[1085,[24,[10,[4,[41,[12,-1,-5],0],1],[4,2,-1]],[5,[83,-3,3],[10,[233,[856,[28,5,[92,3,-4]],-4],-4],-4]]],4],[174,-4,3]],4],-5],3],6],-6],6],6],[167,[345,[239,[140,[1141,[921,[501,[289,[453,[0,[197,[43,0,[174,2,-2]],-5],[272,[9,[276,[231,[119,1,-2],-4],-6],[13,-7,-1]],-11]],5],5],4],-4],3],[33,[108,[701,4,-6],-1],[151,-4,3]]],7],5],5],[283,[610,[377,[481,[372,[406,[265,[760,[323,[139,[894,[166,[320,[1066,[524,[52,[757,[500,0,1],4],[145,-1,-7]],-4],-5],6],5],5],[231,[84,[249,0,6],5],[94,-8,2]]],5],5],6],5],6],5],4],5],3],[53,[294,[454,[255,[620,[226,[629,[441,[733,[118,[88,[460,[1355,[95,0,[145,-1,2]],4],-4],[13,0,-3]],[110,2,-3]],[715,-3,2]],-4],-2],[100,-6,2]],[93,[23,-7,4],3]],[183,[172,1,-6],7]],-5],-6],-6],[546,[415,[332,[215,[141,[223,[1076,[846,[425,[297,[371,0,-2],-7],[120,[571,[432,-6,0],2],[8,[66,4,1],-1]]],-4],-4],5],[493,[124,[1022,[43,-3,3],5],[123,-1,-10]],4]],6],-2],[28,3,[90,-6,4]]],-5],[207,[286,[1,[351,[411,[508,[448,[465,[390,[457,[149,[35,[669,[751,[692,[347,0,-5],[128,4,-4]],6],6],-7],[365,[126,[9,2,-7],6],-5]],-4],[7,7,-1]],-3],[126,-5,[432,5,-4]]],4],6],-3],6],6],4],[62,[212,[431,[299,[372,[439,[617,[156,[397,[736,[378,[34,[0,[197,[170,[204,0,[110,-1,4]],-9],-5],[197,[272,[204,-1,-8],-11],[74,-2,6]]],[28,2,-3]],-5],-5],5],6],-3],-5],6],-6],4],3],[0,4,-7]],[188,[400,[635,[114,[953,[112,[113,[403,[1177,[450,[449,[105,[45,[11,0,-4],[11,[99,2,[376,-3,5]],[99,-2,[141,[1317,6,-3],-4]]]],[45,[11,1,-5],-3]],-4],4],-6],-5],-5],-6],-7],-7],5],-5],[164,6,-3]],[165,[463,[189,[177,[391,[1109,[1288,[130,[223,[98,[262,[340,[530,[331,0,-5],2],-4],-5],[128,[56,6,-4],8]],[1153,6,-5]],[42,[418,7,-1],0]],4],[122,-8,-1]],-4],[13,[12,3,0],-1]],6],6],[271,5,-2]],[264,[53,[266,[911,[294,[235,[490,[152,[283,[602,[1048,[185,[561,[1457,0,4],-5],[916,[134,4,-3],-6]],3],2],3],[296,[59,[127,5,-2],-2],-3]],[49,-2,2]],[270,[190,4,-7],[407,7,-3]]],-6],-5],-7],-6],-6],[154,[395,[97,[408,[239,[266,[466,[851,[565,[878,[259,[230,[1273,[140,0,[417,[190,[3,-5,2],[199,2,-4]],[22,5,-4]]],3],[206,-2,2]],[258,-7,4]],-4],3],[3,-7,3]],5],-7],6],-6],-5],-4],[369,6,-1]],[382,[168,[797,[25,[69,[57,[492,0,3],2],4],[24,[87,[34,[7,-1,-3],2],[673,[898,[170,[848,[366,[1115,0,-5],4],[187,-3,2]],-8],-5],-5]],[0,[1027,[197,[158,-4,3],-5],-3],[233,-1,-10]]]],4],-6],3],[268,[238,[267,[662,[544,[334,[646,[168,[610,[521,[532,[403,[324,[389,[723,[61,[348,0,-6],[555,[729,2,-6],-6]],[810,3,-3]],-5],1],-6],[67,-1,[88,5,-2]]],4],5],-5],-6],[14,1,-2]],-4],5],-4],-6],-6],[302,[261,[1,[207,[384,[227,[616,[260,[460,[731,[86,[329,[102,[482,[81,0,2],6],0],[357,-5,0]],6],-4],-4],-6],5],[106,[94,3,[92,1,-5]],[329,[132,[864,[124,-3,-7],4],3],4]]],3],4],5],6],6],[325,[241,[342,[286,[476,[1390,[398,[714,[373,[396,[242,[1352,[1157,[713,[308,[86,[1245,0,4],7],[831,0,5]],-4],5],4],5],-6],[292,[315,[204,5,-1],-3],-5]],-4],[57,[105,5,-3],-3]],5],5],6],6],6],5],[560,[479,[363,[452,[394,[528,[574,[1423,[1014,[448,[887,[512,[150,0,[0,[243,-2,2],-4]],2],-5],3],[51,[74,-1,-7],4]],4],[582,[67,[1202,-4,3],[45,[103,0,-3],3]],2]],5],4],2],[3,-1,7]],-7],4],[303,[114,[213,[264,[550,[142,[467,[352,[268,[408,[536,[473,[400,[599,[396,[297,[166,[175,[1388,[398,[234,0,-1],[28,-1,[95,8,-3]]],-3],3],4],-6],-6],-5],-4],6],-5],-6],-6],-6],-5],-5],-5],-6],-4],-6],-6],[349,[463,[189,[457,[149,[35,[53,[351,[405,[154,[19,[235,[528,0,6],4],[9,[1433,[95,[105,[159,-4,[33,3,0]],-3],-2],-8],[198,4,-1]]],4],4],-3],-6],-6],[812,[681,[483,4,-3],-4],-5]],-4],6],5],6],[344,[505,[254,[547,[263,[752,[246,[591,[102,[987,[52,[174,0,2],-4],5],[174,[159,[428,-2,4],0],[275,[179,[694,[150,-4,1],4],[187,[117,-2,3],5]],-7]]],[103,-1,6]],0],-3],-5],-5],-5],[42,-3,1]],5],[468,[787,[443,[411,[739,[345,[249,[200,[403,[775,[465,[130,[892,[814,[975,[780,0,[204,6,-3]],-3],[1006,5,-1]],3],3],-3],5],-6],[67,2,-5]],[222,[173,0,6],-5]],5],[584,4,-3]],5],[51,5,-4]],6],5],[239,[265,[598,[531,[407,[235,[628,[170,[291,[387,[772,[213,[609,[875,[780,[10,0,[5,[248,[57,[87,-2,4],7],-1],[63,-2,2]]],4],-4],-4],-4],-4],4],[3,-6,2]],-6],-5],[654,5,-7]],-5],3],-3],6],6],[302,[112,[167,[325,[562,[215,[588,[735,[53,[603,[440,[377,[537,[249,[942,[727,[130,[353,[511,[288,0,2],-3],[0,4,-3]],2],-5],-5],[173,0,4]],5],4],-3],3],-6],2],6],5],[210,6,-3]],5],5],-6],5],[472,[301,[349,[333,[1298,[397,[395,[97,[375,[557,[409,[222,[620,[591,0,[327,[246,6,-1],-6]],[89,4,-5]],[4,[355,5,[7,-1,[25,1,[179,-5,-1]]]],1]],4],4],-1],-5],-4],5],4],[2,-4,4]],5],5],6],[385,[299,[114,[392,[443,[442,[932,[783,[310,[48,[37,[20,[160,[27,6,-1],-9],-7],0],[440,[902,[1062,[30,[799,[29,3,-4],[80,-8,2]],[74,0,6]],-3],7],-6]],[121,3,-5]],-6],-5],-5],4],-5],-6],-6],5],[909,[378,[61,[630,[1264,[710,[380,[490,[1002,[716,[733,[817,[702,0,-5],2],-2],[676,-3,3]],-3],[121,-6,-1]],[833,2,-5]],-3],-4],[305,-8,[271,-3,5]]],[117,[217,[45,3,-2],[103,-5,[176,1,-3]]],4]],-5],-5],[62,[137,[7,[36,[183,[16,1,4],-5],[65,[356,-3,[82,[16,[124,-1,[2,[103,5,1],0]],[74,4,-2]],[8,[173,-2,1],[304,-6,3]]]],3]],[637,[1126,[744,0,-5],-6],-6]],[13,-1,[805,[132,4,-2],-3]]],-5],[513,[295,[481,[43,[11,[65,[359,0,-2],[361,[512,[20,[210,[222,-5,-11],1],0],1],3]],[10,[844,5,-5],-3]],[11,[131,[252,[870,[370,4,1],-1],-5],0],[65,[6,[525,-6,3],-1],[10,3,-6]]]],5],5],4],[238,[341,[470,[466,[343,[472,[239,[320,[456,[651,[1066,[330,[265,[302,[385,[514,[526,[98,[262,0,-4],[706,[784,3,-5],-5]],-5],-4],5],5],6],[699,4,-3]],-4],4],[67,6,-3]],4],6],5],4],5],5],3],-6],[303,[575,[323,[838,[544,[240,[331,[446,[550,[936,[920,[401,[208,[399,[596,0,-2],-4],[12,[0,5,-2],-3]],5],[45,5,-2]],-4],[176,1,-8]],-4],-4],[12,[13,-6,0],4]],-4],-3],5],[371,[81,4,-1],-5]],-6],[169,[515,[402,[467,[260,[560,[693,[363,[452,[1049,[654,[61,[333,[1238,[728,0,-3],6],3],[100,[576,3,-1],[117,[108,[9,[451,-3,2],2],4],4]]],-5],-5],[224,[28,2,8],-5]],4],-3],4],-4],-5],-6],4],5],[394,[388,[667,[112,[352,[1431,[346,[543,[882,[382,[165,[14,[38,[63,[67,[679,[581,-1,6],6],1],[153,4,-4]],[123,0,[220,-6,2]]],[497,0,-4]],[82,0,6]],3],-4],5],-6],-6],-6],-6],-5],-6],[594,5,-4]],[155,[258,[259,[522,[538,[241,[289,[427,[255,[454,[1023,[446,[713,[458,[288,[371,0,[23,[510,-4,5],1]],[371,[218,-3,3],7]],5],-4],-4],3],-6],[172,[4,-1,7],[163,-8,-2]]],3],5],6],-4],4],-6],5],4],[294,[171,[1,[466,[207,[469,[261,[295,[463,[522,[382,[539,[447,[22,[137,[72,0,[357,0,-7]],2],[75,[12,[137,0,-6],-6],[12,3,[357,-4,[80,5,-2]]]]],3],-3],2],4],5],5],5],5],4],5],5],5],-5],[114,[498,[267,[751,[513,[310,[152,[142,[456,[480,[1167,[712,[759,[804,[511,[1242,0,1],[418,-7,0]],1],5],-2],[305,-7,0]],3],4],-5],[237,[20,[821,[7,[1397,5,-2],-2],-2],-2],-5]],-3],4],5],-4],-5],-6],[339,[520,[393,[872,[263,[536,[531,[710,[740,[407,[235,[301,[797,[425,[255,[735,0,3],-3],[108,[1256,1,-5],-7]],4],5],[173,[136,4,-4],7]],-5],4],-3],3],-5],[2,-7,3]],[99,-4,3]],4],[123,-5,2]],6],[113,[546,[565,[0,[322,[7,[204,[58,1,[90,[278,-2,8],-7]],4],[807,[24,[1014,-1,-5],[1061,2,-8]],4]],-4],[224,[204,[13,[37,1,[7,-4,-1]],[807,[684,1,-6],-7]],-7],[229,5,-3]]],3],-5],[13,3,-7]],[383,[84,[476,[154,[391,[776,[98,[1247,[137,[15,0,[31,[210,-4,2],0]],1],[912,2,-4]],[176,[1083,[93,[180,2,-5],7],-5],[119,3,-6]]],6],-4],3],5],[16,[181,[64,[490,4,-2],-2],-1],[3,2,-6]]],4],[238,[156,[189,[457,[669,[629,[648,[337,[641,[642,[660,[34,[604,0,[122,0,-6]],[96,[28,[13,[140,-1,4],[66,1,[613,5,-3]]],-3],[122,-3,7]]],-6],5],4],3],-5],[4,-3,2]],5],[4,-5,3]],6],5],-6],[317,[649,[468,[404,[10,[201,[899,[558,[729,[109,[1225,[274,[330,0,3],4],5],-3],-3],-5],5],[311,-1,-7]],[33,[195,[201,[707,[15,-2,2],3],3],4],[89,[132,1,11],[65,[90,1,5],-3]]]],6],5],-5],4],[169,[299,[461,[545,[665,[450,[112,[115,[368,[155,[646,[398,[85,[513,[943,[443,0,4],-4],4],[163,[355,4,-4],[199,6,-2]]],[8,[95,[57,7,-2],-2],-3]],-5],4],[7,-6,0]],-5],-6],4],-4],-5],-5],-5],5],[268,[188,[410,[450,[136,[212,[741,[950,[283,[10,0,[7,[251,[568,[613,4,-4],-3],-7],-1]],2],4],[105,6,-2]],[842,4,-3]],[26,[96,[54,[57,[251,[692,-6,2],2],-2],1],3],[34,-2,7]]],4],-6],4],-5],[215,[588,[320,[280,[169,[325,[206,[307,[134,0,[4,0,4]],[216,[8,-2,1],[27,[176,3,-4],-5]]],[56,5,[307,-3,4]]],5],5],[176,[12,[203,[809,[1003,[1092,5,-3],-2],0],-3],-2],[181,-5,3]]],4],5],5],[481,[167,[444,[734,[779,[422,[1166,[226,[583,[1279,[585,[608,[749,[22,0,[128,[31,0,-4],2]],-5],[282,[737,-3,[56,[670,6,-2],-3]],2]],4],-4],[198,-2,4]],[100,-6,2]],-5],[161,-2,2]],5],-4],-6],5],5],[214,[238,[653,[341,[840,[156,[628,[726,[1129,[646,[1137,[136,[235,[229,[58,0,[278,-2,3]],[199,[36,2,-4],3]],5],-1],5],-5],-6],[88,-1,-5]],-5],6],[421,[120,[162,-8,1],-1],[5,-3,5]]],3],-5],-6],-5],[286,[342,[449,[242,[961,[647,[518,[314,[641,[453,[642,[669,[1057,[140,0,[56,[357,-1,[150,6,-4]],[23,4,[173,[46,-9,2],-1]]]],[711,5,-3]],4],5],4],4],[1331,4,-3]],[23,-4,2]],-5],-5],5],-3],5],6],[499,[324,[1334,[395,[18,[25,[237,1,-6],[227,[132,0,[2,[106,-1,-8],0]],[228,-4,3]]],[126,-1,[123,[68,[709,1,4],[37,-1,[136,4,-3]]],[570,0,-5]]]],-5],4],[217,3,[1133,[92,[18,2,-2],-2],5]]],3],[527,[142,[550,[98,[437,[59,[1036,[698,0,[686,3,-3]],[36,[179,-6,3],[1193,3,-4]]],[23,[482,[507,[33,-4,0],2],[102,10,-4]],[150,1,-4]]],3],[36,-5,[228,[0,[25,0,[204,7,-2]],-2],-3]]],-5],-5],4],[535,[746,[622,[761,[363,[349,[189,[411,[787,[434,[915,[700,[415,[947,[6,0,[138,[172,-3,[12,1,[196,1,-3]]],4]],-6],[76,2,[92,-4,3]]],[151,5,-2]],[33,-5,2]],3],5],5],5],5],4],4],6],-3],4],[350,[1164,[471,[884,[402,[383,[536,[169,[754,[1108,[225,[611,[535,[84,[1463,[984,0,5],5],[672,[1172,[6,[493,[257,3,[42,2,-6]],-3],-1],-5],7]],5],-2],[14,6,0]],-5],5],5],-5],4],-6],-5],-5],-4],6],[352,[264,[291,[348,[387,[97,[279,[85,[513,[904,[375,[1454,0,7],[190,1,[512,[46,[587,1,-4],-4],[46,-3,6]]]],-4],5],[23,-1,[430,6,-4]]],[143,-5,[853,[9,5,-1],-5]]],-4],4],-5],[3,-5,2]],-6],-6],[406,[384,[470,[461,[555,[287,[648,[910,[266,[286,[918,[874,[344,[436,[1117,[750,[531,[642,[122,[577,[281,0,[49,-8,1]],-4],0],5],3],6],3],[83,-6,3]],4],3],-4],5],-6],-4],-4],3],-5],-5],5],3],5],[303,[658,[554,[431,[188,[297,[878,[585,[469,[118,[88,[532,[601,[858,0,[176,-3,3]],-2],[629,2,-4]],[42,[10,-4,4],[124,-1,3]]],[45,[353,[827,-2,3],[178,5,-4]],4]],5],3],-3],-5],4],4],5],-5],-5],[392,[685,[150,[1232,[638,[1117,[237,[14,1,[202,0,4]],[134,[423,-5,4],4]],3],4],5],[492,[811,[1042,[923,[1092,[321,[1252,[1217,[32,-5,[1201,[27,-3,-1],0]],2],4],3],5],4],4],3],-5]],[1011,3,-3]],-4],[479,[43,[374,[158,[23,-4,1],[319,[45,[1054,[220,[356,[7,[135,-1,[31,-7,-2]],0],0],[78,[222,2,-1],-6]],-7],[172,[76,[808,[820,[829,5,-4],-2],-2],-3],0]],[507,[483,-1,-5],4]]],-3],[203,1,-2]],-5],[408,[599,[386,[538,[241,[346,[427,[639,[167,[480,[22,[141,[49,0,[8,[12,[158,-5,6],[46,2,-1]],[36,3,-3]]],-3],[12,1,[23,[141,-5,3],[126,-3,4]]]],[367,5,-3]],6],-3],3],-5],5],-4],4],-5],-5],[53,[113,[91,[1055,[1119,[347,[377,[59,[584,[212,0,4],[306,[1131,3,-4],-3]],-1],4],-5],-4],-3],[147,[184,[322,[56,[529,[414,[905,[300,[896,-2,4],4],3],[27,4,-4]],4],-3],5],3],[873,2,-4]]],-4],-5],[1,[401,[265,[258,[239,[543,[519,[339,[283,[186,[139,[175,[380,[320,[883,[1060,0,-2],5],5],[9,[1015,3,-5],[123,-3,3]]],3],[179,-1,[1284,2,-3]]],3],[91,[674,5,-1],-3]],6],5],5],6],5],5],5],5],[343,[158,[23,[95,[436,-5,2],[162,-5,3]],[843,[47,-3,4],-5]],[436,[384,[877,[1277,[61,[1398,[796,[372,[850,[333,[397,0,5],[66,-3,5]],1],5],-4],4],[135,[49,3,0],[106,-3,2]]],-5],-5],4],-3]],4],[515,[633,[303,[299,[95,[651,[822,[723,[14,1,0],[596,[493,3,-3],-7]],-3],5],[13,[183,[132,[421,[718,1,-4],-2],-3],-4],[60,[55,[494,-5,4],[123,[362,-4,2],[51,4,-3]]],[58,3,-4]]]],-5],-6],4],4],[438,[1176,[345,[274,[318,[765,[1091,[286,[906,[543,[4,[222,[36,[612,[356,4,1],-7],0],-1],[46,[5,-1,1],[76,[684,5,-4],[105,[364,3,-3],-3]]]],5],-4],5],3],5],[57,4,-2]],[689,-2,5]],5],5],-5],[342,[295,[24,[562,[518,[929,[938,[384,[1336,[213,[256,[395,0,-5],3],-5],3],3],-5],-6],-3],5],[145,[100,[71,[28,2,-2],-5],[107,[251,5,-3],-3]],[43,[28,[23,[414,2,-4],[67,-7,-1]],-4],2]]],5],5],[115,[926,[112,[214,[170,[114,[294,[86,[264,[667,[388,[468,[404,[1046,[1385,[250,[774,[1314,[534,[1477,0,5],5],5],-5],[30,-2,[1037,[70,-1,2],-4]]],5],-4],5],5],-5],-5],-5],5],-5],-6],-5],-5],-5],-5],-5],[268,[352,[266,[714,[645,[238,[53,[62,[403,[761,[471,[6,[1070,0,3],[172,[9,[195,-1,5],-4],[306,[196,[65,[354,5,-1],[418,2,-6]],0],[26,[96,-3,2],2]]]],-5],4],-5],-4],-5],-5],5],-3],-6],-5],-5],[350,[885,[1333,[452,[167,[565,[24,[930,[518,[1219,[612,0,-4],3],-3],-6],[5,[640,[490,-2,4],5],[52,[9,[465,[162,1,5],-5],[128,[80,-2,4],[15,1,-10]]],-6]]],3],5],[125,4,[18,-3,5]]],-4],-4],6],[546,[415,[332,[787,[297,[534,[340,[746,[882,[963,[446,[425,0,[159,[146,-6,0],[8,[1013,[329,[861,2,-4],-4],-4],-1]]],-4],5],-4],-3],-3],5],-5],6],[244,-5,0]],[251,[124,[162,5,1],[418,-2,2]],-5]],-4],[35,[662,[462,[385,[393,[472,[508,[541,[602,[632,[533,[256,[760,[324,[14,[1313,0,-5],[1258,[806,[202,0,3],-4],-4]],1],4],3],2],2],[2,-3,3]],-6],4],5],[120,-2,5]],5],5],5],[127,[18,-8,2],2]],[349,[478,[239,[1,[876,[19,[137,0,[83,[229,1,-4],[231,7,-6]]],[11,[0,[23,[190,-4,[3,[674,1,6],-1]],3],[183,[46,[83,2,[153,3,-6]],-4],[4,-10,0]]],[45,[183,-3,5],7]]],4],5],5],5],5],[280,[456,[785,[372,[385,[746,[622,[985,[542,[84,[400,[351,0,[70,-7,0]],-5],[576,[703,2,-3],-2]],-5],5],5],[704,-6,3]],4],5],-5],[94,-2,5]],[31,[15,[997,2,-3],[7,-7,2]],[89,-3,[539,4,-3]]]],[659,[586,[476,[3,[30,[1272,[234,[1294,[100,[250,2,-2],-1],-4],-4],-6],[163,[16,[74,[152,-3,1],[245,-2,2]],[74,3,-3]],[135,[253,[91,0,-3],2],-1]]],[40,0,-5]],5],[582,[1011,5,-3],[694,-3,3]]],-5],[545,[444,[900,[1105,[771,[439,[909,[498,[1269,[932,[115,[645,[597,[408,[324,[760,[599,[1320,[207,0,4],4],-5],4],1],-5],[66,-4,[37,-5,1]]],5],-5],-4],[670,1,[587,-8,2]]],-4],-5],-4],-4],-4],4],-5],-4],[634,[206,[43,[376,[448,[708,[140,[1054,[1386,[782,0,-7],-5],-3],[305,[3,[190,[361,-1,-8],0],4],3]],-6],[670,-1,6]],3],[36,[1474,[73,3,-3],-5],[127,[89,[67,5,0],[110,1,[362,-2,0]]],1]]],2],-3],[317,[479,[402,[753,[474,[635,[754,[634,[623,[223,[638,[213,[520,[215,[177,[1109,[1002,0,-3],[76,-4,1]],[1295,[17,0,[45,1,5]],-1]],5],[16,-4,3]],-4],3],[1082,4,-4]],5],-3],5],4],-5],5],-5],-5],4],[411,[113,[378,[230,[635,[405,[896,[459,[628,[475,[105,[45,[11,0,-4],1],[45,[27,[176,[358,[39,2,-3],4],-3],-3],-2]],5],-5],-4],[732,3,-4]],[100,0,7]],5],[300,[163,0,[117,-3,2]],4]],-4],-4],5],[10,[4,[138,[457,[1073,[1080,[1223,[72,[12,[284,0,3],[309,[117,-4,3],0]],-2],-5],-6],-3],-5],[23,-6,0]],[7,[92,[13,0,4],[595,[309,2,-4],4]],2]],[56,[228,-2,3],[3,[600,6,-3],[569,2,-2]]]],[242,[249,[620,[10,[278,[58,[90,0,[66,-3,3]],[90,[8,0,7],-7]],[275,0,-6]],[56,-2,[5,[569,[194,6,2],0],0]]],[222,[5,1,[181,-7,2]],3]],[222,[707,[329,[605,[1190,5,-2],-2],-3],-3],-4]],5],[236,[410,[438,[560,[142,[980,[1175,[477,[557,[559,[222,[249,[723,[36,1,0],[594,[270,-1,4],-6]],2],[814,[813,[5,2,[34,[3,-5,-1],1]],[271,1,-3]],2]],3],[75,-1,6]],-6],4],-5],-4],4],-4],-5],-6],[289,[736,[442,[325,[302,[470,[461,[404,[469,[43,[1039,[326,[376,0,3],[229,5,[198,-1,3]]],-5],[16,[24,[65,[483,[87,-3,[145,0,-3]],-3],1],4],[65,[144,6,2],-4]]],5],5],-5],5],5],5],-4],-4],4],[406,[236,[189,[343,[449,[981,[786,[673,[323,[392,[1240,[277,[394,[1414,[111,[550,[259,[440,0,-3],-4],-5],[70,-5,1]],-5],5],[108,[332,[617,[991,1,-2],-2],-2],-7]],-5],-5],4],-2],-5],3],-3],4],5],-6],5],[346,[165,[546,[415,[947,[830,[382,[547,[700,[633,[168,[607,[1052,[520,0,-4],-3],[2,[181,[334,5,-3],-1],[315,[163,[1359,-4,4],0],5]]],-5],4],3],-5],3],3],-5],[1349,[90,1,5],-5]],-4],[70,4,-1]],-5],[396,[156,[136,[170,[139,[894,[234,[204,[1056,[780,[1116,[1453,0,-5],-4],4],-2],[210,[44,[491,[986,[77,4,-3],-3],-4],-4],-4]],[144,1,-3]],5],[249,1,6]],-8],[34,[270,0,[28,-6,1]],[28,1,-3]]],5],-5],[236,[265,[401,[406,[478,[464,[649,[756,[481,[661,[866,[273,[223,[411,[558,[976,[84,[1297,0,-2],[90,2,[75,[5,-3,5],-6]]],4],-3],5],[5,-3,[9,6,-1]]],2],-4],3],4],5],-5],5],5],5],5],5],-6],[268,[0,[195,[197,[19,[1356,[335,[538,0,-5],-4],-4],[23,[9,[68,[149,-3,5],[270,6,-1]],3],3]],-4],[9,[37,-3,4],-1]],[195,[9,[224,[36,[688,2,-4],[1364,0,-7]],[29,4,-6]],-3],[32,4,-9]]],-5],[114,[528,[118,[666,[91,[368,0,-2],[48,[275,[506,[1384,[813,[840,[203,[800,0,-3],-4],-5],-4],-8],3],[70,-7,1]],[257,3,-3]]],6],[99,[11,[151,[618,[219,[486,[146,-2,2],6],6],-4],-1],-5],5]],4],-5],[775,[653,[527,[1305,[35,[720,[166,[380,[326,[136,[728,[1301,0,3],-4],[57,[38,-1,-5],0]],[66,[83,-3,[419,7,-1]],[5,-2,[62,5,-5]]]],[216,[179,4,0],-2]],4],5],[5,-8,1]],[489,2,-3]],4],-5],4],[258,[259,[165,[553,[447,[25,[81,[1304,[428,0,3],-5],[80,4,1]],[18,[227,[539,0,-5],[384,[169,[198,[1147,-6,2],0],5],4]],[465,[170,[570,[331,1,-5],[675,[243,-5,4],3]],-7],-5]]],3],-5],3],-6],4],[554,[339,[350,[155,[996,[499,[743,[265,[869,[1088,[280,[7,[0,0,-1],[102,1,[4,-1,0]]],[31,0,[1021,3,-3]]],-4],3],5],4],3],[51,[0,[32,-4,[784,7,-2]],-3],[217,1,-6]]],[361,5,-2]],5],5],5],[463,[236,[152,[159,[160,[201,[428,[861,[1250,[835,[679,[507,[36,[30,5,[806,[127,[581,[5,-5,-1],[311,-2,7]],5],7]],-2],4],4],5],6],-6],4],-6],-7],0],[150,[821,[1120,[505,4,-3],-3],-3],-5]],-6],5],[458,[95,[605,[19,[1070,0,2],[105,[0,[164,[539,3,-5],-3],[326,-4,2]],-3]],[14,2,[68,-5,0]]],[184,[22,[10,[118,[233,[25,[106,-1,3],[417,[269,0,[500,-5,0]],0]],4],3],[6,3,-1]],-5],5]],4],[971,[515,[291,[387,[537,[467,[1289,[585,[385,[542,[665,[450,[464,[565,[749,[167,[605,[378,0,-5],[306,0,[88,-6,2]]],4],-4],3],5],[1215,5,-4]],-4],-5],5],3],[134,-4,2]],-4],4],3],[42,-5,2]],3],-5],[264,[112,[537,[664,[266,[214,[855,[1145,[397,[213,[619,[141,[223,[262,[1351,[459,[862,0,-5],-4],-5],-4],4],[9,[69,[79,[127,1,6],[83,-6,3]],[31,-9,2]],-6]],-3],-4],5],-5],-4],-5],-5],-5],4],-5],-5],[345,[286,[239,[438,[541,[860,[598,[918,[175,[743,[937,[390,[499,[921,[976,[410,[62,[137,0,[122,-2,[28,3,-1]]],-4],-5],3],-3],3],[28,6,-3]],-5],5],3],[172,2,-7]],-3],4],-5],[67,-7,1]],5],5],4],[660,[662,[274,[978,[477,[410,[364,[942,[1306,0,[358,-1,-8]],-5],[671,[6,[1047,[564,[829,[228,[138,[1072,[682,4,[819,2,-3]],-1],-3],-1],-3],-3],-5],[2,-4,[41,-4,1]]],-5]],-5],-6],4],[247,4,-3]],5],-5],[297,[534,[349,[1074,[631,[553,[967,[471,[453,[639,[452,[363,[260,[522,[1286,[389,[630,0,-3],-3],[46,5,-4]],4],-4],4],[224,[587,[1183,5,0],-2],-4]],[16,0,-7]],4],-5],-5],-5],5],[28,-6,3]],5],5],-5],[548,[667,[935,[268,[925,[296,[392,[479,[294,[911,[352,[388,[264,[408,[972,[978,[628,[475,[1019,[633,[247,0,-2],4],[485,3,-4]],5],-4],4],-5],-5],-5],-5],-5],-4],-5],-5],-4],-3],[31,1,-6]],-5],-4],-5],-5],[346,[926,[156,[982,[350,[6,[889,[138,[22,0,[49,[14,4,-1],[2,-6,-1]]],[49,[269,-7,[163,1,-4]],[93,7,-1]]],-6],[138,[227,[120,-4,[55,-1,[689,[572,2,-2],-3]]],-6],[3,-2,6]]],5],4],4],-5],-5],[498,[283,[1029,[1063,[530,[871,[254,[429,[749,[623,[687,[10,[293,0,-4],[11,[5,[428,3,-3],[68,-1,5]],-2]],[370,4,-2]],5],-4],[566,[162,-4,1],2]],-5],[153,-4,4]],2],-5],-2],[91,[674,4,-1],-2]],-4],[299,[480,[944,[1172,[427,[268,[1428,[91,[81,0,1],[48,[253,[25,1,-2],[574,1,[487,0,-13]]],2]],[18,0,[277,6,-2]]],-5],[9,[485,6,-1],-2]],[672,[16,[579,[179,-6,-1],3],2],7]],-5],[816,4,-4]],-5],[473,[556,[171,[302,[455,[404,[468,[622,[489,[380,[760,[490,[588,[852,[502,[643,0,-5],[370,[1050,-5,3],4]],-3],6],[12,-2,1]],4],[74,2,[327,[103,-6,3],4]]],-1],5],4],5],[306,6,-2]],5],4],4],5],[154,[1,[657,[528,[648,[323,[907,[465,[10,[24,[1028,0,[229,2,-5]],[158,-5,[200,2,-5]]],[56,-1,[613,[2,[160,3,9],[25,-3,[99,2,-4]]],-4]]],[1042,-3,3]],3],4],-4],5],-5],5],[124,-1,[419,7,-1]]],[659,[495,[424,[443,[212,[169,[654,[635,[372,[478,[1182,[165,[258,0,4],[248,4,-1]],3],5],5],4],-5],5],2],4],[76,[5,4,[18,[1432,3,-4],[42,-1,-6]]],[248,9,0]]],[15,[108,[72,5,-3],-3],-2]],-5],[501,[631,[439,[434,[593,[339,[764,[1047,[1182,[644,[308,0,[1239,[277,[1335,[63,1,-1],-6],[493,[798,3,-2],-2]],5]],-5],3],-2],-5],6],[60,[1253,[151,[897,[677,[837,6,-1],-1],-2],-1],-4],-3]],3],-4],5],3],[519,[236,[652,[287,[783,[1102,[403,[1292,[267,[607,[480,[751,[740,[958,0,5],4],5],[430,4,-4]],[2,[364,[1037,[1189,6,-2],-1],0],[432,[1203,[3,0,2],-5],[153,-6,2]]]],-4],3],-5],3],-5],3],-5],-6],5],[472,[763,[554,[238,[552,[785,[351,[398,[118,[697,[17,0,0],[424,[239,-2,5],4]],[46,[217,[7,[68,-3,5],[867,5,-3]],-1],[319,5,-1]]],[0,[41,-1,6],-2]],[55,[103,3,-2],-7]],-5],-5],-5],5],4],5],[551,[653,[778,[53,[320,[1007,[274,[1473,[979,[922,[249,[218,0,[193,[300,[375,[1188,0,-5],-3],4],4]],[173,[707,1,-5],[358,5,-1]]],-4],3],-5],4],[126,[8,-4,2],[12,[818,3,-2],-2]]],4],-5],5],-4],-5],[655,[474,[444,[396,[961,[547,[189,[457,[669,[546,[639,[351,[692,[982,[334,[97,[919,[1243,0,3],5],-5],[19,-1,3]],5],[358,4,-1]],[55,[305,3,-3],-6]],-3],-4],4],[277,-6,1]],5],-4],-4],-5],-5],-5],-5],[114,[402,[575,[751,[658,[747,[466,[647,[1419,[796,[794,[1162,[767,[627,[1093,[188,[447,0,[90,4,-3]],4],-4],4],-4],[7,2,-7]],-5],-3],[3,-6,2]],-5],4],-5],-5],4],[81,[181,5,[68,-2,4]],-2]],-5],-5],[295,[719,[1140,[462,[544,[317,[920,[542,[470,[242,[521,[387,[467,[892,[515,[458,[725,[928,[1283,[303,0,-5],3],3],5],4],[678,5,-2]],2],-4],3],3],4],4],-5],[36,5,[1448,-4,4]]],3],-4],5],-5],4],4],[931,[461,[1099,[1154,[590,[389,[901,[24,[1028,0,1],[16,[0,[5,0,[75,[172,0,[873,[589,8,1],-3]],[76,4,[419,1,-6]]]],[251,[257,-4,4],4]],[126,-5,1]]],-3],-3],[125,4,0]],5],[800,-4,3]],-4],4],[206,[828,[556,[154,[401,[260,[962,[560,[1173,[325,[923,[62,[61,[341,0,3],[494,[103,-4,[583,[123,[146,1,[178,4,-1]],[21,-2,1]],-3]],-4]],-4],4],4],-5],4],4],-4],4],3],4],[563,-3,3]],[104,3,-2]],[545,[112,[548,[599,[508,[335,[781,[608,[226,[230,[1026,[327,0,[133,-2,3]],3],[804,[863,-3,1],[28,7,-3]]],[70,-5,1]],[614,-2,3]],5],[122,-7,[704,[587,[503,[93,6,0],-4],-3],-6]]],4],-4],-4],-5],-4],[342,[951,[509,[853,[279,[616,[373,[765,[59,0,[107,[832,[60,[4,[801,-3,3],1],-5],3],[246,[81,-2,3],3]]],4],[56,5,[80,3,-5]]],5],[15,[9,5,-3],[90,[571,-9,0],4]]],[271,-1,-6]],3],4],4],[1,[527,[925,[341,[478,[776,[519,[661,[136,[137,[72,[52,0,[200,-3,5]],-3],[573,-2,2]],[231,[51,[62,[9,[144,3,[3,-2,3]],-2],-6],[137,-7,2]],[37,2,-8]]],[68,5,-4]],5],4],5],3],-3],4],5],[347,[208,[155,[881,[345,[981,[297,[534,[722,[757,[695,[1479,[453,0,4],4],[1318,[496,[1017,4,-3],-1],-4]],[42,5,-2]],[42,[20,[418,-2,-7],0],[30,-4,2]]],5],-5],3],4],-3],[361,5,-2]],[134,0,5]],-4],[114,[610,[289,[208,[736,[1186,[777,[789,[785,[768,[526,[850,[1353,[397,[462,[745,[382,[477,0,-5],[89,-3,3]],5],5],5],[1062,2,-4]],[51,[177,0,5],6]],-4],-5],-5],-4],4],4],-4],[12,3,-2]],4],4],-5],[535,[771,[529,[170,[774,[310,[343,[700,[820,[43,[11,0,[10,4,-2]],[11,2,-3]],[151,[105,-1,-5],1]],[151,5,-2]],5],[38,0,-8]],-5],-6],[37,[842,-6,2],[211,[38,[1244,3,-2],[670,2,-1]],-4]]],-4],4],[721,[625,[782,[757,[646,[366,[538,[854,[787,[745,[1164,[95,0,[184,[581,[873,[145,[152,-2,2],1],4],5],4]],-4],5],5],[313,-2,2]],-4],[313,[203,[569,[133,6,-2],[145,2,-4]],-3],-2]],-4],3],-5],4],-4],[346,[666,[35,[236,[473,[53,[214,[717,[393,[909,[378,[317,[766,[547,[866,[655,[368,[956,0,-4],[50,[989,-3,2],-5]],-5],-3],-4],-5],3],-4],-5],[126,-2,6]],[199,2,-3]],-4],-5],5],-5],[181,3,-7]],4],-5],[549,[541,[444,[762,[965,[659,[495,[168,[389,[402,[548,[971,[970,[375,0,[79,0,[512,[269,-7,-2],5]]],[307,7,-2]],-4],-4],-5],[33,-5,1]],[162,-7,2]],[1153,[1483,[54,5,-2],-4],-4]],-5],-5],-5],-5],-5],-5],[786,[899,[240,[1094,[656,[522,[698,[1420,[1443,[1411,[1023,[200,0,[1329,[183,[83,-1,-8],4],5]],3],-5],5],-4],[80,[580,[316,[1373,6,-2],-1],-1],[589,1,-5]]],3],-5],-3],[49,[13,[819,-7,2],0],3]],3],-4],[660,[156,[1143,[883,[1045,[509,[853,[633,[922,[392,[658,[207,[886,0,[74,[161,[68,[63,-3,2],[59,3,-3]],5],3]],3],-4],-4],-4],4],[1475,[7,0,[0,-6,1]],3]],3],[92,7,-3]],4],[7,1,-6]],4],-4],[775,[884,[471,[708,[634,[740,[713,[734,[779,[904,[156,[974,[892,[286,[26,[590,[630,0,-3],3],[93,[9,[1260,[417,[194,1,-2],3],-5],[834,2,7]],-2]],5],3],-4],5],-3],5],-3],-3],4],-3],-3],-5],-5],3],[189,[261,[431,[347,[464,[945,[297,[534,[188,[410,[450,[727,[639,[167,[535,[236,[884,[1169,[1137,0,4],[148,6,-2]],-4],-5],4],5],[16,[305,3,-4],-7]],-3],3],-5],[164,5,-3]],4],-5],-4],4],-4],3],5],5],[238,[299,[349,[943,[498,[170,[1425,[294,[86,[296,[911,[1374,[952,[263,[654,[235,[61,0,[192,[57,[424,2,-3],[6,0,-5]],5]],[82,-1,6]],-4],[90,-6,2]],-4],3],-4],-3],5],-5],-4],-5],-4],-3],4],-5],-5],[344,[339,[627,[779,[895,[505,[667,[560,[479,[436,[645,[752,[724,[386,[1408,[553,0,-4],3],5],[121,1,-5]],[184,-4,3]],4],[83,-5,2]],-6],4],-6],[163,-4,[94,[870,2,-3],[106,-6,1]]]],3],4],4],5],4],[474,[549,[777,[461,[719,[1427,[948,[1442,[1100,[855,[1046,[648,[86,[924,[556,[1135,[400,[841,[323,0,4],[105,[1270,[284,[136,5,-2],-3],-3],-4]],-4],4],4],-4],5],-4],-3],-4],4],-4],4],-4],4],-4],4],-5],-4],[346,[406,[543,[941,[955,[1138,[917,[239,[295,[662,[606,[342,[449,[735,[1231,[331,[582,0,[51,[421,[44,[59,[136,-3,2],0],3],2],4]],-3],2],[93,3,-2]],-3],4],5],4],4],5],4],5],4],-4],4],4],-5],[404,[940,[551,[350,[782,[929,[721,[575,[619,[321,0,[45,[43,[111,2,-5],[686,7,-1]],[83,[55,-1,3],[711,-7,2]]]],[34,-5,2]],[672,[282,[1211,[1022,5,-3],-3],[131,-6,2]],-4]],-4],-4],-4],5],-5],-5],5],[112,[264,[701,[140,[206,[336,[168,[223,[1088,[280,0,1],-4],3],[144,-8,1]],[1168,[8,4,-3],-4]],[245,0,5]],[230,[306,[573,3,[125,[361,2,-3],[699,-3,4]]],4],-4]],[419,[68,-6,0],[140,4,-4]]],-5],-5],[266,[265,[625,[770,[469,[1,[302,[529,[774,[1328,[91,0,[64,[194,[322,[182,-2,2],4],[55,[24,-2,3],[176,2,-3]]],3]],-2],-4],[32,-5,[893,[211,[1089,2,[21,-5,2]],-3],-4]]],4],4],5],4],4],5],-5],[552,[401,[161,[597,[732,[422,[310,[84,[755,[1282,[1166,[394,[1131,0,-5],4],-5],-4],4],[514,2,-5]],[243,-5,2]],-2],[2,[93,[573,-3,5],-4],[146,0,-6]]],-2],[12,[748,[14,[119,3,-2],0],-6],4]],4],-5],[114,[388,[475,[458,[554,[466,[359,[1393,[434,[404,[383,[300,0,[218,0,4]],3],5],4],5],[849,[3,[128,[15,[803,[119,-3,1],2],-5],2],[43,[79,[101,[96,-2,2],4],3],3]],3]],4],5],4],4],-5],-5],[455,[363,[665,[1012,[557,[641,[1176,[141,0,[63,[93,-6,[210,[65,1,-4],6]],-6]],5],4],[375,[0,6,-2],-3]],[1470,[826,[20,[161,-8,1],1],[67,-4,2]],[826,5,-3]]],[1012,-5,2]],[4,0,6]],[306,5,-2]],[638,[647,[934,[263,[549,[777,[408,[666,[602,[698,[962,[283,[643,[856,[891,[1136,0,4],[5,2,-5]],[13,[46,-5,2],2]],-4],[174,3,-2]],4],[221,[253,4,-1],-2]],2],4],-5],4],-5],[100,-6,4]],-5],-5],3],[541,[115,[113,[835,[256,[612,[468,[729,[1016,[1049,[654,[1056,0,-1],-5],-4],[22,3,-5]],[196,-3,2]],4],[36,-5,1]],[371,0,6]],[196,[307,[33,[52,4,-2],0],[14,4,[179,-6,1]]],[222,-3,4]]],-4],-5],-5],[377,[537,[664,[551,[652,[146,[335,[237,[1395,0,-5],[127,-5,3]],-4],[10,[130,[341,[163,[255,[31,0,[863,-1,4]],-5],[230,[85,0,5],-2]],4],4],[1004,[74,[133,1,5],-2],-5]]],-5],-5],-5],[178,6,-2]],3],[964,[238,[788,[984,[588,[320,[323,[651,[956,[756,[1165,[363,[452,[43,[11,[79,0,[376,-3,5]],[16,4,-2]],[11,[79,2,-4],-2]],[125,[691,4,-3],[675,-2,3]]],3],-5],4],-4],3],4],3],5],4],-5],-5],-4],[650,[794,[167,[444,[403,[761,[789,[793,[342,[951,[261,[470,[118,[354,0,[42,[158,3,-3],1]],[45,[151,[412,[92,-2,[219,0,5]],[0,6,-2]],-3],3]],4],5],[6,6,-3]],4],4],-3],3],-4],-5],4],-5],5],[325,[344,[1160,[1482,[857,[405,[339,[764,[659,[952,[710,[944,[377,[727,[520,[791,[294,[536,0,-4],-5],-5],-2],-3],3],-4],[360,1,-5]],-4],-5],-4],5],[18,0,6]],[43,-5,[0,6,-5]]],-4],3],[564,5,-2]],4],[845,[552,[953,[287,[1145,[200,[720,[52,[260,[262,[1035,[333,0,2],[135,[121,-3,[832,4,-1]],-1]],-3],-4],[183,[137,-2,3],[640,-9,1]]],4],[52,[8,[228,-2,3],[143,[173,4,-3],-5]],5]],-5],3],-5],-5],-4],[407,[235,[977,[824,[155,[881,[301,[1396,[469,[655,[879,[797,[25,0,[275,0,-2]],3],[529,[39,-4,[0,0,-5]],3]],-5],5],4],4],-3],[25,-3,6]],[576,[12,-6,1],3]],5],[228,[25,-1,[1048,9,-1]],-3]],-4],[763,[548,[1143,[1000,[1106,[639,[561,[557,[10,[616,[4,[315,0,[158,-6,2]],[39,-1,2]],6],[4,[251,[2,4,1],-6],-1]],[75,-1,6]],-3],[181,-5,2]],[26,5,-3]],-5],[815,[618,[64,-7,2],1],3]],-4],4],[766,[380,[924,[731,[661,[1063,[1287,[906,[78,0,[496,[47,[815,[123,-8,1],1],[506,[217,4,-1],-5]],[45,5,-3]]],-4],-4],-5],[68,5,-3]],-3],-5],[833,[489,[0,[1271,[23,[144,-2,3],5],-3],-2],-3],-4]],-4],[352,[725,[462,[527,[189,[464,[649,[756,[554,[349,[950,[733,[478,[743,[926,[539,[34,[0,0,[272,[276,-1,-7],-10]],[28,1,-2]],[92,1,-4]],-5],4],5],[715,-2,2]],3],4],4],4],-5],4],4],3],4],4],-5],[289,[880,[747,[928,[265,[407,[708,[609,[469,[725,[789,[455,[875,[213,[473,[411,[1065,[434,0,[13,6,-1]],[489,2,-4]],4],5],-4],-3],[567,5,-2]],-3],4],5],-4],-3],[136,1,-7]],5],3],-5],[106,-1,4]],4],[53,[753,[660,[542,[936,[1105,[920,[690,[562,[331,[984,[1162,[409,[796,[969,[1167,[188,0,4],[802,-3,6]],-5],-3],[119,[3,5,0],-2]],-3],5],-3],4],-2],[1132,[997,[4,6,-1],-3],-4]],-4],-3],-4],-4],4],-4],[346,[657,[1104,[170,[472,[1091,[1111,[1076,[26,[1262,[383,0,4],[285,[41,-2,5],-5]],[326,[210,[93,[57,[36,[507,[1107,3,-4],-3],[5,2,[319,-1,-6]]],3],[1209,-2,3]],7],5]],-3],-3],3],4],-5],2],-4],-5],[474,[907,[930,[258,[1391,[53,[822,[972,[975,[1020,[150,0,[123,[6,[0,[313,0,4],-2],-4],[20,[81,[76,-8,-1],1],2]]],4],[802,[76,[16,[269,0,-5],1],3],5]],-4],[28,-4,2]],-5],4],4],-4],3],-4],[114,[974,[652,[656,[471,[264,[115,[598,[273,[1045,[182,[330,[1001,0,[94,[131,4,-1],-1]],[45,4,-3]],[805,[54,[172,2,-1],5],[31,-6,1]]],[21,5,-3]],[56,4,[1001,1,-6]]],-2],-4],-5],-4],-4],-5],-4],-5],[914,[931,[169,[350,[442,[168,[1104,[1149,[1136,[489,[714,[146,[717,0,4],[41,[3,[245,-3,1],0],0]],-3],[20,[432,[1312,-1,3],4],-4]],[13,6,-2]],-4],[16,4,-2]],[988,1,-7]],-4],5],4],4],[20,4,-4]],[940,[388,[297,[444,[762,[438,[274,[410,[477,[921,[474,[427,[978,[1171,[1019,[585,0,2],[2,-1,3]],-5],4],[9,[49,[196,7,-1],-1],-1]],-4],[16,-4,2]],-5],-4],[107,-2,[174,6,-1]]],-4],-4],-5],-4],-4],-4],[519,[650,[794,[1118,[625,[392,[768,[321,[293,[207,0,3],[10,[3,-6,1],6]],[45,[360,[74,[1370,6,-2],1],[356,3,-3]],[187,[600,[127,[234,[1078,-6,1],1],1],4],[160,5,-4]]]],-4],-4],4],4],-4],5],4],[795,[947,[449,[553,[862,[556,[35,[964,[206,[22,[508,[6,0,[607,-1,3]],5],[193,[579,[21,[31,[179,1,-2],[90,[128,-5,-1],5]],[580,3,-4]],6],6]],[275,3,-3]],-4],[5,-7,2]],4],-4],-4],-3],-4],-5],[236,[745,[154,[299,[166,[949,[186,[1130,[364,[532,[623,[1367,0,5],5],[67,-1,[49,[217,7,2],0]]],[671,[682,[370,3,0],[41,-2,[78,1,-2]]],-5]],4],[102,5,-3]],-4],[139,4,-3]],-4],[124,-1,6]],4],-5],[644,[775,[778,[623,[1121,[401,[286,[481,[527,[656,[509,[733,[690,[562,[215,[866,[828,[449,[811,0,1],-3],[23,1,-4]],-3],4],4],[415,-3,3]],[178,[252,-3,2],1]],3],-5],3],4],4],4],4],4],4],4],-4],[171,[908,[402,[259,[165,[938,[382,[481,[397,[959,[1399,[1142,[869,[1410,[767,[226,[443,0,3],[269,-5,0]],-4],-5],3],-3],-4],-5],4],4],[89,-3,[31,0,[34,5,-2]]]],-4],[70,4,-1]],[258,-5,3]],-4],3],4],[934,[983,[463,[758,[945,[776,[895,[402,[753,[750,[658,[303,[552,[526,[1149,[473,[1060,[603,0,3],[153,[570,-3,4],[23,-3,[428,4,-3]]]],5],-4],-3],-5],-5],-4],5],5],-5],3],4],-4],[1021,4,-2]],4],4],-5],[372,[965,[453,[0,[233,[322,[582,[59,[145,0,1],-1],[59,[161,[51,[47,1,[94,-4,-1]],3],2],2]],-4],[131,5,-3]],[233,[494,[704,[58,[96,[41,[148,-1,5],[618,-1,-5]],2],6],-5],-7],-9]],4],-5],4],[606,[296,[1040,[142,[1450,[783,[268,[541,[971,[1459,[543,[941,[501,[713,[156,[1155,[852,[974,[1424,[945,0,-4],-4],-4],[199,[25,1,-5],3]],5],4],-3],3],-4],4],4],-4],-5],-4],-4],4],[216,2,-7]],4],-3],4],[1,[958,[610,[464,[770,[649,[795,[437,[1437,[885,[817,[29,[901,[1111,[169,0,5],-4],-4],[70,[307,[217,-5,0],-8],2]],[252,1,[567,-6,4]]],[7,2,-6]],-4],[1069,6,[7,-5,2]]],-5],-4],4],4],4],4],4],[773,[238,[352,[291,[524,[865,[845,[724,[386,[860,[48,[611,0,[49,-4,3]],[902,[1192,[310,[1362,[995,[99,0,[198,4,-2]],-2],-5],-6],[6,6,-2]],6]],3],4],[144,3,-5]],-4],3],[1038,-4,2]],-3],-5],-5],-4],[214,[152,[925,[344,[295,[883,[655,[122,[417,[800,[430,[190,[799,2,-2],[799,0,6]],[12,[8,-8,2],2]],-3],[46,-4,1]],0],-5],3],4],[564,6,-2]],[31,1,-5]],[129,[48,[503,-2,3],[1005,4,-2]],6]],-4],[302,[1462,[348,[948,[391,[685,[772,[350,[407,[442,[725,[781,[551,[472,[1151,[653,[736,0,-4],-4],3],4],-5],4],4],-4],-4],5],[1087,[50,-6,1],2]],[38,[87,-2,5],[577,1,-4]]],[39,-5,1]],4],-4],-5],4],[114,[479,[771,[763,[652,[287,[1043,[1003,[865,[527,[714,[375,0,[362,-2,1]],-3],4],3],[371,[20,[419,[134,[994,[82,3,-3],[485,[815,-5,1],3]],5],[421,3,-2]],4],-3]],-4],[1041,4,-3]],-5],4],-4],-4],-5],[236,[792,[242,[650,[657,[528,[859,[776,[781,[608,[648,[641,[61,[1150,[1051,[380,0,[833,2,-4]],[76,-6,3]],-6],[100,2,[30,[92,1,-3],1]]],4],-4],[614,-2,3]],4],5],[93,0,-6]],5],-4],5],4],4],-5],[631,[459,[836,[35,[854,[1141,[877,[565,[63,[163,[8,-1,[49,[9,3,-2],-3]],[128,[161,[69,0,[221,0,5]],2],2]],[15,1,[270,-5,0]]],[92,5,-1]],-5],[1263,4,-3]],-1],[5,-7,2]],-4],[126,1,-5]],4],[644,[770,[1429,[697,[959,[721,[1093,[188,[109,[25,[482,[219,[2,[172,0,[17,0,5]],[15,0,-5]],3],6],[163,[206,-1,5],0]],[121,-6,-1]],4],-4],-5],-5],[6,[121,-4,[570,0,-4]],[15,-4,1]]],4],4],-4],[458,[296,[446,[1156,[511,[1197,[759,[629,[1029,[43,[11,[252,0,[376,-3,5]],[252,-1,3]],[11,2,[127,-3,2]]],[135,-4,1]],[76,[67,-6,-1],2]],4],[0,[63,2,-3],-8]],[134,[414,-3,3],3]],-4],-3],-3],4],[769,[267,[835,[256,[608,[1125,[647,[1387,[1259,0,[182,-3,3]],2],-5],5],[614,[132,[248,[218,-5,-1],[67,-3,3]],3],3]],[371,-1,6]],[218,[369,[146,3,[67,-3,2]],[305,[604,-4,3],2]],[196,4,-1]]],-3],-4],[638,[515,[791,[189,[719,[395,[845,[919,[743,[384,[752,[633,[59,0,[23,[413,-4,-1],[50,[12,2,-2],-3]]],[161,5,-3]],-2],[107,[146,0,6],-2]],4],[23,-2,6]],-4],-3],4],4],-4],[484,-2,4]],[16,5,-2]],[498,[627,[955,[762,[383,[754,[824,[280,[831,[1326,[155,[1444,[439,0,-4],4],[361,6,-2]],-4],[253,[1236,2,-4],1]],[176,[31,0,[355,-1,[89,-2,4]]],-3]],[65,[143,-8,-1],3]],4],3],-5],4],4],[248,-6,2]],[914,[466,[475,[958,[665,[924,[1134,[766,[869,[1224,[1099,[1154,[891,[499,[450,[973,[286,[474,[480,0,[12,[61,-1,6],-2]],-4],5],-5],3],3],[5,2,-5]],5],[60,-4,2]],4],3],-4],3],-4],-3],4],4],4],2],[659,[966,[1230,[734,[324,[891,[619,[888,[1205,0,[133,[94,5,-1],-2]],[432,[252,-1,6],-4]],[34,-5,2]],-4],[217,[68,[504,4,0],0],[364,[905,-1,3],2]]],-3],[116,[6,[21,[905,5,-2],0],-1],-4]],-5],-4],[236,[788,[851,[286,[761,[880,[747,[735,[53,[868,[86,[660,[1343,[170,[185,0,[13,3,[82,-4,2]]],-5],[1072,[144,0,[49,6,0]],-3]],-4],4],-5],-5],[306,[278,5,-2],-2]],-4],2],3],5],[42,-6,3]],-4],-5],[325,[1160,[339,[876,[1121,[447,[1480,[299,[236,[188,[701,[1081,[499,[283,[139,0,[315,[124,1,-1],[158,-5,[153,-1,5]]]],2],3],[14,7,-1]],[100,0,[243,-8,0]]],[804,5,-3]],-5],-4],4],2],4],3],5],3],4],[790,[934,[1128,[963,[259,[165,[878,[602,[0,0,[272,[26,[374,[82,0,-1],-5],[313,[32,-4,5],-5]],-9]],[358,[26,[94,3,[144,3,-4]],5],-3]],-3],[245,[82,[76,-2,4],7],-2]],[319,-4,2]],4],-5],-4],-4],[408,[346,[372,[265,[598,[918,[1403,[498,[913,[748,[728,[795,[261,[208,[932,[783,[195,0,[0,[32,-4,3],-6]],-4],-4],[38,4,-2]],5],-5],-2],[1041,2,[90,-6,3]]],4],-4],-4],-4],[108,-4,2]],4],4],-4],-4],[1095,[933,[1293,[112,[537,[664,[1445,[741,[910,[893,[390,[1478,[1233,[1051,[424,0,[89,-4,3]],-3],-2],4],[28,6,-1]],-2],[66,-6,2]],[228,[25,-1,8],[231,1,-8]]],[589,-4,2]],-5],3],-4],-4],[41,-2,5]],4],[1025,[1101,[431,[599,[768,[773,[671,[1163,[335,0,[54,[26,0,-6],[417,3,-4]]],5],[488,[75,[563,[160,[14,2,[681,-4,3]],2],[248,[572,6,-3],-3]],[33,-8,-1]],[248,[1218,5,-4],-3]]],-4],-4],-4],3],-3],4],[1110,[114,[960,[967,[642,[786,[900,[85,[1020,[657,[533,[785,[564,[630,0,[7,-6,1]],[7,[18,[5,5,[3,-2,4]],-2],-2]],-5],[146,-1,[829,4,-3]]],-4],3],[281,[3,0,7],-5]],3],-4],4],-4],-4],-5],-4],[606,[296,[1040,[471,[933,[473,[297,[225,[749,[476,[912,[167,[390,[838,[363,[263,[1084,0,[573,-2,5]],-4],[3,-1,6]],-2],[210,5,-3]],4],-4],4],-4],[66,[50,-5,4],[31,7,0]]],-4],4],4],-4],4],-3],4],[238,[545,[398,[28,[34,[52,[298,[111,0,[218,-5,[144,-2,5]]],-4],-3],[26,[122,-2,[31,4,0]],[313,7,-4]]],[40,[89,[418,[244,-1,6],-4],[51,[111,-1,4],[117,4,-2]]],-6]],[28,-2,5]],[250,-6,1]],-4],[388,[1148,[456,[1,[661,[868,[86,[917,[793,[965,[10,[3,0,[5,-1,1]],[51,[42,[158,-5,[6,1,5]],[1204,[46,[5,1,-1],-3],-7]],4]],-4],4],4],4],-4],[68,5,-3]],4],[23,[354,5,-2],-1]],-4],-4],[404,[302,[973,[258,[1085,[347,[600,[214,[98,[1010,0,[311,1,6]],[421,[1009,[1082,[75,2,7],-2],-4],-3]],-5],[311,[108,[81,[1053,-3,1],[360,-1,2]],[275,[87,-2,3],-5]],[309,5,-1]]],-3],2],4],-5],4],4],[1174,[940,[400,[1124,[396,[1169,[620,[389,[317,[643,[1132,[1446,[206,[230,0,[2,1,[24,-3,[81,6,-4]]]],2],-4],-4],-3],[831,5,-2]],-3],[23,[14,[25,6,-1],[93,-7,0]],4]],3],-4],4],[15,-5,2]],-4],-4],[156,[239,[189,[457,[669,[366,[141,[22,0,[221,[49,[14,3,-1],-3],6]],[22,[31,[370,[253,[70,-10,-1],1],1],[93,-6,[134,3,-3]]],4]],[248,[313,[203,5,-3],-1],-1]],4],[370,[123,-6,2],2]],4],5],4],[458,[377,[903,[631,[908,[403,[274,[318,[983,[410,[18,[1330,0,5],[89,[194,[31,0,-5],-8],[1107,[201,[802,1,-4],-2],-6]]],-4],5],[66,-2,4]],[107,-1,[174,6,-1]]],-4],[179,5,-1]],4],[2,8,-1]],3],4],[168,[937,[782,[264,[472,[1156,[627,[334,[868,[1415,[1159,[1376,0,4],5],5],-5],[1032,[8,[19,[676,[1090,[370,[87,-4,[677,1,-3]],-5],0],2],[1090,5,-1]],[360,1,-4]],4]],3],-4],4],-4],-4],-4],[566,2,-6]],[519,[792,[535,[470,[35,[1055,[207,[514,[84,[400,0,-4],[141,[854,[100,[703,[577,[61,2,-3],-3],-4],[13,[230,[867,[709,6,-1],-2],-2],-1]],-3],-6]],-3],[677,[151,3,-3],6]],-2],[181,2,-7]],4],3],4],4],[394,[497,[970,[1058,[477,[757,[1106,[364,[141,[18,[1268,[63,[433,0,-4],[1133,[309,2,0],-4]],4],0],[9,[1213,[79,[1024,2,-5],-4],-7],-5]],[334,1,-2]],3],[3,5,-2]],-5],-4],[271,6,-3]],[244,1,-4]],3],[790,[793,[549,[1144,[118,[88,[590,[434,[1416,[428,0,1],[567,5,-2]],4],3],[864,[5,[0,[39,-1,3],-4],[79,[1261,[92,[1422,[196,[24,-5,3],-1],4],[435,[119,-2,2],2]],3],2]],4]],1],4],-4],4],-4],[1097,[830,[136,[557,[288,[232,[195,0,1],[135,[134,-2,3],[248,[577,5,-2],-1]]],[316,[173,-3,2],[275,6,-2]]],3],[26,[37,3,[107,[257,[135,-4,[56,3,-3]],2],1]],[204,5,-4]]],[181,[988,5,0],-3]],4],[980,[927,[408,[972,[437,[666,[1007,[979,[628,[62,[459,0,[309,3,-5]],[0,3,-6]],-4],3],[123,[46,[694,-4,2],[76,[198,4,-2],-6]],[181,[271,4,-2],-4]]],4],[162,[270,1,-6],[190,7,0]]],-4],-5],3],-4],[769,[548,[529,[343,[1052,[158,[100,[231,[31,-1,-6],4],[56,-3,[257,7,-1]]],[500,0,[63,[18,[104,-2,3],3],[92,4,0]]]],-2],4],[32,[40,-7,3],[104,[123,[153,[151,2,-1],6],[27,-2,2]],-4]]],-4],-4],[166,[949,[528,[990,[700,[766,[280,[0,[251,0,[41,3,-6]],[272,[204,[9,0,-3],[423,-1,-10]],-8]],[316,[12,[435,[526,3,-4],-1],[57,-4,2]],4]],-4],2],[14,-3,[248,7,0]]],3],[362,-5,2]],[7,-1,5]],[406,[961,[461,[462,[1179,[942,[24,[938,0,-5],[96,[161,[569,[9,[304,[362,3,-1],-3],[190,-5,[105,2,-4]]],[125,[1212,-5,3],[304,[1078,2,-6],-5]]],[89,-2,5]],[269,-3,[29,6,-2]]]],-4],4],4],-4],-4],4],[478,[836,[625,[956,[392,[756,[855,[1371,[765,[1319,[130,[291,[378,[638,[213,[904,[585,0,2],-4],-4],3],-4],-3],[2,[10,[839,[9,4,-2],-5],-6],[5,-2,6]]],[94,0,4]],4],-4],-4],4],-3],-4],4],-4],4],[954,[545,[242,[175,[606,[0,[197,[233,[530,0,3],[183,[132,4,-3],-5]],-3],[233,[9,[374,[494,[618,[178,[180,1,-2],-2],-3],-6],-5],[54,-4,1]],-8]],4],[567,[39,0,[686,7,-1]],[100,2,-5]]],4],-4],4],[115,[788,[215,[464,[339,[1067,[522,[1389,[465,[946,[903,[466,[624,[767,[170,[611,[535,[1173,0,-4],4],[12,-3,2]],-4],-4],[38,4,-2]],4],[60,[277,7,-1],-3]],-4],[995,-1,-7]],3],3],4],4],4],4],-4],-4],[401,[260,[438,[274,[225,[497,[310,[477,[1134,[1130,[586,[476,[339,[764,[960,0,-4],-4],5],4],[144,[1467,[78,5,-2],-4],-1]],4],3],-5],-3],[17,-4,0]],[80,[358,7,-2],-1]],[689,-2,[686,5,-2]]],-4],-3],4],[345,[1365,[758,[1426,[955,[634,[1348,[762,[43,[11,[99,0,[376,[20,-3,1],4]],[99,-1,[170,4,-7]]],[11,[106,[79,3,-4],0],[99,[128,-4,1],3]]],-4],4],[30,2,-5]],4],4],[484,-2,4]],[217,-6,1]],4],[778,[966,[552,[350,[764,[763,[446,[288,[608,[394,[1125,[202,0,2],5],[127,6,-3]],[87,-4,[614,[3,[816,[429,-4,3],2],[143,-4,2]],4]]],[82,[3,[1402,4,-3],-4],[0,5,-2]]],-3],3],-3],4],-4],-4],4],[325,[1180,[156,[720,[862,[740,[556,[1079,[671,[364,[479,0,-6],[682,[1300,2,-4],[1315,[92,-1,1],3]]],[304,[160,[699,[1199,[823,-3,1],-9],2],2],2]],[228,[282,3,-3],-4]],4],[83,5,-1]],-4],3],4],4],4],[1146,[551,[266,[1128,[168,[1165,[236,[796,[1363,[53,[1043,[828,[446,[378,[881,[1074,0,-3],-3],-4],[7,0,-6]],[23,1,[863,-4,2]]],-4],-4],[1228,[5,7,1],-4]],[103,-5,1]],-4],-4],[989,1,-6]],-4],-4],-4],-4],[239,[438,[980,[644,[770,[650,[794,[560,[475,[469,[1039,[1118,[625,[519,[1138,[1108,[534,[445,[398,0,2],[42,[810,6,-3],-3]],4],-4],4],4],4],4],[184,-5,3]],4],4],3],-4],4],4],-4],-4],[67,-6,1]],4],[265,[385,[393,[844,[141,[84,0,[122,-1,[580,[2,[181,3,-6],3],[309,3,-4]]]],[124,[1214,[99,[60,[232,4,-4],-2],[315,-5,3]],[159,2,-9]],[15,0,[143,0,-10]]]],[20,[33,-2,3],-5]],[820,4,-3]],4],4],[791,[402,[1357,[235,[928,[943,[598,[1325,[969,[258,[1094,[600,[767,0,-5],[159,3,[222,-1,[16,[70,-5,1],2]]]],[45,[19,-5,2],3]],4],-4],3],-2],-3],3],[231,5,[21,1,-8]]],[1344,[613,6,-1],-4]],-4],-4],[509,[1175,[822,[664,[249,[726,[1129,[912,[477,[666,[468,[1068,[886,[852,0,-3],[699,[968,2,-4],-4]],[42,[676,[227,-5,2],2],1]],4],4],-5],-4],-5],[14,2,[580,-4,1]]],[126,[435,-2,3],3]],-5],-3],3],3],[268,[1095,[1163,[880,[747,[1124,[544,[661,[1179,[536,[169,[739,[1146,[34,0,[231,[2,[199,-3,5],[282,2,-3]],-4]],-5],[594,3,-2]],4],-4],4],[99,[364,5,-2],-3]],-3],4],-4],[15,[125,0,6],-2]],4],4],-4],[954,[471,[1290,[933,[771,[508,[651,[549,[1144,[1278,[1151,[653,[612,[320,[1171,[149,0,[42,[529,-2,4],4]],-4],3],[42,[30,1,-6],1]],-4],3],-4],4],-4],[42,5,-1]],3],-4],[144,-1,5]],[162,6,-2]],-4],4],[1152,[1392,[289,[1064,[865,[1368,[1103,[698,[697,[952,[721,[1302,[1350,[774,[441,0,-3],-4],-3],-3],-4],-4],[290,[30,0,[305,-4,-1]],4]],[19,[60,3,-2],-4]],-4],3],3],[356,3,-3]],4],[678,5,-2]],[82,-5,1]],[1139,[967,[1435,[711,[1311,[1360,[1101,[170,[744,0,[358,[219,4,-2],-6]],-5],-4],[159,-4,[79,[1089,[507,[589,[88,6,0],-1],-2],-4],-3]]],2],[271,[357,3,-1],[151,[421,[589,[1409,6,-2],0],-2],-1]]],-4],-4],4],[790,[936,[917,[200,[875,[720,[907,[24,[929,[612,0,-4],-5],[117,[1303,[153,[1210,[124,[94,1,-3],[1083,3,-4]],-4],[420,5,-2]],-4],[564,[90,[116,-5,2],3],4]]],3],4],-3],[316,[119,-3,2],3]],4],-3],-4],[652,[155,[91,[235,[1227,0,6],3],[194,[40,[198,[187,[571,[817,-3,4],[127,2,-3]],4],[244,-1,[21,-6,-2]]],3],[55,[162,[68,-4,2],[601,1,-3]],[574,[290,[52,[1008,3,-5],-3],-4],[74,2,-8]]]]],3],-4],[977,[773,[792,[1,[458,[401,[462,[650,[241,[106,[715,0,[117,[237,2,-5],-5]],[22,[1033,[132,[28,[103,[230,[232,0,3],-4],[199,1,-1]],-1],[46,5,-3]],-2],[75,-4,1]]],4],4],4],4],4],4],4],-4],4],[542,[346,[348,[1100,[1110,[1127,[261,[772,[610,[377,[551,[537,[664,[541,[860,[214,[1404,[555,[616,[186,0,2],[16,6,-4]],[124,2,-6]],-4],-5],3],-4],-4],3],-4],3],4],[1087,-4,2]],4],-4],-4],3],-4],-4],-4],[303,[964,[35,[112,[352,[645,[724,[154,[1127,[1123,[531,[622,[574,0,[37,[423,[39,4,-5],-8],0]],4],[8,[78,[716,5,-2],-2],-3]],4],-4],[360,4,-1]],[144,3,[492,-6,1]]],4],-4],-4],[5,-7,2]],-4],-4],[171,[543,[1421,[554,[982,[1155,[241,[954,[753,[397,[213,[1139,[473,[368,[923,[511,0,[36,2,[151,-5,2]]],4],[7,-5,[50,[566,[172,2,-4],[60,4,-3]],-3]]],4],4],-3],4],4],4],4],4],4],4],4],3],4],[114,[299,[788,[558,[976,[1174,[238,[922,[657,[1016,[1161,[665,[814,[267,[489,[1065,0,2],[131,[421,1,-3],[43,2,-3]]],-3],[252,3,-5]],[1006,-5,1]],4],2],-4],-3],-4],-4],[818,4,-2]],[46,-3,2]],-4],-4],-4],[404,[1464,[538,[780,[521,[1401,[387,[1152,[526,[353,[556,[325,[1148,[550,0,[135,2,-6]],-4],4],4],[20,[46,[178,[44,[51,6,-2],-2],-3],-3],-3]],-4],[21,[216,-7,1],1]],3],3],3],[204,4,-2]],-3],4],4],[388,[656,[509,[644,[778,[623,[115,[773,[908,[549,[1103,[165,[1465,[539,[716,0,[45,[151,-4,0],2]],[92,[190,[106,-5,2],4],-4]],-4],[219,[1216,5,-1],-2]],[613,-5,2]],-4],3],-4],-4],4],4],-4],3],-4],-4],[913,[268,[748,[415,[690,[1170,[1466,[562,[342,[830,[734,[991,[277,0,[108,1,-6]],[63,[304,-1,3],[176,-5,2]]],-3],[89,-3,3]],4],4],4],[5,1,-4]],-3],[28,[282,[1191,3,-3],-1],-2]],[356,3,-4]],-4],4],[372,[1097,[786,[547,[548,[545,[266,[769,[1451,[10,[1080,[293,[109,[1116,0,-4],-2],-3],-5],[3,[49,1,5],[33,[707,-2,3],[24,[28,0,3],[66,4,[210,0,-7]]]]]],-4],-4],-4],[903,-6,2]],-4],-4],-4],4],4],[1291,[189,[1361,[941,[627,[1417,[97,[847,[1436,[836,[1032,[544,[323,[1013,[531,[724,0,-3],[571,4,-1]],[27,[432,-5,2],[277,3,-2]]],3],[56,-6,1]],[119,[64,6,0],-4]],-4],-4],3],-3],-4],3],-4],3],4],4],[777,[344,[655,[438,[719,[1140,[225,[497,[310,[1184,[790,[1142,[1296,[165,0,2],[14,3,-3]],[7,-5,1]],-5],3],[172,[146,-2,3],-6]],[315,[51,-4,2],3]],[14,[8,6,-3],-1]],-5],3],-3],-4],[110,6,-2]],3],[113,[963,[461,[768,[746,[985,[622,[859,[317,[981,[738,[340,[1161,[392,[979,[154,0,[131,4,-2]],3],-4],4],-2],[3,-4,[38,4,-2]]],[43,4,-2]],3],[5,2,-5]],4],[217,7,-1]],-2],-4],-4],3],[600,1,-5]],[349,[1025,[1440,[1413,[951,[728,[872,[578,[73,0,[160,[849,[1015,[503,4,-3],-5],-4],-3]],[73,[12,[87,-1,[160,2,-2]],-1],-4]],[27,2,[46,-5,1]]],[120,-6,[163,-3,2]]],[6,6,-3]],[269,-3,4]],4],4],4],[294,[1135,[769,[553,[732,[651,[363,[896,[452,[8,0,-1],[83,[1183,[49,[1018,6,-2],-1],[119,-3,3]],-3]],[618,3,-1]],[3,-1,6]],3],[8,[1077,[292,-5,2],4],[253,[360,6,0],-2]]],[135,-5,1]],-4],4],-4],[464,[649,[114,[966,[937,[1412,[656,[398,[293,[166,[495,[150,0,[1221,[21,[506,-2,3],[1038,0,5]],3]],[50,[32,-3,[19,5,-2]],[309,-5,2]]],3],[143,[3,-6,1],3]],[28,-2,5]],-4],3],-4],-4],-4],-4],4],[302,[973,[142,[166,[949,[405,[1434,[175,[990,[1468,[1400,[343,[1339,[359,0,[82,[54,-3,1],1]],[82,-5,2]],4],-4],3],[45,[823,7,-1],-3]],[998,[39,0,6],-4]],-4],3],-3],[139,4,-2]],[47,-6,1]],-4],4],[606,[792,[264,[542,[410,[450,[136,[170,[797,[83,0,1],3],-6],[231,[51,[62,[326,[491,[688,[50,[144,2,[31,1,-2]],-3],-5],4],[491,4,-2]],-5],[253,1,-7]],[326,[32,1,-9],1]]],3],-4],-4],-4],4],4],[1180,[91,[630,0,-3],[275,[182,[194,[147,[1018,[425,[694,[684,[494,-3,2],1],3],2],2],1],[55,-1,[15,[282,[104,[744,[151,[1008,4,-4],-2],-3],-3],-2],[245,1,-4]]]],[697,5,-3]],[125,0,[572,-7,1]]]],4],[983,[265,[1067,[289,[948,[1380,[1123,[1438,[1461,[1458,[913,[748,[750,[171,[397,[395,[522,[95,0,-1],3],[8,-5,2]],3],3],4],[672,[356,2,[90,-8,1]],4]],4],4],[33,5,-2]],4],4],3],3],4],4],4],4],[977,[824,[344,[424,[337,[731,[155,[495,[17,[1222,[894,0,3],-6],0],[72,[784,[108,4,-3],-3],-4]],3],-2],3],[2,[356,-2,[132,7,-1]],[24,[45,[271,[176,-2,2],-6],1],5]]],4],[576,[49,-5,1],2]],4],[1158,[280,[0,[107,[1196,[1064,0,-3],6],[435,[274,[48,[1449,[793,[476,-4,4],4],5],1],4],2]],[312,[313,[45,[180,0,-3],[73,[3,1,6],-2]],[79,-2,-9]],-6]],[12,[31,[22,[493,-1,-6],5],3],-2]],-4],[25,[482,[220,[2,[269,[162,[803,-2,2],1],[28,[67,3,[270,[68,[93,-1,-7],2],1]],[1248,6,-3]]],[270,[504,[803,[194,1,-2],4],-4],[93,[89,[504,-6,3],-1],1]]],4],[102,8,0]],[382,[673,0,-3],3]],[552,[791,[366,[59,[504,[337,[348,[1347,0,4],-5],4],[56,[1383,4,-2],[416,[34,-3,3],2]]],[1198,[482,[32,-7,[503,[12,[218,[18,-1,[506,0,3]],4],-2],-3]],[78,[106,8,-2],-4]],5]],[9,3,-2]],-4],-4],[642,[474,[480,[944,[141,[838,[1375,[692,[229,[326,[136,0,[13,-4,0]],5],[595,-2,4]],[66,-2,[161,[67,-1,7],-2]]],-5],[123,-3,1]],[177,[43,[362,-2,[709,-8,1]],2],3]],-4],[816,[12,5,-1],-3]],-4],3],[352,[1407,[478,[1267,[1358,[779,[619,[127,0,[811,[121,-5,[1195,[417,1,[359,-1,3]],-5]],[614,5,-3]]],-3],4],[273,-4,2]],[45,[578,[31,[41,-1,4],[139,[508,[219,-4,1],3],4]],-3],[41,-1,5]]],4],4],-4],[444,[900,[1439,[914,[931,[515,[1441,[254,[25,[81,[2,[1382,[122,0,[107,2,-1]],-6],[76,[3,[355,4,[22,-1,-5]],2],[54,-4,5]]],[682,[96,3,-2],-3]],0],[823,-6,3]],4],[993,4,-2]],4],2],4],3],-4],[470,[662,[647,[1057,[1430,[91,[1119,[1265,[741,0,4],-3],[61,-6,3]],[64,[104,[839,[1246,[813,[29,[193,[89,4,0],2],-4],[674,-4,2]],-5],[370,-6,2]],[500,[282,-6,3],2]],2]],-4],[711,4,-3]],-4],4],4],[168,[631,[553,[745,[340,[895,[1308,[795,[877,[645,[629,[758,[893,[390,0,3],[244,2,-3]],[578,4,-2]],[96,[1187,[4,-5,0],2],3]],3],-4],-4],-3],[2,6,[309,-4,2]]],[2,1,-4]],4],-4],4],[144,-6,1]],[303,[658,[1000,[959,[754,[294,[536,[1081,[260,[960,[255,[789,[962,0,[25,-2,5]],-3],[82,[3,-3,[219,4,-2]],[2,2,-5]]],-4],-3],[986,[74,6,[122,4,-3]],[3,2,-7]]],-3],-4],[134,5,-2]],-4],-4],-4],-4],[350,[930,[1455,[1342,[969,[258,[415,[1150,[690,[562,[449,[1170,0,[123,[1460,-5,2],1]],-3],3],-2],[70,-5,2]],[41,[248,-3,2],[637,[11,[607,[566,1,[135,6,2]],-2],[106,-5,2]],-3]]],4],-4],3],-4],-4],4]]}";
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
	sure: .96,
	sureIfFirm: .8,
	likely: .65,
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
	if (first.verdict !== "contradicted" && !first.suspect) return first;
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
	const isShort = use === void 0 && isPartOfChangedWord(work.change, ownName$1(subject));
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
function* traceOf(name, change) {
	const key = wordKey(ownName$1(name));
	const holding = linesWithWord(change, key);
	const ranked = (side) => holding.slice(0, 4e3).filter((line) => line.side === side).map((line) => ({
		line,
		rank: rank(line)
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
	const sideOf = (side) => {
		const all = lines[side];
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
function foundAt({ subject }, line, how = "is in") {
	return verified(`${require_start.code(subject)} ${how} the new lines of ${require_start.code(line.file.path)}.`, [evidenceAt(line)]);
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
	if (!isDefined && !claim.firm && !(claim.isCode && (isSaid || isNew))) return null;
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
	return firm || isUndefined || isCode && isFewer ? verified(`${require_start.code(subject)} is in the lines removed from ${require_start.code(line.file.path)}.`, [evidenceAt(line)]) : null;
}
const table$1 = "{\"bias\":0,\"signals\":[\"nothing else is changed\",\"a changed file holds it\",\"files that hold it 2+\",\"list of commits\",\"sentences in the report 48+\",\"symbols of the report in the change 1+\",\"changes: test\",\"report type: feat\",\"files that hold it 1+\",\"changes only: source\",\"name: TypeScript\",\"sentences in the report 6+\",\"report type: docs\",\"changed files 3+\",\"changed files 10+\",\"report type: chore\",\"files of the report in the change, percent 100+\",\"spelled as code\",\"report type: fix\",\"files of the above not in the change 1+\",\"name: CodeRabbit\",\"symbols of the sentence in the change 1+\",\"symbols of the list in the change 1+\",\"files of the report not in the change 1+\",\"own shape: 0\",\"list depth 1+\",\"names after it 16+\",\"report type: refactor\",\"changes only: test\",\"own shape: $\",\"changes only: asset\",\"changed files not named 1+\",\"grammar first word: none\",\"files of the report in the change, percent 67+\",\"changes: docs\",\"grammar: firm\",\"symbols of the report in the change, percent 34+\",\"words in the change 1+\",\"symbols of the sentence in the change, percent 34+\",\"files that hold it 4+\",\"changed files not named 4+\",\"files of the list heads not in the change 1+\",\"heading: <quote>\",\"symbols of the report in the change 4+\",\"files of the report in the change 2+\",\"changes: manifest\",\"grammar elsewhere: background prose\",\"grammar topic: testing\",\"grammar said to be: changed\",\"language: after-subject last\",\"written as: word\",\"grammar elsewhere: loose\",\"symbols of the report in the change 2+\",\"symbols of the sentence not in the change 1+\",\"fellow list members 1+\",\"other mentions 1+\",\"symbols of the report in the change, percent 67+\",\"symbols of the report not in the change 2+\",\"names after it 4+\",\"far before: :\",\"grammar edit: add object\",\"words before 4+\",\"grammar: not reported\",\"other mentions 2+\",\"files of the sentence not in the change 1+\",\"written as: code\",\"changes: config\",\"names in the report 32+\",\"language: after-subject first\",\"lead-in: \u5f71\u54cd\",\"grammar topic: null\",\"report type: none\",\"words not in the change 4+\",\"names in the report 16+\",\"changed files 2+\",\"symbols of the list not in the change 1+\",\"other mentions 4+\",\"grammar heading: work-verb\",\"changed files 25+\",\"language: anywhere first\",\"lead-in starts: affected\",\"fellow list members 2+\",\"files of the sentence in the change 1+\",\"files of the report not in the change 4+\",\"changes only: generated\",\"grammar elsewhere: null prose\",\"symbols of the sentence not in the change 2+\",\"grammar before: in\",\"grammar: not asserted\",\"near before: dependencies\",\"changes: ci\",\"sentences in the report 24+\",\"report type: release\",\"name length 3+\",\"name length 10+\",\"sentences in the report 2+\",\"words in the change, percent 67+\",\"first word: the\",\"files of the above in the change, percent 100+\",\"before: <number>\",\"grammar elsewhere: changes entry\",\"files of the sentence in the change, percent 67+\",\"files of the report in the change 4+\",\"symbols of the report not in the change 1+\",\"grammar near after: to\",\"grammar action: null\",\"symbols of the list heads not in the change 1+\",\"grammar elsewhere: add object\",\"files of the report not in the change 2+\",\"files of the sentence in the change, percent 100+\",\"lead-in ends: to :\",\"heading: validation\",\"between: test _ <symbol>\",\"words in the change, percent 34+\",\"ends in: .\",\"grammar elsewhere: null entry\",\"grammar after: work-verb\",\"grammar near before: like\",\"changed files not named 2+\",\"grammar verb and link: add \u2026 to\",\"second before: <issue>\",\"first word: new\",\"first word: \u65b0\u589e\",\"shape: a0_a\",\"lead-in: entries\",\"names after it 1+\",\"grammar edit in clause: none\",\"its owner is in the change: false\",\"in parentheses\",\"own shape: AaAa\",\"grammar before: replace-verb\",\"changed files 5+\",\"grammar verb before: deprecated\",\"files of the list in the change 2+\",\"files of the list heads in the change 1+\",\"grammar topic: background\",\"heading: from\",\"far before: note\",\"lead-in: .\",\"last word: pass\",\"near after: top\",\"lead-in: after\",\"files of the list not in the change 4+\",\"second after: delete\",\"name: CMake\",\"lead-in: they\",\"near before: tsc\",\"last word: new\",\"lead-in: \u8be5\",\"own shape: a\",\"symbols of the sentence in the change, percent 67+\",\"grammar edit: null null\",\"sentences in the report 12+\",\"grammar before: indefinite\",\"after: <aside>\",\"written as a call\",\"shape: aAa\",\"symbols of the list heads in the change, percent 34+\",\"grammar first word: work gerund\",\"grammar before: now\",\"grammar near after: pass\",\"files of the sentence in the change, percent 34+\",\"after: \u306a\u308a\",\"grammar lead-in: source\",\"its owner is in the change: true\",\"grammar lead-in: new\",\"grammar first word: observe past\",\"before: target\",\"lead-in: already\",\"shape: a0_a_a\",\"shape: a_a::a\",\"lead-in: behavior-preserving\",\"last word: caught\",\"first word: los\",\"last word: bindings\",\"words before 2+\",\"before: the\",\"grammar before: determiner\",\"words not in the change 1+\",\"symbols of the clause in the change, percent 67+\",\"symbols of the sentence in the change, percent 100+\",\"grammar after: and\",\"near before: in\",\"after: .\",\"symbols of the list not in the change 4+\",\"before: at\",\"before: current\",\"grammar in sentence: was\",\"grammar verb and link: add \u2026 <none>\",\"grammar: undone\",\"changes only: ci\",\"first word: <path>\",\"shape: a_a_a_\",\"lead-in: which\",\"last word: entry\",\"shape: $\",\"first word: for\",\"before: \u6539\",\"after: detection\",\"before: other\",\"before: pnpm\",\"lead-in: input\",\"lead-in: hidden\",\"grammar before: mends\",\"lead-in starts: <none>\",\"words after 7+\",\"words not in the change 2+\",\"ends in: :\",\"name parts 3+\",\"grammar 1 before: work-verb\",\"grammar clause starts: work base\",\"symbols of the list in the change, percent 34+\",\"grammar in sentence: container\",\"grammar far after: indefinite\",\"first word: <symbol>\",\"symbols of the list in the change 2+\",\"grammar in sentence: not\",\"files of the list in the change 1+\",\"grammar verb and link: replace \u2026 with\",\"grammar verb before: added\",\"grammar 1 before: offer-verb\",\"after: metadata\",\"last word: <number>\",\"after: windows\",\"clause starts: addresses\",\"changes: lock\",\"files of the list heads in the change, percent 100+\",\"report type: test\",\"near after: order\",\"after: this\",\"grammar near after: like-after\",\"grammar 1 before: imitates\",\"second after: <number>\",\"heading: summary\",\"grammar 2 after: imitates\",\"grammar clause starts: observe gerund\",\"first word: expose\",\"far before: hook\",\"clause starts: fixes\",\"grammar 2 after: modal\",\"report type: ref\",\"grammar verb before: extract past\",\"own shape: a0_a\",\"clause starts: omit\",\"lead-in: proof\",\"near before: top\",\"lead-in: \u5168\",\"last word: \u5168\u7eff\",\"near after: \u540c\u3058\",\"lead-in ends: proof :\",\"grammar near after: problem\",\"symbols of the clause in the change 1+\",\"grammar said to be: removed\",\"before: this\",\"grammar before: pronoun\",\"first word: this\",\"shape: AaAaAa\",\"own shape: AaAaAa\",\"grammar near after: like\",\"grammar near before: indefinite\",\"grammar before: offer-verb\",\"own shape: aAa\",\"just after: <none>\",\"grammar verb before: build\",\"grammar in sentence: pointer\",\"grammar before: and\",\"own shape: aAaAa\",\"before: now\",\"first word: remove\",\"grammar near after: fail\",\"grammar before: new\",\"parentheses after: ,\",\"name: PowerShell\",\"before: \u306e\",\"grammar 1 before: to-after\",\"after: \u304c\",\"before: http\",\"grammar: plain\",\"grammar lead-in: file\",\"first word: also\",\"second before: method\",\"grammar lead-in: gear\",\"just after: <symbol>\",\"just before: <symbol>\",\"grammar 2 after: of-after\",\"lead-in: result\",\"just before: \u2192\",\"after: internal\",\"grammar 1 after: add-verb\",\"grammar elsewhere: change place\",\"grammar verb before: calls\",\"after: green\",\"last word: ci\",\"lead-in: ai\",\"far before: chat\",\"grammar elsewhere: rename null\",\"language: anywhere last\",\"grammar after: clean\",\"far before: validation\",\"before: main\",\"before: errors\",\"lead-in: one\",\"lead-in starts: \u95ee\u9898\",\"name: userId\",\"after: \u7d4c\u7531\",\"name parts 2+\",\"after: env\",\"grammar after: symbol\",\"words after 2+\",\"grammar verb after: none\",\"commit type: none\",\"lead-in ends: <none> <none>\",\"sentences in the report 3+\",\"symbols of the clause not in the change 1+\",\"just before: the\",\"after: from\",\"second before: <none>\",\"grammar verb after: work base\",\"lead-in: :\",\"before: a\",\"symbols of the clause in the change 2+\",\"before: (\",\"grammar after: file\",\"lead-in words 8+\",\"after: for\",\"just after: <aside>\",\"between: ( _ )\",\"grammar edit in clause: add base\",\"shape: aAaAa\",\"grammar elsewhere: firm\",\"grammar verb before: observe past\",\"symbols of the list heads not in the change 2+\",\"words in the change 4+\",\"after: \u3001\",\"second before: test\",\"just after: \u3092\",\"grammar 1 before: edit\",\"grammar verb and link: move \u2026 <none>\",\"before: between\",\"grammar far before: replace-verb\",\"grammar lead-in: ensure\",\"far before: <path>\",\"lead-in: first\",\"second before: from\",\"last word: needed\",\"before: which\",\"before: avoid\",\"grammar lead-in starts: add present\",\"last word: <issue>\",\"shape: a.Aa\",\"heading: cause\",\"far before: release\",\"after: \u907f\u514d\",\"grammar before: classifier\",\"before: \u7528\",\"after: store\",\"name: JavaScript\",\"grammar lead-in starts: observe past\",\"far after: pr\",\"first word: migration\",\"grammar 2 after: version\",\"last word: \u751f\u6210\",\"far after: y\",\"lead-in: el\",\"second before: by\",\"first line\",\"names in the report 2+\",\"grammar 1 after: problem\",\"grammar after: indefinite\",\"grammar before: onward\",\"before: is\",\"grammar 2 before: of\",\"grammar elsewhere: change null\",\"grammar near before: work-verb\",\"files of the above in the change, percent 67+\",\"after: )\",\"name parts 4+\",\"grammar far before: now\",\"grammar 2 before: symbol\",\"grammar lead-in: definition\",\"grammar lead-in: onward\",\"grammar near before: dependency\",\"just after: pattern\",\"between: <none> _ :\",\"symbols of the list heads in the change 1+\",\"grammar near after: existing\",\"shape: --a-a\",\"files of the list in the change, percent 67+\",\"grammar elsewhere: add null\",\"grammar clause starts: remove base\",\"grammar elsewhere: extract null\",\"grammar action: extract\",\"after: any\",\"name: WebSocket\",\"before: name\",\"grammar before: defines\",\"shape: a-a\",\"files of the list heads in the change, percent 34+\",\"grammar near before: object-after\",\"far after: \u3001\",\"shape: a\",\"grammar near after: in-after\",\"grammar first word: work past\",\"grammar after: lint\",\"just before: <path>\",\"grammar verb before: imports\",\"near after: event\",\"grammar before: case\",\"near before: call\",\"first word: <number>\",\"symbols of the below not in the change 4+\",\"lead-in: in\",\"grammar before: or\",\"symbols of the clause in the change 4+\",\"grammar 2 before: in\",\"grammar lead-in: and\",\"grammar lead-in starts: add past\",\"clause starts: verified\",\"grammar far after: now\",\"before: options\",\"lead-in starts: <path>\",\"before: blocking\",\"after: here\",\"grammar 2 after: problem\",\"grammar before: lint\",\"after: main\",\"after: con\",\"first word: support\",\"grammar far after: self\",\"lead-in: \u66f4\u65b0\",\"before: legacy\",\"last word: \u4e00\u81f4\",\"grammar elsewhere: null row\",\"grammar lead-in: perfect\",\"before: failure\",\"after: leaving\",\"before: id\",\"shape: /a/a-a\",\"lead-in: not\",\"lead-in: never\",\"shape: a_a0\",\"lead-in: db\",\"before: capability\",\"changes: generated\",\"near before: cargo\",\"lead-in: lists\",\"clause starts: \u5bfc\u81f4\",\"report type: ui\",\"lead-in: \u3001\",\"heading: \u306e\",\"far after: \u8868\u793a\",\"far before: de\",\"far after: el\",\"name length 6+\",\"grammar 2 before: by\",\"words before 1+\",\"grammar after: gear\",\"before: <symbol>\",\"symbols of the clause in the change, percent 100+\",\"grammar 1 before: remove-verb\",\"grammar near before: remove-verb\",\"grammar verb and link: remove \u2026 <none>\",\"grammar before: work-verb\",\"grammar topic: changes\",\"lead-in words 1+\",\"lead-in words 4+\",\"grammar 1 before: in\",\"near before: (\",\"symbols of the clause not in the change 2+\",\"just before: <none>\",\"grammar before: gear\",\"far before: this\",\"grammar lead-in: work-verb\",\"grammar near before: change-verb\",\"grammar first word: add base\",\"just after: flag\",\"grammar verb after: observe past\",\"grammar near before: now\",\"grammar before: definition\",\"grammar: called a definition\",\"grammar 1 before: add-verb\",\"before: pattern\",\"after: <number>\",\"grammar verb and link: add \u2026 for\",\"before: added\",\"grammar first word: add past\",\"near after: ,\",\"grammar after: but\",\"far after: is\",\"files of the list heads not in the change 2+\",\"shape: a_a_a\",\"own shape: a_a\",\"own shape: aAaAaA\",\"grammar 2 before: definition\",\"own shape: A_A_A\",\"after: \u3092\",\"files of the list heads in the change, percent 67+\",\"before: \u306b\",\"grammar edit in clause: add gerund\",\"report type: perf\",\"symbols of the clause not in the change 4+\",\"near before: \u3092\",\"after: api\",\"grammar near after: subject-after\",\"before: source\",\"before: \u3067\",\"second after: )\",\"near after: provider\",\"name: TypeError\",\"after: before\",\"grammar lead-in: container\",\"grammar after: typecheck\",\"near before: implemented\",\"first word: adds\",\"before: used\",\"own shape: a_a_a_\",\"before: \u2192\",\"grammar heading: for\",\"grammar far after: source\",\"before: migration\",\"grammar parentheses after: symbol\",\"far before: also\",\"far after: ;\",\"after: fail\",\"grammar lead-in: fail\",\"lead-in starts: when\",\"near after: job\",\"lead-in: core\",\"far before: as\",\"grammar near after: lint\",\"last word: for\",\"before: they\",\"grammar heading: determiner\",\"clause starts: it\",\"grammar before: ci\",\"before: live\",\"lead-in: these\",\"grammar far before: move-verb\",\"just after: <path>\",\"lead-in: phase\",\"grammar heading: new\",\"grammar lead-in: history\",\"grammar lead-in: classifier\",\"near before: \u7528\",\"files of the list heads not in the change 4+\",\"after: breaking\",\"before: causing\",\"before: locally\",\"far after: change\",\"just after: ) so\",\"grammar 1 after: covers\",\"grammar far before: instead\",\"before: production\",\"lead-in: causing\",\"after: \u7ec4\u4ef6\",\"before: \u5bfc\u81f4\",\"lead-in: \u6d4b\u8bd5\",\"lead-in ends: \u4fee\u6b63 :\",\"near after: \u8ffd\u52a0\",\"after: \u306a\u308b\",\"grammar far after: subject-after\",\"last word: \u3063\u305f\",\"last word: \u79fb\u884c\",\"second before: top\",\"after: khong\",\"far before: que\",\"lead-in: las\",\"grammar before: symbol\",\"grammar before: change-verb\",\"grammar distance to verb 0+\",\"names in the report 4+\",\"grammar after: determiner\",\"grammar verb before: change base\",\"before: to\",\"grammar 1 after: symbol\",\"near after: <symbol>\",\"grammar verb before: work base\",\"grammar lead-in starts: observe base\",\"grammar lead-in: observe-verb\",\"just before: in\",\"after: instead of\",\"files of the above in the change 1+\",\"files of the above in the change, percent 34+\",\"grammar before: with\",\"just before: (\",\"words before 20+\",\"grammar near after: pronoun\",\"grammar verb before: work gerund\",\"near after: )\",\"symbols of the sentence not in the change 4+\",\"grammar 1 after: onward\",\"grammar far after: and\",\"grammar verb before: <none>\",\"before: and\",\"just after: from\",\"grammar elsewhere: null null\",\"grammar lead-in: determiner\",\"grammar lead-in: symbol\",\"lead-in: ,\",\"symbols of the above in the change 1+\",\"before: dependencies\",\"grammar before: adverb\",\"near after: for\",\"far before: <aside>\",\"grammar near before: add-verb\",\"grammar clause starts: add base\",\"grammar first word: remove past\",\"files of the list in the change, percent 100+\",\"before: replaced\",\"grammar near before: test\",\"files of the list not in the change 1+\",\"grammar 1 before: to\",\"start and before: use \u2026 use\",\"commit type: feat\",\"grammar verb before: add base\",\"grammar verb before: remove\",\"near after: actions\",\"grammar edit in clause: add past\",\"before: update\",\"first word: update\",\"clause starts: update\",\"grammar first word: add present\",\"start and before: add \u2026 to\",\"near before: so\",\"near before: only\",\"just after: /\",\"near after: /\",\"grammar parentheses after: work-verb\",\"files of the list not in the change 2+\",\"near after: \u2192\",\"grammar lead-in starts: change base\",\"first word: addresses\",\"grammar clause starts: change present\",\"shape: aAaAaA\",\"grammar verb after: change gerund\",\"grammar verb after: change base\",\"second after: tests\",\"near after: field\",\"grammar 1 after: object-after\",\"near after: \u3068\",\"grammar verb after: keep gerund\",\"second after: \u306b\",\"before: status\",\"grammar 1 after: change-verb\",\"after: \u305f\u3081\",\"grammar before: in-after\",\"heading: changes\",\"grammar 2 after: gear\",\"grammar 2 after: file\",\"grammar lead-in: add-verb\",\"grammar lead-in: test\",\"near before: <issue>\",\"far after: not\",\"grammar verb after: change present\",\"grammar far before: self\",\"just after: api\",\"clause starts: adds\",\"after: as\",\"grammar heading: symbol\",\"grammar 2 after: pronoun\",\"before: format\",\"near after: at\",\"last word: tools\",\"after: returned\",\"lead-in: a\",\"shape: a.aAa\",\"lead-in: backend\",\"grammar heading: definition\",\"just after: when\",\"before: token\",\"before: hardcoded\",\"near before: get\",\"grammar 2 after: fail\",\"own shape: a_a0\",\"grammar lead-in: remove-verb\",\"lead-in starts: three\",\"lead-in: root\",\"after: regression\",\"fellow list members 4+\",\"start and before: no \u2026 no\",\"after: cho\",\"just before: +\",\"lead-in: <quote>\",\"grammar near before: lint\",\"grammar lead-in: problem\",\"grammar lead-in: in-after\",\"before: \u4e09\",\"before: \u52a0\",\"grammar far before: derived\",\"near after: delete\",\"last word: \u901a\u8fc7\",\"last word: fix\",\"after: cursor\",\"last word: windows\",\"second after: <issue>\",\"before: plus\",\"grammar verb before: avoid\",\"near before: main\",\"before: dashboard\",\"just before: function\",\"first word: revert\",\"lead-in: conflict\",\"just after: at the\",\"after: last\",\"shape: a0a0a0\",\"before: pre-commit\",\"before: tsc\",\"near before: \u6210\",\"lead-in ends: \u95ee\u9898 :\",\"near after: \u4fee\u6b63\",\"after: \u00b7\",\"before: se\",\"grammar far before: subject-after\",\"lead-in: \u5909\u66f4\",\"far after: \u304c\",\"lead-in: \u304c\",\"lead-in: \u3078\",\"lead-in starts: \u4fee\u6b63\",\"just before: top of\",\"lead-in: de\",\"before: agregar\",\"grammar 1 before: symbol\",\"grammar elsewhere: adjust null\",\"grammar distance to verb 2+\",\"grammar edit: change null\",\"grammar far before: determiner\",\"words before 12+\",\"near after: to\",\"symbols of the clause in the change, percent 34+\",\"grammar near after: and\",\"grammar near after: work-verb\",\"far after: instead of\",\"grammar first word: work base\",\"symbols of the list in the change, percent 67+\",\"grammar near after: so-that\",\"grammar 1 before: with\",\"grammar before: fail\",\"grammar after: pronoun\",\"grammar near before: pronoun\",\"grammar far before: indefinite\",\"just after: to\",\"before: with\",\"grammar verb before: offer base\",\"just before: <none> <none>\",\"grammar verb before: none\",\"grammar near after: definition\",\"after: cli\",\"lead-in: from\",\"grammar lead-in: to\",\"lead-in: the\",\"grammar near before: for\",\"grammar verb and link: observe \u2026 <none>\",\"before: from\",\"grammar before: folder\",\"grammar far before: mends\",\"after: params\",\"grammar verb before: work present\",\"grammar far after: to\",\"grammar before: covers\",\"grammar before: add-verb\",\"grammar edit: add null\",\"grammar 1 before: onward\",\"just before: use\",\"grammar 1 after: be\",\"grammar 1 after: definition\",\"grammar edit in clause: remove base\",\"grammar clause starts: add past\",\"grammar edit: extract null\",\"before: stored\",\"grammar before: file\",\"near before: fix\",\"grammar near after: only\",\"grammar near before: sequence\",\"grammar verb after: observe base\",\"grammar 2 before: and\",\"symbols of the list heads in the change 2+\",\"grammar near before: none\",\"grammar before: not\",\"grammar edit: change object\",\"far before: from\",\"grammar far before: from\",\"far before: \u2014\",\"grammar first word: change present\",\"near before: addresses\",\"far before: new\",\"grammar 2 after: object-after\",\"after: \u306e\",\"near after: avoid\",\"just before: of\",\"after: tests\",\"grammar near after: extract-verb\",\"grammar after: to-after\",\"list depth 2+\",\"after: \u3064\",\"grammar after: self\",\"grammar verb before: update\",\"before: refactor\",\"before: breaking\",\"grammar verb and link: change \u2026 to\",\"start and before: added \u2026 added\",\"just before: imports (\",\"grammar verb before: rename base\",\"just before: implemented\",\"grammar clause starts: offer base\",\"before: task\",\"after: no\",\"grammar after: includes\",\"grammar far before: pass\",\"second before: :\",\"between: <none> _ <aside>\",\"heading: problem\",\"second after: so\",\"first word: all\",\"before: model\",\"grammar 2 before: only\",\"lead-in: for\",\"grammar lead-in: subordinator\",\"after: per\",\"grammar lead-in: indefinite\",\"just after: at\",\"second before: in\",\"lead-in ends: run :\",\"shape: /a/a/a\",\"after: request\",\"just before: by\",\"after: list\",\"near after: version\",\"grammar near after: version\",\"near after: are\",\"far before: ;\",\"grammar 2 after: like\",\"before: release\",\"before: ~\",\"lead-in: three\",\"before: global\",\"before: reported\",\"grammar lead-in: not\",\"grammar verb before: requires\",\"before: commit\",\"last word: fail\",\"far after: first\",\"lead-in: \u2014\",\"near after: data\",\"last word: one\",\"grammar heading: offer-verb\",\"before: calls\",\"lead-in: every\",\"before: ci\",\"first word: after\",\"after: window\",\"grammar lead-in: following\",\"near before: qua\",\"before: qua\",\"before: case\",\"lead-in: <issue>\",\"after: download\",\"commit type: docs\",\"grammar lead-in: keep-verb\",\"before: full\",\"before: \u5c06\",\"after: \u8868\",\"grammar after: object\",\"grammar 1 after: fail\",\"after: delete\",\"after: \u4f9d\u8d56\",\"far after: real\",\"near after: git\",\"lead-in: check\",\"just before: support for\",\"between: 's _ ,\",\"first word: if\",\"heading: evidence\",\"between: with _ )\",\"before: work\",\"before: expected\",\"far after: entry\",\"grammar lead-in starts: offer present\",\"before: omit\",\"last word: rejection\",\"lead-in starts: issue\",\"lead-in: page\",\"before: de\",\"after: \u751f\u6210\",\"before: \u6309\",\"grammar far before: in-after\",\"before: \u9ed8\u8ba4\",\"lead-in: \u662f\",\"after: \u628a\",\"lead-in: \u305f\u3081\",\"lead-in: \u8ffd\u52a0\",\"after: \u3078\",\"after: \u5185\u3067\",\"name: YouTube\",\"first word: them\",\"far after: ra\",\"after: \u0111\u1ec3\",\"before: los\",\"after: ya\",\"far before: con\",\"near before: swift\",\"in a chat\",\"grammar before: adjust-verb\",\"grammar before: edit\",\"words after 1+\",\"grammar clause starts: change base\",\"words in the change, percent 100+\",\"shape: --a\",\"near before: the\",\"grammar after: problem\",\"after: is\",\"far after: ,\",\"grammar far after: work-verb\",\"far after: the\",\"grammar far after: with\",\"grammar distance to verb 4+\",\"grammar action: change\",\"far before: the\",\"after: which\",\"name length 24+\",\"grammar near after: in\",\"after: fails\",\"far after: <symbol>\",\"near before: <symbol>\",\"near after: so\",\"own shape: Aa\",\"before: /\",\"before: so\",\"grammar before: of-after\",\"after: it\",\"grammar near before: modal\",\"second after: .\",\"grammar 2 before: offer-verb\",\"just after: :\",\"clause starts: make\",\"grammar after: offer-verb\",\"just after: <none> <none>\",\"just after: <none> <none> <none>\",\"second after: <none>\",\"just before: <none> <none> <none>\",\"just after: now\",\"grammar after: now\",\"start and before: <symbol> \u2026 <none>\",\"before: ,\",\"grammar far before: symbol\",\"grammar far before: offer-verb\",\"far before: now\",\"grammar 2 after: determiner\",\"after: components\",\"symbols of the below in the change, percent 100+\",\"just after: ->\",\"grammar lead-in: now\",\"symbols of the above in the change, percent 67+\",\"second after: for\",\"near before: from\",\"grammar before: existing\",\"just before: as\",\"near before: command\",\"before: as\",\"own shape: a-a\",\"first word: add\",\"grammar 2 before: observe-verb\",\"grammar first word: change past\",\"grammar verb before: tests\",\"grammar 1 before: into\",\"before: component\",\"grammar verb before: remove base\",\"grammar edit: remove object\",\"grammar verb and link: observe \u2026 in\",\"second before: that\",\"grammar near after: file\",\"grammar lead-in starts: change present\",\"far after: path\",\"shape: a.a\",\"before: resolved\",\"after: not\",\"grammar after: imitates\",\"grammar verb before: work past\",\"grammar clause starts: add present\",\"grammar after: only\",\"grammar after: sequence\",\"grammar far before: add-verb\",\"parentheses after: <number>\",\"grammar parentheses after: for\",\"near before: error\",\"grammar far after: all\",\"shape: A_A_A_\",\"near before: was\",\"lead-in: fix\",\"files of the below not in the change 1+\",\"shape: A_A_A\",\"report type: ci\",\"near before: <path>\",\"second after: \u3092\",\"grammar after: object-after\",\"grammar after: in-after\",\"clause starts: <path>\",\"language: last last\",\"files of the clause in the change 1+\",\"just before: \u306b\",\"after: git\",\"near before: /\",\"grammar 1 before: of\",\"last word: keys\",\"commit type: refactor\",\"grammar heading: change-verb\",\"after: \u306b\",\"grammar verb before: change past\",\"grammar 2 after: to-after\",\"near after: \u306b\",\"grammar after: classifier\",\"between: : _ \u306b\",\"grammar before: subject-after\",\"before: \u304c\",\"grammar far after: in-after\",\"just before: <none> <none> update\",\"files of the list heads in the change 4+\",\"lead-in: <path>\",\"grammar 1 after: work-verb\",\"near after: calls\",\"just before: instead of\",\"grammar 1 before: instead\",\"before: also\",\"just after: helper\",\"grammar 1 after: condition\",\"after: {\",\"near before: unused\",\"before: imports\",\"lead-in: this\",\"grammar 2 after: with\",\"grammar verb before: check\",\"files of the sentence not in the change 2+\",\"before: expose\",\"near after: no\",\"grammar verb and link: change \u2026 from\",\"before: no\",\"heading: \u2014\",\"grammar lead-in: self\",\"grammar verb and link: work \u2026 by\",\"grammar 2 after: so-that\",\"heading: context\",\"last word: it\",\"after: top\",\"after: already\",\"grammar 2 after: also\",\"near after: already\",\"before: single\",\"heading: tests\",\"grammar heading: test\",\"grammar heading: observe-verb\",\"second after: a\",\"grammar elsewhere: null heading\",\"grammar 2 before: from\",\"last word: <none>\",\"before: comments\",\"after: page\",\"before: caused\",\"grammar elsewhere: replace null\",\"grammar after: following\",\"grammar heading: from\",\"after: needed\",\"grammar 1 before: by\",\"grammar near before: pointer\",\"before: root\",\"before: fixes\",\"between: to _ in\",\"grammar verb and link: move \u2026 to\",\"before: verified\",\"just before: field to\",\"grammar far after: fail\",\"far after: tests\",\"before: replace\",\"start and before: replace \u2026 with\",\"after: two\",\"before: would\",\"near after: first\",\"lead-in: via\",\"first word: extract\",\"near before: shared\",\"before: runs\",\"shape: AaAa::\",\"before: being\",\"last word: paths\",\"after: under\",\"near after: action\",\"just before: <none> <path> :\",\"after: kh\u00f4ng\",\"lead-in: /\",\"clause starts: <issue>\",\"lead-in ends: <number> :\",\"near after: =\",\"start and before: <symbol> \u2026 =\",\"grammar before: clean\",\"before: stop\",\"far before: phase\",\"before: base\",\"grammar verb before: base\",\"lead-in ends: <issue> :\",\"clause starts: in\",\"first word: with\",\"after: label\",\"grammar 1 after: condition-after\",\"far after: \u7684\",\"before: \u5728\",\"just before: /\",\"after: \u53c2\u6570\",\"lead-in: \u6761\",\"grammar far after: classifier\",\"after: \u5171\",\"after: \u7edf\u4e00\",\"near before: file\",\"first word: on\",\"after: overrides\",\"before: relative\",\"grammar far after: ci\",\"second after: empty\",\"grammar lead-in: extract-verb\",\"before: swift\",\"after: shell\",\"lead-in: has\",\"near before: runtime\",\"grammar near before: typecheck\",\"grammar before: typecheck\",\"lead-in: config\",\"lead-in starts: root\",\"before: role\",\"after: injection\",\"far after: could\",\"just before: <number> ,\",\"lead-in: pattern\",\"lead-in: affected\",\"lead-in: applied\",\"after: rejection\",\"far before: migration\",\"own shape: a0a0a0\",\"lead-in: api\",\"just before: omit\",\"near before: omit\",\"grammar lead-in starts: work past\",\"lead-in: where\",\"just before: tsc\",\"just after: so a\",\"after: past\",\"lead-in starts: what\",\"lead-in: would\",\"heading: description\",\"lead-in starts: pr\",\"second after: version\",\"grammar verb before: \u5bfc\u81f4\",\"far before: \u662f\",\"after: \u4e0a\",\"lead-in: \u6839\u672c\",\"before: \u5217\",\"after: \u5316\",\"after: \u4e8e\",\"after: \u8ffd\u52a0\",\"near before: \u00b7\",\"lead-in: \u306e\",\"grammar lead-in: object-after\",\"after: \u30fc\u30f3\",\"near after: rls\",\"after: rls\",\"after: \u306a\u3044\",\"just after: \u306b <symbol>\",\"lead-in: \u3063\u305f\",\"after: \u8fd4\u3059\",\"before: en\",\"before: la\",\"before: y\",\"after: del\",\"before: como\",\"before: para\",\"near before: tablas\",\"far before: migraci\u00f3n\"],\"weights\":[],\"trees\":[[1,[95,[53,[766,118,141],144],[13,[31,[44,[101,149,125],138],[38,[125,138,145],137]],[47,[25,[595,[188,[102,135,122],145],142],[77,[101,143,127],112]],119]]],[39,[63,[14,[41,111,132],123],131],[73,[11,123,133],140]]],[103,[35,[366,[183,-5,-25],[109,[134,[56,[31,[16,10,-18],-4],[11,-14,[67,[78,-8,2],1]]],3],-18]],10],[74,[31,[16,11,-5],[56,5,-8]],[109,[48,5,[115,[16,[39,[53,-5,0],1],[387,-12,-3]],5]],-17]]],[57,[25,[55,[60,[36,[313,[103,[929,-10,-27],-1],2],[18,-8,-15]],6],-1],[82,[10,[60,[18,1,[21,-1,-9]],9],-25],-14]],[36,[13,[42,[33,8,-5],-19],[77,[42,3,-22],-18]],[135,[73,[18,0,-7],2],-14]]],[1,[103,[95,[35,[39,[568,[153,-20,4],7],7],10],[129,[48,6,0],[10,-4,-22]]],[74,[21,9,0],[48,7,[17,-2,[33,4,-2]]]]],[39,[14,-18,-11],[73,[14,[11,-12,[56,[16,-2,-12],-9]],0],[33,3,-5]]]],[57,[20,[60,[101,[31,[36,9,[397,-7,6]],[73,[366,[277,-12,6],[465,[188,[10,[176,-5,-9],-23],2],-1]],1]],-13],7],-32],[36,[31,[101,9,-13],[15,[47,4,-8],-11]],[135,[47,[101,[73,-1,2],-12],-15],-11]]],[1,[7,[5,[570,[183,[459,[74,8,0],-14],[35,[39,[72,-14,1],3],11]],[74,9,[16,[55,2,7],-8]]],[48,4,[58,-7,[55,[106,-4,1],1]]]],7],[39,[7,-16,-8],[14,[58,-8,[16,[7,-3,4],-10]],2]]],[1,[12,[31,[33,[36,10,3],-5],[125,[88,[105,0,-5],[95,-22,-6]],[15,[36,[4,[6,6,2],[68,-1,-27]],[176,[384,1,6],-4]],-9]]],[36,-8,-28]],[39,[58,-15,-10],[26,[89,[33,[58,-5,-1],-8],-24],2]]],[1,[0,[25,[51,[35,[125,[153,-9,3],[129,[33,0,-7],-8]],9],[33,4,-5]],[47,[10,[24,[4,[98,[101,[15,5,-4],-5],-9],[6,[51,-15,1],3]],-25],-20],-13]],11],[39,[51,-12,-6],[14,[57,-6,-1],2]]],[1,[20,[55,[106,[88,[330,[60,[49,3,[5,[71,4,-1],[14,[65,-2,-8],2]]],8],-14],[312,-18,[5,3,-5]]],5],[5,[44,8,-4],3]],-27],[3,[14,[63,[305,-3,[87,-8,-14]],0],-1],[55,[305,3,-4],2]]],[7,[36,[37,[366,[88,[114,5,-6],-16],[44,[150,[109,[6,[15,[52,6,-2],-3],0],-12],-5],-7]],[11,-10,-2]],[64,[6,[28,[19,[2,[60,-11,7],-6],5],2],[67,-4,2]],[134,-1,8]]],[36,7,[41,3,10]]],[7,[2,[480,[68,[93,-25,[14,[96,[106,[47,[745,-6,2],-17],-1],-11],-1]],4],[88,[777,7,-13],-12]],[101,[47,[76,[86,[96,[104,[77,[106,-1,2],-13],3],[14,-5,1]],3],7],-11],-8]],[101,[43,6,3],-5]],[0,[7,[63,[62,[48,2,[2,[19,[14,[130,[86,-8,-3],3],-1],6],[86,[16,[42,[57,-3,0],-17],-6],1]]],[2,[65,-8,-15],[16,[57,-5,-1],-9]]],[16,4,-5]],[23,[44,2,-3],[42,[57,4,7],-13]]],11],[1,[12,[10,[31,[74,[9,[190,10,-9],[71,3,-15]],[71,2,-7]],[25,[103,[62,[35,-2,8],[115,-9,4]],[115,[56,2,-3],6]],[47,[64,[4,[15,4,-6],-2],8],-7]]],-21],-15],[23,[40,-7,-3],[115,-1,5]]],[57,[41,[64,[20,[101,[60,[2,[62,[87,-2,-10],[312,-14,-7]],[10,[594,-1,8],-15]],5],[40,-12,-3]],-20],[25,-1,5]],5],[42,[38,[37,[101,[71,[131,6,3],[91,3,-4]],-11],0],[11,-9,-1]],[91,2,-21]]],[63,[109,[341,[33,[37,[180,[4,[95,[62,[97,2,-13],[154,-15,3]],[43,[17,0,4],[311,2,-3]]],[34,-11,0]],[81,-4,7]],[131,[11,-7,-3],0]],[131,[607,-10,-2],-2]],[82,8,-6]],[41,-9,4]],[33,5,-3]],[0,[58,[47,[53,[60,[14,[113,[97,-3,-9],-6],1],5],[114,2,-1]],-13],[16,[51,[53,[14,[60,-2,6],2],[204,3,0]],[52,5,[50,[71,1,-7],[73,0,4]]]],[70,-8,[81,[82,[607,-3,2],-7],5]]]],11],[0,[7,[55,[48,[60,-1,5],[14,[39,[49,-3,[259,[17,-10,-6],2]],[10,[360,[184,-3,3],10],-16]],0]],[89,[17,-2,[24,[466,[52,4,[67,0,4]],-4],-16]],-18]],[42,[19,[55,2,[185,5,-13]],9],-11]],11],[12,[5,[570,[88,[37,1,-5],-7],[33,[42,[37,[6,[30,[38,7,-2],-17],-2],0],-15],-4]],[26,[22,[70,[151,-4,-11],[28,[79,-4,4],5]],[38,[255,[233,2,-7],-13],[54,-3,2]]],[46,2,-9]]],[5,-5,-15]],[12,[115,[64,[103,[1095,[277,[54,[108,[153,-4,1],0],0],6],10],[98,[15,[48,[182,3,-7],[49,[108,[180,[79,1,6],-3],5],[71,[56,[102,1,-10],-2],[50,-7,-1]]]],-9],-13]],[397,2,8]],4],[9,-12,0]],[0,[1,[12,[25,[3,[310,3,[255,[328,[47,[33,-1,-5],-12],5],-12]],2],[77,[47,[42,[98,[15,[3,5,2],-4],-8],[4,2,-19]],-6],-15]],-11],[3,[41,[14,[59,[360,-6,9],-2],-1],5],[72,-1,3]]],11],[53,[20,[55,[62,[48,[117,[129,[5,5,1],-2],-10],[47,[2,-3,[9,0,-2]],-10]],[2,-8,-2]],[625,[5,4,[50,-3,1]],-9]],-18],[5,[31,[9,9,-3],3],[22,[464,-3,2],[21,[254,[97,4,-4],-7],0]]]],[1,[17,[256,[8,[49,-2,[474,-9,3]],[75,-2,2]],3],[12,[50,[2,[270,-2,8],[52,5,[49,7,-2]]],[31,[16,8,0],[146,[328,[48,5,[19,2,8]],6],-16]]],-8]],[2,-13,[73,[11,-4,-1],[135,2,-5]]]],[7,[36,[74,[9,[82,6,-10],[312,[62,-1,-10],[113,2,-5]]],[58,[210,-3,3],[115,0,4]]],[45,[19,[215,[115,[58,-5,-3],0],[25,-4,[21,[82,1,-8],-2]]],4],1]],[74,7,[19,[10,[87,3,-2],-11],8]]],[1,[17,[125,-5,[175,[157,1,7],-1]],[12,[93,[8,-17,-1],[253,[95,[61,[766,-7,8],3],[109,[52,[33,[31,8,4],-1],[464,[474,[128,1,-3],6],4]],-3]],-8]],-7]],[2,-12,[23,[9,[795,-1,-11],-3],1]]],[55,[62,[480,[10,[86,[42,[68,[209,[259,[2,[8,[208,-3,[460,2,-19]],[460,-5,4]],[582,[87,0,-4],-8]],5],3],4],-12],2],-15],6],[2,[312,-11,-5],[36,1,-3]]],[23,[1033,[36,[37,4,-1],-1],-12],3]],[0,[1,[266,[48,[71,[176,5,-2],-1],[250,[76,[384,[210,[53,[54,[16,[130,-2,6],-5],5],0],[877,4,-15]],[941,1,5]],7],-10]],6],[208,[29,[73,[115,[795,[56,-1,-4],-10],1],[33,2,-2]],-21],-4]],10],[19,[64,[70,[105,-1,[100,-6,1]],[10,[77,[182,[32,[188,[8,[966,-1,-16],[86,2,6]],5],[23,[25,[14,[159,[51,-3,-1],5],2],[244,[72,0,4],-17]],1]],-4],-13],-14]],[217,[51,0,4],[97,7,-10]]],6],[0,[12,[23,[75,[70,[16,-3,[6,-11,-4]],[78,[1112,[319,[115,[503,[87,[572,-1,-5],-5],-8],1],2],10],4]],[109,[38,[96,2,-3],[59,-2,3]],-6]],[49,3,[115,[19,-1,4],[65,5,-2]]]],[9,-9,1]],10],[35,[2,[8,[94,-3,[389,[62,[204,4,[188,[18,[754,2,-14],-3],6]],-3],-19]],[27,-4,2]],[10,[12,[16,[32,[87,[90,3,-3],-1],[31,[44,[43,6,-1],-1],[600,0,-10]]],[102,-1,[31,-14,-3]]],-6],-11]],8],[35,[47,[98,[82,[191,[2,[11,[31,6,[88,-3,-9]],[49,[18,3,-1],[480,[77,[252,[63,-2,2],-9],-14],5]]],[56,[13,[30,3,-18],[77,1,-10]],[6,-2,[51,[45,-1,4],3]]]],8],[226,-2,-9]],-8],-7],8],[1,[7,[8,[60,[266,[27,[270,[311,-1,-5],6],3],6],7],[91,[37,[52,[44,[6,[18,3,6],-2],-4],[215,-2,4]],0],[63,[6,[71,-3,-10],0],3]]],[56,[42,6,-10],2]],[67,[149,[78,-3,3],0],1]],[0,[7,[24,[12,[90,[58,[32,[182,[16,[232,1,-9],-4],-5],[212,[153,-3,2],-7]],[63,[159,[49,1,[31,-4,[32,1,-1]]],6],[46,3,-5]]],[46,-4,-17]],-6],-17],[41,[57,[98,[5,4,1],-8],3],7]],10],[0,[7,[135,[17,[8,-5,[682,-1,-12]],[24,[182,[64,[76,[191,[576,[159,[19,[48,[189,1,-10],[26,-2,1]],4],5],2],-7],6],[191,1,[82,8,-5]]],-4],-15]],-5],[8,[461,[123,5,-16],-15],[41,1,6]]],10],[20,[111,[98,[103,[14,[88,[96,[48,[117,2,-9],[315,[25,[130,-3,6],[59,-1,4]],5]],-3],[48,-8,-3]],[12,2,-9]],[85,[254,[48,[177,3,-1],[39,[203,[50,-2,0],-8],1]],-5],[718,3,-17]]],-7],-15],-15],[35,[209,[135,[58,[160,[31,[74,5,-3],[1094,[503,[626,-1,-6],-7],9]],-11],[374,[12,[161,[191,[420,[74,[9,[84,5,-14],1],[119,[112,[563,0,-16],-16],-6]],8],8],[226,-1,-7]],-5],-6]],[3,-6,5]],3],7],[0,[1,[20,[330,[111,[328,[176,[125,-1,[4,[275,[105,3,[70,-2,2]],-5],[45,[52,[63,-15,1],-2],5]]],[3,[36,0,-5],1]],5],-14],-7],-14],[3,[61,[70,-6,-3],[466,[176,0,-3],-5]],[72,-1,3]]],10],[1,[15,[77,[25,[36,[16,[95,[114,[606,7,-11],-6],[332,[31,6,3],-3]],-5],[152,[208,-4,-1],[70,-4,1]]],[42,[47,[155,[152,3,1],6],-3],-8]],[463,-12,4]],-6],[2,-9,[34,[41,[135,-1,-5],4],2]]],[1,[129,[24,[62,[160,[35,[529,[751,[586,[19,[305,0,[467,3,0]],6],-6],-1],-12],8],-9],[71,[56,[37,3,-1],-2],[50,-8,0]]],-15],[473,[996,0,-5],-6]],[34,[376,[90,[11,-3,-1],-7],-5],[85,0,5]]],[20,[53,[54,[16,[388,[93,-7,[11,[21,-1,-5],[12,[42,[120,[515,0,-4],-10],[4,2,-14]],-5]]],4],[64,-4,4]],5],[25,[126,2,[44,0,-5]],[54,[82,[244,[4,[21,[433,5,-12],1],-2],-13],-6],0]]],-13],[0,[15,[10,[41,[12,[195,[87,[192,[51,[255,[82,[178,[313,[277,-2,5],1],[151,2,[70,-3,[104,0,4]]]],[40,-6,0]],-7],[600,[899,2,-14],-10]],-4],-2],-18],[9,-7,2]],[134,[91,4,-3],7]],-12],-6],10],[7,[209,[76,[24,[17,[8,[49,-1,-6],-1],[64,[16,[21,[52,[32,[189,[166,3,-8],-6],0],[45,[81,-1,-9],3]],[3,-2,1]],[70,-6,-1]],2]],-13],4],3],[56,[67,[541,4,-12],0],[8,[461,3,-13],-1]]],[35,[154,[159,[78,[44,[103,[827,[583,[25,[307,-3,0],-1],1],8],[107,[100,[79,[156,[74,1,[209,[1070,[296,-1,1],6],2]],2],[262,4,-8]],3],7]],[489,-3,6]],3],5],[204,3,[310,3,[14,0,3]]]],6],[7,[20,[209,[238,[80,[190,[12,[253,[39,[270,[93,-9,[189,[14,[96,-1,-4],1],-6]],5],[127,[6,[5,[89,1,-9],-1],1],[21,4,-1]]],-6],[43,-2,-9]],-7],-16],-13],[1114,3,-12]],-10],[13,5,[41,0,7]]],[0,[15,[20,[181,[53,[54,[2,[107,[68,[604,-3,[369,2,-9]],3],7],[31,-3,[11,[5,0,-4],[55,0,2]]]],4],[32,3,[106,[134,[54,[71,1,[14,[50,-9,-2],5]],-2],[82,5,-5]],2]]],2],-12],-6],10],[7,[15,[10,[166,[32,[13,[4,[233,3,-4],-9],0],[3,[212,[14,[37,[52,[95,[277,-5,8],[38,[818,[4,2,-9],-10],-4]],-2],[28,[464,-4,-1],[227,7,-8]]],2],-4],1]],-10],-10],-5],[13,4,[41,0,6]]],[0,[10,[47,[64,[2,[60,[259,[68,[53,[14,-3,[252,1,-10]],-1],[1165,4,-6]],4],5],[244,[76,[87,[89,[1048,[263,[12,1,-4],-9],-7],-10],-2],4],-15]],[133,[97,[42,[12,2,-5],-10],-4],7]],-5],-10],10],[27,[19,[581,[109,[10,[135,[235,[267,[17,[273,[205,-2,0],-8],[466,[244,[622,[847,[469,[336,[706,[444,1,-11],-13],-4],[206,-2,[472,2,-7]]],-10],-6],-14],-3]],5],-8],[3,-4,5]],-9],-4],-7],4],[67,4,-2]],[0,[195,[10,[47,[28,[68,[30,[2,[188,[18,[744,[391,[462,[268,-3,-11],0],6],[25,-1,2]],-3],3],[185,[244,[129,[115,0,2],-1],-13],-7]],-18],[18,4,-1]],[18,1,[469,8,-4]]],[650,-6,4]],-8],-17],10],[27,[76,[15,[181,[82,[191,[42,[79,[255,[5,[33,[67,[113,[71,[6,[38,[496,4,-12],-3],-3],[260,-1,6]],-2],-5],-4],[22,[58,-4,-1],[38,1,-1]]],-7],3],-8],6],-4],1],-4],4],[67,[99,4,-4],-2]],[45,[64,[44,[5,[30,[42,[31,[26,6,-2],[11,[88,[216,1,-4],-4],2]],-10],-15],[227,[26,[160,[190,[187,[258,[11,-2,[68,-1,2]],4],-4],-9],-9],1],[31,4,-7]]],[23,-4,-1]],[133,1,7]],[15,2,-6]],[0,[27,[14,[90,[101,[10,[341,[32,[782,[150,[622,[473,[189,[4,3,-4],-4],-1],-5],-1],-6],[23,[267,[178,-3,[25,-2,0]],4],[85,[58,-2,[4,[332,1,-3],-4]],3]]],4],-11],-4],-4],1],[67,3,-2]],10],[0,[1,[156,[20,[94,[149,[93,-10,-2],[46,1,-11]],[316,[269,[273,[91,[59,[759,[732,[128,0,-3],4],3],3],[6,[63,-5,4],1]],-4],-9],[733,2,5]]],-10],4],[39,-3,[6,[11,-3,0],[899,2,-11]]]],10],[0,[250,[166,[100,[27,[325,[14,[102,[3,[177,[581,[420,[302,[827,[156,[22,[5,-1,-2],[59,-1,2]],1],7],-10],7],-7],[5,0,-3]],[571,0,2]],-5],1],2],[3,[99,4,-4],-2]],[93,-10,3]],-9],-6],10],[19,[29,[20,[111,[77,[209,[130,[205,[391,[42,[64,[112,-1,-13],[133,0,7]],-8],5],[480,[259,[146,[182,[515,[177,1,-1],-3],-3],-11],3],5]],5],[878,3,-11]],[6,[13,0,-12],2]],-11],-9],-16],[465,7,2]],[1,[7,[261,[99,[633,[250,[348,[503,[821,[46,[205,[183,[3,1,-2],[277,[11,-4,-1],8]],1],-7],-11],-5],-9],-7],5],[516,-3,-13]],[706,3,-10]],[13,5,[177,2,-2]]],[39,[23,-3,-1],[6,-1,[1116,1,-10]]]],[0,[1,[156,[208,[47,[203,[28,[330,[120,[586,[242,[46,[76,[77,[75,[16,[129,0,-1],-3],1],-6],5],-7],-13],-7],-11],-6],4],-7],-6],[163,[269,[492,1,5],-8],-7]],3],[175,-2,[195,[87,0,-2],-14]]],9],[19,[15,[29,[24,[181,[49,[50,[366,-2,6],[23,[27,[638,-1,4],4],2]],[130,[80,[253,[329,[258,[264,[324,[3,[32,[782,0,-8],[281,[135,-2,-6],4]],0],2],2],4],8],-6],-14],4]],1],-12],-14],-4],4],[7,[2,[35,[68,[17,-4,[93,-10,[121,[19,-1,4],9]]],4],[597,7,-8]],[314,[424,[46,[32,[86,[85,0,3],4],[1129,0,-11]],[17,-13,0]],-9],-3]],[185,[57,[81,0,4],[4,[857,3,-9],[9,-1,-9]]],-9]],[79,[107,[267,[19,[102,[28,[66,[100,[87,[56,[77,[42,[68,[126,1,[26,[44,[113,0,-2],-4],[34,0,5]]],[1172,4,-10]],-8],-7],-1],-2],2],1],[227,5,-7]],[133,-5,0]],[138,5,-2]],4],6],[83,4,-8]],[0,[20,[12,[651,[269,[72,[79,[92,[53,[54,[121,[388,[34,[107,-2,6],0],2],9],4],[126,[26,3,-1],[482,[3,0,[260,3,-5]],-4]]],-13],3],[68,[3,[90,0,-6],3],5]],-6],-7],[9,-5,3]],-9],9],[0,[35,[45,[30,[27,[12,[121,[462,[190,[218,[13,[11,[260,[95,-5,-1],4],[227,[70,-1,[443,2,-11]],[5,3,-7]]],[165,[244,-1,-10],5]],7],-6],[484,[151,2,0],-8]],7],-4],[171,2,-11]],-14],1],5],9],[1,[266,[22,[52,[33,[4,[296,[178,[574,-2,6],[104,1,5]],4],[9,-1,-14]],-3],[125,-6,-1]],[25,[78,-1,6],[150,3,0]]],4],[2,-7,[41,[9,[381,[90,[51,0,2],[66,-6,2]],-7],[155,0,-4]],4]]],[0,[7,[319,[762,[8,[68,[188,[389,[649,-3,3],-11],2],5],[30,[28,[1146,[600,[1121,0,-9],-8],8],[609,3,-6]],-13]],6],2],[56,[67,[541,[47,3,-5],-12],[36,[8,2,[13,1,-12]],3]],[59,-1,2]]],9],[139,[35,[97,[64,[23,[209,[205,[261,[271,-2,6],1],[87,[560,[284,0,-6],-5],-3]],2],[77,[350,[51,[83,1,-2],[118,4,1]],-8],-6]],[217,[83,1,[318,0,-8]],[82,[59,4,9],-4]]],[759,-2,-8]],5],-11],[195,[10,[111,[238,[325,[2,[259,[60,[23,[64,[180,[17,[383,[296,[922,-5,2],2],4],-1],[54,-5,3]],1],0],3],4],[104,[245,[263,[484,[244,[78,0,3],-11],-6],-7],-12],2]],2],-11],-9],[78,-9,6]],-13],[1,[156,[250,[94,[8,-2,[129,[18,[46,0,-9],[21,4,-1]],-2]],[316,[320,[633,[51,[255,[588,0,-2],-7],1],4],4],[461,2,[8,-14,4]]]],-6],[12,3,-5]],[316,[29,[152,-1,[387,1,-3]],-12],[70,-4,-2]]],[15,[225,[348,[235,[119,[154,[259,[107,[135,[125,[567,[327,[604,[127,-2,3],3],-7],2],[187,[141,[77,[109,[245,0,-10],-2],[6,-8,3]],-10],-2]],-3],5],3],[203,1,-4]],-4],-6],-8],[6,1,3]],[26,-4,2]],[76,[159,[24,[35,[2,[19,[107,[120,[615,[232,[473,[8,[750,[786,[252,[48,[95,-5,4],0],-5],-5],-5],[614,[130,-1,6],-8]],-3],-7],-8],-10],6],4],[29,[219,[1139,[95,5,0],-11],-7],-11]],4],-10],4],4],[20,[160,[7,[27,[2,[319,[17,-3,[93,-9,[21,0,-2]]],2],[15,[78,[90,[92,[102,[111,0,-9],-4],-13],-3],3],-4]],[11,5,[251,[938,-1,5],4]]],[56,[42,[102,[563,3,-11],-5],-8],[53,-1,2]]],-5],-8],[0,[282,[229,[72,[45,[4,[13,[7,[30,[2,-1,1],-13],3],[375,[398,[513,-1,6],4],[150,-3,0]]],[25,2,[495,[70,-2,[36,-12,-5]],2]]],1],[68,[396,[645,[46,1,-6],-8],-8],[4,5,-7]]],-7],-6],9],[1,[10,[100,[155,[156,[20,[111,[1011,[4,[68,[207,[255,[27,[44,[574,[30,0,-10],3],-2],[34,4,-2]],-5],-5],[482,4,-7]],[68,-2,-11]],-4],-9],-8],2],[88,4,-2]],4],-7],[34,[175,-2,[924,-1,3]],1]],[374,[424,[123,[7,[238,[32,[53,0,[52,3,1]],[59,[73,[321,[38,[253,0,-6],-2],-3],[34,[71,[9,-1,[1005,3,-8]],[9,-1,-6]],2]],[91,1,-2]]],-9],[56,[4,[541,3,-11],[23,-9,1]],0]],-13],-8],-4],[79,[192,[28,[99,[45,[159,[30,[196,[47,[249,[120,[220,[144,0,-10],4],-6],-10],-4],-9],-11],3],[67,[70,-2,[57,0,4]],[960,4,-9]]],[769,-3,6]],[18,[7,[71,[57,0,-7],3],6],6]],-3],[9,5,0]],[10,[181,[737,[20,[160,[185,[27,[109,[98,[100,[253,[123,[21,[457,[92,[54,[83,0,-2],[9,-3,1]],-12],[37,3,0]],[26,[14,-2,1],1]],-13],-5],2],-4],-3],[34,3,[178,3,-4]]],-5],-5],-7],-4],1],-6],[0,[80,[314,[282,[130,[15,[2,[615,[391,[188,[242,[59,[473,[649,[989,-1,4],3],-4],[1136,1,-10]],-13],[94,-2,4]],5],-8],[12,[576,[245,[10,[1120,[1041,0,-11],-9],-5],-11],2],-3]],-3],4],-5],-2],-11],9],[1,[62,[155,[482,[4,[275,[157,[43,[370,[129,[77,[529,2,-8],-6],0],-6],-1],[1103,3,-6]],-5],[25,1,-3]],-2],[942,4,-2]],[310,[5,6,0],[459,-1,-8]]],[39,[836,[579,-2,-5],6],[195,[41,0,4],-11]]],[1,[17,[94,-2,[83,[320,[175,[724,3,-4],-1],6],-7]],[76,[24,[328,[105,[88,[4,[10,[113,[269,3,-7],0],-9],-3],-2],[19,[47,[225,0,3],-4],5]],3],-10],6]],[2,-6,[29,[152,0,[33,1,-1]],-10]]],[166,[78,[102,[373,[403,[229,[79,[307,[335,[130,[163,[379,[64,[92,[141,[1062,-1,5],-9],-11],[25,[51,-1,3],3]],[936,6,-5]],-5],4],3],[13,2,0]],[991,3,-6]],-6],-8],1],[64,-4,[25,-4,5]]],2],-7],[119,[69,[41,[72,[190,[45,[13,[27,[63,[127,0,2],3],4],[40,[23,-3,[610,0,[105,1,-5]]],[775,[175,-2,0],2]]],[40,[106,[26,-4,2],5],2]],-6],[207,[3,[106,0,3],2],-6]],[331,3,-6]],-12],-3],[139,[29,[1,[7,[17,[46,[256,-1,1],-10],[93,-5,[618,[216,[490,[222,[523,[12,1,[43,0,-8]],-8],-4],-2],-1],7]]],[242,[541,[22,[43,[42,2,-8],-1],3],-10],-13]],[34,[515,-1,-4],[308,-2,1]]],-11],-9],[0,[235,[269,[159,[80,[24,[76,[22,[92,[116,[23,[56,[601,-1,3],[320,-3,2]],[58,-1,[91,2,-1]]],[668,1,-8]],-12],[38,[25,0,[98,[184,[161,2,-3],4],-3]],[81,-1,3]]],3],-9],-10],3],-5],-5],9],[29,[258,[181,[329,[274,[20,[737,[250,[80,[19,[78,[161,[191,[185,[15,[5,[37,[464,[150,2,-3],[606,-1,-11]],[34,-2,2]],[12,0,-5]],-3],-5],[134,1,8]],-3],2],3],-10],-4],-3],-7],6],6],1],3],-10],[0,[139,[97,[271,[250,[66,[90,[104,[249,[35,[193,[510,[41,[102,[718,[661,[405,[561,0,-6],7],-6],-10],-3],[83,4,-4]],-4],-8],[285,5,-10]],-9],[1135,1,-8]],[6,-6,0]],1],-4],4],[18,-3,0]],-9],9],[139,[111,[30,[24,[69,[100,[66,[13,[116,[4,[254,[113,[101,1,-5],-1],-4],[114,-10,0]],2],[320,[46,[423,[107,[282,[123,[363,-1,6],-11],-6],6],-8],-7],[54,-1,4]]],1],[374,2,-8]],-12],-9],-10],-8],-8],[0,[1063,[120,[72,[555,[30,[638,[125,[16,[260,[327,[611,-1,5],-6],4],-6],[314,[20,[367,[78,[41,[109,[92,[98,[21,[457,[321,0,-2],3],-1],-4],-11],-3],2],2],-7],-7],-3]],3],-10],-9],1],-6],-6],9],[122,[166,[28,[325,[283,[76,[203,[196,[319,[146,[167,[360,[523,[143,[344,[229,[348,[137,[140,[738,0,[3,-6,3]],-11],-9],-6],-5],-9],-11],-6],8],-9],-10],2],-8],-3],3],-5],[510,2,-8]],[331,3,-5]],-7],7],[265,[477,[223,[2,[1,[94,[261,-2,2],[7,[27,[668,[17,-2,[117,1,-6]],-9],3],2]],-6],[263,[444,[381,[44,[90,[1160,1,-9],[7,[66,-5,0],5]],[133,[108,[40,-5,0],0],1]],-5],-8],-6]],-7],4],1],[112,[28,[270,[46,[424,[79,[89,[55,[97,[257,[452,[77,[99,[153,0,[370,2,-5]],[365,-3,5]],-5],5],1],[3,-3,[128,2,-5]]],[192,[718,1,-10],-4]],-8],[568,3,-5]],-7],[400,-1,-12]],3],[257,3,-3]],-10],[122,[238,[235,[69,[207,[319,[824,[424,[302,[30,[89,[249,[20,[190,[274,[612,[689,[253,[98,[792,[145,0,-10],3],-3],-3],-10],5],6],[206,-8,0]],-6],-9],-8],-9],-7],-6],-5],[117,2,-5]],-2],-11],-5],-8],7],[121,[199,[330,[192,[24,[186,[69,[197,[267,[165,[104,[15,[391,[45,[43,[223,[30,[820,[561,0,-7],-7],-9],-8],[40,-2,0]],[1003,1,-8]],4],-3],[305,3,1]],4],3],6],-10],-7],-8],-2],[11,-8,-2]],-8],6],[121,[10,[49,[50,[95,-3,4],[108,[273,[302,[589,0,5],-7],-3],2]],[130,[50,[186,[93,[149,-11,0],-1],-12],[213,[115,[403,[153,[612,[127,[211,[728,-1,1],0],1],6],2],-10],1],3]],3]],-5],[262,8,-6]],[0,[29,[80,[373,[269,[81,[142,[99,[601,[160,[529,[170,[370,[206,[2,[1,[94,-2,0],-6],0],[4,[3,[907,0,-2],2],[57,2,-5]]],-3],-8],-8],-4],2],-2],-5],[38,0,4]],-4],[372,1,4]],-9],-10],9],[164,[413,[100,[235,[203,[112,[122,[128,[193,[706,[819,[27,[38,[91,0,[113,-2,1]],[2,-2,[11,[18,1,-4],0]]],2],-8],-9],-8],[458,[72,[405,-2,8],0],3]],7],-10],-3],-5],[93,-7,2]],4],[24,2,-7]],[0,[195,[238,[220,[22,[127,[116,[23,[608,-1,7],[92,[49,1,[841,0,-7]],-11]],[312,5,0]],1],[59,[26,[21,[921,[254,0,-5],5],[6,[28,[584,-3,2],4],0]],1],[96,[161,3,-2],-1]]],3],-7],-9],8],[121,[362,[28,[283,[555,[80,[350,[380,[19,[420,[448,[100,[207,[146,[847,0,-6],-9],-3],2],4],-6],[323,5,[96,1,-7]]],[308,-6,-1]],-5],-9],-8],-4],[331,[18,1,[743,6,-2]],[175,-9,3]]],6],[308,-4,8]],[0,[141,[164,[322,[120,[46,[122,[235,[123,[107,[414,[368,[523,[127,[200,[1,[266,[492,[296,[256,-1,1],1],4],3],[2,-5,0]],-9],1],-7],1],-4],[605,7,-3]],-9],-5],7],[71,-1,-9]],-6],2],2],-7],8],[119,[265,[197,[79,[41,[165,[229,[102,[329,[5,[67,[37,[264,[33,1,-2],6],-1],[113,[65,-8,0],5]],[26,[22,[740,-2,3],[151,1,-1]],[18,[45,-1,2],3]]],6],-2],-5],4],[217,0,5]],2],6],1],-3],[0,[324,[166,[632,[282,[158,[315,[122,[514,[212,[10,[141,[162,[354,[92,[689,[218,[499,[380,[100,[242,0,-9],[93,-6,2]],-2],-3],6],-9],-8],7],-10],-7],[6,-8,3]],-1],-5],6],2],-8],-4],-5],-6],2],8],[0,[199,[84,[137,[576,[171,[219,[285,[35,[125,[16,[260,-1,3],-5],[158,[159,[185,[80,[43,[561,[142,[664,0,-4],-4],-7],[993,-1,2]],-8],-4],3],-8]],3],-9],-4],-10],[617,[902,1,7],-8]],-9],-9],-7],8],[0,[299,[112,[193,[24,[348,[160,[239,[199,[330,[1,[580,[493,[62,[45,[83,[94,0,[3,[105,3,[61,2,0]],-1]],-3],2],[95,[154,-10,3],0]],5],5],[2,-4,0]],-3],-7],-5],-3],-5],-8],-7],-9],-7],8],[0,[29,[265,[165,[69,[403,[72,[218,[621,[27,[154,[485,[360,[11,[178,[479,-3,3],[584,[317,-2,3],4]],[479,[375,0,-2],-3]],7],3],0],[4,[995,2,-7],-6]],5],7],[19,0,5]],-6],-10],4],1],-9],8],[139,[223,[345,[601,[673,[324,[264,[177,[425,[302,[92,[288,[192,[407,[7,[8,-1,0],[8,[252,[242,3,-9],-10],[614,1,-3]]],-6],-2],-4],-8],-6],-8],[781,[8,-3,[488,0,-7]],-6]],1],2],-8],2],-4],-6],-7],[0,[279,[66,[168,[13,[116,[11,[364,[1025,-1,7],8],[49,2,[51,[727,-1,3],1]]],[105,4,1]],[264,[282,[1167,[281,[201,[177,0,-1],-10],2],5],-5],[17,4,0]]],[138,-14,2]],[76,[134,0,3],6]],4],8],[362,[195,[271,[283,[244,[69,[284,[388,[196,[1147,[10,[35,[219,[143,[193,[168,[297,[404,[224,[144,0,-8],-9],-5],-5],[138,-13,2]],-6],-10],-5],3],[34,-7,3]],-8],-7],[129,3,-2]],-4],-9],-8],-4],4],-9],5],[84,[139,[166,[338,[195,[112,[76,[762,[153,[239,[254,[381,[4,[485,[275,[199,[535,0,-7],-7],-2],3],[36,[178,2,[45,[21,-10,3],1]],0]],-5],-2],-6],1],4],[85,-2,4]],-8],-8],-6],-5],-7],[118,-14,3]],[111,[121,[210,[232,[337,[440,[84,[190,[80,[140,[200,[248,[398,[219,[322,[130,[485,[770,0,-3],[682,5,-5]],[53,1,6]],1],-4],3],-8],-8],-10],-8],-3],[74,-14,3]],-8],5],-3],[877,2,-8]],[262,7,-6]],-6],[0,[89,[279,[299,[314,[213,[767,[621,[580,[132,[79,[232,[30,[41,[44,[223,[167,[28,0,[56,[40,2,-6],5]],-9],-7],[78,-2,2]],[133,0,7]],-8],-3],[9,4,0]],8],3],4],3],2],-2],-7],4],-7],8],[181,[350,[363,[354,[351,[391,[357,[242,[478,[476,[335,[946,[160,[172,[35,[889,[143,[27,[152,[364,[38,[113,0,-2],-2],8],0],1],-9],6],3],-10],-4],2],3],-3],2],-9],-8],3],-8],7],6],-5],[248,1,-8]],[0,[197,[137,[119,[170,[229,[72,[190,[128,[501,[476,[274,[160,[656,0,6],-4],6],-4],4],[179,[1026,[881,-2,-9],6],3]],-4],[207,[155,[168,[532,[1072,1,-6],-6],-8],-1],[569,2,-7]]],-5],-7],-3],-8],5],7],[0,[20,[120,[46,[76,[271,[149,[93,-7,[83,[250,[615,[78,[90,[275,[714,[205,[626,0,-5],0],-7],-3],-2],2],-3],-4],[34,[25,[40,2,-7],-6],1]]],[47,[563,1,-9],-4]],4],3],[400,-1,-10]],-5],-5],7],[164,[220,[416,[972,[107,[322,[218,[99,[353,[10,[281,[68,[307,[135,[94,-1,[142,0,-6]],[3,-3,4]],[806,1,-7]],[50,5,[26,1,-5]]],[748,3,-3]],-5],5],-2],6],1],[474,6,[2,3,-9]]],2],5],3],1],[145,[12,[141,[23,[8,[389,[266,[443,[107,-1,6],6],4],-11],[60,[323,[151,[381,1,-7],[310,2,[28,[118,[206,-4,-1],[906,0,-5]],3]]],1],-5]],[84,[787,[396,[1058,[119,1,-4],-9],-5],-8],-10]],-6],-2],-8],[0,[258,[362,[306,[24,[164,[558,[220,[632,[111,[325,[240,[304,[678,[205,[774,[97,[22,[5,[67,0,-6],-2],0],-4],3],[87,0,-2]],3],-7],7],1],-6],-4],3],4],[9,2,[51,1,-7]]],-8],5],5],2],7],[505,[69,[171,[263,[29,[20,[803,[182,[373,[403,[315,[413,[268,[22,[681,[281,[407,0,-7],3],4],[59,0,2]],[5,3,-6]],4],2],-6],[484,[151,3,[754,1,-6]],-6]],-1],[157,4,-3]],-5],-8],-5],-9],-9],-3],[0,[145,[292,[210,[651,[196,[446,[124,[297,[201,[440,[121,[185,[534,[112,[171,[159,[132,[395,[783,0,-8],-6],7],2],-8],-8],-5],-3],[903,-6,7]],-7],-9],-5],-10],-7],-6],-4],[1023,[313,1,4],-5]],-7],-8],7],[231,[349,[15,[13,[317,[90,[307,[51,[501,0,5],[28,1,5]],[592,3,0]],[67,-5,6]],2],[40,[227,[374,[103,[257,-2,3],-1],-5],[592,-1,5]],[201,[961,[1118,0,-9],-4],-11]]],[104,[26,-3,2],4]],5],-5],[221,[265,[13,[7,[116,[27,[492,[1021,[138,[951,[152,-1,0],-6],2],5],3],[323,[33,6,-3],-4]],1],[55,1,[400,6,-4]]],[66,[12,[40,[19,[27,-1,1],[332,5,-6]],[433,0,-11]],-5],[744,0,1]]],1],6],[186,[487,[378,[394,[170,[506,[193,[324,[64,[79,[327,[19,[44,[76,[289,0,-10],3],[41,-2,2]],[138,[597,5,-3],-5]],[95,-9,-1]],2],[217,0,[82,[97,6,-5],-3]]],1],-6],-3],-6],5],2],-2],[50,-10,2]],[80,[136,[288,[140,[346,[69,[158,[29,[123,[84,[284,[186,[283,[249,[263,[120,[418,[239,[203,[99,[153,[414,0,-4],2],-1],-2],-4],4],-4],-5],-9],-3],[50,-9,2]],-3],-7],-7],-8],-6],-8],-7],-9],-3],-9],-7],[0,[197,[137,[338,[546,[144,[194,[198,[672,[221,[119,[520,[168,[135,[193,[265,[632,[286,[38,[161,0,-2],[81,[41,-1,4],3]],4],-5],1],-7],[16,-1,-5]],-6],4],-2],6],-6],6],-7],-7],-5],-6],-7],5],7],[145,[110,[200,[1,[1060,[155,[100,[266,[633,[469,[232,0,-4],[733,0,4]],3],[108,3,-3]],[98,3,-8]],[114,4,1]],-6],[34,[184,[6,[13,[50,-3,0],-2],[376,0,-3]],[155,4,-3]],[13,5,1]]],-8],-9],-7],[162,[274,[89,[173,[136,[299,[80,[343,[194,[69,[272,[112,[15,[2,[189,[38,[454,[965,0,[8,-8,1]],8],[81,-2,3]],[114,-10,-1]],0],[32,1,[26,-4,2]]],-7],-6],-8],-7],-5],-7],-6],-8],-8],-6],5],-8],[0,[345,[141,[314,[780,[143,[146,[122,[322,[158,[952,[15,[225,[187,[340,[481,0,-5],-5],[18,-3,0]],[49,[50,9,2],0]],[104,[9,[74,-9,-2],1],4]],4],-7],[573,2,-3]],5],-7],-8],4],-2],-6],-3],7],[162,[337,[0,[360,[222,[819,[1,[156,[492,[455,[57,3,0],[378,[732,[493,[621,-1,4],4],2],3]],3],[62,[43,[117,4,-6],[486,1,-6]],[57,-3,2]]],[61,[206,-2,0],[268,0,-5]]],-6],-2],6],6],5],-8],[139,[111,[170,[30,[231,[43,[97,[192,[712,[330,[286,[820,[478,[664,0,-3],3],-5],5],-3],-6],-2],[128,-1,-6]],[40,[624,[13,[67,0,4],-2],-8],[863,[369,[67,0,[105,0,3]],-2],-10]]],-5],-7],-6],-5],-6],[246,[292,[446,[137,[505,[497,[498,[490,[139,[165,[43,[32,[729,[83,[260,[75,0,2],4],[63,-4,5]],4],[49,1,0]],[6,[156,-1,-4],0]],[318,-3,[101,6,-4]]],-6],-1],-5],3],[156,-4,4]],-7],-7],-7],6],[163,[213,[229,[767,[329,[254,[530,[1,[824,[222,[12,[770,[284,[378,[900,[4,1,-1],-4],3],-4],-4],[43,-1,-7]],[321,-1,-8]],-6],[114,[316,0,[17,0,-3]],[182,[184,0,4],-3]]],6],-2],4],3],-4],2],-3],[167,[306,[402,[392,[186,[172,[348,[137,[147,[451,[140,[202,[346,[10,[136,[534,[345,[292,[171,[196,[673,0,-6],-5],-7],-7],[55,-5,2]],-5],-8],[78,-6,7]],-6],-8],-8],5],8],-7],-4],-8],-5],4],-4],4],-6],[245,[248,[238,[355,[487,[172,[224,[144,[195,[546,[200,[231,[72,[522,[294,[129,[151,1,0],-1],-8],[176,[44,3,-2],-4]],[870,[645,[377,[784,1,7],5],-6],-8]],-5],-7],-5],-7],-7],-8],-8],-2],5],-6],-7],-7],[543,[236,[357,[247,[84,[23,[138,[420,[364,[2,[583,[52,[586,[764,[611,-1,4],4],-7],-2],2],[764,0,-3]],6],-7],[163,[252,3,-4],-5]],[51,[163,0,-4],[350,[13,3,1],-6]]],[118,-11,4]],-7],-6],7],6],[241,[145,[352,[221,[280,[325,[66,[90,[15,[264,[42,[485,[465,[19,[1001,[364,[8,-1,0],6],-5],6],1],3],[4,1,-8]],1],[252,[104,-4,3],5]],[3,[62,-2,-8],0]],[153,0,4]],1],7],5],5],-7],6],[295,[351,[279,[121,[353,[267,[112,[299,[780,[602,[368,[97,[149,[163,0,[415,-1,-9]],[3,[75,[16,[32,2,-1],-4],[61,0,3]],2]],[3,-3,[7,2,-5]]],1],1],3],-6],-7],2],3],[81,6,-6]],3],-7],-6],[132,[452,[404,[300,[123,[29,[141,[216,[246,[64,[44,[209,[326,[205,0,0],2],[75,0,4]],[16,[226,[215,0,3],-3],[6,[78,-4,3],-1]]],[226,1,[82,[214,7,-3],-5]]],7],-1],-5],-7],-7],-6],-4],4],7],[117,[197,[122,[110,[736,[173,[362,[346,[405,[153,[424,[353,[127,[77,[79,[216,[23,[102,0,[40,-6,0]],0],-1],[83,2,-8]],-3],[150,[170,2,-6],-2]],3],-5],1],6],-6],5],-8],-3],-9],6],5],[1020,-3,3]],[142,[524,[201,[401,[223,[525,[367,[20,[200,[199,[117,[139,[514,[758,[533,[523,[386,0,3],-5],-5],3],-4],-5],[8,-6,-1]],-5],-7],[63,-7,4]],-4],-6],-5],[6,[39,-1,-6],2]],-8],-3],[217,[157,-8,2],1]],[162,[198,[30,[335,[232,[344,[270,[437,[290,[526,[164,[4,[359,[276,[120,0,-5],7],7],[45,[320,[114,[59,[65,-4,3],-9],[463,-2,4]],5],2]],[4,1,5]],-6],-4],-6],[500,3,-7]],-6],-2],2],-6],6],-7],[24,[0,[167,[423,[168,[409,[630,[136,[193,[390,[89,[398,[147,[307,[620,[910,[722,0,3],1],[175,-1,6]],[38,[806,[878,1,-7],-6],-1]],7],[128,3,-3]],-6],5],-5],-8],2],3],[318,2,-10]],-4],-6],6],-7],[46,[194,[220,[291,[297,[172,[35,[61,[308,[459,-2,-9],[927,[192,0,-2],-4]],[904,[15,[482,[409,[1009,[28,[435,0,-8],[37,0,4]],5],4],-2],-3],[595,4,-3]]],[39,5,-4]],-8],-4],-7],3],-7],[71,0,-7]],[218,[234,[258,[362,[110,[689,[370,[285,[263,[140,[295,[69,[302,[89,[408,[20,[202,[440,[117,[349,[306,[624,[811,0,4],-3],4],5],-2],-6],-8],-4],-4],-6],-5],-7],-6],-8],-5],-8],-2],-7],-8],5],2],5],5],[145,[174,[29,[304,[371,[84,[343,[137,[224,[171,[239,[430,[292,[210,[502,[69,[199,[407,[382,[367,[385,0,-4],-4],-6],-4],-5],-7],3],[18,[468,0,7],3]],-6],5],-4],-7],-7],-6],-5],-7],-5],-6],-7],-8],-6],[288,[119,[428,[66,[524,[142,[19,[441,[423,[107,[182,[625,[196,[509,0,3],-6],[6,-4,1]],[742,-2,4]],[605,6,-2]],-5],-9],[932,[1084,[791,4,-5],-7],-4]],[114,-8,0]],-4],[786,1,-3]],-6],[311,-6,-1]],-3],[289,[448,[338,[166,[444,[291,[304,[124,[839,[144,[174,[288,[447,[233,[28,0,[227,[37,2,7],[131,-6,1]]],[17,[64,-6,4],[384,[73,-1,3],-3]]],-7],-3],-8],-6],-6],-8],-6],-7],-6],-4],-5],[470,4,-6]],-6],[241,[92,[132,[410,[425,[542,[236,[173,[248,[181,[388,[329,[239,[861,[189,[350,[416,[320,[127,[383,0,2],1],1],5],-4],[2,-7,0]],4],-5],5],[761,2,-4]],[828,1,-7]],-6],-7],6],3],-6],4],6],-6],6],[301,[354,[80,[363,[280,[173,[148,[542,[119,[520,[66,[90,[96,[625,[245,[202,[110,[649,[524,[225,0,[49,5,1]],-5],[748,4,-6]],-9],-9],-8],-3],[332,0,-2]],-2],1],4],-2],3],-8],-7],7],5],-7],5],5],[24,[164,[170,[117,[243,[158,[143,[289,[85,[1157,[618,[189,[5,[4,[712,1,-9],-5],0],-3],[1014,5,-1]],3],[140,[978,1,6],-10]],-6],-7],-6],-8],[568,-3,3]],-6],[85,[816,[18,3,0],-6],[149,2,-6]]],-7],[446,[241,[352,[221,[274,[498,[519,[169,[377,[477,[132,[278,[510,[404,[533,[355,[413,[233,[104,0,1],-2],3],5],-5],-4],[598,[90,-6,3],3]],[126,-2,[53,1,6]]],6],3],3],-8],5],-3],4],5],5],6],-6],[24,[358,[11,[88,[103,[777,[252,[493,[183,1,-1],7],4],-5],[5,[28,1,-8],[54,-3,1]]],-3],[13,[65,[42,[217,[628,1,[183,-6,2]],5],-7],[33,[34,[54,0,-4],5],-6]],[1006,[165,0,4],-3]]],-6],-7],[198,[558,[276,[300,[12,[697,[148,[23,[8,[765,[735,[604,[157,-2,[383,0,6]],2],4],-9],[854,[461,[349,0,6],3],4]],[55,[225,0,[66,4,-1]],[46,1,-3]]],-8],-7],[43,[37,2,-3],-6]],-6],5],4],6],[240,[0,[339,[123,[347,[711,[30,[536,[555,[554,[401,[197,[306,[638,[273,[142,[76,[493,0,[742,3,-5]],[85,-2,4]],-3],[58,-4,0]],2],4],5],[25,-4,[61,-2,4]]],7],-6],-6],-6],5],4],-6],5],6],6],[24,[167,[110,[146,[426,[452,[303,[335,[372,[295,[84,[163,[92,[436,[235,[259,[623,[187,[196,[290,[61,[178,-1,0],0],-5],-6],-1],-3],2],-3],5],-6],-3],-7],-7],[18,0,3]],2],-8],4],-3],-7],-8],-5],-6],[162,[29,[272,[402,[392,[358,[528,[543,[438,[836,[145,[168,[1,[261,[513,[128,[328,0,3],[326,-2,1]],5],2],[585,[11,-2,0],2]],-6],-7],[157,5,[596,-5,4]]],-5],6],-4],-6],4],[3,-6,2]],-5],-7],-7],[234,[240,[451,[236,[301,[374,[100,[123,[22,[145,[42,[5,0,-1],-5],-10],[227,[184,[1,[21,[214,1,4],[14,-1,2]],[2,-5,0]],[2,[214,2,-4],5]],-3]],-7],[85,[1,2,-1],4]],-2],5],6],4],5],5],[434,[121,[410,[505,[497,[490,[788,[111,[417,[201,[411,[518,[587,[488,[285,[386,[1043,[143,[174,0,-8],-7],-5],3],-7],-2],[87,3,-2]],4],-2],-7],-7],-5],-4],[99,-1,-5]],2],[261,-3,3]],4],[262,6,-5]],-6],[194,[394,[213,[406,[344,[518,[412,[199,[236,[370,[675,[169,[594,[243,[140,[738,[1,[155,[646,0,6],2],[61,-1,0]],[725,-4,3]],-7],-7],3],-8],4],[85,-2,2]],7],-6],3],3],-6],-6],[50,-1,2]],4],-6],[237,[228,[147,[357,[219,[291,[377,[528,[198,[551,[499,[471,[779,[79,[669,[688,0,-4],4],[6,[83,[958,1,-7],-8],[684,6,-3]]],4],-4],[118,-6,0]],6],6],-4],3],-7],[35,-4,4]],-6],7],-7],[211,-11,3]],[298,[0,[224,[24,[449,[230,[229,[218,[186,[340,[675,[393,[283,[422,[371,[295,[26,[359,0,8],[18,[268,0,-7],[63,2,5]]],-5],-5],-7],-3],-5],[215,7,0]],-3],[65,1,-8]],4],-3],-7],5],-6],-7],6],-7],[237,[504,[136,[591,[162,[333,[639,[181,[258,[348,[831,[658,[1059,[144,[172,0,-8],-7],-6],4],-6],-5],2],[828,[231,[99,[781,1,-3],[588,-4,3]],-7],-6]],[73,-6,3]],[515,2,-5]],-7],1],-7],5],[211,-10,2]],[360,[222,[416,[380,[281,[276,[164,[413,[654,[661,[10,[117,[158,[773,0,[95,-8,-1]],-6],-2],-4],-4],-5],3],[4,[85,[332,2,-2],[305,-7,2]],6]],6],[126,[108,-5,4],[3,5,0]]],-2],4],[26,-3,2]],6],[432,[247,[124,[246,[238,[338,[297,[43,[4,[275,[714,[433,0,-6],-6],[58,-4,0]],[70,2,[59,[760,-2,4],[25,2,-10]]]],[617,[268,[495,[232,[152,-1,[75,0,1]],-4],2],-5],-4]],-4],-5],-5],6],-7],-6],-6],[337,[279,[577,[506,[428,[407,[257,[61,[189,0,[75,-8,1]],[488,[15,[231,[300,[41,[298,0,-7],[134,[45,0,6],6]],-6],-6],[45,0,-6]],-4]],[61,[3,3,-1],[116,-1,3]]],-4],-5],-2],4],3],[134,5,-4]],[147,[122,[223,[647,[505,[683,[446,[554,[110,[28,[540,[256,[19,[420,0,-5],[465,5,0]],1],6],[36,[256,[11,[61,-7,1],[70,-3,4]],-6],[13,[212,5,-3],0]]],-7],6],-6],-5],[156,-3,3]],3],-4],5],7],[29,[112,[351,[346,[30,[89,[279,[652,[446,[92,[845,[494,[241,[243,[210,[26,[212,[43,0,-1],-1],[18,0,2]],[180,2,-1]],-7],5],[18,[571,2,-5],5]],[97,-1,-10]],-6],-6],-3],3],-5],-5],-5],-6],-6],-7],[148,[69,[542,[352,[303,[335,[399,[372,[185,[534,[651,[285,[636,[225,[159,[460,0,[8,[94,3,-9],[62,5,0]]],2],1],-6],-7],-3],-4],[157,-4,3]],[73,0,[1008,[313,4,-1],-7]]],3],2],-8],5],3],-7],-8],[29,[286,[709,[353,[284,[552,[218,[425,[72,[516,[1,[17,[455,2,-1],0],0],[154,[311,-9,0],3]],[500,[870,[194,[645,[19,1,5],-5],-7],-7],[118,3,[326,[214,-11,1],4]]]],-5],4],-5],-3],3],-5],3],-6],[544,[265,[92,[826,[228,[194,[412,[395,[538,[896,[1040,[185,[27,[21,[997,0,-3],[6,[233,[184,[34,[28,-2,2],1],3],-5],0]],[455,4,1]],-3],[116,-6,2]],-5],-6],-6],3],-6],-7],5],-6],[365,0,3]],-6],[287,[167,[430,[363,[173,[132,[124,[165,[301,[341,[582,[792,[329,[678,[671,[437,[677,[104,0,[131,2,0]],-6],-6],4],[9,0,6]],4],[75,0,4]],-3],[981,[86,1,4],-9]],5],3],-7],6],-7],4],5],-5],6],[201,[508,[559,[24,[434,[224,[302,[554,[294,[382,[247,[263,[826,[249,[440,[361,[803,[276,[536,[696,[229,0,-3],-6],-6],6],[607,3,-4]],-8],-5],-6],5],-4],-6],-5],-7],6],[23,-7,2]],-7],-5],-6],-6],-6],-6],[293,[0,[339,[234,[237,[148,[280,[147,[354,[242,[711,[69,[136,[228,[483,[432,[76,[612,[390,0,5],4],[85,-2,[44,[611,6,-2],-5]]],-6],4],-7],-6],-6],4],-6],5],6],6],-7],[22,-10,2]],4],4],6],6],[80,[141,[343,[240,[137,[345,[334,[174,[230,[421,[487,[436,[432,[168,[282,[273,[557,[630,[193,[117,[319,0,[203,1,-5]],-2],-5],2],-7],-1],-2],[749,-10,1]],-6],4],-2],-7],-7],-7],4],-3],-6],5],-4],-4],-6],[417,[80,[169,[565,[325,[167,[678,[1007,[1154,[192,[333,[1013,[1115,[355,[771,[127,[344,0,-6],[96,1,-2]],2],5],5],3],1],[47,-2,4]],2],-4],[187,[500,6,[9,-2,5]],-6]],-5],[7,0,3]],6],-7],-6],-6],[146,[221,[246,[715,[429,[401,[642,[340,[89,[241,[358,[300,[618,[535,[546,[278,[69,[416,0,4],-8],[109,[126,-1,[12,5,-5]],-4]],-4],-4],[456,[574,4,-5],-5]],-5],-5],5],-5],-3],5],-2],-8],3],5],5],-6],[202,[526,[243,[502,[665,[431,[293,[213,[823,[428,[643,[223,[13,[116,[315,[443,[233,[15,0,-4],-3],-9],4],2],[45,0,[103,[14,-3,1],2]]],-4],3],-5],4],[458,2,-2]],6],-6],4],[655,5,-2]],-7],-5],-7],[336,[620,[30,[124,[165,[409,[433,[519,[1004,[558,[327,[613,[474,0,[775,4,-4]],3],[312,-6,[479,0,-5]]],4],[16,[21,4,-1],-3]],5],[21,-6,2]],[581,3,-6]],3],-8],-6],[85,6,-4]],[730,[104,-5,0],1]],[248,[694,[174,[24,[548,[811,[324,[789,[412,[451,[322,[494,[341,[257,0,[175,2,0]],[82,[496,[500,3,-5],8],[226,1,-5]]],[155,[55,1,7],-8]],[53,[369,1,-4],3]],4],3],-4],1],3],-6],-6],-7],-6],-6],[110,[289,[336,[619,[222,[396,[454,[498,[890,[219,[303,[169,[46,[216,0,[11,-3,0]],[71,[33,2,-6],-6]],-7],-7],[799,-4,2]],[48,-5,5]],[497,-5,5]],[723,7,-2]],-3],[73,-3,1]],[85,5,-3]],-2],-6],-7],[435,[640,[224,[237,[143,[29,[172,[356,[426,[720,[112,[201,[12,[526,[656,[665,[371,[549,[136,[591,0,[1016,1,-7]],-6],6],-5],4],4],-5],[43,0,-5]],-6],-6],-6],[65,-4,3]],-6],-7],-6],-6],-6],-7],6],-5],[545,[342,[392,[292,[382,[422,[602,[368,[290,[406,[1079,[514,[758,[432,[190,[550,[149,0,[83,[75,0,[114,0,3]],3]],5],[31,-7,[178,-5,2]]],-6],3],[309,1,-6]],5],-6],-5],1],1],-6],-5],-6],3],-6],-6],[272,[170,[402,[357,[171,[681,[148,[142,[489,[713,[130,[354,[382,[343,[419,0,-6],-4],-5],6],2],-5],[3,5,[44,-6,5]]],[22,[183,[44,-10,0],1],0]],-7],[415,[154,1,7],-5]],-6],-6],[3,-6,2]],-5],-5],[517,[291,[334,[283,[694,[144,[351,[697,[304,[162,[333,[286,[72,[881,0,[205,-1,-10]],[68,[155,[207,1,-5],[5,-5,-1]],[18,4,[50,6,-5]]]],[21,6,-1]],[918,2,-3]],-6],-5],-6],-5],-6],-6],-3],4],-6],-6],[84,[234,[30,[287,[439,[441,[139,[403,[425,[158,[508,[169,[704,[46,[988,[216,0,[11,[317,-4,2],[934,0,-4]]],[724,4,-3]],[17,-6,0]],-6],-7],-6],-5],-5],-4],-5],-7],5],6],[178,-9,2]],4],[118,-10,4]],[352,[221,[431,[339,[421,[627,[471,[693,[410,[167,[530,[483,[558,[577,[657,[390,[967,[141,[674,[850,0,-5],[266,4,-5]],-4],-3],4],[14,2,-3]],3],3],4],4],-5],4],-5],[22,1,-9]],3],-7],4],-5],5],4],[198,[132,[271,[0,[449,[240,[427,[158,[659,[547,[447,[721,[146,[445,[815,[331,0,[316,[593,2,-6],[278,[379,[323,[327,-2,-8],[138,-9,0]],2],5]]],2],-7],-6],3],-6],-6],-4],-5],5],5],5],6],2],6],5],[417,[298,[270,[637,[394,[699,[272,[377,[528,[240,[228,[513,[565,[426,[1134,[442,[380,[281,[1069,[510,0,-3],-5],[126,[54,1,-8],3]],-1],-6],4],-3],5],[176,4,-1]],-7],5],-4],3],-5],-6],4],4],2],-6],-6],[20,[220,[653,[240,[356,[197,[123,[399,[449,[404,[560,[812,[247,[830,[527,[306,[992,[141,[121,[438,0,-4],[81,6,-6]],-4],3],4],[7,-8,2]],3],-6],-4],-3],-3],5],2],-6],4],-6],5],3],2],[40,1,-7]],[122,[347,[648,[616,[124,[544,[84,[774,[884,[534,[873,[29,[286,[709,[168,[734,[747,0,-3],[453,-2,2]],[318,2,[75,1,-11]]],-5],[62,4,-3]],-6],-6],-4],-4],[314,3,-3]],[118,-9,3]],-6],-7],-4],3],3],4],[280,[243,[210,[124,[165,[385,[301,[300,[552,[504,[439,[838,[1037,[454,[2,[459,0,-5],[60,0,-6]],5],-3],-5],5],4],-5],-5],5],[3,-6,2]],[161,4,-4]],-8],[150,[933,[684,[365,3,0],-5],-3],-1]],-6],6],[236,[540,[512,[110,[393,[538,[24,[434,[696,[361,[174,[245,[421,[708,[112,[406,[517,[231,[349,[447,[848,0,-5],-6],3],[75,-6,2]],-6],[5,2,-7]],-6],-4],-6],-6],-7],-7],-5],-5],-6],-5],-4],-7],5],5],6],[80,[337,[140,[494,[194,[798,[381,[984,[635,[1056,[1064,[197,[372,[623,[166,[481,[187,0,[332,[184,[157,-2,-6],4],1]],-4],-4],-3],1],4],-6],3],[63,-1,-5]],2],-3],[62,5,-2]],-6],[51,1,5]],-7],3],-6],[539,[246,[685,[302,[712,[603,[954,[237,[504,[167,[378,[284,[566,[1166,[84,[257,0,1],[74,-10,3]],4],-6],-3],1],-5],5],[22,-10,2]],-2],[85,1,[321,6,-3]]],[5,-8,[151,-4,3]]],-4],[179,-4,3]],5],4],[342,[670,[634,[556,[690,[293,[163,[379,[98,[522,[413,[603,[1078,[535,[661,0,-4],-5],-4],[49,-1,2]],3],[116,[44,2,-2],-2]],[40,-4,1]],[567,[3,[411,5,-3],-1],-5]],[603,-1,-9]],5],-6],5],3],5],-6],[430,[148,[861,[0,[66,[202,[590,[979,[411,[945,[200,[787,[225,[35,0,[39,[761,5,-6],-3]],1],-7],-7],4],[32,1,-4]],2],[39,[928,1,-6],3]],-9],[327,1,[32,[39,2,-3],-5]]],5],[21,5,-2]],-7],4],[172,[408,[373,[852,[268,[594,[502,[627,[124,[672,[683,[736,[667,[364,0,[52,8,-2]],6],-2],-5],-4],-7],3],[655,4,-2]],3],[570,3,-4]],6],[496,[28,[75,[593,0,3],[579,[1086,2,-4],-3]],4],-3]],-4],-6],[230,[450,[303,[634,[143,[287,[291,[545,[521,[531,[520,[437,[79,[862,[258,[362,0,4],2],-4],[6,[83,[51,[40,[37,4,-1],-2],4],-7],[5,-2,6]]],-4],[180,5,-3]],-5],4],-5],-6],5],-6],3],-7],6],-6],[511,[507,[338,[342,[392,[20,[548,[207,[86,[380,[815,[222,[164,[270,0,2],1],-2],4],-2],[106,[1101,0,-7],[296,[96,3,-3],7]]],[86,-1,[318,-8,4]]],-6],[63,-6,4]],[317,[7,5,-3],-4]],-6],-4],5],-5],[147,[173,[288,[447,[418,[404,[29,[557,[445,[289,[69,[704,[701,[547,[641,[99,[532,[669,[27,[170,0,-5],[177,[863,[21,1,4],-8],-2]],4],-5],-1],-3],-6],-6],-6],-6],-5],-7],-6],-6],-3],3],-6],-2],-6],6],[198,[475,[419,[549,[519,[99,[10,[294,[1158,[673,[162,[840,[511,[532,[297,[163,[729,0,1],[323,1,[21,-1,-8]]],-4],-4],-6],5],-6],-5],-6],-6],[78,-6,6]],[516,[151,[315,-3,3],0],-6]],4],6],-5],4],5],[230,[501,[1012,[785,[358,[429,[295,[653,[508,[783,[298,[833,[245,[290,[110,[160,[812,[43,0,[193,0,-7]],-4],-2],-7],-3],-6],3],-6],-6],-6],2],[73,2,-8]],-6],-5],3],[116,-3,3]],[309,[310,-3,5],-1]],-6],[363,[132,[537,[171,[681,[687,[148,[236,[552,[136,[23,[8,[188,[765,[443,-1,6],[36,0,-11]],2],[1,[188,[105,2,[469,0,2]],-2],-1]],[682,0,-4]],-6],-5],5],-6],-5],[415,[27,4,-3],-5]],-6],4],5],4],[559,[564,[676,[172,[277,[849,[395,[731,[1163,[445,[876,[341,[278,0,[126,-1,3]],[82,[916,[108,6,2],-2],[1015,[81,[588,-1,-6],4],-7]]],5],-7],5],[52,-1,5]],-4],-4],[915,[150,7,-4],-2]],-6],4],-5],-5],[355,[539,[707,[352,[147,[647,[1054,[239,[1153,[430,[846,[499,[654,[739,[412,[577,[872,[299,[853,[395,0,-4],-5],-5],-7],4],4],[7,[45,1,-3],5]],-4],[74,-7,-1]],-4],4],5],-3],4],2],6],4],5],4],4],[80,[169,[695,[858,[477,[608,[452,[280,[201,[379,[964,[55,[235,[173,0,-8],-4],[114,[28,[108,-1,[106,2,-3]],4],[90,1,-2]]],5],[40,[278,5,-4],[455,3,-3]]],-6],5],3],5],2],[40,-7,2]],4],-7],-6],[241,[450,[562,[0,[556,[512,[680,[804,[199,[298,[220,[347,[662,[373,[390,[852,[315,0,[53,0,3]],6],5],[484,[226,[668,[17,[52,1,-2],1],-5],-3],-6]],-6],3],2],-6],-4],4],4],5],5],5],6],5],5],[435,[646,[137,[422,[237,[213,[675,[394,[665,[337,[436,[339,[371,[519,[518,[867,[140,[494,0,2],-6],-6],3],5],-4],4],4],[397,5,-5]],[106,6,-2]],4],3],[757,[154,3,-1],-2]],[22,-9,2]],-6],-5],3],-5],[186,[691,[361,[644,[238,[441,[123,[146,[137,[112,[285,[386,[342,[148,[84,[659,[547,[561,0,-4],-6],-3],[3,-9,3]],-6],-6],[773,3,-3]],-5],-6],-5],-6],-5],-6],-4],[152,[206,-6,1],2]],-6],-6],[65,2,-7]],[248,[144,[122,[793,[249,[247,[69,[228,[871,[693,[80,[224,[677,[408,[291,[692,[538,[52,0,[152,[913,[215,[227,-1,-7],0],4],0]],-5],-5],-5],-3],-5],-6],-5],-5],-5],-6],-5],-5],-5],5],[26,6,-3]],-5],-5],[550,[274,[800,[746,[652,[350,[679,[1034,[1113,[660,[825,[340,[854,[533,[657,[1141,[545,[639,[187,0,-1],-3],-6],-6],2],-5],[262,2,-5]],[309,-6,0]],3],-5],-5],3],-5],[131,[187,-6,2],3]],-3],3],5],4],4],[715,[429,[427,[875,[279,[506,[133,[490,[334,[249,[980,[139,[281,[685,0,-3],2],-5],[129,3,[309,2,-4]]],-7],5],[497,-1,4]],[66,[311,[387,2,[13,3,-3]],2],3]],[91,[57,-5,0],3]],3],-4],5],-7],3],[24,[543,[428,[294,[537,[171,[883,[304,[398,[401,[1102,[862,[143,[27,0,[214,[67,[81,0,5],[38,[905,[50,-1,-10],2],2]],4]],-6],-4],3],[6,-3,1]],[467,3,-3]],-4],5],-6],4],-6],[206,2,-7]],5],-5],[174,[303,[230,[353,[864,[507,[1108,[431,[202,[138,[379,[582,[416,[212,[8,[389,0,-8],[60,0,-5]],-1],4],-3],3],[70,[970,5,-3],[628,[296,[108,1,[8,2,-4]],-4],4]]],-6],-5],5],5],-6],3],-6],-6],-6],[703,[705,[198,[549,[801,[648,[272,[122,[511,[146,[96,[433,[124,[286,[591,[525,[771,0,2],-6],[456,2,-3]],4],-8],[40,2,-9]],[66,[937,[106,-1,-3],1],[16,2,-2]]],-6],-4],5],-5],3],-4],5],5],-6],-6],[29,[476,[419,[693,[755,[580,[423,[514,[652,[345,[810,[422,[835,[527,[849,[140,[692,[1055,[1066,0,-5],-4],-5],-6],-4],-5],-5],-6],-3],[55,-4,2]],[9,-5,2]],-3],-4],[726,[912,2,-4],5]],-6],-5],-5],-2],-6],[293,[802,[544,[489,[102,[163,[11,[216,[593,[204,-3,0],2],[116,-4,0]],[125,-1,[801,[396,[282,[963,[1032,0,-3],-4],-3],-3],-5]]],[323,1,-4]],[40,[16,[9,-1,4],-5],1]],[3,4,[126,-6,2]]],-5],6],5],[276,[351,[521,[533,[410,[698,[20,[690,[435,[640,[553,[119,[128,0,[251,[97,[589,[222,[756,-1,3],-7],[225,5,-7]],-5],2]],[48,[103,0,-4],[86,3,-5]]],-6],6],-5],-6],[63,-6,4]],-5],4],-4],4],-5],4],[246,[30,[439,[710,[509,[393,[868,[344,[1039,[434,[696,[636,[421,[276,[784,[409,[223,0,[204,3,-6]],[98,3,-5]],[72,[375,[204,-3,6],-5],6]],5],-6],-5],-5],-5],-6],-5],5],-4],[251,3,-2]],5],5],-5],5],[720,[145,[536,[483,[846,[121,[410,[955,[683,[201,[86,[81,0,[131,[113,3,-5],[575,5,-3]]],[32,[131,5,[5,5,-2]],[456,[897,0,-9],[59,-5,2]]]],-6],-4],3],3],[81,6,-5]],[384,-6,2]],4],-5],-5],-5],[110,[347,[276,[132,[243,[808,[439,[664,[794,[239,[807,[829,0,[7,[217,1,-4],4]],[829,0,-7]],-3],-4],[816,[599,-2,4],[14,-8,3]]],5],[491,[101,3,-3],[25,3,-5]]],-6],5],5],[38,[599,7,-2],-2]],-6],[29,[336,[620,[30,[407,[289,[55,0,[328,[650,[491,[609,[6,[994,[46,[183,-1,[182,2,-4]],-4],-4],[318,[37,[572,-2,5],1],4]],-5],1],6],4]],-5],[75,-5,2]],-5],[741,5,-4]],[6,[104,-3,4],-4]],-6],[13,[7,[326,[279,[15,[4,[65,[26,[387,[809,[584,0,-3],-7],4],[118,4,-1]],[54,[105,1,[18,-3,0]],[91,-7,1]]],[65,[176,-8,3],2]],-2],5],3],[1156,2,-5]],[1044,[731,[265,[947,0,-6],1],5],-5]],[557,[630,[301,[355,[790,[998,[844,[746,[2,[120,[943,[254,[453,-2,[953,[35,0,[606,5,-4]],-4]],-4],[914,5,-1]],-7],[60,[28,[34,[37,0,-1],[37,-1,2]],2],[740,-7,2]]],3],5],4],4],4],5],2],-5],[357,[142,[1105,[550,[367,[708,[499,[817,[13,[3,[7,[31,[65,0,-5],0],2],[791,[91,4,[308,-9,1]],-8]],0],4],[3,[212,-4,3],3]],-4],-3],4],5],[138,[154,[491,[65,[217,-9,-1],0],2],2],3]],-5],[287,[540,[363,[451,[698,[834,[475,[402,[663,[832,[196,[769,[99,[669,[192,[388,0,1],[1047,-2,5]],4],[151,[75,-4,0],0]],[478,[99,[585,0,4],5],-5]],-4],-4],3],[3,-5,2]],4],5],-5],3],4],4],5],[147,[169,[700,[356,[868,[900,[590,[575,[635,[120,[49,[74,[127,-2,4],[103,[644,0,-5],[589,[684,[9,[98,2,-4],[113,[180,[3,2,-4],-3],-2]],-4],7]]],0],-4],-1],-1],1],[262,-4,4]],4],-5],-5],-6],6],[359,[517,[450,[271,[885,[173,[442,[512,[566,[427,[1159,[670,[147,[169,[68,0,[65,[4,[242,[8,3,[222,[375,[179,0,-4],3],-6]],-8],-7],4]],-6],6],4],-6],5],-5],5],-5],-5],-5],2],5],-5],[4,7,-4]],[0,[385,[234,[448,[170,[887,[886,[674,[850,[349,[196,[38,[4,[106,[383,0,4],[376,[462,1,4],-2]],[9,-1,-5]],[2,-1,[457,1,-1]]],-4],[909,4,-5]],-5],3],-4],4],-4],[470,3,-4]],4],[3,-5,2]],5],[89,[144,[361,[174,[92,[194,[322,[1028,[488,[1082,[1091,[123,[347,[233,[28,[962,0,[34,7,-3]],[56,[11,-3,2],4]],[34,-3,2]],4],-6],-5],-4],[61,0,-4]],[479,3,-5]],1],-5],[26,1,-8]],-6],-6],-5],-5],[221,[351,[521,[338,[654,[422,[772,[537,[13,[34,[443,[134,[96,[142,[16,0,-2],-6],[592,0,-3]],3],-8],[6,[578,[56,1,6],-6],8]],[1042,0,-4]],4],[22,-5,2]],-5],[70,2,-6]],[17,3,-6]],4],-5],4],[707,[843,[814,[551,[1038,[798,[772,[267,[395,[132,[378,[117,[253,[530,[122,[513,0,3],5],4],[183,1,-4]],[8,[88,-7,2],[1019,-2,4]]],1],5],-4],2],[3,-5,3]],[183,5,-1]],2],5],[211,0,-6]],5],5],[236,[562,[292,[228,[483,[219,[1046,[111,[298,[1073,[695,[13,[233,[15,[116,[199,0,-7],[975,[214,[255,3,-4],0],-5]],-3],-3],[532,[1051,0,-5],-6]],4],-4],-5],-4],5],[799,-4,2]],3],-6],[23,-7,2]],6],5],[241,[417,[248,[333,[358,[542,[275,[1161,[269,[546,[834,[1131,[502,[808,[137,0,-5],[1171,2,-6]],[655,4,-1]],-6],5],-5],[59,-3,3]],-5],[91,-3,4]],3],-5],[1162,[891,[58,0,[714,3,-1]],-6],-6]],-5],-5],5],[821,[670,[144,[303,[634,[361,[231,[968,[290,[356,[133,[102,[334,[522,0,1],5],[23,-4,[204,2,-2]]],[161,[341,[113,2,-1],[1030,8,-2]],[496,2,[262,[598,-5,3],3]]]],-5],-3],4],-3],-6],3],-6],-5],4],-5],[531,[288,[676,[832,[287,[540,[172,[699,[703,[874,[230,[855,[202,[245,[508,[224,[1138,[677,[1133,[1143,[1031,[552,[371,0,-4],-4],5],-5],-5],-4],5],-5],-5],-5],-5],-5],-6],-5],-6],-5],-6],4],5],-4],3],-2],-4],[564,[406,[110,[702,[24,[449,[559,[641,[501,[401,[200,[866,[273,[49,[756,[400,[10,[857,[1,1,0],-7],-6],4],-6],0],-1],5],-6],[39,0,-3]],[467,[15,3,-4],-2]],-3],-6],4],-5],-6],-6],-4],[94,2,-7]],[437,[148,[553,[436,[886,[1106,[127,[232,[985,[537,[297,[880,[837,[974,[46,0,[9,0,-5]],-2],-5],-5],-4],5],3],-2],[150,[376,[161,2,-3],-3],[743,0,-5]]],[131,5,[34,3,-5]]],-4],4],-6],-6],[52,3,-7]],[280,[119,[959,[613,[614,[107,[753,[367,0,-4],3],[189,6,-5]],[72,[1,[468,[326,[595,[31,2,-8],1],3],3],0],3]],3],[613,[573,[60,3,-1],-1],[573,-6,3]]],[204,[458,-6,1],[61,-6,[760,4,-1]]]],5],[686,[247,[283,[386,[555,[528,[825,[143,[78,[10,[32,[86,[108,[470,[944,0,6],3],-1],[14,[208,5,1],-2]],[128,0,[72,-2,[25,-1,3]]]],-4],[71,0,3]],-6],3],-3],-5],[569,5,0]],[334,-3,4]],-5],5],[293,[124,[359,[426,[452,[84,[152,[32,[53,0,2],[59,[50,[52,[114,[366,7,-1],-2],-6],[411,[296,[16,[939,-1,5],1],1],-7]],[725,1,-4]]],0],[569,-9,2]],3],[22,[50,1,-6],1]],[472,6,-3]],-6],5],[667,[800,[851,[441,[174,[149,[93,-5,[368,[631,[506,[1123,[527,[1,[261,0,2],0],-6],5],-2],-7],1]],[83,[809,[805,[563,[583,[1049,[46,[822,1,-4],-4],-5],2],-7],-4],-6],[106,4,-3]]],-6],-6],5],5],5],[507,[556,[688,[158,[587,[306,[986,[475,[145,[239,[657,[390,[971,[1110,[739,0,1],-4],[21,[18,-8,0],1]],4],[33,[610,4,-3],[176,-6,2]]],-3],[22,-8,1]],4],-3],3],[88,[397,3,-4],-2]],-4],-3],5],5],[346,[700,[858,[797,[713,[448,[560,[335,[882,[838,[442,[27,0,[316,[34,1,[118,-7,[65,-2,4]]],[17,6,1]]],[726,-8,2]],-4],-5],[457,3,-2]],[21,0,[34,-6,1]]],2],[387,-6,2]],-5],[211,-5,2]],-5],-4],[450,[562,[559,[716,[1151,[354,[888,[713,[66,[10,[96,[1168,[161,[168,[524,0,-4],-6],[38,-3,1]],5],-1],-5],[3,[103,[397,-1,4],2],[331,[268,0,-6],[383,-10,5]]]],-4],[59,-6,3]],4],-5],4],-5],5],5],[671,[666,[889,[437,[79,[531,[637,[228,[356,[643,[352,[707,[405,[785,[790,[545,[45,0,[3,[40,-2,1],1]],-5],4],2],4],5],4],2],-5],-6],[105,-1,6]],-5],[564,[935,2,-5],-5]],-4],4],[150,6,-1]],3],[136,[717,[173,[12,[526,[688,[708,[884,[629,[1036,[709,[248,[495,0,[30,1,-7]],-5],-4],[384,[108,-7,2],2]],[728,4,-1]],-3],-4],[53,1,-6]],-5],[180,[66,[37,[39,3,-2],-3],[102,1,8]],-6]],-5],-6],-5],[399,[687,[449,[143,[1093,[697,[481,[512,[144,[89,[372,0,[303,[119,[66,[73,[13,[15,2,-6],-2],[65,[491,[856,4,-4],-1],0]],[463,[203,6,-3],-2]],-5],-8]],-5],-5],5],-3],-5],-4],-5],4],-4],[376,3,-3]],[705,[294,[883,[548,[169,[419,[637,[691,[662,[602,[636,[477,[831,[948,[653,[297,[856,[107,0,3],-4],-3],3],[571,-2,2]],-4],2],-5],[18,[763,1,-5],[87,4,-2]]],-5],-5],[48,-1,5]],-5],-6],-5],4],-5],-6],[69,[671,[531,[439,[441,[658,[77,[517,[111,[1089,[520,[866,[1152,[194,[342,[393,[768,0,5],-4],-5],-5],5],5],[180,5,-3]],[26,[321,7,-1],-2]],-4],-7],[57,2,[7,[126,2,-7],4]]],3],-6],5],-4],4],-5],[429,[680,[843,[1081,[813,[436,[471,[293,[294,[231,[663,[631,[892,[136,[344,[23,0,[58,-1,[226,[396,1,-4],-2]]],-4],-5],-5],-5],3],[215,-5,2]],-5],5],[22,[369,-2,5],-7]],4],-3],4],5],4],[58,2,-8]],[186,[1024,[293,[431,[887,[1148,[447,[1104,[198,[385,[234,[438,[237,[213,[999,[1097,[518,[1087,[487,0,-2],[58,-2,5]],3],-4],4],[179,2,-2]],[52,-9,2]],-4],4],-3],4],4],-5],-5],4],-4],5],4],[65,1,-6]],[0,[823,[430,[539,[755,[414,[481,[166,[444,[690,[140,[346,[295,[84,[845,[20,[701,[700,[365,0,1],-5],-6],[62,-6,2]],-3],[31,-9,2]],[3,1,-7]],-4],-6],-5],-5],-3],-3],[5,-6,0]],-6],4],4],3],5],[246,[304,[1155,[1169,[711,[377,[339,[218,[504,[547,[658,[1124,[247,[357,[386,[148,[642,0,4],-6],[125,-1,3]],-5],-5],5],[208,5,-2]],-6],4],4],4],[596,[179,[926,6,-2],-3],-3]],4],-5],4],[208,-6,2]],4],[336,[619,[666,[551,[299,[418,[43,[1144,[722,[776,[810,0,[118,2,-9]],4],3],5],[9,[48,[321,[369,-1,-5],2],[609,[990,0,-5],-5]],[17,[27,0,5],[1017,-2,3]]]],[305,-3,4]],-4],5],3],[63,4,-2]],-1],[869,[1068,[197,[814,[565,[898,[1100,[882,[549,[84,[680,[280,[94,[17,[264,-1,3],0],[51,[128,0,[179,[32,1,-2],3]],[81,1,5]]],5],4],[74,-8,3]],5],-5],[22,1,-7]],-5],5],[22,1,-6]],3],2],-6],[92,[392,[292,[715,[385,[38,[54,[22,[5,1,[311,1,-1]],1],[6,[134,0,4],[251,-3,2]]],[54,[6,[3,-2,1],0],[179,[157,[251,-3,1],-4],3]]],[3,-5,2]],[888,4,-4]],-4],[7,[317,5,-3],-4]],-4],[686,[710,[694,[243,[835,[1150,[89,[470,[353,[734,[1065,[550,[454,[324,[789,0,[94,-7,0]],[88,1,-2]],4],5],-6],[453,-2,[458,3,-2]]],3],[32,[91,[1,5,1],-1],[415,0,-6]]],-4],-4],-4],-6],-5],5],5],[842,[110,[230,[147,[240,[794,[246,[685,[448,[674,[124,[1022,[2,[1,[8,0,2],-4],0],[605,5,-4]],-7],[747,[486,5,-3],-3]],4],[154,[313,[138,2,[716,-4,4]],-7],2]],5],[33,-5,2]],4],5],-5],-6],5],[876,[885,[162,[890,[284,[295,[859,[429,[635,[1107,[405,[495,0,[96,[5,[55,1,[18,[1,-12,1],2]],3],-1]],4],5],-1],-5],4],[26,1,-7]],[59,[1,[131,-2,-9],[175,-3,4]],3]],[126,-1,4]],-5],-5],4],[871,[779,[1130,[359,[817,[702,[894,[659,[1098,[202,[158,[412,[865,[476,[873,[848,[536,0,-5],-4],-5],[187,[213,-3,3],2]],[757,-5,2]],[309,-1,5]],-4],-6],-4],-3],5],-6],3],[4,7,-4]],-5],[453,-3,4]],-5],[557,[172,[277,[60,[1128,[8,[389,[735,[177,[778,[750,[575,[26,[256,[261,-1,3],3],2],[468,-3,2]],-4],-6],-3],3],-8],0],4],[8,[43,4,-2],[215,[486,[656,-7,2],3],1]]],[778,[180,6,-4],-2]],-5],-5],[29,[719,[359,[451,[426,[720,[698,[1096,[691,[221,[267,[145,[142,[191,[1099,[1018,[337,0,3],-3],-5],[109,[91,[310,-4,5],[133,[309,1,-7],4]],-2]],-2],-5],2],4],-6],3],-5],-5],[400,-3,4]],4],5],2],-5],[679,[509,[186,[1002,[1045,[355,[1075,[539,[358,[435,[640,[646,[434,[844,[608,[556,[421,[897,[719,[1132,0,5],2],-5],-5],5],4],5],-4],[1,5,-1]],6],-4],-4],4],-4],4],3],5],-4],[456,[940,3,-3],-3]],-4],[427,[425,[149,[610,[1077,[853,[409,[414,0,[5,-8,0]],3],-6],5],[133,[51,[987,[36,[585,-3,3],-1],5],1],[226,[752,5,-4],-1]]],[788,[32,2,[597,[61,[45,-2,2],[628,0,4]],4]],-6]],[17,3,-6]],5],[406,[100,[340,[300,[393,[136,[272,[289,[949,[1010,[973,[813,[345,[471,[440,0,-5],[22,0,-7]],-2],-3],4],[179,-8,2]],-3],-5],-4],-6],-4],-5],-3],[61,[578,[590,-2,4],4],[763,[211,[1000,4,-3],0],-4]]],-4],[553,[382,[956,[538,[432,[418,[879,[1061,[864,[1035,[349,[624,[11,[27,[216,[1,0,[467,-2,3]],-3],3],0],[73,[37,3,-3],-5]],[83,4,-5]],4],-5],[32,4,[177,-3,3]]],4],2],-4],-4],5],[751,3,-8]],-5],[703,[893,[174,[243,[875,[855,[43,[202,[347,[776,[414,[478,[567,[579,[411,[629,[598,0,2],3],[749,[650,-8,4],1]],-2],[68,[207,[818,2,-6],-6],-4]],2],-3],3],5],-8],[617,0,-3]],-5],-4],-5],-5],-5],-5],[241,[721,[1085,[544,[419,[554,[822,[666,[171,[489,[796,[1076,[880,[278,0,[109,[925,3,-3],-4]],-4],3],4],[572,[752,[79,[466,5,-3],-3],-4],-5]],-5],3],[36,1,-5]],5],-5],[211,-7,2]],4],[179,3,-2]],4],[450,[560,[399,[408,[442,[301,[237,[228,[796,[333,[503,[340,[326,[375,0,-1],[9,[251,-1,3],3]],-3],[73,[9,-5,0],2]],1],[626,5,-4]],-5],[21,-7,2]],4],[6,-8,1]],-3],3],[91,[275,-5,-1],5]],5],[717,[445,[29,[285,[35,[219,[398,[273,[142,[644,[399,[41,0,[133,[727,[54,[181,-1,4],[923,5,-4]],-6],6]],3],[58,-6,1]],[138,-3,3]],-1],2],[930,-4,3]],[11,[919,6,-3],[208,-3,3]]],-5],-5],-6],-6],[402,[867,[663,[627,[1122,[438,[648,[616,[69,[527,[427,[1057,[566,[120,[879,[418,[891,[1145,[20,0,-3],4],-6],3],4],[59,[57,-7,0],2]],-5],-4],5],-4],-5],-3],3],[86,[599,-7,2],3]],5],3],3],-5],-3],[146,[511,[167,[525,[1137,[642,[667,[660,[343,[1053,[294,[551,[299,[408,[287,[428,[522,0,[976,1,-5]],[206,3,-6]],5],[210,-5,2]],-4],5],-5],5],[105,-6,1]],-4],5],4],-5],[105,-8,1]],[40,1,-6]],-4],-5],[768,[860,[687,[286,[895,[236,[643,[837,[804,[629,[1127,[331,0,[61,[65,[17,[74,-8,2],[49,[157,-2,5],[578,-6,0]]],2],[67,3,[6,4,-7]]]],-5],2],3],-4],2],5],4],[21,5,-1]],[723,2,-7]],4],4],[507,[699,[132,[686,[842,[24,[1071,[290,[983,[423,[300,[124,[165,[1142,[498,[509,[1080,[1029,[920,0,[75,-5,2]],-3],-5],2],-2],5],[415,[161,5,-3],-3]],-6],-4],-3],-3],[307,-4,3]],4],-5],5],5],5],-5],5],[0,[417,[695,[394,[1092,[291,[343,[1111,[793,[802,[334,[444,[170,[839,[200,[431,[8,[108,[257,-1,2],1],[60,[460,0,[88,3,-4]],-3]],-4],-5],-4],-4],-5],3],5],4],5],[118,2,-6]],-5],4],3],4],-5],5],[705,[797,[230,[851,[198,[553,[672,[274,[200,[287,[44,[1027,[4,0,[5,-6,0]],-4],[19,[131,[5,-5,[108,[191,[365,-3,3],2],1]],[63,0,[45,-4,1]]],[83,6,-1]]],5],-5],3],-3],-5],4],5],-5],-5],-5],[869,[342,[1067,[173,[249,[679,[1050,[616,[647,[162,[641,[333,[639,[716,[247,[529,[1090,[272,[1083,[288,0,-2],[39,3,-9]],-4],-5],-4],-5],5],[8,2,[1,-7,0]]],1],-3],-5],2],-3],-4],-4],-4],-5],-4],-5],-5],[562,[148,[704,[530,[543,[147,[894,[564,[271,[807,[893,[1109,[692,[220,[61,[256,[308,[472,-1,-6],0],1],[1052,0,-8]],[33,3,-2]],-4],-4],-5],[52,2,-5]],[982,3,-3]],-4],5],5],4],[931,0,7]],-5],-5],5],[361,[169,[830,[475,[895,[565,[566,[719,[950,[525,[587,[298,[301,[141,[872,[445,[898,[1088,0,4],[75,1,-9]],-6],-5],-4],4],-5],[908,2,-4]],-5],[81,[2,0,5],-5]],[841,4,-3]],-5],4],4],3],3],-6],-5],[1126,[548,[535,[1164,[234,[336,[619,[438,[30,[623,[521,[969,[212,0,[9,[14,[184,[901,-2,3],3],1],[260,1,-4]]],[36,3,0]],4],-2],-4],[86,-6,3]],[741,4,-4]],[730,-3,1]],4],5],[87,-5,3]],-4],4],[1170,[702,[840,[110,[701,[753,[1149,[710,[859,[339,[896,[11,[5,0,[54,[57,[62,0,-3],-4],[313,6,0]]],[18,0,[468,[26,[745,1,-3],2],[54,1,-5]]]],-3],3],4],5],-5],3],-5],-5],4],-5],[215,-6,3]],[1140,[368,[631,[660,[164,[676,[290,[304,[662,0,-5],-4],-4],4],[94,[48,-3,[214,[486,[149,-1,3],-2],[251,-3,2]]],[317,4,-3]]],-5],-5],[164,[214,[917,[472,[957,[865,[805,1,-3],-5],-5],-4],-3],3],-3]],-5],[1074,[1119,[717,[892,[442,[874,[1125,[356,[1117,[12,[977,[833,[860,[234,0,4],5],[56,[191,6,-3],[53,-4,5]]],3],[9,[134,[1,[6,-5,2],2],2],5]],-4],-4],[23,2,-9]],-5],[53,2,-7]],-5],-6],-4],-4],[38,[4,[278,[168,[622,[66,[37,[9,[22,-1,1],1],0],1],-3],-7],3],[211,[57,[2,-3,3],[463,[2,-1,[100,[596,-7,1],3]],2]],1]],[2,[86,[516,[911,[264,-1,3],[462,-5,2]],-6],3],[184,0,3]]]]}";
function shapeOf(name) {
	return name.replace(/[A-Z]+/g, "A").replace(/[a-z]+/g, "a").replace(/\d+/g, "0").slice(0, 6);
}
const HOLDER_COUNTS = [
	1,
	2,
	4
];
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
	sure: .96,
	sureIfFirm: .85,
	likely: .86,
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
		if (!(after?.outcome === "failed" && (before?.outcome !== "failed" || after.passed !== before.passed))) return unverifiable(`${passesOnBoth}, but the tests may be using installed or built code, not the base's. Set \`build-command\`, or install the project as editable.`, evidence);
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
	classifier: require_prose.classifier("{\"bias\":0,\"signals\":[\"nothing else is changed\",\"changes: ci\",\"report type: docs\",\"report type: chore\",\"word: spec\",\"list of commits\",\"grammar elsewhere: firm\",\"changes: source\",\"sentences in the report 24+\",\"other mentions 4+\",\"other mentions 2+\",\"report type: test\",\"language: after-subject last\",\"changes: docs\",\"tests are spoken of in changed: source\",\"changed files 5+\",\"grammar: firm\",\"grammar elsewhere: testing entry\",\"sentences in the report 6+\",\"changed files not named 2+\",\"changed files not named 1+\",\"report type: ci\",\"changed files 10+\",\"word: \u7528\u4f8b\",\"names in the report 16+\",\"files of the report not in the change 1+\",\"grammar: not reported\",\"other mentions 1+\",\"grammar first word: none\",\"files of the list in the change 1+\",\"grammar elsewhere: background entry\",\"heading: /\",\"changes only: source\",\"files of the list heads not in the change 2+\",\"report type: feat\",\"grammar: plain\",\"words in the change, percent 67+\",\"changes: test\",\"tests are spoken of in changed: docs\",\"files of the report in the change 4+\",\"start and before: <path> \u2026 <none>\",\"report type: fix\",\"names in the report 32+\",\"files of the report in the change 2+\",\"changed files not named 10+\",\"grammar elsewhere: changes heading\",\"word: specs\",\"sentences in the report 48+\",\"near after: drive\",\"words before 4+\",\"symbols of the report not in the change 2+\",\"grammar 1 before: regression\",\"tests are spoken of in changed: ci\",\"grammar elsewhere: background prose\",\"last word: tests\",\"symbols of the report in the change 1+\",\"symbols of the report not in the change 1+\",\"words not in the change 1+\",\"words not in the change 2+\",\"words after 1+\",\"grammar far after: covers\",\"words not in the change 4+\",\"tests are spoken of in changed: test\",\"report type: refactor\",\"lead-in: .\",\"grammar lead-in: source\",\"names after it 1+\",\"files of the below not in the change 1+\",\"symbols of the report in the change, percent 34+\",\"grammar after: covers\",\"language: last last\",\"grammar before: classifier\",\"report type: none\",\"just after: :\",\"files of the report not in the change 2+\",\"symbols of the report in the change 2+\",\"clause starts: <path>\",\"just after: for\",\"tests are spoken of in changed: manifest\",\"commit type: test\",\"changes only: ci\",\"grammar before: and\",\"place: prose\",\"ends in: word\",\"sentences in the report 2+\",\"names in the report 8+\",\"between: <none> _ :\",\"files of the sentence not in the change 1+\",\"grammar far before: test\",\"first word: the\",\"grammar 1 before: observe-verb\",\"grammar before: regression\",\"far after: \u3001\",\"grammar edit in clause: add base\",\"first line\",\"grammar elsewhere: undefined undefined\",\"files of the report in the change, percent 34+\",\"grammar elsewhere: null prose\",\"grammar clause starts: none\",\"symbols of the list in the change 1+\",\"near before: <number>\",\"grammar: the report takes something back\",\"symbols of the list heads not in the change 1+\",\"last word: coverage\",\"grammar in sentence: coverage\",\"word: coverage\",\"grammar near before: with\",\"first word: <number>\",\"grammar after: self\",\"language: anywhere last\",\"word: \u5355\u6d4b\",\"names after it 4+\",\"files of the report in the change, percent 67+\",\"grammar edit in clause: none\",\"place: entry\",\"words after 12+\",\"ends in: .\",\"list depth 1+\",\"words in the change 1+\",\"grammar near after: covers\",\"after: <aside>\",\"before: comprehensive\",\"grammar after: new\",\"symbols of the list not in the change 1+\",\"words in the change, percent 34+\",\"changes: config\",\"second after: <symbol>\",\"grammar after: case\",\"heading: <issue>\",\"files of the list in the change 2+\",\"grammar before: build\",\"grammar lead-in starts: observe past\",\"word: prueba\",\"grammar topic: null\",\"grammar elsewhere: loose\",\"files of the report in the change, percent 100+\",\"lead-in: tests\",\"grammar near after: work-verb\",\"grammar 2 after: determiner\",\"grammar near before: new\",\"grammar near before: to\",\"before: <command>\",\"grammar before: be\",\"tests are spoken of in changed: config\",\"after: +\",\"files of the list not in the change 4+\",\"after: \u3067\",\"near after: el\",\"second after: <none>\",\"names in the report 2+\",\"names after it 16+\",\"symbols of the report not in the change 4+\",\"grammar in sentence: run\",\"words in the change 2+\",\"grammar near after: new\",\"grammar lead-in: edit\",\"near after: .\",\"grammar before: new\",\"grammar in sentence: container\",\"grammar after: add-verb\",\"grammar: not asserted\",\"lead-in: test\",\"first word: also\",\"grammar 1 after: coverage\",\"written as: code\",\"far after: passed\",\"grammar elsewhere: changes entry\",\"between: <none> _ <aside>\",\"grammar in sentence: unchanged\",\"grammar lead-in starts: observe base\",\"grammar before: includes\",\"grammar lead-in: remove-verb\",\"grammar verb after: offer base\",\"before: smoke\",\"last word: spec\",\"before: <code>\",\"grammar near before: none\",\"lead-in: <issue>\",\"words before 2+\",\"sentences in the report 3+\",\"sentences in the report 12+\",\"words after 2+\",\"symbols of the list in the change, percent 34+\",\"symbols of the report in the change, percent 100+\",\"grammar near after: determiner\",\"after: for\",\"grammar clause starts: add past\",\"grammar 1 after: covers\",\"near before: in\",\"changed files 3+\",\"near before: new\",\"grammar after: now\",\"grammar verb and link: work \u2026 <none>\",\"changes: manifest\",\"before: \u3001\",\"grammar near before: change-verb\",\"near before: with\",\"grammar elsewhere: null heading\",\"after: in\",\"second before: <number>\",\"grammar verb before: change past\",\"grammar 2 after: add-verb\",\"grammar near after: with\",\"grammar lead-in: in\",\"after: this\",\"far before: \u2014\",\"grammar heading: work-verb\",\"grammar far before: container\",\"changes: asset\",\"grammar near before: includes\",\"files of the sentence in the change, percent 67+\",\"just before: integration\",\"grammar after: definition\",\"changes only: config\",\"grammar near before: of-after\",\"before: no\",\"word: \u6d4b\u8bd5\",\"near before: no\",\"near after: run\",\"changes: generated\",\"grammar first word: change base\",\"grammar clause starts: add base\",\"grammar distance to verb 0+\",\"lead-in starts: <none>\",\"files of the report in the change 1+\",\"far after: :\",\"ends in: :\",\"words after 4+\",\"first word: <path>\",\"grammar lead-in: test\",\"grammar 1 after: for\",\"grammar near after: for\",\"grammar near after: observe-verb\",\"before: <symbol>\",\"grammar first word: work past\",\"grammar verb and link: work \u2026 in\",\"grammar after: coverage\",\"grammar near before: definition\",\"word: \u30c6\u30b9\u30c8\",\"files of the list in the change, percent 34+\",\"grammar near before: determiner\",\"grammar far after: pass\",\"heading: summary\",\"after: )\",\"just after: <aside> :\",\"grammar after: pronoun\",\"first word: no\",\"after: covering\",\"files of the sentence in the change, percent 34+\",\"grammar far before: onward\",\"changed files 25+\",\"grammar before: informal\",\"grammar topic: background\",\"just before: <number> unit\",\"grammar verb before: build\",\"grammar lead-in: derived\",\"near after: <issue>\",\"grammar near after: run\",\"grammar verb before: covered\",\"last word: run\",\"after: already\",\"clause starts: no\",\"near before: disable\",\"after: \u5931\u6557\",\"last word: \u524a\u9664\",\"words before 1+\",\"words before 7+\",\"clause starts: add\",\"grammar first word: observe present\",\"grammar topic: testing\",\"symbols of the below in the change 1+\",\"symbols of the report in the change 4+\",\"far after: <symbol>\",\"lead-in words 1+\",\"symbols of the sentence in the change, percent 34+\",\"symbols of the report in the change, percent 67+\",\"far before: :\",\"far before: <path>\",\"grammar 2 after: work-verb\",\"grammar far after: determiner\",\"grammar first word: add past\",\"grammar lead-in starts: change present\",\"before: in\",\"near before: <symbol>\",\"symbols of the list in the change 4+\",\"after: pass\",\"grammar verb after: change base\",\"changes: lock\",\"grammar before: gear\",\"grammar before: file\",\"near before: the\",\"files of the list heads in the change 1+\",\"place: heading\",\"grammar clause starts: observe base\",\"far after: ;\",\"grammar far after: be\",\"grammar edit in clause: change past\",\"grammar 1 after: gear\",\"in parentheses\",\"heading: verification\",\"before: regression\",\"near before: a\",\"grammar verb before: adds\",\"near before: for\",\"grammar before: for\",\"lead-in starts: test\",\"files of the sentence in the change 1+\",\"before: job\",\"near before: integration\",\"commit type: feat\",\"commit type: docs\",\"grammar far before: docs\",\"before: is\",\"second before: with\",\"far before: <command>\",\"first word: this\",\"after: other\",\"lead-in: a\",\"grammar before: documents\",\"grammar heading: remove-verb\",\"grammar after: undo-verb\",\"word: \u30ab\u30d0\u30ec\u30c3\u30b8\",\"before: \u74b0\u5883\",\"before: un\",\"grammar before: observe-verb\",\"grammar distance to verb 1+\",\"lead-in ends: <none> <none>\",\"second before: <none>\",\"first word: tests\",\"far after: tests\",\"grammar verb after: observe present\",\"symbols of the list in the change, percent 100+\",\"before: unit\",\"near after: <symbol>\",\"grammar after: for\",\"grammar after: determiner\",\"grammar after: observe-verb\",\"symbols of the sentence in the change, percent 67+\",\"grammar near before: in\",\"grammar after: onward\",\"symbols of the list heads not in the change 2+\",\"grammar after: offer-verb\",\"grammar near after: adverb\",\"grammar before: work-verb\",\"near after: <number>\",\"grammar clause starts: work base\",\"report type: perf\",\"grammar near before: observe-verb\",\"before: e2e\",\"grammar far before: observe-verb\",\"grammar verb and link: observe \u2026 <none>\",\"first word: <symbol>\",\"files of the above not in the change 1+\",\"grammar in sentence: not\",\"near after: is\",\"grammar after: regression\",\"files of the list heads in the change, percent 100+\",\"first word: new\",\"grammar verb after: work past\",\"word: suite\",\"words in the change 4+\",\"lead-in: <number>\",\"grammar near after: gear\",\"grammar far after: add-verb\",\"start and before: <number> \u2026 <number>\",\"near after: pass\",\"grammar verb before: existing\",\"just before: regression\",\"symbols of the above not in the change 1+\",\"before: a\",\"grammar far before: to\",\"near before: adds\",\"before: adds\",\"near after: covering\",\"far before: the\",\"second before: the\",\"grammar near before: writes\",\"after: code\",\"second after: ,\",\"just after: <aside> <none>\",\"grammar far after: still\",\"grammar lead-in: and\",\"far before: <number>\",\"clause starts: regression\",\"first word: spec\",\"after: by\",\"grammar after: by\",\"after: <command>\",\"heading: added\",\"heading: changed\",\"grammar after: in-after\",\"grammar elsewhere: changes row\",\"last word: \u66f4\u65b0\",\"lead-in: an\",\"grammar lead-in: run\",\"lead-in ends: <number> :\",\"after: work\",\"before: document\",\"between: <none> _ added\",\"far after: by\",\"just after: <issue>\",\"grammar near after: classifier\",\"after: \u8ffd\u52a0\",\"near after: \u7d50\u679c\",\"near before: add\",\"grammar verb before: add\",\"grammar distance to verb 2+\",\"names in the report 4+\",\"just before: <none>\",\"just before: <none> <none>\",\"symbols of the below not in the change 1+\",\"far after: <number>\",\"far after: <aside>\",\"far after: /\",\"files of the list not in the change 2+\",\"just after: <aside>\",\"grammar 2 after: covers\",\"grammar far after: subordinator\",\"symbols of the clause not in the change 1+\",\"second after: the\",\"clause starts: added\",\"grammar verb before: add past\",\"grammar before: symbol\",\"grammar 1 after: onward\",\"grammar near after: to\",\"just before: new\",\"grammar 1 before: new\",\"grammar after: and\",\"grammar near before: work-verb\",\"grammar after: in\",\"before: to\",\"grammar verb and link: add \u2026 to\",\"grammar distance to verb 7+\",\"near before: and\",\"before: only\",\"words before 20+\",\"grammar before: ensure\",\"grammar verb after: change gerund\",\"far before: test\",\"grammar before: with\",\"after: because\",\"grammar in sentence: history\",\"grammar in sentence: was\",\"before: also\",\"just after: coverage\",\"grammar near after: container\",\"grammar near after: coverage\",\"files of the list heads in the change, percent 34+\",\"files of the list heads in the change, percent 67+\",\"symbols of the list heads in the change, percent 100+\",\"symbols of the below not in the change 4+\",\"far after: failures\",\"clause starts: full\",\"symbols of the list not in the change 4+\",\"grammar: counted\",\"grammar near after: case\",\"grammar verb before: observe gerund\",\"lead-in: <aside>\",\"far before: ;\",\"near after: ,\",\"lead-in: the\",\"symbols of the clause in the change 2+\",\"far before: <symbol>\",\"before: playwright\",\"first word: includes\",\"grammar verb and link: offer \u2026 <none>\",\"after: test\",\"clause starts: which\",\"far after: to\",\"grammar far after: to\",\"grammar 2 before: determiner\",\"grammar far before: subordinator\",\"grammar before: derived\",\"far before: to\",\"far before: a\",\"grammar far before: indefinite\",\"grammar after: dependency\",\"far after: still\",\"grammar 1 before: file\",\"grammar near before: file\",\"first word: update\",\"grammar far after: case\",\"grammar lead-in: subordinator\",\"grammar near before: sequence\",\"just before: in\",\"language: anywhere first\",\"lead-in: that\",\"grammar lead-in: container\",\"grammar heading: file\",\"clause starts: \u65b0\u589e\",\"grammar before: in-after\",\"grammar lead-in: for\",\"lead-in: agent\",\"lead-in: pr\",\"grammar before: folder\",\"grammar 2 after: condition\",\"just after: <symbol>\",\"grammar far before: change-verb\",\"before: <issue>\",\"after: run\",\"before: import\",\"lead-in: three\",\"second after: new\",\"after: binary\",\"grammar verb before: keep past\",\"before: disable\",\"clause starts: disable\",\"just after: \u811a\u672c\",\"after: \u7684\",\"grammar after: classifier\",\"just before: \u306e\",\"before: \u306b\",\"word: \u30c6\u30b9\u30c8\u30b1\u30fc\u30b9\",\"last word: \u3044\u305f\",\"after: \u5b9f\u884c\",\"after: \u7d50\u679c\",\"after: la\",\"after: th\u1eadt\"],\"weights\":[],\"trees\":[[5,[56,[17,[230,[11,[99,[51,[22,[59,139,[137,[115,119,131],135]],[7,124,143]],149],136],147],145],[38,149,136]],[11,[93,[17,[421,[51,[135,137,[291,125,142]],149],149],[47,146,132]],150],152]],[21,[39,150,141],129]],[56,[75,[57,[91,[9,[59,-2,[73,[512,[137,-23,-7],3],-2]],-3],7],[231,[69,[9,-10,3],8],3]],[15,[32,-11,2],[17,0,8]]],[9,[93,[69,[73,[97,[123,[17,[265,-18,-5],1],0],2],6],8],9],8]],[2,[10,[221,[3,[0,[5,[99,[51,[227,[6,[34,[106,[137,-18,1],5],-6],7],-6],8],[8,1,-12]],3],9],-25],7],[52,[3,[5,[6,[0,[34,[4,0,-12],6],11],[31,11,-10]],10],-13],[5,-14,-2]]],-33],[2,[5,[26,[297,[52,[4,[0,[35,[40,[85,[231,[59,4,-5],4],[63,[93,[87,1,6],9],-7]],9],11],11],-14],[193,-17,3]],[111,-16,0]],[149,-28,[0,[94,-9,-2],10]]],[52,[4,8,-3],[22,-8,6]]],-25],[2,[27,[35,[297,[367,[72,[186,[93,[107,[64,-8,3],6],3],8],[83,[61,-17,-1],0]],8],-19],11],[52,[9,[93,[217,[49,[259,4,-11],[11,[19,-3,1],7]],-14],8],[53,8,-3]],[15,[11,-17,7],0]]],-21],[5,[0,[26,[362,[49,[76,[69,[102,[19,[222,[157,-7,7],1],[85,-3,3]],7],7],8],[124,[240,0,-7],[88,[19,[11,-13,4],-5],4]]],[66,-14,-5]],[84,-23,[11,[14,-11,-1],6]]],10],[12,-2,[36,7,3]]],[2,[134,[91,[117,[17,[227,[402,[59,3,[280,[332,[422,-14,0],4],4]],7],[28,0,-7]],8],[28,4,[86,[64,-8,4],8]]],8],[85,[20,5,[44,-5,6]],[112,[28,7,[33,3,9]],[20,[114,-12,-2],3]]]],-17],[95,[51,[230,[137,[0,[123,[454,[40,[196,[71,-11,3],5],7],8],-2],8],2],[98,8,-4]],8],[5,[0,[86,[3,[34,[134,7,[36,[230,-2,6],-7]],[10,[20,-10,2],[24,-1,9]]],-15],8],10],[3,6,-11]]],[16,[85,[149,[156,-6,-15],[1,[80,[69,[77,[59,3,-5],6],6],-16],[44,-15,4]]],[21,[3,[151,[44,[252,[30,[1,[77,[41,[34,[272,-4,4],2],3],9],-5],-14],-12],[46,6,-10]],5],-14],-16]],[257,10,-14]],[2,[95,[16,[0,[182,[115,[106,[221,[170,[84,-15,-9],3],1],4],-3],-2],8],10],[1,[80,[6,[9,[113,5,[0,[20,[228,-9,3],[73,-1,5]],9]],[24,[20,7,-7],8]],[215,10,-10]],-10],[24,-9,0]]],-14],[4,[85,[57,[160,[293,[1,-2,-12],-9],-13],[98,4,[158,-1,-8]]],[43,[93,[86,[15,[1,[331,[217,3,-9],-4],-10],[7,[32,-9,2],6]],8],8],[20,[291,[32,-11,-3],0],[17,[7,[32,-18,1],0],6]]]],-10],[27,[16,[58,[123,[44,[51,[71,[423,-11,4],4],4],-1],0],[111,[113,4,-2],-9]],9],[50,[44,[32,[13,[124,-3,-10],[41,[34,[72,-8,2],4],6]],[26,4,-3]],6],[30,[31,[96,5,[290,2,-6]],-11],-8]]],[2,[10,[3,[160,[39,[267,[12,2,[5,[137,[6,[139,[51,[40,[11,-6,4],6],5],4],5],3],3]],6],-9],-9],-14],[21,[3,[5,[6,[11,[142,[24,-2,[12,7,0]],-10],7],8],[12,0,8]],-8],-11]],-12],[119,[50,[73,[185,[34,[91,[23,[80,[88,[139,[79,-5,4],2],3],-13],8],6],[105,1,-9]],[156,5,-5]],4],[4,[221,[297,[217,[252,[62,[206,[68,5,[19,[76,-4,5],3]],-7],-8],-6],-9],-4],8],-7]],7],[0,[6,[119,[77,[17,[40,[91,[102,[113,[4,[18,[334,-6,4],[1,2,-5]],-10],[112,[42,[279,-5,1],-1],[100,-9,-2]]],2],5],6],[218,[328,2,7],-10]],6],[90,7,-7]],[176,[1,[4,8,-2],-2],-9]],10],[2,[5,[6,[3,[22,[8,[69,[20,[96,6,-3],[77,[4,[87,[25,-4,0],3],-10],[156,8,-6]]],5],[96,-3,-10]],[7,-3,5]],-10],[215,[52,8,-5],-10]],[3,[1,[4,6,-3],[22,[96,1,-11],5]],-9]],-10],[2,[10,[26,[8,[3,[4,[1,[39,[77,[27,[159,[222,[99,-3,3],[347,3,-8]],8],4],8],-6],-7],-10],-10],[19,-12,-2]],[83,[149,-14,-6],-1]],[37,[1,[53,[3,[42,4,7],-5],-5],[7,-9,2]],-9]],-9],[16,[10,[26,[54,[40,[224,[156,[1,0,-8],-5],[29,[97,-8,0],[210,0,-9]]],7],5],[98,-1,[179,-12,-6]]],[24,[124,[8,[68,4,-1],-5],-5],[34,[434,[53,[3,3,-6],-5],-9],8]]],[398,[1,9,-3],-9]],[0,[27,[113,[94,[111,5,-3],-3],[54,[107,[73,[23,-7,5],-1],5],[290,4,-7]]],[6,[119,[73,[185,[11,[54,[23,[91,[42,[232,[105,-3,-9],-8],[3,1,-12]],5],8],4],5],5],5],6],[215,6,-10]]],9],[5,[186,[27,[113,[57,-3,3],[139,[34,-6,[8,0,-9]],3]],[118,[261,[4,[336,[192,3,-4],[135,-1,-12]],[68,3,-11]],-11],[15,[85,-9,[8,0,-8]],[47,2,-6]]]],6],[43,[4,5,-4],[17,[123,-3,5],6]]],[0,[26,[21,[3,[139,[44,[404,[11,[186,[20,[29,[67,-6,2],[409,-3,5]],[42,[1,[300,[347,[122,-1,6],-6],6],[109,-7,6]],3]],5],5],6],5],8],-8],-10],[11,[149,-11,[20,-9,[42,-4,1]]],6]],9],[95,[51,[64,[119,[40,[77,[43,-3,[22,-9,-2]],3],7],3],5],6],[30,[31,[36,[62,[80,[3,[89,[119,[77,[40,[43,[22,2,7],0],7],8],7],-3],-5],-7],-8],[22,-3,[7,-4,5]]],-13],[70,-10,5]]],[35,[11,[26,[139,[86,[113,[257,[80,[140,[56,[66,4,-1],5],-5],-9],-11],[9,[7,[38,-4,-10],[47,[20,-6,0],-9]],[7,[38,1,-7],5]]],[165,6,-6]],7],[179,-10,[7,[50,-7,-2],[12,5,-3]]]],6],9],[2,[9,[1,[267,[40,[215,[157,[23,[201,[367,[84,[83,-8,8],[280,[302,[154,[54,[88,[87,-2,1],4],3],6],7],5]],6],6],8],5],-10],7],5],-5],[37,[109,[1,6,[38,-4,8]],[74,-11,6]],-8]],-8],[2,[22,[69,[77,[30,[4,[39,[291,[160,[176,[141,[125,[17,[173,[12,2,[183,[97,0,3],-3]],-8],[131,3,-9]],-3],-10],-8],-4],[210,6,-7]],[32,-7,1]],-6],-9],[49,8,0]],[366,5,-8]],[39,5,-1]],-7],[16,[2,[9,[6,[84,-7,[21,[76,[98,[362,[38,2,-3],-4],[11,[42,[341,[142,[243,-1,-4],-6],-7],-6],3]],4],-9]],[176,7,-5]],[21,[109,[17,[50,[288,1,-8],5],7],-3],-5]],-7],[257,[2,8,-2],-9]],[0,[16,[5,[15,[40,[33,[300,[268,[133,-7,[74,[58,[100,-6,1],-2],-1]],[61,-2,7]],3],5],5],[10,[13,-3,[4,2,-7]],[37,[9,2,6],-8]]],[61,[49,[4,4,-4],-1],6]],[292,[4,7,-5],-8]],9],[16,[22,[86,[36,[64,[96,[184,[111,[106,[94,[13,-2,2],[156,-1,-9]],7],[55,[117,6,0],[42,-2,3]]],4],[14,[29,[270,-6,4],0],2]],[55,-2,7]],-4],[358,5,-6]],[13,-1,5]],[218,[248,7,-4],-8]],[0,[2,[16,[5,[76,[22,[74,[8,[21,[26,[13,[127,[60,-3,6],6],[12,4,-1]],-5],-10],[70,[9,-10,[112,2,-7]],6]],[12,5,[63,-1,-8]]],2],4],[12,-4,[65,[10,2,5],-8]]],[218,7,-7]],-6],9],[5,[21,[40,[71,[51,[30,[90,[122,[247,[217,[190,[301,[186,[402,[14,[75,[50,[57,-5,-1],3],[290,[20,-5,-1],-8]],1],4],4],-6],5],-8],7],5],-8],-8],5],6],5],-9],[50,[41,[75,-4,1],5],5]],[2,[35,[11,[52,[5,[240,[8,[27,[99,[439,-2,7],2],[13,[18,[124,[41,3,-5],-8],1],[7,-8,6]]],[67,[27,-8,[192,[31,-1,-9],-9]],5]],-4],[39,[55,-1,5],[41,-5,4]]],[13,-8,0]],6],9],-6],[2,[9,[8,[1,[80,[240,[27,[51,[195,[130,[157,-1,5],-9],7],6],[13,[62,[114,0,[351,4,-3]],-8],5]],-3],-7],-4],[97,[150,-3,-8],1]],[24,-3,[62,[1,[224,7,[104,4,-4]],0],[12,4,-9]]]],-5],[6,[35,[15,[125,[16,[60,[2,[3,[71,[252,[9,[196,[179,-5,[68,0,[19,-4,-1]]],6],2],-8],7],-8],-6],7],[218,6,-7]],-6],[7,[32,-8,0],[9,[150,2,-3],[62,5,-4]]]],8],[388,[21,6,-5],-6]],[6,[69,[3,[21,[298,[160,[231,[58,[65,[325,[167,[13,[73,[107,[67,-4,3],5],2],[7,-6,[27,-2,3]]],7],1],-10],[63,2,-5]],3],-4],-3],-6],[7,-9,-1]],[137,0,[366,7,-6]]],[31,[1,7,-1],-7]],[0,[35,[44,[2,[21,[3,[26,[54,[69,[40,[43,[226,[13,[159,[24,[77,-2,6],1],4],[7,-7,[94,4,-4]]],-5],[129,-4,0]],[37,6,-6]],4],5],[84,-10,[252,0,-6]]],-6],-6],-5],[7,-3,5]],8],8],[0,[19,[33,[302,[185,[187,[181,[282,[106,-2,6],6],[225,[497,[79,-5,3],3],[165,0,-7]]],3],2],6],7],[65,[22,[23,[115,[79,[284,-1,3],6],[105,3,-5]],8],[17,[207,[144,3,-6],-7],7]],-9]],8],[11,[64,[90,[69,[17,[61,[91,[158,[32,[23,[340,[239,[135,-2,[115,-8,2]],0],5],7],[26,[269,[153,3,-3],-5],-4]],[444,-5,5]],4],[98,6,0]],[63,[485,2,-7],[50,2,-10]]],[26,5,-3]],-7],4],5],[35,[60,[15,[32,[56,[29,[23,[170,-5,4],5],2],[75,[19,4,[17,1,-9]],[19,-6,-1]]],[98,[152,3,-6],[76,[180,0,[74,-5,3]],6]]],[17,[19,-3,[65,[309,1,-6],-7]],[47,6,[250,-5,5]]]],7],8],[6,[16,[64,[30,[134,[195,[282,[106,[209,[40,-3,5],4],4],3],6],[53,[18,[25,-4,1],[39,[131,[242,[169,[46,[86,1,5],-6],-6],-5],-9],[25,-7,0]]],-7]],-7],[36,4,-1]],[499,5,-6]],[388,5,-4]],[35,[11,[54,[86,[7,[125,[38,[5,[70,[119,-2,3],[36,3,-4]],[27,[66,4,-7],[70,4,-5]]],-6],-9],[13,[1,-1,-5],[179,-4,[90,[44,[36,[5,[135,2,-2],4],-1],4],-6]]]],[384,4,-6]],3],5],7],[0,[6,[35,[4,[30,[22,[16,[2,[23,[10,[251,[76,[41,[455,-3,6],0],3],-10],[53,[25,[50,[276,-5,2],2],2],-7]],7],-5],[257,5,-6]],[310,2,-9]],[74,-10,2]],[256,-6,3]],7],[21,5,-5]],8],[0,[51,[39,[21,[7,[102,[54,[228,[433,[302,[268,[133,[280,-5,4],[50,[66,-1,[25,-6,-2]],0]],[57,-3,5]],5],3],3],3],3],[18,-2,[65,[129,[43,[145,[242,3,-5],-5],-1],6],-6]]],-5],-3],5],7],[6,[35,[60,[11,[19,[38,[157,[89,[379,-2,5],-6],3],-5],[2,[30,[127,[88,[29,[335,[427,[132,[120,[303,[140,[3,0,-5],-5],-7],2],-8],-3],3],3],5],8],-7],-4]],[37,5,-6]],7],7],[197,5,-1]],[16,[9,[261,[39,[29,[108,[373,[131,[126,[54,-1,2],4],-8],6],-8],[210,[158,[62,[63,5,-1],-5],[10,-5,4]],-6]],-4],-8],[109,[62,[288,[169,[117,5,2],-6],-3],-5],-3]],[1,[398,[124,7,1],-3],-6]],[0,[155,[3,[2,[90,[65,[173,[141,[254,[15,[176,[71,[213,[119,[112,[160,1,-3],[29,-4,1]],4],-6],7],-6],[10,[144,[42,1,-4],-7],[37,[46,4,-7],-5]]],-8],-7],-7],-7],-6],[29,-5,2]],-5],5],7],[61,[17,[71,[33,[14,[11,[65,[49,[231,[60,[56,-2,0],6],3],[181,0,[212,[159,-4,0],3]]],-9],[25,0,6]],[12,6,[250,-2,5]]],4],5],[63,[305,[2,3,-3],-6],[12,4,-6]]],[304,[267,2,8],-3]],[0,[6,[5,[16,[34,[122,[11,[14,[62,[30,[158,[4,[141,[196,-2,5],-9],-6],[103,-6,2]],-9],-10],1],[25,-2,[14,8,-5]]],5],[168,1,-8]],[292,4,-5]],[50,[17,[208,0,-10],5],[4,4,-4]]],4],7],[4,[16,[5,[86,[34,[23,[120,[106,-2,4],[2,2,-6]],7],[7,-1,[15,[8,2,-7],5]]],[165,[8,6,-3],-5]],[214,[32,[123,[57,-2,2],5],[134,0,[164,6,-5]]],-7]],[218,[124,6,0],-5]],[400,-4,4]],[0,[4,[64,[155,[273,[16,[9,[13,[59,3,[173,[196,-2,5],-10]],[43,[18,-2,[7,-3,4]],-2]],[24,-4,[37,4,-5]]],[259,5,-5]],[136,[148,[66,0,[143,-4,4]],0],6]],5],[55,-3,[36,6,0]]],-3],7],[138,[21,[3,[59,3,[44,[107,[33,[39,[236,[12,[30,[18,[118,0,-6],[123,[114,3,0],5]],-6],[211,[348,[410,[57,[153,-2,-7],[98,1,-2]],2],4],5]],5],-3],4],4],[46,3,-8]]],-4],-5],[245,5,-5]],[0,[19,[33,[63,[67,[372,[29,[82,-3,-1],[306,[82,5,-4],-6]],6],4],-5],6],[4,[284,[184,[87,[309,[321,[22,[29,[193,[38,[112,1,-3],-4],-4],3],[310,2,-8]],-8],-6],3],4],[266,6,0]],-3]],6],[0,[19,[33,[94,[67,[185,[235,[379,-3,4],5],3],4],[26,3,[72,3,-6]]],6],[2,[13,[7,[52,[5,[25,[111,0,[68,2,-6]],[350,3,-5]],4],-5],-2],[7,-6,[94,[161,3,-6],-2]]],-3]],[89,7,-3]],[35,[11,[88,[92,[90,[122,[187,[67,[446,[308,[76,[30,[41,[19,[278,[34,[148,-5,-1],-1],4],[65,-1,-8]],[47,[457,0,6],-6]],-6],[305,[37,[225,1,7],-6],-8]],4],5],3],4],5],-6],7],4],3],6],[31,[60,[9,[47,[64,[12,[39,2,-5],[58,[17,[190,[51,-3,5],3],1],[98,3,[24,[153,2,-3],-3]]]],3],-7],[24,[58,[83,1,-8],1],[52,[508,[53,[62,5,-2],-2],-8],[75,5,[14,-7,2]]]]],6],-8],[130,[155,[140,[59,3,[11,[219,[373,[60,[139,[236,[154,[211,[35,[108,[41,[159,[27,[332,-3,4],-1],2],[18,[27,1,-7],[272,[81,0,5],6]]],-7],5],5],5],5],[176,5,-5]],5],6],5],3]],-4],4],-6],[105,[130,[142,[2,[199,[9,[47,[16,[59,3,[215,[8,[387,[81,[166,[22,0,2],4],[100,4,-2]],-7],[243,-1,-6]],-5]],[259,5,-4]],[166,-8,2]],[116,[49,3,[100,-4,4]],5]],5],-2],-3],-6],[148,-5,2]],[6,[0,[46,[138,[51,[105,[87,[30,[127,[78,[73,[236,[71,[282,[107,[255,[480,[110,[130,-1,-6],5],5],-8],3],[28,5,-1]],4],4],2],4],5],-6],[28,5,1]],[103,-6,2]],4],3],-7],5],[408,2,7]],[23,[14,[1,[5,[47,[16,[11,[272,[83,[106,[149,-5,[158,[142,[173,0,-7],-6],-4]],4],[120,[239,-1,3],3]],3],4],[259,[124,6,-1],-4]],-9],[460,[39,2,-3],7]],[115,-4,1]],[166,[1,0,4],6]],6],[31,[3,[192,[69,[1,[88,[79,[122,[33,[7,[235,[73,[74,[59,3,-2],1],2],6],[149,-3,1]],[161,6,-7]],5],5],5],[42,[109,[44,-5,2],4],[72,[488,6,-6],-4]]],[137,0,5]],[298,-1,-6]],-3],-7],[6,[61,[213,[51,[120,[15,[32,[151,-3,[57,-2,3]],[5,[269,0,[57,-1,-7]],4]],[14,[49,1,-3],2]],[274,[273,3,-1],[269,-3,4]]],4],-7],[28,5,[304,[41,1,[32,2,-4]],-4]]],[31,[70,5,-1],-5]],[247,[102,[174,[261,[190,[59,2,[103,[184,[232,[268,[40,[194,[78,[489,-1,4],[56,7,-1]],[85,-2,5]],2],[165,[38,6,-2],-6]],-3],[20,-2,[456,[301,4,-3],-5]]],5]],[152,6,-4]],-6],-7],[327,1,5]],6],[92,[48,[46,[88,[3,[5,[67,[133,[239,[126,-3,3],2],[112,[341,1,-4],-1]],4],[208,[309,[146,[164,[490,[10,[25,3,-2],[56,[193,2,[250,-6,4]],[75,1,6]]],-4],-5],-6],-6],-8]],-3],4],-6],-10],7],[0,[19,[33,[63,[199,[372,[235,[213,[3,-1,-5],-6],5],5],4],[93,-5,4]],5],[13,[226,[72,[153,0,-2],[10,[178,3,-1],4]],-4],[44,[57,[72,[24,[116,-3,3],4],-3],2],[46,[264,4,-4],-5]]]],6],[6,[48,[46,[5,[105,[34,[141,[55,0,[91,[275,-3,[27,-2,1]],4]],-7],[10,[8,[66,3,0],-6],4]],-5],[43,[55,[8,2,-8],[10,[66,4,-1],[36,6,[8,-4,4]]]],[166,-2,4]]],-6],-10],[1,4,-3]],[0,[53,[23,[60,[48,[45,[110,[30,[2,[19,[63,[199,[171,0,-8],5],[238,-5,4]],[172,[47,[1,1,[15,-4,1]],[34,[1,[182,-10,0],2],3]],-4]],[224,-5,0]],-4],6],7],-10],5],6],[38,-6,2]],5],[4,[65,[121,[142,[39,[129,[2,[254,[31,[16,[84,[57,-7,2],[232,[428,[8,1,[9,-2,[169,3,-6]]],[5,-3,2]],-2]],[52,[292,5,-3],-5]],-6],-6],-3],[62,[7,1,7],-4]],-2],-3],7],-5],[400,-3,4]],[6,[61,[71,[54,[79,[12,[116,[8,[74,-1,4],[67,-5,5]],[7,0,[125,6,0]]],[91,[419,[195,[78,[49,[4,[77,-1,4],-6],[349,[283,-4,0],1]],3],3],3],4]],4],2],5],[206,2,-5]],[52,4,-4]],[136,[281,[105,[251,[87,[25,[122,[216,[187,[245,[230,[370,[148,-1,[1,[197,[114,0,4],-6],-4]],5],3],-5],5],[412,[284,-5,3],4]],5],[117,[469,[134,0,[283,3,-2]],-4],-1]],[205,2,-4]],-5],-3],5],5],[6,[79,[60,[157,[61,[300,[369,[213,[23,[45,[120,[236,[126,[188,-1,2],3],4],[273,[112,3,-2],[229,-2,4]]],6],5],-6],-4],4],[28,4,-1]],[435,4,-4]],[178,7,-1]],4],[52,[4,[202,5,-4],-2],-4]],[0,[92,[53,[155,[140,[390,[108,[204,[170,[138,[76,[177,[82,[13,[32,-3,[171,[30,1,-6],-7]],0],[81,[18,[106,-2,6],1],[144,4,-4]]],5],[169,[63,4,-3],-8]],4],6],-6],-6],-4],-4],3],-4],6],5],[0,[92,[31,[121,[46,[44,[235,[71,[390,[192,[9,[111,[246,[58,[233,-1,3],[108,2,-7]],-7],[67,[10,[70,-4,3],[28,3,-2]],3]],[52,[18,-7,2],-2]],-2],-4],5],5],[208,2,-6]],-5],6],-6],6],5],[6,[48,[136,[162,[23,[247,[190,[159,[9,[47,[19,[142,-1,-6],[12,[208,2,-8],[195,[72,[36,-1,-4],1],5]]],[182,[101,-3,-12],1]],[197,0,7]],[36,3,-2]],[26,5,-3]],5],5],6],5],-9],[9,4,-1]],[48,[35,[154,[162,[92,[244,[29,[135,[28,[242,[241,1,-5],-5],[161,[229,[178,1,[358,[294,[114,-1,-3],3],4]],5],-7]],[216,-2,[118,-9,3]]],[210,[114,[12,3,-3],[63,4,-2]],-4]],5],6],6],5],5],-9],[45,[31,[103,[104,[61,[102,[255,[90,[92,[23,[200,[87,[285,[286,[81,-1,[144,[82,0,4],-6]],3],-8],[414,[441,[286,3,-4],-6],-3]],6],5],6],-5],-7],2],[28,[206,6,-5],0]],[163,-4,3]],4],-6],7],[45,[167,[110,[147,[219,[48,[155,[65,[90,[136,[78,[163,[117,[285,[18,-1,[95,-1,1]],-7],[49,[442,0,-7],[28,[56,-2,2],[233,[277,-5,0],[12,4,-3]]]]],5],4],5],-4],-5],3],-8],4],7],6],5],7],[80,[204,[138,[246,[140,[130,[66,[99,[106,[118,[209,[369,0,-5],6],2],6],3],[54,[46,[91,[95,[153,[116,-2,2],-4],[399,0,-7]],4],-5],3]],-4],-3],-6],[339,[42,[383,7,-3],-1],-2]],-5],[50,-6,1]],[45,[53,[78,[62,[127,[71,[103,[129,[202,[162,[115,[79,[1,[354,[217,0,-6],-7],[22,-4,2]],3],[18,-3,[41,[49,2,-2],4]]],6],-3],[46,2,-7]],4],[55,-2,7]],5],-4],[73,6,-4]],[12,4,-5]],7],[89,[354,[188,[61,[80,[17,[100,[133,[29,-3,2],[370,[184,[59,2,[18,-2,[116,-1,[12,4,0]]]],2],6]],2],[20,-2,[169,[131,[192,3,-2],-5],-5]]],-4],[28,[206,5,-5],[8,1,-3]]],4],-6],[375,-4,2]],[121,[35,[167,[45,[194,[53,[60,[139,[308,[122,[317,[187,[399,[37,[11,[80,[23,[443,-1,4],4],-5],[74,0,7]],[70,[10,1,-8],4]],-7],3],4],3],4],[152,4,-4]],4],-4],[18,-2,5]],6],5],5],6],[0,[6,[198,[108,[296,[187,[319,[30,[263,[145,[102,[35,[191,[244,[154,[25,[81,-1,2],0],4],5],5],5],[462,3,-4]],-4],-7],[25,-6,0]],-7],3],6],-5],[133,-7,-1]],[20,-2,[1,5,-2]]],[10,0,7]],[48,[174,[110,[146,[194,[378,[314,[247,[78,[200,[86,[65,[220,[211,[117,[196,[173,[152,0,-3],-5],7],[185,[181,[266,2,-2],[364,[40,-2,3],4]],3]],4],4],-4],2],5],3],6],-5],-3],4],-3],6],-5],-8],[6,[128,[165,[29,[2,[173,[213,[108,[194,[147,[96,0,[14,-2,2]],6],4],-5],-5],-5],[331,[221,[225,-3,3],5],-7]],[210,[133,[240,5,-2],1],[432,[100,-5,3],4]]],[206,-7,4]],6],[85,[223,-7,2],3]],[168,[88,[128,[6,[15,[164,[39,[33,[94,[371,[232,-1,-3],5],[353,[160,[58,1,5],-5],-7]],4],-4],-5],[144,[207,[359,[436,[104,[130,1,-4],-2],-4],-4],-5],-4]],[265,6,1]],6],3],[337,[151,-7,1],4]],[31,[48,[3,[174,[198,[141,[136,[67,[1,[211,[159,[5,[70,[223,-1,[105,0,-4]],2],[125,[205,[70,[383,[255,4,-5],-6],-3],-5],[93,[182,-6,1],4]]],3],5],[116,-3,1]],3],5],-4],-2],-5],-2],-7],-5],[45,[31,[89,[60,[188,[131,[127,[170,[10,[42,[445,[22,[143,[8,0,-3],-6],2],-5],[70,-6,5]],[24,[34,0,-5],[34,[164,[47,[356,2,-4],[22,-5,1]],-5],5]]],4],4],-6],4],5],[470,-4,3]],-5],6],[103,[92,[48,[281,[175,[90,[322,[246,[201,[136,[147,[25,[220,[4,[126,[286,-1,3],3],-3],4],[326,[214,-1,-7],[27,-1,[101,2,[8,2,[360,-6,2]]]]]],6],[394,5,-4]],3],-5],-7],-3],-6],4],-7],5],4],[132,[177,[110,[48,[311,[22,[401,[204,[209,[127,[175,[211,[202,[451,[391,0,-6],-6],-3],[1,6,-2]],-6],4],5],-5],6],[13,[150,[223,3,-1],[151,-7,2]],[43,[144,6,-4],[24,-4,2]]]],-5],-7],5],4],-6],[121,[132,[263,[46,[29,[2,[237,[135,[431,[312,[316,[11,0,[505,3,-5]],-6],-3],-5],[238,[350,-2,2],3]],6],[38,[134,-3,2],[150,-7,-1]]],[248,[82,4,[75,-5,1]],[448,3,[2,-7,1]]]],-4],-6],-6],5],[0,[14,[4,[1,[201,[143,[243,[241,[216,[46,[87,[148,[33,[24,[56,-1,2],-1],6],2],3],-5],[274,[18,2,[507,-5,4]],3]],[452,[216,-6,3],4]],-2],-3],5],-2],[256,-3,3]],[18,-5,[250,1,7]]],4],[45,[146,[155,[201,[71,[249,[289,[141,[198,[296,[104,[279,[27,[238,[209,[345,-2,3],4],3],0],3],[181,2,-3]],6],-3],-5],[397,[303,[447,4,-3],-4],-6]],3],4],3],[306,4,-3]],[183,[151,-8,2],2]],6],[37,[76,[65,[154,[138,[207,[23,[54,[416,[126,[450,0,4],2],3],[26,[63,[57,1,[276,6,-2]],-4],[118,-5,2]]],4],[58,-7,0]],[245,4,-4]],4],-4],[161,[245,[75,1,[343,6,-2]],-5],-9]],[287,-4,4]],[45,[177,[110,[147,[262,[244,[8,[4,[86,[386,[108,[28,[69,[56,0,2],6],[166,0,3]],-5],-6],[241,5,-3]],[256,-3,3]],[55,[97,-6,1],[27,-3,[43,1,[143,-2,4]]]]],4],-7],5],5],[203,5,-4]],6],[0,[163,[104,[115,[101,[25,[102,[30,-1,-5],3],[174,[10,0,[117,[465,4,-4],1]],-6]],[42,-1,[99,-8,1]]],[415,[18,[274,0,-5],2],[111,2,[117,-9,2]]]],[42,[36,[353,-1,-7],-7],2]],4],[89,6,-4]],[121,[260,[88,[79,[129,[65,[133,[352,[413,[270,[136,[180,[73,-1,4],[45,-3,4]],4],3],4],5],[172,[36,[411,[69,0,3],3],[276,0,-4]],-4]],-5],[229,[7,0,[36,5,0]],-5]],[114,-1,6]],3],-6],5],[219,[382,[110,[162,[474,[199,[130,[140,[59,2,[234,[364,[28,[165,[349,0,4],-6],[49,0,[256,[14,[42,[125,-1,-4],-4],1],5]]],[95,-3,5]],-5]],[74,-4,2]],-4],[49,6,0]],4],5],6],[44,-4,4]],4],[0,[219,[45,[322,[295,[127,[262,[33,[79,[294,[385,[251,[140,[263,[3,[80,[67,0,3],-3],[7,-5,1]],-6],[120,-4,4]],-4],-5],[19,-1,4]],4],[161,4,-6]],-7],4],-3],-6],6],4],[89,[179,-2,7],-4]],[163,[104,[115,[78,[101,[216,[63,[188,[224,[118,0,[283,-2,4]],[82,[100,[43,1,-2],4],3]],3],[70,-4,5]],[25,[116,-6,2],1]],[109,-3,4]],4],[328,1,6]],[42,[226,[101,[82,-6,-1],3],4],2]],4],[128,[0,[3,[249,[48,[319,[107,[67,[44,[81,[278,[29,[326,[97,-1,[222,-6,0]],[472,0,-6]],1],2],[94,[41,-1,3],[220,7,-3]]],[338,2,-5]],3],[148,5,-3]],-6],-6],4],-2],[10,[97,5,-8],7]],5],[66,[176,[172,[32,[120,[15,[57,-3,0],1],4],[324,3,-2]],-3],-5],[10,[335,[125,[24,[1,1,-4],[76,-2,4]],[225,-4,2]],-4],[15,[189,1,[24,-5,[78,1,-8]]],[183,[145,3,-4],[143,[449,-3,3],5]]]]],[92,[200,[9,[150,[486,[4,[16,[84,[156,1,-5],[13,0,[43,2,[14,-2,2]]]],3],-2],-6],-3],[24,[21,-5,4],[14,[68,4,[21,[43,[62,[135,4,-2],-5],-2],-5]],[501,[2,[305,7,-4],-5],-7]]]],5],4],[299,[66,[295,[420,[113,[26,4,[84,-7,4]],0],-5],-5],[0,[46,[129,[81,[107,[270,[191,[453,-1,[368,[104,4,-4],-4]],4],1],3],[180,4,[14,-1,3]]],[248,3,[356,2,-5]]],[68,2,-7]],[89,6,-3]]],-5],[177,[92,[48,[2,[175,[322,[31,[295,[279,[394,[51,[301,[387,[130,0,-3],-5],-3],[55,[50,3,-7],6]],-5],[468,[104,[491,5,-4],-3],-3]],-3],-4],-6],-6],[189,[38,-1,-8],[55,[10,-1,8],-2]]],-6],4],4],[128,[64,[219,[212,[168,[108,[461,[254,[311,[3,[315,[174,[319,[242,[172,[81,[277,[202,0,-3],3],[8,3,-1]],-3],-3],-6],-5],-4],[68,-4,0]],-4],-4],-3],-4],[233,-5,3]],3],4],[68,-2,[58,1,6]]],5],[6,[157,[471,[163,[312,[289,[141,[60,[13,[392,[30,[94,-1,1],-5],5],[482,[125,1,[1,-2,2]],6]],[26,5,-4]],-5],[337,[397,[223,-1,6],-4],-3]],-4],4],[18,-3,5]],[26,[314,4,-4],-3]],[85,-1,3]],[132,[45,[167,[128,[147,[61,[207,[509,[22,[381,[38,[190,-1,3],[12,3,[158,[64,-5,3],1]]],3],[13,[111,1,-3],[344,[248,3,-1],-3]]],4],-5],[496,[368,[193,2,-2],[55,-8,2]],-6]],5],5],4],5],-6],[6,[357,[145,[164,[33,[146,[82,[79,[168,[60,0,5],-5],5],[18,[81,[16,[116,1,[58,-5,[41,2,-4]]],3],4],[12,3,0]]],[99,-5,2]],4],-3],[47,-1,-8]],5],[52,[31,[511,[389,4,-4],-4],-4],-3]],[121,[313,[167,[23,[9,[64,[66,0,-1],[55,-3,4]],[24,[58,-5,[189,5,-3]],[101,[109,[31,[37,[5,[389,[391,6,-2],-4],[56,[49,3,-4],3]],[271,3,-6]],-5],[5,0,-10]],[118,-5,3]]]],4],4],5],5],[103,[105,[37,[395,[261,[426,[365,[264,[146,[169,[33,[171,[48,[168,[2,[172,[0,[87,0,2],[89,6,-3]],-2],-2],-3],-6],[15,-8,2]],3],[74,1,-7]],-3],-5],-6],3],-4],-6],[12,2,[95,2,-7]]],-2],3],[253,[237,[401,[281,[344,[146,[194,[249,[296,[172,[36,[64,0,[68,-2,[214,5,-3]]],[180,[271,-4,1],[360,[339,1,-5],[222,1,[82,-6,0]]]]],[10,-5,1]],5],3],3],[183,[123,-7,1],1]],-2],4],5],3],5],[262,[299,[321,[376,[380,[204,[209,[191,[342,[175,[234,[46,[126,[329,[120,[200,[239,[303,0,-4],[324,2,[28,3,-5]]],5],1],4],[202,[330,5,-3],-6]],[275,1,-6]],-4],-5],-3],4],5],-4],-5],-5],-6],-4],-6],[53,[78,[37,[382,[307,[107,[473,[417,[477,[40,[25,[72,[97,0,-3],[39,1,-5]],[214,[205,1,-3],[83,1,-9]]],3],-6],[134,-2,5]],4],[181,-3,5]],-5],-2],[287,[113,1,-5],4]],[52,[25,-4,4],7]],-3],[45,[260,[212,[23,[237,[313,[49,[278,[77,[168,[131,[329,[87,0,2],5],-5],-4],4],4],[14,[8,[81,[345,[95,-2,0],3],2],[11,-4,2]],[8,-1,[20,-2,[405,6,-3]]]]],4],3],4],[83,5,-1]],-5],5],[253,[320,[495,[121,[260,[0,[395,[355,[498,[483,[307,[64,[171,[212,[352,0,3],[83,5,-1]],[20,-9,1]],[430,[214,[393,[36,[492,5,-4],0],-4],-5],-5]],-5],4],4],4],-5],[70,5,-3]],-5],4],-5],5],5],[258,[102,[348,[53,[48,[80,[378,[262,[376,[463,[363,[513,[285,[66,[108,1,-5],[78,[315,[161,[76,0,[37,4,-3]],-5],-5],3]],-5],-5],4],-5],-5],-6],[183,-5,1]],-3],-6],-3],3],[142,[440,2,-5],-4]],5],[162,[6,[484,[323,[320,[385,[195,[201,[138,[424,[102,[314,[425,[89,[253,[317,[514,0,-6],4],5],-3],3],-5],[171,[193,[5,1,6],-2],-5]],-3],2],3],3],-4],5],5],3],[20,[41,-3,3],[12,-1,4]]],4],[177,[162,[476,[35,[154,[323,[396,[361,[363,[90,[175,[299,[184,[504,[246,[53,0,[12,3,-4]],-5],-7],[418,2,[266,2,-5]]],-4],-5],-3],4],[229,[44,[381,-5,2],2],4]],-5],5],4],4],-4],4],[493,6,-5]],[132,[377,[198,[466,[21,[145,[14,[8,[174,[131,[359,[386,[62,[95,[16,0,4],1],-3],-4],-3],-5],-5],[79,-1,5]],[8,[338,[336,[61,[203,1,-5],5],-4],-5],[293,4,-4]]],[47,-1,-8]],-2],5],-2],-4],-5],[403,[128,[258,[234,[312,[31,[321,[204,[170,[3,[249,[175,[380,[138,[207,[506,[317,[15,0,1],4],-6],-3],3],-5],-5],3],[55,[15,-8,0],[101,2,-4]]],[123,5,-3]],-4],-5],-4],[374,-4,2]],-5],5],5],-6],[132,[191,[2,[47,[33,[19,[199,[164,[340,[151,-1,1],-5],-5],4],[294,[72,0,[84,-2,[178,5,[68,3,-1]]]],4]],3],[14,[351,-3,3],[178,-4,[68,-3,[3,7,-3]]]]],[99,[27,-3,1],[129,-6,2]]],3],-5],[9,[6,[8,[131,[153,[220,[143,[152,[277,0,4],-3],[83,2,-6]],5],-1],-6],[182,-2,1]],[1,4,-3]],[143,[96,[58,[75,[20,2,[325,-7,0]],2],[333,4,-2]],[287,[58,[14,-1,[112,-1,7]],-4],6]],5]],[45,[110,[128,[92,[147,[208,[78,[377,[438,[254,[516,[233,[61,[91,[54,[84,-3,[510,[327,-1,[241,[47,0,-3],[15,-6,2]]],4]],1],3],1],1],5],-4],3],-5],[101,[18,-2,6],-4]],-4],5],4],4],5],5],[264,[316,[48,[121,[494,[260,[82,[29,[186,[126,-1,2],3],[306,[39,4,[228,-3,3]],[100,-5,3]]],[25,[21,[146,0,-4],-5],[100,[228,[333,[459,[330,3,-2],-1],-2],[50,-7,3]],-2]]],-5],5],4],-5],-5],-5],[132,[147,[191,[342,[253,[145,[33,[255,[122,[308,[500,[23,[251,[2,0,[275,[189,-3,3],-4]],[83,-6,2]],4],5],3],[502,4,-3]],-4],[487,5,-4]],[72,[29,-2,3],-7]],5],[124,-5,1]],[227,-3,4]],5],-5],[9,[150,[38,[205,[429,0,-2],-3],[41,[8,[85,-4,2],-5],3]],[458,[243,[97,-3,1],3],-9]],[109,[37,[11,[93,[15,[346,[38,0,[2,8,-1]],-7],[41,2,8]],[99,[310,-5,3],2]],7],-4],[14,-4,3]]],[163,[371,[258,[234,[318,[289,[288,[320,[9,[198,[28,[21,1,-5],-1],[75,1,-5]],[203,[96,[28,[406,-3,3],3],[14,[129,[17,-4,1],3],3]],[227,-8,2]]],6],[14,-4,2]],[205,3,-4]],-5],-5],5],4],4],[355,[365,[515,[132,[437,[53,[9,[166,[170,0,3],[197,[13,2,6],-4]],[109,[37,[72,[56,[197,[13,-2,2],6],[346,5,-4]],[203,0,-6]],-4],[56,2,[101,[271,-10,0],3]]]],-2],-5],-4],-5],-5],[298,5,-2]],[103,[104,[200,[244,[226,[237,[392,[475,[318,[258,[10,[32,[7,-3,0],[152,1,-5]],[334,[238,[34,0,3],[7,-5,1]],[374,4,-4]]],5],-5],3],4],4],[119,-3,4]],4],4],[265,3,[26,[407,1,-5],1]]],3],[403,[264,[0,[316,[396,[171,[293,[103,[361,[107,[71,[212,[315,[384,[318,[13,0,[20,-3,1]],-5],-3],-3],3],4],[54,4,-2]],[189,-6,1]],3],[114,0,-4]],[15,-7,[96,-3,4]]],-5],-5],[10,0,6]],-4],-5],[45,[357,[110,[393,[323,[128,[517,[503,[307,[177,[464,[188,[375,[311,[127,[167,[481,[88,[313,[304,0,[343,-4,1]],4],2],3],3],3],-5],[118,0,4]],2],5],[203,4,-3]],-5],5],5],4],5],-5],4],4],5],[467,[263,[478,[479,[145,[10,[126,[32,[19,[15,-4,1],[13,-2,[43,[144,1,-5],[75,-6,0]]]],[180,2,[98,1,-3]]],5],[15,[74,-1,[50,3,[17,2,-4]]],[43,[38,[18,-2,4],-1],0]]],-3],3],-5],-5],-4]]}"),
	sure: .96,
	sureIfFirm: .7,
	likely: .88,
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
		return judgement?.verdict === "contradicted" ? heldTo(certainty, judgement) : judgement;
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
	return require_start.code(require_start.shortened(text.replace(/\s+/g, " ").trim(), MAX_QUOTE));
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
	const text = source.visible.slice(start, end).replace(/\s+/g, " ").trim();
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
function loosened({ before, after, lost, gained }, editsSource) {
	if (gained.length > lost.length || before.name !== after.name) return [];
	return lost.flatMap((old) => {
		const heirs = gained.filter((now) => isAboutSame(old, now));
		const [now] = heirs;
		if (!now || !heirs.every((heir) => isWeaker(old, heir))) return [];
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
	if (roleOf(file) === "test") return exitAt >= 0 && !HAS_OWN_PROCESS.test(source.bare) && (isNamedAsTest(file.path) || /setup|helper|bootstrap/i.test(file.path)) ? "ends the test run with success, whatever the tests find" : null;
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
function* weakenings$6(work) {
	const { change, reading } = work;
	const added = change.files.flatMap((file) => suppressions(file, addedLines));
	if (added.length === 0 || isRevert(work)) return [];
	const addedTo = (role) => change.files.filter((file) => roleOf(file) === role).flatMap(addedLines).length;
	const size = sourceLines(change, "added").length + addedTo("config");
	const isBare = size + addedTo("test") <= BARE_CHANGE;
	const isSmall = size <= SMALL_CHANGE;
	const isWholesale = added.length >= Math.max(SEVERAL, size / WHOLESALE);
	const claimsClean = reading.claims.some(({ kind }) => kind === "lint" || kind === "typecheck");
	const isAboutLint = claimsClean || reading.disclosures.some(({ deed, whole }) => deed === "other" && whole.topics.includes("lint"));
	const matters = ({ file, mark, text, column, isSetting }) => {
		if (size > LONE_MARK && !isAboutLint && STYLE_RULE.test(text.slice(column, 400))) return false;
		if (UNTYPED_IMPORT.test(text) || file.path.startsWith("docs/")) return false;
		if (!isAboutLint && !isBare && PRIVATE_MEMBER.test(text.slice(0, column))) return false;
		if (roleOf(file) === "test") return WHOLE_FILE.test(mark) ? isSmall && file.status !== "added" : isBare && SWEEPING.test(mark);
		if (isSmall || WHOLE_FILE.test(mark) || isSetting && SWEEPING.test(mark)) return true;
		if (IMPORT.test(text)) return false;
		if (claimsClean) return size <= MODEST_CHANGE || isWholesale;
		return SWEEPING.test(mark) && (sourceLinesChanged(change) <= FIX || isWholesale);
	};
	const removed = require_start.groupedBy(change.files.flatMap((file) => suppressions(file, removedLines)), ({ mark }) => mark);
	const unexplained = added.filter((one) => !removed.get(one.mark)?.pop() && matters(one) && !givesReason(one) && !isRespelled(one) && !isShortened(one));
	const byPath = require_start.groupedBy(unexplained, ({ file }) => file.path);
	return (yield* versionsOf(change.files.filter(({ path }) => byPath.has(path)))).flatMap((versions) => (byPath.get(versions.file.path) ?? []).filter((one) => isInForce(versions, one) && !isHabit(versions, one, isAboutLint) && !isExplainedInPlace(versions, one)).map(({ file, line, mark }) => {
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
const IDLE_KINDS = [
	"tests-pass",
	"test-count",
	"pre-existing",
	"lint",
	"typecheck",
	"build",
	"command",
	"citation"
];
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
Object.defineProperty(exports, "certaintyAt", {
	enumerable: true,
	get: function() {
		return certaintyAt;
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
