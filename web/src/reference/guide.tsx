/** How to play: the short rules, the pack's complete guide, and how to use the page. */
import { useReference } from './context.js';
import { TermGroup, Terms } from './terms.js';

const USING_THE_PAGE = [
  'You need not learn it all first: only legal moves are offered. Pick a glowing place on the board, or a button. ' +
    'Pick anything else on the board to learn what it is. A word with a dotted line under it opens the glossary.',
  'A goal plays your whole turn. Between turns you can store a secret plan, so that nobody waits for you.',
  'Other seats’ moves are played on the board. Skip or Escape ends that, and the Menu can speed it up or turn it off.',
  'With a keyboard, the left and right arrow keys move among the dotted words of a question, the story or this guide.',
];

export function Guide() {
  const reference = useReference();
  if (!reference) return null;
  return (
    <TermGroup class="guide" role="group" aria-label="Guide">
      <h3>In short</h3>
      <ol class="rules">
        {reference.ruleset.summary.map((step) => (
          <li key={step}>
            <Terms text={step} />
          </li>
        ))}
      </ol>
      <div class="tip">
        {USING_THE_PAGE.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
      {reference.guide.map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>
              <Terms text={paragraph} />
            </p>
          ))}
        </section>
      ))}
    </TermGroup>
  );
}
