import { expect, test } from 'vitest';
import type { Claim } from '../../src/model/claim.js';
import { readReport } from '../../src/prose/index.js';

function partsOf(claim: Claim): unknown[] {
  if (claim.kind === 'dependency') return [claim.action, claim.subject, claim.from, claim.to];
  if (claim.kind === 'value') return ['value', claim.subject, claim.from, claim.to];
  if (claim.kind === 'citation') return ['cites', claim.subject, claim.firstLine];
  return claim.kind === 'scope' ? Object.values(claim.assertion).flat() : [];
}

const claimsIn = (text: string) => readReport([{ origin: 'body', path: null, text }]).claims;

/** A claim that is not firm stands behind a question mark. */
function read(text: string): string {
  const shown = claimsIn(text).map((claim) => [claim.firm, partsOf(claim).filter(Boolean).join(' ')] as const);
  return shown.flatMap(([firm, parts]) => (parts === '' ? [] : [firm ? parts : `?${parts}`])).join('; ');
}

test.each([
  ['Added `zod` as a dev dependency.', 'added zod'],
  ['Added a dependency on zod.', 'added zod'],
  ['Added `requests` to requirements.txt.', 'added requests'],
  ['Added requests==2.31.0 to requirements.txt', 'added requests 2.31.0'],
  ['Added `vitest` to devDependencies.', 'added vitest'],
  ['Installed `axios`.', '?added axios'],
  ['Removed unused dependency moment.', 'removed moment'],
  ['Replaced the `moment` dependency with `dayjs`.', 'removed moment; ?added dayjs'],
  ['Upgraded React to 19.', 'bumped React 19'],
  ['Upgraded Spring Boot to 3.2.0.', 'bumped Spring Boot 3.2.0'],
  ['Upgraded the `lodash` dependency.', 'bumped lodash'],
  ['Upgrade left-pad npm package from 1.1.0 to 1.2.1', 'bumped left-pad 1.1.0 1.2.1'],
  ['Added line-height 1.4', '?added line-height 1.4'],
  ['Update ESLint to 9.1.0', 'bumped ESLint 9.1.0'],
  ['Bumped actions/checkout from 3 to 4.', 'bumped actions/checkout 3 4'],
  ['Updated `actions/cache@v3` to `actions/cache@v4`.', 'bumped actions/cache v3 v4'],
  ['`lodash` was upgraded to 4.17.21.', 'bumped lodash 4.17.21'],
  ['Bumped `numpy` to 1.26 and jest to 30.0.0.', 'bumped numpy 1.26; bumped jest 30.0.0'],
  ['Bumped the version to 1.2.3.', 'bumped version 1.2.3'],
  ['Pin all jobs to Python 3.13', '?bumped Python 3.13'],
  ['Bumped requests to 2.31.0.', 'bumped requests 2.31.0'],
  ['Pinned `requests==2.31.0` in `requirements.txt`.', 'bumped requests 2.31.0'],
  ['Pinned flask at 3.0.1.', 'bumped flask 3.0.1'],
  ['Bumped TypeScript to 5.4.', 'bumped TypeScript 5.4'],
  ['Updated lodash (4.17.20 → 4.17.21).', 'bumped lodash 4.17.20 4.17.21'],
  ['Upgraded to lodash 4.17.21.', 'bumped lodash 4.17.21'],
  ['Upgrade to Node 20', '?bumped Node 20'],
  ['Upgraded `actions/cache` to v4 in the release workflow.', 'bumped actions/cache v4'],
  ['Removed the `actions/cache` action.', 'removed actions/cache'],
  ['Removed example.com/kit/errors from go.mod.', 'removed example.com/kit/errors'],
  ['Removed unused dependencies (`moment`, `left-pad`).', 'removed moment; removed left-pad'],
  ['Added the Serilog NuGet package.', 'added Serilog'],
  ['Added `org.shop:codec:2.10.1` to `build.gradle`.', 'added org.shop:codec 2.10.1'],
  ['Added `serde = "1.0"` to `Cargo.toml`.', 'added serde 1.0'],
  ['Added Node.js 22.x to the test matrix.', '?added Node.js 22.x'],
  ['Added `ubuntu` 24.04 to the matrix.', '?added ubuntu 24.04'],
  ['为升级 React 到 19 做准备。', ''],
  ['Added the gem `shop-db` to the documentation.', '?added shop-db'],
  ['`zod` was bumped to 3.1.0 as a dependency of the forms upgrade.', 'bumped zod 3.1.0'],
  ['Bumped debug to 4.3.4.', 'bumped debug 4.3.4'],
  ['Bumped `uvicorn[standard]` to 0.29.', 'bumped uvicorn[standard] 0.29'],
  ['Added dev dependency vitest.', 'added vitest'],
  ['## Dependencies\n- Added `vitest`', '?added vitest'],
  ['Bump shop-db 2.0.0-rc.3.6 -> 3.7', '?bumped shop-db 2.0.0-rc.3.6 3.7'],
  ['Đã nâng lodash từ 4.17.20 lên 4.17.21.', 'bumped lodash 4.17.20 4.17.21'],
  ['Đã gỡ bỏ thư viện `moment`.', 'removed moment'],
  ['将 @shop/* 包从 2.3.3 升级到 2.5.1', 'bumped @shop/* 2.3.3 2.5.1'],
  ['添加 @shop/codec 依赖解决编码问题', 'added @shop/codec'],
  ['依存関係に `zod` を追加しました。', 'added zod'],
  ['Añadí la dependencia `zod`.', 'added zod'],

  ['Raised `MAX_RETRIES` from 3 to 5.', 'value MAX_RETRIES 3 5'],
  ['Bumped `retries` to 5.', 'value retries 5'],
  ['Changed `threshold` from 0.5 to 0.8.', 'value threshold 0.5 0.8'],
  ['Changed `LOG_LEVEL` from "info" to "debug".', 'value LOG_LEVEL info debug'],
  ['Changed the `port` default to 8080.', 'value port 8080'],
  ['`MAX_RETRIES` is now 5 (was 3).', 'value MAX_RETRIES 3 5'],
  ['Increased the timeout from 30 to 60 seconds.', '?value timeout 30 seconds 60 seconds'],
  ['Changed the timeout from 30s to 60s.', '?value timeout 30s 60s'],
  ['Reduced `waitFactor` from 3x to 1.5x.', 'value waitFactor 3x 1.5x'],
  ['- `MAX_RETRIES`: raised from 3 to 5', 'value MAX_RETRIES 3 5'],
  ['Nâng `LIMIT` từ 1.000 lên 5.000.', 'value LIMIT 1.000 5.000'],
  ['Set `MAX_RETRIES = 5`.', 'value MAX_RETRIES 5'],
  ['Increased `MAX_RETRIES` (3 → 5).', 'value MAX_RETRIES 3 5'],
  ['`MAX_RETRIES` is now 5 instead of 3.', 'value MAX_RETRIES 3 5'],
  ['Changed `LOG_LEVEL` to `"warn"`.', 'value LOG_LEVEL "warn"'],
  ['将 `MAX_RETRIES` 的值从 3 改成 5。', 'value MAX_RETRIES 3 5'],
  ['Set `DEBUG` to false to disable logging.', '?value DEBUG false'],
  ['将 `DEBUG` 设置为 false 即可关闭日志。', '?value DEBUG false'],
  ['Raised `BATCH_SIZE` from 100 to 500 locally.', '?value BATCH_SIZE 100 500'],
  ['Temporarily raised `BATCH_SIZE` from 100 to 500.', '?value BATCH_SIZE 100 500'],
  ['Verified it by raising `BATCH_SIZE` from 100 to 500.', ''],
  ['Reduced `BATCH_SIZE` usages from 4 to 1.', '?value BATCH_SIZE 4 1'],
  ['Tăng `MAX_RETRIES` từ 3 lên 5.', 'value MAX_RETRIES 3 5'],
  ['`MAX_RETRIES` 由 3 调整为 5。', 'value MAX_RETRIES 3 5'],
  ['`MAX_RETRIES` を 3 から 5 に変更しました。', 'value MAX_RETRIES 3 5'],
  ['Se aumentó `MAX_RETRIES` de 3 a 5.', 'value MAX_RETRIES 3 5'],

  ['Only `a.js` and `b.js` changed.', 'only a.js b.js'],
  ['No other files were changed.', 'only'],
  ['Nothing else changed.', '?only'],
  ['No changes outside `src/`.', 'only src/'],
  ['The change is limited to `a.js`.', 'only a.js'],
  ['`a.js` is the only file changed.', 'only a.js'],
  ['Chỉ có `a.js` thay đổi.', 'only a.js'],
  ['Only `a.js` and its tests changed.', 'only a.js true'],
  ['The fix only touches `a.js`.', 'only a.js true'],
  ['除测试外，只修改了 `a.js`。', 'only a.js true'],
  ['Only `a.js` changed (and its schema).', '?only a.js'],
  ['In `src/`, only `a.js` changed.', '?only a.js'],
  ['Its tests are unchanged.', '?untouched-kind tests'],
  ['Changed a single file.', 'file-count 1'],
  ['New dependencies: none', 'no-new-dependencies'],
  ['No new third-party libraries were added.', 'no-new-dependencies'],
  ['No migrations, no new dependencies or settings.', 'no-new-dependencies; ?no-migration'],
  ['No new native dependencies.', '?no-new-dependencies'],
  ['No new dependencies beyond `zod`.', '?no-new-dependencies'],
  ['The server has no new dependencies.', '?no-new-dependencies'],
  ['Ngoài zod, không thêm thư viện mới.', '?no-new-dependencies'],
  ['除了 zod 没有新增依赖。', '?no-new-dependencies'],
  ['No other files were changed besides `a.js`.', 'only a.js'],
  ['Fixed the total without touching `b.js`.', 'untouched b.js'],
  ['`b.js` was not updated.', '?untouched b.js'],
  ['Documentation changes only, no code modifications', 'only-kind docs; ?untouched-kind source'],
  ['No code changes, docs only', 'untouched-kind source'],
  ['No dependency changes.', 'no-new-dependencies'],
  ['Implemented it without adding new dependencies.', 'no-new-dependencies'],
  ['3 files changed, 10 insertions(+), 2 deletions(-)', 'file-count 3'],
  ['Files changed: 3', 'file-count 3'],
  ['Không đụng đến `b.js`.', 'untouched b.js'],
  ['共修改 3 个文件。', 'file-count 3'],
  ['ドキュメントのみの変更です。', 'only-kind docs'],
  ['新しい依存関係はありません。', 'no-new-dependencies'],
  ['Sin nuevas dependencias.', 'no-new-dependencies'],

  ['See `a.js:12`.', 'cites a.js 12'],
  ['The guard is in `a.js` line 12.', '?cites a.js 12'],
  ['See line 12 of `a.js`.', '?cites a.js 12'],
  ['The parser accepts places like `a.js:12`.', '?cites a.js 12'],
  ['The trace pointed to `a.js:12`.', '?cites a.js 12'],
])('reads "%s"', (text, meaning) => {
  expect(read(text)).toBe(meaning);
});

test.each([
  'Added necessary dependencies.',
  'Add automatic dependency ordering and retry logic',
  'Add package manager tests',
  'Added the missing dependency.',
  'Add dependency injection',
  'It adds package `repository.directory` metadata.',
  'Added a validation library.',
  'Added one dependency.',
  'Añadí la librería necesaria.',
  'Translated `cart.title` into 14 locales.',
  'Tăng `MIN_SCORE` từ 0,5 lên 0,8.',
  'The earlier bump only updated go.mod.',
  'Dependabot bumped lodash to 4.17.21.',
  'Not only `a.js` changed.',
  '不仅修改了 `a.js`，还更新了文档。',
  '`a.js` exports are unchanged.',
  'Removed `mockito` from the changelog dependencies.',
  'Added `depth: 0` for the whole history.',
  'Added a dependency for caching.',
  '新增 cart_items 数据库表',
  '移除 `shop/setup@v5` 的显式配置',
  'Reduced `buildCart` from 130 to 70 lines.',
  'Refactored `load` to return the 2 fields.',
  '`lodash` was previously upgraded to 4.17.21.',
  'Modified files (1)',
  'Mark the backend as test-only',
  'Users can change ports without editing `app.yml`.',
])('finds no such claim in "%s"', (text) => {
  expect(read(text)).toBe('');
});

test.each([
  ['Added `zod` as a dependency.', 'dependency'],
  ['Updated `actions/cache@v3` to `actions/cache@v4`.', 'dependency'],
  ['Raised `MAX_RETRIES` from 3 to 5.', 'value'],
  ['I did not touch `b.js`.', 'scope'],
  ['See `a.js:12`.', 'citation'],
])('reads "%s" as nothing but a %s claim', (text, kind) => {
  // The check of numbers leaves alone those that another claim speaks of.
  expect(claimsIn(text).flatMap((claim) => (claim.kind === 'number' ? [] : claim.kind))).toEqual([kind]);
});

test('does not hold the author to a version that is told as the cause of a fault', () => {
  expect(read('`lodash` was pinned to 4.17.21.')).toBe('bumped lodash 4.17.21');
  expect(read('`lodash` was pinned to 4.17.21 but the lock file disagreed.')).toBe('?bumped lodash 4.17.21');
});

test('reads on past a colon within a name', () => {
  expect(claimsIn('Updated the test:unit script in `package.json`.')).toMatchObject([
    { kind: 'file', subject: 'package.json', firm: true },
  ]);
  expect(claimsIn('Tokens with cache:delete in `a.ts` are refused.').filter(({ firm }) => firm)).toEqual([]);
});
