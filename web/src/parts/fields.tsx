/** Labelled form controls, and the error message. */
import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { useId } from 'preact/hooks';
import { unfoldAround } from './field-faults.js';

interface Labelled<Value> {
  label: string;
  hint?: string;
  /** Where its value goes in the request, as a JSON Pointer. A fault there is shown under this field's label. */
  pointer?: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

interface FieldProps {
  label: string;
  hint?: string;
  pointer?: string;
  children(ids: { id: string; 'aria-describedby'?: string }): ComponentChildren;
  kind?: 'field' | 'tick';
}

function Field({ label, hint, pointer, children, kind = 'field' }: FieldProps) {
  const id = useId();
  return (
    <div class={kind} data-pointer={pointer}>
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': hint && `${id}-hint` })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type Limits = Pick<InputHTMLAttributes, 'required' | 'maxLength' | 'min' | 'max' | 'placeholder' | 'autocomplete'>;
type TextProps = Labelled<string> &
  Limits & { type?: 'text' | 'number' | 'url' | 'email' | 'date' | 'time' | 'password' | 'search' };

export function TextField({ label, hint, pointer, onChange, type = 'text', ...input }: TextProps) {
  return (
    <Field label={label} hint={hint} pointer={pointer}>
      {(ids) => (
        <input {...ids} {...input} type={type as 'text'} onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </Field>
  );
}

/** The input is emptied after each choice, so that a file can be chosen again after it has been fixed. */
export function FileField({ label, hint, pointer, onChange }: Omit<Labelled<File>, 'value'>) {
  function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) onChange(file);
    input.value = '';
  }
  return (
    <Field label={label} hint={hint} pointer={pointer}>
      {(ids) => <input {...ids} type="file" onChange={(event) => take(event.currentTarget)} />}
    </Field>
  );
}

export function Checkbox({ label, hint, pointer, value, onChange }: Labelled<boolean>) {
  return (
    <Field label={label} hint={hint} pointer={pointer} kind="tick">
      {(ids) => (
        <input {...ids} type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      )}
    </Field>
  );
}

type SelectProps<Value> = Labelled<Value> & { choices: readonly (readonly [value: Value, text: string])[] };

export function Select<Value extends string | number>({
  label,
  hint,
  pointer,
  value,
  onChange,
  choices,
}: SelectProps<Value>) {
  return (
    <Field label={label} hint={hint} pointer={pointer}>
      {(ids) => (
        <select
          {...ids}
          value={value}
          onChange={(event) => onChange(choices[event.currentTarget.selectedIndex]?.[0] ?? value)}
        >
          {choices.map(([choice, text]) => (
            <option key={choice} value={choice}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface FormProps {
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}

/** A browser cannot point out an invalid field that is folded away, and would then refuse the form in silence. */
const unfoldInvalid = ({ target }: Event) => target instanceof Element && unfoldAround(target);

export function Form({ onSubmit, class: classes = 'stack', children }: FormProps) {
  function submit(event: Event) {
    event.preventDefault();
    onSubmit();
  }
  return (
    <form class={classes} onSubmit={submit} onInvalidCapture={unfoldInvalid}>
      {children}
    </form>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  if (!element) return;
  unfoldAround(element);
  element.scrollIntoView({ block: 'nearest' });
}

/** The server puts commands between backticks. */
export const withCode = (text: string): ComponentChildren =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));

export function Failure({ message, children }: { message?: ComponentChildren; children?: ComponentChildren }) {
  if (!message) return null;
  return (
    <div class="failure" role="alert" ref={bringIntoView}>
      {typeof message === 'string' ? withCode(message) : message}
      {children}
    </div>
  );
}
