/* A real field for what the player types, since only that brings up a phone's keyboard and takes every language. */
/* eslint-env browser */
import { element } from "./cover.js";

/* The game hears nothing of what is meant for the field. This must come before its own listeners. */
const OWN_EVENTS = ["keydown", "keyup", "keypress", "paste", "contextmenu", "touchmove"];

/* Gives the call that shows it. */
export function attachField(game) {
  const form = element("asking");
  const field = element("answer");
  const close = () => {
    form.hidden = true;
    field.blur();
  };
  const answer = (text) => {
    close();
    game.ccall("browser_answer", null, ["string"], [text]);
  };
  const keep = (event) => {
    if (form.hidden) return;
    event.stopImmediatePropagation();
    if (event.type === "keydown" && event.key === "Escape" && !event.isComposing) answer(null);
  };
  for (const type of OWN_EVENTS) addEventListener(type, keep, true);
  form.onsubmit = (event) => event.preventDefault();
  // A sandboxed frame submits no form, but still clicks its button at Enter.
  element("agree").onclick = (event) => {
    event.preventDefault();
    answer(field.value);
  };
  element("dismiss").onclick = () => answer(null);
  const leave = () => document.body.dataset.screen === "text" || close();
  new MutationObserver(leave).observe(document.body, { attributeFilter: ["data-screen"] });
  return (label, text, advice) => {
    element("question").textContent = label;
    element("advice").textContent = advice;
    field.value = text;
    form.hidden = false;
    field.focus();
    field.select();
  };
}
