/* Windows runs only on machines that put the lowest byte first. */
#ifndef SUPPORT_WINDOWS_ENDIAN_H
#define SUPPORT_WINDOWS_ENDIAN_H

#define le32toh(word) (word)
#define le64toh(word) (word)

#endif
