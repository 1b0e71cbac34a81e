#include "blocks/families.h"
#include "blocks/list.h"
#include "runtime/format.h"

enum { LOG, LOG_WARNING, LOG_ERROR, JOIN };
enum { LONGEST_JOINED = 16 << 20 };

typedef struct joiner {
  int purpose;
  ondo_type *types;
} joiner;

static void join(ondo_kernel_call *call) {
  const joiner *site = call->data;
  ondo_runtime *runtime = call->runtime;
  const double *cells = call->in;
  ondo_buffer_clear(&runtime->line);
  if (site->purpose == JOIN) call->out[0] = 0;
  /* Or else a loop would grow its text all over again. */
  if (site->purpose == JOIN && runtime->textless_pass == runtime->pass_number) return;
  ONDO_EACH (type, site->types) {
    ondo_format_value(&runtime->line, &runtime->state, *type, cells, 1);
    cells += ondo_type_width(*type);
    if (runtime->line.size <= LONGEST_JOINED) continue;
    ondo_runtime_overflow(runtime, call->where, LONGEST_JOINED, "bytes in a text");
    runtime->textless_pass = runtime->pass_number;
    return;
  }
  const char *line = ondo_buffer_text(&runtime->line);
  if (site->purpose == JOIN) {
    call->out[0] = ondo_runtime_intern_line(runtime, call->where);
    if (call->out[0] == 0 && runtime->line.size) runtime->textless_pass = runtime->pass_number;
  } else if (runtime->line.failed) {
    ondo_runtime_out_of_memory(runtime, call->where);
  } else if (site->purpose != LOG) {
    ondo_report(runtime->reporter, site->purpose == LOG_ERROR ? ONDO_ERROR : ONDO_WARNING, call->where, "%s", line);
  } else if (runtime->on_log) {
    runtime->on_log(runtime->user, line, runtime->line.size);
  }
}

static void lower_join(ondo_lowering *l, ondo_use *use) {
  joiner *site = ONDO_BOX(l->arena, joiner, use->variant);
  ondo_place *cells = NULL;
  bool gives_text = use->variant == JOIN;
  const ondo_node **parts = ondo_flat_items(l, use->node, 0);
  ONDO_EACH (part, parts) {
    ondo_value value = ondo_lower_as(l, *part, ONDO_ACCEPTS_VALUE, "what is shown");
    if (value.is_list) value = ondo_list_text(l, value.storage);
    if (value.type) ONDO_PUSH(l->arena, site->types, value.type);
    ondo_append_cells(l, &value, &cells);
  }
  if (gives_text) use->result.type = ONDO_TYPE_TEXT;
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){join, site, gives_text ? 0 : ONDO_KERNEL_ORDERED}, cells, ONDO_LENGTH(cells),
                 use->result.at, gives_text);
}

#define PARTS "(later value... parts)"

static const ondo_block blocks[] = {
    {"Text", PARTS " -> text", lower_join, JOIN, .doc = "The values joined into text, with nothing between."},
    {"Debug.Log", PARTS, lower_join, LOG, .doc = "Writes the values as one line of the log."},
    {"Debug.LogInfo", PARTS, lower_join, LOG, .doc = "The same as Debug.Log."},
    {"Debug.LogWarning", PARTS, lower_join, LOG_WARNING, .doc = "Reports the values as a warning at this line."},
    {"Debug.LogError", PARTS, lower_join, LOG_ERROR,
     .doc = "Reports the values as an error at this line; the handler goes on."},
};

const ondo_family ondo_text_family = {"Text", ONDO_BLOCKS(blocks)};
