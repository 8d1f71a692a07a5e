/** Ties a fault in a request to the form's field that it came from. A field has the request's JSON Pointer as `data-pointer`. */
import type { Schemas } from '../api/types.js';
import { labelOf } from '../format.js';

const fieldsInPage = () => [...document.querySelectorAll<HTMLElement>('[data-pointer]')];

/** A field may stand for a whole list, or be one of several that make up an object. */
function fieldAt(pointer: string): HTMLElement | undefined {
  const isWithin = (inner: string, outer: string) => `${inner}/`.startsWith(`${outer}/`);
  return fieldsInPage().find(({ dataset: { pointer: own = '' } }) => isWithin(pointer, own) || isWithin(own, pointer));
}

const labelOn = (field: HTMLElement | undefined) => field?.querySelector('legend, label')?.textContent;

/** Replaces each of the API's names, which it puts between backticks, with the label that the form gives it. */
export function withLabels(detail: string): string {
  return detail.replace(/`([^`]+)`/g, (_, name: string) => {
    const field = fieldsInPage().find(({ dataset }) => dataset.pointer?.endsWith(`/${name}`));
    return `“${labelOn(field) ?? labelOf(name)}”`;
  });
}

export function describeFault({ pointer, detail }: Schemas['Fault']): string {
  const label = pointer && labelOn(fieldAt(pointer));
  return `${label ? `“${label}”` : 'What you entered'} ${withLabels(detail)}.`;
}

export function unfoldAround(element: Element): void {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
}

/** Opens any folded section around the field, and marks it. Returns a function that removes the mark. */
export function markField(pointer: string): () => void {
  const field = pointer ? fieldAt(pointer) : undefined;
  const controls = [...(field?.querySelectorAll<HTMLElement>('input, select') ?? [])];
  if (field) unfoldAround(field);
  for (const control of controls) control.setAttribute('aria-invalid', 'true');
  controls[0]?.focus({ preventScroll: true });
  return () => {
    for (const control of controls) control.removeAttribute('aria-invalid');
  };
}
