/** Runs the real command as a child process, and kills it when the test ends. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inject, onTestFinished } from 'vitest';

export const runScript = (script, args) => runNode(['--import', 'tsx', script, ...args]);
export const runCommand = (args, env, launcher) => runNode([inject('command'), ...args], env, launcher);

/** `launcher` is a command that prepares something and then executes its remaining arguments. */
function runNode(args, env = {}, launcher = []) {
  const [program, ...programArgs] = [...launcher, process.execPath, ...args];
  const child = spawn(program, programArgs, { env: { ...process.env, ...env } });
  const running = { child, output: '', exited: once(child, 'close').then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      running.output += chunk;
      child.emit('output');
    });
  }

  running.prints = async (pattern) => {
    const died = running.exited.then(() => 'died');
    while (!pattern.test(running.output)) {
      if ((await Promise.race([once(child, 'output'), died])) === 'died')
        throw new Error(`The process exited with this output: ${running.output}`);
    }
    return pattern.exec(running.output);
  };

  onTestFinished(async () => {
    child.kill('SIGKILL');
    await running.exited;
  });
  return running;
}

export function runServe(env, launcher) {
  // DATABASE_URL is blanked so that a developer's own database is never touched.
  const defaults = { DATABASE_URL: '', HOST: '127.0.0.1', PORT: '0', RATE_LIMIT: '0', LOG_LEVEL: 'info' };
  return runCommand(['serve'], { ...defaults, ...env }, launcher);
}

export async function startServer(env, launcher) {
  const server = runServe(env, launcher);
  [, server.url] = await server.prints(/ready at (http:\/\/[\d.]+:\d+)/);
  return server;
}
