/* Attachments, and telling the host of objects that come and go. There is a tenant for each of the state's slots. */
#include "api/world.h"
#include "space/hierarchy.h"

static ondo_tenant *tenants_of(const ondo_world *world) { return ONDO_BUFFER_ITEMS(&world->tenants, ondo_tenant); }
static int tenant_count(const ondo_world *world) { return ONDO_BUFFER_COUNT(&world->tenants, ondo_tenant); }

const ondo_tenant *ondo_tenant_find(const ondo_world *world, double handle) {
  int index = ondo_slot_index(handle);
  return handle && index < tenant_count(world) && tenants_of(world)[index].handle == handle ? &tenants_of(world)[index]
                                                                                            : NULL;
}

/* NULL if memory ran out. */
static ondo_tenant *need_tenant(ondo_world *world, const ondo_slot *object) {
  const ondo_state *state = ondo_world_state(world);
  ondo_tenant *tenant = ondo_buffer_need(&world->tenants, ondo_slot_index(object->handle), sizeof *tenant);
  if (!tenant) return NULL;
  if (tenant->handle != object->handle)
    *tenant = (ondo_tenant){object->handle, *ondo_object_cell(state, object, ONDO_COLUMN_ID),
                            .script = ondo_symbol_of(world, state->pools[object->script].layout->name)};
  return tenant;
}

static ondo_object_info describe(const ondo_world *world, const ondo_slot *object) {
  const ondo_runtime *runtime = &world->game->simulation.runtime;
  const ondo_state *state = &runtime->state;
  const ondo_tenant *tenant = ondo_tenant_find(world, object->handle);
  double player = *ondo_object_cell(state, object, ONDO_COLUMN_PLAYER);
  return (ondo_object_info){
      .size = sizeof(ondo_object_info),
      .handle = (ondo_handle)object->handle,
      .id = (uint64_t)*ondo_object_cell(state, object, ONDO_COLUMN_ID),
      .script = tenant ? tenant->script : ondo_symbol_of(world, state->pools[object->script].layout->name),
      .attachment = tenant ? tenant->attachment : 0,
      .parent = ondo_hierarchy_in_use(runtime) ? (ondo_handle)ondo_hierarchy_parent(runtime, object->handle) : 0,
      .player = player >= 1 && player <= ONDO_MOST_PLAYERS ? (int)player : 0,
      .enabled = !ondo_object_is_disabled(&state->pools[object->script], object->row)};
}

ondo_status ondo_object_describe(const ondo_world *world, ondo_handle object, ondo_object_info *info) {
  if (!world || !info) return ONDO_ERROR_ARGUMENT;
  ondo_status status = world->inspected ? ONDO_OK : ondo_objects_check(world);
  if (status != ONDO_OK) return status;
  const ondo_slot *found = ondo_handle_find(world, object);
  if (!found) return ONDO_ERROR_NOT_FOUND;
  const ondo_object_info known = describe(world, found);
  return ondo_copy_sized(info, info->size, &known, sizeof known);
}

ondo_status ondo_object_attach(ondo_world *world, ondo_handle object, uint64_t attachment) {
  ondo_status status = ondo_objects_check(world);
  if (status != ONDO_OK) return status;
  const ondo_slot *found = ondo_handle_find(world, object);
  if (!found) return ONDO_ERROR_NOT_FOUND;
  ondo_permit permit = ondo_access_begin(world);
  ondo_tenant *tenant = need_tenant(world, found);
  if (tenant) tenant->attachment = attachment;
  return ondo_access_end(world, permit, tenant ? ONDO_OK : ONDO_ERROR_MEMORY);
}

/* ---- The listener ---- */

static void tell(ondo_world *world, void (*callback)(void *, ondo_world *, const ondo_object_info *),
                 const ondo_object_info *info) {
  world->lent = !info->gone;
  if (callback) callback(world->listener.user, world, info);
  world->lent = false;
}

static void welcome(void *context, double handle) {
  ondo_world *world = context;
  const ondo_slot *object = ondo_object_find(ondo_world_state(world), handle);
  ondo_tenant *tenant = need_tenant(world, object);
  if (!tenant) ondo_runtime_out_of_memory(&world->game->simulation.runtime, (ondo_where){0});
  if (!tenant || tenant->heard_of) return;
  tenant->heard_of = true;
  world->heard_of++;
  const ondo_object_info info = describe(world, object);
  tell(world, world->listener.on_created, &info);
}

static void farewell(void *context, double handle) {
  ondo_world *world = context;
  const ondo_tenant *tenant = ondo_tenant_find(world, handle);
  if (!tenant || !tenant->heard_of) return;
  const ondo_object_info info = describe(world, ondo_object_find(ondo_world_state(world), handle));
  tell(world, world->listener.on_removed, &info);
  tenants_of(world)[ondo_slot_index(handle)] = (ondo_tenant){0};
  world->heard_of--;
}

ondo_status ondo_listen_to_objects(ondo_world *world, const ondo_listener *listener) {
  ondo_listener copy = {sizeof copy};
  if (!world || !listener || ondo_copy_sized(&copy, sizeof copy, listener, listener->size) != ONDO_OK)
    return ONDO_ERROR_ARGUMENT;
  if (world->busy || (world->game && world->game->simulation.started)) return ONDO_ERROR_STATE;
  world->listener = copy;
  world->host.witness.on_created = welcome;
  world->host.witness.on_removed = farewell;
  return ONDO_OK;
}

/* Another run from the same snapshot may have given the handle to another object. */
static bool is_still_there(const ondo_world *world, const ondo_tenant *tenant) {
  const ondo_state *state = ondo_world_state(world);
  const ondo_slot *object = ondo_object_find(state, tenant->handle);
  return object && *ondo_object_cell(state, object, ONDO_COLUMN_ID) == tenant->id &&
         !strcmp(state->pools[object->script].layout->name, ondo_symbol_name(world, tenant->script));
}

/* The host may not touch the world meanwhile: it could attach to a slot whose last tenant has yet to be told. */
static void remove_the_gone(ondo_world *world, bool all) {
  for (int i = 0; i < tenant_count(world); i++) {
    const ondo_tenant tenant = tenants_of(world)[i];
    if (!tenant.handle || (!all && is_still_there(world, &tenant))) continue;
    tenants_of(world)[i] = (ondo_tenant){0};
    world->heard_of -= tenant.heard_of;
    const ondo_object_info info = {sizeof info,   (ondo_handle)tenant.handle, (uint64_t)tenant.id,
                                   tenant.script, tenant.attachment,          .gone = true};
    if (tenant.heard_of) tell(world, world->listener.on_removed, &info);
  }
}

void ondo_tenants_evict(ondo_world *world) {
  remove_the_gone(world, true);
  ondo_buffer_clear(&world->previous_poses);
}

void ondo_tenants_catch_up(ondo_world *world) {
  const ondo_state *state = ondo_world_state(world);
  if (!world->host.witness.on_created || world->heard_of == state->object_count) return;
  for (int script = 0; script < state->schema->script_count; script++)
    for (int row = 0; row < state->pools[script].settled; row++)
      welcome(world, ondo_pool_column(&state->pools[script], ONDO_COLUMN_HANDLE)[row]);
}

void ondo_tenants_reconcile(void *context) {
  ondo_world *world = context;
  ondo_buffer_clear(&world->previous_poses);
  remove_the_gone(world, false);
  ondo_tenants_catch_up(world);
}
