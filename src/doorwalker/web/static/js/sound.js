// Quiet sound, all of it synthesised: short effects, and a bed of drones and wind for each world.
import { home } from "./profile.js";

/** @typedef {[pitch: number, glideTo: number, start: number, length: number, loudness: number, wave?: OscillatorType | "noise"]} Note */

/** @satisfies {Record<string, Note[]>} */
const EFFECTS = {
  select: [[520, 560, 0, 0.05, 0.1]],
  deal: [[2600, 1200, 0, 0.08, 0.12, "noise"]],
  play: [[1800, 500, 0, 0.12, 0.2, "noise"]],
  progress: [[196, 147, 0, 0.12, 0.4, "triangle"]],
  clear: [
    [523, 523, 0, 0.3, 0.2],
    [784, 784, 0.07, 0.45, 0.18],
  ],
  discard: [[900, 250, 0, 0.25, 0.3, "noise"]],
  damage: [
    [120, 45, 0, 0.3, 0.7],
    [500, 120, 0, 0.18, 0.4, "noise"],
  ],
  seal: [
    [95, 60, 0, 0.2, 0.25, "square"],
    [3000, 800, 0, 0.06, 0.3, "noise"],
  ],
  gate: [
    [311, 294, 0, 0.3, 0.25, "triangle"],
    [440, 415, 0, 0.3, 0.2, "triangle"],
  ],
  guard: [
    [880, 880, 0, 0.4, 0.15],
    [1320, 1320, 0, 0.3, 0.08],
  ],
  gain: [
    [392, 392, 0, 0.15, 0.18],
    [587, 587, 0.08, 0.3, 0.18],
  ],
  blow: [
    [150, 50, 0, 0.3, 0.7, "triangle"],
    [1400, 200, 0, 0.2, 0.3, "noise"],
  ],
  offer: [
    [659, 659, 0, 0.25, 0.08],
    [880, 880, 0.06, 0.25, 0.08],
    [1175, 1175, 0.12, 0.4, 0.06],
  ],
  upgrade: [
    [587, 587, 0, 0.2, 0.16, "triangle"],
    [740, 740, 0.07, 0.2, 0.16, "triangle"],
    [1175, 1175, 0.14, 0.7, 0.14],
  ],
  triumph: [
    [196, 196, 0, 1.2, 0.25, "triangle"],
    [392, 392, 0, 0.5, 0.16],
    [494, 494, 0.1, 0.5, 0.16],
    [587, 587, 0.2, 0.9, 0.16],
    [784, 784, 0.3, 1.2, 0.16],
  ],
  act: [
    [98, 98, 0, 1.6, 0.35],
    [147, 147, 0.1, 1.5, 0.2],
  ],
  entrance: [
    [65, 62, 0, 2.2, 0.45],
    [988, 1047, 0.2, 1.8, 0.06],
    [1480, 1397, 0.3, 1.8, 0.04],
  ],
  won: [
    [262, 262, 0, 1.6, 0.2],
    [392, 392, 0.15, 1.6, 0.2],
    [523, 523, 0.3, 1.8, 0.18],
    [659, 659, 0.45, 2, 0.14],
  ],
  lost: [
    [220, 208, 0, 1.2, 0.25],
    [165, 156, 0.35, 1.4, 0.25],
    [110, 98, 0.7, 2, 0.3],
  ],
};

/** @type {{ context: AudioContext, master: GainNode, noise: AudioBuffer } | undefined} */
let rig;
/** @type {{ wanted: AmbienceView | null, stop?: () => void }} */
const bed = { wanted: null };

/** Browsers allow sound only after a gesture, and Safari suspends it again after a call or a locked screen. */
export function wakeSoundOnGesture() {
  const wake = () => {
    if (rig && rig.context.state !== "running") rig.context.resume().catch(() => {});
    if (rig || !home?.settings.volume || navigator.userActivation?.isActive === false) return;
    const context = new AudioContext();
    const noise = context.createBuffer(1, context.sampleRate * 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
    rig = { context, master: new GainNode(context), noise };
    rig.master.connect(context.destination);
    applyVolume();
    startBed();
  };
  for (const type of ["click", "keyup"]) document.addEventListener(type, wake);
  document.addEventListener("visibilitychange", applyVolume);
}

export function applyVolume() {
  if (rig) rig.master.gain.value = document.hidden ? 0 : home.settings.volume ** 2 * 0.8;
}

/** @param {keyof typeof EFFECTS} name @param {number} [delay] in milliseconds @param {number} [semitones] how much higher */
export function sound(name, delay = 0, semitones = 0) {
  // Notes given to a suspended context would all sound at once when it resumes.
  if (rig?.context.state !== "running") return;
  const { context, master, noise } = rig;
  const raised = 2 ** (semitones / 12);
  for (const [pitch, glideTo, start, length, loudness, wave = "sine"] of /** @type {Note[]} */ (EFFECTS[name])) {
    const at = context.currentTime + delay / 1000 + start;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave });
    const filter = new BiquadFilterNode(context, wave === "noise" ? { type: "bandpass" } : { frequency: 2400 });
    const tuned = source instanceof OscillatorNode ? source.frequency : filter.frequency;
    const envelope = new GainNode(context, { gain: 0 });
    tuned.setValueAtTime(pitch * raised, at).exponentialRampToValueAtTime(glideTo * raised, at + length);
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(loudness, at + 0.01)
      .exponentialRampToValueAtTime(0.001, at + length);
    source.connect(filter).connect(envelope).connect(master);
    source.start(at);
    source.stop(at + length);
  }
}

/** @param {AmbienceView | null} ambience */
export function setAmbience(ambience) {
  if (JSON.stringify(ambience) === JSON.stringify(bed.wanted)) return;
  bed.wanted = ambience;
  startBed();
}

function startBed() {
  bed.stop?.();
  bed.stop = undefined;
  if (!rig || !bed.wanted) return;
  const { context, master, noise } = rig;
  const level = new GainNode(context, { gain: 0 });
  level.gain.setTargetAtTime(0.07, context.currentTime, 1.2);
  level.connect(master);
  /** @type {AudioScheduledSourceNode[]} */
  const sources = [];
  /** Each voice swells at its own slow rate. @param {AudioNode} voice @param {number} gain @param {number} rate */
  const breathe = (voice, gain, rate) => {
    const [swell, tide] = [new GainNode(context, { gain }), new OscillatorNode(context, { frequency: rate })];
    tide.connect(new GainNode(context, { gain: gain * 0.6 })).connect(swell.gain);
    voice.connect(swell).connect(level);
    sources.push(tide);
  };
  bed.wanted.drones.forEach((frequency, index) => {
    const drone = new OscillatorNode(context, { frequency });
    breathe(drone, 0.5 / (index + 1), 0.05 + index * 0.023);
    sources.push(drone);
  });
  const wind = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  breathe(wind.connect(new BiquadFilterNode(context, { frequency: 480 })), bed.wanted.wind * 1.5, 0.09);
  sources.push(wind);
  for (const source of sources) source.start();
  bed.stop = () => {
    level.gain.setTargetAtTime(0, context.currentTime, 0.3);
    for (const source of sources) source.stop(context.currentTime + 1.5);
  };
}
