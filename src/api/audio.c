/* luamino.audio; see scripts/types/audio.lua. */
#include <string.h>

#include "api/object.h"
#include "platform/audio/playback.h"
#include "platform/audio/synth.h"
#include "platform/os/system.h"

enum { MAX_NOTES = 1 << 15, MAX_SECONDS = 600, MAX_FRAMES = 1 << 24 };

static const LmClass sound_class;

static LmSound *check_sound(lua_State *L, int arg) {
  LmSound **sound = lm_check_object(L, arg, &sound_class);
  if (*sound) return *sound;
  luaL_argerror(L, arg, "the sound has been freed");
  __builtin_unreachable();
}

static double check_number(lua_State *L, int arg, double low, double high) {
  double value = luaL_checknumber(L, arg);
  luaL_argcheck(L, value >= low && value <= high, arg, "out of range");
  return value;
}

static int l_sound_format(lua_State *L) {
  const LmSound *sound = check_sound(L, 1);
  lua_pushinteger(L, sound->frames);
  lua_pushinteger(L, sound->rate);
  lua_pushinteger(L, sound->channels);
  return 3;
}

static int l_sound_samples(lua_State *L) {
  LmReader reader = lm_reader(check_sound(L, 1));
  int frames = lm_check_int(L, 2, 0, MAX_FRAMES);
  if (!lua_isnoneornil(L, 3)) lm_reader_seek(&reader, check_number(L, 3, 0, 1e15));
  reader.muted = (uint32_t)luaL_optinteger(L, 4, 0);
  size_t frame_size = reader.sound->channels * sizeof(int16_t);
  int16_t *samples = lua_newuserdatauv(L, frames * frame_size, 0);
  frames = lm_reader_read(&reader, samples, frames);
  lm_reader_close(&reader);
  lua_pushlstring(L, (const char *)samples, frames * frame_size);
  return 1;
}

static int l_sound_free(lua_State *L) {
  LmSound **sound = lm_check_object(L, 1, &sound_class);
  if (*sound) lm_playback_free(*sound);
  *sound = NULL;
  return 0;
}

static const luaL_Reg sound_methods[] = {
    {"format", l_sound_format},
    {"samples", l_sound_samples},
    {"free", l_sound_free},
    {"__gc", l_sound_free},
    {NULL, NULL},
};
static const LmClass sound_class = {"luamino.Sound", sound_methods};

static int l_decode(lua_State *L) {
  size_t size;
  const char *bytes = luaL_checklstring(L, 1, &size), *cause;
  LmSound **sound = lm_new_object(L, &sound_class, sizeof(LmSound *));
  *sound = lm_sound_from_file(bytes, size, &cause);
  return *sound ? 1 : lm_push_failure(L, cause);
}

/* A number of the part on top of the stack. */
static float part_number(lua_State *L, const char *name, double low, double high) {
  lua_getfield(L, -1, name);
  double value = lua_tonumber(L, -1);
  if (!(value >= low && value <= high)) {
    luaL_error(L, "a part's %s must be from %f to %f", name, low, high);
  }
  lua_pop(L, 1);
  return (float)value;
}

static int part_option(lua_State *L, const char *name, const char *const options[]) {
  lua_getfield(L, -1, name);
  int option = luaL_checkoption(L, -1, NULL, options);
  lua_pop(L, 1);
  return option;
}

static LmInstrument check_instrument(lua_State *L) {
  static const char *const waves[] = {"sine", "triangle", "steps", "saw", "pulse", "noise", NULL};
  static const char *const filters[] = {"low", "band", "high", NULL};
  luaL_checktype(L, -1, LUA_TTABLE);
  return (LmInstrument){
      .wave = (LmWave)part_option(L, "wave", waves),
      .filter = (LmFilter)part_option(L, "filter", filters),
      .width = part_number(L, "width", 0.05, 0.5),
      .detune = part_number(L, "detune", 0, 50),
      .fm = part_number(L, "fm", 0, 10),
      .ratio = part_number(L, "ratio", 0, 20),
      .noise = part_number(L, "noise", 0, 1),
      .drive = part_number(L, "drive", 0, 10),
      .attack = part_number(L, "attack", 0.001, 10),
      .decay = part_number(L, "decay", 0.005, 20),
      .sustain = part_number(L, "sustain", 0, 1),
      .release = part_number(L, "release", 0.005, 10),
      .cutoff = part_number(L, "cutoff", 0, 14000),
      .resonance = part_number(L, "resonance", 0, 1),
      .sweep = part_number(L, "sweep", -8, 8),
      .sweep_time = part_number(L, "sweep_time", 0.005, 20),
      .bend = part_number(L, "bend", -48, 48),
      .bend_time = part_number(L, "bend_time", 0.005, 20),
      .vibrato = part_number(L, "vibrato", 0, 2),
      .volume = part_number(L, "volume", 0, 1),
      .pan = part_number(L, "pan", -1, 1),
      .echo = part_number(L, "echo", 0, 1),
      .reverb = part_number(L, "reverb", 0, 1),
      .pump = part_number(L, "pump", 0, 1),
  };
}

static bool is_playable(const LmNote *note, size_t parts) {
  return note->at >= 0 && note->length > 0 && note->length <= MAX_SECONDS && note->pitch >= 0 &&
         note->pitch <= 127 && note->gain >= 0 && note->gain <= 1 && note->part < parts;
}

static int l_synthesize(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  size_t parts = lua_rawlen(L, 1), size;
  const char *notes = luaL_checklstring(L, 2, &size), *cause;
  double seconds = check_number(L, 3, 0.01, MAX_SECONDS), beat = check_number(L, 4, 0.1, 3);
  size_t count = size / sizeof(LmNote);
  luaL_argcheck(L, parts <= LM_MAX_PARTS, 1, "too many parts");
  luaL_argcheck(L, count <= MAX_NOTES, 2, "too many notes");
  LmScore *score = lua_newuserdatauv(L, sizeof *score + size, 0);
  *score = (LmScore){.seconds = seconds, .beat = beat, .count = count};
  memcpy(score->notes, notes, size);
  for (size_t i = 0; i < parts; i++) {
    lua_rawgeti(L, 1, (lua_Integer)i + 1);
    score->parts[i] = check_instrument(L);
    lua_pop(L, 1);
  }
  for (size_t i = 0; i < count; i++) {
    luaL_argcheck(L, is_playable(&score->notes[i], parts), 2, "a note is out of range");
  }
  LmSound **sound = lm_new_object(L, &sound_class, sizeof(LmSound *));
  *sound = lm_sound_from_score(score, &cause);
  return *sound ? 1 : luaL_error(L, "%s", cause);
}

static int l_open(lua_State *L) {
  (void)L;
  lm_playback_open();
  return 0;
}

static int l_play(lua_State *L) {
  lm_playback_play(check_sound(L, 1), (float)check_number(L, 2, 0, 1),
                   (float)check_number(L, 3, 0.125, 8));
  return 0;
}

static int l_music(lua_State *L) {
  lm_playback_music(lua_isnil(L, 1) ? NULL : check_sound(L, 1), (float)check_number(L, 2, 0, 1));
  return 0;
}

static int l_conduct(lua_State *L) {
  lm_playback_conduct((LmCue){.seconds = check_number(L, 1, 0, 1e18),
                              .speed = check_number(L, 2, 1.0 / 128, 128),
                              .muted = (uint32_t)luaL_checkinteger(L, 3),
                              .at = lm_system_now()});
  return 0;
}

static int l_close(lua_State *L) {
  (void)L;
  lm_playback_close();
  return 0;
}

int lm_open_audio(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"decode", l_decode}, {"synthesize", l_synthesize}, {"open", l_open}, {"play", l_play},
      {"music", l_music},   {"conduct", l_conduct},       {NULL, NULL},
  };
  luaL_newlib(L, functions);
  lm_set_integer(L, "MAX_EFFECT_SECONDS", LM_MAX_EFFECT_SECONDS);
  /* Finalizers run in the reverse order of their marking, so this one follows every sound's. */
  lua_newtable(L);
  lua_pushcfunction(L, l_close);
  lua_setfield(L, -2, "__gc");
  lua_setmetatable(L, -2);
  return 1;
}
