#include "space/space.h"

static size_t indexes_size(const ondo_space *space) { return sizeof *space->indexes * (size_t)space->script_count; }

static void visit_buffers(ondo_space *space, void (*visit)(ondo_buffer *, ondo_memory *), ondo_memory *memory) {
  ondo_buffer *shared[] = {&space->rows,          &space->bounds, &space->obstacles, &space->contacts,
                           &space->contact_order, &space->inbox,  &space->touches};
  for (int i = 0; i < ONDO_COUNT(shared); i++) visit(shared[i], memory);
  for (int script = 0; space->indexes && script < space->script_count; script++) {
    ondo_point_index *near = &space->indexes[script].near;
    ondo_obstacle_index *obstacles = &space->indexes[script].obstacles;
    ondo_buffer *own[] = {&near->grid.room,  &near->tree.points,      &near->tree.boxes,     &obstacles->poses,
                          &obstacles->found, &obstacles->tree.points, &obstacles->tree.boxes};
    for (int i = 0; i < ONDO_COUNT(own); i++) visit(own[i], memory);
  }
}

static void start_buffer(ondo_buffer *buffer, ondo_memory *memory) { buffer->memory = memory; }

static void free_buffer(ondo_buffer *buffer, ondo_memory *memory) {
  (void)memory;
  ondo_buffer_free(buffer);
}

bool ondo_space_init(ondo_space *space, const ondo_outlines *outlines, int script_count, ondo_memory *memory) {
  *space = (ondo_space){outlines, .script_count = script_count};
  space->indexes = ondo_memory_allocate(memory, indexes_size(space));
  ondo_grid_init(&space->grid, memory);
  visit_buffers(space, start_buffer, memory);
  return space->indexes != NULL;
}

void ondo_space_free(ondo_space *space) {
  if (!space->indexes) return;
  ondo_memory *memory = space->bounds.memory;
  visit_buffers(space, free_buffer, memory);
  ondo_grid_free(&space->grid);
  ondo_memory_free(memory, space->indexes, indexes_size(space));
}
