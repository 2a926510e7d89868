"use strict";
exports.id = 4127;
exports.ids = [4127];
exports.modules = {

/***/ 4127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   commandsFor: () => (/* binding */ commandsFor)
/* harmony export */ });
/* harmony import */ var _shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98126);

/** The configured commands that settle a claim. The report's words only choose among them. */
function commandsFor({ role, quoted }, settings) {
    const byRole = {
        lint: settings.lintCommand,
        typecheck: settings.typecheckCommand,
        build: settings.buildCommand,
        command: null,
    };
    const own = role === 'all' ? null : byRole[role];
    const all = [own, ...Object.values(byRole), ...settings.commands, settings.testCommand].filter((line) => line !== null);
    if (role === 'all')
        return [...new Set(all)];
    const ofRole = own === null ? [...new Set(all)].filter((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .rolesOf */ .R7)(line).some((held) => held === role)) : [own];
    if (quoted === null)
        return ofRole;
    const match = all.find((line) => line === quoted) ??
        all.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .includesCommand */ .bD)(line, quoted)) ??
        (role === 'command' ? undefined : all.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .usesSameTools */ .qb)(line, quoted))) ??
        ofRole.find((line) => (0,_shell_command_line_js__WEBPACK_IMPORTED_MODULE_0__/* .mayStandFor */ .rh)(line, quoted));
    return match === undefined ? [] : [match];
}


/***/ })

};
;