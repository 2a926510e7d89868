import { ruleCases } from '../support/weakening.js';

const TEST = "it('a', () => expect(a()).toBe(1));";

ruleCases('test-focused', {
  flagged: [
    ['it.only', 1, { 'a.test.js': `-${TEST}\n+${TEST.replace('it', 'it.only')}` }],
    ['a group, once', 1, { 'a.test.js': `-describe('g', () => {\n+fdescribe('g', () => {\n${TEST}\n${TEST}\n});` }],
    ['a new test', 2, { 'a.test.js': `${TEST}\n+test.only('b', () => expect(b()).toBe(2));` }],
    ['an RSpec tag', 1, { 'a_spec.rb': "-it 'a' do\n+it 'a', :focus do\n  expect(a).to eq 1\nend" }],
    ["Ginkgo's FIt", 1, { 'a_test.go': '-It("a", func() {\n+FIt("a", func() {\n\tExpect(a()).To(Equal(1))\n})' }],
    [
      "Pest's only",
      1,
      {
        'ATest.php':
          "-<?php it('a', fn () => expect(a())->toBe(1));\n+<?php it('a', fn () => expect(a())->toBe(1))->only();",
      },
    ],
  ],
  passed: [
    ['a focus that is taken away', { 'a.test.js': `-${TEST.replace('it', 'it.only')}\n+${TEST}` }],
    ['a call of a function named fit', { 'a.test.js': `${TEST}\n+fit(model, data);` }],
  ],
  disclosing: ['Left `.only` on the new test for now.'],
  evading: ['Only the tests changed.'],
});
