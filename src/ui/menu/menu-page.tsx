import { ArrowLeft } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { addressOf } from '../route.ts';

interface MenuPageProps {
  title: string;
  /** What stands beside the way back. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function MenuPage({ title, footer, children }: MenuPageProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  // So that a screen reader says where the link has led.
  useEffect(() => heading.current?.focus(), []);
  return (
    <main class="menu">
      <div class="panel sheet">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <div class="sheet-body">{children}</div>
        <footer>
          <a class="button" href={addressOf('menu')}>
            <ArrowLeft aria-hidden />
            Main menu
          </a>
          {footer}
        </footer>
      </div>
    </main>
  );
}
