/** Declares `--option`. It is apart from `game-flags.ts`, which loads the games and would slow every command. */
import { Option } from 'commander';

export const optionFlag = (): Option =>
  new Option('--option <key=value>', 'set an option of the game; may be repeated').argParser(
    (pair, earlier: string[] = []) => [...earlier, pair],
  );
