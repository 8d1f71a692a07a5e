/** Declares `turnkeep pack`. */
import type { Command } from 'commander';

export function addPackCommands(_program: Command): void {}
