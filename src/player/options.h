/* The command line. */
#ifndef ONDO_PLAYER_OPTIONS_H
#define ONDO_PLAYER_OPTIONS_H

#include "console.h"

#include <stdio.h>

typedef enum command {
  COMMAND_RUN,
  COMMAND_CHECK,
  COMMAND_EXPLAIN,
  COMMAND_SCHEMA,
  COMMAND_NEW,
  COMMAND_SETUP,
  COMMAND_HELP,
  COMMAND_VERSION
} command;

typedef struct optional_number {
  bool given;
  uint64_t value;
} optional_number;

/* One --set NAME=VALUE. */
typedef struct setting {
  const char *name, *value;
} setting;

typedef struct setting_list {
  setting *items;
  int count;
} setting_list;

/* Zero is what was not given. The texts point into argv. */
typedef struct options {
  command command;
  command topic;       /* that help is wanted with; COMMAND_HELP for all */
  const char *program; /* as it was called, since it may not be on the PATH */
  const char *game;
  bool headless, no_batch, portable, stats, dot, hash, no_tools, trace;
  diagnostic_format diagnostics;
  optional_number ticks, seed, rewind;
  const char *timeline, *screenshot, *data, *save, *load, *record, *replay, *inspect;
  setting_list settings;
} options;

/* Returns false after saying what is wrong. It cuts each NAME=VALUE of `argv` in two. Call options_free either way. */
bool options_parse(options *parsed, int argc, char **argv);
void options_free(options *parsed);

void options_print_help(FILE *stream, command topic);

#endif
