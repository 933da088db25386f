const controlOf = (event: Event) =>
  event
    .composedPath()
    .find((target) => target instanceof Element && target.matches('button, a, summary, label, input'));

/**
 * Makes a double click one press. Its second click is dropped if the first has moved another control under the
 * pointer, as deleting a card does, or if it would repeat a button that is not marked `repeats`.
 */
export function ignoreSecondClicks(): void {
  let first: EventTarget | undefined;
  addEventListener(
    'click',
    (event) => {
      const control = controlOf(event);
      if (event.detail === 1) first = control;
      if (
        event.detail <= 1 ||
        !(control instanceof HTMLButtonElement || control instanceof HTMLAnchorElement)
      )
        return;
      if (control === first && control.classList.contains('repeats')) return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}
