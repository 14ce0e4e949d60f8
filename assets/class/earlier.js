// Takes up what an earlier release kept in this browser. It did not note which class its things belonged to.

import { ask, NICKNAME, OUTBOX, STUDENT } from "../web/classroom.js";

const EARLIER_STUDENT = "mark1-student";
const EARLIER_NICKNAME = "mark1-nickname";
const EARLIER_OUTBOX = "mark1-outbox ";

export const earlierSecret = () => localStorage.getItem("mark1-teacher");

/** What this class does not know is left for the class that does. Returns false if the server must be asked again. */
export async function takeUpEarlierStudent() {
  const token = localStorage.getItem(EARLIER_STUDENT);
  if (!token || NICKNAME in localStorage) return true;
  const { status, body } = await ask("known", undefined, { token });
  if (status !== 200) return status === 401;
  for (const name of Object.keys(localStorage).filter((each) => each.startsWith(EARLIER_OUTBOX))) {
    localStorage.setItem(name.replace(EARLIER_OUTBOX, OUTBOX), localStorage.getItem(name) ?? "");
    localStorage.removeItem(name);
  }
  localStorage.setItem(STUDENT, token);
  localStorage.setItem(NICKNAME, body.nickname);
  localStorage.removeItem(EARLIER_STUDENT);
  localStorage.removeItem(EARLIER_NICKNAME);
  return true;
}
