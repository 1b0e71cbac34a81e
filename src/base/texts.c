#include "base/texts.h"

#include "base/hash.h"

enum { SMALLEST_ROOM = 32, FIRST_BUCKETS = 256, SWEEP_SLACK = 256 };

typedef struct ondo_text {
  struct ondo_text *next; /* in its bucket, or among the spares */
  uint64_t hash;
  size_t length;
  int id;
  unsigned char size_class;
  bool marked;
  char bytes[];
} entry;

static size_t entry_size(int size_class) { return sizeof(entry) + ((size_t)SMALLEST_ROOM << size_class); }
static entry **entries(const ondo_texts *texts) { return ONDO_BUFFER_ITEMS(&texts->entries, entry *); }
static int entry_count(const ondo_texts *texts) { return ONDO_BUFFER_COUNT(&texts->entries, entry *); }
static const entry *entry_of(const char *interned) { return (const void *)(interned - offsetof(entry, bytes)); }

static entry **bucket_of(const ondo_texts *texts, uint64_t hash) {
  return &texts->buckets[hash & (uint64_t)(texts->bucket_count - 1)];
}

static void push(entry **list, entry *text) {
  text->next = *list;
  *list = text;
}

static bool rehash(ondo_texts *texts, int bucket_count) {
  entry **old = texts->buckets, **buckets = ondo_memory_allocate(texts->memory, sizeof(entry *) * (size_t)bucket_count);
  if (!buckets) return false;
  int old_count = texts->bucket_count;
  texts->buckets = buckets;
  texts->bucket_count = bucket_count;
  for (int i = 0; i < old_count; i++)
    for (entry *text = old[i], *next; text; text = next) {
      next = text->next;
      push(bucket_of(texts, text->hash), text);
    }
  ondo_memory_free(texts->memory, old, sizeof(entry *) * (size_t)old_count);
  return true;
}

bool ondo_texts_init(ondo_texts *texts, ondo_memory *memory) {
  *texts = (ondo_texts){.memory = memory, .entries.memory = memory, .permanent = 1};
  return rehash(texts, FIRST_BUCKETS) && ondo_texts_intern(texts, "", 0);
}

void ondo_texts_free(ondo_texts *texts) {
  for (int id = 0; id < entry_count(texts); id++)
    ondo_memory_free(texts->memory, entries(texts)[id], entry_size(entries(texts)[id]->size_class));
  ondo_buffer_free(&texts->entries);
  ondo_memory_free(texts->memory, texts->buckets, sizeof(entry *) * (size_t)texts->bucket_count);
}

static unsigned char size_class_of(size_t length) {
  unsigned char size_class = 0;
  while ((size_t)SMALLEST_ROOM << size_class <= length) size_class++;
  return size_class;
}

static bool add_spare(ondo_texts *texts, unsigned char size_class) {
  entry *text = ondo_memory_allocate(texts->memory, entry_size(size_class));
  if (!text) return false;
  text->id = entry_count(texts);
  text->size_class = size_class;
  bool listed = ondo_buffer_append(&texts->entries, &text, sizeof(entry *));
  if (listed)
    push(&texts->spare[size_class], text);
  else
    ondo_memory_free(texts->memory, text, entry_size(size_class));
  return listed;
}

static entry *take_entry(ondo_texts *texts, size_t length) {
  unsigned char size_class = size_class_of(length);
  if (!texts->spare[size_class] && !add_spare(texts, size_class)) return NULL;
  entry *text = texts->spare[size_class];
  texts->spare[size_class] = text->next;
  return text;
}

const char *ondo_texts_find(const ondo_texts *texts, const char *bytes, size_t length) {
  uint64_t hash = ondo_hash_bytes(bytes, length);
  for (const entry *text = *bucket_of(texts, hash); text; text = text->next)
    if (text->hash == hash && text->length == length && !memcmp(text->bytes, bytes, length)) return text->bytes;
  return NULL;
}

const char *ondo_texts_intern(ondo_texts *texts, const char *bytes, size_t length) {
  const char *known = ondo_texts_find(texts, bytes, length);
  if (known || length > ONDO_LONGEST_TEXT) return known;
  if (texts->live >= texts->bucket_count && !rehash(texts, texts->bucket_count * 2)) return NULL;
  entry *text = take_entry(texts, length);
  if (!text) return NULL;
  text->hash = ondo_hash_bytes(bytes, length);
  text->length = length;
  memcpy(text->bytes, bytes, length);
  text->bytes[length] = '\0';
  push(bucket_of(texts, text->hash), text);
  texts->live++;
  return text->bytes;
}

const char *ondo_texts_get(const ondo_texts *texts, int id) { return entries(texts)[id]->bytes; }
int ondo_texts_id_count(const ondo_texts *texts) { return entry_count(texts); }
int ondo_text_id(const char *interned) { return entry_of(interned)->id; }
size_t ondo_text_length(const char *interned) { return entry_of(interned)->length; }
uint64_t ondo_text_hash(const char *interned) { return entry_of(interned)->hash; }

void ondo_texts_keep_all(ondo_texts *texts) {
  texts->permanent = entry_count(texts);
  texts->live_after_sweep = texts->live;
}

bool ondo_texts_sweep_due(const ondo_texts *texts) {
  int survivors = texts->live_after_sweep - texts->permanent;
  return texts->live - texts->live_after_sweep > survivors + SWEEP_SLACK;
}

void ondo_texts_mark(ondo_texts *texts, int id) { entries(texts)[id]->marked = true; }

void ondo_texts_sweep(ondo_texts *texts) {
  for (int i = 0; i < texts->bucket_count; i++)
    for (entry **link = &texts->buckets[i]; *link;) {
      entry *text = *link;
      if (text->marked || text->id < texts->permanent) {
        text->marked = false;
        link = &text->next;
      } else {
        *link = text->next;
        push(&texts->spare[text->size_class], text);
        texts->live--;
      }
    }
  texts->live_after_sweep = texts->live;
  texts->sweeps++;
}

int ondo_texts_next_marked(const ondo_texts *texts, int first) {
  for (int id = first; id < entry_count(texts); id++)
    if (entries(texts)[id]->marked) return id;
  return -1;
}

void ondo_texts_unmark(ondo_texts *texts, int id) { entries(texts)[id]->marked = false; }

void ondo_text_room_add(ondo_text_room *room, size_t length) {
  room->by_size[size_class_of(length)]++;
  room->total++;
}

bool ondo_texts_sweep_for(ondo_texts *texts, const ondo_text_room *wanted) {
  ondo_text_room lacking = *wanted;
  int live = texts->permanent + wanted->total;
  for (int id = texts->permanent; id < entry_count(texts); id++) {
    live += entries(texts)[id]->marked;
    lacking.by_size[entries(texts)[id]->size_class] -= !entries(texts)[id]->marked;
  }
  bool enough = true;
  while (enough && texts->bucket_count < live) enough = rehash(texts, texts->bucket_count * 2);
  for (int size_class = 0; size_class < ONDO_TEXT_SIZE_CLASSES; size_class++)
    while (enough && lacking.by_size[size_class]-- > 0) enough = add_spare(texts, (unsigned char)size_class);
  if (enough) ondo_texts_sweep(texts);
  for (int id = 0; !enough && id < entry_count(texts); id++) ondo_texts_unmark(texts, id);
  return enough;
}
