/* Messages on their way. Each name has a table whose rows are its messages, with a column for each field; one more
 * table holds the order in which all were sent. The world delivers them when it settles. */
#ifndef ONDO_RUNTIME_MAIL_H
#define ONDO_RUNTIME_MAIL_H

#include "base/map.h"
#include "runtime/runtime.h"

/* A message's table starts with these columns. */
enum { ONDO_MAIL_RECEIVER, ONDO_MAIL_SENDER, ONDO_MAIL_BROADCAST };

typedef struct ondo_message {
  const char *name;
  int table;
} ondo_message;

#define ONDO_MAIL_PART "mail"

typedef struct ondo_mail {
  int order_table; /* its one column is the message's name */
  ondo_message **messages;
  ondo_map by_name;
} ondo_mail;

/* Adds a row of defaults to the message's table and returns it, or -1 once it has reported why it cannot. */
int ondo_mail_post(ondo_runtime *runtime, const ondo_mail *mail, const ondo_message *message, ondo_where where);

#endif
