"use strict";
const require_start = require("./start.js");
const require_json = require("./json.js");
const require_links = require("./links.js");
const MAX_UNCHECKED = 1e3;
function claimAlert(claim) {
	const { kind, verdict, suspect, blocking, text, evidence } = claim;
	const { title, question } = require_start.doubtOf(claim);
	return {
		ruleId: kind,
		level: blocking ? "error" : verdict === "contradicted" || suspect ? "warning" : "note",
		text: suspect ? `${title}. ${question} ${require_start.factOf(claim)} Said: "${text}"` : `${require_start.factOf(claim)} The claim "${text}" is ${verdict}.`,
		evidence
	};
}
function alertsOf({ claims, findings, unchecked }) {
	return [
		...claims.filter((claim) => claim.verdict !== "verified").map(claimAlert),
		...findings.map((f) => ({
			ruleId: f.rule,
			level: f.level,
			text: f.message,
			evidence: require_start.evidenceOf(f)
		})),
		...unchecked.slice(0, MAX_UNCHECKED).map((one) => ({
			ruleId: "unchecked",
			level: "note",
			text: `Not checked: "${one.text}" (${require_start.whereSaid(one)})`,
			evidence: []
		}))
	];
}
function location(evidence) {
	const place = evidence.find(({ at = "head" }) => at === "head") ?? evidence.find(({ at }) => at === "base");
	return { physicalLocation: {
		artifactLocation: {
			uri: place ? require_links.encodedPath(place.path) : ".",
			uriBaseId: "%SRCROOT%"
		},
		...place?.line && place.at !== "base" ? { region: { startLine: place.line } } : {}
	} };
}
function messageText(text) {
	return text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");
}
function renderSarif(result) {
	const alerts = alertsOf(result);
	const ruleIds = [...new Set(alerts.map(({ ruleId }) => ruleId))];
	return require_json.inertJson({
		$schema: "https://json.schemastore.org/sarif-2.1.0.json",
		version: "2.1.0",
		runs: [{
			tool: { driver: {
				name: "claimcheck",
				version: require_start.VERSION,
				rules: ruleIds.map((id) => ({ id }))
			} },
			results: alerts.map(({ ruleId, level, text, evidence }) => ({
				ruleId,
				ruleIndex: ruleIds.indexOf(ruleId),
				level,
				message: { text: messageText(text) },
				locations: [location(evidence)]
			})),
			properties: {
				conclusion: result.conclusion,
				headline: require_start.headline(result)
			}
		}]
	});
}
exports.renderSarif = renderSarif;
