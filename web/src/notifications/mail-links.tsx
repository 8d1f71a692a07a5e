/** The screens for a mail's links to confirm an address and to unsubscribe. Only a button acts, so a scanner cannot. */
import { useEffect, useState } from 'preact/hooks';
import { api, dataOf } from '../api/client.js';
import { isProblem } from '../api/errors.js';
import type { Schemas } from '../api/types.js';
import { Failure } from '../parts/fields.js';
import { ErrorPage, Page } from '../parts/page.js';
import { hideSecret, paths } from '../state/routes.js';
import { useTask } from '../state/tasks.js';

type Subscription = Schemas['Subscription'];

interface Action {
  question: string;
  explanation: string;
  button: string;
  send(code: string): Promise<Subscription>;
  done: string;
  /** Follows "Mails about the games of Ada". */
  effect: string;
  next: string;
  refusal: string;
}

const ACTIONS: Record<'confirm' | 'unsubscribe', Action> = {
  confirm: {
    question: 'Get your turns by email?',
    explanation:
      'Confirm only if you asked for this. Whoever reads these mails can play your seats, and each has a link that stops them.',
    button: 'Confirm my address',
    send: (code) => dataOf(api.POST('/v1/confirmations', { body: { code } })),
    done: 'Address confirmed',
    effect: 'now go to',
    next: 'If you lose your browser’s data, this address can also get you back in.',
    refusal: 'It may have expired or been replaced. Ask for the mail again in your profile.',
  },
  unsubscribe: {
    question: 'Stop these mails?',
    explanation: 'Your games go on, and so do their clocks.',
    button: 'Unsubscribe',
    send: (code) => dataOf(api.POST('/v1/unsubscriptions/{code}', { params: { path: { code } } })),
    done: 'Unsubscribed',
    effect: 'no longer go to',
    next: 'You can turn them on again in your profile.',
    refusal: 'The address may have been removed already. If mails still come, use the link in the newest one.',
  },
};

export function MailLink({ kind, code }: { kind: keyof typeof ACTIONS; code: string }) {
  const action = ACTIONS[kind];
  const [result, setResult] = useState<Subscription | 'refused'>();
  const task = useTask();
  useEffect(() => hideSecret(paths.mailLink(kind, '')), []);

  const press = () =>
    task.run(() =>
      action.send(code).then(setResult, (error) => {
        if (!isProblem(error, 'not-found', 'invalid-request')) throw error;
        setResult('refused');
      }),
    );

  if (!code) return <ErrorPage title="Open the link again" reason="This page needs the whole link from the mail." />;
  if (result === 'refused') return <ErrorPage title="This link does not work" reason={action.refusal} />;
  const title = result ? action.done : action.question;
  return (
    <Page title={title}>
      <div class="card stack">
        <h1>{title}</h1>
        <p role="status">
          {result ? (
            <>
              Mails about the games of <b>{result.name}</b> {action.effect} <b>{result.address}</b>. {action.next}
            </>
          ) : (
            action.explanation
          )}
        </p>
        <Failure message={task.failure} />
        {result ? (
          <a class="button primary" href={paths.home}>
            Go to the front page
          </a>
        ) : (
          <button type="button" class="primary large" aria-disabled={task.isBusy} onClick={press}>
            {action.button}
          </button>
        )}
      </div>
    </Page>
  );
}
