"use strict";
const require_start = require("./start.js");
const require_messages = require("./messages.js");
function failsOnlyForReviewer({ claims, findings }) {
	return !claims.some(({ blocking }) => blocking) && findings.every((one) => one.level !== "error" || require_start.isIncompleteReview(one));
}
function replyTo({ result, maxRetries, reportFile, hasMessage }, retries) {
	if (result.conclusion === "pass") return {
		feedback: null,
		notice: require_messages.remarksOn(result)
	};
	const review = result.contract?.review;
	if (review?.needsPerson) return {
		feedback: null,
		notice: require_messages.handOver(result, retries, review.reason)
	};
	if (retries >= maxRetries || failsOnlyForReviewer(result)) return {
		feedback: null,
		notice: require_messages.handOver(result, retries, null)
	};
	return {
		feedback: require_messages.feedbackFor(result, {
			number: retries + 1,
			of: maxRetries,
			reportFile,
			hasMessage
		}),
		notice: require_messages.caveatsOn(result)
	};
}
exports.replyTo = replyTo;
