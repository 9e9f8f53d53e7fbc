/* The tables are one source for two compilers: C on the processor, and CUDA C++ on a graphics
 * card, where each deal has a thread. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __CUDACC__

#define LOCAL __device__ static
#define EXPORTED extern "C"
#define FOR_EACH(index, total, ...) launch(total, [=] __device__(int index) __VA_ARGS__)

LOCAL int claimed;

template <typename Job> __global__ void run_job(int total, Job job) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < total) job(index);
}

template <typename Job> static void launch(int total, Job job) {
    if (total) run_job<<<(total + 63) / 64, 64>>>(total, job);
}

LOCAL int count(uint32_t bits) { return __popc(bits); }
LOCAL int lowest(uint32_t bits) { return __ffs(bits) - 1; }
LOCAL int highest(uint32_t bits) { return 31 - __clz(bits); }
LOCAL int claim_row(void) { return atomicAdd(&claimed, 1); }
static void allow_recursion(void) {
    static cudaError_t once = cudaDeviceSetLimit(cudaLimitStackSize, 4096);
}

/* Since the last call, or -1 if a job has failed. */
static int rows_claimed(void) {
    int rows = 0, none = 0;
    cudaMemcpyFromSymbol(&rows, claimed, sizeof rows);
    cudaMemcpyToSymbol(claimed, &none, sizeof none);
    return cudaGetLastError() ? -1 : rows;
}

#else

#define LOCAL static
#define EXPORTED
#define FOR_EACH(index, total, ...) for (int index = 0; index < total; index++) __VA_ARGS__

static int claimed;

static int count(uint32_t bits) { return __builtin_popcount(bits); }
static int lowest(uint32_t bits) { return __builtin_ctz(bits); }
static int highest(uint32_t bits) { return 31 - __builtin_clz(bits); }
static int claim_row(void) { return claimed++; }
static void allow_recursion(void) {}

static int rows_claimed(void) {
    int rows = claimed;
    claimed = 0;
    return rows;
}

#endif
