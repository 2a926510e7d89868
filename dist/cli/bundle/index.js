/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	var __webpack_modules__ = ({

/***/ 61578:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Lx: () => (/* binding */ exitOnSignals),
/* harmony export */   ZU: () => (/* binding */ removeScratch),
/* harmony export */   lP: () => (/* binding */ makeScratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__nccwpck_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__nccwpck_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__nccwpck_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const folders = new Set();
function removeScratch(folder) {
    folders.delete(folder);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
}
function removeAll() {
    for (const folder of folders)
        removeScratch(folder);
}
/** A private temporary folder that is gone when the process exits. */
function makeScratch() {
    if (!process.listeners('exit').includes(removeAll))
        process.on('exit', removeAll);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'claimcheck-'));
    folders.add(folder);
    return folder;
}
/** A signal would end the process without its `exit` listeners, which remove scratch folders and stop commands. */
function exitOnSignals(beforeExit) {
    for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGTERM: 15 })) {
        process.on(signal, async () => {
            await beforeExit?.();
            process.exit(128 + number);
        });
    }
}


/***/ }),

/***/ 29052:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ EXIT)
/* harmony export */ });
const EXIT = { pass: 0, fail: 1, cannotRun: 2 };


/***/ }),

/***/ 96885:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ helpText),
/* harmony export */   Y: () => (/* binding */ columns)
/* harmony export */ });
const WIDTH = 100;
function wrapped(text, indent) {
    const lines = text.match(new RegExp(`\\S.{0,${WIDTH - indent - 1}}(?= |$)|\\S+`, 'g')) ?? [];
    return lines.join(`\n${' '.repeat(indent)}`);
}
function columns(rows) {
    const width = Math.max(...rows.map(([name]) => name.length));
    return rows.map(([name, about]) => `  ${name.padEnd(width)}  ${wrapped(about, width + 4)}`).join('\n');
}
function row([name, { placeholder, about }]) {
    return [placeholder ? `--${name} ${placeholder}` : `--${name}`, about];
}
function helpText(usage, settingFlags) {
    const settings = Object.entries(settingFlags).map(row);
    return `${[
        `Usage: claimcheck ${usage.synopsis}`,
        wrapped(usage.about, 0),
        columns([...Object.entries(usage.flags).map(row), ['--help', 'Show this text.']]),
        ...(settings.length > 0 ? ['These override .github/claimcheck.yml of the base branch:', columns(settings)] : []),
    ].join('\n\n')}\n`;
}


/***/ }),

/***/ 5192:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ REPOSITORY),
/* harmony export */   Rs: () => (/* binding */ ACTION_REFERENCE),
/* harmony export */   xv: () => (/* binding */ VERSION)
/* harmony export */ });
const VERSION = '1.0.0';
/** Where the project is published; workflows and install hints take it from here. */
const REPOSITORY = 'OWNER/claimcheck';
const ACTION_REFERENCE = `${REPOSITORY}@v1`;


/***/ }),

/***/ 75392:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   D9: () => (/* binding */ markdownCode),
/* harmony export */   Fq: () => (/* binding */ inertLine),
/* harmony export */   h$: () => (/* binding */ markdownProse),
/* harmony export */   p7: () => (/* binding */ markdownText)
/* harmony export */ });
// Reports, paths, test names, logs and model answers are untrusted. These functions keep them text.
// C0 and C1 controls, line and paragraph separators, and the characters that reorder text on screen.
const CONTROLS = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]+/gu;
const WORD_JOINER = '\u2060';
/** One line that holds no terminal escape and no workflow command. */
function inertLine(text) {
    return text
        .replace(CONTROLS, ' ')
        .replace(/##(?=\[)/g, `##${WORD_JOINER}`)
        .replace(/^(\s*):(?=:)/, `$1:${WORD_JOINER}`);
}
/** Breaks what GitHub would turn into a mention, a reference to an issue, a link or an emoji. */
function unlinked(text) {
    return text.replace(/@(?=\w)|#(?=\d)|\bGH-(?=\d)|:(?=\/\/|[\w+-]{1,40}:)|\bwww(?=\.)/gi, `$&${WORD_JOINER}`);
}
/** Plain text for any inline place in Markdown, table cells included. */
function markdownText(text) {
    return unlinked(inertLine(text))
        .replace(/[\\`*_[\]~|$]/g, '\\$&')
        .replaceAll('&', '&amp;')
        .replaceAll('<', '&lt;')
        .replaceAll('>', '&gt;')
        .replace(/^\s*(?:([#+=-])|(\d+)([.)]))/, (_, mark, digits, dot) => mark ? `\\${mark}` : `${digits}\\${dot}`);
}
/** A code span for any inline place in Markdown. */
function markdownCode(text) {
    const line = inertLine(text).trim();
    if (line === '')
        return '';
    // A span can hold neither a backtick nor, in a table, a bar; and a comment opener must not exist even as raw text.
    if (/[`|]|<!--|-->/.test(line))
        return `<code>${markdownText(line)}</code>`;
    return `\`${line}\``;
}
/** Text with names between backticks, as reasons and agents' sentences have them. Only those stay marked up. */
function markdownProse(text) {
    const parts = inertLine(text).split('`');
    if (parts.length % 2 === 0)
        return markdownText(text);
    const marked = parts.map((part, index) => (index % 2 === 1 ? markdownCode(part) : markdownText(part)));
    // Two spans side by side would fuse their backticks into a longer delimiter.
    return marked
        .filter((part) => part !== '')
        .reduce((all, part) => all + (part[0] === '`' && all.endsWith('`') ? ' ' : '') + part, '');
}


/***/ }),

/***/ 59144:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   F3: () => (/* binding */ CannotRunError),
/* harmony export */   bD: () => (/* binding */ messageOf)
/* harmony export */ });
/** claimcheck cannot do its job. The message names the cause and the fix, and is shown without a stack trace. */
class CannotRunError extends Error {
    name = 'CannotRunError';
}
function messageOf(thrown) {
    return thrown instanceof Error ? thrown.message : String(thrown);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(thrown) {
    return thrown instanceof Error && 'code' in thrown && typeof thrown.code === 'string' ? thrown.code : null;
}


/***/ }),

/***/ 42761:
/***/ ((__unused_webpack_module, __webpack_exports__, __nccwpck_require__) => {

/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E5: () => (/* binding */ codeList),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   hS: () => (/* binding */ counted),
/* harmony export */   vI: () => (/* binding */ shortened)
/* harmony export */ });
// Reasons and messages are plain text with names between backticks. Renderers escape all of it.
function code(name) {
    return `\`${name.replaceAll('`', "'")}\``;
}
/** "1 test", "3 tests". */
function counted(count, noun, plural = `${noun}s`) {
    return `${count} ${count === 1 ? noun : plural}`;
}
/** "`a`, `b` and 3 more". */
function codeList(names, most = 3) {
    const shown = names.slice(0, most).map(code);
    if (names.length > most)
        shown.push(`${names.length - most} more`);
    return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}
function shortened(text, most) {
    if (text.length <= most)
        return text;
    return `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}\u2026`;
}


/***/ }),

/***/ 42613:
/***/ ((module) => {

module.exports = require("assert");

/***/ }),

/***/ 20181:
/***/ ((module) => {

module.exports = require("buffer");

/***/ }),

/***/ 35317:
/***/ ((module) => {

module.exports = require("child_process");

/***/ }),

/***/ 24434:
/***/ ((module) => {

module.exports = require("events");

/***/ }),

/***/ 79896:
/***/ ((module) => {

module.exports = require("fs");

/***/ }),

/***/ 58611:
/***/ ((module) => {

module.exports = require("http");

/***/ }),

/***/ 65692:
/***/ ((module) => {

module.exports = require("https");

/***/ }),

/***/ 69278:
/***/ ((module) => {

module.exports = require("net");

/***/ }),

/***/ 34589:
/***/ ((module) => {

module.exports = require("node:assert");

/***/ }),

/***/ 16698:
/***/ ((module) => {

module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

module.exports = require("node:buffer");

/***/ }),

/***/ 31421:
/***/ ((module) => {

module.exports = require("node:child_process");

/***/ }),

/***/ 37540:
/***/ ((module) => {

module.exports = require("node:console");

/***/ }),

/***/ 77598:
/***/ ((module) => {

module.exports = require("node:crypto");

/***/ }),

/***/ 53053:
/***/ ((module) => {

module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 40610:
/***/ ((module) => {

module.exports = require("node:dns");

/***/ }),

/***/ 78474:
/***/ ((module) => {

module.exports = require("node:events");

/***/ }),

/***/ 73024:
/***/ ((module) => {

module.exports = require("node:fs");

/***/ }),

/***/ 37067:
/***/ ((module) => {

module.exports = require("node:http");

/***/ }),

/***/ 32467:
/***/ ((module) => {

module.exports = require("node:http2");

/***/ }),

/***/ 77030:
/***/ ((module) => {

module.exports = require("node:net");

/***/ }),

/***/ 48161:
/***/ ((module) => {

module.exports = require("node:os");

/***/ }),

/***/ 76760:
/***/ ((module) => {

module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

module.exports = require("node:perf_hooks");

/***/ }),

/***/ 41792:
/***/ ((module) => {

module.exports = require("node:querystring");

/***/ }),

/***/ 80481:
/***/ ((module) => {

module.exports = require("node:readline");

/***/ }),

/***/ 57075:
/***/ ((module) => {

module.exports = require("node:stream");

/***/ }),

/***/ 46193:
/***/ ((module) => {

module.exports = require("node:string_decoder");

/***/ }),

/***/ 58500:
/***/ ((module) => {

module.exports = require("node:timers/promises");

/***/ }),

/***/ 41692:
/***/ ((module) => {

module.exports = require("node:tls");

/***/ }),

/***/ 73136:
/***/ ((module) => {

module.exports = require("node:url");

/***/ }),

/***/ 57975:
/***/ ((module) => {

module.exports = require("node:util");

/***/ }),

/***/ 73429:
/***/ ((module) => {

module.exports = require("node:util/types");

/***/ }),

/***/ 75919:
/***/ ((module) => {

module.exports = require("node:worker_threads");

/***/ }),

/***/ 38522:
/***/ ((module) => {

module.exports = require("node:zlib");

/***/ }),

/***/ 16928:
/***/ ((module) => {

module.exports = require("path");

/***/ }),

/***/ 932:
/***/ ((module) => {

module.exports = require("process");

/***/ }),

/***/ 2203:
/***/ ((module) => {

module.exports = require("stream");

/***/ }),

/***/ 13193:
/***/ ((module) => {

module.exports = require("string_decoder");

/***/ }),

/***/ 64756:
/***/ ((module) => {

module.exports = require("tls");

/***/ }),

/***/ 39023:
/***/ ((module) => {

module.exports = require("util");

/***/ }),

/***/ 28167:
/***/ ((module) => {

module.exports = require("worker_threads");

/***/ }),

/***/ 43106:
/***/ ((module) => {

module.exports = require("zlib");

/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/compat get default export */
/******/ 	(() => {
/******/ 		// getDefaultExport function for compatibility with non-harmony modules
/******/ 		__nccwpck_require__.n = (module) => {
/******/ 			var getter = module && module.__esModule ?
/******/ 				() => (module['default']) :
/******/ 				() => (module);
/******/ 			__nccwpck_require__.d(getter, { a: getter });
/******/ 			return getter;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			8792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};

// EXTERNAL MODULE: ./build/change/scratch.js
var scratch = __nccwpck_require__(61578);
// EXTERNAL MODULE: ./build/model/project.js
var project = __nccwpck_require__(5192);
// EXTERNAL MODULE: ./build/render/inert.js
var inert = __nccwpck_require__(75392);
// EXTERNAL MODULE: ./build/text/errors.js
var errors = __nccwpck_require__(59144);
// EXTERNAL MODULE: ./build/text/phrases.js
var phrases = __nccwpck_require__(42761);
;// CONCATENATED MODULE: ./build/cli/commands.js
const COMMANDS = {
    verify: { about: 'Check a report against the change', load: () => Promise.all(/* import() */[__nccwpck_require__.e(9618), __nccwpck_require__.e(903), __nccwpck_require__.e(7300), __nccwpck_require__.e(4088)]).then(__nccwpck_require__.bind(__nccwpck_require__, 77761)) },
    init: { about: 'Set a repository up: workflow, settings and stop hooks', load: () => Promise.all(/* import() */[__nccwpck_require__.e(2164), __nccwpck_require__.e(9800), __nccwpck_require__.e(4343), __nccwpck_require__.e(673), __nccwpck_require__.e(8942), __nccwpck_require__.e(8815), __nccwpck_require__.e(9547), __nccwpck_require__.e(298), __nccwpck_require__.e(238), __nccwpck_require__.e(8126), __nccwpck_require__.e(3547), __nccwpck_require__.e(8063), __nccwpck_require__.e(4877), __nccwpck_require__.e(2544), __nccwpck_require__.e(9618), __nccwpck_require__.e(273)]).then(__nccwpck_require__.bind(__nccwpck_require__, 88725)) },
    hook: { about: "Answer a coding agent's stop event", load: () => Promise.all(/* import() */[__nccwpck_require__.e(2164), __nccwpck_require__.e(4343), __nccwpck_require__.e(9618), __nccwpck_require__.e(7300), __nccwpck_require__.e(8707)]).then(__nccwpck_require__.bind(__nccwpck_require__, 79216)) },
    run: { about: 'Run an agent, and send it back while its report is false', load: () => Promise.all(/* import() */[__nccwpck_require__.e(2164), __nccwpck_require__.e(9800), __nccwpck_require__.e(4343), __nccwpck_require__.e(5251), __nccwpck_require__.e(673), __nccwpck_require__.e(8897), __nccwpck_require__.e(8126), __nccwpck_require__.e(3547), __nccwpck_require__.e(8063), __nccwpck_require__.e(4877), __nccwpck_require__.e(2544), __nccwpck_require__.e(9618), __nccwpck_require__.e(1483), __nccwpck_require__.e(903), __nccwpck_require__.e(420), __nccwpck_require__.e(7300), __nccwpck_require__.e(4579), __nccwpck_require__.e(9777), __nccwpck_require__.e(1606)]).then(__nccwpck_require__.bind(__nccwpck_require__, 72550)) },
    audit: { about: "Try the gate on a repository's past agent commits", load: () => Promise.all(/* import() */[__nccwpck_require__.e(9800), __nccwpck_require__.e(5251), __nccwpck_require__.e(673), __nccwpck_require__.e(8126), __nccwpck_require__.e(3547), __nccwpck_require__.e(8063), __nccwpck_require__.e(4877), __nccwpck_require__.e(2544), __nccwpck_require__.e(9618), __nccwpck_require__.e(1483), __nccwpck_require__.e(903), __nccwpck_require__.e(420), __nccwpck_require__.e(7300), __nccwpck_require__.e(6736)]).then(__nccwpck_require__.bind(__nccwpck_require__, 48672)) },
    contract: { about: 'Lock a contract, or test its reviewer', load: () => __nccwpck_require__.e(/* import() */ 4158).then(__nccwpck_require__.bind(__nccwpck_require__, 94158)) },
};

// EXTERNAL MODULE: ./build/cli/exit-code.js
var exit_code = __nccwpck_require__(29052);
// EXTERNAL MODULE: ./build/cli/usage.js
var usage = __nccwpck_require__(96885);
;// CONCATENATED MODULE: ./build/cli/main.js








function overview() {
    return [
        'claimcheck checks what a coding agent says it did against the diff and real test runs.',
        '',
        'Usage: claimcheck COMMAND [options]',
        '',
        (0,usage/* columns */.Y)(Object.entries(COMMANDS).map(([name, { about }]) => [name, about])),
        '',
        'Run `claimcheck COMMAND --help` for its options, or `claimcheck --version`.',
        'Exit codes: 0 the gate passes, 1 it fails, 2 claimcheck could not run.',
        '',
    ].join('\n');
}
async function dispatch([name, ...args]) {
    if (name === undefined) {
        process.stderr.write(overview());
        return exit_code/* EXIT */.d.cannotRun;
    }
    if (name === 'help' && args[0] !== undefined)
        return dispatch([...args, '--help']);
    if (['help', '--help', '-h', '--version', '-v'].includes(name)) {
        process.stdout.write(name.includes('v') ? `${project/* VERSION */.xv}\n` : overview());
        return exit_code/* EXIT */.d.pass;
    }
    const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
    if (command === undefined) {
        throw new errors/* CannotRunError */.F3(`${(0,phrases/* code */.aY)(name)} is not a command. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
    }
    return (await command.load()).run(args);
}
async function main(args) {
    (0,scratch/* exitOnSignals */.Lx)();
    // A reader that stops early, such as `head`, must not change the exit code.
    process.stdout.on('error', (error) => {
        if ((0,errors/* codeOf */.$N)(error) !== 'EPIPE')
            throw error;
    });
    try {
        process.exitCode = await dispatch(args);
    }
    catch (error) {
        const hint = error instanceof errors/* CannotRunError */.F3 ? '' : ' (unexpected; set CLAIMCHECK_DEBUG=1 for a stack trace)';
        process.stderr.write(`claimcheck: ${(0,inert/* inertLine */.Fq)((0,errors/* messageOf */.bD)(error))}${hint}\n`);
        if (process.env.CLAIMCHECK_DEBUG && error instanceof Error)
            process.stderr.write(`${error.stack}\n`);
        process.exitCode = exit_code/* EXIT */.d.cannotRun;
    }
}

;// CONCATENATED MODULE: ./build/cli/index.js

void main(process.argv.slice(2));

module.exports = __webpack_exports__;
/******/ })()
;