#ifndef SUPPORT_MACROS_H
#define SUPPORT_MACROS_H

/* To MinGW's compiler, plain `printf` means Microsoft's, which we do not link. */
#ifdef __MINGW32__
#define PRINTF_STYLE gnu_printf
#else
#define PRINTF_STYLE printf
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, (format_at) + 1)))
#define VPRINTF_LIKE(format_at) __attribute__((format(PRINTF_STYLE, format_at, 0)))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define NEVER_INLINE __attribute__((noinline))

/* For what explains or complains: it is kept apart from the code that every row runs. */
#define SELDOM_RUN __attribute__((cold, noinline))

#endif
