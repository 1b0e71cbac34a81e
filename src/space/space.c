#include "space/space.h"

static size_t indexes_size(const ondo_space *space) { return sizeof *space->indexes * (size_t)space->script_count; }

bool ondo_space_init(ondo_space *space, const ondo_outlines *outlines, int script_count, ondo_memory *memory) {
  *space = (ondo_space){outlines, .script_count = script_count};
  space->bounds = space->obstacles = space->contacts = space->contact_order = space->inbox = space->touches =
      (ondo_buffer){memory};
  ondo_grid_init(&space->grid, memory);
  space->indexes = ondo_memory_allocate(memory, indexes_size(space));
  for (int script = 0; space->indexes && script < script_count; script++)
    space->indexes[script].tree = (ondo_point_tree){{memory}, {memory}};
  return space->indexes != NULL;
}

void ondo_space_free(ondo_space *space) {
  if (!space->indexes) return;
  for (int script = 0; script < space->script_count; script++) {
    ondo_buffer_free(&space->indexes[script].tree.points);
    ondo_buffer_free(&space->indexes[script].tree.boxes);
  }
  ondo_memory_free(space->bounds.memory, space->indexes, indexes_size(space));
  ondo_grid_free(&space->grid);
  ondo_buffer *buffers[] = {&space->bounds,        &space->obstacles, &space->contacts,
                            &space->contact_order, &space->inbox,     &space->touches};
  for (int i = 0; i < ONDO_COUNT(buffers); i++) ondo_buffer_free(buffers[i]);
}
