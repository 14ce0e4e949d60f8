/* A trained Mark I Perceptron, written by mark1 {{ version }}. To build: cc -std=c99 yours.c machine.c -lm
 *
 * {{ machine.left_out | wordwrap(114, wrapstring="\n * ") }}
 *
 * It uses no heap and changes no global, so any number of threads may call it.
 */
#ifndef MARK1_MACHINE_H
#define MARK1_MACHINE_H

#include <stdint.h>

#define MARK1_SIDE 20   /* of the retina */
#define MARK1_CELLS 400 /* photocells, row by row from the top left */
#define MARK1_CLASSES {{ machine.classes | length }}
#define MARK1_R_UNITS {{ machine.weights.shape[1] }}
#define MARK1_STEP {{ machine.step }} /* what one step of a wiper counts for in a sum */

typedef {{ sum_type }}_t mark1_sum;

#ifdef __cplusplus
extern "C" {
#endif

/* The number of the class that a picture shows. The picture is height rows of width bytes, from 0 for black to 255
 * for white. Gives -1 if the lamps spell no class, or if there is no picture. */
int mark1_classify(const unsigned char *grey, int width, int height);

/* Its first half, the camera: fills in MARK1_CELLS light levels. Gives 0, or -1 if there is no picture.
 * It needs up to 12 KB of stack, so an AVR chip with less than 16 KB of RAM has neither this nor mark1_classify. */
int mark1_photograph(const unsigned char *grey, int width, int height, unsigned char *light);

/* Its second half: from the light levels, in which the figure is bright, to the class's number or -1.
 * Unless sums is NULL, it also fills in what reaches each of the MARK1_R_UNITS. */
int mark1_answer(const unsigned char *light, mark1_sum *sums);

/* A class's name in UTF-8, or "" for a number that is no class's. */
const char *mark1_class_name(int number);

#ifdef __cplusplus
}
#endif

#endif
