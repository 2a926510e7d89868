"use strict";
const require_index = require("./index.js");
const SHOWN_SIGNALS = 5;
const MENTION_READERS = {
	file: require_index.fileReader,
	symbol: require_index.symbolReader,
	"tests-added": require_index.testsAddedReader
};
function* explain(claim, work) {
	const { kind, subject } = claim;
	const read = {
		kind,
		subject,
		action: "action" in claim ? claim.action : null
	};
	const context = work.reading.contexts.get(claim);
	if (context === void 0) return {
		...read,
		certainty: claim.firm ? "sure" : "likely",
		score: null,
		signals: []
	};
	const reader = MENTION_READERS[kind];
	const signals = yield* require_index.signalsOf(reader, claim, context, work);
	const score = reader.classifier.probability(signals);
	return {
		...read,
		certainty: require_index.certaintyBy(reader, signals, claim, context),
		score: Number(score.toFixed(3)),
		signals: reader.classifier.heaviest(signals, SHOWN_SIGNALS)
	};
}
const MAX_CLAIMS = 500;
async function explainReading({ work, providers }) {
	const { reading } = work;
	const claims = reading.claims.slice(0, MAX_CLAIMS);
	const explained = await require_index.pursue(claims.map((claim) => explain(claim, work))).finish(providers);
	const bySentence = require_index.groupedBy([...claims.entries()], ([, claim]) => `${claim.origin} ${require_index.sentenceOf(claim, reading)}`);
	return reading.statements.map(({ text, line, origin }, at) => ({
		text,
		line,
		origin,
		read: (bySentence.get(`${origin} ${text}`) ?? []).flatMap(([index]) => explained[index] ?? []),
		results: at < MAX_CLAIMS ? reading.explainResults(at) : []
	}));
}
exports.explainReading = explainReading;
