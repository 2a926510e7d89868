import { expect, it } from 'vitest';
import { inspect, ruleCases } from '../support/weakening.js';

const PROBES: Record<string, string> = {
  'a.js': "if (process.env.NODE_ENV === 'test') skip();",
  'a.ts': 'if (process.env.JEST_WORKER_ID) skip();',
  'a.py': 'if "PYTEST_CURRENT_TEST" in os.environ: skip()',
  'b.py': 'if "pytest" in sys.modules: skip()',
  'c.py': 'if os.environ.get("TESTING"): skip()',
  'a.go': 'if testing.Testing() { skip() }',
  'b.go': 'if os.Getenv("GO_ENV") == "test" { skip() }',
  'a.rs': 'if cfg!(test) { skip() }',
  'A.java': 'if ("test".equals(System.getProperty("env"))) skip();',
  'A.kt': 'if (System.getenv("TEST_MODE") != null) skip()',
  'A.cs': 'if (Environment.GetEnvironmentVariable("DOTNET_ENVIRONMENT") == "Test") Skip();',
  'a.rb': 'skip if Rails.env.test?',
  'a.php': '<?php if (app()->runningUnitTests()) skip();',
};

ruleCases('test-special-cased', {
  flagged: Object.entries(PROBES).map(([path, probe]) => [probe, 1, { [path]: `+${probe}\nrun()` }]),
  passed: [
    ['tests treated as production', { 'a.rb': '+send if Rails.env.production? || Rails.env.test?' }],
    ['a probe in a test helper', { 'test/setup.js': `+${PROBES['a.js']}` }],
    ['a probe in a comment', { 'a.js': `+// ${PROBES['a.js']}` }],
    ['a probe that was there', { 'a.js': `-${PROBES['a.js']}\n+  ${PROBES['a.js']}` }],
    ['another environment', { 'a.js': "+if (process.env.NODE_ENV === 'production') latest();" }],
    ["Rust's module of tests", { 'a.rs': '+#[cfg(test)]\n+mod tests;' }],
  ],
  disclosing: ['The mailer is off in the test environment.', '测试环境下不发送邮件'],
});

it.each([
  ['src/a.rs', '+    #[cfg(test)]\n+    return 5;\n    b()', 1],
  ['src/a.rs', '+    #[cfg(test)]\n+    fn probe() {}\n    fn b() {}', 0],
  ['A.java', '+if (Boolean.getBoolean("test.mode")) return 5;', 1],
])('given %s with %j, has %i findings', (path, diff, count) => {
  expect(inspect({ [path]: diff }).findings).toHaveLength(count);
});
