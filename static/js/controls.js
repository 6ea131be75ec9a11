// Double clicks, single-key shortcuts, and chips that add up without asking the server.
const DOUBLE_CLICK_MS = 550; // half a second, and a little for a slow hand or machine
let lastClick = null;
let sign = ""; // a minus that waits for its digit
const ahead = []; // for what was pressed while a post was on its way: how to find its button

const isBusy = () => document.querySelector("main").ariaBusy;

function isSecondClick({ timeStamp, clientX: x, clientY: y }) {
  if (!lastClick || timeStamp - lastClick.timeStamp > DOUBLE_CLICK_MS) return false;
  const { left, right, top, bottom } = lastClick.box;
  return left <= x && x <= right && top <= y && y <= bottom;
}

function addChip(event, chip) {
  const bet = document.getElementById("bet");
  const isPlain = /^\d*$/.test(bet.value) && Number(bet.value) <= bet.dataset.most;
  if (chip.value !== "clear" && !isPlain) return; // the server reads the rest, or says what is wrong
  event.preventDefault();
  const sum = Number(bet.value) + Number(chip.value);
  bet.value = chip.value === "clear" ? "" : Math.min(sum, bet.dataset.most);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(".controls button, .quiz button");
  if (!button) return;
  const byPointer = event.detail > 0;
  if (button.matches(".number")) return answerInTurn(event, button.value);
  if (byPointer && isSecondClick(event)) event.preventDefault();
  else if (button.name === "chip") addChip(event, button);
  else if (byPointer) lastClick = { timeStamp: event.timeStamp, box: button.getBoundingClientRect() };
});

// A drill goes at speed, and often has the same answer twice running.
function answerInTurn(event, value) {
  if (!isBusy()) return;
  event.preventDefault();
  ahead.push(() => [...document.querySelectorAll(".controls .number")].find((button) => button.value === value));
}

function buttonFor(key) {
  return [...document.querySelectorAll("[data-key]:not(:disabled)")].find((button) => button.dataset.key === key);
}

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const typing = event.target.matches("input:not([type=checkbox]), select, textarea");
  const wanted = document.documentElement.dataset.shortcuts === "on";
  if (!wanted || event.repeat || modified || typing) return;
  if (event.key === "Shift" || event.key === "+") return;
  const key = sign + event.key.toUpperCase();
  sign = event.key === "-" && document.querySelector(".controls .number") ? "-" : "";
  if (sign) return;
  if (isBusy()) ahead.push(() => buttonFor(key));
  else if (buttonFor(key)) {
    event.preventDefault();
    buttonFor(key).click();
  }
});

document.addEventListener("swapped", () => {
  const button = ahead.shift()?.();
  if (button) button.click();
  else ahead.length = 0; // the hand took a turn that those keys did not foresee
});
document.addEventListener("unsent", () => (ahead.length = 0));
