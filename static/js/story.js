// Starts the story of a move on a page that was swapped in, so a reload replays nothing.
// The server says at which beat each thing happens, and story.css does the rest.
document.addEventListener("swapped", ({ detail: { before, main } }) => {
  const felt = main.querySelector("[data-story]");
  if (!felt || felt.dataset.story === before.querySelector("[data-story]")?.dataset.story) return;
  const still = document.documentElement.dataset.pace === "instant";
  const moving = !still && matchMedia("(prefers-reduced-motion: no-preference)").matches;
  if (moving) tell(main, felt);
  document.dispatchEvent(new CustomEvent("story", { detail: { felt, moving } }));
});

function tell(main, felt) {
  for (const element of main.querySelectorAll("[data-at]")) {
    element.style.setProperty("--at", element.dataset.at);
    element.style.setProperty("--until", element.dataset.until ?? "");
  }
  main.style.setProperty("--end", Math.max(felt.dataset.end, 1));
  main.classList.add("telling");
  const shoe = felt.querySelector(".stock").getBoundingClientRect();
  const cards = [...felt.querySelectorAll(".dealt")].map((card) => [card, card.getBoundingClientRect()]);
  for (const [card, place] of cards) {
    card.style.setProperty("--from", `${shoe.x - place.x}px, ${shoe.y - place.y}px`);
  }
}
