"use strict";
const require_index = require("./index.js");
const require_criterion_id = require("./criterion-id.js");
let node_util = require("node:util");
let node_fs = require("node:fs");
let node_path = require("node:path");
let node_buffer = require("node:buffer");
const require_command = require("./command.js");
const require_federation = require("./federation.js");
const PASTED_SPACES = /[\u00A0\u2007\u202F]/g;
function asMeant(markdown) {
	return markdown.replace(PASTED_SPACES, " ").replace(/^( *)[•◦▪](?=\s)/gm, "$1-").replace(/^#{2,6}(?=\p{L})/gmu, "$& ");
}
function blocksOf(markdown) {
	const parser = new require_index.MarkdownItCallable({ html: true });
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
const SENTENCE_START = String.raw`(?:^|[.,;(|—–]|\s-|\n) ?[*_]{0,2}`;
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
	return HEADINGS.find(([, cue]) => require_index.hasCue(words, cue))?.[0] ?? "other";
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
		if (first !== void 0) return [`Lines ${first} and ${line} both have the id ${require_index.code(id)}. Give each its own.`];
		return text === "" ? [`${require_index.code(id)} on line ${line} has no text. Say what must be true.`] : [];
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
function issuePath(number) {
	return `#${number}`;
}
function issueContract({ number, body }) {
	const text = body.replace(/\r\n?/g, "\n").replace(/^([ \t]*(?:[-*+]|\d+[.)]) \[)x\]/gim, "$1 ]");
	const { criteria, conditions, deliverable, isHeaded } = readForm(text);
	if (!isHeaded) return null;
	const hash = require_criterion_id.sha256(text);
	return {
		path: issuePath(number),
		text,
		hash,
		source: "issue",
		lock: {
			by: "issue",
			hash
		},
		fileHash: hash,
		mayRunCommands: false,
		criteria: criteria.map((criterion) => ({
			...criterion,
			command: null
		})),
		conditions,
		deliverable
	};
}
function issueBreach({ number, isLate, isAuthorsOwn }, mayBeOwn) {
	if (isLate) return `Issue ${number} was written or edited after the work began, so its criteria cannot approve the change.`;
	return isAuthorsOwn && !mayBeOwn ? `The pull request's author wrote or edited issue ${number}, so its criteria cannot approve the change.` : null;
}
const lockSchema = require_index.object$1({
	path: require_index.string$1(),
	hash: require_index.string$1(),
	text: require_index.string$1(),
	branch: require_index.string$1().nullable()
});
const locksSchema = require_index.object$1({
	version: require_index.literal$1(1),
	locks: require_index.array$1(lockSchema)
});
function readLocks(repository) {
	return require_criterion_id.readState(require_index.lockPath(repository), locksSchema)?.locks ?? [];
}
function locksOf(locks, branch) {
	return [...branch === null ? [] : locks.filter((lock) => lock.branch === branch), ...locks.filter((lock) => lock.branch === null)];
}
const FAIL_WORDS = "fail(?:ed)?|not (?:met|done|satisfied|pass(?:ed)?)|unmet|partial(?:ly)?|skipped|cannot verify";
const PASS_WORDS = "pass(?:ed|es)?|met|done|satisfied";
function markWord(fail, pass) {
	return String.raw`(?<![^\W_]|[./-])(?:(${fail})|(${pass}))(?![^\W_]|[./]\w)`;
}
const ANY_CASE = markWord(FAIL_WORDS, PASS_WORDS);
const CAPITALS = markWord(FAIL_WORDS.toUpperCase(), PASS_WORDS.toUpperCase());
const AT_START = String.raw`^[^\p{L}\d]{0,12}`;
const AFTER_SEPARATOR = String.raw`(?:[|:—–→]|\s-)[^\p{L}\d|]{1,8}`;
const STANDS_ALONE = "(?! [a-zA-Z]{1,30}(?:[ :,]|$))";
const SYMBOL = /(❌|✗|✘)|(✅|✓|✔)/u;
const MARK_FORMS = [
	new RegExp(`${AT_START}${CAPITALS}`, "u"),
	new RegExp(`${AFTER_SEPARATOR}${CAPITALS}`, "u"),
	new RegExp(`${AT_START}${ANY_CASE}${STANDS_ALONE}`, "iu"),
	new RegExp(`${AFTER_SEPARATOR}${ANY_CASE}${STANDS_ALONE}`, "iu"),
	/(?:\bnot|n['’]t|\bwill|\bwould) (?:yet |be )?(PASS)/,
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
const PLACE = /^(.{1,500}?)(?::L?|#L)(\d{1,9})(?:$|[-–:.L])/;
const SPELLED_LINE = /(?<=\.\w{1,10})`?(?:,? \(?(?:lines? |L)|: (?=\d+(?:$|[-–.,;)])))(?=\d)/g;
const LINE_FIRST = /\blines? (\d{1,9})(?:[-–]\d{1,9})? (?:of|in) `?([\w./-]{1,500}\w)`?/g;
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
const BEFORE_ID = /^(?:(?:[-*+]|\d{1,3}[.)]) +|\| *)?(?:[✅✓✔❌✗✘]\uFE0F? *)?(?:\W{0,3}(?:PASS|FAIL)(?:ED)?\W{1,5})?/u;
const OFFERS_EVIDENCE = /^\W{0,4}(?:evidence|proof|where|location)\W{0,4}:/i;
const NEXT_ON_LINE = /[,;.·] (?=[A-Z]{1,8}-?\d{1,4}:? (?:PASS|FAIL))/;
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
function withLineFeeds(text) {
	return text.replace(/\r\n?/g, "\n");
}
function documentOf(bytes) {
	if (bytes.length > 1048576 || require_index.isBinary(bytes) && !(0, node_buffer.isUtf8)(bytes)) return null;
	const text = withLineFeeds(require_index.decodeText(bytes));
	const hashed = bytes.includes(0) && !require_index.isBinary(bytes) ? text : Buffer.from(withLineFeeds(bytes.toString("latin1")), "latin1");
	return {
		text,
		hash: require_criterion_id.sha256(hashed)
	};
}
async function documentsAt(snapshot, paths) {
	const entries = await snapshot.entries(paths);
	const files = await snapshot.bytes(paths.filter((path) => entries.get(path)?.mode !== require_index.MODE.symlink));
	return new Map([...files].flatMap(([path, bytes]) => {
		const document = documentOf(bytes);
		return document ? [[path, document]] : [];
	}));
}
async function documentAt(snapshot, path) {
	return (await documentsAt(snapshot, [path])).get(path) ?? null;
}
function documentOnDisk(file) {
	const stats = (0, node_fs.existsSync)(file) ? (0, node_fs.lstatSync)(file) : null;
	return stats?.isFile() && stats.size <= 1048576 ? documentOf((0, node_fs.readFileSync)(file)) : null;
}
async function versionsAt(comparison, path) {
	const { files } = await comparison.change();
	const isTouched = files.some((file) => file.path === path || file.oldPath === path);
	const onBase = await documentAt(comparison.baseTip, path);
	if (isTouched) return {
		path,
		onBase,
		current: await documentAt(comparison.head, path)
	};
	const { root } = comparison.repository;
	return {
		path,
		onBase,
		current: onBase === null && root !== null && (await comparison.head.entries([path])).get(path) === null ? documentOnDisk((0, node_path.join)(root, path)) : onBase
	};
}
function pathFromRoot(root, file) {
	if (root === null || !(0, node_fs.existsSync)((0, node_path.dirname)(file))) return null;
	const real = (0, node_path.join)(node_fs.realpathSync.native((0, node_path.dirname)(file)), (0, node_path.basename)(file));
	const path = (0, node_path.relative)(node_fs.realpathSync.native(root), real).split(node_path.sep).join("/");
	return !(0, node_path.isAbsolute)(path) && require_index.isRepositoryPath(path) ? path : null;
}
async function findVersions(comparison, given) {
	const path = node_path.posix.normalize(given.replaceAll("\\", "/"));
	const fromRoot = require_index.isRepositoryPath(path) && !(0, node_path.isAbsolute)(given) ? await versionsAt(comparison, path) : null;
	const file = (0, node_path.resolve)(given);
	if (fromRoot && (fromRoot.onBase || fromRoot.current || !(0, node_fs.existsSync)(file))) return fromRoot;
	const inside = pathFromRoot(comparison.repository.root, file);
	return inside === null ? {
		path: file,
		onBase: null,
		current: documentOnDisk(file)
	} : versionsAt(comparison, inside);
}
function pinnedHash({ contractHash }) {
	if (contractHash === null) return null;
	const [hash] = require_index.hashesIn(contractHash);
	if (hash !== void 0) return hash;
	throw new require_index.CannotRunError("`contract-hash` must be 64 hexadecimal digits. `claimcheck contract lock` prints them.");
}
function noContractAt(path) {
	return new require_index.CannotRunError(`There is no contract at ${require_index.code(path)}. It must be a plain text file of at most ${require_index.inMegabytes(require_index.MAX_TEXT_BYTES)}. Name it with --contract, or start one with \`claimcheck contract template\`.`);
}
function refuseFaults(path, faults) {
	if (faults.length > 0) throw new require_index.CannotRunError(`${require_index.code(path)} is not a usable contract. ${faults.slice(0, 3).join(" ")}`);
}
async function locate({ comparison, settings }) {
	const all = readLocks(comparison.repository);
	const binding = all.length === 0 ? [] : locksOf(all, await require_criterion_id.branchOf(comparison));
	const usual = settings.contract === null ? await versionsAt(comparison, require_index.DEFAULT_CONTRACT_PATH) : null;
	const isUsualOnBase = usual?.onBase && readForm(usual.onBase.text).isEvident;
	const given = settings.contract ?? (isUsualOnBase ? void 0 : binding[0]?.path);
	const versions = given === void 0 && usual ? usual : await findVersions(comparison, given ?? "");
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
	const isQuoted = ({ hash }) => texts.some(({ text }) => require_index.hashesIn(text).includes(hash));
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
		const hasHash = texts.some(({ text }) => require_index.hashesIn(text).length > 0);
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
var import_picomatch = require_index.__toESM(require_index.require_picomatch(), 1);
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
		branches: [path.slice(require_index.TASK_CONTRACTS.length + 1, -3)]
	};
}
function bindsBranch({ branches }, branch) {
	return branches.some((pattern) => pattern === branch || import_picomatch.default.isMatch(branch, pattern));
}
async function branchesOf(comparison) {
	const { repository, base, headCommit, checkedOut } = comparison;
	const commit = headCommit ?? checkedOut ?? base.id;
	const own = commit === checkedOut ? await require_criterion_id.branchOf(comparison) : null;
	const list = [
		"for-each-ref",
		"--format=%(refname)",
		`--points-at=${commit}`,
		"refs/heads",
		"refs/remotes"
	];
	return (own ?? (commit === base.id ? "" : (await require_index.tryGit(repository.git, list)).stdout)).split("\n").filter(Boolean).map(require_criterion_id.shortName);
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
	return [...await documentsAt(baseTip, (await baseTip.tree()).paths.filter(isTaskPath))].map(([path, document]) => ({
		path,
		...document,
		...readForm(document.text),
		...bindingOf(path, document.text)
	}));
}
function isQuoted({ texts }, { hash }) {
	return texts.some(({ text }) => require_index.hashesIn(text).includes(hash));
}
async function bindingFiles(choice, files, issues) {
	const { task, comparison, bound } = choice;
	if (files.length === 0) return [];
	const branches = task ? [task.branch ?? []].flat() : await branchesOf(comparison);
	const mayBind = (file) => branches.length === 0 || file.pullRequests.length + file.issues.length > 0;
	const bindsByBranch = (file) => branches.some((branch) => bindsBranch(file, branch));
	const binds = (file) => task ? file.pullRequests.includes(task.pullRequest) || issues.some(({ number }) => file.issues.includes(number)) : mayBind(file) && isQuoted(choice, file);
	return [...files.filter(({ path }) => path === bound?.path), ...files.filter((file) => file.path !== bound?.path && (bindsByBranch(file) || binds(file)))];
}
async function fileContract({ comparison }, file) {
	const { path, text, hash, criteria, conditions, deliverable, faults } = file;
	refuseFaults(path, faults);
	const fileHash = (await versionsAt(comparison, path)).current?.hash ?? null;
	return {
		path,
		text,
		hash,
		source: "task",
		lock: {
			by: "base",
			hash
		},
		fileHash,
		mayRunCommands: true,
		criteria,
		conditions,
		deliverable
	};
}
function trespasses(choice, others, own) {
	const touched = new Set(choice.change.files.flatMap(({ path, oldPath }) => [path, oldPath]));
	return others.flatMap((file) => {
		const other = `${require_index.code(file.path)}, which is the contract of ${bindingPhrase(file)}`;
		if (touched.has(file.path)) return `The change edits or removes ${other}. Restore it.`;
		return isQuoted(choice, file) && file.hash !== own?.hash ? `The report carries the hash of ${other}, and not of this change.` : [];
	});
}
function bypassNotices({ change }, others, own) {
	const changed = change.files.map(({ path }) => path);
	const touched = ({ deliverable }) => deliverable.flatMap((written) => require_criterion_id.matching(written, changed));
	const owned = new Set(own ? touched(own) : []);
	const near = others.filter((file) => touched(file).some((path) => !owned.has(path))).map(({ path }) => path);
	const unbound = `No contract binds this change, and the base branch holds ${require_index.counted(others.length, "contract")} for other work.`;
	const overlap = `This change touches the deliverable of ${require_index.codeList(near)}, and is not bound by that.`;
	if (near.length > 0) return [prominent(overlap)];
	return own === null && others.length > 0 ? [{
		message: unbound,
		prominent: false
	}] : [];
}
function fromIssues({ settings, bound }, issues) {
	return (settings.issueContracts ? issues : []).flatMap((issue) => {
		const contract = issueContract(issue);
		if (contract === null) return [];
		const isAsFirstSeen = contract.path === bound?.path && contract.hash === bound.hash;
		if (issue.isOutsiders && contract.path !== bound?.path) return [];
		return {
			contract,
			breach: isAsFirstSeen ? null : issueBreach(issue, settings.allowSelfOverride)
		};
	});
}
function desertion({ settings, bound }, issues, contract) {
	if (!settings.issueContracts || !bound?.path.startsWith("#") || bound.path === contract?.path) return [];
	if (contract?.source === "task" && issues.some(({ number }) => issuePath(number) === bound.path)) return [];
	return [`The criteria of issue ${bound.path.slice(1)} bound this pull request. It no longer closes that issue, or they were taken out.`];
}
function issueRemarks({ settings }, issues) {
	return (settings.issueContracts ? issues : []).flatMap((issue) => {
		const { number, isLate, isAuthorsOwn } = issue;
		if (issueContract(issue) !== null) return `The criteria of issue ${number} are no contract, since someone without write access wrote or edited them.`;
		return isLate && isAuthorsOwn ? `Issue ${number} has no criteria, and the author wrote or edited it after the work began.` : [];
	});
}
async function fileRemarks({ comparison, bound }, files, contract) {
	if (bound && isTaskPath(bound.path) && !files.some(({ path }) => path === bound.path)) return [`${require_index.code(bound.path)} bound this pull request, and the base branch no longer holds it.`];
	if (contract?.source !== "task") return [];
	const { path, hash } = contract;
	const first = path === bound?.path ? bound : (await documentsAt(comparison.base, [path])).get(path);
	return first && first.hash !== hash ? [`${require_index.code(path)} was edited on the base branch after the work began. Any earlier approval is void.`] : [];
}
async function findCandidates(choice) {
	const { comparison, settings, task } = choice;
	const all = await readTaskFiles(comparison.baseTip);
	const needsIssues = settings.issueContracts || all.some(({ issues }) => issues.length > 0);
	const issues = task && needsIssues ? await task.issues() : [];
	const own = await bindingFiles(choice, all, issues);
	const byFile = await Promise.all(own.map(async (file) => ({
		contract: await fileContract(choice, file),
		breach: null
	})));
	const byIssue = fromIssues(choice, issues).filter(({ contract }) => !own.some((file) => file.issues.map(issuePath).includes(contract.path)));
	return {
		files: all.filter(({ criteria }) => criteria.length > 0),
		issues,
		binding: [...byFile, ...byIssue]
	};
}
function prominent(message) {
	return {
		message,
		prominent: true
	};
}
async function underGeneral(choice, contract, { files, binding }) {
	const outranked = binding.map((one) => one.contract.path).filter((path) => path !== contract.path);
	const remark = `${require_index.code(contract.path)} binds every change, so ${require_index.codeList(outranked)} was not applied.`;
	const remarks = [...outranked.length > 0 ? [remark] : [], ...await fileRemarks(choice, files, contract)];
	return {
		contract,
		breaches: trespasses(choice, files.filter(({ path }) => path !== contract.path), contract),
		notices: remarks.map(prominent),
		bound: choice.bound
	};
}
async function underTask(choice, fallback, candidates) {
	const { files, issues, binding } = candidates;
	const [first] = binding;
	const contract = first?.contract ?? fallback;
	const paths = binding.map((one) => one.contract.path);
	const others = files.filter(({ path }) => path !== contract?.path && !paths.includes(path));
	const disputes = [
		paths.length > 1 ? `${require_index.codeList(paths)} all bind this change, which can fulfil only one. Split the work.` : [],
		first?.breach ?? [],
		desertion(choice, issues, contract)
	].flat();
	const breaches = [...disputes, ...trespasses(choice, others, contract)];
	if (contract === null && choice.settings.requireContract) breaches.push("No contract binds this change, and `require-contract` is set.");
	const remarks = contract === null ? issueRemarks(choice, issues) : [];
	remarks.push(...await fileRemarks(choice, files, contract));
	const isNewlyBound = first !== void 0 && disputes.length === 0 && choice.bound?.path !== first.contract.path;
	return {
		contract,
		breaches,
		notices: [...bypassNotices(choice, others, contract), ...remarks.map(prominent)],
		bound: isNewlyBound ? {
			path: first.contract.path,
			hash: first.contract.hash
		} : choice.bound
	};
}
async function chooseContract(choice) {
	const [single, candidates] = await Promise.all([resolveContract(choice), findCandidates(choice)]);
	return single?.lock?.by === "base" || single?.lock?.by === "hash" ? underGeneral(choice, single, candidates) : underTask(choice, single, candidates);
}
async function workplace({ comparison, forbidden }) {
	if (forbidden !== null) return { why: forbidden };
	const { repository, headCommit } = comparison;
	const { root } = repository;
	if (root !== null && (headCommit === null || require_index.holdsHead(await require_index.findCheckout(root), headCommit))) return { directory: root };
	return { why: "The commit is not checked out. Check it out first; in a workflow, add actions/checkout." };
}
async function run(command, directory, { settings, secrets, progress }) {
	const { exitCode, timedOut, excerpt } = await progress(`Running ${command}`, () => require_command.runCommand({
		command,
		directory,
		secrets,
		timeoutSeconds: settings.commandTimeout,
		mergeOutput: true
	}));
	return {
		name: command,
		from: "command",
		status: timedOut ? "unfinished" : exitCode === 0 ? "passed" : "failed",
		exitCode,
		excerpt,
		url: null
	};
}
async function runCriteria(criteria, context) {
	const place = await workplace(context);
	const byCommand = new Map();
	const runs = new Map();
	for (const { id, command } of criteria) {
		if (command === null) continue;
		const outcome = byCommand.get(command) ?? ("why" in place ? {
			status: "not-run",
			...place
		} : await run(command, place.directory, context));
		byCommand.set(command, outcome);
		runs.set(id, outcome);
	}
	return runs;
}
const PARSERS = {
	javascript: async () => (await Promise.resolve().then(() => require("./javascript.js"))).parseJavaScript,
	json: async () => (await Promise.resolve().then(() => require("./json.js"))).parseJson,
	python: async () => (await Promise.resolve().then(() => require("./python.js"))).parsePython,
	shell: async () => (await Promise.resolve().then(() => require("./shell.js"))).parseShell,
	yaml: async () => (await Promise.resolve().then(() => require("./yaml.js"))).parseYaml
};
async function parseScripts(scripts) {
	const parses = new Map();
	for (const [language, load] of Object.entries(PARSERS)) {
		const own = scripts.filter(({ path, text }) => require_index.scriptLanguage(path, text) === language);
		const parsed = own.length === 0 ? [] : await (await load())(own);
		for (const [index, script] of own.entries()) parses.set(script, parsed[index]);
	}
	return scripts.map((script) => parses.get(script) ?? { state: "unchecked" });
}
function whyForbidden({ mayRunCommands, settings }) {
	if (!mayRunCommands) return "No code of the pull request may run here.";
	return require_federation.isFederated(settings) ? "With `reviewer-oidc`, no code of the pull request may run in this job." : null;
}
function uncheckedNotices(paths) {
	if (paths.size === 0) return [];
	return [{
		message: `The syntax of ${require_index.codeList([...paths])} was not checked: it is a template, or no fitting interpreter is installed.`,
		prominent: false
	}];
}
async function contractStage(request, work, history) {
	const { contract, breaches, notices, bound } = await chooseContract({
		...request,
		change: work.change,
		bound: history.bound
	});
	if (contract === null) return require_index.withoutContract(request, breaches, notices);
	const stored = history.review;
	const reviewer = require_criterion_id.reviewerOf(request.settings, request.secrets, request.mayRunCommands);
	const marks = readMarks(contract.criteria, request.texts);
	const markOf = new Map(marks.claims.map(({ subject, mark }) => [subject, mark]));
	const criterionRuns = require_index.once(async () => {
		const decided = contract.criteria.filter(({ id, command }) => command !== null && markOf.get(id) === "pass");
		return contract.mayRunCommands && decided.length > 0 ? runCriteria(decided, {
			...request,
			forbidden: whyForbidden(request)
		}) : new Map();
	});
	const unchecked = new Set();
	async function parses(scripts) {
		const parsed = await parseScripts(scripts);
		for (const [index, { path }] of scripts.entries()) if (parsed[index]?.state === "unchecked") unchecked.add(path);
		return parsed;
	}
	let reviewed = null;
	const review = require_index.once(async () => {
		if (reviewer === null) return null;
		const { reviewWork } = await Promise.resolve().then(() => require("./contract-review.js"));
		reviewed = await reviewWork({
			request,
			change: work.change,
			contract,
			breaches,
			marks,
			runs: await criterionRuns(),
			reviewer,
			stored
		});
		return reviewed;
	});
	return {
		claims: marks.claims,
		providers: {
			contract: require_index.inTurn(async () => contract),
			breaches: require_index.inTurn(async () => breaches),
			marks: require_index.inTurn(async () => markOf),
			parses: require_index.inTurn(parses),
			criterionRuns: require_index.inTurn(criterionRuns),
			review: require_index.inTurn(async () => (await review())?.summary ?? null)
		},
		close() {
			const { path, hash, criteria } = contract;
			return {
				summary: {
					path,
					hash,
					lock: require_index.lockBreach(contract) === null && breaches.length === 0 ? contract.lock?.by ?? null : null,
					criteria: criteria.length,
					review: reviewed?.summary ?? null
				},
				remembered: {
					review: reviewed?.history ?? stored,
					...bound && { bound }
				},
				notices: [
					...notices,
					...reviewed?.notices ?? [],
					...uncheckedNotices(unchecked)
				]
			};
		}
	};
}
exports.contractStage = contractStage;
exports.readForm = readForm;
