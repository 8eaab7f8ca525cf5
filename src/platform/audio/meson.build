host_sources += files('mixer.c', 'ogg.c', 'room.c', 'sound.c', 'synth.c', 'voice.c', 'wav.c')
host_libraries += dependency('vorbisfile')
if os == 'web'
  host_sources += files('web/playback.c')
else
  host_sources += files('playback.c')
  host_libraries += [dependency('openal', version: '>= 1.18'), cc.find_library('dl', required: false)]
endif
host_sources += files(os / 'hush.c')
