// The Mark I Perceptron on an Arduino. Keep machine.ino, machine.c and machine.h in a folder named "machine".
//
// Send it 400 light levels through the Serial Monitor, at 9600 baud and with a line ending. Each is a number from
// 0 to 255, row by row, with the figure bright. With photocells of your own, fill `light` from them instead.

#include "machine.h"

unsigned char light[MARK1_CELLS];

// Waits for a number, and reads up to the first character after it.
unsigned char readLevel() {
  int level = 0;
  bool hasDigits = false;
  while (true) {
    int character = Serial.read();  // -1 while nothing has come
    if (character >= '0' && character <= '9') {
      level = 10 * level + (character - '0');
      if (level > 255) level = 255;
      hasDigits = true;
    } else if (character >= 0 && hasDigits) {
      return level;
    }
  }
}

void setup() {
  Serial.begin(9600);
}

void loop() {
  Serial.println("Send 400 light levels.");
  for (int cell = 0; cell < MARK1_CELLS; cell++) light[cell] = readLevel();

  int answer = mark1_answer(light, NULL);
  Serial.println(answer < 0 ? "The lamps spell no class." : mark1_class_name(answer));
}
