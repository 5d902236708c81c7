/* Making standard input, output and error safe to use. */
#ifndef SUPPORT_STANDARD_STREAMS_H
#define SUPPORT_STANDARD_STREAMS_H

/* Call this first, before any file is opened. */
void standard_streams_prepare(void);

#endif
