#include "snes/kernel.h"

enum { CENTRE = 128, POWER_BIAS = 3 * CENTRE * CENTRE / 2, HALF = CELL_PIXELS / 2 };

void kernel_prepare_cell(KernelCell *prepared, const Cell *cell)
{
    for (int half = 0; half < 2; half++) {
        int32_t rest = 0;
        for (int i = half * HALF; i < (half + 1) * HALF; i++) {
            Rgba pixel = cell->pixels[i];
            int solid = pixel.a != 0;
            int r = (pixel.r - CENTRE) * solid, g = (pixel.g - CENTRE) * solid,
                b = (pixel.b - CENTRE) * solid;
            prepared->red_green[i][0] = (int16_t)(16 * r);
            prepared->red_green[i][1] = (int16_t)(16 * g);
            prepared->blue_one[i][0] = (int16_t)(16 * b);
            prepared->blue_one[i][1] = (int16_t)(256 * solid);
            rest += r * r + g * g + b * b + POWER_BIAS * solid;
        }
        prepared->rest[half] = rest;
    }
}

KernelColour kernel_prepare_colour(Rgba colour)
{
    int r = colour.r - CENTRE, g = colour.g - CENTRE, b = colour.b - CENTRE;
    return (KernelColour){{(int16_t)(-32 * r), (int16_t)(-32 * g)},
                          {(int16_t)(-32 * b), (int16_t)(r * r + g * g + b * b - POWER_BIAS)}};
}

static uint32_t nearest(const KernelCell *cell, const KernelColour *colours, uint32_t count, uint8_t *indices)
{
    int32_t best[CELL_PIXELS];
    for (int i = 0; i < CELL_PIXELS; i++) {
        best[i] = INT32_MAX;
    }
    for (uint32_t c = 0; c < count; c++) {
        KernelColour colour = colours[c];
        for (int i = 0; i < CELL_PIXELS; i++) {
            int32_t key = cell->red_green[i][0] * colour.red_green[0] +
                          cell->red_green[i][1] * colour.red_green[1] +
                          cell->blue_one[i][0] * colour.blue_power[0] +
                          cell->blue_one[i][1] * colour.blue_power[1] + (int32_t)c;
            best[i] = MIN(best[i], key);
        }
    }
    int32_t sum = cell->rest[0] + cell->rest[1];
    for (int i = 0; i < CELL_PIXELS; i++) {
        indices[i] = (uint8_t)best[i];
        sum += best[i] >> 8;
    }
    return (uint32_t)sum;
}

static uint32_t error(const KernelCell *cell, const KernelColour *colours, uint32_t count, uint32_t limit)
{
    uint8_t indices[CELL_PIXELS];
    uint32_t sum = nearest(cell, colours, count, indices);
    return MIN(sum, limit);
}

static uint32_t difference(const Cell *a, const Cell *b)
{
    const uint8_t *left = (const uint8_t *)a, *right = (const uint8_t *)b;
    int32_t sum = 0;
    for (size_t i = 0; i < sizeof(Cell); i++) {
        sum += (left[i] - right[i]) * (left[i] - right[i]);
    }
    return (uint32_t)sum;
}

const Kernels kernels_portable = {error, nearest, difference};

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#define AVX2 __attribute__((target("avx2")))
#define EACH_ROW(row) _Pragma("GCC unroll 4") for (int(row) = 0; (row) < 4; (row)++)

AVX2 static inline __m256i load(const void *data)
{
    return _mm256_loadu_si256(data);
}

AVX2 static inline __m256i spread(const int16_t pair[2])
{
    int32_t both;
    memcpy(&both, pair, sizeof both);
    return _mm256_set1_epi32(both);
}

AVX2 static inline int32_t add_lanes(__m256i lanes)
{
    __m128i sum = _mm_add_epi32(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    sum = _mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(1, 0, 3, 2)));
    return _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32(sum, _MM_SHUFFLE(2, 3, 0, 1))));
}

/* Four rows at a time fill the registers. Returns their error. */
AVX2 static inline __attribute__((always_inline)) uint32_t search_half(const KernelCell *cell, int half,
                                                                       const KernelColour *colours,
                                                                       uint32_t count, bool indexed,
                                                                       __m256i best[4])
{
    __m256i red_green[4], blue_one[4];
    EACH_ROW(row)
    {
        red_green[row] = load(cell->red_green[half * HALF + row * CELL_SIDE]);
        blue_one[row] = load(cell->blue_one[half * HALF + row * CELL_SIDE]);
        best[row] = _mm256_set1_epi32(INT32_MAX);
    }
    __m256i index = _mm256_setzero_si256();
    for (uint32_t c = 0; c < count; c++) {
        __m256i first = spread(colours[c].red_green), second = spread(colours[c].blue_power);
        EACH_ROW(row)
        {
            __m256i key = _mm256_add_epi32(_mm256_madd_epi16(red_green[row], first),
                                           _mm256_madd_epi16(blue_one[row], second));
            best[row] = _mm256_min_epi32(best[row], indexed ? _mm256_or_si256(key, index) : key);
        }
        index = _mm256_add_epi32(index, _mm256_set1_epi32(1));
    }
    __m256i sum = _mm256_setzero_si256();
    EACH_ROW(row)
    {
        sum = _mm256_add_epi32(sum, _mm256_srai_epi32(best[row], 8));
    }
    return (uint32_t)(add_lanes(sum) + cell->rest[half]);
}

AVX2 static uint32_t error_avx2(const KernelCell *cell, const KernelColour *colours, uint32_t count,
                                uint32_t limit)
{
    __m256i best[4];
    uint32_t sum = search_half(cell, 0, colours, count, false, best);
    if (sum < limit) {
        sum += search_half(cell, 1, colours, count, false, best);
    }
    return MIN(sum, limit);
}

AVX2 static uint32_t nearest_avx2(const KernelCell *cell, const KernelColour *colours, uint32_t count,
                                  uint8_t *indices)
{
    uint32_t sum = 0;
    for (int half = 0; half < 2; half++) {
        __m256i best[4];
        sum += search_half(cell, half, colours, count, true, best);
        EACH_ROW(row)
        {
            best[row] = _mm256_and_si256(best[row], _mm256_set1_epi32(0xFF));
        }
        __m256i bytes =
            _mm256_packus_epi16(_mm256_packus_epi32(best[0], best[1]), _mm256_packus_epi32(best[2], best[3]));
        _mm256_storeu_si256((void *)(indices + half * HALF),
                            _mm256_permutevar8x32_epi32(bytes, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7)));
    }
    return sum;
}

AVX2 static uint32_t difference_avx2(const Cell *a, const Cell *b)
{
    __m256i sum = _mm256_setzero_si256();
    for (int i = 0; i < CELL_PIXELS; i += CELL_SIDE) {
        __m256i left = load(a->pixels + i), right = load(b->pixels + i);
        __m256i apart = _mm256_or_si256(_mm256_subs_epu8(left, right), _mm256_subs_epu8(right, left));
        __m256i even = _mm256_and_si256(apart, _mm256_set1_epi16(0xFF)), odd = _mm256_srli_epi16(apart, 8);
        sum = _mm256_add_epi32(sum,
                               _mm256_add_epi32(_mm256_madd_epi16(even, even), _mm256_madd_epi16(odd, odd)));
    }
    return (uint32_t)add_lanes(sum);
}

const Kernels *kernels_best(void)
{
    static const Kernels avx2 = {error_avx2, nearest_avx2, difference_avx2};
    return __builtin_cpu_supports("avx2") ? &avx2 : &kernels_portable;
}
#else
const Kernels *kernels_best(void)
{
    return &kernels_portable;
}
#endif
