#include "runtime/saves.h"

#include "base/encoding.h"

#include <string.h>

bool ondo_slot_name_is_valid(const char *name, size_t length) {
  for (size_t i = 0; i < length; i++) {
    char c = name[i];
    bool alphanumeric = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c & 0x80;
    if (!alphanumeric && c != ' ' && c != '-' && c != '_' && (c != '.' || i == 0)) return false;
    if (i && name[i - 1] == '\xc2' && (unsigned char)c < 0xa0) return false; /* a control character */
  }
  return length >= 1 && length <= ONDO_LONGEST_SLOT && ondo_is_utf8(name, length);
}

bool ondo_saves_request(ondo_saves *saves, bool loads, const char *slot, ondo_where where) {
  /* A whole crowd may ask the same, and only a request of the other sort in between makes that differ. */
  for (int i = saves->request_count - 1; i >= 0 && saves->requests[i].loads == loads; i--)
    if (!strcmp(saves->requests[i].slot, slot) && (!loads || i == saves->request_count - 1)) return true;
  if (saves->request_count == ONDO_MOST_SAVE_REQUESTS) return false;
  ondo_save_request *request = &saves->requests[saves->request_count++];
  *request = (ondo_save_request){loads, .where = where};
  memcpy(request->slot, slot, strlen(slot));
  return true;
}
