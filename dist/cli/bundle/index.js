"use strict";
require("./start.js").main(process.argv.slice(2));
