/** The viewer's cards, with their text. */

export function Hand({ cards }: { cards: { name: string; text?: string }[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="hand" aria-labelledby="hand" tabIndex={0}>
      <h2 id="hand">Your cards</h2>
      {cards.length === 0 && <p class="muted">You hold no cards.</p>}
      <ul>
        {cards.map(({ name, text }, index) => (
          <li key={index}>
            <strong>{name}</strong>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
