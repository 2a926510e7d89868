"use strict";
function percentEncoded(character) {
	return Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
}
function safeUrl(url) {
	return /^https?:\/\//.test(url) ? url.replace(/[^\w:/?#%&=.~+-]/gu, percentEncoded) : null;
}
function encodedPath(path) {
	return path.replace(/[^\w/.~-]/gu, percentEncoded);
}
function permalink(evidence, change, links) {
	if (evidence.url !== void 0) return safeUrl(evidence.url);
	if (evidence.at === "run") return links?.runUrl ? safeUrl(links.runUrl) : null;
	const commit = evidence.at === "base" ? change.base : change.head;
	if (links === null || commit === null) return null;
	const view = /\.(md|mdx|markdown|rst|adoc|csv|ipynb|svg)$/i.test(evidence.path) ? "?plain=1" : "";
	const anchor = evidence.line === null ? "" : `${view}#L${evidence.line}`;
	return safeUrl(`${links.repositoryUrl}/blob/${commit}/${encodedPath(evidence.path)}${anchor}`);
}
Object.defineProperty(exports, "encodedPath", {
	enumerable: true,
	get: function() {
		return encodedPath;
	}
});
Object.defineProperty(exports, "permalink", {
	enumerable: true,
	get: function() {
		return permalink;
	}
});
Object.defineProperty(exports, "safeUrl", {
	enumerable: true,
	get: function() {
		return safeUrl;
	}
});
