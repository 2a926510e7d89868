"use strict";
const require_start = require("./start.js");
const require_backends = require("./backends.js");
const require_hook = require("./hook.js");
const require_task_files = require("./task-files.js");
const require_versions = require("./versions.js");
function issuePath(number) {
	return `#${number}`;
}
function issueContract({ number, body }) {
	const text = body.replace(/\r\n?/g, "\n").replace(/^([ \t]*(?:[-*+]|\d+[.)]) \[)x\]/gim, "$1 ]");
	const { criteria, conditions, deliverable, isHeaded } = require_task_files.readForm(text);
	if (!isHeaded) return null;
	const hash = require_hook.sha256(text);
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
function isQuoted({ texts }, { hash }) {
	return texts.some(({ text }) => require_start.hashesIn(text).includes(hash));
}
async function bindingFiles(choice, files, issues) {
	const { task, comparison, bound } = choice;
	if (files.length === 0) return [];
	const branches = task ? [task.branch ?? []].flat() : await require_task_files.branchesOf(comparison);
	const mayBind = (file) => branches.length === 0 || file.pullRequests.length + file.issues.length > 0;
	const bindsByBranch = (file) => branches.some((branch) => require_task_files.bindsBranch(file, branch));
	const binds = (file) => task ? file.pullRequests.includes(task.pullRequest) || issues.some(({ number }) => file.issues.includes(number)) : mayBind(file) && isQuoted(choice, file);
	return [...files.filter(({ path }) => path === bound?.path), ...files.filter((file) => file.path !== bound?.path && (bindsByBranch(file) || binds(file)))];
}
async function fileContract({ comparison }, file) {
	const { path, text, hash, criteria, conditions, deliverable, faults } = file;
	require_task_files.refuseFaults(path, faults);
	const fileHash = (await require_versions.versionsAt(comparison, path)).current?.hash ?? null;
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
		const other = `${require_start.code(file.path)}, which is the contract of ${require_task_files.bindingPhrase(file)}`;
		if (touched.has(file.path)) return `The change edits or removes ${other}. Restore it.`;
		return isQuoted(choice, file) && file.hash !== own?.hash ? `The report carries the hash of ${other}, and not of this change.` : [];
	});
}
function bypassNotices({ change }, others, own) {
	const changed = change.files.map(({ path }) => path);
	const touched = ({ deliverable }) => deliverable.flatMap((written) => require_backends.matching(written, changed));
	const owned = new Set(own ? touched(own) : []);
	const near = others.filter((file) => touched(file).some((path) => !owned.has(path))).map(({ path }) => path);
	const unbound = `No contract binds this change, and the base branch holds ${require_start.counted(others.length, "contract")} for other work.`;
	const overlap = `This change touches the deliverable of ${require_start.codeList(near)}, and is not bound by that.`;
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
	if (bound && require_task_files.isTaskPath(bound.path) && !files.some(({ path }) => path === bound.path)) return [`${require_start.code(bound.path)} bound this pull request, and the base branch no longer holds it.`];
	if (contract?.source !== "task") return [];
	const { path, hash } = contract;
	const first = path === bound?.path ? bound : (await require_versions.documentsAt(comparison.base, [path])).get(path);
	return first && first.hash !== hash ? [`${require_start.code(path)} was edited on the base branch after the work began. Any earlier approval is void.`] : [];
}
async function findCandidates(choice) {
	const { comparison, settings, task } = choice;
	const all = await require_task_files.readTaskFiles(comparison.baseTip);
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
	const remark = `${require_start.code(contract.path)} binds every change, so ${require_start.codeList(outranked)} was not applied.`;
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
		paths.length > 1 ? `${require_start.codeList(paths)} all bind this change, which can fulfil only one. Split the work.` : [],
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
	const [single, candidates] = await Promise.all([require_task_files.resolveContract(choice), findCandidates(choice)]);
	return single?.lock?.by === "base" || single?.lock?.by === "hash" ? underGeneral(choice, single, candidates) : underTask(choice, single, candidates);
}
Object.defineProperty(exports, "chooseContract", {
	enumerable: true,
	get: function() {
		return chooseContract;
	}
});
