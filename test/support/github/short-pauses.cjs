// Loaded into the Action before its bundle, so that a test of retries does not sit out their pauses.
const timers = require('node:timers/promises');

const { setTimeout: sleep } = timers;
timers.setTimeout = (milliseconds, ...rest) => sleep(milliseconds / 20, ...rest);
require('node:module').syncBuiltinESMExports();
