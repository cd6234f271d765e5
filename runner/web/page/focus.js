// The keys work with no click first. Focus is reported over the socket, so it waits until that is open.
new MutationObserver((changes, observer) => {
  if (document.body.classList.contains("-loaded")) {
    document.querySelector("#terminal textarea").focus();
    observer.disconnect();
  }
}).observe(document.documentElement, { subtree: true, attributeFilter: ["class"] });
