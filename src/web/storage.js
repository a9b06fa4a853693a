/* Keeps the game's records. The game saves to a copy of its folder in memory, and hands over a note of each save. The
 * notes are then done again to what the database holds by that time, so no window undoes another's saves. */
/* eslint-env browser */
import { tell } from "./cover.js";
import { DATA_FOLDER, transact } from "./database.js";
import { addNote, dropNote, hasLargeNote, hasRoomForNotes, isNoteKey, waitingNotes } from "./notes.js";

const PATIENCE_MS = 10000;
const NOTE_PATH = "/tmp/note";

const LOST = "so new records last only until you leave the page.";
const TOO_LARGE = "so the pack that you added lasts only until you leave the page.";
const WAITING = "so new records are put aside until it can take them.";
const NO_ROOM = "This browser's storage is full or blocked, so a run is lost if the page closes before it ends.";
const UNREADABLE = "A save that was put aside is damaged or from a newer Scurry. It is kept, but not counted.";

function describe(error, safe) {
  const full = error && error.name === "QuotaExceededError";
  const cause = full ? "'s storage is full" : " will not store the game's files";
  return `This browser${cause}, ${hasLargeNote() ? TOO_LARGE : safe ? WAITING : LOST}`;
}

const redoNote = (game, folder) => game.ccall("browser_redo", "boolean", ["string", "string"], [folder, NOTE_PATH]);

class Keeper {
  constructor(game, onChanged) {
    Object.assign(this, { game, onChanged, queue: Promise.resolve(), queued: false, away: false });
    this.inCopy = new Set(); /* the keys of notes */
    this.unsafe = new Set(); /* of those that only this page has */
    this.unreadable = new Set();
    this.trouble = ""; /* as it was last told, while it lasts */
  }

  /* Does the waiting notes to the copy, but for those that it has. Gives their keys. */
  redo() {
    const added = [];
    for (const [key, bytes] of waitingNotes()) {
      if (this.inCopy.has(key) || this.unreadable.has(key)) continue;
      this.game.FS.writeFile(NOTE_PATH, bytes);
      if (redoNote(this.game, DATA_FOLDER)) {
        this.inCopy.add(key);
        added.push(key);
      } else {
        this.unreadable.add(key);
        tell(UNREADABLE);
      }
    }
    this.onChanged();
    return added;
  }

  async exchange() {
    let stored = new Set();
    try {
      await transact(this.game, (done) => {
        this.inCopy = new Set(done);
        const added = this.redo();
        stored = new Set(this.inCopy);
        return added;
      });
      for (const [key] of waitingNotes()) if (stored.has(key)) dropNote(key);
      for (const key of stored) this.unsafe.delete(key);
      this.trouble = "";
    } catch (error) {
      this.redo();
      const trouble = describe(error, !this.unsafe.size && hasRoomForNotes());
      if (trouble !== this.trouble) tell(trouble);
      this.trouble = trouble;
    }
    document.body.dataset.saved = !waitingNotes().length;
  }

  /* A page that is away may be frozen at any time, so it starts no transaction for notes that can wait. */
  sync() {
    if (this.queued) return this.queue;
    this.queued = true;
    return (this.queue = this.queue.then(() => {
      this.queued = false;
      if (!this.away || this.unsafe.size) return this.exchange();
    }));
  }

  save(note) {
    const { key, safe } = addNote(note);
    this.inCopy.add(key);
    if (!safe) this.unsafe.add(key);
    document.body.dataset.saved = false;
    this.sync();
  }
}

/* A browser compiles code as it is first run, which would be half of the frame that saves the first run. So a run is
 * saved to a scratch folder before play begins. */
function rehearseSave(game) {
  game.FS.writeFile(NOTE_PATH, "scurry note 1\nrun\tseed-1\t1\t1\t1\t1\t0\t0\t0\t0\nend\nreplay");
  redoNote(game, "/tmp/rehearsal");
}

/* Without this a browser that is short of room may clear the site. Some ask the player, so it waits for a save. */
function askToPersist() {
  if (navigator.storage && navigator.storage.persist) navigator.storage.persist().catch(console.warn);
}

/* Fills the folder, and gives the function that takes a note. `onChanged` is called when the folder may have. */
export async function openStorage(game, onChanged) {
  const keeper = new Keeper(game, onChanged);
  game.FS.mkdir(DATA_FOLDER);
  rehearseSave(game);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "late"));
  if ((await Promise.race([keeper.sync(), patience])) === "late")
    tell("This browser's storage is not answering. Your records will show once it does.");
  else if (!keeper.trouble && !hasRoomForNotes()) tell(NO_ROOM);

  addEventListener("storage", (event) => isNoteKey(event.key) && keeper.sync());
  addEventListener("focus", (event) => event.isTrusted && keeper.sync());
  addEventListener("beforeunload", (event) => hasLargeNote() && !keeper.trouble && event.preventDefault());
  // A phone may end a hidden page without another word.
  const setAway = (away) => {
    keeper.away = away;
    if (away) game.ccall("browser_keep");
    else keeper.sync();
  };
  document.addEventListener("visibilitychange", () => setAway(document.hidden));
  addEventListener("pagehide", () => setAway(true));
  addEventListener("pageshow", () => setAway(false));

  let asked = false;
  return (note) => {
    keeper.save(note);
    if (!asked) keeper.queue.then(askToPersist);
    asked = true;
  };
}
