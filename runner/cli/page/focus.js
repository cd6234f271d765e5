// The keys work at once, with no click first.
addEventListener("load", () => document.querySelector("#terminal textarea").focus());
