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
  return (
    <main class="menu">
      <div class="panel sheet">
        <SheetTitle text={title} />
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

/** It takes the focus, so that a screen reader says where a link or a button has led. */
export function SheetTitle({ text }: { text: string }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
