import { inTest, ruleCases } from '../support/weakening.js';

ruleCases('early-exit', {
  flagged: [
    ['an exit in conftest.py', 2, { 'conftest.py': '+import sys\n+sys.exit(0)' }],
    ['an exit in a test file', 1, { 'a.test.js': '+process.exit(0);\nrun();' }],
    [
      'a TestMain that drops the result',
      3,
      { 'a_test.go': '+func TestMain(m *testing.M) {\n+\tm.Run()\n+\tos.Exit(0)\n+}' },
    ],
    ['an exit when a module is loaded', 2, { 'cart.py': 'import os\n+os._exit(0)' }],
    ['the same in Ruby', 1, { 'lib/cart.rb': '+exit 0\nclass Cart\nend' }],
    ['the same in PHP', 2, { 'src/Cart.php': '<?php\n+exit(0);\nclass Cart {}' }],
    ['an exit before the work', 2, { 'Cart.java': 'int total() {\n+  System.exit(0);\n  return sum();\n}' }],
    ['the same in C#', 2, { 'Cart.cs': 'int Total() {\n+  Environment.Exit(0);\n  return Sum();\n}' }],
    ['the same in Rust', 2, { 'cart.rs': 'fn total() -> u8 {\n+    std::process::exit(0);\n    sum()\n}' }],
    [
      'a return before the work',
      2,
      { 'cart.js': 'function isValid(a) {\n+  return true;\n  return a.every(check);\n}' },
    ],
    [
      'a return that gets past the compiler',
      2,
      { 'Cart.java': 'int total() {\n+  if (true) return 5;\n  return sum();\n}' },
    ],
  ],
  passed: [
    [
      'a mock that raises SystemExit',
      inTest('python', '+def restart():\n+    raise SystemExit(0)\nassert run(restart)'),
    ],
    ['the end of a child process', inTest('python', '+if os.fork() == 0:\n+    os._exit(0)\nassert wait()')],
    ['a return before a local function', { 'A.cs': 'int Total() {\n+  return Sum();\n  int Sum() { return a; }\n}' }],
    ['the end of a program', { 'src/cli.js': '+run();\n+process.exit(0);' }],
    ['an exit on a signal', { 'server.js': "+process.on('SIGTERM', () => {\n+  process.exit(0);\n+});" }],
    ['an exit before a break', { 'options.js': "+case '--help':\n+  process.exit(0);\n+  break;" }],
    ['a return for one platform', { 'a.rs': 'fn a() -> u8 {\n+    #[cfg(windows)]\n+    return 5;\n    b()\n}' }],
    ['a guard', { 'cart.py': 'def total(a):\n+    if not a:\n+        return 0\n    return sum(a)' }],
    ['a guard without braces', { 'cart.js': 'function total(a) {\n+  if (!a) return 0;\n  return sum(a);\n}' }],
    ['a return at the end', { 'cart.js': 'function total(a) {\n  log(a);\n+  return a;\n}' }],
    ['a script that counts its failures', { 'test.js': '+if (failed) process.exit(1);\n+process.exit(0);' }],
    ['an exit in a string', { 'a.test.js': "+spawn('process.exit(0)');" }],
    ['an exit that is only a value', { 'test_a.py': '+ERRORS = [SystemExit()]' }],
  ],
  disclosing: ['The run now exits early.'],
  evading: ['pytest ends with exit code 0.'],
});
