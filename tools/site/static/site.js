// What the pages do beyond their markup. All but the search and the examples works without it.

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog.search"));

/** The search is downloaded when it is first opened. @type {Promise<unknown> | undefined} */
let search;

function openSearch() {
  dialog.showModal();
  search ??= import("./search.js").then(({ start }) => start(dialog));
}

document.querySelector(".find")?.addEventListener("click", openSearch);
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.closest("input, .screen");
  if (event.key !== "/" || isTyping || dialog.open) return;
  event.preventDefault();
  openSearch();
});
dialog.querySelector("button")?.addEventListener("click", () => dialog.close());
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest("a"))) dialog.close();
});

/** Brings the open page's link to the middle of its list. `scrollIntoView` would scroll the page too. */
function revealCurrent() {
  const link = document.querySelector(".sidebar [aria-current]");
  const list = link?.closest(".sidebar");
  if (!link || !list) return;
  const [inner, outer] = [link.getBoundingClientRect(), list.getBoundingClientRect()];
  list.scrollLeft += inner.x + inner.width / 2 - outer.x - outer.width / 2;
  if (inner.bottom > outer.bottom) list.scrollTop += inner.y - outer.y - outer.height / 2;
}

revealCurrent();
document.querySelector(".sidebar")?.addEventListener("toggle", revealCurrent);

// Only a secure page has a clipboard.
for (const block of navigator.clipboard ? document.querySelectorAll(".code") : []) {
  const button = Object.assign(document.createElement("button"), { className: "copy", textContent: "Copy" });
  button.addEventListener("click", async () => {
    const copying = navigator.clipboard.writeText(block.querySelector("code")?.textContent ?? "");
    button.textContent = await copying.then(() => "Copied", () => "Not allowed");
    setTimeout(() => (button.textContent = "Copy"), 1500);
  });
  block.append(button);
}
