// Streamlit replaces a result whole, which would close its table whenever a control moves.
function keepFoldsOpen(app) {
  const title = (fold) => fold.firstElementChild.textContent;
  new MutationObserver((changes) => {
    for (const { target, removedNodes } of changes)
      for (const old of removedNodes)
        if (old.matches?.(".fold[open]"))
          for (const fold of target.querySelectorAll(":scope > .fold")) fold.open ||= title(fold) === title(old);
  }).observe(app, { childList: true, subtree: true });
}
