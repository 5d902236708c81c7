/* Small numeric helpers. Unlike fmin and fmax, these compile to single instructions. */
#ifndef SUPPORT_ARITHMETIC_H
#define SUPPORT_ARITHMETIC_H

#include <stdint.h>

#define PI 3.14159265358979323846

static inline double least(double a, double b)
{
	return b < a ? b : a;
}

static inline double most(double a, double b)
{
	return b > a ? b : a;
}

/* `high` wins when the bounds cross. */
static inline double clamp(double value, double low, double high)
{
	return least(most(value, low), high);
}

static inline float leastf(float a, float b)
{
	return b < a ? b : a;
}

static inline float mostf(float a, float b)
{
	return b > a ? b : a;
}

static inline float clampf(float value, float low, float high)
{
	return leastf(mostf(value, low), high);
}

/* Java's cast, which C leaves undefined at the edges: it saturates, and NaN is 0. */
static inline int32_t to_int32(double value)
{
	if (value >= INT32_MAX)
		return INT32_MAX;
	if (value > INT32_MIN)
		return (int32_t)value;
	return value < 0 ? INT32_MIN : 0;
}

#endif
