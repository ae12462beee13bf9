/* A decision tree from `treegen export --format c`. Answers: $answers. Guesses at worst: $worst.
 *
 *     char guess[${PREFIX}_GUESS_SIZE];
 *     ${prefix}_node node = ${PREFIX}_ROOT;
 *     ${prefix}_guess(node, guess);
 *     if (${prefix}_step(&node, "BYBBB") == ${PREFIX}_NEXT) ${prefix}_guess(node, guess);
 *
 * C99 or C++. It allocates nothing, never recurses and keeps no state.
 * Include it in one source file: each file that calls it gets its own copy of the data.
 *
 * The code is under the MIT licence. Copyright (c) 2026 The treegen developers.
 * $credit
 */
#ifndef ${PREFIX}_TREE_H
#define ${PREFIX}_TREE_H

#include <stdint.h>

#define ${PREFIX}_LENGTH $length /* Tiles in a word. */
#define ${PREFIX}_GUESS_SIZE $guess_size /* Bytes that hold any guess in UTF-8, with its final zero. */
#define ${PREFIX}_TILE_SIZE $tile_size /* The same for one tile. */
#define ${PREFIX}_DATA_SIZE $data_size /* Bytes of constant data. */
#define ${PREFIX}_ROOT 0 /* The first turn. */

typedef uint${node_bits}_t ${prefix}_node;

typedef enum {
    ${PREFIX}_NEXT, /* The node moved on to the next turn. */
    ${PREFIX}_WON, /* The feedback was all green. */
    ${PREFIX}_NO_ANSWER_FITS, /* A colour is mistyped, or the secret is outside the tree's list. */
    ${PREFIX}_INVALID_FEEDBACK /* It is not one G, Y or B for each letter. */
} ${prefix}_result;

/* Write the word to play at `node`, in UTF-8. A number that is no node gives an empty string. */
static inline void ${prefix}_guess(${prefix}_node node, char guess[${PREFIX}_GUESS_SIZE]);

/* Write one of that word's tiles, counted from 0. A tile gets one colour, but may hold more letters, as the Welsh ch. */
static inline void ${prefix}_tile(${prefix}_node node, uint8_t place, char tile[${PREFIX}_TILE_SIZE]);

/* Follow `feedback`, in either case: G green, Y yellow, B grey. Only ${PREFIX}_NEXT changes `*node`. */
static inline ${prefix}_result ${prefix}_step(${prefix}_node *node, const char *feedback);

/* The rest is private. Its columns are those of treegen's packed format. */

#ifdef __AVR__
#if ${PREFIX}_DATA_SIZE > 32767
#error "This tree is over 32 KB, the limit on AVR. Export it with --keep-rare N or --no-rare."
#endif
#include <avr/pgmspace.h>
#endif

#if defined(__AVR__) && FLASHEND > 0xffff
/* A pointer reaches only the first 64 KB of flash. So the data is read by far addresses, and lies among the code,
 * which leaves those 64 KB to the program's own PROGMEM. */
typedef uint_farptr_t ${prefix}_address_;
#define ${PREFIX}_FLASH_ __attribute__((section(".text.${prefix}_data"), aligned(2)))
#define ${PREFIX}_ADDRESS_(column) pgm_get_far_address(column)
#define ${PREFIX}_READ_(address) pgm_read_byte_far(address)
#elif defined(__AVR__)
typedef const uint8_t *${prefix}_address_;
#define ${PREFIX}_FLASH_ PROGMEM
#define ${PREFIX}_ADDRESS_(column) (column)
#define ${PREFIX}_READ_(address) pgm_read_byte(address)
#else
typedef const uint8_t *${prefix}_address_;
#define ${PREFIX}_FLASH_
#define ${PREFIX}_ADDRESS_(column) (column)
#define ${PREFIX}_READ_(address) (*(address))
#endif

#define ${PREFIX}_NODES_ ${nodes}u
#define ${PREFIX}_FORKS_ ${forks}u /* Nodes with children come first. */
#define ${PREFIX}_WIN_ ${win}u /* The pattern of all green. */
#define ${PREFIX}_LETTER_SIZE_ ${letter_size}u
#define ${PREFIX}_LETTER_BITS_ $letters_width
#define ${PREFIX}_PATTERN_BITS_ $patterns_width
#define ${PREFIX}_START_BITS_ $starts_width

/* Each tile in UTF-8, padded with zeros. */
static const uint8_t ${prefix}_alphabet_[] ${PREFIX}_FLASH_ = {
    $alphabet
};

/* The guesses, node after node, as indices into the alphabet. */
static const uint8_t ${prefix}_letters_[] ${PREFIX}_FLASH_ = {
    $letters
};

/* The feedback that leads to each node, in base 3. */
static const uint8_t ${prefix}_patterns_[] ${PREFIX}_FLASH_ = {
    $patterns
};

/* Where each fork's run of forks starts, then where each fork's run of leaves does. */
static const uint8_t ${prefix}_starts_[] ${PREFIX}_FLASH_ = {
    $starts
};

/* One of a column's numbers, which have `width` bits each, the highest first. */
static inline uint32_t ${prefix}_number_(${prefix}_address_ column, uint8_t width, uint32_t index)
{
    uint32_t bit = index * width;
    ${prefix}_address_ next = column + bit / 8;
    uint8_t bits = (uint8_t)(8 - bit % 8);
    uint32_t number = ${PREFIX}_READ_(next) & (0xffu >> bit % 8);
    for (; bits < width; bits = (uint8_t)(bits + 8)) number = number << 8 | ${PREFIX}_READ_(++next);
    return number >> (bits - width);
}

/* The node with this pattern in a run of siblings, by bisection; or the root, which is nobody's child. */
static inline ${prefix}_node ${prefix}_find_(${prefix}_node run, uint32_t pattern)
{
    ${prefix}_address_ starts = ${PREFIX}_ADDRESS_(${prefix}_starts_);
    ${prefix}_address_ patterns = ${PREFIX}_ADDRESS_(${prefix}_patterns_);
    ${prefix}_node low = (${prefix}_node)${prefix}_number_(starts, ${PREFIX}_START_BITS_, run);
    ${prefix}_node high = (${prefix}_node)${prefix}_number_(starts, ${PREFIX}_START_BITS_, run + 1u);
    while (low < high) {
        ${prefix}_node middle = (${prefix}_node)(low + (high - low) / 2);
        uint32_t found = ${prefix}_number_(patterns, ${PREFIX}_PATTERN_BITS_, middle);
        if (found == pattern) return middle;
        if (found < pattern) low = (${prefix}_node)(middle + 1);
        else high = middle;
    }
    return ${PREFIX}_ROOT;
}

/* Write the tiles from `place` up to `end`. */
static inline void ${prefix}_spell_(${prefix}_node node, uint8_t place, uint8_t end, char *text)
{
    ${prefix}_address_ letters = ${PREFIX}_ADDRESS_(${prefix}_letters_);
    ${prefix}_address_ alphabet = ${PREFIX}_ADDRESS_(${prefix}_alphabet_);
    uint8_t part;
    for (; place < end && node < ${PREFIX}_NODES_; place++) {
        uint32_t index = (uint32_t)node * ${PREFIX}_LENGTH + place;
        uint32_t letter = ${prefix}_number_(letters, ${PREFIX}_LETTER_BITS_, index);
        for (part = 0; part < ${PREFIX}_LETTER_SIZE_; part++) {
            uint8_t unit = ${PREFIX}_READ_(alphabet + letter * ${PREFIX}_LETTER_SIZE_ + part);
            if (unit) *text++ = (char)unit;
        }
    }
    *text = '\0';
}

static inline void ${prefix}_guess(${prefix}_node node, char guess[${PREFIX}_GUESS_SIZE])
{
    ${prefix}_spell_(node, 0, ${PREFIX}_LENGTH, guess);
}

static inline void ${prefix}_tile(${prefix}_node node, uint8_t place, char tile[${PREFIX}_TILE_SIZE])
{
    ${prefix}_spell_(node, place, (uint8_t)(place < ${PREFIX}_LENGTH ? place + 1 : 0), tile);
}

static inline ${prefix}_result ${prefix}_step(${prefix}_node *node, const char *feedback)
{
    uint32_t pattern = 0;
    uint8_t place;
    ${prefix}_node child;
    for (place = 0; place < ${PREFIX}_LENGTH; place++) {
        char colour = *feedback++;
        pattern *= 3;
        if (colour == 'G' || colour == 'g') pattern += 2;
        else if (colour == 'Y' || colour == 'y') pattern += 1;
        else if (colour != 'B' && colour != 'b') return ${PREFIX}_INVALID_FEEDBACK;
    }
    if (*feedback) return ${PREFIX}_INVALID_FEEDBACK;
    if (pattern == ${PREFIX}_WIN_) return ${PREFIX}_WON;
    if (*node >= ${PREFIX}_FORKS_) return ${PREFIX}_NO_ANSWER_FITS;
    child = ${prefix}_find_(*node, pattern);
    if (child == ${PREFIX}_ROOT) child = ${prefix}_find_((${prefix}_node)(${PREFIX}_FORKS_ + *node), pattern);
    if (child == ${PREFIX}_ROOT) return ${PREFIX}_NO_ANSWER_FITS;
    *node = child;
    return ${PREFIX}_NEXT;
}

#endif
