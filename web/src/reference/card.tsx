/** A card of the game's pack: its picture, name and text. */
import { baseUrl } from '../api/client.js';
import { useReference } from './context.js';
import { Terms } from './terms.js';

/** The size that a picture has unless a style sheet gives it another. */
const PICTURE_PX = 56;

export function CardPicture({ id }: { id: string }) {
  const reference = useReference();
  if (!reference?.cards.some((card) => card.id === id)) return null;
  const address = `${baseUrl}v1/packs/${reference.packId}/cards/${encodeURIComponent(id)}/picture.svg`;
  return <img class="card-picture" loading="lazy" src={address} alt="" width={PICTURE_PX} height={PICTURE_PX} />;
}

export function Card({ id }: { id: string }) {
  const card = useReference()?.cards.find((entry) => entry.id === id);
  if (!card) return null;
  return (
    <div class="card-entry">
      <CardPicture id={id} />
      <div class="grow">
        <strong>{card.name}</strong> <span class="muted">{card.kind}</span>
        <p>
          <Terms text={card.text} />
        </p>
      </div>
    </div>
  );
}
