import type { LogFormat } from '../format.js';
import { ant } from './ant.js';
import { bats } from './bats.js';
import { bun } from './bun.js';
import { cargo } from './cargo.js';
import { ctest } from './ctest.js';
import { dartEvents } from './dart-events.js';
import { deno } from './deno.js';
import { dotnet } from './dotnet.js';
import { go } from './go.js';
import { goEvents } from './go-events.js';
import { gradle } from './gradle.js';
import { jest } from './jest.js';
import { junitConsole } from './junit-console.js';
import { maven } from './maven.js';
import { minitest } from './minitest.js';
import { mocha } from './mocha.js';
import { nextest } from './nextest.js';
import { nodeTest } from './node-test.js';
import { phpunit } from './phpunit.js';
import { playwright } from './playwright.js';
import { pytest } from './pytest.js';
import { rspec } from './rspec.js';
import { sbt } from './sbt.js';
import { tap } from './tap.js';
import { unittest } from './unittest.js';
import { vitest } from './vitest.js';

/** Each format keeps a state of its own type, which the lane creates for it and never looks into. */
export const FORMATS = [
  ant,
  bats,
  bun,
  cargo,
  ctest,
  dartEvents,
  deno,
  dotnet,
  go,
  goEvents,
  gradle,
  jest,
  junitConsole,
  maven,
  minitest,
  mocha,
  nextest,
  nodeTest,
  phpunit,
  playwright,
  pytest,
  rspec,
  sbt,
  tap,
  unittest,
  vitest,
] as unknown as readonly LogFormat[];
