/** Runs a real Dovecot 2.3 on loopback, with one mailbox, and delivers mail into it. */
import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ImapFlow } from 'imapflow';
import { freePort, startProgram } from './programs.js';

const LOGIN = { user: 'games@turnkeep.test', pass: 'app pass/word' };

/** Dovecot refuses to read mail as root, and cannot change user as anyone else. */
function usersFor(isRoot) {
  if (isRoot) return { mail: 'uid=65534 gid=65534', settings: '' };
  const { username, uid, gid } = userInfo();
  const group = execFileSync('id', ['-gn'], { encoding: 'utf8' }).trim();
  const settings = `default_internal_user = ${username}\ndefault_login_user = ${username}\ndefault_internal_group = ${group}`;
  return { mail: `uid=${uid} gid=${gid}`, settings };
}

const configuration = (folder, port, users) => `
base_dir = ${folder}/run
state_dir = ${folder}/state
log_path = /dev/stderr
protocols = imap
listen = 127.0.0.1
ssl = no
first_valid_uid = 1
auth_failure_delay = 0
mail_fsync = never
mail_location = maildir:${folder}/mail/box
${users.settings}
passdb {
  driver = passwd-file
  args = ${folder}/passwords
}
userdb {
  driver = static
  args = ${users.mail} home=${folder}/mail
}
service anvil {
  chroot =
  unix_listener anvil-auth-penalty {
    mode = 0
  }
}
service imap-login {
  chroot =
  inet_listener imap {
    port = ${port}
  }
}
`;

export async function startDovecot() {
  const folder = mkdtempSync(join(tmpdir(), 'turnkeep-imap-'));
  const port = await freePort();
  mkdirSync(join(folder, 'mail'));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, 'mail'), 0o777);
  writeFileSync(join(folder, 'passwords'), `${LOGIN.user}:{PLAIN}${LOGIN.pass}\n`);
  writeFileSync(join(folder, 'dovecot.conf'), configuration(folder, port, usersFor(process.getuid?.() === 0)));
  const stop = await startProgram('dovecot', ['-F', '-c', join(folder, 'dovecot.conf')], port, 'SIGTERM');

  async function withClient(work) {
    const client = new ImapFlow({ host: '127.0.0.1', port, secure: false, auth: LOGIN, logger: false });
    await client.connect();
    await client.mailboxOpen('INBOX');
    return work(client).finally(() => client.close());
  }

  return {
    url: `imap://${LOGIN.user}:${encodeURIComponent(LOGIN.pass)}@127.0.0.1:${port}`,
    deliver: (raw, flags = []) => withClient((client) => client.append('INBOX', raw, flags)),
    unreadSubjects: () =>
      withClient(async (client) =>
        (await client.fetchAll({ seen: false }, { envelope: true })).map(({ envelope }) => envelope.subject),
      ),
    /** Drops every client, as a provider does from time to time. */
    disconnectAll: () => execFileSync('doveadm', ['-c', join(folder, 'dovecot.conf'), 'kick', LOGIN.user]),
    async stop() {
      await stop();
      rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
