/** Makes a click handler that ignores the second click of a double click, which may land on a button that has just appeared. */
export const firstClick =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): void => {
    if (detail < 2) act();
  };
