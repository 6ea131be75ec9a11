// Buttons that only a script can work.
const CONFIRMED_MS = 2000;

async function copy(button) {
  // Browsers keep the clipboard from a page on plain HTTP, which is what a phone at home gets.
  if (navigator.clipboard) return navigator.clipboard.writeText(button.dataset.copy);
  const field = Object.assign(document.createElement("textarea"), { value: button.dataset.copy, readOnly: true });
  button.after(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  button.focus();
}

document.addEventListener("click", async (event) => {
  const { target } = event;
  if (target.matches("[data-print]")) print();
  if (!target.matches("[data-copy]")) return;
  event.preventDefault(); // with no script, a link to share is a link
  await copy(target);
  target.dataset.label ??= target.textContent;
  target.textContent = "Copied";
  setTimeout(() => (target.textContent = target.dataset.label), CONFIRMED_MS);
});

function show() {
  for (const button of document.querySelectorAll("[data-copy], [data-print]")) button.hidden = false;
}
document.addEventListener("swapped", show);
show();
