import { Component, type ReactElement, type ReactNode } from 'react';
import { Page } from '../screens/Page';
import type { ReplayTable } from '../sources/ReplayTable';
import { messageOf } from '../sources/table';
import { useRoomState } from '../sources/useTable';
import { Alert } from '../ui/bits';
import { Chronicle } from './Chronicle';
import { ReplayControls } from './ReplayControls';
import { TableScreen } from './TableScreen';

interface Props {
  table: ReplayTable;
  onEject(): void;
}

/** The table of a replay. One from another release may hold a piece that this page cannot draw: its story is still told. */
export class ReplayView extends Component<Props, { trouble: string | null }> {
  override state = { trouble: null };

  static getDerivedStateFromError(error: unknown): { trouble: string } {
    return { trouble: messageOf(error) };
  }

  override render(): ReactNode {
    const { trouble } = this.state;
    if (trouble === null) return <TableScreen table={this.props.table} controls={<ReplayControls {...this.props} />} />;
    return <ChronicleAlone {...this.props} trouble={trouble} onRetry={() => this.setState({ trouble: null })} />;
  }
}

function ChronicleAlone({ trouble, onRetry, ...props }: Props & { trouble: string; onRetry(): void }): ReactElement {
  const { events } = useRoomState(props.table);
  return (
    <Page title="Watch a replay">
      <div className="narrow stack">
        <Alert>{`This page cannot draw that moment of the game, so here is the chronicle alone. (${trouble})`}</Alert>
        <button className="button" onClick={onRetry}>
          Try the table again
        </button>
        <ReplayControls {...props} />
        <section className="panel records alone">
          <Chronicle events={events} />
        </section>
      </div>
    </Page>
  );
}
