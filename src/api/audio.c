/* luamino.audio; see scripts/types/audio.lua. */
#include "api/object.h"
#include "platform/audio/playback.h"

enum { MAX_NOTES = 4096, MAX_SECONDS = 600, MAX_FRAMES = 1 << 24 };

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
  LmReader reader = {.sound = check_sound(L, 1)};
  int frames = lm_check_int(L, 2, 0, MAX_FRAMES);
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

/* A field of the note on top of the stack. */
static double note_field(lua_State *L, const char *name, double low, double high,
                         double otherwise) {
  double value = lua_getfield(L, -1, name) == LUA_TNIL ? otherwise : luaL_checknumber(L, -1);
  if (!(value >= low && value <= high)) {
    luaL_error(L, "a note's %s must be from %f to %f", name, low, high);
  }
  lua_pop(L, 1);
  return value;
}

static LmNote check_note(lua_State *L) {
  luaL_checktype(L, -1, LUA_TTABLE);
  LmNote note = {.length = note_field(L, "length", 0.01, 60, 0)};
  note.at = note_field(L, "at", 0, MAX_SECONDS, 0);
  note.hertz = note_field(L, "hertz", 20, 12000, 0);
  note.glide = note_field(L, "glide", 0.1, 10, 1);
  note.gain = note_field(L, "gain", 0, 1, -1);
  note.pan = note_field(L, "pan", -1, 1, 0);
  note.attack = note_field(L, "attack", 0.001, note.length, 0.004);
  note.brightness = note_field(L, "brightness", 0, 10, 0);
  note.overtone = note_field(L, "overtone", 0, 20, 1);
  lua_getfield(L, -1, "noise");
  note.noise = lua_toboolean(L, -1);
  lua_pop(L, 1);
  return note;
}

static int l_synthesize(lua_State *L) {
  luaL_checktype(L, 1, LUA_TTABLE);
  double seconds = check_number(L, 2, 0.01, MAX_SECONDS);
  size_t count = lua_rawlen(L, 1);
  luaL_argcheck(L, count <= MAX_NOTES, 1, "too many notes");
  LmNote *notes = lua_newuserdatauv(L, count * sizeof *notes, 0);
  for (size_t i = 0; i < count; i++) {
    lua_rawgeti(L, 1, (lua_Integer)i + 1);
    notes[i] = check_note(L);
    lua_pop(L, 1);
  }
  const char *cause;
  LmSound **sound = lm_new_object(L, &sound_class, sizeof(LmSound *));
  *sound = lm_sound_from_notes(notes, count, seconds, &cause);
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

static int l_close(lua_State *L) {
  (void)L;
  lm_playback_close();
  return 0;
}

int lm_open_audio(lua_State *L) {
  static const luaL_Reg functions[] = {
      {"decode", l_decode}, {"synthesize", l_synthesize}, {"open", l_open},
      {"play", l_play},     {"music", l_music},           {NULL, NULL},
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
