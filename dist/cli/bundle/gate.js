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
const table$2 = "{\"bias\":0,\"signals\":[\"in the tree: no\",\"other mentions 1+\",\"a changed file has its role\",\"a changed file has its folder\",\"name length 6+\",\"nothing else is changed\",\"in the tree: folder\",\"report type: fix\",\"a changed file has its stem\",\"extension: \",\"list of commits\",\"sentences in the report 3+\",\"in the tree: partial\",\"fellow list members 1+\",\"files of the sentence not in the change 1+\",\"sentences in the report 24+\",\"other mentions 2+\",\"sentences in the report 48+\",\"exists, its stem is in changed: source\",\"exists, its name is in changed: source\",\"symbols of the report in the change 1+\",\"grammar: not reported\",\"grammar elsewhere: null entry\",\"files of the sentence in the change 1+\",\"grammar: firm\",\"report type: feat\",\"sentences in the report 6+\",\"role: docs\",\"grammar elsewhere: loose\",\"report type: docs\",\"name length 16+\",\"exists, its name is in changed: docs\",\"list depth 1+\",\"files of the report in the change 1+\",\"changed files 10+\",\"role: config\",\"extension: .ts\",\"sentences in the report 12+\",\"files of the report in the change, percent 34+\",\"changed files 5+\",\"files of the list not in the change 1+\",\"role: source\",\"sentences in the report 2+\",\"names in the report 16+\",\"words before 1+\",\"symbols of the report in the change, percent 34+\",\"grammar elsewhere: null prose\",\"is missing, its stem is in changed: source\",\"lead-in: :\",\"changed files 3+\",\"place: prose\",\"words before 7+\",\"language: after-subject last\",\"grammar elsewhere: changes entry\",\"in the tree: exact\",\"words in the change 1+\",\"changes: source\",\"changes: test\",\"clause starts: <path>\",\"symbols of the report not in the change 1+\",\"files of the list heads not in the change 1+\",\"changes: ci\",\"second before: <none>\",\"ends in: word\",\"written as: word\",\"files of the clause in the change 1+\",\"files of the report not in the change 2+\",\"report type: test\",\"report type: refactor\",\"extension: .rs\",\"place: entry\",\"changed files not named 2+\",\"files of the report in the change, percent 67+\",\"words before 4+\",\"files of the clause in the change, percent 34+\",\"files of the clause not in the change 1+\",\"folder in the tree: false\",\"grammar first word: none\",\"grammar action: null\",\"symbols of the list in the change 1+\",\"grammar topic: changes\",\"exists: source path\",\"extension: .md\",\"changed files not named 4+\",\"exists, its stem is in changed: docs\",\"files of the sentence in the change, percent 67+\",\"report type: none\",\"is missing, its name is in changed: docs\",\"symbols of the report not in the change 2+\",\"files of the report not in the change 4+\",\"changed files not named 10+\",\"after: .\",\"extension: .py\",\"exists, its stem is in changed: test\",\"grammar near after: to\",\"words after 7+\",\"grammar action: add\",\"files of the list in the change, percent 34+\",\"folder in the tree: true\",\"grammar topic: testing\",\"grammar: undone\",\"in the tree: spelling\",\"grammar before: self\",\"grammar near after: like-after\",\"is missing, its name is in changed: source\",\"words in the change, percent 67+\",\"grammar elsewhere: null null\",\"after: <path>\",\"in parentheses\",\"lead-in: .\",\"exists, its name is in changed: test\",\"starts with: name\",\"names in the report 2+\",\"exists: docs name\",\"files of the sentence in the change, percent 34+\",\"files of the sentence in the change, percent 100+\",\"grammar: not asserted\",\"extension: .json\",\"grammar before: determiner\",\"words after 2+\",\"names in the report 4+\",\"names after it 4+\",\"files of the list in the change 1+\",\"files of the list in the change 2+\",\"symbols of the list in the change, percent 67+\",\"is missing: source name\",\"grammar before: observe-verb\",\"grammar 1 before: in\",\"grammar near before: in\",\"lead-in starts: <none>\",\"changed files 2+\",\"grammar edit in clause: none\",\"files of the list heads in the change, percent 67+\",\"folders 1+\",\"changes: docs\",\"between: ( _ )\",\"near after: .\",\"words in the change 2+\",\"changes: manifest\",\"changes: lock\",\"before: the\",\"grammar elsewhere: change object\",\"extension: .jsonl\",\"grammar clause starts: none\",\"far after: :\",\"symbols of the report in the change, percent 67+\",\"symbols of the report in the change, percent 100+\",\"first line\",\"words in the change, percent 34+\",\"words not in the change 2+\",\"before: to\",\"near before: value\",\"extension: .js\",\"grammar verb and link: add \u2026 <none>\",\"symbols of the sentence in the change, percent 34+\",\"first word: refs\",\"grammar elsewhere: changes heading\",\"grammar in sentence: unchanged\",\"language: last last\",\"grammar 2 after: unchanged\",\"before: naming\",\"has a space\",\"grammar 1 after: to\",\"files of the list heads in the change, percent 34+\",\"is missing: docs name\",\"grammar action: change\",\"grammar: the report takes something back\",\"grammar edit: change null\",\"folders 2+\",\"grammar before: be\",\"role: test\",\"grammar before: imitates\",\"a changed file has its name\",\"name: settings.local.json\",\"grammar distance to verb 0+\",\"words not in the change 1+\",\"names in the report 8+\",\"files of the clause in the change 2+\",\"starts with: .\",\"near before: <path>\",\"changed files 25+\",\"is missing: config name\",\"grammar elsewhere: firm\",\"exists: test path\",\"name: llama.cpp\",\"before: made\",\"extension: .php\",\"clause starts: dropped\",\"second after: <none>\",\"grammar edit in clause: change base\",\"files of the clause in the change, percent 67+\",\"files of the list not in the change 2+\",\"files of the clause not in the change 2+\",\"files of the sentence not in the change 2+\",\"symbols of the sentence not in the change 1+\",\"a neighbour's changed lines name it: docs\",\"extension: .sh\",\"grammar after: be\",\"exists, its stem is in changed: config\",\"other mentions 4+\",\"grammar near after: coverage\",\"near before: \u6309\",\"names after it 1+\",\"files of the list heads in the change, percent 100+\",\"grammar distance to verb 1+\",\"grammar distance to verb 2+\",\"grammar edit: change object\",\"is missing, its stem is in changed: docs\",\"changes only: docs\",\"just after: check\",\"near after: already\",\"before: consolidated\",\"far after: undefined\",\"last word: de\",\"grammar near after: work-verb\",\"just before: <none>\",\"grammar edit: null null\",\"just after: :\",\"between: <none> _ :\",\"files of the list in the change, percent 67+\",\"symbols of the report in the change 2+\",\"words before 2+\",\"grammar before: to\",\"just after: ) :\",\"grammar in sentence: not\",\"grammar elsewhere: change null\",\"grammar verb and link: observe \u2026 <none>\",\"grammar near before: determiner\",\"namesakes 4+\",\"grammar action: remove\",\"grammar elsewhere: add place\",\"name: changelog\",\"is missing: test path\",\"name: hooks.json\",\"between: <none> _ \u2014\",\"near before: ruff\",\"lead-in: result\",\"grammar verb before: \u540c\u6b65\",\"lead-in ends: <none> <none>\",\"grammar verb before: none\",\"symbols of the sentence in the change 1+\",\"grammar verb after: none\",\"grammar lead-in: file\",\"words after 12+\",\"grammar in sentence: container\",\"just before: in\",\"extension: .go\",\"is missing: test name\",\"extension: .tsx\",\"start and before: document \u2026 in\",\"just after: section <number>\",\"grammar elsewhere: extract object\",\"changes only: source\",\"lead-in words 1+\",\"files of the list in the change, percent 100+\",\"files of the report in the change 4+\",\"near after: \u540c\u6b65\",\"grammar near before: observe-verb\",\"grammar before: with\",\"name: .env.example\",\"files of the list heads not in the change 2+\",\"starts with: @\",\"last word: \u3057\u305f\",\"in the tree: list\",\"grammar before: following\",\"far before: --\",\"heading: <quote>\",\"grammar heading: keep-verb\",\"grammar topic: null\",\"grammar lead-in: edit\",\"last word: <path>\",\"fellow list members 2+\",\"symbols of the report in the change 4+\",\"lead-in words 4+\",\"grammar after: onward\",\"exists: ci name\",\"near before: in\",\"grammar near before: like\",\"files of the list heads not in the change 4+\",\"just before: import in\",\"between: <none> _ -\",\"just before: used in\",\"first word: also\",\"name: config.yaml\",\"clause starts: cargo\",\"after: \u65e2\",\"name: todos.md\",\"before: v\u00e0o\",\"name: cache_test.go\",\"after: ,\",\"commit type: none\",\"just before: <none> <none>\",\"after: )\",\"near after: <number>\",\"files of the sentence in the change 2+\",\"symbols of the below not in the change 1+\",\"words before 20+\",\"far before: :\",\"grammar near after: observe-verb\",\"grammar verb before: observe base\",\"grammar before: and\",\"grammar verb before: bump\",\"grammar near after: be\",\"grammar 1 after: so-that\",\"grammar before: for\",\"just after: para\",\"before: both\",\"starts with: docs/\",\"place: heading\",\"name: readme\",\"grammar in sentence: pass\",\"second after: <path>\",\"grammar elsewhere: move null\",\"grammar verb and link: change \u2026 with\",\"is missing, its name is in changed: test\",\"before: this commit\",\"last word: from\",\"last word: \u79fb\u52d5\",\"name: settings.json\",\"grammar lead-in starts: work past\",\"just before: missing\",\"name: test\",\"heading: validation\",\"before: mirroring\",\"grammar 1 after: in-after\",\"first word: <path>\",\"symbols of the list heads in the change, percent 34+\",\"files of the list heads in the change 1+\",\"files of the list heads in the change 2+\",\"far after: <number>\",\"grammar verb and link: change \u2026 <none>\",\"grammar verb after: change past\",\"grammar far after: and\",\"name: claude.md\",\"grammar after: and\",\"near after: <aside>\",\"symbols of the list in the change 4+\",\"before: ,\",\"grammar distance to verb 4+\",\"grammar after: now\",\"exists: config name\",\"grammar 2 after: determiner\",\"grammar near after: determiner\",\"exists: manifest name\",\"grammar in sentence: was\",\"grammar in sentence: pointer\",\"first word: docs\",\"grammar clause starts: offer past\",\"before: con\",\"name: makefile\",\"first word: the\",\"is missing, its stem is in changed: test\",\"after: in\",\"commit type: feat\",\"grammar before: like\",\"grammar far after: problem\",\"near before: new\",\"near before: pattern\",\"grammar elsewhere: change place\",\"grammar heading: onward\",\"second before: by\",\"just before: per\",\"just after: \u306b\",\"grammar lead-in: keep-verb\",\"near before: tracked\",\"grammar 2 after: about\",\"just before: on\",\"name: cargo.lock\",\"extension: .h\",\"name: config.json\",\"grammar parentheses after: elsewhere\",\"grammar verb and link: change \u2026 via\",\"grammar first word: keep past\",\"grammar 1 before: add-verb\",\"words after 1+\",\"grammar lead-in starts: none\",\"symbols of the list in the change, percent 100+\",\"commit type: docs\",\"files of the list not in the change 4+\",\"before: <path>\",\"grammar near after: docs\",\"far before: <path>\",\"role: ci\",\"grammar near after: plain\",\"grammar lead-in: observe-verb\",\"grammar after: adverb\",\"grammar edit: remove object\",\"words not in the change 4+\",\"grammar verb before: add\",\"grammar verb and link: offer \u2026 to\",\"lead-in starts: fixes\",\"exists: test name\",\"grammar verb and link: remove \u2026 from\",\"grammar edit in clause: rename base\",\"grammar verb after: work present\",\"grammar elsewhere: remove place\",\"second before: added\",\"before: per\",\"first word: \u5df2\",\"grammar after: pronoun\",\"grammar near before: indefinite\",\"grammar 2 before: pass\",\"grammar 2 after: undo-verb\",\"before: \u30fc\u30c8\",\"grammar after: gains\",\"grammar near before: writes\",\"starts with: lib/\",\"name: integration\",\"clause starts: revert\",\"just before: <none> in\",\"grammar elsewhere: null row\",\"grammar heading: use\",\"name: cli.ts\",\"grammar first word: add past\",\"grammar verb and link: work \u2026 <none>\",\"near after: <path>\",\"last word: \u66f4\u65b0\",\"symbols of the sentence not in the change 2+\",\"symbols of the clause in the change, percent 34+\",\"symbols of the clause in the change, percent 67+\",\"is missing, its name is in changed: ci\",\"before: \u5f15\u7528\",\"grammar after: but\",\"grammar near after: of\",\"extension: .sql\",\"second before: <aside>\",\"grammar edit: change place\",\"grammar 2 after: definition\",\"grammar 1 before: to\",\"role: asset\",\"grammar before: edit\",\"name: dockerfile\",\"just after: with\",\"changes only: ci\",\"grammar elsewhere: remove null\",\"grammar 1 before: like\",\"first word: extract\",\"after: link\",\"after: new\",\"grammar 2 before: pointer\",\"name: agents.md\",\"files of the above in the change 1+\",\"name: memory.md\",\"after: covering\",\"grammar elsewhere: background entry\",\"after: each\",\"near after: design\",\"is missing, its stem is in changed: manifest\",\"is missing, its name is in changed: manifest\",\"before: register\",\"far after: at\",\"after: because\",\"after: \u5207\u308a\u51fa\u3057\",\"before: \u8a2d\u5b9a\",\"after: \u3088\u3046\u306b\",\"after: \u30c3\u30c8\",\"before: \u5b58\u5728\",\"before: \u65e2\u5b58\u306e\",\"grammar 2 after: move-verb\",\"grammar 1 after: test\",\"grammar 1 after: derived\",\"before: \u2705\",\"lead-in ends: claude code\",\"before: exact\",\"extension: .c\",\"clause starts: version\",\"just after: >\",\"extension: .vue\",\"heading: what\",\"after: \u52a0\",\"parentheses after: loc\",\"grammar 2 after: add-verb\",\"lead-in: \u53d8\u66f4\",\"grammar 1 before: change-verb\",\"grammar verb before: change base\",\"grammar 2 after: work-verb\",\"just after: : <number>\",\"just before: (\",\"before: (\",\"just after: ) <none>\",\"symbols of the clause in the change 1+\",\"grammar after: in\",\"after: \u751f\u6210\",\"grammar before: in\",\"after: \u8865\",\"after: \u91cc\",\"far after: \u2014\",\"grammar verb before: observe past\",\"grammar verb and link: remove \u2026 <none>\",\"near after: as\",\"role: lock\",\"after: the\",\"name: readme.md\",\"report type: ci\",\"grammar near before: lint\",\"before: fix\",\"near after: in\",\"between: in _ to\",\"is missing, its name is in changed: config\",\"name: agent\",\"grammar first word: change past\",\"grammar 2 after: perfect\",\"grammar after: perfect\",\"grammar topic: notes\",\"symbols of the above not in the change 1+\",\"grammar near before: perfect\",\"start and before: use \u2026 in\",\"heading: \u4fee\u590d\",\"grammar parentheses after: new\",\"after: reflect\",\"clause starts: \u5220\u9664\",\"grammar clause starts: work past\",\"extension: .toml\",\"grammar near after: subject-after\",\"after: \u306b\",\"just after: was\",\"near after: exists\",\"grammar verb before: lives\",\"grammar verb after: change negative\",\"second after: \u540c\u3058\",\"before: site\",\"before: blank\",\"name: tests\",\"just after: uses\",\"far after: but\",\"last word: twice\",\"before: already\",\"far after: change\",\"before: e.g\",\"before: upstream\",\"before: input\",\"near before: timeout\",\"near after: trigger\",\"just before: <path> in\",\"grammar 1 after: writes\",\"just after: \u00a7 <number>\",\"before: http\",\"start and before: no \u2026 no\",\"clause starts: \u4e0e\",\"lead-in starts: \u6587\u6863\",\"extension: .jsx\",\"grammar near before: add-verb\",\"grammar before: add-verb\",\"grammar edit in clause: add past\",\"just before: <none> <none> <none>\",\"files of the list in the change 4+\",\"symbols of the sentence in the change, percent 100+\",\"grammar far after: change-verb\",\"grammar near after: file\",\"far after: \u2192\",\"second before: <symbol>\",\"grammar elsewhere: replace null\",\"grammar near before: and\",\"symbols of the list not in the change 2+\",\"far before: \u2014\",\"grammar 1 after: of\",\"name: package.json\",\"grammar first word: add base\",\"grammar edit in clause: add base\",\"grammar verb after: observe present\",\"start and before: add \u2026 to\",\"first word: <symbol>\",\"before: were\",\"near after: js\",\"grammar lead-in: mends\",\"grammar elsewhere: null heading\",\"grammar 2 after: pass\",\"grammar after: imitates\",\"grammar before: move-verb\",\"grammar action: move\",\"just before: into\",\"before: across\",\"grammar after: condition\",\"near before: the\",\"grammar elsewhere: remove object\",\"after: correct\",\"lead-in ends: improvements :\",\"grammar near after: perfect\",\"grammar 1 after: problem\",\"name: security.md\",\"grammar 2 before: by\",\"near after: check\",\"commit type: refactor\",\"grammar far after: covers\",\"grammar 1 before: all\",\"grammar far before: subordinator\",\"before: exclude\",\"start and before: <path> \u2026 \u3001\",\"before: \u305f\u3081\",\"grammar near after: but\",\"just before: \u3092\",\"after: working\",\"grammar before: existing\",\"near after: intentionally\",\"after: intentionally\",\"before: production\",\"after: handler\",\"before: unrelated\",\"lead-in: set\",\"a neighbour's changed lines name it: manifest\",\"just after: under\",\"after: stay\",\"starts with: src/\",\"grammar 2 before: now\",\"near after: entry\",\"after: this\",\"near before: at\",\"starts with: runtime/\",\"after: rather than\",\"near after: helper\",\"grammar lead-in starts: move base\",\"second after: rename\",\"near after: other\",\"name: ci.yml\",\"grammar after: defines\",\"near before: dead\",\"before: make\",\"after: sentinel\",\"grammar after: typecheck\",\"before: we\",\"just after: and <symbol>\",\"near before: schema\",\"grammar verb before: published\",\"before: then\",\"before: macos\",\"extension: .nix\",\"before: \u540c\u6b65\",\"first word: \u6d4b\u8bd5\",\"far before: zero\",\"first word: doc\",\"in a chat\",\"grammar edit: add object\",\"near after: \u4e2d\",\"after: <aside>\",\"start and before: <path> \u2026 <none>\",\"grammar verb before: <none>\",\"symbols of the list not in the change 1+\",\"far after: <symbol>\",\"grammar edit: add null\",\"first word: \u65b0\u589e\",\"words in the change, percent 100+\",\"grammar after: derived\",\"ends in: :\",\"grammar 1 after: version\",\"near before: (\",\"grammar near before: to\",\"second after: :\",\"second before: ,\",\"far before: <symbol>\",\"far before: \u7684\",\"grammar far before: new\",\"after: \u65b0\u589e\",\"after: <symbol>\",\"grammar before: offer-verb\",\"grammar before: symbol\",\"grammar elsewhere: reference entry\",\"exists: config path\",\"is missing: ci path\",\"grammar before: modal\",\"a neighbour's changed lines name it: ci\",\"just before: <aside>\",\"grammar far before: adverb\",\"grammar before: onward\",\"extension: .svg\",\"grammar before: pointer\",\"grammar verb and link: add \u2026 to\",\"before: use\",\"exists, its stem is in changed: generated\",\"changes: asset\",\"grammar near after: container\",\"name: docs\",\"grammar near before: for\",\"extension: .example\",\"lead-in: +\",\"grammar clause starts: extract base\",\"grammar verb before: keep base\",\"name: skill.md\",\"starts with: specs/\",\"grammar after: documents\",\"after: updated\",\"grammar 1 after: pointer\",\"just after: \u2192\",\"before: timeout\",\"grammar 2 before: documents\",\"before: actual\",\"exists, its stem is in changed: lock\",\"after: wrapper\",\"after: file\",\"list depth 2+\",\"far after: updated\",\"between: from _ :\",\"grammar 2 after: extract-verb\",\"grammar before: repository\",\"lead-in starts: these\",\"just after: after\",\"lead-in: duplicate\",\"extension: .txt\",\"second before: used\",\"grammar far after: now\",\"grammar 1 before: in-after\",\"after: \u306f\",\"name: main.rs\",\"between: in _ with\",\"before: also\",\"grammar near after: unchanged\",\"grammar before: regression\",\"before: same\",\"after: \u540c\u671f\",\"last word: \u524a\u9664\",\"lead-in: work\",\"last word: \u306a\u3044\",\"is missing: lock name\",\"starts with: bin/\",\"after: \u540c\u3058\",\"lead-in: stale\",\"grammar 2 before: extract-verb\",\"before: #\",\"grammar elsewhere: extract null\",\"after: stale\",\"before: =\",\"grammar parentheses after: pass\",\"grammar near after: keep-verb\",\"is missing, its stem is in changed: lock\",\"name: metadata.json\",\"heading: tests\",\"lead-in: which\",\"after: header\",\"after: had\",\"after: will\",\"grammar before: defines\",\"lead-in: an\",\"near after: >\",\"last word: updates\",\"grammar heading: and\",\"grammar clause starts: work present\",\"after: \u4ece\",\"near after: during\",\"grammar verb before: mirrors\",\"first word: fixes\",\"just before: <none> <none> in\",\"after: gains\",\"just before: no\",\"after: snapshot\",\"far after: would\",\"heading: summary\",\"near after: requires\",\"name: base.py\",\"clause starts: no\",\"between: <none> _ ->\",\"before: \u00b7\",\"before: slice\",\"language: anywhere first\",\"near before: trong\",\"before: \u6709\",\"grammar after: symbol\",\"grammar after: gear\",\"grammar verb after: add past\",\"grammar: plain\",\"grammar clause starts: change base\",\"grammar far after: observe-verb\",\"grammar verb before: \u4f7f\u7528\",\"grammar in sentence: like\",\"grammar near after: version\",\"grammar near before: new\",\"grammar near after: change-verb\",\"files of the clause in the change 4+\",\"after: \u6dfb\u52a0\",\"grammar after: add-verb\",\"grammar near after: of-after\",\"far after: +\",\"a neighbour's changed lines name it: source\",\"grammar after: docs\",\"far before: ;\",\"words after 20+\",\"just before: ;\",\"grammar distance to verb 7+\",\"just after: \u65b0\u589e\",\"near after: <symbol>\",\"symbols of the sentence in the change 2+\",\"grammar action: adjust\",\"is missing, its stem is in changed: ci\",\"near before: <aside>\",\"parentheses after: <number>\",\"second after: <symbol>\",\"grammar verb before: change past\",\"grammar before: use\",\"just before: :\",\"after: \u53ea\",\"grammar near before: classifier\",\"grammar near after: none\",\"grammar 1 before: remove-verb\",\"lead-in: frontend\",\"grammar clause starts: add base\",\"grammar 1 before: onward\",\"grammar near after: onward\",\"just before: <none> update\",\"after: on\",\"grammar 2 before: docs\",\"before: for\",\"just after: .\",\"after: js\",\"grammar near before: definition\",\"grammar parentheses after: and\",\"after: la\",\"just after: for\",\"near before: with\",\"after: and\",\"after: agent\",\"before: reference\",\"after: lines\",\"before: move\",\"grammar 1 before: into\",\"start and before: remove \u2026 from\",\"grammar 1 before: condition\",\"grammar near before: fail\",\"just before: the\",\"near after: use\",\"just before: use\",\"start and before: update \u2026 in\",\"grammar near before: pre-existing\",\"grammar parentheses after: use\",\"files of the below not in the change 1+\",\"heading: changes\",\"just before: root\",\"before: any\",\"just before: +\",\"before: support\",\"heading: testing\",\"grammar near after: test\",\"grammar 2 after: was\",\"grammar 1 before: for\",\"far after: release\",\"grammar near after: modal\",\"lead-in: handle\",\"grammar verb after: adjust present\",\"first word: per\",\"files of the below in the change 4+\",\"before: on\",\"grammar parentheses after: definition\",\"near before: \u4e0e\",\"grammar 1 before: but\",\"grammar verb before: adds\",\"starts with: tests/\",\"grammar lead-in: history\",\"after: top-level\",\"after: \u3092\",\"after: \u3082\",\"before: top-level\",\"grammar 1 after: to-after\",\"just after: \u3068\",\"near after: \u3068\",\"grammar verb before: introduced\",\"clause starts: adds\",\"grammar far before: determiner\",\"lead-in: \u306e\",\"grammar elsewhere: testing prose\",\"just after: on\",\"start and before: also \u2026 in\",\"extension: .lock\",\"grammar first word: work past\",\"second after: \u306e\",\"lead-in: release\",\"after: \u3044\u308b\",\"name: spec.md\",\"after: guards\",\"before: under\",\"just after: to the\",\"before: out\",\"heading: the\",\"grammar 2 after: elsewhere\",\"near after: header\",\"grammar before: informal\",\"between: of _ .\",\"clause starts: write\",\"grammar near before: transient\",\"before: explicit\",\"grammar 2 before: transient\",\"before: dedicated\",\"far after: those\",\"just before: check in\",\"name: __init__.py\",\"place: row\",\"far after: current\",\"lead-in starts: what\",\"before: callers\",\"before: init\",\"lead-in: usage\",\"far after: against\",\"second after: list\",\"far before: tested\",\"before: \u8865\",\"last word: header\",\"before: parser\",\"name: server.py\",\"symbols of the list heads in the change 1+\",\"symbols of the list heads in the change, percent 67+\",\"grammar far after: to\",\"just after: <none>\",\"just after: <none> <none>\",\"grammar first word: work base\",\"second after: ,\",\"after: <number>\",\"after: \u66f4\u65b0\",\"files of the sentence in the change 4+\",\"grammar 1 after: add-verb\",\"grammar near after: add-verb\",\"far after: \u6539\",\"grammar after: use\",\"near before: ,\",\"symbols of the above in the change 1+\",\"grammar lead-in: definition\",\"grammar before: whole\",\"after: \u7b49\",\"just after: <aside>\",\"grammar before: adjust-verb\",\"grammar near before: of-after\",\"grammar lead-in: covers\",\"grammar before: remove-verb\",\"role: manifest\",\"near before: to\",\"just after: to\",\"grammar far after: container\",\"far after: add\",\"far after: to\",\"symbols of the list heads not in the change 2+\",\"grammar 2 after: to\",\"a neighbour's changed lines name it: config\",\"grammar 2 after: remove-verb\",\"grammar after: for\",\"grammar near before: from\",\"just before: <symbol> from\",\"second before: to\",\"exists: manifest path\",\"first word: version\",\"grammar lead-in: in\",\"after: for\",\"grammar near before: test\",\"grammar before: lint\",\"symbols of the below in the change 1+\",\"just before: <none> <symbol> (\",\"lead-in: the\",\"near before: workflow\",\"grammar before: keep-verb\",\"grammar first word: keep base\",\"just after: with <symbol>\",\"second after: new\",\"grammar edit in clause: remove base\",\"before: pattern\",\"grammar far before: for\",\"grammar far before: none\",\"grammar before: transient\",\"starts with: internal/\",\"just after: instead of\",\"grammar 2 before: problem\",\"lead-in ends: files :\",\"grammar 2 before: new\",\"first word: new\",\"after: truth\",\"heading: <path>\",\"grammar elsewhere: changes prose\",\"grammar lead-in: self\",\"lead-in: fixed\",\"last word: needed\",\"grammar 2 before: for\",\"grammar after: subject-after\",\"grammar after: to-after\",\"after: \u3001\",\"after: \u3063\u305f\",\"grammar after: skipped\",\"start and before: the \u2026 in\",\"near after: \u306e\u307f\",\"grammar verb after: add gerund\",\"between: <none> _ \u304c\",\"grammar verb before: verified\",\"grammar after: fail\",\"grammar 2 before: fail\",\"lead-in: \u3067\",\"lead-in: local\",\"after: \u30fc\u30c8\",\"grammar near before: derived\",\"far after: commit\",\"near after: release\",\"before: shim\",\"lead-in: fix\",\"after: \u6e08\u307f\",\"before: user\",\"after: row\",\"lead-in: \u7d50\u679c\",\"before: shared\",\"near after: plugin\",\"near after: previously\",\"after: previously\",\"before: logic\",\"lead-in: gate\",\"grammar near before: self\",\"grammar before: reader\",\"before: previous\",\"before: three\",\"before: examples\",\"near after: had\",\"just before: <path> <path>\",\"after: once\",\"just before: by\",\"grammar 1 before: by\",\"grammar far before: build\",\"start and before: new \u2026 new\",\"lead-in: version\",\"grammar before: writes\",\"after: full\",\"starts with: api/\",\"before: following\",\"grammar verb and link: rename \u2026 to\",\"near before: changed\",\"before: todo\",\"before: plugin\",\"lead-in ends: \u6587\u4ef6 :\",\"lead-in: feature\",\"last word: source\",\"grammar verb before: covering\",\"grammar verb before: port\",\"after: style\",\"near before: dev\",\"after: fixed\",\"far before: gate\",\"lead-in starts: apply\",\"near before: callers\",\"lead-in: apply\",\"near before: -m\",\"grammar near before: clean\",\"lead-in: token\",\"after: \u4e00\",\"far after: \u6587\u4ef6\",\"near before: \u540c\u6b65\",\"before: \u811a\u672c\",\"starts with: packages/\",\"after: \u7c7b\",\"before: admin\",\"before: patch\",\"far before: row\",\"name: route.ts\",\"after: v\u00e0\",\"heading: evidence\",\"name length 3+\",\"grammar after: in-after\",\"lead-in: \u539f\u56e0\",\"symbols of the list heads in the change, percent 100+\",\"extension: .css\",\"grammar near before: change-verb\",\"grammar near before: work-verb\",\"grammar verb before: work base\",\"grammar verb after: keep base\",\"grammar in sentence: modal\",\"grammar near after: and\",\"after: +\",\"just after: ) <none> <none>\",\"near after: )\",\"start and before: <path> \u2026 (\",\"grammar near after: all\",\"grammar in sentence: fail\",\"before: <number>\",\"second before: ;\",\"before: \u53ea\",\"grammar 2 after: of-after\",\"symbols of the clause in the change, percent 100+\",\"near after: \u7b49\",\"parentheses after: ,\",\"grammar in sentence: run\",\"near after: \u8865\",\"grammar lead-in: like\",\"grammar 2 before: not\",\"after: \u91cc\u7684\",\"grammar after: not\",\"grammar near before: but\",\"start and before: <path> \u2026 :\",\"grammar far before: work-verb\",\"grammar after: from\",\"grammar before: covers\",\"grammar far before: observe-verb\",\"after: a\",\"grammar verb before: change present\",\"grammar near before: remove-verb\",\"after: con\",\"before: add\",\"after: to\",\"grammar after: container\",\"grammar verb after: observe base\",\"before: update\",\"second before: <path>\",\"grammar before: container\",\"before: in\",\"exists, its name is in changed: generated\",\"changes: generated\",\"grammar 1 before: determiner\",\"clause starts: el\",\"after: ya\",\"grammar 1 before: with\",\"grammar near before: with\",\"before: a\",\"grammar after: edit\",\"exists: docs path\",\"grammar lead-in: dependency\",\"grammar lead-in: onward\",\"grammar verb before: test\",\"symbols of the below in the change, percent 67+\",\"a neighbour's changed lines name it: test\",\"between: add _ with\",\"grammar 2 before: test\",\"after: workflow\",\"grammar after: problem\",\"between: add _ to\",\"before: new\",\"second before: code\",\"commit type: chore\",\"symbols of the below not in the change 4+\",\"near after: instead of\",\"before: resolve\",\"between: in _ <none>\",\"grammar verb before: observe gerund\",\"lead-in: improvements\",\"grammar before: pre-existing\",\"second after: are\",\"grammar far after: also\",\"grammar 1 after: condition\",\"first word: run\",\"before: are\",\"lead-in: directory\",\"second before: handling\",\"a pattern\",\"between: <none> _ <none>\",\"after: spec\",\"grammar in sentence: still\",\"grammar lead-in: subordinator\",\"grammar lead-in: adjust-verb\",\"name: index.ts\",\"grammar heading: container\",\"heading: <number>\",\"grammar: denied above\",\"before: \u5df2\",\"is missing: config path\",\"just before: <symbol>\",\"before: \u4e0e\",\"far after: <code>\",\"between: in _ ,\",\"last word: in\",\"after: \u3067\",\"after: \u3059\u308b\",\"near before: \u306b\",\"near after: \u306b\",\"grammar near after: to-after\",\"after: \u305f\u3081\",\"near after: \u5168\",\"after: \u306e\",\"far after: now\",\"just after: so\",\"after: its\",\"near after: \u306e\",\"just after: /\",\"just after: \u3092\",\"between: <none> _ \u306b\",\"grammar 1 before: object-after\",\"grammar after: undo-verb\",\"lead-in starts: <path>\",\"just after: ) \u3092\",\"lead-in starts: tests\",\"after: \u3078\",\"after: skill\",\"grammar after: ci\",\"lead-in: main\",\"grammar near before: existing\",\"first word: revert\",\"after: codex\",\"lead-in: \u2014\",\"grammar elsewhere: background prose\",\"near before: shared\",\"grammar verb and link: add \u2026 for\",\"just before: pytest\",\"far after: scope\",\"far before: is\",\"before: which\",\"first word: this\",\"after: plus\",\"before: around\",\"last word: error\",\"near after: existing\",\"between: to _ .\",\"before: dead\",\"name: **\",\"before: merged\",\"after: changes\",\"near before: mirrors\",\"before: still\",\"grammar 1 before: none\",\"extension: .rb\",\"grammar verb and link: observe \u2026 into\",\"clause starts: python\",\"before: port\",\"just after: \u00a7\",\"before: \u5185\",\"grammar verb before: gate\",\"first word: uv\",\"between: : _ <number>\",\"grammar verb before: tested\",\"grammar verb before: made\",\"grammar parentheses after: case\",\"first word: to\",\"between: | _ |\",\"grammar far after: gear\",\"last word: \u903b\u8f91\",\"grammar far after: work-verb\",\"last word: <number>\",\"clause starts: \u65b0\u589e\",\"just before: \u66f4\u65b0\",\"just before: <none> <none> \u66f4\u65b0\",\"grammar 1 before: work-verb\",\"before: \u4f7f\u7528\",\"near after: ,\",\"just after: )\",\"lead-in ends: \u66f4\u65b0 :\",\"fellow list members 4+\",\"grammar 2 before: gear\",\"symbols of the below not in the change 2+\",\"lead-in: <symbol>\",\"start and before: <path> \u2026 ;\",\"grammar lead-in: only\",\"grammar near before: offer-verb\",\"grammar after: modal\",\"grammar 2 before: modal\",\"grammar before: of-after\",\"grammar action: replace\",\"grammar far after: self\",\"before: <symbol>\",\"grammar near after: not\",\"just after: <aside> <none>\",\"grammar near after: subordinator\",\"grammar after: with\",\"grammar lead-in: version\",\"grammar lead-in: determiner\",\"grammar lead-in: and\",\"first word: frontend\",\"lead-in ends: frontend :\",\"grammar 1 before: edit\",\"just before: <none> <none> update\",\"after: set\",\"before: env\",\"grammar near before: of\",\"exists: lock name\",\"grammar far before: docs\",\"between: : _ <none>\",\"before: and\",\"first word: removes\",\"between: in _ .\",\"grammar 2 before: onward\",\"near after: the\",\"grammar verb before: work present\",\"before: se\",\"extension: .yaml\",\"between: <none> _ <aside>\",\"first word: remove\",\"far after: that\",\"lead-in: and\",\"lead-in: system\",\"last word: section\",\"just before: ,\",\"files of the sentence not in the change 4+\",\"grammar before: mends\",\"near before: remove\",\"just after: -\",\"lead-in: <path>\",\"grammar 1 after: from\",\"grammar 2 after: imitates\",\"near after: reference\",\"grammar near after: imitates\",\"parentheses after: lines\",\"after: targets\",\"grammar elsewhere: move place\",\"grammar edit: move place\",\"near after: updated\",\"grammar verb and link: change \u2026 in\",\"grammar clause starts: remove base\",\"grammar far before: problem\",\"before: logging\",\"grammar before: condition\",\"last word: paths\",\"before: value\",\"grammar elsewhere: move object\",\"grammar lead-in: pointer\",\"grammar lead-in starts: remove base\",\"grammar lead-in: remove-verb\",\"lead-in starts: key\",\"grammar before: replace-verb\",\"before: validation\",\"grammar elsewhere: testing entry\",\"grammar verb before: added\",\"starts with: plugins/\",\"after: implementation\",\"just before: of\",\"before: imports\",\"after: now\",\"before: review\",\"grammar heading: plain\",\"near after: \u8986\u76d6\",\"starts with: config/\",\"last word: updated\",\"first word: split\",\"just before: in the\",\"grammar lead-in: indefinite\",\"near before: exclude\",\"last word: <none>\",\"near before: \u306f\",\"grammar after: object-after\",\"far after: \u3092\",\"near before: \u3001\",\"after: \u3068\",\"before: e2e\",\"near after: two\",\"far after: this\",\"grammar 2 after: object-after\",\"lead-in: /\",\"after: \u304b\u3089\",\"between: <none> _ \u306e\",\"last word: \u3063\u305f\",\"grammar near after: pass\",\"before: agent\",\"near after: \u3082\",\"lead-in ends: <aside> .\",\"extension: .cjs\",\"grammar before: also\",\"grammar after: writes\",\"before: lives\",\"far after: only\",\"before: one\",\"clause starts: also\",\"after: error\",\"grammar lead-in starts: observe present\",\"near after: \u306f\",\"far before: (\",\"lead-in: ui\",\"after: #\",\"after: copy\",\"far before: <quote>\",\"near after: test\",\"grammar before: unrelated\",\"near after: row\",\"lead-in: \u30c9\u30ad\u30e5\u30e1\u30f3\u30c8\",\"near after: when\",\"after: \u6ce8\u5165\",\"last word: \u5bfe\u5fdc\",\"is missing, its name is in changed: lock\",\"after: call\",\"just after: from the\",\"far after: no\",\"grammar verb after: change present\",\"parentheses after: the\",\"lead-in starts: three\",\"just before: the root\",\"far before: both\",\"far before: build\",\"after: other\",\"grammar 1 after: gains\",\"clause starts: regenerate\",\"before: failing\",\"before: changed\",\"before: fixes\",\"start and before: <number> \u2026 in\",\"grammar after: base\",\"between: added _ to\",\"lead-in ends: <path> .\",\"before: top\",\"near before: no\",\"near before: two\",\"near before: its\",\"before: ruff\",\"second after: at\",\"grammar 2 before: self\",\"second before: timeout\",\"between: <none> _ already\",\"lead-in starts: review\",\"just before: out of\",\"first word: tested\",\"just after: <path> <path> <none>\",\"first word: i\",\"name: server.ts\",\"grammar verb before: dropped\",\"after: site\",\"heading: it\",\"far before: doc\",\"grammar near after: symbol\",\"grammar verb and link: undefined \u2026 <none>\",\"grammar far after: symbol\",\"name: app.js\",\"just after: <none> <none> <none>\",\"just before: <none> \u66f4\u65b0\",\"far after: ,\",\"grammar verb after: offer base\",\"grammar after: new\",\"grammar far after: fail\",\"near after: \u4e0e\",\"before: \u2192\",\"grammar 1 after: symbol\",\"grammar 2 after: now\",\"symbols of the above in the change, percent 100+\",\"grammar far before: file\",\"grammar far before: move-verb\",\"lead-in: <aside>\",\"grammar verb before: adjust base\",\"grammar near before: whole\",\"grammar clause starts: offer base\",\"grammar far after: none\",\"written as: quote\",\"grammar near before: adjust-verb\",\"grammar before: condition-after\",\"symbols of the clause not in the change 1+\",\"grammar 1 after: be\",\"grammar after: folder\",\"grammar after: covers\",\"grammar near before: adverb\",\"grammar before: adverb\",\"grammar near before: not\",\"grammar near after: adverb\",\"grammar far after: in\",\"just after: ,\",\"just after: \u7684\",\"grammar 1 after: of-after\",\"lead-in starts: \u4fee\u590d\",\"grammar first word: remove present\",\"grammar after: indefinite\",\"far after: de\",\"grammar far after: of\",\"grammar lead-in: all\",\"just after: : <symbol>\",\"grammar far before: container\",\"just before: add\",\"exists: asset name\",\"grammar 2 before: add-verb\",\"grammar far after: adjust-verb\",\"grammar far after: for\",\"exists, its name is in changed: manifest\",\"grammar far before: edit\",\"grammar near before: symbol\",\"before: missing\",\"grammar verb after: observe gerund\",\"near before: +\",\"near before: and\",\"grammar verb before: set\",\"grammar verb and link: adjust \u2026 in\",\"grammar in sentence: elsewhere\",\"report type: build\",\"grammar verb before: offer past\",\"grammar after: history\",\"grammar near after: history\",\"grammar near after: existing\",\"grammar far after: but\",\"far after: que\",\"clause starts: se\",\"far after: with\",\"changes only: test\",\"grammar before: problem\",\"near before: test\",\"start and before: add \u2026 in\",\"grammar verb and link: observe \u2026 in\",\"grammar before: typecheck\",\"far after: the\",\"grammar lead-in: gear\",\"starts with: web/\",\"before: unused\",\"after: output\",\"grammar elsewhere: adjust null\",\"last word: lines\",\"grammar near before: extract-verb\",\"grammar before: extract-verb\",\"clause starts: extract\",\"grammar far before: offer-verb\",\"grammar clause starts: keep base\",\"grammar near after: pointer\",\"between: update _ to\",\"grammar 1 before: move-verb\",\"grammar near before: move-verb\",\"first word: move\",\"grammar first word: move base\",\"between: add _ for\",\"name: skills\",\"just before: across\",\"grammar verb before: delete\",\"grammar before: by\",\"grammar verb and link: work \u2026 in\",\"far before: -\",\"grammar 2 before: adverb\",\"exists, its name is in changed: lock\",\"after: module\",\"lead-in: to\",\"lead-in: this\",\"after: by\",\"grammar after: by\",\"grammar after: move-verb\",\"grammar 1 after: observe-verb\",\"grammar verb before: support\",\"grammar near after: covers\",\"between: from _ <aside>\",\"grammar heading: tested\",\"after: already\",\"grammar far after: or\",\"lead-in: \u6d4b\u8bd5\",\"just before: added\",\"grammar 1 after: adverb\",\"near before: per\",\"far after: new\",\"grammar after: case\",\"grammar verb and link: work \u2026 of\",\"near after: now\",\"grammar far after: undo-verb\",\"grammar before: history\",\"before: file\",\"far after: a\",\"grammar 2 after: subordinator\",\"grammar near after: pronoun\",\"grammar verb before: used\",\"grammar before: indefinite\",\"before: adds\",\"grammar near before: subject-after\",\"grammar near before: to-after\",\"grammar lead-in starts: observe past\",\"near before: adds\",\"after: against\",\"before: live\",\"far after: an\",\"before: removes\",\"grammar verb before: removes\",\"second after: \u3092\",\"near before: \u306e\",\"grammar after: from-after\",\"after: \u5074\",\"near after: that\",\"name: release.yml\",\"second before: the\",\"grammar after: unchanged\",\"before: ci\",\"grammar before: ci\",\"grammar verb before: drop\",\"first word: ci\",\"lead-in: \u30a4\u30f3\",\"last word: fail\",\"near after: \u540c\u3058\",\"symbols of the clause in the change 4+\",\"after: ci\",\"before: grep\",\"grammar far after: unchanged\",\"lead-in starts: <number>\",\"lead-in: codex\",\"far before: review\",\"just after: \u3078 \u306e\",\"after: plugin\",\"near before: were\",\"after: \u81ea\u52d5\",\"grammar verb before: change gerund\",\"after: listed\",\"first word: files\",\"near before: removed\",\"just before: <symbol> :\",\"first word: full\",\"far after: rule\",\"heading: \u691c\u8a3c\",\"before: two\",\"before: i\",\"heading: verification\",\"grammar near after: about\",\"before: extension\",\"before: verified\",\"grammar clause starts: observe past\",\"grammar parentheses after: determiner\",\"after: any\",\"first word: both\",\"just before: at\",\"before: at\",\"far after: already\",\"grammar clause starts: observe present\",\"near before: issue\",\"grammar lead-in: ensure\",\"first word: test\",\"grammar far after: transient\",\"lead-in: what\",\"lead-in: as\",\"grammar parentheses after: not\",\"grammar 2 before: whole\",\"start and before: added \u2026 to\",\"first word: changed\",\"extension: .cs\",\"grammar first word: work present\",\"lead-in: affected\",\"just before: to the\",\"grammar before: still\",\"near before: dedicated\",\"clause starts: a\",\"start and before: in \u2026 in\",\"after: then\",\"before: component\",\"grammar verb and link: keep \u2026 in\",\"start and before: adds \u2026 to\",\"report type: release\",\"before: dev\",\"far after: target\",\"lead-in: gaps\",\"second before: validation\",\"just after: entry\",\"near before: explicit\",\"after: exercises\",\"grammar far before: tested\",\"just before: <path> <path> <path>\",\"near before: we\",\"extension: .mdx\",\"grammar 2 after: symbol\",\"grammar clause starts: add past\",\"just after: \u4e2d\",\"grammar near after: in-after\",\"grammar far after: file\",\"files of the list heads in the change 4+\",\"start and before: \u66f4\u65b0 \u2026 \u66f4\u65b0\",\"grammar 2 after: new\",\"grammar far after: new\",\"grammar 1 after: file\",\"grammar 2 after: and\",\"near after: +\",\"grammar after: version\",\"grammar near before: file\",\"grammar before: file\",\"lead-in: \u66f4\u65b0\",\"after: /\",\"grammar before: gear\",\"just after: ) ,\",\"grammar near after: offer-verb\",\"far after: /\",\"after: \u2192\",\"near before: <number>\",\"far before: ,\",\"far before: +\",\"symbols of the above in the change, percent 67+\",\"far after: <path>\",\"second after: .\",\"grammar verb and link: move \u2026 <none>\",\"grammar lead-in: to\",\"grammar verb after: adjust base\",\"grammar before: classifier\",\"grammar 1 after: in\",\"grammar near after: in\",\"just after: <aside> . <none>\",\"grammar verb before: offer base\",\"grammar 2 before: observe-verb\",\"grammar after: only\",\"first word: <number>\",\"grammar far after: source\",\"grammar before: none\",\"grammar 2 after: observe-verb\",\"grammar far after: determiner\",\"symbols of the sentence not in the change 4+\",\"symbols of the clause in the change 2+\",\"grammar first word: change present\",\"grammar edit in clause: change present\",\"symbols of the list heads in the change 2+\",\"grammar first word: add present\",\"just after: <aside> <none> <none>\",\"parentheses after: <symbol>\",\"grammar lead-in starts: change base\",\"changes only: manifest\",\"grammar verb before: add base\",\"just before: to\",\"just before: <none> add\",\"just before: <none> <none> add\",\"grammar 1 after: with\",\"start and before: add \u2026 add\",\"grammar after: definition\",\"grammar verb after: add base\",\"grammar far after: test\",\"grammar near before: edit\",\"grammar near after: repository\",\"after: into\",\"grammar after: repository\",\"name: src\",\"exists, its stem is in changed: manifest\",\"first word: update\",\"start and before: update \u2026 update\",\"between: \u2192 _ <none>\",\"grammar 2 before: symbol\",\"before: el\",\"grammar 2 after: with\",\"near before: missing\",\"grammar before: was\",\"before: +\",\"after: files\",\"far after: from\",\"after: build\",\"commit type: fix\",\"grammar far after: edit\",\"grammar before: definition\",\"grammar verb after: add present\",\"grammar in sentence: existing\",\"just after: ) .\",\"just after: ) . <none>\",\"far after: el\",\"grammar lead-in: problem\",\"near after: for\",\"grammar 2 before: with\",\"before: with\",\"before: version\",\"just after: <aside> :\",\"far after: shared\",\"before: remove\",\"grammar first word: remove base\",\"grammar near before: all\",\"grammar lead-in: add-verb\",\"is missing: docs path\",\"name: go.mod\",\"files of the clause not in the change 4+\",\"second before: test\",\"grammar edit: remove null\",\"near before: for\",\"grammar verb before: remove\",\"lead-in ends: : <quote>\",\"just after: and\",\"grammar 1 after: and\",\"just after: from\",\"after: from\",\"grammar edit: extract place\",\"grammar 2 after: container\",\"after: reference\",\"grammar after: pointer\",\"clause starts: move\",\"grammar clause starts: move base\",\"grammar edit in clause: move base\",\"before: scripts\",\"grammar verb and link: add \u2026 in\",\"near before: fix\",\"near after: path\",\"after: path\",\"near before: across\",\"just after: , and\",\"grammar 1 before: new\",\"grammar 2 before: and\",\"grammar far before: test\",\"near before: /\",\"grammar first word: observe base\",\"near after: are\",\"grammar heading: mends\",\"far after: as\",\"near after: is\",\"after: that\",\"lead-in ends: fixes :\",\"after: shared\",\"grammar near before: version\",\"after: paths\",\"grammar heading: gear\",\"grammar 1 after: use\",\"first word: use\",\"near after: module\",\"lead-in: new\",\"symbols of the below in the change 4+\",\"grammar verb before: change\",\"grammar first word: observe present\",\"grammar lead-in: pronoun\",\"grammar parentheses after: add-verb\",\"grammar verb and link: observe \u2026 from\",\"near after: by\",\"lead-in: code\",\"last word: helper\",\"second before: in\",\"near before: root\",\"grammar verb and link: offer \u2026 in\",\"near before: by\",\"grammar verb before: replace base\",\"lead-in: tests\",\"before: tests\",\"grammar after: was\",\"far after: or\",\"grammar clause starts: change past\",\"just after: files\",\"near before: fixed\",\"grammar 1 after: modal\",\"after: release\",\"between: delete _ <none>\",\"grammar parentheses after: symbol\",\"before: design\",\"near after: spec\",\"after: import\",\"lead-in: related\",\"near before: on\",\"grammar heading: file\",\"grammar verb after: offer present\",\"after: format\",\"between: ( _ ,\",\"just before: test\",\"just before: \u5230\",\"near before: \u5230\",\"before: \u5230\",\"grammar lead-in: fail\",\"after: url\",\"lead-in: \u6587\u6863\",\"far after: tool\",\"grammar near after: remark\",\"grammar verb and link: replace \u2026 <none>\",\"after: helper\",\"symbols of the sentence in the change 4+\",\"far before: for\",\"far before: into\",\"after: it\",\"grammar far after: indefinite\",\"near before: used\",\"before: is\",\"near after: it\",\"name: pyproject.toml\",\"after: name\",\"grammar before: subject-after\",\"far after: \u304c\",\"grammar far after: object-after\",\"grammar far after: clean\",\"just after: in\",\"before: introduced\",\"near after: was\",\"after: pr\",\"grammar 1 before: indefinite\",\"far after: \u3059\u308b\",\"after: cli\",\"clause starts: <number>\",\"name: lib.rs\",\"grammar lead-in: condition-after\",\"extension: .mjs\",\"before: when\",\"lead-in starts: adds\",\"grammar 2 before: determiner\",\"before: so\",\"grammar near before: also\",\"far after: entry\",\"second before: lives\",\"after: stays\",\"before: inline\",\"lead-in ends: <issue> :\",\"grammar verb before: add gerund\",\"grammar lead-in: subject-after\",\"grammar 1 before: file\",\"just after: \u3092 \u8ffd\u52a0\",\"after: \u3057\u305f\",\"after: \u624b\u9806\",\"near before: \u305f\u3081\",\"lead-in: same\",\"grammar lead-in: existing\",\"after: \u7b87\u6240\",\"after: \u3067\u306f\",\"grammar edit in clause: replace past\",\"symbols of the above not in the change 2+\",\"before: cli\",\"near before: guard\",\"files of the above in the change 2+\",\"after: keep\",\"before: diff\",\"grammar verb before: guard\",\"grammar 2 before: replace-verb\",\"grammar lead-in: coverage\",\"grammar lead-in: unchanged\",\"just before: <path> <aside> ,\",\"just after: were\",\"grammar verb before: offer gerund\",\"near after: \u4f5c\u6210\",\"far before: tests\",\"grammar 2 before: all\",\"lead-in: ci\",\"after: runtime\",\"before: had\",\"just after: \u2014\",\"grammar far after: elsewhere\",\"grammar far after: perfect\",\"between: <none> _ is\",\"before: matches\",\"grammar before: about\",\"near before: verified\",\"grammar 2 before: case\",\"far after: it\",\"clause starts: this\",\"near after: will\",\"just before: \u2014\",\"start and before: <path> \u2026 \u2014\",\"second before: node\",\"start and before: node \u2026 <symbol>\",\"lead-in ends: <symbol> .\",\"lead-in starts: when\",\"after: case\",\"after: pattern\",\"grammar verb and link: work \u2026 by\",\"grammar after: works\",\"grammar 1 before: writes\",\"near before: writes\",\"before: writes\",\"after: route\",\"after: include\",\"start and before: regenerate \u2026 regenerate\",\"far after: header\",\"last word: run\",\"after: imports\",\"after: trigger\",\"grammar verb before: edit\",\"last word: imports\",\"first word: in\",\"lead-in starts: replace\",\"far after: one\",\"lead-in starts: address\",\"near after: error\",\"near before: revert\",\"before: convention\",\"after: exports\",\"just after: , the\",\"grammar edit in clause: adjust present\",\"before: no\",\"name: page.tsx\",\"after: untouched\",\"far after: |\",\"after: diff\",\"lead-in: |\",\"just before: <none> refs :\",\"far before: refs\",\"lead-in: extension\",\"lead-in: found\",\"just after: link\",\"before: -m\",\"near after: once\",\"grammar far before: whole\",\"near before: fixes\",\"just before: : <path>\",\"before: out of\",\"after: exact\",\"first word: that\",\"lead-in starts: \u6d4b\u8bd5\",\"lead-in: \u4e24\",\"just before: --\",\"before: implemented\",\"grammar verb before: reported\",\"before: dropped\",\"lead-in starts: claude-session\",\"lead-in: claude-session\",\"clause starts: i\"],\"weights\":[],\"trees\":[[97,[24,[116,[115,[62,[245,[35,[112,65,[14,[51,[135,79,89],73],[1378,68,84]]],64],[118,86,76]],[191,[136,[197,[206,85,95],70],63],[63,80,65]]],89],[115,61,81]],95],[62,[14,[325,[70,81,91],77],74],96]],[163,[24,[21,[74,[14,[42,[127,-18,-4],[191,[181,[216,4,[58,[127,-9,2],[144,[80,-3,8],8]]],-20],-13]],[271,-11,-26]],7],[11,-26,[0,[74,[147,-12,0],3],-20]]],[866,11,-24]],[544,[216,[297,8,-6],-5],13]],[62,[21,[190,[276,[193,[148,[254,[428,[646,-5,8],3],4],[34,[428,-12,-2],-3]],-17],[169,5,-12]],7],[74,[42,-23,-13],1]],[203,[191,[21,[758,[217,[500,[42,-7,[96,1,7]],12],[390,9,-18]],10],-6],-9],12]],[97,[181,[5,[8,[65,[192,[757,[143,[131,[304,[378,2,-15],-12],[128,-13,0]],[291,[128,[58,[590,-12,7],[98,-8,5]],-3],[60,[50,4,-4],-16]]],11],-19],[192,5,-11]],6],14],-20],[291,[50,[325,7,-7],-5],11]],[219,[62,[190,[13,[5,[426,[897,[135,[757,[108,[202,-10,[276,[78,-4,-9],0]],-13],10],1],1],9],14],-17],[13,-1,10]],[260,[473,[144,[78,[197,3,-9],[308,-5,11]],7],10],-14]],[62,[188,[193,1,-12],7],11]],[254,[62,[74,[13,[35,[128,[793,[135,[1,-7,-3],2],[167,5,-10]],[118,4,[426,-4,8]]],[0,[19,-5,-18],-17]],-16],[13,-1,9]],[260,[132,[1047,[257,[2,-3,2],-15],9],10],-12]],[62,[2,-7,[14,6,-4]],10]],[122,[21,[181,[89,[51,[136,[165,[98,[5,[2,-5,2],13],8],6],-3],[65,[478,[137,0,-6],-10],4]],[48,-4,-13]],-14],[5,[11,-18,[35,[22,-8,0],-14]],13]],[51,[221,[260,10,-5],[193,4,-11]],[2,-13,-1]]],[62,[116,[14,[181,[374,6,[19,[12,[30,[54,-5,[42,[167,[165,-6,11],-12],2]],4],3],-5]],-13],-7],[23,-12,-3]],[144,[473,[1614,[75,[42,[241,[167,3,-19],-16],[99,[378,3,-10],-9]],-8],10],9],[378,9,-8]]],[97,[75,[35,[78,[167,[330,[866,[830,3,-10],-15],8],[120,[135,-12,12],0]],[40,[126,[120,[170,-3,-22],[44,5,-1]],-7],-7]],[148,-4,-11]],[114,-9,-1]],[44,[70,-2,10],[78,[381,6,-7],[2,-9,[70,-6,1]]]]],[219,[21,[2,[55,[47,[253,2,-4],-13],[29,-8,-16]],[74,[354,[302,[260,[136,[112,[329,[100,10,-18],-20],[44,5,[77,2,-1]]],[757,-3,11]],-8],-8],-14],6]],[112,-15,[35,-5,-11]]],[44,10,[77,7,[2,-9,1]]]],[24,[254,[42,[1116,-11,11],[73,[60,[218,[473,[295,[177,-1,10],9],7],[147,9,-17]],[122,-9,1]],[74,[0,[108,[290,4,[128,-4,0]],-8],[232,[247,-11,8],8]],3]]],[44,9,[216,4,[74,-3,6]]]],[866,10,-16]],[21,[163,[78,[206,[426,[8,[302,[14,[72,0,4],-4],-9],[35,9,-4]],9],8],[8,[14,[60,[126,[2,[105,-2,-10],[354,[188,0,5],-12]],-7],-9],-7],5]],[62,[2,-7,1],9]],[112,-13,[0,[14,-2,-7],-10]]],[24,[144,[65,[5,[254,[113,[42,[1116,-10,10],[98,[0,[90,[59,-6,[66,-1,-5]],1],[36,[30,-13,-3],6]],4]],[82,8,-1]],[50,[114,5,-7],-6]],14],4],[327,[98,[40,[227,4,-6],-4],10],9]],[1365,9,-14]],[21,[122,[5,[206,[127,[23,[13,[181,[76,[34,[48,[217,-2,6],-6],1],-11],-10],-12],[13,0,[193,8,-7]]],[171,4,-10]],8],13],[62,[127,[193,1,-9],8],[132,0,[70,-3,9]]]],[5,[34,[1,-9,-4],-1],13]],[24,[219,[11,[149,[135,-10,11],-1],[75,[98,[104,[19,[111,-2,[13,[22,0,5],[74,-6,10]]],[340,-3,-12]],-10],7],[13,-2,[74,-12,1]]]],[44,[50,9,-6],[75,[381,[50,4,-2],-5],-6]]],[153,10,[94,6,-14]]],[219,[8,[104,[116,[75,[216,[91,[191,[19,5,-2],-3],[426,[11,[206,-6,[189,10,-16]],1],9]],[308,[218,[245,[11,[80,-10,10],-3],2],[1217,5,-13]],10]],-5],-7],[36,-10,8]],5],[51,[70,-1,[75,8,-2]],-2]],[51,[123,[40,[11,[170,[897,[1142,-4,12],8],-19],[181,[5,[8,[218,[78,3,[188,[646,-2,6],3]],9],7],12],-8]],[89,-2,-7]],[218,5,9]],[294,[5,[8,[105,[108,[181,[171,-1,-10],-11],-7],-8],3],13],5]],[24,[72,[11,[1142,[1116,[477,-8,10],8],12],[104,[51,[40,[19,[192,3,-7],-3],[122,[89,-2,-8],1]],[177,[22,-4,0],6]],[36,[30,-11,1],9]]],[44,[50,8,-1],[34,[51,[6,1,-10],-5],3]]],[866,8,-13]],[24,[2,[5,[170,[148,[231,-4,9],-8],[183,6,-2]],13],[34,[126,[328,[202,[897,-4,4],[66,[6,[14,[13,[70,0,4],9],[13,0,-9]],-6],-3]],[62,-3,8]],-6],[66,[14,5,0],1]]],[373,9,[162,5,-12]]],[21,[219,[192,[295,[378,[171,[1504,[414,[157,[68,[27,[36,[92,[137,0,-4],3],3],[9,2,7]],5],-9],-5],-15],-8],-7],8],-8],[44,[157,8,-14],[51,4,-1]]],[1,[290,7,[65,-7,2]],[68,[27,-4,2],8]]],[8,[21,[14,[254,[277,[48,[169,[128,[304,[302,[258,[157,2,-11],-7],-6],-6],5],-7],[29,-2,-9]],-12],[44,8,[78,5,-1]]],[190,[644,-3,-8],4]],[182,[0,[42,-10,-3],[30,-10,1]],9]],[181,[3,3,8],-7]],[8,[218,[127,[206,[68,[34,[19,[104,[59,[426,[580,[91,-3,[811,-6,11]],15],8],[98,-1,7]],[98,-11,1]],-8],[98,[903,[78,1,-3],10],8]],4],5],[169,[118,5,1],-5]],[987,6,-12]],[117,[1255,5,-8],-5]],[24,[3,[5,[217,[35,[356,[42,-6,[98,[0,[111,-3,[19,[192,1,-9],[41,-9,-1]]],[247,-7,8]],4]],8],-6],[132,0,9]],13],[35,[42,-6,[98,[90,[192,[58,0,3],-6],5],9]],-3]],[153,8,[0,-9,6]]],[24,[2,[105,[240,[88,[113,-3,4],2],[170,-7,4]],-7],[11,[21,[898,[102,-6,2],9],-10],[14,[58,[216,[276,[793,1,6],6],[276,-2,2]],[72,2,[9,6,-2]]],[85,[192,[34,-3,1],-7],8]]]],[1502,7,-8]],[2,[148,[20,[130,4,0],[232,-3,11]],[217,[232,-6,9],4]],[177,[91,[122,[48,[308,[141,1,9],9],-2],[217,[193,[276,[58,0,4],8],-6],7]],[1,[126,[197,[483,[428,[1148,-3,6],4],2],-8],-6],1]],8]],[8,[21,[192,[66,[257,[671,[105,[1742,[1096,[97,[171,[476,[341,[761,3,-2],-3],-10],-8],5],-6],-7],[2,-5,1]],-6],[487,[276,-5,3],-12]],-2],[13,-2,-10]],[290,3,[42,-10,-3]]],[35,[67,[101,6,-15],-9],-4]],[144,[177,[104,[131,[830,[1096,[378,[206,[338,[120,[1765,-3,14],2],4],5],-7],-8],-9],[69,[22,[55,[128,[938,-2,7],3],-4],1],[29,5,-9]]],[7,-4,-12]],7],[203,[278,[118,[390,[1217,3,-11],-14],-3],-11],8]],[24,[8,[181,[113,[29,[12,[1080,[167,[1110,[52,1,[270,[69,-3,5],1]],7],[135,-6,7]],-10],[14,[89,[19,3,[43,-6,1]],-4],-3]],[27,-10,2]],[19,[1504,4,-12],-5]],-8],[181,4,-5]],[631,7,[162,4,-12]]],[24,[8,[217,[68,[141,[190,[295,[34,[19,[59,[580,[257,[245,[64,-6,-3],1],-8],13],[20,[995,3,-10],-2]],-7],[98,[78,2,-2],6]],6],2],7],3],[163,[129,[20,-9,1],4],7]],[67,4,-8]],[373,7,-1]],[75,[13,[181,[3,[295,[104,[17,[126,[116,[31,[399,[397,[637,[78,3,0],6],-12],-7],[27,[134,-10,-3],2]],-4],-3],[45,-10,-2]],-5],6],[34,[126,1,-3],4]],-7],[23,-4,8]],[13,[148,2,-2],[244,-11,-2]]],[24,[217,[182,[127,[64,[69,-5,2],[98,[113,[12,[55,[9,-2,3],[247,-4,7]],[74,[28,-2,[41,-3,4]],4]],[19,[9,1,7],-5]],4]],[169,[171,3,-6],-4]],8],[60,[32,0,7],-5]],[153,7,[794,3,-10]]],[24,[3,[104,[19,[11,[170,[63,-4,2],-15],[192,[31,[17,[20,[33,[0,[55,9,0],-1],0],[118,[170,0,5],-3]],[45,-11,0]],[2,-7,0]],-7]],-4],[30,[36,-8,7],4]],[8,[90,[171,0,-7],3],5]],5],[181,[144,[76,[19,[25,[128,[258,[793,[192,[500,[42,[360,[994,-6,3],13],[1240,[32,[45,3,-1],[29,-1,-5]],5]],6],-6],4],-6],2],3],[35,[180,-3,4],-8]],-7],[260,[32,[11,-13,2],5],-7]],[61,-7,3]],[3,[104,[66,[258,[197,[100,[126,[31,[830,[390,[790,[80,[277,2,-9],6],-10],-13],-8],-2],-2],-7],-4],-6],[32,[49,3,-2],-4]],-5],[133,[0,[373,[157,[277,[126,3,-1],-9],-9],-10],-3],[0,2,[11,-4,9]]]],[24,[294,[182,[217,[68,[181,[76,[90,[88,[31,[126,[143,[0,2,[373,-6,6]],[308,[354,-2,-9],8]],-5],-4],[266,1,-11]],1],[3,-9,7]],-7],3],[203,[243,[238,-5,2],5],7]],7],5],[373,6,[0,-13,5]]],[40,[197,[126,[123,[435,[104,[428,[308,[127,[64,[399,-1,-10],[144,0,4]],3],8],[439,6,-7]],[30,-4,5]],-9],[23,[13,6,-8],[13,-3,6]]],[936,-3,[26,-6,5]]],-4],[97,[1,[89,-3,-7],0],[144,-1,4]]],[5,[177,[24,[98,[113,[12,[569,[295,[142,[356,[105,[6,-2,[38,3,-2]],-4],7],-14],5],6],[14,[89,[67,[35,2,-2],-6],-4],[28,-5,1]]],[82,6,0]],[26,-4,[1080,[117,7,-6],-14]]],[28,5,-3]],6],12],[5,[157,[304,[123,[260,[24,[113,[25,[34,[308,[171,[116,[84,[76,-1,-8],-4],[12,-7,0]],-8],8],1],1],[110,3,-4]],[920,[112,9,1],-5]],-6],[215,[381,2,-4],[328,-5,7]]],[366,[128,-6,1],5]],-8],12],[68,[144,[127,[3,[113,[1054,[1202,[360,[194,[757,-3,6],0],10],15],4],[440,[101,2,-12],-7]],[172,[39,-2,1],9]],[51,3,[151,[77,3,-2],-15]]],[132,[223,[564,1,[63,5,-15]],7],[32,-11,7]]],[82,4,-3]],[75,[13,[100,[218,[127,[258,[180,[68,[110,[30,[0,0,[153,-5,4]],[0,-1,[229,6,-15]]],-4],3],3],-5],[51,[169,[487,5,-10],-6],0]],[17,[564,6,-7],[145,-8,5]]],-6],[9,8,-5]],[13,1,[65,-10,0]]],[141,[177,[271,[24,[8,[182,[144,[570,[127,[42,[360,[1056,-7,13],13],[308,[6,[19,[473,[25,[552,-2,2],1],4],-4],2],7]],1],9],[132,0,5]],7],[35,[76,4,-6],-4]],[244,[66,6,-2],-3]],-8],5],7],[141,[354,[294,[271,[51,[414,[704,[671,[89,[50,[637,[1545,[168,[99,2,[247,-5,9]],4],-13],6],[1049,[32,0,-6],8]],[32,2,-3]],-5],-13],[185,-6,14]],[108,[568,[1380,-1,8],8],-4]],-8],[192,4,-4]],-7],6],[5,[3,[102,[247,[98,[111,[1605,[307,-3,1],7],[75,[13,[1255,[142,0,-11],-7],[74,-4,8]],[13,0,[74,-10,3]]]],[176,-2,[35,5,-7]]],8],[244,5,-6]],[98,[226,[8,1,[35,[67,6,-9],-2]],-4],6]],12],[22,[21,[354,[98,[104,[330,[196,[397,[1534,[31,[260,[592,[502,[183,[19,[166,[302,[140,3,0],-3],-2],-2],-3],-8],-8],-6],-2],-11],-12],-8],4],[36,-6,6]],[11,[170,1,-12],[917,6,-13]]],-8],[11,-7,-2]],2],[164,[157,[177,[24,[295,[149,[354,[180,[582,[21,[258,[572,[756,[235,[257,0,-3],12],6],-7],-6],[120,-7,-2]],8],2],-7],[98,[20,2,0],5]],5],[162,[151,[120,8,2],-17],[96,5,-10]]],5],-6],[96,-7,1]],[40,[897,[232,[180,[171,[157,[217,[224,[0,[19,[24,[552,1,5],[153,7,-5]],[2,-6,-1]],[153,[913,[1734,-4,9],3],4]],-3],[390,[73,6,-2],-11]],-6],-5],3],[120,-10,9]],3],[122,[0,[32,1,-3],-6],0]],[569,[361,[76,[358,[171,[223,[354,[414,[399,[210,[1161,[258,[77,[166,2,-1],[102,[239,-2,[60,[544,[155,0,-12],[327,[219,2,-8],6]],-3]],[189,6,-8]]],-3],-5],-10],-4],-3],-5],7],[1,-8,1]],7],-5],-11],6],[182,[356,[135,[164,[27,[69,[64,[127,-3,1],[98,[428,[44,[203,0,4],[146,[127,-1,2],-3]],[143,5,-1]],[35,4,-5]]],3],[110,[82,[10,2,8],[44,4,[143,3,[28,-3,2]]]],-4]],[87,-9,0]],3],7],6],[141,[142,[356,[397,[181,[171,[100,[428,[135,[22,[1095,[66,[218,[897,[150,[426,[149,[120,-3,0],1],6],-5],3],4],[6,-2,3]],-7],[4,-1,[6,3,-2]]],3],[165,4,-3]],-5],-4],[61,-6,4]],-9],7],-12],6],[266,[169,[177,[271,[378,[35,[490,[357,[98,[157,[377,[69,[1161,[67,[314,[352,[1368,1,-9],-3],-4],-4],-6],4],7],-6],[11,-2,[386,[4,-2,7],-14]]],-11],-6],[240,[18,1,-5],-5]],-4],-7],5],[1,-6,0]],-10],[22,[164,[21,[330,[171,[554,[196,[157,[1071,[245,[793,[544,[232,[135,[108,[569,-1,6],-5],2],7],[123,[476,[399,1,-9],-8],5]],4],3],-4],-6],[87,-7,5]],-6],-6],[1108,4,-8]],[42,-8,-2]],[153,-8,3]],2],[5,[182,[75,[135,[108,[266,[278,[397,[294,[149,[157,[1514,[322,[1251,[302,[40,[176,[183,0,-9],[215,1,4]],-1],-4],-6],-12],-8],-10],[151,[102,1,8],-16]],4],-10],-8],-10],-4],[188,2,7]],[108,-2,-6]],5],11],[5,[1394,[76,[266,[169,[127,[569,[513,[25,[195,[302,[1096,[582,[931,[289,[100,[243,[570,0,9],2],-5],-2],-7],7],-5],-4],-5],1],-5],5],[281,[1228,[51,[100,4,-7],0],10],-11]],[28,-5,0]],-9],-5],6],11],[69,[422,[592,[405,[858,[362,[231,[312,[194,[135,[108,[811,[24,[790,[34,[59,[27,[29,-2,-9],1],[266,0,-9]],1],[0,0,-18]],3],7],[1,-6,-1]],[75,4,-5]],2],6],6],5],-7],-10],-6],-6],[191,4,-6]],[142,[356,[22,[700,[397,[75,[368,[260,[171,[805,[197,[46,[100,[350,[332,[354,[196,[1098,[1901,1,-10],-5],-4],-5],5],-3],-6],-2],-2],-6],-5],-5],-8],[28,-3,2]],-9],-7],[2,[49,2,-3],[6,3,-1]]],6],-11],[247,[182,[294,[98,[309,[128,[798,[560,[1371,[569,[58,[330,[203,[1469,[9,-2,0],6],-5],1],[310,[203,[479,[1,-1,1],5],[215,-3,4]],-5]],4],11],5],-6],1],4],[30,[47,-2,4],6]],[85,-1,4]],5],7],[5,[3,[496,[1201,[763,[181,[322,[858,[1331,[133,[2,[170,[231,-2,7],5],[8,[228,0,5],5]],[1934,[232,-2,3],5]],7],-9],-9],-5],5],8],-7],[172,[133,[7,[78,2,0],[417,-2,6]],[47,2,8]],8]],11],[5,[141,[438,[496,[177,[271,[247,[570,[896,[848,[155,[947,[127,[304,[322,[278,[234,[104,[11,[771,[1216,-3,9],14],0],[36,[7,-2,-10],8]],5],-7],-10],-4],1],-8],-11],4],3],7],6],-6],4],-6],7],5],11],[68,[964,[104,[47,[331,[526,[197,[27,[171,[100,[1116,[58,[1371,[1663,-1,3],10],[60,[183,[212,2,-13],-3],-3]],5],-5],-5],[1914,1,-10]],[42,-11,-2]],-7],4],[36,2,10]],[36,-4,8]],-5],[27,[22,2,7],-4]],[3,[30,[314,[1202,[119,[40,[511,[151,[24,[543,1,-7],6],-13],13],-4],[303,[332,[848,[223,-2,5],4],2],7]],12],-6],[41,[28,[96,1,7],6],[99,0,[174,-16,0]]]],[172,[69,[99,1,-3],[66,6,-2]],8]],[141,[101,[142,[109,[282,[356,[265,[308,[368,[312,[19,[25,[0,[31,[77,2,[53,[80,-1,3],4]],[29,[130,9,0],[27,-11,-1]]],[170,[7,-2,-8],3]],[41,0,3]],-2],5],-7],6],-7],6],6],2],-11],-12],5],[552,[101,[210,[741,[169,[266,[278,[142,[31,[790,[995,[192,[151,[24,[135,[292,[64,[474,0,-7],[30,[3,0,2],[87,2,8]]],-3],3],[920,5,-4]],-14],-3],-7],-7],[2,-4,0]],-10],-6],-7],-3],-11],-8],-12],3],[182,[438,[76,[361,[1117,[422,[194,[377,[354,[797,[356,[157,[490,[805,[142,[31,[24,[11,[21,-1,-7],0],3],-1],-9],-5],-5],[291,-2,-11]],6],5],-5],[27,-4,7]],[1539,2,-10]],-5],-5],-9],[3,-6,8]],6],5],[358,[180,[568,[235,[101,[590,[17,[218,[1241,[20,[430,[194,[341,[1380,[24,0,[112,7,-2]],6],-5],4],-4],[36,[2,-2,-1],2]],6],[212,4,-12]],[20,-8,[92,-2,[16,0,9]]]],6],-11],11],5],[100,2,-8]],6],[195,[104,[47,[1,[17,[192,[1510,[322,[554,[80,[388,[206,[580,[1202,0,13],10],4],5],3],-5],-11],-7],-5],[45,-10,-2]],[19,[71,3,[2,-2,2]],[35,0,-6]]],[2,-4,[152,7,-9]]],[30,[98,-5,1],4]],-3],[164,[68,[149,[496,[964,[399,[135,[277,[3,[117,[1201,[102,[140,[127,-1,[51,4,-1]],-3],[345,5,-7]],8],-5],[183,[111,3,[10,-1,2]],-4]],-6],3],-6],-5],-8],[368,[151,[102,1,6],-11],-7]],[37,4,1]],-4],[5,[552,[357,[414,[277,[570,[700,[502,[304,[151,[378,[810,[384,[58,[128,-1,2],[157,[60,[242,[218,[176,-1,2],[476,6,-7]],7],-2],-7]],-2],7],-3],-13],[1782,-3,3]],-5],-5],6],-5],[1202,-3,11]],-8],2],11],[5,[8,[69,[368,[183,[561,[496,[947,[377,[903,[841,[164,[169,[127,[666,[29,0,-2],-8],2],-3],[207,-7,1]],7],6],5],-8],-5],-4],[1,-5,1]],-7],[29,[45,[17,1,-9],4],-7]],[76,[67,3,-7],-7]],10],[438,[387,[592,[362,[352,[157,[265,[155,[697,[40,[270,[298,[69,[36,[1351,[547,0,4],-6],[154,0,5]],3],-3],[634,1,6]],[244,[37,0,[91,[79,[6,-5,3],-1],0]],2]],-10],-10],-7],-5],-4],4],-6],1],6],[22,[210,[361,[1220,[109,[1267,[741,[159,[0,[38,[253,[19,[42,[91,6,[430,-1,-9]],2],-2],[243,-2,2]],[310,[123,[57,-3,0],1],-7]],[30,[7,-2,-9],[1705,3,-12]]],-11],-10],-5],2],5],-9],-8],[2,-1,2]],[5,[8,[294,[231,[569,[102,[25,[1,[77,0,[80,[282,[339,[9,[217,-4,[48,3,-5]],0],4],4],[291,-2,4]]],[32,[1689,[687,2,-6],-5],-1]],0],[244,4,-5]],4],5],2],[35,[67,[1480,3,-10],-7],-2]],10],[331,[22,[947,[964,[164,[195,[560,[52,[17,[1161,2,-7],-5],[3,[1562,[841,[133,0,[80,[1331,-3,6],[1042,-7,1]]],7],4],[90,[226,0,-4],3]]],6],[57,-7,2]],-5],-4],-8],[105,[32,3,1],[36,-1,6]]],4],[5,[141,[1007,[422,[356,[797,[570,[308,[1159,[545,[149,[756,[496,[138,[24,[279,[223,-1,4],10],[153,[145,5,-2],-4]],1],-6],5],[397,0,-7]],2],5],5],6],4],5],-5],-7],[27,[473,4,-5],[655,9,-7]]],10],[68,[34,[104,[59,[84,[169,[257,[20,[341,[564,[430,[994,[151,[1515,[128,[77,4,[131,-3,2]],[881,[1443,7,-8],-10]],-11],-13],9],[136,2,-8]],-10],-6],-1],-3],-5],-3],1],[30,-5,2]],[3,0,2]],[131,4,1]],[101,[265,[741,[266,[441,[896,[1602,[362,[408,[428,[763,[294,[125,[76,[19,[53,[581,0,-12],[2,-1,5]],[340,[34,-2,1],-5]],[3,-6,7]],-3],2],5],[165,3,[211,-5,10]]],-9],4],8],3],-3],-6],-9],-6],-10],[5,[8,[182,[582,[825,[438,[109,[392,[232,[811,[228,[127,[479,[6,[126,-1,-4],[96,1,-5]],3],[221,9,[1289,0,9]]],1],5],[11,-11,7]],6],[215,0,6]],5],5],6],[6,6,-3]],[309,[353,1,-10],10]],10],[235,[142,[295,[331,[149,[52,[964,[860,[17,1,[28,-5,1]],-7],[1,-6,1]],[188,[11,[784,-7,5],[8,[232,[1252,-2,1],6],1]],[97,[1373,-1,7],2]]],[292,[81,1,-1],[1,-3,1]]],3],[90,5,-4]],-9],10],[247,[155,[405,[502,[438,[361,[159,[741,[231,[68,[790,[98,[105,[1095,0,-6],[58,[29,-2,-5],1]],[11,-2,[415,[117,5,-6],-6]]],-6],[27,[22,[37,4,[782,-1,9]],6],-3]],6],-8],-9],-7],5],-4],-8],-9],5],[5,[306,[282,[109,[384,[931,[1326,[210,[155,[592,[355,[378,[358,[277,[768,[352,[51,[157,1,-5],[108,[150,1,-3],-2]],-2],-2],-4],6],[1,-6,1]],-6],-5],-9],-7],[1416,-7,1]],-6],-3],[44,6,1]],5],5],10],[235,[309,[425,[195,[164,[277,[368,[490,[283,[361,[357,[436,[769,[48,[56,[6,1,4],[39,-1,1]],[29,[117,[11,-6,[60,1,-2]],-5],[82,-8,0]]],5],8],-6],-7],-8],-4],-5],-4],-4],-3],3],[2,-1,6]],10],[552,[235,[414,[425,[100,[195,[19,[488,[502,[142,[1803,[169,[1196,[181,[245,[17,1,[28,-4,2]],[1283,3,-10]],[61,-4,5]],-8],-2],-8],-9],-5],-4],[43,-4,0]],-3],[50,[52,3,-7],2]],4],[185,-3,10]],9],2],[101,[224,[210,[1332,[288,[40,[1232,[69,[1168,[236,[795,[581,[313,[322,[1051,[1268,[102,0,[439,4,-8]],-5],-2],-7],-9],-9],5],-11],-6],[121,0,[66,6,-3]]],4],[95,[15,-1,-3],1]],-9],-7],-6],[1,-3,0]],-9],[5,[182,[25,[27,[208,[360,[167,[476,[502,[322,[67,[100,[444,[435,0,-6],-6],-3],-3],-7],-5],-7],[1216,-3,4]],8],[67,[178,-5,5],12]],[491,0,4]],[178,[208,[100,[36,[92,0,3],4],-6],8],-4]],3],10],[0,[373,[1083,[109,[1278,[1,[6,[75,[17,[294,[400,[487,[476,0,-9],-7],5],4],[45,-9,-2]],-3],3],1],5],2],[153,3,-8]],[1483,-8,7]],[488,[4,[202,-1,-6],[153,[94,[87,[27,0,-4],3],-8],6]],-16]],[5,[266,[141,[422,[247,[392,[101,[679,[361,[810,[626,[25,[22,[805,[164,[850,[99,[697,0,-9],[634,-1,-11]],-9],-5],-6],[92,0,6]],[46,[41,0,2],[39,2,-4]]],9],5],-7],7],-9],6],5],-4],3],-6],9],[265,[798,[1106,[309,[896,[362,[237,[674,[234,[177,[300,[570,[1218,[414,[135,[292,[387,[751,[561,[151,0,-11],-4],3],1],[1,[6,-6,4],0]],2],-3],-7],6],1],2],[9,6,-7]],6],10],4],2],3],4],-3],-5],[303,[3,[49,[30,[67,[232,[151,[430,1,-3],-10],-8],-6],[22,3,9]],[232,[111,-2,[353,[2,[104,[208,-1,-6],-7],[8,0,4]],-9]],6]],[926,[8,[90,[193,[1411,0,3],-3],2],[67,[64,-1,4],-7]],-7]],6],[5,[180,[295,[195,[101,[1191,[604,[362,[105,[822,[995,[841,[1332,[210,[288,[790,[589,[279,[1371,[212,0,-10],7],9],-5],-5],-9],-6],-7],6],-7],5],[44,2,[178,[115,-2,1],-6]]],4],7],-7],-9],-3],4],1],9],[358,[303,[185,[223,[282,[141,[432,[734,[942,[1827,[605,[237,[1213,[592,[805,[435,[119,1,[665,[919,[292,0,[74,[1,-4,0],3]],-4],5]],-5],-4],-4],-3],9],-5],-5],-5],-7],4],3],4],4],9],6],[6,7,-8]],[5,[306,[142,[356,[3,[889,[1098,[36,[0,[15,[19,1,-3],-1],[946,[172,-1,-9],-13]],[133,4,-1]],-4],6],[556,[172,[302,[226,[133,[0,[198,[71,-1,[231,1,9]],-3],-2],2],-2],-3],7],7]],4],-8],5],9],[5,[572,[155,[380,[232,[68,[76,[8,[822,[27,[29,[25,[125,[1441,[580,-1,8],6],[11,2,-5]],[19,2,-2]],[670,-7,8]],[19,1,-3]],5],[67,2,-6]],[3,-5,6]],[27,2,-3]],[11,-9,6]],3],-8],-3],9],[5,[278,[358,[769,[69,[180,[19,[25,[0,[33,[688,[113,0,3],-9],[106,[270,[81,-2,-5],1],1]],[36,[1664,[162,[154,[21,[790,-1,-11],-5],-5],-8],6],4]],1],[43,-4,-1]],1],[72,0,5]],4],5],-5],9],[697,[858,[141,[1007,[797,[189,[102,[590,[1109,[513,[556,[779,[747,[356,[798,[236,0,-10],-3],5],-7],-3],4],[1,-6,1]],-7],5],[664,[94,[706,6,-7],-5],-7]],[0,[919,0,-8],-7]],4],-6],4],[138,-9,4]],-8],[266,[265,[283,[681,[100,[440,[358,[560,[568,[1076,[942,[741,[604,[103,[185,[210,[914,[512,[896,[409,[1334,[135,0,2],-4],8],3],-3],-3],-5],9],-10],7],-7],-4],-4],4],5],5],-4],[52,3,-4]],-5],-7],-5],-5],[5,[159,[405,[432,[266,[182,[440,[113,[189,[206,[207,[0,[434,[195,[242,[107,0,2],4],-5],5],[92,[7,[415,[47,-2,1],-9],-6],3]],2],6],[0,-1,-6]],[7,2,[333,0,-9]]],-4],3],-5],4],-7],-8],9],[5,[639,[235,[306,[377,[303,[164,[397,[175,[324,[162,[207,[316,[1015,[572,-1,-5],7],9],[29,3,-4]],-4],4],[152,[281,[779,[1380,[571,[232,0,5],6],5],-3],-8],-2]],-6],[207,-6,1]],5],4],4],8],6],8],[5,[312,[497,[209,[526,[395,[179,[85,[545,[356,[52,[38,[266,2,-7],-1],[149,[295,[547,[316,[1897,[1441,-2,5],7],9],5],5],0]],5],3],[203,2,-2]],[270,[65,-1,-5],[292,1,-6]]],6],-5],-12],6],4],8],[142,[436,[441,[103,[52,[513,[36,[1312,1,-4],[768,[270,5,-1],-2]],-3],[314,[100,[180,[105,[950,[1076,[1095,[697,0,-8],-5],-6],-9],[44,2,-2]],2],[50,-6,2]],[115,[36,[448,-6,6],4],3]]],-10],-2],7],-7],[230,[320,[224,[265,[903,[849,[334,[513,[1204,[49,[67,[1283,[25,[129,-1,[341,[664,[257,[995,2,-7],-2],-5],[26,-7,3]]],4],-11],-4],[3,[178,-1,[57,0,-7]],0]],-9],-3],1],-8],4],-5],-1],-8],[359,6,-8]],[552,[101,[235,[177,[1218,[98,[429,[1002,[209,[798,[822,[629,[8,[322,0,-7],[76,[35,[81,[200,3,-10],-1],-2],-5]],7],4],-3],-11],-6],-6],[488,[4,-1,[26,-1,4]],-11]],-7],[222,[170,5,-3],-5]],8],-8],2],[197,[1117,[380,[232,[308,[127,[395,[494,[798,[1470,[931,[1161,[379,[547,[1159,[639,[294,[76,0,-3],[193,4,-5]],7],5],3],-1],-4],-4],7],-3],7],6],[254,[62,[794,0,5],8],4]],5],[120,-8,6]],3],-3],-2],[5,[156,[22,[6,[66,[171,[197,[756,[1407,[258,[700,[931,[850,[577,[1109,[183,1,[11,-10,0]],-9],-6],-7],-6],-5],-3],-5],6],-2],-4],[342,-2,2]],[38,4,-2]],[63,2,[208,[38,[56,0,-4],1],4]]],8],8],[186,[368,[679,[858,[141,[366,[810,[704,[332,[987,[200,[185,[377,[303,[497,[58,-1,[162,[938,[394,0,-4],[158,6,-5]],-6]],6],5],4],8],-9],-7],[46,3,-2]],-6],5],6],[1192,4,-9]],[138,-8,3]],6],-4],-8],[156,[278,[404,[194,[572,[496,[679,[360,[300,[420,[570,[196,[432,[795,[858,[141,0,3],[138,-9,3]],[60,5,-4]],3],[87,-5,6]],5],5],[19,2,-2]],7],6],-4],-3],[987,[12,0,2],-8]],8],[9,-7,7]],8],[155,[282,[186,[355,[405,[237,[277,[413,[368,[465,[392,[278,[404,[363,[560,[200,[248,[549,[235,[280,[156,[440,0,-3],7],7],7],5],3],-8],4],-5],8],-5],5],9],-4],[94,5,-5]],-4],9],-6],-5],-8],4],-8],[230,[264,[436,[377,[441,[0,[67,[386,[53,[61,[665,[150,0,-2],5],-2],[4,-1,4]],8],[110,0,-9]],[1080,[311,[4,[20,0,-7],[36,[87,[99,-1,6],3],[20,-1,7]]],-11],-13]],-2],[27,-4,6]],6],-7],4],[5,[259,[155,[438,[142,[230,[361,[223,[392,[366,[159,[279,[81,[7,[1191,0,-7],[12,[4,-5,[936,-2,6]],1]],[1378,[7,[40,[859,-1,8],-4],1],8]],8],-8],5],5],4],-6],[359,5,-8]],-7],4],-7],8],8],[69,[561,[641,[688,[1324,[259,[567,[210,[309,[194,[379,[85,[271,[123,[151,[859,[9,-1,1],6],-10],[50,[99,3,-4],-5]],-5],[107,[203,4,-1],-2]],-1],1],3],-5],3],8],4],[33,-9,-1]],-4],-3],[85,1,6]],[5,[408,[103,[734,[142,[22,[554,[158,[1095,[397,[155,[171,[16,[260,[77,[0,2,[96,-4,[662,6,-7]]],0],-3],-1],[785,-5,2]],-8],-6],-4],[33,0,-3]],-3],[92,[33,[56,2,-4],1],6]],-7],-5],-9],-7],8],[5,[234,[320,[425,[264,[213,[300,[780,[815,[680,[1271,[298,[360,[438,[926,[943,[931,[706,0,-5],-4],-8],-5],4],7],[1440,[26,-6,-1],3]],4],-7],3],4],[50,0,2]],10],-7],[75,5,-2]],-7],[9,5,-5]],8],[282,[303,[357,[526,[578,[186,[942,[502,[236,[582,[500,[102,[138,[194,[302,[496,[1204,[1168,0,-5],-9],-4],-3],1],[342,[9,0,3],5]],[669,[430,4,-3],-6]],[258,4,-9]],5],-8],-3],-4],-7],-7],-5],-6],5],4],[247,[306,[209,[1478,[1109,[422,[408,[230,[0,[67,[946,0,[504,5,-9]],[93,1,-8]],[488,[30,[92,[153,[307,[602,[23,[248,-4,5],0],2],4],2],3],[165,4,-4]],-13]],[359,5,-8]],-7],-3],-6],4],-10],4],4],[312,[247,[98,[69,[465,[306,[494,[774,[49,0,[310,[2,[154,-1,-4],[309,[801,[422,[440,0,-4],-5],4],6]],-3]],4],6],4],9],[66,[86,[495,4,-6],-1],-3]],[229,[311,[474,3,-5],-7],-8]],[229,5,-8]],3],[109,[384,[150,[303,[741,[706,[102,[1062,[269,[238,-1,[164,0,-3]],[0,3,-3]],-5],[872,[162,[257,[658,6,-3],-2],-6],-8]],-5],-7],7],[10,[0,[664,[1184,[96,-4,2],6],-7],-7],1]],-2],[217,[363,1,-6],7]],[5,[159,[103,[209,[185,[739,[81,[680,[567,[926,[68,[278,[896,[1062,[52,[441,1,-4],0],-6],[635,-1,4]],-5],[56,4,[58,2,-2]]],-5],4],-6],[889,[67,[938,[778,-1,2],4],-7],7]],7],8],-10],-9],-7],8],[101,[626,[266,[497,[751,[279,[443,[420,[0,[229,[196,[493,[67,[31,[231,0,6],-1],[208,-3,12]],-4],-4],3],[229,[36,[92,[71,1,[307,[67,-3,7],3]],3],[47,-1,9]],-11]],4],7],8],2],6],-4],8],-7],[156,[331,[22,[770,[1534,[228,[53,[17,[77,[258,[16,1,-3],[165,0,-10]],[25,[33,[1079,0,6],[328,-2,[44,5,-4]]],[41,-1,[118,3,-3]]]],[45,-8,-1]],[199,3,-3]],2],-6],-3],[33,[56,2,-3],1]],3],7],[109,[247,[265,[366,[830,[703,[1326,[1220,[697,[210,[999,[626,[711,[101,[797,[717,[956,[409,[1222,0,3],7],4],4],3],-6],-7],7],7],-5],-7],4],-4],3],-4],5],-4],4],[544,[363,[50,[598,1,-7],-5],-5],5]],[212,[5,[405,[312,[565,[1179,[578,[179,[487,[674,[747,[356,[230,[159,[592,[1268,[141,[545,[355,[688,0,-3],-5],[118,3,-4]],[406,4,-8]],-4],-3],-7],4],4],-6],6],[66,-5,2]],-1],-7],-4],6],3],-6],7],-10],[287,[802,[234,[213,[266,[155,[353,[8,[156,[850,[504,[1658,[183,[177,0,3],[11,-10,-1]],3],-3],-5],9],[76,[35,[67,[101,[1480,3,-7],-8],-6],[84,1,-8]],-6]],-4],-7],[45,-8,1]],9],[99,5,-5]],4],8],[212,[383,[672,[874,[367,[629,[396,[404,[581,[810,[1053,[681,[535,[19,[29,[333,[208,0,[130,7,1]],-4],[82,[244,-6,0],1]],[37,[7,-1,-7],[340,0,-4]]],-6],-4],2],4],-6],7],6],6],-8],-7],7],-4],-9],[236,[522,[320,[103,[331,[207,[76,[626,[175,[80,[157,[399,-1,-6],-7],[1128,0,8]],[266,[189,[141,[20,[564,2,-7],0],6],-1],-5]],8],[96,-5,3]],[30,[152,[448,[80,1,-4],10],-7],5]],3],-8],-7],6],-8],[387,[641,[679,[1130,[947,[300,[1444,[197,[1754,[359,[313,[213,[770,[428,[150,[785,[58,0,1],3],[10,-5,0]],[1303,[31,3,-2],-10]],-2],9],-7],-6],-6],-2],-5],[31,2,-1]],[28,-8,3]],-4],6],-4],[792,1,6]],[346,[594,[287,[235,[185,[279,[223,[109,[392,[384,[186,[1122,[355,[535,[954,[277,[461,0,5],-3],5],-6],-4],-5],-7],[57,[63,-1,-6],0]],5],[1714,[70,-4,[128,1,5]],-6]],[27,5,-5]],7],7],7],7],-7],7],[256,[324,[425,[127,[479,[494,[95,[782,[1092,[185,[394,[496,[1187,[42,[135,[1483,[570,-4,6],8],9],[926,-1,-6]],8],-6],-5],8],3],4],0],6],3],[1289,[899,[1409,[881,1,-9],-6],6],8]],[85,0,6]],3],8],[283,[161,[589,[287,[288,[103,[142,[87,[1109,[362,[331,[53,[269,[1567,[77,0,-1],-6],[390,3,-5]],[92,[194,[275,[36,-1,6],9],6],6]],3],3],-6],[80,[25,[125,3,-3],5],-4]],-6],-8],-7],7],-4],-9],-6],[508,[404,[988,[318,[726,[316,[301,[234,[903,[125,[447,[770,[632,[200,[64,-1,0],-7],6],[32,1,-5]],6],[152,[94,[34,[147,-2,4],2],-7],[139,-3,-14]]],[192,5,-4]],[9,4,-5]],6],5],7],-6],5],7],6],[173,[259,[825,[342,[20,[814,[1361,[72,[1805,[771,1,6],-6],-1],-8],8],[29,[232,[336,[299,[53,[22,[196,-1,[104,-6,4]],[72,-1,2]],1],2],[12,-1,[19,5,-1]]],5],[1099,-4,2]]],[26,-3,2]],4],7],-9],[5,[283,[705,[237,[256,[383,[380,[986,[425,[789,[306,[697,[801,[409,[58,[108,0,-2],[322,[328,[1103,[336,0,2],4],2],-9]],7],3],-6],3],-4],[114,0,6]],6],[250,[42,11,2],-7]],-4],7],7],5],-6],7],[282,[161,[368,[156,[465,[259,[151,[461,[577,[264,[367,[471,[734,[815,[101,[581,[366,[671,[401,[390,[648,0,[116,-3,3]],-5],-7],[542,-1,-7]],4],-6],-7],2],-4],3],-7],-6],-4],5],-8],7],8],7],-4],-9],3],[408,[5,[395,[173,[396,[320,[508,[303,[224,[756,[265,[772,[569,[200,[150,[127,[135,0,[1047,[479,0,4],7]],[97,[400,0,6],4]],[165,[77,1,-3],-4]],-8],3],2],-4],3],-1],4],6],-6],6],-9],5],7],-6],[405,[161,[711,[453,[582,[231,[809,[87,[497,[552,[492,[1732,[233,[362,[247,[1015,0,6],4],3],8],6],4],1],5],[29,[152,[229,[7,4,-1],-6],[125,5,-9]],[27,-8,1]]],5],[10,-3,7]],4],-8],-6],-8],-5],[5,[282,[312,[308,[369,[334,[416,[590,[501,[352,[513,[283,[49,[59,[130,-1,1],[31,1,7]],[39,[31,-1,[29,-2,-7]],0]],-7],-3],-2],-7],4],5],[39,[342,-1,3],2]],-7],[58,-5,6]],[62,4,-4]],3],7],[603,[346,[522,[556,[324,[213,[438,[747,[769,[874,[768,[295,[1164,[413,[704,[1385,[141,[230,0,4],2],5],-5],3],5],[34,4,-3]],[1837,-2,7]],-6],3],-5],3],9],[20,7,0]],[3,-3,[10,2,11]]],5],6],-6],[236,[155,[594,[729,[741,[231,[347,[209,[189,[206,[629,[358,[556,[973,0,-6],[3,-2,[10,1,10]]],4],6],[112,9,0]],[662,[1086,[3,[206,-1,-7],0],2],-4]],-9],6],[56,-3,[84,8,-1]]],-6],-5],-7],-6],-7],[443,[408,[259,[173,[280,[688,[22,[83,[49,[805,[17,[26,[374,[202,6,-3],-1],[45,4,[433,0,-6]]],-5],-6],[158,[44,1,-1],-4]],0],[92,[36,[83,1,[255,-2,2]],4],5]],[219,-4,3]],5],-8],7],-6],6],[6,[53,[1071,[17,[109,[110,[169,[99,[487,[1517,[171,[123,[38,[23,[13,1,-6],3],-1],2],-3],6],-5],[291,-1,-8]],-3],-2],2],[45,-7,0]],-3],[32,4,0]],[38,[178,[32,6,[13,3,-6]],-2],[66,-3,1]]],[212,[195,[306,[734,[535,[404,[405,[1603,[236,[738,[435,[189,[206,[175,[162,[439,[756,[207,0,2],4],-6],[12,-5,2]],1],[112,9,0]],[27,-2,1]],-4],-6],-7],-7],-5],7],-6],-5],4],[96,-1,[207,-9,3]]],-9],[725,[395,[353,[849,[665,[368,[581,[262,[102,[630,[307,[986,[256,0,7],6],[221,4,[86,-1,5]]],[175,0,-5]],[1295,[1607,[430,[162,[487,[147,1,7],-4],-4],-3],-5],-8]],6],-6],-4],[11,-5,3]],-6],-3],4],-6],[142,[727,[389,[626,[138,[490,[195,[1185,[387,[675,[572,[1213,[1204,[188,0,[40,[226,2,-3],-2]],-7],[185,-4,7]],-3],-7],[554,[108,2,-1],-3]],7],[56,-4,0]],-6],[342,[490,0,5],[88,5,-1]]],7],5],5],-6],[212,[264,[223,[108,[68,[772,[770,[76,[1268,[1264,0,-2],-4],[374,-8,-1]],[207,-3,4]],2],[56,[374,-2,4],[37,3,-1]]],[112,6,[53,[188,[23,[6,-3,[38,4,-2]],0],[135,-3,3]],3]]],[41,-2,6]],-6],-8],[69,[561,[420,[687,[744,[81,[1000,[9,[841,[89,[110,0,[41,-4,2]],-1],6],[14,[8,[89,[45,2,-2],4],8],4]],-5],[93,[322,[17,-1,-5],-10],[67,2,-8]]],-2],-3],4],[648,0,-4]],[114,[60,1,-5],5]],[103,[262,[343,[117,[639,[22,[164,[33,[9,[89,[198,[130,-1,1],-5],-3],[14,1,6]],[47,[665,[73,[157,[18,0,2],-7],[57,-3,0]],5],2]],-3],[4,-1,1]],6],[91,[47,-2,-6],1]],[134,-1,5]],6],-8],[156,[161,[409,[802,[530,[212,[603,[103,[594,[1003,[357,[436,[856,[363,[492,[382,[849,[578,[874,[467,[185,[387,[762,0,5],1],6],5],-6],-6],-6],4],3],-4],-6],5],-4],-4],-7],-7],-5],-8],7],4],6],-8],6],[213,[211,[698,[380,[669,[248,[293,[765,[432,[860,[151,[461,[3,[1378,[487,[199,0,[30,-3,6]],-5],6],[76,0,6]],5],-8],-5],3],4],[1196,2,-5]],[220,-1,4]],[935,[205,-5,0],6]],[42,10,1]],4],8],8],[186,[412,[287,[588,[279,[346,[308,[810,[691,[726,[223,[81,[1328,[680,[175,0,0],-5],7],[889,[198,[476,[3,[102,[246,-2,2],2],1],-10],[37,-3,6]],7]],[41,-2,5]],6],6],3],4],6],7],5],6],7],-6],[955,[641,[429,[668,[722,[366,[671,[1152,[822,[1002,[76,[53,[6,[336,0,1],[72,[32,4,[14,-1,5]],-3]],[199,3,[61,-4,3]]],[3,[172,-2,-9],5]],-4],3],5],[227,-3,2]],4],-7],[1091,4,-5]],-4],-3],6],[5,[705,[210,[156,[279,[1449,[605,[678,[17,[795,[225,[1122,0,-5],[113,-3,2]],[144,6,-6]],[272,[258,[59,0,[91,[143,-10,-4],1]],8],[1291,[100,0,-7],6]]],5],-4],[52,-3,7]],7],7],[15,-7,4]],5],7],[173,[816,[234,[377,[230,[160,[155,[522,[69,[385,[561,[786,[283,[811,[432,[763,[726,[6,0,1],7],[28,5,-2]],3],4],-6],[192,2,-5]],-2],[1508,-2,2]],[115,1,5]],5],-6],-8],3],[27,-4,5]],3],4],-8],[228,[392,[1,[77,[214,[630,0,-5],4],[47,[339,[471,[102,[223,[478,[99,-1,[18,-6,6]],-4],4],2],4],5],[41,-2,4]]],[14,[132,[255,[293,0,4],2],-2],2]],4],[1,[224,4,-2],[57,[111,-4,5],-4]]],[280,[142,[711,[723,[1132,[109,[582,[233,[355,[186,[150,[872,[784,[1331,[942,[654,[1220,0,4],1],-4],5],[1804,[147,1,[162,[1533,8,-4],-3]],-5]],-7],[10,-2,1]],-6],-3],7],4],[44,4,1]],-3],-7],-6],-6],5],[101,[184,[179,[177,[271,[151,[155,[729,[725,[995,[1076,[185,[369,[740,[581,[1265,[392,0,5],-3],-5],7],-6],7],-3],-5],-6],-5],-6],-8],[1723,-4,5]],[271,-1,5]],[115,[289,1,-4],[781,-5,6]]],-8],[9,-8,3]],[237,[470,[1269,[437,[988,[318,[943,[213,[615,[737,[160,[282,[259,[825,[366,[830,[522,[179,[1266,[164,0,[153,-4,3]],5],[75,[913,-4,4],0]],5],-3],4],3],6],3],-7],-6],6],8],-6],-6],5],-6],4],6],7],[0,[386,[153,[94,[434,[67,0,-2],[640,5,-3]],2],[94,[204,[1833,-5,5],2],-10]],7],[488,[415,[153,[36,[170,[85,[117,[33,[133,-4,[76,1,-5]],[165,0,-4]],-5],2],4],[220,0,6]],4],[94,-1,-13]],-12]],[396,[256,[249,[301,[251,[161,[1256,[182,[347,[231,[397,[698,[390,[567,[769,[339,0,[63,4,-5]],3],[437,3,-4]],-5],4],-4],[71,-4,6]],5],[4,-3,[2,[79,2,-6],7]]],[40,5,-2]],-7],6],5],6],7],6],[739,[316,[358,[284,[180,[150,[662,[500,[17,[1677,[218,[45,[290,4,[6,0,3]],[29,[69,0,3],-3]],[564,3,-6]],3],[45,[6,[71,-2,-8],5],0]],3],3],[167,0,-4]],[343,1,7]],-8],[6,5,-8]],5],6],[288,[236,[264,[408,[599,[103,[262,[1151,[52,[441,[101,1,-8],-3],[1051,[924,[180,[950,[681,[195,[74,[13,0,[172,-6,3]],[13,-2,[1127,6,-5]]],-3],-5],-7],1],-4],[475,-2,6]]],-1],6],-7],-6],-5],-5],-7],-7],[201,[235,[458,[659,[468,[650,[0,[946,[1431,[416,[815,[265,[311,0,3],-4],3],5],-5],[504,4,-8]],[488,[311,[474,[1431,[434,[87,[240,0,-3],[345,2,-3]],-9],6],-5],[162,-2,-13]],-12]],4],3],-4],6],6],-8],[5,[604,[420,[237,[236,[127,[324,[383,[572,[22,[6,[1263,[278,0,-6],-5],[88,[66,-1,3],5]],[32,2,[2,-2,1]]],-2],-4],[11,12,1]],[364,[1572,[122,[400,0,6],3],-4],-9]],-7],7],3],[1368,5,-4]],6],[349,[404,[367,[303,[412,[201,[765,[151,[234,[132,[688,[52,[904,1,7],[10,[400,-1,3],[121,2,[92,[125,[72,-1,1],-4],3]]]],-3],[44,[253,[144,-6,2],3],[245,-2,3]]],3],-7],4],-8],7],4],-6],6],5],[353,[312,[228,[283,[277,[1253,[438,[697,[20,[257,[364,[359,[1718,[290,[43,5,-2],1],-5],-7],-9],[26,-4,1]],[1106,[341,[26,-2,[423,0,-6]],2],[21,5,-4]]],-5],3],-2],-3],-7],[712,2,-8]],[62,4,-3]],-3],[287,[405,[443,[956,[678,[530,[577,[324,[467,[922,[470,[902,[173,[768,[11,[374,4,[1142,[477,[360,[1092,-3,8],8],7],8]],0],[116,[38,0,-4],3]],-8],4],6],4],5],[11,11,1]],-3],6],4],4],6],-5],6],[159,[211,[515,[302,[1179,[468,[36,[859,[1256,[3,[49,[143,-1,[1,0,3]],[81,[353,0,-7],[198,-3,4]]],0],3],[73,-2,8]],[47,[183,[198,1,[174,2,-9]],[31,-6,4]],7]],4],-3],[202,-5,-1]],4],7],-6],[548,[672,[1521,[263,[811,[237,[705,[382,[178,[1,[71,[350,[337,[1110,-1,6],-4],-6],[196,0,-4]],[32,[46,[131,1,4],0],[92,-1,3]]],[71,2,[272,-1,-6]]],4],4],7],[51,7,-1]],6],5],6],[39,-3,0]],[5,[187,[594,[320,[819,[937,[912,[264,[453,[974,[975,[109,[840,[156,[384,[828,[849,[1502,0,-5],-6],3],[57,[1163,[344,[330,-4,4],5],7],0]],6],6],1],6],[1,-5,2]],-7],-5],-5],4],-6],-6],-6],-8],6],[184,[161,[284,[884,[186,[737,[680,[1271,[619,[816,[1188,[703,[592,[424,[605,[493,[1515,[306,[1121,[69,0,2],-4],3],-4],[207,-3,6]],-3],4],[2,2,-4]],3],-4],4],-4],4],[227,-6,3]],-6],-5],-5],-7],-7],-8],[299,[0,[229,[196,[493,[242,[797,0,3],[1462,4,-1]],-3],-3],[128,[130,-2,4],-3]],[229,[415,[153,[52,[167,[225,3,-6],-4],[92,[196,[68,[763,-3,4],3],4],2]],4],-6],[1049,-10,3]]],[226,3,[176,-4,1]]],[563,[503,[261,[256,[184,[211,[316,[363,[560,[357,[464,[127,[395,[352,[87,[556,[558,0,[362,[175,-5,0],4]],4],[225,2,-3]],-2],6],[1289,[364,1,-8],7]],-6],-4],[64,-5,4]],-4],4],7],-7],6],-8],-4],-8],[159,[234,[200,[209,[685,[251,[589,[46,[106,[17,[71,[188,-1,[44,[21,[60,7,-4],-6],0]],[108,1,-1]],[55,[93,[47,-5,2],2],-1]],[71,[271,3,-3],0]],[638,[105,0,-2],-4]],-3],6],5],-7],-6],3],-6],[187,[287,[301,[1404,[700,[210,[583,[385,[408,[394,[509,[517,[304,[729,0,-5],[299,[10,-3,[56,4,-1]],3]],5],7],-2],-5],[339,-2,[63,[207,4,-5],-5]]],4],[15,-7,[122,7,-4]]],[28,-5,1]],-3],5],6],-8],[249,[586,[472,[101,[679,[201,[318,[723,[833,[440,[900,[387,[100,[1076,[383,[819,0,-7],-3],-3],[51,[14,[7,-6,1],2],3]],[558,1,5]],-2],[43,2,-5]],-7],-7],-5],-7],[26,-2,6]],[676,1,-12]],6],-6],6],[396,[458,[213,[315,[691,[349,[699,[549,[228,[283,[313,[1350,[531,[999,[912,[324,[505,0,-4],[11,10,1]],-6],6],8],-4],-6],-6],[19,[25,[252,0,5],6],[41,[61,-6,5],2]]],3],-5],5],5],6],7],6],5],[5,[279,[233,[955,[300,[177,[420,[195,[1092,[159,[1251,[651,[471,[479,0,2],[78,0,6]],6],[9,-5,5]],-7],[148,4,-1]],[542,-1,[87,-10,2]]],[97,5,-2]],[114,-6,3]],[177,[274,1,4],-4]],5],6],6],6],[571,[988,[318,[1130,[1478,[1472,[639,[615,[334,[1829,[900,[467,[809,[332,[343,[589,[416,[295,0,2],4],-5],2],1],5],5],-3],7],[296,[605,[1419,1,-3],-6],-3]],6],4],-6],[1476,6,0]],[137,-5,0]],-5],4],4],[404,[588,[699,[462,[20,[88,[183,[374,[55,4,-3],[352,[136,[7,[564,[147,1,[399,4,-4]],-7],-2],[1252,[1240,[914,0,-7],-7],-8]],-5]],[1,-6,3]],[10,[33,5,1],[46,-4,4]]],[299,0,2]],4],-5],5],6],[173,[142,[284,[161,[445,[603,[299,[975,[802,[672,[1490,[109,[236,[458,[1834,[126,[729,[1907,0,-4],-5],[10,-2,1]],-5],6],-8],[217,[1278,[50,1,-4],-4],6]],-4],6],4],6],1],-5],-4],-7],-7],[0,4,-7]],-7],[389,[613,[840,[604,[303,[1231,[526,[947,[589,[548,[251,[524,[245,[63,0,[42,4,-1]],[23,[13,[219,0,5],-7],4]],-6],7],[13,-1,[23,-9,[1084,4,-7]]]],-4],-4],-4],[1,-4,0]],3],[1191,5,-4]],5],6],5],[160,[320,[200,[405,[230,[141,[361,[19,[228,[93,[41,[1759,1,-6],[47,[17,-1,-4],2]],[41,-3,4]],2],[39,-3,[41,[110,1,[58,-5,2]],1]]],-5],[113,[206,2,-5],7]],[359,[4,-2,6],-6]],-4],-6],-5],-7],[1114,[491,[594,[692,[302,[904,[235,[737,[367,[471,[605,[586,[477,[91,0,0],[768,1,-5]],-7],-4],[215,0,6]],-7],-7],6],4],[58,0,-4]],[1763,-4,[58,4,-6]]],-7],[136,[154,2,[35,[1442,0,6],-3]],-7]],-4],[451,[563,[288,[261,[138,[490,[993,[656,[789,[1731,[668,[194,[146,[360,[384,0,-2],7],[39,-2,0]],[53,1,5]],3],-4],-3],3],-6],[1661,-6,4]],[391,[490,[39,[61,0,-8],[63,2,0]],5],-5]],-8],-6],-7],-5],[103,[389,[331,[599,[308,[312,[565,[341,[859,[395,[46,[700,[554,0,-3],-4],[56,[59,[75,-2,4],3],[61,[340,-2,-6],1]]],[276,6,-2]],4],[26,[77,1,-6],3]],6],[93,1,6]],[58,-5,5]],-5],2],5],-7],[0,[38,[67,[95,[15,[183,[19,1,-2],-4],-1],1],[842,[138,-5,4],7]],[310,[83,[188,-1,[44,6,0]],1],[22,-5,2]]],[30,[168,[92,[652,[112,1,-3],-6],2],1],[946,[89,[76,[64,-1,5],-3],-2],-9]]],[187,[249,[156,[313,[641,[626,[884,[499,[410,[231,[347,[301,[349,[248,[423,[393,[447,0,[139,7,[28,3,-7]]],4],[63,-1,-10]],[669,[220,-1,4],-8]],5],5],5],[198,4,-6]],-6],6],-5],6],-3],-5],5],6],-8],[280,[837,[1344,[671,[8,[380,[248,[322,[582,[1219,[852,[347,[1385,0,5],5],4],2],4],[9,1,-8]],[55,[252,-3,4],6]],[38,5,0]],[353,[1084,[309,[178,1,-4],8],-4],-8]],[542,[89,-1,6],-6]],-4],2],5],[250,[307,[1342,[53,[6,[22,[854,[269,[19,[31,[1179,[43,0,-1],-6],-2],-2],2],-5],1],[271,[74,[143,-1,[145,4,1]],-4],-4]],[12,[54,[221,-8,-2],[655,3,-8]],[22,5,0]]],6],[221,[42,-3,5],0]],-7],[465,[212,[523,[209,[160,[563,[187,[211,[287,[618,[262,[508,[438,[727,[524,[809,[458,[385,[817,[1340,0,4],-6],[1297,[1072,-2,5],[394,-1,5]]],6],4],-5],4],3],5],5],6],6],7],-7],-7],-7],-7],-6],-7],6],[285,[185,[396,[870,[613,[659,[1042,[10,[152,[90,[89,-3,3],-9],5],1],[343,[902,[1132,[779,[233,[789,[366,[284,0,-7],4],-3],6],[50,1,-4]],-3],[1144,5,-6]],[34,1,5]]],[40,-6,2]],5],6],5],6],-7],[412,[515,[774,[302,[1108,[422,[230,[377,[160,[135,[1055,0,-1],[114,[938,[11,7,[70,-4,[13,[97,-1,5],-4]]],5],4]],-7],[54,0,5]],[1082,5,-2]],-3],-2],[491,[58,-1,[114,-6,2]],1]],[54,5,-2]],4],6],[492,[29,[251,[46,[106,[15,[269,[71,0,1],[89,4,-5]],[18,[47,[1054,[228,[166,-2,-4],2],4],1],[54,2,-2]]],[71,3,0]],[89,[96,[88,-1,1],-4],2]],7],[82,[113,[670,[18,-5,3],7],4],1]],3],[382,[346,[6,[22,[228,[854,[171,[585,[313,[566,[1710,[397,0,-5],-5],-5],-8],-4],[808,-4,3]],-4],2],[33,[83,1,[114,[46,-2,-6],5]],2]],[66,[22,[33,[178,4,-4],-1],-4],[24,[130,7,2],-6]]],5],3],[186,[315,[571,[259,[470,[988,[588,[256,[383,[1186,[1226,[213,[423,[734,[1053,[432,[200,[8,[125,0,-2],[76,1,-5]],-6],2],[174,4,0]],-4],-4],7],-4],[73,-9,[72,4,-5]]],-3],6],4],4],6],6],4],6],-5],[849,[1012,[101,[49,[25,[354,[227,[11,[206,[426,[96,-4,1],4],[189,8,-4]],1],[1283,[661,3,-7],-7]],-5],3],[39,[19,[77,1,[215,[28,-3,0],1]],[72,[37,-4,0],-7]],[358,[903,0,4],5]]],-5],-5],-5],[103,[262,[201,[781,[155,[420,[0,[67,[61,[822,[95,[138,[84,0,-1],2],1],4],-1],[170,[84,-5,2],2]],[488,[7,[162,[652,[60,[178,1,-3],-2],-3],-6],[170,[15,-7,-1],4]],-10]],3],-6],2],-7],5],-6],[427,[445,[875,[1477,[285,[712,[626,[603,[722,[138,[858,[993,[324,[668,[150,0,-1],3],[11,10,1]],-6],-5],[100,[28,0,[37,-2,[145,0,[545,[296,[925,5,-5],-2],-3]]]],-4]],-6],-4],6],-4],-7],3],-5],-4],-4],[185,[81,[1328,[1000,[203,[23,[76,0,[3,-4,5]],[87,[642,1,-5],5]],[7,[17,0,-2],[65,-2,-9]]],-4],7],[80,[242,[7,[196,[15,[311,-1,5],[30,[553,-1,-7],-8]],-8],1],4],[16,[146,5,0],-2]]],6],[597,[739,[279,[740,[503,[103,[519,[833,[319,[410,[201,[425,[717,[1175,[263,[527,[547,[955,[26,[226,0,-6],0],5],2],-6],5],4],3],[23,[14,2,-4],5]],-6],-6],-5],-7],-7],-6],[1,-6,2]],6],6],6],-6],[184,[530,[615,[280,[250,[380,[619,[173,[453,[362,[1312,[368,[306,[1014,[738,[1457,[751,0,[222,[11,-6,[1932,2,-6]],7]],[11,-4,4]],-5],5],3],-3],-3],2],-6],-7],-4],[78,4,[44,-6,1]]],-6],4],6],6],-7],[5,[212,[267,[280,[451,[261,[639,[1187,[161,[491,[594,[109,[934,[737,[355,[1122,0,-5],-4],-7],-3],[144,[17,1,[148,[3,-6,0],2]],4]],-7],[37,[16,0,-5],1]],-7],[222,-2,9]],4],-7],-5],5],-6],-7],6],[211,[235,[836,[5,[396,[436,[691,[409,[551,[278,[1081,[266,[955,[549,[581,[703,[685,[88,[34,[312,-1,4],1],[34,1,[166,0,-4]]],4],2],-5],3],6],-3],[176,-2,7]],-4],3],5],5],4],5],6],-5],5],6],[316,[389,[281,[526,[127,[395,[1054,[38,0,-1],2],5],[1228,[51,[881,[419,[17,[78,[1491,[69,5,-2],-3],[804,2,-6]],[20,-9,0]],-1],-8],[111,[78,[88,-6,1],[102,-1,6]],[130,-4,1]]],7]],-3],-5],4],4],[443,[537,[577,[632,[831,[185,[563,[578,[431,[156,[515,[774,[237,[691,[404,[301,[249,[279,[531,[330,0,[653,1,-8]],6],6],5],5],6],5],6],[108,4,-4]],3],5],[22,0,8]],-5],-7],5],-5],5],-3],-5],5],[184,[210,[1449,[678,[583,[816,[1114,[236,[1090,[956,[443,[726,[548,[259,[49,[68,[131,[805,[41,1,-2],-7],1],4],[926,0,[15,-7,1]]],6],[172,-2,6]],5],6],3],5],-6],-4],4],4],4],4],[15,-7,4]],-7],[516,[264,[518,[261,[639,[472,[159,[461,[460,[449,[489,[388,[792,[1683,[504,[392,[1382,[6,0,[38,3,-1]],-7],4],-2],-5],-2],[274,[799,[792,-2,[725,4,-6]],-4],-2]],-3],6],-6],4],-5],6],4],-7],-6],-4],-6],[102,[630,[401,[503,[232,[571,[307,[986,[142,[259,[748,0,-6],6],-5],5],[31,[646,3,-6],-2]],4],[220,-2,5]],-4],-5],[24,[1390,-5,3],4]],[474,[872,[761,[1085,[439,[244,[220,6,-1],-2],-4],-5],-5],-7],-6]],[212,[412,[776,[305,[492,[915,[256,[451,[511,[1540,[575,[604,[445,[444,[497,0,4],[54,[20,3,[117,-7,3]],[61,6,-5]]],-4],[1368,5,-4]],-5],-5],[364,[79,7,0],-8]],-5],6],[56,1,-3]],3],6],6],6],-7],[382,[1132,[109,[233,[442,[1190,[223,[733,[267,[961,[535,[548,[737,[251,[811,[841,[1179,0,-3],[114,6,-3]],3],6],-6],[83,-3,0]],-5],-5],-7],4],[73,6,-1]],-4],-7],6],[70,-4,[554,[363,2,-3],-5]]],-3],3],[597,[185,[837,[304,[943,[836,[353,[884,[705,[1187,[151,[160,[1603,[1186,[1213,[1081,[77,[406,[195,1,-3],-8],0],6],-2],-4],-6],-7],-6],6],4],-5],[49,3,[351,-6,2]]],-5],-5],[573,[89,-3,3],2]],2],6],-6],[723,[369,[462,[103,[262,[1012,[250,[187,[209,[537,[1602,[320,[1342,[731,[713,[467,[563,[125,[447,0,6],[4,[64,1,-7],[36,[96,-2,3],6]]],-6],4],-6],-5],5],-5],4],-5],-6],-7],-6],-5],5],-6],4],-5],-6],[284,[288,[1457,[814,[937,[264,[840,[346,[992,[1566,[1175,[194,0,[15,[38,[12,1,3],0],[45,-5,[93,[648,0,-5],4]]]],4],-5],4],5],5],-4],[1456,[1055,6,-3],-4]],[45,8,-1]],[11,-4,[110,5,-2]]],-6],-6],[819,[69,[461,[401,[744,[230,[556,[860,[687,[1586,[1159,0,3],-4],-3],-4],[3,[146,-5,3],6]],[359,[150,6,-1],-6]],[45,[33,4,-3],-3]],-5],4],[23,[13,[60,[189,[796,2,-5],-3],[163,-6,3]],-6],4]],-5],[285,[457,[736,[186,[856,[1327,[261,[717,[155,[410,[681,[528,[247,[469,[954,[81,0,[7,[889,[99,[242,-1,4],[6,[107,-10,3],4]],6],[37,-1,3]]],4],5],3],-6],-3],-6],-5],3],-7],-4],-4],-5],-5],-6],-6],[614,[468,[1007,[179,[674,[1567,[278,[277,[36,[406,[125,0,[30,-3,3]],-5],[47,[54,[7,[154,[253,0,-4],2],3],-2],6]],[112,-8,-1]],-3],-4],5],[75,[425,[51,[91,-6,0],-1],6],[51,2,-1]]],-4],3],-4],[523,[234,[599,[161,[465,[211,[341,[429,[355,[287,[382,[641,[1351,[1436,[19,0,[35,[4,2,-1],[4,-7,0]]],[198,0,7]],[30,-4,3]],-3],3],6],-3],[663,-6,3]],[11,-5,[1066,2,-2]]],6],6],-6],-5],2],-5],[521,[433,[780,[0,[665,[558,[330,[30,0,[644,-1,-4]],2],[1147,[128,-4,2],3]],3],[30,[168,[119,0,[36,[557,[894,[115,-4,1],-7],2],2]],1],[917,[311,3,-6],-7]]],3],[37,[45,-1,-7],[143,-4,3]]],-6],[516,[586,[532,[753,[236,[20,[226,[15,[88,[116,[374,[661,[147,2,8],-8],[1496,[350,[439,[784,1,[706,[1085,7,-4],-5]],-5],-3],-6]],-3],4],[88,1,[118,-5,3]]],[6,-4,4]],[116,0,1]],-6],-6],-6],-5],-6],[315,[349,[424,[699,[372,[187,[342,[267,[1472,[468,[316,[1563,[655,[1499,[446,0,-7],[15,-5,2]],-3],-4],4],3],-5],-7],[26,[475,[334,[1097,[194,-5,2],3],3],4],[1413,[1486,2,-5],-4]]],-7],-6],-4],3],4],6],[323,[512,[53,[696,[306,[377,[1487,[400,0,[1045,3,-5]],6],3],3],-3],[9,[32,[15,2,[1676,7,-2]],[134,[104,-1,-8],[7,4,[82,4,-7]]]],[83,[35,-6,4],2]]],[172,[138,[83,1,[1806,-6,3]],-8],7]],-5],[101,[833,[109,[504,[459,[599,[489,[470,[503,[1152,[1577,[749,[1072,[613,[485,[649,[1358,0,6],4],-5],5],4],5],5],4],-4],6],[148,1,-5]],-5],5],-3],[44,[228,4,-3],[121,[84,3,-2],[148,-2,1]]]],-6],-4],[629,[409,[237,[213,[427,[549,[568,[369,[53,[659,[329,[218,0,2],-2],-4],[12,[124,1,[95,-5,0]],[46,[688,5,-3],[3,-5,[110,7,-3]]]]],-5],[221,-3,[1130,3,-4]]],[41,6,0]],-4],6],5],5],[174,7,-1]],[5,[393,[87,[76,[195,[8,[17,0,-1],[246,[13,0,[65,0,7]],6]],[28,[19,-5,2],0]],[512,[153,[10,-2,-8],4],6]],[80,[246,[29,[351,5,[52,5,-2]],[15,-4,3]],-8],[22,-5,4]]],[65,6,-4]],6],[499,[155,[776,[389,[819,[235,[150,[662,[303,[601,[512,[450,[352,[856,[360,[542,0,-1],5],-5],[12,-3,1]],-4],[172,[78,0,-5],6]],-6],5],[638,[296,4,-1],-5]],[638,-2,[119,-1,3]]],5],-5],4],6],-5],5],[182,[6,[566,[278,[73,[257,[328,[223,0,6],[90,[70,-4,[85,5,-1]],-3]],[644,-4,5]],[328,[568,0,4],-3]],-4],-4],[72,[13,[4,[124,[167,6,0],1],[86,0,5]],-2],-2]],[6,[47,[1642,6,-5],-2],-3]],[319,[285,[160,[857,[180,[722,[447,[1679,[875,[718,[717,[684,[414,0,-1],-6],3],5],-5],6],4],-6],[59,[925,[514,[90,[9,-1,4],3],-3],-6],[73,[106,[18,[2,2,[214,-7,2]],1],2],1]]],5],-6],-6],-5],[173,[159,[518,[411,[369,[464,[629,[186,[101,[643,[161,[872,[450,[410,[950,[521,[495,[880,[937,[207,0,1],3],4],-2],-6],-4],-6],-3],[42,-8,2]],-6],5],[676,2,-11]],-4],4],-5],-5],-5],-6],[215,1,-8]],-6],[721,[832,[281,[626,[819,[519,[525,[264,[427,[402,[261,[187,[779,[48,0,[63,0,[144,[117,[418,-1,3],-5],[146,-6,1]]]],[48,-2,2]],-6],-6],-6],-4],-4],-6],-7],-5],5],[43,-9,2]],[66,-4,1]],[634,0,-10]],[523,[472,[588,[431,[656,[249,[388,[558,[164,[29,0,[333,[84,1,-3],7]],[241,-5,0]],[12,0,[362,[128,-7,1],3]]],[94,[799,[792,-1,[100,4,-4]],-4],-2]],5],[542,3,-4]],[28,-1,[12,8,-2]]],4],5],-5],[201,[531,[619,[994,[680,[615,[81,[517,[24,0,[73,[1,[191,3,-4],[325,-8,3]],-5]],7],[29,[242,[80,[1139,[24,[202,[246,[1058,-4,4],2],-1],[564,4,-6]],6],2],5],-5]],7],-3],[94,4,-3]],-4],6],-6],[612,[156,[721,[1341,[408,[284,[453,[458,[577,[398,[1137,[1611,[762,[313,[204,[136,[168,[117,0,-2],1],[26,[580,[190,-5,4],7],0]],[146,1,0]],-4],3],5],-6],6],-2],5],-5],-6],-5],-5],[62,0,-8]],5],-6],[367,[614,[702,[102,[630,[91,[1155,[468,0,4],-2],[77,[1492,2,-5],[1,[1311,[255,[39,[74,-2,3],0],-4],5],[124,2,0]]]],[136,1,[73,-7,-1]]],[619,[920,[439,[77,-3,[50,-3,4]],-5],-4],-3]],5],-4],-5],[727,[1564,[712,[831,[275,[390,[812,[1704,[269,[932,[588,[808,0,4],4],-5],[92,[0,[17,2,-1],[121,1,[96,-6,1]]],6]],[121,1,-5]],4],-4],[53,[1576,[363,[217,[554,3,-4],-4],-6],-6],8]],-5],-4],5],4],[530,[256,[412,[678,[956,[751,[1156,[912,[701,[305,[739,[883,[776,[703,[1168,[1526,[604,[1749,0,-4],3],5],[254,[1117,-5,2],-8]],2],6],5],5],6],5],-5],-4],[391,[42,[204,-7,4],2],-5]],3],3],5],5],5],[524,[948,[346,[785,[664,[1184,[1535,[712,[1758,[334,[171,0,-2],[1419,[630,[158,[605,1,-5],[848,-2,4]],-6],-3]],-3],-4],4],[1082,[12,8,-2],-4]],[22,[1083,-5,3],3]],[222,2,[10,-4,2]]],5],[180,-3,5]],-4],[433,[343,[236,[475,[1057,[657,[201,[781,[789,[589,[814,0,[41,-1,8]],[1,-6,1]],-3],[9,2,-2]],-6],6],[154,4,-1]],[44,[310,0,-6],[117,2,-5]]],-7],[158,[139,[10,-1,[117,0,6]],7],-4]],[7,0,-6]],[233,[263,[606,[872,[650,[200,[949,[300,[1069,[231,[1499,[1582,[471,0,[216,0,6]],6],[10,-6,1]],[10,-3,6]],-4],[1401,[10,[33,1,-1],2],-3]],-3],-5],[140,5,-2]],-5],[69,-4,4]],[140,7,-2]],[64,9,-1]],[184,[460,[449,[952,[412,[528,[407,[736,[1182,[593,[527,[331,[855,[764,[862,[902,[333,[590,[228,0,[9,[224,2,-2],[28,2,-6]]],[214,5,-4]],-2],5],-6],-1],4],2],-5],-5],-5],-5],6],-6],5],-5],5],-6],-6],[371,[508,[870,[280,[314,[125,[567,[1477,[132,0,[221,[100,[75,[107,2,-6],-5],-8],-2]],3],[84,4,-2]],[36,[120,2,[1622,[1822,-3,4],4]],4]],[83,[7,4,-5],[41,[190,-5,3],-1]]],[40,7,-2]],5],5],-6],[372,[5,[516,[586,[519,[725,[275,[493,[743,[522,[603,[705,[508,[0,0,[488,[344,0,-8],-9]],5],4],-4],4],-6],[181,[178,[196,-6,1],5],8]],[130,-4,[585,[598,[144,5,-1],-5],-6]]],-4],-6],-5],-6],5],-6],[1027,[179,[251,[85,[107,[75,[328,0,[62,-1,3]],[244,-4,1]],2],[203,[94,[1058,2,-4],-2],-1]],6],[114,[137,[415,[14,-2,[110,4,-3]],-3],-2],[337,[37,[129,1,[21,-8,1]],[328,0,[10,-9,1]]],2]]],4],[250,[380,[821,[159,[280,[1200,[726,[173,[281,[817,[857,[367,[141,[397,0,-4],[27,[149,-2,4],[655,[10,0,8],-5]]],-5],5],-5],[10,-8,2]],-6],5],5],4],-5],[139,[61,4,-2],-4]],[394,[122,4,-1],-5]],-6],[499,[155,[627,[1064,[970,[20,[17,[1106,[324,[1232,[1361,[364,[859,[111,[564,0,-7],1],7],-7],-6],4],[29,8,-5]],-5],[59,2,-5]],[29,[36,[1106,0,[93,5,-3]],[0,0,4]],[2,-5,0]]],-5],-5],6],-4],5],[515,[213,[156,[827,[704,[445,[948,[530,[873,[505,[537,[285,[967,[538,[839,[435,[461,[401,[331,0,[54,[57,-4,3],4]],-5],4],-4],4],-5],5],-6],-5],[147,-5,4]],-6],5],-2],-4],-4],4],[8,7,-4]],6],3],[612,[403,[915,[142,[523,[451,[1549,[848,[158,[52,[17,[239,[89,1,-4],[502,2,-5]],[0,-5,5]],[447,[0,0,-1],[152,7,-3]]],[199,[14,[335,-1,-6],2],5]],2],-6],-4],-5],[12,-7,4]],[0,-1,-5]],5],-5],[103,[365,[323,[824,[600,[267,[184,[650,[973,[945,[892,[1264,[879,[721,[832,[788,[952,[371,[109,0,[166,1,-1]],-6],-5],4],[145,-5,0]],[44,-8,0]],6],-2],5],5],-4],[58,0,7]],-6],-6],6],-4],-5],6],-5],[319,[233,[979,[347,[1002,[529,[731,[357,[526,[730,[102,[772,[571,0,[137,7,-1]],[137,3,0]],[167,[96,[42,6,0],-1],[799,3,-6]]],5],[118,-7,0]],[28,-5,2]],-5],5],[0,-5,3]],4],[300,-4,3]],5],-5],[532,[288,[201,[446,[870,[299,[1246,[585,[343,[444,[210,[1448,0,[21,-1,5]],[15,-6,1]],[15,[43,1,-8],0]],[39,-1,[514,4,-4]]],[21,-5,0]],[214,3,-3]],[37,[226,1,-2],[136,1,5]]],5],-6],-6],-5],-6],[101,[484,[485,[1028,[209,[563,[69,[606,[744,[1408,[207,[164,0,[121,0,-6]],1],-4],[25,[143,[96,4,-3],-3],-8]],-3],[85,[268,[139,4,-2],[418,[158,-2,[15,5,-3]],3]],5]],-6],-6],5],-4],5],[82,3,-8]],[555,[404,[506,[666,[551,[393,[524,[1340,[200,[248,[837,[1344,[1118,[881,[826,[1219,0,[1250,[64,-2,2],7]],-5],[97,-6,2]],-6],-4],[124,3,-1]],[55,0,[45,-2,5]]],-5],3],-4],[23,6,-3]],3],-4],5],5],-6],[620,[348,[160,[722,[534,[383,[309,[101,[856,[372,[1204,[677,[587,[1519,[52,[441,1,-3],0],-3],3],-5],-5],-5],-4],[3,-8,1]],[423,[39,[241,-3,2],[848,6,-5]],-9]],[45,1,-4]],-6],[41,3,-8]],-6],-4],-6],[437,[608,[816,[233,[87,[708,[195,[615,[850,[871,[306,[815,0,2],[226,4,-4]],-5],-3],6],[542,[85,-3,1],-7]],4],[30,[125,[124,[1386,[7,[229,4,-3],-3],-5],-2],[294,-4,6]],[29,5,-2]]],5],3],4],-4],[562,[264,[702,[404,[489,[470,[249,[161,[263,[970,[728,[357,[1119,[937,[179,[23,0,1],[1303,[115,[289,[1606,1,-4],-3],[781,[1224,-3,4],5]],-10]],3],-4],-3],-5],-5],[204,7,-2]],-6],5],5],-2],5],5],-4],4],[462,[820,[1090,[396,[370,[6,[358,[251,[110,[22,[77,0,-1],[92,[23,0,3],4]],[41,-3,1]],6],[100,5,-6]],[88,[66,-2,2],[45,[22,[221,-1,9],1],[190,[53,3,-4],-5]]]],-5],[124,6,-2]],5],5],3],[286,[1335,[1577,[443,[584,[349,[956,[559,[840,[566,[475,[1503,[394,[1053,[500,0,[258,[132,[222,6,-1],-4],-7]],2],[95,-5,-1]],[55,[54,-10,0],1]],1],-4],5],[298,0,[459,-3,4]]],3],4],5],5],4],-3],6],[583,[492,[1032,[431,[1065,[683,[803,[132,[688,[1429,[53,0,[199,[12,1,5],[72,[61,-5,1],4]]],-4],-3],[49,[12,5,-1],[242,[70,-4,[121,[374,2,-4],[85,1,-2]]],[381,5,-2]]]],4],-5],2],3],5],2],3],[320,[409,[287,[1173,[711,[516,[678,[698,[596,[911,[394,[385,[769,[509,[1004,[1373,0,4],-4],6],3],[0,[71,-3,0],[1,-8,0]]],[1508,[332,[82,[1513,-2,4],-7],2],4]],2],5],3],3],-6],-5],4],5],5],-4],[844,[518,[1308,[710,[455,[36,[180,[1172,[602,[81,0,[196,-1,-5]],[93,[1059,1,-6],5]],[89,-5,5]],[148,[106,[18,[214,-3,4],2],2],[244,1,4]]],[111,[121,-2,1],[240,1,4]]],-6],-5],[9,-4,3]],-5],-5],[5,[454,[212,[460,[800,[211,[315,[305,[348,[256,[317,[103,[282,[831,[275,[395,[493,[1350,0,-3],[207,-3,6]],[128,6,-2]],[2,[1576,5,-5],[144,1,-4]]],-4],2],-5],5],5],-4],5],5],6],-5],-5],-6],6],5],[876,[1835,[319,[509,[1188,[279,[593,[550,[829,[624,[641,[980,[392,[1931,[339,[385,[1373,0,4],[1,-3,0]],[227,1,6]],-6],[1221,5,-4]],-5],-2],-6],4],[652,[772,-2,5],1]],-5],5],-3],5],-5],[129,-2,6]],-6],[184,[250,[380,[673,[1014,[499,[555,[746,[809,[407,[213,[627,[999,[506,[236,[1182,[427,[874,[831,0,-4],-4],-4],-5],-5],5],4],5],5],6],4],-5],-6],5],4],[31,5,-3]],[1636,[224,1,[174,-7,2]],8]],-5],-6],[1365,[342,[1198,[156,[750,[1113,[583,[1003,[1451,[762,[1050,[922,[725,[109,[916,[1470,0,5],-4],[218,1,4]],-5],[143,-3,5]],-4],3],-4],-4],3],4],-7],5],4],[1415,[214,[84,[41,[1674,2,-5],-1],3],3],-5]],-5],[411,[160,[857,[259,[571,[316,[801,[943,[825,[1424,[363,[1015,[372,[867,[182,[440,0,-2],[28,5,[43,-4,1]]],6],-6],5],[326,-5,3]],4],[31,4,[23,-4,3]]],-5],[130,-3,3]],3],[337,5,-1]],5],5],-5],-5],[318,[482,[612,[818,[189,[1159,[160,[451,[1061,0,-4],-4],-6],3],[645,[90,[18,[17,[795,-1,3],[573,-4,3]],[3,-6,1]],[41,[166,[110,[260,[44,-1,8],-2],-2],-2],[3,-4,2]]],[426,-4,3]]],5],-5],-4],-4],[402,[597,[235,[1520,[116,[49,[1489,[18,[661,[146,[136,[40,[128,2,5],0],[86,2,-1]],[134,[86,-2,[12,5,-6]],4]],-6],-2],-5],[755,0,1]],[147,[35,[75,2,-1],-1],[86,3,[511,-8,4]]]],-3],5],-5],-5],[424,[689,[776,[532,[753,[209,[186,[184,[411,[681,[551,[368,[156,[829,[525,[431,[433,[565,[312,0,2],4],[83,-3,3]],[22,0,8]],-5],4],5],-2],3],[18,[14,-8,1],4]],-5],-6],-4],-5],-5],-5],5],4],3],[834,[748,[519,[534,[173,[406,[517,[1012,[413,[237,[1511,[687,[400,[116,0,[120,[205,-5,2],2]],[19,[204,-1,4],-3]],-2],-2],5],[94,[890,3,-4],[80,-6,3]]],-5],4],[77,-6,0]],-6],-5],-6],-5],[48,-6,3]],[501,[632,[407,[595,[747,[301,[914,[367,[1334,[420,[284,[930,0,[653,-5,4]],-5],[97,[61,-2,5],-2]],[754,[1311,[1309,-6,0],2],4]],-5],[48,[6,[1701,-4,3],3],2]],4],[4,1,-5]],-4],6],[310,5,-4]],-4],[575,[464,[288,[469,[629,[1189,[485,[527,[323,[578,[445,[342,[675,[1198,[750,[282,0,3],-6],[2,9,0]],[327,-1,-9]],[1415,[422,[27,1,3],-4],-5]],[85,-5,3]],-5],-5],-4],-4],-5],[239,-1,6]],5],-5],-5],-4],[723,[521,[731,[161,[212,[201,[765,[179,[923,[448,[444,0,[54,[4,-1,-7],3]],[1347,5,-5]],2],[115,[57,1,[1027,[222,-3,1],4]],[425,[839,-4,3],5]]],[192,[214,[98,8,-3],-5],-3]],-5],-6],-5],-5],-5],-5],[620,[509,[873,[618,[349,[234,[685,[597,[528,[203,[1429,0,[95,-8,0]],[218,[782,[245,[1678,[755,[940,[97,2,-2],1],[78,4,-2]],4],3],5],[99,[157,4,-5],-6]]],-5],-5],4],[163,0,5]],4],5],-6],5],-5],[449,[318,[287,[823,[692,[479,[871,[511,[971,[263,[1181,[1261,[8,0,[57,-1,2]],4],5],4],[1309,-1,7]],[364,[154,7,-1],-7]],-4],[477,-1,[123,[57,-1,4],6]]],[9,-5,[635,4,-2]]],[18,6,-2]],5],-4],5],[467,[531,[5,[827,[728,[402,[141,[361,[667,[429,[620,[751,0,1],-6],[47,-6,3]],4],-4],[1245,[47,[62,[52,-3,[359,[43,1,8],-2]],[553,[54,-1,[359,6,-3]],-5]],[17,-7,4]],-5]],-5],-5],4],5],5],3],[389,[826,[682,[1180,[866,[319,[532,[736,[420,[711,[20,[1711,[546,[129,[122,-2,2],[1232,[439,[65,[1051,1,[26,-5,2]],[179,1,-4]],-5],6]],-2],-6],0],-5],[163,[10,0,6],-3]],-5],-5],-5],-4],4],6],-4],4],[286,[529,[403,[321,[533,[628,[446,[673,[599,[1032,[492,[76,[1527,[968,[601,[779,0,-1],-5],-4],[174,-6,3]],[8,[59,[38,-2,3],-2],[4,1,[170,-10,2]]]],2],5],-4],[31,5,-2]],-5],-5],5],6],5],5],5],[267,[280,[743,[562,[969,[1405,[1895,[738,[974,[828,[976,[702,[20,0,0],5],3],[46,3,-2]],[106,[417,[928,-5,1],3],3]],-4],-5],3],[73,5,[10,[167,[268,1,[633,-8,2]],3],[40,3,-4]]]],3],-4],4],-5],[365,[586,[454,[465,[410,[862,[416,[708,[677,[458,[249,[960,[950,[1223,[725,[560,[440,[160,0,-6],[15,1,[225,-7,1]]],[42,-5,3]],-4],[14,-5,2]],[31,-5,4]],3],5],5],-6],3],3],-4],-5],5],5],-5],5],[701,[472,[639,[523,[608,[887,[651,[1214,[612,[537,[604,[320,[182,[6,0,[2,[88,1,6],[65,[193,0,6],[81,-8,3]]]],[28,5,[51,[253,-6,2],3]]],-5],3],-5],-5],-5],4],4],4],-4],[22,5,-3]],5],4],[285,[457,[437,[567,[1296,[1253,[296,[1643,[265,[135,[366,0,4],[123,[23,[1103,[784,[646,[0,[121,-6,-1],1],[30,5,-3]],5],4],4],4]],-3],3],[1649,-1,4]],[116,-3,3]],4],[32,4,[31,2,-4]]],-4],-5],-5],[723,[538,[839,[900,[200,[1004,[185,[1021,[1173,[318,[667,[429,[943,[587,[379,[1069,[416,[359,0,-4],4],-4],[1303,[22,[152,-1,-6],1],-9]],3],-4],[55,-6,1]],5],-4],4],5],5],-4],[55,-7,1]],-1],4],-5],-5],[1067,[515,[1276,[248,[808,[860,[1164,[992,[234,[1070,[685,[293,0,[64,-4,[18,[183,1,-4],6]]],[138,6,-1]],5],[132,0,5]],4],3],[95,-7,[82,2,-6]]],3],[1084,[480,[241,-1,[79,0,5]],6],-5]],4],3],5],[614,[503,[1152,[1121,[1365,[372,[559,[1072,[729,[1564,[524,[1114,[654,[993,[63,[42,-1,0],[112,[129,-2,7],0]],-4],[115,[189,1,-4],[1533,[52,0,5],-4]]],-3],-4],5],-4],4],[214,-2,4]],-5],-5],-3],3],-3],-4],[159,[103,[250,[835,[307,[555,[1185,[986,[1113,[223,[504,[1222,[812,[762,0,[149,5,-2]],4],[108,3,-3]],-2],[0,[19,[140,6,-3],-2],-3]],[83,6,-2]],4],5],-6],[1059,[155,2,-5],-4]],-5],-5],-5],[58,2,-7]],[519,[656,[406,[151,[141,[230,[182,[361,0,-4],[73,[16,3,-4],[4,1,8]]],[4,[0,-6,5],[388,[195,6,-2],-2]]],[1890,[0,[228,[230,[113,2,7],-3],-3],-2],-6]],-5],[36,-5,1]],[3,[139,1,-5],6]],-6],[836,[1322,[1579,[682,[884,[619,[1041,[450,[562,[159,[234,[783,[1081,[423,[1078,0,1],-3],[39,-2,6]],[894,[767,[60,[1075,[130,-6,[197,-1,-6]],4],[36,-7,1]],3],2]],2],-4],4],-3],-4],-3],-4],6],4],-3],-4],[187,[575,[800,[518,[285,[733,[860,[1164,[457,[250,[1541,[1557,[731,[1118,[1269,[371,[738,[1362,[1339,[277,0,-2],[52,2,-4]],4],-4],-5],3],-5],-5],-5],-6],-6],-6],3],[68,-4,2]],[194,5,-3]],-5],-5],-5],-4],-6],[456,[1410,[518,[699,[708,[398,[1137,[1790,[677,[549,[405,[432,[783,[368,0,[84,-3,4]],[767,[759,[55,[12,[514,-6,2],-2],-1],2],4]],[293,[1707,3,-4],-4]],-3],3],-5],4],[91,-8,1]],5],4],-4],-6],2],-5],[855,[753,[410,[670,[1190,[865,[724,[396,[1903,[584,[1195,[765,[1000,[81,0,[80,[67,-1,-6],2]],[1291,-5,3]],[206,[1321,5,-5],-5]],-5],4],-4],4],4],[56,1,[107,-5,2]]],-3],[65,6,-4]],-5],-5],[16,-2,5]],[579,[877,[305,[990,[715,[954,[286,[497,[740,[462,[69,[191,0,[24,[163,[1,-1,2],3],-6]],[66,[1,[136,[495,2,-5],-2],[61,5,-4]],[10,2,[1063,-7,2]]]],3],5],3],5],[111,5,-3]],5],5],5],5],5],[382,[1132,[76,[1128,[109,[482,[1546,[53,0,[4,[113,[138,[434,[194,-4,2],4],2],5],2]],-5],-5],[15,[62,1,4],[138,-1,2]]],[99,[191,[1192,5,-3],-2],-7]],[3,[47,[676,-5,5],0],6]],-3],[3,5,-2]],[211,[1027,[1333,[469,[280,[412,[718,[1130,[6,[347,0,5],[16,[493,[336,[153,[31,2,5],-3],-2],-7],[198,[193,[168,[68,-2,[57,[33,5,-5],6]],-6],4],[199,-1,8]]]],-2],4],5],4],4],[378,4,-4]],3],5],[742,[347,[1022,[728,[535,[890,[1030,[464,[892,[629,[329,[1343,0,-5],[387,[7,[228,[0,[53,[40,[114,[938,-7,2],0],-1],3],0],4],1],[350,2,-4]]],[239,-1,6]],5],-4],3],-5],-4],-5],4],[16,5,-3]],-5],[213,[315,[534,[739,[14,[13,[65,0,[38,[376,[1053,-4,5],3],[1,-7,-2]]],[65,[34,-4,2],[696,[379,5,-1],-6]]],[13,[73,[257,[481,4,-1],-4],[0,1,-2]],[244,[1,[190,-7,2],-1],1]]],5],-5],5],5],[262,[1064,[184,[932,[1102,[814,[161,[1139,[81,0,[7,[24,[476,[121,[1142,[102,[270,-4,0],1],6],[3,[15,0,-3],2]],-8],4],1]],[270,0,6]],-6],[183,[37,8,0],-3]],[147,3,-6]],[7,1,-7]],-6],-4],4],[173,[449,[684,[802,[663,[424,[1057,[836,[960,[709,[389,[1169,[610,[748,[945,[834,[132,0,[49,2,[637,-1,[174,4,-4]]]],[48,-6,3]],5],-5],5],-4],4],-5],3],-4],2],[12,[375,-3,7],-2]],5],3],-4],4],-5],[187,[618,[287,[403,[301,[1188,[689,[515,[927,[453,[1169,[259,[355,[851,[656,[1170,[437,[567,0,[32,4,-1]],-4],5],[640,2,-2]],6],-2],5],-4],-5],3],[131,-1,[154,7,-1]]],5],-3],[193,6,-3]],5],5],4],-6],[501,[460,[873,[391,[1501,[827,[352,[601,[450,[1205,0,6],-3],-5],[51,[341,[97,[82,-3,2],[541,-8,1]],3],1]],5],6],[37,[478,3,-3],[245,[115,[131,[45,-5,4],[38,[46,1,-6],-6]],-8],2]]],-5],-5],-4],[261,[5,[616,[101,[443,[932,[614,[29,[445,[97,0,[70,[62,0,-6],[276,0,3]]],-4],[41,[105,[771,2,-2],[58,-3,0]],[18,[696,[9,[252,-8,2],[45,1,-5]],4],4]]],-4],-4],4],[8,1,-7]],4],5],-6],[876,[201,[365,[323,[683,[463,[1352,[963,[691,[550,[445,[1653,[641,[607,[283,0,-4],-5],-3],[8,[116,[86,-1,[300,5,-2]],5],5]],-4],[12,[755,-3,4],[77,2,-1]]],4],[43,-6,1]],3],-5],-4],-5],5],-5],-5],[499,[155,[786,[726,[1005,[594,[1467,[119,[40,[58,[757,0,7],[9,[1136,[170,6,[176,-5,3]],-6],-3]],[122,[50,-5,3],[203,2,-2]]],0],4],-5],5],5],[9,[27,[1630,[24,4,-4],-3],-1],[91,-6,2]]],-4],5],[516,[823,[1010,[824,[323,[1014,[1923,[530,[729,[807,[522,[1037,[189,0,[295,[645,[42,[63,-6,2],[43,1,[33,[143,-6,1],[8,0,5]]]],-3],-6]],5],3],-4],[21,-6,2]],5],5],4],-5],-4],-5],[12,5,-3]],-5],[267,[1070,[142,[364,[511,[551,[278,[677,[922,[390,[979,[712,[336,0,[12,[52,[854,[328,4,-3],-4],-1],[50,3,-1]]],-4],-3],[1744,-5,3]],3],-5],[4,2,-4]],[47,3,-3]],[79,6,-1]],-4],[12,-6,5]],5],-5],[321,[1306,[600,[317,[506,[454,[158,[52,[92,[113,1,-1],[86,[375,3,-4],4]],[340,[152,0,[110,-3,3]],[84,[204,-2,1],-5]]],[14,[84,[1043,0,-3],[218,[272,[34,-7,-1],-1],6]],2]],5],5],5],5],-5],5],[609,[533,[393,[249,[714,[529,[286,[1445,[520,[915,[628,[736,[1190,[87,[164,0,[272,0,-7]],[4,-3,[314,[15,1,[152,6,-4]],-1]]],-4],-4],-5],[56,1,-3]],5],[137,-4,0]],5],4],-5],5],[23,5,-3]],5],5],[745,[421,[467,[576,[349,[151,[785,[929,0,[917,[568,[28,[163,[11,1,[179,[169,[94,-9,0],1],1]],2],[54,1,-4]],3],3]],[94,[120,[1680,-6,4],[899,[350,[654,1,4],-3],-4]],6]],-5],4],-5],4],-5],-5],[369,[411,[400,[821,[382,[598,[801,[517,[34,[88,-1,1],[59,[197,1,-3],[62,0,-2]]],4],[325,[111,[105,2,-4],4],-4]],-5],3],[139,[224,3,-3],-3]],[326,[7,[345,[94,[853,5,-1],-2],-2],-2],-3]],-5],-5],[459,[525,[346,[91,[112,[1136,[212,[297,[21,6,0],-3],-6],-7],0],[556,[112,[21,[227,[52,4,[102,[1771,-5,6],1]],[96,[1264,[914,6,-4],-3],-6]],-7],[97,[221,3,0],[221,-4,0]]],5]],4],-5],[3,7,-3]],[281,[102,[159,[280,[953,[494,[1277,[975,0,4],[140,[1390,[546,6,-1],[17,2,-6]],[1047,2,-5]]],4],[204,3,-6]],[60,6,-2]],[44,-7,1]],[619,[205,[669,[1418,[202,6,0],-3],-4],[292,-2,4]],-3]],[121,-7,2]],[623,[348,[624,[1536,[516,[464,[867,[460,[1730,[1189,[616,[1183,[1568,[388,[631,[647,[1610,0,2],[799,[338,[1074,6,-4],0],-3]],[254,-4,2]],[794,[89,2,-2],-2]],3],4],4],-5],-3],-5],4],-5],-5],3],-5],-4],-5],[103,[187,[1035,[505,[752,[1287,[370,[46,[53,[1253,[197,0,[219,-1,-5]],-3],[32,4,[134,[16,1,-4],2]]],[573,[60,-1,[79,5,-1]],2]],-5],[242,[98,[125,5,-2],-4],[219,-6,3]]],3],[32,1,-8]],-5],-6],-5],[233,[991,[409,[442,[209,[618,[262,[1149,[1318,[343,[236,[512,[968,[682,0,5],-4],[86,[1138,[16,[1089,[83,3,-3],-6],-8],5],[56,8,-1]]],-6],[91,0,4]],3],-3],[39,7,-1]],4],-5],-5],4],5],[64,8,-2]],[521,[69,[1762,[1399,[775,[875,[744,0,[25,[227,[171,-2,5],[137,6,-2]],-7]],-5],[12,[1726,[332,-2,3],5],1]],-4],3],[23,[480,[10,[68,[52,4,-1],4],[118,[351,[330,[292,-6,1],3],4],2]],3],4]],-5],[256,[1067,[201,[365,[534,[904,[543,[401,[200,0,[55,-8,1]],-4],[428,[1494,[0,[194,[1433,[1110,[79,[514,-8,1],-1],4],1],2],[143,[94,4,-2],-3]],7],3]],[52,[17,6,-3],[1358,-3,4]]],-5],5],-5],5],4],[446,[313,[186,[369,[623,[686,[383,[668,[780,[0,[229,0,[11,-4,2]],[229,[7,[162,[140,[1086,1,-5],-2],[107,-1,-10]],[92,[15,-6,0],3]],-8]],2],[1091,[671,4,-3],-6]],-2],4],-5],-4],[28,1,-7]],-4],-5],[456,[967,[1149,[855,[1346,[393,[343,[918,[1839,[719,[1169,[675,[141,0,[1245,[406,[6,[104,[655,5,-3],-3],-3],-5],-5]],[327,0,-9]],-4],-4],5],-4],[39,-1,[3,0,4]]],[65,5,-3]],-5],[415,5,-3]],-3],4],-5],[398,[1137,[1035,[431,[156,[880,[313,[826,[457,[403,[608,[887,[878,[606,[872,[729,0,[21,-6,2]],-4],[59,-5,[253,4,-3]]],-5],4],4],5],-5],-4],[17,-5,2]],[8,5,-4]],[8,6,-3]],[23,4,-3]],-5],-4],5],[436,[501,[632,[651,[391,[1498,[1205,[1912,[352,[829,0,4],[62,[55,[75,4,-2],-1],[541,-5,3]]],[62,[14,-8,2],3]],6],5],[57,[55,3,[238,-5,1]],[37,1,[245,[793,-5,2],2]]]],4],[310,5,-4]],-4],3],[288,[264,[721,[1119,[844,[6,[358,[19,[574,0,[32,3,-11]],[43,-3,[634,[53,-1,2],3]]],4],[24,[65,[154,[93,[842,1,[168,9,0]],[842,6,-2]],-1],[546,-4,3]],-6]],-5],-4],[254,[634,1,-5],-8]],-3],-5],[833,[1008,[109,[916,[442,[1156,[843,[1223,[651,[1479,[1065,[1141,[587,[1237,0,[64,-2,3]],[189,4,-4]],4],2],5],4],-4],-4],-3],-6],-3],[15,[227,[778,[700,[268,-2,4],-4],-2],-3],[138,-1,[633,3,-3]]]],4],-5],[727,[809,[1021,[14,[379,[107,[23,0,[255,2,0]],[6,[334,-4,0],[123,3,-5]]],[913,[176,[1248,-6,2],-1],3]],[6,[28,[75,1,[107,[1087,-3,2],[192,[0,3,-3],-2]]],[90,2,-2]],[23,4,-1]]],5],3],3],[715,[103,[281,[540,[527,[600,[970,[796,[69,[1307,[460,[449,[385,[1640,0,3],[130,-4,-1]],5],-6],[242,-4,3]],[61,[72,[1257,[495,[86,[62,3,-1],-1],-5],-5],4],-4]],[124,0,-5]],-4],5],-4],-5],-4],-5],4],[643,[1214,[1290,[353,[817,[581,[466,[1541,[595,[962,[285,[967,[482,[1212,[231,[312,0,[10,4,[3,-5,2]]],[71,[290,4,-6],6]],5],-4],4],-5],-4],-4],-5],-5],-4],-5],[21,-4,[93,4,-3]]],4],-5],[4,-2,6]],[455,[262,[618,[973,[566,[1158,[713,[1009,[1141,[1310,[708,[677,[892,[912,[247,0,2],-4],5],-5],3],[74,[1518,[120,-2,5],-2],-5]],3],[224,[84,6,-1],-3]],-5],[767,-2,5]],[298,-4,4]],-4],4],[39,6,-1]],-5],[528,[160,[261,[187,[868,[359,[657,[1241,[672,[267,[471,[731,[760,[1107,[357,[1305,0,[1634,3,-2]],-3],[13,4,-4]],-5],-5],[767,[635,-2,6],[12,2,-3]]],-5],4],[168,[921,4,-4],-1]],5],-3],-3],-5],-5],-5],-5],[5,[263,[303,[988,[529,[489,[1124,[360,[698,[517,[334,[1445,[717,0,[82,5,-3]],-2],[295,[39,[255,0,-5],[1073,[486,1,-4],6]],-5]],4],[32,0,5]],[188,-2,7]],-3],-2],4],[254,5,-3]],3],[149,6,-2]],5],[742,[791,[411,[116,[948,[736,[1775,[699,[1394,[1153,[352,[727,0,4],[388,[12,-3,0],4]],3],[502,3,-5]],-4],-4],-5],[83,-4,1]],[42,[128,-7,1],[35,[19,[215,[338,3,1],[845,-3,3]],0],-1]]],-4],4],-4],[575,[816,[679,[1111,[595,[992,[523,[1357,[537,[1114,[607,[470,[728,[961,[427,[576,[249,[463,[682,[319,[578,[348,0,-4],-4],-4],5],-5],5],-5],[55,-6,1]],-4],-5],5],-4],-3],-4],-4],-4],3],-4],4],3],3],-4],[321,[586,[719,[1150,[900,[319,[484,[407,[1004,[185,[823,[523,[347,[472,[1062,[462,0,3],[95,-6,[82,2,-5]]],5],3],-4],[4,-3,6]],5],-3],5],5],-4],[114,[227,-4,2],[139,[58,0,6],-3]]],4],-4],-4],5],[879,[627,[579,[877,[101,[484,[907,[1185,[505,[1072,[413,[150,[222,0,1],[11,[78,-6,4],-1]],[7,3,[0,-5,3]]],3],[11,3,-5]],5],[0,[1628,2,-3],[168,[78,-6,0],3]]],4],[676,2,-9]],5],4],5],4],[184,[211,[412,[718,[264,[971,[966,[710,[467,[243,0,[218,[164,[339,[335,[478,[433,[38,[52,3,[57,2,[16,[84,0,4],-3]]],[1641,0,7]],-5],-1],-2],4],-4],4]],4],-4],-1],[52,7,-2]],-3],4],5],5],-5],[485,[1030,[1035,[749,[201,[1450,[299,[606,[20,[72,[238,[63,3,-3],[799,[19,2,-2],[1079,[73,-5,0],7]]],-1],0],[1244,-4,3]],[20,[226,[39,4,-2],-3],[154,2,0]]],[145,6,0]],-5],4],-5],[72,6,-4]],-3],[510,[563,[702,[180,[668,[459,[722,[447,[1489,[910,[242,[1287,0,3],[89,[104,3,-3],-2]],3],-2],3],-6],5],3],[152,[1233,[146,[62,[310,1,-5],[901,[23,-2,-7],4]],[959,2,-5]],-4],[84,-7,3]]],4],-5],5],[315,[536,[305,[173,[498,[555,[628,[836,[448,[559,[566,[1008,[1738,[299,[257,0,-1],1],[170,-3,2]],4],-3],[257,[1531,-2,3],2]],[132,5,-3]],-4],-5],-6],[4,-4,[8,[215,[50,3,10],-1],-3]]],-5],5],5],4],[695,[643,[658,[116,[1145,[348,[353,[1831,[330,[167,0,-1],[0,[653,[399,2,-4],-6],[11,2,-6]]],4],[18,[330,2,-5],-6]],-5],-4],[35,[11,[131,-6,[276,-3,7]],[865,[965,[13,3,0],-2],-4]],-1]],-2],4],-5],[233,[251,[424,[1040,[703,[1525,[796,[1795,[870,[336,[6,0,[89,0,4]],[178,[29,[100,[930,[314,[254,[1697,3,-4],0],-3],-6],-5],[41,1,-9]],-5]],5],4],[20,2,-3]],5],2],4],[74,4,-4]],4],[71,8,-1]],[745,[962,[620,[852,[509,[990,[593,[612,[591,[871,[161,[184,[1174,[629,[737,[753,[844,[647,0,[42,-6,[273,3,-1]]],-4],-4],-4],[758,5,-3]],-4],-5],-5],-3],-5],-5],-5],5],5],[671,[162,5,-2],-3]],-5],-4],-5],[813,[820,[456,[874,[789,[515,[1357,[1041,[746,[366,[1119,[1118,[1100,[282,[1281,0,[1097,3,-2]],2],[645,[895,5,-1],-3]],-5],-4],[145,6,[30,-2,5]]],-5],-4],-4],[145,[167,6,-2],-1]],[37,-4,0]],-4],-5],5],-3],[585,[706,[1143,[1198,[750,[504,[812,[341,[1329,[355,0,-3],[124,-5,2]],[120,[77,1,-5],[1461,2,[15,2,-4]]]],4],[15,[109,-2,3],[105,-5,2]]],-7],4],[140,[481,5,-1],0]],-3],[116,[115,[16,-6,1],2],1]],[723,[446,[465,[1235,[256,[1026,[1238,[436,[584,[443,[621,[787,[1031,[951,[1551,[526,[945,[650,[973,[76,0,-1],-4],[325,4,-3]],4],[16,-4,3]],4],3],-4],[49,2,-6]],5],4],4],3],4],5],5],-4],5],-5],-5],[538,[613,[659,[454,[861,[1023,[1019,[1012,[529,[286,[263,[527,[1506,[825,[429,[620,0,-5],[663,-5,3]],[2,5,[23,-2,4]]],[8,4,-3]],-4],[239,-1,6]],5],4],-4],-5],4],-4],5],[60,[53,-6,2],5]],4],-5],[421,[467,[660,[1302,[1032,[409,[233,[444,[497,[507,[1177,[537,[548,[773,[1492,0,[14,-4,2]],[89,[965,1,-3],3]],[206,-1,-6]],-5],-2],5],3],[2,3,[45,1,[83,-8,-1]]]],4],4],4],4],4],[49,-1,5]],-5],[371,[211,[506,[666,[436,[551,[142,[1340,[200,[248,[837,[304,0,[16,[82,-1,-5],1]],2],[47,[419,0,5],[17,8,-3]]],[73,-7,1]],3],-4],[46,-1,[1172,6,-2]]],4],[45,1,[180,[115,-8,2],3]]],4],5],-5],[1325,[780,[389,[693,[393,[150,[512,[1153,0,4],[172,[138,-2,-8],6]],[0,[1798,[60,[1098,[19,[1248,[1700,[204,[37,-6,0],0],-5],3],-3],4],4],-7],[22,-4,1]]],3],-5],4],[117,[696,[163,5,-1],-4],-4]],-4],[882,[689,[583,[156,[1154,[624,[329,[486,[431,[999,[297,0,[21,[648,-1,-3],1]],4],4],[234,[20,1,-2],[28,[157,4,-4],-3]]],[84,[1670,[7,[115,-4,1],0],3],[196,[63,0,5],-5]]],-5],2],4],3],4],-4],[1181,[683,[463,[160,[709,[808,[884,[102,[804,[971,[1570,[91,0,[147,0,-1]],[131,-3,6]],[175,6,[10,3,-4]]],[136,3,[147,2,-7]]],[21,[706,[45,[1085,4,-4],-2],-5],[147,1,-6]]],-4],3],-4],-5],-5],-4],4],[317,[103,[978,[733,[860,[250,[985,[455,[406,[1520,[142,[710,[437,[567,[321,[593,[532,0,-5],-5],6],[82,[70,2,-2],5]],[14,-6,3]],-3],[12,-6,4]],-3],[375,3,-3]],-5],-5],-5],[252,-4,3]],3],-4],-5],5],[609,[508,[979,[530,[684,[730,[201,[821,[1913,[786,[765,[1606,[1201,[1175,0,4],3],[28,-7,2]],[310,5,-4]],[119,[6,[10,1,-3],-6],[66,3,[486,-1,5]]]],-4],[773,[164,3,-4],-4]],-5],4],-4],4],-2],4],5],[398,[1137,[539,[1582,[469,[649,[484,[1069,[890,[413,[472,[1090,[429,0,[47,-5,[37,6,-2]]],4],5],[162,[124,[126,[277,5,-2],-1],[47,-2,5]],-3]],-5],[89,[59,-6,1],3]],5],3],4],4],5],[59,-6,1]],5],[818,[1022,[620,[510,[791,[305,[1348,[886,[407,[865,[724,[138,[139,0,2],[490,[18,[268,-3,[351,[113,-1,3],4]],[83,-2,[929,3,-3]]],5]],4],[140,[75,[89,-7,1],2],1]],5],5],3],5],4],4],-5],4],4],[873,[534,[538,[839,[949,[1335,[1353,[545,[1247,[881,[249,[528,0,-5],5],[242,[95,-10,1],3]],-3],[115,[119,5,[216,[10,5,-1],-1]],[119,[1267,[87,-6,3],3],1]]],[149,-1,6]],-3],[17,-3,3]],4],-4],-5],-5],[745,[161,[263,[455,[349,[849,[902,[1810,[660,[1316,[442,[1070,[1108,[247,0,[59,0,5]],[113,[777,-3,3],3]],4],-5],[174,-5,3]],4],[190,[1518,4,-2],-5]],[1144,4,-5]],[15,-5,2]],4],-4],[174,6,-1]],-5],-5],[453,[186,[235,[210,[807,[1448,[625,[450,[603,[865,[265,[1102,[628,[390,[307,0,1],-3],-5],[130,-3,[75,[16,5,-1],-2]]],[129,-5,[41,-2,4]]],[56,1,-4]],-3],-3],5],2],-4],[37,-6,1]],4],[28,1,-7]],-4],[1005,[534,[904,[543,[298,[503,[200,[575,0,-4],-5],-3],[332,[828,[1183,[1,[559,-1,-4],[290,-4,1]],4],2],-4]],[413,[396,[79,[30,-5,1],0],4],[94,[1,[188,6,-1],[52,-5,3]],-4]]],[51,4,-2]],-5],4],[372,[701,[743,[1797,[686,[20,[17,[240,1,[34,-3,3]],[6,-3,4]],[130,[17,[6,-3,[208,-4,9]],6],[1102,[36,[125,0,[4,-7,[86,[37,-2,2],[52,2,-6]]]],[47,[240,-1,2],5]],3]]],4],3],-4],4],-4],[49,[67,[433,[122,[129,[63,1,[30,[1015,-4,4],2]],[37,[63,[227,[969,[204,-2,1],-9],[151,[55,3,-2],-6]],[179,3,-4]],[165,3,-2]]],3],-2],[84,-4,3]],[39,[55,[199,[1147,0,-5],4],[165,-1,-4]],0]],[5,[1203,[525,[540,[800,[855,[753,[649,[29,[333,[208,[440,0,-3],[38,[114,7,-2],-3]],[764,-4,4]],[333,[34,[145,[81,[1,[208,1,-3],2],-5],[123,[48,-3,-8],3]],2],6]],3],-5],3],-4],-4],-5],5],5],[690,[1265,[812,[1034,[932,[689,[461,[731,[318,[667,[1432,[388,[558,[1,0,0],[514,[0,[204,-8,-1],[204,4,-2]],1]],[28,[1184,3,-4],-1]],-4],4],-3],-4],3],4],[28,2,-6]],3],4],[0,[3,-2,3],-8]],-5],[421,[469,[317,[1013,[423,[315,[980,[687,[834,[447,[231,[721,0,[1,-5,1]],[10,[63,-5,3],[198,6,-5]]],[152,[7,7,-3],[34,2,-8]]],[48,-5,2]],[269,[95,1,-4],4]],-4],5],[45,2,-4]],4],5],4],-5],[533,[449,[531,[766,[213,[261,[1068,[1296,[529,[730,[1780,[1389,[864,[485,[417,[974,[1543,[710,0,-4],3],[1,-4,2]],[1428,[7,[55,2,-1],3],-5]],-3],-5],4],[95,-3,4]],4],4],4],2],-5],4],4],5],4],5],[267,[961,[427,[711,[516,[738,[1001,[501,[591,[437,[907,[1104,[661,[1920,[49,[67,1,[208,-4,8]],0],4],[63,-1,-8]],[96,[123,1,-3],-8]],[921,1,-4]],[38,1,-6]],-5],-3],4],-4],-5],-4],-3],[4,-7,1]],-4],[997,[449,[283,[1158,[713,[467,[846,[158,[442,[248,0,[669,2,-7]],-6],[636,[22,[26,1,[1410,[21,[653,[1639,[260,-4,1],3],3],0],3]],[26,-6,[59,0,4]]],1]],3],3],-5],[78,5,-2]],[43,-6,3]],4],3],[939,[550,[1290,[1254,[109,[1105,[1359,[504,0,[54,-4,2]],-5],5],[217,[289,[25,[363,[3,1,[195,4,-3]],-3],[384,1,[180,[146,-1,-8],1]]],-2],5]],4],4],[0,[46,[3,-1,[327,[258,3,-2],-3]],-3],-5]],4],[452,[411,[906,[880,[365,[409,[1061,[1069,[709,[982,[508,[160,[91,0,[8,[77,1,[1,[52,1,-1],1]],[133,4,0]]],-5],4],-4],[2,2,-6]],[273,[126,-6,1],4]],[2,2,-5]],4],4],[8,5,-4]],4],-4],5],[288,[232,[1107,[868,[1016,[838,[1003,[642,[416,[347,0,3],3],[44,[158,[40,6,-2],-4],[82,[477,[763,-3,4],[37,-3,5]],[89,[483,-9,1],2]]]],-3],4],5],-3],[37,-2,5]],[120,-4,[473,[344,4,-4],-5]]],-5],[627,[391,[827,[1205,[402,[395,[275,[1471,[772,[300,0,[50,0,2]],[29,2,-2]],[1826,-2,4]],[130,-3,[61,[1898,7,-4],0]]],[4,-1,[275,6,-3]]],-5],6],4],[2,[33,4,[20,-5,1]],[194,[20,2,-4],1]]],5],[173,[536,[607,[715,[1468,[803,[752,[788,[735,[1032,[1550,[505,[435,[820,[443,[584,[702,0,4],4],4],4],-2],[32,1,-7]],[18,5,-2]],4],4],[137,5,-2]],[205,-1,6]],3],[68,[21,-8,2],5]],5],-4],4],-5],[622,[883,[884,[1447,[585,[387,[329,[210,[592,[275,0,[217,3,-5]],-3],-4],[226,[1539,-2,5],3]],[558,[1517,[1437,[147,[73,[1052,2,-3],[82,0,-3]],4],5],5],5]],[116,[225,-4,2],1]],[35,0,7]],-4],4],-5],[370,[87,[76,[8,0,[246,[54,[81,[27,[1084,[77,-1,[132,4,-2]],-6],-5],-4],[653,[959,3,-5],-4]],6]],[96,[512,[1397,-4,3],6],3]],[246,[80,[29,[46,[30,[133,1,5],[1063,7,-1]],-1],-2],-3],-8]],-4],[833,[873,[521,[103,[957,[545,[1353,[233,[249,[881,[278,0,[9,-5,6]],[325,[243,-9,3],2]],5],5],3],[23,[119,[1066,6,-3],[216,[15,6,-1],-1]],[271,[335,[138,[28,-3,2],-7],3],4]]],-4],-4],-4],-5],-5],[209,[456,[617,[372,[877,[489,[608,[451,[743,[997,[1388,[831,[1426,0,4],-4],[1101,[181,[174,[419,[45,0,[100,[1500,5,-3],-3]],[32,-4,3]],0],-4],-4]],3],[289,-7,3]],-3],4],[137,1,-4]],5],-4],-5],-4],-5],[187,[623,[369,[1358,[673,[555,[309,[101,[255,0,[99,[119,1,[74,[39,-3,[197,[51,[166,[86,1,5],-2],-1],-3]],[478,[109,-4,3],3]]],-4]],-5],[39,[32,1,-4],[1147,5,-3]]],-5],[137,5,-1]],4],-4],-4],-5],[285,[967,[518,[862,[324,[462,[507,[1275,[1043,[902,[243,[782,0,2],[108,[218,[782,[1686,[1258,1,-3],-3],-4],4],-1]],3],[46,[754,[553,-4,3],3],2]],4],5],3],[20,[39,8,0],[22,-1,5]]],-5],-4],4],-5],[323,[824,[1115,[802,[1333,[1027,[975,[1134,[343,[918,[1904,[696,[1214,[875,0,-4],-5],[46,-4,2]],-5],-4],[433,[514,[1077,2,-3],-3],-5]],3],3],[65,-1,5]],[65,[60,[26,-2,7],-3],-4]],[60,4,-3]],-4],-3],-4],[446,[723,[1018,[400,[93,0,[92,[89,[96,[193,[77,[1,0,[118,-5,1]],[178,[248,1,-5],-5]],4],-3],4],[17,2,7]]],[19,[326,[920,[268,-1,[439,[1591,[351,[1438,6,-1],-1],-1],-3]],-4],-2],-3]],-5],-4],-5],[403,[1146,[471,[651,[1165,[398,[454,[599,[967,[1843,[610,[1845,[1166,[861,0,-4],[10,0,5]],[2,3,-5]],4],-4],4],-4],5],5],[40,5,-2]],5],[174,[96,6,[28,[42,-3,4],-3]],-1]],[51,-5,[46,3,-4]]],4],[286,[597,[1111,[235,[284,[716,[1424,[734,[263,[1046,[837,[304,[936,0,[220,-1,[1651,4,-3]]],[43,[1869,[1844,-3,4],4],[1713,[1,-3,1],2]]],[59,[43,2,-3],3]],[1227,4,-4]],4],-2],3],-4],-5],4],4],-4],5],[159,[367,[614,[1692,[693,[954,[715,[748,[735,[482,[1212,[371,[1327,[1348,[1057,0,[154,[190,[168,5,-1],-3],-2]],[62,5,-2]],-4],-4],5],[39,1,-6]],4],-5],5],3],-5],[26,-3,[126,5,-2]]],-3],-4],[291,2,-7]],[506,[305,[24,[251,[1173,[1396,[1538,[182,0,[340,2,-3]],4],3],4],5],[147,[122,[215,[334,[432,[214,[1079,[15,[246,-11,0],-2],2],-1],2],2],1],1],[63,[151,[153,[246,9,-1],-3],-5],[898,-5,4]]]],4],4],[616,[728,[791,[1193,[818,[321,[586,[875,[560,[709,[981,[1841,[1282,[951,[1322,[682,[1347,[447,[314,0,[30,-3,3]],2],-5],5],-3],3],4],[16,0,-7]],-4],[2,2,-6]],[145,-1,4]],-3],-4],5],4],4],4],-4],3],[346,[5,[742,[1024,[533,[643,[892,[720,[963,[1332,[608,[1921,[975,[1681,[1568,[151,[461,[401,[630,0,-1],-4],3],-5],3],-4],[86,-1,7]],4],4],-3],[337,[253,-5,1],3]],-5],4],[4,-2,5]],5],5],-4],4],4],[749,[579,[1590,[313,[991,[250,[835,[458,[628,[135,[1316,[1189,[0,0,[574,0,-14]],-5],-4],[65,[13,[122,[1047,[27,[1103,0,4],-4],6],3],[223,[169,-6,2],3]],[169,5,-3]]],-5],4],-4],-5],4],-3],5],4],4],[609,[383,[663,[1186,[593,[1391,[801,[893,[649,[540,[668,0,[90,4,[43,4,-5]]],-4],[224,[121,3,-3],6]],4],[798,[35,[42,-4,[224,[637,[1059,5,-1],-2],-1]],-3],-6]],5],-4],[118,-5,3]],5],[91,-4,2]],5],[184,[539,[510,[600,[315,[617,[1210,[678,[412,[446,[870,[673,[132,[23,[1163,[934,[900,0,-2],-2],5],[60,[183,1,[1,-4,2]],[260,5,-1]]],[49,2,-1]],2],5],-5],5],[13,4,-4]],3],-5],4],4],4],5],-5],[924,[506,[666,[269,[14,[379,[681,0,-5],[96,-1,-5]],[1215,[72,[207,1,-2],-1],-2]],[92,[217,[120,5,[79,-1,[254,3,[381,1,-5]]]],[240,-5,3]],[21,6,-2]]],-3],5],[79,[123,[86,-9,0],3],[648,2,-4]]],[87,[76,[351,[0,[631,[434,0,2],-5],[121,[758,[150,1,-4],-5],[574,[92,[71,0,[1666,-4,4]],1],-12]]],[2,[114,-4,5],3]],[172,-1,[1,-10,0]]],[246,[434,[33,[95,-2,1],[70,4,[907,2,-5]]],-6],-7]],[813,[691,[424,[718,[264,[1344,[1068,[822,[1307,[1172,[724,[817,[551,0,[25,[298,5,-2],-4]],-4],4],[7,[72,2,-4],-6]],[80,[273,-8,2],2]],[273,3,-4]],2],[387,-4,3]],-3],3],[65,[202,-1,5],-4]],4],-3],[186,[288,[421,[484,[972,[1339,[1013,[1226,[620,[371,[1021,[832,[1010,[1325,[1249,[20,[72,[15,1,-2],-1],0],4],-4],-4],[66,-3,2]],4],-4],-5],[28,-6,2]],5],[254,[116,-4,2],3]],-4],4],-5],-4],[46,0,-7]],[160,[316,[672,[370,[456,[996,[1261,[21,[1145,[585,[1308,[357,0,-4],-4],[85,-5,2]],[51,-7,2]],[112,[143,3,-7],[166,[80,[20,[32,3,-1],[116,-1,[775,2,-2]]],-2],3]]],3],-4],-4],-4],3],[149,5,-2]],-4],[1011,[981,[532,[834,[339,[1418,[1356,[382,[1315,[829,[969,[463,[150,0,-1],-5],[91,1,-4]],3],-3],3],-4],[202,[243,-7,1],[255,[806,1,-3],-5]]],[57,[252,[32,0,-5],[174,6,-1]],[0,5,-3]]],-3],-4],-4],4],[317,[978,[733,[596,[237,[470,[286,[707,[452,[5,[739,[650,[973,[628,[1183,[1193,[1034,[738,[1362,[654,0,1],3],-4],[170,4,-3]],4],4],-5],-3],[140,4,-2]],4],4],5],4],4],4],4],4],[636,4,-2]],-4],4],[525,[622,[575,[267,[576,[249,[1336,[833,[563,[1584,[500,[1107,[620,[14,0,[9,0,2]],-5],3],[258,[203,[1108,[290,-4,[137,[193,[936,7,-2],-3],0]],-4],-3],-5]],-4],-4],-5],4],4],-4],-4],[376,-6,2]],-5],-4],[466,[882,[689,[923,[795,[189,[206,[47,0,[16,2,-2]],[86,-2,[190,7,-2]]],[19,[1250,-1,[140,8,-1]],[176,-8,-2]]],[553,[144,4,-4],-4]],[379,[40,[1225,[1716,4,-3],-3],[239,-5,[48,5,-2]]],-5]],4],-4],-5],[173,[535,[536,[864,[607,[726,[1005,[1121,[497,[890,[714,[941,[527,[1802,[1375,[451,[813,[691,0,4],-3],-4],-5],[1393,[1488,[148,4,1],-4],-6]],-4],4],-4],-4],3],[49,1,[107,-4,2]]],4],4],-4],-4],5],-3],-5],[1200,[958,[53,[852,[228,0,1],3],[4,[39,-3,[327,[148,4,-1],-3]],[229,[46,[655,[153,[76,[144,[1699,[158,[1400,[1131,[1619,6,-1],-1],-1],-1],-3],0],-4],-3],-5],[43,-5,[31,4,[54,-5,4]]]],-4]]],-3],4],[520,[501,[621,[838,[625,[722,[498,[1174,[711,[482,[265,[296,[1736,[1191,0,-4],3],[54,[126,-1,2],[340,[21,[4,2,[225,-5,2]],1],-7]]],-2],-4],-4],-4],[4,-4,[8,[44,-1,6],-2]]],-4],4],4],4],-3],4],[187,[161,[263,[984,[1124,[610,[1111,[1125,[407,[183,[1201,[814,[67,[36,0,[154,0,2]],[0,[16,[18,[180,-5,3],2],2],4]],4],5],[121,-3,[23,1,[48,[51,3,-3],-7]]]],5],-4],4],4],-2],-5],3],-5],-5],[301,[1188,[492,[305,[29,[84,[673,0,5],[110,[842,[121,0,[373,[440,2,-4],-5]],7],[290,-5,0]]],[84,[20,[92,4,-4],0],[10,[163,[57,[114,-7,-1],4],0],2]]],5],[59,3,-1]],[222,-4,2]],[193,5,-3]],[787,[1031,[280,[248,[293,[679,0,[225,5,-4]],[19,[123,[140,[133,[1058,[432,3,-3],-2],[51,1,-4]],-3],-4],[244,5,-2]]],[669,[51,[268,-1,[118,[1098,[1440,5,-3],-3],-2]],-1],-6]],[60,6,-2]],-4],[49,2,-5]],[285,[708,[462,[1724,[1284,[454,[972,[1320,[211,[911,[601,[577,[526,[1143,[1301,0,-3],[150,[387,3,-3],-2]],[337,-4,2]],[66,[16,[1769,-6,3],2],2]],-4],[88,0,5]],4],3],-4],4],4],[1284,3,-3]],3],3],-4],[365,[886,[883,[596,[705,[868,[1016,[838,[402,[348,[346,[624,[1535,[672,[983,[843,[321,0,5],[12,0,-6]],[146,[83,0,7],-1]],4],[37,-1,[483,6,-2]]],-5],4],[114,1,-8]],-4],4],5],-3],3],4],3],4],4],[388,[0,[927,0,4],[574,[4,[42,[136,6,-1],-4],[1080,[385,[117,[25,[35,0,3],[1708,3,-2]],[50,-4,1]],-5],-7]],-12]],[0,[153,[4,-2,[16,[117,5,-2],-3]],[928,[9,-6,0],2]],[153,-4,[117,6,-2]]]],[159,[704,[367,[984,[1120,[1375,[471,[651,[398,[505,[632,[339,[509,[369,0,-4],5],[272,[573,-2,4],[87,4,-3]]],4],[16,-4,2]],5],5],[1,[260,4,-2],[106,-5,3]]],-4],-4],-5],[43,3,-7]],-3],[215,1,-7]],[1011,[863,[329,[301,[1592,[470,[1040,[749,[1317,[423,[752,[1217,[323,[807,0,-3],-4],-4],[205,0,6]],[289,-4,2]],[1580,2,-4]],5],4],5],4],5],[53,[7,[37,[41,3,[83,-4,4]],[1425,-3,3]],1],4]],4],4],[251,[847,[1181,[26,[18,[136,[33,[384,[374,4,[225,1,-4]],-5],[1086,-1,-7]],[500,[115,[1612,[227,[1097,[373,[11,-6,-1],2],1],0],6],4],4]],[7,[418,1,-5],-8]],[136,0,1]],4],[33,2,-6]],[33,-2,6]],[499,[155,[307,[1113,[432,[293,0,[1,[41,[57,[176,6,[27,4,-3]],[78,1,[90,-6,2]]],-2],[965,3,-3]]],[16,[1698,[293,4,-3],-4],-2]],[34,5,-5]],[630,[31,[140,[764,3,-2],-1],[88,-3,5]],-4]],-4],4],[1025,[184,[485,[1150,[410,[976,[1026,[518,[788,[1560,[1519,[471,[851,0,5],[758,[543,[290,-2,[928,5,-2]],-2],-4]],[51,-5,1]],4],[636,4,-2]],-4],5],[513,[198,[441,5,-2],-2],-3]],-4],4],[4,3,-5]],-5],-4],[103,[989,[1199,[703,[1326,[701,[996,[370,[712,[102,[953,[24,0,[42,5,[122,-5,1]]],[204,3,-6]],[487,[1244,[430,[162,[11,5,0],-3],-3],-4],-4]],-3],-5],-4],4],[10,[6,-5,2],[30,3,-3]]],2],4],4],-4],[317,[510,[507,[1135,[103,[719,[614,[468,[657,[824,[1828,[939,[985,[1121,[1542,0,3],[274,-3,3]],-4],4],[41,5,-1]],-3],5],[205,[116,[1063,6,-1],-2],[53,[27,-5,2],4]]],-3],-3],-4],[336,-4,2]],4],4],4],[160,[684,[745,[930,[464,[475,[385,[1057,[1427,0,2],[226,[154,5,0],-4]],[130,-4,[86,[132,1,-3],[14,[51,-6,1],3]]]],[175,[139,[16,-2,2],4],[121,4,[385,[345,0,-6],5]]]],-4],[94,-4,3]],-4],-3],-4],[261,[1036,[466,[713,[623,[320,[686,[879,[393,[681,[528,[522,[24,0,[64,[16,[244,[399,6,-4],-4],-6],[97,-4,1]]],3],-4],[14,-4,[0,5,-4]]],[0,5,[274,2,-5]]],4],[16,-1,7]],-3],-4],-4],-5],-4],-5],[411,[1481,[1285,[800,[957,[1272,[562,[230,[1566,[69,0,[47,[418,[1459,0,4],3],5]],-4],[4,[61,-5,4],[131,0,[97,8,-1]]]],[74,4,-2]],[480,5,-2]],-4],-4],[166,[23,[12,-6,0],1],3]],[194,5,-3]],-4],[1475,[600,[517,[26,[7,[52,2,[898,[477,[153,[162,[338,[38,[120,[331,-3,2],1],-5],[31,[761,3,-5],-6]],[1650,5,-5]],[162,[31,7,-4],-5]],4],[1136,[112,6,0],-5]]],-2],0],[81,6,-3]],4],[311,-6,1]],[766,[690,[924,[667,[429,[722,[1339,[348,[935,[1398,0,-2],[4,-2,[111,-1,[292,[1078,4,-2],-2]]]],[23,1,-7]],[52,2,-3]],-4],[52,-5,[114,-2,4]]],3],[79,[123,-7,3],[34,[9,3,-2],[336,-5,1]]]],-4],4],[539,[233,[87,[164,[195,[1185,[346,[306,0,2],5],4],[46,[13,[19,-5,1],1],[64,-3,[38,-3,4]]]],[272,0,-6]],[38,[483,[114,-1,4],-5],[925,[8,[124,[203,5,1],0],[72,-4,2]],-5]]],[64,7,-2]],4],[1029,[1008,[455,[349,[970,[707,[656,[431,[406,[457,[403,[479,0,[40,[477,0,5],-3]],4],-4],[38,[143,-4,3],[79,-7,0]]],[22,-1,7]],[61,[1301,[557,[1151,4,-2],-3],[1143,-2,4]],-3]],4],-4],3],-4],3],-4],[732,[1887,[1367,[1199,[1039,[595,[844,[1505,[647,[968,[868,[1016,[703,[1525,[424,0,3],4],2],4],-3],[57,1,-6]],[297,[216,[241,2,[43,-4,2]],5],[202,3,[107,-4,3]]]],2],-4],-3],[31,5,-2]],4],4],-3],4],[742,[388,[558,[0,[386,0,6],[386,[162,[30,[119,1,[168,-2,2]],[89,3,-2]],[126,-7,4]],-11]],[129,1,[93,-1,-6]]],[166,[31,[145,[91,[17,[94,4,-2],-4],-3],[1088,[1055,5,-2],-2]],[95,-4,2]],-2]],-4],[694,[1122,[465,[1006,[256,[1026,[1238,[383,[658,[613,[1305,[993,[598,[535,[1101,0,-1],-4],-5],[2,2,-5]],2],4],[84,[169,[12,-5,-1],2],2]],[20,2,[268,1,[419,-6,1]]]],4],5],4],-4],5],[116,-5,2]],4],[209,[746,[281,[991,[1589,[597,[408,[230,[377,[1672,[1270,[46,[29,[87,0,2],[41,[44,3,-1],[18,-5,3]]],0],4],[635,4,-2]],2],[57,[64,-4,7],[146,[326,-5,3],3]]],-4],-4],-3],4],[43,-7,2]],-4],-4],[185,[823,[523,[1154,[517,[698,[821,[565,[584,[1129,[459,[587,[1598,[417,0,1],4],[37,[91,0,7],-1]],4],-4],4],[178,5,-3]],[139,[773,3,-3],-3]],2],[81,5,-2]],[62,[40,5,-2],-1]],-4],[18,5,-2]],4],[186,[622,[515,[869,[851,[774,[549,[412,[1160,[661,[605,[1575,[371,[1013,[717,0,[113,3,-3]],4],-4],4],-2],[111,[1248,-7,1],1]],3],4],2],[240,[111,-3,1],5]],4],-4],[95,-1,[240,5,-1]]],-5],[1,1,-6]],[616,[728,[489,[1078,[1081,[394,[316,[762,[228,0,[106,2,-2]],3],3],[911,[777,[1513,[240,-2,[418,3,-2]],4],[794,-6,3]],6]],[1048,5,-3]],[90,[642,[445,[340,[502,3,-2],-2],-5],-4],-3]],[137,1,-4]],-4],3],[538,[839,[277,[413,[543,[1801,[49,[2,[176,[41,1,-3],[25,2,6]],[97,[129,-2,[379,0,-4]],2]],0],[11,-4,[796,3,-3]]],[291,[415,[326,-3,2],3],3]],[94,[198,3,-4],-3]],[119,-5,[78,-3,2]]],4],-4],[286,[531,[619,[279,[1409,[885,[521,[621,[787,[1050,[262,[1030,[201,[911,[1547,[529,0,4],3],[334,3,-2]],-5],[219,4,-3]],[39,6,-1]],-3],[49,2,-5]],4],-4],-5],[65,[106,[131,-4,2],1],3]],4],-3],4],4],[720,[819,[494,[458,[1022,[1369,[1363,[721,[989,[450,[980,[1009,[887,[878,[1395,[1258,0,[41,1,-5]],[4,-5,0]],-5],4],[168,4,-2]],-4],-2],4],[122,[106,[20,3,-4],4],-7]],[29,5,-3]],4],4],4],3],-4],-4],[818,[891,[251,[609,[591,[579,[1590,[888,[452,[317,[499,[159,[704,[367,[141,0,[327,[104,[6,3,-2],-3],[119,3,[110,-7,3]]]],-4],[21,-5,2]],[44,-6,1]],4],4],4],4],5],4],-4],4],[33,-2,6]],4],4],[660,[284,[1341,[1018,[991,[625,[1347,[448,[314,[351,[434,0,[27,2,-3]],[227,5,-2]],[85,[168,[41,[104,[33,-5,[83,5,-2]],-7],[79,2,-2]],3],[216,-1,5]]],[152,[441,6,-2],-3]],-5],5],4],-4],-4],-4],4],[421,[1019,[1272,[606,[727,[982,[410,[862,[518,[416,[590,[442,[854,0,[59,[191,-5,2],0]],-5],[175,[74,2,-4],6]],[41,[179,[0,7,-2],-2],-4]],-6],[1808,-6,1]],-4],-4],3],[59,-4,[253,4,-3]]],4],-4],-4],[627,[391,[1501,[1498,[1205,[1054,[108,0,[4,1,[47,-2,2]]],[557,[276,[1099,[68,4,-1],-4],-3],-3]],5],4],6],[57,[14,[1496,[86,4,-1],-4],[107,-5,4]],[20,2,[276,[26,3,[274,-5,1]],[1510,2,-4]]]]],4],[161,[693,[954,[1060,[1175,[1909,[1005,[1563,[319,[983,[1544,[670,[1571,[1495,[1374,[1722,0,3],5],-4],[129,-6,0]],[65,[31,-1,7],-4]],4],[239,4,-1]],-4],[1,-5,1]],4],-4],3],[111,-1,5]],[133,-3,5]],-4],-4],[533,[766,[520,[595,[844,[596,[835,[444,[433,[6,0,[66,[106,[1042,-7,[37,0,3]],[148,0,-4]],[4,4,0]]],[99,[431,[7,[275,-2,2],-7],5],6]],[10,[45,2,[117,-7,4]],4]],-4],4],-4],-4],4],4],4],[365,[469,[1203,[396,[543,[401,[857,[783,0,[326,[158,[1075,[481,[72,-4,0],2],3],1],2]],4],-4],[214,[222,[1210,[776,[1609,[1074,[62,[326,[1110,-6,2],2],-1],2],3],4],3],[71,5,-1]],3]],3],4],4],4],[695,[392,[1382,[102,[929,0,[785,[6,[946,[568,[2,-6,[8,[274,[169,-4,2],1],4]],3],4],[143,-3,6]],[1049,6,-2]]],[21,[439,[45,[1607,[126,[274,5,-1],0],-3],-3],-4],[86,2,-5]]],-5],[124,4,-1]],-4],[5,[540,[160,[808,[683,[1381,[1135,[323,[873,[694,[732,[1359,[861,[191,[1793,0,6],[163,[91,[777,[1466,[196,-2,4],6],4],[296,2,-3]],[62,0,5]]],-3],[27,-6,3]],4],4],-4],-4],-3],4],-3],3],-4],-4],4],[1023,[906,[1298,[536,[493,[730,[1556,[431,[21,[73,[168,0,[9,2,-2]],0],[10,[23,-1,2],2]],[12,[79,6,-1],-2]],-3],4],[181,[178,[35,[34,[49,-1,-7],1],[79,2,-4]],3],7]],4],[111,-1,5]],4],3],[267,[280,[524,[0,[631,[229,[33,0,[310,0,-3]],[128,[1148,3,-6],-3]],-4],[229,[574,[311,[4,[42,1,-3],[172,[96,[24,[154,1,-1],-6],[150,4,-5]],[199,-9,3]]],-6],-13],[205,-8,-1]]],[124,-5,2]],3],-4],[498,[0,[386,[665,[542,[94,[434,0,2],[3,0,[27,4,-1]]],-1],2],6],[386,[30,[7,[100,[1221,[23,0,[22,[94,2,-5],6]],-4],-7],-5],[89,[118,[1247,3,-4],-3],-3]],-10]],[291,[139,[189,4,-2],-1],-2]],[389,[1011,[150,[662,[1153,[251,[1863,[601,[38,[0,[631,0,-4],-1],[53,0,[12,0,4]]],-5],5],5],4],[296,3,-1]],[42,[1184,-8,1],[243,[202,[111,-3,4],[296,[1631,-1,3],-4]],[1153,2,-4]]]],4],[129,-1,5]],[611,[748,[475,[498,[1823,[1100,[1002,[1235,[85,0,0],-4],-3],3],-2],[8,[152,[326,[4,0,6],-1],-3],-3]],[94,[131,[326,[85,-5,2],2],[332,[2,[44,-1,4],[342,[546,[20,1,-3],2],3]],5]],4]],-4],-6],[287,[618,[262,[535,[183,[889,[93,0,[35,[82,[1768,2,-5],[54,-4,0]],[4,[233,-8,4],2]]],[391,6,-2]],[93,[11,-7,[106,[1000,[310,1,[33,1,-5]],-5],[58,5,[270,-3,4]]]],-5]],-3],[39,6,-1]],4],4],[187,[173,[612,[804,[511,[580,[971,[1553,[718,[1506,[320,[437,[567,0,[240,[70,5,1],-1]],-4],-4],[35,4,-6]],3],-3],[158,[145,3,-4],6]],[119,6,-1]],[93,[478,4,-1],-3]],[4,[55,-6,2],3]],-4],-4],-5],[611,[1266,[674,[109,[442,[1140,[435,[916,[861,[355,[248,0,1],[14,[38,-5,0],2]],-4],-3],-3],[203,5,-3]],-5],[974,[67,[598,[1624,[1752,1,-3],-5],-5],5],-6]],[1087,[238,-1,6],-3]],[191,[473,5,-3],-2]],-6],[611,[863,[576,[249,[1336,[685,[1391,[321,[747,[604,[612,[835,[893,[132,0,[166,[50,[114,[157,2,-8],-2],-2],-3]],4],-4],-4],[57,-1,[139,6,-2]]],[4,2,-5]],4],4],[55,-2,[297,6,-2]]],4],4],-4],4],-5],[733,[267,[1070,[505,[186,[1035,[675,[545,[355,[1702,[138,0,0],3],-2],[10,[222,[34,1,4],[51,1,-6]],[84,[338,[299,[345,-4,2],3],3],[91,4,-2]]]],[203,0,-8]],-4],-3],[43,0,-5]],4],-4],[122,5,-1]],[611,[1349,[491,[275,[395,[993,[303,[1231,0,[225,[85,[214,-4,2],2],3]],4],-4],3],[53,[61,[375,-5,5],-1],6]],[647,[26,-1,[113,[20,[771,[418,4,-2],-3],[117,[940,-1,3],[375,-3,4]]],3]],5]],-4],-5],[47,[447,[0,[574,[1317,[107,0,[14,-1,[1000,[38,3,0],-4]]],3],5],[344,[1667,[162,[424,[652,[917,[574,[905,[196,[1138,-1,3],4],5],-9],-5],-4],7],-7],5],-8]],4],[36,[16,[88,0,[2,-2,4]],-2],5]],[372,[867,[520,[463,[818,[285,[466,[1025,[1279,[492,[1320,[212,[683,[978,[389,[437,[1781,[907,0,[1784,[57,0,[226,[146,1,5],-3]],-4]],-4],[72,1,-6]],3],-4],-4],-5],4],2],2],-4],-4],-4],4],-4],5],5],-4],[315,[420,[659,[1134,[538,[1140,[354,[298,0,[638,[42,-6,[1262,[214,-1,2],4]],[93,4,-3]]],[106,[129,0,-5],2]],[132,6,-2]],-4],3],[129,0,-5]],[152,[117,[696,[163,[1462,[20,0,8],-1],-1],-3],-4],-4]],4],[745,[1314,[737,[616,[728,[925,[1272,[274,[1284,0,5],[1719,[225,[373,[25,[125,2,-3],[140,-3,2]],[25,-4,3]],-2],[1621,[1637,5,-3],-4]]],4],[758,[778,[56,0,[336,[640,-6,0],1]],3],4]],-4],3],-4],3],-4],[1038,[882,[261,[695,[977,[446,[769,[650,[1183,[687,[97,[163,0,4],[310,[276,[17,[34,-1,[385,1,-5]],-2],2],-4]],[97,-3,2]],4],[137,5,0]],[165,[759,[75,[1819,4,-2],-2],-2],-3]],-4],-4],-4],-5],-4],-4],[507,[933,[237,[250,[709,[393,[617,[413,[401,[1313,[543,[175,[1143,[316,0,5],3],[779,[1669,0,3],[1236,-3,5]]],[215,[771,[1074,[272,-4,0],3],4],[175,5,-2]]],3],-3],1],-4],[23,5,-2]],-3],-4],4],4],4],[534,[840,[745,[981,[1325,[1100,[951,[1322,[531,[1064,[623,[1149,[1133,[699,[343,0,[139,0,5]],-3],[131,-1,5]],[17,[50,-7,-1],3]],-4],-4],5],-3],[107,[71,-1,5],-3]],[1259,[299,5,-2],-4]],-4],-4],-4],3],-4],[370,[87,[76,[1128,[339,[394,0,[755,[1208,-3,1],3]],[394,0,5]],[80,[242,[1307,0,-7],5],[116,7,-3]]],[96,[1138,[47,-5,-1],[79,6,-3]],2]],[80,[246,[4,[76,-3,3],[29,[47,5,2],-1]],-7],-3]],-4],[318,[601,[287,[366,[1123,[922,[493,[1258,[996,[1370,[300,0,[1430,[606,[105,[830,2,-5],0],-5],-3]],-3],-4],[133,-4,2]],[61,[72,3,-2],[344,[345,[1215,-4,1],2],3]]],3],-4],[146,4,-1]],4],-3],[133,-5,2]],[411,[519,[716,[1199,[977,[284,[173,[622,[1447,[892,[821,[642,0,[27,[806,[558,[124,[51,[1,4,0],-1],-3],-4],-5],[31,-7,1]]],[137,3,-1]],5],[208,[199,[1420,4,-2],-2],-4]],-4],-4],-4],-4],4],-4],-4],-4],[611,[1469,[263,[684,[970,[527,[547,[980,[1330,[843,[1767,[724,0,4],[338,[272,0,5],-3]],[38,-6,1]],3],-4],[79,[112,6,[137,-2,1]],[297,4,-2]]],-3],-4],-3],3],[79,[238,-2,[27,6,-1]],[73,-5,1]]],-5],[611,[714,[983,[528,[826,[1374,[736,[610,[200,[248,[924,0,[252,[97,[336,[240,-7,0],2],1],2]],[29,[30,[95,[1459,5,-3],[240,[105,-3,3],4]],-1],-4]],[134,-6,1]],4],-4],5],-3],-5],[30,3,-2]],-4],-5],[550,[406,[188,[254,0,[99,[541,[12,[1656,[48,[387,[220,-5,-2],2],[92,0,5]],-6],0],3],[292,-6,3]]],[414,[1049,[1591,[190,[13,1,-4],[13,[1783,0,-8],5]],-6],3],-2]],-2],[1728,[188,[48,-1,2],-3],5]],[455,[846,[800,[718,[453,[1010,[599,[1436,[1453,[518,[675,[871,[19,0,[199,[43,-2,[45,5,0]],[68,-3,3]]],-3],[327,0,-8]],-4],4],[6,[106,-2,2],5]],[43,-6,1]],-4],-4],[111,-1,5]],-4],[12,-1,5]],-4],[403,[156,[583,[335,[1574,[237,[306,[924,0,-2],2],5],[1755,0,-5]],[68,[120,[414,3,-4],[136,[1246,[255,[646,[905,[1735,-3,3],2],1],0],4],[64,-3,2]]],[1099,[113,4,-3],-3]]],[48,4,-1]],[81,5,-2]],4],[847,[621,[402,[852,[591,[1174,[1022,[1024,[184,[577,[1286,[910,[185,0,4],[242,[1257,[65,4,-2],-3],[54,-5,3]]],3],[46,[91,[148,-7,0],1],3]],-4],4],3],-3],-4],[1,[32,5,-1],-1]],-4],4],[72,1,-6]],[944,[643,[1209,[1304,[1194,[1027,[1195,[380,[945,[1014,[349,[951,0,[37,-2,4]],4],3],4],[97,[68,[29,[78,6,[634,3,-4]],0],-3],-2]],-4],[192,6,-2]],-4],4],[133,[176,3,-1],[1083,[293,-7,-1],2]]],3],3],[693,[161,[433,[565,[312,[411,[1481,0,[168,5,-3]],-4],[17,[63,[133,[244,8,0],[48,3,-4]],0],[93,-6,2]]],[6,[845,[163,8,-1],-2],-5]],[99,[35,[1089,[241,-7,-1],1],[71,[23,-3,3],4]],6]],-4],-4],[611,[923,[329,[1343,[409,[14,0,[6,[16,0,2],2]],4],[16,-6,2]],[227,[61,[28,[191,[36,[252,-3,[130,-3,3]],2],[239,-3,[170,5,-1]]],[44,[134,-5,2],[93,5,-1]]],-4],-5]],[60,[1225,2,-3],-3]],-5],[427,[507,[609,[1094,[803,[423,[752,[616,[877,[1796,[1383,[743,[997,[1893,[789,[1028,0,4],-2],3],[208,[86,6,-1],-2]],[118,-6,1]],4],-3],4],3],3],[38,[106,-2,6],-5]],[129,-1,5]],-4],4],4],[48,-4,2]],[456,[708,[677,[588,[862,[1320,[854,[1156,[825,[259,0,4],[31,[775,5,-3],-1]],[50,1,[26,1,-7]]],[4,[1237,4,-2],[1,[9,[418,[1237,-8,0],2],3],1]]],3],-4],[20,-2,5]],-4],[0,[362,6,-2],-3]],-4],[81,[24,[1328,0,5],[112,[151,[86,-3,[1292,7,-2]],-4],[326,[123,[73,[806,-4,3],[88,[107,[12,-13,-3],2],0]],1],2]]],[242,[223,[144,[661,[24,[193,-1,2],[86,[374,-7,2],5]],-5],-3],5],[940,6,-2]]],[5,[286,[364,[511,[346,[580,[81,0,[198,[80,[67,[177,[1139,[99,[1048,[909,[646,[375,-4,-1],4],3],1],[6,[4,0,-9],4]],5],3],-5],1],[8,4,-2]]],[188,-2,6]],4],[188,0,6]],[511,2,-7]],4],4],[281,[102,[246,[87,[0,0,-1],[176,-1,[64,-1,[1660,[104,4,[959,2,-5]],-4]]]],[8,[87,[88,[328,2,-3],[134,[136,2,-6],[7,-7,2]]],-7],5]],[474,[330,[1048,-1,[112,7,-1]],[1553,7,0]],-5]],[176,-7,1]],[103,[958,[460,[449,[997,[281,[746,[847,[800,[540,[610,[372,[102,0,[474,[1295,[337,[169,[118,[244,[3,3,-2],-3],6],-2],-2],-5],-5]],-4],4],-4],-4],-4],-4],-4],[208,[928,5,-2],-2]],4],-4],[80,1,-5]],-4],[1036,[421,[484,[469,[617,[1031,[1033,[878,[1353,[545,[233,0,[71,8,-1]],[23,[119,[419,[889,6,-3],-2],[110,[1760,[78,4,[273,-2,3]],-5],-4]],[177,[335,[178,-3,3],4],3]]],3],-4],4],-4],-4],4],4],-4],-4],[888,[452,[707,[850,[416,[1039,[788,[1009,[961,[103,[453,[348,[343,[408,0,-3],[158,[10,[40,-1,[167,6,-3]],[3,0,6]],-3]],-3],-4],-4],-3],[14,3,-2]],3],4],[27,-2,7]],[10,[21,-4,2],1]],3],4],4],[742,[347,[1034,[81,[322,0,4],[196,[322,[12,[59,[149,[345,0,-4],-2],[143,[16,0,-5],[56,[1206,4,-4],[79,2,-1]]]],[177,[79,[43,[18,2,-6],-5],[483,1,-3]],4]],-6],[222,-5,3]]],3],[16,5,-3]],-3],[305,[562,[1354,[692,[1195,[47,[181,0,[117,[178,6,-1],[71,2,-5]]],[30,[7,[909,[314,[448,[147,3,-3],-4],[41,[448,-4,5],1]],-4],[17,-4,3]],3]],-4],[199,[27,[220,2,[108,-1,-6]],-7],3]],4],3],4],[576,[53,[770,[1050,[1751,[586,[182,0,2],-4],-3],-4],[32,1,[125,[1131,-4,3],2]]],[62,[36,[512,[1042,-3,[72,[1257,[205,[895,3,-2],0],-6],[1099,3,-3]]],-4],[115,9,-1]],[139,[27,-2,2],[154,-7,2]]]],-4],[952,[667,[1091,[256,[1293,[753,[1538,[393,[939,[649,[529,[1439,[366,[808,[733,[1135,[267,0,-4],-4],[122,5,-1]],3],2],[935,-4,3]],4],[108,5,-3]],4],3],[31,6,-3]],-4],4],5],[430,-2,4]],3],[88,-6,2]],[510,[880,[614,[627,[686,[712,[1190,[1579,[596,[1512,[1176,[608,[355,0,-2],3],-5],[189,[20,5,[3,[853,3,-2],[637,[53,-3,3],3]]],-4]],4],3],[18,-4,1]],-3],4],4],[756,-5,1]],[8,[176,-2,6],-5]],4],[891,[213,[423,[309,[1211,[495,[1112,[396,[588,[321,0,5],[1144,4,-2]],3],[73,0,5]],[107,[1112,[123,-1,4],-8],-7]],4],[2,[128,[573,[1671,-6,2],1],3],[208,[914,6,-2],0]]],[289,[14,-4,2],2]],4],4],[524,[607,[892,[365,[323,[1288,[824,[600,[742,[1123,[719,[1383,[609,[744,[685,0,3],[25,[33,[45,4,[114,-2,4]],[1255,[66,-4,[2,-3,3]],4]],-6]],4],4],-3],-4],-4],4],-3],[77,1,-5]],-4],4],4],-4],-3],[791,[1338,[598,[156,[829,[1485,[624,[828,[815,[1471,[589,0,[1684,[15,-5,1],2]],[49,2,[1693,-3,3]]],[54,[89,-1,3],[2,0,6]]],2],-5],[20,2,[77,1,-6]]],[815,4,-2]],[133,6,-2]],[15,1,-6]],3],4],[160,[187,[457,[285,[708,[985,[1885,[1008,[1601,[694,[446,[870,[1555,[673,[1316,[835,[1093,[555,[391,0,[15,[2,3,-1],-3]],-4],-3],-3],[174,-5,4]],2],4],4],-4],4],4],3],-3],-4],[0,5,-4]],-4],-4],-4],-4],[159,[370,[530,[130,[88,[298,[633,[252,[147,[68,-4,3],3],0],1],-4],[252,[52,-1,[480,6,-1]],[220,2,-4]]],[444,[1263,[46,0,[551,[140,[193,-1,4],[139,0,5]],4]],-2],[57,-5,1]]],4],-4],[291,1,-6]],[693,[1269,[1853,[532,[339,[613,[969,[1028,[1405,[1165,[1023,[503,[1152,0,3],-2],4],3],3],4],[1425,[331,[88,-4,0],4],4]],4],[0,[55,-1,[199,[220,0,6],-1]],[42,3,[129,0,-7]]]],-4],-3],[178,3,-2]],-4],[201,[466,[749,[701,[506,[1125,[407,[976,[442,[1821,[234,[486,[999,[783,0,[95,[48,-1,-5],0]],4],[417,[122,-1,[221,[144,-10,1],-2]],4]],[163,0,4]],[56,1,-4]],-4],[198,3,-4]],4],-4],4],3],3],-4],-4],[690,[1181,[957,[472,[1302,[318,[667,[1037,[47,[125,0,[220,[202,3,[216,-5,2]],[30,[1066,-7,2],0]]],[46,[763,[602,[546,1,-1],5],6],[33,[168,-5,3],[105,2,-3]]]],4],3],[18,1,-6]],4],4],-4],4],-4],[456,[402,[869,[489,[1203,[1282,[532,[335,[151,[851,[748,[1104,0,-2],-5],5],-5],[147,[136,[34,[4,-4,-1],[25,1,[119,1,[43,2,-4]]]],[337,[123,2,-2],-2]],[110,3,-5]]],-4],3],4],[241,0,-4]],-4],-4],-4],[1038,[534,[371,[536,[1094,[348,[624,[346,[1298,[876,[1292,[1369,[949,[1335,[1523,[1536,0,[483,4,-2]],3],-2],[345,[149,2,-3],-6]],3],[0,[274,4,-1],[34,-5,2]]],-4],3],3],-4],[0,-6,4]],-4],4],-4],-4],-4],[69,[606,[494,[1376,[1062,[1046,[1370,0,-4],2],[754,[15,-5,1],3]],4],3],[227,[25,-5,1],2]],[168,[118,[419,[189,[40,[1278,1,-5],[134,[15,3,-2],-6]],-6],3],[71,-1,3]],[171,[134,6,[174,3,-2]],-3]]],[288,[485,[1030,[1028,[201,[979,[809,[1024,[1547,[341,[1315,[1246,0,[214,[126,3,-2],-4]],-3],[146,[27,[143,2,[66,[18,-4,1],1]],3],[329,3,-3]]],3],5],3],-2],-4],4],[38,[27,7,0],-1]],[4,2,-5]],-4],[250,[1342,[1286,[492,[305,[358,[958,[1381,[444,[130,[18,[1,-1,1],-4],0],[2,2,[93,-5,2]]],3],[9,0,-6]],[225,[1655,[417,[1234,6,-2],-2],-3],[39,-6,3]]],4],[59,[966,[93,5,-2],-3],-1]],3],3],-4],[863,[987,[1616,[417,[451,[643,[774,0,2],4],[145,2,-5]],[37,[115,[918,3,-3],[56,2,-5]],[166,[241,[297,[1427,[329,[299,5,-1],-2],-3],-2],[123,[81,-4,1],3]],[268,-7,-1]]]],3],[18,[476,-8,2],3]],4],[317,[886,[1124,[701,[468,[657,[369,[702,[1345,[256,[953,[1115,[1243,[1189,0,-4],4],-4],[70,[176,3,-3],[148,-7,1]]],4],-4],4],-4],4],[82,[53,[62,[168,-5,2],3],4],5]],4],[258,[64,1,-4],2]],4],4],[807,[1243,[1012,[210,[156,[880,[412,[583,[1154,[445,[930,[856,[732,[1355,[948,0,[90,-3,2]],3],4],-3],[794,-4,3]],[85,-4,3]],2],[48,4,-1]],4],3],4],[1077,[113,[399,[34,-6,0],1],2],3]],-4],3],-3],[525,[516,[695,[760,[187,[1061,[890,[228,[283,0,[2,-6,2]],[46,[224,[152,[850,[1351,[165,[128,[238,1,4],-1],5],-3],-4],-4],-2],[57,[95,-1,5],[108,[31,-2,-10],3]]]],-4],[2,3,-5]],-4],-4],-4],-4],-4],[766,[1280,[533,[906,[454,[1200,[1540,[885,[714,[109,0,[15,[0,[381,[419,[561,[350,4,-3],-2],0],-3],-1],[138,[25,[111,-3,1],[325,[121,2,-5],1]],[1131,3,-4]]]],-4],-4],[28,-5,2]],3],4],3],4],4],4],[660,[578,[5,[452,[966,[972,[1319,[237,[482,[231,[1212,[26,[80,[1816,-1,6],[112,6,-2]],[24,0,[97,[115,-5,2],1]]],4],[57,[63,-5,1],5]],-4],4],2],-5],[113,[31,[107,0,3],-3],-5]],4],4],-3],3],[579,[404,[820,[944,[1870,[1285,[1588,[1178,[1370,[281,[678,[1171,[1273,[1586,[721,0,-2],-2],-4],[273,-3,[170,[773,5,-1],-2]]],3],[220,-6,1]],-4],[115,[16,-5,1],3]],4],[777,[550,-3,2],4]],-4],3],3],4],4],[593,[1177,[1060,[537,[315,[612,[1883,[1242,[1090,[1091,[201,[256,[21,0,[10,[11,[202,[290,5,-6],6],0],[294,2,-3]]],4],-5],[430,[78,[202,2,-5],-1],4]],4],-3],-3],-4],4],-4],3],[113,[1412,-3,3],2]],-4],[211,[1464,[370,[625,[796,[341,[382,[575,[282,0,[243,0,5]],[376,-6,2]],2],[11,-3,[10,[1281,[379,[1403,[1430,4,-2],-2],-1],-3],[56,[46,5,-3],[1071,-2,3]]]]],[376,[222,-1,3],[48,-6,1]]],4],-4],3],4],[49,[25,[417,[3,[37,[166,[293,[324,[110,[63,-1,[48,2,[80,-5,2]]],-5],6],4],5],[54,[53,1,-3],[758,[1,1,6],-4]]],[226,-1,-6]],3],[252,[1,1,[104,8,-2]],-1]],[3,[111,[307,-1,1],0],0]],[1041,[455,[421,[469,[617,[319,[584,[443,[509,[747,[231,[1209,[549,0,3],[167,[15,[49,[44,-2,4],-2],-4],[26,-2,5]]],[84,[1746,[208,5,-2],-3],-3]],[7,[49,1,-5],2]],4],4],3],-3],-4],4],-4],-4],-3],[184,[261,[161,[519,[846,[699,[1376,[285,[324,[40,[1163,[119,[638,[428,[1056,0,4],3],-2],[816,0,4]],5],[119,-1,0]],[147,[40,[105,[32,-5,0],3],6],7]],-5],4],[965,1,-5]],[12,0,5]],-4],-4],-4],-4],[1044,[209,[539,[463,[963,[562,[1595,[1354,[692,[264,[495,[494,0,4],[1112,[496,[31,[25,[422,2,-5],-3],-3],-5],-7]],-3],[199,[344,[1077,[652,-5,1],2],3],3]],4],-4],[74,4,-2]],[853,-4,3]],-4],4],-4],-3],[647,[1356,[791,[250,[661,[1575,[605,[313,[952,[675,0,[70,2,-5]],[919,-6,2]],[16,-5,2]],[344,-3,3]],4],[133,[272,-1,3],[134,-8,-1]]],-4],4],[33,0,-6]],[491,[61,[32,[294,[11,-3,3],-5],-3],4],4]],[186,[365,[1346,[590,[1323,[1146,[964,[262,[1133,0,3],4],[28,[845,[1646,[215,-2,-7],2],[20,-3,2]],[85,[20,-2,[198,[335,5,-1],-3]],-3]]],[514,-3,2]],3],[165,[640,[1528,6,-1],-1],-4]],-3],4],[28,1,-6]],[159,[367,[141,[1123,[735,[1200,[1505,[812,[1288,0,-3],2],[1252,3,-3]],4],4],-4],[1192,[54,[149,[110,[33,1,[3,-7,0]],3],4],[139,[1618,[246,[1456,7,-1],-2],-2],[145,-5,3]]],-4]],[166,1,-6]],[215,1,-6]],[879,[996,[464,[1529,[462,[457,[1275,[1162,[1310,[1809,[987,[1560,[1389,[156,0,3],4],4],[18,-5,2]],[10,-5,2]],[768,[480,3,-2],-1]],4],[73,-2,5]],-4],[490,3,-3]],[229,[2,-4,2],6]],[15,-5,1]],-4],3],[1017,[878,[450,[1229,[1193,[1003,[807,[603,[1040,[501,[632,[407,[832,[1010,[654,0,1],-4],[66,-3,1]],4],3],[45,2,-5]],3],[241,-5,0]],[55,2,-4]],[0,[653,-4,2],2]],4],[332,-4,2]],[327,-3,3]],-4],3],[893,[427,[1350,[715,[108,[36,0,[29,[54,2,-1],-6]],[1,[1056,[90,[936,[190,-4,1],4],1],[1059,[513,0,-5],-4]],[692,[770,[199,[344,2,-4],-1],5],-4]]],4],[1,[64,-6,-1],2]],[125,[55,-6,0],2]],3],[286,[716,[351,[14,[13,[65,0,[158,-2,-7]],[6,4,-2]],[13,1,[65,-4,[133,3,-3]]]],[4,-2,[90,[164,[117,[207,[513,[775,[374,0,6],-1],-3],1],0],-3],[486,[415,[14,2,-3],-6],-6]]]],[106,-6,2]],4],[213,[403,[101,[1260,[8,[156,[459,[367,0,-5],4],5],[13,[62,[304,[676,[205,[120,-3,2],[654,[1572,1,-6],-4]],7],-3],[22,[165,[602,-4,2],1],[12,4,-3]]],[81,[335,6,-2],-1]]],-4],[676,2,-9]],3],4],[510,[915,[1170,[1019,[142,[230,[670,[680,[615,[182,0,[6,[73,0,5],[312,-4,3]]],5],[118,[58,-7,1],3]],[58,5,-2]],[7,[182,[940,[115,[353,8,-1],0],-3],-1],[79,-5,2]]],-3],-5],4],[124,0,-3]],4],[321,[1120,[1274,[1275,[305,[1443,[826,[531,[1067,[720,[802,[663,[236,[1851,[780,[1002,[602,0,[1087,[1071,1,-4],-3]],-2],[163,[10,0,5],-2]],3],-4],4],2],-4],4],5],[56,2,-5]],[273,-5,3]],4],4],3],-3],4],[1020,[173,[498,[555,[836,[448,[0,[386,0,6],[386,[92,[7,[94,[85,[13,0,-4],2],-4],-3],[1,1,5]],-9]],[152,6,-4]],-3],-4],[152,[70,6,[7,[172,[71,5,[119,4,[124,2,-4]]],-3],-3]],-6]],-4],-4],[525,[1262,[1467,[1906,[49,[97,[214,[473,[88,[10,[848,-1,4],[78,-1,3]],[84,[1638,[1455,0,5],-5],5]],[898,-4,2]],[394,3,-1]],2],[801,0,2]],-3],4],[71,[131,3,-4],[17,[350,[1668,4,-2],-2],-2]]],-4],[1029,[1036,[596,[751,[749,[535,[863,[656,[431,0,[70,-1,5]],[139,[1301,[244,4,-1],-1],-4]],4],-3],4],[222,[84,[70,[39,[544,-7,1],0],[292,[257,3,-3],-3]],[56,7,[273,[38,3,-3],5]]],6]],4],-4],-4],[623,[867,[460,[1141,[743,[1009,[1039,[267,[660,[73,0,[1,[6,[568,[1753,[899,[83,-1,0],3],-6],4],3],[905,[68,[224,[486,0,-4],2],3],-4]]],4],-4],4],[121,-2,4]],[66,-6,1]],[0,4,-2]],-4],3],-4],[540,[933,[693,[161,[284,[597,[1460,[433,[603,[968,[588,[522,[885,[716,0,-4],-4],3],[175,5,-1]],[51,-4,1]],-3],[99,[35,[473,[553,[245,-6,1],2],3],[52,4,[39,-2,3]]],6]],4],-4],-4],-4],-4],4],-4],[1126,[363,[275,[1532,[1729,[69,0,[66,[121,[23,-1,4],[124,4,1]],[50,-4,2]]],[290,[167,-10,1],[415,1,-5]]],5],[149,[1073,[43,1,[171,6,-2]],-4],[97,[64,4,-1],-4]]],[326,[140,[199,-5,2],2],3]],4],[20,[226,[15,[88,[169,[1414,[1312,[1361,1,-5],-4],-5],[205,[7,-6,2],1]],[33,[0,[418,6,-2],-2],1]],[7,[16,[202,3,[271,-3,4]],[33,-2,[565,5,-3]]],[66,0,-7]]],[120,-5,[0,-2,4]]],[796,0,-2]],[410,[211,[1855,[957,[1739,[593,[1177,[1060,[402,[813,[1830,[1357,[468,[657,[91,[112,[238,-1,4],0],0],4],[205,4,-1]],-3],-3],-3],-4],[111,-1,5]],[113,[1799,-3,3],2]],-4],[126,-3,2]],[91,-5,1]],3],4],-4],[998,[827,[1242,[852,[594,[591,[101,[927,[515,[1360,[1276,[1902,[259,[958,0,[9,[95,3,-4],-7]],4],-3],[45,-1,5]],-4],2],[95,4,[216,-3,3]]],[676,2,-8]],-4],-3],[106,[35,5,-1],-2]],[243,1,-5]],3],-3],[891,[750,[1044,[398,[976,[707,[158,[155,0,-4],[14,[260,[252,[15,[16,-1,[340,-9,4]],[16,[78,0,[154,-5,0]],4]],1],3],[13,3,[221,-6,1]]]],4],[901,[966,[18,5,-1],-2],-4]],4],-3],[168,3,-7]],4],[658,[1193,[647,[1231,[1813,[820,[752,0,[9,[174,0,6],-3]],4],4],[70,[126,[399,-5,2],3],1]],[541,[1511,[70,[435,4,-3],[253,[775,4,-2],-2]],-4],-3]],4],[112,-5,[122,[19,[1516,2,-2],[174,3,-4]],-3]]],[466,[713,[847,[760,[719,[1426,[622,[520,[1886,[1458,[550,[992,0,3],[0,[119,[479,-3,2],[1528,[64,-2,[77,4,[83,-1,[25,4,-1]]]],-5]],-4]],[32,-2,4]],-3],4],-4],[1908,4,-3]],-3],-4],[72,1,-6]],-3],-4],[160,[843,[321,[787,[1345,[469,[1306,[427,[1105,[1182,[1020,[210,[279,[265,[1399,[698,[1687,0,-2],2],-3],-2],4],[43,[633,-6,1],[16,-1,4]]],-4],-3],4],[43,1,-5]],-3],3],-4],[773,-5,2]],4],[38,-5,1]],-4],[159,[280,[255,[1157,[23,0,[60,[12,[94,[0,-1,[602,3,-4]],-4],[271,[1484,[10,0,[17,4,-2]],6],5]],4]],3],[474,[28,[50,[23,[268,-1,[51,3,-2]],-3],-4],[64,-2,1]],3]],[60,5,-2]],[291,1,-6]],[1366,[472,[539,[625,[1180,[865,[733,[1186,[866,[1292,[1521,[150,0,[664,[177,[919,[24,-1,-7],[40,1,-2]],-5],[66,-5,1]]],3],[0,[24,4,-1],-2]],[50,1,-5]],[33,2,-6]],3],-2],[1461,5,-3]],4],4],4],3],[690,[371,[261,[576,[249,[683,[463,[682,[1352,[335,0,[37,[146,[1085,[548,[7,[1155,[110,4,-2],-3],-1],-4],-4],[114,-2,3]],[1256,[83,-2,[167,-1,3]],[1285,2,-5]]]],[167,3,-3]],4],-4],-3],4],-4],-4],-4],-4],[1024,[869,[1360,[1919,[953,[937,[458,[1333,[1176,[1581,[508,[1777,[186,0,-3],[480,4,-2]],4],-3],-4],[20,-2,[894,5,-2]]],4],[108,[842,[908,[20,1,7],-2],-1],-2]],[174,2,[122,[50,-8,-1],1]]],4],-4],-4],4],[1167,[1615,[718,[583,[893,[461,[401,[998,[1871,[579,[1162,[939,[1451,[1452,[475,0,[248,[920,[1297,[95,[379,-2,4],1],4],4],-4]],4],-3],3],4],4],4],-4],[14,-5,1]],[37,3,-1]],3],2],[240,4,-1]],4],-3],[888,[372,[867,[159,[234,[657,[507,[491,[1522,[1688,0,[375,-3,4]],4],[430,[1682,[1066,[1442,[1486,0,-4],4],-2],-5],[175,-2,5]]],4],4],[14,[68,[243,[15,4,[33,-4,1]],6],-3],-2]],[291,1,-5]],4],-4],4],[1018,[991,[538,[839,[510,[354,[1330,[857,[1589,[911,[1526,[982,[883,[450,[1364,[1561,0,2],-4],[203,-3,3]],3],-4],4],[2,[3,7,-2],0]],[66,-4,1]],4],3],[120,-6,[145,2,[118,-3,1]]]],4],3],-4],4],-4],[495,[1277,[494,[1243,[321,[1218,[499,[1733,0,2],4],[145,2,-4]],4],3],3],[140,[1052,[100,[337,[645,7,-1],-1],-2],-2],[205,-6,[129,-4,2]]]],[333,[481,[69,[143,[3,[84,2,-3],5],[91,-4,2]],-4],-5],-8]],[684,[1497,[456,[1065,[803,[720,[663,[429,[734,[985,[1859,[49,[130,[193,[40,[22,0,3],-3],[111,8,-1]],1],0],[296,5,-2]],-4],-2],[26,2,[23,-6,1]]],3],-5],3],[289,[345,3,-2],-3]],-4],[59,-5,2]],-3],[621,[1254,[1093,[555,[187,[994,[680,[615,[907,[1016,[607,0,-4],4],[921,[96,[29,[48,1,[74,5,-1]],-1],[54,-3,3]],-4]],5],[552,[1747,[78,-7,0],2],3]],[128,[794,[1387,4,-1],-2],-3]],-4],-4],-4],3],4],[536,[463,[682,[864,[607,[1363,[1180,[1601,[619,[279,[451,[389,[150,[662,0,[96,3,-3]],[243,[273,[258,[110,[338,-2,1],-4],-5],1],[84,3,-2]]],3],[145,3,-6]],4],-3],4],[149,-1,4]],3],-4],-4],4],-4],4],[200,[248,[1928,[642,[941,0,3],[338,[806,[146,[845,[79,[0,[40,[754,5,-2],-2],0],-2],-4],-2],-5],[241,0,-6]]],-4],[480,[241,-1,[3,[79,[17,[60,[338,4,-2],-3],-4],6],[26,-5,1]]],5]],[8,1,-6]],[658,[1115,[21,[585,[400,0,[894,3,-3]],[115,-4,2]],[299,[80,[1171,[1215,[297,[1417,[219,[845,[175,[79,[58,-1,-4],2],1],4],[23,-4,[79,-1,5]]],-3],2],-1],5],-2],3]],-4],[169,[42,-6,[1626,0,-5]],2]],[184,[882,[887,[1372,[628,[466,[740,[891,[103,[262,[1838,[1530,[707,[1865,[1006,[1026,[963,[1554,[422,0,[1,-3,1]],4],[176,-6,0]],4],-4],[45,3,-4]],3],3],-4],[26,6,0]],-4],4],4],-4],-4],-3],3],-3],-4],[213,[933,[1280,[906,[1279,[1031,[1548,[875,[1165,[560,[1495,[531,[736,[1543,[1308,[559,[840,0,4],[225,[298,0,-2],2]],-2],2],-3],5],-4],[112,-3,2]],[40,4,-3]],[222,-5,1]],-3],-4],[381,3,-3]],3],4],4],4],[1033,[705,[263,[402,[1509,[868,[934,[1512,[210,0,[10,-5,2]],[1712,[1690,[921,3,-2],-3],-5]],[74,[342,[44,[60,2,-3],[899,[175,[910,[1086,-7,1],2],-1],3]],3],[311,4,-3]]],-3],3],-4],[205,5,-2]],2],4],[1349,[102,[1330,[1313,[882,[1846,[465,[1788,[562,[762,0,[149,[225,[88,6,-1],-2],-2]],[9,4,-2]],3],4],2],-4],3],3],[1295,[70,[706,[1251,[205,[116,[1645,[274,6,0],0],-2],[131,-2,3]],-3],-4],-3],-5]],-3],[209,[173,[627,[391,[1926,[827,[1134,[234,[916,0,-2],[163,[72,-2,3],5]],[9,4,-2]],4],5],[253,[1,[62,[2,3,[274,-2,3]],5],[68,[8,[37,1,[108,-7,0]],3],3]],[79,-5,[1236,-2,2]]]],4],-4],-4],[1011,[286,[489,[461,[401,[855,[1366,[1556,[1847,[1169,[998,[672,[1324,[69,0,[61,1,-3]],[292,3,-2]],3],-4],-3],4],[376,-5,3]],3],[16,[272,-4,2],4]],-3],2],[55,[40,4,-2],[41,[146,-2,2],-5]]],4],4],[160,[5,[1013,[658,[116,[585,[400,0,[18,[874,3,-4],-2]],[16,[1632,-5,1],1]],[755,[215,[35,[179,[26,-1,2],-2],[117,-2,2]],[48,1,-5]],[26,4,[122,-5,2]]]],[350,[31,[63,-4,1],1],2]],3],4],-4],[421,[1207,[1067,[1038,[540,[1149,[972,[1318,[403,[1146,[462,[912,[1530,[1381,[1135,[1345,[787,0,-3],-4],-3],3],3],-3],[325,4,-1]],[16,[154,-5,1],3]],4],[40,3,-2]],-3],[15,-4,[28,-2,4]]],-3],-4],4],4],-4],[610,[533,[179,[1133,[674,[448,[1453,[405,[1100,[978,[0,0,[373,[99,[7,[10,[216,-1,1],[207,-4,0]],-3],3],4]],-4],3],[419,[1657,-6,2],2]],5],[139,6,-3]],3],3],[1104,[674,[13,0,2],-6],-5]],4],3],[600,[517,[730,[1881,[1570,[536,[1888,[752,[1039,[595,[138,[139,0,2],[18,[12,[8,1,[227,-3,5]],-2],[8,[190,[929,2,-3],-3],5]]],-3],[110,5,-2]],[204,-1,4]],-4],4],[216,-2,4]],3],3],[81,5,-2]],3],[452,[1029,[886,[716,[731,[1355,[1598,[587,[1334,[1158,[1145,[442,[1327,[904,0,[70,-1,[1073,5,-2]]],-3],-4],[115,[70,2,-5],-6]],[767,-1,4]],[845,[175,-4,1],1]],[165,[297,4,-1],-3]],3],3],-4],-4],4],-4],4],[847,[732,[1873,[1001,[838,[989,[823,[445,[1675,[1172,[1261,[885,0,-4],3],[959,[123,[59,[93,-3,4],[292,-6,1]],2],4]],[799,[273,5,-1],-4]],[241,-4,3]],[18,5,-2]],4],[21,5,-1]],3],[9,-3,2]],3],-3],[284,[1119,[494,[458,[1493,[293,[1105,[976,[1262,0,[65,[120,-4,1],5]],2],5],[18,[49,[1196,[124,3,-1],-3],[1245,[336,[50,[108,-3,1],[149,3,-2]],3],5]],4]],[18,[65,-6,2],3]],4],3],[1,-5,3]],-4],[1018,[470,[876,[601,[863,[495,[69,[606,[1329,[829,0,3],[64,3,-4]],[59,-4,0]],[61,[86,[252,[57,[28,-2,2],[154,[15,2,-2],4]],[172,5,-2]],-1],[28,1,-6]]],[415,[69,0,-4],-5]],3],-3],-4],3],-4],[1194,[1918,[459,[226,[1372,[20,0,0],-4],[54,[221,[804,-5,2],[9,[64,-3,1],[633,[219,5,-2],-2]]],[199,[764,[1922,[1073,[337,[135,[928,-6,1],1],-1],2],2],3],3]]],[3,5,-2]],[192,5,-2]],[81,-5,2]],[317,[1482,[1034,[932,[1356,[323,[347,[855,[1061,[1597,[687,[751,0,[31,0,4]],[269,[254,[69,[252,[414,-4,2],1],3],2],4]],-3],[2,2,-5]],[16,-3,4]],[71,-2,6]],-4],-3],[28,2,-5]],2],[1776,5,-3]],4],[1239,[449,[610,[748,[945,[313,[359,[868,[1241,[132,[163,0,[61,3,[44,-7,2]]],[375,1,[157,-1,-5]]],[1392,[1192,[54,1,[42,-2,5]],-3],-5]],[54,-5,1]],[118,-4,2]],[66,-5,3]],[217,5,-1]],-4],3],3],4],[200,[73,[157,[764,[257,[322,0,-5],[2,2,-4]],-2],[78,4,-5]],[810,[1,[9,[77,[43,[483,0,2],-1],[90,[120,[143,-6,1],[8,-2,1]],1]],[1404,2,-5]],[96,[9,1,[74,0,-5]],-2]],4]],[137,-5,2]],[690,[714,[983,[1544,[46,[106,[15,[1263,[108,0,[135,-2,[114,-1,5]]],-4],[190,[479,[88,[100,0,-6],-2],4],-3]],[9,[38,0,3],[72,0,-4]]],[56,1,-1]],4],[134,[7,-2,2],[291,[59,0,7],-1]]],-3],-4],[984,[457,[760,[1167,[1211,[1017,[695,[1154,[517,[624,[1129,[459,[416,[1195,[550,[392,0,3],[772,[246,[172,-1,-6],3],3]],-4],[1309,-1,5]],4],[134,-6,1]],-4],[81,5,-2]],[148,0,4]],-4],3],4],-3],-4],-4],-4],[288,[212,[1337,[716,[628,[1023,[361,[1879,[393,[724,[720,[814,[824,[85,0,[55,[60,-1,3],[54,2,-1]]],[149,1,-5]],[183,[33,6,-1],-2]],-4],[204,5,-1]],[74,4,-1]],3],[15,-5,0]],3],-4],-4],3],-4],-4],[1379,[621,[960,[1249,[1167,[1033,[1037,[1270,[1473,[615,[1300,[780,0,[117,[41,[97,[14,7,-1],-2],[196,-2,4]],-4]],-4],4],[0,0,-5]],3],4],4],[40,-5,1]],3],[55,[205,-3,2],[43,-2,[274,7,-1]]]],4],3],[746,[990,[1025,[1120,[282,[516,[996,[624,[464,[1475,[1725,[1274,[598,0,-3],[573,5,-2]],[86,[25,[375,-1,7],[73,-4,2]],-2]],-3],-3],-4],-4],-4],[226,[784,[636,[16,[631,5,-1],-2],-2],-3],-4]],-3],-3],4],-3],[452,[1338,[878,[1298,[1402,[683,[510,[915,[283,[456,[851,[828,[298,0,[225,[4,[1494,[107,-6,2],1],0],3]],1],4],-4],[10,-6,3]],[0,[56,[147,2,-3],[289,-2,2]],-4]],4],-3],[238,-3,5]],3],-3],3],4],[318,[601,[667,[1432,[482,[231,[320,[360,[1892,[856,[1597,[1463,0,[1392,5,-2]],-3],-3],-3],[11,6,-1]],[557,-5,1]],[29,[68,[1156,[1673,[646,[1403,6,-1],-2],-2],-3],-4],-2]],-3],-3],3],[174,-5,1]],[149,-5,3]],[455,[525,[591,[319,[584,[609,[732,[1021,[1552,[1529,[1310,[966,[599,[972,0,-4],-3],[68,[15,[7,-5,0],1],4]],[190,[48,1,6],-4]],[48,[18,5,-1],-2]],-3],4],[1,6,-2]],4],[33,-1,5]],-3],-4],-4],-3],[250,[986,[1160,[1011,[660,[1558,[709,[1479,[380,[505,[1014,[1286,[670,0,[72,4,-3]],3],3],[50,-5,[128,2,-4]]],[72,[240,[1721,3,-2],[10,-3,3]],[74,[165,-4,1],3]]],3],[2,2,-5]],3],3],4],3],3],-4],[539,[760,[398,[383,[1140,[1421,[1446,[663,[429,[587,[26,[18,0,[7,-1,-7]],0],[26,[7,7,-2],0]],[58,0,-7]],4],[39,6,0]],[289,-5,[1,-1,4]]],[203,5,-3]],[18,[45,0,-4],[238,-2,4]]],4],-4],4],[184,[739,[1573,[1229,[1876,[1364,[547,[1899,[922,[144,0,[31,[637,-2,[32,-2,3]],2]],3],3],[93,[28,[43,[44,5,0],[137,[194,-4,2],2]],[48,[86,-1,4],-5]],4]],-4],[51,4,-1]],[43,-5,0]],-3],3],-4],[237,[365,[627,[452,[506,[666,[436,[281,[746,[526,[1891,[675,[551,[1294,[263,0,3],-4],[35,[602,4,-3],-3]],[327,0,-7]],4],[118,-6,[220,4,-1]]],-4],[220,-6,1]],3],[85,[134,-5,0],2]],3],4],4],4],3],[888,[372,[576,[249,[1336,[14,[311,[1395,0,-3],[25,-1,-6]],[9,[53,[561,[441,[75,1,[311,[65,[1227,[644,-1,-5],3],[25,0,4]],2]],-4],3],[77,-1,5]],[65,[325,[148,3,0],5],-4]]],4],4],-4],-4],4],[686,[817,[1377,[472,[1210,[1423,[317,[103,[1024,[595,[1600,[886,[743,[267,[1313,[403,[1527,[285,[1134,0,2],-4],[239,3,-4]],4],3],-4],[118,-5,1]],4],3],-3],4],-4],4],3],[54,4,-3]],3],4],-3],[16,-1,6]],[519,[1036,[622,[520,[1384,[371,[1176,[684,[843,[992,[1290,[1040,[749,[406,[1549,[364,[1812,[1832,0,-2],[194,-3,3]],[73,-6,1]],-4],[77,-5,0]],3],3],3],3],[57,[241,0,-7],1]],-3],-3],-4],-4],4],-4],-4],-4],[187,[1302,[454,[1207,[533,[977,[1877,[720,[232,[1578,[186,[1474,[484,[93,0,[340,1,-3]],3],3],-3],4],[26,-4,[172,[775,[386,[274,[350,[82,[648,6,-1],-1],-2],-1],-2],-2],-3]]],-4],3],-3],4],4],4],3],-4],[507,[5,[370,[1126,[623,[879,[702,[1454,[498,[318,[1861,0,2],-3],[152,[61,[1112,[16,[895,[179,5,-1],-2],[25,-4,3]],-5],6],-5]],[26,-3,[475,[1807,[238,1,[345,5,-1]],-3],-2]]],3],3],-3],4],-3],4],4],[261,[1068,[693,[1288,[1546,[807,[617,[1296,[1383,[832,[529,[1010,[436,[1772,[548,0,[47,[1089,-2,2],3]],[120,-3,[645,4,-2]]],3],-4],4],-2],4],3],-4],-3],[291,-5,2]],[1387,0,-5]],-4],[79,[49,4,-2],3]],-4],[1125,[538,[507,[411,[571,[259,[46,0,[378,[56,[68,[1466,0,-5],4],[350,[105,[638,[70,[107,0,4],[4,-4,0]],-4],[44,1,[92,[38,-5,[51,-3,0]],2]]],[31,-1,7]]],4]],4],[137,5,-1]],-3],4],-3],-3],[173,[524,[1009,[742,[395,[804,[1124,[559,0,[1531,-1,3]],[37,-6,[95,-2,3]]],[11,-6,[198,[645,[13,5,-1],[10,-2,3]],-3]]],[1089,[297,[100,6,-2],-2],[15,2,-4]]],-3],[224,[298,4,-2],-3]],[124,-5,2]],-4],[694,[572,[1770,[997,[1094,[616,[1160,[1118,[343,0,[929,[52,-1,[1709,3,-2]],-4]],-4],3],3],-4],3],[140,[273,-6,1],1]],[16,[194,[131,-2,[126,[132,[419,[169,[1052,5,-2],-2],-1],-3],-3]],3],[636,-5,1]]],3],[1197,[788,[735,[1032,[138,[314,[351,[67,0,[170,-3,2]],3],[125,-3,1]],[351,[125,[39,[17,[123,-2,2],5],[1311,[781,[118,1,[15,5,1]],[105,-5,1]],-4]],[25,-5,1]],[90,6,0]]],4],4],[129,-1,4]],-3],[421,[484,[869,[649,[201,[1337,[716,[908,0,[83,[243,[12,[224,[61,-3,1],2],1],[75,2,-2]],[61,[224,[792,[59,[90,1,[1234,6,-2]],0],-3],-2],[296,7,0]]]],-4],3],-4],[908,[108,6,-2],-3]],-3],3],-4],[160,[1178,[952,[533,[1750,[666,[91,0,[60,[1867,[123,[1444,[757,[10,[93,[1414,0,5],[478,1,6]],[190,[270,1,3],-2]],5],-4],-1],-5],3]],[4,1,-5]],3],4],[919,-5,2]],[23,[8,[300,-5,1],2],3]],-4],[402,[209,[460,[1584,[500,[323,[1270,[1473,[388,0,[166,[117,[4,-1,3],-2],-2]],[12,[268,2,-4],1]],3],-3],[112,[754,[245,8,0],-2],[57,[48,[107,-5,2],3],[0,[1096,[132,5,-1],-3],-2]]]],-4],-3],-4],-3],[1194,[466,[713,[329,[1343,[750,[1592,0,4],-4],[84,-6,1]],[25,[7,[129,[114,[553,-6,1],0],[1,-2,[241,[140,6,-3],-2]]],[35,[48,1,5],-4]],[2,5,[111,[62,-5,2],[40,-1,[104,6,-1]]]]]],-3],-4],-3],[1239,[1596,[944,[783,[1727,[1045,0,[12,-1,1]],3],[95,[18,[144,1,[909,-6,2]],-5],[32,[1155,[481,[21,[139,[777,0,[26,0,-6]],3],1],2],[121,-2,5]],[197,[60,[198,[74,5,-1],-3],-2],-4]]]],3],3],4],[1006,[695,[812,[73,[223,[328,[97,[569,[1417,[63,[26,[426,-2,5],1],[112,[384,4,-5],[60,[106,0,[426,-1,-9]],[41,0,-4]]]],-6],-4],[44,-3,0]],[90,[50,3,-2],-2]],4],[53,0,1]],[73,-2,4]],-4],-3],[286,[489,[1078,[1875,[623,[1293,[1282,0,3],4],-4],3],[577,[225,[1743,[292,[340,[167,[152,[486,[853,[1629,[179,[1491,[554,5,-2],-2],-3],-3],-2],-2],-3],-2],-3],[3,-5,1]],3],4],-4]],[55,2,[214,-4,3]]],4],[485,[735,[1028,[1585,[1265,[689,[211,[534,[1369,[864,[47,[447,0,4],[92,[36,[314,[546,1,-2],[85,-3,2]],5],[189,6,-3]]],-4],3],-4],4],3],[91,[73,-4,[133,2,-3]],2]],[50,3,-2]],3],3],[546,-4,1]],[1299,[444,[1041,[1862,[497,[1458,[658,[116,0,[1097,[215,[1259,[119,3,1],-4],[48,1,-5]],-1]],[22,[781,[48,-3,1],4],2]],[1088,[1103,4,-3],-3]],[1082,4,-2]],-3],-3],[54,[10,[573,[908,-6,1],2],3],3]],2],[766,[233,[1363,[1647,[348,[765,[1199,[786,0,[82,[18,[28,2,[35,-3,4]],4],[148,[90,-5,2],1]]],4],[1321,[206,[98,5,-3],-5],-5]],[23,1,-7]],[1230,[304,[75,[895,-4,1],1],3],2]],3],[83,5,-1]],3],[625,[410,[960,[255,[1157,[862,0,-5],2],[99,[50,[1791,[224,[114,[157,[491,[158,[1715,[126,3,-1],-4],-1],-2],-5],-1],-3],-6],[216,[296,1,-5],[106,-4,0]]],[106,[27,-6,2],1]]],[43,-1,[341,4,-2]]],-4],4],[1013,[949,[1593,[1226,[200,[837,[14,[13,0,[9,[333,4,-5],-1]],[13,[105,[853,2,-2],0],[221,-5,[83,-3,1]]]],[9,[327,[14,4,-1],-2],[16,1,-4]]],[93,1,-6]],[22,-4,2]],-3],[376,[188,-4,1],2]],3],[301,[1020,[1260,[847,[844,[846,[1146,[1164,[364,[859,[1817,[457,[269,0,[54,0,3]],-4],-3],[202,6,0]],-4],[134,4,[1155,3,-3]]],[90,[137,-4,2],3]],[134,[63,[1144,3,-2],-3],4]],-3],-3],-3],-4],[1209,4,-1]],[539,[1046,[421,[1396,[1197,[888,[29,[333,[208,0,[33,6,-1]],-3],[333,[309,[218,[34,[32,[88,-2,3],[327,-5,0]],1],5],5],6]],4],-3],[75,5,-4]],-4],[106,[1227,[133,[654,[644,7,0],-1],-2],-3],-3]],4],[1203,[977,[910,[286,[281,[246,[994,0,[669,[385,4,-3],-3]],[63,[13,[350,[50,[46,3,-4],[64,1,[136,-1,-5]]],-5],3],[40,[3,[41,-2,[125,4,-1]],6],-2]]],[176,-6,1]],4],[39,5,[242,1,-5]]],-3],4],[305,[251,[1120,[730,[834,[1125,[6,[565,0,4],[88,[134,[68,[163,[143,-5,-1],2],3],[50,0,[33,5,1]]],[2,5,[335,[45,4,[53,1,-4]],-4]]]],-3],[238,[134,4,-2],-4]],[35,4,-2]],-3],[33,-2,5]],4],[161,[611,[1266,[1485,[660,[1229,[1006,[450,[609,[1924,[598,[1026,[357,[1003,[717,0,2],[38,-5,0]],[21,-4,2]],4],[4,2,-5]],4],4],[273,[148,0,-5],2]],-3],-3],3],[188,-4,1]],[191,[206,5,-2],-1]],-4],-4],[250,[835,[307,[1113,[1933,0,-3],[542,4,-3]],[48,[87,[30,[761,[105,[302,[375,-4,[136,4,1]],-3],-2],-4],[32,[143,1,-5],2]],[298,5,-2]],[31,[271,[87,[483,6,0],-1],-2],[54,4,[219,-6,2]]]]],-3],-4],[398,[383,[668,[76,[1128,0,[80,[242,[64,-6,0],5],[1854,[34,8,-1],-3]]],[172,[297,[207,[46,[10,0,-4],[376,6,-2]],3],-3],[4,1,-11]]],[37,[61,6,-2],[253,[34,3,-6],[180,5,-1]]]],[38,0,-3]],3],[1162,[453,[362,[1323,[158,[142,0,-4],[191,[190,[379,[117,[59,-1,[1,[1157,-2,4],3]],-4],[381,3,-3]],[177,[262,[64,2,-6],3],2]],2]],3],[167,[131,[333,[309,4,-2],-4],[7,[1,3,-2],-4]],-4]],-4],3],[677,[1018,[470,[335,[1574,[1319,[1406,0,[137,4,-1]],[57,0,[700,6,-1]]],[1,-5,3]],[57,[806,[384,[158,[1413,[1497,[71,1,3],-3],-4],-2],-3],[134,-5,1]],[23,[32,-3,[188,-2,1]],[71,-3,2]]]],3],-4],-3],[521,[885,[1166,[710,[1299,[455,[1039,[832,[1818,[1349,[740,[649,[484,[1421,0,-2],4],[337,4,-1]],4],-3],-3],[66,[25,[342,-5,2],1],1]],3],-4],3],[1151,-5,1]],[25,[1,[352,-3,3],[239,4,-1]],5]],-4],-3],[407,[906,[486,[727,[1324,[485,[1150,[299,[1571,0,-3],1],4],-3],2],[175,-2,5]],[417,[1206,[786,[908,[1864,[1648,[969,[1623,[59,-2,[375,2,[1866,-6,2]]],1],3],3],[1617,0,5]],3],4],-4],[46,6,-4]]],3],4],[184,[891,[1900,[1474,[838,[547,[980,[1367,[1786,[1420,0,[11,5,[74,[793,[1,[56,-5,-2],-1],3],[219,-1,4]]]],2],4],-4],[59,[634,0,[74,5,-2]],[1230,[63,[289,1,-4],-4],4]]],3],3],[134,2,-5]],4],-4],[287,[370,[530,[454,[317,[351,0,[314,[498,[140,[1138,[344,[380,6,-2],-2],-2],-2],-2],[85,[92,[498,[47,[71,4,[105,1,-3]],[148,0,[36,[1454,-5,2],1]]],2],3],[652,[148,-1,5],-2]]]],4],4],3],-3],3],[621,[1377,[715,[1033,[1037,[787,[469,[617,[925,[1317,[1840,0,3],[1580,[154,3,-1],-4]],[124,[65,[49,2,[73,[18,-2,3],[255,-5,1]]],[154,-8,0]],[25,3,[216,2,-4]]]],-4],3],[49,2,-4]],4],3],3],4],3],[1038,[714,[1141,[882,[887,[878,[1434,[1165,[1588,[450,[1820,[701,[332,0,[260,[133,[635,-1,[376,0,4]],2],-3]],3],4],[9,[129,2,-5],2]],4],[40,4,-3]],[759,[1872,4,-2],-4]],-4],3],-4],[22,4,-3]],-3],-4],[933,[1006,[1238,[934,[1402,[1916,[1848,[958,[1737,0,[118,[29,[80,4,-1],-2],-3]],[80,[158,3,-4],[27,-6,1]]],3],4],3],[1051,[1428,[352,[307,[195,[898,-3,[40,3,-4]],2],3],3],[56,-2,6]],3]],4],-4],4],[578,[540,[843,[321,[363,[1015,[464,[910,[286,[1915,[109,0,[1435,[55,0,[46,[1412,3,-3],0]],-4]],-4],4],[115,[83,4,[106,[0,4,-2],-3]],-3]],-3],[172,5,-3]],[326,[18,-5,2],2]],4],[12,1,-5]],-3],-3],[579,[877,[1852,[101,[1001,[377,[160,[828,[1717,0,[87,[98,[95,1,-2],-7],3]],[1092,[642,[130,-2,[219,[332,5,-2],-1]],-3],-4]],-4],[31,[7,[222,5,-1],-2],[72,[12,0,-6],3]]],3],[82,3,-6]],-3],4],3],[528,[1017,[460,[1170,[871,[941,[613,[1279,[1182,[1031,[750,[1079,[24,0,[28,[381,0,-6],-5]],[105,[336,[1234,[6,4,-2],-2],-3],-2]],[168,2,-6]],-4],-3],[381,3,-3]],3],[135,4,-2]],[22,-4,2]],3],-3],3],-3],[694,[495,[879,[1366,[1490,[1198,[750,[437,[1569,[813,[1581,[508,[504,[730,[424,0,[74,4,-3]],4],[54,[477,[759,-3,2],2],2]],3],-3],-3],2],-3],-6],[2,6,-1]],-2],3],4],[220,[121,-1,-6],[3,-1,3]]],3],[261,[1030,[201,[1450,[979,[1040,[696,[1008,[520,[747,[1500,[698,0,[342,[573,4,-2],-2]],-2],[4,1,-4]],3],3],[17,[71,4,[55,1,[72,-6,0]]],-6]],3],[300,[337,-4,2],3]],[146,4,-1]],-4],[72,4,-3]],-4],[753,[1930,[1001,[579,[877,[1294,[263,[527,[547,[1367,[1020,[1860,[566,0,-2],3],-4],4],[46,[1422,[328,[325,[921,2,-2],[30,5,[331,3,-4]]],[269,1,-5]],-2],[90,[107,-4,2],2]]],-3],3],-3],4],3],3],-4],-3],[5,[1379,[179,[1133,[674,[180,0,[100,[16,[148,[18,[204,[1422,-4,3],1],[253,-1,4]],[481,[854,2,-4],-3]],[19,4,1]],[18,-9,1]]],3],3],[1720,[143,1,[3,[1605,[244,-1,2],3],[1401,-2,3]]],-6]],3],4],[1300,[893,[365,[1507,[1565,[186,[1372,[1178,[400,[659,[650,[468,0,[302,[481,3,-3],-3]],2],[60,[18,-5,1],4]],[18,[950,[439,[56,5,1],-3],-4],-2]],[25,-3,2]],[241,1,-5]],[106,0,-5]],-3],3],3],3],-3],[251,[591,[255,0,[474,[561,[65,[270,[81,[1291,[913,0,[47,-6,3]],5],[332,[80,[913,[191,-6,1],3],1],3]],[172,[79,[73,5,1],0],-4]],[1236,[22,[478,[441,-5,1],1],1],4]],4],3]],-4],[26,-2,4]],[1239,[989,[1115,[1889,[501,[632,[651,[1585,[562,[823,[1247,[786,0,[66,[275,[82,3,-1],-4],-1]],[255,-3,3]],[54,-3,5]],[111,-1,4]],[4,-2,[418,4,-1]]],3],[310,4,-4]],[2,2,-4]],[65,5,-3]],-3],3],4],[1280,[275,[1287,[930,[1314,[883,[962,[1868,[1017,0,4],[86,-4,2]],-3],3],3],[653,[1411,-6,0],4]],[270,[229,-2,4],6]],[53,[130,[33,0,-5],[1077,[778,[44,[514,-2,3],[79,[1756,4,-3],0]],-3],-3]],6]],3],[686,[1398,[283,[265,[499,[1102,[20,[7,[664,[364,1,-6],[9,-5,2]],[82,[18,[40,1,-2],-4],-4]],0],[20,-2,[36,[46,5,-2],-2]]],4],-2],[124,-5,1]],[935,[214,[54,[7,-5,0],0],1],4]],[16,-1,5]],[803,[1093,[424,[1633,[1557,[402,[1509,[1375,[398,[505,[1065,[1789,0,3],[12,[252,[54,6,1],-3],-1]],[43,[127,1,-4],-5]],4],-4],4],-4],-4],[37,5,[57,-4,2]]],[65,[12,[104,6,-1],0],-4]],-3],[129,-1,4]],[690,[446,[1044,[1318,[710,[1299,[984,[467,[233,[444,[670,[1554,[1408,[390,[1559,0,4],[85,[119,1,-4],2]],-3],4],[73,-1,4]],[10,[2,[199,-1,4],-5],3]],3],3],-4],3],[1043,-5,1]],[131,5,-1]],-3],-3],-4],[449,[643,[1300,[695,[933,[608,[990,[1604,[503,[1463,[820,[1004,[1354,[692,0,[6,[477,[122,[1117,-3,3],2],-7],[338,0,5]]],4],[272,[95,-2,4],-5]],3],4],[1,-4,[39,4,-2]]],-4],4],3],4],-4],-3],3],3],[719,[1337,[549,[1035,[1222,[949,[834,[1160,[1792,[371,[1385,[486,0,[417,[1206,-1,-4],4]],[88,[82,-3,7],-3]],-4],-3],3],[253,-4,1]],[124,-3,1]],[12,[90,-3,3],[170,4,-2]]],-3],[41,[131,-1,5],0]],4],-3],[1126,[213,[596,[1842,[1197,[1694,[1523,[1857,[1452,[1093,[1219,[1007,[398,[724,0,3],4],[84,-4,1]],[1250,[64,-2,1],5]],-4],3],-3],[276,5,-1]],[90,[1691,[13,[59,5,1],-1],-3],[58,-4,2]]],-4],3],3],3],4],[1029,[275,[1894,[1874,[745,[1314,[871,[941,[527,[1774,[1050,[281,[1178,0,-2],-3],-3],[63,4,-2]],-3],3],-3],4],-4],-4],-3],[3,[771,[29,[1058,5,-1],-2],-3],[227,[1045,[1208,[363,[14,3,-1],-3],-3],-3],-4]]],-3],[187,[184,[944,[783,[1766,[1542,[1228,[1044,0,-4],[128,0,5]],3],[146,1,-5]],[384,[778,[894,[759,[158,[1075,[481,[761,[1131,-5,2],2],1],2],[145,-2,3]],2],2],[289,[1048,4,-2],-3]],[25,-6,1]]],3],-4],-4],[466,[713,[319,[709,[1162,[453,[1223,[944,[1652,[647,[1101,0,[125,[130,-5,[245,[90,-1,2],3]],-6]],[42,-4,[376,[128,[129,0,4],-3],-1]]],[55,[376,5,-2],-1]],3],[37,2,[82,-4,1]]],-3],4],-3],-3],-3],-4],[981,[735,[1197,[738,[1654,[1362,[1824,[1548,[955,[1104,[732,[93,0,[67,1,-5]],4],[96,[635,[150,[270,4,-2],-3],[86,-3,2]],-8]],[17,5,-2]],-3],[18,[37,0,6],-2]],3],[197,[273,4,-2],-2]],-3],-4],3],-3],[869,[1360,[1001,[791,[491,[1522,[1407,[692,0,[9,[918,-4,2],1]],[22,[221,[1435,-7,1],-1],4]],4],[27,[1613,[350,[16,[75,1,-2],[96,[293,-1,4],-5]],2],-3],[325,[115,[79,3,-1],-3],5]]],3],3],-4],-3],[212,[301,[694,[1359,[141,[230,[797,0,[15,[12,[165,[82,-4,2],5],6],-2]],[4,-2,[85,[1082,6,-1],-2]]],[27,[62,[43,-2,[297,5,-1]],-3],[7,[163,7,-1],[230,2,-6]]]],[27,-5,3]],3],[193,4,-3]],-4],[1594,[1068,[523,[21,[296,[348,[1145,[17,0,[272,-2,0]],-3],-5],-1],[166,[330,[744,[1259,[221,[95,[85,[373,-4,2],3],1],[553,[965,[559,1,-3],-3],3]],-5],-3],-2],[942,3,-3]]],-3],[21,[79,0,4],-3]],-3],[536,[826,[1374,[1406,[927,[1596,[957,[616,[864,[1187,[150,0,[26,[133,-1,-4],[110,[806,0,3],[56,3,[541,-4,2]]]]],[662,-2,5]],-4],3],-3],3],[150,2,-3]],[1224,-2,[26,-2,[110,6,-1]]]],4],[56,2,-4]],3],[1273,[1019,[1537,[981,[525,[622,[427,[125,[448,[314,0,[104,1,-3]],4],[112,4,[86,[30,[36,[104,[196,[541,[905,[191,[99,-7,2],1],3],2],3],[23,-1,3]],3],4],-4]]],[30,-3,2]],-4],-3],-3],-3],-4],-3],[625,[323,[532,[867,[1242,[887,[1761,[509,[1569,[971,[1129,[459,[416,[1748,0,[20,2,[30,-4,0]]],[179,[6,4,-2],-2]],[97,4,-2]],-3],[294,[149,5,-1],-3]],[276,4,-2]],[309,5,-2]],3],3],-3],3],-4],-3],3],[1005,[1260,[388,[0,[1482,0,6],[344,[311,[488,[574,[4,[147,-3,1],[550,1,-4]],-10],-7],-6],-7]],[792,-2,[1088,[1083,[136,[725,[24,[353,[557,0,[6,5,-1]],-1],0],-3],-2],[33,-3,[166,3,-3]]],-3]]],-3],3],[47,[0,[386,[631,0,[1433,-4,4]],5],[344,[99,[1665,[147,[35,[905,[67,-3,2],3],1],2],5],4],-7]],[92,[434,[4,-2,[168,[69,[3,[111,-2,[46,3,-2]],[71,3,-3]],6],[178,5,-2]]],-7],[176,-2,6]]],[209,[707,[984,[1207,[251,[1856,[537,[1524,[685,[234,[329,0,[196,[3,[50,[602,2,-4],[1,[83,-5,1],1]],[923,-3,4]],-5]],[99,[75,3,-2],-3]],[33,-2,4]],[21,-4,1]],-3],3],[33,-1,5]],4],-4],3],-3],[313,[963,[1551,[584,[951,[498,[1036,[1706,0,[107,[1321,-3,3],3]],-4],[139,[61,[21,[274,[119,2,-2],4],4],6],[125,[207,-3,5],-6]]],[123,3,[119,2,-4]]],3],3],[853,[17,-4,1],3]],[17,[1,-6,1],2]],[87,[164,[766,[998,[1608,[361,0,[86,-5,2]],4],-4],4],[1608,[95,[57,4,[1055,-3,3]],[557,-5,2]],-9]],[4,[124,[71,5,-2],-4],[61,[754,[162,[1148,[99,[1416,[785,2,-3],-2],-3],-3],-4],-2],[1101,5,-2]]]],[351,[284,[1139,[269,0,[63,2,[636,1,-3]]],2],-4],[56,[269,5,-3],[2,[23,[644,-5,2],2],[134,[1620,[47,0,[167,[269,[1074,6,-2],-1],-1]],-4],[25,[222,[70,[133,-6,0],-1],2],[58,[105,2,-2],4]]]]]],[103,[1254,[305,[600,[618,[1811,[566,[1878,[58,0,[50,[60,[1127,[476,[1545,[513,[338,2,0],-4],-6],-4],-5],[191,-3,[134,-2,2]]],[633,-1,1]]],4],[38,1,[240,-5,1]]],[6,[86,-6,1],2]],3],3],4],3],-3],[1038,[14,[13,[1281,0,2],[9,[255,[1488,[108,[541,6,-2],0],-4],[138,3,-5]],-1]],[13,[640,[152,[195,[73,[548,3,-3],[9,[255,1,-2],[334,4,-1]]],-2],-4],-1],[1,[75,5,[1127,[39,-6,-3],4]],0]]],-3],[288,[861,[301,[1583,[1882,[1249,[293,[901,[1434,[1364,0,-4],[759,4,-2]],[8,[83,-3,0],[25,5,-2]]],[64,-3,[248,[183,[125,[1196,[214,[918,[1386,3,-2],-2],-1],-2],-3],-1],-3]]],3],[143,1,-4]],3],3],-3],-4],[211,[315,[1025,[317,[1493,[301,[1532,[284,[1105,[1599,[454,[735,[788,[176,[31,[154,0,[74,-3,3]],[63,0,-4]],0],[636,4,-2]],3],3],-3],3],-4],[66,[71,-3,3],5]],3],[480,[31,-5,1],3]],3],-3],3],4],[539,[1021,[732,[1377,[715,[1468,[923,[689,[329,0,[113,[25,[36,[43,-4,[123,[58,0,-4],2]],1],[58,-1,3]],[474,3,-4]]],4],[126,[268,-1,[1052,3,-2]],-2]],[176,-6,[41,-3,2]]],3],4],[28,5,-2]],3],4],[187,[173,[1194,[235,[1379,[297,0,[24,[21,[334,[1075,[1662,[10,[27,[338,1,-1],[345,-3,4]],-2],2],[52,-2,5]],[778,2,-2]],[93,[106,-1,2],[18,6,1]]],[34,[37,-11,0],1]]],4],4],[81,-4,2]],-4],-4],[393,[714,[1126,[365,[1507,[237,[774,[200,[863,[1558,[511,[360,[1550,[559,0,[99,[298,0,[126,-3,1]],2]],3],[136,-1,5]],[364,[148,5,-1],-5]],3],3],-3],[154,0,[1045,6,-1]]],3],3],3],4],-3],[23,4,-2]],[452,[465,[1176,[707,[657,[1552,[462,[457,[1064,[846,[968,[264,[1778,[575,[1294,[1274,0,[39,5,[46,2,-3]]],-3],[124,-5,2]],[38,-5,1]],-3],[221,-5,0]],[3,0,4]],-3],-4],[85,3,-2]],-3],3],3],-3],3],4],[411,[880,[614,[1524,[1578,[1439,[857,[53,0,[9,[512,[1393,[0,[655,[1400,3,-2],-5],[238,-3,1]],-4],-5],[34,-4,[106,6,0]]]],4],[935,[63,0,-6],3]],3],[21,-4,2]],[2,1,-5]],[93,4,-2]],[94,-4,2]],[407,[1911,[838,[370,[87,[339,[962,[434,0,[27,2,-3]],-4],[243,[475,[1233,[55,-6,0],2],4],4]],[246,[268,[15,-3,0],[29,[1148,[146,[32,3,-1],[172,[959,4,-3],-2]],-3],[15,-3,3]]],-6]],-3],3],3],3],[587,[821,[155,[1929,[1355,[1060,[501,[536,[1034,0,2],4],[1,[239,1,-7],1]],[115,4,-2]],3],-4],-3],[773,[0,[1230,[137,[2,1,[61,6,-1]],[71,3,-1]],-3],-1],-3]],[165,[26,6,[145,-3,[2,-2,5]]],-3]],[1587,[556,[831,[236,[1910,[420,[1235,[1171,[704,0,-3],[48,1,4]],[59,[325,-7,1],2]],[58,[16,-2,2],4]],[114,[166,5,-1],-2]],-4],-3],[59,[0,[158,[64,-1,[197,[290,0,7],-1]],-1],-3],[70,1,-4]]],-3],[5,[211,[130,[37,[45,[324,[645,[229,[136,[2,-1,2],[784,[1438,-3,3],2]],-4],2],6],[193,-3,2]],[2,[32,[638,[1484,7,-1],-2],[45,[7,5,-1],-2]],[272,[189,1,-4],[72,[1455,-7,2],2]]]],0],4],4],[760,[690,[1703,[540,[250,[1595,[1437,[537,[1177,[357,[369,[1293,[865,[982,0,-4],[140,[107,[56,0,-6],2],1]],3],-4],-2],[113,[6,[180,-4,2],1],2]],-3],[32,[39,0,5],[80,-4,1]]],-3],-3],-3],3],-3],-3],[528,[576,[349,[861,[1167,[1211,[1341,[185,[408,[610,[1800,[1346,[590,[1046,[1927,[348,0,[114,1,-6]],3],[22,[70,0,4],-3]],[1151,[764,4,-2],[56,-4,2]]],-3],3],3],-3],3],-3],4],-3],[22,-4,1]],3],-3],-3],[818,[466,[455,[349,[618,[413,[237,[566,[846,[482,0,[39,1,-5]],[12,0,4]],[54,[131,-4,2],-5]],4],[94,[376,[304,[901,[435,[664,[197,6,-2],-2],-2],-2],-2],[48,1,-4]],[121,-5,2]]],3],3],-3],-4],3],[249,[463,[315,[630,[24,[1240,0,[145,0,4]],[51,[147,[220,[219,-4,1],1],[119,6,[121,[190,[633,4,-3],-5],-4]]],[88,[1562,-8,1],0]]],[80,[24,[544,[252,-3,[483,-1,3]],-7],[245,5,-4]],5]],3],-3],3],[876,[1794,[990,[852,[1604,[1905,[1022,[1304,[263,[1376,[493,[522,0,[49,-2,4]],[61,[140,4,-2],[34,[175,-1,[344,-5,2]],2]]],3],[140,5,-3]],3],3],-3],-4],[28,[110,[107,6,-1],-1],[140,-4,3]]],4],-3],-4],[212,[321,[1306,[510,[1016,[1170,[656,[1745,[565,[1850,[318,[262,[482,[1465,[927,0,2],-3],-3],[39,5,-1]],[111,2,-4]],4],[6,[225,6,-1],-5]],3],[118,[270,[241,1,[165,-4,1]],3],4]],3],3],3],-3],4],-4],[813,[1925,[659,[1023,[538,[1140,[435,[413,[1423,[1171,0,1],4],[198,[17,[901,[744,[107,[1514,4,-2],-1],-2],-2],-2],-3]],[273,[546,-4,2],2]],[132,5,-2]],-4],3],[60,[4,1,-4],4]],-3],[40,[165,-4,1],2]],[1464,[621,[213,[885,[740,[1041,[939,[1573,[236,[953,[245,0,[122,[85,[146,[478,1,-4],[57,-4,0]],3],[70,0,[648,[117,5,-3],-2]]]],[239,-4,3]],-3],-3],3],[99,1,-4]],3],[43,-5,1]],3],3],[0,4,-2]],[1896,[1555,[625,[323,[1029,[886,[521,[1166,[1158,[1858,[1815,[580,[61,0,[35,[110,-2,2],1]],[55,6,-2]],[205,[65,4,-2],-1]],4],[767,[49,2,-3],[110,5,-2]]],[134,[25,-3,3],5]],-3],3],-3],-3],3],3],3],[410,[315,[617,[371,[960,[370,[319,[509,[694,[572,[983,0,2],[199,[37,[243,[239,-6,1],[55,3,-1]],[90,[381,[652,[118,[2,-1,4],-1],5],-3],-2]],-6]],3],[1297,5,-2]],-3],-3],[30,3,-2]],-3],-3],3],-3],[890,[191,[40,[1163,[1397,0,3],4],[23,[183,[238,[63,-1,[145,-5,-2]],[57,[32,-1,[133,3,-1]],-2]],3],[60,0,4]]],[163,[63,[269,1,5],[166,[30,-1,-4],[270,5,-2]]],[179,[644,[222,4,-1],-1],-3]]],-3],[642,[347,[223,[587,[1304,[1685,0,1],3],[26,4,0]],[25,[146,6,0],-4]],[107,4,-2]],[544,[205,[243,[1056,[146,1,[304,-3,2]],3],-5],[257,[1825,[1516,[1244,[69,-6,1],2],2],2],3]],[124,[1319,4,-2],-2]]],[607,[524,[1600,[961,[1561,[864,[1583,[521,[1166,[710,[1323,[1123,[1174,[1129,[589,0,[419,[166,-4,2],2]],-3],-3],-3],3],-3],[134,-1,4]],-4],[202,-2,5]],-4],[30,4,-2]],[4,-6,1]],[895,5,-1]],[124,-4,1]],-3],[251,[869,[335,[1644,0,[78,[198,0,-5],2]],[1087,[300,[136,[120,2,[34,[481,[99,[514,[225,-1,-4],-5],[391,-6,1]],-5],[45,3,-1]]],[83,[93,-1,3],3]],[34,[425,4,-1],[52,3,-3]]],3]],-3],[13,5,-2]],[1880,[1020,[1273,[1019,[883,[1180,[962,[1814,[1787,[851,[1276,[1785,[746,[401,[1382,[998,[1025,[543,0,-1],-3],-3],-3],-2],-4],-3],[755,4,-3]],4],3],[145,[165,5,-1],[91,[129,-2,4],-3]]],-3],2],3],-4],-3],-3],-3],[888,[372,[1594,[1352,[1757,[1659,[316,[228,[283,[109,0,[974,1,-5]],[2,-6,2]],[120,-4,[1063,[253,[1225,[1764,3,-2],-4],[39,[109,4,-2],[34,[68,-4,2],1]]],[137,[340,3,-3],-4]]]],2],-2],3],2],-3],-4],3],[985,[686,[1537,[613,[1884,[382,[1315,[1305,[916,[571,[977,[259,0,4],-4],[337,4,-1]],[541,-3,3]],[35,[909,[137,5,1],[48,[1221,-2,5],-5]],-2]],[82,-4,2]],[3,[175,-1,6],-2]],[41,1,-5]],3],-3],3],-3],[891,[519,[161,[1094,[803,[423,[752,[1348,[1849,[989,[1741,[391,0,[238,[67,[418,-4,2],2],0]],[27,[17,-4,1],2]],3],3],[239,4,-1]],[239,4,-1]],[239,-4,[123,[70,0,6],-5]]],[238,-1,4]],-3],-3],-4],4],[442,[876,[593,[724,[720,[463,[313,[740,[1465,[1779,[459,[1168,[183,0,[11,-6,[245,-1,3]]],[32,[68,[1,0,4],-4],[131,0,-6]]],3],-3],[70,-4,1]],3],[1,-4,1]],-3],-4],[204,4,-1]],-3],-3],[164,1,-5]],[776,[520,[595,[1384,[468,[1695,[1773,[1007,[673,0,[106,4,-2]],[18,-4,[38,-2,4]]],[43,-4,2]],[227,[92,[50,[105,[77,2,-3],4],-2],4],[105,6,-1]]],[197,[107,[1136,[296,5,-1],-1],-2],-4]],-4],-3],3],4],[456,[591,[407,[608,[451,[267,[948,[316,[1017,[1696,[503,[1627,[319,0,-3],[23,-3,2]],[1,-4,1]],[81,4,-2]],3],3],[83,[116,[0,-5,2],1],[268,4,[121,[57,2,-5],1]]]],-3],[145,2,-5]],2],3],-3],-3],[211,[403,[507,[14,[487,[311,[425,[179,0,[26,-4,-1]],[55,-1,4]],[220,1,-5]],[26,-6,-1]],[6,[640,[345,[1267,[53,[61,1,-1],[9,4,-3]],-2],-2],-1],[23,[265,[1476,3,-3],-3],[38,3,-3]]]],3],3],3],[978,[539,[452,[622,[520,[1384,[382,[941,[3,[178,0,[57,1,-6]],[199,[246,[39,-1,[18,[1216,0,2],[2,-3,[25,3,0]]]],2],[56,7,[8,-1,6]]]],[122,4,-1]],[3,3,[23,-3,2]]],-4],4],-4],4],3],-3],[317,[103,[49,[67,[152,[293,[16,[289,[95,[31,[204,[132,0,4],1],[29,1,-5]],[1329,[1224,2,-3],-5]],-1],[78,-3,[55,-1,[38,[208,-1,5],6]]]],[29,4,-2]],[102,[215,-4,2],2]],[208,-4,7]],0],-3],3],[506,[666,[1173,[1559,[1593,[1599,[406,[795,[934,0,[175,-2,[70,-3,1]]],[144,[378,[56,[640,1,-4],[553,5,-1]],-2],-4]],[56,2,[8,[174,-1,-8],[59,-3,4]]]],-3],[71,1,-4]],4],3],[18,0,[15,-7,0]]],3],[173,[209,[19,[1446,0,4],[26,[1635,[1625,[34,[582,-6,2],1],3],5],[178,[1740,[105,[842,[34,0,2],5],[39,-3,[909,[1088,[333,[272,2,[635,[139,-2,3],[43,-3,2]]],-3],-4],-3]]],-5],[198,-6,2]]]],-3],-3],[1587,[1487,[1565,[597,[1111,[557,[320,[53,0,[544,[9,2,-1],-2]],-4],[84,[83,[36,[33,[268,-3,2],[125,5,-1]],-2],[168,[253,[188,-1,[127,-6,1]],[121,6,0]],4]],[665,-3,2]]],3],-3],-3],3],[83,1,-5]],[132,[1157,0,[216,[1836,[1043,[1147,8,0],-2],-1],-1]],[940,[166,[1127,[1208,[782,[94,[1388,[557,[307,[917,[637,[139,[899,[334,[38,1,-2],0],3],1],2],2],3],2],3],2],4],2],-4],[100,-2,[52,2,-9]]],2]],[719,[1460,[1150,[893,[982,[464,[339,[1503,[369,[1004,[817,[804,0,[138,[174,-3,1],4]],-3],-2],-4],[46,[777,[21,-5,1],2],3]],[131,[1233,[14,-5,2],2],[761,[9,[191,4,-1],-1],-2]]],-3],-3],3],3],4],-3],[596,[1033,[1037,[1271,[1338,[1107,[841,[500,0,[202,[205,6,1],[26,-5,[1277,[204,2,[129,1,-3]],5]]]],[16,3,-3]],[13,[275,[131,0,7],0],-4]],3],[1917,[82,[86,[480,[19,4,-1],-2],-2],4],-3]],3],3],3]]}";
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
const table$1 = "{\"bias\":0,\"signals\":[\"list of commits\",\"a changed file holds it\",\"report type: none\",\"files that hold it 1+\",\"nothing else is changed\",\"changes: test\",\"symbols of the report in the change 1+\",\"files that hold it 2+\",\"report type: feat\",\"changed files 3+\",\"files of the report not in the change 1+\",\"sentences in the report 48+\",\"names after it 16+\",\"sentences in the report 24+\",\"sentences in the report 6+\",\"changed files 5+\",\"report type: docs\",\"grammar first word: none\",\"list depth 1+\",\"words in the change 1+\",\"files of the report in the change 1+\",\"spelled as code\",\"name: CodeRabbit\",\"changes: docs\",\"symbols of the sentence in the change, percent 34+\",\"other mentions 1+\",\"names in the report 16+\",\"grammar: not reported\",\"symbols of the sentence in the change 1+\",\"changes only: test\",\"changed files not named 4+\",\"name: TypeScript\",\"report type: chore\",\"grammar clause starts: none\",\"report type: fix\",\"symbols of the list in the change 1+\",\"symbols of the report in the change, percent 34+\",\"files of the report in the change 2+\",\"symbols of the list not in the change 1+\",\"words in the change, percent 34+\",\"changes: manifest\",\"own shape: 0\",\"grammar: firm\",\"ends in: .\",\"words not in the change 4+\",\"changes only: source\",\"symbols of the sentence not in the change 1+\",\"changes: source\",\"words in the change, percent 67+\",\"symbols of the report in the change 2+\",\"symbols of the report in the change 4+\",\"changed files 10+\",\"language: after-subject last\",\"own shape: $\",\"name length 10+\",\"written as: word\",\"files of the report in the change, percent 67+\",\"files of the sentence not in the change 1+\",\"fellow list members 1+\",\"symbols of the clause not in the change 1+\",\"words not in the change 1+\",\"report type: refactor\",\"ends in: word\",\"files that hold it 4+\",\"shape: AaAa\",\"own shape: a\",\"changes: ci\",\"changed files not named 2+\",\"changes: config\",\"changes only: asset\",\"files of the list heads not in the change 1+\",\"files of the report not in the change 2+\",\"lead-in: column\",\"last word: new\",\"grammar said to be: changed\",\"sentences in the report 2+\",\"sentences in the report 12+\",\"names after it 4+\",\"grammar elsewhere: null null\",\"in parentheses\",\"language: anywhere first\",\"changed files not named 10+\",\"words not in the change 2+\",\"files of the above not in the change 1+\",\"changed files 25+\",\"grammar before: indefinite\",\"report type: test\",\"heading: <quote>\",\"words before 4+\",\"grammar topic: null\",\"far before: :\",\"other mentions 2+\",\"symbols of the sentence not in the change 2+\",\"grammar elsewhere: changes entry\",\"grammar topic: testing\",\"lead-in starts: affected\",\"lead-in: \u5f71\u54cd\",\"place: entry\",\"files of the list in the change 1+\",\"symbols of the report in the change, percent 100+\",\"changed files not named 1+\",\"files of the list not in the change 1+\",\"grammar elsewhere: null entry\",\"grammar elsewhere: null prose\",\"clause starts: <symbol>\",\"grammar elsewhere: background prose\",\"language: after-subject first\",\"lead-in: resource\",\"files of the report in the change, percent 100+\",\"symbols of the report in the change, percent 67+\",\"symbols of the report not in the change 1+\",\"symbols of the sentence in the change, percent 67+\",\"symbols of the report not in the change 2+\",\"grammar edit: add object\",\"files of the sentence in the change, percent 34+\",\"first word: the\",\"other mentions 4+\",\"shape: a0_a\",\"report type: release\",\"heading: updates\",\"shape: AaAaAa\",\"changes only: config\",\"changes only: generated\",\"written as: code\",\"grammar heading: work-verb\",\"report type: feature\",\"far before: bench\",\"symbols of the clause in the change 1+\",\"symbols of the sentence in the change, percent 100+\",\"grammar elsewhere: loose\",\"grammar after: work-verb\",\"before: <number>\",\"shape: aAaAa\",\"grammar after: and\",\"names in the report 8+\",\"fellow list members 2+\",\"written as a call\",\"files of the sentence in the change 1+\",\"before: the\",\"grammar verb and link: add \u2026 to\",\"changes only: ci\",\"near before: dependencies\",\"grammar heading: from\",\"between: test _ <symbol>\",\"grammar action: null\",\"symbols of the report not in the change 4+\",\"symbols of the list in the change 2+\",\"after: <aside>\",\"files of the sentence in the change, percent 67+\",\"words after 20+\",\"grammar verb before: extract past\",\"lead-in ends: to :\",\"lead-in: leaks\",\"just before: top of\",\"lead-in ends: proof :\",\"name parts 2+\",\"lead-in: :\",\"names after it 1+\",\"files of the list heads in the change 1+\",\"symbols of the list heads in the change 1+\",\"first word: <path>\",\"symbols of the clause in the change, percent 67+\",\"symbols of the clause in the change, percent 100+\",\"symbols of the list heads not in the change 1+\",\"files of the report not in the change 4+\",\"last word: <number>\",\"grammar before: determiner\",\"grammar before: for\",\"shape: a.a.a\",\"grammar: undone\",\"last word: for\",\"lead-in starts: \u4fee\u6b63\",\"grammar near after: like-after\",\"near after: delete\",\"parentheses after: of\",\"last word: bindings\",\"heading: validation\",\"name length 6+\",\"words before 1+\",\"words before 2+\",\"files of the list in the change, percent 34+\",\"own shape: aAa\",\"grammar after: symbol\",\"files of the report in the change 4+\",\"place: prose\",\"before: \u6539\",\"grammar: the report takes something back\",\"grammar 1 before: offer-verb\",\"grammar elsewhere: add null\",\"grammar elsewhere: firm\",\"near after: top\",\"before: http\",\"first word: new\",\"files of the above in the change, percent 100+\",\"lead-in ends: because :\",\"before: breaking\",\"lead-in ends: validation :\",\"just before: function\",\"lead-in: role\",\"near before: tsc\",\"name: JavaScript\",\"symbols of the list heads in the change, percent 34+\",\"grammar said to be: added\",\"words after 7+\",\"lead-in words 8+\",\"its owner is in the change: false\",\"before: <symbol>\",\"grammar 1 before: work-verb\",\"name parts 3+\",\"grammar: plain\",\"grammar near after: in-after\",\"symbols of the list not in the change 2+\",\"grammar before: and\",\"grammar lead-in: source\",\"after: \u3001\",\"grammar elsewhere: add object\",\"grammar 1 before: with\",\"grammar clause starts: observe gerund\",\"grammar elsewhere: rename null\",\"grammar after: pass\",\"last word: fix\",\"far before: note\",\"far before: validation\",\"last word: pass\",\"grammar first word: observe past\",\"shape: $\",\"lead-in: behavior-preserving\",\"before: global\",\"before: progress\",\"after: succeeds\",\"heading: summary\",\"clause starts: verified\",\"lead-in: which\",\"near before: i\",\"after: cho\",\"far after: ra\",\"name length 3+\",\"grammar lead-in starts: none\",\"names in the report 2+\",\"grammar after: to\",\"words after 4+\",\"grammar before: in\",\"grammar lead-in: gear\",\"grammar topic: changes\",\"lead-in: .\",\"name parts 4+\",\"grammar near after: observe-verb\",\"between: <none> _ :\",\"symbols of the clause in the change 2+\",\"files of the list not in the change 4+\",\"symbols of the sentence not in the change 4+\",\"its owner is in the change: true\",\"name: TypeError\",\"far after: ;\",\"grammar lead-in: new\",\"near after: .\",\"report type: perf\",\"grammar 1 before: mends\",\"grammar before: with\",\"grammar 2 before: definition\",\"grammar after: onward\",\"grammar edit: replace null\",\"second before: method\",\"start and before: use \u2026 use\",\"grammar after: test\",\"grammar heading: definition\",\"grammar verb before: support\",\"after: detection\",\"far before: this\",\"shape: a_a::a\",\"near before: prevent\",\"second before: <issue>\",\"after: \u7d4c\u7531\",\"near after: \u540c\u3058\",\"second before: by\",\"before: other\",\"after: green\",\"lead-in: \u66f4\u65b0\",\"before: cover\",\"name: CMake\",\"grammar first word: work gerund\",\"lead-in: db\",\"before: causing\",\"before: columns\",\"lead-in: form\",\"last word: one\",\"heading: problem\",\"lead-in: one\",\"heading: cause\",\"before: nh\u1eadn\",\"grammar edit: null null\",\"symbols of the list in the change, percent 34+\",\"symbols of the list in the change, percent 100+\",\"names in the report 4+\",\"grammar 1 before: add-verb\",\"lead-in words 4+\",\"grammar 1 before: change-verb\",\"grammar before: work-verb\",\"ends in: :\",\"grammar before: new\",\"just before: <none>\",\"symbols of the list heads not in the change 2+\",\"grammar 1 before: in\",\"clause starts: \u5bfc\u81f4\",\"far before: ;\",\"first word: <number>\",\"grammar after: but\",\"grammar 2 after: of-after\",\"own shape: a_a_a_\",\"just before: <symbol>\",\"grammar verb and link: change \u2026 to\",\"grammar lead-in: onward\",\"files of the above in the change, percent 67+\",\"clause starts: fixes\",\"heading: related\",\"far after: is\",\"after: this\",\"far before: <command>\",\"name: WebSocket\",\"grammar lead-in starts: add present\",\"after: \u306a\u308a\",\"last word: <issue>\",\"after: primary\",\"after: \u6307\u6458\",\"far before: hook\",\"far before: release\",\"lead-in: after\",\"after: \u907f\u514d\",\"after: breaking\",\"name: OTel\",\"heading: this\",\"grammar verb and link: observe \u2026 <none>\",\"grammar edit in clause: none\",\"language: anywhere last\",\"sentences in the report 3+\",\"files of the list heads in the change, percent 34+\",\"files of the list heads in the change, percent 100+\",\"grammar 2 after: modal\",\"grammar action: add\",\"grammar 2 before: in\",\"words before 7+\",\"grammar verb and link: add \u2026 <none>\",\"symbols of the clause in the change, percent 34+\",\"first line\",\"grammar verb after: work base\",\"symbols of the clause not in the change 2+\",\"just after: <aside>\",\"second after: <number>\",\"files of the sentence in the change, percent 100+\",\"grammar before: file\",\"grammar lead-in: definition\",\"before: legacy\",\"own shape: AaAaAa\",\"grammar far before: now\",\"grammar said to be: removed\",\"grammar verb and link: remove \u2026 <none>\",\"grammar clause starts: change present\",\"lead-in: el\",\"grammar near before: determiner\",\"grammar in sentence: existing\",\"parentheses after: ,\",\"just after: <path>\",\"before: since\",\"near before: in\",\"grammar before: test\",\"just before: \u2192\",\"before: now\",\"after: env\",\"second before: from\",\"grammar verb and link: replace \u2026 with\",\"grammar far before: instead\",\"after: windows\",\"start and before: replace \u2026 with\",\"grammar 1 before: imitates\",\"grammar verb before: build\",\"before: como\",\"grammar far after: indefinite\",\"first word: los\",\"shape: a.Aa\",\"changes only: docs\",\"before: this\",\"first word: this\",\"heading: changes\",\"after: window\",\"after: store\",\"lead-in starts: \u95ee\u9898\",\"last word: <none>\",\"near after: before\",\"after: main\",\"lead-in: check\",\"name: useEffect\",\"first word: with\",\"before: suggestion\",\"just before: by adding\",\"lead-in: \u6d4b\u8bd5\",\"heading: verification\",\"grammar heading: for\",\"lead-in: m\u1eadt\",\"grammar verb before: s\u1eeda\",\"words after 2+\",\"grammar distance to verb 0+\",\"commit type: none\",\"files of the list heads in the change, percent 67+\",\"grammar distance to verb 2+\",\"far before: <path>\",\"files of the list in the change 2+\",\"after: <symbol>\",\"grammar 1 before: to\",\"grammar 2 before: symbol\",\"shape: aAaAaA\",\"own shape: aAaAaA\",\"after: )\",\"own shape: a_a\",\"list depth 2+\",\"grammar far before: gear\",\"clause starts: <path>\",\"far before: <symbol>\",\"lead-in ends: <aside> :\",\"grammar before: now\",\"just before: <path>\",\"shape: a\",\"before: a\",\"grammar lead-in: in\",\"grammar after: for\",\"shape: /a/a/a\",\"grammar in sentence: pointer\",\"just after: <symbol>\",\"just after: pattern\",\"grammar verb before: passes\",\"just after: from\",\"far after: y\",\"grammar verb before: calls\",\"near after: on\",\"before: between\",\"shape: /a/a-a\",\"after: delete\",\"first word: also\",\"lead-in starts: fixes\",\"near after: at\",\"before: commit\",\"grammar first word: work past\",\"grammar elsewhere: changes prose\",\"grammar verb before: deprecated\",\"after: any\",\"after: job\",\"grammar before: subject-after\",\"grammar 1 before: to-after\",\"just before: \u306e\",\"grammar 2 after: subject-after\",\"after: \u3078\",\"far before: also\",\"just after: ) so\",\"lead-in: \u554f\u984c\",\"near after: snapshot\",\"name: PowerShell\",\"lead-in: \u5168\",\"after: \u00b7\",\"far before: chat\",\"lead-in starts: three\",\"after: removing\",\"near after: one\",\"grammar verb before: removes\",\"first word: this change\",\"lead-in: where\",\"lead-in: first\",\"lead-in: would\",\"after: past\",\"before: declares\",\"just before: imports (\",\"grammar lead-in starts: observe past\",\"heading: this pr\",\"heading: motivation\",\"in a chat\",\"grammar near after: problem\",\"lead-in ends: \u539f\u56e0 :\",\"lead-in words 1+\",\"grammar before: or\",\"grammar before: add-verb\",\"grammar after: definition\",\"grammar verb after: change base\",\"grammar before: to\",\"grammar first word: change base\",\"name length 16+\",\"grammar first word: add past\",\"before: (\",\"grammar after: not\",\"grammar after: in-after\",\"own shape: a_a_a\",\"grammar first word: work base\",\"near after: <symbol>\",\"grammar near after: adjust-verb\",\"grammar far before: symbol\",\"after: api\",\"shape: --a-a\",\"name: GitHub\",\"grammar 1 after: add-verb\",\"far before: \u662f\",\"after: \u4f9d\u8d56\",\"after: \u6709\",\"grammar before: condition\",\"far before: \u2014\",\"before: \u7528\",\"name length 24+\",\"grammar near before: indefinite\",\"before: agregar\",\"after: del\",\"after: a\",\"far after: el\",\"just before: use\",\"grammar 1 after: onward\",\"after: to\",\"grammar verb before: remove\",\"after: added\",\"start and before: add \u2026 to\",\"grammar after: so-that\",\"grammar lead-in: test\",\"second after: )\",\"grammar lead-in starts: observe present\",\"grammar parentheses after: symbol\",\"grammar verb and link: work \u2026 by\",\"second after: calls\",\"after: skipped\",\"between: <none> _ <aside>\",\"last word: needed\",\"before: los\",\"before: se\",\"grammar near after: pass\",\"lead-in: is\",\"last word: issues\",\"before: unit\",\"files of the list heads not in the change 2+\",\"after: release\",\"grammar lead-in: following\",\"before: proper\",\"grammar near before: pronoun\",\"lead-in: phase\",\"grammar lead-in: in-after\",\"before: which\",\"before: <issue>\",\"grammar verb and link: move \u2026 <none>\",\"grammar 1 after: object-after\",\"after: \u306b\",\"before: \u3067\",\"near after: \u8ffd\u52a0\",\"grammar far after: ci\",\"before: at\",\"before: release\",\"near before: <issue>\",\"lead-in: \u304c\",\"after: worker\",\"last word: add\",\"after: \u5834\u5408\",\"near before: clippy\",\"first word: cargo\",\"before: source\",\"far after: not\",\"first word: prepare\",\"before: doc\",\"before: copy\",\"grammar 1 after: by\",\"before: parsing\",\"shape: Aa.a_a\",\"near before: avoid\",\"before: strings\",\"heading: implementation\",\"grammar heading: new\",\"after: last\",\"last word: rejection\",\"grammar 2 before: self\",\"after: resolved\",\"grammar topic: notes\",\"before: omit\",\"near before: \u00b7\",\"heading: evidence\",\"own shape: AaAa\",\"symbols of the list heads in the change, percent 100+\",\"shape: aAa\",\"grammar verb and link: undefined \u2026 <none>\",\"grammar before: adverb\",\"just after: <none> <none>\",\"second after: <none>\",\"grammar verb before: offer base\",\"grammar lead-in: add-verb\",\"grammar action: change\",\"grammar before: classifier\",\"grammar near after: to\",\"just before: \u4f7f\u7528\",\"grammar verb and link: work \u2026 <none>\",\"shape: a_a\",\"just after: :\",\"grammar 2 after: file\",\"start and before: <symbol> \u2026 <none>\",\"symbols of the list heads in the change 2+\",\"grammar 1 before: like\",\"grammar near before: new\",\"second after: <symbol>\",\"grammar after: fail\",\"grammar near after: work-verb\",\"grammar lead-in starts: change past\",\"grammar before: definition\",\"far after: ,\",\"grammar in sentence: container\",\"grammar far after: source\",\"far after: \u2014\",\"lead-in: \u3001\",\"grammar parentheses after: work-verb\",\"first word: \u65b0\u589e\",\"grammar far before: observe-verb\",\"near before: a\",\"grammar before: remove-verb\",\"grammar clause starts: remove base\",\"after: no\",\"grammar far before: determiner\",\"grammar first word: add present\",\"grammar 1 before: symbol\",\"after: ya\",\"near before: get\",\"grammar before: onward\",\"before: added\",\"grammar verb before: added\",\"near after: instead of\",\"grammar before: imitates\",\"symbols of the above not in the change 1+\",\"grammar verb before: imports\",\"shape: @a\",\"first word: add\",\"after: list\",\"grammar verb and link: work \u2026 to\",\"before: pattern\",\"grammar first word: offer past\",\"after: from\",\"before: patch\",\"before: downstream\",\"before: calls\",\"near after: missing\",\"between: from _ <none>\",\"after: leaving\",\"second after: en\",\"near after: event\",\"first word: correct\",\"just after: <aside> \u2014\",\"before: fixes\",\"after: timeout\",\"grammar near after: only\",\"grammar action: extract\",\"grammar far before: indefinite\",\"grammar 1 after: covers\",\"just before: *\",\"symbols of the below not in the change 1+\",\"symbols of the below not in the change 4+\",\"clause starts: update\",\"before: errors\",\"before: capability\",\"files of the above in the change, percent 34+\",\"grammar 1 after: problem\",\"grammar lead-in: fail\",\"near after: functions\",\"before: pnpm\",\"just after: flag\",\"after: metadata\",\"before: caused\",\"grammar near after: lint\",\"grammar before: rightly\",\"after: \u7ec4\u4ef6\",\"after: \u751f\u6210\",\"before: id\",\"lead-in: here\",\"parentheses after: <issue>\",\"before: failure\",\"just after: \u3092\",\"grammar near after: subject-after\",\"after: \u3082\",\"after: \u304c\",\"before: live\",\"lead-in: \u5909\u66f4\",\"before: \u3063\u305f\",\"second after: tests\",\"far before: windows\",\"before: stays\",\"grammar far before: self\",\"grammar in sentence: still\",\"far after: pr\",\"before: read\",\"after: \u304a\u308a\",\"after: fail\",\"shape: Aa::a\",\"lead-in: entry\",\"grammar far after: lint\",\"grammar lead-in starts: work past\",\"first word: for\",\"first word: a\",\"near before: \u7528\",\"before: dashboard\",\"report type: build\",\"before: benchmark\",\"near after: output\",\"before: avoid\",\"grammar verb before: creates\",\"grammar verb before: addresses\",\"before: symbol\",\"just before: support for\",\"before: \u7ec4\u4ef6\",\"after: \u7edf\u4e00\",\"first word: addresses\",\"grammar verb after: keep present\",\"far after: could\",\"after: improve\",\"after: ===\",\"near before: stored\",\"shape: a_a0\",\"between: into _ .\",\"first word: release\",\"grammar lead-in starts: offer present\",\"clause starts: omit\",\"second before: top\",\"near before: top\",\"after: onto\",\"before: cho\",\"grammar 2 after: problem\",\"grammar after: modal\",\"grammar near before: pass\",\"grammar lead-in starts: add past\",\"grammar near before: add-verb\",\"grammar first word: add base\",\"grammar before: change-verb\",\"grammar first word: change past\",\"grammar after: from\",\"grammar near after: like\",\"words in the change, percent 100+\",\"far after: \u3001\",\"grammar far after: and\",\"grammar near before: fail\",\"grammar before: fail\",\"near after: )\",\"last word: \u4e00\u81f4\",\"shape: a.aAa\",\"symbols of the list in the change 4+\",\"before: \u65b0\u589e\",\"far before: <number>\",\"lead-in: \u7684\",\"grammar lead-in: observe-verb\",\"grammar before: but\",\"grammar near after: dependency\",\"before: \u6210\",\"grammar far before: to\",\"grammar verb after: observe past\",\"grammar 2 after: also\",\"grammar 2 before: remove-verb\",\"grammar near before: now\",\"before: y\",\"grammar 1 before: determiner\",\"grammar near after: for\",\"after: server\",\"after: con\",\"grammar after: includes\",\"after: which\",\"lead-in: <symbol>\",\"grammar verb and link: replace \u2026 <none>\",\"after: without\",\"grammar near after: pronoun\",\"after: so\",\"just before: in\",\"just before: <symbol> in\",\"near before: into\",\"near before: with\",\"before: with\",\"after: components\",\"first word: all\",\"just before: into\",\"grammar elsewhere: replace null\",\"before: passes\",\"grammar 1 after: fail\",\"after: via\",\"grammar verb and link: work \u2026 from\",\"lead-in: tests\",\"near before: call\",\"grammar before: ci\",\"changes: generated\",\"second after: for\",\"near before: only\",\"before: options\",\"far before: in\",\"own shape: aAaA\",\"shape: A_A_A_\",\"before: shared\",\"before: main\",\"near after: helper\",\"last word: keys\",\"last word: order\",\"files of the above in the change 1+\",\"before: hardcoded\",\"lead-in: the\",\"grammar lead-in: container\",\"grammar heading: change-verb\",\"before: parameter\",\"just before: <number> ,\",\"grammar near after: new\",\"first word: support\",\"grammar verb after: change gerund\",\"lead-in: config\",\"after: \u53c2\u6570\",\"grammar heading: test\",\"near after: =\",\"after: \u5747\",\"near after: \u3001\",\"grammar: denied above\",\"before: file\",\"second before: test\",\"before: current\",\"grammar verb before: used\",\"clause starts: it\",\"grammar lead-in: but\",\"after: cursor\",\"far after: <command>\",\"far before: cli\",\"far after: change\",\"first word: expose\",\"near after: \u3092\",\"after: \u3092\",\"grammar after: object-after\",\"grammar near before: object-after\",\"lead-in: \u3092\",\"grammar lead-in: object-after\",\"before: target\",\"last word: \u3063\u305f\",\"grammar far before: move-verb\",\"lead-in: \u8ffd\u52a0\",\"far before: existing\",\"first word: <command>\",\"before: production\",\"grammar before: clean\",\"lead-in ends: <issue> :\",\"after: \u7b87\u6240\",\"grammar before: lint\",\"last word: path\",\"after: \u308c\u308b\",\"near after: \u4fee\u6b63\",\"near before: under\",\"near before: main\",\"after: step\",\"last word: false\",\"far after: release\",\"after: diff\",\"heading: tests\",\"just after: <\",\"before: ~\",\"own shape: _a_a\",\"before: \u9ed8\u8ba4\",\"first word: if\",\"grammar lead-in: perfect\",\"before: one\",\"far after: itself\",\"near after: this\",\"lead-in: has\",\"grammar near before: typecheck\",\"grammar heading: offer-verb\",\"grammar verb and link: move \u2026 into\",\"lead-in: already\",\"before: four\",\"grammar near after: gains\",\"after: \u8868\",\"far after: including\",\"start and before: <issue> \u2026 <issue>\",\"before: tsc\",\"after: rls\",\"lead-in: proof\",\"after: l\u00e0\",\"before: \u5bfc\u81f4\",\"words after 1+\",\"grammar verb before: observe base\",\"grammar verb before: none\",\"grammar verb after: add base\",\"grammar near before: adverb\",\"before: \u5728\",\"just after: <none>\",\"grammar distance to verb 7+\",\"grammar 2 before: gear\",\"grammar after: gear\",\"grammar lead-in: edit\",\"near after: \u51fd\u6570\",\"grammar clause starts: add base\",\"grammar verb before: add base\",\"grammar edit: change null\",\"grammar before: object\",\"grammar near before: to\",\"just after: ,\",\"near after: ,\",\"grammar edit: change object\",\"grammar verb after: observe base\",\"near before: (\",\"far after: <aside>\",\"grammar near before: like\",\"grammar before: like\",\"grammar after: file\",\"grammar 2 before: add-verb\",\"symbols of the clause not in the change 4+\",\"near before: <symbol>\",\"grammar near before: modal\",\"grammar near after: fail\",\"before: \u81ea\u52a8\",\"before: <quote>\",\"own shape: Aa\",\"far after: api\",\"grammar far after: all\",\"lead-in: \u6761\",\"grammar after: ci\",\"grammar far after: be\",\"grammar near after: docs\",\"just after: .\",\"lead-in ends: \u95ee\u9898 :\",\"grammar after: in\",\"grammar before: edit\",\"clause starts: fix\",\"grammar far before: mends\",\"grammar verb before: remove base\",\"grammar action: remove\",\"grammar edit: remove object\",\"grammar verb before: change present\",\"lead-in: la\",\"grammar near after: indefinite\",\"before: un\",\"commit type: feat\",\"grammar after: clean\",\"grammar 2 before: pass\",\"grammar near before: onward\",\"before: to\",\"just after: to\",\"grammar 1 before: remove-verb\",\"near before: the\",\"grammar elsewhere: remove object\",\"changes: asset\",\"shape: Aa.a\",\"near after: not\",\"second after: that\",\"near after: provider\",\"after: provider\",\"grammar verb before: add\",\"after: page\",\"before: \u2192\",\"after: as\",\"grammar verb after: observe gerund\",\"grammar 1 before: into\",\"before: explicit\",\"clause starts: when\",\"after: http\",\"far after: with\",\"after: don't\",\"after: include\",\"before: {\",\"before: adds\",\"last word: paths\",\"own shape: A_A_A\",\"after: no longer\",\"grammar far before: build\",\"lead-in: update\",\"before: ci\",\"grammar verb before: resolve\",\"start and before: add \u2026 for\",\"grammar verb before: call\",\"lead-in starts: <symbol>\",\"far after: read\",\"grammar 2 after: new\",\"after: needed\",\"just after: is\",\"near before: is\",\"shape: aAaA\",\"after: status\",\"far before: de\",\"grammar near before: dependency\",\"grammar far before: offer-verb\",\"grammar far after: replace-verb\",\"near before: unused\",\"grammar edit in clause: replace past\",\"symbols of the above in the change, percent 67+\",\"shape: --a\",\"lead-in: +\",\"near after: release\",\"lead-in ends: : <quote>\",\"after: block\",\"near after: version\",\"grammar verb and link: add \u2026 for\",\"grammar far before: problem\",\"grammar lead-in: remove-verb\",\"grammar elsewhere: change place\",\"grammar after: lint\",\"near after: actions\",\"far after: call\",\"after: injection\",\"before: dependency\",\"after: json\",\"before: format\",\"before: status\",\"lead-in: breaking\",\"grammar after: following\",\"before: <code>\",\"far after: <code>\",\"near after: cli\",\"before: command\",\"near after: job\",\"grammar verb before: expose\",\"far after: \u304c\",\"grammar far after: subject-after\",\"grammar far before: subject-after\",\"near before: \u3092\",\"before: \u306b\",\"just before: \u3092\",\"grammar 1 before: object-after\",\"before: \u306e\",\"far before: on\",\"before: root\",\"near after: target\",\"after: \u306e\u307f\",\"far after: tests\",\"after: \u30fc\u30f3\",\"grammar 2 before: by\",\"far after: entry\",\"after: passes\",\"near before: cargo\",\"grammar lead-in starts: observe base\",\"before: canonical\",\"after: snapshot\",\"lead-in: same\",\"grammar lead-in: also\",\"grammar lead-in: history\",\"grammar lead-in: existing\",\"files of the list heads not in the change 4+\",\"before: case\",\"grammar parentheses after: gear\",\"last word: entry\",\"far before: as\",\"last word: output\",\"between: with _ )\",\"first word: after\",\"lead-in: still\",\"lead-in: silently\",\"second before: files\",\"last word: name\",\"before: \u5217\",\"near before: address\",\"start and before: so \u2026 the\",\"lead-in: every\",\"after: helpers\",\"last word: first\",\"just after: constant\",\"before: \u6309\",\"clause starts: this change\",\"before: example\",\"first word: migration\",\"grammar before: typecheck\",\"before: they\",\"last word: windows\",\"after: blocks\",\"after: overrides\",\"lead-in: they\",\"own shape: a_a0\",\"before: single\",\"lead-in: failures\",\"grammar lead-in: trial\",\"last word: into\",\"after: kh\u00f4ng\",\"before: s\u1eeda\",\"near before: qua\",\"near before: theo\",\"lead-in: khi\",\"lead-in: \u539f\u56e0\",\"symbols of the list in the change, percent 67+\",\"second before: <none>\",\"grammar near after: modal\",\"grammar near after: add-verb\",\"grammar verb before: <none>\",\"grammar edit in clause: add base\",\"grammar before: pass\",\"grammar before: gear\",\"grammar verb before: change past\",\"grammar elsewhere: change null\",\"after: \u6539\",\"grammar after: change-verb\",\"grammar edit in clause: change base\",\"grammar verb before: change base\",\"grammar before: of-after\",\"near before: \u5230\",\"grammar 1 after: definition\",\"grammar far after: work-verb\",\"after: \u672a\",\"between: ( _ )\",\"just before: :\",\"grammar near after: and\",\"just before: <none> <none>\",\"symbols of the list heads not in the change 4+\",\"after: \u662f\",\"grammar after: be\",\"symbols of the clause in the change 4+\",\"second before: <symbol>\",\"grammar before: use\",\"grammar 2 before: and\",\"grammar lead-in: offer-verb\",\"grammar 2 before: plain\",\"far before: <aside>\",\"words before 20+\",\"shape: Aa\",\"near before: \u65b0\u589e\",\"grammar 1 after: gear\",\"own shape: a-a\",\"before: token\",\"grammar lead-in: of-after\",\"grammar after: container\",\"far after: \u66f4\u65b0\",\"grammar after: determiner\",\"report type: ci\",\"before: <aside>\",\"grammar near before: rename-verb\",\"grammar before: covers\",\"grammar before: only\",\"grammar after: whole\",\"after: \u628a\",\"grammar 1 after: change-verb\",\"grammar after: now\",\"after: en\",\"grammar first word: remove base\",\"grammar edit in clause: remove base\",\"grammar before: dependency\",\"grammar 2 before: now\",\"first word: ahora\",\"before: backend\",\"grammar lead-in: work-verb\",\"grammar 2 after: like\",\"far after: en\",\"grammar far before: pass\",\"grammar near after: instead\",\"grammar before: existing\",\"grammar near after: subordinator\",\"symbols of the below in the change, percent 100+\",\"grammar before: replace-verb\",\"grammar verb before: work gerund\",\"after: in\",\"after: and\",\"start and before: add \u2026 add\",\"far after: \u2192\",\"after: with\",\"grammar near before: test\",\"between: \u2192 _ <aside>\",\"before: from\",\"first word: remove\",\"grammar edit: move place\",\"second after: and\",\"last word: imports\",\"grammar verb and link: add \u2026 with\",\"grammar 2 after: definition\",\"near before: explicit\",\"near after: from\",\"between: to _ in\",\"near before: return\",\"after: an\",\"clause starts: so\",\"far after: without\",\"grammar 2 after: imitates\",\"just before: by\",\"grammar 1 before: by\",\"before: call\",\"just before: <none> <symbol> \u2192\",\"grammar parentheses after: none\",\"grammar verb before: requires\",\"grammar before: case\",\"near after: the\",\"heading: \u2014\",\"after: is\",\"between: when _ is\",\"after: limit\",\"just after: on\",\"after: feature\",\"before: up\",\"first word: no\",\"after: vs\",\"before: name\",\"just before: implement\",\"near after: ->\",\"grammar parentheses after: and\",\"grammar parentheses after: for\",\"after: order\",\"grammar verb after: offer gerund\",\"lead-in: not\",\"changes only: manifest\",\"before: update\",\"lead-in: add\",\"symbols of the above in the change 1+\",\"heading: <aside>\",\"after: files\",\"lead-in starts: the\",\"after: git\",\"grammar heading: of-after\",\"grammar 2 before: problem\",\"name: OAuth\",\"grammar before: self\",\"after: empty\",\"lead-in: new\",\"first word: extract\",\"grammar elsewhere: extract null\",\"lead-in: /\",\"second after: already\",\"after: setup\",\"last word: \u5b57\u6bb5\",\"lead-in: for\",\"lead-in: <path>\",\"after: new\",\"after: per\",\"just after: actions\",\"after: change\",\"lead-in: core\",\"just before: <number> :\",\"after: session\",\"near after: \u63a5\u53e3\",\"grammar heading: gear\",\"near before: tools\",\"far before: <issue>\",\"far before: the\",\"first word: apply\",\"clause starts: apply\",\"lead-in: added\",\"shape: A\",\"last word: it\",\"grammar before: includes\",\"grammar before: elsewhere\",\"shape: a-a\",\"far after: key\",\"grammar near before: move-verb\",\"after: cli\",\"before: during\",\"grammar verb and link: work \u2026 of\",\"second before: support\",\"near before: expose\",\"grammar after: to-after\",\"near after: \u306b\",\"after: \u8ffd\u52a0\",\"after: entry\",\"far after: path\",\"grammar far before: derived\",\"after: \u306e\",\"shape: AaAa::\",\"grammar 1 after: subject-after\",\"after: returned\",\"after: label\",\"after: pipeline\",\"before: cargo\",\"grammar edit in clause: remove gerund\",\"far before: new\",\"grammar near after: ci\",\"clause starts: <issue>\",\"after: workspace\",\"after: worktree\",\"grammar parentheses after: file\",\"lead-in: \u30c6\u30b9\u30c8\",\"between: ( _ <number>\",\"grammar lead-in: none\",\"lead-in: \u3063\u305f\",\"far after: current\",\"just after: \u3001\",\"lead-in: claude\",\"grammar near before: lint\",\"after: fixture\",\"before: prepare\",\"grammar far before: keep-verb\",\"before: under\",\"after: clean\",\"after: reads\",\"after: rejection\",\"before: query\",\"near before: command\",\"before: refresh\",\"before: write\",\"before: fresh\",\"after: cases\",\"lead-in: migration\",\"own shape: a0_a\",\"just before: <symbol> 's\",\"grammar verb before: avoid\",\"grammar lead-in: still\",\"before: creates\",\"last word: release\",\"second after: version\",\"near after: \u907f\u514d\",\"first word: on\",\"lead-in starts: when\",\"before: plus\",\"grammar heading: container\",\"grammar elsewhere: null row\",\"before: behind\",\"lead-in: \u8303\u56f4\",\"after: \u4e8e\",\"last word: render\",\"first word: schema\",\"grammar heading: pronoun\",\"lead-in: las\",\"heading: root\",\"before: swift\",\"grammar 1 before: typecheck\",\"after: \u0111\u1ec3\",\"grammar in sentence: modal\",\"grammar edit: add null\",\"before: ,\",\"grammar first word: offer base\",\"grammar near before: gear\",\"lead-in: \u65b0\u589e\",\"grammar edit in clause: add past\",\"grammar near after: definition\",\"lead-in: ,\",\"grammar near before: object\",\"before: \u5c06\",\"grammar near after: change-verb\",\"near before: <number>\",\"grammar near after: offer-verb\",\"grammar far after: symbol\",\"grammar far after: gear\",\"just before: (\",\"near after: +\",\"just before: <none> <none> <none>\",\"grammar 2 after: plain\",\"grammar after: keep-verb\",\"near before: /\",\"before: /\",\"grammar before: adjust-verb\",\"grammar 1 after: in-after\",\"grammar edit in clause: adjust base\",\"grammar action: adjust\",\"grammar edit: adjust null\",\"grammar 1 before: new\",\"grammar far before: new\",\"grammar before: in-after\",\"just after: <aside> <none>\",\"just after: <aside> <none> <none>\",\"grammar 2 after: gear\",\"grammar near after: of-after\",\"grammar 1 after: work-verb\",\"grammar elsewhere: background entry\",\"files of the list in the change 4+\",\"files of the list heads in the change 4+\",\"grammar before: not\",\"just before: <symbol> (\",\"after: <quote>\",\"grammar far after: not\",\"far after: <path>\",\"grammar far after: to\",\"near before: <path>\",\"before: <path>\",\"grammar lead-in: only\",\"after: ci\",\"second before: <path>\",\"grammar far after: use\",\"far after: \u4e00\",\"before: \u4e00\",\"grammar far before: docs\",\"after: \u53ea\",\"grammar 2 before: adverb\",\"grammar near before: be\",\"grammar near before: condition\",\"second before: <aside>\",\"grammar after: run\",\"grammar 2 before: new\",\"grammar far before: in-after\",\"grammar lead-in: condition-after\",\"grammar far after: fail\",\"near after: <quote>\",\"grammar 1 before: edit\",\"grammar near before: edit\",\"grammar far after: for\",\"first word: fix\",\"grammar far before: edit\",\"grammar verb before: agregar\",\"before: la\",\"lead-in: del\",\"grammar lead-in: for\",\"lead-in: con\",\"grammar verb before: work present\",\"grammar after: condition\",\"near after: la\",\"grammar edit: remove null\",\"near after: \u2192\",\"after: flag\",\"clause starts: que\",\"grammar near after: clean\",\"grammar clause starts: add present\",\"grammar 1 after: be\",\"grammar verb before: remove past\",\"far after: for\",\"near before: to\",\"before: use\",\"near after: to\",\"after: request\",\"far after: removed\",\"grammar far after: definition\",\"grammar verb before: removed\",\"grammar near before: existing\",\"after: already\",\"grammar edit in clause: remove past\",\"before: migration\",\"just before: get\",\"near before: imports\",\"grammar 2 after: with\",\"grammar verb before: replace base\",\"near before: +\",\"just before: +\",\"grammar 2 after: onward\",\"near before: method\",\"grammar 1 before: instead\",\"before: replace\",\"after: shell\",\"near after: so\",\"clause starts: make\",\"grammar lead-in: mends\",\"near before: from\",\"just before: <none> add\",\"grammar near before: into\",\"before: all\",\"just before: with\",\"first word: added\",\"grammar clause starts: offer past\",\"grammar after: imitates\",\"grammar clause starts: undo base\",\"before: first\",\"grammar far after: subordinator\",\"grammar 1 after: subordinator\",\"near after: calls\",\"after: before\",\"grammar near before: sequence\",\"before: runs\",\"grammar after: reader\",\"near before: adds\",\"grammar verb before: adds\",\"just after: \u2014\",\"shape: A_A_A\",\"after: header\",\"near before: by\",\"before: by\",\"grammar before: by\",\"just before: <symbol> \u2192\",\"grammar: new name\",\"just before: adding\",\"before: test\",\"grammar edit in clause: add gerund\",\"grammar lead-in: imitates\",\"grammar lead-in: rename-verb\",\"grammar near after: extract-verb\",\"grammar elsewhere: adjust null\",\"after: because\",\"before: new\",\"before: match\",\"grammar verb and link: work \u2026 via\",\"after: entirely\",\"just after: field\",\"near after: field\",\"grammar verb after: remove base\",\"commit type: refactor\",\"lead-in: review\",\"after: event\",\"after: internal\",\"first word: when\",\"clause starts: since\",\"just before: when\",\"after: when\",\"grammar near after: existing\",\"near before: shared\",\"grammar far before: and\",\"after: ->\",\"before: ->\",\"before: base\",\"grammar verb before: base\",\"near before: se\",\"grammar before: extract-verb\",\"grammar parentheses after: of\",\"grammar lead-in: not\",\"before: parent\",\"before: unused\",\"lead-in: fixes\",\"last word: fields\",\"grammar 2 before: test\",\"near after: path\",\"after: its\",\"grammar elsewhere: move null\",\"grammar verb and link: offer \u2026 with\",\"grammar elsewhere: remove place\",\"grammar verb and link: observe \u2026 for\",\"commit type: docs\",\"after: component\",\"lead-in: from\",\"before: upload\",\"first word: change\",\"just after: calls\",\"near after: git\",\"grammar lead-in: indefinite\",\"grammar near after: version\",\"after: port\",\"after: functions\",\"lead-in: <issue>\",\"far before: error\",\"files of the below not in the change 1+\",\"grammar verb and link: change \u2026 with\",\"just before: extract\",\"before: extract\",\"near after: status\",\"between: <none> _ is\",\"before: dependencies\",\"after: messages\",\"before: message\",\"far before: cause\",\"first word: root\",\"before: 's\",\"lead-in starts: root\",\"grammar before: about\",\"after: tool\",\"lead-in: token\",\"grammar after: new\",\"grammar elsewhere: testing entry\",\"lead-in ends: <path> :\",\"before: \u521b\u5efa\",\"after: content\",\"lead-in: content\",\"before: detection\",\"before: replaced\",\"grammar heading: symbol\",\"first word: <issue>\",\"far before: add\",\"second after: \u3001\",\"near after: \u4f7f\u7528\",\"lead-in: agent\",\"lead-in: \u4e0d\",\"after: prefix\",\"near after: only\",\"before: apply\",\"grammar verb before: apply\",\"after: here\",\"first word: test\",\"before: any\",\"just before: new\",\"near before: it\",\"before: model\",\"before: used\",\"far before: was\",\"own shape: _a_a_a\",\"grammar verb and link: work \u2026 on\",\"after: has\",\"just after: has\",\"far after: be\",\"just before: as\",\"before: schema\",\"far after: one\",\"first word: this pr\",\"grammar 2 before: fail\",\"after: against\",\"grammar verb and link: move \u2026 to\",\"grammar near after: object-after\",\"near after: \u3068\",\"after: \u3067\",\"grammar near after: to-after\",\"grammar 2 after: object-after\",\"just after: \u306b <symbol>\",\"last word: \u8ffd\u52a0\",\"before: plain\",\"after: regression\",\"just after: \u306e\",\"far after: \u306b\",\"grammar lead-in: subject-after\",\"between: : _ \u306b\",\"lead-in: \u306b\",\"after: \u30d5\u30a3\u30fc\u30eb\u30c9\",\"second after: \u306b\",\"after: \u540c\u3058\",\"second after: \u306e\",\"just after: at\",\"just before: <path> (\",\"grammar far before: remark\",\"clause starts: cargo\",\"after: \u7d4c\u8def\",\"grammar in sentence: coverage\",\"before: clippy\",\"near after: ci\",\"after: \u30fc\u30c9\",\"before: three\",\"far after: existing\",\"after: \u5bfe\u5fdc\",\"just before: <aside> +\",\"grammar before: following\",\"after: \u691c\u8a3c\",\"grammar lead-in: regression\",\"after: \u30d1\u30b9\",\"after: doc\",\"near before: apply\",\"just after: <aside> :\",\"grammar clause starts: observe past\",\"before: verified\",\"after: output\",\"grammar far after: self\",\"before: full\",\"before: explicitly\",\"near after: first\",\"just before: \u7528\",\"heading: \u306e\",\"grammar 2 after: version\",\"first word: it\",\"far after: an\",\"after: these\",\"far before: each\",\"last word: input\",\"first word: introduce\",\"lead-in starts: validation\",\"grammar after: typecheck\",\"clause starts: in\",\"just before: and the\",\"before: resolved\",\"lead-in ends: run :\",\"grammar heading: self\",\"last word: now\",\"lead-in: page\",\"after: they\",\"grammar after: gains\",\"just before: unused imports (\",\"lead-in: y\",\"lead-in: never\",\"lead-in: claude-session\",\"just before: tsc\",\"just after: cho\",\"before: theo\",\"far after: kh\u00f4ng\",\"near before: cho\"],\"weights\":[],\"trees\":[[4,[110,[18,[27,[290,[583,134,125],[15,121,129]],[7,[55,98,118],126]],[57,[137,[46,132,138],117],143]],[148,[36,[119,[91,[39,[2,142,137],135],145],101],[34,[2,[18,136,141],[30,129,137]],[76,128,135]]],117]],149],[38,[10,[113,[75,[43,-2,[209,[608,-33,7],10]],[20,[67,[19,[28,7,-13],-9],[12,[34,-4,-10],2]],[57,-13,3]]],9],[348,[67,[20,7,-1],0],-12]],[28,[67,[348,[20,10,2],-19],2],[12,[34,-1,-10],3]]],[4,[157,[42,[123,[18,-11,-5],[27,-13,[7,-29,-7]]],12],[36,[114,[134,[24,1,-6],4],-11],[14,[18,-14,[24,1,-12]],[114,[18,[129,[15,-9,-3],1],[3,5,[7,[46,-12,-2],[193,[46,-1,4],-15]]]],-13]]]],12],[112,[18,[100,[56,[49,10,-4],-15],[102,[12,[59,[421,-10,-2],-5],-2],1]],[3,[609,[74,9,1],-14],[70,[59,[102,-6,2],0],5]]],[49,[9,[100,10,6],[124,2,-20]],[56,[74,5,[12,[124,-1,-23],3]],-5]]],[112,[51,[46,[341,[103,[70,[7,[1443,-11,5],[793,-6,-20]],3],[1499,-1,-25]],[1297,8,[334,-17,4]]],[19,[127,3,-4],-4]],2],[19,[94,[312,[127,[2,[32,[145,5,8],-5],2],-1],-17],-11],[10,[51,-3,2],3]]],[36,[2,[39,[67,[137,8,-10],[25,1,6]],[134,-7,2]],[67,[25,[897,-1,-18],7],[14,-8,-2]]],[26,[74,[294,-1,7],[14,-10,[94,[70,[137,[404,-4,8],-15],5],-18]]],[137,[404,[193,[94,1,-13],-12],9],-8]]],[4,[110,[34,[2,[3,3,-2],[897,[805,[1595,[1081,[184,-3,[85,-9,2]],6],11],-22],-18]],[29,-8,4]],[56,[129,[341,[46,[34,[2,1,-4],[145,-7,-1]],[163,0,4]],7],[119,4,-25]],[114,[180,-7,0],-15]]],11],[4,[8,[16,[42,[63,[157,[85,[238,-15,-9],2],[363,[74,1,[36,[25,-4,2],[51,-8,-1]]],-15]],[26,[36,[589,[56,[968,2,-17],-8],[76,2,-20]],[51,-5,2]],2]],10],-21],[3,8,[46,[25,0,5],5]]],11],[4,[112,[42,[81,[18,[0,[921,[429,[64,-6,-10],7],3],-2],[114,[404,[90,[128,-2,-7],2],10],-11]],[22,3,-28]],10],[87,[114,[124,[363,[36,[32,4,-10],[18,[0,-3,2],2]],-6],-14],-9],[11,1,-36]]],11],[1,[4,[8,[22,[38,[103,[209,[55,[927,[43,1,[85,-7,2]],-16],[21,[54,-9,[31,-1,-19]],1]],10],5],3],-28],[22,[31,7,-18],-22]],11],[51,[77,[54,-9,-15],[54,[8,[589,-3,-16],3],[103,-10,-2]]],-1]],[112,[42,[16,[81,[70,[148,[7,[27,[74,1,[18,-6,-2]],[78,-11,-1]],[108,[976,-1,-16],[158,-7,2]]],-12],6],2],-17],10],[56,[87,[145,[294,[78,[70,0,6],4],9],[11,5,-2]],[11,1,-28]],[202,-5,3]]],[25,[27,[341,[94,[92,[22,[241,[83,[148,[160,[63,[100,[20,9,-5],-3],1],8],-8],7],-6],-23],3],-14],6],[63,[238,-14,-6],[36,1,-4]]],[36,[119,[100,[20,10,0],[141,4,-16]],-18],[89,-3,[22,2,-20]]]],[1,[4,[16,[2,[32,[64,[18,[36,6,[157,-5,[166,3,-1]]],[193,6,-5]],[724,1,-6]],-6],[27,[64,[123,3,[202,-3,[593,6,-14]]],-3],[238,-14,-2]]],-15],11],[7,-24,[26,[14,-9,[179,-8,-4]],[108,1,-5]]]],[25,[46,[27,[202,[16,[52,[45,2,-3],[135,-3,6]],-14],[891,3,-13]],[75,-13,-5]],[18,[49,[5,[99,3,-5],-3],-4],[348,[124,3,-15],-9]]],[108,[119,[49,[141,[556,[39,6,1],-18],-14],[16,2,-15]],-16],-3]],[145,[16,[341,[63,[3,[296,[41,[157,-4,[1118,[166,2,-4],-18]],-24],-13],[302,[100,[114,3,-8],[502,-3,-8]],-10]],[119,[53,[99,[114,2,-5],[81,-2,3]],-23],-15]],[897,5,-10]],-11],[49,[11,[100,9,4],-7],0]],[42,[25,[46,[58,[22,[83,[51,[82,[334,[1145,[299,-10,9],11],[24,-3,-7]],[24,-1,-5]],0],6],-20],5],[9,[36,[19,6,-1],-1],[27,0,-4]]],[168,[36,[19,[37,[100,9,5],-6],0],[12,-1,3]],-13]],9],[1,[8,[7,[21,[120,-8,1],[75,[17,3,[85,-8,9]],[6,4,[294,[61,[106,-1,7],6],7]]]],[6,[32,[56,[11,7,-5],-3],-5],[201,[157,-6,1],4]]],7],[7,-19,[26,[8,[81,-7,0],-1],[23,-1,3]]]],[8,[63,[113,[24,[39,[47,[238,-5,[20,[67,[99,5,-6],0],[98,-8,1]]],[146,-5,0]],[51,-6,0]],[51,-6,0]],7],[31,[33,3,[77,[1277,-2,-17],[20,[67,5,0],[5,-4,1]]]],-19]],[31,[99,5,2],-16]],[1,[8,[3,[113,[54,-5,[574,[354,[74,5,0],-9],-6]],8],[31,[6,[75,[62,-6,9],[32,[13,[56,6,-2],0],-4]],[146,[219,0,-12],[97,0,6]]],-16]],[31,6,-14]],[54,[8,-3,2],[25,[23,-8,-4],-3]]],[8,[91,[16,[46,[58,[113,[7,[85,[10,[971,-6,8],-2],2],[355,-2,5]],5],4],[24,[58,[148,[67,4,[35,0,4]],-9],[39,0,-5]],[51,[135,-5,2],2]]],-10],[119,[37,4,-3],-13]],[10,[36,5,1],5]],[1,[22,[42,[75,[340,[971,-8,10],7],[49,[56,[87,[32,[30,[531,[69,6,-16],-9],3],[33,5,-8]],-15],-2],[18,[129,-2,2],[291,0,[379,4,-7]]]]],9],-19],[208,[10,[30,-6,[13,-3,2]],0],[10,-8,-5]]],[1,[4,[8,[22,[41,[124,[255,[25,[136,[54,[576,[205,-3,1],4],[340,2,0]],5],3],[38,-3,1]],-13],-22],-16],[22,5,-16]],10],[26,[587,[8,[0,[57,[1463,-7,8],-2],-3],-2],-1],[155,2,[103,-3,2]]]],[8,[94,[25,[380,[363,[22,[48,[38,[503,[51,[80,[1278,[0,[596,-2,-10],0],10],3],1],4],[577,[124,2,-11],[46,-2,1]]],[51,-5,1]],-14],-5],-10],[29,[141,[46,0,2],-12],6]],-11],[10,[46,1,4],5]],[4,[16,[57,[22,[31,[137,[17,[74,[169,[139,4,-6],-12],[356,[9,2,-1],-10]],[81,[52,[28,[112,0,3],-2],[0,[401,3,[209,[44,[1531,-5,8],-2],9]],[9,4,0]]],2]],-6],-16],-15],[98,2,8]],-9],10],[94,[108,[100,[13,[109,7,1],1],[77,[207,[64,[302,[144,1,-2],-5],-4],3],[87,[22,[302,[166,[308,[341,2,5],-4],0],-3],-12],-15]]],[183,[653,[335,[0,[106,[166,-3,-8],3],0],1],-10],[405,-11,-3]]],-10],[42,[57,[56,[7,[21,[188,-5,5],[75,[85,[60,-9,-2],8],[761,[358,[916,[219,1,-9],-13],-4],-7]]],[9,[112,1,[11,4,-6]],[77,-1,1]]],[89,[15,-11,-5],[160,-2,-9]]],[160,[16,2,-8],[137,8,-4]]],8],[1,[4,[94,[21,[352,[46,-3,0],3],[41,[62,[475,[132,[2,[79,2,-2],[478,[97,-2,3],6]],5],[379,4,-5]],[11,4,[36,-10,1]]],-20]],-9],10],[63,-9,[5,[89,[101,-7,3],[77,-3,1]],[15,-1,3]]]],[1,[4,[8,[42,[29,[52,[670,[0,3,-3],-4],[33,[805,[621,[1586,2,-11],-7],-12],[25,[0,[62,-4,[74,7,-2]],0],1]]],5],8],[87,[9,7,3],-14]],10],[63,-8,[14,[81,-4,4],[225,[12,0,3],-21]]]],[102,[16,[31,[61,[312,[44,[18,[6,[33,3,[20,[100,8,-2],-8]],[15,-4,-1]],[294,[46,[58,-1,4],[58,[28,4,-1],-1]],5]],[18,[6,[20,[100,9,2],-6],-1],3]],-10],3],-14],-7],[116,[9,4,1],6]],[8,[7,[113,[644,[215,[594,[41,[10,[6,[38,-3,2],[207,-5,2]],-1],-17],7],9],6],6],[6,[20,[100,9,[32,[531,2,-11],-7]],-3],[29,[51,[0,[358,-1,-5],1],2],[86,8,-4]]]],[109,[312,4,-10],1]],[42,[102,[83,[80,[92,[81,[6,[20,[334,[43,1,[763,[1516,-7,10],11]],[11,[5,[793,[9,4,1],-6],-3],-12]],-4],[5,[55,[52,3,-6],[10,-3,0]],-1]],1],[17,4,[163,-1,3]]],3],5],[116,2,6]],7],[57,[89,[176,[33,0,[12,-4,[27,1,-3]]],-17],[63,[113,[82,[147,[27,-2,[14,-10,-2]],1],0],5],[154,[14,[33,[203,0,5],-1],[183,[29,[53,[854,2,-14],-15],7],-4]],-19]]],[160,[202,1,5],[137,7,-3]]],[8,[7,[113,[236,-14,[594,[1466,[57,[189,[89,-5,[381,[82,[468,-3,9],-1],-10]],8],[180,-1,5]],5],7]],5],[32,[9,[494,[45,[47,5,0],1],-6],[40,-1,[47,-4,3]]],-6]],[9,5,[57,[312,1,-8],5]]],[22,[83,[102,[6,[19,[20,[75,[43,5,[290,-1,-11]],[28,[32,[531,[9,5,2],-8],-4],-4]],[98,-8,0]],-2],[366,[138,[219,[44,[202,[157,-4,[52,0,[508,-2,7]]],1],1],-7],-3],6]],2],[204,8,2]],-13],[1,[16,[64,[176,[224,[52,4,[3,[202,[914,[216,[55,-4,0],6],-14],[892,5,-10]],[380,[29,[79,3,0],6],-5]]],-12],-16],[3,[26,-4,1],0]],[45,-9,5]],[208,[26,[30,-4,-1],[30,-1,2]],[0,-5,-2]]],[42,[83,[89,[878,[15,[2,[49,0,-4],-7],-1],1],[31,[16,[44,[80,[346,[84,[348,[404,[109,[2,[19,[28,[47,4,0],-1],-1],[33,[169,1,-10],-3]],[1065,-3,0]],6],-5],3],2],3],2],-6],-12]],5],7],[94,[70,[114,[63,[61,[202,[6,[20,[91,0,7],-5],[90,[159,[80,[488,-3,1],2],-1],1]],[480,[33,4,0],-4]],3],[119,[56,[77,[33,2,-1],[87,2,-12]],[90,-2,3]],-11]],[158,-2,-8]],[158,2,8]],-6],[27,[94,[241,[296,[70,[193,[17,[9,4,[513,1,-6]],[346,[421,[115,[48,[380,[863,1,-14],-6],[45,0,-4]],-3],4],3]],-6],5],[7,-7,-1]],-2],[290,1,-7]],[7,[75,-11,-3],[66,[37,[102,0,3],-4],-6]]],[42,[63,[41,[102,[52,[3,[1330,3,-6],[82,-2,1]],[594,[263,[133,[59,[274,[7,[1410,-3,7],-1],9],-1],0],7],6]],2],-15],[225,[585,[56,[865,[715,[12,[38,0,2],2],-17],-16],[81,-2,3]],3],-20]],6],[1,[22,[8,[3,[132,[202,[106,[167,[407,-2,3],-7],5],2],6],[17,[257,4,-6],[94,[61,[25,[411,[531,[104,0,2],-11],-3],3],5],-7]]],[1272,4,-15]],-12],[245,[26,[179,-4,[302,[84,-2,4],-5]],0],-6]],[1,[4,[16,[27,[21,[120,[18,-3,0],3],[94,[11,[290,[0,5,2],[219,[472,3,-8],-7]],[40,-4,5]],[290,4,-8]]],[2,[6,2,-1],[55,-8,-1]]],[45,-8,5]],10],[7,-11,[23,[179,-3,[241,0,-3]],1]]],[1,[8,[3,[106,[155,-4,[64,[914,0,-10],-4]],5],[13,[18,[25,[64,1,-2],3],[653,[494,4,-6],-5]],[145,[379,1,-8],[243,[18,-2,-10],1]]]],[117,3,-15]],[88,[60,-4,-2],[363,[53,[155,1,-1],-15],-5]]],[31,[57,[37,[100,[108,[137,[9,6,-1],-4],-1],[587,[80,[608,[189,[7,[341,[170,-2,8],2],[29,[976,0,-10],3]],8],3],3],2]],[108,-1,[100,-8,-3]]],[402,[94,[115,[1616,2,-12],-4],-8],[137,8,-4]]],-11],[4,[61,[207,[16,[14,[1132,[1278,[381,[971,[182,[763,-3,7],0],8],-9],9],5],[653,[31,[52,[10,0,3],[547,[102,[418,[66,[133,[1292,[125,-1,6],-10],1],-4],5],2],-12]],-9],-6]],-5],3],[11,3,-7]],10],[4,[1,[27,[22,[16,[181,[132,[219,[553,[494,[11,[32,[381,[79,[473,[348,[313,2,-13],-3],-6],0],-7],-4],[40,-5,5]],-6],-16],-6],6],[863,5,-15]],-5],-12],[25,-2,1]],[63,-5,[14,-2,[89,-1,1]]]],10],[8,[508,[215,[44,[57,[140,[22,[56,[217,[411,[259,[976,[51,[418,[187,[534,-1,-7],6],4],1],-10],6],-3],-9],-3],-10],-8],[180,0,6]],[0,[163,[52,2,-1],3],3]],7],7],[22,[3,[354,4,-14],1],-11]],[4,[83,[31,[7,[202,[106,[261,[21,-3,[236,-11,[308,-1,-5]]],5],3],[27,2,-4]],[29,[288,[149,[217,[84,[168,[80,[70,[114,[160,0,6],-4],3],3],[129,1,-11]],3],-9],2],-10],[86,6,-5]]],-10],4],10],[8,[32,[17,[6,[11,[805,[19,3,0],-9],-8],[29,0,5]],[418,[90,[27,[299,[149,-1,1],6],[75,-9,[6,[66,1,-10],[89,-5,[76,-4,1]]]]],1],4]],[17,-1,-7]],[87,[109,[11,[183,4,-5],-3],0],-13]],[22,[8,[207,[261,[124,[538,[641,[176,[16,[149,[217,[316,[168,[116,[141,[644,[189,[7,[274,[170,-1,8],9],0],7],4],-11],4],-6],-9],-8],1],-4],-12],-10],-6],[2,0,-13]],5],[908,[1264,3,-13],-5]],1],-10],[1,[4,[35,[42,[132,[37,[11,[109,[255,[670,1,-6],[75,-5,0]],-2],[45,-2,[49,-18,1]]],-3],4],7],[16,[31,[381,[54,1,3],-8],-12],-7]],10],[7,-9,[225,[15,[66,-1,-8],[45,[139,1,-6],-2]],-16]]],[4,[61,[8,[0,[125,[124,[66,[148,[653,[672,[747,[31,[346,[295,[131,-1,[349,-5,6]],1],2],-10],7],-5],-8],-5],[156,-6,1]],-9],7],[40,[67,[16,3,-6],-1],3]],[87,[346,1,5],-12]],[0,3,-2]],10],[4,[1,[21,[482,[22,-1,-10],[179,5,0]],[219,[42,[1569,[83,[79,[238,[1228,[763,[972,[90,-4,8],10],10],13],[576,[148,[31,2,-11],-4],4]],-1],5],-15],7],-6]],[63,-4,[5,[121,-1,[1464,-13,6]],2]]],10],[53,[207,[83,[94,[84,[9,[8,[23,[33,[203,0,3],[14,[19,[916,-1,9],-4],0]],4],3],[44,[10,[159,[7,-3,[168,-1,-9]],0],0],[271,[105,1,-9],-11]]],3],[301,-5,6]],[311,5,-3]],[472,3,-8]],-17],[32,[70,[148,[404,[87,[9,[8,[17,[356,2,-7],[149,-1,2]],4],[5,[6,[39,1,-2],[89,-4,[486,[16,-1,-7],-6]]],[426,[308,[86,1,-4],-4],-9]]],[45,0,-12]],[1098,6,-1]],[81,-4,3]],[405,2,8]],-4],[53,[215,[83,[7,[209,[271,[258,[147,[644,[511,[898,-1,-8],-8],5],1],2],-12],6],[1048,[176,[545,[154,[217,[84,[17,[257,[240,0,2],-5],[77,-1,[1292,1,-7]]],3],-6],-16],-6],-12],-12]],[295,7,2]],6],-15],[4,[61,[312,[93,[87,[380,[526,[366,[348,[776,[158,[16,[426,[286,[261,[546,[596,[538,0,-5],-4],-10],4],-8],-7],[379,-2,-9]],[90,1,5]],-10],-3],4],-6],-5],[11,1,-15]],[119,3,-9]],-6],[0,3,-2]],10],[1,[4,[27,[31,[331,[146,[21,[120,-2,2],[236,-6,[863,[13,[50,[144,[593,4,-7],2],0],[588,1,-5]],-12]]],[16,[166,4,0],-6]],[630,-3,7]],-9],[25,-2,1]],10],[63,-4,[47,-1,[168,1,[25,4,-11]]]]],[4,[1,[27,[136,[94,[201,[3,[341,[503,[71,-2,2],6],3],[915,[164,[494,[186,1,-2],-5],[145,0,-9]],6]],[591,2,6]],[245,-6,2]],4],[116,[238,-5,-1],5]],[7,-7,[225,[30,[77,-2,0],1],-13]]],10],[1,[132,[181,[410,[93,[22,[179,[201,1,4],[366,[6,[11,[37,[1007,1,-5],-4],-9],[18,[5,-3,-1],[23,[230,1,-6],-2]]],5]],-9],4],5],[854,3,-13]],4],[7,-7,[23,[121,[140,0,-9],[429,-11,6]],1]]],[4,[1,[132,[42,[259,[159,[25,[503,[381,[115,[223,[83,[833,[1156,[854,[672,[574,0,-2],-5],-11],-8],-10],4],-11],-3],-7],3],1],[300,1,4]],6],5],4],[7,-6,[70,[0,[80,[136,-1,-4],3],1],4]]],10],[1,[131,[31,[224,[61,[181,[208,[94,[182,[271,[1216,[149,[478,-1,3],2],-12],-10],[6,5,0]],-6],[217,[11,[411,2,-1],-2],-9]],[854,3,-10]],[11,5,-9]],-10],-9],-3],[10,[57,[149,[1066,-1,-3],0],2],0]],[1,[16,[321,[32,[203,[169,[165,[115,[64,[624,[76,2,[136,[511,0,-9],5]],-7],-1],-4],-7],-8],[316,[163,1,3],-6]],[33,3,-5]],-9],-4],[63,[91,[587,-3,1],1],[225,[119,[76,[253,-1,4],1],-9],-12]]],[4,[188,[41,[85,[508,[95,[346,[61,[14,[27,[355,[650,[274,-1,9],6],6],-4],[89,[5,[33,0,-3],[94,1,-4]],[154,[1142,[661,0,-10],[0,1,-9]],-15]]],[0,[1308,3,-6],-3]],2],-16],6],2],-12],3],10],[1,[410,[93,[124,[181,[176,[641,[381,[1007,[1156,[208,[56,0,-2],[0,[88,4,0],[1118,0,-10]]],-7],-4],-5],-10],-11],[1048,2,-10]],[5,-11,4]],4],5],[7,-5,[53,[70,[5,[210,-1,-6],[25,0,3]],4],-12]]],[4,[29,[22,[105,[833,[84,[61,[8,[125,[124,[44,[7,[608,[215,-2,6],4],[79,0,-2]],[17,2,[106,-1,4]]],[793,-9,5]],6],[92,0,3]],2],2],-9],[420,-3,-15]],-9],[86,[264,5,-4],[57,-8,4]]],9],[224,[133,[356,[215,[261,[1242,[131,[578,[22,[143,[84,[148,[404,[193,[534,[9,[66,[581,0,4],-5],[526,[711,0,-11],-6]],-5],-5],[180,1,6]],-3],2],-14],-8],2],[1175,-3,7]],-10],4],5],-8],[65,1,3]],-9],[1,[31,[27,[22,[136,[224,[731,[159,[9,[144,[21,0,4],0],[248,0,[135,1,7]]],[0,3,0]],-9],-8],3],-9],[401,3,[472,[37,[66,[91,-1,3],-5],-4],-10]]],-7],[63,[207,-2,2],[140,[225,0,-11],-8]]],[4,[41,[192,[207,[95,[85,[69,[70,[395,[118,[346,[72,[87,[157,-2,[9,[8,[260,[40,0,-6],2],3],[40,-1,1]]],[145,1,-12]],-16],2],-14],-11],[335,0,7]],-14],2],-14],[255,[567,3,-13],-3]],8],-12],9],[188,[189,[748,[105,[140,[263,[321,[95,[313,[261,[376,[42,[306,[526,[96,[143,[90,[714,[165,0,[1175,-5,7]],-15],[13,1,[49,[28,-8,4],0]]],-13],-14],-5],-4],4],2],3],-10],-13],-7],6],-5],-6],5],7],2],[80,[418,[261,[187,[224,[596,[223,[133,[189,[356,[140,[508,[540,[447,[212,[203,[169,[115,-1,-4],-7],[24,[58,1,-2],[12,-2,1]]],1],-6],3],5],-5],-6],6],1],-10],-4],-7],4],4],3],[45,4,[39,2,-3]]],[192,[29,[30,[108,[66,[17,[363,[38,[169,1,-6],[24,4,-1]],-2],[2,[109,[116,0,8],[10,-3,0]],[52,[60,-3,5],-3]]],-4],[98,[183,-3,-10],0]],[22,[154,0,-13],-9]],[86,[2,[308,6,-5],1],-5]],7],[80,[57,[37,[131,[69,[61,[133,[727,[91,[600,[540,[745,[587,-1,1],-5],3],2],[65,2,[2,1,-5]]],4],1],2],-13],[429,-3,8]],[15,[56,-1,-6],-1]],[404,[17,3,0],[114,[738,5,-6],-3]]],[1060,2,-8]],[257,[225,[125,[103,[22,[89,[144,0,[26,-3,[30,-2,1]]],[87,[31,[138,[672,[154,[396,[29,[635,0,-8],3],-9],-12],[77,-6,0]],[298,-1,-7]],-7],[11,1,-12]]],-8],[93,[153,[64,1,-1],-16],6]],6],-12],-5],[1,[131,[11,[47,[5,[6,[40,[110,[42,[60,-2,2],8],4],[97,2,-10]],[208,-1,2]],6],[106,[333,[592,[40,-1,1],3],2],5]],[5,[40,-8,4],1]],-2],[63,-2,[5,[14,-3,[89,-2,1]],[25,0,3]]]],[83,[85,[80,[116,[57,[37,[11,[1,[596,[432,[6,[1007,2,-4],[159,-1,2]],-5],-4],[7,-5,[140,0,-8]]],[6,-12,[24,-3,2]]],[84,[108,-1,-4],2]],[335,[115,1,-4],[137,7,-4]]],[155,-2,5]],2],2],3],[217,[147,[271,[421,[61,[80,[441,[369,[890,[385,[268,[349,[165,[275,[309,[299,[531,-1,-6],3],-6],-9],-5],2],-7],-8],1],7],4],[47,[55,6,-1],4]],[226,2,-12]],2],-8],[343,0,[6,[1,6,1],1]]],-5],[313,[224,[418,[115,[1017,[217,[10,[271,[374,[672,[149,[170,[618,[297,[54,[109,0,[51,-4,0]],0],[24,[144,4,1],-1]],-6],8],1],-4],-9],-9],[124,[288,[87,1,-6],-7],-6]],-5],-10],[477,-1,-8]],3],-7],-9],[316,[225,[257,[72,[189,[203,[259,[42,[233,[169,[96,[365,[207,[158,-1,2],2],5],-13],-5],-9],[334,9,0]],4],[17,[571,[48,2,-1],-12],[418,[14,-1,[374,[484,1,[18,-2,1]],-9]],4]]],6],-15],-5],-12],-6],[41,[225,[833,[31,[1,[3,[354,[208,[102,[106,-2,3],2],[132,[409,0,5],4]],[293,0,[33,-17,-4]]],[33,[13,3,0],[29,[93,[178,2,[124,0,-7]],4],4]]],[23,[155,1,-1],1]],[68,-8,3]],-7],-11],-11],[4,[192,[193,[286,[29,[83,[176,[15,[50,[8,[61,[17,1,[0,[18,[37,-2,-7],[86,0,9]],[18,3,-2]]],4],2],[3,-4,-1]],[72,0,-14]],-8],[295,7,1]],[86,[0,[36,-1,5],8],-5]],-6],-4],7],9],[153,[426,[116,[750,[221,[514,[257,[1128,[105,[65,[236,-9,[251,[164,[70,[80,[282,[85,[115,[737,0,5],-2],1],-8],2],3],-2],3]],[26,[29,0,6],3]],-5],5],-4],2],-12],-2],[65,4,[102,-7,3]]],-4],-14],[4,[118,[241,[239,[77,[42,[672,[306,[601,[594,0,6],-3],-6],-5],5],[1362,[426,[288,[808,[87,[513,[479,[122,[119,[25,0,2],-8],-11],-2],-4],-6],-10],-6],-5],-4]],[3,[44,-2,3],2]],[153,-1,-13]],-12],9],[32,[22,[732,[188,[95,[189,[223,[73,[117,[105,[360,[644,[727,[52,[10,[2,0,2],2],[547,[369,[192,[85,[1242,0,-9],1],6],6],-7]],3],4],4],[2,-1,-11]],-12],11],-8],6],-11],[139,3,-6]],-4],-7],-3],[4,[53,[326,[192,[7,[259,[246,[511,[139,[1303,[274,[54,[3,[188,-3,4],0],0],8],3],-7],[3,-12,1]],[334,-10,-2]],5],[239,[1120,[774,[355,[714,[506,[1294,0,-10],2],-13],3],7],-5],1]],6],-8],-11],9],[32,[473,[187,[224,[905,[546,[316,[82,[169,[135,[24,[333,0,2],[70,-1,4]],[24,0,5]],[7,-9,-1]],[298,[538,[715,[386,[325,1,-9],-10],-11],-4],-3]],-5],-8],-6],-6],4],-4],[33,1,[15,[0,-8,3],-1]]],[4,[35,[118,[432,[99,[87,[438,[653,[153,[205,[165,[116,[1120,[223,[1219,[234,0,8],-5],-8],-5],3],[650,-5,7]],[589,2,-5]],-14],-6],-7],-7],[10,-2,0]],-4],-14],[24,[381,[213,1,-4],-6],[5,-2,1]]],9],[125,[619,[313,[95,[473,[726,[131,[578,[526,[246,[254,[361,[286,[121,[326,[142,[188,[31,[1398,[133,[430,[350,0,3],6],1],3],-6],2],-11],-8],[30,-2,-10]],-5],-8],4],-1],-4],2],-2],2],-3],-11],-8],-5],5],[4,[16,[376,[381,[96,[306,[905,[147,[140,[22,[1157,[42,[233,[1324,[927,[356,[369,[425,0,2],6],-5],[3,-10,0]],6],-8],[238,9,1]],-5],-7],-4],[435,[238,6,1],-11]],-6],-3],-12],-4],2],[5,-4,3]],9],[4,[41,[72,[53,[125,[321,[316,[83,[385,[143,[29,[30,[50,[61,[183,[42,[233,[363,[824,0,-8],-2],-8],5],-3],3],-2],[117,0,-13]],[364,[30,3,-2],-6]],-11],-7],[295,6,1]],-5],-6],5],-10],-13],-10],9],[32,[40,[11,[6,[19,[20,[5,[111,[238,[62,-1,5],4],-2],-3],-3],[23,-2,2]],[35,[19,[10,-3,-1],0],[268,[82,[70,-1,4],[380,1,-5]],-10]]],[5,-6,[301,[6,-8,2],-11]]],[828,[5,0,3],-14]],-3],[41,[73,[72,[570,[863,[141,[217,[210,[392,[143,[257,[732,[271,[306,[147,[425,[80,[131,[470,[809,0,-6],-7],-2],[76,0,4]],[36,4,1]],[435,1,-10]],-2],-6],-3],-3],-11],-11],-2],-4],-8],-10],-8],-12],11],-10],[69,[41,[53,[748,[395,[125,[96,[196,[57,[37,[66,[44,[140,[359,[413,[86,0,-3],3],-3],-5],[1222,1,-6]],-2],[71,[30,-3,0],1]],[402,[243,[244,0,5],4],[97,-3,6]]],-10],-11],5],-8],4],-10],-9],-11],[232,[69,[187,[118,[1,[3,[914,[10,[216,[202,[33,-4,-1],[110,-1,3]],4],[138,[1364,2,-8],-2]],-8],[33,[621,[1099,[1136,[509,2,7],-4],-4],-5],[342,[93,0,4],[58,1,5]]]],[63,-2,0]],-10],4],-10],-8],[185,[139,[407,[726,[165,[570,[303,[299,[508,[187,[356,[209,[118,[96,[750,[31,[72,[274,[472,[286,[154,0,-10],-5],-4],7],-12],[10,-8,2]],-2],-11],-9],6],-5],3],4],3],-10],-8],-3],2],[340,4,0]],-3],6],[9,[14,[43,[64,2,-2],[182,[27,[332,[593,[123,-1,[910,[260,7,-4],-7]],-8],-3],-5],2]],[89,[108,0,-4],[11,[777,[275,2,-9],-10],-5]]],[15,-1,[248,[68,[106,[121,0,-7],[123,1,7]],1],[58,0,5]]]],[32,[31,[167,[534,[182,[1048,[531,[426,[288,[430,[715,[437,[70,[148,[101,[968,[981,0,-5],-5],-1],[15,-5,0]],[335,1,6]],-6],-10],6],-5],-4],-6],-9],[567,1,-10]],-4],[17,1,-2]],-5],[33,1,[1339,-4,5]]],[41,[984,[223,[53,[193,[1272,[215,[8,[3,[106,[296,[1119,[409,[10,-2,0],4],-7],-7],4],[239,[354,[700,[124,0,-5],10],[27,4,-2]],1]],[46,0,2]],[341,7,[3,5,-6]]],-10],[30,-5,1]],-10],-8],-6],-9],[4,[776,[185,[339,[374,[176,[69,[325,[196,[303,[395,[307,[684,[53,[93,[254,[446,[149,[133,[727,0,3],1],[37,1,-2]],6],4],[589,2,-5]],-9],-6],-4],-8],-9],-10],-9],[60,-17,1]],-7],-6],-4],6],-6],9],[4,[73,[224,[898,[282,[72,[232,[1,[410,[3,[610,[8,[258,[10,-2,0],2],[166,2,-4]],-9],[33,[0,3,0],[219,[333,[248,0,4],2],-5]]],4],[88,[43,-2,0],[363,1,-2]]],-7],-11],-7],-4],-5],11],9],[4,[16,[32,[833,[31,[22,[1,[54,[65,-1,[6,3,0]],[13,[411,[61,[184,2,1],4],[1084,-2,2]],[243,[211,0,[7,-2,-9]],3]]],[7,-4,[121,[23,0,[168,[19,0,3],-7]],-7]]],-6],-5],-7],-2],-2],8],[139,[407,[606,[176,[392,[192,[16,[242,[789,[215,[776,[711,[77,[17,[339,1,-8],[881,-1,-7]],[118,[583,[122,[696,[714,[822,0,4],-10],-9],-12],[3,-4,0]],-11]],-9],-6],4],-3],2],-2],5],-10],-7],7],2],-3],[213,[105,[321,[117,[385,[69,[519,[852,[222,[154,[448,[199,[141,[232,[217,[696,[207,[654,[820,[857,0,-8],3],-6],[567,2,-10]],-7],-4],-6],-7],-9],-5],-9],-9],-6],-5],[60,-16,2]],-6],-10],-5],[420,-1,-11]],-3],[9,[8,[23,[17,[38,[1135,[91,-1,4],5],3],[45,[12,-2,2],[50,[136,1,-2],-2]]],[5,[11,[2,3,[110,2,-6]],-12],10]],2],[30,[2,[50,[91,0,3],-2],[828,[20,-4,-1],-15]],[1139,0,[5,3,-7]]]],[95,[41,[221,[371,[263,[264,[29,[506,[1534,[441,[473,[413,[515,[215,[40,[6,0,-1],[32,[828,1,-12],-5]],[722,7,-2]],3],[193,3,-6]],-3],3],-5],1],[1139,[178,[7,-6,2],3],-5]],-2],5],-6],-9],-9],-10],[73,[280,[9,[32,[87,[69,[23,[61,[728,[80,0,4],[134,-4,1]],3],[61,[2,5,0],-9]],-10],-8],[26,-5,3]],[379,[388,[22,[271,[346,[853,[165,[268,0,-6],-3],-11],1],-6],-7],-9],[20,-1,-8]]],-8],10],[142,[73,[362,[313,[280,[53,[259,[203,[212,[169,[365,[670,[274,[254,[137,[335,-1,2],-3],4],6],-6],5],-5],1],[28,[33,[296,[567,3,-9],-1],[300,0,[60,0,2]]],[51,-1,1]]],3],-9],-8],-7],-6],10],-11],[150,[195,[366,[142,[431,[425,[621,[223,[984,[241,[1132,[147,[408,[534,[103,[226,[1157,[1257,[221,0,-9],-8],-5],-11],[43,[10,-2,2],2]],-4],2],[1236,1,-3]],3],-1],[401,4,-8]],-7],-3],1],-5],-10],3],-10],7],[266,[35,[6,[1,[47,[130,[103,[12,[401,5,0],[18,1,[62,1,-12]]],3],4],-1],[14,-2,0]],[36,[256,-3,4],[10,[12,[1130,-2,2],1],[342,[52,2,-1],2]]]],[90,0,[39,[148,3,-2],0]]],[170,1,12]],[95,[41,[125,[516,[620,[213,[195,[35,[599,[623,[1228,[618,[1091,[274,[118,[153,[93,0,1],-11],-9],6],5],[255,-1,-9]],6],7],2],[90,[16,[304,[817,0,3],3],-4],[48,2,-1]]],-9],-3],4],-3],4],-8],-9],[185,[326,[107,[85,[432,[751,[431,[1566,[174,[1180,[254,[117,[232,[373,[428,[210,[165,[968,[867,[446,0,6],-8],-4],[79,[352,0,-7],-8]],-2],-8],-6],-7],-9],4],-6],-11],-7],-6],2],-3],[17,3,0]],-12],-7],5],[96,[318,[357,[9,[0,[23,[335,[108,[728,0,-2],[123,-1,-7]],4],[39,2,7]],[47,[69,[16,[86,[87,5,-5],-4],-6],-11],-2]],[121,[388,[746,[718,[321,[16,[949,0,4],-3],-6],-6],-7],-8],-6]],5],-7],-10],[73,[392,[337,[53,[308,[774,[176,[872,[545,[102,[306,[200,[644,[1602,[470,[506,[732,[263,[690,[468,[599,[222,0,-9],[197,2,-7]],7],4],5],-4],1],-6],-8],3],-8],-3],1],-4],2],-7],4],-2],-9],-5],-9],10],[4,[444,[68,[32,[251,[50,[438,[13,[183,[14,[747,[130,[274,[135,-1,3],8],1],9],[52,[1550,2,-3],[0,0,[67,6,[43,-2,2]]]]],-4],[24,[81,-1,[0,0,-10]],2]],-7],[78,-1,1]],1],-3],1],-6],8],[192,[269,[275,[523,[107,[578,[280,[362,[624,[116,[221,[540,[347,[447,[985,[955,[200,[545,0,-3],-8],-5],-5],-4],-3],3],-8],[103,[2,2,-5],[14,-9,5]]],[88,-9,0]],-6],-7],1],-11],-7],-6],-7],[874,7,-6]],[150,[234,[41,[419,[73,[251,[317,[7,[215,[259,[188,[1119,[21,[237,2,[399,-5,-1]],[117,[111,[246,0,-2],-2],-11]],-4],2],4],6],[113,[889,[1293,[210,0,-2],-9],-1],[65,-9,1]]],-5],1],9],-4],-8],6],7],[139,[606,[224,[191,[150,[187,[613,[430,[372,[223,[485,[470,[212,[726,[356,[325,[287,[254,[422,[312,[785,[440,[810,0,-6],-5],-8],-3],-2],3],6],-9],-4],2],1],-6],-1],-6],7],5],3],3],7],6],-5],5],-2],[95,[253,[152,[139,[407,[483,[234,[429,[165,[167,[212,[418,[438,[804,[1133,[648,0,2],3],3],-5],3],[17,3,[203,2,-1]]],[3,-4,-1]],[43,-6,0]],3],6],3],[483,[340,4,0],-7]],-2],-12],[687,2,-10]],-9],[252,[288,[194,[93,[318,[395,[266,[1344,[276,[546,[380,[655,[95,[253,[515,[152,[40,[31,[60,-1,0],-5],1],-11],3],[124,[687,2,-8],-8]],-8],-4],-3],-6],-8],-5],[123,1,9]],-8],-7],[789,2,-7]],-10],-4],-8],[309,[72,[865,[378,[96,[142,[376,[741,[537,[745,[273,[315,[539,[118,[392,[257,[73,[139,[307,[1617,[419,[185,0,5],-4],-8],-3],-2],9],-3],-9],-8],5],-3],-9],-2],-3],[23,-4,2]],2],-9],-10],4],-9],-10],-4],[105,[605,[85,[173,[391,[1054,[1003,[438,[246,[343,[540,[72,[506,[263,0,6],1],-10],3],[13,[1014,[1532,[796,[1381,[581,0,5],8],9],-8],9],6]],[514,-1,3]],-4],3],-8],-7],-10],1],4],[2,0,[21,-16,-2]]],[316,[319,[371,[96,[231,[542,[539,[526,[385,[318,[1274,[587,[624,[433,[286,[269,0,-7],-4],-6],[340,-7,2]],[66,[336,[775,[567,[481,1,6],-9],-5],-4],[56,-5,3]]],-7],-6],-5],-3],5],-3],-8],-9],-5],4],-4],[125,[197,[619,[436,[227,[41,[196,[516,[474,[105,[360,[326,[174,[432,[423,[440,[388,[252,[426,[1313,[907,[650,0,3],-3],2],-3],-8],-7],-5],[485,1,-2]],-2],-10],-6],3],-3],-7],-3],-8],-8],6],4],-3],-8],4],[225,[195,[372,[357,[367,[327,[361,[562,[428,[28,[186,[585,[297,0,[135,1,-5]],2],[1471,[1214,[52,1,-2],4],-12]],[135,[19,[121,[86,-1,-7],-10],0],[162,[541,1,-9],6]]],-7],-7],-6],5],4],5],7],-8],-8],[309,[189,[218,[865,[199,[196,[606,[96,[413,[7,[1,[876,[42,[334,[274,[710,[623,[700,[130,[972,[877,[1498,-7,5],6],8],3],5],8],10],9],0],[28,6,-5]],6],-4],0],2],-9],5],-8],-8],-8],-7],5],-3],[84,[205,[140,[116,[122,[221,[234,[421,[519,[555,[1376,[449,[447,0,-4],4],4],-4],-5],1],5],-8],-10],[12,[93,-3,5],4]],-3],[300,[302,2,-4],[204,[1,3,-4],-7]]],[127,[19,[35,-5,[24,2,-6]],2],3]],[337,[72,[1572,[225,[198,[167,[317,[31,[182,[219,[213,[151,[153,[600,[368,[1302,0,-2],-6],1],-9],-10],-3],-3],[75,9,[486,[567,1,-9],-3]]],[84,-5,5]],-4],[3,-3,[338,[1488,-1,7],2]]],-10],-8],-8],-9],-4],[268,[141,[330,[107,[339,[369,[382,[386,[44,[494,[7,[169,[892,[483,[24,0,-1],4],-6],-7],[80,[343,0,1],[39,4,-1]]],-3],[66,[1326,[298,1,[12,-7,2]],-7],-2]],[60,0,-11]],3],5],-3],-10],-8],-7],-4],[4,[444,[275,[319,[29,[192,[107,[852,[79,[28,[146,0,1],[5,[12,-2,1],[47,5,[84,0,3]]]],[161,[723,[1395,-1,7],4],3]],-6],-11],6],[34,[8,-1,6],[178,-2,[264,[364,7,-4],-5]]]],4],-6],-5],8],[9,[0,[66,[122,[140,0,[6,2,-10]],-12],[80,-7,8]],[11,2,-4]],[30,[10,-2,[1187,[83,0,[204,7,-3]],-7]],[0,[1024,[121,[352,[6,2,[5,[28,0,-2],[219,1,-5]]],2],-6],-7],[609,[43,-1,0],-5]]]],[4,[328,[69,[1005,[279,[68,[31,[48,[27,[727,[503,[1008,[331,[13,[1,[18,[144,1,-1],[1317,2,-4]],0],-1],-2],-6],3],4],[75,[127,-8,5],[343,-1,2]]],-1],-5],[168,1,-7]],-9],4],[60,-14,1]],-8],8],[4,[374,[191,[282,[273,[552,[187,[319,[200,[213,[131,[1054,[61,[330,[337,[44,[40,0,[30,-1,2]],[895,[1222,1,-5],[67,3,-9]]],-5],-9],[1201,2,-9]],-8],[349,-2,4]],-3],-7],4],3],-8],-8],-5],6],-5],8],[4,[150,[305,[353,[378,[439,[310,[185,[54,[21,[105,[420,-2,1],-9],[71,[110,-1,[153,0,-10]],2]],[484,[582,[13,0,[36,[46,-1,[243,[3,-1,-10],1]],0]],3],[342,-2,3]]],5],4],-6],4],3],3],6],8],[41,[53,[507,[462,[750,[221,[150,[366,[35,[168,[324,[205,[239,[342,[1470,[79,0,-2],6],1],[164,1,-3]],1],-11],[129,0,-8]],[82,0,[78,[104,0,[8,[144,3,0],4]],3]]],2],7],-8],-1],7],4],-8],-8],[387,[197,[117,[633,[313,[22,[188,[234,[562,[287,[429,[226,[350,[312,[305,[737,[1088,[413,[1511,0,5],2],[0,-1,-8]],5],3],[0,-5,2]],[0,4,-2]],-9],3],6],-7],5],[63,3,0]],-5],-6],-4],-8],-8],4],[325,[328,[220,[65,[177,[901,-4,[581,[74,-5,2],-9]],[249,[217,[93,[945,[118,[226,0,-9],-8],3],[789,[103,1,5],-7]],-4],-5]],[164,[522,[256,[715,[119,[538,[154,1,-8],-5],-7],-9],5],-8],4]],-8],-7],-7],[303,[95,[190,[72,[73,[152,[270,[194,[125,[316,[269,[1017,[325,[446,[3,[610,[757,0,-12],-8],[1,[610,[601,[11,1,[19,-5,1]],-1],5],[88,-1,0]]],5],-7],-6],-6],-4],4],-8],-7],-9],8],-8],-9],-8],-7],[173,[195,[198,[172,[141,[1182,[362,[543,[605,[196,[1006,[443,[315,[268,[65,[236,-7,[78,[621,0,-3],1]],[164,[247,[106,0,4],-5],4]],-4],[166,0,-5]],4],4],-8],4],4],-5],[1361,5,0]],-6],-8],-10],-8],-8],[57,[37,[66,[116,[500,[11,[24,[242,[792,[298,[206,0,[719,2,-4]],-2],-6],4],[5,-1,0]],[6,-9,[34,[5,-4,1],4]]],-2],[487,4,-7]],[52,2,-3]],[402,[158,[47,-2,0],5],-3]],[158,0,[114,6,-3]]],[142,[126,[231,[69,[262,[619,[252,[191,[199,[731,[229,[320,[152,[270,[275,[872,[280,[362,[288,[194,[187,[267,0,6],3],-9],-4],-5],-6],2],-5],-7],-9],-8],-8],-4],-7],6],-7],-3],7],[60,-13,1]],-7],-10],-8],[4,[351,[96,[396,[471,[125,[279,[272,[669,[820,[149,[133,[264,[174,[1128,[118,[224,0,-5],-8],3],-11],-3],[1099,[726,1,5],-4]],[16,1,[45,-7,4]]],3],[1296,3,-6]],-6],-8],4],[6,5,-6]],-5],-8],5],8],[9,[14,[62,[916,[274,[75,[700,-5,4],-1],7],7],[55,[805,[25,10,-3],-5],[92,0,5]]],[29,[55,[20,1,-4],[13,[32,1,-4],-1]],[247,4,-7]]],[30,[10,-2,[77,-2,[317,1,-8]]],[40,[489,0,-1],1]]],[218,[265,[357,[173,[770,[276,[117,[197,[321,[32,[22,[949,[305,[433,[737,[337,[107,[377,[262,[373,[782,0,-5],-5],7],-8],-9],-4],4],-6],3],3],-5],[156,[1,1,-4],-5]],-4],-7],-7],-7],-6],-8],5],7],-6],[518,[198,[126,[69,[693,[374,[395,[469,[249,[254,[9,[14,[43,1,[182,[1392,[85,-2,2],5],1]],[87,[480,1,3],-6]],[84,[168,0,-5],1]],3],[98,[43,-10,-1],2]],-6],-6],-4],-5],[60,-12,1]],-9],-10],4],[143,[387,[537,[544,[309,[759,[912,[876,[105,[271,[430,[198,[213,[508,[376,[165,0,[1461,[79,[26,-3,2],-6],5]],[342,2,-1]],4],-2],-9],4],-4],[2,0,[21,-13,-2]]],2],-2],[133,-4,2]],-3],-6],-3],4],-8],[4,[501,[462,[307,[824,[339,[898,[306,[361,[524,[231,[232,[471,[149,[932,[1280,[1203,[809,[252,[303,[228,[277,0,-7],-8],-7],-7],-4],4],-6],-4],[16,1,-4]],-5],-5],-7],-5],-6],-2],-3],-3],-5],-3],6],5],7],[371,[273,[190,[804,[365,[318,[96,[385,[326,[192,[415,[95,[3,[216,[354,[595,[8,[21,-2,[2,-1,1]],1],-4],[14,1,-8]],4],[355,0,3]],-7],-2],[135,7,-7]],-5],-5],-8],-5],[39,5,-1]],2],-9],-7],-5],[227,[308,[29,[83,[242,[473,[559,[641,[422,[1202,[622,[119,[440,[442,0,7],-4],-6],[186,3,-6]],-3],[35,-5,0]],-4],-6],-3],[144,-1,3]],[204,[1554,5,-5],-2]],[1436,[19,[146,[129,-2,3],4],3],-6]],-2],6],[4,[327,[220,[444,[661,[320,[151,[387,[141,[431,[227,[266,[233,[167,[192,[196,0,-8],5],[248,[58,-1,[163,[23,[331,-7,4],0],3]],3]],[42,-9,4]],[55,8,0]],6],-4],-6],4],-8],-8],-6],-5],-8],5],7],[4,[73,[265,[604,[68,[66,[249,[50,[824,[241,[408,[461,[472,0,[166,-5,3]],8],3],[21,1,-2]],-7],[86,0,-5]],-4],[1108,[250,[105,-1,-10],-10],-7]],[168,[158,[78,[577,-1,1],2],3],-6]],3],6],8],7],[448,[436,[143,[392,[69,[474,[501,[72,[126,[328,[329,[171,[446,[273,[1003,[539,[518,[198,[351,[283,[620,[389,0,-7],3],-8],5],-10],[111,6,-3]],4],2],-7],5],-9],-8],-6],-9],-8],6],-6],-7],-8],-8],3],-4],[4,[281,[504,[353,[317,[748,[689,[172,[372,[107,[371,[784,[279,[648,[22,[28,[291,[81,0,[19,-4,0]],[48,[138,1,-1],-1]],[70,-1,4]],-5],[211,3,-5]],-7],3],-4],-9],6],-8],-5],3],-4],3],-7],-8],7],[142,[195,[367,[287,[235,[222,[369,[41,[642,[390,[200,[50,[308,[599,[683,[186,[133,[774,0,6],[541,1,-3]],[52,2,[161,-3,3]]],-8],2],-2],[86,[12,-1,1],-4]],-6],-7],-5],-7],4],-7],7],5],4],-7],-8],[4,[53,[523,[199,[253,[281,[117,[732,[126,[232,[654,[122,[210,[554,[696,[1261,[425,[28,0,[135,-1,[111,0,5]]],1],-4],-5],5],-2],[26,3,-13]],-4],-5],-10],-2],-7],-8],[94,[213,2,-6],-4]],-7],-6],-8],7],[378,[380,[784,[396,[459,[655,[507,[299,[1244,[115,[578,[444,[69,[218,[120,[154,[16,[530,[458,0,5],[296,5,-7]],[50,-1,-6]],-9],[1079,1,-3]],-6],-7],-6],1],[338,-1,-6]],4],2],4],-3],-7],-5],4],-2],3],[267,[185,[73,[357,[449,[1000,[448,[439,[173,[804,[474,[1573,[546,[310,[276,[72,[982,[519,[703,[194,[151,[197,0,-7],-8],-7],-6],-4],3],-8],-7],3],-5],-5],-5],2],-7],-5],-4],-4],[338,5,-5]],4],8],4],6],[572,[327,[220,[263,[280,[467,[359,[265,[316,[441,[760,[906,[433,[977,[584,[57,[183,[963,0,3],[108,0,[100,-8,-2]]],[98,0,4]],3],-6],-6],[138,0,-4]],1],2],-3],6],[478,-2,4]],-7],-5],4],-7],5],5],[4,[360,[542,[1004,[415,[371,[552,[504,[365,[386,[176,[1,[54,[21,-1,[311,0,[582,1,-16]]],[11,[237,3,[180,[93,0,[487,5,-5]],2]],[5,-5,0]]],0],-6],[79,0,-11]],3],-6],-7],-4],-2],2],-2],3],7],[150,[53,[142,[266,[175,[95,[730,[83,[7,[259,[347,[308,[783,0,4],-3],-5],4],[59,[135,0,6],[630,[1312,0,-3],4]]],[244,[7,6,1],[26,-6,2]]],[48,2,-2]],-7],-8],[170,[3,-4,3],10]],-7],-7],6],[174,[152,[190,[951,[261,[1148,[315,[270,[690,[532,[548,[505,[131,[374,[710,0,6],-5],[349,[250,-2,3],4]],4],[1250,5,-5]],[822,-8,4]],3],-7],[166,0,-5]],5],[123,[3,-4,[59,0,6]],6]],2],-8],-8],-8],[453,[428,[278,[512,[251,[543,[3,[511,[132,[294,[304,[595,[409,-1,3],-4],4],3],3],-8],[113,[1,[609,[239,[178,[0,3,-2],0],[887,1,7]],[27,5,-2]],0],-5]],4],[11,[103,1,-3],5]],-5],7],-6],-7],[488,[661,[220,[85,[438,[383,[1168,[923,[658,[1525,[434,[829,[770,[1054,[266,0,[55,8,1]],-6],-7],-6],-5],3],5],-5],-3],-7],[19,-8,1]],[17,3,[477,1,-3]]],-8],-6],[92,[891,[503,1,-5],-6],[1129,8,-4]]],[4,[384,[80,[281,[247,[65,[177,[378,-2,3],[213,[771,[473,[627,[804,[272,0,-7],3],3],-3],-6],-3]],[714,[105,1,[420,4,-7]],-9]],[111,[65,3,-3],-1]],-9],[45,[14,-3,[398,3,-7]],[30,1,-3]]],5],7],[4,[143,[96,[235,[141,[262,[279,[175,[454,[372,[152,[199,[119,[93,[286,[242,[792,[321,[466,[327,[318,[361,0,-5],-5],5],-7],-4],-3],2],-4],[103,1,4]],-6],-7],-8],6],-5],-8],-7],6],-6],6],-7],-7],6],[462,[172,[713,[492,[139,[613,[625,[215,[222,[1070,[749,[921,[223,[226,[298,[651,[459,0,-7],-6],-2],-8],-5],2],4],[111,-2,1]],-7],4],[113,[921,[617,[241,4,0],0],-3],-2]],3],[9,2,-3]],3],-8],-7],6],[460,[845,[470,[195,[282,[443,[365,[283,[382,[218,[469,[1198,[152,[200,[489,[547,[1216,[32,[22,0,-6],[45,[1078,[7,0,-4],4],2]],-5],-3],-1],-6],-8],-5],-6],[12,1,-10]],3],-7],3],3],-5],-7],-5],-5],5],[269,[229,[287,[414,[370,[718,[190,[351,[193,[394,[305,[456,[65,[236,[55,[1218,-11,2],1],[164,0,[90,-1,-5]]],[71,[256,0,5],[21,[105,1,-10],3]]],6],3],7],[244,-3,4]],5],-8],-4],6],2],5],-7],-5],[570,[4,[853,[367,[330,[376,[375,[745,[462,[521,[286,[466,[212,[118,[28,[206,[58,[203,0,1],-1],1],[206,[58,-1,2],-1]],-7],[112,[17,[64,4,0],1],0]],-8],-4],-5],6],-2],-7],1],-6],4],-7],6],-5],[191,[391,[188,[1205,[772,[1224,[190,[537,[348,[158,[226,[605,[951,[310,[769,0,4],4],2],4],-9],[104,0,3]],[15,-3,[335,2,[874,-4,4]]]],-3],-8],3],2],-4],[64,[884,3,-2],[66,[494,-3,4],6]]],-5],5],[565,[303,[660,[107,[395,[711,[231,[431,[377,[695,[368,[535,[122,[425,[315,[194,[759,[396,[373,[461,0,[0,9,-2]],-5],-5],-2],-8],-2],[181,1,-2]],[26,3,-11]],5],-4],-4],-7],-3],-6],-6],-5],-8],-5],-6],5],[73,[353,[267,[69,[173,[151,[319,[191,[125,[230,[275,[72,[529,[770,[116,[234,[669,0,2],5],[12,[6,[119,5,-6],[93,[28,-8,2],3]],4]],-6],5],-8],-6],-2],[51,5,-5]],5],4],-7],-7],-6],5],3],7],[150,[614,[325,[389,[524,[273,[307,[965,[198,[684,[142,[388,[276,[785,[337,[95,[122,[392,[1017,[713,[492,[257,[864,0,-7],-2],3],-7],-5],-7],-7],-7],-3],-5],-6],-5],-7],-4],-8],-5],-3],-6],-4],-6],-6],3],5],[227,[41,[278,[1229,[382,[1060,[309,[865,[283,[116,[253,[1261,[44,0,[471,[136,1,-2],-7]],[13,-7,3]],[37,2,-2]],[12,[8,[6,[17,5,-2],[128,-7,3]],6],4]],-7],-6],-3],-6],[108,4,-2]],6],6],-6],5],[436,[641,[68,[31,[249,[737,[467,[495,[188,[7,[42,-1,[24,6,-5]],[113,[585,0,[19,3,0]],-4]],1],-3],-8],5],[2,[255,-7,2],4]],-5],[158,[744,[110,[51,[595,-2,5],1],[930,0,5]],5],2]],-4],3],[126,[673,[414,[232,[437,[545,[141,[1072,[604,[907,[555,[376,[1419,0,2],[0,[2,2,[155,-8,-1]],[2,2,7]]],-3],-3],3],[33,4,[167,[722,1,-6],-4]]],-6],-3],[146,-8,2]],[82,-9,0]],2],[0,-7,2]],-8],[174,[185,[427,[287,[326,[387,[172,[73,[525,[524,[227,[775,[288,[383,[283,[665,[277,[530,[419,[284,[797,0,6],-7],-3],[481,[1025,4,-4],-5]],-6],5],-7],-5],-3],-4],5],-4],4],7],-7],3],-5],5],-5],4],-7],[544,[516,[1064,[268,[645,[359,[658,[710,[157,[1014,[259,[44,[170,[618,[333,[401,2,[818,[594,[481,[1101,-2,4],1],5],1]],[293,3,-1]],-7],6],1],6],7],[941,0,-4]],6],5],-1],2],[35,0,-7]],-5],-2],-5],[424,[826,[328,[691,[562,[228,[703,[53,[458,[174,[107,[9,[32,[417,[60,0,[66,1,[92,-1,-10]]],[5,6,-4]],-3],[30,[15,[61,[2,[312,-1,-6],-3],3],1],0]],-8],-7],3],-7],-6],-7],-5],5],-6],5],-3],[117,[741,[222,[519,[965,[517,[250,[226,[1526,[173,[611,[391,0,-5],-2],-7],-4],-7],[19,[123,[352,5,[45,-7,6]],[38,-4,2]],[43,[583,[60,-2,9],-4],[599,-3,6]]]],5],-5],-3],-6],[205,[0,-4,2],4]],-6],[693,[384,[280,[50,[168,[486,[371,[543,[11,[485,0,-1],[28,[55,2,[19,[591,-7,2],-1]],4]],5],-5],-2],[177,2,-7]],[16,[1133,[5,-1,[109,[332,-1,3],[2,[591,-1,1],1]]],3],-5]],-5],4],[71,-7,4]],[453,[272,[1006,[320,[518,[735,[540,[350,[1088,[776,[264,[29,[6,0,0],[86,[0,[6,-2,[1202,4,-6]],8],[100,1,[110,-1,-9]]]],-2],-4],[86,[78,-5,3],5]],[0,3,-1]],[18,0,4]],4],3],-7],3],-5],-6],[390,[265,[357,[96,[195,[460,[454,[606,[476,[275,[516,[584,[939,[221,[57,[160,[1503,0,6],-3],[98,[37,0,-3],[160,1,[114,7,-3]]]],-6],[37,2,-4]],3],-2],-5],3],[579,6,-5]],-5],5],-6],-7],4],6],-6],[523,[488,[646,[958,[655,[762,[635,[96,[565,[1058,[623,[84,[193,[413,[48,[730,[849,0,[30,1,-10]],2],[23,-1,1]],2],[350,-3,6]],1],5],6],5],-7],-5],-4],-3],-4],5],[1,[621,[46,1,5],-4],-1]],-5],[329,[572,[314,[544,[187,[330,[546,[550,[693,[786,[488,[750,[746,[424,[307,[434,[80,0,1],-5],-3],-3],-4],[399,3,[81,-1,-5]]],[92,[47,[110,0,3],-1],[1129,7,-4]]],4],-4],-7],-4],-6],2],-5],6],5],-7],[235,[143,[175,[65,[236,[1218,[21,4,[55,-11,-1]],3],[696,[645,[646,[623,[654,[164,[84,[530,[79,0,[162,-1,2]],4],1],[20,-3,0]],-4],6],6],2],-6]],[1183,[164,[29,[715,0,-8],4],3],-7]],-7],-7],6],[171,[196,[151,[319,[999,[176,[512,[378,[303,[883,[218,[436,[461,[77,[120,[182,[37,[19,[6,[75,-1,1],-1],-1],-3],1],[340,2,-1]],[1004,0,4]],5],3],-5],3],-6],[138,5,-3]],-4],-5],5],4],-7],-6],-8],[4,[443,[325,[427,[140,[668,[414,[439,[649,[280,[1008,[693,[254,[174,[697,[642,0,-4],-6],-7],3],-4],[1,[597,-6,3],1]],-5],4],-5],[781,[893,[875,4,0],-4],-4]],-5],[36,0,-5]],-5],-6],[162,4,-3]],6],[197,[262,[139,[188,[317,[285,[167,[233,[220,[1131,[31,[32,[511,[651,0,-6],-2],[26,[67,-5,[345,-2,5]],[67,5,-2]]],[5,-5,3]],-2],-8],[42,-9,4]],-1],6],-3],[1092,2,-5]],[15,[246,1,-6],-3]],6],-6],[73,[199,[542,[674,[214,[1433,[386,[142,[80,[457,[849,0,-4],-7],[45,[14,-3,[108,4,-1]],[39,[164,[205,2,-4],-8],[344,-1,-8]]]],-7],[79,0,-9]],4],[245,[134,[8,-1,4],[541,4,0]],-3]],-5],-2],-6],7],[252,[198,[269,[553,[385,[663,[210,[873,[536,[731,[228,[961,[72,[679,[1045,[3,[757,[915,[132,[409,0,4],4],-4],-11],0],7],-4],-7],5],-7],-3],[161,[100,4,-5],4]],3],[5,-3,2]],6],-4],-6],-5],-7],-6],[369,[535,[279,[126,[107,[281,[172,[451,[278,[4,[894,[189,[820,[445,[447,[277,[453,[7,0,[113,0,-5]],-6],-7],-3],[134,-4,[129,[201,-3,3],4]]],2],4],[1425,-3,5]],6],6],6],-6],-7],-7],-7],-6],4],4],[229,[231,[360,[548,[515,[490,[422,[586,[117,[813,[806,[339,[922,[918,[349,0,1],5],-4],[14,-7,-1]],-3],-4],-7],5],[68,[5,[92,[536,-6,4],[878,4,-6]],0],2]],2],[45,[502,2,-4],8]],3],2],-6],-6],[455,[571,[492,[474,[495,[185,[643,[35,[324,[80,[738,[849,[1299,0,3],-7],[5,-4,1]],[55,6,1]],-10],[24,[416,[40,0,2],[55,-2,4]],[595,[5,-1,1],-3]]],2],4],[1612,-4,4]],-5],[47,0,5]],-7],5],[270,[171,[680,[578,[444,[35,[6,[19,[45,[1236,0,-5],[1023,2,-10]],[23,-2,2]],[10,-1,[77,-2,[52,3,0]]]],[1,[1220,[0,[17,3,[403,[358,1,-2],-1]],[332,-2,1]],-8],0]],-4],[662,1,-4]],-2],-7],-6],[95,[449,[686,[691,[367,[616,[448,[504,[430,[485,[470,[785,[440,[628,[231,[466,[469,0,-5],-6],-6],-4],-4],-5],-5],[76,[184,1,[1372,[491,-4,3],2]],[1059,0,5]]],4],-6],-3],4],3],5],-6],[338,4,-5]],-6],[267,[442,[175,[118,[299,[265,[431,[183,[648,[744,[533,[1325,[500,[250,[435,0,-6],[491,[906,[761,3,-6],-4],[345,4,[211,-10,3]]]],-1],3],-7],2],[211,3,-5]],[405,-2,[39,2,-2]]],-3],6],2],-5],-7],5],5],[709,[266,[233,[85,[310,[829,[438,[431,[9,[1209,[509,[371,[534,[87,[491,0,3],-5],-4],-7],3],-7],[1056,[124,[742,0,-4],[1517,-5,4]],-8]],-4],[406,-1,-8]],-6],3],[17,2,0]],[42,-8,4]],[146,4,-4]],-5],[329,[313,[390,[143,[808,[704,[395,[389,[65,[78,[1191,[537,[85,[615,[683,0,-7],-8],1],-4],-5],[32,[1441,[1104,1,[35,-8,2]],4],[400,-8,1]]],[71,[297,0,2],2]],-6],-5],4],[89,-8,0]],-7],-6],-5],-7],[689,[842,[514,[432,[751,[796,[444,[212,[254,[462,[903,[70,[28,[114,0,-3],[206,0,-2]],[180,[13,1,-3],5]],2],6],[67,-2,5]],[1252,1,-6]],-5],[1,6,0]],1],-2],[1134,[358,2,[1082,-2,4]],-2]],-6],-4],[375,[525,[377,[520,[767,[517,[194,[465,[242,[919,[378,[88,0,[163,[59,[58,0,3],[248,[58,0,[1149,-2,6]],3]],[184,2,-1]]],3],[1165,2,-3]],[580,2,[28,[311,3,-4],-7]]],-6],-6],5],-4],-6],-8],4],-6],[273,[282,[171,[529,[174,[735,[455,[263,[125,[151,[319,[695,[232,[197,[771,[218,[228,[122,[415,0,-2],[26,3,-10]],-6],[12,2,-9]],-4],-6],-4],-4],3],-7],[37,4,-4]],3],5],[128,6,-3]],-7],4],-7],-4],-6],[468,[351,[393,[157,[108,[259,[941,[908,[402,[169,[331,[101,0,-3],-2],[88,-8,1]],-8],[170,[972,[212,[1431,-6,5],3],7],5]],7],7],[597,-4,3]],[941,[1060,[272,[96,[374,0,-4],-7],-5],-6],-4]],6],4],6],[602,[107,[507,[68,[48,[857,[505,[848,[81,[348,[51,[125,[298,[193,[359,0,-2],-3],-2],5],3],[101,-3,2]],[895,[730,[248,-1,[58,-2,[161,-3,8]]],4],-9]],-7],5],-7],-1],[103,0,[251,3,-5]]],3],-7],3],[191,[141,[1182,[165,[825,[867,[251,[305,[1414,[282,[935,0,5],-5],-5],3],[204,[110,[129,[52,-2,3],[71,-6,4]],[399,5,2]],[1087,0,-7]]],-5],4],[205,[411,-1,[62,0,[99,-12,1]]],4]],[5,4,-1]],-5],5],[150,[590,[559,[372,[314,[523,[450,[353,[439,[367,[1025,[83,[831,[604,[68,[16,0,[5,[49,-1,-6],4]],0],3],4],[311,[120,[298,[336,[162,4,-1],-3],-6],-4],-4]],-6],3],-4],2],4],-5],5],5],-5],3],5],[328,[569,[549,[443,[684,[1067,[680,[383,[703,[366,[755,[809,[462,[490,[838,[642,[946,[434,[199,[836,[437,[528,0,-6],-4],-5],-6],-4],-5],[129,0,-9]],-6],2],6],-4],-2],2],-6],-5],-2],-2],-4],3],5],5],-5],[368,[362,[552,[270,[252,[521,[126,[384,[1421,[288,[500,[250,0,[969,[144,4,[52,[38,0,7],[791,[49,-3,1],6]]],-6]],[76,[49,0,-5],[52,3,-1]]],[15,-5,2]],[877,3,-3]],4],-7],-4],-6],-5],-7],-4],-4],[845,[227,[566,[394,[571,[207,[280,[514,[554,[997,[667,[759,[9,[23,[8,0,1],[5,[91,2,-6],9]],0],-2],2],4],4],[54,-1,[1300,2,-6]]],-5],[21,-1,[290,5,[75,-7,[926,1,6]]]]],-6],5],-6],5],-4],[284,[229,[200,[323,[459,[41,[196,[50,[994,[1,[959,[181,0,2],-6],[14,-1,0]],-4],[40,[366,[818,[3,[104,[43,-5,-1],[582,[60,[240,1,-5],2],7]],[536,0,-7]],2],4],1]],-6],-6],-5],-6],-5],-6],-6],[195,[235,[276,[278,[53,[458,[117,[319,[422,[857,[220,[353,[1050,[377,[636,[905,0,-3],-5],-6],-6],3],-7],[39,-9,3]],[5,[740,[99,[101,[184,-4,3],-9],1],1],[58,2,-5]]],3],-6],3],-6],6],-5],6],-6],[660,[327,[572,[175,[152,[794,[676,[656,[786,[894,[1225,[504,[142,[658,[629,[532,[548,[277,[424,[523,0,-5],[104,0,-8]],-7],4],-4],-5],4],-6],-6],3],-2],4],[18,-9,2]],-5],[38,7,-3]],-7],-7],5],4],-4],[398,[555,[347,[825,[995,[616,[262,[846,[57,[160,0,[101,-4,[336,4,-5]]],[160,[869,[294,0,6],-4],[114,[336,[608,[52,4,[1345,[1341,[940,4,-7],-5],-6]],-7],8],-3]]],3],6],4],-3],4],[817,-2,5]],-3],-6],[289,[496,[4,[320,[449,[712,[816,[543,[279,[770,[686,[397,[143,[909,[663,[269,[205,[247,[627,0,3],[64,0,5]],[28,[589,2,-3],-2]],-4],6],-4],-6],[90,1,-10]],-6],-5],-6],3],5],5],3],-6],6],-5],6],[95,[550,[222,[944,[299,[441,[454,[369,[1290,[433,[742,[779,[620,[310,[1148,[173,0,[5,2,-10]],5],[48,4,-4]],3],[1353,-3,5]],-3],-4],-5],4],-5],[612,[2,[91,-1,5],[5,-4,3]],7]],2],4],-5],-6],-6],[460,[267,[778,[121,[313,[512,[316,[993,[663,[210,[873,[1073,[246,[229,0,-7],[345,[244,[74,-3,0],3],-4]],-2],3],[5,[63,-1,-5],1]],5],-4],-3],-4],-5],[1,[477,1,-7],[429,[2,-1,-10],3]]],2],5],4],[357,[214,[1549,[133,[264,[1237,[476,[1396,[189,[729,[963,[813,[648,[29,[413,0,2],[364,[1,3,-1],-5]],[345,3,-6]],-4],2],3],4],2],3],5],[102,-3,3]],[1243,[1346,[611,1,-4],-4],-8]],-3],[245,2,-3]],4],[172,[118,[690,[673,[457,[388,[652,[287,[283,[665,[268,[539,[521,[272,[1005,[445,[643,[227,0,5],[292,3,-1]],[818,-3,1]],3],-4],-4],3],-3],4],-6],4],-6],-4],-6],[0,-7,2]],[131,3,-5]],[12,2,-9]],-6],[691,[613,[289,[222,[458,[370,[265,[299,[837,[939,[262,[1158,[1056,[322,[460,[611,[514,[212,0,[1252,1,-6]],1],-2],4],-6],-6],-3],6],[336,[74,-2,2],-7]],-4],2],5],5],[50,6,0]],-5],6],[138,4,-1]],5],[393,[552,[570,[304,[190,[50,[824,[777,[522,[458,[994,0,-3],5],[62,0,-7]],3],-5],[16,[139,[40,[7,[43,[104,[23,-2,-6],-1],0],[1358,[103,0,2],-7]],[2,0,3]],-4],-5]],-7],[124,1,-6]],-4],-6],6],[69,[671,[795,[697,[194,[689,[318,[191,[266,[233,[9,0,[15,[40,[123,-1,1],[8,[47,[5,[34,-12,1],3],-2],3]],[40,0,[2,0,3]]]],-4],[170,1,8]],5],-4],-4],-6],-5],-5],[163,4,-3]],[129,1,-9]],[150,[314,[451,[456,[79,[88,[352,[60,[747,[71,[59,-2,0],[0,2,-2]],8],0],[26,2,0]],0],[127,[723,[59,[959,0,-6],[97,[400,[99,1,-8],[255,-4,-8]],[9,2,-1]]],4],[358,3,-4]]],5],6],5],5],[468,[375,[525,[377,[692,[467,[634,[630,[1442,[571,[105,[945,[937,[306,[1027,[742,[229,0,-6],-3],5],[20,-1,-5]],5],[104,-1,5]],[21,-6,0]],-6],-3],[92,0,[877,6,-3]]],-5],-6],-5],-7],4],[5,-8,3]],6],[284,[199,[427,[152,[1266,[270,[527,[1343,[518,[856,[562,[488,[792,[1111,0,2],-2],[92,[608,[1134,[24,[472,1,-7],-2],4],-6],[359,7,-4]]],-5],6],[111,5,-3]],3],[55,-6,0]],-5],5],-7],[331,2,-8]],-6],-6],[73,[573,[529,[167,[834,[534,[220,[493,[196,[396,[802,[903,[490,[549,[795,[1584,[69,[397,0,-6],-5],-5],-6],6],2],2],4],-4],-7],[94,3,-5]],-7],-2],[603,-4,5]],[250,[429,[435,-1,-9],6],-5]],4],-6],6],[53,[372,[464,[249,[530,[54,[110,-1,[522,[333,[0,[66,0,[30,-5,0]],[43,[177,2,-2],2]],[0,2,-4]],-6]],[1496,[809,0,-5],5]],[0,5,[155,5,-5]]],[98,[156,-1,[63,-12,-1]],[336,4,-6]]],-6],5],-6],[568,[153,[565,[171,[273,[391,[469,[639,[947,[509,[257,[614,[923,[428,[328,[1020,[271,[471,0,[49,4,-6]],[23,0,-7]],-5],-6],-6],-4],3],-3],[21,3,[75,-5,[159,2,-2]]]],-4],-5],-5],-4],-5],-6],5],-6],4],[175,[373,[221,[368,[520,[387,[442,[559,[767,[141,[495,[126,[279,[198,[321,[172,[41,[550,[633,0,[115,0,-9]],-6],-6],-6],-3],-7],-6],-7],[859,-3,3]],-5],-4],-5],5],3],-5],[112,-7,1]],-5],[896,-5,3]],-7],[329,[72,[323,[556,[251,[1091,[957,[1505,[602,[673,[642,[391,[1459,[118,0,-5],4],-5],-4],-4],3],4],[352,5,-3]],[146,[936,5,-4],-1]],[11,[311,[99,[760,[33,4,1],-3],-1],[36,-10,1]],5]],-6],-6],-6],-6],[394,[4,[558,[666,[234,[961,[281,[704,[501,[278,[565,[130,[30,[350,[193,[180,[40,0,-3],[70,[114,1,[68,-5,3]],6]],-4],[598,4,-5]],[139,0,-3]],0],5],5],4],4],-6],4],[291,6,-2]],-5],5],6],5],[535,[560,[497,[214,[185,[984,[782,[762,[690,[253,[65,[54,[373,[99,0,-2],-9],0],[0,[17,2,[2,0,-2]],[46,1,4]]],[213,[1102,[974,2,-5],-5],-6]],2],-3],-4],[343,-6,4]],4],[970,1,-6]],-5],4],4],[489,[626,[674,[234,[356,[131,[169,[326,[1058,[271,[118,[1212,[507,0,4],-5],-5],[23,0,-7]],7],-5],[88,[110,-9,-2],1]],[349,[364,[938,-1,[417,-1,-11]],3],3]],-3],5],-5],4],[926,[438,-1,-7],[24,5,0]]],[843,[552,[493,[749,[561,[920,[1117,[365,[189,[277,[1100,[800,[988,[668,[692,[778,[922,[227,[893,0,[264,1,-3]],5],-3],2],-5],-4],-4],4],4],-5],3],[728,4,-3]],[14,-8,[576,-2,5]]],5],5],3],2],-6],5],[382,[249,[746,[655,[107,[947,[452,[1588,[1032,[934,[380,[823,[170,[780,[408,0,[50,2,-1]],-6],[1479,[1382,8,-3],-4]],-5],-2],6],-4],-3],[62,2,-8]],-4],-7],[622,-3,3]],-4],[62,0,[292,-8,1]]],[1,5,-1]],[389,[1018,[950,[315,[769,[605,[200,[807,[1293,[520,[614,[150,[772,[987,[613,[457,[699,[548,[542,0,-2],[515,4,-5]],-6],-6],[81,4,-3]],-6],2],5],2],-6],-6],4],-5],3],3],[177,-7,[166,1,-3]]],4],3],-5],[496,[528,[385,[465,[964,[93,[570,[230,[651,[811,[159,0,[821,0,5]],-4],-5],[5,[57,[21,-7,[6,2,[13,-5,2]]],3],1]],-5],[103,[5,[178,[130,-6,2],0],[33,0,4]],4]],-2],-5],[71,-5,3]],-5],-5],[151,[709,[374,[979,[1256,[446,[314,[1039,[53,[361,[187,[176,[7,[169,[24,[876,[296,[593,[592,0,3],-5],-3],5],[332,[50,-1,-4],0]],[34,-7,1]],0],-4],[13,3,-3]],-4],-6],-5],5],4],-3],4],-3],-5],-6],[392,[788,[650,[590,[712,[218,[1019,[466,[698,[320,[539,[661,[766,[190,[311,0,[1407,-1,[291,-13,2]]],-6],-5],-4],[3,-3,[155,-2,6]]],-6],-6],-6],4],[26,1,-7]],5],3],[296,[764,[148,7,-2],-3],-1]],-5],-6],[289,[816,[557,[468,[659,[983,[560,[584,[989,[353,[450,[967,[1116,[79,[717,0,-5],[115,[1071,[78,-1,2],-5],-3]],[1609,1,-5]],3],4],[39,4,[99,-3,4]]],3],[2,3,-4]],4],-4],[870,6,-2]],5],5],5],6],[390,[122,[393,[351,[357,[440,[563,[389,[1094,[569,[174,[307,[427,[72,[424,[637,0,-5],[2,[71,-5,2],3]],-6],-5],[575,[71,[131,-5,4],3],3]],-6],5],2],-5],-6],[0,-6,3]],3],4],6],[0,-8,3]],-5],[384,[535,[953,[121,[1061,[195,[566,[50,[339,[308,[1234,[487,0,-1],-5],[5,0,[38,-2,-8]]],-4],[16,[629,[12,[29,[890,[211,-1,1],2],3],0],-7],-4]],-5],-5],5],[120,[64,[477,3,-5],-5],-8]],-3],4],4],[544,[309,[154,[116,[263,[218,[983,[1038,[122,[985,[96,[586,[117,0,-6],5],-6],[2,[8,-7,2],2]],-6],-5],-4],-5],4],[2,[139,[1371,[1384,[1078,[821,5,-3],-2],-5],-5],-5],[1069,1,-4]]],-7],[6,2,-3]],-4],[860,[533,[864,[375,[453,[175,[931,[1121,[434,[573,[1021,[197,[1143,[810,[850,[845,[555,[666,[633,0,-3],-6],-2],-4],[48,4,-3]],-4],5],-5],4],-6],[49,3,-7]],3],[67,6,1]],-6],-5],-5],[62,2,-9]],-5],4],[657,[276,[153,[677,[398,[284,[697,[829,[554,[558,[775,[705,[126,[368,[798,[955,[1001,[680,[1067,0,[13,-3,3]],[0,-3,1]],[13,-3,6]],-3],3],-4],-7],5],[211,-5,4]],5],4],-4],-5],-6],-5],-5],-6],-5],-5],[235,[498,[584,[1002,[451,[842,[485,[423,[57,[720,[336,[596,[511,0,-2],-2],[104,-3,[56,-3,[37,5,0]]]],-3],[98,[37,[599,0,5],-3],[74,[869,7,-4],2]]],[409,1,5]],-1],-5],5],-3],[98,4,-4]],-5],5],[41,[713,[492,[153,[226,[909,[1279,[497,[835,[564,[662,[1015,[550,[252,[361,[329,[330,[302,[753,[507,0,4],[55,3,-4]],[64,[0,-2,0],2]],-5],-6],-4],-5],-6],-4],-4],5],-4],-5],5],-4],-6],-6],2],-6],-6],[171,[446,[836,[235,[866,[806,[483,[667,[1328,[346,[957,[1070,[215,0,[128,6,-3]],[75,-7,[764,[59,0,-3],4]]],3],1],[206,[1160,[120,-4,3],-10],[17,-2,5]]],[7,-1,3]],[1413,4,-1]],-3],4],5],-5],3],-6],[267,[228,[287,[980,[619,[222,[944,[322,[268,[988,[220,[1393,[718,[812,[249,[1195,0,3],[2,[244,[255,[147,-7,0],2],3],3]],-5],[38,-5,2]],4],-5],-4],-3],[145,1,-11]],4],-5],[27,-1,-6]],3],4],-6],5],[285,[4,[323,[455,[830,[679,[649,[433,[464,[1028,[645,[682,[1036,[677,[449,[1001,[862,[448,[214,0,1],-3],5],[76,-4,2]],[338,4,-4]],-6],-5],3],1],-5],-6],-4],[617,5,-3]],-3],[129,-6,3]],4],-6],5],5],[73,[815,[324,[419,[1176,[65,[415,0,-3],[106,[17,[624,[133,1,5],-4],[758,[12,[260,[6,[34,[138,-2,2],3],-1],2],[499,[153,[868,-5,2],-7],-6]],-7]],4]],[178,-3,[138,7,-2]]],-3],[35,-9,3]],-5],6],[303,[172,[53,[461,[432,[383,[388,[471,[427,[1614,[69,[281,[524,[687,[304,0,1],-5],-3],-6],[60,-9,2]],4],-5],[6,5,-5]],-4],-4],[91,[35,[0,[506,[510,-6,1],1],-1],1],3]],[0,7,-2]],-6],-6],-5],[394,[553,[22,[283,[685,[435,[498,[660,[556,[838,[223,[801,[229,[521,[634,[686,[92,0,[17,2,[163,0,2]]],-6],-4],-4],[23,1,-9]],[874,5,-3]],-4],-5],-6],-4],-5],-4],6],-5],[30,[91,-2,7],-7]],-5],5],[95,[463,[456,[199,[706,[528,[265,[568,[517,[289,[191,[787,[743,[867,[1255,[942,[369,[443,[716,[105,0,[2,[56,2,-5],-7]],-5],[127,4,-2]],3],3],4],-5],4],5],4],6],4],4],5],-6],-6],-6],5],5],-6],[278,[142,[441,[101,[515,[311,[295,[130,[1219,0,-5],1],[1349,[57,[405,[62,2,[5,-1,[156,-1,3]]],-4],4],-10]],[352,[301,-1,-7],3]],[5,[29,7,-1],0]],[405,[78,-1,1],[402,4,[68,-3,3]]]],2],-5],5],[317,[362,[794,[741,[126,[537,[1113,[1121,[1220,[299,[1123,[48,0,[84,[76,[51,-2,[247,2,-8]],[479,0,-5]],2]],-4],2],-3],3],2],[25,-3,2]],-7],[23,[9,-1,[886,-6,1]],3]],[156,5,-4]],-3],[45,-4,4]],[543,[671,[1253,[447,[448,[998,[655,[831,[919,[758,[28,[11,0,[40,-3,2]],[70,0,3]],[97,-5,1]],[755,[2,[26,[1077,4,-4],0],[97,1,-4]],-6]],[622,5,-4]],-2],-5],-4],[12,-3,3]],5],[134,-1,5]],3],[707,[734,[273,[551,[638,[121,[953,[823,[993,[101,[1018,[54,[88,-1,[163,[373,0,-9],2]],[21,1,0]],4],[243,[25,-1,1],[1077,2,-5]]],-4],-4],[206,-6,1]],[21,[32,-7,5],1]],[54,-8,1]],5],-5],-4],5],[572,[171,[183,[1041,[279,[1100,[107,[286,[269,[633,[65,[236,-4,[116,0,[121,[6,7,[81,2,-5]],-8]]],1],[115,-1,-8]],-4],-3],-6],4],-6],5],[58,[242,[47,-4,[406,0,-4]],4],[98,-2,[1333,8,0]]]],-6],4],[198,[561,[73,[701,[474,[501,[262,[797,[712,[459,[788,[934,[650,[165,[1180,[783,0,[13,4,-2]],[973,-5,3]],[26,-3,[62,4,-3]]],[296,[764,5,-3],[5,2,-4]]],5],-5],-5],4],5],5],5],-4],5],6],4],-6],[656,[786,[962,[703,[228,[1274,[557,[838,[978,[533,[616,[424,[386,[1620,[422,[305,0,[156,4,-1]],[1194,[580,-1,[81,-5,3]],4]],4],[67,2,-6]],[6,3,[67,2,-7]]],3],-5],-3],-5],5],-5],-5],-5],-4],3],-4],[664,[231,[843,[553,[393,[200,[752,[315,[966,[646,[383,[3,[610,[1110,[1408,[1397,[1309,[892,[777,[166,0,[258,-2,2]],5],-4],4],-6],-5],-8],-6],[354,0,2]],-4],4],4],[46,0,-3]],3],-4],6],-5],5],-5],-5],[790,[694,[285,[1026,[668,[652,[529,[544,[681,[772,[428,[636,[270,[709,[986,[1606,[590,[692,[1483,[1256,[1212,0,-4],[102,-5,2]],-5],-5],2],4],[162,5,-2]],-5],-5],-5],-5],2],-5],-4],4],-5],-4],-4],5],-5],4],[143,[496,[95,[713,[324,[376,[317,[285,[375,[1492,[795,[704,[1198,[1245,[283,[200,[101,0,0],-4],-6],-4],-4],[182,6,-3]],-5],-4],-5],6],[2,0,-7]],[127,[1124,[300,1,4],-3],-1]],[24,-8,2]],-6],-5],-4],-6],[467,[370,[440,[563,[785,[808,[678,[1055,[545,[1032,[602,[1239,[388,[283,[665,[516,[830,[1260,[1044,[1020,[496,[414,0,2],-5],-4],5],3],-4],-2],4],-5],[1163,-6,4]],3],2],-4],-2],3],5],-4],-4],-5],-3],4],-5],[10,[244,[385,[1579,[54,-1,[1,[237,3,[248,[77,[745,1,-6],-1],3]],[7,-3,[136,0,-3]]]],-6],-6],[62,[55,-1,[0,6,0]],0]],[77,[887,-1,4],[402,[158,[101,[0,[122,2,-8],0],0],5],[38,1,-4]]]],[454,[372,[628,[231,[1541,[649,[195,[1055,[1045,[641,[384,[781,[837,[229,[173,[301,0,[1066,1,[21,1,-3]]],[5,3,-9]],-5],[76,-7,0]],[78,[607,-1,[8,-7,2]],3]],4],-3],5],3],-5],3],3],-5],-3],5],-4],[711,[504,[175,[468,[753,[190,[598,[151,[350,[1284,[497,[948,[695,[721,[739,0,-3],3],-3],5],-5],-5],[30,[721,5,-4],[591,[8,-5,1],4]]],-6],[1,[89,3,-2],-5]],-6],[58,[14,-6,1],-7]],5],-6],-5],-5],[4,[327,[904,[442,[436,[950,[1225,[1613,[276,[267,[455,[289,[1062,[476,[856,[967,[850,[1188,[685,[35,0,[24,1,-1]],6],4],3],3],5],2],5],5],4],4],-5],5],3],4],[8,3,-3]],4],[50,7,-3]],4],5],[398,[688,[284,[566,[460,[275,[451,[790,[1454,[378,[569,[815,[660,[1596,[85,0,[911,[49,2,[1213,0,-6]],-5]],[34,-6,3]],-4],-5],4],[164,4,-6]],[8,-2,3]],4],5],-4],4],[34,-7,2]],[59,1,-9]],-5],-5],[235,[318,[700,[167,[476,[1,[181,[409,[132,[179,[61,[592,0,4],5],0],[11,2,-4]],3],[52,3,0]],[63,[736,-1,-3],[121,[86,0,-4],-6]]],3],[3,-3,[216,[1449,0,-7],-4]]],[170,-2,8]],[52,2,-6]],5],[532,[326,[710,[635,[242,[437,[1197,[183,[783,0,[347,3,-5]],[51,[39,[43,1,-3],-4],[333,1,-4]]],[738,2,-6]],[43,-6,3]],[579,[70,[39,3,[47,-3,[138,3,-3]]],-3],-3]],[38,-6,2]],5],-4],[822,-6,4]],[1013,[564,[862,[547,[860,[328,[307,[190,[322,[214,[205,[347,0,-2],[1087,[1093,[917,[538,2,-6],-4],-3],[163,0,[49,[240,-5,4],[55,3,-10]]]]],[245,1,-2]],-5],-6],-2],-5],4],[10,[406,-7,1],1]],5],5],-5],[314,[816,[209,[382,[619,[386,[754,[117,[912,[198,[102,0,[0,1,[423,-1,3]]],-6],[49,[482,-1,4],[129,-1,[291,-8,2]]]],[8,1,-9]],[9,1,-4]],[480,[178,-1,-8],5]],-3],[1,5,-1]],[238,7,-1]],5],5],[367,[393,[351,[524,[357,[360,[1368,[281,[846,[1190,[734,[701,[315,[168,[65,[554,[1029,[645,[1090,0,-1],2],-4],5],[256,0,4]],[49,-5,2]],-1],5],-4],-3],2],-6],[77,2,-6]],2],3],[44,-7,1]],4],5],3],[463,[676,[323,[172,[320,[664,[272,[1006,[453,[451,[766,[558,[143,[29,[192,[6,0,0],4],[364,[300,[6,[78,-2,6],[37,[67,5,1],-2]],[208,2,-4]],-4]],-5],5],-4],5],-5],3],-4],-5],-5],-5],-6],-4],5],[452,[152,[520,[194,[288,[626,[1248,[285,[467,[566,[514,[1280,[1072,[604,[229,0,-6],3],[0,[102,0,4],[1519,3,-5]]],-4],[886,[127,2,-1],[92,-2,3]]],-5],-5],5],-4],3],[15,-4,2]],-5],-5],-6],[1559,-7,2]],[706,[769,[942,[787,[464,[705,[463,[465,[191,[707,[798,[858,[662,[450,[679,[696,[330,[1518,[538,0,-3],2],-5],-4],[499,[1298,-7,1],3]],4],-4],4],[2,5,-2]],5],4],-6],5],4],-5],5],3],[23,4,-2]],-5],[390,[638,[387,[708,[1008,[519,[859,[782,[829,[692,[693,[423,[65,[275,[1176,0,4],-6],[1183,[694,1,-7],-6]],[321,[420,1,-2],-6]],[66,-5,2]],-5],-4],-4],4],-3],[1,-4,1]],6],[888,3,-3]],[60,-10,0]],-5],[657,[96,[616,[397,[489,[773,[895,[135,0,[34,[57,[78,[342,0,[40,4,-2]],6],7],-2]],[45,[120,[18,-5,3],-11],[885,4,-7]]],3],[3,[423,[417,-3,3],2],[40,[110,1,-1],2]]],[90,2,-8]],3],-5],-5],[41,[659,[325,[902,[527,[513,[706,[174,[83,[237,[1,[79,2,-1],-1],[739,0,-4]],[973,[7,5,[338,[237,-3,3],-6]],-4]],[62,2,-9]],-6],[92,-1,[97,1,-10]]],[736,[51,-4,2],4]],3],-5],[870,6,-2]],-5],[702,[1305,[734,[900,[195,[1367,[615,[362,[1204,[1035,[284,[753,[919,[758,0,[97,-4,1]],[20,[331,2,-3],[33,3,-2]]],[1086,[47,[179,1,[2,-9,1]],1],4]],-6],-6],3],-3],-5],3],-5],[1165,-1,-7]],-4],3],4],[197,[171,[273,[1050,[9,[230,[275,[149,[1209,[510,[8,[1181,[155,1,[54,-1,0]],[17,2,-6]],[592,[136,2,[35,-6,3]],-4]],2],-7],2],-7],-3],[424,[68,[627,[388,0,-6],3],[1069,0,1]],-4]],-4],-5],-6],-5],[556,[1275,[464,[686,[682,[568,[1168,[107,[351,[280,[10,[57,[1022,[37,0,[15,-3,0]],[163,7,-3]],[405,1,6]],[1234,[139,[288,0,-4],[722,1,-6]],[27,-8,2]]],-4],4],-6],-2],4],[138,0,5]],-5],-5],5],-5],[150,[439,[466,[69,[469,[395,[558,[657,[843,[649,[673,[806,[638,[1295,[187,0,[13,[896,4,-2],-2]],4],-4],[295,[292,-5,3],3]],[90,[241,-7,1],3]],[186,4,-4]],5],-5],5],-4],-4],[82,-8,2]],-5],-3],4],[1016,[812,[561,[780,[1265,[322,[261,[72,[427,[370,[276,[775,[852,[933,[1039,[1568,[628,0,-3],5],-4],-3],-3],[97,-6,[111,5,-4]]],-5],[48,7,-4]],[331,2,-7]],-6],[1412,1,6]],[112,2,-9]],4],-4],4],-4],-4],[277,[83,[284,[1217,[1289,[419,[683,[29,[192,[866,[819,[542,0,-3],1],4],4],[264,[230,[819,2,-3],[7,-9,2]],-4]],-5],[580,-1,-8]],5],[791,1,-11]],-6],[1304,[7,4,[44,[54,2,[58,-1,-8]],5]],-3]],-5],[53,[631,[512,[310,[827,[1162,[1587,[1615,[140,[646,[681,[125,[1598,[408,[1618,[606,[584,0,3],4],5],[882,1,-2]],-5],3],-5],4],[36,[925,[116,2,-6],-6],[20,-7,0]]],4],-4],-3],4],[255,4,-4]],-3],5],-6],[73,[861,[505,[637,[493,[498,[1025,[122,[457,[459,[977,[533,[370,[1186,[32,0,[156,[445,0,-6],[51,-6,1]]],-2],[48,6,-3]],-5],-4],-4],-5],[134,3,-7]],-5],-5],[364,[38,1,6],-5]],[109,-8,1]],3],5],6],[456,[495,[327,[190,[951,[3,[216,[332,[294,[1548,[49,-1,[355,[161,[475,-4,0],-6],-10]],2],2],[482,0,1]],3],[355,[757,0,4],[27,4,-2]]],[510,[86,[910,3,-2],-4],-4]],-6],4],[871,[859,-4,3],3]],5],[839,[194,[93,[286,[209,[257,0,-2],[887,[1383,7,-4],-2]],[13,[888,-6,3],[12,-5,3]]],[186,[591,[1374,[487,[146,[14,-3,[421,4,-1]],[68,1,-6]],-2],-4],[5,[211,-6,2],3]],[15,1,[159,-7,2]]]],-6],3],[571,[492,[153,[118,[368,[150,[1174,[570,[1257,[48,0,[23,[240,1,[162,[100,2,[17,0,[1427,[137,-3,2],5]]],0]],[68,[477,0,[7,-7,0]],[414,3,-6]]]],-4],-4],-5],4],[112,-6,1]],-4],-5],[609,2,-5]],-5],[278,[1221,[324,[175,[861,[979,[121,[560,[330,[1061,[620,[3,[10,[132,-1,2],[928,1,-3]],[522,0,-4]],2],5],-5],4],[120,[64,[612,[901,3,-6],-6],-4],[2,1,-9]]],[208,5,-2]],5],-6],[291,-8,2]],-3],5],[1166,[1190,[639,[323,[287,[329,[463,[428,[992,[586,[697,[269,[553,[131,[1,[47,1,[15,-1,0]],[63,-1,[121,0,-5]]],-1],-4],[3,3,-6]],-4],4],-5],[24,-7,2]],5],-5],4],-6],-5],[302,[161,-6,3],3]],3],[640,[518,[262,[314,[4,[223,[569,[841,[174,[652,[126,[930,[397,[602,[235,0,5],2],-5],[15,[97,[10,-13,2],3],[128,[47,[256,-6,3],4],-1]]],-6],-5],-5],-5],4],-4],5],5],5],[128,4,-2]],[44,-7,2]],[844,[550,[282,[1264,[563,[492,[474,[691,[684,[634,[598,[151,[337,[657,[277,[447,[1232,[445,0,[13,[201,-3,1],4]],[1231,[243,5,-4],-1]],-2],-5],-5],-3],-6],-2],-4],-3],5],-4],[609,2,-4]],-5],-5],-3],-5],5],[573,[142,[53,[185,[496,[1348,[725,[509,[720,[1199,0,-4],[411,[10,-3,3],-7]],[51,[75,-4,[28,[19,4,1],[3,-6,1]]],[40,-3,2]]],[56,[15,1,[733,[575,-5,2],4]],-4]],[20,5,-2]],-4],3],-5],-5],-5],[717,[234,[866,[394,[879,[41,[656,[786,[228,[962,[712,[749,[1117,[34,[106,0,[11,2,-10]],[106,[1101,0,-6],-4]],[576,[34,0,-7],4]],[48,4,-3]],4],-4],-5],3],[5,-7,2]],-5],-4],5],4],4],[43,-7,1]],[265,[517,[73,[699,[666,[172,[559,[398,[140,[694,[1046,[562,[252,[270,[297,0,[481,[163,[101,0,-2],[24,3,-1]],3]],-5],-5],-4],-5],-6],[6,[480,[39,3,-3],-4],[144,0,-6]]],-5],-4],-5],-5],-5],6],4],5],[1040,[1031,[443,[1030,[532,[548,[731,[126,[512,[329,[681,[542,[677,0,-5],[181,[40,-3,3],3]],-4],-5],-3],-6],[6,[882,5,-3],[182,-5,2]]],[1250,[882,5,-3],-5]],[740,1,-7]],[0,2,[20,-12,1]]],2],-5],-4],[119,[452,[289,[788,[688,[377,[853,[391,[279,[676,[247,[1053,[117,[319,0,4],-5],[201,-7,3]],[21,[159,[39,[121,5,-4],-1],7],[1558,[89,-4,[128,[39,3,-1],-3]],-7]]],-4],-5],-4],-5],-5],-5],-5],5],-4],-4],[675,[1114,[1126,[504,[1229,[272,[902,[1005,[749,[524,[1122,[339,[1352,[932,[458,0,3],[129,-5,2]],[1340,[51,[130,-3,0],2],4]],[14,-7,0]],5],-4],[48,4,-3]],2],3],[62,1,-7]],4],-4],3],[182,6,-2]],4],[365,[434,[992,[221,[220,[839,[387,[842,[285,[836,[695,[662,[713,[59,[58,[248,0,-2],3],[58,[18,[66,0,-5],[23,2,-1]],[974,-1,8]]],-6],-4],[1107,-5,3]],-4],5],-5],3],4],-5],-5],-5],-4],[19,5,-1]],[171,[1051,[997,[1276,[266,[233,[304,[825,[50,[35,0,1],[16,[76,[208,-1,0],[1187,[929,0,-6],-3]],-4]],4],[94,[526,[336,[500,2,-4],-3],-5],-5]],-5],[170,[25,-2,[924,6,-2]],8]],-4],3],[6,4,-6]],-6],[913,[1447,[978,[980,[707,[1015,[1597,[1329,[1246,[1083,[454,[572,[618,[483,[113,0,-2],[579,4,-5]],[170,[97,-5,0],7]],4],-4],-4],3],2],[306,3,-5]],-4],5],[246,4,-4]],-3],4],[3,[147,[27,-8,1],2],0]],[393,[267,[442,[152,[1233,[705,[383,[834,[490,[549,[569,[528,[903,[813,[918,[1254,[851,[535,[389,[946,[1621,0,[8,-7,4]],-4],-5],4],5],-5],3],-3],2],-5],4],5],1],[603,-3,5]],-4],4],3],-5],4],4],5],[735,[1052,[708,[556,[373,[954,[626,[173,[343,[768,0,-4],[10,[30,[42,[796,[1014,[133,[763,[135,[1145,-2,5],5],7],2],6],7],5],1],3]],[12,1,-9]],[74,-2,4]],4],[206,-5,2]],-5],5],5],[128,5,-3]],[564,[989,[228,[226,[1399,[858,[1196,[1041,[674,[669,[415,[419,[28,[206,0,1],0],-4],[216,-1,-8]],[18,0,4]],[127,[110,1,-8],3]],[335,5,-5]],[179,-3,5]],[340,-3,6]],[295,[15,0,5],-2]],-5],-5],3],5],[779,[462,[815,[250,[1215,[1590,[665,0,4],[35,-5,2]],[111,-5,4]],[290,[875,5,[38,-3,5]],[577,[135,[607,[38,[5,-2,4],5],-4],[204,[421,[77,1,-9],3],3]],[1090,[1462,3,-4],-3]]]],-5],5],[499,-3,4]],[803,[1350,[536,[604,[452,[365,[198,[664,[375,[1063,[505,[615,[551,[320,[1570,[269,[214,0,[59,2,[104,1,-3]]],-4],-4],-5],4],-5],3],5],-5],[48,-7,2]],-6],[27,4,-2]],-5],3],[588,[455,-3,4],2]],3],-5],[323,[698,[1050,[53,[743,[685,[689,[851,[668,[807,[1018,[1127,[827,[1029,[1474,[834,[425,[315,0,[177,-6,-1]],[21,3,0]],[603,-4,4]],3],-3],5],-3],[101,4,-3]],3],-4],5],[1109,-5,3]],5],4],-5],-4],-5],-5],[278,[143,[175,[1033,[464,[281,[802,[716,[856,[703,[384,[470,[209,[894,[189,[929,0,[354,[18,0,-14],2]],3],[59,0,[260,[60,0,-9],2]]],[2,-1,7]],-3],3],-4],4],-4],[1185,3,-4]],-5],-5],4],-5],-5],5],[309,[154,[196,[318,[96,[586,[616,[117,[525,[561,[643,[1075,[498,[467,[814,[630,0,[162,[203,0,2],-2]],4],-5],-5],[162,4,-2]],[417,2,-5]],4],3],-5],3],4],-5],-3],-5],-6],[1473,[344,[134,1,-4],3],4]],[1049,[845,[266,[107,[85,[943,[611,[1247,[157,[209,[20,[908,0,[768,-4,7]],-3],6],0],-5],[510,-2,3]],[1380,[1112,[911,-4,3],3],3]],[911,[537,1,-4],-5]],-6],[1191,[513,[64,6,0],-3],-5]],-3],[0,-6,2]],[262,[4,[659,[141,[939,[227,[846,[306,[422,[305,[521,[913,[773,0,3],[62,[243,-3,2],-5]],-4],2],[164,[765,[254,[1491,-3,3],4],5],4]],[756,-2,6]],2],4],[402,[338,2,-2],-6]],-4],[400,-2,5]],5],5],[647,[525,[69,[767,[223,[224,[830,[1062,[900,[259,[287,[855,[658,[907,[1233,0,3],-2],3],4],4],[969,[138,[295,4,-2],-2],-6]],[600,-2,4]],5],-4],[44,-4,1]],[28,-6,3]],[484,0,-7]],[819,0,-8]],3],-6],[95,[636,[1009,[350,[72,[536,[982,[442,[721,[310,[1150,[408,0,1],-5],[33,5,-1]],[33,-3,5]],5],[622,3,-3]],[162,[210,[82,-5,1],2],3]],-6],[30,[721,4,-4],[300,[7,-6,[61,2,-6]],4]]],3],-4],-5],[832,[1594,[172,[798,[844,[799,[792,[831,[213,[83,[244,[789,0,-3],[1024,[0,2,0],-5]],[973,[541,3,-5],-4]],[740,[936,1,-7],[59,-9,1]]],[622,5,-3]],[1487,[134,1,[37,-5,1]],3]],4],5],3],-5],4],4],[847,[631,[150,[1155,[235,[965,[704,[173,[1137,[691,[1037,[909,[1279,[314,[632,[430,[1151,[1049,[555,0,[82,-7,0]],-4],3],3],-5],4],5],-4],-5],4],[7,-1,4]],[5,2,-8]],3],[15,-5,1]],5],3],4],5],-5],[151,[1169,[544,[319,[213,[794,[1103,[656,[1195,[516,[1359,[351,[741,0,[3,-6,[13,[344,-2,4],4]]],4],2],[112,[161,-4,3],1]],3],[161,-6,3]],3],[163,5,-4]],[1097,[1079,0,-6],-8]],[109,6,-1]],-4],-4],-5],[529,[174,[1206,[267,[678,[1267,[826,[289,[549,[960,[800,[495,[1096,[1210,[1131,[615,[105,0,[186,0,-7]],-4],[297,-2,1]],-5],-3],[871,[300,-5,0],3]],3],4],[406,6,-2]],5],[819,6,-3]],-4],5],4],-4],-5],4],[328,[171,[1042,[568,[848,[113,[3,[355,[71,[258,[181,[407,[136,-1,[37,4,-5]],[128,[625,5,-5],-4]],1],2],1],-5],[355,0,2]],[3,[403,3,-5],[880,-1,[27,-7,2]]]],[44,2,-7]],[585,6,-2]],-4],-5],-4],[640,[322,[233,[682,[9,[14,[34,[1192,[10,0,3],5],[379,[36,[293,0,-5],[39,-2,2]],7]],[34,[1365,0,-6],[29,[379,[36,[13,[90,0,4],[186,-6,3]],2],7],[230,6,-3]]]],0],3],-3],[145,2,-10]],-4],[702,[629,[671,[1000,[532,[774,[1217,[712,[1289,[902,[1241,[448,[1357,[307,[931,0,3],-2],-3],[1231,-4,3]],-4],4],5],5],[13,[204,0,-10],3]],[502,[158,[81,7,-1],-3],-2]],[108,-5,3]],[13,-4,5]],2],-3],4],[701,[390,[520,[41,[194,[675,[1521,[456,[1294,[799,[1052,[639,[956,[998,[1116,[1493,[966,0,3],[81,[23,4,-1],-3]],[76,[6,0,4],[1415,0,-6]]],-4],3],-4],4],4],-5],4],-3],4],[76,-9,2]],-5],-4],-4],5],[557,[840,[501,[465,[707,[999,[232,[853,[762,[251,[500,[1103,0,4],[12,[56,-3,1],1]],[11,[597,[311,[1068,[1259,1,-5],-4],-5],-2],[47,-3,7]]],[1,1,-4]],-5],[12,[82,-9,-1],3]],4],5],-5],4],-4],4],[324,[437,[1016,[1196,[1495,[353,[998,[436,[1125,[479,[1076,0,[79,[181,2,-1],-2]],[55,-4,[885,[416,[502,-1,-5],3],4]]],3],2],-4],2],5],[0,5,[102,4,-5]]],-3],[291,[211,-8,1],1]],[28,[291,-10,1],2]],[573,[265,[393,[564,[990,[797,[1036,[367,[1161,[780,[635,[126,[944,[837,[434,[432,0,-1],[293,3,-5]],-3],4],-5],[38,-5,2]],-4],[30,[184,1,-9],3]],3],[1098,-5,3]],4],[112,[62,-9,1],2]],4],5],4],-5],[565,[394,[1581,[301,[300,[1453,0,5],[75,[963,-7,3],[60,[350,[89,-2,[14,-1,1]],4],1]]],[522,[24,[88,[723,0,-7],[23,[1482,[1023,5,-5],-5],-1]],[14,-10,[78,-3,3]]],-8]],[123,[101,-3,5],-8]],5],4],[249,[530,[904,[739,[327,[1497,[674,[532,[515,0,[5,[821,5,-4],[40,[19,3,-1],-5]]],[821,-6,4]],-4],4],[487,5,-3]],[345,-1,-10]],4],[5,5,[68,2,[160,-10,2]]]],[62,[245,2,-5],[146,[68,-8,1],1]]],[801,[276,[553,[517,[153,[827,[810,[382,[855,[754,[330,[250,0,[167,[219,[18,1,[13,6,-3]],-7],-4]],-5],[13,0,[104,-8,2]]],5],[875,[148,4,-3],-4]],[130,-5,3]],4],-5],4],-4],-5],[45,[20,3,-3],7]],[398,[866,[631,[1028,[1244,[324,[807,[154,[1051,[981,[218,[1379,[682,[439,[1535,[491,0,1],-2],-4],3],2],[1074,[412,-7,2],3]],[146,-3,2]],-3],-6],3],[35,-9,2]],[869,[969,[145,6,-2],-3],-5]],-4],5],4],-4],[1021,[527,[752,[605,[1058,[623,[384,[196,[10,[30,[9,[230,[14,[344,-1,2],[760,[925,0,3],4]],-4],[43,[54,-3,-1],0]],0],[157,-2,[940,[987,0,-8],-3]]],-5],3],4],5],2],3],[10,0,[12,-6,1]]],3],[461,[322,[1170,[560,[651,[654,[249,[1240,[303,[686,[313,[801,[565,[638,[850,0,2],-4],4],[240,[38,3,-4],5]],-4],-5],-4],-4],[2,[541,[98,[201,-7,1],0],4],3]],-3],-4],4],-3],[145,2,-9]],[77,6,-1]],[493,[1378,[546,[6,[86,[30,[422,[37,0,[405,-4,2]],[242,-6,3]],[13,[849,1,-7],[81,0,[37,[39,-13,0],2]]]],[134,0,[527,[230,8,-3],-5]]],[86,0,[56,-4,2]]],-3],-3],[104,[33,[246,4,-3],-1],5]],[441,[396,[1455,[987,[22,[32,[40,[31,0,-4],[828,1,-9]],[52,[45,[26,-7,0],3],[475,1,[26,-6,1]]]],[103,-5,4]],-5],-3],[5,-6,4]],[612,[264,[2,[35,[600,5,-3],-1],[11,[35,-5,1],4]],-7],6]],[1013,[699,[771,[282,[1010,[361,[493,[568,[1200,[883,[390,[479,0,[379,[870,[55,-3,[416,[8,[93,2,-5],-3],5]],[896,[293,1,-3],3]],4]],-4],[34,5,0]],-3],[510,6,-2]],[76,0,4]],-4],-4],-3],-3],-4],-4],[708,[767,[858,[359,[220,[1235,[370,[614,[280,[852,[550,[864,0,[11,2,-9]],-5],-3],-4],[28,4,-1]],4],-3],-5],[51,[38,[58,[245,[258,[585,-3,2],2],2],[617,-7,3]],[184,-2,3]],[104,0,5]]],4],-3],5],[119,[93,[218,[298,[1061,0,6],[12,[46,[10,-2,1],[74,2,-7]],[10,3,-1]]],[12,1,-8]],[20,[66,[1081,[13,[58,[92,[91,0,3],6],-3],[1608,5,-3]],-4],-3],[88,[158,[46,[64,-4,2],-8],3],1]]],-4],[790,[279,[95,[847,[9,[130,[1104,[410,[371,[630,[670,[61,0,[1467,2,-6]],-3],3],-6],3],[45,0,-6]],1],[1258,[212,[742,[1194,[117,[1527,[1522,0,5],-5],-7],3],-4],[134,2,[135,0,4]]],-6]],-4],-5],-5],4],[860,[879,[800,[489,[690,[735,[1010,[547,[563,[746,[674,[466,[923,[252,[1439,0,-5],-5],-3],-5],-4],[47,1,-6]],-5],[82,0,-4]],-5],4],2],[173,[343,[40,[1351,-1,4],[206,0,4]],[6,4,0]],-8]],3],-3],4],[222,[1356,[197,[122,[1031,[175,[861,[69,[1003,[210,[445,[447,[536,[817,[1561,0,3],[719,2,-5]],-2],[344,-3,3]],-1],[183,[98,-1,3],-7]],[1074,2,-4]],[25,1,-7]],5],-5],-5],[0,-7,3]],-4],[111,6,-2]],-4],[647,[107,[642,[683,[214,[687,[664,[643,[1270,[529,0,4],5],1],-5],-4],[1011,[1238,[180,[67,[88,[104,0,-7],2],[601,[410,[835,[184,0,[2,4,-3]],-5],-4],-3]],4],4],-4]],[50,-6,4]],[258,-4,3]],-5],-6],[457,[1044,[823,[226,[191,[1429,[999,[370,[707,[414,[614,[126,[699,[958,[839,[1059,[485,[1089,0,-4],[46,0,-2]],3],4],-2],-5],-6],[248,3,-4]],[246,[893,[66,3,-3],-4],-4]],5],4],4],-3],4],-5],-3],5],-4],[701,[832,[272,[1020,[451,[79,[1211,[317,[307,0,[26,-4,2]],[45,-5,4]],[765,5,-4]],[127,[723,[1411,[115,[29,-1,3],-3],[90,[134,1,-10],3]],4],[612,[358,[445,3,-4],-2],-3]]],5],-3],[62,1,-7]],4],4],[996,[1273,[1140,[397,[1027,[520,[937,[1033,[811,[263,[629,[840,[437,[1197,[1172,[960,0,4],4],[207,[63,[39,[127,4,-3],-3],4],-5]],[43,-5,2]],[39,1,-7]],-3],3],-3],4],[403,5,-1]],-4],4],-5],5],-4],3],[4,[278,[685,[41,[53,[456,[652,[1599,[324,[554,[1035,[50,[186,[245,[136,[239,[720,0,-3],1],[297,-2,1]],[481,-1,3]],[25,0,[208,-4,2]]],[16,0,-4]],-5],3],[35,-8,3]],3],-5],4],-5],-5],5],5],5],[460,[197,[1143,[1547,[784,[649,[843,[1546,[633,[685,[842,[285,[555,[353,[557,[779,[376,[602,0,3],[344,[1124,[1355,[177,-1,2],-4],-3],-2]],-2],5],2],-2],5],-5],5],-2],-3],5],3],[928,4,-2]],-4],4],-4],3],[73,[778,[262,[513,[625,[283,0,-5],[364,[148,[588,[943,[113,[161,[349,[358,[229,3,-4],-2],-4],-2],[3,[403,4,-4],[103,[146,[133,-10,1],0],1]]],-6],4],-5],5]],[161,[667,-4,3],1]],5],[166,3,-2]],5],[463,[465,[1226,[679,[433,[632,[1178,[1528,[65,[251,[122,[1477,0,-5],-6],1],[26,[28,[106,[522,[91,1,[55,2,-4]],-7],5],[343,-2,4]],[156,[105,1,-5],[399,-3,[740,6,0]]]]],-5],-4],-5],-3],-3],-3],-5],4],[1042,[568,[803,[1255,[1199,[436,[1046,[1446,[1188,[372,[748,[810,[648,[1500,[493,0,[102,[1510,[38,0,6],-6],7]],4],[28,[332,3,-1],3]],[130,-5,3]],2],4],[77,-2,5]],4],-5],2],-4],4],-5],[510,6,-2]],-4],[1047,[558,[533,[375,[1287,[152,[527,[1033,[719,[669,[729,[234,[366,0,1],4],[486,3,-2]],[729,2,-5]],[345,[669,[35,1,[11,-2,4]],-5],-6]],4],[39,[237,-8,-2],2]],-5],4],[475,-7,1]],-4],4],[11,6,-4]],[347,[539,[627,[459,[1619,[891,[378,[488,[421,0,1],[92,[503,1,-5],[359,6,-3]]],[101,4,-3]],[92,[3,-5,[1402,-2,4]],3]],4],-4],[54,-2,3]],[3,-2,5]],[17,-4,[90,[256,[149,0,5],-4],[416,-6,2]]]],[899,[171,[446,[1189,[101,[1097,[254,[519,0,-3],3],[43,4,0]],[180,[25,[155,0,[164,[479,[114,[77,-2,[417,0,-4]],3],-6],[35,-5,0]]],[416,0,5]],[204,[886,3,-2],[66,-3,3]]]],[180,5,-3]],3],-5],4],[221,[1241,[1544,[706,[808,[470,[952,[962,[935,[433,[992,[1201,[301,0,[88,[29,[61,[97,3,[247,-3,0]],4],-8],[24,[5,4,-1],-3]]],[61,[20,4,-1],-7]],-5],-3],3],-4],3],[1,-6,2]],-3],-5],4],-4],-4],[1034,[862,[547,[393,[1556,[415,[1021,[1,[181,[178,[1577,1,-7],[410,[29,[6,[186,[108,1,-2],-3],[14,-2,[1068,0,3]]],[86,4,-4]],3]],1],[7,-3,[136,0,-1]]],4],[111,[216,-2,-9],2]],-4],5],-2],4],4],[678,[1208,[454,[1283,[1164,[498,[590,[1267,[975,[389,[242,0,[24,[0,[1184,[1073,5,-4],-2],0],[579,[3,[104,-7,1],2],-8]]],-4],[27,[71,[756,[48,[44,-12,0],1],1],1],3]],-4],2],-4],3],-4],-4],4],4],[787,[464,[634,[561,[232,[1023,[305,[1022,[131,[953,[61,0,[71,0,4]],-3],[78,[1506,[399,-3,-1],-5],2]],[71,[12,7,-2],-3]],[32,3,-4]],[791,[38,0,[23,-9,1]],2]],[12,[138,-7,2],3]],4],-4],-5],4],[1043,[273,[1086,[663,[753,[759,[509,[1434,0,-5],[138,[15,2,-1],5]],[1130,[19,[104,-6,1],0],2]],[82,[144,1,-9],-1]],5],[211,[78,[1314,[293,2,[491,[85,-1,2],3]],2],[1230,2,-4]],[1363,4,-3]]],-4],5],[688,[314,[195,[1237,[287,[141,[1591,[373,[1501,[326,[797,[831,[387,[227,[1030,[796,[1149,0,1],[99,4,-1]],[243,[733,-6,2],3]],4],2],3],5],-4],3],[201,[425,-5,4],2]],4],-4],3],[149,4,-3]],-4],4],-4],[289,[717,[234,[716,[1204,[1035,[676,[964,[814,[1246,[771,[231,[228,[1389,[233,0,-4],[580,-4,2]],-5],-4],-3],[2,4,-2]],4],[68,-2,2]],-4],-5],[256,4,-3]],[149,-6,2]],[291,6,-1]],[212,[412,-6,2],3]],5],[143,[284,[636,[377,[200,[1207,[826,[556,[497,[151,[709,[453,[272,[28,0,[76,[17,[58,[19,-1,1],2],[123,[19,-2,0],-3]],[17,-1,1]]],-4],-4],[76,-7,1]],-5],-4],-5],3],-4],-4],[19,2,-7]],-4],-4],-5],[844,[72,[991,[413,[598,[1189,[386,[176,[666,0,-5],-4],[88,[68,2,-5],-7]],[180,[793,7,-2],-3]],[59,-4,1]],[312,[1438,[1184,[1320,[292,[34,5,1],[68,2,-5]],-4],[10,-4,2]],-8],-4]],[128,5,-2]],-5],4],[277,[452,[671,[1001,[862,[1545,[172,[652,[654,[528,[706,[1481,[1113,[1162,[689,0,-3],[74,-7,[8,1,-5]]],2],[156,[1138,6,-2],-3]],-5],-5],[33,1,-5]],[46,1,-7]],-5],-3],4],[13,[1238,-4,1],5]],2],-4],-4],[711,[631,[780,[1448,[743,[471,[232,[443,[933,[1039,[310,[1285,0,4],[255,4,-3]],-4],[59,0,[30,-8,1]]],[344,[45,[91,5,-2],-1],-4]],[34,[92,-7,2],2]],[49,4,[67,[15,-3,4],-8]]],4],3],-4],4],-4],[41,[323,[455,[449,[272,[996,[445,[347,[783,[825,[270,0,-4],3],[0,4,-3]],[17,-4,[2,[112,1,[36,1,[736,-8,2]]],3]]],[11,[159,[130,[129,-4,[8,-1,5]],3],2],5]],4],-3],[338,3,-5]],4],-5],-5],[199,[698,[4,[1016,[1171,[442,[368,[476,[150,[1540,[1031,[1040,[557,[1223,[221,[559,[697,[194,[752,[153,[958,0,-2],-5],[82,-2,4]],-5],-4],-3],-4],3],5],-3],-5],-3],4],2],-3],4],[89,2,-6]],-3],5],-5],-5],[812,[48,[1173,[298,0,[12,[92,-2,-8],1]],4],[240,[768,[581,[30,[47,[724,[134,-1,4],-3],[237,2,[59,-2,-7]]],[344,2,-5]],5],-6],[755,[173,[11,[160,[1102,[885,-1,1],3],2],[581,2,-6]],-8],-4]]],-4],[1291,[1465,[708,[468,[1142,[635,[1472,[1478,[441,0,[612,[2,[91,-1,4],[0,-3,4]],6]],[574,-6,2]],4],[206,-6,2]],[0,[1141,[111,[733,[93,6,-3],-2],-2],[354,1,-7]],[9,2,[868,1,-6]]]],5],5],4],-4],[990,[744,[191,[773,[1063,[1045,[472,[1445,[253,[315,0,-2],[687,[37,1,-2],-6]],[36,-2,4]],[62,[88,-5,0],4]],5],4],[575,3,-3]],4],[20,[1354,[302,[1307,[239,[240,2,5],0],-3],-3],-4],[36,-5,-1]]],-4],[1057,[551,[328,[1032,[1178,[1019,[116,[11,0,[39,[6,[40,-7,4],-1],1]],[65,[717,[309,[140,[49,[817,[417,6,-4],-3],2],-4],-6],-6],[102,[5,-7,3],[12,[49,3,-7],5]]]],4],-4],-3],-4],[111,6,-2]],-4],[705,[268,[710,[658,[1266,[278,[1221,[952,[1435,[1155,[572,[627,[679,[1181,[632,0,-5],[400,[211,-8,1],0]],-3],[54,-2,3]],4],3],4],[603,4,-5]],[2,-4,1]],4],4],[59,4,-2]],4],[114,[1065,-1,-7],4]],4],[841,[142,[640,[1284,[1270,[702,[96,[586,[725,[1611,[14,[747,[42,[62,-1,[1,[49,2,-1],[5,-2,2]]],[128,7,-7]],6],0],-3],[82,[1,2,-1],[588,[8,-7,1],2]]],4],-5],4],5],[21,-7,1]],-4],-4],-4],[391,[851,[673,[1387,[227,[190,[1428,[769,[1245,[1469,[1037,[787,[459,[261,[382,[754,0,[13,-1,-6]],[1,[416,6,-2],-1]],[55,6,0]],-4],4],-5],4],-3],[23,3,-1]],[1136,2,-5]],-5],4],-4],[21,2,-5]],5],-3],[1174,[463,[9,[130,[409,[408,[1423,[431,[1456,[1450,[1432,[75,[209,[62,[266,-5,2],0],6],[541,[1105,0,-2],-2]],3],4],5],-6],-6],2],3],[1504,[722,[112,2,0],5],-3]],[781,[1258,[1306,0,5],-6],-3]],4],-4],[573,[847,[835,[795,[1057,[171,[1004,[452,[1437,[1574,[551,[439,[1002,[252,[562,0,-4],-4],[18,-4,3]],[6,2,-5]],5],4],[1430,[617,[179,0,[98,-8,2]],3],4]],-5],[889,2,-1]],-5],-4],-4],-3],[63,2,-7]],-4],[450,[1140,[858,[790,[460,[659,[680,[461,[268,[1260,[330,[231,[781,[1028,[282,[324,0,[35,-7,2]],-3],-5],[78,[1214,[79,-6,1],-1],3]],-5],-5],3],[35,0,-6]],[0,6,-1]],[0,-2,1]],3],3],4],3],5],3],[1038,[991,[1151,[533,[848,[267,[778,[665,[383,[548,[802,[452,[823,[660,[695,[813,[1126,0,3],[34,-5,2]],-3],[1,-6,3]],-3],-5],3],[479,[574,4,-2],-3]],-3],3],2],4],[44,2,-7]],-4],3],[297,5,-2]],-4],[993,[613,[846,[1543,[126,[979,[734,[1315,[1114,[496,[883,[772,[913,[933,[1127,[304,0,[3,4,[184,-1,2]]],[304,0,-7]],-3],[181,[410,-3,4],2]],2],2],-4],4],3],-4],3],-6],3],2],[928,[761,3,-3],-2]],-3],[53,[989,[228,[978,[980,[957,[518,[856,[768,[174,[1123,[1170,[318,0,[52,2,-5]],-3],-3],-5],[14,3,[597,[64,-7,1],3]]],4],[161,4,-2]],[334,-3,5]],[8,4,-3]],[297,[300,-5,2],3]],-4],[1310,3,-3]],-5],[1159,[277,[800,[495,[1096,[1210,[1147,[327,[988,[949,[456,[1513,[450,[392,[199,0,-5],-5],3],3],4],[50,[44,5,-1],[403,3,[64,[1426,1,-7],3]]]],-3],3],2],-4],[10,0,-7]],[859,[871,-4,3],3]],3],-4],5],[564,[322,[1106,[701,[1080,[455,[1224,[1009,[900,[483,[337,[490,[1153,[830,[1484,0,4],[25,-6,3]],[575,-1,-5]],1],-3],[884,[593,[264,4,-3],-4],[99,-4,3]]],[55,2,[600,-2,4]]],3],2],4],-3],4],4],-4],4],[675,[289,[948,[1514,[985,[34,[1213,[931,0,4],-4],[28,[137,[31,[260,[26,0,1],[1400,[47,4,1],-1]],-6],-3],[26,[506,[6,[412,-4,2],-1],3],[146,2,[144,2,[127,-5,0]]]]]],[34,0,-7]],4],4],5],4],[41,[329,[457,[1044,[107,[1013,[1154,[285,[646,[1524,[1542,[263,[1084,[79,0,[890,-1,3]],[45,[345,[290,3,0],-3],[206,3,-1]]],[64,4,-3]],3],[26,[239,3,-4],-8]],[340,5,-2]],4],-3],-4],-5],4],-4],-4],-5],[3,[216,[111,[34,[610,[403,[54,[60,-3,1],[481,[167,[1110,[97,1,3],-7],-2],-3]],[480,-2,2]],-5],[47,[0,-1,4],[363,[136,-3,3],5]]],[147,[120,-3,1],1]],3],[113,[34,0,[106,1,-4]],[147,-5,2]]],[1047,[397,[1052,[314,[832,[53,[716,[68,[66,[31,0,-4],[14,-6,[250,-1,-7]]],[92,[112,0,[71,[28,2,0],[6,3,[35,-4,0]]]],[295,[477,4,-2],[399,-9,-1]]]],-4],-5],4],4],4],[68,2,-10]],[87,5,-3]],[73,[1043,[1206,[954,[151,[3,[757,[111,[21,[399,[407,[237,2,[625,-6,3]],4],[157,-3,0]],[915,1,[14,2,[156,-6,3]]]],[147,-2,[56,2,-4]]],-9],[113,[1,[17,1,0],0],[974,-4,5]]],-5],3],-3],5],5],[1373,[637,[615,[398,[235,[143,[301,[1232,0,[88,1,6]],[0,[178,[13,[204,[56,-2,3],[1468,[412,[247,[132,-10,1],-2],3],5]],3],[28,2,-1]],[208,[580,1,-5],[242,-6,2]]]],-5],4],-4],[38,1,-7]],-4],3],[566,[1146,[766,[320,[367,[1404,[200,[700,[233,[1161,[50,[19,0,[51,[6,[34,-1,-3],[9,1,-1]],1]],0],[156,-5,3]],[209,-6,3]],[170,-1,7]],-4],-4],2],-5],[9,3,[342,-9,2]]],[936,0,6]],[34,-6,2]],[175,[688,[671,[1002,[551,[1268,[554,[173,[1416,[841,[281,[1253,[1037,[1565,[415,0,[258,[74,3,-1],-6]],[21,-5,0]],[46,2,-8]],4],[20,-7,2]],-4],-3],[43,-7,2]],[65,5,-2]],4],4],[18,-4,2]],2],-4],-5],[647,[525,[69,[820,[210,[873,[1080,[185,[1589,[1336,0,[106,3,-5]],[60,4,[76,0,-8]]],3],-4],3],[5,[240,2,[2,[55,3,-3],[214,4,-3]]],1]],[484,[970,3,-5],-2]],[60,-8,2]],[292,[484,6,-1],-2]],-5],[1034,[194,[1053,[552,[1604,[694,[65,[54,[99,[25,0,[14,[574,-1,-7],[15,-2,[878,2,-6]]]],[777,[50,-1,-3],5]],0],[0,[738,[417,[33,2,0],4],-4],[168,2,[25,2,-6]]]],-4],-3],-5],[35,-7,1]],-5],4],[303,[663,[323,[675,[638,[1601,[676,[339,[190,[118,[220,[1295,[1063,[281,[50,0,0],-4],4],3],[44,1,-8]],[12,2,-7]],-5],[50,[13,[115,-5,2],3],1]],-3],4],[203,[7,3,-11],2]],4],-5],[182,7,-2]],-4],[678,[1167,[1269,[1288,[788,[1019,[698,[222,[1592,[782,[704,[834,[839,[440,[563,[684,[282,[755,0,-1],-3],[89,3,-4]],-4],[0,-5,3]],3],[36,-5,[204,1,-5]]],[182,4,-2]],-3],-3],-4],-5],4],-4],-5],4],3],4],[1015,[1394,[827,[1486,[1026,[558,[657,[120,[1203,[682,[29,0,[34,-1,4]],3],3],[179,[20,[74,4,[205,[109,0,2],-4]],[725,4,-3]],[164,[165,[33,[217,1,-4],0],[109,-8,3]],-4]]],-4],4],-3],4],4],3],-3],[1286,[1523,[861,[428,[230,[945,[995,[811,0,[237,3,-5]],-3],[258,[91,[1388,3,-3],-3],-3]],[5,[186,[155,[127,[21,-1,4],-3],[13,[27,[91,-6,2],0],1]],-9],[13,[260,1,-4],4]]],[184,2,-7]],4],3],-5],[72,[469,[639,[837,[304,[975,[847,[779,0,[924,[36,[19,3,-4],-4],4]],-5],[27,[71,[756,[241,[728,-10,1],2],0],1],2]],[19,[23,[2,3,-3],-5],[159,[27,[333,[256,1,-5],-4],3],4]]],-3],-4],-4],-4],[803,[394,[879,[702,[799,[301,[1024,0,-3],[159,[24,[240,[179,-5,[49,[52,3,[104,-2,-9]],3]],[47,[49,4,[156,[46,-1,6],[56,-5,2]]],[482,0,-5]]],[91,-5,3]],[1451,[136,3,-2],-6]]],4],4],-3],4],-5],[1424,[937,[1458,[912,[667,[1327,[360,[270,[59,0,0],-4],[184,4,-1]],[1160,[88,-3,[241,3,-4]],-8]],[38,[144,[880,[67,-6,1],3],4],-4]],[25,[28,1,-3],[1331,[123,-5,3],4]]],[44,[51,-5,2],2]],3],-3],[677,[628,[458,[1585,[1111,[1575,[419,[832,[253,0,[137,[159,[160,[12,[155,-2,2],-2],6],3],-3]],4],[240,-5,[160,-2,3]]],[12,[115,-6,1],2]],[260,[293,-4,[1460,[1338,4,-3],-3]],-3]],3],[302,3,-3]],-2],-4],[1122,[1263,[450,[265,[1036,[1265,[990,[1515,[698,[1282,[754,[1444,[709,[680,[444,[952,[337,0,-2],3],-3],-1],-4],[924,0,-7]],[34,-4,1]],3],-5],3],[583,-5,2]],[145,5,-3]],-3],4],3],[78,[136,5,-2],-2]],4],[497,[860,[904,[1580,[199,[1603,[659,[668,[1262,[1248,[285,[329,[551,[1152,[678,[1420,0,[1485,-5,0]],4],[34,[64,-1,5],[1193,[130,6,1],-2]]],4],-5],5],[601,-5,3]],-4],-3],[400,-2,5]],-4],-5],4],4],3],-4],[844,[950,[1607,[629,[645,[981,[1268,[1533,[449,[1000,[729,0,[245,3,-4]],-2],[74,-2,[245,4,-3]]],-3],4],[18,-4,2]],[342,[8,[56,[1311,[177,-1,2],-5],-2],[500,6,-1]],-2]],[9,3,[68,-7,1]]],-4],3],4],[899,[1301,[692,[743,[3,[929,[216,[10,[1369,[1409,[1192,[927,[304,[187,[15,-2,[577,[110,[26,-2,-6],[1085,-1,6]],[2,-1,5]]],4],3],-7],2],2],2],[156,[26,-1,1],2]],3],-12],[1476,0,4]],3],-4],4],4],[196,[107,[942,[714,[694,[65,[236,[901,-5,4],[101,[84,0,[0,3,0]],[243,[751,[157,-4,-1],2],1]]],[0,[2,[12,[292,[236,-3,1],-2],[49,6,1]],[145,0,-5]],2]],-4],-5],[925,[888,5,-3],-2]],-5],-4],[1012,[784,[560,[322,[183,[397,[956,0,3],[46,2,-9]],[18,[1,[603,[62,-6,0],2],0],[108,[99,1,5],[57,[84,[247,[82,[99,[818,-8,1],-2],-1],3],1],4]]]],[145,2,-8]],4],[358,[216,5,-3],-1]],-3],[1578,[4,[1593,[1208,[1560,[543,[3,[104,[24,[137,[294,[884,[244,[251,-1,2],3],[880,[364,4,-4],-5]],[110,[82,-3,4],5]],-4],[791,-2,-7]],[132,[237,3,[13,-1,2]],5]],0],2],[162,-7,3]],4],4],5],4],[918,[1137,[811,[626,[435,[454,[119,[1259,[631,[507,[198,[1022,0,[71,5,-6]],-5],[148,[48,[128,7,-1],-1],-5]],4],-4],-4],[10,-6,1]],[43,-7,2]],[406,[74,-1,6],-2]],[155,2,-4]],[48,3,-2]],[67,-2,4]],[284,[1179,[1254,[1386,[535,[1207,[806,[349,[1537,[1452,[946,[377,[1271,[975,0,[65,-4,3]],4],-5],-4],[115,-1,-8]],3],[167,[724,1,4],[239,[23,-5,3],5]]],[204,-3,3]],[8,-8,3]],3],3],-4],2],[59,2,-7]],[1064,[501,[81,[84,[739,[19,[6,[100,-2,[60,0,1]],[18,[76,[61,-2,2],0],[76,1,0]]],[76,[6,-2,[260,-1,1]],1]],[412,-4,5]],3],[19,[248,[78,-1,[2,-7,-1]],3],[78,[70,0,-4],3]]],4],-3],[1056,[1169,[590,[1205,[1286,[996,[1146,[881,[294,[758,0,[412,-3,3]],[115,[15,5,[3,3,-2]],-5]],[44,[408,[135,[29,-2,4],[42,4,-5]],[617,5,0]],[3,6,0]]],[147,5,-3]],3],-5],[44,-5,2]],2],-4],-4],[1494,[1251,[214,[1243,[670,[1564,[643,[840,[476,0,2],-4],[35,3,[138,1,-4]]],-5],[25,[597,[13,[822,-4,2],1],3],[6,-2,4]]],-3],[970,[502,[407,1,-4],-2],-6]],4],[917,[60,2,[401,1,[293,1,-7]]],2]],[1177,[360,[773,[368,[309,[154,[188,[122,[1029,0,-3],-5],[1092,[293,-4,[480,[426,[1071,[1144,[210,[218,[1105,[579,3,-1],-2],-5],-3],-4],-4],-5],-1]],[21,-8,0]]],-5],[1163,-2,4]],-3],[201,[60,-1,4],-2]],2],-3],[1062,[398,[235,[505,[1366,[611,[1247,[1186,[72,[943,[499,0,[1422,[1322,2,-3],-1]],[59,[216,[1112,0,5],-5],[147,-1,-8]]],-5],-2],-4],[1082,[400,-4,[258,[1135,[1405,3,-3],-3],-4]],3]],-4],[3,-2,4]],4],-4],4],[427,[517,[997,[1276,[362,[325,[681,[450,[1263,[1249,[651,[559,[140,0,[15,[56,[1108,0,-5],-6],4]],-4],[482,-5,2]],3],[18,[47,0,8],-3]],3],-4],-4],-3],[1107,-6,2]],[111,5,-1]],[15,6,-1]],[7,2,-6]],[289,[1440,[566,[384,[1043,[702,[647,[465,[920,[637,[1240,[249,[530,[509,0,[75,-3,[1,2,0]]],[296,[764,4,-3],-5]],[62,[260,2,-4],[98,-6,0]]],-3],[109,-6,2]],3],-4],-5],4],5],3],-4],[406,4,-1]],5],[175,[389,[640,[983,[947,[752,[1147,[639,[310,[1150,[1026,[899,[667,[1009,[934,0,4],[98,4,-3]],[203,[412,[1319,3,-3],[103,-4,3]],-4]],4],-3],-5],[917,[48,5,-2],-3]],-4],[1490,3,-4]],2],-3],-3],-4],-4],-5],[1512,[1287,[1159,[598,[226,[269,[1239,[1166,[549,[205,[461,0,4],[48,[1093,[178,[9,2,-3],[601,[1235,2,-6],-1]],-3],[68,-3,3]]],[406,6,-2]],3],[201,4,-3]],-3],-5],[90,[178,-3,[486,3,-5]],-5]],4],4],4],[1051,[662,[872,[1539,[1538,[523,[656,[801,[231,[229,0,[23,1,-8]],-5],[37,[98,5,-2],-2]],-4],-4],[134,4,[97,-7,1]]],4],[333,[71,[720,[502,[889,[59,2,6],-2],-2],-5],-2],[36,3,-7]]],-3],[6,3,-5]],[1042,[573,[142,[1282,[391,[469,[851,[1283,[105,[1034,[1040,[557,[420,0,[123,[23,-2,2],[423,[167,[292,3,-1],[2,1,-5]],-2]]],4],-3],4],[2,0,[26,1,-6]]],[23,1,-7]],4],-4],-3],[166,-1,6]],-4],-4],-4],[708,[794,[761,[982,[563,[1262,[1038,[991,[1249,[424,[1158,[798,0,3],-2],[178,-6,-1]],4],3],-4],-4],-4],[132,3,-4]],[1,[43,[487,3,-3],-1],[575,[1536,[64,[332,-4,-1],[162,3,-2]],5],-5]]],[38,6,-4]],5],[1291,[1370,[467,[125,[725,[620,[1083,[59,[58,0,3],[58,[239,0,2],[20,-1,0]]],[1323,[58,-6,2],4]],[39,3,[243,1,-5]]],[82,[345,[12,0,-4],5],-4]],[109,5,[3,4,-3]]],-4],[201,[144,-2,6],-2]],-4],[73,[1171,[1401,[986,[1227,[360,[1047,[1390,[1530,[994,[1057,[107,[1600,[762,[815,0,-4],[475,-3,3]],4],-5],-4],[256,[20,[733,-5,2],1],4]],3],[478,[21,-5,-1],5]],3],2],-3],[478,[128,6,-1],-3]],3],-3],5],[571,[977,[683,[214,[1557,[661,[766,0,[127,-6,2]],[401,4,-6]],[129,[179,[24,1,-4],-4],[21,-3,4]]],[1011,[1553,[1551,[1230,[540,[177,-1,[120,3,-2]],-3],[15,-2,2]],[90,4,-2]],-5],-4]],[50,-6,4]],-3],-4],[1055,[151,[838,[681,[253,[906,[359,0,[607,[910,[97,0,[1576,[132,-3,3],4]],-5],3]],[256,[37,[10,-1,[43,-4,2]],-3],-5]],[37,[46,[765,[1012,3,-4],-4],[1085,[1144,[607,1,-4],-6],-6]],-2]],-3],-4],-4],2],[864,[434,[920,[637,[284,[799,[80,0,[45,[1507,[90,[247,3,-3],0],-5],[717,[1360,[1059,[416,[576,[109,[15,3,-4],-2],-3],3],[6,-3,6]],-6],-6]]],4],[211,2,-7]],[109,-6,1]],3],[49,4,-6]],[11,3,-8]],[4,[816,[1529,[569,[549,[1154,[960,[285,[716,[286,[1332,[471,[995,[301,0,-1],[595,-3,3]],[44,0,-5]],[12,[78,1,-5],[109,[230,6,-3],-2]]],[478,[331,[162,-4,2],3],4]],-4],4],3],-3],4],3],3],4],4],[1489,[126,[250,[1502,[489,[1215,0,-4],[1385,[435,-1,-8],1]],3],[66,[940,[219,[184,[120,[607,[16,[1290,6,-3],-3],-2],-4],[491,[55,-1,[334,-4,[253,[760,[39,5,0],-3],-2]]],-7]],-5],[104,-8,2]],-5]],-5],-4],[705,[636,[1269,[453,[451,[382,[855,[386,[142,[1115,[396,[618,[986,0,3],[403,[123,[54,-6,0],[926,6,-3]],[13,-5,1]]],-3],[3,-2,[730,3,-3]]],-5],[13,-5,[71,4,-3]]],4],[583,3,-1]],4],-4],4],-4],3],[812,[375,[152,[1475,[855,[1271,[528,[1177,[396,[1164,[9,[0,[8,0,[48,2,-2]],[47,[52,-3,[86,[169,5,-6],-5]],[592,[36,-5,0],-12]]],0],3],[15,-5,2]],-3],-4],[0,6,-3]],4],[751,2,-3]],-5],-4],-3],[564,[848,[1281,[840,[463,[1480,[1582,[688,[835,[1277,[841,[1012,[1571,[430,[394,[1275,0,4],4],[1337,4,-4]],[177,-3,3]],-3],-4],-3],-3],[400,1,-7]],4],[12,0,-6]],4],-3],[756,-5,2]],[2,[130,-9,1],2]],4],[1406,[323,[675,[305,[1095,[1610,[131,[922,0,-3],[56,[1076,-1,[127,-6,3]],[15,-1,3]]],[50,1,-8]],[2,[17,[43,-5,2],[3,[8,-5,1],[84,[180,4,-1],-3]]],[1053,4,-5]]],[1095,[202,3,-3],-5]],4],-5],-3],[634,[561,[521,[466,[802,[490,[165,[352,[311,[582,0,[332,-2,3]],[582,0,-6]],[1335,[484,[130,[1509,1,-6],2],-2],-5]],[244,[1141,[146,[71,-3,1],[938,2,-5]],4],5]],1],[1185,3,-3]],-4],[27,-5,2]],4],-3],[498,[1223,[719,[1010,[1417,[347,[1227,[88,[120,[624,[1375,0,4],-6],[110,3,[71,[1,2,0],-3]]],0],[67,3,-6]],[15,[133,-3,3],[17,-3,2]]],3],-4],[59,[482,0,2],[1457,[244,-5,3],4]]],[48,5,-2]],-4],[954,[228,[961,[191,[151,[1075,[361,[807,[154,[1347,[966,[744,[222,[69,0,-4],-4],[20,[1318,[260,[106,3,-1],-1],[212,-6,3]],[38,-2,2]]],3],[1089,4,-3]],-5],3],-3],[161,4,-2]],-5],3],[99,6,-3]],-5],3],[803,[1334,[1041,[948,[397,[1027,[457,[677,[718,[1172,[370,[197,[1552,[826,[1562,0,-4],4],[177,-4,3]],-4],[44,-2,6]],4],[38,-4,2]],-4],-4],3],[111,-6,2]],4],[292,5,-3]],[57,[411,[868,1,-7],2],3]],-4],[464,[1508,[857,[283,[1555,[632,[1152,[1251,[930,[1285,0,4],[15,[97,-9,3],[128,[101,[1153,5,-3],[147,2,-6]],-1]]],4],[1193,[258,[2,3,[64,-2,5]],-3],-3]],-5],4],-4],[19,[128,[1,-10,1],2],2]],4],-4],[699,[850,[964,[814,[640,[932,[1030,[512,[1179,[1094,[955,0,-3],[1605,2,[112,1,-5]]],[63,5,-1]],-3],[297,[881,3,-5],-8]],[25,[499,[1418,[161,-7,1],4],4],2]],-4],4],[499,-3,[30,4,-2]]],[39,4,-1]],-4],[836,[1115,[1273,[1167,[626,[437,[527,[1281,[465,[152,[48,[513,[1173,[625,0,1],4],-2],[1109,[74,-2,[101,[84,0,3],[82,[36,2,-2],-5]]],1]],-5],-5],-4],[736,-3,4]],[98,-4,2]],[290,-1,4]],3],-4],2],-3],[322,[1106,[277,[390,[261,[628,[935,[383,[505,[967,[1377,0,-3],3],2],-3],[26,5,-2]],[24,0,-5]],[724,[3,[1138,[292,[1403,5,-1],-3],-9],[26,[177,[38,-5,3],[45,4,0]],5]],-6]],-4],-4],4],[112,2,-7]],[1046,[172,[276,[814,[1049,[317,[560,[497,[632,[545,[1226,[1125,[420,0,[230,[1342,[123,-1,[423,2,-1]],5],[186,-1,-9]]],3],-3],[103,[79,[97,3,-2],-4],-5]],-4],-4],4],[123,[99,-1,6],-4]],-3],4],-4],-4],-4],[1288,[1520,[1583,[185,[1567,[79,[1211,0,[765,4,-4]],[1391,[162,[246,[414,[959,[588,[475,[1321,-1,5],[44,[938,0,-6],2]],[74,4,0]],[25,-7,4]],3],[577,-1,-6]],2],-6]],3],[43,5,[14,-4,2]]],3],-3],-5],[647,[171,[666,[41,[956,[122,[664,[320,[1563,[214,[1200,0,-3],[59,[134,0,[1316,[120,4,-2],-4]],[486,[20,[24,-4,1],1],[1011,2,-4]]]],[255,-3,3]],-4],[59,-5,2]],[26,3,-7]],[20,4,-2]],-4],-4],-4],-5]]}";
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
		if (action === "added") return signals.includes(IS_HELD) ? .98 : .91;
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
	classifier: require_prose.classifier("{\"bias\":-22,\"signals\":[\"changes: docs\",\"nothing else is changed\",\"other mentions 4+\",\"changes: source\",\"other mentions 2+\",\"report type: docs\",\"changes only: source\",\"grammar elsewhere: firm\",\"list of commits\",\"report type: chore\",\"report type: test\",\"changes: ci\",\"grammar: firm\",\"grammar: not reported\",\"changed files 10+\",\"other mentions 1+\",\"sentences in the report 6+\",\"tests are spoken of in changed: ci\",\"language: after-subject last\",\"names in the report 32+\",\"word: spec\",\"changes: test\",\"ends in: word\",\"sentences in the report 2+\",\"changed files 5+\",\"names in the report 16+\",\"symbols of the report in the change 2+\",\"words not in the change 2+\",\"tests are spoken of in changed: source\",\"sentences in the report 24+\",\"word: \u7528\u4f8b\",\"words before 4+\",\"grammar elsewhere: testing entry\",\"changed files not named 10+\",\"words not in the change 4+\",\"between: <none> _ :\",\"heading: <issue>\",\"grammar: plain\",\"lead-in: .\",\"names after it 1+\",\"report type: feat\",\"report type: fix\",\"files of the sentence not in the change 1+\",\"grammar after: covers\",\"grammar near after: work-verb\",\"word: \u5355\u6d4b\",\"grammar first word: none\",\"changed files 3+\",\"symbols of the report not in the change 1+\",\"files of the report not in the change 1+\",\"last word: tests\",\"report type: ci\",\"ends in: .\",\"clause starts: <path>\",\"grammar elsewhere: background prose\",\"report type: build\",\"near after: el\",\"changed files not named 1+\",\"words in the change, percent 67+\",\"lead-in: tests\",\"grammar clause starts: observe base\",\"files of the report in the change 4+\",\"near after: drive\",\"grammar near before: add-verb\",\"words after 1+\",\"grammar topic: null\",\"grammar elsewhere: null entry\",\"sentences in the report 3+\",\"names after it 4+\",\"words not in the change 1+\",\"changed files not named 2+\",\"changes only: ci\",\"symbols of the report in the change, percent 34+\",\"files of the report not in the change 2+\",\"grammar elsewhere: background entry\",\"grammar near after: new\",\"grammar before: regression\",\"heading: /\",\"word: prueba\",\"word: coverage\",\"word: \u6d4b\u8bd5\",\"symbols of the list not in the change 1+\",\"symbols of the sentence not in the change 1+\",\"changes: generated\",\"commit type: test\",\"first word: <path>\",\"files of the list in the change 1+\",\"just after: for\",\"before: smoke\",\"before: \u914d\u7f6e\",\"after: this\",\"grammar elsewhere: testing row\",\"first line\",\"last word: coverage\",\"list depth 1+\",\"lead-in words 1+\",\"clause starts: no\",\"files of the report in the change 1+\",\"words in the change 2+\",\"grammar near after: covers\",\"language: last last\",\"grammar in sentence: coverage\",\"changed files not named 4+\",\"symbols of the report not in the change 4+\",\"files of the report in the change 2+\",\"grammar: the report takes something back\",\"grammar 2 after: determiner\",\"files of the list in the change 2+\",\"word: specs\",\"grammar verb before: covered\",\"start and before: <path> \u2026 :\",\"grammar elsewhere: undefined undefined\",\"grammar clause starts: none\",\"grammar edit in clause: none\",\"files of the report in the change, percent 34+\",\"symbols of the list heads not in the change 1+\",\"symbols of the report in the change 1+\",\"last word: test\",\"files of the list heads not in the change 1+\",\"files of the above in the change, percent 67+\",\"grammar before: for\",\"symbols of the report in the change 4+\",\"lead-in: code\",\"grammar 1 before: regression\",\"word: \u30ab\u30d0\u30ec\u30c3\u30b8\",\"first word: a\",\"heading: tests\",\"grammar 1 after: coverage\",\"grammar clause starts: add base\",\"grammar before: and\",\"place: entry\",\"grammar elsewhere: null prose\",\"grammar: not asserted\",\"just after: <aside> :\",\"files of the below not in the change 1+\",\"grammar lead-in: edit\",\"changes: manifest\",\"grammar before: with\",\"grammar 1 after: covers\",\"symbols of the report in the change, percent 67+\",\"grammar elsewhere: reference entry\",\"after: for\",\"far before: <number>\",\"grammar after: new\",\"files of the above not in the change 1+\",\"grammar before: classifier\",\"grammar before: be\",\"grammar near before: new\",\"grammar far after: covers\",\"after: \u5b9f\u884c\",\"before: dead\",\"grammar heading: remove-verb\",\"grammar before: typecheck\",\"word: cobertura\",\"grammar elsewhere: loose\",\"words in the change 1+\",\"near before: current\",\"lead-in: test\",\"near before: <number>\",\"symbols of the sentence in the change, percent 34+\",\"after: <aside>\",\"symbols of the report not in the change 2+\",\"names after it 16+\",\"near before: to\",\"files of the list heads not in the change 2+\",\"just before: integration\",\"grammar near after: with\",\"grammar near after: gear\",\"grammar after: add-verb\",\"grammar near after: determiner\",\"changes: lock\",\"report type: none\",\"first word: spec\",\"grammar before: build\",\"grammar before: includes\",\"grammar verb before: build\",\"grammar lead-in: remove-verb\",\"grammar after: undo-verb\",\"first word: new\",\"after: exercises\",\"names in the report 2+\",\"grammar 1 before: observe-verb\",\"grammar before: determiner\",\"in parentheses\",\"grammar topic: testing\",\"lead-in: files\",\"grammar before: change-verb\",\"grammar before: gear\",\"changes: config\",\"grammar after: for\",\"files of the sentence in the change, percent 34+\",\"start and before: <path> \u2026 <none>\",\"grammar lead-in starts: change present\",\"grammar elsewhere: changes entry\",\"first word: the\",\"before: during\",\"sentences in the report 48+\",\"near before: with\",\"grammar topic: background\",\"just before: <number>\",\"start and before: <number> \u2026 <number>\",\"tests are spoken of in changed: test\",\"last word: spec\",\"second before: with\",\"near before: \u5355\u5143\",\"before: e2e\",\"after: already\",\"grammar lead-in starts: observe past\",\"far after: passed\",\"before: new\",\"grammar far before: onward\",\"last word: \u524a\u9664\",\"heading: verification\",\"first word: no\",\"grammar first word: work past\",\"first word: also\",\"near before: disable\",\"before: un\",\"words before 1+\",\"words after 2+\",\"grammar edit in clause: add base\",\"before: document\",\"ends in: :\",\"grammar near before: none\",\"grammar far before: container\",\"language: anywhere last\",\"commit type: feat\",\"grammar first word: observe present\",\"grammar verb and link: work \u2026 in\",\"symbols of the sentence not in the change 2+\",\"tests are spoken of in changed: manifest\",\"near after: .\",\"symbols of the list in the change, percent 34+\",\"grammar verb after: offer base\",\"grammar far before: change-verb\",\"grammar after: pronoun\",\"grammar before: case\",\"grammar lead-in: source\",\"grammar edit in clause: change past\",\"after: covering\",\"grammar near before: transient\",\"after: without\",\"far after: \u3001\",\"grammar near before: regression\",\"grammar after: dependency\",\"far before: review\",\"after: other\",\"before: also\",\"after: \u9a8c\u8bc1\",\"after: \u65ad\u8a00\",\"after: la\",\"place: prose\",\"grammar verb before: observe gerund\",\"grammar 1 before: existing\",\"lead-in words 8+\",\"lead-in: <number>\",\"words after 4+\",\"grammar far before: test\",\"symbols of the below not in the change 2+\",\"just before: in\",\"before: to\",\"grammar distance to verb 2+\",\"files of the list not in the change 1+\",\"second after: <symbol>\",\"words after 20+\",\"grammar in sentence: fail\",\"files of the sentence in the change 1+\",\"symbols of the list heads in the change 1+\",\"grammar far after: symbol\",\"grammar lead-in: in\",\"files of the list heads in the change 1+\",\"grammar 1 after: for\",\"before: ci\",\"changed files 25+\",\"symbols of the list in the change 2+\",\"after: code\",\"report type: refactor\",\"lead-in: <issue>\",\"grammar 2 after: add-verb\",\"grammar verb after: add base\",\"grammar near before: determiner\",\"symbols of the list in the change 4+\",\"grammar far after: add-verb\",\"lead-in starts: test\",\"symbols of the below in the change 1+\",\"lead-in ends: <number> :\",\"far after: is\",\"near before: that\",\"grammar far after: pass\",\"last word: passed\",\"near before: new\",\"grammar before: new\",\"after: \u3092\",\"grammar lead-in: gear\",\"far before: <code>\",\"far before: a\",\"last word: \u66f4\u65b0\",\"before: focused\",\"grammar near before: definition\",\"before: use\",\"grammar lead-in: run\",\"grammar 1 before: indefinite\",\"grammar heading: problem\",\"just after: ;\",\"first word: includes\",\"grammar near before: writes\",\"after: discovery\",\"before: comprehensive\",\"words before 2+\",\"grammar after: container\",\"clause starts: add\",\"grammar verb before: add base\",\"names in the report 4+\",\"grammar before: existing\",\"just after: :\",\"grammar lead-in: and\",\"far before: :\",\"files of the report in the change, percent 100+\",\"near after: <aside>\",\"after: \u7684\",\"before: <symbol>\",\"tests are spoken of in changed: config\",\"first word: tests\",\"parentheses after: <number>\",\"before: in\",\"grammar first word: observe base\",\"before: unit\",\"grammar after: now\",\"symbols of the list in the change, percent 100+\",\"symbols of the list heads in the change, percent 67+\",\"files of the report not in the change 4+\",\"near before: integration\",\"grammar before: test\",\"grammar 1 before: add-verb\",\"grammar near after: adverb\",\"just after: <aside> <none>\",\"grammar verb and link: work \u2026 with\",\"grammar near after: add-verb\",\"grammar 2 after: condition\",\"grammar 1 before: determiner\",\"grammar lead-in: ensure\",\"files of the list in the change, percent 34+\",\"files of the list heads in the change, percent 34+\",\"grammar after: definition\",\"grammar clause starts: add past\",\"grammar verb after: change gerund\",\"grammar heading: test\",\"grammar heading: gear\",\"near before: <command>\",\"before: adds\",\"far after: ;\",\"far after: <command>\",\"lead-in starts: adds\",\"grammar 2 after: covers\",\"just after: \u3092\",\"grammar clause starts: observe gerund\",\"grammar near after: all\",\"far after: by\",\"grammar far after: by\",\"near after: <command>\",\"before: every\",\"grammar lead-in: keep-verb\",\"before: pass\",\"first word: <number>\",\"far after: main\",\"grammar lead-in: pass\",\"grammar parentheses after: new\",\"second after: in\",\"after: server\",\"before: run\",\"after: output\",\"heading: summary\",\"heading: what\",\"first word: i\",\"just after: \u811a\u672c\",\"near after: \u811a\u672c\",\"near before: c\u00f3\",\"before: c\u00f3\",\"after: kh\u00f4ng\",\"far after: \u0111\u00fang\",\"near before: comprehensive\",\"grammar near after: coverage\",\"grammar verb before: add\",\"grammar lead-in starts: none\",\"grammar before: observe-verb\",\"before: and\",\"far after: :\",\"grammar verb and link: observe \u2026 <none>\",\"grammar in sentence: existing\",\"words in the change, percent 100+\",\"before: <number>\",\"grammar near after: observe-verb\",\"just before: <none> <none> <none>\",\"after: <symbol>\",\"symbols of the sentence in the change, percent 67+\",\"grammar before: modal\",\"a test's name\",\"second after: <none>\",\"symbols of the list not in the change 4+\",\"symbols of the list heads not in the change 4+\",\"grammar near before: change-verb\",\"grammar near before: to\",\"near before: /\",\"grammar before: extract-verb\",\"before: job\",\"near before: ,\",\"grammar verb and link: work \u2026 <none>\",\"grammar near after: to\",\"grammar 1 before: work-verb\",\"grammar clause starts: work base\",\"lead-in: <path>\",\"symbols of the report in the change, percent 100+\",\"grammar in sentence: unchanged\",\"near after: ci\",\"grammar first word: work base\",\"grammar after: indefinite\",\"after: the\",\"far before: <path>\",\"grammar far before: docs\",\"lead-in ends: changes :\",\"grammar verb before: tests\",\"grammar far after: to\",\"symbols of the above in the change 1+\",\"second before: <number>\",\"grammar lead-in: docs\",\"grammar after: case\",\"near after: <path>\",\"grammar before: covers\",\"grammar after: in-after\",\"grammar far after: be\",\"grammar far before: with\",\"after: pass\",\"near after: a\",\"first word: adds\",\"grammar after: regression\",\"written as: code\",\"grammar lead-in starts: add present\",\"after: \u3067\",\"grammar far before: and\",\"grammar 2 before: determiner\",\"word: \u30c6\u30b9\u30c8\",\"grammar lead-in: adverb\",\"before: regression\",\"after: \u8ffd\u52a0\u3059\u308b\",\"grammar lead-in: fail\",\"just before: regression\",\"grammar verb before: use\",\"grammar far before: clean\",\"clause starts: new\",\"after: changes\",\"grammar first word: offer present\",\"first word: added\",\"after: match\",\"far after: fail\",\"grammar lead-in: about\",\"word: \u6d4b\u8bd5\u8986\u76d6\",\"before: i\",\"after: en\",\"near after: en\",\"after: trong\",\"near before: add\",\"grammar distance to verb 0+\",\"commit type: docs\",\"grammar in sentence: container\",\"grammar before: file\",\"grammar before: work-verb\",\"before: the\",\"second after: :\",\"before: current\",\"far after: <number>\",\"far after: <aside>\",\"grammar lead-in: determiner\",\"grammar lead-in: test\",\"grammar near after: and\",\"grammar lead-in: like\",\"symbols of the clause in the change, percent 67+\",\"grammar in sentence: modal\",\"grammar before: edit\",\"grammar verb before: change base\",\"near before: in\",\"lead-in starts: tests\",\"near before: <symbol>\",\"grammar lead-in: use\",\"lead-in: to\",\"just before: ,\",\"grammar lead-in: symbol\",\"files of the list not in the change 4+\",\"grammar after: subordinator\",\"second after: with\",\"clause starts: full\",\"last word: ci\",\"grammar before: subordinator\",\"just after: with\",\"grammar after: adjust-verb\",\"just after: <aside> <none> <none>\",\"files of the sentence in the change 2+\",\"grammar 2 before: and\",\"grammar after: source\",\"lead-in: key\",\"after: to\",\"grammar after: determiner\",\"files of the list heads in the change, percent 67+\",\"grammar far before: edit\",\"lead-in: changes\",\"symbols of the list heads in the change 2+\",\"far before: tests\",\"second before: added\",\"just after: for the\",\"grammar before: offer-verb\",\"grammar verb before: offer base\",\"grammar verb and link: offer \u2026 <none>\",\"grammar heading: observe-verb\",\"near before: for\",\"far after: with\",\"just after: to\",\"grammar 1 after: onward\",\"near after: covering\",\"after: <path>\",\"grammar near before: of-after\",\"grammar near before: not\",\"grammar verb after: adjust base\",\"grammar before: transient\",\"grammar near after: not\",\"just after: that\",\"grammar 1 after: subordinator\",\"far after: test\",\"grammar after: existing\",\"after: of\",\"before: only\",\"grammar in sentence: history\",\"grammar far before: work-verb\",\"near after: pass\",\"near before: a\",\"near before: adds\",\"far after: tests\",\"grammar verb before: adds\",\"grammar before: to-after\",\"before: \u3001\",\"just before: the new\",\"just after: <issue>\",\"far before: pytest\",\"files of the sentence not in the change 2+\",\"grammar 1 after: object-after\",\"after: test\",\"files of the below not in the change 2+\",\"just before: /\",\"after: \u3044\u305f\",\"grammar far after: offer-verb\",\"grammar lead-in: subordinator\",\"lead-in starts: <path>\",\"grammar verb after: remove past\",\"just before: <number> unit\",\"grammar far before: pass\",\"grammar far before: run\",\"grammar far after: adverb\",\"far after: for\",\"symbols of the above not in the change 1+\",\"far after: \u30c6\u30b9\u30c8\",\"second after: \u8ffd\u52a0\",\"commit type: refactor\",\"lead-in: pr\",\"grammar: undone\",\"lead-in: \u554f\u984c\",\"before: \u6761\",\"lead-in: is\",\"grammar far after: case\",\"just after: ) :\",\"after: codex\",\"lead-in: an\",\"second before: for\",\"before: tts\",\"clause starts: also\",\"grammar 1 before: file\",\"grammar 2 after: source\",\"far after: cases\",\"just before: added\",\"before: input\",\"lead-in: a\",\"after: covers\",\"lead-in: path\",\"after: like\",\"lead-in: removed\",\"grammar before: unchanged\",\"after: \u811a\u672c\",\"heading: added\",\"grammar far before: unchanged\",\"near after: cho\",\"after: cho\",\"grammar distance to verb 1+\",\"grammar near before: work-verb\",\"just before: current\",\"second before: <none>\",\"grammar lead-in: repository\",\"grammar 2 before: none\",\"grammar 1 after: observe-verb\",\"near after: )\",\"after: )\",\"just before: <none>\",\"just before: <none> <none>\",\"clause starts: \u6d4b\u8bd5\",\"grammar lead-in starts: add base\",\"grammar near after: docs\",\"grammar after: docs\",\"far after: \u6d4b\u8bd5\",\"first word: <symbol>\",\"lead-in ends: files :\",\"lead-in: all\",\"symbols of the list heads not in the change 2+\",\"grammar near before: symbol\",\"just after: <aside>\",\"clause starts: tests\",\"start and before: tests \u2026 <none>\",\"between: <none> _ <aside>\",\"grammar parentheses after: work-verb\",\"grammar near before: in\",\"grammar before: in\",\"grammar before: use\",\"lead-in ends: <aside> :\",\"second before: <symbol>\",\"grammar 1 before: onward\",\"before: /\",\"grammar lead-in starts: change base\",\"grammar after: symbol\",\"commit type: fix\",\"just before: (\",\"grammar 1 after: and\",\"grammar after: condition\",\"tests are spoken of in changed: generated\",\"before: ,\",\"grammar 1 after: change-verb\",\"grammar after: edit\",\"grammar after: of\",\"grammar far after: determiner\",\"lead-in: by\",\"grammar lead-in: by\",\"files of the list not in the change 2+\",\"grammar far after: work-verb\",\"second before: :\",\"grammar lead-in: with\",\"grammar near after: subordinator\",\"grammar after: ensure\",\"start and before: add \u2026 integration\",\"between: integration _ :\",\"after: with\",\"grammar after: with\",\"second after: unchanged\",\"before: check\",\"grammar near before: perfect\",\"near after: and\",\"just after: in\",\"grammar 1 after: be\",\"after: are\",\"after: is\",\"after: used\",\"after: default\",\"grammar 2 after: edit\",\"grammar 2 after: change-verb\",\"files of the below in the change 1+\",\"files of the below in the change, percent 100+\",\"just before: <symbol>\",\"grammar parentheses after: observe-verb\",\"near before: files\",\"between: ( _ )\",\"files of the clause in the change 1+\",\"second before: and\",\"just after: for <symbol>\",\"grammar after: not\",\"grammar 1 after: work-verb\",\"grammar after: pointer\",\"last word: path\",\"grammar near after: file\",\"grammar near before: sequence\",\"grammar before: condition\",\"grammar near after: onward\",\"grammar near after: fail\",\"near after: the\",\"just after: was\",\"grammar 2 after: fail\",\"grammar after: was\",\"grammar in sentence: was\",\"grammar before: pointer\",\"grammar 1 after: file\",\"far after: <path>\",\"before: on\",\"heading: fixes\",\"grammar heading: edit\",\"grammar heading: change-verb\",\"second before: (\",\"grammar before: docs\",\"files of the list heads in the change, percent 100+\",\"after: it\",\"first word: update\",\"symbols of the list heads in the change 4+\",\"between: unit _ :\",\"far after: add\",\"far after: update\",\"far after: to\",\"grammar far after: definition\",\"after: but\",\"symbols of the clause in the change 2+\",\"symbols of the sentence in the change 4+\",\"second after: the\",\"near after: new\",\"after: new\",\"clause starts: added\",\"grammar verb and link: add \u2026 in\",\"lead-in ends: tests :\",\"grammar after: instead\",\"just after: coverage for\",\"symbols of the above in the change, percent 34+\",\"symbols of the above in the change, percent 67+\",\"near before: case\",\"before: case\",\"before: for\",\"before: code\",\"lead-in: review\",\"files of the list heads in the change 4+\",\"grammar edit in clause: change present\",\"second before: <path>\",\"grammar first word: add past\",\"grammar 1 before: change-verb\",\"grammar verb after: adjust present\",\"grammar verb after: change past\",\"last word: <issue>\",\"grammar first word: add present\",\"grammar clause starts: add present\",\"last word: cases\",\"just before: add\",\"just before: <none> add\",\"just before: <none> <none> add\",\"parentheses after: tests\",\"just after: <path>\",\"second after: .\",\"just before: \u5355\u5143\",\"before: \u5355\u5143\",\"grammar 1 before: of-after\",\"grammar 1 before: test\",\"grammar after: none\",\"grammar 2 before: file\",\"grammar 2 before: offer-verb\",\"grammar clause starts: offer base\",\"after: any\",\"far after: the\",\"after: no longer\",\"near before: which\",\"clause starts: which\",\"far before: the\",\"grammar far before: determiner\",\"grammar before: indefinite\",\"after: regression\",\"second before: new\",\"grammar far before: gear\",\"near after: so\",\"grammar near after: so-that\",\"after: so\",\"between: <number> _ <aside>\",\"before: embedded\",\"grammar before: so-that\",\"clause starts: when\",\"before: \u306b\",\"grammar after: object-after\",\"near before: \u306e\",\"far after: \u3067\",\"before: error\",\"after: \u306f\",\"grammar 2 before: for\",\"just before: new\",\"grammar 1 before: new\",\"grammar after: self\",\"far after: assert\",\"grammar far after: new\",\"start and before: the \u2026 new\",\"grammar far before: subordinator\",\"after: assert\",\"far after: \u306e\",\"last word: \u8ffd\u52a0\",\"lead-in: \u5909\u66f4\",\"before: cli\",\"files of the clause not in the change 2+\",\"before: \u30c6\u30b9\u30c8\",\"near before: <quote>\",\"after: target\",\"lead-in: \u3067\",\"lead-in: \u3001\",\"last word: \u30c6\u30b9\u30c8\",\"files of the below not in the change 4+\",\"before: pr\",\"after: bug\",\"lead-in: \u3059\u308b\",\"grammar before: condition-after\",\"last word: failed\",\"grammar 1 after: subject-after\",\"far after: \u2192\",\"grammar far before: file\",\"after: all\",\"first word: phase\",\"far after: green\",\"grammar first word: observe past\",\"lead-in ends: <aside> .\",\"far before: on\",\"grammar far before: pronoun\",\"after: every\",\"grammar far after: indefinite\",\"after: assertions\",\"grammar far before: indefinite\",\"grammar in sentence: derived\",\"far after: +\",\"far after: and\",\"grammar far after: all\",\"grammar far after: dependency\",\"grammar 1 after: adverb\",\"after: asserts\",\"grammar after: remark\",\"near before: end-to-end\",\"second before: \u306e\",\"first word: \u30c6\u30b9\u30c8\",\"second before: \u3092\",\"grammar 2 before: object-after\",\"near before: windows\",\"near before: \u306f\",\"before: windows\",\"just after: \u3092 \u8ffd\u52a0 .\",\"far after: \u2014\",\"grammar far after: container\",\"first word: unit\",\"near before: \u2192\",\"far before: \u3092\",\"grammar far before: object-after\",\"lead-in: agent\",\"grammar 2 after: of-after\",\"before: \u6ce8\u5165\",\"between: \u306e _ \u3092\",\"grammar lead-in: adjust-verb\",\"just after: : <path>\",\"near before: focused\",\"grammar far before: use\",\"symbols of the above not in the change 2+\",\"grammar 2 after: docs\",\"just after: \u3092 \u8ffd\u52a0 <none>\",\"grammar near after: remove-verb\",\"between: <none> _ \u306e\",\"between: <none> _ \u3092\",\"lead-in: \u306a\u3044\",\"before: \u30fc\u30c9\",\"after: mock\",\"between: <none> _ <number>\",\"before: api\",\"near after: \u8ffd\u52a0\u3059\u308b\",\"between: <none> _ \u306f\",\"grammar verb after: extract base\",\"grammar after: whole\",\"far before: integration\",\"last word: \u5b9f\u884c\",\"far after: unit\",\"second after: +\",\"grammar far after: undo-verb\",\"before: \u4e0d\",\"after: gap\",\"near before: review\",\"before: import\",\"grammar near after: keep-verb\",\"grammar lead-in: now\",\"grammar lead-in: regression\",\"lead-in: no\",\"after: token\",\"far before: gate\",\"grammar 2 before: plain\",\"near after: behavior\",\"lead-in: for\",\"lead-in: ,\",\"word: \u30c6\u30b9\u30c8\u30b1\u30fc\u30b9\",\"before: workflow\",\"first word: use\",\"grammar before: was\",\"far after: all\",\"lead-in: closes\",\"just after: for new\",\"lead-in starts: this\",\"grammar after: folder\",\"just before: <none> new\",\"just before: <none> <none> new\",\"start and before: new \u2026 new\",\"far before: --\",\"just before: \u2014\",\"grammar heading: of-after\",\"after: added\",\"lead-in: two\",\"lead-in: regression\",\"parentheses after: new\",\"far after: which\",\"grammar far before: source\",\"far before: no\",\"grammar far before: none\",\"before: other\",\"after: as\",\"lead-in: are\",\"first word: both\",\"after: binary\",\"symbols of the clause in the change 4+\",\"first word: verification\",\"last word: case\",\"after: set\",\"lead-in: can\",\"before: as\",\"far after: code\",\"lead-in: at\",\"far before: was\",\"grammar verb and link: add \u2026 for\",\"grammar 2 before: indefinite\",\"before: an\",\"just before: <none> <number> unit\",\"after: structure\",\"grammar verb before: offer present\",\"first word: build\",\"grammar before: tested\",\"grammar verb before: offer past\",\"after: verify\",\"clause starts: disable\",\"grammar verb before: disable\",\"grammar elsewhere: null heading\",\"near after: as\",\"after: \u65b9\u6cd5\",\"after: tool\",\"lead-in ends: test :\",\"lead-in starts: files\",\"just after: to verify\",\"near before: \u548c\",\"first word: when\",\"after: format\",\"between: regression _ for\",\"second before: a\",\"near after: 's\",\"near after: covers\",\"last word: guard\",\"just before: a regression\",\"start and before: adds \u2026 regression\",\"between: new _ for\",\"grammar lead-in: folder\",\"near after: match\",\"far before: address\",\"grammar near before: elsewhere\",\"just before: add a\",\"between: unit _ .\",\"before: ~\",\"grammar near after: but\",\"between: new _ .\",\"heading: why\",\"grammar 1 after: determiner\",\"before: arm64\",\"heading: issue\",\"grammar lead-in: case\",\"between: <none> _ \u2014\",\"grammar far after: perfect\",\"grammar 1 after: new\",\"last word: fail\",\"last word: added\",\"after: isolation\",\"after: helpers\",\"near after: exercises\",\"after: three\",\"after: span\",\"just before: a new\",\"after: each\",\"after: since\",\"start and before: the \u2026 unit\",\"lead-in: three\",\"far after: as\",\"near before: openapi\",\"before: openapi\",\"lead-in ends: \u6d4b\u8bd5 :\",\"clause starts: i\",\"near before: \u6761\",\"lead-in: \u53d8\u66f4\",\"far after: \u65b0\u589e\",\"far after: \u4e2a\",\"after: \u5230\",\"grammar before: object\",\"after: \u6309\u94ae\",\"second after: \u8986\u76d6\",\"before: audit\",\"just after: drive\",\"after: drive\",\"grammar 1 after: regression\",\"near after: de\",\"last word: now\",\"lead-in: they\",\"far before: npm\",\"word: pruebas\",\"ticked box\",\"just before: no new\",\"start and before: no \u2026 new\",\"heading: 's\",\"first word: tsc\",\"after: th\u1eadt\",\"word: ki\u1ec3m th\u1eed\",\"lead-in: ki\u1ec3m\",\"between: existing _ .\",\"far after: \u4e00\",\"just after: for now .\",\"parentheses after: not committed\"],\"weights\":[7,56,10,12,4,-41,10,25,18,-19,27,-6,28,-1,10,9,6,-4,-6,1,-10,-10,7,22,6,3,5,1,1,-3,20,-4,9,4,5,14,18,27,12,-6,14,11,5,3,8,18,-3,-7,8,3,9,-19,6,8,-14,-15,19,0,-5,11,-11,-8,-12,0,-11,3,4,-1,-4,4,4,-12,-8,5,-14,10,11,-19,-18,-8,-6,1,3,13,10,-3,8,8,-16,-18,-14,-17,3,15,-3,-6,-15,5,-2,4,1,-7,2,4,-4,-4,6,8,-8,17,14,9,-3,-2,-4,8,-1,6,2,-6,-7,2,-9,9,-12,15,8,10,3,4,1,-1,-6,14,7,10,-5,3,15,2,-10,3,-7,9,9,9,-3,4,8,-12,-15,-15,-14,-13,-7,-2,-12,-8,3,-6,2,1,3,-6,9,6,-6,-4,5,8,3,8,-11,-7,8,-6,-8,16,9,-12,-2,-4,-1,-8,-2,10,4,-3,-4,2,-5,13,6,4,-5,-11,-4,4,-6,3,3,-5,-8,11,8,10,-12,-10,-11,6,9,-11,-9,-18,-12,8,-11,11,-6,-4,-6,-14,-3,-3,-6,-4,-9,6,8,2,7,-3,2,-7,8,-9,10,-8,12,6,-11,-10,11,3,-7,13,-11,8,-8,14,10,3,-3,-3,-3,-3,2,5,6,7,-2,-3,-2,4,3,-3,-1,-2,4,-5,11,4,-7,4,-1,-12,7,8,5,6,-3,5,4,-9,5,-11,-6,-11,-1,-6,1,3,-2,-6,-12,4,9,9,7,-8,-9,1,12,11,8,-14,-11,5,-4,-5,5,-5,-2,-4,-2,5,-1,-3,-2,-5,2,6,2,6,5,4,1,7,-1,5,-3,5,0,-5,-7,4,11,0,-9,2,-9,-4,3,6,6,-10,8,-12,-9,4,3,-9,8,7,2,-9,7,-8,-8,-9,-8,-10,-8,5,-12,10,8,-8,10,-10,-10,-4,10,8,10,10,10,10,9,-11,5,7,5,1,3,-2,4,-3,5,6,-2,-5,-2,1,6,-6,2,-4,4,7,4,-2,-4,9,-8,5,-2,-6,-3,3,-4,5,-3,-8,4,3,2,5,-7,8,5,-3,4,5,-7,6,7,6,0,-4,2,-7,-3,4,7,-6,8,-6,6,4,-2,7,0,-13,-7,-1,-7,-10,4,-9,8,-3,9,-10,-10,13,1,-6,-8,10,1,-3,-7,4,5,1,2,-3,-9,-2,-4,4,3,-7,9,-2,-2,-10,4,6,7,2,-5,-7,-4,5,-4,3,-7,7,5,6,4,6,4,5,2,8,-9,-1,-2,-4,-9,2,-5,4,-9,9,4,-9,-1,4,-6,6,8,5,4,-3,-4,-8,4,-6,-5,4,4,6,7,-8,-5,-4,4,-7,-8,7,6,1,-2,8,-13,12,-9,6,2,5,6,-2,-10,6,3,3,-10,8,2,10,-3,-7,-7,-7,5,7,-9,-11,-11,10,-3,5,9,9,-9,-5,-11,7,-8,-10,6,17,-11,7,8,-7,-11,-10,8,9,-11,-9,9,8,4,-2,-8,-4,8,-6,4,-2,5,-2,-2,3,7,7,-4,-4,-3,5,-8,-2,-1,-3,5,-7,5,-4,-6,-4,5,4,4,7,3,3,1,-3,2,4,3,7,-2,8,-3,3,3,5,5,-3,2,6,-1,-5,-3,7,-12,8,-4,12,-6,-4,6,-5,-4,-5,-3,9,5,-10,8,6,-9,-2,-3,7,4,4,4,6,3,-3,-3,6,-2,11,-5,-2,1,-7,9,4,5,-3,-8,6,3,-2,6,2,-5,5,1,-9,7,8,4,-6,9,6,-4,3,5,-3,2,-1,-5,-2,-5,8,3,-6,9,2,-4,8,9,9,-5,9,6,4,4,6,6,-5,-4,-6,2,-6,5,-5,4,4,-8,8,3,6,6,5,-2,-3,5,2,7,7,-1,-8,-7,-7,-6,4,2,7,-4,-4,6,6,-2,8,-12,-1,8,-3,-2,-5,-4,10,-6,7,1,5,-4,-9,4,11,5,-6,-5,5,-12,10,-5,-5,6,-10,-8,4,7,-6,-7,7,6,-4,10,5,4,3,-9,5,-6,-2,7,6,-7,-8,3,11,5,1,3,-4,-6,-9,8,3,8,9,3,1,7,7,-7,-8,-5,10,-3,-7,8,5,6,6,-8,-6,12,9,6,6,7,-6,-4,-10,-7,2,10,8,-12,10,8,8,-5,-8,-15,8,1,9,-11,5,8,9,12,9,-8,8,7,-4,5,-7,10,-7,-7,-6,-5,2,10,-8,-7,8,4,6,-8,5,-3,4,4,5,-4,10,8,7,5,5,6,7,4,6,4,10,-8,8,-6,12,-7,-12,6,-10,-9,-6,-7,8,7,-7,3,-7,6,-9,-3,-13,-10,5,8,-10,-9,-9,8,-12,9,9,6,7,-13,-10,-8,6,3,5,6,11,12,4,-5,-5,8,7,-11,-9,9,-6,-11,7,-3,8,-14,10,6,6,6,7,-6,6,9,7,-9,7,-12,5,-5,-8,-10,5,-7,-12,-11,8,4,6,15,10,9,-8,9,-13,5,-9,-10,-10,10,-11,-11,-12,-7,-6,4,-13,-9,8,-7,10,-7,-11,-8,9,-13,-8],\"trees\":[[67,[37,[243,[500,[137,[39,[508,[34,[43,84,106],110],112],109],117],109],119],121],[103,[32,[112,[37,[43,[81,[84,110,118],116],119],121],[191,[10,[14,[41,[40,[34,[7,96,109],105],109],109],112],117],118]],116],117]],[161,[26,[112,[87,[58,-2,-10],6],[4,[82,[445,[147,[354,[22,[416,[586,[23,-26,-16],5],-2],-10],2],-1],6],-1],[73,-7,2]]],[14,[63,[58,[154,-4,0],-8],5],5]],[4,[113,6,[116,2,[154,-7,-1]]],5]],[5,[15,[12,[67,[22,[69,-22,[169,-14,3]],4],[31,[43,[189,[191,[64,5,[75,-7,5]],6],4],6],[324,[76,-10,2],0]]],9],[11,[198,[31,[80,6,0],[12,[102,1,4],8]],-7],[19,[102,-10,-2],3]]],-26],[13,[12,[9,[19,[20,[58,[67,-6,[17,[152,[43,[10,[32,[220,[38,[53,[104,-1,-7],4],6],5],4],6],7],-13],[3,-16,-1]]],[3,-9,-1]],-11],5],-16],[17,8,-8]],[67,-19,[10,[103,[66,-9,-2],1],6]]],[15,[128,[344,[43,[476,[519,[174,[279,[535,[203,[81,-8,-3],5],4],3],5],-16],-14],[253,4,-13]],4],3],[161,[17,[3,[188,[31,1,-3],-12],[24,-1,4]],[3,-18,[24,-9,1]]],[54,[2,[128,3,8],6],-5]]],[48,[25,[189,[43,[64,1,[121,[76,[23,-12,[58,[71,-5,-17],-12]],3],-3]],[388,5,-12]],[334,2,-12]],[51,[4,-2,[28,1,6]],-13]],[111,[128,[76,[97,-1,-7],6],5],[51,[20,[66,[54,3,-5],5],-4],-13]]],[8,[7,[1,[76,[32,[10,[132,[87,[81,[33,[58,[147,[342,[337,[247,[587,[56,-8,5],5],5],-1],0],1],-11],-1],[182,-1,-8]],4],-12],3],[24,-3,4]],6],9],7],[11,[9,[462,6,-7],-10],[19,-4,3]]],[8,[1,[35,[40,[76,[41,[51,[46,[20,[63,-4,[69,-4,4]],-12],[2,[354,[69,-10,[169,-7,1]],2],-2]],-16],[63,[74,[2,[0,[99,-5,4],1],3],-13],6]],6],[158,0,5]],5],9],[51,[63,4,7],-9]],[8,[7,[1,[13,[113,[6,[87,-2,6],4],[53,[147,[24,[123,[6,[115,[30,-10,4],0],[227,-5,2]],5],[184,-4,1]],[60,6,-10]],4]],[15,-12,[14,[84,-7,4],2]]],8],6],[51,[61,[43,4,8],-2],-8]],[5,[111,[37,[23,[52,[311,7,-7],-8],[113,[20,3,-9],[38,[114,-3,[191,[281,-8,1],5]],3]]],8],[51,[74,[20,[48,[121,[155,2,[14,[262,-5,2],3]],3],[63,[77,[130,2,4],-10],7]],-3],-6],-11]],-17],[8,[13,[20,[113,[17,[37,[490,3,-9],8],-9],[35,[209,[15,[76,[40,-6,-2],3],[51,[40,[21,-1,-9],2],-11]],[492,7,-8]],5]],-8],[180,-12,[65,-7,[2,-3,2]]]],[17,[43,[15,[39,4,-2],4],8],-3]],[1,[25,[123,[71,[81,[10,[46,[9,[2,[92,1,-3],-8],-11],[138,[70,-6,[92,-3,-6]],3]],4],1],-12],6],[57,[85,[72,1,-6],3],[9,[2,[46,[60,5,-3],[392,[290,-1,5],4]],[54,5,-3]],-10]]],8],[8,[10,[53,[243,[102,[41,[155,[189,[354,[22,[514,-6,5],[95,[114,2,-4],-7]],4],[22,-1,6]],[138,-7,3]],[46,2,-2]],[25,[271,-2,5],2]],5],3],[28,6,-3]],[51,[104,4,[26,-4,[18,-4,3]]],-6]],[5,[111,[44,[442,[274,[69,[158,[292,[23,-9,-4],2],3],[97,-1,-6]],1],5],[313,4,-8]],[51,[25,[71,[154,7,[58,[198,[272,[48,0,3],-7],-6],[3,-5,0]]],-10],[201,[198,[213,4,-6],-2],-5]],-8]],-14],[5,[9,[1,[37,[15,[132,[44,[213,[337,[291,[274,[123,[67,-7,-3],4],[31,4,-3]],[439,6,-7]],4],-10],[313,4,-7]],-8],[17,[25,[74,[440,[146,1,-5],-4],-11],[31,5,2]],[158,-5,4]]],8],8],-10],-12],[48,[3,[82,[389,[64,2,[35,[271,[542,[197,-5,4],4],[231,4,-5]],3]],-7],2],[16,-2,1]],[63,[2,[35,[72,[97,2,-3],[3,[75,[209,[168,[64,3,-5],3],3],6],0]],4],[21,[225,4,-3],-6]],6]],[8,[37,[96,[48,[40,[82,[41,[278,[326,[290,-5,1],4],3],-1],1],[33,0,5]],[63,[35,[168,[290,[104,[57,[47,4,-6],[74,-1,-11]],-4],6],5],5],5]],-12],8],[11,[18,-1,[43,3,7]],[29,-5,1]]],[5,[12,[9,[32,[66,[92,[71,[99,[135,[46,[175,1,-11],[0,-3,[188,1,-3]]],4],4],-10],[22,-7,-1]],[11,[48,[71,1,-7],4],[22,1,[230,[161,-8,1],5]]]],[230,4,[41,2,-15]]],-8],[11,8,-3]],-10],[12,[7,[48,[40,[82,[41,[230,[137,[231,[6,[31,-3,-7],[132,2,-7]],-8],1],3],-1],1],[158,-1,5]],[40,[310,[104,[74,[6,[11,[170,2,-3],-3],-1],-8],[41,-5,0]],4],3]],[17,6,-3]],[17,7,-5]],[8,[37,[42,[164,[43,[141,[75,[103,[3,[0,[278,-4,3],-9],[24,[86,-5,1],1]],[136,[114,2,-3],-7]],6],2],[313,[248,5,-6],-7]],5],2],7],[61,[43,[226,[141,[0,1,[3,-3,4]],6],-6],7],-2]],[1,[7,[102,[123,[138,[87,[148,[2,[155,[85,[203,[112,-1,[553,-4,3]],6],2],[392,-5,0]],[21,[74,[292,1,-7],-6],-9]],5],[132,[90,5,-5],-5]],4],5],[3,[0,-1,-7],[0,0,[81,2,6]]]],5],8],[5,[12,[4,[38,[223,[104,[27,[67,[22,[261,-8,-2],4],[20,-1,-6]],[120,[67,6,[99,0,5]],-4]],[53,[102,-7,-2],2]],-9],3],[49,[103,[32,[33,-3,3],2],3],[21,3,[171,[18,4,-11],4]]]],7],-9],[1,[13,[20,[7,[63,[291,[53,[57,[118,-5,2],[0,[50,[58,[168,[99,[75,[64,3,-3],5],3],4],-5],3],[3,-6,[2,1,5]]]],3],[60,6,-6]],4],5],-5],[180,-8,[33,[10,[7,-4,2],3],3]]],7],[7,[8,[29,[99,[42,[73,[189,[30,[75,[335,[311,[456,-3,4],-6],2],5],6],[155,[256,-2,4],-3]],[15,-2,2]],[101,2,-5]],4],[100,[218,[80,1,-6],-5],4]],[9,[31,4,[46,3,[82,-1,3]]],-6]],5],[9,[8,[51,[35,[44,[223,[30,[75,[79,[40,[72,[27,[243,[23,-4,-1],6],2],[344,[106,[382,-3,2],3],4]],1],-5],6],6],-7],2],[288,4,-2]],-8],[65,5,[41,[87,[411,[2,0,3],-2],5],4]]],-7],[1,[13,[113,[11,[163,[99,[271,[167,2,-4],6],7],-4],-3],[35,[50,[363,[119,[2,[162,[219,1,[169,[30,[511,[174,-3,4],2],6],1]],-6],1],-8],4],[146,5,-4]],4]],[23,-9,[3,-3,[24,-3,2]]]],7],[5,[7,[8,[13,[291,[53,[113,[39,[301,4,-4],-1],[10,[301,[322,[222,[79,-1,-7],-6],[208,4,-7]],6],3]],[130,-2,4]],[369,6,-5]],[23,-8,[10,-2,3]]],[292,[226,[15,[39,4,-2],3],-5],-3]],5],-8],[10,[9,[99,[96,[271,[40,[11,[64,3,[197,[143,[0,[6,[171,[115,-6,1],-1],[53,[49,-2,1],5]],0],5],5]],[24,-6,-1]],[4,[19,0,-7],[19,[49,-1,3],5]]],[327,4,-6]],-9],[252,5,-6]],-6],5],[5,[12,[15,[27,[23,[44,-7,1],[87,-2,5]],[120,1,-5]],[9,[35,[16,-2,[119,[10,[89,[50,[87,[43,[164,[3,[6,[27,-7,0],1],[0,-1,2]],5],4],5],4],-10],[6,6,-1]],-4]],5],-5]],6],-7],[12,[71,[15,[203,[69,[92,-2,-6],[152,-1,-8]],7],[227,[119,[154,5,[49,[115,[350,[141,-1,2],4],3],[202,[101,[21,[95,2,[183,1,-3]],-4],[19,[93,-5,2],4]],-8]]],[267,-7,2]],5]],-7],[17,6,-6]],[1,[102,[6,[10,[34,[24,[123,-5,1],[28,-3,3]],0],[24,6,-4]],[73,[53,[123,[42,[57,-4,[64,4,[2,[28,-1,-5],3]]],3],5],5],3]],[43,[27,[122,[391,[26,-1,1],-4],-8],[61,2,-4]],5]],7],[5,[71,[87,[50,[138,[10,[191,[32,[61,[34,[76,[143,[0,[98,[64,3,[47,-1,-3]],-4],[33,-1,2]],4],4],[112,4,0]],-4],[146,2,-4]],4],[159,5,-2]],5],[146,[132,5,-3],-4]],[334,5,-5]],-6],-6],[1,[8,[96,[53,[76,[209,[200,[278,[106,[144,[0,[6,[103,-4,0],[112,1,[222,-2,-7]]],[57,-7,0]],3],[235,4,-6]],3],3],3],4],2],-9],[6,[0,[187,-2,-9],[122,[19,1,4],-6]],[28,5,-3]]],7],[5,[96,[87,[147,[35,[239,[50,[61,[167,[20,[175,[3,[188,[98,0,[32,-2,4]],-5],[0,[40,-2,2],2]],-7],-3],-3],[28,[32,-6,2],1]],[253,[260,4,-3],-5]],7],[208,4,-5]],[369,5,-5]],4],-7],-6],[7,[87,[43,[40,[30,[183,[197,[198,[58,[201,[86,[114,[260,0,-3],-2],2],-6],-2],-5],4],-3],6],[32,[158,[22,1,-2],4],[4,-2,6]]],[253,[179,[225,4,-2],-5],-6]],[334,[31,6,0],-5]],[11,5,-2]],[5,[1,[7,[8,[42,[33,[73,[123,[39,[137,[186,[256,[168,[27,-5,0],2],[189,-1,3]],4],4],[105,-3,1]],4],1],2],[101,2,-4]],[105,[17,[9,[19,2,5],-3],[14,-4,3]],-1]],[17,5,-4]],6],-5],[7,[8,[79,[280,[10,[3,[188,[9,[235,[58,[99,[143,[47,0,-1],5],4],-3],-6],-6],-7],[30,[40,0,2],6]],4],[65,-5,-2]],-5],[32,[36,[99,[87,[39,2,[161,-2,[111,-3,2]]],4],5],7],5]],4],[5,[1,[9,[33,[42,[11,[74,[38,[76,[118,[165,[252,[43,[141,[558,[30,-1,5],5],[226,3,-7]],2],-5],5],3],4],3],-6],[52,-5,-1]],[142,2,-4]],[80,[108,3,-5],-3]],-5],6],[139,[33,-4,5],-7]],[5,[1,[7,[88,[120,[34,[223,[280,[147,[123,[84,[71,[89,[183,[86,[317,[16,-1,[52,[60,0,-5],[152,2,-5]]],-3],2],-2],-10],-5],5],5],5],-3],-6],[46,4,[2,0,[54,5,-5]]]],-3],-7],4],6],-5],[7,[9,[213,[31,[158,[53,[87,[27,[243,[122,[186,[2,[42,-2,2],1],5],-8],5],1],4],[157,4,-6]],[129,5,-3]],[46,[324,[129,-1,2],5],[145,[24,[65,-4,[137,-2,[67,7,-1]]],0],4]]],-7],-4],3],[1,[14,[13,[147,[113,[17,[260,[301,[67,6,[274,[52,-1,3],3]],-3],-3],-4],[38,[7,[91,[34,[301,[107,-2,1],5],[218,4,0]],-10],[17,3,-5]],3]],[369,5,-4]],[23,-8,[72,0,-3]]],[193,1,5]],6],[10,[14,[6,[20,[79,[60,[268,[30,[82,[70,[4,-5,[21,[100,[49,-2,3],-5],-9]],[52,-1,[13,[98,3,-1],-2]]],1],6],4],-5],-5],-5],[13,[90,[337,[384,1,-2],5],-6],[67,-7,-1]]],[9,2,-4]],3],[37,[38,[135,[2,[196,[20,[70,[219,1,[52,[189,-1,4],-3]],[106,[68,[16,-1,[52,[33,[115,-1,3],3],[18,5,[58,[276,2,-4],-2]]]],[6,0,[53,-4,4]]],4]],-4],[6,-7,1]],[91,1,-8]],3],3],6],[50,[148,[44,[38,[95,[73,[88,[42,[278,[127,[75,-1,4],4],[13,5,-3]],2],-8],[154,-2,2]],[135,[277,[144,[33,[270,[251,-5,-1],0],1],1],2],3]],2],[99,1,[252,5,-4]]],[308,7,0]],[13,4,-1]],[37,[10,[71,[148,[96,[147,[90,[106,[84,[122,[89,[83,[123,[59,[119,[3,[49,[42,[479,-2,3],1],[15,-2,1]],[57,[118,-5,5],[4,0,1]]],-4],4],4],5],-9],-7],5],3],-6],3],-6],5],-5],3],6],[50,[34,[31,[390,[13,[113,[131,[532,[237,3,-4],-3],-1],[85,[396,-1,3],[266,3,-3]]],[160,-4,1]],[129,5,-3]],[84,[145,[6,[3,-4,-1],0],3],5]],[46,3,[2,0,3]]],[11,[253,4,-5],[25,-6,3]]],[1,[7,[70,[61,[435,[463,[235,[95,[68,[456,-1,5],2],[63,[191,-3,3],4]],-5],-2],-5],-4],[31,[20,[122,[8,[465,1,-3],3],-5],-3],[163,[50,[94,[198,[16,-1,1],-5],[230,-2,4]],2],-4]]],3],6],[12,[1,[14,[148,[66,[38,[56,[90,[115,[29,[198,[401,[385,[321,-1,-6],1],-4],-6],[15,-6,[114,[52,-3,2],-4]]],1],-7],6],2],[73,[103,-1,2],2]],5],[0,-1,[108,3,-6]]],5],[11,[29,6,-1],-4]],[1,[37,[35,[54,[45,[34,[178,[307,[59,[76,[38,[174,[28,[48,[32,[336,-2,5],1],[74,0,-6]],[0,[32,-2,4],2]],3],1],3],4],4],6],[0,[382,0,5],3]],7],-5],[69,[4,-2,3],5]],5],5],[12,[8,[7,[79,[264,[186,[160,[164,[24,[56,[117,-2,[261,-2,5]],5],[3,-2,0]],3],1],3],[16,-2,2]],-4],[17,[167,[20,4,-2],-4],-4]],[32,[104,[166,1,-4],[281,-2,4]],4]],[17,[20,5,-5],-5]],[1,[37,[143,[20,[35,[61,[107,[173,[33,[212,[129,[95,[56,[25,[28,[48,-1,1],-3],1],6],[480,[192,-2,4],4]],[46,3,0]],-7],2],-5],3],[28,-3,1]],[265,[21,4,-5],-4]],[25,-4,0]],4],5],5],[5,[12,[1,[7,[36,[42,[14,[73,[188,[335,[203,[264,[115,[80,-1,[29,-2,-9]],1],1],5],4],-3],[4,[29,-1,-6],[21,3,-5]]],[32,0,5]],[182,2,-1]],6],3],5],[11,[29,6,-1],-4]],[107,-5,2]],[12,[96,[148,[84,[55,[60,[239,[134,[135,[165,[89,[70,[2,[19,-1,[0,-1,-7]],[21,1,-6]],[264,[438,[400,[200,0,2],4],3],[61,2,-5]]],-8],3],3],4],5],-3],-9],4],4],-5],[67,8,[11,3,-3]]],[12,[1,[50,[75,[83,[35,[45,[228,[70,[15,-3,[141,-1,3]],[59,[169,[16,[52,0,-4],[52,[80,[99,-1,5],-5],[224,1,-5]]],2],5]],4],6],[256,-4,[208,[60,5,-3],-4]]],4],4],2],5],[68,5,-1]],[5,[51,[9,[77,[88,[78,[37,[80,[152,[120,[237,[143,[208,[108,[33,[484,[21,[188,[66,[206,1,-6],[10,2,6]],[25,-2,1]],-3],-4],3],-4],-4],5],-4],-1],-4],-1],5],-7],-5],-7],-3],-4],[139,-1,-5]],[5,[71,[55,[77,[91,[78,[272,[175,[90,[106,[163,[44,[84,[20,[53,[424,[74,[219,2,[18,1,0]],-3],-5],[157,3,-8]],-2],4],[58,3,-1]],[82,-5,2]],4],-4],-5],-4],-6],-8],-6],-8],-3],[107,-4,2]],[96,[135,[88,[209,[34,[115,[326,[76,[82,[258,[199,[49,[129,[53,[125,-2,5],2],1],[94,1,-2]],[18,5,-1]],4],1],3],3],[316,3,-3]],[310,[2,[68,1,-2],3],6]],[101,[538,5,-2],-5]],-5],3],-5],[12,[181,[203,[16,[52,[11,1,-5],[56,[186,[180,[510,-6,2],-2],3],5]],[91,[119,[15,-1,[371,[207,[194,[77,[74,[81,[106,1,4],[405,2,-2]],-2],-5],-2],-6],-4]],[267,-5,2]],-7]],5],-4],[67,8,1]],[55,[89,[149,[84,[181,[213,[120,[50,[58,[183,[135,[109,[207,[215,[244,[416,[196,[32,[82,[356,0,5],2],2],-2],2],-4],6],-6],7],4],-1],[199,[101,[509,-1,-5],-4],4]],3],-2],-5],-3],4],-6],-7],-8],[1,[9,[37,[173,[14,[140,[11,[21,[165,[71,[85,[95,[317,1,-1],[208,[24,[220,[81,-3,0],3],1],-8]],2],-3],4],-5],[22,[69,3,[218,4,-2]],-4]],-7],[0,-1,[26,0,[111,0,4]]]],-4],4],-3],5],[1,[30,[138,[191,[228,[3,[6,[10,[92,-5,-1],6],[233,[176,[132,[48,[78,[166,2,-3],-6],[63,[40,-1,2],3]],-2],-6],-4]],[24,[187,[18,1,[137,-2,3]],-5],1]],3],[21,4,-6]],[248,4,-4]],5],4],[38,[122,[79,[140,[202,[151,[9,[78,[293,[66,[71,[135,[167,[46,[288,[174,[322,1,3],6],-5],[235,[125,0,5],-3]],-3],3],-4],[119,[214,[25,[171,0,3],2],-7],-3]],-3],-6],-2],-7],-5],-5],-3],-5],2],[12,[1,[36,[197,[93,[108,[33,[64,2,[49,[53,[57,[426,-4,4],[129,[92,[3,-1,0],[220,-2,-7]],1]],[21,4,-5]],[4,-1,[21,[94,2,[196,1,-4]],-4]]]],[0,-1,3]],-5],3],3],6],4],[39,6,0]],[1,[36,[89,[93,[101,[270,[197,[96,[209,[133,[222,[172,[163,[78,[240,[57,[4,-3,0],[273,0,3]],-6],-6],-3],-5],[258,[134,[8,-5,1],2],2]],4],3],-4],4],[190,3,[118,-6,3]]],-2],3],-7],5],4],[5,[164,[54,[125,[227,[83,[127,[62,[10,[71,[39,[13,[175,1,-6],[92,0,[27,-6,4]]],[4,[11,-1,-4],[73,[80,0,-5],1]]],-4],[73,1,6]],-8],4],4],[288,4,-3]],6],-4],[283,4,-6]],[170,-3,5]],[12,[1,[44,[50,[200,[148,[83,[10,[84,[79,[180,[231,1,[117,-8,1]],[141,[95,0,[341,[64,1,-2],0]],2]],-3],4],2],4],[308,6,-2]],3],[13,3,-1]],1],[53,[312,[131,4,-7],6],-4]],[180,6,1]],[7,[55,[59,[61,[107,[145,[227,[84,[169,[117,[160,[174,[168,[363,[541,[282,[525,-1,3],2],2],[397,4,-3]],1],3],[92,0,[72,6,0]]],2],[556,1,-5]],3],[155,0,5]],3],[190,4,-2]],-2],4],-7],2],[36,[54,[34,[115,[39,[96,[451,[344,[175,1,-5],5],-5],-6],[134,[122,[181,[202,[323,[16,[155,[2,0,-8],[97,-5,0]],0],3],-5],-5],-6],3]],[308,4,0]],[2,[220,[29,1,-2],5],4]],[28,-5,2]],5],[51,[36,[257,[360,[286,[152,[69,[281,[119,[160,-1,[94,3,-1]],-5],2],[289,[138,[306,[275,[201,[387,[314,[184,1,-1],[218,4,1]],-1],-3],-4],-6],4],-6]],-4],-4],-5],[26,[34,-2,4],4]],5],[19,-4,2]],[5,[12,[234,[75,[45,[8,[49,[85,-1,2],[100,[176,[4,-1,[161,2,-1]],-8],[26,[6,-2,5],5]]],[18,[6,[100,-10,[24,-8,1]],3],[47,3,[65,3,0]]]],6],4],3],[58,4,-2]],[139,[14,-2,4],-4]],[5,[212,[233,[62,[104,[0,[272,[170,[84,[213,[32,[549,[255,[496,0,3],[112,3,-5]],6],2],-5],4],-2],-5],[57,-5,[48,[483,1,-5],[60,[166,3,-3],-2]]]],-1],-7],[0,-4,1]],-5],[86,[170,-4,4],1]],[5,[7,[88,[55,[12,[234,[36,[75,[268,[89,[40,[66,[186,[203,[372,-1,5],5],2],[201,[284,0,5],-4]],[103,[50,[128,0,-4],4],3]],-6],2],4],5],3],[29,[15,5,0],-3]],-7],-5],2],[86,-3,1]],[5,[205,[9,[61,[127,[331,[173,[300,[286,[75,[167,[233,[156,[44,[20,[214,[124,[74,[585,1,-6],-3],-6],-5],[68,-4,0]],2],-6],-2],[49,-4,1]],4],-4],-5],-4],4],4],-2],[3,-4,0]],3],[170,-2,5]],[51,[55,[239,[142,[124,[205,[272,[56,[355,[282,[229,[143,[423,[165,[243,[106,[96,[50,[353,[10,-1,2],3],1],-4],2],2],3],3],4],[182,3,-1]],3],-4],5],[0,-6,3]],3],-6],[229,-3,3]],5],-7],-3],[45,[86,[5,[88,[109,[133,[104,[62,[370,[571,[16,[22,[13,0,-5],[180,6,0]],[130,[26,3,0],0]],5],-5],-7],[4,[130,1,-4],[17,1,-3]]],5],5],[22,-7,1]],-3],[118,[101,1,[26,-8,0]],5]],6],[59,[38,[95,[371,[349,[110,[11,[381,[166,[202,0,-4],[13,[320,-5,2],4]],4],[159,[28,[440,0,-5],3],-5]],5],4],-3],[135,[184,[131,[41,-2,[70,-2,2]],[3,-1,2]],[18,1,-6]],2]],[232,0,4]],4],[59,[55,[257,[142,[42,[47,[5,[2,[146,0,-3],[69,0,4]],-3],[57,[49,-6,0],[0,[26,[112,[19,3,-4],-1],[39,0,[85,-2,3]]],[81,[321,[104,0,-2],3],3]]]],[341,1,4]],-3],[26,0,4]],-6],3],[30,[54,[125,[153,[107,[192,[122,[88,[120,[181,[34,[90,[174,[9,[412,0,[394,-6,3]],[28,-4,3]],4],-5],[2,1,4]],-3],[41,-3,1]],[22,-6,1]],[81,-6,2]],5],[266,[176,3,-4],-2]],-6],5],-3],5],[149,[7,[91,[153,[215,[18,[22,[16,[169,-2,5],[467,[8,3,-2],-2]],[35,-1,4]],[8,[307,[121,[575,[63,[397,-1,[269,2,-6]],[27,-5,2]],6],[41,-2,0]],4],[41,0,[201,3,-5]]]],4],-6],-7],2],-5],[149,[77,[126,[91,[62,[55,[228,[358,[239,[90,[39,[395,1,-5],[2,[196,[19,[117,0,4],[254,-3,2]],[63,[6,[17,-8,3],1],4]],[19,-1,[105,4,[14,-4,3]]]]],-3],4],-5],3],-6],-7],-7],5],-5],-5],[178,[51,[93,[239,[29,[25,[2,[98,[13,1,[23,-6,[72,[184,3,-5],-2]]],-1],[34,[70,-2,-8],4]],[68,2,[2,-1,[136,4,-4]]]],[2,[220,-3,3],[21,[518,[54,2,-3],-4],[136,-8,3]]]],4],3],-2],5],[30,[1,[110,[59,[60,[44,[157,[3,[228,[35,[47,0,[0,[68,0,[73,[118,-4,4],1]],-5]],3],5],[24,[0,[390,-3,2],0],[80,[224,1,-4],-2]]],-4],[112,3,[171,-1,3]]],[316,-1,-6]],3],5],3],5],[45,[30,[212,[93,[50,[31,[226,[70,[44,[23,-4,[276,0,-3]],2],[274,[27,0,[28,2,-3]],2]],-5],[324,[487,[92,[10,[52,[42,-3,[97,-2,4]],[4,-2,0]],2],[27,0,3]],1],1]],1],3],-4],4],6],[1,[164,[140,[30,[108,[54,[125,[468,[9,[273,[12,[42,[421,[23,[27,[174,[373,-5,2],2],5],0],-3],[46,3,[529,0,-5]]],[39,4,[187,1,-7]]],[2,1,5]],-2],-6],5],-3],-3],4],-4],[283,3,-6]],3],[78,[79,[62,[55,[244,[86,[65,[24,[94,-1,[346,[19,-4,1],1]],[32,0,2]],[293,[458,[521,[149,[237,1,-3],-4],-4],-6],-3]],[118,[266,[182,[21,2,-3],-3],[501,2,-5]],5]],-4],-5],-6],[28,-3,2]],-5],[83,[1,[212,[60,[134,[109,[142,[417,[62,[178,[144,[0,[363,[428,0,[329,-5,3]],3],[14,[41,[29,[293,1,-5],[8,-5,[27,-3,3]]],2],[61,3,-1]]],2],5],-6],[15,-2,3]],-2],5],3],-2],-5],3],4],[45,[163,[93,[101,[140,[194,[91,[78,[5,[88,[20,[80,[193,[18,[16,[56,-2,5],2],0],2],[81,-1,3]],[2,[13,-3,[68,-3,4]],3]],-4],-1],-5],-6],-2],[97,-7,0]],[218,2,-2]],3],[160,-3,4]],5],[83,[59,[110,[215,[109,[178,[56,[377,[238,[124,[153,[66,[175,[145,[279,[136,[263,[206,0,-5],2],-2],2],3],-5],[328,[146,[361,[410,[570,1,-5],-3],-6],-4],-1]],-5],-6],4],5],5],4],4],4],5],3],3],[45,[210,[127,[533,[101,[242,[195,[173,[91,[5,[296,[147,[194,[326,[207,[306,0,-6],-4],2],[48,-4,0]],[223,3,-4]],4],[270,-2,2]],-5],-3],-5],4],[19,[455,[93,-4,1],4],3]],4],3],[387,4,-3]],5],[36,[89,[38,[197,[257,[211,[254,[144,[224,[14,[140,[21,[66,-1,[72,[146,[184,3,-2],-4],[284,[328,0,-2],4]]],-4],-5],[0,[105,1,-5],[104,[16,-2,4],[2,-1,3]]]],-3],4],-2],-5],2],3],2],-5],4],[7,[37,[172,[286,[285,[185,[348,[362,[90,[211,[176,[441,[157,[192,[311,[107,[336,[119,[358,[233,0,-2],-5],[329,-4,2]],4],2],[34,[158,-2,3],4]],4],-4],3],-4],-5],-3],-4],-4],4],-5],-3],-4],4],2],[151,[45,[343,[55,[1,[240,[9,[165,[241,[163,[93,[173,[294,[295,[5,[234,0,3],-2],3],-5],-3],3],[97,-4,1]],-4],[314,4,-4]],[97,-4,0]],-5],[312,[131,4,-7],[85,6,-3]]],-5],[159,4,-2]],5],-6],[36,[7,[89,[151,[62,[120,[202,[179,[149,[88,[289,[124,[153,[361,[185,[281,[74,[77,0,-5],[42,-4,4]],2],5],-5],-5],-5],-4],[26,2,-5]],-4],-6],-5],[405,[494,-2,4],2]],-6],-6],-5],[17,2,-4]],4],[108,[106,[357,[59,[419,[255,[413,[163,[381,[420,[78,[140,[126,[555,[240,[251,[42,[393,[146,-1,-4],1],1],[137,0,3]],-5],-3],4],[97,-6,1]],-5],3],3],[160,-3,3]],-4],-2],4],3],-5],2],[25,1,-6]],[36,[30,[156,[215,[205,[151,[204,[217,[77,[448,[450,[86,[125,[378,[293,[144,[129,-1,1],[129,4,-3]],[31,0,-5]],5],4],[266,[85,[309,1,-4],5],[342,3,-4]]],4],4],-4],5],4],-5],2],4],-5],4],4],[83,[236,[212,[62,[242,[178,[36,[376,[210,[200,[61,[107,[5,[332,[347,[12,[66,[395,[88,0,-5],-4],0],[11,[111,5,0],-5]],-4],1],[14,-3,2]],2],[321,-2,3]],2],2],5],4],4],3],-6],-4],4],3],[133,[45,[150,[117,[343,[446,[122,[75,[56,[195,[399,[234,[242,[141,[259,[12,[16,-1,[47,[92,0,3],-1]],2],3],[98,3,-2]],3],2],4],-5],4],[47,-2,5]],-3],-4],[18,[52,-4,3],3]],2],-6],5],4],[110,[30,[236,[55,[36,[54,[300,[59,[138,[577,[56,[404,[124,[444,[192,[86,[370,0,-5],[193,[473,[190,[309,1,-3],[136,-3,4]],-3],4]],3],-4],-5],-5],4],3],2],3],-4],[18,3,-3]],4],-5],4],4],4],[89,[177,[338,[36,[60,[134,[257,[360,[54,[244,[109,[152,[62,[153,[444,[14,[282,0,3],[3,[6,-4,1],[80,2,[8,0,-8]]]],-3],-5],-5],-3],4],-3],-3],-4],2],3],[6,-3,[111,-3,4]]],4],-5],5],-5],[83,[38,[94,[421,[531,[73,[34,0,[97,2,-1]],[66,[6,-1,[27,5,-1]],3]],-6],-2],[386,[269,[472,[230,[6,-1,[98,[261,2,-1],-3]],3],2],-5],1]],[27,[98,[29,3,[28,-4,3]],-2],[72,-1,5]]],3],[150,[133,[51,[343,[279,[145,[64,1,[93,[34,[263,[377,[374,[249,[25,[2,-1,-6],0],4],5],5],2],[46,2,[2,[25,1,[232,-3,0]],[54,3,-3]]]],4]],3],[121,0,5]],[18,-1,3]],[121,0,-4]],4],-6],[45,[150,[142,[207,[76,[47,[9,[5,[16,[34,[4,[12,-1,4],-4],2],1],-3],-3],[3,[10,[17,-1,-4],4],[196,[248,[10,[4,0,[72,4,1]],-3],-6],[14,-4,[4,-5,[406,3,-3]]]]]],2],-4],-2],-6],5],[156,[45,[238,[210,[304,[91,[245,[250,[115,[187,[62,[305,[247,[152,[459,[275,[224,0,-3],[161,-6,1]],5],[15,-5,1]],[396,5,-3]],-5],-6],[27,-3,0]],[132,[19,1,4],-3]],4],4],-5],5],2],4],4],-5],[287,[125,[179,[210,[353,[355,[258,[286,[445,[82,[401,[173,[399,[26,[254,0,-4],[145,[52,-1,1],5]],4],-3],-2],[46,[105,3,-3],[26,[70,-1,3],[182,0,[68,1,-6]]]]],3],-3],3],-4],3],2],-5],4],-4],[127,[110,[433,[133,[109,[298,[38,[217,[357,[96,[176,[237,[565,[181,[353,[378,[285,0,-5],4],2],-2],4],-4],[317,-6,2]],-4],-5],5],[116,-4,[81,[6,[102,2,-2],4],5]]],2],4],3],[16,-3,4]],4],3],[1,[44,[356,[359,[77,[126,[151,[221,[336,[23,[27,[22,[290,-5,1],4],5],[207,[124,[265,[338,[263,0,2],-5],-1],-5],-4]],4],-5],-5],4],-4],-4],3],[415,[112,2,[327,-1,4]],4]],[312,[131,4,-6],4]],[149,[55,[83,[142,[211,[457,[300,[59,[365,[552,[62,[303,[429,[442,[370,[95,[350,0,3],[310,[471,[18,0,-2],1],3]],-4],[103,4,[26,-6,3]]],-2],4],-5],4],5],3],-3],-4],-4],[18,1,-3]],3],-4],-4],[7,[37,[179,[348,[246,[108,[259,[185,[78,[18,[121,[398,[169,[276,-1,2],4],4],[251,1,3]],[43,[55,[165,[345,0,-5],3],-6],2]],-4],4],3],[94,1,-6]],-5],-4],-5],3],[18,[3,-3,2],[333,3,-4]]],[436,[216,[84,[335,[156,[109,[10,[31,[190,[342,[44,[432,0,-3],[171,0,[384,5,-2]]],2],-2],[259,[438,[255,[432,[441,-1,3],3],-3],2],3]],[6,4,[26,[49,-1,4],-10]]],5],-5],[383,-2,3]],2],-5],4],[150,[247,[90,[277,[418,[45,[217,[297,[164,[143,[299,[414,[407,[3,0,[105,[2,0,[280,3,-2]],[0,-6,1]]],[232,-3,1]],2],-3],2],[157,[219,-1,4],-5]],4],5],4],-3],[183,4,-3]],-3],[183,5,-3]],-5],[245,[30,[178,[204,[295,[404,[304,[366,[349,[351,[322,[250,[78,[65,[102,-1,1],[72,[254,[16,0,[76,2,-3]],-3],[26,[102,-1,-5],0]]],-5],4],[288,2,-2]],-4],[16,-4,4]],4],4],-5],2],4],4],3],4],[110,[1,[315,[83,[185,[176,[298,[294,[295,[179,[65,[28,[35,-1,[98,0,5]],1],[47,[121,0,3],[72,1,[41,[50,-1,2],[3,-1,2]]]]],-5],3],-5],2],[3,-6,0]],4],3],[300,[406,3,-2],-4]],2],4],[177,[127,[331,[148,[126,[478,[56,[578,[64,[130,4,[8,-1,2]],[37,[75,[563,[296,[133,[109,[214,[200,[583,-1,4],1],-5],3],3],3],4],3],3]],5],4],2],[116,-2,4]],[130,-2,[291,5,-3]]],2],3],4],[39,[12,[139,[8,-1,2],[194,2,-3]],4],[4,[68,0,[47,[65,-2,2],[460,[100,-3,1],3]]],[24,[47,[95,[128,[292,[9,[159,3,-1],-3],-3],[57,3,-5]],[485,-2,4]],[86,-2,1]],[21,1,[273,-5,3]]]]],[216,[164,[287,[206,[176,[398,[426,[435,[247,[65,[33,[341,[4,-2,[94,1,-1]],[94,-3,2]],2],[61,[428,[166,[325,0,3],[320,-3,3]],-2],-1]],4],[102,-3,1]],2],2],[100,-5,4]],-4],-3],[157,3,-4]],-5],[172,[150,[156,[221,[89,[241,[212,[305,[149,[216,[355,[59,[138,[205,[507,[237,[359,[515,[407,[61,[264,[554,[173,0,-3],-4],1],-1],-2],3],-4],-2],4],2],2],4],-3],-5],-4],-4],-3],-3],-4],-5],-4],-5],-3],[246,[238,[36,[140,[178,[240,[117,[214,[430,[306,[374,[89,[83,[245,[545,[39,[139,0,1],[423,[283,0,-5],2]],[2,-4,3]],4],3],-5],4],-5],2],-4],[25,3,[41,[0,-4,1],3]]],-4],4],-3],3],4],-4],[249,[7,[380,[91,[268,[330,[118,[315,[504,[244,[241,[181,[202,0,-3],-2],[393,-5,2]],-3],[39,2,-3]],[187,3,-3]],2],[6,[131,[95,-1,[38,-6,2]],0],[72,-1,4]]],1],-5],4],[333,[536,2,-3],-4]],4],[79,[367,[403,[294,[78,[179,[425,[216,[124,[379,[306,[275,[93,[497,[338,[409,[449,[211,[579,0,-4],-4],-4],[29,[446,3,-2],-1]],-4],[573,4,-2]],4],-3],-4],-4],-4],-5],3],-4],-4],-4],4],-3],[114,0,-3]],[236,[110,[376,[177,[297,[248,[368,[36,[195,[228,[528,[185,[303,[60,[544,[429,[547,[527,[289,0,[69,2,-6]],-3],3],-2],[136,5,-2]],[130,1,-2]],4],4],-3],[276,3,-3]],-4],3],4],-4],4],4],4],4],3],[153,[419,[498,[408,[296,[2,[162,[7,[120,[206,0,-5],[13,-3,2]],[17,3,-3]],[339,-2,3]],[162,[97,[69,-3,[226,0,-7]],2],[21,[486,[17,[80,[482,4,-3],-4],[28,-3,4]],-4],-3]]],4],-2],-5],3],-4],[436,[217,[249,[150,[215,[376,[285,[192,[299,[298,[221,[90,[543,[246,[44,[248,[265,[263,[269,0,[31,1,-5]],[166,3,-4]],[489,-2,4]],-4],[23,6,0]],-5],3],-3],-5],2],-3],3],-4],4],3],-5],4],4],4],[156,[106,[358,[213,[431,[200,[229,[400,[388,[127,[134,[427,[260,[110,[282,0,2],4],[16,-5,-1]],3],[262,3,-4]],3],2],3],[143,2,-5]],[466,[219,-1,3],-4]],-3],-3],-4],[252,[235,[475,4,-2],-2],-4]],-4],[172,[364,[305,[287,[195,[91,[77,[448,[345,[206,[244,[165,[402,[562,[233,[330,[3,[6,[103,-2,[184,3,-3]],[222,1,-2]],1],-1],[111,-4,0]],-4],[162,-2,2]],2],-2],-3],-3],4],-3],-4],-4],-3],-4],-5],-3],[108,[107,[125,[420,[140,[298,[304,[259,[90,[106,[357,[238,[30,0,3],4],-4],[499,[57,-2,[13,4,-1]],-3]],-3],2],4],2],[14,[0,0,-9],3]],[182,4,-2]],[65,-1,6]],[63,2,-2]],[139,[262,3,-4],-5]],[62,[242,[437,[211,[340,[150,[246,[550,[488,[126,[373,[506,[179,[172,[195,[225,0,[350,[145,[144,[374,[251,-3,0],4],4],3],4]],-4],-3],-4],-4],4],[584,5,-2]],-3],-4],-4],-5],-3],-4],[329,-3,3]],3],-4],[45,[204,[133,[236,[177,[377,[285,[417,[224,[503,[258,[93,[222,[172,[35,[561,[425,[566,0,4],3],-4],[379,2,-5]],-3],[332,[29,-1,-4],2]],3],2],3],[6,[332,-5,2],2]],1],-4],4],4],3],3],4],4],[302,[77,[277,[250,[78,[457,[450,[56,[1,[74,[9,[134,[481,[299,[167,[79,0,-2],-2],-4],[105,1,-2]],[262,[68,-2,4],-4]],[116,-4,[19,2,-3]]],[139,-4,1]],2],4],4],-4],-4],4],[560,4,-3]],-4],5],[319,[434,[366,[352,[210,[18,[26,-1,[199,[81,[167,[22,2,-1],-4],3],[309,6,-2]]],[22,[523,[24,-1,[4,-1,1]],3],[171,[57,2,-1],[232,[85,[548,3,-4],-5],[98,1,-4]]]]],[142,3,-2]],4],4],3],-3],[151,[117,[323,[299,[559,[126,[221,[464,[418,[187,[79,[193,[414,0,2],[371,1,-3]],-2],[11,[131,-2,2],-4]],[159,-6,3]],[512,[572,3,-2],-4]],-4],[116,-2,[193,5,-2]]],4],-3],2],[132,[314,3,-2],-2]],-4],[368,[453,[177,[110,[375,[295,[433,[539,[172,[513,[0,[136,0,[171,-3,1]],[3,[8,[29,-1,-7],2],[157,[128,[4,[29,1,-2],[16,-3,[564,2,-4]]],-2],-5]]],3],-3],3],[16,-3,4]],2],4],4],4],-4],4],[45,[249,[455,[205,[347,[346,[83,[37,[59,[378,[238,[56,[100,0,[410,[3,[15,2,-2],3],-4]],3],3],4],2],[411,4,-2]],3],[116,-2,[517,5,-2]]],[0,[199,-6,1],2]],[15,-2,[100,4,-3]]],4],4],4],[217,[351,[124,[150,[247,[379,[152,[453,[242,[427,[437,[168,[352,0,4],[33,[114,[159,2,-2],[320,-2,3]],5]],[0,[267,-4,2],[116,-3,3]]],2],[26,-1,5]],-4],[15,-5,1]],-4],3],-4],-4],[470,0,-6]],4],[302,[77,[126,[91,[204,[62,[55,[447,[307,[245,[108,[268,[249,[80,[33,0,[0,-1,2]],[469,[134,[116,1,[394,-3,[193,4,-5]]],3],3]],4],2],[19,0,-6]],3],3],-4],-4],-4],4],-4],[116,-2,5]],-3],4],[362,[45,[431,[356,[284,[368,[234,[319,[40,[72,[22,[12,[23,[137,[44,-5,3],5],0],4],[67,5,1]],[38,-1,2]],[25,[128,[66,1,[49,-4,0]],-5],2]],-3],[502,[42,5,-1],-1]],4],2],3],-3],4],-3],[216,[297,[302,[196,[88,[175,[250,[77,[126,[359,[120,[402,[345,0,-4],[229,-3,3]],[11,0,-4]],-4],4],-4],5],-3],[22,-5,1]],[6,[105,[8,-4,[225,2,-5]],[86,[267,-6,2],3]],[18,-2,4]]],4],4],-5],[151,[240,[524,[373,[375,[551,[351,[403,[221,[156,[109,[367,[214,[204,[454,[323,[205,[413,[430,[303,0,3],2],-3],[100,3,-3]],[69,4,0]],-4],4],-3],-3],4],-4],-4],4],-3],4],4],3],[154,-1,3]],-4],-4],[153,[250,[364,[177,[62,[241,[60,[424,[144,[269,[118,[277,[201,0,[273,-4,3]],3],[85,0,[265,[383,1,6],-4]]],[422,-3,2]],[14,4,-3]],-2],[316,[121,1,[114,0,-5]],-5]],[131,-5,1]],-4],4],-4],4],-4],[216,[294,[372,[151,[54,[117,[215,[31,[190,[270,[20,[451,0,-3],-2],2],-2],[94,[325,[569,0,-4],3],[82,[422,[107,[33,-2,1],[190,2,-2]],1],[121,2,[0,-3,2]]]]],3],2],-2],-4],[11,5,-3]],-4],-4],[452,[297,[108,[391,[241,[44,[40,[284,0,[4,-1,4]],[128,[412,[105,[4,[19,[208,1,-4],-3],[19,1,6]],[328,-3,4]],-4],-2]],[113,[389,4,-1],[90,1,-5]]],-4],[339,[199,-2,4],2]],[14,0,-6]],4],4],[36,[340,[60,[325,[289,[534,[144,[568,[372,[516,[227,[77,[209,0,[101,2,-3]],-4],[155,-1,5]],3],3],-4],[14,[29,1,6],[461,-5,2]]],3],[69,2,-5]],3],[111,-3,[49,2,[68,2,[103,-5,2]]]]],-3],3],[443,[408,[296,[127,[30,[454,[459,[331,[415,[360,[315,[1,[361,[185,[522,[458,[349,0,3],-4],[49,-4,1]],4],-4],[130,0,5]],[232,[46,3,[159,-4,3]],4]],-3],1],2],4],-4],3],3],3],[13,-3,2]],-4],[305,[447,[287,[526,[246,[206,[491,[195,[493,[117,[59,[126,[275,[495,[148,[65,[86,[100,-1,2],2],0],[280,4,-3]],3],-3],3],3],[162,[318,[223,4,-2],-1],-3]],[318,3,-3]],-4],1],-3],-4],3],-3],-4],-4],[124,[55,[443,[279,[145,[133,[211,[557,[39,[8,[186,[256,[137,[23,[13,-1,-6],0],3],1],[48,5,-1]],[194,3,-3]],[66,[14,-1,1],[41,[4,[25,0,-5],0],2]]],-4],-3],3],2],[11,3,-3]],-4],-4],-4],[365,[110,[302,[56,[236,[204,[45,[1,[125,[23,[27,[44,[261,-5,0],3],4],[92,[327,[70,-1,[31,[136,1,[11,-2,3]],0]],3],[318,0,[409,4,-1]]]],3],[85,[194,4,-4],-4]],3],4],3],3],4],3],3],[153,[434,[449,[36,[537,[142,[210,[366,[582,[348,[149,[1,[54,[73,[70,-1,[333,[47,2,0],-3]],[15,-2,[6,1,3]]],-2],[85,3,-3]],-4],-3],4],4],[385,4,-1]],[229,-2,3]],[25,0,4]],3],-3],3],-4],[364,[576,[505,[452,[362,[474,[109,[192,[477,[47,[255,[70,[68,0,[5,[139,1,3],-3]],1],-4],[42,[100,-1,[28,[154,3,-1],5]],[73,2,-1]]],[47,-6,1]],3],3],3],[347,-4,2]],4],[13,4,-1]],-4],-4],[217,[78,[304,[56,[375,[567,[352,[245,[214,[530,[540,[199,[283,[574,[64,[82,0,5],[581,[439,[231,0,[23,-2,1]],[231,2,-2]],-5]],4],-4],[161,[386,1,6],-2]],-5],1],-3],3],3],4],4],4],4],-3],4],[580,[546,[520,[7,[380,[330,[88,[79,[367,0,-3],-1],-3],[4,-2,[57,[48,-1,4],[94,1,[58,[38,[346,-6,2],1],1]]]]],3],[48,[3,[4,2,[52,-5,1]],2],[29,[9,4,-3],[225,2,-5]]]],2],-3],-4],[303,[177,[365,[340,[105,[319,[162,[119,[207,[98,[141,[168,0,2],2],[170,[35,-1,3],3]],-4],-2],[4,-2,[166,[114,3,[170,0,5]],-2]]],-3],[339,[162,[65,2,-1],[98,[160,-6,2],1]],3]],-3],3],4],3]]}"),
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
