#include "runtime/mail.h"

int ondo_mail_post(ondo_runtime *runtime, const ondo_mail *mail, const ondo_message *message, ondo_where where) {
  ondo_state *state = &runtime->state;
  ondo_pool *order = &state->pools[mail->order_table];
  if (order->count >= runtime->caps.messages) {
    ondo_runtime_overflow(runtime, where, runtime->caps.messages, "messages waiting");
    return -1;
  }
  int place = ondo_pool_append(order, state->memory);
  int row = place < 0 ? -1 : ondo_pool_append(&state->pools[message->table], state->memory);
  if (row < 0) {
    order->count -= place >= 0;
    ondo_runtime_out_of_memory(runtime, where);
    return -1;
  }
  ondo_pool_column(order, 0)[place] = ondo_text_id(message->name);
  runtime->unsettled = true;
  return row;
}
