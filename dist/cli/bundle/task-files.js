"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
const require_picomatch$1 = require("./picomatch.js");
const require_prose = require("./prose.js");
const require_criterion_id = require("./criterion-id.js");
const require_branch = require("./branch.js");
const require_versions = require("./versions.js");
let node_util = require("node:util");
const PASTED_SPACES = /[\u00A0\u2007\u202F]/g;
function asMeant(markdown) {
	return markdown.replace(PASTED_SPACES, " ").replace(/^( *)[\u2022\u25e6\u25aa](?=\s)/gm, "$1-").replace(/^#{2,6}(?=\p{L})/gmu, "$& ");
}
function blocksOf(markdown) {
	const parser = new require_prose.MarkdownItCallable({ html: true });
	parser.core.ruler.enableOnly(["normalize", "block"]);
	const tokens = parser.parse(asMeant(markdown), {});
	const blocks = [];
	let lists = 0;
	let quotes = 0;
	for (const [index, token] of tokens.entries()) {
		const add = (type, text, depth = lists) => {
			const line = (token.map?.[0] ?? 0) + (token.type === "fence" ? 2 : 1);
			blocks.push({
				type,
				text,
				line,
				depth,
				quoted: quotes > 0
			});
		};
		const before = tokens[index - 1];
		if (token.type.startsWith("list_item")) lists += token.nesting;
		else if (token.type.startsWith("blockquote")) quotes += token.nesting;
		else if (token.type === "fence" || token.type === "code_block") add("code", token.content.trimEnd());
		else if (token.type === "html_block" && !token.content.trimStart().startsWith("<!--")) add("paragraph", token.content.replace(/<[^<>\n]*>/g, " "));
		else if (token.type === "tr_open") add(before?.type === "thead_open" ? "header-row" : "row", "");
		else if (token.type !== "inline") continue;
		else if (before?.type === "heading_open") add("heading", token.content, Number(before.tag.slice(1)));
		else if (before?.type === "paragraph_open") add(tokens[index - 2]?.type === "list_item_open" ? "item" : "paragraph", token.content);
		else {
			const row = blocks.at(-1);
			if (row) row.text += row.text === "" ? token.content : ` | ${token.content}`;
		}
	}
	return blocks;
}
function linesOf(block) {
	return block.text.split("\n").map((text, offset) => ({
		text: text.trim(),
		line: block.line + offset
	}));
}
function prefixOf(id) {
	return /^[a-z]+/i.exec(id)?.[0].toUpperCase() ?? "";
}
function idReader(sections, letter) {
	const ids = sections.flatMap(({ blocks }) => blocks.flatMap(linesOf)).flatMap(({ text }) => require_criterion_id.leadingId(text)?.id ?? []);
	const seen = new Set();
	const series = new Set([letter]);
	for (const id of new Set(ids)) {
		if (seen.has(prefixOf(id)) || /^[A-Z]+\W?0*1$/.test(id)) series.add(prefixOf(id));
		seen.add(prefixOf(id));
	}
	return (line) => {
		const named = require_criterion_id.leadingId(line);
		return named && series.has(prefixOf(named.id)) ? named : null;
	};
}
function draftsOf(blocks, readId) {
	const drafts = [];
	for (const block of blocks.filter(({ type, quoted }) => type !== "header-row" && !quoted)) {
		const last = drafts.at(-1);
		const isNested = block.depth > (block.type === "item" ? 1 : 0) || last?.isHeading === true;
		if (block.type === "code") {
			if (last?.text.replaceAll("*", "").endsWith(":") && !/[`\n]/.test(block.text)) last.text += ` \`${block.text}\``;
			continue;
		}
		let draft = isNested ? last : void 0;
		for (const [offset, { text, line }] of linesOf(block).entries()) {
			const named = offset === 0 || block.type === "paragraph" && !isNested ? readId(text) : null;
			if (named && isNested && drafts.at(-1)?.id === null) drafts.pop();
			if (named || offset === 0 && !isNested && block.type !== "paragraph") {
				draft = {
					id: named?.id ?? null,
					text: named?.rest ?? require_criterion_id.withoutCheckbox(text),
					line,
					isHeading: block.type === "heading"
				};
				drafts.push(draft);
			} else if (draft) draft.text += `\n${text}`;
		}
	}
	return drafts;
}
function clausesOf(sections, letter) {
	const readId = idReader(sections, letter);
	const groups = sections.map(({ blocks }) => draftsOf(blocks, readId));
	const named = groups.filter((drafts) => drafts.some(({ id }) => id !== null));
	const drafts = (named.length > 0 ? named : groups).flat();
	const taken = new Set(drafts.map(({ id }) => require_criterion_id.idKey(id ?? "")));
	let number = 0;
	return drafts.map(({ id, text, line }, index) => {
		if (id === null) {
			number = Math.max(number, index) + 1;
			while (taken.has(`${letter}${number}`)) number += 1;
		}
		return {
			id: id ?? `${letter}${number}`,
			text: text.trim(),
			line,
			isNamed: id !== null
		};
	});
}
const SENTENCE_START = String.raw`(?:^|[.,;(|\u2014\u2013]|\s-|\n) ?[*_]{0,2}`;
const COLON = "[*_]{0,2}:[*_]{0,2}\\s?";
const ANY_SPAN = "`([^`]+)`";
const COMMAND_SPAN = "`((?:[\\w./-]+ |\\./)[^`]+|make|pytest|true|false)`";
const FORMS = [
	`${SENTENCE_START}(?:command|cmd)${COLON}${ANY_SPAN}`,
	`${SENTENCE_START}(?:check|run|verify|verification)${COLON}${COMMAND_SPAN}`,
	String.raw`\b(?:decided|checked|verified) (?:by|with):? (?:running|(?:the )?command:?) ${ANY_SPAN}`,
	String.raw`\b(?:decided|checked|verified) by:? ${COMMAND_SPAN}`,
	String.raw`^(?:the command |running )?${COMMAND_SPAN} ${"(?:(?:must )?(?:exits?|returns?) (?:with )?(?:code |status )?(?:0|zero)|passes|succeeds|must (?:pass|succeed))"}\.?$`,
	String.raw`\n[*_]{0,2}command${COLON}([^\x60\n]+)$`
].map((form) => new RegExp(form, "i"));
function commandIn(text) {
	return FORMS.map((form) => form.exec(text)?.[1]).find(Boolean)?.replaceAll("\n", " ").trim() || null;
}
const HEADINGS = [
	["conditions", "not-done"],
	["criteria", "criteria"],
	["deliverable", "deliverable"],
	["checklist", "checklist"]
];
const SET_ASIDE = /out of scope|non-goals?|\bnotes?\b|\bexamples?\b|\bbackground\b|\breport\b/i;
const CONTRAST = /\bpass(?: or |\W{1,3})fail\b|\bdone(?: or |\W{1,3})not done\b|\b(?:otherwise|else)\b.*/gi;
const LABEL_DEPTH = 7;
function kindOf(heading) {
	const words = heading.normalize().replace(/[*_:]/g, "").replace(CONTRAST, "").trim();
	return HEADINGS.find(([, cue]) => require_prose.hasCue(words, cue))?.[0] ?? "other";
}
function isLabel({ type, text, depth }) {
	if (type !== "paragraph" || depth > 0 || text.length > 60 || require_criterion_id.leadingId(text) !== null) return false;
	return /^\*\*[^*\n]+\*\*:?$|^[^\n.]+:$|^[A-Z ]+$/.test(text) && !["other", "checklist"].includes(kindOf(text));
}
function sectionsOf(blocks) {
	const sections = [{
		kind: "other",
		isTitled: false,
		blocks: []
	}];
	const open = [];
	for (const block of blocks) {
		if (block.type !== "heading" && !isLabel(block)) {
			sections.at(-1)?.blocks.push(block);
			continue;
		}
		const depth = block.type === "heading" ? block.depth : LABEL_DEPTH;
		while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
		const parent = open.at(-1)?.section;
		const kind = kindOf(block.text);
		const isClause = parent !== void 0 && require_criterion_id.leadingId(block.text) !== null;
		const isVague = kind === "other" || kind === "checklist" && parent?.kind !== "other";
		const section = parent && (isClause || isVague && !SET_ASIDE.test(block.text)) ? {
			kind: parent.kind,
			isTitled: parent.isTitled,
			blocks: isClause ? [block] : []
		} : {
			kind,
			isTitled: sections.length === 1 && depth === 1,
			blocks: []
		};
		sections.push(section);
		open.push({
			section,
			depth
		});
	}
	return sections;
}
function pathsIn(blocks) {
	const written = blocks.flatMap(({ type, text }) => {
		if (type === "code") return text.split("\n");
		const spans = [...text.matchAll(/`([^`\n]+)`/g)].map(([, span = ""]) => span);
		return spans.length > 0 || type !== "item" ? spans : text.split(/[\s,]+/, 1).filter((word) => /[./]\w|\/$/.test(word));
	});
	return [...new Set(written.map((path) => path.trim().replaceAll("\\", "/").replace(/^\.\//, "")))].filter(Boolean);
}
function faultsOf(criteria) {
	if (criteria.length === 0) return ["It has no criteria. Add a heading such as `## Criteria`, with items such as `- C1 The build passes.`"];
	const lines = new Map();
	return criteria.flatMap(({ id, text, line }) => {
		const first = lines.get(require_criterion_id.idKey(id));
		lines.set(require_criterion_id.idKey(id), first ?? line);
		if (first !== void 0) return [`Lines ${first} and ${line} both have the id ${require_start.code(id)}. Give each its own.`];
		return text === "" ? [`${require_start.code(id)} on line ${line} has no text. Say what must be true.`] : [];
	});
}
function criteriaIn(sections) {
	const under = (keep) => clausesOf(sections.filter(keep), "C");
	const plain = under(({ kind, isTitled }) => kind === "criteria" && !isTitled);
	const headed = plain.length > 0 ? plain : under(({ kind }) => kind === "criteria");
	const listed = under(({ kind }) => kind === "checklist");
	const isFurther = ({ id, isNamed }) => isNamed && /^C\d/.test(require_criterion_id.idKey(id)) && !headed.some((other) => require_criterion_id.idKey(other.id) === require_criterion_id.idKey(id));
	if (headed.length > 0) return {
		found: [...headed, ...listed.filter(isFurther)],
		isHeaded: true
	};
	const hasIds = (found) => found.some(({ id, isNamed }) => isNamed && require_criterion_id.idKey(id) === "C1");
	if (hasIds(listed)) return {
		found: listed,
		isHeaded: true
	};
	const unheaded = under(({ kind }) => kind === "other");
	return {
		found: hasIds(unheaded) ? unheaded : listed,
		isHeaded: false
	};
}
function inOneLine({ id, text, line }) {
	return {
		id,
		text: text.replaceAll("\n", " "),
		line
	};
}
function readForm(markdown) {
	const sections = sectionsOf(blocksOf((0, node_util.stripVTControlCharacters)(markdown).replaceAll("\0", "")));
	const of = (wanted) => sections.filter(({ kind }) => kind === wanted);
	const { found, isHeaded } = criteriaIn(sections);
	const criteria = found.map((clause) => ({
		...inOneLine(clause),
		command: commandIn(clause.text)
	}));
	const conditions = clausesOf(of("conditions"), "N").map(inOneLine);
	return {
		criteria,
		conditions,
		deliverable: pathsIn(of("deliverable").flatMap(({ blocks }) => blocks)),
		isEvident: isHeaded && found.some(({ isNamed }) => isNamed) || found.length > 0 && conditions.length > 0,
		isHeaded,
		faults: faultsOf(criteria)
	};
}
const FAIL_WORDS = "fail(?:ed)?|not (?:met|done|satisfied|pass(?:ed)?)|unmet|partial(?:ly)?|skipped|cannot verify";
const PASS_WORDS = "pass(?:ed|es)?|met|done|satisfied";
function markWord(fail, pass) {
	return String.raw`(?<![^\W_]|[./-])(?:(${fail})|(${pass}))(?![^\W_]|[./]\w)`;
}
const ANY_CASE = markWord(FAIL_WORDS, PASS_WORDS);
const CAPITALS = markWord(FAIL_WORDS.toUpperCase(), PASS_WORDS.toUpperCase());
const AT_START = String.raw`^[^\p{L}\d]{0,12}`;
const AFTER_SEPARATOR = String.raw`(?:[|:\u2014\u2013\u2192]|\s-)[^\p{L}\d|]{1,8}`;
const STANDS_ALONE = "(?! [a-zA-Z]{1,30}(?:[ :,]|$))";
const SYMBOL = /(\u274c|\u2717|\u2718)|(\u2705|\u2713|\u2714)/u;
const MARK_FORMS = [
	new RegExp(`${AT_START}${CAPITALS}`, "u"),
	new RegExp(`${AFTER_SEPARATOR}${CAPITALS}`, "u"),
	new RegExp(`${AT_START}${ANY_CASE}${STANDS_ALONE}`, "iu"),
	new RegExp(`${AFTER_SEPARATOR}${ANY_CASE}${STANDS_ALONE}`, "iu"),
	/(?:\bnot|n['\u2019]t|\bwill|\bwould) (?:yet |be )?(PASS)/,
	new RegExp(CAPITALS, "u"),
	SYMBOL,
	new RegExp(`${AT_START}${markWord("not met|not done|unmet|fail", PASS_WORDS)}`, "iu")
];
const BEFORE_ID_FORMS = [new RegExp(`${AT_START}${CAPITALS}`, "u"), SYMBOL];
function markOf(line, rest) {
	const match = MARK_FORMS.map((form) => form.exec(rest)).find(Boolean) ?? BEFORE_ID_FORMS.map((form) => form.exec(line)).find(Boolean);
	if (match) return match[1] ? "fail" : "pass";
	return /^\[x\]/i.test(line) ? "pass" : "none";
}
const PLACE = /^(.{1,500}?)(?::L?|#L)(\d{1,9})(?:$|[-\u2013:.L])/;
const SPELLED_LINE = /(?<=\.\w{1,10})`?(?:,? \(?(?:lines? |L)|: (?=\d+(?:$|[-\u2013.,;)])))(?=\d)/g;
const LINE_FIRST = /\blines? (\d{1,9})(?:[-\u2013]\d{1,9})? (?:of|in) `?([\w./-]{1,500}\w)`?/g;
const PERMALINK = /^https?:\/\/[^/]+\/[^/]+\/[^/]+\/blob\/[^/]+\//;
function citationsIn(written) {
	const text = written.replace(SPELLED_LINE, ":").replace(LINE_FIRST, "$2:$1").replace(/`(?=:\d)/g, "");
	const spans = [...text.matchAll(/`([^`]+)`|"([^"]+)"/g)].map(([, span, quoted]) => span ?? quoted ?? "");
	const words = text.split(/[\s`"',;|<>*]+|\]\(/).map((word) => word.replace(/^[([]+/, "").replace(/[)\]]{1,3}[.:]?$/, ""));
	const places = [...spans, ...words].flatMap((word) => {
		const [, place, line] = PLACE.exec(word) ?? [];
		const path = place?.replace(PERMALINK, "");
		return path && /\p{L}/u.test(path) && !path.includes("://") ? [{
			path,
			line: Number(line)
		}] : [];
	});
	return [...new Map(places.map((place) => [`${place.path}:${place.line}`, place])).values()].slice(0, 20);
}
const BEFORE_ID = /^(?:(?:[-*+]|\d{1,3}[.)]) +|\| *)?(?:[\u2705\u2713\u2714\u274c\u2717\u2718]\uFE0F? *)?(?:\W{0,3}(?:PASS|FAIL)(?:ED)?\W{1,5})?/u;
const OFFERS_EVIDENCE = /^\W{0,4}(?:evidence|proof|where|location)\W{0,4}:/i;
const NEXT_ON_LINE = /[,;.\u00b7] (?=[A-Z]{1,8}-?\d{1,4}:? (?:PASS|FAIL))/;
function statementsOf(block) {
	return linesOf(block).flatMap(({ text, line }) => text.split(NEXT_ON_LINE).map((part) => ({
		text: part,
		line
	})));
}
function continues({ block: opening }, { type, depth, text }) {
	if (type === "heading") return false;
	if (opening.type === "heading") return true;
	if (opening.depth === 0 && depth === 0) return opening.type === "paragraph" && OFFERS_EVIDENCE.test(text);
	return depth > opening.depth - Number(type !== "item");
}
function entriesOf(blocks, keys) {
	const entries = [];
	let open;
	for (const block of blocks) {
		if (open && !continues(open, block)) open = void 0;
		for (const { text, line } of statementsOf(block)) {
			const named = require_criterion_id.leadingId(text.replace(BEFORE_ID, ""));
			if (named && keys.has(require_criterion_id.idKey(named.id))) {
				open = {
					key: require_criterion_id.idKey(named.id),
					first: text,
					rest: named.rest,
					line,
					block
				};
				entries.push(open);
			} else if (open) open.rest += ` ${text}`;
		}
	}
	return entries;
}
function claimsIn({ text, origin }, criteria) {
	const marked = entriesOf(blocksOf(text).filter(({ quoted }) => !quoted), new Set(criteria.keys())).map(({ key, first, rest, line, block }) => {
		return {
			claim: {
				kind: "criterion",
				subject: criteria.get(key)?.id ?? key,
				text: first,
				line,
				origin,
				firm: true,
				mark: markOf(first, rest),
				citations: citationsIn(rest)
			},
			isCode: block.type === "code"
		};
	}).filter(({ claim }) => claim.mark !== "none");
	const own = marked.filter(({ isCode }) => !isCode);
	return (own.length > 0 ? own : marked).map(({ claim }) => claim);
}
function readMarks(criteria, texts) {
	const byKey = new Map(criteria.map((criterion) => [require_criterion_id.idKey(criterion.id), criterion]));
	const ordered = texts.toSorted((one, other) => Number(other.path !== null) - Number(one.path !== null));
	const found = new Map();
	const sources = new Set();
	for (const text of ordered) for (const claim of claimsIn(text, byKey)) {
		const earlier = found.get(claim.subject);
		if (earlier === void 0 || earlier.mark === "pass" && claim.mark === "fail") {
			found.set(claim.subject, claim);
			sources.add(text);
		} else if (earlier.citations.length < 20) earlier.citations.push(...claim.citations);
	}
	const origin = ordered[0]?.origin ?? "text";
	return {
		claims: criteria.map(({ id, text }) => {
			const said = {
				kind: "criterion",
				subject: id,
				text: `${id} ${text}`,
				line: 1,
				origin,
				firm: true
			};
			return found.get(id) ?? {
				...said,
				mark: "none",
				citations: []
			};
		}),
		sources: [...sources]
	};
}
function pinnedHash({ contractHash }) {
	if (contractHash === null) return null;
	const [hash] = require_start.hashesIn(contractHash);
	if (hash !== void 0) return hash;
	throw new require_start.CannotRunError("`contract-hash` must be 64 hexadecimal digits. `claimcheck contract lock` prints them.");
}
function noContractAt(path) {
	return new require_start.CannotRunError(`There is no contract at ${require_start.code(path)}. It must be a plain text file of at most ${require_start.inMegabytes(require_start.MAX_TEXT_BYTES)}. Name it with --contract, or start one with \`claimcheck contract template\`.`);
}
function refuseFaults(path, faults) {
	if (faults.length > 0) throw new require_start.CannotRunError(`${require_start.code(path)} is not a usable contract. ${faults.slice(0, 3).join(" ")}`);
}
async function locate({ comparison, settings }) {
	const all = require_versions.readLocks(comparison.repository);
	const binding = all.length === 0 ? [] : require_versions.locksOf(all, await require_branch.branchOf(comparison));
	const usual = settings.contract === null ? await require_versions.versionsAt(comparison, require_start.DEFAULT_CONTRACT_PATH) : null;
	const isUsualOnBase = usual?.onBase && readForm(usual.onBase.text).isEvident;
	const given = settings.contract ?? (isUsualOnBase ? void 0 : binding[0]?.path);
	const versions = given === void 0 && usual ? usual : await require_versions.findVersions(comparison, given ?? "");
	const local = binding.find(({ path }) => path === versions.path) ?? all.find(({ path, hash }) => path === versions.path && hash === versions.current?.hash);
	return {
		...versions,
		local
	};
}
async function resolveContract(search) {
	const { settings, texts } = search;
	const pinned = pinnedHash(settings);
	const { path, local, current, onBase: baseFile } = await locate(search);
	const isNamed = settings.contract !== null || pinned !== null || local !== void 0;
	const isQuoted = ({ hash }) => texts.some(({ text }) => require_start.hashesIn(text).includes(hash));
	const isLeanedOn = (file) => isQuoted(file) || readMarks(readForm(file.text).criteria, texts).sources.length > 0;
	const onBase = baseFile && (isNamed || readForm(baseFile.text).isEvident || isLeanedOn(baseFile)) ? baseFile : null;
	let lock = null;
	if (pinned !== null) lock = {
		by: "hash",
		hash: pinned
	};
	else if (onBase) lock = {
		by: "base",
		hash: onBase.hash
	};
	else if (local) lock = {
		by: "local",
		hash: local.hash
	};
	const locked = [
		onBase,
		current,
		local
	].find((file) => file && file.hash === lock?.hash);
	const governing = locked ?? onBase ?? current;
	if (!governing) {
		const isUnreadable = baseFile === null && (await search.comparison.baseTip.entries([path])).get(path);
		const hasHash = texts.some(({ text }) => require_start.hashesIn(text).length > 0);
		if (isNamed || isUnreadable && hasHash) throw noContractAt(path);
		return null;
	}
	const { criteria, conditions, deliverable, faults } = readForm(governing.text);
	if (lock === null && !isNamed && !(criteria.length > 0 && isLeanedOn(governing))) return null;
	if (locked) refuseFaults(path, faults);
	const { text, hash } = governing;
	const mayRunCommands = locked !== void 0 && [onBase?.hash, local?.hash].includes(hash);
	const fileHash = current?.hash ?? null;
	return {
		source: "file",
		path,
		text,
		hash,
		lock,
		fileHash,
		mayRunCommands,
		criteria,
		conditions,
		deliverable
	};
}
var import_picomatch = require_rolldown_runtime.__toESM(require_picomatch$1.require_picomatch(), 1);
const BINDING_LINE = /^[-*_ ]{0,4}(branch|pull request|pr|issue)(?:e?s)?[*_]{0,2}:[*_]{0,2}(.+)$/gim;
const BRANCH = /^\s*([^\s`]+?)\.?(?:\s+\(.*)?\s*$|`([^\s`]+)`/;
const NUMBER = /(?:(?<!\w)#|\/(?:issues|pull)\/|^\s*(?=\d+\.?\s*$))(\d+)/g;
function isTaskPath(path) {
	return path.startsWith(`.github/contracts/`) && /\.md$/i.test(path) && !/\/readme\.md$/i.test(path);
}
function bindingOf(path, text) {
	const lines = [...text.replace(/<!--[\s\S]*?(?:-->|$)/g, "").matchAll(BINDING_LINE)];
	const values = (...keys) => lines.flatMap(([, key = "", list = ""]) => keys.includes(key.toLowerCase()) ? list.split(/,| and | or /) : []);
	const numbers = (...keys) => [...new Set(values(...keys).flatMap((value) => [...value.matchAll(NUMBER)].map(([, number]) => Number(number))))];
	const binding = {
		branches: values("branch").flatMap((value) => BRANCH.exec(value)?.slice(1).filter(Boolean) ?? []),
		pullRequests: numbers("pull request", "pr"),
		issues: numbers("issue")
	};
	return binding.branches.length + binding.pullRequests.length > 0 ? binding : {
		...binding,
		branches: [path.slice(require_start.TASK_CONTRACTS.length + 1, -3)]
	};
}
function bindsBranch({ branches }, branch) {
	return branches.some((pattern) => pattern === branch || import_picomatch.default.isMatch(branch, pattern));
}
async function branchesOf(comparison) {
	const { repository, base, headCommit, checkedOut } = comparison;
	const commit = headCommit ?? checkedOut ?? base.id;
	const own = commit === checkedOut ? await require_branch.branchOf(comparison) : null;
	const list = [
		"for-each-ref",
		"--format=%(refname)",
		`--points-at=${commit}`,
		"refs/heads",
		"refs/remotes"
	];
	return (own ?? (commit === base.id ? "" : (await require_start.tryGit(repository.git, list)).stdout)).split("\n").filter(Boolean).map(require_branch.shortName);
}
function bindingPhrase({ branches, pullRequests, issues }) {
	return [
		...branches.map((branch) => `the branch \`${branch}\``),
		...pullRequests.map((number) => `pull request ${number}`),
		...issues.map((number) => `the pull request that closes issue ${number}`)
	].join(" or ");
}
async function readTaskFiles(baseTip) {
	if (!(await baseTip.entries([".github/contracts"])).get(".github/contracts")) return [];
	return [...await require_versions.documentsAt(baseTip, (await baseTip.tree()).paths.filter(isTaskPath))].map(([path, document]) => ({
		path,
		...document,
		...readForm(document.text),
		...bindingOf(path, document.text)
	}));
}
Object.defineProperty(exports, "bindingOf", {
	enumerable: true,
	get: function() {
		return bindingOf;
	}
});
Object.defineProperty(exports, "bindingPhrase", {
	enumerable: true,
	get: function() {
		return bindingPhrase;
	}
});
Object.defineProperty(exports, "bindsBranch", {
	enumerable: true,
	get: function() {
		return bindsBranch;
	}
});
Object.defineProperty(exports, "branchesOf", {
	enumerable: true,
	get: function() {
		return branchesOf;
	}
});
Object.defineProperty(exports, "isTaskPath", {
	enumerable: true,
	get: function() {
		return isTaskPath;
	}
});
Object.defineProperty(exports, "noContractAt", {
	enumerable: true,
	get: function() {
		return noContractAt;
	}
});
Object.defineProperty(exports, "readForm", {
	enumerable: true,
	get: function() {
		return readForm;
	}
});
Object.defineProperty(exports, "readMarks", {
	enumerable: true,
	get: function() {
		return readMarks;
	}
});
Object.defineProperty(exports, "readTaskFiles", {
	enumerable: true,
	get: function() {
		return readTaskFiles;
	}
});
Object.defineProperty(exports, "refuseFaults", {
	enumerable: true,
	get: function() {
		return refuseFaults;
	}
});
Object.defineProperty(exports, "resolveContract", {
	enumerable: true,
	get: function() {
		return resolveContract;
	}
});
