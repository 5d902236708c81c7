/* What we use of the GNU C library, where Windows lacks it or gives other answers. */
#ifndef SUPPORT_WINDOWS_GNU_LIBRARY_H
#define SUPPORT_WINDOWS_GNU_LIBRARY_H

#include <math.h>
#include <stdlib.h>

void *memmem(const void *bytes, size_t length, const void *part, size_t part_length);
void *reallocarray(void *items, size_t count, size_t size);
char *stpcpy(char *to, const char *from);
char *strcasestr(const char *text, const char *part);
char *strchrnul(const char *text, int byte);
char *strsep(char **rest, const char *separators);

/* Microsoft's qsort() shuffles equal items, which would change the order of tied rows. */
void stable_sort(void *items, size_t count, size_t size,
                 int (*compare)(const void *, const void *));
#define qsort stable_sort

/* MinGW's fma() loses low bits of the product, which could round a near tie the wrong way. */
double wide_fma(double a, double b, double addend);
#define fma wide_fma

/* MinGW's pow() rounds at each step of a whole power, so that pow(10, -2) is not 0.01. */
double wide_pow(double base, double exponent);
#define pow wide_pow

/* MinGW's macros draw a warning about a conversion to float that never happens. */
#undef isfinite
#undef isinf
#undef isnan
#undef signbit
#define isfinite __builtin_isfinite
#define isinf __builtin_isinf_sign
#define isnan __builtin_isnan
#define signbit __builtin_signbit

#endif
