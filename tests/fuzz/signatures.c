/* Signatures of host functions. A first line names the sort of function. One that is registered is then called by a
 * crowd, and must get just the types that it asked for. */
#include "api/world.h"
#include "rig.h"
#include "targets.h"

enum { TICKS = 3 };

typedef struct subject {
  const char *text;
  ondo_arena arena;
  ondo_signature signature;
  bool waits;
  ondo_ticket ticket;
  ondo_variant result;
  int calls;
} subject;

/* The game is in 2D. */
static ondo_variant_type variant_type_of(int accepts) {
  if (accepts == ONDO_ACCEPTS_POSITION) return ONDO_VARIANT_VECTOR2;
  return accepts == ONDO_TYPE_ROTATION ? ONDO_VARIANT_NUMBER : (ondo_variant_type)accepts;
}

static ondo_status answer(ondo_call *call) {
  subject *s = call->user;
  const ondo_host_parameter *parameter = s->signature.parameters;
  const size_t count = (size_t)ONDO_LENGTH(parameter);
  REQUIRE(count && parameter[count - 1].rest ? call->count == count + 1 : call->count == count);
  for (size_t i = 0; i < call->count; parameter += !parameter->rest, i++)
    REQUIRE(parameter->accepts == ONDO_ACCEPTS_VALUE || call->arguments[i].type == variant_type_of(parameter->accepts));
  REQUIRE(call->result.type == variant_type_of(s->signature.result) && !call->self == !s->signature.takes_self);
  if (call->result.type == ONDO_VARIANT_TEXT) call->result.text = "answer";
  s->calls++;
  s->ticket = call->ticket;
  s->result = call->result;
  return s->waits ? ONDO_PENDING : ONDO_OK;
}

static void answer_all(const ondo_columns *columns) {
  subject *s = columns->user;
  double sum = 0;
  for (size_t i = 0; i < columns->argument_count; i++) sum += columns->arguments[i][columns->count - 1];
  for (int i = 0; i < ondo_type_width((ondo_type)variant_type_of(s->signature.result)); i++)
    for (size_t row = 0; row < columns->count; row++) columns->results[i][row] = sum > 1;
  s->calls++;
}

static void cancel(const ondo_call *call) { REQUIRE(call->ticket); }

static void parse(void *context) {
  subject *s = context;
  REQUIRE(!ondo_signature_parse(&s->signature, s->text, &s->arena));
}

static void write_caller(ondo_buffer *game, const subject *s) {
  static const char *const values[] = {[ONDO_TYPE_NUMBER] = "x",
                                       [ONDO_TYPE_BOOL] = "x.Above(0)",
                                       [ONDO_TYPE_TEXT] = "Text(x)",
                                       [ONDO_TYPE_VECTOR2] = "Vector2(x, 1)",
                                       [ONDO_TYPE_VECTOR3] = "Vector3(x, 1, 2)",
                                       [ONDO_TYPE_ROTATION] = "x",
                                       [ONDO_TYPE_COLOR] = "Color(x, 0, 1)",
                                       [ONDO_TYPE_OBJECT] = "Object.Self()",
                                       [ONDO_ACCEPTS_POSITION] = "Transform.Position()",
                                       [ONDO_ACCEPTS_VALUE] = "Text(x)"};
  /* By name, since a step may be a word of Lua's. */
  ondo_buffer_print(game, "local f = { Host = Host } for step in ('%s'):gmatch '[^.]+' do f = f[step] end\n",
                    s->signature.name);
  ondo_buffer_print(game, "local x = Random.Range(-1, 1) Held = x.Is(0)\nlocal call = f(");
  ONDO_EACH (parameter, s->signature.parameters) {
    if (parameter->has_default && !ONDO_LAST(s->signature.parameters).rest) break;
    for (int i = 0; i <= parameter->rest; i++)
      ondo_buffer_print(game, "%s%s", i || parameter != s->signature.parameters ? ", " : "",
                        values[parameter->accepts]);
  }
  const char *use = !s->signature.result ? "call"
                    : s->waits           ? "call.Into(Var.got), Debug.Log(Var.got)"
                                         : "Debug.Log(call)";
  ondo_buffer_print(game, ")\nScript('Caller', function() On.Update().Do(%s) end)\n", use);
  ondo_buffer_print(game, "On.Ready().Do(Debug.Log(Held), For(9).Do(Prefab.Instantiate('Caller')))\n");
}

static void call_it(rig *r, subject *s) {
  ondo_memory memory = {0};
  ondo_escape escape = {0};
  ondo_buffer game = {&memory};
  s->arena = (ondo_arena){&memory, &escape};
  REQUIRE(ondo_attempt(&escape, parse, s));
  write_caller(&game, s);
  r->files[0] = (rig_file){"main.lua", game.bytes, game.size};
  rig_show(ondo_buffer_text(&game));

  REQUIRE(ondo_load(r->world, "main.lua") == ONDO_OK && rig_play(r, 1) && s->calls);
  if (s->waits) REQUIRE(ondo_call_finish(r->world, s->ticket, s->signature.result ? &s->result : NULL) == ONDO_OK);
  REQUIRE(rig_play(r, TICKS));
  ondo_buffer_free(&game);
  ondo_arena_free(&s->arena);
}

bool fuzz_signature(const char *bytes, size_t size) {
  const char *line_end = memchr(bytes, '\n', size);
  subject s = {line_end ? line_end + 1 : bytes, .waits = !strncmp(bytes, "waits", 5)};
  const bool in_columns = !strncmp(bytes, "columns", 7);
  const ondo_function_desc desc = {.size = sizeof desc,
                                   .signature = s.text,
                                   .function = in_columns ? NULL : answer,
                                   .user = &s,
                                   .pure = !strncmp(bytes, "pure", 4),
                                   .columns = in_columns ? answer_all : NULL,
                                   .cancel = s.waits ? cancel : NULL};
  rig r = {0};
  rig_open(&r);
  REQUIRE(ondo_register(r.world, "Taken.Name()", answer, NULL) == ONDO_OK);
  const ondo_status status = ondo_register_function(r.world, &desc);
  if (status == ONDO_OK)
    call_it(&r, &s);
  else
    REQUIRE(status == ONDO_ERROR_ARGUMENT && r.complaints);
  rig_close(&r);
  return status == ONDO_OK;
}
