{% set means = machine.divisors is not none %}
/* A trained Mark I Perceptron, written by mark1 {{ version }}. machine.h says how to call it.
 *
 *     picture --camera--> light --thresholds--> S-units --wires--> A-units --weights--> R-units --> class
 *
 * This file has three parts: the machine, its camera, and the tables that hold what it has learned.
 */
#include "machine.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* An AVR chip, such as the Arduino Uno's, has little RAM. There the tables stay in flash, and are fetched from it. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#define IN_FLASH PROGMEM
#define FETCH(variable, entry) memcpy_P(&(variable), &(entry), sizeof(variable))
#else
#define IN_FLASH
#define FETCH(variable, entry) ((variable) = (entry))
#endif
{% if table_bytes > 60000 %}

#ifdef __AVR__
#error "These tables pass the 64 KB of flash that an AVR chip can fetch from. Train a machine with fewer A-units."
#endif
{% endif %}
{% if machine.buses %}

#if DBL_MANT_DIG < 53
#error "The circuit needs 64-bit doubles. For this chip, train a machine with circuit.enabled=false."
#endif
{% endif %}

/* ==== 1. The machine ==== */

#define A_UNITS {{ wires.shape[0] }}L
#define WIRES_EACH {{ wires.shape[1] }}
#define A_THRESHOLD ({{ machine.a_threshold }})
{% if machine.contest == "threshold" %}
#define R_THRESHOLD ({{ machine.r_threshold * machine.step }})
{% endif %}

typedef {{ machine.weights.dtype }}_t Weight;
{% if means %}
typedef {{ machine.divisors.dtype }}_t Divisor;
{% endif %}

/* The tables of part 3. */
extern const uint16_t mark1_least_light[MARK1_CELLS] IN_FLASH;
extern const int16_t mark1_wires[A_UNITS][WIRES_EACH] IN_FLASH;
extern const Weight mark1_weights[A_UNITS + 1][MARK1_R_UNITS] IN_FLASH;
{% if means %}
extern const Divisor mark1_divisors[A_UNITS + 1][MARK1_R_UNITS] IN_FLASH;
{% endif %}
{% if machine.contest != "strongest" %}
extern const int16_t mark1_card[{{ machine.card | length }}] IN_FLASH;
{% endif %}

/* An S-unit is on when its photocell has enough light. */
static int s_unit_is_on(const unsigned char *light, int cell)
{
    uint16_t least;
    FETCH(least, mark1_least_light[cell]);
    return light[cell] >= least;
}

/* An A-unit fires when excitation minus inhibition reaches its threshold. */
static int a_unit_fires(const unsigned char *light, long unit)
{
    int excitation = 0;
    for (int slot = 0; slot < WIRES_EACH; slot++) {
        int16_t wire;
        FETCH(wire, mark1_wires[unit][slot]);
        if (wire > 0) excitation += s_unit_is_on(light, wire - 1);
        if (wire < 0) excitation -= s_unit_is_on(light, -wire - 1);
    }
    return excitation >= A_THRESHOLD;
}

{% if machine.buses %}
/* The current on a bus gives it a voltage. Its comparator adds an offset, and we count the result in steps. */
static mark1_sum through_the_circuit(int r_unit, int64_t picoamps{{ ", int64_t picosiemens" if means else "" }})
{
    static const double offsets[MARK1_R_UNITS] = {
    {{ machine.buses.offsets | numbers | indent(4) }}
    };
    const double counts_per_volt = {{ machine.buses.fine_steps_per_volt }};
{% if means %}
    const double load_picosiemens = {{ machine.buses.load_picosiemens }};
    double volts = (double)picoamps / ((double)picosiemens + load_picosiemens);
{% else %}
    const double volts_per_picoamp = {{ machine.buses.volts_per_picoamp }};
    volatile double volts = (double)picoamps * volts_per_picoamp; /* volatile, so that it is rounded here */
{% endif %}
    return (mark1_sum)rint((volts + offsets[r_unit]) * counts_per_volt);
}

{% elif means %}
/* The mean wiper of the active A-units, rounded down. With none active, it is 0. */
static mark1_sum mean(mark1_sum sum, mark1_sum active)
{
    if (active == 0) return 0;
    mark1_sum rest = (sum % active + active) % active; /* never negative */
    return (sum - rest) / active * MARK1_STEP + rest * MARK1_STEP / active;
}

{% endif %}
/* Each A-unit that fires adds its weights to the R-units. After the last comes the bias, which is always on. */
static void add_up(const unsigned char *light, mark1_sum *sums)
{
{% if means %}
    mark1_sum divisors[MARK1_R_UNITS] = {0};
{% endif %}
    memset(sums, 0, MARK1_R_UNITS * sizeof *sums);
    for (long unit = 0; unit <= A_UNITS; unit++) {
        if (unit < A_UNITS && !a_unit_fires(light, unit)) continue;
        for (int r = 0; r < MARK1_R_UNITS; r++) {
            Weight weight;
            FETCH(weight, mark1_weights[unit][r]);
            sums[r] += weight;
{% if means %}
            Divisor divisor;
            FETCH(divisor, mark1_divisors[unit][r]);
            divisors[r] += divisor;
{% endif %}
        }
    }
{% if machine.buses %}
    for (int r = 0; r < MARK1_R_UNITS; r++) sums[r] = through_the_circuit(r, sums[r]{{ ", divisors[r]" if means else "" }});
{% elif means %}
    for (int r = 0; r < MARK1_R_UNITS; r++) sums[r] = mean(sums[r], divisors[r]);
{% endif %}
}

{% if machine.contest == "strongest" %}
/* Each class has an R-unit, and the strongest wins. A tie goes to the first. */
static int decide(const mark1_sum *sums)
{
    int strongest = 0;
    for (int r = 1; r < MARK1_R_UNITS; r++)
        if (sums[r] > sums[strongest]) strongest = r;
    return strongest;
}
{% else %}
{% if machine.contest == "halves" %}
/* Each lamp has two R-units, and lights if its 1 half beats its 0 half. The lamps spell a number in binary. */
{% else %}
/* Each R-unit that passes its threshold lights a lamp. The lamps spell a number in binary. */
{% endif %}
static int decide(const mark1_sum *sums)
{
    int spelled = 0;
{% if machine.contest == "halves" %}
    for (int r = 0; r < MARK1_R_UNITS; r += 2) spelled = 2 * spelled + (sums[r + 1] > sums[r]);
{% else %}
    for (int r = 0; r < MARK1_R_UNITS; r++) spelled = 2 * spelled + (sums[r] > R_THRESHOLD);
{% endif %}
    int16_t answer;
    FETCH(answer, mark1_card[spelled]);
    return answer;
}
{% endif %}

int mark1_answer(const unsigned char *light, mark1_sum *sums)
{
    mark1_sum own_sums[MARK1_R_UNITS];
    if (!light) return -1;
    if (!sums) sums = own_sums;
    add_up(light, sums);
    return decide(sums);
}

#if !defined(__AVR__) || RAMEND >= 0x4000

{% include "camera.c" %}

#endif /* the camera */

/* ==== 3. The tables ==== */

const char *mark1_class_name(int number)
{
    static const char *const names[MARK1_CLASSES] = {
{% for name in machine.classes %}
        {{ name | c_string }},
{% endfor %}
    };
    return number >= 0 && number < MARK1_CLASSES ? names[number] : "";
}
{% if machine.contest != "strongest" %}

/* The operator's card: the class, or -1, for each number that the lamps can spell. */
const int16_t mark1_card[{{ machine.card | length }}] IN_FLASH = {
{{ machine.card | numbers }}
};
{% endif %}

/* The least light that turns each S-unit on. A stuck cell needs 0, and a dead one 256. */
const uint16_t mark1_least_light[MARK1_CELLS] IN_FLASH = {
{% for row in machine.least_light.reshape(20, 20) %}
{{ row | numbers }},
{% endfor %}
};

/* The plugboard, with a row for each A-unit. Here cells count from 1: 5 means that the fifth cell excites the unit,
 * -5 that it inhibits it, and 0 is no wire. */
const int16_t mark1_wires[A_UNITS][WIRES_EACH] IN_FLASH = {
{{ wires | rows }}
};

/* The memory: the {{ "picoamps" if machine.buses else "steps" }} that each A-unit, and last the bias, gives to each R-unit.
 * It is 0 where there is no potentiometer, or the A-unit is pulled out. */
const Weight mark1_weights[A_UNITS + 1][MARK1_R_UNITS] IN_FLASH = {
{{ machine.weights | rows }}
};
{% if means %}

/* The same for the {{ "conductance, in picosiemens," if machine.buses else "count of A-units" }} that a mean is divided by. */
const Divisor mark1_divisors[A_UNITS + 1][MARK1_R_UNITS] IN_FLASH = {
{{ machine.divisors | rows }}
};
{% endif %}
