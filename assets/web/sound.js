// Plays the waves that mark1/console/sounds.py makes, when it says so.

const FADE_SECONDS = 0.02;

/** @typedef {{rate: number, click: string, whirr: string}} Waves Samples of 16 bits, in base 64. */

export class Sound {
  constructor() {
    this.context = new AudioContext();
    this.whirrVolume = new GainNode(this.context, { gain: 0 });
    this.whirrVolume.connect(this.context.destination);
    /** @type {AudioBuffer | null} */ this.click = null;
    this.isOn = false;
    this.isWhirring = false;
    // Safari lets a page begin to sound only within a touch.
    for (const name of ["pointerup", "keydown", "visibilitychange"]) {
      addEventListener(name, () => this.wakeOrRest(), { capture: true });
    }
    addEventListener("mark1-failed", () => this.follow(null));
  }

  /** @param {{waves?: Waves, click?: boolean, whirr?: boolean} | null} heard Is null while the sound is off. */
  follow(heard) {
    if (heard?.waves && !this.click) this.learn(heard.waves);
    if (this.isOn !== Boolean(heard)) {
      this.isOn = !this.isOn;
      this.wakeOrRest();
    }
    if (this.isWhirring !== Boolean(heard?.whirr)) {
      this.isWhirring = !this.isWhirring;
      this.whirrVolume.gain.setTargetAtTime(Number(this.isWhirring), this.context.currentTime, FADE_SECONDS);
    }
    // While it rests, clicks would pile up.
    if (heard?.click && this.context.state === "running") this.play({ buffer: this.click }, this.context.destination);
  }

  /** @param {Waves} waves */
  learn({ rate, click, whirr }) {
    this.click = bufferOf(click, rate);
    this.play({ buffer: bufferOf(whirr, rate), loop: true }, this.whirrVolume);
  }

  /** @param {AudioBufferSourceOptions} wave @param {AudioNode} into */
  play(wave, into) {
    const source = new AudioBufferSourceNode(this.context, wave);
    source.connect(into);
    source.start();
  }

  wakeOrRest() {
    const change = this.isOn && !document.hidden ? this.context.resume() : this.context.suspend();
    change.catch(console.warn); // a computer may have no loudspeaker
  }
}

/** @param {string} wave @param {number} sampleRate */
function bufferOf(wave, sampleRate) {
  const samples = new Int16Array(Uint8Array.from(atob(wave), (letter) => letter.charCodeAt(0)).buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 2 ** 15), 0);
  return buffer;
}
