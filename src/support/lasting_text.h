/* Names that messages give long after what they name is closed. */
#ifndef SUPPORT_LASTING_TEXT_H
#define SUPPORT_LASTING_TEXT_H

/* A copy that lives as long as the program, and is shared by equal texts. For one thread only. */
const char *lasting_copy(const char *text);

#endif
