#ifndef SUPPORT_MACROS_H
#define SUPPORT_MACROS_H

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(printf, format_at, 0)))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define NEVER_INLINE __attribute__((noinline))

/* For what explains or complains: it is kept apart from the code that every row runs. */
#define SELDOM_RUN __attribute__((cold, noinline))

#endif
