// Plays the program's samples by Web Audio, each piece right after the last.
"use strict";

const MUTE_STORE = "softscroll-muted";
/** Each piece ends with this many samples that fall to silence, so that a stop does not click. */
const TAIL = 200;
/** The browser may already have made this many samples beyond its `currentTime`. */
const HEAD_START = 512;
/** The sound device is released after this long without samples. */
const SOUND_IDLE_MILLISECONDS = 3000;

let sampleRate, isMuted, soundIdleTimer;
/** Made at the first click or key, since a page must not make a sound before that. */
let audio;
/** When the last piece ends, in samples, and its last value. */
let soundEnd = 0, lastSample = 0;

const soundNow = () => Math.round(audio.currentTime * sampleRate);
const queuedSamples = () => (audio ? Math.max(0, soundEnd - soundNow()) : null);

function wakeSound() {
  if (audio.state !== "running") audio.resume();
  clearTimeout(soundIdleTimer);
  soundIdleTimer = setTimeout(() => audio.suspend(), SOUND_IDLE_MILLISECONDS);
}

function playSound(_, bytes) {
  const samples = new Int16Array(bytes.buffer);
  const buffer = audio.createBuffer(1, samples.length + TAIL, sampleRate);
  const levels = buffer.getChannelData(0);
  // After a gap no tail is playing. Subtracting one all the same makes this piece fade in.
  if (queuedSamples() === 0) [soundEnd, lastSample] = [soundNow() + HEAD_START, samples[0]];
  samples.forEach((sample, at) => (levels[at] = sample / 0x8000));
  for (let at = 0; at < TAIL; at++) {
    const part = (1 - at / TAIL) / 0x8000;
    // The last piece's tail plays at the same time as this piece's start, so it is subtracted here.
    levels[at] -= lastSample * part;
    levels[samples.length + at] += samples.at(-1) * part;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(soundEnd / sampleRate);
  soundEnd += samples.length;
  lastSample = samples.at(-1);
  wakeSound();
}

/** A browser may forbid storage. The choice then lasts for this visit. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function showSound({ has_sound, muted }) {
  byId("mute").hidden = !has_sound;
  if (muted !== (isMuted ?? muted)) withStorage((it) => it.setItem(MUTE_STORE, muted));
  isMuted = muted;
}

function allowSound() {
  audio ??= new AudioContext({ sampleRate });
  byId("mute")?.classList.remove("waiting");
  wakeSound();
}

function listenForSound() {
  order({ muted: withStorage((it) => it.getItem(MUTE_STORE)) === "true" });
  // The first click only allows the sound.
  byId("mute").onclick = () => order({ muted: !isMuted && audio !== undefined });
  addEventListener("click", allowSound);
  addEventListener("keydown", allowSound);
}
