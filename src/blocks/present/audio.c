#include "blocks/families.h"
#include "blocks/present/named.h"
#include "blocks/present/options.h"
#include "blocks/present/show.h"

static void declare_recording(ondo_lowering *l, ondo_use *use) {
  ondo_recording *recording = ondo_named_declare(l, ONDO_NAMED_SOUND, use->args[0].node->text, sizeof *recording);
  recording->is_music = use->variant == ONDO_ASSET_MUSIC;
  recording->asset = ondo_asset_need(l, (ondo_asset_kind)use->variant, use->args[1].node);
  recording->volume = ondo_option_within(l, use, "volume", 0, 1, 1);
  recording->pitch = ondo_option_within(l, use, "pitch", 1.0 / 16, 16, 1);
  recording->vary = ondo_option_within(l, use, "vary", 0, 0.9, 0);
}

enum { NAME, VOLUME, PITCH, X, CELLS };

static void play(ondo_kernel_call *call) {
  ondo_runtime *runtime = call->runtime;
  const ondo_recording *recording =
      ondo_show_find(runtime->present->show, ONDO_NAMED_SOUND, 0, ondo_text_in(&runtime->state, call->in[NAME]));
  double pan = call->in_count > X ? ondo_camera_pan(runtime, call->in[X]) : 0;
  if (recording) ondo_recording_play(runtime, recording, call->in[VOLUME], call->in[PITCH], pan);
}

static void lower_play(ondo_lowering *l, ondo_use *use) {
  ondo_value volume = ondo_number(ONDO_CONST(l, 1)), pitch = volume, at = {0};
  ondo_named_check(l, ONDO_NAMED_SOUND, &use->args[0]);
  ondo_modifier_value(l, use, "Volume", &volume);
  ondo_modifier_value(l, use, "Pitch", &pitch);
  bool placed = ondo_modifier_value(l, use, "At", &at);
  const ondo_place cells[CELLS] = {use->args[0].at[0], volume.at[0], pitch.at[0], at.at[0]};
  ondo_ir_kernel(l->ir, (ondo_kernel_spec){play, .flags = ONDO_KERNEL_ORDERED}, cells, placed ? CELLS : X, NULL, 0);
}

static void lower_set(ondo_lowering *l, ondo_use *use) {
  ondo_ir_store(l->ir, ondo_global(ondo_show_of(l)->mixer + use->variant),
                use->count ? use->args[0].at[0] : ONDO_CONST(l, 0));
}

#define RECORDING(kind, more)                                                                             \
  "(name name, name file, {fixed number volume?, fixed number pitch?" more "})", NULL, ONDO_ASSET_##kind, \
      .role = ONDO_ROLE_DECLARATION, .declare = declare_recording

static const ondo_block blocks[] = {
    {"Audio.Sound", RECORDING(SOUND, ", fixed number vary?"),
     .doc = "Names a sound. Each time, its pitch is off by up to the share `vary`."},
    {"Audio.Music", RECORDING(MUSIC, ""), .doc = "Names a piece of music."},
    {"Audio.Play", "(text sound)", lower_play, .chain = "Volume(number volume); Pitch(number pitch); At(position at)",
     .doc = "Plays a sound once, or makes a piece of music the one that loops.",
     .chain_doc = "Volume: Multiplies its volume.\n"
                  "Pitch: Multiplies its pitch.\n"
                  "At: Where in the world it comes from."},
    {"Audio.StopMusic", "()", lower_set, ONDO_MIXER_MUSIC, .doc = "Stops the music."},
    {"Audio.SetVolume", "(number volume)", lower_set, ONDO_MIXER_ALL_LEVEL,
     .doc = "Sets the volume of everything, from 0 to 1."},
    {"Audio.SetSoundVolume", "(number volume)", lower_set, ONDO_MIXER_SOUND_LEVEL,
     .doc = "Sets the volume of the sounds that start from now on, from 0 to 1."},
    {"Audio.SetMusicVolume", "(number volume)", lower_set, ONDO_MIXER_MUSIC_LEVEL,
     .doc = "Sets the volume of music, from 0 to 1."},
};

const ondo_family ondo_audio_family = {"Sound", ONDO_BLOCKS(blocks)};
