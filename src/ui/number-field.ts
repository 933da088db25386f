import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';
import { isWithin } from '../state/stored-store.js';

interface NumberField {
  id: string;
  label: string;
  value: number | undefined;
  min: number;
  max: number;
  /** Gets every entry, and NaN for one that is no number, so that its owner never acts on an earlier one. */
  onValue: (value: number) => unknown;
  /** Allows an empty field, and is called when it is emptied. */
  onEmpty?: () => unknown;
  placeholder?: string;
}

/** Leaves what is being typed alone while it means this value. Lit's `ref` would serve, at several times the weight. */
const showing = directive(
  class extends Directive {
    override update({ element }: ElementPart, [value]: [number]) {
      const field = element as HTMLInputElement;
      if (!Object.is(field.valueAsNumber, value)) field.value = this.render(value);
      return nothing;
    }

    render(value: number): string {
      return Number.isNaN(value) ? '' : String(value);
    }
  },
);

/** A field for a whole number in a range. Any other entry gets a message beside it. */
export function numberField({ id, label, value, min, max, onValue, onEmpty, placeholder = '' }: NumberField) {
  const valid = value === undefined || isWithin(value, { min, max });
  const input = (event: Event) => {
    const { valueAsNumber, value: text, validity } = event.target as HTMLInputElement;
    if (onEmpty && text === '' && !validity.badInput) onEmpty();
    else onValue(valueAsNumber);
  };
  return html`<div class="field ${id}">
    <label for=${id}>${label}</label>
    <input
      id=${id}
      type="number"
      inputmode="numeric"
      min=${min}
      max=${max}
      placeholder=${placeholder}
      aria-invalid=${!valid}
      aria-describedby="${id}-range"
      ${showing(value ?? NaN)}
      @input=${input}
    />
    <small id="${id}-range" class=${valid ? '' : 'problem'} aria-live="polite">
      ${valid ? `${min}–${max}` : msg(str`Must be ${min} to ${max}`)}
    </small>
  </div>`;
}
