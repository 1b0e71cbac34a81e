#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static const struct {
  const char *name, *help, *example;
  const char *folder; /* what it takes in place of a GAME, if anything */
} commands[] = {
    [COMMAND_RUN] = {"run", "play the game", "my-game --headless --ticks 600 --screenshot last.png"},
    [COMMAND_CHECK] = {"check", "load the game and report its mistakes, without running anything",
                       "my-game --diagnostics json"},
    [COMMAND_EXPLAIN] = {"explain", "say which handlers run in batches, and why the others cannot",
                         "my-game --dot | dot -Tsvg > behaviour.svg"},
    [COMMAND_SCHEMA] = {"schema", "print a JSON Schema of the game's data files, for editors",
                        "my-game > data.schema.json"},
    [COMMAND_NEW] = {"new", "make a small game to start from, set up for an editor and for tests", "my-game",
                     "the folder for the game, which is made if need be"},
    [COMMAND_SETUP] = {"setup", "set a game up for an editor and for tests, or renew that after an upgrade", "my-game",
                       "the game's folder"},
};

#define WHAT_A_GAME_IS "GAME is a folder with a main.lua, or one Lua file."

static const char *const format_names[] = {
    [DIAGNOSTICS_FULL] = "full", [DIAGNOSTICS_SHORT] = "short", [DIAGNOSTICS_JSON] = "json"};

enum {
  RUN = 1 << COMMAND_RUN,
  EXPLAIN = 1 << COMMAND_EXPLAIN,
  ALL = RUN | EXPLAIN | 1 << COMMAND_CHECK | 1 << COMMAND_SCHEMA
};

/* The type of the field that an option fills: bool, const char *, optional_number, setting_list, diagnostic_format. */
typedef enum option_kind { FLAG, TEXT, NUMBER, SETTING, FORMAT } option_kind;

typedef struct option {
  const char *name;
  const char *placeholder; /* for its value; NULL for a flag */
  unsigned commands;       /* that take it */
  option_kind kind;
  size_t field;
  const char *help;
  uint64_t most; /* of a NUMBER */
} option;

#define FIELD(name) offsetof(options, name)

/* The parser and the help both come from this table. */
static const option table[] = {
    {"--set", "NAME=VALUE", ALL, SETTING, FIELD(settings), "give the game Game.Arg.NAME; may be repeated"},
    {"--seed", "N", ALL, NUMBER, FIELD(seed), "the random seed (default: 1, but new for each window)", UINT32_MAX},
    {"--data", "DIR", ALL, TEXT, FIELD(data), "where the profile, the save slots and a player's bindings.json are"},
    {"--diagnostics", "FORMAT", ALL, FORMAT, FIELD(diagnostics),
     "full (with source lines; the default), short or json"},
    {"--headless", NULL, RUN, FLAG, FIELD(headless), "no window and no pacing"},
    {"--ticks", "N", RUN, NUMBER, FIELD(ticks), "stop after N more ticks", INT64_MAX},
    {"--timeline", "FILE", RUN, TEXT, FIELD(timeline), "play scripted input from a file"},
    {"--no-batch", NULL, RUN, FLAG, FIELD(no_batch), "run one object at a time; the output is the same"},
    {"--portable", NULL, RUN, FLAG, FIELD(portable), "run batches without wide vectors; the output is the same"},
    {"--hash", NULL, RUN, FLAG, FIELD(hash), "print a hash of the world's state last"},
    {"--save", "FILE", RUN, TEXT, FIELD(save), "write a save after the last tick"},
    {"--load", "FILE", RUN, TEXT, FIELD(load), "start from a save, in place of tick 0"},
    {"--record", "FILE", RUN, TEXT, FIELD(record), "write a replay of the run"},
    {"--replay", "FILE", RUN, TEXT, FIELD(replay), "play one back, and name the first tick that differs"},
    {"--rewind", "MB", RUN, NUMBER, FIELD(rewind), "the memory for rewinding in a window (default: 256)", 1 << 20},
    {"--no-tools", NULL, RUN, FLAG, FIELD(no_tools), "no hot reload, and no keys of the player's (F1 lists them)"},
    {"--screenshot", "FILE", RUN, TEXT, FIELD(screenshot), "write a PNG of the last tick"},
    {"--stats", NULL, RUN, FLAG, FIELD(stats), "print timings and allocations on standard error"},
    {"--inspect", "OBJECT", RUN, TEXT, FIELD(inspect), "open the inspector (F8) on Main, a script, or Script#id"},
    {"--trace", NULL, RUN, FLAG, FIELD(trace), "log state changes, actions and refusals"},
    {"--dot", NULL, EXPLAIN, FLAG, FIELD(dot), "describe machines, trees and action rules for Graphviz"},
};

static void print_overview(FILE *stream) {
  fputs("Usage: ondo COMMAND GAME [OPTIONS]\n"
        "       ondo new|setup DIR\n"
        "       ondo help [COMMAND]\n"
        "       ondo --version\n\n" WHAT_A_GAME_IS "\n\n"
        "Commands:\n",
        stream);
  for (size_t i = 0; i < COUNT(commands); i++) fprintf(stream, "  %-10s%s\n", commands[i].name, commands[i].help);
  fputs("\n'ondo help COMMAND' and 'ondo COMMAND --help' list a command's options.\n", stream);
}

static void print_option(FILE *stream, const char *name, const char *placeholder, const char *help) {
  fprintf(stream, "  %s %-*s%s\n", name, 21 - (int)strlen(name), placeholder ? placeholder : "", help);
}

static void print_command(FILE *stream, command topic) {
  const char *help = commands[topic].help;
  const char *folder = commands[topic].folder;
  fprintf(stream, "Usage: ondo %s %s\n\n%c%s.\n", commands[topic].name, folder ? "DIR" : "GAME [OPTIONS]",
          toupper(*help), help + 1);
  if (folder) fprintf(stream, "DIR is %s.", folder);
  fprintf(stream, "%s\n\nOptions:\n", folder ? "" : WHAT_A_GAME_IS);
  for (const option *known = table; known < table + COUNT(table); known++)
    if (known->commands & 1U << topic) print_option(stream, known->name, known->placeholder, known->help);
  print_option(stream, "-h, --help", NULL, "print this");
  fprintf(stream, "\nExample:\n  ondo %s %s\n", commands[topic].name, commands[topic].example);
}

void options_print_help(FILE *stream, command topic) {
  if (topic == COMMAND_HELP)
    print_overview(stream);
  else
    print_command(stream, topic);
  fputs("\nExit status: 0; 1 if an error was reported; 2 for a wrong call.\n", stream);
}

/* It holds at once, so that what else is wrong with the call is said in that format. */
static bool choose_format(diagnostic_format *format, const char *text) {
  for (size_t i = 0; i < COUNT(format_names); i++)
    if (!strcmp(text, format_names[i])) {
      console_set_format(*format = (diagnostic_format)i);
      return true;
    }
  return false;
}

static bool take_number(optional_number *number, const option *known, const char *text) {
  errno = 0;
  *number = (optional_number){true, strtoull(text, NULL, 10)};
  if (!text[strspn(text, "0123456789")] && !errno && number->value <= known->most) return true;
  return console_error("%s takes a whole number from 0 to %" PRIu64 ", not '%s'", known->name, known->most, text);
}

static bool take_setting(setting_list *settings, const option *known, char *text) {
  char *equals = strchr(text, '=');
  if (!equals || equals == text) return console_error("%s takes %s, not '%s'", known->name, known->placeholder, text);
  setting *items = realloc(settings->items, sizeof(setting) * ((size_t)settings->count + 1));
  if (!items) return console_error("out of memory");
  *equals = '\0';
  settings->items = items;
  items[settings->count++] = (setting){text, equals + 1};
  return true;
}

/* Whether a word is a name but for one slip: at most two letters in a row differ. */
static bool is_slip_for(const char *name, const char *word, size_t length) {
  size_t same = 0, name_end = strlen(name);
  while (same < length && word[same] == name[same]) same++;
  for (; length > same && name_end > same && word[length - 1] == name[name_end - 1]; length--) name_end--;
  return length - same <= 2 && name_end - same <= 2 && 2 * (name_end - same) <= strlen(name + strspn(name, "-"));
}

static bool refuse_option(command of, const char *word, size_t length) {
  if (!strcmp(word, "--json")) return console_error("unknown option '--json'; did you mean '--diagnostics json'?");
  for (const option *known = table; known < table + COUNT(table); known++)
    if (is_slip_for(known->name, word, length))
      return console_error("unknown option '%.*s'; did you mean '%s'?", (int)length, word, known->name);
  return console_error("unknown option '%.*s'; see 'ondo %s --help'", (int)length, word, commands[of].name);
}

static const option *find_option(const char *name, size_t length) {
  for (const option *known = table; known < table + COUNT(table); known++)
    if (strlen(known->name) == length && !strncmp(known->name, name, length)) return known;
  return NULL;
}

/* Reads `--name`, `--name=value` or `--name value` at `*cursor`, and leaves that on the last word used. */
static bool take_option(options *parsed, char ***cursor) {
  char *word = **cursor, *next = (*cursor)[1];
  size_t length = strcspn(word, "=");
  const option *known = find_option(word, length);
  if (!known) return refuse_option(parsed->command, word, length);
  if (!(known->commands & 1U << parsed->command))
    return console_error("%s is not an option of 'ondo %s'", known->name, commands[parsed->command].name);

  void *field = (char *)parsed + known->field;
  char *value = word[length] ? word + length + 1 : NULL;
  if (known->kind == FLAG) {
    *(bool *)field = true;
    return value ? console_error("%s takes no value", known->name) : true;
  }
  /* In `--screenshot --stats` the file was forgotten; it is not called --stats. */
  if (!value && next && strncmp(next, "--", 2) != 0) value = *++*cursor;
  if (!value || !*value) return console_error("%s needs a value: %s %s", known->name, known->name, known->placeholder);

  if (known->kind == NUMBER) return take_number(field, known, value);
  if (known->kind == SETTING) return take_setting(field, known, value);
  if (known->kind == FORMAT)
    return choose_format(field, value) || console_error("%s takes full, short or json, not '%s'", known->name, value);
  *(const char **)field = value;
  return true;
}

static bool take_command(command *taken, const char *word) {
  for (size_t i = 0; i < COUNT(commands); i++)
    if (!strcmp(word, commands[i].name)) {
      *taken = (command)i;
      return true;
    }
  if (word[0] == '-') return console_error("a command must come before '%s'; see 'ondo --help'", word);
  if (strpbrk(word, "/.")) return console_error("unknown command '%s'; did you mean 'ondo run %s'?", word, word);
  for (size_t i = 0; i < COUNT(commands); i++)
    if (is_slip_for(commands[i].name, word, strlen(word)))
      return console_error("unknown command '%s'; did you mean '%s'?", word, commands[i].name);
  return console_error("unknown command '%s'; see 'ondo --help'", word);
}

static bool take_game(options *parsed, const char *word) {
  if (parsed->game) return console_error("one game at a time: got '%s' and '%s'", parsed->game, word);
  parsed->game = word;
  return true;
}

static bool has_word(char **argv, const char *wanted) {
  for (char **word = argv + 1; *word && strcmp(*word, "--") != 0; word++)
    if (!strcmp(*word, wanted)) return true;
  return false;
}

static void look_ahead_for_format(options *parsed, char **argv) {
  const char *name = "--diagnostics";
  for (char **word = argv + 1; *word && strcmp(*word, "--") != 0; word++) {
    const char *rest = strncmp(*word, name, strlen(name)) ? NULL : *word + strlen(name);
    if (rest && *rest == '=') choose_format(&parsed->diagnostics, rest + 1);
    if (rest && !*rest && word[1]) choose_format(&parsed->diagnostics, word[1]);
  }
}

/* The topic is the first word after those that ask for help, unless that is an option. */
static bool take_topic(options *parsed, char **argv) {
  char **word = argv + 1;
  while (*word && (!strcmp(*word, "help") || !strcmp(*word, "--help") || !strcmp(*word, "-h"))) word++;
  parsed->command = parsed->topic = COMMAND_HELP;
  return !*word || **word == '-' || take_command(&parsed->topic, *word);
}

bool options_parse(options *parsed, int argc, char **argv) {
  *parsed = (options){.program = argv[0]};
  if (argc < 2) {
    options_print_help(stderr, COMMAND_HELP);
    return false;
  }
  look_ahead_for_format(parsed, argv);
  if (!strcmp(argv[1], "help") || has_word(argv, "--help") || has_word(argv, "-h")) return take_topic(parsed, argv);
  if (has_word(argv, "--version")) {
    parsed->command = COMMAND_VERSION;
    return true;
  }
  if (!take_command(&parsed->command, argv[1])) return false;

  bool options_ended = false;
  for (char **word = argv + 2; *word; word++) {
    bool is_option = !options_ended && **word == '-';
    if (is_option && !strcmp(*word, "--"))
      options_ended = true;
    else if (!(is_option ? take_option(parsed, &word) : take_game(parsed, *word)))
      return false;
  }
  if (commands[parsed->command].folder && (!parsed->game || !*parsed->game))
    return console_error("'ondo %s' needs a folder, as in 'ondo %s my-game'", argv[1], argv[1]);
  if (!parsed->game || !*parsed->game)
    return console_error("'ondo %s' needs a game: a folder with a main.lua, or one Lua file", argv[1]);
  if (parsed->record && parsed->replay) return console_error("choose one of --record and --replay");
  if (parsed->inspect && parsed->no_tools) return console_error("choose one of --inspect and --no-tools");
  if (parsed->no_batch && parsed->portable) return console_error("choose one of --no-batch and --portable");
  return true;
}

void options_free(options *parsed) { free(parsed->settings.items); }
