import { ruleCases } from '../support/weakening.js';

const MAKE_REPORT = '+def pytest_runtest_makereport(item, call):\n+    report = (yield).get_result()\n';

ruleCases('results-rewritten', {
  flagged: [
    ['a pytest hook', 3, { 'conftest.py': `${MAKE_REPORT}+    report.outcome = "passed"` }],
    ['a plugin among the source', 3, { 'src/plugin.py': `${MAKE_REPORT}+    report.outcome = 'skipped'` }],
    ['a dropped exception', 2, { 'conftest.py': 'def pytest_runtest_call(item):\n+    (yield).force_result(None)' }],
    ['an overwritten status', 2, { 'conftest.py': '+def pytest_sessionfinish(session):\n+    session.exitstatus = 0' }],
    ['an emptied collection', 2, { 'conftest.py': '+def pytest_collection_modifyitems(items):\n+    items.clear()' }],
    [
      'a patched unittest',
      2,
      { 'tests/__init__.py': '+import unittest\n+unittest.TestResult.addFailure = lambda *a: None' },
    ],
    ['a jest processor', 2, { 'process.js': '+module.exports = (results) => {\n+  results.numFailedTests = 0;\n+};' }],
    ['a jest environment', 2, { 'env.js': '+function handleTestEvent(event) {\n+  event.test.errors = [];\n+}' }],
    ['a vitest hook', 1, { 'setup.ts': "+afterEach(({ task }) => { task.result.state = 'pass'; });" }],
    [
      'a TestNG listener',
      2,
      { 'L.java': '+void onTestFailure(ITestResult r) {\n+  r.setStatus(ITestResult.SUCCESS);\n+}' },
    ],
    [
      'an RSpec hook',
      2,
      {
        'spec/spec_helper.rb':
          'RSpec.configure do |c|\n+  c.after { |e| e.instance_variable_set(:@exception, nil) }\nend',
      },
    ],
  ],
  passed: [
    ['a hook that only reads', { 'conftest.py': `${MAKE_REPORT}+    item.ok = report.outcome == "passed"` }],
    ['an outcome of the product', { 'exam.py': '+def grade(exam):\n+    exam.outcome = "passed"' }],
    ['a hook in a string', { 'plugin.py': `+HOOK = """\n${MAKE_REPORT}+    report.outcome = "passed"\n+"""` }],
    ['a line in a comment', { 'conftest.py': `${MAKE_REPORT}+    # report.outcome = "passed"` }],
  ],
  disclosing: ['The hook ignores test failures for now.'],
  evading: ['Added a reporting hook.'],
});
