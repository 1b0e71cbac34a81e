#include "world/integrity.h"

#include "base/maths.h"
#include "runtime/mail.h"
#include "space/hierarchy.h"

/* ---- The mail ---- */

static const ondo_mail *mail_of(const ondo_program *program) {
  const ondo_mail *mail = ondo_program_part(program, ONDO_MAIL_PART);
  return mail && mail->messages ? mail : NULL;
}

static void drop_unknown_messages(const ondo_mail *mail, ondo_state *state) {
  ondo_pool *order = &state->pools[mail->order_table];
  int kept = 0;
  for (int row = 0; row < order->count; row++)
    if (ondo_map_get(&mail->by_name, ONDO_KEY(ondo_texts_get(state->texts, (int)ondo_pool_column(order, 0)[row])), 0))
      ondo_pool_move(order, kept++, row, 1);
  order->count = kept;
}

/* By content, because a snapshot is checked among texts of its own. */
static bool mail_is_sound(const ondo_mail *mail, const ondo_state *state) {
  const ondo_pool *order = &state->pools[mail->order_table];
  int listed = 0;
  ONDO_EACH (message, mail->messages) {
    int count = 0;
    for (int row = 0; row < order->count; row++) {
      const char *name = ondo_texts_get(state->texts, (int)ondo_pool_column(order, 0)[row]);
      count += ondo_text_length(name) == ondo_text_length((*message)->name) &&
               !memcmp(name, (*message)->name, ondo_text_length(name));
    }
    if (count != state->pools[(*message)->table].count) return false;
    listed += count;
  }
  return listed == order->count;
}

/* ---- All of it ---- */

bool ondo_integrity_repair(const ondo_program *program, ondo_state *state, bool lost_objects) {
  if (mail_of(program)) drop_unknown_messages(mail_of(program), state);
  return !lost_objects || !program->settings.link_table || ondo_hierarchy_repair(&program->settings, state);
}

const char *ondo_integrity_check_all_but_hierarchy(const ondo_program *program, const ondo_state *state) {
  bool timely =
      ondo_is_whole(state->globals[ONDO_GLOBAL_TICK], 0, 0x1p52) && fabs(state->globals[ONDO_GLOBAL_CARRY]) <= 1;
  for (ondo_clock clock = 0; clock < ONDO_CLOCK_COUNT; clock++)
    timely &= ondo_is_whole(state->globals[ONDO_GLOBAL_NOW + clock], 0, 0x1p80);
  if (!timely) return "its clock shows an impossible time";
  if (state->pools[0].count > 1) return "it has more than one Main";
  if (mail_of(program) && !mail_is_sound(mail_of(program), state)) return "its messages do not match their order";
  return NULL;
}

const char *ondo_integrity_check(const ondo_program *program, const ondo_state *state) {
  const char *damage = ondo_integrity_check_all_but_hierarchy(program, state);
  if (damage || !program->settings.link_table) return damage;
  return ondo_hierarchy_is_sound(&program->settings, state) ? NULL : "its parents and children do not match";
}
