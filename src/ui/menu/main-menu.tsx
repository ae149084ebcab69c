import { Castle, FlaskConical, Library, type LucideIcon, PencilRuler, Settings, Shovel, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import crest from '../../../assets/crest.svg';
import { libraryNotice } from '../../view/library/library-notice.ts';
import { ContinueEntry } from '../library/continue-entry.tsx';
import { NoticeMessage } from '../messages.tsx';
import { addressOf, type Route } from '../route.ts';

const ENTRIES: readonly { to: Route; name: string; about: string; icon: LucideIcon }[] = [
  { to: 'skirmish', name: 'Skirmish', about: 'Build a base, raise an army and beat the computer', icon: Castle },
  { to: 'battle', name: 'Grand battle', about: 'Ready-made armies of up to 5,000 a side', icon: Swords },
  { to: 'sandbox', name: 'Sandbox', about: 'March crowds round whatever you put in their way', icon: Shovel },
  { to: 'lab', name: 'Path lab', about: 'Watch searches at work, and compare them', icon: FlaskConical },
  { to: 'editor', name: 'Map editor', about: 'Make a map and play it at once', icon: PencilRuler },
  { to: 'library', name: 'Library', about: 'Watch replays and load saves', icon: Library },
  { to: 'settings', name: 'Settings', about: 'Sound, scrolling and keys', icon: Settings },
];

export function MainMenu(): JSX.Element {
  return (
    <main class="menu main-menu">
      <header>
        <img src={crest} alt="" />
        <h1>Marchland</h1>
      </header>
      <nav aria-label="Main menu">
        <ContinueEntry />
        {ENTRIES.map(({ to, name, about, icon: Icon }) => (
          <a key={to} class="panel" href={addressOf(to)}>
            <Icon aria-hidden />
            <strong>{name}</strong>
            <small>{about}</small>
          </a>
        ))}
      </nav>
      <div class="messages">
        <NoticeMessage notice={libraryNotice} />
      </div>
    </main>
  );
}
