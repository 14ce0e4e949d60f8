// The live camera. Its frames go to the worker, and nowhere else.

import { pixelsOf } from "./files.js";

const LONGER_SIDE = 320; // pixels, as mark1/console/live_camera.py wants them
const FRAME_MILLISECONDS = 1000 / 15;
const WANTED = { video: { facingMode: "user", width: 640, height: 480 } }; // the browser gives the nearest that it has

export class Webcam {
  /**
   * @param {(frame: {content: Uint8Array, width: number}) => void} show
   * @param {(event: import("./input.js").PanelEvent) => void} send
   */
  constructor(show, send) {
    this.show = show;
    this.send = send;
    this.video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
    /** @type {number | null} */ this.opening = null; // the number of Python's last request
    /** @type {MediaStream | null} */ this.stream = null;
    this.isWanted = false;
    this.timer = 0;
    document.addEventListener("visibilitychange", () => document.hidden && this.giveUp("hidden"));
    addEventListener("mark1-failed", () => this.stop());
  }

  /** @param {number | null} opening Is null when the camera should be off. */
  follow(opening) {
    if (opening === this.opening) return;
    this.stop();
    this.opening = opening;
    this.isWanted = opening !== null;
    if (document.hidden) this.giveUp("hidden");
    if (this.isWanted) this.start(opening).catch((error) => opening === this.opening && this.giveUp(error.name));
  }

  /** @param {number | null} opening */
  async start(opening) {
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    const [track] = stream.getVideoTracks();
    if (opening !== this.opening || !this.isWanted) return track.stop(); // it was switched off while the browser asked
    this.video.srcObject = this.stream = stream;
    this.timer = setInterval(() => this.takeFrame(), FRAME_MILLISECONDS);
    await this.video.play();
  }

  takeFrame() {
    if (!this.stream?.active) return this.giveUp("ended"); // it was unplugged, or its permission was taken back
    const { videoWidth, videoHeight, readyState } = this.video;
    if (readyState < HTMLMediaElement.HAVE_CURRENT_DATA || !videoWidth) return;
    const scale = LONGER_SIDE / Math.max(videoWidth, videoHeight);
    const [width, height] = [videoWidth, videoHeight].map((side) => Math.round(side * scale));
    this.show({ content: pixelsOf(this.video, width, height), width });
  }

  /** @param {string} why */
  giveUp(why) {
    if (this.isWanted) this.send({ kind: "CameraStopped", opening: this.opening, why });
    this.stop();
  }

  stop() {
    clearInterval(this.timer);
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.video.srcObject = this.stream = null;
    this.isWanted = false;
  }
}
