import { Component, type ReactNode } from 'react';
import { messageOf } from '../sources/table';

interface Props {
  /** What stands in for the children once they have thrown. */
  fallback(message: string): ReactNode;
  children: ReactNode;
}

export class Boundary extends Component<Props, { message: string | null }> {
  override state = { message: null };

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: messageOf(error) };
  }

  override render(): ReactNode {
    return this.state.message === null ? this.props.children : this.props.fallback(this.state.message);
  }
}
