/* ---- Dropping specks, but not the figure's fragments, the dot of an i, or the eyes of a face ----
 *
 * A blob is a patch of ink whose points touch, at a side or a corner. Blobs are found on a Mask laid over the ink.
 */

/* All as shares of the figure's size. */
#define SMALL {{ specks.SMALL }} /* a blob under this size is no figure by itself */
#define EYE {{ specks.EYE }} /* the least size of a detail inside the figure */
#define ACCENT {{ specks.ACCENT }} /* and of one outside it */
#define FRAGMENT_GAP {{ specks.FRAGMENT_GAP }} /* a pen that skips leaves no wider gap */
#define ACCENT_GAP {{ specks.ACCENT_GAP }}
#define SLIM {{ specks.SLIM }} /* a figure this narrow may be an i or a j */
#define DOT_GAP {{ specks.DOT_GAP }} /* and have a dot this far above it */
#define DOT_SLIP {{ specks.DOT_SLIP }} /* and this far to one side */

typedef struct {
    long top, left, bottom, right; /* the last two are just past the end */
} Box;

static long size_of(Box box) { return larger(box.bottom - box.top, box.right - box.left); }

static Box box_around(const Mask *mask)
{
    Box box = {MASK_SIDE, MASK_SIDE, 0, 0};
    for (long y = 0; y < MASK_SIDE; y++)
        for (long x = 0; mask->rows[y] && x < MASK_SIDE; x++)
            if (is_marked(mask, y, x)) {
                box.top = smaller(box.top, y);
                box.left = smaller(box.left, x);
                box.bottom = larger(box.bottom, y + 1);
                box.right = larger(box.right, x + 1);
            }
    return box;
}

static void add_to(Mask *mask, const Mask *more)
{
    for (int y = 0; y < MASK_SIDE; y++) mask->rows[y] |= more->rows[y];
}

/* Moves one blob out of the rest, by growing it from its first point. Gives 0 if none is left. */
static int take_a_blob(Mask *rest, Mask *blob)
{
    int first = 0;
    while (first < MASK_SIDE && !rest->rows[first]) first++;
    if (first == MASK_SIDE) return 0;
    memset(blob, 0, sizeof *blob);
    blob->rows[first] = rest->rows[first] & ~(rest->rows[first] - 1); /* its lowest bit */
    for (int has_grown = 1; has_grown;) {
        has_grown = 0;
        for (int y = first; y < MASK_SIDE; y++) {
            uint64_t beside = blob->rows[larger(y - 1, 0)] | blob->rows[y] | blob->rows[smaller(y + 1, MASK_SIDE - 1)];
            uint64_t touched = (beside << 1 | beside | beside >> 1) & rest->rows[y];
            blob->rows[y] |= touched;
            rest->rows[y] &= ~touched;
            if (touched) has_grown = 1;
        }
    }
    return 1;
}

static int comes_near(const Mask *mask, Box box, long reach)
{
    for (long y = larger(box.top - reach, 0); y < smaller(box.bottom + reach, MASK_SIDE); y++)
        for (long x = larger(box.left - reach, 0); x < smaller(box.right + reach, MASK_SIDE); x++)
            if (is_marked(mask, y, x)) return 1;
    return 0;
}

static int belongs_to(const Mask *large_blobs, Box blob)
{
    Box figure = box_around(large_blobs);
    long size = size_of(figure);
    long gap_above = figure.top - blob.bottom, gap_below = blob.top - figure.bottom;
    long gap_beside = larger(figure.left - blob.right, blob.left - figure.right);
    long gap = larger(larger(gap_above, gap_below), gap_beside);

    int is_fragment = comes_near(large_blobs, blob, (long)ceil(FRAGMENT_GAP * size));
    int is_eye = size_of(blob) >= EYE * size && gap <= -size_of(blob);
    int is_accent = size_of(blob) >= ACCENT * size && gap <= ACCENT_GAP * size;
    int is_just_above = gap_above >= 0 && gap_above <= DOT_GAP * size && gap_beside <= DOT_SLIP * size;
    int is_dot = is_just_above && figure.right - figure.left <= SLIM * size;
    return is_fragment || is_eye || is_accent || is_dot;
}

/* The ink must have been cropped. */
static void drop_the_specks(Camera *c)
{
    Mask inked = { {0} }, large_blobs = { {0} }, rest, blob;
    c->mask_corner[ROWS] = c->corner[ROWS];
    c->mask_corner[COLUMNS] = c->corner[COLUMNS];
    long point = blocks_in(larger(c->ink[ROWS], c->ink[COLUMNS]), MASK_SIDE);
    for (long y = 0; y < c->ink[ROWS]; y++)
        for (long x = 0; x < c->ink[COLUMNS]; x++)
            if (ink_at(c, y, x) > 0) inked.rows[y / point] |= (uint64_t)1 << (x / point);

    long largest = 0;
    for (rest = inked; take_a_blob(&rest, &blob);) largest = larger(largest, size_of(box_around(&blob)));
    for (rest = inked; take_a_blob(&rest, &blob);)
        if (size_of(box_around(&blob)) >= SMALL * largest) add_to(&large_blobs, &blob);
    for (rest = inked; take_a_blob(&rest, &blob);)
        if (!belongs_to(&large_blobs, box_around(&blob))) {
            add_to(&c->specks, &blob);
            c->mask_point = point;
        }
}
