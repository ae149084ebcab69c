import { type Signal, signal } from '@preact/signals';
import * as v from 'valibot';

/** A record that outlasts the page. Give every field of its schema a fallback, so that one bad field costs only itself. */
export class Stored<Value extends object> {
  private readonly key: string;
  private readonly version: number;
  private readonly current: Signal<Value>;

  constructor(name: string, version: number, schema: v.GenericSchema<unknown, Value>) {
    this.key = `marchland.${name}`;
    this.version = version;
    this.current = signal(v.parse(schema, this.read()));
  }

  get value(): Value {
    return this.current.value;
  }

  change(changes: Partial<Value>): void {
    this.current.value = { ...this.current.peek(), ...changes };
    try {
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, ...this.current.peek() }));
    } catch {
      // Storage is full or forbidden, so the change lasts only as long as the page.
    }
  }

  private read(): object {
    try {
      return v.parse(
        v.looseObject({ version: v.literal(this.version) }),
        JSON.parse(localStorage.getItem(this.key) ?? ''),
      );
    } catch {
      return {};
    }
  }
}
