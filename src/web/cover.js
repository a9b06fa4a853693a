/* What the page itself says: messages over the game, and the cover that hides it. */
/* eslint-env browser */

const MESSAGE_MS = 9000;

export const element = (id) => document.getElementById(id);

/* `selectable` is text for the player to copy by hand, so a message that has it stays longer. */
export function tell(text, selectable = "") {
  for (const line of [...element("messages").children]) if (line.textContent === text + selectable) line.remove();
  const line = element("messages").appendChild(document.createElement("p"));
  const span = Object.assign(document.createElement("span"), { className: "selectable", textContent: selectable });
  line.append(text, span);
  setTimeout(() => line.remove(), selectable ? 2 * MESSAGE_MS : MESSAGE_MS);
}

/* Shows the cover with a line of text and a button, until the button is pressed. */
export function ask(state, text, label) {
  document.body.dataset.state = state;
  element("status").textContent = text;
  Object.assign(element("go"), { hidden: false, textContent: label }).focus();
  return new Promise((resolve) => (element("go").onclick = resolve));
}

/* Up accepts on the cover, as it does in the game's menus. */
addEventListener("keydown", ({ key, target }) => key === "ArrowUp" && target === element("go") && target.click(), true);

export function uncover() {
  element("go").blur();
  document.body.dataset.state = "playing";
}

/* The first cause is the one that is shown. */
export async function fail(cause) {
  if (document.body.dataset.state === "failed") return;
  await ask("failed", `Scurry cannot go on.\n${cause}`, "Try again");
  location.reload();
}
