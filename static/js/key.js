// Puts a key that came by QR code into the form. Only the player's own press sends it.
function takeKey() {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  // This drops the key from the history. It also has Back ask for the page, in place of posting again.
  history.replaceState(null, "", location.pathname);
  if (!key) return;
  const field = document.getElementById("game_key");
  field.value = key;
  document.getElementById("scanned").hidden = false;
  field.form.querySelector("button").focus();
}

addEventListener("hashchange", takeKey);
takeKey();
