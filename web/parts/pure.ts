/** A component that is drawn again only when one of its props changes. */

import { Component, type JSX } from "preact";

export function pure<P extends object>(draw: (props: P) => JSX.Element) {
  return class extends Component<P> {
    override shouldComponentUpdate(next: P): boolean {
      const names = Object.keys({ ...this.props, ...next }) as (keyof P)[];
      return names.some((name) => next[name] !== this.props[name]);
    }

    override render() {
      return draw(this.props);
    }
  };
}
