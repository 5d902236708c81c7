/* Open files and pipes, by number. Bytes pass unchanged. A failure sets errno. */
#ifndef SUPPORT_DESCRIPTOR_H
#define SUPPORT_DESCRIPTOR_H

#include <stdbool.h>
#include <stddef.h>

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR };

/* For reading; "-" is a copy of standard input. -1 on failure. */
int descriptor_open(const char *path);

/* How many bytes were read: 0 at the end, -1 on failure. */
ptrdiff_t descriptor_read(int descriptor, char *bytes, size_t room);

/* Whether the next read would have to wait for a pipe. */
bool descriptor_would_wait(int descriptor);

/* Writes every byte. After a closed pipe, errno is EPIPE. */
bool descriptor_write(int descriptor, const char *bytes, size_t length);

/* A pipe that holds a whole write spares both ends much waking. Anything else is left as it is. */
void descriptor_widen_pipe(int descriptor);

/* Waits until what was written is on the disk. */
bool descriptor_sync(int descriptor);
bool descriptor_close(int descriptor);

#endif
