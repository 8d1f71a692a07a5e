/** Finding the frame that a card answers. */

type OfKind<Frame, Kind> = Extract<Frame, { kind: Kind }>;

export function innermost<Frame extends { kind: string }, Kind extends Frame['kind']>(
  stack: readonly Frame[],
  kind: Kind,
): OfKind<Frame, Kind> {
  const frame = stack.findLast((candidate): candidate is OfKind<Frame, Kind> => candidate.kind === kind);
  if (!frame) throw new Error(`There is no ${kind} to answer`);
  return frame;
}
