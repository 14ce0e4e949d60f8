/* ==== 2. The camera ====
 *
 *     grey_at --> ink_at --> reduced_at --> upright_at --> choose a window --> average over each cell --> light
 *
 * There is no room to store a picture between the steps. So each step is a function that works out one pixel, by
 * asking the step before it. A Camera holds the few numbers that the steps have measured.
 */

enum { ROWS, COLUMNS };
enum { POLARITY_AUTO, POLARITY_DARK, POLARITY_LIGHT };
enum { TONES_INK, TONES_GREY, TONES_ABSOLUTE, TONES_CONTRAST };

/* This machine's settings. It learned through them, so it would be misled by others. */
#define POLARITY POLARITY_{{ camera.polarity | upper }} /* whether the figure is dark or light */
#define TONES TONES_{{ camera.tones | upper }} /* the figure without its ground, or all the greys */
#define EVEN_LIGHT {{ camera.even_light | int }} /* even out a gradual fall of light */
#define DESKEW {{ camera.deskew | int }} /* shear a slanted figure upright */
#define FRAME {{ camera.frame | int }} /* zoom in on the figure */
#define FILL {{ camera.fill | float }} /* until it spans this share of the retina */
#define STRETCH {{ camera.stretch | float }} /* and widen its shorter side: 0 not at all, 1 fully */
#define CENTRE {{ camera.centre | int }} /* put its centre of mass in the middle */
#define PEN {{ camera.pen | float }} /* broaden strokes to this many cells */
#define SHARPEN {{ sharpen }}L /* add this many hundredths of a cell's difference from those near it */
#define LONGEST_SIDE {{ machine.longest_side or 2147483647 }}L /* a larger picture is averaged down first */
#define CLEAN {{ machine.cleans_paper | int }} /* drop specks, and cut a large picture down to its ink before framing */

/* The same for every machine. */
#define BLANK {{ ink.BLANK }} /* a picture with less contrast than this holds no figure */
#define FAINT {{ ink.FAINT }} /* marks weaker than this share of the strongest are dropped */
#define GRAIN_REACH {{ ink.GRAIN_REACH }} /* so is what stands out by less than this many times the paper's grain */
#define SURELY_INK {{ ink.SURELY_INK }}f /* but never what has this share of the strongest mark's contrast */
#define EVEN {{ ink.EVEN }} /* tones. A border that strays no further is evenly lit */
#define FITS {{ ink.FITS }} /* rounds of fitting the fall of light */
#define TERMS 6 /* of the surface that is fitted: 1, x, xx, y, yy and xy */
#define RIDGE {{ ridge }} /* keeps that fit solvable on a picture of one or two rows */
#define SHADES {{ tones.SHADES }}L /* from black to white, where the greys are kept */
#define LARGE_PICTURE {{ framing.LARGE_PICTURE }}L /* pixels */
#define WORKING_SIDE {{ framing.WORKING_SIDE }} /* ink is reduced to about this before the geometry */
#define STRAY_INK {{ framing.STRAY_INK }} /* this share of the ink may lie outside the frame */
#define LIT {{ framing.LIT }} /* the retina's usual threshold */
#define THIN_LINE {{ framing.THIN_LINE }} /* the exposure lets a line of this width, in pixels, light a cell */
#define SOLID {{ pen.SOLID }} /* a figure whose strokes are wider than this share of its size is solid */
#define STROKE_BREADTH {{ framing.STROKE_BREADTH | join(", ") }} /* a figure under both first values is one stroke, and is not stretched */
#define STROKE_LENGTH {{ framing.STROKE_LENGTH | join(", ") }} /* past either second value, it is stretched fully */
#define DETAIL {{ projection.DETAIL }} /* strokes are broadened on a grid this many times as fine as the retina */
#define FINE_SIDE (DETAIL * MARK1_SIDE)
#define FULL_INK 65535.0 /* on that grid */
#define REACH {{ tones.REACH }} /* the cells within this many rows and columns are near */
#define NEIGHBOURS {{ tones.NEIGHBOURS }}L /* which makes this many */
#define MIDDLE_GREY {{ tones.MIDDLE_GREY }}
#define USUAL_CONTRAST {{ tones.USUAL_CONTRAST }}L /* the light levels by which the average cell differs from that */
#define NEARLY_ZERO 1e-9 /* stands in for a divisor of 0 */
#define PI 3.141592653589793
#define MASK_SIDE {{ mask_side }}

/* A small picture of yes and no. Each row is one number, with a bit for each point. */
typedef struct {
    uint64_t rows[MASK_SIDE];
} Mask;

/* Each pair is for ROWS and then COLUMNS. */
typedef struct {
    const unsigned char *pixels;
    long given[2];

    long block; /* grey_at averages squares of this side */
    long grey[2];

    double paper, fall[TERMS]; /* the paper's tone, and how the light falls across it */
    double sign;               /* 1 for a light figure, -1 for a dark one */
    double faintest, strongest;
    long corner[2], ink[2]; /* the part that ink_at shows */

    Mask specks;
    long mask_corner[2], mask_point; /* where that lies, and the pixels to a side of one point: 0 if it is empty */

    long reduction; /* reduced_at averages squares of this side */
    long reduced[2];

    double slant, pivot; /* upright_at slides each row by slant * its distance from the pivot */
    long room;           /* and is wider by this on each side */
    long upright[2];

    double stroke;             /* the strokes' width, or 0 for a solid figure */
    double middle[2], span[2]; /* the window that the retina sees */
} Camera;

static long smaller(long a, long b) { return a < b ? a : b; }
static long larger(long a, long b) { return a > b ? a : b; }
static long blocks_in(long length, long block) { return (length - 1) / block + 1; }
static int is_marked(const Mask *mask, long y, long x) { return (int)(mask->rows[y] >> x & 1); }
static double clip(double value, double low, double high) { return fmin(fmax(value, low), high); }

/* From 0 at start to 1 at stop. */
static double ramp(double value, double start, double stop) { return clip((value - start) / (stop - start), 0, 1); }

/* ---- The picture, and its border ---- */

static double grey_at(const Camera *c, long y, long x)
{
    unsigned long area = (unsigned long)c->block * (unsigned long)c->block;
    unsigned long sum = area / 2; /* so that the mean is rounded */
    for (long down = 0; down < c->block; down++) {
        size_t row = (size_t)smaller(y * c->block + down, c->given[ROWS] - 1);
        const unsigned char *line = c->pixels + row * (size_t)c->given[COLUMNS];
        for (long across = 0; across < c->block; across++)
            sum += line[smaller(x * c->block + across, c->given[COLUMNS] - 1)];
    }
    return (double)(sum / area);
}

static long border_length(const Camera *c) { return 2 * (c->grey[ROWS] + c->grey[COLUMNS]); }

typedef struct {
    long y, x;
} Place;

/* The border runs along the top, the bottom, the left and the right. */
static Place on_border(const Camera *c, long i)
{
    long height = c->grey[ROWS], width = c->grey[COLUMNS];
    Place place;
    if (i < 2 * width) {
        place.y = i < width ? 0 : height - 1;
        place.x = i % width;
    } else {
        place.y = (i - 2 * width) % height;
        place.x = i - 2 * width < height ? 0 : width - 1;
    }
    return place;
}

typedef double Measure(const Camera *c, long i);

/* The value that sorting would put at this rank, to 1/256 of a tone. It is found by halving, which needs no room. */
static double ranked(const Camera *c, Measure *measure, long count, long rank)
{
    long low = 0, high = 1024 * 256L;
    while (low < high) {
        long guess = (low + high) / 2, no_greater = 0;
        for (long i = 0; i < count; i++) no_greater += measure(c, i) * 256 <= guess;
        if (no_greater > rank)
            high = guess;
        else
            low = guess + 1;
    }
    return low / 256.0;
}

static double median(const Camera *c, Measure *measure, long count)
{
    return (ranked(c, measure, count, (count - 1) / 2) + ranked(c, measure, count, count / 2)) / 2;
}

/* ---- Telling the ink from the paper ---- */

static void terms_at(const Camera *c, long row, long column, double *terms)
{
    double y = 2.0 * row / larger(c->grey[ROWS] - 1, 1) - 1; /* from -1 to 1 */
    double x = 2.0 * column / larger(c->grey[COLUMNS] - 1, 1) - 1;
    const double all[TERMS] = {1, x, x * x, y, y * y, x * y};
    memcpy(terms, all, sizeof all);
}

/* How much lighter than the paper a pixel is. */
static double tone_at(const Camera *c, long y, long x)
{
    double tone = grey_at(c, y, x) - c->paper;
    if (EVEN_LIGHT) {
        double terms[TERMS];
        terms_at(c, y, x, terms);
        for (int t = 0; t < TERMS; t++) tone -= c->fall[t] * terms[t];
    }
    return tone;
}

static double border_tone(const Camera *c, long i)
{
    Place place = on_border(c, i);
    return tone_at(c, place.y, place.x);
}

static double border_stray(const Camera *c, long i) { return fabs(border_tone(c, i)); }
static double border_change(const Camera *c, long i) { return fabs(border_tone(c, i + 1) - border_tone(c, i)); }
static double unevenness(const Camera *c) { return median(c, border_stray, border_length(c)); }
static double grain(const Camera *c) { return median(c, border_change, border_length(c) - 1); }

/* Gauss and Jordan's elimination. The last column begins as the right-hand sides, and ends as the answers. */
static void solve(double equations[TERMS][TERMS + 1])
{
    for (int pivot = 0; pivot < TERMS; pivot++) {
        double scale = equations[pivot][pivot];
        for (int t = 0; t <= TERMS; t++) equations[pivot][t] /= scale;
        for (int row = 0; row < TERMS; row++) {
            double share = row == pivot ? 0 : equations[row][pivot];
            for (int t = 0; t <= TERMS; t++) equations[row][t] -= share * equations[pivot][t];
        }
    }
}

/* Fits a curved surface to the border by least squares. Each round trusts a pixel less the further it lay from the
 * last fit, so ink that crosses the border is disregarded. */
static void fit_the_fall_of_light(Camera *c)
{
    for (int fit = 0; fit < FITS; fit++) {
        double equations[TERMS][TERMS + 1];
        memset(equations, 0, sizeof equations);
        for (long i = 0; i < border_length(c); i++) {
            Place place = on_border(c, i);
            double trust = fit == 0 ? 1 : 1 / fmax(border_stray(c, i), 1);
            double terms[TERMS + 1];
            terms_at(c, place.y, place.x, terms);
            terms[TERMS] = grey_at(c, place.y, place.x) - c->paper;
            for (int row = 0; row < TERMS; row++)
                for (int t = 0; t <= TERMS; t++) equations[row][t] += trust * terms[row] * terms[t];
        }
        for (int t = 0; t < TERMS; t++) equations[t][t] += RIDGE;
        solve(equations);
        for (int t = 0; t < TERMS; t++) c->fall[t] = equations[t][TERMS];
    }
}

static void find_the_ink(Camera *c)
{
    c->paper = median(c, border_tone, border_length(c)); /* until now it was 0, so these tones are the greys */
    if (EVEN_LIGHT && unevenness(c) > EVEN) {
        fit_the_fall_of_light(c);
        int is_paper = unevenness(c) < 2 * (EVEN + grain(c)); /* otherwise it is a scene */
        if (!is_paper) memset(c->fall, 0, sizeof c->fall);
    }

    /* Ink is rare but far from the paper's tone, so it decides the sign of the sum of cubes. */
    double cubes = 0, lightest = -DBL_MAX, darkest = DBL_MAX;
    for (long y = 0; y < c->grey[ROWS]; y++)
        for (long x = 0; x < c->grey[COLUMNS]; x++) {
            double tone = tone_at(c, y, x);
            cubes += tone * tone * tone;
            lightest = fmax(lightest, tone);
            darkest = fmin(darkest, tone);
        }
    int is_dark = POLARITY == POLARITY_AUTO ? cubes < 0 : POLARITY == POLARITY_DARK;
    c->sign = is_dark ? -1 : 1;
    c->strongest = is_dark ? -darkest : lightest;
    c->faintest = clip(GRAIN_REACH * grain(c), FAINT * c->strongest, SURELY_INK * (float)c->strongest);
    if (c->strongest < BLANK * 255) c->faintest = DBL_MAX;
}

/* Where the greys are kept, the figure is dark if the picture is darker on the whole than its border. */
static void find_the_shades(Camera *c)
{
    double all = 0, border = 0, lightest = 0, darkest = 255;
    for (long y = 0; y < c->grey[ROWS]; y++)
        for (long x = 0; x < c->grey[COLUMNS]; x++) {
            double grey = grey_at(c, y, x);
            all += grey;
            lightest = fmax(lightest, grey);
            darkest = fmin(darkest, grey);
        }
    for (long i = 0; i < border_length(c); i++) border += border_tone(c, i);
    int seems_dark = all / (c->grey[ROWS] * c->grey[COLUMNS]) < border / border_length(c);
    int is_dark = POLARITY == POLARITY_AUTO ? seems_dark : POLARITY == POLARITY_DARK;
    if (TONES == TONES_ABSOLUTE) {
        c->paper = is_dark ? 255 : 0;
        c->strongest = SHADES;
    } else {
        c->paper = is_dark ? lightest : darkest;
        c->strongest = fmax(lightest - darkest, 1);
    }
    c->sign = is_dark ? -1 : 1;
}

/* From 0 on the paper, and outside the picture, up to 1 where the ink is strongest. */
static double ink_at(const Camera *c, long y, long x)
{
    if (y < 0 || y >= c->ink[ROWS] || x < 0 || x >= c->ink[COLUMNS]) return 0;
    y += c->corner[ROWS];
    x += c->corner[COLUMNS];
    double tone = c->sign * tone_at(c, y, x);
    if (TONES != TONES_INK) return floor(SHADES * tone / c->strongest) / SHADES;
    if (tone < c->faintest) return 0;
    long point = c->mask_point;
    if (point && is_marked(&c->specks, (y - c->mask_corner[ROWS]) / point, (x - c->mask_corner[COLUMNS]) / point))
        return 0;
    return tone / c->strongest;
}

static int line_has_ink(const Camera *c, int axis, long line)
{
    for (long along = 0; along < c->ink[!axis]; along++)
        if ((axis == ROWS ? ink_at(c, line, along) : ink_at(c, along, line)) > 0) return 1;
    return 0;
}

static void show_the_whole_picture(Camera *c)
{
    for (int axis = ROWS; axis <= COLUMNS; axis++) {
        c->corner[axis] = 0;
        c->ink[axis] = c->grey[axis];
    }
}

static void crop_to_the_ink(Camera *c)
{
    for (int axis = ROWS; axis <= COLUMNS; axis++) {
        long start = 0, stop = c->ink[axis];
        while (start < stop && !line_has_ink(c, axis, start)) start++;
        if (start == stop) return; /* it is blank */
        while (!line_has_ink(c, axis, stop - 1)) stop--;
        c->corner[axis] += start;
        c->ink[axis] = stop - start;
    }
}

{% include "specks.c" %}

/* ---- Measuring the strokes ---- */

/* A stroke's area is its length * its width, and its outline is twice its length. */
static double width_from(double area, double steps)
{
    double outline = steps * PI / 4; /* going only along rows and columns is that much longer, on average */
    return 2 * area / fmax(outline, NEARLY_ZERO);
}

/* In pixels. It is 0 for a solid figure, and for none. */
static double stroke_width(const Camera *c)
{
    double area = 0, steps = 0;
    long inked_area = 0, inked_steps = 0; /* the same, with every inked pixel at full strength */
    for (long y = 0; y <= c->ink[ROWS]; y++)
        for (long x = 0; x <= c->ink[COLUMNS]; x++) {
            double here = ink_at(c, y, x), above = ink_at(c, y - 1, x), left = ink_at(c, y, x - 1);
            area += here;
            steps += fabs(here - above) + fabs(here - left);
            inked_area += here > 0;
            inked_steps += ((here > 0) != (above > 0)) + ((here > 0) != (left > 0));
        }
    long inked_lines[2] = {0, 0};
    for (int axis = ROWS; axis <= COLUMNS; axis++)
        for (long line = 0; line < c->ink[axis]; line++) inked_lines[axis] += line_has_ink(c, axis, line);
    double thickness = width_from(inked_area, inked_steps) - 1; /* less a pixel of blurred edge */
    int is_solid = thickness > SOLID * larger(inked_lines[ROWS], inked_lines[COLUMNS]);
    return is_solid ? 0 : width_from(area, steps);
}

/* ---- Standing the figure upright ---- */

static double reduced_at(const Camera *c, long y, long x)
{
    if (x < 0 || x >= c->reduced[COLUMNS]) return 0;
    long side = c->reduction;
    double sum = 0;
    for (long row = y * side; row < (y + 1) * side; row++)
        for (long column = x * side; column < (x + 1) * side; column++)
            sum += ink_at(c, smaller(row, c->ink[ROWS] - 1), smaller(column, c->ink[COLUMNS] - 1));
    return sum / side / side;
}

static double upright_at(const Camera *c, long y, long x)
{
    if (c->room == 0) return reduced_at(c, y, x);
    double shift = clip(c->slant * (y + 0.5 - c->pivot), -c->room, c->room);
    double fraction = shift - floor(shift);
    long source = x - c->room + (long)floor(shift);
    return reduced_at(c, y, source) * (1 - fraction) + reduced_at(c, y, source + 1) * fraction;
}

/* All the ink in one row, or in one column. */
static double line_mass(const Camera *c, int axis, long line)
{
    double mass = 0;
    for (long along = 0; along < c->upright[!axis]; along++)
        mass += axis == ROWS ? upright_at(c, line, along) : upright_at(c, along, line);
    return mass;
}

static double centre_of_mass(const Camera *c, int axis)
{
    double mass = 0, moment = 0;
    for (long line = 0; line < c->upright[axis]; line++) {
        double ink = line_mass(c, axis, line);
        mass += ink;
        moment += ink * (line + 0.5);
    }
    return moment / fmax(mass, NEARLY_ZERO);
}

/* The slant is that of the straight line that fits the ink best. */
static void deskew(Camera *c)
{
    double lean = 0, spread = NEARLY_ZERO;
    c->pivot = centre_of_mass(c, ROWS);
    for (long row = 0; row < c->reduced[ROWS]; row++)
        for (long x = 0; x < c->reduced[COLUMNS]; x++) {
            double ink = reduced_at(c, row, x), y = row + 0.5 - c->pivot;
            lean += ink * x * y;
            spread += ink * (y * y + 0.5); /* the half keeps a flat figure from being sheared */
        }
    c->slant = clip(lean / spread, -1, 1);
    c->room = smaller(c->reduced[ROWS], 2 * c->reduced[COLUMNS]) / 2 + 1;
    c->upright[COLUMNS] += 2 * c->room;
}

/* ---- Choosing the window ---- */

/* How many lines can be dropped from one end, at the cost of only the stray ink. */
static long margin(const Camera *c, int axis, int from_the_end, double mass)
{
    double passed = 0;
    for (long count = 0; count < c->upright[axis]; count++) {
        passed += line_mass(c, axis, from_the_end ? c->upright[axis] - 1 - count : count);
        if (passed > STRAY_INK * mass) return count;
    }
    return 0;
}

static void frame(Camera *c)
{
    double mass = 0, extent[2];
    for (long y = 0; y < c->upright[ROWS]; y++) mass += line_mass(c, ROWS, y);
    for (int axis = ROWS; axis <= COLUMNS; axis++) {
        long start = margin(c, axis, 0, mass), stop = c->upright[axis] - margin(c, axis, 1, mass);
        c->middle[axis] = (start + stop) / 2.0;
        extent[axis] = larger(stop - start, 1);
    }
    double longer = fmax(extent[ROWS], extent[COLUMNS]), shorter = fmin(extent[ROWS], extent[COLUMNS]);
    double stretch = STRETCH, fill = FILL;
    if (c->stroke > 0) { /* leave room for the pen, and do not stretch a single stroke into a slab */
        double breadth = (shorter - c->stroke) / longer; /* 0 for a straight stroke, and nearly 1 for a circle */
        double length = mass / c->stroke / longer;       /* 1 for a straight stroke, and 2 for the flattest loop */
        double added = fmax(0, PEN / MARK1_SIDE - FILL * c->stroke / longer);
        stretch *= fmax(ramp(breadth, STROKE_BREADTH), ramp(length, STROKE_LENGTH));
        fill = fmax(FILL - added, FILL / 2);
    }
    for (int axis = ROWS; axis <= COLUMNS; axis++)
        c->span[axis] = pow(extent[axis], stretch) * pow(longer, 1 - stretch) / fill;
}

static void choose_the_window(Camera *c)
{
    for (int axis = ROWS; axis <= COLUMNS; axis++) {
        c->middle[axis] = c->upright[axis] / 2.0;
        c->span[axis] = larger(c->reduced[ROWS], c->reduced[COLUMNS]);
    }
    if (FRAME) frame(c);
    if (CENTRE) {
        c->middle[ROWS] = centre_of_mass(c, ROWS);
        c->middle[COLUMNS] = centre_of_mass(c, COLUMNS);
    }
}

/* ---- Throwing it on the retina ---- */

/* Where a cell begins, in pixels, if the window is cut into this many cells each way. */
static double cell_edge(const Camera *c, int axis, int cell, int cells)
{
    return (float)(c->middle[axis] + c->span[axis] * ((double)cell / cells - 0.5));
}

/* How much of a pixel lies between two edges. */
static double overlap(long pixel, double start, double stop) { return fmin(stop, pixel + 1) - fmax(start, pixel); }

static double mean_ink(const Camera *c, int row, int column, int cells)
{
    double top = cell_edge(c, ROWS, row, cells), bottom = cell_edge(c, ROWS, row + 1, cells);
    double left = cell_edge(c, COLUMNS, column, cells), right = cell_edge(c, COLUMNS, column + 1, cells);
    double sum = 0;
    for (long y = (long)fmax(top, 0); y < bottom && y < c->upright[ROWS]; y++)
        for (long x = (long)fmax(left, 0); x < right && x < c->upright[COLUMNS]; x++)
            sum += upright_at(c, y, x) * overlap(y, top, bottom) * overlap(x, left, right);
    return sum * (cells / c->span[ROWS]) * (cells / c->span[COLUMNS]);
}

static unsigned char light_level(double ink) { return (unsigned char)lrint(255 * clip(ink, 0, 1)); }

static void expose(const Camera *c, unsigned char *light)
{
    /* A fine line covers little of a cell, so a wide window needs a longer exposure. */
    double window = fmax(c->span[ROWS], c->span[COLUMNS]) * c->reduction;
    double exposure = fmax(1, LIT * window / (THIN_LINE * MARK1_SIDE));
    if (TONES != TONES_INK || c->stroke > 0) exposure = 1;
    for (int cell = 0; cell < MARK1_CELLS; cell++)
        light[cell] = light_level(exposure * mean_ink(c, cell / MARK1_SIDE, cell % MARK1_SIDE, MARK1_SIDE));
}

/* Moves each point this share of the way up to the strongest of its 4 neighbours, or with the corners of its 8. */
static void broaden(uint16_t grid[FINE_SIDE][FINE_SIDE], int with_corners, double share)
{
    uint16_t old[3][FINE_SIDE + 2]; /* the rows above, at and below y as they were, with a blank at each end */
    memset(old, 0, sizeof old);
    memcpy(old[2] + 1, grid[0], sizeof grid[0]);
    for (int y = 0; y < FINE_SIDE; y++) {
        memmove(old, old + 1, 2 * sizeof old[0]);
        for (int x = 0; x < FINE_SIDE; x++) old[2][x + 1] = y + 1 < FINE_SIDE ? grid[y + 1][x] : 0;
        for (int x = 0; x < FINE_SIDE; x++) {
            long strongest = 0;
            for (int down = 0; down < 3; down++)
                for (int across = 0; across < 3; across++)
                    if (with_corners || down == 1 || across == 1) strongest = larger(strongest, old[down][x + across]);
            grid[y][x] = (uint16_t)lrint(grid[y][x] + share * (strongest - grid[y][x]));
        }
    }
}

/* For strokes that are finer than the pen. Their width is given in cells. */
static void expose_with_a_broad_pen(const Camera *c, double width, unsigned char *light)
{
    uint16_t grid[FINE_SIDE][FINE_SIDE];
    double drawn = fmin(width * DETAIL, 1); /* a narrower stroke shows as one faint point */
    for (int y = 0; y < FINE_SIDE; y++)
        for (int x = 0; x < FINE_SIDE; x++)
            grid[y][x] = (uint16_t)lrint(FULL_INK * clip(mean_ink(c, y, x, FINE_SIDE) / drawn, 0, 1));

    /* A cross and a square in turn make a round nib. */
    double radius = (PEN * DETAIL - fmax(width * DETAIL, 1)) / 2;
    for (int step = 0; step < radius; step++) broaden(grid, step % 2, fmin(radius - step, 1));

    for (int cell = 0; cell < MARK1_CELLS; cell++) {
        int top = cell / MARK1_SIDE * DETAIL, left = cell % MARK1_SIDE * DETAIL;
        double sum = 0;
        for (int y = top; y < top + DETAIL; y++)
            for (int x = left; x < left + DETAIL; x++) sum += grid[y][x];
        light[cell] = light_level(sum / (FULL_INK * DETAIL * DETAIL));
    }
}

/* ---- Local contrast ---- */

static long divide_down(long a, long b) { return a / b - (a % b < 0); }
static long on_the_retina(long line) { return larger(0, smaller(line, MARK1_SIDE - 1)); }
static unsigned char as_level(long level) { return (unsigned char)larger(0, smaller(level, 255)); }

/* How much lighter a cell is than the mean of those near it, times NEIGHBOURS. */
static long above_neighbours(const unsigned char *light, int cell)
{
    int row = cell / MARK1_SIDE, column = cell % MARK1_SIDE;
    long above = NEIGHBOURS * light[cell];
    for (int y = row - REACH; y <= row + REACH; y++)
        for (int x = column - REACH; x <= column + REACH; x++)
            above -= light[on_the_retina(y) * MARK1_SIDE + on_the_retina(x)];
    return above;
}

static void sharpen(unsigned char *light)
{
    unsigned char old[MARK1_CELLS];
    memcpy(old, light, sizeof old);
    for (int cell = 0; cell < MARK1_CELLS; cell++)
        light[cell] = as_level(old[cell] + divide_down(SHARPEN * above_neighbours(old, cell), 100 * NEIGHBOURS));
}

static void keep_only_the_contrast(unsigned char *light)
{
    unsigned char old[MARK1_CELLS];
    long total = 0;
    memcpy(old, light, sizeof old);
    for (int cell = 0; cell < MARK1_CELLS; cell++) total += labs(above_neighbours(old, cell));
    for (int cell = 0; cell < MARK1_CELLS; cell++) {
        long above = above_neighbours(old, cell) * USUAL_CONTRAST * MARK1_CELLS;
        light[cell] = total ? as_level(MIDDLE_GREY + divide_down(above, total)) : 0;
    }
}

/* ---- All the steps, in order ---- */

int mark1_photograph(const unsigned char *grey, int width, int height, unsigned char *light)
{
    if (!grey || !light || width < 1 || height < 1) return -1;
    Camera c;
    memset(&c, 0, sizeof c);
    c.pixels = grey;
    c.given[ROWS] = height;
    c.given[COLUMNS] = width;
    c.block = blocks_in(larger(height, width), LONGEST_SIDE);
    for (int axis = ROWS; axis <= COLUMNS; axis++) c.grey[axis] = blocks_in(c.given[axis], c.block);
    show_the_whole_picture(&c);

    if (TONES == TONES_INK)
        find_the_ink(&c);
    else
        find_the_shades(&c);
    if (CLEAN) {
        crop_to_the_ink(&c);
        drop_the_specks(&c);
        if (FRAME && c.grey[ROWS] * c.grey[COLUMNS] > LARGE_PICTURE)
            crop_to_the_ink(&c); /* so that a small figure loses no detail when the ink is reduced */
        else
            show_the_whole_picture(&c);
    }

    c.reduction = larger(1, larger(c.ink[ROWS], c.ink[COLUMNS]) / WORKING_SIDE);
    for (int axis = ROWS; axis <= COLUMNS; axis++)
        c.upright[axis] = c.reduced[axis] = blocks_in(c.ink[axis], c.reduction);
    if (PEN > 0 && TONES == TONES_INK) c.stroke = stroke_width(&c) / c.reduction;
    if (DESKEW) deskew(&c);
    choose_the_window(&c);

    double stroke_in_cells = c.stroke * MARK1_SIDE / sqrt(c.span[ROWS] * c.span[COLUMNS]);
    if (c.stroke > 0 && stroke_in_cells < PEN)
        expose_with_a_broad_pen(&c, stroke_in_cells, light);
    else
        expose(&c, light);
    if (SHARPEN > 0) sharpen(light);
    if (TONES == TONES_CONTRAST) keep_only_the_contrast(light);
    return 0;
}

int mark1_classify(const unsigned char *grey, int width, int height)
{
    unsigned char light[MARK1_CELLS];
    if (mark1_photograph(grey, width, height, light) < 0) return -1;
    return mark1_answer(light, NULL);
}
