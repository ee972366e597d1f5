// Plays the program's samples by Web Audio, each piece right after the last.
"use strict";

const MUTE_STORE = "softscroll-muted";
/** Each piece ends with this many samples that fall to silence, so that a stop does not click. */
const TAIL = 200;
/** The browser may already have made this many samples beyond its `currentTime`. */
const HEAD_START = 512;
/** The sound device is released after this long without samples. */
const SOUND_IDLE_MILLISECONDS = 3000;

let samplesASecond, isMuted, soundIdleTimer;
/** Made at the first click or key, since a page must not make a sound before that. */
let audio;
/** Whether the browser lets us make a sound. Browsers disagree on which keys allow that, so only its state tells. */
let isSoundAllowed = false;
/** Whether it was this page that suspended the sound. */
let isSoundResting = false;
/** When the last piece ends, in samples, and its last value. */
let soundEnd = 0, lastSample = 0;

const soundNow = () => Math.round(audio.currentTime * samplesASecond);
const queuedSamples = () => (isSoundAllowed ? Math.max(0, soundEnd - soundNow()) : null);

function wakeSound() {
  if (audio.state !== "running") audio.resume();
  clearTimeout(soundIdleTimer);
  soundIdleTimer = setTimeout(restSound, SOUND_IDLE_MILLISECONDS);
}

function restSound() {
  if (audio.state !== "running") return;
  isSoundResting = true;
  audio.suspend();
}

function followSoundState() {
  if (audio.state === "running") isSoundResting = false;
  isSoundAllowed = audio.state === "running" || isSoundResting;
  byId("mute")?.classList.toggle("waiting", !isSoundAllowed);
}

function playSound(_, bytes) {
  const samples = new Int16Array(bytes.buffer);
  const buffer = audio.createBuffer(1, samples.length + TAIL, samplesASecond);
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
  source.start(soundEnd / samplesASecond);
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
  // Otherwise an iPhone whose ringer is off makes no sound.
  if (navigator.audioSession && !audio) navigator.audioSession.type = "playback";
  audio ??= Object.assign(new AudioContext({ sampleRate: samplesASecond }), { onstatechange: followSoundState });
  followSoundState();
  wakeSound();
}

function listenForSound() {
  order({ muted: withStorage((it) => it.getItem(MUTE_STORE)) === "true" });
  // The first click only allows the sound.
  byId("mute").onclick = () => order({ muted: !isMuted && isSoundAllowed });
  addEventListener("click", allowSound);
  // A key that presses that button must not allow the sound first, or the press would mute it.
  addEventListener("keydown", ({ target }) => target === byId("mute") || allowSound());
}
