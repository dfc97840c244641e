/** Form controls: one of several, on or off, and a whole number. */

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface OneOfProps<T> {
  legend: string;
  options: [value: T, label: ComponentChildren][];
  value: T;
  onChange: (value: T) => void;
  class?: string;
}

export function OneOf<T>({ legend, options, value, onChange, ...props }: OneOfProps<T>) {
  const name = useId();
  return (
    <fieldset class={`one-of ${props.class ?? "segments"}`}>
      <legend>{legend}</legend>
      <div>
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Field<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Switch({ label, value, onChange }: Field<boolean>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

export function Choose(
  { label, options, value, onChange }: Field<number> & { options: [number, string][] },
) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {options.map(([option, name]) => <option key={option} value={option}>{name}</option>)}
      </select>
    </label>
  );
}

/** Only digits count, so "$1,500" is 1500. Empty is 0. */
export function Amount({ label, value, onChange }: Field<number>) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="amount"
        inputMode="numeric"
        autoComplete="off"
        placeholder="0"
        value={value || ""}
        onFocus={(event) => event.currentTarget.select()}
        onInput={({ currentTarget: input }) => {
          const amount = Number(input.value.replace(/\D/g, "").slice(0, 9));
          input.value = String(amount || "");
          onChange(amount);
        }}
      />
    </label>
  );
}
