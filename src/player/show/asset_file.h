/* An asset's file: whether it has changed, its bytes, and why it cannot be read. */
#ifndef ONDO_PLAYER_SHOW_ASSET_FILE_H
#define ONDO_PLAYER_SHOW_ASSET_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/stat.h>

enum { LONGEST_ASSET_PATH = 4096 };

/* What is wrong with an asset, as words to follow its name: "is empty". */
typedef struct fault {
  char text[LONGEST_ASSET_PATH + 256];
} fault;

/* Returns false, for a caller that is giving up to pass on. */
bool fault_set(fault *f, const char *format, ...) __attribute__((format(printf, 2, 3)));

typedef struct file_stamp {
  int error;
  struct stat status;
} file_stamp;

file_stamp file_stamp_of(const char *path);
bool file_stamp_equal(const file_stamp *a, const file_stamp *b);

/* The bytes, for the caller to free, or NULL. */
uint8_t *asset_file_read(const char *path, const file_stamp *stamp, size_t *size, fault *why);

/* Finds a file that a path which leads nowhere may have meant. */
bool asset_file_suggest(const char *path, char found[LONGEST_ASSET_PATH]);

#endif
