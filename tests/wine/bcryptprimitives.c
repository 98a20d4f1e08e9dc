// Rust's runtime takes random bytes from this library of Windows 10, which Wine 8 lacks.

#include <stddef.h>

// advapi32's RtlGenRandom.
unsigned char SystemFunction036(void* bytes, unsigned long length);

int ProcessPrng(void* bytes, size_t length) {
    return SystemFunction036(bytes, (unsigned long)length);
}
