// The camera and the loudspeaker. The page fetches this only when one of them is first switched on.

import { Sound } from "./sound.js";
import { Webcam } from "./webcam.js";

/** Returns what follows Python's orders. @param {ConstructorParameters<typeof Webcam>} toTheWorker */
export function openDevices(...toTheWorker) {
  const webcam = new Webcam(...toTheWorker);
  /** @type {Sound | null} */ let loudspeaker = null;
  return (/** @type {any} */ { camera, sound }) => {
    webcam.follow(camera);
    if (sound && "AudioContext" in window) loudspeaker ??= new Sound();
    loudspeaker?.follow(sound);
  };
}
