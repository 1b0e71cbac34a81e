#include "base/suggest.h"
#include "blocks/families.h"
#include "blocks/transform.h"
#include "compile/handler.h"
#include "compile/sets.h"
#include "compile/variables.h"
#include "runtime/mail.h"

/* Damage is a message that no author can name. */
#define DAMAGE "@damage"

typedef struct message_field {
  const char *name;
  const ondo_field *field; /* NULL until a sender gives it a type */
  const ondo_script_set *scripts;
  ondo_where where;
} message_field;

/* What is learned of one name from its senders. */
typedef struct message {
  ondo_message posted; /* first, since the mail points to it */
  message_field **fields;
  const ondo_script_set *senders;
  bool declared;
  ondo_where where;
} message;

static ondo_mail *mail_of(ondo_lowering *l) { return ondo_part_need(l->compiler, ONDO_MAIL_PART, sizeof(ondo_mail)); }

static message *find_message(ondo_lowering *l, const char *name) {
  return ondo_map_get(&mail_of(l)->by_name, ONDO_KEY(name), 0);
}

static int add_table(ondo_compiler *compiler, const char *name) {
  return ondo_schema_add_table(&compiler->program->settings.schema, compiler->arena, name);
}

static message *need_message(ondo_lowering *l, const char *name) {
  static const ondo_field envelope[] = {[ONDO_MAIL_RECEIVER] = {"@receiver", ONDO_TYPE_OBJECT},
                                        [ONDO_MAIL_SENDER] = {"@sender", ONDO_TYPE_OBJECT},
                                        [ONDO_MAIL_BROADCAST] = {"@broadcast", ONDO_TYPE_BOOL}};
  ondo_compiler *compiler = l->compiler;
  ondo_mail *mail = mail_of(l);
  message *found = find_message(l, name);
  if (found || compiler->frozen) return found;
  if (!mail->messages) {
    mail->by_name.arena = compiler->arena;
    mail->order_table = add_table(compiler, "@messages");
    ondo_field_need(compiler, mail->order_table, (ondo_field){"@name", ONDO_TYPE_TEXT}, NULL);
  }
  found = ONDO_BOX(compiler->arena, message, {name, add_table(compiler, ondo_name(compiler, "@message.%s", name))},
                   .senders = &ondo_no_scripts, .where = l->where);
  for (int i = 0; i < ONDO_COUNT(envelope); i++) ondo_field_need(compiler, found->posted.table, envelope[i], NULL);
  ONDO_PUSH(compiler->arena, mail->messages, &found->posted);
  ondo_map_put(&mail->by_name, ONDO_KEY(name), 0, found);
  compiler->learned = true;
  return found;
}

static void report_unknown_message(ondo_lowering *l, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  const ondo_mail *mail = mail_of(l);
  ONDO_EACH (other, mail->messages)
    if ((*other)->name[0] != '@') ondo_suggestion_offer(&suggestion, (*other)->name);
  ONDO_LOWER_ERROR(l, "no handler sends the message '%s'%s", name,
                   suggestion.best ? ondo_suggestion_hint(&suggestion)
                                   : "; if only Call does, it needs a Message.Declare");
}

static bool check_name(ondo_lowering *l, const char *name) {
  if (name[0] == '@') ONDO_LOWER_ERROR(l, "'%s': names that start with @ are Ondo's own", name);
  return name[0] != '@';
}

/* ---- Fields ---- */

static message_field *find_field(const message *about, const char *name) {
  ONDO_EACH (field, about->fields)
    if ((*field)->name == name) return *field;
  return NULL;
}

static void report_unknown_field(ondo_lowering *l, const message *about, const char *name) {
  ondo_suggestion suggestion = {.wrong = name};
  ONDO_EACH (field, about->fields) ondo_suggestion_offer(&suggestion, (*field)->name);
  ONDO_LOWER_ERROR(l, "the message '%s' has no field '%s'%s", about->posted.name, name,
                   ondo_suggestion_hint(&suggestion));
}

/* Learns of a field from a value for it. NULL while it has no type. A declared message takes no new fields. */
static const ondo_field *note_field(ondo_lowering *l, message *about, const char *name, const ondo_value *value,
                                    const double *defaults) {
  ondo_compiler *compiler = l->compiler;
  message_field *field = find_field(about, name);
  if (!field && (about->declared || compiler->frozen)) {
    report_unknown_field(l, about, name);
    return NULL;
  }
  if (!field) {
    field = ONDO_BOX(compiler->arena, message_field, name, .scripts = &ondo_no_scripts, .where = l->where);
    ONDO_PUSH(compiler->arena, about->fields, field);
    compiler->learned = true;
  }
  if (!field->field && value->type && !compiler->frozen) {
    field->field = ondo_field_need(compiler, about->posted.table, (ondo_field){name, value->type}, defaults);
    compiler->learned = true;
  }
  if (value->type == ONDO_TYPE_OBJECT) ondo_learn_scripts(compiler, &field->scripts, value->scripts);
  return field->field;
}

static ondo_value lower_field_value(ondo_lowering *l, const ondo_entry *entry) {
  return check_name(l, entry->key) ? ondo_lower_as(l, entry->value, ONDO_ACCEPTS_ANY, "a message's field")
                                   : (ondo_value){0};
}

static const ondo_entry *entries_of(ondo_lowering *l, const ondo_value *table) {
  if (!ondo_given(table)) return NULL;
  if (table->node->items) ONDO_LOWER_ERROR(l, "a message's fields are given by name, as in { amount = 3 }");
  return table->node->entries;
}

static void declare_message(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  if (!check_name(l, name)) return;
  /* A body that serves several scripts declares it once for each; the first holds, and the others must agree. */
  message *about = need_message(l, name);
  const ondo_entry *entries = entries_of(l, &use->args[1]);
  ONDO_EACH (entry, entries) {
    double defaults[ONDO_WIDEST];
    ondo_value value = lower_field_value(l, entry);
    if (!value.type) continue;
    if (!ondo_is_constant(l, &value, defaults))
      ONDO_LOWER_ERROR(l, "the default of '%s' must be known at load", entry->key);
    const ondo_field *field = l->compiler->errors ? NULL : note_field(l, about, entry->key, &value, defaults);
    if (field && field->type != value.type)
      ONDO_LOWER_ERROR(l, "'%s' of the message '%s' was declared with another type, at %s:%d", entry->key, name,
                       about->where.file, about->where.line);
  }
  about->declared = true;
}

static message *need_damage(ondo_lowering *l) {
  message *damage = need_message(l, ondo_name(l->compiler, DAMAGE));
  const ondo_field fields[] = {{"amount", ONDO_TYPE_NUMBER},
                               {"placed", ONDO_TYPE_BOOL},
                               {"point", ondo_accepted_type(l, ONDO_ACCEPTS_POSITION)}};
  for (int i = 0; !damage->declared && i < ONDO_COUNT(fields); i++)
    note_field(l, damage, ondo_name(l->compiler, "%s", fields[i].name), &(ondo_value){fields[i].type}, NULL);
  damage->declared = true;
  return damage;
}

/* Lowering's own parts last only for a round. */
static void prepare(ondo_lowering *l) {
  mail_of(l);
  if (l->compiler->runs_lua) need_damage(l);
}

/* ---- Sending ---- */

typedef struct letter {
  const ondo_mail *mail;
  message *about;
  int *columns; /* of each argument */
  ondo_place *cells;
} letter;

static void post(ondo_kernel_call *call) {
  const letter *site = call->data;
  int row = ondo_mail_post(call->runtime, site->mail, &site->about->posted, call->where);
  const ondo_pool *table = &call->runtime->state.pools[site->about->posted.table];
  for (int k = 0; row >= 0 && k < call->in_count; k++) ondo_pool_column(table, site->columns[k])[row] = call->in[k];
}

static void write_cell(ondo_lowering *l, letter *site, int column, ondo_place value) {
  ONDO_PUSH(l->arena, site->columns, column);
  ONDO_PUSH(l->compiler->scratch, site->cells, value);
}

static void write_field(ondo_lowering *l, letter *site, const char *name, ondo_value value) {
  const ondo_field *field = note_field(l, site->about, ondo_name(l->compiler, "%s", name), &value, NULL);
  if (!field) return;
  const char *what = ondo_arena_print(l->compiler->scratch, "'%s' of the message '%s'", name, site->about->posted.name);
  value = ondo_convert(l, value, field->type, what);
  for (int i = 0; i < ondo_width(&value); i++) write_cell(l, site, field->column + i, value.at[i]);
}

/* `receiver` is NULL for a broadcast. */
static letter *begin_letter(ondo_lowering *l, message *about, const ondo_value *receiver) {
  if (l->recording)
    ONDO_LOWER_ERROR(l, "%s cannot be used in History.Record, since a message cannot be undone; send it afterwards",
                     l->ir->origin.block);
  letter *site = ONDO_BOX(l->arena, letter, mail_of(l), about);
  ondo_value sender = ondo_self(l);
  ondo_learn_scripts(l->compiler, &about->senders, sender.scripts);
  write_cell(l, site, ONDO_MAIL_SENDER, sender.at[0]);
  write_cell(l, site, receiver ? ONDO_MAIL_RECEIVER : ONDO_MAIL_BROADCAST,
             receiver ? receiver->at[0] : ONDO_CONST(l, 1));
  return site;
}

static void send_letter(ondo_lowering *l, const letter *site) {
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){post, site, ONDO_KERNEL_ORDERED}, site->cells, ONDO_LENGTH(site->cells),
                 NULL, 0);
}

static void lower_send(ondo_lowering *l, ondo_use *use) {
  const ondo_value *receiver = use->variant ? &use->args[0] : NULL, *rest = use->args + use->variant;
  const char *name = rest[0].node->text;
  if (!check_name(l, name)) return;
  message *about = need_message(l, name);
  if (!about) {
    report_unknown_message(l, name);
    return;
  }
  letter *site = begin_letter(l, about, receiver);
  const ondo_entry *entries = entries_of(l, &rest[1]);
  ONDO_EACH (entry, entries) write_field(l, site, entry->key, lower_field_value(l, entry));
  send_letter(l, site);
}

static void lower_damage(ondo_lowering *l, ondo_use *use) {
  letter *site = begin_letter(l, need_damage(l), &use->args[0]);
  ondo_use at;
  write_field(l, site, "amount", use->args[1]);
  if (use->chain && ondo_bind(l, ONDO_LAST(use->chain), &at)) {
    write_field(l, site, "placed", ondo_bool(ONDO_CONST(l, 1)));
    write_field(l, site, "point", at.args[0]);
  }
  send_letter(l, site);
}

/* ---- Receiving ---- */

/* (place in the inbox, column) */
static void read_cell(ondo_kernel_call *call) {
  const ondo_message *about = call->data;
  const ondo_pool *table = &call->runtime->state.pools[about->table];
  call->out[0] = ondo_pool_column(table, (int)call->in[1])[call->runtime->inbox[(int)call->in[0]].index];
}

static ondo_value read_value(ondo_lowering *l, const message *about, ondo_place index, ondo_type type, int column) {
  ondo_value value = {type, .open = true};
  for (int i = 0; i < ondo_width(&value); i++)
    value.at[i] =
        ondo_ask(l, (ondo_kernel_spec){read_cell, about}, (ondo_place[]){index, ONDO_CONST(l, column + i)}, 2);
  return value;
}

static ondo_value read_field(ondo_lowering *l, const message *about, ondo_place index, const message_field *field) {
  if (!field->field) return (ondo_value){0};
  ondo_value value = read_value(l, about, index, field->field->type, field->field->column);
  value.scripts = field->scripts;
  return value;
}

static void provide_damage(ondo_lowering *l, const message *damage, ondo_place index) {
  enum { AMOUNT, PLACED, POINT };
  ondo_place placed = read_field(l, damage, index, damage->fields[PLACED]).at[0];
  ondo_value point = read_field(l, damage, index, damage->fields[POINT]);
  ondo_event_provide(l, "hit point", ondo_select(l, placed, point, ondo_read_own_pose(l, ONDO_POSITION)));
  ondo_event_provide(l, "amount", read_field(l, damage, index, damage->fields[AMOUNT]));
}

static void lower_listener(ondo_lowering *l, ondo_use *use) {
  bool damage = !use->count;
  const message *about = damage ? need_damage(l) : find_message(l, use->args[0].node->text);
  if (!damage && !check_name(l, use->args[0].node->text)) return;
  if (!about) {
    report_unknown_message(l, use->args[0].node->text);
    return;
  }
  l->event->handler->data = about;
  ondo_event_loop loop = ondo_inbox_loop_begin(l);
  ondo_value sender = read_value(l, about, loop.index, ONDO_TYPE_OBJECT, ONDO_MAIL_SENDER);
  sender.scripts = about->senders;

  const ondo_node *from = ondo_find_link(use, "From");
  ondo_use filter;
  if (from && ondo_bind(l, from, &filter))
    ondo_ir_jump_unless(l->ir, ONDO_OP2(l, EQUAL, sender.at[0], filter.args[0].at[0]), loop.next);
  ondo_event_provide(l, "sender", sender);
  if (damage) provide_damage(l, about, loop.index);
  for (int i = 0; !damage && i < ONDO_LENGTH(about->fields); i++)
    ondo_event_provide(l, ondo_name(l->compiler, "field.%s", about->fields[i]->name),
                       read_field(l, about, loop.index, about->fields[i]));
  ondo_handler_fire(l);
  ondo_event_loop_end(l, &loop);
}

static void lower_argument(ondo_lowering *l, ondo_use *use) {
  const char *name = use->args[0].node->text;
  const ondo_handler *handler = l->event ? l->event->handler : NULL;
  const message *about = handler && handler->phase == ONDO_PHASE_MESSAGE ? handler->data : NULL;
  bool here = about && about->posted.name[0] != '@';
  if (here && !find_field(about, name)) {
    report_unknown_field(l, about, name);
    return;
  }
  use->result = ondo_event_read(l, use, ondo_name(l->compiler, "field.%s", name), ONDO_TYPE_NUMBER);
  use->result.shapeless = !here && use->result.type;
}

static void lower_sender(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "sender", ONDO_TYPE_OBJECT);
}

static void lower_amount(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "amount", ONDO_TYPE_NUMBER);
}

static void lower_hit_point(ondo_lowering *l, ondo_use *use) {
  use->result = ondo_event_read(l, use, "hit point", ondo_accepted_type(l, ONDO_ACCEPTS_POSITION));
}

/* A field that is only ever sent its own value has nothing to take a type from. */
static void check_types(ondo_lowering *l) {
  ondo_compiler *compiler = l->compiler;
  if (l->script != ONDO_LAST(compiler->scripts) || compiler->errors || compiler->wants_names ||
      ondo_variables_any_untyped(compiler))
    return;
  const ondo_mail *mail = mail_of(l);
  ONDO_EACH (each, mail->messages) {
    const message *about = (const message *)*each;
    ONDO_EACH (field, about->fields)
      if (!(*field)->field)
        ondo_error(compiler, (*field)->where,
                   "nothing says what type '%s' of the message '%s' has; give it a default with Message.Declare",
                   (*field)->name, about->posted.name);
  }
}

#define LISTENER                                                                                        \
  lower_listener, .chain = "From(object sender)", .role = ONDO_ROLE_EVENT, .phase = ONDO_PHASE_MESSAGE, \
                  .flags = ONDO_BLOCK_PRECIOUS

static const ondo_block blocks[] = {
    {"Message.Send", "(object receiver, name message, table fields?)", lower_send, true,
     .doc = "Sends a message, which arrives when the world settles."},
    {"Message.Broadcast", "(name message, table fields?)", lower_send, false,
     .doc = "Sends a message to every object that listens, this one too."},
    {"Message.Declare", "(name message, table defaults?)", .role = ONDO_ROLE_DECLARATION, .declare = declare_message,
     .doc = "Gives a message's fields and their defaults. One that only Call sends needs this."},
    {"On.Message", "(name message)", LISTENER, .doc = "For each such message, sent or broadcast.",
     .chain_doc = "From: Hears only what that object sent."},
    {"Message.Arg.*", "(name field) -> any", lower_argument, .flags = ONDO_BLOCK_PROPERTY, .home = "On.Message",
     .doc = "A field of the message."},
    {"Message.Sender", "() -> object", lower_sender, .home = "On.Message or On.DamageTaken",
     .doc = "Who sent the message, or did the damage."},
    {"Object.Damage", "(object victim, number amount)", lower_damage, .chain = "At(position point)",
     .doc = "Sends damage, as a message.", .chain_doc = "At: Where the damage was done, for Event.HitPoint()."},
    {"On.DamageTaken", "()", LISTENER, .doc = "For each Object.Damage to this object.",
     .chain_doc = "From: Hears only the damage that that object did."},
    {"Event.Amount", "() -> number", lower_amount, .home = "On.DamageTaken", .doc = "How much damage was done."},
    {"Event.HitPoint", "() -> position", lower_hit_point, .home = "On.DamageTaken",
     .doc = "Where the damage was done; without .At, this object's position."},
};

const ondo_family ondo_message_family = {"Messages and damage", ONDO_BLOCKS(blocks), .declared = prepare,
                                         .lowered = check_types};
