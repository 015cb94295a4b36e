import * as Dialog from '@radix-ui/react-dialog';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Glyph } from '../art/Glyph';
import { focusHome } from './focus';
import { useBackCloses } from './useBackCloses';

interface Props {
  title: ReactNode;
  size?: 'wide' | 'wide tall';
  onClose(): void;
  children: ReactNode;
}

/** A dialog that is open while it is mounted. Escape or Back closes it, and focus returns to whatever opened it. */
export function Modal({ title, size, onClose, children }: Props): ReactElement {
  const [opener] = useState(() => document.activeElement);
  useBackCloses(onClose);
  const restoreFocus = (event: Event): void => {
    event.preventDefault();
    if (opener instanceof HTMLElement || opener instanceof SVGElement) opener.focus({ preventScroll: true });
    if (document.activeElement === document.body) focusHome();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="veil">
          <Dialog.Content
            className={`modal ${size ?? ''}`}
            aria-describedby={undefined}
            onCloseAutoFocus={restoreFocus}
          >
            <header>
              <Dialog.Title>{title}</Dialog.Title>
              <Dialog.Close className="button quiet icon" aria-label="Close">
                <Glyph name="close" />
              </Dialog.Close>
            </header>
            <div className="modal-body" tabIndex={0}>
              {children}
            </div>
          </Dialog.Content>
        </Dialog.Overlay>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
