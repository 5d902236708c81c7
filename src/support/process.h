/* Another program, started without a shell, that we write to and read from. */
#ifndef SUPPORT_PROCESS_H
#define SUPPORT_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

struct process {
	intptr_t id;
	int input;    /* ours to write, unless a file was given for it */
	FILE *output; /* ours to read */
};

/*
 * `arguments` ends in NULL, and its first is looked for on the PATH. None may hold a space or a
 * quote, since Windows joins them into one line. If `input` or `errors` is not NULL, the program
 * has that file as its standard input or error. Sets errno on failure.
 */
bool process_start(struct process *process, const char *const *arguments, FILE *input,
                   FILE *errors);

/* False if the program has ended. */
bool process_write(struct process *process, const char *bytes, size_t length);

/* Ends its input, and waits for it. Returns whether it succeeded. */
bool process_finish(struct process *process);

#endif
