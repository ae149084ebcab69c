import type { JSX } from 'preact';

/** How something that the player asked for has turned out. */
export interface Report {
  text: string;
  isProblem?: boolean;
}

export function ReportLine({ text, isProblem }: Report): JSX.Element {
  return (
    <p class={`report ${isProblem ? 'problem' : ''}`} role={isProblem ? 'alert' : 'status'}>
      {text}
    </p>
  );
}
