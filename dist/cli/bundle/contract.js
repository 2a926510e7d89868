"use strict";
const require_start = require("./start.js");
const SUBCOMMANDS = {
	template: {
		about: "Print a contract to start from",
		load: () => Promise.resolve().then(() => require("./template.js"))
	},
	lock: {
		about: "Check the contract's form, lock it here and print its hash",
		load: () => Promise.resolve().then(() => require("./lock.js"))
	},
	unlock: {
		about: "Remove the local lock",
		load: () => Promise.resolve().then(() => require("./unlock.js"))
	},
	control: {
		about: "Test the reviewer on a copy with planted faults",
		load: () => Promise.resolve().then(() => require("./control2.js"))
	}
};
async function run([name, ...args]) {
	if (name === "--help" || name === "-h") {
		const list = require_start.columns(Object.entries(SUBCOMMANDS).map(([subcommand, { about }]) => [subcommand, about]));
		process.stdout.write(`Usage: claimcheck contract COMMAND [options]\n\n${list}\n\nRun \`claimcheck contract COMMAND --help\` for its options.\n`);
		return require_start.EXIT.pass;
	}
	const subcommand = name !== void 0 && Object.hasOwn(SUBCOMMANDS, name) ? SUBCOMMANDS[name] : void 0;
	if (subcommand === void 0) {
		const fault = name === void 0 ? "`contract` needs a command" : `${require_start.code(name)} is not a command of \`contract\``;
		throw new require_start.CannotRunError(`${fault}. Give one of ${Object.keys(SUBCOMMANDS).join(", ")}.`);
	}
	return (await subcommand.load()).run(args);
}
exports.run = run;
