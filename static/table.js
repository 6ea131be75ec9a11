// Single-key shortcuts, and disclosures that stay open between moves. Everything works without this script.
"use strict";

const SETTING = "blackjack-shortcuts";
const toggle = document.getElementById("shortcuts");

function showShortcuts() {
  document.documentElement.classList.toggle("keys", toggle.checked);
  for (const button of document.querySelectorAll("[data-key]")) {
    button.ariaKeyShortcuts = toggle.checked ? button.dataset.key : null;
  }
}

function pressShortcut(event) {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
  if (!toggle.checked || event.repeat || modified || typing) return;
  const buttons = [...document.querySelectorAll("[data-key]:enabled")];
  const button = buttons.find((candidate) => candidate.dataset.key === event.key.toUpperCase());
  if (button) {
    event.preventDefault();
    button.click();
  }
}

if (toggle) {
  toggle.checked = localStorage.getItem(SETTING) !== "off";
  toggle.closest("label").hidden = false;
  toggle.addEventListener("change", () => {
    localStorage.setItem(SETTING, toggle.checked ? "on" : "off");
    showShortcuts();
  });
  document.addEventListener("keydown", pressShortcut);
  showShortcuts();
}

for (const details of document.querySelectorAll("[data-remember]")) {
  const name = `blackjack-${details.dataset.remember}`;
  details.open = sessionStorage.getItem(name) === "true";
  details.addEventListener("toggle", () => sessionStorage.setItem(name, details.open));
}
