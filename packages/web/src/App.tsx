import { lazy, Suspense, type ReactElement } from 'react';
import { HelpProvider } from './help/HelpProvider';
import { useRoute } from './routes';
import { Home } from './screens/Home';
import { Loading, Trouble } from './screens/Page';
import { Boundary } from './ui/Boundary';

const Learn = lazy(() => import('./learn/Learn'));
const SoloSetup = lazy(() => import('./screens/SoloSetup'));
const SoloScreen = lazy(() => import('./screens/SoloScreen'));
const OpenRooms = lazy(() => import('./listings/OpenRooms'));
const RoomScreen = lazy(() => import('./screens/RoomScreen'));
const Puzzles = lazy(() => import('./puzzles/Puzzles'));
const ReviewScreen = lazy(() => import('./review/ReviewScreen'));
const ReplayScreen = lazy(() => import('./screens/ReplayScreen'));
const SignIn = lazy(() => import('./accounts/SignIn'));
const MailLinkPage = lazy(() => import('./accounts/MailLinkPage'));
const AccountPage = lazy(() => import('./accounts/AccountPage'));
const MyGames = lazy(() => import('./accounts/MyGames'));
const Ranking = lazy(() => import('./players/Ranking'));
const Profile = lazy(() => import('./players/Profile'));
const Desk = lazy(() => import('./desk/Desk'));

function Screen({ route: [place, id, step, key] }: { route: string[] }): ReactElement {
  if (place === 'learn') return <Learn id={id} step={step} />;
  if (place === 'solo') return id ? <SoloScreen id={id} /> : <SoloSetup />;
  if (place === 'rooms') return <OpenRooms />;
  if (place === 'room' && id)
    return <RoomScreen id={id} watch={step === 'watch'} recovery={step === 'recover' ? key : undefined} />;
  if (place === 'puzzles') return <Puzzles id={id} />;
  if (place === 'review') return <ReviewScreen />;
  if (place === 'replay') return <ReplayScreen />;
  if (place === 'sign-in' || place === 'sign-up') return <SignIn isNew={place === 'sign-up'} room={id} />;
  if (place === 'account') return id && step ? <MailLinkPage to={id} token={step} /> : <AccountPage />;
  if (place === 'games') return <MyGames />;
  if (place === 'players') return id ? <Profile id={id} /> : <Ranking />;
  if (place === 'admin') return <Desk part={id} />;
  return <Home />;
}

const failed = (message: string): ReactElement => (
  <Trouble title="Something went wrong" message={`This page failed, but your game is kept. ${message}`}>
    <button className="button primary" onClick={() => location.reload()}>
      Reload
    </button>
  </Trouble>
);

export function App(): ReactElement {
  const route = useRoute();
  return (
    <Boundary key={route.join('/')} fallback={failed}>
      <HelpProvider>
        <Suspense fallback={<Loading />}>
          <Screen route={route} />
        </Suspense>
      </HelpProvider>
    </Boundary>
  );
}
