#include "trace.h"

#include "escape.h"
#include "progress.h"

#include <inttypes.h>
#include <string.h>

static const struct {
  const char *verb, *reason;
} wordings[] = {
    [ONDO_TRACE_START] = {"start", ""},
    [ONDO_TRACE_END] = {"end", ""},
    [ONDO_TRACE_CANCEL] = {"cancel", ""},
    [ONDO_TRACE_REFUSED_BY_BLOCKER] = {"refuse", ": blocked by "},
    [ONDO_TRACE_REFUSED_BY_COOLDOWN] = {"refuse", ": cooling down"},
    [ONDO_TRACE_REFUSED_BY_REQUIREMENT] = {"refuse", ": a requirement fails"},
};

static void print_name(const char *before, const char *name) {
  fputs(before, stdout);
  escape_for_terminal(stdout, name, strlen(name), NULL);
}

void trace_print(void *world, const ondo_trace *trace) {
  progress_make_way_for_log();
  printf("[tick %" PRIu64 "]", trace->tick);
  print_name(" ", ondo_symbol_name(world, trace->script));
  printf("#%" PRIu64 " ", trace->id);
  if (trace->kind == ONDO_TRACE_STATE) {
    print_name("state ", trace->machine);
    print_name(": ", trace->other ? trace->other : "(none)");
    print_name(" -> ", trace->name ? trace->name : "(none)");
  } else {
    fputs(wordings[trace->kind].verb, stdout);
    print_name(" ", trace->name);
    print_name(wordings[trace->kind].reason, trace->other ? trace->other : "");
  }
  print_name(" (", trace->file);
  printf(":%d)\n", trace->line);
}
