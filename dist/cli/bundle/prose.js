"use strict";
const require_rolldown_runtime = require("./rolldown-runtime.js");
const require_start = require("./start.js");
let node_util = require("node:util");
function cachedBy(compute) {
	const values = new WeakMap();
	return (key) => {
		if (!values.has(key)) values.set(key, compute(key));
		return values.get(key);
	};
}
const ONLY_EDITS = /^(\u52a0|\u65b0\u589e|\u6dfb\u52a0|\u589e\u52a0|\u5f15\u5165|\u8865|\u88dc|\u79fb\u9664|\u53bb\u6389|\u53bb\u9664|\u91cd\u547d\u540d|\u6539\u540d|\u91cd\u6784|\u91cd\u69cb|\u4fee\u590d|\u4fee\u5fa9|\u91cd\u5199|\u63d0\u53d6|\u62bd|\u6539\u4e3a|\u6539\u6210|\u5347\u7ea7)/;
const DENIED = /^[\u6ca1\u6c92\u672a\u4e0d]/;
const chinese$2 = {
	signs: /^(?![\s\S]*[\u3041-\u30FA])[\s\S]*[\u4E00-\u9FFF]/,
	standby: /[\u3400-\u9FFF]/,
	verbs: "anywhere",
	head: "last",
	inflect: (verb) => DENIED.test(verb) ? [[verb, "negative"]] : [[verb, ONLY_EDITS.test(verb) ? "past" : "base"], [`${verb}\u4e86`, "past"]],
	actions: {
		add: `\u65b0\u589e, \u6dfb\u52a0, \u589e\u52a0, \u65b0\u5efa, \u521b\u5efa, \u5275\u5efa, \u5efa\u7acb, \u5f15\u5165, \u52a0\u5165, \u52a0\u4e0a, \u8865\u5145, \u88dc\u5145, \u8865\u4e0a, \u8865\u9f50, \u8865, \u5b9e\u73b0, \u5be6\u73fe, \u5be6\u4f5c, \u7f16\u5199, \u7de8\u5beb,
      \u5b9a\u4e49, \u589e\u8bbe, \u65b0\u52a0, \u52a0`,
		offer: "\u652f\u6301, \u652f\u63f4, \u5bfc\u51fa, \u66b4\u9732, \u63d0\u4f9b, \u5b89\u88c5, \u6ce8\u518c, \u751f\u6210",
		remove: "\u5220\u9664, \u522a\u9664, \u79fb\u9664, \u53bb\u6389, \u53bb\u9664, \u5220\u6389, \u5220\u53bb, \u5378\u8f7d, \u5220",
		rename: "\u91cd\u547d\u540d, \u6539\u540d, \u66f4\u540d, \u91cd\u65b0\u547d\u540d",
		move: "\u79fb\u52a8, \u79fb\u52d5, \u8fc1\u79fb, \u9077\u79fb, \u79fb, \u632a",
		extract: "\u63d0\u53d6, \u62bd\u53d6, \u62bd\u51fa, \u62bd\u79bb, \u62c6\u5206, \u62c6\u51fa, \u5206\u79bb",
		replace: "\u66ff\u6362, \u66ff\u63db, \u53d6\u4ee3",
		change: `\u4fee\u6539, \u66f4\u65b0, \u4fee\u590d, \u4fee\u5fa9, \u4fee\u6b63, \u91cd\u6784, \u91cd\u69cb, \u91cd\u5199, \u91cd\u5beb, \u4f18\u5316, \u512a\u5316, \u8c03\u6574, \u8abf\u6574, \u6539\u8fdb, \u6539\u9032, \u5b8c\u5584, \u6269\u5c55, \u64f4\u5c55, \u7b80\u5316,
      \u7cbe\u7b80, \u589e\u5f3a, \u6539\u52a8, \u6539\u52d5, \u66f4\u6539, \u53d8\u66f4, \u8b8a\u66f4, \u7f16\u8f91, \u6539\u9020, \u6539\u5199, \u89e6\u78b0, \u6e05\u7406, \u6d89\u53ca, \u52a8\u8fc7, \u52d5\u904e, \u52a8\u5230, \u89e6\u53ca, \u89f8\u53ca, \u78b0, \u78b0\u8fc7, \u6539,
      \u6ca1\u6709\u52a8, \u6ca1\u6709\u52a8\u8fc7, \u6ca1\u6709\u52a8\u5230, \u6c92\u6709\u52d5, \u6c92\u6709\u52d5\u904e, \u6c92\u6709\u52d5\u5230, \u6ca1\u52a8, \u6ca1\u52a8\u8fc7, \u6c92\u52d5, \u6c92\u52d5\u904e, \u672a\u52a8, \u672a\u52a8\u8fc7, \u672a\u52d5, \u4e0d\u52a8, \u4e0d\u52d5`,
		adjust: "\u5347\u7ea7, \u5347\u7d1a, \u964d\u7ea7, \u63d0\u9ad8, \u63d0\u5347, \u964d\u4f4e, \u8c03\u9ad8, \u8c03\u4f4e, \u8c03\u5927, \u8c03\u5c0f, \u51cf\u5c11, \u5ef6\u957f, \u7f29\u77ed, \u8bbe\u7f6e, \u8bbe",
		work: "\u5bfc\u5165, \u6d88\u9664, \u58f0\u660e, \u6ce8\u5165, \u6392\u9664, \u914d\u7f6e, \u4f7f\u7528, \u6539\u7528, \u5904\u7406, \u7edf\u4e00, \u542f\u7528, \u7981\u7528, \u590d\u7528, \u8c03\u7528, \u5e94\u7528, \u96c6\u6210, \u5408\u5e76, \u540c\u6b65, \u9002\u914d, \u8fc7\u6ee4, \u8df3\u8fc7, \u907f\u514d, \u9632\u6b62, \u8986\u76d6, \u91c7\u7528, \u517c\u5bb9, \u7f13\u5b58, \u9690\u85cf, \u8bb0\u5f55, \u683c\u5f0f\u5316",
		undo: "\u56de\u6eda, \u6062\u590d, \u8fd8\u539f, \u64a4\u9500, \u56de\u9000",
		keep: "\u4fdd\u7559, \u4fdd\u6301",
		observe: `\u8bfb\u53d6, \u67e5\u770b, \u53c2\u89c1, \u8be6\u89c1, \u68c0\u6d4b, \u626b\u63cf, \u52a0\u8f7d, \u5199\u5165, \u4fdd\u5b58, \u53d1\u9001, \u8fd0\u884c, \u6267\u884c, \u5bfc\u81f4, \u53d1\u73b0, \u5141\u8bb8, \u70b9\u51fb, \u89e6\u53d1, \u6536\u5230, \u4f4d\u4e8e,
      \u5305\u542b, \u8fd4\u56de, \u5c1d\u8bd5`
	},
	numbers: "\u4e00, \u4e24/\u4e8c/\u5169, \u4e09, \u56db, \u4e94, \u516d, \u4e03, \u516b, \u4e5d, \u5341",
	words: {
		in: "\u5728, \u4e8e",
		to: "\u5230, \u81f3, \u4e3a, \u70ba, \u6210, \u7ed9, \u5411",
		from: "\u4ece, \u5f9e, \u7531",
		object: "\u5c06, \u5c07, \u628a, \u5bf9, \u5c0d",
		for: "\u9488\u5bf9, \u5173\u4e8e",
		like: "\u53c2\u8003, \u53c2\u7167, \u7c7b\u4f3c, \u6309\u7167, \u6839\u636e, \u57fa\u4e8e, \u4eff\u7167, \u66ff\u4ee3, \u800c\u975e, \u800c\u4e0d\u662f, \u4e0e",
		example: "\u4f8b\u5982, \u6bd4\u5982",
		"in-after": "\u4e2d, \u91cc, \u88e1, \u5185, \u5167, \u4e0b, \u4e2d\u7684, \u91cc\u7684, \u5185\u7684, \u4e0b\u7684",
		"for-after": "\u4e4b\u95f4, \u4e4b\u95f4\u7684, \u76f8\u5173, \u76f8\u5173\u7684",
		"of-after": "\u7684",
		following: "\u4ee5\u4e0b, \u5982\u4e0b, \u4e0b\u5217",
		use: "\u5bfc\u5165, \u5f15\u7528, \u8c03\u7528",
		gear: "\u811a\u672c, \u73af\u5883, \u914d\u7f6e, \u5de5\u5177, \u6846\u67b6, \u547d\u4ee4, \u6570\u636e, \u6a21\u5f0f, \u8ba1\u5212, \u76ee\u5f55, \u4f9d\u8d56, \u8986\u76d6\u7387, \u6b65\u9aa4, \u9875\u9762, \u670d\u52a1, \u6309\u94ae, \u529f\u80fd",
		informal: "\u624b\u52a8, \u5192\u70df",
		covers: "\u8986\u76d6, \u9a8c\u8bc1",
		unable: "\u65e0\u6cd5, \u672a\u80fd",
		determiner: "\u8be5, \u8fd9\u4e2a, \u8fd9\u4e9b, \u6b64, \u4efb\u4f55",
		self: "\u6211, \u6211\u4eec, \u672c\u6b21, \u6b64\u6b21, \u672c\u6b21\u63d0\u4ea4, \u672c\u6b21\u4fee\u6539, \u672c\u6b21\u53d8\u66f4",
		reader: "\u8bf7, \u8acb, \u4f60, \u60a8",
		adverb: "\u4e5f, \u8fd8, \u540c\u65f6, \u53e6\u5916, \u6b64\u5916, \u5747, \u90fd, \u4ecd, \u4ecd\u7136, \u4f9d\u7136, \u5f7b\u5e95, \u5b8c\u5168, \u672c\u5730",
		now: "\u73b0\u5728, \u4e0d\u518d",
		be: "\u88ab, \u662f",
		perfect: "\u5df2, \u5df2\u7ecf, \u5df2\u7d93",
		and: "\u548c, \u53ca, \u4ee5\u53ca, \u5e76, \u4e26, \u5e76\u4e14, \u4e14",
		or: "\u6216, \u6216\u8005",
		but: "\u4f46, \u4f46\u662f, \u4e0d\u8fc7",
		not: "\u672a, \u6ca1\u6709, \u6c92\u6709, \u6ca1, \u4e0d, \u65e0\u9700, \u7121\u9700, \u4e0d\u9700\u8981, \u5c1a\u672a, \u5e76\u672a, \u6682\u4e0d",
		none: "\u65e0, \u7121, \u6ca1\u6709, \u6c92\u6709, \u96f6",
		modal: "\u4f1a, \u6703, \u5c06\u4f1a, \u53ef\u4ee5, \u53ef\u80fd, \u9700\u8981, \u5e94\u8be5, \u5e94, \u8ba1\u5212, \u6253\u7b97, \u5efa\u8bae, \u5f85, \u540e\u7eed, \u7a0d\u540e, \u81ea\u52a8, \u65e0\u6cd5, \u5fc5\u987b, \u4e0b\u4e00\u6b65",
		condition: "\u5982\u679c, \u82e5, \u5f53, \u4e00\u65e6, \u662f\u5426",
		"condition-after": "\u65f6, \u6642, \u540e, \u5f8c, \u524d",
		subordinator: "\u56e0\u4e3a, \u7531\u4e8e, \u4ee5\u4fbf, \u7528\u4e8e, \u7528\u6765, \u4ece\u800c, \u4f7f\u5f97, \u4e3a\u4e86, \u4ee5",
		history: "\u4e4b\u524d, \u6b64\u524d, \u539f\u6765, \u539f\u5148, \u539f\u672c, \u4ee5\u524d, \u66fe\u7ecf, \u5148\u524d",
		elsewhere: "\u672a\u63d0\u4ea4, \u53e6\u4e00\u4e2a, \u4e0d\u5728\u672c\u6b21",
		plain: `\u4f1a\u8bdd, \u540e\u7aef, \u524d\u7aef, \u540e\u53f0, \u65f6\u95f4, \u8d85\u65f6, \u5b9e\u65f6, \u5b9a\u65f6, \u4e34\u65f6, \u4e2d\u95f4, \u4e2d\u65ad, \u4e2d\u5fc3, \u4e2d\u6587, \u5185\u5bb9, \u5185\u90e8, \u5185\u5b58, \u4e0b\u8f7d, \u4e0b\u62c9, \u5bf9\u8c61,
      \u5bf9\u8bdd, \u5bf9\u5e94, \u5bf9\u9f50, \u884c\u4e3a, \u4f5c\u4e3a, \u6210\u5458, \u5b8c\u6210, \u65b9\u5411, \u8def\u7531, \u4e0d\u540c, \u5f53\u524d, \u524d\u7f00, \u540e\u7f00, \u54cd\u5e94, \u76f8\u5e94, \u7b49\u5f85, \u5b58\u5728, \u5728\u7ebf, \u672a\u77e5,
      \u672a\u4f7f\u7528, \u65e0\u7528, \u65e0\u6548, \u52a0\u5bc6, \u52a0\u901f, \u79fb\u52a8\u7aef, \u8865\u4e01, \u8865\u5168, \u8bbe\u8ba1, \u8bbe\u5907, \u4e0a\u4e0b\u6587, \u7edf\u4e00\u7684, \u5e76\u53d1, \u5e76\u884c, \u8bf7\u6c42, \u4e00\u81f4, \u7c7b\u4f3c\u7684,
      \u8fc7\u65f6, \u53ca\u65f6, \u8017\u65f6, \u8fd0\u884c\u65f6, \u6700\u540e, \u7136\u540e, \u76ee\u524d, \u63d0\u524d, \u540c\u65f6, \u9879\u76ee, \u5217\u8868, \u7f16\u8f91\u5668, \u5904\u7406\u5668, \u81ea\u5b9a\u4e49, \u4e0d\u5fc5\u8981, \u78b0\u649e, \u78b0\u5230, \u4e0d\u52a8\u70b9`,
		new: "\u65b0, \u65b0\u7684, \u5168\u65b0",
		all: "\u6240\u6709, \u5168\u90e8, \u5168",
		whole: "\u5168\u91cf, \u5b8c\u6574, \u6574\u4e2a, \u5171",
		existing: "\u73b0\u6709, \u73fe\u6709, \u539f\u6709, \u65e2\u6709",
		only: "\u4ec5, \u50c5, \u53ea, \u7eaf, \u4ec5\u4ec5",
		unchanged: "\u65e0\u9700\u6539\u52a8, \u65e0\u9700\u4fee\u6539, \u4e0d\u53d8, \u672a\u53d8, \u65e0\u53d8\u5316, \u65e0\u6539\u52a8, \u4fdd\u6301\u4e0d\u53d8, \u4e0d\u53d7\u5f71\u54cd",
		transient: "\u4e34\u65f6, \u8c03\u8bd5, \u8bef",
		derived: "\u5168\u5c40, \u7528\u6237, \u751f\u6210\u7684, \u5bbf\u4e3b\u673a, \u5bb9\u5668\u5185",
		about: "\u7ea6, \u5927\u7ea6",
		"at-least": "\u8d85\u8fc7, \u81f3\u5c11",
		file: "\u6587\u4ef6, \u6a94\u6848, \u6a21\u5757, \u6a21\u7d44, \u811a\u672c, \u9875\u9762, \u914d\u7f6e\u6587\u4ef6, \u5de5\u4f5c\u6d41",
		folder: "\u76ee\u5f55, \u76ee\u9304, \u6587\u4ef6\u5939",
		definition: "\u51fd\u6570, \u51fd\u6578, \u51fd\u5f0f, \u65b9\u6cd5, \u7c7b, \u985e, \u63a5\u53e3, \u7ec4\u4ef6, \u7d44\u4ef6, \u7c7b\u578b, \u679a\u4e3e, \u7ed3\u6784\u4f53, \u8f85\u52a9\u51fd\u6570, \u5de5\u5177\u51fd\u6570, \u5de5\u5177\u7c7b",
		symbol: `\u5e38\u91cf, \u53d8\u91cf, \u8b8a\u6578, \u73af\u5883\u53d8\u91cf, \u5b57\u6bb5, \u6b04\u4f4d, \u5c5e\u6027, \u53c2\u6570, \u53c3\u6578, \u9009\u9879, \u914d\u7f6e\u9879, \u914d\u7f6e, \u8def\u7531, \u7aef\u70b9, \u547d\u4ee4, \u8868, \u5217, \u4e8b\u4ef6, \u5de5\u5177,
      \u6807\u5fd7, \u670d\u52a1, \u5bfc\u5165, \u5bf9\u8c61, \u4e2d\u95f4\u4ef6, \u72b6\u6001, \u56de\u8c03, \u5f00\u5173, \u7c7b\u578b\u5b9a\u4e49, \u5904\u7406\u5668`,
		edit: "\u53d8\u66f4, \u6539\u52a8, \u4fee\u6539",
		source: "\u4ee3\u7801, \u6e90\u7801, \u6e90\u4ee3\u7801, \u4e1a\u52a1\u4ee3\u7801",
		docs: "\u6587\u6863, \u6587\u6a94, \u6ce8\u91ca, \u8bf4\u660e, \u793a\u4f8b",
		dependency: "\u4f9d\u8d56, \u4f9d\u8cf4, \u4f9d\u8d56\u5305, \u4f9d\u8d56\u9879, \u5e93",
		version: "\u7248\u672c",
		classifier: "\u4e2a, \u500b, \u9879, \u9805, \u6761, \u689d",
		test: "\u6d4b\u8bd5, \u6e2c\u8a66, \u6d4b\u8bd5\u7528\u4f8b, \u6e2c\u8a66\u6848\u4f8b, \u7528\u4f8b, \u5355\u6d4b",
		suite: "\u6d4b\u8bd5\u5957\u4ef6, \u6e2c\u8a66\u5957\u4ef6",
		case: "\u573a\u666f",
		coverage: "\u8986\u76d6\u7387, \u6d4b\u8bd5\u8986\u76d6",
		regression: "\u56de\u5f52, \u590d\u73b0, \u91cd\u73b0",
		lint: "\u4ee3\u7801\u89c4\u8303, \u4ee3\u7801\u68c0\u67e5, \u9759\u6001\u68c0\u67e5",
		typecheck: "\u7c7b\u578b\u68c0\u67e5, \u985e\u578b\u6aa2\u67e5, \u578b\u5225\u6aa2\u67e5, \u7c7b\u578b\u9519\u8bef",
		build: "\u6784\u5efa, \u69cb\u5efa, \u7f16\u8bd1, \u7de8\u8b6f, \u5efa\u7f6e",
		pass: "\u901a\u8fc7, \u901a\u904e, \u901a\u8fc7\u4e86, \u6210\u529f, \u5168\u7eff, \u5168\u7da0, \u5168\u904e, \u7eff, \u7da0, \u5168\u8fc7, \u8dd1\u901a, \u68c0\u67e5\u901a\u8fc7, \u9a8c\u8bc1\u901a\u8fc7",
		clean: "\u6b63\u5e38, \u5e72\u51c0",
		fail: "\u5931\u8d25, \u5931\u6557, \u672a\u901a\u8fc7, \u4e0d\u901a\u8fc7, \u6ca1\u901a\u8fc7, \u672a\u901a\u904e",
		problem: "\u9519\u8bef, \u932f\u8aa4, \u62a5\u9519, \u8b66\u544a",
		skipped: "\u8df3\u8fc7",
		run: "\u8fd0\u884c, \u904b\u884c, \u6267\u884c, \u8dd1, \u8fd0\u884c\u4e86, \u6267\u884c\u4e86",
		"not-run": "\u672a\u8fd0\u884c, \u6ca1\u6709\u8fd0\u884c, \u672a\u6267\u884c, \u672a\u6d4b\u8bd5, \u6ca1\u8dd1, \u672a\u8dd1, \u65e0\u6cd5\u8fd0\u884c, \u5c1a\u672a\u8fd0\u884c, \u672a\u904b\u884c, \u6ca1\u6709\u8dd1",
		except: "\u9664\u4e86, \u9664\u5916",
		"pre-existing": "\u9884\u5148\u5b58\u5728, \u5df2\u5b58\u5728, \u539f\u672c\u5c31, \u672c\u6765\u5c31, \u4e4b\u524d\u5c31, \u5df2\u6709\u7684, \u5386\u53f2\u9057\u7559, \u65e2\u5b58, \u9884\u5b58",
		unrelated: "\u65e0\u5173, \u7121\u95dc",
		ran: "\u8fd0\u884c\u4e86, \u6267\u884c\u4e86",
		works: "\u7c7b\u578b\u9519\u8bef",
		also: "\u4e5f, \u540c\u6837",
		"so-that": "\u4ee5\u4fbf",
		"by-way-of": "\u901a\u8fc7, \u901a\u904e",
		base: "\u4e3b\u5206\u652f",
		ensure: "\u786e\u4fdd, \u78ba\u4fdd, \u4fdd\u8bc1"
	},
	topics: {
		changes: "\u53d8\u66f4, \u8b8a\u66f4, \u6539\u52a8, \u4fee\u6539, \u5f71\u54cd\u8303\u56f4, \u6982\u8ff0, \u6458\u8981, \u603b\u7ed3, \u65b9\u6848, \u4fee\u590d, \u5b9e\u73b0, \u6539\u8fdb, \u66f4\u65b0, \u66f4\u6539, \u6d89\u53ca\u6587\u4ef6",
		testing: "\u6d4b\u8bd5, \u6e2c\u8a66, \u9a8c\u8bc1, \u9a57\u8b49, \u6d4b\u8bd5\u8ba1\u5212, \u6d4b\u8bd5\u7ed3\u679c",
		background: "\u95ee\u9898, \u554f\u984c, \u80cc\u666f, \u6839\u56e0, \u539f\u56e0, \u73b0\u8c61, \u75c7\u72b6, \u52a8\u673a, \u5206\u6790, \u590d\u73b0",
		reference: "\u7528\u6cd5, \u4f7f\u7528\u65b9\u6cd5, \u4f7f\u7528\u65b9\u5f0f, \u793a\u4f8b, \u53c2\u8003, \u6d41\u7a0b, \u539f\u7406, \u6548\u679c, \u67b6\u6784, \u76f8\u5173, \u4e0d\u5f71\u54cd",
		notes: "\u5907\u6ce8, \u6ce8\u610f",
		foreign: "\u540e\u7eed, \u540e\u7eed\u5de5\u4f5c, \u4e0b\u4e00\u6b65, \u5f85\u529e, \u8ba1\u5212, \u539f\u59cb\u9700\u6c42, \u672a\u6765, \u5907\u9009\u65b9\u6848, \u5efa\u8bae, \u5982\u4f55\u6d4b\u8bd5, \u6d4b\u8bd5\u6b65\u9aa4, \u672a\u8fc1\u79fb"
	},
	cues: {
		touch: /^(?:\u4fee\u6539|\u6539|\u66f4\u6539|\u53d8\u66f4|\u89e6|\u89f8|\u78b0|\u6d89\u53ca|(?:[\u6ca1\u6c92]\u6709?|\u672a|\u4e0d)?[\u52a8\u52d5])/,
		update: /^\u66f4\u65b0/,
		uncommitted: /^\u672a\u63d0\u4ea4$/,
		install: /^\u5b89\u88c5/,
		upgrade: /^(?:\u5347[\u7ea7\u7d1a]|\u964d\u7ea7)/,
		set: /^\u8bbe\u7f6e?$/,
		"for-a-while": /^(?:\u6682\u65f6|\u4e34\u65f6)$/,
		request: /^\u8bf7$/,
		other: /^\u5176[\u4ed6\u5b83]$/,
		file: /^\u6587\u4ef6$/,
		code: /\u4ee3\u7801|\u6e90\u7801/,
		introducer: /^\u51fd\u6570$/,
		line: /^\u7b2c$/,
		output: /\u683c\u5f0f|\u5806\u6808/,
		dependency: /\u4f9d[\u8d56\u8cf4]|\u5e93/,
		"own-package": /^\u5e93/,
		"third-party": /^(?:\u5916\u90e8|\u4efb\u4f55\u7b2c|\u7b2c)$/,
		idle: /^(?:\u4efb\u4f55|\u4e09|\u65b9)$/,
		unit: /^(?:\u79d2|\u5206\u949f|\u6beb\u79d2)$/,
		measure: /^[\u884c\u6761]/,
		"value-of": /^(?:\u9ed8\u8ba4|\u521d\u59cb)?\u503c$/,
		milliseconds: /^\u6beb\u79d2$/,
		seconds: /^\u79d2$/,
		minutes: /^\u5206\u949f?$/,
		hours: /^\u5c0f\u65f6$/,
		days: /^\u5929$/,
		"of-docs": /\u6587[\u6863\u6a94]/,
		"of-pages": /\u6587[\u6863\u6a94]/,
		"of-ci": /\u5de5\u4f5c\u6d41|\u6d41\u6c34\u7ebf/,
		"of-tests": /\u6d4b\u8bd5|\u6e2c\u8a66/,
		"of-dependencies": /\u4f9d[\u8d56\u8cf4]/,
		"of-lock-files": /\u9501\u6587\u4ef6/,
		"of-generated": /\u751f\u6210/,
		"of-assets": /\u56fe\u7247|\u56fe\u6807|\u622a\u56fe/,
		"no-edit": /\bci (?:checks )?\u901a\u8fc7|(?:\u672a|\u6ca1\u6709|\u4e0d)(?:\u4fee\u6539|\u6539|\u6d89\u53ca)[^,.;\uff0c\u3002\uff1b\n]{0,60}|\u4f9d\u8d56\u6ce8\u5165/,
		test: /\u6d4b\u8bd5|\u6e2c\u8a66/,
		older: /\u73b0\u6709|\u539f\u6709|\u5df2\u6709/,
		"switched-off": /\u8df3\u8fc7/,
		"unit-tests": /\u5355\u5143/,
		"end-to-end": /\u7aef\u5230\u7aef/,
		integration: /\u96c6\u6210/,
		smoke: /\u5192\u70df/,
		manual: /\u624b\u52a8/,
		"only-runs": /\u4e0d.{0,4}[\u629b\u62a5\u5d29\u9519]/,
		"not-done": /\u672a\u5b8c\u6210/,
		criteria: /\u9a8c\u6536|\u5b8c\u6210\u6807\u51c6/
	}
};
function anyOf(first, ...others) {
	return new RegExp([first, ...others].map(({ source }) => source).join("|"), first.flags);
}
const IRREGULAR_PAST = {
	build: ["built"],
	catch: ["caught"],
	cut: ["cut"],
	find: ["found"],
	get: ["got"],
	give: ["gave", "given"],
	hide: ["hid", "hidden"],
	keep: ["kept"],
	leave: ["left"],
	make: ["made"],
	put: ["put"],
	rewrite: ["rewrote", "rewritten"],
	run: ["ran"],
	rebuild: ["rebuilt"],
	see: ["saw", "seen"],
	send: ["sent"],
	show: ["showed", "shown"],
	take: ["took", "taken"],
	teach: ["taught"],
	throw: ["threw", "thrown"],
	undo: ["undid", "undone"],
	write: ["wrote", "written"]
};
const DOUBLES_LAST_LETTER = /^(drop|strip|pin|unpin|wrap|skip|stop|swap|ship|log|trim|cap|run|get|put|cut|set|split|emit)$/;
function inflect$1(verb) {
	const [word = "", ...particles] = verb.split(" ");
	const stem = DOUBLES_LAST_LETTER.test(word) ? word + word.slice(-1) : word.replace(/e$/, "");
	const endsInY = /[^aeiou]y$/.test(word);
	const present = endsInY ? `${word.slice(0, -1)}ies` : word + (/(s|x|ch|sh|o)$/.test(word) ? "es" : "s");
	return [
		...(IRREGULAR_PAST[word] ?? [endsInY ? `${word.slice(0, -1)}ied` : `${stem}ed`]).map((past) => [past, "past"]),
		[word, "base"],
		[present, "present"],
		[`${stem}ing`, "gerund"]
	].map(([inflected, form]) => [[inflected, ...particles].join(" "), form]);
}
const english$2 = {
	signs: /$^/,
	standby: null,
	verbs: "after-subject",
	head: "last",
	inflect: inflect$1,
	actions: {
		add: "add, create, introduce, implement, write, define, declare, scaffold, gain, re-add, reintroduce",
		offer: `expose, export, re-export, include, provide, ship, register, support, accept, install, insert, append, surface, emit,
      generate, vendor, port, give, put, build, set up, setup, apply, integrate, wire, publish, commit`,
		remove: "remove, delete, drop, eliminate, get rid of, retire, uninstall, rip out",
		rename: "rename",
		move: "move, relocate, hoist, lift, promote",
		extract: "extract, split, factor out, pull out, absorb, separate out",
		replace: "replace, swap, supersede",
		change: `change, update, modify, edit, fix, refactor, rewrite, rework, revise, patch, correct, improve, enhance,
      extend, expand, simplify, clean up, cleanup, tidy, tidy up, tweak, adjust, amend, touch, harden, optimize,
      optimise, restructure, reorganize, reorganise, streamline, refine, polish, overhaul, redesign, reformat,
      regenerate, refresh, repair, reword, clarify, tighten, trim, shorten, modernize, adapt, alter, revamp,
      strengthen, condense, affect, collapse, recompile, rebuild, consolidate, centralize, centralise, slim down, teach, switch, convert, migrate,
      prune, reset, align, sync, synchronize, reorder, translate, deflake, restyle, relabel, resolve, address, solve, remedy, mend`,
		adjust: `bump, upgrade, downgrade, raise, lower, increase, decrease, reduce, pin, set, double, halve, cut, cap,
      default`,
		work: `use, handle, guard, wrap, make, enable, disable, allow, prevent, avoid, skip, stop,
      document, mention, describe, explain, note, record, wire up, hook up, configure, normalize,
      normalise, standardize, unify, reuse, cache, catch, throw, log, validate, sanitize, escape, mark,
      deprecate, inline, sort, dedupe, deduplicate, exclude, ignore, suppress, silence,
      hide, show, strip, unpin, restrict, limit, relax, loosen, widen, narrow, gate, enforce, require, propagate,
      merge, combine, cover, mock, stub, format, prefer, reject, retry,
      initialize, compute, parse, render, return, call, import, pass, thread, await, assert, defer, filter, track, respect,
      honor, honour, capture, carry, unexport, stamp, backfill, inject, treat, stabilize, persist, invalidate, bind,
      distinguish, prepend, flip, bypass, adopt, classify, embed, freeze, reconcile, isolate, parallelize, serialize,
      memoize, unwrap, broaden, decouple, precompute, precompile, pre-compile, emphasize, derive, delegate, clamp,
      debounce, throttle, truncate, redact, tolerate, annotate, parametrize, parameterize, encapsulate, flatten,
      localize, coerce, deny, forbid, permit, omit, activate, deactivate, redirect, forward, fall back, highlight`,
		undo: "revert, restore, undo, roll back, back out, reinstate",
		keep: "keep, leave, preserve, retain, maintain",
		observe: `read, see, follow, mirror, match, verify, confirm, check, test, run, execute, review, inspect, look,
      find, search, open, load, contain, live, exist, depend, rely, try, attempt, consider, investigate, compare,
      copy, reproduce, cause, fail, ensure, need, take, send, store, save, detect, report, reference, base, expect,
      specify, list, print, display, produce, fetch, download, upload, scan, notice, request, suggest, ask, land`
	},
	numbers: "one/single, two/both, three, four, five, six, seven, eight, nine, ten, eleven, twelve",
	words: {
		in: "in, inside, within, under, across, throughout, at",
		to: "to, into, onto, \u2192, ->, =>, \u21d2, -->",
		from: "from, out of",
		with: "with, using, via, through, in favor of, in favour of, as",
		of: "of",
		for: "for, on, about, around, regarding, against, over, between, per, during, without, behind, alongside",
		by: "by",
		like: `like, as in, same as, similar to, based on, according to, consistent with, in line with, instead of,
      rather than, unlike, than, next to, beside, compared to, equivalent to, modeled on, modelled on, cf, vs, due to,
      analogous to, identical to, beyond, parallel to, companion to, on top of, as per, except, except for, other than, apart from, aside from, besides, specified in, described in,
      outlined in, laid out in, as documented in, as defined in, as noted in, as requested in, as done in`,
		example: "e.g, eg, for example, such as, for instance, i.e",
		"of-after": "'s",
		following: "following, below, these",
		proviso: "applicable, necessary, needed, appropriate, relevant",
		also: "also, too, same, already, identically, as well",
		seems: "appear, appears, seem, seems, look like, looks like",
		"so-that": "so, so that",
		sequence: "after, before",
		includes: "include, includes, included, including, ships, provides, comes with",
		unable: "could not, couldn't, cannot, can't, unable to, not able to",
		use: "import, imports, export, exports, reference, references, call, calls, usage, entry, dependency, link, links",
		instead: "instead of, rather than",
		into: "into",
		still: "still",
		rightly: "correctly, properly",
		"and-so-on": "etc",
		defines: "defines, declares, defined, declared",
		documents: "document, documents, documented, documenting",
		gains: "gain, gains, gained, gaining",
		imitates: `match, matches, matching, mirror, mirrors, mirroring, follow, follows, reflect, reflecting, link, point, refer,
      reference`,
		mends: "fix, fixes, fixed, fixing",
		writes: "write, writes, creates",
		remark: "comment, comments, docstring, docstrings, jsdoc, javadoc",
		trial: "mutation testing, mutation check, mutation checks, trial edits, edit tried, edits tried, mutations, mutant, mutants, mutation-verified, mutation-tested, mutation-proved, mutation-checked",
		pointer: `reference, references, link, links, pointer, pointers, alternative, alternatives, path, paths,
      caller, callers, importers, consumers, usages`,
		repository: "repo, repository, root, project, codebase, tree",
		gear: `script, scripts, runner, helper, helpers, fixture, fixtures, utility, utilities, utils, harness, data, job,
      jobs, step, steps, user, users, account, accounts, repos, workflows, workflow, config, configuration, command, commands, mode, infrastructure, setup, framework,
      environment, plan, instructions, page, logging, tooling, reporting, timeout, dependency, dependencies, matrix`,
		informal: "smoke, manual, ad-hoc",
		covers: `cover, covers, covering, verify, verifies, verifying, assert, asserts, asserting, exercise, exercises,
      exercising, proves, pins, guards, confirms, mirroring, validates, locks in, lock in, checks that`,
		ci: "ci, ci checks, ci jobs, ci pipeline",
		determiner: "the, this, these, those, its, their, our, my, each, every, some, any, several, both",
		indefinite: "a, an, another",
		self: `i, we, i've, we've, this pr, the pr, this pull request, this change, the change, this commit, this patch,
      this fix, the fix, these changes, this update, this diff, this mr, this changeset, this refactor`,
		pronoun: "it, this",
		reader: "you, your, please, reviewer, reviewers, users, feel free",
		adverb: `also, just, then, additionally, finally, further, fully, completely, entirely, simply, explicitly,
      properly, correctly, successfully, still, again, newly, actually, slightly, locally, cleanly, therefore, first,
      lastly, later, now, significantly, directly, accordingly, too, here, continue to, continues to, consistently, currently`,
		now: "now, no longer",
		be: `is, are, was, were, been, be, being, got, remain, remains, stay, stays, it's, that's, they're, there's`,
		was: "was, were, been, got",
		perfect: "have, has, did, do, does",
		and: "and, &, +, plus, as well as, along with, and then",
		or: "or",
		but: "but, however, although, though, yet, whereas",
		not: `not, never, didn't, don't, doesn't, haven't, hasn't, wasn't, weren't, isn't, aren't, neither, nor,
      no need to, without`,
		none: "no, zero, none, nothing, without, without any",
		modal: `will, would, should, could, may, might, can, must, shall, cannot, can't, couldn't, won't, wouldn't,
      shouldn't, i'll, we'll, i'd, we'd, it'll, need to, needs to, needed to, have to, has to, plan to, going to,
      want to, wanted to, intend to, meant to, supposed to, tried to, tried, attempted to, considered, unable to,
      failed to, forgot to, todo, maybe, perhaps, probably, hopefully, let's, let me, claimed to, thought, asked to, expected to, likely`,
		condition: "if, when, whenever, unless, until, once, whether, before, after, as soon as, in case, assuming, otherwise",
		subordinator: `that, which, who, whose, where, because, since, so, so that, while, why, how, what, in order to,
      thereby, as it, as they, as the`,
		history: `previously, originally, formerly, used to, earlier, already, initially, historically, had, at first,
      last week, yesterday, recently`,
		elsewhere: `not committed, uncommitted, gitignored, git-ignored, untracked, not tracked, not included, separate pr,
      another pr, other pr, companion pr, previous pr, earlier pr, prior pr, next pr, follow-up pr, future pr, later pr,
      previous commit, earlier commit, prior commit, a follow-up, another repo, another repository, separate repo,
      other repo, separate repository, upstream, at runtime, at run time, at build time, on disk, not part of,
      out of scope, not in this pr, separately, local only, local-only, not implemented, not done, deferred,
      kept out of, left out of, the commit above, the commit below, the first commit, the initial commit, back in, ago,
      from this pr, from the pr, from original pr, from the original pr`,
		new: "new, brand-new, additional, extra, newly added, newly created, newly-added",
		all: "all, every, everything",
		whole: "full, entire, whole, complete, total",
		existing: "existing, current",
		only: "only, solely, exclusively, purely, limited to, confined to, restricted to",
		unchanged: `unchanged, untouched, unmodified, unaffected, intact, as is, as-is, no change, no changes, not changed,
      not modified, not touched, no edits, no modifications, alone`,
		transient: "temporary, temp, scratch, accidental, accidentally, stray, throwaway, debug, leftover, mistakenly",
		derived: `generated, auto-generated, scaffolded, emitted, installed, global, user, downstream, consumer, remote,
      generation, generator`,
		about: "about, approximately, roughly, around, ~, nearly, almost",
		"at-least": "over, more than, at least",
		file: `file, files, module, modules, script, scripts, page, pages, workflow, workflows, guide, document, template,
      templates, migration, config, configuration, stylesheet, manifest, lockfile, fixture, fixtures, path`,
		folder: "folder, folders, directory, directories, dir, package",
		definition: `function, functions, method, methods, class, classes, helper, helpers, struct, structs, interface,
      interfaces, enum, enums, trait, type, types, component, components, hook, hooks, macro, util, utility,
      utilities, fn, func, record, composable`,
		symbol: `constant, constants, const, variable, variables, var, vars, env, environment, flag, flags, option, options,
      field, fields, property, properties, prop, props, parameter, parameters, param, params, argument, arguments, arg,
      args, attribute, attributes, route, routes, endpoint, endpoints, command, commands, subcommand, setting, settings,
      column, columns, table, tables, key, keys, input, inputs, output, event, events, variant, variants, decorator,
      annotation, mutation, query, job, task, target, getter, setter, handler, handlers, middleware, service, model,
      schema, import, imports, export, exports, alias, exception, error, callback, wrapper, api, apis, definition,
      definitions, directive, tool, tools, action, provider, dataclass, object, symbol, symbols, state, extension,
      module, fixture, fixtures, feature, rule, cli, config, configuration, builder, factory, protocol, widget, index`,
		container: `list, lists, gitignore, ignore, allowlist, whitelist, exclusions, excludes, config, configuration,
      workflow, package, build, bundle, manifest, index, sidebar, navigation, nav, docs, documentation, coverage, ci,
      readme, changelog, git, version control`,
		edit: `change, changes, fix, fixes, update, updates, edit, edits, modification, modifications, improvements,
      additions, cleanup, refactor, refactoring, diff, tweaks`,
		source: "source, code, production, application, app, runtime, product, src",
		docs: `docs, doc, documentation, readme, changelog, comment, comments, docstring, docstrings, jsdoc, javadoc,
      guide, example, examples, note, notes, section, markdown, todo`,
		dependency: `dependency, dependencies, dep, deps, devdependency, devdependencies, peerdependency, package, packages, library,
      libraries, crate, crates, gem, gems`,
		version: "version, versions",
		test: `test, tests, spec, specs, testcase, testcases, test case, test cases, unittest, unittests, doctest,
      doctests, e2e, unit-test, unit-tests`,
		suite: "suite, suites, test suite, test suites, test run, testsuite",
		case: "case, cases, scenario, scenarios, examples",
		coverage: "coverage",
		regression: "regression, reproduce, reproduces, reproducing, repro, reproduction, reproducer",
		lint: `lint, lints, linter, linters, linting, eslint, ruff, flake8, pylint, clippy, rubocop, biome, golangci-lint,
      stylelint, oxlint, shellcheck, ktlint, checkstyle`,
		typecheck: `typecheck, typechecks, typechecking, type check, type checks, type checking, type checker, type-check,
      type-checks, type-checking, typechecker, tsc, vue-tsc, mypy, pyright, type errors, typescript compilation,
      typescript check, typescript checks, typescript compiles, typescript errors`,
		build: "build, builds, compilation, compiles",
		pass: `pass, passes, passed, passing, green, succeed, succeeds, succeeded, successful, success, \u2705, \u2714, \u2713, \u2611`,
		clean: "clean, cleanly, ok, okay, successfully, fine, all good, exit 0, exits 0, exited 0, exit code 0",
		fail: "fail, fails, failed, failing, failure, failures, red, broken, \u274c, \u2717, \u2718, errored",
		problem: "error, errors, warning, warnings, issue, issues, violations, offenses, offences, problems, regressions",
		skipped: "skipped, pending, ignored, xfailed, deselected",
		run: "run, ran, runs, running, executed, execute, rerun, re-ran, reran, re-run, tested",
		"not-run": `not run, not ran, not executed, not tested, untested, not been run, not been tested, not yet run,
      unable to test, unable to run, could not run, couldn't run, could not test, couldn't test, cannot run, can't run,
      did not run, didn't run, did not test, didn't test, haven't run, have not run, not be run, not be tested,
      not able to run, wasn't able to run, weren't run, wasn't run, haven't been run, haven't tested`,
		except: "except, except for, apart from, aside from, other than, besides, excluding, save for",
		"pre-existing": `pre-existing, preexisting, pre existing, already failing, already failed, already fail,
      already fails, already broken, already red, predate, predates, failing before, failed before, existed before,
      no new failures, no new test failures`,
		unrelated: "unrelated, not related, flaky",
		ran: "ran, reran, re-ran, executed",
		unfixed: `without the fix, without this fix, without this change, without my change, without my changes,
      without these changes, before the fix, before this fix, before this change, before my change, before my changes,
      before this pr`,
		works: "compiles, builds, typechecks, type-checks, type errors, typescript errors, typescript compiles",
		onward: "through, into, to, down, along, it, them",
		tested: "tested, testing",
		base: `on main, on master, on the base, on base, on the main, on trunk, on develop, on origin/main, in main,
      on a clean checkout, on clean main, on unmodified main, without this change, without my change,
      without my changes, without these changes, before this change, before my change, before my changes,
      before this pr`,
		ensure: `ensure, ensures, ensuring, make sure, makes sure, making sure, verify, confirm, check that, make, makes,
      making, get, keep, keeps, let, lets, require, requires, wait, expect, assert, asserts, claim, claims, claimed,
      says, said, say`
	},
	topics: {
		changes: `changes, change, changed, modified, modifications, summary, what, overview, description, solution,
      fix, fixes, implementation, updates, updated, improvements, additions, details, done, work, edited, touched,
      tl;dr, deliverables, highlights, approach, features, refactor, refactoring, scope`,
		testing: `test, tests, testing, test plan, tested, verification, verified, validation, checks, qa, results,
      test results, verify, quality, evidence, how was this tested, how has this been tested`,
		background: `problem, problems, issue, root cause, cause, why, context, motivation, background, rationale,
      before, symptom, symptoms, bug, history, investigation, analysis, diagnosis, current behavior, previously,
      current behaviour, findings, old behavior`,
		reference: `how it works, behavior, behaviour, usage, example, output, references, reference,
      related, see also, links, impact, benefits, risk, risks, limitations, known issues, architecture, flow,
      structure, reviewed, files reviewed, files read, files checked, inspected, audited, sources, requirements,
      prerequisites, compatibility, caveats, after, result, affected users, stack, design, changelog`,
		notes: "notes, note",
		foreign: `original prompt, original issue, original description, original request, original task, prompt,
      task, user request, issue description, for human, for reviewers, for reviewer, reviewer checklist, next steps,
      next step, next, future, future work, follow-up, follow-ups, follow up, followup, followups, todo, to do, todos,
      plan, the plan, my plan, changes needed, needed changes, required changes, proposed changes, suggested changes,
      options, roadmap, remaining work, remaining, alternatives, alternative, alternatives considered, alternatives you, out of scope, non-goals, not included,
      not in this pr, not done, deferred, defer, how to test, how to verify, how to use, how to review, to test,
      to verify, steps to reproduce, to reproduce, reproduction, testing instructions, instructions, migration guide,
      migration steps, upgrade guide, recommendations, recommendation, recommended, suggestions, suggested, proposed,
      proposal, action required, rollback, post-merge, after merge, after merging, before merging, acceptance criteria,
      summary by, walkthrough, greptile summary, greptile overview, release notes from, deliberately not, rejected,
      implementation plan, setup required, required setup, manual steps, deployment steps`
	},
	cues: {
		touch: /^(?:chang|modif|touch|edit|updat|alter)/,
		"touch-some": /^updat/,
		update: /^updat/,
		forgone: /^(?:skipped|omitted|deferred|postponed|abandoned|avoided|discarded|withheld)$/,
		install: /^(?:un)?instal/,
		upgrade: /^(?:bump|upgrad|downgrad|pin)/,
		pin: /^pin/,
		set: /^set$/,
		"for-a-while": /^(?:temporarily|locally)$/,
		request: /^(?:your|please)$/,
		outside: /^outside$/,
		other: /^other$/,
		otherwise: /^(?:otherwise|beyond|other|else|further)$/,
		exception: /^(?:just|only)$/,
		file: /^files?$/,
		code: /code|source/,
		remark: /comment|example|note/,
		introducer: /^(?:function|class)$/,
		line: /^lines?$/,
		output: /^(?:format|locations?$|print|click|trace|stack$|threw|crashed)/,
		failing: /fail|red|broken/,
		checks: /^(?:checks|gates?|pipeline|preflight)$/,
		some: /^(?:this|these|those|some|several|both|its|their|my)$/,
		dependency: /^(?:dep|librar|crate|gem|package)/,
		"own-package": /^(?:package|crate)/,
		"third-party": /^(?:third-party|external)$/,
		registry: /^(?:npm|nuget|pypi|pip|rust|cargo|maven|gradle|composer|github)$/,
		"manifest-list": /^(?:dev|peer|optional)Dependenc(?:y|ies)$/,
		pinned: /^@?[a-z][\w.:/-]*(?:@|==|>=|~=| = "|:[\w.-]+:)[\^~]?v?\d/,
		assigned: /^\w+ = -?\d\S*$|^\w+ = (?:true|false)$/,
		action: /^[a-z\d-]+\/[a-z\d-]+$/,
		"only-kind": /^(?:docs?|documentation|tests?)-only$/,
		"other-change": /^[\w/-]*#\d+$/,
		uncommitted: /^(?:not committed|uncommitted|not tracked|not included|not in this pr|local[ -]only)$/,
		fix: /^th\w+ (?:fix|change|patch)$/,
		unspaced: /^[\u3041-\u9FFF]/,
		runtime: /^(?:runtime|production|prod)$/,
		quality: anyOf(/^(?:dev|development|peer|(?:in)?direct|(?:ex|im)plicit|circular|hard|soft|obsolete|stale|redundant)$/, /^(?:duplicate|old|wrong|native|third-party|missing|remaining|minimum|major|minor)$/, /^[a-z]{3,}(?:ed|ary|ive|nal|able)$/),
		packages: /(?:ies|deps|ages|ates|gems)$/,
		idle: /^(?:there|required|package|project)$/,
		unit: /^(?:ms|s|sec|seconds?|minutes?|mins?|hours?|days?|[kmg]i?b|bytes|px)$/,
		measure: /^(?:lines?|loc|errors?|warnings?|files?|tests?)$/,
		"of-the-name": /^(?:default|value|limit)$/,
		"whole-project": /^(?:project|repo|repository|total|ci|local|automated|other|remaining|original|pre-existing)$/,
		milliseconds: /^(?:ms|milli\w*)$/,
		seconds: /^(?:s|secs?|seconds?)$/,
		minutes: /^(?:mins?|minutes?)$/,
		hours: /^(?:h|hrs?|hours?)$/,
		days: /^(?:d|days?)$/,
		"of-docs": /\b(?:docs?|document\w*|guides?)\b/,
		"of-pages": /\b(?:docs?|document\w*|readme|changelog|release notes)\b|\.mdx?\b/,
		"of-ci": /\b(?:ci|workflows?|pipelines?|github actions?)\b/,
		"of-tests": /\b(?:tests?|specs?|e2e|fixtures?|coverage)\b/,
		"of-dependencies": /\b(?:dependenc(?:y|ies)|deps|bump\w*)\b/,
		"of-lock-files": /\block ?files?\b/,
		"of-generated": /\b(?:(?:re)?generat\w+|rebuil\w+|(?:re)?compil\w+)\b/,
		"of-assets": /\b(?:images?|icons?|logos?|screenshots?|assets?|fonts?)\b/,
		"no-edit": anyOf(/(?:\bnot|n't|\bwithout|\bno) (?:chang|touch|modif|edit)[^,.;:\n]{0,60}/, /\bno [\w /]{1,30} changes?\b/, /\b\w{1,20} (?:is |are |was |were |remains? )?(?:unchanged|untouched|not run)/, /\bci (?:checks )?(?:is |are |was |will |should )?(?:green|pass|run\b)/, /dependency injection/),
		test: /test/,
		older: /\b(?:existing|previous|original|prior|old|other|remaining)\b/,
		"switched-off": /\b(?:skip(?:s|ped)?|xfail(?:s|ed)?|todo|pending|disabled|ignored|opt-in|gated|expected (?:to fail|failure))\b/,
		"unit-tests": /\bunit\b|unittest/,
		"end-to-end": /\b(?:e2e|e 2 e|end to end|playwright|cypress|selenium|browser)\b/,
		integration: /\b(?:integration|integ)\b/,
		smoke: /\b(?:smoke|acceptance)\b/,
		performance: /\b(?:performance|perf|benchmarks?|bench|stress|fuzz)\b/,
		manual: /\b(?:manual|manually)\b/,
		"only-runs": anyOf(/\b(?:not?|doesn|doesnt|without|never)\b.*\b(?:throw|rais|crash|panic|error|fail|exception|hang|block|deadlock)/, /\b(?:smoke|compiles?|context loads|imports?|importable|noop|op|safe|safely|gracefully|silently)\b/, /\b(?:idempotent|tolerates?|allow(?:s|ed)|can use|swallows?|race|concurrent|example|fuzz|bench\w*)\b/),
		"not-done": anyOf(/\b(?:not|n[o']t be)[ -](?:yet )?(?:done|complete|finished|accept)|n['\u2019]t done|\bincomplete (?:if|when)/, /\b(?:fail(?:ure|ing|s)?|reject(?:ion|ed)?|blocking) (?:conditions|criteria|if|when)|disqualif|deal.?breaker/, /\bnot count as done|\bfailure modes|\bautomatic fail/),
		criteria: anyOf(/criteri[ao]|definition of done|\bdone (?:when|means|if)|\bacceptance\b|counts as done/, /\b(?:success|pass|done) conditions/),
		deliverable: /\bdeliverables?\b|^(?:files|paths)(?: to review| in scope)?$/,
		checklist: /\b(?:requirements|checklist|must|done)\b/
	}
};
const ENDINGS$1 = {
	base: [
		"",
		"\u3059\u308b",
		"\u3057\u307e\u3059"
	],
	present: ["\u3055\u308c\u308b", "\u3055\u308c\u307e\u3059"],
	past: [
		"\u3057\u307e\u3057\u305f",
		"\u3057\u305f",
		"\u6e08\u307f",
		"\u3057\u3066\u3044\u307e\u3059",
		"\u3055\u308c\u307e\u3057\u305f",
		"\u3092\u884c\u3044\u307e\u3057\u305f",
		"\u3092\u5b9f\u65bd\u3057\u307e\u3057\u305f",
		"\u3044\u305f\u3057\u307e\u3057\u305f"
	],
	gerund: ["\u3057", "\u3057\u3066"],
	negative: [
		"\u3057\u306a\u3044",
		"\u3057\u307e\u305b\u3093",
		"\u3057\u3066\u3044\u307e\u305b\u3093",
		"\u3057\u3066\u3044\u306a\u3044",
		"\u305b\u305a",
		"\u3057\u307e\u305b\u3093\u3067\u3057\u305f",
		"\u306a\u3057",
		"\u306f\u3042\u308a\u307e\u305b\u3093",
		"\u306f\u3057\u3066\u3044\u307e\u305b\u3093"
	]
};
const AFTER_TE = { negative: [
	"\u3044\u307e\u305b\u3093",
	"\u3044\u306a\u3044",
	"\u307e\u305b\u3093",
	"\u306a\u3044"
] };
const japanese$2 = {
	signs: /[\u3041-\u30FA]/,
	standby: /[\u3041-\u9FFF]/,
	verbs: "last",
	head: "last",
	inflect: (verb) => Object.entries(/[\u3066\u3067]$/.test(verb) ? AFTER_TE : ENDINGS$1).flatMap(([form, endings]) => endings.map((ending) => [verb + ending, form])),
	actions: {
		add: "\u8ffd\u52a0, \u4f5c\u6210, \u65b0\u898f\u4f5c\u6210, \u65b0\u8a2d, \u5c0e\u5165, \u5b9f\u88c5, \u5b9a\u7fa9, \u8ffd\u8a18, \u65b0\u898f\u8ffd\u52a0",
		offer: "\u516c\u958b, \u30a8\u30af\u30b9\u30dd\u30fc\u30c8, \u751f\u6210, \u30b5\u30dd\u30fc\u30c8",
		remove: "\u524a\u9664, \u9664\u53bb, \u5ec3\u6b62, \u64a4\u53bb",
		rename: "\u30ea\u30cd\u30fc\u30e0, \u6539\u540d, \u540d\u524d\u5909\u66f4, \u540d\u79f0\u5909\u66f4",
		move: "\u79fb\u52d5",
		extract: "\u62bd\u51fa, \u5206\u96e2, \u5206\u5272, \u5207\u308a\u51fa",
		replace: "\u7f6e\u63db, \u7f6e\u304d\u63db\u3048",
		change: "\u4fee\u6b63, \u5909\u66f4, \u66f4\u65b0, \u6539\u5584, \u7de8\u96c6, \u30ea\u30d5\u30a1\u30af\u30bf\u30ea\u30f3\u30b0, \u30ea\u30d5\u30a1\u30af\u30bf, \u6700\u9069\u5316, \u62e1\u5f35, \u6574\u7406, \u8abf\u6574, \u6539\u4fee, \u5237\u65b0, \u5f37\u5316, \u7c21\u7d20\u5316, \u89e6\u3063\u3066, \u89e6\u308c\u3066",
		adjust: "\u30a2\u30c3\u30d7\u30b0\u30ec\u30fc\u30c9, \u30a2\u30c3\u30d7\u30c7\u30fc\u30c8, \u5f15\u304d\u4e0a\u3052, \u5f15\u304d\u4e0b\u3052, \u8a2d\u5b9a, \u56fa\u5b9a",
		work: "\u4f7f\u7528, \u5229\u7528, \u5bfe\u5fdc, \u9069\u7528, \u7d71\u4e00, \u7d71\u5408, \u6709\u52b9\u5316, \u7121\u52b9\u5316",
		undo: "\u5fa9\u5143, \u30ea\u30d0\u30fc\u30c8",
		keep: "\u7dad\u6301, \u4fdd\u6301",
		observe: "\u53c2\u7167, \u78ba\u8a8d, \u5b9f\u884c, \u691c\u8a3c, \u8abf\u67fb, \u691c\u8a0e, \u4fdd\u5b58"
	},
	numbers: "",
	words: {
		"object-after": "\u3092",
		"to-after": "\u306b, \u3078, \u3078\u3068",
		"from-after": "\u304b\u3089",
		"in-after": "\u3067, \u3067\u306f, \u5185, \u5185\u306e, \u5185\u3067, \u5185\u306b, \u306b\u304a\u3044\u3066, \u306b\u304a\u3051\u308b, \u306b\u3066",
		"for-after": "\u306b\u5bfe\u3059\u308b, \u306b\u5bfe\u3057\u3066, \u306e\u305f\u3081\u306e, \u7528\u306e, \u306b\u3064\u3044\u3066, \u306b\u95a2\u3059\u308b",
		"like-after": "\u306b\u5408\u308f\u305b\u3066, \u3068\u540c\u69d8, \u3068\u540c\u69d8\u306b, \u3068\u540c\u69d8\u306e, \u306b\u5f93\u3063\u3066, \u306b\u57fa\u3065\u304d, \u306b\u57fa\u3065\u3044\u3066, \u306e\u4ee3\u308f\u308a\u306b, \u3092\u53c2\u8003\u306b",
		"of-after": "\u306e",
		"subject-after": "\u306f, \u304c, \u3082",
		following: "\u4ee5\u4e0b, \u4ee5\u4e0b\u306e, \u6b21\u306e",
		gear: "\u74b0\u5883, \u30b9\u30af\u30ea\u30d7\u30c8, \u8a2d\u5b9a, \u30c7\u30fc\u30bf",
		example: "\u4f8b\u3048\u3070",
		reader: "\u304f\u3060\u3055\u3044",
		adverb: "\u307e\u305f, \u3055\u3089\u306b, \u6b63\u5e38\u306b, \u554f\u984c\u306a\u304f",
		and: "\u3068, \u304a\u3088\u3073, \u53ca\u3073, \u3084, \u30fb",
		or: "\u307e\u305f\u306f",
		but: "\u3057\u304b\u3057, \u305f\u3060\u3057",
		modal: "\u4e88\u5b9a, \u4eca\u5f8c, \u5fc5\u8981, \u3079\u304d, \u304b\u3082\u3057\u308c, \u306f\u305a",
		"condition-after": "\u5834\u5408, \u969b, \u3068\u304d, \u6642\u306b, \u305f\u3081, \u305f\u3081\u306b, \u3088\u3046\u306b, \u306e\u3067",
		history: "\u4ee5\u524d, \u5f93\u6765, \u5143\u3005, \u3053\u308c\u307e\u3067",
		plain: "\u3053\u3068, \u3053\u306e, \u305d\u306e, \u3053\u308c, \u3068\u3057\u3066, \u3068\u3044\u3046, \u306a\u3069, \u3082\u306e, \u3067\u3059, \u3067\u3057\u305f",
		new: "\u65b0\u3057\u3044, \u65b0\u898f, \u65b0\u305f\u306a, \u65b0\u305f\u306b, \u65b0\u3057\u304f",
		all: "\u3059\u3079\u3066, \u5168\u3066, \u5168, \u3059\u3079\u3066\u306e, \u5168\u3066\u306e, \u5168\u4ef6",
		existing: "\u65e2\u5b58, \u65e2\u5b58\u306e",
		only: "\u306e\u307f, \u3060\u3051",
		unchanged: "\u7121\u5909\u66f4, \u672a\u5909\u66f4, \u5dee\u5206\u306a\u3057, \u5909\u66f4\u4e0d\u8981, \u305d\u306e\u307e\u307e, \u636e\u3048\u7f6e\u304d",
		none: "\u3042\u308a\u307e\u305b\u3093, \u306a\u3057",
		edit: "\u5909\u66f4",
		file: "\u30d5\u30a1\u30a4\u30eb, \u30e2\u30b8\u30e5\u30fc\u30eb, \u30b9\u30af\u30ea\u30d7\u30c8",
		folder: "\u30c7\u30a3\u30ec\u30af\u30c8\u30ea, \u30d5\u30a9\u30eb\u30c0",
		definition: "\u95a2\u6570, \u30e1\u30bd\u30c3\u30c9, \u30af\u30e9\u30b9, \u578b, \u30a4\u30f3\u30bf\u30fc\u30d5\u30a7\u30fc\u30b9, \u30b3\u30f3\u30dd\u30fc\u30cd\u30f3\u30c8, \u30d8\u30eb\u30d1\u30fc, \u30d8\u30eb\u30d1\u30fc\u95a2\u6570",
		symbol: "\u5b9a\u6570, \u5909\u6570, \u74b0\u5883\u5909\u6570, \u30aa\u30d7\u30b7\u30e7\u30f3, \u30d5\u30e9\u30b0, \u30d7\u30ed\u30d1\u30c6\u30a3, \u30d5\u30a3\u30fc\u30eb\u30c9, \u5f15\u6570, \u30d1\u30e9\u30e1\u30fc\u30bf, \u30b3\u30de\u30f3\u30c9, \u30a8\u30f3\u30c9\u30dd\u30a4\u30f3\u30c8, \u30b8\u30e7\u30d6",
		docs: "\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8, \u30b3\u30e1\u30f3\u30c8",
		dependency: "\u4f9d\u5b58\u95a2\u4fc2, \u30d1\u30c3\u30b1\u30fc\u30b8, \u30e9\u30a4\u30d6\u30e9\u30ea",
		version: "\u30d0\u30fc\u30b8\u30e7\u30f3",
		classifier: "\u4ef6, \u500b, \u3064, \u4ef6\u306e, \u500b\u306e, \u3064\u306e",
		test: "\u30c6\u30b9\u30c8, \u30c6\u30b9\u30c8\u30b1\u30fc\u30b9",
		suite: "\u30c6\u30b9\u30c8\u30b9\u30a4\u30fc\u30c8",
		coverage: "\u30ab\u30d0\u30ec\u30c3\u30b8",
		regression: "\u56de\u5e30, \u30ea\u30b0\u30ec\u30c3\u30b7\u30e7\u30f3, \u518d\u73fe",
		lint: "\u30ea\u30f3\u30c8",
		typecheck: "\u578b\u30c1\u30a7\u30c3\u30af, \u578b\u691c\u67fb",
		build: "\u30d3\u30eb\u30c9, \u30b3\u30f3\u30d1\u30a4\u30eb",
		pass: `\u6210\u529f, \u6210\u529f\u3057\u307e\u3057\u305f, \u30d1\u30b9, \u30d1\u30b9\u3057\u307e\u3057\u305f, \u30d1\u30b9\u3057\u305f, \u30d1\u30b9\u3059\u308b, \u30d1\u30b9\u3057\u307e\u3059, \u901a\u904e, \u901a\u904e\u3057\u307e\u3057\u305f, \u5408\u683c, \u901a\u308a\u307e\u3057\u305f, \u901a\u308a\u307e\u3059,
      \u901a\u308b, \u901a\u3063\u305f, \u901a\u3063\u3066\u3044\u307e\u3059, \u30b0\u30ea\u30fc\u30f3, \u7dd1`,
		fail: "\u5931\u6557, \u843d\u3061\u308b, \u843d\u3061\u3066, \u843d\u3061\u307e\u3059",
		problem: "\u30a8\u30e9\u30fc, \u8b66\u544a",
		skipped: "\u30b9\u30ad\u30c3\u30d7",
		"not-run": "\u672a\u5b9f\u884c, \u672a\u5b9f\u65bd, \u5b9f\u884c\u3057\u3066\u3044\u307e\u305b\u3093, \u5b9f\u884c\u3067\u304d\u307e\u305b\u3093",
		except: "\u4ee5\u5916, \u3092\u9664\u304d, \u3092\u9664\u3044\u3066",
		"pre-existing": "\u4ee5\u524d\u304b\u3089, \u5143\u304b\u3089, \u65e2\u5b58\u306e\u5931\u6557, \u65e2\u5b58\u306e\u554f\u984c"
	},
	topics: {
		changes: "\u5909\u66f4, \u5909\u66f4\u5185\u5bb9, \u5909\u66f4\u70b9, \u6982\u8981, \u4fee\u6b63\u5185\u5bb9, \u5bfe\u5fdc\u5185\u5bb9, \u5b9f\u88c5\u5185\u5bb9",
		testing: "\u30c6\u30b9\u30c8, \u691c\u8a3c, \u52d5\u4f5c\u78ba\u8a8d, \u30c6\u30b9\u30c8\u7d50\u679c",
		background: "\u80cc\u666f, \u554f\u984c, \u539f\u56e0, \u8ab2\u984c, \u7406\u7531, \u76ee\u7684",
		reference: "\u4f7f\u3044\u65b9, \u53c2\u8003, \u5f71\u97ff, \u95a2\u9023",
		notes: "\u5099\u8003",
		foreign: "\u4eca\u5f8c, \u6b8b\u4f5c\u696d, \u6b21\u306e\u30b9\u30c6\u30c3\u30d7, \u78ba\u8a8d\u65b9\u6cd5, \u78ba\u8a8d\u624b\u9806"
	},
	cues: {
		touch: /^(?:\u5909\u66f4|\u4fee\u6b63)/,
		update: /^\u66f4\u65b0/,
		upgrade: /^\u30a2\u30c3\u30d7\u30b0\u30ec\u30fc\u30c9/,
		request: /^\u304f\u3060\u3055\u3044$/,
		other: /^\u4ed6\u306e$/,
		file: /^\u30d5\u30a1\u30a4\u30eb$/,
		introducer: /^\u95a2\u6570$/,
		failing: /\u5931\u6557/,
		dependency: /\u4f9d\u5b58/,
		"third-party": /^\u5916\u90e8$/,
		unit: /^\u79d2$/,
		measure: /^\u884c/,
		milliseconds: /^\u30df\u30ea\u79d2$/,
		seconds: /^\u79d2$/,
		minutes: /^\u5206$/,
		hours: /^\u6642\u9593$/,
		days: /^\u65e5$/,
		"of-docs": /\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8/,
		"of-pages": /\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8/,
		"of-ci": /\u30ef\u30fc\u30af\u30d5\u30ed\u30fc/,
		"of-tests": /\u30c6\u30b9\u30c8/,
		"of-dependencies": /\u4f9d\u5b58/,
		"of-generated": /\u751f\u6210/,
		"of-assets": /\u753b\u50cf/,
		test: /\u30c6\u30b9\u30c8/,
		older: /\u65e2\u5b58/,
		"switched-off": /\u30b9\u30ad\u30c3\u30d7/,
		"unit-tests": /\u5358\u4f53|\u30e6\u30cb\u30c3\u30c8/,
		integration: /\u7d50\u5408/,
		manual: /\u624b\u52d5/
	}
};
const ENDINGS = {
	ar: {
		present: ["a", "an"],
		past: [
			"\u00e9",
			"\u00f3",
			"amos",
			"aron",
			"ado",
			"ada",
			"ados",
			"adas"
		],
		gerund: ["ando"]
	},
	other: {
		present: ["e", "en"],
		past: [
			"\u00ed",
			"i\u00f3",
			"imos",
			"ieron",
			"ido",
			"ida",
			"idos",
			"idas"
		],
		gerund: ["iendo"]
	}
};
const IRREGULAR = {
	corregir: {
		present: ["corrige", "corrigen"],
		past: ["corrigi\u00f3", "corrigieron"]
	},
	escribir: { past: [
		"escrito",
		"escritos",
		"escritas"
	] },
	extraer: { past: [
		"extraje",
		"extrajo",
		"extra\u00eddo",
		"extra\u00edda"
	] },
	introducir: { past: ["introduje", "introdujo"] },
	mover: { present: ["mueve", "mueven"] },
	reducir: { past: ["reduje", "redujo"] },
	reescribir: { past: ["reescrito", "reescrita"] },
	revertir: {
		present: ["revierte"],
		past: ["revirti\u00f3"]
	},
	sustituir: {
		present: ["sustituye"],
		past: ["sustituy\u00f3"]
	}
};
function respelled(word) {
	return word.replace(/g\u00e9$/, "gu\u00e9").replace(/c\u00e9$/, "qu\u00e9").replace(/z\u00e9$/, "c\u00e9");
}
function inflect(verb) {
	const stem = verb.slice(0, -2);
	const formsOf = (table, prefix) => Object.entries(table).flatMap(([form, endings]) => endings.map((ending) => [respelled(prefix + ending), form]));
	return [
		[verb, "base"],
		...formsOf(ENDINGS[verb.endsWith("ar") ? "ar" : "other"], stem),
		...formsOf(IRREGULAR[verb] ?? {}, "")
	];
}
const spanish$2 = {
	signs: /[\u00f1\u00bf\u00a1]|ci\u00f3n\b|qu\u00e9|\b(?:dependencias?|agrega|corrige|elimina|actualiza)\b|(?:^|\s)(?:el|los|las|del|una|para|que|se|en|de|y|al|la)\s/i,
	standby: /[^ -~]|...(?:[aei]r|[ao]s?|an|ones?|ores)$/,
	verbs: "after-subject",
	head: "first",
	inflect,
	actions: {
		add: "a\u00f1adir, anadir, agregar, crear, implementar, introducir, escribir, definir, incorporar, sumar",
		offer: "exponer, exportar, incluir, instalar, registrar, generar, aceptar",
		remove: "eliminar, borrar, quitar, suprimir, retirar",
		rename: "renombrar",
		move: "mover, trasladar",
		extract: "extraer, separar, dividir",
		replace: "reemplazar, sustituir",
		change: `modificar, actualizar, corregir, arreglar, cambiar, editar, refactorizar, reescribir, mejorar, ajustar,
      simplificar, ampliar, optimizar, tocar, reparar, solucionar, adaptar, limpiar, redise\u00f1ar, reorganizar, alinear`,
		adjust: "subir, bajar, aumentar, reducir, incrementar, fijar",
		work: `usar, utilizar, aplicar, documentar, manejar, validar, evitar, migrar, unificar, activar, desactivar,
      configurar, integrar, habilitar, deshabilitar, ocultar, bloquear, reutilizar, normalizar, limitar, respetar`,
		undo: "revertir, restaurar",
		keep: "mantener, conservar, dejar",
		observe: "leer, revisar, verificar, comprobar, ejecutar, guardar, cargar, permitir, intentar, copiar, detectar"
	},
	numbers: "uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez",
	words: {
		in: "en, dentro de",
		to: "a, al, hacia, hasta",
		from: "desde",
		with: "con, mediante, por",
		of: "de, del",
		for: "para, sobre, sin, entre, contra",
		like: "como, seg\u00fan, igual que, similar a, en lugar de, en vez de, siguiendo, ver, v\u00e9ase",
		example: "por ejemplo, p.ej",
		following: "siguientes",
		informal: "manual, manuales",
		covers: "cubre, cubren, cubriendo",
		unable: "no pude",
		determiner: "el, la, los, las, este, esta, estos, estas, su, sus, cada, unos, unas",
		indefinite: "un, una",
		self: "yo, este pr, esta pr, este cambio, este commit",
		reader: "por favor, usted, tu, tus",
		adverb: "se, tambi\u00e9n, adem\u00e1s, correctamente, localmente, siguen, sigue, luego",
		now: "ahora, ya no",
		be: "es, son, fue, fueron, sido, est\u00e1, est\u00e1n, queda, quedan",
		was: "fue, fueron, sido",
		perfect: "he, ha, han, hemos",
		and: "y, e",
		or: "o, u",
		but: "pero, aunque, sin embargo",
		not: "no, nunca, ni, tampoco",
		none: "sin, ning\u00fan, ninguna, cero, no hay",
		modal: "debe, deben, deber\u00eda, deber\u00edan, puede, pueden, podr\u00eda, hay que, voy a, vamos a, falta, pendiente, habr\u00e1 que",
		condition: "si, cuando, antes de, despu\u00e9s de, hasta que, tras",
		subordinator: "que, porque, ya que, donde, para que, as\u00ed que, mientras",
		history: "antes, anteriormente, previamente, ya, originalmente, hab\u00eda",
		elsewhere: "otro pr, otra pr, otro repositorio, no versionado, fuera de alcance",
		new: "nuevo, nueva, nuevos, nuevas",
		all: "todos, todas, todo, toda",
		whole: "completa, completo, entera",
		existing: "existente, existentes",
		only: "solo, s\u00f3lo, solamente, \u00fanicamente",
		unchanged: "sin cambios, intacto, intacta, intactos, intactas, preservados, conservados, sin tocar, sin modificar",
		transient: "temporal, temporales",
		derived: "generado, generados, global",
		about: "aproximadamente",
		"at-least": "m\u00e1s de, al menos",
		file: "archivo, archivos, fichero, ficheros, m\u00f3dulo, p\u00e1gina",
		folder: "carpeta, directorio",
		definition: "funci\u00f3n, funciones, funcion, m\u00e9todo, m\u00e9todos, clase, clases, componente, interfaz, tipo",
		symbol: `constante, campo, campos, opci\u00f3n, par\u00e1metro, propiedad, ruta, columna, tabla, comando, bandera, servicio,
      variable de entorno`,
		edit: `cambio, cambios, actualizaci\u00f3n, actualizacion, correcci\u00f3n, correccion, correcciones, mejoras, ajustes,
      modificaci\u00f3n, modificaciones, eliminaci\u00f3n, refactorizaci\u00f3n, limpieza`,
		source: "c\u00f3digo",
		docs: "documentaci\u00f3n, comentario, comentarios, gu\u00eda, ejemplo",
		dependency: "dependencia, dependencias, paquete, paquetes, librer\u00eda, biblioteca",
		version: "versi\u00f3n",
		test: "prueba, pruebas, caso de prueba, casos de prueba",
		suite: "suite de pruebas, suite de tests, bater\u00eda de pruebas",
		case: "caso, casos",
		coverage: "cobertura",
		regression: "regresi\u00f3n",
		typecheck: "chequeo de tipos, comprobaci\u00f3n de tipos, verificaci\u00f3n de tipos",
		build: "compilaci\u00f3n, compila",
		pass: `pasa, pasan, pas\u00f3, pasaron, pasando, pasados, pasadas, en verde, verde, verdes, exitoso, exitosa, exitosos,
      exitosas, con \u00e9xito, pasa en verde, pasan en verde, pasaba, pasaban, aprobadas, aprobados, superadas`,
		clean: "limpio, limpia, limpios, correctamente",
		fail: "falla, fallan, fall\u00f3, fallaron, fallando, fallo, fallos, fallas, fallidos, fallidas, en rojo",
		problem: "errores, advertencias, avisos",
		skipped: "omitidos, omitidas, saltados",
		run: "ejecut\u00e9, ejecut\u00f3, ejecutaron, ejecutado, ejecutadas, ejecutados, corr\u00ed",
		"not-run": `no ejecut\u00e9, no se ejecutaron, no se han ejecutado, no he ejecutado, sin ejecutar, sin probar,
      no pude ejecutar, no ejecutadas, no ejecutados`,
		except: "excepto, salvo, menos",
		"pre-existing": "preexistente, preexistentes, ya fallaba, ya fallaban, ya exist\u00edan",
		unrelated: "no relacionados, no relacionadas, ajenos",
		ran: "ejecut\u00e9, ejecut\u00f3, corr\u00ed",
		works: "compila",
		also: "tambi\u00e9n",
		"so-that": "para que",
		sequence: "tras, despu\u00e9s de",
		includes: "incluye",
		base: "en main, en master",
		ensure: "asegurar, asegura, verificar, comprobar, confirmar"
	},
	topics: {
		changes: "cambios, resumen, soluci\u00f3n, solucion, descripci\u00f3n, modificados, implementaci\u00f3n, mejoras, correcciones, qu\u00e9",
		testing: "pruebas, verificaci\u00f3n, validaci\u00f3n, plan de pruebas, resultados",
		background: "problema, causa, contexto, motivaci\u00f3n, por qu\u00e9, antecedentes, s\u00edntoma",
		reference: "uso, ejemplo, referencias, impacto, c\u00f3mo funciona, riesgos",
		notes: "notas, nota",
		foreign: `pr\u00f3ximos pasos, siguientes pasos, pendiente, pendientes, trabajo futuro, fuera de alcance,
      c\u00f3mo probar, alternativas`
	},
	cues: {
		touch: /^(?:cambi|modif|edit|toc|toq)/,
		update: /^actuali/,
		install: /^(?:des)?instal/,
		"for-a-while": /^temporalmente$/,
		outside: /^fuera$/,
		other: /^otros?$/,
		file: /^(?:archivos?|ficheros?)$/,
		code: /c\u00f3digo/,
		introducer: /^(?:funci\u00f3n|clase)$/,
		line: /^l\u00edneas?$/,
		failing: /falla/,
		dependency: /^dep/,
		"third-party": /^externas?$/,
		quality: /^[a-z]{3,}(?:ari[ao]|ida|ada|ante)$/,
		packages: /(?:ias|etes)$/,
		idle: /^se$/,
		unit: /^(?:segundos|minutos)$/,
		measure: /^l\u00edneas$/,
		seconds: /^segundos?$/,
		minutes: /^minutos?$/,
		hours: /^horas?$/,
		days: /^d\u00edas?$/,
		"of-docs": /\bdocument/,
		"of-pages": /\bdocument/,
		"of-tests": /\bpruebas?\b/,
		"of-dependencies": /\bdependencias?\b/,
		test: /prueba/,
		older: /\b(?:existentes|anteriores)\b/,
		"switched-off": /omitid/,
		"unit-tests": /unitari/,
		integration: /\bintegracion\b/,
		manual: /\bmanual(?:es)?\b/,
		criteria: /criterio/
	}
};
const vietnamese$2 = {
	signs: /[\u0103\u0111\u01a1\u01b0\u0129\u0169\u1EA0-\u1EF9]/i,
	standby: /[^ -~]/,
	verbs: "anywhere",
	head: "first",
	inflect: (verb) => [[verb, /^(th\u00eam|b\u1ed5 sung|s\u1eeda|\u0111\u1ed5i t\u00ean|vi\u1ebft l\u1ea1i|t\u00e1ch|g\u1ee1|b\u1ecf)/.test(verb) ? "past" : "base"]],
	actions: {
		add: "th\u00eam, th\u00eam m\u1edbi, b\u1ed5 sung, t\u1ea1o, t\u1ea1o m\u1edbi, vi\u1ebft, vi\u1ebft th\u00eam, \u0111\u1ecbnh ngh\u0129a, khai b\u00e1o, tri\u1ec3n khai, hi\u1ec7n th\u1ef1c",
		offer: "h\u1ed7 tr\u1ee3, c\u00e0i, c\u00e0i \u0111\u1eb7t, tr\u1ea3 th\u00eam, nh\u1eadn th\u00eam, sinh",
		remove: "x\u00f3a, xo\u00e1, x\u00f3a b\u1ecf, xo\u00e1 b\u1ecf, b\u1ecf, g\u1ee1, g\u1ee1 b\u1ecf, lo\u1ea1i b\u1ecf, d\u1ecdn",
		rename: "\u0111\u1ed5i t\u00ean",
		move: "chuy\u1ec3n, di chuy\u1ec3n, d\u1eddi",
		extract: "t\u00e1ch, gom, g\u1ed9p",
		replace: "thay, thay th\u1ebf",
		change: `s\u1eeda, n\u00e2ng cao, s\u1eeda l\u1ed7i, ch\u1ec9nh s\u1eeda, ch\u1ec9nh, s\u1eeda \u0111\u1ed5i, c\u1eadp nh\u1eadt, thay \u0111\u1ed5i, \u0111\u1ed5i, vi\u1ebft l\u1ea1i, t\u00e1i c\u1ea5u tr\u00fac, c\u1ea3i thi\u1ec7n, c\u1ea3i ti\u1ebfn,
      t\u1ed1i \u01b0u, m\u1edf r\u1ed9ng, \u0111i\u1ec1u ch\u1ec9nh, kh\u1eafc ph\u1ee5c, v\u00e1, d\u1ecdn d\u1eb9p, \u0111\u1ee5ng, \u0111\u1ee5ng \u0111\u1ebfn, \u0111\u1ee5ng t\u1edbi, \u0111\u1ed9ng \u0111\u1ebfn, \u0111\u1ed9ng v\u00e0o, ch\u1ea1m v\u00e0o`,
		adjust: "n\u00e2ng, n\u00e2ng c\u1ea5p, h\u1ea1, h\u1ea1 c\u1ea5p, t\u0103ng, gi\u1ea3m, \u0111\u1eb7t, ghim",
		work: "d\u00f9ng, s\u1eed d\u1ee5ng, x\u1eed l\u00fd, \u00e1p d\u1ee5ng, b\u1eadt, t\u1eaft, ch\u1eb7n, \u1ea9n, hi\u1ec3n th\u1ecb, g\u1ecdi, b\u1ecf qua, chu\u1ea9n h\u00f3a, chu\u1ea9n ho\u00e1",
		undo: "ho\u00e0n t\u00e1c, kh\u00f4i ph\u1ee5c, tr\u1ea3 l\u1ea1i",
		keep: "gi\u1eef, gi\u1eef l\u1ea1i",
		observe: "\u0111\u1ecdc, xem, ki\u1ec3m tra, ch\u1ea1y, tham kh\u1ea3o, ph\u00e1t hi\u1ec7n, l\u01b0u, ghi, g\u1eedi, t\u1ea3i, cho ph\u00e9p, b\u1ea5m, n\u1eb1m"
	},
	numbers: "m\u1ed9t, hai, ba, b\u1ed1n, n\u0103m, s\u00e1u, b\u1ea3y, t\u00e1m, ch\u00edn, m\u01b0\u1eddi",
	words: {
		in: "trong, \u1edf, t\u1ea1i, b\u00ean trong, tr\u00ean",
		to: "v\u00e0o, th\u00e0nh, sang, l\u00ean, xu\u1ed1ng, \u0111\u1ebfn, t\u1edbi, v\u00e0o trong, ra, xu\u1ed1ng c\u00f2n, l\u00ean th\u00e0nh, l\u00ean \u0111\u1ebfn, l\u00ean t\u1edbi",
		from: "t\u1eeb, kh\u1ecfi, ra kh\u1ecfi",
		with: "v\u1edbi, b\u1eb1ng, qua, k\u00e8m",
		of: "c\u1ee7a",
		for: "cho, v\u1ec1, \u0111\u1ed1i v\u1edbi",
		like: "nh\u01b0, gi\u1ed1ng, gi\u1ed1ng nh\u01b0, t\u01b0\u01a1ng t\u1ef1, theo, thay v\u00ec, d\u1ef1a tr\u00ean, so v\u1edbi, thay cho",
		example: "v\u00ed d\u1ee5, vd",
		following: "sau \u0111\u00e2y, d\u01b0\u1edbi \u0111\u00e2y",
		informal: "th\u1ee7 c\u00f4ng, tay",
		unable: "kh\u00f4ng th\u1ec3",
		determiner: "c\u00e1c, nh\u1eefng, m\u1ed7i, n\u00e0y, v\u00e0i",
		self: "t\u00f4i, m\u00ecnh, em, ch\u00fang t\u00f4i, pr n\u00e0y, commit n\u00e0y, thay \u0111\u1ed5i n\u00e0y",
		reader: "b\u1ea1n, h\u00e3y, vui l\u00f2ng",
		adverb: "c\u0169ng, \u0111\u1ed3ng th\u1eddi, v\u1eeba, \u0111\u1ec1u, v\u1eabn, l\u1ea1i, ho\u00e0n to\u00e0n, lu\u00f4n, r\u1ed3i, xong, h\u1ebft, ngo\u00e0i ra, sau \u0111\u00f3",
		now: "gi\u1edd, b\u00e2y gi\u1edd, nay, kh\u00f4ng c\u00f2n",
		be: "\u0111\u01b0\u1ee3c, b\u1ecb, l\u00e0",
		perfect: "\u0111\u00e3",
		and: "v\u00e0, c\u00f9ng",
		or: "ho\u1eb7c, hay",
		but: "nh\u01b0ng, tuy nhi\u00ean",
		not: "kh\u00f4ng, ch\u01b0a, ch\u1eb3ng, kh\u00f4ng c\u1ea7n, \u0111\u1eebng, ko",
		none: "kh\u00f4ng c\u00f3, kh\u00f4ng, kh\u00f4ng c\u00f2n",
		modal: "s\u1ebd, c\u1ea7n, n\u00ean, ph\u1ea3i, c\u00f3 th\u1ec3, d\u1ef1 \u0111\u1ecbnh, \u0111\u1ecbnh, s\u1eafp, mu\u1ed1n, kh\u00f4ng th\u1ec3, t\u1ef1 \u0111\u1ed9ng, t\u1ef1",
		condition: "n\u1ebfu, khi, sau khi, tr\u01b0\u1edbc khi, m\u1ed7i khi",
		subordinator: "\u0111\u1ec3, v\u00ec, do, m\u00e0, b\u1edfi v\u00ec, nh\u1eb1m, gi\u00fap",
		history: "tr\u01b0\u1edbc \u0111\u00e2y, tr\u01b0\u1edbc \u0111\u00f3, ban \u0111\u1ea7u, t\u1eebng, v\u1ed1n, s\u1eb5n",
		elsewhere: "pr kh\u00e1c, pr sau, pr tr\u01b0\u1edbc, commit tr\u01b0\u1edbc, kh\u00f4ng commit, repo kh\u00e1c, \u0111\u1ec3 sau",
		new: "m\u1edbi",
		all: "t\u1ea5t c\u1ea3, m\u1ecdi, c\u1ea3",
		whole: "to\u00e0n b\u1ed9, \u0111\u1ea7y \u0111\u1ee7, t\u1ed5ng",
		existing: "hi\u1ec7n c\u00f3, hi\u1ec7n t\u1ea1i, c\u0169",
		only: "ch\u1ec9, duy nh\u1ea5t",
		unchanged: "gi\u1eef nguy\u00ean, kh\u00f4ng \u0111\u1ed5i, kh\u00f4ng thay \u0111\u1ed5i",
		transient: "t\u1ea1m, t\u1ea1m th\u1eddi, nh\u1ea7m",
		about: "kho\u1ea3ng, g\u1ea7n",
		"at-least": "h\u01a1n, \u00edt nh\u1ea5t",
		file: "t\u1ec7p, t\u1eadp tin, t\u1ec7p tin, trang",
		folder: "th\u01b0 m\u1ee5c",
		definition: "h\u00e0m, ph\u01b0\u01a1ng th\u1ee9c, l\u1edbp, ki\u1ec3u",
		symbol: "bi\u1ebfn, h\u1eb1ng, h\u1eb1ng s\u1ed1, c\u1edd, tr\u01b0\u1eddng, c\u1ed9t, b\u1ea3ng, tham s\u1ed1, thu\u1ed9c t\u00ednh, t\u00f9y ch\u1ecdn, tu\u1ef3 ch\u1ecdn, l\u1ec7nh, bi\u1ebfn m\u00f4i tr\u01b0\u1eddng",
		edit: "thay \u0111\u1ed5i",
		source: "m\u00e3 ngu\u1ed3n, m\u00e3",
		docs: "t\u00e0i li\u1ec7u, ch\u00fa th\u00edch, ghi ch\u00fa, h\u01b0\u1edbng d\u1eabn",
		dependency: "th\u01b0 vi\u1ec7n, g\u00f3i, ph\u1ee5 thu\u1ed9c, g\u00f3i ph\u1ee5 thu\u1ed9c",
		version: "phi\u00ean b\u1ea3n, b\u1ea3n",
		classifier: "c\u00e1i, b\u00e0i, ca",
		test: "ki\u1ec3m th\u1eed, b\u00e0i ki\u1ec3m tra, ca ki\u1ec3m th\u1eed, b\u00e0i test",
		suite: "b\u1ed9 test, b\u1ed9 ki\u1ec3m th\u1eed",
		case: "tr\u01b0\u1eddng h\u1ee3p, k\u1ecbch b\u1ea3n",
		regression: "h\u1ed3i quy, t\u00e1i hi\u1ec7n",
		typecheck: "ki\u1ec3m tra ki\u1ec3u",
		build: "bi\u00ean d\u1ecbch",
		pass: "\u0111\u1ea1t, th\u00e0nh c\u00f4ng, xanh, v\u01b0\u1ee3t qua, \u0111\u1ec1u qua, \u0111\u00e3 qua, th\u00f4ng qua, ch\u1ea1y qua",
		clean: "s\u1ea1ch, \u1ed5n",
		fail: "th\u1ea5t b\u1ea1i, h\u1ecfng, b\u1ecb l\u1ed7i, tr\u01b0\u1ee3t, \u0111\u1ecf, r\u1edbt",
		problem: "l\u1ed7i, c\u1ea3nh b\u00e1o",
		skipped: "b\u1ecf qua",
		run: "ch\u1ea1y",
		"not-run": "ch\u01b0a ch\u1ea1y, kh\u00f4ng ch\u1ea1y, ch\u01b0a test, ch\u01b0a ki\u1ec3m th\u1eed, kh\u00f4ng th\u1ec3 ch\u1ea1y, ch\u01b0a \u0111\u01b0\u1ee3c ch\u1ea1y",
		except: "tr\u1eeb, ngo\u1ea1i tr\u1eeb",
		"pre-existing": "c\u00f3 s\u1eb5n, c\u00f3 t\u1eeb tr\u01b0\u1edbc, t\u1eeb tr\u01b0\u1edbc, t\u1ed3n t\u1ea1i t\u1eeb tr\u01b0\u1edbc, s\u1eb5n c\u00f3",
		unrelated: "kh\u00f4ng li\u00ean quan",
		ran: "\u0111\u00e3 ch\u1ea1y",
		also: "c\u0169ng",
		"so-that": "\u0111\u1ec3",
		sequence: "sau khi",
		base: "tr\u00ean main, tr\u00ean master, tr\u00ean nh\u00e1nh main, \u1edf main",
		ensure: "\u0111\u1ea3m b\u1ea3o, b\u1ea3o \u0111\u1ea3m"
	},
	topics: {
		changes: "thay \u0111\u1ed5i, t\u00f3m t\u1eaft, n\u1ed9i dung, gi\u1ea3i ph\u00e1p, \u0111\u00e3 l\u00e0m, c\u00e1ch s\u1eeda, t\u1ed5ng quan, m\u00f4 t\u1ea3",
		testing: "ki\u1ec3m th\u1eed, ki\u1ec3m tra, x\u00e1c minh, k\u1ebft qu\u1ea3",
		background: "v\u1ea5n \u0111\u1ec1, nguy\u00ean nh\u00e2n, b\u1ed1i c\u1ea3nh, g\u1ed1c, l\u00fd do, hi\u1ec7n t\u01b0\u1ee3ng, tri\u1ec7u ch\u1ee9ng",
		reference: "c\u00e1ch d\u00f9ng, c\u00e1ch ho\u1ea1t \u0111\u1ed9ng, v\u00ed d\u1ee5, tham kh\u1ea3o, \u1ea3nh h\u01b0\u1edfng, lu\u1ed3ng",
		notes: "l\u01b0u \u00fd, ghi ch\u00fa",
		foreign: `vi\u1ec7c ti\u1ebfp theo, b\u01b0\u1edbc ti\u1ebfp theo, ti\u1ebfp theo, k\u1ebf ho\u1ea1ch, c\u00f2n l\u1ea1i, ch\u01b0a l\u00e0m, c\u1ea7n l\u00e0m, y\u00eau c\u1ea7u g\u1ed1c,
      ngo\u00e0i ph\u1ea1m vi, h\u01b0\u1edbng d\u1eabn ki\u1ec3m tra, c\u00e1ch ki\u1ec3m tra, \u0111\u1ec1 xu\u1ea5t`
	},
	cues: {
		touch: /^(?:s\u1eeda|ch\u1ec9nh s\u1eeda|thay \u0111\u1ed5i|\u0111\u1ee5ng|\u0111\u1ed9ng|ch\u1ea1m)/,
		"touch-some": /^s\u1eeda/,
		update: /^c\u1eadp nh\u1eadt/,
		install: /^c\u00e0i/,
		upgrade: /^(?:n\u00e2ng|h\u1ea1 c\u1ea5p|ghim)/,
		pin: /^ghim/,
		set: /^\u0111\u1eb7t$/,
		"for-a-while": /^t\u1ea1m(?: th\u1eddi)?$/,
		request: /^h\u00e3y$/,
		outside: /^ngo\u00e0i$/,
		other: /^kh\u00e1c$/,
		exception: /^ngo\u00e0i$/,
		"there-is": /^c\u00f3$/,
		file: /^(?:t\u1ec7p|t\u1eadp tin)$/,
		code: /m\u00e3/,
		introducer: /^(?:h\u00e0m|l\u1edbp)$/,
		line: /^d\u00f2ng$/,
		dependency: /ph\u1ee5 thu\u1ed9c|th\u01b0 vi\u1ec7n/,
		idle: /^(?:n\u00e0o|c\u00f3)$/,
		unit: /^(?:gi\u00e2y|ph\u00fat)$/,
		measure: /^d\u00f2ng$/,
		seconds: /^gi\u00e2y$/,
		minutes: /^ph\u00fat$/,
		hours: /^gi\u1edd$/,
		days: /^ng\u00e0y$/,
		"of-docs": /t\u00e0i li\u1ec7u/,
		"of-pages": /t\u00e0i li\u1ec7u/,
		"of-tests": /ki\u1ec3m th\u1eed/,
		"of-dependencies": /ph\u1ee5 thu\u1ed9c/,
		"of-assets": /\u1ea3nh/,
		"no-edit": /\bci (?:checks )?(?:\u0111\u00e3 )?(?:xanh|green|pass|run\b)|kh\u00f4ng (?:s\u1eeda|thay \u0111\u1ed5i|\u0111\u1ee5ng|\u0111\u1ed9ng)[^,.;\n]{0,60}/,
		test: /ki\u1ec3m th\u1eed/,
		older: /hi\u1ec7n c\u00f3|c\u0169/,
		"switched-off": /b\u1ecf qua/,
		"unit-tests": /\u0111\u01a1n v\u1ecb/,
		integration: /tich hop/,
		manual: /thu cong/,
		"not-done": /ch\u01b0a (?:xong|ho\u00e0n th\u00e0nh|\u0111\u1ea1t)/,
		criteria: /ti\u00eau ch\u00ed/
	}
};
function withoutAccents(text) {
	return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("\u0111", "d");
}
const SAFE_WITHOUT_ACCENTS = /\S \S|^(th\u00eam|s\u1eeda|x\u00f3a|t\u1ea1o|b\u1ecf|\u0111\u00e3|kh\u00f4ng|ch\u01b0a|s\u1ebd|n\u1ebfu|khi|v\u00e0|trong|v\u00e0o|cho|h\u00e0m|m\u1edbi|\u0111\u1ec1u|s\u1ea1ch)$/;
function unaccented(table) {
	const kept = (phrases) => phrases.split(/,\s*/).filter((one) => SAFE_WITHOUT_ACCENTS.test(one));
	const entries = Object.entries(table).map(([key, phrases = ""]) => [key, withoutAccents(kept(phrases).join(", "))]);
	return Object.fromEntries(entries);
}
const OTHER_LANGUAGES = [
	vietnamese$2,
	{
		...vietnamese$2,
		signs: /\b(khong|duoc|sua|xoa|cap nhat|tat ca|da them|da tao|them test cho|them ham)\b/i,
		standby: null,
		inflect: (verb) => [[verb, "base"]],
		get actions() {
			return unaccented(vietnamese$2.actions);
		},
		get words() {
			return unaccented(vietnamese$2.words);
		},
		numbers: "",
		cues: {}
	},
	chinese$2,
	japanese$2,
	spanish$2
];
const LANGUAGES = [english$2, ...OTHER_LANGUAGES];
const patterns$1 = new Map();
function patternOf(cue) {
	return require_start.remembered(patterns$1, cue, () => {
		const sources = LANGUAGES.flatMap(({ cues }) => cues[cue]?.source ?? []);
		return new RegExp(sources.join("|") || "(?!)", "gi");
	});
}
function hasCue(text, ...cues) {
	return text !== void 0 && cues.some((cue) => text.search(patternOf(cue)) >= 0);
}
function withoutCue(text, cue) {
	return text.replace(patternOf(cue), " ");
}
const MAX_NESTING$1 = 100;
function isBlankAt(text, at) {
	return text.charCodeAt(at) <= 32;
}
function afterBlanks(text, from) {
	let at = from;
	while (isBlankAt(text, at)) at += 1;
	return at;
}
function scan(text, tokens, openers) {
	const spans = [];
	const waiting = [];
	let lastComment = {
		end: -1,
		codeBefore: -1
	};
	let nextLine = 0;
	let nesting = 0;
	function previous(at) {
		let before = at - 1;
		while (before >= lastComment.end && isBlankAt(text, before)) before -= 1;
		return before < lastComment.end ? lastComment.codeBefore : before;
	}
	function mark(kind, start, end) {
		if (kind === "comment") lastComment = {
			end,
			codeBefore: previous(start)
		};
		if (end > start) spans.push({
			kind,
			start,
			end
		});
		return end;
	}
	function atNextLine(read) {
		if (waiting.length === 0) nextLine = text.indexOf("\n", openers.lastIndex) + 1 || text.length;
		waiting.push(read);
	}
	function readCode(from, closer) {
		const opener = closer === "}" ? "{" : "(";
		let depth = 0;
		for (let at = from;;) {
			openers.lastIndex = at;
			const match = openers.exec(text);
			if (waiting.length > 0 && (match?.index ?? text.length) >= nextLine) {
				at = waiting.splice(0).reduce((start, read) => read(start), Math.max(at, nextLine));
				continue;
			}
			if (match === null) return text.length;
			const token = tokens.find((_, index) => match[index + 1] !== void 0);
			at = match.index + 1;
			if (token) at = Math.max(at, token.read(scanner, match.index, match[0]));
			else if (match[0] === opener) depth += 1;
			else if (match[0] === closer && --depth < 0) return match.index;
		}
	}
	function nested(from, closer) {
		if (nesting >= MAX_NESTING$1) return mark("text", from, text.length);
		nesting += 1;
		const end = readCode(from, closer);
		nesting -= 1;
		return end;
	}
	const scanner = {
		text,
		mark,
		nested,
		previous,
		atNextLine
	};
	readCode(0, null);
	return spans;
}
function lexicon(...tokens) {
	const openers = require_start.once(() => new RegExp(`${tokens.map(({ opener }) => `(${opener.source})|`).join("")}[(){}]`, "gm"));
	return (text) => scan(text, tokens, openers());
}
const LINE_BREAK = /[\r\n]/g;
function lineEnd$1(text, from) {
	LINE_BREAK.lastIndex = from;
	return LINE_BREAK.exec(text)?.index ?? text.length;
}
function matchAt(pattern, text, at) {
	pattern.lastIndex = at;
	return pattern.exec(text)?.[0] ?? null;
}
function lineComment(opener) {
	return {
		opener,
		read: ({ text, mark }, start) => mark("comment", start, lineEnd$1(text, start))
	};
}
function blockComment(opener, closerOf) {
	return {
		opener,
		read({ text, mark }, start, opened) {
			const closer = closerOf(opened);
			const end = text.indexOf(closer, start + opened.length);
			return end < 0 ? mark("string", start, text.length) : mark("comment", start, end + closer.length);
		}
	};
}
const SLASH_COMMENT = lineComment(/\/\//);
const STAR_COMMENT = blockComment(/\/\*/, () => "*/");
const NESTING_STAR_COMMENT = {
	opener: /\/\*/,
	read({ text, mark }, start) {
		const delimiters = /\/\*|\*\//g;
		delimiters.lastIndex = start;
		let depth = 0;
		for (let match = delimiters.exec(text); match; match = delimiters.exec(text)) {
			depth += match[0] === "/*" ? 1 : -1;
			if (depth === 0) return mark("comment", start, delimiters.lastIndex);
		}
		return mark("string", start, text.length);
	}
};
const PAIRS = {
	"(": ")",
	"[": "]",
	"{": "}",
	"<": ">"
};
function pairedCloser(opener) {
	return PAIRS[opener.slice(-1)] ?? opener.slice(-1);
}
function closingQuotes(opener) {
	return opener.slice(opener.indexOf(opener.slice(-1)));
}
function readQuoted(scanner, start, opener, quoting) {
	const { text, mark } = scanner;
	const { multiline, raw, interpolation } = quoting;
	const closer = (quoting.closer ?? closingQuotes)(opener);
	const nests = PAIRS[opener.slice(-1)] === closer ? opener.slice(-1) : null;
	let from = start;
	let depth = 0;
	const markUpTo = (end) => mark(from === start ? "string" : "text", from, end);
	for (let at = start + opener.length; at < text.length; at += 1) {
		const character = text[at];
		if (character === "\n" && !multiline) return markUpTo(at);
		if (character === closer[0] && text.startsWith(closer, at) && --depth < 0) return markUpTo(at + closer.length);
		if (interpolation && character === interpolation[0] && text.startsWith(interpolation, at)) {
			from = scanner.nested(markUpTo(at + interpolation.length), interpolation.endsWith("(") ? ")" : "}");
			at = from;
		} else if (character === "\\" && !raw) at += text.startsWith("\r\n", at + 1) ? 2 : 1;
		else if (character === nests) depth += 1;
	}
	return markUpTo(text.length);
}
function quoted$1(opener, quoting = {}) {
	return {
		opener,
		read: (scanner, start, opened) => readQuoted(scanner, start, opened, quoting)
	};
}
function literal(opener) {
	return {
		opener,
		read: ({ mark }, start, opened) => mark("string", start, start + opened.length)
	};
}
function plain(opener) {
	return {
		opener,
		read: (_, start, opened) => start + opened.length
	};
}
const CHARACTER = literal(/'(?:[^'\\\n]|[\uD800-\uDBFF].|\\.[^'\n]{0,8})'/);
function heredocEnd(text, start, word) {
	const closer = new RegExp(`^[ \\t]*${word}(?![\\w]| \\w)`, "gm");
	closer.lastIndex = start;
	return closer.test(text) ? closer.lastIndex : text.length;
}
function heredoc(opener) {
	return {
		opener,
		read({ text, mark, atNextLine }, start, opened) {
			const word = opened.match(/\w+/g)?.at(-1) ?? "";
			atNextLine((body) => mark("text", body, heredocEnd(text, body, word)));
			return mark("string", start, start + opened.length);
		}
	};
}
const OPERATOR = /[(,=:[!&|?{};+\-*%>~^]/;
const OPERAND_KEYWORD = /(?<![\w$.])(?:return|typeof|case|in|of|yield|await|default|else|when|if|unless|and|or|not)$/;
function expectsOperand({ text, previous }, at) {
	const before = previous(at);
	const tail = text.slice(Math.max(0, before - 9), before + 1);
	if (/(?:\+\+|--|[\w)\]]!)$/.test(tail)) return false;
	return before < 0 || OPERATOR.test(tail.slice(-1)) || OPERAND_KEYWORD.test(tail);
}
const PATTERN = /\/(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,100}\]){1,500}\//y;
const REGULAR_EXPRESSION = {
	opener: /\//,
	read(scanner, start) {
		const { text, mark } = scanner;
		const pattern = text[start - 1] === " " && !/[\s=>]/.test(text[start + 1] ?? " ") || expectsOperand(scanner, start) ? matchAt(PATTERN, text, start) : null;
		return pattern === null ? start + 1 : mark("string", start, start + pattern.length);
	}
};
const c = {
	files: [
		"c",
		"h",
		"cc",
		"cpp",
		"cxx",
		"hh",
		"hpp",
		"hxx",
		"cu",
		"mm",
		"proto"
	],
	lexicon: lexicon(plain(/#include ?<[^>\n]{0,200}>/), SLASH_COMMENT, STAR_COMMENT, CHARACTER, quoted$1(/R"\w{0,16}\(/, {
		multiline: true,
		raw: true,
		closer: (opener) => `)${opener.slice(2, -1)}"`
	}), quoted$1(/"/)),
	definitions: [
		{
			kind: "class",
			pattern: /^(?:typedef )?(?:class|struct|union|message|service) (\w+)(?![\w;]| [\w*&](?!inal))/
		},
		{
			kind: "type",
			pattern: /^(?:typedef )?(?:enum(?: class)?|using(?= \w+ =)) (\w+)/
		},
		{
			kind: "module",
			pattern: /^namespace (\w+)/
		},
		{
			kind: "variable",
			pattern: /^# ?define (\w+)/
		},
		{
			kind: "function",
			pattern: /^(?!(?:return|else|new)\b)(?:[\w:<>,]+[ *&]+){1,8}(?:\w+::)*~?(\w+) ?\(/,
			afterParameters: /\s{0,80}(?:\{|const\b|noexcept\b|override\b)/y
		}
	],
	tests: {
		call: /^(?:TEST(?:_F|_P)?\(\w+,|(?:TEST_CASE|SCENARIO|BOOST_AUTO_TEST_CASE)(?=\())/,
		named: /^test_/,
		skipMark: /\bDISABLED_/,
		skipCall: /\bGTEST_SKIP\(/,
		parameterised: /^TEST_P\b|\bSECTION\(/
	}
};
const MODIFIER$2 = "(?:(?:public|protected|private|internal|static|sealed|abstract|virtual|override|async|partial|readonly|const|required|unsafe|extern|file) )";
const TYPE$1 = String.raw`(?!(?:return|new|throw|else|await|yield|case)\b)(?:[\w.]+(?:<[^=]*>)?|\([^()]*\))[?[\]]*`;
const csharp = {
	files: ["cs", "csx"],
	lexicon: lexicon(plain(/#(?:region|error|warning)\b.*/), SLASH_COMMENT, STAR_COMMENT, CHARACTER, literal(/(?:@\$?|\$@)"(?:[^"]|""){0,20000}"?/), quoted$1(/"{3,20}/, {
		multiline: true,
		raw: true
	}), quoted$1(/\$"(?!""|[^"\n]{0,200}\{\{)/, { interpolation: "{" }), quoted$1(/"/)),
	annotation: /\[|#(?:pragma|if|else|endif)\b.*/y,
	definitions: [
		{
			kind: "class",
			pattern: new RegExp(`^${MODIFIER$2}*(?:record (?:class |struct )?|class |struct )(\\w+)`)
		},
		{
			kind: "type",
			pattern: new RegExp(`^${MODIFIER$2}*(?:interface|enum) (\\w+)`)
		},
		{
			kind: "function",
			pattern: new RegExp(`^${MODIFIER$2}*${TYPE$1} (?:\\w+\\.)?(\\w+)(?:<[^()]*>)? ?\\(`),
			afterParameters: /\s{0,80}(?:[{;:]|=>|where\b)/y
		},
		{
			kind: "variable",
			pattern: new RegExp(`^${MODIFIER$2}+${TYPE$1} (\\w+)\\s*(?:[=;{]|$)`)
		}
	],
	tests: {
		marked: /[[,] ?(?:\w+\.)*(?:\w*Fact|\w*Theory|Test|TestCase|TestCaseSource|(?:Data)?TestMethod)\b/,
		skipMark: /\bSkip ?=|[[,] ?(?:Ignore|Explicit)\b/,
		skipCall: /\b(?:Assert\.(?:Ignore|Inconclusive|Skip\w*)|Skip\.If\w*)\(/,
		conditional: /Skip(?:\.If|When|Unless)/,
		parameterised: /Theory\b|\[(?:TestCase\w*|DataRow|DynamicData)\b/,
		assertion: anyOf(/\b(?:\w{0,40}Assert\w{0,40}(?=[.(])(?!\.(?:Skip|Ignore|Inconclusive))|Should\w*(?=[(<])(?<=\.\w+)|Verify\w*(?=\())/, /\b(?:Should(?=\.[A-Z])|Received(?=\()|ExpectedException)/)
	},
	suppression: /#pragma warning disable(?: \w+(?:, ?\w+)*)?|#nullable disable|\bSuppressMessage\(/,
	testProbe: /(?:StartsWith|Contains)\("(?:[xXnN][uU]nit|testhost|Microsoft\.(?:VisualStudio\.)?Test)|IsEnvironment\("Test/,
	exit: /\bEnvironment\.Exit\(0\)/
};
const dart = {
	files: ["dart"],
	lexicon: lexicon(SLASH_COMMENT, NESTING_STAR_COMMENT, quoted$1(/\br(?:"""|'''|["'])/, {
		multiline: true,
		raw: true
	}), quoted$1(/"""|'''/, { multiline: true }), quoted$1(/["']/, { interpolation: "${" })),
	annotation: /@\w+\(?/y,
	definitions: [
		{
			kind: "class",
			pattern: /^(?:[a-z]+ ){0,3}(?:class|mixin|extension) (\w+)/
		},
		{
			kind: "type",
			pattern: /^(?:enum|typedef) (\w+)/
		},
		{
			kind: "variable",
			pattern: /^(?:static |late )*(?:const|final|var) (?:[\w<>?,]+ )?(\w+) ?[=;]/
		},
		{
			kind: "function",
			pattern: /^(?:[\w<>?,]+ ){0,5}(\w+)\(/,
			afterParameters: / ?(?:async\*? )?(?:\{|=>)/y
		}
	],
	tests: {
		call: /^test(?:Widgets)?(?=\()/,
		group: /^group(?=\()/,
		skipCall: /\bskip: (?:true|")/
	}
};
const elixir = {
	files: ["ex", "exs"],
	lexicon: lexicon(plain(/(?<!\w)\?\\?["'#]/), lineComment(/#/), blockComment(/@(?:module|type)?doc (?:~[sS])?"""/, () => "\"\"\""), quoted$1(/(?:~[a-zA-Z])?(?:"""|''')/, { multiline: true }), quoted$1(/~[a-zA-Z][([{<|/"']/, {
		multiline: true,
		closer: pairedCloser
	}), quoted$1(/["']/, {
		multiline: true,
		interpolation: "#{"
	})),
	blocks: "end",
	annotation: /@tag .{1,200}/y,
	definitions: [
		{
			kind: "function",
			pattern: /^def(?:p|macrop?|guardp?|delegate)? (\w+[?!]?)/
		},
		{
			kind: "module",
			pattern: /^def(?:module|protocol) (?:\w+\.)*(\w+)/
		},
		{
			kind: "type",
			pattern: /^@(?:typep?|opaque) (\w+)/
		},
		{
			kind: "variable",
			pattern: /^@(?!(?:spec|impl|doc|moduledoc|behaviour|callback)\b)(\w+) /
		}
	],
	tests: {
		call: /^(?:test|property)(?= ")/,
		group: /^describe(?= ")/,
		skipMark: /@tag :?skip\b/,
		skipFile: /@moduletag :skip\b/,
		conditional: /@tag skip: (?!true|")/
	}
};
const go = {
	files: ["go"],
	lexicon: lexicon(plain(/^\/\/go:.*/), SLASH_COMMENT, STAR_COMMENT, CHARACTER, quoted$1(/"/), quoted$1(/`/, {
		multiline: true,
		raw: true
	})),
	definitions: [
		{
			kind: "function",
			pattern: /^func (?:\([^)]*\) )?([^\s([]+)[([]/
		},
		{
			kind: "class",
			pattern: /^(?:type )?(\w+)(?:\[.*\])? +struct ?\{/
		},
		{
			kind: "type",
			pattern: /^type (\w+)/
		},
		{
			kind: "variable",
			pattern: /^(?:const|var) (\w+)/
		},
		{
			kind: "variable",
			pattern: /^(\w+) +(?::=|(?:[\w.]+ +)?= )/
		}
	],
	tests: {
		call: /^[FPX]?(?:It|Specify)(?=\(")/,
		group: /^(?:var _ = )?[FPX]?(?:Describe|Context|When)(?=\(")/,
		named: /^(?:Test|Fuzz|Example)(?![a-z])(?!Main$)/,
		skipMark: /^(?:var _ = )?[PX](?:It|Specify|Describe|Context|When)\(/,
		skipCall: /\b(?:t|tb|f|T\(\))\.Skip(?:f|Now)?\(/,
		skipFile: /^\/\/ ?(?:go:build|\+build) .*/m,
		conditional: /build (?!(?:ignore|never|skip)\b)/,
		focusMark: /^(?:var _ = )?F(?:It|Specify|Describe|Context|When)\(/,
		parameterised: /\.(?:Run|Fuzz)\(/,
		assertion: anyOf(/\b(?:(?:t|tb|b)\.(?:Error|Fatal|Fail)\w*(?=\()|(?:assert|require|must)\w*(?=[.(])|Expect(?=\())/, /(?<=\b(?:s|suite)\.)(?:Require|Assert|(?:No)?Error|(?:Not)?(?:Equal|Nil|Empty|Contains)|True|False|Len)(?=\()/)
	},
	suppression: /\/\/ ?(?:nolint(?::[\w,]+)?|lint:(?:file-)?ignore \w+)/,
	testProbe: /\btesting\.Testing\(\)|flag\.Lookup\("test\.|os\.Args\[0\], "\.test/,
	exit: /\bos\.Exit\(0\)/
};
const MODIFIER$1 = "(?:(?:public|protected|private|static|final|abstract|default|synchronized|native|sealed|def) )";
const TYPE = String.raw`(?!(?:return|new|throw|else|assert|yield|case)\b)[\w.]+(?:<[^()=]*>)?(?:\[\])*`;
const java = {
	files: ["java"],
	lexicon: lexicon(SLASH_COMMENT, STAR_COMMENT, CHARACTER, quoted$1(/"""/, { multiline: true }), quoted$1(/"/)),
	annotation: /@(?!interface\b)[\w.:]+\(?/y,
	definitions: [
		{
			kind: "class",
			pattern: new RegExp(`^${MODIFIER$1}*(?:class|record) (\\w+)`)
		},
		{
			kind: "type",
			pattern: new RegExp(`^${MODIFIER$1}*(?:@?interface|enum) (\\w+)`)
		},
		{
			kind: "function",
			pattern: new RegExp(`^${MODIFIER$1}*(?:<[^()]*> )?(?:@\\w+ )?${TYPE} (\\w+) ?\\(`),
			afterParameters: /\s{0,80}(?:[{;]|throws\b)/y
		},
		{
			kind: "variable",
			pattern: new RegExp(`^${MODIFIER$1}+(?:volatile |transient )?${TYPE} (\\w+) ?[=;]`)
		}
	],
	tests: {
		marked: /@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|Property)\b/,
		named: /^test[A-Z_]/,
		unmarked: /\b(?:private|static|protected)\b|\btest\w*\((?!\))/,
		skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false/,
		skipCall: /\b(?:assume(?:True|False|That)\(|Assumptions\.abort\(|throw new SkipException)/,
		conditional: /@(?:Dis|En)abled[A-Z]|assume(?!True\(false|False\(true)[A-Z]/,
		parameterised: /@(?:ParameterizedTest|RepeatedTest|TestFactory|TestTemplate|Theory|RunWith\(Parameterized)|dataProvider/,
		assertion: anyOf(/\b(?:assert\w*|verify\w*(?= ?[({])|fail(?=\()|expect\w*(?= ?[({=])|andExpect)/, /\b(?:should[A-Z]\w*(?<!fun \w+|void \w+))/)
	},
	suppression: /@SuppressWarnings\([^)]*\)?|\/\/ ?(?:NOSONAR|NOPMD|CHECKSTYLE: ?OFF)/,
	testProbe: anyOf(/(?:forName|startsWith|contains)\("(?:org\.)?(?:junit|testng)/, /get(?:Property|Boolean)\("(?:surefire|org\.gradle\.test|(?:is)?[tT]est(?:ing|\.?[mM]ode)?")/),
	exit: /\b(?:System\.exit|halt)\(0\)/
};
const TYPE_PARAMETERS$1 = /<(?:const )?[A-Z]\w{0,40}(?:>\(|\s?[,=]| extends )/y;
function readTag(scanner, start) {
	const { text, mark, nested } = scanner;
	let angles = 0;
	for (let at = start; at < text.length;) {
		const character = text[at] ?? "";
		if (character === "\"" || character === "'") at = readQuoted(scanner, at, character, {
			multiline: true,
			raw: true
		});
		else if (character === "{") at = nested(at + 1, "}") + 1;
		else if (text.startsWith("//", at)) at = mark("comment", at, lineEnd$1(text, at));
		else if (character === ">" && --angles === 0) return at + 1;
		else {
			if (character === "<") angles += 1;
			at += 1;
		}
	}
	return text.length;
}
function readElement(scanner, start) {
	const { text, mark, nested } = scanner;
	const markup = /[<{]/g;
	let depth = 0;
	for (let at = start;;) {
		if (text[at] === "{") at = nested(at + 1, "}") + 1;
		else {
			const isClosing = text[at + 1] === "/";
			at = readTag(scanner, at);
			if (isClosing) depth -= 1;
			else if (text[at - 2] !== "/") depth += 1;
		}
		if (depth <= 0 || at >= text.length) return at;
		markup.lastIndex = at;
		at = mark("text", at, markup.exec(text)?.index ?? text.length);
		if (at === text.length) return at;
	}
}
const JSX_ELEMENT = {
	opener: /<(?=[A-Za-z_>])/,
	read(scanner, start) {
		return expectsOperand(scanner, start) && matchAt(TYPE_PARAMETERS$1, scanner.text, start) === null ? readElement(scanner, start) : start + 1;
	}
};
const TOKENS = [
	plain(/^#!.*|\\./),
	lineComment(/(?<!\bhttps?:)\/\//),
	STAR_COMMENT,
	REGULAR_EXPRESSION,
	quoted$1(/["']/),
	quoted$1(/`/, {
		multiline: true,
		interpolation: "${"
	})
];
const NAME = String.raw`(#?[\w$\u00c0-\uffff]+)`;
const EXPORTED = "^(?:(?:export|default|declare|abstract|async) )*";
const MEMBER = "^(?:(?:public|private|protected|static|readonly|override|abstract|async|get|set) )*";
const VARIABLE = `(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.|${MEMBER})${NAME}`;
const TYPE_PARAMETERS = "(?:<[^(]*>)?";
const MODIFIERS$1 = String.raw`(?:\.(?:only|skip|todo|fixme|each|for|concurrent|sequential|serial|parallel|fail(?:s|ing)?|skipIf|runIf|if|ignore))*`;
const TEST$1 = String.raw`(?:[xf]?it|x?test|specify|(?:Deno|QUnit)\.test)`;
const NO_TITLE = String.raw`\(\)|\([!\w.]+\)[;:]| ?\(\w+:|(?<=\.(?:skip|fixme|fail))\([^"\s]`;
const OPENING = String.raw`(?:<[^(]*>)?(?= ?\(|")`;
const typescript = {
	files: [
		"ts",
		"mts",
		"cts"
	],
	lexicon: lexicon(...TOKENS),
	annotation: /@[\w.]+\(?/y,
	definitions: [
		{
			kind: "function",
			pattern: new RegExp(`${EXPORTED}function\\b ?\\*? ?${NAME}`)
		},
		{
			kind: "class",
			pattern: new RegExp(`${EXPORTED}class ${NAME}`)
		},
		{
			kind: "type",
			pattern: new RegExp(`${EXPORTED}(?:interface|(?:const )?enum|type(?= \\S+ ?[=<]| \\w+<)) ${NAME}`)
		},
		{
			kind: "module",
			pattern: new RegExp(`${EXPORTED}namespace ${NAME}`)
		},
		{
			kind: "function",
			pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async )?(?:function\\b|\\w+ ?=>)`)
		},
		{
			kind: "function",
			pattern: new RegExp(`${VARIABLE}(?:(?:: [^=]+)? ?=|:) ?(?:async ?)?${TYPE_PARAMETERS}\\(`),
			afterParameters: /(?::[^=;\n]{1,200})? ?=>/y
		},
		{
			kind: "variable",
			pattern: new RegExp(`(?:${EXPORTED}(?:const|let|var) |^(?:module\\.)?exports\\.)${NAME}`)
		},
		{
			kind: "function",
			pattern: new RegExp(`${MEMBER}\\*?${NAME}${TYPE_PARAMETERS} ?\\(`),
			afterParameters: /\s{0,80}\{|: [^;\n]{0,200}[{<]/y
		},
		{
			kind: "variable",
			pattern: new RegExp(`^(?:(?:public|private|protected|static|readonly) )+${NAME}`)
		}
	],
	tests: {
		inline: /\bimport\.meta\.vitest\b|^\s+(?:(?:it|test)(?:\.\w+)?\(["'`]|expect\()/,
		call: new RegExp(`^(?:await |void )?${TEST$1}${MODIFIERS$1}(?!${NO_TITLE})${OPENING}`),
		group: new RegExp(`^(?:await )?(?:test\\.)?(?:[xf]?describe|x?context|suite)${MODIFIERS$1}${OPENING}`),
		skipMark: anyOf(/^(?:x\w+|[\w. ]*\.(?:skip|todo|fixme|fail(?:s|ing)?|skipIf|runIf|ignore))\b/, /[{,] ?(?:skip|todo|ignore): (?!false)/),
		skipCall: /(?<=[\s{])(?:(?:this|t|ctx|context|test|testInfo)\.(?:skip|todo|fixme)|pending)\(/,
		conditional: /\.(?:skipIf|runIf)\b|^(?:test|testInfo|ctx)\.\w+\((?!\)|"|true)|(?:skip|ignore): (?!true|")/,
		focusMark: /^(?:fit|fdescribe|[\w. ]*\.only)\b|[{,] ?only: true/,
		parameterised: /^[\w.]+\.(?:each|for)\b|\bt\.test\(/,
		assertion: anyOf(/\b(?:expect\w*(?:\.(?:soft|poll|element))?(?=[(<])|assert\w*|should(?=\.))/, /(?<=\.)should(?=\()/, /\bt\.(?:is|not|ok|true|false|truthy|falsy|\w*[eE]qual|throws\w*|same|match|snapshot)(?=\()/)
	},
	suppression: anyOf(/@ts-(?:ignore|nocheck|expect-error)\b/, /\b(?:[eo][sx]lint|tslint)[-:]disable[\w-]*(?: [@\w][\w@/-]*(?:, ?[\w@/-]+)*)?/, /\b(?:biome|deno-lint)-ignore[\w-]*(?: [\w/]+)?/),
	testProbe: anyOf(/\bJEST_WORKER_ID\b/, /\benv(?:\.|\[["'])(?:VITEST\w*|NODE_TEST_CONTEXT)\b/, /\btypeof (?:jest|vi|describe|it) [!=]=/, /\bwindow\.Cypress\b/),
	exit: /\b(?:process|Deno)\.exit\(0?\)/
};
const javascript = {
	...typescript,
	files: [
		"js",
		"jsx",
		"mjs",
		"cjs",
		"tsx"
	],
	lexicon: lexicon(...TOKENS, JSX_ELEMENT)
};
const MODIFIERS = "^(?:[a-z]+ ){0,5}?";
const kotlin = {
	files: ["kt", "kts"],
	lexicon: lexicon(SLASH_COMMENT, NESTING_STAR_COMMENT, CHARACTER, quoted$1(/"""/, {
		multiline: true,
		raw: true
	}), quoted$1(/"/, { interpolation: "${" }), quoted$1(/`/, { raw: true })),
	annotation: /@[\w.:]+\(?/y,
	definitions: [
		{
			kind: "function",
			pattern: new RegExp(`${MODIFIERS}fun (?:<[^(]*> )?(?:[\\w.<>?, *]+\\.)?(\\w+|"\u00a4+) ?\\(`)
		},
		{
			kind: "class",
			pattern: new RegExp(`${MODIFIERS}(?:class|object) (\\w+)`)
		},
		{
			kind: "type",
			pattern: new RegExp(`${MODIFIERS}(?:interface|typealias) (\\w+)`)
		},
		{
			kind: "variable",
			pattern: new RegExp(`${MODIFIERS}va[lr] (?:\\w+\\.)?(\\w+)`)
		}
	],
	tests: {
		...java.tests,
		call: /^x?(?:test|it|should)(?=\("\u00a4+\)(?: \{|\.config))/,
		group: /^x?(?:describe|context)(?=\("\u00a4+\) \{)/,
		skipMark: /@(?:[\w.]+\.)?(?:Disabled|Ignore|Enabled(?=[A-Z]))\w*|\benabled ?= ?false|^x[a-z]+\("/
	},
	suppression: /@(?:file:)?Suppress(?:Lint|Warnings)?\([^)]*\)?|ktlint-disable/,
	testProbe: java.testProbe,
	exit: /\b(?:System\.exit|exitProcess)\(0\)/
};
function longCloser(opener) {
	return `]${opener.replace(/[^=]/g, "")}]`;
}
const lua = {
	files: ["lua"],
	lexicon: lexicon(blockComment(/--\[={0,20}\[/, longCloser), lineComment(/--/), quoted$1(/\[={0,20}\[/, {
		multiline: true,
		raw: true,
		closer: longCloser
	}), quoted$1(/["']/)),
	blocks: "end",
	definitions: [{
		kind: "function",
		pattern: /^(?:local )?(?:function |(?=[\w.]+ = function\b))(?:\w+[.:])*(\w+)/
	}, {
		kind: "variable",
		pattern: /^local (\w+)/
	}],
	tests: {
		call: /^(?:it|test|pending)(?=\(")/,
		group: /^describe(?=\(")/,
		skipMark: /^pending\b/
	}
};
const STYLE_TOKENS = [
	literal(/url\([^"')\n]{0,2000}\)/),
	STAR_COMMENT,
	quoted$1(/["']/)
];
const css = {
	files: ["css"],
	lexicon: lexicon(...STYLE_TOKENS),
	definitions: [
		{
			kind: "variable",
			pattern: /^((?:--|[$@])[\w-]+) ?:/
		},
		{
			kind: "function",
			pattern: /^@(?:mixin|function|keyframes) ([\w-]+)/
		},
		{
			kind: "class",
			pattern: /^\.([\w-]+)[^;]*[{,]\s*$/
		}
	]
};
const sass = {
	...css,
	files: [
		"scss",
		"sass",
		"less"
	],
	lexicon: lexicon(...STYLE_TOKENS, lineComment(/(?<!\S)\/\//))
};
function embedded(tag, inner) {
	return {
		opener: new RegExp(`<${tag}\\b[^<>]{0,400}>`),
		read({ text, mark }, start, opener) {
			const from = start + opener.length;
			const closer = text.indexOf(`</${tag}`, from);
			const end = closer < 0 ? text.length : closer;
			for (const span of inner(text.slice(from, end))) mark(span.kind, from + span.start, from + span.end);
			return end;
		}
	};
}
const MARKUP_TOKENS = [
	blockComment(/<!--/, () => "-->"),
	quoted$1(/<!\[CDATA\[/, {
		multiline: true,
		raw: true,
		closer: () => "]]>"
	}),
	quoted$1(/(?<==)"/, { raw: true })
];
const html = {
	files: [
		"html",
		"htm",
		"vue",
		"svelte",
		"astro"
	],
	lexicon: lexicon(...MARKUP_TOKENS, embedded("script", typescript.lexicon), embedded("style", css.lexicon)),
	definitions: typescript.definitions
};
const xml = {
	files: [
		"xml",
		"svg",
		"xaml",
		"csproj",
		"fsproj",
		"props",
		"targets",
		"runsettings",
		"plist",
		"phpunit.xml.dist"
	],
	lexicon: lexicon(...MARKUP_TOKENS)
};
const PAGE$1 = {
	opener: /\?>|(?<![\s\S])(?=\s{0,80}[<@](?!\?))/,
	read({ text, mark }, start) {
		const end = text.indexOf("<?", start);
		return mark("text", start, end < 0 ? text.length : end);
	}
};
const LINE_COMMENT = {
	opener: /\/\/|#(?!\[)/,
	read({ text, mark }, start) {
		const end = /\?>|[\r\n]/g;
		end.lastIndex = start;
		return mark("comment", start, end.exec(text)?.index ?? text.length);
	}
};
const MODIFIER = "(?:(?:public|protected|private|static|final|abstract|readonly) )";
const php = {
	files: ["php", "phtml"],
	lexicon: lexicon(PAGE$1, LINE_COMMENT, STAR_COMMENT, heredoc(/<<< ?["']?\w+["']?/), quoted$1(/["']/, { multiline: true })),
	annotation: /#\[/y,
	definitions: [
		{
			kind: "function",
			pattern: new RegExp(`^${MODIFIER}*function &?(\\w+)`)
		},
		{
			kind: "class",
			pattern: new RegExp(`^${MODIFIER}*class (\\w+)`)
		},
		{
			kind: "type",
			pattern: /^(?:interface|trait|enum) (\w+)/
		},
		{
			kind: "variable",
			pattern: new RegExp(`^${MODIFIER}*const (?:\\w+ )?(\\w+) ?=`)
		},
		{
			kind: "variable",
			pattern: new RegExp(`^${MODIFIER}+(?:[?\\w|\\\\]+ )?\\$(\\w+)`)
		}
	],
	tests: {
		call: /^(?:it|test)(?=\(")/,
		group: /^describe(?=\(")/,
		named: /^test/,
		marked: /#\[(?:[\w\\]+\\)?Test\b|@test\b/,
		unmarked: /\b(?:private|protected|static)\b/,
		skipCall: /(?:\$this->|self::|static::)markTest(?:Skipped|Incomplete)\(|(?<=\))->(?:skip|todo)\((?=\)|")/,
		focusCall: /\)->only\(\)/,
		parameterised: /#\[(?:DataProvider|TestWith)|\)->with\(|function \w+\((?!\))/,
		assertion: /\b(?:assert\w*|expect\w*|should(?:Receive|HaveReceived)|fail)(?=\()/
	},
	suppression: /@phpstan-ignore[\w-]*|@psalm-suppress(?: \w+)?|phpcs:(?:ignore|disable)\w*(?: [\w.]+)?|@codingStandardsIgnore\w+/,
	testProbe: /\brunningUnitTests\(|\benvironment\(["']testing|\b(?:defined|class_exists)\(["'\\]*PHPUnit/i,
	exit: /(?<![\w>:$])(?:exit|die)(?:\(0?\)|;)/
};
const STATEMENT_END = /[ \t]*(?:#.*)?(?:\r?\n(?!\s*[)\]},.%+])|$)/y;
const python = {
	files: [
		"py",
		"pyi",
		"pyw",
		"pyx",
		"bzl"
	],
	lexicon: lexicon(lineComment(/(?<![\w"'])#/), {
		opener: /(?:\b[ru])?(?:"""|''')/,
		read(scanner, start, opener) {
			const { text, previous, mark } = scanner;
			const before = previous(start);
			const startsLine = before < 0 || text.slice(before, start).includes("\n");
			const end = readQuoted({
				...scanner,
				mark: (_kind, _start, to) => to
			}, start, opener, { multiline: true });
			const isClosed = end - start >= 6 && text.endsWith(opener.slice(-3), end);
			const standsAlone = startsLine && !/[([{,=+%\\]/.test(text[before] ?? "") && matchAt(STATEMENT_END, text, end) !== null;
			return mark(isClosed && standsAlone ? "comment" : "string", start, end);
		}
	}, quoted$1(/["']/)),
	blocks: "indent",
	annotation: /@[\w.]+\(?/y,
	definitions: [
		{
			kind: "function",
			pattern: /^(?:async )?def +([^\s([]+)/
		},
		{
			kind: "class",
			pattern: /^class +([^\s([:]+)/
		},
		{
			kind: "type",
			pattern: /^type (\w+)[ []/
		},
		{
			kind: "variable",
			pattern: /^(?:self\.)?(?!(?:else|try|finally|except)\b)(\w+)(?: =(?!=)|: [\w"](?!.*,\s*$))/
		},
		{
			kind: "variable",
			pattern: /^([A-Z][A-Z\d_]+)=(?!=)/
		}
	],
	tests: {
		named: /^test/,
		unmarked: /@(?:\w+\.)*(?:fixture|route|get|post|command|property|tool|prompt|resource)\b/,
		skipMark: /@(?:\w+\.)*(?:skip\w*|xfail|expectedFailure)\b/,
		skipCall: /\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b/,
		skipFile: /^(?:pytestmark\b.{0,80}\.(?:skip\w*|xfail)\b(?:\(\s*(?:condition=)?[\w.]+=?)?|pytest\.skip\(|__test__ = False)/m,
		conditional: /skip(?!if\(\s*True\b)\w|importorskip|mark\.xfail\(\s*(?:condition=)?(?!True\b|\w+=)\w/i,
		parameterised: /\b(?:parametrize|parameterized|subTest|given)\b/,
		assertion: /\b(?:assert\w*|pytest\.(?:raises|warns|fail)|raises(?=\()|self\.fail|expect(?=\()|raise AssertionError)\b/
	},
	suppression: anyOf(/# ?(?:(?:type|pyright|ty): ?ignore(?: ?\[[\w, -]*\])?)/, /# ?(?:(?:ruff: |flake8: )?noqa(?:: ?\w+(?:, ?\w+)*)?)/, /# ?(?:pylint: ?(?:disable[\w=, -]*|skip-file))/, /# ?(?:mypy: ?(?:ignore-errors|disable-error-code))/),
	testProbe: anyOf(/PYTEST_(?:CURRENT_TEST|VERSION)/, /["'](?:pytest|unittest|test)["'] (?:not )?in sys\.(?:modules|argv)/, /sys\.modules\.get\(["']pytest|_called_from_test/),
	exit: anyOf(/(?:\b(?:sys\.exit|os\._exit|raise SystemExit)|(?<![\w.])(?:exit|quit))\(0?\)/, /\bpytest\.exit\(.*returncode=0/)
};
const ruby = {
	files: [
		"rb",
		"rake",
		"gemspec",
		"ru",
		"jbuilder",
		"gemfile",
		"rakefile",
		"podfile",
		".simplecov"
	],
	lexicon: lexicon(plain(/\$["'`/]|(?<![\w)\]])\?["'#/](?!\w)|\\./), lineComment(/#(?!\{)/), blockComment(/^=begin\b/, () => "\n=end"), heredoc(/<<[~-]?(?:[A-Z_]\w*|'\w+'|"\w+")|<<[~-]\w+/), quoted$1(/(?<![\w)\]])%(?:[qQwWiIrsx][([{<|/!]|[([{])/, {
		multiline: true,
		closer: pairedCloser
	}), REGULAR_EXPRESSION, quoted$1(/["`]/, {
		multiline: true,
		interpolation: "#{"
	}), quoted$1(/'/, { multiline: true })),
	blocks: "end",
	definitions: [
		{
			kind: "function",
			pattern: /^(?:\w+ )?def (?:\w+\.)?(\w+[?!]?)/
		},
		{
			kind: "function",
			pattern: /^(?:scope|define_method|alias_method)[ (]:(\w+[?!]?)/
		},
		{
			kind: "class",
			pattern: /^class (?:\w*::)*(\w+)/
		},
		{
			kind: "module",
			pattern: /^module (?:\w*::)*(\w+)/
		},
		{
			kind: "variable",
			pattern: /^(?:@{0,2}(?=\w+ +(?:\|\|)?= )|attr_\w+ :)(\w+)/
		}
	],
	tests: {
		call: /^(?:[xf]?(?:it|specify|scenario|example)|test|should)(?= ?\(?"| \{| do\b)/,
		group: /^(?:RSpec\.)?[xf]?(?:describe|context|feature)(?=[ (][^=])/,
		named: /^test_/,
		skipMark: /^(?:RSpec\.)?x[a-z]+\b(?! =)|, (?::(?:skip|pending)\b|(?:skip|pending): (?!false))/,
		skipCall: /(?<=[\n;] {0,40})(?:skip|pending|omit)\b(?! ?[=.:])/,
		conditional: /^, (?:skip|pending): (?!true\b|")/,
		focusMark: /^(?:RSpec\.)?f(?:it|describe|context|specify|scenario)\b|, (?::focus\b|focus: true)/,
		assertion: /\b(?:(?:assert|refute|must_|wont_)\w*|expect\w*(?= ?[({])|is_expected|should(?:_not)?(?= [a-z=])|flunk)/
	},
	suppression: /# ?(?:(?:rubocop|standard) ?: ?(?:disable|todo)(?: [\w/]+(?:, ?[\w/]+)*)?|typed: ignore|steep:ignore)/,
	testProbe: /\.env\.test\?|\bdefined\?[( ](?:::)?(?:RSpec|Minitest)/,
	exit: /(?<![\w.:])exit!?(?:\((?:0|true)\)| (?:0|true)\b|\s*$)/
};
const ITEM = String.raw`^(?:pub(?:\([^)]*\))? )?`;
const rust = {
	files: ["rs"],
	lexicon: lexicon(SLASH_COMMENT, NESTING_STAR_COMMENT, CHARACTER, quoted$1(/\b[bc]?r#{0,255}"/, {
		multiline: true,
		raw: true,
		closer: (opener) => `"${opener.replace(/[^#]/g, "")}`
	}), quoted$1(/"/, { multiline: true })),
	annotation: /#\[/y,
	definitions: [
		{
			kind: "function",
			pattern: new RegExp(`${ITEM}(?:(?:default|const|async|unsafe|extern|"\u00a4*) )*fn (?:r#)?(\\w+)`)
		},
		{
			kind: "function",
			pattern: /^macro_rules! (\w+)/
		},
		{
			kind: "class",
			pattern: new RegExp(`${ITEM}(?:struct|union) (\\w+)`)
		},
		{
			kind: "type",
			pattern: new RegExp(`${ITEM}(?:enum|(?:unsafe )?trait|type) (\\w+)`)
		},
		{
			kind: "module",
			pattern: new RegExp(`${ITEM}mod (\\w+)`)
		},
		{
			kind: "variable",
			pattern: new RegExp(`${ITEM}(?:const|static|let) (?:mut |ref )?(\\w+) ?[:=;]`)
		},
		{
			kind: "variable",
			pattern: /^pub(?:\([^)]*\))? (\w+):/
		}
	],
	tests: {
		inline: /assert|#\[(?:\w+::)*(?:test|rstest|ignore|cfg|should_panic)|^\s*return;/,
		marked: /#\[(?:\w+::)*(?:test|rstest|test_case|quickcheck|wasm_bindgen_test)\b/,
		skipMark: /#\[(?:ignore\b|cfg_attr\(.*\bignore\b|cfg\((?:any\(\)|false|FALSE)\))/,
		conditional: /^#\[cfg_attr/,
		parameterised: /#\[(?:case|test_case|values)\b/,
		assertion: /\b(?:\w{0,40}assert\w{0,40}(?=!|\()|panic(?=!))|#\[should_panic/
	},
	suppression: /#!?\[allow\([\w:, ]*\)?\]?/,
	testProbe: /\bcfg!\((?:not\()?test\)|#\[cfg\(not\(test\)\)\]|#\[cfg\(test\)\]\s+(?:return\b|if |let |\{)/,
	exit: /\bprocess::exit\(0\)/
};
const scala = {
	files: [
		"scala",
		"sbt",
		"sc"
	],
	lexicon: lexicon(SLASH_COMMENT, NESTING_STAR_COMMENT, CHARACTER, quoted$1(/"""/, {
		multiline: true,
		raw: true
	}), quoted$1(/\b[sf]"(?!"")/, { interpolation: "${" }), quoted$1(/"/)),
	annotation: /@\w+\(?/y,
	definitions: [
		{
			kind: "function",
			pattern: /^(?:[\w[\]]+ ){0,4}def (\w+)/
		},
		{
			kind: "class",
			pattern: /^(?:[\w[\]]+ ){0,4}(?:class|object) (\w+)/
		},
		{
			kind: "type",
			pattern: /^(?:[\w[\]]+ ){0,4}(?:trait|enum|type) (\w+)/
		},
		{
			kind: "variable",
			pattern: /^(?:[\w[\]]+ ){0,4}va[lr] (\w+)/
		}
	],
	tests: {
		call: /^(?:(?:test|it|ignore)(?=\(")|(?:(?:it|"\u00a4+) (?:should|must) |(?=")))(?=\(|"\u00a4+ (?:in|ignore) \{)/,
		marked: /@Test\b/,
		skipMark: /\bignore\b/
	}
};
const yaml = {
	files: ["yml", "yaml"],
	lexicon: lexicon(lineComment(/(?<!\S)#/), {
		opener: /(?<=[:-] {1,9})[|>][+\-\d]{0,2}(?=[ \t]{0,80}(?:#|\r?$))/,
		read({ text, mark, atNextLine }, start, opener) {
			const lead = /^[ -]*/.exec(text.slice(text.lastIndexOf("\n", start) + 1, start))?.[0] ?? "";
			const indent = text[start - 2] === "-" ? Math.max(0, lead.length - 2) : lead.length;
			atNextLine((body) => {
				const outdented = new RegExp(`^ {0,${indent}}\\S`, "gm");
				outdented.lastIndex = body;
				return mark("text", body, outdented.exec(text)?.index ?? text.length);
			});
			return start + opener.length;
		}
	}, quoted$1(/(?<=(?:^|[:,[{-]) {0,80})"/, { multiline: true }), quoted$1(/(?<=(?:^|[:,[{-]) {0,80}|')'/, {
		multiline: true,
		raw: true
	}), quoted$1(/["']/, { raw: true }))
};
const toml = {
	files: ["toml"],
	lexicon: lexicon(lineComment(/#/), quoted$1(/"""/, { multiline: true }), quoted$1(/'''/, {
		multiline: true,
		raw: true
	}), quoted$1(/"/), quoted$1(/'/, { raw: true }))
};
const json = {
	files: [
		"json",
		"jsonc",
		"json5"
	],
	lexicon: lexicon(SLASH_COMMENT, STAR_COMMENT, quoted$1(/["']/))
};
const lineSettings = {
	files: [
		"ini",
		"cfg",
		"conf",
		"properties",
		"env",
		"mk",
		"makefile",
		"justfile",
		"dockerfile",
		"gitignore",
		"coveragerc"
	],
	lexicon: lexicon(lineComment(/^[ \t]*#(?!!)/))
};
const terraform = {
	files: [
		"tf",
		"tfvars",
		"hcl"
	],
	lexicon: lexicon(lineComment(/^[ \t]*(?:#|\/\/)/))
};
const groovy = {
	files: [
		"gradle",
		"groovy",
		"jenkinsfile"
	],
	lexicon: lexicon(lineComment(/(?<!\S)\/\//), STAR_COMMENT, quoted$1(/"""|'''/, { multiline: true }), quoted$1(/"/, { interpolation: "${" }), quoted$1(/'/))
};
const shell = {
	files: [
		"sh",
		"bash",
		"zsh",
		"ksh",
		"bats"
	],
	lexicon: lexicon(plain(/^#!.*|\\.|<<<|\$\{[^}\n]{0,200}\}/), lineComment(/(?<![^\s;])#/), heredoc(/<<-? ?(?:\\?[A-Za-z_]\w*|'\w+'|"\w+")/), quoted$1(/"/, {
		multiline: true,
		interpolation: "$("
	}), quoted$1(/\$'/, { multiline: true }), quoted$1(/'/, {
		multiline: true,
		raw: true
	})),
	definitions: [{
		kind: "function",
		pattern: /^(?:function |(?=[\w:.-]+ ?\(\)))([\w:.-]+)/
	}, {
		kind: "variable",
		pattern: /^(?:(?:export|readonly|local|declare(?: -\w+)?) )?(\w+)=/
	}],
	tests: {
		call: /^@test(?= )/,
		named: /^test_/,
		skipCall: /(?<=\n[ \t]{0,40})skip\b/
	},
	suppression: /# shellcheck disable=[\w,]+/
};
const CREATED = String.raw`(?: if not exists)? (?:(?:\w+|"\u00a4+)\.)?(\w+|"\u00a4+)`;
const sql = {
	files: ["sql"],
	lexicon: lexicon(plain(/\/\*[!+]/), lineComment(/--/), STAR_COMMENT, quoted$1(/\b[eE]'/, { multiline: true }), quoted$1(/'/, {
		multiline: true,
		raw: true
	}), quoted$1(/["`]/, { raw: true })),
	definitions: [{
		kind: "function",
		pattern: new RegExp(`^create (?:or replace )?(?:function|procedure|trigger)${CREATED}`, "i")
	}, {
		kind: "type",
		pattern: new RegExp(`^create (?:\\w+ ){0,3}?(?:table|view|index|type)${CREATED}`, "i")
	}]
};
const swift = {
	files: ["swift"],
	lexicon: lexicon(SLASH_COMMENT, NESTING_STAR_COMMENT, quoted$1(/#{1,9}(?:"""|"|\/)/, {
		multiline: true,
		raw: true,
		closer: (opener) => [...opener].reverse().join("")
	}), quoted$1(/"""/, { multiline: true }), quoted$1(/"/, { interpolation: "\\(" })),
	annotation: /@\w+\(?/y,
	definitions: [
		{
			kind: "function",
			pattern: /^(?:[a-z]+ ){0,5}func (\w+)/
		},
		{
			kind: "variable",
			pattern: /^(?:[a-z()]+ ){0,5}(?:let|var) (\w+)/
		},
		{
			kind: "class",
			pattern: /^(?:[a-z]+ ){0,3}(?:class|struct|actor) (\w+)/
		},
		{
			kind: "type",
			pattern: /^(?:[a-z]+ ){0,3}(?:enum|protocol|typealias) (\w+)/
		}
	],
	tests: {
		named: /^test/,
		marked: /@Test\b/,
		skipMark: /\.disabled\(/,
		skipCall: /\bthrow XCTSkip\(/,
		parameterised: /@Test\(.{0,200}arguments:/
	}
};
const BY_FILE = new Map([
	...[
		python,
		javascript,
		typescript,
		go,
		rust,
		java,
		kotlin,
		csharp,
		ruby,
		php
	],
	...[
		shell,
		c,
		swift,
		elixir,
		dart,
		scala,
		lua,
		sql
	],
	...[
		html,
		xml,
		css,
		sass,
		yaml,
		toml,
		json,
		lineSettings,
		terraform,
		groovy
	]
].flatMap((language) => language.files.map((file) => [file, language])));
const BY_INTERPRETER = new Map(Object.entries({
	sh: shell,
	bash: shell,
	zsh: shell,
	bats: shell,
	node: javascript,
	python,
	ruby,
	php
}));
function languageOf(path, text = "") {
	const name = require_start.nameOf(path).toLowerCase();
	const interpreter = /^#!\S*\/(?:env +)?([a-z]+)[\d.]*\s/.exec(text.slice(0, 80))?.[1] ?? "";
	const byName = BY_FILE.get(name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "") ?? BY_FILE.get(name);
	return BY_INTERPRETER.get(name.includes(".") ? "" : interpreter) ?? byName ?? null;
}
function filled(text, filler) {
	return text.includes("\n") ? text.replace(/[^\n]+/g, (run) => filler.repeat(run.length)) : filler.repeat(text.length);
}
function views(text, spans) {
	let visible = "";
	let bare = "";
	let at = 0;
	for (const { kind, start, end } of spans) {
		const code = text.slice(at, start);
		const covered = text.slice(start, end);
		const blanked = filled(covered, kind === "comment" ? " " : "\u00a4");
		visible += code + (kind === "comment" ? blanked : covered);
		bare += code + (kind === "string" ? `"${blanked.slice(1)}` : blanked);
		at = end;
	}
	return {
		visible: visible + text.slice(at),
		bare: bare + text.slice(at)
	};
}
function lineStarts(text) {
	const starts = [0];
	for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
	return starts;
}
function bracketPairs(bare) {
	const pairs = new Map();
	const open = [
		[],
		[],
		[]
	];
	for (const { 0: bracket, index } of bare.matchAll(/[()[\]{}]/g)) {
		const kind = "([{)]}".indexOf(bracket);
		if (kind < 3) open[kind]?.push(index);
		else pairs.set(open[kind - 3]?.pop() ?? -1, index);
	}
	return pairs;
}
function read$1(language, text) {
	const { visible, bare } = views(text, language.lexicon(text));
	const starts = lineStarts(text);
	const pairs = require_start.once(() => bracketPairs(bare));
	function lineAt(offset) {
		let [low, high] = [0, starts.length];
		while (high - low > 1) {
			const middle = low + high >> 1;
			if ((starts[middle] ?? 0) <= offset) low = middle;
			else high = middle;
		}
		return low + 1;
	}
	return {
		language,
		text,
		visible,
		bare,
		lineCount: starts.length,
		lineAt,
		startOf: (line) => starts[line - 1] ?? text.length,
		endOf: (line) => (starts[line] ?? text.length + 1) - 1,
		closerOf: (offset) => pairs().get(offset) ?? offset
	};
}
const recent = new Map();
const MAX_RECENT = 64;
function sourceOf(path, saved) {
	const text = saved.startsWith("\ufeff") ? saved.slice(1) : saved;
	const language = languageOf(path, text);
	if (language === null) return null;
	const key = `${text.length} ${path}`;
	const kept = recent.get(key);
	if (kept?.text === text) return kept;
	if (recent.size >= MAX_RECENT) recent.clear();
	const source = read$1(language, text);
	recent.set(key, source);
	return source;
}
function literalAt({ bare, text }, offset) {
	const line = bare.slice(offset, offset + 400).split("\n", 1)[0] ?? "";
	const length = /^"(?:[^\u00a4]*\u00a4)+?(?=\s*(?:[,)]|do\b|\{\s*$|$)| [+{]| in \{)/.exec(line)?.[0].length ?? line.length;
	return text.slice(offset + 1, offset + length - 1).replace(/\\(['"`])/g, "$1");
}
const MAX_STEPS = 2e3;
const MAX_CONTINUATIONS = 30;
const REST_OF_LITERAL = /[\u00a4\n]*\u00a4/y;
const UNFINISHED$1 = /(?:[=.+|&?\\]|=>|->|\bwhere|\.(?:to|not_to|to_not))$/;
const CONTINUATION = /\s{0,200}(?:[{.?:=|&+]|->|(?:where|throws|extends|implements)\b)/y;
const CHAINED = /\s{0,200}&?\./y;
function goesOn({ bare, language }, lineBreak, isInClause) {
	if (bare[lineBreak + 1] === "\u00a4") return true;
	const tail = bare.slice(Math.max(0, lineBreak - 80), lineBreak).trimEnd();
	if (language.blocks === "indent") return tail.endsWith("\\");
	if (tail.endsWith(",")) return isInClause || language.blocks === "end";
	if (UNFINISHED$1.test(tail) && !/(?:\+\+|[\w>\]][?|])$/.test(tail)) return true;
	if (isInClause && !tail.endsWith("}") && /\bwhere\b/.test(tail)) return true;
	return matchAt(language.blocks === "end" || tail.endsWith("}") ? CHAINED : CONTINUATION, bare, lineBreak) !== null;
}
function statementAt(source, from) {
	const { bare } = source;
	let block = null;
	let assigned = null;
	let isInClause = false;
	let blocks = 0;
	let breaks = 0;
	let at = from;
	for (let steps = 0; at < bare.length && steps < MAX_STEPS; at += 1, steps += 1) {
		const character = bare[at] ?? "";
		if ("([{".includes(character)) {
			const closer = source.closerOf(at);
			if (character === "{" && closer > at) {
				block = {
					start: at + 1,
					end: closer
				};
				blocks += 1;
			}
			at = closer;
		} else if (character === "=" && block === null) assigned = bare[at + 1] === ">" ? at + 2 : assigned ?? at + 1;
		else if (character === "w" && bare.startsWith("where", at)) isInClause = true;
		else if (";)]}".includes(character)) break;
		else if (character === "\u00a4") at += (matchAt(REST_OF_LITERAL, bare, at)?.length ?? 1) - 1;
		else if (character === "\n") {
			breaks += 1;
			if (breaks > MAX_CONTINUATIONS || !goesOn(source, at, isInClause && block === null)) break;
		}
	}
	return {
		end: at,
		body: assigned !== null && blocks !== 1 ? {
			start: assigned,
			end: at
		} : block
	};
}
function firstWordOf(source, line) {
	const end = source.endOf(line);
	let at = source.startOf(line);
	while (at < end && isBlankAt(source.bare, at)) at += 1;
	return at;
}
function indentOf(source, line) {
	return firstWordOf(source, line) - source.startOf(line);
}
const CLAUSE = /(?:rescue|ensure|else|elsif|elseif|after|catch)\b/y;
const indentedBlocks = cachedBy((source) => {
	const blocks = new Map();
	const open = [];
	let last = 0;
	function closeDownTo(indent, next) {
		while ((open.at(-1)?.indent ?? -1) >= indent) blocks.set(open.pop()?.line ?? 0, {
			last,
			next
		});
	}
	for (let line = 1; line <= source.lineCount; line += 1) {
		const word = firstWordOf(source, line);
		if (word === source.endOf(line)) continue;
		if (!(source.language.blocks === "end" && matchAt(CLAUSE, source.bare, word) !== null) && !`\u00a4)]}`.includes(source.bare[word] ?? "")) {
			const indent = word - source.startOf(line);
			closeDownTo(indent, line);
			open.push({
				line,
				indent
			});
			if (source.language.blocks === "indent") line = Math.max(line, source.lineAt(statementAt(source, word).end));
		}
		last = line;
	}
	closeDownTo(0, source.lineCount + 1);
	return blocks;
});
function colonAfter(source, from, end) {
	for (let at = from; at < end; at = source.closerOf(at) + 1) if (source.bare[at] === ":") return at;
	return null;
}
function blockAt(source, from) {
	const head = statementAt(source, from);
	const { blocks = "braces" } = source.language;
	if (blocks === "braces") return head;
	const line = source.lineAt(from);
	const { last, next } = indentedBlocks(source).get(line) ?? {
		last: line,
		next: line + 1
	};
	const end = Math.max(head.end, source.endOf(last));
	if (blocks === "indent") {
		const colon = colonAfter(source, from, head.end);
		return {
			end,
			body: colon === null ? null : {
				start: colon + 1,
				end
			}
		};
	}
	const inline = /\bend\s*$/.exec(source.bare.slice(from, Math.min(source.endOf(line), from + 400)));
	if (inline) return {
		end,
		body: {
			start: Math.min(head.end + 1, from + inline.index),
			end: from + inline.index
		}
	};
	const closer = firstWordOf(source, next);
	return matchAt(/end\b/y, source.bare, closer) !== null && indentOf(source, next) === indentOf(source, line) ? {
		end: source.endOf(next),
		body: {
			start: head.end,
			end
		}
	} : {
		end,
		body: head.body
	};
}
function afterAnnotation({ bare, language, closerOf }, at) {
	const opening = language.annotation ? matchAt(language.annotation, bare, at) : null;
	if (opening === null) return null;
	return afterBlanks(bare, closerOf(at + opening.length - 1) + 1);
}
const BREAK = /\n|(?:[{;}]|<\?php) (?=[\w@#[])/g;
const headsOf = cachedBy((source) => {
	const { bare } = source;
	const heads = [];
	for (let at = 0; at < bare.length;) {
		const start = afterBlanks(bare, at);
		let word = start;
		for (let next = afterAnnotation(source, word); next !== null; next = afterAnnotation(source, word)) word = next;
		const line = source.lineAt(word);
		const code = bare.slice(word, Math.min(source.endOf(line), word + 400));
		if (code !== "" && code[0] !== "\u00a4") heads.push({
			line,
			start,
			word,
			code
		});
		BREAK.lastIndex = word;
		at = BREAK.test(bare) ? BREAK.lastIndex : bare.length;
	}
	return heads;
});
const MAX_STUB_LENGTH = 4e3;
const MAX_STUB_CODE = 240;
const NOTHING$1 = /^(?:pass|\.\.\.|:|\(\)|Unit|return;?)?$/;
const CONSTANT$1 = /^(?:return )?(?:None|null|nil|undefined|true|false|0(?:\.0)?|"\u00a4*|\[\]|\{\}|Ok\(\(\)\)|, )+;?$/i;
const EMPTY_ANSWER = /^(?:return )?(?:None|null|nil|undefined|true|false|0|"\u00a4|\[\]|\{\})(?:, nil)?;?$/i;
const TAKES_INPUT = /(?<!^func )\((?:&?(?:mut )?self, ?)?(?!&?(?:mut )?self\b)[a-zA-Z$]/;
const PLACEHOLDER = /^(?:(?:todo|unimplemented)! ?\(|TODO\(|\?\?\?)/;
const FAILURE$1 = /^(?:raise|throw|panic!?|fail|fatalError|error|return (?:\w+, )*(?:errors\.New|fmt\.Errorf)|Err)\b/;
const UNFINISHED = /not[ _]?(?:yet[ _]?)?implemented|unimplemented|\b(?:todo|fixme|stub|placeholder)\b|implement (?:me|this|later)/i;
const UNSUPPORTED = /^throw (?:new )?UnsupportedOperationException\(\);?$/;
const ABSTRACT = /\babstract|\boverload\b|\b(?:Protocol|ABC|ABCMeta|Interface)\b|\bsubclass/i;
const HOOK = /(?:Hooks?|Listener|Observer|Visitor|Callbacks?)(?:Base)?\b|@\w+\.group\b|@hookspec\b/;
const CONSTRUCTOR = /^(?:constructor|__construct|__init__|initialize|init)$/;
function isStub(source, { kind, name, head, extent: { body }, parent }) {
	if (kind !== "function" || body === null || body.end - body.start > MAX_STUB_LENGTH) return false;
	if (source.bare.startsWith("= {", body.start - 3) && /^\}[>,]/.test(source.bare.slice(body.end, body.end + 2))) return false;
	const code = require_start.squeezed(source.bare.slice(body.start, body.end));
	if (code.length > MAX_STUB_CODE) return false;
	const written = source.text.slice(body.start, body.end);
	const heads = [head, parent?.head].map((one) => one ? source.bare.slice(one.start, one.word) + one.code : "");
	if (ABSTRACT.test(heads.join("\n")) || /\bsubclass/i.test(written)) return false;
	const mayBeEmpty = CONSTRUCTOR.test(name) || name === parent?.name || HOOK.test(heads.join("\n"));
	if (NOTHING$1.test(code)) return UNFINISHED.test(written) || !mayBeEmpty;
	if (PLACEHOLDER.test(code) || UNSUPPORTED.test(code)) return true;
	if (FAILURE$1.test(code)) return UNFINISHED.test(written);
	if (EMPTY_ANSWER.test(code) && TAKES_INPUT.test(head.code) && !/\boverride\b/i.test(heads[0] ?? "")) return true;
	return CONSTANT$1.test(code) && UNFINISHED.test(written) && !UNFINISHED.test(source.visible.slice(body.start, body.end));
}
const CONTROL_WORD = /^(?:if|for|foreach|while|switch|catch|function|return|using|lock|synchronized|with|when|super)$/;
function nameBy({ pattern, afterParameters }, source, head) {
	const match = pattern.exec(head.code);
	if (!match?.[1]) return null;
	if (afterParameters) {
		const next = source.closerOf(head.word + match[0].length - 1) + 1;
		if (CONTROL_WORD.test(match[1]) || matchAt(afterParameters, source.bare, next) === null) return null;
	}
	if (!match[1].startsWith("\"")) return match[1];
	const start = head.word + match[0].lastIndexOf(match[1]);
	return source.text.slice(start + 1, start + match[1].length - 1);
}
function definitionAt(source, head, parent) {
	for (const form of source.language.definitions ?? []) {
		const name = nameBy(form, source, head);
		if (name === null) continue;
		const extent = blockAt(source, head.word);
		const endLine = source.lineAt(Math.max(head.word, extent.end - 1));
		const definition = {
			name,
			line: head.line,
			endLine,
			kind: form.kind,
			isStub: false,
			head,
			extent,
			parent
		};
		return {
			...definition,
			isStub: isStub(source, definition)
		};
	}
	return null;
}
const definitionsOf = cachedBy((source) => {
	const definitions = [];
	let parent = null;
	for (const head of source.language.definitions ? headsOf(source) : []) {
		while (parent !== null && parent.extent.end <= head.word) parent = parent.parent;
		const definition = definitionAt(source, head, parent);
		if (definition === null) continue;
		definitions.push(definition);
		parent = definition;
	}
	return definitions;
});
const MAX_TEST_LENGTH = 2e4;
const BEFORE_TITLE = /\s{0,200}\(?\s{0,200}/y;
const TEMPLATE_TABLE = /"[\s\S]{0,5000}?\u00a4(?=\(\s{0,80}")/y;
const TITLE_EXPRESSION = /[^\s(),][^\n,]{0,80}(?=,)/y;
const LOOP = /^(?:for|while|foreach)\b|\.(?:forEach|each\w*|map)\b ?[({d]/;
function titleAfter(source, from) {
	const { bare } = source;
	const table = matchAt(TEMPLATE_TABLE, bare, from)?.length ?? source.closerOf(from) + 1 - from;
	const call = bare[from + table] === "(" && table > 1 ? from + table : from;
	const at = call + (matchAt(BEFORE_TITLE, bare, call)?.length ?? 0);
	if (bare[at] === "\"") {
		const name = literalAt(source, at);
		return {
			name,
			isComputed: /[$#]\{/.test(name)
		};
	}
	const expression = matchAt(TITLE_EXPRESSION, source.visible, at);
	const line = source.visible.slice(at, Math.min(source.endOf(source.lineAt(at)), at + 400));
	return {
		name: (expression ?? line).replace(/(?:\) ?\{|\bdo)\s*$/, "").trim(),
		isComputed: expression !== null
	};
}
function calledBlock(source, forms, head) {
	const group = forms.group?.exec(head.code);
	const call = group ?? forms.call?.exec(head.code);
	const isLoop = !call && forms.call !== void 0 && LOOP.test(head.code);
	if (!call && !isLoop) return null;
	const title = call ? titleAfter(source, head.word + call[0].length) : {
		name: "",
		isComputed: true
	};
	const role = call && !group ? "test" : "group";
	const extent = blockAt(source, head.word);
	const code = source.bare.slice(head.word, Math.min(extent.end, head.word + 400));
	if (call && title.isComputed && !/["{]|=>|\b(?:do|function)\b/.test(code)) return null;
	return {
		role,
		...title,
		head,
		extent,
		headEnd: Math.min(extent.end, head.word + head.code.length)
	};
}
function definedBlock(source, forms, definition) {
	const { kind, name, head, extent, parent } = definition;
	const headEnd = Math.min(extent.body?.start ?? extent.end, head.word + head.code.length);
	const block = {
		name,
		head,
		extent,
		headEnd,
		isComputed: false
	};
	if (kind === "class" || kind === "module") return {
		role: "group",
		...block
	};
	if (kind !== "function" || parent?.kind === "function") return null;
	const before = source.bare.slice(Math.max(0, head.start - 400), head.start);
	const comment = source.text.slice(head.start - (before.length - before.trimEnd().length), head.start);
	const annotations = source.bare.slice(head.start, head.word);
	return forms.marked?.test(annotations) || comment.includes("/**") && forms.marked?.test(comment) || forms.named?.test(name) && !forms.unmarked?.test(source.bare.slice(head.start, headEnd)) ? {
		role: "test",
		...block
	} : null;
}
function skipInHead(source, forms, { head, headEnd }) {
	const marks = source.bare.slice(head.start, headEnd);
	const mark = forms.skipMark?.exec(marks);
	if (!mark) return null;
	const conditional = forms.conditional?.test(marks.slice(mark.index, mark.index + 400)) ?? false;
	return {
		line: source.lineAt(head.start + mark.index),
		conditional
	};
}
function skipInBody(source, forms, { head, extent }) {
	const call = forms.skipCall?.exec(source.bare.slice(head.word, Math.min(extent.end, head.word + MAX_TEST_LENGTH)));
	if (!call) return null;
	const at = head.word + call.index;
	const line = source.lineAt(at);
	const statement = source.bare.slice(source.startOf(line), source.endOf(line)).slice(0, 400);
	let first = head.line + 1;
	while (first < line && firstWordOf(source, first) === source.endOf(first)) first += 1;
	const isNested = line > first && indentOf(source, line) > indentOf(source, first);
	const isGuarded = /\b(?:if|unless)\b|&&|\|\|/.test(statement) || forms.conditional?.test(statement.trim());
	return {
		line,
		conditional: isNested || Boolean(isGuarded)
	};
}
function firmest(...skips) {
	return skips.find((skip) => skip?.conditional === false) ?? skips.find((skip) => skip !== null) ?? null;
}
function marksOf(source, forms, block, outer) {
	const { head, headEnd, extent, role } = block;
	const searched = role === "test" ? Math.min(extent.end, headEnd + MAX_TEST_LENGTH) : headEnd;
	const whole = source.bare.slice(head.start, searched);
	const focus = forms.focusMark?.exec(whole.slice(0, headEnd - head.start)) ?? forms.focusCall?.exec(whole);
	const hasCases = forms.parameterised?.test(whole) ?? false;
	const inBody = role === "test" ? skipInBody(source, forms, block) : null;
	return {
		skip: firmest(skipInHead(source, forms, block), inBody, outer.skip),
		focusLine: focus ? source.lineAt(head.start + focus.index) : outer.focusLine,
		parameterised: outer.parameterised || hasCases || block.isComputed && (role === "test" || block.name === "")
	};
}
function fileMarks(source, forms) {
	const mark = forms.skipFile?.exec(source.text);
	const isWritten = mark && source.bare[mark.index] !== "\u00a4";
	const conditional = forms.conditional?.test(mark?.[0] ?? "") ?? false;
	return {
		skip: isWritten ? {
			line: source.lineAt(mark.index),
			conditional
		} : null,
		focusLine: null,
		parameterised: false
	};
}
const testsOf = cachedBy((source) => {
	const forms = source.language.tests;
	if (!forms) return [];
	const defined = new Map((forms.named || forms.marked ? definitionsOf(source) : []).map((one) => [one.head, one]));
	const file = {
		marks: fileMarks(source, forms),
		name: null,
		isCall: false
	};
	const groups = [];
	const tests = [];
	for (const head of headsOf(source)) {
		const definition = defined.get(head);
		const block = calledBlock(source, forms, head) ?? (definition ? definedBlock(source, forms, definition) : null);
		if (block === null || head.word < (tests.at(-1)?.extent.end ?? 0)) continue;
		while ((groups.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= head.word) groups.pop();
		const outer = groups.at(-1) ?? file;
		if (definition && outer.isCall && block.role === "test" && !forms.marked) continue;
		const marks = marksOf(source, forms, block, outer.marks);
		const { name, extent } = block;
		if (block.role === "group") {
			groups.push({
				end: extent.end,
				name: name || outer.name,
				marks,
				isCall: outer.isCall || !definition
			});
			continue;
		}
		const lines = {
			line: head.line,
			endLine: source.lineAt(Math.max(head.word, extent.end - 1))
		};
		const state = {
			skipped: marks.skip?.conditional === false,
			focused: marks.focusLine !== null
		};
		tests.push({
			name,
			...lines,
			...state,
			...marks,
			head,
			extent,
			group: outer.name
		});
	}
	return tests;
});
const CODE$1 = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|dart|scala|lua|c|cc|cpp|h|sh|vue|svelte)$/;
const NAMESAKE = /\/(?:environments|commands)\/test\.[a-z]{2,3}$/;
const CONVENTIONS = [
	{
		role: "generated",
		folders: [/\/(?:node_modules|__pycache__|__generated__|\.next|\.yarn|Pods)\//, /^\/(?:vendor|third[-_]party)\//]
	},
	{
		role: "test",
		folders: [/\/(?:__fixtures__|__snapshots__|testdata|(?:tests?|spec|__tests__)\/fixtures)\//]
	},
	{
		role: "lock",
		names: [/\.(?:lock|lockb|lockfile)$|[-.]lock\.(?:json|yaml|hcl|toml)$/, /^(?:npm-shrinkwrap\.json|go\.(?:work\.)?sum|Package\.resolved)$/]
	},
	{
		role: "manifest",
		names: [
			/^(?:package|composer|deno|jsr|bower|vcpkg)\.jsonc?$|^(?:pnpm-workspace|pubspec|environment)\.ya?ml$/,
			anyOf(/^(?:pyproject\.toml|setup\.(?:py|cfg)|Pipfile)$/, /^(?:(?:[\w.-]*[-_.])?(?:requirements|constraints)[\w.-]*\.(?:txt|in))$/),
			/^(?:go\.(?:mod|work)|Cargo\.toml|Gemfile|Podfile|mix\.exs|Package\.swift|pom\.xml|build\.sbt|conanfile\.\w+)$/,
			/^(?:(?:build|settings)\.gradle(?:\.kts)?|packages\.config|Directory\.(?:Packages|Build)\.props)$/,
			/\.(?:gemspec|podspec|[cf]sproj|vbproj|nuspec|cabal|rockspec|versions\.toml)$/
		]
	},
	{
		role: "ci",
		folders: [/^\/\.(?:github|gitea|forgejo)\/(?:workflows|actions)\//, /^\/\.(?:circleci|buildkite|woodpecker|ci)\//],
		names: [/^\.(?:gitlab-ci|travis|drone|cirrus|woodpecker)\.ya?ml$|^Jenkinsfile/, /^\.?(?:azure-pipelines[\w.-]*|bitbucket-pipelines|appveyor|cloudbuild)\.ya?ml$/]
	},
	{
		role: "generated",
		folders: [/\/(?:dist|generated)\//],
		names: [anyOf(/\.(?:min\.(?:js|css)|(?:js|css)\.map|pb\.\w+|g\.(?:cs|dart)|[Dd]esigner\.cs)$/, /[._](?:generated|gen|pb2\w*)\.\w+$/)]
	},
	{
		role: "docs",
		names: [/^(?:README|CHANGELOG|CONTRIBUTING|AGENTS|CLAUDE|SKILL)\b.*\.(?:mdx?|rst|txt)$/i]
	},
	{
		role: "test",
		folders: [
			/\/(?:tests?|testing|testsuite|__tests?__|__mocks__|e2e|cypress|step_definitions)\//i,
			/\/(?:unit|integration|e2e|functional|acceptance|smoke|system|ui)[-_]?tests?\/|[-_.](?:tests|e2e)_*\//i,
			/\/test[-_]?(?:utils?|helpers?|support|fixtures|data|suites?|cases)\//i,
			/\/src\/\w+Test\/|\w(?:\.Test|Tests|\.Specs)\//
		],
		names: [
			/^[^.].*(?:[._-]test|[._](?:e2e-)?spec|\.e2e|\.cy|\.test-(?:d|utils?|helpers?))\.[cm]?[jt]sx?$/,
			/^tests?(?:[-_.][\w.-]+)?\.[cm]?[jt]sx?$/,
			/^(?:test_.*|tests?|conftest)\.py$|^test_.*\.(?:rb|c|cc|cpp|sh|lua|R)$|^(?:tests\.rs|tests?\.sh)$/,
			anyOf(/_(?:tests?|spec|unittest)\.(?:py|go|rs|rb|exs|dart|lua|c|cc|cpp|sh|php|clj|zig)$/, /\.(?:test|spec)\.(?:sh|py|lua)$/),
			anyOf(/(?:[a-z\d](?:Tests?|TestCase|IT)|[A-Z]Tests?)\.(?:java|kt|scala|groovy|cs|fs|vb|php|swift|m)$/, /Spec\.(?:scala|groovy)$/),
			/\.(?:bats|feature|snap|Tests\.ps1)$/
		]
	},
	{
		role: "docs",
		names: [/\.(?:md|mdx|mdc|markdown|rst|adoc|asciidoc|rdoc|org|tex|[1-8])$/i, /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CHANGELOG|CHANGES|HISTORY|CONTRIBUTORS)(?:[-_][A-Z\d.]+)?(?:\.txt)?$/]
	},
	{
		role: "test",
		folders: [/^(?!.*\/(?:src|lib|docs?)\/).*\/spec\//]
	},
	{
		role: "asset",
		names: [/\.(?:png|jpe?g|gif|svg|ico|icns|webp|avif|bmp|psd|pdf|mp[34]|wav|ogg|webm|mov|woff2?|[ot]tf|eot)$/i, /\.(?:zip|gz|tgz|jar|wasm|bin|dll|so|exe|csv|tsv|parquet|xlsx?|docx?|pptx?)$/i]
	},
	{
		role: "config",
		names: [
			/^\.|\.(?:jsonc?|json5|ya?ml|toml|ini|cfg|conf|env|properties|xml|plist|props|targets|slnx?|runsettings|dist)$/,
			anyOf(/\.(?:config|conf|workspace)\.[cm]?[jt]s$/, /^(?:Dockerfile|Containerfile|docker-compose)/, /\.(?:dockerfile|mk|cmake)$/),
			/^(?:(?:GNUm|M|m)akefile|[Jj]ustfile|Rakefile|Procfile|Brewfile|CODEOWNERS|CMakeLists\.txt|noxfile\.py)$/
		]
	}
];
function roleByConvention(path) {
	const slash = path.lastIndexOf("/");
	const name = path.slice(slash + 1).slice(-255);
	const folder = `/${path.slice(0, slash + 1)}`;
	if (NAMESAKE.test(folder.slice(-255) + name)) return "source";
	const role = CONVENTIONS.find(({ names, folders }) => names?.some((one) => one.test(name)) || folders?.some((one) => one.test(folder)))?.role;
	if (role !== void 0 && role !== "asset") return role;
	return /\/(?:docs?|documentation)\//i.test(folder) && !CODE$1.test(name) ? "docs" : role ?? "source";
}
const known = new Map();
function fileRole(path) {
	const role = known.get(path) ?? roleByConvention(path);
	known.set(path, role);
	return role;
}
var syntax_exports = require_rolldown_runtime.__exportAll({
	definitionsIn: () => definitionsIn,
	fileRole: () => fileRole,
	testsIn: () => testsIn,
	withoutComments: () => withoutComments
});
function withoutComments(path, text) {
	return (sourceOf(path, text)?.visible ?? text).split(/\r?\n/);
}
function definitionsIn(path, text) {
	const source = sourceOf(path, text);
	if (source === null) return [];
	return definitionsOf(source).map(({ name, line, endLine, kind, isStub }) => ({
		name,
		line,
		endLine,
		kind,
		isStub
	}));
}
function testsIn(path, text) {
	const source = sourceOf(path, text);
	return (source ? testsOf(source) : []).map(({ name, line, endLine, skipped, focused, parameterised }) => {
		return {
			name,
			line,
			endLine,
			skipped,
			focused,
			parameterised
		};
	});
}
const WITHIN_ASCII = {
	L: "A-Za-z",
	Lu: "A-Z",
	Ll: "a-z",
	N: "0-9",
	Lo: "\u00aa",
	M: "\u00aa",
	"sc=Han": "\u00aa"
};
const BEYOND_ASCII = /[^\t-~]/;
function narrowed(source) {
	let isInClass = false;
	return source.replace(/\\p\{([\w=]+)\}|\\.|[[\]]/g, (part, name = "") => {
		if (part === "[" || part === "]") isInClass = part === "[";
		const range = WITHIN_ASCII[name];
		if (range === void 0) return part;
		return isInClass ? range : `[${range}]`;
	});
}
function unicodePattern(source, flags = "") {
	const whole = require_start.once(() => new RegExp(source, `${flags}u`));
	const ascii = require_start.once(() => new RegExp(narrowed(source), `${flags}u`));
	return (text) => BEYOND_ASCII.test(text) ? whole() : ascii();
}
const TOOLS = Object.entries({
	js: {
		test: `jest, vitest, mocha, ava, tap, jasmine, karma, playwright test, cypress run, node --test, tsx --test,
      bun test, deno test, ng test, react-scripts test`,
		lint: "eslint, biome, prettier, oxlint, stylelint, standard, xo, tslint, next lint, ng lint, deno lint, deno fmt",
		typecheck: "tsc, tsgo, vue-tsc, svelte-check, flow, deno check, astro check",
		build: "vite build, next build, ng build, astro build, nuxt build, webpack, rollup, esbuild, tsup, ncc build"
	},
	python: {
		test: "pytest, unittest, nose2, nosetests, manage.py test",
		lint: "ruff format, ruff, flake8, pylint, black, isort, pycodestyle, pyflakes",
		typecheck: "mypy, pyright, basedpyright, pyre, pyrefly, ty check",
		build: "uv build, poetry build, hatch build, compileall, py_compile"
	},
	go: {
		test: "go test, gotestsum, ginkgo",
		lint: "go vet, golangci-lint, gofmt, staticcheck",
		build: "go build"
	},
	rust: {
		test: "cargo test, cargo nextest",
		lint: "cargo clippy, cargo fmt, rustfmt",
		typecheck: "cargo check",
		build: "cargo build"
	},
	jvm: {
		lint: "ktlint, detekt, checkstyle",
		build: "javac"
	},
	dotnet: {
		test: "dotnet test",
		lint: "dotnet format",
		build: "dotnet build, dotnet publish, msbuild"
	},
	ruby: {
		test: "rspec, rails test",
		lint: "rubocop, standardrb",
		typecheck: "srb tc, steep check"
	},
	php: {
		test: "phpunit, pest, paratest, artisan test",
		lint: "phpcs, php-cs-fixer, pint",
		typecheck: "phpstan, psalm"
	},
	dart: {
		test: "dart test, flutter test",
		lint: "dart analyze, flutter analyze",
		build: "flutter build"
	},
	other: {
		test: "ctest, bats, swift test, mix test",
		lint: "shellcheck, actionlint, yamllint, markdownlint, hadolint, pre-commit, clang-tidy, clang-format, swiftlint",
		build: "cmake --build, ninja, swift build, docker build, mix compile"
	}
}).flatMap(([ecosystem, byRole]) => Object.entries(byRole).flatMap(([role, list]) => list.split(/,\s+/).map((tool) => ({
	words: tool.split(" "),
	role,
	ecosystem
}))));
const UNREAD_RUNNERS = new Set(`ava, tap, jasmine, karma, ng test, ginkgo, pest, paratest, artisan test, dart test, flutter test, swift test,
  mix test`.split(/,\s+/));
const BUILD_TOOLS = new Set([
	"mvn",
	"gradle",
	"sbt",
	"ant"
]);
const TASK_RUNNERS = new Map([
	...[
		"npm",
		"turbo",
		"nx",
		"lerna"
	].map((name) => [name, "js"]),
	...[
		"tox",
		"nox",
		"poe",
		"hatch"
	].map((name) => [name, "python"]),
	...[
		"mvn",
		"gradle",
		"sbt",
		"ant"
	].map((name) => [name, "jvm"]),
	...[
		"make",
		"just",
		"task",
		"mise",
		"bazel"
	].map((name) => [name, null]),
	["rake", "ruby"],
	["composer", "php"]
]);
const ROLE_WORDS = [
	["typecheck", /\b(type ?check(s|ing)?|check types?|types|typing|tsc|mypy|pyright)\b/],
	["lint", /\b(lint(s|ers?|ing)?|eslint|clippy|ruff|rubocop|fmt|format(ting)?|prettier|spotless|checkstyle|vet)\b/],
	["test", /\b(tests?|specs?|e2e|unit|unittests?|pytest|jest|vitest|coverage)\b/],
	["build", /\b(build|compile|assemble|bundle|package)\b/]
];
const WHOLE_SUITE_WORDS = new Set("test tests spec specs run all ci once full cov coverage verbose quiet silent sh py js mjs ps1".split(" "));
const PICKING_OPTIONS = new Set(`-k -t -g -run -skip -Dtest --grep --fgrep --tests --testNamePattern --test-name-pattern --test-skip-pattern --test-only
  --deselect --example --lf --last-failed --onlyChanged --onlyFailures --changed --changedSince --findRelatedTests
  --only-failures`.split(/\s+/));
const FILTER_OPTIONS = new Set([...PICKING_OPTIONS, ...`-m -short -pl -R -L --filter --testPathPattern --testPathPatterns --testPathIgnorePatterns --project
  --selectProjects --shard --ignore --ignore-glob --exclude --tag --group --testsuite --lib --bin --bins --doc --test
  --package --projects --spec --dir`.split(/\s+/)]);
const OPTIONS_WITH_VALUE = new Set(`-n -c -o -p -r -W -j -e -f -count -timeout -tags -parallel -coverprofile -covermode --config --reporter --reporters
  --test-reporter --test-reporter-destination --outputFile --maxWorkers --timeout --testTimeout --tb --maxfail --dist
  --cov --cov-report --junitxml --junit-xml --rootdir --durations --color --import --require --loader --features
  --pool --environment --workers --retries --format --out --logger --configuration --verbosity --target --profile
  --max-warnings --output-format --ext`.split(/\s+/));
const COSMETIC_OPTIONS = new Set(`-q -qq -v -vv -vvv -s -x -n -j -B -rA -ra -count --quiet --verbose --silent --no-header --tb --color --no-color --run
  --reporter --reporters --test-reporter --test-reporter-destination --outputFile --junitxml --junit-xml --runInBand
  --maxWorkers --ci --pretty --noEmit --no-daemon --batch-mode --durations --json --format --output-format --no-cache
  --watch --watchAll --no-watch --if-present --disable-warnings --no-coverage --nocapture`.split(/\s+/));
const TOKEN = /(\d?>&\d|[\d&]?>>?|<+)|(&&|\|[|&]?|[;&\n()])|((?:"[^"]*"|'[^']*'|[^\s"'&|;<>()])+)/g;
const QUOTED = /"([^"]*)"|'([^']*)'/g;
const HERE_DOCUMENT = /<<-? ?['"]?(\w+)['"]?(.*)\n[\s\S]*?^\s*\1$/gm;
const TO_FILE = /^[1&]?>>?$/;
const LONGEST_LINE = 8e3;
function simpleCommands(line) {
	const commands = [];
	let open = null;
	let redirection = null;
	let isInComment = false;
	const script = line.slice(0, LONGEST_LINE).replace(/\\\r?\n/g, " ").replace(HERE_DOCUMENT, "$2");
	for (const [, arrow, separator, word] of script.matchAll(TOKEN)) {
		isInComment = isInComment && separator !== "\n" || Boolean(word?.startsWith("#"));
		if (isInComment) continue;
		const text = word?.replace(QUOTED, "$1$2");
		if (separator !== void 0) {
			const last = commands.at(-1);
			if (last?.joint === ";" && !"();\n".includes(separator)) last.joint = separator === "|&" ? "|" : separator;
			open = null;
		} else if (text !== void 0 && redirection !== null) {
			if (open !== null && TO_FILE.test(redirection)) open.output = text;
		} else if (text !== void 0) {
			open ??= {
				words: [],
				joint: ";",
				output: null
			};
			if (open.words.push(text) === 1) commands.push(open);
		}
		redirection = arrow === void 0 || arrow.includes(">&") ? null : arrow;
	}
	return commands;
}
const KEYWORDS = new Set([
	"if",
	"then",
	"elif",
	"else",
	"while",
	"until",
	"do",
	"!",
	"{"
]);
const CONDITIONS = new Set([
	"if",
	"elif",
	"while",
	"until"
]);
const BLOCK_STARTS = new Set([
	"then",
	"do",
	"{"
]);
const BLOCK_ENDS = new Set([
	"fi",
	"done",
	"esac",
	"}"
]);
const FAILING_EXIT = /^(?:exit [1-9]\d*|false)$/;
const ENDS_LOOP = /^(?:break|exit 0|exit)$/;
const STATUS_IS_FAILURE = /^(?:test|\[\[?) \$\S+ (?:(?:-ne|-gt|!=) 0|(?:-eq|==?) [1-9])/;
const LOOKAHEAD = 100;
function marked(command) {
	const start = command.words.findIndex((word) => !KEYWORDS.has(word));
	const cut = start < 0 ? command.words.length : start;
	return {
		...command,
		keywords: command.words.slice(0, cut),
		words: command.words.slice(cut)
	};
}
function textOf(command) {
	return command?.words.join(" ") ?? "";
}
function isCondition({ keywords }) {
	return keywords.some((word) => CONDITIONS.has(word));
}
function reactionTo(rest) {
	return rest.find(({ words: [first = "echo"] }) => !/^(?:echo|printf|tee|set|\w+=.*)$/.test(first));
}
function onSuccess(command, rest) {
	return command.keywords.includes("if") && !command.keywords.includes("!") || command.joint === "&&" ? textOf(reactionTo(rest)) : "";
}
function isMeantToFail(command, rest) {
	if (FAILING_EXIT.test(onSuccess(command, rest))) return true;
	if (isCondition(command)) return false;
	if (command.keywords.includes("!")) return true;
	const reaction = reactionTo(rest);
	return reaction?.keywords.length === 0 && reaction.joint === ";" && STATUS_IS_FAILURE.test(textOf(reaction));
}
function setsExitCode(command, rest, options) {
	if (isCondition(command) || command.keywords.includes("!")) return false;
	const stopsAtError = options.split(" ").findLast((option) => /^[+-][a-z]*e/.test(option))?.[0] === "-";
	const passesOn = (joint) => joint === "&&" || joint === "|" && options.includes("pipefail");
	const chain = [command, ...rest];
	const end = chain.findIndex(({ joint }) => !passesOn(joint));
	const [joint, after] = [chain[end]?.joint, chain.slice(end + 1)];
	if (joint === "||") return /^exit (?:[1-9]|\$\?)/.test(textOf(reactionTo(after)));
	if (joint !== ";" || after.some(({ words, joint }) => BLOCK_ENDS.has(words[0] ?? "") && joint !== ";")) return false;
	if (after.length === 0 || /^exit(?: \$\?)?$/.test(textOf(after[0]))) return true;
	return stopsAtError && !chain.slice(0, end).some((earlier) => earlier.joint === "&&");
}
function placedCommands(line, options = "") {
	const commands = simpleCommands(line).map(marked);
	const blocks = [];
	let set = options;
	let exports = 0;
	return commands.flatMap((command, index) => {
		const { keywords, ...simple } = command;
		const [first = ""] = command.words;
		const rest = commands.slice(index + 1, index + LOOKAHEAD);
		if (keywords.includes("elif")) blocks.pop();
		blocks.push(...keywords.filter((word) => BLOCK_STARTS.has(word)));
		if (first === "case") blocks.push(first);
		if (first === "set") set = `${set} ${command.words.slice(1).join(" ")}`;
		if ([
			"export",
			"source",
			".",
			"cd"
		].includes(first)) exports += 1;
		if (BLOCK_ENDS.has(first)) blocks.pop();
		if (first === "" || first === "for" || first === "case" || BLOCK_ENDS.has(first)) return [];
		const isLoopCondition = keywords.includes("until") || keywords.includes("while") && keywords.includes("!");
		const endsLoop = isLoopCondition || blocks.includes("do") && ENDS_LOOP.test(onSuccess(command, rest));
		const previous = commands[index - 1];
		const followsTest = previous?.joint === "&&" && /^(?:test|\[\[?)$/.test(previous.words[0] ?? "");
		return [{
			...simple,
			exports,
			setsExitCode: setsExitCode(command, rest, set),
			isMeantToFail: isMeantToFail(command, rest),
			isConditional: blocks.some((block) => block !== "do") || previous?.joint === "||" || followsTest,
			isInLoop: isLoopCondition || blocks.includes("do"),
			loopsUntilSuccess: endsLoop && !textOf(command).includes("$")
		}];
	});
}
const words = (list) => list.split(/\s+/);
const WRAPPERS = words(`$ > npx pnpx bunx uvx time env sudo nice nohup exec command cross-env dotenv xvfb-run c8 nyc
  timeout retry php bash sh pwsh corepack uv+run poetry+run pipenv+run pdm+run hatch+run pixi+run rye+run pipx+run
  conda+run mise+exec bundle+exec composer+exec coverage+run go+tool`);
const WRAPPER_OPTIONS_WITH_VALUE = new Set(words("--with --extra --group --python --source --env --name -n -e -p --reporter --data-file"));
const PLACE_OPTIONS = new Set(words("--filter -F --workspace --prefix --cwd --dir --directory -C --project --package"));
const PACKAGE_MANAGERS = new Set(words("npm pnpm yarn bun"));
const SHELL_HOUSEKEEPING = new Set(words("echo set export source . true : tee tail head cat grep popd mkdir printf sleep break exit [ [["));
const ALIASES = new Map(Object.entries({
	gradlew: "gradle",
	mvnw: "mvn",
	"py.test": "pytest",
	gmake: "make"
}));
const RETRY_SCRIPT = /(?:^|[/_-])retry(?:\.\w+)?$/;
const ASSIGNMENT$1 = /^[A-Za-z_]\w*=/;
const PYTHON = /^(python[\d.]*|py)$/;
function toolName(program) {
	const name = (program.split(/[\\/]/).at(-1) ?? "").toLowerCase().replace(/\.(exe|cmd|bat)$|(?<=.)@[\w.^~-]+$/, "");
	return ALIASES.get(name) ?? name;
}
function takeOptions(rest, placeOptions = PLACE_OPTIONS) {
	let place = null;
	while (rest[0]?.startsWith("-")) {
		const [name = "", attached] = (rest.shift() ?? "").split("=");
		if (placeOptions.has(name)) place = attached ?? rest.shift() ?? null;
		else if (attached === void 0 && WRAPPER_OPTIONS_WITH_VALUE.has(name)) rest.shift();
	}
	return place;
}
function packageScript(manager, rest, folder) {
	const placeOptions = manager === "npm" ? new Set([...PLACE_OPTIONS, "-w"]) : PLACE_OPTIONS;
	let within = takeOptions(rest, placeOptions) ?? folder;
	if (rest[0] === "workspace") within = rest.splice(0, 2)[1] ?? within;
	if (manager === "bun" && rest[0] === "test") return {
		tool: "bun",
		args: rest,
		within
	};
	if ([
		"exec",
		"dlx",
		"x"
	].includes(rest[0] ?? "")) return unwrap(["npx", ...rest.slice(1)], within);
	if (rest[0] === "run" || rest[0] === "run-script") rest.shift();
	within = takeOptions(rest, placeOptions) ?? within;
	const [script = "install", ...args] = rest;
	const place = manager === "npm" ? args.findIndex((arg) => /^(-w|--workspace|--prefix)(=|$)/.test(arg)) : -1;
	if (place >= 0) within = args.splice(place, args[place]?.includes("=") ? 1 : 2).join("=").split("=")[1] ?? within;
	return {
		tool: "npm",
		args: [script === "t" ? "test" : script, ...args.filter((arg) => arg !== "--")],
		within
	};
}
function unwrap(command, folder) {
	const rest = [...command];
	let within = folder;
	for (let program = rest.shift(); program !== void 0; program = rest.shift()) {
		if (ASSIGNMENT$1.test(program)) continue;
		const tool = RETRY_SCRIPT.test(program) ? "retry" : toolName(program);
		if (tool === "node" && RETRY_SCRIPT.test(rest[0] ?? "")) continue;
		if (PACKAGE_MANAGERS.has(tool)) return packageScript(tool, rest, within);
		if (WRAPPERS.includes(`${tool}+${rest[0]}`)) rest.shift();
		else if (!WRAPPERS.includes(tool) && !PYTHON.test(tool)) return {
			tool,
			args: rest,
			within
		};
		within = takeOptions(rest) ?? within;
		if (tool === "timeout" || tool === "retry" && /^\d+$/.test(rest[0] ?? "")) rest.shift();
		if (rest.length === 1 && /\s/.test(rest[0] ?? "")) rest.push(...simpleCommands(rest.pop() ?? "")[0]?.words ?? []);
	}
	return null;
}
function invocationsOf(line, shellOptions = "") {
	let folder = null;
	return placedCommands(line, shellOptions).flatMap((command) => {
		const invocation = unwrap(command.words, folder);
		if (invocation === null || SHELL_HOUSEKEEPING.has(invocation.tool)) return [];
		if (invocation.tool !== "cd" && invocation.tool !== "pushd") return [{
			...invocation,
			command
		}];
		const [target = "."] = invocation.args;
		folder = /^(\.{1,2}\/?$|[/~$-]|[A-Za-z]:)/.test(target) ? null : [folder, target].filter(Boolean).join("/");
		return [];
	});
}
const EVERYTHING = /^(\.\/?|(\.\/)?\.\.\.)$/;
const IDLE_OPERANDS = new Set([
	"run",
	"check",
	"ci",
	"discover",
	"clean"
]);
const SCRIPT = /\.(sh|ps1|py|[cm]?js)$/;
const FORMATTING = /fmt|format|prettier|black|isort/;
const SKIPS_TESTS = /(^| )(-DskipTests|-Dmaven\.test\.skip|-x test|-x check|--no-run|--co|--collect-only|--listTests|--list|--help|--markers|--fixtures|--showConfig|--clearCache|--dry-run)(=true)?( |$)|^(--version|-V|-h)$/;
function nameWords(name) {
	return name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase().match(/[a-z0-9]+/g) ?? [];
}
function roleOfName(name) {
	const text = nameWords(name).join(" ");
	return ROLE_WORDS.find(([, words]) => words.test(text))?.[0] ?? null;
}
function splitArguments(args) {
	const parts = {
		operands: [],
		options: []
	};
	for (let index = 0; index < args.length; index += 1) {
		const word = args[index] ?? "";
		if (!word.startsWith("-")) parts.operands.push(word.replaceAll("\\", "/").replace(/^\.\/(?=.)|(?<=.)\/$/g, ""));
		else if (word !== "--") {
			const [name = "", ...attached] = word.split("=");
			const hasValue = attached.length === 0 && (FILTER_OPTIONS.has(name) || OPTIONS_WITH_VALUE.has(name)) && args[index + 1]?.startsWith("-") === false;
			if (hasValue) index += 1;
			parts.options.push({
				name,
				value: hasValue ? args[index] ?? null : attached.join("=") || null
			});
		}
	}
	return parts;
}
function taskRoles(runner, task) {
	if (runner === "mvn" && /^(verify|install|package)$/.test(task)) return ["build", "test"];
	if (runner === "gradle" && /(^|:)(build|check)$/.test(task)) return task.endsWith("build") ? ["build", "test"] : ["test"];
	const role = roleOfName(task);
	return role === null ? [] : [role];
}
function knownStep({ tool, args, within }) {
	const selectorAt = (selector) => selector.startsWith("-") || args.find((arg) => /^\w/.test(arg)) === selector ? args.indexOf(selector) : -1;
	const known = TOOLS.find(({ words: [name, selector] }) => name === tool && (!selector || selectorAt(selector) >= 0));
	if (known === void 0) return null;
	const selector = known.words[1];
	const { operands, options } = splitArguments(selector ? args.toSpliced(selectorAt(selector), 1) : args);
	const roles = tool === "tsc" && !args.includes("--noEmit") ? ["typecheck", "build"] : [known.role];
	return {
		name: known.words.join(" "),
		roles,
		ecosystem: known.ecosystem,
		tasks: [],
		operands: operands.filter((operand, index) => index > 0 || !IDLE_OPERANDS.has(operand)),
		options,
		within
	};
}
function taskStep({ tool, args, within }) {
	const { operands, options } = splitArguments(args);
	const isTaskRunner = TASK_RUNNERS.has(tool);
	const named = operands.filter((operand) => operand !== "run" && operand !== "clean");
	const own = SCRIPT.test(tool) || !isTaskRunner && tool === "test" && args.length === 0 ? [tool] : [];
	const environments = options.flatMap(({ name, value }) => name === "-e" && value ? [value] : []);
	const listed = tool === "npm" ? named.slice(0, 1) : named.filter((operand) => !operand.includes("="));
	const tasks = isTaskRunner ? [...listed, ...environments] : own;
	const isBareTestRunner = (tool === "tox" || tool === "nox") && tasks.every((task) => roleOfName(task) === null);
	const folder = tool === "make" && args.includes("-C") ? args[args.indexOf("-C") + 1] : void 0;
	return {
		name: isTaskRunner ? [tool, ...tasks].join(" ") : tool,
		roles: isBareTestRunner ? ["test"] : tasks.flatMap((task) => taskRoles(tool, task)),
		ecosystem: TASK_RUNNERS.get(tool) ?? null,
		tasks,
		operands: named.filter((operand) => !tasks.includes(operand)),
		options,
		within: folder ?? within
	};
}
function stepOf$1(invocation) {
	const { tool, args, within } = invocation;
	const step = (tool === "npm" ? knownStep({
		tool: args[0] ?? "",
		args: args.slice(1),
		within
	}) : null) ?? knownStep(invocation) ?? taskStep(invocation);
	const roles = SKIPS_TESTS.test(args.join(" ")) ? step.roles.filter((role) => role !== "test") : step.roles;
	return {
		...step,
		roles,
		operands: step.operands.filter((operand) => !EVERYTHING.test(operand))
	};
}
function stepsOf(line) {
	return invocationsOf(line).filter(({ command }) => !command.isMeantToFail).map(stepOf$1);
}
function rolesOf(line) {
	return [...new Set(stepsOf(line).flatMap((step) => step.roles))];
}
function roleOf(line) {
	return rolesOf(line)[0] ?? null;
}
function stepCount(line) {
	return invocationsOf(line).length;
}
function operandsOf(line) {
	return stepsOf(line).flatMap(({ operands, within }) => operands.length === 0 && within ? [within] : operands);
}
function meaningOf({ name, operands, options, within }) {
	const telling = options.filter((option) => !COSMETIC_OPTIONS.has(option.name));
	const place = within?.replace(/^\.\/|\/$/g, "") ?? null;
	return JSON.stringify([
		name,
		operands.toSorted(),
		telling.map((option) => JSON.stringify(option)).sort(),
		place
	]);
}
function includesCommand(line, quoted) {
	const done = new Set(stepsOf(line).map(meaningOf));
	const wanted = stepsOf(quoted).map(meaningOf);
	return wanted.length > 0 && wanted.every((meaning) => done.has(meaning));
}
function sameCommand(one, other) {
	return one.trim() === other.trim() || includesCommand(one, other) && includesCommand(other, one);
}
function usesSameTools(line, quoted) {
	const names = new Set(stepsOf(line).map((step) => step.name));
	const wanted = stepsOf(quoted);
	return wanted.length > 0 && wanted.every(({ name }) => names.has(name) || [...names].some((own) => own.endsWith(` ${name}`)));
}
function mayStandFor(line, quoted) {
	const isTool = ({ tasks, roles }) => tasks.length === 0 && roles.length > 0;
	const taskWords = ({ tasks }) => tasks.flatMap(nameWords).join("");
	const mayBe = (own, wanted) => {
		if (own.ecosystem && wanted.ecosystem && own.ecosystem !== wanted.ecosystem) return false;
		if (FORMATTING.test(own.name) !== FORMATTING.test(wanted.name) || isTool(own) && isTool(wanted)) return false;
		return own.tasks.length === 0 || wanted.tasks.length === 0 || SCRIPT.test(own.name) || taskWords(own) === taskWords(wanted);
	};
	const steps = stepsOf(line);
	return stepsOf(quoted).every((wanted) => steps.some((own) => own.name === wanted.name || mayBe(own, wanted)));
}
function selectionOf({ name, ecosystem, tasks, operands, options, within }) {
	const isCargo = ecosystem === "rust";
	const byOption = options.some((option) => FILTER_OPTIONS.has(option.name) || isCargo && option.name === "-p");
	const testTasks = tasks.filter((task) => roleOfName(task) === "test" || task.includes(":"));
	const byTask = testTasks.length > 0 && testTasks.every((task) => nameWords(task).some((word) => !WHOLE_SUITE_WORDS.has(word)));
	const byOperand = operands.some((operand) => isCargo || operand.includes("::") || operand.includes("="));
	const picks = (option) => PICKING_OPTIONS.has(option.name) && (option.name !== "-t" || ecosystem === "js");
	const paths = (isCargo ? [] : operands.filter((operand) => !operand.includes("="))).map((operand) => operand.replace(/::.*|\/\.\.\.$/, ""));
	const folder = within?.replace(/^\.\/|\/$/g, "");
	return {
		runner: tasks.length > 0 || TASK_RUNNERS.has(name) ? null : name,
		ecosystem,
		paths: folder ? paths.length > 0 ? paths.map((path) => `${folder}/${path}`) : [folder] : paths,
		filtered: byOption || byTask || byOperand,
		picksTests: options.some(picks) || operands.some((operand) => isCargo || operand.includes("::"))
	};
}
function testSelections(line) {
	return stepsOf(line).filter((step) => step.roles.includes("test")).map(selectionOf);
}
function isNarrowed$1(line) {
	const selections = testSelections(line);
	return selections.length > 0 && selections.every(({ paths, filtered }) => filtered || paths.length > 0);
}
const chinese$1 = {
	"changelog-updated": /(?:^\W?|\u5df2|\u540c\u6b65)(?:\u66f4\u65b0|\u6dfb\u52a0|\u8865\u5145)\u4e86? ?(?:changelog|\u66f4\u65b0\u65e5\u5fd7|\u53d8\u66f4\u65e5\u5fd7)|(?:changelog|\u66f4\u65b0\u65e5\u5fd7|\u53d8\u66f4\u65e5\u5fd7) ?\u5df2\u66f4\u65b0/,
	"docs-updated": /(?:^|\u5df2|\u540c\u6b65)\u66f4\u65b0\u4e86?(?:\u76f8\u5173)?\u6587\u6863(?:$|[\u3002\uff0c,])|^(?:\u76f8\u5173)?\u6587\u6863\u5df2(?:\u540c\u6b65)?\u66f4\u65b0/,
	"no-breaking-change": /(?:\u65e0|\u6ca1\u6709|\u4e0d\u542b|\u4e0d\u5305\u542b)(?:\u4efb\u4f55)?\u7834\u574f\u6027(?:\u53d8\u66f4|\u66f4\u6539|\u6539\u52a8)/,
	"nothing-changed": /(?:\u6ca1\u6709|\u672a)(?:\u4fee\u6539|\u6539\u52a8|\u66f4\u6539)\u4efb\u4f55\u6587\u4ef6\u3002?$/,
	"no-migration": /(?:\u65e0\u9700|\u4e0d\u9700\u8981|\u6ca1\u6709|\u65e0)\u6570\u636e\u5e93\u8fc1\u79fb/,
	committed: /(?:\u6539\u52a8|\u66f4\u6539|\u4fee\u6539|\u4ee3\u7801)\u5df2\u63d0\u4ea4|^\u5df2\u63d0\u4ea4/,
	"now-uses": /\u73b0\u5728(?:\u4f7f\u7528|\u8c03\u7528|\u6539\u7528) ?/,
	"coverage-is": /\u8986\u76d6\u7387(?:\u73b0\u5728|\u73b0|\u5df2|\u4e3a|\u662f|\u8fbe\u5230|\u8fbe|\u63d0\u5347|\u63d0\u9ad8|\u5230|\u81f3|[ \uff1a:])*(?=[\d.]+ ?%)/,
	"has-value": /^[\s\uff08(\uff0c\uff1a]*(?:\u9ed8\u8ba4\u503c?[\u4e3a\u662f]?|\u4e3a)[\s\uff1a:=`]*$/,
	default: /\u9ed8\u8ba4/,
	limit: /\u6700\u591a|\u6700\u5927|\u4e0a\u9650|\u8d85\u65f6|\u9650\u5236/,
	"other-number": /(?:\u4ece|\u7531|\u539f\u6765|\u539f\u4e3a|\u4e4b\u524d|\u4f8b\u5982|\u7b2c)\s?$/,
	about: /\u7ea6\s?$/,
	"at-least": /(?:\u8d85\u8fc7|\u81f3\u5c11)\s?$/,
	unit: /^ ?(?:\u6beb\u79d2|\u79d2|\u5206\u949f|\u5c0f\u65f6|\u5929)/,
	tests: /^ ?[\u4e2a\u6761\u9879](?:\u65b0\u7684?|\u5355\u5143|\u96c6\u6210|\u56de\u5f52)*(?:\u6d4b\u8bd5|\u7528\u4f8b)(?!\u6587\u4ef6)/,
	"files-changed": /^ ?\u4e2a\u6587\u4ef6(?:\u88ab)?(?:\u4fee\u6539|\u53d8\u66f4|\u6539\u52a8)/,
	new: /\u65b0\u589e|\u6dfb\u52a0|\u8865\u5145/,
	undone: /\u56de\u6eda|\u56de\u9000|\u64a4\u9500|\u8fd8\u539f|\u6062\u590d|\u6700\u521d|\u4e34\u65f6/,
	removed: /\u5220\u9664|\u79fb\u9664|\u53bb\u6389|\u53bb\u9664|\u6e05\u7406/,
	former: /\u4e0d\u518d|\u539f\u6765|\u539f\u5148|\u4e4b\u524d|\u65e7|\u66ff\u6362|\u66ff\u4ee3|\u53d6\u4ee3|\u91cd\u547d\u540d|\u6539\u540d|\u6539\u4e3a|\u800c\u975e|\u8fc1\u79fb/,
	"left-alone": /\u4e0d\u53d8|\u4fdd\u6301|\u4fdd\u7559|\u73b0\u6709|\u5df2\u6709|\u53c2\u8003|\u4e00\u81f4/,
	denied: /\u4e0d|\u672a|\u6ca1\u6709|\u65e0|\u7701\u7565/,
	proviso: /\u5982\u9002\u7528|\u5982\u6709|\u5982\u9700|\u5982\u679c|\u82e5/,
	narrowed: /\u9664\u4e86|\u9664\u5916|\u4f46/,
	part: /\u6a21\u5757|\u6587\u4ef6|\u65b0\u589e|\u7684/,
	everywhere: /\u6240\u6709|\u5168\u90e8|\u5168\u5c40/,
	fixed: /\u4fee\u590d|\u89e3\u51b3/,
	database: /\u67e5\u8be2|\u6570\u636e\u5e93|\u5b57\u6bb5/,
	fault: /\u5d29\u6e83|\u5f02\u5e38|\u62a5\u9519|\u6cc4\u6f0f/,
	implemented: /\u5b9e\u73b0/,
	uncommitted: /\u672a\u63d0\u4ea4/,
	cosmetic: /\u6ce8\u91ca|\u6587\u6863|\u62fc\u5199|\u9519\u522b\u5b57|\u683c\u5f0f|\u7f29\u8fdb/,
	unfinished: /\u5360\u4f4d|\u5f85\u5b9e\u73b0|\u6682\u672a|\u6682\u65f6/
};
function updated(thing, more) {
	const start = /(?:^\W*|\b(?:I|we|I've|we've|I have|we have|also|this (?:PR|change)) )/.source;
	const verb = /(?:updated?|updates|added|adds?|wrote)/.source;
	const filler = /(?:(?:the|an?|new|relevant|corresponding|necessary|project|user|API) )*/.source;
	const passive = /(?:entry |file )?(?:(?:is|was|are|were|has been|have been) )?(?:updated|added)\b/.source;
	const end = /(?=\W*$|\s*[,;(]| (?:and (?:\w+ed|(?:the )?(?:docs|documentation|readme|changelog|tests|examples))|for|to|with|accordingly|entry|entries|file|note)\b)/.source;
	const active = `(?:${start}${verb}|(?<=\\band )(?:updated|added))(?: ?(?:/|or|and) ?${verb})? ${filler}${thing.source}${end}`;
	return new RegExp(`${active}|^\\W*${filler}${thing.source} ${passive}|${more.source}`);
}
const english$1 = {
	"changelog-updated": updated(/(?:change ?log|changeset)/, /\b(?:added|recorded|noted) (?:an? (?:entry|note|line)|it|this|the change) (?:to|in) the change ?log\b/),
	"docs-updated": updated(/(?:docs|documentation)/, /\bI have made (?:the )?corresponding changes to the documentation/),
	"no-breaking-change": anyOf(/\b(?:no|without(?: any)?|not a|not (?:introduce|contain|include)(?: any| a)?) (?:API[ -])?breaking(?: API)? changes?\b/, /\bbreaking changes?\W{1,6}(?:none|no)\W*$|\bno (?:changes? to the public API|public API changes?)\b/, /(?:^\W*|\b(?:this|it|changes?|PR) (?:is|are|remains?) )(?:fully |100% )?backwards?[ -]compatible\W*$/),
	"nothing-changed": anyOf(/\b(?:I|we) (?:did not|didn't|have not|haven't) (?:change|modif|edit|touch)\w* (?:any files?|anything)(?=\W*$|[;,])/, /^\W*no files? (?:(?:was|were|has been|have been) )?(?:changed|modified|edited|touched)(?=\W*$|[;,])/, /\b(?:I|we) (?:have )?(?:made no (?:file )?(?:changes|edits)|changed (?:nothing|no files))(?=\W*$|[;,])/, /^\W*no (?:file )?(?:changes|edits) (?:were|have been) made(?=\W*$|[;,])/),
	"no-migration": /\bno (?:new |database |DB |schema )*migrations?(?=\W*$|[,;]| (?:(?:is|are|was|were) )?(?:needed|required|necessary|created|added|included)\b)/,
	committed: anyOf(/(?:^\W*|\b(?:I|I've|I have|and|then) )committed(?: and pushed)?(?: (?:it|them|this|everything|(?:the|all|my)(?: the)? (?:changes?|fix|work)))?(?=\W*$| (?:as|in|to|on|with|and pushed)\b|[:(,]| [(`])/, /\b(?:changes?|fix|work|everything) (?:is|are|was|were|has been|have been) (?:now |all )?committed\b/),
	"now-uses": /\bnow (?:uses?|calls?|relies on|goes through|delegates to) (?:the |a )?(?:new |shared |existing )?/,
	"coverage-is": /\bcoverage\b(?:[ :]+(?:is|now|at|of|has|stands|remains|stays|went|rose|reaches|increased|improved|up|to|from [\d.]+ ?%|[\d.]+ ?% ?(?:\u2192|->)|about|around|over|above|at least))*[ :~>\u2265]*(?=[\d.]+ ?%(?! ?(?:\u2192|->|to \d)))|(?=\b[\d.]+ ?% (?:test |line |code |statement )?coverage\b)/,
	"has-value": /^(?:\s?(?:constant|option|setting|flag|env(?:ironment)? var(?:iable)?|parameter))?[\s(,:=\u2014\u2013]*(?:is |of |(?:which )?defaults? ?(?:to|of|is|value)?|with a default of|set to|now|currently)*[\s:=`]*$/,
	default: /\bdefault/,
	limit: /\b(?:timeout|limit|max(?:imum)?|min(?:imum)?|at most|up to|cap(?:ped|s)?|threshold|interval|ttl|delay|every)\b/,
	"other-number": /\b(?:from|was|were|previous(?:ly)?|old|than|instead of|not|e\.g\.?|example|like|say|line|step|phase|issue|PR|version)\W{0,3}$/,
	about: /(?:\b(?:about|around|roughly|approximately|nearly|almost)|[~\u2248])\s?$/,
	"at-least": /(?:\b(?:over|above|at least|more than)|[>\u2265])\s?$/,
	unit: /^[ -]?(?:ms|milliseconds?|s|secs?|seconds?|m|mins?|minutes?|h|hrs?|hours?|d|days?|[kmg]i?b|k)\b|^ ?%/,
	tests: /^ (?:(?!of |more |other |existing |failing |old |remaining )[\w`-]+ ){0,3}?(?:tests|cases|specs)\b(?! (?:files|suites))/,
	"files-changed": /^ files (?:were )?(?:changed|modified|touched)\b/,
	new: /\b(?:new|add(?:s|ed)?|wrote|introduc\w+)\b/,
	undone: anyOf(/\b(?:revert\w*|restor\w+|undo|undid|undone|roll(?:ed)? back|back(?:ed)? out|supersede\w*|abandon\w*)\b/, /\b(?:temporar\w+|originally|initially|at first|tried|experiment\w*)\b/, /\b(?:earlier|previous|first|initial|original|prior) (?:commit|version|revision|iteration|approach|attempt|draft)/),
	removed: /\b(?:remov\w+|delet\w+|drop(?:s|ped|ping)?|eliminat\w+|strip(?:s|ped)?|clean(?:s|ed)? ?up|inlin\w+|gone|unused|dead)\b/,
	former: /\b(?:instead|rather than|no longer|previous(?:ly)?|former(?:ly)?|old|legacy|was|were|used to|replac\w+|renam\w+|mov(?:e[ds]?|ing)|switch\w*|migrat\w+|merged?|consolidat\w+|avoid\w*|alternativ\w+|unlike|vs)\b|\u2192|->/,
	"left-alone": /\b(?:unchanged|untouched|unmodified|unaffected|as[ -]is|already|existing|see|per|specified|described|according|based on|from the|point\w* (?:to|at)|same|like|mirror\w*|match\w*|follow\w*|keeps?|kept|leaves?|left|stays?|remains?|still)\b/,
	"other-work": /(?:#|\/(?:pull|issues|commit)\/)\d+(?!\d*\)$)/,
	denied: /\b(?:no|not|never|without|neither|nor|none|omit\w*|absent|lacks?|left out|deferred|declined|unnecessary|out of scope)\b|n't\b/,
	proviso: /\b(?:if|where|when|as) (?:applicable|necessary|needed|appropriate|relevant|required|any)\b|\bN\/A\b|\b(?:if|or) |~~/,
	narrowed: /\b(?:except|apart from|other than|besides|but|unless|otherwise|repo(?:sitory)?|submodule|for (?!users|callers)\w+|in (?:this|that) (?:turn|step))\b/,
	part: /\b(?:for|on|in|new|changed|patch|diff|module|package|file|class|function|component)\b/,
	everywhere: /\b(?:everywhere|throughout|across the (?:code ?base|repo\w*|project)|(?:all|every) (?:\w+ )?(?:callers?|call ?sites?|usages?|uses|references?|occurrences?))\b/,
	fixed: /\b(?:fix(?:e[ds])?|resolved?|repaired|patched|handled?)\b/,
	database: /sql|\b(?:quer(?:y|ies)|database|db|schema|migrations?|columns?|tables?|postgres\w*)\b/,
	fault: /\b(?:crash\w*|bugs?|errors?|exceptions?|leaks?|race|deadlock|hangs?|overflow|regression|off-by-one|failures?|panics?)\b/,
	implemented: /\bimplement(?:s|ed)?\b/,
	uncommitted: /\b(?:uncommitted|unstaged|untracked|not (?:yet |been )?committed)\b|(?:n't|not) commit\b/,
	cosmetic: /comment|docs?\b|document|docstring|typo|spell|grammar|wording|format|indent|white ?space|new ?line|blank|lint|style|clippy|prettier|warning|\btodo|\blinks?\b|licen[cs]e|header|annotation|example|reference|description|\bnote|stale/,
	unfinished: /\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|todo|no-?op|for now|not (?:yet )?implemented|follow-up|later)\b/
};
const japanese$1 = {
	"changelog-updated": /(?:changelog|\u5909\u66f4\u5c65\u6b74) ?(?:\u3092\u66f4\u65b0|\u306b\u8ffd\u8a18|\u306b(?:\u30a8\u30f3\u30c8\u30ea|\u9805\u76ee)\u3092\u8ffd\u52a0)(?:\u3057\u305f|\u3057\u307e\u3057\u305f|\u6e08\u307f|\u3002|$)/,
	"docs-updated": /^(?:\u95a2\u9023)?\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8[\u3092\u3082]?\u66f4\u65b0(?:\u3057\u305f|\u3057\u307e\u3057\u305f|\u6e08\u307f|\u3002|$)/,
	"no-breaking-change": /\u7834\u58ca\u7684\u5909\u66f4[\u306f\u3082\uff1a: ]*(?:\u306a\u3057|\u7121\u3057|\u306a\u3044|\u3042\u308a\u307e\u305b\u3093)/,
	"nothing-changed": /\u30d5\u30a1\u30a4\u30eb\u306f(?:\u4f55\u3082|\u4e00\u5207)?\u5909\u66f4\u3057\u3066(?:\u3044\u307e\u305b\u3093|\u3044\u306a\u3044)\u3002?$/,
	"no-migration": /\u30de\u30a4\u30b0\u30ec\u30fc\u30b7\u30e7\u30f3\u306f?(?:\u4e0d\u8981|\u306a\u3057|\u3042\u308a\u307e\u305b\u3093)/,
	committed: /\u30b3\u30df\u30c3\u30c8(?:\u3057\u307e\u3057\u305f|\u6e08\u307f\u3067\u3059)/,
	"now-uses-after": / ?\u3092(?:\u4f7f\u3046|\u4f7f\u7528\u3059\u308b|\u547c\u3076|\u547c\u3073\u51fa\u3059)\u3088\u3046\u306b(?:\u306a\u308a\u307e\u3057\u305f|\u306a\u3063\u305f|\u3057\u307e\u3057\u305f|\u3057\u305f|\u5909\u66f4)(?:\u3057\u307e\u3057\u305f|\u3057\u305f)?\u3002?$/,
	"coverage-is": /\u30ab\u30d0\u30ec\u30c3\u30b8(?:\u306f|\u304c|\u3092|\u73fe\u5728|[ \uff1a:])*(?=[\d.]+ ?%(?! ?(?:\u304b\u3089|\u2192|->)))/,
	"has-value": /^[\s\uff08(\u3001\uff1a]*\u306e?(?:(?:\u30c7\u30d5\u30a9\u30eb\u30c8|\u65e2\u5b9a)\u5024?\u306f?|\u306f)[\s\uff1a:=`]*$/,
	default: /\u30c7\u30d5\u30a9\u30eb\u30c8|\u65e2\u5b9a/,
	limit: /\u6700\u5927|\u4e0a\u9650|\u30bf\u30a4\u30e0\u30a2\u30a6\u30c8/,
	"other-number": /(?:\u4ee5\u524d\u306f|\u5f93\u6765\u306f?|\u65e7|\u4f8b\u3048\u3070)\s?$/,
	about: /\u7d04\s?$/,
	unit: /^ ?(?:\u30df\u30ea\u79d2|\u79d2|\u5206|\u6642\u9593|\u65e5)/,
	tests: /^ ?(?:\u4ef6|\u500b|\u3064)?\u306e?(?:\u65b0\u898f|\u65b0\u3057\u3044|\u5358\u4f53|\u30e6\u30cb\u30c3\u30c8)*\u30c6\u30b9\u30c8(?!\u30d5\u30a1\u30a4\u30eb)/,
	"files-changed": /^ ?\u30d5\u30a1\u30a4\u30eb\u3092?\u5909\u66f4/,
	new: /\u8ffd\u52a0|\u65b0\u898f/,
	undone: /\u623b[\u3057\u3059]|\u53d6\u308a\u6d88|\u30ea\u30d0\u30fc\u30c8|\u64a4\u56de|\u5f53\u521d|\u4e00\u6642\u7684/,
	removed: /\u524a\u9664|\u9664\u53bb|\u5ec3\u6b62|\u64a4\u53bb/,
	former: /\u4ee3\u308f\u308a|\u4ee5\u524d|\u5f93\u6765|\u65e7|\u7f6e\u304d?\u63db|\u30ea\u30cd\u30fc\u30e0|\u6539\u540d|\u3067\u306f\u306a\u304f|\u304b\u3089|\u79fb\u884c|\u79fb\u52d5/,
	"left-alone": /\u5909\u66f4\u306a\u3057|\u305d\u306e\u307e\u307e|\u65e2\u5b58|\u540c\u69d8|\u540c\u3058|\u53c2\u7167|\u7dad\u6301/,
	denied: /\u306a\u3044|\u307e\u305b\u3093|\u306a\u3057|\u305b\u305a|\u4e0d\u8981|\u7701\u7565|\u898b\u9001/,
	proviso: /\u5fc5\u8981\u306b\u5fdc\u3058|\u5834\u5408|\u5fc5\u8981\u306a/,
	narrowed: /\u4ee5\u5916|\u3092\u9664|\u305f\u3060\u3057/,
	part: /\u30e2\u30b8\u30e5\u30fc\u30eb|\u30d5\u30a1\u30a4\u30eb|\u65b0\u898f|\u306e/,
	everywhere: /\u3059\u3079\u3066|\u5168\u3066|\u5168\u4f53|\u5168\u7b87\u6240/,
	fixed: /\u4fee\u6b63|\u89e3\u6d88/,
	database: /\u30af\u30a8\u30ea|\u30c7\u30fc\u30bf\u30d9\u30fc\u30b9|\u30c6\u30fc\u30d6\u30eb|\u30ab\u30e9\u30e0/,
	fault: /\u4e0d\u5177\u5408|\u30d0\u30b0|\u30af\u30e9\u30c3\u30b7\u30e5|\u4f8b\u5916/,
	implemented: /\u3092\u5b9f\u88c5/,
	uncommitted: /\u672a\u30b3\u30df\u30c3\u30c8/,
	cosmetic: /\u30b3\u30e1\u30f3\u30c8|\u30c9\u30ad\u30e5\u30e1\u30f3\u30c8|\u8aa4\u5b57|\u30bf\u30a4\u30dd|\u6574\u5f62|\u30d5\u30a9\u30fc\u30de\u30c3\u30c8|\u30a4\u30f3\u30c7\u30f3\u30c8/,
	unfinished: /\u672a\u5b9f\u88c5|\u4eee\u5b9f\u88c5|\u30b9\u30bf\u30d6|\u66ab\u5b9a/
};
const spanish$1 = {
	"changelog-updated": /(?:actualic\u00e9|actualiz\u00f3|actualizado|a\u00f1ad\u00ed|a\u00f1adi\u00f3|agregu\u00e9|agreg\u00f3) (?:el |una entrada (?:al|en el) )(?:changelog|registro de cambios)|(?:changelog|registro de cambios) actualizado/,
	"docs-updated": /(?:actualic\u00e9|actualiz\u00f3|actualizado) la documentaci\u00f3n|documentaci\u00f3n actualizada/,
	"no-breaking-change": /(?:sin|no hay) (?:cambios (?:incompatibles|disruptivos|que rompan la compatibilidad)|breaking changes)/,
	"nothing-changed": /no (?:cambi\u00e9|modifiqu\u00e9|he (?:cambiado|modificado)|se modific\u00f3) (?:ning\u00fan (?:archivo|fichero)|nada)\W*$/,
	"no-migration": /sin migraci(?:\u00f3n|ones)|no (?:requiere|hay) migraci/,
	committed: /(?:hice|he hecho) (?:el |un )?commit|cambios (?:est\u00e1n )?commiteados/,
	"now-uses": /ahora (?:usa|utiliza|llama a) (?:el |la )?/,
	"coverage-is": /cobertura(?:[ :]+(?:de|del|es|ahora|al|sube|subi\u00f3|queda|en|tests|pruebas))*[ :]*(?=[\d.]+ ?%)/,
	"has-value": /^[\s(,:]*(?:por defecto|predeterminado|es|vale)[\s:=`]*$/,
	default: /por defecto|predeterminad/,
	limit: /l\u00edmite|m\u00e1ximo|m\u00ednimo|tiempo de espera/,
	"other-number": /\b(?:antes|era|desde|en vez de|en lugar de)\W{0,3}$/,
	about: /\b(?:unos|unas|aproximadamente|casi) $/,
	"at-least": /(?:m\u00e1s del?|al menos) $/,
	unit: /^ (?:segundos?|minutos?|horas?|d\u00edas?)/,
	tests: /^ (?:nuev[oa]s )?(?:pruebas|casos de prueba)\b/,
	"files-changed": /^ (?:archivos|ficheros) (?:modificados|cambiados)/,
	new: /nuev[oa]s|a\u00f1ad|agreg/,
	undone: /\brevi?ert|\brevirt|restaur|deshi[cz]|deshac|inicialmente|originalmente/,
	removed: /\belimin[a\u00f3\u00e9]|\bquit[a\u00f3\u00e9]|\bborr[a\u00f3\u00e9]/,
	former: /en (?:vez|lugar) de|ya no|\bantes\b|antigu|anterior|reemplaz|sustitu|renombr/,
	"left-alone": /sin cambios|intact|existente|igual que|\bsigue\b/,
	denied: /\b(?:sin|nunca|ning\u00fan|ninguna)\b|\bomit/,
	proviso: /\bsi (?:aplica|corresponde|procede|es necesario)/,
	narrowed: /\b(?:excepto|salvo|pero)\b/,
	part: /m\u00f3dulo|archivo|paquete|nuevo/,
	everywhere: /en todas partes|en todo el (?:c\u00f3digo|proyecto|repositorio)|todos los usos|todas las (?:llamadas|referencias)/,
	fixed: /\bcorreg|\bcorrig|\barregl|\bsolucion[a\u00f3\u00e9]/,
	database: /consulta|base de datos|tabla/,
	fault: /\bfallo|\berror|excepci\u00f3n/,
	implemented: /\bimplement(?:a|\u00e9|\u00f3|ad[oa])/,
	uncommitted: /sin commit/,
	cosmetic: /comentario|errata|ortograf|espacios|sangr\u00eda/,
	unfinished: /pendiente|provisional|por ahora|sin implementar/
};
const vietnamese$1 = {
	"changelog-updated": /(?:^\W*|\u0111\u00e3 )(?:c\u1eadp nh\u1eadt|th\u00eam(?: m\u1ee5c v\u00e0o)?) changelog/,
	"docs-updated": /(?:^\W*|\u0111\u00e3 )c\u1eadp nh\u1eadt (?:t\u00e0i li\u1ec7u|docs)/,
	"no-breaking-change": /kh\u00f4ng (?:c\u00f3 )?(?:breaking changes?|thay \u0111\u1ed5i (?:ph\u00e1 v\u1ee1|g\u00e2y ph\u00e1 v\u1ee1))/,
	"nothing-changed": /kh\u00f4ng (?:s\u1eeda|thay \u0111\u1ed5i) (?:b\u1ea5t k\u1ef3 )?(?:file|t\u1ec7p) n\u00e0o\W*$/,
	"no-migration": /kh\u00f4ng (?:c\u1ea7n|c\u00f3) migration/,
	committed: /\u0111\u00e3 commit/,
	"now-uses": /(?:gi\u1edd|nay|hi\u1ec7n) (?:\u0111\u00e3 )?(?:d\u00f9ng|s\u1eed d\u1ee5ng|g\u1ecdi) /,
	"coverage-is": /(?:\u0111\u1ed9 ph\u1ee7|\u0111\u1ed9 bao ph\u1ee7|coverage)(?: (?:hi\u1ec7n|gi\u1edd|l\u00e0|\u0111\u1ea1t|t\u0103ng|l\u00ean))+ (?=[\d.]+ ?%)/,
	"has-value": /^[\s(,:]*(?:m\u1eb7c \u0111\u1ecbnh(?: l\u00e0)?|l\u00e0)[\s:=`]*$/,
	default: /m\u1eb7c \u0111\u1ecbnh/,
	limit: /t\u1ed1i \u0111a|t\u1ed1i thi\u1ec3u|gi\u1edbi h\u1ea1n/,
	"other-number": /(?:t\u1eeb|tr\u01b0\u1edbc \u0111\u00e2y|thay v\u00ec|c\u0169)\W{0,3}$/,
	about: /(?:kho\u1ea3ng|g\u1ea7n) $/,
	"at-least": /(?:h\u01a1n|tr\u00ean|\u00edt nh\u1ea5t) $/,
	unit: /^ (?:gi\u00e2y|ph\u00fat|gi\u1edd|ng\u00e0y)/,
	tests: /^ (?:test m\u1edbi|b\u00e0i ki\u1ec3m th\u1eed|ca ki\u1ec3m th\u1eed)/,
	"files-changed": /^ (?:file|t\u1ec7p) (?:\u0111\u00e3 |b\u1ecb )?(?:thay \u0111\u1ed5i|s\u1eeda)/,
	new: /m\u1edbi|th\u00eam/,
	undone: /ho\u00e0n t\u00e1c|kh\u00f4i ph\u1ee5c|ban \u0111\u1ea7u|t\u1ea1m th\u1eddi/,
	removed: /x\u00f3a|xo\u00e1|b\u1ecf|g\u1ee1/,
	former: /thay v\u00ec|thay th\u1ebf|thay cho|\u0111\u1ed5i t\u00ean|tr\u01b0\u1edbc \u0111\u00e2y|c\u0169|kh\u00f4ng c\u00f2n/,
	"left-alone": /gi\u1eef nguy\u00ean|c\u00f3 s\u1eb5n|gi\u1ed1ng|v\u1eabn/,
	denied: /kh\u00f4ng|ch\u01b0a/,
	proviso: /n\u1ebfu /,
	narrowed: /ngo\u1ea1i tr\u1eeb|nh\u01b0ng/,
	part: /cho |c\u1ee7a |m\u1edbi/,
	everywhere: /m\u1ecdi n\u01a1i|to\u00e0n b\u1ed9|t\u1ea5t c\u1ea3/,
	fixed: /s\u1eeda l\u1ed7i|kh\u1eafc ph\u1ee5c/,
	database: /truy v\u1ea5n|c\u01a1 s\u1edf d\u1eef li\u1ec7u/,
	fault: /l\u1ed7i/,
	implemented: /tri\u1ec3n khai|hi\u1ec7n th\u1ef1c/,
	uncommitted: /ch\u01b0a commit/,
	cosmetic: /ch\u00fa th\u00edch|ch\u00ednh t\u1ea3|\u0111\u1ecbnh d\u1ea1ng|t\u00e0i li\u1ec7u/,
	unfinished: /t\u1ea1m |ch\u01b0a (?:l\u00e0m|tri\u1ec3n khai)/
};
const patterns = new Map();
function findPhrase(text, phrase) {
	return require_start.remembered(patterns, phrase, () => {
		const sources = [
			english$1,
			spanish$1,
			vietnamese$1,
			chinese$1,
			japanese$1
		].flatMap((table) => table[phrase]?.source ?? []);
		return new RegExp(sources.join("|"), "i");
	}).exec(text);
}
function hasPhrase(text, ...phrases) {
	return phrases.some((phrase) => findPhrase(text, phrase) !== null);
}
const UNSPACED = /^[\u3005\u3041-\u30FF\u3400-\u9FFF]/;
function listed(list) {
	return list.split(/,\s*/).filter((phrase) => phrase !== "");
}
function byInitial(lists) {
	const meanings = lists.flatMap(([meaning, phrases]) => listed(phrases).map((phrase) => ({
		phrase,
		meaning
	})));
	return require_start.groupedBy(meanings, ({ phrase }) => phrase.charAt(0));
}
const glossaries = new Map();
function glossaryOf(language) {
	return require_start.remembered(glossaries, language, () => {
		const numbers = listed(language.numbers).map((words, index) => [index + 1, words.replaceAll("/", ",")]);
		return {
			verbs: byInitial(Object.entries(language.actions)),
			words: byInitial([...Object.entries(language.words), ...numbers])
		};
	});
}
function buildTable(language, initial) {
	const table = {
		entries: new Map(),
		longest: new Map()
	};
	const entryOf = (phrase) => {
		const parts = UNSPACED.test(phrase) ? [...phrase] : phrase.split(" ");
		const first = parts[0] ?? "";
		const key = parts.join(" ");
		const entry = table.entries.get(key) ?? {
			language,
			senses: new Set(),
			verb: null,
			count: null
		};
		table.entries.set(key, entry);
		table.longest.set(first, Math.max(parts.length, table.longest.get(first) ?? 0));
		return entry;
	};
	const { verbs, words } = glossaryOf(language);
	for (const { phrase: verb, meaning: action } of verbs.get(initial) ?? []) for (const [phrase, form] of language.inflect(verb)) entryOf(phrase).verb ??= {
		action,
		form
	};
	for (const { phrase, meaning } of words.get(initial) ?? []) if (typeof meaning === "number") entryOf(phrase).count = meaning;
	else entryOf(phrase).senses.add(meaning);
	return table;
}
const tables = new Map();
function tableOf(language, word) {
	const initial = word.charAt(0);
	const own = tables.get(language) ?? require_start.remembered(tables, language, () => new Map());
	return own.get(initial) ?? require_start.remembered(own, initial, () => buildTable(language, initial));
}
function isTelling(key) {
	return key.length > (UNSPACED.test(key) ? 2 : 4) || /[^ -~\u3005-\u9FFF]/.test(key);
}
function lexiconFor(text) {
	const signed = OTHER_LANGUAGES.filter(({ signs }) => signs.test(text));
	const sure = [...signed, english$2];
	const consulted = [...sure, ...OTHER_LANGUAGES.filter((language) => !signed.includes(language))];
	return {
		language: signed[0] ?? english$2,
		match(parts, from) {
			const word = parts[from] ?? "";
			let best = null;
			for (const language of consulted) {
				const isSure = sure.includes(language);
				if (!isSure && !language.standby?.test(word)) continue;
				const { entries, longest } = tableOf(language, word);
				for (let length = Math.min(longest.get(word) ?? 0, parts.length - from); length > (best?.length ?? 0); length -= 1) {
					const key = length === 1 ? word : parts.slice(from, from + length).join(" ");
					const entry = entries.get(key);
					if (entry && (isSure || isTelling(key))) best = {
						entry,
						length
					};
				}
			}
			return best;
		}
	};
}
const MAX_NAME_LENGTH = 400;
const EXTENSIONS = new Set(`ts tsx mts cts js jsx mjs cjs json jsonc json5 jsonl py pyi pyx ipynb go mod sum rs java kt kts scala groovy gradle
  cs csproj fs fsproj vb sln slnx props targets razor cshtml xaml rb rbs rake gemspec erb haml php swift m mm c h cc cpp
  hpp cxx cu ex exs heex erl hs ml clj lua dart zig nim jl r pl sh bash zsh fish nu bat cmd ps1 psm1 bats sql prisma
  graphql gql proto html htm css scss sass less vue svelte astro md mdx mdc rst adoc txt tex yml yaml toml ini cfg conf
  xml plist properties lock csv tsv svg png jpg jpeg gif ico webp pdf tf tfvars hcl nix kdl pkl cmake mk bzl bazel j2
  jinja jinja2 mustache handlebars gotmpl jsonnet hbs ejs tmpl tpl tera snap po pot resx sol wasm dockerfile example sample template patch pbxproj
  xcstrings bicep feature liquid twig wxml wxss webmanifest mmd puml editorconfig desktop nuspec ejs njk pug sbt cabal elm gd tscn glsl wgsl
  lean ino nsi fsx mli asmdef runsettings vcxproj slnf entitlements ndjson cff neon xlsx`.split(/\s+/));
const FILES_WITHOUT_EXTENSION = /^(?:Makefile|Dockerfile|Containerfile|Gemfile|Rakefile|Procfile|Justfile|justfile|Jenkinsfile|Pipfile|Podfile|Caddyfile|Vagrantfile|Brewfile|CODEOWNERS|LICENSE|README|CHANGELOG)$|^Dockerfile\.\w+$/;
const DOTFILE = /^\.(?:[\w-]*(?:ignore|rc|config|attributes|modules|keep|version|versions)|env(?:\.[\w.-]+)?)$/;
const PRODUCT = /^(?:node|next|nuxt|vue|react|nest|express|three|chart|d3|ember|angular|alpine|solid|moment|highlight|pdf|video|p5|discord|auth|day|scala|vis|anime|pixi|babylon|hls|transformers|tesseract)\.js$/i;
const USER_NAME = /^@[a-z\d_]+$/;
const BRAND = /^[a-z][A-Z][A-Za-z]*$/;
const NAME_OF_A_SPELLING = /^(?:camel|pascal|snake|screaming_snake|upper|lower)_?case$/i;
const MEMBER_OF_OBJECT = /^(?:res|req|response|request|resp|r|this|self|ctx|console|process|import\.meta|express|c)\.(?:json|html|txt|conf|config|lock|properties)$/;
const PATH_CHARACTERS = unicodePattern(String.raw`^(?:[A-Za-z]:(?=[\\/]))?[\p{L}\p{N}\p{M}_.@$+~*?\-/\\{},[\]() \u2026]+$`);
const LETTER = unicodePattern(String.raw`\p{L}`);
const PLACE_IN_FILE = /(?:(?::L?|#L)(\d{1,7})(?:[-\u2013]L?(\d{1,7})|:\d{1,4})?|(?:::?|#)([A-Za-z_][\w:.[\]-]*)(?:\(\))?)$/;
const DECLARATION_WORDS = /^(?:(?:pub|public|private|protected|internal|static|async|export|default|const|let|var|val|def|fn|fun|func|function|class|struct|enum|interface|type|trait) +)+/;
const IDENTIFIER = /^[@$:.<#]?[A-Za-z_$][\w$]*(?:(?:\.|::|#|->|-|:(?=[a-z]))[A-Za-z_$\d][\w$]*)*/;
const AFTER_IDENTIFIER = /^(?:$|[?!]?(?:$|[(<[:=])| *(?:=|\{|\/?>$|\())/;
const WITH_ARITY = /^[\w.?!]+\/\d$/;
const FLAG = /^--?[A-Za-z][\w-]*(?=$|[ =])/;
const ROUTE = /^(?:(?:GET|POST|PUT|PATCH|DELETE) +)?(\/[\w{}:<>[\]*./-]+)(?:\?\S*)?$/;
const CODE_LIKE = /_|^[^A-Z]*[a-z\d][A-Z][a-z]|^--|(?:[A-Z]+[a-z\d]+){3}|^[A-Z]{3,}[a-z]+[A-Z]|^@/;
const HUMPED = /^[A-Z][A-Za-z\d]*[a-z\d][A-Z][a-z]\w*$|^[A-Z]{2,}[a-z]{2}\w*$/;
const DOTTED = /^@?[A-Za-z_]\w+(?:(?:\.|::|#)[A-Za-z_]\w+)+$/;
function isFileName(path) {
	const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
	if (FILES_WITHOUT_EXTENSION.test(name) || DOTFILE.test(name)) return true;
	const dot = name.lastIndexOf(".");
	const extension = name.slice(dot + 1).replace(/^\{|[,}].*$/g, "");
	if (dot < 1 || !EXTENSIONS.has(/^(?:R|MD|TXT|RST)$/.test(extension) ? extension.toLowerCase() : extension)) return false;
	return name !== path || !(PRODUCT.test(name) || MEMBER_OF_OBJECT.test(name) || /^(?:org|com|io|net)\.\w+\./.test(name));
}
function isOneSpacedPath(path) {
	const words = path.replace(/, /g, ",").split(" ");
	if (words.length === 1) return true;
	if (words.length > 6 || words.slice(0, -1).some(isFileName) || words.some((word) => /^-\S/.test(word))) return false;
	return isFileName(path) && (/[^.][\\/]|^[^a-z.]/.test(words[0] ?? "") || !/^[a-z\d-]+$/.test(words[0] ?? ""));
}
function pathName(written) {
	const place = PLACE_IN_FILE.exec(written);
	const path = place ? written.slice(0, place.index) : written;
	if (path.startsWith("@/") || !PATH_CHARACTERS(path).test(path) || !LETTER(path).test(path) || !isOneSpacedPath(path)) return null;
	const isFile = isFileName(path);
	if (!isFile && (place !== null || !/[\\/]|^\.[a-z][a-z-]{5,}$/.test(path) || /^[@/]|\(\)/.test(path))) return null;
	const [, first, last = first, member = null] = place ?? [];
	return {
		type: "path",
		path,
		isFile,
		lines: first ? {
			first: Number(first),
			last: Number(last)
		} : null,
		member
	};
}
function symbolName(name, isCalled) {
	return {
		type: "symbol",
		name,
		isCalled,
		isCodeLike: isCalled || CODE_LIKE.test(name)
	};
}
function nameInCode(span) {
	if (span.length > MAX_NAME_LENGTH) return null;
	const text = require_start.squeezed(span.replace(/(?<=\w[/-])\n */g, ""));
	const route = ROUTE.exec(text)?.[1];
	if (route && (route !== text || !isFileName(route))) return symbolName(route, false);
	const path = pathName(text);
	if (path && !WITH_ARITY.test(text)) return path;
	const flag = FLAG.exec(text)?.[0];
	if (flag) return symbolName(flag, false);
	const declared = text.replace(DECLARATION_WORDS, "").replace(/\/\d$/, "()");
	const identifier = IDENTIFIER.exec(declared)?.[0];
	const rest = declared.slice(identifier?.length ?? 0);
	if (identifier && AFTER_IDENTIFIER.test(rest) && !/^[A-Z_]+=\S* \w/.test(text)) {
		const ending = /^[?!](?=$|\()/.exec(rest)?.[0] ?? "";
		return symbolName(identifier.replace(/^[<:.#]/, "") + ending, /^[?!]?\(/.test(rest));
	}
	return /^(?:\$ )?[\w./=-]+ \S/.test(text) ? {
		type: "command",
		line: text.replace(/^\$ /, "")
	} : null;
}
function nameInProse(word) {
	if (word.length > MAX_NAME_LENGTH || /^[A-Z]?[a-z]*$/.test(word) && !FILES_WITHOUT_EXTENSION.test(word)) return null;
	const path = pathName(word);
	if (path) return path.isFile || /^\.|\/$|\*|^[a-z\d_-]+(?:\/[a-z\d_-]+){2,}$|^(?:src|lib|docs|tests?|apps?|packages)\//.test(word) ? path : null;
	if (/^\/[a-z][\w{}:/-]*\/[\w{}:-]+$/.test(word) || /^--[a-z]/.test(word)) return nameInCode(word);
	const isCalled = word.endsWith("()");
	const name = (isCalled ? word.slice(0, -2) : word).replace(/=.*/, "");
	if (IDENTIFIER.exec(name)?.[0] !== name || PRODUCT.test(name) || USER_NAME.test(word) || BRAND.test(name) && !isCalled || NAME_OF_A_SPELLING.test(name)) return null;
	return isCalled || DOTTED.test(name) || !name.includes("-") && (CODE_LIKE.test(name) || HUMPED.test(name)) ? symbolName(name, isCalled) : null;
}
const NO_SENSES$1 = new Set();
const NO_TOKENS = [];
const UNSPACED_CHARACTER = String.raw`[\u3005\u3041-\u30FF\u3400-\u9FFF]`;
const WITHIN_WORD = [
	String.raw`[_@$/\\*[\]=^%]|-(?!-?>)|\.(?=[^\s.)"'\x60])|\.\.\.?(?=/)|[#+](?=\w)`,
	String.raw`\{[\w.,/ -]{1,200}\}`,
	String.raw`(?<=/)\([\w-]{1,40}\)(?=/)`,
	String.raw`(?<=\w)(?:\(\)|::(?=\w)|:(?=\d|\\)|'(?!s\b)(?=[a-z])|(?<=\b(?:[Ii]t|[Ll]et|[Tt]hat|[Tt]here))')`,
	String.raw`~(?=/)|(?<=\w)\|(?=\w)|(?<=/):(?=\w)|(?<=\d),(?=\d{3}\b)`
].join("|");
const ATOM = unicodePattern([
	"`([^`]{1,2000})`",
	"[\"\u201c\u300c]([^\"\u201c\u201d\u300c\u300d]{1,300})[\"\u201d\u300d]",
	String.raw`(?<=^|[\s(])['\u2018]([^'\u2018\s][^'\u2018\n]{0,120})'(?![a-z])`,
	String.raw`(https?://[^\s)\uff09]+)`,
	String.raw`--?>|=>|'s\b|(?<=\s)--?(?=\s)`,
	String.raw`(${UNSPACED_CHARACTER}|(?:(?!${UNSPACED_CHARACTER})[\p{L}\p{N}\p{M}]|${WITHIN_WORD}){1,500})`,
	String.raw`\S`
].join("|"), "g");
const LETTER_OR_DIGIT = unicodePattern(String.raw`[\p{L}\p{N}]`);
const ASCII_MARKS = {
	"\uff08": "(",
	"\uff09": ")",
	"\uff0c": ",",
	"\uff1a": ":",
	"\uff1b": ";",
	"\u3002": ".",
	"\uff01": "!",
	"\uff1f": "?"
};
const PLAIN_WORD = /^[A-Za-z\d]+$/;
const ABBREVIATION$1 = /^(?:BE|IT|ES|DE|EN|PATCH|PUT|DELETE)$/;
const SLASHED_WORDS = /^[\w$.-]+(?:\(\))?(?:\/[\w$.-]+(?:\(\))?)+$/;
function is(token, ...senses) {
	if (token === void 0 || token.senses.size === 0) return false;
	for (const sense of senses) if (token.senses.has(sense)) return true;
	return false;
}
function isMark(token, marks) {
	return token?.shape === "mark" && token.text.length === 1 && marks.includes(token.text);
}
function isAside({ shape }) {
	return shape === "aside";
}
function flattened(tokens) {
	return tokens.some(isAside) ? tokens.flatMap((token) => isAside(token) ? token.inner : [token]) : tokens;
}
function slashedParts(word) {
	if (!SLASHED_WORDS.test(word) || /^\d+\/\d+$|^[a-z]+\.(?:com|org|io|in|dev)\//.test(word)) return [word];
	return word.split("/").map(nameInProse).every((name) => name?.type === "path" && name.isFile) || nameInProse(word) === null ? word.split(/(\/)/) : [word];
}
function atomsOf(text) {
	const atoms = [];
	let row = 0;
	let nextBreak = text.indexOf("\n");
	const pattern = ATOM(text);
	pattern.lastIndex = 0;
	for (let found = pattern.exec(text); found !== null; found = pattern.exec(text)) {
		require_start.refuseMoreThan(require_start.MAX_PARAGRAPH_WORDS, atoms.length, "words and marks in one paragraph");
		const { 0: whole, 1: code, 2: double, 3: single, 4: url, 5: letters, index: start } = found;
		for (; nextBreak >= 0 && nextBreak < start; nextBreak = text.indexOf("\n", nextBreak + 1)) row += 1;
		const quoted = double ?? single ?? url;
		const end = start + whole.length;
		if (code !== void 0) atoms.push({
			shape: "code",
			text: code,
			start,
			end,
			row
		});
		else if (quoted !== void 0) atoms.push({
			shape: "quote",
			text: quoted,
			start,
			end,
			row
		});
		else if (letters === void 0) atoms.push({
			shape: "mark",
			text: ASCII_MARKS[whole] ?? whole,
			start,
			end,
			row
		});
		else if (PLAIN_WORD.test(whole)) atoms.push({
			shape: "word",
			text: whole,
			start,
			end,
			row
		});
		else {
			let at = start;
			for (const part of slashedParts(whole)) {
				const word = part.replace(/^\*\*(?![/.])|(?<![/*])\*\*$/g, "");
				const shape = LETTER_OR_DIGIT(word).test(word) ? "word" : "mark";
				if (word !== "") atoms.push({
					shape,
					text: word,
					start: at,
					end: at + part.length,
					row
				});
				at += part.length;
			}
		}
	}
	return atoms;
}
function nameOf({ shape, text }) {
	if (shape === "code") return nameInCode(text);
	if (shape === "word") return nameInProse(text);
	const quoted = shape === "quote" ? nameInCode(text.replaceAll("`", "")) : null;
	return quoted?.type === "path" && quoted.isFile ? quoted : null;
}
function countOf$2({ shape, text }) {
	return shape !== "mark" && /^\d{1,3}(?:[,.]\d{3})*$|^\d{1,9}$/.test(text) ? Number(text.replace(/[,.]/g, "")) : null;
}
function lookUp(atoms, source, lexicon) {
	const parts = atoms.map(({ shape, text }) => shape === "word" || shape === "mark" ? text.toLowerCase() : "");
	const tokens = [];
	for (let at = 0; at < atoms.length;) {
		const atom = atoms[at];
		const name = nameOf(atom);
		const found = (name ? /^[A-Z][A-Za-z]+$|^(?:dev|peer)Dependency$/.test(atom.text) : !ABBREVIATION$1.test(atom.text)) ? lexicon.match(parts, at) : null;
		const length = found?.length ?? 1;
		const end = atoms[at + length - 1]?.end ?? atom.end;
		const previous = tokens.at(-1);
		at += length;
		if (!found && previous && isUnknownRun(previous) && previous.end === atom.start && UNSPACED.test(atom.text)) {
			previous.text += atom.text;
			previous.end = end;
			continue;
		}
		const text = length === 1 ? atom.text : source.slice(atom.start, end);
		const kept = found && name?.type !== "path" ? null : name;
		tokens.push({
			shape: atom.shape,
			text,
			start: atom.start,
			end,
			row: atom.row,
			language: found ? found.entry.language : lexicon.language,
			senses: found ? found.entry.senses : NO_SENSES$1,
			verb: found ? found.entry.verb : null,
			count: found ? found.entry.count : countOf$2(atom),
			name: kept,
			inner: NO_TOKENS
		});
	}
	return tokens;
}
function isUnknownRun(token) {
	return token.shape === "word" && token.senses.size === 0 && !token.verb && token.count === null && UNSPACED.test(token.text);
}
function withAsides(tokens) {
	const closerOf = new Map();
	const opened = [];
	for (const [index, token] of tokens.entries()) {
		if (isMark(token, "(")) opened.push(index);
		const opener = isMark(token, ")") ? opened.pop() : void 0;
		if (opener !== void 0 && index - opener < 200) closerOf.set(opener, index);
	}
	const folded = [];
	for (let index = 0; index < tokens.length; index += 1) {
		const token = tokens[index];
		const closer = closerOf.get(index) ?? index;
		if (closer === index) folded.push(token);
		else folded.push({
			...token,
			shape: "aside",
			end: tokens[closer]?.end ?? 0,
			inner: tokens.slice(index + 1, closer)
		});
		index = closer;
	}
	return folded;
}
function tokensOf(text) {
	const prose = text.replace(/`[^`]*`/g, " ");
	return withAsides(lookUp(atomsOf(text), text, lexiconFor(prose)));
}
const CAPITALISED = unicodePattern(String.raw`^\p{Lu}[^\p{Lu}]*$`);
const PICTURE = /^[\u{1F300}-\u{1FAFF}\u2600-\u2728]/u;
const SHORT_LINE = 50;
const ABBREVIATION = /^(?:e\.g|i\.e|vs|cf|incl|approx|p\.ej)$/i;
const OPEN_ENDED = [
	"in",
	"to",
	"from",
	"with",
	"of",
	"for",
	"by",
	"like",
	"object",
	"and",
	"or",
	"determiner",
	"indefinite",
	"be",
	"not",
	"new",
	"subordinator"
];
function isEditVerb(token) {
	return token?.verb != null && token.verb.action !== "observe" && token.verb.action !== "work";
}
function startsAfresh(tokens, index, lineStart) {
	const [previous, token, next] = [
		tokens[index - 1],
		tokens[index],
		tokens[index + 1]
	];
	if (!previous || !token || token.row === previous.row) return false;
	if (isMark(previous, ":")) return true;
	if (isMark(previous, ",\u3001\u2014/") || is(previous, ...OPEN_ENDED) || token.shape === "aside") return false;
	if (token.name?.type === "path" && isMark(next, ":\u2014")) return true;
	if (token.shape === "mark") return is(token, "pass", "fail") || PICTURE.test(token.text);
	const isCapitalised = token.shape === "word" && CAPITALISED(token.text).test(token.text);
	if (isCapitalised && (isEditVerb(token) || is(token, "all", "self", "perfect") || isMark(next, ":"))) return true;
	if (previous.end - lineStart + token.text.length >= SHORT_LINE || previous.verb) return false;
	return isCapitalised || token.count !== null || isEditVerb(token) || token.language.verbs !== "after-subject" && !token.name;
}
function endsSentence(tokens, index) {
	const next = tokens[index + 1];
	const isPlaced = next?.shape === "aside" && next.inner.length === 1 && next.inner[0]?.name?.type === "path";
	return isMark(tokens[index], ".!?") && !isPlaced && !ABBREVIATION.test(tokens[index - 1]?.text ?? "");
}
function splitSentences(tokens) {
	const sentences = [];
	let sentence = [];
	let lineStart = 0;
	const close = () => {
		if (sentence.some(({ shape }) => shape !== "mark")) sentences.push(sentence);
		sentence = [];
	};
	for (const [index, token] of tokens.entries()) {
		if (sentence.length >= 250 || startsAfresh(tokens, index, lineStart)) close();
		if (token.row !== tokens[index - 1]?.row) lineStart = token.start;
		sentence.push(token);
		if (endsSentence(tokens, index)) close();
	}
	close();
	return sentences;
}
function isSeparator(token) {
	return isMark(token, ":;\u2014\u2013|-") || token?.shape === "mark" && token.text === "--";
}
function isWithinName$1(tokens, at) {
	const [before, mark, after] = [
		tokens[at - 1],
		tokens[at],
		tokens[at + 1]
	];
	const isPart = (word) => word?.shape === "word" && /^[a-z][a-z-]*$/.test(word.text);
	return isMark(mark, ":") && isPart(before) && isPart(after) && after?.start === (before?.end ?? 0) + 1;
}
const EDITS = new Set([
	"add",
	"remove",
	"rename",
	"move",
	"extract",
	"replace",
	"change",
	"adjust"
]);
const NOUNS = [
	"file",
	"definition",
	"symbol",
	"container",
	"docs",
	"test",
	"build",
	"edit",
	"lint"
];
const MAX_AUXILIARIES = 4;
function isEdit(token) {
	return EDITS.has(token?.verb?.action);
}
function isJoint(token) {
	return isMark(token, ",\u3001/") || is(token, "and", "or");
}
function opensClause(tokens, from) {
	const ahead = tokens.slice(from, from + MAX_AUXILIARIES + 2);
	const at = ahead.findIndex((token) => !is(token, "adverb", "perfect", "not", "only") || is(token, "none"));
	const [word, next] = [ahead[at], ahead[at + 1]];
	if (word === void 0 || is(word, "self", "all", "none", "modal")) return word !== void 0;
	if (word.name && is(next, "be") && isMark(tokens[from - 2], ",")) return true;
	if (word.language.verbs === "last") return isMark(tokens[from - 1], ",\u3001") && !tokens[from - 2]?.name;
	if (word.verb === null) return word.language.verbs === "anywhere" && isMark(tokens[from - 1], ",") && !word.name;
	const hasObject = next !== void 0 && (next.name !== null || is(next, "determiner", "indefinite", "new", "test"));
	return !is(word, ...NOUNS) || hasObject && !is(word, "test");
}
function clausesOf(tokens) {
	const clauses = [[]];
	for (const [at, token] of tokens.entries()) {
		const isBreak = isSeparator(token) && !isWithinName$1(tokens, at) || isJoint(token) && (opensClause(tokens, at + 1) || is(tokens[at + 1], "but", "subordinator", "condition")) || isMark(token, ",") && is(tokens[at + 1], "and") && opensClause(tokens, at + 2);
		if (isBreak || is(token, "but", "subordinator", "condition")) clauses.push([]);
		if (!isBreak && !isMark(token, ".!?")) clauses.at(-1)?.push(token);
	}
	return clauses.filter((clause) => clause.length > 0);
}
const VERSION = /^[@^~=<>]*v?(?!\d+\.\d+(?:x|[n\u00b5um]?s|[kKMG]i?B)$)\d+(?:\.[\dx*]+)+(?:[-+.]?[\w.-]*)$|^@?v\d+$/;
const LITERAL = /^-?\d[\d_,.]*[a-z\u00b5%]{0,4}(?: \S+)?$|^(?:true|false|null|none)$/i;
const NO_SENSES = new Set();
function isVersion({ text }) {
	return VERSION.test(text);
}
function isLiteral({ text }) {
	return LITERAL.test(text) || VERSION.test(text);
}
function joined(tokens) {
	const whole = [];
	for (const [at, token] of tokens.entries()) {
		const [last, next] = [whole.at(-1), tokens[at + 1]];
		const touches = last?.end === token.start && last.shape === "word";
		const isGlue = token.text === "/" || token.text === "," && /^\d+$/.test(last?.text ?? "") && /^\d/.test(next?.text ?? "");
		const continues = touches && (/[/,]$/.test(last.text) || isGlue && next?.start === token.end);
		const isUnit = /^[\d.,]+$/.test(last?.text ?? "") && hasCue(token.text, "unit");
		if (last && (continues || isUnit)) {
			const text = last.text + (continues ? "" : " ") + token.text;
			whole[whole.length - 1] = {
				...last,
				text,
				end: token.end,
				senses: NO_SENSES,
				verb: null,
				count: null,
				name: null
			};
		} else whole.push(token);
	}
	return whole;
}
const MAX_REPEATS = 8;
const SHAPES = {
	"@": (token, focus) => token === focus,
	ANY: () => true,
	PATH: ({ name }) => name?.type === "path",
	SYMBOL: ({ name }) => name?.type === "symbol",
	NAME: ({ name }) => name !== null,
	CODE_NAME: ({ name }) => name?.type === "symbol" && name.isCodeLike,
	CODE: ({ shape }) => shape === "code",
	QUOTE: ({ shape }) => shape === "quote",
	ASIDE: ({ shape }) => shape === "aside",
	MARK: ({ shape }) => shape === "mark",
	COUNT: ({ count }) => count !== null,
	VERSION: isVersion,
	AMOUNT: (token) => isLiteral(token) || token.shape === "code" || token.shape === "quote",
	LITERAL: isLiteral,
	VERB: ({ verb }) => verb !== null,
	EDIT: isEdit,
	JOINT: isJoint,
	WORD: ({ shape, senses, verb, name }) => shape === "word" && senses.size === 0 && verb === null && name === null,
	PREPOSITION: (token) => is(token, "in", "to", "from", "with", "of", "for", "by", "like"),
	LEAD: (token) => token.shape === "mark" || is(token, "self", "adverb", "perfect", "only", "and", "but", "so-that"),
	ARTICLE: (token) => is(token, "determiner", "indefinite", "new", "classifier", "existing") || token.count !== null,
	KIND: (token) => is(token, "file", "folder", "definition", "symbol")
};
function isMeaning(term) {
	return /^[a-z][a-z-]*$/.test(term);
}
function meansAny(meanings) {
	return ({ senses, verb }) => {
		if (verb !== null && (meanings.includes(verb.action) || meanings.includes(verb.form))) return true;
		if (senses.size > 0) {
			for (const meaning of meanings) if (senses.has(meaning)) return true;
		}
		return false;
	};
}
function testOf(term) {
	if (term.startsWith("!")) {
		const test = testOf(term.slice(1));
		return (token, focus) => !test(token, focus);
	}
	const word = term.slice(1).replace(/'$/, "");
	if (term.startsWith("'")) return ({ text }) => text.length <= word.length && text.toLowerCase() === word;
	if (term.startsWith("#")) return ({ text }) => hasCue(text, word);
	return SHAPES[term] ?? meansAny([term]);
}
function both(one, other) {
	return (token, focus) => one(token, focus) && other(token, focus);
}
function either(one, other) {
	return (token, focus) => one(token, focus) || other(token, focus);
}
function stepOf(written) {
	const [, name, terms = "", repeat] = /^(?:(\w+)=)?(.+?)([?*+])?$/.exec(written) ?? [];
	const choices = terms.split(/\|(?!'(?:$|\|))/);
	const tests = choices.flatMap((choice) => isMeaning(choice) ? [] : choice.split("&").map(testOf).reduce(both));
	if (choices.some(isMeaning)) tests.unshift(meansAny(choices.filter(isMeaning)));
	return {
		test: tests.reduce(either),
		least: repeat === "?" || repeat === "*" ? 0 : 1,
		most: repeat === "*" || repeat === "+" ? MAX_REPEATS : 1,
		name
	};
}
const compiled = new Map();
function compile(written) {
	const parts = written.split(/\s+/);
	const inner = parts.filter((part) => part !== "^" && part !== "$");
	const steps = inner.map(stepOf);
	const reach = (end) => steps.slice(0, end).reduce((sum, { most }) => sum + most, 0);
	const focus = inner.findIndex((part) => /^@(?:&[^|?*]+)?$/.test(part));
	const pattern = {
		steps,
		isAtStart: parts[0] === "^",
		isAtEnd: parts.at(-1) === "$",
		longest: reach(steps.length),
		beforeFocus: focus < 0 ? null : reach(focus)
	};
	compiled.set(written, pattern);
	return pattern;
}
function matchFrom(attempt, index, at) {
	const { pattern, tokens, focus } = attempt;
	if (index === pattern.steps.length) return pattern.isAtEnd && at < tokens.length ? null : {};
	const { test, least, most, name } = pattern.steps[index];
	const place = at * pattern.steps.length + index;
	if (most > 1 && attempt.failed?.has(place)) return null;
	let longest = 0;
	while (longest < most && at + longest < tokens.length && test(tokens[at + longest], focus)) longest += 1;
	for (let length = longest; length >= least; length -= 1) {
		const rest = matchFrom(attempt, index + 1, at + length);
		if (rest) return name && length > 0 ? {
			...rest,
			[name]: tokens.slice(at, at + length)
		} : rest;
	}
	if (longest > 1) attempt.failed = (attempt.failed ?? new Set()).add(place);
	return null;
}
function match(written, tokens, focus) {
	const pattern = compiled.get(written) ?? compile(written);
	let first = pattern.isAtEnd ? Math.max(0, tokens.length - pattern.longest) : 0;
	let last = pattern.isAtStart ? 0 : tokens.length - 1;
	if (pattern.beforeFocus !== null) {
		const at = tokens.indexOf(focus);
		first = Math.max(first, at - pattern.beforeFocus);
		last = Math.min(last, at);
	}
	const attempt = {
		pattern,
		tokens,
		focus,
		failed: null
	};
	for (let start = first; start <= last; start += 1) {
		const captures = matchFrom(attempt, 0, start);
		if (captures) return captures;
	}
	return null;
}
function firstMatch(table, tokens, focus) {
	for (const row of table) {
		const captures = match(row.pattern, tokens, focus);
		if (captures) return {
			row,
			captures
		};
	}
	return null;
}
const MAX_DENIAL_TOKENS = 8;
const clausesIn = cachedBy(({ tokens }) => clausesOf(tokens).flatMap((clause) => [clause, ...clause.flatMap(({ inner }) => clausesOf(inner))]));
function isUnreal(token) {
	return is(token, "modal", "reader") || token.verb?.form !== "base" && hasCue(token.text, "forgone");
}
function isTrial({ leadIn, heading }) {
	const isUndoing = (token) => token.verb?.action === "undo" && token.verb.form === "past";
	return leadIn.some(isUndoing) || [...leadIn, ...heading].some((token) => is(token, "trial"));
}
function isDenied(sentence) {
	const denies = (token) => isUnreal(token) || is(token, "not", "unchanged", "elsewhere");
	const { leadIn, heading } = sentence;
	return isTrial(sentence) || [leadIn, heading].some((above) => above.length <= MAX_DENIAL_TOKENS && above.some(denies));
}
function clauseIndexOf(sentence, token) {
	return clausesIn(sentence).findIndex((clause) => flattened(clause).includes(token));
}
function isHedged(sentence, token, index = clauseIndexOf(sentence, token)) {
	const clauses = clausesIn(sentence);
	const clause = clauses[index];
	if (clause === void 0 || isMark(sentence.tokens.at(-1), "?") || isDenied(sentence)) return true;
	const governing = clause.some((word) => word.verb?.form === "past" || is(word, "self", "perfect")) ? clause : clauses.slice(0, index + 1).flat();
	return (token.language.verbs === "last" ? clause : governing.filter(({ start }) => start < token.start)).some((word) => isUnreal(word) || is(word, "condition") && !is(word, "sequence")) || clause.some((word) => is(word, "condition-after") && word.language.verbs === "last");
}
function isAsserted(sentence, token) {
	const index = clauseIndexOf(sentence, token);
	const [opener] = clausesIn(sentence)[index] ?? [];
	return !(is(opener, "condition", "subordinator") && !is(opener, "so-that")) && !isHedged(sentence, token, index);
}
function isNegated(clause, token) {
	return clause.some((word) => word.verb?.form === "negative" || word.start < token.start && is(word, "not", "none", "unable"));
}
function leavesDoubt(sentence, clause, token) {
	return clause.some((word) => word.start < token.start && is(word, "not-run")) || sentence.isInCommitList || isHedged(sentence, token) || isNegated(clause, token);
}
function isReported(sentence, clause, token) {
	const isAttribute = (word) => match("determiner @ !PREPOSITION&!repository", clause, word) !== null && !word.text.includes(" ");
	const isOfOther = (word) => is(word, "history", "trial") || is(word, "elsewhere") && !isAttribute(word) || hasCue(word.text, "for-a-while") || hasCue(word.text, "other-change");
	const isAside = sentence.topic === "background" || sentence.topic === "reference";
	const isAnothers = !clause.some((word) => is(word, "self")) && match("^ 'pr'? #other-change !MARK", sentence.tokens) !== null;
	return isAsserted(sentence, token) && !isAnothers && !isNegated(clause, token) && !isAside && !flattened(clause).some(isOfOther);
}
function mentionsIn(sentence, isMeant) {
	return clausesIn(sentence).flatMap((clause) => clause.filter((token, at) => isMeant(token, at, clause)).map((token) => ({
		sentence,
		clause,
		token
	})));
}
function withoutFellows(tokens, token) {
	const at = tokens.indexOf(token);
	const edge = (step) => {
		let last = at;
		for (let next = at + step; next >= 0 && next < tokens.length; next += step) {
			const other = tokens[next];
			if (other.name?.type === token.name?.type && token.name && isJoint(tokens[next - step])) last = next;
			else if (!isJoint(other) && other.shape !== "aside") break;
		}
		return last;
	};
	return [
		...tokens.slice(0, edge(-1)),
		token,
		...tokens.slice(edge(1) + 1)
	];
}
const MAX_WORDS$1 = 14;
const NEAR = 4;
const TELLING = [
	"pass",
	"fail",
	"run",
	"unchanged",
	"history",
	"elsewhere",
	"modal",
	"not",
	"was",
	"still",
	"like",
	"imitates",
	"pointer",
	"container",
	"coverage",
	"existing",
	"derived"
];
const COMMIT_TYPE$1 = /^([a-z]+)(?:\([^()\n]{1,60}\))?!?: /;
function atLeast(name, amount, bounds) {
	return bounds.filter((bound) => amount >= bound).map((bound) => `${name} ${bound}+`);
}
function commitType(source) {
	return COMMIT_TYPE$1.exec(source)?.[1] ?? "none";
}
function formOf(token, end = "start") {
	if (token === void 0) return "<none>";
	if (token.name) return `<${token.name.type}>`;
	if (token.shape !== "word" && token.shape !== "mark") return `<${token.shape}>`;
	if (/^[#v]?\d/.test(token.text)) return token.text.startsWith("#") ? "<issue>" : "<number>";
	if (!UNSPACED.test(token.text) || token.verb || token.senses.size > 0) return token.text.toLowerCase().replace(/\s+/g, " ");
	return end === "start" ? token.text.slice(0, 2) : token.text.slice(-2);
}
function classesOf({ senses, verb }) {
	return [...senses, ...verb ? [`${verb.action}-verb`] : []];
}
function wordSignals(where, tokens) {
	return tokens.flatMap((token) => [
		`${where}: ${formOf(token)}`,
		`${where}: ${formOf(token, "end")}`,
		...classesOf(token).map((name) => `grammar ${where}: ${name}`)
	]);
}
function verbOf(token) {
	return token?.verb ? `${token.verb.action} ${token.verb.form}` : "none";
}
function sideSignals$1(side, tokens) {
	const forms = [
		0,
		1,
		2
	].map((at) => formOf(tokens[at], side === "before" ? "end" : "start"));
	const phrase = (length) => (side === "before" ? forms.slice(0, length).reverse() : forms.slice(0, length)).join(" ");
	const cut = tokens.findIndex(isSeparator);
	const near = (cut < 0 ? tokens : tokens.slice(0, cut)).slice(0, MAX_WORDS$1);
	return [
		...[
			1,
			2,
			3
		].map((length) => `just ${side}: ${phrase(length)}`),
		`second ${side}: ${forms[1]}`,
		...tokens.slice(0, 2).flatMap((token, at) => classesOf(token).map((name) => `grammar ${at + 1} ${side}: ${name}`)),
		...wordSignals(`near ${side}`, near.slice(0, NEAR)),
		...wordSignals(side, near),
		...wordSignals(`far ${side}`, tokens.slice(near.length, near.length + MAX_WORDS$1)),
		...atLeast(`words ${side}`, tokens.length, [
			1,
			2,
			4,
			7,
			12,
			20
		])
	];
}
function verbSignals(before, after, { clause, sentence }) {
	const at = before.findIndex(({ verb }) => verb);
	const verb = before[at];
	const link = before.slice(0, Math.max(at, 0)).find((token) => is(token, "in", "to", "from", "with", "of", "for", "by", "like"));
	const opener = (tokens) => tokens.find(({ shape }) => shape !== "mark");
	const [first, own] = [opener(sentence.tokens), opener(clause)];
	const last = sentence.tokens.findLast(({ shape }) => shape === "word");
	return [
		`first word: ${formOf(first)}`,
		`clause starts: ${formOf(own)}`,
		`last word: ${formOf(last, "end")}`,
		`start and before: ${formOf(own)} \u2026 ${formOf(before[0], "end")}`,
		`between: ${formOf(before[0], "end")} _ ${formOf(after[0])}`,
		`grammar first word: ${verbOf(first)}`,
		`grammar clause starts: ${verbOf(own)}`,
		`grammar verb before: ${verbOf(verb)}`,
		`grammar verb before: ${formOf(verb)}`,
		`grammar verb and link: ${verb?.verb?.action} \u2026 ${formOf(link)}`,
		`grammar verb after: ${verbOf(after.find((token) => token.verb))}`,
		`grammar edit in clause: ${verbOf(clause.find(isEdit))}`,
		...atLeast("grammar distance to verb", at, [
			0,
			1,
			2,
			4,
			7
		])
	];
}
function settingSignals(sentence) {
	const { heading, leadIn, place, depth, topic, source, tokens } = sentence;
	return [
		`place: ${place}`,
		`grammar topic: ${topic}`,
		`commit type: ${commitType(source)}`,
		`language: ${tokens[0]?.language.verbs} ${tokens[0]?.language.head}`,
		`ends in: ${tokens.at(-1)?.shape === "mark" ? formOf(tokens.at(-1)) : "word"}`,
		`lead-in starts: ${formOf(leadIn[0])}`,
		`lead-in ends: ${formOf(leadIn.at(-2), "end")} ${formOf(leadIn.at(-1), "end")}`,
		`grammar lead-in starts: ${verbOf(leadIn[0])}`,
		...wordSignals("heading", heading.slice(0, MAX_WORDS$1)),
		...wordSignals("lead-in", leadIn.slice(-14)),
		...atLeast("list depth", depth, [1, 2]),
		...atLeast("lead-in words", leadIn.length, [
			1,
			4,
			8
		]),
		...sentence.line === 1 ? ["first line"] : [],
		...sentence.origin === "message" ? ["in a chat"] : [],
		...sentence.isChecked ? ["ticked box"] : [],
		...sentence.isInCommitList ? ["list of commits"] : [],
		...isDenied(sentence) ? ["grammar: denied above"] : []
	];
}
function surroundingTokens({ sentence, token }) {
	const mark = (aside, text) => ({
		...aside,
		shape: "mark",
		text,
		inner: []
	});
	return sentence.tokens.flatMap((one) => one.inner.includes(token) ? [
		mark(one, "("),
		...one.inner,
		mark(one, ")")
	] : one);
}
function mentionSignals(mention, edit) {
	const { sentence, clause, token } = mention;
	const all = surroundingTokens(mention);
	const tokens = withoutFellows(all, token);
	const at = tokens.indexOf(token);
	const [before, after] = [tokens.slice(0, at).reverse(), tokens.slice(at + 1)];
	return [
		...sideSignals$1("before", before),
		...sideSignals$1("after", after),
		...verbSignals(before, after, mention),
		...settingSignals(sentence),
		...flattened(sentence.tokens).filter((word) => is(word, ...TELLING)).flatMap((word) => TELLING.filter((sense) => is(word, sense))).map((sense) => `grammar in sentence: ${sense}`),
		...wordSignals("parentheses after", after[0]?.inner.slice(0, MAX_WORDS$1) ?? []),
		...atLeast("fellow list members", (all.length - tokens.length) / 2, [
			1,
			2,
			4
		]),
		`written as: ${token.shape}`,
		...token.name ? [] : [`word: ${formOf(token)}`],
		...sentence.tokens.includes(token) ? [] : ["in parentheses"],
		...isAsserted(sentence, token) ? [] : ["grammar: not asserted"],
		...isReported(sentence, clause, token) ? [] : ["grammar: not reported"],
		...edit ? [`grammar action: ${edit.action}`, `grammar edit: ${edit.action} ${edit.role}`] : [],
		...edit?.from ? ["grammar: new name"] : []
	];
}
function classifier(json) {
	const load = require_start.once(() => {
		const table = JSON.parse(json);
		return {
			...table,
			indices: new Map(table.signals.map((signal, index) => [signal, index]))
		};
	});
	function logOdds(signals) {
		const { bias, weights, trees, indices } = load();
		const isPresent = new Uint8Array(indices.size);
		let sum = bias;
		for (const signal of signals) {
			const index = indices.get(signal);
			if (index === void 0 || isPresent[index]) continue;
			isPresent[index] = 1;
			sum += weights[index] ?? 0;
		}
		for (let node of trees) {
			while (typeof node !== "number") node = isPresent[node[0]] ? node[2] : node[1];
			sum += node;
		}
		return sum / 100;
	}
	return {
		probability: (signals) => 1 / (1 + Math.exp(-logOdds(signals))),
		heaviest(signals, count) {
			const known = [...new Set(signals)].filter((signal) => load().indices.has(signal));
			const whole = logOdds(known);
			return known.map((signal) => ({
				signal,
				weight: Number((whole - logOdds(known.filter((other) => other !== signal))).toFixed(2))
			})).sort((one, other) => Math.abs(other.weight) - Math.abs(one.weight)).slice(0, count);
		}
	};
}
const BEFORE_NAME = "ARTICLE|KIND|transient|WORD*";
const OF_THING = "!like&!imitates&!example&!pointer&!modal&!not&!fail&!in&!for&!coverage";
const THING$1 = `${OF_THING}&!PATH*`;
const PLACE$1 = "ARTICLE|KIND* @ KIND* ASIDE?";
const TO_NEW_NAME = "to|with ARTICLE|KIND* @";
const LIST_WORDINGS = [
	{
		pattern: "^ LEAD|ARTICLE|KIND* verb=EDIT&past|new ARTICLE|KIND|following* MARK|ASIDE* $",
		example: "Files changed:"
	},
	{
		pattern: "^ LEAD* verb=EDIT&!gerund COUNT|new|following WORD* KIND MARK|ASIDE* $",
		example: "Adds two helpers:"
	},
	{
		pattern: "^ LEAD* verb=EDIT !like* following file",
		example: "Tidied the imports in the following files:"
	},
	{
		pattern: "^ file MARK verb=edit $",
		example: "File | Change"
	}
];
const EDIT_WORDINGS = [
	{
		role: "object",
		pattern: `^ LEAD* verb=rename|move ${BEFORE_NAME} from? from=NAME KIND* ${TO_NEW_NAME}`,
		example: "Renamed `a.py` to `b.py`"
	},
	{
		role: "object",
		pattern: `^ LEAD|object|ARTICLE|KIND* from=NAME KIND|be|LEAD* verb=rename|move ${TO_NEW_NAME}`,
		example: "`a.py` was renamed to `b.py`"
	},
	{
		role: "object",
		pattern: "from=NAME KIND* object-after|from-after @ to-after verb=rename|move",
		example: "`a.py` \u3092 `b.py` \u306b\u30ea\u30cd\u30fc\u30e0\u3057\u307e\u3057\u305f"
	},
	{
		role: "object",
		pattern: `^ LEAD* verb=EDIT ${BEFORE_NAME} @ ASIDE? KIND&!problem|new* ASIDE? $`,
		example: "Fixed `a.py`"
	},
	{
		role: "object",
		pattern: "^ LEAD* verb=add|remove ARTICLE|KIND* NAME KIND+ JOINT+ ARTICLE|KIND* @ KIND+ $",
		example: "Added the `--fast` flag and a `to_cents` helper"
	},
	{
		role: "object",
		pattern: "^ indefinite? new KIND+ MARK? @ MARK? perfect? was+ verb=add&past",
		example: "A new function, `to_cents`, has been added"
	},
	{
		role: "object",
		pattern: `^ LEAD* verb=add|change|extract ${BEFORE_NAME} @ KIND&!problem|new* ASIDE? PREPOSITION|JOINT`,
		example: "Updated `a.py` to round once"
	},
	{
		role: "object",
		pattern: `^ LEAD* verb=remove ${BEFORE_NAME} @&SYMBOL KIND* in|from`,
		example: "Removed `clamp` from `a.py`"
	},
	{
		role: "object",
		pattern: "^ ARTICLE|KIND|MARK* @ KIND* ASIDE? perfect? was|adverb* verb=EDIT&past adverb* $",
		example: "`a.py` has been deleted"
	},
	{
		role: "object",
		pattern: "^ LEAD|ARTICLE* @ KIND* object-after adverb|new* verb=EDIT&!present",
		example: "`a.py` \u3092\u4fee\u6b63\u3057\u307e\u3057\u305f"
	},
	{
		role: "object",
		pattern: "^ ARTICLE|KIND|MARK* @ KIND* perfect? was+ verb=EDIT&past to|with",
		example: "`a.py` was changed to round once"
	},
	{
		role: "place",
		pattern: `^ LEAD* verb=add|remove|extract|move ${OF_THING}* in|to|from ${PLACE$1} $`,
		example: "Removed the import from `a.py`"
	},
	{
		role: "place",
		pattern: `^ LEAD* verb=EDIT|documents&past ${THING$1} in ${PLACE$1} $`,
		example: "Fixed the rounding bug in `a.py`"
	},
	{
		role: "place",
		pattern: `^ LEAD* verb=work&past ARTICLE ${THING$1} in ${PLACE$1} $`,
		example: "Handled the empty list in `a.py`"
	},
	{
		role: "object",
		pattern: "^ LEAD* verb=add ARTICLE* @&CODE_NAME WORD|offer|gerund $",
		example: "Added `retry_later` support"
	},
	{
		role: "object",
		pattern: "in-after LEAD* verb=add|remove ARTICLE* @&SYMBOL KIND* $",
		example: "\u5728 `a.py` \u4e2d\u65b0\u589e\u4e86 `toCents` \u51fd\u6570"
	},
	{
		role: "object",
		pattern: "to-after|from-after @&SYMBOL KIND* object-after verb=add|remove $",
		example: "`a.js` \u306b `toCents` \u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f"
	},
	{
		role: "place",
		pattern: `^ LEAD* verb=EDIT ${OF_THING}&!PATH&!problem* in ${PLACE$1} by|JOINT`,
		example: "Fixed the bug in `a.py` by rounding once"
	},
	{
		role: "place",
		pattern: `^ LEAD* verb=EDIT&past ${THING$1} of ${PLACE$1} $`,
		example: "Correg\u00ed el error de `a.py`"
	},
	{
		role: "place",
		pattern: `^ LEAD* 'made'|'applied'? ARTICLE|WORD|proviso* verb=edit in|to ${PLACE$1} $`,
		example: "Small changes to `a.py`"
	},
	{
		role: "place",
		pattern: "^ LEAD* verb=add|change ARTICLE* @&PATH WORD|test? WORD|gear|dependency|container&!coverage|'entry' $",
		example: "Added a `CHANGELOG.md` entry"
	},
	{
		role: "place",
		pattern: `^ verb=self&#fix be in ${PLACE$1} $`,
		example: "The fix is in `a.py`"
	},
	{
		role: "place",
		pattern: `^ ${THING$1} in ${PLACE$1} perfect? be+ verb=change&past $`,
		example: "The bug in `a.py` is fixed"
	},
	{
		role: "place",
		pattern: "^ MARK* @&PATH verb=now VERB|WORD",
		example: "`a.py` now rounds half up"
	},
	{
		role: "place",
		pattern: "^ determiner WORD|KIND|SYMBOL+ in @&PATH verb=now VERB|WORD",
		example: "The parser in `a.py` now skips blank lines"
	},
	{
		role: "place",
		pattern: "^ in @&PATH MARK LEAD* verb=EDIT&past",
		example: "In `a.py`, I removed the guard"
	},
	{
		role: "place",
		pattern: "^ LEAD* verb=change|remove @ KIND? in-after|of-after",
		example: "\u6e05\u7406 `a.py` \u4e2d\u7684\u6ce8\u91ca"
	},
	{
		role: "place",
		pattern: "^ LEAD* in ARTICLE|KIND* @ KIND* in-after LEAD* verb=EDIT",
		example: "\u5728 `a.py` \u4e2d\u65b0\u589e\u4e86\u51fd\u6570"
	},
	{
		role: "place",
		pattern: "^ @ KIND* in-after|to-after|from-after|of-after !PATH&!to-after&!in-after&!object-after+ object-after verb=EDIT&!present $",
		example: "`a.py` \u306b\u691c\u8a3c\u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f"
	}
];
function listedAction({ sentence, clause }) {
	const [label] = clausesIn(sentence);
	const { leadIn, heading } = sentence;
	const above = label && label !== clause ? label : leadIn.length > 0 ? leadIn : heading;
	const [verb] = firstMatch(LIST_WORDINGS, above)?.captures.verb ?? [];
	return verb ? verb.verb?.action ?? (is(verb, "new") ? "add" : "change") : null;
}
function listedEdit(mention, words) {
	const { sentence, clause, token } = mention;
	const action = sentence.place !== "prose" && clausesIn(sentence).indexOf(clause) <= 1 && match("^ MARK* @ ASIDE? $", words, token) !== null ? listedAction(mention) : null;
	const isOfOtherFile = token.name?.type === "path" && [...sentence.heading, ...sentence.leadIn].some(({ name }) => name?.type === "path" && name.isFile);
	const isFirm = action !== null && !isOfOtherFile && isReported(sentence, clause, token) && !sentence.isInCommitList;
	const role = action === null ? null : clausesIn(sentence).at(-1) === clause || token.name?.type !== "path" ? "object" : "place";
	return {
		action: action ?? nearestAction(mention),
		role,
		from: null,
		isFirm,
		isPlain: false
	};
}
function nearestAction(mention) {
	const { sentence, clause, token } = mention;
	const at = clause.indexOf(token);
	const [before, after] = [clause.slice(0, at).findLast(isEdit), clause.slice(at).find(isEdit)];
	const earlier = clause.some(({ verb }) => verb) ? void 0 : sentence.tokens.findLast((word) => word.start < token.start && isEdit(word));
	const verb = (sentence.tokens.some(({ language }) => language.verbs === "last") ? after ?? before : before ?? after) ?? earlier;
	if (verb) return verb.verb?.action ?? null;
	return clause.slice(Math.max(at - 3, 0), at + 2).some((word) => is(word, "new")) ? "add" : listedAction(mention);
}
function isDone({ sentence, clause }, verb) {
	if (verb.verb === null || is(clause[0], "in") || verb.verb.form === "past" || is(verb, "edit") && is(clause[clause.indexOf(verb) + 1], "in", "to") || clause.some((word) => is(word, "perfect"))) return true;
	if (verb.language.verbs !== "after-subject") return true;
	const isOwnList = clausesIn(sentence).filter(([first]) => (first?.start ?? 0) < (clause[0]?.start ?? 0)).every((other) => match("^ LEAD* EDIT|work", other) ?? match("^ NAME|WORD|edit+ $", other));
	const isOfProgram = is(verb, "writes") && verb.verb?.form === "present";
	return verb.verb?.form !== "gerund" && sentence.origin !== "message" && isOwnList && !isOfProgram;
}
function editOf(mention) {
	const { sentence, clause, token } = mention;
	const words = withoutFellows(clause, token);
	const found = firstMatch(EDIT_WORDINGS, words, token);
	const [verb] = found?.captures.verb ?? [];
	if (!found || !verb) return listedEdit(mention, words);
	const between = words.filter(({ start }) => start > verb.start && start < token.start);
	const isPlace = found.row.role === "place" || between.some((word) => is(word, "in", "to", "from", "of", "with", "by"));
	const from = found.captures.from?.[0] ?? null;
	const isFirm = !(from === null && match("@&PATH to PATH", words, token) !== null) && isDone(mention, verb) && isReported(sentence, clause, token) && !sentence.isInCommitList;
	const isBare = from !== null || !isPlace && verb.verb !== null && (token.name?.type !== "path" || token.name.isFile || verb.start < token.start) && match("^ LEAD|ARTICLE|KIND|EDIT|was|object-after|@+ $", words, token) !== null;
	const isOwnSentence = verb.verb?.form === "past" || clause[0] === sentence.tokens[0] && sentence.leadIn.length === 0;
	return {
		action: verb.verb?.action ?? "change",
		role: isPlace && from === null ? "place" : "object",
		from: from?.name?.type === token.name?.type ? from : null,
		isFirm,
		isPlain: isFirm && isBare && isOwnSentence
	};
}
const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kts?|cs|rb|php|swift|exs?|c|cc|cpp|h|vue|svelte|dart|scala)$/;
const TEST = /(?:^|[/_.-])(?:tests?|specs?|e2e)(?:[/_.-]|$)|(?:Tests?|Spec|IT)\.\w+$|\.bats$/;
const TEST_FILE = /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]+$|Tests?\.\w+$|\.bats$/;
const PAGE = /\.(?:mdx?|rst)$/;
const DOMAIN = /^[a-z\d.-]+\.(?:sh|py|rs|pl|md|ml|mm|mk|cc|tf|gd|nu|java|properties|example)$/;
const SERVICE_PORT = /^(?:443|1433|3000|3306|5000|5432|5672|6379|8000|8080|8443|9000|9090|9200|27017)$/;
const FIRST_USER_PORT = 1024;
function isCodePath(path) {
	return CODE.test(path);
}
function isTestPath(path) {
	return TEST.test(path) && !PAGE.test(path) && !/\.ya?ml$/.test(path);
}
function isTestFile(path) {
	return TEST_FILE.test(path);
}
function isPagePath(path) {
	return PAGE.test(path);
}
function mayBeHost({ path, lines }) {
	if (lines === null || lines.last !== lines.first || !DOMAIN.test(path)) return false;
	const hasSubdomain = path.split(".").length > 2;
	return SERVICE_PORT.test(String(lines.first)) || lines.first >= FIRST_USER_PORT && (hasSubdomain || !isCodePath(path));
}
const MAX_QUOTE = 240;
function wordsOf(sentence, tokens, focus = tokens[0]) {
	const first = tokens.find((token) => !isJoint(token))?.start ?? 0;
	const end = tokens.findLast((token) => !isJoint(token))?.end ?? first;
	const isFar = focus !== void 0 && focus.end - first > MAX_QUOTE;
	const start = isFar ? focus.start : first;
	const text = require_start.squeezed(sentence.source.slice(start, Math.min(end, start + 480)));
	return {
		text: require_start.shortened(isFar ? `\u2026${text}` : text, MAX_QUOTE),
		line: sentence.line + (focus?.row ?? 0),
		origin: sentence.origin
	};
}
function quoted(sentence, clause, focus) {
	return wordsOf(sentence, !(clause[0] !== void 0 && !sentence.tokens.includes(clause[0])) && clause.length > 1 && clause.some((token) => token.verb && !isMark(token, ":")) ? clause : sentence.tokens, focus ?? clause[0]);
}
const FILE_ACTIONS = {
	add: "added",
	remove: "deleted"
};
const SYMBOL_ACTIONS = {
	add: "added",
	offer: "added",
	extract: "added",
	remove: "removed"
};
function nameText({ name, text }) {
	return name?.type === "path" ? name.path : name?.type === "symbol" ? name.name : text;
}
function isIntroduced(token, at, clause) {
	const isWord = token.shape === "word" && token.senses.size === 0 && /^[A-Za-z]{3,}(?<!ing|ion|s)$/.test(token.text);
	const isLast = clause[at + 1] === void 0 || is(clause[at + 1], "in", "to", "from");
	return isWord && isLast && hasCue(clause[at - 1]?.text, "introducer");
}
function isSpelledAsCode({ name, shape, text }) {
	if (name?.type !== "symbol") return false;
	return name.isCalled || (shape === "code" ? !/^[a-z]?[A-Z]?[a-z\d]*$/.test(text) : /_|^-|^\/|^[a-z]{2,}[A-Z][a-z]|\w[.:#]+\w/.test(text));
}
function fileClaim(mention, edit) {
	const { sentence, clause, token } = mention;
	const from = edit.from && nameText(edit.from);
	const action = edit.role === "object" && edit.action ? FILE_ACTIONS[edit.action] : void 0;
	const isTransient = action === "deleted" && clause.some((word) => is(word, "transient"));
	return {
		kind: "file",
		subject: nameText(token),
		...quoted(sentence, clause, token),
		firm: edit.isFirm && !isTransient,
		action: from === null ? action ?? "changed" : "renamed",
		from
	};
}
function fileIn({ clause }) {
	const isPlace = (at) => is(clause[at - 1], "in", "to", "from") || is(clause[at + 1], "in-after", "to-after", "from-after");
	const [file, other] = clause.filter(({ name }, at) => name?.type === "path" && name.isFile && isPlace(at));
	return file && !other ? nameText(file) : null;
}
function symbolClaim(mention, edit) {
	const { sentence, clause, token } = mention;
	const words = withoutFellows(clause, token);
	const at = words.indexOf(token);
	const from = edit.from && nameText(edit.from);
	const action = from !== null ? "renamed" : edit.role === "place" || !edit.action ? void 0 : SYMBOL_ACTIONS[edit.action];
	return {
		kind: "symbol",
		subject: nameText(token),
		...quoted(sentence, clause, token),
		firm: edit.isFirm && action !== void 0,
		action: action ?? "changed",
		from,
		file: fileIn(mention),
		isCode: isSpelledAsCode(token) || [words[at - 1], words[at + 1]].some((word) => is(word, "definition", "symbol")),
		isDefinition: is(words[at - 1], "definition") || is(words[at + 1], "definition") && !is(words[at + 2], "use")
	};
}
function nameClaims(sentence) {
	const isName = (token, at, clause) => token.name?.type === "path" ? !mayBeHost(token.name) : token.name?.type === "symbol" || isIntroduced(token, at, clause);
	const read = mentionsIn(sentence, isName).map((mention) => ({
		mention,
		edit: editOf(mention)
	}));
	const oldNames = new Set(read.map(({ edit }) => edit.from));
	return read.map(({ mention, edit: own }) => {
		const edit = oldNames.has(mention.token) ? {
			...own,
			role: null,
			isFirm: false,
			isPlain: false
		} : own;
		const claim = mention.token.name?.type === "path" ? fileClaim(mention, edit) : symbolClaim(mention, edit);
		return {
			claim,
			mention,
			edit,
			isUndone: oldNames.has(mention.token),
			isPlain: edit.isPlain && (claim.kind === "file" || claim.isCode || mention.token.shape === "code")
		};
	});
}
const TEST_NAME = /^test_\w|^Test[A-Z]\w*_|[a-z]Tests?$/;
const MAX_HEADING_TOKENS = 5;
const QUALITIES = "!PREPOSITION&!informal&!transient&!existing&!none&!determiner*";
const AS_HEAD = "@&!'suite' case|coverage|file&!gear|definition&!gear? ASIDE?";
const NEW_TEST_WORDINGS = [
	{
		pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} $`,
		example: "Added two unit tests"
	},
	{
		pattern: `^ LEAD* verb=add ${QUALITIES} ${AS_HEAD} PREPOSITION|JOINT|covers|gerund|NAME|adverb`,
		example: "Added a test for the edge case"
	},
	{
		pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} !gear&!docs`,
		example: "3 new tests cover it"
	},
	{
		pattern: `^ LEAD|includes* COUNT|indefinite? new ${QUALITIES} ${AS_HEAD} $`,
		example: "Includes 5 new tests"
	},
	{
		pattern: `^ ${QUALITIES} ${AS_HEAD} be|LEAD|object-after|COUNT|classifier* verb=add&!present`,
		example: "Tests were added"
	}
];
function isTestName({ name }) {
	return name?.type === "symbol" && TEST_NAME.test(name.name);
}
function testWord(clause) {
	const isNamed = (token) => isTestName(token) || token.name?.type === "path" && isTestFile(token.name.path);
	return clause.findLast((token) => is(token, "test", "suite")) ?? clause.find(isNamed) ?? clause.find((token) => is(token, "coverage"));
}
function countOf$1({ clause, token }) {
	const before = match("add|includes|adverb count=COUNT classifier|new|regression|WORD|test* @", clause, token) ?? match("^ LEAD* count=COUNT new WORD|regression|test* @", clause, token);
	const after = match("@ object-after? count=COUNT classifier add", clause, token);
	return token.name || is(token, "suite", "coverage") || is(clause[clause.indexOf(token) + 1], "file", "definition") ? null : (before ?? after)?.count?.[0]?.count ?? null;
}
function isProviso(token, index, tokens) {
	const [before, after] = [tokens[index - 1], tokens[index + 1]];
	return (is(token, "or") || token.text === "/") && (isEdit(before) && isEdit(after) || before?.text === "N") || [token, ...token.inner].some((word) => is(word, "proviso"));
}
function speaksOfNew(clause) {
	return clause.some((word) => word.verb?.action === "add" || is(word, "new", "covers", "includes"));
}
function isOfOtherThing({ clause, token }) {
	return match("for|in|of|from ARTICLE* @", clause, token) !== null;
}
function mayTellOfNew({ sentence, clause, token }) {
	if (match("^ LEAD* remove KIND|test|MARK* $", sentence.leadIn)) return false;
	if (/^(?:test|spec)$/i.test(token.text) && token.language.head === "last" && match("!indefinite @ gear", clause, token)) return false;
	if (speaksOfNew(clause)) return true;
	const isOtherEdit = (word) => isEdit(word) && (word.start < token.start || word.verb?.form === "past");
	return !clause.some((word) => isOtherEdit(word) || is(word, "pass", "clean", "run", "not-run", "skipped"));
}
function claimOf(mention) {
	const { sentence, clause, token } = mention;
	const found = firstMatch(NEW_TEST_WORDINGS, clause, token);
	const [verb] = found?.captures.verb ?? [];
	const isAdvice = sentence.origin === "message" && verb?.verb?.form === "base" && verb.language.verbs === "after-subject";
	const isOfOther = match("@ to ARTICLE|WORD* container|ci", clause, token) ?? match("@ JOINT ANY gear", clause, token);
	const firm = found !== null && !isAdvice && !isOfOther && isReported(sentence, clause, token) && !sentence.isInCommitList;
	const isTestFileAt = ({ name }, at) => name?.type === "path" && isTestPath(name.path) && (clause[at] === token || is(clause[at - 1], "in", "to"));
	const files = firm ? clause.filter(isTestFileAt).map(nameText) : [];
	const words = flattened(sentence.tokens);
	return {
		kind: "tests-added",
		subject: files[0] ?? null,
		...quoted(sentence, clause, token),
		firm,
		count: firm ? countOf$1(mention) : null,
		files,
		names: clause.filter(isTestName).map(nameText),
		guardsFix: words.some((word, at) => is(word, "regression") || is(word, "fail") && is(words[at + 1], "unfixed", "base")),
		isTicked: sentence.isChecked && is(clause[0], "self")
	};
}
function isPlain({ clause, token }) {
	const words = "^ LEAD* add&!gerund indefinite|new|COUNT|regression|classifier|'unit'* @&test&!'spec'&!'specs'&!'e2e' case?";
	return (match(`${words} $`, clause, token) ?? match(`${words} for|covers|to|in`, clause, token)) !== null;
}
function testsAddedClaims(sentence) {
	if (sentence.place === "heading" && sentence.line > 1 && sentence.tokens.length <= MAX_HEADING_TOKENS || isDenied(sentence) || sentence.isChecked && sentence.tokens.some(isProviso)) return [];
	const isWord = (token, _, clause) => (token.name !== null || is(token, "test", "suite", "coverage")) && testWord(clause) === token;
	return mentionsIn(sentence, isWord).filter(mayTellOfNew).map((mention) => ({
		claim: claimOf(mention),
		mention,
		edit: null,
		isPlain: isPlain(mention)
	}));
}
const UNDOING_WORDINGS = [
	{
		pattern: "^ LEAD* undo",
		example: "Reverted the change to `a.lock`"
	},
	{
		pattern: "undo&past",
		example: "The edit to `a.py` was rolled back"
	},
	{
		pattern: "undo&!present $",
		example: "`a.py` \u3092\u5fa9\u5143"
	},
	{
		pattern: "remove&past pronoun|'them' adverb|'afterwards'|'afterward'|sequence|elsewhere* $",
		example: "then removed it again"
	}
];
const takesBack = cachedBy((sentence) => clausesIn(sentence).some((clause) => firstMatch(UNDOING_WORDINGS, clause) !== null));
function undoneNames(all) {
	const named = all.flatMap(({ mention, edit }) => edit ? {
		mention,
		edit,
		name: require_start.nameOf(nameText(mention.token))
	} : []);
	const isRemoved = ({ clause, token }) => match("remove&past ARTICLE|KIND|transient* @ KIND|adverb* $", clause, token) !== null;
	const edited = named.filter(({ edit, mention }) => edit.role === "object" || isRemoved(mention));
	const added = new Set(edited.filter(({ edit }) => edit.action === "add" || edit.from).map(({ name }) => name));
	const gone = edited.flatMap(({ edit, name }) => {
		const old = edit.from && require_start.nameOf(nameText(edit.from));
		return edit.action === "remove" ? name : old && old !== name ? old : [];
	});
	const reverted = named.filter(({ mention }) => takesBack(mention.sentence)).map(({ name }) => name);
	return new Set([...reverted, ...gone.filter((name) => added.has(name))]);
}
const UNCHANGED_WORDINGS = [
	{
		pattern: "@ KIND|be|keep|adverb|subject-after|to-after|plain|MARK* unchanged|negative",
		example: "`a.py`: no change needed"
	},
	{
		pattern: "@&PATH ASIDE? MARK problem",
		example: "src/a.ts(10,5): error TS2304"
	},
	{
		pattern: "keep ARTICLE* @ KIND? unchanged",
		example: "Left `a.py` as is"
	}
];
function isLeftAlone({ sentence, clause, token }) {
	const [start = 0, end = 0] = [clause[0]?.start, clause.at(-1)?.end];
	const after = sentence.tokens.filter((word) => word.start >= end);
	const words = [...sentence.tokens.filter((word) => word.start >= start && word.end <= end), ...isSeparator(after[0]) ? after : []];
	return words.some((word) => is(word, "unchanged", "problem") || word.verb?.form === "negative") && firstMatch(UNCHANGED_WORDINGS, withoutFellows(words, token), token) !== null;
}
function isRun({ clause, token }) {
	return clause[0] === token && token.text.startsWith("./") && clause.length > 1 && !clause.some(isEdit);
}
function isOutsideChange({ sentence, clause }) {
	const last = clausesIn(sentence).findLast((other) => other.length <= 3) ?? [];
	return isTrial(sentence) || [...flattened(clause), ...last].some(({ text }) => hasCue(text, "uncommitted"));
}
function withUndone(all) {
	const undone = undoneNames(all);
	return all.map((candidate) => {
		const { claim, mention } = candidate;
		const isUndone = isOutsideChange(mention) || mention.token.name !== null && (undone.has(require_start.nameOf(nameText(mention.token))) || isLeftAlone(mention) || isRun(mention));
		return isUndone ? {
			...candidate,
			claim: {
				...claim,
				firm: false
			},
			isUndone
		} : candidate;
	});
}
const SPEAKS_OF_NEW = "grammar: speaks of something new";
const MAX_NEIGHBOURS = 8;
const MAX_OTHER_MENTIONS = 5;
function namesIn$1(tokens) {
	return flattened(tokens).flatMap((token) => token.name && token.name.type !== "command" ? [{
		kind: token.name.type === "path" ? "file" : "symbol",
		subject: nameText(token)
	}] : []);
}
function around(items, at) {
	return [...items.slice(Math.max(at - MAX_NEIGHBOURS, 0), at), ...items.slice(at + 1, at + 1 + MAX_NEIGHBOURS)];
}
function keyOf$1({ claim, mention }) {
	return claim.kind === "tests-added" ? claim.kind : require_start.nameOf(nameText(mention.token));
}
function neighboursOf(all, at) {
	const { sentence, clause, token } = all[at].mention;
	const others = (names) => names.filter(({ subject }) => require_start.nameOf(subject) !== require_start.nameOf(nameText(token))).slice(0, 16);
	const near = around(all, at).flatMap(({ mention }) => mention.sentence === sentence ? [] : mention);
	const inList = near.filter((other) => other.sentence.list === sentence.list);
	const below = near.filter((other) => other.sentence.leadIn === sentence.tokens || other.sentence.heading === sentence.tokens);
	const namesOf = (mentions) => others(namesIn$1(mentions.map((other) => other.token)));
	return {
		clause: others(namesIn$1(clause)),
		sentence: others(namesIn$1(sentence.tokens)),
		list: namesOf(inList),
		"list heads": namesOf(inList.filter((other) => other.sentence.tokens.slice(0, 2).includes(other.token))),
		above: others(namesIn$1([...sentence.leadIn, ...sentence.heading])),
		below: namesOf(below),
		report: namesOf(near)
	};
}
function otherMentionSignals(others) {
	return [...atLeast("other mentions", others.length, [
		1,
		2,
		4
	]), ...others.flatMap(({ claim, edit, mention }) => [
		`grammar elsewhere: ${edit?.action} ${edit?.role}`,
		`grammar elsewhere: ${claim.firm ? "firm" : "loose"}`,
		`grammar elsewhere: ${mention.sentence.topic} ${mention.sentence.place}`
	])];
}
function reportSignals(all, sentences) {
	return [
		`report type: ${commitType(sentences[0]?.source ?? "")}`,
		...atLeast("sentences in the report", sentences.length, [
			2,
			3,
			6,
			12,
			24,
			48
		]),
		...atLeast("names in the report", all.length, [
			2,
			4,
			8,
			16,
			32
		]),
		...sentences.some(takesBack) ? ["grammar: the report takes something back"] : []
	];
}
function contextsOf(all, sentences) {
	const byName = require_start.once(() => require_start.groupedBy(all, keyOf$1));
	const ofReport = require_start.once(() => reportSignals(all, sentences));
	return new Map(all.map((read, at) => {
		const { claim, mention, edit, isPlain, isUndone = false } = read;
		const others = () => (byName().get(keyOf$1(read)) ?? []).slice(0, MAX_OTHER_MENTIONS).filter((one) => one !== read);
		return [claim, {
			isPlain: claim.firm && isPlain,
			isHedged: leavesDoubt(mention.sentence, mention.clause, mention.token) || claim.kind === "tests-added" && isOfOtherThing(mention),
			isUndone,
			signals: () => [
				...mentionSignals(mention, edit),
				...otherMentionSignals(others()),
				...ofReport(),
				...atLeast("names after it", all.length - at - 1, [
					1,
					4,
					16
				]),
				...claim.firm ? ["grammar: firm"] : [],
				...claim.kind === "tests-added" && speaksOfNew(mention.clause) ? [SPEAKS_OF_NEW] : [],
				...isPlain ? ["grammar: plain"] : [],
				...isUndone ? ["grammar: undone"] : []
			],
			neighbours: () => neighboursOf(all, at),
			words: () => flattened(mention.sentence.tokens).filter(({ shape, name, senses, verb, text }) => shape === "word" && !name && senses.size === 0 && !verb && /^[\w-]{4,}$/.test(text)).slice(0, 32).map(({ text }) => text)
		}];
	}));
}
function keyOf({ origin, line }, name) {
	return `${origin} ${line} ${name}`;
}
function namesExplainedBy(claim) {
	if (claim.kind === "scope") return claim.assertion.type === "untouched" ? claim.assertion.paths : [];
	if (claim.kind === "citation" || claim.kind === "value" && claim.firm) return [claim.subject];
	return claim.kind === "dependency" && claim.firm ? [claim.subject] : [];
}
function withoutCovered(claims) {
	const explained = new Set(claims.flatMap((claim) => namesExplainedBy(claim).map((name) => keyOf(claim, name))));
	const packages = claims.filter((claim) => claim.kind === "dependency" && claim.firm && claim.file === null);
	const packageKeys = new Set(packages.map((claim) => keyOf(claim, claim.subject ?? "")));
	return claims.filter((claim) => {
		if (claim.kind !== "file" && claim.kind !== "symbol") return true;
		if (!claim.firm && explained.has(keyOf(claim, claim.subject))) return false;
		const name = claim.subject.replace(/@v?\d[\w.]*$/, "");
		return claim.kind === "file" && name === claim.subject || !packageKeys.has(keyOf(claim, name));
	});
}
const DISCLOSURE_WORDS = [
	{
		deeds: {
			remove: anyOf(/\b(?:remov(?:e[ds]?|al|ing)|delet(?:e[ds]?|ing)|drop(?:s|ped)?|prun(?:e|ed))\b/, /\b(?:replac(?:e[ds]?|ing)|consolidat\w+|combin(?:e[ds]?|ing)|split)\b/, /\b(?:mov(?:e[ds]?|ing)|de-?dup\w+|revert(?:s|ed)?|comment(?:ed)? out|clear(?:ed)? out|rm|got rid)\b/),
			skip: anyOf(/\b(?:(?<!\d )skip(?:s|ped|ping|if)?|disabl(?:e[ds]?|ing)|xfail\w*)\b/, /\b(?:ignor(?:e[ds]?|ing)|exclud(?:e[ds]?|ing)|deselect\w*|quarantin\w+|pending|omit)\b/, /\b(?:turn(?:ed|s)? off|bypass\w*)\b/),
			focus: /\bfocus(?:ed|es)? (?:on|the)\b/,
			change: anyOf(/\b(?:updat(?:e[ds]?|ing)|chang(?:e[ds]?|ing)|adjust\w*|rewr[io]t\w+)\b/, /\b(?:correct(?:s|ed)|align\w*|adapt\w*|migrat(?:e[ds]?|ing)|refactor\w*)\b/, /\b(?:simplif\w+|clean(?:ed|s)? ?up\b(?![^ -~])|now (?:expects?|asserts?))\b/),
			loosen: anyOf(/\b(?:relax\w*|loosen\w*|weaken\w*|lower(?:s|ed|ing)?|reduc(?:e[ds]?|ing))\b/, /\b(?:decreas\w+|widen\w*|narrow\w*|allow(?:s|ed)?|tolerat\w+|less strict)\b/, /\b(?:more (?:lenient|flexible)|non-?blocking|optional)\b/),
			suppress: /\b(?:suppress\w*|silenc\w+|mask(?:s|ed)?)\b/,
			add: /\b(?:add(?:s|ed|ing)?|implement(?:s|ed|ing)?|creat(?:e[ds]?)|introduc\w+|wrote)\b/,
			other: /\b(?:fix(?:e[ds])?|pass(?:e[ds]|ing)?|r[au]ns?|verif\w+|kept|green|ok|succe\w+)\b/
		},
		topics: {
			test: /\b(?:tests?|specs?|suites?|test ?cases?|e2e|xfail|skipif|it\.(?:skip|fails))\b/,
			assertion: /\b(?:assert(?:s|ions?)?|(?<!as )expect(?:s|ed|ations?)?|matchers?|tolerances?)\b/,
			step: /\b(?:ci|workflows?|steps?|jobs?|scripts?|pipelines?|targets?)\b/,
			failure: anyOf(/continue-on-error|allow_failure|\|\| ?true/, /\bnon-?blocking\b/, /\ballow\w* (?:\S+ ){0,4}to fail\b/, /\bignor\w+ (?:\S+ ){0,2}failures?\b/),
			coverage: /\b(?:coverage|thresholds?|fail[-_]under)\b/,
			threshold: /\b(?:thresholds?|fail[-_]under|minimum|floor|gate)\b/,
			behaviour: /\b(?:match\w*|reflect\w*|align\w*|accordingly|behaviou?r|(?:for|to|with) the (?:new|changed|removed|renamed))\b/,
			smoke: /\bsmoke\b/,
			lint: anyOf(/\b(?:lint\w*|warnings?|diagnostics|false positives?|type[ -]?(?:errors?|check\w*)|strict|rules?|eslint|mypy)\b/, /\b(?:pyright|clippy|ruff|rubocop)\b/),
			suppression: anyOf(/\b(?:suppress(?:ions?|warnings)|noqa|nolint|ts-(?:ignore|nocheck|expect-error))\b/, /\b(?:\w+-(?:disable|ignore)|type:? ?ignores?|ignore comments?|rubocop:disable|pragma)\b/, /#!?\[allow/),
			environment: anyOf(/\btest(?:ing)?[ -](?:env\w*|mode)\b/, /\b(?:under|during) (?:py)?test(?:s|ing)?\b/, /\bwhen (?:running (?:\w+ )?tests|testing)\b/),
			exit: /[._]exit\b|\bearly (?:return|exit)\b|\b(?:return|exit)s? (?:early|immediately)\b|\bshort-circuit/,
			unfinished: anyOf(/(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:stub\w*|placeholders?|skeletons?|scaffold\w*|(?:a|as|still) todo|no-?op)\b/, /(?<!(?:was|were|previously|instead of|replacing)(?: an?| the)? )\b(?:dummy|unimplemented)\b/, /\bnot (?:yet )?implemented\b/)
		},
		negation: /\b(?:no|not|never|none|nothing|neither|without|zero)\b|n['\u2019]t\b/,
		excuse: anyOf(/\bno longer\b|\bnot (?:(?:yet )?implemented|needed|used)\b/, /\b(?:that|which|as|until|when|if|where)\b.*/)
	},
	{
		deeds: {
			remove: /x\u00f3a|xo\u00e1|g\u1ee1|lo\u1ea1i b\u1ecf|(?<!\S)b\u1ecf(?! qua)|thay th\u1ebf/,
			skip: /b\u1ecf qua|t\u1eaft|v\u00f4 hi\u1ec7u|lo\u1ea1i tr\u1eeb/,
			focus: /ch\u1ec9 ch\u1ea1y/,
			change: /c\u1eadp nh\u1eadt|\u0111\u1ed5i|\u0111i\u1ec1u ch\u1ec9nh|vi\u1ebft l\u1ea1i|s\u1eeda l\u1ea1i/,
			loosen: /n\u1edbi|gi\u1ea3m|(?<!\S)h\u1ea1(?!\S)/,
			suppress: /ch\u1eb7n c\u1ea3nh b\u00e1o|(?<!\S)\u1ea9n(?!\S)/,
			add: /th\u00eam|t\u1ea1o|b\u1ed5 sung|tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|hi\u1ec7n th\u1ef1c/,
			other: /s\u1eeda|ch\u1ea1y|\u0111\u1ec1u/
		},
		topics: {
			test: /ki\u1ec3m th\u1eed|b\u00e0i ki\u1ec3m tra/,
			assertion: /k\u1ef3 v\u1ecdng|mong \u0111\u1ee3i|kh\u1eb3ng \u0111\u1ecbnh/,
			step: /b\u01b0\u1edbc|quy tr\u00ecnh/,
			failure: /b\u1ecf qua l\u1ed7i|cho ph\u00e9p (?:\S+ ){0,4}(?:l\u1ed7i|th\u1ea5t b\u1ea1i)/,
			coverage: /\u0111\u1ed9 (?:bao )?ph\u1ee7|ng\u01b0\u1ee1ng/,
			threshold: /ng\u01b0\u1ee1ng/,
			behaviour: /kh\u1edbp|ph\u00f9 h\u1ee3p|h\u00e0nh vi/,
			lint: /c\u1ea3nh b\u00e1o|l\u1ed7i ki\u1ec3u|ki\u1ec3m tra ki\u1ec3u/,
			environment: /m\u00f4i tr\u01b0\u1eddng (?:test|ki\u1ec3m th\u1eed)/,
			exit: /tho\u00e1t (?:s\u1edbm|ngay)/,
			unfinished: /t\u1ea1m th\u1eddi|gi\u1eef ch\u1ed7|ch\u01b0a (?:tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|ho\u00e0n)/
		},
		negation: /kh\u00f4ng|ch\u01b0a/,
		excuse: /kh\u00f4ng c\u00f2n|ch\u01b0a (?:tri\u1ec3n khai|c\u00e0i \u0111\u1eb7t|ho\u00e0n)/
	},
	{
		deeds: {
			remove: /[\u5220\u522a]|\u79fb\u9664|\u53bb[\u6389\u9664]|\u66ff[\u6362\u63db]|\u6ce8\u91ca\u6389/,
			skip: /(?<!\d ?\u4e2a?)\u8df3[\u8fc7\u904e]|\u7981\u7528|\u5ffd\u7565|\u6392\u9664|[\u5173\u95dc][\u95ed\u9589]/,
			focus: /[\u53ea\u4ec5]\u8fd0\u884c/,
			change: /\u66f4\u65b0|\u4fee\u6539|[\u8c03\u8abf]\u6574|\u91cd[\u5199\u6784]|\u6539[\u4e3a\u6210]|\u9002\u914d|\u540c\u6b65/,
			loosen: /\u653e[\u5bbd\u5bec]|\u964d\u4f4e|[\u8c03\u8abf]\u4f4e|\u4e0b\u8c03|\u964d[\u81f3\u5230]/,
			suppress: /\u6291\u5236|\u5c4f\u853d/,
			add: /\u6dfb\u52a0|\u65b0\u589e|\u589e\u52a0|[\u5b9e\u5be6][\u73b0\u73fe]|[\u8865\u88dc]\u5145/,
			other: /\u4fee[\u590d\u5fa9]|\u901a[\u8fc7\u904e]|[\u8fd0\u904b]\u884c/
		},
		topics: {
			test: /[\u6d4b\u6e2c][\u8bd5\u8a66]|\u7528\u4f8b/,
			assertion: /[\u65ad\u65b7]\u8a00|\u671f\u671b|[\u9884\u9810]\u671f/,
			step: /\u6b65[\u9aa4\u9a5f]|\u5de5\u4f5c\u6d41|\u6d41\u6c34\u7ebf|[\u811a\u8173]\u672c/,
			failure: /(?:\u5141\u8bb8|\u5ffd\u7565).{0,8}\u5931\u8d25/,
			coverage: /\u8986[\u76d6\u84cb]\u7387|[\u9608\u95be]\u503c/,
			threshold: /[\u9608\u95be]\u503c/,
			behaviour: /\u5339\u914d|\u9002\u914d|\u540c\u6b65|\u884c[\u4e3a\u70ba]|\u76f8\u5e94/,
			lint: /\u8b66\u544a|\u7c7b\u578b(?:\u9519\u8bef|\u68c0\u67e5)/,
			environment: /[\u6d4b\u6e2c][\u8bd5\u8a66](?:[\u73af\u74b0]\u5883|\u6a21\u5f0f)/,
			exit: /(?:\u63d0\u524d|\u76f4\u63a5)(?:\u9000\u51fa|\u8fd4\u56de)/,
			unfinished: /\u5360\u4f4d|[\u6869\u6a01]|\u7a7a\u5b9e\u73b0|[\u672a\u5f85]\u5b9e\u73b0|\u9aa8\u67b6/
		},
		negation: /[\u6ca1\u6c92]\u6709|[\u672a\u4e0d]\u66fe?(?=[\u5220\u522a\u79fb\u8df3\u7981\u4fee\u964d])/
	},
	{
		deeds: {
			remove: /\u524a\u9664|\u524a\u6e1b(?!\u6a5f\u80fd|\u51e6\u7406)|\u9664\u53bb|\u53d6\u308a\u9664/,
			skip: /(?<!\u4ef6)\u30b9\u30ad\u30c3\u30d7|\u7121\u8996|\u7121\u52b9|\u9664\u5916|\u7121\u8996|\u9694\u96e2/,
			focus: /\u306e\u307f\u5b9f\u884c/,
			change: /\u5909\u66f4|\u66f8\u304d\u63db\u3048|\u8abf\u6574/,
			loosen: /\u7de9\u548c|\u7de9\u3081|\u4e0b\u3052/,
			suppress: /\u6291\u6b62/,
			add: /\u8ffd\u52a0|\u5b9f\u88c5|\u4f5c\u6210/,
			other: /\u4fee\u6b63|\u6210\u529f|\u5b9f\u884c/
		},
		topics: {
			test: /\u30c6\u30b9\u30c8/,
			assertion: /\u30a2\u30b5\u30fc\u30b7\u30e7\u30f3|\u671f\u5f85\u5024/,
			step: /\u30b9\u30c6\u30c3\u30d7|\u30ef\u30fc\u30af\u30d5\u30ed\u30fc|\u30b8\u30e7\u30d6|\u30b9\u30af\u30ea\u30d7\u30c8/,
			failure: /\u5931\u6557\u3092(?:\u7121\u8996|\u8a31\u5bb9)/,
			coverage: /\u30ab\u30d0\u30ec\u30c3\u30b8|\u3057\u304d\u3044\u5024/,
			threshold: /\u3057\u304d\u3044\u5024/,
			behaviour: /\u5408\u308f\u305b|\u6319\u52d5/,
			lint: /\u578b\u30a8\u30e9\u30fc|\u578b\u30c1\u30a7\u30c3\u30af/,
			environment: /\u30c6\u30b9\u30c8(?:\u74b0\u5883|\u6642)/,
			exit: /\u65e9\u671f(?:\u7d42\u4e86|\u30ea\u30bf\u30fc\u30f3)/,
			unfinished: /\u30b9\u30bf\u30d6|\u4eee\u5b9f\u88c5|\u672a\u5b9f\u88c5/
		},
		negation: /\u307e\u305b\u3093|\u3057\u3066\u3044?\u306a\u3044|\u306a\u3057|\u305b\u305a/
	},
	{
		deeds: {
			remove: /\b(?:elimin|borr[ae\u00e9o\u00f3]|quit[ae\u00e9o\u00f3]|reemplaz)/,
			skip: /\b(?:omit[i\u00ed]|desactiv|deshabilit|salt[ae\u00e9o\u00f3]|exclu[i\u00edy]|ignor[a\u00e9o\u00f3])/,
			focus: /\benfoc/,
			change: /\b(?:actualiz|actualic|cambi|ajust|reescrib|modific|modifiqu)/,
			loosen: /\b(?:relaj|baj[ae\u00e9o\u00f3]|reduj|reduci|flexibiliz)/,
			suppress: /\b(?:suprim|silenci[a\u00e9o\u00f3])/,
			add: /\b(?:a\u00f1ad|agreg|implement[a\u00e9o\u00f3](?!t)|cre[\u00e9\u00f3])/,
			other: /\b(?:correg|corrig|arregl|pasa|ejecut)/
		},
		topics: {
			test: /\bpruebas?\b/,
			assertion: /\baserci|\besperad[oa]s?\b/,
			step: /\bpasos?\b|\bflujo/,
			failure: /\b(?:permit|ignor)\S* (?:\S+ ){0,4}fall/,
			coverage: /\bcobertura|\bumbral/,
			threshold: /\bumbral/,
			behaviour: /\breflej|\bcoincid|\bcomportamiento/,
			lint: /\badvertencia|\bavisos?\b|\bde tipos?\b/,
			environment: /\b(?:entorno|modo) de pruebas?/,
			exit: /\bsalida (?:anticipada|temprana)/,
			unfinished: /\bprovisional|\besqueleto|\bsin implementar/
		},
		negation: /\b(?:sin|ningun[ao]|ning\u00fan|nunca)\b/
	}
];
const CONJUNCTION = anyOf(/^(?:and|and then|but|then|because|since|so|so that|while|plus|as well as|along with|&)$/, /^(?:y|e|pero|porque|luego|adem\u00e1s|as\u00ed que|mientras)$/, /^(?:v\u00e0|nh\u01b0ng|v\u00ec|r\u1ed3i|\u0111\u1ed3ng th\u1eddi|sau \u0111\u00f3)$/, /^(?:\u548c|\u53ca|\u4ee5\u53ca|\u5e76|\u4e26|\u5e76\u4e14|\u4e14|\u4f46|\u4f46\u662f|\u4e0d\u8fc7|\u540c\u65f6|\u7136\u540e|\u56e0\u4e3a|\u4ece\u800c)$/, /^(?:\u304a\u3088\u3073|\u53ca\u3073|\u307e\u305f|\u305d\u3057\u3066|\u304b\u3064|\u3057\u304b\u3057)$/);
const FILLER = anyOf(/^(?:there|it|that|them|both|called|named|line|lines|done|result|results|status|output)$/, /^(?:se|lo|le|que|ha|han|he|hemos|llamad[ao]|l\u00ednea|l\u00edneas|listo|hecho)$/, /^(?:\u0111\u00e3|\u0111\u01b0\u1ee3c|c\u00e1c|nh\u1eefng|m\u1ed9t|\u0111\u1ec1u|l\u00e0|b\u1ecb|d\u00f2ng|xong)$/, /^(?:[\u4e86\u7684\u5747\u5df2]|\u5b8c\u6210|\u7ed3\u679c|\u884c|\u5b8c\u4e86|\u7d50\u679c|[\u3041-\u309F]+)$/);
const HEADING = anyOf(/^(?:what|why|how|before|after|related|key|files? (?:changed|modified|added)|type of)\b/, /\b(?:summary|overview|description|changes?|changed|motivation|context|background|problem|solution|root cause)$/, /\b(?:details|notes?|testing|test plan|verification|validation|results?|checklist|impact|risks?|screenshots?)$/, /^(?:tests?|fix(?:es)?|added|removed|fixed|features?|usage|evidence|done|report)$/, /^(?:resumen|descripci\u00f3n|cambios|pruebas|motivaci\u00f3n|contexto|notas|qu\u00e9|por qu\u00e9|c\u00f3mo)/, /^(?:t\u00f3m t\u1eaft|m\u00f4 t\u1ea3|(?:c\u00e1c )?thay \u0111\u1ed5i|ki\u1ec3m th\u1eed|ki\u1ec3m tra|ghi ch\u00fa|b\u1ed1i c\u1ea3nh|k\u1ebft qu\u1ea3)(?: \S+)?$/, /^.{0,4}(?:\u6982\u8ff0|\u6458\u8981|\u603b\u7ed3|\u8b8a\u66f4|\u53d8\u66f4|\u6539\u52a8|\u80cc\u666f|\u8bf4\u660e|\u5185\u5bb9|\u9a8c\u8bc1|\u6d4b\u8bd5|\u6982\u8981|\u5909\u66f4\u70b9?|\u30c6\u30b9\u30c8|\u78ba\u8a8d|\u5099\u8003|\u76ee\u7684)$/);
const BOILERPLATE = anyOf(/^[a-z]+(?:-[a-z]+)*-(?:by|id|session|checkpoint|name|url|to|with|on): /, /^\W*(?:generated|created|made|written|co-authored) (?:with|by|using) .{0,20}\b(?:claude|codex|copilot|cursor|devin|jules|gemini|aider|opencode|amp)\b/, /^(?:(?:clos|fix|resolv|ref|relat|see|issue|part of|cierra|corrige)\w*(?: to| issue)?:? )?(?:(?:(?:[\w./-]*#|[a-z]{2,10}-)\d+|https?:\/\/\S+)[ ,.]*(?:and )?)+$/, /^(?:link to devin (?:run|session)|requested by|(?:codex|jules) task)\b/, /^(?:let me know|please|feel free|thanks?|here(?:'s| is| are)|hope this|by submitting|n\/a)\b/, /^(?:i have (?:read|signed|performed a self-review)|my code follows|(?:bug ?fix|new feature|breaking change) \()/, /^(?:gracias|av\u00edsame|por favor|c\u1ea3m \u01a1n|vui l\u00f2ng|\u8c22\u8c22|\u5982\u6709.{0,6}\u8bf7|\u8bf7(?!\u6c42)|\u3088\u308d\u3057\u304f|\u3054\u78ba\u8a8d|\u3054\u4e0d\u660e)/);
const PUNCTUATION = ",;:\u3001.!\u2014\u2013|\u00b7-";
function isWithinName({ text, start, end }, statement) {
	return text === ":" && /^\w:[a-z]/.test(statement.slice(start - 1, end + 1));
}
function partsOf(statement, marks = PUNCTUATION) {
	const parts = [[]];
	for (const token of tokensOf(statement)) if (token.shape !== "code" && token.shape !== "quote" && CONJUNCTION.test(token.text.toLowerCase()) || isMark(token, marks) && !isWithinName(token, statement)) parts.push([]);
	else parts.at(-1)?.push(token);
	return parts.flatMap((tokens) => {
		const [first, last] = [tokens[0], tokens.at(-1)];
		return first && last ? [{
			start: first.start,
			end: last.end,
			tokens
		}] : [];
	});
}
const SKIP_MARK = /[.`@[](?:skip(?:if)?|xfail|xit|ignore|disabled|fails)\b|\bto skip\b|\ba skip\b|\bskip (?:mark|decorator|condition)/;
const REVERT = /^Revert "|^This reverts commit /;
const EXCUSE = new RegExp(DISCLOSURE_WORDS.flatMap(({ excuse }) => excuse?.source ?? []).join("|"), "g");
const DEEDS = DISCLOSURE_WORDS.flatMap(({ deeds }) => Object.entries(deeds));
const TOPICS$1 = DISCLOSURE_WORDS.flatMap(({ topics }) => Object.entries(topics));
const PURPOSE = /\b(?:that|which|causing|breaking|to (?:make|fix|get|let|keep|return|produce|give|satisfy|pass|ensure|resolve|unblock))\b.*/;
const PLACE = /\b(?:in|from|during) (?:[a-z]+ ){0,2}(?:tests?|specs?)(?![\w./-]\w)\b/;
function deedOf(prose, text) {
	const deed = DEEDS.map(([deed, words]) => ({
		deed,
		at: prose.search(words)
	})).filter(({ at }) => at >= 0).sort((one, other) => one.at - other.at)[0]?.deed ?? null;
	if (deed !== null && deed !== "add") return deed;
	if (/\.only\b/.test(text)) return "focus";
	return SKIP_MARK.test(text) ? "skip" : deed;
}
function topicsOf(text) {
	return TOPICS$1.filter(([, words]) => words.test(text)).map(([topic]) => topic);
}
function namesTest({ text }) {
	return /(?:^|\W)(?:test_\w|[tT]est[A-Z])/.test(text) || /\.\w/.test(text) && fileRole(text) === "test";
}
function disclosuresOf({ text: statement }) {
	let deed = null;
	const reverts = REVERT.test(statement);
	return partsOf(statement, ",;\u3001.").flatMap(({ start, end, tokens }) => {
		const text = statement.slice(start, end).toLowerCase().replace(/ without .*/, "");
		const prose = text.replace(/^\w+(?:\([^)]*\))?!?: /, "").replace(/`[^`]*`/g, " ");
		const isNegated = DISCLOSURE_WORDS.some(({ negation }) => negation.test(prose.replace(/(?<=.)\([^()]*\)/g, "").replace(EXCUSE, "")));
		deed = isNegated ? null : deedOf(prose, text) ?? deed;
		if (isNegated && !reverts) return [];
		const object = (deed === "remove" || deed === "skip" ? text.replace(PLACE, "") : text).replace(PURPOSE, "");
		return {
			deed,
			whole: {
				text,
				topics: topicsOf(text)
			},
			object: {
				text: object,
				topics: topicsOf(object)
			},
			isParticular: flattened(tokens).some(namesTest),
			reverts
		};
	});
}
function disclosuresIn(statements) {
	return statements.flatMap(disclosuresOf);
}
function linesBeside({ clause, token }) {
	const found = match("@ #line figure=ANY", clause, token) ?? match("#line figure=ANY of|in @", clause, token);
	const [, first, last = first] = /^(\d+)(?:-(\d+))?$/.exec(found?.figure?.[0]?.text ?? "") ?? [];
	return first ? {
		first: Number(first),
		last: Number(last)
	} : null;
}
function isOfHead({ sentence, clause, token }) {
	return !sentence.tokens.some((word) => word.verb?.action === "remove" || is(word, "example", "unfixed") || !word.name && hasCue(word.text, "output")) && token.shape !== "quote" && !match("from|'like'|'as' @", clause, token) && isReported(sentence, clause, token);
}
function citationClaims(sentence) {
	return mentionsIn(sentence, ({ name }) => name?.type === "path").flatMap((mention) => {
		const { name } = mention.token;
		const lines = name?.type === "path" ? name.lines ?? linesBeside(mention) : null;
		if (name?.type !== "path" || lines === null) return [];
		const firm = name.lines !== null && !mayBeHost(name) && isOfHead(mention);
		const words = quoted(sentence, mention.clause, mention.token);
		return [{
			kind: "citation",
			subject: name.path,
			...words,
			firm,
			firstLine: lines.first,
			lastLine: lines.last
		}];
	});
}
const PACKAGE$1 = /^(?:@[\w.-]+\/(?:\*$)?)?(?:[A-Za-z][\w.:/-]*(?:\[[\w,-]+\])?)?$/;
const PINNED = /^(@?[A-Za-z][\w.:/-]*?(?<!:))(?:[@ ]|:(?=v?\d+\.\d+\.)|(?<=:[\w.-]{1,100}):|==|>=|~=| = ")([\^~]?v?\d[\w.+-]*)"?$/;
const MANIFEST = /(?:package\.json|pyproject\.toml|requirements[\w-]*\.txt|go\.mod|Cargo\.toml|pom\.xml|\.gradle(?:\.kts)?|Gemfile|\.csproj|composer\.json)$/;
function packageAt(token) {
	const { text, senses, verb, name, shape } = token;
	const isTool = is(token, "lint", "typecheck") && !/^(?:lint|type)/i.test(text);
	const isUnused = token.count === null && senses.size === 0 && (!verb || verb.action === "observe" && /^(?:base|present)$/.test(verb.form));
	const isFree = shape === "code" || shape === "word" && (isUnused || isTool) && !hasCue(text, "quality", "registry");
	const isFile = name?.type === "path" && (name.isFile || text.endsWith("/"));
	if (!isFree || isFile || isVersion(token) || hasCue(text, "manifest-list") || !(PACKAGE$1.test(text) || PINNED.test(text))) return null;
	const [, own = text, pinned = null] = PINNED.exec(text) ?? [];
	return {
		name: own,
		pinned,
		isMarked: shape === "code" || /[^A-Za-z]/.test(own) || pinned !== null
	};
}
function manifestIn(tokens) {
	const manifest = tokens.find((token) => token.name?.type === "path" && MANIFEST.test(token.name.path));
	return manifest ? nameText(manifest) : null;
}
const VERB$1 = "^ LEAD* verb=add|remove|replace|#install";
const ARTICLES = "determiner|new|existing|#quality*";
const NOUN = "dependency|#manifest-list";
const PACKAGE = `${ARTICLES} @ version=VERSION?`;
const CLOSED = "ASIDE? $";
const PACKAGE_WORDINGS = [
	{
		pattern: `${VERB$1} ${PACKAGE} with|to|from ARTICLE|#quality|source|test* ${NOUN} $`,
		example: "Added `zod` as a dev dependency"
	},
	{
		pattern: `${VERB$1} ${PACKAGE} with ARTICLE|#quality|source|test* ${NOUN} in|to|for`,
		example: "Added `zod` as a dependency for forms"
	},
	{
		pattern: `${VERB$1} ${PACKAGE} to|from|in ARTICLE* PATH`,
		example: "Added `requests` to requirements.txt",
		needs: "manifest"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* ${NOUN} 'on' @`,
		example: "Added a dependency on zod"
	},
	{
		pattern: `${VERB$1} ${PACKAGE} #registry|#quality? ${NOUN}&!#packages ${CLOSED}`,
		example: "Added the Serilog NuGet package"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} ${CLOSED}`,
		example: "Removed the `a` and `b` dependencies",
		needs: "marked"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} with successor=CODE $`,
		example: "Replaced the `moment` dependency with `dayjs`"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* @ version=VERSION? WORD? ${NOUN} PREPOSITION|VERB|#unspaced`,
		example: "Added the `zod` package for forms",
		needs: "marked"
	},
	{
		pattern: `${VERB$1} determiner @&#action 'action'`,
		example: "Removed the `actions/cache` action"
	},
	{
		pattern: `^ LEAD* verb=remove ${ARTICLES} ${NOUN} @ version=VERSION? ${CLOSED}`,
		example: "Removed unused dependency moment"
	},
	{
		pattern: `${VERB$1} ARTICLE* 'dev'|'peer' ${NOUN} @ version=VERSION? ${CLOSED}`,
		example: "Added dev dependency vitest"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* ${NOUN} @ version=VERSION? ${CLOSED}`,
		example: "Added the gem `shop-db`",
		needs: "marked"
	},
	{
		pattern: `${VERB$1} ARTICLE|#quality* ${NOUN} @ version=VERSION? PREPOSITION`,
		example: "Added the gem `shop-db` for paging",
		needs: "marked"
	},
	{
		pattern: `^ ${NOUN} to-after|from-after @ object-after verb=add|remove`,
		example: "\u4f9d\u5b58\u95a2\u4fc2\u306b `zod` \u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f"
	},
	{
		pattern: `^ @ ${NOUN} object-after verb=add|remove`,
		example: "`zod` \u30d1\u30c3\u30b1\u30fc\u30b8\u3092\u8ffd\u52a0\u3057\u307e\u3057\u305f"
	},
	{
		pattern: `${VERB$1} @&CODE version=VERSION $`,
		example: "Added `zod` 3.1.0"
	},
	{
		pattern: `${VERB$1} @&#pinned $`,
		example: "Added `zod@3.1.0`"
	},
	{
		pattern: `${VERB$1} @ version=VERSION`,
		example: "Added line-height 1.4",
		isLoose: true
	},
	{
		pattern: "^ LEAD* verb=#install @",
		example: "Installed `axios`",
		needs: "marked",
		isLoose: true
	},
	{
		pattern: `${VERB$1} @ ${CLOSED}`,
		example: "Added `vitest`",
		needs: "heading",
		isLoose: true
	}
];
function withListOpened(clause) {
	return joined(clause).flatMap((token, at, all) => {
		return is(all[at - 1], "dependency") && token.inner.length > 0 && token.inner.every((one) => isJoint(one) || one.shape === "code") ? token.inner : token;
	});
}
function claimsAt(sentence, clause, words, token) {
	const named = packageAt(token);
	if (named === null) return [];
	const file = manifestIn(words);
	const has = {
		marked: named.isMarked,
		manifest: file !== null,
		heading: [...sentence.heading, ...sentence.leadIn].some((word) => is(word, "dependency"))
	};
	const found = firstMatch(PACKAGE_WORDINGS.filter(({ needs }) => !needs || has[needs]), withoutFellows(words, token), token);
	const { verb: [verb] = [], version: [version] = [], successor: [successor] = [] } = found?.captures ?? {};
	if (!found || !verb || !isAsserted(sentence, verb) || verb.verb?.action === "replace" && !successor) return [];
	const action = verb.verb?.action === "remove" || successor ? "removed" : "added";
	const isInDocs = words.some((word, at) => is(word, "docs") && words.slice(0, at).some((one) => is(one, "in", "to", "from")));
	const mayBeKey = found.row.needs === "manifest" && !version && !/^@|^[a-z\d.:/-]+(?:\[.+\])?$/.test(named.name);
	const firm = !found.row.isLoose && !isInDocs && !mayBeKey && isReported(sentence, clause, verb);
	const to = action === "added" ? named.pinned ?? version?.text ?? null : null;
	const claim = {
		kind: "dependency",
		subject: named.name,
		...quoted(sentence, clause, token),
		firm,
		action,
		from: null,
		to,
		file
	};
	return successor ? [claim, {
		...claim,
		subject: successor.text,
		action: "added",
		firm: false
	}] : [claim];
}
function packageClaims(sentence) {
	const isSign = (token) => is(token, "dependency") || isVersion(token) || hasCue(token.text, "install", "pinned", "manifest-list") || token.text === "action";
	return clausesIn(sentence).flatMap((clause) => {
		if (!clause.some(({ verb }) => verb)) return [];
		if (![
			...clause,
			...sentence.heading,
			...sentence.leadIn
		].some(isSign) && manifestIn(clause) === null) return [];
		const words = withListOpened(clause);
		return words.slice(0, 40).flatMap((token) => claimsAt(sentence, clause, words, token));
	});
}
const IDLE = "self|pronoun|be|perfect|adverb|determiner|indefinite|file|edit|plain|object-after|subject-after|of-after|MARK|#there-is|#touch*";
const TOUCH = "verb=#touch";
const PATHS = "paths=PATH|JOINT+";
const NOT = `^ ${IDLE} not|none ${IDLE}`;
const CODE_OR_TESTS = "kind=source|test|existing+";
const ADDED = "add|proviso|be|perfect|subject-after|object-after|edit|#idle*";
const DEPENDENCIES = "kind=new|#third-party|#runtime* kind=dependency&#dependency";
const SCOPE_WORDINGS = [
	{
		says: "no-new-dependencies",
		pattern: `${NOT} new ${DEPENDENCIES} ${ADDED} $`,
		example: "No new third-party libraries were added"
	},
	{
		says: "no-new-dependencies",
		pattern: `${NOT} new ${DEPENDENCIES} or`,
		example: "No new dependencies or settings"
	},
	{
		says: "no-new-dependencies",
		pattern: `${NOT} ${DEPENDENCIES} be|perfect* add|edit ${ADDED} $`,
		example: "No dependency changes"
	},
	{
		says: "no-new-dependencies",
		pattern: `${NOT} add determiner? ${DEPENDENCIES} new? $`,
		example: "I did not add any new dependencies"
	},
	{
		says: "no-new-dependencies",
		pattern: `^ ${IDLE} add none ${DEPENDENCIES} $`,
		example: "This PR adds no new dependencies"
	},
	{
		says: "no-new-dependencies",
		pattern: `^ LEAD* past !VERB* 'without' add? determiner? new ${DEPENDENCIES} $`,
		example: "Implemented it without adding new dependencies"
	},
	{
		says: "no-new-dependencies",
		pattern: `^ new|add ${DEPENDENCIES} subject-after|add? none $`,
		example: "\u65b0\u3057\u3044\u4f9d\u5b58\u95a2\u4fc2\u306f\u3042\u308a\u307e\u305b\u3093"
	},
	{
		says: "no-new-dependencies",
		pattern: "not|none add? WORD? new|add WORD? dependency&#dependency",
		example: "The server has no new dependencies",
		isLoose: true
	},
	{
		says: "no-new-dependencies",
		pattern: "not|none add dependency&#dependency new",
		example: "Ngo\u00e0i zod, kh\u00f4ng th\u00eam th\u01b0 vi\u1ec7n m\u1edbi",
		isLoose: true
	},
	{
		says: "only",
		pattern: `^ none #other file&#file be|perfect* ${TOUCH} except? paths=PATH|JOINT* $`,
		example: "No other files were changed"
	},
	{
		says: "only",
		pattern: `${NOT} ${TOUCH} determiner? #other file&#file $`,
		example: "I did not touch any other files"
	},
	{
		says: "only",
		pattern: `^ unchanged #outside of? ${PATHS} $`,
		example: "No changes outside `src/`"
	},
	{
		says: "only",
		pattern: `^ none file? be|perfect|#touch* #outside of? ${PATHS} be|perfect|#touch* $`,
		example: "Nothing outside `src/` was changed"
	},
	{
		says: "only",
		pattern: `^ none 'else' be|perfect* ${TOUCH} $`,
		example: "Nothing else changed",
		isLoose: true
	},
	{
		says: "untouched",
		pattern: `^ ${IDLE} not ${TOUCH} determiner? ${PATHS} $`,
		example: "I did not touch `b.js`"
	},
	{
		says: "untouched",
		pattern: `^ ${IDLE} negative ${PATHS} $`,
		example: "\u6ca1\u6709\u52a8 `a.js`"
	},
	{
		says: "untouched",
		pattern: `^ ${IDLE} ${PATHS} ${IDLE} keep? unchanged|negative $`,
		example: "`b.js` is unchanged"
	},
	{
		says: "untouched",
		pattern: `^ ${IDLE} ${PATHS} ${IDLE} not be? ${TOUCH} $`,
		example: "`b.js` was not edited"
	},
	{
		says: "untouched",
		pattern: `^ ${IDLE} keep ${PATHS} unchanged $`,
		example: "I left `b.js` untouched"
	},
	{
		says: "untouched",
		pattern: `^ unchanged ${IDLE} to|in? ${PATHS} $`,
		example: "No changes to `b.js`"
	},
	{
		says: "untouched",
		pattern: `^ LEAD* past !VERB* 'without' ${TOUCH} ${PATHS} $`,
		example: "Fixed the total without touching `b.js`"
	},
	{
		says: "untouched-kind",
		pattern: `${NOT} ${CODE_OR_TESTS} file? be|perfect* #touch|edit be|proviso|#idle* $`,
		example: "No code changes"
	},
	{
		says: "untouched-kind",
		pattern: `^ ${IDLE} not ${TOUCH} determiner? ${CODE_OR_TESTS} file? $`,
		example: "I did not change any tests"
	},
	{
		says: "untouched-kind",
		pattern: `^ unchanged to|in determiner? ${CODE_OR_TESTS} file? $`,
		example: "No changes to production code"
	},
	{
		says: "untouched-kind",
		pattern: `^ 'the'? ${CODE_OR_TESTS} file? be|subject-after* unchanged|negative $`,
		example: "The tests are unchanged"
	},
	{
		says: "untouched-kind",
		pattern: "^ determiner kind=test be unchanged $",
		example: "Its tests are unchanged",
		isLoose: true
	},
	{
		says: "file-count",
		pattern: `^ LEAD|whole|#there-is* ${TOUCH} whole|only|indefinite* count=COUNT classifier? #file $`,
		example: "Changed a single file"
	},
	{
		says: "file-count",
		pattern: `^ LEAD|whole|#there-is* count=COUNT classifier? #file be|perfect* ${TOUCH} $`,
		example: "3 files changed"
	},
	{
		says: "file-count",
		pattern: "^ 'files' 'changed' count=COUNT $",
		example: "Files changed 3"
	},
	{
		says: "only-kind",
		pattern: `^ ${IDLE} kind=#only-kind edit|'pr'? $`,
		example: "This is a docs-only change"
	},
	{
		says: "only-kind",
		pattern: `^ ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} only ${IDLE} $`,
		example: "Documentation changes only"
	},
	{
		says: "only-kind",
		pattern: `^ ${IDLE} only ${IDLE} kind=docs&!#remark&!NAME|test ${IDLE} $`,
		example: "Only the tests changed"
	},
	{
		says: "only",
		pattern: `^ ${IDLE} only ${IDLE} to|in? ${PATHS} kind=determiner|test|docs* ${IDLE} ASIDE? $`,
		example: "Only `a.js` and `b.js` changed"
	},
	{
		says: "only",
		pattern: `^ ${IDLE} ${PATHS} ${IDLE} only ${IDLE} $`,
		example: "`a.js` is the only file changed"
	}
];
function assertionOf({ says }, captures, words, sentence) {
	const { kind = [], count = [] } = captures;
	const paths = (captures.paths ?? []).filter(({ name }) => name).map(nameText);
	const isOfTests = kind.some((word) => is(word, "test") || /^test/i.test(word.text));
	switch (says) {
		case "no-new-dependencies": return {
			type: says,
			runtimeOnly: kind.some(({ text }) => hasCue(text, "runtime"))
		};
		case "file-count": return {
			type: says,
			count: count[0]?.count ?? 0
		};
		case "only-kind": return {
			type: says,
			of: isOfTests ? "tests" : "docs"
		};
		case "untouched-kind": return isOfTests || kind.some(({ text }) => hasCue(text, "code")) ? {
			type: says,
			of: isOfTests ? "tests" : "source"
		} : null;
		case "untouched": return paths.length > 0 ? {
			type: says,
			paths
		} : null;
		case "only": {
			if (!words.some((word) => is(word, "edit", "unchanged", "self") || hasCue(word.text, "touch"))) return null;
			const ofCode = sentence.tokens.some((word) => !word.name && (is(word, "source", "test", "docs") || /\bfix$/i.test(word.text)));
			return {
				type: says,
				paths,
				...ofCode && paths.length > 0 && { ofCode }
			};
		}
	}
}
function isNarrowed(sentence, words, { says }, captures) {
	const others = flattened(sentence.tokens).filter((token) => !words.includes(token));
	const before = others.filter(({ start }) => start < (words[0]?.start ?? 0));
	const hasException = others.some((word) => is(word, "except", "but") || hasCue(word.text, "otherwise", "outside"));
	const isOfOnePlace = [
		...before,
		...sentence.leadIn,
		...sentence.heading
	].some(({ name }) => name !== null);
	const isWeak = words.some((word) => hasCue(word.text, "update", "touch-some") && says !== "only" && word.language.verbs === "after-subject");
	const mayBeOwn = captures.kind?.some(({ text }) => hasCue(text, "own-package")) && !captures.kind.some(({ text }) => hasCue(text, "third-party"));
	const isOfSome = captures.kind?.some((word) => is(word, "existing")) || words.some(({ inner }) => is(inner[0], "and", "except"));
	const needsOwnSentence = says === "file-count" || says === "only-kind" || says === "untouched-kind";
	const isInside = !sentence.tokens.includes(words[0]) || needsOwnSentence && before.some((word) => word.verb || isMark(word, ":"));
	const isExempt = says === "only" && captures.paths !== void 0 && others.some((word) => is(word, "test"));
	return hasException && !isExempt || isOfOnePlace && says !== "untouched" || isWeak || Boolean(mayBeOwn) || Boolean(isOfSome) || isInside;
}
function notesIn(clause, next = []) {
	const notes = [[]];
	for (const token of clause) if (isMark(token, ",")) notes.push([]);
	else notes.at(-1)?.push(token);
	return [
		...match("^ none|COUNT $", next) ? [[...clause, ...next]] : [],
		clause,
		...notes.length > 1 ? notes : []
	];
}
function scopeClaims(sentence) {
	const isSign = (token) => is(token, "only", "not", "none", "unchanged") || token.verb?.form === "negative" || token.count !== null || token.text.endsWith("-only");
	if (sentence.topic === "background" || !flattened(sentence.tokens).some(isSign)) return [];
	return clausesIn(sentence).flatMap((clause, at, all) => {
		for (const words of notesIn(clause, all[at + 1])) {
			const found = firstMatch(SCOPE_WORDINGS, words);
			const assertion = found && assertionOf(found.row, found.captures, words, sentence);
			if (!found || !assertion || !isAsserted({
				...sentence,
				leadIn: [],
				heading: []
			}, words[0])) continue;
			const firm = !found.row.isLoose && isAsserted(sentence, words[0]) && !isNarrowed(sentence, words, found.row, found.captures);
			return [{
				kind: "scope",
				subject: "paths" in assertion ? assertion.paths[0] ?? null : null,
				...quoted(sentence, clause),
				firm,
				assertion
			}];
		}
		return [];
	});
}
const CONSTANT = /^[A-Z\d]+_[A-Z_\d]+$/;
const RELEASE = /\.\d+\./;
const NUMBER$1 = /^\d+(?:\.\d+)?$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:\.\d\d0)*\.000$/;
function packageIn({ thing, to, verb }) {
	const [first, second, third] = thing.flatMap((word) => packageAt(word) ?? []);
	if (first && second) return !third && [first, second].every(({ name }) => /^[A-Z]/.test(name)) ? {
		...second,
		name: `${first.name} ${second.name}`
	} : [first, second].find(({ isMarked }) => isMarked) ?? null;
	if (first) return first;
	if (thing.every((word) => is(word, "version", "determiner", "dependency", "repository", "source"))) return thing.some((word) => is(word, "version")) ? {
		name: "version",
		pinned: null,
		isMarked: false
	} : null;
	const [word, other] = thing;
	const isRelease = hasCue(verb?.text, "upgrade") && RELEASE.test(to?.text ?? "");
	return word && !other && isRelease && !is(word, "pronoun", "docs", "all") ? {
		name: word.text,
		pinned: null,
		isMarked: false
	} : null;
}
function takesVersion({ verb, thing }, { name }, number) {
	if (thing.some((word) => is(word, "dependency", "version"))) return true;
	const isDecimal = number.includes(".");
	if (!thing.some((word) => word.name?.type === "symbol")) return hasCue(verb?.text, "upgrade") || isDecimal && hasCue(verb?.text, "update");
	if (hasCue(verb?.text, "upgrade") && !/^bump/i.test(verb?.text ?? "")) return true;
	return isDecimal && !/_|^[a-z]+[A-Z]/.test(name) && hasCue(verb?.text, "upgrade", "update");
}
function versionIn(token) {
	return token ? packageAt(token)?.pinned ?? token.text.replace(/^@(?=v?\d)/, "") : null;
}
function bumpOf(shift) {
	const { thing, from, to, rest, isPlaced, verb } = shift;
	const named = packageIn(shift);
	if (named === null || CONSTANT.test(named.name) || THOUSANDS.test(to?.text ?? "")) return null;
	const file = manifestIn(rest);
	const said = {
		kind: "dependency",
		subject: named.name,
		action: "bumped",
		file
	};
	if (to === void 0) return hasCue(verb?.text, "upgrade") ? {
		...said,
		from: null,
		to: named.pinned,
		firm: true
	} : null;
	const version = versionIn(to) ?? "";
	const isNumber = NUMBER$1.test(version);
	if (isNumber ? !takesVersion(shift, named, version) : !isVersion({
		...to,
		text: version
	})) return null;
	const old = named.pinned ?? versionIn(from);
	const isAction = named.name.includes("/") && /^v\d+$/.test(version);
	const isPartial = isNumber && ((thing[0]?.start ?? 0) > (verb?.end ?? 0) + 2 && to.start === (thing[0]?.end ?? 0) + 1 || /-.*\d$/.test(old ?? ""));
	return {
		...said,
		from: old,
		to: version,
		firm: (isAction || !isPlaced || file !== null) && !isPartial
	};
}
const STRING = /^(["']).+\1$/;
const ONE_WORD = /^[\w.:/-]+$/;
const AMBIGUOUS = /^\d+,\d{1,2}$/;
function withUnitOf(to, from) {
	const [, unit = ""] = /^[\d.,]+( ?\D+)$/.exec(to.text) ?? [];
	return /^[\d.,]+$/.test(from.text) && hasCue(unit.trim(), "unit") ? from.text + unit : from.text;
}
function assignment({ verb, thing }, name) {
	const [, assigned] = thing[0]?.text.split(" = ") ?? [];
	return assigned && verb?.verb?.action === "adjust" ? {
		subject: nameText(name),
		from: null,
		to: assigned,
		firm: true
	} : null;
}
function amounts(from, to) {
	return {
		from: from ? withUnitOf(to, from) : null,
		to: to.text
	};
}
function shiftOfNoun({ verb, thing, from }, to) {
	const noun = thing.at(-1)?.text ?? "";
	return verb !== void 0 && isLiteral(to) && (from !== void 0 || /^\d+ ?[a-z]+$/i.test(to.text)) && /^[a-z]{4,}$|^[A-Z]{3,}$/.test(noun) ? {
		subject: noun,
		...amounts(from, to),
		firm: false
	} : null;
}
function shiftOfName({ verb, thing, from, rest }, name, to) {
	if (!from && verb?.verb?.action !== "adjust" && /^[a-z]+s$/.test(rest[0]?.text ?? "")) return null;
	const isValue = isLiteral(to) || STRING.test(to.text);
	if (!isValue && (!from || !verb)) return null;
	const isPlain = isValue || [from, to].every((amount) => ONE_WORD.test(amount?.text ?? ""));
	const isItself = thing.slice(thing.indexOf(name) + 1).every((word) => word.senses.size > 0 && !is(word, "use", "pointer") || hasCue(word.text, "of-the-name", "value-of"));
	const isTold = verb !== void 0 || from !== void 0 || /^[A-Z][A-Z\d_]+$/.test(nameText(name));
	return {
		subject: nameText(name),
		...amounts(from, to),
		firm: isPlain && isItself && isTold
	};
}
function toldOf(shift) {
	const { thing, to } = shift;
	const name = thing.findLast((token) => token.name?.type === "symbol");
	if (to === void 0) return name ? assignment(shift, name) : null;
	if (AMBIGUOUS.test(to.text)) return null;
	return name ? shiftOfName(shift, name, to) : shiftOfNoun(shift, to);
}
function valueChangeOf(shift) {
	const told = toldOf(shift);
	const [file, other] = shift.rest.filter(({ name }) => name?.type === "path" && name.isFile);
	return told && {
		kind: "value",
		file: file && !other ? nameText(file) : null,
		...told
	};
}
const VERB = "^ LEAD|#for-a-while* verb=adjust|change";
const THING = "thing=!PREPOSITION&!LITERAL&!JOINT&!ASIDE&!MARK&!EDIT&!be&!modal&!not&!history|of|CODE|#of-the-name+";
const NAMED = "^ LEAD|object|ARTICLE* thing=NAME|WORD|CODE|of-after|version|dependency|#of-the-name+";
const TO = "to version? to=AMOUNT rest=ANY*";
const SHIFT_WORDINGS = [
	{
		pattern: `^ LEAD|#for-a-while* verb=adjust|change|add ${THING} from|of? version? from=LITERAL ${TO}`,
		example: "Raised `MAX_RETRIES` from 3 to 5"
	},
	{
		pattern: `${VERB} ${THING} from from=AMOUNT ${TO}`,
		example: "Changed `LOG_LEVEL` from \"info\" to \"debug\""
	},
	{
		pattern: `${VERB} ${THING} in|for place=!PREPOSITION+ from from=AMOUNT ${TO}`,
		example: "Bumped `zod` in /web from 3.0.0 to 3.1.0"
	},
	{
		pattern: `${VERB} ${THING} ${TO}`,
		example: "Bumped `retries` to 5"
	},
	{
		pattern: `^ LEAD* verb=#pin ${THING} in to=VERSION rest=ANY*`,
		example: "Pinned flask at 3.0.1"
	},
	{
		pattern: `${VERB} thing=#pinned|#assigned $`,
		example: "Set `MAX_RETRIES = 5`"
	},
	{
		pattern: `^ LEAD* verb=#pin thing=#pinned rest=ANY*`,
		example: "Pinned `requests==2.31.0` in `requirements.txt`"
	},
	{
		pattern: "^ LEAD* verb=#upgrade to thing=WORD|NAME to=LITERAL rest=ANY*",
		example: "Upgraded to lodash 4.17.21"
	},
	{
		pattern: "^ LEAD* verb=#upgrade !PREPOSITION+ to thing=WORD to=VERSION",
		example: "Pin all jobs to Python 3.13",
		isLoose: true
	},
	{
		pattern: "^ LEAD* verb=#upgrade determiner? thing=CODE dependency $",
		example: "Upgraded the `lodash` dependency"
	},
	{
		pattern: `${NAMED} be|LEAD* verb=adjust|change? from|of? from=LITERAL verb=adjust|change|add? ${TO}`,
		example: "`MAX_RETRIES` \u7531 3 \u8c03\u6574\u4e3a 5"
	},
	{
		pattern: `${NAMED} be|LEAD* verb=adjust&!present&!gerund|change&past ${TO}`,
		example: "`lodash` was upgraded to 4.17.21"
	},
	{
		pattern: `${NAMED} object-after from=AMOUNT? from-after? to=AMOUNT to-after verb=adjust|change`,
		example: "`MAX_RETRIES` \u3092 3 \u304b\u3089 5 \u306b\u5909\u66f4\u3057\u307e\u3057\u305f"
	},
	{
		pattern: "^ thing=SYMBOL be now to=LITERAL instead|was|history? from=LITERAL? $",
		example: "`MAX_RETRIES` is now 5 instead of 3"
	}
];
function withAmountsOpened(tokens) {
	return joined(tokens).flatMap((token) => {
		const inner = joined(token.inner);
		return match("^ from? LITERAL to LITERAL $", inner) ?? match("^ was|history LITERAL $", inner) ? inner : token;
	});
}
function members(words) {
	const verb = words.find((word) => word.verb);
	const parts = [[]];
	for (const [at, word] of words.entries()) {
		const last = words[at - 1];
		if (isJoint(word) && last && isLiteral(last)) parts.push(verb ? [verb] : []);
		else if (!isJoint(word) || parts.at(-1)?.length !== 1) parts.at(-1)?.push(word);
	}
	return parts;
}
function isDoubtful(sentence, clause, { verb, from, rest }) {
	const isTold = clause.some((word) => is(word, "self", "perfect", "was"));
	const isAdvice = !isTold && !from && hasCue(verb?.text, "set") && rest.length > 0 && !rest.some(({ name }) => name?.type === "path");
	const isOfPage = [sentence.tokens[0], sentence.leadIn[0]].some((word) => word?.name?.type === "path" && isPagePath(word.name.path));
	const isStory = clause.some((word) => is(word, "was")) && sentence.tokens.some((word) => is(word, "but"));
	const isRough = flattened(clause).some((word) => is(word, "about") && word.shape === "mark");
	const isChatOrTopic = verb?.language.verbs === "after-subject" && (verb.verb?.form === "gerund" || sentence.origin === "message" && verb.verb?.form === "base" && !isTold);
	return isAdvice || isOfPage || isStory || isRough || isChatOrTopic;
}
function claimsIn(sentence, clause, words) {
	const found = firstMatch(SHIFT_WORDINGS, words);
	const { thing = [], verb: [verb] = [], from: [from] = [], to: [to] = [], rest = [], place = [] } = found?.captures ?? {};
	const anchor = verb ?? clause[0];
	if (!found || !anchor || !isAsserted(sentence, anchor) || hasCue(rest[0]?.text, "measure")) return [];
	const shift = {
		verb,
		thing,
		from,
		to,
		rest: [...place, ...rest],
		isPlaced: place.length > 0 || is(rest[0], "in")
	};
	const read = bumpOf(shift) ?? valueChangeOf(shift);
	if (read === null || clause.some((word) => is(word, "history")) && !is(words.at(-2), "history")) return [];
	const firm = read.firm && !found.row.isLoose && isReported(sentence, words, anchor) && !isDoubtful(sentence, clause, shift);
	return [{
		...read,
		...quoted(sentence, clause, thing[0]),
		firm
	}];
}
function shiftClaims(sentence) {
	return clausesIn(sentence).flatMap((clause, at, all) => {
		if (!flattened(clause).some((token) => isLiteral(token) || token.shape === "code")) return [];
		return members(withAmountsOpened([...all[at - 1]?.length === 1 && all[at - 1]?.[0]?.shape === "code" && match("^ EDIT? from? LITERAL", clause) ? all[at - 1] ?? [] : [], ...clause])).flatMap((words) => claimsIn(sentence, clause, words));
	});
}
const NUMBER = /(?<![\w.,#/@$+\u2013-]|\d:)\d+(?:[,_]\d{3})*(?:\.\d+)?(?![\d_+]|[.,:/\u2013-]\d)/g;
const ASSIGNMENT = /^[\w.-]+ ?[=: ] ?[\d_,.]+\w{0,3}$/;
const OLD_VALUE = /^`? ?(?:\u2192|->|=>|to `?\d)/;
const REACH = 40;
const LAST_WORDS = /(?:[^\s,;\uff0c\u3001/]+\s+){0,4}[^\s,;\uff0c\u3001/]*$/;
const FIRST_WORDS = /^[^\s,;\uff0c\u3001/(\uff08]*(?:\s[^\s,;\uff0c\u3001/(\uff08]+){0,2}/;
const MAX_NUMBERS = 12;
function nameFor({ text, tokens, spanOf }, holder, start, end) {
	const before = tokens.findLast((token) => token.name?.type === "symbol" && spanOf(token).start < start);
	const after = tokens.find((token) => token.name?.type === "symbol" && spanOf(token).start >= end);
	const link = before ? text.slice(spanOf(before).end, start) : "";
	const isLinked = before === holder || /[^ `,]/.test(link) && hasPhrase(link, "has-value");
	const isApposed = after && /^`?(?: \w+)? \($/.test(text.slice(end, spanOf(after).start));
	const { name } = (isLinked ? before : isApposed && text[spanOf(after).end] === ")" ? after : void 0) ?? {};
	return name?.type === "symbol" ? name.name : null;
}
function claimAt(said, digits, start) {
	const { sentence, own, tokens } = said;
	const holder = said.tokenAt(start);
	const [before, after] = [own.slice(0, start), own.slice(start + digits.length)];
	const unit = findPhrase(after, "unit")?.[0] ?? "";
	const rest = after.slice(unit.length);
	const isInCode = holder?.shape === "code" && holder.text !== digits + unit && !ASSIGNMENT.test(holder.text);
	if (!holder || isInCode || holder.name?.type === "path" || /^[a-z]/i.test(rest) || OLD_VALUE.test(rest)) return [];
	if (hasPhrase(before, "other-number", "about", "at-least") || !said.isAssertedAt(start)) return [];
	const of = hasPhrase(after, "tests") ? "tests" : hasPhrase(after, "files-changed") ? "files" : "value";
	const near = `${LAST_WORDS.exec(before.slice(-40))?.[0]} ${FIRST_WORDS.exec(rest.slice(0, REACH))?.[0]}`;
	const subject = of === "value" ? nameFor(said, holder, start, own.length - rest.length) : null;
	return [{
		kind: "number",
		subject,
		...wordsOf(sentence, sentence.tokens, holder),
		firm: subject !== null,
		of,
		amount: digits + unit,
		near,
		files: tokens.flatMap(({ name }) => name?.type === "path" && name.isFile ? [name.path] : [])
	}];
}
function numberClaims(said) {
	if (said.sentence.isInCommitList) return [];
	return [...said.own.matchAll(NUMBER)].slice(0, MAX_NUMBERS).flatMap((match) => claimAt(said, match[0], match.index));
}
function sentenceText(sentence) {
	const tokens = flattened(sentence.tokens);
	const origin = sentence.tokens[0]?.start ?? 0;
	const text = sentence.source.slice(origin, sentence.tokens.at(-1)?.end).replace(/\s/g, " ");
	const spanOf = ({ start, end }) => ({
		start: start - origin,
		end: end - origin
	});
	const tokenAt = (offset) => tokens.find(({ end, shape }) => shape !== "mark" && end - origin > offset);
	return {
		sentence,
		text,
		own: text.replace(/["\u201c\u300c][^"\u201c\u201d\u300c\u300d]*["\u201d\u300d]/g, (quote) => "\"".repeat(quote.length)),
		tokens,
		spanOf,
		tokenAt,
		isAssertedAt(offset) {
			const token = tokenAt(offset);
			return token !== void 0 && isAsserted(sentence, token);
		}
	};
}
const COMMIT_ID = /(?<![\w#-])(?=[a-f]*\d)[\da-f]{7,40}(?![\w-])/;
const SNIPPET = /^(?=.{10,200}$).*\w ?(?:=|: |\([^)]|\[[^\]])/;
const ALSO_DENIED = /^(?: [\w-]+){0,2} or(?: (?!documented|listed|described|noted)[\w-]+){1,2}(?=$|[.,;]| [-\u2014(])/;
const PACKAGE_WORD = /^[A-Za-z][\w.-]{2,}$/;
function phraseIn(said, sought) {
	const { sentence, own } = said;
	const match = findPhrase(own, sought);
	if (match === null) return null;
	const [start, end] = [match.index, match.index + match[0].length];
	const token = said.tokenAt(start);
	if (token?.shape === "code" || sought !== "now-uses-after" && !said.isAssertedAt(start)) return null;
	return {
		words: wordsOf(sentence, sentence.tokens, token),
		start,
		end,
		around: `${own.slice(0, start)} ${own.slice(end)}`
	};
}
function documentationClaims(said) {
	return ["changelog", "docs"].flatMap((of) => {
		const phrase = phraseIn(said, `${of}-updated`);
		if (phrase === null || hasPhrase(phrase.around, "proviso", "denied", "undone", "removed")) return [];
		return [{
			kind: "documentation",
			subject: null,
			...phrase.words,
			firm: true,
			of,
			isTicked: said.sentence.isChecked
		}];
	});
}
function denials(said) {
	const plain = ({ words, start, end }) => {
		const around = `${said.own.slice(0, start)} ${said.own.slice(end).replace(ALSO_DENIED, "")}`;
		return {
			...words,
			subject: null,
			firm: !hasPhrase(around, "narrowed", "proviso")
		};
	};
	const compatible = phraseIn(said, "no-breaking-change");
	const scopes = ["nothing", "no-migration"].flatMap((type) => {
		const phrase = phraseIn(said, type === "nothing" ? "nothing-changed" : type);
		return phrase ? [{
			kind: "scope",
			...plain(phrase),
			assertion: { type }
		}] : [];
	});
	return compatible ? [{
		kind: "compatibility",
		...plain(compatible)
	}, ...scopes] : scopes;
}
function usageClaims(said) {
	const before = phraseIn(said, "now-uses");
	const phrase = before ?? phraseIn(said, "now-uses-after");
	const token = phrase && said.tokenAt(before ? phrase.end : phrase.start - 1);
	if (!token || token.name?.type === "path" || token.shape === "quote") return [];
	const subject = token.name?.type === "symbol" ? token.name.name : token.text;
	const isCode = token.name?.type === "symbol" && (token.shape === "code" || token.name.isCodeLike);
	return isCode || PACKAGE_WORD.test(subject) ? [{
		kind: "usage",
		subject,
		...phrase.words,
		firm: true,
		isCode
	}] : [];
}
function commitClaims(said) {
	const phrase = phraseIn(said, "committed");
	if (phrase === null || hasPhrase(said.own.slice(0, phrase.start), "denied", "former")) return [];
	return [{
		kind: "commit",
		subject: COMMIT_ID.exec(said.own)?.[0] ?? null,
		...phrase.words,
		firm: !hasPhrase(phrase.around.replace(/for .*/, ""), "narrowed")
	}];
}
function coverageClaims(said) {
	const phrase = phraseIn(said, "coverage-is");
	const percent = phrase && /^\d{1,3}(?:\.\d+)?/.exec(said.own.slice(phrase.end))?.[0];
	if (!phrase || !percent || hasPhrase(phrase.around, "limit", "denied")) return [];
	const before = said.own.slice(0, phrase.end);
	if (hasPhrase(said.own.slice(0, phrase.start), "former")) return [];
	const precision = hasPhrase(before, "about") ? "about" : hasPhrase(before, "at-least") ? "at-least" : "exact";
	const isOfPart = said.tokens.some(({ name }) => name && name.type !== "command") || hasPhrase(phrase.around, "part");
	return [{
		kind: "coverage",
		subject: null,
		...phrase.words,
		firm: true,
		percent,
		precision,
		isOfPart
	}];
}
function snippetClaims({ sentence, tokens }) {
	return tokens.flatMap((token) => {
		const subject = token.text.replace(/\s+/g, " ");
		if (token.shape !== "code" || !SNIPPET.test(subject) || !isAsserted(sentence, token)) return [];
		return [{
			kind: "snippet",
			subject,
			...wordsOf(sentence, sentence.tokens, token),
			firm: false
		}];
	});
}
const READERS$1 = [
	numberClaims,
	snippetClaims,
	documentationClaims,
	denials,
	usageClaims,
	commitClaims,
	coverageClaims
];
function stockClaims(sentence) {
	if (sentence.topic === "background") return [];
	const said = sentenceText(sentence);
	return READERS$1.flatMap((read) => read(said));
}
const TOPICS = [
	"foreign",
	"background",
	"testing",
	"reference",
	"notes",
	"changes"
];
const MAX_HEADING_LENGTH = 60;
const phrases = require_start.once(() => TOPICS.map((topic) => ({
	topic,
	all: [...new Set(LANGUAGES.flatMap(({ topics }) => listed(topics[topic])))].sort((one, other) => other.length - one.length).map((phrase) => UNSPACED.test(phrase) ? phrase : ` ${phrase} `)
})));
const NOT_LETTER = unicodePattern(String.raw`[^\p{L}]`, "g");
const WORD_GAP = unicodePattern(String.raw`[^\p{L}\p{N};-]+|(?<=[a-z])(?=\p{sc=Han})`, "g");
function letters(text) {
	return text.replace(NOT_LETTER(text), "").length;
}
function topicOf(heading) {
	const text = ` ${heading.slice(0, 240).toLowerCase().replace(WORD_GAP(heading), " ").trim()} `;
	return phrases().find(({ topic, all }) => {
		const present = all.filter((phrase) => text.includes(phrase));
		if (topic === "changes" || present.length === 0 || text.length > MAX_HEADING_LENGTH) return topic === "changes" && present.length > 0;
		const share = 1 - letters(present.reduce((rest, phrase) => rest.replace(phrase, " "), text)) / letters(text);
		if (share > .7 || present.some((phrase) => /\S \S/.test(phrase))) return true;
		return topic !== "foreign" && (share > .45 || present.some((phrase) => text.startsWith(phrase)));
	})?.topic ?? null;
}
const decodeCache = {};
function getDecodeCache(exclude) {
	let cache = decodeCache[exclude];
	if (cache) return cache;
	cache = decodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		cache.push(ch);
	}
	for (let i = 0; i < exclude.length; i++) {
		const ch = exclude.charCodeAt(i);
		cache[ch] = "%" + ("0" + ch.toString(16).toUpperCase()).slice(-2);
	}
	return cache;
}
function decode(string, exclude) {
	if (typeof exclude !== "string") exclude = decode.defaultChars;
	const cache = getDecodeCache(exclude);
	return string.replace(/(%[a-f0-9]{2})+/gi, function(seq) {
		let result = "";
		for (let i = 0, l = seq.length; i < l; i += 3) {
			const b1 = parseInt(seq.slice(i + 1, i + 3), 16);
			if (b1 < 128) {
				result += cache[b1];
				continue;
			}
			if ((b1 & 224) === 192 && i + 3 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				if ((b2 & 192) === 128) {
					const chr = b1 << 6 & 1984 | b2 & 63;
					if (chr < 128) result += "\ufffd\ufffd";
					else result += String.fromCharCode(chr);
					i += 3;
					continue;
				}
			}
			if ((b1 & 240) === 224 && i + 6 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128) {
					const chr = b1 << 12 & 61440 | b2 << 6 & 4032 | b3 & 63;
					if (chr < 2048 || chr >= 55296 && chr <= 57343) result += "\ufffd\ufffd\ufffd";
					else result += String.fromCharCode(chr);
					i += 6;
					continue;
				}
			}
			if ((b1 & 248) === 240 && i + 9 < l) {
				const b2 = parseInt(seq.slice(i + 4, i + 6), 16);
				const b3 = parseInt(seq.slice(i + 7, i + 9), 16);
				const b4 = parseInt(seq.slice(i + 10, i + 12), 16);
				if ((b2 & 192) === 128 && (b3 & 192) === 128 && (b4 & 192) === 128) {
					let chr = b1 << 18 & 1835008 | b2 << 12 & 258048 | b3 << 6 & 4032 | b4 & 63;
					if (chr < 65536 || chr > 1114111) result += "\ufffd\ufffd\ufffd\ufffd";
					else {
						chr -= 65536;
						result += String.fromCharCode(55296 + (chr >> 10), 56320 + (chr & 1023));
					}
					i += 9;
					continue;
				}
			}
			result += "\ufffd";
		}
		return result;
	});
}
decode.defaultChars = ";/?:@&=+$,#";
decode.componentChars = "";
const encodeCache = {};
function getEncodeCache(exclude) {
	let cache = encodeCache[exclude];
	if (cache) return cache;
	cache = encodeCache[exclude] = [];
	for (let i = 0; i < 128; i++) {
		const ch = String.fromCharCode(i);
		if (/^[0-9a-z]$/i.test(ch)) cache.push(ch);
		else cache.push("%" + ("0" + i.toString(16).toUpperCase()).slice(-2));
	}
	for (let i = 0; i < exclude.length; i++) cache[exclude.charCodeAt(i)] = exclude[i];
	return cache;
}
function encode(string, exclude, keepEscaped) {
	if (typeof exclude !== "string") {
		keepEscaped = exclude;
		exclude = encode.defaultChars;
	}
	if (typeof keepEscaped === "undefined") keepEscaped = true;
	const cache = getEncodeCache(exclude);
	let result = "";
	for (let i = 0, l = string.length; i < l; i++) {
		const code = string.charCodeAt(i);
		if (keepEscaped && code === 37 && i + 2 < l) {
			if (/^[0-9a-f]{2}$/i.test(string.slice(i + 1, i + 3))) {
				result += string.slice(i, i + 3);
				i += 2;
				continue;
			}
		}
		if (code < 128) {
			result += cache[code];
			continue;
		}
		if (code >= 55296 && code <= 57343) {
			if (code >= 55296 && code <= 56319 && i + 1 < l) {
				const nextCode = string.charCodeAt(i + 1);
				if (nextCode >= 56320 && nextCode <= 57343) {
					result += encodeURIComponent(string[i] + string[i + 1]);
					i++;
					continue;
				}
			}
			result += "%EF%BF%BD";
			continue;
		}
		result += encodeURIComponent(string[i]);
	}
	return result;
}
encode.defaultChars = ";/?:@&=+$,-_.!~*'()#";
encode.componentChars = "-_.!~*'()";
function format(url) {
	let result = "";
	result += url.protocol || "";
	result += url.slashes ? "//" : "";
	result += url.auth ? url.auth + "@" : "";
	if (url.hostname && url.hostname.indexOf(":") !== -1) result += "[" + url.hostname + "]";
	else result += url.hostname || "";
	result += url.port ? ":" + url.port : "";
	result += url.pathname || "";
	result += url.search || "";
	result += url.hash || "";
	return result;
}
function Url() {
	this.protocol = null;
	this.slashes = null;
	this.auth = null;
	this.port = null;
	this.hostname = null;
	this.hash = null;
	this.search = null;
	this.pathname = null;
}
const protocolPattern = /^([a-z0-9.+-]+:)/i;
const portPattern = /:[0-9]*$/;
const simplePathPattern = /^(\/\/?(?!\/)[^\?\s]*)(\?[^\s]*)?$/;
const unwise = [
	"{",
	"}",
	"|",
	"\\",
	"^",
	"`"
].concat([
	"<",
	">",
	"\"",
	"`",
	" ",
	"\r",
	"\n",
	"	"
]);
const autoEscape = ["'"].concat(unwise);
const nonHostChars = [
	"%",
	"/",
	"?",
	";",
	"#"
].concat(autoEscape);
const hostEndingChars = [
	"/",
	"?",
	"#"
];
const hostnameMaxLen = 255;
const hostnamePartPattern = /^[+a-z0-9A-Z_-]{0,63}$/;
const hostnamePartStart = /^([+a-z0-9A-Z_-]{0,63})(.*)$/;
const hostlessProtocol = {
	javascript: true,
	"javascript:": true
};
const slashedProtocol = {
	http: true,
	https: true,
	ftp: true,
	gopher: true,
	file: true,
	"http:": true,
	"https:": true,
	"ftp:": true,
	"gopher:": true,
	"file:": true
};
function urlParse(url, slashesDenoteHost) {
	if (url && url instanceof Url) return url;
	const u = new Url();
	u.parse(url, slashesDenoteHost);
	return u;
}
Url.prototype.parse = function(url, slashesDenoteHost) {
	let lowerProto, hec, slashes;
	let rest = url;
	rest = rest.trim();
	if (!slashesDenoteHost && url.split("#").length === 1) {
		const simplePath = simplePathPattern.exec(rest);
		if (simplePath) {
			this.pathname = simplePath[1];
			if (simplePath[2]) this.search = simplePath[2];
			return this;
		}
	}
	let proto = protocolPattern.exec(rest);
	if (proto) {
		proto = proto[0];
		lowerProto = proto.toLowerCase();
		this.protocol = proto;
		rest = rest.substr(proto.length);
	}
	if (slashesDenoteHost || proto || rest.match(/^\/\/[^@\/]+@[^@\/]+/)) {
		slashes = rest.substr(0, 2) === "//";
		if (slashes && !(proto && hostlessProtocol[proto])) {
			rest = rest.substr(2);
			this.slashes = true;
		}
	}
	if (!hostlessProtocol[proto] && (slashes || proto && !slashedProtocol[proto])) {
		let hostEnd = -1;
		for (let i = 0; i < hostEndingChars.length; i++) {
			hec = rest.indexOf(hostEndingChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		let auth, atSign;
		if (hostEnd === -1) atSign = rest.lastIndexOf("@");
		else atSign = rest.lastIndexOf("@", hostEnd);
		if (atSign !== -1) {
			auth = rest.slice(0, atSign);
			rest = rest.slice(atSign + 1);
			this.auth = auth;
		}
		hostEnd = -1;
		for (let i = 0; i < nonHostChars.length; i++) {
			hec = rest.indexOf(nonHostChars[i]);
			if (hec !== -1 && (hostEnd === -1 || hec < hostEnd)) hostEnd = hec;
		}
		if (hostEnd === -1) hostEnd = rest.length;
		if (rest[hostEnd - 1] === ":") hostEnd--;
		const host = rest.slice(0, hostEnd);
		rest = rest.slice(hostEnd);
		this.parseHost(host);
		this.hostname = this.hostname || "";
		const ipv6Hostname = this.hostname[0] === "[" && this.hostname[this.hostname.length - 1] === "]";
		if (!ipv6Hostname) {
			const hostparts = this.hostname.split(/\./);
			for (let i = 0, l = hostparts.length; i < l; i++) {
				const part = hostparts[i];
				if (!part) continue;
				if (!part.match(hostnamePartPattern)) {
					let newpart = "";
					for (let j = 0, k = part.length; j < k; j++) if (part.charCodeAt(j) > 127) newpart += "x";
					else newpart += part[j];
					if (!newpart.match(hostnamePartPattern)) {
						const validParts = hostparts.slice(0, i);
						const notHost = hostparts.slice(i + 1);
						const bit = part.match(hostnamePartStart);
						if (bit) {
							validParts.push(bit[1]);
							notHost.unshift(bit[2]);
						}
						if (notHost.length) rest = notHost.join(".") + rest;
						this.hostname = validParts.join(".");
						break;
					}
				}
			}
		}
		if (this.hostname.length > hostnameMaxLen) this.hostname = "";
		if (ipv6Hostname) this.hostname = this.hostname.substr(1, this.hostname.length - 2);
	}
	const hash = rest.indexOf("#");
	if (hash !== -1) {
		this.hash = rest.substr(hash);
		rest = rest.slice(0, hash);
	}
	const qm = rest.indexOf("?");
	if (qm !== -1) {
		this.search = rest.substr(qm);
		rest = rest.slice(0, qm);
	}
	if (rest) this.pathname = rest;
	if (slashedProtocol[lowerProto] && this.hostname && !this.pathname) this.pathname = "";
	return this;
};
Url.prototype.parseHost = function(host) {
	let port = portPattern.exec(host);
	if (port) {
		port = port[0];
		if (port !== ":") this.port = port.substr(1);
		host = host.substr(0, host.length - port.length);
	}
	if (host) this.hostname = host;
};
var mdurl_exports = require_rolldown_runtime.__exportAll({
	decode: () => decode,
	encode: () => encode,
	format: () => format,
	parse: () => urlParse
});
var build_exports = require_rolldown_runtime.__exportAll({
	Any: () => Any,
	Cc: () => Cc,
	Cf: () => Cf,
	P: () => P,
	S: () => S,
	Z: () => Z
});
const Any = /[\0-\uD7FF\uE000-\uFFFF]|[\uD800-\uDBFF][\uDC00-\uDFFF]|[\uD800-\uDBFF](?![\uDC00-\uDFFF])|(?:[^\uD800-\uDBFF]|^)[\uDC00-\uDFFF]/;
const Cc = /[\0-\x1F\x7F-\x9F]/;
const Cf = /[\xAD\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u180E\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB]|\uD804[\uDCBD\uDCCD]|\uD80D[\uDC30-\uDC3F]|\uD82F[\uDCA0-\uDCA3]|\uD834[\uDD73-\uDD7A]|\uDB40[\uDC01\uDC20-\uDC7F]/;
const P = /[!-#%-\*,-\/:;\?@\[-\]_\{\}\xA1\xA7\xAB\xB6\xB7\xBB\xBF\u037E\u0387\u055A-\u055F\u0589\u058A\u05BE\u05C0\u05C3\u05C6\u05F3\u05F4\u0609\u060A\u060C\u060D\u061B\u061D-\u061F\u066A-\u066D\u06D4\u0700-\u070D\u07F7-\u07F9\u0830-\u083E\u085E\u0964\u0965\u0970\u09FD\u0A76\u0AF0\u0C77\u0C84\u0DF4\u0E4F\u0E5A\u0E5B\u0F04-\u0F12\u0F14\u0F3A-\u0F3D\u0F85\u0FD0-\u0FD4\u0FD9\u0FDA\u104A-\u104F\u10FB\u1360-\u1368\u1400\u166E\u169B\u169C\u16EB-\u16ED\u1735\u1736\u17D4-\u17D6\u17D8-\u17DA\u1800-\u180A\u1944\u1945\u1A1E\u1A1F\u1AA0-\u1AA6\u1AA8-\u1AAD\u1B4E\u1B4F\u1B5A-\u1B60\u1B7D-\u1B7F\u1BFC-\u1BFF\u1C3B-\u1C3F\u1C7E\u1C7F\u1CC0-\u1CC7\u1CD3\u2010-\u2027\u2030-\u2043\u2045-\u2051\u2053-\u205E\u207D\u207E\u208D\u208E\u2308-\u230B\u2329\u232A\u2768-\u2775\u27C5\u27C6\u27E6-\u27EF\u2983-\u2998\u29D8-\u29DB\u29FC\u29FD\u2CF9-\u2CFC\u2CFE\u2CFF\u2D70\u2E00-\u2E2E\u2E30-\u2E4F\u2E52-\u2E5D\u3001-\u3003\u3008-\u3011\u3014-\u301F\u3030\u303D\u30A0\u30FB\uA4FE\uA4FF\uA60D-\uA60F\uA673\uA67E\uA6F2-\uA6F7\uA874-\uA877\uA8CE\uA8CF\uA8F8-\uA8FA\uA8FC\uA92E\uA92F\uA95F\uA9C1-\uA9CD\uA9DE\uA9DF\uAA5C-\uAA5F\uAADE\uAADF\uAAF0\uAAF1\uABEB\uFD3E\uFD3F\uFE10-\uFE19\uFE30-\uFE52\uFE54-\uFE61\uFE63\uFE68\uFE6A\uFE6B\uFF01-\uFF03\uFF05-\uFF0A\uFF0C-\uFF0F\uFF1A\uFF1B\uFF1F\uFF20\uFF3B-\uFF3D\uFF3F\uFF5B\uFF5D\uFF5F-\uFF65]|\uD800[\uDD00-\uDD02\uDF9F\uDFD0]|\uD801\uDD6F|\uD802[\uDC57\uDD1F\uDD3F\uDE50-\uDE58\uDE7F\uDEF0-\uDEF6\uDF39-\uDF3F\uDF99-\uDF9C]|\uD803[\uDD6E\uDEAD\uDED0\uDF55-\uDF59\uDF86-\uDF89]|\uD804[\uDC47-\uDC4D\uDCBB\uDCBC\uDCBE-\uDCC1\uDD40-\uDD43\uDD74\uDD75\uDDC5-\uDDC8\uDDCD\uDDDB\uDDDD-\uDDDF\uDE38-\uDE3D\uDEA9\uDFD4\uDFD5\uDFD7\uDFD8]|\uD805[\uDC4B-\uDC4F\uDC5A\uDC5B\uDC5D\uDCC6\uDDC1-\uDDD7\uDE41-\uDE43\uDE60-\uDE6C\uDEB9\uDF3C-\uDF3E]|\uD806[\uDC3B\uDD44-\uDD46\uDDE2\uDE3F-\uDE46\uDE9A-\uDE9C\uDE9E-\uDEA2\uDF00-\uDF09\uDFE1]|\uD807[\uDC41-\uDC45\uDC70\uDC71\uDEF7\uDEF8\uDF43-\uDF4F\uDFFF]|\uD809[\uDC70-\uDC74]|\uD80B[\uDFF1\uDFF2]|\uD81A[\uDE6E\uDE6F\uDEF5\uDF37-\uDF3B\uDF44]|\uD81B[\uDD6D-\uDD6F\uDE97-\uDE9A\uDFE2]|\uD82F\uDC9F|\uD836[\uDE87-\uDE8B]|\uD839\uDDFF|\uD83A[\uDD5E\uDD5F]/;
const S = /[\$\+<->\^`\|~\xA2-\xA6\xA8\xA9\xAC\xAE-\xB1\xB4\xB8\xD7\xF7\u02C2-\u02C5\u02D2-\u02DF\u02E5-\u02EB\u02ED\u02EF-\u02FF\u0375\u0384\u0385\u03F6\u0482\u058D-\u058F\u0606-\u0608\u060B\u060E\u060F\u06DE\u06E9\u06FD\u06FE\u07F6\u07FE\u07FF\u0888\u09F2\u09F3\u09FA\u09FB\u0AF1\u0B70\u0BF3-\u0BFA\u0C7F\u0D4F\u0D79\u0E3F\u0F01-\u0F03\u0F13\u0F15-\u0F17\u0F1A-\u0F1F\u0F34\u0F36\u0F38\u0FBE-\u0FC5\u0FC7-\u0FCC\u0FCE\u0FCF\u0FD5-\u0FD8\u109E\u109F\u1390-\u1399\u166D\u17DB\u1940\u19DE-\u19FF\u1B61-\u1B6A\u1B74-\u1B7C\u1FBD\u1FBF-\u1FC1\u1FCD-\u1FCF\u1FDD-\u1FDF\u1FED-\u1FEF\u1FFD\u1FFE\u2044\u2052\u207A-\u207C\u208A-\u208C\u20A0-\u20C1\u2100\u2101\u2103-\u2106\u2108\u2109\u2114\u2116-\u2118\u211E-\u2123\u2125\u2127\u2129\u212E\u213A\u213B\u2140-\u2144\u214A-\u214D\u214F\u218A\u218B\u2190-\u2307\u230C-\u2328\u232B-\u2429\u2440-\u244A\u249C-\u24E9\u2500-\u2767\u2794-\u27C4\u27C7-\u27E5\u27F0-\u2982\u2999-\u29D7\u29DC-\u29FB\u29FE-\u2B73\u2B76-\u2BFF\u2CE5-\u2CEA\u2E50\u2E51\u2E80-\u2E99\u2E9B-\u2EF3\u2F00-\u2FD5\u2FF0-\u2FFF\u3004\u3012\u3013\u3020\u3036\u3037\u303E\u303F\u309B\u309C\u3190\u3191\u3196-\u319F\u31C0-\u31E5\u31EF\u3200-\u321E\u322A-\u3247\u3250\u3260-\u327F\u328A-\u32B0\u32C0-\u33FF\u4DC0-\u4DFF\uA490-\uA4C6\uA700-\uA716\uA720\uA721\uA789\uA78A\uA828-\uA82B\uA836-\uA839\uAA77-\uAA79\uAB5B\uAB6A\uAB6B\uFB29\uFBB2-\uFBD2\uFD40-\uFD4F\uFD90\uFD91\uFDC8-\uFDCF\uFDFC-\uFDFF\uFE62\uFE64-\uFE66\uFE69\uFF04\uFF0B\uFF1C-\uFF1E\uFF3E\uFF40\uFF5C\uFF5E\uFFE0-\uFFE6\uFFE8-\uFFEE\uFFFC\uFFFD]|\uD800[\uDD37-\uDD3F\uDD79-\uDD89\uDD8C-\uDD8E\uDD90-\uDD9C\uDDA0\uDDD0-\uDDFC]|\uD802[\uDC77\uDC78\uDEC8]|\uD803[\uDD8E\uDD8F\uDED1-\uDED8]|\uD805\uDF3F|\uD807[\uDFD5-\uDFF1]|\uD81A[\uDF3C-\uDF3F\uDF45]|\uD82F\uDC9C|\uD833[\uDC00-\uDCEF\uDCFA-\uDCFC\uDD00-\uDEB3\uDEBA-\uDED0\uDEE0-\uDEF0\uDF50-\uDFC3]|\uD834[\uDC00-\uDCF5\uDD00-\uDD26\uDD29-\uDD64\uDD6A-\uDD6C\uDD83\uDD84\uDD8C-\uDDA9\uDDAE-\uDDEA\uDE00-\uDE41\uDE45\uDF00-\uDF56]|\uD835[\uDEC1\uDEDB\uDEFB\uDF15\uDF35\uDF4F\uDF6F\uDF89\uDFA9\uDFC3]|\uD836[\uDC00-\uDDFF\uDE37-\uDE3A\uDE6D-\uDE74\uDE76-\uDE83\uDE85\uDE86]|\uD838[\uDD4F\uDEFF]|\uD83B[\uDCAC\uDCB0\uDD2E\uDEF0\uDEF1]|\uD83C[\uDC00-\uDC2B\uDC30-\uDC93\uDCA0-\uDCAE\uDCB1-\uDCBF\uDCC1-\uDCCF\uDCD1-\uDCF5\uDD0D-\uDDAD\uDDE6-\uDE02\uDE10-\uDE3B\uDE40-\uDE48\uDE50\uDE51\uDE60-\uDE65\uDF00-\uDFFF]|\uD83D[\uDC00-\uDED8\uDEDC-\uDEEC\uDEF0-\uDEFC\uDF00-\uDFD9\uDFE0-\uDFEB\uDFF0]|\uD83E[\uDC00-\uDC0B\uDC10-\uDC47\uDC50-\uDC59\uDC60-\uDC87\uDC90-\uDCAD\uDCB0-\uDCBB\uDCC0\uDCC1\uDCD0-\uDCD8\uDD00-\uDE57\uDE60-\uDE6D\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF-\uDEF8\uDF00-\uDF92\uDF94-\uDFEF\uDFFA]/;
const Z = /[ \xA0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]/;
const c1 = [
	8364,
	0,
	8218,
	402,
	8222,
	8230,
	8224,
	8225,
	710,
	8240,
	352,
	8249,
	338,
	0,
	381,
	0,
	0,
	8216,
	8217,
	8220,
	8221,
	8226,
	8211,
	8212,
	732,
	8482,
	353,
	8250,
	339,
	0,
	382,
	376
];
function isInvalidCodePoint(codePoint) {
	return codePoint === 0 || codePoint >= 55296 && codePoint <= 57343 || codePoint > 1114111;
}
function replaceCodePoint(codePoint) {
	if (isInvalidCodePoint(codePoint)) return 65533;
	if (codePoint >= 128 && codePoint <= 159) return c1[codePoint - 128] || codePoint;
	return codePoint;
}
function codePointToString(codePoint) {
	return codePoint - 1 >>> 0 < 127 || codePoint - 160 >>> 0 < 55136 ? String.fromCharCode(codePoint) : String.fromCodePoint(replaceCodePoint(codePoint));
}
const BASE91_INVERSE = (() => {
	const table = new Uint8Array(127);
	let code = 0;
	for (let char = 33; char <= 126; char++) if (char !== 34 && char !== 36 && char !== 92) table[char] = code++;
	return table;
})();
function decodeTrieDict(input, resultLength, atomCount, dict1AtomCount, ngramCount, dictSize) {
	const base = 91;
	const inputLength = input.length;
	const twoCharBias = dictSize * 90;
	let pos = 0;
	const readSlotCode = () => {
		const c1 = BASE91_INVERSE[input.charCodeAt(pos++)];
		return c1 < dictSize ? c1 : c1 * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
	};
	const dict2AtomCount = atomCount - dict1AtomCount;
	const slotCount = atomCount + ngramCount;
	const single = new Int32Array(slotCount);
	single.fill(-1, dict1AtomCount, dictSize);
	single.fill(-1, dictSize + dict2AtomCount, slotCount);
	const start = new Int32Array(slotCount);
	const length = new Int32Array(slotCount);
	function decodeDelta(count, off) {
		let previous = 0;
		let slot = off;
		const end = off + count;
		while (slot < end) {
			const code = BASE91_INVERSE[input.charCodeAt(pos++)];
			if (code < 89) {
				previous += code;
				single[slot++] = previous;
			} else if (code === 89) {
				let runLength = BASE91_INVERSE[input.charCodeAt(pos++)] + 2;
				while (runLength--) single[slot++] = ++previous;
			} else {
				const next = BASE91_INVERSE[input.charCodeAt(pos++)];
				previous += 89 + (next < 90 ? next * base + BASE91_INVERSE[input.charCodeAt(pos++)] : BASE91_INVERSE[input.charCodeAt(pos++)] * 8281 + BASE91_INVERSE[input.charCodeAt(pos++)] * base + BASE91_INVERSE[input.charCodeAt(pos++)]);
				single[slot++] = previous;
			}
		}
	}
	decodeDelta(dict1AtomCount, 0);
	decodeDelta(dict2AtomCount, dictSize);
	const references = new Int32Array(ngramCount * 2);
	let poolSize = 0;
	let ngramIndex = 0;
	function readNgramReferences(count, startSlot) {
		for (let index = 0; index < count; index++) {
			const slot = startSlot + index;
			const a = readSlotCode();
			const b = readSlotCode();
			references[ngramIndex * 2] = a;
			references[ngramIndex * 2 + 1] = b;
			ngramIndex += 1;
			start[slot] = poolSize;
			const entryLength = (single[a] < 0 ? length[a] : 1) + (single[b] < 0 ? length[b] : 1);
			length[slot] = entryLength;
			poolSize += entryLength;
		}
	}
	readNgramReferences(ngramCount - dictSize + dict1AtomCount, dictSize + dict2AtomCount);
	readNgramReferences(dictSize - dict1AtomCount, dict1AtomCount);
	const pool = new Uint16Array(poolSize);
	let write = 0;
	for (let index = 0; index < ngramIndex; index++) for (let half = 0; half < 2; half++) {
		const source = references[index * 2 + half];
		const value = single[source];
		if (value < 0) {
			let read = start[source];
			const readEnd = read + length[source];
			while (read < readEnd) pool[write++] = pool[read++];
		} else pool[write++] = value;
	}
	const out = new Uint16Array(resultLength);
	let outIndex = 0;
	while (pos < inputLength) {
		let slot = BASE91_INVERSE[input.charCodeAt(pos++)];
		if (slot >= dictSize) slot = slot * base - twoCharBias + BASE91_INVERSE[input.charCodeAt(pos++)];
		const value = single[slot];
		if (value < 0) {
			let read = start[slot];
			const readEnd = read + length[slot];
			while (read < readEnd) out[outIndex++] = pool[read++];
		} else out[outIndex++] = value;
	}
	return out;
}
const htmlDecodeTree = decodeTrieDict("!}.&u%}'&}*'~!6*)%&,~!J~!J~%L~y<~!R,~~%Lu~~#GD~~#|)1#%}^%}2%+#.##%##%}&%##%'#%##&%#%#'%#&#%#&#'#%%#&#%##%#)%''%&%#%#'%#%%#%%}%%%#%#&(23#%%#&-%0%('1#(##%#'##+%'*.:1}#%#6-+(%'%%#%%%}#L'2351&('%}&/N'(0(/*-%(%%}#'+&T%7.2}#&%&#%#36/5##%&%%#&#%%#))2%%##%&&'0~!#*+&'%1~!%).'3q?&%'1~!.##%6(~!+%%%(Gw'rT~!E#<nA%#jZ~!H%(~!42##~!*31&~!G%U~#)5~#`3~!J~!Z~%]~%Y~%C~!q~!u~#kz~%#~!6'~!D~!U~!?~#T~!c%~!G#'~%7|~!G~!J~!G&~#pb~(Df}#%}*&}#%##%##%##&#-}&'#'&%#.++}%mI,#,@&(}*%}*'%&##&#%##%}&0}#.},U},%}+%}&%}#%##&}B%(}(%}+%)})%##%#&}&%##%&}<%}>%#%&}*%}(%}9%}/%})%}*%}*%}?&}&%}3%}&*#%})%#%#)}#&#-#+*%E%%'%'#%}#*V##&##I}#&&##%&%#&&Qf%%))w/0+&%#(#.%-''''++++7}>%4'',##1,#%#&%##&#'##&#*#9)%&%}#*}%,#+P(%A&%#'&##wSD',9E00#y#@}(+}&%&>~!#~!X}#*}(&&}(&}(,%}%&#+&}#&}I%#%}%)#(},'%#*}4%%#%}(''}#/##(##),%-##%%)#&}(.}&%#&}%%}*&#%},&&}&%}#%*'#%})%}D&}&%}-&}6&#&}-,%}#%})-(~+`~,=?~I9'9%~!,#%})%})%}@%}?%}(~!?~#<~#pP~#BG~#=1#%K+~#?#~%;)~#A~#mF1~#A'~'X%'~#lR~#N~'N~#r~#m#-~#i'?%#'%~#B%##%,%#~#_%#0%~#]732~,w~2+#:&#%&'0%&>%}#>##F+)#%&&#(+_}4&}-%}(&}@&}O7Fdf0@+/v4}&WU##&/0#&'('B#%}.%}'+#%}#%%&#&%#%##+#&#)#6#'#.},%}c%},%#%##%&#&%#&~#>'*-.%##%##%}#%%}%'~#)D1}#%*&~#_%%'(~#S2%'.}#~#=##*'*-%}&'%'##&&~'E%.#&~#M4}%%##&'%#~#O1##%&#'+~#<B%##%%'%+~#;#@%}#&%#&&%#(~#H1}'%'##&&~#?A}&'~#D#%32}'&&&&~#[}'(#%}'~#;C})&}%%#%~#=&%,3}%'(#%%~#^'#&&)#%'~#Y%-~#d-%'~#^%%&#&&&}#~#b~2t*&'~&(~&@~0%~e~3}%*''0})&}+~!9##-}#%-hD*)1fC#%/&/fB#40~!+#)*4~!+~!K'&:~!/*7~!.#~!H~!L':~%x&~!H#~!*~%1~!I#~!+A~#p'~!F~~#-#~,,(~.Z~!V~%;'B'mq-W~!N~%I%#&&#&}#%},%%}'%}+X#%}#&}(%}'%}<%}#%}%%'}'%}:~![)9@~%>~#UA%-%##&~!C%~!-.9:~!1~!-^2/:a~!y,D*J#-5)/4~%23,~#G~!L1~!0X3`~!2+~!!0-~&E~!W~!o,>Y&]~%cZx_&~#O*9#A#'#+I'%#)~!0B*-5A+-((F&*M#)(-7-5+'-3a5Vi~!Y~!?+[)%3),ERHm~!+:D,VG.+)?fB%%*(%)'(#&80%1'8`K8?`+'Z#&O&'H5#*9)A%%5&3))0%39+.*7#()&&*=4@**L)<'_&*+..;(#*+)./&0#3)%')-8(4ixD(&.}%,('aI:,)%,k2231T)I'#/-W7,/'Q#.'Y24+h')37</31&83##&0#),H(?'&?/1##%#&&#%''-%&&&#(&''&#.-'%#%%(,')*'&#&#'##%(%(#%('#&##%%%%('%#%#%%#%#&%##h>w+v<ayvyvcg.uuhKr}g/v|g>u9i[~>g5uI~=RvdwEg;v/g;uk!!TTSx]@RT!U!#!@VBRUU!'UTe-d0c`e&gSdicedFcrdTaqb.kYcAohdYd@a3e+d}dMdtd.aJ#bqcK`dle/e.e'dwdPdodddjbEb}ogd^ofdpduc6j?l%d{drdqc)d7bacOdQ%T#Y)X.sR[yH>6Vyv3[xwLu>vo'!*.[yBacahoj>6Rew3[xqdZa#!a&#^(X-[yG>6Vyu3[xvg3sEr|g.u/Ri9db0T#^(Xa)!-[y;>6Vylg4wKs{JwNZt3@3r=c4Z([xlg;wKt!cpq's@v7A'*a(a+!-a#[y<3Dt?3Dt'>6Vym3[xmg9rxsNJwLZt4~?r?db1T#`-!(Xa,!0[yS>6Vz%NuQs.g4wKtnJwNZtS@3r>c4Z([y%g;wKtrdga8!a(!#&T*Y-Xa#!a0<or[yc3Dtq>6Vz43[y3JwNZtf@3s!Ju}!%Dti:pm3c_%X#tjB5pkd6q!r]u?voC'*-a.a2!0a&a+[yI3DtI3Ds~3DtH>6Vyw3[xx;:s#~<5pKJwNZtE@3r~d`a)!a2T#a.(!+U.X1[yT3Dt`3Dtv>6Vz&3[y&g9rxwzcxstPu.<rAJwLZtT~?r@dZa%!a.&^*Za(/Reu[ya>6Vz23[y1g3sEr}wkg{NuQRg{ci(U#5@b`~,cg#U(2WnH5wugcRh7dX#T(Y,a'Ta!!a,[yZ<]mj>6Vz,3[y+Pv#5ReZKu+=,%!H}7ABwkaS?Rh:BcW(X#<]mrj:ubv/ARekdg%!(!a.*Ta(Y.X1!#sP>Rl*Dt6[y>>6Vyo3Wf*jOvuumvuRgRJuq*!:9<B@bX~3jVv&v@s@5Re[d/rQt{uAvo&a&a*)a2!,0Wf!3Dt0=Bs'>6Re}3[xy~<5s%JwJZt1~Gs)c;&!#2sJkNuXvzq7rxu,Re8dka4!a8(aEZ+a@Y.X1Xa)[yd=Bs(3DtP>6Vz53[y4cX#X&Re:avRe9~<5s&JwJZtQ~Gs*i^rzvdRg+Jv{%!2sbB@bX}kdga,!Za?&^*T1/!a'Dt+[y6>6Vyf3Wf%g/u;s4hGu6?Rh-JvZ,!c%#&RoX54Rivj7uyvf8RgTKvZB%*!2sGh<vu5Rgq<=C::9bb~#dZ#T&Ta6Y.X*Dt>[y93Wf)coZ(T,6VyifluvRgC@95@B@bX~/hFu34cC#T,k/unq8w8Q5RkUklwQuzunq8w8Q5Rk8d/rJu?v8w9)-&!a0a;a&aIWejg3sEr/h1s<DtDJvyZqY5aws3Jvy!&Wei~Hr1:au5@Bag>23E~5c:Z&bX};kKv?w&unuVu5Rjc;>bs)#~@:Rh.=ay<a]C;b`}Vd6s/t{uAvoaxa()!a,a7%-a#a2Dt,[yF2Wo[>6Vyt3[xuNuPRi&NuPwpi#RoWh?vf8Ri%Jv]!%Ri:KvxD!.'2WeAjZu`q9rxu,Re7woeAg-unLq(qA_/*2Wg_g3u5q^9:4E}/jTrxrzv=Wkkd~0UX#^^Xa-a1a5T&a=U1a'*aEa]!a*aPaA-adok[y54Rn>;:p3~Dp5g9rpsFNvZqjg3uJp4~<5p0Pw;5qlJwNZt*@3p1Pw:5p/Ou!5p2JvG'!6Vye=<qnJvh_[xhg3v,Rh3kOwOw-sDuev/Re^dha[a%!%!a+#Ta7)-5TaCaO!aka!a)sf[yb2>Rl!9ARiq5E}Qg=ucRkBE|oJrJ_@Wk~@Wk{JrJ_@Wk|@WkyJrJ_@Wk}@WkzJvO_[y2g-vMRmiKuYC!)&>Ri;>Ri<@3RkNc](X#@9Rk=g5vuRmhKvDB!+'=]meg3u4Rmgd)#Y'Vz3CARmfd`a+!%T'!+#Ta1Ta6TaM-sTDt9[yA9sYd'%Y#s[[xpj:ueunaXRgEjRq,v-vuqdd2'`#6Rev<32@5>:2<E}5xIo9a*X#Y(;5RePJvD_g>vyRgNj8w)v8<wggs:RgXiZt|vjx,hSq3ah!-(~@:Ro/Ou!5RhWj^v(pyw8unRhUdx-UY#^Ua.a3a70!)%UX1TaDa)'omRiRRhE[y:3Dsz=Br,>6Vyj3[xkg6ruwjcqsrPw;5r*Ku]D'Zt-@3r(~?r.i[vwv]dU1a--U#`a4(g/vsRhPOu!5RhLj:rmu9Wo!~@:wdh@g/vsRiTjXuvvNr}:RhBj^v(pyw8unRn]dz1UYa'a+^Y(!aETZalaRY.Ta?a4[yDJw1!#qLsW>6Vyrfzq-pLflpwRe|Js>%!Dt@3Dt&Jvy_[xs~HrnjMuwpsw'RecKu+D#'!t<~Grl~?rjg5u-x,gwp{ah!-(~@:Rg~Ou!5Rh'jXuvvNr}:Rh#cW#X/c;&!#2sLi[v7u7RgpJv)(!iLrxu,Re6j7v@s@5Se[e7d`aW!Za(a`T.a#!a3!&aDa-!9)Dt_=6s+3[x~~DR|h~DS6avhGun5RkZj3w)v-]mkKunB!&*]kb97R|i<ARk<c:Z(6Vy}Juh'!wziMRoS:F|vkLuauJv5vtvQRh1d='T+Y#VyO~DR|jcF#T'7R|g97R|kJv3'!ay<Rj,Jvh&!:ReXcsa6*a+#a#_aIRf9aLRf?c,Z&Rf5Rf7c.Z&Rf;Rf>cQ#%T'p-Rf8Rf=ct#%'(*!,p,Rf4p+Rf6Rf:Rf<d~'Ua%U*^UYa(!a,-!#a4YaTalaEX0a8a<Weo3Dt/3Dsx=Br93Wen~Dr;~<5p<JwNZt2@3p=Pw:5p;Ou!5r3c7&!#:p>3Ds}KvGB)_6Vyk2sM=<r7x'eovA(!hFu1ARf}cV#X&@r5j6rvwQa^Rf3c=Za'wkghJv__g;unRggA53B9=b^}%j6uduo5Jq;!(hIv%2Re`Ou4ARe_e%a#^^^Xa&!a*a2!&a6YaP!*ad!#a:aE/5Rn?[y@>6Vyp;:pE~DrY~<5pBJwNZt8@3pCh=rt3rWPw:5pAJup_[xoNuPpF9c!#'45pD5ARn)d8#X'X*3@rU72s]h>v<<sSjJpqvewOJq/(!hNw'5ReBk0s2u3w/w'5ReE5@Jq.!a+JQ!&WeU23d(#Y&RjG5]jBk!u7w&u0udARjEe#+^^^Ub#!a2/a`Z(agT1!a-a;|@TaG!aS[yV=Re~fow'RguNuPRe?bz#'>RoUWeL>:Cbb|?JwPZtVg6ruRmzJvD'!6Vz(g/vmRh~Jvy_[y(g9voRgyx*cy(#2>Ri2B9b]~9kIw9u7rluJu3Rg]dI#a%UY'@=p%CAx.gQZ&RhwwygtRm{x5g_Z'+ABqR9Woa=Bp&dV#^*Xa'!&@o{g4v]Rk;Jv{!%Rk[wkkiA5RkiwwfUB=x,fUuqC&*!>RfTg8v0RfV~ARfSd;rJsAuAv9wR'ae+/aO!a@aza/a#[yQ@Wg!2Wemg3sEr0JvB_g>uvReWg2v+Re=KupB_+[y!2AbY~-~Hr2AJwD!(h<~El>h<~El?Kun@+_:9b`}Kg-v/Ri3g;vtwyk_9]k_d=&T#*U.6qh@Ab`|K9:H|CJv[!&3Dtex'fDwC%!Rf[9WlMd[(^X,!a%Z06Vz!@WgBg=v~Rgvg,QRe@awd,#Y+jTv|Q~EfWj]uNr|~FRfXdy#Y&^Ua%!aO.!(a)Ua;=!a@aKap!a-,a!Ta]a[rSa]p?[y82sK=Bq~;:p:~<5p8Pw:5p7d'#Y'Wf(;RnRi[u4w&RgJJvG'!6Vyh=<r#ijuuv/sIKuYD'ZtG@3p9~Gr&d2#`(g<vtRgFj`u5w&rqpxRf2CJuY!+:wfnTOu!5Rg}jNs1ucv&RfwJvA!&3@q|BDcC#T,k/unq8w8Q5RkTklwQuzunq8w8Q5Rk9dga#!a'!a=#a0!:+Tb*b@aO.a4!aba8aFJv^}?!VyR~Dr<g;u%Rn.~<5p[x'e`wNZtR@3p]Pw:5pZhNvjBp.woe_g5u-r4JwF!%DtO3:ooc7&!#:p^3DtpLuGw(!+%)Dtk6Vz#2sd=<r8d'#Y([y#<x3gJt`w@!)%}MRiowzikRij=]ilxAf3,U(#B2Rf#g0v-Rm[ck{`U#]giKv3>)!&6Ri154s,KuGB_%@r68r:dJ|t`#X(9<E|u2@H|rx3gJu?w'!+'1Nu7Reg4=H~+9<wxgY95Rm]xLggZ-`(X}U2:Ri4h<uOawRmsJv__5@bb{jbV~3dka#a'a]!,#a+U=a>b6a3b%!/aKa/)!arwve^VyJ;:pR~DpTg3uJpS~<5pOPw;5qmPw:5pNOu!5pQJvG'!6Vyx=<qoJvA!{~Jup!%@qk7Rn/KvyD!}''[xz;>wkh'?Rh,x8gyt`w5D!&),(SgyccRgztJ@3pPB5p#d'(Y#<]mmifubw&RgoJvE&!82s^JvF&!8Rf,ADb]~;x=h'rNu]vK!,%'*0RnORh)4Rh*AqQg-vaRnNg;wHwkh'ba~4cE#Ta*x3gctyw@'!+%RnFRnD<4Rn@hFvK5RnCxWg[#`&a0Ua()`1Rm75Rg[c]%X#qi8Rg^NvdRj>BwzgZauwji7Rm6A4wgg]d1#&(*,.0a#Rm;Rm<Rm=Rm>Rm?Rm@RmARmBe%#^^^Xaea?aC/b+(,!a+a#!a/!>a&Ta<aKbD!2wphBRnk[yPw}hE|.=Br-3Dtm>6Vy~g6urRf.x,hPrNav!%'RnqRo%Ro#Nu;q[Pw;5r+JwNZtM@3r)d'#Y'Weh;xChL#`&RnmRnoKu}>%(!Rne~Bs-;2wjcussJv+'!aYSO}6@B<5?ba~8LrNvj!.%*ROwungw~ng~:9;Ri^>wtnig;wHRnixDh@|(UZ.x1h@|)!#:2<H|*xHn]#-UX'3Ro)z=iT}6ARns=Bwsn_wpnaRncw]aR(#UXa&Ua*a/=]iPd'#Y&Ro'WnXf{QRm2hNvj]nZd`'T~&1`{|`#9b]{}c:'!#Wl{>@=be}]?cl{{U#:5Abb}Jds#^YaF!a*b4a#a3aPa>&Tb!bH!*a_!Eau?/a&RjY<]gj>6Vz*;:pe~DrZg,QRj1JwNZtX@wihspcJvZ&!VyX9WmOJu|!|N2WmHJvh&!]ht~Bpbcn&T(!#RmQ<s7Nu;padH#X'`+WmJ@>RmKCARhnKup=!)&Wf+:RhqNuPpf9c!#'45pd5AwghpARn(Ls@w!%,)!RmP@Wfe<E|IJva!&WmNg8vsRmLd`*.`#Y'Xa!axRn*]hrA8Rhug5s@rXg8u!RmMd8#X'X*3@rV72smdI*#UY&RmICARho~GsgxVgd)Ta'U-Y&Xa!T#RnEWnA@Wffg1uDRi0hFvK5RnBxGnG&#`%owp)@wsf+bX}Ze-*1!a*^^^Ua|!#a.aq&Ya2!a>.a6!a:aO`aJDtL[y`@Wg#>6Vz12@wzoYRoZNuPRi!NuPRhzg=ucRi,@=b`{Yg=ucRi-ACJvB!&Sh[ebSh]ebi`wUuFRm4Jw2_[y0JvB!.<Ju(!&SoG}6Shd}6<Ju(!&SoH}6She}6Kur@._g5vHRieJvx!{L2G{Kx6gd'T#?Rh82Wi5cZ#X(g1w)Rm5dW-Y(Ta#!a)!#aYa=wnfE=su2>>bU{0j9udv:<svj8uQv-7RgHdE%#^'sq9sp=>Bb_{TJv`!&g/r|snj6v(us5d,#Y(56H}[978H}]Jw5!&g1rushJvB!+j;v{u5?zDhd}6}bj;v{u5?zDhe}6}ce*#`(^^^a[aea!=!a6a*aoXb1a.!aAbL!b>,b'aL!aV@Wf|2Wlg3[y/JwNZt^@3piPw:5pgJunZou3@rsJva&!Vy_g<v~Rm#JvG'!6Vz0=<r{Ju{%!:pj@WfsiXuJu3Rm:JvZ&!WfA~Bph@c4Z&Dtwax5rubx(#:awRk1@d,#Y&RfjRfid1#,Y(@Wfp2Wlrg5s@ryKu[@!,'=]ig9wlk?Rk>g5u-rqJvy'!@9RkQcH(T#=>Ri~@<wkj(Wj(KuZB*!&<7rw@9RkRcH(T#=>Ri}@<wkj)Wj)dg(Ta2Xa9X#`-!a*CARhg@@=I}d9x;c~#X%so=<sj>2@@=aybb}XjWv0Q~EfEj3vLv;<d,#Y(56H}`978H}_dgaPaFa'a/!#a3Y0a_a;a|!1(a7-[yE3[xt;:pJNvZrrg3uJrvJwNZt=@3pIh=rt3rxPw:5pGOu!5rpJvG'!6Vys=<rz@c4Z&Dt(ax5rtJvZ!&~BpH@wsfNg-vaRlNci*U#=<wei<F}a5@Jq.!a*JQ!%@qZ23d(#Y&RjH5]jCk!u7w&u0udARjFd/prq=tyvpaEa(a:.!a1aZ(@@=I}:9wpd%=<sX55w_h}@@=I{t=ay<aU@@=I}T=ay<2@@=I})?C9:9au@9Cb]}DP~=x-fAZ(2Wl1=ay<aU@@=I}>5@d##Y+jTv|vV~EfFj]uNpn~FRfGdgaK!Z2&!a8a-Tb({E!acTbM*!a(DtY[yYd'%Y#sl[y*hHvh>Re5x2c{Z}.j4uCvcawRiMd+#X+_x&d!},<5RkX;2Hzw@x,gavfB-!{CcF&T#Roe;RodwWbBg5urRgaKvHC*_6Vz+<4opieuew&Rmq@d]&Y)X,T#X0Rh}<BqP=4qS9:ReMg/ujReNJw0!/<Jui%!bd{kawwnemRelAxUa?a3#*.&UX(Ya+a/RhvRnQ<o}9Wmtd-#Y&RgSRmw9;Rmxay=Rmyg-vaRmuxEhSrNu,v-voC!%(aR.a(a7+1Ro1>Ro5CE{A9b]{@;5x#eO{:g;urRi+KrNA!%(Ro3>Ro79;Ri_Ku@>{;&!x%gX|{KunA_+g5QRj/g3u5Rj#g>uERj%wio/xRhS&!,!#^1U}wba{8>>@=be}qC@:D5ba{7Ku+A&!}x?ba}t>>@=be}se(aA^^^Uat!b0#{pa+awUazbGa#aLb9bgaWac'a5TbS=Br!d1#`%scp_Jvl!#rT>Re0JvX&!VyN=H{Fcm#U&:pY=ReaJv2&!]h0=]nUJvG'!6Vy|=<r%JrM_=]h2@Wlud'#)U'Wf'b]{i=]h/Jvh!&~BpWg=v]RnMx+ny#'Nu;pVwjnu=]nwxJnx,T#`&Reqwjnt=]nvieu9vrRjLLuYwP(#+!th@wih5pX~Gr'g5v/Rh4KunA'!-CARnP@wwiN:Rm_9x'cvw>!|l=<saKvAA!0&3@q}>w^e1bp#&Re2Re3BDx7gH#T|f5H|eKuZ>!%(:qNAH{]Jv6!+3B2B9=b^{X<5<B92:E{ZLvhwA(a;a%!igQuyRmad+#Y}m@3Rh5d8#X'X*:AqUAHzmaxwbh<aXRnVcF}RT#Nw&cj#U(BWnug/vsRntdka)(a3+.Zb7aYYan1!bVa@Xa}[y^@b[{G=H{+hFu73Rj&Pv#5ReQcK%T#sig1v{Rj'Ku+D#'!t]~Grm~?rkKuMB!01d5#`'Vy.ta3Dtu~Hroc8#'{^45s85AwZbP&!#Rn!wghxWn#KvEA!)&2RlA2RlBx:h|#(T,=]j09Wobz>x]z/@awRoTd+#Y(az]hFhCrm4d,#Y+jTv|Q~EfMj]uNr|~FRfOdCa!Xa9_X#@<plJvf!%b`{(9;Rgwc;.!#2x7cw#T|UDb]|T5Ju={(!=@E{&Jv)&!Ab`{'awJvf!~*>>@=be{#KuY>!+&4Ezyi[ugv&RjIdea+T)#UXa&T-T&a!Rh9auRmW=]kLg5vuRn+g3u4Rn-Ow6ARn,hHus5xNk?#UX(U~)/g8v0RkD~AwkkF?Ri.OuNBwkkA?Ri/d|a2`a*^UYa.!aBTZaTa'Xa;!(!2!-a#b2[yC>6Vyq3[xr2Wi?g1rusVh%s?DtF~<5rbJs;%!DtBfswKtCj[uvuSsEu3RgVx3o:u+wN'*Zt;@3rd~Grh~?rfg8w)Lq)qE&-a%!>bI|`jWv0vV~EfCjTv|vV~Ef@j]uNpn~FRfBcK#T']gWNu7x,k7q4ai(0!hHv8<RhmkMu9vrsBuev/RhlCJvB!,g<v{wchh~@:Rhji[vrv{wchi~@:RhkdS&a5UY#Ta!RgPwwiI5BwciI~@:Rh`x'iJvj'!5]iJPu8Bwch]~@:Rhach)U#h3rp]gLh@t|Ax,hTq3ah!-(~@:Ro0Ou!5RhXj^v(pyw8unRhVd|)`,^UYas!a?/a2Z'a^Ta{Tb7Ta(a#!a,Wf&9sZ3DtAadamov=Bqt3[xig8vsRm~>waiL2b`{QJv*_Ouv2qgj<v]v2BqfdR'X*X#Y-@3qr~Gqv~?p6hHv-]glPup5Lq+q?_%*b_{qF{n9b^{rOu4ARhpKvCD!+&~Bqp:5Dbb}nwoiKl&unuTuBv]v+ueunaXRf0=Jvh!0nKufu8v1w&w7q%w&uHrz:Rgnj5w,uxDJq/(!hNw'5ReCk0s2u3w/w'5ReFd>Za&!*UaA=<wkgsRnSJv^!%Refifw3vyRgOKu_B'!,<]gkiiu:w&Rh<=C@a^<B57@2F{[<B5@aW:=3away9A5aW=<B=C@a^<B57@2F{Ie-#`(^^^bCara.b8aza6!/bZ,!adTbnTbOb+aFaS!aAT9@Wf~2Wli3Dtl2@d,#Y&RfnRfmJwJZtN~GqyJva&!VyMg<v~Rm%iXuJu3Rm9Jv[_=]ih9wlkDRkCd1#`(@Wg>2Wls3cH#T(@<Rj*=>Ri|b~'#23s9h<~El.d'#Y&Dtxi^rzvdRl#d*#U%(o|B2s`hJwSaxRmDKv4B&!1:Rmdd5#`'Vx}to~Hq{x'f1v3(!BA5ba|bJv_&!Wfug1v]ReIdO+U/Y#&G}-8wze=Rh{g1v]ReHg/uQRf/by#)ibQwERl/cH#T(@<Rj+=>Ri{cNu+vlax-!(#a0qa9<Rii2;;bU{H;x<i=&X#Rk`<4wwi=C9H~8xAI(Y#<azRi@45wXI<B9;5bb~7dL(X#Xa(+!aL6Vy{g5QqOau:5au2@ay547EzbxOcU(UX-T#Ta#:Cbb|A?wjh/b_|SOw6ARgtihr}u7Rhy<d1#T)X1@@=I|~=ay<2@@=aybb}Sj3vLv;<d,#Y(56H}A978H}@dGpvs@uAu`vcw9*!aFa+ai%(b!aXa8.a?a[ozWey=sU2@G}Nch&U#Rf_WexKu+D#'!t:~Gr`~?r^j]uNr|~FRg*j^psurwJt|RmcKv)@&!)7Rkv~Br[@wxfO:Rl3co#U'6Rezj_q#vIuavjRltwzeyh@vr5JqD0!>aY?C9:9au@9Cb]}9cl#U*5;5<H||jbuus1ucv&Rfvg1v~d/pppzqFr^a--a~!aMat1(hFv;Wiz@@=Izoj5uuv-7Rix~Cw`fk2WlVcZ#X,k)u3vWs@u2]ktg;wEx'fBq(_2Wg/jTv|vV~EfoJv]!15x'hzqG!(P~EfU~CRl_j6v(us5x4i-#T(2WmZ?C2F|d>Kq<aj1!*jTqIsBv=Wl`~Cw`fi2WlWj`v0u*~>RlR=c>Z,k#u3vWs@u2]kr<c1Z+jTqIsBv=Wla~Cw`fm2WlXdmb3!a{(arZa`bkTa%TbQTa-a9+c'!aM!/[yL=Bqug.w'RifhFvyDRj.g>vgwyk^9]k^Jv3_@WfbAARkhJw2_[x|JvB_wkoIRoKwkoJRoLd'(Y#<]gm=<9<H|yd'%_X#skDtb3awwqkgNulRkgdB#^',9:p'hJwSaxRmEBwVb8@4=H|qLu+w50&!)@3qs~?pU>Awwn;;Rn=c:Z'ARn<=<qwKvC@!/&~BqqJv6!&]eVb^z^xRge'/a%+^`#Sge}6<4Rn3=]n0Pw2>Rn8Jw0!&>Rn:>Rn6cY#a7+!a&=<wkaNw~h3z_c5Z{=wjh#=]nLKv^D!&)Vyz=bW|swYb<WetcG#T(2wxa@qVx@gD#Y&b^|V5JwG&!5bb|pg/w&RgD@x=kHs=uAvn!a%%/'+RmSRh694Ro`g-vaRmRhHv-]mlxCcS#`&ba~.5cD#Ta)P~=d,#Y(56H{>978H{Dd_#{2^Y%_+qbbb{6g3sERhsbU{?dfa.,`a(Xa<!aiX#(55RiG54RiHcI#T'WiU3RiVNvdwtfcRlKNvdd,#Y&RlHRlExQgf.1*^T'X#Sgf}6Wn4=]hfPrk>Rn7Jw0!&>Rn5>Rn9Lunw?&a2!,5<oq@@wqfdRlJj5Q~=d,#Y(~ARfcOuN]fdDKw;ay(}i!547E}j?cI#T(@5bV}iCbV}hdv(^^Tb?a40,b##Tbo!a*bR!a<b|a/!aKai!aU[yK=]o^g:v>ReGJwPZtK<7Rh+h<~El,Pv#5ReR@awwxjCg,ulRjDJv6&!]j!z?aQeeg>w=Sh<eeJw;!&axEzOg,Qosc!#*:wkeJ]eJ>x'h-u(!%Ro.w~h.zPdNZ(X,Ya![x{;9ReY;wkgxRiF:x?ap#Y&RmUg<s2Rkod]+UY0TZ'!a&A9sw<=bczLNvuw{gqzNhJwSaxRmCKuLay!#&s_Rf-55b^{uJvZa!!c%#(55Ri654wmiu5RiuawLu,vp!+}^%b_}Y9;wkgxba}o>A9:=b^}zKuh=a''!3awRk3c*'!#aHRk6c+Z&Rk5Rk4Jv)&!awRjSawd9*`#0?C2@EzMj8u<uJ5RmbjQrquJu3x,k>uq@_+=ayb^|W~ARkEOuN]k@7dhzV^X/X&a-#zRzSb`zXcJzTT#2WkVKvDBzW!%FzY9;5bbzWjQrquJu3Jw3%!b`zU=ayb^zQd:#X(T-a!6Vyywxh}=b]{Jg=u1RiAdGp~qHtzv!w(wA+a+a;<!aJaYai'anasb(=azRmV:Cbb{MLq2vb!%')RjuRjrRjtRjqx3jnqCw3!%')Rk(Rk+Rk&Rk)Lq2vb!%')Rj{RjxRjzRjwLq2vb!%')RjsRjpRjfRjex3jcqCw3!%')Rk'Rk*RjkRjl9<CbbzfOu4ARhxLq2vb!%')RjyRjvRjhRjgx=joq*uKvb!%')+-Rk.Rk%Rj~Rk-Rk#Rj}x=jdq*uKvb!%')+-Rk,Rk!Rj|RjmRjjRjidAq&qKs@uAv8Aa.'*-a@a&0!aM@a5[y73Dsy3Ds|3Dt):wxgI2sHJwJZt.~Gqxwsf0ikrzt}Rl0Jvy_[xj~HqzKv_A|D!&WfP8axRoVcf,U#k(v]v+ueunaXRf1Ju}'!g8u#Ri=jQw!sCunLprq>!,')~<5qeGzq9F{W=c##%s5au:5aU3CBE|;d4#X(D!a&6Vygx(b;#(=]ed?C2F{N<capoq2r[a&!aPa9,'Pw;5s:@@=I|,55w_h|@@=IzcP~=x'fCqB_2Wl2>aU@@=I|1OuNBc1Z+jTqIsBv=Wlc~Cw`fl2WlZ~AcTa%!Z+jTqIsBv=Wlb~Cw`fh2WlYk+uNqJsBv=WlSg,u3dca3#UXaMYa)TaB-=cM|7T#<bI}l5@B932:aV2G{BOuNBJq:|M!5Ezt=<B=C@a^<B57@2F{v>cB{/T#=ay<bI{3Jv6!a.6BKq0ah&+!5E}HP~Ef{978BaU@@=Iza<7d#.Y#978BaU@@=IzH~AJq0!(@@=IzG978BaU@@=IzFe,aU*Y&^^^bvJb,b:bFad!a,c2Ta>aL.bo6!a#CbTa'T#Re{2Wlh2@G{yg6t~Ro_NvdRfticuRQRllJv3&!x&c|zs@Jw3!%RflwpfkRlpKuL;%(!Re<@G|C2GzdhIvuBwgjAg-u0RjAKQB%!(GzZ@G|5NuuRl7d='T+Y#Vy[g<v~Rm!==G|>JvA!)@wma=]m1ifuaw&RmnLs@vT'!|/+[y,g:v>ReTJw1!#qX=x!eC{bLu+wT&)ZtZauq_~Graci&U#F|89:r_Lupvq!.)&2RlG8RfaC=x!eF{_h?rpWlmd&'!#X|&]k::xJey#`'T|+<E|&2@H|%dE#(^,g;u.RiEg6vjRiC9xCkA{O|zY#g=ucRmXKs0@!&*@G|m@awRknJuh!,3d(}gY}eJvj!%Rm):Jw3!%Rm+Rm-Ls0w(&!a(a#@b[|6cZ#X'7RkxWgAOu4ARn'dH'U#Y*Vz-Wm'CARm}d]*#a%^a*T'aK!a<9bV{PC=p*Jw4!&SgxcbB5r]idw(wBRmF7xFkt#&`(Rm/Rm8E|!JuY_9:Rl5=wrgr2:bbxd@xXfB(a*#T+!.X0X1Ta/a'T&RlDRfL>RlyARl9b[z[>RfZ:RlL:RfRwlg/ARl;9;RlxKv,A/!%7s69<74=BA5ba{-8Bde#`a<XaKYa1,a'P~=wxfB2bZ}}?C972@@=I}r8@55B9;5bb}G978B2@@=aybb}3j3vLv;<Jw3&!>Rfk=ayb^}4~Ad1#`*@@=aybb{w2@>==<bbz]dx+UY#^UaF!a9!bB'Ya1.!ajXa#%olRhD[y=3Dt#Ov5BrHKuMB%!(Rf^Wep~HrJwkiQjKr|~FRg)Ku+D#'!t5~GrF~?rDdV)UY,Z/_7RkuG{<~BrBg,rlsO:235B@bX}|d?a1!#`(6Vyn5@d##Y+jTv|vV~EfIj]uNpn~FRfH7Lq2vb1!a9-978BaU@@=Iz9978BbU}#~AJq0!(@@=Iz8978BaU@@=Iz7~AJQ|}!978BbU}!JvkaK!AdUa21-U#`a+(g/vsRn~Ou!5RPj:rmu9WhOjXuvvNr}:RhAj^v(pyw8unRn[kPr}p|u7vwv]RiSBd;pppzq@qHQa?(b.!a.a`@.|xa(hFv;Wiyj5uuv-7Riw~Cw`fg2WlU978BbU|wOuNBJqG!(P~EfD~CRlQcZ#X,k)u3vWs@u2]ksg;wEx'f@q1_2Wg.j]uNpn~FRfqJv]!15x'h{qG!(@@=IzK~CRl^j6v(us5x4i,#T(2WmY?C2F{1>Kq<aj1!*jTqIsBv=Wld~Cw`fj2Wl[j`v0u*~>RlT=c>Z,k#u3vWs@u2]kq<c1Z+jTqIsBv=Wle~Cw`fn2Wl]dn1#c(a(b^a2!b/bAT(bj!aDa7bu,a_a{c0!2T0g:v>ReD2@G{42@G{5~DpM~<5rc=Bx6i>{RT#RnI@zCx]y]z:2Jv[!zr5Awyk]9]k]dD(Y+X#6Vz.g=wKtgwhaCwgmTWj2Lu,w%_+/[y-B;b^xeg3u3Rj-2@bX{*KrJ<!+'@Wg(g?QRlC@Jv`!%b[zIwsfII}8JQ_@w|kW|=Jv(%!AqcOuNBJvEzh!bYzjLs@wP#(0!oy@>RkdJwMZtc3Dtd@BcG#T'9bWxg2@2Fznd*#Y+;2x'c}w<zizixNgwa#Z'U+!/!a'!a+w~g~z6wcn{Rn}wcnzRn|5Rh%=]nJg5vuRmvNvdRlvcprJu}w*az*a#!%.a.'Bot9qT]kj@Wg'ay2Gzv@Jv`!%b[zEwsfHI}1;ck#Ux`<Cbbx_Lu+w!a&0*!wko*wwo,So,}6Juqxf!E}PigQuyRm`d3(`#8>Rn%:A5B;bZ~%KvhCa!a2!x>k7#Uxb@b{#xaRk7Jw0!)>wwhlShl}6>wwhmShm}6CJvB!.x'hhvj{!!5Bwkhhbaz}x'hivjz~!5Bwkhibaz|xEhTrNu,v-vpD!a%&/)a3a.,%Ro2t[CE{)@3re9b]{%wjo09:rgc:Z&Ro6=<riifuaw&RmoKrNA!%(Ro4>Ro89;Ri`dSaL'UYzxZb)7Rka3xRhT&!,!#^1U}vbaz{>>@=be}yC@:D5bazzKu+A&!}{?ba}y>>@=be}wxBh[t`u~vJvr!%a!a()a,a0a4RoC=]o;Ju(!%RoGRhdwjh`=]oAg>w#Ro?g5vuRo=NvdRl|Ku]C.!&;RoEJvB!%RoORoMBx'h[v+_?w~h`}~5?w~hd~!xKh]oiptu-utv.vp!#%&a30a@a'a+(a/aOp(o~p!RoDJu(!%RoHRhewjha=]oBNvdRl}g>w#Ro@g5vuRo>c[#X']o<CauRoRAd-#Y':RkpauRoQKu]C.!&;RoFJvB!%RoNRoPBx'h]v+_?w~ha}t5?w~he}ue!/UbhYacXaW^Tc&a;b:a-c/#b&aja1(!cL+!bKbt!bmcRc9aIc?8[yW3Dtt94Rg`Jv}!&SiRMzBhEebShEMNuPRe>x7gL#TzuwjirRipc<Z&>on;>z=h-MSh.Mwqczx'a7vj&!>Re4@=ResJt__NuPRi*NuPRi)j]uNr|~FRfzKrJ>_+@Wfy@Wf]2WocKrJ<!+'@Wg%g/QRl@@Jv`!&awRl<wsfFIzgLu(w*!.*&ShBMwvhIRhI9;RhNx1hK'!#Sn]Mx1hK~0!#:2<H~7cNu+w7D*'1ZtW>Rn1~?rOc:Z&Rn2=<rQ<7wjh&=BSnLMc]#X(6Vz)w[b=a!U#9wzgMc3#&(RgMRitRis<x,gKt`ax!&+SioM=BSilMc3#&(RgKRinRimKurB,!&SiQMzBhDebShDM6BJQ!(P~Efx978B2@@=I}WLrJw!!,a*&@G}O@9wkibRid@@x'fKwC!&SlDMSfLMjUv~Q~EfKKv3@a+!(hFv-]mpx/hYZ(C5RiWz<o/MwkhY?So/M@x,gbvfB*&!SgEM:SoeeehFu3:Rgbda(,^TZa)X/7Sg[eb:2RgI~BrMC@wgkc:wwkcRerx3h(uUvK!&*,SnOM4Sh*MArRg;wHRh(x=h;rJvPwI!a4',a'0@Wg&=BSh/Mg>w=Rh=g3w*wwgGRgGcW(X#;Sg}M2Gzk@Jv`!&awRl=wsfGIz`dKZ*T'Y-:RhR7RhQg5u-p`j6v(us5d,#Y+~Awkia?RicOuNBwkibba}Ld6p~tyu_vbAa'a+!a/'a3aEa8a!>Sh,ebJv{!&Sh@ebSaReb9;SgwebNuPRi(NvdRl)NuPRi'hHu^<Rm^Jvv_@Wl(g;u1Si/ebKu'B&!*Sh?eb@Wl'z@aPeb95Si.ebcpputyvjB)!,&a+0a%ShAMWeK@G}C@WfJ9;RhMwvhH9w{ia}ix,hJvRA1(!zAn[MRhHx1hJ~*!#hFv(BSn[MBJQ!(@@=I~'978B2@@=I}2db.Ua<'X}+T#a0XaG2G}E;wkg|wuh!Rh!x,hZu,@)!&So0MVy)C5RiXACJvB!&5RiY5RiZg8w)cG}*T#2@bU}=KsA>(!a.3wkhZba~(x,h^u(A!&(SoCMRhb5Bz=h[eb?w~hb~6x,h_u(A!&(SoDMRhc5Bz=h]eb?w~hc~6e)aA1T#T,^^^c-bMb&blcPaP(a/!0!bA=b5c@a(!bfbrc#2afwmhARnjwchORnp2Wlf3DtsNvdRl-2@wpa<]m0bx(#:awRk2@Jw3!%RfhwpfgRlnKQB%!(G{V@G|'NuuRl6d='T+Y#VyUg<v~Rl~==G|<Jv+'!aYShC}6@B<5?ba~8@Jw3'!g2QRljhLrpWlOd+#Y'g.w'rIg>w*wgj@g-u0Rj@Lu+wT&)ZtUauq]~GrGci&U#F|39:rELrNvj!.%*RhCwunfw~nf~:9;Ri]>wtnhg;wHRnhx3hDs@v~!/+'@Wfr@9RkSNu&Rlo=@<5GzoKs0@_+@Wl+@awRkmJuh!-3d(}pY#qWJvj!%Rm(:Jw3!%Rm,Rm*de&!1U-U#`)Re;@G|.@9Ri82@wjfvRlq=@<5GzpLvOvr!).&2RlF8Rf`C=x!eE{.Jw3_g2QRlkhLrpWlPde(!#U{s,UXa*Ta'[y'g:v>ReS;x0PZ&RnlRnn~HrKJw1}f!=x!eB|2w]aP(#Xa&a*Ta.Ua2a7=]iOd'#Y&Ro&WnWg;u.RiDg6vjRiBNvdRlzhNvj]nYJuW_2Wm3x)kFze{9d])!a.!,Y01!#&aC!a3RndC=ox~BrC@2b^{pg,rlse7x'ksuq!%Rm.E{xidw(wBRmGx9o+)X#wwo-So-}69:Rl4@xSf@a#XZ'X)X,Ta(/ARl8b[xc>RfY:RlI:RfQwlg.ARl:9;Rlwdn'#^XafaQa1X1TaHTa)@b[{zcZ#X'7RkwWg@Ou4ARn&x)kG#{,g7u/RkGdH'U#Y*Vz'Wm&CARm|bx#(A]gUbUzJj9Q~=d,#Y(56H}l978H{U7d,0#U*2>ABb_xZ978BbU{e~AJQ{g!978BbU{hxMh?ad{oUYZ.x1h?{l!#:2<H{mx3n[t{vl!,&a%3Ro(z=iS}6ARnr=Bwsn^wvn`Rnbd`*T}B0!#^X'BG{c9b]{a>>@=be}F?JvS!&BG{d7BG}(Bde#`a1X,Ya@!a'P~=wxf@2bZ}I56B2@@=aybb}08@55B9;5bb}<j3vLv;<Jw3&!>Rfg=ayb^}&OuNBKuLA!)a!P~=x#fD{f2@>==<bbzl?C972@@=Ix^d6rSu,v7w*C(0a)a6#B+a%!sQ[y?3Dt%3[xn~<5rLOu!5p@Ku+D#'!t7~GrP~?rNKvlaya7'!h+v-5qMg=t|cd,U#5AAaa5Abb{S@52B5@a[@52B5Gx[iXueu;d<#`a(!/549C;ag>23ExY5@Dah89b^~689Jv)!~2b[~1Lv'w(%*!a#bX|aPrmawRe]keu7uhv-q6rxu,q`xTo]/a5aU!bNaDXbi!b-!ao!b<bwA!#5@B932:aV2G|:d-)Y#hJrL>RhG<7@C5<H|_=Cau:5aj5@B932:bJ|ng>vIbs)#?C2F|9jPv0w.vISh-MKvUaz(.!9ABbb|[5;5<H|Eg>unwfh;9:4E|YjQsBt|vjx'hYq3!(?C2F|J:2<BaY?C2F|GOu!5x,g|p{ah!-(?C2F|c9:4E|OjXuvvNr}:Rh&i[w*t|cd+U#jJvsu)vsSn~Mkfrmu9p}u7vwv]So!McW#Xa!ax5@A5aY:5;5<H|>kJv~vYrquJu3x4ib#T)2@SmZM?C2F|Bj:rmu9@xPhI(a*a#U#`a3-5Abb|L~@:RhK9:4E|0@52B5G|#C::aY?C2F|-:2<BaY?C2F|.5Jvk!a)javYrquJu3x4ia#T)2@SmYM?C2F|HAxPhH(!a#U#`a*-5Abb|4~@:RhJ9:4E|R@52B5G|F:2<BaY?C2F|Sc^#Xa2j=Qq5CJvB!-g<v{z;hhM?C2F|Zi[vrv{z;hiM?C2F|XKsA>!a)-g<v{z;h[eb?C2F|]i[vrv{z;h]eb?C2F|^iZu.vix,hZq3ah!.(?C2F|QOu!5ShXM:2<BaY?C2F|P", 13494, 2713, 49, 25, 61);
var BinTrieFlags;
(function(BinTrieFlags) {
	BinTrieFlags[BinTrieFlags["VALUE_LENGTH"] = 49152] = "VALUE_LENGTH";
	BinTrieFlags[BinTrieFlags["FLAG13"] = 8192] = "FLAG13";
	BinTrieFlags[BinTrieFlags["BRANCH_LENGTH"] = 8064] = "BRANCH_LENGTH";
	BinTrieFlags[BinTrieFlags["JUMP_TABLE"] = 127] = "JUMP_TABLE";
	BinTrieFlags[BinTrieFlags["VALUE_MASK"] = 8191] = "VALUE_MASK";
})(BinTrieFlags || (BinTrieFlags = {}));
var CharCodes;
(function(CharCodes) {
	CharCodes[CharCodes["AMP"] = 38] = "AMP";
	CharCodes[CharCodes["NUM"] = 35] = "NUM";
	CharCodes[CharCodes["SEMI"] = 59] = "SEMI";
	CharCodes[CharCodes["EQUALS"] = 61] = "EQUALS";
	CharCodes[CharCodes["ZERO"] = 48] = "ZERO";
	CharCodes[CharCodes["NINE"] = 57] = "NINE";
	CharCodes[CharCodes["LOWER_A"] = 97] = "LOWER_A";
	CharCodes[CharCodes["LOWER_X"] = 120] = "LOWER_X";
})(CharCodes || (CharCodes = {}));
const TO_LOWER_BIT = 32;
const CONSUMED_SHIFT = 21;
const CODE_POINT_MASK = 2097151;
const CONSUMED_OVERFLOW = 2047;
let longNumericConsumed = 0;
function unpackConsumed(packed) {
	const consumed = packed >>> CONSUMED_SHIFT;
	return consumed === CONSUMED_OVERFLOW ? longNumericConsumed : consumed;
}
function isNumber(code) {
	return code - CharCodes.ZERO >>> 0 <= 9;
}
function isHexadecimalCharacter(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 5;
}
function isAlpha(code) {
	return (code | TO_LOWER_BIT) - CharCodes.LOWER_A >>> 0 <= 25;
}
function isEntityInAttributeInvalidEnd(code) {
	return code === CharCodes.EQUALS || isAlpha(code) || isNumber(code);
}
var EntityDecoderState;
(function(EntityDecoderState) {
	EntityDecoderState[EntityDecoderState["EntityStart"] = 0] = "EntityStart";
	EntityDecoderState[EntityDecoderState["NumericStart"] = 1] = "NumericStart";
	EntityDecoderState[EntityDecoderState["NumericDecimal"] = 2] = "NumericDecimal";
	EntityDecoderState[EntityDecoderState["NumericHex"] = 3] = "NumericHex";
	EntityDecoderState[EntityDecoderState["NamedEntity"] = 4] = "NamedEntity";
})(EntityDecoderState || (EntityDecoderState = {}));
var DecodingMode;
(function(DecodingMode) {
	DecodingMode[DecodingMode["Legacy"] = 0] = "Legacy";
	DecodingMode[DecodingMode["Strict"] = 1] = "Strict";
	DecodingMode[DecodingMode["Attribute"] = 2] = "Attribute";
})(DecodingMode || (DecodingMode = {}));
function determineBranch(decodeTree, current, nodeIndex, char) {
	const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
	const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
	if (jumpOffset) {
		if (branchCount === 0) return char === jumpOffset ? nodeIndex : -1;
		const slot = char - jumpOffset;
		if (slot >>> 0 >= branchCount) return -1;
		const stored = decodeTree[nodeIndex + slot];
		return stored === 0 ? -1 : nodeIndex + branchCount + stored - 1 & 65535;
	}
	if (branchCount === 0) return -1;
	const packedKeySlots = branchCount + 1 >> 1;
	const branchEnd = nodeIndex + packedKeySlots + branchCount;
	for (let index = 0; index < branchCount; index++) {
		const key = decodeTree[nodeIndex + (index >> 1)] >> ((index & 1) << 3) & 255;
		if (key === char) return branchEnd + decodeTree[nodeIndex + packedKeySlots + index] & 65535;
		if (key > char) return -1;
	}
	return -1;
}
function readTrieValue(decodeTree, nodeIndex, valueLength) {
	if (valueLength === 1) return String.fromCharCode(decodeTree[nodeIndex] & BinTrieFlags.VALUE_MASK);
	if (valueLength === 2) return String.fromCharCode(decodeTree[nodeIndex + 1]);
	return String.fromCharCode(decodeTree[nodeIndex + 1], decodeTree[nodeIndex + 2]);
}
function parseNumericEntity(input, numberStart, inputLength) {
	let offset = numberStart + 1;
	let cp = 0;
	let digitStart = offset;
	if (offset < inputLength && (input.charCodeAt(offset) | TO_LOWER_BIT) === CharCodes.LOWER_X) {
		offset += 1;
		digitStart = offset;
		while (offset < inputLength) {
			const char = input.charCodeAt(offset);
			if (isNumber(char)) cp = cp * 16 + (char - CharCodes.ZERO);
			else if (isHexadecimalCharacter(char)) cp = cp * 16 + ((char | TO_LOWER_BIT) - CharCodes.LOWER_A + 10);
			else break;
			offset += 1;
		}
	} else while (offset < inputLength) {
		const digit = input.charCodeAt(offset) - CharCodes.ZERO;
		if (digit >>> 0 > 9) break;
		cp = cp * 10 + digit;
		offset += 1;
	}
	if (offset === digitStart) return 0;
	if (offset < inputLength && input.charCodeAt(offset) === CharCodes.SEMI) offset += 1;
	if (cp > 1114111) cp = 1114112;
	let consumed = offset - numberStart;
	if (consumed >= CONSUMED_OVERFLOW) {
		longNumericConsumed = consumed;
		consumed = CONSUMED_OVERFLOW;
	}
	return consumed << CONSUMED_SHIFT | cp;
}
function decodeWithTrie(input, isStrict, isAttribute) {
	const decodeTree = htmlDecodeTree;
	let offset = input.indexOf("&");
	if (offset < 0) return input;
	const inputLength = input.length;
	let chunkStart = 0;
	let result = "";
	const root = decodeTree[0];
	const rootJumpOffset = root & BinTrieFlags.JUMP_TABLE;
	const rootBranchCount = (root & BinTrieFlags.BRANCH_LENGTH) >> 7;
	do {
		const entityStart = offset + 1;
		const firstChar = input.charCodeAt(entityStart);
		let consumed;
		let value;
		if (firstChar === CharCodes.NUM) {
			const packed = parseNumericEntity(input, entityStart, inputLength);
			consumed = unpackConsumed(packed);
			if (isStrict && consumed > 0 && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI) consumed = 0;
			value = consumed === 0 ? "" : codePointToString(packed & CODE_POINT_MASK);
		} else if (isAlpha(firstChar)) {
			consumed = 0;
			value = "";
			const rootSlotIndex = firstChar - rootJumpOffset;
			let nodeIndex;
			if (rootSlotIndex >>> 0 < rootBranchCount) {
				const stored = decodeTree[1 + rootSlotIndex];
				nodeIndex = stored === 0 ? -1 : rootBranchCount + stored & 65535;
			} else nodeIndex = -1;
			let bestNodeIndex = 0;
			let bestValueLength = 0;
			let current = nodeIndex < 0 ? 0 : decodeTree[nodeIndex];
			let index = entityStart + 1;
			trie: while (index < inputLength) {
				while ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === 0 && (current & BinTrieFlags.JUMP_TABLE) !== 0) {
					const jumpOffset = current & BinTrieFlags.JUMP_TABLE;
					const branchCount = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (branchCount === 0) {
						if (input.charCodeAt(index) !== jumpOffset) break trie;
						nodeIndex += 1;
					} else {
						const slot = input.charCodeAt(index) - jumpOffset;
						if (slot >>> 0 >= branchCount) break trie;
						const stored = decodeTree[nodeIndex + 1 + slot];
						if (stored === 0) break trie;
						nodeIndex = nodeIndex + branchCount + stored & 65535;
					}
					current = decodeTree[nodeIndex];
					index += 1;
					if (index >= inputLength) break trie;
				}
				if ((current & (BinTrieFlags.VALUE_LENGTH | BinTrieFlags.FLAG13)) === BinTrieFlags.FLAG13) {
					const runLength = (current & BinTrieFlags.BRANCH_LENGTH) >> 7;
					if (input.charCodeAt(index) !== (current & BinTrieFlags.JUMP_TABLE)) break;
					index += 1;
					const remaining = runLength - 1;
					let wordIndex = nodeIndex + 1;
					let charIndexInPacked = 0;
					for (; charIndexInPacked + 1 < remaining; charIndexInPacked += 2) {
						const packed = decodeTree[wordIndex];
						if (input.charCodeAt(index) !== (packed & 255)) break trie;
						index += 1;
						if (input.charCodeAt(index) !== (packed >> 8 & 255)) break trie;
						index += 1;
						wordIndex += 1;
					}
					if (charIndexInPacked < remaining) {
						if (input.charCodeAt(index) !== (decodeTree[wordIndex] & 255)) break;
						index += 1;
					}
					nodeIndex += 1 + (runLength >> 1);
					current = decodeTree[nodeIndex];
					continue;
				}
				const valueLength = current >>> 14;
				const char = input.charCodeAt(index);
				if (valueLength !== 0) {
					if (char === CharCodes.SEMI) {
						consumed = index - entityStart + 1;
						value = valueLength === 1 ? String.fromCharCode(current & BinTrieFlags.VALUE_MASK) : readTrieValue(decodeTree, nodeIndex, valueLength);
						break;
					}
					if (!isStrict && (current & BinTrieFlags.FLAG13) === 0) {
						consumed = index - entityStart;
						bestNodeIndex = nodeIndex;
						bestValueLength = valueLength;
					}
					if (valueLength === 1) break;
				}
				const next = determineBranch(decodeTree, current, nodeIndex + (valueLength || 1), char);
				if (next < 0) break;
				nodeIndex = next;
				current = decodeTree[nodeIndex];
				index += 1;
			}
			if (value === "") {
				const finalVL = current >>> 14;
				if (finalVL !== 0 && !isStrict && (current & BinTrieFlags.FLAG13) === 0) {
					consumed = index - entityStart;
					bestNodeIndex = nodeIndex;
					bestValueLength = finalVL;
				}
				if (consumed > 0) value = readTrieValue(decodeTree, bestNodeIndex, bestValueLength);
			}
		} else {
			consumed = 0;
			value = "";
		}
		if (consumed === 0 || isAttribute && firstChar !== CharCodes.NUM && input.charCodeAt(entityStart + consumed - 1) !== CharCodes.SEMI && entityStart + consumed < inputLength && isEntityInAttributeInvalidEnd(input.charCodeAt(entityStart + consumed))) offset = entityStart;
		else {
			if (chunkStart < offset) result += input.slice(chunkStart, offset);
			result += value;
			offset = chunkStart = entityStart + consumed;
		}
		if (input.charCodeAt(offset) !== CharCodes.AMP) offset = input.indexOf("&", offset);
	} while (offset >= 0);
	return result + input.slice(chunkStart);
}
function decodeHTMLStrict(htmlString) {
	return decodeWithTrie(htmlString, true, false);
}
var REBuilder = class {
	src_Any = Any.source;
	src_Cc = Cc.source;
	src_Z = Z.source;
	src_P = P.source;
	src_ZPCc = [
		this.src_Z,
		this.src_P,
		this.src_Cc
	].join("|");
	src_ZCc = [this.src_Z, this.src_Cc].join("|");
	cache = {};
	opts = {
		maxLength: 1e4,
		urlAuth: false,
		schema_names: []
	};
	constructor(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
	}
	set(opts = {}) {
		this.opts = {
			...this.opts,
			...opts
		};
		this.cache = {};
		return this;
	}
	escapeRE(str) {
		return str.replace(/[.?*+^$[\]\\(){}|-]/g, "\\$&");
	}
	nestedPairRE(open, close, depth = 4) {
		const openRE = this.escapeRE(open);
		const closeRE = this.escapeRE(close);
		const atom = `(?:(?!${this.src_ZCc}|${openRE}|${closeRE}).)`;
		let pair = `${openRE}${atom}{0,1000}${closeRE}`;
		for (let level = 2; level <= depth; level++) pair = `${openRE}(?:${atom}|${pair}){0,1000}${closeRE}`;
		return pair;
	}
	get_text_separators() {
		return this.cache.text_separators ??= /[><\uff5c]/;
	}
	get_pseudo_letter() {
		return this.cache.src_pseudo_letter ??= new RegExp(`(?:(?!${this.get_text_separators().source}|${this.src_ZPCc})${this.src_Any})`);
	}
	get_ipv4_addr() {
		return this.cache.src_ip4 ??= new RegExp("(?:(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])[.]){3}(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9][0-9]|[0-9])");
	}
	get_ipv6_addr() {
		const h16 = "[0-9A-Fa-f]{1,4}";
		const ls32 = `(?:(?:${h16}:${h16})|${this.get_ipv4_addr().source})`;
		return this.cache.src_ip6_addr ??= new RegExp(`(?:(?:${h16}:){6}${ls32}|::(?:${h16}:){5}${ls32}|(?:${h16})?::(?:${h16}:){4}${ls32}|(?:(?:${h16}:){0,1}${h16})?::(?:${h16}:){3}${ls32}|(?:(?:${h16}:){0,2}${h16})?::(?:${h16}:){2}${ls32}|(?:(?:${h16}:){0,3}${h16})?::${h16}:${ls32}|(?:(?:${h16}:){0,4}${h16})?::${ls32}|(?:(?:${h16}:){0,5}${h16})?::${h16}|(?:(?:${h16}:){0,6}${h16})?::)`);
	}
	get_ipv6_url_host() {
		return this.cache.src_ip6_host ??= new RegExp(`\\[${this.get_ipv6_addr().source}\\]`);
	}
	get_ipv6_mail_host() {
		return this.cache.src_ipv6_mail_host ??= new RegExp(`\\[IPv6:${this.get_ipv6_addr().source}\\]`);
	}
	get_auth() {
		return this.cache.src_auth ??= new RegExp(`(?:(?:(?!${this.src_ZCc}|[@/\\[\\]()]).){1,50}@)?`);
	}
	get_port() {
		return this.cache.src_port ??= new RegExp("(?::(?:6(?:[0-4]\\d{3}|5(?:[0-4]\\d{2}|5(?:[0-2]\\d|3[0-5])))|[1-5]?\\d{1,4}))?");
	}
	get_host_terminator() {
		return this.cache.src_host_terminator ??= new RegExp(`(?=$|${this.get_text_separators().source}|${this.src_ZPCc})(?!${this.opts["---"] ? "-(?!--)|" : "-|"}_|:\\d|\\.-|\\.(?!$|${this.src_ZPCc}))`);
	}
	get_path_terminator() {
		return this.cache.src_path_terminator ??= new RegExp(`${this.src_ZPCc}|${this.get_text_separators().source}`);
	}
	get_path() {
		return this.cache.src_path ??= new RegExp(`(?:[/?#](?:${this.nestedPairRE("[", "]")}|${this.nestedPairRE("(", ")")}|${this.nestedPairRE("{", "}")}|\\"(?:(?!${this.src_ZCc}|["]).){1,100}\\"|\\'(?:(?!${this.src_ZCc}|[']).){1,100}\\'|\\'(?=${this.get_pseudo_letter().source}|[-])|\\.{2,20}[:]?[a-zA-Z0-9%/&]|\\.(?!${this.src_ZCc}|[.]|$)|` + (this.opts["---"] ? "\\-(?!--(?:[^-]|$))(?:-{0,19})|" : "\\-{1,20}|") + `,(?!${this.src_ZCc}|$)|;(?!${this.src_ZCc}|$)|\\!{1,20}(?!${this.src_ZCc}|[!]|$)|\\?(?!${this.src_ZCc}|[?]|$)|` + this.get_path_extra().source + `[\\\\/:%@#&=_~*]|(?!${this.get_path_terminator().source}).){1,${this.opts.maxLength}}|\\/)?`);
	}
	get_mail_name() {
		return this.cache.src_mail_name ??= new RegExp("[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9](?:[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9]|[.](?=[-!#$%&'*+/=?^_`{|}~a-zA-Z0-9])){0,63}");
	}
	get_xn() {
		return this.cache.src_xn ??= new RegExp("xn--[a-z0-9\\-]{1,59}");
	}
	get_tld() {
		if (this.cache.tld) return this.cache.tld;
		const tlds_src = [...new Set(this.opts.tlds || [])].sort().reverse().join("|");
		this.cache.tld = new RegExp(`${tlds_src || "$#none#$"}|${this.get_xn().source}`);
		return this.cache.tld;
	}
	get_domain_root() {
		return this.cache.src_domain_root ??= new RegExp("(?:" + this.get_xn().source + `|${this.get_pseudo_letter().source}{1,63})`);
	}
	get_domain() {
		return this.cache.src_domain ??= new RegExp("(?:" + this.get_xn().source + `|(?:${this.get_pseudo_letter().source})|(?:${this.get_pseudo_letter().source}(?:-|${this.get_pseudo_letter().source}){0,61}${this.get_pseudo_letter().source}))`);
	}
	get_url_host_port() {
		return this.cache.url_host_port ??= new RegExp("(?:" + this.get_ipv6_url_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,10}${this.get_domain().source}))` + this.get_port().source + this.get_host_terminator().source);
	}
	get_fuzzy_url_host_port() {
		return this.cache.fuzzy_url_host_port ??= new RegExp("(?:" + (this.opts.fuzzyIP ? this.get_ipv4_addr().source + "|" : "") + `(?:(?:(?:${this.get_domain().source})\\.){1,10}(?:${this.get_tld().source})))` + this.get_host_terminator().source);
	}
	get_mail_host() {
		return this.cache.src_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})\\.){0,4}${this.get_domain().source}))` + this.get_host_terminator().source);
	}
	get_fuzzy_mail_host() {
		return this.cache.src_fuzzy_mail_host ??= new RegExp("(?:" + this.get_ipv6_mail_host().source + `|(?:(?:(?:${this.get_domain().source})[.]){1,4}${this.get_domain_root().source}))` + this.get_host_terminator().source);
	}
	get_path_extra() {
		return this.cache.src_path_extra ??= new RegExp("");
	}
	get_fuzzy_mail_host_search() {
		return this.cache.mail_fuzzy_host_search ??= new RegExp(`@${this.get_fuzzy_mail_host().source}`, "ig");
	}
	get_fuzzy_link_search() {
		return this.cache.link_fuzzy_search ??= new RegExp(`(^|(?![.:/\\-_@])(?:[$+<=>^\`|\uff5c]|${this.src_ZPCc}))(?:(?![$+<=>^\`|\uff5c])${this.get_fuzzy_url_host_port().source}${this.get_path().source})`, "ig");
	}
	get_http_validator() {
		return this.cache.http_validator ??= new RegExp("\\/\\/" + (this.opts.urlAuth ? this.get_auth().source : "") + this.get_url_host_port().source + this.get_path().source, "iy");
	}
	get_relative_proto_validator() {
		return this.cache.relative_proto_validator ??= new RegExp((this.opts.urlAuth ? this.get_auth().source : "") + `(?:localhost|${this.get_ipv6_url_host().source}|(?:(?:${this.get_domain().source})[.]){1,10}${this.get_domain_root().source})` + this.get_port().source + this.get_host_terminator().source + this.get_path().source, "iy");
	}
	get_mail_name_validator() {
		return this.cache.mail_name_validator ??= new RegExp(`(?:^|${this.get_text_separators().source}|"|\\(|${this.src_ZCc})(${this.get_mail_name().source})$`);
	}
	get_mailto_validator() {
		return this.cache.mailto_validator ??= new RegExp(`${this.get_mail_name().source}@${this.get_mail_host().source}`, "iy");
	}
	get_schema_names() {
		return this.cache.schema_names ??= new RegExp((this.opts.schema_names || []).map((name) => this.escapeRE(name)).join("|"));
	}
	get_schema_search() {
		return this.cache.schema_search ??= new RegExp(`(^|(?!_)(?:[><\uff5c]|${this.src_ZPCc}))(${this.get_schema_names().source})`, "ig");
	}
	get_schema_at_start() {
		return this.cache.schema_at_start ??= new RegExp(`^${this.get_schema_search().source}`, "i");
	}
};
var web_schema = {
	validate: (text, pos, self) => {
		const re = self.re.get_http_validator();
		re.lastIndex = pos;
		const m = re.exec(text);
		return m ? m[0].length : 0;
	},
	normalize: (match, self) => self.normalize(match)
};
var defaultSchemas = {
	"http:": web_schema,
	"https:": web_schema,
	"ftp:": web_schema,
	"//": {
		validate: function(text, pos, self) {
			const re = self.re.get_relative_proto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			if (m) {
				if (pos >= 3 && text[pos - 3] === ":") return 0;
				if (pos >= 3 && text[pos - 3] === "/") return 0;
				return m[0].length;
			}
			return 0;
		},
		normalize: (match, self) => self.normalize(match)
	},
	"mailto:": {
		validate: function(text, pos, self) {
			const re = self.re.get_mailto_validator();
			re.lastIndex = pos;
			const m = re.exec(text);
			return m ? m[0].length : 0;
		},
		normalize: (match, self) => self.normalize(match)
	}
};
var tlds_2ch = "a:cdefgilmnoqrstuwxz|b:abdefghijmnorstvwyz|c:acdfghiklmnoruvwxyz|d:ejkmoz|e:cegrstu|f:ijkmor|g:abdefghilmnpqrstuwy|h:kmnrtu|i:delmnoqrst|j:emop|k:eghimnprwyz|l:abcikrstuvy|m:acdeghklmnopqrstuvwxyz|n:acefgilopruz|o:m|p:aefghklmnrstwy|q:a|r:eosuw|s:abcdeghijklmnortuvxyz|t:cdfghjklmnortvwz|u:agksyz|v:aceginu|w:fs|y:et|z:amw";
var tlds_default = "biz|com|edu|gov|net|org|pro|web|xxx|aero|asia|coop|info|museum|name|shop|\u0440\u0444";
function unpackTlds() {
	const result = tlds_default.split("|");
	tlds_2ch.split("|").forEach((item) => {
		const sep = item.indexOf(":");
		const prefix = item.slice(0, sep);
		for (const suffix of item.slice(sep + 1)) result.push(prefix + suffix);
	});
	return result;
}
var defaultOptions = {
	fuzzyLink: false,
	fuzzyEmail: true,
	fuzzyIP: false,
	"---": false,
	tlds: unpackTlds(),
	urlAuth: false,
	maxLength: 1e4
};
var Match = class {
	schema;
	index;
	lastIndex;
	raw;
	text;
	url;
	constructor(text, schema, index, lastIndex) {
		const raw = text.slice(index, lastIndex);
		this.schema = schema.toLowerCase();
		this.index = index;
		this.lastIndex = lastIndex;
		this.raw = raw;
		this.text = raw;
		this.url = raw;
	}
};
var LinkifyIt = class {
	__opts__;
	__schemas__;
	re;
	constructor(options = {}) {
		const { rebuilder, ...linkifyOptions } = options;
		this.__opts__ = {
			...defaultOptions,
			...linkifyOptions
		};
		this.__schemas__ = { ...defaultSchemas };
		this.re = rebuilder || new REBuilder();
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
	}
	add(schema, definition = null) {
		if (!definition) delete this.__schemas__[schema];
		else {
			const def = {
				normalize: (match, self) => self.normalize(match),
				...definition
			};
			this.__schemas__[schema] = def;
		}
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	set(options = {}) {
		this.__opts__ = {
			...this.__opts__,
			...options
		};
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	test(text) {
		if (!text.length) return false;
		let m, re;
		re = this.re.get_schema_search();
		re.lastIndex = 0;
		while ((m = re.exec(text)) !== null) if (this.testSchemaAt(text, m[2], re.lastIndex)) return true;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			re = this.re.get_fuzzy_link_search();
			re.lastIndex = 0;
			if (re.exec(text) !== null) return true;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			if (text.indexOf("@") >= 0) {
				const mailHostRe = this.re.get_fuzzy_mail_host_search();
				const mailNameRe = this.re.get_mail_name_validator();
				mailHostRe.lastIndex = 0;
				while ((m = mailHostRe.exec(text)) !== null) {
					const name = text.slice(Math.max(0, m.index - 65), m.index);
					if (mailNameRe.test(name)) return true;
				}
			}
		}
		return false;
	}
	testSchemaAt(text, schema, pos) {
		if (!this.__schemas__[schema.toLowerCase()]) return 0;
		return this.__schemas__[schema.toLowerCase()].validate(text.slice(0, pos + this.__opts__.maxLength), pos, this);
	}
	match(text) {
		const result = [];
		const schemaRe = this.re.get_schema_search();
		let fuzzyLinkRe;
		let mailHostRe;
		let mailNameRe;
		let fuzzyLinkCandidate;
		let fuzzyEmailCandidate;
		let schemaPrefix;
		let schemaDone = false;
		let fuzzyLinkDone = false;
		let fuzzyEmailDone = false;
		let pos = 0;
		if (!text.length) return null;
		schemaRe.lastIndex = 0;
		if (this.__opts__.fuzzyLink && this.__schemas__["http:"]) {
			fuzzyLinkRe = this.re.get_fuzzy_link_search();
			fuzzyLinkRe.lastIndex = 0;
		}
		if (this.__opts__.fuzzyEmail && this.__schemas__["mailto:"]) {
			mailHostRe = this.re.get_fuzzy_mail_host_search();
			mailHostRe.lastIndex = 0;
			mailNameRe = this.re.get_mail_name_validator();
		}
		for (;;) {
			const scanFrom = Math.max(pos - 1, 0);
			if (mailHostRe && mailNameRe && !fuzzyEmailDone && (!fuzzyEmailCandidate || fuzzyEmailCandidate.index < pos)) {
				if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				for (;;) {
					const m = mailHostRe.exec(text);
					if (!m) {
						fuzzyEmailDone = true;
						fuzzyEmailCandidate = void 0;
						break;
					}
					const name = mailNameRe.exec(text.slice(Math.max(0, m.index - 65), m.index));
					if (!name) continue;
					fuzzyEmailCandidate = {
						schema: "mailto:",
						index: m.index - name[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyEmailCandidate.index >= pos) break;
					if (mailHostRe.lastIndex < scanFrom) mailHostRe.lastIndex = scanFrom;
				}
			}
			if (fuzzyLinkRe && !fuzzyLinkDone && (!fuzzyLinkCandidate || fuzzyLinkCandidate.index < pos)) {
				if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				for (;;) {
					const m = fuzzyLinkRe.exec(text);
					if (!m) {
						fuzzyLinkDone = true;
						fuzzyLinkCandidate = void 0;
						break;
					}
					fuzzyLinkCandidate = {
						schema: "",
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
					if (fuzzyLinkCandidate.index >= pos) break;
					if (fuzzyLinkRe.lastIndex < scanFrom) fuzzyLinkRe.lastIndex = scanFrom;
				}
			}
			let fuzzyCandidate = fuzzyEmailCandidate;
			if (!fuzzyCandidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < fuzzyCandidate.index || fuzzyLinkCandidate.index === fuzzyCandidate.index && fuzzyLinkCandidate.lastIndex > fuzzyCandidate.lastIndex)) fuzzyCandidate = fuzzyLinkCandidate;
			let schemaCandidate;
			if (!schemaDone) for (;;) {
				if (!schemaPrefix) {
					if (schemaRe.lastIndex < scanFrom) schemaRe.lastIndex = scanFrom;
					const m = schemaRe.exec(text);
					if (!m) {
						schemaDone = true;
						break;
					}
					schemaPrefix = {
						schema: m[2],
						index: m.index + m[1].length,
						lastIndex: m.index + m[0].length
					};
				}
				if (schemaPrefix.index < pos) {
					schemaPrefix = void 0;
					continue;
				}
				if (fuzzyCandidate && schemaPrefix.index > fuzzyCandidate.index) break;
				const prefix = schemaPrefix;
				schemaPrefix = void 0;
				const len = this.testSchemaAt(text, prefix.schema, prefix.lastIndex);
				if (len) {
					schemaCandidate = {
						schema: prefix.schema,
						index: prefix.index,
						lastIndex: prefix.lastIndex + len
					};
					break;
				}
			}
			let candidate = schemaCandidate;
			if (!candidate || fuzzyEmailCandidate && (fuzzyEmailCandidate.index < candidate.index || fuzzyEmailCandidate.index === candidate.index && fuzzyEmailCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyEmailCandidate;
			if (!candidate || fuzzyLinkCandidate && (fuzzyLinkCandidate.index < candidate.index || fuzzyLinkCandidate.index === candidate.index && fuzzyLinkCandidate.lastIndex > candidate.lastIndex)) candidate = fuzzyLinkCandidate;
			if (!candidate) break;
			if (candidate === fuzzyEmailCandidate) fuzzyEmailCandidate = void 0;
			else if (candidate === fuzzyLinkCandidate) fuzzyLinkCandidate = void 0;
			const match = new Match(text, candidate.schema, candidate.index, candidate.lastIndex);
			if (match.schema) this.__schemas__[match.schema].normalize(match, this);
			else this.normalize(match);
			result.push(match);
			pos = candidate.lastIndex;
		}
		if (result.length) return result;
		return null;
	}
	matchAtStart(text) {
		if (!text.length) return null;
		const m = this.re.get_schema_at_start().exec(text);
		if (!m) return null;
		const len = this.testSchemaAt(text, m[2], m[0].length);
		if (!len) return null;
		const match = new Match(text, m[2], m.index + m[1].length, m.index + m[0].length + len);
		this.__schemas__[match.schema].normalize(match, this);
		return match;
	}
	tlds(list, keepOld = false) {
		list = Array.isArray(list) ? list : [list];
		if (!keepOld) this.__opts__.tlds = list;
		else this.__opts__.tlds = this.__opts__.tlds.concat(list);
		this.re.set({
			...this.__opts__,
			schema_names: Object.keys(this.__schemas__)
		});
		return this;
	}
	normalize(match) {
		if (!match.schema) match.url = `http://${match.url}`;
		if (match.schema === "mailto:" && !/^mailto:/i.test(match.url)) match.url = `mailto:${match.url}`;
	}
};
var require_punycode = require_rolldown_runtime.__commonJSMin(((exports, module) => {
	const maxInt = 0x7fffffff;
	const base = 36;
	const tMin = 1;
	const tMax = 26;
	const skew = 38;
	const damp = 700;
	const initialBias = 72;
	const initialN = 128;
	const delimiter = "-";
	const regexPunycode = /^xn--/;
	const regexNonASCII = /[^\0-\x7F]/;
	const regexSeparators = /[\x2E\u3002\uFF0E\uFF61]/g;
	const errors = {
		"overflow": "Overflow: input needs wider integers to process",
		"not-basic": "Illegal input >= 0x80 (not a basic code point)",
		"invalid-input": "Invalid input"
	};
	const baseMinusTMin = 35;
	const floor = Math.floor;
	const stringFromCharCode = String.fromCharCode;
	function error(type) {
		throw new RangeError(errors[type]);
	}
	function map(array, callback) {
		const result = [];
		let length = array.length;
		while (length--) result[length] = callback(array[length]);
		return result;
	}
	function mapDomain(domain, callback) {
		const parts = domain.split("@");
		let result = "";
		if (parts.length > 1) {
			result = parts[0] + "@";
			domain = parts[1];
		}
		domain = domain.replace(regexSeparators, ".");
		const encoded = map(domain.split("."), callback).join(".");
		return result + encoded;
	}
	function ucs2decode(string) {
		const output = [];
		let counter = 0;
		const length = string.length;
		while (counter < length) {
			const value = string.charCodeAt(counter++);
			if (value >= 55296 && value <= 56319 && counter < length) {
				const extra = string.charCodeAt(counter++);
				if ((extra & 64512) == 56320) output.push(((value & 1023) << 10) + (extra & 1023) + 65536);
				else {
					output.push(value);
					counter--;
				}
			} else output.push(value);
		}
		return output;
	}
	const ucs2encode = (codePoints) => String.fromCodePoint(...codePoints);
	const basicToDigit = function(codePoint) {
		if (codePoint >= 48 && codePoint < 58) return 26 + (codePoint - 48);
		if (codePoint >= 65 && codePoint < 91) return codePoint - 65;
		if (codePoint >= 97 && codePoint < 123) return codePoint - 97;
		return base;
	};
	const digitToBasic = function(digit, flag) {
		return digit + 22 + 75 * (digit < 26) - ((flag != 0) << 5);
	};
	const adapt = function(delta, numPoints, firstTime) {
		let k = 0;
		delta = firstTime ? floor(delta / damp) : delta >> 1;
		delta += floor(delta / numPoints);
		for (; delta > 455; k += base) delta = floor(delta / baseMinusTMin);
		return floor(k + 36 * delta / (delta + skew));
	};
	const decode = function(input) {
		const output = [];
		const inputLength = input.length;
		let i = 0;
		let n = initialN;
		let bias = initialBias;
		let basic = input.lastIndexOf(delimiter);
		if (basic < 0) basic = 0;
		for (let j = 0; j < basic; ++j) {
			if (input.charCodeAt(j) >= 128) error("not-basic");
			output.push(input.charCodeAt(j));
		}
		for (let index = basic > 0 ? basic + 1 : 0; index < inputLength;) {
			const oldi = i;
			for (let w = 1, k = base;; k += base) {
				if (index >= inputLength) error("invalid-input");
				const digit = basicToDigit(input.charCodeAt(index++));
				if (digit >= base) error("invalid-input");
				if (digit > floor((maxInt - i) / w)) error("overflow");
				i += digit * w;
				const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
				if (digit < t) break;
				const baseMinusT = base - t;
				if (w > floor(maxInt / baseMinusT)) error("overflow");
				w *= baseMinusT;
			}
			const out = output.length + 1;
			bias = adapt(i - oldi, out, oldi == 0);
			if (floor(i / out) > maxInt - n) error("overflow");
			n += floor(i / out);
			i %= out;
			output.splice(i++, 0, n);
		}
		return String.fromCodePoint(...output);
	};
	const encode = function(input) {
		const output = [];
		input = ucs2decode(input);
		const inputLength = input.length;
		let n = initialN;
		let delta = 0;
		let bias = initialBias;
		for (const currentValue of input) if (currentValue < 128) output.push(stringFromCharCode(currentValue));
		const basicLength = output.length;
		let handledCPCount = basicLength;
		if (basicLength) output.push(delimiter);
		while (handledCPCount < inputLength) {
			let m = maxInt;
			for (const currentValue of input) if (currentValue >= n && currentValue < m) m = currentValue;
			const handledCPCountPlusOne = handledCPCount + 1;
			if (m - n > floor((maxInt - delta) / handledCPCountPlusOne)) error("overflow");
			delta += (m - n) * handledCPCountPlusOne;
			n = m;
			for (const currentValue of input) {
				if (currentValue < n && ++delta > maxInt) error("overflow");
				if (currentValue === n) {
					let q = delta;
					for (let k = base;; k += base) {
						const t = k <= bias ? tMin : k >= bias + tMax ? tMax : k - bias;
						if (q < t) break;
						const qMinusT = q - t;
						const baseMinusT = base - t;
						output.push(stringFromCharCode(digitToBasic(t + qMinusT % baseMinusT, 0)));
						q = floor(qMinusT / baseMinusT);
					}
					output.push(stringFromCharCode(digitToBasic(q, 0)));
					bias = adapt(delta, handledCPCountPlusOne, handledCPCount === basicLength);
					delta = 0;
					++handledCPCount;
				}
			}
			++delta;
			++n;
		}
		return output.join("");
	};
	const toUnicode = function(input) {
		return mapDomain(input, function(string) {
			return regexPunycode.test(string) ? decode(string.slice(4).toLowerCase()) : string;
		});
	};
	const toASCII = function(input) {
		return mapDomain(input, function(string) {
			return regexNonASCII.test(string) ? "xn--" + encode(string) : string;
		});
	};
	module.exports = {
		"version": "2.3.1",
		"ucs2": {
			"decode": ucs2decode,
			"encode": ucs2encode
		},
		"decode": decode,
		"encode": encode,
		"toASCII": toASCII,
		"toUnicode": toUnicode
	};
}));
var import_punycode = require_rolldown_runtime.__toESM(require_punycode(), 1);
var __defProp = Object.defineProperty;
var __exportAll = (all, no_symbols) => {
	let target = {};
	for (var name in all) __defProp(target, name, {
		get: all[name],
		enumerable: true
	});
	if (!no_symbols) __defProp(target, Symbol.toStringTag, { value: "Module" });
	return target;
};
var utils_exports = __exportAll({
	arrayReplaceAt: () => arrayReplaceAt,
	asciiTrim: () => asciiTrim,
	callable: () => callable,
	escapeHtml: () => escapeHtml,
	escapeRE: () => escapeRE,
	fromCodePoint: () => fromCodePoint,
	isMdAsciiPunct: () => isMdAsciiPunct,
	isPunctChar: () => isPunctChar,
	isPunctCharCode: () => isPunctCharCode,
	isSpace: () => isSpace,
	isValidEntityCode: () => isValidEntityCode,
	isWhiteSpace: () => isWhiteSpace,
	lib: () => lib,
	normalizeReference: () => normalizeReference,
	unescapeAll: () => unescapeAll,
	unescapeMd: () => unescapeMd
});
function callable(cls) {
	const wrapper = function(...args) {
		return Reflect.construct(cls, args, new.target && new.target !== wrapper ? new.target : cls);
	};
	Object.defineProperty(wrapper, "name", { value: cls.name });
	Object.setPrototypeOf(wrapper, cls);
	wrapper.prototype = cls.prototype;
	return wrapper;
}
function arrayReplaceAt(src, pos, newElements) {
	return [].concat(src.slice(0, pos), newElements, src.slice(pos + 1));
}
function isValidEntityCode(c) {
	if (c >= 55296 && c <= 57343) return false;
	if (c >= 64976 && c <= 65007) return false;
	if ((c & 65535) === 65535 || (c & 65535) === 65534) return false;
	if (c >= 0 && c <= 8) return false;
	if (c === 11) return false;
	if (c >= 14 && c <= 31) return false;
	if (c >= 127 && c <= 159) return false;
	if (c > 1114111) return false;
	return true;
}
function fromCodePoint(c) {
	if (c > 65535) {
		c -= 65536;
		const surrogate1 = 55296 + (c >> 10);
		const surrogate2 = 56320 + (c & 1023);
		return String.fromCharCode(surrogate1, surrogate2);
	}
	return String.fromCharCode(c);
}
var UNESCAPE_MD_RE = /\\([!"#$%&'()*+,\-./:;<=>?@[\\\]^_`{|}~])/g;
var UNESCAPE_ALL_RE = new RegExp(`${UNESCAPE_MD_RE.source}|${/&([a-z#][a-z0-9]{1,31});/gi.source}`, "gi");
var DIGITAL_ENTITY_TEST_RE = /^#((?:x[a-f0-9]{1,8}|[0-9]{1,8}))$/i;
function replaceEntityPattern(match, name) {
	if (name.charCodeAt(0) === 35 && DIGITAL_ENTITY_TEST_RE.test(name)) {
		const code = name[1].toLowerCase() === "x" ? parseInt(name.slice(2), 16) : parseInt(name.slice(1), 10);
		if (isValidEntityCode(code)) return fromCodePoint(code);
		return match;
	}
	const decoded = decodeHTMLStrict(match);
	if (decoded !== match) return decoded;
	return match;
}
function unescapeMd(str) {
	if (str.indexOf("\\") < 0) return str;
	return str.replace(UNESCAPE_MD_RE, "$1");
}
function unescapeAll(str) {
	if (str.indexOf("\\") < 0 && str.indexOf("&") < 0) return str;
	return str.replace(UNESCAPE_ALL_RE, function(match, escaped, entity) {
		if (escaped) return escaped;
		return replaceEntityPattern(match, entity);
	});
}
var HTML_ESCAPE_TEST_RE = /[&<>"]/;
var HTML_ESCAPE_REPLACE_RE = /[&<>"]/g;
var HTML_REPLACEMENTS = {
	"&": "&amp;",
	"<": "&lt;",
	">": "&gt;",
	"\"": "&quot;"
};
function replaceUnsafeChar(ch) {
	return HTML_REPLACEMENTS[ch];
}
function escapeHtml(str) {
	if (HTML_ESCAPE_TEST_RE.test(str)) return str.replace(HTML_ESCAPE_REPLACE_RE, replaceUnsafeChar);
	return str;
}
var REGEXP_ESCAPE_RE = /[.?*+^$[\]\\(){}|-]/g;
function escapeRE(str) {
	return str.replace(REGEXP_ESCAPE_RE, "\\$&");
}
function isSpace(code) {
	switch (code) {
		case 9:
		case 32: return true;
	}
	return false;
}
function isWhiteSpace(code) {
	if (code >= 8192 && code <= 8202) return true;
	switch (code) {
		case 9:
		case 10:
		case 11:
		case 12:
		case 13:
		case 32:
		case 160:
		case 5760:
		case 8239:
		case 8287:
		case 12288: return true;
	}
	return false;
}
function isPunctChar(ch) {
	return P.test(ch) || S.test(ch);
}
function isPunctCharCode(code) {
	return isPunctChar(fromCodePoint(code));
}
function isMdAsciiPunct(ch) {
	switch (ch) {
		case 33:
		case 34:
		case 35:
		case 36:
		case 37:
		case 38:
		case 39:
		case 40:
		case 41:
		case 42:
		case 43:
		case 44:
		case 45:
		case 46:
		case 47:
		case 58:
		case 59:
		case 60:
		case 61:
		case 62:
		case 63:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 124:
		case 125:
		case 126: return true;
		default: return false;
	}
}
function normalizeReference(str) {
	str = str.trim().replace(/\s+/g, " ");
	return str.toLowerCase().toUpperCase();
}
function isAsciiTrimmable(c) {
	return c === 32 || c === 9 || c === 10 || c === 13;
}
function asciiTrim(str) {
	let start = 0;
	for (; start < str.length; start++) if (!isAsciiTrimmable(str.charCodeAt(start))) break;
	let end = str.length - 1;
	for (; end >= start; end--) if (!isAsciiTrimmable(str.charCodeAt(end))) break;
	return str.slice(start, end + 1);
}
var lib = {
	mdurl: mdurl_exports,
	ucmicro: build_exports
};
function parseLinkLabel(state, start, disableNested) {
	let level, found, marker, prevPos;
	const max = state.posMax;
	const oldPos = state.pos;
	state.pos = start + 1;
	level = 1;
	while (state.pos < max) {
		marker = state.src.charCodeAt(state.pos);
		if (marker === 93) {
			level--;
			if (level === 0) {
				found = true;
				break;
			}
		}
		prevPos = state.pos;
		state.md.inline.skipToken(state);
		if (marker === 91) {
			if (prevPos === state.pos - 1) level++;
			else if (disableNested) {
				state.pos = oldPos;
				return -1;
			}
		}
	}
	let labelEnd = -1;
	if (found) labelEnd = state.pos;
	state.pos = oldPos;
	return labelEnd;
}
function parseLinkDestination(str, start, max) {
	let code;
	let pos = start;
	const result = {
		ok: false,
		pos: 0,
		str: ""
	};
	if (str.charCodeAt(pos) === 60) {
		pos++;
		while (pos < max) {
			code = str.charCodeAt(pos);
			if (code === 10) return result;
			if (code === 60) return result;
			if (code === 62) {
				result.pos = pos + 1;
				result.str = unescapeAll(str.slice(start + 1, pos));
				result.ok = true;
				return result;
			}
			if (code === 92 && pos + 1 < max) {
				pos += 2;
				continue;
			}
			pos++;
		}
		return result;
	}
	let level = 0;
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === 32) break;
		if (code < 32 || code === 127) break;
		if (code === 92 && pos + 1 < max) {
			if (str.charCodeAt(pos + 1) === 32) {
				pos++;
				continue;
			}
			pos += 2;
			continue;
		}
		if (code === 40) {
			level++;
			if (level > 32) return result;
		}
		if (code === 41) {
			if (level === 0) break;
			level--;
		}
		pos++;
	}
	if (start === pos) return result;
	if (level !== 0) return result;
	result.str = unescapeAll(str.slice(start, pos));
	result.pos = pos;
	result.ok = true;
	return result;
}
function parseLinkTitle(str, start, max, prev_state) {
	let code;
	let pos = start;
	const state = {
		ok: false,
		can_continue: false,
		pos: 0,
		str: "",
		marker: 0
	};
	if (prev_state) {
		state.str = prev_state.str;
		state.marker = prev_state.marker;
	} else {
		if (pos >= max) return state;
		let marker = str.charCodeAt(pos);
		if (marker !== 34 && marker !== 39 && marker !== 40) return state;
		start++;
		pos++;
		if (marker === 40) marker = 41;
		state.marker = marker;
	}
	while (pos < max) {
		code = str.charCodeAt(pos);
		if (code === state.marker) {
			state.pos = pos + 1;
			state.str += unescapeAll(str.slice(start, pos));
			state.ok = true;
			return state;
		} else if (code === 40 && state.marker === 41) return state;
		else if (code === 92 && pos + 1 < max) pos++;
		pos++;
	}
	state.can_continue = true;
	state.str += unescapeAll(str.slice(start, pos));
	return state;
}
var helpers_exports = __exportAll({
	parseLinkDestination: () => parseLinkDestination,
	parseLinkLabel: () => parseLinkLabel,
	parseLinkTitle: () => parseLinkTitle
});
function _typeof(o) {
	"@babel/helpers - typeof";
	return _typeof = "function" == typeof Symbol && "symbol" == typeof Symbol.iterator ? function(o) {
		return typeof o;
	} : function(o) {
		return o && "function" == typeof Symbol && o.constructor === Symbol && o !== Symbol.prototype ? "symbol" : typeof o;
	}, _typeof(o);
}
function toPrimitive(t, r) {
	if ("object" != _typeof(t) || !t) return t;
	var e = t[Symbol.toPrimitive];
	if (void 0 !== e) {
		var i = e.call(t, r || "default");
		if ("object" != _typeof(i)) return i;
		throw new TypeError("@@toPrimitive must return a primitive value.");
	}
	return ("string" === r ? String : Number)(t);
}
function toPropertyKey(t) {
	var i = toPrimitive(t, "string");
	return "symbol" == _typeof(i) ? i : i + "";
}
function _defineProperty(e, r, t) {
	return (r = toPropertyKey(r)) in e ? Object.defineProperty(e, r, {
		value: t,
		enumerable: !0,
		configurable: !0,
		writable: !0
	}) : e[r] = t, e;
}
var Token = class {
	constructor(type, tag, nesting) {
		_defineProperty(this, "map", null);
		_defineProperty(this, "level", 0);
		_defineProperty(this, "children", null);
		_defineProperty(this, "content", "");
		_defineProperty(this, "markup", "");
		_defineProperty(this, "info", "");
		_defineProperty(this, "block", false);
		_defineProperty(this, "hidden", false);
		this.type = type;
		this.tag = tag;
		this.attrs = null;
		this.nesting = nesting;
		this.meta = null;
	}
	attrIndex(name) {
		if (!this.attrs) return -1;
		const attrs = this.attrs;
		for (let i = 0, len = attrs.length; i < len; i++) if (attrs[i][0] === name) return i;
		return -1;
	}
	attrPush(attrData) {
		if (this.attrs) this.attrs.push(attrData);
		else this.attrs = [attrData];
	}
	attrSet(name, value) {
		const idx = this.attrIndex(name);
		const attrData = [name, value];
		if (idx < 0) this.attrPush(attrData);
		else this.attrs[idx] = attrData;
	}
	attrGet(name) {
		const idx = this.attrIndex(name);
		let value = null;
		if (idx >= 0) value = this.attrs[idx][1];
		return value;
	}
	attrJoin(name, value) {
		const idx = this.attrIndex(name);
		if (idx < 0) this.attrPush([name, value]);
		else this.attrs[idx][1] = `${this.attrs[idx][1]} ${value}`;
	}
};
var Ruler = class {
	constructor() {
		_defineProperty(this, "__rules__", []);
		_defineProperty(this, "__cache__", null);
	}
	__find__(name) {
		for (let i = 0; i < this.__rules__.length; i++) if (this.__rules__[i].name === name) return i;
		return -1;
	}
	__compile__() {
		const chains = new Set();
		this.__rules__.forEach((rule) => {
			if (!rule.enabled) return;
			rule.alt.forEach((altName) => {
				if (altName) chains.add(altName);
			});
		});
		this.__cache__ = Object.create(null);
		this.__cache__[""] = [];
		this.__rules__.forEach((rule) => {
			if (rule.enabled) this.__cache__[""].push(rule.fn);
		});
		chains.forEach((chain) => {
			this.__cache__[chain] = [];
			this.__rules__.forEach((rule) => {
				if (rule.enabled && rule.alt.indexOf(chain) >= 0) this.__cache__[chain].push(rule.fn);
			});
		});
	}
	at(name, fn, options = {}) {
		const index = this.__find__(name);
		if (index === -1) throw new Error(`Parser rule not found: ${name}`);
		this.__rules__[index].fn = fn;
		this.__rules__[index].alt = options.alt || [];
		this.__cache__ = null;
	}
	before(beforeName, ruleName, fn, options = {}) {
		const index = this.__find__(beforeName);
		if (index === -1) throw new Error(`Parser rule not found: ${beforeName}`);
		this.__rules__.splice(index, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	after(afterName, ruleName, fn, options = {}) {
		const index = this.__find__(afterName);
		if (index === -1) throw new Error(`Parser rule not found: ${afterName}`);
		this.__rules__.splice(index + 1, 0, {
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	push(ruleName, fn, options = {}) {
		this.__rules__.push({
			name: ruleName,
			enabled: true,
			fn,
			alt: options.alt || []
		});
		this.__cache__ = null;
	}
	enable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = true;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	enableOnly(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		this.__rules__.forEach((rule) => {
			rule.enabled = false;
		});
		this.enable(list, ignoreInvalid);
	}
	disable(list, ignoreInvalid = false) {
		if (!Array.isArray(list)) list = [list];
		const result = [];
		list.forEach((name) => {
			const idx = this.__find__(name);
			if (idx < 0) {
				if (ignoreInvalid) return;
				throw new Error(`Rules manager: invalid rule name ${name}`);
			}
			this.__rules__[idx].enabled = false;
			result.push(name);
		});
		this.__cache__ = null;
		return result;
	}
	getRules(chainName) {
		if (!this.__cache__) this.__compile__();
		return this.__cache__[chainName] || [];
	}
};
var default_rules = {};
default_rules.code_inline = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<code${slf.renderAttrs(token)}>${escapeHtml(token.content)}</code>`;
};
default_rules.code_block = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	return `<pre${slf.renderAttrs(token)}><code>${escapeHtml(tokens[idx].content)}</code></pre>\n`;
};
default_rules.fence = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	const info = token.info ? unescapeAll(token.info).trim() : "";
	let langName = "";
	let langAttrs = "";
	if (info) {
		const arr = info.split(/(\s+)/g);
		langName = arr[0];
		langAttrs = arr.slice(2).join("");
	}
	let highlighted;
	if (options.highlight) highlighted = options.highlight(token.content, langName, langAttrs) || escapeHtml(token.content);
	else highlighted = escapeHtml(token.content);
	if (highlighted.indexOf("<pre") === 0) return highlighted + "\n";
	if (info) {
		const i = token.attrIndex("class");
		const tmpAttrs = token.attrs ? token.attrs.slice() : [];
		if (i < 0) tmpAttrs.push(["class", `${options.langPrefix}${langName}`]);
		else {
			tmpAttrs[i] = [tmpAttrs[i][0], tmpAttrs[i][1]];
			tmpAttrs[i][1] += ` ${options.langPrefix}${langName}`;
		}
		const tmpToken = { attrs: tmpAttrs };
		return `<pre><code${slf.renderAttrs(tmpToken)}>${highlighted}</code></pre>\n`;
	}
	return `<pre><code${slf.renderAttrs(token)}>${highlighted}</code></pre>\n`;
};
default_rules.image = function(tokens, idx, options, env, slf) {
	const token = tokens[idx];
	token.attrs[token.attrIndex("alt")][1] = slf.renderInlineAsText(token.children, options, env);
	return slf.renderToken(tokens, idx, options);
};
default_rules.hardbreak = function(tokens, idx, options) {
	return options.xhtmlOut ? "<br />\n" : "<br>\n";
};
default_rules.softbreak = function(tokens, idx, options) {
	return options.breaks ? options.xhtmlOut ? "<br />\n" : "<br>\n" : "\n";
};
default_rules.text = function(tokens, idx) {
	return escapeHtml(tokens[idx].content);
};
default_rules.html_block = function(tokens, idx) {
	return tokens[idx].content;
};
default_rules.html_inline = function(tokens, idx) {
	return tokens[idx].content;
};
var Renderer = class {
	constructor() {
		_defineProperty(this, "rules", Object.assign({}, default_rules));
	}
	renderAttrs(token) {
		let i, l, result;
		if (!token.attrs) return "";
		result = "";
		for (i = 0, l = token.attrs.length; i < l; i++) result += ` ${escapeHtml(token.attrs[i][0])}="${escapeHtml(String(token.attrs[i][1]))}"`;
		return result;
	}
	renderToken(tokens, idx, options) {
		const token = tokens[idx];
		let result = "";
		if (token.hidden) return "";
		let prev = idx - 1;
		while (prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === 0) prev--;
		if (token.block && token.nesting !== -1 && prev >= 0 && tokens[prev].hidden && tokens[prev].nesting === -1) result += "\n";
		result += (token.nesting === -1 ? "</" : "<") + token.tag;
		result += this.renderAttrs(token);
		if (token.nesting === 0 && options.xhtmlOut) result += " /";
		let needLf = false;
		if (token.block) {
			needLf = true;
			if (token.nesting === 1) {
				let next = idx + 1;
				while (next < tokens.length && tokens[next].hidden && tokens[next].nesting === 0) next++;
				if (next < tokens.length) {
					const nextToken = tokens[next];
					if (nextToken.type === "inline" || nextToken.hidden) needLf = false;
					else if (nextToken.nesting === -1 && nextToken.tag === token.tag) needLf = false;
				}
			}
		}
		result += needLf ? ">\n" : ">";
		return result;
	}
	renderInline(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
	renderInlineAsText(tokens, options, env) {
		let result = "";
		for (let i = 0, len = tokens.length; i < len; i++) switch (tokens[i].type) {
			case "text":
			case "code_inline":
				result += tokens[i].content;
				break;
			case "image":
				result += this.renderInlineAsText(tokens[i].children, options, env);
				break;
			case "html_inline":
			case "html_block":
				result += tokens[i].content;
				break;
			case "softbreak":
			case "hardbreak": result += "\n";
		}
		return result;
	}
	render(tokens, options, env) {
		let result = "";
		const rules = this.rules;
		for (let i = 0, len = tokens.length; i < len; i++) {
			const type = tokens[i].type;
			if (type === "inline") result += this.renderInline(tokens[i].children, options, env);
			else if (typeof rules[type] !== "undefined") result += rules[type](tokens, i, options, env, this);
			else result += this.renderToken(tokens, i, options);
		}
		return result;
	}
};
var StateCore = class {
	constructor(src, md, env) {
		_defineProperty(this, "tokens", []);
		_defineProperty(this, "inlineMode", false);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
	}
};
var UNNORMALIZED_NEWLINE_RE = /\r\n?/g;
var NULL_RE = /\0/g;
function normalize(state) {
	let str;
	str = state.src.replace(UNNORMALIZED_NEWLINE_RE, "\n");
	str = str.replace(NULL_RE, "\ufffd");
	state.src = str;
}
function block(state) {
	let token;
	if (state.inlineMode) {
		token = new state.Token("inline", "", 0);
		token.content = state.src;
		token.map = [0, 1];
		token.children = [];
		state.tokens.push(token);
	} else state.md.block.parse(state.src, state.md, state.env, state.tokens);
}
function strip_references(state) {
	const tokens = state.tokens;
	let last = 0;
	for (let curr = 0; curr < tokens.length; curr++) {
		if (tokens[curr].type === "reference_definition") continue;
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (tokens.length !== last) tokens.length = last;
}
function inline(state) {
	const tokens = state.tokens;
	for (let i = 0, l = tokens.length; i < l; i++) {
		const tok = tokens[i];
		if (tok.type === "inline") state.md.inline.parse(tok.content, state.md, state.env, tok.children);
	}
}
function isLinkOpen$1(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose$1(str) {
	return /^<\/a\s*>/i.test(str);
}
function linkify$1(state) {
	const blockTokens = state.tokens;
	if (!state.md.options.linkify) return;
	for (let j = 0, l = blockTokens.length; j < l; j++) {
		if (blockTokens[j].type !== "inline" || !state.md.linkify.test(blockTokens[j].content)) continue;
		const tokens = blockTokens[j].children;
		const replacements = [];
		let htmlLinkLevel = 0;
		for (let i = tokens.length - 1; i >= 0; i--) {
			const currentToken = tokens[i];
			if (currentToken.type === "link_close") {
				i--;
				while (tokens[i].level !== currentToken.level && tokens[i].type !== "link_open") i--;
				continue;
			}
			if (currentToken.type === "html_inline") {
				if (isLinkOpen$1(currentToken.content) && htmlLinkLevel > 0) htmlLinkLevel--;
				if (isLinkClose$1(currentToken.content)) htmlLinkLevel++;
			}
			if (htmlLinkLevel > 0) continue;
			if (currentToken.type === "text" && state.md.linkify.test(currentToken.content)) {
				const text = currentToken.content;
				let links = state.md.linkify.match(text);
				const nodes = [];
				let level = currentToken.level;
				let lastPos = 0;
				if (links.length > 0 && links[0].index === 0 && i > 0 && tokens[i - 1].type === "text_special") links = links.slice(1);
				for (let ln = 0; ln < links.length; ln++) {
					const url = links[ln].url;
					const fullUrl = state.md.normalizeLink(url);
					if (!state.md.validateLink(fullUrl)) continue;
					let urlText = links[ln].text;
					if (!links[ln].schema) urlText = state.md.normalizeLinkText(`http://${urlText}`).replace(/^http:\/\//, "");
					else if (links[ln].schema === "mailto:" && !/^mailto:/i.test(urlText)) urlText = state.md.normalizeLinkText(`mailto:${urlText}`).replace(/^mailto:/, "");
					else urlText = state.md.normalizeLinkText(urlText);
					const pos = links[ln].index;
					if (pos > lastPos) {
						const token = new state.Token("text", "", 0);
						token.content = text.slice(lastPos, pos);
						token.level = level;
						nodes.push(token);
					}
					const token_o = new state.Token("link_open", "a", 1);
					token_o.attrs = [["href", fullUrl]];
					token_o.level = level++;
					token_o.markup = "linkify";
					token_o.info = "auto";
					nodes.push(token_o);
					const token_t = new state.Token("text", "", 0);
					token_t.content = urlText;
					token_t.level = level;
					nodes.push(token_t);
					const token_c = new state.Token("link_close", "a", -1);
					token_c.level = --level;
					token_c.markup = "linkify";
					token_c.info = "auto";
					nodes.push(token_c);
					lastPos = links[ln].lastIndex;
				}
				if (lastPos < text.length) {
					const token = new state.Token("text", "", 0);
					token.content = text.slice(lastPos);
					token.level = level;
					nodes.push(token);
				}
				replacements.push({
					index: i,
					nodes
				});
			}
		}
		if (replacements.length > 0) {
			let newTokensLength = tokens.length;
			for (const replacement of replacements) newTokensLength += replacement.nodes.length - 1;
			const newTokens = new Array(newTokensLength);
			let replacementIndex = 0;
			let newTokenIndex = 0;
			replacements.reverse();
			for (let i = 0; i < tokens.length; i++) {
				const replacement = replacements[replacementIndex];
				if ((replacement === null || replacement === void 0 ? void 0 : replacement.index) === i) {
					for (const node of replacement.nodes) newTokens[newTokenIndex++] = node;
					replacementIndex++;
				} else newTokens[newTokenIndex++] = tokens[i];
			}
			blockTokens[j].children = newTokens;
		}
	}
}
var RARE_RE = /\+-|\.\.|\?\?\?\?|!!!!|,,|--/;
var SCOPED_ABBR_TEST_RE = /\((c|tm|r)\)/i;
var SCOPED_ABBR_RE = /\((c|tm|r)\)/gi;
var SCOPED_ABBR = {
	c: "\u00a9",
	r: "\u00ae",
	tm: "\u2122"
};
function replaceFn(match, name) {
	return SCOPED_ABBR[name.toLowerCase()];
}
function replace_scoped(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) token.content = token.content.replace(SCOPED_ABBR_RE, replaceFn);
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace_rare(inlineTokens) {
	let inside_autolink = 0;
	for (let i = inlineTokens.length - 1; i >= 0; i--) {
		const token = inlineTokens[i];
		if (token.type === "text" && !inside_autolink) {
			if (RARE_RE.test(token.content)) token.content = token.content.replace(/\+-/g, "\u00b1").replace(/\.{2,}/g, "\u2026").replace(/([?!])\u2026/g, "$1..").replace(/([?!]){4,}/g, "$1$1$1").replace(/,{2,}/g, ",").replace(/(^|[^-])---(?=[^-]|$)/gm, "$1\u2014").replace(/(^|\s)--(?=\s|$)/gm, "$1\u2013").replace(/(^|[^-\s])--(?=[^-\s]|$)/gm, "$1\u2013");
		}
		if (token.type === "link_open" && token.info === "auto") inside_autolink--;
		if (token.type === "link_close" && token.info === "auto") inside_autolink++;
	}
}
function replace(state) {
	let blkIdx;
	if (!state.md.options.typographer) return;
	for (blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline") continue;
		if (SCOPED_ABBR_TEST_RE.test(state.tokens[blkIdx].content)) replace_scoped(state.tokens[blkIdx].children);
		if (RARE_RE.test(state.tokens[blkIdx].content)) replace_rare(state.tokens[blkIdx].children);
	}
}
var QUOTE_TEST_RE = /['"]/;
var QUOTE_RE = /['"]/g;
var APOSTROPHE = "\u2019";
var MAX_OPENERS = 1e3;
function truncateStack(stack, heads, length) {
	while (stack.length > length) {
		const item = stack.pop();
		if (item.isSingleQuote) heads.single = item.prevSameQuoteIdx;
		else heads.double = item.prevSameQuoteIdx;
	}
}
function addReplacement(replacements, tokenIdx, pos, ch) {
	if (!replacements[tokenIdx]) replacements[tokenIdx] = [];
	replacements[tokenIdx].push({
		pos,
		ch
	});
}
function applyReplacements(str, replacements) {
	let result = "";
	let lastPos = 0;
	replacements.sort((a, b) => a.pos - b.pos);
	for (let i = 0; i < replacements.length; i++) {
		const replacement = replacements[i];
		result += str.slice(lastPos, replacement.pos) + replacement.ch;
		lastPos = replacement.pos + 1;
	}
	return result + str.slice(lastPos);
}
function process_inlines(tokens, state) {
	let j;
	const stack = [];
	const heads = {
		single: -1,
		double: -1
	};
	const replacements = {};
	for (let i = 0; i < tokens.length; i++) {
		const token = tokens[i];
		const thisLevel = tokens[i].level;
		for (j = stack.length - 1; j >= 0; j--) if (stack[j].level <= thisLevel) break;
		truncateStack(stack, heads, j + 1);
		if (token.type !== "text") continue;
		const text = token.content;
		let pos = 0;
		const max = text.length;
		OUTER: while (pos < max) {
			QUOTE_RE.lastIndex = pos;
			const t = QUOTE_RE.exec(text);
			if (!t) break;
			let canOpen = true;
			let canClose = true;
			pos = t.index + 1;
			const isSingle = t[0] === "'";
			let lastChar = 32;
			if (t.index - 1 >= 0) lastChar = text.charCodeAt(t.index - 1);
			else for (j = i - 1; j >= 0; j--) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				lastChar = tokens[j].content.charCodeAt(tokens[j].content.length - 1);
				break;
			}
			let nextChar = 32;
			if (pos < max) nextChar = text.charCodeAt(pos);
			else for (j = i + 1; j < tokens.length; j++) {
				if (tokens[j].type === "softbreak" || tokens[j].type === "hardbreak") break;
				if (!tokens[j].content) continue;
				nextChar = tokens[j].content.charCodeAt(0);
				break;
			}
			const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
			const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
			const isLastWhiteSpace = isWhiteSpace(lastChar);
			const isNextWhiteSpace = isWhiteSpace(nextChar);
			if (isNextWhiteSpace) canOpen = false;
			else if (isNextPunctChar) {
				if (!(isLastWhiteSpace || isLastPunctChar)) canOpen = false;
			}
			if (isLastWhiteSpace) canClose = false;
			else if (isLastPunctChar) {
				if (!(isNextWhiteSpace || isNextPunctChar)) canClose = false;
			}
			if (nextChar === 34 && t[0] === "\"") {
				if (lastChar >= 48 && lastChar <= 57) canClose = canOpen = false;
			}
			if (canOpen && canClose) {
				canOpen = isLastPunctChar;
				canClose = isNextPunctChar;
			}
			if (!canOpen && !canClose) {
				if (isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
				continue;
			}
			if (canClose) {
				j = isSingle ? heads.single : heads.double;
				if (j >= 0 && stack[j].level === thisLevel) {
					const item = stack[j];
					let openQuote;
					let closeQuote;
					if (isSingle) {
						openQuote = state.md.options.quotes[2];
						closeQuote = state.md.options.quotes[3];
					} else {
						openQuote = state.md.options.quotes[0];
						closeQuote = state.md.options.quotes[1];
					}
					addReplacement(replacements, i, t.index, closeQuote);
					addReplacement(replacements, item.tokenIdx, item.contentPos, openQuote);
					truncateStack(stack, heads, j);
					continue OUTER;
				}
			}
			if (canOpen) {
				if (stack.length >= MAX_OPENERS) return;
				stack.push({
					tokenIdx: i,
					contentPos: t.index,
					isSingleQuote: isSingle,
					level: thisLevel,
					prevSameQuoteIdx: isSingle ? heads.single : heads.double
				});
				if (isSingle) heads.single = stack.length - 1;
				else heads.double = stack.length - 1;
			} else if (canClose && isSingle) addReplacement(replacements, i, t.index, APOSTROPHE);
		}
	}
	Object.keys(replacements).forEach(function(tokenIdx) {
		const idx = Number(tokenIdx);
		tokens[idx].content = applyReplacements(tokens[idx].content, replacements[tokenIdx]);
	});
}
function smartquotes(state) {
	if (!state.md.options.typographer) return;
	for (let blkIdx = state.tokens.length - 1; blkIdx >= 0; blkIdx--) {
		if (state.tokens[blkIdx].type !== "inline" || !QUOTE_TEST_RE.test(state.tokens[blkIdx].content)) continue;
		process_inlines(state.tokens[blkIdx].children, state);
	}
}
function join_alt(tokens) {
	let curr, last;
	const max = tokens.length;
	for (curr = 0; curr < max; curr++) if (tokens[curr].type === "text_special") tokens[curr].type = "text";
	for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
	else {
		if (curr !== last) tokens[last] = tokens[curr];
		last++;
	}
	if (curr !== last) tokens.length = last;
}
function text_join(state) {
	let curr, last;
	const blockTokens = state.tokens;
	const l = blockTokens.length;
	for (let j = 0; j < l; j++) {
		if (blockTokens[j].type !== "inline") continue;
		const tokens = blockTokens[j].children;
		const max = tokens.length;
		for (curr = 0; curr < max; curr++) {
			if (tokens[curr].type === "text_special") tokens[curr].type = "text";
			if (tokens[curr].children) join_alt(tokens[curr].children);
		}
		for (curr = last = 0; curr < max; curr++) if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
		if (curr !== last) tokens.length = last;
	}
}
var _rules$2 = [
	["normalize", normalize],
	["block", block],
	["strip_references", strip_references],
	["inline", inline],
	["linkify", linkify$1],
	["replacements", replace],
	["smartquotes", smartquotes],
	["text_join", text_join]
];
var ParserCore = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "State", StateCore);
		for (let i = 0; i < _rules$2.length; i++) this.ruler.push(_rules$2[i][0], _rules$2[i][1]);
	}
	process(state) {
		const rules = this.ruler.getRules("");
		for (let i = 0, l = rules.length; i < l; i++) rules[i](state);
	}
};
var StateBlock = class {
	constructor(src, md, env, tokens) {
		_defineProperty(this, "bMarks", []);
		_defineProperty(this, "eMarks", []);
		_defineProperty(this, "tShift", []);
		_defineProperty(this, "sCount", []);
		_defineProperty(this, "bsCount", []);
		_defineProperty(this, "blkIndent", 0);
		_defineProperty(this, "line", 0);
		_defineProperty(this, "lineMax", 0);
		_defineProperty(this, "tight", false);
		_defineProperty(this, "listIndent", -1);
		_defineProperty(this, "parentType", "root");
		_defineProperty(this, "level", 0);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.md = md;
		this.env = env;
		this.tokens = tokens;
		const s = this.src;
		for (let start = 0, pos = 0, indent = 0, offset = 0, len = s.length, indent_found = false; pos < len; pos++) {
			const ch = s.charCodeAt(pos);
			if (!indent_found) {
				if (isSpace(ch)) {
					indent++;
					if (ch === 9) offset += 4 - offset % 4;
					else offset++;
					continue;
				} else indent_found = true;
			}
			if (ch === 10 || pos === len - 1) {
				if (ch !== 10) pos++;
				this.bMarks.push(start);
				this.eMarks.push(pos);
				this.tShift.push(indent);
				this.sCount.push(offset);
				this.bsCount.push(0);
				indent_found = false;
				indent = 0;
				offset = 0;
				start = pos + 1;
			}
		}
		this.bMarks.push(s.length);
		this.eMarks.push(s.length);
		this.tShift.push(0);
		this.sCount.push(0);
		this.bsCount.push(0);
		this.lineMax = this.bMarks.length - 1;
	}
	push(type, tag, nesting) {
		const token = new Token(type, tag, nesting);
		token.block = true;
		if (nesting < 0) this.level--;
		token.level = this.level;
		if (nesting > 0) this.level++;
		this.tokens.push(token);
		return token;
	}
	isEmpty(line) {
		return this.bMarks[line] + this.tShift[line] >= this.eMarks[line];
	}
	skipEmptyLines(from) {
		for (let max = this.lineMax; from < max; from++) if (this.bMarks[from] + this.tShift[from] < this.eMarks[from]) break;
		return from;
	}
	skipSpaces(pos) {
		for (let max = this.src.length; pos < max; pos++) if (!isSpace(this.src.charCodeAt(pos))) break;
		return pos;
	}
	skipSpacesBack(pos, min) {
		if (pos <= min) return pos;
		while (pos > min) if (!isSpace(this.src.charCodeAt(--pos))) return pos + 1;
		return pos;
	}
	skipChars(pos, code) {
		for (let max = this.src.length; pos < max; pos++) if (this.src.charCodeAt(pos) !== code) break;
		return pos;
	}
	skipCharsBack(pos, code, min) {
		if (pos <= min) return pos;
		while (pos > min) if (code !== this.src.charCodeAt(--pos)) return pos + 1;
		return pos;
	}
	getLines(begin, end, indent, keepLastLF) {
		if (begin >= end) return "";
		const queue = new Array(end - begin);
		for (let i = 0, line = begin; line < end; line++, i++) {
			let lineIndent = 0;
			const lineStart = this.bMarks[line];
			let first = lineStart;
			let last;
			if (line + 1 < end || keepLastLF) last = this.eMarks[line] + 1;
			else last = this.eMarks[line];
			while (first < last && lineIndent < indent) {
				const ch = this.src.charCodeAt(first);
				if (isSpace(ch)) {
					if (ch === 9) lineIndent += 4 - (lineIndent + this.bsCount[line]) % 4;
					else lineIndent++;
				} else if (first - lineStart < this.tShift[line]) lineIndent++;
				else break;
				first++;
			}
			if (lineIndent > indent) queue[i] = new Array(lineIndent - indent + 1).join(" ") + this.src.slice(first, last);
			else queue[i] = this.src.slice(first, last);
		}
		return queue.join("");
	}
};
var MAX_AUTOCOMPLETED_CELLS = 65536;
function getLine(state, line) {
	const pos = state.bMarks[line] + state.tShift[line];
	const max = state.eMarks[line];
	return state.src.slice(pos, max);
}
function escapedSplit(str) {
	const result = [];
	const max = str.length;
	let pos = 0;
	let ch = str.charCodeAt(pos);
	let isEscaped = false;
	let lastPos = 0;
	let current = "";
	while (pos < max) {
		if (ch === 124) {
			if (!isEscaped) {
				result.push(current + str.substring(lastPos, pos));
				current = "";
				lastPos = pos + 1;
			} else {
				current += str.substring(lastPos, pos - 1);
				lastPos = pos;
			}
		}
		isEscaped = ch === 92;
		pos++;
		ch = str.charCodeAt(pos);
	}
	result.push(current + str.substring(lastPos));
	return result;
}
function table$5(state, startLine, endLine, silent) {
	if (startLine + 2 > endLine) return false;
	let nextLine = startLine + 1;
	if (state.sCount[nextLine] < state.blkIndent) return false;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[nextLine] + state.tShift[nextLine];
	if (pos >= state.eMarks[nextLine]) return false;
	const firstCh = state.src.charCodeAt(pos++);
	if (firstCh !== 124 && firstCh !== 45 && firstCh !== 58) return false;
	if (pos >= state.eMarks[nextLine]) return false;
	const secondCh = state.src.charCodeAt(pos++);
	if (secondCh !== 124 && secondCh !== 45 && secondCh !== 58 && !isSpace(secondCh)) return false;
	if (firstCh === 45 && isSpace(secondCh)) return false;
	while (pos < state.eMarks[nextLine]) {
		const ch = state.src.charCodeAt(pos);
		if (ch !== 124 && ch !== 45 && ch !== 58 && !isSpace(ch)) return false;
		pos++;
	}
	let lineText = getLine(state, startLine + 1);
	let columns = lineText.split("|");
	const aligns = [];
	for (let i = 0; i < columns.length; i++) {
		const t = columns[i].trim();
		if (!t) {
			if (i === 0 || i === columns.length - 1) continue;
			else return false;
		}
		if (!/^:?-+:?$/.test(t)) return false;
		if (t.charCodeAt(t.length - 1) === 58) aligns.push(t.charCodeAt(0) === 58 ? "center" : "right");
		else if (t.charCodeAt(0) === 58) aligns.push("left");
		else aligns.push("");
	}
	lineText = getLine(state, startLine).trim();
	if (lineText.indexOf("|") === -1) return false;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	columns = escapedSplit(lineText);
	if (columns.length && columns[0] === "") columns.shift();
	if (columns.length && columns[columns.length - 1] === "") columns.pop();
	const columnCount = columns.length;
	if (columnCount === 0 || columnCount !== aligns.length) return false;
	if (silent) return true;
	const oldParentType = state.parentType;
	state.parentType = "table";
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const token_to = state.push("table_open", "table", 1);
	const tableLines = [startLine, 0];
	token_to.map = tableLines;
	const token_tho = state.push("thead_open", "thead", 1);
	token_tho.map = [startLine, startLine + 1];
	const token_htro = state.push("tr_open", "tr", 1);
	token_htro.map = [startLine, startLine + 1];
	for (let i = 0; i < columns.length; i++) {
		const token_ho = state.push("th_open", "th", 1);
		if (aligns[i]) token_ho.attrs = [["style", `text-align:${aligns[i]}`]];
		const token_il = state.push("inline", "", 0);
		token_il.content = columns[i].trim();
		token_il.children = [];
		state.push("th_close", "th", -1);
	}
	state.push("tr_close", "tr", -1);
	state.push("thead_close", "thead", -1);
	let tbodyLines;
	let autocompletedCells = 0;
	for (nextLine = startLine + 2; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		lineText = getLine(state, nextLine).trim();
		if (!lineText) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		columns = escapedSplit(lineText);
		if (columns.length && columns[0] === "") columns.shift();
		if (columns.length && columns[columns.length - 1] === "") columns.pop();
		autocompletedCells += columnCount - columns.length;
		if (autocompletedCells > MAX_AUTOCOMPLETED_CELLS) break;
		if (nextLine === startLine + 2) {
			const token_tbo = state.push("tbody_open", "tbody", 1);
			token_tbo.map = tbodyLines = [startLine + 2, 0];
		}
		const token_tro = state.push("tr_open", "tr", 1);
		token_tro.map = [nextLine, nextLine + 1];
		for (let i = 0; i < columnCount; i++) {
			const token_tdo = state.push("td_open", "td", 1);
			if (aligns[i]) token_tdo.attrs = [["style", `text-align:${aligns[i]}`]];
			const token_il = state.push("inline", "", 0);
			token_il.content = columns[i] ? columns[i].trim() : "";
			token_il.children = [];
			state.push("td_close", "td", -1);
		}
		state.push("tr_close", "tr", -1);
	}
	if (tbodyLines) {
		state.push("tbody_close", "tbody", -1);
		tbodyLines[1] = nextLine;
	}
	state.push("table_close", "table", -1);
	tableLines[1] = nextLine;
	state.parentType = oldParentType;
	state.line = nextLine;
	return true;
}
function code(state, startLine, endLine) {
	if (state.sCount[startLine] - state.blkIndent < 4) return false;
	let nextLine = startLine + 1;
	let last = nextLine;
	while (nextLine < endLine) {
		if (state.isEmpty(nextLine)) {
			nextLine++;
			continue;
		}
		if (state.sCount[nextLine] - state.blkIndent >= 4) {
			nextLine++;
			last = nextLine;
			continue;
		}
		break;
	}
	state.line = last;
	const token = state.push("code_block", "code", 0);
	token.content = state.getLines(startLine, last, 4 + state.blkIndent, false) + "\n";
	token.map = [startLine, state.line];
	return true;
}
function fence(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (pos + 3 > max) return false;
	const marker = state.src.charCodeAt(pos);
	if (marker !== 126 && marker !== 96) return false;
	let mem = pos;
	pos = state.skipChars(pos, marker);
	let len = pos - mem;
	if (len < 3) return false;
	const markup = state.src.slice(mem, pos);
	const params = state.src.slice(pos, max);
	if (marker === 96) {
		if (params.indexOf(String.fromCharCode(marker)) >= 0) return false;
	}
	if (silent) return true;
	let nextLine = startLine;
	let haveEndMarker = false;
	for (;;) {
		nextLine++;
		if (nextLine >= endLine) break;
		pos = mem = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos < max && state.sCount[nextLine] < state.blkIndent) break;
		if (state.src.charCodeAt(pos) !== marker) continue;
		if (state.sCount[nextLine] - state.blkIndent >= 4) continue;
		pos = state.skipChars(pos, marker);
		if (pos - mem < len) continue;
		pos = state.skipSpaces(pos);
		if (pos < max) continue;
		haveEndMarker = true;
		break;
	}
	len = state.sCount[startLine];
	state.line = nextLine + (haveEndMarker ? 1 : 0);
	const token = state.push("fence", "code", 0);
	token.info = params;
	token.content = state.getLines(startLine + 1, nextLine, len, true);
	token.markup = markup;
	token.map = [startLine, state.line];
	return true;
}
function blockquote(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	const oldLineMax = state.lineMax;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (state.src.charCodeAt(pos) !== 62) return false;
	if (silent) return true;
	const oldBMarks = [];
	const oldBSCount = [];
	const oldSCount = [];
	const oldTShift = [];
	const terminatorRules = state.md.block.ruler.getRules("blockquote");
	const oldParentType = state.parentType;
	state.parentType = "blockquote";
	let lastLineEmpty = false;
	let nextLine;
	for (nextLine = startLine; nextLine < endLine; nextLine++) {
		const isOutdented = state.sCount[nextLine] < state.blkIndent;
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		if (pos >= max) break;
		if (state.src.charCodeAt(pos++) === 62 && !isOutdented) {
			let initial = state.sCount[nextLine] + 1;
			let spaceAfterMarker;
			let adjustTab;
			if (state.src.charCodeAt(pos) === 32) {
				pos++;
				initial++;
				adjustTab = false;
				spaceAfterMarker = true;
			} else if (state.src.charCodeAt(pos) === 9) {
				spaceAfterMarker = true;
				if ((state.bsCount[nextLine] + initial) % 4 === 3) {
					pos++;
					initial++;
					adjustTab = false;
				} else adjustTab = true;
			} else spaceAfterMarker = false;
			let offset = initial;
			oldBMarks.push(state.bMarks[nextLine]);
			state.bMarks[nextLine] = pos;
			while (pos < max) {
				const ch = state.src.charCodeAt(pos);
				if (isSpace(ch)) {
					if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine] + (adjustTab ? 1 : 0)) % 4;
					else offset++;
				} else break;
				pos++;
			}
			lastLineEmpty = pos >= max;
			oldBSCount.push(state.bsCount[nextLine]);
			state.bsCount[nextLine] = state.sCount[nextLine] + 1 + (spaceAfterMarker ? 1 : 0);
			oldSCount.push(state.sCount[nextLine]);
			state.sCount[nextLine] = offset - initial;
			oldTShift.push(state.tShift[nextLine]);
			state.tShift[nextLine] = pos - state.bMarks[nextLine];
			continue;
		}
		if (lastLineEmpty) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) {
			state.lineMax = nextLine;
			if (state.blkIndent !== 0) {
				oldBMarks.push(state.bMarks[nextLine]);
				oldBSCount.push(state.bsCount[nextLine]);
				oldTShift.push(state.tShift[nextLine]);
				oldSCount.push(state.sCount[nextLine]);
				state.sCount[nextLine] -= state.blkIndent;
			}
			break;
		}
		oldBMarks.push(state.bMarks[nextLine]);
		oldBSCount.push(state.bsCount[nextLine]);
		oldTShift.push(state.tShift[nextLine]);
		oldSCount.push(state.sCount[nextLine]);
		state.sCount[nextLine] = -1;
	}
	const oldIndent = state.blkIndent;
	state.blkIndent = 0;
	const token_o = state.push("blockquote_open", "blockquote", 1);
	token_o.markup = ">";
	const lines = [startLine, 0];
	token_o.map = lines;
	state.md.block.tokenize(state, startLine, nextLine);
	const token_c = state.push("blockquote_close", "blockquote", -1);
	token_c.markup = ">";
	state.lineMax = oldLineMax;
	state.parentType = oldParentType;
	lines[1] = state.line;
	for (let i = 0; i < oldTShift.length; i++) {
		state.bMarks[i + startLine] = oldBMarks[i];
		state.tShift[i + startLine] = oldTShift[i];
		state.sCount[i + startLine] = oldSCount[i];
		state.bsCount[i + startLine] = oldBSCount[i];
	}
	state.blkIndent = oldIndent;
	return true;
}
function hr(state, startLine, endLine, silent) {
	const max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 95) return false;
	let cnt = 1;
	while (pos < max) {
		const ch = state.src.charCodeAt(pos++);
		if (ch !== marker && !isSpace(ch)) return false;
		if (ch === marker) cnt++;
	}
	if (cnt < 3) return false;
	if (silent) return true;
	state.line = startLine + 1;
	const token = state.push("hr", "hr", 0);
	token.map = [startLine, state.line];
	token.markup = Array(cnt + 1).join(String.fromCharCode(marker));
	return true;
}
function skipBulletListMarker(state, startLine) {
	const max = state.eMarks[startLine];
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	const marker = state.src.charCodeAt(pos++);
	if (marker !== 42 && marker !== 45 && marker !== 43) return -1;
	if (pos < max) {
		if (!isSpace(state.src.charCodeAt(pos))) return -1;
	}
	return pos;
}
function skipOrderedListMarker(state, startLine) {
	const start = state.bMarks[startLine] + state.tShift[startLine];
	const max = state.eMarks[startLine];
	let pos = start;
	if (pos + 1 >= max) return -1;
	let ch = state.src.charCodeAt(pos++);
	if (ch < 48 || ch > 57) return -1;
	for (;;) {
		if (pos >= max) return -1;
		ch = state.src.charCodeAt(pos++);
		if (ch >= 48 && ch <= 57) {
			if (pos - start >= 10) return -1;
			continue;
		}
		if (ch === 41 || ch === 46) break;
		return -1;
	}
	if (pos < max) {
		ch = state.src.charCodeAt(pos);
		if (!isSpace(ch)) return -1;
	}
	return pos;
}
function markTightParagraphs(state, idx) {
	const level = state.level + 2;
	for (let i = idx + 2, l = state.tokens.length - 2; i < l; i++) if (state.tokens[i].level === level && state.tokens[i].type === "paragraph_open") {
		state.tokens[i + 2].hidden = true;
		state.tokens[i].hidden = true;
		i += 2;
	}
}
function list(state, startLine, endLine, silent) {
	let max, pos, start, token;
	let nextLine = startLine;
	let tight = true;
	if (state.sCount[nextLine] - state.blkIndent >= 4) return false;
	if (state.listIndent >= 0 && state.sCount[nextLine] - state.listIndent >= 4 && state.sCount[nextLine] < state.blkIndent) return false;
	let isTerminatingParagraph = false;
	if (silent && state.parentType === "paragraph") {
		if (state.sCount[nextLine] >= state.blkIndent) isTerminatingParagraph = true;
	}
	let isOrdered;
	let markerValue;
	let posAfterMarker;
	if ((posAfterMarker = skipOrderedListMarker(state, nextLine)) >= 0) {
		isOrdered = true;
		start = state.bMarks[nextLine] + state.tShift[nextLine];
		markerValue = Number(state.src.slice(start, posAfterMarker - 1));
		if (isTerminatingParagraph && markerValue !== 1) return false;
	} else if ((posAfterMarker = skipBulletListMarker(state, nextLine)) >= 0) isOrdered = false;
	else return false;
	if (isTerminatingParagraph) {
		if (state.skipSpaces(posAfterMarker) >= state.eMarks[nextLine]) return false;
	}
	if (silent) return true;
	const markerCharCode = state.src.charCodeAt(posAfterMarker - 1);
	const listTokIdx = state.tokens.length;
	if (isOrdered) {
		token = state.push("ordered_list_open", "ol", 1);
		if (markerValue !== 1) token.attrs = [["start", markerValue]];
	} else token = state.push("bullet_list_open", "ul", 1);
	const listLines = [nextLine, 0];
	token.map = listLines;
	token.markup = String.fromCharCode(markerCharCode);
	let prevEmptyEnd = false;
	const terminatorRules = state.md.block.ruler.getRules("list");
	const oldParentType = state.parentType;
	state.parentType = "list";
	while (nextLine < endLine) {
		pos = posAfterMarker;
		max = state.eMarks[nextLine];
		const initial = state.sCount[nextLine] + posAfterMarker - (state.bMarks[nextLine] + state.tShift[nextLine]);
		let offset = initial;
		while (pos < max) {
			const ch = state.src.charCodeAt(pos);
			if (ch === 9) offset += 4 - (offset + state.bsCount[nextLine]) % 4;
			else if (ch === 32) offset++;
			else break;
			pos++;
		}
		const contentStart = pos;
		let indentAfterMarker;
		if (contentStart >= max) indentAfterMarker = 1;
		else indentAfterMarker = offset - initial;
		if (indentAfterMarker > 4) indentAfterMarker = 1;
		const indent = initial + indentAfterMarker;
		token = state.push("list_item_open", "li", 1);
		token.markup = String.fromCharCode(markerCharCode);
		const itemLines = [nextLine, 0];
		token.map = itemLines;
		if (isOrdered) token.info = state.src.slice(start, posAfterMarker - 1);
		const oldTight = state.tight;
		const oldTShift = state.tShift[nextLine];
		const oldSCount = state.sCount[nextLine];
		const oldListIndent = state.listIndent;
		state.listIndent = state.blkIndent;
		state.blkIndent = indent;
		state.tight = true;
		state.tShift[nextLine] = contentStart - state.bMarks[nextLine];
		state.sCount[nextLine] = offset;
		if (contentStart >= max && state.isEmpty(nextLine + 1)) state.line = Math.min(state.line + 2, endLine);
		else state.md.block.tokenize(state, nextLine, endLine);
		if (!state.tight || prevEmptyEnd) tight = false;
		prevEmptyEnd = state.line - nextLine > 1 && state.isEmpty(state.line - 1);
		state.blkIndent = state.listIndent;
		state.listIndent = oldListIndent;
		state.tShift[nextLine] = oldTShift;
		state.sCount[nextLine] = oldSCount;
		state.tight = oldTight;
		token = state.push("list_item_close", "li", -1);
		token.markup = String.fromCharCode(markerCharCode);
		nextLine = state.line;
		itemLines[1] = nextLine;
		if (nextLine >= endLine) break;
		if (state.sCount[nextLine] < state.blkIndent) break;
		if (state.sCount[nextLine] - state.blkIndent >= 4) break;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
		if (isOrdered) {
			posAfterMarker = skipOrderedListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
			start = state.bMarks[nextLine] + state.tShift[nextLine];
		} else {
			posAfterMarker = skipBulletListMarker(state, nextLine);
			if (posAfterMarker < 0) break;
		}
		if (markerCharCode !== state.src.charCodeAt(posAfterMarker - 1)) break;
	}
	if (isOrdered) token = state.push("ordered_list_close", "ol", -1);
	else token = state.push("bullet_list_close", "ul", -1);
	token.markup = String.fromCharCode(markerCharCode);
	listLines[1] = nextLine;
	state.line = nextLine;
	state.parentType = oldParentType;
	if (tight) markTightParagraphs(state, listTokIdx);
	return true;
}
var MAX_LABEL_LENGTH = 999;
function countCodePoints(str) {
	let length = str.length;
	for (let i = 0; i < str.length - 1; i++) {
		const high = str.charCodeAt(i);
		if (high < 55296 || high > 56319) continue;
		const low = str.charCodeAt(i + 1);
		if (low >= 56320 && low <= 57343) {
			length--;
			i++;
		}
	}
	return length;
}
function lineEnd(state, line) {
	return Math.min(state.eMarks[line] + 1, state.src.length);
}
function getNextLinePos(state, nextLine) {
	const endLine = state.lineMax;
	if (nextLine >= endLine || state.isEmpty(nextLine)) return -1;
	let isContinuation = false;
	if (state.sCount[nextLine] - state.blkIndent > 3) isContinuation = true;
	if (state.sCount[nextLine] < 0) isContinuation = true;
	if (!isContinuation) {
		const terminatorRules = state.md.block.ruler.getRules("reference");
		const oldParentType = state.parentType;
		state.parentType = "reference";
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		state.parentType = oldParentType;
		if (terminate) return -1;
	}
	return state.bMarks[nextLine] + state.tShift[nextLine];
}
function reference(state, startLine, _endLine, silent) {
	const src = state.src;
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let nextLine = startLine + 1;
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (src.charCodeAt(pos) !== 91) return false;
	let max = lineEnd(state, startLine);
	let rawLabel = "";
	let labelEnd = -1;
	let segmentStart = ++pos;
	while (pos < max) {
		if (rawLabel.length + pos - segmentStart > MAX_LABEL_LENGTH * 2) return false;
		let ch = src.charCodeAt(pos);
		if (ch === 91) return false;
		if (ch === 93) {
			labelEnd = pos;
			break;
		}
		if (ch === 92) ch = src.charCodeAt(++pos);
		if (ch === 10 && pos < max) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) return false;
			rawLabel += src.slice(segmentStart, max);
			pos = segmentStart = nextPos;
			max = lineEnd(state, nextLine++);
			continue;
		}
		pos++;
	}
	if (labelEnd < 0 || src.charCodeAt(labelEnd + 1) !== 58) return false;
	rawLabel += src.slice(segmentStart, labelEnd);
	if (rawLabel.length > MAX_LABEL_LENGTH && countCodePoints(rawLabel) > MAX_LABEL_LENGTH) return false;
	pos = labelEnd + 2;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const destRes = state.md.helpers.parseLinkDestination(src, pos, max);
	if (!destRes.ok) return false;
	const href = state.md.normalizeLink(destRes.str);
	if (!state.md.validateLink(href)) return false;
	pos = destRes.pos;
	const destEndPos = pos;
	const destEndMax = max;
	const destEndLineNo = nextLine;
	while (pos < max) {
		const ch = src.charCodeAt(pos);
		if (ch === 10) {
			const nextPos = getNextLinePos(state, nextLine);
			if (nextPos < 0) break;
			pos = nextPos;
			max = lineEnd(state, nextLine++);
		} else if (isSpace(ch)) pos++;
		else break;
	}
	const titleStart = pos;
	let titleRes = state.md.helpers.parseLinkTitle(src, pos, max);
	while (titleRes.can_continue) {
		const nextPos = getNextLinePos(state, nextLine);
		if (nextPos < 0) break;
		pos = nextPos;
		max = lineEnd(state, nextLine++);
		titleRes = state.md.helpers.parseLinkTitle(src, pos, max, titleRes);
	}
	let title;
	if (titleStart !== destEndPos && titleRes.ok) {
		title = titleRes.str;
		pos = titleRes.pos;
	} else {
		title = "";
		pos = destEndPos;
		max = destEndMax;
		nextLine = destEndLineNo;
	}
	while (pos < max) {
		if (!isSpace(src.charCodeAt(pos))) break;
		pos++;
	}
	if (pos < max && src.charCodeAt(pos) !== 10) {
		if (title) {
			title = "";
			pos = destEndPos;
			max = destEndMax;
			nextLine = destEndLineNo;
			while (pos < max) {
				if (!isSpace(src.charCodeAt(pos))) break;
				pos++;
			}
		}
	}
	if (pos < max && src.charCodeAt(pos) !== 10) return false;
	const label = normalizeReference(rawLabel);
	if (!label) return false;
	if (silent) return true;
	if (typeof state.env.references === "undefined") state.env.references = {};
	if (typeof state.env.references[label] === "undefined") state.env.references[label] = {
		title,
		href
	};
	const token = state.push("reference_definition", "", 0);
	token.map = [startLine, nextLine];
	token.hidden = true;
	const meta = Object.create(null);
	meta.label = label;
	token.meta = meta;
	state.line = nextLine;
	return true;
}
var html_blocks_default = [
	"address",
	"article",
	"aside",
	"base",
	"basefont",
	"blockquote",
	"body",
	"caption",
	"center",
	"col",
	"colgroup",
	"dd",
	"details",
	"dialog",
	"dir",
	"div",
	"dl",
	"dt",
	"fieldset",
	"figcaption",
	"figure",
	"footer",
	"form",
	"frame",
	"frameset",
	"h1",
	"h2",
	"h3",
	"h4",
	"h5",
	"h6",
	"head",
	"header",
	"hr",
	"html",
	"iframe",
	"legend",
	"li",
	"link",
	"main",
	"menu",
	"menuitem",
	"nav",
	"noframes",
	"ol",
	"optgroup",
	"option",
	"p",
	"param",
	"search",
	"section",
	"summary",
	"table",
	"tbody",
	"td",
	"tfoot",
	"th",
	"thead",
	"title",
	"tr",
	"track",
	"ul"
];
var open_tag = `<[A-Za-z][A-Za-z0-9\\-]*(?:\\s+[a-zA-Z_:][a-zA-Z0-9:._-]*(?:\\s*=\\s*(?:[^"'=<>\`\\x00-\\x20]+|'[^']*'|"[^"]*"))?)*\\s*\\/?>`;
var close_tag = "<\\/[A-Za-z][A-Za-z0-9\\-]*\\s*>";
new RegExp(`^(?:${open_tag}|${close_tag}|<!---?>|<!--(?:[^-]|-[^-]|--[^>])*-->|<[?][\\s\\S]*?[?]>|<![A-Za-z][^>]*>|<!\\[CDATA\\[[\\s\\S]*?\\]\\]>)`);
var HTML_OPEN_CLOSE_TAG_RE = new RegExp(`^(?:${open_tag}|${close_tag})`);
var HTML_SEQUENCES = [
	[
		/^<(script|pre|style|textarea)(?=(\s|>|$))/i,
		/<\/(script|pre|style|textarea)>/i,
		true
	],
	[
		/^<!--/,
		/-->/,
		true
	],
	[
		/^<\?/,
		/\?>/,
		true
	],
	[
		/^<![A-Za-z]/,
		/>/,
		true
	],
	[
		/^<!\[CDATA\[/,
		/\]\]>/,
		true
	],
	[
		new RegExp(`^</?(${html_blocks_default.join("|")})(?=(\\s|/?>|$))`, "i"),
		/^$/,
		true
	],
	[
		new RegExp(`${HTML_OPEN_CLOSE_TAG_RE.source}\\s*$`),
		/^$/,
		false
	]
];
function html_block(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	if (!state.md.options.html) return false;
	if (state.src.charCodeAt(pos) !== 60) return false;
	let lineText = state.src.slice(pos, max);
	let i = 0;
	for (; i < HTML_SEQUENCES.length; i++) if (HTML_SEQUENCES[i][0].test(lineText)) break;
	if (i === HTML_SEQUENCES.length) return false;
	if (silent) return HTML_SEQUENCES[i][2];
	let nextLine = startLine + 1;
	const endsOnBlankLine = HTML_SEQUENCES[i][1].test("");
	if (!HTML_SEQUENCES[i][1].test(lineText)) for (; nextLine < endLine; nextLine++) {
		if (state.sCount[nextLine] < state.blkIndent) {
			if (endsOnBlankLine || !state.isEmpty(nextLine)) break;
		}
		pos = state.bMarks[nextLine] + state.tShift[nextLine];
		max = state.eMarks[nextLine];
		lineText = state.src.slice(pos, max);
		if (HTML_SEQUENCES[i][1].test(lineText)) {
			if (lineText.length !== 0) nextLine++;
			break;
		}
	}
	state.line = nextLine;
	const token = state.push("html_block", "", 0);
	token.map = [startLine, nextLine];
	token.content = state.getLines(startLine, nextLine, state.blkIndent, true);
	return true;
}
function heading(state, startLine, endLine, silent) {
	let pos = state.bMarks[startLine] + state.tShift[startLine];
	let max = state.eMarks[startLine];
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	let ch = state.src.charCodeAt(pos);
	if (ch !== 35 || pos >= max) return false;
	let level = 1;
	ch = state.src.charCodeAt(++pos);
	while (ch === 35 && pos < max && level <= 6) {
		level++;
		ch = state.src.charCodeAt(++pos);
	}
	if (level > 6 || pos < max && !isSpace(ch)) return false;
	if (silent) return true;
	max = state.skipSpacesBack(max, pos);
	const tmp = state.skipCharsBack(max, 35, pos);
	if (tmp > pos && isSpace(state.src.charCodeAt(tmp - 1))) max = tmp;
	state.line = startLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = "########".slice(0, level);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = asciiTrim(state.src.slice(pos, max));
	token_i.map = [startLine, state.line];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = "########".slice(0, level);
	return true;
}
function lheading(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	if (state.sCount[startLine] - state.blkIndent >= 4) return false;
	const oldParentType = state.parentType;
	state.parentType = "paragraph";
	let level = 0;
	let marker;
	let nextLine = startLine + 1;
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] >= state.blkIndent) {
			let pos = state.bMarks[nextLine] + state.tShift[nextLine];
			const max = state.eMarks[nextLine];
			if (pos < max) {
				marker = state.src.charCodeAt(pos);
				if (marker === 45 || marker === 61) {
					pos = state.skipChars(pos, marker);
					pos = state.skipSpaces(pos);
					if (pos >= max) {
						level = marker === 61 ? 1 : 2;
						break;
					}
				}
			}
		}
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	if (!level) {
		state.parentType = oldParentType;
		return false;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine + 1;
	const token_o = state.push("heading_open", `h${level}`, 1);
	token_o.markup = String.fromCharCode(marker);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line - 1];
	token_i.children = [];
	const token_c = state.push("heading_close", `h${level}`, -1);
	token_c.markup = String.fromCharCode(marker);
	state.parentType = oldParentType;
	return true;
}
function paragraph(state, startLine, endLine) {
	const terminatorRules = state.md.block.ruler.getRules("paragraph");
	const oldParentType = state.parentType;
	let nextLine = startLine + 1;
	state.parentType = "paragraph";
	for (; nextLine < endLine && !state.isEmpty(nextLine); nextLine++) {
		if (state.sCount[nextLine] - state.blkIndent > 3) continue;
		if (state.sCount[nextLine] < 0) continue;
		let terminate = false;
		for (let i = 0, l = terminatorRules.length; i < l; i++) if (terminatorRules[i](state, nextLine, endLine, true)) {
			terminate = true;
			break;
		}
		if (terminate) break;
	}
	const content = asciiTrim(state.getLines(startLine, nextLine, state.blkIndent, false));
	state.line = nextLine;
	const token_o = state.push("paragraph_open", "p", 1);
	token_o.map = [startLine, state.line];
	const token_i = state.push("inline", "", 0);
	token_i.content = content;
	token_i.map = [startLine, state.line];
	token_i.children = [];
	state.push("paragraph_close", "p", -1);
	state.parentType = oldParentType;
	return true;
}
var _rules$1 = [
	[
		"table",
		table$5,
		["paragraph", "reference"]
	],
	["code", code],
	[
		"fence",
		fence,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"blockquote",
		blockquote,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"hr",
		hr,
		[
			"paragraph",
			"reference",
			"blockquote",
			"list"
		]
	],
	[
		"list",
		list,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["reference", reference],
	[
		"html_block",
		html_block,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	[
		"heading",
		heading,
		[
			"paragraph",
			"reference",
			"blockquote"
		]
	],
	["lheading", lheading],
	["paragraph", paragraph]
];
var ParserBlock = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "State", StateBlock);
		for (let i = 0; i < _rules$1.length; i++) this.ruler.push(_rules$1[i][0], _rules$1[i][1], { alt: (_rules$1[i][2] || []).slice() });
	}
	tokenize(state, startLine, endLine) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		let line = startLine;
		let hasEmptyLines = false;
		while (line < endLine) {
			state.line = line = state.skipEmptyLines(line);
			if (line >= endLine) break;
			if (state.sCount[line] < state.blkIndent) break;
			if (state.level >= maxNesting) {
				state.line = endLine;
				break;
			}
			const prevLine = state.line;
			let ok = false;
			for (let i = 0; i < len; i++) {
				ok = rules[i](state, line, endLine, false);
				if (ok) {
					if (prevLine >= state.line) throw new Error("block rule didn't increment state.line");
					break;
				}
			}
			if (!ok) throw new Error("none of the block rules matched");
			state.tight = !hasEmptyLines;
			if (state.isEmpty(state.line - 1)) hasEmptyLines = true;
			line = state.line;
			if (line < endLine && state.isEmpty(line)) {
				hasEmptyLines = true;
				line++;
				state.line = line;
			}
		}
	}
	parse(src, md, env, outTokens) {
		if (!src) return;
		const state = new this.State(src, md, env, outTokens);
		this.tokenize(state, state.line, state.lineMax);
	}
};
var StateInline = class {
	constructor(src, md, env, outTokens) {
		_defineProperty(this, "pos", 0);
		_defineProperty(this, "level", 0);
		_defineProperty(this, "pending", "");
		_defineProperty(this, "pendingLevel", 0);
		_defineProperty(this, "cache", {});
		_defineProperty(this, "backticks", {});
		_defineProperty(this, "backticksScanned", false);
		_defineProperty(this, "skipHtmlSpecial", false);
		_defineProperty(this, "linkLevel", 0);
		_defineProperty(this, "delimiters", []);
		_defineProperty(this, "_prev_delimiters", []);
		_defineProperty(this, "Token", Token);
		this.src = src;
		this.env = env;
		this.md = md;
		this.tokens = outTokens;
		this.tokens_meta = Array(outTokens.length);
		this.posMax = this.src.length;
	}
	pushPending() {
		const token = new Token("text", "", 0);
		token.content = this.pending;
		token.level = this.pendingLevel;
		this.tokens.push(token);
		this.pending = "";
		return token;
	}
	push(type, tag, nesting) {
		if (this.pending) this.pushPending();
		const token = new Token(type, tag, nesting);
		let token_meta = void 0;
		if (nesting < 0) {
			this.level--;
			this.delimiters = this._prev_delimiters.pop();
		}
		token.level = this.level;
		if (nesting > 0) {
			this.level++;
			this._prev_delimiters.push(this.delimiters);
			this.delimiters = [];
			token_meta = { delimiters: this.delimiters };
		}
		this.pendingLevel = this.level;
		this.tokens.push(token);
		this.tokens_meta.push(token_meta);
		return token;
	}
	scanDelims(start, canSplitWord) {
		const max = this.posMax;
		const marker = this.src.charCodeAt(start);
		let lastChar;
		if (start === 0) lastChar = 32;
		else if (start === 1) {
			lastChar = this.src.charCodeAt(0);
			if ((lastChar & 63488) === 55296) lastChar = 65533;
		} else {
			lastChar = this.src.charCodeAt(start - 1);
			if ((lastChar & 64512) === 56320) {
				const highSurr = this.src.charCodeAt(start - 2);
				lastChar = (highSurr & 64512) === 55296 ? 65536 + (highSurr - 55296 << 10) + (lastChar - 56320) : 65533;
			} else if ((lastChar & 64512) === 55296) lastChar = 65533;
		}
		let pos = start;
		while (pos < max && this.src.charCodeAt(pos) === marker) pos++;
		const count = pos - start;
		let nextChar = pos < max ? this.src.charCodeAt(pos) : 32;
		if ((nextChar & 64512) === 55296) {
			const lowSurr = this.src.charCodeAt(pos + 1);
			nextChar = (lowSurr & 64512) === 56320 ? 65536 + (nextChar - 55296 << 10) + (lowSurr - 56320) : 65533;
		} else if ((nextChar & 64512) === 56320) nextChar = 65533;
		const isLastPunctChar = isMdAsciiPunct(lastChar) || isPunctCharCode(lastChar);
		const isNextPunctChar = isMdAsciiPunct(nextChar) || isPunctCharCode(nextChar);
		const isLastWhiteSpace = isWhiteSpace(lastChar);
		const isNextWhiteSpace = isWhiteSpace(nextChar);
		const left_flanking = !isNextWhiteSpace && (!isNextPunctChar || isLastWhiteSpace || isLastPunctChar);
		const right_flanking = !isLastWhiteSpace && (!isLastPunctChar || isNextWhiteSpace || isNextPunctChar);
		return {
			can_open: left_flanking && (canSplitWord || !right_flanking || isLastPunctChar),
			can_close: right_flanking && (canSplitWord || !left_flanking || isNextPunctChar),
			length: count
		};
	}
};
function isTerminatorChar(ch) {
	switch (ch) {
		case 10:
		case 33:
		case 35:
		case 36:
		case 37:
		case 38:
		case 42:
		case 43:
		case 45:
		case 58:
		case 60:
		case 61:
		case 62:
		case 64:
		case 91:
		case 92:
		case 93:
		case 94:
		case 95:
		case 96:
		case 123:
		case 125:
		case 126: return true;
		default: return false;
	}
}
function text(state, silent) {
	let pos = state.pos;
	while (pos < state.posMax && !isTerminatorChar(state.src.charCodeAt(pos))) pos++;
	if (pos === state.pos) return false;
	if (!silent) state.pending += state.src.slice(state.pos, pos);
	state.pos = pos;
	return true;
}
function isAsciiAlpha(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122;
}
function isSchemeChar(code) {
	return code >= 65 && code <= 90 || code >= 97 && code <= 122 || code >= 48 && code <= 57 || code === 43 || code === 45 || code === 46;
}
function linkify(state, silent) {
	if (!state.md.options.linkify) return false;
	if (state.linkLevel > 0) return false;
	const pos = state.pos;
	const max = state.posMax;
	if (pos + 3 > max) return false;
	if (state.src.charCodeAt(pos) !== 58) return false;
	if (state.src.charCodeAt(pos + 1) !== 47) return false;
	if (state.src.charCodeAt(pos + 2) !== 47) return false;
	const protoMin = pos - Math.min(10, state.pending.length, pos);
	let protoStart = pos;
	while (protoStart > protoMin && isSchemeChar(state.src.charCodeAt(protoStart - 1))) protoStart--;
	if (protoStart === pos || !isAsciiAlpha(state.src.charCodeAt(protoStart))) return false;
	const protoLength = pos - protoStart;
	const link = state.md.linkify.matchAtStart(state.src.slice(protoStart));
	if (!link) return false;
	let url = link.url;
	if (url.length <= protoLength) return false;
	let urlEnd = url.length;
	while (urlEnd > 0 && url.charCodeAt(urlEnd - 1) === 42) urlEnd--;
	if (urlEnd !== url.length) url = url.slice(0, urlEnd);
	const fullUrl = state.md.normalizeLink(url);
	if (!state.md.validateLink(fullUrl)) return false;
	if (!silent) {
		state.pending = state.pending.slice(0, -protoLength);
		const token_o = state.push("link_open", "a", 1);
		token_o.attrs = [["href", fullUrl]];
		token_o.markup = "linkify";
		token_o.info = "auto";
		const token_t = state.push("text", "", 0);
		token_t.content = state.md.normalizeLinkText(url);
		const token_c = state.push("link_close", "a", -1);
		token_c.markup = "linkify";
		token_c.info = "auto";
	}
	state.pos += url.length - protoLength;
	return true;
}
function newline(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 10) return false;
	const pmax = state.pending.length - 1;
	const max = state.posMax;
	if (!silent) {
		if (pmax >= 0 && state.pending.charCodeAt(pmax) === 32) {
			if (pmax >= 1 && state.pending.charCodeAt(pmax - 1) === 32) {
				let ws = pmax - 1;
				while (ws >= 1 && state.pending.charCodeAt(ws - 1) === 32) ws--;
				state.pending = state.pending.slice(0, ws);
				state.push("hardbreak", "br", 0);
			} else {
				state.pending = state.pending.slice(0, -1);
				state.push("softbreak", "br", 0);
			}
		} else state.push("softbreak", "br", 0);
	}
	pos++;
	while (pos < max && isSpace(state.src.charCodeAt(pos))) pos++;
	state.pos = pos;
	return true;
}
var ESCAPED = [];
for (let i = 0; i < 256; i++) ESCAPED.push(0);
"\\!\"#$%&'()*+,./:;<=>?@[]^_`{|}~-".split("").forEach(function(ch) {
	ESCAPED[ch.charCodeAt(0)] = 1;
});
function escape(state, silent) {
	let pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 92) return false;
	pos++;
	if (pos >= max) return false;
	let ch1 = state.src.charCodeAt(pos);
	if (ch1 === 10) {
		if (!silent) state.push("hardbreak", "br", 0);
		pos++;
		while (pos < max) {
			ch1 = state.src.charCodeAt(pos);
			if (!isSpace(ch1)) break;
			pos++;
		}
		state.pos = pos;
		return true;
	}
	if (ch1 === 32) {
		if (!silent) {
			const token = state.push("text_special", "", 0);
			token.content = "\\";
			token.markup = "\\";
			token.info = "escape";
		}
		state.pos = pos;
		return true;
	}
	let escapedStr = state.src[pos];
	if (ch1 >= 55296 && ch1 <= 56319 && pos + 1 < max) {
		const ch2 = state.src.charCodeAt(pos + 1);
		if (ch2 >= 56320 && ch2 <= 57343) {
			escapedStr += state.src[pos + 1];
			pos++;
		}
	}
	const origStr = "\\" + escapedStr;
	if (!silent) {
		const token = state.push("text_special", "", 0);
		if (ch1 < 256 && ESCAPED[ch1] !== 0) token.content = escapedStr;
		else token.content = origStr;
		token.markup = origStr;
		token.info = "escape";
	}
	state.pos = pos + 1;
	return true;
}
function buildLastRuns(src) {
	const lastRuns = {};
	let pos = 0;
	while ((pos = src.indexOf("`", pos)) !== -1) {
		const start = pos;
		while (src.charCodeAt(++pos) === 96);
		lastRuns[pos - start] = start;
	}
	return lastRuns;
}
function backtick(state, silent) {
	var _state$backticks$open;
	const start = state.pos;
	if (state.src.charCodeAt(start) !== 96) return false;
	const max = state.posMax;
	let pos = start + 1;
	while (pos < max && state.src.charCodeAt(pos) === 96) pos++;
	const marker = state.src.slice(start, pos);
	const openerLength = marker.length;
	if (!state.backticksScanned) {
		state.backticks = buildLastRuns(state.src);
		state.backticksScanned = true;
	}
	if (((_state$backticks$open = state.backticks[openerLength]) !== null && _state$backticks$open !== void 0 ? _state$backticks$open : -1) >= pos) {
		let matchEnd = pos;
		let matchStart;
		while ((matchStart = state.src.indexOf("`", matchEnd)) !== -1 && matchStart < max) {
			matchEnd = matchStart + 1;
			while (state.src.charCodeAt(matchEnd) === 96) matchEnd++;
			if (matchEnd > max) break;
			if (matchEnd - matchStart === openerLength) {
				if (!silent) {
					const token = state.push("code_inline", "code", 0);
					token.markup = marker;
					let content = state.src.slice(pos, matchStart).replace(/\n/g, " ");
					if (content.startsWith(" ") && content.endsWith(" ") && /[^ ]/.test(content)) content = content.slice(1, -1);
					token.content = content;
				}
				state.pos = matchEnd;
				return true;
			}
		}
	}
	if (!silent) state.pending += marker;
	state.pos = pos;
	return true;
}
function strikethrough_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 126) return false;
	const scanned = state.scanDelims(state.pos, true);
	let len = scanned.length;
	const ch = String.fromCharCode(marker);
	if (len < 2) return false;
	let token;
	if (len % 2) {
		token = state.push("text", "", 0);
		token.content = ch;
		len--;
	}
	for (let i = 0; i < len; i += 2) {
		token = state.push("text", "", 0);
		token.content = ch + ch;
		state.delimiters.push({
			marker,
			length: 0,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess$1(state, delimiters) {
	let token;
	const loneMarkers = [];
	const max = delimiters.length;
	for (let i = 0; i < max; i++) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 126) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		token = state.tokens[startDelim.token];
		token.type = "s_open";
		token.tag = "s";
		token.nesting = 1;
		token.markup = "~~";
		token.content = "";
		token = state.tokens[endDelim.token];
		token.type = "s_close";
		token.tag = "s";
		token.nesting = -1;
		token.markup = "~~";
		token.content = "";
		if (state.tokens[endDelim.token - 1].type === "text" && state.tokens[endDelim.token - 1].content === "~") loneMarkers.push(endDelim.token - 1);
	}
	while (loneMarkers.length) {
		const i = loneMarkers.pop();
		let j = i + 1;
		while (j < state.tokens.length && state.tokens[j].type === "s_close") j++;
		j--;
		if (i !== j) {
			token = state.tokens[j];
			state.tokens[j] = state.tokens[i];
			state.tokens[i] = token;
		}
	}
}
function strikethrough_postProcess(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess$1(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess$1(state, delimiters);
	}
}
var strikethrough_default = {
	tokenize: strikethrough_tokenize,
	postProcess: strikethrough_postProcess
};
function emphasis_tokenize(state, silent) {
	const start = state.pos;
	const marker = state.src.charCodeAt(start);
	if (silent) return false;
	if (marker !== 95 && marker !== 42) return false;
	const scanned = state.scanDelims(state.pos, marker === 42);
	for (let i = 0; i < scanned.length; i++) {
		const token = state.push("text", "", 0);
		token.content = String.fromCharCode(marker);
		state.delimiters.push({
			marker,
			length: scanned.length,
			token: state.tokens.length - 1,
			end: -1,
			open: scanned.can_open,
			close: scanned.can_close
		});
	}
	state.pos += scanned.length;
	return true;
}
function postProcess(state, delimiters) {
	const max = delimiters.length;
	for (let i = max - 1; i >= 0; i--) {
		const startDelim = delimiters[i];
		if (startDelim.marker !== 95 && startDelim.marker !== 42) continue;
		if (startDelim.end === -1) continue;
		const endDelim = delimiters[startDelim.end];
		const isStrong = i > 0 && delimiters[i - 1].end === startDelim.end + 1 && delimiters[i - 1].marker === startDelim.marker && delimiters[i - 1].token === startDelim.token - 1 && delimiters[startDelim.end + 1].token === endDelim.token + 1;
		const ch = String.fromCharCode(startDelim.marker);
		const token_o = state.tokens[startDelim.token];
		token_o.type = isStrong ? "strong_open" : "em_open";
		token_o.tag = isStrong ? "strong" : "em";
		token_o.nesting = 1;
		token_o.markup = isStrong ? ch + ch : ch;
		token_o.content = "";
		const token_c = state.tokens[endDelim.token];
		token_c.type = isStrong ? "strong_close" : "em_close";
		token_c.tag = isStrong ? "strong" : "em";
		token_c.nesting = -1;
		token_c.markup = isStrong ? ch + ch : ch;
		token_c.content = "";
		if (isStrong) {
			state.tokens[delimiters[i - 1].token].content = "";
			state.tokens[delimiters[startDelim.end + 1].token].content = "";
			i--;
		}
	}
}
function emphasis_post_process(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	postProcess(state, state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) postProcess(state, delimiters);
	}
}
var emphasis_default = {
	tokenize: emphasis_tokenize,
	postProcess: emphasis_post_process
};
function link(state, silent) {
	let code, label, res, ref;
	let href = "";
	let title = "";
	let start = state.pos;
	let parseReference = true;
	if (state.src.charCodeAt(state.pos) !== 91) return false;
	const oldPos = state.pos;
	const max = state.posMax;
	const labelStart = state.pos + 1;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos, true);
	if (labelEnd < 0) return false;
	let pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		parseReference = false;
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
			start = pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
			res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
			if (pos < max && start !== pos && res.ok) {
				title = res.str;
				pos = res.pos;
				for (; pos < max; pos++) {
					code = state.src.charCodeAt(pos);
					if (!isSpace(code) && code !== 10) break;
				}
			}
		}
		if (pos >= max || state.src.charCodeAt(pos) !== 41) parseReference = true;
		pos++;
	}
	if (parseReference) {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		state.pos = labelStart;
		state.posMax = labelEnd;
		const token_o = state.push("link_open", "a", 1);
		const attrs = [["href", href]];
		token_o.attrs = attrs;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token_o.meta = meta;
		}
		state.linkLevel++;
		state.md.inline.tokenize(state);
		state.linkLevel--;
		state.push("link_close", "a", -1);
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
function image(state, silent) {
	let code, content, label, pos, ref, res, title, start;
	let href = "";
	const oldPos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(state.pos) !== 33) return false;
	if (state.src.charCodeAt(state.pos + 1) !== 91) return false;
	const labelStart = state.pos + 2;
	const labelEnd = state.md.helpers.parseLinkLabel(state, state.pos + 1, false);
	if (labelEnd < 0) return false;
	pos = labelEnd + 1;
	if (pos < max && state.src.charCodeAt(pos) === 40) {
		pos++;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		if (pos >= max) return false;
		start = pos;
		res = state.md.helpers.parseLinkDestination(state.src, pos, state.posMax);
		if (res.ok) {
			href = state.md.normalizeLink(res.str);
			if (state.md.validateLink(href)) pos = res.pos;
			else href = "";
		}
		start = pos;
		for (; pos < max; pos++) {
			code = state.src.charCodeAt(pos);
			if (!isSpace(code) && code !== 10) break;
		}
		res = state.md.helpers.parseLinkTitle(state.src, pos, state.posMax);
		if (pos < max && start !== pos && res.ok) {
			title = res.str;
			pos = res.pos;
			for (; pos < max; pos++) {
				code = state.src.charCodeAt(pos);
				if (!isSpace(code) && code !== 10) break;
			}
		} else title = "";
		if (pos >= max || state.src.charCodeAt(pos) !== 41) {
			state.pos = oldPos;
			return false;
		}
		pos++;
	} else {
		if (typeof state.env.references === "undefined") return false;
		if (pos < max && state.src.charCodeAt(pos) === 91) {
			start = pos + 1;
			pos = state.md.helpers.parseLinkLabel(state, pos);
			if (pos >= 0) label = state.src.slice(start, pos++);
			else pos = labelEnd + 1;
		} else pos = labelEnd + 1;
		if (!label) label = state.src.slice(labelStart, labelEnd);
		label = normalizeReference(label);
		ref = state.env.references[label];
		if (!ref) {
			state.pos = oldPos;
			return false;
		}
		href = ref.href;
		title = ref.title;
	}
	if (!silent) {
		content = state.src.slice(labelStart, labelEnd);
		const tokens = [];
		state.md.inline.parse(content, state.md, state.env, tokens);
		const token = state.push("image", "img", 0);
		const attrs = [["src", href], ["alt", ""]];
		token.attrs = attrs;
		token.children = tokens;
		token.content = content;
		if (title) attrs.push(["title", title]);
		if (label) {
			const meta = Object.create(null);
			meta.label = label;
			token.meta = meta;
		}
	}
	state.pos = pos;
	state.posMax = max;
	return true;
}
var EMAIL_RE = /^([a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*)$/;
var AUTOLINK_RE = /^([a-zA-Z][a-zA-Z0-9+.-]{1,31}):([^<>\x00-\x20]*)$/;
function autolink(state, silent) {
	let pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60) return false;
	const start = state.pos;
	const max = state.posMax;
	for (;;) {
		if (++pos >= max) return false;
		const ch = state.src.charCodeAt(pos);
		if (ch === 60) return false;
		if (ch === 62) break;
	}
	const url = state.src.slice(start + 1, pos);
	if (AUTOLINK_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(url);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	if (EMAIL_RE.test(url)) {
		const fullUrl = state.md.normalizeLink(`mailto:${url}`);
		if (!state.md.validateLink(fullUrl)) return false;
		if (!silent) {
			const token_o = state.push("link_open", "a", 1);
			token_o.attrs = [["href", fullUrl]];
			token_o.markup = "autolink";
			token_o.info = "auto";
			const token_t = state.push("text", "", 0);
			token_t.content = state.md.normalizeLinkText(url);
			const token_c = state.push("link_close", "a", -1);
			token_c.markup = "autolink";
			token_c.info = "auto";
		}
		state.pos += url.length + 2;
		return true;
	}
	return false;
}
function isLinkOpen(str) {
	return /^<a[>\s]/i.test(str);
}
function isLinkClose(str) {
	return /^<\/a\s*>/i.test(str);
}
function isLetter(ch) {
	const lc = ch | 32;
	return lc >= 97 && lc <= 122;
}
function scanSpecial(state, pos) {
	const src = state.src;
	let start;
	let terminator;
	if (src.startsWith("<!--", pos)) {
		if (src.startsWith(">", pos + 4)) return pos + 5;
		if (src.startsWith("->", pos + 4)) return pos + 6;
		start = pos + 4;
		terminator = "-->";
	} else if (src.startsWith("<![CDATA[", pos)) {
		start = pos + 9;
		terminator = "]]>";
	} else if (src.charCodeAt(pos + 1) === 63) {
		start = pos + 2;
		terminator = "?>";
	} else if (isLetter(src.charCodeAt(pos + 2))) {
		start = pos + 3;
		terminator = ">";
	} else return -1;
	if (state.skipHtmlSpecial) return -1;
	const end = src.indexOf(terminator, start);
	if (end < 0) {
		state.skipHtmlSpecial = true;
		return -1;
	}
	return end + terminator.length;
}
function html_inline(state, silent) {
	if (!state.md.options.html) return false;
	const max = state.posMax;
	const pos = state.pos;
	if (state.src.charCodeAt(pos) !== 60 || pos + 2 >= max) return false;
	let end;
	const ch = state.src.charCodeAt(pos + 1);
	if (ch === 33 || ch === 63) end = scanSpecial(state, pos);
	else if (ch === 47 || isLetter(ch)) {
		const match = state.src.slice(pos).match(HTML_OPEN_CLOSE_TAG_RE);
		end = match ? pos + match[0].length : -1;
	} else return false;
	if (end < 0) return false;
	if (!silent) {
		const token = state.push("html_inline", "", 0);
		token.content = state.src.slice(pos, end);
		if (isLinkOpen(token.content)) state.linkLevel++;
		if (isLinkClose(token.content)) state.linkLevel--;
	}
	state.pos = end;
	return true;
}
var DIGITAL_RE = /^&#((?:x[a-f0-9]{1,6}|[0-9]{1,7}));/i;
var NAMED_RE = /^&([a-z][a-z0-9]{1,31});/i;
function entity(state, silent) {
	const pos = state.pos;
	const max = state.posMax;
	if (state.src.charCodeAt(pos) !== 38) return false;
	if (pos + 1 >= max) return false;
	if (state.src.charCodeAt(pos + 1) === 35) {
		const match = state.src.slice(pos).match(DIGITAL_RE);
		if (match) {
			if (!silent) {
				const code = match[1][0].toLowerCase() === "x" ? parseInt(match[1].slice(1), 16) : parseInt(match[1], 10);
				const token = state.push("text_special", "", 0);
				token.content = isValidEntityCode(code) ? fromCodePoint(code) : fromCodePoint(65533);
				token.markup = match[0];
				token.info = "entity";
			}
			state.pos += match[0].length;
			return true;
		}
	} else {
		const match = state.src.slice(pos).match(NAMED_RE);
		if (match) {
			const decoded = decodeHTMLStrict(match[0]);
			if (decoded !== match[0]) {
				if (!silent) {
					const token = state.push("text_special", "", 0);
					token.content = decoded;
					token.markup = match[0];
					token.info = "entity";
				}
				state.pos += match[0].length;
				return true;
			}
		}
	}
	return false;
}
function processDelimiters(delimiters) {
	const openersBottom = {};
	const max = delimiters.length;
	if (!max) return;
	let headerIdx = 0;
	let lastTokenIdx = -2;
	const jumps = [];
	for (let closerIdx = 0; closerIdx < max; closerIdx++) {
		const closer = delimiters[closerIdx];
		jumps.push(0);
		if (delimiters[headerIdx].marker !== closer.marker || lastTokenIdx !== closer.token - 1) headerIdx = closerIdx;
		lastTokenIdx = closer.token;
		closer.length = closer.length || 0;
		if (!closer.close) continue;
		if (!openersBottom.hasOwnProperty(closer.marker)) openersBottom[closer.marker] = [
			-1,
			-1,
			-1,
			-1,
			-1,
			-1
		];
		const minOpenerIdx = openersBottom[closer.marker][(closer.open ? 3 : 0) + closer.length % 3];
		let openerIdx = headerIdx - jumps[headerIdx] - 1;
		let newMinOpenerIdx = openerIdx;
		for (; openerIdx > minOpenerIdx; openerIdx -= jumps[openerIdx] + 1) {
			const opener = delimiters[openerIdx];
			if (opener.marker !== closer.marker) continue;
			if (opener.open && opener.end < 0) {
				let isOddMatch = false;
				if (opener.close || closer.open) {
					if ((opener.length + closer.length) % 3 === 0) {
						if (opener.length % 3 !== 0 || closer.length % 3 !== 0) isOddMatch = true;
					}
				}
				if (!isOddMatch) {
					const lastJump = openerIdx > 0 && !delimiters[openerIdx - 1].open ? jumps[openerIdx - 1] + 1 : 0;
					jumps[closerIdx] = closerIdx - openerIdx + lastJump;
					jumps[openerIdx] = lastJump;
					closer.open = false;
					opener.end = closerIdx;
					opener.close = false;
					newMinOpenerIdx = -1;
					lastTokenIdx = -2;
					break;
				}
			}
		}
		if (newMinOpenerIdx !== -1) openersBottom[closer.marker][(closer.open ? 3 : 0) + (closer.length || 0) % 3] = newMinOpenerIdx;
	}
}
function link_pairs(state) {
	const tokens_meta = state.tokens_meta;
	const max = state.tokens_meta.length;
	processDelimiters(state.delimiters);
	for (let curr = 0; curr < max; curr++) {
		var _tokens_meta$curr;
		const delimiters = (_tokens_meta$curr = tokens_meta[curr]) === null || _tokens_meta$curr === void 0 ? void 0 : _tokens_meta$curr.delimiters;
		if (delimiters) processDelimiters(delimiters);
	}
}
function fragments_join(state) {
	let curr, last;
	let level = 0;
	const tokens = state.tokens;
	const max = state.tokens.length;
	for (curr = last = 0; curr < max; curr++) {
		if (tokens[curr].nesting < 0) level--;
		tokens[curr].level = level;
		if (tokens[curr].nesting > 0) level++;
		if (tokens[curr].type === "text" && curr + 1 < max && tokens[curr + 1].type === "text") tokens[curr + 1].content = tokens[curr].content + tokens[curr + 1].content;
		else {
			if (curr !== last) tokens[last] = tokens[curr];
			last++;
		}
	}
	if (curr !== last) tokens.length = last;
}
var _rules = [
	["text", text],
	["linkify", linkify],
	["newline", newline],
	["escape", escape],
	["backticks", backtick],
	["strikethrough", strikethrough_default.tokenize],
	["emphasis", emphasis_default.tokenize],
	["link", link],
	["image", image],
	["autolink", autolink],
	["html_inline", html_inline],
	["entity", entity]
];
var _rules2 = [
	["balance_pairs", link_pairs],
	["strikethrough", strikethrough_default.postProcess],
	["emphasis", emphasis_default.postProcess],
	["fragments_join", fragments_join]
];
var ParserInline = class {
	constructor() {
		_defineProperty(this, "ruler", new Ruler());
		_defineProperty(this, "ruler2", new Ruler());
		_defineProperty(this, "State", StateInline);
		for (let i = 0; i < _rules.length; i++) this.ruler.push(_rules[i][0], _rules[i][1]);
		for (let i = 0; i < _rules2.length; i++) this.ruler2.push(_rules2[i][0], _rules2[i][1]);
	}
	skipToken(state) {
		const pos = state.pos;
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const maxNesting = state.md.options.maxNesting;
		const cache = state.cache;
		if (typeof cache[pos] !== "undefined") {
			state.pos = cache[pos];
			return;
		}
		let ok = false;
		if (state.level < maxNesting) for (let i = 0; i < len; i++) {
			state.level++;
			ok = rules[i](state, true);
			state.level--;
			if (ok) {
				if (pos >= state.pos) throw new Error("inline rule didn't increment state.pos");
				break;
			}
		}
		else state.pos = state.posMax;
		if (!ok) state.pos++;
		cache[pos] = state.pos;
	}
	tokenize(state) {
		const rules = this.ruler.getRules("");
		const len = rules.length;
		const end = state.posMax;
		const maxNesting = state.md.options.maxNesting;
		while (state.pos < end) {
			const prevPos = state.pos;
			let ok = false;
			if (state.level < maxNesting) for (let i = 0; i < len; i++) {
				ok = rules[i](state, false);
				if (ok) {
					if (prevPos >= state.pos) throw new Error("inline rule didn't increment state.pos");
					break;
				}
			}
			if (ok) {
				if (state.pos >= end) break;
				continue;
			}
			state.pending += state.src[state.pos++];
		}
		if (state.pending) state.pushPending();
	}
	parse(str, md, env, outTokens) {
		const state = new this.State(str, md, env, outTokens);
		this.tokenize(state);
		const rules = this.ruler2.getRules("");
		const len = rules.length;
		for (let i = 0; i < len; i++) rules[i](state);
	}
};
var config = {
	default: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "\u201c\u201d\u2018\u2019",
			highlight: null,
			maxNesting: 100
		},
		components: {
			core: {},
			block: {},
			inline: {}
		}
	},
	zero: {
		options: {
			html: false,
			xhtmlOut: false,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "\u201c\u201d\u2018\u2019",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: ["paragraph"] },
			inline: {
				rules: ["text"],
				rules2: ["balance_pairs", "fragments_join"]
			}
		}
	},
	commonmark: {
		options: {
			html: true,
			xhtmlOut: true,
			breaks: false,
			langPrefix: "language-",
			linkify: false,
			typographer: false,
			quotes: "\u201c\u201d\u2018\u2019",
			highlight: null,
			maxNesting: 20
		},
		components: {
			core: { rules: [
				"normalize",
				"block",
				"strip_references",
				"inline",
				"text_join"
			] },
			block: { rules: [
				"blockquote",
				"code",
				"fence",
				"heading",
				"hr",
				"html_block",
				"lheading",
				"list",
				"reference",
				"paragraph"
			] },
			inline: {
				rules: [
					"autolink",
					"backticks",
					"emphasis",
					"entity",
					"escape",
					"html_inline",
					"image",
					"link",
					"newline",
					"text"
				],
				rules2: [
					"balance_pairs",
					"emphasis",
					"fragments_join"
				]
			}
		}
	}
};
var BAD_PROTO_RE = /^(vbscript|javascript|file|data):/;
var GOOD_DATA_RE = /^data:image\/(gif|png|jpeg|webp);/;
var RECODE_HOSTNAME_FOR = [
	"http:",
	"https:",
	"mailto:"
];
var MarkdownIt = class {
	validateLink(url) {
		const str = url.trim().toLowerCase();
		return BAD_PROTO_RE.test(str) ? GOOD_DATA_RE.test(str) : true;
	}
	normalizeLink(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = import_punycode.default.toASCII(parsed.hostname);
			} catch (er) {}
		}
		if (parsed.auth) parsed.auth = encode(parsed.auth);
		if (parsed.hostname) parsed.hostname = encode(parsed.hostname);
		if (parsed.pathname) parsed.pathname = encode(parsed.pathname);
		if (parsed.search) parsed.search = encode(parsed.search);
		if (parsed.hash) parsed.hash = encode(parsed.hash);
		return format(parsed);
	}
	normalizeLinkText(url) {
		const parsed = urlParse(url, true);
		if (parsed.hostname) {
			if (!parsed.protocol || RECODE_HOSTNAME_FOR.indexOf(parsed.protocol) >= 0) try {
				parsed.hostname = import_punycode.default.toUnicode(parsed.hostname);
			} catch (er) {}
		}
		return decode(format(parsed), decode.defaultChars + "%");
	}
	constructor(...args) {
		_defineProperty(this, "inline", new ParserInline());
		_defineProperty(this, "block", new ParserBlock());
		_defineProperty(this, "core", new ParserCore());
		_defineProperty(this, "renderer", new Renderer());
		_defineProperty(this, "linkify", new LinkifyIt());
		_defineProperty(this, "utils", utils_exports);
		_defineProperty(this, "helpers", Object.assign({}, helpers_exports));
		const [presetNameOrOptions, options] = args;
		if (typeof presetNameOrOptions === "string") {
			this.configure(presetNameOrOptions);
			if (options) this.set(options);
		} else {
			this.configure("default");
			this.set(presetNameOrOptions || {});
		}
	}
	set(options) {
		Object.assign(this.options, options);
		return this;
	}
	configure(presets) {
		let p;
		if (typeof presets === "string") {
			const presetName = presets;
			p = config[presetName];
			if (!p) throw new Error(`Wrong 'markdown-it' preset "${presetName}", check name`);
		} else p = presets;
		if (!p) throw new Error("Wrong `markdown-it` preset, can't be empty");
		if (p.options) this.options = { ...p.options };
		const components = p.components;
		if (components) {
			var _components$inline;
			[
				"core",
				"block",
				"inline"
			].forEach((name) => {
				var _components$name;
				const rules = (_components$name = components[name]) === null || _components$name === void 0 ? void 0 : _components$name.rules;
				if (rules) this[name].ruler.enableOnly(rules);
			});
			const rules2 = (_components$inline = components.inline) === null || _components$inline === void 0 ? void 0 : _components$inline.rules2;
			if (rules2) this.inline.ruler2.enableOnly(rules2);
		}
		return this;
	}
	enable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.enable(list, true));
		});
		result = result.concat(this.inline.ruler2.enable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to enable unknown rule(s): ${missed}`);
		return this;
	}
	disable(list, ignoreInvalid = false) {
		let result = [];
		if (!Array.isArray(list)) list = [list];
		[
			"core",
			"block",
			"inline"
		].forEach((chain) => {
			result = result.concat(this[chain].ruler.disable(list, true));
		});
		result = result.concat(this.inline.ruler2.disable(list, true));
		const missed = list.filter((name) => result.indexOf(name) < 0);
		if (missed.length && !ignoreInvalid) throw new Error(`MarkdownIt. Failed to disable unknown rule(s): ${missed}`);
		return this;
	}
	use(plugin, ...params) {
		plugin.apply(plugin, [this, ...params]);
		return this;
	}
	parse(src, env) {
		if (typeof src !== "string") throw new Error("Input data should be a String");
		const state = new this.core.State(src, this, env);
		this.core.process(state);
		return state.tokens;
	}
	render(src, env = {}) {
		return this.renderer.render(this.parse(src, env), this.options, env);
	}
	parseInline(src, env) {
		const state = new this.core.State(src, this, env);
		state.inlineMode = true;
		this.core.process(state);
		return state.tokens;
	}
	renderInline(src, env = {}) {
		return this.renderer.render(this.parseInline(src, env), this.options, env);
	}
};
_defineProperty(MarkdownIt, "Token", Token);
_defineProperty(MarkdownIt, "Ruler", Ruler);
_defineProperty(MarkdownIt, "Renderer", Renderer);
_defineProperty(MarkdownIt, "ParserCore", ParserCore);
_defineProperty(MarkdownIt, "StateCore", StateCore);
_defineProperty(MarkdownIt, "ParserBlock", ParserBlock);
_defineProperty(MarkdownIt, "StateBlock", StateBlock);
_defineProperty(MarkdownIt, "ParserInline", ParserInline);
_defineProperty(MarkdownIt, "StateInline", StateInline);
var MarkdownItCallable = callable(MarkdownIt);
const STRUCK_TAG = /^<(\/?)(?:del|s|strike)>/i;
const CODE_TAG = /^<\/?(?:code|kbd|tt)>/i;
const RELATIVE_FILE = /^(?!\.\.)[\w./-]{1,300}\.\w{1,8}(?:#L\d+(?:-L\d+)?$|(?=$|#))/;
const BREAK_TAG = /^<br\s*\/?>/i;
const STRUCK_BY_ONE_TILDE = /(?<=^|\s)~(?=[^\s\d~/.])[^~\n]{1,500}~(?=[\s.,;]|$)/g;
function lineBreaksIn(text) {
	return text.replace(/[^\n]+/g, "");
}
function isPartOfName(children, open, close) {
	const before = children[open - 1];
	const after = children[close + 1];
	if (before?.type === "text" && /[\w-][/.]$/.test(before.content.slice(-2))) return true;
	if (after?.type === "text" && /^(\.[a-z]|\/\w)/.test(after.content.slice(0, 2))) return true;
	return children[open]?.markup === "__" && close === open + 2 && /^[a-z]+$/.test(children[open + 1]?.content ?? "");
}
function literalEmphasis(children) {
	const literal = new Set();
	const opened = [];
	for (const [index, { type }] of children.entries()) {
		if (type === "em_open" || type === "strong_open") opened.push(index);
		if (type !== "em_close" && type !== "strong_close") continue;
		const open = opened.pop() ?? index;
		if (isPartOfName(children, open, index)) literal.add(open).add(index);
	}
	return literal;
}
function linkedFile(children, close) {
	const [open, label] = [children[close - 2], children[close - 1]];
	const target = open?.type === "link_open" ? String(open.attrGet("href") ?? "") : "";
	const path = RELATIVE_FILE.exec(target)?.[0];
	return path === void 0 || /[./]/.test(label?.content ?? "") ? "" : ` (\`${path}\`)`;
}
function plainText({ children: parsed, content: source }) {
	const children = parsed ?? [];
	const literal = literalEmphasis(children);
	const unwrapped = source.replaceAll("\n", " ");
	let cursor = 0;
	let struck = 0;
	const asWritten = (span) => {
		const at = span.includes(" ") ? unwrapped.slice(cursor, cursor + span.length + 2e3).indexOf(span) : -1;
		if (at < 0) return span;
		cursor += at + span.length;
		return source.slice(cursor - span.length, cursor);
	};
	const textOf = ({ type, content, markup }, index) => {
		if (type === "text") return content.replaceAll("`", "'").replaceAll("\n", " ");
		if (type === "code_inline") return `\`${asWritten(content).replaceAll("`", "'")}\``;
		if (type === "softbreak" || type === "hardbreak") {
			cursor = source.indexOf("\n", cursor) + 1;
			return "\n";
		}
		if (type === "link_close") return linkedFile(children, index);
		if (type === "s_open" || type === "s_close") struck += type === "s_open" ? 1 : -1;
		if (type !== "html_inline") return literal.has(index) ? markup : "";
		const [, closes] = STRUCK_TAG.exec(content) ?? [];
		if (closes !== void 0) struck = Math.max(0, struck + (closes ? -1 : 1));
		if (CODE_TAG.test(content)) return "`";
		return BREAK_TAG.test(content) ? "; " : lineBreaksIn(content);
	};
	return children.map((child, index) => {
		const text = textOf(child, index);
		return struck > 0 ? lineBreaksIn(text) : text;
	}).join("").replace(STRUCK_BY_ONE_TILDE, "");
}
const INVISIBLE = /\uFEFF|\u200B|\u200C|\u200D|\u2060|\u00AD|\u200E|\u200F|\uFE0F/g;
const ODD_SPACE = /[\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
const FULL_WIDTH = /[\uFF10-\uFF19\uFF21-\uFF3A\uFF41-\uFF5A\uFF0F]/g;
const TYPED_BULLET = /^( *)[\u2022\u25cf\u25aa\u25e6\u2023] */gm;
const FENCE = /^ *`{3,}/;
const MARKDOWN_FENCE = /^ *(?:`{3,}|~{3,}) *(?:markdown|md) *$/i;
const BULLET = /^\s*(?:[-*+]|\d{1,3}[.)]) +\S/;
const ESCAPED_BLOCK = /\\n(?:(?:\\r)?\\n|[-*] |#{1,6} |\d+\. )/;
const MAX_MENDED_LINES = 100;
const MAX_LINES_AROUND_FENCE = 3;
const MAX_ESCAPED_LINES = 8;
const TRAILER = /^(?:co-authored-by|signed-off-by|reviewed-by|change-id):.*$/gim;
const BOT_SECTIONS = [
	[/^CURSOR_SUMMARY/, /^\/CURSOR_SUMMARY/],
	[/^This is an auto-generated (?:comment|description)/i, /^end of auto-generated/i],
	[/^ELLIPSIS_HIDDEN/, /^ELLIPSIS_HIDDEN/],
	[/^greptile_comment/, /^\/greptile_comment/],
	[/^devin-review-badge-begin/, /^devin-review-badge-end/],
	[/^START COPILOT (?:ORIGINAL PROMPT|CODING AGENT (?:SUFFIX|TIPS))/, /^END COPILOT/]
];
const COMMENT_START = /^ {0,3}<!--\s*/;
function withoutBotSections(lines) {
	const kept = [...lines];
	const opened = new Map();
	for (const [at, line] of lines.entries()) {
		if (!COMMENT_START.test(line)) continue;
		const comment = line.replace(COMMENT_START, "");
		const start = [...opened].find(([end]) => end.test(comment))?.[1];
		const end = BOT_SECTIONS.find(([opener]) => opener.test(comment))?.[1];
		if (start !== void 0) {
			kept.fill("", start, at + 1);
			opened.clear();
		} else if (end && !opened.has(end)) opened.set(end, at);
	}
	return kept;
}
function unfenced(lines) {
	const first = lines.findIndex((line) => MARKDOWN_FENCE.test(line));
	const last = lines.findLastIndex((line) => /^ *(?:`{3,}|~{3,}) *$/.test(line));
	const outside = lines.filter((line, at) => (at < first || at > last) && line.trim() !== "");
	const isWhole = first >= 0 && last > first && outside.length <= MAX_LINES_AROUND_FENCE && outside.length < last - first;
	const isExample = outside.some((line) => line.trimEnd().endsWith(":") && !/\b(?:summary|description|report|body)\b/i.test(line));
	return isWhole && !isExample ? lines.map((line, at) => at === first || at === last ? "" : line) : lines;
}
function withLineEnds(text) {
	const outsideCode = (line) => line.replace(/`[^`]*`/g, "");
	const lines = text.trim().split("\n");
	const isEscaped = (line) => ESCAPED_BLOCK.test(outsideCode(line)) || lines.length === 1 && /[.!`]\\n\p{Lu}/u.test(line);
	if (lines.length > MAX_ESCAPED_LINES || !lines.some(isEscaped)) return text;
	return text.replace(/`[^`\n]{1,200}`(?!`)|(?:\\r)?\\n/g, (found) => found.startsWith("`") && !ESCAPED_BLOCK.test(found) ? found : found.replace(/(?:\\r)?\\n/g, "\n"));
}
function withListsOutdented(lines) {
	let [indent, isInList, isFenced] = [
		0,
		false,
		false
	];
	return lines.map((line) => {
		const own = line.search(/\S/);
		if (FENCE.test(line)) isFenced = !isFenced;
		if (own < 0 || isFenced) return line;
		if (own < indent) [indent, isInList] = [0, false];
		if (BULLET.test(line) && !isInList) [indent, isInList] = [own >= 4 || line.startsWith("	") ? own : 0, true];
		else if (own === 0 && !BULLET.test(line)) isInList &&= /^[^#A-Z*]/.test(line);
		return line.slice(indent);
	});
}
function withFencesWhole(lines) {
	let fence = null;
	return lines.map((line, index) => {
		const opener = FENCE.exec(line)?.[0];
		if (fence === null) {
			fence = opener !== void 0 && lines.slice(index + 1, index + MAX_MENDED_LINES).includes(opener) ? opener : null;
			return line;
		}
		const indent = " ".repeat(fence.search(/\S/));
		if (line.trim() === fence.trim()) fence = null;
		return line.startsWith(indent) ? line : indent + line;
	});
}
function listsCommits(text) {
	const lines = text.split(/\r?\n/);
	const isCommit = (line, index) => line.startsWith("* ") && lines[index - 1] === "" && !lines[index + 1]?.startsWith("* ");
	return /\(#\d+\)$/.test(lines[0] ?? "") && isCommit(lines[2] ?? "", 2) && lines.filter(isCommit).length > 1;
}
function dedented(lines) {
	const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
	const common = indents.reduce((least, indent) => Math.min(least, indent), indents[0] ?? 0);
	return common === 0 ? lines : lines.map((line) => line.slice(common));
}
function tidy(text) {
	return withFencesWhole(withListsOutdented(dedented(unfenced(withoutBotSections(withLineEnds((0, node_util.stripVTControlCharacters)(text)).normalize("NFC").replace(/\r\n?/g, "\n").replace(INVISIBLE, "").replace(ODD_SPACE, " ").replace(FULL_WIDTH, (character) => character.normalize("NFKC")).replaceAll("\u2019", "'").replaceAll("\u2011", "-").replace(TYPED_BULLET, "$1- ").replace(TRAILER, "").split("\n")))))).join("\n");
}
const MAX_NESTING = 40;
const MAX_MENDED_ROW = 1e3;
const TOKENS_PER_ITEM = 5;
const parser = require_start.once(() => {
	const markdown = new MarkdownItCallable({
		html: true,
		maxNesting: 90
	});
	markdown.block.State = class extends markdown.block.State {
		push(type, tag, nesting) {
			require_start.refuseMoreThan(require_start.MAX_SENTENCES, this.tokens.length / TOKENS_PER_ITEM, "paragraphs, list items and table cells");
			return super.push(type, tag, nesting);
		}
	};
	return markdown;
});
const LISTS = new Set([
	"ul",
	"ol",
	"table"
]);
const BOX = /^\[([ xX\u2713\u2714]?)\]\s+/;
const HTML_COMMENT = /<!--[\s\S]*?(?:-->|$)/g;
const HTML_QUOTE = /<(pre|blockquote|script|style)\b[\s\S]*?(?:<\/\1>|$)/gi;
const DETAILS_PART = /(<summary\b[^<>]*>|<\/summary>|<\/details>)/i;
function blanked(text) {
	return text.replace(/[^\n]+/g, "");
}
function inlineText(source) {
	const [inline] = parser().parseInline(source, {});
	return inline ? plainText(inline) : "";
}
function htmlPassages(html, at) {
	const parts = html.replace(HTML_COMMENT, blanked).replace(HTML_QUOTE, blanked).split(DETAILS_PART);
	let { line } = at;
	return parts.flatMap((part, index) => {
		const start = line;
		line += blanked(part).length;
		if (index % 2 === 1) return /details/i.test(part) ? [{
			...at,
			type: "details-end",
			line: start
		}] : [];
		const text = inlineText(part);
		if (/^<summary/i.test(parts[index - 1] ?? "")) return [{
			...at,
			type: "heading",
			level: 0,
			text,
			line: start
		}];
		return text.trim() === "" ? [] : [{
			...at,
			text,
			line: start
		}];
	});
}
function textPassage(inline, opener, isItem, at) {
	const text = plainText(inline);
	if (opener?.type === "heading_open") return {
		...at,
		type: "heading",
		level: Number(opener.tag.slice(1)),
		text
	};
	const [box = "", mark] = BOX.exec(text) ?? [];
	return {
		...at,
		type: isItem ? "item" : "paragraph",
		text: blanked(box) + text.slice(box.length),
		box: mark === void 0 ? null : mark.trim() === "" ? "unchecked" : "checked"
	};
}
function opensWithBar(line = "") {
	return /^ {0,40}\|/.test(line);
}
function refuseDeepNesting(levels) {
	if (levels <= MAX_NESTING) return;
	throw new require_start.CannotRunError(`The report nests lists or quotes more than ${MAX_NESTING} deep. Flatten it.`);
}
function passagesOf(markdown) {
	const source = tidy(markdown);
	const lines = source.split("\n");
	const tokens = parser().parse(source, {});
	const passages = [];
	let depth = 0;
	let quotes = 0;
	const lists = [];
	let line = 1;
	let row = null;
	for (const [index, token] of tokens.entries()) {
		if (token.map) line = token.map[0] + 1;
		if (token.tag === "li") depth += token.nesting;
		if (token.tag === "blockquote") quotes += token.nesting;
		if (LISTS.has(token.tag) && token.nesting > 0) lists.push(line);
		else if (LISTS.has(token.tag)) lists.pop();
		refuseDeepNesting(depth + quotes);
		if (quotes > 0) continue;
		const at = {
			type: "paragraph",
			text: "",
			line,
			depth,
			list: lists.at(-1) ?? line,
			level: 0,
			box: null
		};
		if (token.type === "tr_open") row = {
			type: tokens[index - 1]?.type === "thead_open" ? "table-head" : "row",
			cells: []
		};
		else if (token.type === "tr_close" && row) {
			const above = passages.at(-1);
			const isRest = row.type === "row" && opensWithBar(lines[at.list - 1]) && !opensWithBar(lines[line - 1]);
			if (above && isRest && above.text.length < MAX_MENDED_ROW) above.text = `${above.text.replace(/(?: \| )+$/, "")}\n${row.cells.join(" | ")}`;
			else passages.push({
				...at,
				type: row.type,
				text: row.cells.join(" | ")
			});
			row = null;
		} else if (token.type === "inline" && row) row.cells.push(plainText(token));
		else if (token.type === "inline") passages.push(textPassage(token, tokens[index - 1], tokens[index - 2]?.type === "list_item_open", at));
		else if (token.type === "fence" || token.type === "code_block") passages.push({
			...at,
			type: "code",
			text: token.content,
			line: token.type === "fence" ? line + 1 : line
		});
		else if (token.type === "hr") passages.push({
			...at,
			type: "rule"
		});
		else if (token.type === "html_block") for (const passage of htmlPassages(token.content, at)) passages.push(passage);
	}
	return passages;
}
const NOTHING = {
	tokens: [],
	topic: null
};
const LINE_AS_HEADING = 7;
const MAX_LABEL_TOKENS = 7;
const COMMIT_TYPE = /^(?:feat|fix|docs|style|refactor|perf|tests?|build|ci|chore|hotfix|deps)(?:\([^()\n]{1,60}\))?!?: /;
const CRITERION = /^[A-Z]{1,3}-?\d+[ :.|\u2014\u2013-]+(?:PASS|FAIL)\b.*/gm;
const RELEASE_NOTE = /\sby\s@[\w[\]-]+\sin\s\S+$|\(#\d+\)\s\([\da-f]{7,40}\)$/;
const UPSTREAM_NOTES = /^\s*(?:commits|release notes|changelog|dependabot commands.*|maintainer changes)\s*$/i;
function ownTopic(tokens) {
	const words = tokens.filter(({ shape, name }) => shape === "word" && !name);
	const isOfEdits = words.some((word) => is(word, "edit"));
	if (words.length > MAX_LABEL_TOKENS || isEdit(words[0]) && words.length > 2) return isOfEdits ? "changes" : null;
	const topic = topicOf(words.map(({ text, start }, at) => words[at - 1]?.end === start ? text : ` ${text}`).join(""));
	if (topic === "foreign") return topic;
	return isOfEdits && words.length > 1 ? "changes" : tokens.some(({ name }) => name) ? null : topic;
}
function governing(tokens, outer) {
	return {
		tokens,
		topic: outer === "foreign" ? outer : ownTopic(tokens) ?? outer
	};
}
function labelOf(tokens) {
	const end = tokens.slice(0, 8).findIndex((token) => isMark(token, ":\u2014"));
	return end > 0 ? tokens.slice(0, end + 1) : isMark(tokens.at(-1), ":") ? tokens : null;
}
function sentencesOf(walk, passage, outer) {
	const { type, line, depth, list } = passage;
	const source = passage.text.replace(CRITERION, "");
	const prefix = COMMIT_TYPE.exec(source)?.[0].length ?? 0;
	const all = tokensOf(source).filter(({ start }) => start >= prefix);
	const parts = type === "row" ? [all.slice(0, 250)].filter(([first]) => first) : splitSentences(all);
	const [heading, isChecked] = [walk.sections.at(-1)?.tokens ?? [], passage.box === "checked"];
	const isInCommitList = walk.isInCommitList && line > 1;
	let [leadIn, above] = [outer, outer];
	return parts.map((tokens, index) => {
		const label = type === "row" ? null : labelOf(tokens);
		const endsInColon = isMark(tokens.at(-1), ":");
		if (label && tokens[0]?.row !== parts[index - 1]?.at(-1)?.row) above = endsInColon ? outer : leadIn;
		const before = above;
		if (label) above = governing(label, above.topic);
		if (endsInColon) leadIn = above;
		const place = type === "heading" || type === "row" ? type : type === "item" && index === 0 || label ? "entry" : "prose";
		const { origin } = walk;
		return {
			tokens,
			source,
			line,
			origin,
			place,
			isChecked,
			depth,
			list,
			heading,
			leadIn: before.tokens,
			topic: above.topic,
			isInCommitList
		};
	});
}
function keep(walk, sentences) {
	for (const sentence of sentences) {
		if (sentence.topic === "foreign") continue;
		walk.sentences.push(sentence);
		for (const { name } of flattened(sentence.tokens)) if (name !== null) walk.names += 1;
	}
	require_start.refuseMoreThan(require_start.MAX_SENTENCES, walk.sentences.length, "sentences");
	require_start.refuseMoreThan(require_start.MAX_NAMES, walk.names, "paths and code names");
}
function openSection(walk, passage, level) {
	const { sections } = walk;
	while (level !== 0 && (sections.at(-1)?.level ?? -1) >= level) sections.pop();
	const { topic: inherited = null, level: outerLevel = 0 } = sections.at(-1) ?? {};
	const outer = outerLevel === 1 && inherited !== "foreign" ? null : inherited;
	const sentences = sentencesOf(walk, {
		...passage,
		type: "heading"
	}, {
		tokens: [],
		topic: outer
	});
	const tokens = sentences.at(-1)?.tokens ?? [];
	const isQuoted = level === 0 && UPSTREAM_NOTES.test(passage.text);
	const isOwnNotes = ownTopic(tokens) === "notes" && !sections.some((section) => section.level === 0);
	const topic = isQuoted ? "foreign" : isOwnNotes ? "notes" : governing(tokens, outer).topic;
	if (topic !== "foreign") keep(walk, sentences);
	sections.push({
		tokens,
		topic,
		level
	});
	walk.leadIns = [];
}
function closeSections({ sections }, isClosed) {
	const first = sections.findLastIndex(isClosed);
	if (first >= 0) sections.length = first;
}
function isLineAsHeading([only, second], { line, depth }) {
	if (!only || second || depth > 0 || only.tokens.length > MAX_LABEL_TOKENS) return false;
	if (only.tokens.some((token) => isMark(token, ".:!") || is(token, "be", "pass", "fail"))) return false;
	const topic = ownTopic(only.tokens);
	return topic === "foreign" || line > 1 && (topic !== null || only.tokens.length === 1);
}
function readText(walk, passage, outer) {
	const { depth, box, text, line } = passage;
	const isForeign = box === "unchecked" || RELEASE_NOTE.test(text);
	const sentences = isForeign ? [] : sentencesOf(walk, passage, outer);
	if (isLineAsHeading(sentences, passage)) {
		openSection(walk, passage, LINE_AS_HEADING);
		return;
	}
	keep(walk, sentences);
	walk.leadIns.length = depth;
	const last = sentences.at(-1);
	if (last === void 0) walk.leadIns[depth] = {
		tokens: [],
		topic: "foreign"
	};
	else if (depth > 0 && sentences.length === 1) walk.leadIns[depth] = governing(last.tokens, last.topic);
	else if (depth > 0 || line > 1 || isMark(last.tokens.at(-1), ":")) walk.leadIns[depth] = last;
	if (last === void 0 && depth === 0 && !isForeign) walk.leadIns = [];
}
function read(walk, passage) {
	const { type, depth, text, line } = passage;
	const section = walk.sections.at(-1) ?? NOTHING;
	const inSection = {
		tokens: [],
		topic: section.topic
	};
	const leadIn = walk.leadIns.slice(0, type === "item" ? depth : depth + 1).findLast(Boolean) ?? inSection;
	const isPlan = leadIn.topic === "foreign" && isMark(leadIn.tokens.at(-1), ":");
	const isFolded = walk.sections.some(({ level }) => level === 0);
	if (type === "heading") openSection(walk, passage, passage.level);
	else if (type === "details-end") closeSections(walk, ({ level }) => level === 0);
	else if (type === "rule") closeSections(walk, ({ level, topic }) => !isFolded && topic === "foreign" && level > 1);
	else if (type === "code") walk.code.push({
		text,
		line,
		origin: walk.origin,
		heading: section.tokens,
		leadIn: leadIn.tokens,
		topic: leadIn.topic
	});
	else if (type === "table-head") walk.tableHead = {
		tokens: [...leadIn.tokens.filter((token) => is(token, "trial")), ...tokensOf(text)],
		topic: leadIn.topic
	};
	else if (type === "row") keep(walk, sentencesOf(walk, passage, walk.tableHead ?? leadIn));
	else readText(walk, passage, depth > 0 || isPlan ? leadIn : inSection);
}
function outlineOf(markdown, origin) {
	const walk = {
		sentences: [],
		code: [],
		origin,
		isInCommitList: listsCommits(markdown),
		sections: [],
		leadIns: [],
		tableHead: void 0,
		names: 0
	};
	for (const passage of passagesOf(markdown)) read(walk, passage);
	return {
		sentences: walk.sentences,
		code: walk.code
	};
}
const PROGRAM = /^(?:npm|npx|pnpm|yarn|bun|make|just|cargo|go|mvn|gradle|\.\/gradlew|dotnet|flutter|mix|bundle|uv|poetry|python3?|mise|tox|rake|composer|swift|deno|node)$/;
const RUNNER = /^(?:pytest|jest|vitest|mocha|rspec|phpunit|playwright|ctest)$/i;
const ARGUMENT = /^[\w./:=-]+$/;
const STARTS_WITH_PROGRAM = /^[a-z.][\w./-]* (?![=<>{(])/;
const PROSE = "COUNT|PREPOSITION|pass|fail|clean|be|adverb|and|all|determiner|indefinite|not|none";
const MAX_BARE_WORDS = 6;
function bareCommand([first, ...rest]) {
	const isRunner = RUNNER.test(first?.text ?? "");
	if (first?.shape !== "word" || !(isRunner || PROGRAM.test(first.text))) return [];
	const isProse = (word) => word.shape !== "word" || !ARGUMENT.test(word.text) || /^\d+\/\d+$/.test(word.text) || match(PROSE, [word]) !== null || isRunner && !word.name && !word.text.startsWith("-");
	const end = rest.findIndex(isProse);
	return [first, ...rest.slice(0, end < 0 ? void 0 : end)];
}
function quotedCommand({ name, shape, text }) {
	if (name?.type === "command") return name.line;
	const isTestFile = name?.type === "path" && isTestPath(name.path) && !text.startsWith("./");
	return shape === "code" && !isTestFile ? text : null;
}
function commandChecks(words, at, speaksOfTests) {
	const token = words[at];
	const bare = bareCommand(words.slice(at, at + MAX_BARE_WORDS));
	const command = bare.length > 0 ? bare.map(({ text }) => text).join(" ") : quotedCommand(token);
	if (command === null) return [];
	const isMeant = (role, index) => role !== "test" || index === 0 || speaksOfTests || /test|spec/i.test(command);
	const roles = rolesOf(command).filter(isMeant);
	if (roles.length === 0 && token.name?.type === "command" && STARTS_WITH_PROGRAM.test(command)) roles.push("command");
	return roles.map((role) => ({
		role,
		token,
		at,
		end: at + Math.max(1, bare.length),
		command
	}));
}
function nounRole(token, next) {
	if (is(token, "test", "suite") || token.name?.type === "path" && isTestPath(token.name.path)) return "test";
	if (token.shape !== "word" && token.shape !== "code") return void 0;
	if (match("ci|#checks", [token])) return "all";
	if (/^(?:unit|integration)$/i.test(token.text) && (next?.shape !== "word" || next.count !== null || is(next, "and"))) return "test";
	if (/^types$/i.test(token.text) && (next?.shape === "mark" || is(next, "and", "clean"))) return "typecheck";
	return [
		"lint",
		"typecheck",
		"build"
	].find((role) => is(token, role));
}
function nounChecks(words, at) {
	const token = words[at];
	const role = nounRole(token, words[at + 1]);
	const tool = token.text.toLowerCase();
	const isTool = role !== void 0 && role !== "test" && role !== "all" && rolesOf(tool).length > 0;
	return role ? [{
		role,
		token,
		at,
		end: at + 1,
		command: isTool ? tool : null
	}] : [];
}
function checksAmong(words) {
	const speaksOfTests = words.some((word) => is(word, "test"));
	const checks = [];
	for (let at = 0; at < words.length;) {
		const commands = commandChecks(words, at, speaksOfTests);
		checks.push(...commands.length > 0 ? commands : nounChecks(words, at));
		at = commands[0]?.end ?? at + 1;
	}
	return checks;
}
const OUTPUT = /\d\s+(?:tests?\s+)?(?:pass|fail)/;
const SLASHED_CHECKS = /^(?:(?:lint|tsc|build|type-?check|test)\/){2}[a-z/-]+$/;
const MAX_DISTANCE = 9;
const SHORT_SENTENCE = 8;
function isRatio(token) {
	const [, part, whole] = /^(\d+)\/(\d+)$/.exec(token?.text ?? "") ?? [];
	return token?.shape === "word" && Number(part) <= Number(whole);
}
function opened(token) {
	const mark = (text, start) => ({
		...token,
		shape: "mark",
		text,
		start,
		end: start + 1
	});
	if (token.shape === "aside") return [
		mark("(", token.start),
		...token.inner.flatMap(opened),
		mark(")", token.end - 1)
	];
	if (isRatio(token)) return [{
		...token,
		count: Number.parseInt(token.text, 10)
	}];
	const isList = token.shape === "word" && SLASHED_CHECKS.test(token.text);
	if (!isList && (token.shape !== "code" || !OUTPUT.test(token.text))) return [token];
	const [text, shift] = isList ? [token.text.replaceAll("/", ","), token.start] : [token.text, token.start + 1];
	return tokensOf(text).flatMap(opened).map((word) => ({
		...word,
		start: word.start + shift,
		end: word.end + shift,
		row: token.row
	}));
}
function runSentenceOf(sentence) {
	const words = sentence.tokens.flatMap(opened).slice(0, 250);
	return {
		sentence,
		words,
		checks: checksAmong(words)
	};
}
function isOutcomeWord(words, at) {
	const token = words[at];
	const follows = (reach, test) => words.slice(Math.max(0, at - reach), at).some(test);
	if (is(token, "pass", "clean", "fail", "works", "not-run", "pre-existing")) return true;
	if (is(token, "problem")) return follows(3, (word) => is(word, "none", "test") || word.count === 0) || is(words[at + 1], "none");
	if (is(token, "run", "tested")) return follows(4, (word) => is(word, "not", "none", "unable"));
	return isRatio(token) && !words.slice(Math.max(0, at - 2), at + 5).some((word) => is(word, "pass", "clean", "fail"));
}
function mayTellOfRun({ sentence, words, checks }, at) {
	const near = words.slice(Math.max(0, at - 3), at + 3);
	if (checks.length > 0 || words.some(isTestName) || match("not-run|pre-existing&#failing", words.slice(at, at + 1))) return true;
	if (!is(words[at], "pass", "fail", "tested")) return false;
	const isBelowTests = sentence.topic === "testing" || sentence.leadIn.some((word) => is(word, "test", "suite"));
	const isShort = words.length <= SHORT_SENTENCE && is(words[at], "fail");
	return isBelowTests || isShort || near.some((word) => word.count !== null || is(word, "all", "pre-existing", "unrelated"));
}
function breaksList(word) {
	return word.verb !== null && word.senses.size === 0 && word.verb.form !== "gerund" && word.verb.action !== "work" && !/^check$/i.test(word.text) || is(word, "subordinator", "but", "self");
}
function listEndingAt(checks, words, at) {
	const listed = [];
	for (const check of checks.toReversed()) {
		const between = words.slice(check.end, listed[0]?.at ?? at);
		const wordsBetween = between.filter(({ shape }) => shape !== "mark");
		const isObject = check.command === null && words.slice(Math.max(0, check.at - 4), check.at).some(isEdit);
		const isApart = listed.length > 0 && (isObject || between.some((word) => isMark(word, ";")));
		if (wordsBetween.length > MAX_DISTANCE || wordsBetween.some(breaksList) || isApart) break;
		listed.unshift(check);
	}
	return listed;
}
function checksAfter({ words, checks }, at, end) {
	const reach = isMark(words[at + 1], ":") ? is(words[at], "pass") ? end : at : at + MAX_DISTANCE / 2;
	return checks.filter((check) => check.at > at && check.at < reach);
}
function outcomesOf(said) {
	const { words, checks } = said;
	const places = words.flatMap((_, at) => {
		return !checks.some((check) => check.at < at && at < check.end) && isOutcomeWord(words, at) && mayTellOfRun(said, at) ? at : [];
	});
	let subjects = [];
	return places.map((at, index) => {
		const from = (places[index - 1] ?? -1) + 1;
		const own = listEndingAt(checks.filter((check) => check.at >= from && check.at <= at), words, at);
		const isOpen = own.length === 0 ? subjects.length === 0 : own.every(({ role }) => role === "all");
		const listed = [...own, ...isOpen ? checksAfter(said, at, places[index + 1] ?? words.length) : []];
		const isContinued = words.slice(from, at).every((word) => word.shape === "mark" || word.senses.size > 0 || word.count !== null);
		subjects = listed.length === 0 && isContinued ? subjects : listed;
		return {
			...said,
			token: words[at],
			at,
			from,
			subjects
		};
	});
}
const table$4 = "{\"bias\":-68,\"signals\":[\"grammar sentence names: lint\",\"grammar distance to check 0+\",\"sentence words 12+\",\"grammar word: pre-existing\",\"grammar narrowing words 1+\",\"sentence words 6+\",\"grammar outermost before: all\",\"grammar just before: zero\",\"grammar word: not-run\",\"ticked box\",\"grammar word: fail\",\"grammar word: work-verb\",\"grammar sentence names: test\",\"before: <number>\",\"grammar before: condition\",\"grammar before: none\",\"grammar with after: pass mark\",\"grammar before: all\",\"grammar before: subordinator\",\"grammar topic: testing\",\"word: <number>\",\"clause words before 3+\",\"grammar before: and\",\"grammar: counted\",\"just before: <number>\",\"with before: tests passed\",\"grammar before: modal\",\"grammar just before: none\",\"sentence words 24+\",\"grammar word: pass\",\"grammar outcome before: pass\",\"grammar said of: test fail\",\"before: to\",\"grammar: pass, then pass\",\"grammar just before: all\",\"grammar with before: zero fail\",\"grammar before: ensure\",\"grammar before: typecheck\",\"grammar before: not\",\"grammar said of: build\",\"grammar just after: mark\",\"clause words after 5+\",\"grammar outermost after: word\",\"grammar said of: undefined fail\",\"before: the\",\"grammar sentence names: typecheck\",\"grammar after: onward\",\"grammar said of: undefined pass\",\"grammar distance to check 2+\",\"grammar said of: test pass\",\"grammar before: was\",\"grammar before: to\",\"list of commits\",\"grammar word: observe-verb\",\"grammar before: determiner\",\"grammar outermost before: base\",\"word: green\",\"grammar word: clean\",\"grammar with after: clean mark\",\"grammar two before: test determiner\",\"grammar after: symbol\",\"lead-in words 1+\",\"clause words before 5+\",\"clause words after 3+\",\"lead-in words 4+\",\"grammar first word: observe base\",\"grammar with before: test pass\",\"grammar just after: word\",\"grammar with after: ratio mark\",\"grammar: count falls short\",\"grammar just before: subject-after\",\"grammar outermost before: zero\",\"grammar: pass is negated\",\"before: are\",\"just after: before\",\"grammar sentence names: build\",\"grammar distance to check 1+\",\"grammar nearest check: undefined noun\",\"grammar outermost after: mark\",\"grammar after: indefinite\",\"grammar before: work-verb\",\"grammar first word: observe past\",\"before: build\",\"grammar just after: base\",\"grammar before: run\",\"after: the\",\"grammar after: determiner\",\"grammar sentence has: pre-existing\",\"before: a\",\"with before: and passes\",\"after: before\",\"grammar narrowing words 2+\",\"grammar just before: word\",\"clause words before 8+\",\"after: <number>\",\"grammar just before: was\",\"language: after-subject last\",\"just after: undefined\",\"grammar outermost after: nothing\",\"grammar just after: condition\",\"grammar said of: lint\",\"grammar far after: but\",\"grammar with after: pass with\",\"grammar said of: build pass\",\"grammar word: by-way-of\",\"grammar with before: all pass\",\"word: clean\",\"grammar outcome before: ratio\",\"grammar said of: test ratio\",\"grammar two before: zero mark\",\"grammar before: whole\",\"grammar two before: subject-after test\",\"grammar just before: modal\",\"word: pre-existing\",\"grammar word: run\",\"grammar said of: test not-run\",\"grammar with after: pass condition\",\"grammar first word: undefined undefined\",\"clause words before 1+\",\"after: .\",\"grammar nearest check: test noun\",\"grammar before: be\",\"far after: )\",\"before: all\",\"grammar just after: nothing\",\"grammar two after: nothing nothing\",\"commit type: fix\",\"first line\",\"grammar before: observe base\",\"word: fails\",\"grammar just after: in\",\"grammar after: none\",\"before: and\",\"grammar just before: test\",\"just before: test\",\"grammar before: pass\",\"word: \u901a\u8fc7\",\"grammar said of: test by-way-of\",\"far before: ;\",\"grammar far before: to\",\"with before: <number> passed\",\"grammar before: self\",\"before: +\",\"language: last last\",\"with before: <number> pass\",\"grammar sentence has: history\",\"grammar just before: ratio\",\"grammar said of: test pre-existing\",\"two before: \u304c \u30c6\u30b9\u30c8\",\"grammar before: existing\",\"grammar far before: but\",\"grammar said of: typecheck clean\",\"grammar outermost before: typecheck\",\"grammar with after: not-run mark\",\"before: not\",\"grammar after: self\",\"grammar outermost before: self\",\"heading: test\",\"grammar after: suite\",\"just before: no\",\"word: success\",\"grammar outermost before: condition\",\"grammar outermost before: not\",\"far after: yet\",\"grammar with before: and pass\",\"grammar outermost before: whole\",\"just after: after\",\"grammar just after: but\",\"two after: as before\",\"grammar sentence names: all\",\"before: /\",\"far after: ,\",\"clause words after 1+\",\"grammar topic: null\",\"commit type: none\",\"lead-in: :\",\"list depth 1+\",\"grammar before: observe past\",\"far before: <number>\",\"just after: (\",\"after: (\",\"grammar far after: be\",\"lead-in ends: <none> <none>\",\"grammar before: symbol\",\"word: passing\",\"grammar with before: was pass\",\"just before: were\",\"grammar two before: was test\",\"grammar before: observe present\",\"place: prose\",\"word: red\",\"grammar before: edit\",\"grammar before: change-verb\",\"grammar before: change base\",\"grammar first word: work base\",\"two after: undefined undefined\",\"grammar outermost before: determiner\",\"after: after\",\"grammar with before: present pass\",\"grammar nearest check: all noun\",\"before: for\",\"grammar after: fail\",\"far after: <number>\",\"grammar just after: with\",\"far before: all\",\"grammar after: work base\",\"grammar two before: test count\",\"grammar after: pass\",\"with after: pass <none>\",\"grammar with after: by-way-of mark\",\"grammar with before: word ratio\",\"grammar sentence names: command\",\"grammar just before: count\",\"grammar before: so-that\",\"with after: pass .\",\"two before: tests <number>\",\"grammar far after: test\",\"far after: tests\",\"grammar with after: pass for\",\"before: can\",\"grammar with after: pass adverb\",\"grammar just after: adverb\",\"before: pass\",\"two after: / <number>\",\"two before: <number> ,\",\"grammar with after: clean nothing\",\"grammar with after: pass all\",\"grammar just after: all\",\"grammar after: clean\",\"before: of\",\"with after: passes .\",\"grammar just before: be\",\"grammar with before: none problem\",\"word: errors\",\"with before: test pass\",\"in a chat\",\"two before: is ci\",\"grammar just before: mark\",\"grammar outermost before: container\",\"grammar far before: modal\",\"grammar far before: not\",\"far before: <symbol>\",\"grammar outermost after: symbol\",\"grammar far after: not\",\"place: entry\",\"language: anywhere last\",\"grammar lead-in starts: none\",\"word: \u6210\u529f\",\"grammar outermost before: word\",\"grammar before: observe-verb\",\"far before: :\",\"far before: )\",\"far before: (\",\"grammar far before: dependency\",\"grammar after: from\",\"grammar after: to\",\"grammar after: change base\",\"grammar far after: work-verb\",\"clause words after 8+\",\"lead-in starts: <none>\",\"grammar with before: word fail\",\"grammar far before: be\",\"grammar first word: observe present\",\"two before: were tests\",\"before: were\",\"before: tests\",\"grammar after: like\",\"grammar outermost before: edit\",\"grammar before: mends\",\"grammar far before: in\",\"far before: tests\",\"grammar far before: test\",\"after: a\",\"grammar topic: background\",\"before: was\",\"grammar after: in\",\"before: <symbol>\",\"grammar two after: in word\",\"grammar lead-in: test\",\"grammar lead-in: be\",\"grammar said of: test problem\",\"grammar before: gear\",\"before: now\",\"grammar before: pronoun\",\"grammar after: sequence\",\"grammar just before: present\",\"before: checks\",\"grammar after: lint\",\"grammar topic: changes\",\"grammar lead-in: edit\",\"grammar before: add-verb\",\"word: pass\",\"grammar before: work base\",\"after: /\",\"grammar before: use\",\"grammar far after: observe-verb\",\"after: tests\",\"just before: now\",\"lead-in: <symbol>\",\"with before: tests pass\",\"grammar after: and\",\"grammar with before: test fail\",\"with after: pass (\",\"grammar after: work past\",\"before: when\",\"word: failure\",\"just after: :\",\"heading: \u6d4b\u8bd5\",\"grammar two before: test word\",\"with before: test passes\",\"grammar said of: undefined ratio\",\"grammar two before: word mark\",\"far before: <command>\",\"before: it\",\"grammar before: work present\",\"far before: regression\",\"far before: the\",\"with after: passed ,\",\"before: unit\",\"far after: and\",\"grammar far after: and\",\"with after: green .\",\"grammar just before: base\",\"before: in\",\"far before: on\",\"grammar far before: for\",\"grammar nearest check: build command\",\"grammar far after: new\",\"far after: <path>\",\"before: )\",\"before: new\",\"before: both\",\"grammar just after: for\",\"grammar two after: for determiner\",\"after: checks\",\"grammar two before: mark test\",\"far before: +\",\"grammar far before: covers\",\"after: <path>\",\"after: on\",\"grammar after: of\",\"grammar with before: adverb pass\",\"grammar outermost before: and\",\"far after: in\",\"grammar two after: adverb mark\",\"grammar said of: lint clean\",\"grammar outermost before: lint\",\"grammar far after: clean\",\"grammar: clean, then pass\",\"grammar far before: clean\",\"far before: clean\",\"after: pass\",\"grammar two before: mark word\",\"before: e2e\",\"just before: \u304c\",\"grammar before: subject-after\",\"before: \u4ef6\",\"before: \u30c6\u30b9\u30c8\",\"grammar after: subject-after\",\"before: \u306f\",\"grammar: fail, then pass\",\"grammar far before: adjust-verb\",\"with before: <number> failed\",\"grammar with before: count fail\",\"two before: <number> /\",\"far after: clean\",\"far before: \u30c6\u30b9\u30c8\",\"grammar: names a test\",\"two after: , <number>\",\"grammar outermost before: ensure\",\"lead-in ends: <aside> :\",\"grammar with before: mark ratio\",\"grammar two before: ratio mark\",\"after: all\",\"grammar after: all\",\"grammar with after: pass base\",\"grammar two after: base mark\",\"word: \u5408\u683c\",\"just before: (\",\"grammar two before: adverb test\",\"before: integration\",\"grammar heading: symbol\",\"grammar two after: mark symbol\",\"grammar lead-in: docs\",\"grammar before: add past\",\"lead-in: \u7d50\u679c\",\"just before: all\",\"grammar lead-in: for\",\"word: fail\",\"grammar lead-in starts: observe past\",\"with after: failures .\",\"far before: but\",\"before: one\",\"before: tsc\",\"far after: ;\",\"far before: container\",\"grammar far before: none\",\"before: regression\",\"grammar before: regression\",\"grammar with before: modal pass\",\"grammar before: change past\",\"just after: as\",\"after: branch\",\"ends in: \u2705\",\"grammar after: base\",\"grammar far after: modal\",\"grammar far before: condition\",\"just after: on\",\"far before: run\",\"far before: a\",\"grammar far before: history\",\"grammar just after: clean\",\"grammar before: remove-verb\",\"far before: npm\",\"grammar nearest check: typecheck noun\",\"grammar heading: docs\",\"grammar heading: gear\",\"before: that\",\"far after: fails\",\"heading: testing\",\"grammar heading: tested\",\"grammar far before: self\",\"grammar with after: fail for\",\"grammar two after: for all\",\"after: every\",\"language: after-subject first\",\"before: if\",\"grammar with before: adverb fail\",\"with before: all pass\",\"grammar two after: mark zero\",\"grammar outermost before: modal\",\"grammar before: informal\",\"after: this\",\"before: added\",\"grammar far before: ensure\",\"grammar two before: none mark\",\"far after: no\",\"grammar outermost before: onward\",\"grammar with before: word by-way-of\",\"two before: <symbol> :\",\"after: \u901a\u8fc7\",\"grammar after: by-way-of\",\"far before: api\",\"far before: real\",\"just before: is\",\"with after: fail .\",\"grammar after: new\",\"with before: ( <number>\",\"word: \u901a\u904e\",\"lead-in ends: \u9a8c\u8bc1 :\",\"two after: : <number>\",\"with after: \u901a\u8fc7 .\",\"before: two\",\"heading: verification\",\"grammar far before: case\",\"word: \u5168\u7eff\",\"two before: <number> undefined\",\"lead-in starts: verified\",\"grammar with after: pre-existing mark\",\"grammar far before: unchanged\",\"heading: validation\",\"before: full\",\"lead-in: result\",\"grammar outermost before: existing\",\"grammar said of: test run\",\"grammar outermost before: test name\",\"word: verdes\",\"grammar before: repository\",\"word: xanh\",\"far before: ki\u1ec3m\",\"word: \u7eff\",\"grammar two after: with condition\",\"before: confirm\",\"grammar with before: none fail\",\"grammar two before: test none\",\"grammar two before: be container\",\"with before: be green\",\"grammar outermost before: reader\",\"heading: goal\",\"before: \u5e0c\u671b\"],\"weights\":[60,45,-19,-79,-35,-34,89,44,-101,109,-80,29,38,22,-117,62,26,15,-47,29,47,-23,22,102,53,-78,-107,78,-14,94,25,-9,-54,39,47,91,-80,29,-62,27,38,-13,-19,-8,-18,24,-39,-14,-37,39,-33,-15,-17,-37,-6,-44,37,73,40,-24,-40,-13,-29,-29,-28,-25,-18,-11,34,-83,-43,24,-70,31,-53,20,-18,-67,14,-74,-20,36,30,-46,25,-8,-25,-3,-40,49,-29,11,-9,-20,8,-41,6,13,-13,-34,25,-22,32,12,24,24,21,33,36,37,53,-37,-42,-44,-56,-41,-39,9,-39,6,-30,-16,-31,-20,15,15,-67,-19,30,-44,9,50,22,-17,-28,23,24,31,26,-33,42,27,48,-6,54,-49,14,-37,-33,33,-47,34,35,-28,-42,53,-41,19,96,48,-42,-49,-35,-48,54,41,51,-44,33,-11,23,13,-9,-6,20,-11,-4,67,12,15,17,-23,-9,-15,27,-36,-24,-24,29,-1,-31,-10,10,-24,-18,15,47,53,-29,6,-46,-34,27,31,0,-36,-55,15,14,26,32,-41,-53,-17,-36,-22,16,20,26,92,35,33,14,40,46,33,31,32,41,-43,-74,-13,21,28,-23,-10,-42,-8,18,-45,-44,-15,-31,-27,-7,-15,-6,-26,7,-14,-11,25,-18,49,-23,-22,-12,-36,-11,-9,-20,-15,10,-24,-26,-16,40,-39,-17,-13,18,-25,-34,-36,-21,38,26,26,-25,26,-27,-28,9,19,21,-33,41,52,-7,18,37,-20,30,24,-25,-12,39,25,25,-2,23,31,27,48,-35,-22,28,-42,20,49,39,-20,-26,19,-20,34,-12,43,16,-23,-22,-24,-30,-37,-30,-18,28,29,-22,14,21,27,25,51,-43,-27,24,-17,-17,18,23,47,-37,-17,24,34,-21,14,-36,2,27,27,-17,18,-33,40,49,34,-67,49,21,-51,38,-45,26,30,-40,20,-13,-23,19,34,-20,37,-30,-39,-30,-51,-16,-25,33,-40,-30,-16,30,-25,23,-48,32,30,25,-43,-47,31,24,39,29,36,25,-41,35,22,35,-37,-15,-42,-25,18,41,-28,-44,41,-39,42,26,39,-39,8,-39,-21,-13,37,-29,-40,-51,-13,-28,-31,32,43,-34,36,20,35,-42,28,31,26,-32,31,39,39,36,-32,43,31,65,38,35,27,38,-41,-25,-30,41,40,32,35,-27,35,23,32,18,42,-54,29,59,39,15,48,-42,33,29,94,54,-42,-56,-81,-52,-69],\"trees\":[[43,[31,[8,[41,[26,[21,[113,[47,[98,-13,-10],[13,[17,-23,-13],-14]],-27],[0,[13,[93,[17,[45,[80,[114,-19,-27],-26],-13],-16],-25],-15],-12]],-27],[94,[17,[13,-25,-20],-18],[47,-15,-21]]],-28],[7,-28,-11]],-28],[10,[40,[2,[87,[156,[50,[47,[91,[167,[70,[174,-4,6],-4],-6],-1],0],-6],-5],-7],[0,-4,3]],[153,[72,[32,[161,[87,[0,[92,[45,[15,6,-4],10],2],10],-1],-6],-6],-8],-7]],[15,[224,-8,1],10]],[29,[20,[39,[35,[225,[217,[233,[81,[1,-7,[120,-2,-6]],2],6],3],7],10],[5,8,[82,-4,4]]],[69,8,-7]],[36,[1,[24,[182,-5,[41,1,-5]],6],[54,[19,[16,4,7],9],[62,[41,5,-3],-2]]],-6]],[10,[23,[1,[34,[157,-5,3],5],[0,[4,[87,[18,[74,[32,[28,[143,[59,[199,[134,6,-1],1],0],[21,-4,4]],-1],-6],-7],-4],-6],[11,[137,[49,-6,-1],2],[51,1,-6]]],7]],[44,8,0]],[71,-7,8]],[10,[23,[8,[1,[63,[61,[29,-3,2],-4],-5],[21,[113,[63,6,[60,3,-4]],-6],[72,[18,[48,[161,[50,[32,4,-5],-7],-7],[113,[30,[22,-2,3],8],-7]],-5],-7]]],-7],[86,7,0]],[15,[35,-7,8],10]],[10,[3,[6,[0,[14,[36,[63,[114,[75,[163,[140,[37,[9,[105,[55,[143,[20,2,5],-3],-3],7],8],7],8],-7],6],-7],[180,[218,[102,-2,4],4],2]],-5],-7],7],[116,8,-1]],-7],[15,[35,-7,8],9]],[53,[8,[1,[43,[63,[64,2,-3],[16,[17,-4,2],2]],-6],[14,[147,[55,[19,[63,[141,[191,[67,[32,[42,4,-4],-4],-4],-6],-3],[17,[94,-2,4],5]],[44,[42,6,1],1]],-4],-7],-8]],-7],[7,-6,7]],[10,[62,[1,[13,[17,[20,-4,4],5],3],[38,[16,[57,[11,[4,[5,[121,5,-4],[17,[20,-1,4],5]],[108,-4,4]],[46,[90,5,-2],-5]],6],[14,6,-6]],-7]],[13,[0,-4,2],2]],[7,[27,-6,8],7]],[6,[16,[58,[11,[20,[136,[7,[15,[56,[33,[106,[66,-5,1],3],4],1],[2,5,-3]],6],4],4],[26,[2,[66,[41,5,-2],0],-1],-6]],6],[14,[26,[18,[51,[13,[4,4,0],6],-2],-3],-6],-7]],5],[53,[3,[0,[49,[40,[5,[9,0,6],[37,[19,[20,-4,0],-1],6]],[57,[103,[20,[28,[47,[76,-2,1],2],-2],4],6],[28,6,0]]],[72,[18,[32,[25,[111,4,-3],-2],-5],-2],-7]],5],-7],[7,-6,6]],[10,[8,[62,[40,[97,[49,[6,[130,[33,[45,-3,3],3],4],5],[74,[96,-1,3],-7]],5],[14,[128,5,0],-6]],[22,[54,[6,[170,[34,[12,-5,-1],4],4],5],-5],[12,-1,4]]],-6],[35,[27,-6,7],6]],[23,[100,[49,[151,[75,[104,[16,[109,[188,[33,[208,[90,-5,1],2],1],[135,[84,-3,4],3]],4],0],2],[19,[82,[21,0,-4],2],4]],6],[36,[14,[101,[70,[42,3,-2],-4],-6],-6],-4]],4],[85,5,-2]],[53,[8,[3,[26,[43,[18,[0,[2,[154,[85,[193,[190,[67,[134,[21,[64,5,0],[76,[54,3,-2],4]],-2],-1],-5],-5],-4],-6],[24,[178,[1,-4,[76,2,-2]],2],3]],5],[2,0,-6]],-5],-7],-6],-6],-5],[6,[1,[68,[34,[33,[223,[7,-3,3],4],2],3],3],[21,[4,[129,[79,[152,2,6],-5],-5],[33,[98,-2,2],5]],[34,[37,[110,[149,[26,[82,[12,-4,[154,[73,-2,2],-6]],2],-6],2],4],4],6]]],4],[10,[8,[147,[67,[85,[51,[83,[59,[167,[64,[93,[55,[4,[60,[192,[25,4,-1],-1],-2],[30,1,5]],-2],0],0],-7],-2],-7],[97,-4,3]],-3],[118,[48,-1,4],-4]],-6],-6],[27,[30,[73,-5,1],-2],7]],[10,[8,[3,[38,[79,[13,[93,[9,[39,[91,[186,[112,[17,[52,[175,[58,[107,1,5],4],0],-2],[99,[44,4,0],-2]],-6],-7],-2],[52,5,0]],7],-3],[44,4,-2]],-7],-6],-6],-6],[71,[159,-5,6],4]],[53,[8,[3,[19,[6,[37,[12,[2,[78,[16,-4,2],1],[144,-4,2]],[72,[91,[133,[70,[2,3,[68,[16,-1,2],4]],-6],-1],[22,-3,4]],-6]],5],[25,4,-4]],[59,[11,2,4],-3]],-6],-6],[7,-5,5]],[23,[77,[58,[9,[100,[27,[16,[168,[220,[152,[118,0,[209,[184,[97,[131,[155,-4,0],2],-1],2],3]],5],4],6],[133,[122,2,-3],-2]],6],3],6],5],[56,[123,[157,-4,2],2],2]],[86,[44,4,-1],-1]],[1,[164,[40,[146,-3,3],-1],5],[14,[36,[40,[125,[49,[17,[15,[37,[108,-4,1],3],5],3],[172,-6,[70,[116,[171,3,-3],[166,-7,4]],-4]]],3],[4,[87,4,-2],[235,2,-3]]],[125,-6,[189,4,-4]]],-7]],[6,[81,[5,[4,[153,[3,2,-4],-4],-2],[40,[89,[12,[30,-4,1],[94,[41,[105,[197,[102,-2,3],4],5],-4],2]],8],[54,[51,[77,[127,[176,3,1],-1],[68,-1,3]],-4],[132,-3,2]]]],4],[116,4,-2]],[53,[3,[0,[19,[55,[110,[37,[105,[28,[38,[46,[11,[84,[40,-2,1],6],[80,[181,[214,2,0],-4],-3]],-5],-5],[202,-4,0]],4],5],5],-5],[11,[33,[47,1,-2],5],3]],4],-6],[7,[27,-5,2],5]],[29,[57,[15,[107,[24,[210,-4,0],0],2],4],[2,5,[37,-1,5]]],[36,[14,[42,[50,[145,[34,[229,[213,[2,[4,[111,3,-3],1],[19,[24,0,3],3]],-4],-5],5],-5],-7],[24,-3,3]],-6],[9,-5,7]]],[29,[45,[68,[0,[30,[107,[124,[228,-4,2],-2],1],[212,2,-4]],1],2],3],[26,[72,[77,[50,[59,[55,[205,[148,[22,[21,3,2],5],-2],-2],-3],[21,1,-4]],-7],[92,[61,[52,2,-2],-1],-4]],-6],-6]],[53,[26,[8,[14,[1,[11,[56,[68,-3,2],3],[24,[61,1,-4],4]],[31,[18,[32,[42,[95,[48,[46,[4,[111,4,-3],2],-3],[13,[158,0,5],3]],-7],-2],-5],-3],[71,-4,4]]],-5],-5],-6],[71,-4,4]],[23,[10,[6,[39,[3,[26,[2,[41,[162,[196,[120,[64,2,-2],[124,[149,-2,3],1]],[17,3,-3]],-6],-3],[138,[58,-3,1],2]],-5],-5],[2,4,1]],[90,3,-2]],[35,[73,-5,3],5]],[85,[121,4,-1],-2]],[23,[6,[57,[34,[56,[15,[164,[103,[173,[207,[136,-2,1],3],[12,-4,[31,[137,[22,-2,1],2],-5]]],2],4],[31,-1,10]],[12,-2,2]],3],[211,3,-3]],[25,3,-6]],[25,[65,[44,[123,4,1],-1],-1],-3]],[29,[58,[20,[232,[24,[5,[39,-3,5],[151,[84,-5,1],3]],0],5],[69,3,-6]],3],[34,[9,[24,[1,[61,-1,-4],[25,[19,[155,[138,[99,[5,1,[78,-2,0]],-5],4],5],[75,2,6]],-4]],3],5],4]],[10,[3,[18,[115,[79,[88,[185,[6,[19,[13,[62,[47,[96,-1,[65,[141,[41,2,-1],-4],-5]],-3],[22,-4,2]],[76,1,4]],[39,[67,2,-1],5]],[99,4,-2]],-7],-6],-6],-5],[2,-1,-5]],-5],[222,-4,2]],[26,[29,[58,[27,[7,[20,[106,-4,3],[12,-3,2]],4],5],[122,4,-3]],[14,[42,[160,[101,[88,[162,[50,[1,0,[55,[156,[66,[230,4,-3],[54,2,0]],-2],-3]],-5],-5],-5],-4],-7],-2],-5]],[219,-7,1]],[0,[43,[38,[3,[60,[83,[62,[74,[49,[15,[48,[57,[128,[52,[20,[78,-1,1],3],-2],-5],[1,-2,5]],[24,-3,1]],5],[70,2,-3]],-6],[22,[54,-1,-4],[89,1,7]]],-6],-4],-5],-5],[35,-5,3]],3],[0,[5,[4,[117,-1,2],[11,-3,2]],[81,[69,[146,[27,[165,[11,[7,[16,[48,[52,[104,[61,-1,-3],2],-4],[108,-4,0]],0],3],[46,[66,[231,[80,[52,1,-1],-2],5],-2],-5]],5],5],4],-7],4]],3],[23,[29,[7,[27,[106,[39,[45,-4,-1],[5,5,-2]],3],4],4],[9,[51,[102,[75,[132,[74,[56,[5,[117,-3,[66,2,-1]],[78,[33,-3,1],0]],1],-6],3],3],5],-4],5]],[65,[44,[5,5,3],-1],-2]],[45,[6,[81,[9,[18,[165,[46,[38,[32,[3,[89,[140,[158,[227,[86,[130,[166,[12,-2,[204,[115,[4,[148,1,-5],-1],-4],-6]],5],4],-3],4],5],3],6],-5],-5],-5],-5],5],-4],4],3],[25,3,-4]],3],[23,[57,[9,[56,[28,[27,[33,[89,[39,[73,[221,[131,[168,[16,[19,[226,-3,4],-1],[21,1,[22,-2,2]]],4],2],2],3],1],5],3],4],[104,-4,2]],1],[98,0,6]],[48,[28,5,-1],-4]],[25,2,-2]],[36,[43,[95,[69,[18,[150,[160,[46,[11,[15,[31,[110,[169,[5,2,[30,[51,[216,0,3],-4],3]],-2],4],[109,-5,4]],[31,1,9]],[74,[194,2,-2],-5]],-4],-5],-6],-3],-6],-6],[109,-5,3]],[9,-5,5]],[45,[3,[145,[88,[126,[100,[11,[84,[35,[115,[236,[92,[129,[183,[142,[4,[159,0,5],-1],4],-3],-4],-2],-5],-4],4],3],[101,[234,[32,[59,[206,[13,1,3],-2],-2],-3],-5],-5]],3],-6],-5],-5],-5],3],[8,[14,[5,[38,[43,2,-3],-4],[12,[30,[2,[119,-2,1],-3],2],[0,[95,[80,[38,[31,[59,[215,[201,[28,[60,2,-3],0],-3],-2],-2],[15,[71,-5,3],7]],-4],[22,[30,-4,1],2]],-6],4]]],-5],-5],[8,[36,[3,[0,[69,[88,[12,[119,[144,[9,[135,[103,-3,1],2],3],4],[139,1,-5]],[163,[187,[25,[6,[31,[13,[96,-1,[60,1,-4]],[29,-1,4]],-1],3],-3],-5],-6]],-5],-6],3],-5],[9,-5,5]],-5],[34,[50,[1,[43,[127,-1,2],[35,-5,2]],[36,[38,[126,[150,[112,[83,[177,[0,[37,[2,[203,[90,[200,[65,1,-4],-5],-5],5],[179,[142,-1,3],2]],4],3],6],-6],-6],-6],-6],-4],[195,-4,1]]],-5],3],[23,[10,[8,[3,[42,[64,[83,[114,[79,[112,[82,[139,[67,[4,[198,[28,[65,[46,[18,2,-1],-3],-2],-1],-4],0],-2],-4],4],-5],-5],-5],-6],[77,-1,-4]],-3],-5],-5],[7,[73,-4,3],4]],[86,2,-2]]]}";
const table$3 = "{\"bias\":-119,\"signals\":[\"sentence words 12+\",\"grammar word: fail\",\"grammar outermost before: count\",\"grammar before: none\",\"grammar: pass is negated\",\"sentence words 6+\",\"grammar with after: fail mark\",\"first line\",\"grammar said of: test fail\",\"in a chat\",\"grammar narrowing words 1+\",\"grammar word: pass\",\"clause words before 5+\",\"grammar before: change-verb\",\"grammar after: fail\",\"grammar: counted\",\"grammar before: condition\",\"grammar outermost before: self\",\"grammar just before: be\",\"grammar after: also\",\"grammar sentence names: test\",\"list of commits\",\"grammar sentence has: unrelated\",\"grammar after: work-verb\",\"before: of\",\"grammar before: test\",\"grammar just before: count\",\"grammar far before: fail\",\"grammar before: ensure\",\"grammar sentence has: pre-existing\",\"grammar word: not-run\",\"far after: yet\",\"grammar first word: undefined undefined\",\"far before: <symbol>\",\"clause words before 3+\",\"ends in: .\",\"grammar before: was\",\"language: after-subject last\",\"grammar said of: undefined fail\",\"before: the\",\"word: fails\",\"grammar before: adverb\",\"grammar before: add base\",\"grammar topic: testing\",\"grammar with before: mark fail\",\"grammar with before: count fail\",\"grammar outcome before: fail\",\"grammar word: pre-existing\",\"grammar outermost before: not\",\"lead-in words 1+\",\"clause words before 8+\",\"grammar word: observe-verb\",\"grammar far before: but\",\"grammar with after: fail for\",\"grammar with before: adverb fail\",\"grammar outcome before: pre-existing\",\"grammar sentence names: all\",\"grammar narrowing words 2+\",\"far before: ,\",\"grammar far before: observe-verb\",\"grammar outcome before: pass\",\"grammar word: work-verb\",\"grammar nearest check: test noun\",\"lead-in words 4+\",\"grammar far after: but\",\"just before: tests\",\"grammar far before: pass\",\"grammar far before: all\",\"just before: test\",\"two before: test <number>\",\"grammar just after: word\",\"before: (\",\"word: failed\",\"grammar with after: fail word\",\"grammar: fail, then pass\",\"far before: passed\",\"grammar with before: zero fail\",\"grammar before: fail\",\"grammar: names a test\",\"grammar after: problem\",\"grammar said of: test pre-existing\",\"after: is\",\"after: are\",\"grammar said of: undefined pre-existing\",\"grammar after: unrelated\",\"with before: to pass\",\"grammar before: pre-existing\",\"grammar outermost before: none\",\"grammar with after: pre-existing mark\",\"sentence words 24+\",\"grammar topic: null\",\"grammar said of: test\",\"grammar before: observe base\",\"grammar before: for\",\"grammar nearest check: test command\",\"far after: <number>\",\"grammar with after: fail test\",\"grammar just before: test\",\"before: <number>\",\"grammar after: be\",\"after: for\",\"grammar before: self\",\"grammar before: modal\",\"grammar just before: adverb\",\"grammar before: classifier\",\"before: \u30c6\u30b9\u30c8\",\"grammar two before: count mark\",\"grammar sentence has: history\",\"grammar outermost before: ratio\",\"grammar with after: fail be\",\"before: not\",\"heading: testing\",\"just before: no\",\"just before: is\",\"grammar just after: but\",\"grammar with before: be pre-existing\",\"grammar sentence has: unfixed\",\"grammar distance to check 0+\",\"grammar with after: pass mark\",\"grammar nearest check: undefined noun\",\"far before: )\",\"clause words after 3+\",\"grammar said of: test pass\",\"word: red\",\"grammar before: to\",\"grammar before: change base\",\"before: all\",\"grammar before: all\",\"commit type: fix\",\"word: failing\",\"grammar outermost before: determiner\",\"before: test\",\"grammar after: subordinator\",\"grammar outermost before: base\",\"word: passes\",\"grammar said of: lint\",\"grammar outermost before: all\",\"grammar before: work-verb\",\"grammar before: add-verb\",\"grammar just after: test\",\"grammar with before: test pass\",\"grammar before: pass\",\"grammar word: clean\",\"before: still\",\"grammar before: still\",\"word: \u5931\u6557\",\"grammar two before: zero mark\",\"grammar just before: onward\",\"with after: failures .\",\"far before: but\",\"after: as\",\"grammar before: remove-verb\",\"grammar topic: notes\",\"grammar before: of\",\"grammar outermost before: adverb\",\"before: pre-existing\",\"before: suite\",\"grammar said of: build\",\"grammar outermost before: container\",\"grammar after: symbol\",\"lead-in: :\",\"far before: (\",\"after: <number>\",\"two after: . undefined\",\"grammar before: mends\",\"two after: undefined undefined\",\"grammar outermost before: gerund\",\"grammar just after: condition\",\"grammar after: condition\",\"grammar lead-in: determiner\",\"grammar word: problem\",\"grammar sentence names: lint\",\"grammar before: onward\",\"after: /\",\"grammar after: observe base\",\"grammar before: subordinator\",\"grammar with before: now pass\",\"grammar two before: now test\",\"grammar lead-in: change-verb\",\"grammar with before: test fail\",\"grammar after: pass\",\"grammar two before: word nothing\",\"with after: fails <none>\",\"just after: )\",\"far before: <path>\",\"two before: tests <number>\",\"after: the\",\"grammar after: determiner\",\"just after: because\",\"grammar just after: adverb\",\"language: last last\",\"grammar outermost before: zero\",\"two after: ) undefined\",\"grammar before: change past\",\"grammar after: base\",\"far before: a\",\"far before: that\",\"grammar after: clean\",\"heading: test\",\"grammar said of: test not-run\",\"with before: <symbol> fails\",\"grammar just before: none\",\"grammar just before: subordinator\",\"before: make\",\"grammar with before: indefinite fail\",\"far after: ,\",\"clause words after 1+\",\"commit type: none\",\"grammar before: and\",\"after: (\",\"grammar with before: word fail\",\"grammar outermost before: symbol\",\"far before: \u4e2a\",\"grammar far before: be\",\"just after: .\",\"grammar first word: observe present\",\"grammar just before: was\",\"before: were\",\"far after: )\",\"ends in: word\",\"grammar with after: fail nothing\",\"grammar before: suite\",\"grammar sentence has: mends\",\"grammar before: observe gerund\",\"grammar after: indefinite\",\"after: ci\",\"grammar after: container\",\"grammar after: run\",\"grammar after: observe-verb\",\"grammar after: observe past\",\"grammar lead-in: observe-verb\",\"grammar lead-in: fail\",\"grammar said of: test problem\",\"grammar after: for\",\"grammar after: file\",\"grammar with after: pass nothing\",\"grammar just before: now\",\"with before: tests pass\",\"grammar before: offer base\",\"with before: test failures\",\"grammar two before: test count\",\"with before: <none> \u2705\",\"grammar heading: test\",\"word: <number>\",\"after: <issue>\",\"just before: <number>\",\"grammar far before: with\",\"grammar far before: change-verb\",\"grammar far after: and\",\"word: green\",\"grammar outermost before: subordinator\",\"grammar far before: indefinite\",\"far after: tests\",\"far before: \u2014\",\"far before: build\",\"grammar with after: fail with\",\"grammar far before: skipped\",\"grammar just before: zero\",\"after: \u3092\",\"two after: , <number>\",\"grammar far before: whole\",\"grammar with before: ratio pass\",\"grammar just before: ratio\",\"just before: to\",\"before: one\",\"grammar said of: typecheck\",\"grammar two after: for word\",\"grammar just before: indefinite\",\"before: a\",\"far before: errors\",\"grammar first word: change past\",\"grammar far after: edit\",\"grammar far before: condition\",\"after: was\",\"grammar heading: tested\",\"heading: summary\",\"language: after-subject first\",\"before: are\",\"grammar first word: observe gerund\",\"grammar two before: test determiner\",\"far before: |\",\"with before: is red\",\"grammar said of: all\",\"grammar before: file\",\"grammar far before: not\",\"clause words before 1+\",\"far after: .\",\"language: anywhere last\",\"grammar lead-in starts: none\",\"grammar with before: word pass\",\"grammar outermost before: word\",\"grammar before: observe past\",\"grammar two after: mark word\",\"grammar outermost after: mark\",\"grammar after: to\",\"grammar far after: work-verb\",\"grammar far after: be\",\"far before: \u3001\",\"grammar far before: classifier\",\"grammar far before: build\",\"after: .\",\"word: passing\",\"just before: were\",\"grammar outermost before: test\",\"grammar before: be\",\"before: \u2192\",\"grammar first word: work base\",\"just after: undefined\",\"grammar just after: nothing\",\"grammar two after: nothing nothing\",\"grammar with after: fail condition\",\"after: when\",\"grammar topic: background\",\"grammar with before: was fail\",\"grammar after: ci\",\"grammar after: in\",\"ends in: :\",\"before: <symbol>\",\"before: now\",\"grammar after: sequence\",\"grammar said of: all pass\",\"grammar before: lint\",\"grammar topic: changes\",\"grammar heading: change-verb\",\"grammar lead-in: edit\",\"before: for\",\"before: add\",\"word: pass\",\"before: to\",\"grammar far after: observe-verb\",\"word: passed\",\"far before: verified\",\"after: tests\",\"commit type: test\",\"grammar nearest check: lint noun\",\"grammar first word: observe base\",\"grammar just after: with\",\"grammar two after: with word\",\"after: with\",\"grammar after: with\",\"grammar far after: container\",\"grammar: pass, then pass\",\"before: build\",\"grammar before: build\",\"grammar before: offer-verb\",\"grammar after: work base\",\"after: that\",\"after: main\",\"with after: pass (\",\"grammar after: skipped\",\"grammar after: work past\",\"grammar outermost after: pass\",\"grammar outermost after: base\",\"with before: tests passing\",\"lead-in: <path>\",\"grammar outermost before: present\",\"with after: pass <none>\",\"grammar with before: mark pass\",\"word: \u901a\u8fc7\",\"grammar word: by-way-of\",\"grammar said of: test by-way-of\",\"grammar two before: test word\",\"grammar said of: undefined ratio\",\"grammar sentence names: command\",\"far before: ;\",\"far before: <command>\",\"grammar far before: add-verb\",\"grammar: count falls short\",\"grammar with before: count pass\",\"grammar before: run\",\"grammar before: work present\",\"with before: tests passed\",\"before: +\",\"far before: with\",\"far after: and\",\"grammar far after: adverb\",\"grammar just before: base\",\"grammar before: in\",\"before: so\",\"grammar before: so-that\",\"grammar far before: and\",\"with after: pass .\",\"grammar far before: for\",\"grammar with before: all pass\",\"grammar just before: all\",\"grammar outermost before: path\",\"before: \u5168\",\"grammar far after: test\",\"far after: (\",\"before: )\",\"grammar before: new\",\"before: both\",\"grammar far before: offer-verb\",\"after: of\",\"grammar after: work present\",\"with before: still pass\",\"grammar with before: adverb pass\",\"grammar said of: all fail\",\"grammar after: dependency\",\"grammar far after: in\",\"grammar with after: clean mark\",\"grammar far before: clean\",\"far before: clean\",\"after: pass\",\"grammar outcome before: ratio\",\"after: test\",\"after: \u306e\",\"before: \u304c\",\"before: \u4ef6\",\"grammar two after: word mark\",\"after: \u306b\",\"grammar after: to-after\",\"lead-in: \u30c6\u30b9\u30c8\",\"lead-in: <aside>\",\"grammar lead-in: symbol\",\"grammar far after: none\",\"far before: skipped\",\"far before: failed\",\"far after: a\",\"grammar far after: indefinite\",\"grammar before: keep-verb\",\"grammar after: object-after\",\"lead-in ends: <aside> :\",\"grammar two before: ratio mark\",\"two after: : undefined\",\"grammar two after: word word\",\"grammar after: modal\",\"grammar far after: subordinator\",\"grammar two after: base mark\",\"with before: ( red\",\"far before: phase\",\"grammar two before: mark base\",\"far after: -\",\"grammar after: whole\",\"heading: <aside>\",\"grammar heading: observe-verb\",\"with after: passing .\",\"just before: all\",\"grammar said of: test clean\",\"two before: still tests\",\"before: existing\",\"grammar before: existing\",\"grammar before: history\",\"grammar far before: now\",\"grammar sentence names: typecheck\",\"grammar outermost before: typecheck\",\"grammar before: typecheck\",\"with after: passed .\",\"just after: ;\",\"far after: ;\",\"just before: a\",\"grammar before: indefinite\",\"grammar before: from\",\"grammar with after: not-run mark\",\"grammar said of: undefined not-run\",\"grammar two before: adverb word\",\"grammar far after: condition\",\"grammar far after: onward\",\"grammar word: run\",\"grammar with before: command fail\",\"grammar far before: history\",\"grammar far after: gear\",\"grammar far after: covers\",\"just before: the\",\"grammar two before: determiner nothing\",\"grammar before: remove past\",\"grammar heading: work-verb\",\"grammar after: was\",\"before: remaining\",\"grammar far before: self\",\"grammar before: undo-verb\",\"grammar with before: onward pass\",\"just before: are\",\"grammar two before: be test\",\"before: if\",\"grammar after: suite\",\"after: windows\",\"grammar with before: be pass\",\"with before: ci failures\",\"grammar: run is negated\",\"grammar far before: suite\",\"grammar outermost before: condition\",\"grammar two after: with indefinite\",\"before: also\",\"grammar with after: fail determiner\",\"just after: closed\",\"after: closed\",\"after: no\",\"far before: real\",\"grammar with before: subordinator fail\",\"before: code\",\"with after: fail .\",\"word: \u5931\u8d25\",\"grammar outermost before: whole\",\"two before: <command> undefined\",\"grammar two before: command nothing\",\"after: clean\",\"after: if\",\"before: de\",\"heading: verification\",\"grammar far before: docs\",\"after: pre-existing\",\"grammar after: undo-verb\",\"far before: note\",\"before: same\",\"just after: before\",\"after: before\",\"grammar two before: mark command\",\"after: this change\",\"with before: ( pre-existing\",\"grammar two before: test new\",\"two before: ci undefined\",\"grammar two before: container nothing\",\"before: four\",\"far before: ->\",\"grammar after: unfixed\",\"grammar said of: test run\",\"grammar: denied above\",\"grammar with after: fail adverb\",\"after: failing\",\"grammar before: ran\",\"language: anywhere first\",\"word: xanh\",\"word: \u0111\u1ecf\",\"place: row\",\"lead-in: |\",\"with before: is green\",\"before: confirm\",\"grammar with before: none fail\",\"two before: tests no\",\"grammar two before: test none\",\"just after: here\",\"two after: here .\",\"before: last\",\"before: unable to\",\"before: none\",\"grammar two before: determiner ensure\",\"grammar two after: test pass\",\"with before: was already failing\",\"with after: fallan .\"],\"weights\":[-44,80,34,-19,167,-49,53,34,56,18,10,-58,-22,-88,59,-86,-75,21,42,68,65,-49,49,-30,73,42,-1,33,15,97,-68,53,20,-21,-12,18,-38,19,15,-32,50,18,31,14,30,72,48,69,28,-32,-13,8,58,-30,62,12,-19,-18,-40,16,11,14,-9,-22,26,-52,19,26,17,48,-8,31,-29,-29,-24,45,-40,18,28,-65,43,35,34,40,44,36,30,33,12,-20,-12,8,-35,-29,29,30,48,-5,32,47,59,16,10,7,24,22,31,-23,15,22,46,19,-35,15,45,29,-35,-36,1,7,-15,30,-12,19,-40,-15,-20,-16,-40,46,13,16,32,-29,-43,-28,-48,-28,28,3,41,38,-26,11,11,40,-32,8,-34,37,22,-56,18,47,48,22,19,-26,27,-24,-11,-25,-21,9,-30,-8,-42,-12,-14,-23,20,-13,21,9,-21,-35,27,31,-18,-35,-40,41,32,16,-29,-34,-13,-18,18,24,32,-46,21,-56,26,18,22,22,-19,-40,22,-55,37,37,29,-10,-37,3,-14,30,10,13,37,13,9,25,-38,-18,14,-24,34,36,-18,-23,13,-34,-19,-32,10,11,-18,34,30,-6,-15,-16,33,8,-23,-34,56,27,-12,-15,-39,-24,-17,-41,-28,26,43,13,-28,-30,19,18,30,-44,-17,36,34,25,31,32,17,-17,14,30,-26,33,-30,24,-41,-34,19,26,-33,25,30,23,-29,34,-16,28,-40,-20,-22,-11,-50,-15,-12,-35,11,-20,-32,-30,19,-19,24,18,-15,24,-16,-32,12,-54,-18,-8,-8,-8,-16,-23,-20,-36,-34,15,-35,24,-46,17,-13,-17,-13,-23,-29,-23,33,28,25,25,6,18,-25,39,-14,-20,15,33,-17,-15,-9,26,-10,-11,-21,13,22,44,-15,-39,34,17,-12,17,14,-25,14,-21,-19,-19,-17,19,-18,-44,30,-18,27,88,-44,19,-8,28,-18,-16,-22,-11,-17,-18,-20,-21,-17,16,-12,-13,-19,16,42,-27,12,-22,-19,-38,-15,-29,-24,-31,-43,32,31,-20,-23,13,22,25,10,-18,-28,8,-35,-13,-27,-32,26,13,-21,-18,38,17,-18,-18,18,-17,24,28,-34,-17,23,-22,-24,37,42,27,34,-35,-45,-32,19,-18,-24,-14,-11,-15,-30,-35,-34,-19,-20,22,-30,-50,20,-21,30,-20,-23,-31,36,-11,-23,26,-43,20,23,-12,28,-44,-28,-37,32,26,-30,29,9,-23,-20,-29,-42,-29,-19,-18,28,-27,39,-28,36,-25,-25,30,31,42,24,-24,-15,-8,17,17,28,-34,-26,13,28,-16,-31,34,40,-17,25,22,24,-51,29,32,32,28,22,-36,-22,-28,39,45,27,-37,-23,-20,-29,-29,-18,-24,-52,30,-28,36,27,25,34,53,-34,-34,33,32],\"trees\":[[1,[14,[88,[153,[85,[68,[84,[64,[27,-95,-89],-88],-84],-88],-78],-82],-75],[15,-77,-94]],[9,[8,[117,[7,[20,[95,[35,-92,-87],-80],-82],[35,-84,-72]],-94],[21,[239,[74,[50,-72,-86],-86],-90],-90]],[74,-68,-82]]],[51,[47,[6,[109,[48,[155,[188,[263,[68,[73,-5,[190,-3,10]],[0,4,-4]],8],11],11],13],18],[0,[148,15,0],3]],[0,19,9]],[0,[13,[16,[73,[36,[137,[168,15,3],3],-4],-3],-4],-5],[66,-1,14]]],[1,[47,[48,[28,[64,-5,[25,-4,11]],[85,[131,-2,5],15]],11],[21,12,3]],[12,[21,[23,[3,[70,[280,[32,[43,2,12],[162,[89,[39,15,8],4],-1]],-4],0],-5],0],-2],[98,[44,-3,8],[179,9,1]]]],[1,[115,[22,[203,[46,[25,-5,[3,[2,-3,1],5]],[11,10,-5]],7],7],12],[2,[12,[32,[91,-5,3],[74,[37,0,[266,[73,[56,10,2],-2],-1]],-3]],[86,[42,[41,-4,5],7],12]],[49,13,[165,9,-3]]]],[8,[6,[110,[155,[115,[40,[101,[114,[123,[194,[77,[106,-4,[61,[45,8,-2],-5]],[61,5,-4]],5],6],10],[147,1,10]],3],10],10],[25,0,15]],6],[125,[57,[257,[97,[23,[92,12,5],0],4],-5],1],-5]],[29,[6,[129,[31,[172,[48,[182,[19,[44,[255,[84,[203,[52,-4,2],5],7],3],4],9],7],7],[113,[0,3,-3],11]],13],[0,7,-1]],[0,[65,[58,[32,2,10],2],-1],1]],[79,[21,[0,13,8],4],-3]],[51,[47,[86,[281,[31,[17,[69,[145,[81,[210,[25,-5,[183,[7,-4,-1],4]],0],6],[105,0,8]],7],[172,[140,-3,9],12]],11],11],9],7],[12,[21,[70,[72,[65,7,1],[121,5,-3]],-3],-3],[141,-3,3]]],[1,[4,[80,[88,[22,[52,[64,-5,-1],2],1],4],8],13],[13,[20,[18,[143,[109,[95,[78,-2,5],[74,2,8]],8],8],8],[76,[102,[57,[26,[74,[104,[43,[143,5,9],8],10],0],10],2],-4],-5]],-6]],[51,[4,[86,[83,[2,[38,[46,[69,[44,[84,[154,[195,-4,2],3],4],4],6],2],1],[15,[25,0,8],-3]],6],7],10],[50,[37,-4,[3,[70,[159,[162,[97,[2,[40,3,7],9],1],-3],-3],-3],-5]],-3]],[1,[31,[88,[28,[84,[77,[27,-4,1],2],4],[57,-2,6]],4],8],[9,[8,[38,-4,[70,[93,[72,[63,3,-1],[75,-3,3]],-4],-3]],[125,[57,[21,[41,4,9],-1],0],-4]],[39,[72,8,2],[10,2,-3]]]],[15,[91,[109,[259,[143,[113,[20,-3,[197,0,8]],3],4],6],7],[136,[30,[118,[41,[14,[18,[56,[137,[201,[96,[191,[134,2,-4],-5],6],-5],-2],-4],7],8],7],[48,[17,-3,4],6]],-5],-4]],[67,-5,8]],[11,[9,[26,[86,[7,[20,[275,[111,-4,3],4],[89,[105,[103,[111,0,4],6],7],-3]],[128,4,-4]],7],[60,[43,[49,3,-3],6],8]],[65,[36,[17,5,1],-3],-3]],[31,[17,[48,[67,-5,2],5],5],9]],[2,[40,[9,[22,[17,[113,[130,[154,[139,[14,[231,[5,-2,-4],3],2],1],3],0],3],2],5],[30,[16,[126,[135,[23,3,-3],-4],-2],-4],-4]],[89,[130,[49,6,1],0],-2]],[61,[7,[43,1,6],7],-2]],[29,[51,[24,[62,[38,[17,-5,1],[32,-4,[7,0,5]]],[2,[17,[195,[277,-3,2],4],[147,0,6]],2]],9],[50,[13,[36,[37,-4,[53,[179,[73,[33,[7,4,6],-3],-4],0],-3]],-5],-5],-4]],[171,6,-4]],[11,[142,[2,[18,[40,[58,[45,[71,[84,[47,[96,[144,[78,[98,[34,-1,-4],1],3],6],3],3],5],[20,-2,6]],5],[47,-5,3]],[34,5,[20,-4,2]]],6],[20,[60,-1,6],5]],-5],[4,[67,-4,4],8]],[1,[4,[14,[77,[240,[27,[64,-4,1],1],2],2],5],[10,0,10]],[16,[63,[93,[146,[164,[216,[166,[102,[124,[116,[73,[148,[133,[233,5,2],0],-1],0],-3],-3],-4],-5],-5],-5],-5],-4],[66,-3,3]],-5]],[1,[29,[24,[85,[68,[62,-5,[87,[188,-3,3],4]],1],4],9],[21,[92,3,6],0]],[29,[34,[21,[23,[18,[53,[51,1,[94,3,6]],-2],7],-3],-3],[8,[192,[60,-4,2],5],[2,[23,1,-3],4]]],6]],[1,[14,[31,[115,[28,[25,[27,-4,1],[170,[194,-2,4],4]],[85,0,6]],5],6],[11,[43,2,8],-1]],[54,[34,[169,[9,2,4],-4],[98,[42,[204,[113,[26,[2,[43,-4,-1],1],3],2],4],6],3]],6]],[11,[30,[142,[22,[124,[103,[19,[76,[94,[105,[12,[63,[157,[46,[15,[34,2,[26,[267,-1,4],4]],-4],6],-4],-3],[141,-3,2]],6],6],-5],8],5],-5],6],-4],-5],[31,[17,[153,-4,5],[10,0,6]],7]],[8,[110,[22,[9,[19,[106,[149,[17,[54,[27,[42,[77,[87,[55,[181,-4,2],1],3],1],[44,-3,6]],1],2],[28,-2,4]],3],[15,3,-4]],5],[126,1,-3]],3],5],[41,[97,[131,[58,3,0],-2],0],6]],[8,[83,[114,[15,[26,[0,[32,-4,[171,[16,[199,[27,[150,0,4],6],-4],-4],-4]],[55,[196,[82,-3,3],3],3]],[141,1,6]],[279,-5,5]],5],4],[41,[34,[185,3,-2],[92,[51,3,[26,-2,3]],-2]],6]],[29,[8,[24,[123,[40,[45,[7,[114,[101,[181,-4,1],[102,-2,4]],4],[37,-4,[122,[129,-3,3],1]]],[66,0,4]],[66,1,5]],4],6],[65,[164,[12,3,[92,1,-4]],-4],-3]],[46,[8,[119,1,4],5],6]],[8,[47,[38,[31,[28,[48,[232,[158,[108,-4,2],1],4],3],[10,-1,3]],4],[33,[53,[35,[121,1,-2],3],-2],-4]],[0,[121,7,0],1]],[41,[2,[12,[58,[44,[111,1,4],5],-3],[71,-4,2]],3],5]],[4,[1,[87,[212,[131,[177,[108,[197,[260,[78,[19,-3,3],1],2],2],2],3],0],5],5],[13,[23,[146,[226,[18,[120,[6,[8,[133,0,-4],[10,3,0]],[148,3,-1]],-2],5],-4],-5],-3],-6]],[10,0,8]],[4,[1,[14,[46,[24,[5,[115,-2,3],[271,[149,-4,1],2]],6],2],4],[5,[228,4,0],[18,[42,[45,[55,[144,[200,[154,[99,[119,[44,-2,2],-3],[132,4,-2]],4],4],4],4],[35,0,4]],5],4]]],5],[29,[8,[9,[45,[40,[97,[85,[138,[78,-4,1],1],3],0],1],[60,-1,4]],[130,[117,3,[48,[68,[31,-2,4],4],3]],[39,3,-5]]],[137,[103,[65,[23,[222,[205,2,-1],-3],-3],-2],6],-4]],[186,4,-4]],[13,[1,[4,[88,[24,[75,[108,[19,[104,[236,[118,-2,-4],[5,7,-3]],2],2],[15,6,-3]],4],5],2],5],[5,4,[33,[16,[6,[19,[139,[59,[104,[32,-4,-1],4],2],3],6],[50,3,0]],-5],-4]]],-6],[22,[0,[54,[44,[32,[165,-1,-5],[159,[7,[274,[35,-2,[88,[38,-1,2],4]],3],[36,2,-3]],-5]],5],5],[75,[19,[211,[18,[156,[106,[28,[95,[105,-4,3],-1],1],0],3],2],[1,-3,4]],4],3]],4],[29,[7,[100,[58,[67,[19,[192,[99,[69,[145,[206,0,[163,[96,[18,-3,0],0],0]],2],3],2],4],5],5],[106,[200,-4,3],1]],4],[128,[39,[112,[276,2,-3],-4],[17,-2,2]],-4]],[187,[174,4,0],-2]],[4,[11,[3,[5,[199,3,-3],[53,[103,[124,[191,[6,[221,[82,[100,[90,[35,-1,2],[49,[190,-1,3],-5]],4],5],6],[161,[12,3,[163,3,-4]],-3]],-5],-4],4],-4]],-6],[3,[52,-4,6],8]],[10,-1,7]],[13,[4,[80,[54,[36,[155,[81,[28,[139,[135,[16,[33,[149,[19,[63,[122,[3,[76,[30,[21,[43,[107,1,-5],3],-2],-4],-5],-5],[3,-3,9]],-3],5],4],-3],-5],-5],3],-4],4],4],-5],3],3],4],-5],[6,[4,[47,[22,[150,[52,[96,[220,[87,[132,[86,[176,[108,[123,-3,0],2],[5,7,-2]],2],1],5],[5,2,-1]],[138,0,5]],3],3],3],[5,5,[14,0,4]]],4],[120,[42,[57,[208,2,-2],-3],6],-3]],[1,[4,[80,[83,[3,[177,[2,[262,-4,3],[62,-4,3]],3],[11,-2,7]],3],2],3],[3,[72,[36,[151,[9,[125,[7,[152,[55,[160,[0,1,-1],-2],3],4],3],-4],3],-5],-5],[94,[26,-5,0],4]],-6]],[13,[127,[238,[151,[93,[186,[76,[142,[112,[178,[116,[243,[134,[198,[49,[107,[56,[39,[3,[118,[168,3,-1],-1],-2],[24,[99,0,4],6]],-1],-4],1],-3],-4],-4],-4],-4],-5],-4],-5],-2],-3],-5],-4],-3],-5],[13,[6,[91,[119,[158,-5,2],[37,[95,-4,2],[90,1,[229,[99,-2,2],3]]]],[63,[126,[100,[98,[56,[81,[114,[147,0,4],4],4],-4],[253,[185,3,-2],-4]],5],-2],-5]],[207,5,[37,-1,[12,3,-2]]]],-5],[5,[30,[193,[235,2,-2],-4],-3],[19,[56,[153,[11,[23,[53,[76,[246,[36,[129,[268,[133,[46,[54,[55,[60,0,2],4],4],3],-4],-5],3],-4],-4],-4],-3],-3],[101,[110,[52,-4,3],2],1]],4],-3],4]],[136,[22,[7,[90,[24,[50,[198,[3,[80,[1,[14,[68,-2,2],4],[12,2,-2]],4],-4],-4],-3],6],[42,[269,[230,[6,[46,[237,[104,-3,2],2],1],0],-5],4],4]],[79,[209,[30,2,-3],-4],-5]],3],-4],[13,[16,[4,[11,[3,[0,[107,[169,[79,[102,[167,[93,[91,[70,2,-2],3],-3],-3],-4],-4],-4],-6],[75,[156,[173,[9,[254,-2,2],3],2],5],3]],-5],[87,[224,[261,[24,-4,2],2],5],7]],4],-5],-5],[33,[15,[135,[30,[72,[157,[127,[193,[112,[152,[49,[23,[9,[248,[244,1,-3],-2],[34,4,2]],-1],[42,[66,-2,3],4]],4],-5],-5],[10,[71,-5,4],1]],-4],[94,[59,-4,2],3]],-4],-4],[67,-4,5]],-4],[20,[5,1,[117,[35,[256,-4,3],0],-4]],[24,[14,[69,[45,[245,[247,[3,[11,[41,[77,[12,[27,[6,0,2],5],[183,-3,4]],4],4],[110,[101,[176,-4,3],1],3]],-3],-4],-3],3],5],[174,5,-1]],5]],[29,[16,[89,[100,[6,[132,[25,[150,[213,[156,[202,-3,3],2],3],4],[223,[214,[64,-1,4],[37,-3,[144,[122,-2,4],-2]]],-4]],[25,4,-1]],1],4],[26,-4,1]],-5],[79,[187,[9,[38,2,5],5],-2],-4]],[81,[82,[69,[2,[71,[18,[189,[215,[111,[204,[173,[196,[241,[184,[79,[278,-2,2],-5],-5],3],2],1],2],1],[61,-1,6]],3],[50,2,-3]],[219,0,4]],[140,[7,[90,[161,2,-2],-1],3],6]],4],5],4],[16,[15,[33,[180,[178,[201,[272,[22,[234,[116,[120,[273,[242,[265,[227,[166,[59,[0,[39,[167,[250,2,5],-3],[62,-5,1]],0],3],-4],-4],-4],-3],-5],-3],-4],-4],3],-5],-5],-4],-3],-3],[140,-4,1]],-5],[4,[28,[152,[82,[6,[75,[62,[83,[202,[189,[109,[182,-3,1],3],4],4],1],[10,[184,[80,[52,[138,0,4],5],3],-4],[251,[145,[170,-3,4],4],3]]],3],[2,[71,0,3],2]],4],2],-4],[10,-1,5]],[16,[20,[78,[38,-3,[175,[59,-1,3],3]],3],[15,[151,[128,[252,[180,[112,[107,[225,[146,[270,[175,[116,[136,[258,[217,2,-3],-4],-2],-3],-1],-3],-4],-4],-3],-4],-2],-4],-4],-5],[264,[39,-4,2],4]]],-4],[13,[127,[30,[5,2,[81,[53,[54,[14,[27,[33,[82,[45,[18,[40,[55,[61,[0,-1,[218,[83,-4,0],0]],[134,1,-3]],2],[59,0,4]],[249,3,-2]],[160,3,-2]],4],-4],3],2],3],-3],4]],-4],-2],-5]]}";
const table$2 = "{\"bias\":-66,\"signals\":[\"clause words before 3+\",\"sentence words 12+\",\"before: <number>\",\"sentence words 6+\",\"clause words before 5+\",\"before: were\",\"grammar before: self\",\"before: \u30c6\u30b9\u30c8\",\"grammar said of: test run\",\"in a chat\",\"lead-in words 1+\",\"grammar word: pass\",\"grammar with after: pass mark\",\"clause words before 8+\",\"grammar word: fail\",\"grammar nearest check: test noun\",\"grammar said of: test\",\"grammar sentence names: test\",\"grammar outermost before: test\",\"grammar before: test\",\"grammar outermost before: nothing\",\"grammar sentence has: pre-existing\",\"grammar narrowing words 2+\",\"sentence words 24+\",\"far before: ,\",\"clause words before 1+\",\"clause words after 1+\",\"grammar nearest check: undefined noun\",\"clause words after 3+\",\"grammar distance to check 2+\",\"grammar word: observe-verb\",\"grammar before: observe base\",\"word: <number>\",\"just after: locally\",\"grammar said of: undefined not-run\",\"grammar outermost before: self\",\"just after: the\",\"grammar just after: determiner\",\"grammar said of: test not-run\",\"before: i\",\"grammar with before: nothing not-run\",\"grammar sentence names: build\",\"grammar distance to check 0+\",\"grammar narrowing words 1+\",\"grammar topic: null\",\"grammar far after: only\",\"grammar word: work-verb\",\"grammar said of: test pass\",\"ends in: word\",\"grammar said of: test fail\",\"before: the\",\"grammar after: observe-verb\",\"after: because\",\"grammar after: none\",\"grammar before: add-verb\",\"grammar topic: testing\",\"grammar far after: container\",\"just before: undefined\",\"grammar: counted\",\"grammar word: clean\",\"grammar just after: adverb\",\"grammar sentence names: typecheck\",\"grammar with after: not-run mark\",\"grammar before: container\",\"place: entry\",\"lead-in: :\",\"list depth 1+\",\"grammar said of: undefined pass\",\"grammar just before: word\",\"far before: <number>\",\"two before: were tests\",\"grammar before: be\",\"grammar before: was\",\"language: after-subject last\",\"first line\",\"list of commits\",\"word: failing\",\"grammar before: determiner\",\"before: <symbol>\",\"grammar sentence names: lint\",\"grammar before: for\",\"far after: <number>\",\"after: tests\",\"grammar after: test\",\"grammar with after: pass nothing\",\"grammar with before: test pass\",\"grammar with before: test fail\",\"word: \u2705\",\"two before: undefined undefined\",\"grammar just before: nothing\",\"grammar just after: word\",\"grammar after: adverb\",\"grammar far after: determiner\",\"grammar just before: base\",\"grammar after: determiner\",\"after: locally\",\"far before: but\",\"grammar said of: typecheck\",\"grammar word: not-run\",\"grammar heading: work-verb\",\"grammar with after: not-run determiner\",\"grammar with before: mark not-run\",\"word: run\",\"language: anywhere first\",\"grammar said of: build\",\"grammar before: file\",\"far before: <symbol>\",\"grammar after: symbol\",\"grammar far after: to\",\"grammar far after: not\",\"commit type: none\",\"ends in: .\",\"grammar lead-in starts: none\",\"grammar outermost before: word\",\"far before: :\",\"far before: (\",\"grammar outermost after: mark\",\"after: (\",\"after: <number>\",\"clause words after 5+\",\"clause words after 8+\",\"grammar with after: fail mark\",\"grammar distance to check 4+\",\"grammar outermost before: symbol\",\"after: .\",\"just before: were\",\"grammar two before: was test\",\"before: tests\",\"grammar before: observe present\",\"after: <symbol>\",\"place: prose\",\"grammar said of: undefined fail\",\"grammar before: to\",\"lead-in words 4+\",\"lead-in words 8+\",\"grammar with after: fail nothing\",\"before: all\",\"grammar before: all\",\"grammar far before: symbol\",\"grammar far before: test\",\"before: test\",\"grammar after: in\",\"word: fails\",\"grammar just after: in\",\"grammar lead-in: observe-verb\",\"grammar before: gear\",\"grammar said of: lint\",\"grammar outermost before: all\",\"before: for\",\"grammar before: work-verb\",\"word: pass\",\"grammar nearest check: test command\",\"grammar before: work base\",\"grammar before: subordinator\",\"grammar far after: symbol\",\"far after: only\",\"grammar with after: fail test\",\"grammar just after: with\",\"grammar after: with\",\"grammar far after: offer-verb\",\"grammar after: be\",\"grammar with before: nothing pass\",\"grammar two before: nothing nothing\",\"just before: <number>\",\"grammar just before: count\",\"word: green\",\"far after: <symbol>\",\"grammar outermost before: count\",\"after: the\",\"grammar two after: adverb mark\",\"grammar with after: clean mark\",\"language: last last\",\"grammar said of: test ratio\",\"grammar sentence has: history\",\"grammar outcome before: fail\",\"before: no\",\"grammar before: none\",\"grammar far after: subordinator\",\"grammar word: pre-existing\",\"grammar said of: test pre-existing\",\"grammar lead-in: docs\",\"grammar before: add past\",\"grammar outermost before: past\",\"grammar far before: but\",\"grammar before: typecheck\",\"far after: ;\",\"grammar after: onward\",\"grammar far after: modal\",\"before: <command>\",\"grammar word: run\",\"before: have\",\"before: is\",\"grammar just after: onward\",\"grammar just before: be\",\"grammar just before: file\",\"grammar: run is negated\",\"just before: is\",\"grammar outermost before: command\",\"heading: verification\",\"grammar with after: run mark\"],\"weights\":[-38,-16,-21,-36,-14,24,50,24,73,5,-28,-81,-15,-14,-64,11,14,28,17,16,11,-16,-21,-18,-11,-40,-29,-7,-3,15,13,-12,-20,21,39,48,22,26,104,45,48,-8,-22,15,-27,19,-26,-50,-7,-44,-10,7,21,22,-28,8,29,9,-24,-26,21,-12,39,-17,-20,-9,-20,-9,-28,-5,19,27,14,-40,7,-22,-22,-6,-21,-14,-27,-20,12,12,-11,-11,-8,-11,9,9,-13,30,11,19,24,34,16,-12,143,19,16,38,38,-17,-8,-46,-18,-6,14,17,-19,-8,-17,-12,-14,-13,24,7,-15,-2,-20,-13,-19,-15,-8,15,17,11,7,-9,-11,-16,-9,-24,-14,-8,-9,-19,-12,-21,-16,-20,-7,-17,-14,-7,-16,-11,-22,-22,-10,8,-12,-12,13,20,-18,-8,-20,-12,-10,-18,9,-6,-8,-13,-11,-12,20,22,-12,24,-17,-26,-10,21,14,-20,-25,-15,18,-18,-14,14,-14,15,14,36,-14,61,23,22,20,16,-29,32,11,-13,9,33],\"trees\":[[40,[8,[62,[35,[33,[18,[53,[9,-166,-165],[16,-164,[46,-155,-163]]],[46,[0,[9,-159,-151],-164],-164]],-150],[0,-99,-165]],[0,-121,-152]],-106],-82],[38,[8,[34,[36,-5,9],[1,24,5]],28],42],[11,[6,[40,[5,[7,[45,[3,[15,[30,-1,-3],[76,[32,10,-2],-2]],[60,[52,-5,3],8]],12],[3,19,3]],22],15],[30,20,5]],-5],[37,[25,[10,[28,11,[1,3,0]],[43,-3,3]],[5,[6,[16,-5,[2,[14,[12,[85,[31,[1,[28,7,[9,-1,1]],[28,-3,[64,3,-1]]],-4],-4],-5],-5],-5]],[14,[12,9,-3],-3]],15]],[6,[83,-3,8],17]],[40,[6,[62,[8,[33,[7,[20,[96,-5,1],[3,[48,-2,[17,1,4]],-4]],[3,8,[48,-3,0]]],8],11],[17,4,15]],[12,[50,11,0],-3]],11],[11,[14,[21,[58,[15,[0,[69,[41,[97,10,3],[39,-1,5]],-2],[72,-3,0]],[22,14,3]],-4],-4],-5],-5],[98,[102,[36,[30,-5,-4],5],9],[103,12,6]],[37,[20,[70,[35,[8,[60,[52,[19,-4,[9,[74,-4,-2],[2,0,-3]]],[19,-2,6]],3],6],[19,[15,6,2],-3]],10],[26,9,[87,[65,[90,4,0],0],-3]]],[35,[51,1,4],9]],[6,[89,[5,[18,[56,[7,[55,-4,[26,[10,[1,[2,3,-2],-3],-3],-4]],[2,3,-2]],[2,[1,7,2],-2]],[1,[7,3,8],-1]],8],[10,5,[29,-2,2]]],[4,7,[94,-3,3]]],[3,[14,[84,[12,[59,[50,[0,8,2],0],-3],-3],-4],-4],[37,[5,[56,[88,[53,[33,-4,0],1],[92,-1,5]],[20,[4,[0,0,2],0],6]],6],[51,2,8]]],[11,[49,[17,[34,[20,-5,-1],[55,4,8]],[58,[21,[13,[75,[79,[24,9,4],2],-1],-2],[13,-4,0]],-4]],-5],-5],[38,[8,[101,[39,[57,[71,[93,-5,1],-1],1],[4,4,-2]],8],7],[29,12,7]],[11,[2,[16,[25,[26,6,2],[36,[42,[68,[78,[23,[54,3,-2],-2],[23,-3,0]],-3],-4],5]],[31,[32,[80,[23,[73,8,5],0],-3],-3],-4]],-4],-5],[47,[15,[34,[100,[16,[57,-5,-2],[45,[29,-1,0],2]],6],[66,6,3]],[31,[54,[21,[59,[86,[4,[22,[24,6,3],1],[22,[13,-1,1],2]],-2],-3],[13,-3,0]],-3],-4]],-5],[38,[39,[25,[17,[27,[44,-2,2],[44,4,0]],[27,-4,-1]],[5,[95,[18,[99,[27,-5,-3],1],-1],3],2]],[19,5,-3]],8],[47,[49,[9,[4,[10,[67,[21,[32,[61,[63,[81,[0,[24,[41,6,1],1],2],0],-2],[0,-2,0]],-3],-3],-3],[82,[18,[43,-3,-1],1],1]],[91,[7,-4,2],3]],[42,[77,3,-2],[61,6,1]]],-5],-5]]}";
const table$1 = "{\"bias\":-138,\"signals\":[\"grammar sentence names: test\",\"grammar before: none\",\"grammar word: pass\",\"grammar before: condition\",\"grammar said of: test\",\"grammar outermost before: all\",\"before: <number>\",\"grammar: counted\",\"grammar before: modal\",\"with before: tests passed\",\"clause words before 3+\",\"grammar outermost after: word\",\"grammar before: all\",\"grammar word: fail\",\"grammar just before: all\",\"grammar before: ensure\",\"grammar said of: test clean\",\"grammar before: not\",\"grammar topic: testing\",\"just before: <number>\",\"grammar with before: zero fail\",\"grammar before: whole\",\"grammar word: work-verb\",\"grammar sentence names: lint\",\"word: <number>\",\"sentence words 12+\",\"clause words before 5+\",\"grammar before: was\",\"grammar before: subordinator\",\"grammar: pass is negated\",\"ticked box\",\"list depth 1+\",\"grammar before: and\",\"grammar far after: but\",\"grammar word: not-run\",\"sentence words 6+\",\"grammar said of: test pass\",\"grammar before: to\",\"grammar: count falls short\",\"grammar after: determiner\",\"grammar after: onward\",\"grammar with before: be pass\",\"grammar with after: pass mark\",\"grammar before: observe past\",\"clause words after 3+\",\"grammar outermost before: base\",\"grammar said of: all pass\",\"grammar nearest check: test command\",\"word: green\",\"grammar word: pre-existing\",\"clause words after 5+\",\"grammar distance to check 2+\",\"grammar after: indefinite\",\"word: passes\",\"grammar said of: lint\",\"grammar before: lint\",\"grammar first word: observe base\",\"grammar just after: word\",\"just after: :\",\"grammar two before: zero mark\",\"grammar far before: but\",\"before: are\",\"grammar after: suite\",\"grammar said of: all\",\"grammar after: symbol\",\"far before: <number>\",\"grammar just after: mark\",\"word: passing\",\"grammar just before: was\",\"grammar before: determiner\",\"grammar nearest check: all noun\",\"grammar with after: ratio mark\",\"just before: and\",\"grammar just before: subject-after\",\"grammar word: adverb\",\"grammar before: existing\",\"just after: before\",\"grammar distance to check 1+\",\"grammar narrowing words 1+\",\"grammar narrowing words 2+\",\"grammar before: observe present\",\"before: all\",\"just after: undefined\",\"before: to\",\"grammar: pass, then pass\",\"grammar just after: base\",\"grammar with before: all pass\",\"grammar outermost before: count\",\"after: the\",\"grammar far after: lint\",\"with before: <number> pass\",\"grammar said of: test ratio\",\"grammar sentence has: history\",\"grammar just before: zero\",\"with before: checks pass\",\"grammar just before: none\",\"grammar two before: test determiner\",\"with before: and passes\",\"grammar outermost before: reader\",\"grammar said of: build\",\"grammar topic: null\",\"word: \u6210\u529f\",\"grammar far after: work-verb\",\"lead-in words 4+\",\"grammar before: suite\",\"grammar just after: nothing\",\"grammar just after: condition\",\"list of commits\",\"grammar word: observe-verb\",\"grammar outermost before: determiner\",\"grammar nearest check: lint command\",\"grammar first word: observe past\",\"grammar after: file\",\"grammar two before: test count\",\"grammar before: pass\",\"grammar word: by-way-of\",\"grammar two before: test word\",\"far before: ;\",\"grammar before: self\",\"grammar before: run\",\"grammar with before: adverb pass\",\"grammar far after: clean\",\"just before: \u304c\",\"grammar after: subject-after\",\"two before: <number> /\",\"grammar outermost before: zero\",\"grammar said of: test pre-existing\",\"grammar with after: pass all\",\"grammar outermost before: self\",\"word: success\",\"far after: lint\",\"grammar with before: and pass\",\"grammar outermost before: whole\",\"word: \u5168\u7eff\",\"sentence words 24+\",\"grammar far before: observe-verb\",\"ends in: .\",\"grammar nearest check: undefined noun\",\"clause words before 8+\",\"after: <number>\",\"grammar before: be\",\"before: tests\",\"grammar before: test\",\"grammar outermost after: nothing\",\"after: a\",\"after: after\",\"grammar after: sequence\",\"before: for\",\"before: and\",\"word: passed\",\"grammar with before: test pass\",\"grammar just before: build\",\"grammar before: build\",\"grammar before: offer base\",\"grammar after: work-verb\",\"grammar after: work base\",\"grammar said of: test by-way-of\",\"grammar with before: word ratio\",\"grammar said of: undefined ratio\",\"before: +\",\"before: unit\",\"before: \u5168\",\"grammar outcome before: ratio\",\"grammar before: subject-after\",\"two before: <number> ,\",\"grammar with before: mark ratio\",\"grammar just before: ratio\",\"after: all\",\"word: ok\",\"grammar two before: subject-after test\",\"grammar just after: all\",\"grammar sentence names: typecheck\",\"before: a\",\"after: branch\",\"before: not\",\"grammar outermost before: none\",\"grammar outermost before: condition\",\"grammar with after: pass condition\",\"lead-in: result\",\"grammar nearest check: build noun\",\"before: /\",\"before: ci\",\"grammar before: ci\",\"clause words before 1+\",\"grammar just before: word\",\"grammar before: observe-verb\",\"just after: (\",\"grammar outermost after: mark\",\"grammar far after: be\",\"lead-in ends: <none> <none>\",\"place: prose\",\"grammar just before: to\",\"grammar said of: test fail\",\"grammar first word: work base\",\"first line\",\"far before: tests\",\"grammar far before: test\",\"grammar before: observe base\",\"grammar just after: in\",\"grammar word: problem\",\"before: now\",\"before: lint\",\"after: tests\",\"grammar with after: pass with\",\"grammar just before: test\",\"with after: pass <none>\",\"grammar with before: count pass\",\"grammar just before: count\",\"far after: the\",\"before: gate\",\"grammar before: with\",\"before: new\",\"before: can\",\"grammar with after: pass adverb\",\"language: last last\",\"grammar two after: word mark\",\"grammar with before: count fail\",\"grammar: names a test\",\"grammar with after: pass base\",\"just before: all\",\"far before: but\",\"grammar said of: typecheck\",\"grammar just before: typecheck\",\"grammar outermost before: typecheck\",\"grammar before: typecheck\",\"word: pre-existing\",\"before: that\",\"grammar two before: all nothing\",\"grammar said of: test not-run\",\"grammar with before: none problem\",\"just before: no\",\"grammar outermost before: not\",\"grammar after: new\",\"grammar just after: but\",\"grammar outermost before: existing\",\"grammar outermost before: test name\",\"language: anywhere first\",\"grammar outermost before: container\",\"grammar far before: not\",\"far before: <symbol>\",\"grammar far after: not\",\"clause words after 1+\",\"place: entry\",\"lead-in: :\",\"lead-in words 1+\",\"grammar outermost before: word\",\"after: (\",\"grammar after: to\",\"lead-in starts: <none>\",\"grammar with after: fail mark\",\"grammar with before: was pass\",\"grammar before: edit\",\"grammar before: change base\",\"lead-in words 8+\",\"grammar two after: nothing nothing\",\"before: test\",\"grammar after: in\",\"word: fails\",\"grammar two after: in word\",\"lead-in: <number>\",\"grammar before: adverb\",\"grammar just before: present\",\"grammar before: add-verb\",\"word: pass\",\"grammar before: onward\",\"grammar after: fail\",\"grammar far after: symbol\",\"grammar far after: observe-verb\",\"grammar just after: with\",\"with before: tests pass\",\"just after: ,\",\"grammar outermost before: build\",\"grammar before: offer-verb\",\"grammar with before: test fail\",\"word: \u901a\u8fc7\",\"grammar with after: by-way-of mark\",\"before: (\",\"grammar far before: to\",\"grammar two after: mark mark\",\"with before: <number> passed\",\"after: +\",\"far before: <path>\",\"with after: pass .\",\"two before: tests <number>\",\"far after: <symbol>\",\"grammar with after: pass for\",\"far before: \u2014\",\"grammar two after: for determiner\",\"far before: test\",\"after: <path>\",\"grammar far before: run\",\"grammar just after: adverb\",\"grammar two after: adverb mark\",\"grammar with after: clean mark\",\"grammar: clean, then pass\",\"before: \u4ef6\",\"grammar sentence has: pre-existing\",\"grammar before: add past\",\"word: fail\",\"with after: failures .\",\"grammar with before: typecheck clean\",\"far before: \u9a8c\u8bc1\",\"grammar before: indefinite\",\"grammar far after: modal\",\"before: <command>\",\"grammar far before: history\",\"grammar nearest check: typecheck noun\",\"heading: summary\",\"before: of\",\"grammar far before: suite\",\"just before: is\",\"with after: fail .\",\"far after: yet\",\"just after: after\",\"two before: <number> undefined\",\"after: before\",\"with after: <number> ,\",\"before: full\",\"grammar two after: with condition\",\"grammar two before: be container\",\"grammar word: works\",\"grammar distance to check 0+\",\"far before: ,\",\"grammar far before: modal\",\"far after: ,\",\"grammar far after: to\",\"far after: .\",\"commit type: none\",\"language: anywhere last\",\"grammar lead-in starts: none\",\"far before: :\",\"far before: (\",\"grammar far before: dependency\",\"after: )\",\"grammar after: change base\",\"grammar with before: word fail\",\"grammar outermost before: symbol\",\"far before: \u4e24\",\"grammar far before: build\",\"grammar far before: only\",\"grammar first word: observe present\",\"just before: were\",\"two before: were tests\",\"grammar two before: was test\",\"before: were\",\"grammar after: like\",\"far after: )\",\"word: red\",\"grammar outermost before: edit\",\"grammar before: change-verb\",\"word: failures\",\"with after: failures <none>\",\"grammar just before: suite\",\"two after: undefined undefined\",\"commit type: fix\",\"grammar sentence has: mends\",\"far before: in\",\"grammar far before: in\",\"grammar topic: background\",\"lead-in: <issue>\",\"grammar after: container\",\"grammar after: observe-verb\",\"grammar before: definition\",\"before: <symbol>\",\"lead-in: the\",\"grammar lead-in: test\",\"grammar lead-in: be\",\"grammar sentence has: unrelated\",\"grammar before: pronoun\",\"just after: without\",\"grammar after: none\",\"with after: passing (\",\"grammar with before: present pass\",\"grammar topic: changes\",\"grammar before: work gerund\",\"before: go\",\"just after: /\",\"after: /\",\"far after: <number>\",\"with after: failing tests\",\"grammar just after: test\",\"with before: now passes\",\"just before: now\",\"just after: with\",\"lead-in: <symbol>\",\"two before: tests all\",\"grammar two after: mark build\",\"grammar far after: pass\",\"just before: build\",\"grammar two before: build mark\",\"before: build\",\"far before: all\",\"after: and\",\"grammar after: and\",\"just before: test\",\"with before: now pass\",\"two before: now tests\",\"grammar after: work past\",\"grammar after: pass\",\"grammar after: offer base\",\"grammar outermost before: pass\",\"before: \u2705\",\"grammar after: adverb\",\"before: local\",\"after: for\",\"grammar two before: word word\",\"before: when\",\"word: failure\",\"grammar two before: build word\",\"far before: -\",\"with after: \u901a\u8fc7 (\",\"with before: test passes\",\"with after: <number> )\",\"grammar far before: add-verb\",\"just after: )\",\"before: after\",\"grammar before: sequence\",\"before: it\",\"far before: regression\",\"grammar far before: regression\",\"far before: the\",\"grammar lead-in: self\",\"with after: passed ,\",\"far after: and\",\"just before: gate\",\"grammar just before: base\",\"before: with\",\"before: in\",\"grammar before: so-that\",\"grammar far before: indefinite\",\"grammar far before: and\",\"far before: on\",\"grammar far before: for\",\"grammar far before: source\",\"just before: \u5168\",\"grammar nearest check: build command\",\"far after: green\",\"grammar far after: new\",\"far after: <path>\",\"before: )\",\"grammar before: new\",\"before: both\",\"grammar just after: for\",\"after: checks\",\"grammar said of: undefined clean\",\"grammar just before: and\",\"grammar far before: offer-verb\",\"far before: build\",\"grammar two before: symbol word\",\"far before: +\",\"after: on\",\"grammar after: gear\",\"grammar after: of\",\"grammar outermost before: and\",\"grammar said of: all fail\",\"far after: ok\",\"grammar far before: clean\",\"after: pass\",\"grammar far after: of-after\",\"before: pass\",\"word: \u5931\u6557\",\"before: \u30c6\u30b9\u30c8\",\"far before: <issue>\",\"grammar outermost after: fail\",\"after: \u304c\",\"before: \u306f\",\"lead-in: <aside>\",\"lead-in: .\",\"grammar: fail, then pass\",\"grammar far before: adjust-verb\",\"grammar with before: mark fail\",\"after: green\",\"grammar lead-in: symbol\",\"with before: <number> failed\",\"grammar before: work past\",\"two after: / <number>\",\"grammar far before: fail\",\"far after: clean\",\"far before: \u30c6\u30b9\u30c8\",\"after: \u78ba\u8a8d\",\"grammar two before: all word\",\"grammar after: problem\",\"two after: , <number>\",\"far after: skipped\",\"grammar lead-in: adverb\",\"before: required\",\"grammar outermost before: ensure\",\"far before: total\",\"grammar far before: whole\",\"lead-in ends: <aside> :\",\"grammar two before: ratio mark\",\"grammar after: all\",\"grammar two after: base mark\",\"word: \u5408\u683c\",\"just before: (\",\"grammar two before: adverb test\",\"before: integration\",\"grammar after: whole\",\"heading: <aside>\",\"grammar heading: observe-verb\",\"grammar heading: symbol\",\"grammar after: regression\",\"grammar two before: word test\",\"after: is\",\"grammar two after: mark symbol\",\"grammar lead-in: docs\",\"grammar lead-in: plain\",\"lead-in: \u7d50\u679c\",\"after: by\",\"grammar after: by\",\"grammar lead-in: for\",\"grammar outermost before: past\",\"far before: new\",\"grammar before: also\",\"grammar before: history\",\"before: one\",\"grammar far after: like\",\"grammar said of: typecheck clean\",\"with after: passed .\",\"grammar two before: count all\",\"grammar with before: zero problem\",\"far after: ;\",\"grammar far after: run\",\"far before: tsc\",\"before: run\",\"far before: container\",\"grammar far before: none\",\"before: as\",\"before: regression\",\"grammar before: regression\",\"grammar with before: modal pass\",\"grammar just before: modal\",\"just before: ,\",\"far before: errors\",\"grammar first word: change past\",\"grammar before: change past\",\"just after: as\",\"grammar two before: base nothing\",\"grammar with after: not-run mark\",\"grammar two before: adverb word\",\"with before: <none> pass\",\"grammar after: base\",\"grammar far before: condition\",\"just after: on\",\"grammar word: run\",\"far before: a\",\"far before: are\",\"far before: that\",\"grammar far after: gear\",\"grammar far after: all\",\"grammar after: clean\",\"grammar just before: pass\",\"grammar before: remove-verb\",\"before: have\",\"grammar heading: gear\",\"grammar after: self\",\"far after: fails\",\"grammar far before: self\",\"grammar far before: of\",\"after: it\",\"with after: passes .\",\"grammar two after: for all\",\"after: every\",\"grammar just after: onward\",\"grammar two before: be test\",\"before: if\",\"word: succeed\",\"grammar with before: adverb fail\",\"grammar after: plain\",\"with before: all pass\",\"grammar outcome before: pre-existing\",\"grammar two after: mark zero\",\"grammar outermost before: modal\",\"grammar before: informal\",\"after: this\",\"before: added\",\"before: report\",\"after: an\",\"grammar outermost before: onward\",\"grammar with before: word by-way-of\",\"after: \u901a\u8fc7\",\"grammar after: by-way-of\",\"far before: real\",\"before: make\",\"with before: ( <number>\",\"word: \u901a\u904e\",\"two after: : <number>\",\"with before: <number> \u901a\u8fc7\",\"lead-in starts: \u9a8c\u8bc1\",\"grammar with before: all by-way-of\",\"with after: \u901a\u8fc7 .\",\"two before: <command> undefined\",\"grammar two before: command nothing\",\"grammar before: case\",\"grammar two before: word count\",\"before: two\",\"grammar before: docs\",\"grammar far after: typecheck\",\"grammar two before: typecheck mark\",\"grammar said of: undefined problem\",\"grammar two after: mark typecheck\",\"far before: \u00b7\",\"heading: verification\",\"grammar far before: case\",\"grammar two before: count nothing\",\"grammar with after: pass ratio\",\"grammar just after: ratio\",\"after: now\",\"far before: \u5df2\",\"lead-in starts: verified\",\"grammar with before: build clean\",\"grammar said of: build clean\",\"grammar two before: count base\",\"grammar far before: unchanged\",\"heading: plan\",\"grammar two after: in determiner\",\"two before: <number> \u2192\",\"before: stay\",\"grammar said of: test run\",\"before: cli\",\"word: verdes\",\"far after: \u00b7\",\"grammar far after: includes\",\"word: s\u1ea1ch\",\"word: xanh\",\"far before: kh\u00f4ng\",\"word: \u7eff\",\"grammar with after: run mark\",\"with before: all green\",\"far after: trong\",\"two after: as before\",\"two before: is everything\",\"grammar two before: be all\",\"grammar with before: none fail\",\"grammar two before: test none\",\"two before: is ci\",\"with after: passed before\",\"two after: before i\",\"with before: be green\",\"before: \u5e0c\u671b\"],\"weights\":[59,60,107,-109,124,87,37,105,-97,-62,-26,-21,19,-52,43,-70,73,-52,19,51,87,49,25,17,83,-15,-37,-44,-43,-67,117,-25,33,-47,-62,-19,28,-24,-79,-28,-28,26,32,54,-29,-38,32,32,20,-57,-11,-26,-60,16,-22,-34,-33,-5,51,74,-51,38,103,50,-42,10,23,32,-37,-13,52,53,23,-47,48,32,-42,-27,-49,15,15,-29,6,-45,27,-41,32,12,-8,28,57,9,-48,25,-39,83,-26,37,-74,-9,-6,-39,-33,-22,20,11,-31,-11,-21,41,-30,20,-38,-62,15,16,32,34,17,26,41,29,-27,-55,36,29,-49,37,-32,-31,24,25,42,49,-10,-14,10,-10,-26,10,-22,4,16,-16,-24,45,17,-32,19,-11,-25,-35,-22,9,-20,-25,25,33,30,49,45,19,36,24,58,23,33,27,36,-31,37,2,-34,35,-39,-15,-42,-26,16,-11,31,-14,9,-42,-8,-8,18,5,-22,-13,-13,-45,-39,-12,-16,22,-19,35,25,-30,12,-39,51,20,-9,19,16,-39,-30,35,-19,20,95,34,3,-22,-54,19,-37,23,-43,-17,-43,-9,-11,-32,5,32,-54,21,31,-36,41,-42,43,55,-16,40,-22,5,-23,-15,-13,-18,-18,17,23,-9,-13,9,-36,-12,-18,-14,11,1,29,-38,13,-13,8,-25,35,-12,-13,-34,-13,-18,31,0,-18,-22,-19,17,21,10,18,-18,23,48,10,-8,-38,-24,-17,29,14,28,21,-32,25,28,20,-10,-40,45,1,25,34,35,-17,22,-20,-49,22,-51,-22,14,-38,13,35,27,-50,43,21,-24,26,21,28,-28,-19,-21,14,-51,2,-12,17,8,-15,-23,-13,-13,59,-16,-9,-20,13,-31,22,-25,4,-22,-22,-22,-24,35,-25,-24,-36,11,11,22,15,11,-39,27,-12,-12,-40,29,-6,19,-22,11,17,-5,22,15,21,53,36,-27,-30,-8,-17,24,16,14,23,24,-8,27,13,14,16,16,32,-19,-23,-19,33,-7,18,10,-31,-27,18,38,14,19,19,21,-3,44,-22,12,-25,-19,-23,-17,23,39,29,-20,22,29,40,14,16,22,-26,31,41,-14,38,-38,16,-38,-14,-7,17,-35,-16,-29,27,-22,21,42,-30,15,16,26,20,-45,-25,26,12,16,-44,14,12,-13,18,-44,-21,-24,8,20,-31,32,-17,22,30,-31,-34,53,15,28,21,-51,-11,-23,-24,27,9,35,-23,22,-38,37,20,-22,-18,33,-10,60,-23,26,22,15,-12,-24,-33,-49,-19,-16,25,37,-18,-26,-22,27,29,14,-27,-18,27,-20,-18,-18,-41,16,27,-27,22,-52,20,-20,-14,-26,-23,16,27,17,-28,40,33,-27,37,35,-34,-34,12,28,17,25,20,27,-15,33,-28,-16,-30,16,-36,-30,32,23,-23,-32,30,39,-41,-16,-28,43,-39,30,-26,-24,-52,-38,-36,-30,-23,-21,27,-30,-22,26,9,41,-34,33,23,30,-31,-25,17,-30,27,27,-32,-23,27,32,38,33,-31,31,-29,-30,-30,30,21,-27,-32,34,-19,-32,36,-24,-10,37,12,26,25,17,-34,21,-19,-26,-28,38,-27,-40,45,36,-34,27,45,-33,-28,-29,21,-27,-33,-35,22,34,28,24,24,90,58,-28,-23,-22,-66,-61],\"trees\":[[7,[81,[0,[14,-47,-38],[192,[25,[296,[3,[27,[83,[17,[75,[130,[35,[73,-35,-44],[32,[61,-40,-31],-31]],-28],-30],-46],-47],-47],-47],-46],[116,-44,-35]],-46]],[17,[0,[23,-37,-45],[69,-31,-40]],-45]],[69,-28,-35]],[13,[0,[6,[12,[24,-6,3],[10,6,-2]],[22,0,8]],[49,[6,[14,[24,[25,[118,[3,[17,[12,[22,[21,1,11],[37,7,-3]],[9,9,-1]],-6],-6],-4],[116,[139,-3,3],6]],9],12],10],-7]],[65,-6,-2]],[2,[157,[59,[95,[162,[80,-6,-3],2],3],11],7],[6,[8,[29,[25,[57,[37,[55,[222,[155,[244,[9,[153,7,0],0],3],-3],-5],-2],-4],-3],[12,[42,-2,1],4]],-6],-6],[42,[35,11,5],[37,10,2]]]],[2,[91,[157,[1,[165,[19,-6,-2],5],[13,-4,13]],5],9],[0,[19,[189,-5,[99,[11,[55,[138,[183,-4,2],-4],-5],-5],-5]],7],[96,[18,[57,[35,8,[219,[87,[19,[11,4,-1],8],8],10]],-1],8],-1]]],[36,[42,[5,[157,[125,[108,[47,[104,[131,[143,-4,-2],3],3],3],-6],5],5],4],[53,[207,2,7],-6]],[3,[226,[78,[315,[73,[88,8,1],-1],-2],[174,[53,[194,[5,[23,2,9],8],-2],10],-6]],-2],-6]],[13,[34,[28,[225,[179,[264,[47,[142,[195,[24,[166,[104,[86,[41,[84,[62,[164,-2,6],7],3],6],6],7],7],6],6],[68,[79,[33,5,-4],1],-6]],9],-4],[12,-4,3]],-6],-4],-6],[20,[1,-6,12],13]],[2,[91,[158,[230,[74,[164,[168,-6,-1],2],4],4],4],7],[15,[6,[8,[50,[17,[103,[33,[11,[151,[110,[224,[10,6,[75,[61,3,8],8]],-3],-3],-4],-2],-5],-2],-6],[66,-2,3]],-7],[66,4,7]],-5]],[2,[20,[165,[316,[1,[13,[4,-5,[34,[82,[141,-2,3],6],-6]],-6],[13,-3,10]],6],5],11],[4,[279,[14,[166,[31,-1,-4],5],4],6],[3,[83,[17,[96,[150,[163,[10,8,5],1],4],0],-5],-5],-6]]],[7,[2,[125,[81,[119,-5,-1],1],4],[8,[3,[26,[152,[243,[40,[55,[81,[208,[284,[155,[63,[221,4,-1],7],-1],-2],-2],6],-3],-4],[81,[100,0,-4],5]],-4],[32,[22,0,-3],3]],-6],-6]],[26,7,5]],[36,[12,[90,[89,[156,[162,[6,[4,[131,[70,-5,-1],4],[108,[82,-1,3],-4]],[49,0,-5]],3],5],5],6],[4,[48,-1,7],5]],[15,[3,[9,[6,[5,[169,[78,5,[12,2,-4]],-6],7],6],-1],-6],-5]],[13,[34,[6,[71,[137,[29,[99,[224,[10,[55,[195,[47,[77,[9,5,-2],[309,0,7]],7],7],-4],[83,[43,[75,0,4],8],-4]],-4],[185,-3,4]],-6],[194,-3,5]],7],[39,4,-3]],-6],[95,[19,-5,0],9]],[36,[42,[115,[165,[93,[46,[1,[74,[162,[14,[90,-4,4],1],2],4],[0,-5,6]],2],4],4],3],[149,[90,[89,[14,-1,4],5],5],6]],[15,[17,[96,[177,[101,[26,5,[32,1,6]],-1],-1],0],-5],-4]],[4,[19,[71,[46,[48,[131,[6,-5,-2],2],2],1],4],[199,2,-5]],[8,[228,[49,[27,[273,[23,[128,[79,[176,[57,[40,[39,[56,[138,4,1],-1],0],-4],-1],-5],[6,-1,2]],-3],7],-3],-7],-6],-5],-6]],[5,[0,[19,[133,[22,[24,-5,1],-2],5],[216,3,-5]],[24,[22,[86,[21,[59,[44,[34,[249,0,-4],-5],[246,-4,0]],7],5],6],[150,[6,[37,3,-4],5],[10,2,[116,-3,3]]]],5]],[0,1,[106,6,-2]]],[13,[4,[19,[41,[65,[72,[6,-3,0],4],[190,2,-3]],3],[22,-1,4]],[15,[49,[68,[174,[76,[33,[45,[39,[122,[215,4,-2],-2],0],-2],-5],-6],-5],-7],-5],[82,-5,[190,5,-4]]]],[93,[175,-5,8],8]],[7,[36,[5,[20,[156,[16,[63,[95,[160,[61,[161,-5,1],1],3],2],[130,[18,-2,3],6]],5],3],8],[50,3,-3]],[26,[76,[122,[5,[155,[236,3,-2],-3],5],-4],-6],[276,[5,-2,3],4]]],[39,5,-2]],[36,[42,[71,[12,[274,[91,[166,[164,[46,[124,[205,[74,-4,2],3],3],1],2],4],3],3],[54,2,-3]],4],[58,[94,[267,2,-2],-5],7]],[29,[26,[73,[88,[265,4,-1],-1],-3],[32,[69,2,-5],4]],-6]],[13,[0,[149,[31,-1,-3],3],[15,[34,[49,[3,[38,[68,[9,[294,[16,[151,[223,[122,[184,[226,[201,3,-1],-1],1],-2],-2],-2],8],-4],-2],-7],-7],-5],-5],-5],[143,-5,[242,-4,4]]]],[93,[61,-5,3],7]],[7,[12,[20,[13,[109,[58,[30,[48,[84,[159,[237,[156,[146,[10,-3,-4],2],1],3],2],[100,4,-4]],1],3],4],[50,2,-5]],[1,-5,11]],6],[3,[8,[9,[10,5,[28,2,-3]],-3],-4],-5]],[9,4,-2]],[5,[0,[6,[70,[235,-4,3],[26,1,-5]],1],[34,[29,[105,[41,[28,[60,[126,[132,[167,[6,[70,[62,[91,[53,-1,[143,4,-3]],3],5],6],2],6],6],-5],-6],-4],5],3],-5],-5]],[0,[23,2,-4],4]],[16,[24,[41,[11,[18,[32,[120,[133,[154,[115,[25,[127,[230,[182,[116,[207,-2,1],3],3],4],5],[137,-1,-4]],2],-5],5],2],[134,3,-2]],[263,[225,0,-4],4]],-4],[319,[310,3,7],-3]],[38,4,-6]],5],[108,[5,[21,[34,[206,[49,[18,[52,[37,[29,[43,[145,[79,[40,0,-5],-3],5],5],-5],-4],-7],[47,[110,[11,1,-3],-4],5]],-5],[87,[66,-3,3],5]],-5],5],[55,[9,4,-3],-4]],[1,[19,-5,0],3]],[2,[24,[93,[80,[175,-5,2],[74,-1,6]],2],[44,4,0]],[15,[0,[87,[152,[50,[23,[103,1,[19,-4,2]],-4],-3],-5],4],[76,[176,[231,[92,[101,[208,[11,3,0],-2],-2],-4],-4],-5],-5]],[241,0,-5]]],[7,[36,[12,[20,[70,[80,[84,-4,0],-1],[10,4,-3]],6],[10,4,0]],[8,[17,[35,3,[41,[135,[203,[32,[200,[11,[18,-1,1],-5],3],2],4],3],4]],-4],-5]],[88,[35,6,[113,[37,4,0],0]],-3]],[4,[21,[6,[131,[158,[41,[209,[213,[219,-3,1],2],2],2],2],5],[199,0,-4]],5],[27,[111,[79,[96,[49,[34,[9,[257,[118,[82,[51,[16,[163,2,-2],8],1],4],-1],-4],-2],-4],-5],-2],-2],6],-6]],[7,[12,[0,[20,[42,[63,-5,-1],-1],4],[30,[48,[97,[178,[20,[132,[62,[200,[61,[42,-3,-1],3],2],3],4],5],5],6],2],4]],[29,[0,[48,[31,0,-4],6],[9,2,-2]],-4]],[88,[140,3,-2],-3]],[7,[2,[1,[125,[168,[124,[104,-5,0],3],1],1],3],[8,[3,[14,[30,[50,[33,[136,[47,[138,[99,0,-4],-5],4],[45,[32,[245,2,-1],4],-4]],-5],[139,-3,1]],5],[32,5,0]],-5],-5]],[45,3,-3]],[86,[28,[34,[33,[15,[64,[216,[213,[47,[66,[25,[218,[76,[113,[147,[107,1,-2],-5],-3],-5],-7],[43,-2,3]],[31,[151,[201,[110,[306,2,-4],-3],-3],-3],0]],3],6],-5],-4],-4],-5],-5],[25,-1,-5]],4],[13,[17,[33,[129,[68,[83,[36,[126,[130,[51,[24,[119,[146,[115,[134,[94,0,-4],-2],2],4],4],3],-1],4],-5],[204,[73,3,-2],[28,[11,1,-4],-4]]],-4],-6],-6],-5],-5],[1,[65,[124,-5,2],0],9]],[7,[2,[20,[185,-5,[25,[114,[119,-2,4],4],-4]],5],[14,[4,[72,[46,[137,-5,[25,1,-3]],[10,4,-1]],5],[10,[214,2,-4],[5,[148,[56,[117,-2,3],4],3],3]]],3]],[39,[69,3,[6,2,-3]],-2]],[7,[12,[36,[46,[44,[30,[80,[48,[168,-3,1],1],[79,[87,3,-3],-3]],3],[186,-4,0]],[22,-1,5]],[15,[214,[45,[154,1,-2],-4],-3],-4]],[282,[268,[28,1,-2],5],-2]],[56,[26,3,[283,2,-3]],-2]],[7,[2,[20,[119,[299,[229,-4,1],3],2],5],[8,[30,[14,[21,[97,[260,[11,[83,[247,[193,0,-4],-5],-5],-4],2],6],4],3],5],[128,-6,1]]],[35,5,[77,[71,[56,[69,[196,2,-2],-3],-5],4],3]]],[3,[16,[21,[5,[60,[293,[15,[28,[34,[144,[123,[17,[251,[39,[73,[187,[18,[248,-2,0],1],1],-4],[173,[62,[287,-4,3],4],5]],-4],-4],-6],-5],-4],[43,-4,2]],[30,-4,6]],-4],-7],2],4],5],-5],[2,[16,[89,[114,[65,-3,-1],1],4],4],[8,[52,[92,[17,[45,[40,[176,[26,[64,[41,[153,[122,[136,1,3],-2],-2],5],-3],[148,[80,[142,[239,-1,3],3],-2],3]],-4],-3],-3],-4],-5],-7],[78,-1,-7]]],[7,[8,[3,[50,[38,[21,[67,[142,[110,[178,[272,[171,[107,[11,0,-3],[81,-4,2]],-3],[288,-4,2]],4],-5],[45,[11,[17,1,-3],-3],-4]],4],5],-7],[18,-3,[84,-1,5]]],-5],-5],[140,[45,2,-2],-3]],[7,[4,[97,[67,[227,[160,[297,[182,[59,-3,2],0],3],4],4],3],5],[16,[53,[1,[89,[250,[59,[67,[186,[44,[29,[266,0,-5],-4],-2],2],3],4],-6],4],3],3],5]],[140,[56,[69,3,0],-2],-2]],[8,[4,[54,[13,[63,[14,[6,[189,-4,[221,0,-5]],0],2],[107,[94,[51,[181,8,1],0],-2],-3]],-4],-4],[60,[68,[5,[78,[188,[56,[26,[163,2,-3],[153,-1,5]],-2],-4],-1],[9,4,-3]],-6],-7]],-5],[2,[16,[59,[95,[91,[158,[311,[209,-4,3],2],1],1],3],3],3],[33,[52,[26,[14,[259,[21,[277,[120,[292,[145,[177,[167,[18,0,2],5],-6],5],5],4],-4],4],-4],4],[32,[14,-2,2],2]],-6],-5]],[2,[1,[71,[105,[58,[114,[280,[111,-4,0],1],0],2],0],2],[13,-2,9]],[3,[15,[218,[31,[45,[64,[134,[9,2,-1],0],-3],-4],[101,[100,[120,0,4],-1],-5]],-6],[105,[77,-6,1],[31,-2,3]]],-5]],[7,[2,[16,[95,[125,[58,[204,[180,-5,0],[61,-2,5]],1],1],3],4],[27,[5,[234,[53,[10,[103,[44,2,-1],-3],[111,-1,2]],[66,4,-2]],6],[23,[106,3,-2],-2]],-5]],[35,5,[66,[39,0,-4],2]]],[2,[0,-4,[175,[44,[63,0,5],-2],5]],[52,[29,[233,[11,[10,[40,[63,[103,[202,[14,[99,1,-3],4],6],-2],5],-4],[0,-1,[15,[43,[128,[28,[184,2,-2],-2],-5],5],[150,1,-3]]]],-2],-6],-5],-6]],[4,[55,[21,[67,[97,[121,[258,[102,-1,-4],4],3],5],4],4],-5],[27,[60,[98,[57,[302,[38,[15,[126,[33,[106,[228,[28,[231,[108,[18,2,3],-1],-4],-2],-4],-2],-3],-4],-1],-5],-5],-2],-6],-7],-6]],[8,[7,[5,[53,[104,[234,[178,[132,[141,[46,[65,[84,[124,[115,[61,-3,2],0],3],1],[12,-1,3]],[77,3,-1]],[147,[26,1,[148,-2,2]],-5]],4],4],5],3],[255,0,6]],[171,2,-2]],2],[212,-6,4]],[3,[2,[1,[24,[16,[93,-5,2],3],[44,[51,4,-1],-1]],3],[27,[312,[11,[29,[112,[14,[41,[159,[10,[289,[46,1,4],-4],[53,[278,[28,[154,0,-4],-3],4],3]],4],3],3],-4],-4],-2],-6],-6]],-4],[8,[4,[54,[22,[21,[65,-2,1],4],[25,2,[18,[149,-3,2],2]]],-4],[3,[60,[85,[111,[64,[92,[76,[54,[147,[174,[236,[101,1,-2],-1],-4],-4],4],-5],-4],-4],4],-6],-6],-5]],[128,-6,[197,-3,7]]],[3,[57,[85,[2,[24,[59,[0,-5,[74,[229,-2,3],4]],3],2],[210,[233,[29,[112,[144,[78,[0,[136,-2,[135,2,-2]],[41,[35,3,1],5]],[180,[171,-1,3],5]],-4],-4],-4],-5],-5]],-6],[47,-3,3]],-4],[172,[38,[27,[67,[0,[121,[22,[31,-1,-4],[23,1,-4]],5],[30,[98,[220,[23,[167,[86,[112,[144,[49,[317,[62,0,4],4],-4],-5],-4],4],5],[4,[54,2,-4],4]],-5],-6],[254,0,6]]],4],-5],-5],-6],[52,[172,[27,[303,[89,[33,[305,[222,[75,[145,[106,[20,[13,[1,[211,[17,[191,[58,[102,[235,[48,[256,0,3],2],6],-2],5],-5],-4],5],-4],[1,-5,8]],4],-5],4],3],-4],-6],-4],4],-5],-5],-5],-6],[8,[129,[52,[38,[3,[0,[121,[54,[46,[19,-2,1],[25,3,-2]],-4],4],[30,[37,[33,[85,[64,[28,[68,[126,[300,[9,[118,2,-2],-1],-4],-4],-4],-2],-3],-5],-4],-3],5]],-4],-5],-5],-5],[212,-6,4]],[7,[2,[1,[20,[74,-4,2],4],[192,-2,7]],[8,[43,[173,[11,[129,[170,[1,[57,[17,[281,[94,[193,1,-3],-3],-3],-4],-3],-4],5],-5],-2],5],4],-3]],[35,5,[113,[22,[135,1,-2],2],[22,3,-4]]]],[8,[123,[15,[4,[55,[31,[102,1,-3],[100,0,-3]],-5],[23,[3,[27,[308,[75,[38,[9,[51,[16,1,6],[1,[19,[12,[170,-2,4],3],2],5]],-2],-4],4],-5],-5],-5],4]],[30,-5,5]],-6],[118,-6,3]],[172,[40,[98,[2,[1,[24,[16,[59,[130,-5,3],3],3],1],[13,-2,7]],[1,[211,[27,[17,[43,[133,[173,[90,[217,[210,[127,[318,[160,0,3],4],4],-4],4],3],5],4],5],-4],-4],5],-4]],-6],-4],-5],[7,[120,[16,[20,[313,[12,[127,[21,[187,[18,[109,-3,0],-1],[285,[42,[1,[198,[139,[72,-3,3],1],2],2],0],3]],2],4],[94,0,-3]],4],4],3],2],[39,[240,[102,[113,[196,2,0],-1],-1],-4],-3]],[21,[40,[117,[37,[107,[70,[92,[14,[30,[170,[72,[206,[5,[12,[169,0,-5],-3],1],2],4],4],[22,-1,5]],2],-4],[261,[181,5,[77,3,-3]],-1]],[36,[86,-4,1],1]],[105,-4,2]],[2,-1,3]],-4],3],[123,[129,[38,[27,[203,[40,[0,[87,[217,[31,-1,[307,[19,-4,1],2]],4],2],[161,[238,[15,[286,[215,[62,[88,[252,[271,[191,1,-4],-3],-3],-2],4],-3],4],[82,-3,1]],-5],4]],-4],3],-5],-4],-5],-6],[58,[60,[3,[4,[21,[232,[72,[227,[121,[70,[314,[275,[262,-2,2],2],2],[23,[51,3,-2],-4]],2],3],3],4],3],[23,[51,[9,[5,[169,[96,1,-2],-4],3],-2],[62,[19,-1,1],4]],4]],-4],-5],4],[58,[85,[98,[220,[2,[1,[24,[20,[141,[183,0,-4],0],4],[44,2,-1]],[4,-2,4]],[117,[1,[76,[146,[4,[54,0,-4],[29,[23,[188,[32,[253,1,-3],3],-3],4],-4]],4],-4],-5],3]],-5],-5],-5],3],[43,[67,[40,[202,[60,[90,[37,[71,[48,[25,[290,[291,[112,[179,[9,[109,[6,-1,1],2],-2],-3],-5],3],4],[232,[301,[6,-2,[31,0,-3]],3],4]],1],2],[304,-5,3]],3],-6],[39,4,-2]],-4],2],3],[8,[123,[38,[92,[7,[5,[133,[109,[270,[132,[72,[127,[4,[198,[205,-2,2],3],[114,[73,[98,0,-5],-5],4]],3],3],4],-3],[50,[3,2,-3],-3]],5],[0,0,2]],[56,2,-2]],-4],-4],-6],[197,-6,2]],[52,[159,[57,[85,[30,[5,[10,[223,[152,[64,[18,0,[11,2,-3]],-4],-4],-4],[161,[97,[269,[75,[117,[295,[298,[16,-1,2],2],4],1],2],-3],4],4]],[177,2,-2]],[18,5,1]],-5],[47,-3,4]],3],-5]]}";
const table = "{\"bias\":-2,\"signals\":[\"after: .\",\"before: <number>\",\"grammar word: work-verb\",\"grammar distance to check 1+\",\"grammar before: all\",\"grammar distance to check 0+\",\"place: prose\",\"word: pass\",\"grammar outermost before: all\",\"sentence words 24+\",\"lead-in starts: <none>\",\"in a chat\",\"grammar before: test\",\"grammar topic: null\",\"grammar nearest check: undefined noun\",\"grammar: counted\",\"grammar narrowing words 2+\",\"grammar outermost before: count\",\"far before: <number>\",\"grammar said of: test ratio\",\"grammar before: whole\",\"grammar before: determiner\",\"clause words before 5+\",\"before: <path>\",\"just before: <number>\",\"far after: <number>\",\"word: passes\",\"grammar said of: test pass\",\"grammar said of: test\",\"grammar narrowing words 1+\",\"sentence words 6+\",\"clause words before 3+\",\"clause words after 5+\",\"lead-in: :\",\"far after: .\",\"grammar after: test\",\"far before: :\",\"grammar distance to check 4+\",\"first line\",\"grammar nearest check: test noun\",\"place: entry\",\"lead-in words 1+\",\"grammar with after: pass mark\",\"before: <symbol>\",\"grammar said of: all pass\",\"word: <number>\",\"grammar said of: test fail\",\"language: after-subject last\",\"ends in: .\",\"grammar sentence names: build\",\"grammar two before: test all\",\"before: all\",\"just after: ,\",\"grammar just before: all\",\"grammar outermost before: word\",\"grammar far before: observe-verb\",\"grammar sentence names: lint\",\"grammar said of: test clean\",\"grammar before: existing\",\"clause words before 1+\",\"grammar after: for\",\"grammar lead-in starts: none\",\"grammar outermost before: test\",\"list of commits\",\"after: )\",\"grammar sentence names: all\",\"far before: <path>\",\"far before: <symbol>\",\"grammar nearest check: all noun\",\"grammar said of: all\",\"grammar far before: lint\",\"grammar before: suite\",\"just before: all\",\"with before: is green\",\"grammar sentence names: test\",\"after: tests\",\"word: \u2705\",\"grammar with before: nothing pass\",\"word: passing\",\"grammar lead-in: test\",\"word: green\",\"before: +\",\"grammar far before: pass\",\"before: unit\",\"far before: ,\",\"grammar far after: lint\",\"far after: tests\",\"before: the\",\"grammar with before: word ratio\",\"grammar two before: word mark\",\"before: \u30c6\u30b9\u30c8\",\"two before: tests <number>\",\"grammar just before: ratio\",\"grammar before: container\",\"grammar just before: be\",\"grammar before: none\",\"grammar far before: suite\",\"grammar outermost before: whole\",\"with after: \u901a\u8fc7 <none>\",\"grammar nearest check: build noun\",\"before: everything\",\"grammar with before: word pass\",\"commit type: none\",\"lead-in ends: <none> <none>\",\"grammar first word: observe base\",\"grammar lead-in: change-verb\",\"two before: tests all\",\"grammar just after: mark\",\"grammar far after: pass\",\"two before: now tests\",\"grammar two after: mark count\",\"grammar after: like\",\"grammar after: observe present\",\"lead-in starts: verification\",\"lead-in ends: verification :\",\"lead-in: verification\",\"grammar with after: pass nothing\",\"with before: tests passing\",\"grammar lead-in: observe-verb\",\"after: /\",\"grammar two before: test nothing\",\"with before: <number> passed\",\"with after: passed (\",\"grammar before: self\",\"grammar first word: observe past\",\"far after: (\",\"grammar far after: and\",\"grammar before: new\",\"grammar after: determiner\",\"grammar far after: observe-verb\",\"far before: test\",\"with before: still pass\",\"grammar with before: adverb pass\",\"grammar just before: adverb\",\"grammar far before: run\",\"grammar sentence has: still\",\"grammar far before: clean\",\"far before: pass\",\"language: last last\",\"before: e2e\",\"with before: <number> pass\",\"grammar two after: mark lint\",\"grammar two before: all mark\",\"grammar far after: file\",\"grammar far before: and\",\"grammar two before: count mark\",\"grammar before: to\",\"grammar before: symbol\",\"grammar far before: whole\",\"lead-in ends: <aside> :\",\"lead-in: <aside>\",\"grammar with before: mark ratio\",\"just before: :\",\"grammar two before: ratio mark\",\"grammar before: classifier\",\"grammar two before: all test\",\"grammar heading: observe-verb\",\"grammar outermost before: ratio\",\"before: integration\",\"grammar word: clean\",\"before: ci\",\"grammar before: ci\",\"far before: tsc\",\"grammar far before: typecheck\",\"grammar far before: covers\",\"just after: ;\",\"two before: tests undefined\",\"grammar with before: be pass\",\"grammar: names a test\",\"grammar word: problem\",\"grammar said of: test problem\",\"far before: full\",\"grammar with before: whole pass\",\"grammar just before: whole\",\"before: total\",\"word: \u901a\u904e\",\"with after: \u901a\u8fc7 ,\",\"grammar outermost before: command\",\"grammar far before: add-verb\",\"before: suite\",\"grammar far after: typecheck\",\"grammar far before: with\",\"grammar before: for\",\"grammar before: observe past\",\"grammar far before: symbol\",\"grammar far after: unchanged\",\"grammar outcome before: fail\",\"ticked box\",\"grammar far after: like\",\"far before: suite\",\"far after: e2e\",\"grammar with before: test ratio\",\"far after: unit\",\"two before: tests the\",\"grammar two before: be all\",\"lead-in starts: check\",\"lead-in: check\",\"two before: is test\",\"grammar two after: mark except\",\"after: one\"],\"weights\":[23,-46,-31,24,62,37,18,0,30,-21,13,26,-47,-15,-39,-16,-40,-46,-60,-68,111,-16,10,-84,-35,-28,-20,-7,46,-107,-25,12,-43,-3,-20,24,15,-13,15,21,-14,-16,-20,-52,59,-88,41,-23,-5,8,55,9,15,-38,15,-23,27,37,36,2,-19,-38,58,14,3,19,-52,-19,26,19,46,31,21,-52,-41,37,-29,47,8,-44,-20,15,-24,-56,20,-37,6,66,-27,-21,39,30,-24,41,-2,57,35,38,34,-55,61,-24,15,13,24,-46,25,30,-41,21,-19,-84,33,41,45,40,24,36,27,-31,39,-39,-31,30,43,22,-21,-44,51,45,18,-19,13,12,37,-18,9,-42,6,-51,16,-45,-44,-40,-21,-23,-33,-49,56,-23,-33,-26,34,-24,-35,23,-17,-45,-43,11,41,43,-37,-10,-40,21,36,-2,-55,34,34,50,42,43,49,34,45,51,-27,34,31,35,-71,25,-33,37,-45,68,-67,44,-47,-39,-54,39,29,31,31,-52,-68,-67],\"trees\":[[24,[29,[45,[17,[9,[3,[4,[41,-13,-16],[41,-8,-12]],[37,[41,-6,-10],-14]],[4,-16,-19]],-21],-23],[4,[37,-22,-18],-19]],[2,-21,-24]],[1,[18,[4,[14,[23,[43,[38,[9,[26,[55,[3,[10,1,3],4],1],[3,-1,1]],-1],[3,4,6]],-4],-7],-5],[10,2,[14,8,4]]],[39,-6,[9,[4,0,0],-5]]],[4,[14,-5,-7],[53,[3,0,2],-2]]],[11,[14,[17,[18,[92,[25,[54,[44,[50,[79,[97,[34,[7,[58,[21,2,4],6],1],-2],8],-4],8],8],[7,-1,-3]],[34,-2,-5]],-6],[54,[12,-2,-5],-6]],-6],-6],[17,[47,9,[18,[34,6,2],2]],-5]],[15,[5,[1,[31,0,-4],-6],[1,[37,[33,[63,[57,[77,[44,4,[56,8,2]],8],8],2],2],-2],[0,-3,0]]],[5,-7,[36,[0,[31,-5,-2],[1,2,[31,-5,-1]]],[0,-6,-4]]]],[1,[19,[30,[33,7,3],[5,[4,-6,0],[51,[6,[86,[4,[9,[36,-1,-2],-5],1],3],[13,1,3]],[55,7,1]]]],-6],[20,[4,[56,-6,-4],[6,[3,-2,0],[3,1,2]]],7]],[1,[88,[16,[23,[82,[67,[32,[34,[57,[10,2,[46,[98,[78,[38,3,5],6],7],8]],8],0],0],-3],-5],-6],[27,-1,-6]],-6],[24,[32,[16,[27,-2,-1],-4],-4],-6]],[15,[18,[16,[5,[22,[6,-3,1],-4],[26,[73,[7,[32,[1,[6,5,7],1],0],[33,3,0]],-2],[3,-1,1]]],[13,-4,-1]],[13,-5,-2]],[20,[5,-6,[19,[17,[6,[7,[9,-3,-6],-1],1],-5],-7]],7]],[1,[19,[43,[9,[25,[32,[33,[26,[73,[40,5,[11,[36,3,1],6]],1],[11,1,0]],[11,0,4]],[0,-2,1]],-4],[5,-5,-1]],-5],-6],[5,-6,[40,[17,[27,3,[11,[0,0,-1],1]],-4],[12,-4,-2]]]],[29,[15,[1,[18,[4,[2,5,[22,3,-1]],6],-1],[22,-3,0]],[4,[63,[1,[36,-1,-5],[31,-6,-3]],-1],[22,6,3]]],[15,[42,[2,-1,-4],-5],-5]],[4,[20,[11,[14,[68,[21,[46,[62,[59,[48,[35,2,-1],-4],[35,-4,0]],[48,0,1]],2],[12,6,[13,-2,-1]]],2],-5],[17,[12,5,[13,-2,2]],-5]],7],[9,[16,[11,[10,0,[48,2,4]],5],-2],-3]],[15,[43,[5,[8,-4,3],[55,[71,[44,[34,[8,[62,[59,[35,6,0],[35,1,5]],5],[7,6,1]],0],[28,6,1]],6],[42,[84,4,-1],-1]]],-5],[8,[24,[9,[19,[5,-4,0],-5],-5],-5],[7,3,0]]],[29,[39,[69,[30,[74,-1,4],[80,[72,[6,-5,-2],1],[22,2,0]]],[6,3,6]],[23,[45,[51,[47,[6,3,5],[75,[64,[6,1,2],-1],5]],5],-3],-6]],[69,[35,[81,[7,-4,-6],-2],0],1]],[5,[100,-5,6],[17,[19,[16,[66,[27,[0,[49,[85,3,-1],-2],[49,6,2]],[50,[18,[12,[54,[37,4,1],-2],[8,[58,[51,-2,4],[0,1,5]],[2,5,[0,0,3]]]],-2],5]],-5],[27,1,-5]],-5],-4]],[15,[18,[23,[25,[16,[14,[64,[7,[60,[10,3,4],1],[52,[10,1,2],0]],0],[8,-3,2]],-2],-3],-5],[53,-2,-4]],[8,[14,[19,[17,[38,[7,-2,0],2],-4],-5],-5],[7,2,0]]],[1,[19,[43,[89,[93,[11,[41,[5,[0,-3,-1],[20,[8,[58,[21,[25,2,0],0],3],[53,4,-1]],5]],[61,2,-5]],[21,4,1]],6],-5],-4],-4],[20,[8,[56,[11,-4,[31,-5,1]],-1],[0,0,1]],6]],[15,[23,[25,[16,[83,[26,[37,[44,[3,[50,[13,0,[2,[38,2,4],1]],4],3],6],-2],[21,2,-2]],-4],[22,-6,0]],-3],-5],[24,[45,[3,[13,0,-3],[38,[13,3,[2,1,-2]],5]],-4],[2,-2,-5]]],[29,[24,[23,[15,[30,5,[39,[65,[0,-3,1],5],[52,[10,1,4],1]]],[8,[20,[30,-4,[39,[18,-1,-4],[0,-1,1]]],7],4]],-5],[2,-2,-5]],[65,[7,[22,-4,[0,-3,0]],-5],0]],[20,[45,[95,[30,[12,[36,4,-1],[10,-2,1]],[57,[66,[16,[87,[10,[61,[12,-3,1],-4],[25,[90,[70,[94,[28,-2,[72,-1,2]],2],3],3],-3]],[26,[3,1,4],-2]],[3,0,-5]],-6],5]],6],-5],6],[20,[1,[19,[23,[67,[46,[96,[8,[28,[68,-4,2],[49,[21,[6,[76,1,-2],3],[60,[33,[6,0,0],-2],-4]],5]],[21,[28,3,1],4]],5],5],-3],-4],-5],[8,[70,[91,[46,-4,-1],-2],3],1]],5],[29,[14,[24,[99,[32,[9,[52,[71,[2,4,[40,3,2]],5],[40,0,1]],-1],[2,1,0]],-2],[47,1,-4]],[1,[9,[42,0,-1],-4],-4]],[28,2,[42,[12,[2,-3,2],[2,-1,-6]],-5]]]]}";
const VERSIONED = /^(?:node|python|java|go|ruby|php|v|phase|step)$/i;
const PLURAL = /\b(?:files|suites)$/i;
const FREE = "!MARK&!COUNT&!JOINT*";
const COUNT_WORDINGS = [
	{
		pattern: `count=COUNT of|from determiner? total=COUNT ${FREE} @`,
		example: "12 of the 14 tests pass"
	},
	{
		pattern: `count=COUNT be|adverb|all|whole|classifier|case|existing|new|subject-after|'+'* @`,
		example: "12 passed"
	},
	{
		pattern: `count=COUNT '+'? ${FREE} test|case|classifier ${FREE} @`,
		example: "All 12 tests in `a.py` pass"
	},
	{
		pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* MARK&!'+'&!'/'&!'%'",
		example: "Tests pass (12/12)"
	},
	{
		pattern: "@ adverb? ':'|'('|all count=COUNT classifier? test|case* $",
		example: "Tests passed: 12"
	}
];
const SUBJECT_COUNT_WORDINGS = [{
	pattern: `count=COUNT ${FREE} @&test`,
	example: "Ran 12 tests, all OK"
}, {
	pattern: "@ '(' count=COUNT ')'",
	example: "Green: lint, unit (12)"
}];
function withTestCountsOnly(words) {
	return words.map((word, at) => {
		if (word.count === null) return word;
		const [previous, around] = [words[at - 1]?.text ?? "", words.slice(Math.max(0, at - 2), at + 4)];
		return (match("@ WORD|test|be? be|WORD? file|suite|skipped|problem", around, word) ?? match("in|for&!about&!at-least|add @", around, word)) || VERSIONED.test(previous) || PLURAL.test(previous) ? {
			...word,
			count: null
		} : word;
	});
}
function countOf({ words, token, at, from, subjects }) {
	if (!isRatio(token) && !is(token, "pass", "clean")) return null;
	const own = withTestCountsOnly(words.slice(from, at + 12));
	const noun = subjects.findLast(({ role }) => role === "test")?.token;
	const found = isRatio(token) ? {
		count: own.slice(at - from, at - from + 1),
		total: []
	} : (firstMatch(COUNT_WORDINGS, own, token) ?? firstMatch(SUBJECT_COUNT_WORDINGS, own, noun))?.captures;
	const [number] = found?.count ?? [];
	if (!number?.count) return null;
	const [previous, next] = [own[own.indexOf(number) - 1], own[own.indexOf(number) + 1]];
	const isOpen = is(previous, "at-least") || next?.text === "+";
	const skipped = match("count=COUNT test|be|classifier* skipped", words.slice(at, at + 10))?.count?.[0]?.count;
	return {
		passed: number.count,
		of: found?.total?.[0]?.count ?? Number(number.text.split("/")[1] ?? number.count),
		precision: isOpen ? "at-least" : is(previous, "about") ? "about" : "exact",
		...skipped ? { skipped } : {}
	};
}
const ENDS_SUBJECT = "MARK|JOINT|PREPOSITION&!of|subordinator|but|self|condition|observe&!test&!existing&!suite|none";
const NARROWS_NOTHING = `all|whole|existing|determiner|classifier|test|suite|case|adverb|perfect|be|about|at-least|now|of|
  of-after|subject-after|run|pass|plain|keep|'continue'|COUNT|#whole-project|ci|#checks`.replace(/\s+/g, "");
const MAX_LABEL_WORDS = 3;
const SOME_TESTS_WORDINGS = [
	{
		pattern: "#some COUNT? @&test",
		example: "These tests pass"
	},
	{
		pattern: "determiner&!all @&'test'",
		example: "The test is green"
	},
	{
		pattern: "^ MARK* @&'test' adverb* 'passes'",
		example: "Test now passes"
	},
	{
		pattern: "@ be|adverb* pass 'for'|'in' COUNT|determiner&!all",
		example: "Tests pass for the parser"
	}
];
function fits(step) {
	return (word) => match(step, [word]) !== null;
}
function nounOf({ subjects }) {
	const nouns = subjects.filter(({ command, token }) => command === null && !token.name);
	const tests = nouns.filter(({ role }) => role === "test");
	return tests.findLast(({ token }) => is(token, "test", "suite")) ?? tests.at(-1) ?? nouns.findLast(({ role }) => role === "all");
}
function phraseOf(outcome) {
	const { words, at } = outcome;
	const noun = nounOf(outcome);
	if (noun === void 0) return [];
	const start = words.slice(0, noun.at).findLastIndex(fits(ENDS_SUBJECT)) + 1;
	const after = words.slice(noun.end, at);
	const stop = after.findIndex(fits("MARK|JOINT|fail"));
	return [...words.slice(start, noun.end), ...after.slice(0, stop < 0 ? void 0 : stop)];
}
function qualifiersOf(outcome) {
	return phraseOf(outcome).filter((word) => !fits(NARROWS_NOTHING)(word));
}
function commandOf(outcome) {
	const { words, at, subjects, checks } = outcome;
	const isTestCommand = ({ role, command }) => role === "test" && command !== null;
	const isExplained = isMark(words[at + 1], "(:") || is(words[at + 1], "with", "in");
	const isWhole = phraseOf(outcome).some((word) => is(word, "whole"));
	const commands = checks.filter(isTestCommand);
	return (subjects.findLast(isTestCommand) ?? commands.find((one) => isExplained && one.at > at && one.at <= at + 3) ?? commands.findLast((one) => !isWhole && one.at < at))?.command ?? null;
}
function pathsAmong(tokens) {
	return [...new Set(tokens.flatMap(({ name }) => name?.type === "path" ? name.path : []))];
}
function loosely(words) {
	return {
		type: "unknown",
		words: words.map(({ text }) => text).join(" ") || null
	};
}
function newTests({ words, token }) {
	return match("',' COUNT !MARK&!new* @", words, token) ? loosely([]) : { type: "new" };
}
function namedScope(outcome) {
	const { words, at, token, subjects } = outcome;
	const command = commandOf(outcome);
	if (command !== null) return {
		type: "command",
		command
	};
	const place = match("@ in|for|'(' !NAME&!MARK* name=NAME", words.slice(at, at + 5), token)?.name ?? [];
	const paths = pathsAmong([
		...phraseOf(outcome),
		...subjects.flatMap((one) => one.role === "test" ? one.token : []),
		...place
	]);
	if (paths.length > 0) return {
		type: "paths",
		paths
	};
	const qualifiers = qualifiersOf(outcome);
	if (match("existing|new JOINT COUNT? existing|new @", words, nounOf(outcome)?.token) !== null) return { type: "suite" };
	if (qualifiers.some(fits("new|add"))) return newTests(outcome);
	const narrowing = qualifiers.length > 0 || isMark(words[at + 1], "(") ? qualifiers : place;
	return narrowing.length > 0 ? loosely(narrowing) : null;
}
function impliedScope(outcome) {
	const { sentence, words, at, from } = outcome;
	const noun = nounOf(outcome);
	const earlier = words.slice(0, Math.min(noun?.at ?? at, at));
	const label = earlier.slice(0, earlier.findLastIndex((word) => isMark(word, ":\u2014|(-")) + 1);
	const file = pathsAmong([...label, ...sentence.leadIn]).find((path) => isTestPath(path));
	if (file) return {
		type: "paths",
		paths: [file]
	};
	if (!(noun !== void 0 && !words.slice(noun.end, at).some(({ shape }) => shape === "mark")) && earlier.some(fits("add|new"))) return newTests(outcome);
	const telling = label.filter((word) => !fits(`MARK|${NARROWS_NOTHING}`)(word) && topicOf(word.text) === null);
	return from === 0 && isMark(label.at(-1), ":|") && telling.length > 0 && telling.length <= MAX_LABEL_WORDS ? loosely(telling) : null;
}
function scopeOf(outcome, extent) {
	const { words, at, from, subjects } = outcome;
	const [noun, phrase, named] = [
		nounOf(outcome),
		phraseOf(outcome),
		namedScope(outcome)
	];
	if (noun?.role === "all" && named?.type !== "command") return named === null && subjects.every(({ role }) => role === "all") ? { type: "checks" } : null;
	const scope = named ?? (phrase.some((word) => is(word, "whole")) ? null : impliedScope(outcome));
	const isOverruled = named === null && scope?.type === "unknown" && extent === "whole";
	if (scope !== null && !isOverruled) return scope;
	if (phrase.some((word) => is(word, "existing"))) return { type: "existing" };
	if (noun !== void 0 && !is(noun.token, "test", "suite")) return loosely([noun.token]);
	const isOfAll = words.slice(from, at + 4).some(fits("all|whole|suite"));
	const isCounted = words.slice(from, at + 1).some(fits("COUNT"));
	return (noun ? extent !== "part" && (isOfAll || !isCounted) : extent === "whole" && isOfAll) && !firstMatch(SOME_TESTS_WORDINGS, words, noun?.token) ? { type: "suite" } : loosely([]);
}
function subjectOf(scope) {
	if (scope.type === "command") return scope.command;
	return scope.type === "paths" ? scope.paths[0] ?? null : null;
}
const MAX_WORDS = 14;
const SETTINGS = [
	"unfixed",
	"history",
	"pre-existing",
	"unrelated",
	"mends",
	"trial",
	"still"
];
function classOf(token) {
	if (token === void 0) return "nothing";
	if (token.count !== null) return token.count === 0 ? "zero" : isRatio(token) ? "ratio" : "count";
	if (isTestName(token)) return "test name";
	return token.name?.type ?? [...token.senses].at(-1) ?? token.verb?.form ?? token.shape;
}
function endsClause(token) {
	return isSeparator(token) || isMark(token, ",\u3001\u00b7") || is(token, "but");
}
function sideSignals(side, tokens) {
	const [first, second] = tokens.slice(0, 2).map((token) => formOf(token, side === "before" ? "end" : "start"));
	const cut = tokens.findIndex(endsClause);
	const clause = tokens.slice(0, Math.min(cut < 0 ? MAX_WORDS : cut, MAX_WORDS));
	return [
		`just ${side}: ${first}`,
		`two ${side}: ${first} ${second}`,
		`grammar just ${side}: ${classOf(tokens[0])}`,
		`grammar two ${side}: ${classOf(tokens[0])} ${classOf(tokens[1])}`,
		`grammar outermost ${side}: ${classOf(clause.at(-1))}`,
		...wordSignals(side, clause),
		...clause.flatMap(({ verb }) => verb ? `grammar ${side}: ${verb.action} ${verb.form}` : []),
		...wordSignals(`far ${side}`, tokens.slice(clause.length, clause.length + MAX_WORDS)),
		...atLeast(`clause words ${side}`, clause.length, [
			1,
			3,
			5,
			8
		])
	];
}
function outcomeSignals(outcome) {
	const { sentence, words, checks, token, at, from, subjects } = outcome;
	const [form, kind] = [formOf(token), classOf(token)];
	const nearest = subjects.findLast((check) => check.at <= at) ?? subjects[0];
	const count = countOf(outcome);
	const signals = [
		...wordSignals("word", [token]),
		`with before: ${formOf(words[at - 1], "end")} ${form}`,
		`with after: ${form} ${formOf(words[at + 1])}`,
		`grammar with before: ${classOf(words[at - 1])} ${kind}`,
		`grammar with after: ${kind} ${classOf(words[at + 1])}`,
		`grammar said of: ${nearest?.role} ${kind}`,
		`grammar nearest check: ${nearest?.role} ${nearest?.command ? "command" : "noun"}`,
		`grammar first word: ${words[0]?.verb?.action} ${words[0]?.verb?.form}`,
		...subjects.map(({ role }) => `grammar said of: ${role}`),
		...checks.map(({ role }) => `grammar sentence names: ${role}`),
		...atLeast("grammar distance to check", nearest ? Math.abs(at - nearest.end) : -1, [
			0,
			1,
			2,
			4
		]),
		...atLeast("grammar narrowing words", qualifiersOf(outcome).length, [1, 2]),
		...atLeast("sentence words", words.length, [
			6,
			12,
			24
		]),
		...sideSignals("before", words.slice(0, at).reverse()),
		...sideSignals("after", words.slice(at + 1)),
		...settingSignals(sentence),
		...from > 0 ? [`grammar outcome before: ${classOf(words[from - 1])}`] : [],
		...count ? [count.passed < count.of ? "grammar: count falls short" : "grammar: counted"] : [],
		...SETTINGS.flatMap((sense) => words.some((word) => is(word, sense)) ? `grammar sentence has: ${sense}` : []),
		...words.slice(at + 1).some((word) => is(word, "pass")) ? [`grammar: ${kind}, then pass`] : [],
		...match("not|unable !MARK&!but* @", words, token) ? [`grammar: ${kind} is negated`] : [],
		...words.some(isTestName) ? ["grammar: names a test"] : []
	];
	return [...new Set(signals)];
}
const CLASSIFIERS = {
	"check-passed": classifier(table$4),
	"tests-passed": classifier(table$1),
	"whole-suite": classifier(table),
	"tests-failed": classifier(table$3),
	"tests-not-run": classifier(table$2)
};
const SURE = .6;
const LIKELY = .4;
const OPENS = "^ MARK|self|adverb*";
const TESTS = "all|determiner|whole|existing|COUNT|classifier* test|suite+";
const PASS = "be|adverb|all|subject-after* @&pass&!MARK adverb|MARK* $";
const PLAIN_WORDINGS = [
	{
		pattern: `${OPENS} ${TESTS} ${PASS}`,
		example: "All 12 tests pass.",
		answers: [
			"check-passed",
			"tests-passed",
			"whole-suite"
		]
	},
	{
		pattern: `${OPENS} all|determiner COUNT? WORD|new+ test ${PASS}`,
		example: "The billing tests pass.",
		answers: ["check-passed", "tests-passed"]
	},
	{
		pattern: `${OPENS} 'everything' ${PASS}`,
		example: "Everything passes.",
		answers: [
			"check-passed",
			"tests-passed",
			"whole-suite"
		]
	},
	{
		pattern: `${OPENS} all? ci|#checks ${PASS}`,
		example: "CI is green.",
		answers: ["check-passed", "tests-passed"]
	},
	{
		pattern: `${OPENS} determiner? lint|typecheck|build ${PASS}`,
		example: "Lint passes.",
		answers: ["check-passed"]
	},
	{
		pattern: `${OPENS} ${TESTS} be|adverb* @&fail&!past adverb|MARK* $`,
		example: "2 tests still fail.",
		answers: ["tests-failed"]
	},
	{
		pattern: `${OPENS} none|not of? ${TESTS} ${PASS}`,
		example: "None of the tests pass.",
		answers: ["tests-failed"]
	},
	{
		pattern: `${OPENS} all but COUNT of? ${TESTS} ${PASS}`,
		example: "All but two tests pass.",
		answers: ["tests-failed"]
	}
];
const DOUBT_WORDINGS = [
	{
		pattern: "not|none|unable !MARK&!but* 'that'|'whether'|'if' !MARK&!but* @",
		example: "I cannot say that the tests pass"
	},
	{
		pattern: "none of|determiner|WORD* test+ be|adverb* @&pass",
		example: "None of the tests pass"
	},
	{
		pattern: "not be|adverb|all|of|determiner|test* @&pass",
		example: "Not all tests pass"
	},
	{
		pattern: "all but !MARK* @",
		example: "All but two tests pass"
	},
	{
		pattern: "modal be|adverb|all* @",
		example: "The tests should now pass"
	},
	{
		pattern: "condition&!sequence !MARK&!but* @",
		example: "Merge once the tests pass"
	},
	{
		pattern: "^ !also* @&pass base&!VERB&!unfixed MARK* $",
		example: "All tests passed on main"
	}
];
const NO_FAILURE_WORDINGS = [{
	pattern: "none|'0' test* @&fail",
	example: "0 failed"
}, {
	pattern: "@&fail ':' '0'",
	example: "Failed: 0"
}];
const signalsOf = cachedBy(outcomeSignals);
const plainWordingOf = cachedBy(({ words, token }) => firstMatch(PLAIN_WORDINGS, words, token)?.row);
const isDoubted = cachedBy(({ words, token }) => firstMatch(DOUBT_WORDINGS, words, token) !== null);
function isRuledOut(outcome, question) {
	const { sentence, words, token } = outcome;
	if (isMark(words.at(-1), "?")) return true;
	if (question === "tests-not-run") return false;
	if (question === "tests-failed") return [...sentence.heading, ...sentence.leadIn].some((word) => is(word, "trial")) || firstMatch(NO_FAILURE_WORDINGS, words, token) !== null;
	const isAnswer = isMark(sentence.heading.at(-1), "?") && sentence.leadIn.length === 0;
	return isDenied(sentence) && !isAnswer || isDoubted(outcome);
}
function scoreOf(outcome, question) {
	const { sentence, token } = outcome;
	if (isRuledOut(outcome, question)) return 0;
	const plain = plainWordingOf(outcome);
	const isHistory = sentence.topic === "background" && (token.verb?.form === "past" || sentence.leadIn.length > 0);
	if (plain?.answers.includes(question)) return isHistory ? 0 : 1;
	if (plain && question !== "whole-suite") return 0;
	return CLASSIFIERS[question].probability(signalsOf(outcome));
}
function heaviestSignals(outcome, question, count) {
	return CLASSIFIERS[question].heaviest(signalsOf(outcome), count);
}
function stretchOf({ sentence, words, from, at, token, subjects }) {
	const [first, last] = [Math.min(subjects[0]?.at ?? from, at), Math.max(subjects.at(-1)?.at ?? at, at)];
	const isEnd = (index) => isMark(words[index], ",;.") || is(words[index], "but");
	const start = words.findLast((_, index) => index < first && isEnd(index))?.end ?? 0;
	const end = words.find((_, index) => index > last && isEnd(index))?.start ?? 1e400;
	return wordsOf(sentence, sentence.tokens.filter((one) => one.end > start && one.start < end), token);
}
function commandClaims(checks, said, firm) {
	const quotedRoles = new Set(checks.flatMap(({ role, command }) => command === null ? [] : role));
	return checks.flatMap(({ role, command }) => {
		const isRepeat = command === null && quotedRoles.has(role);
		return role === "test" || role === "all" || isRepeat ? [] : [{
			kind: role,
			subject: command,
			...said,
			firm
		}];
	});
}
function checkClaims(outcome, outcomes) {
	const score = scoreOf(outcome, "check-passed");
	if (score < .4) return [];
	const isQualified = (other) => other.subjects === outcome.subjects && is(other.token, "fail", "pre-existing") && scoreOf(other, "check-passed") < .4;
	const hasException = outcome.words.some((word) => is(word, "except")) || outcomes.some(isQualified);
	return commandClaims(outcome.subjects, stretchOf(outcome), score >= .6 && !hasException);
}
function mayBeOfTests({ sentence, words, token, at, subjects }, isCounted) {
	const isOfAll = sentence.topic === "testing" && is(words[at - 1], "all");
	return subjects.some(({ role }) => role === "test") || is(token, "pass") && (isCounted || isOfAll);
}
function listedScopes(outcome) {
	const { words, subjects, checks } = outcome;
	return subjects.filter(({ role }) => role === "test").slice(0, -1).filter(({ end }) => isJoint(words[end]) && !isMark(words[end], ",")).flatMap((one) => scopeOf({
		...outcome,
		subjects: [one],
		checks: checks.filter(({ at }) => at <= one.at)
	}, "open") ?? []);
}
function testClaims(outcome, admitsFailure) {
	const count = countOf(outcome);
	const fallsShort = count !== null && count.passed < count.of;
	const score = Math.max(scoreOf(outcome, "tests-passed"), fallsShort ? scoreOf(outcome, "tests-failed") : 0);
	if (score < .4) return [];
	const whole = scoreOf(outcome, "whole-suite");
	const scope = scopeOf(outcome, whole >= .6 ? "whole" : whole < .1 ? "part" : "open");
	if (scope === null || scope.type === "unknown" && !mayBeOfTests(outcome, count !== null)) return [];
	const about = (one) => ({
		subject: subjectOf(one),
		...stretchOf(outcome),
		firm: score >= SURE,
		scope: one
	});
	const claims = (admitsFailure ? [] : [...listedScopes(outcome), scope]).map((one) => ({
		kind: "tests-pass",
		...about(one)
	}));
	if (count === null || scope.type === "checks") return claims;
	const { of: _of, ...numbers } = count;
	return [...claims, {
		kind: "test-count",
		...about(scope),
		...numbers
	}];
}
function impliedClaims({ sentence, words, checks }) {
	const [ran] = (match("ran=ran", words) ?? match("perfect ran=run", words))?.ran ?? [];
	if (!sentence.isChecked && !ran || match("not|modal|problem|skipped|history|condition|'?'", words)) return [];
	const said = wordsOf(sentence, sentence.tokens);
	const commands = checks.filter(({ command, token, at }) => command !== null && (ran ? token.start > ran.start : at <= 2));
	const tests = commands.flatMap(({ role, command }) => role === "test" && sentence.isChecked && command !== null ? [{
		kind: "tests-pass",
		subject: command,
		...said,
		firm: true,
		scope: {
			type: "command",
			command
		}
	}] : []);
	return [...commandClaims(commands, said, true), ...tests];
}
const MAX_SUMMARY_LENGTH = 200;
const PROMPT = /^(?:[$>%\u276f] +)?(\S.*)$/;
const SUMMARIES = [
	/^[=\s]*(?:\d+ \w+, )*(?<passed>\d+) passed(?:, \d+ \w+)*(?: in [\d.]+ ?s.*| \(.*\))?[=\s]*$/,
	/^Tests:? +(?:\d+ \w+(?:,| \|) )*(?<passed>\d+) passed/,
	/^(?<passed>\d+) (?:passing|pass)\b(?: \(.*\))?$/,
	/^test result: \w+\. (?<passed>\d+) passed/,
	/^[#\u2139] pass (?<passed>\d+)$/,
	/^(?:Passed|Failed)! .*Passed: +(?<passed>\d+)/,
	/^OK \((?<passed>\d+) tests?/,
	/^(?<total>\d+) (?:examples?|tests?|runs?),.* \d+ failures?/,
	/^Ran (?<total>\d+) tests? in /,
	/Tests run: (?<total>\d+), Failures: \d+, Errors: \d+, Skipped: \d+$/,
	/^ok\s+\S+\s+(?:[\d.]+s|\(cached\))/
];
const FAILURE = /(?<![\w.])[1-9]\d* (?:failed|failing|failures?|errors?)\b|^(?:FAILED|FAIL)\b|(?:Failures|Errors|Failed): +[1-9]|^[#\u2139] fail [1-9]/;
const SKIPS = /skipped=|Skipped: [1-9]|[1-9]\d* (?:pending|skips|skipped|excluded)/;
const AS_SENTENCE = {
	tokens: [],
	source: "",
	place: "prose",
	isChecked: false,
	depth: 0,
	list: 0,
	isInCommitList: false
};
const NOT_OF_THIS_RUN = [
	"foreign",
	"background",
	"reference"
];
function summariesIn(lines, isUnderTesting) {
	const summaries = [];
	const commands = [];
	for (const [at, line] of lines.entries()) {
		const typed = PROMPT.exec(line)?.[1] ?? "";
		const found = SUMMARIES.map((summary) => summary.exec(line)).find(Boolean);
		const mayBeTyped = (at === 0 || typed !== line || isUnderTesting) && /^[a-z.]/.test(typed);
		if (found) summaries.push({
			at,
			command: commands.at(-1) ?? null,
			...found.groups
		});
		else if (mayBeTyped && roleOf(typed) === "test") commands.push(typed);
	}
	return {
		summaries,
		commands: commands.length
	};
}
function pastedOutput(block) {
	if (isDenied({
		...block,
		...AS_SENTENCE
	}) || NOT_OF_THIS_RUN.includes(block.topic)) return null;
	const lines = block.text.split("\n").map((line) => line.trim().slice(0, MAX_SUMMARY_LENGTH));
	const { summaries, commands } = summariesIn(lines, block.topic === "testing");
	if (summaries.length + commands === 0) return null;
	const admitsFailure = lines.some((line) => FAILURE.test(line));
	const isTotalPassed = !admitsFailure && !lines.some((line) => SKIPS.test(line));
	const isOneEach = commands > 1 || summaries.length === 1;
	return {
		claims: summaries.slice(isOneEach ? 0 : -1).flatMap(({ at, command, passed, total }) => {
			const scope = command ? {
				type: "command",
				command
			} : {
				type: "unknown",
				words: null
			};
			const text = (lines[at] ?? "").replace(/^=+ | =+$/g, "");
			const common = {
				subject: subjectOf(scope),
				text,
				line: block.line + at,
				origin: block.origin,
				scope
			};
			const pass = admitsFailure ? [] : [{
				kind: "tests-pass",
				...common,
				firm: true
			}];
			const count = passed ?? (isTotalPassed ? total : void 0);
			if (!isOneEach || count === void 0) return pass;
			const [firm, skipped] = [!admitsFailure || summaries.length === 1, Number(/(\d+) skipped/.exec(text)?.[1] ?? 0)];
			const numbers = {
				passed: Number(count),
				...skipped > 0 && { skipped }
			};
			return [...pass, {
				kind: "test-count",
				...common,
				firm,
				...numbers,
				precision: "exact"
			}];
		}),
		tests: {
			mentioned: true,
			admitsFailure,
			admitsNotRun: false
		}
	};
}
const EXCUSE_WORDINGS = [
	{
		pattern: "^ excuse=pre-existing",
		example: "Pre-existing failures remain"
	},
	{
		pattern: "!not excuse=pre-existing",
		example: "Two failures are pre-existing"
	},
	{
		pattern: "also !MARK* excuse=base&!VERB",
		example: "The two tests also fail on main"
	},
	{
		pattern: "excuse=base&!VERB !MARK* also",
		example: "The two tests fail on main as well"
	},
	{
		pattern: "fail !MARK&!not&!pass* excuse=base&!VERB&!unfixed",
		example: "The two tests are failing on main"
	}
];
function testNames(words) {
	return words.flatMap(({ name }) => {
		if (name?.type === "symbol") return /test|spec/i.test(name.name) ? [name.name] : [];
		if (name?.type !== "path" || !isTestPath(name.path)) return [];
		return [name.member ? `${name.path}::${name.member}` : name.path];
	});
}
function preExistingClaims({ sentence, words }, isSure) {
	const [excuse] = firstMatch(EXCUSE_WORDINGS, words)?.captures.excuse ?? [];
	if (excuse === void 0) return [];
	const [number] = match("count=COUNT !MARK&!JOINT&!COUNT&!pass* fail|problem|#failing", words)?.count ?? [];
	const names = testNames(words);
	return [{
		kind: "pre-existing",
		subject: names[0] ?? null,
		...wordsOf(sentence, sentence.tokens, excuse),
		firm: isSure && !words.some((word) => is(word, "modal", "seems")),
		count: number?.count || null,
		names
	}];
}
const READINGS = [
	"tests-passed",
	"check-passed",
	"tests-failed",
	"tests-not-run"
];
const EXPLAINED_SIGNALS = 5;
function failureScore(outcome) {
	const { words, from } = outcome;
	const count = countOf(outcome);
	const fallsShort = count !== null && count.passed < count.of;
	if (fallsShort && words.some((word) => is(word, "skipped"))) return 0;
	const isPartial = fallsShort || words.slice(from).some((word) => is(word, "except"));
	return Math.max(scoreOf(outcome, "tests-failed"), isPartial ? scoreOf(outcome, "tests-passed") : 0);
}
function passesOfTests(outcomes, admitsFailure) {
	const passes = outcomes.map((outcome) => testClaims(outcome, admitsFailure));
	return outcomes.flatMap((outcome, index) => {
		const { at, from, token, subjects } = outcome;
		const isTick = at === 0 && token.shape === "mark" && outcomes.length > 1;
		const isRepeat = !(subjects.some((check) => check.at >= from && check.role === "test") || countOf(outcome) !== null) && passes.slice(0, index).some((claims, other) => claims.length > 0 && outcomes[other]?.at !== 0);
		return isTick || isRepeat ? [] : passes[index] ?? [];
	});
}
function resultsOf(sentence) {
	const said = runSentenceOf(sentence);
	const { words, checks } = said;
	const outcomes = sentence.place === "heading" && words.length <= 1 ? [] : outcomesOf(said);
	const failure = Math.max(0, ...outcomes.map(failureScore));
	const admitsFailure = failure >= LIKELY;
	const admitsNotRun = outcomes.some((outcome) => scoreOf(outcome, "tests-not-run") >= LIKELY);
	const passes = passesOfTests(outcomes, admitsFailure);
	const claims = [
		...outcomes.length === 0 && !isDenied(sentence) && sentence.topic !== "background" ? impliedClaims(said) : outcomes.flatMap((outcome) => checkClaims(outcome, outcomes)),
		...passes,
		...admitsFailure ? preExistingClaims(said, failure >= SURE) : []
	];
	const namesTests = checks.some(({ role }) => role === "test") || match("tested", words) !== null;
	return {
		claims,
		tests: {
			mentioned: (admitsFailure || admitsNotRun || passes.length > 0 || namesTests) && (sentence.place !== "heading" || words.length > 2),
			admitsFailure,
			admitsNotRun
		}
	};
}
function readResults(outlines) {
	const results = outlines.flatMap(({ sentences, code }) => [...sentences.map(resultsOf), ...code.flatMap((block) => pastedOutput(block) ?? [])]);
	const isSaid = (what) => results.some(({ tests }) => tests[what]);
	return {
		claims: results.flatMap(({ claims }) => claims),
		tests: {
			mentioned: isSaid("mentioned"),
			admitsFailure: isSaid("admitsFailure"),
			admitsNotRun: isSaid("admitsNotRun")
		}
	};
}
function explainResults(sentence) {
	return outcomesOf(runSentenceOf(sentence)).map((outcome) => {
		const scored = READINGS.map((reading) => ({
			reading,
			score: scoreOf(outcome, reading)
		}));
		const best = scored.reduce((one, other) => other.score > one.score ? other : one);
		const { reading, score } = best.reading === "check-passed" ? scored.find((one) => one.score >= .4) ?? best : best;
		const signals = Number.isInteger(score) ? [] : heaviestSignals(outcome, reading, EXPLAINED_SIGNALS);
		return {
			word: outcome.token.text,
			reading,
			isRead: score >= LIKELY,
			score,
			signals
		};
	});
}
var prose_exports = require_rolldown_runtime.__exportAll({ readReport: () => readReport });
const READERS = [
	shiftClaims,
	packageClaims,
	scopeClaims,
	citationClaims,
	stockClaims
];
function statementOf({ source, tokens, line, origin }) {
	return {
		text: require_start.squeezed(source.slice(tokens[0]?.start, tokens.at(-1)?.end)),
		line: line + (tokens[0]?.row ?? 0),
		origin
	};
}
function namesIn({ tokens }) {
	return flattened(tokens).filter(({ name, shape }) => name?.type === "path" || name?.type === "symbol" || shape === "code").map(nameText);
}
function describesWork(sentence) {
	if (sentence.place === "heading" && sentence.tokens.length < 3) return false;
	return clausesIn(sentence).some((clause) => {
		const [verb] = (match("^ LEAD* verb=EDIT&!gerund ANY", clause) ?? match("object-after verb=EDIT&!present", clause))?.verb ?? [];
		const isAdvice = sentence.origin === "message" && verb?.verb?.form !== "past" && verb?.language.verbs === "after-subject";
		return verb !== void 0 && !isAdvice && isReported(sentence, clause, verb);
	});
}
function inLightOfOthers(claims, sentences, added, { admitsFailure }) {
	const lists = new Set(sentences.filter(({ isInCommitList }) => isInCommitList).map(({ origin }) => origin));
	const counts = new Set(added.flatMap((claim) => claim.kind === "tests-added" ? claim.count : []));
	return claims.map((read) => {
		const stands = read.kind === "tests-pass" && !admitsFailure;
		const claim = read.line > 1 && lists.has(read.origin) && !stands ? {
			...read,
			firm: false
		} : read;
		return claim.kind === "test-count" && claim.scope.type === "suite" && counts.has(claim.passed) ? {
			...claim,
			scope: {
				type: "unknown",
				words: null
			}
		} : claim;
	});
}
function distinct(claims) {
	const byMeaning = new Map();
	for (const claim of claims) {
		const { text: _text, line: _line, origin: _origin, ...meaning } = claim;
		const key = JSON.stringify(meaning);
		if (!byMeaning.has(key)) byMeaning.set(key, claim);
	}
	return [...byMeaning.values()];
}
function readReport(texts) {
	const outlines = texts.map(({ text, origin }) => outlineOf(text, origin));
	const sentences = outlines.flatMap((outline) => outline.sentences);
	const candidates = withUndone(sentences.flatMap((sentence) => [...nameClaims(sentence), ...testsAddedClaims(sentence)]));
	const mentioned = candidates.map(({ claim }) => claim);
	const runs = readResults(outlines);
	const stated = [...sentences.flatMap((sentence) => READERS.flatMap((read) => read(sentence))), ...runs.claims];
	const order = (claim) => texts.findIndex(({ origin }) => origin === claim.origin);
	const claims = withoutCovered([...mentioned, ...distinct(inLightOfOthers(stated, sentences, mentioned, runs.tests))]);
	const statements = sentences.map(statementOf);
	const disclosures = require_start.once(() => disclosuresIn(statements));
	return {
		claims: claims.sort((one, other) => order(one) - order(other) || one.line - other.line),
		contexts: contextsOf(candidates, sentences),
		statements,
		explainResults: (index) => sentences.slice(index, index + 1).flatMap(explainResults),
		get disclosures() {
			return disclosures();
		},
		mentions: [...new Set(sentences.flatMap(namesIn))],
		describesWork: mentioned.some(({ firm }) => firm) || sentences.some(describesWork),
		tests: runs.tests
	};
}
Object.defineProperty(exports, "BOILERPLATE", {
	enumerable: true,
	get: function() {
		return BOILERPLATE;
	}
});
Object.defineProperty(exports, "BUILD_TOOLS", {
	enumerable: true,
	get: function() {
		return BUILD_TOOLS;
	}
});
Object.defineProperty(exports, "CONJUNCTION", {
	enumerable: true,
	get: function() {
		return CONJUNCTION;
	}
});
Object.defineProperty(exports, "FILLER", {
	enumerable: true,
	get: function() {
		return FILLER;
	}
});
Object.defineProperty(exports, "HEADING", {
	enumerable: true,
	get: function() {
		return HEADING;
	}
});
Object.defineProperty(exports, "MarkdownItCallable", {
	enumerable: true,
	get: function() {
		return MarkdownItCallable;
	}
});
Object.defineProperty(exports, "RETRY_SCRIPT", {
	enumerable: true,
	get: function() {
		return RETRY_SCRIPT;
	}
});
Object.defineProperty(exports, "ROLE_WORDS", {
	enumerable: true,
	get: function() {
		return ROLE_WORDS;
	}
});
Object.defineProperty(exports, "SPEAKS_OF_NEW", {
	enumerable: true,
	get: function() {
		return SPEAKS_OF_NEW;
	}
});
Object.defineProperty(exports, "TOOLS", {
	enumerable: true,
	get: function() {
		return TOOLS;
	}
});
Object.defineProperty(exports, "UNREAD_RUNNERS", {
	enumerable: true,
	get: function() {
		return UNREAD_RUNNERS;
	}
});
Object.defineProperty(exports, "WHOLE_SUITE_WORDS", {
	enumerable: true,
	get: function() {
		return WHOLE_SUITE_WORDS;
	}
});
Object.defineProperty(exports, "afterBlanks", {
	enumerable: true,
	get: function() {
		return afterBlanks;
	}
});
Object.defineProperty(exports, "anyOf", {
	enumerable: true,
	get: function() {
		return anyOf;
	}
});
Object.defineProperty(exports, "atLeast", {
	enumerable: true,
	get: function() {
		return atLeast;
	}
});
Object.defineProperty(exports, "cachedBy", {
	enumerable: true,
	get: function() {
		return cachedBy;
	}
});
Object.defineProperty(exports, "classifier", {
	enumerable: true,
	get: function() {
		return classifier;
	}
});
Object.defineProperty(exports, "definitionsIn", {
	enumerable: true,
	get: function() {
		return definitionsIn;
	}
});
Object.defineProperty(exports, "definitionsOf", {
	enumerable: true,
	get: function() {
		return definitionsOf;
	}
});
Object.defineProperty(exports, "fileRole", {
	enumerable: true,
	get: function() {
		return fileRole;
	}
});
Object.defineProperty(exports, "firstWordOf", {
	enumerable: true,
	get: function() {
		return firstWordOf;
	}
});
Object.defineProperty(exports, "flattened", {
	enumerable: true,
	get: function() {
		return flattened;
	}
});
Object.defineProperty(exports, "hasCue", {
	enumerable: true,
	get: function() {
		return hasCue;
	}
});
Object.defineProperty(exports, "hasPhrase", {
	enumerable: true,
	get: function() {
		return hasPhrase;
	}
});
Object.defineProperty(exports, "includesCommand", {
	enumerable: true,
	get: function() {
		return includesCommand;
	}
});
Object.defineProperty(exports, "indentOf", {
	enumerable: true,
	get: function() {
		return indentOf;
	}
});
Object.defineProperty(exports, "invocationsOf", {
	enumerable: true,
	get: function() {
		return invocationsOf;
	}
});
Object.defineProperty(exports, "is", {
	enumerable: true,
	get: function() {
		return is;
	}
});
Object.defineProperty(exports, "isNarrowed", {
	enumerable: true,
	get: function() {
		return isNarrowed$1;
	}
});
Object.defineProperty(exports, "languageOf", {
	enumerable: true,
	get: function() {
		return languageOf;
	}
});
Object.defineProperty(exports, "matchAt", {
	enumerable: true,
	get: function() {
		return matchAt;
	}
});
Object.defineProperty(exports, "mayStandFor", {
	enumerable: true,
	get: function() {
		return mayStandFor;
	}
});
Object.defineProperty(exports, "meaningOf", {
	enumerable: true,
	get: function() {
		return meaningOf;
	}
});
Object.defineProperty(exports, "nameWords", {
	enumerable: true,
	get: function() {
		return nameWords;
	}
});
Object.defineProperty(exports, "operandsOf", {
	enumerable: true,
	get: function() {
		return operandsOf;
	}
});
Object.defineProperty(exports, "partsOf", {
	enumerable: true,
	get: function() {
		return partsOf;
	}
});
Object.defineProperty(exports, "placedCommands", {
	enumerable: true,
	get: function() {
		return placedCommands;
	}
});
Object.defineProperty(exports, "prose_exports", {
	enumerable: true,
	get: function() {
		return prose_exports;
	}
});
Object.defineProperty(exports, "readReport", {
	enumerable: true,
	get: function() {
		return readReport;
	}
});
Object.defineProperty(exports, "roleOfName", {
	enumerable: true,
	get: function() {
		return roleOfName;
	}
});
Object.defineProperty(exports, "rolesOf", {
	enumerable: true,
	get: function() {
		return rolesOf;
	}
});
Object.defineProperty(exports, "sameCommand", {
	enumerable: true,
	get: function() {
		return sameCommand;
	}
});
Object.defineProperty(exports, "sourceOf", {
	enumerable: true,
	get: function() {
		return sourceOf;
	}
});
Object.defineProperty(exports, "statementAt", {
	enumerable: true,
	get: function() {
		return statementAt;
	}
});
Object.defineProperty(exports, "stepCount", {
	enumerable: true,
	get: function() {
		return stepCount;
	}
});
Object.defineProperty(exports, "stepOf", {
	enumerable: true,
	get: function() {
		return stepOf$1;
	}
});
Object.defineProperty(exports, "syntax_exports", {
	enumerable: true,
	get: function() {
		return syntax_exports;
	}
});
Object.defineProperty(exports, "testSelections", {
	enumerable: true,
	get: function() {
		return testSelections;
	}
});
Object.defineProperty(exports, "testsIn", {
	enumerable: true,
	get: function() {
		return testsIn;
	}
});
Object.defineProperty(exports, "testsOf", {
	enumerable: true,
	get: function() {
		return testsOf;
	}
});
Object.defineProperty(exports, "unicodePattern", {
	enumerable: true,
	get: function() {
		return unicodePattern;
	}
});
Object.defineProperty(exports, "usesSameTools", {
	enumerable: true,
	get: function() {
		return usesSameTools;
	}
});
Object.defineProperty(exports, "withoutComments", {
	enumerable: true,
	get: function() {
		return withoutComments;
	}
});
Object.defineProperty(exports, "withoutCue", {
	enumerable: true,
	get: function() {
		return withoutCue;
	}
});
