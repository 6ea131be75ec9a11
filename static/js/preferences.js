// Choices that only matter with scripts are kept in the browser, and put on <html> for all to read.
const root = document.documentElement;

function valueOf(control) {
  if (control.type !== "checkbox") return control.value;
  return control.checked ? "on" : "off";
}

function restore() {
  for (const control of document.querySelectorAll("[data-preference]")) {
    const name = control.dataset.preference;
    root.dataset[name] = localStorage.getItem(`blackjack-${name}`) ?? valueOf(control);
    if (control.type === "checkbox") control.checked = root.dataset[name] === "on";
    else control.value = root.dataset[name];
  }
  for (const button of document.querySelectorAll("[data-key]")) {
    button.ariaKeyShortcuts = root.dataset.shortcuts === "on" && button.dataset.key.length === 1 ? button.dataset.key : null;
  }
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.preference) return;
  localStorage.setItem(`blackjack-${target.dataset.preference}`, valueOf(target));
  restore();
});
document.addEventListener("swapped", restore);
restore();
root.classList.add("scripts");
