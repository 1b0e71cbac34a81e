#include "ondo_sdl.h"

#include "mappings.h"

/* More than there are players, so that the world alone decides who gets one. */
enum { MOST_PADS = 4 * ONDO_MOST_PLAYERS };

typedef struct pad {
  SDL_GameController *controller; /* NULL for a free place */
  SDL_JoystickID id;
} pad;

struct ondo_sdl {
  ondo_sdl_desc desc;
  bool has_controllers;
  pad pads[MOST_PADS];
  SDL_FRect viewport; /* of no width for none */
  bool started_text;
};

/* The first version's descriptor ended here. */
#define SMALLEST_DESC (offsetof(ondo_sdl_desc, on_input) + sizeof(((ondo_sdl_desc *)0)->on_input))

static ondo_status push(ondo_sdl *input, ondo_input_event event) {
  const ondo_sdl_desc *desc = &input->desc;
  return desc->on_input ? desc->on_input(desc->user, &event) : ondo_input_push(desc->world, &event);
}

/* ---- Pads ---- */

static pad *find_pad(ondo_sdl *input, SDL_JoystickID id) {
  for (pad *p = input->pads; p < input->pads + MOST_PADS; p++)
    if (p->controller && p->id == id) return p;
  return NULL;
}

/* FNV-1a. */
static uint64_t mix(uint64_t hash, const char *text) {
  for (; text && *text; text++) hash = (hash ^ (unsigned char)*text) * 0x100000001b3U;
  return hash;
}

/* Not the device's path, which depends on the order in which pads are plugged in. */
static uint64_t identity_of(SDL_GameController *controller) {
  SDL_Joystick *joystick = SDL_GameControllerGetJoystick(controller);
  char model[33];
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), model, sizeof model);
  return mix(mix(0xcbf29ce484222325U, model), SDL_JoystickGetSerial(joystick));
}

/* SDL announces the pads that were there from the start as well, and those that get a new mapping. */
static ondo_status connect_pad(ondo_sdl *input, int device_index) {
  SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (id < 0 || !SDL_IsGameController(device_index) || find_pad(input, id)) return ONDO_OK;
  pad *place = input->pads;
  while (place < input->pads + MOST_PADS && place->controller) place++;
  if (place == input->pads + MOST_PADS) return ONDO_OK;

  SDL_GameController *controller = SDL_GameControllerOpen(device_index);
  if (!controller) {
    ondo_sdl_warn(&input->desc, NULL, 0, "cannot open a game controller", SDL_GetError());
    return ONDO_OK;
  }
  ondo_status status =
      push(input, (ondo_input_event){ONDO_INPUT_PAD_CONNECT, .pad = id, .identity = identity_of(controller)});
  if (status == ONDO_OK)
    *place = (pad){controller, id};
  else
    SDL_GameControllerClose(controller);
  return status;
}

static ondo_status disconnect_pad(ondo_sdl *input, pad *p) {
  if (!p || !p->controller) return ONDO_OK;
  SDL_GameControllerClose(p->controller);
  p->controller = NULL;
  return push(input, (ondo_input_event){ONDO_INPUT_PAD_DISCONNECT, .pad = p->id});
}

/* The index in an announcement may be out of date by the time it is read, so this looks at every device. */
static ondo_status connect_new_pads(ondo_sdl *input) {
  ondo_status status = ONDO_OK;
  for (pad *p = input->pads; p < input->pads + MOST_PADS && status == ONDO_OK; p++)
    if (p->controller && !SDL_GameControllerGetAttached(p->controller)) status = disconnect_pad(input, p);
  for (int i = 0; input->has_controllers && i < SDL_NumJoysticks() && status == ONDO_OK; i++)
    status = connect_pad(input, i);
  return status;
}

/* ---- Beginning and ending ---- */

ondo_status ondo_sdl_create(const ondo_sdl_desc *desc, ondo_sdl **input) {
  if (input) *input = NULL;
  if (!input || !desc || desc->size < SMALLEST_DESC || !desc->world) return ONDO_ERROR_ARGUMENT;
  ondo_sdl *created = SDL_calloc(1, sizeof *created);
  if (!created) return ONDO_ERROR_MEMORY;
  SDL_memcpy(&created->desc, desc, SDL_min(desc->size, sizeof *desc));

  created->has_controllers = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
  ondo_game_info game = {.size = sizeof game};
  if (!created->has_controllers)
    ondo_sdl_warn(desc, NULL, 0, "game controllers are not available", SDL_GetError());
  else if (ondo_game_describe(desc->world, &game) == ONDO_OK)
    ondo_sdl_add_mappings(desc, game.folder);

  ondo_status status = connect_new_pads(created);
  if (status == ONDO_OK)
    *input = created;
  else
    ondo_sdl_destroy(created);
  return status;
}

void ondo_sdl_destroy(ondo_sdl *input) {
  if (!input) return;
  for (pad *p = input->pads; p < input->pads + MOST_PADS; p++) disconnect_pad(input, p);
  if (input->has_controllers) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  if (input->started_text) SDL_StopTextInput();
  SDL_free(input);
}

/* ---- Events ---- */

void ondo_sdl_set_viewport(ondo_sdl *input, const SDL_FRect *viewport) {
  if (input) input->viewport = viewport && viewport->w > 0 && viewport->h > 0 ? *viewport : (SDL_FRect){0};
}

static ondo_status move_mouse(ondo_sdl *input, double x, double y) {
  const SDL_FRect *view = &input->viewport;
  ondo_game_info game = {.size = sizeof game};
  if (view->w > 0 && ondo_game_describe(input->desc.world, &game) == ONDO_OK) {
    x = (x - view->x) * game.width / view->w;
    y = (y - view->y) * game.height / view->h;
  }
  return push(input, (ondo_input_event){ONDO_INPUT_MOUSE_MOVE, .x = x, .y = y});
}

static ondo_status turn_wheel(ondo_sdl *input, const SDL_MouseWheelEvent *wheel) {
  /* An event that a program made may have only the whole number. */
  double notches = wheel->preciseY != 0 ? wheel->preciseY : (double)wheel->y;
  if (notches == 0) return ONDO_OK;
  if (wheel->direction == SDL_MOUSEWHEEL_FLIPPED) notches = -notches;
  return push(input, (ondo_input_event){ONDO_INPUT_MOUSE_WHEEL, .value = notches});
}

ondo_status ondo_sdl_handle_event(ondo_sdl *input, const SDL_Event *event) {
  if (!input || !event) return ONDO_ERROR_ARGUMENT;
  switch (event->type) {
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    if (event->key.keysym.scancode == SDL_SCANCODE_UNKNOWN) return ONDO_OK;
    return push(input, (ondo_input_event){ONDO_INPUT_KEY, (int)event->key.keysym.scancode, event->type == SDL_KEYDOWN,
                                          .repeat = event->key.repeat != 0});
  case SDL_TEXTINPUT: return push(input, (ondo_input_event){ONDO_INPUT_TEXT, .text = event->text.text});
  case SDL_MOUSEMOTION: return move_mouse(input, event->motion.x, event->motion.y);
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    if (event->button.button > SDL_BUTTON_X2) return ONDO_OK;
    return push(input,
                (ondo_input_event){ONDO_INPUT_MOUSE_BUTTON, event->button.button, event->type == SDL_MOUSEBUTTONDOWN});
  case SDL_MOUSEWHEEL: return turn_wheel(input, &event->wheel);
  case SDL_CONTROLLERDEVICEADDED: return connect_new_pads(input);
  case SDL_CONTROLLERDEVICEREMOVED: return disconnect_pad(input, find_pad(input, event->cdevice.which));
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    return push(input, (ondo_input_event){ONDO_INPUT_PAD_BUTTON, event->cbutton.button,
                                          event->type == SDL_CONTROLLERBUTTONDOWN, .pad = event->cbutton.which});
  case SDL_CONTROLLERAXISMOTION:
    return push(input, (ondo_input_event){ONDO_INPUT_PAD_AXIS, event->caxis.axis, .pad = event->caxis.which,
                                          .value = SDL_max(event->caxis.value / (double)SDL_JOYSTICK_AXIS_MAX, -1)});
  case SDL_WINDOWEVENT:
    if (event->window.event != SDL_WINDOWEVENT_FOCUS_LOST) return ONDO_OK;
    return push(input, (ondo_input_event){ONDO_INPUT_FOCUS_LOST});
  default: return ONDO_OK;
  }
}

/* ---- What the game asks for ---- */

void ondo_sdl_update(ondo_sdl *input) {
  if (!input) return;
  for (ondo_rumble rumble; ondo_input_take_rumble(input->desc.world, &rumble);) {
    const pad *p = find_pad(input, rumble.pad);
    Uint32 milliseconds = (Uint32)SDL_ceil(rumble.seconds * 1000);
    /* To SDL, no duration means for ever. */
    double full = milliseconds ? UINT16_MAX : 0;
    if (p)
      SDL_GameControllerRumble(p->controller, (Uint16)(rumble.low * full), (Uint16)(rumble.high * full), milliseconds);
  }

  /* Text input that the host switched on is the host's to switch off. */
  bool wanted = ondo_input_wants_text(input->desc.world);
  if (wanted && !SDL_IsTextInputActive()) {
    SDL_StartTextInput();
    input->started_text = true;
  } else if (!wanted && input->started_text) {
    SDL_StopTextInput();
    input->started_text = false;
  }
}
