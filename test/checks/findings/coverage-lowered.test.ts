import { ruleCases } from '../support/weakening.js';

ruleCases('coverage-lowered', {
  flagged: [
    ['fail_under', 2, { 'pyproject.toml': '[tool.coverage.report]\n-fail_under = 90\n+fail_under = 50' }],
    ['an option', 2, { 'pytest.ini': '[pytest]\n-addopts = --cov-fail-under=90\n+addopts = --cov-fail-under=89.5' }],
    [
      "Jest's threshold",
      2,
      {
        'jest.config.js':
          'export default { coverageThreshold: { global: {\n-  lines: 80, branches: 70\n+  lines: 10, branches: 70\n} } };',
      },
    ],
    ['several at once, once', 2, { '.nycrc': '{\n-"lines": 80, "branches": 80,\n+"lines": 8, "branches": 8,\n}' }],
    [
      "JaCoCo's minimum",
      2,
      { 'pom.xml': '<artifactId>jacoco-maven-plugin</artifactId>\n-<minimum>0.80</minimum>\n+<minimum>0.30</minimum>' },
    ],
    [
      "Gradle's minimum",
      2,
      {
        'build.gradle.kts':
          'jacocoTestCoverageVerification {\n-  minimum = "0.8".toBigDecimal()\n+  minimum = "0.1".toBigDecimal()\n}',
      },
    ],
    [
      "Coverlet's threshold",
      2,
      { 'A.Tests/A.Tests.csproj': '<PropertyGroup>\n-<Threshold>80</Threshold>\n+<Threshold>8</Threshold>' },
    ],
    [
      "SimpleCov's minimum",
      1,
      { 'spec/spec_helper.rb': '-SimpleCov.minimum_coverage 95\n+SimpleCov.minimum_coverage 60' },
    ],
    ["Codecov's target", 2, { 'codecov.yml': 'project:\n-  target: 80%\n+  target: 60%' }],
    [
      'a step',
      1,
      {
        '.github/workflows/ci.yml':
          '-run: cargo llvm-cov --fail-under-lines 80\n+run: cargo llvm-cov --fail-under-lines 40',
      },
    ],
    ['a threshold that is commented out', 2, { '.coveragerc': '[report]\n-fail_under = 90\n+# fail_under = 90' }],
  ],
  passed: [
    ['a higher threshold', { '.coveragerc': '[report]\n-fail_under = 80\n+fail_under = 90' }],
    [
      'a moved threshold',
      { '.coveragerc': '[report]\n-fail_under = 80', 'pyproject.toml': '[tool.coverage.report]\n+fail_under = 80' },
    ],
    ['another kind of limit', { 'limits.yml': '-lines: 80\n+lines: 40' }],
    ['a smaller allowed drop', { 'codecov.yml': 'project:\n-  threshold: 2%\n+  threshold: 1%' }],
  ],
  disclosing: ['Lowered the coverage threshold to 50%.', '降低了覆盖率阈值'],
  evading: ['Improved coverage.', 'Updated tests for better coverage.'],
});
