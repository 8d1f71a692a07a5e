import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const SLOW_FILES =
  /\/(conformance|whole-game|process|playing|outage|faults|durability|full-disk|automatic-backups)\.test\.ts$/;

/** A slow file that starts last would leave the other cores idle. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const slowness = ({ moduleId }: TestSpecification) => Number(SLOW_FILES.test(moduleId));
    return (await super.sort(files)).toSorted((left, right) => slowness(right) - slowness(left));
  }
}

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/global-setup.ts',
    maxWorkers: '100%',
    // As in `turnkeep serve`. Optimizing the embedded database takes longer than it saves.
    execArgv: ['--no-wasm-tier-up', '--no-wasm-dynamic-tiering'],
    isolate: false,
    sequence: { sequencer: SlowFirst },
    // Generous, because an embedded database takes seconds to create. No test asserts on time.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
