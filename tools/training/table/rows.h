/* A network's first layer. Its inputs are bits and few are set, so adding the rows of weights that
 * they pick is several times quicker than a matrix product. Widths are multiples of NARROW. */
#include <string.h>

/* A vector wider than the CPU's own would go through memory at every addition. */
enum { LANES = __BIGGEST_ALIGNMENT__ / sizeof(float), WIDE = 8 * LANES };
enum { NARROW = 32, MOST_BITS = 512 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float))));

static inline void add_columns(const float *rows, const int *starts, int total, int columns,
                               float *sums) {
    Lanes lanes[WIDE / LANES];
    for (int i = 0; i < columns / LANES; i++) lanes[i] = ((Lanes *)sums)[i];
    for (int pick = 0; pick < total; pick++)
        for (int i = 0; i < columns / LANES; i++)
            lanes[i] += ((const Lanes *)(rows + starts[pick]))[i];
    for (int i = 0; i < columns / LANES; i++) ((Lanes *)sums)[i] = lanes[i];
}

static void add_picked(const Cards *planes, int depth, const float *rows, int width, float *sums) {
    int starts[MOST_BITS], total = 0, at = 0;
    for (int plane = 0; plane < depth; plane++)
        for (Cards bits = planes[plane]; bits; bits &= bits - 1)
            starts[total++] = (32 * plane + lowest(bits)) * width;
    for (; at + WIDE <= width; at += WIDE) add_columns(rows + at, starts, total, WIDE, sums + at);
    for (; at < width; at += NARROW) add_columns(rows + at, starts, total, NARROW, sums + at);
}

/* For each of `total` examples of `depth` planes, adds the weights of its bits to its outputs. */
void add_weights(const Cards *planes, int total, int depth, const float *weights, int width,
                 float *outputs) {
    for (long i = 0; i < total; i++)
        add_picked(planes + i * depth, depth, weights, width, outputs + i * width);
}

/* The reverse: for each bit, adds the output gradients of the examples in which it is set. */
void add_gradients(const Cards *planes, int total, int depth, const float *gradients, int width,
                   float *sums) {
    enum { AT_ONCE = 256 }; /* So many examples' gradients stay in the cache. */
    Cards examples[MOST_BITS][AT_ONCE / 32];
    for (long first = 0; first < total; first += AT_ONCE) {
        memset(examples, 0, sizeof examples);
        for (int i = 0; i < AT_ONCE && first + i < total; i++)
            for (int plane = 0; plane < depth; plane++)
                for (Cards bits = planes[(first + i) * depth + plane]; bits; bits &= bits - 1)
                    examples[32 * plane + lowest(bits)][i / 32] |= bit(i % 32);
        for (int input = 0; input < 32 * depth; input++)
            add_picked(examples[input], AT_ONCE / 32, gradients + first * width, width,
                       sums + input * width);
    }
}
