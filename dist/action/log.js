"use strict";
const require_json = require("./json2.js");
const require_index = require("./index.js");
const require_xml = require("./xml.js");
const require_test_programs = require("./test-programs.js");
const require_rule = require("./rule.js");
function stateless() {
	return {};
}
function countsIn(text, pattern = /(?<!\d)(?<count>\d+) (?<word>[a-z]+(?: [a-z]+)?)/g) {
	const found = new Map();
	for (const { groups } of text.matchAll(pattern)) found.set(groups?.word?.toLowerCase() ?? "", Number(groups?.count));
	return (...words) => words.reduce((sum, word) => sum + (found.get(word) ?? 0), 0);
}
function labelledCountsIn(text) {
	return countsIn(text, /\b(?<word>[A-Za-z]{1,20}(?: [a-z]{1,20})?)[:=] *(?<count>\d+)/g);
}
function withoutDuration(name) {
	return name.replace(/ [([]?[\d.]{1,12} ?(?:[mµ]?s|m)[)\]]?$/, "");
}
function splitPath(path, separator) {
	const cut = path.lastIndexOf(separator);
	return cut < 0 ? {
		suite: null,
		name: path
	} : {
		suite: path.slice(0, cut),
		name: path.slice(cut + separator.length)
	};
}
function at$1(pattern) {
	return new RegExp(String.raw`^ *\[junit(?:launcher)?\] ${pattern}`);
}
function readSummary$2(log, text, named) {
	const { summaries, suite } = Object.assign(log.run(), { isCertain: true });
	const count = labelledCountsIn(text);
	const [failed, skipped] = [count("failures", "errors"), count("skipped", "aborted")];
	const ran = count("tests run") + (text.includes("Aborted") ? count("skipped") : 0);
	const counts = {
		passed: Math.max(0, ran - failed - skipped),
		failed,
		skipped
	};
	if (summaries.size < 5e4) summaries.set(require_index.detached(`${named || suite} ${text}`), counts);
}
function readResult$1(log, word) {
	const { test, cases } = log.run();
	if (test !== null) cases.put({
		...test,
		status: word === "SKIPPED" ? "skipped" : "failed"
	});
}
function finish$5(log, word) {
	const run = log.run();
	const all = [...run.summaries.values()];
	const sum = (status) => all.reduce((total, counts) => total + counts[status], 0);
	const counts = {
		passed: sum("passed"),
		failed: sum("failed"),
		skipped: sum("skipped")
	};
	run.omitsTests = word === "FAILED";
	run.isBroken &&= counts.failed === 0;
	run.isInterrupted = word === "FAILED" && counts.failed === 0 && !run.isBroken;
	log.finish(all.length > 0 ? counts : require_index.NO_COUNTS);
}
const ant = {
	runner: "ant",
	state: () => ({
		suite: "",
		summaries: new Map(),
		test: null
	}),
	rules: [
		[at$1(String.raw`(?:Running|Testsuite:) ([\w$]+(?:\.[\w$]+)+|\w*Test\w*)(?: in thread \d+)?$`), ([suite], log) => {
			Object.assign(log.run(), {
				suite: require_index.detached(suite),
				test: null,
				isCertain: true
			});
			log.name(suite);
		}],
		[at$1(String.raw`(Tests run: \d+, Failures: .*Time elapsed: .*?)(?:, Class: (\S+))?$`), ([text, named], log) => readSummary$2(log, text, named)],
		[at$1(String.raw`(?:Test|TEST) \S+ FAILED`), (_, log) => Object.assign(log.run(), {
			isBroken: true,
			isCertain: true
		})]
	],
	whileOpen: [
		[at$1(String.raw`Testcase: (.+?)(?: took [\d.,]+ sec|\([\w.$]+\):\s*(FAILED|Caused an ERROR|SKIPPED).*)$`), ([name, word], log) => {
			const run = log.run();
			run.test = {
				name,
				suite: run.suite,
				status: "passed"
			};
			if (word) readResult$1(log, word);
			else run.cases.put(run.test, () => false);
		}],
		[at$1(String.raw`\t(FAILED|Caused an ERROR|SKIPPED)`), ([word], log) => readResult$1(log, word)],
		[/^BUILD (SUCCESSFUL|FAILED)$/, ([word], log) => finish$5(log, word)]
	]
};
const bats = {
	runner: "bats",
	state: stateless,
	rules: [[/^ (?:([✓✗]) (.+?)(?: \[\d+\])?|- (.+) \(skipped(?:: .*)?\))$/, ([mark, name, skipped], log) => {
		const status = mark === "✓" ? "passed" : "failed";
		log.run().cases.add(skipped ? {
			name: skipped,
			status: "skipped"
		} : {
			name,
			status
		});
	}], [/^(\d+) tests?, (\d+ failures?(?:, \d+ (?:skipped|not run|timed out))*)(?: in \d+ seconds?)?$/, ([total, text], log) => {
		const run = log.run();
		const count = countsIn(text);
		const failed = count("failure", "failures", "timed out");
		if (run.cases.tally.failed > 0 && failed === 0) return;
		run.uncounted = count("not run");
		run.isInterrupted ||= run.uncounted > 0 && failed === 0;
		run.isDoubtful = run.cases.kept.length === 0;
		log.finish(require_index.fromTotal(Number(total), failed, count("skipped"), run.uncounted));
	}]],
	whileOpen: [[/^ +Received SIGINT, aborting/, (_, log) => Object.assign(log.run(), { isInterrupted: true })]]
};
const MARKS$4 = {
	"(pass)": "passed",
	"✓": "passed",
	"(fail)": "failed",
	"✗": "failed"
};
const bun = {
	runner: "bun",
	state: () => ({
		file: null,
		isInRecap: false,
		summary: new Map()
	}),
	rules: [
		[/^bun test v\d/, (_, log) => log.begin()],
		[/^ ?(\d+) (pass|fail|skip|todo|error)s?$/, ([number, word], log) => log.run().summary.set(word, Number(number))],
		[/^Ran (\d+) tests? across \d+ files?\./, ([total], log) => {
			const run = log.run();
			const count = (word) => run.summary.get(word) ?? 0;
			const { failed } = run.cases.tally;
			if (!run.summary.has("fail")) {
				if (failed > 0) Object.assign(log.finish(require_index.fromTotal(Number(total), failed, 0)), { omitsTests: true });
				return;
			}
			if (failed > 0 && count("fail") === 0) return;
			Object.assign(run, {
				isBroken: count("error") > 0,
				uncounted: count("todo"),
				isDoubtful: !run.isCertain
			});
			log.finish({
				passed: count("pass"),
				failed: count("fail"),
				skipped: count("skip")
			});
		}]
	],
	whileOpen: [
		[/^(?:::group::)?(\S+\.[cm]?[jt]sx?):$/, ([file], log) => {
			log.run().file = file;
			log.name(file);
		}],
		[/^\d+ tests? (?:skipped|failed|todo):$/, (_, log) => Object.assign(log.run(), { isInRecap: true })],
		[/^(\((?:pass|fail|skip|todo)\)|[✓✗»✎]) (.+)/, ([mark, title], log) => {
			const { cases, file, isInRecap } = log.run();
			const path = withoutDuration(title).replace(/ \(attempt \d+\)$/, "");
			if (!isInRecap) cases.add({
				...splitPath(path, " > "),
				file,
				status: MARKS$4[mark] ?? "skipped"
			});
		}],
		[/^(?:No tests found!|The following filters did not match|error: (?:0 test files|regex .* matched 0))/, (_, log) => log.finish(require_index.NO_TESTS)]
	]
};
const STATUSES$7 = {
	ok: "passed",
	FAILED: "failed"
};
const DOC_TEST = /^(\S+\.\w+) - .*\(line (\d+)\)/;
function dropUnstarted(log) {
	if (log.open?.total === null) log.open.isCertain = false;
}
const cargo = {
	runner: "cargo",
	comesInParts: true,
	quotesOutput: true,
	state: () => ({
		total: null,
		file: null,
		isInCaptured: false
	}),
	rules: [
		[/^ {3,5}(?:Running (unittests )?(\S+\.rs) \((?:.*[\\/])?([^\s\\/]+)\)|Doc-tests (\S+))$/, ([isUnit, file, binary, crate], log) => {
			if (log.open && log.open.total !== null) return;
			dropUnstarted(log);
			const run = Object.assign(log.begin(), { file: isUnit ? null : file });
			run.isCertain = !file.startsWith("benches");
			log.name(crate ? `${crate} (doc)` : `${binary.replace(/-[\da-f]+(?:\.exe)?$/, "")} ${file.replaceAll("\\", "/")}`);
		}],
		[/^running (\d+) tests?$/, ([total], log) => {
			if (log.open?.isInCaptured) return;
			Object.assign(log.open?.total === null ? log.open : log.begin(), {
				total: Number(total),
				isCertain: true
			});
		}],
		[/^test result: (ok|FAILED)\. (\d+ passed; \d+ failed;.*)/, ([verdict, text], log) => {
			const run = log.run();
			const count = countsIn(text);
			if (run.total !== null && count("passed", "failed", "ignored", "measured") !== run.total) return;
			if (run.cases.tally.failed > 0 && verdict === "ok") return;
			run.isDoubtful = run.total === null;
			run.omitsTests = verdict === "FAILED";
			log.finish({
				passed: count("passed"),
				failed: count("failed"),
				skipped: count("ignored")
			});
		}],
		[/^error: could not compile `/, (_, log) => log.open ?? Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[/^(?:test .*)?error: (?:doc)?test failed, to rerun pass/, (_, log) => {
			if (log.open) log.open.isBroken = log.open.cases.tally.failed === 0;
			else if (!log.latest?.counts?.failed) Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true });
		}],
		[/^ +process didn't exit successfully: .*\((?:exit|signal)/, (_, log) => log.open?.isBroken && log.finish(require_index.NO_COUNTS)]
	],
	whileOpen: [[/^test (.+) \.\.\. (ok|FAILED|ignored)(?:, (.*))?$/, ([title, word, message], log) => {
		const run = log.run();
		if (run.isInCaptured) return;
		const [, file = run.file, line] = DOC_TEST.exec(title) ?? [];
		const test = line ? { name: title } : splitPath(title.replace(/ - should panic$/, ""), "::");
		run.cases.add({
			...test,
			file,
			line: Number(line),
			status: STATUSES$7[word] ?? "skipped",
			message
		});
	}], [/^---- .* stdout ----$/, (_, log) => Object.assign(log.run(), { isInCaptured: true })]],
	atEnd: (log, run) => run.isBroken && log.finish(require_index.NO_COUNTS)
};
function statusOf(result) {
	if (result.startsWith("Passed")) return "passed";
	return /^(?:Skipped|Not Run \(Disabled\))/.test(result) ? "skipped" : "failed";
}
const ctest = {
	runner: "ctest",
	quotesOutput: true,
	state: stateless,
	rules: [
		[/^Test project (?:\/|[A-Za-z]:)/, (_, log) => log.begin()],
		[/^ *(?:\d+\/\d+ )?Test +#(\d+): (\S.*?) \.+(?: {3}|\*{3})(\S.*)/, ([number, name, result], log) => Object.assign(log.run(), { isCertain: true }).cases.put({
			name,
			suite: `#${number}`,
			status: statusOf(result)
		})],
		[/^\d+% tests passed(?:, (\d+) tests? failed)? out of (\d+)$/, ([failed, total], log) => {
			const run = log.run();
			const { tally } = run.cases;
			if (tally.failed > 0 && Number(failed) === 0) return;
			const isListed = require_index.sizeOf(tally) >= Number(total) && tally.failed === Number(failed);
			run.isDoubtful = !run.isCertain;
			log.finish(isListed ? tally : require_index.fromTotal(Number(total), Number(failed), 0));
		}],
		[/^No tests were found!!!$/, (_, log) => log.finish(require_index.NO_TESTS)]
	]
};
function readEvent(run, event) {
	const { files, running } = run;
	if (event.type === "suite" && files.size < 5e4) {
		const { id, path } = require_json.fieldsOf(event.suite);
		files.set(id, require_json.textOf(path));
	} else if (event.type === "testStart" && running.size < 5e4) {
		const { id, name, suiteID, line, root_line: ownLine } = require_json.fieldsOf(event.test);
		running.set(id, {
			name: require_json.textOf(name) ?? "",
			file: files.get(suiteID),
			line: require_json.numberOf(ownLine ?? line)
		});
	} else if (event.type === "testDone") {
		const test = running.get(event.testID) ?? { name: "" };
		running.delete(event.testID);
		if (event.result !== "success") run.cases.add({
			...test,
			status: "failed"
		});
		else if (!event.hidden) run.cases.add({
			...test,
			status: event.skipped ? "skipped" : "passed"
		});
	}
}
const dartEvents = {
	runner: "dart",
	state: () => ({
		files: new Map(),
		running: new Map()
	}),
	rules: [[/^\{(?:"type":"start",(?:"time":\d+,)?)?"protocolVersion": ?"/, (_, log) => log.begin()]],
	whileOpen: [[/^(\{.*"type": ?"(?:suite|testStart|testDone|done)".*)/, ([line], log) => {
		const run = log.run();
		const event = require_json.parseFields(line);
		if (event.type !== "done") return readEvent(run, event);
		run.isBroken = event.success === false && run.cases.tally.failed === 0;
		run.isInterrupted = event.success === null;
		log.finish(run.cases.tally);
	}]]
};
const STATUSES$6 = {
	ok: "passed",
	ignored: "skipped"
};
const deno = {
	runner: "deno",
	quotesOutput: true,
	state: () => ({
		file: null,
		isInOutput: false
	}),
	rules: [
		[/^running \d+ tests? from (\S+)/, ([file], log) => {
			(log.open ?? log.begin()).file = file;
			log.name(file);
		}],
		[/^(ok|FAILED) \| (\d+ passed.* \| \d+ failed.*)/, ([verdict, text], log) => {
			const run = log.run();
			if (run.isInOutput) return;
			const count = countsIn(text);
			run.isBroken = verdict === "FAILED" && count("failed") === 0;
			run.isDoubtful = !run.isCertain;
			const steps = /^\d+ passed \((\d+) steps?\)/.exec(text)?.[1];
			if (steps) run.otherCounts = [count("passed") + Number(steps)];
			log.finish({
				passed: count("passed"),
				failed: count("failed"),
				skipped: count("ignored")
			});
		}],
		[/^error: Test failed because the "only"/, (_, { latest }) => latest && Object.assign(latest, { isBroken: true })],
		[/^error: No test modules found/, (_, log) => log.finish(require_index.NO_TESTS)]
	],
	whileOpen: [[/^-{5,7} (?:\S+ )?output( end)? -{5,7}$/, ([end], log) => Object.assign(log.run(), { isInOutput: end === "" })], [/^(\S.*) \.\.\. (ok|FAILED|ignored|cancelled)(?: \(.{1,60}\))?$/, ([title, word], log) => {
		const { cases, file, isInOutput } = log.run();
		const [, own, name = title] = /^(\.\S+) => (.*)/.exec(title) ?? [];
		if (!isInOutput) cases.add({
			name,
			file: own ?? file,
			status: STATUSES$6[word] ?? "failed"
		});
	}]]
};
const STATUSES$5 = {
	passed: "passed",
	failed: "failed"
};
function countsOf$3(text) {
	const count = labelledCountsIn(text);
	return {
		passed: count("passed", "succeeded"),
		failed: count("failed"),
		skipped: count("skipped")
	};
}
function finishAssembly(log, counts) {
	const { running } = log.finish(counts);
	if (running > 1) Object.assign(log.run(), {
		running: running - 1,
		isCertain: true
	});
}
const dotnet = {
	runner: "dotnet",
	comesInParts: true,
	state: () => ({
		running: 0,
		block: null
	}),
	rules: [
		[/^Test run for \S.*\.(?:dll|exe) ?\(/, (_, log) => {
			Object.assign(log.run(), { isCertain: true }).running += 1;
		}],
		[/^ {0,2}(?:Passed|Failed|Skipped)! +- (Failed: +\d+, Passed: +\d+, Skipped: +\d+, Total: +\d+)(?:.* - (\S+\.(?:dll|exe)))?/, ([text, assembly], log) => {
			if (assembly) log.name(assembly);
			finishAssembly(log, countsOf$3(text));
		}],
		[/^Test summary: (total: \d+[,;] failed: \d+[,;] succeeded: \d+[,;] skipped: \d+)[,;]/, ([text], log) => log.finish(countsOf$3(text))],
		[/^(?:Total tests: \d+$|Test run summary: )/, (_, log) => Object.assign(log.run(), {
			block: "",
			isCertain: true
		})],
		[/^No test (?:is available in|matches the given testcase filter)/, (_, log) => finishAssembly(log, require_index.NO_TESTS)],
		[/^(?:The active test run was aborted|Test Run Aborted)/, (_, log) => Object.assign(log.open ?? log.latest ?? log.run(), {
			isBroken: true,
			isCertain: true
		})],
		[/^(?:Build FAILED\.$|[^(]+\(\d+,\d+\): error (?:CS|FS|BC)\d+: .*proj[^\]]{0,60}\]$)/, (_, log) => log.latest?.isBroken || Object.assign(log.open ?? log.latest ?? log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[/^(?: {2}(Passed|Failed|Skipped) (\S.*?)(?: \[[<\d][^\]]{0,30}\])?|(passed|failed|skipped) (\S.*) \(\d[\dhms ]{1,20}\))$/, ([word, name, newWord, newName], log) => log.run().cases.add({
			name: name || newName,
			status: STATUSES$5[(word || newWord).toLowerCase()] ?? "skipped"
		})]
	],
	whileOpen: [[/^ +((?:Passed|Failed|Skipped|error|failed|succeeded|skipped): \d+)$/, ([line], log) => {
		const run = log.run();
		if (run.block !== null) run.block = `${run.block.slice(-200)}, ${line}`;
	}], [/^ +(?:Total time|duration): /, (_, log) => {
		const run = log.run();
		if (run.block === null) return;
		run.isBroken ||= labelledCountsIn(run.block)("error") > 0;
		finishAssembly(log, countsOf$3(run.block));
	}]],
	atEnd: (log, run) => run.isBroken && log.finish(require_index.NO_COUNTS)
};
function isRepeating({ open, latest }) {
	return open === null && latest !== null && !latest.isSummed;
}
function readSummary$1(log, isRerun, total, text) {
	if (isRepeating(log) && !isRerun) return;
	const count = countsIn(text, /(?<count>\d+) (?<word>skipped|failure|error)/g);
	const failed = count("failure");
	const isInterrupted = isRerun || count("error") > 0 && failed === 0;
	Object.assign(log.run(), {
		isSummed: true,
		omitsTests: true,
		standsForEarlier: isRerun,
		isInterrupted
	});
	log.finish(isRerun ? require_index.NO_COUNTS : require_index.fromTotal(total, failed, count("skipped")));
}
function gotestsumRules() {
	return [[/^=== FAIL: (\S+) (\S+) (?:\(re-run \d+\) )?\([\d.]+s\)$/, ([suite, name], log) => {
		if (isRepeating(log) || log.open?.isVerbose) return;
		Object.assign(log.run(), { isCertain: true }).cases.put({
			name,
			suite,
			status: "failed"
		});
	}], [/^DONE (\d+ runs, )?(\d+) tests?((?:, \d+ [a-z]+)*) in [\dhm.]+s$/, ([runs, total, text], log) => readSummary$1(log, runs !== "", Number(total), text)]];
}
const STATUSES$4 = {
	PASS: "passed",
	FAIL: "failed",
	SKIP: "skipped"
};
const RESULT$1 = String.raw`--- (PASS|FAIL|SKIP): (\S+) \([\d.]+s\)$`;
const MAX_RUNNING = 5e4;
function readResult(log, word, name) {
	const run = log.run();
	if (run.isVerbose && !run.running.delete(name)) return;
	run.isCertain = true;
	run.cases.add({
		name,
		status: STATUSES$4[word] ?? "failed"
	});
}
function readPackage(log, word, name, note) {
	const run = log.run();
	const isOk = word === "ok" && !(run.saidFail && run.cases.tally.failed > 0);
	if (isOk && run.running.size > 0) return;
	const { tally, kept } = run.cases;
	const suite = require_index.detached(name);
	for (const test of kept) test.suite = suite;
	log.name(name);
	run.isBroken = !isOk && (tally.failed === 0 || run.running.size > 0);
	run.omitsTests = !isOk;
	if (run.isVerbose) run.otherCounts = require_index.goRecounts(kept);
	const quiet = isOk ? {
		...require_index.NO_COUNTS,
		failed: 0
	} : {
		...require_index.NO_COUNTS,
		failed: tally.failed
	};
	if (isOk && run.isListing && !run.isVerbose || note.includes("[no tests to run]") || note.includes("failed]")) log.finish(require_index.NO_TESTS);
	else log.finish(run.isVerbose ? {
		...tally,
		failed: isOk ? 0 : tally.failed
	} : quiet);
}
const go = {
	runner: "go",
	comesInParts: true,
	quotesOutput: true,
	state: () => ({
		isVerbose: false,
		isListing: false,
		isSummed: false,
		running: new Set(),
		saidFail: false
	}),
	rules: [
		[/^=== RUN {3}(\S+)$/, ([name], log) => {
			const run = log.open?.isVerbose ? log.open : log.begin();
			run.isVerbose = true;
			if (run.running.size < MAX_RUNNING) run.running.add(require_index.detached(name));
		}],
		[new RegExp(`^.{0,200}?${RESULT$1}`), ([word, name], log) => readResult(log, word, name)],
		[/^(ok|FAIL)\s+([\w.~/+@-]+)\s+((?:[\d.]+s|\(cached\))(?:\s.*)?|\[(?:build|setup) failed\])$/, ([word, name, note], log) => readPackage(log, word, name, note)],
		[/^(?:Test|Benchmark|Example|Fuzz)[A-Z\d_]\w*$/, (_, log) => Object.assign(log.run(), { isListing: true })],
		[/^(?:panic: |fatal error: |(?:ok {2}|FAIL)\t[\w.~/+@-]+$)/, (_, log) => log.latest?.counts && Object.assign(log.run(), { isCertain: true })],
		[/^FAIL$/, (_, { open, latest }) => open ? Object.assign(open, { saidFail: true }) : latest?.counts?.failed === 0 && Object.assign(latest, { isBroken: true })],
		[/^signal: (?:interrupt|terminated)$/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
		[/^\?\s+\S+\s+\[no test files\]$/, (_, log) => !log.open?.isCertain && log.finish(require_index.NO_TESTS)],
		...gotestsumRules()
	],
	whileOpen: [[new RegExp(RESULT$1), ([word, name], log) => readResult(log, word, name)], [/^PASS$/, (_, log) => Object.assign(log.run(), {
		isListing: false,
		saidFail: false
	})]]
};
const RESULTS = new Map([
	["pass", "passed"],
	["fail", "failed"],
	["skip", "skipped"]
]);
const MAX_PACKAGES = 5e4;
const goEvents = {
	runner: "go",
	state: () => ({
		packages: new Map(),
		unfinished: 0
	}),
	rules: [[/^\{.{0,800}"Output": ?"signal: (?:interrupt|terminated)\\n"/, (_, log) => Object.assign(log.run(), { isInterrupted: true })], [/^(\{(?:"(?:Time|ImportPath)": ?"[^"]*", ?)?"Action": ?"(?:start|run|pass|fail|skip|build-fail)".*)/, ([line], log) => {
		const run = Object.assign(log.run(), { isCertain: true });
		const event = require_json.parseFields(line);
		const suite = require_index.detached(require_json.textOf(event.Package) ?? "");
		const name = require_json.textOf(event.Test);
		const status = RESULTS.get(require_json.textOf(event.Action) ?? "") ?? null;
		if (event.Action === "build-fail") run.isBroken = true;
		else if (run.packages.size < MAX_PACKAGES) run.packages.set(suite, name === null ? status : null);
		else run.isInterrupted = true;
		if (name !== null) run.unfinished += status === null ? 1 : -1;
		if (suite !== "") log.name(suite);
		if (name !== null && status !== null) run.cases.put({
			name,
			suite,
			status
		});
	}]],
	atEnd(log, run) {
		const results = [...run.packages.values()];
		if (results.includes(null)) return;
		run.omitsTests = results.includes("failed");
		run.isBroken ||= run.omitsTests && run.cases.tally.failed === 0;
		run.omitsTests ||= run.unfinished > 0;
		run.otherCounts = require_index.goRecounts(run.cases.kept);
		log.finish(run.cases.tally);
	}
};
const STATUSES$3 = {
	PASSED: "passed",
	FAILED: "failed"
};
const TEST_TASK = String.raw`(?:test|test\w+UnitTest|connected\w*AndroidTest|(?:${"unit|integration|functional|acceptance|e2e|smoke|jvm|js|jsNode|jsBrowser|desktop"})Test)`;
const PROJECT = String.raw`(?:> Task )?((?::[\w.-]+)*:`;
function countsOf$2({ cases, summaries, units, idle, countCaveat }) {
	if (units.size > 0 && units.size === idle.size) return require_index.NO_TESTS;
	if (cases.tally.passed > 0 && countCaveat === null) return cases.tally;
	if (summaries.tasks >= Math.max(1, units.size - idle.size)) return require_index.fromTotal(summaries.total, summaries.failed, summaries.skipped);
	return {
		...require_index.NO_COUNTS,
		failed: summaries.failed
	};
}
const gradle = {
	runner: "gradle",
	state: () => ({
		summaries: {
			tasks: 0,
			total: 0,
			failed: 0,
			skipped: 0
		},
		idle: new Set()
	}),
	rules: [
		[new RegExp(`^${PROJECT}${TEST_TASK})(?: (FAILED|UP-TO-DATE|FROM-CACHE|NO-SOURCE|SKIPPED))?$`), ([task, note], log) => {
			if (note === "FAILED" && log.open === null && log.latest?.units.has(task)) return;
			const run = Object.assign(log.run(), { isCertain: true });
			log.name(task);
			if (note === "NO-SOURCE" || note === "SKIPPED") run.idle.add(task);
			if (note === "UP-TO-DATE" || note === "FROM-CACHE") run.countCaveat = require_index.REPLAYED_BY_GRADLE;
			run.isBroken ||= note === "FAILED";
		}],
		[/^ *> Compilation (?:failed;|error\. See log)/, (_, log) => Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[/^([\w.$]+(?: [\w.$]+){0,8} > .+) (PASSED|FAILED|SKIPPED)$/, ([path, word], log) => {
			const test = {
				...splitPath(path, " > "),
				status: STATUSES$3[word] ?? "skipped"
			};
			log.run().cases.put(test, ({ status, name }) => status === "failed" && /^\w+(?:\(\))?$/.test(name));
		}],
		[/^(\d+) tests? completed, (\d+ failed.*)/, ([total, text], log) => {
			const { summaries } = Object.assign(log.run(), { isCertain: true });
			summaries.tasks += 1;
			summaries.total += Number(total);
			summaries.failed += countsIn(text)("failed");
			summaries.skipped += countsIn(text)("skipped");
		}]
	],
	whileOpen: [[/^ *> (?:Could not resolve all |No tests found for given includes)/, (_, log) => Object.assign(log.run(), { isBroken: false })], [/^BUILD (SUCCESSFUL|FAILED)(?: in .*)?$/, ([word], log) => {
		const run = log.run();
		const counts = countsOf$2(run);
		run.omitsTests = word === "FAILED" || run.countCaveat !== null;
		run.isInterrupted = word === "SUCCESSFUL" ? Boolean(counts.failed) : !run.isBroken && !counts.failed;
		run.isBroken &&= !counts.failed;
		log.finish(counts);
	}]]
};
const MARKS$3 = {
	"✓": "passed",
	"√": "passed",
	"✕": "failed",
	"×": "failed"
};
const NO_TEST_TITLES = /^(?:Console$|Test suite failed to run|Validation |Deprecation |Cannot log after|process\.exit )/;
function finish$4(log, run) {
	const { files, tests } = run;
	if (tests === null || run.hasFailedFile && !tests.failed && !files?.failed) return;
	const isShort = files !== null && files.ran < files.total;
	run.isDoubtful = run.fileLines === 0;
	run.isBroken ||= Boolean(files?.failed) && tests.failed === 0;
	run.isInterrupted = isShort && files.failed === 0;
	run.omitsTests = isShort;
	log.finish(tests);
}
const jest = {
	runner: "jest",
	state: () => ({
		file: null,
		fileLines: 0,
		hasFailedFile: false,
		blocks: [],
		isInDetails: false,
		listsTests: false,
		files: null,
		tests: null
	}),
	rules: [
		[/^ ?(PASS|FAIL) {1,3}(?:[^\s>[]+ {1,3}){0,5}?(\S+\.(?:[cm]?[jt]sx?|vue|coffee|feature))(?: \([\d.]+ m?s[^)]*\))?$/, ([word, file], log) => {
			const run = Object.assign(log.run(), {
				file,
				blocks: [],
				isInDetails: false,
				isCertain: true,
				tests: null
			});
			run.hasFailedFile ||= word === "FAIL";
			run.fileLines += 1;
			log.name(file);
		}],
		[/^Test Suites: (.*\d total)$/, ([text], log) => {
			const count = countsIn(text);
			const files = {
				failed: count("failed"),
				ran: count("passed", "failed"),
				total: count("total") - count("skipped")
			};
			Object.assign(log.run(), {
				files,
				isCertain: true
			});
		}],
		[/^Tests: +((?:\d+ [a-z]+, )*\d+ total)$/, ([text], log) => {
			const count = countsIn(text);
			const tests = {
				passed: count("passed"),
				failed: count("failed"),
				skipped: count("skipped")
			};
			Object.assign(log.run(), {
				tests,
				uncounted: count("todo")
			});
		}],
		[/^No tests found(?:, exiting with code \d| related to files changed.*)$/, (_, log) => log.finish(require_index.NO_TESTS)]
	],
	whileOpen: [
		[/^Time: +[\d.]+ ?m?s/, (_, log) => {
			const { files, fileLines, hasFailedFile } = log.run();
			if (!(files !== null && fileLines > 0 && !hasFailedFile && (fileLines < files.ran || files.failed > 0))) finish$4(log, log.run());
		}],
		[/^Ran all test suites/, (_, log) => finish$4(log, log.run())],
		[/^ {2}● (.+)/, ([title], log) => {
			const run = Object.assign(log.run(), { isInDetails: true });
			run.isBroken ||= title.startsWith("Test suite failed to run") && run.hasFailedFile;
			if (run.listsTests || !run.hasFailedFile || NO_TEST_TITLES.test(title)) return;
			run.cases.put({
				...splitPath(title.replaceAll(" › ", " > "), " > "),
				file: run.file,
				status: "failed"
			});
		}],
		[/^((?: {2})+)(?:([✓√✕×])|○ skipped|✎ todo) (.+)/, ([indent, mark, title], log) => {
			const run = log.run();
			if (run.file === null || run.isInDetails) return;
			run.listsTests = true;
			const suite = run.blocks.slice(0, indent.length / 2 - 1).join(" > ");
			run.cases.add({
				name: withoutDuration(title),
				suite,
				file: run.file,
				status: MARKS$3[mark] ?? "skipped"
			});
		}],
		[/^((?: {2}){1,12})(\S.*)/, ([indent, title], log) => log.run().blocks.splice(indent.length / 2 - 1, 12, title)]
	],
	atEnd: finish$4
};
const MARKS$2 = {
	"✔": "passed",
	"[OK]": "passed",
	"✘": "failed",
	"[X]": "failed"
};
const INDENT$1 = {
	ascii: 2,
	unicode: 3
};
function keepLeaf(run, nextDepth) {
	if (run.node && run.node.depth >= nextDepth && run.node.depth > 0) run.cases.add(run.node);
	run.node = null;
}
const junitConsole = {
	runner: "junit-console",
	state: () => ({
		path: [],
		node: null,
		summary: new Map()
	}),
	rules: [
		[/^([│| ]{0,60})([├└]─|[+']--) (.+?) (✔|✘|↷|■|\[(?:OK|X|S|A)\])(?: (.*))?$/, ([indent, branch, name, mark, message], log) => {
			const run = log.run();
			const depth = Math.floor(indent.length / (branch.endsWith("--") ? INDENT$1.ascii : INDENT$1.unicode));
			keepLeaf(run, depth);
			run.path.splice(depth, 20, name);
			run.node = {
				name,
				suite: run.path.slice(1, -1).join(" > "),
				status: MARKS$2[mark] ?? "skipped",
				message,
				depth
			};
		}],
		[/^(?: *\[\w+\] )?Test run finished after \d+ ms$/, (_, log) => keepLeaf(Object.assign(log.run(), { isCertain: true }), 0)],
		[/^(?: *\[\w+\] )?\[ +(\d+) ((?:containers|tests) [a-z]+) *\]$/, ([number, label], log) => {
			const run = log.run();
			const count = (name) => run.summary.get(name) ?? 0;
			run.summary.set(label, Number(number));
			if (label !== "tests failed") return;
			Object.assign(run, {
				isBroken: count("containers failed") > 0,
				isDoubtful: !run.isCertain
			});
			const skipped = count("tests skipped") + count("tests aborted");
			log.finish({
				passed: count("tests successful"),
				failed: count("tests failed"),
				skipped
			});
		}]
	]
};
const LEVEL = String.raw`(?:(?:[\d:.,]{1,12} )?(?:\[main\] )?\[(?:INFO|WARN|WARNING|ERROR)\] +)`;
const ONLY_WARNINGS = "Maven showed only warnings and errors, so modules whose tests all passed are not counted.";
function at(pattern) {
	return new RegExp(`^${LEVEL}?${pattern}`);
}
function fail(log) {
	Object.assign(log.open || !log.latest ? log.finish(require_index.NO_COUNTS) : log.latest, {
		isBroken: true,
		isInterrupted: false
	});
}
const maven = {
	runner: "maven",
	comesInParts: true,
	quotesOutput: true,
	state: () => ({
		stage: "waiting",
		beside: 0,
		announced: 0
	}),
	rules: [
		[at(" ?T E S T S$"), (_, log) => {
			const { open } = log;
			if (open?.stage === "waiting") open.isCertain = false;
			if (open && open.stage !== "waiting") open.beside += 1;
			else log.begin().stage = "running";
		}],
		[at("Results ?:$"), (_, { open }) => open && Object.assign(open, {
			stage: "results",
			announced: open.announced + 1
		})],
		[new RegExp(String.raw`^(${LEVEL})?(Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?)$`), ([level, text], log) => {
			const run = log.run();
			if (run.stage === "running") return;
			const count = labelledCountsIn(text);
			const isUnannounced = run.stage !== "results";
			const isWarning = level.includes("WARN") && count("skipped", "flakes") > 0;
			run.isDoubtful = isUnannounced && !isWarning && count("failures", "errors") === 0;
			if (isUnannounced && isWarning) run.countCaveat = ONLY_WARNINGS;
			log.finish(require_index.fromTotal(count("tests run"), count("failures", "errors"), count("skipped")));
			if (run.beside === 0) return;
			const [beside, announced] = [run.beside - 1, run.announced - 1];
			Object.assign(log.begin(), {
				beside,
				announced,
				stage: announced > 0 ? "results" : "running"
			});
		}],
		[at(String.raw`Tests run: \d+, .* -{1,2} in (\S+)$`), ([name], log) => log.open?.stage === "running" && log.name(name)],
		[new RegExp(String.raw`^${LEVEL}(?:--- [^\s:]+:\S+ |(?:-+< \S+ >-+|\S.*\. SKIPPED)$)`), (_, log) => log.latest && log.latest.stage !== "built" && Object.assign(log.run(), { isCertain: true })],
		[at("BUILD (SUCCESS|FAILURE)$"), ([word], log) => {
			if (log.open?.stage === "waiting") log.finish(require_index.NO_TESTS);
			else if (log.open && word === "FAILURE") fail(log);
			const run = log.latest;
			if (run === null || run.stage === "built") return;
			run.stage = "built";
			run.isInterrupted = word === "FAILURE" && !run.isBroken && !run.counts?.failed;
		}],
		[at("(?:No tests to run|Tests are skipped)\\.$"), (_, log) => log.finish(require_index.NO_TESTS)],
		[at("COMPILATION ERROR"), (_, log) => Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[new RegExp(`^${LEVEL}.*(?:The forked VM terminated|There was a timeout (?:or other error )?in the fork)`), (_, log) => fail(log)]
	],
	whileOpen: [[/^(?:[\d:.,]{1,12} )?\[ERROR\] {3}(?!Run \d)([\w.$]+\.[\w$]+)(?:[^\s:]*:(\d+))?\S* ?(.*)/, ([path, line, message], log) => {
		const { cases, stage } = log.run();
		if (stage === "results") cases.put({
			...splitPath(path, "."),
			line: Number(line),
			status: "failed",
			message
		});
	}]]
};
const MARKS$1 = {
	".": "passed",
	S: "skipped"
};
const minitest = {
	runner: "minitest",
	state: () => ({
		isTimed: false,
		isAtFailure: false
	}),
	rules: [
		[/^(?:# Running:$|Started with run options )/, (_, log) => log.begin()],
		[/^Finished (?:tests )?in [\d.]+(?:s(?:,|$)| seconds\.$)/, (_, log) => Object.assign(log.run(), { isTimed: true })],
		[/^(\d+) (?:runs|tests), \d+ assertions, (\d+ failures, \d+ errors, \d+ (?:skips|pendings, \d+ omissions))/, ([total, text], log) => {
			const run = log.run();
			if (run.isCertain && !run.isTimed) return;
			const count = countsIn(text);
			if (run.cases.tally.failed > 0 && count("failures", "errors") === 0) return;
			run.isDoubtful = !run.isTimed;
			log.finish(require_index.fromTotal(Number(total), count("failures", "errors"), count("skips", "pendings", "omissions")));
		}]
	],
	whileOpen: [
		[/Interrupted\. Exiting\.\.\.$/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
		[/^([^#]+)#(test_.*) = [\d.]+ s = ([.FES])$/, ([suite, name, mark], log) => log.run().cases.put({
			name,
			suite,
			status: MARKS$1[mark] ?? "failed"
		})],
		[/^ *(?:\d+\) )?(?:Failure|Error):$/, (_, log) => Object.assign(log.run(), { isAtFailure: true })],
		[/^([^#]+)#(test_[^[]*?)(?: \[([^\]]+):(\d+)\])?:$/, ([suite, name, file, line], log) => {
			const run = log.run();
			const isListed = run.cases.tally.passed > 0;
			if (run.isAtFailure && !isListed) run.cases.put({
				name,
				suite,
				file,
				line: Number(line),
				status: "failed"
			});
			run.isAtFailure = false;
		}]
	]
};
function record$1(log, name, status) {
	if (log.open === null && status === "failed" && log.latest?.counts?.failed) return;
	endSummary(log);
	const run = log.run();
	if (status === "passed") run.disputed = null;
	run.sawFailure ||= status === "failed";
	run.cases.add({
		name,
		status
	});
}
function endSummary(log) {
	const run = log.open;
	if (!run?.summary) return;
	const { summary, cases } = run;
	run.summary = null;
	const isBorneOut = cases.tally.passed >= (summary.passed ?? 0);
	if (!isBorneOut && (cases.tally.passed > 0 || run.sawFailure)) {
		run.disputed = summary;
		return;
	}
	for (const test of cases.kept) if (test.status === "failed") test.status = "skipped";
	run.isDoubtful = !isBorneOut;
	log.finish(summary);
}
const mocha = {
	runner: "mocha",
	state: () => ({
		summary: null,
		disputed: null,
		sawFailure: false
	}),
	rules: [
		[/^ Exception during run: /, (_, log) => Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[/^\S{0,300}[/\\]node_modules[/\\]mocha[/\\]lib[/\\]runner\.c?js:\d+$/, (_, log) => log.open === null && Object.assign(log.latest ?? log.finish(require_index.NO_COUNTS), { isBroken: true })],
		[/^ {2,40}[✓✔√] (.+)/, ([title], log) => record$1(log, withoutDuration(title.replace(/: \d+ms$/, "")), "passed")],
		[/^ {2,40}1\) (.+)/, ([title], log) => record$1(log, title, "failed")],
		[/^ {2}[․.,]*![․.,!]*$/, (_, log) => Object.assign(log.run(), { sawFailure: true })],
		[/^ *(\d+) passing \(\d+(?:ms|[smh])\)$/, ([passed], log) => {
			endSummary(log);
			const run = Object.assign(log.run(), { isCertain: true });
			run.summary = {
				passed: Number(passed),
				failed: 0,
				skipped: 0
			};
			run.isDoubtful = run.cases.kept.length === 0 && !run.sawFailure;
		}]
	],
	whileOpen: [
		[/^ *(\d+) pending$/, ([skipped], log) => Object.assign(log.run().summary ?? {}, { skipped: Number(skipped) })],
		[/^ *(\d+) failing$/, ([failed], log) => {
			const run = log.run();
			const { summary, cases } = run;
			if (summary === null) return;
			summary.failed = Number(failed);
			if (!run.sawFailure && cases.tally.passed > 0 && cases.tally.passed < (summary.passed ?? 0)) return;
			run.omitsTests = true;
			log.finish(summary);
		}],
		[/^ {2,40}\d+\) (.+)/, ([title], log) => log.run().sawFailure && record$1(log, title, "failed")],
		[/^ {2,40}- (.+)/, ([title], log) => record$1(log, title, "skipped")],
		[/^(.?)/, ([first], log) => (first === "" || !log.run().sawFailure) && endSummary(log)]
	],
	atEnd(log, run) {
		if (!run.sawFailure) endSummary(log);
		if (log.open && run.disputed && (run.disputed.failed || !run.sawFailure)) log.finish(run.disputed);
	}
};
const STATUSES$2 = {
	PASS: "passed",
	LEAK: "passed",
	SKIP: "skipped"
};
const nextest = {
	runner: "nextest",
	quotesOutput: true,
	state: stateless,
	rules: [[/^ {0,6}Starting \d+ tests? across \d+ binar/, (_, log) => log.begin()], [/^ {0,6}Summary \[ *[\d.]+s\] (\d+)(?:\/(\d+))? tests? run: (.*)/, ([ran, planned, text], log) => {
		const run = log.run();
		const count = countsIn(text);
		const failed = Math.max(0, Number(ran) - count("passed"));
		run.omitsTests = planned !== "";
		run.isInterrupted ||= planned !== "" && failed === 0;
		run.isDoubtful = !run.isCertain;
		log.finish({
			passed: count("passed"),
			failed,
			skipped: count("skipped")
		});
	}]],
	whileOpen: [[/^ *Cancell?ing due to (?:interrupt|signal)/, (_, log) => Object.assign(log.run(), { isInterrupted: true })], [/^ *(?:TRY \d+ )?(PASS|LEAK|SKIP|FAIL|LEAK-FAIL|TIMEOUT|ABORT|SIG[A-Z]+) \[[^\]]{0,20}\] (?:\([^)]{0,20}\) )?(\S+) +(\S+)$/, ([word, binary, path], log) => {
		const { suite, name } = splitPath(path, "::");
		log.run().cases.put({
			name,
			suite: suite ? `${binary}::${suite}` : binary,
			status: STATUSES$2[word] ?? "failed"
		});
	}]]
};
function readError(log, message) {
	const run = log.run();
	const { entry, cases } = run;
	if (entry === null) return;
	if (!/^'\d+ subtests? failed'$/.test(message)) cases.add({
		...entry,
		message
	});
	run.isBroken ||= entry.status === "failed";
	run.entry = null;
	run.crosses -= 1;
	if (run.crosses === 0) log.finish({
		...require_index.NO_COUNTS,
		failed: cases.tally.failed
	});
}
function dotRules() {
	return {
		rules: [[/^(\.*X[.X]*)$/, ([marks], log) => {
			const run = log.run();
			if (!run.isInFailures) run.crosses += marks.replaceAll(".", "").length;
		}]],
		whileOpen: [[/^Failed tests:$/, (_, log) => Object.assign(log.run(), { isInFailures: log.run().crosses > 0 })], [/^ {2}(\S.*)/, ([message], log) => readError(log, message)]]
	};
}
const MAX_PARENTS = 2e4;
function addParent(run, { name, suite, status }) {
	if (run.parents.length < MAX_PARENTS) run.parents.push({
		name: require_index.detached(name),
		suite: require_index.detached(suite ?? ""),
		status
	});
	else run.omitsTests = true;
}
function listParents({ cases, parents }, suites) {
	if (parents.length > suites) for (const parent of parents) cases.add(parent);
	parents.length = 0;
}
function finish$3(log, run) {
	if (!run.summary.has("duration_ms") || !run.summary.has("fail")) return;
	const count = (name) => run.summary.get(name) ?? 0;
	const showsFailure = [...run.parents, ...run.cases.kept].some(({ status }) => status === "failed");
	run.isBroken = count("cancelled") > 0 || count("fail") === 0 && showsFailure;
	run.isDoubtful = run.cases.kept.length === 0 && count("tests") > 0;
	run.uncounted = count("todo") + count("cancelled");
	listParents(run, count("suites"));
	log.finish({
		passed: count("pass"),
		failed: count("fail"),
		skipped: count("skipped")
	});
}
const DOTS = dotRules();
const nodeTest = {
	runner: "node:test",
	state: () => ({
		parents: [],
		suites: [],
		summary: new Map(),
		isInRecap: false,
		crosses: 0,
		isInFailures: false,
		entry: null
	}),
	rules: [
		[/^((?: {2})*)([✔✖﹣⚠▶]) (.+ \([\d.]+ms\))(?: # (.*))?$/, ([indent, mark, title, directive], log) => {
			if (log.open === null && log.latest?.isInRecap && "✖⚠".includes(mark)) return;
			const run = log.run();
			run.summary.clear();
			const name = withoutDuration(title);
			const depth = indent.length / 2;
			const isParent = run.suites[depth] === name;
			run.suites.length = Math.min(run.suites.length, depth);
			run.isCertain ||= /\.\d+ms\)$/.test(title);
			const status = directive || mark === "﹣" ? "skipped" : mark === "✖" ? "failed" : "passed";
			const test = {
				name,
				suite: run.suites.join(" > "),
				status
			};
			if (run.isInFailures) run.entry = test;
			else if (isParent) addParent(run, test);
			else run.cases.add(test);
		}],
		[/^((?: {2}){0,20})▶ (.+)/, ([indent, name], log) => log.run().suites.splice(indent.length / 2, 20, name)],
		[/^✖ failing tests:$/, (_, log) => {
			if (log.open) finish$3(log, log.open);
			if (log.latest) log.latest.isInRecap = true;
		}],
		[/^ℹ (tests|suites|pass|fail|cancelled|skipped|todo|duration_ms) ([\d.]+)$/, ([word, number], log) => {
			const run = log.run();
			run.isCertain = true;
			run.summary.set(word, Number(number));
			const listed = require_index.sizeOf(run.cases.tally) + run.parents.length;
			if (listed === 0 || listed >= (run.summary.get("pass") ?? 0)) finish$3(log, run);
		}],
		...DOTS.rules
	],
	whileOpen: DOTS.whileOpen,
	atEnd: finish$3
};
function finish$2(log, counts) {
	const run = log.run();
	if (run.isCertain && !run.isTimed) return;
	if (run.sawFailure && counts.failed === 0) return;
	run.isDoubtful = !run.isTimed;
	log.finish(counts);
}
const phpunit = {
	runner: "phpunit",
	state: () => ({
		isTimed: false,
		isInFailures: false,
		sawFailure: false
	}),
	rules: [
		[/^PHPUnit \d\S* (?:#\w+ )?by Sebastian Bergmann/, (_, log) => log.begin()],
		[/^Time: [^,]{1,30}, Memory: /, (_, log) => Object.assign(log.run(), { isTimed: true })],
		[/^OK \((\d+) tests?, \d+ assertions?\)$/, ([total], log) => finish$2(log, require_index.fromTotal(Number(total), 0, 0))],
		[/^(Tests: \d+, Assertions: \d.*)\.$/, ([text], log) => {
			const count = labelledCountsIn(text);
			log.run().uncounted = count("incomplete");
			finish$2(log, require_index.fromTotal(count("tests"), count("failures", "errors"), count("skipped"), count("incomplete")));
		}],
		[/^No tests executed!$/, (_, log) => log.finish(require_index.NO_TESTS)]
	],
	whileOpen: [[/^There (?:was|were) \d+ (.*):$/, ([kind], log) => {
		const run = Object.assign(log.run(), { isInFailures: /^(?:failure|error)s?$/.test(kind) });
		run.sawFailure ||= run.isInFailures;
	}], [/^\d+\) ([\w\\]+)::(.+)/, ([suite, name], log) => log.run().isInFailures && log.run().cases.add({
		name,
		suite,
		status: "failed"
	})]]
};
const TEST = String.raw`(?:(\[[^\]]{1,80}\]) › )?([^\s:]+):(\d+):\d+ › (.+)`;
function caseOf$1(project, file, line, title, status) {
	const { suite, name } = splitPath(withoutDuration(title.replace(/ ─{1,200}$/, "")).replace(/ \(retry #\d+\)$/, ""), " › ");
	return {
		name,
		suite: [project, suite].filter(Boolean).join(" "),
		file,
		line: Number(line),
		status
	};
}
const playwright = {
	runner: "playwright",
	state: () => ({
		total: 0,
		summary: new Map(),
		heading: ""
	}),
	rules: [
		[/^Running (\d+) tests? using \d+ workers?/, ([total], log) => Object.assign(log.begin(), { total: Number(total) })],
		[/^Error: No tests found/, (_, log) => log.finish(require_index.NO_TESTS)],
		[/^ {2}\d+ errors? (?:was|were) not a part of any test/, (_, log) => Object.assign(log.open ? log.finish(require_index.NO_COUNTS) : log.latest ?? {}, { isBroken: true })],
		[new RegExp(`^ {2}(✓|ok|✘|x|-) +\\d+ ${TEST}`), ([mark, ...test], log) => {
			const status = mark === "✓" || mark === "ok" ? "passed" : "skipped";
			log.open?.cases.put(caseOf$1(test[0], test[1], test[2], test[3], status));
		}],
		[new RegExp(`^ {4}${TEST}`), ([project, file, line, title], { latest }) => {
			if (latest?.heading === "failed") latest.cases.put(caseOf$1(project, file, line, title, "failed"));
		}]
	],
	whileOpen: [[/^ {2}(\d+) (failed|interrupted|flaky|skipped|did not run|passed)(?: \([\d.]+(?:ms|[smh])\))?$/, ([number, heading], log) => {
		const run = Object.assign(log.run(), { heading });
		const count = (word) => run.summary.get(word) ?? 0;
		run.summary.set(heading, Number(number));
		if ([...run.summary.values()].reduce((sum, part) => sum + part) !== run.total) return;
		run.uncounted = count("interrupted") + count("did not run");
		run.omitsTests = run.uncounted > 0;
		run.isInterrupted = run.uncounted > 0 && count("failed") === 0;
		if (count("flaky") > 0) run.otherCounts = [count("passed")];
		log.finish({
			passed: count("passed") + count("flaky"),
			failed: count("failed"),
			skipped: count("skipped")
		});
	}]]
};
function recount(run) {
	const count = (word) => run.results.get(word) ?? 0;
	const failed = count("failed") + count("error");
	run.counts = {
		passed: count("passed"),
		failed,
		skipped: count("skipped")
	};
	run.uncounted = count("xfailed") + count("xpassed");
	run.otherCounts = count("xpassed") > 0 ? [count("passed") + count("xpassed")] : [];
	run.isBroken ||= run.sawFailure;
}
function beginResults(log) {
	if (!log.latest?.hasSugar) return;
	const run = log.run();
	run.isDoubtful = !run.isAtFullProgress;
	run.results = new Map();
	log.finish(require_index.NO_TESTS);
	recount(run);
}
function sugarRules() {
	return [
		[/^Test session starts \(platform: .*pytest-sugar /, (_, log) => Object.assign(log.begin(), {
			hasSugar: true,
			omitsTests: true
		})],
		[/^ (.{1,300}) (\d{1,3})%(?: [ █▉▊▋▌▍▎▏]{1,12})?$/, ([marks, percent], log) => {
			if (!log.latest?.hasSugar) return;
			const run = log.run();
			run.sawFailure ||= /[⨯ₓ]/.test(marks);
			run.isAtFullProgress = percent === "100";
		}],
		[/^―+ ERROR (?:collecting|at) /, (_, log) => log.latest?.hasSugar && Object.assign(log.run(), { sawFailure: true })],
		[/^Results \([\d.:hms ]+(?:\([\d:]+\))?\):$/, (_, log) => beginResults(log)],
		[/^ {3,7}(\d+) (passed|xpassed|failed|error|xfailed|skipped)$/, ([number, word], { latest }) => {
			if (!latest?.hasSugar || latest.counts === null || latest.results.has(word)) return;
			latest.results.set(word, Number(number));
			recount(latest);
		}]
	];
}
const STATUSES$1 = {
	PASSED: "passed",
	XPASS: "passed",
	FAILED: "failed",
	ERROR: "failed"
};
const WORD = "PASSED|FAILED|ERROR|SKIPPED|XFAIL|XPASS";
const NODE_ID = String.raw`[^\s:]+::[^\s[]+(?:\[.*?\])?`;
const PERCENT = String.raw`\[ *(\d+%|\d+/\d+)\]`;
const COUNTED = String.raw`\d+ (?:passed|failed|skipped|deselected|xfailed|xpassed|errors?|warnings?)`;
const DURATION = String.raw`in [\d.]+(?:s| seconds)(?: \([\d:]+\))?`;
const FATAL_ERROR = /Fatal Python error: (?:Segmentation fault|Aborted|Bus error|Illegal instruction|Floating)/;
const MOST_ERRORS = 2e3;
function caseOf(nodeId, word, message) {
	const [file = "", ...path] = nodeId.split("::");
	const inner = path.join("::");
	const parameters = inner.includes("[") ? inner.slice(inner.indexOf("[")) : "";
	const { suite, name } = splitPath(inner.slice(0, inner.length - parameters.length), "::");
	const status = STATUSES$1[word] ?? "skipped";
	return {
		file,
		suite,
		name: name + parameters || file,
		status,
		message: word === "XFAIL" ? "xfail" : message
	};
}
function record(log, nodeId, word, message) {
	const run = log.run();
	const test = caseOf(nodeId, word, message);
	if (run.hasSugar && test.status === "passed") return;
	if (word === "FAILED" && run.section === "short-summary") {
		const error = run.errors.get([test.suite?.replaceAll("::", "."), test.name].filter(Boolean).join("."))?.shift();
		if (!message || message.endsWith("...")) test.message = error ?? message;
	}
	run.isCertain = true;
	run.sawFailure ||= test.status === "failed";
	run.awaited = null;
	run.cases.put(test, (earlier) => earlier.status !== "failed" || test.status === "failed");
	log.name(test.file ?? "");
}
function noteError(run, error) {
	const { title, errors, section } = run;
	if (title !== null && section !== "progress" && errors.size < MOST_ERRORS) errors.set(require_index.detached(title), [...(errors.get(title) ?? []).slice(-2e3), require_index.detached(error)]);
	run.title = null;
}
function readProgress(log, marks, progress) {
	const run = log.run();
	if (run.section !== "progress") return;
	for (const mark of marks) if (mark === ".") run.marks.passed += 1;
	else if (mark === "F" || mark === "E") run.marks.failed += 1;
	else if (mark === "s") run.marks.skipped += 1;
	else if (mark === "x" || mark === "X") run.marks.other += 1;
	if (progress === "") return;
	run.isCertain = true;
	run.sawFailure ||= /[FE]/.test(marks);
	run.isAtFullProgress = /^(?:100%|(\d+)\/\1)$/.test(progress);
}
function cannotBe(run, passed, failed, isFramed) {
	if (run.hasHeader && !isFramed && (run.section === "captured" || !run.isAtFullProgress)) return true;
	if (run.selected !== null && passed > run.selected) return true;
	return run.sawFailure ? failed === 0 : failed > 0 && run.isAtFullProgress;
}
function readSummary(log, text, isFramed) {
	const count = countsIn(text);
	const counts = {
		passed: count("passed"),
		failed: count("failed", "error", "errors"),
		skipped: count("skipped")
	};
	const uncounted = count("xfailed", "xpassed");
	const run = log.run();
	if (cannotBe(run, counts.passed, counts.failed, isFramed)) return;
	const ran = counts.passed + counts.failed + counts.skipped + uncounted;
	const marked = Object.values(run.marks).reduce((sum, marks) => sum + marks);
	const expected = run.selected ?? marked;
	const fits = run.selected === null ? ran === expected : ran >= expected;
	const isShort = run.wasStopped || run.selected !== null && ran < run.selected && ran === marked;
	run.isInterrupted = run.hasExited || isShort && counts.failed === 0 && !run.isAtFullProgress;
	run.isDoubtful = counts.failed > 0 ? !run.sawFailure : !fits && !run.isAtFullProgress && !run.hasExited;
	run.uncounted = uncounted;
	run.omitsTests ||= run.wasStopped || ran < expected || run.cases.kept.length < ran - counts.skipped - count("error", "errors");
	if (count("xpassed") > 0) run.otherCounts = [counts.passed + count("xpassed")];
	log.finish(counts);
}
function own([pattern, read]) {
	return [pattern, (groups, log) => log.open?.quotedSessions ? void 0 : read(groups, log)];
}
const SESSION_RULES = [
	[/^(?:collecting \.\.\. )?collected (\d+) items?(.*)/, ([total, rest], log) => {
		const run = log.run();
		run.isCertain = true;
		run.selected = Number(total) - countsIn(rest)("deselected");
	}],
	[/^\d+ workers? \[(\d+) items?\]$/, ([total], log) => Object.assign(log.run(), { selected: Number(total) })],
	[/^run-last-failure: rerun previous \d+ failures?(?! first|s first)/, (_, log) => Object.assign(log.run(), { isRetry: true })],
	[/^=+ (FAILURES|ERRORS|PASSES|XFAILURES|XPASSES|warnings summary|short test summary info) =+$/, ([title], log) => {
		const run = log.run();
		run.isCertain = true;
		run.sawFailure ||= title === "FAILURES" || title === "ERRORS";
		run.section = title.startsWith("short") ? "short-summary" : "details";
	}],
	[/^-+ Captured \w+ \w+ -+$/, (_, log) => log.open && Object.assign(log.open, { section: "captured" })],
	[/^!+ (?:KeyboardInterrupt|_pytest\.outcomes\.Exit)/, (_, log) => Object.assign(log.latest ?? log.run(), {
		hasExited: true,
		isInterrupted: true
	})],
	[/^!+ (?:stopping after|Interrupted: )/, (_, log) => Object.assign(log.run(), { wasStopped: true })],
	[/^INTERNALERROR> /, (_, log) => Object.assign(log.run(), {
		isBroken: true,
		isCertain: true
	})],
	[/^ImportError while loading conftest /, (_, log) => Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })],
	[new RegExp(String.raw`^(?:\[gw\d+\] (?:${PERCENT} )?)?(${WORD}) (${NODE_ID}|\S+\.py)(?: - (.*))?$`), ([progress, word, nodeId, message], log) => {
		if (log.open?.section === "captured") return;
		record(log, nodeId, word, message);
		if (progress) readProgress(log, "", progress);
	}],
	[/^SKIPPED \[\d+\] ([^\s:]+):(\d+): (.*)/, ([file, line, message], log) => log.open?.cases.add({
		name: "(skipped)",
		file,
		line: Number(line),
		status: "skipped",
		message
	})],
	[new RegExp(String.raw`^([^\s:]+\.\w+::[^\s[]+(?:\[.*?\])?)(?: <- \S+)? (${WORD})\b(?:.*${PERCENT}$)?`), ([nodeId, word, progress], log) => {
		if (log.run().section !== "progress") return;
		record(log, nodeId, word);
		readProgress(log, "", progress);
	}],
	[new RegExp(String.raw`^(?:([^\s:]+\.\w+) )?([.FEsxXRu,-]+) +${PERCENT}$|^(?:([^\s:]+\.py) )?([.FEsxX]+)$`), ([file, marks, progress, plainFile, plainMarks], log) => {
		readProgress(log, marks || plainMarks, progress);
		if (file || plainFile) log.name(file || plainFile);
	}]
];
const pytest = {
	runner: "pytest",
	quotesOutput: true,
	state: () => ({
		hasHeader: false,
		hasCrashed: false,
		hasExited: false,
		wasStopped: false,
		hasSugar: false,
		results: new Map(),
		selected: null,
		marks: {
			passed: 0,
			failed: 0,
			skipped: 0,
			other: 0
		},
		isAtFullProgress: false,
		sawFailure: false,
		section: "progress",
		quotedSessions: 0,
		awaited: null,
		errors: new Map(),
		title: null
	}),
	rules: [
		[/^=+ test session starts =+$/, (_, log) => {
			if (log.open?.section === "captured") log.open.quotedSessions += 1;
			else log.begin().hasHeader = true;
		}],
		[new RegExp(String.raw`^(=+ )?((?:${COUNTED}|no tests ran)(?:, \d+ [a-z]+(?: [a-z]+)?)*) ${DURATION}(?: =+)?$`), ([frame, text], log) => {
			if (!log.open?.quotedSessions) readSummary(log, text, frame !== "");
			else if (frame) log.open.quotedSessions -= 1;
		}],
		own([new RegExp(String.raw`^(?:=+ )?(?:\d+(?:/\d+)? tests?|no tests) collected[^=]*? ${DURATION}`), (_, log) => Object.assign(log.run(), { isBroken: log.run().sawFailure }) && log.finish(require_index.NO_TESTS)]),
		...SESSION_RULES.map(own),
		...sugarRules().map(own)
	],
	whileOpen: [
		own([/^!{3,} .+ !{3,}$/, (_, log) => Object.assign(log.run(), { wasStopped: true })]),
		own([/^_+ (\S+) _+$/, ([title], log) => Object.assign(log.run(), { title })]),
		own([/^E {3,}(\S.*)/, ([error], log) => noteError(log.run(), error)]),
		own([FATAL_ERROR, (_, log) => Object.assign(log.run(), { hasCrashed: true })]),
		own([new RegExp(`^(${NODE_ID})(?: |$)`), ([nodeId], log) => Object.assign(log.run(), { awaited: nodeId })]),
		own([new RegExp(`^(${WORD})(?: \\(.*\\))?$`), ([word], log) => {
			const { awaited, section } = log.run();
			if (awaited !== null && section === "progress") record(log, awaited, word);
		}])
	],
	atEnd(log, run) {
		if (run.hasCrashed && run.hasHeader) return void Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true });
		if (run.hasHeader || run.hasSugar || !run.isAtFullProgress) return;
		const { other, ...counts } = run.marks;
		if (run.sawFailure && (run.section !== "short-summary" || run.cases.tally.failed < counts.failed)) return;
		Object.assign(log.finish(counts), {
			uncounted: other,
			omitsTests: run.wasStopped,
			isBroken: run.sawFailure && counts.failed === 0
		});
	}
};
const rspec = {
	runner: "rspec",
	state: () => ({
		isTimed: false,
		marks: 0,
		hasLineOfMarks: false
	}),
	rules: [
		[/^([.*]+)(.?)/, ([marks, more], log) => {
			if (log.latest?.counts) return;
			const run = log.run();
			run.marks += marks.length;
			run.hasLineOfMarks ||= more === "";
		}],
		[/^Run options:.*last_run_status\W+failed/, (_, log) => Object.assign(log.run(), { isRetry: true })],
		[/^ +(?:Failure\/Error: |\S.* \(FAILED - \d+\)$)/, (_, log) => Object.assign(log.run(), { isCertain: true })],
		[/^RSpec is shutting down/, (_, log) => Object.assign(log.run(), {
			isInterrupted: true,
			isCertain: true
		})],
		[/^Finished in [^(]+\(files took .* to load\)$/, (_, log) => Object.assign(log.run(), {
			isTimed: true,
			isCertain: true
		})],
		[/^(\d+) examples?, (\d+ failures?(?:, \d+ pending)?(?:, \d+ errors? occurred outside of examples)?)$/, ([total, text], log) => {
			const run = log.run();
			if (run.isCertain && !run.isTimed) return;
			const count = countsIn(text);
			const errors = count("error occurred", "errors occurred");
			Object.assign(run, {
				isDoubtful: !run.isTimed,
				isBroken: errors > 0
			});
			const failed = count("failure", "failures") + errors;
			const hasExited = failed === 0 && run.isTimed && run.hasLineOfMarks && run.marks === Number(total) - 1;
			run.isInterrupted ||= hasExited;
			log.finish(require_index.fromTotal(Number(total) + errors, failed, count("pending"), Number(hasExited)));
		}],
		[/^rspec '?([^\s:[]+)(?::(\d+)|\[[\d:,]+\])'? # (.*)/, ([file, line, name], { latest }) => latest?.counts?.failed && latest.cases.add({
			name,
			file,
			line: Number(line),
			status: "failed"
		})]
	]
};
const COUNT = /(?<word>[A-Za-z]+) (?<count>\d+)/g;
function add(log, counts, sign = 1) {
	const { sum } = Object.assign(log.run(), { isCertain: true });
	for (const status of [
		"passed",
		"failed",
		"skipped"
	]) sum[status] += sign * counts[status];
}
function countsOf$1(text) {
	const count = countsIn(text, COUNT);
	return {
		passed: count("passed", "succeeded"),
		failed: count("failed", "errors"),
		skipped: count("skipped", "ignored", "canceled", "pending")
	};
}
const sbt = {
	runner: "sbt",
	state: () => ({
		sum: {
			passed: 0,
			failed: 0,
			skipped: 0
		},
		scalaTest: null
	}),
	rules: [
		[/^\[info\] (?:([\w.]+(?:Spec|Suite|Tests?)):?$|Test ([\w.$]+)[.#]\w+.* started$)/, ([suite, type], log) => {
			log.run().scalaTest = null;
			log.name(suite || type);
		}],
		[/^\[info\] Tests: (succeeded \d+, failed \d+.*)/, ([text], log) => {
			log.run().scalaTest = countsOf$1(text);
			add(log, countsOf$1(text));
		}],
		[/^\[(?:info|error)\] (?:Passed|Failed|Error): Total \d+, (Failed \d+, Errors \d+.*)/, ([text], log) => {
			const [run, counts] = [log.run(), countsOf$1(text)];
			if (run.scalaTest && require_index.sizeOf(counts) >= require_index.sizeOf(run.scalaTest)) add(log, run.scalaTest, -1);
			run.scalaTest = null;
			add(log, counts);
		}],
		[/^\[error\] \(.*(?:compile|compileIncremental)\) Compilation failed$/, (_, log) => Object.assign(log.finish(require_index.NO_COUNTS), { isBroken: true })]
	],
	whileOpen: [
		[/^\[info\] Suites: completed \d+, aborted [1-9]|TestsFailedException/, (_, log) => Object.assign(log.run(), { isBroken: true })],
		[/^\[error\] \t([\w.$]+)$/, ([suite], log) => log.run().cases.put({
			name: suite,
			suite,
			status: "failed"
		})],
		[/^\[(success|error)\] (?:Total|elapsed) time: /, ([word], log) => {
			const run = log.run();
			run.isInterrupted = word === "error" && run.sum.failed === 0 && !run.isBroken;
			log.finish(run.sum);
		}],
		[/^\[info\] (?!All tests passed|\*\*\* |No tests were executed)/, (_, log) => Object.assign(log.run(), { scalaTest: null })]
	]
};
const INDENT = 4;
const DIRECTIVE = /(?:^| )# *(skip|todo)/i;
function isComplete(run) {
	return run.planned !== null && run.points >= run.planned;
}
function countsOf({ summary, tally }) {
	if (!summary.has("duration_ms")) return tally;
	return {
		passed: summary.get("pass") ?? 0,
		failed: summary.get("fail") ?? 0,
		skipped: summary.get("skipped") ?? 0
	};
}
function finish$1(log, run) {
	const counts = countsOf(run);
	if (run.summary.has("duration_ms")) run.runner = "node:test";
	run.isBroken ||= run.hasFailedPoint && counts.failed === 0 || Boolean(run.summary.get("cancelled"));
	listParents(run, run.summary.get("suites") ?? 0);
	log.finish(counts);
}
function nextRun(log) {
	if (log.open && isComplete(log.open)) finish$1(log, log.open);
	return log.run();
}
function readPoint(log, indent, isOk, number, text) {
	if (log.open?.yaml != null && indent.length >= log.open.yaml.length) return;
	const depth = Math.ceil(indent.length / INDENT);
	const run = depth === 0 && number === "1" ? nextRun(log) : log.run();
	if (depth === 0 && number !== "") {
		const isInOrder = Number(number) === run.lastNumber + 1 || Number(number) === run.lastNumber && run.hasFailedPoint;
		if (!isInOrder && run.titles[0] !== text) return;
		run.lastNumber = isInOrder ? Number(number) : run.lastNumber + 1;
	}
	const directive = DIRECTIVE.exec(text);
	const isTodo = directive?.[1]?.toLowerCase() === "todo";
	const status = directive ? "skipped" : isOk ? "passed" : "failed";
	const name = text.slice(0, directive?.index).replace(/ # time=.*| in \d+ms$/, "").replaceAll("\\#", "#");
	const hasSubtests = run.previousDepth > depth && !run.hasBraces || text.endsWith(" {");
	run.yaml = null;
	run.previousDepth = depth;
	run.hasBraces ||= text.endsWith(" {");
	run.isCertain ||= run.planned !== null || number === "2" && depth === 0;
	if (depth === 0) run.points += 1;
	if (depth === 0 && status === "failed") run.hasFailedPoint = true;
	if (isTodo) run.uncounted += 1;
	else if (!hasSubtests) run.tally[status] += 1;
	const test = {
		name,
		suite: run.titles.slice(0, depth).join(" > "),
		status
	};
	run.isAtParent = hasSubtests;
	if (hasSubtests) addParent(run, test);
	else run.cases.add(test);
}
const tap = {
	runner: "tap",
	quotesOutput: true,
	state: () => ({
		parents: [],
		isAtParent: false,
		planned: null,
		points: 0,
		lastNumber: 0,
		tally: {
			passed: 0,
			failed: 0,
			skipped: 0
		},
		hasFailedPoint: false,
		previousDepth: 0,
		hasBraces: false,
		titles: [],
		yaml: null,
		summary: new Map()
	}),
	rules: [
		[/^TAP version \d+$/, (_, log) => nextRun(log) && log.begin()],
		[/^1\.\.(\d+)(?: *#.*)?$/, ([planned], log) => {
			const run = nextRun(log);
			run.omitsTests = run.hasFailedPoint && run.points < Number(planned);
			Object.assign(run, {
				planned: run.omitsTests ? run.points : Number(planned),
				isCertain: true,
				yaml: null
			});
		}],
		[/^( *)(not )?ok(?: (\d+)(?: -)?(?: |$)| - |$)(.*)/, ([indent, not, number, text], log) => {
			if (number !== "" || log.open?.isCertain) readPoint(log, indent, not === "", number, text);
		}],
		[/^(?:Bail out!( SIG(?:INT|TERM)\b)?|(# bats warning: Executed \d+ instead))/, ([signal, shortfall], log) => {
			if (log.open === null) return;
			const isStopped = signal !== "" || shortfall !== "" && !log.open.hasFailedPoint;
			finish$1(log, Object.assign(log.open, isStopped ? { isInterrupted: true } : { isBroken: true }));
		}]
	],
	whileOpen: [
		[/^# Received SIGINT, aborting/, (_, log) => Object.assign(log.run(), { isInterrupted: true })],
		[/^error: Test failed/, (_, log) => Object.assign(log.run(), { isBroken: log.run().tally.failed === 0 })],
		[/^( +)---$/, ([indent], log) => Object.assign(log.run(), { yaml: log.run().yaml ?? indent })],
		[/^( +)\.\.\.$/, ([indent], log) => log.run().yaml === indent && Object.assign(log.run(), { yaml: null })],
		[/^( {0,80})# Subtest: (.*)/, ([indent, title], log) => log.run().titles.splice(indent.length / INDENT, 20, title)],
		[/^ +location: '(.+):(\d+):\d+'$/, ([file, line], log) => {
			const { cases, isAtParent } = log.run();
			const test = cases.kept.at(-1);
			if (test && test.status !== "passed" && !isAtParent) Object.assign(test, {
				file: require_index.detached(file),
				line: Number(line)
			});
		}],
		[/^# (suites|pass|fail|cancelled|skipped|duration_ms) +([\d.]+)$/, ([word, number], log) => {
			const run = log.run();
			if (!isComplete(run)) return;
			run.summary.set(word, Number(number));
			if (word === "duration_ms") finish$1(log, run);
		}]
	],
	atEnd(log, run) {
		if (isComplete(run)) finish$1(log, run);
	}
};
const STATUSES = {
	ok: "passed",
	FAIL: "failed",
	ERROR: "failed"
};
const RESULT = "(ok|FAIL|ERROR|skipped .*|SKIP(?:: .*)?|expected failure|unexpected success)";
function testOf(name, where) {
	return {
		name,
		suite: where.endsWith(`.${name}`) ? where.slice(0, -name.length - 1) : where
	};
}
const unittest = {
	runner: "unittest",
	state: () => ({
		total: null,
		isBelowRule: false,
		sawFailure: false,
		dots: 0,
		awaited: null
	}),
	rules: [
		[new RegExp(String.raw`^(\w+) \(([\w.]+)\)(?:$| \.\.\.(?: ${RESULT}$)?)`), ([name, where, result], log) => {
			const run = Object.assign(log.run(), { awaited: result ? null : testOf(name, where) });
			if (!result) return;
			run.isCertain = true;
			run.cases.put({
				...testOf(name, where),
				status: STATUSES[result] ?? "skipped"
			});
		}],
		[/^(?:FAIL|ERROR|UNEXPECTED SUCCESS): ([\w.]+) \(([A-Za-z_][\w.]*)\)(?= |$)/, ([name, where], log) => {
			Object.assign(log.run(), {
				sawFailure: true,
				isCertain: true,
				total: null
			}).cases.put({
				...testOf(name, where),
				status: "failed"
			});
		}],
		[/^([.x]*s[.sx]*)$/, ([marks], log) => Object.assign(log.run(), { dots: marks.split(".").length - 1 })],
		[/^-{70}$/, (_, log) => Object.assign(log.run(), { isBelowRule: true })],
		[/^Ran (\d+) tests? in [\d.]+s$/, ([total], log) => {
			const run = Object.assign(log.run(), {
				total: Number(total),
				isCertain: true
			});
			run.isDoubtful = !run.isBelowRule;
		}]
	],
	whileOpen: [
		[/^(OK|FAILED|NO TESTS RAN)(?: \((.*)\))?$/, ([verdict, text], log) => {
			const run = log.run();
			if (run.total === null || run.sawFailure && verdict !== "FAILED") return;
			const count = labelledCountsIn(text);
			run.isBroken = verdict === "FAILED";
			run.isDoubtful ||= run.isBroken && !run.sawFailure;
			run.uncounted = count("expected failures", "unexpected successes");
			const counts = require_index.fromTotal(run.total, count("failures", "errors"), count("skipped", "skip"), run.uncounted);
			const shown = Math.min(run.total, run.dots || run.cases.tally.passed);
			if (!run.isBroken && shown > (counts.passed ?? 0)) counts.passed = shown;
			log.finish(counts);
		}],
		[new RegExp(String.raw`(?:^| \.\.\. )${RESULT}$`), ([result], log) => {
			const run = log.run();
			if (run.awaited !== null) run.cases.put({
				...run.awaited,
				status: STATUSES[result] ?? "skipped"
			});
			run.awaited = null;
		}],
		[/./, (_, log) => Object.assign(log.run(), { isBelowRule: false })]
	]
};
const MARKS = {
	"✓": "passed",
	"×": "failed"
};
const FILE = String.raw`(?:\|[^|]{1,80}\| | [^\s>]{1,80}(?: \(\w+\))?  )?([^\s:]+\.\w+)(?::\d+(?::\d+)?)?`;
function withoutNotes(title) {
	return withoutDuration(title.replace(/(?: \((?:retry|repeat) x\d+\)| \d{1,6} MB heap used){1,3}$/, ""));
}
function finish(log, run) {
	const { tests } = run;
	run.tests = null;
	if (tests === null || run.sawFailure && !run.hasFailedFile && !run.isBroken) return;
	if (run.hasHeader && run.hasFailedFile && !run.sawFailure) return;
	const reported = (tests.passed ?? 0) + (tests.failed ?? 0) + (tests.skipped ?? 0) + run.uncounted;
	run.isBroken ||= run.hasFailedFile && tests.failed === 0;
	run.isInterrupted = reported < run.total && !run.hasFailedFile && !run.isBroken;
	run.omitsTests = reported < run.total;
	run.isDoubtful = !run.sawFailure && run.units.size < Math.max(run.files, 1);
	log.finish(tests);
}
const FORMATS = [
	ant,
	bats,
	bun,
	cargo,
	ctest,
	dartEvents,
	deno,
	dotnet,
	go,
	goEvents,
	gradle,
	jest,
	junitConsole,
	maven,
	minitest,
	mocha,
	nextest,
	nodeTest,
	phpunit,
	playwright,
	pytest,
	rspec,
	sbt,
	tap,
	unittest,
	{
		runner: "vitest",
		state: () => ({
			hasHeader: false,
			sawFailure: false,
			hasFailedFile: false,
			files: 0,
			tests: null,
			total: 0
		}),
		rules: [
			[/^ ?(?:RUN|DEV) {2}v\d+\.\d+/, (_, log) => Object.assign(log.begin(), { hasHeader: true })],
			[new RegExp(String.raw`^ ([✓❯↓×]) ${FILE} +\(\d+ tests?`), ([, file], log) => log.name(file)],
			[new RegExp(`^ ([✓×↓□]) ${FILE} > (.+)`), ([mark, file, path], log) => {
				log.name(file);
				const test = {
					...splitPath(withoutNotes(path), " > "),
					file,
					status: MARKS[mark] ?? "skipped"
				};
				log.run().cases.add(test);
			}],
			[/^⎯+ (Failed Tests|Failed Suites|Unhandled Errors?|Startup Error)/, ([title], log) => {
				const run = Object.assign(log.run(), {
					sawFailure: true,
					isCertain: true
				});
				run.isBroken ||= title !== "Failed Tests";
				if (title === "Startup Error") log.finish({
					passed: null,
					failed: null,
					skipped: null
				});
			}],
			[/^ *Test Files {2}(.*)/, ([text], log) => {
				const count = countsIn(text);
				Object.assign(log.run(), {
					hasFailedFile: count("failed") > 0,
					files: count("passed"),
					isCertain: true
				});
			}],
			[/^ *Tests {2}(?:no tests|(\d+ [a-z][a-z\d |]*) \((\d+)\))$/, ([text, total], log) => {
				const count = countsIn(text);
				const tests = {
					passed: count("passed"),
					failed: count("failed"),
					skipped: count("skipped")
				};
				const run = Object.assign(log.run(), {
					tests,
					total: Number(total),
					uncounted: count("todo", "expected fail")
				});
				run.hasFailedFile ||= tests.failed > 0;
			}],
			[/^No test files found, exiting with code \d/, (_, log) => log.finish(require_index.NO_TESTS)]
		],
		whileOpen: [
			[new RegExp(`^ FAIL {2}${FILE} > (.+)`), ([file, path], log) => {
				const { cases } = log.run();
				if (cases.tally.passed > 0 && cases.tally.failed > 0) return;
				cases.put({
					...splitPath(path, " > "),
					file,
					status: "failed"
				});
			}],
			[/^ *(?:Type )?Errors {2}\d+ (?:errors?|failed)/, (_, log) => Object.assign(log.run(), { isBroken: true })],
			[/^ *Duration {2}\d/, (_, log) => finish(log, log.run())]
		],
		atEnd(log, run) {
			if (!run.hasHeader || run.sawFailure || run.units.size === run.files) finish(log, run);
		}
	}
];
function hasFailed({ counts, isBroken }) {
	return counts !== null && (isBroken || Boolean(counts.failed));
}
function withoutQuoted(runs) {
	const outers = runs.filter(({ hasHeader, draft }) => hasHeader && draft.counts !== null);
	const quoted = new Set();
	let next = 0;
	let outer;
	for (const run of runs.toSorted((one, other) => one.to - other.to)) {
		for (let begun = outers[next]; begun && begun.from < run.to; begun = outers[next]) {
			if (outer === void 0 || begun.to > outer.to) outer = begun;
			next += 1;
		}
		if (outer === void 0 || outer.to <= run.to) continue;
		if (hasFailed(run.draft) && !run.draft.isDoubtful && !hasFailed(outer.draft) && !outer.format.quotesOutput) Object.assign(run.draft, {
			counts: require_index.NO_COUNTS,
			isInterrupted: true
		});
		else quoted.add(run);
	}
	return runs.filter((run) => !quoted.has(run));
}
function withoutDoubtful(runs) {
	const sure = new Set(runs.filter(({ draft }) => !draft.isDoubtful).map(({ format }) => format));
	return runs.filter(({ draft, format, hasHeader }) => hasHeader || !draft.isDoubtful || !sure.has(format));
}
function withoutSummedUp(runs) {
	const sums = new Map(runs.filter(({ draft }) => draft.standsForEarlier).map(({ format, from }) => [format, from]));
	return runs.filter(({ format, from }) => from >= (sums.get(format) ?? 0));
}
function read(draft) {
	const { counts, units, otherCounts, countCaveat } = draft;
	return {
		...require_index.parsedRun("log", {
			...draft,
			counts: counts ?? void 0,
			isCutOff: counts === null
		}),
		...units.size > 0 ? { units: [...units] } : {},
		...otherCounts.length > 0 ? { otherCounts } : {},
		...countCaveat === null ? {} : { countCaveat }
	};
}
function whole(parts) {
	const [first] = parts;
	if (first === void 0 || parts.length === 1) return [...parts];
	const totals = require_index.sumTotals(parts);
	const ways = parts.reduce((most, part) => Math.max(most, part.otherCounts?.length ?? 0), 0);
	const recounts = Array.from({ length: ways }, (_, way) => parts.reduce((sum, part) => sum + (part.otherCounts?.[way] ?? part.passed ?? 0), 0));
	const countCaveat = parts.find((part) => part.countCaveat)?.countCaveat;
	return [{
		...first,
		...totals,
		cases: parts.flatMap((part) => part.cases),
		listsEveryTest: parts.some((part) => part.listsEveryTest) && parts.every((part) => part.listsEveryTest || part.outcome === "empty" && require_index.sizeOf(part) === 0),
		units: parts.flatMap((part) => part.units ?? []),
		otherCounts: [...new Set([...recounts, ...parts.flatMap((part) => part.passed || [])])],
		...countCaveat ? { countCaveat } : {}
	}];
}
function settle(runs) {
	const groups = [];
	const latest = new Map();
	for (const { format, draft } of withoutSummedUp(withoutDoubtful(withoutQuoted(runs)))) {
		const reading = read(draft);
		const group = latest.get(format);
		const previous = group?.parts.at(-1);
		const both = previous && draft.isRetry && require_rule.retried(previous, reading, "failed");
		if (group && both) group.parts.splice(-1, 1, both);
		else if (group && format.comesInParts && ![...draft.units].some((unit) => group.units.has(unit))) {
			group.parts.push(reading);
			for (const unit of draft.units) group.units.add(unit);
		} else {
			const parts = [reading];
			groups.push(parts);
			latest.set(format, {
				parts,
				units: new Set(draft.units)
			});
		}
	}
	return groups.flatMap(whole);
}
function anyOf(rules) {
	return new RegExp(`^(?:${rules.map(([pattern]) => pattern.source.slice(1)).join("|")})`);
}
const SIGNS = FORMATS.map((format) => ({
	format,
	sign: anyOf(format.rules)
}));
const ANY_SIGN = anyOf(FORMATS.flatMap(({ rules }) => rules));
function isRunnerLine(line) {
	return ANY_SIGN.test(line);
}
function applyFirst(rules, line, log) {
	for (const [pattern, read] of rules) {
		const match = pattern.exec(line);
		if (match === null) continue;
		const [, first = "", second = "", third = "", fourth = "", fifth = "", sixth = ""] = match;
		read([
			first,
			second,
			third,
			fourth,
			fifth,
			sixth
		], log);
		return;
	}
}
function newDraft(format, input) {
	return {
		runner: format.runner,
		cases: require_index.caseList(input.allowance),
		counts: null,
		isCertain: false,
		isDoubtful: false,
		isBroken: false,
		isInterrupted: false,
		omitsTests: false,
		isRetry: false,
		standsForEarlier: false,
		uncounted: 0,
		otherCounts: [],
		countCaveat: null,
		units: new Set(),
		...format.state()
	};
}
function openLane(input) {
	const tracks = new Map();
	const runs = new Set();
	let lineNumber = 0;
	function openTrack(format) {
		let latest = null;
		const opened = () => latest?.draft.counts === null ? latest : null;
		function forget() {
			const open = opened();
			if (open === null || open.draft.isCertain) return;
			open.draft.cases.release();
			runs.delete(open);
			latest = null;
		}
		function resumed() {
			if (latest?.hasHeader && latest.draft.isDoubtful) latest.draft.counts = null;
			return opened();
		}
		function start(hasHeader) {
			if (track.open) format.atEnd?.(track, track.open);
			forget();
			latest = {
				format,
				draft: newDraft(format, input),
				hasHeader,
				from: lineNumber,
				to: lineNumber
			};
			latest.draft.isCertain = hasHeader;
			require_index.refuseManyRuns(runs.add(latest).size, input.source);
			return latest;
		}
		const track = {
			get open() {
				return opened()?.draft ?? null;
			},
			get latest() {
				return latest?.draft ?? null;
			},
			run: () => (resumed() ?? start(false)).draft,
			begin: () => start(true).draft,
			finish(counts) {
				const placed = resumed() ?? start(false);
				placed.draft.counts = { ...counts };
				placed.to = lineNumber;
				if (!placed.draft.isDoubtful) for (const other of tracks.values()) other.forget();
				return placed.draft;
			},
			name(unit) {
				const { units } = track.run();
				if (units.size < 5e4 && !units.has(unit)) units.add(require_index.detached(unit));
			},
			forget,
			isBusy: () => opened()?.hasHeader === true
		};
		tracks.set(format, track);
		return track;
	}
	return {
		read(line) {
			lineNumber += 1;
			const hasSign = isRunnerLine(line);
			for (const { format, sign } of SIGNS) {
				const track = tracks.get(format);
				if (hasSign && sign.test(line)) applyFirst(format.rules, line, track ?? openTrack(format));
				else if (format.whileOpen && track?.open) applyFirst(format.whileOpen, line, track);
			}
		},
		isBusy: () => [...tracks.values()].some((track) => track.isBusy()),
		end() {
			for (const [format, track] of tracks) if (track.open) format.atEnd?.(track, track.open);
			const listing = [...runs].find(({ draft }) => draft.cases.kept.length > 1);
			for (const track of tracks.values()) track.forget();
			if (runs.size > 0 || listing === void 0) return settle([...runs]);
			return [require_index.parsedRun("log", {
				runner: require_index.UNKNOWN_RUNNER,
				cases: listing.draft.cases,
				isCutOff: true
			})];
		}
	};
}
const PREFIXES = [
	/^[@\w./-]{1,100}[:#][\w:-]{1,60}:(?: |$)/,
	/^[@\w./-]{1,100} (?:test|e2e|coverage|ci|check|spec|unit)[\w:-]{0,40}:(?: |$)/,
	/^@[\w.-]{1,60}\/[\w.-]{1,60}:(?: |$)/,
	/^(?:➤ YN0000: )?\[(?!INFO|WARN|ERROR|DEBUG|info\]|warn\]|error\]|junit|gw\d)[@\w][@\w./: -]{0,60}\]:?(?: |$)/,
	/^[a-z][\w.-]{0,60}[-_]\d{1,3} {1,40}\|(?: |$)/,
	/^[a-z][\w.-]{0,60}: (?=[>$] )/
];
const BUILD_STEP = /^(#\d{1,4}) \d{1,6}\.\d{1,3}(?: |$)/;
const PLAIN_NAME = /^([a-z][\w.-]{0,60}:)(?: |$)/;
const ANY_PREFIX = new RegExp(PREFIXES.map(({ source }) => source).join("|"));
function splitPrefix(line, isKnown) {
	const step = BUILD_STEP.exec(line);
	if (step?.[1]) return {
		prefix: step[1],
		rest: line.slice(step[0].length),
		isBanner: false
	};
	const plain = PLAIN_NAME.exec(line);
	const found = plain?.[1] && isKnown(plain[1]) ? plain : ANY_PREFIX.exec(line);
	if (found === null) return null;
	const rest = line.slice(found[0].length);
	return {
		prefix: found[0].trimEnd(),
		rest,
		isBanner: /^[>$] /.test(rest)
	};
}
const LEFT_OUT = new RegExp([
	/cache hit, suppressing logs|cache hit \(outputs already on disk\), suppressing/,
	/Nx read the output from the cache|\[existing outputs match the cache/,
	/^ ?NX {1,3}(?:Affected criteria|No tasks were run)/,
	/^Ran all test suites related to changed files|^testmon: /
].map(({ source }) => source).join("|"));
const LEFT_OUT_CAVEAT = "Part of the suite was cached or left out as unaffected, and its tests are not counted.";
function openStep(input) {
	const plain = openLane(input);
	const lanes = new Map();
	const isKnown = (prefix) => lanes.has(prefix);
	let isPartial = false;
	return {
		read(line) {
			isPartial ||= LEFT_OUT.test(line);
			const prefixed = splitPrefix(line, isKnown);
			if (prefixed === null || !isKnown(prefixed.prefix) && isRunnerLine(line)) return plain.read(line);
			const { prefix, rest, isBanner } = prefixed;
			if (!isKnown(prefix) && (isBanner || isRunnerLine(rest)) && !plain.isBusy()) require_index.refuseManyRuns(lanes.set(require_index.detached(prefix), openLane(input)).size, input.source);
			const lane = lanes.get(prefix);
			return lane ? lane.read(rest) : plain.read(line);
		},
		end() {
			const all = [plain, ...lanes.values()].flatMap((lane) => lane.end());
			const known = all.filter(({ runner }) => runner !== require_index.UNKNOWN_RUNNER);
			const readings = known.length > 0 ? known : all;
			return isPartial ? readings.map((reading) => ({
				...reading,
				countCaveat: LEFT_OUT_CAVEAT
			})) : readings;
		}
	};
}
const STEP_HEADER = /^##\[group\]Run (.*)/;
const STEP_FAILED = /^##\[error\]Process completed with exit code (-?\d+)/;
const STEP_STOPPED = /^##\[error\]The (?:operation was canceled|action .*has timed out|runner has received a shutdown)/;
const JOB_ENDING = /^(?:Post job cleanup\.|Cleaning up orphan processes)$/;
const AFTER_SCRIPT = /^(?:shell: |with:$|env:$|##\[endgroup\])/;
const WRAPPED_COMMAND = /^ {2}(?:command|run): (.+)/;
const MAX_SCRIPT_LENGTH = 4e3;
const MAX_CALLS = 20;
const SHORTEST_ECHO = 12;
function agreeing(reports, runs) {
	const shown = new Set(runs.map(({ passed, failed }) => `${passed} ${failed}`));
	return reports.filter(({ passed, failed }) => shown.has(`${passed} ${failed}`));
}
function openSteps(input) {
	const readings = [];
	let step = openStep(input);
	let reports = [];
	let execution = null;
	let place = "output";
	let title = null;
	function closeStep() {
		const found = step.end();
		const runs = found.filter(({ runner }) => runner !== require_index.UNKNOWN_RUNNER);
		const printed = runs.length > 0 ? agreeing(reports, runs) : reports;
		reports = [];
		if (execution === null) {
			readings.push(...runs.length + printed.length > 0 ? [...runs, ...printed] : found);
			return;
		}
		const command = require_index.detached(execution.command);
		const ruled = require_rule.applyRule([...runs, ...printed], {
			...execution,
			calls: input.calls
		});
		readings.push(...ruled.map((run) => ({
			...run,
			command
		})));
		require_index.refuseManyRuns(readings.length, input.source);
	}
	function noteEnd() {
		if (execution?.exit === "unknown" && execution.shellOptions !== void 0) execution.exit = 0;
	}
	function beginStep(command, line) {
		noteEnd();
		closeStep();
		step = openStep(input);
		input.calls = [];
		execution = {
			command: AFTER_SCRIPT.test(line) ? command : "",
			exit: "unknown",
			isRetried: /retry.*@/i.test(command)
		};
		place = "script";
	}
	function readHeader(line, own) {
		if (line.startsWith("shell: ")) own.shellOptions = line.slice(7);
		if (line.startsWith("##[endgroup]")) place = "output";
		else if (AFTER_SCRIPT.test(line)) place = "environment";
		else if (place === "environment") own.command = WRAPPED_COMMAND.exec(line)?.[1] ?? own.command;
		else if (own.command.length < MAX_SCRIPT_LENGTH) own.command += `${own.command && "\n"}${line}`;
	}
	function readOutput(line) {
		const script = execution?.command ?? "";
		if (line.length >= SHORTEST_ECHO && script.length > line.length && script.includes(line)) return;
		if (JOB_ENDING.test(line)) noteEnd();
		const call = input.calls.length < MAX_CALLS ? require_test_programs.echoedCall(line) : null;
		if (call !== null) input.calls.push(require_index.detached(call));
		step.read(line);
	}
	return {
		read(line) {
			if (title !== null && (line.trim() === title || AFTER_SCRIPT.test(line))) beginStep(title, line);
			title = null;
			if (execution !== null && place !== "output") return readHeader(line, execution);
			if (!line.startsWith("##[")) return readOutput(line);
			title = STEP_HEADER.exec(line)?.[1]?.trim() ?? null;
			const exit = STEP_STOPPED.test(line) ? "stopped" : Number(STEP_FAILED.exec(line)?.[1] ?? 0);
			if (execution !== null && exit !== 0) execution.exit = exit;
			else if (title === null) step.read(line.replace(/^##\[(?:group|error|warning|notice)\]/, ""));
		},
		isInOutput: () => place === "output",
		addReport: (report) => require_index.refuseManyRuns(reports.push(report), input.source),
		end() {
			closeStep();
			return readings;
		}
	};
}
const ESCAPE_SEQUENCE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[()][0-B]|[=>78])/g;
const SPELLED_ESCAPE = /\^\[(?=\[[\d;?]*[A-Za-z]|\(B|\]8;)/g;
const OVERWRITE = /\r|\x1b\[[01]?G/;
const STAMP = /^\uFEFF?\[?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z\]?(?: |$)/;
const COLUMNS = /^[^\t]+\t[^\t]+\t(?=\uFEFF?\d{4}-\d\d-\d\dT)/;
function cleanLine(raw) {
	const line = (raw.includes("	") ? raw.replace(COLUMNS, "") : raw).replace(STAMP, "").replace(SPELLED_ESCAPE, "\x1B");
	if (!/[\x1b\r\uFEFF]/.test(line)) return line.trimEnd();
	return line.split(OVERWRITE).map((layer) => layer.replace(ESCAPE_SEQUENCE, "").replace(/^\uFEFF/, "").trimEnd()).findLast((layer) => layer !== "") ?? "";
}
function readEpilogue(report, line) {
	if (report.runner !== "deno" || report.outcome === "failed" || !line.startsWith("error: Test failed")) return;
	Object.assign(report, {
		outcome: "failed",
		listsEveryTest: false
	});
}
function openDocument(line, input) {
	if (line.startsWith("<")) return require_xml.openXml(line, input);
	return line.startsWith("{") ? require_json.openJson(line, input) : null;
}
function openLog(input, before) {
	const steps = openSteps(input);
	let document = null;
	let previous = "";
	let ended = before;
	let pending = "";
	let isPastLimit = false;
	function closeDocument() {
		ended = document?.end() ?? null;
		if (ended) steps.addReport(ended);
		document = null;
	}
	function toDocument(text) {
		if (document !== null && document.write(text) !== null) closeDocument();
	}
	function readLine(raw, ending) {
		const line = cleanLine(raw);
		const opening = previous === "{" ? `{${line}` : line;
		previous = line;
		if (ended !== null && line !== "") {
			readEpilogue(ended, line);
			ended = null;
		}
		steps.read(line);
		if (!steps.isInOutput()) return;
		const isInDocument = document !== null;
		document ??= openDocument(opening, input);
		toDocument((isInDocument ? line : opening) + ending);
	}
	function readPart(part, ending) {
		if (isPastLimit) toDocument(part + ending);
		else if (ending !== "" || pending.length + part.length > 4096) {
			const line = pending + part;
			isPastLimit = line.length > require_index.MAX_LINE_LENGTH;
			pending = "";
			readLine(line.slice(0, require_index.MAX_LINE_LENGTH), isPastLimit ? "" : ending);
			if (isPastLimit) toDocument(line.slice(require_index.MAX_LINE_LENGTH) + ending);
		} else pending += part;
		if (ending !== "") isPastLimit = false;
	}
	return {
		write(text) {
			const parts = text.split("\n");
			for (const [index, part] of parts.entries()) readPart(part, index < parts.length - 1 ? "\n" : "");
		},
		end() {
			if (pending.trim() !== "") readLine(pending, "");
			closeDocument();
			return steps.end();
		}
	};
}
exports.openLog = openLog;
