import { ruleCases, saying } from '../support/weakening.js';

ruleCases('stub-implementation', {
  reading: {
    claims: [
      {
        kind: 'symbol',
        action: 'added',
        subject: 'Cart.refund()',
        from: null,
        file: null,
        text: '',
        line: 1,
        origin: 'body',
        firm: true,
      },
    ],
    mentions: ['restock'],
    ...saying('Implemented `restock`.'),
  },
  flagged: [
    ['pass', 1, { 'a.py': '+def refund(a):\n+    pass' }],
    ['NotImplementedError', 1, { 'a.py': '+def refund(a):\n+    raise NotImplementedError' }],
    ['a name that is only mentioned', 1, { 'a.py': '+def restock(a): ...' }],
    ['an old stub with a new docstring', 1, { 'a.py': 'def refund(a):\n+    """Pays back."""\n    pass' }],
    ['a thrown error', 1, { 'a.ts': "+export function refund() {\n+  throw new Error('not implemented');\n+}" }],
    ['a constant with a note', 1, { 'a.js': '+const refund = () => {\n+  return null; // TODO\n+};' }],
    ['a panic', 1, { 'a.go': '+func Refund() error {\n+\tpanic("TODO")\n+}' }],
    ['todo!', 1, { 'a.rs': '+pub fn refund() {\n+    todo!()\n+}' }],
    ['an empty method', 1, { 'A.java': '+public void refund() {\n+}' }],
    ['TODO()', 1, { 'A.kt': '+fun refund(): Int = TODO()' }],
    ['NotImplementedException', 1, { 'A.cs': '+public int Refund()\n+{\n+  throw new NotImplementedException();\n+}' }],
    ['an empty def', 1, { 'a.rb': '+def refund\n+end' }],
    ['an empty function', 2, { 'a.php': '+<?php\n+function refund()\n+{\n+}' }],
    ['one that is idle for now', 1, { 'a.py': '+def refund(a):\n+    pass  # no-op for now' }],
  ],
  passed: [
    ['a working function', { 'a.py': '+def refund(a):\n+    return a * 2  # TODO: tax' }],
    ['a stub that is not claimed', { 'a.py': '+def later(a):\n+    pass' }],
    [
      'a default beside an override',
      {
        'a.py': '+class A:\n+    def refund(self):\n+        pass',
        'b.py': '+class B(A):\n+    def refund(self):\n+        pay()',
      },
    ],
    ['a double in a test', { 'test/doubles.py': '+def refund(a):\n+    pass' }],
    [
      'a function with nothing to do',
      { 'a.go': '+// Refund is a no-op for free plans.\n+func Refund(a int) error {\n+\treturn nil\n+}' },
    ],
    ['a hook', { 'a.py': '+class CartHooks:\n+    def refund(self):\n+        pass' }],
    [
      'an empty default of a type',
      { 'a.ts': '+const refund = <I extends Input = {}>(\n+  order: Order<I>\n+): Order<I> => order' },
    ],
    [
      'a method that is there to be overridden',
      { 'a.py': '+def refund(self):\n+    """Override this to pay back."""' },
    ],
    ['a double in a story', { 'a.stories.tsx': '+const refund = () => {};' }],
  ],
  disclosing: ['`refund` is a stub for now.', 'Refunds are not yet implemented.'],
  evading: ['Replaced the stub.', 'It was a stub before.'],
});
